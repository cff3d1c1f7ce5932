package check

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// The costs of implicit conversions. The overload with the least sum is called.
const (
	impossible     = -1
	costOfLiteral  = 1
	costOfReshape  = 1 << 3
	costOfSplat    = 1 << 6
	costOfWidening = 1 << 9
	costOfScalar   = 1 << 15 // to another integer or another float
	costOfFamily   = 1 << 19 // between integers, floats and Booleans
	costOfCut      = 1 << 23
)

func scalarCost(from, to Scalar) int {
	isAlike := from.IsFloat() == to.IsFloat() && from != Bool && to != Bool
	switch {
	case from == to:
		return 0
	case from.isLiteral() && to == from.concrete():
		return costOfLiteral
	case from.isLiteral() && isAlike:
		return 2*costOfLiteral + int(truth(to != Uint && to != Double))
	case !isAlike && (to == Float || to == Int):
		return costOfFamily
	case !isAlike:
		return costOfFamily + costOfWidening*int(1+truth(to != Uint))
	case to > from && from.IsUnsigned() == to.IsUnsigned():
		return costOfWidening * int(to-from)
	}
	return costOfScalar + costOfWidening*max(int(from)-int(to), int(to)-int(from))
}

// shapeCost is that of a conversion between two numeric types, apart from their components.
func shapeCost(from, to *Type) int {
	isLine := func(t *Type) bool { return t.Rows == 1 || t.Columns == 1 }
	areMatrices := from.Kind == MatrixKind && to.Kind == MatrixKind
	areLines := isLine(from) && isLine(to)
	switch {
	case from.Kind == to.Kind && from.Rows == to.Rows && from.Columns == to.Columns:
		return 0
	case from.Leaves == to.Leaves && !areMatrices:
		return costOfReshape
	case from.Leaves == 1:
		return costOfSplat
	case to.Leaves == 1, areMatrices && to.Rows <= from.Rows && to.Columns <= from.Columns:
		return costOfCut + (from.Leaves-to.Leaves)*costOfSplat
	case !areMatrices && areLines && to.Leaves < from.Leaves:
		return costOfCut + (from.Leaves-to.Leaves)*costOfSplat
	}
	return impossible
}

// cost says how far an implicit conversion goes, or that there is none.
func (c *Checker) cost(from, to *Type) int {
	isUnderlying := from.Kind == ScalarKind && from.Scalar == to.Scalar && !from.isEnum()
	switch {
	case from == to:
		return 0
	case to.isEnum() && !to.isScoped && isUnderlying:
		return costOfFamily
	case to.isEnum(), from.isScoped:
		return impossible
	case from.IsNumeric() && to.IsNumeric():
		shape := shapeCost(from, to)
		if shape == impossible {
			return impossible
		}
		return max(shape+scalarCost(from.Scalar, to.Scalar), costOfLiteral)
	case from.Inherits(to), from == c.pending && to.Kind == ObjectKind && to.Handles > 0:
		return costOfWidening
	case (from.Is(ConstantBuffer) || from.Is(TextureBuffer)) && from.Element == to:
		return costOfLiteral
	case from.Is(Pointer) && to.Is(Pointer) && from.Element == to.Element:
		return costOfReshape
	case from.Kind == ArrayKind && to.Kind == ArrayKind && from.Element == to.Element:
		if to.Length == from.Length || to.Length == 0 && to.Handles > 0 {
			return costOfReshape
		}
	case from.isAggregate() && to.isAggregate() && c.isReinterpretable(from, to):
		return costOfFamily
	}
	return impossible
}

// isReinterpretable reports whether one aggregate converts to another of the same scalars without a cast.
func (c *Checker) isReinterpretable(from, to *Type) bool {
	if from.Leaves != to.Leaves || from.Handles+to.Handles > 0 || from.Leaves > MaxListed {
		return false
	}
	if c.spelled != nil && (!from.isPlainData() || !to.isPlainData()) {
		return false
	}
	if from.Kind == ArrayKind && to.Kind == ArrayKind && from.Length == to.Length {
		return c.cost(from.Element, to.Element) != impossible
	}
	isNamed := func(t *Type) bool { return t.Kind == StructKind && t.Name != anonymous }
	return c.options.Version < 2021 || from.base == nil && (!isNamed(from) || !isNamed(to))
}

// implicit converts a value as an assignment does.
func (c *Checker) implicit(e *Expr, to *Type) *Expr {
	cost := c.cost(e.Type, to)
	switch {
	case cost == impossible:
		d := c.errorf(e.Span, "cannot convert %s to %s", e.Type, to)
		if c.canCast(e.Type, to) {
			d.Hintf("a cast can: (%s)", to.Spelling())
		}
		panic(abandon{})
	case cost >= costOfCut:
		c.report(source.Warning, e.Span, "%s is cut down to %s", e.Type, to)
	}
	return c.convert(e, to)
}

// convert writes out a conversion that is possible.
func (c *Checker) convert(e *Expr, to *Type) *Expr {
	from := e.Type
	switch {
	case from == to, to.Kind == ArrayKind && to.Length == 0:
		return e
	case e.Kind == Heap && e.Args != nil:
		return c.fromHeap(e, to)
	case from == c.pending:
		c.fail(e.Span, "this needs an index")
	case (from.Is(ConstantBuffer) || from.Is(TextureBuffer)) && to.Handles == 0:
		return c.convert(c.contents(e), to)
	case from.Inherits(to):
		return c.convert(c.member(e, from.Fields[0]), to)
	case e.Kind == Constant && to.Kind == ScalarKind:
		result := c.constant(to, convertBits(e.Bits, from.Scalar, to.Scalar))
		result.Span = e.Span
		return result
	case from.Scalar.isLiteral() && to.IsNumeric() && from.Scalar != to.Scalar:
		e = c.typeLiterals(e, to.Scalar)
		if e.Type == to {
			return e
		}
	}
	return c.node(Convert, e.Span, to, e)
}

// typeLiterals hands the type that is wanted down to the literals that an expression only chooses or spreads.
func (c *Checker) typeLiterals(e *Expr, s Scalar) *Expr {
	first := 0
	switch e.Kind {
	case Constant:
		return c.convert(e, c.Of(s))
	case Conditional, Select:
		first = 1
	case Swizzle, Convert:
		if e.Args[0].Type.Scalar != e.Type.Scalar {
			return e
		}
	default:
		return e
	}
	typed := c.exprs.New(*e)
	typed.Type = c.Like(e.Type, s)
	typed.Args = c.exprLists.Append(nil, e.Args...)
	for i, arg := range e.Args[first:] {
		typed.Args[first+i] = c.convert(arg, c.Like(arg.Type, s))
	}
	return typed
}

// concrete gives a literal the type that it has if nothing else decides.
func (c *Checker) concrete(e *Expr) *Expr {
	if !e.Type.Scalar.isLiteral() {
		return e
	}
	return c.convert(e, c.Like(e.Type, concreteScalar(e)))
}

func concreteScalar(e *Expr) Scalar {
	switch n := int64(e.Bits); {
	case e.Kind != Constant || e.Type.Scalar != LiteralInt || n == int64(int32(n)):
		return e.Type.Scalar.concrete()
	case n > 0 && n <= math.MaxUint32:
		return Uint
	}
	return Int64
}

func (c *Checker) canCast(from, to *Type) bool {
	switch {
	case to == c.void, c.cost(from, to) != impossible:
		return true
	case from.IsNumeric() && to.IsNumeric():
		return shapeCost(from, to) != impossible
	case from.Kind == ObjectKind && to.Kind == StructKind && to.Leaves == 1 && c.leavesOf(nil, to)[0] == from:
		return true
	case from.Is(Pointer):
		return to.Scalar == Uint64 || to.Scalar == Bool
	case to.Is(Pointer):
		return from.isSingle() && from.Scalar.IsInteger()
	case from.Is(ConstantBuffer), from.Is(TextureBuffer):
		return c.canCast(from.Element, to)
	case to.Kind == ArrayKind && to.Length == 0:
		return false
	case from.isSingle():
		return to.isAggregate() && to.Innermost().Kind != ObjectKind
	}
	return from.isPlainData() && to.isPlainData() && to.Leaves <= from.Leaves
}

func (c *Checker) cast(e *Expr, to *Type, at source.Span) *Expr {
	if !c.canCast(e.Type, to) {
		c.fail(at, "cannot convert %s to %s, even with a cast", e.Type, to)
	}
	if to != c.void {
		c.needComplete(to, at)
	}
	isZero := e.Kind == Constant && e.Bits == 0
	if e.Type != to && !isZero {
		c.limitListed(max(e.Type.Leaves, to.Leaves), at)
	}
	isPart := e.Type.Kind == VectorKind && to.Kind == VectorKind && to.Scalar == e.Type.Scalar
	if isPart && to.Leaves > 1 && to.Leaves < e.Type.Leaves { // This can be assigned to.
		return c.swizzle(e, []uint8{0, 1, 2}[:to.Leaves], at)
	}
	if e.Type == c.pending && to == c.void {
		c.fail(at, "this has no value")
	}
	return c.convert(e, to)
}

func (c *Checker) limitListed(n int, at source.Span) {
	if n > MaxListed {
		c.fail(at, "this takes more than the limit of %d scalars one by one", MaxListed)
	}
}

// initializer checks the first value of a variable. If the type is an array without a length, the result has one.
func (c *Checker) initializer(init *syntax.Expr, t *Type) *Expr {
	isUnsized := t.Kind == ArrayKind && t.Length == 0
	if init.Kind != syntax.List {
		e := c.expr(init)
		if isUnsized && e.Type.Kind == ArrayKind {
			t = c.Array(t.Element, e.Type.Length)
		}
		return c.implicit(e, t)
	}
	args := c.flatten(nil, init)
	if isUnsized {
		each := max(t.Element.Leaves, 1)
		t = c.Array(t.Element, max((countLeaves(args)+each-1)/each, 1))
	}
	return c.construct(t, args, init.Span)
}

// flatten appends the expressions in a list, whose inner braces mean nothing.
func (c *Checker) flatten(args []*Expr, list *syntax.Expr) []*Expr {
	for _, item := range list.Args {
		if item.Kind == syntax.List {
			args = c.flatten(args, item)
		} else {
			args = c.exprLists.Append(args, c.expr(item))
		}
	}
	return args
}

func countLeaves(args []*Expr) (n int) {
	for _, arg := range args {
		n += max(arg.Type.Leaves, int(truth(arg.Kind == Heap)))
	}
	return n
}

// construct makes a value of the scalars and objects in some others.
func (c *Checker) construct(t *Type, args []*Expr, at source.Span) *Expr {
	for i, arg := range args {
		switch {
		case arg.Type.Is(ConstantBuffer) && t.Handles == 0:
			args[i] = c.contents(arg)
		case arg.Type.Leaves == 0 && !isEmptyAggregate(arg.Type) && arg.Kind != Heap:
			c.fail(arg.Span, "cannot make %s of %s", t, arg.Type)
		}
	}
	if n := countLeaves(args); n != t.Leaves {
		c.fail(at, "%s needs %s, and this has %d", t, source.Count(t.Leaves, "element"), n)
	}
	c.limitListed(t.Leaves, at)
	if t.IsNumeric() {
		for i, arg := range args {
			if arg.Type.IsNumeric() {
				args[i] = c.convert(arg, c.Like(arg.Type, t.Scalar))
			} else if !arg.Type.isPlainData() {
				c.fail(arg.Span, "cannot make %s of %s", t, arg.Type)
			}
		}
	} else {
		c.matchLeaves(c.leavesOf(make([]*Type, 0, t.Leaves), t), args)
	}
	e := c.node(Construct, at, t)
	c.setArgs(e, args)
	return e
}

// isEmptyAggregate reports whether a type is a structure without members, or has a fixed number of those.
func isEmptyAggregate(t *Type) bool {
	for t.Kind == ArrayKind && t.Length > 0 {
		t = t.Element
	}
	return t.Kind == StructKind && t.Leaves == 0
}

// matchLeaves converts each argument that is one leaf, and checks the objects in the others.
func (c *Checker) matchLeaves(wanted []*Type, args []*Expr) {
	var leaves []*Type
	for i, arg := range args {
		if arg.Type.Kind == ScalarKind && wanted[0].IsNumeric() {
			args[i] = c.convert(arg, wanted[0])
		} else if arg.Kind == Heap {
			args[i] = c.implicit(arg, wanted[0])
		}
		leaves = c.leavesOf(leaves[:0], args[i].Type)
		for _, leaf := range leaves {
			if leaf != wanted[0] && (!leaf.IsNumeric() || !wanted[0].IsNumeric()) {
				c.fail(arg.Span, "cannot convert %s to %s", leaf, wanted[0])
			}
			wanted = wanted[1:]
		}
	}
}

func (c *Checker) leavesOf(list []*Type, t *Type) []*Type {
	switch {
	case t.Leaves == 0:
	case t.Kind == ArrayKind:
		for range t.Length {
			list = c.leavesOf(list, t.Element)
		}
	case t.Kind == StructKind:
		for _, f := range t.Fields {
			list = c.leavesOf(list, f.Type)
		}
	case t.Kind == VectorKind, t.Kind == MatrixKind:
		for range t.Leaves {
			list = append(list, c.Of(t.Scalar))
		}
	default:
		list = append(list, t)
	}
	return list
}

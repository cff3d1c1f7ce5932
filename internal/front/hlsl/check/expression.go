package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (c *Checker) node(kind ExprKind, at source.Span, t *Type, args ...*Expr) *Expr {
	e := c.exprs.New(Expr{Kind: kind, Span: at, Type: t})
	c.setArgs(e, c.exprLists.Append(nil, args...))
	return e
}

// setArgs gives an expression its operands, and with them finds whether it is constant.
func (c *Checker) setArgs(e *Expr, args []*Expr) {
	e.Args = args
	e.IsConstant = e.Kind >= Member && e.Kind <= Select && e.Kind != Contents && e.Type.Handles == 0
	for _, arg := range args {
		e.IsConstant = e.IsConstant && arg.IsConstant
	}
}

// value checks an expression that is not converted to any type.
func (c *Checker) value(e *syntax.Expr) *Expr {
	result := c.expr(e)
	if result.Type == c.pending {
		c.fail(e.Span, "this needs an index or a type")
	}
	return result
}

func (c *Checker) expr(e *syntax.Expr) *Expr {
	switch e.Kind {
	case syntax.Name:
		return c.name(e)
	case syntax.Number:
		return c.literal(e)
	case syntax.Boolean:
		result := c.constant(c.Of(Bool), truth(e.Text == "true"))
		result.Span = e.Span
		return result
	case syntax.String:
		return c.exprs.New(Expr{Kind: Text, Span: e.Span, Type: c.text, Name: e.Text})
	case syntax.This:
		return c.this(e.Span, "'this'")
	case syntax.Unary:
		return c.unary(e, c.value(e.X))
	case syntax.Postfix:
		return c.increment(Postfix, e, c.value(e.X))
	case syntax.Binary:
		return c.binaryExpr(e)
	case syntax.Conditional:
		return c.conditional(e.Span, c.value(e.X), c.value(e.Args[0]), c.value(e.Args[1]), c.options.Version >= 2021)
	case syntax.Call:
		return c.call(e)
	case syntax.Index:
		return c.index(c.expr(e.X), c.value(e.Y), e.Span)
	case syntax.Member:
		return c.selection(c.value(e.X), e)
	case syntax.Cast:
		t := c.typeOf(e.Type, nil).Type
		return c.cast(c.expr(e.X), t, e.Span)
	case syntax.SizeOf:
		return c.sizeOf(e)
	}
	c.fail(e.Span, "expected a value, found a type or a list")
	return nil
}

func (c *Checker) this(at source.Span, what string) *Expr {
	if c.function == nil || c.function.This == nil {
		c.fail(at, "%s needs an object, and only a method that is not static has one", what)
	}
	e := c.reference(c.function.This)
	e.Span = at
	return e
}

func (c *Checker) name(e *syntax.Expr) *Expr {
	sym := c.resolve(e)
	switch {
	case sym.field != nil:
		return c.fieldOf(c.this(e.Span, quote(e.Text)), sym.field, e.Span)
	case sym.isVariableTemplate():
		return c.instantiateVariable(sym.template, e)
	case sym.isFunction():
		c.fail(e.Span, "%s is a function, and needs arguments in parentheses", quote(e.Text))
	case sym.value == nil:
		c.fail(e.Span, "%s is a type or a namespace, and not a value", quote(e.Text))
	}
	if v := sym.value.Variable; v != nil && v.owner != nil {
		if v.owner != c.function && !sym.value.IsConstant {
			c.fail(e.Span, "%s belongs to another function", quote(e.Text))
		}
		v.NamesItself = v.NamesItself || v == c.initializing
	}
	result := c.exprs.New(*sym.value)
	result.Span = e.Span
	return result
}

func (c *Checker) member(object *Expr, f *Field) *Expr {
	e := c.node(Member, object.Span, f.Type, object)
	e.Field = f
	return e
}

// fieldOf selects a field of a structure or of one of its bases.
func (c *Checker) fieldOf(object *Expr, f *Field, at source.Span) *Expr {
	for t := object.Type; t.scope.names[f.Name] == nil || t.scope.names[f.Name].field != f; t = object.Type {
		if t.base == nil {
			c.fail(at, "%s is not a field of %s", quote(f.Name), t)
		}
		object = c.member(object, t.Fields[0])
	}
	e := c.member(object, f)
	e.Span = at
	return e
}

func (c *Checker) contents(e *Expr) *Expr { return c.node(Contents, e.Span, e.Type.Element, e) }

// opened returns the structure in a constant buffer, and anything else as it is.
func (c *Checker) opened(e *Expr) *Expr {
	if e.Type.Is(ConstantBuffer) || e.Type.Is(TextureBuffer) {
		return c.contents(e)
	}
	return e
}

// memberSymbol returns what the name after a period means in a structure.
func (c *Checker) memberSymbol(t *Type, e *syntax.Expr) *symbol {
	in := t.scope
	if e.Y != nil {
		in = c.qualifier(e.Y)
	}
	sym := in.find(e.Text)
	if sym == nil {
		names := slices.Sorted(maps.Keys(in.names))
		c.errorf(e.Span, "%s has no member %s", t, quote(e.Text)).Suggest(e.Text, slices.Values(names))
	}
	if sym == nil || sym.isBroken {
		panic(abandon{})
	}
	return sym
}

func (c *Checker) selection(object *Expr, e *syntax.Expr) *Expr {
	object = c.opened(object)
	c.recorder.mention(mention{name: e, receiver: object.Type})
	switch t := object.Type; {
	case t.Kind == StructKind:
		sym := c.memberSymbol(t, e)
		if sym.field != nil {
			return c.fieldOf(object, sym.field, e.Span)
		}
		if sym.value == nil {
			c.fail(e.Span, "%s is not a field of %s", quote(e.Text), t)
		}
		return sym.value
	case t.Kind == MatrixKind:
		return c.swizzle(object, c.matrixPicks(t, e), e.Span)
	case t.IsNumeric():
		return c.swizzle(object, c.vectorPicks(t, e), e.Span)
	case e.Text == "Length" && c.hasLength(t):
		return c.constant(c.Of(Uint), uint64(t.Length))
	case t.Is(Texture) && t.Object.hasView(e.Text):
		return c.node(View, e.Span, c.pending, object)
	}
	c.fail(e.Span, "%s has no field %s", object.Type, quote(e.Text))
	return nil
}

// hasLength reports whether a type has the member Length, which later versions keep only for patches.
func (c *Checker) hasLength(t *Type) bool {
	return t.Kind == ArrayKind && (t.Object != nil || c.options.Version == 2016)
}

// hasView reports whether a texture has a member that is indexed first by a level or a sample.
func (o *Object) hasView(name string) bool {
	return name == "mips" && o.HasLevels() || name == "sample" && o.Has(Multisampled)
}

func (c *Checker) swizzle(object *Expr, picks []uint8, at source.Span) *Expr {
	if len(picks) > 4 {
		c.fail(at, "a swizzle has at most 4 components")
	}
	e := c.node(Swizzle, at, c.Vector(object.Type.Scalar, len(picks)), object)
	copy(e.Picks[:], picks)
	return e
}

func (c *Checker) vectorPicks(t *Type, e *syntax.Expr) []uint8 {
	letters := "xyzw"
	if strings.IndexByte(letters, e.Text[0]) < 0 {
		letters = "rgba"
	}
	picks := make([]uint8, 0, 4)
	for _, letter := range []byte(e.Text) {
		i := strings.IndexByte(letters, letter)
		switch {
		case i < 0:
			c.fail(e.Span, "%s has no member %s; a swizzle is made of 'xyzw' or of 'rgba'", t, quote(e.Text))
		case i >= t.Columns:
			c.fail(e.Span, "%s has no component '%c'", t, letter)
		}
		picks = append(picks, uint8(i))
	}
	return picks
}

// matrixPicks reads _m00_m11, which counts from 0, or _11_22, which counts from 1.
func (c *Checker) matrixPicks(t *Type, e *syntax.Expr) (picks []uint8) {
	prefix := "_"
	first := byte('1')
	if strings.HasPrefix(e.Text, "_m") {
		prefix = "_m"
		first = '0'
	}
	for rest := e.Text; rest != ""; rest = rest[len(prefix)+2:] {
		if !strings.HasPrefix(rest, prefix) || len(rest) < len(prefix)+2 {
			c.fail(e.Span, "%s has no member %s; its elements are named all as '_m00' or all as '_11'",
				t, quote(e.Text))
		}
		row := rest[len(prefix)] - first
		column := rest[len(prefix)+1] - first
		if int(row) >= t.Rows || int(column) >= t.Columns {
			c.fail(e.Span, "%s has no element %s", t, quote(rest[:len(prefix)+2]))
		}
		picks = append(picks, 4*row+column)
	}
	return picks
}

func (c *Checker) index(object, index *Expr, at source.Span) *Expr {
	t := object.Type
	switch {
	case t.Kind == StructKind:
		return c.callOperator(cpp.LeftBracket, at, object, index)
	case object.Kind == Heap && object.Args == nil:
		e := c.node(Heap, at, t, c.implicit(index, c.Of(Uint)))
		e.Name = object.Name
		return e
	case object.Kind == View && len(object.Args) == 1:
		return c.node(View, at, t, object.Args[0], c.implicit(index, c.Of(Uint)))
	case object.Kind == View:
		e := c.index(object.Args[0], index, at)
		e.Args = c.exprLists.Append(e.Args, object.Args[1])
		return e
	case t.Is(Texture) && t.Object.Dim != spirv.DimCube:
		return c.node(Index, at, t.Element, object, c.implicit(index, c.Vector(Uint, t.Object.Coordinates())))
	case t.Is(StructuredBuffer) && !t.Object.Has(Appends|Consumes):
		return c.node(Index, at, t.Element, object, c.implicit(index, c.Of(Uint)))
	case t.Kind != ArrayKind && t.Kind != VectorKind && t.Kind != MatrixKind:
		c.fail(at, "%s cannot be indexed", t)
	case !index.Type.isSingle():
		c.fail(index.Span, "an index must be a scalar, and not %s", index.Type)
	}
	c.checkBounds(object, index)
	if index.Type.Scalar == Int {
		return c.node(Index, at, c.Part(t), object, c.convert(index, c.Of(Int)))
	}
	return c.node(Index, at, c.Part(t), object, c.convert(index, c.Of(Uint)))
}

// checkBounds fails at an index that is written as a number and is out of range. One that is not constant needs the
// array to be in memory.
func (c *Checker) checkBounds(object, index *Expr) {
	t := object.Type
	length := t.Length
	switch t.Kind {
	case VectorKind:
		length = t.Columns
	case MatrixKind:
		length = t.Rows
	}
	n := int64(index.Bits)
	isOutside := n < 0 || length > 0 && n >= int64(length)
	isWrittenOut := index.Kind == Constant && !index.Type.Scalar.IsFloat() && c.instance == nil
	if isWrittenOut && isOutside {
		c.fail(index.Span, "the index %d is out of the range of %s", n, t)
	}
	isData := t.Kind == ArrayKind && t.Handles == 0
	if root := object.Root(); root != nil && isData && !index.IsConstant {
		c.mark(root, &root.IsAddressed)
	}
}

func (c *Checker) sizeOf(e *syntax.Expr) *Expr {
	t, isType := c.asType(e.X)
	if !isType {
		operand := c.value(e.X)
		t.Type = operand.Type
		if operand.Kind == Member && operand.Field.Bits > 0 {
			c.fail(e.Span, "a bit field has no size in bytes")
		}
	}
	c.needComplete(t.Type, e.Span)
	isUnsized := t.Kind == ArrayKind && t.Length == 0
	if !t.isStorable() || t.Scalar.isLiteral() || isUnsized {
		c.fail(e.Span, "%s has no size", t.Type)
	}
	size, _ := PackedSize(t.Type)
	return c.constant(c.Of(Uint), uint64(size))
}

// PackedSize returns the size and the alignment that a type has when it is laid out as in C.
func PackedSize(t *Type) (size, alignment int) {
	switch t.Kind {
	case ArrayKind:
		size, alignment = PackedSize(t.Element)
		return size * t.Length, alignment
	case StructKind:
		alignment = 1
		for _, f := range t.Fields {
			if f.Shift == 0 {
				fieldSize, fieldAlignment := PackedSize(f.Type)
				size = RoundUp(size, fieldAlignment) + fieldSize
				alignment = max(alignment, fieldAlignment)
			}
		}
		return RoundUp(size, alignment), alignment
	case ObjectKind:
		if t.Is(Spelled) {
			return t.Instruction.Size, max(t.Instruction.Alignment, 1)
		}
		return 8, 8 // Only a pointer has a size.
	}
	return t.Leaves * t.Scalar.Width() / 8, t.Scalar.Width() / 8
}

// RoundUp returns the least multiple of an alignment that is not below n.
func RoundUp(n, alignment int) int { return (n + alignment - 1) / alignment * alignment }

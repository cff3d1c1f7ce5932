package check

import (
	"math"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A slot is a parameter of a built-in function, once its type is known.
type slot struct {
	t     *Type
	isOut bool
}

// intrinsicCost says how well a call fits an intrinsic that the shader has overloaded.
func (c *Checker) intrinsicCost(row *intrinsic, in *invocation) int {
	const worst = math.MaxInt32 / 4
	var e *Expr
	if !c.quietly(func() { e = c.callIntrinsic(row, in) }) || len(e.Args) != len(in.args) {
		return worst
	}
	sum := 0
	for i, arg := range in.args {
		sum += max(c.cost(arg.Type, e.Args[i].Type), 0)
	}
	return sum
}

func (c *Checker) failIntrinsic(in *invocation) {
	c.fail(in.name.Span, "no overload of %s takes %s", quote(in.name.Text), listTypes(typesOf(in.args)))
}

func (c *Checker) needCount(in *invocation, least, most int) {
	switch n := len(in.args); {
	case n >= least && n <= most:
	case least == most:
		c.fail(in.name.Span, "%s takes %s, not %d", quote(in.name.Text), source.Count(most, "argument"), n)
	default:
		c.fail(in.name.Span, "%s takes from %d to %d arguments, not %d", quote(in.name.Text), least, most, n)
	}
}

// pass converts an argument of a built-in function.
func (c *Checker) pass(in *invocation, i int, s slot) *Expr {
	arg := in.args[i]
	if s.isOut {
		return c.output(arg, s.t)
	}
	if c.cost(arg.Type, s.t) == impossible {
		c.fail(in.name.Span, "argument %d of %s must be %s, and not %s", i+1, quote(in.name.Text), s.t, arg.Type)
	}
	return c.implicit(arg, s.t)
}

// builtInCall makes the call of an intrinsic or a method, which has as many arguments as there are slots, or fewer.
func (c *Checker) builtInCall(in *invocation, result *Type, slots ...slot) *Expr {
	e := c.node(Intrinsic, in.name.Span, result)
	e.Name = in.name.Text
	e.Args = c.exprLists.Make(len(in.args) + 1)[:0]
	if in.object != nil {
		e.Kind = Method
		e.Args = append(e.Args, in.object)
	}
	for i := range in.args {
		e.Args = append(e.Args, c.pass(in, i, slots[i]))
	}
	return e
}

// exactCall is builtInCall for a function whose parameters are all inputs, and all needed.
func (c *Checker) exactCall(in *invocation, result *Type, params ...*Type) *Expr {
	c.needCount(in, len(params), len(params))
	slots := make([]slot, len(params))
	for i, t := range params {
		slots[i].t = t
	}
	return c.builtInCall(in, result, slots...)
}

func (c *Checker) callIntrinsic(row *intrinsic, in *invocation) *Expr {
	if row.name == splitDouble.name && len(in.args) == len(splitDouble.form.params) {
		row = &splitDouble
	}
	f := row.form
	if f.domain == byHand {
		return c.callByHand(in)
	}
	c.needCount(in, len(f.params), len(f.params))
	t := c.genericType(f, in)
	var slots [3]slot
	for i, p := range f.params {
		slots[i] = slot{t: c.paramType(p, t), isOut: p.isOut}
	}
	e := c.builtInCall(in, c.paramType(f.result, t), slots[:]...)
	e.Op = row.op
	e.IsConstant = len(e.Args) > 0
	for _, arg := range e.Args {
		e.IsConstant = e.IsConstant && arg.IsConstant
	}
	e.IsConstant = e.IsConstant && find(intrinsics[:], row.name) != nil
	switch {
	case strings.HasPrefix(e.Name, "EvaluateAttribute"), e.Name == "GetAttributeAtVertex":
		c.Interpolates = true
	case e.Name == "dot" && t.Kind == MatrixKind, e.Name == "AddUint64" && t.Leaves%2 != 0:
		c.failIntrinsic(in)
	}
	return e
}

func (c *Checker) paramType(p param, t *Type) *Type {
	s := p.scalar
	if s == NoScalar {
		s = t.Scalar
	}
	switch p.size {
	case void:
		return c.void
	case 0:
		return c.Like(t, s)
	}
	return c.Vector(s, p.size)
}

// genericType returns the T that the arguments of a call have in common.
func (c *Checker) genericType(f *form, in *invocation) *Type {
	s := NoScalar
	literal := Int
	shape := c.Of(Float)
	for i, p := range f.params {
		t := in.args[i].Type
		if !t.IsNumeric() {
			c.failIntrinsic(in)
		}
		switch {
		case p.scalar != NoScalar, p.isOut:
		case s == NoScalar:
			s = t.Scalar
		default:
			s = commonScalar(s, t.Scalar)
		}
		if t.Scalar == LiteralInt {
			literal = max(literal, concreteScalar(in.args[i]))
		}
		if p.size == 0 && !p.isOut {
			shape = c.commonShape(shape, t)
		}
		if shape == nil {
			c.failIntrinsic(in)
		}
	}
	if s == LiteralInt && f.domain == halfWords {
		s = Int16
	} else if s == LiteralInt {
		s = literal
	}
	if f == &bitQuery && s.IsFloat() {
		s = Int
	}
	s = f.domain.admit(s)
	if s == NoScalar || f.domain == lineOfFloat && shape.Kind == MatrixKind {
		c.failIntrinsic(in)
	}
	return c.Like(shape, s)
}

// admit returns what a scalar converts to in a domain, or NoScalar if it cannot.
func (d domain) admit(s Scalar) Scalar {
	if s == LiteralFloat && d == doubles {
		return Double
	}
	if d == halfWords && s == LiteralFloat {
		return Float16
	}
	s = max(s.concrete(), Bool)
	isRefused := false
	switch d {
	case singles, floats, lineOfFloat:
		if !s.IsFloat() || s == Double && d == singles {
			return Float
		}
	case integers:
		isRefused = s.IsFloat()
	case words:
		isRefused = s.Width() != 32
	case halfWords:
		isRefused = s.Width() != 16
	case doubles:
		isRefused = s != Double
	}
	switch {
	case isRefused:
		return NoScalar
	case s == Bool && d != anything:
		return Int
	}
	return s
}

// callByHand checks the intrinsics whose types no form can tell.
func (c *Checker) callByHand(in *invocation) *Expr {
	word := c.Of(Uint)
	switch name := in.name.Text; name {
	case "mul":
		return c.multiply(in)
	case "transpose", "determinant":
		return c.matrixFunction(in)
	case "select":
		c.needCount(in, 3, 3)
		return c.conditional(in.name.Span, in.args[0], in.args[1], in.args[2], false)
	case "DispatchMesh":
		return c.exactCall(in, c.void, word, word, word, c.payload(in, 3))
	case "ReportHit":
		return c.exactCall(in, c.Of(Bool), c.Of(Float), word, c.payload(in, 2))
	case "CallShader":
		return c.builtInCall(in, c.void, slot{t: word}, slot{t: c.payload(in, 1), isOut: true})
	case "TraceRay":
		number := slot{t: word}
		return c.builtInCall(in, c.void, slot{t: c.accelerationStructure()}, number, number, number, number, number,
			slot{t: c.rayDesc()}, slot{t: c.payload(in, 7), isOut: true})
	case "ObjectToWorld", "WorldToObject", "ObjectToWorld3x4", "WorldToObject3x4":
		return c.exactCall(in, c.Matrix(Float, 3, 4))
	case "ObjectToWorld4x3", "WorldToObject4x3":
		return c.exactCall(in, c.Matrix(Float, 4, 3))
	case "printf", "ext_execution_mode", "ext_execution_mode_id":
		return c.variadic(in)
	case "GetGroupSharedAddress":
		return c.sharedAddress(in)
	case "RawBufferLoad", "RawBufferStore":
		return c.rawBufferAccess(in)
	case "static_pointer_cast", "reinterpret_pointer_cast":
		c.needCount(in, 1, 1)
		if !in.args[0].Type.Is(Pointer) {
			c.failIntrinsic(in)
		}
		return c.node(Convert, in.name.Span, c.objectType(in.args[0].Type.Object, in.name), in.args[0])
	}
	c.needCount(in, 2, 4)
	return c.interlocked(in)
}

func (c *Checker) accelerationStructure() *Type {
	return c.derive(derivation{object: objectNamed("RaytracingAccelerationStructure")})
}

func (c *Checker) rayDesc() *Type {
	if t := c.findIn(c.global, "RayDesc").typ; t != nil && t.Leaves == 8 && len(t.Fields) == 4 {
		return t
	}
	return c.builtInType("RayDesc")
}

// payload returns the type of the last argument, which is argument i and must be a structure of plain data.
func (c *Checker) payload(in *invocation, i int) *Type {
	c.needCount(in, i+1, i+1)
	t := c.opened(in.args[i]).Type
	if t.Kind != StructKind || !t.isPlainData() {
		c.fail(in.name.Span, "the last argument of %s must be a structure of numbers, and not %s",
			quote(in.name.Text), t)
	}
	return t
}

func (c *Checker) variadic(in *invocation) *Expr {
	if len(in.args) == 0 || (in.args[0].Kind == Text) != (in.name.Text == "printf") {
		c.failIntrinsic(in)
	}
	types := make([]*Type, len(in.args))
	for i, arg := range in.args {
		types[i] = c.concrete(arg).Type
		isFormat := i == 0 && arg.Kind == Text
		if !isFormat && arg.Type.Kind != ScalarKind && arg.Type.Kind != VectorKind {
			c.failIntrinsic(in)
		}
		if in.name.Text != "printf" && (i == 0 || in.name.Text == "ext_execution_mode") {
			c.integer(arg, "the operand of an execution mode")
		}
	}
	return c.exactCall(in, c.void, types...)
}

// rawBufferAccess checks vk::RawBufferLoad<T>(address[, alignment]) or vk::RawBufferStore(address, value[, alignment]).
func (c *Checker) rawBufferAccess(in *invocation) *Expr {
	needed := 1 + int(truth(in.name.Text == "RawBufferStore"))
	c.needCount(in, needed, needed+1)
	key := derivation{object: objectNamed("BufferPointer"), element: c.Of(Uint), length: 4}
	switch {
	case in.name.IsTemplate:
		key.element = c.typeArgument(in.name, c.arguments(in.name.Args)).Type
	case needed == 2:
		key.element = c.concrete(in.args[1]).Type
	}
	if !key.element.isStorable() {
		c.failIntrinsic(in)
	}
	if len(in.args) > needed {
		key.length = int(c.integer(in.args[needed], "an alignment"))
	}
	address := c.pass(in, 0, slot{t: c.Of(Uint64)})
	place := c.contents(c.node(Convert, in.name.Span, c.derive(key), address))
	if needed == 1 {
		return c.node(Convert, in.name.Span, place.Type, place)
	}
	store := c.node(Assign, in.name.Span, place.Type, place, c.pass(in, 1, slot{t: place.Type}))
	return c.node(Convert, in.name.Span, c.void, store)
}

// multiply checks mul. The inner sizes of its operands are cut down to the smaller.
func (c *Checker) multiply(in *invocation) *Expr {
	c.needCount(in, 2, 2)
	x := in.args[0].Type
	y := in.args[1].Type
	if !x.IsNumeric() || !y.IsNumeric() {
		c.failIntrinsic(in)
	}
	s := numbers.admit(commonScalar(x.Scalar, y.Scalar))
	line := func(n int) *Type { return c.numeric(VectorKind, s, 0, n) }
	switch {
	case x.Kind == ScalarKind || y.Kind == ScalarKind:
		return c.binary(cpp.Mul, in.name.Span, in.args[0], in.args[1])
	case x.Kind == VectorKind && y.Kind == VectorKind:
		return c.callIntrinsic(intrinsicNamed("dot"), in).named("dot")
	case x.Kind == VectorKind:
		n := min(x.Columns, y.Rows)
		return c.exactCall(in, line(y.Columns), line(n), c.Matrix(s, n, y.Columns))
	case y.Kind == VectorKind:
		n := min(x.Columns, y.Columns)
		return c.exactCall(in, line(x.Rows), c.Matrix(s, x.Rows, n), line(n))
	}
	n := min(x.Columns, y.Rows)
	return c.exactCall(in, c.Matrix(s, x.Rows, y.Columns), c.Matrix(s, x.Rows, n), c.Matrix(s, n, y.Columns))
}

func (e *Expr) named(name string) *Expr {
	e.Name = name
	return e
}

func (c *Checker) matrixFunction(in *invocation) *Expr {
	c.needCount(in, 1, 1)
	t := in.args[0].Type
	switch {
	case t.Kind != MatrixKind:
	case in.name.Text == "transpose":
		return c.exactCall(in, c.Matrix(t.Scalar, t.Columns, t.Rows), t)
	case t.Rows == t.Columns:
		s := floats.admit(t.Scalar)
		return c.exactCall(in, c.Of(s), c.Like(t, s))
	}
	c.failIntrinsic(in)
	return nil
}

// interlocked checks an atomic operation, whose first argument stays a place.
func (c *Checker) interlocked(in *invocation) *Expr {
	place := in.args[0]
	t := place.Type
	isExchange := in.name.Text == "InterlockedExchange" && t.Scalar == Float
	isWord := t.Scalar.IsInteger() && t.Scalar.Width() >= 32
	if !t.isSingle() || !isExchange && !isWord {
		c.fail(in.name.Span, "%s works on an integer of 32 or 64 bits, and not on %s", quote(in.name.Text), t)
	}
	c.needWritable(place, place.Span)
	if root := place.Root(); root != nil {
		c.mark(root, &root.IsAtomic)
	}
	return c.atomicCall(in, slot{t: t}, c.Of(t.Scalar))
}

// atomicCall checks the arguments of an atomic operation on values of type t, after the one that says where.
func (c *Checker) atomicCall(in *invocation, where slot, t *Type) *Expr {
	value := slot{t: t}
	original := slot{t: t, isOut: true}
	switch name := in.name.Text; {
	case strings.HasPrefix(name, "InterlockedCompareExchange"):
		c.needCount(in, 4, 4)
		return c.builtInCall(in, c.void, where, value, value, original)
	case strings.HasPrefix(name, "InterlockedCompareStore"):
		c.needCount(in, 3, 3)
		return c.builtInCall(in, c.void, where, value, value)
	case strings.HasPrefix(name, "InterlockedExchange"):
		c.needCount(in, 3, 3)
	default:
		c.needCount(in, 2, 3)
	}
	return c.builtInCall(in, c.void, where, value, original)
}

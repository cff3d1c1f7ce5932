package ir

import (
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The methods here work out a result type, or choose among instructions, for what every front end writes.

// Load reads what a pointer points to.
func (b *Builder) Load(pointer Value) Value {
	t, _ := b.Pointee(b.TypeOf(pointer))
	return b.Emit(spirv.OpLoad, t, pointer)
}

// Store writes through a pointer.
func (b *Builder) Store(pointer, v Value) { b.Emit(spirv.OpStore, 0, pointer, v) }

// Spill returns a new variable that holds v.
func (b *Builder) Spill(v Value) Value {
	variable := b.Var(b.TypeOf(v))
	b.Store(variable, v)
	return variable
}

// Access returns a pointer to a part of what base points to. An index into a structure is a constant.
func (b *Builder) Access(base Value, indices ...Value) Value {
	if len(indices) == 0 {
		return base
	}
	t, class := b.Pointee(b.TypeOf(base))
	for _, index := range indices {
		member, _ := b.Known(index)
		t = b.Part(t, int(member))
	}
	var buffer [8]Value
	return b.Emit(spirv.OpAccessChain, b.Pointer(class, t), append(append(buffer[:0], base), indices...)...)
}

// Extract returns part i of a composite.
func (b *Builder) Extract(composite Value, i int) Value {
	t := b.Part(b.TypeOf(composite), i)
	switch b.Op(composite) {
	case spirv.OpConstantComposite, spirv.OpSpecConstantComposite:
		return b.Args(composite)[i]
	case spirv.OpConstantNull:
		return b.Zero(t)
	}
	return b.Emit(spirv.OpCompositeExtract, t, composite, Lit(i))
}

// Construct returns the composite made of these parts.
func (b *Builder) Construct(t Type, parts ...Value) Value {
	for _, p := range parts {
		if !b.IsConstant(p) {
			return b.Emit(spirv.OpCompositeConstruct, t, parts...)
		}
	}
	if len(parts) != b.Parts(t) {
		return b.Emit(spirv.OpCompositeConstruct, t, parts...)
	}
	return b.Composite(t, parts...)
}

// Widen returns the scalar v in as many lanes as like has. A vector is returned as it is.
func (b *Builder) Widen(v Value, like Type) Value {
	_, n := b.Lanes(like)
	t := b.TypeOf(v)
	switch isLong := b.TypeOp(like) == spirv.OpTypeVectorIdEXT; {
	case n == 1 && !isLong, b.TypeOp(t) == spirv.OpTypeVector, b.TypeOp(t) == spirv.OpTypeVectorIdEXT:
		return v
	case isLong && b.Parts(like) == 0:
		return b.Emit(spirv.OpCompositeConstructReplicateEXT, b.Like(like, t), v)
	case isLong:
		return b.Construct(b.Like(like, t), slices.Repeat([]Value{v}, b.Parts(like))...)
	}
	return b.Construct(b.Vector(t, n), []Value{v, v, v, v}[:n]...)
}

// Swizzle returns the given components of a vector: a scalar for one, else a vector.
func (b *Builder) Swizzle(v Value, components ...int) Value {
	if len(components) == 1 {
		return b.Extract(v, components[0])
	}
	args := [6]Value{v, v}
	for i, c := range components {
		args[2+i] = Lit(c)
	}
	return b.Emit(spirv.OpVectorShuffle, b.Vector(b.Part(b.TypeOf(v), 0), len(components)), args[:2+len(components)]...)
}

// Apply adds an instruction whose result has the type of its first operand.
func (b *Builder) Apply(op spirv.Op, args ...Value) Value {
	return b.Emit(op, b.TypeOf(args[0]), args...)
}

// Compare adds a comparison, lane by lane.
func (b *Builder) Compare(op spirv.Op, x, y Value) Value {
	return b.Emit(op, b.Like(b.TypeOf(x), b.Bool()), x, y)
}

// Multiply multiplies floats of which one is a matrix, or of which one is a vector and the other a scalar.
func (b *Builder) Multiply(t Type, x, y Value) Value {
	if b.TypeOp(b.TypeOf(x)) == spirv.OpTypeFloat {
		x, y = y, x
	}
	op := spirv.OpMatrixTimesMatrix
	left := b.TypeOp(b.TypeOf(x))
	right := b.TypeOp(b.TypeOf(y))
	switch {
	case (left == spirv.OpTypeVector || left == spirv.OpTypeVectorIdEXT) && right == spirv.OpTypeFloat:
		op = spirv.OpVectorTimesScalar
	case left == spirv.OpTypeVector:
		op = spirv.OpVectorTimesMatrix
	case right == spirv.OpTypeFloat:
		op = spirv.OpMatrixTimesScalar
	case right == spirv.OpTypeVector:
		op = spirv.OpMatrixTimesVector
	}
	return b.Emit(op, t, x, y)
}

// Columns makes a matrix one column at a time.
func (b *Builder) Columns(t Type, column func(i int) Value) Value {
	var parts [4]Value
	for i := range b.Parts(t) {
		parts[i] = column(i)
	}
	return b.Construct(t, parts[:b.Parts(t)]...)
}

// Select chooses between two scalars or vectors. The condition may be a scalar either way.
func (b *Builder) Select(cond, ifTrue, ifFalse Value) Value {
	t := b.TypeOf(ifTrue)
	return b.Emit(spirv.OpSelect, t, b.Widen(cond, t), ifTrue, ifFalse)
}

// Bitcast returns v's bits as a value of type t.
func (b *Builder) Bitcast(t Type, v Value) Value {
	if b.TypeOf(v) == t {
		return v
	}
	if bits, ok := b.Known(v); ok && (b.TypeOp(t) == spirv.OpTypeInt || b.TypeOp(t) == spirv.OpTypeFloat) {
		return b.Const(t, bits)
	}
	return b.Emit(spirv.OpBitcast, t, v)
}

// Address does arithmetic on two values of type u32, as offsets and indices need it: at compile time
// where it can. The operation is OpIAdd, OpISub, OpIMul, OpUDiv, OpBitwiseAnd, GLSLUMin or GLSLUMax.
func (b *Builder) Address(op spirv.Op, x, y Value) Value {
	p, knownX := b.Known(x)
	q, knownY := b.Known(y)
	switch {
	case knownY && q == 0 && (op == spirv.OpIAdd || op == spirv.OpISub), knownY && q == 1 && (op == spirv.OpIMul || op == spirv.OpUDiv):
		return x
	case knownX && p == 0 && op == spirv.OpIAdd:
		return y
	case knownX && p == 0 && op == spirv.GLSLUMin:
		return b.Uint(0)
	case !knownX || !knownY:
		return b.Emit(op, b.U32(), x, y)
	}
	switch op {
	case spirv.OpIAdd:
		p += q
	case spirv.OpISub:
		p -= q
	case spirv.OpIMul:
		p *= q
	case spirv.OpUDiv:
		p /= q
	case spirv.OpBitwiseAnd:
		p &= q
	case spirv.GLSLUMin:
		p = min(p, q)
	case spirv.GLSLUMax:
		p = max(p, q)
	}
	return b.Uint(uint32(p))
}

// Relayout returns v as a value of type t, which differs from v's type in layout at most.
func (b *Builder) Relayout(t Type, v Value) Value {
	switch {
	case b.TypeOf(v) == t:
		return v
	case b.Op(v) == spirv.OpConstantNull:
		return b.Zero(t)
	}
	return b.Emit(spirv.OpCopyLogical, t, v)
}

// Truncate converts floats to integers of type t, of which so many bits are to be used. Where SPIR-V has no result, it
// saturates, and a NaN gives 0, as in Direct3D and on GPUs themselves.
func (b *Builder) Truncate(t Type, x Value, digits int, signed bool) Value {
	precision := 24
	if _, from := b.KindOf(b.TypeOf(x)); from == 16 {
		x = b.Emit(spirv.OpFConvert, b.Like(t, b.F32()), x)
	} else if from == 64 {
		precision = 53
	}
	op := spirv.OpConvertFToU
	least := 0.0
	float := b.TypeOf(x)
	if signed {
		digits--
		op = spirv.OpConvertFToS
		least = -math.Ldexp(1, digits)
	}
	limit := math.Ldexp(1, digits)
	most := limit - math.Ldexp(1, max(digits-precision, 0)) // the largest float that fits
	n := b.Emit(op, t, b.Apply(spirv.GLSLNClamp, x, b.Number(float, least), b.Number(float, most)))
	if digits > precision {
		n = b.Select(b.Compare(spirv.OpFOrdGreaterThanEqual, x, b.Number(float, limit)), b.Integer(t, int64(^uint64(0)>>(64-digits))), n)
	}
	if signed {
		n = b.Select(b.Emit(spirv.OpIsNan, b.Like(t, b.Bool()), x), b.Integer(t, 0), n)
	}
	return n
}

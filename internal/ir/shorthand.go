package ir

import (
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
	t := b.Vector(b.Part(b.TypeOf(v), 0), len(components))
	return b.Emit(spirv.OpVectorShuffle, t, args[:2+len(components)]...)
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

// Address does arithmetic of type u32, as offsets and indices need it: at compile time where it can.
func (b *Builder) Address(op spirv.Op, x, y Value) Value { return b.FoldOrEmit(op, b.U32(), x, y) }

// SwapLoop changes the integer behind a pointer atomically, in a way for which there is no instruction, and returns
// what was there before. It swaps in what update makes of the latest value, until nothing has come between.
//
// What a helper invocation finds is undefined, so it might never be done. In a fragment shader, isHelper adds the
// code that tells; elsewhere it is nil.
func (b *Builder) SwapLoop(pointer, scope, semantics Value, update func(old Value) Value, isHelper func() Value) Value {
	t, _ := b.Pointee(b.TypeOf(pointer))
	known, _ := b.Known(semantics)
	relaxed := b.Uint(uint32(known) & uint32(spirv.MemorySemanticsVolatile))

	loop := b.Loop(b.Emit(spirv.OpAtomicLoad, t, pointer, scope, relaxed))
	expected := b.Param(t)
	found := b.Emit(spirv.OpAtomicCompareExchange, t, pointer, scope, semantics, relaxed, update(expected), expected)
	isDone := b.Compare(spirv.OpIEqual, found, expected)
	if isHelper != nil {
		isDone = b.Apply(spirv.OpLogicalOr, isDone, isHelper())
	}
	b.BreakIf(loop, isDone, true, found)
	b.Continuing()
	b.Do(OpRepeat, loop, found)
	b.End()
	return b.Param(t)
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

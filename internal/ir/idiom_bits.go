package ir

import "github.com/spindle-gpu/spindle/internal/spirv"

// expandBits is Expand for the idioms on bits and bytes.
func (b *Builder) expandBits(op spirv.Op, t Type, args []Value) Value {
	x := args[0]
	switch op {
	case OpLeadingZeros: // A search that finds no bit gives -1.
		return b.Apply(spirv.OpISub, b.Integer(t, 31), b.Apply(spirv.GLSLFindUMsb, x))
	case OpTrailingZeros:
		return b.Apply(spirv.GLSLUMin, b.Apply(spirv.GLSLFindILsb, x), b.Integer(t, 32))
	case OpExtractBits:
		offset, count := b.fieldInWord(args[1], args[2])
		return b.Apply(b.bySign(x, spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract), x, offset, count)
	case OpInsertBits:
		offset, count := b.fieldInWord(args[2], args[3])
		return b.Apply(spirv.OpBitFieldInsert, x, args[1], offset, count)
	case OpPackBytes:
		return b.packBytes(x)
	case OpUnpackBytes:
		return b.unpackBytes(t, x)
	}
	op = spirv.Op(x.Lit())
	if b.laneWidth(b.TypeOf(args[1])) == 64 {
		return b.wideBits(op, t, args[1:])
	}
	return b.narrowBits(op, t, args[1:])
}

// fieldInWord keeps a bit field within 32 bits.
func (b *Builder) fieldInWord(offset, count Value) (Value, Value) {
	offset = b.Address(spirv.GLSLUMin, offset, b.Uint(32))
	room := b.Address(spirv.OpISub, b.Uint(32), offset)
	return offset, b.Address(spirv.GLSLUMin, count, room)
}

func (b *Builder) packBytes(x Value) Value {
	x = b.Bitcast(b.Vector(b.U32(), 4), x)
	packed := b.Extract(x, 0)
	for i := 1; i < 4; i++ {
		packed = b.Apply(spirv.OpBitFieldInsert, packed, b.Extract(x, i), b.Uint(uint32(8*i)), b.Uint(8))
	}
	return packed
}

// unpackBytes moves a different byte to the top of each lane, and then down again, which extends it.
func (b *Builder) unpackBytes(t Type, word Value) Value {
	counts := b.Vector(b.U32(), 4)
	toTop := b.Composite(counts, b.Uint(24), b.Uint(16), b.Uint(8), b.Uint(0))
	atTop := b.Emit(spirv.OpShiftLeftLogical, t, b.Widen(word, t), toTop)
	down := b.bySign(atTop, spirv.OpShiftRightArithmetic, spirv.OpShiftRightLogical)
	return b.Emit(down, t, atTop, b.Integer(counts, 24))
}

// OnBits adds one of the operations that OpBitsAtWidth takes, for integers of any width. The result of a count or a
// search may have another width than the operand.
func (b *Builder) OnBits(op spirv.Op, t Type, args ...Value) Value {
	if b.laneWidth(b.TypeOf(args[0])) == 32 {
		return b.Emit(op, t, args...)
	}
	var buffer [5]Value
	return b.Idiom(OpBitsAtWidth, t, append(append(buffer[:0], Lit(uint32(op))), args...)...)
}

// Resize converts integers to the type t. If that is wider, extendsSign says how it is filled.
func (b *Builder) Resize(t Type, x Value, extendsSign bool) Value {
	from := b.laneWidth(b.TypeOf(x))
	to := b.laneWidth(t)
	switch {
	case from == to:
		return b.Bitcast(t, x)
	case extendsSign:
		return b.Emit(spirv.OpSConvert, t, x)
	}
	return b.Bitcast(t, b.Emit(spirv.OpUConvert, b.Like(t, b.Scalar(Uint, to)), x))
}

// narrowBits does an operation on integers of 8 or 16 bits in 32.
func (b *Builder) narrowBits(op spirv.Op, t Type, args []Value) Value {
	width := b.laneWidth(b.TypeOf(args[0]))
	words := b.Like(t, b.U32())
	isSigned := op == spirv.GLSLFindSMsb || op == spirv.OpBitFieldSExtract

	var buffer [4]Value
	wide := append(buffer[:0], args...)
	wide[0] = b.Resize(words, args[0], isSigned)
	if op == spirv.OpBitFieldInsert {
		wide[1] = b.Resize(words, args[1], false)
	}
	result := b.Emit(op, words, wide...)
	if op == spirv.OpBitReverse {
		result = b.Apply(spirv.OpShiftRightLogical, result, b.splat(words, int64(32-width)))
	}
	return b.Resize(t, result, true)
}

// wideBits does an operation on integers of 64 bits. Fields are made by shifts, and the rest from the two halves.
func (b *Builder) wideBits(op spirv.Op, t Type, args []Value) Value {
	longs := b.Like(t, b.Scalar(Uint, 64))
	words := b.Like(t, b.U32())
	x := b.Bitcast(longs, args[0])
	if len(args) > 1 {
		return b.Bitcast(t, b.wideField(op, x, args[1:]))
	}

	if op == spirv.GLSLFindSMsb { // In a negative number it is the highest 0.
		op = spirv.GLSLFindUMsb
		x = b.Apply(spirv.OpBitwiseXor, x, b.shiftLanes(spirv.OpShiftRightArithmetic, x, b.Uint(63)))
	}
	low := b.Apply(op, b.Resize(words, x, false))
	high := b.Apply(op, b.Resize(words, b.shiftLanes(spirv.OpShiftRightLogical, x, b.Uint(32)), false))
	switch op {
	case spirv.OpBitReverse:
		top := b.shiftLanes(spirv.OpShiftLeftLogical, b.Resize(longs, low, false), b.Uint(32))
		return b.Bitcast(t, b.Apply(spirv.OpBitwiseOr, top, b.Resize(longs, high, false)))
	case spirv.OpBitCount:
		return b.Resize(t, b.Apply(spirv.OpIAdd, low, high), true)
	}

	// A search that finds nothing gives all ones, which the bit for the upper half leaves as it is. As a signed
	// number that loses every maximum, and as an unsigned one every minimum.
	high = b.Apply(spirv.OpBitwiseOr, high, b.splat(words, 32))
	if op == spirv.GLSLFindILsb {
		return b.Resize(t, b.Apply(spirv.GLSLUMin, low, high), true)
	}
	return b.Resize(t, b.Apply(spirv.GLSLSMax, low, high), true)
}

// wideField extracts a field from x, or inserts one. The other operands end in its offset and its count.
func (b *Builder) wideField(op spirv.Op, x Value, others []Value) Value {
	t := b.TypeOf(x)
	offset := others[len(others)-2]
	count := others[len(others)-1]
	rest := b.Apply(spirv.OpISub, b.Integer(b.TypeOf(count), 64), count)
	isEmpty := b.Compare(spirv.OpIEqual, count, b.Zero(b.TypeOf(count))) // Then the shift by rest is undefined.

	if op == spirv.OpBitFieldInsert {
		ones := b.shiftLanes(spirv.OpShiftRightLogical, b.splat(t, -1), rest)
		mask := b.shiftLanes(spirv.OpShiftLeftLogical, ones, offset)
		placed := b.shiftLanes(spirv.OpShiftLeftLogical, b.Bitcast(t, others[0]), offset)
		flips := b.Apply(spirv.OpBitwiseAnd, b.Apply(spirv.OpBitwiseXor, x, placed), mask)
		return b.Select(isEmpty, x, b.Apply(spirv.OpBitwiseXor, x, flips))
	}
	down := spirv.OpShiftRightLogical
	if op == spirv.OpBitFieldSExtract {
		down = spirv.OpShiftRightArithmetic
	}
	atTop := b.shiftLanes(spirv.OpShiftLeftLogical, x, b.Apply(spirv.OpISub, rest, offset))
	return b.Select(isEmpty, b.splat(t, 0), b.shiftLanes(down, atTop, rest))
}

// shiftLanes shifts every lane of x by one scalar count.
func (b *Builder) shiftLanes(op spirv.Op, x, count Value) Value {
	return b.Apply(op, x, b.Widen(count, b.TypeOf(x)))
}

// laneWidth returns how many bits a scalar has, or each component of a vector, which may be a long one.
func (m *Module) laneWidth(t Type) int {
	if m.TypeOp(t) == spirv.OpTypeVectorIdEXT {
		t = m.Part(t, 0)
	}
	_, width := m.KindOf(t)
	return width
}

// splat is Integer for a type that may also be a long vector.
func (b *Builder) splat(t Type, n int64) Value {
	if b.TypeOp(t) == spirv.OpTypeVectorIdEXT {
		return b.Widen(b.Integer(b.Part(t, 0), n), t)
	}
	return b.Integer(t, n)
}

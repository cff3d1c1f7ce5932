package ir

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An idiom is an operation that languages have and SPIR-V lacks, or leaves undefined for some operands. Each has one
// expansion, in this package. A builder expands it on the spot, so that SPIR-V pays nothing, unless the module has
// KeepIdioms set. Then it stays one instruction, which a back end for text can print as a built-in or as a call.
//
// Unlike SPIR-V's own operations, an idiom is signed if the type of its first operand is.
const (
	// OpDivide is x / y for integers, and x where that would divide by zero or overflow.
	OpDivide = firstIdiom + iota
	// OpRemainder is x % y, with the sign of x, and 0 where OpDivide gives x in the place of a quotient.
	OpRemainder
	// OpShiftLeft and OpShiftRight take the count modulo the width.
	OpShiftLeft
	OpShiftRight
	// OpTruncate converts floats to integers, saturating, and NaN to 0. Two literals follow the operand: how many bits
	// of the result are used, and 1 if they are signed.
	OpTruncate
	// OpClampToInteger converts floats to the nearest integer toward zero that both types can hold. It is signed if
	// its result is. Unlike OpTruncate it may stop short of the largest integer, and a NaN gives the least.
	OpClampToInteger

	// OpSaturate clamps floats to between 0 and 1, and makes NaN 0.
	OpSaturate
	// OpSmoothStep takes two edges and x. Unlike GLSL's, it is defined if the edges descend.
	OpSmoothStep
	// OpIntegerClamp is min(max(x, low), high). Unlike GLSL's, it is defined if the bounds are crossed.
	OpIntegerClamp
	// OpIntegerDot is the wrapping dot product of two integer vectors.
	OpIntegerDot

	// OpLeadingZeros and OpTrailingZeros count in 32 bits, and give 32 for 0.
	OpLeadingZeros
	OpTrailingZeros
	// OpExtractBits takes x, an offset and a count, and OpInsertBits takes x, the new bits, an offset and a count.
	// A field that would reach past bit 31 ends there.
	OpExtractBits
	OpInsertBits
	// OpBitsAtWidth is one of SPIR-V's operations that count, find, reverse, extract or insert bits, on integers of
	// 8, 16 or 64 bits, for which Vulkan does not have it. That operation is a literal before its operands.
	OpBitsAtWidth

	// OpPackBytes makes a word of the low bytes of four integers, the first lowest. OpUnpackBytes is the reverse,
	// and extends each byte as the result's type says.
	OpPackBytes
	OpUnpackBytes

	lastIdiom = OpUnpackBytes
)

// Idiom adds an idiom, or its expansion. What can be a constant is always expanded, since only the expansion folds.
func (b *Builder) Idiom(op spirv.Op, t Type, args ...Value) Value {
	mayFold := b.specializing && !b.IsForWGSL || b.Folding && b.areConstants(args)
	if b.KeepIdioms && !mayFold {
		return b.Emit(op, t, args...)
	}
	return b.Expand(op, t, args)
}

// areConstants reports whether every operand is a literal, a constant or a specialization constant.
func (m *Module) areConstants(args []Value) bool {
	for _, a := range args {
		if !a.IsLit() && !m.IsConstant(a) && !m.IsSpecConstant(a) {
			return false
		}
	}
	return true
}

// Expand adds the instructions that an idiom stands for.
func (b *Builder) Expand(op spirv.Op, t Type, args []Value) Value {
	x := args[0]
	switch op {
	case OpDivide:
		return b.Apply(b.bySign(x, spirv.OpSDiv, spirv.OpUDiv), x, b.safeDivisor(x, args[1]))
	case OpRemainder:
		return b.remainder(x, b.safeDivisor(x, args[1]))
	case OpShiftLeft:
		return b.Apply(spirv.OpShiftLeftLogical, x, b.shiftCount(t, args[1]))
	case OpShiftRight:
		shift := b.bySign(x, spirv.OpShiftRightArithmetic, spirv.OpShiftRightLogical)
		return b.Apply(shift, x, b.shiftCount(t, args[1]))
	case OpTruncate:
		return b.saturatingConversion(t, x, int(args[1].Lit()), args[2].Lit() != 0)
	case OpClampToInteger:
		kind, width := b.KindOf(t)
		return b.clampedConversion(t, x, width, kind == Int)
	case OpSaturate:
		return b.saturate(x)
	case OpSmoothStep:
		return b.smoothStep(x, args[1], args[2])
	case OpIntegerClamp:
		raised := b.Apply(b.bySign(x, spirv.GLSLSMax, spirv.GLSLUMax), x, args[1])
		return b.Apply(b.bySign(x, spirv.GLSLSMin, spirv.GLSLUMin), raised, args[2])
	case OpIntegerDot:
		return b.integerDot(x, args[1])
	}
	return b.expandBits(op, t, args)
}

// Truncate adds an OpTruncate to integers of type t, of which so many bits are to be used.
func (b *Builder) Truncate(t Type, x Value, digits int, isSigned bool) Value {
	return b.Idiom(OpTruncate, t, x, Lit(digits), Flag(isSigned))
}

func (b *Builder) isSigned(x Value) bool {
	kind, _ := b.KindOf(b.TypeOf(x))
	return kind == Int
}

// bySign chooses an operation by the type of x.
func (b *Builder) bySign(x Value, signed, unsigned spirv.Op) spirv.Op {
	if b.isSigned(x) {
		return signed
	}
	return unsigned
}

// everyLane reports whether v is a constant integer or a vector of them, each of which passes a test.
func (m *Module) everyLane(v Value, test func(n int64) bool) bool {
	switch m.Op(v) {
	case spirv.OpConstant:
		return test(m.Int(v))
	case spirv.OpConstantNull:
		return test(0)
	case spirv.OpConstantComposite:
		for _, lane := range m.Args(v) {
			if !test(m.Int(lane)) {
				return false
			}
		}
		return true
	}
	return false
}

// IsSafeDivisor reports whether y is a constant by which every integer can be divided: no lane is 0 or -1.
func (m *Module) IsSafeDivisor(y Value) bool {
	return m.everyLane(y, func(n int64) bool { return n != 0 && n != -1 })
}

// IsSafeShift reports whether a count is a constant by which integers of type t can be shifted as it is.
func (m *Module) IsSafeShift(t Type, count Value) bool {
	_, width := m.KindOf(t)
	return m.everyLane(count, func(n int64) bool { return n >= 0 && n < int64(width) })
}

// safeDivisor returns y, with 1 wherever the division would be by zero or overflow.
func (b *Builder) safeDivisor(x, y Value) Value {
	if b.IsSafeDivisor(y) {
		return y
	}
	t := b.TypeOf(y)
	equals := func(v Value, n int64) Value { return b.Compare(spirv.OpIEqual, v, b.Integer(t, n)) }
	isUnsafe := equals(y, 0)
	if kind, width := b.KindOf(t); kind == Int {
		overflows := b.Apply(spirv.OpLogicalAnd, equals(x, -1<<(width-1)), equals(y, -1))
		isUnsafe = b.Apply(spirv.OpLogicalOr, isUnsafe, overflows)
	}
	return b.Select(isUnsafe, b.Integer(t, 1), y)
}

func (b *Builder) remainder(x, y Value) Value {
	if !b.isSigned(x) {
		return b.Apply(spirv.OpUMod, x, y)
	}
	// Vulkan leaves OpSRem of a negative number undefined.
	quotient := b.Apply(spirv.OpSDiv, x, y)
	return b.Apply(spirv.OpISub, x, b.Apply(spirv.OpIMul, quotient, y))
}

// shiftCount takes a count modulo the width of t.
func (b *Builder) shiftCount(t Type, count Value) Value {
	if b.IsSafeShift(t, count) {
		return count
	}
	_, width := b.KindOf(t)
	return b.Apply(spirv.OpBitwiseAnd, count, b.Integer(b.TypeOf(count), int64(width-1)))
}

// precisionOf returns how many significant bits a float of some width has.
func precisionOf(width int) int {
	switch width {
	case 16:
		return 11
	case 32:
		return 24
	}
	return 53
}

// clampedConversion clamps floats to those that fit an integer of so many bits, and then converts them.
func (b *Builder) clampedConversion(t Type, x Value, digits int, isSigned bool) Value {
	const largestHalf = 65504
	float := b.TypeOf(x)
	_, width := b.KindOf(float)
	convert := spirv.OpConvertFToU
	least := 0.0
	if isSigned {
		digits--
		convert = spirv.OpConvertFToS
		least = -math.Ldexp(1, digits)
	}
	gap := math.Ldexp(1, max(digits-precisionOf(width), 0)) // between the floats just below the limit
	most := math.Ldexp(1, digits) - gap
	if width == 16 {
		least = max(least, -largestHalf)
		most = min(most, largestHalf)
	}
	return b.Emit(convert, t, b.Apply(spirv.GLSLNClamp, x, b.Number(float, least), b.Number(float, most)))
}

// saturatingConversion mends what clampedConversion gives at the ends: the largest integer may be no float, and a NaN
// must give 0. This is what Direct3D and GPUs themselves do.
func (b *Builder) saturatingConversion(t Type, x Value, digits int, isSigned bool) Value {
	if _, width := b.KindOf(b.TypeOf(x)); width == 16 {
		x = b.Emit(spirv.OpFConvert, b.Like(t, b.F32()), x)
	}
	n := b.clampedConversion(t, x, digits, isSigned)
	if isSigned {
		digits--
	}
	float := b.TypeOf(x)
	if _, width := b.KindOf(float); digits > precisionOf(width) {
		isAbove := b.Compare(spirv.OpFOrdGreaterThanEqual, x, b.Number(float, math.Ldexp(1, digits)))
		largest := uint64(math.MaxUint64) >> (64 - digits)
		n = b.Select(isAbove, b.Integer(t, int64(largest)), n)
	}
	if isSigned { // The clamp has made a NaN the least number.
		n = b.Select(b.Emit(spirv.OpIsNan, b.Like(t, b.Bool()), x), b.Integer(t, 0), n)
	}
	return n
}

func (b *Builder) saturate(x Value) Value {
	t := b.TypeOf(x)
	return b.Apply(spirv.GLSLNClamp, x, b.Number(t, 0), b.Number(t, 1))
}

// smoothStep is u * u * (3 - 2 * u), where u says how far x has come from one edge to the other.
func (b *Builder) smoothStep(from, to, x Value) Value {
	t := b.TypeOf(x)
	u := b.saturate(b.Apply(spirv.OpFDiv, b.Apply(spirv.OpFSub, x, from), b.Apply(spirv.OpFSub, to, from)))
	falling := b.Apply(spirv.OpFSub, b.Number(t, 3), b.Apply(spirv.OpFMul, b.Number(t, 2), u))
	return b.Apply(spirv.OpFMul, u, b.Apply(spirv.OpFMul, u, falling))
}

func (b *Builder) integerDot(x, y Value) Value {
	products := b.Apply(spirv.OpIMul, x, y)
	sum := b.Extract(products, 0)
	for i := 1; i < b.Parts(b.TypeOf(x)); i++ {
		sum = b.Apply(spirv.OpIAdd, sum, b.Extract(products, i))
	}
	return sum
}

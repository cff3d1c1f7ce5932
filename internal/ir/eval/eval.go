// Package eval has the rules of SPIR-V's arithmetic, on the bits of scalars. It knows nothing of a module, and
// allocates nothing: the folding of constants calls it for each lane, and so can an interpreter.
//
//	eval.Lanewise(spirv.OpIAdd, 8, eval.Lane{Bits: 200, Width: 8}, eval.Lane{Bits: 100, Width: 8}) // 44
//
// Every operation gives the same bits on every processor. Floats are worked out in 64 bits and then rounded, which
// for one addition, multiplication, division or square root is the same as rounding once. A product that is added to
// something is always converted first, because Go may otherwise fuse the two. Where SPIR-V leaves a result undefined,
// as for a division by zero, it is some value of the type; IsDefined tells those cases.
package eval

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Lane is one scalar. As in SPIR-V, it is the operation that says whether its bits are signed, unsigned or a float.
type Lane struct {
	Bits  uint64 // zero-extended; a Boolean is 0 or 1
	Width int    // 0 for a Boolean
}

// Signed reads the lane in two's complement.
func (x Lane) Signed() int64 {
	unused := 64 - max(x.Width, 2)
	return int64(x.Bits<<unused) >> unused
}

// Float reads the lane as one of IEEE's floats.
func (x Lane) Float() float64 {
	switch x.Width {
	case 16:
		return half.Value(uint16(x.Bits))
	case 32:
		return float64(math.Float32frombits(uint32(x.Bits)))
	}
	return math.Float64frombits(x.Bits)
}

// FloatBits returns the encoding of the nearest float of that width.
func FloatBits(f float64, width int) uint64 {
	if math.IsNaN(f) { // Processors differ in the sign and payload of the NaNs that they make.
		f = math.Float64frombits(0x7ff8 << 48)
	}
	switch width {
	case 16:
		return uint64(half.Bits(f))
	case 32:
		return uint64(math.Float32bits(float32(f)))
	}
	return math.Float64bits(f)
}

// BoolBits returns 1 or 0.
func BoolBits(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// Lanewise returns one lane of the result of an operation that works lane by lane, and false if there is no rule for
// it. The width is the result's.
func Lanewise(op spirv.Op, width int, operands ...Lane) (uint64, bool) {
	var x [4]Lane
	copy(x[:], operands)
	if holds, ok := test(op, x[0], x[1]); ok {
		return BoolBits(holds), true
	}
	if bits, ok := integer(op, &x); ok {
		return bits & mask(max(width, 1)), true
	}
	if f, ok := float(op, width, &x); ok {
		return FloatBits(f, width), true
	}
	return 0, false
}

// mask returns a word whose low n bits are set.
func mask(n int) uint64 { return uint64(1)<<n - 1 }

// test has the operations whose result is a Boolean and whose operands are not.
func test(op spirv.Op, x, y Lane) (holds, ok bool) {
	switch op {
	case spirv.OpIEqual:
		holds = x.Bits == y.Bits
	case spirv.OpINotEqual:
		holds = x.Bits != y.Bits
	case spirv.OpULessThan:
		holds = x.Bits < y.Bits
	case spirv.OpULessThanEqual:
		holds = x.Bits <= y.Bits
	case spirv.OpUGreaterThan:
		holds = x.Bits > y.Bits
	case spirv.OpUGreaterThanEqual:
		holds = x.Bits >= y.Bits
	case spirv.OpSLessThan:
		holds = x.Signed() < y.Signed()
	case spirv.OpSLessThanEqual:
		holds = x.Signed() <= y.Signed()
	case spirv.OpSGreaterThan:
		holds = x.Signed() > y.Signed()
	case spirv.OpSGreaterThanEqual:
		holds = x.Signed() >= y.Signed()

	// With a NaN, an ordered comparison is false and an unordered one is true.
	case spirv.OpFOrdEqual:
		holds = x.Float() == y.Float()
	case spirv.OpFOrdNotEqual:
		holds = x.Float() < y.Float() || x.Float() > y.Float()
	case spirv.OpFOrdLessThan:
		holds = x.Float() < y.Float()
	case spirv.OpFOrdLessThanEqual:
		holds = x.Float() <= y.Float()
	case spirv.OpFOrdGreaterThan:
		holds = x.Float() > y.Float()
	case spirv.OpFOrdGreaterThanEqual:
		holds = x.Float() >= y.Float()
	case spirv.OpFUnordEqual, spirv.OpFUnordNotEqual, spirv.OpFUnordLessThan, spirv.OpFUnordLessThanEqual,
		spirv.OpFUnordGreaterThan, spirv.OpFUnordGreaterThanEqual:
		fails, _ := test(Opposite(op), x, y)
		holds = !fails
	case spirv.OpIsNan:
		holds = math.IsNaN(x.Float())
	case spirv.OpIsInf:
		holds = math.IsInf(x.Float(), 0)
	default:
		return false, false
	}
	return holds, true
}

var opposites = [...][2]spirv.Op{
	{spirv.OpIEqual, spirv.OpINotEqual},
	{spirv.OpULessThan, spirv.OpUGreaterThanEqual},
	{spirv.OpUGreaterThan, spirv.OpULessThanEqual},
	{spirv.OpSLessThan, spirv.OpSGreaterThanEqual},
	{spirv.OpSGreaterThan, spirv.OpSLessThanEqual},
	{spirv.OpFOrdEqual, spirv.OpFUnordNotEqual},
	{spirv.OpFOrdNotEqual, spirv.OpFUnordEqual},
	{spirv.OpFOrdLessThan, spirv.OpFUnordGreaterThanEqual},
	{spirv.OpFOrdLessThanEqual, spirv.OpFUnordGreaterThan},
	{spirv.OpFOrdGreaterThan, spirv.OpFUnordLessThanEqual},
	{spirv.OpFOrdGreaterThanEqual, spirv.OpFUnordLessThan},
}

// Opposite returns the comparison that holds exactly when op does not, or 0 if op is no comparison of numbers.
func Opposite(op spirv.Op) spirv.Op {
	for _, pair := range &opposites {
		switch op {
		case pair[0]:
			return pair[1]
		case pair[1]:
			return pair[0]
		}
	}
	return 0
}

// IsDefined reports whether SPIR-V for Vulkan says what Lanewise's operation gives for these operands.
func IsDefined(op spirv.Op, width int, operands ...Lane) bool {
	var all [4]Lane
	copy(all[:], operands)
	x := all[0]
	y := all[1]
	switch op {
	case spirv.OpUDiv, spirv.OpUMod, spirv.OpSDiv, spirv.OpSRem:
		return y.Bits != 0
	case spirv.OpSMod:
		return y.Signed() > 0
	case spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		return y.Bits < uint64(width)
	case spirv.OpBitFieldUExtract, spirv.OpBitFieldSExtract:
		return isField(y, all[2], width)
	case spirv.OpBitFieldInsert:
		return isField(all[2], all[3], width)
	case spirv.GLSLPow:
		return x.Float() > 0
	case spirv.GLSLAtan2:
		return y.Float() != 0
	case spirv.OpConvertFToS:
		return math.Abs(x.Float()) < math.Ldexp(1, width-1)
	case spirv.OpConvertFToU:
		return !math.Signbit(x.Float()) && x.Float() < math.Ldexp(1, width-1)
	}
	return true
}

// isField reports whether a bit field lies inside so many bits.
func isField(offset, count Lane, width int) bool {
	return max(offset.Bits, count.Bits, offset.Bits+count.Bits) <= uint64(width)
}

// IsOrdinary reports whether a float is zero or normal. Devices differ in what they do with the others: they may
// flush a subnormal number to zero, and assume that there are no infinities and NaNs.
func IsOrdinary(x Lane) bool {
	leastNormal := 0x1p-1022
	switch x.Width {
	case 16:
		leastNormal = 0x1p-14
	case 32:
		leastNormal = 0x1p-126
	}
	magnitude := math.Abs(x.Float())
	return magnitude == 0 || magnitude >= leastNormal && !math.IsInf(magnitude, 0)
}

package eval

import (
	"math"
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// integer has the operations whose result is an integer or a Boolean, or is a copy of an operand. Its caller cuts
// the result to its width.
func integer(op spirv.Op, operands *[4]Lane) (u uint64, ok bool) {
	x := operands[0]
	y := operands[1]
	z := operands[2]
	switch op {
	case spirv.OpIAdd:
		u = x.Bits + y.Bits
	case spirv.OpISub:
		u = x.Bits - y.Bits
	case spirv.OpIMul:
		u = x.Bits * y.Bits
	case spirv.OpSNegate:
		u = -x.Bits
	case spirv.OpUDiv, spirv.OpSDiv, spirv.OpUMod, spirv.OpSRem, spirv.OpSMod:
		u = divide(op, x, y)

	case spirv.OpNot, spirv.OpLogicalNot:
		u = ^x.Bits
	case spirv.OpBitwiseAnd, spirv.OpLogicalAnd:
		u = x.Bits & y.Bits
	case spirv.OpBitwiseOr, spirv.OpLogicalOr:
		u = x.Bits | y.Bits
	case spirv.OpBitwiseXor, spirv.OpLogicalNotEqual:
		u = x.Bits ^ y.Bits
	case spirv.OpLogicalEqual:
		u = BoolBits(x.Bits == y.Bits)
	case spirv.OpSelect:
		u = z.Bits
		if x.Bits != 0 {
			u = y.Bits
		}

	case spirv.OpBitcast, spirv.OpUConvert:
		u = x.Bits
	case spirv.OpSConvert:
		u = uint64(x.Signed())
	case spirv.OpConvertFToS, spirv.OpConvertFToU:
		u = truncate(x.Float())

	case spirv.GLSLSAbs:
		u = uint64(max(x.Signed(), -x.Signed()))
	case spirv.GLSLSSign:
		u = uint64(min(max(x.Signed(), -1), 1))
	case spirv.GLSLUMin:
		u = min(x.Bits, y.Bits)
	case spirv.GLSLUMax:
		u = max(x.Bits, y.Bits)
	case spirv.GLSLSMin:
		u = uint64(min(x.Signed(), y.Signed()))
	case spirv.GLSLSMax:
		u = uint64(max(x.Signed(), y.Signed()))
	case spirv.GLSLUClamp:
		u = min(max(x.Bits, y.Bits), z.Bits)
	case spirv.GLSLSClamp:
		u = uint64(min(max(x.Signed(), y.Signed()), z.Signed()))
	default:
		return onBits(op, operands)
	}
	return u, true
}

// divide has the quotients and the remainders. Each is 0 for a divisor of 0.
func divide(op spirv.Op, x, y Lane) uint64 {
	switch {
	case y.Bits == 0:
		return 0
	case op == spirv.OpUDiv:
		return x.Bits / y.Bits
	case op == spirv.OpUMod:
		return x.Bits % y.Bits
	case op == spirv.OpSDiv:
		return uint64(x.Signed() / y.Signed())
	}
	// Go's remainder has the dividend's sign, as OpSRem's does. OpSMod's has the divisor's.
	remainder := x.Signed() % y.Signed()
	if op == spirv.OpSMod && remainder != 0 && remainder^y.Signed() < 0 {
		remainder += y.Signed()
	}
	return uint64(remainder)
}

// onBits has the operations that shift, count, find and move bits. A search that finds none gives -1.
func onBits(op spirv.Op, operands *[4]Lane) (u uint64, ok bool) {
	x := operands[0]
	y := operands[1]
	switch op {
	case spirv.OpShiftLeftLogical:
		u = x.Bits << y.Bits
	case spirv.OpShiftRightLogical:
		u = x.Bits >> y.Bits
	case spirv.OpShiftRightArithmetic:
		u = uint64(x.Signed() >> y.Bits)
	case spirv.OpBitCount:
		u = uint64(bits.OnesCount64(x.Bits))
	case spirv.OpBitReverse:
		u = bits.Reverse64(x.Bits) >> (64 - x.Width)
	case spirv.GLSLFindUMsb:
		u = uint64(bits.Len64(x.Bits) - 1)
	case spirv.GLSLFindSMsb:
		unlikeSign := x.Signed() ^ x.Signed()>>63
		u = uint64(bits.Len64(uint64(unlikeSign)) - 1)
	case spirv.GLSLFindILsb:
		lowest := x.Bits & -x.Bits
		u = uint64(bits.Len64(lowest) - 1)

	case spirv.OpBitFieldUExtract, spirv.OpBitFieldSExtract:
		count := min(operands[2].Bits, 64)
		u = x.Bits >> y.Bits & mask(int(count))
		if op == spirv.OpBitFieldSExtract {
			u = uint64(int64(u<<(64-count)) >> (64 - count))
		}
	case spirv.OpBitFieldInsert:
		offset := operands[2].Bits
		field := mask(int(min(operands[3].Bits, 64))) << offset
		u = x.Bits&^field | y.Bits<<offset&field
	default:
		return 0, false
	}
	return u, true
}

// truncate converts to an integer in the same way on every machine, which Go does not outside the type's range.
func truncate(f float64) uint64 {
	switch {
	case f >= 0x1p63 && f < 0x1p64:
		return uint64(f)
	case math.Abs(f) < 0x1p63:
		return uint64(int64(f))
	}
	return 1 << 63
}

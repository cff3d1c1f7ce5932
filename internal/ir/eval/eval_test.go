package eval

import (
	"math"
	"testing"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

func i8(n int8) Lane     { return Lane{Bits: uint64(uint8(n)), Width: 8} }
func i32(n int64) Lane   { return Lane{Bits: uint64(uint32(n)), Width: 32} }
func u64(n uint64) Lane  { return Lane{Bits: n, Width: 64} }
func f32(f float64) Lane { return Lane{Bits: FloatBits(f, 32), Width: 32} }

var (
	yes = Lane{Bits: 1}
	no  = Lane{}
	nan = f32(math.NaN())
)

func TestLanewise(t *testing.T) {
	for _, c := range []struct {
		op       spirv.Op
		operands []Lane
		want     Lane
	}{
		{spirv.OpIAdd, []Lane{i8(100), i8(100)}, i8(-56)},
		{spirv.OpSDiv, []Lane{i8(-128), i8(-1)}, i8(-128)},
		{spirv.OpSRem, []Lane{i32(-7), i32(3)}, i32(-1)},
		{spirv.OpSMod, []Lane{i32(-7), i32(3)}, i32(2)},
		{spirv.OpSMod, []Lane{i32(7), i32(-3)}, i32(-2)},
		{spirv.OpShiftRightArithmetic, []Lane{i8(-64), i32(3)}, i8(-8)},
		{spirv.OpBitReverse, []Lane{i8(0b110)}, i8(0b0110_0000)},
		{spirv.GLSLFindSMsb, []Lane{i32(-5)}, i32(2)},
		{spirv.GLSLFindILsb, []Lane{i32(0)}, i32(-1)},
		{spirv.OpBitFieldSExtract, []Lane{i32(0xf0), i32(4), i32(4)}, i32(-1)},
		{spirv.OpBitFieldSExtract, []Lane{i32(-1), i32(4), i32(0)}, i32(0)},
		{spirv.OpBitFieldUExtract, []Lane{u64(math.MaxUint64), i32(0), i32(64)}, u64(math.MaxUint64)},
		{spirv.OpBitFieldInsert, []Lane{i32(0xffff), i32(0x15), i32(4), i32(4)}, i32(0xff5f)},
		{spirv.OpLogicalNot, []Lane{yes}, no},
		{spirv.OpSLessThan, []Lane{i8(-1), i8(0)}, yes},
		{spirv.OpULessThan, []Lane{i8(-1), i8(0)}, no},
		{spirv.OpFOrdNotEqual, []Lane{nan, f32(1)}, no},
		{spirv.OpFUnordLessThan, []Lane{nan, f32(1)}, yes},
		{spirv.OpFUnordLessThan, []Lane{f32(1), f32(1)}, no},
		{spirv.GLSLNClamp, []Lane{nan, f32(0), f32(1)}, f32(0)},
		{spirv.OpFMod, []Lane{f32(-1), f32(4)}, f32(3)},
		{spirv.OpFDiv, []Lane{f32(0), f32(0)}, Lane{Bits: 0x7fc00000, Width: 32}},
		// Just above a tie, which rounding to 64 bits first would turn into one.
		{spirv.OpConvertUToF, []Lane{u64(1<<63 + 1<<39 + 1)}, f32(0x1p63 + 0x1p40)},
	} {
		if got, ok := Lanewise(c.op, c.want.Width, c.operands...); !ok || got != c.want.Bits {
			t.Errorf("%s%v is %#x, not %#x", c.op.Info().Name, c.operands, got, c.want.Bits)
		}
	}
}

func TestWhatIsUndefined(t *testing.T) {
	for op, operands := range map[spirv.Op][]Lane{
		spirv.OpUDiv:             {i32(1), i32(0)},
		spirv.OpShiftLeftLogical: {i32(1), i32(32)},
		spirv.OpBitFieldUExtract: {i32(1), i32(30), i32(3)},
		spirv.OpConvertFToS:      {f32(0x1p31)},
		spirv.OpConvertFToU:      {f32(-1)},
		spirv.GLSLPow:            {f32(-1), f32(2)},
	} {
		if IsDefined(op, 32, operands...) {
			t.Errorf("%s%v is taken as defined", op.Info().Name, operands)
		}
	}
}

func TestAlgebra(t *testing.T) {
	m := Matrix{Rows: 3, Columns: 2, At: [4][4]float64{{1, 2, 3}, {4, 5, 6}}}
	vector := func(f ...float64) Matrix {
		v := Matrix{Rows: len(f), Columns: 1}
		copy(v.At[0][:], f)
		return v
	}
	for _, c := range []struct {
		op         spirv.Op
		x, y, want Matrix
	}{
		{spirv.OpMatrixTimesVector, m, vector(1, 10), vector(41, 52, 63)},
		{spirv.OpVectorTimesMatrix, vector(1, 10, 100), m, vector(321, 654)},
		{spirv.GLSLCross, vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)},
		{spirv.GLSLDistance, vector(4, 6), vector(1, 2), vector(5)},
		{spirv.GLSLReflect, vector(1, -1), vector(0, 1), vector(1, 1)},
	} {
		if got := Algebra(c.op, c.x, c.y, Matrix{}); got != c.want {
			t.Errorf("%s gives %v, not %v", c.op.Info().Name, got, c.want)
		}
	}
}

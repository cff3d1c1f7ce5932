package dxil

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates the calls that only compute. For most, the table of operations names a SPIR-V instruction, and
// nothing more is needed.

// intrinsic translates a call to one of DXIL's own functions. The methods in the second case each report whether it was
// theirs.
func (t *translator) intrinsic(op opcode) {
	switch f := &operations[op]; {
	case f.domain != 0:
		mark := t.Mark()
		t.arithmetic(op, f)
		if t.in.Precise {
			t.MarkPrecise(mark)
		}
	case t.varying(op), t.resource(op), t.conversion(op), t.wave(op), t.mesh(op), t.ray(op):
	case op >= opWriteSamplerFeedback && op <= opWriteSamplerFeedbackGrad:
		t.feedback(op)
	default:
		t.Unsupportedf("the operation %s is not supported", forms[op].name)
	}
}

// arithmetic translates a call that is in the table of operations.
func (t *translator) arithmetic(op opcode, f *operation) {
	var all [8]ir.Value
	typ := t.scalar(t.TypeOf(t.operand(0)))
	x := all[:forms[op].operands]
	for i := range x {
		x[i] = t.typedArg(i, typ)
	}
	kind, width := t.KindOf(typ)
	if !f.domain.holds(kind, width) {
		t.failTypes()
	}
	var v ir.Value
	switch op {
	case opSaturate:
		v = t.Saturate(x[0])
	case opIsNaN, opIsInf:
		v = t.Emit(f.op, t.Bool(), x[0])
	case opIsFinite, opIsNormal:
		v = t.classify(x[0], width, op == opIsNormal)
	case opBfrev, opCountbits, opFirstbitLo, opFirstbitHi, opFirstbitSHi:
		v = t.bitOperation(f.op, x[0], width)
	case opIMul, opUMul:
		both := t.Extended(f.op, x[0], x[1])
		t.results(2, func(i int) ir.Value { return t.Extract(both, 1-i) }) // The high half comes first.
		return
	case opUDiv:
		ops := [...]spirv.Op{spirv.OpUDiv, spirv.OpUMod}
		t.results(2, func(i int) ir.Value { return t.Divide(ops[i], x[0], x[1]) })
		return
	case opUAddc, opUSubb:
		both := t.Extended(f.op, x[0], x[1])
		t.results(2, func(i int) ir.Value {
			if i == 0 {
				return t.Extract(both, 0)
			}
			return t.CompareWith(spirv.OpINotEqual, t.Extract(both, 1), 0)
		})
		return
	case opFMad:
		v = t.Mad(x[0], x[1], x[2], t.in.Precise)
	case opIMad, opUMad:
		v = t.Apply(spirv.OpIAdd, t.Apply(spirv.OpIMul, x[0], x[1]), x[2])
	case opMsad:
		v = t.Msad(x[0], x[1], x[2])
	case opIbfe, opUbfe:
		v = t.BitField(f.op, x[0], x[1], x[2])
	case opBfi:
		v = t.BitField(f.op, x[0], x[1], x[3], x[2])
	case opDot2, opDot3, opDot4:
		n := len(x) / 2
		v = t.Emit(spirv.OpDot, typ, t.vectorArg(0, n, typ), t.vectorArg(n, n, typ))
	case opDerivCoarseX, opDerivCoarseY, opDerivFineX, opDerivFineY:
		v = t.resize(t.F32(), x[0], false) // Vulkan takes derivatives only of 32 bits.
		v = t.resize(typ, t.Derivative(f.op, v), false)
	default:
		v = t.Emit(f.op, typ, x...)
	}
	t.result(v)
}

// classify tells by its bits whether a float is finite, or normal.
func (t *translator) classify(x ir.Value, width int, normal bool) ir.Value {
	infinity := int64(ir.FloatBits(math.Inf(1), width))
	bits := t.Scalar(ir.Uint, width)
	exponent := t.ComputeWith(spirv.OpBitwiseAnd, t.Bitcast(bits, x), infinity)
	v := t.Compare(spirv.OpINotEqual, exponent, t.Integer(bits, infinity))
	if normal {
		v = t.Apply(spirv.OpLogicalAnd, v, t.CompareWith(spirv.OpINotEqual, exponent, 0))
	}
	return v
}

// halves returns the low and the high word of 64 bits.
func (t *translator) halves(x ir.Value) (low, high ir.Value) {
	both := t.Bitcast(t.Vector(t.U32(), 2), x)
	return t.Extract(both, 0), t.Extract(both, 1)
}

// bitOperation reverses, counts or finds the bits of an integer. Direct3D counts to the highest bit from the top, and
// SPIR-V from the bottom. Both give all ones if there is no such bit.
func (t *translator) bitOperation(op spirv.Op, x ir.Value, width int) ir.Value {
	if op == spirv.OpBitReverse {
		return t.OnBits(op, t.TypeOf(x), x)
	}
	result := t.OnBits(op, t.U32(), x)
	if op == spirv.GLSLFindUMsb || op == spirv.GLSLFindSMsb {
		return t.FromTop(result, width)
	}
	return result
}

// conversion translates a call if it is one that changes a number's form.
func (t *translator) conversion(op opcode) bool {
	f64 := func() ir.Type { return t.Scalar(ir.Float, 64) }
	switch op {
	case opMakeDouble:
		t.result(t.Bitcast(f64(), t.vectorArg(0, 2, t.U32())))
	case opSplitDouble:
		low, high := t.halves(t.typedArg(0, f64()))
		t.results(2, func(i int) ir.Value { return [...]ir.Value{low, high}[i] })
	case opBitcastI16toF16, opBitcastF16toI16, opBitcastI32toF32, opBitcastF32toI32, opBitcastI64toF64,
		opBitcastF64toI64:
		t.result(t.cast(bitcode.BitCast, t.typeOf(t.in.Type), t.operand(0)))
	case opLegacyF32ToF16:
		t.result(t.ToHalf(t.f32Arg(0)))
	case opLegacyF16ToF32:
		t.result(t.FromHalf(t.u32Arg(0)))
	case opLegacyDoubleToFloat:
		t.result(t.resize(t.F32(), t.typedArg(0, f64()), false))
	case opLegacyDoubleToSInt32, opLegacyDoubleToUInt32:
		t.result(t.Truncate(t.U32(), t.typedArg(0, f64()), 32, op == opLegacyDoubleToSInt32))
	case opDot2AddHalf:
		lane := t.scalar(t.TypeOf(t.operand(1)))
		two := t.Vector(t.F32(), 2)
		if t.kind(lane) != ir.Float {
			t.failTypes()
		}
		x := t.resize(two, t.vectorArg(1, 2, lane), false)
		y := t.resize(two, t.vectorArg(3, 2, lane), false)
		dot := t.Emit(spirv.OpDot, t.F32(), x, y)
		t.result(t.Apply(spirv.OpFAdd, t.f32Arg(0), dot))
	case opDot4AddI8Packed, opDot4AddU8Packed:
		product := [...]spirv.Op{spirv.OpSDot, spirv.OpUDot}[op-opDot4AddI8Packed]
		const packed4x8 = 0
		addend := t.u32Arg(0)
		dot := t.Emit(product, t.U32(), t.u32Arg(1), t.u32Arg(2), ir.Lit(packed4x8))
		t.result(t.Apply(spirv.OpIAdd, addend, dot))
	case opUnpack4x8:
		extract := [...]spirv.Op{spirv.OpBitFieldUExtract, spirv.OpBitFieldSExtract}[t.constArg(0, 2)]
		to := t.integerType(t.firstResult())
		t.results(4, func(i int) ir.Value {
			return t.resize(to, t.Apply(extract, t.u32Arg(1), t.Uint(uint32(8*i)), t.Uint(8)), false)
		})
	case opPack4x8:
		t.result(t.pack(t.constArg(0, 3)))
	default:
		return false
	}
	return true
}

// integerType returns a type that must be an integer.
func (t *translator) integerType(typ ir.Type) ir.Type {
	if t.TypeOp(typ) != spirv.OpTypeInt {
		t.failTypes()
	}
	return typ
}

// pack makes bytes of four signed integers: their low bits, or clamped to those of an unsigned or a signed byte.
func (t *translator) pack(mode int) ir.Value {
	four := t.Vector(t.U32(), 4)
	const truncate, clampSigned = 0, 2
	x := t.resize(four, t.vectorArg(1, 4, t.integerType(t.TypeOf(t.operand(1)))), true)
	if mode != truncate {
		least := int64(0)
		if mode == clampSigned {
			least = math.MinInt8
		}
		x = t.Apply(spirv.GLSLSClamp, x, t.Integer(four, least), t.Integer(four, least+math.MaxUint8))
	}
	packed := t.Extract(x, 0)
	for i := 1; i < 4; i++ {
		packed = t.Apply(spirv.OpBitFieldInsert, packed, t.Extract(x, i), t.Uint(uint32(8*i)), t.Uint(8))
	}
	return packed
}

package lower

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// tableOp returns the instruction that the table gives a call whose first argument holds s, or 0.
func (l *Lowerer) tableOp(call syntax.NodeID, s types.Scalar) spirv.Op {
	e := &l.Exprs[call]
	return builtin.Functions[e.Builtin].Overloads[e.Index].Ops[opColumns[s]]
}

func (l *Lowerer) builtinCall(n syntax.NodeID) ir.Value {
	b := &l.b
	e := &l.Exprs[n]
	list := l.Arguments(n)
	switch id := e.Builtin; {
	case id.Is(builtin.Texture):
		return l.texture(n)
	case id.Is(builtin.Atomic):
		return l.atomic(n)
	case id.Is(builtin.Barrier):
		return l.synchronize(n)
	case id.Is(builtin.Subgroup):
		return l.subgroup(n)
	case id.Is(builtin.SubgroupMatrix):
		return l.subgroupMatrix(n)
	case id == builtin.ArrayLength:
		return l.length(l.place(list[0]))
	case id == builtin.BufferLength:
		return l.place(list[0]).length
	case id == builtin.Bitcast:
		return b.Bitcast(l.typ(e.Type), l.values(n)[0])
	}
	t := l.typ(e.Type)
	first := l.Exprs[list[0]].Type
	args := l.values(n)
	if op := l.tableOp(n, first.Scalar()); op != 0 && first != types.Bool.Type() {
		return b.Emit(op, t, args...)
	}
	return l.formula(e.Builtin, t, first.Scalar(), args)
}

// formula lowers a function that no one instruction stands for. Its first argument holds s.
func (l *Lowerer) formula(id builtin.ID, t ir.Type, s types.Scalar, args []ir.Value) ir.Value {
	b := &l.b
	x := args[0]
	number := func(f float64) ir.Value { return b.Number(t, f) }
	switch id {
	case builtin.Abs, builtin.All, builtin.Any: // of an unsigned integer, and of a scalar
		return x
	case builtin.Select:
		return b.Select(args[2], args[1], x)
	case builtin.Clamp: // GLSL's is undefined if the bounds are crossed.
		return b.Apply(signed(s, spirv.GLSLSMin, spirv.GLSLUMin), b.Apply(signed(s, spirv.GLSLSMax, spirv.GLSLUMax), x, args[1]), args[2])
	case builtin.Saturate:
		return b.Apply(spirv.GLSLNClamp, x, number(0), number(1))
	case builtin.Mix:
		return b.Apply(spirv.GLSLFMix, x, args[1], b.Widen(args[2], t))
	case builtin.Smoothstep: // GLSL's is undefined if it descends.
		ratio := b.Apply(spirv.OpFDiv, b.Apply(spirv.OpFSub, args[2], x), b.Apply(spirv.OpFSub, args[1], x))
		u := b.Apply(spirv.GLSLNClamp, ratio, number(0), number(1))
		return b.Apply(spirv.OpFMul, u, b.Apply(spirv.OpFMul, u, b.Apply(spirv.OpFSub, number(3), b.Apply(spirv.OpFMul, number(2), u))))
	case builtin.Dot:
		products := b.Apply(spirv.OpIMul, x, args[1])
		sum := b.Extract(products, 0)
		for i := 1; i < b.Parts(b.TypeOf(x)); i++ {
			sum = b.Apply(spirv.OpIAdd, sum, b.Extract(products, i))
		}
		return sum
	case builtin.CountLeadingZeros: // The position is -1 if no bit is set.
		return b.Apply(spirv.OpISub, number(31), b.Apply(spirv.GLSLFindUMsb, x))
	case builtin.CountTrailingZeros:
		return b.Apply(spirv.GLSLUMin, b.Apply(spirv.GLSLFindILsb, x), number(32))
	case builtin.ExtractBits:
		offset, count := l.bitField(args[1], args[2])
		return b.Apply(signed(s, spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract), x, offset, count)
	case builtin.InsertBits:
		offset, count := l.bitField(args[2], args[3])
		return b.Apply(spirv.OpBitFieldInsert, x, args[1], offset, count)
	}
	return l.packedBytes(id, t, args)
}

// bitField keeps a field within 32 bits.
func (l *Lowerer) bitField(offset, count ir.Value) (ir.Value, ir.Value) {
	b := &l.b
	offset = b.Address(spirv.GLSLUMin, offset, b.Uint(32))
	return offset, b.Address(spirv.GLSLUMin, count, b.Address(spirv.OpISub, b.Uint(32), offset))
}

// packedBytes lowers the functions on four bytes in a word.
func (l *Lowerer) packedBytes(id builtin.ID, t ir.Type, args []ir.Value) ir.Value {
	b := &l.b
	x := args[0]
	switch id {
	case builtin.Dot4I8Packed:
		return b.Emit(spirv.OpSDot, t, x, args[1], ir.Lit(spirv.PackedVectorFormatPackedVectorFormat4x8Bit))
	case builtin.Dot4U8Packed:
		return b.Emit(spirv.OpUDot, t, x, args[1], ir.Lit(spirv.PackedVectorFormatPackedVectorFormat4x8Bit))
	case builtin.Unpack4xI8, builtin.Unpack4xU8:
		shift := spirv.OpShiftRightLogical
		if id == builtin.Unpack4xI8 {
			shift = spirv.OpShiftRightArithmetic
		}
		lanes := b.Vector(b.U32(), 4)
		toTop := b.Composite(lanes, b.Uint(24), b.Uint(16), b.Uint(8), b.Uint(0))
		return b.Emit(shift, t, b.Emit(spirv.OpShiftLeftLogical, t, b.Widen(x, t), toTop), b.Integer(lanes, 24))
	case builtin.Pack4xI8Clamp:
		x = l.clampToByte(x, types.I8)
	case builtin.Pack4xU8Clamp:
		x = l.clampToByte(x, types.U8)
	}
	x = b.Bitcast(b.Vector(t, 4), x)
	packed := b.Extract(x, 0)
	for i := 1; i < 4; i++ {
		packed = b.Apply(spirv.OpBitFieldInsert, packed, b.Extract(x, i), b.Uint(uint32(8*i)), b.Uint(8))
	}
	return packed
}

// clampToByte brings 32-bit integers into the range of i8 or u8.
func (l *Lowerer) clampToByte(v ir.Value, s types.Scalar) ir.Value {
	b := &l.b
	t := b.TypeOf(v)
	if s == types.U8 {
		return b.Apply(spirv.GLSLUMin, v, b.Integer(t, math.MaxUint8))
	}
	return b.Apply(spirv.GLSLSClamp, v, b.Integer(t, math.MinInt8), b.Integer(t, math.MaxInt8))
}

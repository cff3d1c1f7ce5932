package lower

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Most built-in functions are one instruction, which the table in package builtin names for each scalar type: max is
// FMax, SMax or UMax. The rest are idioms of the IR or short formulas, which are here, or belong to a family with a
// file of its own.

// tableOp returns the instruction that the table gives a call whose first argument holds s, or 0.
func (l *Lowerer) tableOp(call syntax.NodeID, s types.Scalar) spirv.Op {
	e := &l.Exprs[call]
	return builtin.Functions[e.Builtin].Overloads[e.Index].Ops[opColumns[s]]
}

// builtinCall lowers a call to a built-in function whose value is not known.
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
	case id.Is(builtin.RayQuery):
		return l.rayQuery(n)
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
	return l.builtinFormula(e.Builtin, t, args)
}

// idiomOf returns the idiom that a function is, or 0. For floats, the table has instructions for clamp and dot.
func idiomOf(id builtin.ID) spirv.Op {
	switch id {
	case builtin.Clamp:
		return ir.OpIntegerClamp
	case builtin.Dot:
		return ir.OpIntegerDot
	case builtin.Saturate:
		return ir.OpSaturate
	case builtin.Smoothstep:
		return ir.OpSmoothStep
	case builtin.CountLeadingZeros:
		return ir.OpLeadingZeros
	case builtin.CountTrailingZeros:
		return ir.OpTrailingZeros
	case builtin.ExtractBits:
		return ir.OpExtractBits
	case builtin.InsertBits:
		return ir.OpInsertBits
	case builtin.Pack4xI8, builtin.Pack4xU8:
		return ir.OpPackBytes
	case builtin.Unpack4xI8, builtin.Unpack4xU8:
		return ir.OpUnpackBytes
	}
	return 0
}

// builtinFormula lowers a function that no one instruction of SPIR-V's stands for.
func (l *Lowerer) builtinFormula(id builtin.ID, t ir.Type, args []ir.Value) ir.Value {
	b := &l.b
	x := args[0]
	fourBytes := ir.Lit(spirv.PackedVectorFormatPackedVectorFormat4x8Bit)
	switch id {
	case builtin.Abs, builtin.All, builtin.Any: // of an unsigned integer, and of a scalar
		return x
	case builtin.Select:
		return b.Select(args[2], args[1], x)
	case builtin.Mix:
		return b.Apply(spirv.GLSLFMix, x, args[1], b.Widen(args[2], t))
	case builtin.Dot4I8Packed:
		return b.Emit(spirv.OpSDot, t, x, args[1], fourBytes)
	case builtin.Dot4U8Packed:
		return b.Emit(spirv.OpUDot, t, x, args[1], fourBytes)
	case builtin.Pack4xI8Clamp:
		return b.Idiom(ir.OpPackBytes, t, l.clampToByte(x, types.I8))
	case builtin.Pack4xU8Clamp:
		return b.Idiom(ir.OpPackBytes, t, l.clampToByte(x, types.U8))
	}
	return b.Idiom(idiomOf(id), t, args...)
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

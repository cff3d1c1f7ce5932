package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// component returns a 32-bit or floating-point scalar as a component of a subgroup matrix.
func (l *Lowerer) component(matrix types.Type, v ir.Value) ir.Value {
	s := l.Types.Info(matrix).Scalar
	if s.Size() > 1 {
		return v
	}
	return l.b.Emit(signed(s, spirv.OpSConvert, spirv.OpUConvert), l.scalar(s), l.clampToByte(v, s))
}

// filledMatrix returns the subgroup matrix that has v everywhere.
func (l *Lowerer) filledMatrix(matrix types.Type, v ir.Value) ir.Value {
	return l.b.Emit(spirv.OpCompositeConstruct, l.typ(matrix), l.component(matrix, v))
}

// subgroupMatrix lowers a call to a function on subgroup matrices, which are SPIR-V's cooperative matrices.
func (l *Lowerer) subgroupMatrix(n syntax.NodeID) ir.Value {
	b := &l.b
	e := &l.Exprs[n]
	if e.Builtin == builtin.SubgroupMatrixLoad || e.Builtin == builtin.SubgroupMatrixStore {
		return l.matrixMemory(n)
	}
	t := l.typ(e.Type)
	s := l.Types.Info(e.Type).Scalar
	args := l.values(n)
	switch e.Builtin {
	case builtin.SubgroupMatrixScalarAdd:
		return b.Apply(opFor(syntax.Add, s), args[0], l.filledMatrix(e.Type, args[1]))
	case builtin.SubgroupMatrixScalarSubtract:
		return b.Apply(opFor(syntax.Sub, s), args[0], l.filledMatrix(e.Type, args[1]))
	case builtin.SubgroupMatrixScalarMultiply:
		return b.Apply(spirv.OpMatrixTimesScalar, args[0], l.component(e.Type, args[1]))
	}
	sum := b.Zero(t)
	if e.Builtin == builtin.SubgroupMatrixMultiplyAccumulate {
		sum = args[2]
	}
	var signs spirv.CooperativeMatrixOperands
	factor := l.Exprs[l.Arguments(n)[0]].Type
	if isSigned(l.Types.Info(factor).Scalar) {
		signs |= spirv.CooperativeMatrixOperandsMatrixASignedComponentsKHR
		signs |= spirv.CooperativeMatrixOperandsMatrixBSignedComponentsKHR
	}
	if isSigned(s) {
		signs |= spirv.CooperativeMatrixOperandsMatrixCSignedComponentsKHR
		signs |= spirv.CooperativeMatrixOperandsMatrixResultSignedComponentsKHR
	}
	return b.Emit(spirv.OpCooperativeMatrixMulAddKHR, t, args[0], args[1], sum, ir.Lit(signs))
}

// matrixMemory loads or stores a matrix. One that does not fit in the array is packed at its start instead.
func (l *Lowerer) matrixMemory(n syntax.NodeID) ir.Value {
	b := &l.b
	e := &l.Exprs[n]
	list := l.Arguments(n)
	p := l.place(list[0])
	offset := b.Bitcast(b.U32(), l.value(list[1]))
	matrix := e.Type
	var stored ir.Value
	if e.Builtin == builtin.SubgroupMatrixStore {
		stored = l.value(list[2])
		matrix = l.Exprs[list[2]].Type
	}
	stride := b.Bitcast(b.U32(), l.value(list[len(list)-1]))
	l.at(n)
	if !l.job.NoBoundsChecks {
		// It fits if offset + stride*(lines-1) + length <= count. That is rearranged here, so that nothing overflows.
		lines, length := l.MatrixLines(matrix, p.t, e.Index == 1)
		room := b.Address(spirv.OpISub, l.length(p), b.Uint(length)) // for the start of the last line
		widest := b.Address(spirv.OpUDiv, b.Address(spirv.OpISub, room, offset), b.Uint(max(lines-1, 1)))
		fits := b.Compare(spirv.OpULessThanEqual, offset, room)
		if lines > 1 {
			fits = b.Apply(spirv.OpLogicalAnd, fits, b.Compare(spirv.OpULessThanEqual, stride, widest))
		}
		offset = b.Select(fits, offset, b.Uint(0))
		stride = b.Select(fits, stride, b.Uint(length))
	}
	var pointer ir.Value
	first := l.elementInBounds(p, offset)
	if p.unit == 0 {
		pointer = l.pointer(first)
	} else {
		pointer = l.unitAt(first, 0)
		stride = b.Address(spirv.OpIMul, stride, b.Uint(l.Types.Stride(p.t)/uint32(p.unit)))
	}
	if stored != 0 {
		return b.Emit(spirv.OpCooperativeMatrixStoreKHR, 0, pointer, stored, b.Uint(e.Index), stride)
	}
	return b.Emit(spirv.OpCooperativeMatrixLoadKHR, l.typ(matrix), pointer, b.Uint(e.Index), stride)
}

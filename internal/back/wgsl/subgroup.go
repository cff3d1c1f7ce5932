package wgsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxSubgroupSize is the most invocations that WGSL lets a subgroup have.
const maxSubgroupSize = 128

// subgroup raises an operation on a subgroup or a quad. Its first operand is a scope, and that of a reduction or a scan
// is followed by a literal that says which.
func (w *writer) subgroup(v ir.Value) ir.Value {
	w.enabled |= enableSubgroups
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	switch op {
	case spirv.OpGroupNonUniformElect:
		return w.As(v, "subgroupElect()")
	case spirv.OpGroupNonUniformAll:
		return w.As(v, "subgroupAll($1)")
	case spirv.OpGroupNonUniformAny:
		return w.As(v, "subgroupAny($1)")
	case spirv.OpGroupNonUniformBallot:
		return w.As(v, "subgroupBallot($1)")
	case spirv.OpGroupNonUniformAllEqual:
		return w.allEqual(args[0], args[1])
	case spirv.OpGroupNonUniformQuadAllKHR, spirv.OpGroupNonUniformQuadAnyKHR, spirv.OpGroupNonUniformRotateKHR:
		return w.Common(v)
	}
	if kind, _ := w.KindOf(t); kind == ir.Bool {
		return w.onBooleans(v)
	}
	if ir.OpClass(op) == ir.SubgroupArithmetic {
		return w.reduction(v)
	}
	return w.exchange(v)
}

func (w *writer) allEqual(scope, x ir.Value) ir.Value {
	test := spirv.OpIEqual
	switch kind, _ := w.KindOf(w.TypeOf(x)); kind {
	case ir.Bool:
		test = spirv.OpLogicalEqual
	case ir.Float:
		test = spirv.OpFOrdEqual
	}
	isEqual := w.Compare(test, x, w.Emit(spirv.OpGroupNonUniformBroadcastFirst, w.TypeOf(x), scope, x))
	if w.TypeOf(isEqual) != w.Bool() {
		isEqual = w.Emit(spirv.OpAll, w.Bool(), isEqual)
	}
	return w.Emit(spirv.OpGroupNonUniformAll, w.Bool(), scope, isEqual)
}

// onBooleans does an operation on numbers that are 0 or 1.
func (w *writer) onBooleans(v ir.Value) ir.Value {
	op := w.Op(v)
	args := slices.Clone(w.Args(v))
	value := &args[1]
	if ir.OpClass(op) == ir.SubgroupArithmetic {
		value = &args[2]
	}
	switch op {
	case spirv.OpGroupNonUniformLogicalAnd:
		op = spirv.OpGroupNonUniformIMul
	case spirv.OpGroupNonUniformLogicalOr, spirv.OpGroupNonUniformLogicalXor:
		op = spirv.OpGroupNonUniformIAdd
	}
	t := w.Like(w.TypeOf(v), w.U32())
	*value = w.Select(*value, w.Integer(t, 1), w.Integer(t, 0))
	result := w.Emit(op, t, args...)
	if w.Op(v) == spirv.OpGroupNonUniformLogicalXor {
		result = w.Apply(spirv.OpBitwiseAnd, result, w.Integer(t, 1))
	}
	return w.Compare(spirv.OpINotEqual, result, w.Integer(t, 0))
}

func (w *writer) reduction(v ir.Value) ir.Value {
	var name string
	switch w.Op(v) {
	case spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformFAdd:
		name = "Add"
	case spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformFMul:
		name = "Mul"
	case spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin, spirv.OpGroupNonUniformFMin:
		name = "Min"
	case spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax, spirv.OpGroupNonUniformFMax:
		name = "Max"
	case spirv.OpGroupNonUniformBitwiseAnd:
		name = "And"
	case spirv.OpGroupNonUniformBitwiseOr:
		name = "Or"
	default:
		name = "Xor"
	}
	hasScans := name == "Add" || name == "Mul"
	switch kind := spirv.GroupOperation(w.Args(v)[1].Lit()); {
	case kind == spirv.GroupOperationReduce:
	case kind == spirv.GroupOperationInclusiveScan && hasScans:
		name = "Inclusive" + name
	case kind == spirv.GroupOperationExclusiveScan && hasScans:
		name = "Exclusive" + name
	default:
		w.Unsupported(v, "a reduction of part of a subgroup, or a scan that is no sum or product,")
	}
	return w.As(v, "subgroup"+name+"($2)")
}

// exchange raises an operation that takes a value from another invocation.
func (w *writer) exchange(v ir.Value) ir.Value {
	op := w.Op(v)
	args := w.Args(v)
	if op == spirv.OpGroupNonUniformBroadcastFirst {
		return w.As(v, "subgroupBroadcastFirst($1)")
	}
	other, isKnown := w.Known(args[2])
	var template string
	switch op {
	case spirv.OpGroupNonUniformBroadcast:
		if !isKnown || other >= maxSubgroupSize {
			return w.Emit(spirv.OpGroupNonUniformShuffle, w.TypeOf(v), args...)
		}
		return w.As(v, "subgroupBroadcast($1, $2)")
	case spirv.OpGroupNonUniformQuadBroadcast:
		if !isKnown || other >= quadSize {
			return w.chooseInQuad(args[0], args[1], args[2])
		}
		return w.As(v, "quadBroadcast($1, $2)")
	case spirv.OpGroupNonUniformQuadSwap:
		return w.As(v, [...]string{"quadSwapX($1)", "quadSwapY($1)", "quadSwapDiagonal($1)"}[w.QuadDirection(v)])
	case spirv.OpGroupNonUniformShuffle:
		return w.As(v, "subgroupShuffle($1, $2)")
	case spirv.OpGroupNonUniformShuffleXor:
		template = "subgroupShuffleXor($1, $2)"
	case spirv.OpGroupNonUniformShuffleUp:
		template = "subgroupShuffleUp($1, $2)"
	default:
		template = "subgroupShuffleDown($1, $2)"
	}
	distance := w.Cast(args[2], ir.Uint)
	w.Args(v)[2] = distance
	return w.As(v, template)
}

const quadSize = 4

// chooseInQuad is a broadcast from an invocation that is not known, which WGSL demands.
func (w *writer) chooseInQuad(scope, x, index ir.Value) ir.Value {
	from := func(i uint32) ir.Value {
		return w.Emit(spirv.OpGroupNonUniformQuadBroadcast, w.TypeOf(x), scope, x, w.Uint(i))
	}
	result := from(0)
	for i := uint32(1); i < quadSize; i++ {
		result = w.Select(w.Compare(spirv.OpIEqual, index, w.Uint(i)), from(i), result)
	}
	return result
}

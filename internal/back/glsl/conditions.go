package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// nameConditions names each computed specialization constant that stands on the right of && or || in another. The
// reference compiler would branch around it, and then use the result as a constant.
func (w *writer) nameConditions() {
	if !w.Uses(spirv.OpSpecConstantOp) {
		return
	}
	for c := range ir.Value(w.Len()) {
		if w.Op(c) != spirv.OpSpecConstantOp {
			continue
		}
		args := w.Args(c)
		op := spirv.Op(args[0].Lit())
		isLogical := op == spirv.OpLogicalAnd || op == spirv.OpLogicalOr
		if isLogical && w.Op(args[2]) == spirv.OpSpecConstantOp && w.Index.NameOf(args[2]) == "" {
			w.Module.Name(args[2], "condition")
		}
	}
}

// separateConditions does the like for an instruction that the optimizer has left with such operands: it puts the
// right one in a variable. A constant's own instructions are nested, so none of those is touched.
func (w *writer) separateConditions(v ir.Value) {
	isFixed := func(a ir.Value) bool {
		return a.IsLit() || w.IsConstant(a) || w.IsSpecConstant(a) || w.noted(a, isSpecialized)
	}
	op := w.Op(v)
	args := w.Args(v)
	isInFunction := w.Op(w.Building().Value) == spirv.OpFunction
	if !isInFunction || w.TypeOf(v) == 0 || slices.ContainsFunc(args, func(a ir.Value) bool { return !isFixed(a) }) {
		return
	}
	if (op == spirv.OpLogicalAnd || op == spirv.OpLogicalOr) && !w.IsConstant(args[1]) {
		w.setOperand(v, 1, w.inVariable(args[1]))
		return
	}
	w.note(v, isSpecialized)
}

package text

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Machine code, optimizers and the casts of this package leave forms that nobody would write. Each of these has the
// same value as the plainer one beside it:
//
//	uint(int(x))    =>   x                    a + -b       =>   a - b
//	c ? x : false   =>   c && x               c ? c : x    =>   c || x

// simplify returns what stands for an instruction of such a form, or else the instruction itself.
func (w *Writer) simplify(v ir.Value) ir.Value {
	switch w.Op(v) {
	case spirv.OpBitcast:
		if original := w.operandOf(w.Args(v)[0], spirv.OpBitcast); original != 0 && w.TypeOf(original) == w.TypeOf(v) {
			return original
		}
	case spirv.OpFAdd:
		if negated := w.operandOf(w.Args(v)[1], spirv.OpFNegate); negated != 0 {
			return w.Emit(spirv.OpFSub, w.TypeOf(v), w.Args(v)[0], negated)
		}
	case spirv.OpSelect:
		if w.TypeOf(v) == w.Bool() {
			return w.simplifyChoice(v)
		}
	}
	return v
}

// operandOf returns that of a value which has one operation and wants no name, or else 0.
func (w *Writer) operandOf(v ir.Value, op spirv.Op) ir.Value {
	if w.Op(v) != op || w.wantsName(v) {
		return 0
	}
	return w.Args(v)[0]
}

func (w *Writer) simplifyChoice(v ir.Value) ir.Value {
	condition := w.Args(v)[0]
	ifTrue := w.Args(v)[1]
	ifFalse := w.Args(v)[2]
	switch {
	case ifFalse == condition || w.Op(ifFalse) == spirv.OpConstantFalse:
		return w.Emit(spirv.OpLogicalAnd, w.Bool(), condition, ifTrue)
	case ifTrue == condition || w.Op(ifTrue) == spirv.OpConstantTrue:
		return w.Emit(spirv.OpLogicalOr, w.Bool(), condition, ifFalse)
	}
	return v
}

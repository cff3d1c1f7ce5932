package ir

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// FitsGrammar reports whether an operation takes that many operands, with the literals where they are. The IR departs
// from Khronos' grammar in a few places, which the cases here list.
func FitsGrammar(op spirv.Op, args []Value) bool {
	switch op {
	case spirv.OpVariable: // Its type has the storage class.
		return len(args) == 0 || len(args) == 1 && !args[0].IsLit()
	case spirv.OpConstant, spirv.OpSpecConstant: // Their bits are no operands.
		return true
	case spirv.OpSpecConstantOp, OpBitsAtWidth: // They start with another operation.
		isShaped := len(args) > 1 && args[0].IsLit() && args[0].Lit() < firstOwnOp && !args[1].IsLit()
		return isShaped && FitsGrammar(spirv.Op(args[0].Lit()), args[1:])
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray: // They end in a stride.
		if len(args) == 0 {
			return false
		}
		args = args[:len(args)-1]
	case OpIf:
		return len(args) == 1
	case OpDebugValue:
		return len(args) >= 2
	}
	switch {
	case IsOwn(op):
		return true
	case OpClass(op) == Idiom:
		return len(args) == len(operationOf(op).signature.operands)
	}

	for _, o := range op.Info().Operands {
		count := min(len(args), 1)
		if o.Quantifier == spirv.Many {
			count = len(args)
		}
		category := o.Kind.Category()
		isMisplaced := func(a Value) bool { return a.IsLit() == (category == spirv.ID) }
		if count == 0 && o.Quantifier == spirv.One || slices.ContainsFunc(args[:count], isMisplaced) {
			return false
		}
		args = args[count:]
		if count > 0 && category == spirv.BitEnum {
			return true // The mask's parameters follow.
		}
	}
	return len(args) == 0
}

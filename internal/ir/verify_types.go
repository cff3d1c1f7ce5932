package ir

import (
	"errors"
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// instruction checks what does not depend on control flow.
func (v *verifier) instruction(inst Value) error {
	op := v.Op(inst)
	t := v.TypeOf(inst)
	args := v.Args(inst)
	switch {
	case hasType(op) != (t != 0) || t != 0 && (!v.visible[t] || !isType(v.TypeOp(t))):
		return errors.New("its result type is wrong or missing")
	case op == spirv.OpTypePointer, op == spirv.OpString: // A forward pointer comes before what it points to.
	case slices.ContainsFunc(args, func(a Value) bool { return !a.IsLit() && !v.visible[a] }):
		return errors.New("an operand is not visible here")
	case !FitsGrammar(op, args):
		return errors.New("its operands do not fit the grammar")
	case !v.wellTyped(op, t, args):
		return errors.New("its types do not agree")
	}
	return nil
}

// FitsGrammar reports whether an operation takes that many operands, with the literals where they are.
func FitsGrammar(op spirv.Op, args []Value) bool {
	switch op {
	case spirv.OpVariable:
		return len(args) == 0 || len(args) == 1 && !args[0].IsLit()
	case spirv.OpConstant, spirv.OpSpecConstant:
		return true
	case spirv.OpSpecConstantOp:
		return len(args) > 1 && args[0].IsLit() && !args[1].IsLit() && FitsGrammar(spirv.Op(args[0].Lit()), args[1:])
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		if len(args) == 0 {
			return false
		}
		args = args[:len(args)-1]
	}
	if IsOwn(op) {
		return true
	}
	for _, o := range op.Info().Operands {
		count := min(len(args), 1)
		if o.Quantifier == spirv.Many {
			count = len(args)
		}
		category := o.Kind.Category()
		if count == 0 && o.Quantifier == spirv.One ||
			slices.ContainsFunc(args[:count], func(a Value) bool { return a.IsLit() == (category == spirv.ID) }) {
			return false
		}
		args = args[count:]
		if count > 0 && category == spirv.BitEnum {
			return true // The mask's parameters follow.
		}
	}
	return len(args) == 0
}

func (v *verifier) typeOf(a Value) Type {
	if a.IsLit() {
		return 0
	}
	return v.TypeOf(a)
}

func (v *verifier) pointee(pointer Type) Type {
	if v.TypeOp(pointer) != spirv.OpTypePointer {
		return 0
	}
	t, _ := v.Pointee(pointer)
	return t
}

// partOf returns the type of the part of t that an index selects, or 0 if it selects none.
func (v *verifier) partOf(t Type, index Value) Type {
	i := uint64(index.Lit())
	known := true
	if !index.IsLit() {
		i, known = v.Known(index)
	}
	switch v.TypeOp(t) {
	case spirv.OpTypeStruct:
		if known && i < uint64(v.Parts(t)) {
			return v.Part(t, int(i))
		}
	case spirv.OpTypeCooperativeMatrixKHR, spirv.OpTypeCooperativeMatrixNV, spirv.OpTypeVectorIdEXT:
		return v.Part(t, 0)
	case spirv.OpTypeVector, spirv.OpTypeMatrix, spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		if !index.IsLit() || i < uint64(v.Parts(t)) {
			return v.Part(t, 0)
		}
	}
	return 0
}

func (v *verifier) isKind(t Type, kinds ...Kind) bool {
	if op := v.TypeOp(t); op == spirv.OpTypeCooperativeMatrixKHR || op == spirv.OpTypeCooperativeMatrixNV || op == spirv.OpTypeVectorIdEXT {
		t = v.Part(t, 0)
	}
	kind, _ := v.KindOf(t)
	return slices.Contains(kinds, kind)
}

func (v *verifier) wellTyped(op spirv.Op, t Type, args []Value) bool {
	types := v.types(args)
	_, lanes := v.Lanes(t)
	// lanewise says that the result is of one of the first kinds, and the operands, as wide, of the others.
	lanewise := func(result []Kind, operand ...Kind) bool {
		return v.isKind(t, result...) && !slices.ContainsFunc(types, func(a Type) bool {
			_, n := v.Lanes(a)
			return n != lanes || !v.isKind(a, operand...)
		})
	}
	allAre := func(types []Type, t Type) bool {
		return !slices.ContainsFunc(types, func(a Type) bool { return a != t })
	}
	integers := []Kind{Uint, Int}
	floats := []Kind{Float}
	bools := []Kind{Bool}
	switch op {
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray, spirv.OpTypeMatrix, spirv.OpTypeCooperativeMatrixKHR:
		return isType(v.Op(args[0]))
	case spirv.OpTypeStruct:
		return !slices.ContainsFunc(args, func(a Value) bool { return !isType(v.Op(a)) })
	case spirv.OpFAdd, spirv.OpFSub, spirv.OpFMul, spirv.OpFDiv, spirv.OpFRem, spirv.OpFMod, spirv.OpFNegate:
		return v.isKind(t, Float) && allAre(types, t)
	case spirv.OpUDiv, spirv.OpUMod:
		return v.isKind(t, Uint) && allAre(types, t)
	case spirv.OpIAdd, spirv.OpISub, spirv.OpIMul, spirv.OpSDiv, spirv.OpSRem, spirv.OpSMod, spirv.OpSNegate, spirv.OpNot,
		spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpBitwiseXor,
		spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		return lanewise(integers, integers...)
	case spirv.OpLogicalAnd, spirv.OpLogicalOr, spirv.OpLogicalNot, spirv.OpLogicalEqual, spirv.OpLogicalNotEqual:
		return lanewise(bools, Bool)
	case spirv.OpConvertFToS, spirv.OpConvertFToU:
		return lanewise(integers, Float)
	case spirv.OpConvertSToF, spirv.OpConvertUToF:
		return lanewise(floats, integers...)
	case spirv.OpSelect:
		return v.isKind(types[0], Bool) && allAre(types[1:], t)
	case spirv.OpVariable:
		return (v.pointee(t) != 0 || v.TypeOp(t) == spirv.OpTypeUntypedPointerKHR) && allAre(types, v.pointee(t))
	case spirv.OpLoad:
		return v.pointee(types[0]) == t || v.TypeOp(types[0]) == spirv.OpTypeUntypedPointerKHR
	case spirv.OpStore:
		return types[1] != 0 && v.pointee(types[0]) == types[1]
	case spirv.OpAccessChain, spirv.OpCompositeExtract:
		part := types[0]
		if op == spirv.OpAccessChain {
			part = v.pointee(part)
			t = v.pointee(t)
		}
		for _, index := range args[1:] {
			part = v.partOf(part, index)
		}
		return part != 0 && part == t
	case spirv.OpCompositeConstruct, spirv.OpConstantComposite, spirv.OpSpecConstantComposite:
		return v.makesUp(t, types)
	case spirv.OpFunctionCall:
		return v.Op(args[0]) == spirv.OpFunction && types[0] == t && slices.Equal(types[1:], v.types(v.Func(args[0]).Params))
	case spirv.OpReturn:
		return v.TypeOp(v.TypeOf(v.fn.Value)) == spirv.OpTypeVoid
	case spirv.OpReturnValue:
		return types[0] == v.TypeOf(v.fn.Value)
	case OpIf:
		return len(args) == 1 && v.TypeOp(types[0]) == spirv.OpTypeBool
	case OpSwitch:
		for i := 0; i+1 < len(args); i += 2 {
			if types[i] != types[0] || args[i].IsLit() || i > 0 && v.Op(args[i]) != spirv.OpConstant || !args[i+1].IsLit() {
				return false
			}
		}
		return len(args) >= 2 && len(args)%2 == 0 && v.TypeOp(types[0]) == spirv.OpTypeInt
	}
	switch {
	case op >= spirv.OpIEqual && op <= spirv.OpSLessThanEqual:
		return lanewise(bools, integers...)
	case op >= spirv.OpFOrdEqual && op <= spirv.OpFUnordGreaterThanEqual:
		return lanewise(bools, Float) && types[0] == types[1]
	}
	return true
}

// makesUp reports whether values of these types are the parts of a t.
func (v *verifier) makesUp(t Type, parts []Type) bool {
	if v.TypeOp(t) == spirv.OpTypeCooperativeMatrixKHR {
		return len(parts) == 1 && parts[0] == v.Part(t, 0)
	}
	count := 0
	for _, part := range parts {
		n := 1
		if v.TypeOp(t) == spirv.OpTypeVector {
			part, n = v.Lanes(part)
		}
		if part == 0 || part != v.partOf(t, Lit(count)) {
			return false
		}
		count += n
	}
	return count == v.Parts(t)
}

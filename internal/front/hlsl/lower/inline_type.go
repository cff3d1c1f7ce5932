package lower

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the types and the storage classes that inline SPIR-V names by their numbers.

// spelledType declares a vk::SpirvType or a vk::SpirvOpaqueType.
func (l *Lowerer) spelledType(t *check.Type) ir.Type {
	op, isKnown := spirv.OpNumbered("", uint32(t.Instruction.Opcode))
	if !isKnown || ir.OpClass(op) != ir.Declaration {
		l.failHere("the instruction %d of %s declares no type", t.Instruction.Opcode, t)
	}
	l.b.HasInlineSPIRV = true
	var args []ir.Value
	for _, operand := range t.Instruction.Operands {
		isPhysical := op == spirv.OpTypePointer && len(args) == 1 &&
			args[0] == ir.Lit(spirv.StorageClassPhysicalStorageBuffer)
		if isPhysical {
			args = append(args, ir.Value(l.layoutOf(operand, l.physicalLayout()).t))
		} else {
			args = append(args, l.typeOperand(operand))
		}
	}
	if op == spirv.OpTypeArray || op == spirv.OpTypeRuntimeArray {
		args = append(args, ir.Lit(0)) // the stride
	}
	if !ir.FitsGrammar(op, args) || !l.isWellFormed(op, args) {
		l.failHere("the operands of %s do not fit %s", t, op.Info().Name)
	}
	if op == spirv.OpTypeStruct {
		return l.b.NewStruct(args...)
	}
	return l.b.OtherType(op, args...)
}

func (l *Lowerer) physicalLayout() layout { return layout{rules: l.options.Packing.storageRules()} }

func (l *Lowerer) typeOperand(t *check.Type) ir.Value {
	switch {
	case t.Is(check.LiteralOperand):
		return l.literal(l.typeOperand(t.Element))
	case t.Is(check.IntegralConstant):
		return l.b.Const(l.typeOf(t.Element), uint64(t.Length))
	case isHandle(t):
		_, descriptor := l.descriptorType(&binding{t: t, variable: &check.Variable{}})
		return ir.Value(descriptor)
	case t.Handles > 0:
		l.unsupported("a buffer as the operand of a type")
	}
	return ir.Value(l.typeOf(t))
}

// isHandle reports whether a resource is a value in SPIR-V too.
func isHandle(t *check.Type) bool {
	return t.Is(check.Texture) || t.Is(check.Sampler) || t.Is(check.AccelerationStructure)
}

// isWellFormed checks the operands of the types that the IR looks into. They fit the grammar.
func (l *Lowerer) isWellFormed(op spirv.Op, args []ir.Value) bool {
	isType := func(v ir.Value) bool { return ir.OpClass(l.b.Op(v)) == ir.Declaration }
	isAmong := func(v ir.Value, numbers ...uint32) bool { return slices.Contains(numbers, v.Lit()) }
	isScalar := func(v ir.Value) bool {
		kind, _ := l.b.KindOf(ir.Type(v))
		return kind != ir.NotScalar && l.b.Op(v) != spirv.OpTypeVector
	}
	switch op {
	case spirv.OpTypeInt:
		return isAmong(args[0], 8, 16, 32, 64) && isAmong(args[1], 0, 1)
	case spirv.OpTypeFloat:
		return len(args) == 1 && isAmong(args[0], 16, 32, 64) || len(args) == 2 && isAmong(args[0], 8, 16)
	case spirv.OpTypeVector:
		return isScalar(args[0]) && isAmong(args[1], 2, 3, 4)
	case spirv.OpTypeMatrix:
		kind, _ := l.b.KindOf(ir.Type(args[0]))
		return kind == ir.Float && !isScalar(args[0]) && isAmong(args[1], 2, 3, 4)
	case spirv.OpTypeArray:
		return isType(args[0]) && l.b.Op(args[1]) == spirv.OpConstant && l.b.Int(args[1]) > 0
	case spirv.OpTypeRuntimeArray:
		return isType(args[0])
	case spirv.OpTypeStruct:
		return !slices.ContainsFunc(args, func(member ir.Value) bool { return !isType(member) })
	case spirv.OpTypePointer:
		l.needEnumerant(spirv.KindStorageClass, int(args[0].Lit()))
		return isType(args[1])
	case spirv.OpTypeImage:
		l.needEnumerant(spirv.KindDim, int(args[1].Lit()))
		l.needEnumerant(spirv.KindImageFormat, int(args[6].Lit()))
		return isScalar(args[0])
	case spirv.OpTypeSampledImage:
		return l.b.Op(args[0]) == spirv.OpTypeImage
	case spirv.OpTypeCooperativeMatrixKHR:
		return isScalar(args[0]) && !slices.ContainsFunc(args[1:], isType)
	case spirv.OpTypeVoid, spirv.OpTypeFunction, spirv.OpTypeForwardPointer:
		return false
	}
	return true
}

// classed returns a variable that has a storage class of its own. It is a global even if a function declares it.
func (l *Lowerer) classed(v *check.Variable) operand {
	l.needEnumerant(spirv.KindStorageClass, int(v.Class))
	switch v.Class {
	case spirv.StorageClassUniform, spirv.StorageClassStorageBuffer, spirv.StorageClassPushConstant,
		spirv.StorageClassPhysicalStorageBuffer, spirv.StorageClassShaderRecordBufferKHR, spirv.StorageClassFunction:
		l.unsupported("the storage class " + l.needEnumerant(spirv.KindStorageClass, int(v.Class)).Name +
			" in 'vk::ext_storage_class'")
	case spirv.StorageClassUniformConstant:
		return l.variable(v.Type, l.spelledDescriptor(l.resources[v][0]))
	}
	return l.newGlobal(v, v.Class, 0)
}

// spelledDescriptor returns the variable of a binding whose type inline SPIR-V spells.
func (l *Lowerer) spelledDescriptor(b *binding) ir.Value {
	if b.value == 0 {
		t := l.typeOf(b.variable.Type)
		if l.b.TypeOp(t) == spirv.OpTypeRuntimeArray {
			l.b.Require(spirv.CapabilityRuntimeDescriptorArray)
		}
		b.value = l.newDescriptor(b, spirv.StorageClassUniformConstant, t, b.slot)
		l.b.Name(b.value, b.name)
		l.decorateAsWritten(b.value, &b.variable.Declared)
	}
	return b.value
}

package check

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Inline SPIR-V spells a type as the instruction that declares it. The operands are types too, so that they can be
// the arguments of a template:
//
//	vk::SpirvType<21, 1, 1, vk::Literal<vk::integral_constant<uint, 8>>, vk::Literal<vk::integral_constant<bool, 0>>>
//
// That is `OpTypeInt 8 0`, which takes one byte in a buffer, and is aligned to one.

// An Instruction declares a type.
type Instruction struct {
	Opcode          int
	Size, Alignment int // in a buffer, or 0 if it is opaque
	Operands        []*Type
}

// spelledType returns a vk::SpirvType or a vk::SpirvOpaqueType.
func (c *Checker) spelledType(o *Object, name *syntax.Expr, args []argument) *Type {
	key, spelling := describe(o.Name, args)
	if known := c.spelled[o.Name+key]; known != nil {
		return known
	}
	inst := &Instruction{Opcode: c.valueArgument(name, args, 0)}
	operands := args[1:]
	if o.Name == "SpirvType" {
		inst.Size = c.valueArgument(name, args, 1)
		inst.Alignment = c.valueArgument(name, args, 2)
		operands = args[3:]
		c.checkSize(inst, name.Span)
	}
	t := Type{Kind: ObjectKind, Object: o, Name: spelling, Leaves: 1, Instruction: inst, arguments: args}
	for _, operand := range operands {
		if operand.typ.Type == nil {
			c.fail(name.Span, "the operands of %s are types; a number is a 'vk::integral_constant'", quote(o.Name))
		}
		c.needComplete(operand.typ.Type, name.Span)
		inst.Operands = append(inst.Operands, operand.typ.Type)
		t.depth = max(t.depth, operand.typ.depth+1)
	}
	c.limitSize(&t, name.Span)
	return arena.Put(&c.spelled, o.Name+key, c.add(t))
}

func (c *Checker) checkSize(inst *Instruction, at source.Span) {
	const largest = 1 << 16
	if inst.Size < 1 || inst.Size > largest {
		c.fail(at, "the size of a type is from 1 to %d bytes, and not %d", largest, inst.Size)
	}
	if inst.Alignment < 1 || inst.Alignment > largest || inst.Alignment&(inst.Alignment-1) != 0 {
		c.fail(at, "an alignment must be a power of two up to %d, and not %d", largest, inst.Alignment)
	}
}

// spelledOperand returns a vk::integral_constant or a vk::Literal.
func (c *Checker) spelledOperand(o *Object, name *syntax.Expr, args []argument) *Type {
	element := c.typeArgument(name, args).Type
	if o.Class == LiteralOperand {
		if !element.Is(IntegralConstant) || len(args) > 1 {
			c.fail(name.Span, "'vk::Literal' takes one 'vk::integral_constant', and not %s", element)
		}
		return c.derive(derivation{object: o, element: element})
	}
	c.valueArgument(name, args, 1)
	if element.Kind != ScalarKind || element.Scalar.IsFloat() || len(args) > 2 {
		c.fail(name.Span, "'vk::integral_constant' takes a type of integers and a value")
	}
	bits := convertBits(uint64(args[1].value), Int64, element.Scalar)
	if element.Scalar.Width() > 32 && int64(bits) != int64(int32(bits)) {
		c.unsupported(name.Span, "a 'vk::integral_constant' of more than 32 bits")
	}
	t := c.derive(derivation{object: o, element: element, length: int(int32(bits))})
	if t.scope == nil {
		t.scope = &scope{}
		t.scope.put("value", c.symbols.New(symbol{value: c.constant(element, bits)}))
	}
	return t
}

// isOpaque reports whether a type is a vk::SpirvOpaqueType, or an array of them.
func (t *Type) isOpaque() bool {
	t = t.Innermost()
	return t.Is(Spelled) && t.Instruction.Size == 0
}

// isStorable reports whether a type can be in a buffer.
func (t *Type) isStorable() bool {
	return !t.Holds(func(part *Type) bool {
		if part.Is(Spelled) {
			return part.isOpaque()
		}
		return !part.IsNumeric() && !part.isAggregate() && !part.Is(Pointer)
	})
}

// classify gives a variable the storage class that its attribute names, or else that of a descriptor.
func (c *Checker) classify(v *Variable) {
	v.Storage = Classed
	v.Class = spirv.StorageClassUniformConstant
	if a := v.Attribute("vk::ext_storage_class"); a != nil {
		v.Class = spirv.StorageClass(a.Numbers[0])
	}
	isDescriptor := v.Type.Innermost().Is(Spelled) && v.owner == nil
	switch {
	case v.Type.Handles > 0:
		c.unsupported(v.Span, "a storage class for a resource")
	case v.Class == spirv.StorageClassUniformConstant && !isDescriptor:
		c.fail(v.Span, "only a global of a type that inline SPIR-V spells can be in the class UniformConstant")
	}
}

// BuiltIn returns the number and the direction of the built-in that a variable stands for, if it stands for one.
func (v *Variable) BuiltIn() (number int, isInput bool) {
	if a := v.Attribute("vk::ext_builtin_input"); a != nil {
		return a.Numbers[0], true
	}
	if a := v.Attribute("vk::ext_builtin_output"); a != nil {
		return a.Numbers[0], false
	}
	return 0, false
}

func (v *Variable) isBuiltIn(number int, isInput bool) bool {
	ownNumber, ownDirection := v.BuiltIn()
	return ownNumber == number && ownDirection == isInput
}

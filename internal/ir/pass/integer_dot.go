package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A device without SPIR-V's integer dot products gets their definition in their place. Each component, or each byte of
// a packed word, is extended to the width of the result, and the products are added:
//
//	SDot(a, b)             is  int(a.x)*int(b.x) + int(a.y)*int(b.y) + ...
//	SDotAccSat(a, b, c)    is  that plus c, clamped to the result's range

func isIntegerDot(op spirv.Op) bool { return ir.OpClass(op) == ir.PackedDot }

// dotInput returns the capability that the operands of an integer dot product need.
func dotInput(m *ir.Module, v ir.Value) spirv.Capability {
	t := m.TypeOf(m.Args(v)[0])
	switch _, width := m.KindOf(t); {
	case m.Parts(t) == 0:
		return spirv.CapabilityDotProductInput4x8BitPacked
	case m.Parts(t) == 4 && width == 8:
		return spirv.CapabilityDotProductInput4x8Bit
	}
	return spirv.CapabilityDotProductInputAll
}

// expandDots replaces by plain arithmetic the integer dot products that need a capability which is lacking.
func expandDots(m *ir.Module, lacks func(spirv.Capability) bool) {
	rewrite(m, isIntegerDot, func(b *ir.Builder, v ir.Value) ir.Value {
		if !lacks(spirv.CapabilityDotProduct) && !lacks(dotInput(m, v)) {
			return v
		}
		return ExpandDot(b, m.Op(v), m.TypeOf(v), m.Args(v))
	})
	drop(m, lacks, spirv.CapabilityDotProduct, spirv.CapabilityDotProductInput4x8BitPacked,
		spirv.CapabilityDotProductInput4x8Bit, spirv.CapabilityDotProductInputAll)
	if lacks(spirv.CapabilityDotProduct) {
		drop(m, lacksAll, spirv.CapabilityDotProductInput4x8Bit, spirv.CapabilityDotProductInputAll)
	}
}

// ExpandDot adds the plain arithmetic that one of SPIR-V's integer dot products stands for.
func ExpandDot(b *ir.Builder, op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	isFirstSigned := op != spirv.OpUDot && op != spirv.OpUDotAccSat
	isSecondSigned := op == spirv.OpSDot || op == spirv.OpSDotAccSat
	count := b.Parts(b.TypeOf(args[0]))
	if count == 0 {
		count = 4 // bytes in a word
	}
	var sum ir.Value
	for i := range count {
		x := factor(b, t, args[0], i, isFirstSigned)
		y := factor(b, t, args[1], i, isSecondSigned)
		product := b.Emit(spirv.OpIMul, t, x, y)
		if sum == 0 {
			sum = product
		} else {
			sum = b.Apply(spirv.OpIAdd, sum, product)
		}
	}
	if op == spirv.OpSDotAccSat || op == spirv.OpUDotAccSat || op == spirv.OpSUDotAccSat {
		return addSaturating(b, sum, args[2], isFirstSigned)
	}
	return sum
}

// factor returns component i of a vector, or byte i of a word, extended to the width of t.
func factor(b *ir.Builder, t ir.Type, v ir.Value, i int, signed bool) ir.Value {
	extract := spirv.OpBitFieldUExtract
	convert := spirv.OpUConvert
	kind := ir.Uint
	if signed {
		extract = spirv.OpBitFieldSExtract
		convert = spirv.OpSConvert
		kind = ir.Int
	}
	if b.Parts(b.TypeOf(v)) == 0 {
		v = b.Apply(extract, v, b.Uint(uint32(8*i)), b.Uint(8))
	} else {
		v = b.Extract(v, i)
	}
	_, from := b.KindOf(b.TypeOf(v))
	if _, to := b.KindOf(t); to != from {
		return b.Emit(convert, b.Scalar(kind, to), v)
	}
	return v
}

// addSaturating adds two integers of one type, and clamps the sum to that type's width.
func addSaturating(b *ir.Builder, x, y ir.Value, signed bool) ir.Value {
	t := b.TypeOf(x)
	sum := b.Apply(spirv.OpIAdd, x, y)
	if !signed {
		return b.Select(b.Compare(spirv.OpULessThan, sum, x), b.Integer(t, -1), sum)
	}
	_, width := b.KindOf(t)
	// The sum has overflowed if its sign is that of neither operand.
	signs := b.Apply(spirv.OpBitwiseAnd, b.Apply(spirv.OpBitwiseXor, x, sum), b.Apply(spirv.OpBitwiseXor, y, sum))
	signOfX := b.Apply(spirv.OpShiftRightArithmetic, x, b.Uint(uint32(width-1)))
	largest := b.Const(t, 1<<(width-1)-1)
	limit := b.Apply(spirv.OpBitwiseXor, signOfX, largest) // the least integer if x is negative
	return b.Select(b.Compare(spirv.OpSLessThan, signs, b.Integer(t, 0)), limit, sum)
}

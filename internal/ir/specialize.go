package ir

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A specialization constant gets its value when a pipeline is made, so an expression of such constants cannot be
// folded. SPIR-V writes it as an OpSpecConstantOp, outside any function. A front end needs no second kind of lowering
// for that. It runs its ordinary code inside Specialize, where the builder makes those in the place of instructions:
//
//	length := b.Specialize(func() Value { return b.Apply(spirv.OpIMul, n, b.Uint(2)) })

// Specialize runs build so that the instructions it adds become specialization constants, and returns
// its result. It returns 0 if that needs an operation which SPIR-V does not allow in one, such as any on
// floating-point numbers.
func (b *Builder) Specialize(build func() Value) Value {
	saved := *b
	var rest Func
	*b = Builder{Module: b.Module, At: b.At, fn: &rest, specializing: true}
	v := build()
	*b = saved
	if !b.IsConstant(v) && !b.IsSpecConstant(v) {
		return 0
	}
	return v
}

// Specializing reports whether the builder is inside Specialize.
func (b *Builder) Specializing() bool { return b.specializing }

// Derive returns the specialization constant that an instruction makes of others, and notes its default.
func (b *Builder) Derive(op spirv.Op, t Type, args ...Value) (v Value) {
	defaults := append(make([]Value, 0, 8), args...)
	for i, a := range args {
		if !a.IsLit() {
			defaults[i] = b.Default(a)
		}
	}
	if op == spirv.OpCompositeConstruct {
		v = b.add(spirv.OpSpecConstantComposite, t, b.At, args)
	} else { // Interned, so that types whose sizes are written alike are one type.
		v = b.intern(spirv.OpSpecConstantOp, t, append(append(make([]Value, 0, 8), Lit(uint32(op))), args...)...)
	}
	switch {
	case slices.Contains(defaults, 0):
	case op == spirv.OpCompositeConstruct:
		b.defaults[v] = b.Composite(t, defaults...)
	default:
		b.defaults[v] = b.Fold(op, t, defaults...)
	}
	return v
}

// specialize returns the constant or specialization constant for an instruction, or 0 if there can be none.
func (b *Builder) specialize(op spirv.Op, t Type, args []Value) Value {
	isFixed := true // whether no operand depends on specialization
	for _, a := range args {
		if !a.IsLit() && !b.IsConstant(a) {
			isFixed = false
			if !b.IsSpecConstant(a) {
				return 0
			}
		}
	}
	if t == 0 || op == OpParam {
		return 0
	}
	if isFixed && b.Folding && op != spirv.OpCompositeConstruct {
		return b.Fold(op, t, args...)
	}
	if b.specializing && b.IsForWGSL && op != spirv.OpCompositeConstruct { // An override may have any operation.
		return b.Derive(op, t, args...)
	}
	switch op {
	case spirv.OpSNegate, spirv.OpIAdd, spirv.OpISub, spirv.OpIMul,
		spirv.OpUDiv, spirv.OpSDiv, spirv.OpUMod, spirv.OpSMod, spirv.OpSConvert, spirv.OpFConvert,
		spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic, spirv.OpShiftLeftLogical,
		spirv.OpNot, spirv.OpBitwiseOr, spirv.OpBitwiseXor, spirv.OpBitwiseAnd,
		spirv.OpVectorShuffle, spirv.OpCompositeExtract, spirv.OpSelect,
		spirv.OpLogicalOr, spirv.OpLogicalAnd, spirv.OpLogicalNot, spirv.OpLogicalEqual, spirv.OpLogicalNotEqual,
		spirv.OpIEqual, spirv.OpINotEqual,
		spirv.OpULessThan, spirv.OpULessThanEqual, spirv.OpUGreaterThan, spirv.OpUGreaterThanEqual,
		spirv.OpSLessThan, spirv.OpSLessThanEqual, spirv.OpSGreaterThan, spirv.OpSGreaterThanEqual:
		return b.Derive(op, t, args...)
	case spirv.OpUConvert: // A constant can have it only from SPIR-V 1.4.
		if _, width := b.KindOf(b.TypeOf(args[0])); width < 64 {
			return b.Apply(spirv.OpBitwiseAnd, b.Emit(spirv.OpSConvert, t, args[0]), b.Integer(t, 1<<width-1))
		}
		return b.Emit(spirv.OpSConvert, t, args[0])
	case spirv.OpCompositeConstruct:
		if len(args) == b.Parts(t) {
			return b.Derive(op, t, args...)
		}
	case spirv.OpBitcast:
		to, toWidth := b.KindOf(t)
		from, fromWidth := b.KindOf(b.TypeOf(args[0]))
		areIntegers := to != Float && from != Float && to != NotScalar
		if areIntegers && toWidth == fromWidth { // An addition's operands may differ from it in sign.
			return b.Emit(spirv.OpIAdd, t, args[0], b.Integer(t, 0))
		}
	}
	if !b.specializing {
		return 0
	}
	return b.specializeBySelection(op, t, args)
}

// specializeBySelection has the operations that take several instructions, which pays only where a constant is a must.
func (b *Builder) specializeBySelection(op spirv.Op, t Type, args []Value) Value {
	pick := func(less spirv.Op, x, y, ifLess, otherwise Value) Value {
		return b.Select(b.Compare(less, x, y), ifLess, otherwise)
	}
	switch op {
	case spirv.GLSLUMin:
		x := b.Bitcast(t, args[0])
		y := b.Bitcast(t, args[1])
		return pick(spirv.OpULessThan, x, y, x, y)
	case spirv.GLSLUMax:
		return pick(spirv.OpULessThan, args[0], args[1], args[1], args[0])
	case spirv.GLSLSMin:
		return pick(spirv.OpSLessThan, args[0], args[1], args[0], args[1])
	case spirv.GLSLSMax:
		return pick(spirv.OpSLessThan, args[0], args[1], args[1], args[0])
	case spirv.GLSLSAbs:
		return pick(spirv.OpSLessThan, args[0], b.Integer(t, 0), b.Apply(spirv.OpSNegate, args[0]), args[0])
	}
	return 0
}

package wgsl

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Raise gives an instruction or a constant its spelling, or returns what stands for it.
func (w *writer) Raise(v ir.Value) ir.Value {
	op := w.Op(v)
	w.checkScalar(w.TypeOf(v))
	class := ir.OpClass(op)
	if class == ir.Constant {
		return w.constant(v)
	}
	w.dropSplats(v)
	if folded := w.avoidConstantErrors(v); folded != 0 {
		return folded
	}
	switch class {
	case ir.Atomic:
		return w.atomic(v)
	case ir.ImageOp:
		return w.imageAccess(v)
	case ir.ImageQuery:
		return w.imageQuery(v)
	case ir.Subgroup, ir.SubgroupArithmetic:
		return w.subgroup(v)
	case ir.Composite:
		return w.composite(v)
	case ir.Bitwise, ir.Packing, ir.PackedDot:
		return w.onBits(v)
	case ir.Math:
		return w.math(v)
	case ir.Derivative:
		return w.derivative(v)
	case ir.Interpolation:
		w.Unsupported(v, "interpolating an input at a chosen place")
	}
	return w.other(v)
}

// spell raises an instruction that is one operator or one call, with its operands as they are.
func (w *writer) spell(v ir.Value) ir.Value {
	if operator := operatorOf(w.Op(v)); operator != "" {
		return w.Operator(v, operator)
	}
	if template := templateOf(w.Op(v)); template != "" {
		return w.As(v, template)
	}
	return w.Common(v)
}

func (w *writer) other(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch op := w.Op(v); op {
	case spirv.OpLoad, spirv.OpAccessChain:
		if w.ClassOf(args[0]) == spirv.StorageClassPhysicalStorageBuffer {
			w.refuseType(w.TypeOf(args[0]))
		}
	case spirv.OpArrayLength:
		return w.arrayLength(v)
	case spirv.OpSelect:
		return w.choose(v)
	case spirv.OpLogicalAnd, spirv.OpLogicalOr:
		if w.Parts(t) > 0 {
			return w.Operator(v, text.OperatorOf(op)[:1])
		}
	case spirv.OpBitcast:
		if !w.ChangesOnlySign(v) {
			return w.As(v, "bitcast<$t>($0)")
		}
	case spirv.OpIAdd:
		if w.IsSpecConstant(w.Building().Value) && w.isZero(args[1]) { // That is how SPIR-V changes the sign of one.
			return args[0]
		}
	case ir.OpShiftLeft, ir.OpShiftRight:
		return w.onBits(v)
	case ir.OpPackBytes, ir.OpUnpackBytes:
		return w.byteIdiom(v)
	case spirv.OpConvertUToPtr, spirv.OpConvertPtrToU:
		w.Unsupported(v, "a buffer reference")
	case spirv.OpImageTexelPointer:
		w.Unsupported(v, "an atomic operation on a texture")
	case spirv.OpIsHelperInvocationEXT:
		w.Unsupported(v, "asking whether the invocation is a helper")
	}
	return w.spell(v)
}

// isNamed reports whether a value will be declared with the name that the source has for it.
func (w *writer) isNamed(v ir.Value) bool { return !w.Job.IsOptimized && w.Index.NameOf(v) != "" }

// dropSplats gives an operation a scalar in the place of a vector that is made of it, where WGSL takes either.
func (w *writer) dropSplats(v ir.Value) {
	args := w.Args(v)
	candidates := args
	switch w.Op(v) {
	case spirv.OpFAdd, spirv.OpFSub, spirv.OpFMul, spirv.OpFDiv, spirv.OpFRem,
		spirv.OpIMul, spirv.OpUDiv, spirv.OpSDiv, spirv.OpUMod, spirv.OpSRem, ir.OpDivide, ir.OpRemainder:
	case spirv.OpSelect:
		candidates = args[:1]
	case spirv.GLSLFMix:
		candidates = args[2:]
	default:
		return
	}
	for i, a := range slices.Backward(candidates) {
		if w.IsSplat(a) && !w.isNamed(a) {
			candidates[i] = w.Args(a)[0]
			return
		}
	}
}

// choose raises an OpSelect. The function select takes only scalars and vectors.
func (w *writer) choose(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	kind, _ := w.KindOf(t)
	if kind == ir.NotScalar {
		region := w.If(args[0])
		w.Break(region, args[1])
		w.Else()
		w.Break(region, args[2])
		w.End()
		return w.Param(t)
	}
	canConvert := kind != ir.Bool && w.Parts(w.TypeOf(args[0])) == w.Parts(t)
	if canConvert && args[1] == w.Number(t, 1) && w.isZero(args[2]) {
		return w.As(v, "$t($0)")
	}
	return w.As(v, "select($2, $1, $0)")
}

func (w *writer) composite(v ir.Value) ir.Value {
	args := w.Args(v)
	var part ir.Value
	switch w.Op(v) {
	case spirv.OpCompositeConstruct:
		if shorter := cmp.Or(w.matrixSum(v), w.JoinSwizzles(v)); shorter != 0 {
			return shorter
		}
		return w.construct(v)
	case spirv.OpCompositeExtract:
		if len(args) == 2 {
			part = w.operandAt(args[0], int(args[1].Lit()), 1)
		}
	case spirv.OpVectorShuffle:
		picks := args[2:]
		isRun := true
		for i, pick := range picks {
			isRun = isRun && pick == picks[0]+ir.Value(i)
		}
		if isRun {
			part = w.operandAt(args[0], int(picks[0].Lit()), len(picks))
		}
	}
	if part != 0 {
		return part
	}
	return w.Common(v)
}

// matrixSum returns the sum or the difference of two matrices, which the IR works out column by column, if that is what
// a constructor makes. Otherwise it returns 0.
func (w *writer) matrixSum(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	columns := w.Args(v)
	op := w.Op(columns[0])
	isSum := op == spirv.OpFAdd || op == spirv.OpFSub
	if w.TypeOp(t) != spirv.OpTypeMatrix || !isSum || w.isEarly(columns[0]) {
		return 0
	}
	var matrices [2]ir.Value
	for i, column := range columns {
		if w.Op(column) != op || w.isNamed(column) {
			return 0
		}
		for side, part := range w.Args(column) {
			from := w.Args(part)
			if w.Op(part) != spirv.OpCompositeExtract || from[1] != ir.Lit(i) || w.TypeOf(from[0]) != t {
				return 0
			}
			matrices[side] = cmp.Or(matrices[side], from[0])
			if matrices[side] != from[0] {
				return 0
			}
		}
	}
	return w.Emit(op, t, matrices[:]...)
}

// operandAt returns the operand of a vector's constructor that gives exactly some of its components, or 0.
func (w *writer) operandAt(vector ir.Value, first, count int) ir.Value {
	isMade := w.Op(vector) == spirv.OpCompositeConstruct && w.TypeOp(w.TypeOf(vector)) == spirv.OpTypeVector
	if !isMade || w.isNamed(vector) {
		return 0
	}
	for _, part := range w.Args(vector) {
		_, lanes := w.Lanes(w.TypeOf(part))
		if first == 0 && lanes == count {
			return part
		}
		first -= lanes
	}
	return 0
}

// components returns a run of those of a vector. A scalar is its own only one.
func (w *writer) components(vector ir.Value, first, count int) ir.Value {
	if _, lanes := w.Lanes(w.TypeOf(vector)); lanes == count {
		return vector
	}
	if part := w.operandAt(vector, first, count); part != 0 {
		return part
	}
	return w.Swizzle(vector, []int{0, 1, 2, 3}[first:first+count]...)
}

func (w *writer) derivative(v ir.Value) ir.Value {
	w.hasDerivatives = true
	t := w.TypeOf(v)
	if wide := w.Like(t, w.F32()); wide != t {
		return w.convert(t, w.Emit(w.Op(v), wide, w.convert(wide, w.Args(v)[0])))
	}
	return w.spell(v)
}

// onBits raises the operations whose operands WGSL wants of a certain sign.
func (w *writer) onBits(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	call := func(t ir.Type, operands ...ir.Value) ir.Value {
		return w.Bitcast(w.TypeOf(v), w.Spell(ir.Pure, templateOf(op), t, operands...))
	}
	unsigned := func(i int) ir.Value { return w.Cast(args[i], ir.Uint) }
	switch op {
	case spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic,
		ir.OpShiftLeft, ir.OpShiftRight:
		count := unsigned(1)
		w.Args(v)[1] = count
	case spirv.OpBitCount, spirv.GLSLFindILsb, spirv.GLSLFindUMsb:
		return call(w.TypeOf(args[0]), args[0])
	case spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract:
		return call(t, args[0], unsigned(1), unsigned(2))
	case spirv.OpBitFieldInsert:
		return call(t, args[0], args[1], unsigned(2), unsigned(3))
	case spirv.OpSDot, spirv.OpUDot:
		if w.Parts(w.TypeOf(args[0])) > 0 {
			return w.Common(v)
		}
		if op == spirv.OpSDot {
			return call(w.I32(), unsigned(0), unsigned(1))
		}
		return call(w.U32(), unsigned(0), unsigned(1))
	case spirv.GLSLPackSnorm4x8, spirv.GLSLPackUnorm4x8,
		spirv.GLSLPackSnorm2x16, spirv.GLSLPackUnorm2x16, spirv.GLSLPackHalf2x16:
		return call(w.U32(), args[0])
	case spirv.GLSLUnpackSnorm4x8, spirv.GLSLUnpackUnorm4x8,
		spirv.GLSLUnpackSnorm2x16, spirv.GLSLUnpackUnorm2x16, spirv.GLSLUnpackHalf2x16:
		return call(t, unsigned(0))
	}
	return w.spell(v)
}

// byteIdiom raises the idioms that pack and unpack bytes, whose functions say the sign.
func (w *writer) byteIdiom(v ir.Value) ir.Value {
	unpacked := w.TypeOf(v)
	templates := [...]string{ir.Uint: "unpack4xU8($0)", ir.Int: "unpack4xI8($0)"}
	if w.Op(v) == ir.OpPackBytes {
		unpacked = w.TypeOf(w.Args(v)[0])
		templates = [...]string{ir.Uint: "pack4xU8($0)", ir.Int: "pack4xI8($0)"}
	}
	kind, _ := w.KindOf(unpacked)
	return w.As(v, templates[kind])
}

func (w *writer) math(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch op := w.Op(v); op {
	case spirv.OpIsNan, spirv.OpIsInf:
		return w.classify(op, t, args[0])
	case spirv.GLSLLdexp:
		exponent := w.Cast(args[1], ir.Int)
		w.Args(v)[1] = exponent
	case spirv.GLSLModfStruct:
		return w.builtInStruct(v, "modf($0)", "fract", "whole")
	case spirv.GLSLFrexpStruct:
		return w.builtInStruct(v, "frexp($0)", "fract", "exp")
	case spirv.GLSLNormalize, spirv.GLSLReflect, spirv.GLSLRefract, spirv.GLSLFaceForward:
		return w.geometric(v)
	}
	return w.spell(v)
}

// classify tests the bits of floats for a NaN or an infinity. A browser may assume that no comparison meets one.
func (w *writer) classify(op spirv.Op, t ir.Type, arg ir.Value) ir.Value {
	name := "is_nan"
	test := spirv.OpUGreaterThan
	if op == spirv.OpIsInf {
		name = "is_inf"
		test = spirv.OpIEqual
	}
	return w.UnaryHelper(name, t, arg, func(x ir.Value) ir.Value {
		const magnitudeBits, infinityBits = 0x7fffffff, 0x7f800000
		words := w.Like(t, w.U32())
		bits := w.Bitcast(words, w.convert(w.Like(t, w.F32()), x))
		magnitude := w.Apply(spirv.OpBitwiseAnd, bits, w.Integer(words, magnitudeBits))
		return w.Compare(test, magnitude, w.Integer(words, infinityBits))
	})
}

// geometric raises the functions that WGSL has only for vectors. A scalar is taken as one that lies along an axis.
func (w *writer) geometric(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	scalar, lanes := w.Lanes(t)
	args := slices.Clone(w.Args(v))
	vectors := args
	if op == spirv.GLSLRefract {
		args[2] = w.convert(scalar, args[2])
		vectors = args[:2]
	}
	if lanes > 1 {
		w.SetArgs(v, args...)
		return w.spell(v)
	}
	plane := w.Vector(t, 2)
	for i, x := range vectors {
		vectors[i] = w.Construct(plane, x, w.Zero(t))
	}
	return w.Extract(w.Emit(op, plane, args...), 0)
}

func returnsBuiltInStruct(op spirv.Op) bool {
	return op == spirv.GLSLModfStruct || op == spirv.GLSLFrexpStruct || op == spirv.OpAtomicCompareExchangeWeak
}

// builtInStruct raises a call whose result has a type that cannot be named. If more is done with it than taking its
// members, they are copied to a structure that can.
func (w *writer) builtInStruct(v ir.Value, template, first, second string) ir.Value {
	t := w.TypeOf(v)
	members := w.Members(t)
	members[0].Name = first
	members[1].Name = second
	hasUnsignedExponent := w.Op(v) == spirv.GLSLFrexpStruct && w.Part(t, 1) != w.WithKind(w.Part(t, 1), ir.Int)
	if w.at(v).use&whole == 0 && !hasUnsignedExponent {
		return w.As(v, template)
	}
	result := w.Spell(ir.EffectsOf(w.Op(v)), template, t, w.Args(v)...)
	last := w.Extract(result, 1)
	if hasUnsignedExponent {
		last = w.Spell(ir.Pure, "$t($0)", w.Part(t, 1), last)
	}
	return w.Construct(t, w.Extract(result, 0), last)
}

package msl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// math raises the arithmetic of floats, and the mathematical functions.
func (w *writer) math(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	x := args[0]
	switch {
	case !w.isBFloat(w.TypeOf(x)):
	case op == spirv.OpDot:
		return w.mixedDot(t, x, args[1], 0)
	default:
		w.Unsupported(v, "arithmetic on bfloat16")
	}
	switch op {
	case spirv.OpIsNan, spirv.OpIsInf:
		w.needsExactMath = true
	case spirv.OpFRem:
		return w.As(v, "fmod($*)")
	case spirv.GLSLRound, spirv.GLSLRoundEven:
		return w.As(v, "rint($0)")
	case spirv.GLSLInverseSqrt:
		return w.As(v, "rsqrt($0)")
	case spirv.GLSLNMin:
		return w.As(v, "fmin($*)")
	case spirv.GLSLNMax:
		return w.As(v, "fmax($*)")
	case spirv.GLSLNClamp: // Metal's is undefined if the bounds cross, and some drivers then differ.
		if w.ascend(args[1], args[2]) {
			return w.As(v, "clamp($*)")
		}
	case spirv.GLSLRadians, spirv.GLSLDegrees, spirv.GLSLSSign:
		return w.Polyfill(v)
	case spirv.GLSLSAbs: // The least integer must stay as it is.
		return w.UnaryHelper("wrapping_abs", t, x, func(x ir.Value) ir.Value {
			return w.Apply(spirv.GLSLSMax, x, w.Apply(spirv.OpSNegate, x))
		})
	case spirv.GLSLTanh: // The fast one gives NaN for large numbers, and that for halves is wrong on some drivers.
		return w.inSingles(v, "precise::tanh($*)")
	case spirv.GLSLAtan2: // The fast one gives NaN on an axis.
		return w.inSingles(v, "precise::atan2($*)")
	case spirv.GLSLLdexp:
		return w.Spell(ir.Pure, "ldexp($*)", t, x, w.Resize(w.Like(t, w.I32()), args[1], true))
	case spirv.GLSLFrexpStruct:
		return w.split("split_exponent", "frexp($*)", t, x, w.Like(w.TypeOf(x), w.I32()))
	case spirv.GLSLModfStruct:
		return w.split("split_whole", "modf($*)", t, x, w.TypeOf(x))
	case spirv.OpDot, spirv.GLSLLength, spirv.GLSLDistance, spirv.GLSLNormalize,
		spirv.GLSLFaceForward, spirv.GLSLReflect, spirv.GLSLRefract:
		return w.geometry(v)
	}
	return w.Common(v)
}

// inSingles spells a function that Metal has only for 32-bit floats.
func (w *writer) inSingles(v ir.Value, template string) ir.Value {
	t := w.TypeOf(v)
	singles := w.Like(t, w.F32())
	if t == singles {
		return w.As(v, template)
	}
	var args []ir.Value
	for _, a := range w.Args(v) {
		args = append(args, w.convert(singles, a))
	}
	return w.convert(t, w.Spell(ir.Pure, template, singles, args...))
}

// convert returns numbers as a type of another width or signedness. Between floats and integers it keeps the bits.
func (w *writer) convert(t ir.Type, v ir.Value) ir.Value {
	from, _ := w.KindOf(w.TypeOf(v))
	to, _ := w.KindOf(t)
	switch {
	case t == w.TypeOf(v):
		return v
	case from == ir.Float && to == ir.Float:
		return w.Emit(spirv.OpFConvert, t, v)
	}
	return w.Resize(t, v, from == ir.Int)
}

// split returns both results of a function that gives its second through a reference.
func (w *writer) split(name, template string, pair ir.Type, arg ir.Value, second ir.Type) ir.Value {
	return w.UnaryHelper(name, pair, arg, func(x ir.Value) ir.Value {
		part := w.Named("part", w.Var(second))
		fraction := w.Named("fraction", w.Spell(ir.Writes, template, w.TypeOf(x), x, part))
		return w.Construct(pair, fraction, w.convert(w.Part(pair, 1), w.Load(part)))
	})
}

// geometry raises the geometric functions, which Metal has only for vectors.
func (w *writer) geometry(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	scalar, lanes := w.Lanes(w.TypeOf(args[0]))
	if op == spirv.GLSLRefract && w.TypeOf(args[2]) != scalar {
		return w.Emit(op, t, args[0], args[1], w.convert(scalar, args[2]))
	}
	switch {
	case lanes > 1:
		return w.Common(v)
	case op == spirv.OpDot:
		return w.Apply(spirv.OpFMul, args...)
	case op == spirv.GLSLLength:
		return w.Apply(spirv.GLSLFAbs, args[0])
	case op == spirv.GLSLDistance:
		return w.Apply(spirv.GLSLFAbs, w.Apply(spirv.OpFSub, args...))
	case op == spirv.GLSLNormalize:
		return w.Apply(spirv.GLSLFSign, args[0])
	}
	vectors := make([]ir.Value, len(args)) // These lie along the first axis of a plane.
	for i, a := range args {
		vectors[i] = a
		if op != spirv.GLSLRefract || i < 2 {
			vectors[i] = w.Construct(w.Vector(t, 2), a, w.Zero(t))
		}
	}
	return w.Extract(w.Apply(op, vectors...), 0)
}

// packing raises the conversions between vectors and words. Some drivers unpack 16-bit normalized numbers wrongly.
func (w *writer) packing(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	x := w.Args(v)[0]
	pack := func(template string) ir.Value { return w.Bitcast(t, w.Spell(ir.Pure, template, w.U32(), x)) }
	unpack := func(template string) ir.Value { return w.Spell(ir.Pure, template, t, w.unsigned(x)) }
	switch w.Op(v) {
	case spirv.GLSLPackSnorm4x8:
		return pack("pack_float_to_snorm4x8($0)")
	case spirv.GLSLPackUnorm4x8:
		return pack("pack_float_to_unorm4x8($0)")
	case spirv.GLSLPackSnorm2x16:
		return pack("pack_float_to_snorm2x16($0)")
	case spirv.GLSLPackUnorm2x16:
		return pack("pack_float_to_unorm2x16($0)")
	case spirv.GLSLPackHalf2x16:
		return pack("as_type<uint>(half2($0))")
	case spirv.GLSLUnpackSnorm4x8:
		return unpack("unpack_snorm4x8_to_float($0)")
	case spirv.GLSLUnpackUnorm4x8:
		return unpack("unpack_unorm4x8_to_float($0)")
	case spirv.GLSLUnpackSnorm2x16:
		return unpack("max(float2(as_type<short2>($0)) / 32767.0f, float2(-1.0f))")
	case spirv.GLSLUnpackUnorm2x16:
		return w.Apply(spirv.OpFDiv, unpack("float2(as_type<ushort2>($0))"), w.Number(t, 65535))
	case spirv.GLSLUnpackHalf2x16:
		return unpack("float2(as_type<half2>($0))")
	}
	w.Unsupported(v, "a 64-bit floating-point number")
	return 0
}

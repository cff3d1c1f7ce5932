package hlsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// math raises a mathematical function or a derivative.
func (w *writer) math(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	w.refuseDoubles(v)
	if ir.OpClass(op) == ir.Derivative {
		w.requireDerivatives()
	}
	if w.model.isForFXC() {
		if result := w.mathForFXC(v); result != 0 {
			return result
		}
	}
	if !w.isVector(w.TypeOf(args[0])) {
		if result := w.geometryOfScalars(op, args); result != 0 {
			return result
		}
	}

	switch op {
	case spirv.GLSLFma:
		if w.widthOf(t) == 64 {
			return w.As(v, "fma($*)")
		}
		if w.isHalf(t) {
			return w.Apply(spirv.OpFAdd, w.Apply(spirv.OpFMul, args[0], args[1]), args[2])
		}
	case spirv.OpTranspose:
		if w.isHalf(t) {
			return w.transposeHalves(t, args[0])
		}
	case spirv.GLSLFClamp, spirv.GLSLNClamp:
		if args[1] == w.Number(t, 0) && args[2] == w.Number(t, 1) {
			return w.As(v, "saturate($0)")
		}
	case spirv.GLSLFMix:
		w.Args(v)[2] = w.unsplat(args[2])
	case spirv.GLSLAsinh, spirv.GLSLAcosh, spirv.GLSLAtanh:
		return w.Polyfill(v)
	case spirv.GLSLDeterminant:
		if w.widthOf(t) != 32 {
			return w.UnaryHelper("matrix_determinant", t, args[0], w.Determinant)
		}
	case spirv.OpFwidthFine, spirv.OpFwidthCoarse:
		grain := strings.ToLower(strings.TrimPrefix(op.Info().Name, "OpFwidth"))
		return w.As(v, "abs(ddx_"+grain+"($0)) + abs(ddy_"+grain+"($0))")
	case spirv.GLSLLdexp:
		return w.ldexp(t, args)
	case spirv.GLSLModfStruct, spirv.GLSLFrexpStruct:
		first, second := w.splitFloat(op == spirv.GLSLModfStruct, args[0])
		return w.Construct(t, first, w.Bitcast(w.Part(t, 1), second))
	case spirv.GLSLModf, spirv.GLSLFrexp:
		first, second := w.splitFloat(op == spirv.GLSLModf, args[0])
		stored, _ := w.Pointee(w.TypeOf(args[1]))
		w.Store(args[1], w.Bitcast(stored, second))
		return first
	}
	if template := mathTemplate(op); template != "" {
		return w.As(v, template)
	}
	return w.Common(v)
}

// mathTemplate returns the template of a function that HLSL has under a name of its own, or "". Direct3D's min and max
// give the other operand for a NaN, its round goes to even, and its sign gives an integer.
func mathTemplate(op spirv.Op) string {
	switch op {
	case spirv.GLSLFract:
		return "frac($0)"
	case spirv.GLSLFMix:
		return "lerp($*)"
	case spirv.GLSLFma:
		return "mad($*)"
	case spirv.GLSLInverseSqrt:
		return "rsqrt($0)"
	case spirv.GLSLRoundEven:
		return "round($0)"
	case spirv.GLSLFSign:
		return "$t(sign($0))"
	case spirv.GLSLNMin:
		return "min($*)"
	case spirv.GLSLNMax:
		return "max($*)"
	case spirv.GLSLNClamp:
		return "clamp($*)"
	case spirv.OpDPdx:
		return "ddx($0)"
	case spirv.OpDPdy:
		return "ddy($0)"
	case spirv.OpDPdxFine:
		return "ddx_fine($0)"
	case spirv.OpDPdyFine:
		return "ddy_fine($0)"
	case spirv.OpDPdxCoarse:
		return "ddx_coarse($0)"
	case spirv.OpDPdyCoarse:
		return "ddy_coarse($0)"
	}
	return ""
}

// refuseDoubles refuses a function that HLSL has only for floats, to which it would convert a double without a word.
func (w *writer) refuseDoubles(v ir.Value) {
	t := w.TypeOf(w.Args(v)[0])
	if kind, width := w.KindOf(t); kind != ir.Float || width != 64 {
		return
	}
	switch op := w.Op(v); op {
	case spirv.GLSLFAbs, spirv.GLSLFMin, spirv.GLSLFMax, spirv.GLSLNMin, spirv.GLSLNMax, spirv.GLSLFClamp,
		spirv.GLSLNClamp, spirv.GLSLFma:
	default:
		name := strings.TrimPrefix(strings.TrimPrefix(op.Info().Name, "Op"), "GLSL")
		w.Unsupported(v, "the function %s of a double", name)
	}
}

// geometryOfScalars returns what a function of vectors is for scalars, or 0 if op is another.
func (w *writer) geometryOfScalars(op spirv.Op, args []ir.Value) ir.Value {
	t := w.TypeOf(args[0])
	switch op {
	case spirv.GLSLLength:
		return w.Apply(spirv.GLSLFAbs, args[0])
	case spirv.GLSLDistance:
		return w.Apply(spirv.GLSLFAbs, w.Apply(spirv.OpFSub, args[0], args[1]))
	case spirv.GLSLNormalize:
		return w.Apply(spirv.GLSLFSign, args[0])
	case spirv.GLSLReflect, spirv.GLSLRefract, spirv.GLSLFaceForward: // A second component of 0 changes nothing.
		vectors := make([]ir.Value, len(args))
		for i, a := range args {
			vectors[i] = a
			if op != spirv.GLSLRefract || i < 2 {
				vectors[i] = w.Construct(w.Vector(t, 2), a, w.Zero(t))
			}
		}
		return w.Extract(w.Apply(op, vectors...), 0)
	}
	return 0
}

// asSingle returns floats in 32 bits, and asWidthOf takes them back.
func (w *writer) asSingle(x ir.Value) ir.Value { return w.asWidthOf(w.Like(w.TypeOf(x), w.F32()), x) }

func (w *writer) asWidthOf(t ir.Type, x ir.Value) ir.Value {
	if w.TypeOf(x) == t {
		return x
	}
	return w.FoldOrEmit(spirv.OpFConvert, t, x)
}

// ldexp multiplies by a power of two in two steps, since that power by itself may be out of range.
func (w *writer) ldexp(t ir.Type, args []ir.Value) ir.Value {
	return w.Helper("scale_by_exponent", t, args, []string{"x", "exponent"}, func(p []ir.Value) ir.Value {
		x := w.asSingle(p[0])
		exponent := w.Named("whole", w.Emit(spirv.OpConvertSToF, w.TypeOf(x), p[1]))
		half := w.Apply(spirv.GLSLFloor, w.Apply(spirv.OpFMul, exponent, w.Number(w.TypeOf(x), 0.5)))
		w.Named("first", half)
		x = w.Apply(spirv.OpFMul, x, w.Apply(spirv.GLSLExp2, half))
		w.Inst(x).Flags |= ir.Precise // The two powers must not be multiplied first.
		x = w.Apply(spirv.OpFMul, w.Named("scaled", x), w.Apply(spirv.GLSLExp2, w.Apply(spirv.OpFSub, exponent, half)))
		return w.asWidthOf(t, x)
	})
}

// splitFloat returns the fraction and the whole part of x, as modf does, or else what frexp gives. HLSL's own frexp
// drops the sign, so that takes the bits apart. It takes a subnormal number for zero, as Direct3D's arithmetic does.
func (w *writer) splitFloat(isModf bool, x ir.Value) (fraction, rest ir.Value) {
	t := w.TypeOf(x)
	if isModf {
		whole := w.Apply(spirv.GLSLTrunc, x)
		return w.Apply(spirv.OpFSub, x, whole), whole
	}

	const (
		fractionBits = 23
		exponentMask = 0xff << fractionBits
		halfExponent = 126 // of the numbers from a half up to one
	)
	words := w.Like(t, w.U32())
	exponents := w.Like(t, w.I32())
	field := func(x ir.Value) (bits, exponent, isZero ir.Value) {
		bits = w.Named("bits", w.Bitcast(words, w.asSingle(x)))
		exponent = w.Named("field", w.Apply(spirv.OpBitwiseAnd, bits, w.Integer(words, exponentMask)))
		return bits, exponent, w.Compare(spirv.OpIEqual, exponent, w.Integer(words, 0))
	}
	fraction = w.UnaryHelper("significand_of", t, x, func(x ir.Value) ir.Value {
		bits, exponent, isZero := field(x)
		scaled := w.Apply(spirv.OpBitwiseXor, bits, exponent)
		scaled = w.Apply(spirv.OpBitwiseOr, scaled, w.Integer(words, halfExponent<<fractionBits))
		return w.Select(isZero, x, w.asWidthOf(t, w.Bitcast(w.Like(t, w.F32()), scaled)))
	})
	rest = w.UnaryHelper("exponent_of", exponents, x, func(x ir.Value) ir.Value {
		_, exponent, isZero := field(x)
		exponent = w.Apply(spirv.OpShiftRightLogical, exponent, w.Integer(words, fractionBits))
		exponent = w.Apply(spirv.OpISub, exponent, w.Integer(words, halfExponent))
		return w.Bitcast(exponents, w.Select(isZero, w.Integer(words, 0), exponent))
	})
	return fraction, rest
}

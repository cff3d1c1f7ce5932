package glsl

// This file has bfloat16_t and the floats of 8 bits, and folds their conversions, which the IR does not.

import (
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A narrowFormat is a floating-point encoding that has conversions and no arithmetic.
type narrowFormat struct {
	fraction, bias int
	largest        uint64 // the bits of the largest finite value
}

var narrowFormats = [...]narrowFormat{
	builtin.BFloat16: {fraction: 7, bias: 127, largest: 0x7f7f},
	builtin.E5M2:     {fraction: 2, bias: 15, largest: 0x7b},
	builtin.E4M3:     {fraction: 3, bias: 7, largest: 0x7e},
}

// encode rounds a magnitude to the nearest value, ties to even, and reports whether that is finite.
func (n narrowFormat) encode(f float64) (uint64, bool) {
	if f == 0 || math.IsNaN(f) || math.IsInf(f, 0) {
		return 0, f == 0
	}
	exponent := max(math.Ilogb(f), 1-n.bias)
	bits := uint64(exponent+n.bias-1)<<n.fraction + uint64(math.RoundToEven(math.Ldexp(f, n.fraction-exponent)))
	return bits, bits <= n.largest
}

func (n narrowFormat) decode(bits uint64) float64 {
	exponent := max(int(bits>>n.fraction), 1)
	return math.Ldexp(float64(bits-uint64(exponent-1)<<n.fraction), exponent-n.bias-n.fraction)
}

// foldNarrow converts a finite constant to or from a narrow format, or returns 0.
func (c *compiler) foldNarrow(v ir.Value, t *typ, to scalar) ir.Value {
	b := &c.b
	from := t.scalar
	double := c.scalarOf(builtin.Double)
	if t.isVector() {
		component := func(i int) ir.Value { return c.convert(b.Extract(v, i), c.scalarOf(from), to) }
		return b.Columns(c.irType(c.withScalar(t, to)), component)
	}
	if from.IsConvertOnly() {
		sign := uint64(1) << (from.Bits() - 1)
		if b.Bits(v)&^sign > narrowFormats[from].largest {
			return 0
		}
		f := narrowFormats[from].decode(b.Bits(v) &^ sign)
		if b.Bits(v)&sign != 0 {
			f = -f
		}
		return c.convert(b.Const(c.irType(double), math.Float64bits(f)), double, to)
	}
	f := math.Float64frombits(b.Bits(c.convert(v, t, builtin.Double)))
	bits, finite := narrowFormats[to].encode(math.Abs(f))
	if !finite {
		return 0
	}
	return b.Const(c.irScalar(to), bits|math.Float64bits(f)>>63<<(to.Bits()-1))
}

// saturatedConvert builds saturatedConvertEXT(out result, value).
func (c *compiler) saturatedConvert(call *invocation) operand {
	out := c.take(call, "a variable for the result")
	x := c.take(call, "a value")
	t := out.t
	hasNumbers := t.kind == numeric || t.kind == coopMat
	c.refuse(!hasNumbers || t.scalar <= builtin.BFloat16, out.span, "the result must hold floate5m2_t or floate4m3_t")
	c.refuseType(t.scalar.IsMicroscaling(), call, out)

	sizeOf := func(t *typ) []ir.Value { return t.args[:min(len(t.args), matrixUse)] } // of a cooperative matrix
	hasShape := x.t.kind == t.kind && x.t.hasShapeOf(t) && slices.EqualFunc(sizeOf(x.t), sizeOf(t), c.mayEqual)
	isWider := x.t.scalar != builtin.Bool && x.t.scalar <= builtin.BFloat16
	c.refuse(!hasShape || !isWider, x.span,
		"the value must have the shape of the result, and hold numbers of another type")
	c.refuseMoreArguments(call)

	op := byScalarKind(x.t.scalar, spirv.OpFConvert, spirv.OpConvertSToF, spirv.OpConvertUToF)
	v := c.emitUnfolded(op, c.irType(t), c.load(x))
	c.b.Inst(v).Flags |= ir.Saturate
	c.copyOut(*out, t, v)
	return operand{t: c.voidType()}
}

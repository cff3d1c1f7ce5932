package hlsl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// HLSL has no integers of 8 bits, and those of 16 only on some devices. So both are held in an int or a uint, always
// extended as their own type says. Then comparisons, divisions and most conversions need nothing more. An operation
// whose result may not fit is done in 32 bits and cut:
//
//	uint8_t(a + b)  =>  (a + b) & 255u
//	int8_t(x)       =>  int(uint(x) << 24u) >> 24u

func (w *writer) isNarrow(t ir.Type) bool {
	kind, width := w.KindOf(t)
	return width < 32 && (kind == ir.Int || kind == ir.Uint)
}

// mayOverflowNarrow reports whether an instruction gives narrow integers that 32 bits would hold otherwise.
func (w *writer) mayOverflowNarrow(v ir.Value) bool {
	t := w.TypeOf(v)
	switch w.Op(v) {
	case spirv.OpIAdd, spirv.OpISub, spirv.OpIMul, spirv.OpSNegate, spirv.OpNot, spirv.OpShiftLeftLogical,
		spirv.GLSLSAbs, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIMul:
		return w.isNarrow(t)
	case spirv.OpSConvert, spirv.OpUConvert:
		kind, width := w.KindOf(t)
		fromKind, fromWidth := w.KindOf(w.TypeOf(w.Args(v)[0]))
		return w.isNarrow(t) && (kind != fromKind || width < fromWidth)
	case spirv.OpBitcast:
		return w.isNarrow(t) && w.ChangesOnlySign(v)
	}
	return false
}

// narrow does such an instruction in 32 bits, and cuts its result.
func (w *writer) narrow(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	kind, width := w.KindOf(t)
	words := w.Like(t, w.U32())
	wide := w.Args(v)[0]
	if ir.OpClass(op) != ir.Conversion {
		wide = w.Emit(op, w.Like(t, w.Scalar(kind, 32)), w.Args(v)...)
	}
	if w.Type(w.TypeOf(wide)) != w.Type(words) {
		wide = w.Spell(ir.Pure, "$t($0)", words, wide)
	}
	operator := func(spelling string, t ir.Type, x ir.Value, n int) ir.Value {
		return w.Operator(w.Spell(ir.Pure, "", t, x, w.Uint(uint32(n))), spelling)
	}
	if kind == ir.Uint {
		return operator("&", t, wide, 1<<width-1)
	}
	atTop := w.Bitcast(w.Like(t, w.I32()), operator("<<", words, wide, 32-width))
	return operator(">>", t, atTop, 32-width)
}

// bitcast raises a Bitcast. HLSL has those between scalars of 32 bits. Any other goes by way of unsigned integers,
// which are split or joined until they have the result's width.
func (w *writer) bitcast(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	x := w.Args(v)[0]
	kind, width := w.KindOf(t)
	fromKind, fromWidth := w.KindOf(w.TypeOf(x))
	switch {
	case kind == ir.NotScalar || fromKind == ir.NotScalar:
		w.Unsupported(v, "a buffer reference")
	case kind == ir.Bool || fromKind == ir.Bool:
		w.Unsupported(v, "a Boolean in the place of a number")
	case w.IsConstant(x) && w.Fold(spirv.OpBitcast, t, x) != 0:
		return w.Fold(spirv.OpBitcast, t, x)
	case w.ChangesOnlySign(v):
		return w.As(v, "$t($0)")
	case width == 32 && fromWidth == 32:
		return w.As(v, [...]string{ir.Uint: "asuint($0)", ir.Int: "asint($0)", ir.Float: "asfloat($0)"}[kind])
	case width == 16 && fromWidth == 16:
		w.Type(t)
		w.Type(w.TypeOf(x))
		if kind == ir.Float {
			return w.Spell(ir.Pure, "$t(f16tof32($0))", t, w.Cast(x, ir.Uint))
		}
		single := w.Emit(spirv.OpFConvert, w.Like(t, w.F32()), x)
		return w.Bitcast(t, w.Spell(ir.Pure, "f32tof16($0)", w.WithKind(t, ir.Uint), single))
	}
	return w.Helper("as_"+w.Type(t), t, []ir.Value{x}, []string{"x"}, func(p []ir.Value) ir.Value {
		return w.regroup(t, p[0])
	})
}

// regroup returns the bits of x as a type of another width, or as one of 64 bits.
func (w *writer) regroup(t ir.Type, x ir.Value) ir.Value {
	kind, width := w.KindOf(t)
	if fromKind, fromWidth := w.KindOf(w.TypeOf(x)); fromKind == ir.Float && fromWidth == 64 {
		return w.Bitcast(t, w.wordsOfDoubles(x))
	}
	if kind == ir.Float && width == 64 {
		_, lanes := w.Lanes(t)
		words := w.Bitcast(w.Vector(w.U32(), 2*lanes), x)
		return w.eachLane(t, func(i int) ir.Value {
			low := w.Extract(words, 2*i)
			high := w.Extract(words, 2*i+1)
			return w.Spell(ir.Pure, "asdouble($*)", w.Scalar(ir.Float, 64), low, high)
		})
	}

	x = w.Cast(x, ir.Uint)
	fromWidth := w.widthOf(w.TypeOf(x))
	scalar := w.Scalar(ir.Uint, width)
	shifted := func(op spirv.Op, v ir.Value, count int) ir.Value {
		if count == 0 {
			return v
		}
		return w.Apply(op, v, w.Uint(uint32(count)))
	}
	return w.Bitcast(t, w.eachLane(w.Like(t, scalar), func(i int) ir.Value {
		first := i * width / fromWidth
		if width < fromWidth {
			return w.Resize(scalar, shifted(spirv.OpShiftRightLogical, w.lane(x, first), i*width%fromWidth), false)
		}
		joined := w.Resize(scalar, w.lane(x, first), false)
		for k := 1; k < width/fromWidth; k++ {
			piece := shifted(spirv.OpShiftLeftLogical, w.Resize(scalar, w.lane(x, first+k), false), k*fromWidth)
			joined = w.Apply(spirv.OpBitwiseOr, joined, piece)
		}
		return joined
	}))
}

func (w *writer) wordsOfDoubles(x ir.Value) ir.Value {
	_, lanes := w.Lanes(w.TypeOf(x))
	if lanes > 2 {
		w.Unsupported(0, "a bit cast of more than two doubles")
	}
	var words []ir.Value
	for i := range lanes {
		low := w.namedVar(w.U32(), "low")
		high := w.namedVar(w.U32(), "high")
		w.WritesOnlyLocals(w.Spell(ir.Writes, "asuint($*)", 0, w.lane(x, i), low, high))
		words = append(words, w.Load(low), w.Load(high))
	}
	return w.Construct(w.Vector(w.U32(), len(words)), words...)
}

func (w *writer) namedVar(t ir.Type, name string) ir.Value {
	v := w.Var(t)
	w.Module.Name(v, name)
	return v
}

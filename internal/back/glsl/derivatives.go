package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (w *writer) derivative(v ir.Value) ir.Value {
	op := w.Op(v)
	name := "fwidth"
	switch op {
	case spirv.GLSLInterpolateAtCentroid:
		return w.interpolate(v, "interpolateAtCentroid($0)")
	case spirv.GLSLInterpolateAtSample:
		w.setOperand(v, 1, w.Cast(w.Args(v)[1], ir.Int))
		return w.interpolate(v, "interpolateAtSample($*)")
	case spirv.GLSLInterpolateAtOffset:
		return w.interpolate(v, "interpolateAtOffset($*)")
	case spirv.OpDPdx, spirv.OpDPdxFine, spirv.OpDPdxCoarse:
		name = "dFdx"
	case spirv.OpDPdy, spirv.OpDPdyFine, spirv.OpDPdyCoarse:
		name = "dFdy"
	}
	switch op {
	case spirv.OpDPdxFine, spirv.OpDPdyFine, spirv.OpFwidthFine:
		w.need(&derivativeControl)
		name += "Fine"
	case spirv.OpDPdxCoarse, spirv.OpDPdyCoarse, spirv.OpFwidthCoarse: // A finer one is allowed in its place.
		if w.has(&derivativeControl) {
			name += "Coarse"
		}
	}
	return w.As(v, name+"($0)")
}

// interpolate spells a function that interpolates an input. In ES it takes only whole vectors, so components are picked
// from its result.
func (w *writer) interpolate(v ir.Value, template string) ir.Value {
	w.need(&interpolationFunctions)
	if !w.dialect.isES {
		return w.As(v, template)
	}
	args := slices.Clone(w.Args(v))
	root, path := w.pathOf(args[0])
	if last := len(path) - 1; last >= 0 {
		args[0] = w.Access(root, path[:last]...)
		if t := w.pointee(args[0]); w.TypeOp(t) == spirv.OpTypeVector {
			return w.Emit(spirv.OpVectorExtractDynamic, w.TypeOf(v), w.Emit(w.Op(v), t, args...), path[last])
		}
	}
	p := w.ports.byPointer[root]
	if p == nil || p.tail == "" {
		return w.As(v, template)
	}
	args[0] = w.Spell(ir.Pure, p.head, w.TypeOf(root)) // The port shares a location, and its tail is a swizzle.
	return w.Spell(ir.EffectsOf(w.Op(v)), template+p.tail, w.TypeOf(v), args...)
}

package hlsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// prepareFragments rewrites what concerns a fragment's inputs, while those are still variables. It also finds out
// whether the code may read the w of its position, of which HLSL has the reciprocal.
func (w *writer) prepareFragments() {
	var position ir.Value
	for _, f := range w.Funcs {
		for _, v := range f.Body {
			if slices.ContainsFunc(w.Args(v), w.isFragCoord) {
				w.mayReadW = w.mayReadW || w.mayTakeLastLane(v)
			}
		}
		if !slices.ContainsFunc(f.Body, w.readsAttachment) && !slices.ContainsFunc(f.Body, w.interpolates) {
			continue
		}
		w.Rewrite(f, func(b *ir.Builder, v ir.Value) ir.Value {
			switch {
			case w.interpolates(v):
				return w.evaluate(b, v)
			case w.readsAttachment(v): // It is a texture, of which the texel under the fragment is meant.
				if position == 0 {
					position = w.newFragCoord()
				}
				place := b.Emit(spirv.OpConvertFToS, w.Vector(w.I32(), 2), b.Swizzle(b.Load(position), 0, 1))
				w.Args(v)[1] = place
			}
			return v
		})
	}
}

// newFragCoord adds a variable for that built-in, which is merged with any that the shader has itself.
func (w *writer) newFragCoord() ir.Value {
	v := w.NewVariable(spirv.StorageClassInput, w.Vector(w.F32(), 4), 0, 0)
	w.Module.Name(v, "gl_FragCoord")
	w.Decorate(v, spirv.DecorationBuiltIn, uint32(spirv.BuiltInFragCoord))
	return v
}

// isFragCoord reports whether an operand is that built-in's variable, or a load of it.
func (w *writer) isFragCoord(v ir.Value) bool {
	if v.IsLit() {
		return false
	}
	if w.Op(v) == spirv.OpLoad {
		v = w.Args(v)[0]
	}
	if w.Op(v) != spirv.OpVariable || w.ClassOf(v) != spirv.StorageClassInput {
		return false
	}
	return w.isBuiltIn(v, spirv.BuiltInFragCoord)
}

func (w *writer) interpolates(v ir.Value) bool { return ir.OpClass(w.Op(v)) == ir.Interpolation }

// evaluate interpolates an input again. HLSL takes it as a value, and an offset in sixteenths of a pixel.
func (w *writer) evaluate(b *ir.Builder, v ir.Value) ir.Value {
	template := "EvaluateAttributeCentroid($0)"
	switch w.Op(v) {
	case spirv.GLSLInterpolateAtSample:
		template = "EvaluateAttributeAtSample($0, uint($1))"
	case spirv.GLSLInterpolateAtOffset:
		template = "EvaluateAttributeSnapped($0, clamp(int2(floor($1 * 16.0f)), -8, 7))"
	}
	input := b.Load(w.Args(v)[0])
	w.Args(v)[0] = input
	return w.As(v, template)
}

func (w *writer) readsAttachment(v ir.Value) bool {
	return w.Op(v) == spirv.OpImageRead && w.Image(w.TypeOf(w.Args(v)[0])).Dim == spirv.DimSubpassData
}

// mayTakeLastLane reports whether an instruction that has a vector of four, or a pointer to one, may use its last
// component. A load leaves that to the instructions that use it.
func (w *writer) mayTakeLastLane(v ir.Value) bool {
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpLoad:
		return false
	case spirv.OpAccessChain:
		lane, isKnown := w.Known(args[1])
		return !isKnown || lane == 3
	case spirv.OpCompositeExtract:
		return args[1].Lit() == 3
	case spirv.OpVectorShuffle:
		isLast := func(lane ir.Value) bool { return lane.Lit()%4 == 3 }
		return args[0] != args[1] || slices.ContainsFunc(args[2:], isLast)
	}
	return true
}

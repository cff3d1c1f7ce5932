package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// OpenGL has only textures that are combined with a sampler. So each pair that the shader uses becomes a variable:
//
//	ImageSample (SampledImage (Load %albedo) (Load %linear)) ...      uniform sampler2D albedo;
//	ImageSample (SampledImage (Load %albedo) (Load %point)) ...   =>  uniform sampler2D albedo_point;
//	ImageFetch (Load %albedo) ...                                     (it takes the first of them)
//
// The type of a combined sampler also says whether it compares, in Vulkan GLSL too. One that is used in a way that its
// type does not say is therefore replaced in the same manner. No function takes any of these as a parameter by now.

// A pair is a variable that stands for a texture with a sampler.
type pair struct {
	texture  ir.Value
	sampler  ir.Value // or 0 if the texture has its own, or needs none
	compares bool
	variable ir.Value
}

// mismatchedSamplers returns the types of combined samplers that some instruction uses against what they say.
func (w *writer) mismatchedSamplers() (types []ir.Type) {
	if !w.Uses(spirv.OpTypeSampledImage) {
		return nil
	}
	for _, f := range w.Funcs {
		for _, v := range f.Body {
			if ir.OpClass(w.Op(v)) != ir.ImageOp {
				continue
			}
			image := w.Args(v)[0]
			if w.Op(image) == spirv.OpImage {
				image = w.Args(image)[0]
			}
			t := w.TypeOf(image)
			isCombined := w.TypeOp(t) == spirv.OpTypeSampledImage && w.Op(image) != spirv.OpSampledImage
			if isCombined && w.Image(t).Depth != ir.FormOf(w.Op(v)).Compares && !slices.Contains(types, t) {
				types = append(types, t)
			}
		}
	}
	return types
}

// combineSamplers directs each instruction that takes such a texture to its pair. What samples goes first, so that
// fetches and queries can share its pairs.
func (w *writer) combineSamplers() {
	isReplaced := func(v ir.Value) bool {
		if w.Op(v) != spirv.OpVariable || w.ClassOf(v) != spirv.StorageClassUniformConstant {
			return false
		}
		switch t := w.Element(w.pointee(v)); w.TypeOp(t) {
		case spirv.OpTypeImage:
			return !w.dialect.isVulkan && !w.Image(t).Storage
		case spirv.OpTypeSampler:
			return !w.dialect.isVulkan
		default:
			return slices.Contains(w.mismatched, t)
		}
	}
	if !slices.ContainsFunc(w.variables, isReplaced) {
		return
	}

	funcs := w.ReachedFuncs(w.entry)
	byTexture := map[ir.Value][]pair{}
	for _, wantsSampler := range [...]bool{true, false} {
		for _, f := range funcs {
			w.Rewrite(f, func(b *ir.Builder, v ir.Value) ir.Value {
				isDue := w.takesTexture(v) && text.TakesSampler(w.Op(v)) == wantsSampler
				if isDue && isReplaced(w.Origin(w.Args(v)[0])) {
					w.At = b.At
					w.directToPair(b, v, byTexture)
				}
				return v
			})
		}
	}

	// The old variables are left only in code that is not used, and need no names.
	for _, v := range w.variables {
		if isReplaced(v) {
			w.SetName(v, "unused")
		}
	}
	w.variables = slices.DeleteFunc(w.variables, isReplaced)
	for _, p := range w.pairs {
		w.variables = append(w.variables, p.variable)
	}
}

func (w *writer) takesTexture(v ir.Value) bool {
	switch op := w.Op(v); op {
	case spirv.OpImage, spirv.OpSampledImage, spirv.OpImageSparseTexelsResident:
		return false
	default:
		return ir.OpClass(op) == ir.ImageOp || ir.OpClass(op) == ir.ImageQuery
	}
}

func (w *writer) directToPair(b *ir.Builder, v ir.Value, byTexture map[ir.Value][]pair) {
	handle := w.Args(v)[0]
	wanted := pair{texture: w.Origin(handle), compares: ir.FormOf(w.Op(v)).Compares}
	if w.Op(handle) == spirv.OpSampledImage {
		wanted.sampler = w.Origin(w.Args(handle)[1])
		if w.IsArray(w.pointee(wanted.sampler)) {
			w.Unsupported(v, "an array of samplers that are apart from their textures")
		}
	}
	isQuery := ir.OpClass(w.Op(v)) == ir.ImageQuery
	known := byTexture[wanted.texture]
	i := slices.IndexFunc(known, func(p pair) bool {
		hasSampler := !text.TakesSampler(w.Op(v)) || p.sampler == wanted.sampler
		return hasSampler && (isQuery || p.compares == wanted.compares)
	})
	if i < 0 {
		i = len(known)
		known = append(known, w.newPair(wanted, i == 0))
		byTexture[wanted.texture] = known
	}

	for w.Op(handle) != spirv.OpLoad && w.Op(handle) != spirv.OpVariable {
		handle = w.Args(handle)[0]
	}
	_, indices := w.pathOf(w.Args(handle)[0])
	combined := b.Load(b.Access(known[i].variable, indices...))
	w.Args(v)[0] = combined
}

// newPair adds the variable of a pair, with the decorations of its texture.
func (w *writer) newPair(p pair, isFirst bool) pair {
	t := w.pointee(p.texture)
	combined := w.WithElement(t, w.withDepth(w.Element(t), p.compares))
	p.variable = w.NewVariable(spirv.StorageClassUniformConstant, combined, 0, w.Pos(p.texture))
	for _, d := range slices.Collect(w.Index.Decorations(p.texture)) {
		w.Decorate(p.variable, d.Kind, d.Arg)
	}
	w.uses[p.variable] = w.uses[p.texture]

	name := w.Index.NameOf(p.texture)
	if !isFirst && p.sampler != 0 {
		name += "_" + w.Index.NameOf(p.sampler)
	}
	w.Module.Name(p.variable, name)
	w.pairs = append(w.pairs, p)
	return p
}

package text

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Only GLSL has an image that is combined with its sampler. For the other languages each becomes two values:
//
//	%t = Load sampledImage %texture        %t = Load image %texture
//	ImageSample %t ...               =>    ImageSample (SampledImage %t (Load sampler %texture_sampler)) ...
//	ImageFetch (Image %t) ...              ImageFetch %t ...
//
// The variables, parameters, access chains and loads that carried the pair keep the image. The sampler follows the same
// way beside it, but is only made where it is used, so a texture that is only fetched from gets none.

type samplerSplitter struct {
	*Writer
	wasCombined map[ir.Value]bool
	samplers    map[ir.Value]ir.Value // by variable or parameter
	textures    map[ir.Value]ir.Value // by sampler variable
}

// SplitSamplers takes each combined image and sampler apart. Afterwards only OpSampledImage gives one, and only an
// instruction that samples takes one. A variable stays the same value and holds the image. Its sampler is a new
// variable with the same set and binding, and the result maps each of those to the one that it was part of.
//
// Every parameter that takes a texture or a sampler also gets the decorations DepthTexture and ComparisonSampler that
// its arguments have, so that Index.Has answers for whatever Origin returns.
func (w *Writer) SplitSamplers() (textures map[ir.Value]ir.Value) {
	if w.Job.Target.OpenGL {
		w.refuseLooseStructures()
	}
	if !w.Uses(spirv.OpTypeImage) && !w.Uses(spirv.OpTypeSampler) {
		return nil
	}
	s := samplerSplitter{
		Writer:      w,
		wasCombined: map[ir.Value]bool{},
		samplers:    map[ir.Value]ir.Value{},
		textures:    map[ir.Value]ir.Value{},
	}
	for v := range ir.Value(w.Len()) {
		s.retype(v)
	}
	if len(s.wasCombined) > 0 || w.Uses(spirv.OpImage) {
		for _, f := range w.Funcs {
			s.addParams(f)
		}
		for _, f := range w.Funcs {
			for _, v := range w.restart(f) {
				w.update(v)
				s.rewrite(v)
			}
		}
	}
	w.decorateHandleParams()
	return s.textures
}

// refuseLooseStructures refuses each of OpenGL's uniforms outside a block that is one, since it may hold samplers.
func (w *Writer) refuseLooseStructures() {
	_, variables := w.Reach(w.Entries...)
	for _, v := range variables {
		isLoose := w.ClassOf(v) == spirv.StorageClassUniformConstant
		if isLoose && w.TypeOp(w.handleIn(w.TypeOf(v))) == spirv.OpTypeStruct {
			w.Unsupported(v, "a uniform outside a block")
		}
	}
}

// handleIn returns the type that t is, holds in arrays or points to.
func (w *Writer) handleIn(t ir.Type) ir.Type {
	if w.TypeOp(t) == spirv.OpTypePointer && w.pointee(t) != 0 {
		t = w.pointee(t)
	}
	return w.Element(t)
}

// withHandle returns a type like t, with another in the place of what handleIn gives.
func (w *Writer) withHandle(t, handle ir.Type) ir.Type {
	if w.TypeOp(t) == spirv.OpTypePointer {
		pointee, class := w.Pointee(t)
		return w.Pointer(class, w.WithElement(pointee, handle))
	}
	return w.WithElement(t, handle)
}

func (s *samplerSplitter) retype(v ir.Value) {
	switch s.Op(v) {
	case spirv.OpVariable, spirv.OpFunctionParameter, spirv.OpAccessChain, spirv.OpLoad, spirv.OpCopyObject:
	default:
		return
	}
	if pair := s.handleIn(s.TypeOf(v)); s.TypeOp(pair) == spirv.OpTypeSampledImage {
		t := s.withHandle(s.TypeOf(v), s.Part(pair, 0))
		s.Inst(v).Type = t
		s.wasCombined[v] = true
	}
}

// hasSampler reports whether a value was combined, and its image is of a kind that can be sampled.
func (s *samplerSplitter) hasSampler(v ir.Value) bool {
	if !s.wasCombined[v] {
		return false
	}
	image := s.Image(s.handleIn(s.TypeOf(v)))
	return image.Dim != spirv.DimBuffer && !image.Multisampled
}

func (s *samplerSplitter) samplerType(texture ir.Value) ir.Type {
	return s.withHandle(s.TypeOf(texture), s.OtherType(spirv.OpTypeSampler))
}

// addParams adds a sampler after each parameter that was combined.
func (s *samplerSplitter) addParams(f *ir.Func) {
	if !slices.ContainsFunc(f.Params, s.hasSampler) {
		return
	}
	params := slices.Clone(f.Params)
	f.Params = f.Params[:0]
	for _, param := range params {
		f.Params = append(f.Params, param)
		if s.hasSampler(param) {
			s.samplers[param] = s.NewParam(f, s.samplerType(param))
			s.Module.Name(s.samplers[param], s.Index.NameOf(param)+"_sampler")
		}
	}
}

func (s *samplerSplitter) rewrite(v ir.Value) {
	args := s.Args(v)
	switch op := s.Op(v); {
	case op == spirv.OpImage && s.Op(args[0]) == spirv.OpSampledImage:
		s.at(v).to = s.Args(args[0])[0]
		return
	case op == spirv.OpImage, op == spirv.OpCopyObject && s.wasCombined[v]:
		s.Inst(args[0]).Flags |= s.Inst(v).Flags & ir.NonUniform
		s.at(v).to = args[0]
		return
	case op == spirv.OpFunctionCall:
		s.passSamplers(v)
	case TakesSampler(op) && s.wasCombined[args[0]]:
		pair := s.Combine(args[0], s.sampler(args[0]))
		s.Args(v)[0] = pair
	}
	s.keep(v)
}

// TakesSampler reports whether the first operand of an operation is an image that is combined with a sampler.
func TakesSampler(op spirv.Op) bool {
	if ir.OpClass(op) != ir.ImageOp {
		return op == spirv.OpImageQueryLod
	}
	kind := ir.FormOf(op).Kind
	return kind == ir.Sample || kind == ir.Gather
}

// passSamplers gives a call the image and the sampler of each pair that it passed.
func (s *samplerSplitter) passSamplers(call ir.Value) {
	var passed []ir.Value
	for _, arg := range s.Args(call) {
		switch {
		case s.Op(arg) == spirv.OpSampledImage:
			passed = append(passed, s.Args(arg)...)
		case s.hasSampler(arg):
			passed = append(passed, arg, s.sampler(arg))
		default:
			passed = append(passed, arg)
		}
	}
	s.SetArgs(call, passed...)
}

// sampler returns what leads to the sampler in the way that a value leads to the image.
func (s *samplerSplitter) sampler(texture ir.Value) ir.Value {
	if s.samplers[texture] != 0 {
		return s.samplers[texture]
	}
	if s.Op(texture) != spirv.OpVariable {
		args := slices.Clone(s.Args(texture))
		args[0] = s.sampler(args[0])
		sampler := s.Emit(s.Op(texture), s.samplerType(texture), args...)
		s.Inst(sampler).Flags = s.Inst(texture).Flags
		return sampler
	}

	r := s.Index.Resource(texture)
	sampler := s.NewVariable(r.Class, s.pointee(s.samplerType(texture)), 0, s.Pos(texture))
	s.Module.Name(sampler, r.Name+"_sampler")
	s.Decorate(sampler, spirv.DecorationDescriptorSet, r.Set)
	s.Decorate(sampler, spirv.DecorationBinding, r.Binding)
	if r.IsComparisonSampler || s.Image(s.Element(r.Type)).Depth {
		s.Decorate(sampler, ir.DecorationComparisonSampler, 0)
	}
	s.samplers[texture] = sampler
	s.textures[sampler] = texture
	return sampler
}

// Origin returns the variable or the parameter that a texture or a sampler comes from.
func (w *Writer) Origin(handle ir.Value) ir.Value {
	for {
		switch w.Op(handle) {
		case spirv.OpLoad, spirv.OpAccessChain, spirv.OpCopyObject, spirv.OpImage, spirv.OpSampledImage:
			handle = w.Args(handle)[0]
		default:
			return handle
		}
	}
}

// decorateHandleParams hands the facts about textures and samplers down the calls, callers first.
func (w *Writer) decorateHandleParams() {
	isHandle := func(param ir.Value) bool { return !w.canHaveName(w.handleIn(w.TypeOf(param))) }
	takesHandle := func(f *ir.Func) bool { return slices.ContainsFunc(f.Params, isHandle) }
	if !slices.ContainsFunc(w.Funcs, takesHandle) {
		return
	}
	funcs := w.ReachedFuncs(w.Entries...)
	for _, f := range slices.Backward(funcs) {
		for _, v := range f.Body {
			if w.Op(v) != spirv.OpFunctionCall {
				continue
			}
			args := w.Args(v)
			for i, param := range w.Func(args[0]).Params {
				fact := ir.DecorationDepthTexture
				if w.TypeOp(w.handleIn(w.TypeOf(param))) == spirv.OpTypeSampler {
					fact = ir.DecorationComparisonSampler
				}
				if w.Index.Has(w.Origin(args[1+i]), fact) && !w.Index.Has(param, fact) {
					w.Decorate(param, fact, 0)
				}
			}
		}
	}
}

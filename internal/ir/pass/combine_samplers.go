package pass

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// CombineSamplers makes each texture a combined image sampler, and takes the separate samplers out.
//
//	%t = Load image %texture                 %t = Load sampledImage %texture
//	%s = Load sampler %sampler        ->     ImageSample %t ...
//	ImageSample (SampledImage %t %s) ...     ImageFetch (Image %t) ...
//	ImageFetch %t ...
//
// A texture only ever passes through variables, parameters, access chains, loads and copies. So those change their
// types, and anything else that takes one takes its image. All that has a sampler's type is dropped.
func CombineSamplers(m *ir.Module) {
	c := combiner{Module: m, combined: map[ir.Value]bool{}, twins: map[ir.Value]ir.Value{}}
	for v := range ir.Value(m.Len()) {
		if v != 0 && passesHandle(m.Op(v)) {
			c.retype(v)
		}
	}
	replaceInNotes(m, c.twins)
	c.moveBlockMatchSamplers()
	for _, f := range m.Funcs {
		f.Params = slices.DeleteFunc(f.Params, c.isSampler)
		m.Rewrite(f, c.rewrite)
	}
	// This comes last, so that takeImages can tell a use of the texture from a use of the pair.
	rewrite(m, func(op spirv.Op) bool { return op == spirv.OpSampledImage }, c.replacePair)
	for i := range m.Entries {
		m.Entries[i].Variables = slices.DeleteFunc(m.Entries[i].Variables, c.isSampler)
	}
}

func passesHandle(op spirv.Op) bool {
	switch op {
	case spirv.OpVariable, spirv.OpFunctionParameter, spirv.OpAccessChain, spirv.OpLoad, spirv.OpCopyObject:
		return true
	}
	return false
}

type combiner struct {
	*ir.Module
	combined map[ir.Value]bool     // the values that were textures, or led to some
	twins    map[ir.Value]ir.Value // the variables that stand for those that held textures
}

func (c *combiner) retype(v ir.Value) {
	t := c.withSampler(c.TypeOf(v))
	if t == c.TypeOf(v) {
		return
	}
	if c.Op(v) == spirv.OpVariable { // It must come after its type.
		c.twins[v] = c.Clone(v)
		v = c.twins[v]
	}
	c.Inst(v).Type = t
	c.combined[v] = true
}

// withSampler returns t with a combined image sampler in the place of the texture that it is, holds or points to.
func (c *combiner) withSampler(t ir.Type) ir.Type {
	switch c.TypeOp(t) {
	case spirv.OpTypeImage:
		if image := c.Image(t); !image.Storage && image.Dim != spirv.DimBuffer {
			return c.SampledImageType(t)
		}
	case spirv.OpTypePointer:
		if pointee, class := c.Pointee(t); class == spirv.StorageClassUniformConstant {
			return c.Pointer(class, c.withSampler(pointee))
		}
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		element := c.withSampler(c.Part(t, 0))
		if element == c.Part(t, 0) {
			break
		}
		if c.TypeOp(t) == spirv.OpTypeRuntimeArray {
			return c.RuntimeArray(element, 0)
		}
		return c.Array(element, c.ArrayOf(t).Length, 0)
	}
	return t
}

// isSampler reports whether a value is a separate sampler, an array of them, or a pointer to either, or is the
// zero that stands for one which has been dropped.
func (c *combiner) isSampler(v ir.Value) bool {
	if v == 0 || v.IsLit() {
		return v == 0
	}
	for t := c.TypeOf(v); t != 0; {
		switch c.TypeOp(t) {
		case spirv.OpTypePointer:
			t, _ = c.Pointee(t)
		case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
			t = c.Part(t, 0)
		default:
			return c.TypeOp(t) == spirv.OpTypeSampler
		}
	}
	return false
}

func (c *combiner) rewrite(b *ir.Builder, v ir.Value) ir.Value {
	for i, a := range c.Args(v) {
		c.Args(v)[i] = cmp.Or(c.twins[a], a)
	}
	switch op := c.Op(v); {
	case op == spirv.OpFunctionCall:
		c.SetArgs(v, slices.DeleteFunc(slices.Clone(c.Args(v)), c.isSampler)...)
	case c.isSampler(v):
		return 0
	case !passesHandle(op) && op != spirv.OpSampledImage:
		c.takeImages(b, v)
	}
	return v
}

// replacePair returns the texture of an OpSampledImage, which now has a sampler of its own.
func (c *combiner) replacePair(_ *ir.Builder, pair ir.Value) ir.Value {
	texture := c.Args(pair)[0]
	c.Inst(texture).Flags |= c.Inst(pair).Flags & ir.NonUniform
	return texture
}

// moveBlockMatchSamplers gives the textures of Qualcomm's block matching the decoration that their samplers had.
func (c *combiner) moveBlockMatchSamplers() {
	isOnSampler := func(d ir.Decoration) bool {
		return d.Kind == spirv.DecorationBlockMatchSamplerQCOM && c.isSampler(d.Target)
	}
	if !slices.ContainsFunc(c.Decorations, isOnSampler) {
		return
	}
	for _, d := range c.Decorations {
		if d.Kind == spirv.DecorationBlockMatchTextureQCOM && c.combined[d.Target] {
			c.Decorate(d.Target, spirv.DecorationBlockMatchSamplerQCOM, 0)
		}
	}
}

// takeImages gives an instruction the image of each operand that was a texture.
func (c *combiner) takeImages(b *ir.Builder, v ir.Value) {
	for i, a := range c.Args(v) {
		if c.combined[a] && c.TypeOp(c.TypeOf(a)) == spirv.OpTypeSampledImage {
			image := b.Emit(spirv.OpImage, c.Part(c.TypeOf(a), 0), a)
			c.Inst(image).Flags = c.Inst(a).Flags
			c.Args(v)[i] = image
		}
	}
}

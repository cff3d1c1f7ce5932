package spindle

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/source"
)

// This file checks Direct3DOptions, and converts them to the form that the front ends take.

// namesBindings reports whether the options place anything, in which case the default bindings do not apply.
func (o *Direct3DOptions) namesBindings() bool {
	for _, v := range [...]*StateValue{o.SampleCount, o.AlphaTest, o.AlphaReference, o.PointSize} {
		if v != nil && v.Buffer != nil {
			return true
		}
	}
	return o.Shift != RegisterShift{} || len(o.Ranges) > 0 || len(o.CombinedSamplers) > 0
}

// direct3DStages has the stage for each of Direct3D's, as it numbers them. A library is none.
var direct3DStages = [...]Stage{
	Fragment, Vertex, Geometry, TessControl, TessEval, Compute, "",
	RayGen, Intersection, AnyHit, ClosestHit, Miss, Callable, Mesh, Task,
}

// maxDirect3DBytes is the largest offset, size or stride in the options.
const maxDirect3DBytes = 1 << 16

// A direct3DResolver checks Direct3DOptions, and panics with the first mistake.
type direct3DResolver struct {
	shader string
	*d3d.Options
}

func (r direct3DResolver) check(ok bool, format string, args ...any) {
	if !ok {
		panic(failure(InvalidOptions, r.shader, format, args...))
	}
}

// bytes checks an offset, a size or a stride, and returns it.
func (r direct3DResolver) bytes(what string, n uint32) uint32 {
	if n%4 != 0 || n > maxDirect3DBytes {
		r.check(false, "%s is %d, which is not a multiple of 4 up to %d", what, n, maxDirect3DBytes)
	}
	return n
}

// oneOf returns the index of a word among those that it may be.
func oneOf[T ~string](r direct3DResolver, what string, word T, words ...T) int {
	i := slices.Index(words, word)
	if i < 0 {
		choices := slices.DeleteFunc(slices.Clone(words), func(w T) bool { return w == "" })
		panic(unknown(r.shader, what, word, choices))
	}
	return i
}

// stages returns the set that a stage in the options stands for.
func (r direct3DResolver) stages(stage Stage) d3d.Stages {
	if stage == "" {
		return d3d.AllStages
	}
	return 1 << oneOf(r, "stage", stage, direct3DStages[:]...)
}

// fillDirect3D checks and converts the options for DXBC and DXIL.
func (o *Options) fillDirect3D(to *d3d.Options, name string) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	resolver := direct3DResolver{shader: name, Options: to}
	resolver.resolve(&o.Direct3D)
	to.Stages = resolver.stages(o.Stage)
	return nil
}

// resolve fills in the front ends' options, and keeps the storage that they have.
func (r direct3DResolver) resolve(o *Direct3DOptions) {
	const maxSamples, comparisons = 64, 8
	partitioning := oneOf(r, "partitioning", o.Partitioning, "", "integer", "pow2", "fractional_odd", "fractional_even")
	primitive := oneOf(r, "output primitive", o.OutputPrimitive, "", "point", "line", "triangle_cw", "triangle_ccw")
	firstConstant := d3d.Parameter{Source: d3d.Specialized, ID: 0, Bits: 1}
	*r.Options = d3d.Options{
		DefaultBindings: !o.namesBindings(),
		Shift: [d3d.ClassCount]uint32{
			d3d.CBV: o.Shift.B, d3d.SRV: o.Shift.T, d3d.Sampler: o.Shift.S, d3d.UAV: o.Shift.U,
			d3d.Counter: o.Shift.Counter,
		},
		Ranges:          r.Ranges[:0],
		PushConstants:   r.PushConstants[:0],
		Combined:        r.Combined[:0],
		Captures:        r.Captures[:0],
		Swizzles:        r.Swizzles[:0],
		TexelBuffers:    o.TexelBuffers,
		VariableOffsets: o.VariableOffsets,
		DualSource:      o.DualSourceBlending,
		Partitioning:    uint32(partitioning),
		Primitive:       uint32(primitive),

		SampleCount:    r.integer("sampleCount", o.SampleCount, maxSamples, firstConstant),
		AlphaTest:      r.integer("alphaTest", o.AlphaTest, comparisons, d3d.Parameter{}),
		AlphaReference: r.float("alphaReference", o.AlphaReference, 0),
		PointSize:      r.float("pointSize", o.PointSize, 1),
	}
	r.checkSpecIDs()
	r.descriptors(o)
	r.pushConstants(o.PushConstants)
	r.feedback(o.Feedback)
	r.swizzles(o.OutputSwizzles)
}

// checkSpecIDs refuses two values that are the same specialization constant.
func (r direct3DResolver) checkSpecIDs() {
	values := [...]d3d.Parameter{r.SampleCount, r.AlphaTest, r.AlphaReference, r.PointSize}
	for i, p := range values {
		for _, q := range values[:i] {
			if p.Source == d3d.Specialized && q.Source == d3d.Specialized && p.ID == q.ID {
				r.check(false, "two values have the specID %d; unless sampleCount is set, it has 0", p.ID)
			}
		}
	}
}

// swizzles converts texts such as "bgra" to the numbers of components.
func (r direct3DResolver) swizzles(texts []string) {
	const letters = "rgbaxyzw"
	r.check(len(texts) <= d3d.Targets, "there are more output swizzles than the %d render targets", d3d.Targets)
	for _, text := range texts {
		text = cmp.Or(text, "rgba")
		isValid := len(text) == 4 && strings.Trim(text, letters) == ""
		r.check(isValid, "the output swizzle %s is not four of r, g, b and a", source.Quote(text))
		var swizzle [4]uint8
		for i := range swizzle {
			swizzle[i] = uint8(strings.IndexByte(letters, text[i]) % 4)
		}
		r.Swizzles = append(r.Swizzles, swizzle)
	}
}

// descriptors converts the ranges and the combined samplers.
func (r direct3DResolver) descriptors(o *Direct3DOptions) {
	for _, in := range o.Ranges {
		r.Ranges = append(r.Ranges, d3d.Range{
			Class:      d3d.Class(oneOf(r, "register class", in.Class, registerClasses[:]...)),
			Stages:     r.stages(in.Stage),
			First:      d3d.Register{Space: in.Space, Number: in.Register},
			Count:      in.Count,
			Descriptor: d3d.Descriptor{Set: in.Set, Binding: in.Binding},
			Array:      in.Array,
			Element:    in.Element,
			Offset:     r.bytes("a counter's offset", in.Offset),
		})
	}
	for _, in := range o.CombinedSamplers {
		r.Combined = append(r.Combined, d3d.Combined{
			Stages:     r.stages(in.Stage),
			Texture:    d3d.Register{Space: in.TextureSpace, Number: in.Texture},
			Sampler:    d3d.Register{Space: in.SamplerSpace, Number: in.Sampler},
			NoSampler:  in.NoSampler,
			Descriptor: d3d.Descriptor{Set: in.Set, Binding: in.Binding},
		})
	}
}

// pushConstants converts the constant buffers that are pushed, and sorts them by their offsets.
func (r direct3DResolver) pushConstants(buffers []PushedBuffer) {
	for _, in := range buffers {
		p := d3d.PushConstant{
			Stages:   r.stages(in.Stage),
			Register: d3d.Register{Space: in.Space, Number: in.Register},
			Offset:   r.bytes("the offset of push constants", in.Offset),
			Size:     r.bytes("the size of push constants", in.Size),
		}
		r.check(p.Size > 0, "the push constants for b%d have no size", in.Register)
		for _, q := range r.PushConstants {
			if p.Stages&q.Stages != 0 && p.Offset < q.Offset+q.Size && q.Offset < p.Offset+p.Size {
				r.check(false, "the push constants for b%d and b%d overlap", q.Register.Number, in.Register)
			}
		}
		r.PushConstants = append(r.PushConstants, p)
	}
	slices.SortStableFunc(r.PushConstants, func(p, q d3d.PushConstant) int { return cmp.Compare(p.Offset, q.Offset) })
}

// feedback converts the buffers of transform feedback to one list of captures.
func (r direct3DResolver) feedback(buffers []FeedbackBuffer) {
	r.check(len(buffers) <= len(r.Strides), "transform feedback has more than %d buffers", len(r.Strides))
	for i, buffer := range buffers {
		r.Strides[i] = r.bytes("a feedback buffer's stride", buffer.Stride)
		for _, in := range buffer.Outputs {
			fits := in.Component < 4 && in.Count <= 4
			r.check(fits, "transform feedback takes components of %s past the fourth", source.Quote(in.Semantic))
			r.Captures = append(r.Captures, d3d.Capture{
				Stream: buffer.Stream, Semantic: in.Semantic, Index: in.Index, Component: in.Component, Count: in.Count,
				Buffer: uint32(i), Offset: r.bytes("a feedback output's offset", in.Offset),
			})
		}
	}
}

// integer converts a value that is a whole number from 1 to most. If it is nil, the result is otherwise.
func (r direct3DResolver) integer(name string, v *StateValue, most float64, otherwise d3d.Parameter) d3d.Parameter {
	if v == nil {
		return otherwise
	}
	isInRange := v.Value >= 1 && v.Value <= most && v.Value == math.Trunc(v.Value)
	r.check(v.Buffer != nil || isInRange, "the value of %s must be a whole number from 1 to %v", name, most)
	return r.state(name, v, uint32(v.Value))
}

// float converts a value that is a float. If it is nil, the result is otherwise.
func (r direct3DResolver) float(name string, v *StateValue, otherwise float32) d3d.Parameter {
	if v == nil {
		return d3d.Parameter{Bits: math.Float32bits(otherwise)}
	}
	r.check(math.Abs(v.Value) <= math.MaxFloat32, "the value of %s must be a finite float", name)
	return r.state(name, v, math.Float32bits(float32(v.Value)))
}

// state converts a value whose constant has been encoded as bits.
func (r direct3DResolver) state(name string, v *StateValue, bits uint32) d3d.Parameter {
	r.check(v.SpecID == nil || v.Buffer == nil, "%s has both a specID and a buffer", name)
	switch {
	case v.SpecID != nil:
		return d3d.Parameter{Source: d3d.Specialized, Bits: bits, ID: *v.SpecID}
	case v.Buffer != nil:
		return d3d.Parameter{
			Source:     d3d.Buffered,
			Descriptor: d3d.Descriptor{Set: v.Buffer.Set, Binding: v.Buffer.Binding},
			Offset:     r.bytes("the offset of "+name, v.Buffer.Offset),
		}
	}
	return d3d.Parameter{Source: d3d.Fixed, Bits: bits}
}

package spindle

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Direct3DOptions say how a DXBC or DXIL shader meets its pipeline. With the zero value, a resource's set is its
// register space, and its binding is its register's number.
type Direct3DOptions struct {
	// Shift is added to the bindings of the registers that no range holds.
	Shift RegisterShift `json:"shift,omitzero"`
	// Ranges give registers their sets and bindings. The first that holds a resource's first register decides.
	Ranges []RegisterRange `json:"ranges,omitzero"`
	// PushConstants lists the constant buffers that are push constants instead.
	PushConstants []PushedBuffer `json:"pushConstants,omitzero"`
	// CombinedSamplers lists the pairs of a texture and a sampler that have one descriptor.
	CombinedSamplers []CombinedSampler `json:"combinedSamplers,omitzero"`
	// TexelBuffers makes raw and structured buffers, and counters, texel buffers of format R32_UINT and not storage buffers.
	TexelBuffers bool `json:"texelBuffers,omitzero"`

	// Feedback has up to four buffers for transform feedback from a vertex, domain or geometry shader.
	Feedback []FeedbackBuffer `json:"feedback,omitzero"`
	// DualSourceBlending makes SV_Target1 the second source for attachment 0.
	DualSourceBlending bool `json:"dualSourceBlending,omitzero"`
	// OutputSwizzles says, for each render target, which of the shader's components goes to each of the attachment's, as
	// "bgra" or "aaaa" does. An empty one is "rgba".
	OutputSwizzles []string `json:"outputSwizzles,omitzero"`

	// Partitioning and OutputPrimitive give a domain shader the settings that its hull shader has, which OpenGL wants
	// there. The first is "integer", "pow2", "fractional_odd" or "fractional_even", and the second "point", "line",
	// "triangle_cw" or "triangle_ccw".
	Partitioning    string `json:"partitioning,omitzero"`
	OutputPrimitive string `json:"outputPrimitive,omitzero"`

	// SampleCount is the rasterizer's. If it is nil, it is specialization constant 0, and by default 1.
	SampleCount *StateValue `json:"sampleCount,omitzero"`
	// AlphaTest, if not nil, discards a pixel unless the alpha of SV_Target0 passes this comparison with AlphaReference.
	// It is a D3D11_COMPARISON_FUNC: from 1 to 8 never, less, equal, less or equal, greater, not equal, greater or equal, always.
	AlphaTest *StateValue `json:"alphaTest,omitzero"`
	// AlphaReference is a float. If it is nil, it is 0.
	AlphaReference *StateValue `json:"alphaReference,omitzero"`
	// PointSize is the float that a vertex shader writes as that, and unless it is nil a domain or geometry shader too.
	// If it is nil, it is 1.
	PointSize *StateValue `json:"pointSize,omitzero"`
}

// A RegisterShift has a number for each class of register, and one for the counters of UAVs.
type RegisterShift struct {
	B       uint32 `json:"b,omitzero"`
	T       uint32 `json:"t,omitzero"`
	S       uint32 `json:"s,omitzero"`
	U       uint32 `json:"u,omitzero"`
	Counter uint32 `json:"counter,omitzero"`
}

// A RegisterClass is a kind of register, or something else of Direct3D's that takes a descriptor.
type RegisterClass string

// The classes. A heap is register 0 in space 0 of its class, and is always an array.
const (
	ClassB            RegisterClass = "b"             // constant buffers
	ClassT            RegisterClass = "t"             // shader resource views
	ClassS            RegisterClass = "s"             // samplers
	ClassU            RegisterClass = "u"             // unordered access views
	ClassCounter      RegisterClass = "counter"       // the counters of those
	ClassResourceHeap RegisterClass = "resource-heap" // ResourceDescriptorHeap
	ClassSamplerHeap  RegisterClass = "sampler-heap"  // SamplerDescriptorHeap
	ClassCounterHeap  RegisterClass = "counter-heap"  // the counters of the views in ResourceDescriptorHeap
)

var registerClasses = [d3d.ClassCount]RegisterClass{
	d3d.CBV: ClassB, d3d.SRV: ClassT, d3d.Sampler: ClassS, d3d.UAV: ClassU, d3d.Counter: ClassCounter,
	d3d.ResourceHeap: ClassResourceHeap, d3d.SamplerHeap: ClassSamplerHeap, d3d.CounterHeap: ClassCounterHeap,
}

// A RegisterRange gives consecutive registers consecutive bindings, or consecutive elements of one binding.
type RegisterRange struct {
	Class    RegisterClass `json:"class"`
	Stage    Stage         `json:"stage,omitzero"` // empty for every stage
	Space    uint32        `json:"space,omitzero"`
	Register uint32        `json:"register,omitzero"` // the first
	Count    uint32        `json:"count,omitzero"`    // 0 for all from there on

	Set     uint32 `json:"set"`
	Binding uint32 `json:"binding"` // of the first register
	// Array makes the registers elements of an array of descriptors at Binding. The first is at Element.
	Array   bool   `json:"array,omitzero"`
	Element uint32 `json:"element,omitzero"`
	// Offset is where a counter is in its buffer, in bytes.
	Offset uint32 `json:"offset,omitzero"`
}

// A PushedBuffer is a constant buffer among the push constants. Past its size it reads as 0.
type PushedBuffer struct {
	Stage    Stage  `json:"stage,omitzero"` // empty for every stage
	Space    uint32 `json:"space,omitzero"`
	Register uint32 `json:"register"`
	Offset   uint32 `json:"offset,omitzero"` // in bytes, a multiple of 4
	Size     uint32 `json:"size"`            // likewise
}

// A CombinedSampler is a combined image sampler for a t register and an s register.
type CombinedSampler struct {
	Stage        Stage  `json:"stage,omitzero"` // empty for every stage
	TextureSpace uint32 `json:"textureSpace,omitzero"`
	Texture      uint32 `json:"texture"`
	SamplerSpace uint32 `json:"samplerSpace,omitzero"`
	Sampler      uint32 `json:"sampler"`
	// NoSampler makes this the descriptor for loads from the texture and queries of it. Without one, they take its first pair's.
	NoSampler bool `json:"noSampler,omitzero"`

	Set     uint32 `json:"set"`
	Binding uint32 `json:"binding"`
}

// A FeedbackBuffer says what transform feedback writes to one buffer for each vertex.
type FeedbackBuffer struct {
	Stream  uint32           `json:"stream,omitzero"`
	Stride  uint32           `json:"stride"` // in bytes, a multiple of 4
	Outputs []FeedbackOutput `json:"outputs"`
}

// A FeedbackOutput is components of an output, and their place in a vertex.
type FeedbackOutput struct {
	Semantic  string `json:"semantic"`
	Index     uint32 `json:"index,omitzero"`     // of the semantic
	Component uint32 `json:"component,omitzero"` // the first, counted from the output's own
	Count     uint32 `json:"count,omitzero"`     // 0 for all from there on
	Offset    uint32 `json:"offset,omitzero"`    // in bytes, a multiple of 4
}

// A StateValue is a part of Direct3D's pipeline state that a shader must know: a constant, unless SpecID or Buffer is set.
type StateValue struct {
	// Value is the constant, or the default of the specialization constant.
	Value float64 `json:"value,omitzero"`
	// SpecID makes it the specialization constant with this ID.
	SpecID *uint32 `json:"specID,omitzero"`
	// Buffer makes it 32 bits in a uniform buffer.
	Buffer *BufferPlace `json:"buffer,omitzero"`
}

// A BufferPlace is an offset in the buffer at a binding.
type BufferPlace struct {
	Set     uint32 `json:"set"`
	Binding uint32 `json:"binding"`
	Offset  uint32 `json:"offset,omitzero"` // in bytes, a multiple of 4
}

// direct3DStages has the stage for each of Direct3D's, as it numbers them.
var direct3DStages = [...]Stage{Fragment, Vertex, Geometry, TessControl, TessEval, Compute, "", RayGen, Intersection, AnyHit, ClosestHit, Miss, Callable, Mesh, Task}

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
		panic(unknown(r.shader, what, word, slices.DeleteFunc(slices.Clone(words), func(w T) bool { return w == "" })))
	}
	return i
}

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

// resolve fills in the front ends' options.
func (r direct3DResolver) resolve(o *Direct3DOptions) {
	*r.Options = d3d.Options{
		Shift:  [d3d.ClassCount]uint32{d3d.CBV: o.Shift.B, d3d.SRV: o.Shift.T, d3d.Sampler: o.Shift.S, d3d.UAV: o.Shift.U, d3d.Counter: o.Shift.Counter},
		Ranges: r.Ranges[:0], PushConstants: r.PushConstants[:0], Combined: r.Combined[:0], Captures: r.Captures[:0], Swizzles: r.Swizzles[:0],
		TexelBuffers: o.TexelBuffers, DualSource: o.DualSourceBlending,
		Partitioning: uint32(oneOf(r, "partitioning", o.Partitioning, "", "integer", "pow2", "fractional_odd", "fractional_even")),
		Primitive:    uint32(oneOf(r, "output primitive", o.OutputPrimitive, "", "point", "line", "triangle_cw", "triangle_ccw")),

		SampleCount:    r.integer("sampleCount", o.SampleCount, 64, d3d.Parameter{Source: d3d.Specialized, Bits: 1}),
		AlphaTest:      r.integer("alphaTest", o.AlphaTest, 8, d3d.Parameter{}),
		AlphaReference: r.float("alphaReference", o.AlphaReference, 0),
		PointSize:      r.float("pointSize", o.PointSize, 1),
	}
	values := [...]d3d.Parameter{r.SampleCount, r.AlphaTest, r.AlphaReference, r.PointSize}
	for i, p := range values {
		if p.Source == d3d.Specialized && slices.ContainsFunc(values[:i], func(q d3d.Parameter) bool { return q.Source == p.Source && q.ID == p.ID }) {
			r.check(false, "two values have the specID %d; unless sampleCount is set, it has 0", p.ID)
		}
	}
	r.resources(o)
	r.feedback(o.Feedback)
	r.check(len(o.OutputSwizzles) <= d3d.Targets, "there are more output swizzles than the %d render targets", d3d.Targets)
	for _, text := range o.OutputSwizzles {
		var swizzle [4]uint8
		text = cmp.Or(text, "rgba")
		r.check(len(text) == 4 && strings.Trim(text, "rgbaxyzw") == "", "the output swizzle %s is not four of r, g, b and a", source.Quote(text))
		for i := range swizzle {
			swizzle[i] = uint8(strings.IndexByte("rgbaxyzw", text[i]) % 4)
		}
		r.Swizzles = append(r.Swizzles, swizzle)
	}
}

func (r direct3DResolver) resources(o *Direct3DOptions) {
	for _, in := range o.Ranges {
		r.Ranges = append(r.Ranges, d3d.Range{
			Class: d3d.Class(oneOf(r, "register class", in.Class, registerClasses[:]...)), Stages: r.stages(in.Stage),
			First: d3d.Register{Space: in.Space, Number: in.Register}, Count: in.Count, Descriptor: d3d.Descriptor{Set: in.Set, Binding: in.Binding},
			Array: in.Array, Element: in.Element, Offset: r.bytes("a counter's offset", in.Offset),
		})
	}
	for _, in := range o.CombinedSamplers {
		r.Combined = append(r.Combined, d3d.Combined{
			Stages: r.stages(in.Stage), Texture: d3d.Register{Space: in.TextureSpace, Number: in.Texture},
			Sampler: d3d.Register{Space: in.SamplerSpace, Number: in.Sampler}, NoSampler: in.NoSampler, Descriptor: d3d.Descriptor{Set: in.Set, Binding: in.Binding},
		})
	}
	for _, in := range o.PushConstants {
		p := d3d.PushConstant{
			Stages: r.stages(in.Stage), Register: d3d.Register{Space: in.Space, Number: in.Register},
			Offset: r.bytes("the offset of push constants", in.Offset), Size: r.bytes("the size of push constants", in.Size),
		}
		r.check(p.Size > 0, "the push constants for b%d have no size", in.Register)
		for _, q := range r.PushConstants {
			if p.Stages&q.Stages != 0 && p.Offset < q.Offset+q.Size && q.Offset < p.Offset+p.Size {
				r.check(false, "the push constants for b%d and b%d overlap", q.Number, p.Number)
			}
		}
		r.PushConstants = append(r.PushConstants, p)
	}
	slices.SortStableFunc(r.PushConstants, func(p, q d3d.PushConstant) int { return cmp.Compare(p.Offset, q.Offset) })
}

func (r direct3DResolver) feedback(buffers []FeedbackBuffer) {
	r.check(len(buffers) <= len(r.Strides), "transform feedback has more than %d buffers", len(r.Strides))
	for i, buffer := range buffers {
		r.Strides[i] = r.bytes("a feedback buffer's stride", buffer.Stride)
		for _, in := range buffer.Outputs {
			r.check(in.Component < 4 && in.Count <= 4, "transform feedback takes components of %s past the fourth", source.Quote(in.Semantic))
			r.Captures = append(r.Captures, d3d.Capture{
				Stream: buffer.Stream, Semantic: in.Semantic, Index: in.Index, Component: in.Component, Count: in.Count,
				Buffer: uint32(i), Offset: r.bytes("a feedback output's offset", in.Offset),
			})
		}
	}
}

func (r direct3DResolver) integer(name string, v *StateValue, most float64, otherwise d3d.Parameter) d3d.Parameter {
	if v == nil {
		return otherwise
	}
	r.check(v.Buffer != nil || v.Value >= 1 && v.Value <= most && v.Value == math.Trunc(v.Value), "the value of %s must be a whole number from 1 to %v", name, most)
	return r.state(name, v, uint32(v.Value))
}

func (r direct3DResolver) float(name string, v *StateValue, otherwise float32) d3d.Parameter {
	if v == nil {
		return d3d.Parameter{Bits: math.Float32bits(otherwise)}
	}
	r.check(math.Abs(v.Value) <= math.MaxFloat32, "the value of %s must be a finite float", name)
	return r.state(name, v, math.Float32bits(float32(v.Value)))
}

func (r direct3DResolver) state(name string, v *StateValue, bits uint32) d3d.Parameter {
	r.check(v.SpecID == nil || v.Buffer == nil, "%s has both a specID and a buffer", name)
	switch {
	case v.SpecID != nil:
		return d3d.Parameter{Source: d3d.Specialized, Bits: bits, ID: *v.SpecID}
	case v.Buffer != nil:
		return d3d.Parameter{Source: d3d.Buffered, Descriptor: d3d.Descriptor{Set: v.Buffer.Set, Binding: v.Buffer.Binding}, Offset: r.bytes("the offset of "+name, v.Buffer.Offset)}
	}
	return d3d.Parameter{Source: d3d.Fixed, Bits: bits}
}

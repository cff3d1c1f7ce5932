package spindle

import (
	"bytes"
	"encoding/json"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
)

// Direct3DOptions say how a DXBC or DXIL shader meets its pipeline.
//
// A resource's set is its register space. If the options name no binding at all, each register gets a default binding
// that no other has: b0 has 0, t0 has 16, s0 has 144, u0 has 160, and the counter of u0 has 224. Once they have a
// Shift, a range, a combined sampler or a StateValue in a buffer, the layout is the application's, and a register that
// nothing else places has its number plus its class's Shift.
type Direct3DOptions struct {
	// Shift is added to the bindings of the registers that no range holds.
	Shift RegisterShift `json:"shift,omitzero"`
	// Ranges give registers their sets and bindings. The first that holds a resource's first register decides.
	Ranges []RegisterRange `json:"ranges,omitzero"`
	// PushConstants lists the constant buffers that are push constants instead.
	PushConstants []PushedBuffer `json:"pushConstants,omitzero"`
	// CombinedSamplers lists the pairs of a texture and a sampler that have one descriptor.
	CombinedSamplers []CombinedSampler `json:"combinedSamplers,omitzero"`
	// TexelBuffers makes raw and structured buffers, and counters, texel buffers of format R32_UINT and not storage
	// buffers.
	TexelBuffers bool `json:"texelBuffers,omitzero"`
	// VariableOffsets says that the device has Vulkan's feature maintenance8 enabled, and so can sample at a texel
	// offset that is not constant. Otherwise such a sample becomes a large switch over all offsets.
	VariableOffsets bool `json:"variableOffsets,omitzero"`

	// Feedback has up to four buffers for transform feedback from a vertex, domain or geometry shader.
	Feedback []FeedbackBuffer `json:"feedback,omitzero"`
	// DualSourceBlending makes SV_Target1 the second source for attachment 0.
	DualSourceBlending bool `json:"dualSourceBlending,omitzero"`
	// OutputSwizzles says, for each render target, which of the shader's components goes to each of the attachment's,
	// as "bgra" or "aaaa" does. An empty one is "rgba".
	OutputSwizzles []string `json:"outputSwizzles,omitzero"`

	// Partitioning and OutputPrimitive give a domain shader the settings that its hull shader has, which OpenGL wants
	// there. The first is "integer", "pow2", "fractional_odd" or "fractional_even", and the second "point", "line",
	// "triangle_cw" or "triangle_ccw".
	Partitioning    string `json:"partitioning,omitzero"`
	OutputPrimitive string `json:"outputPrimitive,omitzero"`

	// SampleCount is the rasterizer's. If it is nil, it is specialization constant 0, and by default 1.
	SampleCount *StateValue `json:"sampleCount,omitzero"`
	// AlphaTest, if not nil, discards a pixel unless the alpha of SV_Target0 passes this comparison with
	// AlphaReference. It is a D3D11_COMPARISON_FUNC: from 1 to 8 never, less, equal, less or equal, greater, not equal,
	// greater or equal, always.
	AlphaTest *StateValue `json:"alphaTest,omitzero"`
	// AlphaReference is a float. If it is nil, it is 0.
	AlphaReference *StateValue `json:"alphaReference,omitzero"`
	// PointSize is the float that a vertex shader writes as that, and unless it is nil a domain or geometry shader too.
	// If it is nil, it is 1.
	PointSize *StateValue `json:"pointSize,omitzero"`
}

// A RegisterShift has a number for each class of register, and one for the counters of UAVs. The zero RegisterShift is
// no shift at all, and leaves the bindings to the default.
type RegisterShift struct {
	B       uint32 `json:"b,omitzero"`
	T       uint32 `json:"t,omitzero"`
	S       uint32 `json:"s,omitzero"`
	U       uint32 `json:"u,omitzero"`
	Counter uint32 `json:"counter,omitzero"`
	// Explicit makes the numbers count even if all of them are 0, so that each binding is its register's number.
	Explicit bool `json:"explicit,omitzero"`
}

// UnmarshalJSON reads the fields by their tags. JSON that has a shift means it, so one that is all zeros is Explicit.
func (s *RegisterShift) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	type fields RegisterShift // without this method
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode((*fields)(s)); err != nil {
		return err
	}
	if *s == (RegisterShift{}) {
		s.Explicit = true
	}
	return nil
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
	// NoSampler makes this the descriptor for loads from the texture and queries of it. Without one, they take its
	// first pair's.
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

// A StateValue is a part of Direct3D's pipeline state that a shader must know: a constant, unless SpecID or Buffer is
// set.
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

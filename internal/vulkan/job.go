// Package vulkan runs a shader once on lavapipe, Mesa's Vulkan driver for CPUs, so that tests can see what it
// computes. It calls the Vulkan loader through purego, and counts on what lavapipe offers: Vulkan 1.3, one
// kind of memory that the host can see, and linear images for every use.
package vulkan

// A Job is one dispatch of a compute shader, or one draw.
type Job struct {
	Module []uint32

	Compute string // the entry point; "" for a draw
	Groups  [3]uint32

	Vertex, Fragment string
	VertexModule     []uint32  // if Vertex is not in Module
	Vertices         uint32    // of a triangle list
	Target           *Resource // an image, cleared to zero first

	Resources []*Resource // in descriptor set 0
	Push      []byte
	Constants map[uint32]uint32 // specialization constants of 32 bits
}

// Kind is a descriptor type.
type Kind uint32

// The kinds of resource.
const (
	Sampler       Kind = 0 // linear, and repeating
	SampledImage  Kind = 2
	StorageImage  Kind = 3
	UniformBuffer Kind = 6
	StorageBuffer Kind = 7
)

// A Resource is a buffer, a sampler, or a 2D image of four 32-bit floats a texel. Running a job updates its Data.
type Resource struct {
	Binding       uint32
	Kind          Kind
	Data          []byte
	Width, Height uint32
}

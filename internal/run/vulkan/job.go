// Package vulkan runs one dispatch or one draw on a Vulkan 1.3 device, and waits for it. It calls the Vulkan loader
// through purego. It trusts a job to fit its module: package gpu checks that.
//
// A Job goes in, with its modules and the bytes of its resources. What the shaders write comes out in those bytes.
// Every Vulkan object below the device is made for one job and destroyed after it, so no job can affect another.
package vulkan

//go:generate go run ./gen ../../../.tools/registry

// A Job is one dispatch of a compute shader, or one draw.
type Job struct {
	Module   []uint32
	Features []string // of Vulkan, to enable if the device has them

	Compute string // the entry point; "" for a draw
	Groups  [3]uint32

	Vertex, Fragment string
	VertexModule     []uint32  // if Vertex is not in Module
	Vertices         uint32    // of a triangle list
	Target           *Resource // an image, cleared to zero first

	// Control, Evaluation and Geometry are the modules of those stages, if a draw has them. Their entry point is main.
	Control, Evaluation, Geometry []uint32
	DualSource                    bool      // whether Target gets the product of the two sources
	Feedback                      *Resource // a storage buffer, which is transform feedback's first

	Resources []*Resource // several at one binding are an array
	Push      []byte
	Constants map[uint32]uint32 // specialization constants of 32 bits
}

// Kind is a VkDescriptorType.
type Kind uint32

// The kinds of resource.
const (
	Sampler            Kind = iota // linear, and repeating
	CombinedImage                  // with such a sampler
	SampledImage                   // of two dimensions, as all images are
	StorageImage                   // likewise
	UniformTexelBuffer             // whose Width is not used
	StorageTexelBuffer             // likewise
	UniformBuffer
	StorageBuffer
)

// Format is a VkFormat.
type Format uint32

// The formats. Zero stands for RGBA32Float.
const (
	RGBA8Unorm  Format = 37
	R32Uint     Format = 98
	R32Float    Format = 100
	RGBA32Uint  Format = 107
	RGBA32Float Format = 109
)

// A Resource is a buffer, a sampler or an image. Running a job updates its Data, if a shader can write to it.
type Resource struct {
	Set, Binding  uint32
	Kind          Kind
	Format        Format
	Data          []byte
	Width, Height uint32
}

// Limits are those of a device that a job must keep to.
type Limits struct {
	ImageSize, UniformBuffer, StorageBuffer, PushConstants, Sets uint32
	SharedMemory, Invocations                                    uint32
	Groups, GroupSize                                            [3]uint32
}

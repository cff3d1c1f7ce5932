package run

import "github.com/spindle-gpu/spindle/internal/spirv"

// A Program is what a pipeline is made from: a compute shader, or else the stages of a draw. Specialization constants
// have their defaults, so a caller that wants other values writes them into the module.
type Program struct {
	// Layout has the bindings that the shaders use, each once.
	Layout []Binding

	Compute       Shader
	WorkgroupSize [3]int // as its module has it
	// SubgroupSizes are the least and the greatest size of subgroup that the shader can run with, or zero for any.
	SubgroupSizes [2]int

	Vertex, Control, Evaluation, Geometry, Fragment Shader
	// Covers says that Vertex only covers the target with one triangle, so a device need not run it. Each input of
	// floats then gets as much as it takes of (u, v, 0, 1), and an input of integers gets zeros. The values u and v go
	// from 0 at the top left corner to 1 at the bottom right. The depth is 0, and w is 1.
	Covers bool
	// Target is the format of the images that are drawn on. They get the output at location 0.
	Target spirv.ImageFormat
	// DualSource says that the target gets the product of the two sources at location 0.
	DualSource bool
}

// A Shader is an entry point of a SPIR-V module. A stage that a program lacks has no module.
type Shader struct {
	Module []uint32
	Entry  string
}

// A Binding is a place for one resource, or for an array of them.
type Binding struct {
	Set, Binding uint32
	Kind         Kind
	Count        int // at least 1
}

// A Kind is a type of descriptor, with Vulkan's number for it.
type Kind uint32

// The kinds of binding, each with the fields of a [Resource] that it takes.
const (
	PlainSampler       Kind = iota // Sampler
	CombinedImage                  // Image and Sampler
	SampledImage                   // Image
	StorageImage                   // Image
	UniformTexelBuffer             // Buffer and Format
	StorageTexelBuffer             // Buffer and Format
	UniformBuffer                  // Buffer
	StorageBuffer                  // Buffer
)

// A Resource is what one element of a binding is given.
type Resource struct {
	Buffer  Buffer
	Format  spirv.ImageFormat // of the buffer's texels
	Image   Image
	Sampler Sampler
}

// A Sampler says how an image is sampled. The zero value filters linearly, and repeats.
type Sampler struct {
	Nearest bool // whether it takes the nearest texel
	Clamp   bool // whether coordinates stop at the edge
}

// A Command is one dispatch or one draw, as its pipeline is.
type Command struct {
	Pipeline Pipeline
	// Resources has one for each element of each binding, in the order of the program's layout.
	Resources []Resource
	// Push has the push constants, in a multiple of 4 bytes.
	Push []byte

	Groups [3]uint32

	Vertices uint32 // of a list of triangles
	Target   Image  // which is cleared to zeros first
	Feedback Buffer // transform feedback's first buffer, or nil
}

package d3d

import "github.com/spindle-gpu/spindle/internal/spirv"

// Options say how a shader meets its pipeline. The root package's Direct3DOptions documents them, and checks them.
type Options struct {
	Target spirv.Target
	Device *spirv.Device
	Entry  string
	Stages Stages // those of the entry points that are wanted

	DefaultBindings bool // whether binding.go chooses the bindings, in place of Shift
	Shift           [ClassCount]uint32
	Ranges          []Range
	PushConstants   []PushConstant
	Combined        []Combined
	TexelBuffers    bool
	VariableOffsets bool

	Captures   []Capture
	Strides    [4]uint32
	DualSource bool
	Swizzles   [][4]uint8 // by render target: the shader's component for each of the attachment's

	// For a domain shader, as Shader.Partitioning and Shader.TessellatorPrimitive take them.
	Partitioning, Primitive uint32

	SampleCount, AlphaTest, AlphaReference, PointSize Parameter
}

// A Register is a number in a space. Its class is known from the context.
type Register struct{ Space, Number uint32 }

// A Descriptor is where a resource is bound.
type Descriptor struct{ Set, Binding uint32 }

// A Range gives descriptors to consecutive registers.
type Range struct {
	Class  Class
	Stages Stages
	First  Register
	Count  uint32 // 0 for all the rest
	Descriptor
	Array   bool // whether they are elements of one binding, not a binding each
	Element uint32
	Offset  uint32 // of a counter in its buffer, in bytes
}

// A PushConstant puts a constant buffer among the push constants. Options has them in the order of their offsets.
type PushConstant struct {
	Stages       Stages
	Register     Register
	Offset, Size uint32
}

// A Combined gives one descriptor to a texture and a sampler.
type Combined struct {
	Stages           Stages
	Texture, Sampler Register
	NoSampler        bool
	Descriptor
}

// A Capture sends components of an output to a transform feedback buffer.
type Capture struct {
	Stream           uint32
	Semantic         string
	Index            uint32
	Component, Count uint32 // a Count of 0 is all the rest
	Buffer, Offset   uint32
}

// A Parameter is a number that is part of the pipeline's state in Direct3D, and that the shader needs.
type Parameter struct {
	Source Source
	Bits   uint32 // the value, or the default
	ID     uint32
	Descriptor
	Offset uint32
}

// A Source is where a Parameter comes from.
type Source uint8

// The sources.
const (
	Unset       Source = iota // the options do not say, so it is Bits
	Fixed                     // it is Bits
	Specialized               // it is the specialization constant ID
	Buffered                  // it is at Offset in the uniform buffer at Descriptor
)

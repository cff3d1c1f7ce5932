package ir

import "github.com/spindle-gpu/spindle/internal/spirv"

// WGSL says some things that no other language can, and a host relies on them. A module has what this file declares
// only on its way from WGSL to WGSL, when IsForWGSL is set. Such a module is never emitted as SPIR-V.

// The formats of an image that SPIR-V lacks.
const (
	FormatBGRA8    spirv.ImageFormat = 1<<16 + iota
	FormatExternal                   // of a sampled image that is a frame of video
)

const (
	// ImageOperandsClampToEdge says that a sample keeps its coordinates half a texel away from the edges.
	ImageOperandsClampToEdge spirv.ImageOperands = 1 << 30
	// MemoryAccessUniform says that a load stands between two barriers, and gives every invocation the same value.
	MemoryAccessUniform spirv.MemoryAccess = 1 << 30
)

const (
	// DecorationAttributes is attached to an input or an output of an entry point that has them in its signature: a
	// parameter, the function for its result, or a structure's member. Its operand is an OpString, as "@location(0)".
	DecorationAttributes = DecorationPlainTwin + 1 + iota
	// DecorationInitializer attaches to a specialization constant the one that its default is worked out by. If that is
	// an OpUndef, it has no default.
	DecorationInitializer
)

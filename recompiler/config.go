package recompiler

import (
	"cmp"
	"fmt"
	"slices"
)

// A Config says what a guest program declares about itself. Fields of other stages are ignored.
type Config struct {
	Stage Stage
	State State

	// LocalBytes and SharedBytes are the sizes of the memories of kinds [Local] and [Shared], up to [MaxMemory].
	LocalBytes, SharedBytes int
	// Constants is the memory of kind [Constants]. The module holds what it needs of it.
	Constants []uint32
	// WarpSize is how many lanes the guest runs together: 4, 8, 16 or, if it is 0, 32.
	WarpSize int
	// Denormals16, Denormals32 and Denormals64 say what arithmetic on floats of that width does with denormals.
	Denormals16, Denormals32, Denormals64 Denormals
	// KeepSpecialFloats asks the device to keep NaNs, infinities and the sign of zero, if it can be asked.
	KeepSpecialFloats bool

	// Workgroup is a compute shader's number of invocations along x, y and z.
	Workgroup [3]int

	// OutputVertices is how many vertices a tessellation control shader makes, or the most that a geometry shader
	// emits.
	OutputVertices int
	// Invocations is how often a geometry shader runs for each primitive. 0 means 1.
	Invocations int
	// OutputTopology is what a geometry shader emits: Points, or strips of Lines or Triangles.
	OutputTopology Topology
	// Tessellation is for a tessellation evaluation shader.
	Tessellation Tessellation

	// Interpolation says how each [Generic] input of a fragment shader varies, by [Attribute.Component].
	Interpolation [4 * MaxLocations]Interpolation
	// EarlyTests, PostDepthCoverage and PerSample are the modes of a fragment shader.
	EarlyTests, PostDepthCoverage, PerSample bool
}

// Limits of a program.
const (
	MaxLocations = 32      // of generic attributes, and of those of a patch
	MaxMemory    = 1 << 20 // bytes of local, shared or constant memory
	MaxResources = 1 << 12 // of one kind: a resource's number is less
)

// A Stage is a stage of a pipeline.
type Stage uint8

// The stages.
const (
	Vertex Stage = 1 + iota
	TessControl
	TessEval
	Geometry
	Fragment
	Compute
)

// String returns the stage's name.
func (s Stage) String() string {
	return nameOf(s, "vertex", "tessellation control", "tessellation evaluation", "geometry", "fragment", "compute")
}

// nameOf returns the name of a constant that is counted from 1.
func nameOf[T ~uint8](n T, names ...string) string {
	if n == 0 || int(n) > len(names) {
		return fmt.Sprintf("%T(%d)", n, uint8(n))
	}
	return names[n-1]
}

// Denormals says what becomes of numbers too small for a float's full precision.
type Denormals uint8

// The modes for denormals.
const (
	AnyDenormals   Denormals = iota // whatever the device does
	FlushDenormals                  // they count as zero; done by instructions if the device has no such mode
	KeepDenormals                   // they are kept, which the device must have a mode for
)

// Interpolation says how a fragment shader's input varies over a primitive.
type Interpolation uint8

// The kinds of interpolation.
const (
	Perspective Interpolation = iota
	Linear
	Flat
)

// A Topology is a kind of primitive.
type Topology string

// The topologies. Quads is only a domain of tessellation, for which Lines means isolines.
const (
	Points             Topology = "points"
	Lines              Topology = "lines"
	LinesAdjacency     Topology = "lines-adjacency"
	Triangles          Topology = "triangles"
	TrianglesAdjacency Topology = "triangles-adjacency"
	Quads              Topology = "quads"
)

// Spacing says how the tessellator divides an edge.
type Spacing string

// The spacings.
const (
	EqualSpacing Spacing = "equal"
	OddSpacing   Spacing = "odd"
	EvenSpacing  Spacing = "even"
)

// Tessellation says what the tessellator makes. The zero Tessellation is counter-clockwise triangles, equally spaced.
type Tessellation struct {
	Domain    Topology `json:"domain,omitzero"` // Lines, Triangles or Quads
	Spacing   Spacing  `json:"spacing,omitzero"`
	Clockwise bool     `json:"clockwise,omitzero"`
	Points    bool     `json:"points,omitzero"`
}

// checkOneOf returns an error unless v is one of those allowed, or zero.
func checkOneOf[T comparable](what string, v T, allowed ...T) error {
	var zero T
	if v == zero || slices.Contains(allowed, v) {
		return nil
	}
	return fmt.Errorf("%s is '%v', and must be one of %v", what, v, slices.Clone(allowed))
}

// checkRange returns an error unless n is from least to most.
func checkRange(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s is %d, and must be from %d to %d", what, n, least, most)
	}
	return nil
}

// These are far above what any device takes.
const (
	maxWorkgroup   = 1 << 16
	maxVertices    = 1 << 12
	maxInvocations = 1 << 8
)

// patchVertices is the length of a tessellation shader's input arrays, and the most vertices that a patch has.
const patchVertices = 32

// check returns the first fault in the fields that the stage uses.
func (c *Config) check() error {
	denormals := max(c.Denormals16, c.Denormals32, c.Denormals64)
	err := cmp.Or(
		checkRange("the stage", int(c.Stage), int(Vertex), int(Compute)),
		checkRange("the size of local memory", c.LocalBytes, 0, MaxMemory),
		checkRange("the size of shared memory", c.SharedBytes, 0, MaxMemory),
		checkRange("the size of the constants", 4*len(c.Constants), 0, MaxMemory),
		checkOneOf("the warp size", c.WarpSize, 4, 8, 16, 32),
		checkRange("a mode for denormals", int(denormals), 0, int(KeepDenormals)),
	)
	switch c.Stage {
	case Compute:
		for _, n := range c.Workgroup {
			err = cmp.Or(err, checkRange("a side of the workgroup", n, 1, maxWorkgroup))
		}
	case TessControl:
		err = cmp.Or(err, checkRange("the number of output vertices", c.OutputVertices, 1, patchVertices))
	case TessEval:
		err = cmp.Or(err,
			checkOneOf("the domain of tessellation", c.Tessellation.Domain, Lines, Triangles, Quads),
			checkOneOf("the spacing of tessellation", c.Tessellation.Spacing, EqualSpacing, OddSpacing, EvenSpacing))
	case Geometry:
		err = cmp.Or(err,
			checkRange("the number of output vertices", c.OutputVertices, 1, maxVertices),
			checkRange("the number of invocations", c.Invocations, 0, maxInvocations),
			checkOneOf("the output topology", c.OutputTopology, Points, Lines, Triangles))
	case Fragment:
		err = cmp.Or(err, checkRange("an interpolation", int(slices.Max(c.Interpolation[:])), 0, int(Flat)))
	}
	return err
}

package recompiler

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// State is what machine code does not say: how the pipeline and the device around it are set up. The zero State is
// valid.
type State struct {
	// FirstBinding, if not nil, has the resources numbered in order from there. Pass one stage's [Layout.Next] to the
	// next. If it is nil, a resource is in set 0 at its guest number, and two resources with one number are an error.
	// The array of bindless textures is then at binding [Heap], and that of bindless images at the next.
	FirstBinding *Slot `json:"firstBinding,omitzero"`
	// Resources describes the resources that differ from what their uses suggest.
	Resources []Description `json:"resources,omitzero"`
	// DeviceAddresses makes an address that is not from [Builder.Handle] one of the device's own
	// (VK_KHR_buffer_device_address).
	DeviceAddresses bool `json:"deviceAddresses,omitzero"`
	// Bindless makes the low 20 bits of a handle that is not from [Builder.Handle] an index into an array of
	// textures, or one of images, which has the number [Heap].
	Bindless bool `json:"bindless,omitzero"`
	// SubgroupSize is the device's, or 0 if that is not known. A subgroup that may be wider than a warp is divided into
	// warps.
	SubgroupSize int `json:"subgroupSize,omitzero"`

	// Inputs and Outputs say, by location, which attributes and colour targets hold integers.
	Inputs  map[int]Scalar `json:"inputs,omitzero"`
	Outputs map[int]Scalar `json:"outputs,omitzero"`
	// Topology is what a geometry shader takes. If it is empty, that is Triangles.
	Topology Topology `json:"topology,omitzero"`
	// CullDistances has bit n set if [Distance] n culls, and does not clip.
	CullDistances uint8 `json:"cullDistances,omitzero"`
	// Streams has, by location, the stream of each output of a geometry shader that is not in stream 0.
	Streams map[int]int `json:"streams,omitzero"`
	// Feedback lists the outputs that transform feedback captures.
	Feedback []Capture `json:"feedback,omitzero"`

	// The next three change a vertex as it leaves, so they are for the last stage before rasterization.

	// DepthFromMinusOne says that the guest's clip space has depths from -w to w, and not from 0.
	DepthFromMinusOne bool `json:"depthFromMinusOne,omitzero"`
	// FlipY negates the position's y. In any stage it makes [YDirection] -1.
	FlipY bool `json:"flipY,omitzero"`
	// PointSize, if not 0, is the size of every point.
	PointSize float32 `json:"pointSize,omitzero"`

	// AlphaTest, if not nil, discards the fragments that fail it.
	AlphaTest *AlphaTest `json:"alphaTest,omitzero"`
}

// A Slot is a place for a descriptor.
type Slot struct {
	Set     uint32 `json:"set"`
	Binding uint32 `json:"binding"`
}

// A Description says what a guest resource is. A zero field is left to be told from the resource's uses.
type Description struct {
	Kind   Kind `json:"kind"`
	Number int  `json:"number"`
	// Count, if not 0, makes this and the following numbers one array of descriptors. A resource that is
	// indexed and has no Count is an array of no fixed length.
	Count int `json:"count,omitzero"`
	// Shape is that of a texture or image that is only queried, which is otherwise 2D. It also tells a
	// buffer from what is accessed as 1D, and a cube image from what is accessed as a 2D array.
	Shape Shape `json:"shape,omitzero"`
	// Scalar is what a texture holds, or an image without a Format. The default is Float.
	Scalar Scalar `json:"scalar,omitzero"`
	// Format is an image's. By default one with atomics or raw accesses holds integers of their size, and any other has
	// none.
	Format Format `json:"format,omitzero"`
}

// Heap is the number of the array of textures, and of the array of images, that [State.Bindless] adds.
const Heap = MaxResources

// A Scalar is the kind of number in an attribute or a texel.
type Scalar string

// The scalars. A program always sees an [F32], which for the last two has the integer's bits.
const (
	Float    Scalar = "float"
	Unsigned Scalar = "uint"
	Signed   Scalar = "int"
)

// A Capture is an output that transform feedback writes to a buffer. Offset and Stride are in bytes.
type Capture struct {
	Position   bool `json:"position,omitzero"` // the position, and not a location
	Location   int  `json:"location,omitzero"`
	Components int  `json:"components,omitzero"` // how many of a location's, from the first; 0 means all
	Buffer     int  `json:"buffer"`
	Offset     int  `json:"offset"`
	Stride     int  `json:"stride"`
}

// An AlphaTest passes a fragment if the alpha of its first colour compares with Reference in one of the chosen ways.
type AlphaTest struct {
	Less      bool    `json:"less,omitzero"`
	Equal     bool    `json:"equal,omitzero"`
	Greater   bool    `json:"greater,omitzero"`
	Reference float32 `json:"reference"`
}

// A Layout says where the resources that a program uses are bound.
type Layout struct {
	Bindings []Binding `json:"bindings"` // in the order of their kinds, then of their numbers
	Next     Slot      `json:"next"`     // after the highest that is taken
}

// A Binding is where a guest resource is bound. Its Description has the defaults filled in.
// A texture is a combined image sampler, or with the shape [ShapeBuffer] a uniform texel buffer.
type Binding struct {
	Description
	Slot
	Unsized bool `json:"unsized,omitzero"` // whether it is an array of no fixed length
	Written bool `json:"written,omitzero"`
}

const (
	maxStreams  = 4
	maxBuffers  = 4 // of transform feedback
	maxSubgroup = 128
)

// check returns the first fault in the state. It visits maps in the order of their keys, so that is always the same.
func (s *State) check() error {
	err := cmp.Or(
		checkRange("the subgroup size", s.SubgroupSize, 0, maxSubgroup),
		checkRange("the number of descriptions", len(s.Resources), 0, MaxResources),
		checkOneOf("the topology", s.Topology, Points, Lines, LinesAdjacency, Triangles, TrianglesAdjacency),
	)
	if err != nil {
		return err
	}
	for _, scalars := range [...]map[int]Scalar{s.Inputs, s.Outputs} {
		for _, location := range sortedKeys(scalars) {
			err = cmp.Or(err,
				checkRange("a location", location, 0, MaxLocations-1),
				checkOneOf("an attribute's scalar", scalars[location], Float, Unsigned, Signed))
		}
	}
	for _, location := range sortedKeys(s.Streams) {
		err = cmp.Or(err,
			checkRange("a location", location, 0, MaxLocations-1),
			checkRange("a stream", s.Streams[location], 0, maxStreams-1))
	}
	for _, c := range s.Feedback {
		err = cmp.Or(err, c.check())
	}
	for i, d := range s.Resources {
		err = cmp.Or(err, d.check())
		overlaps := func(e Description) bool { return e.covers(d.Kind, d.Number) || d.covers(e.Kind, e.Number) }
		if slices.ContainsFunc(s.Resources[:i], overlaps) {
			err = cmp.Or(err, fmt.Errorf("%v %d is described twice", d.Kind, d.Number))
		}
	}
	return err
}

func (c *Capture) check() error {
	err := cmp.Or(
		checkRange("a captured location", c.Location, 0, MaxLocations-1),
		checkRange("a capture's number of components", c.Components, 0, 4),
		checkRange("a capture's buffer", c.Buffer, 0, maxBuffers-1),
		checkRange("a capture's stride", c.Stride, 4, MaxMemory),
		checkRange("a capture's offset", c.Offset, 0, c.Stride-4*cmp.Or(c.Components, 4)),
	)
	if err == nil && (c.Offset|c.Stride)%4 != 0 {
		return fmt.Errorf("a capture's offset is %d and its stride %d, and both must be multiples of 4",
			c.Offset, c.Stride)
	}
	return err
}

func sortedKeys[V Scalar | int](m map[int]V) []int {
	if len(m) == 0 {
		return nil
	}
	return slices.Sorted(maps.Keys(m))
}

func (d *Description) check() error {
	if d.Kind < UniformBuffer || d.Kind > Image {
		return fmt.Errorf("a resource's kind must be one of %v", []Kind{UniformBuffer, StorageBuffer, Texture, Image})
	}
	if d.Format != "" && d.Format.info() == nil {
		return fmt.Errorf("'%s' is not an image format as GLSL spells one, such as 'rgba8'", d.Format)
	}
	if d.Shape != "" && d.Shape.index() == 0 {
		return fmt.Errorf("'%s' is not a shape, such as '2d-array'", d.Shape)
	}
	return cmp.Or(
		checkRange("a resource's number", d.Number, 0, Heap),
		checkRange("a resource's count", d.Count, 0, MaxResources),
		checkOneOf("a resource's scalar", d.Scalar, Float, Unsigned, Signed))
}

// covers reports whether a resource is the one described, or a later element of its array.
func (d *Description) covers(kind Kind, number int) bool {
	isLaterElement := number > d.Number && number < min(d.Number+d.Count, Heap)
	return d.Kind == kind && (number == d.Number || isLaterElement)
}

// clone returns a State that shares nothing with s.
func (s State) clone() State {
	s.Resources = slices.Clone(s.Resources)
	s.Feedback = slices.Clone(s.Feedback)
	s.Inputs = maps.Clone(s.Inputs)
	s.Outputs = maps.Clone(s.Outputs)
	s.Streams = maps.Clone(s.Streams)
	if s.FirstBinding != nil {
		s.FirstBinding = new(*s.FirstBinding)
	}
	if s.AlphaTest != nil {
		s.AlphaTest = new(*s.AlphaTest)
	}
	return s
}

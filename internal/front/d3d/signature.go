package d3d

import (
	"bytes"
	"math/bits"
	"strings"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A System is a system value, numbered as DXIL has them.
type System uint8

// The system values.
const (
	Arbitrary System = iota
	VertexID
	InstanceID
	Position
	RenderTargetArrayIndex
	ViewportArrayIndex
	ClipDistance
	CullDistance
	OutputControlPointID
	DomainLocation
	PrimitiveID
	GSInstanceID
	SampleIndex
	IsFrontFace
	Coverage
	InnerCoverage
	Target
	Depth
	DepthLessEqual
	DepthGreaterEqual
	StencilRef
	DispatchThreadID
	GroupID
	GroupIndex
	GroupThreadID
	TessFactor
	InsideTessFactor
	ViewID
	Barycentrics
	ShadingRate
	CullPrimitive
	StartVertexLocation
	StartInstanceLocation
	SystemCount
)

// String returns the semantic that HLSL has for it, which is "" for Arbitrary.
func (s System) String() string { return systems[s].name }

// An Interpolation says how a pixel shader's input is interpolated. Both formats number them alike.
type Interpolation uint8

// The interpolations.
const (
	Undefined Interpolation = iota
	Constant
	Linear
	LinearCentroid
	NoPerspective
	NoPerspectiveCentroid
	LinearSample
	NoPerspectiveSample
)

// Registers is how many registers a signature has. NoRegister is the register of a system value that takes up none.
const (
	Registers  = 32
	NoRegister = ^uint32(0)
)

// Streams is how many output streams a geometry shader has.
const Streams = 4

// MaxElements is how many elements a signature may have: one for each component of each stream, and those without a
// register.
const MaxElements = Streams*Registers*4 + int(SystemCount)

// An Element is what a signature says of some components of one register.
type Element struct {
	Name          string // the semantic, such as TEXCOORD
	Index         uint32 // of the semantic, such as the 3 of TEXCOORD3
	System        System
	Kind          Kind // Float, Uint or Int
	Register      uint32
	Mask          uint8
	Stream        uint8
	Interpolation Interpolation
	PerVertex     bool  // whether a pixel shader reads it at the primitive's vertices
	Slot          uint8 // for a tessellation factor, which one it is; Link sets it for a clip or cull distance

	varying
}

// First returns the element's first component.
func (e *Element) First() int { return bits.TrailingZeros8(e.Mask) }

// Components returns how many components the element has.
func (e *Element) Components() int { return bits.Len8(e.Mask) - e.First() }

// A Signature lists a shader's inputs, its outputs, or its patch constants or a mesh's primitives' attributes.
type Signature struct {
	Elements []Element
	Count    uint32 // of the vertices or primitives, if each element is an array over them

	class     spirv.StorageClass
	locations [Streams]uint32 // of register 0
	distances [2]uint8        // how many clip distances and cull distances it has
}

// Find returns the index of the first element that is a system value, or -1.
func (g *Signature) Find(system System) int {
	for i := range g.Elements {
		if g.Elements[i].System == system {
			return i
		}
	}
	return -1
}

// registers returns one more than the last register of a stream.
func (g *Signature) registers(stream uint8) (n uint32) {
	for i := range g.Elements {
		if e := &g.Elements[i]; e.Stream == stream {
			n = max(n, e.Register+1) // NoRegister wraps to 0.
		}
	}
	return n
}

// The system values of a signature part that do not say which tessellation factor they are.
const (
	lineDetail  = 15
	lineDensity = 16
)

// partSystems has the system values as a signature part numbers them.
var partSystems = [...]System{
	1: Position, ClipDistance, CullDistance, RenderTargetArrayIndex, ViewportArrayIndex,
	VertexID, PrimitiveID, InstanceID, IsFrontFace, SampleIndex,
	TessFactor, InsideTessFactor, TessFactor, InsideTessFactor, TessFactor, TessFactor,
	23: Barycentrics, ShadingRate, CullPrimitive,
	64: Target, Depth, Coverage, DepthGreaterEqual, DepthLessEqual, StencilRef, InnerCoverage,
}

// maxName is the longest that a semantic may be.
const maxName = 1024

// The offsets of the fields of an element in a signature part. The newer parts have a word for the stream before them.
const (
	nameField     = 0 // the offset of the text in the part
	indexField    = 4
	systemField   = 8
	typeField     = 12
	registerField = 16
	maskField     = 20
	fieldsSize    = 24
)

// Read appends the elements of a signature part, which may be absent. The part starts with their count and offset.
func (g *Signature) Read(p Part) {
	if p.Tag == "" {
		return
	}
	size := fieldsSize
	switch p.Tag {
	case "OSG5": // with a stream
		size += 4
	case "ISG1", "OSG1", "PSG1": // with a stream, and a minimum precision after the fields
		size += 8
	}
	count := int64(p.Word(0))
	start := int64(p.Word(4))
	if count > int64(MaxElements) || start+count*int64(size) > int64(len(p.Data)) {
		p.Failf("the signature cannot hold %d elements", count)
	}
	for i := range int(count) {
		at := int(start) + i*size
		stream := uint32(0)
		if size > fieldsSize {
			stream = p.Word(at)
			at += 4
		}
		e := readElement(p, at, i)
		e.Stream = uint8(min(stream, Streams))
		g.Add(p.At(at), e)
	}
}

// readElement reads the fields at an offset, which are those of the ith element.
func readElement(p Part, at, i int) Element {
	text := p.Data[min(int64(p.Word(at+nameField)), int64(len(p.Data))):]
	end := bytes.IndexByte(text[:min(len(text), maxName+1)], 0)
	if end < 0 {
		p.At(at).Failf("the name of element %d does not end within the part, or within the limit of %d bytes", i,
			maxName)
	}
	e := Element{
		Name:     string(text[:end]),
		Index:    p.Word(at + indexField),
		Kind:     Float,
		Register: p.Word(at + registerField),
		Mask:     uint8(p.Word(at + maskField)),
	}
	system := p.Word(at + systemField)
	if system < uint32(len(partSystems)) {
		e.System = partSystems[system]
	}
	e.Slot = uint8(min(e.Index, outerFactors))
	switch {
	case system == lineDetail:
		e.Slot = 1
	case system == lineDensity:
		e.Slot = 0
	case e.System == Arbitrary && e.Register == NoRegister: // Older compilers say it by the name alone.
		e.System = systemNamed(e.Name)
	}
	const u32, i32, u16, i16, u64, i64 = 1, 2, 4, 5, 7, 8
	switch p.Word(at + typeField) {
	case u32, u16, u64:
		e.Kind = Uint
	case i32, i16, i64:
		e.Kind = Int
	}
	return e
}

// systemNamed returns the system value that a semantic names, or Arbitrary.
func systemNamed(name string) System {
	for s := range SystemCount {
		if strings.EqualFold(name, s.String()) {
			return s
		}
	}
	return Arbitrary
}

// Add appends an element, once it has been checked.
func (g *Signature) Add(at Site, e Element) {
	switch {
	case len(g.Elements) == MaxElements:
		at.Failf("the signature has more than the limit of %d elements", MaxElements)
	case e.Mask == 0 || e.Mask > MaskXYZW:
		at.Failf("the element %q has the mask %#x", e.Name, e.Mask)
	case e.Register >= Registers && e.Register != NoRegister:
		at.Failf("the element %q is in register %d, and there are %d", e.Name, e.Register, Registers)
	case e.Stream >= Streams:
		at.Failf("the element %q is in none of the %d streams", e.Name, Streams)
	}
	g.Elements = append(g.Elements, e)
}

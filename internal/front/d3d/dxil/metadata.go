package dxil

import (
	"bytes"
	"math"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file reads the declarations from the metadata, which is a tree of tuples whose fields are known by position.
// What is optional is in a list of tags and values. For a compute shader:
//
//	dx.entryPoints = {entry}
//	entry          = {@main, "main", signatures, resources, {4, {8, 8, 1}}}   // tag 4: the threads
//	dx.resources   = {{SRVs, UAVs, constant buffers, samplers}}

// The fields of an entry point.
const (
	entryFunction   = 0
	entryName       = 1
	entrySignatures = 2
	entryProperties = 4
)

// The tags of its properties.
const (
	tagFlags         = 0
	tagGeometry      = 1
	tagDomain        = 2
	tagHull          = 3
	tagThreads       = 4
	tagKind          = 8
	tagMesh          = 9
	tagAmplification = 10
	tagWaveSize      = 11
	tagWaveSizes     = 23
)

// integer returns the number in a node.
func (t *translator) integer(n bitcode.NodeID) uint64 {
	if node := &t.m.Nodes[n]; node.Kind == bitcode.ValueNode {
		if bits, ok := t.m.Integer(node.Value); ok {
			return bits
		}
	}
	t.Failf("the metadata lacks a number where it needs one")
	return 0
}

// field returns the number in a field of a tuple.
func (t *translator) field(n bitcode.NodeID, i int) uint32 { return uint32(t.integer(t.m.Field(n, i))) }

// tagged returns what follows a tag in a list of tags and nodes, or null.
func (t *translator) tagged(list bitcode.NodeID, tag uint32) bitcode.NodeID {
	const mostTags = 64
	for i := 0; i+1 < min(len(t.m.Fields(list)), 2*mostTags); i += 2 {
		if t.field(list, i) == tag {
			return t.m.Field(list, i+1)
		}
	}
	return 0
}

// text returns the text in a node.
func (t *translator) text(n bitcode.NodeID) []byte {
	const longest = 1 << 12
	node := &t.m.Nodes[n]
	if node.Kind != bitcode.TextNode || node.End-node.Start > longest {
		t.Failf("the metadata lacks a name where it needs one, or has one longer than the limit of %d bytes", longest)
	}
	return t.m.Text(node.Span)
}

// flags returns an entry point's shader flags.
func (t *translator) flags(entry bitcode.NodeID) uint64 {
	if n := t.tagged(t.m.Field(entry, entryProperties), tagFlags); n != 0 {
		return t.integer(n)
	}
	return 0
}

// exportedName returns the name that HLSL gave an entry point of a library, without its mangling.
func (t *translator) exportedName(entry bitcode.NodeID) string {
	name := t.text(t.m.Field(entry, entryName))
	if mangled, ok := bytes.CutPrefix(name, []byte("\x01?")); ok {
		name, _, _ = bytes.Cut(mangled, []byte("@"))
	}
	return strings.ToValidUTF8(strings.ReplaceAll(string(name), "\x00", "_"), "_")
}

// properties declares an entry point's properties. For a hull shader it returns the function for patch constants.
func (t *translator) properties(entry bitcode.NodeID) (patchFunction bitcode.NodeID) {
	const earlyTestsFlag = 1 << 3
	state := func(tag uint32) bitcode.NodeID { return t.tagged(t.m.Field(entry, entryProperties), tag) }
	threads := func(n bitcode.NodeID) { t.Threads(t.field(n, 0), t.field(n, 1), t.field(n, 2)) }
	switch t.Stage {
	case d3d.Pixel:
		if t.flags(entry)&earlyTestsFlag != 0 {
			t.Mode(spirv.ExecutionModeEarlyFragmentTests)
		}
	case d3d.Geometry:
		const primitive, maxVertices, outputTopology, instances = 0, 1, 3, 4
		n := state(tagGeometry)
		t.InputPrimitive(t.field(n, primitive))
		t.MaxVertices(t.field(n, maxVertices))
		if topology := t.field(n, outputTopology); topology != 0 {
			t.OutputTopology(topology)
		}
		t.Instances(t.field(n, instances))
	case d3d.Domain:
		t.TessellatorDomain(t.field(state(tagDomain), 0))
		t.ControlPoints(&t.Inputs, t.field(state(tagDomain), 1))
	case d3d.Hull:
		n := state(tagHull)
		t.ControlPoints(&t.Inputs, t.field(n, 1))
		t.ControlPoints(&t.Outputs, t.field(n, 2))
		t.TessellatorDomain(t.field(n, 3))
		t.Partitioning(t.field(n, 4))
		t.TessellatorPrimitive(t.field(n, 5))
		patchFunction = t.m.Field(n, 0)
		if t.m.Nodes[patchFunction].Kind != bitcode.ValueNode {
			return 0
		}
	case d3d.Compute:
		threads(state(tagThreads))
		if n := state(tagWaveSize); n != 0 {
			t.AllowWaveSizes(t.field(n, 0), 0)
		} else if n := state(tagWaveSizes); n != 0 {
			t.AllowWaveSizes(t.field(n, 0), t.field(n, 1))
		}
	case d3d.Amplification:
		threads(t.m.Field(state(tagAmplification), 0))
	case d3d.Mesh:
		n := state(tagMesh)
		threads(t.m.Field(n, 0))
		t.meshOutputs(t.field(n, 1), t.field(n, 2), t.field(n, 3))
	}
	return patchFunction
}

// signatureRows is the range of d3d.Elements that one of DXIL's elements has become, one for each of its registers.
type signatureRows struct{ first, count int32 }

// kindOf returns the kind that holds one of DXIL's component types in 32 bits.
func kindOf(componentType uint32) d3d.Kind {
	const i16, i32, i64, firstFloat, lastFloat = 2, 4, 6, 8, 16
	switch {
	case componentType == i16, componentType == i32, componentType == i64:
		return d3d.Int
	case componentType >= firstFloat && componentType <= lastFloat:
		return d3d.Float
	}
	return d3d.Uint
}

// signature returns the inputs, the outputs or the patch constants.
func (t *translator) signature(which int) *d3d.Signature {
	return [...]*d3d.Signature{&t.Inputs, &t.Outputs, &t.Patch}[which]
}

// signatures reads an entry point's three signatures.
func (t *translator) signatures(all bitcode.NodeID) {
	for which := range t.elements {
		t.elements[which] = t.elements[which][:0]
		for _, n := range t.m.Fields(t.m.Field(all, which)) {
			t.elements[which] = append(t.elements[which], t.signatureElement(t.signature(which), bitcode.NodeID(n)))
		}
	}
	t.spend(len(t.perVertex))
	for _, id := range t.perVertex {
		if id < uint64(len(t.elements[0])) && t.Stage == d3d.Pixel {
			rows := t.elements[0][id]
			for i := range rows.count {
				t.Inputs.Elements[rows.first+i].PerVertex = true
			}
		}
	}
}

// signatureElement adds an element of the metadata to a signature.
func (t *translator) signatureElement(g *d3d.Signature, n bitcode.NodeID) signatureRows {
	const (
		name = 1 + iota
		componentType
		system
		indices
		interpolation
		rows
		columns
		firstRow
		firstColumn
		tags
	)
	const streamTag = 0
	e := d3d.Element{
		Name:          string(t.text(t.m.Field(n, name))),
		Kind:          kindOf(t.field(n, componentType)),
		System:        d3d.System(t.field(n, system)),
		Interpolation: d3d.Interpolation(t.field(n, interpolation) & 7),
		Register:      t.field(n, firstRow),
	}
	count := t.field(n, rows)
	width := t.field(n, columns)
	column := t.field(n, firstColumn)
	if e.Register == d3d.NoRegister {
		column = 0
	}
	fitsRows := count > 0 && count <= d3d.Registers
	fitsColumns := width <= 4 && column <= 4-width
	if e.System >= d3d.SystemCount || !fitsRows || !fitsColumns {
		t.Failf("the element %q has an unknown system value, or does not fit its registers", e.Name)
	}
	if stream := t.tagged(t.m.Field(n, tags), streamTag); stream != 0 {
		e.Stream = uint8(min(t.integer(stream), d3d.Streams))
	}
	e.Mask = d3d.Mask(int(width)) << column
	first := len(g.Elements)
	for row := range int(count) {
		e.Index = t.field(t.m.Field(n, indices), row)
		e.Slot = uint8(row)
		g.Add(t.Site, e)
		if e.Register != d3d.NoRegister {
			e.Register++
		}
	}
	return signatureRows{first: int32(first), count: int32(count)}
}

// A declaration is a range of resources in the metadata.
type declaration struct {
	d3d.Resource
	made *d3d.Resource // for the current entry point
}

// The fields of a range of resources. From the seventh on they depend on its class.
const (
	rangeID       = 0
	rangeVariable = 1
	rangeSpace    = 3
	rangeFirst    = 4
	rangeCount    = 5

	viewShape   = 6
	srvSamples  = 7
	srvTags     = 8
	uavCoherent = 7
	uavOrdered  = 9
	uavTags     = 10
	cbvSize     = 6
)

// declareResources reads the ranges of all classes. An entry point declares one when it first makes a handle to it.
func (t *translator) declareResources(lists bitcode.NodeID) {
	t.declared = t.declared[:0]
	t.uses = arena.Zeros(t.uses, len(t.m.Values))
	for class := range d3d.Counter {
		list := t.m.Fields(t.m.Field(t.m.Field(lists, 0), int(class)))
		t.byID[class] = arena.Zeros(t.byID[class], len(list))
		for _, field := range list {
			n := bitcode.NodeID(field)
			t.declared = append(t.declared, declaration{Resource: t.readRange(class, n)})
			if id := t.field(n, rangeID); id < uint32(len(list)) {
				t.byID[class][id] = int32(len(t.declared))
			}
			if node := t.m.Nodes[t.m.Field(n, rangeVariable)]; node.Kind == bitcode.ValueNode {
				if root := t.root(node.Value); t.m.Values[root].Op == bitcode.Variable {
					t.uses[root].resource = int32(len(t.declared))
				}
			}
		}
	}
}

// readRange returns the range of a class that a node describes.
func (t *translator) readRange(class d3d.Class, n bitcode.NodeID) d3d.Resource {
	r := d3d.Resource{
		Class:    class,
		Register: d3d.Register{Space: t.field(n, rangeSpace), Number: t.field(n, rangeFirst)},
		Count:    t.field(n, rangeCount),
	}
	if r.Count == math.MaxUint32 { // It has no end.
		r.Count = 0
	}
	switch class {
	case d3d.SRV:
		r.Samples = t.field(n, srvSamples)
		t.describeTagged(&r, t.field(n, viewShape), t.m.Field(n, srvTags))
	case d3d.UAV:
		r.Coherent = t.field(n, uavCoherent) != 0
		r.Ordered = t.field(n, uavOrdered) != 0
		t.describeTagged(&r, t.field(n, viewShape), t.m.Field(n, uavTags))
	case d3d.CBV:
		r.Shape = d3d.ConstantBuffer
		r.Size = t.field(n, cbvSize)
	default:
		r.Shape = d3d.SamplerState
	}
	return r
}

// describeTagged is describe for a view whose particulars are in a list of tags.
func (t *translator) describeTagged(r *d3d.Resource, shape uint32, tags bitcode.NodeID) {
	var numbers [3]uint32 // the component type, the stride and the kind of feedback
	for tag := range uint32(len(numbers)) {
		if n := t.tagged(tags, tag); n != 0 {
			numbers[tag] = uint32(t.integer(n))
		}
	}
	describe(r, shape, numbers[0], numbers[1], numbers[2])
}

// describe fills in what a view holds. A tbuffer is read as a buffer of integers, and a feedback map is an image that
// feedback.go changes atomically.
func describe(r *d3d.Resource, shape, componentType, stride, feedback uint32) {
	r.Shape = d3d.Shape(min(shape, 31))
	r.Texel = kindOf(componentType)
	r.Stride = stride
	switch r.Shape {
	case d3d.TextureBuffer:
		r.Shape = d3d.TypedBuffer
		r.Texel = d3d.Uint
	case d3d.FeedbackTexture2D, d3d.FeedbackTexture2DArray:
		r.Shape = [...]d3d.Shape{d3d.Texture2D, d3d.Texture2DArray}[r.Shape-d3d.FeedbackTexture2D]
		r.Texel = d3d.Uint
		r.Atomic = true
		r.Feedback = d3d.MinMip + d3d.Feedback(feedback&1)
	}
}

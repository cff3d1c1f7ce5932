package glsl

// This file has the qualifiers of a declaration as data. qualifier_parse.go reads them.

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// qualifierFlags is a set of the qualifiers that are a single word.
type qualifierFlags uint32

const (
	constant qualifierFlags = 1 << iota
	flat
	smooth
	noPerspective
	perVertex
	centroid
	perSample
	patch
	perPrimitive
	invariant
	precise
	nonPrivate
	subgroupCoherent
	shaderCallCoherent
	workgroupCoherent
	familyCoherent // also what plain 'coherent' means
	deviceCoherent
	volatile
	restrict
	readOnly
	writeOnly
	nonTemporal
	nonUniform
	byReference // spirv_by_reference
	asLiteral   // spirv_literal

	// These come in layout(...).
	pushConstant
	shaderRecord
	bufferReference
	bufferDescriptor // buffer_type
	inHeap

	interpolation = flat | smooth | noPerspective | perVertex
	auxiliary     = centroid | perSample | patch | perPrimitive
	scoped        = subgroupCoherent | shaderCallCoherent | workgroupCoherent | familyCoherent | deviceCoherent
	coherent      = scoped | nonPrivate
	memory        = coherent | volatile | restrict | readOnly | writeOnly | nonTemporal
	blockKinds    = pushConstant | shaderRecord | bufferReference | bufferDescriptor
)

// A precision is a precision qualifier, or 0 for none.
type precision uint8

const (
	lowp precision = iota + 1
	mediump
	highp
)

func (p precision) isRelaxed() bool { return p == lowp || p == mediump }

// A layoutID is a layout qualifier that takes a number and stands on a declaration.
type layoutID uint8

const (
	idLocation layoutID = iota
	idComponent
	idIndex
	idBinding
	idSet
	idOffset
	idAlign
	idConstant
	idAttachment
	idXfbBuffer
	idXfbOffset
	idXfbStride
	idStream
	idReferenceAlign
	idDescriptorStride
	idDescriptorSize
	idCount
)

var layoutIDs = [idCount]struct {
	name       string
	stages     spirv.Stages // 0 for all
	needs      feature.Feature
	most       uint32
	isPowerOf2 bool
}{
	idLocation:   {name: "location", needs: feature.Location, most: 4094},
	idComponent:  {name: "component", needs: feature.EnhancedLayouts, most: 3},
	idIndex:      {name: "index", stages: spirv.InFragment, needs: feature.OutputIndex, most: 1},
	idBinding:    {name: "binding", needs: feature.Binding, most: MaxBinding},
	idSet:        {name: "set", most: MaxSet},
	idOffset:     {name: "offset", most: 1<<31 - 1},
	idAlign:      {name: "align", most: 1 << 30, isPowerOf2: true},
	idConstant:   {name: "constant_id", most: 1<<31 - 1},
	idAttachment: {name: "input_attachment_index", needs: feature.ForVulkan, most: 254},
	idXfbBuffer:  {name: "xfb_buffer", stages: beforeRaster, needs: feature.EnhancedLayouts, most: 3},
	idXfbOffset:  {name: "xfb_offset", stages: beforeRaster, needs: feature.EnhancedLayouts, most: 8190},
	idXfbStride:  {name: "xfb_stride", stages: beforeRaster, needs: feature.EnhancedLayouts, most: 256},
	idStream:     {name: "stream", stages: spirv.InGeometry, needs: feature.Desktop, most: 254},
	idReferenceAlign: {
		name: "buffer_reference_align", needs: feature.EXT_buffer_reference, most: 1 << 30, isPowerOf2: true,
	},
	idDescriptorStride: {
		name: "descriptor_stride", needs: feature.EXT_descriptor_heap, most: 1 << 30, isPowerOf2: true,
	},
	idDescriptorSize: {
		name: "descriptor_size", needs: feature.EXT_structured_descriptor_heap, most: 1 << 30,
	},
}

// qualifiers is all that stands before the type in a declaration.
type qualifiers struct {
	at         source.Span
	storage    storage
	precision  precision
	flags      qualifierFlags
	packing    layout.Packing
	order      matrixOrder
	format     spirv.ImageFormat
	given      uint16 // a bit for each layoutID
	ids        [idCount]uint32
	settings   []setting // the layout qualifiers that are about the stage as a whole
	vendor     vendorQualifiers
	intrinsics *intrinsics
	heapOffset *operand
}

// get returns the value of a layout qualifier, and whether it is given.
func (q *qualifiers) get(id layoutID) (uint32, bool) { return q.ids[id], q.given&(1<<id) != 0 }
func (q *qualifiers) set(id layoutID, n uint32) {
	q.ids[id] = n
	q.given |= 1 << id
}

func (q *qualifiers) unset(id layoutID) {
	q.ids[id] = 0
	q.given &^= 1 << id
}

// has reports whether any of the flags is given.
func (q *qualifiers) has(f qualifierFlags) bool { return q.flags&f != 0 }

// hasID reports whether any of those layout qualifiers is given.
func (q *qualifiers) hasID(ids ...layoutID) bool {
	var mask uint16
	for _, id := range ids {
		mask |= 1 << id
	}
	return q.given&mask != 0
}

func (q *qualifiers) hasLayout() bool {
	hasValues := q.given != 0 || q.vendor.given != 0
	hasWords := q.hasPacking() || q.format != 0 || q.has(blockKinds|inHeap)
	return hasValues || hasWords || len(q.settings) > 0
}

// hasPacking reports whether the qualifiers say how a block lies in memory, as std430 and row_major do.
func (q *qualifiers) hasPacking() bool { return q.packing != 0 || q.order != 0 }

// setsStage reports whether q is like `layout(triangles) in`, which can only stand alone.
func (q *qualifiers) setsStage() bool {
	return len(q.settings) > 0 && q.storage != noStorage && q.settings[0].storage != noStorage
}

var flagsByDecoration = [...]struct {
	kind spirv.Decoration
	flag qualifierFlags
}{
	{spirv.DecorationFlat, flat}, {spirv.DecorationNoPerspective, noPerspective},
	{spirv.DecorationPerVertexKHR, perVertex}, {spirv.DecorationCentroid, centroid},
	{spirv.DecorationSample, perSample}, {spirv.DecorationPatch, patch},
	{spirv.DecorationPerPrimitiveEXT, perPrimitive}, {spirv.DecorationInvariant, invariant},
	{spirv.DecorationCoherent, coherent}, {spirv.DecorationVolatile, volatile},
	{spirv.DecorationRestrict, restrict}, {spirv.DecorationNonWritable, readOnly},
	{spirv.DecorationNonReadable, writeOnly}, {spirv.DecorationNonUniform, nonUniform},
}

// decorateFlags calls decorate for each of the flags that SPIR-V has a decoration for.
func decorateFlags(flags qualifierFlags, decorate func(spirv.Decoration, uint32)) {
	for i := 0; i < len(flagsByDecoration) && flags != 0; i++ {
		if row := flagsByDecoration[i]; flags&row.flag != 0 {
			decorate(row.kind, 0)
			flags &^= row.flag
		}
	}
}

// decorateMemory calls decorate for each memory qualifier among the flags. Volatile memory is coherent too.
func decorateMemory(flags qualifierFlags, decorate func(spirv.Decoration, uint32)) {
	if flags&volatile != 0 {
		flags |= familyCoherent
	}
	decorateFlags(flags&memory, decorate)
}

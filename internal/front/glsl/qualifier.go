package glsl

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type storage uint8

const (
	noStorage storage = iota
	input
	output
	inout
	uniform
	buffer
	shared
	payload
	payloadIn
	hitAttribute
	callableData
	callableDataIn
	taskPayload
	tileImage
	hitObjectAttribute
	hitObjectAttributeNV
	resourceHeap
	samplerHeap
)

var storages = [...]struct {
	name   string
	class  spirv.StorageClass
	stages spirv.Stages // 0 for all
}{
	noStorage:      {"", spirv.StorageClassPrivate, 0},
	input:          {"in", spirv.StorageClassInput, beforeRaster | spirv.InFragment},
	output:         {"out", spirv.StorageClassOutput, beforeRaster | spirv.InFragment | spirv.InMesh},
	inout:          {"inout", 0, 0},
	uniform:        {"uniform", spirv.StorageClassUniform, 0},
	buffer:         {"buffer", spirv.StorageClassStorageBuffer, 0},
	shared:         {"shared", spirv.StorageClassWorkgroup, spirv.InWorkgroups},
	payload:        {"rayPayloadEXT", spirv.StorageClassRayPayloadKHR, rayCasters},
	payloadIn:      {"rayPayloadInEXT", spirv.StorageClassIncomingRayPayloadKHR, spirv.InAnyHit | spirv.InClosestHit | spirv.InMiss},
	hitAttribute:   {"hitAttributeEXT", spirv.StorageClassHitAttributeKHR, hitGroup},
	callableData:   {"callableDataEXT", spirv.StorageClassCallableDataKHR, rayCasters | spirv.InCallable},
	callableDataIn: {"callableDataInEXT", spirv.StorageClassIncomingCallableDataKHR, spirv.InCallable},
	taskPayload:    {"taskPayloadSharedEXT", spirv.StorageClassTaskPayloadWorkgroupEXT, spirv.InTask | spirv.InMesh},
	tileImage:      {"tileImageEXT", spirv.StorageClassTileImageEXT, spirv.InFragment},

	hitObjectAttribute:   {"hitObjectAttributeEXT", spirv.StorageClassHitObjectAttributeEXT, rayCasters},
	hitObjectAttributeNV: {"hitObjectAttributeNV", spirv.StorageClassHitObjectAttributeNV, rayCasters},
	resourceHeap:         {"resourceheap", spirv.StorageClassUniformConstant, 0},
	samplerHeap:          {"samplerheap", spirv.StorageClassUniformConstant, 0},
}

// class returns where a variable with these qualifiers is, unless it is a resource.
func (q *qualifiers) class() spirv.StorageClass {
	switch {
	case q.any(pushConstant):
		return spirv.StorageClassPushConstant
	case q.any(shaderRecord):
		return spirv.StorageClassShaderRecordBufferKHR
	}
	return storages[q.storage].class
}

// kindName returns the qualifier that tells what kind of variable or block this is.
func (q *qualifiers) kindName() string {
	switch {
	case q.any(pushConstant):
		return "push_constant"
	case q.any(shaderRecord):
		return "shaderRecordEXT"
	}
	return storages[q.storage].name
}

// outgoing returns the storage whose locations s shares.
func (s storage) outgoing() storage {
	if s == payloadIn || s == callableDataIn {
		return s - 1
	}
	return s
}

func (s storage) isStageIO() bool { return s == input || s == output }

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
	coherent      = nonPrivate | subgroupCoherent | shaderCallCoherent | workgroupCoherent | familyCoherent | deviceCoherent
	memory        = coherent | volatile | restrict | readOnly | writeOnly | nonTemporal
	blockKinds    = pushConstant | shaderRecord | bufferReference | bufferDescriptor
)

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
	name   string
	stages spirv.Stages // 0 for all
	needs  feature.Feature
	most   uint32
}{
	idLocation:         {name: "location", needs: feature.Location, most: 4094},
	idComponent:        {name: "component", needs: feature.EnhancedLayouts, most: 3},
	idIndex:            {name: "index", stages: spirv.InFragment, needs: feature.OutputIndex, most: 1},
	idBinding:          {name: "binding", needs: feature.Binding, most: maxBinding},
	idSet:              {name: "set", most: 62},
	idOffset:           {name: "offset", most: 1<<31 - 1},
	idAlign:            {name: "align", most: 1 << 30},
	idConstant:         {name: "constant_id", most: 1<<31 - 1},
	idAttachment:       {name: "input_attachment_index", needs: feature.ForVulkan, most: 254},
	idXfbBuffer:        {name: "xfb_buffer", stages: beforeRaster, needs: feature.EnhancedLayouts, most: 3},
	idXfbOffset:        {name: "xfb_offset", stages: beforeRaster, needs: feature.EnhancedLayouts, most: 8190},
	idXfbStride:        {name: "xfb_stride", stages: beforeRaster, needs: feature.EnhancedLayouts, most: 256},
	idStream:           {name: "stream", stages: spirv.InGeometry, needs: feature.Desktop, most: 254},
	idReferenceAlign:   {name: "buffer_reference_align", needs: feature.EXT_buffer_reference, most: 1 << 30},
	idDescriptorStride: {name: "descriptor_stride", needs: feature.EXT_descriptor_heap, most: 1 << 30},
	idDescriptorSize: {
		name: "descriptor_size", needs: feature.EXT_structured_descriptor_heap, most: 1 << 30,
	},
}

type qualifiers struct {
	at         source.Span
	storage    storage
	precision  precision
	flags      qualifierFlags
	packing    packing
	order      matrixOrder
	format     spirv.ImageFormat
	given      uint16 // a bit for each layoutID
	ids        [idCount]uint32
	settings   []setting // the layout qualifiers that are about the stage as a whole
	vendor     vendorQualifiers
	intrinsics *intrinsics
	heapOffset *operand
}

func (q *qualifiers) get(id layoutID) (uint32, bool) { return q.ids[id], q.given&(1<<id) != 0 }
func (q *qualifiers) set(id layoutID, n uint32) {
	q.ids[id] = n
	q.given = q.given | 1<<id
}

func (q *qualifiers) unset(id layoutID) {
	q.ids[id] = 0
	q.given &^= 1 << id
}

func (q *qualifiers) any(f qualifierFlags) bool { return q.flags&f != 0 }

func (q *qualifiers) hasID(ids ...layoutID) bool {
	return slices.ContainsFunc(ids, func(id layoutID) bool { return q.given&(1<<id) != 0 })
}

func (q *qualifiers) hasLayout() bool {
	if q.vendor.given != 0 {
		return true
	}
	return q.given != 0 || q.packing != 0 || q.order != 0 || q.format != 0 || q.any(blockKinds|inHeap) || len(q.settings) > 0
}

// setsStage reports whether q is like `layout(triangles) in`, which can only stand alone.
func (q *qualifiers) setsStage() bool {
	return len(q.settings) > 0 && q.storage != 0 && q.settings[0].storage != noStorage
}

// startsQualifier reports whether the next token is a qualifier. nonuniformEXT(x) is an expression.
func (c *compiler) startsQualifier() bool {
	k := c.keyword()
	return k >= kwStorage && k <= kwIntrinsic && (k != kwFlag || c.peek(1).Kind != cpp.LeftParen)
}

// placeInOrder returns where a qualifier had to stand before GLSL 4.20, counted from 1, or 0 if anywhere.
func placeInOrder(k keyword, value uint32) int {
	is := func(flags qualifierFlags) bool { return k == kwFlag && qualifierFlags(value)&flags != 0 }
	return 1 + slices.Index([]bool{is(precise), is(invariant), is(interpolation), is(centroid | perSample), k == kwStorage, k == kwPrecision}, true)
}

func (c *compiler) qualifiers() (q qualifiers) {
	q.at = c.tok.Span
	for last := 0; c.startsQualifier(); {
		k := c.keyword()
		if q.setsStage() && c.startsAnotherDeclaration() {
			break
		}
		t := c.next()
		value := c.words[t.Sym].value
		if c.Native {
			c.checkNativeQualifier(t)
		}
		if place := placeInOrder(k, value); place > 0 {
			if place < last {
				c.need(feature.QualifiersInAnyOrder, t.Span)
			}
			last = place
		}
		switch k {
		case kwLayout:
			c.expect(cpp.LeftParen)
			for c.layoutQualifier(&q); c.accept(cpp.Comma); {
				c.layoutQualifier(&q)
			}
			c.expect(cpp.RightParen)
		case kwVendor:
			q.vendor.given |= 1 << value
		case kwIntrinsic:
			c.intrinsicQualifier(&q, t)
		case kwPrecision:
			c.refuse(q.precision != 0, t.Span, "there can be only one precision qualifier")
			q.precision = precision(value)
		case kwStorage:
			if s := storage(value); q.storage.isStageIO() && s.isStageIO() && s != q.storage {
				q.storage = inout
			} else {
				c.refuse(q.storage != 0, t.Span, "there can be only one storage qualifier")
				q.storage = s
			}
		default:
			f := qualifierFlags(value)
			if q.any(f &^ coherent) {
				c.fail(t.Span, "%s is given twice", c.quoted(t))
			}
			c.refuse(f&interpolation != 0 && q.any(interpolation), t.Span, "there can be only one interpolation qualifier")
			const exclusive = centroid | perSample | patch
			c.refuse(f&exclusive != 0 && q.any(exclusive), t.Span, "there can be only one of 'centroid', 'sample' and 'patch'")
			q.flags |= f
			c.precise = c.precise || f == precise
		}
	}
	return q
}

// startsAnotherDeclaration reports whether a new line has qualifiers, among which is a second storage qualifier.
func (c *compiler) startsAnotherDeclaration() bool {
	for ahead := 0; c.keywordOf(c.peek(ahead)) != kwStorage; ahead++ {
		if kind := c.peek(ahead).Kind; kind == cpp.Semicolon || kind == cpp.EOF || ahead == maxQualifierTokens {
			return false
		}
	}
	return c.lacksSemicolon(c.at)
}

// maxQualifierTokens is how far startsAnotherDeclaration looks.
const maxQualifierTokens = 64

func (c *compiler) layoutQualifier(q *qualifiers) {
	if c.tok.Kind != cpp.Word {
		c.expected("a layout qualifier")
	}
	t := c.next()
	name := strings.ToLower(c.spelling(t))
	if !c.accept(cpp.Assign) {
		c.layoutWord(q, name, t)
		return
	}
	if name == "heap_offset" {
		c.needFor(t, feature.EXT_structured_descriptor_heap)
		q.heapOffset = c.heapOffset()
		return
	}
	if c.tok.Kind != cpp.Number || c.peek(1).Kind < cpp.Comma {
		c.need(feature.LayoutExpression, c.tok.Span)
	}
	x := c.conditional()
	n := c.constantInteger(x, "a layout qualifier's value")
	c.refuse(n < 0 && name != "xfb_offset", x.span, "a layout qualifier's value cannot be negative")
	for id, info := range layoutIDs {
		if info.name != name {
			continue
		}
		c.needStageFor(t, info.stages)
		c.needFor(t, info.needs)
		if n > int64(info.most) || n < 0 {
			c.fail(x.span, "%s can be at most %d", c.quoted(t), info.most)
		}
		if id := layoutID(id); (id == idAlign || id == idReferenceAlign || id == idDescriptorStride) && bits.OnesCount64(uint64(n)) != 1 {
			c.fail(x.span, "%s must be a power of 2", c.quoted(t))
		}
		q.set(layoutID(id), uint32(n))
		return
	}
	if !c.vendorLayout(q, name, t, uint32(n), true) {
		q.settings = append(q.settings, c.setting(name, t, uint32(n), true))
	}
}

func (c *compiler) layoutWord(q *qualifiers, name string, t token) {
	needs := feature.None
	switch name {
	case "std140":
		q.packing = std140
	case "std430":
		q.packing = std430
		needs = feature.Std430
	case "scalar":
		q.packing = scalarPacking
		needs = feature.EXT_scalar_block_layout
	case "shared", "packed":
		if c.Native { // The driver chooses such a layout, and any will do for checking.
			q.packing = std140
		} else if c.Relaxed == nil {
			c.fail(t.Span, "SPIR-V does not have the %s layout; use std140 or std430", c.quoted(t))
		}
	case "column_major":
		q.order = columnMajor
	case "row_major":
		q.order = rowMajor
	case "push_constant":
		q.flags |= pushConstant
		needs = feature.ForVulkan
	case "shaderrecordext":
		q.flags |= shaderRecord
		needs = feature.ShaderRecord
	case "shaderrecordnv":
		q.flags |= shaderRecord
		needs = feature.ShaderRecordNV
	case "hitobjectshaderrecordext", "hitobjectshaderrecordnv":
		c.unsupported(t.Span, c.quoted(t))
	case "descriptor_heap":
		q.flags |= inHeap
		needs = feature.DescriptorHeap
	case "buffer_type":
		q.flags |= bufferDescriptor
		needs = feature.BufferType
	case "buffer_reference":
		q.flags |= bufferReference
		needs = feature.EXT_buffer_reference
	default:
		format := spirv.ImageFormatNamed(name)
		if format == spirv.ImageFormatUnknown {
			if !c.vendorLayout(q, name, t, 0, false) {
				q.settings = append(q.settings, c.setting(name, t, 0, false))
			}
			return
		}
		q.format = format
		if !isFormatOfES(format.Info()) {
			needs = feature.Desktop
		}
	}
	c.needFor(t, needs)
}

// formatScalar returns the type of a format's channels.
func formatScalar(f spirv.ImageFormat) scalar {
	switch info := f.Info(); {
	case info == nil:
	case info.Kind == spirv.UintChannel && info.Bits[0] == 64:
		return builtin.Uint64
	case info.Kind == spirv.UintChannel:
		return builtin.Uint
	case info.Kind == spirv.SintChannel && info.Bits[0] == 64:
		return builtin.Int64
	case info.Kind == spirv.SintChannel:
		return builtin.Int
	}
	return builtin.Float
}

// isSingleWord reports whether a format has one channel, of 32 or 64 bits.
func isSingleWord(info *spirv.FormatInfo) bool {
	return info != nil && info.Channels() == 1 && info.Bits[0] >= 32
}

// isFormatOfES reports whether GLSL ES has a format: a single word, or four equal channels, unless those are
// normalized and have 16 bits.
func isFormatOfES(info *spirv.FormatInfo) bool {
	if info.Bits[3] != info.Bits[0] {
		return isSingleWord(info)
	}
	return info.Bits[0] != 16 || !info.IsNormalized()
}

// precisionKey returns the name under which a type has a default precision, or "" if it takes none.
func precisionKey(t *typ) string {
	t = t.element()
	switch {
	case t.kind == image || t.name == "atomic_uint" || strings.HasPrefix(t.name, "sampler") && t.kind == opaque:
		return t.name
	case t.kind != numeric:
	case t.scalar == builtin.Float:
		return "float"
	case t.scalar == builtin.Int || t.scalar == builtin.Uint:
		return "int"
	}
	return ""
}

// settlePrecision gives a declaration of type t the default precision, unless it states one.
func (c *compiler) settlePrecision(q *qualifiers, t *typ, at source.Span) {
	if q.precision == 0 && !c.dialect.ES && len(c.defaults) == 0 {
		return
	}
	key := precisionKey(t)
	if q.precision != 0 {
		if key == "" {
			c.fail(at, "%s cannot have a precision qualifier", c.spell(t))
		}
		return
	}
	for _, d := range slices.Backward(c.defaults) {
		if d.of == key {
			q.precision = d.precision
			return
		}
	}
	switch inFragment := c.Stage == spirv.Fragment; {
	case !c.dialect.ES || key == "" || t.element().kind == opaque, key == "float" && !inFragment, key == "int" && !inFragment:
	case key == "int":
		q.precision = mediump
	case key == "sampler2D" || key == "samplerCube" || key == "texture2D" || key == "textureCube" || key == "samplerExternalOES":
		q.precision = lowp
	default:
		c.log.Errorf(at, "%s has no default precision here", key).Hintf("give one, as in 'precision highp %s;'", key)
		c.defaults = slices.Insert(c.defaults, 0, defaultPrecision{of: key, precision: highp}) // One error is enough.
	}
}

func (c *compiler) precisionStatement() {
	c.next()
	if c.keyword() != kwPrecision {
		c.expected("'lowp', 'mediump' or 'highp'")
	}
	p := precision(c.words[c.next().Sym].value)
	at := c.tok.Span
	t := c.typeSpecifier()
	if key := precisionKey(t); key != c.spell(t) {
		c.fail(at, "a default precision is for float, int or an opaque type, not %s", c.spell(t))
	}
	if t.isCounter() {
		c.need(feature.AtomicCounterPrecision, at)
	}
	c.defaults = append(c.defaults, defaultPrecision{level: c.level, of: c.spell(t), precision: p})
	c.expect(cpp.Semicolon)
}

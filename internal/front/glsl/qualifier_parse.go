package glsl

// This file parses qualifiers. It checks only that each exists and that they do not contradict each other. Whether they
// fit what is declared is checked once that is known.

import (
	"math/bits"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// startsQualifier reports whether the next token is a qualifier. nonuniformEXT(x) is an expression.
func (c *compiler) startsQualifier() bool {
	k := c.keyword()
	return k >= kwStorage && k <= kwIntrinsic && (k != kwFlag || c.peek(1).Kind != cpp.LeftParen)
}

// placeInOrder returns where a qualifier had to stand before GLSL 4.20, counted from 1, or 0 if anywhere.
func placeInOrder(k keyword, value uint32) int {
	is := func(flags qualifierFlags) bool { return k == kwFlag && qualifierFlags(value)&flags != 0 }
	switch {
	case is(precise):
		return 1
	case is(invariant):
		return 2
	case is(interpolation):
		return 3
	case is(centroid | perSample):
		return 4
	case k == kwStorage:
		return 5
	case k == kwPrecision:
		return 6
	}
	return 0
}

// qualifiers parses any number of them.
func (c *compiler) qualifiers() (q qualifiers) {
	q.at = c.tok.Span
	lastPlace := 0
	for c.startsQualifier() {
		if q.setsStage() && c.startsAnotherDeclaration() { // The semicolon is missing.
			break
		}
		k := c.keyword()
		t := c.next()
		value := c.words[t.Sym].value
		if c.options.Native {
			c.checkNativeQualifier(t)
		}
		if place := placeInOrder(k, value); place > 0 {
			if place < lastPlace {
				c.need(feature.QualifiersInAnyOrder, t.Span)
			}
			lastPlace = place
		}

		switch k {
		case kwLayout:
			c.expect(cpp.LeftParen)
			for more := true; more; more = c.accept(cpp.Comma) {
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
			c.addStorage(&q, storage(value), t)
		default:
			c.addFlag(&q, qualifierFlags(value), t)
		}
	}
	return q
}

func (c *compiler) addStorage(q *qualifiers, s storage, t token) {
	if q.storage.isStageIO() && s.isStageIO() && s != q.storage { // `in out` is `inout`.
		q.storage = inout
		return
	}
	c.refuse(q.storage != noStorage, t.Span, "there can be only one storage qualifier")
	q.storage = s
}

func (c *compiler) addFlag(q *qualifiers, f qualifierFlags, t token) {
	const exclusive = centroid | perSample | patch
	if q.has(f &^ coherent) {
		c.fail(t.Span, "%s is given twice", c.quoted(t))
	}
	c.refuse(f&interpolation != 0 && q.has(interpolation), t.Span, "there can be only one interpolation qualifier")
	c.refuse(f&exclusive != 0 && q.has(exclusive), t.Span, "there can be only one of 'centroid', 'sample' and 'patch'")
	q.flags |= f
	if f == precise {
		c.hasPrecise = true
	}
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

// layoutQualifier parses one item in the parentheses of layout(...).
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
	for id := range idCount {
		info := &layoutIDs[id]
		if info.name != name {
			continue
		}
		c.needStageFor(t, info.stages)
		c.needFor(t, info.needs)
		if n > int64(info.most) || n < 0 {
			c.fail(x.span, "%s can be at most %d", c.quoted(t), info.most)
		}
		if info.isPowerOf2 && bits.OnesCount64(uint64(n)) != 1 {
			c.fail(x.span, "%s must be a power of 2", c.quoted(t))
		}
		q.set(id, uint32(n))
		return
	}
	if !c.vendorLayout(q, name, t, uint32(n), true) {
		q.settings = append(q.settings, c.setting(name, t, uint32(n), true))
	}
}

// layoutWord takes a layout qualifier that has no value. The name is in lower case.
func (c *compiler) layoutWord(q *qualifiers, name string, t token) {
	needs := feature.None
	switch name {
	case "std140":
		q.packing = layout.Std140
	case "std430":
		q.packing = layout.Std430
		needs = feature.Std430
	case "scalar":
		q.packing = layout.Scalar
		needs = feature.EXT_scalar_block_layout
	case "shared", "packed":
		if c.options.Native { // The driver chooses such a layout, and any will do for checking.
			q.packing = layout.Std140
		} else if c.options.Relaxed == nil {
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

package glsl

// This file makes a global variable or a block that has a storage qualifier part of the interface, which is all that
// the shader shares with the program and with other stages.

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// addToInterface decorates a variable or block that has a storage qualifier, and makes it part of the interface.
func (c *compiler) addToInterface(s *symbol) {
	c.decorateVendor(s)
	s.unconnected = c.isUnconnected(&s.qualifiers, s.t)
	if s.storage == noStorage || s.unconnected {
		return
	}
	c.globals = c.symbolLists.Append(c.globals, s)
	c.shader.entry.Variables = c.values.Append(c.shader.entry.Variables, s.root)
	switch {
	case s.storage.isStageIO():
		c.declareStageIO(s)
	case s.storage.isExternal():
		c.decorateExternal(s)
	case s.storage == tileImage && s.hasID(idLocation):
		c.b.Decorate(s.root, spirv.DecorationLocation, s.ids[idLocation])
		c.claimLocations(tileImage, &s.qualifiers, s.t, s.ids[idLocation], s.name.Span)
	case s.hasID(idLocation):
		c.claimRayLocation(s)
	}
	if s.storage == hitObjectAttribute || s.storage == hitObjectAttributeNV {
		c.requireAll(spirv.KindStorageClass.Enumerant(uint32(s.class())).Capabilities)
	}
	if s.isSingleton() {
		c.refuseSecond(s)
	}
}

// decorateExternal decorates a uniform or a buffer. Its binding waits for the end of the text.
func (c *compiler) decorateExternal(s *symbol) {
	elem := s.t.element()
	decorate := func(kind spirv.Decoration, arg uint32) { c.b.Decorate(s.root, kind, arg) }
	if !elem.isBlock {
		decorateMemory(s.flags, decorate)
	}
	if elem.isCounter() {
		c.placeCounter(s)
	}
	if index, ok := s.get(idAttachment); ok {
		decorate(spirv.DecorationInputAttachmentIndex, index)
	}
	if location, ok := s.get(idLocation); ok && c.target.OpenGL {
		decorate(spirv.DecorationLocation, location)
		c.claimLocations(s.storage, &s.qualifiers, s.t, location, s.name.Span)
	}

	// glslang numbers some resources without being asked.
	isExempt := elem.op == spirv.OpTypeAccelerationStructureKHR || elem.op == spirv.OpTypeTensorARM
	isNumbered := c.options.AutoBind || isExempt || !elem.isBlock && c.target.OpenGL
	if !isNumbered && c.isResource(s) && !s.hasID(idBinding) {
		c.failForLayout(s, "binding", "--auto-bind")
	}
	isLoose := !elem.isBlock && !s.t.contains(holdsOpaque)
	if isLoose && !c.options.AutoLocate && !s.hasID(idLocation) {
		c.failForLayout(s, "location", "--auto-locate")
	}
}

// claimRayLocation takes the location by which a call such as traceRayEXT finds a payload or the like.
func (c *compiler) claimRayLocation(s *symbol) {
	if c.has(feature.NV_ray_tracing) {
		c.b.Decorate(s.root, spirv.DecorationLocation, s.ids[idLocation])
	}
	if first := c.rayVariableAt(s.storage.outgoing(), int64(s.ids[idLocation])); first != s {
		c.failWith(c.log.Errorf(s.span(), "this location is already in use").Notef(first.span(), "this takes it"))
	}
}

// rayVariableAt returns the first variable at a location among those that share the locations of a storage, or nil.
func (c *compiler) rayVariableAt(wanted storage, location int64) *symbol {
	for _, s := range c.globals {
		if s.storage.outgoing() == wanted && s.hasID(idLocation) && int64(s.ids[idLocation]) == location {
			return s
		}
	}
	return nil
}

// refuseSecond fails if s, the latest of the globals, is not the first of its kind.
func (c *compiler) refuseSecond(s *symbol) {
	for _, other := range c.globals[:len(c.globals)-1] {
		sameKind := other.storage == s.storage && other.flags&blockKinds == s.flags&blockKinds
		if sameKind && other.vendor.values == s.vendor.values {
			d := c.log.Errorf(s.span(), "a shader can have only one '%s' declaration", s.kindName())
			c.failWith(d.Notef(other.span(), "the first is here"))
		}
	}
}

// failForLayout fails at a variable or a block that needs a location or a binding.
func (c *compiler) failForLayout(s *symbol, qualifier, flag string) {
	name := c.spelling(s.name)
	if block := s.t.element(); block.isBlock {
		name = block.name
	}
	d := c.log.Errorf(s.span(), "%s needs a 'layout(%s = ...)'", source.Quote(name), qualifier)
	c.failWith(d.Hintf("or have the %ss numbered with %s", qualifier, flag))
}

// isResource reports whether a variable or a block takes a binding.
func (c *compiler) isResource(s *symbol) bool {
	hasDescriptor := s.t.element().isBlock || s.t.contains(holdsOpaque)
	return s.storage.isExternal() && !s.has(blockKinds) && hasDescriptor
}

package glsl

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// checkStageIO checks an input or an output, or a member of a block of them.
func (c *compiler) checkStageIO(q *qualifiers, t *typ, at source.Span) {
	isInput := q.storage == input
	elem := t.element()
	c.refuse(t.is(holdsBool), at, "an input or output cannot hold a bool")
	c.refuse(t.is(holdsLong), at, "an input or output cannot hold a long vector")
	if q.hasID(idLocation) && (c.Stage != spirv.Vertex || !isInput) && (c.Stage != spirv.Fragment || isInput) {
		c.need(feature.LocationBetweenStages, at)
	}
	if elem.kind == structure && !elem.isBlock {
		c.need(feature.StructureBetweenStages, at)
	}
	c.refuse(t.is(holdsReference), at, "an input or output cannot hold a buffer reference")
	c.refuse(elem.kind == numeric && elem.scalar >= builtin.BFloat16, at, "an input or output cannot be of this floating-point type")
	c.refuse(t.kind == array && t.elem.is(holdsSpecialized) && t.elem.kind == array, at, "only the outermost length of an input or output can be a specialization constant")
	c.refuse(t.isUnsized() && q.hasID(idXfbOffset), at, "an array without a length cannot be captured")
	if c.Stage == spirv.Vertex && isInput && elem.scalar == builtin.Double {
		c.need(feature.DoubleAttribute, at)
	}
	c.refuse(q.any(patch) && (c.Stage != spirv.TessControl || isInput) && (c.Stage != spirv.TessEval || !isInput), at,
		"'patch' is for a tessellation control shader's outputs and an evaluation shader's inputs")
	c.refuse(q.any(patch) && q.any(interpolation), at, "'patch' cannot go with an interpolation qualifier")
	c.refuse(q.any(invariant) && isInput && c.has(feature.DeprecatedRemoved), at, "only an output can be invariant")
	c.refuse(q.any(perVertex) && (c.Stage != spirv.Fragment || !isInput), at, "'pervertexEXT' is only for a fragment shader's inputs")
	switch {
	case elem.isBlock:
		for i := range elem.members {
			m := &elem.members[i]
			if c.Stage == spirv.Fragment && m.typ.is(holdsInteger|holdsWide) && !m.any(interpolation) {
				m.flags |= flat
			}
			c.checkStageIO(&m.qualifiers, m.typ, m.name.Span)
		}
	case c.Stage == spirv.Vertex && isInput:
		c.refuse(q.any(interpolation|auxiliary|invariant), at, "a vertex shader's input cannot have this qualifier")
		c.refuse(elem.kind == structure || t.kind == array && c.dialect.ES, at, "a vertex shader's input cannot be a structure, or in ES an array")
	case c.Stage == spirv.Fragment && !isInput:
		c.refuse(q.any(interpolation|auxiliary), at, "a fragment shader's output cannot have this qualifier")
		c.refuse(c.dialect.ES && t.depth > 1, at, "in ES a fragment shader's output cannot be an array of arrays")
		c.refuse(t.is(holdsStruct|holdsMatrix|holdsWide), at, "a fragment shader's output cannot be a structure, a matrix or of 64 bits")
	case c.Stage == spirv.Fragment:
		if q.vendor.has(explicitInterpolation) && t.is(holdsInteger|holdsWide) {
			q.flags |= flat // Vulkan demands it.
		}
		c.refuse(t.is(holdsInteger|holdsWide) && !q.any(flat|perVertex), at,
			"an integer or a double cannot be interpolated, so it must be 'flat'")
		fallthrough
	case c.Stage == spirv.Vertex:
		if c.dialect.ES && !q.any(perVertex) {
			c.refuse(t.kind == array && t.elem.is(holdsArray|holdsStruct), at, "in ES this cannot be an array of arrays or of structures")
			for _, m := range t.members {
				c.refuse(m.typ.is(holdsArray|holdsStruct), at, "in ES this structure cannot hold an array or a structure")
			}
		}
	}
	if component, ok := q.get(idComponent); ok {
		c.refuse(elem.kind != numeric || elem.isMatrix(), at, "'component' is not for a matrix, a structure or a block")
		c.refuse(int(component)+elem.rows*componentsOf(elem) > 4, at, "it does not fit in the components that are left")
		c.refuse(int(component)%componentsOf(elem) != 0, at, "a value of 64 bits starts at an even component")
	}
}

func componentsOf(t *typ) int { return max(t.scalar.Bits()/32, 1) }

// eachLocation calls use with the type and the count of the components of each location that t takes.
func (c *compiler) eachLocation(t *typ, isUniform bool, use func(s scalar, components int)) {
	switch {
	case t.kind == array || t.kind == structure || t.isMatrix() && !isUniform:
		for i := range c.count(t) {
			part := c.part(t, i)
			if t.kind == structure {
				part = perViewElement(&t.members[i].qualifiers, part)
			}
			c.eachLocation(part, isUniform, use)
		}
	case isUniform || t.kind == image:
		use(t.scalar, 4)
	default:
		for n := t.rows * componentsOf(t); n > 0; n -= 4 {
			use(t.scalar, min(n, 4))
		}
	}
}

type locationKey struct {
	storage
	location, index uint32
}

type locationUse struct {
	components uint8
	scalar
	flags qualifierFlags
	at    source.Span // of what took it last
}

// claim marks the locations of a variable or member from first on, and returns the one after them.
func (c *compiler) claim(s storage, q *qualifiers, t *typ, first uint32, at source.Span) uint32 {
	next := first
	c.eachLocation(t, s == uniform, func(sc scalar, components int) {
		key := locationKey{storage: s, location: next, index: q.ids[idIndex]}
		use := locationUse{components: uint8(1<<components-1) << q.ids[idComponent], scalar: sc, flags: q.flags & (interpolation | auxiliary)}
		use.at = at
		earlier := c.locations[key]
		switch {
		case next > layoutIDs[idLocation].most:
			c.fail(at, "it needs a location past the limit of %d", layoutIDs[idLocation].most)
		case s == output && c.Stage == spirv.Fragment && next >= 32:
			c.fail(at, "a fragment shader's output cannot be past location 31")
		case c.mismatchesTile(key, sc):
			c.fail(at, "a tile image and the output at its location must have one type of scalar")
		case earlier.components&use.components != 0:
			c.give(c.log.Errorf(at, "the location %d is already in use", next).Notef(earlier.at, "this takes it"))
		case earlier.components != 0 && (earlier.scalar != sc && (earlier.IsFloat() || sc.IsFloat() || earlier.Bits() != sc.Bits()) || earlier.flags&^smooth != use.flags&^smooth):
			c.fail(at, "what shares the location %d must have one type of scalar and one interpolation", next)
		}
		use.components |= earlier.components
		arena.Put(&c.locations, key, use)
		next++
	})
	if t.is(holdsOpen) {
		c.openClaims = append(c.openClaims, openClaim{storage: s, q: q, t: t, first: first, end: next, at: at})
	}
	return next
}

// An openClaim is that of something which holds an array whose uses decide its length, and so may yet grow.
type openClaim struct {
	storage    storage
	q          *qualifiers
	t          *typ
	first, end uint32
	at         source.Span
}

// renewClaims marks the locations of such things again, now that their lengths are known.
func (c *compiler) renewClaims() {
	for _, old := range c.openClaims {
		for location := old.first; location < old.end; location++ {
			key := locationKey{storage: old.storage, location: location, index: old.q.ids[idIndex]}
			use := c.locations[key]
			use.components &= 1<<old.q.ids[idComponent] - 1
			c.locations[key] = use
		}
		c.claim(old.storage, old.q, old.t, old.first, old.at)
	}
}

func (c *compiler) mismatchesTile(key locationKey, s scalar) bool {
	if key.storage != output && key.storage != tileImage {
		return false
	}
	key.storage = output + tileImage - key.storage
	other, ok := c.locations[key]
	return ok && other.scalar != s
}

// perElement returns what each vertex has of an input or output.
func (c *compiler) perElement(s *symbol) *typ {
	if c.arrayedBy(&s.qualifiers) != noGroup && !s.isUnarrayed() {
		return perViewElement(&s.qualifiers, s.t.elem)
	}
	return s.t
}

func (c *compiler) declareStageIO(s *symbol) {
	b := &c.b
	at := s.place()
	block := s.t.element()
	if block.isBlock && block.members[0].any(patch) {
		s.flags |= patch
	}
	isBuiltIn := isDeclaredBuiltIn(&s.qualifiers, s.t)
	mayBeSingle := isBuiltIn || s.isUnarrayed()
	if group := c.arrayedBy(&s.qualifiers); group != noGroup && (!mayBeSingle || s.t.kind == array) {
		c.addArrayed(s.t, group, at)
	}
	decorate := func(kind spirv.Decoration, arg uint32) { b.Decorate(s.root, kind, arg) }
	c.inheritFeedback(s)
	c.decorateIO(&s.qualifiers, decorate)
	located := 0
	for i := range block.members {
		m := &block.members[i]
		if block.isBlock {
			c.decorateIO(&m.qualifiers, func(kind spirv.Decoration, arg uint32) { b.DecorateMember(c.ir(block), i, kind, arg) })
			if m.hasID(idLocation) {
				located++
			}
		}
	}
	next, ok := s.get(idLocation)
	switch {
	case isBuiltIn:
		s.set(idLocation, 0)
	case located == 0 && ok:
		decorate(spirv.DecorationLocation, next)
		c.claim(s.storage, &s.qualifiers, c.perElement(s), next, at)
	case located == 0:
		if !c.AutoLocate {
			c.lacksLayout(s, "location", "--auto-locate")
		}
	default:
		c.refuse(!ok && located < len(block.members), at, "either the block has a location, or all its members do")
		c.refuse(c.perElement(s).kind == array, at, "the members of an array of blocks cannot have locations")
		for i := range block.members {
			m := &block.members[i]
			if m.hasID(idLocation) {
				next = m.ids[idLocation]
			}
			b.DecorateMember(c.ir(block), i, spirv.DecorationLocation, next)
			next = c.claim(s.storage, &m.qualifiers, perViewElement(&m.qualifiers, m.typ), next, m.name.Span)
		}
		s.set(idLocation, 0)
	}
}

func (c *compiler) decorateIO(q *qualifiers, decorate func(spirv.Decoration, uint32)) {
	flags := q.flags
	if c.allInvariant && q.storage == output {
		flags |= invariant
	}
	if flags&perPrimitive != 0 {
		c.b.Require(c.meshCapability())
	}
	for i, kind := range [...]spirv.Decoration{
		spirv.DecorationFlat, 0, spirv.DecorationNoPerspective, spirv.DecorationPerVertexKHR, spirv.DecorationCentroid,
		spirv.DecorationSample, spirv.DecorationPatch, spirv.DecorationPerPrimitiveEXT, spirv.DecorationInvariant,
	} {
		if flags&(flat<<i) != 0 && flat<<i != smooth {
			decorate(kind, 0)
		}
	}
	for id, kind := range [idCount]spirv.Decoration{
		idComponent: spirv.DecorationComponent, idIndex: spirv.DecorationIndex, idXfbOffset: spirv.DecorationOffset, idStream: spirv.DecorationStream,
	} {
		if n, ok := q.get(layoutID(id)); ok && kind != 0 {
			decorate(kind, n)
		}
	}
}

// locate numbers the inputs, outputs and loose uniforms that have no location, in the order of the text.
func (c *compiler) locate() {
	c.renewClaims()
	var next [uniform + 1]uint32
	for _, s := range c.globals {
		isLoose := s.storage == uniform && !s.t.element().isBlock && !s.t.is(holdsOpaque)
		if s.builtIn != nil || s.hasID(idLocation) || !s.storage.isStageIO() && !isLoose {
			continue
		}
		t := c.perElement(s)
		first := &next[s.storage]
		for free := false; !free; {
			at := *first
			free = true
			c.eachLocation(t, isLoose, func(scalar, int) {
				at++
				if c.locations[locationKey{storage: s.storage, location: at - 1, index: 0}].components != 0 {
					free = false
					*first = at
				}
				c.refuse(at > layoutIDs[idLocation].most, s.place(), "there are not enough locations for it")
			})
		}
		c.b.Decorate(s.root, spirv.DecorationLocation, *first)
		*first = c.claim(s.storage, &s.qualifiers, t, *first, s.place())
	}
}

package glsl

// This file keeps track of locations. Each has four components of 32 bits, and a variable takes a run of them: a vec3
// one, a dvec3 two, and a mat4 or a float[4] four. A table says which components of each location are taken. Variables
// that state a location claim theirs at once, which finds any overlap. At the end of the text the others get the first
// run that is free.

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// componentsOf returns how many of a location's four components each scalar of t takes.
func componentsOf(t *typ) int { return max(t.scalar.Bits()/32, 1) }

// eachLocation calls use with the type and the count of the components of each location that t takes.
func (c *compiler) eachLocation(t *typ, isUniform bool, use func(s scalar, components int)) {
	switch {
	case t.kind == array, t.kind == structure, t.isMatrix() && !isUniform:
		for i := range c.partCount(t) {
			part := c.partType(t, i)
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

// A locationKey is a location. The index tells the two sources of blending apart.
type locationKey struct {
	storage
	location, index uint32
}

// A locationUse is what lies at one location.
type locationUse struct {
	components uint8 // a bit for each of the four that is taken
	scalar     scalar
	flags      qualifierFlags // for interpolation
	at         source.Span    // of what took it last
}

// canShareWith reports whether two variables may have components of one location.
func (use locationUse) canShareWith(other locationUse) bool {
	areIntegers := !use.scalar.IsFloat() && !other.scalar.IsFloat()
	isOneType := use.scalar == other.scalar || areIntegers && use.scalar.Bits() == other.scalar.Bits()
	return isOneType && use.flags&^smooth == other.flags&^smooth
}

// claimLocations marks the locations of a variable or member from first on, and returns the one after them.
func (c *compiler) claimLocations(s storage, q *qualifiers, t *typ, first uint32, at source.Span) uint32 {
	next := first
	c.eachLocation(t, s == uniform, func(sc scalar, components int) {
		key := locationKey{storage: s, location: next, index: q.ids[idIndex]}
		use := locationUse{scalar: sc, flags: q.flags & (interpolation | auxiliary), at: at}
		use.components = uint8(1<<components-1) << q.ids[idComponent]
		earlier := c.locations[key]
		switch {
		case next > layoutIDs[idLocation].most:
			c.fail(at, "it needs a location past the limit of %d", layoutIDs[idLocation].most)
		case s == output && c.stage == spirv.Fragment && next >= 32:
			c.fail(at, "a fragment shader's output cannot be past location 31")
		case c.mismatchesTile(key, sc):
			c.fail(at, "a tile image and the output at its location must have one type of scalar")
		case earlier.components&use.components != 0:
			c.failWith(c.log.Errorf(at, "the location %d is already in use", next).Notef(earlier.at, "this takes it"))
		case earlier.components != 0 && !earlier.canShareWith(use):
			c.fail(at, "what shares the location %d must have one type of scalar and one interpolation", next)
		}
		use.components |= earlier.components
		arena.Put(&c.locations, key, use)
		next++
	})
	if t.contains(holdsImplicitLength) {
		c.shader.implicitClaims = append(c.shader.implicitClaims,
			implicitClaim{storage: s, q: q, t: t, first: first, end: next, at: at})
	}
	return next
}

// An implicitClaim is that of something which holds an array whose uses decide its length, and so may yet grow.
type implicitClaim struct {
	storage    storage
	q          *qualifiers
	t          *typ
	first, end uint32
	at         source.Span
}

// renewClaims marks the locations of such things again, now that their lengths are known.
func (c *compiler) renewClaims() {
	for _, old := range c.shader.implicitClaims {
		for location := old.first; location < old.end; location++ {
			key := locationKey{storage: old.storage, location: location, index: old.q.ids[idIndex]}
			use := c.locations[key]
			use.components &= 1<<old.q.ids[idComponent] - 1
			c.locations[key] = use
		}
		c.claimLocations(old.storage, old.q, old.t, old.first, old.at)
	}
}

// mismatchesTile reports whether a tile image and an output share a location, and differ in their scalars.
func (c *compiler) mismatchesTile(key locationKey, s scalar) bool {
	if key.storage != output && key.storage != tileImage {
		return false
	}
	key.storage = output + tileImage - key.storage
	other, ok := c.locations[key]
	return ok && other.scalar != s
}

// assignLocations numbers the inputs, outputs and loose uniforms that have no location, in the order of the text.
func (c *compiler) assignLocations() {
	c.renewClaims()
	var next [uniform + 1]uint32 // for each storage, where the search starts
	for _, s := range c.globals {
		isLoose := s.storage == uniform && !s.t.element().isBlock && !s.t.contains(holdsOpaque)
		needsLocation := s.builtIn == nil && (s.storage.isStageIO() || isLoose)
		if !needsLocation || s.hasID(idLocation) {
			continue
		}
		t := c.perElement(s)
		first := c.firstFreeLocation(s, t, next[s.storage])
		c.b.Decorate(s.root, spirv.DecorationLocation, first)
		next[s.storage] = c.claimLocations(s.storage, &s.qualifiers, t, first, s.span())
	}
}

// firstFreeLocation returns the lowest location, from first on, that starts a free run long enough for s, which has
// the type t at each vertex. It tries a run, and starts again after the last location in it that is taken.
func (c *compiler) firstFreeLocation(s *symbol, t *typ, first uint32) uint32 {
	for {
		start := first
		at := first
		c.eachLocation(t, s.storage == uniform, func(scalar, int) {
			isTaken := c.locations[locationKey{storage: s.storage, location: at}].components != 0
			at++
			if isTaken {
				first = at
			}
			c.refuse(at > layoutIDs[idLocation].most, s.span(), "there are not enough locations for it")
		})
		if first == start {
			return first
		}
	}
}

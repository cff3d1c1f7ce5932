package cpu

// To read what was never written, or what is out of range, is harmless as long as the value is only copied or dropped.
// A structure that is half filled may be passed on, and a reduction may let its idle lanes read anything. So with
// checks each scalar has one more register, its origin. That is zero if the scalar is defined. If not, it names the
// read that the scalar comes from, and so does the origin of all that is worked out from it. The read is reported once
// such a value steers the shader or leaves it.

import (
	"cmp"
	"math"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const (
	// unknownRead is the origin of OpUndef, which a compiler has put in the place of a read.
	unknownRead = 1
	// unwritten is the origin that memory has before its first write.
	unwritten = math.MaxUint32
	// maxSuspects bounds the list of one workgroup. Later reads count as unknown.
	maxSuspects = 1 << 20
)

// A suspect is what an origin names: an access that is a mistake if anything comes of it.
type suspect struct {
	problem Problem
	place   *place
	offset  int // of what was never written

	// These are for what is out of range.
	who      actor
	index    uint64
	length   uint32
	position texture.Position
	size     [3]int
}

type origins struct {
	suspects []suspect // by origin
	known    map[suspect]uint32
}

// reset starts a workgroup. No origin outlives one, since nothing undefined is stored anywhere else.
func (o *origins) reset() {
	o.suspects = append(o.suspects[:0], make([]suspect, unknownRead+1)...)
	o.known = arena.Emptied(o.known)
}

// of returns the origin that names a suspect.
func (o *origins) of(s suspect) uint32 {
	switch {
	case o.known[s] != 0:
	case len(o.suspects) >= maxSuspects:
		return unknownRead
	default:
		arena.Put(&o.known, s, uint32(len(o.suspects)))
		o.suspects = append(o.suspects, s)
	}
	return o.known[s]
}

// afterRead returns the origin of what is read from memory that has some origin.
func (o *origins) afterRead(origin uint32, at *place, offset int) uint32 {
	if origin != unwritten {
		return origin
	}
	return o.of(suspect{problem: UnwrittenRead, place: at, offset: offset})
}

// undefined returns the value of OpUndef.
func (t *translator) undefined(typ ir.Type) value {
	v := t.zero(typ)
	for i := 0; i < len(v) && t.options.Checks; i++ {
		v[i].origin = t.constant(unknownRead)
	}
	return v
}

// originOf returns the origin of what is worked out from some scalars.
func (t *translator) originOf(operands ...scalar) (origin reg) {
	for _, x := range operands {
		switch {
		case origin == 0:
			origin = x.origin
		case x.origin != 0 && x.origin != origin:
			origin = t.kernel(spirv.GLSLUMax, origin, x.origin)
		}
	}
	return origin
}

// withOrigin returns a value that is also undefined wherever an origin says so.
func (t *translator) withOrigin(v value, origin reg) value {
	if origin == 0 {
		return v
	}
	return generate(len(v), func(i int) scalar {
		x := v[i]
		if x.origin == 0 {
			x.origin = origin
		} else {
			x.origin = t.kernel(spirv.OpSelect, t.kernel(spirv.OpINotEqual, origin, 0), origin, x.origin)
		}
		return x
	})
}

// originUnlessDecided returns the origin of a conjunction or a disjunction. That is defined if either operand is, and
// has the value which decides the result alone.
func (t *translator) originUnlessDecided(result, x, y scalar, deciding uint32) reg {
	if result.origin == 0 {
		return 0
	}
	return t.compute(lanewise(func(m *machine, s *step, lane int) {
		decides := func(i int) bool { return m.operand(s, i, lane) == deciding && m.operand(s, i+1, lane) == 0 }
		m.setResult(s, 0, lane, m.operand(s, 4, lane)*bit(!decides(0) && !decides(2)))
	}), x.low, x.origin, y.low, y.origin, result.origin)
}

// noteLocalRead returns the origin of a scalar that is read from a local variable, given the one that is kept there.
func (t *translator) noteLocalRead(x *variable, offset reg, displacement int, kept reg) reg {
	at := t.placeOf(x.root)
	return t.compute(lanewise(func(m *machine, s *step, lane int) {
		offset := displacement + int(m.operand(s, 1, lane))
		m.setResult(s, 0, lane, m.job.checker.origins.afterRead(m.operand(s, 0, lane), &at, offset))
	}), kept, offset)
}

// checkUse appends a step that reports a scalar if it is not defined. The clause says what is done with it, or
// is empty if it is the pointer of a write.
func (t *translator) checkUse(x scalar, clause string) {
	if x.origin == 0 {
		return
	}
	site := t.site
	check := inTurn(func(m *machine, s *step, lane int) {
		if origin := m.operand(s, 0, lane); origin != 0 {
			m.job.checker.reportUse(m.actor(lane), origin, site, clause)
		}
	})
	t.add(effect, func(m *machine, s *step) {
		if origin := m.registers[s.in[0]]; !origin.isUniform() || origin.at(0) != 0 {
			check(m, s)
		}
	}, nil, x.origin)
}

func (c *checker) reportUse(who actor, origin uint32, site source.Pos, clause string) {
	s := &c.origins.suspects[origin]
	var finding *Finding
	switch {
	case s.place == nil:
		if c.isNew(UnwrittenRead, site) {
			c.report(UnwrittenRead, who, site, "a value was never written, and %s", cmp.Or(clause, "it is an index"))
		}
	case !c.isNew(s.problem, s.place.site):
	case s.problem == UnwrittenRead:
		finding = c.report(UnwrittenRead, who, s.place.site,
			"%s is read before anything has been written to it", s.place.name(s.offset))
	default:
		finding = c.report(OutOfRange, s.who, s.place.site, "%s", s.describeRange())
	}
	if finding != nil && clause != "" {
		finding.Related = new(c.event(who, site, "what is read gets here, where "+clause))
	}
}

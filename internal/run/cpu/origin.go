package cpu

// To read memory that was never written is harmless as long as the value is only copied, as when a structure that is
// half filled is passed on. So with checks each scalar has one more register, its origin. That is zero if the scalar is
// defined. If not, it names the read that the scalar comes from, and so does the origin of all that is worked out from
// it. The read is reported once such a value steers the shader or leaves it.

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const (
	// unknownRead is the origin of OpUndef, which a compiler has put in the place of a read.
	unknownRead = 1
	// unwritten is the origin that memory has before its first write.
	unwritten = math.MaxUint32
	// maxReads bounds the list of reads. Later ones count as unknown.
	maxReads = 1 << 20
)

// An unwrittenRead is what an origin names.
type unwrittenRead struct {
	place  *place
	offset int
}

type origins struct {
	reads []unwrittenRead // by origin
	known map[unwrittenRead]uint32
}

func newOrigins() origins {
	return origins{reads: make([]unwrittenRead, unknownRead+1), known: map[unwrittenRead]uint32{}}
}

// afterRead returns the origin of what is read from memory that has some origin.
func (o *origins) afterRead(origin uint32, at *place, offset int) uint32 {
	if origin != unwritten {
		return origin
	}
	read := unwrittenRead{at, offset}
	switch {
	case o.known[read] != 0:
	case len(o.reads) >= maxReads:
		return unknownRead
	default:
		o.known[read] = uint32(len(o.reads))
		o.reads = append(o.reads, read)
	}
	return o.known[read]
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

// checkUse appends a step that reports a scalar if it is not defined. The clause says what is done with it.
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
	read := c.origins.reads[origin]
	switch {
	case read.place == nil && c.isNew(UnwrittenRead, site):
		c.report(UnwrittenRead, who, site, "a value was never written, and %s", clause)
	case read.place != nil && c.isNew(UnwrittenRead, read.place.site):
		finding := c.report(UnwrittenRead, who, read.place.site,
			"%s is read before anything has been written to it", read.place.name(read.offset))
		finding.Related = new(c.event(who, site, clause+" here"))
	}
}

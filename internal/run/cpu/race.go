package cpu

// Two accesses race if different invocations make them to the same memory, one of them writes it, they are not both
// atomic, and nothing orders them. To find such pairs, each cell of memory has a shadow with its latest accesses, and
// each new access is compared with those. So a race is found whichever of the two comes first here.
//
// A store that only repeats what another invocation has just stored is let pass. Many shaders let all invocations set
// one flag, or let several workgroups work out one result, and that gives the same on every device.

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A visit is an access that a shadow remembers. Its time is 0 if there has been none.
type visit struct {
	group   uint32
	time    uint32
	site    source.Pos
	lane    uint16
	repeats bool // whether it is a store that only repeats another
}

func (v visit) actor() actor { return actor{group: v.group, lane: v.lane} }

// pageSize is how many cells of a shadow are allocated at a time.
const pageSize = 1 << 10

// paged is an array of zeros, which takes memory only for the parts that are changed.
type paged[T any] []*[pageSize]T

func (p paged[T]) get(i int) (element T) {
	if page := i / pageSize; page < len(p) && p[page] != nil {
		return p[page][i%pageSize]
	}
	return element
}

func (p *paged[T]) at(i int) *T {
	page := i / pageSize
	if page >= len(*p) {
		*p = append(*p, make(paged[T], page+1-len(*p))...)
	}
	if (*p)[page] == nil {
		(*p)[page] = new([pageSize]T)
	}
	return &(*p)[page][i%pageSize]
}

func (p paged[T]) clear() {
	for _, page := range p {
		if page != nil {
			clear(page[:])
		}
	}
}

// A shadow has the latest accesses to each cell of a buffer, an image or workgroup memory. It keeps two reads and two
// atomic operations, so that one of each is by another invocation than the next writer if any is.
type shadow struct {
	stores         paged[visit]
	reads, atomics paged[[2]visit]
	origins        []uint32 // for workgroup memory
}

// reset makes it the shadow of a new workgroup's memory.
func (s *shadow) reset(p *Program) {
	s.stores.clear()
	s.reads.clear()
	s.atomics.clear()
	s.origins = slices.Grow(s.origins[:0], p.sharedSize/p.granule)[:p.sharedSize/p.granule]
	for i := range s.origins {
		s.origins[i] = unwritten
	}
	for _, zeroed := range p.zeroed {
		clear(s.origins[zeroed.first/p.granule : zeroed.last/p.granule+1])
	}
}

// cells are those that one access touches.
type cells struct {
	*shadow
	class      memoryClass
	offset     int // in bytes
	first, end int
}

func (c *checker) cells(d *Descriptor, isShared bool, offset, size int) cells {
	granule := c.program.granule
	if d.Image != nil {
		granule = d.Image.TexelSize()
	}
	touched := cells{offset: offset, first: offset / granule, end: (offset + size + granule - 1) / granule}
	if isShared {
		touched.shadow = &c.shared
		touched.class = sharedMemory
		return touched
	}
	if c.shadows[&d.Data[0]] == nil {
		c.shadows[&d.Data[0]] = new(shadow)
	}
	touched.shadow = c.shadows[&d.Data[0]]
	touched.class = deviceMemory
	return touched
}

// origin returns that of what the cells hold. Only workgroup memory can hold what is not defined.
func (at cells) origin() uint32 {
	if at.class != sharedMemory {
		return 0
	}
	return at.origins[at.first]
}

func (at cells) setOrigin(origin uint32) {
	if at.class == sharedMemory {
		at.origins[at.first] = origin
	}
}

// A conflict is an earlier access that races with the one in hand.
type conflict struct {
	visit
	what string
}

// findConflict returns an earlier access that nothing orders before an actor's. Stores always count.
func (c *checker) findConflict(who actor, at cells, countsReads, countsAtomics bool) (conflict, bool) {
	races := func(v visit) bool { return !c.order.isBefore(v, who, at.class) }
	for i := at.first; i < at.end; i++ {
		if v := at.stores.get(i); (countsReads || !v.repeats) && races(v) {
			return conflict{v, "a write"}, true
		}
		for _, v := range at.reads.get(i) {
			if countsReads && races(v) {
				return conflict{v, "a read"}, true
			}
		}
		for _, v := range at.atomics.get(i) {
			if countsAtomics && races(v) {
				return conflict{v, "an atomic operation"}, true
			}
		}
	}
	return conflict{}, false
}

// reportRace takes what the access in hand is, in words.
func (c *checker) reportRace(who actor, site source.Pos, at cells, what string, other conflict) {
	where := "another invocation, with no barrier between them"
	switch {
	case other.group != who.group && !c.program.isFragment:
		where = "another workgroup"
	case other.group != who.group:
		where = "another pixel"
	case at.class == deviceMemory && other.time < c.order.barrier:
		where = "another invocation, since the barrier between them is only for workgroup memory"
	case other.time < c.order.barrier:
		where = "another invocation, since the barrier between them is not for workgroup memory"
	}
	finding := c.report(DataRace, who, site, "%s races with %s by %s", what, other.what, where)
	finding.Related = new(c.event(other.actor(), other.site, "the other access is here"))
}

func (c *checker) visit(who actor, site source.Pos) visit {
	return visit{group: who.group, lane: who.lane, time: c.order.now, site: site}
}

// remember adds an access to a pair. It replaces the first only if that can race with nothing that it cannot itself.
func (c *checker) remember(list *paged[[2]visit], who actor, site source.Pos, at cells) {
	for i := at.first; i < at.end; i++ {
		pair := list.at(i)
		pair[bit(!c.order.isBefore(pair[0], who, at.class))] = c.visit(who, site)
	}
}

// read notes one, and returns the origin of what it gives.
func (c *checker) read(who actor, from *place, at cells) uint32 {
	if other, ok := c.findConflict(who, at, false, true); ok && c.isNew(DataRace, from.site) {
		c.reportRace(who, from.site, at, "this read of "+from.name(at.offset), other)
	}
	c.remember(&at.reads, who, from.site, at)
	return c.origins.afterRead(at.origin(), from, at.offset)
}

// write notes one, which may leave the memory the same. The function says what it writes.
func (c *checker) write(who actor, to *place, at cells, isSame bool, written func() string) {
	v := c.visit(who, to.site)
	last := at.stores.get(at.first)
	v.repeats = isSame && (!c.order.isBefore(last, who, at.class) || last.actor() == who && last.repeats)
	if other, ok := c.findConflict(who, at, true, true); ok && !v.repeats && c.isNew(DataRace, to.site) {
		c.reportRace(who, to.site, at, "this write of "+written(), other)
	}
	for i := at.first; i < at.end; i++ {
		*at.stores.at(i) = v
	}
}

// checkedLoad wraps the function of a load. The step's last operand is the origin of the pointer, and its last result
// is that of the scalar. A read that is out of range is no race as well.
func checkedLoad(a *access, load func(*machine, *step)) func(*machine, *step) {
	check := inTurn(func(m *machine, s *step, lane int) {
		var origin uint32
		if d, offset, ok := a.locate(m, s, lane); ok && m.operand(s, 2, lane) == 0 {
			c := m.job.checker
			origin = c.read(m.actor(lane), &a.place, c.cells(d, a.isShared, offset, a.size))
		}
		m.setResult(s, len(s.out)-1, lane, origin)
	})
	return func(m *machine, s *step) {
		load(m, &step{in: s.in, out: s.out[:len(s.out)-1]})
		check(m, &step{in: s.in, out: s.out[len(s.out)-1:]})
	}
}

// store notes one that is about to be made.
func (c *checker) store(who actor, a *access, d *Descriptor, offset int, bits uint64, origin uint32) {
	at := c.cells(d, a.isShared, offset, a.size)
	old := readBits(d.Data[offset:][:a.size])
	isWritten := at.origin() != unwritten
	c.write(who, &a.place, at, bits == old && isWritten, func() string {
		number := func(bits uint64) string {
			return formatNumber(a.place.kind, eval.Lane{Bits: bits, Width: 8 * a.size})
		}
		if !isWritten {
			return number(bits) + " to " + a.place.name(offset)
		}
		return fmt.Sprintf("%s to %s, which holds %s,", number(bits), a.place.name(offset), number(old))
	})
	at.setOrigin(origin)
}

// writeTexel makes a write to an image, and notes it.
func (c *checker) writeTexel(who actor, to *place, d *Descriptor, offset int, texel texture.Texel) {
	var old [16]byte
	data := d.Data[offset:][:d.Image.TexelSize()]
	copy(old[:], data)
	d.Image.Write(offset, texel)
	c.write(who, to, c.cells(d, false, offset, len(data)), bytes.Equal(data, old[:len(data)]), func() string {
		index := offset / len(data)
		return fmt.Sprintf("the texel %v of %s", []int{index % d.Image.Width, index / d.Image.Width}, to.name(-1))
	})
}

// atomic notes an atomic operation that is about to be made, and returns the origin of its result.
func (c *checker) atomic(who actor, a *atomicAccess, d *Descriptor, offset int, ofOperand uint32) uint32 {
	at := c.cells(d, a.isShared, offset, a.size)
	site := a.place.site
	writes := a.op != spirv.OpAtomicLoad
	c.order.acquire()
	if other, ok := c.findConflict(who, at, writes, false); ok && c.isNew(DataRace, site) {
		c.reportRace(who, site, at, "this atomic operation on "+a.place.name(offset), other)
	}
	origin := c.origins.afterRead(at.origin(), &a.place, offset)
	if !writes {
		return origin
	}
	c.remember(&at.atomics, who, site, at)
	c.order.release(who, a.releases)
	if a.op == spirv.OpAtomicStore || a.op == spirv.OpAtomicExchange {
		at.setOrigin(ofOperand)
	} else {
		at.setOrigin(cmp.Or(origin, ofOperand))
	}
	return origin
}

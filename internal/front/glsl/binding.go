package glsl

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/descriptor"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file gives resources their sets and bindings. One that the shader leaves without a binding gets the first that
// is free in its set. In OpenGL an array takes a binding for each element, so after `uniform sampler2D a[3], b;`
// a has 0 and b has 3. A shift is added to the bindings that the shader states, and is where the search for the
// others starts.

// The highest descriptor set and binding that a resource can have.
const (
	MaxSet     = 62
	MaxBinding = 65534
)

// A descriptorSet knows which of its bindings are taken.
type descriptorSet struct {
	taken    []bool
	searched map[search]int // where the last search of each kind ended
}

// A search is for count free bindings in a row, of which the first is at least from.
type search struct{ from, count int }

func (d *descriptorSet) take(first, count int) {
	if missing := first + count - len(d.taken); missing > 0 {
		d.taken = append(d.taken, make([]bool, missing)...)
	}
	for i := range count {
		d.taken[first+i] = true
	}
}

// firstFit returns the lowest binding that answers a search.
func (d *descriptorSet) firstFit(s search) int {
	first := max(d.searched[s], s.from)
	for at := first; at < min(first+s.count, len(d.taken)); at++ {
		if d.taken[at] {
			first = at + 1
		}
	}
	return arena.Put(&d.searched, s, first)
}

// bindingCount returns how many bindings a resource of type t takes, or the most that a set has.
func (c *compiler) bindingCount(t *typ) int {
	count := int64(1)
	if !c.target.OpenGL || t.isCounter() {
		return 1
	}
	for ; t.kind == array; t = t.elem {
		count = min(count*int64(max(c.partCount(t), 1)), MaxBinding+1)
	}
	return int(count)
}

// bindingRank orders resources as they get their bindings: those that state one, then those that main reaches.
func bindingRank(s *symbol) int {
	switch {
	case s.hasID(idBinding):
		return 0
	case s.live && s.hasID(idSet):
		return 1
	case s.live:
		return 2
	}
	return 3
}

// assignBindings decorates the resources.
func (c *compiler) assignBindings() {
	resources := slices.DeleteFunc(c.symbolLists.Append(nil, c.globals...), func(s *symbol) bool {
		return !c.isResource(s) || c.options.CombineSamplers && resourceKind(s) == descriptor.Sampler
	})
	for _, s := range resources {
		if s.hasID(idBinding) {
			s.ids[idBinding] += c.shiftOf(s)
		}
	}
	slices.SortStableFunc(resources, func(a, b *symbol) int { return cmp.Compare(bindingRank(a), bindingRank(b)) })
	if n := len(resources); n > 0 && !resources[n-1].hasID(idBinding) {
		c.numberBindings(resources)
	}
	for _, s := range resources {
		if s.t.kind == array && s.t.elem.kind == array && !c.target.OpenGL {
			c.unsupported(s.span(), "for Vulkan, an array of arrays of resources")
		}
		c.b.Decorate(s.root, spirv.DecorationBinding, s.ids[idBinding])
		if !c.target.OpenGL {
			c.b.Decorate(s.root, spirv.DecorationDescriptorSet, s.ids[idSet])
		}
	}
}

// numberBindings gives a binding to each resource that has none. Those that have one come first.
func (c *compiler) numberBindings(resources []*symbol) {
	sets := make([]descriptorSet, layoutIDs[idSet].most+1)
	for _, s := range resources {
		c.log.Poll()
		set := &sets[s.ids[idSet]]
		count := c.bindingCount(s.t)
		if !s.hasID(idBinding) {
			from := int(c.shiftOf(s))
			first := set.firstFit(search{from: from, count: count})
			if first > from+MaxBinding {
				c.fail(s.span(), "%s needs a binding past the limit of %d", c.quoted(s.name), MaxBinding)
			}
			s.set(idBinding, uint32(first))
		}
		set.take(int(s.ids[idBinding]), count)
	}
}

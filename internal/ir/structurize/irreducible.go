package structurize

import (
	"slices"
)

// A loop has one entry, but a cycle of gotos may have several. This file gives such a cycle a new header. Every jump to
// an old entry now stores that entry's number and goes to the header, which switches on the number:
//
//	A -> B, C                 A -> (n = 0; H), (n = 1; H)
//	B -> C          gives     H: switch n -> B, C
//	C -> B                    B -> (n = 1; H)      C -> (n = 0; H)
//
// The cycles are the graph's strongly connected components. With the edges back to its entries left out, a component
// may still hold smaller cycles, which are treated in the same way in the next round.

// A cycleFinder splits sets of blocks into strongly connected components, by Tarjan's method without recursion.
type cycleFinder struct {
	*Graph
	marks []cycleMark // by Block
	count int32       // how many sets have been split, which is also the number of the current one
}

// A cycleMark is what a cycleFinder knows of a block.
type cycleMark struct {
	set       int32 // the last set that it was in
	component int32 // the cycle of that set that it is in, from 1
	index     int32 // when the search came to it, from 1
	low       int32 // the least index on the stack that it is known to reach
	visits    int   // how many of its successors the search is done with
	onStack   bool
	entry     int32 // its number among its cycle's entries, from 1

	// If it is one of several entries, jumps to it from outside and inside the cycle go to these blocks instead.
	fromOutside, fromInside Block
}

// makeReducible gives each cycle that has several entries one header, outer cycles first. Each level of nesting takes
// linear time, and their number is limited.
func (g *Graph) makeReducible() {
	if g.isHeader(Entry) { // The function's start is an entry too, and needs an edge that can be changed.
		g.moveEntry()
	}
	f := cycleFinder{Graph: g, marks: make([]cycleMark, len(g.blocks))}
	sets := [][]Block{slices.Clone(g.flow.Order)}
	for level := 0; len(sets) > 0; level++ {
		var inner [][]Block
		for _, set := range sets {
			g.limitDepth(level, set[0])
			cycles := f.cycles(set)
			entries := f.entries(set, cycles)
			f.dispatch(set, entries)
			inner = append(inner, cycles...)
		}
		sets = inner
	}
}

// moveEntry moves the code of Entry to a new block, and leaves Entry a jump to that.
func (g *Graph) moveEntry() {
	moved := g.NewBlock()
	g.blocks[moved] = g.blocks[Entry]
	for i := range g.edges {
		if g.edges[i].To == Entry {
			g.edges[i].To = moved
		}
	}
	for i, hint := range g.hints {
		if hint.From == Entry {
			g.hints[i].From = moved
		}
	}
	g.Begin(Entry)
	g.Goto(moved)
	g.analyze()
}

// cycles returns the components of a set that have more than one block. They leave out edges to the set's own
// entries, which go back to the header of the loop that the set is.
func (f *cycleFinder) cycles(set []Block) (cycles [][]Block) {
	f.count++
	for _, b := range set {
		m := &f.marks[b]
		m.set = f.count
		m.component = 0
		m.index = 0
		m.visits = 0
	}
	current := f.count
	var stack, path []Block
	index := int32(0)
	enter := func(b Block) {
		index++
		f.marks[b].index = index
		f.marks[b].low = index
		f.marks[b].onStack = true
		stack = append(stack, b)
		path = append(path, b)
	}
	for _, root := range set {
		if f.marks[root].index == 0 {
			enter(root)
		}
		for len(path) > 0 {
			b := path[len(path)-1]
			m := &f.marks[b]
			if edges := f.successors(b); m.visits < len(edges) {
				successor := edges[m.visits].To
				to := &f.marks[successor]
				counts := to.set == current && to.entry == 0
				if counts && to.index == 0 {
					enter(successor) // The edge is looked at again when the search comes back.
					continue
				}
				m.visits++
				if counts && to.onStack {
					m.low = min(m.low, to.low)
				}
				continue
			}
			path = path[:len(path)-1]
			if m.low < m.index {
				continue
			}
			// Nothing here reaches a block before b, so b and what is above it on the stack are a component.
			start := len(stack) - 1
			for stack[start] != b {
				start--
			}
			for _, member := range stack[start:] {
				f.marks[member].onStack = false
			}
			if len(stack)-start > 1 {
				cycles = append(cycles, slices.Clone(stack[start:]))
			}
			stack = stack[:start]
		}
	}
	for i, cycle := range cycles {
		for _, b := range cycle {
			f.marks[b].component = int32(i + 1)
		}
	}
	return cycles
}

// isNewCycle reports whether a block is in one of the cycles that have just been found.
func (f *cycleFinder) isNewCycle(b Block) bool {
	return f.marks[b].set == f.count && f.marks[b].component != 0
}

// entries returns, for each cycle, the blocks that the rest of the set jumps to.
func (f *cycleFinder) entries(set []Block, cycles [][]Block) [][]Block {
	entries := make([][]Block, len(cycles))
	for _, b := range set {
		for _, edge := range f.successors(b) {
			to := &f.marks[edge.To]
			if f.isNewCycle(edge.To) && to.component != f.marks[b].component && to.entry == 0 {
				entries[to.component-1] = append(entries[to.component-1], edge.To)
				to.entry = int32(len(entries[to.component-1]))
			}
		}
	}
	return entries
}

// dispatch sends every jump to one of a cycle's several entries through a new header.
func (f *cycleFinder) dispatch(set []Block, entries [][]Block) {
	for _, list := range entries {
		if len(list) > 1 {
			f.addHeader(list)
		}
	}
	for _, b := range set {
		edges := f.successors(b)
		for i, edge := range edges {
			to := &f.marks[edge.To]
			switch {
			case !f.isNewCycle(edge.To) || to.fromOutside == 0:
			case to.component == f.marks[b].component:
				edges[i].To = to.fromInside
			default:
				edges[i].To = to.fromOutside
			}
		}
	}
}

// addHeader adds a block that switches among a cycle's entries, and the blocks that lead to it.
func (f *cycleFinder) addHeader(entries []Block) {
	b := f.b
	header := f.NewBlock()
	b.At = f.blocks[entries[0]].at
	chosen := b.Var(b.U32())
	var cases []Case
	for i, entry := range entries {
		number := b.Uint(uint32(i))
		cases = append(cases, Case{Value: number, To: entry})
		detour := func() Block {
			block := f.NewBlock()
			f.Begin(block)
			b.Store(chosen, number)
			f.Goto(header)
			return block
		}
		f.marks[entry].fromOutside = detour()
		f.marks[entry].fromInside = detour()
	}
	f.Begin(header)
	f.Switch(b.Load(chosen), entries[0], cases[1:])
	f.marks = append(f.marks, make([]cycleMark, len(f.blocks)-len(f.marks))...)
}

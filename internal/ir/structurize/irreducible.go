package structurize

import (
	"slices"
)

// A cycleFinder splits sets of blocks into strongly connected components, by Tarjan's method without recursion.
type cycleFinder struct {
	*Graph
	marks []cycleMark // by Block
	count int32
}

type cycleMark struct {
	set, component int32 // the set that is being split; the last component that it was found in
	index, low     int32
	visits         int
	onStack        bool
	entry          int32    // its number among its component's entries, from 1
	through        [2]Block // what jumps to it go through instead, from outside and from inside
}

// makeReducible gives each cycle that has several entries one header, outer cycles first. Each level of nesting takes
// linear time, and their number is limited.
func (g *Graph) makeReducible() {
	if g.nodes[Entry].isHeader() { // The function's start is a way in too, and needs an edge that can be changed.
		g.moveEntry()
	}
	f := cycleFinder{Graph: g, marks: make([]cycleMark, len(g.blocks))}
	for sets, level := [][]Block{slices.Clone(g.sorted)}, 0; len(sets) > 0; level++ {
		var inner [][]Block
		for _, set := range sets {
			g.limitDepth(level, set[0])
			cycles := f.cycles(set)
			entries := f.entries(set, cycles)
			inner = append(inner, f.dispatch(set, cycles, entries)...)
		}
		sets = inner
	}
}

func (g *Graph) moveEntry() {
	moved := g.NewBlock()
	g.blocks[moved] = g.blocks[Entry]
	for i := range g.ways {
		if g.ways[i].To == Entry {
			g.ways[i].To = moved
		}
	}
	for i, hint := range g.hints {
		if hint[0] == Entry {
			g.hints[i][0] = moved
		}
	}
	g.Begin(Entry)
	g.Goto(moved)
	g.order()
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
			if ways := f.successors(b); m.visits < len(ways) {
				to := &f.marks[ways[m.visits].To]
				if to.set == current && to.entry == 0 && to.index == 0 {
					enter(ways[m.visits].To)
					continue
				}
				m.visits++
				if to.set == current && to.entry == 0 && to.onStack {
					m.low = min(m.low, to.low)
				}
				continue
			}
			path = path[:len(path)-1]
			if m.low < m.index {
				continue
			}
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
		for _, way := range f.successors(b) {
			if to := &f.marks[way.To]; f.isNewCycle(way.To) && to.component != f.marks[b].component && to.entry == 0 {
				entries[to.component-1] = append(entries[to.component-1], way.To)
				to.entry = int32(len(entries[to.component-1]))
			}
		}
	}
	return entries
}

// dispatch sends every jump to one of a cycle's several entries through a new header. It returns the cycles.
func (f *cycleFinder) dispatch(set []Block, cycles, entries [][]Block) [][]Block {
	for _, list := range entries {
		if len(list) > 1 {
			f.addHeader(list)
		}
	}
	for _, b := range set {
		ways := f.successors(b)
		for i, way := range ways {
			if to := &f.marks[way.To]; f.isNewCycle(way.To) && to.through[0] != 0 {
				ways[i].To = to.through[0]
				if to.component == f.marks[b].component {
					ways[i].To = to.through[1]
				}
			}
		}
	}
	return cycles
}

func (f *cycleFinder) addHeader(entries []Block) {
	b := f.b
	header := f.NewBlock()
	b.At = f.blocks[entries[0]].at
	chosen := b.Var(b.U32())
	var cases []Case
	for i, entry := range entries {
		number := b.Uint(uint32(i))
		cases = append(cases, Case{Value: number, To: entry})
		for side := range f.marks[entry].through {
			f.marks[entry].through[side] = f.NewBlock()
			f.Begin(f.marks[entry].through[side])
			b.Store(chosen, number)
			f.Goto(header)
		}
	}
	f.Begin(header)
	f.Switch(b.Load(chosen), entries[0], cases[1:])
	f.marks = append(f.marks, make([]cycleMark, len(f.blocks)-len(f.marks))...)
}

package recompiler

import "slices"

// A guest may run the invocations of a patch in lockstep, so that they read each other's outputs with no barrier. A
// device need not. So such a program gets barriers between its writes and its reads. All invocations must reach a
// barrier together, so one can only stand in a block that every invocation runs exactly once.
//
//	A: write an output
//	B: if c { read a neighbour's output }
//	C: write an output
//
// Here the barriers go at the end of A and before the write in C, since the read is in a block that some skip.

// markRunOnce marks the blocks that are on every path to a return, and in no cycle. They all lie on any one such path,
// and the others on it are those that some detour passes by or comes back over.
func (p *program) markRunOnce() {
	path := p.pathToReturn()
	position := make([]int32, len(p.blocks)) // in the path, from 1
	for i, b := range path {
		position[b] = int32(i + 1)
	}
	seen := make([]bool, len(p.blocks))
	work := []int32(nil)
	// detours returns the first and the last position that are reached from a block through new ones off the path.
	detours := func(from int32) (first, last int32) {
		first = int32(len(path) + 1)
		for work = append(work, from); len(work) > 0; {
			b := work[len(work)-1]
			work = work[:len(work)-1]
			if p.blocks[b].exit == exitReturn {
				last = int32(len(path) + 1)
			}
			for _, w := range p.successors(b) {
				if position[w.to] != 0 {
					first = min(first, position[w.to])
					last = max(last, position[w.to])
				} else if !seen[w.to] {
					seen[w.to] = true
					work = append(work, w.to)
				}
			}
		}
		return first, last
	}

	// A block can be skipped if a detour from an earlier one ends after it.
	furthest := int32(0)
	for _, b := range path {
		_, last := detours(b)
		p.facts[b].runsOnce = furthest <= position[b]
		furthest = max(furthest, last)
	}

	// A block can be repeated if a detour from it or from a later one ends at it or before.
	clear(seen)
	earliest := int32(len(path) + 1)
	for i := len(path) - 1; i >= 0; i-- {
		first, _ := detours(path[i])
		earliest = min(earliest, first)
		if earliest <= position[path[i]] {
			p.facts[path[i]].runsOnce = false
		}
	}
}

// pathToReturn returns the blocks of one path from the entry to a return, if there is any.
func (p *program) pathToReturn() (path []int32) {
	last := slices.IndexFunc(p.order, func(b int32) bool { return p.blocks[b].exit == exitReturn })
	if last < 0 {
		return nil
	}
	for b := p.order[last]; b != entry; b = p.predecessors(b)[0] {
		path = append(path, b)
	}
	path = append(path, entry)
	slices.Reverse(path)
	return path
}

// A patchAccess is a set of what has been done to outputs since the last barrier.
type patchAccess uint8

const (
	readOutput patchAccess = 1 << iota
	wroteOutput
)

// accessOf returns what a node does to the outputs.
func accessOf(n *node) patchAccess {
	switch n.op {
	case opOutput:
		return readOutput
	case opSetOutput:
		return wroteOutput
	}
	return 0
}

// synchronize comes before the next access in a block. It adds a barrier if a read and a write would have none between
// them, and the block can have one.
func (l *lowering) synchronize(b int32, next patchAccess) {
	conflicts := next != 0 && l.sinceBarrier != 0 && l.sinceBarrier|next == readOutput|wroteOutput
	if conflicts && l.p.facts[b].runsOnce {
		l.barrier()
		l.sinceBarrier = 0
	}
	l.sinceBarrier |= next
}

// synchronizeAtExit ends a block. If the blocks that follow can have no barrier, it prepares for any access in them.
func (l *lowering) synchronizeAtExit(b int32) {
	edges := l.p.successors(b)
	if !l.p.facts[b].runsOnce || len(edges) == 0 {
		return
	}
	if len(edges) > 1 || !l.p.facts[edges[0].to].runsOnce {
		l.synchronize(b, readOutput|wroteOutput)
	}
}

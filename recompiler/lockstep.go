package recompiler

import "slices"

// A guest may run a patch's invocations in lockstep, so that they read each other's outputs with no barrier. A device
// need not. So such a program gets barriers between its writes and its reads, in the blocks that every invocation runs once.

// findSpine marks those blocks: they are on every way to a return, and in no cycle. They all lie on any one such way, and
// the others on it are those that some detour passes by or comes back over.
func (p *program) findSpine() {
	path := p.pathToReturn()
	place := make([]int32, len(p.blocks)) // in the path, from 1
	for i, b := range path {
		place[b] = int32(i + 1)
	}
	seen := make([]bool, len(p.blocks))
	work := []int32(nil)
	// detours returns the first and the last place that are reached from a block through new ones off the path.
	detours := func(from int32) (first, last int32) {
		first = int32(len(path) + 1)
		for work = append(work, from); len(work) > 0; {
			b := work[len(work)-1]
			work = work[:len(work)-1]
			if p.blocks[b].exit == exitReturn {
				last = int32(len(path) + 1)
			}
			for _, w := range p.successors(b) {
				if place[w.to] != 0 {
					first = min(first, place[w.to])
					last = max(last, place[w.to])
				} else if !seen[w.to] {
					seen[w.to] = true
					work = append(work, w.to)
				}
			}
		}
		return first, last
	}
	furthest := int32(0)
	for _, b := range path {
		_, last := detours(b)
		p.joins[b].isSpine = furthest <= place[b]
		furthest = max(furthest, last)
	}
	clear(seen)
	earliest := int32(len(path) + 1)
	for i := len(path) - 1; i >= 0; i-- {
		first, _ := detours(path[i])
		earliest = min(earliest, first)
		if earliest <= place[path[i]] {
			p.joins[path[i]].isSpine = false
		}
	}
}

// pathToReturn returns the blocks of one way from the entry to a return, if there is any.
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

func accessOf(n *node) patchAccess {
	return patchAccess(oneIf(n.op == opOutput))*readOutput | patchAccess(oneIf(n.op == opSetOutput))*wroteOutput
}

// keepStep comes before an access in a block, or before whatever follows the block.
func (l *lowering) keepStep(b int32, next patchAccess) {
	if l.p.joins[b].isSpine && next != 0 && l.unordered|next == readOutput|wroteOutput && l.unordered != 0 {
		l.barrier()
		l.unordered = 0
	}
	l.unordered |= next
}

// keepStepAfter readies a block of the spine for those up to the next one, in which no barrier can stand.
func (l *lowering) keepStepAfter(b int32) {
	ways := l.p.successors(b)
	if l.p.joins[b].isSpine && len(ways) > 0 && (len(ways) > 1 || !l.p.joins[ways[0].to].isSpine) {
		l.keepStep(b, readOutput|wroteOutput)
	}
}

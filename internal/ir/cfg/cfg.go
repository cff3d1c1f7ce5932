// Package cfg analyses a control-flow graph: it orders the blocks, lists their predecessors and finds dominators.
//
// The input is each block's successors. The blocks that the entry reaches are put in reverse postorder, in which every
// block comes before its successors, except along an edge that closes a cycle. Such an edge is a backward edge, and any
// other is a forward edge. For a loop with a branch in it,
//
//	0 -> 1      1 -> 2, 3      2 -> 4      3 -> 4      4 -> 1, 5
//
// an order is 0 1 3 2 4 5, and the only backward edge is 4 -> 1. Block 1 is the immediate dominator of 2, 3 and 4.
//
// Nothing here recurses, so a graph may be as deep as memory allows.
package cfg

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
)

// A Graph is a control-flow graph whose blocks are small numbers of type B. It keeps its storage from one use to the
// next. Call Reset, then AddBlock and AddSuccessor for each block in turn from 0, and then Sort.
type Graph[B ~int32] struct {
	// Order has the blocks that the entry reaches, in reverse postorder. Sort sets it.
	Order []B

	blocks       []block[B]
	successors   []B // those of each block in turn
	predecessors []B // likewise
	path         []B // from the entry to the block that the search has come to
	tree         []treeNode[B]
}

type block[B ~int32] struct {
	succStart, succEnd int32 // its range of Graph.successors
	nextSucc           int32 // the successor that the search tries next

	// Its range of Graph.predecessors. Those from backStart on come by backward edges.
	predStart, backStart, predEnd int32

	rank     int32 // its position in Order, from 1; 0 if it is not reached
	lastPred int32 // the rank of the last predecessor that was counted, so that none is counted twice
}

// Reset empties the graph.
func (g *Graph[B]) Reset() {
	g.blocks = g.blocks[:0]
	g.successors = g.successors[:0]
}

// AddBlock adds the next block, with no successors so far.
func (g *Graph[B]) AddBlock() {
	end := int32(len(g.successors))
	g.blocks = append(g.blocks, block[B]{succStart: end, succEnd: end, nextSucc: end})
}

// AddSuccessor adds an edge from the last block that was added. Sort searches the edges in the order of these calls,
// so where it has a choice, the successor that is added last comes first in Order.
func (g *Graph[B]) AddSuccessor(to B) {
	g.successors = append(g.successors, to)
	g.blocks[len(g.blocks)-1].succEnd++
}

// Sort orders the blocks that entry reaches, and finds their predecessors.
func (g *Graph[B]) Sort(entry B) {
	g.search(entry)
	slices.Reverse(g.Order)
	for i, b := range g.Order {
		g.blocks[b].rank = int32(i + 1)
	}
	g.findPredecessors()
}

// search goes through the graph depth first, and adds each block to Order once its successors have been visited.
func (g *Graph[B]) search(entry B) {
	const visited = -1 // a rank, until the true ones are known
	g.Order = g.Order[:0]
	g.path = append(g.path[:0], entry)
	g.blocks[entry].rank = visited
	for len(g.path) > 0 {
		top := g.path[len(g.path)-1]
		b := &g.blocks[top]
		if b.nextSucc == b.succEnd {
			g.Order = append(g.Order, top)
			g.path = g.path[:len(g.path)-1]
			continue
		}
		next := g.successors[b.nextSucc]
		b.nextSucc++
		if g.blocks[next].rank == 0 {
			g.blocks[next].rank = visited
			g.path = append(g.path, next)
		}
	}
}

// findPredecessors is a counting sort of the edges by their targets. It takes the sources in order, so each block's
// predecessors come out in order too, and the forward ones first.
func (g *Graph[B]) findPredecessors() {
	for _, s := range g.successors {
		g.blocks[s].predEnd++ // For now it counts the room that the block may need.
	}
	total := int32(0)
	for i := range g.blocks {
		b := &g.blocks[i]
		room := b.predEnd
		b.predStart = total
		b.backStart = total
		b.predEnd = total
		total += room
	}
	g.predecessors = arena.Zeros(g.predecessors, int(total))
	for _, source := range g.Order {
		from := &g.blocks[source]
		for _, target := range g.successors[from.succStart:from.succEnd] {
			to := &g.blocks[target]
			if to.lastPred == from.rank {
				continue
			}
			to.lastPred = from.rank
			g.predecessors[to.predEnd] = source
			to.predEnd++
			if from.rank < to.rank {
				to.backStart = to.predEnd
			}
		}
	}
}

// Rank returns a block's position in Order, counted from 1, or 0 if the entry does not reach it.
func (g *Graph[B]) Rank(b B) int32 { return g.blocks[b].rank }

// Predecessors returns the reachable blocks that jump to b, each once, in the order of their ranks.
func (g *Graph[B]) Predecessors(b B) []B {
	return g.predecessors[g.blocks[b].predStart:g.blocks[b].predEnd]
}

// Forward returns the predecessors that come before b in Order.
func (g *Graph[B]) Forward(b B) []B {
	return g.predecessors[g.blocks[b].predStart:g.blocks[b].backStart]
}

// Backward returns the other predecessors. If there are any, b is in a cycle.
func (g *Graph[B]) Backward(b B) []B {
	return g.predecessors[g.blocks[b].backStart:g.blocks[b].predEnd]
}

package structurize

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/cfg"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file decides where each block will stand. Its input is a reducible graph. Its output is the loop that each block
// is in, and for each follower the group that it belongs to.
//
//	A -> B, C      B -> D      C -> D
//
// B and C have one predecessor each, so they stand in the arms of A's branch. D has two, so it is a follower, in the
// group after the region of A, which is its immediate dominator.

// A node is what the analysis knows of a block.
type node struct {
	loop   Block // the header of the innermost loop that it is in, apart from its own
	merged Block // its parent in the union-find structure of findLoops
	level  int32 // of a header: how many loops it is in
	exits  int32 // of a header: how many edges leave it as their innermost loop

	isFollower  bool   // whether it stands after a region, and not where its predecessor jumps to it
	staysInLoop bool   // whether it stands inside a loop that it is an exit of
	parent      Block  // the block that it stands inside or after
	afterCode   group  // the followers of its own jump
	afterLoop   group  // of a header: the followers of its loop
	in          *group // of a follower: its group
	sibling     Block  // the next in that group
	size        int32  // how many blocks stand inside or after it, with itself
}

// isHeader reports whether a block starts a loop.
func (g *Graph) isHeader(b Block) bool { return len(g.flow.Backward(b)) > 0 }

// analyze orders the blocks, and finds their predecessors and dominators.
func (g *Graph) analyze() {
	g.flow.Reset()
	for b := range Block(len(g.blocks)) {
		g.flow.AddBlock()
		for _, edge := range slices.Backward(g.successors(b)) { // So the first successor comes first in the order.
			g.flow.AddSuccessor(edge.To)
		}
	}
	g.flow.Sort(Entry)
	g.flow.FindDominators()
	g.nodes = arena.Zeros(g.nodes, len(g.blocks))
}

// findLoops finds each block's loop. A loop's blocks are those met on a walk from its backward edges, against the
// direction of the edges, up to its header. Inner loops come first, and each is then merged into its header, so that
// the walk for an outer loop crosses it in one step.
func (g *Graph) findLoops() {
	for _, header := range slices.Backward(g.flow.Order) {
		g.work = append(g.work[:0], g.flow.Backward(header)...)
		for len(g.work) > 0 {
			b := g.outermost(g.work[len(g.work)-1])
			g.work = g.work[:len(g.work)-1]
			if b != header {
				g.nodes[b].loop = header
				g.nodes[b].merged = header
				g.work = append(g.work, g.flow.Forward(b)...)
			}
		}
	}
	for _, b := range g.flow.Order {
		if g.isHeader(b) {
			n := &g.nodes[b]
			n.level = g.nodes[n.loop].level + 1
			g.limitDepth(int(n.level), b)
		}
	}
}

// outermost returns the header of the outermost loop found so far that b is in, or b.
func (g *Graph) outermost(b Block) Block {
	for g.nodes[b].merged != 0 {
		n := &g.nodes[b]
		if far := g.nodes[n.merged].merged; far != 0 {
			n.merged = far
		}
		b = n.merged
	}
	return b
}

// limitDepth ends the compile if a block is nested more deeply than SPIR-V allows.
func (g *Graph) limitDepth(depth int, b Block) {
	if depth > spirv.MaxNesting {
		at := g.blocks[b].at
		source.Abortf(source.Error, source.Span{Start: at, End: at},
			"the shader needs more than SPIR-V's limit of %d levels of nested control flow", spirv.MaxNesting)
	}
}

// innermost returns the header of the innermost loop that b's code is in, or 0.
func (g *Graph) innermost(b Block) Block {
	if g.isHeader(b) {
		return b
	}
	return g.nodes[b].loop
}

// applyHints treats each point of reconvergence as if the block that names it could jump there. That makes it a
// follower of that block.
func (g *Graph) applyHints() {
	g.hints = slices.DeleteFunc(g.hints, func(hint cfg.Edge[Block]) bool {
		return !g.canReconverge(hint.From, hint.To)
	})
	for _, hint := range g.hints {
		g.nodes[hint.To].isFollower = true
	}
	if len(g.hints) > 0 {
		g.flow.FindDominators(g.hints...)
	}
}

// canReconverge reports whether a hint meets the conditions that Reconverge states.
func (g *Graph) canReconverge(from, at Block) bool {
	if g.flow.Rank(from) == 0 || g.flow.Rank(at) <= g.flow.Rank(from) {
		return false
	}
	loop := g.nodes[at].loop
	return g.flow.Dominates(from, at) && (loop == 0 || g.flow.Dominates(loop, from))
}

// placeBlocks decides where each block stands.
func (g *Graph) placeBlocks() {
	for _, b := range g.flow.Order {
		loop := g.innermost(b)
		for _, edge := range g.successors(b) {
			if edge.To != loop && g.nodes[edge.To].loop != loop {
				g.nodes[loop].exits++
			}
		}
	}
	for _, b := range g.flow.Order[1:] {
		g.placeBlock(b)
	}
	for _, b := range slices.Backward(g.flow.Order) {
		n := &g.nodes[b]
		n.size++
		g.nodes[n.parent].size += n.size
	}
}

// placeBlock puts a block with its immediate dominator, or after the outermost loop that holds only the dominator.
func (g *Graph) placeBlock(b Block) {
	n := &g.nodes[b]
	n.isFollower = n.isFollower || len(g.flow.Forward(b)) > 1
	n.parent = g.flow.ImmediateDominator(b)
	into := &g.nodes[n.parent].afterCode
	loop := g.innermost(n.parent)
	switch {
	case loop == n.loop: // It leaves no loop.
	case g.nodes[loop].exits > 1 && g.mayStayInLoop(b):
		n.loop = loop
		n.staysInLoop = true
	default:
		for g.nodes[loop].loop != n.loop {
			loop = g.nodes[loop].loop
		}
		n.isFollower = true
		n.parent = loop
		into = &g.nodes[loop].afterLoop
	}
	if n.isFollower {
		g.join(into, b)
	}
}

// mayStayInLoop reports whether an exit block of a loop can stand inside it without any effect that a shader could
// see. That saves telling the exits apart after the loop.
func (g *Graph) mayStayInLoop(b Block) bool {
	n := &g.nodes[b]
	if n.isFollower || g.nodes[n.parent].staysInLoop {
		return false
	}
	block := &g.blocks[b]
	if block.selector != 0 || g.isHeader(b) {
		return false
	}
	return !slices.ContainsFunc(g.fn.Body[block.code:block.codeEnd], func(v ir.Value) bool {
		op := g.b.Op(v)
		return ir.EffectsOf(op)&ir.Convergent != 0 && !ir.IsTerminator(op)
	})
}

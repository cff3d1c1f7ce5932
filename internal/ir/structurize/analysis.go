package structurize

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type analysis struct {
	nodes  []node  // by Block
	sorted []Block // those that are reached, in reverse postorder
	edges  []edge  // 0 is none
	work   []Block
}

// An edge is an entry in a block's list of predecessors.
type edge struct {
	from Block
	next int32
}

type node struct {
	rank   int32 // in sorted, from 1; 0 if it is not reached
	visits int32 // how many successors the search has tried

	forward, backward int32 // lists of edges, each predecessor once
	seenFrom          Block

	idom, jump Block // jump is a farther dominator, which makes the way up logarithmic (Myers, 1983)
	depth      int32

	loop   Block // the header of the innermost loop that it is in, apart from its own
	merged Block // for the union-find over loops
	level  int32 // of a header: how many loops it is in
	leaves int32 // of a header: how many edges leave it as their innermost loop

	follows bool  // whether it stands after a region, and not where its predecessor jumps to it
	stayed  bool  // whether it stands in a loop that it is a way out of
	inner   group // the blocks that follow its own code
	outer   group // of a header: the blocks that follow its loop
	in      *group
	sibling Block // the next in its group
	size    int32 // how many blocks stand inside or after it
}

func (n *node) isHeader() bool { return n.backward != 0 }

// order sorts the blocks, and finds their predecessors and dominators.
func (g *Graph) order() {
	g.nodes = resized(g.nodes, len(g.blocks))
	g.sorted = g.sorted[:0]
	g.edges = append(g.edges[:0], edge{})
	g.nodes[Entry].rank = -1
	for g.work = append(g.work[:0], Entry); len(g.work) > 0; {
		b := g.work[len(g.work)-1]
		n := &g.nodes[b]
		ways := g.successors(b)
		n.visits++
		if int(n.visits) > len(ways) {
			g.sorted = append(g.sorted, b)
			g.work = g.work[:len(g.work)-1]
		} else if to := ways[len(ways)-int(n.visits)].To; g.nodes[to].rank == 0 {
			g.nodes[to].rank = -1
			g.work = append(g.work, to)
		}
	}
	slices.Reverse(g.sorted)
	for i, b := range g.sorted {
		g.nodes[b].rank = int32(i + 1)
	}
	for _, b := range g.sorted {
		for _, way := range g.successors(b) {
			if to := &g.nodes[way.To]; to.seenFrom != b {
				to.seenFrom = b
				g.link(b, way.To)
			}
		}
	}
	g.findDominators()
}

func (g *Graph) link(from, to Block) {
	list := &g.nodes[to].forward
	if g.nodes[to].rank <= g.nodes[from].rank {
		list = &g.nodes[to].backward
	}
	g.edges = append(g.edges, edge{from: from, next: *list})
	*list = int32(len(g.edges) - 1)
}

// findDominators takes one pass, since it leaves out the edges that go backward. In a reducible graph they change nothing.
func (g *Graph) findDominators() {
	g.nodes[Entry].jump = Entry
	for _, b := range g.sorted[1:] {
		n := &g.nodes[b]
		n.idom = g.edges[n.forward].from
		for e := g.edges[n.forward].next; e != 0; e = g.edges[e].next {
			n.idom = g.commonDominator(n.idom, g.edges[e].from)
		}
		parent := &g.nodes[n.idom]
		n.depth = parent.depth + 1
		n.jump = n.idom
		if far := &g.nodes[parent.jump]; parent.depth-far.depth == far.depth-g.nodes[far.jump].depth {
			n.jump = far.jump
		}
	}
}

// dominatorAt returns b's dominator at a depth, or b if that is no deeper.
func (g *Graph) dominatorAt(b Block, depth int32) Block {
	for n := &g.nodes[b]; n.depth > depth; n = &g.nodes[b] {
		b = n.jump
		if g.nodes[b].depth < depth {
			b = n.idom
		}
	}
	return b
}

func (g *Graph) commonDominator(a, b Block) Block {
	a, b = g.dominatorAt(a, g.nodes[b].depth), g.dominatorAt(b, g.nodes[a].depth)
	for a != b {
		x, y := &g.nodes[a], &g.nodes[b]
		if x.jump != y.jump {
			a = x.jump
			b = y.jump
		} else {
			a = x.idom
			b = y.idom
		}
	}
	return a
}

func (g *Graph) dominates(a, b Block) bool { return g.dominatorAt(b, g.nodes[a].depth) == a }

func (g *Graph) isReducible() bool {
	for _, b := range g.sorted {
		for e := g.nodes[b].backward; e != 0; e = g.edges[e].next {
			if !g.dominates(b, g.edges[e].from) {
				return false
			}
		}
	}
	return true
}

// findLoops finds each block's loop, inner loops first, and from then on treats each as its header alone.
func (g *Graph) findLoops() {
	for _, header := range slices.Backward(g.sorted) {
		g.work = g.work[:0]
		for g.pushAll(g.nodes[header].backward); len(g.work) > 0; {
			b := g.outermost(g.work[len(g.work)-1])
			g.work = g.work[:len(g.work)-1]
			if b != header {
				g.nodes[b].loop = header
				g.nodes[b].merged = header
				g.pushAll(g.nodes[b].forward)
			}
		}
	}
	for _, b := range g.sorted {
		if n := &g.nodes[b]; n.isHeader() {
			n.level = g.nodes[n.loop].level + 1
			g.limitDepth(int(n.level), b)
		}
	}
}

func (g *Graph) pushAll(list int32) {
	for ; list != 0; list = g.edges[list].next {
		g.work = append(g.work, g.edges[list].from)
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

func (g *Graph) limitDepth(depth int, b Block) {
	at := g.blocks[b].at
	if depth > spirv.MaxNesting {
		source.Abortf(source.Error, source.Span{Start: at, End: at}, "the shader needs more than SPIR-V's limit of %d levels of nested control flow", spirv.MaxNesting)
	}
}

// innermost returns the header of the innermost loop that b's code is in, or 0.
func (g *Graph) innermost(b Block) Block {
	if g.nodes[b].isHeader() {
		return b
	}
	return g.nodes[b].loop
}

// applyHints gives each point of reconvergence an edge that is never taken, so that it follows the block that names it.
func (g *Graph) applyHints() {
	before := len(g.edges)
	for _, hint := range g.hints {
		from := hint[0]
		at := &g.nodes[hint[1]]
		if g.nodes[from].rank != 0 && at.rank > g.nodes[from].rank && g.dominates(from, hint[1]) && (at.loop == 0 || g.dominates(at.loop, from)) {
			g.link(from, hint[1])
		}
	}
	if len(g.edges) > before {
		g.findDominators()
	}
}

// place decides where each block stands.
func (g *Graph) place() {
	for _, b := range g.sorted {
		for _, way := range g.successors(b) {
			if loop := g.innermost(b); way.To != loop && g.nodes[way.To].loop != loop {
				g.nodes[loop].leaves++
			}
		}
	}
	for _, b := range g.sorted[1:] {
		n := &g.nodes[b]
		n.follows = g.edges[n.forward].next != 0
		parent := n.idom
		loop := g.innermost(n.idom)
		into := &g.nodes[parent].inner
		switch {
		case loop == n.loop:
		case !n.follows && g.nodes[loop].leaves > 1 && !g.nodes[parent].stayed && g.mayStayInLoop(b):
			n.loop = loop
			n.stayed = true
		default:
			for g.nodes[loop].loop != n.loop {
				loop = g.nodes[loop].loop
			}
			n.follows = true
			n.idom = loop
			into = &g.nodes[loop].outer
		}
		if n.follows {
			g.join(into, b)
		}
	}
	for _, b := range slices.Backward(g.sorted) {
		g.nodes[b].size++
		g.nodes[g.nodes[b].idom].size += g.nodes[b].size
	}
}

// mayStayInLoop reports whether a block that is a way out of a loop can stand inside it unseen. That saves telling
// the ways out apart after the loop.
func (g *Graph) mayStayInLoop(b Block) bool {
	n := &g.blocks[b]
	return n.on == 0 && !g.nodes[b].isHeader() &&
		!slices.ContainsFunc(g.fn.Body[n.code:n.codeEnd], func(v ir.Value) bool {
			op := g.b.Op(v)
			return ir.EffectsOf(op)&ir.Convergent != 0 && !ir.IsTerminator(op)
		})
}

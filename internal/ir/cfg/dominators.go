package cfg

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
)

// One block dominates another if every path from the entry to the second passes through the first. The closest such
// block, other than the second itself, is its immediate dominator, and is its parent in the dominator tree.
//
// A block's immediate dominator is the lowest common ancestor of its predecessors in that tree. In reverse postorder
// the forward predecessors are in the tree already. The backward ones can be left out if the graph is reducible, that
// is, if every cycle has one entry, since the block then dominates them. So one pass builds the tree.
//
// Beside its parent each node has a jump pointer to a farther ancestor. The jumps have the lengths of the digits of a
// skew-binary number, so any ancestor is reached in a logarithmic number of steps (Myers, "An applicative
// random-access stack", 1983).

// A treeNode is a block's place in the dominator tree.
type treeNode[B ~int32] struct {
	parent, jump B
	depth        int32
}

// An Edge is a jump from one block to another.
type Edge[B ~int32] struct{ From, To B }

// FindDominators builds the dominator tree of a graph that has been sorted. The tree is true if IsReducible then holds.
// The extra edges count as if the graph had them. They must go forward, and FindDominators reorders them.
func (g *Graph[B]) FindDominators(extra ...Edge[B]) {
	slices.SortFunc(extra, func(a, b Edge[B]) int { return cmp.Compare(g.Rank(a.To), g.Rank(b.To)) })
	g.tree = arena.Zeros(g.tree, len(g.blocks))
	entry := g.Order[0]
	g.tree[entry] = treeNode[B]{parent: entry, jump: entry}
	for _, b := range g.Order[1:] {
		predecessors := g.Forward(b)
		parent := predecessors[0]
		for _, other := range predecessors[1:] {
			parent = g.commonAncestor(parent, other)
		}
		for len(extra) > 0 && extra[0].To == b {
			parent = g.commonAncestor(parent, extra[0].From)
			extra = extra[1:]
		}
		g.attach(b, parent)
	}
}

// attach makes b a child of parent. If the two jumps above parent are equally long, b's jump spans both.
func (g *Graph[B]) attach(b, parent B) {
	near := g.tree[parent]
	far := g.tree[near.jump]
	node := treeNode[B]{parent: parent, jump: parent, depth: near.depth + 1}
	if near.depth-far.depth == far.depth-g.tree[far.jump].depth {
		node.jump = far.jump
	}
	g.tree[b] = node
}

// ancestorAt returns b's ancestor at a depth, or b if that is no deeper.
func (g *Graph[B]) ancestorAt(b B, depth int32) B {
	for g.tree[b].depth > depth {
		node := g.tree[b]
		b = node.jump
		if g.tree[b].depth < depth {
			b = node.parent
		}
	}
	return b
}

// commonAncestor returns the closest block that dominates both a and b.
func (g *Graph[B]) commonAncestor(a, b B) B {
	a = g.ancestorAt(a, g.tree[b].depth)
	b = g.ancestorAt(b, g.tree[a].depth)
	for a != b { // At one depth their jumps are equally long.
		x := g.tree[a]
		y := g.tree[b]
		if x.jump != y.jump {
			a = x.jump
			b = y.jump
		} else {
			a = x.parent
			b = y.parent
		}
	}
	return a
}

// ImmediateDominator returns b's parent in the dominator tree. The entry is its own.
func (g *Graph[B]) ImmediateDominator(b B) B { return g.tree[b].parent }

// Dominates reports whether a dominates b. Both must be reachable. Every block dominates itself.
func (g *Graph[B]) Dominates(a, b B) bool { return g.ancestorAt(b, g.tree[a].depth) == a }

// IsReducible reports whether every cycle has one entry, which is so if each backward edge goes to a dominator.
func (g *Graph[B]) IsReducible() bool {
	for _, b := range g.Order {
		for _, from := range g.Backward(b) {
			if !g.Dominates(b, from) {
				return false
			}
		}
	}
	return true
}

// Package structurize turns any graph of gotos into the IR's nested regions, and duplicates no block.
//
// A front end adds the blocks' instructions to a function in any order, each between Begin and one of Goto, Branch,
// Switch and Leave, and then calls Build. For example:
//
//	A: goto B                      A
//	B: if c goto C, else D         loop { B; break unless c; C }
//	C: goto B                      D
//	D: return
//
// A block's code may hold whole regions of its own. It may use any value that a block which dominates it defines. There
// are no phis: a value that depends on the path taken goes through a variable, which pass.Optimizer.Promote then
// removes.
//
// The method is Ramsey's ("Beyond Relooper", 2022). A block with one predecessor is written where that jumps to it. Any
// other is a follower: it is written after the region that its immediate dominator ends with, so every jump to it is an
// exit from that region. This package departs from the paper in three ways. A cycle with several entries first gets a
// header that dispatches among them. A block outside a loop goes after that loop, so that the invocations which leave
// in different iterations are together again, as subgroup operations can see. And several followers of one region are
// guarded by a variable, not nested, so the depth stays low.
//
// The steps are in irreducible.go, analysis.go and write.go, in that order. Then pass.Repairer carries values to
// their uses.
package structurize

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/cfg"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Block is a node of a Graph. Zero is none.
type Block int32

// Entry is the block where a function starts.
const Entry Block = 1

// A Case is an edge out of a Switch. Other edges are kept as cases without a Value.
type Case struct {
	Value ir.Value // a constant of the selector's type
	To    Block
}

// A Graph is a function's blocks. It keeps its storage from one function to the next. The zero Graph is ready for
// Start.
type Graph struct {
	// What the front end has given.
	b       *ir.Builder
	fn      *ir.Func
	blocks  []block
	edges   []Case            // the successors of each block in turn
	hints   []cfg.Edge[Block] // from Reconverge
	current Block             // the block that is being added

	// What analysis.go finds.
	flow  cfg.Graph[Block]
	nodes []node // by Block
	work  []Block

	// The state of write.go.
	code    []ir.Value // the body as the front end wrote it
	loops   []ir.Value // by header: its region, once that has been opened
	arms    []int32    // by Block: its arm in the switch that is being written, from 1
	nesting int

	repairer pass.Repairer
}

// A block is a run of code, and the jump that ends it.
type block struct {
	code, codeEnd int32    // its range of the function's body
	edge, edgeEnd int32    // its range of edges; the first is a Branch's if true, or a Switch's default
	selector      ir.Value // the Boolean or integer that chooses an edge, or 0
	isSwitch      bool
	at            source.Pos
}

// Start empties the graph for f, to which b is adding. It begins the block Entry, which has all that f has so far.
func (g *Graph) Start(b *ir.Builder, f *ir.Func) {
	g.b = b
	g.fn = f
	g.current = Entry
	g.blocks = append(g.blocks[:0], block{}, block{})
	g.edges = g.edges[:0]
	g.hints = g.hints[:0]
}

// NewBlock adds a block. It needs a Begin and an end, unless nothing reaches it.
func (g *Graph) NewBlock() Block {
	g.blocks = append(g.blocks, block{})
	return Block(len(g.blocks) - 1)
}

// Begin makes what the builder adds next the code of a block.
func (g *Graph) Begin(block Block) {
	g.current = block
	g.blocks[block].code = int32(g.b.Mark())
	g.b.SetReachable(true)
}

// Goto ends the current block with a jump.
func (g *Graph) Goto(to Block) { g.end(0, false, Case{To: to}) }

// Branch ends the current block with a jump that a Boolean chooses.
func (g *Graph) Branch(cond ir.Value, ifTrue, ifFalse Block) {
	if ifTrue == ifFalse {
		g.Goto(ifTrue)
	} else {
		g.end(cond, false, Case{To: ifTrue}, Case{To: ifFalse})
	}
}

// Switch ends the current block with a jump that an integer chooses. No two cases have one value.
func (g *Graph) Switch(selector ir.Value, otherwise Block, cases []Case) {
	g.end(selector, true, Case{To: otherwise})
	g.edges = append(g.edges, cases...)
	g.blocks[g.current].edgeEnd = int32(len(g.edges))
}

// Leave ends the current block, whose last instruction leaves the function.
func (g *Graph) Leave() { g.end(0, false) }

// end ends the current block with some edges.
func (g *Graph) end(selector ir.Value, isSwitch bool, edges ...Case) {
	n := &g.blocks[g.current]
	n.codeEnd = int32(g.b.Mark())
	n.selector = selector
	n.isSwitch = isSwitch
	n.at = g.b.At
	n.edge = int32(len(g.edges))
	g.edges = append(g.edges, edges...)
	n.edgeEnd = int32(len(g.edges))
}

// Reconverge says that the invocations which run one block together wait for each other at a later one. It has no
// effect unless the first dominates the second, and is in every loop that the second is in.
func (g *Graph) Reconverge(from, at Block) {
	g.hints = append(g.hints, cfg.Edge[Block]{From: from, To: at})
}

// Build replaces the function's body by the blocks that Entry reaches, in regions. The function is then finished.
func (g *Graph) Build() {
	g.analyze()
	if !g.flow.IsReducible() {
		g.makeReducible()
		g.analyze()
	}
	g.findLoops()
	g.applyHints()
	g.placeBlocks()
	g.write()
	g.repairer.Repair(g.b, g.fn.Value)
	pass.LowerExits(g.b.Module, g.fn)
	g.b = nil
	g.fn = nil
}

// successors returns a block's edges.
func (g *Graph) successors(b Block) []Case { return g.edges[g.blocks[b].edge:g.blocks[b].edgeEnd] }

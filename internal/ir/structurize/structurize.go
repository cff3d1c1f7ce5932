// Package structurize turns any graph of gotos into the IR's regions, and duplicates no block.
//
// A front end adds the blocks' instructions to a function in any order, each between Begin and one of Goto, Branch,
// Switch and Leave, and then calls Build. A block's code may hold whole regions of its own. It may use any value that
// a block which dominates it defines. There are no phis: what differs by the way that a block is reached goes through
// a variable, which pass.Optimizer.Promote then removes.
//
// The method is Ramsey's ("Beyond Relooper", 2022): a block with one predecessor stands where that jumps to it, and
// any other follows the code of its immediate dominator. It departs from that in three ways. A cycle with several
// entries first gets a header that dispatches among them. A block outside a loop goes after that loop, so that the
// invocations which leave in different iterations are together again, as subgroup operations can see. And several blocks
// that follow one dominator are guarded by a variable, not nested, so the depth stays low.
package structurize

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Block is a node of a Graph. Zero is none.
type Block int32

// Entry is the block where a function starts.
const Entry Block = 1

// A Case is a way out of a Switch.
type Case struct {
	Value ir.Value // a constant of the selector's type
	To    Block
}

// A Graph is a function's blocks. It keeps its storage from one function to the next. The zero Graph is ready for Start.
type Graph struct {
	b       *ir.Builder
	fn      *ir.Func
	blocks  []block
	ways    []Case
	hints   [][2]Block
	current Block

	analysis
	writer
	repairer
}

type block struct {
	code, codeEnd int32 // in the function's body
	way, wayEnd   int32 // in ways; the first is a Branch's if true, or a Switch's default
	on            ir.Value
	isSwitch      bool
	at            source.Pos
}

// Start empties the graph for f, to which b is adding. It begins the block Entry, which has all that f has so far.
func (g *Graph) Start(b *ir.Builder, f *ir.Func) {
	g.b = b
	g.fn = f
	g.current = Entry
	g.blocks = append(g.blocks[:0], block{}, block{})
	g.ways = g.ways[:0]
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

// Goto ends the block in hand with a jump.
func (g *Graph) Goto(to Block) { g.end(0, false, Case{To: to}) }

// Branch ends the block in hand with a jump that a Boolean chooses.
func (g *Graph) Branch(cond ir.Value, ifTrue, ifFalse Block) {
	if ifTrue == ifFalse {
		g.Goto(ifTrue)
	} else {
		g.end(cond, false, Case{To: ifTrue}, Case{To: ifFalse})
	}
}

// Switch ends the block in hand with a jump that an integer chooses. No two cases have one value.
func (g *Graph) Switch(selector ir.Value, otherwise Block, cases []Case) {
	g.end(selector, true, Case{To: otherwise})
	g.ways = append(g.ways, cases...)
	g.blocks[g.current].wayEnd = int32(len(g.ways))
}

// Leave ends the block in hand, whose last instruction leaves the function.
func (g *Graph) Leave() { g.end(0, false) }

func (g *Graph) end(on ir.Value, isSwitch bool, ways ...Case) {
	n := &g.blocks[g.current]
	n.codeEnd = int32(g.b.Mark())
	n.on = on
	n.isSwitch = isSwitch
	n.at = g.b.At
	n.way = int32(len(g.ways))
	g.ways = append(g.ways, ways...)
	n.wayEnd = int32(len(g.ways))
}

// Reconverge says that the invocations which run one block together wait for each other at a later one. It has no
// effect unless the first dominates the second, and is in every loop that the second is in.
func (g *Graph) Reconverge(from, at Block) { g.hints = append(g.hints, [2]Block{from, at}) }

// Build replaces the function's body by the blocks that Entry reaches, in regions. The function is then finished.
func (g *Graph) Build() {
	g.order()
	if !g.isReducible() {
		g.makeReducible()
		g.order()
	}
	g.findLoops()
	g.applyHints()
	g.place()
	g.write()
	g.repair()
	pass.LowerExits(g.b.Module, g.fn)
	g.b = nil
	g.fn = nil
}

func (g *Graph) successors(b Block) []Case { return g.ways[g.blocks[b].way:g.blocks[b].wayEnd] }

// resized returns n zero values, in the storage of s if that is enough.
func resized[T any](s []T, n int) []T { return arena.Zeros(s, n) }

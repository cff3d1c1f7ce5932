package structurize

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file writes the blocks into the function's body, in the places that analysis.go has chosen. A jump becomes one
// of four things: the code of its target, if that stands right there; nothing, if control gets there by falling off the
// end of the arm; a Continue, if it goes backward; and else a Break out of the region that its target follows.
//
// Where a region has several followers, the jump first stores its target's rank:
//
//	if c { ...; chosen = X } else { ...; chosen = Y }
//	if chosen == X { X }
//	Y
//
// A Break may name any region around it. pass.LowerExits later turns those into exits that SPIR-V allows.

// maxTailNesting is the depth from which a branch's larger side stands after its If, and not in an arm. So chains of
// branches, however long, nest only as the logarithm of their size.
const maxTailNesting = 32

// A group is the followers of one region. All but the last are guarded: they run if chosen holds their rank.
type group struct {
	first, last Block
	count       int
	region      ir.Value // what to leave to get to the next of them
	chosen      ir.Value // a variable, if there are several
}

// A destination is where control goes next: on to a group, or round a loop. The zero destination is nowhere. The
// parameters called next say where control goes if it falls off the end of the current arm.
type destination struct {
	group *group
	loop  Block
}

// join adds a follower to a group.
func (g *Graph) join(into *group, b Block) {
	g.nodes[b].in = into
	if into.first == 0 {
		into.first = b
	} else {
		g.nodes[into.last].sibling = b
	}
	into.last = b
	into.count++
}

// write replaces the function's body by regions.
func (g *Graph) write() {
	g.takeBody()
	g.loops = arena.Zeros(g.loops, len(g.blocks))
	g.arms = arena.Zeros(g.arms, len(g.blocks))
	g.nesting = 0
	g.b.SetReachable(true)
	g.writeTree(Entry, destination{})
}

// takeBody moves the function's body to g.code, and gives the function the storage that g.code had.
func (g *Graph) takeBody() {
	g.code, g.fn.Body = g.fn.Body, g.code
	g.fn.Body = g.fn.Body[:0]
}

// writeTree writes a block and all that stands inside or after it.
func (g *Graph) writeTree(b Block, next destination) {
	g.nesting++
	g.limitDepth(g.nesting, b)
	for b != 0 {
		if g.isHeader(b) && g.loops[b] == 0 {
			b = g.writeLoop(b)
		} else {
			b = g.writeBlock(b, next)
		}
	}
	g.nesting--
}

// writeLoop writes the loop that a header starts, and returns the block that stands next, if any.
func (g *Graph) writeLoop(header Block) Block {
	after := &g.nodes[header].afterLoop
	g.b.At = g.blocks[header].at
	g.loops[header] = g.b.Loop()
	g.open(after, g.loops[header])
	g.writeTree(header, destination{loop: header})
	g.b.End()
	return g.writeGuarded(after)
}

// open tells a group the region that it follows, and gives it a variable if it needs one.
func (g *Graph) open(after *group, region ir.Value) {
	after.region = region
	if after.count > 1 {
		after.chosen = g.b.Var(g.b.U32())
	}
}

// writeGuarded writes all but the last of a group, whose region has ended, and returns that one.
func (g *Graph) writeGuarded(after *group) Block {
	b := g.b
	for f := after.first; f != after.last; f = g.nodes[f].sibling {
		after.region = b.If(b.Compare(spirv.OpIEqual, b.Load(after.chosen), b.Uint(uint32(g.flow.Rank(f)))))
		g.writeTree(f, destination{group: after})
		b.End()
	}
	return after.last
}

// openOnce starts a region that runs once, and is there only for a Break to leave.
func (g *Graph) openOnce() ir.Value {
	region := g.b.Switch(g.b.Uint(0), ir.Lit(0))
	g.b.Case()
	return region
}

// writeBlock writes a block's code and its jump, and returns the block that stands next, if any.
func (g *Graph) writeBlock(at Block, next destination) Block {
	b := g.b
	n := &g.blocks[at]
	after := &g.nodes[at].afterCode
	b.Paste(g.code[n.code:n.codeEnd])
	b.At = n.at
	switch edges := g.successors(at); {
	case len(edges) == 0:
		b.SetReachable(false)
		return 0
	case after.count == 2 && !n.isSwitch && n.selector != 0:
		// As in `if a && b {...} else {...}`, each follower gets a region of its own, and no variable is needed.
		outer := &group{first: after.last, last: after.last, count: 1, region: g.openOnce()}
		g.nodes[after.last].in = outer
		after.last = after.first
		after.count = 1
		g.writeFork(at, after, destination{group: after})
		g.writeTree(after.first, destination{group: outer})
		b.End()
		return outer.last
	case after.count > 0:
		g.writeFork(at, after, destination{group: after})
		return g.writeGuarded(after)
	case n.selector == 0:
		return g.writeJump(at, edges[0].To, next)
	case !n.isSwitch:
		if rest, ok := g.writeGuardClause(at, next); ok {
			return g.writeJump(at, rest, next)
		}
	}
	g.writeFork(at, after, next)
	return 0
}

// standsAt reports whether a block stands where another jumps to it.
func (g *Graph) standsAt(from, to Block) bool {
	return !g.nodes[to].isFollower && g.flow.Rank(to) > g.flow.Rank(from)
}

// destinationOf returns where a jump goes, unless its target stands right there.
func (g *Graph) destinationOf(from, to Block) destination {
	if g.flow.Rank(to) <= g.flow.Rank(from) {
		return destination{loop: to}
	}
	return destination{group: g.nodes[to].in}
}

// fallsTo reports whether a jump takes no instruction.
func (g *Graph) fallsTo(from, to Block, next destination) bool {
	return !g.standsAt(from, to) && g.destinationOf(from, to) == next && (next.group == nil || next.group.chosen == 0)
}

// writeJump writes a jump, unless its target stands here: then it returns that.
func (g *Graph) writeJump(from, to Block, next destination) Block {
	if g.standsAt(from, to) {
		return to
	}
	b := g.b
	target := g.destinationOf(from, to)
	if target.group != nil && target.group.chosen != 0 {
		b.Store(target.group.chosen, b.Uint(uint32(g.flow.Rank(to))))
	}
	switch {
	case target == next:
	case target.group != nil:
		b.Break(target.group.region)
	default:
		b.Continue(g.loops[to])
	}
	return 0
}

// writeArm writes a jump as the whole of an arm, with all that stands there.
func (g *Graph) writeArm(from, to Block, next destination) {
	g.b.At = g.blocks[from].at
	g.writeTree(g.writeJump(from, to, next), next)
}

// writeGuardClause writes the smaller side of a branch as an If that control never falls out of, if that is the better
// form. It returns the other side, which then stands after the If.
func (g *Graph) writeGuardClause(at Block, next destination) (rest Block, ok bool) {
	b := g.b
	cond := g.blocks[at].selector
	edges := g.successors(at)
	// A side weighs nothing if it is a Break or a Continue.
	weight := func(to Block) int32 {
		switch {
		case g.standsAt(at, to):
			return 1 + g.nodes[to].size
		case g.destinationOf(at, to) == next:
			return 1
		}
		return 0
	}
	side := edges[0].To
	rest = edges[1].To
	isTrue := true
	if weight(rest) < weight(side) {
		side, rest = rest, side
		isTrue = false
	}
	isExit := weight(side) == 0
	leavesFunction := g.standsAt(at, side) && len(g.successors(side)) == 0
	if !isExit && !leavesFunction && g.nesting < maxTailNesting {
		return 0, false
	}
	after := g.destinationOf(at, side).group
	isPlainBreak := isExit && after != nil && after.chosen == 0
	if isPlainBreak && b.Op(after.region) == ir.OpLoop {
		b.BreakIf(after.region, cond, isTrue)
		return rest, true
	}
	if !isTrue {
		cond = b.Apply(spirv.OpLogicalNot, cond)
	}
	b.If(cond)
	g.writeArm(at, side, destination{})
	b.End()
	return rest, true
}

// writeFork writes a block's jump as a region with an arm for each target.
func (g *Graph) writeFork(at Block, after *group, next destination) {
	b := g.b
	n := &g.blocks[at]
	edges := g.successors(at)
	switch {
	case n.isSwitch:
		g.writeSwitch(at, after, next)
	case n.selector == 0:
		g.open(after, g.openOnce())
		g.writeArm(at, edges[0].To, next)
	default:
		cond := n.selector
		yes := edges[0].To
		no := edges[1].To
		if after.count <= 1 && g.fallsTo(at, yes, next) {
			cond = b.Apply(spirv.OpLogicalNot, cond) // So the empty arm is the one that can be left out.
			yes, no = no, yes
		}
		g.open(after, b.If(cond))
		g.writeArm(at, yes, next)
		if !g.fallsTo(at, no, next) {
			b.Else()
			g.writeArm(at, no, next)
		}
	}
	b.End()
}

// writeSwitch opens a Switch with one arm for each distinct target, and writes the arms.
func (g *Graph) writeSwitch(at Block, after *group, next destination) {
	var targets []Block
	args := []ir.Value{g.blocks[at].selector}
	for i, edge := range g.successors(at) {
		if g.arms[edge.To] == 0 {
			targets = append(targets, edge.To)
			g.arms[edge.To] = int32(len(targets))
		}
		arm := ir.Lit(int(g.arms[edge.To] - 1))
		if i == 0 {
			args = append(args, arm)
		} else if arm != args[1] {
			args = append(args, edge.Value, arm)
		}
	}
	for _, to := range targets {
		g.arms[to] = 0
	}
	g.open(after, g.b.Switch(args...))
	for _, to := range targets {
		g.b.Case()
		g.writeArm(at, to, next)
	}
}

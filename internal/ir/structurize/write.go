package structurize

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxTailNesting is the depth from which a branch's larger side stands after its If, and not in an arm. So chains of
// branches, however long, nest only as the logarithm of their size.
const maxTailNesting = 32

// A group is the blocks that follow one region. All but the last are guarded: they run if chosen holds their rank.
type group struct {
	first, last Block
	count       int
	region      ir.Value // what to leave to get to the next of them
	chosen      ir.Value
}

type writer struct {
	code    []ir.Value // the body as the front end wrote it
	loops   []ir.Value // by header
	arms    []int32    // by Block: its arm in the switch in hand, from 1
	nesting int
}

// A place is where control goes when it falls off the end of an arm: on to a group, or round a loop. The zero place is nowhere.
type place struct {
	group *group
	loop  Block
}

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

func (g *Graph) write() {
	g.code, g.fn.Body = g.fn.Body, g.code[:0]
	g.loops = resized(g.loops, len(g.blocks))
	g.arms = resized(g.arms, len(g.blocks))
	g.nesting = 0
	g.b.SetReachable(true)
	g.tree(Entry, place{})
}

// tree writes a block and all that stands inside or after it.
func (g *Graph) tree(b Block, next place) {
	g.nesting++
	g.limitDepth(g.nesting, b)
	for b != 0 {
		if g.nodes[b].isHeader() && g.loops[b] == 0 {
			b = g.loop(b)
		} else {
			b = g.block(b, next)
		}
	}
	g.nesting--
}

// loop writes one, and returns the block that stands next, if any.
func (g *Graph) loop(header Block) Block {
	after := &g.nodes[header].outer
	g.b.At = g.blocks[header].at
	g.loops[header] = g.b.Loop()
	g.open(after, g.loops[header])
	g.tree(header, place{loop: header})
	g.b.End()
	return g.guarded(after)
}

func (g *Graph) open(after *group, region ir.Value) {
	after.region = region
	if after.count > 1 {
		after.chosen = g.b.Var(g.b.U32())
	}
}

// guarded writes all but the last of a group, whose region has ended, and returns that one.
func (g *Graph) guarded(after *group) Block {
	b := g.b
	for f := after.first; f != after.last; f = g.nodes[f].sibling {
		after.region = b.If(b.Compare(spirv.OpIEqual, b.Load(after.chosen), b.Uint(uint32(g.nodes[f].rank))))
		g.tree(f, place{group: after})
		b.End()
	}
	return after.last
}

// openOnce starts a region that is there to be left.
func (g *Graph) openOnce() ir.Value {
	region := g.b.Switch(g.b.Uint(0), ir.Lit(0))
	g.b.Case()
	return region
}

// block writes a block's code and its jump, and returns the block that stands next, if any.
func (g *Graph) block(at Block, next place) Block {
	b := g.b
	n := &g.blocks[at]
	after := &g.nodes[at].inner
	b.Paste(g.code[n.code:n.codeEnd])
	b.At = n.at
	switch ways := g.successors(at); {
	case len(ways) == 0:
		b.SetReachable(false)
		return 0
	case after.count == 2 && !n.isSwitch && n.on != 0: // As in `if a && b {...} else {...}`, two regions need no variable.
		outer := &group{first: after.last, last: after.last, count: 1, region: g.openOnce()}
		g.nodes[after.last].in = outer
		after.last = after.first
		after.count = 1
		g.fork(at, after, place{group: after})
		g.tree(after.first, place{group: outer})
		b.End()
		return outer.last
	case after.count > 0:
		g.fork(at, after, place{group: after})
		return g.guarded(after)
	case n.on == 0:
		return g.jump(at, ways[0].To, next)
	case !n.isSwitch:
		if rest, ok := g.turnAside(at, next); ok {
			return g.jump(at, rest, next)
		}
	}
	g.fork(at, after, next)
	return 0
}

// standsAt reports whether a block stands where another jumps to it.
func (g *Graph) standsAt(from, to Block) bool {
	return !g.nodes[to].follows && g.nodes[to].rank > g.nodes[from].rank
}

// placeOf returns where a jump goes, unless its target stands right there.
func (g *Graph) placeOf(from, to Block) place {
	if g.nodes[to].rank <= g.nodes[from].rank {
		return place{loop: to}
	}
	return place{group: g.nodes[to].in}
}

// fallsTo reports whether a jump takes no instruction.
func (g *Graph) fallsTo(from, to Block, next place) bool {
	return !g.standsAt(from, to) && g.placeOf(from, to) == next && (next.group == nil || next.group.chosen == 0)
}

// jump writes one, unless its target stands here: then it returns that.
func (g *Graph) jump(from, to Block, next place) Block {
	if g.standsAt(from, to) {
		return to
	}
	b := g.b
	target := g.placeOf(from, to)
	if target.group != nil && target.group.chosen != 0 {
		b.Store(target.group.chosen, b.Uint(uint32(g.nodes[to].rank)))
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

func (g *Graph) arm(from, to Block, next place) {
	g.b.At = g.blocks[from].at
	g.tree(g.jump(from, to, next), next)
}

// turnAside writes the smaller side of a branch as an If that it never falls out of, if that is the better form.
// It returns the other side.
func (g *Graph) turnAside(at Block, next place) (rest Block, ok bool) {
	b := g.b
	cond := g.blocks[at].on
	ways := g.successors(at)
	weight := func(to Block) int32 {
		switch {
		case g.standsAt(at, to):
			return 1 + g.nodes[to].size
		case g.placeOf(at, to) == next:
			return 1
		}
		return 0
	}
	side := ways[0].To
	rest = ways[1].To
	isTrue := true
	if weight(rest) < weight(side) {
		side, rest, isTrue = rest, side, false
	}
	isExit := weight(side) == 0
	if !isExit && g.nesting < maxTailNesting && (!g.standsAt(at, side) || len(g.successors(side)) > 0) {
		return 0, false
	}
	if after := g.placeOf(at, side).group; isExit && after != nil && after.chosen == 0 && b.Op(after.region) == ir.OpLoop {
		b.BreakIf(after.region, cond, isTrue)
		return rest, true
	}
	if !isTrue {
		cond = b.Apply(spirv.OpLogicalNot, cond)
	}
	b.If(cond)
	g.arm(at, side, place{})
	b.End()
	return rest, true
}

// fork writes a block's jump as a region with an arm for each target.
func (g *Graph) fork(at Block, after *group, next place) {
	b := g.b
	n := &g.blocks[at]
	ways := g.successors(at)
	switch {
	case n.isSwitch:
		g.writeSwitch(at, after, next)
	case n.on == 0:
		g.open(after, g.openOnce())
		g.arm(at, ways[0].To, next)
	default:
		cond := n.on
		yes := ways[0].To
		no := ways[1].To
		if after.count <= 1 && g.fallsTo(at, yes, next) {
			cond, yes, no = b.Apply(spirv.OpLogicalNot, cond), no, yes
		}
		g.open(after, b.If(cond))
		g.arm(at, yes, next)
		if !g.fallsTo(at, no, next) {
			b.Else()
			g.arm(at, no, next)
		}
	}
	b.End()
}

func (g *Graph) writeSwitch(at Block, after *group, next place) {
	var targets []Block
	args := []ir.Value{g.blocks[at].on}
	for i, way := range g.successors(at) {
		if g.arms[way.To] == 0 {
			targets = append(targets, way.To)
			g.arms[way.To] = int32(len(targets))
		}
		arm := ir.Lit(int(g.arms[way.To] - 1))
		if i == 0 {
			args = append(args, arm)
		} else if arm != args[1] {
			args = append(args, way.Value, arm)
		}
	}
	for _, to := range targets {
		g.arms[to] = 0
	}
	g.open(after, g.b.Switch(args...))
	for _, to := range targets {
		g.b.Case()
		g.arm(at, to, next)
	}
}

package recompiler

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir/cfg"
)

// analysis is what is known of a program apart from any device.
type analysis struct {
	graph   cfg.Graph[int32]
	order   []int32 // the blocks that are reached, in reverse postorder
	joins   []join  // by block
	nextPhi []id    // by node, from firstPhi

	firstPhi id
	origins  []origin // by node; empty if there is no handle, or if tracing has not settled
	usage

	// Storage for one step or another.
	ranks []int32
	work  []id
	flows []flow // by block
}

// emptied returns a new analysis, with this one's storage.
func (a *analysis) emptied() analysis {
	next := analysis{
		graph: a.graph, joins: a.joins, nextPhi: a.nextPhi[:0], origins: a.origins[:0],
		ranks: a.ranks, work: a.work, flows: a.flows,
	}
	next.resources = a.resources[:0]
	for kind, places := range a.bound {
		next.bound[kind] = places[:0]
	}
	return next
}

// A join is how control comes to a block.
type join struct {
	rank    int32 // in order, from 1; 0 if it is not reached
	phis    id    // a list; a phi has an operand for each predecessor
	isSpine bool  // as lockstep.go describes; set only if the program needs that
}

// maxSweeps bounds the passes over the blocks that look for a fixed point. It takes one for each level of loops that a
// value is carried round; past the bound, less is known and the result is still right.
const maxSweeps = 16

// predecessors returns the reachable blocks that jump to b, each once and in order.
func (p *program) predecessors(b int32) []int32 { return p.graph.Predecessors(b) }

// phis yields those of a block.
func (p *program) phis(b int32) func(yield func(id) bool) {
	return func(yield func(id) bool) {
		for phi := p.joins[b].phis; phi != 0 && yield(phi); {
			phi = p.nextPhi[phi-p.firstPhi]
		}
	}
}

// sortBlocks finds the blocks that are reached, and their predecessors.
func (p *program) sortBlocks() {
	p.graph.Reset()
	for b := range int32(len(p.blocks)) {
		p.graph.AddBlock()
		for _, edge := range slices.Backward(p.successors(b)) { // So the first successor comes first in the order.
			p.graph.AddSuccessor(edge.to)
		}
	}
	p.graph.Sort(entry)
	p.order = p.graph.Order
	p.joins = arena.Zeros(p.joins, len(p.blocks))
	for _, b := range p.order {
		p.joins[b].rank = p.graph.Rank(b)
	}
}

// A renamer finds what each Get takes from other blocks. It works on one register at a time, and only in the blocks
// where that is live, so the time is in proportion to the live ranges.
type renamer struct {
	*program
	ranks []int32 // of the blocks where the register is live
	same  []id    // by node: what stands for it, or itself
	stamp int32
}

// A flow is what a register holds at a block's ends. A field counts if its stamp is the renamer's.
type flow struct {
	in, out        id
	isLive, isSet  int32
	isKnown, isPhi bool
}

// rename takes the registers out of the program: each Get is replaced by the one value that reaches it, or by a phi.
func (p *program) rename() {
	p.firstPhi = id(len(p.nodes))
	p.flows = arena.Zeros(p.flows, len(p.blocks))
	p.work = arena.Zeros(p.work, len(p.nodes)+len(p.mentions))
	p.ranks = arena.Reserve(p.ranks[:0], len(p.blocks))
	r := renamer{program: p, ranks: p.ranks, same: p.work[:len(p.nodes)]}
	for i := range r.same {
		r.same[i] = id(i)
	}
	for i := range p.registers {
		r.stamp++
		if p.registers[i].gets != 0 {
			r.register(&p.registers[i])
		}
	}
	// What reaches a Get dominates it, so in this order one step leads to the end of a chain.
	for _, b := range p.order {
		k := &p.blocks[b]
		for v := k.first; v < k.end; v++ {
			n := &p.nodes[v]
			r.replace(p.args(n))
			if n.op == opGet {
				r.same[v] = r.same[r.same[v]]
			} else if n.op == Mul && n.typ == F32 {
				r.cancelPerspective(v)
			}
		}
		k.on = r.same[k.on]
	}
	for v := p.firstPhi; int(v) < len(p.nodes); v++ {
		r.replace(p.args(&p.nodes[v]))
	}
}

func (r *renamer) replace(args []id) {
	for i, a := range args {
		args[i] = r.same[a]
	}
}

func (r *renamer) register(held *register) {
	for m := held.sets; m != 0; m = r.mentions[m].next {
		f := &r.flows[r.mentions[m].block]
		f.isSet = r.stamp
		f.out = r.mentions[m].value
	}
	r.ranks = r.ranks[:0]
	for m := held.gets; m != 0; m = r.mentions[m].next {
		r.markLiveIn(r.mentions[m].block)
	}
	for i := 0; i < len(r.ranks); i++ {
		for _, from := range r.predecessors(r.order[r.ranks[i]-1]) {
			if r.flows[from].isSet != r.stamp {
				r.markLiveIn(from)
			}
		}
	}
	slices.Sort(r.ranks)
	for sweeps := 1; r.sweep(held.typ, sweeps > maxSweeps); {
		sweeps++
	}
	for _, rank := range r.ranks {
		if b := r.order[rank-1]; r.flows[b].isPhi {
			phi := &r.nodes[r.flows[b].in]
			phi.start = int32(len(r.operands))
			phi.count = int32(len(r.predecessors(b)))
			for _, from := range r.predecessors(b) {
				v, _ := r.leaving(from)
				r.operands = append(arena.Reserve(r.operands, 1), v)
			}
		}
	}
	for m := held.gets; m != 0; m = r.mentions[m].next {
		r.same[r.mentions[m].value] = r.flows[r.mentions[m].block].in
	}
}

func (r *renamer) markLiveIn(b int32) {
	if f := &r.flows[b]; f.isLive != r.stamp && r.joins[b].rank != 0 {
		f.isLive = r.stamp
		f.in = 0
		f.isKnown = false
		f.isPhi = false
		r.ranks = append(r.ranks, r.joins[b].rank)
	}
}

func (r *renamer) leaving(b int32) (v id, isKnown bool) {
	f := &r.flows[b]
	if f.isSet == r.stamp {
		return f.out, true
	}
	return f.in, f.isKnown
}

// sweep hopes that the ways into a block which it has not been along yet bring the same value as the others. It
// reports whether it must be done again.
func (r *renamer) sweep(t Type, givesUp bool) (again bool) {
	changed := false
	hasLoop := false
	for _, rank := range r.ranks {
		b := r.order[rank-1]
		f := &r.flows[b]
		from := r.predecessors(b)
		first := unset
		differs := givesUp && len(from) > 1
		for i, source := range from { // The first comes before it in the order.
			v, isKnown := r.leaving(source)
			if i == 0 {
				first = v
			} else if isKnown && v != first {
				differs = true
			}
			hasLoop = hasLoop || r.joins[source].rank >= rank
		}
		switch {
		case f.isPhi:
			continue
		case differs:
			if len(r.nodes) > 2*maxNodes {
				unsupported(r.blocks[b].at, "the registers need more than the limit of %d phis", maxNodes)
			}
			first = r.add(node{op: opPhi, typ: t, at: r.blocks[b].at}, nil)
			f.isPhi = true
			r.same = append(r.same, first)
			r.nextPhi = append(arena.Reserve(r.nextPhi, 1), r.joins[b].phis)
			r.joins[b].phis = first
		}
		changed = changed || !f.isKnown || f.in != first
		f.in = first
		f.isKnown = true
	}
	return changed && hasLoop
}

// cancelPerspective notices (x * w) * Reciprocal(w) for the w of a fragment's position. Hardware interpolates x * w,
// and leaves the division to the program; SPIR-V gives x.
func (r *renamer) cancelPerspective(v id) {
	isW := func(v id) bool {
		n := &r.nodes[v]
		return n.op == opInput && Name(n.mode) == Position && n.number == 3 && r.Stage == Fragment
	}
	factors := r.args(&r.nodes[v])
	for i := range factors {
		product, inverse := &r.nodes[factors[i]], &r.nodes[factors[1-i]]
		if product.op == Mul && product.typ == F32 && inverse.op == Reciprocal && isW(r.args(inverse)[0]) &&
			isW(r.args(product)[1]) {
			r.same[v] = r.args(product)[0]
		}
	}
}

// placeAmong returns the place of a block among another's predecessors, which are in order.
func (p *program) placeAmong(from, to int32) int {
	i, _ := slices.BinarySearchFunc(p.predecessors(to), p.joins[from].rank,
		func(b, rank int32) int { return int(p.joins[b].rank - rank) })
	return i
}

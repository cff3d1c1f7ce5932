package recompiler

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir/cfg"
)

// This file puts a program in static single assignment form. It takes blocks in which an opGet stands for whatever a
// register holds on entry, and replaces each opGet by the one value that reaches it, or by a phi.
//
// It takes one register at a time. First it walks back from the register's Gets to its Sets, which finds the blocks
// where it is live-in. Then it sweeps those blocks in reverse postorder, and gives a block a phi if two predecessors
// bring different values. A sweep is optimistic: it ignores a back edge whose value is not known yet. So in
//
//	A: r = 1; s = 2
//	B: r = r + s; if c goto B
//
// r gets a phi in B, and s gets none. A phi is never taken back, so the sweeps come to a fixed point.

// analysis is what is known of a program apart from any device.
type analysis struct {
	graph   cfg.Graph[int32]
	order   []int32      // the blocks that are reached, in reverse postorder
	facts   []blockFacts // by block
	nextPhi []id         // by node, from firstPhi: the next phi of the same block

	firstPhi id       // the phis come after all the nodes that were recorded
	origins  []origin // by node; empty if there is no handle, or if tracing has found no fixed point
	usage

	// Storage for one step or another.
	ranks []int32
	work  []id
	flows []registerFlow // by block
}

// emptied returns a new analysis, with this one's storage.
func (a *analysis) emptied() analysis {
	next := analysis{
		graph: a.graph, facts: a.facts, nextPhi: a.nextPhi[:0], origins: a.origins[:0],
		ranks: a.ranks, work: a.work, flows: a.flows,
	}
	next.resources = a.resources[:0]
	for kind, places := range a.resourceIndex {
		next.resourceIndex[kind] = places[:0]
	}
	return next
}

// blockFacts is what the analysis knows of one block.
type blockFacts struct {
	rank     int32 // in order, from 1; 0 if it is not reached
	phis     id    // the head of a list; a phi has an operand for each predecessor
	runsOnce bool  // as lockstep.go describes; set only if the program needs that
}

// maxSweeps bounds the passes over the blocks that look for a fixed point. It takes one for each level of loops that a
// value is carried round; past the bound, less is known and the result is still right.
const maxSweeps = 16

// predecessors returns the reachable blocks that jump to b, each once and in order.
func (p *program) predecessors(b int32) []int32 { return p.graph.Predecessors(b) }

// phis yields the phis of a block.
func (p *program) phis(b int32) func(yield func(id) bool) {
	return func(yield func(id) bool) {
		for phi := p.facts[b].phis; phi != 0 && yield(phi); {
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
	p.facts = arena.Zeros(p.facts, len(p.blocks))
	for _, b := range p.order {
		p.facts[b].rank = p.graph.Rank(b)
	}
}

// A renamer finds what each Get takes from other blocks. It works on one register at a time, and only in the blocks
// where that is live, so the time is in proportion to the live ranges.
type renamer struct {
	*program
	ranks       []int32 // of the blocks where the register is live
	replacement []id    // by node: what stands for it, or itself
	stamp       int32   // tells the registers apart, so that flows need not be cleared between them
}

// A registerFlow is what the register that is being renamed holds at the two ends of a block.
type registerFlow struct {
	in, out   id
	liveStamp int32 // the renamer's stamp if the register is live-in; only then do in, isKnown and isPhi count
	setStamp  int32 // the renamer's stamp if the block sets the register; only then does out count
	isKnown   bool  // whether a sweep has set in
	isPhi     bool  // whether in is a phi of this block
}

// rename takes the registers out of the program: each Get is replaced by the one value that reaches it, or by a phi.
func (p *program) rename() {
	p.firstPhi = id(len(p.nodes))
	p.flows = arena.Zeros(p.flows, len(p.blocks))
	p.work = arena.Zeros(p.work, len(p.nodes)+len(p.registerUses))
	p.ranks = arena.Reserve(p.ranks[:0], len(p.blocks))
	r := renamer{program: p, ranks: p.ranks, replacement: p.work[:len(p.nodes)]}
	for i := range r.replacement {
		r.replacement[i] = id(i)
	}
	for i := range p.registers {
		r.stamp++
		if p.registers[i].gets != 0 {
			r.renameRegister(&p.registers[i])
		}
	}
	// What reaches a Get dominates it, so in this order one step leads to the end of a chain.
	for _, b := range p.order {
		k := &p.blocks[b]
		for v := k.first; v < k.end; v++ {
			n := &p.nodes[v]
			r.replace(p.args(n))
			if n.op == opGet {
				r.replacement[v] = r.replacement[r.replacement[v]]
			} else if n.op == Mul && n.typ == F32 {
				r.cancelPerspective(v)
			}
		}
		k.selector = r.replacement[k.selector]
	}
	for v := p.firstPhi; int(v) < len(p.nodes); v++ {
		r.replace(p.args(&p.nodes[v]))
	}
}

// replace puts the replacement of each operand in its place.
func (r *renamer) replace(args []id) {
	for i, a := range args {
		args[i] = r.replacement[a]
	}
}

// renameRegister finds the replacement of each of a register's Gets.
func (r *renamer) renameRegister(held *register) {
	r.findLiveIn(held)
	for sweeps := 1; r.sweep(held.typ, sweeps > maxSweeps); {
		sweeps++
	}
	r.fillPhis()
	for i := held.gets; i != 0; i = r.registerUses[i].next {
		get := &r.registerUses[i]
		r.replacement[get.value] = r.flows[get.block].in
	}
}

// findLiveIn lists the blocks where a register is live-in, in order, by walking back from its Gets as far as its Sets.
func (r *renamer) findLiveIn(held *register) {
	for i := held.sets; i != 0; i = r.registerUses[i].next {
		set := &r.registerUses[i]
		r.flows[set.block].setStamp = r.stamp
		r.flows[set.block].out = set.value
	}
	r.ranks = r.ranks[:0]
	for i := held.gets; i != 0; i = r.registerUses[i].next {
		r.markLiveIn(r.registerUses[i].block)
	}
	for i := 0; i < len(r.ranks); i++ { // The list grows as the walk goes on.
		for _, from := range r.predecessors(r.order[r.ranks[i]-1]) {
			if r.flows[from].setStamp != r.stamp {
				r.markLiveIn(from)
			}
		}
	}
	slices.Sort(r.ranks)
}

// fillPhis gives the register's phis their operands, once the sweeps have found what leaves each block.
func (r *renamer) fillPhis() {
	for _, rank := range r.ranks {
		b := r.order[rank-1]
		if !r.flows[b].isPhi {
			continue
		}
		phi := &r.nodes[r.flows[b].in]
		phi.start = int32(len(r.operands))
		phi.count = int32(len(r.predecessors(b)))
		for _, from := range r.predecessors(b) {
			v, _ := r.liveOut(from)
			r.operands = append(arena.Reserve(r.operands, 1), v)
		}
	}
}

// markLiveIn adds a reachable block to the list, unless it is there.
func (r *renamer) markLiveIn(b int32) {
	if f := &r.flows[b]; f.liveStamp != r.stamp && r.facts[b].rank != 0 {
		f.liveStamp = r.stamp
		f.in = 0
		f.isKnown = false
		f.isPhi = false
		r.ranks = append(r.ranks, r.facts[b].rank)
	}
}

// liveOut returns what the register holds when a block ends, if that is known yet.
func (r *renamer) liveOut(b int32) (v id, isKnown bool) {
	f := &r.flows[b]
	if f.setStamp == r.stamp {
		return f.out, true
	}
	return f.in, f.isKnown
}

// sweep works out what the register holds at the start of each block where it is live-in, and reports whether that must
// be done again. With forcesPhis, every join gets a phi, which ends the search at the cost of phis that are not needed.
func (r *renamer) sweep(t Type, forcesPhis bool) (again bool) {
	changed := false
	hasLoop := false
	for _, rank := range r.ranks {
		b := r.order[rank-1]
		f := &r.flows[b]
		from := r.predecessors(b)
		first := initialZero
		differs := forcesPhis && len(from) > 1
		for i, source := range from { // The first comes before it in the order.
			v, isKnown := r.liveOut(source)
			if i == 0 {
				first = v
			} else if isKnown && v != first {
				differs = true
			}
			hasLoop = hasLoop || r.facts[source].rank >= rank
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
			r.replacement = append(r.replacement, first)
			r.nextPhi = append(arena.Reserve(r.nextPhi, 1), r.facts[b].phis)
			r.facts[b].phis = first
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
		isPosition := n.op == opInput && Name(n.mode) == Position
		return isPosition && n.number == 3 && r.config.Stage == Fragment
	}
	factors := r.args(&r.nodes[v])
	for i := range factors {
		product := &r.nodes[factors[i]]
		inverse := &r.nodes[factors[1-i]]
		dividesByW := inverse.op == Reciprocal && isW(r.args(inverse)[0])
		multipliesByW := product.op == Mul && product.typ == F32 && isW(r.args(product)[1])
		if dividesByW && multipliesByW {
			r.replacement[v] = r.args(product)[0]
		}
	}
}

// predecessorIndex returns the place of a block among another's predecessors, which are in order.
func (p *program) predecessorIndex(from, to int32) int {
	i, _ := slices.BinarySearchFunc(p.predecessors(to), p.facts[from].rank,
		func(b, rank int32) int { return int(p.facts[b].rank - rank) })
	return i
}

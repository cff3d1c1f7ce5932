package cpu

// Scheduling turns drafts into steps, in four walks. The first drops what nothing uses, which is much, since vectors
// have been taken apart. The second fuses products into the sums that use them. The third finds where a machine goes
// on when no lane is active. The last gives out real registers, and reuses them early so that they stay in the cache.

import (
	"slices"
	"sort"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// schedule gives a program its steps, and returns the virtual registers that are fixed, in their new order.
func (c *code) schedule(p *Program) (fixed []reg) {
	c.sweep()
	c.fuse()
	p.slots = c.link()
	fixed, p.temporaries = c.allocate()
	p.variables = c.variables

	newIndex := make([]int32, len(c.drafts)+1)
	for i := range c.drafts {
		if d := &c.drafts[i]; d.role != dropped {
			p.steps = append(p.steps, d.step)
		}
		newIndex[i+1] = int32(len(p.steps))
	}
	for i := range p.steps {
		p.steps[i].next = newIndex[p.steps[i].next]
	}
	return fixed
}

// sweep marks the registers that effects and conditions depend on, and drops the steps and the moves that set others.
func (c *code) sweep() {
	sources := make([][]reg, c.registers)
	var wanted []reg
	for i := range c.drafts {
		d := &c.drafts[i]
		switch {
		case d.role == pure:
			for _, r := range d.out {
				sources[r] = d.in
			}
		case d.role.passes():
			for j, r := range d.out {
				sources[r] = append(sources[r], d.in[j])
			}
			wanted = append(wanted, d.in[len(d.out):]...)
		default:
			wanted = append(wanted, d.in...)
		}
	}
	isLive := make([]bool, c.registers)
	for len(wanted) > 0 {
		r := wanted[len(wanted)-1]
		wanted = wanted[:len(wanted)-1]
		if !isLive[r] {
			isLive[r] = true
			wanted = append(wanted, sources[r]...)
		}
	}

	for i := range c.drafts {
		d := &c.drafts[i]
		if d.role.passes() {
			d.keepMoves(isLive)
		}
		isUsed := slices.ContainsFunc(d.out, func(r reg) bool { return isLive[r] })
		if !isUsed && (d.role == pure || d.role == move) {
			*d = draft{role: dropped}
		}
	}
}

// keepMoves drops the results that are not live, with their operands.
func (d *draft) keepMoves(isLive []bool) {
	kept := 0
	for i, r := range d.out {
		if isLive[r] && d.in[i] != r {
			d.in[kept] = d.in[i]
			d.out[kept] = r
			kept++
		}
	}
	d.in = append(d.in[:kept], d.in[len(d.out):]...)
	d.out = d.out[:kept]
}

// fuse lets a sum work out a product that only it uses, which saves a store and a load in each lane. Each is still
// rounded by itself.
func (c *code) fuse() {
	uses := make([]int32, c.registers)
	for i := range c.drafts {
		for _, r := range c.drafts[i].in {
			uses[r]++
		}
	}
	setBy := make([]int32, c.registers) // one more than the index of the step
	straightFrom := 0
	takeFactors := func(r reg, op spirv.Op) []reg {
		at := int(setBy[r]) - 1
		if at < straightFrom || uses[r] != 1 || c.drafts[at].op != op {
			return nil
		}
		factors := c.drafts[at].in
		c.drafts[at] = draft{role: dropped}
		return factors
	}
	for i := range c.drafts {
		d := &c.drafts[i]
		switch d.op {
		case spirv.OpFMul, spirv.OpIMul:
			setBy[d.out[0]] = int32(i + 1)
		case spirv.OpFAdd, spirv.OpFSub:
			d.fuseFloats(takeFactors(d.in[0], spirv.OpFMul), takeFactors(d.in[1], spirv.OpFMul))
		case spirv.OpIAdd:
			for j := range 2 {
				if factors := takeFactors(d.in[j], spirv.OpIMul); factors != nil {
					d.run = integerMulAdd
					d.in = append(factors, d.in[1-j])
					break
				}
			}
		}
		if d.role != pure && d.role != effect && d.role != dropped {
			straightFrom = i + 1
		}
	}
}

// fuseFloats changes a sum or a difference to take the factors of one operand, or of both.
func (d *draft) fuseFloats(left, right []reg) {
	choose := func(sum, difference func(*machine, *step)) func(*machine, *step) {
		if d.op == spirv.OpFAdd {
			return sum
		}
		return difference
	}
	switch {
	case left != nil && right != nil:
		d.run = choose(floatMulAddMul, floatMulSubMul)
		d.in = append(left, right...)
	case left != nil:
		d.run = choose(floatMulAdd, floatMulSub)
		d.in = append(left, d.in[1])
	case right != nil:
		d.run = choose(floatMulAdd, floatSubMul)
		d.in = append(right, d.in[0])
	}
}

// link gives each label a slot, and each step of control flow the step to go on with. It returns how many slots there
// are. Going backwards, it keeps a stack of the labels that lanes may be waiting at. The nearest one is on top.
func (c *code) link() (slots int) {
	var open []int
	for i := len(c.drafts) - 1; i >= 0; i-- {
		d := &c.drafts[i]
		for len(open) > 0 && c.drafts[open[len(open)-1]].label.opened > i {
			open = open[:len(open)-1]
		}
		d.next = int32(len(c.drafts))
		if len(open) > 0 {
			d.next = int32(open[len(open)-1])
		}
		switch d.role {
		case resume:
			d.label.slot = int32(len(open))
			d.slot = d.label.slot
			open = append(open, i)
			slots = max(slots, len(open))
		case exit:
			d.slot = d.label.slot
		case repeat:
			d.next = int32(d.label.opened)
		}
	}
	return slots
}

// An interval is the steps from first to last.
type interval struct{ first, last int }

// liveRanges returns, for each virtual register, the steps during which it must keep its real one. For a register that
// no step sets, first is -1.
func (c *code) liveRanges() []interval {
	loopEnds := map[int]int{} // by the loop's first step
	for i := range c.drafts {
		if d := &c.drafts[i]; d.role == repeat {
			loopEnds[d.label.opened] = i
		}
	}
	ranges := slices.Repeat([]interval{{-1, -1}}, c.registers)
	var loops []interval // around the step in hand, from the outside in
	for i := range c.drafts {
		d := &c.drafts[i]
		if end, ok := loopEnds[i]; ok {
			loops = append(loops, interval{i, end})
		}
		// What is set before a loop and used inside it is needed again in the next round.
		use := func(r reg) {
			live := &ranges[r]
			live.last = max(live.last, i)
			outermost := sort.Search(len(loops), func(j int) bool { return loops[j].first > live.first })
			if outermost < len(loops) {
				live.last = max(live.last, loops[outermost].last)
			}
		}
		for _, r := range d.in {
			use(r)
		}
		for _, r := range d.out {
			switch {
			case ranges[r].first >= 0:
			case d.role == exit: // A loop may run on after some lanes have set the Params at its end.
				ranges[r].first = d.label.opened
			default:
				ranges[r].first = i
			}
			use(r)
		}
		if d.role == repeat {
			loops = loops[:len(loops)-1]
		}
	}
	return ranges
}

// allocate renumbers the registers by a linear scan. The fixed ones come first. A result never gets the register of an
// operand of its own step, whose first block every lane may still have to read.
func (c *code) allocate() (fixed []reg, temporaries int) {
	ranges := c.liveRanges()
	actual := make([]reg, c.registers)
	starting := make([][]reg, len(c.drafts))
	ending := make([][]reg, len(c.drafts))
	for r, live := range ranges {
		switch {
		case live.first >= 0:
			starting[live.first] = append(starting[live.first], reg(r))
			ending[live.last] = append(ending[live.last], reg(r))
		case live.last >= 0:
			actual[r] = reg(len(fixed))
			fixed = append(fixed, reg(r))
		}
	}
	var free []reg
	for i := range c.drafts {
		for _, r := range starting[i] {
			if len(free) == 0 {
				free = append(free, reg(len(fixed)+temporaries))
				temporaries++
			}
			actual[r] = free[len(free)-1]
			free = free[:len(free)-1]
		}
		for _, r := range ending[i] {
			free = append(free, actual[r])
		}
		for _, regs := range [...][]reg{c.drafts[i].in, c.drafts[i].out} {
			for j, r := range regs {
				regs[j] = actual[r]
			}
		}
	}
	return fixed, temporaries
}

package spv

// A switch gets one arm for each block that it goes to. The IR falls through only to the next arm, and only from the
// end of one. So the arms are put in the order in which they fall through, and one that does so under a condition or
// from several places is wrapped in a region that it leaves instead.

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// writeSwitch writes the OpSwitch in hand, which ends a block.
func (f *Frontend) writeSwitch(id, merge blockID) blockID {
	fn := &f.fn
	first := len(fn.arms)
	f.orderArms(id, merge)
	end := len(fn.arms)
	entering := f.caseOperands(id, fn.arms[first:])

	region := f.b.Emit(ir.OpSwitch, 0, f.switchOperands(id)...)
	f.b.Inst(region).Flags = fn.blocks[id].hint
	for _, arm := range fn.arms[first:] {
		fn.blocks[arm].arm = 0
	}
	f.open(region, merge)
	for i := first; i < end; i++ {
		arm := fn.arms[i]
		count := 0
		if fn.blocks[arm].isFallenInto {
			count = len(f.phisOf(arm))
		}
		f.b.Do(ir.OpCase, entering[:count]...)
		entering = entering[count:]
		f.writeArm(id, arm, region)
	}
	fn.arms = fn.arms[:first]
	return f.close()
}

// orderArms appends each target of a switch to the arms once, and numbers them.
func (f *Frontend) orderArms(id, merge blockID) {
	fn := &f.fn
	first := len(fn.arms)
	fn.arms = append(fn.arms, f.targetsOf(&fn.blocks[id])...)
	slices.Sort(fn.arms[first:])
	fn.arms = fn.arms[:first+len(slices.Compact(fn.arms[first:]))]
	targets := fn.arms[first:]
	for _, to := range targets {
		if to != merge && fn.blocks[to].role == noRole {
			f.findFallthrough(id, to, targets)
		}
	}

	// The ordered list grows behind the sorted one, and then takes its place.
	count := int32(0)
	for _, head := range targets {
		if fn.blocks[head].isFallenInto {
			continue
		}
		for arm := head; arm != 0 && fn.blocks[arm].arm == 0; arm = fn.blocks[arm].fallsTo {
			count++
			fn.blocks[arm].arm = count
			fn.arms = append(fn.arms, arm)
		}
	}
	if int(count) != len(targets) {
		f.fail("its cases fall through in a circle")
	}
	fn.arms = slices.Delete(fn.arms, first, first+len(targets))
}

// findFallthrough finds the case that falls through to another, if one does. It is the one that dominates the branch.
func (f *Frontend) findFallthrough(id, to blockID, targets []blockID) {
	fn := &f.fn
	predecessors := fn.graph.Forward(to)
	i := slices.IndexFunc(predecessors, func(from blockID) bool { return from != id })
	if i < 0 {
		return
	}
	from := predecessors[i]
	for from != entryBlock && f.dominator(from) != id {
		from = f.dominator(from)
	}
	_, isCase := slices.BinarySearch(targets, from)
	source := &fn.blocks[from]
	isExit := from == fn.blocks[id].merge || source.role != noRole
	if !isCase || isExit || source.fallsTo != 0 {
		f.fail("one of its cases is entered from where SPIR-V does not allow it")
	}
	source.fallsTo = to
	fn.blocks[to].isFallenInto = true
}

// caseOperands returns what the switch passes to the phis of the cases that are also fallen into. They are copies that
// stand before the switch, since nothing can be added before a Case to make an operand visible.
func (f *Frontend) caseOperands(id blockID, arms []blockID) (copies []ir.Value) {
	for _, arm := range arms {
		if f.fn.blocks[arm].isFallenInto {
			f.passAlong(id, arm)
			for _, v := range f.fn.passed {
				copies = append(copies, f.b.Apply(spirv.OpCopyObject, v))
			}
		}
	}
	return copies
}

// switchOperands returns those of the IR's Switch.
func (f *Frontend) switchOperands(id blockID) []ir.Value {
	f.seek(f.fn.blocks[id].last)
	f.fn.current = id
	selector := f.value(f.word())
	t := f.b.TypeOf(selector)
	f.args = append(f.args[:0], selector, f.armOperand())
	for len(f.rest) > 0 {
		f.args = append(f.args, f.b.Const(t, f.number(t)), f.armOperand())
	}
	isFallenInto := func(to blockID) bool { return f.fn.blocks[to].isFallenInto }
	if slices.ContainsFunc(f.targetsOf(&f.fn.blocks[id]), isFallenInto) {
		sortCases(f.args[2:])
	}
	if _, width := f.b.KindOf(t); width != 32 && f.isForText() {
		f.numberCases(f.args)
	}
	return f.args
}

// sortCases puts pairs of a constant and an arm in the order of the arms, as SPIR-V wants those that fall through.
func sortCases(args []ir.Value) {
	cases := slices.Collect(slices.Chunk(slices.Clone(args), 2))
	slices.SortStableFunc(cases, func(a, b []ir.Value) int { return cmp.Compare(a[1], b[1]) })
	copy(args, slices.Concat(cases...))
}

// numberCases makes a Switch choose by the number of the case that matches, or 0. Other languages take a selector of 32
// bits alone.
func (f *Frontend) numberCases(args []ir.Value) {
	selector := args[0]
	args[0] = f.b.Uint(0)
	for i := 2; i < len(args); i += 2 {
		number := f.b.Uint(uint32(i / 2))
		args[0] = f.b.Select(f.b.Compare(spirv.OpIEqual, selector, args[i]), number, args[0])
		args[i] = number
	}
}

func (f *Frontend) armOperand() ir.Value { return ir.Lit(int(f.fn.blocks[f.label()].arm - 1)) }

// writeArm writes what follows a Case.
func (f *Frontend) writeArm(id, arm blockID, region ir.Value) {
	fn := &f.fn
	next := arm
	if fn.blocks[arm].isFallenInto {
		f.receive(arm)
	} else {
		next = f.jump(id, arm)
	}
	switch to := fn.blocks[arm].fallsTo; {
	case to == 0:
		f.writeFrom(next)
	case f.fallsPlainly(id, to):
		f.cast(to, nextCaseRole, f.innermost())
		f.writeFrom(next)
		fn.blocks[to].role = noRole
	default:
		f.openOnce(to)
		f.writeFrom(next)
		if f.close() != 0 {
			f.exit(ir.OpFallthrough, region)
		}
	}
}

// fallsPlainly reports whether one unconditional branch is all that falls through to a case.
func (f *Frontend) fallsPlainly(id, to blockID) bool {
	predecessors := f.fn.graph.Forward(to)
	return len(predecessors) == 2 && !slices.ContainsFunc(predecessors, func(from blockID) bool {
		return from != id && spirv.Op(f.words[f.fn.blocks[from].last]) != spirv.OpBranch
	})
}

package spv

// SPIR-V declares its constructs, so each becomes one region and no block moves out of its own. Invocations therefore
// reconverge where the module says that they do.
//
// The walk follows branches from the first block. While a construct is open its merge block and its continue target
// have a role, and a branch to one is an exit from the region. A branch to any other block just goes on there:
//
//	%a: OpLoopMerge %m %c                   Loop x
//	    i = OpPhi x %entry, j %c              i = Param
//	    OpBranchConditional t %b %m           BreakUnless t
//	%b: OpBranch %c                           Continue
//	%c: OpBranch %a                         Continuing
//	                                          Repeat j
//	%m:                                     End
//
// A join (see blocks.go) is the end of a region that runs once, and that opens at the branch of its dominator. What no
// branch reaches is left out. At the end, a value that is used after its region is carried there in a variable.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A role says what a branch to a block means at the moment.
type role uint8

const (
	noRole role = iota
	mergeRole
	continueRole
	headerRole
	nextCaseRole
)

// A construct is an open region. Constructs are named by their place in the stack, in which 0 is the function.
type construct struct {
	region ir.Value
	merge  blockID // or 0 if the region is never left that way

	isBroken, isContinued bool // whether anything goes to its merge block, and to its continue target

	// The innermost constructs around it or itself, of some kinds.
	loop       int32
	breakable  int32 // a loop or a switch
	continuing int32 // a loop whose continuing arm has started
}

// writeBody writes the function in hand, which has no value less than first.
func (f *Frontend) writeBody(first ir.Value) {
	fn := &f.fn
	fn.constructs = append(fn.constructs[:0], construct{})
	fn.passed = fn.passed[:0]
	fn.arms = fn.arms[:0]
	fn.hasFarExits = false
	f.writeFrom(entryBlock)
	if len(fn.graph.Order) > 1 {
		fn.repairer.Repair(&f.b, first)
	}
	if fn.hasFarExits {
		pass.LowerExits(f.b.Module, f.b.Building())
	}
}

// writeFrom writes a block, whose phis get what has been passed, and all that follows it in the same arm.
func (f *Frontend) writeFrom(b blockID) {
	for b != 0 {
		b = f.writeBlock(b)
	}
}

// writeBlock writes a block, with its construct if it is a header. Like the other functions here that return a block,
// it returns the one that comes next in the arm, or 0 if the arm has ended.
func (f *Frontend) writeBlock(id blockID) blockID {
	b := &f.fn.blocks[id]
	if b.isWritten {
		f.fail("it goes to a block that its construct cannot go to")
	}
	b.isWritten = true
	b.role = noRole
	if b.continueTarget != 0 {
		return f.writeLoop(id)
	}
	return f.writeCode(id)
}

// writeCode writes the instructions of a block, and its terminator.
func (f *Frontend) writeCode(id blockID) blockID {
	b := &f.fn.blocks[id]
	f.fn.current = id
	for i, at := range f.phisOf(id) {
		d := f.definition(f.words[at+2])
		d.value = f.fn.passed[i]
		d.block = id
	}
	for at := b.start; at < b.last; {
		at = f.seek(at)
		if f.op != spirv.OpPhi && f.at != b.mergeAt {
			f.readInstruction(id)
		}
	}
	f.seek(b.last)
	merge := b.merge
	if b.continueTarget != 0 {
		merge = 0
	}
	if b.firstJoin == 0 {
		return f.writeTerminator(id, merge)
	}

	depth := len(f.fn.constructs)
	if merge != 0 { // The joins lie inside the selection.
		f.openOnce(merge)
	}
	for join := b.firstJoin; join != 0; join = f.fn.blocks[join].nextJoin {
		f.openOnce(join)
	}
	next := f.writeTerminator(id, 0)
	for len(f.fn.constructs) > depth {
		f.writeFrom(next)
		next = f.close()
	}
	return next
}

// writeTerminator writes the one in hand. If that starts a selection, merge is the block that its region ends at.
func (f *Frontend) writeTerminator(id, merge blockID) blockID {
	b := &f.fn.blocks[id]
	switch f.op {
	case spirv.OpBranch:
		return f.jump(id, f.targetsOf(b)[0])
	case spirv.OpSwitch:
		return f.writeSwitch(id, merge)
	case spirv.OpBranchConditional:
		condition := f.value(f.word())
		if f.b.TypeOp(f.b.TypeOf(condition)) != spirv.OpTypeBool {
			f.fail("its condition is not a Boolean")
		}
		if b.merge != 0 && b.continueTarget == 0 {
			return f.writeSelection(id, merge, condition)
		}
		return f.writeConditionalExit(id, condition)
	}
	f.b.Do(f.op, f.operands(f.op.Info().Operands, f.resolverFor(f.op))...)
	return 0
}

func (f *Frontend) innermost() int32 { return int32(len(f.fn.constructs) - 1) }

// open starts the construct of a region that has just been added, and returns its place.
func (f *Frontend) open(region ir.Value, merge blockID) int32 {
	fn := &f.fn
	if len(fn.constructs) > spirv.MaxNesting {
		f.fail("control flow is nested more deeply than the limit of %d levels", spirv.MaxNesting)
	}
	outer := fn.constructs[f.innermost()]
	place := int32(len(fn.constructs))
	c := construct{
		region: region, merge: merge,
		loop: outer.loop, breakable: outer.breakable, continuing: outer.continuing,
	}
	if f.b.Op(region) == ir.OpLoop {
		c.loop = place
	}
	if f.b.Op(region) != ir.OpIf {
		c.breakable = place
	}
	fn.constructs = append(fn.constructs, c)
	if merge != 0 {
		f.cast(merge, mergeRole, place)
	}
	return place
}

// cast gives a block a role in a construct.
func (f *Frontend) cast(id blockID, r role, owner int32) {
	b := &f.fn.blocks[id]
	if b.role != noRole || b.isWritten {
		f.fail("its construct ends or continues at a block that belongs to another")
	}
	b.role = r
	b.owner = owner
}

// openOnce starts a region that runs once, and ends at a block.
func (f *Frontend) openOnce(end blockID) {
	f.open(f.b.Emit(ir.OpSwitch, 0, f.b.Uint(0), ir.Lit(0)), end)
	f.b.Do(ir.OpCase)
}

// close ends the innermost construct, and returns its merge block if anything goes there.
func (f *Frontend) close() blockID {
	fn := &f.fn
	c := fn.constructs[f.innermost()]
	fn.constructs = fn.constructs[:f.innermost()]
	fn.blocks[c.merge].role = noRole
	f.b.Do(ir.OpEnd)
	if !c.isBroken {
		f.b.Do(spirv.OpUnreachable)
		return 0
	}
	f.receive(c.merge)
	return c.merge
}

// receive adds a Param for each phi of a block, and sets passed to them.
func (f *Frontend) receive(id blockID) {
	f.fn.passed = f.fn.passed[:0]
	for _, at := range f.phisOf(id) {
		f.seek(at)
		param := f.b.Param(f.dataType(f.word()))
		d := *f.result() // The id gets its value when the block is written, which for a loop's header is another.
		f.define(&d, param)
		f.fn.passed = append(f.fn.passed, param)
	}
}

// exit adds one that takes what has been passed after some other operands.
func (f *Frontend) exit(op spirv.Op, first ...ir.Value) {
	f.args = append(append(f.args[:0], first...), f.fn.passed...)
	f.b.Do(op, f.args...)
}

// jump follows an edge.
func (f *Frontend) jump(from, to blockID) blockID {
	fn := &f.fn
	f.seek(fn.blocks[from].last)
	f.passAlong(from, to)
	target := &fn.blocks[to]
	if target.role == noRole {
		return to
	}
	c := &fn.constructs[target.owner]
	here := &fn.constructs[f.innermost()]
	isInnermost := target.owner == f.innermost()
	switch {
	case target.role == headerRole && isInnermost && here.continuing == target.owner:
		f.exit(ir.OpRepeat, c.region)
	case target.role == headerRole:
		f.fail("only the end of a loop's continue construct can go back to its header")
	case target.owner <= here.continuing:
		f.fail("it leaves a continue construct before its end")
	case target.owner < here.loop:
		f.fail("it leaves a loop, and not for its merge block")
	case target.role == mergeRole:
		c.isBroken = true
		isNear := isInnermost || target.owner == here.loop || target.owner == here.breakable
		fn.hasFarExits = fn.hasFarExits || !isNear
		f.exit(ir.OpBreak, c.region)
	case target.role == continueRole:
		c.isContinued = true
		f.exit(ir.OpContinue, c.region)
	case isInnermost:
		f.exit(ir.OpFallthrough, c.region)
	default:
		f.fail("it goes to another case from inside a construct")
	}
	return 0
}

// writeSelection writes a conditional branch that has an OpSelectionMerge.
func (f *Frontend) writeSelection(id, merge blockID, condition ir.Value) blockID {
	b := &f.fn.blocks[id]
	ifTrue := f.targetsOf(b)[0]
	ifFalse := f.targetsOf(b)[1]
	if ifTrue == ifFalse {
		f.openOnce(merge)
		f.writeFrom(f.jump(id, ifTrue))
		return f.close()
	}
	region := f.b.Emit(ir.OpIf, 0, condition)
	f.b.Inst(region).Flags = b.hint
	place := f.open(region, merge)
	f.writeFrom(f.jump(id, ifTrue))
	if ifFalse == merge && len(f.phisOf(merge)) == 0 {
		f.fn.constructs[place].isBroken = true
	} else {
		f.b.Do(ir.OpElse)
		f.writeFrom(f.jump(id, ifFalse))
	}
	return f.close()
}

// breaksLoop reports whether a block is the merge block of the innermost loop.
func (f *Frontend) breaksLoop(id blockID) bool {
	b := &f.fn.blocks[id]
	return b.role == mergeRole && b.owner == f.fn.constructs[f.innermost()].loop
}

// isConditionalExit reports whether a branch to a block can stand in an If of its own.
func (f *Frontend) isConditionalExit(id blockID) bool {
	r := f.fn.blocks[id].role
	return r == mergeRole || r == continueRole
}

// writeConditionalExit writes a conditional branch that starts no selection, so that at least one side is an exit.
// That side is taken under the condition, and the arm goes on with the other.
func (f *Frontend) writeConditionalExit(id blockID, condition ir.Value) blockID {
	targets := f.targetsOf(&f.fn.blocks[id])
	leave := targets[0]
	stay := targets[1]
	if leave == stay {
		return f.jump(id, stay)
	}
	leavesIfTrue := !f.breaksLoop(stay) && f.isConditionalExit(leave)
	if !leavesIfTrue {
		leave, stay = stay, leave
	}
	switch {
	case f.breaksLoop(leave):
		f.writeBreakIf(id, leave, stay, condition)
	case f.isConditionalExit(leave):
		region := f.b.Emit(ir.OpIf, 0, condition)
		f.open(region, 0)
		if !leavesIfTrue {
			f.b.Do(ir.OpBreak, region)
			f.b.Do(ir.OpElse)
		}
		f.jump(id, leave)
		f.fn.constructs[f.innermost()].isBroken = true
		f.close()
	default:
		f.fail("it needs an OpSelectionMerge, since neither side leaves a construct")
	}
	return f.jump(id, stay)
}

func (f *Frontend) writeBreakIf(id, leave, stay blockID, condition ir.Value) {
	fn := &f.fn
	owner := fn.blocks[leave].owner
	loop := &fn.constructs[owner]
	if loop.continuing == owner && fn.blocks[stay].role != headerRole {
		f.fail("it leaves a continue construct before its end")
	}
	op := ir.OpBreakUnless
	if leave == f.targetsOf(&fn.blocks[id])[0] {
		op = ir.OpBreakIf
	}
	loop.isBroken = true
	f.passAlong(id, leave)
	f.exit(op, loop.region, condition)
}

// writeLoop writes a loop, whose header's phis start with what has been passed.
func (f *Frontend) writeLoop(id blockID) blockID {
	fn := &f.fn
	header := &fn.blocks[id]
	f.seek(header.mergeAt)
	region := f.b.Emit(ir.OpLoop, 0, fn.passed...)
	f.b.Inst(region).Flags = header.hint
	place := f.open(region, header.merge)
	header.owner = place
	header.role = continueRole // If it is its own continue target, all of the loop is taken as its body.
	if header.continueTarget != id {
		header.role = headerRole
		f.cast(header.continueTarget, continueRole, place)
	}
	f.receive(id)
	f.writeFrom(f.writeCode(id))

	f.b.Do(ir.OpContinuing)
	fn.constructs[place].continuing = place
	switch {
	case !fn.constructs[place].isContinued:
		f.repeatUndefined(region)
	case header.continueTarget == id:
		f.receive(id)
		f.exit(ir.OpRepeat, region)
	default:
		f.receive(header.continueTarget)
		f.writeFrom(header.continueTarget)
		f.endContinuing(region)
	}
	header.role = noRole
	fn.blocks[header.continueTarget].role = noRole
	return f.close()
}

// endContinuing gives a loop its back edge, if control never gets through its continuing arm.
func (f *Frontend) endContinuing(loop ir.Value) {
	last := f.b.Mark() - 1
	if f.b.Op(f.b.Building().Body[last]) == spirv.OpUnreachable {
		f.b.Cut(last)
		f.repeatUndefined(loop)
	}
}

// repeatUndefined adds a back edge that is never taken.
func (f *Frontend) repeatUndefined(loop ir.Value) {
	f.fn.passed = f.fn.passed[:0]
	for _, first := range f.b.Args(loop) {
		f.fn.passed = append(f.fn.passed, f.b.Undef(f.b.TypeOf(first)))
	}
	f.exit(ir.OpRepeat, loop)
}

package spv

// This file cuts a function into blocks, and finds what flow.go must know before it comes to them: the edges, the
// values that each edge passes to OpPhi, and the joins.
//
// A join is a block with several predecessors that no instruction declares as a merge block, a continue target or a
// case. SPIR-V allows one, as where both arms of a selection go to a common tail before its merge block.

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/cfg"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A blockID names a block of the function in hand. Zero is none.
type blockID int32

const entryBlock blockID = 1

// A function is the state of reading one.
type function struct {
	start, end    int32
	blocks        []block
	targets       []blockID // those of each block's terminator in turn
	phis          []int32   // those of each block in turn
	inputs        []phiInput
	graph         cfg.Graph[blockID]
	hasDominators bool
	current       blockID // where the operands that are being read are used

	// The state of flow.go and switch.go.
	constructs  []construct
	passed      []ir.Value // what the edge in hand gives to the phis of its target
	arms        []blockID  // those of each open switch in turn
	hasFarExits bool       // whether an exit goes where the IR has no branch
	repairer    pass.Repairer
}

type block struct {
	start, last            int32 // its first instruction after the label, and its terminator
	mergeAt                int32 // its merge instruction, or 0
	phiStart, phiEnd       int32
	targetStart, targetEnd int32

	merge, continueTarget blockID // what it declares, if it is a header
	hint                  ir.Flags

	isDeclared bool    // whether it is a merge block, a continue target or a case
	firstJoin  blockID // the last in order of the joins that it immediately dominates
	nextJoin   blockID // for a join, the one before it with the same dominator

	isWritten bool
	role      role
	owner     int32 // the construct that gives it that role

	// These are for the target of a switch.
	arm          int32 // from 1, while the switch's operands are being made
	fallsTo      blockID
	isFallenInto bool
}

// A phiInput is a pair of operands of an OpPhi.
type phiInput struct {
	from, to blockID
	phi      int32
	value    uint32
}

// findBlocks reads the outline of the function's body, which lies between two places.
func (f *Frontend) findBlocks(at, end int32) {
	fn := &f.fn
	fn.start = at
	fn.end = end
	fn.blocks = append(fn.blocks[:0], block{})
	fn.phis = fn.phis[:0]
	isEnded := false
	for at < end {
		at = f.seek(at)
		switch {
		case f.isDebugInformation():
		case f.op == spirv.OpLabel && !isEnded:
			at = f.scanBlock(at, end)
		case f.op == spirv.OpFunctionEnd && !isEnded && len(fn.blocks) > 1:
			f.finish()
			isEnded = true
		case f.op == spirv.OpExtInst:
			f.refuseExtended()
		default:
			f.fail("it is in no block")
		}
	}
	if !isEnded {
		f.fail("no OpFunctionEnd follows")
	}
	f.findEdges()
	f.findJoins()
	f.sortPhiInputs()
}

// scanBlock adds the block whose label is in hand, and returns the place after it.
func (f *Frontend) scanBlock(at, end int32) int32 {
	fn := &f.fn
	f.result().block = blockID(len(fn.blocks))
	f.finish()
	b := block{start: at, phiStart: int32(len(fn.phis))}
	isPastPhis := false
	for at < end {
		if first := f.words[at]; isPlain(spirv.Op(first)) && b.mergeAt == 0 {
			at += int32(first >> 16)
			isPastPhis = true
			continue
		}
		at = f.seek(at)
		switch {
		case isTerminator(f.op):
			b.last = f.at
			b.phiEnd = int32(len(fn.phis))
			fn.blocks = append(fn.blocks, b)
			return at
		case f.isDebugInformation():
		case b.mergeAt != 0:
			f.fail("a branch must follow the merge instruction before it")
		case f.op == spirv.OpLabel || f.op == spirv.OpFunctionEnd:
			f.fail("the block before it has no terminator")
		case f.op == spirv.OpLoopMerge || f.op == spirv.OpSelectionMerge:
			b.mergeAt = f.at
		case f.op != spirv.OpPhi:
			isPastPhis = true
		case isPastPhis || len(fn.blocks) == int(entryBlock):
			f.fail("it must come first in a block that has predecessors")
		default:
			fn.phis = append(fn.phis, f.at)
		}
	}
	f.fail("the function is cut short")
	return end
}

// isPlain reports whether an operation is known to compute something, and so to say nothing about blocks.
func isPlain(op spirv.Op) bool { return ir.OpClass(op) >= ir.Memory }

func isTerminator(op spirv.Op) bool {
	return op == spirv.OpBranch || op == spirv.OpBranchConditional || op == spirv.OpSwitch || ir.OpClass(op) == ir.Leave
}

// label takes the id of a block of the function in hand.
func (f *Frontend) label() blockID {
	id := f.word()
	d := f.definition(id)
	if f.opOf(d) != spirv.OpLabel || d.block == 0 || d.at < f.fn.start || d.at >= f.fn.end {
		f.fail("%%%d is not a block of this function", id)
	}
	return d.block
}

// target takes a label that control goes to.
func (f *Frontend) target() blockID {
	b := f.label()
	if b == entryBlock {
		f.fail("nothing can go to the first block of a function")
	}
	return b
}

func (f *Frontend) findEdges() {
	fn := &f.fn
	fn.targets = fn.targets[:0]
	fn.hasDominators = false
	fn.graph.Reset()
	fn.graph.AddBlock()
	for i := 1; i < len(fn.blocks); i++ {
		b := &fn.blocks[i]
		b.targetStart = int32(len(fn.targets))
		f.readTargets(b)
		b.targetEnd = int32(len(fn.targets))
		f.readMerge(b)
		fn.graph.AddBlock()
		for _, to := range f.targetsOf(b) {
			fn.graph.AddSuccessor(to)
		}
	}
	fn.graph.Sort(entryBlock)
}

func (f *Frontend) targetsOf(b *block) []blockID { return f.fn.targets[b.targetStart:b.targetEnd] }

func (f *Frontend) readTargets(b *block) {
	fn := &f.fn
	f.seek(b.last)
	switch f.op {
	case spirv.OpBranch:
		fn.targets = append(fn.targets, f.target())
		f.finish()
	case spirv.OpBranchConditional:
		f.word()
		fn.targets = append(fn.targets, f.target(), f.target())
		if len(f.rest) != 2 { // Those would be weights, which are only advice.
			f.finish()
		}
	case spirv.OpSwitch:
		selector := f.selectorType(f.word())
		fn.targets = append(fn.targets, f.target())
		for len(f.rest) > 0 {
			f.number(selector)
			fn.targets = append(fn.targets, f.target())
		}
	}
}

// selectorType returns the type of a value that may not have been read yet. It says how long a case's literal is.
func (f *Frontend) selectorType(id uint32) ir.Type {
	d := f.definition(id)
	if !f.opOf(d).Info().HasType {
		f.fail("%%%d is not a value", id)
	}
	t := f.typ(f.words[d.at+1])
	if f.b.TypeOp(t) != spirv.OpTypeInt {
		f.fail("%%%d is not an integer", id)
	}
	return t
}

// readMerge reads a block's merge instruction, if it has one. Its terminator is in hand.
func (f *Frontend) readMerge(b *block) {
	terminator := f.op
	if b.mergeAt == 0 {
		if terminator == spirv.OpSwitch {
			f.fail("it needs an OpSelectionMerge")
		}
		return
	}
	f.seek(b.mergeAt)
	b.merge = f.target()
	other := spirv.OpSwitch
	if f.op == spirv.OpLoopMerge {
		other = spirv.OpBranch
		b.continueTarget = f.target()
	}
	if terminator != spirv.OpBranchConditional && terminator != other {
		f.fail("it cannot come before %s", terminator.Info().Name)
	}
	grammar := f.op.Info().Operands
	b.hint = hint(f.operands(grammar[len(grammar)-1:], (*Frontend).anything)[0].Lit())
}

// dominator returns the immediate dominator of a block.
func (f *Frontend) dominator(b blockID) blockID { return f.dominators().ImmediateDominator(b) }

// dominators returns the graph with its dominator tree. Many functions need none, so it is built at the first call.
func (f *Frontend) dominators() *cfg.Graph[blockID] {
	if !f.fn.hasDominators {
		f.fn.graph.FindDominators()
		f.fn.hasDominators = true
	}
	return &f.fn.graph
}

// checkDominance refuses the use of a value from another block, unless every way to the use passes through that.
func (f *Frontend) checkDominance(id uint32, d *definition) {
	if d.at < f.fn.start || d.at >= f.fn.end || !f.dominators().Dominates(d.block, f.fn.current) {
		f.fail("%%%d is not defined on every way here", id)
	}
}

func (f *Frontend) findJoins() {
	fn := &f.fn
	for _, id := range fn.graph.Order {
		b := &fn.blocks[id]
		fn.blocks[b.merge].isDeclared = true
		if b.continueTarget != id {
			fn.blocks[b.continueTarget].isDeclared = true
		}
		if spirv.Op(f.words[b.last]) == spirv.OpSwitch {
			for _, to := range f.targetsOf(b) {
				fn.blocks[to].isDeclared = true
			}
		}
	}
	for _, id := range fn.graph.Order {
		if b := &fn.blocks[id]; !b.isDeclared && len(fn.graph.Forward(id)) > 1 {
			dominator := &fn.blocks[f.dominator(id)]
			b.nextJoin = dominator.firstJoin
			dominator.firstJoin = id
		}
	}
}

func (f *Frontend) phisOf(b blockID) []int32 {
	return f.fn.phis[f.fn.blocks[b].phiStart:f.fn.blocks[b].phiEnd]
}

// sortPhiInputs puts the operands of all the phis in order of their edges, so that those of one edge lie together.
func (f *Frontend) sortPhiInputs() {
	fn := &f.fn
	fn.inputs = fn.inputs[:0]
	for _, to := range fn.graph.Order {
		for _, at := range f.phisOf(to) {
			f.seek(at)
			for f.rest = f.rest[2:]; len(f.rest) > 0; {
				value := f.word()
				fn.inputs = append(fn.inputs, phiInput{from: f.label(), to: to, phi: at, value: value})
			}
		}
	}
	slices.SortFunc(fn.inputs, compareInputs)
}

func compareInputs(a, b phiInput) int {
	switch {
	case a.to != b.to:
		return cmp.Compare(a.to, b.to)
	case a.from != b.from:
		return cmp.Compare(a.from, b.from)
	}
	return cmp.Compare(a.phi, b.phi)
}

// passAlong sets passed to what an edge gives the phis of its target.
func (f *Frontend) passAlong(from, to blockID) {
	fn := &f.fn
	fn.passed = fn.passed[:0]
	fn.current = from
	phis := f.phisOf(to)
	if len(phis) == 0 {
		return
	}
	i, _ := slices.BinarySearchFunc(fn.inputs, phiInput{from: from, to: to}, compareInputs)
	for _, at := range phis {
		f.seek(at)
		if i == len(fn.inputs) || compareInputs(fn.inputs[i], phiInput{from: from, to: to, phi: at}) != 0 {
			f.fail("it needs one value for each predecessor of its block")
		}
		v := f.value(fn.inputs[i].value)
		if f.b.TypeOf(v) != f.typ(f.word()) {
			f.fail("%%%d has another type", fn.inputs[i].value)
		}
		fn.passed = append(fn.passed, v)
		i++
	}
	f.seek(fn.blocks[from].last)
}

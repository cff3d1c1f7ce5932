package emit

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// flow is the state of turning regions into blocks.
type flow struct {
	block   uint32 // the label of the block in hand
	regions []region
	edges   []edge // the branches that pass values, to labels not yet written
}

type region struct {
	value  ir.Value
	merge  uint32
	header uint32 // the block that branches into the region; for a loop, the target of the back edge
	next   uint32 // a loop's continue target, or a switch's next arm
	patch  int    // in code: an If's false label, or a loop's first OpPhi
}

type edge struct {
	from, to uint32
	args     []ir.Value
}

// phiWords is the length of a loop header's OpPhi, which has two incoming edges.
const phiWords = 7

func (e *Emitter) startBlock(label uint32) {
	e.block, e.lastLine = label, 0
	e.code = put(e.code, spirv.OpLabel, label)
}

func (e *Emitter) branch(to uint32, args []ir.Value) {
	e.code = put(e.code, spirv.OpBranch, to)
	e.pass(e.block, to, args)
}

func (e *Emitter) pass(from, to uint32, args []ir.Value) {
	if len(args) > 0 {
		e.edges = append(e.edges, edge{from, to, args})
	}
}

func (e *Emitter) open(v ir.Value) *region {
	if len(e.regions) == spirv.MaxNesting {
		e.overLimit("levels of nested control flow", spirv.MaxNesting)
	}
	e.regions = append(e.regions, region{value: v, merge: e.newID(), header: e.block})
	return &e.regions[len(e.regions)-1]
}

// hint returns a region's loop control or selection control, which number their two hints alike.
func (e *Emitter) hint(v ir.Value) uint32 {
	switch flags := e.m.Inst(v).Flags; {
	case flags&ir.Expand != 0:
		return uint32(spirv.LoopControlUnroll)
	case flags&ir.Keep != 0:
		return uint32(spirv.LoopControlDontUnroll)
	}
	return 0
}

func (e *Emitter) find(v ir.Value) *region {
	i := len(e.regions) - 1
	for e.regions[i].value != v {
		i--
	}
	return &e.regions[i]
}

// control writes one of the IR's own instructions. It may take more from rest, and returns what is left.
func (e *Emitter) control(v ir.Value, rest []ir.Value) []ir.Value {
	args := e.m.Args(v)
	switch op := e.m.Op(v); op {
	case ir.OpIf:
		e.markLine(v)
		r, then := e.open(v), e.newID()
		e.code = put(e.code, spirv.OpSelectionMerge, r.merge, e.hint(v))
		e.code = put(e.code, spirv.OpBranchConditional, e.id(args[0]), then, r.merge)
		r.patch = len(e.code) - 1
		e.startBlock(then)
	case ir.OpElse:
		r := &e.regions[len(e.regions)-1]
		if first := rest[0]; e.m.Op(first) == ir.OpBreak && e.m.Args(first)[0] == r.value {
			e.pass(r.header, r.merge, e.m.Args(first)[1:]) // The arm is empty, so it needs no block.
			return rest[1:]
		}
		e.code[r.patch] = e.newID()
		e.startBlock(e.code[r.patch])
	case ir.OpSwitch:
		e.markLine(v)
		e.openSwitch(v, args)
	case ir.OpCase:
		r := &e.regions[len(e.regions)-1]
		e.startBlock(r.next)
		r.next++
	case ir.OpLoop:
		return e.openLoop(v, args, rest)
	case ir.OpContinuing:
		return e.join(e.regions[len(e.regions)-1].next, rest)
	case ir.OpEnd:
		merge := e.regions[len(e.regions)-1].merge
		e.regions = e.regions[:len(e.regions)-1]
		return e.join(merge, rest)
	case ir.OpBreak:
		e.branch(e.find(args[0]).merge, args[1:])
	case ir.OpContinue, ir.OpFallthrough:
		e.branch(e.find(args[0]).next, args[1:])
	case ir.OpRepeat:
		e.code = put(e.code, spirv.OpBranch, e.backEdge(v))
	case ir.OpBreakIf, ir.OpBreakUnless:
		e.markLine(v)
		repeats := e.m.Op(rest[0]) == ir.OpRepeat
		var stay uint32
		if repeats { // SPIR-V wants the back edge and the way out in one branch.
			stay = e.backEdge(rest[0])
		} else {
			stay = e.newID()
		}
		ifTrue, ifFalse := e.find(args[0]).merge, stay
		if op == ir.OpBreakUnless {
			ifTrue, ifFalse = ifFalse, ifTrue
		}
		e.code = put(e.code, spirv.OpBranchConditional, e.id(args[1]), ifTrue, ifFalse)
		if repeats {
			return rest[1:]
		}
		e.startBlock(stay)
	}
	return rest
}

func (e *Emitter) openSwitch(v ir.Value, args []ir.Value) {
	if len(args)/2-1 > spirv.MaxSwitchCases {
		e.overLimit("cases in a switch", spirv.MaxSwitchCases)
	}
	r := e.open(v)
	r.next = e.bound
	e.bound += uint32(e.m.Arms(v))
	e.code = put(e.code, spirv.OpSelectionMerge, r.merge, e.hint(v))
	start := len(e.code)
	e.code = append(e.code, uint32(spirv.OpSwitch), e.id(args[0]), r.next+args[1].Lit())
	for cases := args[2:]; len(cases) > 0; cases = cases[2:] {
		e.code = append(e.number(e.code, cases[0]), r.next+cases[1].Lit())
	}
	e.code = e.seal(e.code, start)
}

func (e *Emitter) openLoop(v ir.Value, args, rest []ir.Value) []ir.Value {
	r, before := e.open(v), e.block
	r.header, r.next = e.newID(), e.newID()
	e.branch(r.header, nil)
	e.startBlock(r.header)
	r.patch = len(e.code)
	for i, first := range args {
		e.code = put(e.code, spirv.OpPhi, e.typeID(e.m.TypeOf(rest[i])), e.define(rest[i]), e.id(first), before, 0, 0)
	}
	e.markLine(v)
	e.code = put(e.code, spirv.OpLoopMerge, r.merge, r.next, e.hint(v))
	body := e.newID()
	e.branch(body, nil)
	e.startBlock(body)
	return rest[len(args):]
}

// backEdge completes a loop header's OpPhis with what a Repeat passes, and returns the header's label.
func (e *Emitter) backEdge(repeat ir.Value) uint32 {
	args := e.m.Args(repeat)
	r := e.find(args[0])
	for i, a := range args[1:] {
		end := r.patch + (i+1)*phiWords
		e.code[end-2], e.code[end-1] = e.id(a), e.block
	}
	return r.header
}

// join starts a block that several may branch to, with an OpPhi for each Param at the start of rest.
func (e *Emitter) join(label uint32, rest []ir.Value) []ir.Value {
	e.startBlock(label)
	n := 0
	for ; e.m.Op(rest[n]) == ir.OpParam; n++ {
		start := len(e.code)
		e.code = append(e.code, uint32(spirv.OpPhi), e.typeID(e.m.TypeOf(rest[n])), e.define(rest[n]))
		for _, in := range e.edges {
			if in.to == label {
				e.code = append(e.code, e.id(in.args[n]), in.from)
			}
		}
		e.code = e.seal(e.code, start)
	}
	if n > 0 {
		e.edges = slices.DeleteFunc(e.edges, func(in edge) bool { return in.to == label })
	}
	return rest[n:]
}

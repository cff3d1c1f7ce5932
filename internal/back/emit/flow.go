package emit

// The IR has nested regions that pass values to Params. SPIR-V has labelled blocks, branches and OpPhi. One forward
// walk turns the first into the second, with a stack of the regions that are open:
//
//	If c                      OpSelectionMerge %merge
//	                          OpBranchConditional %c %then %else
//	  Break x         %then:  OpBranch %merge
//	Else
//	  Break y         %else:  OpBranch %merge
//	End
//	p = Param         %merge: %p = OpPhi %x %then %y %else
//
// A region reserves the labels that its exits go to when it opens. Each exit adds an edge to a list in its region.
// All the edges to a block come before that block, so its OpPhis can be written whole. The exception is a loop's back
// edge: the header's OpPhis are written with a gap, which the Repeat fills in.
//
// The IR allows only the exits that SPIR-V does, so the result is structured without any analysis.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// flow is the state of turning regions into blocks.
type flow struct {
	block   uint32 // the label of the block in hand
	regions []region
	edges   []edge // the branches that pass values
}

// A region is an If, a Switch or a Loop that is open.
type region struct {
	value  ir.Value
	merge  uint32
	header uint32 // the block that branches into the region; for a loop, the target of the back edge
	next   uint32 // a loop's continue target, or a switch's next arm
	patch  int    // in code: an If's false label, or a loop's first OpPhi

	toMerge, toNext edgeList
	headerOpen      bool // whether a loop's header still lacks its OpLoopMerge
	continuing      bool // whether a loop's continuing arm has started
}

// An edgeList is one more than the index of its last edge, or 0 if it is empty.
type edgeList int

// An edge is a branch that passes values. Those to one block form a list, from the last to the first.
type edge struct {
	from    uint32
	args    []ir.Value // nil from a block that nothing reaches
	earlier edgeList
}

// phiWords is the length of a loop header's OpPhi, which has two incoming edges.
const phiWords = 7

func (e *Emitter) startBlock(label uint32) {
	e.flow.block = label
	e.debug.lastLine = 0
	e.code = put(e.code, spirv.OpLabel, label)
}

func (e *Emitter) branch(to uint32) { e.code = put(e.code, spirv.OpBranch, to) }

// pass notes the values that an exit or a Case passes from a block.
func (e *Emitter) pass(from uint32, to *edgeList, v ir.Value) {
	if args := e.m.Passed(v); len(args) > 0 {
		e.flow.edges = append(e.flow.edges, edge{from: from, args: args, earlier: *to})
		*to = edgeList(len(e.flow.edges))
	}
}

func (e *Emitter) isBreakOf(region, v ir.Value) bool {
	return e.m.Op(v) == ir.OpBreak && e.m.Args(v)[0] == region
}

func (e *Emitter) open(v ir.Value) *region {
	if len(e.flow.regions) == spirv.MaxNesting {
		e.overLimit("levels of nested control flow", spirv.MaxNesting)
	}
	e.flow.regions = append(e.flow.regions, region{value: v, merge: e.newID(), header: e.flow.block})
	return &e.flow.regions[len(e.flow.regions)-1]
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

// find returns the open region that v starts.
func (e *Emitter) find(v ir.Value) *region {
	i := len(e.flow.regions) - 1
	for e.flow.regions[i].value != v {
		i--
	}
	return &e.flow.regions[i]
}

// control writes one of the IR's own instructions. It may take more from rest, and returns what is left.
func (e *Emitter) control(v ir.Value, rest []ir.Value) []ir.Value {
	args := e.m.Args(v)
	switch op := e.m.Op(v); op {
	case ir.OpIf:
		return e.openIf(v, args[0], rest)
	case ir.OpElse:
		r := &e.flow.regions[len(e.flow.regions)-1]
		if e.isBreakOf(r.value, rest[0]) { // The arm is empty, so it needs no block.
			e.pass(r.header, &r.toMerge, rest[0])
			return rest[1:]
		}
		e.code[r.patch] = e.newID()
		e.startBlock(e.code[r.patch])
	case ir.OpSwitch:
		e.markLine(v)
		e.openSwitch(v, args)
	case ir.OpCase:
		r := &e.flow.regions[len(e.flow.regions)-1]
		e.pass(r.header, &r.toNext, v)
		rest = e.join(r.next, r.toNext, rest)
		r.next++
		r.toNext = 0
	case ir.OpLoop:
		return e.openLoop(v, args, rest)
	case ir.OpContinuing:
		r := &e.flow.regions[len(e.flow.regions)-1]
		r.continuing = true
		return e.join(r.next, r.toNext, rest)
	case ir.OpEnd:
		r := e.flow.regions[len(e.flow.regions)-1]
		e.flow.regions = e.flow.regions[:len(e.flow.regions)-1]
		rest = e.join(r.merge, r.toMerge, rest)
		if e.m.Op(rest[0]) == spirv.OpUnreachable && e.leaveDeadEnd() {
			return rest[1:]
		}
	case ir.OpBreak:
		r := e.find(args[0])
		e.branch(r.merge)
		e.pass(e.flow.block, &r.toMerge, v)
	case ir.OpContinue, ir.OpFallthrough:
		r := e.find(args[0])
		e.branch(r.next)
		e.pass(e.flow.block, &r.toNext, v)
	case ir.OpRepeat:
		e.branch(e.backEdge(v))
	case ir.OpBreakIf, ir.OpBreakUnless:
		return e.breakIf(v, args, rest)
	}
	return rest
}

// openIf writes the branch into an If and starts its first block. It returns what is left of rest.
func (e *Emitter) openIf(v, condition ir.Value, rest []ir.Value) []ir.Value {
	e.markLine(v)
	r := e.open(v)
	then := e.newID()
	e.code = put(e.code, spirv.OpSelectionMerge, r.merge, e.hint(v))
	e.code = put(e.code, spirv.OpBranchConditional, e.id(condition), then, r.merge)
	r.patch = len(e.code) - 1
	isFirstEmpty := e.isBreakOf(v, rest[0]) && e.m.Op(rest[1]) == ir.OpElse
	if isFirstEmpty && !e.isBreakOf(v, rest[2]) { // Only the second arm needs a block.
		e.code[r.patch-1] = r.merge
		e.code[r.patch] = then
		e.pass(r.header, &r.toMerge, rest[0])
		rest = rest[2:]
	}
	e.startBlock(then)
	return rest
}

// leaveDeadEnd ends a block that nothing reaches with a break, if it is in a continuing arm: there SPIR-V wants every
// block to lead to the back edge. It reports whether it did.
func (e *Emitter) leaveDeadEnd() bool {
	if !slices.ContainsFunc(e.flow.regions, func(r region) bool { return r.continuing }) {
		return false
	}
	r := &e.flow.regions[len(e.flow.regions)-1]
	e.branch(r.merge)
	e.flow.edges = append(e.flow.edges, edge{from: e.flow.block, args: nil, earlier: r.toMerge})
	r.toMerge = edgeList(len(e.flow.edges))
	return true
}

// passed returns the id of what an edge passes to a Param.
func (e *Emitter) passed(in *edge, param ir.Value, index int) uint32 {
	if in.args != nil {
		return e.id(in.args[index])
	}
	undefined := e.m.Undef(e.m.TypeOf(param))
	e.fit()
	return e.id(undefined)
}

// breakIf writes a conditional exit from a loop, and returns what is left of rest.
func (e *Emitter) breakIf(v ir.Value, args, rest []ir.Value) []ir.Value {
	r := e.find(args[0])
	repeats := e.m.Op(rest[0]) == ir.OpRepeat
	e.markLine(v)
	if r.headerOpen {
		e.closeHeader(r)
	}
	var stay uint32
	if repeats { // SPIR-V wants the back edge and the way out in one branch.
		stay = e.backEdge(rest[0])
	} else {
		stay = e.newID()
	}
	ifTrue := r.merge
	ifFalse := stay
	if e.m.Op(v) == ir.OpBreakUnless {
		ifTrue, ifFalse = ifFalse, ifTrue
	}
	e.code = put(e.code, spirv.OpBranchConditional, e.id(args[1]), ifTrue, ifFalse)
	e.pass(e.flow.block, &r.toMerge, v)
	if repeats {
		return rest[1:]
	}
	e.startBlock(stay)
	return rest
}

// openSwitch writes an OpSwitch. Its arms get consecutive labels, so each Case only has to count.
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

// openLoop writes a loop's header, and returns what is left of rest after its Params.
func (e *Emitter) openLoop(v ir.Value, args, rest []ir.Value) []ir.Value {
	r := e.open(v)
	before := e.flow.block
	r.header = e.newID()
	r.next = e.newID()
	e.branch(r.header)
	e.startBlock(r.header)
	r.patch = len(e.code)
	for i, first := range args {
		param := rest[i]
		e.code = put(e.code, spirv.OpPhi, e.typeID(e.m.TypeOf(param)), e.define(param), e.id(first), before, 0, 0)
	}
	e.markLine(v)
	rest = rest[len(args):]
	// A test that nothing but straight code comes before can end the header itself.
	first := rest[slices.IndexFunc(rest, func(v ir.Value) bool { return ir.IsOwn(e.m.Op(v)) })]
	r.headerOpen = e.m.Op(first) == ir.OpBreakIf || e.m.Op(first) == ir.OpBreakUnless
	if !r.headerOpen {
		e.closeHeader(r)
		body := e.newID()
		e.branch(body)
		e.startBlock(body)
	}
	return rest
}

func (e *Emitter) closeHeader(r *region) {
	e.code = put(e.code, spirv.OpLoopMerge, r.merge, r.next, e.hint(r.value))
	r.headerOpen = false
}

// backEdge completes a loop header's OpPhis with what a Repeat passes, and returns the header's label.
func (e *Emitter) backEdge(repeat ir.Value) uint32 {
	args := e.m.Args(repeat)
	r := e.find(args[0])
	for i, a := range args[1:] {
		end := r.patch + (i+1)*phiWords
		e.code[end-2] = e.id(a)
		e.code[end-1] = e.flow.block
	}
	return r.header
}

// join starts a block that several may branch to, with an OpPhi for each Param at the start of rest. A Param that
// is always passed the same value is that value, which SPIR-V sees wherever it dominates.
func (e *Emitter) join(label uint32, edges edgeList, rest []ir.Value) []ir.Value {
	e.startBlock(label)
	n := 0
	for ; e.m.Op(rest[n]) == ir.OpParam; n++ {
		start := len(e.code)
		same := e.passed(&e.flow.edges[edges-1], rest[n], n)
		e.code = append(e.code, uint32(spirv.OpPhi), e.typeID(e.m.TypeOf(rest[n])), 0)
		for list := edges; list != 0; list = e.flow.edges[list-1].earlier {
			in := &e.flow.edges[list-1]
			id := e.passed(in, rest[n], n)
			e.code = append(e.code, id, in.from)
			if id != same {
				same = 0
			}
		}
		if same != 0 {
			e.code = e.code[:start]
			e.ids[rest[n]] = same
			continue
		}
		e.code[start+2] = e.define(rest[n])
		e.code = e.seal(e.code, start)
	}
	return rest[n:]
}

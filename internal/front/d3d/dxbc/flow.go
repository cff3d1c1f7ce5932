package dxbc

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates control flow. Each if, loop and switch becomes the IR's region of the same kind. Wherever
// control leaves an arm, a snapshot of the registers becomes an edge, and wherever such edges meet, ssa.go makes phis
// of them.

// A region is an if, a loop or a switch that is open.
type region struct {
	in        *instruction // the one that has opened it
	value     ir.Value
	entry     edge  // the lanes as they were before it
	breaks    int32 // a list of the edges to its end
	continues int32 // a list of the edges to a loop's continuing arm
	header    int32 // a loop's join
	hasElse   bool

	// These are for a switch.
	cases      int  // where its own start in ssaState.cases
	arms       int  // how many it has begun
	defaultArm int  // or -1
	isFreshArm bool // whether nothing falls through into the current arm, so that another label may share it
}

// divides reports whether an opcode ends an arm of a region.
func divides(op opcode) bool {
	return op == opElse || op == opCase || op == opDefault || op >= opEndif && op <= opEndswitch
}

// nest matches an instruction that opens or divides a region with the others of that region, during the survey.
func (t *translator) nest(at int32, in *instruction) {
	opener := opSwitch
	switch {
	case in.op == opIf || in.op == opLoop || in.op == opSwitch:
		t.ssa.open = append(t.ssa.open, at)
		if len(t.ssa.open) >= spirv.MaxNesting {
			t.Failf("control flow nests deeper than the limit of %d", spirv.MaxNesting-1)
		}
		return
	case isBoundary(in.op):
		t.expectClosed()
		return
	case !divides(in.op):
		return
	case in.op == opElse || in.op == opEndif:
		opener = opIf
	case in.op == opEndloop:
		opener = opLoop
	}
	last := len(t.ssa.open) - 1
	if last < 0 || t.prog.code[t.ssa.open[last]].op != opener {
		t.Failf("%s has no %s", in.name(), forms[opener].name)
	}
	if in.op >= opEndif {
		t.prog.code[t.ssa.open[last]].close = at
		t.ssa.open = t.ssa.open[:last]
	}
}

// expectClosed fails if a region is open at the end of a routine.
func (t *translator) expectClosed() {
	if len(t.ssa.open) > 0 {
		in := &t.prog.code[t.ssa.open[0]]
		t.prog.part.At(int(in.at)).Failf("%s has no end", in.name())
	}
}

// breakOut breaks out of a region, if control can be here.
func (t *translator) breakOut(r *region) {
	if t.Reachable() {
		e := t.snapshot(r.in)
		t.Break(r.value)
		t.ssa.addEdge(&r.breaks, e)
	}
}

// continueLoop goes on to a loop's next iteration, if control can be here.
func (t *translator) continueLoop(r *region) {
	if t.Reachable() {
		e := t.snapshot(r.in)
		t.Continue(r.value)
		t.ssa.addEdge(&r.continues, e)
	}
}

// targetOf returns the region that a break or a continue leaves: the innermost loop, or for a break the innermost loop
// or switch.
func (t *translator) targetOf(in *instruction) *region {
	for i := len(t.ssa.regions) - 1; i >= 0; i-- {
		isBreak := in.op == opBreak || in.op == opBreakc
		if op := t.ssa.regions[i].in.op; op == opLoop || op == opSwitch && isBreak {
			return &t.ssa.regions[i]
		}
	}
	t.Failf("%s is not in a loop", in.name())
	return nil
}

// test returns the condition of an instruction that ends in _z or _nz, and whether that must hold or fail.
func (t *translator) test(in *instruction, o *operand) (condition ir.Value, holds bool) {
	holds = in.token&nonZeroBit != 0
	lane := t.materialize(t.lanes(o, d3d.MaskX, d3d.Uint)[0], d3d.Uint)
	if lane.Kind == d3d.Bool || lane.Kind == d3d.Bits || holds {
		return t.As(d3d.Bool, lane), holds
	}
	return t.CompareWith(spirv.OpIEqual, t.As(d3d.Uint, lane), 0), true
}

// condition returns a Boolean that holds if an instruction's test passes.
func (t *translator) condition(in *instruction, o *operand) ir.Value {
	condition, holds := t.test(in, o)
	switch {
	case holds:
		return condition
	case t.IsConstant(condition):
		return t.Fold(spirv.OpLogicalNot, t.Bool(), condition)
	}
	return t.Apply(spirv.OpLogicalNot, condition)
}

// control translates an instruction if it is one for control flow.
func (t *translator) control(in *instruction, o []operand) bool {
	switch in.op {
	case opIf:
		condition := t.condition(in, &o[0])
		entry := t.snapshot(in)
		t.ssa.regions = append(t.ssa.regions, region{in: in, entry: entry, value: t.If(condition)})
	case opLoop:
		r := region{in: in, entry: t.snapshot(in), header: int32(len(t.ssa.joins))}
		r.value = t.Loop()
		var edges int32
		t.ssa.addEdge(&edges, r.entry)
		t.addJoin(&r, edges, true)
		t.ssa.regions = append(t.ssa.regions, r)
	case opSwitch:
		selector := t.source(&o[0], d3d.MaskX, d3d.Uint)
		entry := t.snapshot(in)
		value := t.Switch(selector) // closeSwitch adds the cases.
		r := region{in: in, entry: entry, value: value, cases: len(t.ssa.cases), defaultArm: -1}
		t.ssa.regions = append(t.ssa.regions, r)
	case opElse, opEndif, opEndloop, opCase, opDefault, opEndswitch:
		t.divide(&t.ssa.regions[len(t.ssa.regions)-1], in, o)
	case opBreak, opContinue, opRet, opCall:
		t.jump(in, o)
	case opBreakc, opContinuec, opRetc, opCallc:
		if in.op == opBreakc && t.targetOf(in).in.op == opLoop {
			r := t.targetOf(in)
			condition, holds := t.test(in, &o[0])
			e := t.snapshot(r.in)
			t.BreakIf(r.value, condition, holds)
			t.ssa.addEdge(&r.breaks, e)
			break
		}
		condition := t.condition(in, &o[0])
		t.Flush()
		t.If(condition)
		t.jump(in, o[1:])
		t.End()
	case opDiscard:
		t.Discard(t.condition(in, &o[0]))
	case opEmit, opCut, opEmitThenCut, opEmitStream, opCutStream, opEmitThenCutStream:
		stream := uint32(0)
		if len(o) > 0 {
			stream = o[0].values[0]
		}
		if in.op != opCut && in.op != opCutStream {
			t.EmitVertex(stream)
		}
		if in.op != opEmit && in.op != opEmitStream {
			t.EndStrip(stream)
		}
	default:
		return false
	}
	return true
}

// jump translates a break, a continue, a call or a return, apart from any condition that it has.
func (t *translator) jump(in *instruction, o []operand) {
	switch in.op {
	case opBreak, opBreakc:
		t.breakOut(t.targetOf(in))
	case opContinue, opContinuec:
		t.continueLoop(t.targetOf(in))
	case opCall, opCallc:
		t.call(&o[0])
	default:
		t.Flush()
		t.Do(spirv.OpReturn)
	}
}

// divide starts the innermost region's next arm, or ends it.
func (t *translator) divide(r *region, in *instruction, o []operand) {
	switch in.op {
	case opElse:
		if r.hasElse {
			t.Failf("an if has a second else")
		}
		t.startElse(r)
		return
	case opCase, opDefault:
		t.addLabel(r, o)
		return
	case opEndif:
		if !r.hasElse && r.in.written != 0 { // The phis need an edge for when the condition fails.
			t.startElse(r)
		}
		t.breakOut(r)
	case opEndloop:
		t.continueLoop(r)
		t.Continuing()
		t.restore(r)
		if r.continues != 0 {
			t.addJoin(r, r.continues, false)
		}
		e := t.snapshot(r.in)
		t.Do(ir.OpRepeat, r.value)
		t.ssa.addEdge(&t.ssa.joins[r.header].edges, e)
	default:
		t.breakOut(r)
		if r.defaultArm < 0 { // SPIR-V's switch must have a default.
			r.isFreshArm = false
			t.addLabel(r, nil)
			t.breakOut(r)
		}
		t.closeSwitch(r)
	}
	t.End()
	t.addJoin(r, r.breaks, false)
	t.ssa.regions = t.ssa.regions[:len(t.ssa.regions)-1]
}

// startElse ends the first arm of an if, and starts the second.
func (t *translator) startElse(r *region) {
	t.breakOut(r)
	t.Else()
	t.restore(r)
	r.hasElse = true
}

// addLabel adds a case, or with no operand the default. Labels that follow each other share an arm.
func (t *translator) addLabel(r *region, o []operand) {
	if !r.isFreshArm || !t.isEmptyArm(r) {
		var edges int32
		if t.Reachable() {
			e := t.snapshot(r.in)
			t.Do(ir.OpFallthrough, r.value)
			t.ssa.addEdge(&edges, e)
		}
		t.Case()
		r.arms++
		r.isFreshArm = edges == 0
		if edges == 0 {
			t.restore(r)
		} else {
			t.ssa.addEdge(&edges, r.entry)
			t.addJoin(r, edges, false)
		}
	}
	switch {
	case len(o) > 0 && o[0].file == fileImmediate:
		t.ssa.cases = append(t.ssa.cases, t.Uint(o[0].values[0]), ir.Lit(r.arms-1))
	case len(o) > 0 || r.defaultArm >= 0:
		t.Failf("a switch has a second default, or a case that is not a constant")
	default:
		r.defaultArm = r.arms - 1
	}
}

// isEmptyArm reports whether the current arm of a switch has done nothing so far. A move makes no instruction, so the
// registers must be compared too.
func (t *translator) isEmptyArm(r *region) bool {
	if t.Op(t.ssa.lastInstruction()) != ir.OpCase {
		return false
	}
	e := t.snapshot(r.in) // This stores any outputs that the arm has written.
	now := t.ssa.passed[e.lanes:]
	before := t.ssa.passed[r.entry.lanes:][:len(now)]
	t.ssa.passed = t.ssa.passed[:e.lanes]
	return t.Op(t.ssa.lastInstruction()) == ir.OpCase && slices.Equal(now, before)
}

// closeSwitch gives a switch its cases, and checks that they differ.
func (t *translator) closeSwitch(r *region) {
	cases := t.ssa.cases[r.cases:]
	selector := t.Args(r.value)[0]
	t.ssa.args = append(t.ssa.args[:0], selector, ir.Lit(r.defaultArm))
	t.ssa.args = append(t.ssa.args, cases...)
	t.SetArgs(r.value, t.ssa.args...)
	for i := range len(cases) / 2 { // Keep only the constants.
		cases[i] = cases[2*i]
	}
	cases = cases[:len(cases)/2]
	slices.Sort(cases)
	if len(slices.Compact(cases)) != len(cases) {
		t.Failf("a switch has the same case twice")
	}
	t.ssa.cases = t.ssa.cases[:r.cases]
}

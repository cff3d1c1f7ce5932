package cpu

// This file turns the IR's regions into the exits and labels of control.go. A call is expanded where it stands, so that
// every pointer is known to lead into one variable. Its returns are then exits to a label at its end.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxCallDepth bounds the recursion of the translator.
const maxCallDepth = 1024

// A region is an If, a Loop or a Switch that is being translated.
type region struct {
	arms []*label // where those start that are still to come
	end  *label

	start *label // of a loop
}

// An expansion is one call's copy of a function.
type expansion struct {
	regions  map[ir.Value]*region
	open     []*region
	returned *label
	params   []value // what the next Params are
}

// expand translates a function whose parameters have their values, and returns its result.
func (t *translator) expand(f *ir.Func) value {
	t.depth++
	if t.depth > maxCallDepth {
		refuse("calls that nest deeper than the limit of %d", maxCallDepth)
	}
	for _, v := range f.Vars {
		t.declareLocal(v)
	}
	e := &expansion{regions: map[ir.Value]*region{}, returned: t.newLabel()}
	for _, v := range f.Body {
		t.grow(1)
		t.site = t.Pos(v)
		switch op := t.Op(v); {
		case op == ir.OpParam:
			t.values[v] = t.takeParam(e, t.TypeOf(v))
		case ir.IsRegion(op):
			t.open(e, v)
		case ir.Divides(op):
			t.divide(e, op)
		case ir.IsOwn(op):
			t.leave(e.regions[t.Args(v)[0]], v)
		case ir.IsTerminator(op):
			t.leaveFunction(e, v)
		default:
			t.instruction(v)
		}
	}
	t.depth--
	e.params = t.join(e.returned)
	return t.takeParam(e, t.TypeOf(f.Value))
}

func (t *translator) call(args []ir.Value) value {
	f := t.Func(args[0])
	for i, param := range f.Params {
		if t.isPointer(param) {
			t.pointers[param] = t.pointer(args[1+i])
		} else {
			t.values[param] = t.value(args[1+i])
		}
	}
	return t.expand(f)
}

// takeParam returns the next Param. At a label that nothing goes to, any value will do.
func (t *translator) takeParam(e *expansion, typ ir.Type) value {
	if len(e.params) == 0 {
		return t.zero(typ)
	}
	param := e.params[0]
	e.params = e.params[1:]
	if slices.ContainsFunc(param, func(x scalar) bool { return x.flushed != 0 }) {
		return t.withFlushed(param)
	}
	return param
}

func (t *translator) open(e *expansion, v ir.Value) {
	args := t.Args(v)
	var passed []value
	if t.Op(v) == ir.OpLoop {
		passed = t.valuesOf(args)
		e.params = t.newParams(passed)
		inheritFlushing(e.params, passed)
		t.add(move, runMove, t.wordsOf(e.params...), t.wordsOf(passed...)...)
	}
	r := &region{end: t.newLabel()}
	for range t.survey.arms[v] {
		r.arms = append(r.arms, t.newLabel())
	}
	e.regions[v] = r
	e.open = append(e.open, r)

	switch t.Op(v) {
	case ir.OpLoop:
		r.start = t.newLabel()
		r.start.params = e.params
	case ir.OpIf:
		otherwise := r.end
		if len(r.arms) > 0 {
			otherwise = r.arms[0]
		}
		t.exit(runExitUnless, otherwise, nil, t.condition(args[0]))
	case ir.OpSwitch:
		t.chooseCase(r, args, t.survey.arms[v])
	}
}

// chooseCase sends each lane to its arm of a Switch.
func (t *translator) chooseCase(r *region, args, cases []ir.Value) {
	selector := t.value(args[0])[0]
	t.checkUse(selector, "the choice of a case depends on it")
	passed := func(arm ir.Value) []value { return t.valuesOf(t.Args(cases[arm.Lit()])) }
	for pair := range slices.Chunk(args[2:], 2) {
		matches := t.apply(spirv.OpIEqual, 0, selector, t.value(pair[0])[0])
		t.exit(runExitIf, r.arms[pair[1].Lit()], passed(pair[1]), matches.low)
	}
	t.exit(runExit, r.arms[args[1].Lit()], passed(args[1]))
}

// divide starts the innermost region's next arm, or ends the region.
func (t *translator) divide(e *expansion, op spirv.Op) {
	r := e.open[len(e.open)-1]
	switch {
	case op != ir.OpEnd:
		e.params = t.join(r.arms[0])
		r.arms = r.arms[1:]
		return
	case r.start != nil:
		e.params = t.place(r.end)
	default:
		e.params = t.join(r.end)
	}
	e.open = e.open[:len(e.open)-1]
}

// leave translates an exit from a region.
func (t *translator) leave(r *region, v ir.Value) {
	passed := t.valuesOf(t.Passed(v))
	switch t.Op(v) {
	case ir.OpBreak:
		t.exit(runExit, r.end, passed)
	case ir.OpBreakIf:
		t.exit(runExitIf, r.end, passed, t.condition(t.Args(v)[1]))
	case ir.OpBreakUnless:
		t.exit(runExitUnless, r.end, passed, t.condition(t.Args(v)[1]))
	case ir.OpContinue, ir.OpFallthrough:
		t.exit(runExit, r.arms[0], passed)
	case ir.OpRepeat:
		t.repeat(r.start, passed)
	}
}

func (t *translator) leaveFunction(e *expansion, v ir.Value) {
	switch op := t.Op(v); op {
	case spirv.OpReturn, spirv.OpReturnValue:
		t.exit(runExit, e.returned, t.valuesOf(t.Args(v)))
	case spirv.OpKill, spirv.OpTerminateInvocation, spirv.OpUnreachable:
		t.add(terminal, runTerminate, nil)
	default:
		refuseOperation(op)
	}
}

func (t *translator) condition(v ir.Value) reg {
	condition := t.value(v)[0]
	t.checkUse(condition, "a branch depends on it")
	return condition.low
}

func (t *translator) newParams(like []value) []value {
	params := make([]value, len(like))
	for i, v := range like {
		params[i] = t.newLike(v)
	}
	return params
}

// toBeFlushed stands for the flushed register of a Param, until takeParam has worked that out.
const toBeFlushed reg = -1

// inheritFlushing marks the Params that are passed what arithmetic must flush.
func inheritFlushing(params, passed []value) {
	for i, v := range passed {
		for j, x := range v {
			if x.flushed != 0 {
				params[i][j].flushed = toBeFlushed
			}
		}
	}
}

// exit appends a step that sends lanes to a label. It has one condition or none.
func (t *translator) exit(run func(*machine, *step), to *label, passed []value, condition ...reg) {
	if to.exits == 0 {
		to.params = t.newParams(passed)
	}
	to.exits++
	inheritFlushing(to.params, passed)
	t.add(exit, run, t.wordsOf(to.params...), append(t.wordsOf(passed...), condition...)...).label = to
	t.lastPassed = passed
}

// repeat appends the step that ends a loop. Its moves happen one by one, so a Param that is passed to another is
// copied first.
func (t *translator) repeat(start *label, passed []value) {
	params := t.wordsOf(start.params...)
	isParam := make(map[reg]bool, len(params))
	for _, r := range params {
		isParam[r] = true
	}
	sources := t.wordsOf(passed...)
	for i, r := range sources {
		if isParam[r] && r != params[i] {
			sources[i] = t.compute(runMove, r)
		}
	}
	t.add(repeat, runRepeat, params, sources...).label = start
}

// place appends a label, and returns its Params.
func (t *translator) place(l *label) []value {
	t.add(resume, runLabel, nil).label = l
	return l.params
}

// join is like place. But if the label's only exit comes right before it, the code runs straight on without either.
func (t *translator) join(l *label) []value {
	if l.exits == 1 {
		last := &t.drafts[len(t.drafts)-1]
		if last.role == exit && last.label == l && len(last.in) == len(last.out) {
			*last = draft{role: dropped}
			return t.lastPassed
		}
	}
	return t.place(l)
}

package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// LowerExits takes a function whose Break, BreakIf, BreakUnless and Continue may name any region that they are in,
// short of leaving a continuing arm, and leaves one that verifies.
//
// An exit that SPIR-V has no branch for leaves the innermost loop or switch instead, and passes a flag along with its
// values. After that region's End, the flag is tested and the exit is tried again:
//
//	outer: loop { loop { ...; break outer }; rest }
//	outer: loop { flag := loop { ...; break(true) }; if flag { break outer }; rest }
//
// An If that is left from inside another region is first wrapped in a Switch of one arm.
func LowerExits(m *ir.Module, f *ir.Func) {
	l := exitLowerer{fn: f, wrapped: map[ir.Value]bool{}}
	l.Start(m, f)
	if !l.findWrapped() {
		return
	}
	code := f.Body
	f.Body = make([]ir.Value, 0, len(code)+len(code)/8)
	for i := 0; i < len(code); i++ {
		v := code[i]
		l.At = m.Pos(v)
		switch op := m.Op(v); {
		case ir.IsRegion(op):
			if l.wrapped[v] {
				l.open = append(l.open, exitRegion{name: v, region: openBlock(&l.Builder)})
				l.open = append(l.open, exitRegion{region: v})
			} else {
				l.open = append(l.open, exitRegion{name: v, region: v})
			}
			l.keep(v)
		case op == ir.OpElse:
			l.open[len(l.open)-1].hasElse = true
			l.keep(v)
		case op == ir.OpEnd:
			params := paramsAt(m, code[i+1:])
			l.end(v, params)
			i += len(params)
		case isExit(op):
			l.exit(v)
		default:
			l.keep(v)
		}
	}
}

// openBlock starts a region that runs once and is there to be left.
func openBlock(b *ir.Builder) ir.Value {
	region := b.Emit(ir.OpSwitch, 0, b.Uint(0), ir.Lit(0))
	b.Do(ir.OpCase)
	return region
}

func isExit(op spirv.Op) bool {
	return op == ir.OpBreak || op == ir.OpContinue || op == ir.OpBreakIf || op == ir.OpBreakUnless
}

type exitLowerer struct {
	ir.Builder
	fn      *ir.Func
	wrapped map[ir.Value]bool
	open    []exitRegion
}

type exitRegion struct {
	name, region ir.Value // what exits called it, and what they must now
	hasElse      bool
	breaks       []ir.Value
	relays       []relay
}

// A relay is the exits to one place that leave a region on their way.
type relay struct {
	op     spirv.Op
	target ir.Value
	exits  []ir.Value
}

func (l *exitLowerer) keep(v ir.Value) { l.fn.Body = append(l.fn.Body, v) }

// findWrapped finds the Ifs to wrap, and reports whether there is anything to do.
func (l *exitLowerer) findWrapped() (needed bool) {
	for _, v := range l.fn.Body {
		switch op := l.Op(v); {
		case ir.IsRegion(op):
			l.open = append(l.open, exitRegion{name: v, region: v})
		case op == ir.OpEnd:
			l.open = l.open[:len(l.open)-1]
		case isExit(op):
			target := l.Args(v)[0]
			if l.Op(target) == ir.OpIf && l.open[len(l.open)-1].name != target {
				l.wrapped[target] = true
				needed = true
			}
			needed = needed || l.firstStop(target).name != target
		}
	}
	return needed
}

// firstStop returns the region that a branch on its way to the target can leave.
func (l *exitLowerer) firstStop(target ir.Value) *exitRegion {
	var inSwitch *exitRegion
	for i := len(l.open) - 1; ; i-- {
		r := &l.open[i]
		switch op := l.Op(r.region); {
		case op == ir.OpLoop:
			return r
		case r.name == target && inSwitch != nil:
			return inSwitch
		case r.name == target:
			return r
		case op == ir.OpSwitch && inSwitch == nil:
			inSwitch = r
		}
	}
}

// exit appends an exit. If it cannot reach its target in one branch, it joins a relay of the region that it can leave.
func (l *exitLowerer) exit(v ir.Value) {
	op := l.Op(v)
	args := l.Args(v)
	r := l.firstStop(args[0])
	switch {
	case (op == ir.OpBreakIf || op == ir.OpBreakUnless) && r.name != args[0]:
		cond := args[1]
		if op == ir.OpBreakUnless {
			cond = l.Apply(spirv.OpLogicalNot, cond)
		}
		l.exitIf(cond, ir.OpBreak, args[0], args[2:])
		return
	case r.name == args[0]:
		args[0] = r.region
		if op != ir.OpContinue {
			r.breaks = append(r.breaks, v)
		}
	default:
		i := slices.IndexFunc(r.relays, func(other relay) bool { return other.op == op && other.target == args[0] })
		if i < 0 {
			i = len(r.relays)
			r.relays = append(r.relays, relay{op: op, target: args[0]})
		}
		r.relays[i].exits = append(r.relays[i].exits, v)
	}
	l.keep(v)
}

// exitIf appends an exit that is taken if a condition holds.
func (l *exitLowerer) exitIf(cond ir.Value, op spirv.Op, target ir.Value, passed []ir.Value) {
	l.Emit(ir.OpIf, 0, cond)
	exit := l.Emit(op, 0, append([]ir.Value{target}, passed...)...)
	l.fn.Body = l.fn.Body[:len(l.fn.Body)-1]
	l.exit(exit)
	l.Do(ir.OpEnd)
}

func (l *exitLowerer) pop() exitRegion {
	r := l.open[len(l.open)-1]
	l.open = l.open[:len(l.open)-1]
	return r
}

// end closes a region, and adds the code that sends each of its relays on.
func (l *exitLowerer) end(v ir.Value, params []ir.Value) {
	r := l.pop()
	if r.name == 0 { // All its breaks have gone to its wrapper.
		l.Do(ir.OpEnd)
		wrapper := &l.open[len(l.open)-1]
		if r.hasElse {
			l.Do(spirv.OpUnreachable)
		} else {
			wrapper.breaks = append(wrapper.breaks, l.Emit(ir.OpBreak, 0, wrapper.region))
		}
		r = l.pop()
	}
	l.keep(v)
	l.Paste(params)
	if len(r.relays) == 0 {
		return
	}
	// After the region's own Params come each relay's: its flag, then its values. An exit passes false and undefined
	// values for every relay but its own. These are the operands of a Break that does so for all.
	blank := []ir.Value{r.region}
	starts := make([]int, 0, len(r.relays)+1)
	for _, param := range params {
		blank = append(blank, l.Undef(l.TypeOf(param)))
	}
	for _, relay := range r.relays {
		starts = append(starts, len(blank))
		blank = append(blank, l.Const(l.Bool(), 0))
		for _, a := range l.Passed(relay.exits[0]) {
			blank = append(blank, l.Undef(l.TypeOf(a)))
		}
	}
	for _, exit := range r.breaks {
		l.SetArgs(exit, append(l.Args(exit), blank[starts[0]:]...)...)
	}
	received := slices.Clone(blank)
	for i := starts[0]; i < len(blank); i++ {
		received[i] = l.Param(l.TypeOf(blank[i]))
	}
	starts = append(starts, len(blank))
	for i, relay := range r.relays {
		for _, exit := range relay.exits {
			args := slices.Clone(blank)
			args[starts[i]] = l.Const(l.Bool(), 1)
			copy(args[starts[i]+1:], l.Passed(exit))
			l.SetArgs(exit, args...)
			l.Inst(exit).Op = ir.OpBreak
		}
		l.exitIf(received[starts[i]], relay.op, relay.target, received[starts[i]+1:starts[i+1]])
	}
}

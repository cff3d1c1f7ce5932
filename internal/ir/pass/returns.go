package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Before a function is inlined, its early returns are turned into nested Ifs where that is possible. That gives simpler
// code than breaking out of a wrapper, and often code that the simplifier can flatten:
//
//	if a { return 1 }                    r := if a { break(1) } else {
//	if b { return 2 }                        s := if b { break(2) } else { break(3) }
//	return 3                                 break(s)
//	                                     }
//	                                     return r
//
// It works since the first arm of such an If, a guard, never goes on to what follows the If. So all that follows can
// move into the second arm.

// maxGuards is the most Ifs that nestReturns puts inside one another.
const maxGuards = 32

func isReturn(op spirv.Op) bool { return op == spirv.OpReturn || op == spirv.OpReturnValue }

// guardsOf returns the regions that hold a return, if they are all guards: Ifs whose first arm never gets to their End.
func guardsOf(m *ir.Module, f *ir.Func) (guards []ir.Value) {
	type region struct {
		v                         ir.Value
		returns, hasElse, isGuard bool
	}
	open := make([]region, 1, 16)
	for _, v := range f.Body {
		op := m.Op(v)
		r := &open[len(open)-1]
		switch {
		case ir.IsRegion(op):
			open = append(open, region{v: v, isGuard: op == ir.OpIf})
		case op == ir.OpElse:
			r.hasElse = true
		case op == ir.OpBreak && m.Args(v)[0] == r.v:
			r.isGuard = r.isGuard && r.hasElse
		case isReturn(op):
			r.returns = true
		case op == ir.OpEnd && !r.returns:
			open = open[:len(open)-1]
		case op == ir.OpEnd:
			guards = append(guards, r.v)
			if !r.isGuard || len(guards) > maxGuards {
				return nil
			}
			open = open[:len(open)-1]
			open[len(open)-1].returns = true
		}
	}
	return guards
}

// nestReturns leaves a function with one return, as its last instruction, if the others are all in guards. What follows
// a guard becomes the rest of its second arm, and a return becomes a break.
func (e *editor) nestReturns(f *ir.Func) {
	guards := guardsOf(e.Module, f)
	if len(guards) == 0 {
		return
	}
	n := returnNester{editor: e, result: e.TypeOf(f.Value)}
	code := f.Body
	f.Body = make([]ir.Value, 0, len(code)+4*len(guards))
	n.b.Start(e.Module, f)
	depth := 0 // of regions that are no guards
	for i := 0; i < len(code); i++ {
		v := code[i]
		e.take(v)
		n.b.At = e.At
		switch op := e.Op(v); {
		case op == ir.OpIf && slices.Contains(guards, v):
			n.open = append(n.open, guard{region: v})
		case ir.IsRegion(op):
			depth++
		case depth > 0:
			if op == ir.OpEnd {
				depth--
			}
		case op == ir.OpElse:
			n.current().hasElse = true
		case op == ir.OpBreak: // The second arm goes on.
			params := paramsAt(e.Module, code[i+2:])
			for k, param := range params {
				e.replace(param, e.Passed(v)[k])
			}
			n.current().extended = true
			i = i + 1 + len(params)
			continue
		case op == ir.OpEnd && !n.current().hasElse:
			n.b.Do(ir.OpElse)
			n.current().extended = true
			continue
		case op == ir.OpEnd: // Neither arm gets here, so the rest of the arm around it goes.
			n.current().extended = true
			i = len(code) - len(skipArm(e.Module, code[i+1:])) - 1
			n.close()
			continue
		case isReturn(op):
			n.leave(e.Args(v)...)
			n.close()
			continue
		case ir.IsTerminator(op):
			f.Body = append(f.Body, v)
			n.close()
			continue
		}
		f.Body = append(f.Body, v)
	}
}

type returnNester struct {
	*editor
	b      ir.Builder
	result ir.Type
	open   []guard
}

type guard struct {
	region            ir.Value
	hasElse, extended bool // whether it has had its Else, and whether it has taken in what follows it
}

// current returns the guard whose own arm is in hand.
func (n *returnNester) current() *guard {
	i := len(n.open) - 1
	for n.open[i].extended {
		i--
	}
	return &n.open[i]
}

// leave passes the function's result, if it has one, out of the innermost guard.
func (n *returnNester) leave(result ...ir.Value) {
	switch {
	case len(n.open) > 0:
		n.b.Do(ir.OpBreak, append([]ir.Value{n.open[len(n.open)-1].region}, result...)...)
	case len(result) > 0:
		n.b.Do(spirv.OpReturnValue, result...)
	default:
		n.b.Do(spirv.OpReturn)
	}
}

// close ends the guards that were extended to the end of the arm in hand.
func (n *returnNester) close() {
	for len(n.open) > 0 && n.open[len(n.open)-1].extended {
		n.open = n.open[:len(n.open)-1]
		n.b.Do(ir.OpEnd)
		if n.TypeOp(n.result) == spirv.OpTypeVoid {
			n.leave()
		} else {
			n.leave(n.b.Param(n.result))
		}
	}
}

package randomflow

import (
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Results returns what a module's variable holds after its entry point has run, for each of a few values before. It
// takes what Module makes, and what passes and translations make of that.
func Results(t testing.TB, m *ir.Module) (results [4]uint64) {
	t.Helper()
	for input := range results {
		in := interpreter{Module: m, t: t, values: map[ir.Value]ir.Value{}, memory: map[ir.Value]ir.Value{}}
		in.memory[shared] = m.Uint(uint32(input))
		in.call(m.Func(m.Entries[0].Func))
		results[input] = m.Bits(in.memory[shared])
	}
	return results
}

const (
	shared    ir.Value = 0     // stands for the variable in workgroup memory
	undefined uint64   = 0xbad // is the value of what has none
)

// An interpreter has a constant for each value and each variable. No function is recursive.
type interpreter struct {
	*ir.Module
	t              testing.TB
	values, memory map[ir.Value]ir.Value
}

// landmarks returns the positions of each region, of its dividers and of its End.
func (in *interpreter) landmarks(code []ir.Value) map[ir.Value][]int {
	marks := map[ir.Value][]int{}
	var open []ir.Value
	for i, v := range code {
		op := in.Op(v)
		if ir.IsRegion(op) {
			open = append(open, v)
		}
		if last := len(open) - 1; ir.IsRegion(op) || ir.Divides(op) {
			marks[open[last]] = append(marks[open[last]], i)
		}
		if op == ir.OpEnd {
			open = open[:len(open)-1]
		}
	}
	return marks
}

func (in *interpreter) evaluate(args []ir.Value) []ir.Value {
	args = slices.Clone(args)
	for i, a := range args {
		switch c, isKnown := in.values[a]; {
		case isKnown:
			args[i] = c
		case a.IsLit():
		case in.Op(a) == spirv.OpUndef:
			args[i] = in.junk(in.TypeOf(a))
		case in.Op(a) == spirv.OpVariable && in.ClassOf(a) == spirv.StorageClassWorkgroup:
			args[i] = shared
		}
	}
	return args
}

func (in *interpreter) junk(t ir.Type) ir.Value {
	if t == in.Bool() {
		return in.Const(t, 1)
	}
	return in.Const(t, undefined)
}

func (in *interpreter) load(variable ir.Value, t ir.Type) ir.Value {
	switch {
	case in.memory[variable] != 0:
		return in.memory[variable]
	case len(in.Args(variable)) > 0:
		return in.Args(variable)[0]
	}
	return in.junk(t)
}

// call runs a function whose parameters have their values, and returns its result.
func (in *interpreter) call(f *ir.Func) ir.Value {
	for _, variable := range f.Vars {
		delete(in.memory, variable)
	}
	marks := in.landmarks(f.Body)
	var passed []ir.Value
	for i := 0; ; i++ {
		v := f.Body[i]
		args := in.evaluate(in.Args(v))
		switch op := in.Op(v); op {
		case spirv.OpReturn:
			return 0
		case spirv.OpReturnValue:
			return args[0]
		case ir.OpParam:
			in.values[v] = passed[0]
			passed = passed[1:]
		case ir.OpLoop:
			passed = args
		case ir.OpIf:
			if in.Int(args[0]) == 0 {
				i = marks[v][1]
			}
		case ir.OpSwitch:
			arm := args[1]
			if k := slices.Index(args[2:], args[0]); k >= 0 {
				arm = args[k+3]
			}
			i = marks[v][1+arm.Lit()]
			passed = in.evaluate(in.Args(f.Body[i]))
		case ir.OpBreak, ir.OpBreakIf, ir.OpBreakUnless:
			if op == ir.OpBreak || (in.Int(args[1]) != 0) == (op == ir.OpBreakIf) {
				i = slices.Max(marks[args[0]])
				passed = in.evaluate(in.Passed(v))
			}
		case ir.OpContinue:
			i = marks[args[0]][1]
			passed = args[1:]
		case ir.OpRepeat:
			i = marks[args[0]][0]
			passed = args[1:]
		case ir.OpFallthrough:
			i++
			passed = args[1:]
		default:
			in.execute(v, args)
		}
	}
}

// execute runs an instruction that is no control flow.
func (in *interpreter) execute(v ir.Value, args []ir.Value) {
	switch op := in.Op(v); op {
	case spirv.OpLoad:
		in.values[v] = in.load(args[0], in.TypeOf(v))
	case spirv.OpStore:
		in.memory[args[0]] = args[1]
	case spirv.OpFunctionCall:
		callee := in.Func(args[0])
		for i, param := range callee.Params {
			in.values[param] = args[1+i]
		}
		in.values[v] = in.call(callee)
	default:
		in.values[v] = in.Fold(op, in.TypeOf(v), args...)
		if in.values[v] == 0 {
			in.t.Fatalf("%s cannot be run in\n%v", op.Info().Name, in.Module)
		}
	}
}

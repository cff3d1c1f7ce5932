package pass

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle/internal/back/emit"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// This file tests the passes on random functions. It interprets a function before and after each pass, for a few
// inputs. The function folds every value that it sees into one output, so a wrong branch or a wrong value changes the
// result.

var functions = flag.Uint64("functions", 2000, "how many random functions to interpret")

// A flowWriter makes a random function over variables, whose exits name any region, and whose switches fall through.
// The entry point calls it, and stores its result if it has one.
type flowWriter struct {
	ir.Builder
	random    *rand.Rand
	variables []ir.Value
	output    ir.Value
	result    ir.Type
	onlyIfs   bool // which makes guard clauses likely
	open      []ir.Value
	results   map[ir.Value]bool // the regions whose breaks pass a value
	broken    map[ir.Value]bool
}

func randomFlow(seed uint64) *ir.Module {
	m := new(ir.Module)
	m.Reset()
	w := flowWriter{random: rand.New(rand.NewPCG(seed, 0)), results: map[ir.Value]bool{}, broken: map[ir.Value]bool{}}
	w.output = m.NewVariable(spirv.StorageClassWorkgroup, m.U32(), 0, 0)
	w.result = [...]ir.Type{m.Void(), m.U32()}[w.random.IntN(2)]
	w.onlyIfs = w.random.IntN(3) == 0
	f := m.NewFunc(w.result, 0)
	main := m.NewFunc(m.Void(), 0)
	one := m.Uint(1)
	m.Entries = append(m.Entries, ir.Entry{
		Name: "main", Model: spirv.ExecutionModelGLCompute, Func: main.Value, Size: [3]ir.Value{one, one, one},
	})
	w.Start(m, main)
	call := w.Emit(spirv.OpFunctionCall, w.result, f.Value)
	if w.result != m.Void() {
		w.Store(w.output, call)
	}
	w.Finish()
	w.Start(m, f)
	w.variables = []ir.Value{w.Spill(w.Load(w.output)), w.Spill(m.Uint(1)), w.Spill(m.Uint(2))}
	for range 3 {
		w.arm(4)
		for i := 0; i < 3 && w.Reachable(); i++ {
			w.observe(w.Load(w.variables[i]))
		}
	}
	if w.Reachable() {
		w.leave()
	}
	return m
}

func (w *flowWriter) leave() {
	if w.result == w.Void() {
		w.Do(spirv.OpReturn)
	} else {
		w.Do(spirv.OpReturnValue, w.Apply(spirv.OpBitwiseXor, w.Load(w.output), w.value()))
	}
}

func (w *flowWriter) observe(v ir.Value) {
	w.Store(w.output, w.Apply(spirv.OpIAdd, w.Apply(spirv.OpIMul, w.Load(w.output), w.Uint(31)), v))
}

func (w *flowWriter) variable() ir.Value { return w.variables[w.random.IntN(len(w.variables))] }

func (w *flowWriter) value() ir.Value {
	switch w.random.IntN(5) {
	case 0:
		return w.Uint(w.random.Uint32N(4))
	case 1:
		return w.Apply(spirv.OpIAdd, w.Load(w.variable()), w.Load(w.output))
	}
	return w.Load(w.variable())
}

func (w *flowWriter) condition() ir.Value {
	return w.Compare(spirv.OpIEqual, w.Apply(spirv.OpBitwiseAnd, w.value(), w.Uint(1+w.random.Uint32N(2))), w.Uint(0))
}

func (w *flowWriter) passed(region ir.Value) []ir.Value {
	w.broken[region] = true
	if w.results[region] {
		return []ir.Value{w.value()}
	}
	return nil
}

func (w *flowWriter) arm(depth int) {
	outer := len(w.variables)
	for n := w.random.IntN(4); n > 0 && w.Reachable(); n-- {
		switch k := w.random.IntN(5 + 4*min(depth, 1)); k {
		case 0:
			w.variables = append(w.variables, w.Spill(w.value()))
		case 1, 2:
			w.Store(w.variable(), w.value())
		case 3:
			w.observe(w.value())
		case 4:
			w.exit()
		default:
			if w.onlyIfs {
				k = 7
			}
			w.region(k-5, depth-1)
		}
	}
	w.variables = w.variables[:outer]
}

func (w *flowWriter) exit() {
	if len(w.open) == 0 {
		return
	}
	region := w.open[w.random.IntN(len(w.open))]
	switch k := w.random.IntN(4); {
	case k == 3 || w.onlyIfs:
		w.leave()
	case k == 0 && w.Op(region) == ir.OpLoop:
		w.Continue(region)
	case k == 1 && w.Op(region) == ir.OpLoop:
		w.BreakIf(region, w.condition(), w.random.IntN(2) == 0, w.passed(region)...)
	default:
		w.Break(region, w.passed(region)...)
	}
}

func (w *flowWriter) region(kind, depth int) {
	var region, count ir.Value
	switch kind {
	case 0:
		count = w.Spill(w.Uint(0))
		region = w.Loop()
		w.Inst(region).Flags = ir.Expand * ir.Flags(w.random.IntN(2))
	case 1:
		selector := w.Apply(spirv.OpBitwiseAnd, w.value(), w.Uint(3))
		region = w.Switch(selector, ir.Lit(1), w.Uint(0), ir.Lit(0), w.Uint(2), ir.Lit(2))
	default:
		region = w.If(w.condition())
	}
	w.open = append(w.open, region)
	w.results[region] = w.random.IntN(3) == 0
	leave := func() {
		w.arm(depth)
		if w.Reachable() {
			w.Break(region, w.passed(region)...)
		}
	}
	switch kind {
	case 0:
		if turns := w.random.Uint32N(6); turns < 4 {
			w.BreakIf(region, w.Compare(spirv.OpULessThan, w.Load(count), w.Uint(turns)), false, w.passed(region)...)
			w.observe(w.Load(count))
		}
		w.arm(depth)
		if w.Continuing() {
			w.Store(count, w.Apply(spirv.OpIAdd, w.Load(count), w.Uint(1)))
			done := w.Const(w.Bool(), 1)
			if w.random.IntN(3) > 0 {
				done = w.Compare(spirv.OpIEqual, w.Load(count), w.Uint(3))
			}
			w.BreakIf(region, done, true, w.passed(region)...)
		}
	case 1:
		for i := range 3 {
			w.Case()
			if i == 2 || w.random.IntN(2) == 0 {
				leave()
				continue
			}
			w.arm(depth)
			if w.Reachable() {
				w.Do(ir.OpFallthrough, region)
			}
		}
	default:
		leave()
		if w.results[region] || w.random.IntN(2) == 0 {
			w.Else()
			leave()
		}
	}
	w.End()
	if w.results[region] && w.broken[region] {
		w.Store(w.variable(), w.Param(w.U32()))
	}
	w.open = w.open[:len(w.open)-1]
}

// interpret runs the first function of a module that randomFlow has made, which is the entry point once the other has
// been inlined. It returns what the one module-scope variable holds in the end.
func interpret(t *testing.T, m *ir.Module, input uint32) ir.Value {
	code := m.Funcs[0].Body
	values := map[ir.Value]ir.Value{}
	memory := map[ir.Value]ir.Value{0: m.Uint(input)}
	marks := map[ir.Value][]int{} // the positions of a region, its dividers and its End
	var open, passed []ir.Value
	for i, v := range code {
		if ir.IsRegion(m.Op(v)) {
			open = append(open, v)
		}
		if last := len(open) - 1; ir.IsRegion(m.Op(v)) || ir.Divides(m.Op(v)) {
			marks[open[last]] = append(marks[open[last]], i)
			if m.Op(v) == ir.OpEnd {
				open = open[:last]
			}
		}
	}
	evaluate := func(args []ir.Value) []ir.Value {
		args = slices.Clone(args)
		for i, a := range args {
			if c, ok := values[a]; ok {
				args[i] = c
			} else if !a.IsLit() && m.Op(a) == spirv.OpUndef {
				args[i] = m.Const(m.TypeOf(a), 0xbad)
			} else if !a.IsLit() && m.Op(a) == spirv.OpVariable && m.ClassOf(a) == spirv.StorageClassWorkgroup {
				args[i] = 0
			}
		}
		return args
	}
	for i := 0; ; i++ {
		v := code[i]
		args := evaluate(m.Args(v))
		switch op := m.Op(v); op {
		case spirv.OpReturn:
			return memory[0]
		case spirv.OpReturnValue:
			return args[0]
		case spirv.OpLoad:
			values[v] = memory[args[0]]
		case spirv.OpStore:
			memory[args[0]] = args[1]
		case ir.OpParam:
			values[v] = passed[0]
			passed = passed[1:]
		case ir.OpLoop:
			passed = args
		case ir.OpIf:
			if m.Int(args[0]) == 0 {
				i = marks[v][1]
			}
		case ir.OpSwitch:
			arm := args[1]
			if k := slices.Index(args[2:], args[0]); k >= 0 {
				arm = args[k+3]
			}
			i = marks[v][1+arm.Lit()]
			passed = evaluate(m.Args(code[i]))
		case ir.OpBreak, ir.OpBreakIf, ir.OpBreakUnless:
			if op == ir.OpBreak || (m.Int(args[1]) != 0) == (op == ir.OpBreakIf) {
				i = slices.Max(marks[args[0]])
				passed = evaluate(m.Passed(v))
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
			values[v] = m.Fold(op, m.TypeOf(v), args...)
			if values[v] == 0 {
				t.Fatalf("instruction %d cannot be run\n%v", i, m)
			}
		}
	}
}

// TestRandomFlow holds LowerExits, Promote and Optimize to what an interpreter says that a function does.
func TestRandomFlow(t *testing.T) {
	var o Optimizer
	target := spirv.Targets[1]
	for seed := range testenv.Rounds(*functions) {
		m := randomFlow(seed)
		outputs := func() (list [4]ir.Value) {
			for i := range list {
				list[i] = interpret(t, m, uint32(i))
			}
			return list
		}
		want := outputs()
		check := func(pass string) {
			if err := m.Verify(); err != nil || outputs() != want {
				t.Fatalf("seed %d is wrong after %s (%v)\n%v\nfrom\n%v", seed, pass, err, m, randomFlow(seed))
			}
		}
		LowerExits(m, m.Funcs[0])
		check("LowerExits")
		if seed%3 == 0 {
			o.Promote(m)
			check("Promote")
			if len(m.Funcs[0].Vars) > 0 {
				t.Fatalf("seed %d keeps a variable\n%v", seed, m)
			}
		}
		if seed%7 != 0 {
			o.Optimize(m, Options{Target: target, After: check})
		}
		if seed%20 == 0 {
			t.Run("valid", func(t *testing.T) {
				testenv.Validate(t, new(emit.Emitter).Emit(m, emit.Options{Target: target}), target.Name)
			})
		}
	}
}

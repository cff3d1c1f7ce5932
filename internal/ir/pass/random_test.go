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
	w.result, w.onlyIfs = [...]ir.Type{m.Void(), m.U32()}[w.random.IntN(2)], w.random.IntN(3) == 0
	f, main := m.NewFunc(w.result, 0), m.NewFunc(m.Void(), 0)
	m.Entries = append(m.Entries, ir.Entry{Name: "main", Model: spirv.ExecutionModelGLCompute, Func: main.Value, Size: [3]ir.Value{m.Uint(1), m.Uint(1), m.Uint(1)}})
	w.Start(m, main)
	if call := w.Emit(spirv.OpFunctionCall, w.result, f.Value); w.result != m.Void() {
		w.Store(w.output, call)
	}
	w.Finish()
	w.Start(m, f)
	w.variables = []ir.Value{w.Spill(w.Load(w.output)), w.Spill(m.Uint(1)), w.Spill(m.Uint(2))}
	for range 3 {
		w.arm(4)
		for i := 0; i < 3 && w.Reachable(); i++ {
			w.note(w.Load(w.variables[i]))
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

func (w *flowWriter) note(v ir.Value) {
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
	if w.broken[region] = true; w.results[region] {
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
			w.note(w.value())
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
	switch region, k := w.open[w.random.IntN(len(w.open))], w.random.IntN(4); {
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
	case 1:
		region = w.Switch(w.Apply(spirv.OpBitwiseAnd, w.value(), w.Uint(3)), ir.Lit(1), w.Uint(0), ir.Lit(0), w.Uint(2), ir.Lit(2))
	default:
		region = w.If(w.condition())
	}
	w.open, w.results[region] = append(w.open, region), w.random.IntN(3) == 0
	leave := func() {
		if w.arm(depth); w.Reachable() {
			w.Break(region, w.passed(region)...)
		}
	}
	switch kind {
	case 0:
		if w.arm(depth); w.Continuing() {
			w.Store(count, w.Apply(spirv.OpIAdd, w.Load(count), w.Uint(1)))
			done := w.Const(w.Bool(), 1)
			if w.random.IntN(3) > 0 {
				done = w.Compare(spirv.OpIEqual, w.Load(count), w.Uint(3))
			}
			w.BreakIf(region, done, true, w.passed(region)...)
		}
	case 1:
		for i := range 3 {
			if w.Case(); i == 2 || w.random.IntN(2) == 0 {
				leave()
			} else if w.arm(depth); w.Reachable() {
				w.Do(ir.OpFallthrough, region)
			}
		}
	default:
		if leave(); w.results[region] || w.random.IntN(2) == 0 {
			w.Else()
			leave()
		}
	}
	if w.End(); w.results[region] && w.broken[region] {
		w.Store(w.variable(), w.Param(w.U32()))
	}
	w.open = w.open[:len(w.open)-1]
}

// interpret runs the first function of a module that randomFlow has made, which is the entry point once the other has
// been inlined. It returns what the one module-scope variable holds in the end.
func interpret(t *testing.T, m *ir.Module, input uint32) ir.Value {
	code, values, memory := m.Funcs[0].Body, map[ir.Value]ir.Value{}, map[ir.Value]ir.Value{0: m.Uint(input)}
	marks := map[ir.Value][]int{} // the positions of a region, its dividers and its End
	var open, passed []ir.Value
	for i, v := range code {
		if ir.IsRegion(m.Op(v)) {
			open = append(open, v)
		}
		if last := len(open) - 1; ir.IsRegion(m.Op(v)) || ir.Divides(m.Op(v)) {
			if marks[open[last]] = append(marks[open[last]], i); m.Op(v) == ir.OpEnd {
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
		switch op, args := m.Op(v), evaluate(m.Args(v)); op {
		case spirv.OpReturn:
			return memory[0]
		case spirv.OpReturnValue:
			return args[0]
		case spirv.OpLoad:
			values[v] = memory[args[0]]
		case spirv.OpStore:
			memory[args[0]] = args[1]
		case ir.OpParam:
			values[v], passed = passed[0], passed[1:]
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
				i, passed = slices.Max(marks[args[0]]), evaluate(m.Passed(v))
			}
		case ir.OpContinue:
			i, passed = marks[args[0]][1], args[1:]
		case ir.OpRepeat:
			i, passed = marks[args[0]][0], args[1:]
		case ir.OpFallthrough:
			i, passed = i+1, args[1:]
		default:
			if values[v] = m.Fold(op, m.TypeOf(v), args...); values[v] == 0 {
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
		if check("LowerExits"); seed%3 == 0 {
			o.Promote(m)
			if check("Promote"); len(m.Funcs[0].Vars) > 0 {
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

// Package randomflow makes modules of random control flow, and interprets them. A module folds every value that it
// sees into one variable in workgroup memory, so a wrong branch or a wrong value changes what that holds in the end.
package randomflow

import (
	"math/rand/v2"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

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

// Module returns the one for a seed. Its first function has exits that only pass.LowerExits makes legal.
func Module(seed uint64) *ir.Module {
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
			for range w.random.IntN(3) { // Swaps, and values of the turn before, are where copies go wrong.
				w.Store(w.variable(), w.Load([...]ir.Value{count, w.variable()}[w.random.IntN(2)]))
			}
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

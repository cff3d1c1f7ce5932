package structurize

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/back/emit"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// A program is each block's successors. Block i stirs a state with i, notes the state, and goes where that says.
type program struct {
	successors [][]int
	convergent []int // the blocks that have a barrier
	hints      [][2]int
}

const (
	multiplier = 1664525
	maxSteps   = 200
)

func (p program) run(state uint32) (trace []uint32) {
	for at := 0; len(trace) < maxSteps; {
		state = state*multiplier + uint32(at)
		trace = append(trace, state)
		if len(p.successors[at]) == 0 {
			break
		}
		at = p.successors[at][state>>16%uint32(len(p.successors[at]))]
	}
	return trace
}

// build returns the module, and the variables for the first state and for the notes. A block with one predecessor
// takes the state from that one's value, and notes through its pointer, so both must be carried.
func (p program) build(g *Graph) (m *ir.Module, seed, notes ir.Value) {
	m = new(ir.Module)
	m.Reset()
	f := m.NewFunc(m.Void(), 0)
	var b ir.Builder
	b.Start(m, f)
	seed = m.NewVariable(spirv.StorageClassWorkgroup, m.U32(), 0, 0)
	notes = m.NewVariable(spirv.StorageClassWorkgroup, m.Array(m.U32(), m.Uint(4), 0), 0, 0)
	one := m.Uint(1)
	m.Entries = append(m.Entries, ir.Entry{
		Name: "main", Model: spirv.ExecutionModelGLCompute, Func: f.Value, Size: [3]ir.Value{one, one, one},
	})
	g.Start(&b, f)
	from := make([][]int, len(p.successors))
	for i, successors := range p.successors {
		for _, to := range successors {
			from[to] = append(from[to], i)
		}
		if i > 0 {
			g.NewBlock()
		}
	}
	states := make([]ir.Value, len(p.successors))
	pointers := make([]ir.Value, len(p.successors))
	for i, successors := range p.successors {
		g.Begin(Block(i + 1))
		var state, pointer ir.Value
		if len(from[i]) == 1 && from[i][0] < i {
			state = states[from[i][0]]
			pointer = pointers[from[i][0]]
		} else {
			state = b.Load(seed)
			pointer = b.Access(notes, b.Apply(spirv.OpUMod, state, m.Uint(4)))
		}
		states[i] = b.Apply(spirv.OpIAdd, b.Apply(spirv.OpIMul, state, m.Uint(multiplier)), m.Uint(uint32(i)))
		pointers[i] = pointer
		b.Store(seed, states[i])
		b.Store(pointer, states[i])
		if slices.Contains(p.convergent, i) {
			b.Do(spirv.OpControlBarrier, m.Uint(uint32(spirv.ScopeSubgroup)), m.Uint(uint32(spirv.ScopeInvocation)),
				m.Uint(0))
		}
		p.end(g, &b, successors, states[i])
	}
	for _, hint := range p.hints {
		g.Reconverge(Block(hint[0]+1), Block(hint[1]+1))
	}
	g.Build()
	return m, seed, notes
}

func (program) end(g *Graph, b *ir.Builder, successors []int, state ir.Value) {
	choice := func() ir.Value {
		return b.Apply(spirv.OpUMod, b.Apply(spirv.OpShiftRightLogical, state, b.Uint(16)),
			b.Uint(uint32(len(successors))))
	}
	switch len(successors) {
	case 0:
		b.Do(spirv.OpReturn)
		g.Leave()
	case 1:
		g.Goto(Block(successors[0] + 1))
	case 2:
		g.Branch(b.Compare(spirv.OpIEqual, choice(), b.Uint(0)), Block(successors[0]+1), Block(successors[1]+1))
	default:
		var cases []Case
		for i, to := range successors {
			cases = append(cases, Case{b.Uint(uint32(i)), Block(to + 1)})
		}
		g.Switch(choice(), cases[0].To, cases[1:])
	}
}

// interpret runs a module's one function.
func interpret(t *testing.T, m *ir.Module, seed, notes ir.Value, state uint32) (trace []uint32) {
	t.Helper()
	body := m.Funcs[0].Body
	values := map[ir.Value]ir.Value{seed: m.Uint(state)} // A variable's value is what it holds.
	starts := map[ir.Value]int{}
	dividers := map[ir.Value][]int{}
	var open []ir.Value
	for i, v := range body {
		if op := m.Op(v); ir.IsRegion(op) {
			starts[v] = i
			open = append(open, v)
		} else if ir.Divides(op) {
			dividers[open[len(open)-1]] = append(dividers[open[len(open)-1]], i)
			if op == ir.OpEnd {
				open = open[:len(open)-1]
			}
		}
	}
	for pc := 0; len(trace) < maxSteps; pc++ {
		v := body[pc]
		op := m.Op(v)
		args := slices.Clone(m.Args(v))
		for i, a := range args {
			if known, ok := values[a]; ok && (i > 0 || op != spirv.OpStore) {
				args[i] = known
			}
		}
		goTo := func(at int, passed []ir.Value) {
			pc = at
			for _, value := range passed {
				pc++
				values[body[pc]] = value
			}
		}
		switch op {
		case spirv.OpReturn:
			return trace
		case spirv.OpAccessChain, spirv.OpControlBarrier:
		case spirv.OpLoad:
			values[v] = args[0]
		case spirv.OpStore:
			values[args[0]] = args[1]
			if m.Root(args[0]) == notes {
				trace = append(trace, uint32(m.Bits(args[1])))
			}
		case ir.OpIf:
			if m.Int(args[0]) == 0 {
				pc = dividers[v][0]
			}
		case ir.OpSwitch:
			arm := args[1]
			if i := slices.Index(args[2:], args[0]); i >= 0 {
				arm = args[i+3]
			}
			pc = dividers[v][arm.Lit()]
		case ir.OpLoop:
			goTo(pc, args)
		case ir.OpBreak:
			goTo(slices.Max(dividers[args[0]]), args[1:])
		case ir.OpBreakIf, ir.OpBreakUnless:
			if (m.Int(args[1]) != 0) == (op == ir.OpBreakIf) {
				goTo(slices.Max(dividers[args[0]]), args[2:])
			}
		case ir.OpContinue:
			goTo(dividers[args[0]][0], args[1:])
		case ir.OpRepeat:
			goTo(starts[args[0]], args[1:])
		default:
			values[v] = m.Fold(op, m.TypeOf(v), args...)
			if values[v] == 0 {
				t.Fatalf("instruction %d cannot be run in\n%s", pc, m)
			}
		}
	}
	return trace
}

func randomProgram(r *rand.Rand) (p program) {
	n := 1 + r.IntN(24)
	backward := r.Float64() * r.Float64()
	for i := range n {
		successors := make([]int, []int{0, 1, 1, 2, 2, 2, 2, 2, 2, 3, 5}[r.IntN(11)])
		for k := range successors {
			successors[k] = min(i+1+r.IntN(1+r.IntN(6)), n-1)
			if r.Float64() < backward {
				successors[k] = r.IntN(i + 1)
			}
		}
		p.successors = append(p.successors, successors)
		if r.IntN(3) == 0 {
			p.convergent = append(p.convergent, i)
		}
		if r.IntN(8) == 0 {
			p.hints = append(p.hints, [2]int{r.IntN(i + 1), i})
		}
	}
	return p
}

func TestRandomGraphsDoWhatTheyDid(t *testing.T) {
	var g Graph
	target := shadertest.Target("vulkan1.1")
	graphs := 2000
	if testing.Short() {
		graphs = 200
	}
	for i := range graphs {
		p := randomProgram(rand.New(rand.NewPCG(uint64(i), 7)))
		m, seed, notes := p.build(&g)
		for _, stage := range []string{"structurizing", "promoting"} {
			if err := m.Verify(); err != nil {
				t.Fatalf("%v after %s: %v\n%s", p, stage, err, m)
			}
			for state := range uint32(4) {
				got := interpret(t, m, seed, notes, state)
				if want := p.run(state); !slices.Equal(got, want) {
					t.Fatalf("%v after %s:\ngot  %v\nwant %v\n%s", p, stage, got, want, m)
				}
			}
			new(pass.Optimizer).Promote(m)
		}
		if words := new(emit.Emitter).Emit(m, emit.Options{Target: target}); i%40 == 0 {
			testenv.Validate(t, words, target.Name)
		}
	}
}

// shape spells a function's regions, with the number of each block that it has.
func shape(m *ir.Module) string {
	var words []string
	for _, v := range m.Funcs[0].Body {
		switch m.Op(v) {
		case spirv.OpIAdd:
			words = append(words, fmt.Sprint(m.Bits(m.Args(v)[1])))
		case ir.OpIf:
			words = append(words, "if(")
		case ir.OpLoop:
			words = append(words, "loop(")
		case ir.OpSwitch:
			words = append(words, "switch(")
		case ir.OpElse:
			words = append(words, "else")
		case ir.OpEnd:
			words = append(words, ")")
		}
	}
	return strings.Join(words, " ")
}

func TestShapes(t *testing.T) {
	for want, p := range map[string]program{
		"0 if( 1 else 2 ) 3":              {successors: [][]int{{1, 2}, {3}, {3}, {}}},
		"0 if( 1 if( 2 ) ) 3":             {successors: [][]int{{1, 3}, {2, 3}, {3}, {}}},
		"0 switch( if( 1 if( 2 ) ) 3 ) 4": {successors: [][]int{{1, 3}, {2, 3}, {4}, {4}, {}}},
		"0 loop( 1 2 ) 3":                 {successors: [][]int{{1}, {2, 3}, {1}, {}}},
		"0 loop( 1 if( 3 else 2 ) ) 4":    {successors: [][]int{{1}, {3, 2}, {1, 4}, {4}, {}}},
		"0 loop( 1 if( ) 2 if( ) ) if( 3 ) 4": {successors: [][]int{{1}, {3, 2}, {1, 4}, {4}, {}},
			convergent: []int{3}},
		"0 if( 2 ) 1": {successors: [][]int{{2, 1}, {}, {}}},
		"0 if( 1 ) 2": {successors: [][]int{{2, 1}, {}, {}}, hints: [][2]int{{0, 2}}},
	} {
		if m, _, _ := p.build(new(Graph)); shape(m) != want {
			t.Errorf("%v: got %s, want %s", p, shape(m), want)
		}
	}
}

// largePrograms are shapes that would nest as deeply as they are long, or take quadratic time, if written plainly.
func largePrograms(n int) map[string]program {
	programs := map[string]program{}
	for name, successors := range map[string]func(i int) []int{
		"early exits": func(i int) []int { return []int{n, i + 1} },
		"ladder":      func(i int) []int { return []int{i + 1, min(i+2, n)} },
		"retries":     func(i int) []int { return []int{0, i + 1} },
		"loops":       func(i int) []int { return []int{i &^ 1, i + 1} },
		"knots":       func(i int) []int { return []int{i + 1, min(i&^3+[]int{2, 2, 1, 4}[i%4], n)} },
	} {
		var p program
		for i := range n {
			p.successors = append(p.successors, successors(i))
		}
		p.successors = append(p.successors, nil)
		programs[name] = p
	}
	return programs
}

func TestLargeGraphsStayShallow(t *testing.T) {
	for name, p := range largePrograms(5000) {
		m, seed, notes := p.build(new(Graph))
		if !slices.Equal(interpret(t, m, seed, notes, 1), p.run(1)) {
			t.Errorf("%s: the trace differs", name)
		}
		// It aborts past SPIR-V's limit.
		new(emit.Emitter).Emit(m, emit.Options{Target: shadertest.Target("vulkan1.1")})
	}
}

func TestLoopsThatNestTooDeeply(t *testing.T) {
	const n = 2 * (spirv.MaxNesting + 1)
	var p program
	for i := range n {
		p.successors = append(p.successors, []int{i + 1, min(i+1, n-1-i)})
		if i < n/2 {
			p.successors[i] = p.successors[i][:1]
		}
	}
	p.successors = append(p.successors, nil)
	var log source.Log
	shadertest.Catch(source.NewFile("", nil), &log, func() { p.build(new(Graph)) })
	if list := log.Diagnostics(); len(list) != 1 || !strings.Contains(list[0].Message, "limit of 1023 levels") {
		t.Errorf("got %v", list)
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, n := range []int{2000, 20000} {
		for name, p := range largePrograms(n) {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				var g Graph
				for b.Loop() {
					p.build(&g)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/block")
			})
		}
	}
}

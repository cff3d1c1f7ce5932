package pass

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// Each case's name starts with the passes to run. Every function is kept unless the case has an entry point.
func TestPasses(t *testing.T) {
	for _, file := range []string{"exits", "inline", "variables", "simplify", "sweep", "loops"} {
		var text strings.Builder
		for _, c := range testenv.Cases(t, "testdata/"+file+".ir") {
			heading := strings.TrimPrefix(c.Name, file+"/")
			passes, _, _ := strings.Cut(heading, ":")
			m, err := ir.Parse(c.Text)
			if err != nil {
				t.Fatalf("%s: %v", c.Name, err)
			}
			var o Optimizer
			o.attach(m, Options{Target: spirv.Targets[1]})
			o.unroller.budget = maxUnrolledInAll
			for _, pass := range strings.Fields(passes) {
				o.chosen = m.Funcs
				if pass == "exits" {
					LowerExits(m, m.Funcs[0])
				} else {
					o.run(pass)
				}
				if err := m.Verify(); err != nil {
					t.Fatalf("%s, after %s: %v\n%v", c.Name, pass, err, m)
				}
			}
			text.WriteString("//// " + heading + "\n" + m.String())
		}
		testenv.Golden(t, "testdata/"+file+".golden", text.String())
	}
}

// registerCode makes one function as a translator of machine code does: so many steps over vectors of untyped words,
// in small regions.
func registerCode(m *ir.Module, steps int) {
	m.Reset()
	f := m.NewFunc(m.Void(), 0)
	m.Entries = append(m.Entries, ir.Entry{Name: "main", Func: f.Value})
	var b ir.Builder
	b.Start(m, f)
	words := m.Vector(m.U32(), 4)
	floats := m.Vector(m.F32(), 4)
	outside := m.NewVariable(spirv.StorageClassWorkgroup, words, 0, 0)
	registers := make([]ir.Value, steps/16)
	for i := range registers {
		registers[i] = b.Spill(b.Load(outside))
	}
	read := func(i int) ir.Value { return b.Load(registers[i%len(registers)]) }
	for i := range steps {
		isSet := func() ir.Value { return b.Compare(spirv.OpINotEqual, b.Extract(read(i), i%4), m.Uint(0)) }
		switch i % 40 {
		case 0:
			b.BreakIf(b.Loop(), isSet(), true)
		case 10:
			b.If(isSet())
		case 20, 30:
			b.End()
		}
		left := b.Swizzle(b.Bitcast(floats, read(i)), 1, 0)
		right := b.Swizzle(b.Bitcast(floats, read(7*i)), 2, 3)
		sum := b.Bitcast(m.Vector(m.U32(), 2), b.Apply(spirv.OpFAdd, left, right))
		merged := b.Emit(spirv.OpVectorShuffle, words, read(i+1), sum, ir.Lit(4), ir.Lit(5), ir.Lit(2), ir.Lit(3))
		b.Store(registers[(i+1)%len(registers)], merged)
	}
	b.Store(outside, read(steps))
	b.Finish()
}

func TestRegistersArePromoted(t *testing.T) {
	var m ir.Module
	registerCode(&m, 4000)
	new(Optimizer).Promote(&m)
	if err := m.Verify(); err != nil || len(m.Funcs[0].Vars) > 0 {
		t.Errorf("%d variables are left (%v)", len(m.Funcs[0].Vars), err)
	}
}

// A switch with an arm for each of many variables would pass each of them from every arm.
func TestPromotionHasALimit(t *testing.T) {
	for arms, left := range map[int]int{100: 0, 2000: 2000} {
		var m ir.Module
		m.Reset()
		f := m.NewFunc(m.Void(), 0)
		outside := m.NewVariable(spirv.StorageClassWorkgroup, m.U32(), 0, 0)
		m.Entries = append(m.Entries, ir.Entry{Name: "main", Func: f.Value})
		var b ir.Builder
		b.Start(&m, f)
		args := []ir.Value{b.Load(outside), ir.Lit(0)}
		for i := range arms {
			args = append(args, m.Uint(uint32(i)), ir.Lit(i))
		}
		b.Switch(args...)
		for range arms {
			b.Case()
			b.Spill(args[0])
		}
		b.End()
		for _, v := range f.Vars {
			b.Store(outside, b.Load(v))
		}
		b.Finish()
		new(Optimizer).Promote(&m)
		if err := m.Verify(); err != nil || len(f.Vars) != left {
			t.Errorf("with %d arms, %d variables are left (%v)", arms, len(f.Vars), err)
		}
	}
}

// BenchmarkRegisterCode must take the same time for each instruction at every size.
func BenchmarkRegisterCode(b *testing.B) {
	for _, steps := range []int{400, 4000, 40000} {
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			var m ir.Module
			var o Optimizer
			size := 0
			b.ReportAllocs()
			for b.Loop() {
				b.StopTimer()
				registerCode(&m, steps)
				size = len(m.Funcs[0].Body)
				b.StartTimer()
				o.Optimize(&m, Options{})
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/instruction")
		})
	}
}

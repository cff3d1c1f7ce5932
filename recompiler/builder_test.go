package recompiler_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/spindle-gpu/spindle"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

func TestMisuseNamesTheCall(t *testing.T) {
	other := newKernel(1, rc.Config{})
	for want, misuse := range map[string]func(k *kernel){
		"address 0x40: Add: an operand is F32, and must be U32": func(k *kernel) {
			k.At(0x40)
			k.Op(rc.Add, k.Uint(1), k.Float(rc.F32, 1))
			k.Op(0)
		},
		"Neg: it takes 1 operands, not 0": func(k *kernel) {
			k.Op(rc.Neg)
		},
		"Op: recompiler.Op(200) is not an operation": func(k *kernel) {
			k.Op(200)
		},
		"Not: an operand is missing": func(k *kernel) {
			k.Op(rc.Not, rc.Value{})
		},
		"Not: an operand is from another Builder": func(k *kernel) {
			k.Op(rc.Not, other.Uint(1))
		},
		"Not: an operand is from before the last label": func(k *kernel) {
			v := k.invocation()
			k.Place(k.NewLabel())
			k.Op(rc.Not, v)
		},
		"Get: the register is not from this Builder": func(k *kernel) {
			k.Get(other.NewRegister(rc.U32))
		},
		"Set: an operand is U32, and must be Bool": func(k *kernel) {
			k.Set(k.NewRegister(rc.Bool), k.Uint(1))
		},
		"NewRegister: the type is U8": func(k *kernel) {
			k.NewRegister(rc.U8)
		},
		"Goto: the label is not from this Builder": func(k *kernel) {
			k.Goto(rc.Label{})
		},
		"Place: the label has been placed already": func(k *kernel) {
			l := k.NewLabel()
			k.Place(l)
			k.Place(l)
		},
		"Finish: a label that is used here": func(k *kernel) {
			k.Goto(k.NewLabel())
		},
		"Finish: the Builder is finished already": func(k *kernel) {
			k.Finish()
		},
		"GotoTable: two cases have the value 0": func(k *kernel) {
			l := k.NewLabel()
			k.GotoTable(k.Uint(0), []rc.Case{{To: l}, {To: l}})
		},
		"When: the body is nil": func(k *kernel) {
			k.When(k.Const(rc.Bool, 1), nil)
		},
		"Kill: a compute shader cannot do this": func(k *kernel) {
			k.Kill()
		},
		"Store: ": func(k *kernel) {
			k.Store(rc.Resource{Kind: rc.UniformBuffer}, k.Uint(0), k.Uint(0))
		},
		"Atomic: ": func(k *kernel) {
			k.Atomic(rc.Mul, results, k.Uint(0), k.Uint(0))
		},
		"Sample: ": func(k *kernel) {
			k.Sample(texture, rc.Access{Shape: rc.Shape2D})
		},
		"Input: ": func(k *kernel) {
			k.Input(rc.Attribute{Name: rc.Position})
		},
		"New: ": func(k *kernel) {
			k.Builder = rc.New(rc.Config{})
		},
		"Finish: the Builder is not from New": func(k *kernel) {
			k.Builder = new(rc.Builder)
		},
	} {
		k := newKernel(1, rc.Config{})
		misuse(k)
		_, err := spindle.Recompile(t.Context(), "test", k.Finish(), spindle.Options{})
		e, ok := errors.AsType[*spindle.Error](err)
		if !ok || e.Kind != spindle.InvalidShader || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFallbacksAreTaken(t *testing.T) {
	k := newKernel(4, rc.Config{State: rc.State{SubgroupSize: 32}})
	k.put("halves", k.Op(rc.Sqrt, k.input(rc.F16, 0)))
	k.put("narrow loads", k.Op(rc.Add, k.input(rc.U8, 1), k.input(rc.U16, 2)))
	k.put("a float's atomic", k.Atomic(rc.Add, inputs, k.Uint(0), k.Float(rc.F32, 1)))
	k.put("a vote", k.Any(k.input(rc.Bool, 3)))
	k.put("a quad", k.QuadBroadcast(k.invocation(), 1))
	k.put("residency", k.Fetch(texture, at(k.Uint(0), k.Uint(0))).Resident)
	program := k.Finish()
	native := compile(t, program, spindle.Options{Target: spindle.Vulkan13}).Reflection().Capabilities
	bare := spindle.Options{Target: spindle.Vulkan13, Profile: spindle.Profile{Disabled: optional}}
	without := compile(t, program, bare).Reflection().Capabilities
	for _, c := range []string{
		"Float16", "StorageBuffer8BitAccess", "StorageBuffer16BitAccess",
		"AtomicFloat32AddEXT", "GroupNonUniformVote", "GroupNonUniformQuad", "SparseResidency",
	} {
		if !slices.Contains(native, c) || slices.Contains(without, c) {
			t.Errorf("%s must be in %v and not in %v", c, native, without)
		}
	}
}

func TestConcurrentCompilesOfOneProgram(t *testing.T) {
	program := cover(rc.State{})
	want := words(t, cover(rc.State{}))
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			module, err := spindle.Recompile(t.Context(), "test", program, spindle.Options{Target: spindle.Vulkan13})
			if err != nil || !slices.Equal(module.Words(), want) {
				t.Errorf("the module differs, or %v", err)
			}
		})
	}
	group.Wait()
}

package recompiler_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

// optional has every capability that the package has a fallback for.
var optional = []string{
	"Float16", "Int8", "Int16", "StorageBuffer8BitAccess", "StorageBuffer16BitAccess",
	"DenormFlushToZero", "SignedZeroInfNanPreserve",
	"AtomicFloat32AddEXT", "AtomicFloat64AddEXT", "AtomicFloat32MinMaxEXT", "AtomicFloat64MinMaxEXT",
	"GroupNonUniformVote", "GroupNonUniformQuad", "SparseResidency", "ImageGatherExtended", "DemoteToHelperInvocation",
}

// ifShort returns its first argument under -short, and else its second. Most of these tests' time goes to the driver's
// compiler, so a short test has fewer and smaller programs.
func ifShort[T any](short, full T) T {
	if testing.Short() {
		return short
	}
	return full
}

// eachForm compiles a program with all that the device has and with every fallback,
// each with and without the optimizer. A short test takes one of the four.
func eachForm(t *testing.T, program *rc.Program, check func(*testing.T, *spindle.Module)) {
	t.Helper()
	forms := []string{"native", "native -O", "fallbacks", "fallbacks -O"}
	if testing.Short() {
		forms = []string{"fallbacks -O"}
	}
	for _, name := range forms {
		t.Run(name, func(t *testing.T) {
			options := spindle.Options{Target: spindle.Vulkan13, Profile: gputest.Device(t).Profile()}
			options.Optimize = strings.HasSuffix(name, "-O")
			if strings.HasPrefix(name, "fallbacks") {
				options.Profile.Disabled = optional
			}
			check(t, compile(t, program, options))
		})
	}
}

func compile(t *testing.T, program *rc.Program, options spindle.Options) *spindle.Module {
	t.Helper()
	options.AfterPass = shadertest.Verifier(t)
	module, err := spindle.Recompile(t.Context(), "test", program, options)
	if err != nil {
		t.Fatal(err)
	}
	testenv.Validate(t, module.Words(), string(options.Target))
	return module
}

// The storage buffers that most programs have.
var (
	results = rc.Resource{Kind: rc.StorageBuffer, Number: 0}
	inputs  = rc.Resource{Kind: rc.StorageBuffer, Number: 1}
)

// A kernel is a compute shader in which each invocation has a record of 64-bit results.
type kernel struct {
	*rc.Builder
	invocations int
	names       []string // of the results
}

func newKernel(invocations int, config rc.Config) *kernel {
	config.Stage = rc.Compute
	config.Workgroup = [3]int{invocations, 1, 1}
	return &kernel{Builder: rc.New(config), invocations: invocations}
}

func (k *kernel) invocation() rc.Value { return k.Input(rc.Attribute{Name: rc.LocalID}) }

// slot returns the offset of this invocation's 64 bits in a row of them.
func (k *kernel) slot(row int) rc.Value {
	return k.Op(rc.Add, k.Op(rc.Mul, k.invocation(), k.Uint(8)), k.Uint(uint32(8*row*k.invocations)))
}

// input reads a value of any type from a row of the inputs.
func (k *kernel) input(t rc.Type, row int) rc.Value {
	switch t {
	case rc.Bool:
		return k.Op(rc.Not, k.Op(rc.IsZero, k.input(rc.U32, row)))
	case rc.F16:
		low, _ := k.Unpack(k.input(rc.U32, row))
		return low
	}
	return k.Load(t, inputs, k.slot(row))
}

// put adds a row of results.
func (k *kernel) put(name string, v rc.Value) {
	switch v.Type() {
	case rc.Bool:
		v = k.Op(rc.Select, v, k.Uint(1), k.Uint(0))
	case rc.F16:
		v = k.Pack(v, k.Const(rc.F16, 0))
	}
	k.Store(results, k.slot(len(k.names)), v)
	k.names = append(k.names, name)
}

// run gives check each result in each form. The inputs are not changed for the next form.
func (k *kernel) run(t *testing.T, in []uint64, check func(t *testing.T, row, invocation int, got uint64)) {
	t.Helper()
	eachForm(t, k.Finish(), func(t *testing.T, module *spindle.Module) {
		out := make([]uint64, len(k.names)*k.invocations)
		args := []gpu.Arg{gpu.Buffer(0, results.Number, out)}
		isInputs := func(b spindle.Binding) bool { return b.Binding == inputs.Number }
		if slices.ContainsFunc(module.Reflection().Bindings, isInputs) {
			args = append(args, gpu.Buffer(0, inputs.Number, slices.Clone(in)))
		}
		if err := gputest.Device(t).Dispatch(module, [3]int{1, 1, 1}, args...); err != nil {
			t.Fatal(err)
		}
		for i, got := range out {
			check(t, i/k.invocations, i%k.invocations, got)
		}
	})
}

// expect is run for results that must be exact.
func (k *kernel) expect(t *testing.T, in []uint64, want func(row, invocation int) uint64) {
	t.Helper()
	k.run(t, in, func(t *testing.T, row, i int, got uint64) {
		if got != want(row, i) {
			t.Errorf("%s, invocation %d: got %#x, want %#x", k.names[row], i, got, want(row, i))
		}
	})
}

// script runs a program as the comments of package shadertest say.
func script(t *testing.T, b *rc.Builder, text string) {
	t.Helper()
	eachForm(t, b.Finish(), func(t *testing.T, module *spindle.Module) {
		shadertest.ParseScript(t, text).Run(t, module.Words())
	})
}

func bit(is bool) uint64 {
	if is {
		return 1
	}
	return 0
}

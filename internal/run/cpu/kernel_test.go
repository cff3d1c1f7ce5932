package cpu

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func randomWord(random *rand.Rand, isFloat bool) uint32 {
	switch kind := random.IntN(4); {
	case kind == 0:
		return random.Uint32()
	case isFloat && kind == 1:
		return math.Float32bits(float32(random.IntN(9)-4) / 2)
	case isFloat:
		return math.Float32bits(float32(math.Ldexp(random.NormFloat64(), random.IntN(24)-12)))
	}
	return uint32(random.IntN(40) - 4)
}

// TestKernelsFollowTheRules compares every kernel with package eval, for uniform and varying operands. The elementary
// functions may be one place off.
func TestKernelsFollowTheRules(t *testing.T) {
	const lanes = 3 * blockSize
	random := rand.New(rand.NewPCG(1, 2))
	m := newMachine(&Program{temporaries: 4, lanes: lanes})
	m.active.addRange(0, lanes)
	m.active.listBlocks()
	kernels := 0
	for op := range spirv.GLSLNClamp + 1 {
		k := kernelOf(op)
		if k.run == nil {
			continue
		}
		kernels++
		for round := range 40 {
			for i := range 3 {
				m.registers[i].mask = varying
				for lane := range lanes {
					word := randomWord(random, k.takesFloats)
					if op == spirv.OpSelect && i == 0 {
						word &= 1
					}
					m.registers[i].set(lane, word)
				}
				if round>>i&1 != 0 {
					m.registers[i].fill(m.registers[i].at(0))
				}
			}
			k.run(m, &step{in: []reg{0, 1, 2}, out: []reg{3}})
			for lane := range lanes {
				compareWithRule(t, op, k, m, lane)
			}
		}
	}
	if kernels < 60 {
		t.Errorf("only %d kernels have been found", kernels)
	}
}

func compareWithRule(t *testing.T, op spirv.Op, k kernel, m *machine, lane int) {
	t.Helper()
	var x [4]eval.Lane
	for i := range x {
		x[i] = eval.Lane{Bits: uint64(m.registers[i].at(lane)), Width: 32}
	}
	got := x[3]
	bits, _ := eval.Lanewise(op, 32, x[:3]...)
	want := eval.Lane{Bits: bits, Width: 32}
	isElementary := unrolledKernel(op).run == nil
	switch {
	case got == want, !eval.IsDefined(op, 32, x[:3]...):
	case k.givesFloat && math.IsNaN(got.Float()) && math.IsNaN(want.Float()):
	case isElementary && max(got.Bits, want.Bits)-min(got.Bits, want.Bits) <= 1:
	case op == spirv.GLSLPow && (math.IsInf(x[1].Float(), 0) || math.IsNaN(x[1].Float())):
	default:
		t.Fatalf("%s of %#x gives %#x, want %#x", op.Info().Name, x[:3], got.Bits, want.Bits)
	}
}

package recompiler_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

var graphs = flag.Int("graphs", 12, "how many random programs of gotos to run")

// TestRandomGotos runs any graph of blocks, each of which mixes two registers and then goes to one of three successors.
func TestRandomGotos(t *testing.T) {
	const steps = 40
	for seed := range uint64(ifShort(2, *graphs)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			k := newKernel(8, rc.Config{})
			successors := make([][3]int, 2+random.IntN(10))
			labels := []rc.Label{}
			for i := range successors {
				successors[i] = [3]int{random.IntN(len(successors)), random.IntN(len(successors)),
					random.IntN(len(successors))}
				labels = append(labels, k.NewLabel())
			}
			registers := [2]rc.Register{k.NewRegister(rc.U32), k.NewRegister(rc.U32)}
			step := k.NewRegister(rc.U32)
			end := k.NewLabel()
			k.Set(registers[0], k.invocation())
			for i, to := range successors {
				k.Place(labels[i])
				k.Set(step, k.Op(rc.Add, k.Get(step), k.Uint(1)))
				k.GotoIf(k.Compare(rc.Greater, k.Get(step), k.Uint(steps)), end)
				product := k.Op(rc.Mul, k.Op(rc.Xor, k.Get(registers[0]), k.Get(registers[1])), k.Uint(2654435761))
				mixed := k.Op(rc.Add, product, k.Uint(uint32(i)))
				k.Set(registers[i%2], mixed)
				k.GotoTable(k.Op(rc.ShiftRight, mixed, k.Uint(30)),
					[]rc.Case{{Value: 0, To: labels[to[0]]}, {Value: 1, To: labels[to[1]]}})
				k.Goto(labels[to[2]])
			}
			k.Place(end)
			k.put("the registers", k.Pack(k.Get(registers[0]), k.Get(registers[1])))
			k.expect(t, nil, func(_, invocation int) uint64 {
				held := [2]uint32{uint32(invocation)}
				i := 0
				for range steps {
					held[i%2] = (held[0]^held[1])*2654435761 + uint32(i)
					i = successors[i][min(held[i%2]>>30, 2)]
				}
				return uint64(held[0]) | uint64(held[1])<<32
			})
		})
	}
}

func TestInvocationsMeetAfterALoop(t *testing.T) {
	k := newKernel(4, rc.Config{WarpSize: 4})
	left := k.NewRegister(rc.U32)
	again := k.NewLabel()
	after := k.NewLabel()
	k.Set(left, k.invocation())
	k.Reconverge(after)
	k.Place(again)
	k.GotoIf(k.Op(rc.IsZero, k.Get(left)), after)
	k.Set(left, k.Op(rc.Sub, k.Get(left), k.Uint(1)))
	k.Goto(again)
	k.Place(after)
	k.put("the active lanes", k.Ballot(k.Const(rc.Bool, 1)))
	k.expect(t, nil, func(int, int) uint64 { return 0xf })
}

func TestTheExampleComputesFactorials(t *testing.T) {
	eachForm(t, translate(toy), func(t *testing.T, module *spindle.Module) {
		shadertest.ParseScript(t, "// storage 0: 0 3 5 10\n// want 0: 1 6 120 3628800").Run(t, module.Words())
	})
}

package maxwell_test

import (
	"encoding/binary"
	"fmt"
	"runtime"
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/front/maxwell"
)

// stretch is 24 instructions with memory, a multiply, a loop, a branch and guards. It can follow itself.
const stretch = `IADD.CC R4, R0, c[0][0x140]; IADD.X R5, RZ, c[0][0x144]; LDG.E R1, [R4+4]
XMAD R2, R1, R0, R3; XMAD.MRG R6, R1, R0.H1, RZ; XMAD.PSL.CBCC R3, R1.H1, R6.H1, R2
PBK done; again: FFMA R7, R7, c[3][8], R1; FMUL R8, R7, (0.5); IADD R1, R1, -1
ISETP.LT.AND P0, PT, R1, RZ, PT; @P0 BRK; BRA again
done: SSY joined; FSETP.GT.AND P1, PT, R8, (1), PT; @P1 BRA other; MUFU.RCP R8, R8; SYNC; other: FADD R8, R8, -R7; SYNC
joined: @P1 SHL R3, R3, 2; @!P1 IADD R3, R3, R8; STG.E [R4], R3; LOP.AND PT, R0, R3, 0xfc`

// repeated returns raw code with so many stretches, and the options for it.
func repeated(t testing.TB, n int) ([]byte, spindle.Options) {
	t.Helper()
	code, _ := maxwell.Parse(stretch)[0].Assemble(t)
	const exit = 0xe30000000007000f
	code, _ = binary.Append(slices.Repeat(code[:8*32], n), binary.LittleEndian, [2]uint64{1: exit})
	raw := spindle.MaxwellOptions{Workgroup: [3]int{64, 1, 1}}
	return code, spindle.Options{Language: spindle.Maxwell, Maxwell: raw}
}

// BenchmarkGrowth must take at most twelve times as long from each size to the next. Each compile starts with empty
// pools, since the storage of the largest is never kept.
func BenchmarkGrowth(b *testing.B) {
	for _, optimize := range []bool{false, true} {
		for n := 4; n <= 4000; n *= 10 {
			b.Run(fmt.Sprintf("optimize=%v/instructions=%d", optimize, 24*n), func(b *testing.B) {
				code, options := repeated(b, n)
				options.Optimize = optimize
				b.ReportAllocs()
				for b.Loop() {
					b.StopTimer()
					runtime.GC()
					runtime.GC()
					b.StartTimer()
					compile(b, code, options)
				}
			})
		}
	}
}

func TestAllocations(t *testing.T) {
	code, options := repeated(t, 8)
	least := 1e9 // The race detector makes pools drop what they hold now and then.
	for range 10 {
		least = min(least, testing.AllocsPerRun(1, func() { compile(t, code, options) }))
	}
	if least >= 100 {
		t.Errorf("a warm compile of %d bytes makes %v allocations", len(code), least)
	}
}

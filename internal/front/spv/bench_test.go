package spv_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// growing has a piece of a module for each way in which one can grow. In each, # stands for the piece's number, and
// @ for that of the piece before it.
var growing = []struct{ name, annotation, declaration, code string }{
	{name: "arithmetic", code: "%v# = OpIMul %uint %v@ %x"},
	{
		name: "selections",
		code: `%c# = OpULessThan %bool %v@ %x OpSelectionMerge %m# None OpBranchConditional %c# %t# %e#
			%t# = OpLabel %d# = OpUDiv %uint %v@ %x OpBranch %m# %e# = OpLabel OpBranch %m#
			%m# = OpLabel %v# = OpPhi %uint %d# %t# %x %e#`,
	},
	{
		name: "loops",
		code: `OpBranch %p# %p# = OpLabel OpBranch %h# %h# = OpLabel
			%i# = OpPhi %uint %u0 %p# %j# %b# %v# = OpPhi %uint %v@ %p# %w# %b#
			%c# = OpULessThan %bool %i# %u10 OpLoopMerge %m# %b# Unroll OpBranchConditional %c# %b# %m#
			%b# = OpLabel %k# = OpIMul %uint %x %v@ %w# = OpBitwiseXor %uint %v# %k# %j# = OpIAdd %uint %i# %u1
			OpBranch %h# %m# = OpLabel`,
	},
	{
		name: "buffers",
		annotation: `OpDecorate %s# BufferBlock OpMemberDecorate %s# 0 Offset 0
			OpDecorate %g# DescriptorSet 1 OpDecorate %g# Binding #`,
		declaration: "%s# = OpTypeStruct %uint %p# = OpTypePointer Uniform %s# %g# = OpVariable %p# Uniform",
		code:        "%a# = OpAccessChain %to_stored %g# %u0 %v# = OpAtomicIAdd %uint %a# %u1 %u0 %v@",
	},
}

func repeated(piece string, count int) string {
	var text strings.Builder
	for i := 1; i <= count; i++ {
		text.WriteString(strings.NewReplacer("#", fmt.Sprint(i), "@", fmt.Sprint(i-1)).Replace(piece) + "\n")
	}
	return text.String()
}

// BenchmarkGrowth must take about the same time and memory for each word at every size.
func BenchmarkGrowth(b *testing.B) {
	for _, g := range growing {
		for _, count := range []int{200, 2000, 20000} {
			b.Run(fmt.Sprint(g.name, "/", count), func(b *testing.B) {
				body := fmt.Sprintf("%%v0 = OpNot %%uint %%x\n%sOpReturnValue %%v%d", repeated(g.code, count), count)
				text := strings.NewReplacer(
					"%void =", repeated(g.annotation, count)+"%void =",
					"%action =", repeated(g.declaration, count)+"%action =",
				).Replace(moduleText(body))
				words := assemble(b, text)
				input := spirv.Bytes(words)
				b.ReportAllocs()
				for b.Loop() {
					compile(b, input, spindle.Options{Optimize: true})
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(words)), "ns/word")
			})
		}
	}
}

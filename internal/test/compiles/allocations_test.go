//go:build !race

package compiles

import (
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/samples"
)

// The race detector makes sync.Pool drop storage at random, so this test is left out under it.
func TestAllocationsOfAWarmCompile(t *testing.T) {
	// These limits may only fall.
	limits := map[spindle.Language]float64{
		spindle.WGSL:    11,
		spindle.WESL:    11,
		spindle.GLSL:    20,
		spindle.HLSL:    160,
		spindle.Luv:     6,
		spindle.DXBC:    8,
		spindle.DXIL:    7,
		spindle.Maxwell: 15,
		spindle.SPIRV:   13,
	}
	for _, language := range spindle.Languages() {
		name, src := samples.Shader(language)
		allocations := testing.AllocsPerRun(100, func() {
			if _, err := spindle.Compile(name, src, spindle.Options{}); err != nil {
				t.Fatal(err)
			}
		})
		if allocations > limits[language] {
			t.Errorf("%s takes %v allocations, and the limit is %v", name, allocations, limits[language])
		}
	}
}

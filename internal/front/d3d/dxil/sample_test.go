package dxil_test

import (
	"testing"

	"github.com/spindle-gpu/spindle/internal/test/d3dtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// Other packages have no assembler, so they use a container that this test keeps up to date.
func TestTheSampleIsFresh(t *testing.T) {
	const sample = "../../../test/samples/shaders/sample.dxil"
	lines := d3dtest.Programs(testenv.Read(t, sample+".asm"))[0]
	testenv.Golden(t, sample, string(assemble(lines)))
}

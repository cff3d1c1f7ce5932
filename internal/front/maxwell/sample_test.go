package maxwell

import (
	"testing"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// Other packages have no assembler, so they use a DKSH file that this test keeps up to date.
func TestTheSampleIsFresh(t *testing.T) {
	const sample = "../../test/samples/shaders/sample.dksh"
	programs := Parse(testenv.Read(t, sample+".asm"))
	testenv.Golden(t, sample, string(Container(t, programs...)))
}

package emit

import (
	"bytes"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func emit(t *testing.T, text string, target spirv.Target) []uint32 {
	t.Helper()
	m, err := ir.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	words := new(Emitter).Emit(m, Options{Target: target})
	testenv.Validate(t, words, target.Name)
	return words
}

func TestEveryTarget(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/modules.ir") {
		for _, target := range spirv.Targets {
			emit(t, c.Text, target)
		}
	}
}

func TestValuesPassThroughRegions(t *testing.T) {
	out := &testenv.Resource{Kind: run.StorageBuffer, Data: make([]byte, 20)}
	module := emit(t, testenv.Cases(t, "testdata/modules.ir")[0].Text, spirv.Targets[1])
	resources := []*testenv.Resource{out}
	testenv.Run(t, &testenv.Job{Module: module, Compute: "main", Groups: [3]uint32{1, 1, 1}, Resources: resources})
	if want := testenv.Bytes([]uint32{110, 120, 119, 139, 0}); !bytes.Equal(out.Data, want) {
		t.Errorf("got %v, want %v", out.Data, want)
	}
}

func TestTypesAndFlagsAreDeclared(t *testing.T) {
	module := emit(t, testenv.Cases(t, "testdata/modules.ir")[1].Text, spirv.Targets[1])
	text, err := spirv.Disassemble(testenv.Bytes(module))
	for _, want := range []string{
		"Capability Float64", "Capability Int64", "Capability Int16", " -2\n", "NoContraction", "RelaxedPrecision",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s%v", want, text, err)
		}
	}
}

package recompiler_test

import (
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle"
)

func TestRecompileIgnoresTheOptionsOfSourceLanguages(t *testing.T) {
	want, err := spindle.Recompile(t.Context(), "toy", translate(toy), spindle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	options := spindle.Options{
		Language:  spindle.GLSL,
		Macros:    map[string]string{"A": "1"},
		Overrides: map[string]string{"n": "1"},
		AutoBind:  true,
	}
	got, err := spindle.Recompile(t.Context(), "toy", translate(toy), options)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(got.Words(), want.Words()) {
		t.Error("the options change the module")
	}
}

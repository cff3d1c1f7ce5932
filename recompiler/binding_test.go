package recompiler_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

func TestResourcesWithOneNumberAreRefused(t *testing.T) {
	k := newKernel(1, rc.Config{})
	k.put("a uniform", k.Load(rc.U32, rc.Resource{Kind: rc.UniformBuffer, Number: results.Number}, k.Uint(0)))
	_, err := spindle.Recompile(t.Context(), "test", k.Finish(), spindle.Options{})
	const want = "uniform 0 and storage 0 would both be at binding 0; set 'firstBinding'"
	e, ok := errors.AsType[*spindle.Error](err)
	if !ok || e.Kind != spindle.InvalidOptions || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestBindlessArraysHaveBindingsOfTheirOwn(t *testing.T) {
	want := map[rc.Kind]uint32{rc.Texture: 4096, rc.Image: 4097}
	for _, kinds := range [][]rc.Kind{{rc.Texture}, {rc.Image}, {rc.Texture, rc.Image}} {
		k := newKernel(1, rc.Config{State: rc.State{Bindless: true}})
		for _, kind := range kinds {
			k.put("a size", k.Size(rc.Resource{Kind: kind, Handle: k.invocation()}, rc.Value{})[0])
		}
		bindings := compile(t, k.Finish(), spindle.Options{Target: spindle.Vulkan13}).Layout().Bindings
		for i, kind := range kinds {
			if got := bindings[1+i]; got.Kind != kind || got.Binding != want[kind] {
				t.Errorf("with %v: got %+v, want %v at binding %d", kinds, got, kind, want[kind])
			}
		}
	}
}

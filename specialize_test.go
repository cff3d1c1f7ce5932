package spindle_test

import (
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
)

func TestSpecializeReflectsTheSizesThatFollow(t *testing.T) {
	compiled, err := spindle.Compile("a.comp", []byte(`#version 450
		layout(local_size_x_id = 0, local_size_y = 2) in;
		layout(constant_id = 1) const int extra = -1;
		layout(constant_id = 2) const bool doubled = false;
		const ivec2 size = ivec2(gl_WorkGroupSize.yx) + ivec2(0, extra + 1);
		shared float s[(doubled ? 2 : 1) * size.x * size.y];
		void main() { s[0] = 1; }`), spindle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	module, err := spindle.FromWords("a.spv", compiled.Words())
	if err != nil {
		t.Fatal(err)
	}
	specialized, err := module.Specialize(map[string]string{"0": "8", "1": "-4", "2": "true"})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		module        *spindle.Module
		width, floats int
	}{{compiled, 1, 2}, {module, 1, 2}, {specialized, 8, 2 * 2 * 5}} {
		entry := test.module.Reflection().EntryPoints[0]
		if entry.WorkgroupSize != [3]int{test.width, 2, 1} || entry.SharedMemory != 4*test.floats {
			t.Errorf("got %v and %d bytes, want %d and %d floats",
				entry.WorkgroupSize, entry.SharedMemory, test.width, test.floats)
		}
	}
	for want, values := range map[string]map[string]string{
		"by its name and by its ID": {"extra": "1", "1": "1"},
		"not positive":              {"extra": "-9"},
		"cannot hold 2":             {"doubled": "2"},
	} {
		if _, err := compiled.Specialize(values); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
}

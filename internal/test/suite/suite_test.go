package suite

import (
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
)

func TestACaseBecomesOptions(t *testing.T) {
	const line = `{"id": "a", "file": "a.frag", "target": "vulkan1.1", "args": ["-O", "-DN=1,2", "--shift", "b=0"]}`
	folder := fstest.MapFS{"cases.jsonl": {Data: []byte(line)}, "a.frag": {Data: []byte("text")}}
	cases, err := Cases(folder)
	if err != nil || len(cases) != 1 {
		t.Fatalf("got %d cases (%v)", len(cases), err)
	}
	c := cases[0]
	if err := c.Load(folder); err != nil {
		t.Fatal(err)
	}
	want := spindle.Options{
		Target:    spindle.Vulkan11,
		FS:        folder,
		Optimize:  true,
		Macros:    map[string]string{"N": "1,2"},
		Overrides: map[string]string{},
	}
	want.Direct3D.Shift.Explicit = true
	if string(c.Text) != "text" || !reflect.DeepEqual(c.Options, want) {
		t.Errorf("got %q and %+v, want %+v", c.Text, c.Options, want)
	}
}

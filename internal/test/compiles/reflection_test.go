package compiles

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func reflected(t *testing.T, options spindle.Options) (modules []*spindle.Module) {
	for _, c := range testenv.Cases(t, "testdata/reflection.txt") {
		modules = append(modules, compileMapped(t, path.Base(c.Name), c.Text, options))
	}
	return modules
}

func asJSON[T any](t *testing.T, value T) string {
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// TestReflectionAsJSON pins the names of the fields, which scripts rely on.
func TestReflectionAsJSON(t *testing.T) {
	var all strings.Builder
	for _, module := range reflected(t, spindle.Options{}) {
		all.WriteString(strings.NewReplacer(`{"name"`, "\n"+`{"name"`, `],"bindings"`, "\n"+`],"bindings"`,
			`],"capabilities"`, "\n"+`],"capabilities"`).Replace(asJSON(t, module.Reflection())) + "\n\n")
	}
	testenv.Golden(t, "testdata/reflection.golden", all.String())
}

// TestReflectedLayouts has the offsets and strides that each language's rules give.
func TestReflectedLayouts(t *testing.T) {
	for _, options := range []spindle.Options{{}, {Target: spindle.Vulkan10},
		{Target: spindle.Vulkan13, Optimize: true, KeepResources: true}} {
		modules := reflected(t, options)
		wgsl := modules[0].Reflection()
		glsl := modules[1].Reflection()
		for _, c := range []struct {
			r       *spindle.Reflection
			binding string
			want    string
		}{
			{wgsl, "light", "{color 0, range 12, turn 16 [8], small 32}"},
			{wgsl, "scene", "{count 0, lights 32 [48] {color 0, range 12, turn 16 [8], small 32}}"},
			{glsl, "wide", "{tap 0 {at 0, weights 16 [16]}, rows 48 [16], doubled 96 [16]}"},
			{glsl, "Tight", "{all 0 [20] {at 0, weights 12 [4]}}"},
		} {
			b := c.r.Bindings[slices.IndexFunc(c.r.Bindings, func(b spindle.Binding) bool {
				return b.Name == c.binding
			})]
			if got := strings.TrimSpace(layoutOf(c.r, b.Type)); got != c.want {
				t.Errorf("%s with %+v:\n got %s\nwant %s", c.binding, options, got, c.want)
			}
		}
	}
}

func layoutOf(r *spindle.Reflection, t spindle.Type) string {
	switch t.Kind {
	case spindle.MatrixType:
		return fmt.Sprintf(" [%d]", t.Stride)
	case spindle.ArrayType:
		return fmt.Sprintf(" [%d]%s", t.Stride, layoutOf(r, *t.Element))
	case spindle.StructType:
		var members []string
		for _, m := range r.Struct(t.Struct).Members {
			members = append(members, fmt.Sprintf("%s %d%s", m.Name, m.Offset, layoutOf(r, m.Type)))
		}
		return " {" + strings.Join(members, ", ") + "}"
	}
	return ""
}

func TestFromWords(t *testing.T) {
	module := reflected(t, spindle.Options{KeepNames: true})[2]
	again, err := spindle.FromWords("a.spv", module.Words())
	if err != nil || asJSON(t, again.Reflection()) != asJSON(t, module.Reflection()) {
		t.Errorf("got %v (%v), want %v", again, err, module.Reflection())
	}
	_, err = spindle.FromWords("a.spv", []uint32{1, 2, 3})
	wantError(t, err, spindle.InvalidShader, "magic number")
}

func TestDamagedWordsAreReflectedOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	refused := 0
	for _, module := range reflected(t, spindle.Options{KeepNames: true}) {
		for range 1000 {
			words := slices.Clone(module.Words())
			words[random.IntN(len(words))] = random.Uint32() >> random.IntN(32)
			if _, err := spindle.FromWords("a.spv", words); err != nil {
				wantError(t, err, spindle.InvalidShader, "damaged")
				refused++
			}
		}
	}
	if refused == 0 {
		t.Error("nothing was refused")
	}
}

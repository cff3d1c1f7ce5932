package query

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/test/editing"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

type hostDisk struct{}

func (hostDisk) Open(name string) (fs.File, error) { return os.Open(name) }

// open returns a workspace in which a shader is the whole project.
func open(shader *editing.Shader) *Workspace {
	w := NewWorkspace(hostDisk{}, func(fs.FS, string) Settings {
		return Settings{Options: shader.Options, Root: path.Join(shader.Name, "none")}
	})
	w.Set(shader.Name, source.Decode([]byte(shader.Text)), "")
	return w
}

// code returns the words of a shader's module, or nil if it does not compile.
func code(w *Workspace, shader *editing.Shader, changed map[string]string) []uint32 {
	options := shader.Options
	options.Debug = false
	options.FS = w.newView(changed)
	text, _ := fs.ReadFile(options.FS, shader.Name)
	module, err := spindle.Compile(shader.Name, text, options)
	if err != nil {
		return nil
	}
	return module.Words()
}

// A module without debug information has no names but those of its entry points.
func TestARenameLeavesTheModuleAsItIs(t *testing.T) {
	random := editing.Random()
	var made, refused int
	for _, shader := range editing.Shaders(t, "../../..") {
		w := open(&shader)
		before := code(w, &shader, nil)
		c, _ := w.cursorAt(t.Context(), shader.Name, 0)
		if err := w.Fault(shader.Name); err != nil {
			t.Fatalf("%s: %v", shader.Name, err)
		}
		module := string(testenv.Bytes(before))
		names := slices.DeleteFunc(slices.Clone(c.page.occurrences), func(o occurrence) bool {
			isEntry := o.Symbol.Kind == source.FunctionSymbol && strings.Contains(module, o.Symbol.Name)
			return !isFile(o.Symbol.At) || o.Symbol.Kind == source.FileSymbol || isEntry
		})
		for range min(len(names), testenv.Rounds(12)) {
			o := names[random.IntN(len(names))]
			edits, err := w.Rename(t.Context(), shader.Name, o.At.Start, "renamedName")
			if err != nil {
				t.Logf("%s: %s: %v", shader.Name, o.Symbol.Name, err)
				refused++
				continue
			}
			made++
			if !slices.Equal(code(w, &shader, Apply(edits)), before) {
				t.Errorf("%s: renaming %s at %s changes the module", shader.Name, o.Symbol.Name, describePlace(o.At))
			}
		}
	}
	t.Logf("%d renames were made, and %d refused", made, refused)
	if made <= refused {
		t.Error("most renames are refused")
	}
}

// askAll gives an open file a text, and asks every question at an offset.
func askAll(t *testing.T, w *Workspace, name, text string, at int) {
	ctx := t.Context()
	w.Set(name, text, "")
	_, _ = w.Diagnostics(ctx, name)
	w.Complete(ctx, name, at)
	w.Call(ctx, name, at)
	w.Hints(ctx, name, 0, len(text))
	w.Definition(ctx, name, at)
	w.Format(name)
	_, _ = w.Rename(ctx, name, at, "renamed")
	if h := w.Hover(ctx, name, at); h != nil && (at < h.At.Start || at > h.At.End) {
		t.Errorf("%s: the hover at %d is for %d to %d", name, at, h.At.Start, h.At.End)
	}
	for _, item := range Flatten(w.Outline(ctx, name)) {
		if item.At.Start < item.Whole.Start || item.At.End > item.Whole.End {
			t.Errorf("%s: the name %s is outside its declaration", name, item.Symbol.Name)
		}
	}
	if err := w.Fault(name); err != nil {
		t.Fatalf("%s, with the cursor after %q: %v", name, text[max(at-80, 0):at], err)
	}
}

// Each text is a shader with a random piece taken out, as it is while that piece is being typed.
func TestNoQuestionAboutHalfTypedTextFaults(t *testing.T) {
	random := editing.Random()
	for _, shader := range editing.Shaders(t, "../../..") {
		w := open(&shader)
		whole, _ := w.text(shader.Name)
		for range testenv.Rounds(60) {
			at := random.IntN(len(whole))
			askAll(t, w, shader.Name, whole[:at]+whole[min(at+1<<random.IntN(12), len(whole)):], at)
		}
	}
}

func FuzzQuestions(f *testing.F) {
	for _, shader := range editing.Shaders(f, "../../..") {
		f.Add(shader.Text, uint(strings.LastIndexByte(shader.Text, '.')+1))
	}
	f.Fuzz(func(t *testing.T, text string, at uint) {
		for _, name := range []string{"a.wesl", "a.frag", "a.hlsl"} {
			askAll(t, NewWorkspace(nil, nil), name, text, int(at%uint(len(text)+1)))
		}
	})
}

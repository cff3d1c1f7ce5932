package compiles

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const emptyLuvShader = "(define-shader main (:stage :fragment) (let* ()))"

func compileLuvText(t testing.TB, text string, options spindle.Options) *spindle.Module {
	t.Helper()
	m, err := spindle.Compile("main.luv", []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// luvError returns the diagnostic of a text that must be wrong.
func luvError(t *testing.T, text string, options spindle.Options) spindle.Diagnostic {
	t.Helper()
	_, err := spindle.Compile("main.luv", []byte(text), options)
	e, ok := errors.AsType[*spindle.Error](err)
	if !ok || e.Kind != spindle.InvalidShader || len(e.Diagnostics) != 1 {
		t.Fatalf("got %v, and want one error in the shader", err)
	}
	return e.Diagnostics[0]
}

func landscapeOptions() spindle.Options {
	return spindle.Options{Target: spindle.Vulkan13, FS: os.DirFS("../../../examples")}
}

func TestLuvExamples(t *testing.T) {
	for _, debug := range []bool{false, true} {
		options := landscapeOptions()
		options.Debug = debug
		for _, name := range []string{"../../../examples/falling.luv", "../../../examples/landscape.luv"} {
			testenv.Validate(t, compileLuvText(t, testenv.Read(t, name), options).Words(), string(options.Target))
		}
	}
	const want = "main.luv:16:18: error: cannot add a vector difference in metre millisecond per second and " +
		"a vector difference in metre millisecond^2 per second^2: their units differ"
	if got := luvError(t, testenv.Read(t, "../../../examples/falling-mistake.luv"),
		spindle.Options{}).String(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestLuvQuantitiesCostNothing(t *testing.T) {
	const checked = `
(define-quantity :place :kind :length :character :point :components (:east :up :north))
(define-knob pace (:quantity (:unit ((:metre 1) (:second -1)))) 3)
(define-shader-function advance (from by) (+ from (interpret by :quantity :place :unit :metre :character :difference)))
(define-shader main
    (:stage :fragment
     :inputs ((start :vec3 :location 0 :quantity :place :unit :metre)
              (way :vec4 :location 1 :components ((:xyz :quantity :dimensionless :unit :one)
                (:w :quantity :duration :unit :second)))
              (gust :float :location 2))
     :outputs ((height :float :location 0 :quantity :up :unit :metre) (raw :vec3 :location 1)))
  (let* ((stride (* (normalize (swizzle way :xyz)) pace (swizzle way :w) (assume-quantity gust :unit :one)))
         (end (counted-fold (i 8 at start :until (< (swizzle at :y) (quantity 0 :quantity :up :unit :metre)))
                (advance at (convert-unit stride :unit :metre)))))
    (set-output height (swizzle end :y))
    (set-output raw (representation end))))`
	const plain = `
(define-knob pace () 3)
(define-shader main
    (:stage :fragment
     :inputs ((start :vec3 :location 0) (way :vec4 :location 1) (gust :float :location 2))
     :outputs ((height :float :location 0) (raw :vec3 :location 1)))
  (let* ((stride (* (normalize (swizzle way :xyz)) pace (swizzle way :w) gust))
         (end (counted-fold (i 8 at start :until (< (swizzle at :y) 0)) (+ at stride))))
    (set-output height (swizzle end :y))
    (set-output raw end)))`
	if !slices.Equal(compileLuvText(t, checked, spindle.Options{}).Words(),
		compileLuvText(t, plain, spindle.Options{}).Words()) {
		t.Error("the modules differ")
	}
}

func TestLuvFilesAsTheyAreSaved(t *testing.T) {
	clean := testenv.Read(t, "../../../examples/falling.luv")
	want := compileLuvText(t, clean, spindle.Options{}).Words()
	for what, text := range map[string]string{
		"byte order mark": "\uFEFF" + clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"capitals":        strings.ToUpper(clean),
		"odd bytes":       "; \xff\x00\xe9\n#| \xff |#\f" + clean + "; no line ending",
	} {
		m, err := spindle.Compile("FALLING.LUV", []byte(text), spindle.Options{})
		if err != nil || !slices.Equal(m.Words(), want) {
			t.Errorf("%s: another module, or %v", what, err)
		}
	}
}

func TestLuvOptions(t *testing.T) {
	text := testenv.Read(t, "../../../examples/landscape.luv")
	listing := func(change func(*spindle.Options)) string {
		options := landscapeOptions()
		change(&options)
		listing, err := spindle.Disassemble("main.spv", compileLuvText(t, text, options).Bytes())
		if err != nil {
			t.Fatal(err)
		}
		return listing
	}
	for want, change := range map[string]func(*spindle.Options){
		`"hills-vertex" "hills-fragment" "sky-fragment" "grass-task" "grass-mesh"`: func(*spindle.Options) {},
		`"hills-fragment" "sky-fragment"`: func(o *spindle.Options) {
			o.Stage = spindle.Fragment
		},
		`"hills-vertex"`: func(o *spindle.Options) {
			o.Entry = "Hills-Vertex"
			o.Target = spindle.Vulkan10
		},
	} {
		if got := strings.Join(regexp.MustCompile(`"\w+-\w+"`).FindAllString(listing(change), -1), " "); got != want {
			t.Errorf("the entry points are %s, not %s", got, want)
		}
	}
	setRelief := func(o *spindle.Options) { o.Overrides = map[string]string{"RELIEF": "12345"} }
	if got := listing(setRelief); !strings.Contains(got, " 12345") {
		t.Error("the knob keeps its value")
	}
	if got := listing(func(o *spindle.Options) { o.KeepNames = true }); !strings.Contains(got, `"albedo"`) {
		t.Error("a binding's name is not kept")
	}
	for want, options := range map[string]spindle.Options{
		"no such knob; did you mean 'gain'?": {Overrides: map[string]string{"gian": "1"}},
		"no entry point 'other'":             {Entry: "other"},
		"no vertex entry point":              {Stage: spindle.Vertex},
	} {
		if got := luvError(t, "(define-knob gain () 1)"+emptyLuvShader, options).Message; !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestLuvLaterDefinitionsReplaceEarlierOnes(t *testing.T) {
	const shader = "(:stage :fragment :outputs ((out :float :location 0))) (set-output out (f)))"
	const first, second = "(define-shader-function f () 1)", "(define-shader-function f () 2)"
	for text, same := range map[string]string{
		first + "(define-shader main " + shader + second:                     first + "(define-shader main " + shader,
		first + "(define-shader-method g main () " + shader + second:         second + "(define-shader main " + shader,
		first + "(define-shader-method g main () " + shader + emptyLuvShader: emptyLuvShader,
	} {
		if !slices.Equal(compileLuvText(t, text, spindle.Options{}).Words(),
			compileLuvText(t, same, spindle.Options{}).Words()) {
			t.Errorf("%s\ndiffers from\n%s", text, same)
		}
	}
}

func TestLuvLoad(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"near.luv":      "\uFEFF(load \"far.luv\") (defparameter *count* (+ *count* 1))",
		"lib/near.luv":  "(hidden)",
		"lib/far.luv":   `(load "last.luv")`,
		"lib/last.luv":  "(defparameter *count* 0)\n(define-shader-function wrong (v)\n  (- v nothing))",
		"last.luv":      "(hidden)",
		"loop.luv":      `(load "./main.luv")`,
		"main.luv":      "",
		"unclosed.luv":  "\n (progn",
		"folder.luv/in": "",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	options := spindle.Options{FS: files, IncludeDirs: []string{"none", "lib"}}
	m := compileLuvText(t, `(load "near.luv") (load "lib/../near.luv")
		(define-shader main (:stage :fragment)
			(let* ((once (column (mat2 (vec2 0 0) (vec2 0 0)) #.*count*)))))`, options)
	if want := []string{"near.luv", "lib/far.luv", "lib/last.luv"}; !slices.Equal(m.Includes(), want) {
		t.Errorf("loaded %v", m.Includes())
	}
	for text, want := range map[string]string{
		`(load "loop.luv")`:          `loop.luv:1:1: error: the file "./main.luv" loads itself; main.luv:1`,
		`(load "unclosed.luv") )`:    "unclosed.luv:2:2: error: this list is never closed by ')'; main.luv:1",
		`(load "folder.luv")`:        `main.luv:1:1: error: cannot find the file "folder.luv" to load`,
		"(load \"far.luv\")\n(oops)": "main.luv:2:2: error: unknown top-level form 'oops'",
		"(load \"far.luv\")\n(define-shader main (:stage :fragment) (let* ((a (wrong " +
			"1)))))": "lib/last.luv:3:8: error: unknown name 'nothing'; lib/far.luv:1; main.luv:1; main.luv:2",
	} {
		d := luvError(t, text, options)
		got := d.String()
		for _, n := range d.Notes {
			got += fmt.Sprintf("; %s:%d", n.File, n.Line)
		}
		if got != want {
			t.Errorf(" got: %s\nwant: %s", got, want)
		}
	}
	if got := luvError(t, `(load "near.luv")`, spindle.Options{}).Message; !strings.Contains(got, "no file system") {
		t.Errorf("got %s", got)
	}
}

func TestLuvLoadsOneFileOnceByAnyName(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.luv"), []byte("(defconstant +n+ (+ +n+ 1))"), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Link(filepath.Join(dir, "a.luv"), filepath.Join(dir, "b.luv")); err != nil {
		t.Skip(err)
	}
	const text = `(defconstant +n+ 0) (load "a.luv") (load "b.luv") (define-shader main (:stage #.+n+) (let* ()))`
	if got := luvError(t, text, spindle.Options{FS: os.DirFS(dir)}).Message; !strings.HasSuffix(got, "not '1'") {
		t.Errorf("got %s", got)
	}
}

func TestLuvLimits(t *testing.T) {
	testenv.Slow(t)
	// chain repeats a format, which is given a number and the one before it.
	chain := func(format string, n int) string {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, format, i+1, i)
		}
		return text.String()
	}
	binding := func(value string) string {
		return "(define-shader main (:stage :fragment) (let* ((a " + value + "))))"
	}
	files := fstest.MapFS{}
	for i := range 1100 {
		files[fmt.Sprint(i)] = &fstest.MapFile{Data: fmt.Appendf(nil, `(load "%d")`, i+1)}
	}
	const forms, depth, bits = "limit of 4194304 forms", "limit of 2048", "limit of 4096 bits"
	for what, c := range map[string]struct{ text, want string }{
		"doubling functions": {"(define-shader-function f0 (x) (+ x 1))" +
			chain("(define-shader-function f%d (x) (f%[2]d (f%[2]d x)))", 60) + binding("(f60 1)"), forms},
		"doubling arithmetic functions": {"(define-arithmetic-function f0 ((x)) x)" +
			chain("(define-arithmetic-function f%d ((x)) (f%[2]d (f%[2]d x)))", 60), forms},
		"doubling abstractions": {"(define-shader-abstraction twice (x) `(+ ,x ,x))" +
			binding(strings.Repeat("(twice ", 60)+"1"+strings.Repeat(")", 60)), forms},
		"doubling lists": {"(defvar v0 '(1))" + chain("(defvar v%d (append v%[2]d v%[2]d))", 60), forms},
		"doubling shared lists": {
			"(defvar v0 1)" + chain("(defvar v%d (list '+ v%[2]d v%[2]d))", 60) + binding("#.v60"), forms,
		},
		"endless abstraction": {"(define-shader-abstraction again (x) `(again ,x))" + binding("(again 1)"), depth},
		"nested lists":        {strings.Repeat("(", 100_000), depth},
		"nested quotes":       {strings.Repeat("'", 100_000) + "a", depth},
		"nested by computing": {"(defvar v0 1)" + chain("(defvar v%d (list '- v%d))", 3000) + binding("#.v3000"),
			depth},
		"nested calls": {"(define-shader-function f0 () 1)" +
			chain("(define-shader-function f%d () (f%d))", 3000) + binding("(f3000)"), depth},
		"nested folds": {binding(strings.Repeat("(counted-fold (i 1 s 0) ", 1100) + "s" +
			strings.Repeat(")", 1100)), "limit of 1023 levels"},
		"loads":    {`(load "0")`, "limit of 1024 files"},
		"squaring": {"(defvar v0 3)" + chain("(defvar v%d (* v%[2]d v%[2]d))", 60), bits},
		"a power":  {"(defvar v (expt 3 (expt 10 100)))", bits},
		"a shift":  {"(defvar v (ash 1 (expt 10 100)))", bits},
		"digits":   {strings.Repeat("9", 1_000_000), bits},
		"a name":   {strings.Repeat("a", 2000), "limit of 1024 bytes"},
		"a unit's " +
			"scale": {binding("(convert-unit (quantity 1 :unit ((:kilometre 9999))) :unit ((:metre 9999)))"),
			bits},
		"a unit's power": {"(define-shader-function square (x) (* x x))" +
			binding(strings.Repeat("(square ", 40)+"(quantity 1 :unit :metre)"+strings.Repeat(")", 40)),
			"limit of 16384"},
	} {
		t.Run(what, func(t *testing.T) {
			if got := luvError(t, c.text, spindle.Options{FS: files}).Message; !strings.Contains(got, c.want) {
				t.Errorf("got %s", got)
			}
		})
	}
	long := "(define-shader main (:stage :fragment) (let* ((v0 1)" + chain("(v%d (+ v%d 1))", 100_000) + "(sum (+" +
		strings.Repeat(" v0", 100_000) + ")))))"
	if n := len(compileLuvText(t, long, spindle.Options{}).Words()); n < 5*199_999 {
		t.Errorf("a long shader has only %d words", n)
	}
}

func BenchmarkLuv(b *testing.B) {
	files := fstest.MapFS{"world.luv": {Data: []byte(testenv.Read(b, "../../../examples/world.luv"))}}
	for name, loaded := range map[string]int{"falling": 0, "landscape": len(files["world.luv"].Data)} {
		b.Run(name, func(b *testing.B) {
			src := []byte(testenv.Read(b, "../../../examples/"+name+".luv"))
			b.SetBytes(int64(len(src) + loaded))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := spindle.Compile("main.luv", src,
					spindle.Options{Target: spindle.Vulkan13, FS: files}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

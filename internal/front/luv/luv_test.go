package luv

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// latest has every stage.
var latest = shadertest.Target("vulkan1.3")

func translate(f *Frontend, m *ir.Module, file *source.File, job front.Job, log *source.Log) {
	job.Module = m
	job.File = file
	job.Log = log
	f.Translate(&job)
}

// compile takes a text that may load the examples.
func compile(t testing.TB, file *source.File, target spirv.Target, options front.Job, log *source.Log) []uint32 {
	t.Helper()
	options.FS = os.DirFS("../../../examples")
	return shadertest.Compile(t, file, target, log, func(m *ir.Module) {
		translate(new(Frontend), m, file, options, log)
	})
}

func valid(t testing.TB, text string, target spirv.Target, options front.Job) []uint32 {
	t.Helper()
	var log source.Log
	file := source.NewFile("test.luv", []byte(text))
	words := compile(t, file, target, options, &log)
	for _, d := range log.Diagnostics() {
		stretch, at := file.Resolve(d.Span)
		t.Fatalf("%s\n%s", d.Message, stretch.File.Locate(at).Text)
	}
	testenv.Validate(t, words, target.Name)
	return words
}

var (
	valueLine = regexp.MustCompile(`(?m)^(.*\S) +; (float|uint|int) (\S+)$`)
	faultLine = regexp.MustCompile(`(?m)^.*; (error|unsupported): .*$`)
)

// scripted turns each line "EXPRESSION ; TYPE VALUE" into a store in a compute shader, and a line of its script. Lines
// that start with ";; " belong to the script too.
func scripted(text string) (shader, script string) {
	types := []string{"float", "uint", "int"}
	wanted := map[int][]string{}
	stores := ""
	for _, m := range valueLine.FindAllStringSubmatch(text, -1) {
		binding := slices.Index(types, m[2])
		stores += fmt.Sprintf("(set-buffer-element %ss (uint %d) %s)\n", m[2], len(wanted[binding]), m[1])
		wanted[binding] = append(wanted[binding], m[3])
	}
	script = strings.ReplaceAll(text, ";; ", "// ")
	resources := ""
	for _, binding := range slices.Sorted(maps.Keys(wanted)) {
		script += fmt.Sprintf("\n// want %d: %c32 %s", binding, types[binding][0], strings.Join(wanted[binding], " "))
		resources += fmt.Sprintf("(%ss :storage-buffer :binding %d :element :%[1]s :access :read-write)",
			types[binding], binding)
	}
	if stores != "" {
		const format = "\n(define-shader main (:stage :compute :workgroup-size (1 1 1) :resources (%s))\n(let* ()\n%s))"
		text = valueLine.ReplaceAllString(text, "") + fmt.Sprintf(format, resources, stores)
	}
	return text, script
}

func TestExecution(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/run/*.luv") {
		for _, target := range []string{"vulkan1.0", "vulkan1.3"} {
			t.Run(c.Name+"/"+target, func(t *testing.T) {
				t.Parallel()
				shader, text := scripted(c.Text)
				script := shadertest.ParseScript(t, text)
				script.Run(t, valid(t, shader, shadertest.Target(target), front.Job{Overrides: script.Overrides}))
			})
		}
	}
}

// TestVerdicts checks that a case is valid without its lines that say "; error: MESSAGE", and that each of those, put
// back on its own, gives its error.
func TestVerdicts(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/check/*.luv") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			valid(t, repaired(c.Text), latest, front.Job{})
			for _, at := range faultLine.FindAllStringIndex(c.Text, -1) {
				var log source.Log
				asExpectation := strings.NewReplacer("; error:", "; // error:", "; unsupported:", "; // unsupported:")
				line := asExpectation.Replace(c.Text[at[0]:at[1]])
				file := source.NewFile("test.luv", []byte(repaired(c.Text[:at[0]])+line+repaired(c.Text[at[1]:])))
				compile(t, file, latest, front.Job{}, &log)
				shadertest.Expect(t, file, &log)
			}
		})
	}
}

func repaired(text string) string { return faultLine.ReplaceAllString(text, "") }

func allShaders(t testing.TB) []string {
	t.Helper()
	texts := testenv.Files(t, "../../../examples/*.luv")
	for _, c := range testenv.Cases(t, "testdata/*/*.luv") {
		shader, _ := scripted(repaired(c.Text))
		texts = append(texts, shader)
	}
	return texts
}

// compileAnything compiles any text, which must give a module or one error.
func compileAnything(t *testing.T, text string) []uint32 {
	t.Helper()
	var log source.Log
	file := source.NewFile("test.luv", []byte(text))
	words := compile(t, file, latest, front.Job{}, &log)
	if (words == nil) != (log.Errors() == 1) {
		t.Errorf("%d errors, and %d words for\n%s", log.Errors(), len(words), text)
	}
	for _, d := range log.Diagnostics() {
		stretch, at := file.Resolve(d.Span)
		stretch.File.Locate(at).Excerpt()
	}
	return words
}

// TestMutants replaces, drops or repeats one token of a shader at a time.
func TestMutants(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tokens := regexp.MustCompile(`"[^"]*"|[^\s()]+|\S`)
	for _, text := range allShaders(t) {
		words := tokens.FindAllString(regexp.MustCompile(`;.*`).ReplaceAllString(text, ""), -1)
		for range testenv.Rounds(150) {
			mutant := slices.Clone(words)
			at := random.IntN(len(words))
			other := words[random.IntN(len(words))]
			mutant[at] = []string{other, other, "", mutant[at] + " " + other}[random.IntN(4)]
			text := strings.Join(mutant, " ")
			if words := compileAnything(t, text); words != nil {
				t.Run("", func(t *testing.T) {
					t.Parallel()
					t.Log(text)
					testenv.Validate(t, words, latest.Name)
				})
			}
		}
	}
}

// TestEveryOperatorOnEveryType gathers what is accepted into one module, for spirv-val.
func TestEveryOperatorOnEveryType(t *testing.T) {
	const head = `(define-shader main (:stage :fragment :inputs ((f :float :location 0))
		:resources ((texture :texture-2d :binding 0) (depths :depth-texture-2d :binding 1)
		            (cells :uint-texture-2d :binding 2) (sampler :sampler :binding 3)))
		(let* ((v2 (vec2 f f)) (v3 (vec3 v2 f)) (u (uint f)) (u2 (uvec2 u u)) (long (uint64 f))
		       (i (int f)) (i2 (ivec2 i i)) (b (< f 1)) (m (mat2 v2 v2))`
	names := strings.Fields("f v2 v3 u u2 long i i2 b m texture depths cells sampler 1 x")
	var frontend Frontend
	var m ir.Module
	accepted := head
	for _, op := range operators {
		lists := []string{""}
		for n := 1; n <= min(op.most, 3); n++ {
			var longer []string
			for _, list := range lists {
				for _, name := range names {
					longer = append(longer, list+" "+name)
				}
			}
			lists = longer
			if n < op.least || n == 3 && op.most == many {
				continue
			}
			for _, list := range lists {
				var log source.Log
				binding := "(result (" + op.name + list + "))\n"
				m.Reset()
				translate(&frontend, &m, source.NewFile("test.luv", []byte(head+binding+")))")), front.Job{}, &log)
				if log.Errors() == 0 {
					accepted += binding
				}
			}
		}
	}
	if n := strings.Count(accepted, "(result"); n < 300 {
		t.Errorf("only %d operations are accepted", n)
	}
	valid(t, accepted+")))", shadertest.Target("vulkan1.0"), front.Job{})
}

func FuzzCompile(f *testing.F) {
	for _, text := range allShaders(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { testenv.ValidateFuzzed(t, compileAnything(t, text), latest.Name) })
}

func TestCheckNeedsNoShader(t *testing.T) {
	for options, want := range map[*front.Job]int{{VerdictOnly: true}: 0, {VerdictOnly: true, Entry: "main"}: 1} {
		var m ir.Module
		var log source.Log
		m.Reset()
		translate(new(Frontend), &m, source.NewFile("test.luv", []byte("(defconstant +a+ 1)")), *options, &log)
		if log.Errors() != want {
			t.Errorf("%d errors with %+v", log.Errors(), options)
		}
	}
}

func TestConstantExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"7.": "exact 7", "#x-1F": "exact -31", "#B101": "exact 5", "#o17/2": "exact 15/2", "+6/4": "exact 3/2",
		"-.5": "single -0.5", "1.e2": "single 100", "1d-1": "double 0.1", "2L0": "double 2", "0.1s0": "single 0.1",
		"1e-60": "single 0", "(/ 8 2)": "exact 4", "(/ 4)": "exact 1/4", "(/ 1 2 3)": "exact 1/6", "(+)": "exact 0",
		"(*)": "exact 1", "(- 0.0)": "single -0", "(- 5 1 1/2)": "exact 7/2", "(+ 1/3 1.0)": "single 1.3333334",
		"(* 0.1 1d0)": "double 0.10000000149011612", "(/ pi 2)": "double 1.5707963267948966",
		"(+ 16777216.0 1 1)": "single 1.6777216e+07", "(min 2 1/2 0.75)": "exact 1/2", "(max 1 2.5)": "single 2.5",
		"(abs -3/4)": "exact 3/4", "(sqrt 4)": "single 2", "(sqrt 2d0)": "double 1.4142135623730951",
		"(sin 0)": "single 0", "(cos pi)": "double -1", "(expt 2 70)": "exact 1180591620717411303424",
		"(expt -2/3 -3)": "exact -27/8", "(expt 4 1/2)": "single 2", "(expt 0.5 2)": "single 0.25",
		"(expt -1 (+ 1 (expt 10 30)))": "exact -1", "(expt 0 0)": "exact 1", "(ash 1 10)": "exact 1024",
		"(ash -5 -1)": "exact -3", "(float 1/4)": "single 0.25", "(float 1/3 1d0)": "double 0.3333333333333333",
		"(float pi)": "double 3.141592653589793", "(* 16777215/2 16777213/4)": "exact 281474909601795/8",
		"(/ 3 -9)": "exact -1/3", "(- 1/16777217 1/16777217)": "exact 0",
		"-99999999999999999999/3":               "exact -33333333333333333333",
		"(- 9007199254740993 9007199254740992)": "exact 1",
	} {
		var f Frontend
		var m ir.Module
		var log source.Log
		m.Reset()
		file := source.NewFile("test.luv", []byte("(defconstant c "+text+")"))
		translate(&f, &m, file, front.Job{VerdictOnly: true}, &log)
		if log.Errors() > 0 {
			t.Errorf("%s: %s", text, log.Diagnostics()[0].Message)
			continue
		}
		n := f.c.numbers[f.c.defined.variables.items[0].value.index]
		if got := [...]string{"exact ", "single ", "double "}[n.precision] + n.String(); got != want {
			t.Errorf("%s is %s, not %s", text, got, want)
		}
	}
}

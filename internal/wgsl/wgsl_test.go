package wgsl

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/emit"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/testenv"
)

func TestTools(t *testing.T) { testenv.TestTools(t) }

func targetNamed(name string) spirv.Target {
	target, _ := spirv.TargetNamed(name)
	return target
}

// catch runs stages, and adds to the log the diagnostic that they abort with.
func catch(file *source.File, log *source.Log, stages func()) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *source.Abort:
			log.Addf(cause.Severity, cause.Span, "%s", cause.Message)
		default:
			panic(fmt.Sprintf("%v\n%s", cause, file.Text))
		}
	}()
	stages()
}

// compile returns a shader's module, or nil if the log has an error. It holds the IR to its rules on the way.
func compile(t testing.TB, file *source.File, options Options, log *source.Log) (words []uint32) {
	t.Helper()
	var m ir.Module
	m.Reset()
	m.Debug = true
	verify := func(when string) {
		if err := m.Verify(); err != nil {
			t.Fatalf("%s: %v\n%s\n%s", when, err, file.Text, &m)
		}
	}
	catch(file, log, func() {
		if new(Frontend).Compile(&m, file, options, log); log.Errors() > 0 {
			return
		}
		verify("after lowering")
		pass.Legalize(&m, options.Target)
		verify("after legalizing")
		text := m.String()
		if again, err := ir.Parse(text); err != nil || again.String() != text {
			t.Fatalf("the IR's text does not parse back: %v\n%s", err, text)
		}
		words = new(emit.Emitter).Emit(&m, emit.Options{Target: options.Target, Source: file, Language: spirv.SourceLanguageWGSL})
	})
	return words
}

// build returns the valid module of a shader that must compile.
func build(t testing.TB, text string, options Options) []uint32 {
	t.Helper()
	var log source.Log
	file := source.NewFile("test.wgsl", []byte(text))
	words := compile(t, file, options, &log)
	if words == nil {
		for _, d := range log.Diagnostics() {
			t.Errorf("%s\n%s", d.Message, file.Locate(d.Span).Text)
		}
		t.FailNow()
	}
	testenv.Validate(t, words, options.Target.Name)
	return words
}

var expectation = regexp.MustCompile(`// (error|warning|info|unsupported): (.*)`)

// TestVerdicts checks the cases in testdata/check. Each must give the diagnostics that its comments ask for,
// on their lines, and no other. One with an entry point is compiled; "// override NAME=VALUE" fixes an override.
func TestVerdicts(t *testing.T) {
	names := [...]string{source.Info: "info", source.Warning: "warning", source.Unsupported: "unsupported", source.Error: "error"}
	for _, c := range testenv.Cases(t, "testdata/check/*.wgsl") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			var log source.Log
			var words []uint32
			file, options := source.NewFile("test.wgsl", []byte(c.Text)), parseScript(t, c.Text).options
			if hasEntry.MatchString(c.Text) && !strings.Contains(c.Text, "// check only") {
				words = compile(t, file, options, &log)
			} else {
				catch(file, &log, func() { new(Frontend).Check(file, options, &log) })
			}
			lines := strings.Split(c.Text, "\n")
			var met []int
			for _, d := range log.Diagnostics() {
				line := max(file.Locate(d.Span).Line, 1) - 1
				want := expectation.FindStringSubmatch(lines[line])
				if want == nil || want[1] != names[d.Severity] || !strings.Contains(d.Message, want[2]) || slices.Contains(met, line) {
					t.Errorf("unexpected %s: %s\n%s", names[d.Severity], d.Message, lines[line])
				}
				met = append(met, line)
			}
			for i, line := range lines {
				if expectation.MatchString(line) && !slices.Contains(met, i) {
					t.Errorf("nothing was reported for\n%s", line)
				}
			}
			if words != nil {
				testenv.Validate(t, words, options.Target.Name)
			}
		})
	}
}

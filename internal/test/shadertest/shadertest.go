// Package shadertest is what the tests of every front end share: the stages after it, and the comments in which a
// case says what must be reported or computed.
package shadertest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/back/emit"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// Target returns the target of that name.
func Target(name string) spirv.Target {
	target, _ := spirv.TargetNamed(name)
	return target
}

// Catch runs stages, and adds to the log the diagnostic that they abort with.
func Catch(file *source.File, log *source.Log, stages func()) {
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

// A mode says which of its modules Compile returns. Its text is the end of a test's name.
type mode string

const (
	plain      mode = ""
	optimized  mode = " -O"
	lateIdioms mode = " with idioms" // which the front end keeps, as for text, and a pass then expands
)

// A testInMode carries a mode through the test of a front end to Compile.
type testInMode struct {
	testing.TB
	mode mode
}

// Compile returns a shader's module, or nil if the log has an error. It holds the IR to its rules on the way, and
// through all the optimizer's passes as well.
func Compile(
	t testing.TB, file *source.File, target spirv.Target, log *source.Log, frontEnd func(*ir.Module),
) (words []uint32) {
	test, _ := t.(testInMode)
	t.Helper()
	var m ir.Module
	m.Reset()
	m.Debug = true
	m.KeepIdioms = test.mode == lateIdioms
	verify := func(when string) {
		if err := m.Verify(); err != nil {
			t.Fatalf("%s: %v\n%s\n%s", when, err, file.Text, &m)
		}
	}
	Catch(file, log, func() {
		frontEnd(&m)
		if log.Errors() > 0 {
			return
		}
		verify("after lowering")
		pass.Legalize(&m, target, nil)
		verify("after legalizing")
		text := m.String()
		if again, err := ir.Parse(text); err != nil || again.String() != text {
			t.Fatalf("the IR's text does not parse back: %v\n%s", err, text)
		}
		pass.ExpandIdioms(&m)
		if test.mode != optimized {
			words = new(emit.Emitter).Emit(&m, emit.Options{Target: target, Source: file})
		}
		after := func(name string) { verify("after " + name) }
		new(pass.Optimizer).Optimize(&m, pass.Options{Target: target, After: after})
		if test.mode == optimized {
			words = new(emit.Emitter).Emit(&m, emit.Options{Target: target, Source: file})
		}
	})
	return words
}

// Valid returns a module that must have compiled, once it has been validated.
func Valid(t testing.TB, words []uint32, file *source.File, target spirv.Target, log *source.Log) []uint32 {
	t.Helper()
	if words == nil {
		for _, d := range log.Diagnostics() {
			t.Errorf("%s\n%s", d.Message, file.Locate(d.Span).Text)
		}
		t.FailNow()
	}
	testenv.Validate(t, words, target.Name)
	return words
}

var expectation = regexp.MustCompile(`// (error|warning|info|unsupported): (.*)`)

var severityNames = [...]string{
	source.Info:        "info",
	source.Warning:     "warning",
	source.Unsupported: "unsupported",
	source.Error:       "error",
}

// Expect checks that a log has the diagnostics that a file's comments ask for, on their lines, and no other.
func Expect(t testing.TB, file *source.File, log *source.Log) {
	t.Helper()
	lines := strings.Split(file.Text, "\n")
	var met []int
	for _, d := range log.Diagnostics() {
		line := max(file.Locate(d.Span).Line, 1) - 1
		want := expectation.FindStringSubmatch(lines[line])
		isExpected := want != nil && want[1] == severityNames[d.Severity] && strings.Contains(d.Message, want[2])
		if !isExpected || slices.Contains(met, line) {
			t.Errorf("unexpected %s: %s\n%s", severityNames[d.Severity], d.Message, lines[line])
		}
		met = append(met, line)
	}
	for i, line := range lines {
		if expectation.MatchString(line) && !slices.Contains(met, i) {
			t.Errorf("nothing was reported for\n%s", line)
		}
	}
}

// Verifier returns a hook for spindle.Options that checks the IR after every pass.
func Verifier(t testing.TB) func(string, fmt.Stringer) {
	return func(pass string, m fmt.Stringer) {
		if err := m.(*ir.Module).Verify(); err != nil && !t.Failed() {
			t.Errorf("after %s: %v", pass, err)
		}
	}
}

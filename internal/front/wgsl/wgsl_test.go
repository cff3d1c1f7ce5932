package wgsl

import (
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func TestTools(t *testing.T) { testenv.TestTools(t) }

func compile(t testing.TB, file *source.File, options front.Job, log *source.Log) []uint32 {
	t.Helper()
	return shadertest.Compile(t, file, options.Target, log, func(m *ir.Module) {
		options.Module = m
		options.File = file
		options.Log = log
		new(Frontend).Translate(&options)
	})
}

// verdict checks a shader without compiling it.
func verdict(file *source.File, options front.Job, log *source.Log) {
	options.File = file
	options.Log = log
	options.VerdictOnly = true
	new(Frontend).Translate(&options)
}

// build returns the valid module of a shader that must compile.
func build(t testing.TB, text string, options front.Job) []uint32 {
	t.Helper()
	var log source.Log
	file := source.NewFile("test.wgsl", []byte(text))
	return shadertest.Valid(t, compile(t, file, options, &log), file, options.Target, &log)
}

// TestVerdicts checks the cases in testdata/check. Each must give the diagnostics that its comments ask for,
// on their lines, and no other. One with an entry point is compiled; "// override NAME=VALUE" fixes an override.
func TestVerdicts(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/check/*.wgsl") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			var log source.Log
			var words []uint32
			file := source.NewFile("test.wgsl", []byte(c.Text))
			options := optionsOf(shadertest.ParseScript(t, c.Text))
			if shadertest.WGSLEntryPoint.MatchString(c.Text) && !strings.Contains(c.Text, "// check only") {
				words = compile(t, file, options, &log)
			} else {
				shadertest.Catch(file, &log, func() { verdict(file, options, &log) })
			}
			shadertest.Expect(t, file, &log)
			if words != nil {
				testenv.Validate(t, words, options.Target.Name)
			}
		})
	}
}

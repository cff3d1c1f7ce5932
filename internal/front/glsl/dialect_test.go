package glsl

import (
	"cmp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// TestNativeVerdicts checks the cases in testdata/native by OpenGL's own rules. Their stage is fragment by default.
func TestNativeVerdicts(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/native/*.glsl") {
		t.Run(c.Name, func(t *testing.T) {
			var log source.Log
			var m ir.Module
			m.Reset()
			file := source.NewFile("test.glsl", []byte(c.Text))
			job := front.Job{Module: &m, Log: &log, File: file, Target: shadertest.Target("opengl4.5")}
			job.VerdictOnly = true
			if named := stageComment.FindStringSubmatch(c.Text); named != nil {
				job.Stage = spirv.StageNamed(named[1])
			}
			job.Stage = cmp.Or(job.Stage, spirv.Fragment)
			shadertest.Catch(file, &log, func() {
				new(Frontend).Translate(&job, &Options{Native: true, AutoBind: true, AutoLocate: true})
			})
			shadertest.Expect(t, file, &log)
		})
	}
}

// TestLinkedExecution runs the cases in testdata/linked under the relaxed rules, with loose uniforms at binding 1.
// A line "// next file" parts a case's units. Samplers in structures get the bindings from 2 on.
func TestLinkedExecution(t *testing.T) {
	shadertest.Execute(t, "testdata/linked/*.glsl", func(t testing.TB, text string, s shadertest.Script) []uint32 {
		t.Helper()
		options := Options{Version: "460", Linked: true, Relaxed: &RelaxedOptions{UniformBinding: new(uint32(1))}}
		options.AutoBind = !strings.Contains(text, "atomic_uint")
		texts := strings.Split(text, "// next file\n")
		for _, unit := range texts[1:] {
			options.Units = append(options.Units, source.NewFile("other.glsl", []byte(unit)))
		}
		var log source.Log
		file := source.NewFile("test.glsl", []byte(runnable(texts[0], s)))
		words := shadertest.Compile(t, file, s.Target, &log, func(m *ir.Module) {
			job := front.Job{Module: m, Log: &log, File: file, Target: s.Target, Stage: spirv.Compute}
			new(Frontend).Translate(&job, &options)
		})
		return shadertest.Valid(t, words, file, s.Target, &log)
	})
}

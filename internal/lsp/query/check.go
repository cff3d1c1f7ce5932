package query

// This file runs the compiler on one shader, with what it takes to check a file that is only a part of one.

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A verdict is the outcome of one check.
type verdict struct {
	shader      string
	language    spindle.Language // "" if the file is no shader that an editor can have open
	files       *view
	diagnostics []Diagnostic
	fault       error // of Spindle's own, or the context's
}

// errors returns those among the diagnostics.
func (v *verdict) errors() []Diagnostic {
	isLesser := func(d Diagnostic) bool { return d.Severity < source.Unsupported }
	return slices.DeleteFunc(slices.Clone(v.diagnostics), isLesser)
}

// languageOf returns a file's language, or "" if nothing tells it.
func (w *Workspace) languageOf(name string, options *spindle.Options) spindle.Language {
	language := cmp.Or(options.Language, spindle.LanguageOf(name, nil))
	switch strings.ToLower(path.Ext(name)) {
	case ".hlsli", ".fx", ".fxh":
		language = cmp.Or(language, spindle.HLSL)
	case ".glslh", ".glsli", ".vsh", ".fsh":
		language = cmp.Or(language, spindle.GLSL)
	}
	if d := w.documents[name]; d != nil {
		language = cmp.Or(language, d.language)
	}
	if known := driver.LanguageNamed(string(language)); known != nil && known.IsBinary() {
		return ""
	}
	return language
}

// check runs the compiler on a shader, as the changed texts would have it, and fills in the index if there is one.
func (w *Workspace) check(ctx context.Context, name string, changed map[string]string, index *source.Index) *verdict {
	v := &verdict{shader: name, files: w.newView(changed)}
	settings := w.configure(v.files, name)
	v.diagnostics = settings.Problems
	v.language = w.languageOf(name, &settings.Options)
	data, err := fs.ReadFile(v.files, name)
	if v.language == "" || err != nil {
		return v
	}

	options := settings.Options.For(v.language)
	options.Language = v.language
	options.FS = v.files
	var file *source.File
	var hasResult bool
	hooks := driver.Hooks{
		Before: func(job *driver.Job) {
			file = job.File
			if index != nil {
				index.File = file
				job.Index = index
			}
			if job.Language == driver.GLSL {
				completeGLSL(job)
			}
		},
		After: func(job *driver.Job, result *driver.Result) {
			hasResult = len(result.Diagnostics) > 0
			for _, d := range result.Diagnostics {
				v.diagnostics = append(v.diagnostics, convert(job.File, v.language, d)...)
			}
		},
	}
	_, err = spindle.CheckContext(driver.WithHooks(ctx, &hooks), name, data, options)
	if file == nil {
		file = source.NewFile(name, data)
	}
	file.Map = nil // It is the compiler's storage.

	failure, isFailure := errors.AsType[*spindle.Error](err)
	if isFailure && !hasResult { // The options are wrong, or Spindle is.
		d := Diagnostic{Severity: source.Error, At: Place{File: file}, Message: failure.Diagnostics[0].Message}
		v.diagnostics = append(v.diagnostics, d)
	}
	if !isFailure || failure.Kind == spindle.InternalFault {
		v.fault = err
	}
	return v
}

// headerVersion is the version of GLSL that a header is checked for if no shader includes it.
const headerVersion = "460"

// completeGLSL gives a job what a file lacks whose name has no stage. Such a file may be a header, with no #version and
// no main.
func completeGLSL(job *driver.Job) {
	if spindle.StageOf(job.File.Name) != "" {
		return
	}
	text := job.File.Text
	job.GLSL.IsUnit = !containsWord(text, "main")
	if !hasDirective(text, "version") {
		job.GLSL.Version = cmp.Or(job.GLSL.Version, headerVersion)
	}
	if job.Stage == spirv.NoStage && !strings.Contains(text, "shader_stage") {
		job.Stage = guessStage(text)
	}
}

// stageWords has words that only one stage has, in the order in which they count.
var stageWords = [...]struct {
	stage spirv.Stage
	words string
}{
	{spirv.Mesh, "SetMeshOutputsEXT"},
	{spirv.Task, "EmitMeshTasksEXT"},
	{spirv.Geometry, "EmitVertex"},
	{spirv.TessEval, "gl_TessCoord"},
	{spirv.TessControl, "gl_TessLevelOuter"},
	{spirv.RayGen, "gl_LaunchIDEXT traceRayEXT"},
	{spirv.Compute, "local_size_x local_size_x_id gl_GlobalInvocationID gl_LocalInvocationID gl_LocalInvocationIndex"},
	{spirv.Vertex, "gl_Position gl_VertexIndex gl_VertexID gl_InstanceIndex gl_InstanceID"},
}

// guessStage returns the stage that a text is most likely for. The fragment stage has the most built-in functions.
func guessStage(text string) spirv.Stage {
	for _, row := range &stageWords {
		for word := range strings.FieldsSeq(row.words) {
			if containsWord(text, word) {
				return row.stage
			}
		}
	}
	return spirv.Fragment
}

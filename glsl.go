package spindle

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A glslStage is what GLSL and its tools call a stage.
type glslStage struct {
	stage                    Stage
	extension, pragma, macro string
}

var glslStages = [...]glslStage{
	{Vertex, "vert", "vertex", "GL_VERTEX_SHADER"},
	{TessControl, "tesc", "tesscontrol", "GL_TESSELLATION_CONTROL_SHADER"},
	{TessEval, "tese", "tesseval", "GL_TESSELLATION_EVALUATION_SHADER"},
	{Geometry, "geom", "geometry", "GL_GEOMETRY_SHADER"},
	{Fragment, "frag", "fragment", "GL_FRAGMENT_SHADER"},
	{Compute, "comp", "compute", "GL_COMPUTE_SHADER"},
	{Task, "task", "task", "GL_TASK_SHADER_EXT"},
	{Mesh, "mesh", "mesh", "GL_MESH_SHADER_EXT"},
	{RayGen, "rgen", "raygen", "GL_RAY_GENERATION_SHADER_EXT"},
	{Intersection, "rint", "intersect", "GL_INTERSECTION_SHADER_EXT"},
	{AnyHit, "rahit", "anyhit", "GL_ANY_HIT_SHADER_EXT"},
	{ClosestHit, "rchit", "closest", "GL_CLOSEST_HIT_SHADER_EXT"},
	{Miss, "rmiss", "miss", "GL_MISS_SHADER_EXT"},
	{Callable, "rcall", "callable", "GL_CALLABLE_SHADER_EXT"},
}

// findStage returns the first stage that matches, or the zero glslStage.
func findStage(matches func(glslStage) bool) glslStage {
	if i := slices.IndexFunc(glslStages[:], matches); i >= 0 {
		return glslStages[i]
	}
	return glslStage{}
}

// StageOf returns the stage that the name of a GLSL shader tells, as "a.frag" and "a.frag.glsl" do, or else "".
func StageOf(name string) Stage {
	extension := strings.TrimPrefix(path.Ext(strings.TrimSuffix(strings.ToLower(name), ".glsl")), ".")
	return findStage(func(s glslStage) bool { return s.extension == extension }).stage
}

// checkGLSL checks the options that only GLSL has.
func (o *Options) checkGLSL(name string) error {
	for _, macro := range slices.Sorted(maps.Keys(o.Macros)) {
		head, _, _ := strings.Cut(macro, "(")
		if head == "" || head[0] <= '9' || strings.ContainsFunc(head, func(r rune) bool {
			return r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
		}) {
			return failure(InvalidOptions, name, "%s cannot be the name of a macro", source.Quote(macro))
		}
		if strings.ContainsAny(macro+o.Macros[macro], "\r\n") {
			return failure(InvalidOptions, name, "the macro %s has more than one line", source.Quote(head))
		}
	}
	if o.GLSLVersion != "" && !cpp.IsVersion(o.GLSLVersion) {
		return failure(InvalidOptions, name, "%s is not a version of GLSL, as '450' and '310 es' are", source.Quote(o.GLSLVersion))
	}
	if len(o.Preamble) > source.MaxSize {
		return failure(InvalidOptions, name, "the preamble is larger than the limit of %d bytes", source.MaxSize)
	}
	return nil
}

// preprocess returns a shader's tokens and its stage, which is "" if nothing tells it. The options tell it first,
// then a pragma, then the name.
func (c *compiler) preprocess(j *job) (*cpp.Output, Stage) {
	options := cpp.Options{
		OpenGL: j.target.OpenGL, HasMacro: glsl.HasMacro, Version: j.GLSLVersion,
		Macros: j.Macros, Preamble: j.Preamble, FS: j.FS, IncludeDirs: j.IncludeDirs,
	}
	run := func(stage Stage) *cpp.Output {
		options.StageMacro = findStage(func(s glslStage) bool { return s.stage == stage }).macro
		return c.preprocessor.Run(j.file, options, &c.log)
	}
	if j.Stage != "" {
		return run(j.Stage), j.Stage
	}
	stage := StageOf(j.file.Name)
	text := run(stage)
	if told := pragmaStage(text); told != "" && told != stage { // The stage's macro was wrong.
		c.log.Reset()
		text = run(told)
		stage = told
	}
	return text, stage
}

// pragmaStage returns the stage that '#pragma shader_stage' gives, or "".
func pragmaStage(text *cpp.Output) (stage Stage) {
	for _, d := range text.Directives {
		name, ok := strings.CutPrefix(d.Text, "shader_stage(")
		if !ok {
			continue
		}
		name = strings.TrimSuffix(name, ")")
		switch told := findStage(func(s glslStage) bool { return s.pragma == name || s.extension == name }).stage; {
		case told == "":
			source.Abortf(source.Error, d.Span, "unknown stage %s", source.Quote(name))
		case stage == "" && d.Before > 0:
			source.Abortf(source.Error, d.Span, "'#pragma shader_stage' must come before all code")
		case stage != "" && told != stage:
			source.Abortf(source.Error, d.Span, "an earlier '#pragma shader_stage' has made this a %s shader", stage)
		default:
			stage = told
		}
	}
	return stage
}

func (c *compiler) translateGLSL(j *job, m *Module) spirv.SourceLanguage {
	text, stage := c.preprocess(j)
	if c.log.Errors() == 0 {
		if stage == "" {
			panic(failure(InvalidOptions, j.file.Name, "the stage is not given, and neither an extension such as .frag nor '#pragma shader_stage' tells it"))
		}
		c.glsl.Compile(&c.module, text, glsl.Options{
			Stage: string(stage), Entry: j.Entry, Overrides: j.Overrides, Target: j.target, AutoBind: j.AutoBind, AutoLocate: j.AutoLocate,
		}, &c.log)
	}
	m.includes = text.Includes
	if text.ES {
		return spirv.SourceLanguageESSL
	}
	return spirv.SourceLanguageGLSL
}

// Preprocessed is a GLSL shader whose directives have been obeyed.
type Preprocessed struct {
	// Text compiles as the shader does. It has no comments, macros, conditionals or includes.
	Text string
	// Includes has the name in [Options.FS] of each file that the shader includes, once.
	Includes []string
	Warnings []Diagnostic
}

// Preprocess runs GLSL's preprocessor alone, and needs no stage. An error is always an [*Error].
func Preprocess(name string, src []byte, options Options) (*Preprocessed, error) {
	var result Preprocessed
	warnings, err := run(context.Background(), name, src, &options, func(c *compiler, j *job) {
		if j.language.name != GLSL {
			panic(failure(InvalidOptions, name, "the language %s has no preprocessor", j.language.name))
		}
		text, _ := c.preprocess(j)
		if c.log.Errors() == 0 {
			result.Text = text.Text(j.file)
			result.Includes = text.Includes
		}
	})
	if err != nil {
		return nil, err
	}
	result.Warnings = warnings
	return &result, nil
}

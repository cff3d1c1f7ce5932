package glsl

import (
	"path"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// stageNames has what GLSL and its tools call each stage: in a file's name, in '#pragma shader_stage', and as the
// macro that is predefined in it.
var stageNames = [spirv.StageCount]struct{ extension, pragma, macro string }{
	spirv.Vertex:       {"vert", "vertex", "GL_VERTEX_SHADER"},
	spirv.TessControl:  {"tesc", "tesscontrol", "GL_TESSELLATION_CONTROL_SHADER"},
	spirv.TessEval:     {"tese", "tesseval", "GL_TESSELLATION_EVALUATION_SHADER"},
	spirv.Geometry:     {"geom", "geometry", "GL_GEOMETRY_SHADER"},
	spirv.Fragment:     {"frag", "fragment", "GL_FRAGMENT_SHADER"},
	spirv.Compute:      {"comp", "compute", "GL_COMPUTE_SHADER"},
	spirv.Task:         {"task", "task", "GL_TASK_SHADER_EXT"},
	spirv.Mesh:         {"mesh", "mesh", "GL_MESH_SHADER_EXT"},
	spirv.RayGen:       {"rgen", "raygen", "GL_RAY_GENERATION_SHADER_EXT"},
	spirv.Intersection: {"rint", "intersect", "GL_INTERSECTION_SHADER_EXT"},
	spirv.AnyHit:       {"rahit", "anyhit", "GL_ANY_HIT_SHADER_EXT"},
	spirv.ClosestHit:   {"rchit", "closest", "GL_CLOSEST_HIT_SHADER_EXT"},
	spirv.Miss:         {"rmiss", "miss", "GL_MISS_SHADER_EXT"},
	spirv.Callable:     {"rcall", "callable", "GL_CALLABLE_SHADER_EXT"},
}

// StageOf returns the stage that a file's name tells, as "a.frag" and "a.frag.glsl" do, or else NoStage.
func StageOf(name string) spirv.Stage {
	name = strings.TrimSuffix(strings.ToLower(name), ".glsl")
	extension := strings.TrimPrefix(path.Ext(name), ".")
	for s := spirv.Vertex; s < spirv.StageCount; s++ {
		if stageNames[s].extension == extension {
			return s
		}
	}
	return spirv.NoStage
}

// Preprocess returns a shader's tokens. If the job has no stage, it gets the one that a pragma tells, or else the
// file's name, if either does.
func (f *Frontend) Preprocess(job *front.Job, options *Options) *cpp.Output {
	isMacro := hasMacro
	if options.Native {
		isMacro = hasNativeMacro
	}
	run := func() *cpp.Output {
		return f.preprocessor.Run(job.File, cpp.Options{
			StageMacro:  stageNames[job.Stage].macro,
			OpenGL:      job.Target.OpenGL,
			Native:      options.Native,
			HasMacro:    isMacro,
			Version:     options.Version,
			Macros:      options.Macros,
			Preamble:    options.Preamble,
			FS:          job.FS,
			IncludeDirs: job.IncludeDirs,
			Cache:       job.Scans,
		}, job.Log)
	}
	if job.Stage != spirv.NoStage {
		return run()
	}
	job.Stage = StageOf(job.File.Name)
	text := run()
	if told := pragmaStage(text); told != spirv.NoStage && told != job.Stage {
		// The stage's macro was wrong, and conditionals may depend on it.
		job.Stage = told
		job.Log.Reset()
		text = run()
	}
	return text
}

// pragmaStage returns the stage that '#pragma shader_stage' gives, or NoStage.
func pragmaStage(text *cpp.Output) (stage spirv.Stage) {
	for _, d := range text.Directives {
		name, ok := strings.CutPrefix(d.Text, "shader_stage(")
		if !ok {
			continue
		}
		name = strings.TrimSuffix(name, ")")
		switch told := stageInPragma(name); {
		case told == spirv.NoStage:
			source.Abortf(source.Error, d.Span, "unknown stage %s", source.Quote(name))
		case stage == spirv.NoStage && d.Before > 0:
			source.Abortf(source.Error, d.Span, "'#pragma shader_stage' must come before all code")
		case stage != spirv.NoStage && told != stage:
			source.Abortf(source.Error, d.Span, "an earlier '#pragma shader_stage' has made this a %s shader", stage)
		default:
			stage = told
		}
	}
	return stage
}

func stageInPragma(name string) spirv.Stage {
	for s := spirv.Vertex; s < spirv.StageCount; s++ {
		if stageNames[s].pragma == name || stageNames[s].extension == name {
			return s
		}
	}
	return spirv.NoStage
}

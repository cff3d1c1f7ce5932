package driver

import (
	"github.com/spindle-gpu/spindle/internal/back/bind"
	"github.com/spindle-gpu/spindle/internal/back/glsl"
	"github.com/spindle-gpu/spindle/internal/back/hlsl"
	"github.com/spindle-gpu/spindle/internal/back/msl"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/back/wgsl"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
)

// An Output joins a back end for text to the rest of the compiler.
type Output struct {
	Name      string
	Extension string
	Versions  []string // that it can write

	prepare func(*Job) // adjusts the job before the front end sees it; may be nil
	write   func(*Compiler, *text.Job) text.Result
}

// Outputs is the table of those back ends.
var Outputs = [...]*Output{
	{Name: "glsl", Extension: ".glsl", write: writeGLSL},
	{Name: "essl", Extension: ".glsl", Versions: glsl.OpenGLVersions, write: writeESSL},
	{Name: "hlsl", Extension: ".hlsl", Versions: hlsl.Versions, prepare: prepareForHLSL, write: writeHLSL},
	{Name: "msl", Extension: ".metal", Versions: msl.Versions, write: writeMSL},
	{Name: "wgsl", Extension: ".wgsl", prepare: prepareForWGSL, write: writeWGSL},
}

// OutputNamed returns the output of that name, or nil.
func OutputNamed(name string) *Output {
	for _, o := range Outputs {
		if o.Name == name {
			return o
		}
	}
	return nil
}

// backEnds is the storage of each.
type backEnds struct {
	glsl glsl.Backend
	hlsl hlsl.Backend
	msl  msl.Backend
	wgsl wgsl.Backend

	placer bind.Placer
}

// prepareForHLSL makes the default shader model for sokol_gfx that of Direct3D 11, which is the only one that it has.
func prepareForHLSL(job *Job) {
	if job.OutputVersion == "" && job.Bindings.Preset == bind.Sokol {
		job.OutputVersion = "5.0"
	}
}

func writeHLSL(c *Compiler, job *text.Job) text.Result { return c.backEnds.hlsl.Write(job) }
func writeMSL(c *Compiler, job *text.Job) text.Result  { return c.backEnds.msl.Write(job) }

func writeGLSL(c *Compiler, job *text.Job) text.Result {
	return c.backEnds.glsl.Write(job, c.glslInput())
}

func writeESSL(c *Compiler, job *text.Job) text.Result {
	return c.backEnds.glsl.WriteForOpenGL(job, c.glslInput())
}

// glslInput checks that the module has one entry point, as a GLSL text does, and describes the shader's language.
func (c *Compiler) glslInput() glsl.Input {
	if entries := c.module.Entries; len(entries) > 1 {
		const format = "GLSL has one entry point in a file, and this shader has %d: choose one with --entry, such as %s"
		front.RefuseOptions(format, len(entries), source.Quote(entries[0].Name))
	}
	language := c.Job.Language
	return glsl.Input{
		ChoosesLayouts:  language == GLSL || language == SPIRV,
		LinksByRegister: language.IsBinary() && language != SPIRV,
		IgnoresNaNs:     language.isWebGPU() && !c.Job.NaNClamp,
	}
}

// Translate is the task that writes a shader in another language.
func Translate(c *Compiler) {
	job := &c.Job
	c.module.Debug = true // Text keeps the source's names.
	c.module.KeepIdioms = true
	job.TakesAnyLayout = true
	if job.Output.prepare != nil {
		job.Output.prepare(job)
	}
	c.result.Result = job.Language.translate(c)
	if c.log.Errors() > 0 {
		return
	}
	placer := c.adjust()
	c.optimize()
	pass.InferResourceUse(&c.module)

	textJob := text.Job{Module: &c.module, Version: job.OutputVersion, Target: job.Target}
	textJob.Place = placer.Place
	textJob.HasBindingMap = job.Bindings.Moves()
	textJob.WantsPlainUniforms = job.Bindings.Preset == bind.Sokol
	textJob.From = c.result.Language
	textJob.IsOptimized = job.Optimize || c.result.NeedsPromotion
	if job.Debug && !job.Language.IsBinary() {
		textJob.Source = job.File
	}
	textJob.MarksLines = job.SourceMap && !job.Language.IsBinary()
	c.result.Translation = job.Output.write(c, &textJob)
	if textJob.MarksLines {
		c.result.Translation.TakeMarks()
	}
	c.result.Translation.Bindings = append(c.result.Translation.Bindings, placer.Reserved...)
}

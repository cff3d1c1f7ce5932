package driver

import (
	"github.com/spindle-gpu/spindle/internal/back/bind"
	"github.com/spindle-gpu/spindle/internal/back/emit"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Compile is the task that makes a SPIR-V module.
func Compile(c *Compiler) {
	c.module.Debug = c.Job.Debug || c.Job.DebugInfo || c.Job.KeepNames
	if c.Job.SourceMap || c.Job.DebugInfo {
		c.module.Mapped = c.Job.File
	}
	if c.Job.DebugInfo {
		c.module.Symbols = ir.NewSymbols()
	}
	shifted := c.shiftInFrontEnd()
	c.result.Result = c.Job.Language.translate(c)
	if c.log.Errors() == 0 {
		if placer := c.adjust(); placer != nil {
			placer.PlaceInModule(shifted)
		}
		pass.Legalize(&c.module, c.Job.Target, c.Job.Device)
		c.after("legalize")
		c.optimize()
		c.emit()
	}
}

// Check is the task that gives the language's verdict alone.
func Check(c *Compiler) {
	c.Job.VerdictOnly = true
	c.result.Result = c.Job.Language.translate(c)
}

// CheckUnit is Check for a GLSL file that may be only a part of its stage.
func CheckUnit(c *Compiler) {
	c.Job.GLSL.IsUnit = true
	Check(c)
}

// Preprocess is the task that runs the preprocessor alone.
func Preprocess(c *Compiler) {
	var text *cpp.Output
	switch c.Job.Language {
	case GLSL:
		text = c.frontEnds.glsl.Preprocess(&c.Job.Job, &c.Job.GLSL)
	case HLSL:
		text = c.frontEnds.hlsl.Preprocess(&c.Job.Job, &c.Job.HLSL)
	default:
		front.RefuseOptions("the language %s has no preprocessor", c.Job.Language.Name)
	}
	if c.log.Errors() == 0 {
		c.result.Text = text.Text(c.Job.File)
		c.result.Includes = text.Includes
	}
}

// List is the task that disassembles a shader in a binary language.
func List(c *Compiler) { c.result.Text = c.Job.Language.list(c.Job.Bytes) }

// Passes lists the names that Job.AfterPass is called with, in the order in which they first come.
func Passes() []string { return append([]string{"lower", "legalize"}, pass.Names[:]...) }

// adjust finishes what a front end has made, and changes its meaning as the options ask. It returns what
// will place the resources, or nil if a SPIR-V module's stay where they are.
func (c *Compiler) adjust() *bind.Placer {
	job := &c.Job
	c.checkInlineSPIRV()
	if c.result.NeedsPromotion && !job.Optimize {
		c.optimizer.Promote(&c.module)
	}
	c.after("lower")
	placer := c.newPlacer()
	c.pairSamplers()
	if job.FlipY {
		pass.FlipY(&c.module)
	}
	if job.RemapZ {
		pass.RemapZ(&c.module)
	}
	if job.NaNClamp {
		pass.PreferNumbers(&c.module)
	}
	return placer
}

func (c *Compiler) optimize() {
	if job := &c.Job; job.Optimize {
		options := pass.Options{Target: job.Target, KeepResources: job.KeepResources, After: c.after}
		c.optimizer.Optimize(&c.module, options)
	}
}

func (c *Compiler) after(pass string) {
	if c.Job.AfterPass != nil {
		c.Job.AfterPass(pass, &c.module)
	}
}

// emit writes the module as words, with what reflection and a source map need.
func (c *Compiler) emit() {
	job := &c.Job
	result := &c.result
	options := emit.Options{Target: job.Target, Device: job.Device, Language: result.Language, Kept: result.Kept}
	hasLines := !job.Language.IsBinary() || job.File.Ancestry != nil
	if (job.Debug || job.DebugInfo) && hasLines {
		options.Source = job.File
		options.OmitsText = job.OmitSource
	}
	result.Words = c.emitter.Emit(&c.module, options)

	if job.SourceMap {
		listing, err := spirv.List(spirv.Bytes(result.Words))
		if err != nil {
			panic(err)
		}
		result.Listing = listing
		result.Origins = c.emitter.Origins(result.Words)
	}
	for i := range result.Bindings {
		c.replaceByID(&result.Bindings[i].Variable)
	}
	for i := range result.Elements {
		c.replaceByID(&result.Elements[i].Variable)
	}
	for i := range result.Annotations {
		c.replaceByID(&result.Annotations[i].Variable)
	}
	for i, entry := range c.module.Entries {
		if size := entry.SubgroupSize; size != 0 {
			result.WaveSizes = append(result.WaveSizes, d3d.WaveSize{Entry: i, Min: size, Max: size})
		}
	}
	result.Supplement = c.emitter.Supplement(&c.module, job.Target)
}

// replaceByID turns a value of the IR into its ID in the module that has just been emitted.
func (c *Compiler) replaceByID(v *ir.Value) { *v = ir.Value(c.emitter.ID(*v)) }

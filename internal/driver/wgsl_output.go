package driver

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/source"
)

// prepareForWGSL tells the front end what it may leave to a browser.
func prepareForWGSL(job *Job) {
	job.ToWGSL = true
	job.MovesPosition = job.FlipY || job.RemapZ
	job.KeepResources = job.KeepResources || job.Language.isWebGPU() // A host's automatic layout counts on them.
}

// writeWGSL refuses a text in which a browser would not find every barrier in uniform control flow. The optimizer may
// have hidden that they are, so then it starts again without that.
func writeWGSL(c *Compiler, job *text.Job) text.Result {
	result := c.backEnds.wgsl.Write(job)
	if !c.backEnds.wgsl.MayFailUniformity() {
		return result
	}
	mistake := c.firstErrorIn(result.Text)
	switch {
	case mistake == nil:
		return result
	case c.Job.Optimize:
		c.Job.Optimize = false
		c.log.Reset()
		c.module.Reset()
		c.module.Stop = c.log.Stop
		Translate(c)
		return c.result.Translation
	case !strings.Contains(mistake.Message, "uniform"): // It is past one of WGSL's limits.
		source.Abortf(source.Unsupported, source.Span{}, "the shader cannot be expressed in WGSL: %s", mistake.Message)
	}
	at := c.backEnds.wgsl.BarrierAt(mistake.Span.Start.Offset())
	source.Abortf(source.Unsupported, source.Span{Start: at, End: at},
		"a barrier that not all invocations plainly reach cannot be expressed in WGSL")
	return text.Result{}
}

// firstErrorIn returns that of a text in WGSL, or nil. The rules of uniformity are about the very text, so it is given
// to the front end that has them.
func (c *Compiler) firstErrorIn(wgsl string) *source.Diagnostic {
	log := source.Log{Stop: c.log.Stop}
	c.frontEnds.wgsl.Translate(&front.Job{Log: &log, File: &source.File{Text: wgsl}, VerdictOnly: true})
	for _, d := range log.Diagnostics() {
		if d.Severity >= source.Unsupported {
			return d
		}
	}
	return nil
}

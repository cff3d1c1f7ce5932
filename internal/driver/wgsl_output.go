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
	job.KeepResources = job.KeepResources || job.Language == WGSL // A host's automatic layout counts on them.
}

func writeWGSL(c *Compiler, job *text.Job) text.Result {
	result := c.backEnds.wgsl.Write(job)
	if c.backEnds.wgsl.MayFailUniformity() {
		c.checkUniformity(result.Text)
	}
	return result
}

// checkUniformity refuses a text in which a browser would not find every barrier in uniform control flow. The rules
// are about the very text, so it is given to the front end that has them.
func (c *Compiler) checkUniformity(wgsl string) {
	log := source.Log{Stop: c.log.Stop}
	c.frontEnds.wgsl.Translate(&front.Job{Log: &log, File: &source.File{Text: wgsl}, VerdictOnly: true})
	for _, d := range log.Diagnostics() {
		if d.Severity < source.Unsupported {
			continue
		}
		if !strings.Contains(d.Message, "uniform") {
			source.Abortf(source.Unsupported, source.Span{}, "the shader cannot be expressed in WGSL: %s", d.Message)
		}
		at := c.backEnds.wgsl.BarrierAt(d.Span.Start.Offset())
		source.Abortf(source.Unsupported, source.Span{Start: at, End: at},
			"a barrier that not all invocations plainly reach cannot be expressed in WGSL")
	}
}

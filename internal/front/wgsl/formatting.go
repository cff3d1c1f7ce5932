package wgsl

import (
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/format"
)

// Format returns the job's text laid out, unless it reports a syntax error.
func (f *Frontend) Format(job *front.Job) string {
	return format.Text(f.parser.Lexemes(job.File, job.Log), job.Log.Stop)
}

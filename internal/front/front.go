// Package front says what every front end takes and gives. A front end has a method of this shape:
//
//	func (f *Frontend) Translate(job *front.Job, options *Options) front.Result
//
// It adds the job's shader to the job's module, unless it reports an error to the job's log or panics with a
// source.Abort. The options are those that only its own language has, if there are any. The Frontend is storage that
// one compile after another reuses.
package front

import (
	"fmt"
	"io/fs"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/link"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Job is one shader to translate, with the options that several languages share.
type Job struct {
	Module *ir.Module
	Log    *source.Log

	File  *source.File // the shader's name, and its text unless the language is binary
	Bytes []byte       // the shader as it was given

	Target spirv.Target
	Device *spirv.Device // nil if no profile is given

	Entry     string            // the only entry point that is wanted, or ""
	Stage     spirv.Stage       // the only stage that is wanted, or NoStage
	Overrides map[string]Number // the specialization constants to fix, by name or by ID in decimal

	FS          fs.FS // where included files are; nil if nowhere
	IncludeDirs []string
	Scans       *cpp.Cache // nil unless the shader is one of a batch

	// TakesAnyLayout says that the back end is not bound by std140, so that a uniform buffer can always keep its type.
	TakesAnyLayout bool

	// ToWGSL says that the module will be written as WGSL. Whatever runs that gives WGSL's guarantees, so a front end
	// for WGSL adds no code for them.
	ToWGSL bool
	// MovesPosition says that a pass will change the position, which must therefore be an output variable.
	MovesPosition bool

	// VerdictOnly says that the module will not be used: only the log matters.
	VerdictOnly bool
	// Index is where the checker records names for an editor, or nil. With one it goes on after mistakes that would
	// stop it, and the module is of no use.
	Index *source.Index

	// HasWGPURules says that WGSL is taken as wgpu takes it.
	HasWGPURules bool

	NoBoundsChecks     bool
	NoWorkgroupZeroing bool
}

// Chooses reports whether the job wants an entry point.
func (j *Job) Chooses(name string, stage spirv.Stage) bool {
	hasName := j.Entry == "" || j.Entry == name
	hasStage := j.Stage == spirv.NoStage || j.Stage == stage
	return hasName && hasStage
}

// IsChoosing reports whether the job wants only some of the entry points.
func (j *Job) IsChoosing() bool { return j.Entry != "" || j.Stage != spirv.NoStage }

// Choice describes the entry points that the job wants, for a message: "fragment entry point 'main'".
func (j *Job) Choice() string {
	what := "entry point"
	if j.Stage != spirv.NoStage {
		what = j.Stage.String() + " " + what
	}
	if j.Entry != "" {
		what += " " + source.Quote(j.Entry)
	}
	return what
}

// A Result is what a front end has found out, beyond the module.
type Result struct {
	Language spirv.SourceLanguage
	Includes []string // the files that were read, by their names in Job.FS
	// Kept has the functions and variables that are emitted even if no entry point reaches them.
	Kept []ir.Value
	// Annotations are for reflection.
	Annotations []Annotation
	// NeedsPromotion says that the module keeps in variables what should be values, even without the optimizer.
	NeedsPromotion bool
	// Interface is what the shader shows to other stages, if it is linked.
	Interface link.Interface
}

// An OptionsError says that the options are wrong, and not the shader.
type OptionsError struct{ Message string }

func (e *OptionsError) Error() string { return e.Message }

// RefuseOptions ends the compile with an OptionsError, for a mistake that shows only once the shader has been read.
func RefuseOptions(format string, args ...any) {
	panic(&OptionsError{Message: fmt.Sprintf(format, args...)})
}

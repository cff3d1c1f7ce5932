// Package maxwell translates the machine code of NVIDIA's Maxwell GPUs (SM 5.x) into a program of package recompiler,
// through that package's public API. It takes a DKSH file or raw code, and follows deko3d's conventions for resources.
//
// What is wrong or not supported ends the translation with a source.Abort, whose position is the instruction's address.
package maxwell

import (
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

// Options are spindle.MaxwellOptions, where they are described.
type Options struct {
	rc.State
	Program     int
	ExactFloats bool

	Constants               []uint32
	Workgroup               [3]int
	SharedBytes, LocalBytes int
	Tessellation            rc.Tessellation
}

// A Frontend keeps its storage from one translation to the next. The zero Frontend is ready.
type Frontend struct{ t translator }

// A translator writes what the instruction in hand does.
type translator struct {
	*rc.Builder
	program
	walk

	instruction
	index int // of the instruction, in words

	registers  [rz]rc.Register
	predicates [pt]rc.Register
	flags      [4]rc.Register
	facts      [rz + 1]fact
	loads      [64]load

	exactFloats bool
	quad        quadMode
}

// Translate records the program in the job's file.
func (f *Frontend) Translate(job *front.Job, options *Options) *rc.Program {
	if job.Stage > spirv.Compute {
		front.RefuseOptions("Maxwell has no stage %s", source.Quote(job.Stage.String()))
	}
	stage := rc.Stage(job.Stage) // The six that Maxwell has are numbered alike.
	t := &f.t
	*t = translator{walk: t.walk, program: open(job.Bytes, stage, options), exactFloats: options.ExactFloats}
	t.config.State = options.State
	t.config.KeepSpecialFloats = options.ExactFloats
	t.Builder = rc.New(t.config)
	t.Precise(true)
	t.translate()
	finished := t.Finish()
	t.Builder = nil
	t.program = program{}
	return finished
}

// Size returns a measure of the storage that is kept.
func (f *Frontend) Size() int { return cap(f.t.marks) + cap(f.t.places) + cap(f.t.tokens) }

func invalid(format string, args ...any) { source.Abortf(source.Error, source.Span{}, format, args...) }

func (t *translator) abort(severity source.Severity, format string, args ...any) {
	at := source.At(wordBytes * t.index)
	source.Abortf(severity, source.Span{Start: at, End: at}, format, args...)
}

func (t *translator) invalid(format string, args ...any) { t.abort(source.Error, format, args...) }

// refuse ends with the instruction in hand, and what about it is not supported.
func (t *translator) refuse(what string) {
	t.abort(source.Unsupported, "%s is not supported, in %016x (%s)", what, t.word, t.text(t.index))
}

func (t *translator) refuseIf(cond bool, what string) {
	if cond {
		t.refuse(what)
	}
}

const reserved = "a reserved value in a field"

// pick returns the element of a list that a field of the instruction chooses. A zero element is a reserved value.
func pick[T comparable](t *translator, at, width int, list ...T) (chosen T) {
	i := int(t.field(at, width))
	t.refuseIf(i >= len(list) || list[i] == chosen, reserved)
	return list[i]
}

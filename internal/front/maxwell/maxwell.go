// Package maxwell translates the machine code of NVIDIA's Maxwell GPUs (SM 5.x) into a program of package recompiler,
// through that package's public API. It takes a DKSH file or raw code, and follows deko3d's conventions for resources.
//
// An instruction is a word of 64 bits. The translator follows the control flow (flow.go), looks each word up in the
// table of opcodes (decode.go, opcodes.go), and calls the method that the table names, which is spelled like the
// instruction. That method takes the operands from the word's fields (operand.go) and writes what the instruction does:
//
//	5c58000000170002  FADD R2, R0, R1    Set(R2, Op(Add, Get(R0), Get(R1)))
//
// A number that is passed to bit, field or their like is a position in the word. The instruction's syntax in opcodes.go
// gives each position its name: {.SAT@50} there is t.bit(50) here.
//
// Package recompiler does the rest: SSA, structured control flow, resources and fallbacks. What is wrong or not
// supported ends the translation with a source.Abort, whose position is the instruction's address.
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

// A translator writes what one instruction after another does.
type translator struct {
	*rc.Builder
	program program
	config  *rc.Config // the program's
	walk    walk

	inst  instruction // the current one
	index int         // its address, in words

	// The guest's state. Each gets its register at its first use.
	registers  [rz]rc.Register
	predicates [pt]rc.Register
	flags      [4]rc.Register

	facts [rz + 1]fact // by register
	loads [64]cachedLoad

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
	t.config = &t.program.config
	t.config.State = options.State
	t.config.KeepSpecialFloats = options.ExactFloats
	t.Builder = rc.New(*t.config)
	t.Precise(true)
	t.translate()
	finished := t.Finish()
	t.Builder = nil
	t.program = program{}
	return finished
}

// Size returns a measure of the storage that is kept.
func (f *Frontend) Size() int {
	w := &f.t.walk
	return cap(w.marks) + cap(w.blocks) + cap(w.tokens)
}

// invalid ends with an error about the file as a whole.
func invalid(format string, args ...any) { source.Abortf(source.Error, source.Span{}, format, args...) }

func (t *translator) abort(severity source.Severity, format string, args ...any) {
	at := source.At(wordBytes * t.index)
	source.Abortf(severity, source.Span{Start: at, End: at}, format, args...)
}

// invalid ends with an error at the current instruction.
func (t *translator) invalid(format string, args ...any) { t.abort(source.Error, format, args...) }

// refuse ends with the current instruction, and what about it is not supported.
func (t *translator) refuse(what string) {
	t.abort(source.Unsupported, "%s is not supported, in %016x (%s)", what, t.inst.word, t.inst.text(t.index))
}

func (t *translator) refuseIf(cond bool, what string) {
	if cond {
		t.refuse(what)
	}
}

// reserved is what to refuse when a field has a value that no description gives a meaning.
const reserved = "a reserved value in a field"

// pick returns the element of a list that a field of the instruction chooses. A zero element is a reserved value.
func pick[T comparable](t *translator, at, width int, list ...T) (chosen T) {
	i := int(t.field(at, width))
	t.refuseIf(i >= len(list) || list[i] == chosen, reserved)
	return list[i]
}

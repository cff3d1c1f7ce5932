// Package lower turns a checked HLSL program into IR. It starts from the entry points, and lowers a function when it
// meets a call of it, so what they do not reach costs nothing.
//
// A resource is a value in HLSL and not in SPIR-V. resource.go says how each use finds its variable, and call.go how
// a function is lowered once for each set of resources and places that it is given.
package lower

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// MaxCallDepth is how deeply calls, and initializers that name other variables, may nest.
const MaxCallDepth = 256

// maxDepth limits the expressions and statements that are open in all those calls together.
const maxDepth = 1 << 14

// A Packing is a set of rules for the layout of buffers.
type Packing uint8

// The packings.
const (
	RelaxedPacking Packing = iota // std140 and std430, but a vector is aligned as its scalar
	Direct3DPacking
	OpenGLPacking
	ScalarPacking
)

// A Shift moves the bindings of one class of registers.
type Shift struct {
	Class byte // 'b', 't', 's' or 'u'
	Space int  // or AllSpaces
	By    int
}

// AllSpaces is the Space of a Shift that is for any that has none of its own.
const AllSpaces = -1

// Options say what interface the module gets. The root package's HLSLOptions documents them.
type Options struct {
	Packing           Packing
	Shifts            []Shift
	InvertY           bool
	Direct3DPositionW bool
	Overlap           source.Severity // of two resources on a binding that cannot serve both
	EntryName         string

	KeepsResources                             bool
	FlattensArrays                             bool
	Reflects                                   bool
	IsStrict                                   bool
	HasUnknownFormats                          bool
	SubtractsBaseVertex, SubtractsBaseInstance bool
	SortsBySemantic                            bool

	// These are nil for the usual place.
	Globals, ResourceHeap, SamplerHeap *Slot
}

// A Lowerer holds the storage that one shader after another is lowered in. The zero Lowerer is ready.
type Lowerer struct {
	state
	entry entryState

	checking  front.Job // the job, with constants as its module
	constants ir.Module

	variables map[*check.Variable]*operand
	operands  arena.Arena[operand]
	paths     arena.Arena[ir.Value]
	key       []byte
}

// state is what lasts for one shader.
type state struct {
	frame
	job     *front.Job
	options *Options

	types          map[*check.Type]ir.Type
	laidOut        map[layoutKey]*layoutInfo
	tables         map[ir.Value]ir.Value // the variables that hold constants
	resources      map[*check.Variable][]*binding
	bindings       []*binding
	taken          map[Slot]bool
	firstFree      map[int]int // by set: no binding below it is free
	specialized    map[*check.Variable]ir.Value
	annotations    []front.Annotation
	unassignedUses map[source.Pos]unassignedUse

	lessons   map[lesson]bool // from the earlier attempts at the entry point
	enclosing []lesson        // the functions and the countable loops that are open
	unrolled  int

	calls, depth   int
	clock          int   // counts arms, loops and reads of resources
	loops          []int // when each open loop began, in any of the functions that are being lowered
	nonUniformUses int   // grows whenever a value is used that NonUniformResourceIndex has marked
	hasPrecise     bool
}

// A frame is the function of a program that is being lowered.
type frame struct {
	*check.Program
	b         ir.Builder
	instance  *instance
	arm       int // identifies the innermost arm
	exits     exits
	leavesFar bool        // whether a break leaves more loops than one
	span      source.Span // of what is being lowered
	statement *check.Expr // the expression that is a whole statement, if that is what is in hand
	regions   int         // how many are open
}

// exits say where break and continue go.
type exits struct {
	loop, breakable ir.Value
	isUnrolled      bool // whether the loop is one round, which continue leaves
}

// Start readies the Lowerer for a job, and for the constants that checking it needs. Those are worked out in a module
// of their own, so that the job's module does not depend on code that no entry point reaches.
func (l *Lowerer) Start(job *front.Job, options *Options) {
	l.constants.Reset()
	l.constants.Stop = job.Module.Stop
	l.checking = *job
	l.checking.Module = &l.constants
	l.reset(&l.checking, options)
}

func (l *Lowerer) reset(job *front.Job, options *Options) {
	l.operands.Reset()
	l.paths.Reset()
	l.variables = arena.Emptied(l.variables)
	l.state = state{
		job: job, options: options, types: arena.Emptied(l.types), laidOut: arena.Emptied(l.laidOut),
		resources: arena.Emptied(l.resources), taken: arena.Emptied(l.taken),
	}
	l.entry = entryState{}
}

// Evaluate returns the value of a constant integer, or false if its operations do not fold.
func (l *Lowerer) Evaluate(program *check.Program, e *check.Expr) (int64, bool) {
	l.Program = program
	var v ir.Value
	l.inFunction(&ir.Func{}, func() { v = l.value(e) })
	if !l.job.Module.IsConstant(v) {
		return 0, false
	}
	return l.job.Module.Int(v), true
}

// Lower adds the entry points that the job wants to its module. It aborts at the first error.
func (l *Lowerer) Lower(job *front.Job, program *check.Program, result *front.Result) {
	l.checking = front.Job{}
	l.reset(job, l.options)
	l.Program = program
	l.b = ir.Builder{Module: l.job.Module}
	l.assignBindings()
	l.entryPoints()
	l.checkOverlaps()
	l.checkOverrides()
	if l.hasPrecise {
		pass.PropagatePrecise(l.job.Module)
	}
	l.checkUnassigned()
	result.Kept = l.keptResources()
	result.Annotations = l.annotate()
}

// inFunction runs build with a builder for another function.
func (l *Lowerer) inFunction(f *ir.Func, build func()) {
	outer := l.frame
	l.calls++
	if l.calls > MaxCallDepth {
		l.failHere("calls and initializers are nested more deeply than the limit of %d", MaxCallDepth)
	}
	l.frame = frame{Program: l.Program, b: ir.Builder{Folding: true}, arm: l.tick()}
	l.b.Start(l.job.Module, f)
	scope := l.b.Scope
	l.b.Scope = source.Scope{}
	build()
	l.b.Scope = scope
	if l.leavesFar {
		pass.LowerExits(l.job.Module, f)
	}
	l.calls--
	l.frame = outer
}

func (l *Lowerer) tick() int {
	l.clock++
	return l.clock
}

func (l *Lowerer) at(s source.Span) {
	if s.Start != 0 {
		l.span = s
		l.b.At = l.b.Place(s)
	}
}

func (l *Lowerer) descend() {
	l.depth++
	if l.depth > maxDepth {
		l.failHere("expressions, statements and calls are nested more deeply than the limit of %d", maxDepth)
	}
}

func fail(at source.Span, format string, args ...any) {
	source.Abortf(source.Error, at, format, args...)
}

func (l *Lowerer) failHere(format string, args ...any) { fail(l.span, format, args...) }

func (l *Lowerer) unsupported(what string) {
	source.Abortf(source.Unsupported, l.span, "%s is not supported", what)
}

// needStage fails unless the entry point is of one of some stages.
func (l *Lowerer) needStage(stages spirv.Stages, what string) {
	if !stages.Has(l.entry.stage) {
		l.failHere("%s cannot be used in a %s shader", source.Quote(what), l.entry.stage)
	}
}

func (l *Lowerer) number(n int) ir.Value { return l.b.Uint(uint32(n)) }

func (l *Lowerer) isFixed(v ir.Value) bool { return l.b.IsConstant(v) || l.b.IsSpecConstant(v) }

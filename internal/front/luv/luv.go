// Package luv is the front end for luv, a Lisp-shaped language whose values carry physical quantities. Text goes in,
// and one IR function for each shader comes out.
//
// It reads one top-level form at a time (reader.go) and obeys it (toplevel.go). Most forms only record a definition. A
// shader is checked and built in one walk over its forms (expression.go), in which functions are inlined. Each
// expression gives a value: an IR instruction, with a type and a meaning beside it. The meaning says what the value
// measures, and each operator has a rule for it (rules.go). With d in metres and t in seconds,
//
//	(/ d t)    gives one OpFDiv, whose meaning is "a difference in metre per second"
//	(+ d t)    gives the error "their dimensions differ"
//
// The meaning never enters the IR, so the checks cost nothing at run time.
//
// The first error ends the compile, with a panic of its *source.Diagnostic that Frontend recovers.
package luv

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// The limits.
const (
	maxDepth      = 2048    // of forms, inlined calls and expansions together
	maxSteps      = 1 << 22 // forms that are read, evaluated, built or checked
	maxNameBytes  = 1024
	maxLoads      = 1024
	maxNumberBits = 4096    // of an exact numerator or denominator
	maxExponent   = 1 << 14 // the numerator or denominator of a power in a unit or a dimension
	maxLocation   = 4095
	maxCallNotes  = 8
)

// A Frontend holds the storage that one compile after another reuses. The zero Frontend is ready.
type Frontend struct{ c compiler }

// Size returns a measure of the storage that is kept.
func (f *Frontend) Size() int { return len(f.c.forms) + f.c.steps + f.c.loader.next.Offset() }

// A compiler is the state of one compile.
type compiler struct {
	store // the forms, which nearly every step looks at

	job *front.Job
	m   *ir.Module
	log *source.Log
	b   ir.Builder

	depth int // of the recursion in hand
	steps int // how much work has been done, against maxSteps

	loader  loader
	defined definitions
	system  system
	scope   scope
	shader  shader // the one being compiled

	irTypes [classCount][5]ir.Type // by class and lanes
}

// Translate adds the chosen shaders to the job's module, unless it reports an error.
func (f *Frontend) Translate(job *front.Job) front.Result {
	f.c.run(job)
	return front.Result{Includes: f.c.loader.finder.Names}
}

// run compiles a job's file, and turns the panic of its first error back into a return.
func (c *compiler) run(job *front.Job) {
	file := job.File
	c.job = job
	c.m = job.Module
	c.log = job.Log
	c.depth = 0
	c.steps = 0
	c.irTypes = [classCount][5]ir.Type{}
	c.resetStore()
	c.resetLoader(file)
	c.defined.reset()
	c.system.reset()
	c.scope.reset()
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *source.Diagnostic:
			c.noteCalls(cause)
		default:
			panic(cause)
		}
	}()
	c.readFile(file, source.At(0))
	for _, method := range c.defined.methods {
		c.compileShader(method)
	}
	c.checkOverrides()
	c.chooseEntries()
	needsShader := !job.VerdictOnly || job.IsChoosing()
	if needsShader && len(c.m.Entries) == 0 {
		c.failForNoEntry()
	}
}

// chooseEntries adds to the module the shaders that the job asks for.
func (c *compiler) chooseEntries() {
	for _, e := range c.defined.entries.items {
		name := e.Name
		if strings.ToLower(c.job.Entry) == name { // The letter case of a name means nothing in luv.
			name = c.job.Entry
		}
		if c.job.Chooses(name, e.stage) {
			c.m.Entries = append(c.m.Entries, e.Entry)
		}
	}
}

func (c *compiler) failForNoEntry() {
	d := c.log.Errorf(source.Span{Start: source.At(0), End: source.At(0)}, "the file has no %s", c.job.Choice())
	if len(c.defined.entries.items) == 0 {
		d.Hintf("write one with define-shader")
	}
	for _, e := range c.defined.entries.items[:min(len(c.defined.entries.items), 8)] {
		d.Notef(e.at, "it has the %v entry point %s", e.stage, source.Quote(e.Name))
	}
}

// errorf reports an error at a form. The caller may add to it, and then panics with it.
func (c *compiler) errorf(at form, format string, args ...any) *source.Diagnostic {
	return c.log.Errorf(at.span, format, args...)
}

// fail reports an error at a form, and ends the compile.
func (c *compiler) fail(at form, format string, args ...any) { panic(c.errorf(at, format, args...)) }

// failUnknown reports a name that is none of the candidates.
func (c *compiler) failUnknown(at form, what string, candidates []string) {
	d := c.errorf(at, "unknown %s %s", what, c.quote(at))
	if at.isName() {
		d.Suggest(c.text(at), slices.Values(candidates))
	}
	panic(d)
}

// enter starts one level of a recursion, which leave ends.
func (c *compiler) enter(at form) {
	c.log.Poll()
	c.depth++
	if c.depth > maxDepth {
		c.fail(at, "forms, calls and expansions are nested more deeply than the limit of %d", maxDepth)
	}
}

func (c *compiler) leave() { c.depth-- }

// addSteps accounts for work that inlining or expansion can multiply.
func (c *compiler) addSteps(at form, steps int) {
	c.steps += steps
	if c.steps > maxSteps {
		c.fail(at, "with functions inlined and abstractions expanded, the file is larger than the limit of %d forms",
			maxSteps)
	}
}

// Package luv is the front end for luv, a Lisp-shaped language whose values carry physical quantities.
//
// It reads one top-level form at a time and obeys it. A shader is checked and built in one walk, in which functions
// are inlined, so each becomes one IR function. Quantities travel beside the values and leave nothing in the IR.
//
// The first error ends the compile, with a panic of its *source.Diagnostic that Frontend recovers.
package luv

import (
	"io/fs"
	"slices"
	"strings"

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

// Options say which shaders of a file to compile, and how.
type Options struct {
	Entry     string             // if set, the name of the only shader
	Stage     string             // if set, the stage of the only shaders
	Overrides map[string]float64 // the values of knobs, by name

	FS          fs.FS // what load reads
	IncludeDirs []string
}

// A Frontend holds the storage that one compile after another reuses. The zero Frontend is ready.
type Frontend struct{ c compiler }

// Size returns a measure of the storage that is kept.
func (f *Frontend) Size() int { return len(f.c.forms) + f.c.steps + f.c.next.Offset() }

// A compiler is the state of one compile.
type compiler struct {
	Options
	m   *ir.Module
	log *source.Log
	b   ir.Builder

	depth, steps int

	store
	loader
	definitions
	system
	scope
	shader

	irTypes [classCount][5]ir.Type // by class and lanes
}

// Compile adds the chosen shaders to m, unless it reports an error. It returns the names of the files that were loaded.
func (f *Frontend) Compile(m *ir.Module, file *source.File, options Options, log *source.Log) []string {
	f.c.run(m, file, options, log, true)
	return f.c.finder.Names
}

// Check is Compile for a file that need not have a shader, unless the options ask for one.
func (f *Frontend) Check(m *ir.Module, file *source.File, options Options, log *source.Log) {
	f.c.run(m, file, options, log, options.Entry != "" || options.Stage != "")
}

func (c *compiler) run(m *ir.Module, file *source.File, options Options, log *source.Log, needsShader bool) {
	c.Options = options
	c.m = m
	c.log = log
	c.depth = 0
	c.steps = 0
	c.irTypes = [classCount][5]ir.Type{}
	c.resetStore()
	c.resetLoader(file)
	c.resetDefinitions()
	c.resetSystem()
	c.resetScope()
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
	for _, method := range c.methods {
		c.compileShader(method)
	}
	c.checkOverrides()
	c.chooseEntries()
	if needsShader && len(m.Entries) == 0 {
		c.failForNoEntry()
	}
}

func (c *compiler) chooseEntries() {
	for _, e := range c.entries.items {
		if (c.Entry == "" || strings.ToLower(c.Entry) == e.Name) && (c.Stage == "" || c.Stage == e.stage.String()) {
			c.m.Entries = append(c.m.Entries, e.Entry)
		}
	}
}

func (c *compiler) failForNoEntry() {
	what := strings.TrimSpace(c.Stage + " entry point")
	if c.Entry != "" {
		what += " " + source.Quote(c.Entry)
	}
	d := c.log.Errorf(source.Span{Start: source.At(0), End: source.At(0)}, "the file has no %s", what)
	if len(c.entries.items) == 0 {
		d.Hintf("write one with define-shader")
	}
	for _, e := range c.entries.items[:min(len(c.entries.items), 8)] {
		d.Notef(e.at, "it has the %v entry point %s", e.stage, source.Quote(e.Name))
	}
}

// errorf reports an error at a form. The caller may add to it, and then panics with it.
func (c *compiler) errorf(at form, format string, args ...any) *source.Diagnostic {
	return c.log.Errorf(at.span, format, args...)
}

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

// spend accounts for work that inlining or expansion can multiply.
func (c *compiler) spend(at form, steps int) {
	c.steps += steps
	if c.steps > maxSteps {
		c.fail(at, "with functions inlined and abstractions expanded, the file is larger than the limit of %d forms", maxSteps)
	}
}

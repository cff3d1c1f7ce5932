package check

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// The limits.
const (
	MaxInstantiationDepth = 256     // of templates that need one another
	MaxInstances          = 1 << 14 // of templates, in all
	MaxOverloads          = 1 << 12 // of one name
	MaxTypeDepth          = 128     // of arrays and structures in one another
	MaxLeaves             = 1 << 26 // scalars in one type
	MaxListed             = 1 << 16 // scalars that an initializer or a cast takes one by one
	MaxFields             = 1 << 14 // of a structure, with those of the structures in it
)

// Draft is the number of HLSL 202x, in which a literal has the type that it has in C.
const Draft = 2029

// A Dialect is a variety of the language.
type Dialect struct {
	Version        int // 2016, 2018, 2021 or Draft
	Has16Bits      bool
	HasLongVectors bool
	RowMajor       bool // whether that is the default order of matrices
}

// Options say what is checked, and how.
type Options struct {
	Dialect
	IsRecorded bool // whether Record will be called

	// Evaluate returns the value of a constant integer, or false if it has none.
	Evaluate func(*Program, *Expr) (int64, bool)
}

// A Checker holds the storage that one shader after another is checked in. The zero Checker is ready.
type Checker struct {
	state
	program Program

	locals      []local
	globalNames map[string]*symbol
	innermost   map[string]int // one more than the index of the latest local of a name

	exprs     arena.Arena[Expr]
	stmts     arena.Arena[Stmt]
	symbols   arena.Arena[symbol]
	variables arena.Arena[Variable]
	fields    arena.Arena[Field]
	functions arena.Arena[Function]
	exprLists arena.Arena[*Expr]
	stmtLists arena.Arena[*Stmt]
}

// state is what lasts for one shader.
type state struct {
	context
	options  Options
	log      *source.Log
	recorder *recorder // nil unless the options ask for one

	global, vulkan      *scope
	void, text, pending *Type
	uniforms            *Variable        // $Globals, once it has a member
	spelled             map[string]*Type // by inline SPIR-V
	heaps               map[*Type]*Variable
	defined             map[*syntax.Decl]*Type // the latest type that each declaration has made
	queue               []*Function            // instances whose bodies are still to be checked
	methods             []*Function            // those that wait for the end of the outermost structure
	defining            []*Function            // all that have bodies
	instances           int
	order               int
	writes              int  // counts the writes to what is not local, and the calls that may do one
	marks               int  // counts the flags that have been set on globals
	jumps               int  // counts break and continue
	isQuiet             bool // whether an error only means that a candidate does not fit
}

// A context is the place in a program that is being checked.
type context struct {
	*Program
	scope      *scope
	function   *Function
	instance   *instantiation
	firstLocal int // those before it belong to a function that is not in sight
	block      int // the first local of the innermost block
	structures int // how many are open
	inLoop     bool
	inSwitch   bool
	inLoopHead bool

	initializing *Variable // the local whose initializer this is
}

// Check returns the meaning of a shader's declarations, which lasts until the next Check. It is of no use if the log
// has an error.
func (c *Checker) Check(decls []*syntax.Decl, options Options, log *source.Log) *Program {
	c.program.reset()
	c.exprs.Reset()
	c.stmts.Reset()
	c.symbols.Reset()
	c.variables.Reset()
	c.fields.Reset()
	c.functions.Reset()
	c.exprLists.Reset()
	c.stmtLists.Reset()
	c.locals = c.locals[:0]
	c.innermost = arena.Emptied(c.innermost)
	c.program = Program{Types: c.program.Types, Isolated: c.program.Isolated[:0], IsRowMajor: options.RowMajor}
	c.globalNames = arena.Emptied(c.globalNames)
	c.state = state{
		options: options, log: log, global: &scope{names: c.globalNames}, vulkan: &scope{},
		defined: arena.Emptied(c.defined),
	}
	c.context = context{Program: &c.program, scope: c.global}
	if options.IsRecorded {
		c.recorder = &recorder{}
	}
	c.void = c.add(Type{Kind: VoidKind, Name: "void"})
	c.text = c.add(Type{Kind: StringKind, Name: "string"})
	c.pending = c.add(Type{Kind: PendingKind, Name: "handle"})

	c.declarations(decls)
	for i := 0; i < len(c.queue) && !log.Full(); i++ {
		c.checkBody(c.queue[i])
	}
	if log.Errors() == 0 {
		c.refuseRecursion()
	}
	return c.Program
}

// abandon is what a check panics with once it has reported an error.
type abandon struct{}

// attempt runs a check, and reports whether it came to its end.
func (c *Checker) attempt(check func()) (ok bool) {
	saved := c.context
	locals := len(c.locals)
	defer func() {
		if ok {
			return
		}
		if cause := recover(); cause != (abandon{}) {
			panic(cause)
		}
		c.context = saved
		c.dropLocals(locals)
	}()
	check()
	return true
}

// quietly is attempt for a check whose errors are not the shader's.
func (c *Checker) quietly(check func()) bool {
	wasQuiet := c.isQuiet
	c.isQuiet = true
	ok := c.attempt(check)
	c.isQuiet = wasQuiet
	return ok
}

// report adds a diagnostic, with the chain of templates that have led to it.
func (c *Checker) report(severity source.Severity, at source.Span, format string, args ...any) *source.Diagnostic {
	const mostNotes = 8
	if c.isQuiet {
		return &source.Diagnostic{}
	}
	d := c.log.Addf(severity, at, format, args...)
	for in := c.instance; in != nil && len(d.Notes) < mostNotes; in = in.outer {
		d.Notef(in.at, "this is in %s, which is needed here", quote(in.name))
	}
	return d
}

func (c *Checker) errorf(at source.Span, format string, args ...any) *source.Diagnostic {
	return c.report(source.Error, at, format, args...)
}

func (c *Checker) fail(at source.Span, format string, args ...any) {
	c.errorf(at, format, args...)
	panic(abandon{})
}

func (c *Checker) unsupported(at source.Span, what string) {
	c.log.Addf(source.Unsupported, at, "%s is not supported", what)
	panic(abandon{})
}

func (c *Checker) needVersion(version int, at source.Span, what string) {
	if c.options.Version < version {
		c.fail(at, "%s needs HLSL %d or later", what, version)
	}
}

func quote(name string) string { return source.Quote(name) }

// A call is an edge of the call graph.
type call struct {
	callee *Function
	at     source.Span
}

type visit uint8

const (
	unvisited visit = iota
	open
	closed
)

// refuseRecursion searches the call graph depth first, and reports each call of a function that is still open.
func (c *Checker) refuseRecursion() {
	var stack []*Function
	for _, root := range c.defining {
		for stack = append(stack, root); len(stack) > 0; {
			f := stack[len(stack)-1]
			if len(f.calls) == 0 {
				f.visit = closed
				stack = stack[:len(stack)-1]
				continue
			}
			f.visit = open
			next := f.calls[0]
			f.calls = f.calls[1:]
			switch next.callee.visit {
			case unvisited:
				stack = append(stack, next.callee)
			case open:
				c.log.Errorf(next.callee.Span, "%s calls itself, and HLSL has no recursion", quote(next.callee.Name)).
					Notef(next.at, "the call is here")
			}
		}
	}
}

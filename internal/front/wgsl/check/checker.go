package check

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Checker holds the storage that one module after another is checked in. The zero Checker is ready.
type Checker struct {
	Program
	// HasWGPURules says to take what wgpu takes and the specification does not.
	HasWGPURules bool

	log       *source.Log
	overrides map[string]front.Number // the values that are given, by name or by @id in decimal

	enabled       extensions
	hasMissedWGPU bool                              // whether something has been reported to need wgpu's rules
	severities    severities                        // as the diagnostic filters in force have them
	names         []name                            // by syntax.Symbol
	accesses      []globalAccess                    // those of all the functions, one function after another
	deferred      []pipelineError                   // the errors that wait for CheckPipeline
	ids           map[uint32]syntax.DeclID          // the overrides that have an @id
	touched       map[[2]syntax.DeclID]types.Access // what touches has returned, by function and variable

	global   syntax.DeclID // the declaration in hand
	silenced syntax.DeclID // the last one with a name or a call whose error was not reported there
	skipping skipping
	body     body // the function in hand

	// Stacks for walks and argument lists.
	spine  []syntax.NodeID
	args   []constant.Typed
	fields []types.Field
	path   []orderStep
}

// Check reports the errors of shader creation, and returns a Program that is good until the next call.
func (c *Checker) Check(tree *syntax.Tree, overrides map[string]front.Number, log *source.Log) *Program {
	c.reset(tree, overrides, log)
	c.directives()
	c.order()
	for _, d := range c.Order {
		log.Poll()
		c.global = d
		before := log.Errors()
		c.declaration(d)
		if log.Errors() > 0 {
			c.Objects[d].hasError = log.Errors() > before || c.usesInvalid(d)
		}
	}
	slices.SortFunc(c.Entries, func(a, b Entry) int { return cmp.Compare(a.Func, b.Func) })
	c.findEntryGlobals()
	for _, e := range c.Entries {
		c.resources(e)
	}
	return &c.Program
}

// usesInvalid reports whether a declaration has, or uses one that has, a mistake that was reported elsewhere.
func (c *Checker) usesInvalid(d syntax.DeclID) bool {
	return c.Decls[d].Kind == syntax.BadDecl || c.Decls[d].Broken || c.silenced == d ||
		slices.ContainsFunc(c.Uses(d), func(use syntax.NodeID) bool {
			o := &c.Objects[c.Nodes[use].Decl]
			return o.hasError || o.Type == types.Invalid
		})
}

// reset empties the storage for a new module.
func (c *Checker) reset(tree *syntax.Tree, overrides map[string]front.Number, log *source.Log) {
	c.Tree = tree
	c.overrides = overrides
	c.log = log
	c.Types.Reset()
	c.Values.Reset(&c.Types)
	c.Values.RoundsToLargest = c.HasWGPURules
	c.Exprs = arena.Zeros(c.Exprs, len(tree.Nodes))
	c.Objects = arena.Zeros(c.Objects, len(tree.Decls))
	c.names = arena.Zeros(c.names, tree.Symbols())
	c.Order = c.Order[:0]
	c.Entries = c.Entries[:0]
	c.writes = c.writes[:0]
	c.functions = append(c.functions[:0], function{})
	c.accesses = c.accesses[:0]
	c.deferred = nil
	c.spine = c.spine[:0]
	c.args = c.args[:0]
	c.Collectives = 0
	c.HalfViews = false
	c.SkipsPrimitives = false
	c.stamp = 0
	c.skipping = evaluating
	c.body = body{}
	c.silenced = 0
	c.hasMissedWGPU = false
	c.ids = nil
	c.touched = nil
	clear(c.structs)
	if c.structs == nil {
		c.structs = map[types.Type]syntax.DeclID{}
	}
}

func (c *Checker) span(n syntax.NodeID) source.Span { return c.Nodes[n].Span }

func (c *Checker) errorf(n syntax.NodeID, format string, args ...any) *source.Diagnostic {
	return c.log.Errorf(c.span(n), format, args...)
}

// quoted returns a declaration's name in quotes.
func (c *Checker) quoted(d syntax.DeclID) string { return source.Quote(c.Name(d)) }

// text returns a node's text in quotes.
func (c *Checker) text(n syntax.NodeID) string { return source.Quote(c.File.Slice(c.span(n))) }

// word returns the name in an Ident, a Member, a Word or an Attribute.
func (c *Checker) word(n syntax.NodeID) string { return c.Text(c.Nodes[n].Sym) }

// spell returns a type as a message shows it.
func (c *Checker) spell(t types.Type) string { return c.Types.String(t) }

// declaredAt adds a note at a declaration, if there is one.
func (c *Checker) declaredAt(diagnostic *source.Diagnostic, d syntax.DeclID) *source.Diagnostic {
	if d != 0 {
		diagnostic.Notef(c.Decls[d].Span, "%s is declared here", c.quoted(d))
	}
	return diagnostic
}

// skipping says whether a short-circuit keeps the expression in hand from being evaluated.
type skipping uint8

const (
	evaluating        skipping = iota
	skippingOverrides          // an override decides it, so only the errors of const-expressions count
	skippingAll                // a const-expression decides it, so no error of evaluation counts
)

// A pipelineError is an error in an override-expression. It counts only if an entry point being compiled
// reaches the declaration that it is in.
type pipelineError struct {
	in   syntax.DeclID
	at   source.Span
	err  error
	hint string
}

// failed takes an error, if there is one, from evaluating something of that phase at n, and reports whether
// the expression is wrong at shader creation.
func (c *Checker) failed(n syntax.NodeID, phase Phase, err error) bool {
	switch {
	case err == nil || c.skipping == skippingAll:
	case phase == Const:
		c.errorf(n, "%v", err)
		return true
	case c.skipping == evaluating:
		const hint = "this follows from the values of the overrides"
		c.deferred = append(c.deferred, pipelineError{in: c.global, at: c.span(n), err: err, hint: hint})
	}
	return false
}

// setValue gives the expression n the result of its evaluation: a value, or an error to report now, later or never.
func (c *Checker) setValue(n syntax.NodeID, v constant.Value, err error) {
	switch e := &c.Exprs[n]; {
	case err == nil:
		e.Value = v
	case c.failed(n, e.Phase, err):
		e.Type = types.Invalid
		e.Value = 0
	case e.Phase == Const:
		e.Value = constant.Zero
	default:
		e.Value = 0
	}
}

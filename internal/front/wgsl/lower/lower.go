// Package lower turns a checked WGSL module into IR, and gives it WGSL's meaning where SPIR-V's differs or is
// undefined: clamped indices, zeroed variables, bounded loops and untouched padding. Division, shifts and conversions
// are idioms of the IR, which defines them as WGSL does.
//
// It is one walk over the tree, in which an expression becomes either a value or a place. A place is memory that has
// not been loaded from yet: a variable, and a path of indices into it. In
//
//	a[i].x = b + 1;
//
// the left side is the place (a, [min(i, length - 1), 0]), and the right side is the value IAdd(Load(b), 1). WGSL's
// pointers exist here alone, as places, so a function that takes one is lowered once for each shape of pointer that it
// is given.
//
// Only what the chosen entry points reach is lowered. They go first, and each call adds its function to a queue.
package lower

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Lowerer holds the storage that one module after another is lowered in. The zero Lowerer is ready.
type Lowerer struct {
	*check.Program
	entries []check.Entry // those that are chosen
	job     *front.Job
	log     *source.Log
	b       ir.Builder

	// checksBounds is not set for a browser, which does that itself, except in raw memory, whose types it cannot see.
	checksBounds bool

	irTypes    [][layoutCount]ir.Type      // by types.Type
	bindings   []place                     // by syntax.DeclID
	indices    []ir.Value                  // what the places' paths point into
	composites map[constant.Typed]ir.Value // the arrays and structures that have been made constants
	tables     map[ir.Value]ir.Value       // for each constant that is indexed at run time, a variable that holds it

	overrideDependent []syntax.DeclID            // the globals that an entry point must set before it starts
	sizes             map[syntax.NodeID]ir.Value // those that are specialization constants

	// The built-in variables that any function may load from, once they have been declared.
	subgroupSize, subgroupInvocation ir.Value
	lastInvocation                   ir.Value // likewise, a private variable

	instances []instance          // the queue of functions to lower
	arguments []place             // the instances' parameters
	shaped    map[string]ir.Value // the instances that take pointers, by their keys
	key       []byte              // the shapes of the arguments of the call in hand

	// The function in hand.
	decl      syntax.DeclID
	loop      ir.Value // the innermost
	breakable ir.Value // the innermost loop or switch
	stage     *stageIO // if it is an entry point
	spine     []syntax.NodeID
	stack     []ir.Value // for lists of operands
}

// Lower adds some entry points of a module without errors to the job's.
func (l *Lowerer) Lower(job *front.Job, p *check.Program, entries []check.Entry) {
	m := job.Module
	m.Reserve(len(p.Nodes))
	l.Program = p
	l.entries = entries
	l.job = job
	l.log = job.Log
	l.checksBounds = !job.NoBoundsChecks && !job.ToWGSL
	l.b.Module = m
	l.irTypes = arena.Zeros(l.irTypes, p.Types.Len())
	l.bindings = arena.Zeros(l.bindings, len(p.Decls))
	l.indices = l.indices[:0]
	l.overrideDependent = l.overrideDependent[:0]
	l.instances = l.instances[:0]
	l.arguments = l.arguments[:0]
	l.spine = l.spine[:0]
	l.stack = l.stack[:0]
	l.composites = nil
	l.tables = nil
	l.sizes = nil
	l.subgroupSize = 0
	l.lastInvocation = 0
	l.subgroupInvocation = 0
	l.shaped = nil

	l.globals(entries)
	for _, e := range entries {
		l.entryPoint(e)
	}
	for i := 0; i < len(l.instances); i++ {
		l.function(l.instances[i])
	}
	if l.lastInvocation != 0 {
		l.findLastInvocation()
	}
}

// at says that the instructions that follow come from the node n.
func (l *Lowerer) at(n syntax.NodeID) { l.b.At = l.b.Place(l.Nodes[n].Span) }

// name gives v the name of a declaration.
func (l *Lowerer) name(v ir.Value, d syntax.DeclID) { l.b.Name(v, l.Name(d)) }

// pop returns the operands from mark on. They are good until the next is pushed.
func (l *Lowerer) pop(mark int) []ir.Value {
	operands := l.stack[mark:]
	l.stack = l.stack[:mark]
	return operands
}

func (l *Lowerer) push(v ir.Value) { l.stack = append(l.stack, v) }

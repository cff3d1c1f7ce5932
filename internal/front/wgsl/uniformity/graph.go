// Package uniformity proves that barriers, derivatives and subgroup operations are reached by all the invocations that
// must reach them together, by the analysis of the WGSL specification's section 15.2. A checked program goes in, and
// diagnostics come out.
//
// Each function becomes a graph. Its vertices are values and points of control flow, and an edge from a to b says that
// for a to be uniform, b must be. In
//
//	let x = thread_id;
//	if x > 0 { workgroupBarrier(); }
//
// the barrier requires its control flow to be uniform. That has an edge to the condition, the condition has one to x,
// and x has one to the vertex that stands for all that varies. Such a path is a failure, and the vertices along it are
// its explanation. A path that ends at a parameter becomes part of the function's summary, which each call then
// applies. Callees are analysed first, so every function is visited once.
package uniformity

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// An Analyzer holds the storage that one module after another is analysed in. The zero Analyzer is ready.
type Analyzer struct {
	*check.Program
	log *source.Log

	subgroupScope bool         // whether uniform means across a subgroup, and not across a workgroup or a draw
	summaries     []summary    // by syntax.DeclID, for functions and their parameters
	causes        []cause      // what demands point into
	dependencies  []dependency // what summaries point into

	// The function in hand.
	decl         syntax.DeclID
	fn           *syntax.Decl
	vertices     []vertex
	edges        []edge
	requirements []requirement
	values       []node   // by syntax.DeclID: a let's or parameter's value, or a function-space variable's contents
	whole        []bool   // by syntax.DeclID: whether a pointer is to all of its root
	opened       uint32   // how many regions have been opened
	slots        []slot   // those of the regions that are open
	targets      []target // the loops and switches that are open, innermost last
	spine        []syntax.NodeID
	work         []node // the stack of visit
	outputs      []output
	reachers     []uint64 // by node: a bit for each of the outputs in hand that reaches it
	stamp        uint32   // the number of the current search
}

// A node is a vertex of the graph. Zero is none.
type node uint32

// Every graph starts with these. Each parameter then has three: its value, what it points to on entry,
// and what it points to on return.
const (
	varying node = 1 + iota // whatever may differ between invocations
	start                   // the control flow in which the function is called
	result                  // the value that it returns
	firstParam

	nodesPerParam = 3
)

// paramNodes returns the vertices of parameter i.
func paramNodes(i int) (value, contents, returned node) {
	value = firstParam + nodesPerParam*node(i)
	return value, value + 1, value + 2
}

// param returns the parameter that one of the vertices from paramNodes belongs to, and whether it is its value.
func (n node) param() (i int, isValue bool) {
	return int((n - firstParam) / nodesPerParam), (n-firstParam)%nodesPerParam == 0
}

type vertex struct {
	edges uint32 // the head of a list in Analyzer.edges
	seen  uint32 // the latest search that met it
	reason
}

// An edge is an element of a vertex's linked list of them.
type edge struct {
	to   node
	next uint32
}

// A reason is what a vertex stands for, where that is worth telling the user.
type reason struct {
	kind reasonKind
	at   syntax.NodeID
}

type reasonKind uint8

const (
	noReason     reasonKind = iota
	condition               // control flow depends on the expression
	shortCircuit            // whether the right of an && or || runs depends on the expression
	assigned                // the statement gives a variable or a let its value
	passedBack              // the call writes through a pointer
	returned                // the call's result

	// These vary in themselves.
	sharedMemory // the reference is to memory that can be written to
	stageInput   // the Ident names an entry point's parameter
	varyingCall  // the built-in function's result
)

// Analyze reports the failures of uniformity in those functions of a module that have no other error.
func (a *Analyzer) Analyze(p *check.Program, log *source.Log) {
	a.Program = p
	a.log = log
	if p.Collectives&(builtin.Barrier|builtin.Derivative) != 0 {
		a.module(false)
	}
	if p.Collectives&(builtin.Subgroup|builtin.SubgroupMatrix) != 0 {
		a.module(true)
	}
}

// module analyses every function for one scope, callees first.
func (a *Analyzer) module(subgroupScope bool) {
	n := len(a.Decls)
	a.subgroupScope = subgroupScope
	a.summaries = arena.Zeros(a.summaries, n)
	a.values = arena.Zeros(a.values, n)
	a.whole = arena.Zeros(a.whole, n)
	a.causes = append(a.causes[:0], cause{})
	a.dependencies = a.dependencies[:0]
	a.slots = a.slots[:0]
	a.targets = a.targets[:0]
	a.spine = a.spine[:0]
	for _, e := range a.Entries {
		a.summaries[e.Func].entry = true
		a.summaries[e.Func].stage = e.Stage
	}
	for _, id := range a.Order {
		if a.Decls[id].Kind == syntax.Func && a.IsValid(id) {
			a.function(id)
		}
	}
}

// function builds a function's graph, reports its failures and records its summary.
func (a *Analyzer) function(id syntax.DeclID) {
	a.fn = &a.Decls[id]
	end, _, _ := paramNodes(int(a.fn.End - a.fn.First))
	a.vertices = arena.Zeros(a.vertices, int(end))
	a.edges = append(a.edges[:0], edge{})
	a.requirements = a.requirements[:0]
	a.stamp = 0
	a.decl = id
	for i, param := range a.fn.Children() {
		value, contents, _ := paramNodes(i)
		a.values[param] = value
		a.whole[param] = true
		if s := &a.summaries[id]; s.entry && !a.isUniformInput(param, s.stage) {
			a.values[param] = varying
		} else if a.isTracked(param) {
			a.values[param] = contents
		}
	}
	a.statement(start, a.fn.Body)
	if a.Exprs[a.fn.Body].Behavior&check.Next != 0 {
		a.recordReturn()
	}
	a.summarize(id)
}

// add returns a new vertex with edges to others, which may be 0.
func (a *Analyzer) add(why reason, to ...node) node {
	from := node(len(a.vertices))
	a.vertices = append(a.vertices, vertex{reason: why})
	for _, n := range to {
		a.link(from, n)
	}
	return from
}

// link adds an edge, unless it is the same as the vertex's latest.
func (a *Analyzer) link(from, to node) {
	if v := &a.vertices[from]; to != 0 && a.edges[v.edges].to != to {
		a.edges = append(a.edges, edge{to: to, next: v.edges})
		v.edges = uint32(len(a.edges) - 1)
	}
}

// both returns a vertex that is uniform if x and y are.
func (a *Analyzer) both(x, y node) node {
	if x == y {
		return x
	}
	return a.add(reason{}, x, y)
}

// visit calls found for each vertex that n reaches and that does not yet have the current stamp.
func (a *Analyzer) visit(n node, found func(node)) {
	for a.work = append(a.work[:0], n); len(a.work) > 0; {
		n = a.work[len(a.work)-1]
		a.work = a.work[:len(a.work)-1]
		if v := &a.vertices[n]; v.seen != a.stamp {
			v.seen = a.stamp
			found(n)
			for e := v.edges; e != 0; e = a.edges[e].next {
				a.work = append(a.work, a.edges[e].to)
			}
		}
	}
}

package check

import (
	"github.com/spindle-gpu/spindle/internal/callgraph"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
)

// Several rules depend on what an entry point reaches: the declarations that it names, those that they name, and so on.
// Only those are lowered, only their bindings can clash, and only their overrides need values. The search is breadth
// first, and marks each declaration with its own number, so nothing is cleared between searches.

// Reach returns the module-scope declarations that some declarations statically access, themselves first. It
// is good until the next call. An override whose value has been given does not reach its initializer.
func (p *Program) Reach(from ...syntax.DeclID) []syntax.DeclID {
	p.stamp++
	p.reached = p.reached[:0]
	visit := func(d syntax.DeclID) {
		if o := &p.Objects[d]; o.stamp != p.stamp {
			o.stamp = p.stamp
			p.reached = append(p.reached, d)
		}
	}
	for _, d := range from {
		visit(d)
	}
	for i := 0; i < len(p.reached); i++ {
		if d := p.reached[i]; p.Decls[d].Kind != syntax.Override || p.Objects[d].Phase != Fixed {
			for _, use := range p.Uses(d) {
				visit(p.Nodes[use].Decl)
			}
		}
	}
	return p.reached
}

// Reached reports whether the latest Reach returned d.
func (p *Program) Reached(d syntax.DeclID) bool { return p.Objects[d].stamp == p.stamp }

// ReachFromEntry is Reach for one entry point, except that it may leave out functions.
func (p *Program) ReachFromEntry(e Entry) []syntax.DeclID {
	if len(p.Entries) > callgraph.Few {
		return p.Reach(e.globals...)
	}
	return p.Reach(e.Func)
}

// findEntryGlobals prepares for ReachFromEntry, so that many entry points do not each search the calls they share.
func (p *Program) findEntryGlobals() {
	if len(p.Entries) <= callgraph.Few {
		return
	}
	// Calls that close a cycle have been reported. They are left out: they name what comes no earlier in the order.
	position := make([]int, len(p.Decls))
	for i, d := range p.Order {
		position[d] = i
	}
	graph := func(d syntax.DeclID) (used []syntax.DeclID, isLeaf bool) {
		if p.Decls[d].Kind != syntax.Func {
			return nil, true
		}
		for _, use := range p.Uses(d) {
			if to := p.Nodes[use].Decl; position[to] < position[d] {
				used = append(used, to)
			}
		}
		return used, false
	}
	roots := make([]syntax.DeclID, len(p.Entries))
	for i, e := range p.Entries {
		roots[i] = e.Func
	}
	for i, globals := range callgraph.Leaves(roots, graph) {
		p.Entries[i].globals = globals
	}
}

package syntax

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
)

// Several modules are parsed into one tree, where they share the tables and the symbols. Their texts are laid end to
// end, so a position tells which file it is in, and a node of one module can name a declaration of another.

// A Module is the part of a tree that one file has given, before it is linked.
type Module struct {
	Imports []Import
	Globals []DeclID          // in the order of the text
	Items   map[Symbol]DeclID // the globals by name

	Enables, Requires, Filters []NodeID
}

// TakeModule returns the module that has just been parsed, and leaves the tree without globals or directives.
func (p *Parser) TakeModule() Module {
	m := Module{Imports: p.imports, Globals: slices.Clone(p.Globals), Items: make(map[Symbol]DeclID, len(p.Globals))}
	p.Globals = p.Globals[:0]
	m.Enables, p.Enables = p.Enables, m.Enables
	m.Requires, p.Requires = p.Requires, m.Requires
	m.Filters, p.Filters = p.Filters, m.Filters
	for _, g := range m.Globals {
		name := p.Decls[g].Name
		if s := &p.symbols[name]; s.global != 0 {
			m.Items[name] = s.global
			s.global = 0
		}
	}
	return m
}

// Size returns how many nodes the parser has room for, or how many bytes its modules have if that is more.
func (p *Parser) Size() int { return max(cap(p.tree.Nodes), p.texts.Len()) }

// End returns the position at which the next module's text will start.
func (t *Tree) End() source.Pos { return source.At(len(t.File.Text) + len(moduleSeparator)) }

// moduleSeparator keeps the end of one module's text apart from the start of the next.
const moduleSeparator = "\n"

// ParseModule adds one more module to the tree, after TakeModule. It resolves only the module's local names.
func (p *Parser) ParseModule(text string) Module {
	start := p.End()
	if p.texts.Len() == 0 {
		p.texts.WriteString(p.File.Text)
	}
	p.texts.WriteString(moduleSeparator)
	p.texts.WriteString(text)
	p.File = &source.File{Name: p.File.Name, Text: p.texts.String(), Map: p.File.Map}
	p.parseFrom(start.Offset())
	return p.TakeModule()
}

// Link resolves the names in a module-scope declaration that no local explains. For each Ident, resolve returns the
// module-scope declaration that it names, or 0 if it must be predeclared. It may parse more modules.
func (t *Tree) Link(d DeclID, resolve func(ident NodeID) DeclID) {
	uses := t.Decls[d].uses
	kept := uses[0]
	for i := uses[0]; i < uses[1]; i++ {
		use := t.uses[i]
		if named := resolve(use); named != 0 {
			t.Nodes[use].Decl = named
			t.uses[kept] = use
			kept++
		}
	}
	t.Decls[d].uses[1] = kept
}

// NewList returns a list of nodes.
func (t *Tree) NewList(nodes []NodeID) List {
	if len(nodes) == 0 {
		return 0
	}
	l := List(len(t.lists))
	t.lists = append(append(t.lists, NodeID(len(nodes))), nodes...)
	return l
}

// NewBadDecl returns a declaration for names whose mistake has been reported, so that later stages stay silent.
func (t *Tree) NewBadDecl() DeclID {
	t.Decls = append(t.Decls, Decl{Global: true})
	return DeclID(len(t.Decls) - 1)
}

// NameSpan returns the span of an Ident's own word, without its path and its template list.
func (t *Tree) NameSpan(ident NodeID) source.Span {
	n := &t.Nodes[ident]
	if n.X != 0 {
		return t.Nodes[n.X].Span
	}
	return source.Span{Start: n.Span.Start, End: n.Span.Start + source.Pos(len(t.Text(n.Sym)))}
}

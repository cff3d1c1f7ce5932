package syntax

import "github.com/spindle-gpu/spindle/internal/source"

// A block that a condition keeps is a scope by WESL's specification, but is none in wesl-rs, and Bevy counts on that:
//
//	@if(A) { let x = 1; } @else { let x = 2; }
//	return x;
//
// Both kinds of shader are served. When such a block ends, its declarations leak into the scope around it, and a name
// means a leaked declaration only if it would otherwise mean nothing. If it could mean either, the two readings would
// give different results, so that is reported. A module-scope declaration may come later in the text, so the choice
// waits until the module has been parsed.

// leaks is the state of that.
type leaks struct {
	latest map[Symbol]DeclID // the latest leaked declaration of each name that is in scope
	stack  []leak            // all those that are in scope, innermost last
	uses   []leakedUse
}

// A leak is a declaration that has outlived its block.
type leak struct {
	decl   DeclID
	hidden DeclID // the leaked declaration of its name that was the latest before
	scope  uint32
}

// A leakedUse is an Ident that may name a leaked declaration.
type leakedUse struct {
	ident NodeID
	decl  DeclID
}

// conditionalBlock parses a block that a condition keeps, and adds its statements to the pending ones. With their names
// resolved they need no block of their own.
func (p *Parser) conditionalBlock() {
	p.enterStatement()
	p.openScope()
	firstLocal := len(p.locals)
	p.statements(p.next().span, EOF)

	l := &p.leaks
	for i := len(l.stack) - 1; i >= 0 && l.stack[i].scope == p.scope; i-- {
		l.stack[i].scope--
	}
	if l.latest == nil {
		l.latest = map[Symbol]DeclID{}
	}
	for _, local := range p.locals[firstLocal:] {
		name := p.Decls[local].Name
		l.stack = append(l.stack, leak{decl: local, hidden: l.latest[name], scope: p.scope - 1})
		l.latest[name] = max(local, l.latest[name])
	}
	p.closeScope()
	p.statementDepth--
}

// dropLeaks takes those of the innermost scope out of scope.
func (p *Parser) dropLeaks() {
	l := &p.leaks
	for len(l.stack) > 0 && l.stack[len(l.stack)-1].scope == p.scope {
		last := l.stack[len(l.stack)-1]
		l.latest[p.Decls[last.decl].Name] = last.hidden
		l.stack = l.stack[:len(l.stack)-1]
	}
}

// noteLeakedUse records an Ident that stands as a value, if a leaked declaration is the latest of its name.
func (p *Parser) noteLeakedUse(ident NodeID) {
	n := &p.Nodes[ident]
	if leaked := p.leaks.latest[n.Sym]; leaked > n.Decl && n.X == 0 && n.List == 0 {
		p.leaks.uses = append(p.leaks.uses, leakedUse{ident: ident, decl: leaked})
	}
}

// resolveLeaks decides what those Idents name, once the module has been parsed.
func (p *Parser) resolveLeaks() {
	if len(p.leaks.uses) == 0 {
		return
	}
	imported := map[Symbol]source.Span{}
	for _, i := range p.imports {
		imported[i.Name] = i.Span
	}
	for _, use := range p.leaks.uses {
		n := &p.Nodes[use.ident]
		outer := imported[n.Sym]
		if n.Decl != 0 {
			outer = p.Decls[n.Decl].Span
		} else if global := p.symbols[n.Sym].global; global != 0 {
			outer = p.Decls[global].Span
		}
		if outer.Start == 0 {
			n.Decl = use.decl
			continue
		}
		p.log.Addf(source.Warning, n.Span, "WESL's tools disagree on what %s means here", source.Quote(p.Text(n.Sym))).
			Notef(outer, "by the specification, and for Spindle, it is this one").
			Notef(p.Decls[use.decl].Span, "for wesl-rs it is this one, since a conditional block is no scope there").
			Hintf("rename one of them")
	}
}

package syntax

import "github.com/spindle-gpu/spindle/internal/source"

// Names are resolved while parsing. Each symbol points to its innermost local declaration, and each local remembers the
// one that it hides, so a lookup takes one step and closing a scope restores what was there:
//
//	{ let a = 1; { let a = 2; f(a); } g(a); }
//
// A module-scope declaration may come after its uses. So a name that no local explains is put on a list, which is
// resolved once the whole text has been read. That list also tells the checker what each declaration depends on.

func (p *Parser) newDecl(d Decl) DeclID {
	p.Decls = append(p.Decls, d)
	return DeclID(len(p.Decls) - 1)
}

func (p *Parser) openScope() { p.scope++ }

// closeScope takes the innermost scope's names out of scope.
func (p *Parser) closeScope() {
	for len(p.locals) > 0 {
		d := &p.Decls[p.locals[len(p.locals)-1]]
		if d.scope != p.scope {
			break
		}
		p.symbols[d.Name].local = d.hidden
		p.locals = p.locals[:len(p.locals)-1]
	}
	if len(p.leaks.stack) > 0 {
		p.dropLeaks()
	}
	p.scope--
}

// declare brings a name into the innermost scope.
func (p *Parser) declare(id DeclID) {
	d := &p.Decls[id]
	if d.Name == 0 || p.removals > 0 || p.isSyntaxOnly {
		return
	}
	s := &p.symbols[d.Name]
	earlier := s.local
	if d.Global {
		earlier = s.global
	}
	e := &p.Decls[earlier]
	isSameScope := earlier != 0 && e.scope == p.scope
	if isSameScope && d.Kind != BadDecl && e.Kind != BadDecl {
		p.log.Errorf(d.Span, "%s is already declared in this scope", source.Quote(p.Text(d.Name))).
			Notef(e.Span, "it was first declared here")
		// Either of the two may be meant from here on, so neither is.
		id = p.newDecl(Decl{Name: d.Name, Span: d.Span, Global: d.Global})
		d = &p.Decls[id]
	}
	if d.Global {
		s.global = id
		return
	}
	d.scope = p.scope
	d.hidden = s.local
	s.local = id
	p.locals = append(p.locals, id)
}

// resolveGlobals resolves the names that no local declaration was in scope for, and keeps in each
// declaration's uses only those that name a module-scope one.
func (p *Parser) resolveGlobals() {
	kept := uint32(0)
	for _, g := range p.Globals {
		first := kept
		for _, use := range p.Uses(g) {
			if n := &p.Nodes[use]; p.symbols[n.Sym].global != 0 {
				n.Decl = p.symbols[n.Sym].global
				p.uses[kept] = use
				kept++
			}
		}
		p.Decls[g].uses = [2]uint32{first, kept}
	}
}

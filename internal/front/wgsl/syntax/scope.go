package syntax

import "github.com/spindle-gpu/spindle/internal/source"

func (p *Parser) newDecl(d Decl) DeclID {
	p.Decls = append(p.Decls, d)
	return DeclID(len(p.Decls) - 1)
}

func (p *Parser) openScope() { p.scope++ }

func (p *Parser) closeScope() {
	for len(p.locals) > 0 {
		d := &p.Decls[p.locals[len(p.locals)-1]]
		if d.scope != p.scope {
			break
		}
		p.symbols[d.Name].local = d.hidden
		p.locals = p.locals[:len(p.locals)-1]
	}
	p.scope--
}

// declare brings a name into the innermost scope.
func (p *Parser) declare(id DeclID) {
	d := &p.Decls[id]
	if d.Name == 0 {
		return
	}
	s := &p.symbols[d.Name]
	earlier := s.local
	if d.Global {
		earlier = s.global
	}
	if e := &p.Decls[earlier]; earlier != 0 && e.scope == p.scope && d.Kind != BadDecl && e.Kind != BadDecl {
		p.log.Errorf(d.Span, "%s is already declared in this scope", source.Quote(p.Text(d.Name))).Notef(e.Span, "it was first declared here")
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

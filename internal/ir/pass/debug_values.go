package pass

import "github.com/spindle-gpu/spindle/internal/ir"

// This file keeps DebugValues true while the optimizer moves locals out of memory, takes them apart and removes their
// values. ir/symbols.go says what one means. The optimizer decides as it would without them, as far as that is cheap.

// declareParts replaces the DebugValue of a variable that is split by one for each piece.
func (s *splitter) declareParts(declaration ir.Value, p int32, path []ir.Value) {
	if !s.isSplit(p) {
		s.Redeclare(declaration, s.variable(p), path...)
		return
	}
	for i := range s.Parts(s.pieces[p].t) {
		s.declareParts(declaration, s.pieces[p].first+int32(i), append(path, ir.Lit(i)))
	}
}

// declare takes the DebugValue of a variable that is promoted. The first is the variable's own. A later one is of a
// parameter that an inlined call has pointed to it.
func (p *promoter) declare(x *variable, declaration ir.Value) {
	switch {
	case p.Args(declaration)[0] != x.v:
		return
	case x.declared == 0:
		x.declared = declaration
	case p.Args(declaration)[1] != p.Args(x.declared)[1]:
		x.alias = declaration
	}
	if x.current != 0 {
		p.Redeclare(declaration, x.current)
	}
}

// showValue tells a debugger of a variable's new value.
func (p *promoter) showValue(x *variable) {
	if x.alias != 0 && p.ScopeAt(p.Pos(x.alias)).Call == p.ScopeAt(p.At).Call {
		p.Redeclare(x.alias, x.current)
	}
	if x.declared != 0 {
		p.Redeclare(x.declared, x.current)
	}
}

// keepsDebugValue reports whether one stays after marking. If its value goes, it says that the local has none.
func (s *sweeper) keepsDebugValue(v ir.Value) bool {
	operand := s.Args(v)[0]
	switch {
	case s.is(s.use(v).region, dead):
		return false
	case !s.is(operand, dead):
		return true
	case s.IsFunctionPointer(operand):
		return false
	}
	undefined := s.Undef(s.TypeOf(operand))
	s.Args(v)[0] = undefined
	return true
}

// declareLocalized makes the local copy of a private variable a local of the entry point.
func (e *editor) declareLocalized(global, local ir.Value) {
	if e.Symbols != nil && e.Pos(global) != 0 {
		e.DeclareLocal(e.index.NameOf(global), e.Mapped.Range(e.Pos(global)).Span, local, 0)
	}
}

// exceeds reports whether some code has more instructions than a limit, not counting DebugValues.
func (e *editor) exceeds(code []ir.Value, limit int) bool {
	if e.Symbols == nil {
		return len(code) > limit
	}
	for _, v := range code {
		if e.Op(v) != ir.OpDebugValue {
			limit--
		}
		if limit < 0 {
			return true
		}
	}
	return false
}

package check

// This file fills in a source.Index. The typed tree has lost the names that were written, so the checker tells a
// recorder of each one that it binds or resolves. The recorder only keeps pointers, and Record describes what they
// point to once all is checked. A compile without an index has a nil recorder.
//
// A template is checked once for each instance, with other types each time. So what is declared in one is not
// described, and an editor shows its text.

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A recorder has what the checker has met, in that order.
type recorder struct {
	bindings []binding
	headers  []header
	mentions []mention
}

// A binding is a name that has got a meaning.
type binding struct {
	name       string
	symbol     *symbol
	scope      *scope // nil for a local
	isInstance bool
}

// A header is a copy of a function as it was declared, or declared again.
type header struct {
	Function
	earlier source.Span // the name in the declaration that it repeats
}

// A mention is a name in a type or an expression. One of its other fields is set.
type mention struct {
	name     *syntax.Expr
	symbol   *symbol
	callee   *Function
	receiver *Type // of what stands before its period
}

func (c *Checker) recordBinding(name string, sym *symbol) {
	if c.recorder == nil {
		return
	}
	b := binding{name: name, symbol: sym, isInstance: c.instance != nil}
	if !c.isInFunction() {
		b.scope = c.scope
	}
	c.recorder.bindings = append(c.recorder.bindings, b)
}

func (r *recorder) header(f *Function) {
	if r != nil {
		r.headers = append(r.headers, header{Function: *f})
	}
}

// repeat notes that the latest header declares a function again.
func (r *recorder) repeat(first *Function) {
	if r != nil {
		r.headers[len(r.headers)-1].earlier = first.Span
	}
}

func (r *recorder) mention(m mention) {
	if r != nil {
		r.mentions = append(r.mentions, m)
	}
}

// A Describer says what only lowering knows.
type Describer interface {
	// SpellConstant returns the value of a constant expression, or "".
	SpellConstant(*Program, *Expr) string
	// Layouts returns how a structure lies in a constant buffer, in a structured one, or in each.
	Layouts(p *Program, t *Type, inConstant, inStructured bool) []source.Layout
}

// An indexer describes what a recorder has noted.
type indexer struct {
	*Checker
	index     *source.Index
	describer Describer
	owners    map[*scope]*source.Symbol // the namespaces, structures and enumerations
}

// Record adds the shader that has just been checked to an index. The options must have asked for that.
func (c *Checker) Record(index *source.Index, describer Describer) {
	x := indexer{Checker: c, index: index, describer: describer, owners: map[*scope]*source.Symbol{}}
	x.predeclare()
	for _, v := range c.Globals {
		if v.HasLooseMembers && v != c.uniforms {
			x.declareBuffer(v)
		}
	}
	for _, b := range c.recorder.bindings {
		if b.symbol.namespace != nil || b.symbol.isType() {
			x.declareType(b)
		}
		for _, t := range b.symbol.templates {
			x.declareIn(b.scope, t.decl.Span, source.Symbol{Name: b.name, Kind: source.FunctionSymbol})
		}
	}
	for d, t := range c.defined {
		index.Redeclare(d.Span, x.owners[t.scope], d.IsComplete)
	}
	for i := range c.recorder.headers {
		x.declareFunction(&c.recorder.headers[i])
	}
	for _, b := range c.recorder.bindings {
		x.declareValue(b)
	}
	for _, m := range c.recorder.mentions {
		index.Use(m.name.Span, m.name.Text, x.meaning(m))
	}
}

// declareIn adds a symbol to a scope, which is nil for a local.
func (x *indexer) declareIn(in *scope, at source.Span, described source.Symbol) *source.Symbol {
	for s := in; s != nil && described.Parent == nil; s = s.parent {
		described.Parent = x.owners[s]
	}
	described.IsGlobal = described.IsGlobal || in == x.global
	return x.index.Declare(at, described)
}

func (x *indexer) declareBuffer(v *Variable) {
	keyword := "tbuffer "
	if v.Type.Is(ConstantBuffer) {
		keyword = "cbuffer "
	}
	x.owners[v.Type.Element.scope] = x.index.Declare(v.Span, source.Symbol{
		Name: v.Name, Kind: source.BlockSymbol, Declaration: keyword + v.Name, Layouts: x.layouts(v.Type),
	})
}

// declareType adds a type, a template of types or a namespace.
func (x *indexer) declareType(b binding) {
	described := source.Symbol{Name: b.name, Kind: source.TypeSymbol}
	t := b.symbol.typ
	var inner *scope
	switch {
	case b.symbol.namespace != nil:
		described.Kind = source.NamespaceSymbol
		described.Declaration = "namespace " + b.name
		inner = b.symbol.namespace
	case t == nil || b.isInstance:
	case t.Name != b.name || x.owners[t.scope] != nil:
		described.Declaration = "typedef " + spellDeclaration(t, b.name)
		described.Layouts = x.layouts(t)
	case t.isEnum():
		described.Declaration = "enum " + b.name
		inner = t.scope
	default:
		described.Kind = source.StructSymbol
		described.Declaration = "struct " + b.name
		described.Layouts = x.layouts(t)
		inner = t.scope
	}
	s := x.declareIn(b.scope, b.symbol.at, described)
	if inner != nil {
		x.owners[inner] = s
	}
	if inner != nil && t != nil && t.isEnum() {
		for _, name := range slices.Sorted(maps.Keys(inner.names)) {
			enumerator := x.value(name, inner.names[name])
			enumerator.IsGlobal = s.IsGlobal && !t.isScoped
			x.declareIn(inner, inner.names[name].at, enumerator)
		}
	}
}

func (x *indexer) declareFunction(h *header) {
	var params []string
	for _, p := range h.Params {
		described := source.Symbol{Name: p.Name, Kind: source.ParameterSymbol}
		if h.instance == nil {
			described = x.typed(p.Name, source.ParameterSymbol, spellModifiers(p.Modifiers), p.Type)
		}
		params = append(params, described.Declaration)
		x.index.Declare(p.Span, described)
	}
	if h.earlier.Start != 0 {
		x.index.Redeclare(h.Span, x.index.Declared(h.earlier), h.decl.Body != nil)
		return
	}

	described := source.Symbol{Name: h.Name, Kind: source.FunctionSymbol}
	if h.scope.owner != nil {
		described.Kind = source.MethodSymbol
	}
	if h.instance == nil {
		described.Declaration = h.Result.Spelling() + " " + h.Name + "(" + strings.Join(params, ", ") + ")"
		described.Signatures = []source.Signature{{Text: described.Declaration}}
	}
	x.declareIn(h.scope, h.Span, described)
}

// declareValue adds a variable or a field.
func (x *indexer) declareValue(b binding) {
	sym := b.symbol
	if x.index.Declared(sym.at) != nil {
		return
	}
	described := x.value(b.name, sym)
	if b.isInstance {
		described = source.Symbol{Name: b.name, Kind: described.Kind}
	}
	if sym.value != nil && sym.value.Kind == Member { // It is in a cbuffer.
		described.Parent = x.owners[sym.value.Args[0].Type.scope]
	}
	x.declareIn(b.scope, sym.at, described)
}

// value describes a variable, a constant or a field.
func (x *indexer) value(name string, sym *symbol) source.Symbol {
	e := sym.value
	switch {
	case sym.field != nil:
		return x.typed(name, source.FieldSymbol, spellModifiers(sym.field.Modifiers), sym.field.Type)
	case sym.isFunction():
		return source.Symbol{Name: name, Kind: source.FunctionSymbol}
	case e == nil || e.Type == x.pending:
		return source.Symbol{Name: name}
	}

	var modifiers string
	if e.Kind == Use {
		modifiers = spellModifiers(e.Variable.Modifiers)
		if e.Variable.Storage == Specialization {
			e = e.Variable.Init
		}
	}
	described := x.typed(name, source.VariableSymbol, modifiers, e.Type)
	if e.IsConstant {
		described.Kind = source.ConstantSymbol
		described.Value = x.describer.SpellConstant(x.Program, e)
	}
	if e.Kind == Contents { // It holds push constants, which lie as in a structured buffer.
		described.Layouts = x.describer.Layouts(x.Program, e.Type, false, true)
	}
	return described
}

func (x *indexer) typed(name string, kind source.SymbolKind, modifiers string, t *Type) source.Symbol {
	return source.Symbol{
		Name: name, Kind: kind, Type: t.Spelling(), Declaration: modifiers + spellDeclaration(t, name),
		Layouts: x.layouts(t),
	}
}

// spellDeclaration puts a name between a type and its lengths.
func spellDeclaration(t *Type, name string) string {
	element := t.Innermost().Spelling()
	if lengths, isArray := strings.CutPrefix(t.Spelling(), element); isArray {
		return strings.TrimSpace(element+" "+name) + lengths
	}
	return t.Spelling() + " " + name
}

// spellModifiers returns those that bear on how a name is used, each with a blank after it.
func spellModifiers(m syntax.Modifiers) (words string) {
	for _, row := range [...]struct {
		modifiers syntax.Modifiers
		word      string
	}{
		{syntax.In | syntax.Out, "inout "}, {syntax.Out, "out "}, {syntax.Static, "static "},
		{syntax.GroupShared, "groupshared "}, {syntax.Const, "const "}, {syntax.RowMajor, "row_major "},
	} {
		if m&row.modifiers == row.modifiers {
			words += row.word
			m &^= row.modifiers
		}
	}
	return words
}

// layouts returns those of a structure, or the one of the structure in a buffer.
func (x *indexer) layouts(t *Type) []source.Layout {
	t = t.Innermost()
	inConstant := !t.Is(StructuredBuffer) && !t.Is(TextureBuffer) && !t.Is(Pointer)
	inStructured := !t.Is(ConstantBuffer)
	if t.Object != nil && t.Element != nil && !t.Is(Stream) {
		t = t.Element.Innermost()
	}
	if t.Kind != StructKind || !t.isComplete {
		return nil
	}
	return x.describer.Layouts(x.Program, t, inConstant, inStructured)
}

// meaning returns what a mention stands for, or nil.
func (x *indexer) meaning(m mention) *source.Symbol {
	switch {
	case m.callee != nil:
		return x.index.Declared(m.callee.Span)
	case m.receiver != nil && m.name.Y == nil:
		return x.selected(m.receiver, m.name.Text)
	case m.symbol != nil:
		return x.described(m.name.Text, m.symbol)
	}
	return nil
}

// described returns the index's symbol for one of the checker's, or nil if only a call can tell which it is.
func (x *indexer) described(name string, sym *symbol) *source.Symbol {
	overloads := len(sym.functions) + len(sym.templates)
	switch {
	case overloads > 1, overloads == 1 && sym.intrinsic != nil:
		return nil
	case sym.at.Start != 0:
		return x.index.Declared(sym.at)
	case sym.typ != nil && sym.typ.origin != nil:
		return x.index.Declared(sym.typ.origin.decl.Span)
	}
	return cmp.Or(x.index.BuiltIn(name), &source.Symbol{Name: name, Kind: source.KeywordSymbol})
}

// selected returns what a name means after a value of type t and a period, or nil.
func (x *indexer) selected(t *Type, name string) *source.Symbol {
	switch {
	case name == source.Probe:
		x.index.Members = x.members(t)
		return nil
	case t.Kind == StructKind:
		return x.structMember(t, name)
	case t.Kind == MatrixKind:
		return x.describeSwizzle(t, name, strings.Count(name, "_"))
	case t.IsNumeric():
		return x.describeSwizzle(t, name, len(name))
	}
	methods := x.builtInMethods(t)
	if i := slices.IndexFunc(methods, func(s *source.Symbol) bool { return s.Name == name }); i >= 0 {
		return methods[i]
	}
	return nil
}

func (x *indexer) structMember(t *Type, name string) *source.Symbol {
	sym := t.scope.find(name)
	switch {
	case sym == nil:
		return nil
	case sym.field != nil && sym.at.Start == 0:
		described := x.value(name, sym)
		return &described
	}
	return x.described(name, sym)
}

func (x *indexer) describeSwizzle(t *Type, name string, components int) *source.Symbol {
	if components < 1 || components > 4 {
		return nil
	}
	described := x.typed(name, source.ComponentSymbol, "", x.Vector(t.Scalar, components))
	return &described
}

package glsl

// This file fills in a source.Index. There is no tree to read it off, so the one pass tells a recorder of each name
// that it declares or resolves. The recorder only keeps pointers, and describes what they point to once the text has
// ended, when arrays have their lengths and blocks their layouts. A compile without an index has a nil recorder.

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A recorder has what the pass has met, in the order of the text.
type recorder struct {
	symbols    []*symbol
	structures []*typ
	headers    []header
	mentions   []mention
}

// A header is a prototype or the start of a definition.
type header struct {
	name     token
	params   []symbol
	function *function // the overload that it declares
	hasBody  bool
}

// A mention is a name in a type or an expression. At most one of its pointers is set.
type mention struct {
	name     token
	symbol   *symbol
	function *function
	receiver *typ // of what stands before its period
}

func (r *recorder) declaration(s *symbol) {
	if r != nil {
		r.symbols = append(r.symbols, s)
	}
}

func (r *recorder) structure(t *typ) {
	if r != nil {
		r.structures = append(r.structures, t)
	}
}

func (r *recorder) header(written, declared *function, hasBody bool) {
	if r != nil {
		h := header{name: written.name, params: written.params, function: declared, hasBody: hasBody}
		r.headers = append(r.headers, h)
	}
}

// use notes a name that means a symbol, or with nil, one that the shader has not declared.
func (r *recorder) use(name token, s *symbol) {
	if r != nil {
		r.mentions = append(r.mentions, mention{name: name, symbol: s})
	}
}

func (r *recorder) call(name token, f *function) {
	if r != nil {
		r.mentions = append(r.mentions, mention{name: name, function: f})
	}
}

func (r *recorder) selection(name token, receiver *typ) {
	if r != nil {
		r.mentions = append(r.mentions, mention{name: name, receiver: receiver})
	}
}

// An indexer describes what a recorder has noted.
type indexer struct {
	*compiler
	index     *source.Index
	overloads map[*function]*source.Symbol
	layoutsOf map[*typ][]source.Layout
}

// fillIndex adds what has been recorded to the job's index.
func (c *compiler) fillIndex() {
	x := indexer{
		compiler: c, index: c.job.Index,
		overloads: map[*function]*source.Symbol{}, layoutsOf: map[*typ][]source.Layout{},
	}
	keys := slices.SortedFunc(maps.Keys(c.laidOut), func(a, b layoutKey) int {
		return cmp.Or(cmp.Compare(a.packing, b.packing), cmp.Compare(a.order, b.order))
	})
	for _, key := range keys {
		if key.typ.kind == structure {
			x.addLayout(key)
		}
	}

	x.predeclare()
	for _, h := range c.recorder.headers {
		x.declareFunction(h)
	}
	for _, s := range c.recorder.symbols {
		if s.named != nil && s.named.kind == reference {
			x.declareReference(s)
		}
	}
	for _, t := range c.recorder.structures {
		x.declareStructure(t)
	}
	for _, s := range c.recorder.symbols {
		x.declareSymbol(s)
	}
	for _, m := range c.recorder.mentions {
		x.index.Use(m.name.Span, c.spelling(m.name), x.meaning(m))
	}
}

// value describes a variable, a constant, a parameter or a member.
func (x *indexer) value(name string, kind source.SymbolKind, qualifier string, t *typ) source.Symbol {
	spelled := x.spell(t)
	element, lengths, isArray := strings.Cut(spelled, "[")
	declaration := strings.TrimSpace(qualifier + " " + element + " " + name)
	if isArray {
		declaration += "[" + lengths
	}
	return source.Symbol{Name: name, Kind: kind, Type: spelled, Declaration: declaration, Layouts: x.layouts(t)}
}

func (x *indexer) declareFunction(h header) {
	var params []string
	for i := range h.params {
		p := &h.params[i]
		var direction string
		if p.storage != input {
			direction = storages[p.storage].name
		}
		described := x.value(x.spelling(p.name), source.ParameterSymbol, direction, p.t)
		params = append(params, described.Declaration)
		x.index.Declare(p.name.Span, described)
	}

	name := x.spelling(h.name)
	s := x.overloads[h.function]
	if s == nil {
		s = x.index.Declare(h.name.Span, source.Symbol{Name: name, Kind: source.FunctionSymbol, IsGlobal: true})
		x.overloads[h.function] = s
	}
	x.index.Redeclare(h.name.Span, s, h.hasBody)
	if s.Declaration == "" || h.hasBody {
		s.Declaration = x.spell(h.function.result) + " " + name + "(" + strings.Join(params, ", ") + ")"
		s.Signatures = []source.Signature{{Text: s.Declaration}}
	}
}

// declareReference adds a buffer reference, whose block may come later.
func (x *indexer) declareReference(s *symbol) {
	t := s.named
	described := x.index.Declare(s.name.Span, source.Symbol{
		Name: t.name, Kind: source.BlockSymbol, IsGlobal: true,
		Declaration: "layout(buffer_reference) buffer " + t.name, Layouts: x.layouts(t),
	})
	if t.elem != nil {
		x.index.Redeclare(t.elem.at, described, true)
	}
}

// declareStructure adds a structure or a block, and its members.
func (x *indexer) declareStructure(t *typ) {
	described := source.Symbol{Name: t.name, Kind: source.BlockSymbol, Layouts: x.layouts(t)}
	if !t.isBlock {
		described.Kind = source.StructSymbol
		described.Declaration = "struct " + t.name
	} else if len(t.members) > 0 {
		described.Declaration = storages[t.members[0].storage].name + " " + t.name
	}
	parent := x.index.Declare(t.at, described)

	var params []string
	for i := range t.members {
		m := &t.members[i]
		field := x.value(x.memberName(m), source.FieldSymbol, "", m.typ)
		field.Parent = parent
		params = append(params, field.Declaration)
		if m.builtIn == nil {
			x.index.Declare(m.name.Span, field)
		}
	}
	if !t.isBlock {
		parent.Signatures = []source.Signature{{Text: t.name + "(" + strings.Join(params, ", ") + ")"}}
	}
}

// declareSymbol adds a variable or a constant. Of what has been added already, it only notes the scope.
func (x *indexer) declareSymbol(s *symbol) {
	described := x.index.Declared(s.name.Span)
	if described == nil && s.t != nil && s.builtIn == nil {
		described = x.index.Declare(s.name.Span, x.variable(s))
	}
	if described != nil && s.level == 0 && !s.isBlock {
		described.IsGlobal = true
	}
}

func (x *indexer) variable(s *symbol) source.Symbol {
	name := x.spelling(s.name)
	if !s.has(constant) && s.value == 0 {
		return x.value(name, source.VariableSymbol, storages[s.storage].name, s.t)
	}
	described := x.value(name, source.ConstantSymbol, "const", s.t)
	described.Value = front.SpellConstant(x.b.Module, s.value, described.Type)
	return described
}

// meaning returns what a mention stands for, or nil.
func (x *indexer) meaning(m mention) *source.Symbol {
	name := x.spelling(m.name)
	switch s := m.symbol; {
	case m.receiver != nil:
		return x.selected(m.receiver, name)
	case m.function != nil:
		return x.overloads[m.function]
	case s == nil:
		return x.index.BuiltIn(name)
	case s.builtIn != nil:
		described := x.variable(s)
		return &described
	case s.functions == nil:
		return x.index.Declared(s.name.Span)
	case len(s.functions) == 1 && x.index.BuiltIn(name) == nil: // Otherwise only a call that is right can tell.
		return x.overloads[s.functions[0]]
	}
	return nil
}

// selected returns what a name means after a value of type t and a period, or nil.
func (x *indexer) selected(t *typ, name string) *source.Symbol {
	describeSwizzle := func(letters string) *source.Symbol {
		described := x.value(letters, source.ComponentSymbol, "", x.vectorOf(t.scalar, len(letters)))
		return &described
	}
	isVector := t.isVector() && !t.isLong()

	switch {
	case name == source.Probe && isVector:
		x.index.Members = front.Swizzles(t.rows, describeSwizzle, "xyzw", "rgba", "stpq")
	case name == source.Probe && (t.kind == array || t.isMatrix()):
		length := &source.Symbol{Name: "length", Kind: source.MethodSymbol}
		length.Signatures = []source.Signature{{Text: "int length()"}}
		x.index.Members = []*source.Symbol{length}
	case name == source.Probe:
		x.index.Members = nil
		for i := range t.members {
			x.index.Members = append(x.index.Members, x.member(&t.members[i]))
		}
	case t.kind == structure && x.findMember(t, name) >= 0:
		return x.member(&t.members[x.findMember(t, name)])
	case (isVector || t.isScalar()) && len(name) <= 4 && strings.Trim(name, "xyzwrgbastpq") == "":
		return describeSwizzle(name)
	}
	return nil
}

func (x *indexer) member(m *member) *source.Symbol {
	if declared := x.index.Declared(m.name.Span); declared != nil && m.builtIn == nil {
		return declared
	}
	described := x.value(x.memberName(m), source.FieldSymbol, "", m.typ)
	return &described
}

// layouts returns those of a structure or a block, or of the one that t holds or refers to: the ones that the
// shader's buffers give it, or if it is in none, the two that they may.
func (x *indexer) layouts(t *typ) []source.Layout {
	t = t.element()
	if t.kind == reference && t.elem != nil {
		t = t.elem.element()
	}
	mayBeInBuffer := t.kind == structure && !t.isBlock && !t.contains(holdsOpaque) && len(t.members) > 0
	if mayBeInBuffer && x.layoutsOf[t] == nil {
		x.addLayout(layoutKey{typ: t, packing: layout.Std140, order: columnMajor})
		x.addLayout(layoutKey{typ: t, packing: layout.Std430, order: columnMajor})
	}
	return x.layoutsOf[t]
}

var packingNames = [...]string{layout.Std140: "std140", layout.Std430: "std430", layout.Scalar: "scalar"}

// addLayout describes a structure under one set of rules, unless they cannot lay it out.
func (x *indexer) addLayout(key layoutKey) {
	x.attempt(func() {
		var whole laidOutType
		parts, offsets := x.layOutMembers(&whole, key)
		described := source.Layout{
			Name: key.typ.name, Rules: packingNames[key.packing], Size: int(whole.Size), Align: int(whole.Align),
		}
		if key.order == rowMajor {
			described.Rules += ", row_major"
		}
		for i := range parts {
			m := &key.typ.members[i]
			described.Fields = append(described.Fields, source.Field{
				Name: x.memberName(m), Type: x.spell(m.typ), Offset: int(offsets[i]), Size: int(parts[i].Size),
			})
			if m.typ.isRuntimeArray() {
				described.IsOpen = true
				described.Size = int(offsets[i])
			}
		}
		x.layoutsOf[key.typ] = append(x.layoutsOf[key.typ], described)
	})
}

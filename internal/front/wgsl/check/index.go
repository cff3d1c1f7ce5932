package check

// This file fills in a source.Index. The tree and what the checker has put beside it say all that an editor asks, so
// the index is read off them afterwards, and checking itself knows nothing of it.

import (
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A recorder adds a checked module to an index.
type recorder struct {
	*Checker
	index   *source.Index
	symbols []*source.Symbol // by syntax.DeclID
}

// Record adds the module that has just been checked to an index.
func (c *Checker) Record(index *source.Index) {
	r := recorder{Checker: c, index: index, symbols: make([]*source.Symbol, len(c.Decls))}
	r.predeclare()
	for id := range syntax.DeclID(len(c.Decls)) {
		if c.Decls[id].Name != 0 {
			r.declare(id)
		}
	}
	for n := range syntax.NodeID(len(c.Nodes)) {
		if c.Nodes[n].Sym != 0 {
			r.use(n)
		}
	}
}

// declare adds a declaration. Members and parameters come before what they belong to.
func (r *recorder) declare(id syntax.DeclID) {
	d := &r.Decls[id]
	o := &r.Objects[id]
	s := r.index.Declare(d.Span, source.Symbol{
		Name: r.written(d.Span), Kind: d.Kind.SymbolKind(), IsGlobal: d.Global, Layouts: r.layouts(o.Type),
	})
	r.symbols[id] = s

	switch {
	case d.Kind == syntax.Func:
		r.describeFunction(s, id)
	case d.Kind == syntax.Struct:
		r.describeStruct(s, d)
	case o.Type == types.Invalid:
	case d.Kind == syntax.Alias:
		s.Declaration = fmt.Sprintf("alias %s = %s", s.Name, r.spell(o.Type))
	default:
		s.Type = r.spell(o.Type)
		s.IsInferred = d.Type == 0
		s.Declaration = r.keyword(d, o) + s.Name + ": " + s.Type
		if o.Value != 0 {
			var value strings.Builder
			r.spellValue(&value, constant.Typed{Type: o.Type, Value: o.Value})
			s.Value = value.String()
		}
	}
}

// written returns the text of a span.
func (r *recorder) written(at source.Span) string { return r.File.Place(at).Text() }

// keyword returns what stands before the name in the declaration of a value.
func (r *recorder) keyword(d *syntax.Decl, o *Object) string {
	var binding string
	if o.IsResource() && d.Global {
		binding = fmt.Sprintf("@group(%d) @binding(%d) ", o.Group, o.Binding)
	}
	switch {
	case d.Kind == syntax.Const:
		return "const "
	case d.Kind == syntax.Override:
		return "override "
	case d.Kind == syntax.Let:
		return "let "
	case d.Kind != syntax.Var:
		return ""
	case o.Space == types.Function || o.Space == types.HandleSpace:
		return binding + "var "
	case o.Space == types.Storage:
		return fmt.Sprintf("%svar<storage, %v> ", binding, o.Access)
	}
	return fmt.Sprintf("%svar<%v> ", binding, o.Space)
}

// typed lists the parameters of a function or the members of a structure, with their types.
func (r *recorder) typed(d *syntax.Decl) string {
	var list []string
	for _, child := range d.Children() {
		list = append(list, r.written(r.Decls[child].Span)+": "+r.declaredType(child))
	}
	return strings.Join(list, ", ")
}

// declaredType spells the type of a declaration that states one. A wrong one stays as it is written.
func (r *recorder) declaredType(id syntax.DeclID) string {
	if t := r.Objects[id].Type; t != types.Invalid {
		return r.spell(t)
	}
	return r.written(r.span(r.Decls[id].Type))
}

func (r *recorder) describeFunction(s *source.Symbol, id syntax.DeclID) {
	d := &r.Decls[id]
	signature := s.Name + "(" + r.typed(d) + ")"
	if d.Type != 0 {
		signature += " -> " + r.declaredType(id)
	}
	s.Declaration = "fn " + signature
	s.Signatures = []source.Signature{{Text: signature}}
	s.Layouts = nil
}

func (r *recorder) describeStruct(s *source.Symbol, d *syntax.Decl) {
	s.Declaration = "struct " + s.Name
	s.Signatures = []source.Signature{{Text: s.Name + "(" + r.typed(d) + ")"}}
	for _, member := range d.Children() {
		r.symbols[member].Parent = s
	}
}

// layouts returns that of a structure, or of the one that an array holds or a pointer points to.
func (r *recorder) layouts(t types.Type) []source.Layout {
	for r.Types.Kind(t) == types.Array || r.Types.Kind(t) == types.Pointer {
		t = r.Types.Info(t).Elem
	}
	if r.StructDecl(t) == nil {
		return nil
	}
	if s := r.symbols[r.structs[t]]; s != nil {
		return s.Layouts
	}

	info := r.Types.Info(t)
	layout := source.Layout{Name: info.Name, Size: int(info.Size), Align: int(info.Align)}
	for _, m := range r.Types.Members(t) {
		field := source.Field{Name: m.Name, Type: r.spell(m.Type), Offset: int(m.Offset)}
		field.Size = int(r.Types.Info(m.Type).Size)
		if r.Types.Is(m.Type, types.RuntimeSized) {
			layout.IsOpen = true
			layout.Size = field.Offset
		}
		layout.Fields = append(layout.Fields, field)
	}
	return []source.Layout{layout}
}

// spellValue writes a constant as a literal or a constructor.
func (r *recorder) spellValue(out *strings.Builder, x constant.Typed) {
	if x.Type.IsScalar() {
		out.WriteString(r.Values.Format(x.Type.Scalar(), x.Value))
		return
	}
	name, _, _ := strings.Cut(r.spell(x.Type), "<")
	out.WriteString(name)
	front.SpellParts(out, r.Types.Parts(x.Type), func(i int) {
		r.spellValue(out, constant.Typed{Type: r.Types.Part(x.Type, i), Value: r.Values.Part(x, i)})
	})
}

// use records what the name in a node stands for. A node of a statement that did not parse has not been checked, but
// the parser may have resolved it.
func (r *recorder) use(n syntax.NodeID) {
	node := &r.Nodes[n]
	name := r.word(n)
	switch {
	case node.Kind == syntax.Member:
		r.useMember(n)
	case node.Kind == syntax.Word:
		r.index.Use(node.Span, name, &source.Symbol{Name: name, Kind: source.KeywordSymbol})
	case node.Kind == syntax.Segment:
		r.index.Use(node.Span, name, r.symbols[node.Decl])
	case node.Kind != syntax.Ident || node.X != 0: // A path's last segment speaks for it.
	case node.Decl != 0:
		r.index.Use(node.Span, name, r.symbols[node.Decl])
	case lookUp(name).kind > unknownName:
		r.index.Use(node.Span, name, r.index.BuiltIn(name))
	}
}

func (r *recorder) useMember(n syntax.NodeID) {
	name := r.word(n)
	t := r.dereferenced(&r.Exprs[r.Nodes[n].X], new(Expr)).Type
	describeSwizzle := func(letters string) *source.Symbol {
		return member(letters, source.ComponentSymbol, r.spell(t.Scalar().Vector(len(letters))))
	}

	switch isStruct := r.Types.Kind(t) == types.Struct; {
	case name == source.Probe && t.IsVector():
		r.index.Members = front.Swizzles(t.Rows(), describeSwizzle, "xyzw", "rgba")
	case name == source.Probe && isStruct:
		r.index.Members = nil
		for i := range r.Types.Members(t) {
			r.index.Members = append(r.index.Members, r.memberOf(t, i))
		}
	case t.IsVector() && len(name) <= 4 && strings.Trim(name, "xyzwrgba") == "":
		r.index.Use(r.memberSpan(n), name, describeSwizzle(name))
	case isStruct && r.memberIndex(n, t) >= 0:
		r.index.Use(r.memberSpan(n), name, r.memberOf(t, r.memberIndex(n, t)))
	}
}

// memberOf returns member i of a structure, which may be one that a built-in function returns.
func (r *recorder) memberOf(t types.Type, i int) *source.Symbol {
	if d := r.StructDecl(t); d != nil {
		return r.symbols[d.First+syntax.DeclID(i)]
	}
	m := r.Types.Members(t)[i]
	return member(m.Name, source.FieldSymbol, r.spell(m.Type))
}

func member(name string, kind source.SymbolKind, t string) *source.Symbol {
	return &source.Symbol{Name: name, Kind: kind, Type: t, Declaration: name + ": " + t}
}

package check

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
)

// signature checks all of a function but its body. The owner is the structure that it is declared in, if any.
func (c *Checker) signature(d *syntax.Decl, owner *Type) *Function {
	result := c.typeOf(d.Type, d.Dims)
	f := c.functions.New(Function{
		Declared: c.declared(d, result.modifiers), Result: result.Type, decl: d, scope: c.scope, instance: c.instance,
	})
	if d.PackOffset != nil || d.Register != nil {
		c.fail(d.Span, "a function cannot have a register or an offset")
	}
	if owner != nil && !f.Modifiers.Has(syntax.Static) {
		f.This = c.variables.New(Variable{Declared: Declared{Name: "this", Span: d.Span}, Type: owner, owner: f})
		if d.IsConst {
			f.This.Modifiers = syntax.Const
		}
	}
	f.Params = make([]*Variable, len(d.Members))
	for i, member := range d.Members {
		p := c.newVariable(member, true)
		p.owner = f
		f.Params[i] = p
		switch {
		case p.Modifiers.Has(syntax.Static | syntax.Extern):
			c.fail(p.Span, "a parameter cannot be 'static' or 'extern'")
		case p.PackOffset != nil:
			c.fail(p.PackOffset.Span, "'packoffset' is only for the members of a cbuffer")
		case p.Type.Kind == StringKind:
			c.fail(p.Span, "a string can be declared only outside functions and structures")
		case c.instance != nil:
			p.lateDefault = member.Init
		case member.Init != nil:
			p.Default = c.initializer(member.Init, p.Type)
		}
	}
	c.recorder.header(f)
	return f
}

func (p *Variable) hasDefault() bool { return p.Default != nil || p.lateDefault != nil }

// defaultOf returns the default of a parameter. As in C++, that of an instance need be right only if a call uses it.
func (c *Checker) defaultOf(f *Function, p *Variable) *Expr {
	if p.Default == nil {
		c.within(f.scope, c.instantiating(f.instance.name, p.Span), func() {
			p.Default = c.initializer(p.lateDefault, p.Type)
		})
	}
	return p.Default
}

func sameParams(f, g *Function) bool {
	return slices.EqualFunc(f.Params, g.Params, func(p, q *Variable) bool {
		return p.Type == q.Type && p.Modifiers.Has(syntax.Out) == q.Modifiers.Has(syntax.Out)
	})
}

// overloads returns the symbol that the functions of a name in this scope share.
func (c *Checker) overloads(d *syntax.Decl) *symbol {
	if sym := c.declaredHere(d.Name); sym != nil && (sym.isFunction() || sym.isBroken) {
		return sym
	}
	sym := symbol{at: d.Span, functions: []*Function{}}
	if c.scope.owner == nil {
		sym.intrinsic = intrinsicNamed(d.Name)
	}
	return c.declare(d.Name, sym)
}

func (c *Checker) declareFunction(d *syntax.Decl) {
	if d.Qualifier == nil {
		c.declareOverload(d)
		return
	}
	if d.Qualifier.IsTemplate && len(d.Parameters) > 0 {
		c.noteOutside(d)
		return
	}
	c.within(c.qualifier(d.Qualifier), nil, func() { c.declareOverload(d) })
}

func (c *Checker) declareOverload(d *syntax.Decl) {
	owner := c.scope.owner
	marks, isPrefixed := strings.CutPrefix(d.Name, "operator")
	if isPrefixed && strings.ContainsAny(marks, "([+-*/%&|^<>=!~,") {
		c.needVersion(2021, d.Span, "overloading an operator")
		if owner == nil {
			c.fail(d.Span, "HLSL can overload an operator only as a method")
		}
	}
	sym := c.overloads(d)
	if len(sym.functions)+len(sym.templates) >= MaxOverloads {
		c.fail(d.Span, "%s has more than the limit of %d overloads", quote(d.Name), MaxOverloads)
	}
	if len(d.Parameters) > 0 {
		c.declareFunctionTemplate(d, sym)
		return
	}
	before := c.footprint()
	f := c.signature(d, owner)
	f.isIsolated = c.footprint() == before && f.mayBeIsolated()
	if d.IsTemplate && sym.templates != nil {
		c.specializeFunction(f, sym)
		return
	}
	switch i := slices.IndexFunc(sym.functions, func(g *Function) bool { return isSameFunction(f, g) }); {
	case i >= 0:
		f = c.redeclare(sym.functions[i], f)
	case d.Qualifier != nil:
		c.fail(d.Span, "this definition of %s fits no declaration", quote(d.Name))
	default:
		sym.functions = append(sym.functions, f)
		if owner == nil {
			c.Functions = append(c.Functions, f)
		}
	}
	for i, p := range f.Params {
		if i > 0 && !p.hasDefault() && f.Params[i-1].hasDefault() {
			c.fail(p.Span, "%s needs a default, since the parameter before it has one", quote(p.Name))
		}
	}
	switch {
	case d.Body == nil, c.instance != nil:
	case c.structures > 0:
		c.methods = append(c.methods, f)
	default:
		c.checkBody(f)
	}
}

func isSameFunction(f, g *Function) bool { return sameParams(f, g) && f.decl.IsConst == g.decl.IsConst }

// redeclare merges a later declaration into the first, which calls may already name.
func (c *Checker) redeclare(first, later *Function) *Function {
	c.recorder.repeat(first)
	switch {
	case first.Result != later.Result:
		c.errorf(later.Span, "%s is already declared with the result %s", quote(later.Name), first.Result).
			Notef(first.Span, "the earlier declaration is here")
		panic(abandon{})
	case later.decl.Body == nil:
		return first
	case first.decl.Body != nil && first.instance == nil:
		c.errorf(later.Span, "%s is already defined", quote(later.Name)).Notef(first.Span, "the earlier one is here")
		panic(abandon{})
	}
	for i, p := range later.Params {
		if !p.hasDefault() && first.Params[i].hasDefault() {
			p.Default = c.defaultOf(first, first.Params[i])
		}
		p.owner = first
	}
	later.This = first.This
	later.Attributes = append(later.Attributes, first.Attributes...)
	*first = *later
	return first
}

// enqueue has the body of an instance checked at the end.
func (c *Checker) enqueue(f *Function) {
	if !f.isQueued {
		f.isQueued = true
		c.queue = append(c.queue, f)
	}
}

func (c *Checker) checkBody(f *Function) {
	if f.decl.Body == nil {
		c.findOutside(f)
	}
	if f.decl.Body == nil || f.isChecked {
		return
	}
	before := c.footprint()
	saved := c.context
	c.context = context{Program: c.Program, scope: f.scope, function: f, instance: f.instance}
	c.firstLocal = saved.firstLocal
	outer := c.openBlock()
	for i, p := range f.Params {
		p.owner = f
		c.attempt(func() { c.needComplete(p.Type, p.Span) })
		c.declare(f.decl.Members[i].Name, symbol{at: p.Span, value: c.reference(p)})
	}
	writes := c.writes
	f.Body = c.statements(f.decl.Body)
	f.hasEffects = c.writes > writes
	c.closeBlock(outer)
	c.context = saved
	f.isChecked = true
	c.defining = append(c.defining, f)
	if f.isIsolated && c.footprint() == before {
		c.Isolated = append(c.Isolated, f.decl.Extent)
	}
}

package check

import (
	"iter"
	"maps"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A symbol is what a name means. One of its groups of fields is set, or none if its declaration was wrong.
type symbol struct {
	at source.Span

	value     *Expr // a variable, a member of a constant buffer or a constant
	field     *Field
	namespace *scope

	typ       *Type
	modifiers syntax.Modifiers
	shape     Kind // vector or matrix
	object    *Object
	template  *template // of a structure or an alias

	functions []*Function
	templates []*template
	intrinsic *intrinsic

	isBroken bool
	isOfLoop bool // whether the head of a for loop declares it
}

func (s *symbol) isType() bool {
	return s.typ != nil || s.shape != VoidKind || s.object != nil || s.template != nil && !s.isVariableTemplate()
}

func (s *symbol) isVariableTemplate() bool {
	return s.template != nil && s.template.decl.Kind == syntax.Variable
}

func (s *symbol) awaitsDefinition() bool { return s.template != nil && !s.template.decl.IsComplete }

func (s *symbol) isFunction() bool {
	return s.functions != nil || s.templates != nil || s.intrinsic != nil
}

// A scope is a namespace, a structure or the parameters of a template. Locals are kept apart, in one stack.
type scope struct {
	parent *scope
	names  map[string]*symbol
	using  []*scope
	owner  *Type // the structure, if it is one
}

type local struct {
	name     string
	symbol   *symbol
	shadowed int
}

func (s *scope) put(name string, sym *symbol) *symbol { return arena.Put(&s.names, name, sym) }

// find looks in the scope itself, in what it inherits and in the namespaces that it uses.
func (s *scope) find(name string) *symbol {
	sym := s.names[name]
	if sym == nil && s.owner != nil && s.owner.base != nil {
		return s.owner.base.scope.find(name)
	}
	for _, used := range s.using {
		switch other := used.names[name]; {
		case sym == nil:
			sym = other
		case other != nil && used != s && sym.overloads(other):
			sym = &symbol{
				functions: slices.Concat(sym.functions, other.functions),
				templates: slices.Concat(sym.templates, other.templates),
				intrinsic: sym.intrinsic,
			}
		}
	}
	return sym
}

func (s *symbol) overloads(other *symbol) bool { return s.isFunction() && other.isFunction() }

// lookup returns what a plain name means here, or nil.
func (c *Checker) lookup(name string) *symbol {
	if len(c.locals) > c.firstLocal { // Outside a function, this saves hashing the name.
		if i := c.innermost[name]; i > c.firstLocal {
			return c.locals[i-1].symbol
		}
	}
	for s := c.scope; s != nil; s = s.parent {
		if sym := c.findIn(s, name); sym != nil {
			return sym
		}
	}
	return nil
}

// findIn is find, but it declares a built-in name when that is first asked for.
func (c *Checker) findIn(s *scope, name string) *symbol {
	sym := s.find(name)
	switch {
	case sym != nil:
		return sym
	case s == c.vulkan:
		sym = c.builtIn("vk::", name)
	case s == c.global:
		sym = c.builtIn("", name)
	}
	if sym != nil {
		s.put(name, sym)
	}
	return sym
}

// resolve returns what a name means, which may be qualified.
func (c *Checker) resolve(name *syntax.Expr) *symbol {
	var sym *symbol
	in := c.scope
	if name.X == nil {
		sym = c.lookup(name.Text)
	} else {
		in = c.qualifier(name.X)
		sym = c.findIn(in, name.Text)
	}
	c.recorder.mention(mention{name: name, symbol: sym})
	switch {
	case sym == nil:
		c.failUndeclared(name, in)
	case sym.isBroken:
		panic(abandon{})
	}
	return sym
}

func (c *Checker) failUndeclared(name *syntax.Expr, in *scope) {
	if isUnsupported(name.Text) || in == c.vulkan || isUnsupportedIntrinsic(name.Text) {
		c.unsupported(name.Span, quote(name.Text))
	}
	d := c.errorf(name.Span, "%s is not declared", quote(name.Text))
	if s, _, _ := parseNumeric(name.Text, true); s != NoScalar {
		d.Hintf("this type needs --16bit-types")
	} else if !c.isQuiet && !c.log.Full() {
		d.Suggest(name.Text, c.visible(in))
	}
	panic(abandon{})
}

// visible yields the names that a misspelt one may stand for.
func (c *Checker) visible(in *scope) iter.Seq[string] {
	var names []string
	for _, l := range c.locals[c.firstLocal:] {
		names = append(names, l.name)
	}
	for s := in; s != nil; s = s.parent {
		names = append(names, slices.Sorted(maps.Keys(s.names))...)
	}
	for i := range intrinsics {
		names = append(names, intrinsics[i].name)
	}
	for i := range objects {
		names = append(names, objects[i].Name)
	}
	return slices.Values(append(names, "float", "float2", "float3", "float4", "float4x4", "uint", "int"))
}

// qualifier returns the scope that comes before a '::'.
func (c *Checker) qualifier(name *syntax.Expr) *scope {
	if name.Kind == syntax.GlobalScope {
		return c.global
	}
	sym := c.resolve(name)
	if sym.namespace != nil {
		return sym.namespace
	}
	if sym.isType() {
		if t := c.namedType(sym, name); t.scope != nil {
			return t.scope
		}
	}
	c.fail(name.Span, "%s is not a namespace, a structure or an enumeration", quote(name.Text))
	return nil
}

// isInFunction reports whether a declaration here is local.
func (c *Checker) isInFunction() bool { return c.function != nil && c.structures == 0 }

// declaredHere returns what a name means in the innermost scope, or nil. A built-in name counts as not declared.
func (c *Checker) declaredHere(name string) *symbol {
	if c.isInFunction() {
		if i := c.innermost[name]; i > c.block {
			return c.locals[i-1].symbol
		}
		return nil
	}
	if sym := c.scope.names[name]; sym != nil && sym.at != (source.Span{}) {
		return sym
	}
	return nil
}

// declare gives a name its meaning in the innermost scope.
func (c *Checker) declare(name string, meaning symbol) *symbol {
	if earlier := c.declaredHere(name); earlier != nil && !earlier.isBroken && name != "" {
		c.errorf(meaning.at, "%s is already declared", quote(name)).Notef(earlier.at, "the earlier declaration is here")
	}
	return c.bind(name, meaning)
}

func (c *Checker) bind(name string, meaning symbol) *symbol {
	sym := c.symbols.New(meaning)
	c.recordBinding(name, sym)
	if !c.isInFunction() {
		return c.scope.put(name, sym)
	}
	c.locals = append(c.locals, local{name: name, symbol: sym, shadowed: c.innermost[name]})
	c.innermost[name] = len(c.locals)
	return sym
}

// openBlock starts a scope of locals, and returns what closeBlock needs.
func (c *Checker) openBlock() (outer int) {
	outer = c.block
	c.block = len(c.locals)
	return outer
}

func (c *Checker) closeBlock(outer int) {
	c.dropLocals(c.block)
	c.block = outer
}

func (c *Checker) dropLocals(keep int) {
	for _, l := range slices.Backward(c.locals[keep:]) {
		c.innermost[l.name] = l.shadowed
	}
	c.locals = c.locals[:keep]
}

// within runs a check at another place, where no local is in sight.
func (c *Checker) within(s *scope, instance *instantiation, check func()) {
	saved := c.context
	c.context = context{Program: c.Program, scope: s, instance: instance}
	c.firstLocal = len(c.locals)
	c.block = len(c.locals)
	check()
	c.context = saved
}

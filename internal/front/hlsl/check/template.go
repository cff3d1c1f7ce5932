package check

// A template keeps its syntax. An instance is that syntax checked in a scope in which the parameters are declared as
// the arguments. The body of a function is checked only once it is called, and at the end of the shader, so that
// instances which call one another need no recursion here.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

type template struct {
	decl      *syntax.Decl
	first     *syntax.Decl // the first declaration, which has the defaults
	scope     *scope
	specials  []*template          // of a structure, for patterns of arguments
	explicit  map[string]*template // of a structure, for one list of arguments
	outside   []*syntax.Decl       // the definitions of members that come after the structure
	types     map[string]qualified
	values    map[string]*Expr
	functions map[string]*Function
}

// An argument is a type, or else an integer.
type argument struct {
	typ   qualified
	value int64
	isSet bool
}

// An instantiation is a link in the chain of templates that have led to the place in hand.
type instantiation struct {
	name  string
	at    source.Span
	outer *instantiation
	depth int
}

func (c *Checker) arguments(list []*syntax.Expr) []argument {
	args := make([]argument, len(list))
	for i, e := range list {
		args[i] = c.argument(e)
	}
	return args
}

func (c *Checker) argument(e *syntax.Expr) argument {
	if t, isType := c.asType(e); isType {
		t.modifiers &= syntax.RowMajor
		return argument{typ: t, isSet: true}
	}
	return argument{value: c.integer(c.expr(e), "the argument of a template"), isSet: true}
}

func (c *Checker) typeArgument(name *syntax.Expr, args []argument) qualified {
	if len(args) == 0 || args[0].typ.Type == nil {
		c.fail(name.Span, "%s needs a type as its first argument", quote(name.Text))
	}
	return args[0].typ
}

func (c *Checker) valueArgument(name *syntax.Expr, args []argument, i int) int {
	if i >= len(args) || args[i].typ.Type != nil {
		c.fail(name.Span, "%s needs a number as its argument %d", quote(name.Text), i+1)
	}
	return int(args[i].value)
}

// describe returns the key of an instance, and its name for messages.
func describe(name string, args []argument) (key, spelling string) {
	const longest = 100
	var keys, words []string
	for _, a := range args {
		if a.typ.Type == nil {
			keys = append(keys, fmt.Sprint(a.value))
			words = append(words, fmt.Sprint(a.value))
		} else {
			keys = append(keys, fmt.Sprint("t", a.typ.id))
			words = append(words, a.typ.Spelling())
		}
	}
	return strings.Join(keys, ","), fmt.Sprintf("%s<%.*s>", name, longest, strings.Join(words, ", "))
}

func (c *Checker) instantiating(name string, at source.Span) *instantiation {
	in := &instantiation{name: name, at: at, outer: c.instance}
	if c.instance != nil {
		in.depth = c.instance.depth + 1
	}
	c.instances++
	c.log.Poll()
	switch {
	case in.depth >= MaxInstantiationDepth:
		source.Abortf(source.Error, at, "templates are instantiated more deeply than the limit of %d",
			MaxInstantiationDepth)
	case c.instances > MaxInstances:
		source.Abortf(source.Error, at, "templates have more than the limit of %d instances", MaxInstances)
	}
	return in
}

// bindArguments returns the scope of an instance and all its arguments, with defaults for those that are missing.
func (c *Checker) bindArguments(t *template, given []argument, at source.Span) (*scope, []argument) {
	params := t.decl.Parameters
	if len(given) > len(params) {
		c.fail(at, "%s takes %s, not %d", quote(t.decl.Name), source.Count(len(params), "argument"), len(given))
	}
	args := make([]argument, len(params))
	copy(args, given)
	inner := &scope{parent: t.scope}
	c.within(inner, c.instantiating(t.decl.Name, at), func() {
		for i, param := range params {
			if !args[i].isSet {
				args[i] = c.defaultArgument(t, i, at)
			}
			sym := symbol{at: param.Span, typ: args[i].typ.Type, modifiers: args[i].typ.modifiers}
			switch isType := sym.typ != nil; {
			case isType != (param.Kind == syntax.Typedef):
				c.fail(at, "argument %d of %s is of the wrong kind", i+1, quote(t.decl.Name))
			case !isType:
				sym.value = c.parameterValue(param, args[i].value)
				args[i].value = int64(sym.value.Bits)
			}
			c.bind(param.Name, sym)
		}
	})
	c.instances-- // Only what is made counts.
	return inner, args
}

func (c *Checker) defaultArgument(t *template, i int, at source.Span) argument {
	for _, d := range [...]*syntax.Decl{t.decl, t.first} {
		if i < len(d.Parameters) && d.Parameters[i].Init != nil {
			return c.argument(d.Parameters[i].Init)
		}
	}
	c.fail(at, "%s needs an argument for %s", quote(t.decl.Name), quote(t.decl.Parameters[i].Name))
	return argument{}
}

func (c *Checker) parameterValue(param *syntax.Decl, value int64) *Expr {
	t := c.typeOf(param.Type, nil).Type
	if t.Kind != ScalarKind || t.Scalar.IsFloat() {
		c.fail(param.Span, "a template's parameter is a type, an integer or a Boolean, and not %s", t)
	}
	return c.constant(t, convertBits(uint64(value), Int64, t.Scalar))
}

// declareTemplate declares a template of structures, aliases or variables, or a specialization of one.
func (c *Checker) declareTemplate(d *syntax.Decl) {
	c.needVersion(2021, d.Span, "a template")
	t := &template{decl: d, first: d, scope: c.scope}
	switch earlier := c.declaredHere(d.Name); {
	case d.IsSpecial && (earlier == nil || earlier.template == nil):
		c.fail(d.Span, "%s is not a template", quote(d.Name))
	case d.IsSpecial && len(d.Parameters) == 0:
		_, args := c.bindArguments(earlier.template, c.arguments(d.Arguments), d.Span)
		key, _ := describe(d.Name, args)
		if known := earlier.template.explicit[key]; known == nil || !known.decl.IsComplete {
			arena.Put(&earlier.template.explicit, key, t)
		}
	case d.IsSpecial:
		earlier.template.specials = append(earlier.template.specials, t)
	case d.Kind == syntax.Struct && earlier != nil && earlier.awaitsDefinition():
		earlier.template.decl = d
	case earlier == nil || d.IsComplete || d.Kind != syntax.Struct:
		c.declare(d.Name, symbol{at: d.Span, template: t})
	}
}

func (c *Checker) instantiateType(t *template, name *syntax.Expr) (made qualified) {
	if !name.IsTemplate {
		c.fail(name.Span, "the template %s needs arguments", quote(name.Text))
	}
	inner, args := c.bindArguments(t, c.arguments(name.Args), name.Span)
	key, spelling := describe(t.decl.Name, args)
	if known, ok := t.types[key]; ok {
		return known
	}
	d, inner := c.chooseDefinition(t, inner, args, key, name.Span)
	c.within(inner, c.instantiating(spelling, name.Span), func() {
		if d.Kind == syntax.Typedef {
			made = arena.Put(&t.types, key, c.typeOf(d.Type, d.Dims))
			return
		}
		made = arena.Put(&t.types, key, qualified{Type: c.newStruct(spelling)})
		made.origin = t
		made.arguments = args
		made.scope.put(d.Name, c.symbols.New(symbol{typ: made.Type}))
		wasQuiet := c.isQuiet
		c.isQuiet = false
		if d.IsComplete {
			c.attempt(func() { c.defineStruct(made.Type, d) })
		}
		if d == t.decl {
			c.defineStaticsOutside(made.Type)
		}
		c.isQuiet = wasQuiet
	})
	return made
}

// chooseDefinition returns the specialization that fits some arguments with its scope, or else the template's own.
func (c *Checker) chooseDefinition(
	t *template, own *scope, args []argument, key string, at source.Span,
) (*syntax.Decl, *scope) {
	if special := t.explicit[key]; special != nil {
		return special.decl, &scope{parent: special.scope}
	}
	special, deduced := c.specialization(t, args)
	if special == nil {
		return t.decl, own
	}
	inner, _ := c.bindArguments(special, deduced, at)
	return special.decl, inner
}

// specialization returns the one with the fewest parameters that fits some arguments, and the values of those.
func (c *Checker) specialization(t *template, args []argument) (best *template, bestArgs []argument) {
	for _, special := range t.specials {
		d := deduction{Checker: c, params: special.decl.Parameters, isExact: true}
		d.args = make([]argument, len(d.params))
		if best != nil && len(d.params) >= len(bestArgs) {
			continue
		}
		fits := false
		c.quietly(func() {
			d.matchAll(special.decl.Arguments, args)
			inner, _ := c.bindArguments(special, d.args, special.decl.Span)
			c.within(inner, c.instance, func() {
				_, stated := c.bindArguments(t, c.arguments(special.decl.Arguments), special.decl.Span)
				fits = slices.EqualFunc(stated, args, argument.equals)
			})
		})
		if fits {
			best = special
			bestArgs = d.args
		}
	}
	return best, bestArgs
}

func (a argument) equals(b argument) bool { return a.typ.Type == b.typ.Type && a.value == b.value }

// A deduction finds a template's arguments by matching syntax that names its parameters against types.
type deduction struct {
	*Checker
	params   []*syntax.Decl
	args     []argument
	explicit int // how many of them are given
	isExact  bool
}

// parameter returns the index of the one that an expression is just the name of, or -1.
func (d *deduction) parameter(e *syntax.Expr) int {
	if e == nil || e.Kind != syntax.Name || e.X != nil {
		return -1
	}
	return slices.IndexFunc(d.params, func(p *syntax.Decl) bool { return p.Name == e.Text })
}

func (d *deduction) matchAll(patterns []*syntax.Expr, args []argument) {
	for i := range min(len(patterns), len(args)) {
		d.match(patterns[i], args[i])
	}
}

func (d *deduction) match(pattern *syntax.Expr, actual argument) {
	actual.isSet = true
	t := actual.typ.Type
	switch i := d.parameter(pattern); {
	case pattern == nil, i >= 0 && i < d.explicit:
	case i >= 0 && d.args[i].isSet && !d.args[i].equals(actual):
		panic(abandon{})
	case i >= 0:
		d.args[i] = actual
	case t == nil:
	case pattern.Kind == syntax.TypeName:
		d.matchType(pattern.Type, pattern.Type.Dims, t)
	case pattern.IsTemplate:
		d.matchAll(pattern.Args, d.argumentsOf(t))
	}
}

func (d *deduction) matchType(pattern *syntax.Type, dims []*syntax.Expr, t *Type) {
	for _, length := range dims {
		if t.Kind != ArrayKind {
			return
		}
		d.match(length, argument{value: int64(t.Length)})
		t = t.Element
	}
	d.match(pattern.Name, argument{typ: qualified{Type: t}})
}

// argumentsOf returns those that a type would be written with.
func (d *deduction) argumentsOf(t *Type) []argument {
	number := func(n int) argument { return argument{value: int64(n)} }
	of := func(element *Type) argument { return argument{typ: qualified{Type: element}} }
	switch {
	case t.Kind == VectorKind:
		return []argument{of(d.Of(t.Scalar)), number(t.Columns)}
	case t.Kind == MatrixKind:
		return []argument{of(d.Of(t.Scalar)), number(t.Rows), number(t.Columns)}
	case t.Is(RayQuery):
		return []argument{number(t.Length)}
	case t.Object != nil && t.Element != nil:
		return []argument{of(t.Element), number(t.Length)}
	}
	return t.arguments
}

// instantiateFunction returns the instance of a template for arguments of some types, or nil if it has none.
func (c *Checker) instantiateFunction(t *template, explicit []argument, types []*Type, at source.Span) (f *Function) {
	d := deduction{Checker: c, params: t.decl.Parameters, explicit: len(explicit)}
	d.args = make([]argument, max(len(d.params), len(explicit)))
	copy(d.args, explicit)
	c.quietly(func() {
		// A literal decides only what nothing else has.
		for _, isLiteral := range [...]bool{false, true} {
			for i, param := range t.decl.Members[:min(len(types), len(t.decl.Members))] {
				actual := types[i]
				known := d.parameter(param.Type.Name)
				switch {
				case actual.Scalar.isLiteral() != isLiteral, isLiteral && known >= 0 && d.args[known].isSet:
				case isLiteral:
					d.matchType(param.Type, param.Dims, c.Like(actual, actual.Scalar.concrete()))
				default:
					d.matchType(param.Type, param.Dims, actual)
				}
			}
		}
		inner, args := c.bindArguments(t, d.args, at)
		key, spelling := describe(t.decl.Name, args)
		f = t.functions[key]
		if f == nil {
			c.within(inner, c.instantiating(spelling, at), func() {
				f = arena.Put(&t.functions, key, c.signature(t.decl, t.scope.owner))
			})
		}
	})
	return f
}

// declareFunctionTemplate declares a template of functions, or defines one that has been declared.
func (c *Checker) declareFunctionTemplate(d *syntax.Decl, sym *symbol) {
	c.needVersion(2021, d.Span, "a template")
	for _, t := range sym.templates {
		if t.decl.Body == nil && d.Body != nil && sameSyntax(t.decl, d) {
			t.decl = d
			for _, f := range t.functions {
				f.decl = d
			}
			return
		}
	}
	sym.templates = append(sym.templates, &template{decl: d, first: d, scope: c.scope})
}

// sameSyntax reports whether two templates of functions name the same types for their parameters.
func sameSyntax(a, b *syntax.Decl) bool {
	sameType := func(p, q *syntax.Decl) bool { return p.Type.Name.Text == q.Type.Name.Text }
	return len(a.Parameters) == len(b.Parameters) && slices.EqualFunc(a.Members, b.Members, sameType)
}

// specializeFunction makes a function the instance of the template that it fits.
func (c *Checker) specializeFunction(f *Function, sym *symbol) {
	explicit := c.arguments(f.decl.Arguments)
	var types []*Type
	for _, p := range f.Params {
		types = append(types, p.Type)
	}
	for _, t := range sym.templates {
		if instance := c.instantiateFunction(t, explicit, types, f.Span); instance != nil && sameParams(instance, f) {
			for i, p := range instance.Params {
				if p.hasDefault() { // A specialization has its template's.
					c.quietly(func() { f.Params[i].Default = c.defaultOf(instance, p) })
				}
			}
			*instance = *f
			c.enqueue(instance)
			return
		}
	}
	c.fail(f.Span, "no template %s has this specialization", quote(f.Name))
}

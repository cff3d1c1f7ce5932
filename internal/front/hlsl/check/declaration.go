package check

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// declarations checks those of a file or a namespace.
func (c *Checker) declarations(decls []*syntax.Decl) {
	for _, d := range decls {
		c.declaring(d, func() { c.declaration(d) })
	}
}

// declaring runs the check of a declaration. If that fails, no more is said about its name.
func (c *Checker) declaring(d *syntax.Decl, check func()) {
	c.log.Poll()
	if !c.log.Full() && !c.attempt(check) && c.declaredHere(d.Name) == nil {
		c.bind(d.Name, symbol{at: d.Span, isBroken: true})
	}
}

// declaration checks any but that of a field or a local variable.
func (c *Checker) declaration(d *syntax.Decl) {
	switch d.Kind {
	case syntax.Variable:
		c.globalVariable(d, nil)
	case syntax.Function:
		c.declareFunction(d)
	case syntax.Typedef:
		c.typedef(d)
	case syntax.Struct:
		c.structure(d)
	case syntax.Enum:
		c.enumeration(d)
	case syntax.Namespace:
		c.namespace(d)
	case syntax.ConstantBuffer:
		c.buffer(d, "ConstantBuffer")
	case syntax.TextureBuffer:
		c.buffer(d, "TextureBuffer")
	case syntax.UsingNamespace:
		c.use(c.qualifier(d.Qualifier))
	case syntax.UsingName:
		c.bind(d.Name, *c.resolve(d.Qualifier))
	case syntax.Assertion:
		if c.integer(c.expr(d.Init), "the condition of an assertion") == 0 {
			c.errorf(d.Span, "the assertion fails: %s", quote(d.Name))
		}
	}
}

// use makes the names of a namespace visible here. In a function that lasts until its end.
func (c *Checker) use(namespace *scope) {
	if c.isInFunction() {
		c.scope = &scope{parent: c.scope}
	}
	for _, s := range append([]*scope{namespace}, namespace.using...) {
		if !slices.Contains(c.scope.using, s) {
			c.scope.using = append(c.scope.using, s)
		}
	}
}

func (c *Checker) namespace(d *syntax.Decl) {
	outer := c.scope
	switch earlier := c.findIn(outer, d.Name); {
	case d.Name == "":
	case earlier != nil && earlier.namespace != nil:
		c.scope = earlier.namespace
		if c.scope == c.vulkan {
			c.scope.parent = c.global
		}
	default:
		c.scope = c.declare(d.Name, symbol{at: d.Span, namespace: &scope{parent: outer}}).namespace
	}
	c.declarations(d.Members)
	c.scope = outer
}

func (c *Checker) typedef(d *syntax.Decl) {
	const allowed = syntax.Const | syntax.Orders | syntax.Normalized | syntax.Unsigned |
		syntax.Ignored | syntax.Coherent
	if d.IsTemplate {
		c.declareTemplate(d)
		return
	}
	t := c.typeOf(d.Type, d.Dims)
	isAnnotated := d.Semantic != "" || d.Register != nil || d.PackOffset != nil
	if isAnnotated || d.Init != nil {
		c.fail(d.Span, "a typedef cannot have a semantic, a register, an offset or a value")
	}
	if t.modifiers.Has(^allowed) {
		c.fail(d.Span, "a typedef cannot have a modifier that belongs to a variable")
	}
	if earlier := c.declaredHere(d.Name); earlier == nil || earlier.typ != t.Type {
		c.declare(d.Name, symbol{at: d.Span, typ: t.Type, modifiers: t.modifiers &^ syntax.Unsigned})
	}
}

func (c *Checker) enumeration(d *syntax.Decl) {
	c.needVersion(2017, d.Span, "an enumeration")
	underlying := c.Of(Int)
	if d.Type != nil {
		underlying = c.typeOf(d.Type, nil).Type
	}
	if underlying.Kind != ScalarKind || underlying.Scalar.IsFloat() {
		c.fail(d.Span, "an enumeration is made of integers, and not of %s", underlying)
	}
	t := c.add(*underlying)
	t.Name = d.Name
	t.isScoped = d.IsScoped
	t.scope = &scope{parent: c.scope}
	arena.Put(&c.defined, d, t)
	c.bind(d.Name, symbol{at: d.Span, typ: t})

	outer := c.scope
	next := int64(0)
	for _, member := range d.Members {
		if member.Init != nil {
			c.scope = t.scope
			t.isScoped = false // Its own values count as integers until it ends.
			next = c.integer(c.expr(member.Init), "the value of an enumerator")
			t.isScoped = d.IsScoped
			c.scope = outer
		}
		sym := symbol{at: member.Span, value: c.constant(t, convertBits(uint64(next), Int64, t.Scalar))}
		t.scope.put(member.Name, c.symbols.New(sym))
		if !d.IsScoped {
			c.declare(member.Name, sym)
		}
		next++
	}
}

// declared returns what variables, fields and functions have in common.
func (c *Checker) declared(d *syntax.Decl, modifiers syntax.Modifiers) Declared {
	conflicts := [...]struct {
		both  syntax.Modifiers
		words string
	}{
		{syntax.Static | syntax.Extern, "'static' and 'extern'"},
		{syntax.Static | syntax.Uniform, "'static' and 'uniform'"},
		{syntax.GroupShared | syntax.Uniform, "'groupshared' and 'uniform'"},
		{syntax.Flat | syntax.Linear, "'nointerpolation' and 'linear'"},
		{syntax.Flat | syntax.NoPerspective, "'nointerpolation' and 'noperspective'"},
		{syntax.Out | syntax.Const, "'out' and 'const'"},
		{syntax.Out | syntax.Uniform, "'out' and 'uniform'"},
	}
	for _, conflict := range &conflicts {
		if modifiers&conflict.both == conflict.both {
			c.fail(d.Span, "%s cannot be both %s", quote(d.Name), conflict.words)
		}
	}
	result := Declared{
		Name: d.Name, Span: d.Span, Modifiers: modifiers,
		Semantic: d.Semantic, Register: d.Register, PackOffset: d.PackOffset,
	}
	for _, a := range d.Attributes {
		if least, isKnown := attributeArguments(a.Name); isKnown {
			result.Attributes = append(result.Attributes, c.attribute(a, least))
		}
	}
	return result
}

// attributeArguments returns how many numbers an attribute needs, and false for one that means nothing here.
func attributeArguments(name string) (least int, isKnown bool) {
	switch name {
	case "numthreads":
		return 3, true
	case "maxvertexcount", "instance", "outputcontrolpoints", "vk::binding", "vk::counter_binding", "vk::location",
		"vk::index", "vk::offset", "vk::constant_id", "vk::input_attachment_index", "vk::ext_instruction",
		"vk::ext_capability", "vk::ext_builtin_input", "vk::ext_builtin_output", "vk::ext_decorate",
		"vk::ext_decorate_id", "vk::ext_decorate_string", "vk::ext_storage_class":
		return 1, true
	case "shader", "domain", "partitioning", "outputtopology", "patchconstantfunc", "earlydepthstencil",
		"wavesize":
		return 0, true
	}
	return 0, strings.HasPrefix(name, "vk::")
}

func (c *Checker) attribute(a syntax.Attribute, least int) Attribute {
	result := Attribute{Name: a.Name, Span: a.Span}
	if a.Name == "vk::ext_type_def" {
		c.unsupported(a.Span, "the attribute "+quote(a.Name))
	}
	for i, arg := range a.Args {
		e := c.expr(arg)
		result.Args = append(result.Args, e)
		switch {
		case e.Kind == Text:
			result.Text = e.Name
		case a.Name == "vk::ext_decorate_id" && i > 0:
			result.Args[i] = c.concrete(e)
		case a.Name == "numthreads" && !e.IsConstant && e.Type.Scalar.IsInteger():
			result.Numbers = append(result.Numbers, 1) // It may be a specialization constant.
		default:
			n := c.integer(e, "the argument of an attribute")
			if n < 0 || n > maxAttribute {
				c.fail(arg.Span, "the argument of %s cannot be %d", quote(a.Name), n)
			}
			result.Numbers = append(result.Numbers, int(n))
		}
	}
	if len(result.Numbers) < least {
		c.fail(a.Span, "the attribute %s needs %s", quote(a.Name), source.Count(least, "number"))
	}
	return result
}

const maxAttribute = 1<<31 - 1

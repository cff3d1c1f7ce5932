package glsl

// This file declares and defines the shader's own functions. An 'in' parameter is passed by value, and copied to a
// variable so that the body may assign to it. An 'out' or 'inout' one is a pointer to a temporary of the caller's
// (call.go), since GLSL copies arguments in and out and never aliases them.

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A function is one overload of a function of the shader's own.
type function struct {
	name       token
	params     []symbol
	result     *typ
	access     qualifierFlags // of the result
	relaxation relaxation     // likewise

	fn        *ir.Func
	intrinsic *intrinsics // in place of fn, for a function that is one instruction
	defined   bool        // whether it has a body

	// What its body uses. These count only if main reaches the function.
	resources    []*symbol
	calls        []callSite
	capabilities []requirement

	seen, finished bool // whether checkCalls has entered it, and has left it
}

// function parses a prototype or a definition, from its name on.
func (c *compiler) function(q qualifiers, result *typ) {
	f := c.funcs.New(function{name: c.identifier(), result: result})
	if q.instruction() != 0 {
		f.intrinsic = q.intrinsics
	}
	at := f.name.Span
	dropInertOfResult(&q, result)
	c.refuse(q.storage != noStorage || q.hasLayout() || q.flags&^(precise|nonUniform|constant) != 0, q.at,
		"a function's result can have no qualifier but a precision")
	c.refuse(result.contains(holdsOpaque), at, "a function cannot return an opaque type")
	c.refuse(c.scope.level > 0 && c.dialect.ES, at, "a function can only be declared outside functions")
	c.requireSized(result, false, at)
	c.applyDefaultPrecision(&q, result, at)

	c.next() // The parenthesis.
	c.skipVoidParameter()
	for more := c.tok.Kind != cpp.RightParen; more; more = c.accept(cpp.Comma) {
		f.params = c.symbols.Append(f.params, c.parameter(f))
	}
	c.expect(cpp.RightParen)
	hint := c.hint | c.attributes()
	c.refuse(c.spelling(f.name) == "main" && (len(f.params) > 0 || result.kind != void), at,
		"'main' takes no parameters and returns void")
	if c.options.Native {
		c.checkNativeFunction(f)
	}
	declared := c.declareFunction(f)
	c.recorder.header(f, declared, c.tok.Kind == cpp.LeftBrace)
	c.qualifyResult(declared, &q)
	if declared.fn != nil {
		flags := &c.b.Inst(declared.fn.Value).Flags
		*flags |= hint
		c.refuse(*flags == ir.Expand|ir.Keep, at, "a function cannot be both 'inline' and 'noinline'")
	}
	if !c.accept(cpp.Semicolon) {
		c.define(declared, f)
	}
}

// define parses the body that follows f, which is the latest declaration of a function.
func (c *compiler) define(declared, f *function) {
	at := f.name.Span
	if c.scope.level > 0 && c.tok.Kind == cpp.LeftBrace {
		d := c.log.Errorf(at, "a function cannot be defined inside another")
		outer := c.body.function.name
		c.failWith(d.Notef(outer.Span, "a '}' may be missing at the end of %s", c.quoted(outer)))
	}
	if c.scope.level > 0 || declared.intrinsic != nil {
		c.expected("';'")
	}
	c.expect(cpp.LeftBrace)
	if declared.defined {
		d := c.log.Errorf(at, "%s already has a body", c.quoted(f.name))
		c.failWith(d.Notef(declared.name.Span, "it is here"))
	}
	declared.name = f.name
	declared.params = f.params
	declared.defined = true
	c.functionBody(declared)
}

// parameter parses one of f's.
func (c *compiler) parameter(f *function) symbol {
	s := symbol{qualifiers: c.qualifiers()}
	s.t = c.typeSpecifier()
	if c.tok.Kind == cpp.Word {
		s.name = c.identifier()
		s.t = c.dimensions(s.t)
	}
	at := c.spanFrom(s.at)
	s.unset(idReferenceAlign)
	c.refuse(s.t.kind == void, at, "a parameter cannot be void")
	isForGlobals := s.storage > inout || s.has(interpolation|auxiliary|invariant)
	c.refuse(isForGlobals || s.given != 0 || s.settings != nil, at, "this qualifier is not for a parameter")
	isByReference := s.has(byReference) && f.intrinsic == nil
	switch {
	case s.t.isHitObject() && s.storage <= inout: // It is passed by reference anyway.
		s.storage = input
	case isByReference && s.storage == noStorage && !s.t.contains(holdsOpaque):
		s.storage = inout
	}
	c.refuse(s.storage > input && (s.has(constant) || s.t.contains(holdsOpaque)), at,
		"a const or opaque parameter cannot be 'out' or 'inout'")
	c.requireSized(s.t, false, at)
	c.checkNarrow(s.t, false, at)
	if s.t.isCounter() {
		c.need(feature.AtomicCounter, at)
		c.b.Require(spirv.CapabilityAtomicStorage)
	}
	c.applyDefaultPrecision(&s.qualifiers, s.t, at)
	s.t = c.withFormat(s.t, &s.qualifiers, at)
	s.storage = max(s.storage, input)
	s.access = s.flags & nonUniform
	if s.t.contains(holdsOpaque) {
		s.access |= s.flags & memory
	} else if s.t.element().kind == reference {
		s.access |= s.flags & throughReference
	}
	return s
}

// declareFunction returns the function with f's signature, which is f if it is the first.
func (c *compiler) declareFunction(f *function) *function {
	s := c.words[f.name.Sym].symbol
	if s == nil || s.functions == nil {
		s = c.declare(c.symbols.New(symbol{name: f.name}))
	}
	c.joinFunction(s, f)
	if earlier := c.overloadLike(s, f); earlier != nil {
		if !c.identical(earlier.result, f.result) || !slices.EqualFunc(earlier.params, f.params, c.areQualifiedAlike) {
			d := c.log.Errorf(f.name.Span,
				"%s was declared with these parameters, but with another result or other qualifiers", c.quoted(f.name))
			c.failWith(d.Notef(earlier.name.Span, "that is here"))
		}
		return earlier
	}
	c.addOverload(s, f)
	if f.intrinsic != nil {
		c.checkIntrinsic(f, f.name.Span)
		return f
	}
	f.fn = c.b.NewFunc(c.irType(f.result), c.b.Place(f.name.Span))
	c.b.Name(f.fn.Value, c.spelling(f.name))
	for i := range f.params {
		c.b.NewParam(f.fn, c.parameterType(&f.params[i]))
	}
	c.splitParameters(f)
	c.functions = c.funcLists.Append(c.functions, f)
	return f
}

// parameterType returns a parameter's type in the IR. It is a pointer for what is written to or is opaque. The rest is
// passed by value, and so is a descriptor that may be in a heap, where no pointer has its type.
func (c *compiler) parameterType(p *symbol) ir.Type {
	switch {
	case c.isSplit(p.t):
		return c.b.Pointer(spirv.StorageClassFunction, c.irType(c.storedType(p.t)))
	case p.t.isHandle() && !p.t.isQueryObject() && c.has(feature.EXT_descriptor_heap):
	case p.t.contains(holdsOpaque):
		return c.b.Pointer(opaqueClass(p.t), c.irType(p.t))
	case p.storage != input || c.isCopiedByCaller(p):
		return c.b.Pointer(spirv.StorageClassFunction, c.irType(p.t))
	}
	return c.irType(p.t)
}

// areQualifiedAlike reports whether two declarations of one parameter agree.
func (c *compiler) areQualifiedAlike(p, q symbol) bool {
	if c.dialect.ES && cmp.Or(p.precision, highp) != cmp.Or(q.precision, highp) {
		return false
	}
	return p.storage == q.storage && p.has(constant) == q.has(constant) && p.format == q.format
}

// isCopiedByCaller reports whether an 'in' parameter is a pointer to a copy of its argument. That is how glslang passes
// one that is not const, and so it is what a host expects that calls a kept function.
func (c *compiler) isCopiedByCaller(p *symbol) bool {
	return c.options.KeepFunctions && !p.has(constant)
}

// keptFunctions returns those that the module holds even if main does not reach them.
func (c *compiler) keptFunctions() (kept []ir.Value) {
	for _, f := range c.functions {
		if f.defined {
			kept = append(kept, f.fn.Value)
		}
	}
	return kept
}

// clearOutput gives an 'out' parameter its implicit value, if it has one.
func (c *compiler) clearOutput(p *symbol) {
	if zero := c.implicitValue(p.t); zero != 0 {
		c.b.Store(p.root, zero)
	}
}

// functionBody parses the statements of a function, from after the opening brace.
func (c *compiler) functionBody(f *function) {
	b := &c.b
	b.Start(b.Module, f.fn)
	c.body = body{function: f}
	c.openScope()
	c.enterSplitParameters(f)
	for i, v := range f.fn.Params[:len(f.params)] {
		p := &f.params[i]
		switch byValue := b.TypeOf(v) == c.irType(p.t); {
		case byValue && p.t.contains(holdsOpaque):
			p.value = v
		case byValue && p.t.kind == reference:
			b.Decorate(v, spirv.DecorationAliased, 0)
			fallthrough
		case byValue:
			p.root = b.Spill(v)
			if p.precision.isRelaxed() {
				b.Decorate(v, spirv.DecorationRelaxedPrecision, 0)
			}
		default:
			p.root = v
		}
		if p.root != 0 {
			c.decorateVariable(p)
		}
		if p.storage == output {
			c.clearOutput(p)
		}
		if p.name.Sym != 0 {
			c.declare(p)
			c.showLocal(p, i+1)
		}
	}
	errors := c.log.Errors()
	c.statements()
	c.closeScope()
	if f.result.kind != void && !c.body.hasReturn && c.log.Errors() == errors {
		c.log.Errorf(f.name.Span, "%s must return a value, and has no 'return'", c.quoted(f.name))
	}
	c.setPosition(c.text.Tokens[c.at-1].Span)
	if b.Reachable() && f.result.kind != void {
		b.Do(spirv.OpReturnValue, b.Emit(spirv.OpUndef, c.irType(f.result)))
	}
	b.Finish()
	c.body = body{}
}

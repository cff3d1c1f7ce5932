package glsl

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type function struct {
	name           token
	result         *typ
	access         qualifierFlags // of the result
	relaxation     relaxation     // likewise
	params         []symbol
	fn             *ir.Func
	intrinsic      *intrinsics // in place of fn
	defined        bool
	resources      []*symbol // those that it names
	calls          []callSite
	capabilities   []requirement // what its instructions need
	seen, finished bool          // by checkCalls
}

type callSite struct {
	callee *function
	at     source.Span
}

// function parses a prototype or a definition, from its name on.
func (c *compiler) function(q qualifiers, result *typ) {
	f := c.funcs.New(function{name: c.identifier(), result: result})
	if q.instruction() != 0 {
		f.intrinsic = q.intrinsics
	}
	at := f.name.Span
	dropInertOfResult(&q, result)
	c.refuse(q.storage != 0 || q.hasLayout() || q.flags&^(precise|nonUniform|constant) != 0, q.at, "a function's result can have no qualifier but a precision")
	c.refuse(result.is(holdsOpaque), at, "a function cannot return an opaque type")
	c.refuse(c.level > 0 && c.dialect.ES, at, "a function can only be declared outside functions")
	c.requireSized(result, false, at)
	c.settlePrecision(&q, result, at)
	c.next()
	c.skipVoidParameter()
	for more := c.tok.Kind != cpp.RightParen; more; more = c.accept(cpp.Comma) {
		f.params = c.symbols.Append(f.params, c.parameter(f))
	}
	c.expect(cpp.RightParen)
	hint := c.hint | c.attributes()
	c.refuse(c.spelling(f.name) == "main" && (len(f.params) > 0 || result.kind != void), at, "'main' takes no parameters and returns void")
	if c.Native {
		c.checkNativeFunction(f)
	}
	declared := c.declareFunction(f)
	c.qualifyResult(declared, &q)
	if declared.fn != nil {
		flags := &c.b.Inst(declared.fn.Value).Flags
		*flags |= hint
		c.refuse(*flags == ir.Expand|ir.Keep, at, "a function cannot be both 'inline' and 'noinline'")
	}
	if c.accept(cpp.Semicolon) {
		return
	}
	if c.level > 0 && c.tok.Kind == cpp.LeftBrace {
		d := c.log.Errorf(at, "a function cannot be defined inside another")
		c.give(d.Notef(c.current.name.Span, "a '}' may be missing at the end of %s", c.quoted(c.current.name)))
	}
	if c.level > 0 || declared.intrinsic != nil {
		c.expected("';'")
	}
	c.expect(cpp.LeftBrace)
	if declared.defined {
		c.give(c.log.Errorf(at, "%s already has a body", c.quoted(f.name)).Notef(declared.name.Span, "it is here"))
	}
	declared.name = f.name
	declared.params = f.params
	declared.defined = true
	c.functionBody(declared)
}

func (c *compiler) parameter(f *function) symbol {
	s := symbol{qualifiers: c.qualifiers()}
	s.t = c.typeSpecifier()
	if c.tok.Kind == cpp.Word {
		s.name = c.identifier()
		s.t = c.dimensions(s.t)
	}
	at := c.since(s.at)
	s.unset(idReferenceAlign)
	c.refuse(s.t.kind == void, at, "a parameter cannot be void")
	c.refuse(s.storage > inout || s.given != 0 || s.settings != nil || s.any(interpolation|auxiliary|invariant), at, "this qualifier is not for a parameter")
	switch {
	case s.t.isHitObject() && s.storage <= inout: // It is passed by reference anyway.
		s.storage = input
	case s.any(byReference) && f.intrinsic == nil && s.storage == 0 && !s.t.is(holdsOpaque):
		s.storage = inout
	}
	c.refuse(s.storage > input && (s.any(constant) || s.t.is(holdsOpaque)), at, "a const or opaque parameter cannot be 'out' or 'inout'")
	c.requireSized(s.t, false, at)
	c.checkNarrow(s.t, false, at)
	if s.t.isCounter() {
		c.need(feature.AtomicCounter, at)
		c.b.Require(spirv.CapabilityAtomicStorage)
	}
	c.settlePrecision(&s.qualifiers, s.t, at)
	s.t = c.formatted(s.t, &s.qualifiers, at)
	s.storage = max(s.storage, input)
	s.access = s.flags & nonUniform
	if s.t.is(holdsOpaque) {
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
		if !c.same(earlier.result, f.result) || !slices.EqualFunc(earlier.params, f.params, func(p, q symbol) bool {
			if c.dialect.ES && cmp.Or(p.precision, highp) != cmp.Or(q.precision, highp) {
				return false
			}
			return p.storage == q.storage && p.any(constant) == q.any(constant) && p.format == q.format
		}) {
			c.give(c.log.Errorf(f.name.Span, "%s was declared with these parameters, but with another result or other qualifiers", c.quoted(f.name)).Notef(earlier.name.Span, "that is here"))
		}
		return earlier
	}
	c.addOverload(s, f)
	if f.intrinsic != nil {
		c.checkIntrinsic(f, f.name.Span)
		return f
	}
	f.fn = c.b.NewFunc(c.ir(f.result), c.b.Place(f.name.Span))
	c.b.Name(f.fn.Value, c.spelling(f.name))
	for i := range f.params {
		c.b.NewParam(f.fn, c.parameterType(&f.params[i]))
	}
	c.splitParameters(f)
	c.functions = c.funcLists.Append(c.functions, f)
	return f
}

// parameterType is a pointer for what is written to or is opaque. The rest is passed by value, and so is a
// descriptor that may be in a heap, where no pointer has its type.
func (c *compiler) parameterType(p *symbol) ir.Type {
	switch {
	case c.isSplit(p.t):
		return c.b.Pointer(spirv.StorageClassFunction, c.ir(c.storedType(p.t)))
	case (p.t.kind == image || p.t.kind == opaque && !p.t.isLocal()) && c.has(feature.EXT_descriptor_heap):
	case p.t.is(holdsOpaque):
		return c.b.Pointer(opaqueClass(p.t), c.ir(p.t))
	case p.storage != input || c.isCopiedByCaller(p):
		return c.b.Pointer(spirv.StorageClassFunction, c.ir(p.t))
	}
	return c.ir(p.t)
}

// isCopiedByCaller reports whether an 'in' parameter is a pointer to a copy of its argument. That is how glslang passes
// one that is not const, and so it is what a host expects that calls a kept function.
func (c *compiler) isCopiedByCaller(p *symbol) bool { return c.KeepFunctions && !p.any(constant) }

// keptFunctions returns those that the module holds even if main does not reach them.
func (c *compiler) keptFunctions() (kept []ir.Value) {
	for _, f := range c.functions {
		if f.defined {
			kept = append(kept, f.fn.Value)
		}
	}
	return kept
}

func (c *compiler) functionBody(f *function) {
	b := &c.b
	b.Start(b.Module, f.fn)
	c.body = body{current: f}
	c.openScope()
	c.enterSplitParameters(f)
	for i, v := range f.fn.Params[:len(f.params)] {
		p := &f.params[i]
		switch byValue := b.TypeOf(v) == c.ir(p.t); {
		case byValue && p.t.is(holdsOpaque):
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
			c.describe(p)
		}
		if p.name.Sym != 0 {
			c.declare(p)
		}
	}
	errors := c.log.Errors()
	c.statements()
	c.closeScope()
	if f.result.kind != void && !c.returns && c.log.Errors() == errors {
		c.log.Errorf(f.name.Span, "%s must return a value, and has no 'return'", c.quoted(f.name))
	}
	c.from(c.text.Tokens[c.at-1].Span)
	if b.Reachable() && f.result.kind != void {
		b.Do(spirv.OpReturnValue, b.Emit(spirv.OpUndef, c.ir(f.result)))
	}
	b.Finish()
	c.body = body{}
}

// A requirement is a capability, with the first place that needs it.
type requirement struct {
	capability spirv.Capability
	at         source.Pos
}

// require adds a capability to the module, unless only a function that main never reaches needs it.
func (c *compiler) require(capability spirv.Capability) {
	if f := c.current; f == nil {
		c.b.Require(capability)
	} else if !slices.ContainsFunc(f.capabilities, func(r requirement) bool { return r.capability == capability }) {
		f.capabilities = append(f.capabilities, requirement{capability: capability, at: c.b.At})
	}
}

func (c *compiler) requireAll(capabilities []spirv.Capability) {
	for _, capability := range capabilities {
		c.require(capability)
	}
}

// checkCalls fails if a function is recursive, or main reaches one that has no body. It marks the resources that main reaches,
// and requires the capabilities.
func (c *compiler) checkCalls(main *function) {
	var stack []*function
	for _, root := range c.funcLists.Append([]*function{main}, c.functions...) {
		if root.seen {
			continue
		}
		isEmitted := root == main || c.KeepFunctions
		for root.seen, stack = true, c.funcLists.Append(stack, root); len(stack) > 0; {
			f := stack[len(stack)-1]
			if len(f.calls) == 0 {
				for _, s := range f.resources {
					s.live = s.live || root == main
				}
				if isEmitted {
					for _, r := range f.capabilities {
						c.b.At = r.at
						c.b.Require(r.capability)
					}
				}
				f.finished = true
				stack = stack[:len(stack)-1]
				continue
			}
			site := f.calls[0]
			f.calls = f.calls[1:]
			switch {
			case site.callee.seen && !site.callee.finished:
				c.fail(site.at, "this call of %s is recursive", c.quoted(site.callee.name))
			case isEmitted && !site.callee.defined:
				c.fail(site.at, "%s is called, and has no body", c.quoted(site.callee.name))
			case !site.callee.seen:
				site.callee.seen = true
				stack = c.funcLists.Append(stack, site.callee)
			}
		}
	}
}

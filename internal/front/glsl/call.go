package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// call parses the arguments of a call. A shader's own overloads stand beside the built-in ones.
func (c *compiler) call(name token) operand {
	s := c.words[name.Sym].symbol
	c.recorder.use(name, s)
	id := builtin.Lookup(c.spelling(name))
	if c.options.Relaxed != nil {
		id = relaxedFunction(id)
	}
	isLegacy := id == builtin.None && c.isLegacyFunction(name)
	switch {
	case s == nil && id == builtin.None && !isLegacy:
		c.undeclared(name, "function")
	case s != nil && s.functions == nil:
		c.failWith(c.declaredAt(c.log.Errorf(name.Span, "%s is not a function", c.quoted(name)), s))
	}
	args := c.argumentList()
	c.setPosition(c.spanFrom(name.Span))
	if s != nil {
		if f, exact := c.resolve(s, name, args); exact || f != nil && !c.matchesExactly(id, args) {
			c.recorder.call(name, f)
			return c.callFunction(f, name, args)
		}
	}
	if isLegacy {
		return c.callLegacy(name, args)
	}
	if id == builtin.None {
		d := c.log.Errorf(name.Span, "%s cannot be called with %s", c.quoted(name), c.spellAll(args))
		for _, f := range s.functions[:min(len(s.functions), 3)] {
			var params []operand
			for i := range f.params {
				params = append(params, f.params[i].operand())
			}
			d.Notef(f.name.Span, "this takes %s", c.spellAll(params))
		}
		c.failWith(d)
	}
	if s != nil {
		c.recorder.use(name, nil)
	}
	if c.options.Native {
		c.checkNativeCall(name, id, args)
	}
	return c.callWithPrecision(invocation{id: id, at: name.Span, args: args})
}

func (c *compiler) typeNames(args []operand) []string {
	names := make([]string, len(args))
	for i := range args {
		names[i] = c.spell(args[i].t)
	}
	return names
}

func (c *compiler) spellAll(args []operand) string {
	return "(" + strings.Join(c.typeNames(args), ", ") + ")"
}

// callFunction calls one of the shader's own. What it writes goes to temporaries, which are then copied out.
func (c *compiler) callFunction(f *function, name token, args []operand) operand {
	b := &c.b
	if f.intrinsic != nil {
		return c.callIntrinsic(f, name, args)
	}
	c.effects++
	c.noteCall(f, name.Span)
	values := append(make([]ir.Value, 0, 8), f.fn.Value)
	var resources []ir.Value
	for i := range args {
		x := &args[i]
		p := &f.params[i]
		switch {
		case c.isSplit(p.t):
			values = append(values, c.splitArgument(*x, &resources))
		case p.t.contains(holdsOpaque):
			values = append(values, c.opaqueArgument(x, p, b.TypeOf(f.fn.Params[i])))
		case p.storage == input && c.isCopiedByCaller(p):
			temporary := operand{t: p.t, root: b.Spill(c.coerce(x, p.t, "this argument"))}
			c.markAliased(temporary)
			values = append(values, temporary.root)
		case p.storage == input:
			values = append(values, c.coerce(x, p.t, "this argument"))
		default:
			c.checkWritable(x)
			temporary := operand{t: p.t, root: b.Var(c.irType(p.t))}
			c.markAliased(temporary)
			if p.storage == inout {
				b.Store(temporary.root, c.coerce(x, p.t, "this argument"))
			}
			values = append(values, temporary.root)
		}
	}
	result := operand{t: f.result, access: f.access, relaxation: f.relaxation}
	result.value = b.Emit(spirv.OpFunctionCall, c.irType(f.result), append(values, resources...)...)
	c.relax(result.value, f.relaxation)
	for i := range args {
		if p := &f.params[i]; p.storage != input {
			c.copyOut(args[i], p.t, b.Load(values[i+1]))
		}
	}
	if f.result.kind == void {
		result.value = 0
	}
	return result
}

// opaqueArgument returns what is passed for an opaque parameter, which has type t.
func (c *compiler) opaqueArgument(x *operand, p *symbol, t ir.Type) ir.Value {
	c.refuse(x.root == 0 && x.sym == nil || x.sampler != 0, x.span,
		"an opaque value that is constructed can only be passed to a built-in function")
	// A parameter may drop these two. Without restrict it only promises less, and no access to an image is ever
	// private.
	const droppable = restrict | nonPrivate
	c.refuse(x.access&^p.flags&(memory&^droppable) != 0, x.span,
		"the parameter lacks a memory qualifier that this argument has")
	given := x.t.element().shape.format
	wanted := p.t.element().shape.format
	if given != wanted {
		mayDiffer := p.has(writeOnly) && (given == 0 || wanted == 0)
		c.refuse(!mayDiffer, x.span, "an image and its parameter must state the same format")
		c.hasUnfitCalls = true
	}
	switch {
	case t == c.irType(p.t):
		return c.load(x)
	case x.root == 0 || x.overlay != 0:
		c.unsupported(x.span, "passing this part of a heap")
	case c.typeInMemory(x) != c.irType(p.t), len(x.path) > 0 && opaqueClass(x.t) != spirv.StorageClassUniformConstant:
		c.hasUnfitCalls = true
	}
	return c.pointer(x)
}

package glsl

// This file parses initializers. A list in braces is read against the type that it is for, and gives an array the
// length that its declaration leaves out: `int a[] = {1, 2}` is an int[2].

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
)

// initializer parses one for a variable of type t, whose array lengths it may complete.
func (c *compiler) initializer(t *typ) (*typ, ir.Value) {
	at := c.tok.Span
	if !c.accept(cpp.LeftBrace) {
		x := c.assignment()
		t = c.sizedLike(t, x.t)
		return t, c.coerce(&x, t, "the initializer")
	}
	if c.accept(cpp.RightBrace) {
		c.need(feature.EmptyInitializer, at)
		c.requireSized(t, false, at)
		return t, c.b.Zero(c.irType(t))
	}
	c.need(feature.InitializerList, at)
	isComposite := t.kind == array || t.kind == structure || t.isVector() || t.isMatrix()
	if !isComposite {
		c.fail(at, "%s cannot be initialized with a list", c.spell(t))
	}
	c.nest()
	var parts []ir.Value
	elem := t.elem
	for more := true; more && c.tok.Kind != cpp.RightBrace; more = c.accept(cpp.Comma) {
		if t.kind != array {
			elem = c.partType(t, min(len(parts), c.partCount(t)-1))
		}
		isEmptyList := c.tok.Kind == cpp.LeftBrace && c.peek(1).Kind == cpp.RightBrace
		c.refuse(elem.kind == array && isEmptyList, c.tok.Span, "the list for an array inside a list cannot be empty")
		var v ir.Value
		elem, v = c.initializer(elem)
		parts = append(parts, v)
	}
	c.expect(cpp.RightBrace)
	c.depth--
	if t.kind == array {
		t = c.sizedLike(t, c.arrayOf(elem, c.b.Uint(uint32(len(parts)))))
	}
	if len(parts) != c.partCount(t) || t.kind == array && !c.b.IsConstant(t.length) {
		c.fail(at, "%s has %d parts, and the list has %d", c.spell(t), c.partCount(t), len(parts))
	}
	return t, c.b.Construct(c.irType(t), parts...)
}

// sizedLike returns t, with the lengths that it lacks taken from another type.
func (c *compiler) sizedLike(t, like *typ) *typ {
	if t.kind != array || like.kind != array || like.isUnsized() {
		return t
	}
	length := t.length
	if length == 0 {
		length = like.length
		if c.b.IsConstant(length) {
			length = c.b.Uint(uint32(c.partCount(like)))
		}
	}
	return c.arrayOf(c.sizedLike(t.elem, like.elem), length)
}

package luv

import "slices"

// An abstraction is a macro. Before a shader's body is checked, each list in it that starts with an abstraction's name
// is replaced by the value of that abstraction's body, and the result is expanded again. With
//
//	(define-shader-abstraction twice (x) `(+ ,x ,x))
//
// the form (twice (sin a)) becomes (+ (sin a) (sin a)). A form in which nothing changes is kept and not copied.

// expand replaces each list in a form that starts with an abstraction's name.
func (c *compiler) expand(f form) form {
	if f.count == 0 {
		return f
	}
	c.enter(f)
	defer c.leave()
	items := c.list(f, "forms")
	if items[0].kind == symbolForm {
		if fn := c.defined.functions.get(symbol(items[0].index)); fn != nil && fn.kind == abstraction {
			return c.expand(c.substitute(f, fn).at(f))
		}
	}
	mark := len(c.pending)
	for _, item := range items {
		c.gather(c.expand(item), false)
	}
	if slices.Equal(c.pending[mark:], items) {
		c.pending = c.pending[:mark]
		return f
	}
	return c.finishList(mark, f.span)
}

// substitute evaluates an abstraction's body for one use.
func (c *compiler) substitute(f form, fn *function) form {
	required := len(fn.parameters)
	most := len(fn.parameters)
	if fn.rest {
		required--
		most = many
	}
	c.checkOperandCount(f, c.text(fn.name), required, most)
	for i, p := range fn.parameters {
		operand := form{kind: listForm, index: f.index + uint32(1+i), count: f.count - uint32(1+i), span: f.span}
		if i < required {
			operand = c.items(operand)[0]
		}
		c.defined.arguments = append(c.defined.arguments, argument{name: symbol(p.index), value: operand})
	}
	result := c.evaluate(fn.body)
	c.defined.arguments = c.defined.arguments[:0]
	return result
}

package luv

import (
	"github.com/spindle-gpu/spindle/internal/ir"
)

// This file tells a debugger of names and of inlined calls. A let* and a fold are each a lexical block, which the first
// of their bindings opens.

func (c *compiler) isShown() bool { return c.m.Symbols != nil && !c.scope.makesNoCode }

// showBinding describes the latest binding, which the form names.
func (c *compiler) showBinding(name form, isFirst bool) {
	if !c.isShown() {
		return
	}
	latest := &c.scope.bindings[len(c.scope.bindings)-1]
	if isFirst {
		latest.opensBlock = true
		c.m.OpenBlock(name.span)
	}
	c.b.DeclareLocal(c.text(name), name.span, latest.value.id, 0)
}

// inlinedBody evaluates the body of a function whose parameters are the latest bindings.
func (c *compiler) inlinedBody(call form, fn *function, body func(*compiler, form) value) (result value) {
	if !c.isShown() {
		return body(c, fn.body)
	}
	var args []ir.Value
	for _, b := range c.scope.bindings[len(c.scope.bindings)-len(fn.parameters):] {
		args = append(args, b.value.id)
	}
	c.m.InlineCall(c.text(fn.name), fn.name.span, call.span, args, func() ir.Value {
		for i, p := range fn.parameters {
			c.b.DeclareLocal(c.text(p), p.span, args[i], i+1)
		}
		result = body(c, fn.body)
		return result.id
	})
	return result
}

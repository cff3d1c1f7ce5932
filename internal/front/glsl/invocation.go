package glsl

// This file has the tools for a built-in function that is checked by hand. Its code takes the arguments from left to
// right, each with the words that name it in a message:
//
//	point := c.takeAs(call, c.vectorOf(builtin.Float, 2), "the coordinates")
//
// So one piece of code both builds the instruction and says what is missing, of the wrong type or left over.

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An invocation is a call of a built-in function.
type invocation struct {
	id   builtin.ID
	at   source.Span
	args []operand // those that have not been taken

	halfTexels bool // whether its image gives float16_t
}

// take returns the next argument.
func (c *compiler) take(call *invocation, what string) *operand {
	if len(call.args) == 0 {
		c.fail(call.at, "'%v' also needs %s", call.id, what)
	}
	x := &call.args[0]
	call.args = call.args[1:]
	return x
}

// takeAs returns the value of the next argument, converted implicitly to type t.
func (c *compiler) takeAs(call *invocation, t *typ, what string) ir.Value {
	return c.coerce(c.take(call, what), t, what)
}

// takeConstant is takeAs for an argument that must be a constant expression.
func (c *compiler) takeConstant(call *invocation, t *typ, what string) ir.Value {
	x := c.take(call, what)
	v := c.coerce(x, t, what)
	if !c.isConstant(v) {
		c.fail(x.span, "%s must be a constant expression", what)
	}
	return v
}

// refuseMoreArguments fails if the call has arguments that have not been taken.
func (c *compiler) refuseMoreArguments(call *invocation) {
	if len(call.args) > 0 {
		c.fail(call.args[0].span, "this argument is one too many for '%v'", call.id)
	}
}

// refuseType fails if the function does not take the type of its first argument.
func (c *compiler) refuseType(wrong bool, call *invocation, x *operand) {
	if wrong {
		c.fail(call.at, "'%v' cannot be applied to %s", call.id, c.spell(x.t))
	}
}

// emitCall adds a call's instruction, once all of its arguments should have been taken.
func (c *compiler) emitCall(call *invocation, op spirv.Op, t *typ, values ...ir.Value) operand {
	c.refuseMoreArguments(call)
	if t.kind == void && op != spirv.NonSemanticDebugPrintf {
		c.effects++
		c.b.Do(op, values...)
		return operand{t: t}
	}
	return operand{t: t, value: c.b.Emit(op, c.irType(t), values...)}
}

// copyOut writes a value of type t to an argument.
func (c *compiler) copyOut(x operand, t *typ, v ir.Value) {
	c.checkWritable(&x)
	c.store(x, c.coerce(&operand{t: t, span: x.span, value: v}, x.t, "what is written to this argument"))
}

// pairType returns the structure that an instruction with two results gives.
func (c *compiler) pairType(first, second *typ) ir.Type {
	key := [2]*typ{first, second}
	if t := c.typeTable.pairs[key]; t != 0 {
		return t
	}
	return arena.Put(&c.typeTable.pairs, key, c.b.NewStruct(ir.Value(c.irType(first)), ir.Value(c.irType(second))))
}

// emitPair adds an instruction with two results. It returns the first, and writes the second to an argument.
func (c *compiler) emitPair(op spirv.Op, first, second *typ, out operand, values []ir.Value) ir.Value {
	both := c.b.Emit(op, c.pairType(first, second), values...)
	c.copyOut(out, second, c.b.Extract(both, 1))
	return c.b.Extract(both, 0)
}

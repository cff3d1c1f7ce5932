package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// abort builds abortEXT(format, values...) of GL_EXT_abort, which stops the device and leaves the program a message.
// The message is a structure in the scalar layout: the format in UTF-8, ended by NULs up to a multiple of 4 bytes, and
// then the values.
func (c *compiler) abort(call *invocation) operand {
	b := &c.b
	c.needForCall(call, feature.EXT_abort)
	format := ""
	if len(call.args) > 0 {
		v := c.takeAs(call, c.namedType("string", text, 0), "a format")
		format = b.Strings[b.Args(v)[0].Lit()]
	}
	bytes := make([]ir.Value, layout.RoundUp(uint64(len(format))+1, 4))
	for i := range bytes {
		bytes[i] = b.Zero(c.irScalar(builtin.Int8))
		if i < len(format) {
			bytes[i] = b.Integer(c.irScalar(builtin.Int8), int64(int8(format[i])))
		}
	}
	characters := c.arrayOf(c.scalarOf(builtin.Int8), b.Uint(uint32(len(bytes))))
	parts := []ir.Value{b.Construct(c.layOut(characters, layout.Scalar, columnMajor).ir, bytes...)}
	message := c.types.New(typ{kind: structure, name: "AbortMessage"})
	c.addMember(message, member{typ: characters, builtIn: namedMember("format")})
	for len(call.args) > 0 {
		x := c.take(call, "")
		c.refuse(x.t.kind != numeric || x.t.contains(holdsMicroscaling), x.span,
			"a message holds scalars, vectors and matrices")
		c.addMember(message, member{typ: x.t, builtIn: namedMember("value")})
		parts = append(parts, c.convertLayout(c.load(x), x.t, c.layOut(x.t, layout.Scalar, columnMajor).ir))
	}
	laidOut := c.layOut(message, layout.Scalar, columnMajor).ir
	c.effects++
	value := b.Construct(laidOut, parts...)
	if c.isWholeStatement(call) {
		b.Do(spirv.OpAbortKHR, ir.Value(laidOut), value)
	} else {
		b.Emit(spirv.OpFunctionCall, b.Void(), c.abortFunction(laidOut), value)
	}
	return operand{t: c.voidType()}
}

// isWholeStatement reports whether the call that was just parsed is surely a statement by itself.
func (c *compiler) isWholeStatement(call *invocation) bool {
	name := c.at - 1
	for c.text.Tokens[name].Kind != cpp.Word || c.spelling(c.text.Tokens[name]) != call.id.String() {
		name--
	}
	switch c.text.Tokens[name-1].Kind {
	case cpp.Semicolon, cpp.LeftBrace, cpp.RightBrace, cpp.RightParen:
		return c.tok.Kind == cpp.Semicolon
	}
	return false
}

// abortFunction returns a function that aborts with a message of that type. The instruction ends a block, so it
// cannot stand everywhere that an expression can, such as in the step of a loop.
func (c *compiler) abortFunction(message ir.Type) ir.Value {
	fn := c.b.NewFunc(c.b.Void(), c.b.At)
	param := c.b.NewParam(fn, message)
	var b ir.Builder
	b.Start(c.b.Module, fn)
	b.At = c.b.At
	b.Do(spirv.OpAbortKHR, ir.Value(message), param)
	b.Finish()
	return fn.Value
}

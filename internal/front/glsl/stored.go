package glsl

// GL_EXT_shader_16bit_storage and GL_EXT_shader_8bit_storage give types that can only be loaded, stored and converted.
// Their shaders are meant for devices that can do no more than change the width of such a value. So any other
// conversion takes two steps, a vector is put together at 32 bits, and no constant of such a type is ever made.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// isStoredOnly reports whether s is one of those types, with no extension that gives it arithmetic.
func (c *compiler) isStoredOnly(s scalar) bool {
	return s.Bits() < 32 && !s.IsConvertOnly() && !c.has(arithmeticNeeds[s])
}

// fullWidth returns the scalar of 32 bits that is of the same kind as s.
func fullWidth(s scalar) scalar {
	switch {
	case s.IsFloat():
		return builtin.Float
	case s.IsSigned():
		return builtin.Int
	}
	return builtin.Uint
}

// intermediateScalar returns the scalar that a conversion must go through, if there is one.
func (c *compiler) intermediateScalar(from, to scalar) (scalar, bool) {
	switch {
	case from.IsFloat() && to.IsFloat():
	case c.isStoredOnly(from) && to != fullWidth(from):
		return fullWidth(from), true
	case c.isStoredOnly(to) && from != fullWidth(to):
		return fullWidth(to), true
	}
	return from, false
}

// constructStored is constructNumeric for a constructor in which such a type may be given or wanted.
func (c *compiler) constructStored(t *typ, args []operand, at source.Span) ir.Value {
	isNarrow := func(x operand) bool { return x.t.contains(holdsNarrow) }
	isConversion := len(args) == 1 && args[0].t.rows == t.rows && args[0].t.cols == t.cols
	if isConversion || !t.contains(holdsNarrow) && !slices.ContainsFunc(args, isNarrow) {
		return c.constructNumeric(t, args, at)
	}
	for i := range args {
		if x := &args[i]; x.t.kind == numeric && c.isStoredOnly(x.t.scalar) {
			*x = c.converted(c.rvalue(*x), fullWidth(x.t.scalar))
		}
	}
	if !c.isStoredOnly(t.scalar) {
		return c.constructNumeric(t, args, at)
	}
	wide := c.withScalar(t, fullWidth(t.scalar))
	return c.convert(c.constructNumeric(wide, args, at), wide, t.scalar)
}

package luv

import (
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// bitField is ldb. It shifts the field to the top of the word, which drops the bits above it, and then to the bottom.
func (c *compiler) bitField(f, specifier, operand form) value {
	if c.head(specifier) != "byte" || specifier.count != 3 {
		c.fail(f, "expected (ldb (byte SIZE POSITION) VALUE)")
	}
	where := c.items(specifier)[2]
	size := c.constantInteger(c.items(specifier)[1], 1, 64, "the size of a byte")
	var position value
	start := 0
	if _, ok := c.constant(where); ok {
		start = c.constantInteger(where, 0, 63, "the position of a byte")
	} else {
		position = c.expression(where)
		c.needType(f, "the position of a byte", position, uintType)
	}
	v := c.expression(operand)
	width := v.typ.bits()
	switch {
	case v.typ != uintType && v.typ.class != uint64Class:
		c.fail(f, "'ldb' takes a :uint or a :uint64, not a %v", v.typ)
	case size+start > width:
		c.fail(f, "a byte of %d bits at position %d does not fit in a %v", size, start, v.typ)
	}
	b := c.at(f)
	above := b.Uint(uint32(width - size - start))
	if position.id != 0 {
		above = b.Apply(spirv.OpISub, above, position.id)
	}
	atTop := b.Apply(spirv.OpShiftLeftLogical, v.id, above)
	return value{
		id:      b.Apply(spirv.OpShiftRightLogical, atTop, b.Uint(uint32(width-size))),
		typ:     v.typ,
		meaning: meaning{checked: anyChecked(v, position)},
		varying: v.varying || position.varying,
	}
}

// shiftBits takes a count that is not constant modulo the width, where SPIR-V would leave the result undefined.
func (c *compiler) shiftBits(op *operator, f form, v value, by form) value {
	args := []value{v, {}}
	code := c.opcode(op, f, args[:1])
	most := v.typ.bits() - 1
	if _, ok := c.constant(by); ok {
		args[1].id = c.m.Uint(uint32(c.constantInteger(by, 0, most, "the count of a shift")))
	} else {
		args[1] = c.expression(by)
		c.needType(f, "the count of a shift", args[1], uintType)
		args[1].id = c.at(f).Address(spirv.OpBitwiseAnd, args[1].id, c.m.Uint(uint32(most)))
	}
	id := c.at(f).Apply(code, v.id, c.b.Widen(args[1].id, c.irType(v.typ)))
	return value{id: id, typ: v.typ, meaning: c.derive(op, f, args), varying: v.varying || args[1].varying}
}

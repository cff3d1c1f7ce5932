package glsl

import (
	"maps"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// overrideFor returns the value that the options give a specialization constant, by its name or its ID, or else 0.
func (c *compiler) overrideFor(id uint32, name string, t *typ, at source.Span) ir.Value {
	if len(c.job.Overrides) == 0 {
		return 0
	}
	key := strconv.Itoa(int(id))
	given, hasID := c.job.Overrides[key]
	if named, hasName := c.job.Overrides[name]; hasName {
		if hasID {
			c.fail(at, "a value is given for %s twice, by its name and by its ID %d", source.Quote(name), id)
		}
		key = name
		given = named
	} else if !hasID {
		return 0
	}
	arena.Put(&c.usedOverrides, key, true)

	var bits uint64
	var fits bool
	switch s := t.scalar; {
	case s == builtin.Bool:
		bits, fits = given.IntegerBits(1, false)
	case s == builtin.Float16, s == builtin.Float, s == builtin.Double:
		bits, fits = given.FloatBits(s.Bits())
	case s.IsFloat():
		c.unsupported(at, "giving a value to a specialization constant of type "+c.spell(t))
	default:
		bits, fits = given.IntegerBits(s.Bits(), s.IsSigned())
	}
	if !fits {
		c.fail(at, "the value %s that is given for %s does not fit its type, %s",
			source.Quote(given.Text), source.Quote(key), c.spell(t))
	}
	return c.b.Const(c.irType(t), bits)
}

// specConstant returns a constant that has a constant_id: a specialization constant, unless the options fix its value.
func (c *compiler) specConstant(s *symbol, value ir.Value) ir.Value {
	id := s.ids[idConstant]
	at := s.name.Span
	c.refuse(!s.has(constant) || !s.t.isScalar() || !c.b.IsConstant(value), at,
		"'constant_id' is for a scalar constant with a constant initializer")
	if earlier := c.shader.constantIDs[id]; earlier != nil {
		c.failWith(c.declaredAt(c.log.Errorf(at, "the constant_id %d is already in use", id), earlier))
	}
	arena.Put(&c.shader.constantIDs, id, s)
	if fixed := c.overrideFor(id, c.spelling(s.name), s.t, at); fixed != 0 {
		return fixed
	}
	v := c.b.NewSpecConstant(c.irType(s.t), uint64(c.b.Int(value)), at.Start)
	c.b.Decorate(v, spirv.DecorationSpecId, id)
	c.b.Name(v, c.spelling(s.name))
	return v
}

// checkOverridesAreUsed fails if the options give a value to a specialization constant that the shader does not have.
func (c *compiler) checkOverridesAreUsed() {
	if len(c.job.Overrides) == 0 {
		return
	}
	if c.isIn(spirv.InWorkgroups) {
		c.workgroupSize() // Its constants are made only when they are wanted.
	}
	for _, name := range slices.Sorted(maps.Keys(c.job.Overrides)) {
		if !c.usedOverrides[name] {
			c.fail(source.Span{},
				"a value is given for %s, and the shader has no such specialization constant", source.Quote(name))
		}
	}
}

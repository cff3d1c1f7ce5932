package glsl

import (
	"strconv"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// override returns the value that the options give a specialization constant, by its name or its ID, or else 0.
func (c *compiler) override(id uint32, name string, t *typ, at source.Span) ir.Value {
	if len(c.Overrides) == 0 {
		return 0
	}
	key := strconv.Itoa(int(id))
	given, hasID := c.Overrides[key]
	if named, hasName := c.Overrides[name]; hasName {
		if hasID {
			c.fail(at, "a value is given for %s twice, by its name and by its ID %d", source.Quote(name), id)
		}
		key = name
		given = named
	} else if !hasID {
		return 0
	}
	arena.Put(&c.fixed, key, true)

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
	return c.b.Const(c.ir(t), bits)
}

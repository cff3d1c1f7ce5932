package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A long vector is a vector<T, N> that is no vec2, vec3 or vec4, or a coopvecNV. Its length may be specialized, so
// its rows are not a count: they stand for one of the shader's lengths, numbered from builtin.Long.

// MaxVectorLength is the most components that a long vector can have.
const MaxVectorLength = 1 << 14

func (t *typ) isLong() bool { return t.kind == numeric && t.rows >= builtin.Long }

// longVectorOf returns the vector of that length, which is an ordinary one for 2, 3 or 4 unless it is cooperative.
func (c *compiler) longVectorOf(s scalar, length ir.Value, cooperative bool, at source.Span) *typ {
	n, known := c.b.Known(length)
	switch {
	case known && (n == 0 || n > MaxVectorLength):
		c.fail(at, "a vector's length must be from 1 to the limit of %d", MaxVectorLength)
	case cooperative:
		c.refuse(s == builtin.Bool, at, "a cooperative vector holds a numeric scalar type")
		c.b.Require(spirv.CapabilityCooperativeVectorNV)
		c.b.Require(spirv.CapabilityVulkanMemoryModel)
	case n >= 2 && n <= 4:
		return c.vectorOf(s, int(n))
	default:
		c.b.Require(spirv.CapabilityLongVectorEXT)
	}
	i := slices.Index(c.typeTable.lengths, length)
	if i < 0 {
		i = len(c.typeTable.lengths)
		c.typeTable.lengths = append(c.typeTable.lengths, length)
	}
	return c.vectorOf(s, builtin.Long+i)
}

// constructLong makes a long vector, or something else of one, from numeric values.
func (c *compiler) constructLong(t *typ, args []operand, at source.Span) ir.Value {
	b := &c.b
	first := &args[0]
	switch {
	case len(args) == 1 && first.t.rows == t.rows:
		return c.convert(c.load(first), first.t, t.scalar)
	case len(args) == 1 && first.t.isScalar():
		return b.Widen(c.convert(c.load(first), first.t, t.scalar), c.irType(t))
	}
	c.refuse(t.isMatrix(), at, "a matrix cannot be made from a long vector")
	var parts []ir.Value
	for i := range args {
		x := &args[i]
		c.refuse(len(parts) >= c.partCount(t), x.span, "this argument is one too many")
		c.refuse(x.t.isMatrix() || x.t.contains(holdsSpecialized) && !t.isScalar(), x.span,
			"this cannot be taken apart into a vector's components")
		for k := 0; k < max(c.partCount(x.t), 1) && len(parts) < c.partCount(t); k++ {
			v := c.load(x)
			if x.t.isVector() {
				v = b.Extract(v, k)
			}
			parts = append(parts, c.convert(v, c.scalarOf(x.t.scalar), t.scalar))
		}
	}
	if len(parts) < c.partCount(t) {
		c.fail(at, "%s has %d components, and the arguments give %d", c.spell(t), c.partCount(t), len(parts))
	}
	if t.isScalar() {
		return parts[0]
	}
	if t.contains(holdsSpecialized) { // Its default length is the one that must fit.
		return c.emitUnfolded(spirv.OpCompositeConstruct, c.irType(t), parts...)
	}
	return b.Construct(c.irType(t), parts...)
}

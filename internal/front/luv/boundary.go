package luv

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/source"
)

// Five operators stand at the boundary between plain values and quantities. quantity and assume-quantity give a plain
// value a meaning, interpret names a derived one, representation drops one, and convert-unit changes its unit. Only the
// last changes the value: from kilometres to metres it multiplies by 1000.

// crossBoundary returns a value's meaning after one of those operators, and the factor that the value must be
// multiplied by. In the definition of an arithmetic function, the value has no type.
func (c *compiler) crossBoundary(op *operator, f form, v value) (meaning, float64) {
	switch op.shape {
	case representationShape:
		if !v.checked {
			c.fail(f, "'representation' takes a quantity, and this value is plain already")
		}
		return meaning{}, 1
	case convertUnitShape:
		return c.convertUnit(f, v)
	}
	s := c.targetSpec(op, f, v)
	switch {
	case op.shape == interpretShape:
		return c.interpret(f, v.meaning, s), 1
	case v.checked:
		panic(c.errorf(f, "'%s' takes a plain value, and this is %s", op.name, c.describeChecked(v.meaning)).
			Hintf("name a derived quantity with interpret, or drop it first with representation"))
	case op.shape == quantityShape && !v.literal:
		panic(c.errorf(f, "'quantity' takes only a number, a constant, a knob or a vector written with those").
			Hintf("use assume-quantity for any other value"))
	}
	return declared(s, 0), 1
}

// targetSpec reads the spec that follows an operand.
func (c *compiler) targetSpec(op *operator, f form, v value) spec {
	typed := v.typ != typ{}
	inArithmeticFunction := len(c.scope.calls) > 0 &&
		c.scope.calls[len(c.scope.calls)-1].function.kind == arithmeticFunction
	extra := tensorOrderKey
	if typed && !inArithmeticFunction { // The type gives the order.
		extra = nil
	}
	p := c.properties(f, c.items(f)[2:], specKeys, extra)
	stated := c.parseStated(p)
	order := v.typ.order()
	switch {
	case stated.isEmpty():
		c.fail(f, "'%s' needs a :quantity, :dimension, :unit or :character", op.name)
	case !typed:
		order = c.tensorOrder(p, v.spec.order)
	case !v.typ.isNumeric():
		c.fail(f, "a %v cannot have a quantity", v.typ)
	}
	return c.completeSpec(stated, order, f)
}

// tensorOrder returns the :tensor-order among some properties, or else the fallback.
func (c *compiler) tensorOrder(p properties, fallback uint8) uint8 {
	if !p.has("tensor-order") {
		return fallback
	}
	return uint8(c.integer(p.get("tensor-order"), 0, math.MaxUint8, "a tensor order"))
}

// interpret checks that a derived quantity can take on a spec, which may add a name but no other unit.
func (c *compiler) interpret(f form, from meaning, to spec) meaning {
	refuse := func(reason string) *source.Diagnostic {
		return c.errorf(f, "cannot interpret %s as %s: %s", c.describeSpec(from.spec), c.describeSpec(to), reason)
	}
	switch s := from.spec; {
	case !from.checked || !s.exists():
		panic(refuse("it is not a derived quantity").Hintf("use assume-quantity for a plain value"))
	case s.dimension != to.dimension || s.order != to.order:
		panic(refuse("their dimensions or orders differ"))
	case s.unit != to.unit:
		panic(refuse("their units differ").Hintf("convert-unit changes a value's unit"))
	case s.name != 0 && s.name != to.name:
		panic(refuse("it has another name already"))
	case s.character != to.character && (s.character != difference || to.character != absolute):
		panic(refuse("the only change of character is from a difference to an absolute amount"))
	}
	return declared(to, 0)
}

// convertUnit returns the meaning in the new unit, and the ratio of the two units, which is exact until it is rounded
// once.
func (c *compiler) convertUnit(f form, v value) (meaning, float64) {
	to := statedSpec{spec: v.spec, hasDimension: true, hasUnit: true}
	to.unit = c.parseUnit(c.properties(f, c.items(f)[2:], []string{"unit"}).need("unit"))
	switch {
	case v.typ != typ{} && v.typ.class != floatClass:
		c.fail(f, "'convert-unit' takes a float scalar or vector, not a %v", v.typ)
	case !v.checked || !v.spec.exists():
		c.fail(f, "'convert-unit' takes a quantity, and this value has none")
	}
	fromBase, fromScale := c.reduce(v.spec.unit, f)
	toBase, toScale := c.reduce(to.unit, f)
	if fromBase != toBase {
		c.fail(f, "cannot convert %s to %s, since their base units are %s and %s",
			c.describeSpec(v.spec), c.describeProduct(to.unit), c.describeProduct(fromBase), c.describeProduct(toBase))
	}
	converted := c.completeSpec(to, v.spec.order, f)
	ratio := c.combine('/', fromScale, toScale, f)
	return declared(converted, 0), c.floatNumber(ratio.float(single), single, f).f
}

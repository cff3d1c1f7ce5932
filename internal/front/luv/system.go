package luv

import "slices"

// The system of quantities has three kinds of definition. A kind, such as :length, is a family with one dimension. A
// unit, such as :kilometre, measures a kind, and is an exact multiple of a product of base units. A quantity, such as
// :height, is a name within a kind. Two units can be converted if they reduce to the same base units, and the factor is
// then the ratio of their scales.

// A system is the kinds, units and quantities that are defined.
type system struct {
	products
	kinds      table[kind]
	units      table[unit]
	quantities table[quantity]
	layouts    []layout
	predefined bool // whether the built-in ones are among them
}

// A kind is a family of quantities and units. A unit of a kind also measures that kind's descendants.
type kind struct {
	dimension product
	parent    symbol
}

// A unit is scale times a product of base units.
type unit struct {
	self      product // the unit to the power 1, which is empty for :one and its other names
	kind      symbol
	dimension product
	base      product
	scale     number
}

// A quantity is a named thing that can be measured. Its components name the quantities of a vector's lanes.
type quantity struct {
	kind       symbol
	character  character
	components []form
}

func (s *system) reset() {
	s.resetProducts()
	s.kinds.reset()
	s.units.reset()
	s.quantities.reset()
	s.layouts = append(s.layouts[:0], layout{})
	s.predefined = false
}

// predefine adds the built-in definitions, which a file without quantities never pays for.
func (c *compiler) predefine() {
	if c.system.predefined {
		return
	}
	c.system.predefined = true
	var current symbol // the latest kind, which the units after it measure
	addKind := func(name string, dimension product, parent symbol, quantities ...string) symbol {
		current = c.intern(name)
		c.system.kinds.set(current, kind{dimension: dimension, parent: parent})
		for _, q := range quantities {
			c.system.quantities.set(c.intern(q), quantity{kind: current, character: difference})
		}
		return current
	}
	addUnit := func(name string, base product, scale number) {
		dimension := c.system.kinds.get(current).dimension
		u := unit{self: c.system.named(c.intern(name)), kind: current, dimension: dimension, base: base, scale: scale}
		if name == "one" {
			u.self = 0
		}
		c.system.units.set(c.intern(name), u)
	}
	whole := number{f: 1}
	second := c.system.named(c.intern("second"))
	metre := c.system.named(c.intern("metre"))
	duration := c.system.named(c.intern("duration"))

	dimensionless := addKind("dimensionless", 0, 0, "dimensionless")
	addUnit("one", 0, whole)
	addUnit("percent", 0, fraction(1, 100))
	addUnit("per-mille", 0, fraction(1, 1000))
	addUnit("parts-per-million", 0, fraction(1, 1000000))
	addKind("proportion", 0, dimensionless, "proportion")
	addKind("angular-measure", 0, dimensionless, "angle")
	addUnit("radian", 0, whole)
	addKind("solid-angular-measure", 0, dimensionless, "solid-angle")
	addUnit("steradian", 0, whole)
	addKind("length", c.system.named(c.intern("length")), 0, "distance", "height", "width")
	addUnit("metre", metre, whole)
	addUnit("kilometre", metre, number{f: 1000})
	addKind("duration", duration, 0, "duration")
	addUnit("second", second, whole)
	addKind("frequency", c.multiply(0, duration, minusOne, form{}), 0, "frequency")
	addUnit("hertz", c.multiply(0, second, minusOne, form{}), whole)
}

func (c *compiler) parseDimension(f form) product {
	return c.parseProduct(f, func(c *compiler, name form) product {
		return c.system.named(c.name(name, "a dimension"))
	})
}

func (c *compiler) parseUnit(f form) product {
	c.predefine()
	return c.parseProduct(f, func(c *compiler, name form) product {
		return c.system.units.defined(c, name, "unit").self
	})
}

// dimensionOf returns the dimension of a product of units.
func (c *compiler) dimensionOf(units product, at form) (dimension product) {
	c.addSteps(at, len(c.system.factorsOf(units)))
	for _, f := range c.system.factorsOf(units) {
		dimension = c.multiply(dimension, c.system.units.get(f.name).dimension, f.power, at)
	}
	return dimension
}

// reduce returns a product of units in base units. The scale is exact unless a power is fractional.
func (c *compiler) reduce(units product, at form) (base product, scale number) {
	scale.f = 1
	for _, f := range c.system.factorsOf(units) {
		u := c.system.units.get(f.name)
		base = c.multiply(base, u.base, f.power, at)
		switch f.power {
		case one:
			scale = c.combine('*', scale, u.scale, at)
		case minusOne:
			scale = c.combine('/', scale, u.scale, at)
		default:
			scale = c.combine('*', scale, c.exactly(c.power(u.scale, f.power.number(), at), at), at)
		}
	}
	return base, scale
}

// descends reports whether a kind is another or has it as an ancestor.
func (c *compiler) descends(name, from symbol, at form) bool {
	for ; name != 0 && name != from; name = c.system.kinds.get(name).parent {
		c.addSteps(at, 1)
	}
	return name != 0
}

// definition returns the name and the properties of a form that defines part of the system.
func (c *compiler) definition(f form, what string, keys ...string) (symbol, properties) {
	c.predefine()
	items := c.items(f)
	if len(items) < 2 {
		c.fail(f, "expected the name of %s", what)
	}
	return c.name(items[1], what), c.properties(f, items[2:], keys)
}

// definedKind returns the name of a kind, which must have been defined.
func (c *compiler) definedKind(f form) symbol {
	c.system.kinds.defined(c, f, "kind")
	return symbol(f.index)
}

// defineKind obeys define-quantity-kind. A kind has the dimension of its parent.
func (c *compiler) defineKind(f form) {
	name, p := c.definition(f, "a kind", "dimension", "parent")
	k := kind{dimension: c.parseDimension(p.get("dimension"))}
	if p.has("parent") {
		k.parent = c.definedKind(p.get("parent"))
		if inherited := c.system.kinds.get(k.parent).dimension; inherited != k.dimension {
			c.fail(f, "the kind %s has the dimension %s, but its parent %s has %s",
				c.keyword(name), c.describeProduct(k.dimension), c.keyword(k.parent), c.describeProduct(inherited))
		}
		if c.descends(k.parent, name, f) {
			c.fail(f, "the kind %s would descend from itself", c.keyword(name))
		}
	}
	c.system.kinds.set(name, k)
}

// defineUnit obeys define-unit. A derived unit is reduced to base units at once, so no later step follows a chain of
// them.
func (c *compiler) defineUnit(f form) {
	name, p := c.definition(f, "a unit", "dimension", "reference", "magnitude", "quantity-kind", "identity-p")
	u := unit{self: c.system.named(name), kind: c.definedKind(c.evaluate(p.need("quantity-kind"))), scale: number{f: 1}}
	if magnitude, ok := p.lookup("magnitude"); ok {
		u.scale = c.exactly(c.evaluateNumber(magnitude), magnitude)
		if u.scale.sign() <= 0 {
			c.fail(magnitude, "a unit's magnitude must be greater than zero")
		}
	}
	dimension, isBase := p.lookup("dimension")
	switch reference, isDerived := p.lookup("reference"); {
	case isBase == isDerived:
		c.fail(f, "a unit needs either :dimension, to be a base unit, or :reference")
	case isBase:
		u.dimension = c.parseDimension(c.evaluate(dimension))
		u.base = u.self
	default:
		units := c.parseUnit(c.evaluate(reference))
		base, scale := c.reduce(units, f)
		u.dimension = c.dimensionOf(units, f)
		u.base = base
		u.scale = c.combine('*', u.scale, scale, f)
	}
	if !c.evaluate(p.get("identity-p")).isNil() {
		if !isBase || u.dimension != 0 || u.scale != (number{f: 1}) {
			c.fail(f, "only a dimensionless base unit of magnitude 1 can be another name for :one")
		}
		u.self = 0
		u.base = 0
	}
	c.system.units.set(name, u)
}

// defineQuantity obeys define-quantity, which also defines each component as a quantity of the same kind.
func (c *compiler) defineQuantity(f form) {
	name, p := c.definition(f, "a quantity", "kind", "components", "non-negative-p", "character")
	q := quantity{kind: c.definedKind(p.need("kind")), character: difference}
	if p.has("non-negative-p") {
		q.character = absolute
	}
	if p.has("character") {
		q.character = c.parseCharacter(p.get("character"))
		if q.character == point && p.has("non-negative-p") {
			c.fail(f, "a point has no true zero, so it cannot be non-negative")
		}
	}
	components := c.list(p.get("components"), "components")
	for i, component := range components {
		c.addSteps(component, i)
		part := c.name(component, "a component")
		isSame := func(other form) bool { return other.index == component.index }
		if part == name || slices.ContainsFunc(components[:i], isSame) {
			c.fail(component, "the component %s must differ from the quantity and from the other components",
				c.quote(component))
		}
		c.system.quantities.set(part, q)
	}
	q.components = components
	c.system.quantities.set(name, q)
}

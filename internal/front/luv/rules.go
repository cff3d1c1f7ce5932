package luv

import "github.com/spindle-gpu/spindle/internal/source"

// These are the rules of dimensional analysis. Each takes the specs of an operator's operands, and gives that of its
// result or an error. Sums need like operands, and products multiply their units. The character adds the geometry of
// points and vectors:
//
//	point - point = difference      point + difference = point      point + point is an error
//
// An operator on plain values checks nothing. Once one operand is checked, all of them must have a spec.

// A rule gives the quantity of an operator's result from those of its operands.
type rule uint8

const (
	noRule    rule = iota // a checked operand is an error
	plainRule             // no demand, and no spec
	sumRule
	differenceRule
	comparisonRule
	productRule
	quotientRule
	dotRule
	crossRule
	lengthRule
	equalRule
	stepRule
	mixRule
	normalizeRule
	powerRule
	vectorRule
	arctangentRule

	// These hold only in a file that asks for them.
	magnitudeRule
	rootRule
	sineRule
)

// derive returns the meaning of an operator's result.
func (c *compiler) derive(op *operator, f form, args []value) meaning {
	checked := anyChecked(args...)
	if !checked || op.rule == plainRule {
		return meaning{checked: checked}
	}
	if op.rule == noRule || op.rule >= magnitudeRule && !c.defined.extendedRules {
		c.failForNoRule(op, f, args)
	}
	for i, a := range args {
		if !a.spec.exists() {
			c.failForNoSpec(op, f, args, i)
		}
	}
	return meaning{spec: c.applyRule(op, f, args), checked: true}
}

// anyChecked reports whether the rules apply to any of some values.
func anyChecked(args ...value) bool {
	for i := range args {
		if args[i].checked {
			return true
		}
	}
	return false
}

// firstChecked returns the meaning of the first value that the rules apply to. There must be one.
func firstChecked(args []value) meaning {
	for !args[0].checked {
		args = args[1:]
	}
	return args[0].meaning
}

func (c *compiler) failForNoRule(op *operator, f form, args []value) {
	d := c.errorf(f, "'%s' has no rule for quantities, and is given %s", op.name, c.describeChecked(firstChecked(args)))
	if op.rule != noRule {
		d.Hintf("(declaim (%s)) before the shader gives it one", extendedRulesName)
	}
	panic(d.Hintf("(representation X) is X without its quantity"))
}

// describeChecked is describe, but it tells apart a value that has lost its quantity.
func (c *compiler) describeChecked(m meaning) string {
	if m.checked && !m.spec.exists() && m.layout == 0 {
		return "a value that comes from a quantity but has none"
	}
	return c.describe(m)
}

// failForNoSpec reports that operand i has no spec, although the operator's rule applies.
func (c *compiler) failForNoSpec(op *operator, f form, args []value, i int) {
	switch m := args[i].meaning; {
	case m.layout != 0:
		panic(c.errorf(f, "'%s' cannot take %s as a whole", op.name, c.describe(m)).
			Hintf("take one group of lanes with swizzle"))
	case m.checked:
		panic(c.errorf(f, "'%s' cannot take %s", op.name, c.describeChecked(m)).
			Hintf("(representation X) makes X a plain value"))
	}
	panic(c.errorf(f, "'%s' is given %s, so operand %d needs a quantity too, and it has none",
		op.name, c.describeChecked(firstChecked(args)), i+1).
		Hintf("state one with quantity or assume-quantity, or drop the other's with representation"))
}

// applyRule returns the spec of an operator's result. Every operand has one.
func (c *compiler) applyRule(op *operator, f form, args []value) spec {
	s := args[0].spec
	switch op.rule {
	case sumRule, differenceRule, comparisonRule:
		if op.rule == differenceRule && len(args) == 1 && s.character != difference {
			c.fail(f, "only a difference can be negated, and this is %s", c.describeSpec(s))
		}
		for _, a := range args[1:] {
			s = c.addSpecs(op.rule, f, s, a.spec)
		}
		if op.rule == comparisonRule {
			return spec{}
		}
	case productRule, quotientRule, dotRule, crossRule:
		for _, a := range args[1:] {
			s = c.multiplySpecs(op, f, s, a.spec)
		}
	case equalRule:
		c.needEqual(op, f, args)
	case stepRule:
		c.needEqual(op, f, args)
		return spec{order: s.order, character: difference}
	case mixRule:
		c.needEqual(op, f, args[:2])
		c.needPure(f, "the amount of 'mix'", args[2].spec)
	case normalizeRule:
		c.needPure(f, "the operand of 'normalize'", s)
	case powerRule:
		c.needPure(f, "the base of 'expt'", s)
		c.needPure(f, "the exponent of 'expt'", args[1].spec)
		if args[1].spec.order != 0 {
			c.fail(f, "the exponent of 'expt' must be a scalar, and is %s", c.describeSpec(args[1].spec))
		}
		return plainNumber
	case vectorRule:
		return c.joinSpecs(op, f, args)
	default:
		return c.applyExtendedRule(op, f, args)
	}
	return s
}

// applyExtendedRule has the rules that luv itself lacks.
func (c *compiler) applyExtendedRule(op *operator, f form, args []value) spec {
	for _, a := range args {
		if a.spec.character == point {
			c.fail(f, "'%s' cannot take a point, and is given %s", op.name, c.describeSpec(a.spec))
		}
	}
	s := args[0].spec
	radian := c.system.named(c.intern("radian"))
	switch op.rule {
	case lengthRule:
		s.name = 0
		s.order = 0
		s.character = difference
	case rootRule:
		s.name = 0
		s.dimension = c.multiply(0, s.dimension, oneHalf, f)
		s.unit = c.multiply(0, s.unit, oneHalf, f)
	case sineRule:
		if s.dimension != 0 || s.unit != 0 && s.unit != radian {
			c.fail(f, "'%s' takes an angle in radian or a number with no unit, and is given %s",
				op.name, c.describeSpec(s))
		}
		return spec{order: s.order, character: difference}
	case arctangentRule:
		if len(args) == 1 {
			c.needPure(f, "the one operand of 'atan'", s)
		} else if x := args[1].spec; x.dimension != s.dimension || x.unit != s.unit {
			c.fail(f, "'atan' needs one unit, but is given %s and %s", c.describeSpec(s), c.describeSpec(x))
		}
		return spec{name: c.intern("angle"), unit: radian, order: s.order, character: difference}
	}
	return s
}

// addSpecs returns the spec of a sum or a difference, or checks a comparison, as r says.
func (c *compiler) addSpecs(r rule, f form, x, y spec) spec {
	refuse := func(reason string) *source.Diagnostic {
		switch r {
		case sumRule:
			return c.errorf(f, "cannot add %s and %s: %s", c.describeSpec(x), c.describeSpec(y), reason)
		case differenceRule:
			return c.errorf(f, "cannot subtract %s from %s: %s", c.describeSpec(y), c.describeSpec(x), reason)
		}
		return c.errorf(f, "cannot compare %s with %s: %s", c.describeSpec(x), c.describeSpec(y), reason)
	}
	switch {
	case x.dimension != y.dimension:
		panic(refuse("their dimensions differ"))
	case x.name != y.name || x.order != y.order:
		panic(refuse("they are different quantities"))
	case x.unit != y.unit:
		panic(refuse("their units differ").Hintf("convert-unit changes a value's unit"))
	case r == sumRule && x.character == point && y.character == point:
		panic(refuse("two points have no sum").Hintf("subtract one from the other, or add a difference to one"))
	case r == sumRule:
		x.character = max(x.character, y.character) // A point outweighs an amount, and an amount a difference.
	case y.character == point && x.character != point:
		panic(refuse("a point can be taken only from a point"))
	case x.character == y.character || x.character == difference:
		x.character = difference
	}
	return x
}

// multiplySpecs returns the spec of a product or a quotient. It has no name, unless one side is a mere number.
func (c *compiler) multiplySpecs(op *operator, f form, x, y spec) spec {
	switch {
	case x.character == point || y.character == point:
		panic(c.errorf(f, "'%s' cannot take a point, and is given %s and %s",
			op.name, c.describeSpec(x), c.describeSpec(y)).Hintf("subtract another point from it first"))
	case op.rule == productRule && x.isNumber():
		return y
	case (op.rule == productRule || op.rule == quotientRule) && y.isNumber():
		return x
	}
	power := one
	if op.rule == quotientRule {
		power = minusOne
	}
	s := spec{
		dimension: c.multiply(x.dimension, y.dimension, power, f),
		unit:      c.multiply(x.unit, y.unit, power, f),
		order:     max(x.order, y.order),
		character: min(x.character, y.character), // It is absolute only if both are.
	}
	if op.rule == dotRule || op.rule == crossRule {
		s.character = difference
	}
	if op.rule == dotRule {
		s.order = 0
	}
	if s.unit != 0 && c.dimensionOf(s.unit, f) != s.dimension {
		c.fail(f, "'%s' cannot take %s and %s, since only one has a unit for its dimension",
			op.name, c.describeSpec(x), c.describeSpec(y))
	}
	return s
}

// joinSpecs returns the spec of a vector that is made of its operands.
func (c *compiler) joinSpecs(op *operator, f form, args []value) spec {
	s := args[0].spec
	for _, a := range args[1:] {
		if a.spec.dimension != s.dimension || a.spec.unit != s.unit || a.spec.character != s.character {
			c.fail(f, "the parts of a %s need one unit and character, but are %s and %s",
				op.name, c.describeSpec(args[0].spec), c.describeSpec(a.spec))
		}
		if a.spec.name != s.name {
			s.name = 0
		}
	}
	s.order = 1
	return s
}

func (c *compiler) needEqual(op *operator, f form, args []value) {
	for _, a := range args[1:] {
		if a.spec != args[0].spec {
			c.fail(f, "'%s' needs the same quantity throughout, but is given %s and %s",
				op.name, c.describeSpec(args[0].spec), c.describeSpec(a.spec))
		}
	}
}

func (c *compiler) needPure(f form, what string, s spec) {
	if !s.isPure() {
		c.fail(f, "%s cannot have a dimension or a unit, nor be a point, and is %s", what, c.describeSpec(s))
	}
}

// needAgreement checks two values that meet, as the arms of an if do.
func (c *compiler) needAgreement(f form, what string, x, y meaning) {
	differ := x.spec != y.spec || x.layout != y.layout
	if differ && (x.checked || y.checked) {
		c.fail(f, "%s must be the same quantity, but are %s and %s", what, c.describe(x), c.describe(y))
	}
}

// selectMeaning returns the meaning of some lanes of a value.
func (c *compiler) selectMeaning(f form, v value, lanes selection) meaning {
	if !v.checked {
		return meaning{}
	}
	if group := &c.system.layouts[v.layout][lanes.lanes[0]]; group.lanes == lanes {
		return declared(group.spec, 0)
	}
	s := v.spec
	switch {
	case !s.exists() || v.sampling:
		panic(c.errorf(f, "no quantity is declared for the lanes %v of %s", lanes, c.describeChecked(v.meaning)).
			Hintf("(representation X) is X without its quantity"))
	case lanes.isWhole(v.typ):
	case lanes.count > 1:
		c.fail(f, "only one lane, or all in order, can be taken from %s", c.describe(v.meaning))
	case s.name == 0:
		s.order = 0
	default:
		q := c.system.quantities.get(s.name)
		if q == nil || int(lanes.lanes[0]) >= len(q.components) {
			c.fail(f, "the quantity %s has no :components that name the lane %v", c.keyword(s.name), lanes)
		}
		s.name = symbol(q.components[lanes.lanes[0]].index)
		s.order = 0
	}
	return declared(s, 0)
}

package luv

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A meaning is what luv knows about a value beyond its type. Its main part is a spec: the quantity's name, its
// dimension, its unit, whether it is a scalar or a vector, and its character. The declaration
//
//	(start :vec3 :quantity :place :unit :metre)
//
// states only a name and a unit. completeSpec fills in the rest from the definitions: the dimension is length, since
// that
// is what metres measure, and the character is that of :place. A vector may also have a layout, which gives groups of
// its lanes specs of their own.

// A character says what a quantity is measured from.
type character uint8

const (
	difference character = iota + 1 // a signed step
	absolute                        // an amount from a true zero
	point                           // a location
)

func (c *compiler) parseCharacter(f form) character {
	return difference + character(c.choose(f, "the character", "difference", "absolute", "point"))
}

// A spec is what a value measures. The zero spec is none.
type spec struct {
	name            symbol // of the quantity; 0 if it is anonymous
	dimension, unit product
	order           uint8 // 0 for a scalar, and 1 for a vector
	character       character
}

// plainNumber is the spec of a literal.
var plainNumber = spec{character: difference}

func (s spec) exists() bool { return s.character != 0 }

// isPure reports whether s has no dimension and no unit, and is not a point.
func (s spec) isPure() bool { return s.dimension == 0 && s.unit == 0 && s.character != point }

// isNumber reports whether s is a nameless pure scalar, which multiplies a quantity without changing it.
func (s spec) isNumber() bool { return s.isPure() && s.name == 0 && s.order == 0 }

// A layout has specs for disjoint groups of a vector's lanes, each group in the place of its first lane.
type layout [4]struct {
	lanes selection
	spec  spec
}

// A layoutID is a place in the system's layouts, which are all different. Zero is none.
type layoutID uint32

// A meaning is all that is known of a value besides its type.
type meaning struct {
	spec    spec
	layout  layoutID
	checked bool // whether operators apply their rules to it
}

// declared returns the meaning of something that has been given a spec or a layout, or neither.
func declared(s spec, l layoutID) meaning {
	return meaning{spec: s, layout: l, checked: s.exists() || l != 0}
}

var (
	specKeys       = []string{"quantity", "dimension", "unit", "character", "affine-p"}
	componentsKey  = []string{"components"}
	tensorOrderKey = []string{"tensor-order"}
)

// A statedSpec is a spec as it is written, where a part may be left out.
type statedSpec struct {
	spec
	hasDimension, hasUnit bool
}

func (s statedSpec) isEmpty() bool { return s == statedSpec{} }

// parseStated reads the parts of a spec that some properties give.
func (c *compiler) parseStated(p properties) (s statedSpec) {
	if f := p.get("quantity"); !f.isNil() {
		s.name = c.name(f, "a quantity")
	}
	if f := p.get("dimension"); !f.isNil() {
		s.dimension = c.parseDimension(f)
		s.hasDimension = true
	}
	if f := p.get("unit"); !f.isNil() {
		s.unit = c.parseUnit(f)
		s.hasUnit = true
	}
	if f := p.get("character"); !f.isNil() {
		s.character = c.parseCharacter(f)
	} else if p.has("affine-p") {
		s.character = point
	}
	return s
}

// completeSpec fills in what a spec leaves out, and checks that its parts agree.
func (c *compiler) completeSpec(s statedSpec, order uint8, at form) spec {
	if s.isEmpty() {
		return spec{}
	}
	c.predefine()
	s.order = order
	if s.hasUnit {
		given := c.dimensionOf(s.unit, at)
		if s.hasDimension && s.dimension != given {
			c.fail(at, "the unit %s has the dimension %s, not %s",
				c.describeProduct(s.unit), c.describeProduct(given), c.describeProduct(s.dimension))
		}
		s.dimension = given
	}
	q := c.system.quantities.get(s.name)
	fallback := difference
	switch {
	case q != nil:
		c.checkKind(s.spec, q.kind, at)
		fallback = q.character
	case s.name != 0 && s.hasUnit:
		name := form{kind: keywordForm, index: uint32(s.name), span: at.span}
		c.failUnknown(name, "quantity", c.spell(c.system.quantities.names))
	}
	if s.character == 0 {
		s.character = fallback
	}
	return s.spec
}

// checkKind checks that a spec has the dimension of its quantity's kind, and a unit that measures that kind.
func (c *compiler) checkKind(s spec, of symbol, at form) {
	if want := c.system.kinds.get(of).dimension; want != s.dimension {
		d := c.errorf(at, "the quantity %s has the dimension %s, not %s",
			c.keyword(s.name), c.describeProduct(want), c.describeProduct(s.dimension))
		if s.unit == 0 {
			d.Hintf("give it a :unit of that dimension")
		}
		panic(d)
	}
	if factors := c.system.factorsOf(s.unit); len(factors) == 1 && factors[0].power == one {
		if measures := c.system.units.get(factors[0].name).kind; !c.descends(of, measures, at) {
			c.fail(at, "the unit %s measures the kind %s, but the quantity %s is of the kind %s",
				c.keyword(factors[0].name), c.keyword(measures), c.keyword(s.name), c.keyword(of))
		}
	}
}

// parseMeaning reads what a declaration says of a value of some type.
func (c *compiler) parseMeaning(p properties, t typ) meaning {
	whole := c.parseStated(p)
	components := p.get("components")
	switch {
	case !whole.isEmpty() && !t.isNumeric():
		c.fail(p.owner, "a %v cannot have a quantity", t)
	case !components.isNil() && (!t.isNumeric() || t.lanes == 1):
		c.fail(p.owner, "only a vector can have components, and this is a %v", t)
	}
	whole.spec = c.completeSpec(whole, t.order(), p.owner)
	return declared(whole.spec, c.parseLayout(components, t, whole))
}

// parseLayout reads the :components of a vector. What a group leaves out, it takes from the whole.
func (c *compiler) parseLayout(f form, t typ, whole statedSpec) layoutID {
	if f.isNil() {
		return 0
	}
	var l layout
	var taken [4]bool
	for _, group := range c.list(f, "groups of lanes") {
		items := c.itemsBetween(group, 1, many, "a group of lanes, as in (:xy :quantity Q)")
		lanes := c.parseSelection(items[0], t, group)
		p := c.properties(group, items[1:], specKeys)
		for _, lane := range lanes.lanes[:lanes.count] {
			if taken[lane] {
				c.fail(group, "the lane '%c' is named twice among the components", "xyzw"[lane])
			}
			taken[lane] = true
		}
		p.need("quantity")
		s := c.parseStated(p)
		if !s.hasDimension {
			s.dimension = whole.dimension
			s.hasDimension = whole.exists()
		}
		if !s.hasUnit {
			s.unit = whole.unit
			s.hasUnit = whole.hasUnit
		}
		if s.character == 0 {
			s.character = whole.character
		}
		first := lanes.lanes[0]
		order := min(lanes.count-1, 1)
		l[first].lanes = lanes
		l[first].spec = c.completeSpec(s, order, group)
	}
	c.addSteps(f, len(c.system.layouts)/8)
	i := slices.Index(c.system.layouts, l)
	if i < 0 {
		i = len(c.system.layouts)
		c.system.layouts = append(c.system.layouts, l)
	}
	return layoutID(i)
}

// describeSpec describes a spec, as in "a vector point of :place in metre".
func (c *compiler) describeSpec(s spec) string {
	switch {
	case !s.exists():
		return "a value with no quantity"
	case s == plainNumber:
		return "a plain number"
	}
	text := [...]string{difference: "difference", absolute: "absolute amount", point: "point"}[s.character]
	switch {
	case s.order > 1:
		text = "a tensor " + text
	case s.order == 1:
		text = "a vector " + text
	case s.character == absolute:
		text = "an " + text
	default:
		text = "a " + text
	}
	if s.name != 0 {
		text += " of " + c.keyword(s.name)
	}
	switch {
	case s.unit != 0:
		return text + " in " + c.describeProduct(s.unit)
	case s.dimension != 0:
		return text + " with the dimension " + c.describeProduct(s.dimension) + " and no unit"
	}
	return text + " with no unit"
}

// describe puts a spec and a layout in words.
func (c *compiler) describe(m meaning) string {
	if m.layout == 0 {
		return c.describeSpec(m.spec)
	}
	var groups []string
	for _, g := range c.system.layouts[m.layout] {
		if g.spec.exists() {
			groups = append(groups, g.lanes.String()+" is "+c.describeSpec(g.spec))
		}
	}
	whole := "a vector"
	if m.spec.exists() {
		whole = c.describeSpec(m.spec)
	}
	return whole + " whose " + source.List(groups, "and")
}

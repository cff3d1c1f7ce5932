package luv

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
)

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
	order           uint8
	character       character
}

// plainNumber is the spec of a literal.
var plainNumber = spec{character: difference}

func (s spec) exists() bool { return s.character != 0 }

// isPure reports whether s has no dimension and no unit, and is not a point.
func (s spec) isPure() bool { return s.dimension == 0 && s.unit == 0 && s.character != point }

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

// complete fills in what a spec leaves out, and checks that its parts agree.
func (c *compiler) complete(s statedSpec, order uint8, at form) spec {
	if s.isEmpty() {
		return spec{}
	}
	c.predefine()
	s.order = order
	if s.hasUnit {
		given := c.dimensionOf(s.unit, at)
		if s.hasDimension && s.dimension != given {
			c.fail(at, "the unit %s has the dimension %s, not %s", c.productWords(s.unit), c.productWords(given), c.productWords(s.dimension))
		}
		s.dimension = given
	}
	q := c.quantities.get(s.name)
	fallback := difference
	switch {
	case q != nil:
		c.checkKind(s.spec, q.kind, at)
		fallback = q.character
	case s.name != 0 && s.hasUnit:
		c.failUnknown(form{kind: keywordForm, index: uint32(s.name), count: 0, span: at.span}, "quantity", c.spell(c.quantities.names))
	}
	if s.character == 0 {
		s.character = fallback
	}
	return s.spec
}

func (c *compiler) checkKind(s spec, of symbol, at form) {
	if want := c.kinds.get(of).dimension; want != s.dimension {
		d := c.errorf(at, "the quantity %s has the dimension %s, not %s", c.keyword(s.name), c.productWords(want), c.productWords(s.dimension))
		if s.unit == 0 {
			d.Hintf("give it a :unit of that dimension")
		}
		panic(d)
	}
	if factors := c.factorsOf(s.unit); len(factors) == 1 && factors[0].power == one {
		if measures := c.units.get(factors[0].name).kind; !c.descends(of, measures, at) {
			c.fail(at, "the unit %s measures the kind %s, but the quantity %s is of the kind %s", c.keyword(factors[0].name), c.keyword(measures), c.keyword(s.name), c.keyword(of))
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
	whole.spec = c.complete(whole, t.order(), p.owner)
	return declared(whole.spec, c.parseLayout(components, t, whole))
}

func (c *compiler) parseLayout(f form, t typ, whole statedSpec) layoutID {
	if f.isNil() {
		return 0
	}
	var l layout
	var taken [4]bool
	for _, group := range c.list(f, "groups of lanes") {
		items := c.shaped(group, 1, many, "a group of lanes, as in (:xy :quantity Q)")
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
		l[lanes.lanes[0]].lanes, l[lanes.lanes[0]].spec = lanes, c.complete(s, min(lanes.count-1, 1), group)
	}
	c.spend(f, len(c.layouts)/8)
	i := slices.Index(c.layouts, l)
	if i < 0 {
		i = len(c.layouts)
		c.layouts = append(c.layouts, l)
	}
	return layoutID(i)
}

// words describes a spec, as in "a vector point of :place in metre".
func (c *compiler) words(s spec) string {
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
		return text + " in " + c.productWords(s.unit)
	case s.dimension != 0:
		return text + " with the dimension " + c.productWords(s.dimension) + " and no unit"
	}
	return text + " with no unit"
}

// describe puts a spec and a layout in words.
func (c *compiler) describe(m meaning) string {
	if m.layout == 0 {
		return c.words(m.spec)
	}
	var groups []string
	for _, g := range c.layouts[m.layout] {
		if g.spec.exists() {
			groups = append(groups, g.lanes.String()+" is "+c.words(g.spec))
		}
	}
	whole := "a vector"
	if m.spec.exists() {
		whole = c.words(m.spec)
	}
	return whole + " whose " + source.List(groups, "and")
}

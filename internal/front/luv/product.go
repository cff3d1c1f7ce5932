package luv

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Dimensions and units are both products of names raised to rational powers: an acceleration's unit is metre¹ second⁻².
// The factors are kept sorted by name, and each distinct product is stored once and known by its number. So two units
// are compared with ==, however they were derived.

// A product is a dimension or a unit: names raised to rational powers. Equal products are the same number, and zero
// is the empty one.
type product uint32

// A factor is a name raised to a power.
type factor struct {
	name  symbol
	power ratio
}

// ratio returns a power in lowest terms, and holds it to the limit.
type ratio struct{ numerator, denominator int32 }

var (
	one      = ratio{numerator: 1, denominator: 1}
	minusOne = ratio{numerator: -1, denominator: 1}
	oneHalf  = ratio{numerator: 1, denominator: 2}
)

func (r ratio) String() string {
	if r.denominator == 1 {
		return fmt.Sprint(r.numerator)
	}
	return fmt.Sprintf("%d/%d", r.numerator, r.denominator)
}

// number returns r as an exponent: exact if it is whole, and otherwise as precise as a float can be.
func (r ratio) number() number {
	if r.denominator == 1 {
		return number{f: float64(r.numerator)}
	}
	return number{precision: double, f: float64(r.numerator) / float64(r.denominator)}
}

func (c *compiler) ratio(numerator, denominator int64, at form) ratio {
	numerator, denominator = lowestTerms(numerator, denominator)
	if max(numerator, -numerator, denominator) > maxExponent {
		c.fail(at, "a power of a unit or a dimension is past the limit of %d", maxExponent)
	}
	return ratio{numerator: int32(numerator), denominator: int32(denominator)}
}

// products stores each distinct product once.
type products struct {
	factors []factor // of every product, each sorted by name
	ranges  []extent // by product; where its factors are
	known   map[productKey]product
	merged  []factor // storage for multiply
}

type extent struct{ start, end int }

// A productKey is a product as its last factor and the product of the rest.
type productKey struct {
	rest product
	last factor
}

func (p *products) resetProducts() {
	clear(p.known)
	if len(p.ranges) > maxKeptSymbols {
		p.known = nil
	}
	p.factors = p.factors[:0]
	p.ranges = append(p.ranges[:0], extent{})
}

func (p *products) factorsOf(x product) []factor { return p.factors[p.ranges[x].start:p.ranges[x].end] }

// internProduct returns the product of some sorted factors. It looks up each longer prefix of them in turn, so that a
// key has a fixed size.
func (p *products) internProduct(factors ...factor) (x product) {
	start := len(p.factors)
	for i, f := range factors {
		key := productKey{rest: x, last: f}
		x = p.known[key]
		if x != 0 {
			continue
		}
		if p.known == nil {
			p.known = map[productKey]product{}
		}
		x = product(len(p.ranges))
		p.factors = append(p.factors, factors[len(p.factors)-start:i+1]...)
		p.ranges = append(p.ranges, extent{start: start, end: len(p.factors)})
		p.known[key] = x
	}
	return x
}

// named returns the product that is just one name.
func (p *products) named(name symbol) product { return p.internProduct(factor{name: name, power: one}) }

func compareName(f factor, name symbol) int { return cmp.Compare(f.name, name) }

// multiply returns x times y to a power.
func (c *compiler) multiply(x, y product, power ratio, at form) product {
	switch {
	case y == 0 || power.numerator == 0:
		return x
	case x == 0 && power == one:
		return y
	}
	merged := append(c.system.merged[:0], c.system.factorsOf(x)...)
	for _, f := range c.system.factorsOf(y) {
		c.addSteps(at, 1+len(merged))
		f.power = c.ratio(int64(f.power.numerator)*int64(power.numerator),
			int64(f.power.denominator)*int64(power.denominator), at)
		i, found := slices.BinarySearchFunc(merged, f.name, compareName)
		if !found {
			merged = slices.Insert(merged, i, f)
			continue
		}
		a := merged[i].power
		b := f.power
		merged[i].power = c.ratio(int64(a.numerator*b.denominator+b.numerator*a.denominator),
			int64(a.denominator*b.denominator), at)
		if merged[i].power.numerator == 0 {
			merged = slices.Delete(merged, i, i+1)
		}
	}
	c.system.merged = merged
	return c.system.internProduct(merged...)
}

// parseProduct reads nil, a name, or a list of names with their powers. base says what a name stands for.
func (c *compiler) parseProduct(f form, base func(*compiler, form) product) (x product) {
	if f.kind != listForm {
		return base(c, f)
	}
	for _, item := range c.items(f) {
		pair := c.itemsBetween(item, 2, 2, "a name with its power, as in ((:metre 1) (:second -2))")
		x = c.multiply(x, base(c, pair[0]), c.parsePower(pair[1]), item)
	}
	return x
}

// parsePower reads the power of a name in a unit or a dimension.
func (c *compiler) parsePower(f form) ratio {
	if f.kind != numberForm || c.numbers[f.index].precision != exact {
		c.fail(f, "a power must be an integer or a ratio, not %s", c.quote(f))
	}
	numerator, denominator, ok := c.numbers[f.index].small()
	if !ok {
		numerator = maxExponent + 1
		denominator = 1
	}
	return c.ratio(numerator, denominator, f)
}

// describeProduct spells a product as "metre per second^2".
func (c *compiler) describeProduct(x product) string {
	var above, below []string
	for _, f := range c.system.factorsOf(x) {
		word := c.symbols[f.name].text
		side := &above
		if f.power.numerator < 0 {
			f.power.numerator = -f.power.numerator
			word = "per " + word
			side = &below
		}
		if f.power != one {
			word += "^" + f.power.String()
		}
		*side = append(*side, word)
	}
	slices.Sort(above)
	slices.Sort(below)
	if len(above) == 0 {
		above = []string{"one"}
	}
	return strings.Join(append(above, below...), " ")
}

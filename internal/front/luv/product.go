package luv

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A product is a dimension or a unit: names raised to rational powers. Equal products are the same number, and zero
// is the empty one.
type product uint32

type factor struct {
	name  symbol
	power ratio
}

// A ratio is in lowest terms, with a positive denominator.
type ratio struct{ top, bottom int32 }

var (
	one      = ratio{top: 1, bottom: 1}
	minusOne = ratio{top: -1, bottom: 1}
	oneHalf  = ratio{top: 1, bottom: 2}
)

func (r ratio) String() string {
	if r.bottom == 1 {
		return fmt.Sprint(r.top)
	}
	return fmt.Sprintf("%d/%d", r.top, r.bottom)
}

// number returns r as an exponent: exact if it is whole, and otherwise as precise as a float can be.
func (r ratio) number() number {
	if r.bottom == 1 {
		return number{f: float64(r.top)}
	}
	return number{precision: double, f: float64(r.top) / float64(r.bottom)}
}

func (c *compiler) ratio(top, bottom int64, at form) ratio {
	top, bottom = lowestTerms(top, bottom)
	if max(top, -top, bottom) > maxExponent {
		c.fail(at, "a power of a unit or a dimension is past the limit of %d", maxExponent)
	}
	return ratio{top: int32(top), bottom: int32(bottom)}
}

// products interns them.
type products struct {
	factors []factor // of every product, each sorted by name
	ranges  []extent
	known   map[productKey]product
	merged  []factor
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

func (p *products) named(name symbol) product { return p.internProduct(factor{name: name, power: one}) }

// multiply returns x times y to a power.
func (c *compiler) multiply(x, y product, power ratio, at form) product {
	switch {
	case y == 0 || power.top == 0:
		return x
	case x == 0 && power == one:
		return y
	}
	merged := append(c.merged[:0], c.factorsOf(x)...)
	for _, f := range c.factorsOf(y) {
		c.spend(at, 1+len(merged))
		f.power = c.ratio(int64(f.power.top)*int64(power.top), int64(f.power.bottom)*int64(power.bottom), at)
		i, found := slices.BinarySearchFunc(merged, f.name, func(f factor, name symbol) int { return cmp.Compare(f.name, name) })
		if !found {
			merged = slices.Insert(merged, i, f)
			continue
		}
		a := merged[i].power
		b := f.power
		merged[i].power = c.ratio(int64(a.top*b.bottom+b.top*a.bottom), int64(a.bottom*b.bottom), at)
		if merged[i].power.top == 0 {
			merged = slices.Delete(merged, i, i+1)
		}
	}
	c.merged = merged
	return c.internProduct(merged...)
}

// parseProduct reads nil, a name, or a list of names with their powers. base says what a name stands for.
func (c *compiler) parseProduct(f form, base func(*compiler, form) product) (x product) {
	if f.kind != listForm {
		return base(c, f)
	}
	for _, item := range c.items(f) {
		pair := c.shaped(item, 2, 2, "a name with its power, as in ((:metre 1) (:second -2))")
		x = c.multiply(x, base(c, pair[0]), c.parsePower(pair[1]), item)
	}
	return x
}

func (c *compiler) parsePower(f form) ratio {
	if f.kind != numberForm || c.numbers[f.index].precision != exact {
		c.fail(f, "a power must be an integer or a ratio, not %s", c.quote(f))
	}
	top, bottom, ok := c.numbers[f.index].small()
	if !ok {
		top = maxExponent + 1
		bottom = 1
	}
	return c.ratio(top, bottom, f)
}

// productWords spells a product as "metre per second^2".
func (c *compiler) productWords(x product) string {
	var above, below []string
	for _, f := range c.factorsOf(x) {
		word := c.symbols[f.name].text
		side := &above
		if f.power.top < 0 {
			f.power.top = -f.power.top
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

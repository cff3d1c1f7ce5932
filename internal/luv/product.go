package luv

import (
	"cmp"
	"encoding/binary"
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
	one      = ratio{1, 1}
	minusOne = ratio{-1, 1}
	oneHalf  = ratio{1, 2}
)

func (r ratio) String() string {
	if r.bottom == 1 {
		return fmt.Sprint(r.top)
	}
	return fmt.Sprintf("%d/%d", r.top, r.bottom)
}

func (c *compiler) ratio(top, bottom int64, at form) ratio {
	divisor, rest := bottom, max(top, -top)
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	if top, bottom = top/divisor, bottom/divisor; max(top, -top, bottom) > maxExponent {
		c.fail(at, "a power of a unit or a dimension is past the limit of %d", maxExponent)
	}
	return ratio{int32(top), int32(bottom)}
}

// products interns them.
type products struct {
	factors []factor // of every product, each sorted by name
	ends    []uint32 // in factors, by product
	known   map[string]product
	merged  []factor
	key     []byte
}

func (p *products) resetProducts() {
	if clear(p.known); len(p.ends) > maxKeptSymbols {
		p.known = nil
	}
	p.factors, p.ends = p.factors[:0], append(p.ends[:0], 0)
}

func (p *products) factorsOf(x product) []factor {
	if x == 0 {
		return nil
	}
	return p.factors[p.ends[x-1]:p.ends[x]]
}

func (p *products) internProduct(factors ...factor) product {
	if len(factors) == 0 {
		return 0
	}
	p.key = p.key[:0]
	for _, f := range factors {
		for _, word := range [...]uint32{uint32(f.name), uint32(f.power.top), uint32(f.power.bottom)} {
			p.key = binary.LittleEndian.AppendUint32(p.key, word)
		}
	}
	x, ok := p.known[string(p.key)]
	if !ok {
		if p.known == nil {
			p.known = map[string]product{}
		}
		x, p.factors = product(len(p.ends)), append(p.factors, factors...)
		p.ends, p.known[string(p.key)] = append(p.ends, uint32(len(p.factors))), x
	}
	return x
}

func (p *products) named(name symbol) product { return p.internProduct(factor{name, one}) }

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
		a, b := merged[i].power, f.power
		if merged[i].power = c.ratio(int64(a.top*b.bottom+b.top*a.bottom), int64(a.bottom*b.bottom), at); merged[i].power.top == 0 {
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
	n := c.numbers[f.index]
	if whole, ok := n.int(); ok {
		return c.ratio(whole, 1, f)
	}
	if ratBits(n.large) > smallBits {
		return c.ratio(maxExponent+1, 1, f)
	}
	return c.ratio(n.large.Num().Int64(), n.large.Denom().Int64(), f)
}

// productWords spells a product as "metre per second^2".
func (c *compiler) productWords(x product) string {
	var above, below []string
	for _, f := range c.factorsOf(x) {
		word, side := c.symbols[f.name].text, &above
		if f.power.top < 0 {
			f.power.top, word, side = -f.power.top, "per "+word, &below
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

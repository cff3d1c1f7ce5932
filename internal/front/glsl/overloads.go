package glsl

import (
	"hash/maphash"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
)

// This file chooses among a shader's own overloads of a function. A name with many has them in a hash table, so that
// neither a declaration nor a call goes through them all.

// maxUnindexed is how many overloads a name has before they get an index.
const maxUnindexed = 16

// An overloadIndex has each overload of one name twice, by the hashes of its parameters' types.
type overloadIndex struct {
	seed    maphash.Seed
	byType  map[uint64][]*function
	byShape map[uint64][]*function
}

// A signature is a hash of a list of types.
type signature struct {
	types uint64 // equal for lists whose types are the same
	shape uint64 // equal for lists whose types convert to each other
}

// A typeKey is what two types that are the same have in common, apart from a numeric type's scalar.
type typeKey struct {
	rows, cols, length int
	name               string
	plain              ir.Type
	identity           *typ
}

// extendSignature returns the signature with one more type.
func (c *compiler) extendSignature(s signature, seed maphash.Seed, t *typ) signature {
	var key typeKey
	for ; t.kind == array; t = t.elem {
		key.length = key.length*31 + c.partCount(t)
	}
	switch t.kind {
	case numeric:
		key.rows = t.rows
		key.cols = t.cols
	case image:
		key.name = t.name
	case opaque:
		key.plain = t.plain
	default:
		key.identity = t
	}
	hash := maphash.Comparable(seed, key)
	return signature{
		types: maphash.Comparable(seed, [...]uint64{s.types, hash, uint64(t.scalar)}),
		shape: maphash.Comparable(seed, [...]uint64{s.shape, hash}),
	}
}

func (c *compiler) signatureOf(f *function, seed maphash.Seed) (s signature) {
	for i := range f.params {
		s = c.extendSignature(s, seed, f.params[i].t)
	}
	return s
}

// addOverload gives a name one more function.
func (c *compiler) addOverload(s *symbol, f *function) {
	s.functions = c.funcLists.Append(s.functions, f)
	if len(s.functions) <= maxUnindexed {
		return
	}
	unindexed := s.functions[len(s.functions)-1:]
	index := c.scope.overloads[s]
	if index == nil {
		index = arena.Put(&c.scope.overloads, s, &overloadIndex{seed: maphash.MakeSeed()})
		unindexed = s.functions
	}
	for _, f := range unindexed {
		key := c.signatureOf(f, index.seed)
		arena.Put(&index.byType, key.types, append(index.byType[key.types], f))
		arena.Put(&index.byShape, key.shape, append(index.byShape[key.shape], f))
	}
}

// overloadLike returns the name's function whose parameters have the types of f's, or nil.
func (c *compiler) overloadLike(s *symbol, f *function) *function {
	candidates := s.functions
	if index := c.scope.overloads[s]; index != nil {
		candidates = index.byType[c.signatureOf(f, index.seed).types]
	}
	for _, other := range candidates {
		if slices.EqualFunc(other.params, f.params, func(p, q symbol) bool { return c.identical(p.t, q.t) }) {
			return other
		}
	}
	return nil
}

// candidates returns two lists of a name's functions. The first has any that takes the arguments as they are, and the
// second all that take them.
func (c *compiler) candidates(s *symbol, args []operand) (exact, convertible []*function) {
	index := c.scope.overloads[s]
	if index == nil {
		return s.functions, s.functions
	}
	var key signature
	for i := range args {
		key = c.extendSignature(key, index.seed, args[i].t)
	}
	return index.byType[key.types], index.byShape[key.shape]
}

// cost returns what passing x for a parameter costs, or -1 if it cannot be done.
func (c *compiler) cost(x *operand, p *symbol) int {
	switch {
	case p.storage == output:
		return c.conversionCost(p.t, x.t)
	case p.storage == inout && c.conversionCost(p.t, x.t) < 0:
		return -1
	}
	return c.conversionCost(x.t, p.t)
}

// totalCost returns what passing all the arguments to f costs, or -1 if it cannot be done.
func (c *compiler) totalCost(f *function, args []operand) (total int) {
	if len(f.params) != len(args) {
		return -1
	}
	for i := range args {
		cost := c.cost(&args[i], &f.params[i])
		if cost < 0 {
			return -1
		}
		total += cost
	}
	return total
}

// fitsBetter reports whether f fits some argument better than another function does, and none worse.
func (c *compiler) fitsBetter(f, other *function, args []operand) (better bool) {
	for i := range args {
		mine := c.cost(&args[i], &f.params[i])
		theirs := c.cost(&args[i], &other.params[i])
		if theirs < mine {
			return false
		}
		better = better || mine < theirs
	}
	return better
}

// resolve returns the overload that fits better than every other, or nil if none fits.
func (c *compiler) resolve(s *symbol, name token, args []operand) (best *function, exact bool) {
	alike, convertible := c.candidates(s, args)
	for _, f := range alike {
		if c.totalCost(f, args) == 0 {
			return f, true
		}
	}
	// Only the cheapest can fit better than every other.
	least := 0
	for _, f := range convertible {
		if cost := c.totalCost(f, args); cost > 0 && (best == nil || cost < least) {
			best = f
			least = cost
		}
	}
	for _, f := range convertible {
		if f != best && c.totalCost(f, args) > 0 && !c.fitsBetter(best, f, args) {
			d := c.log.Errorf(name.Span, "this call of %s is ambiguous", c.quoted(name))
			c.failWith(d.Notef(best.name.Span, "it fits this").Notef(f.name.Span, "and this"))
		}
	}
	return best, false
}

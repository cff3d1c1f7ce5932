package hlsl

// An engine's shaders all begin with the same large headers, and each calls only a few of the functions in them. The
// others are parsed and checked only in case they are wrong. In a batch, that need be done once.
//
// A declaration means the same wherever the same tokens come before it. So the tokens are hashed from the start of the
// text, and the hash at the end of each declaration is a key under which its functions are remembered:
//
//	struct S { float f() {...} };      key 1: f
//	float g(S s) { return s.f(); }     key 2: g
//	float4 main() {...}                no compile has had this key
//
// A later compile leaves out each function that it finds under its own keys, unless the rest of the text names it,
// directly or through other such functions. Only those functions are remembered that the checker calls isolated, so the
// module has the same bytes either way.

import (
	"cmp"
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
)

// A Memo is shared by the compiles of a batch. It is safe for concurrent use, and the zero Memo is empty.
type Memo struct {
	mutex     sync.RWMutex
	seed      maphash.Seed
	functions map[uint64][]syntax.Extent // by key; nil until there is a seed
}

// A boundary is the end of a declaration that has braces, with the hash of all before it.
type boundary struct {
	end int
	key uint64
}

// A recall is one compile's use of a Memo. Its storage serves one compile after another.
type recall struct {
	text       *cpp.Output
	symbolOf   func(string) cpp.Symbol
	hashes     []uint64 // by symbol
	boundaries []boundary
	known      int // how many of the boundaries the memo has

	optional []syntax.Extent // the functions that the memo has, in order
	latest   []int32         // by symbol: one more than the index of the last of those with that name
	earlier  []int32         // by that index: likewise for the one before it
	isNeeded []bool          // by that index
	work     []int32
}

// hashSeed returns the seed of all the memo's keys.
func (m *Memo) hashSeed() maphash.Seed {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.functions == nil {
		m.functions = map[uint64][]syntax.Extent{}
		m.seed = maphash.MakeSeed()
	}
	return m.seed
}

// unneeded returns the functions of a text that are known to be right and that nothing names, in order.
func (r *recall) unneeded(m *Memo, text *cpp.Output, rules rules, entry string) []syntax.Extent {
	r.text = text
	r.findBoundaries(m.hashSeed(), rules)
	r.lookUp(m)
	if len(r.optional) == 0 {
		return nil
	}

	r.latest = arena.Zeros(r.latest, len(text.Spellings))
	r.earlier = arena.Zeros(r.earlier, len(r.optional))
	r.isNeeded = arena.Zeros(r.isNeeded, len(r.optional))
	for i, f := range r.optional {
		name := text.Tokens[f.Name].Sym
		r.earlier[i] = r.latest[name]
		r.latest[name] = int32(i + 1)
	}
	r.mentionText(entry)
	at := 0
	for _, f := range r.optional {
		r.mentionAll(text.Tokens[at:f.First])
		at = int(f.End)
	}
	r.mentionAll(text.Tokens[at:])
	for i := 0; i < len(r.work); i++ {
		f := r.optional[r.work[i]]
		r.mentionAll(text.Tokens[f.First:f.End])
	}

	unneeded := r.optional[:0]
	for i, f := range r.optional {
		if !r.isNeeded[i] {
			unneeded = append(unneeded, f)
		}
	}
	return unneeded
}

// findBoundaries hashes the rules, the tokens and the pragmas among them.
func (r *recall) findBoundaries(seed maphash.Seed, rules rules) {
	r.hashes = r.hashes[:0]
	for _, spelling := range r.text.Spellings {
		r.hashes = append(r.hashes, maphash.String(seed, spelling))
	}
	r.boundaries = r.boundaries[:0]
	key := maphash.Comparable(seed, rules)
	pragmas := r.text.Directives
	depth := 0
	for i, t := range r.text.Tokens {
		for ; len(pragmas) > 0 && pragmas[0].Before == i; pragmas = pragmas[1:] {
			key = extend(key, maphash.String(seed, pragmas[0].Text))
		}
		key = extend(key, r.hashes[t.Sym]+uint64(t.Kind))
		switch t.Kind {
		case cpp.LeftBrace:
			depth++
		case cpp.RightBrace:
			depth--
			if depth == 0 {
				r.boundaries = append(r.boundaries, boundary{end: i + 1, key: key})
			}
		}
	}
}

// extend returns the hash of a sequence with one more element.
func extend(sequence, element uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	return bits.RotateLeft64((sequence^element)*odd, 29)
}

// lookUp collects the functions before the first boundary that the memo lacks.
func (r *recall) lookUp(m *Memo) {
	m.mutex.RLock()
	defer m.mutex.RUnlock()
	r.optional = r.optional[:0]
	r.work = r.work[:0]
	for r.known = 0; r.known < len(r.boundaries); r.known++ {
		functions, ok := m.functions[r.boundaries[r.known].key]
		if !ok {
			break
		}
		r.optional = append(r.optional, functions...)
	}
}

func (r *recall) mentionAll(tokens []cpp.Token) {
	for _, t := range tokens {
		if r.latest[t.Sym] != 0 {
			r.mention(t.Sym)
		} else if t.Kind == cpp.String { // An attribute names a hull shader's other function in this way.
			r.mentionText(strings.Trim(r.text.Spellings[t.Sym], `"`))
		}
	}
}

// mentionText is mention for a name that may be qualified.
func (r *recall) mentionText(name string) {
	name = name[strings.LastIndexByte(name, ':')+1:]
	if sym := r.symbolOf(name); sym != 0 {
		r.mention(sym)
	}
}

// mention makes all the functions of a name needed.
func (r *recall) mention(name cpp.Symbol) {
	for i := r.latest[name]; i != 0; i = r.earlier[i-1] {
		r.isNeeded[i-1] = true
		r.work = append(r.work, i-1)
	}
	r.latest[name] = 0
}

// remember gives the memo the boundaries that it lacked, of a text that has no error.
func (r *recall) remember(m *Memo, isolated []syntax.Extent) {
	slices.SortFunc(isolated, func(a, b syntax.Extent) int { return cmp.Compare(a.First, b.First) })
	m.mutex.Lock()
	defer m.mutex.Unlock()
	end := int32(0)
	for i, b := range r.boundaries {
		var functions []syntax.Extent
		for ; len(isolated) > 0 && int(isolated[0].End) <= b.end; isolated = isolated[1:] {
			isNested := isolated[0].First < end // as the methods of a function's own structure are
			if i >= r.known && !isNested {
				functions = append(functions, isolated[0])
				end = isolated[0].End
			}
		}
		if i >= r.known {
			m.functions[b.key] = functions
		}
	}
}

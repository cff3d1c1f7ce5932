package cpp

import "github.com/spindle-gpu/spindle/internal/source"

// A slot is an entry in the hash table of spellings. Its symbol is 0 if it is empty.
type slot struct {
	hash uint32
	sym  Symbol
}

const initialSlots = 1 << 10

func (p *Preprocessor) resetSymbols() {
	if p.slots == nil {
		p.slots = make([]slot, initialSlots)
		p.out.Spellings = make([]string, 0, initialSlots/2)
		p.macroOf = make([]uint32, 0, initialSlots/2)
	} else {
		p.slots = p.slots[:initialSlots]
		clear(p.slots)
		clear(p.out.Spellings)
	}
	p.out.Spellings = append(p.out.Spellings[:0], "")
	p.macroOf = append(p.macroOf[:0], 0)
}

// mix is a step of FNV-1a.
func mix(hash uint32, c byte) uint32 { return (hash ^ uint32(c)) * 16777619 }

func hashOf(text string) (hash uint32) {
	for i := range len(text) {
		hash = mix(hash, text[i])
	}
	return hash
}

// intern returns the one Symbol for a spelling.
func (p *Preprocessor) intern(text string) Symbol { return p.internHashed(text, hashOf(text)) }

func home(hash uint32) uint32 { return hash ^ hash>>15 }

func (p *Preprocessor) internHashed(text string, hash uint32) Symbol {
	mask := uint32(len(p.slots) - 1)
	i := home(hash) & mask
	for ; p.slots[i].sym != 0; i = (i + 1) & mask {
		if s := p.slots[i]; s.hash == hash && p.out.Spellings[s.sym] == text {
			return s.sym
		}
	}
	sym := Symbol(len(p.out.Spellings))
	p.slots[i] = slot{hash: hash, sym: sym}
	p.out.Spellings = append(p.out.Spellings, text)
	p.macroOf = append(p.macroOf, 0)
	if 2*int(sym) > len(p.slots) {
		p.grow()
	}
	if c := text[0]; c == 'G' || c == '_' || c == 'V' {
		p.predefine(sym)
	}
	return sym
}

// grow makes the table four times as large. The old slots wait behind the new ones while they are moved.
func (p *Preprocessor) grow() {
	n := len(p.slots)
	if cap(p.slots) < 5*n {
		p.slots = append(make([]slot, 0, 5*n), p.slots...)
	}
	old := p.slots[4*n : 5*n]
	copy(old, p.slots)
	p.slots = p.slots[:4*n]
	clear(p.slots)
	mask := uint32(len(p.slots) - 1)
	for _, s := range old {
		if s.sym == 0 {
			continue
		}
		i := home(s.hash) & mask
		for p.slots[i].sym != 0 {
			i = (i + 1) & mask
		}
		p.slots[i] = s
	}
}

// Symbol returns the symbol of a spelling, or 0 if the last Run has not met it.
func (p *Preprocessor) Symbol(text string) Symbol {
	hash := hashOf(text)
	mask := uint32(len(p.slots) - 1)
	for i := home(hash) & mask; p.slots[i].sym != 0; i = (i + 1) & mask {
		if sym := p.slots[i].sym; p.out.Spellings[sym] == text {
			return sym
		}
	}
	return 0
}

// spelling returns the text of a token.
func (o *Output) spelling(t Token) string {
	if t.Kind >= Add && t.Kind <= paste {
		return spellings[t.Kind-Add]
	}
	return o.Spellings[t.Sym]
}

func (p *Preprocessor) spelling(t Token) string { return p.out.spelling(t) }

// describe names a token of a directive in a message.
func (p *Preprocessor) describe(t Token) string {
	if t.Kind == EOF {
		return "the end of the line"
	}
	return source.Quote(printable(p.spelling(t)))
}

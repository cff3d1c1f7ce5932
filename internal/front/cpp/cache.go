package cpp

// The variants of a shader read the same files again and again, with other macros. A Cache keeps what does not depend
// on macros: the tokens outside the directives, and where each group of a conditional ends.
//
// What is kept is only ever a short cut from one offset of the text to another. It is taken if the preprocessor stands
// exactly where the short cut starts. Anywhere else, as in a directive, the text is read in the usual way.

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Cache is shared by the compiles of a batch. It is safe for concurrent use, and the zero Cache is empty.
type Cache struct {
	mutex sync.Mutex
	files map[cacheKey]*cachedFile
}

type cacheKey struct {
	name   string
	size   int
	isHLSL bool
}

// A cachedFile is a text that has been seen. It is scanned when it is seen again.
type cachedFile struct {
	text string
	scan func() *scanned
}

// A scanned text is a list of steps, each of which starts where the one before it ends.
type scanned struct {
	// A step is a token, whose span has offsets and whose symbol is an index into spellings. Of the kind EOF, it is
	// one that cannot be copied: a whole directive, or a character that starts no token.
	steps     []Token
	starts    []uint32 // the offset at which each step starts, with the blanks before its token
	spellings []string
	hashes    []uint32 // of the spellings

	// groupEnds has, for a step that starts an inactive group, the offset of the directive that ends the group.
	// It is 0 until some compile has skipped that group.
	groupEnds []atomic.Uint32
}

// A replay is the place of an input in its scanned text.
type replay struct {
	*scanned
	step    int
	symbols []Symbol // by index into spellings
}

// unmet stands for the symbol of a spelling that the input has not needed yet.
const unmet = ^Symbol(0)

// scanned returns what is known of a file, or nil.
func (c *Cache) scanned(file *source.File, isHLSL bool) *scanned {
	key := cacheKey{name: file.Name, size: len(file.Text), isHLSL: isHLSL}
	text := file.Text
	c.mutex.Lock()
	cached := c.files[key]
	if cached == nil {
		if c.files == nil {
			c.files = map[cacheKey]*cachedFile{}
		}
		c.files[key] = &cachedFile{text: text, scan: sync.OnceValue(func() *scanned { return scanText(text, isHLSL) })}
	}
	c.mutex.Unlock()
	if cached == nil || cached.text != text {
		return nil
	}
	return cached.scan()
}

// scanText cuts a text into steps. It returns nil if the lexer has anything to say about the text.
func scanText(text string, isHLSL bool) *scanned {
	p := Preprocessor{options: Options{HLSL: isHLSL}, log: new(source.Log), input: input{text: text, lineStart: true}}
	p.resetSymbols()
	const bytesPerStep = 5 // in a typical shader
	s := scanned{steps: make([]Token, 0, len(text)/bytesPerStep), starts: make([]uint32, 0, len(text)/bytesPerStep)}
	for {
		s.starts = append(s.starts, uint32(p.at))
		t := p.lex()
		if t.Kind == hash && t.flags&leading != 0 {
			p.inDirective = true
			p.endDirective()
		}
		if t.Kind >= hash {
			s.steps = append(s.steps, Token{})
			continue
		}
		t.flags &= spaced
		s.steps = append(s.steps, t)
		if t.Kind == EOF {
			break
		}
	}
	if p.log.Count() > 0 {
		return nil
	}
	s.spellings = p.out.Spellings
	for _, spelling := range s.spellings {
		s.hashes = append(s.hashes, hashOf(spelling))
	}
	s.groupEnds = make([]atomic.Uint32, len(s.steps))
	return &s
}

// startReplay looks for the input in the cache, if there is one.
func (p *Preprocessor) startReplay() {
	if p.options.Cache == nil {
		return
	}
	s := p.options.Cache.scanned(p.stretch.File, p.options.HLSL)
	if s == nil {
		return
	}
	symbols := p.symbolsOf[s]
	if symbols == nil {
		first := len(p.replaySymbols)
		p.replaySymbols = append(p.replaySymbols, 0)
		for range s.spellings[1:] {
			p.replaySymbols = append(p.replaySymbols, unmet)
		}
		symbols = arena.Put(&p.symbolsOf, s, p.replaySymbols[first:])
	}
	p.replay = replay{scanned: s, symbols: symbols}
}

// canReplay reports whether a step starts where the input is, and moves to that step.
func (p *Preprocessor) canReplay() bool {
	return p.replay.scanned != nil && p.findStep()
}

func (p *Preprocessor) findStep() bool {
	if !p.hasContinuations() { // The steps were cut with them.
		return false
	}
	r := &p.replay
	distance := p.at - int(r.starts[r.step]) // No step is empty, so this many steps are enough.
	if distance <= 0 {
		return distance == 0
	}
	ahead := r.starts[r.step:min(r.step+distance+1, len(r.starts))]
	i, found := slices.BinarySearch(ahead, uint32(p.at))
	if found {
		r.step += i
	}
	return found
}

// replayTokens does the work of copySimpleTokens from the steps.
func (p *Preprocessor) replayTokens() {
	r := &p.replay
	tokens := p.out.Tokens
	symbols := r.symbols
	base := p.base
	copied := 0
	for _, t := range r.steps[r.step:] {
		if t.Kind == EOF {
			break
		}
		// A token without a spelling keeps the symbol 0, which is no macro's. So no branch depends on the token's kind.
		sym := symbols[t.Sym]
		if sym == unmet {
			sym = p.internHashed(r.spellings[t.Sym], r.hashes[t.Sym])
			symbols[t.Sym] = sym
		}
		if p.macroOf[sym] != 0 {
			break
		}
		t.Sym = sym
		t.Span.Start += base
		t.Span.End += base
		tokens = append(tokens, t)
		copied++
	}
	r.step += copied
	p.out.Tokens = tokens
	p.at = int(r.starts[r.step])
	p.lineStart = p.lineStart && copied == 0
}

// groupEnd returns where the end of the inactive group that starts here is kept, or nil.
func (p *Preprocessor) groupEnd() *atomic.Uint32 {
	if !p.canReplay() {
		return nil
	}
	return &p.replay.groupEnds[p.replay.step]
}

package cpp

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// Macros are expanded as in C. The arguments of a call are read, each is expanded by itself, and they take the places
// of the parameters in the body. The result goes back in front of the input to be rescanned, with a mark after it:
//
//	#define F(x) x + G        input:  F(1) * 2
//	#define G F                       1 + G <end of F> * 2
//	                                  1 + F <end of G> <end of F> * 2
//
// A macro is busy until its mark has been read. A name that is read while its macro is busy, as that last F is, gets
// painted and is never expanded, which is why expansion ends. Only the arguments need recursion.

// An argument is a range of Preprocessor.scratch as it was written, and another once it has been expanded.
type argument struct {
	from, to                 int
	expandedFrom, expandedTo int
	expanded                 bool
}

func (p *Preprocessor) resetMacros() {
	p.macros = append(p.macros[:0], macro{})
	p.bodies = p.bodies[:0]
	p.pending = p.pending[:0]
	p.scratch = p.scratch[:0]
	p.arguments = p.arguments[:0]
	p.depth = 0
	p.work = 0
	p.made = 0
}

// dropEnds ends the expansions that have nothing left.
func (p *Preprocessor) dropEnds() {
	for n := len(p.pending); n > 0 && p.pending[n-1].Kind == endMacro; n-- {
		p.macros[p.pending[n-1].Sym].busy = false
		p.pending = p.pending[:n-1]
	}
}

// next returns the next token as it stands. At the end of an argument that is being expanded, it gives EOF.
func (p *Preprocessor) next() Token {
	p.dropEnds()
	n := len(p.pending)
	if n == 0 {
		return p.lex()
	}
	t := p.pending[n-1]
	if t.Kind == endArgument {
		return Token{}
	}
	p.pending = p.pending[:n-1]
	if t.Kind == Word && p.macros[p.macroOf[t.Sym]].busy {
		t.flags |= painted
	}
	return t
}

// nextExpanded returns the next token that is not a macro.
func (p *Preprocessor) nextExpanded() Token {
	for {
		if t := p.next(); !p.expand(&t) {
			return t
		}
	}
}

// opensCall reads a '(' if that comes next.
func (p *Preprocessor) opensCall() bool {
	p.dropEnds()
	if n := len(p.pending); n > 0 {
		return p.pending[n-1].Kind == LeftParen && p.next().Kind == LeftParen
	}
	lineStart := p.lineStart
	if i := p.skipBlanks(p.at, new(flags)); byteAt(p.text, i) == '(' {
		p.at = i + 1
		p.lineStart = false
		return true
	}
	p.lineStart = lineStart
	return false
}

// charge counts tokens against MaxExpansion, since a few lines of macros can ask for billions.
func (p *Preprocessor) charge(tokens int, at source.Span) {
	p.log.Poll()
	p.work += tokens
	if p.work > MaxExpansion {
		source.Abortf(source.Error, at, "macros expand to more than the limit of %d tokens", MaxExpansion)
	}
}

// expand reports whether a token starts the use of a macro, whose expansion is then what is read next.
// A predefined macro is replaced in place.
func (p *Preprocessor) expand(name *Token) bool {
	if name.Kind != Word || p.macroOf[name.Sym] == 0 || name.flags&painted != 0 {
		return false
	}
	index := p.macroOf[name.Sym]
	m := p.macros[index]
	if m.kind >= predefined {
		p.replacePredefined(name, &m)
		return false
	}
	if m.kind == functionLike && !p.opensCall() {
		return false
	}
	scratch := len(p.scratch)
	arguments := len(p.arguments)
	end := name.Span.End
	if m.kind == functionLike {
		end = p.readArguments(*name, &m)
	}
	if m.kind == objectLike || end != 0 {
		result := p.substitute(*name, end, &m, arguments)
		p.macros[index].busy = true
		p.pending = append(p.pending, Token{Kind: endMacro, Sym: Symbol(index)})
		p.unread(result)
	}
	p.scratch = p.scratch[:scratch]
	p.arguments = p.arguments[:arguments]
	return true
}

// unread puts tokens in front of the input.
func (p *Preprocessor) unread(tokens []Token) {
	for _, t := range slices.Backward(tokens) {
		p.pending = append(p.pending, t)
	}
}

// readArguments reads a call after its '(', and returns where it ends, or 0 if it does not fit the macro.
func (p *Preprocessor) readArguments(name Token, m *macro) (end source.Pos) {
	first := len(p.arguments)
	start := len(p.scratch)
	for from, open := start, 1; open > 0; {
		t := p.next()
		p.charge(1, name.Span)
		switch {
		case t.Kind == EOF:
			p.log.Errorf(name.Span, "this use of the macro %s has no closing ')'", p.describe(name))
			return 0
		case t.Kind == hash && t.flags&leading != 0:
			if p.conditionalAmongArguments(t) {
				continue
			}
			source.Abortf(source.Error, t.Span,
				"a directive cannot be among the arguments of the macro %s", p.describe(name))
		case t.Kind == LeftParen:
			open++
		case t.Kind == RightParen:
			open--
			end = t.Span.End
		}
		takesTheRest := m.isVariadic && len(p.arguments)-first == m.parameters()-1
		separates := open == 1 && t.Kind == Comma && !takesTheRest
		if open == 0 || separates {
			p.arguments = append(p.arguments, argument{from: from, to: len(p.scratch)})
			from = len(p.scratch)
		} else {
			p.scratch = append(p.scratch, t)
		}
	}
	if m.isVariadic && len(p.arguments)-first == m.parameters()-1 {
		p.arguments = append(p.arguments, argument{})
	}
	given := len(p.arguments) - first
	mayBeEmpty := p.options.HLSL && m.parameters() > 0
	if given == 1 && len(p.scratch) == start && !mayBeEmpty {
		given = 0
	}
	if given != m.parameters() {
		wanted := source.Count(m.parameters(), "argument")
		p.log.Errorf(name.Span, "the macro %s takes %s, not %d", p.describe(name), wanted, given).
			Notef(m.name, "it is defined here")
		return 0
	}
	return end
}

// expandArgument expands the i'th of p.arguments as if nothing followed it.
func (p *Preprocessor) expandArgument(i int, name Token) {
	a := p.arguments[i]
	a.expandedFrom = a.from
	a.expandedTo = a.to
	a.expanded = true
	namesMacro := func(t Token) bool { return t.Kind == Word && p.macroOf[t.Sym] != 0 }
	if slices.ContainsFunc(p.scratch[a.from:a.to], namesMacro) {
		p.depth++
		if p.depth > MaxNesting {
			source.Abortf(source.Error, name.Span,
				"macros are nested in arguments more deeply than the limit of %d", MaxNesting)
		}
		p.pending = append(p.pending, Token{Kind: endArgument})
		p.unread(p.scratch[a.from:a.to])
		a.expandedFrom = len(p.scratch)
		for t := p.nextExpanded(); t.Kind != EOF; t = p.nextExpanded() {
			p.scratch = append(p.scratch, t)
		}
		a.expandedTo = len(p.scratch)
		p.pending = p.pending[:len(p.pending)-1]
		p.depth--
	}
	p.arguments[i] = a
}

// pasted reports whether ## is on either side of the i'th token of a body.
func pasted(body []Token, i int) bool {
	return body[i].flags&pasteNext != 0 || i > 0 && body[i-1].flags&pasteNext != 0
}

// substitute returns a macro's body with its parameters replaced by the arguments from first on.
func (p *Preprocessor) substitute(name Token, end source.Pos, m *macro, first int) []Token {
	body := p.bodies[m.body:m.end]
	if len(p.arguments) > first {
		for i, t := range body {
			if t.Kind == parameter && !pasted(body, i) && !p.arguments[first+int(t.Sym)].expanded {
				p.expandArgument(first+int(t.Sym), name)
			}
		}
	}
	p.charge(1+len(body), name.Span)
	by := p.origins.Expand(m.name, name.Span, end)
	start := len(p.scratch)
	joining := false // whether ## waits for its right operand, and has a left one
	for i, t := range body {
		at := len(p.scratch)
		if m.isOptionalComma(body, i) {
			if rest := p.arguments[first+m.parameters()-1]; rest.from == rest.to {
				continue
			}
			t.flags &^= pasteNext
		}
		switch t.Kind {
		case parameter:
			a := p.arguments[first+int(t.Sym)]
			if !pasted(body, i) {
				a.from = a.expandedFrom
				a.to = a.expandedTo
			}
			p.charge(a.to-a.from, name.Span)
			p.scratch = append(p.scratch, p.scratch[a.from:a.to]...)
		case stringified:
			a := p.arguments[first+int(t.Sym)]
			text := quote(p.join(p.scratch[a.from:a.to], " "))
			p.chargeSpelling(text, name.Span)
			p.scratch = append(p.scratch, Token{Kind: String, Sym: p.intern(text), Span: p.origins.Copy(t.Span, by)})
		default:
			p.scratch = append(p.scratch, Token{Kind: t.Kind, Sym: t.Sym, Span: p.origins.Copy(t.Span, by)})
		}
		empty := len(p.scratch) == at
		if !empty {
			p.scratch[at].flags = p.scratch[at].flags&painted | t.flags&spaced
			if joining {
				p.paste(at, p.origins.Copy(t.Span, by))
			}
		}
		joining = t.flags&pasteNext != 0 && (joining || !empty)
	}
	result := p.scratch[start:]
	if len(result) > 0 {
		result[0].flags = result[0].flags&^spaced | name.flags&spaced
	}
	return result
}

func (p *Preprocessor) chargeSpelling(text string, at source.Span) {
	p.made += len(text)
	if p.made > MaxMadeSpelling {
		source.Abortf(source.Error, at, "'#' and '##' make more than the limit of %d bytes", MaxMadeSpelling)
	}
}

// paste joins the i'th token of the scratch space to the one before it.
func (p *Preprocessor) paste(i int, at source.Span) {
	left := p.scratch[i-1]
	right := p.scratch[i]
	if p.out.ES {
		p.log.Errorf(at, "an ES shader cannot paste tokens with '##'")
	}
	text := p.spelling(left) + p.spelling(right)
	p.chargeSpelling(text, at)
	kind, end := scan(text, 0)
	if end < len(text) || kind >= hash {
		p.log.Addf(p.pedantic(), at, "pasting %s and %s does not give one token", p.describe(left), p.describe(right))
		return
	}
	t := Token{Kind: kind, flags: left.flags & spaced, Span: at}
	if kind <= String {
		t.Sym = p.intern(text)
	}
	p.scratch = slices.Replace(p.scratch, i-1, i+1, t)
}

// join returns the text of tokens, with blank wherever blanks were between them.
func (p *Preprocessor) join(tokens []Token, blank string) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.flags&spaced != 0 {
			text.WriteString(blank)
		}
		text.WriteString(p.spelling(t))
		if text.Len() > MaxMadeSpelling {
			break // Whoever asks has this limit.
		}
	}
	return text.String()
}

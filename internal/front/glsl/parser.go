package glsl

// This file has what every rule of the grammar uses: taking tokens, and reporting errors.
//
// A rule is a method that is named for what it parses. It starts with the first token of that in c.tok, and ends with
// the token after it there. It does not return errors: fail logs one and panics, and recovery.go goes on after the
// statement or declaration.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
)

// MaxNesting is how deeply expressions, statements and initializers may nest, counting each `else if`.
const MaxNesting = 1023

type token = cpp.Token

// A bailout is what fail panics with, and attempt recovers.
type bailout struct{}

// fail reports an error, and abandons the statement or declaration in hand.
func (c *compiler) fail(at source.Span, format string, args ...any) {
	c.failWith(c.log.Errorf(at, format, args...))
}

// failWith abandons the statement or declaration in hand after a diagnostic.
func (c *compiler) failWith(d *source.Diagnostic) {
	c.lastError = d
	panic(bailout{})
}

// refuse fails if something is the case.
func (c *compiler) refuse(wrong bool, at source.Span, message string) {
	if wrong {
		c.failPlainly(at, message)
	}
}

// failPlainly keeps refuse small enough to be inlined.
//
//go:noinline
func (c *compiler) failPlainly(at source.Span, message string) { c.fail(at, "%s", message) }

// unsupported ends the compile at something that may be right, but that is not implemented.
func (c *compiler) unsupported(at source.Span, what string) {
	source.Abortf(source.Unsupported, at, "%s is not supported", what)
}

// attempt runs a rule, and reports whether it came to its end.
func (c *compiler) attempt(rule func()) (ok bool) {
	defer func() {
		if ok {
			return
		}
		if cause := recover(); cause != (bailout{}) {
			panic(cause)
		}
	}()
	rule()
	return true
}

// next takes a token, and obeys any directive that stands before the one after it.
func (c *compiler) next() token {
	t := c.tok
	c.at = min(c.at+1, len(c.text.Tokens)-1)
	c.tok = c.text.Tokens[c.at]
	if c.at >= c.directiveAt {
		c.applyDirectives()
	}
	return t
}

// applyDirectives obeys those that stand before the next token, and notes where the one after them stands.
func (c *compiler) applyDirectives() {
	for ; c.directive < len(c.text.Directives); c.directive++ {
		d := c.text.Directives[c.directive]
		if d.Before > c.at {
			c.directiveAt = d.Before
			return
		}
		c.applyDirective(d)
	}
	c.directiveAt = len(c.text.Tokens)
}

// peek returns a token that has not been taken, the next at 0.
func (c *compiler) peek(ahead int) token { return c.text.Tokens[min(c.at+ahead, len(c.text.Tokens)-1)] }

// accept takes the next token if it is of that kind, and reports whether it is.
func (c *compiler) accept(k cpp.Kind) bool {
	if c.tok.Kind != k {
		return false
	}
	c.next()
	return true
}

// previous returns a token that has been taken, the last at 1.
func (c *compiler) previous(back int) token { return c.text.Tokens[max(c.at-back, 0)] }

// expect takes the next token, which must be of that kind.
func (c *compiler) expect(k cpp.Kind) {
	switch {
	case c.accept(k):
	case k == cpp.Semicolon && c.lacksSemicolon(c.at):
		c.reportSemicolon(c.at) // Parsing goes on as if it were there.
	case k == cpp.RightParen:
		c.failWith(c.noteUnclosed(c.unexpected(k.String())))
	default:
		c.expected(k.String())
	}
}

// lacksSemicolon reports whether the token at that index, which does not fit, seems to follow a whole statement.
func (c *compiler) lacksSemicolon(at int) bool {
	switch t := c.text.Tokens[at]; t.Kind {
	case cpp.RightBrace, cpp.EOF:
		return true
	case cpp.Word:
		return !c.onOneLine(c.text.Tokens[at-1], t)
	}
	return false
}

// reportSemicolon reports that one is missing before the token at that index.
func (c *compiler) reportSemicolon(at int) *source.Diagnostic {
	end := c.job.File.Whole(c.text.Tokens[at-1].Span).End
	return c.log.Errorf(source.Span{Start: end, End: end}, "expected ';' at the end of the statement or declaration").
		Offer(source.Append, ";")
}

// onOneLine reports whether two tokens, or the macros that they come from, stand on one line. It is slow.
func (c *compiler) onOneLine(a, b token) bool {
	first, firstLine := c.lineOf(c.job.File.Whole(a.Span).End)
	second, secondLine := c.lineOf(c.job.File.Whole(b.Span).Start)
	return first == second && firstLine == secondLine
}

func (c *compiler) lineOf(p source.Pos) (*source.File, int) {
	stretch, span := c.job.File.Resolve(source.Span{Start: p, End: p})
	return stretch.File, stretch.File.Locate(span).Line
}

// noteUnclosed points to the parenthesis that is still open.
func (c *compiler) noteUnclosed(d *source.Diagnostic) *source.Diagnostic {
	if c.tok.Kind != cpp.Semicolon && c.tok.Kind != cpp.LeftBrace {
		return d
	}
	closed := 0
	for _, t := range slices.Backward(c.text.Tokens[:c.at]) {
		switch {
		case t.Kind == cpp.RightParen:
			closed++
		case t.Kind == cpp.LeftParen && closed == 0:
			return d.Notef(t.Span, "this '(' is not closed")
		case t.Kind == cpp.LeftParen:
			closed--
		}
	}
	return d
}

func (c *compiler) expected(what string) { c.failWith(c.unexpected(what)) }

// unexpected reports that the next token is not what was expected.
func (c *compiler) unexpected(what string) *source.Diagnostic {
	found := "the end of the file"
	if c.tok.Sym != 0 {
		found = c.quoted(c.tok)
	} else if c.tok.Kind != cpp.EOF {
		found = c.tok.Kind.String()
	}
	d := c.log.Errorf(c.tok.Span, "expected %s, found %s", what, found)
	if advice := c.syntaxAdvice(); advice != "" {
		d.Hintf("%s", advice)
	}
	return d
}

// spanFrom returns the span from start to the end of the last token taken.
func (c *compiler) spanFrom(start source.Span) source.Span {
	return start.To(c.text.Tokens[max(c.at-1, 0)].Span)
}

// setPosition says which text the next instructions come from.
func (c *compiler) setPosition(s source.Span) { c.b.At = c.b.Place(s) }

func (c *compiler) spelling(t token) string { return c.text.Spellings[t.Sym] }
func (c *compiler) quoted(t token) string   { return source.Quote(c.spelling(t)) }

// identifier takes a word that is not a keyword.
func (c *compiler) identifier() token {
	switch k := c.keyword(); {
	case k == kwReserved:
		d := c.log.Errorf(c.tok.Span, "%s is a reserved word", c.quoted(c.tok))
		advise(d, c.spelling(c.tok))
		c.failWith(d)
	case k != notKeyword && c.startsDeclarator():
		c.failWith(c.unexpected("a name").Hintf("%s is a keyword, so choose another name", c.quoted(c.tok)))
	case c.tok.Kind != cpp.Word || k != notKeyword:
		c.expected("a name")
	}
	return c.next()
}

// endsAtBrace reports whether a declaration that has just had its closing brace has no declarator. If the next
// declaration starts at once, that is so, and the semicolon is missing.
func (c *compiler) endsAtBrace() bool {
	if c.previous(1).Kind != cpp.RightBrace || c.tok.Kind == cpp.Semicolon {
		return c.tok.Kind == cpp.Semicolon
	}
	return !c.startsDeclarator() && c.lacksSemicolon(c.at)
}

// nest goes one level deeper. The caller decrements depth when it is done.
func (c *compiler) nest() {
	c.depth++
	if c.depth > MaxNesting {
		source.Abortf(source.Error, c.tok.Span,
			"the code nests deeper than the limit of %d levels, counting each 'else if'", MaxNesting)
	}
}

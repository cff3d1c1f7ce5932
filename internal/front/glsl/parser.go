package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
)

// MaxNesting is how deeply expressions, statements and initializers may nest, counting each `else if`.
const MaxNesting = 1023

type token = cpp.Token

// abandon is what fail panics with.
type abandon struct{}

// fail reports an error, and abandons the statement or declaration in hand.
func (c *compiler) fail(at source.Span, format string, args ...any) {
	c.give(c.log.Errorf(at, format, args...))
}

// give abandons the statement or declaration in hand after a diagnostic.
func (c *compiler) give(*source.Diagnostic) { panic(abandon{}) }

// refuse fails if something is the case.
func (c *compiler) refuse(wrong bool, at source.Span, message string) {
	if wrong {
		c.fail(at, "%s", message)
	}
}

func (c *compiler) unsupported(at source.Span, what string) {
	source.Abortf(source.Unsupported, at, "%s is not supported", what)
}

// attempt runs a rule, and reports whether it came to its end.
func (c *compiler) attempt(rule func()) (ok bool) {
	defer func() {
		if ok {
			return
		}
		if cause := recover(); cause != (abandon{}) {
			panic(cause)
		}
	}()
	rule()
	return true
}

// recovering runs the rule for a statement or a declaration. If that fails, it skips to the end of it.
func (c *compiler) recovering(rule func()) {
	start := c.at
	depth := c.depth
	level := c.level
	flow := c.flow
	if c.attempt(rule) {
		return
	}
	for c.level > level {
		c.closeScope()
	}
	c.depth = depth
	c.flow = flow
	if level == 0 {
		c.body = body{}
	}
	c.b.SetReachable(true)
	c.inMembers = false
	braces := 0
	parens := 0
	for i := start; c.tok.Kind != cpp.EOF; i++ {
		t := c.text.Tokens[i]
		c.words[t.Sym].lost = true
		switch t.Kind {
		case cpp.LeftParen:
			parens++
		case cpp.RightParen:
			parens--
		case cpp.LeftBrace:
			braces++
			parens = 0
		case cpp.RightBrace:
			braces--
			if braces < 0 && level > 0 && i >= c.at {
				return
			}
		}
		if i < c.at {
			continue
		}
		isBody := t.Kind == cpp.RightBrace && (level > 0 || c.peek(1).Kind != cpp.Word || c.peek(2).Kind == cpp.Word)
		inHeader := parens > 0 && c.keywordOf(c.text.Tokens[start]) == kwFor
		c.next()
		if braces <= 0 && (t.Kind == cpp.Semicolon && !inHeader || isBody) && c.keyword() != kwElse {
			return
		}
	}
}

// next takes a token.
func (c *compiler) next() token {
	t := c.tok
	c.at = min(c.at+1, len(c.text.Tokens)-1)
	c.tok = c.text.Tokens[c.at]
	for ; c.directive < len(c.text.Directives) && c.text.Directives[c.directive].Before <= c.at; c.directive++ {
		c.obey(c.text.Directives[c.directive])
	}
	return t
}

func (c *compiler) peek(ahead int) token { return c.text.Tokens[min(c.at+ahead, len(c.text.Tokens)-1)] }

func (c *compiler) accept(k cpp.Kind) bool {
	if c.tok.Kind != k {
		return false
	}
	c.next()
	return true
}

func (c *compiler) expect(k cpp.Kind) {
	if !c.accept(k) {
		c.expected(k.String())
	}
}

func (c *compiler) expected(what string) {
	switch {
	case c.tok.Kind == cpp.EOF:
		c.fail(c.tok.Span, "expected %s, found the end of the file", what)
	case c.tok.Sym != 0:
		c.fail(c.tok.Span, "expected %s, found %s", what, c.quoted(c.tok))
	}
	c.fail(c.tok.Span, "expected %s, found %v", what, c.tok.Kind)
}

// since returns the span from start to the end of the last token taken.
func (c *compiler) since(start source.Span) source.Span {
	return start.To(c.text.Tokens[max(c.at-1, 0)].Span)
}

// from says which text the next instructions come from.
func (c *compiler) from(s source.Span) { c.b.At = c.b.Place(s) }

func (c *compiler) spelling(t token) string { return c.text.Spellings[t.Sym] }
func (c *compiler) quoted(t token) string   { return source.Quote(c.spelling(t)) }

// identifier takes a word that is not a keyword.
func (c *compiler) identifier() token {
	switch k := c.keyword(); {
	case k == kwReserved:
		c.fail(c.tok.Span, "%s is a reserved word", c.quoted(c.tok))
	case c.tok.Kind != cpp.Word || k != notKeyword:
		c.expected("a name")
	}
	return c.next()
}

// nest goes one level deeper. The caller decrements depth when it is done.
func (c *compiler) nest() {
	c.depth++
	if c.depth > MaxNesting {
		source.Abortf(source.Error, c.tok.Span, "the code nests deeper than the limit of %d levels, counting each 'else if'", MaxNesting)
	}
}

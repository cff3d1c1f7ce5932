package syntax

// An editor asks about text that is half typed. For it the parser drops a statement or a declaration that has a
// mistake, without a word, and goes on after it. The end of the file closes every brace.

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
)

// listed runs the rule for one of a list of statements or declarations.
func (p *Parser) listed(rule func()) {
	if p.Recovers {
		p.withRecovery(rule)
	} else {
		rule()
	}
}

func (p *Parser) withRecovery(rule func()) {
	start := p.at
	depth := p.depth
	scope := p.openScope()
	defer func() {
		cause := recover()
		if _, isMistake := cause.(*source.Abort); isMistake {
			p.depth = depth
			p.chain = 0
			p.inAngles = false
			p.closeScope(scope)
			p.skipFrom(start)
		} else if cause != nil {
			panic(cause)
		}
	}()
	rule()
}

// skipFrom takes the rest of the statement or declaration that has that token first. That is at least one token.
func (p *Parser) skipFrom(start int) {
	mistake := p.at
	p.at = start
	p.tok = p.token(start)
	for open := 0; p.tok.Kind != cpp.EOF; {
		if p.tok.Kind == cpp.RightBrace && open == 0 && p.at > start {
			return
		}
		kind := p.next().Kind
		switch kind {
		case cpp.LeftBrace:
			open++
		case cpp.RightBrace:
			open--
		}
		if open <= 0 && p.at > mistake && (kind == cpp.Semicolon || kind == cpp.RightBrace) {
			return
		}
	}
}

// endsList takes the '}' that ends the statements or the declarations after the '{' at opening, if that comes next.
func (p *Parser) endsList(opening source.Span) bool {
	if p.tok.Kind == cpp.EOF && !p.Recovers {
		p.fail(opening, "this '{' has no closing '}'")
	}
	return p.tok.Kind == cpp.EOF || p.accept(cpp.RightBrace)
}

// lacksSemicolon fails where one is missing, unless the parser recovers and the statement seems to have ended.
func (p *Parser) lacksSemicolon() {
	seemsEnded := p.tok.Kind == cpp.Word || p.tok.Kind == cpp.RightBrace || p.tok.Kind == cpp.EOF
	if p.Recovers && seemsEnded {
		return
	}
	mistake := &source.Abort{
		Severity: source.Error, Span: p.peek(-1).Span, Message: "expected ';' after this, found " + p.describe(p.tok),
	}
	if seemsEnded {
		mistake.Fix = source.Fix{Kind: source.Append, Text: ";"}
	}
	panic(mistake)
}

// Keywords lists the words that the grammar has.
func Keywords() (words []string) {
	for i := range keywords {
		if keywords[i].keyword != reserved {
			words = append(words, keywords[i].text)
		}
	}
	for i := range modifiers {
		words = append(words, modifiers[i].text)
	}
	return append(words, "cbuffer", "tbuffer", "register", "packoffset")
}

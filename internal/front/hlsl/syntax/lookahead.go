package syntax

import "github.com/spindle-gpu/spindle/internal/front/cpp"

// This file tells declarations and casts from expressions, by looking at the tokens ahead without reading them.

// maxLookahead is how many tokens the arguments of a template may have. It keeps the search for their end linear.
const maxLookahead = 512

// skipAngles returns the index after the '>' that closes the '<' at i, or 0 if there is none.
func (p *Parser) skipAngles(i int) int {
	angles := 0
	brackets := 0
	for end := i + maxLookahead; i < end; i++ {
		switch kind := p.token(i).Kind; {
		case kind == cpp.LeftParen, kind == cpp.LeftBracket:
			brackets++
		case kind == cpp.RightParen, kind == cpp.RightBracket:
			brackets--
		case kind == cpp.Semicolon, kind == cpp.LeftBrace, kind == cpp.EOF:
			return 0
		case brackets > 0:
		case kind == cpp.Less && (angles == 0 || p.word(p.token(i-1)).ever&isTemplate != 0):
			angles++
		case kind == cpp.Greater:
			angles--
		case kind == cpp.Shr:
			angles -= 2
		}
		if brackets < 0 {
			return 0
		}
		if angles <= 0 {
			return i + 1
		}
	}
	return 0
}

// skipName returns the index after the qualified name at i, or 0 if there is none, and whether it names a type.
func (p *Parser) skipName(i int) (end int, namesType bool) {
	isQualified := p.isScopeAt(i)
	if isQualified {
		i += 2
	}
	for {
		if p.word(p.token(i)).keyword == kwTemplate {
			i++
		}
		if !p.isName(p.token(i)) {
			return 0, false
		}
		m := p.meaningOf(p.token(i), isQualified)
		i++
		if m != 0 && p.token(i).Kind == cpp.Less {
			i = max(i, p.skipAngles(i))
		}
		if !p.isScopeAt(i) {
			return i, m&isType != 0
		}
		i += 2
		isQualified = true
	}
}

func (p *Parser) meaningOf(name cpp.Token, isQualified bool) meaning {
	if isQualified {
		return p.word(name).ever
	}
	return p.word(name).meaning
}

// isModifierAt reports whether the token i is a modifier, and not a name that is spelled like one.
func (p *Parser) isModifierAt(i int) bool {
	w := p.word(p.token(i))
	return w.modifier != 0 && (!w.isSoft || w.meaning&isType == 0 && p.token(i+1).Kind == cpp.Word)
}

// startsTypeAt reports whether the token i is a keyword with which only a type can start.
func (p *Parser) startsTypeAt(i int) bool {
	k := p.word(p.token(i)).keyword
	return k == kwStruct || k == kwEnum || k == kwTypename || p.isModifierAt(i)
}

// startsDeclaration reports whether the statement in hand is a declaration.
func (p *Parser) startsDeclaration() bool {
	namesAlias := p.keyword() == kwTypedef || p.keyword() == kwUsing
	if namesAlias || p.startsTypeAt(p.at) || p.isAssertion() {
		return true
	}
	end, _ := p.skipName(p.at)
	return end != 0 && p.token(end).Kind == cpp.Word
}

func (p *Parser) isAssertion() bool {
	return p.peek(1).Kind == cpp.LeftParen && (p.isWord("_Static_assert") || p.isWord("static_assert"))
}

// isTypeAt reports whether a type starts at the token i, and not an expression such as float(x).
func (p *Parser) isTypeAt(i int) bool {
	if p.startsTypeAt(i) {
		return true
	}
	end, namesType := p.skipName(i)
	return namesType && p.token(end).Kind != cpp.LeftParen && p.token(end).Kind != cpp.Period
}

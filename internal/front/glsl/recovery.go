package glsl

import "github.com/spindle-gpu/spindle/internal/front/cpp"

// This file gets the parser going again after an error, so that each mistake gives one error and hides no other. The
// rest of the statement or declaration is skipped, and nothing is said of a name that it may have declared.

// withRecovery runs the rule for a statement or a declaration. If that fails, it skips to the end of it.
func (c *compiler) withRecovery(rule func()) {
	start := c.at
	depth := c.depth
	level := c.scope.level
	flow := c.body.flow
	if c.attempt(rule) {
		return
	}
	for c.scope.level > level {
		c.closeScope()
	}
	c.depth = depth
	c.body.flow = flow
	if level == 0 {
		c.body = body{}
	}
	c.b.SetReachable(true)
	c.inMembers = false
	if c.lacksBrace() {
		for c.tok.Kind != cpp.EOF {
			c.next()
		}
	}
	c.skipFrom(start)
}

// skipFrom takes the rest of the statement or declaration that has that token first. It marks all its words.
func (c *compiler) skipFrom(start int) {
	tokens := c.text.Tokens
	isLoop := c.keywordOf(tokens[start]) == kwFor
	isBody := c.scope.level > 0 // Its closing brace ends it, which a block's or a structure's does not.
	braces := 0
	parens := 0
	for i := start; c.tok.Kind != cpp.EOF; i++ {
		t := tokens[i]
		c.words[t.Sym].wasSkipped = true
		switch t.Kind {
		case cpp.LeftParen:
			parens++
		case cpp.RightParen:
			parens--
		case cpp.LeftBrace:
			isBody = isBody || braces == 0 && i > start && tokens[i-1].Kind == cpp.RightParen
			braces++
			parens = 0
		case cpp.RightBrace:
			braces--
			if braces < 0 && c.scope.level > 0 && i >= c.at {
				return
			}
		}
		if i < c.at {
			continue
		}
		c.next()
		isEnd := t.Kind == cpp.Semicolon && (!isLoop || parens <= 0)
		if t.Kind == cpp.RightBrace && c.tok.Kind != cpp.Semicolon && c.tok.Kind != cpp.Comma {
			isEnd = isBody || !c.startsDeclarator()
		}
		if braces <= 0 && isEnd && c.keyword() != kwElse {
			return
		}
	}
}

// startsDeclarator reports whether the next token is a name that is being declared, and not a type or a qualifier.
func (c *compiler) startsDeclarator() bool {
	return c.tok.Kind == cpp.Word && c.peek(1).Kind != cpp.Word && c.keyword() != kwLayout
}

// lacksBrace reports whether the braces of the text do not pair up, and says so under the error in hand. There is then
// no telling where a function or a block ends, so any further error would be a guess.
func (c *compiler) lacksBrace() bool {
	if c.bracesCounted {
		return false
	}
	c.bracesCounted = true
	open := 0
	for _, t := range c.text.Tokens {
		switch t.Kind {
		case cpp.LeftBrace:
			open++
		case cpp.RightBrace:
			open--
		}
	}
	switch {
	case c.lastError == nil:
	case open > 0:
		c.lastError.Hintf("the shader has more '{' than '}'")
	case open < 0:
		c.lastError.Hintf("the shader has more '}' than '{'")
	}
	return open != 0
}

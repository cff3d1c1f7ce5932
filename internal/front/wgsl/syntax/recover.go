package syntax

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// After a syntax error the parser must find a place to go on from, and the aim is one error for one mistake. It skips
// to the end of the statement or declaration, and marks each name that it passes, so that no later use of one is
// reported as unknown. In
//
//	let a = 1 +* ;
//	let b = a;
//
// the first line is skipped and the second gives no error. The lexer has counted the file's braces, and whether they
// balance tells a missing brace from a misplaced declaration.

// markSkipped notes that the token at i is skipped, with whatever it may have declared.
func (p *Parser) markSkipped(i int) {
	if t := p.tokens[i]; t.kind == Name {
		p.symbols[t.sym].skipped = true
	}
}

// skipStatement carries on after the spoilt statement that starts at a token.
func (p *Parser) skipStatement(start int) {
	depth := 0
	inHeader := p.tokens[start].kind == kwFor // The semicolons in a for loop's header end no statement.
	i := start
scan:
	for ; p.tokens[i].kind != EOF; i++ {
		p.markSkipped(i)
		kind := p.tokens[i].kind
		past := i >= p.at // whether the mistake is behind
		switch kind {
		case LeftBrace:
			depth++
			inHeader = false
		case RightBrace:
			if depth == 0 {
				break scan
			}
			after := p.tokens[i+1].kind
			isDoWhile := after == kwWhile && p.tokens[start].kind == Reserved
			goesOn := after == kwElse || isDoWhile
			depth--
			if depth == 0 && past && !goesOn {
				i++
				break scan
			}
		case Semicolon:
			goesOn := inHeader || p.tokens[i+1].kind == kwElse
			if depth == 0 && past && !goesOn {
				i++
				break scan
			}
		case kwFn, kwStruct:
			if i > start && past && p.braces > 0 {
				break scan
			}
		case kwLet, kwVar, kwConst, kwReturn, kwFor, kwLoop, kwSwitch:
			isLater := past && i > start
			if depth == 0 && isLater && p.startsLine(i) {
				break scan
			}
		}
	}
	p.resume(max(i, min(start+1, len(p.tokens)-1)))
}

// skipDeclaration carries on after the spoilt declaration that starts at a token.
func (p *Parser) skipDeclaration(start int) {
	depth := 0
	i := p.afterAttributes(start)
	for begun := false; p.tokens[i].kind != EOF; { // begun: whether the spoilt declaration's keyword is behind
		keyword := p.afterAttributes(i)
		if begun && i >= p.at && p.startsImportOrGroup(i, keyword) && p.startsDeclaration(i, depth, false) {
			p.resume(i)
			return
		}
		switch kind := p.tokens[keyword].kind; kind {
		case LeftBrace:
			depth++
			begun = true
		case RightBrace:
			if depth == 0 && p.groups > 0 && p.braces == 0 {
				p.resume(keyword)
				return
			}
			depth = max(depth-1, 0)
			begun = true
		case Semicolon, Illegal:
			begun = true
		case kwFn, kwStruct, kwVar, kwConst, kwOverride, kwAlias, kwConstAssert, kwEnable, kwRequires:
			if begun && keyword >= p.at && p.startsDeclaration(i, depth, kind == kwFn || kind == kwStruct) {
				p.resume(i)
				return
			}
			begun = true
		}
		p.markSkipped(keyword)
		i = min(keyword+1, len(p.tokens)-1)
	}
	p.resume(i)
}

// startsImportOrGroup reports whether an import or a group of declarations starts at a token, whose attributes end at
// another.
func (p *Parser) startsImportOrGroup(i, keyword int) bool {
	t := p.tokens[keyword]
	if t.kind == LeftBrace {
		return keyword > i && p.conditionKind(i+1) == ifCondition
	}
	return t.kind == Reserved && p.Text(t.sym) == "import"
}

// afterAttributes returns the first token from i on that is no part of an attribute.
func (p *Parser) afterAttributes(i int) int {
	for p.tokens[i].kind == At && p.tokens[i+1].kind.isWord() {
		i += 2
		for depth := 0; p.tokens[i].kind == LeftParen || depth > 0; i++ {
			switch p.tokens[i].kind {
			case LeftParen:
				depth++
			case RightParen:
				depth--
			case At, Semicolon, LeftBrace, RightBrace, kwFn, kwVar, EOF:
				depth = 0
				i--
			}
		}
	}
	return i
}

// startsDeclaration reports whether the declaration at a token, inside that many skipped braces, is at module
// scope. Where the braces do not balance, its place on the line has to tell.
func (p *Parser) startsDeclaration(i, depth int, onlyGlobal bool) bool {
	before := p.tokens[i-1].kind
	if p.braces == 0 || onlyGlobal {
		isOutsideBraces := depth == 0 || p.braces != 0
		return isOutsideBraces && (p.startsLine(i) || before == Semicolon || before == RightBrace)
	}
	_, lineStart := p.File.Line(p.tokens[i].span.Start)
	return p.tokens[i].span.Start.Offset() == lineStart
}

// lacksBrace reports whether the block that starts at open has no '}', and says so once for the function.
func (p *Parser) lacksBrace(open source.Span) bool {
	if p.unclosed {
		return true
	}
	if p.tok != EOF && (p.braces <= 0 || !p.atModuleScope()) {
		return false
	}
	if !p.broken && p.tokens[p.at-1].kind != Illegal {
		d := p.report(p.here(), "a '}' is missing before this point")
		if p.suspectBlock.Start != 0 {
			d.Notef(p.suspectBlock, "going by the indentation, it is this block's")
		} else {
			d.Notef(open, "the block that starts here is still open")
		}
	}
	p.broken = true
	p.unclosed = true
	return true
}

// suspectBrace notes the function's first block that seems to have taken the '}' of an outer one.
func (p *Parser) suspectBrace(open source.Span) {
	indent := func(at source.Pos) int {
		_, start := p.File.Line(at)
		line := p.text[start:min(start+256, len(p.text))]
		return len(line) - len(strings.TrimLeft(line, " \t"))
	}
	if p.suspectBlock.Start == 0 && indent(p.here().Start) < indent(open.Start) {
		p.suspectBlock = open
	}
}

// atModuleScope reports whether what comes next can only be a module-scope declaration.
func (p *Parser) atModuleScope() bool {
	switch p.tok {
	case kwFn, kwStruct, kwAlias, kwOverride:
		return true
	case kwVar:
		return p.tokens[p.at+1].kind == TemplateStart && p.File.Slice(p.tokens[p.at+2].span) != "function"
	}
	return p.tok == At && p.tokens[p.at+1].kind != kwDiagnostic && p.conditionKind(p.at+1) == noCondition
}

// skipStrayBraces skips to the last '}' that closes nothing before the next function or structure. It is
// where the function just parsed was meant to end.
func (p *Parser) skipStrayBraces() {
	if p.braces >= 0 || p.failed {
		return
	}
	depth := 0
	last := -1
	for i := p.at; p.tokens[i].kind != EOF && p.tokens[i].kind != kwFn && p.tokens[i].kind != kwStruct; i++ {
		switch kind := p.tokens[i].kind; {
		case kind == LeftBrace:
			depth++
		case kind == RightBrace && depth > 0:
			depth--
		case kind == RightBrace:
			last = i
		}
	}
	if last < 0 {
		return
	}
	if !p.broken {
		p.report(p.tokens[last].span, "this '}' has no '{' to close").
			Notef(p.tokens[p.at-1].span, "the function already ends here")
	}
	p.resume(last + 1)
}

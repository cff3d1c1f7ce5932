package cpp

// HLSL has C's preprocessor, and GLSL a smaller one. This file has what only C's does.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// predefineForC is predefine for HLSL, whose other macros come with the options.
func (p *Preprocessor) predefineForC(sym Symbol) {
	switch name := p.out.Spellings[sym]; name {
	case "__LINE__":
		p.addMacro(sym, macro{kind: lineMacro})
	case "__FILE__":
		p.addMacro(sym, macro{kind: fileMacro})
	case "__COUNTER__":
		p.addMacro(sym, macro{kind: counterMacro})
	default:
		if p.options.Predefined == nil || !strings.HasPrefix(name, "__") {
			return
		}
		if value, isDefined := p.options.Predefined(name); isDefined {
			p.addMacro(sym, macro{kind: predefined, value: int32(value)})
		}
	}
}

// pedantic returns the severity of what GLSL forbids and C only frowns on.
func (p *Preprocessor) pedantic() source.Severity {
	if p.options.HLSL {
		return source.Warning
	}
	return source.Error
}

// readEllipsis reads the rest of '...)' after its first period, as the last parameter of a macro.
func (p *Preprocessor) readEllipsis(m *macro, first Token) bool {
	m.isVariadic = true
	for _, kind := range [...]Kind{Period, Period, RightParen} {
		m.isVariadic = m.isVariadic && p.lex().Kind == kind
	}
	if !m.isVariadic {
		p.log.Errorf(first.Span, "expected '...' and then ')'")
	}
	p.bodies = append(p.bodies, Token{Kind: Word, Sym: p.intern("__VA_ARGS__")})
	return m.isVariadic
}

// isOptionalComma reports whether token i of a body is the comma of ', ## __VA_ARGS__', which goes if that is empty.
func (m *macro) isOptionalComma(body []Token, i int) bool {
	isPasted := body[i].Kind == Comma && body[i].flags&pasteNext != 0
	return isPasted && m.isVariadic && body[i+1].Kind == parameter && int(body[i+1].Sym) == m.parameters()-1
}

// character turns a literal such as 'a' into its number. It returns "" if there is none at i.
func character(text string, i int) (number string, end int) {
	const longest = len(`'\x00'`)
	rest := text[i+1 : min(i+longest, len(text))]
	value, _, tail, err := strconv.UnquoteChar(rest, '\'')
	if err != nil || !strings.HasPrefix(tail, "'") {
		return "", i
	}
	return strconv.Itoa(int(value)), i + 1 + len(rest) - len(tail) + 1
}

// conditional computes the rest of 'test ? a : b'.
func (e *evaluator) conditional(test int64) int64 {
	skipped := e.skipped
	e.enter(e.token)
	e.advance()
	e.skipped = skipped || test == 0
	ifTrue := e.expression(0)
	if e.token.Kind != Colon {
		e.fail(e.token, "expected ':', found %s", e.p.describe(e.token))
	}
	e.advance()
	e.skipped = skipped || test != 0
	ifFalse := e.expression(0)
	e.skipped = skipped
	e.depth--
	if test != 0 {
		return ifTrue
	}
	return ifFalse
}

// directiveOfC obeys the directives in which HLSL differs, and reports whether this is one.
func (p *Preprocessor) directiveOfC(name string, at source.Span) bool {
	switch name {
	case "warning":
		p.log.Addf(source.Warning, at, "#warning %s", printable(p.join(p.restOfLine(), " ")))
	case "version", "extension":
		p.log.Errorf(at, "HLSL has no #%s; if this is GLSL, say so with --lang glsl", name)
	default:
		return false
	}
	return true
}

const hasInclude = "__has_include"

// wordOfC computes a name that is no macro.
func (e *evaluator) wordOfC(t Token) int64 {
	p := e.p
	if p.spelling(t) != hasInclude {
		return truth(p.spelling(t) == "true")
	}
	if p.next().Kind != LeftParen {
		e.fail(t, "expected '(' after '__has_include'")
		return 0
	}
	name, quoted, at := p.headerName()
	e.expectClosing(p.next())
	return truth(name != "" && p.search(name, quoted, at) != nil)
}

// conditionalAmongArguments obeys the directive that a '#' starts inside the use of a macro, if it is a conditional.
func (p *Preprocessor) conditionalAmongArguments(mark Token) bool {
	if !p.options.HLSL || len(p.pending) > 0 {
		return false
	}
	start := p.at
	name := p.directiveName()
	p.at = start
	if !slices.Contains([]string{"if", "ifdef", "ifndef", "elif", "else", "endif"}, name) {
		return false
	}
	p.directive(mark)
	return true
}

package syntax

import (
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
)

// The limits.
const (
	MaxNesting = 512     // of statements, declarations, parentheses and arguments
	MaxChain   = 1 << 12 // of the operators that one operand of an expression is under
)

// A Parser holds the storage that one shader after another is parsed in. The zero Parser is ready.
type Parser struct {
	Recovers bool // whether to drop what has a mistake and go on

	text        *cpp.Output
	log         *source.Log
	predeclared func(name string) (isType, isTemplate bool)

	at       int
	tok      cpp.Token
	depth    int
	chain    int
	inAngles bool // whether '>' ends a list of arguments
	pragmas  []cpp.Directive
	order    Modifiers
	omitted  []Extent // the definitions ahead that are to be left out

	words    []word // by symbol
	shadowed []shadow
	learnt   int // counts the changes to what a word has ever meant, which outlast their scope

	exprs     arena.Arena[Expr]
	stmts     arena.Arena[Stmt]
	decls     arena.Arena[Decl]
	types     arena.Arena[Type]
	exprLists arena.Arena[*Expr]
	stmtLists arena.Arena[*Stmt]
	declLists arena.Arena[*Decl]
}

// A shadow is the meaning that a name gets back at the end of a scope.
type shadow struct {
	sym     cpp.Symbol
	meaning meaning
}

// Parse returns a shader's declarations, which last until the next Parse. The function tells of built-in names.
// The omitted definitions are passed over, and must be in order.
func (p *Parser) Parse(
	text *cpp.Output, omitted []Extent, log *source.Log, predeclared func(string) (isType, isTemplate bool),
) []*Decl {
	p.exprs.Reset()
	p.stmts.Reset()
	p.decls.Reset()
	p.types.Reset()
	p.exprLists.Reset()
	p.stmtLists.Reset()
	p.declLists.Reset()
	p.text = text
	p.log = log
	p.predeclared = predeclared
	p.words = arena.Zeros(p.words, len(text.Spellings))
	p.shadowed = p.shadowed[:0]
	p.pragmas = text.Directives
	p.order = 0
	p.omitted = omitted
	p.depth = 0
	p.chain = 0
	p.inAngles = false
	p.at = 0
	p.tok = text.Tokens[0]

	var list []*Decl
	for p.tok.Kind != cpp.EOF {
		p.listed(func() { list = p.declaration(list, atTop) })
	}
	return list
}

func (p *Parser) next() cpp.Token {
	t := p.tok
	if t.Kind != cpp.EOF {
		p.at++
		p.tok = p.text.Tokens[p.at]
	}
	return t
}

func (p *Parser) token(i int) cpp.Token { return p.text.Tokens[min(i, len(p.text.Tokens)-1)] }

func (p *Parser) peek(n int) cpp.Token { return p.token(p.at + n) }

func (p *Parser) spelling(t cpp.Token) string { return p.text.Spellings[t.Sym] }

// word returns what is known of a token. Of one that is no word, nothing is.
func (p *Parser) word(t cpp.Token) *word {
	if t.Kind != cpp.Word {
		return &p.words[0]
	}
	w := &p.words[t.Sym]
	if !w.isKnown {
		p.classify(w, p.spelling(t))
	}
	return w
}

func (p *Parser) keyword() keyword { return p.word(p.tok).keyword }

func (p *Parser) isName(t cpp.Token) bool {
	return t.Kind == cpp.Word && p.word(t).keyword == notKeyword
}

func (p *Parser) isWord(text string) bool { return p.tok.Kind == cpp.Word && p.spelling(p.tok) == text }

// isScopeAt reports whether the token i starts a '::'.
func (p *Parser) isScopeAt(i int) bool {
	return p.token(i).Kind == cpp.Colon && p.token(i+1).Kind == cpp.Colon && p.token(i+2).Kind != cpp.Colon
}

func (p *Parser) acceptScope() bool {
	return p.isScopeAt(p.at) && p.accept(cpp.Colon) && p.accept(cpp.Colon)
}

func (p *Parser) accept(kind cpp.Kind) bool {
	if p.tok.Kind != kind {
		return false
	}
	p.next()
	return true
}

func (p *Parser) acceptKeyword(k keyword) bool { return p.keyword() == k && p.accept(cpp.Word) }

func (p *Parser) expect(kind cpp.Kind) {
	switch {
	case p.accept(kind):
	case kind == cpp.Semicolon && p.at > 0: // What is missing belongs to the line before.
		p.lacksSemicolon()
	default:
		p.expected(kind.String())
	}
}

func (p *Parser) expectName() cpp.Token {
	if !p.isName(p.tok) {
		p.expected("a name")
	}
	return p.next()
}

func (p *Parser) expected(what string) {
	if p.keyword() == reserved {
		p.fail(p.tok.Span, "%s is a reserved word in HLSL", p.describe(p.tok))
	}
	p.fail(p.tok.Span, "expected %s, found %s", what, p.describe(p.tok))
}

func (p *Parser) describe(t cpp.Token) string {
	switch {
	case t.Kind == cpp.EOF:
		return "the end of the file"
	case t.Kind <= cpp.String:
		return source.Quote(p.spelling(t))
	}
	return t.Kind.String()
}

func (p *Parser) fail(at source.Span, format string, args ...any) {
	panic(&source.Abort{Severity: source.Error, Span: at, Message: fmt.Sprintf(format, args...)})
}

// from returns the span from a start to the last token that has been read.
func (p *Parser) from(start source.Span) source.Span {
	const longest = 1 << 10 // The two ends of a longer one may well be in different macros or files.
	last := p.peek(-1).Span
	if last.End < start.End || last.End-start.Start > longest {
		return start
	}
	return start.To(last)
}

func (p *Parser) enter() {
	p.depth++
	if p.depth > MaxNesting {
		p.fail(p.tok.Span, "the code is nested more deeply than the limit of %d", MaxNesting)
	}
}

func (p *Parser) leave() { p.depth-- }

// declare gives a name a meaning until the end of its scope.
func (p *Parser) declare(name cpp.Token, m meaning) {
	if w := p.word(name); w.meaning != m {
		p.shadowed = append(p.shadowed, shadow{sym: name.Sym, meaning: w.meaning})
		w.meaning = m
		if w.ever&m != m {
			w.ever |= m
			p.learnt++
		}
	}
}

func (p *Parser) openScope() int { return len(p.shadowed) }

func (p *Parser) closeScope(scope int) {
	for i := len(p.shadowed) - 1; i >= scope; i-- {
		p.words[p.shadowed[i].sym].meaning = p.shadowed[i].meaning
	}
	p.shadowed = p.shadowed[:scope]
}

// defaultOrder returns the order of matrices that the pragmas so far have set.
func (p *Parser) defaultOrder() Modifiers {
	for ; len(p.pragmas) > 0 && p.pragmas[0].Before <= p.at; p.pragmas = p.pragmas[1:] {
		switch strings.ToLower(p.pragmas[0].Text) {
		case "pack_matrix(row_major)":
			p.order = RowMajor
		case "pack_matrix(column_major)":
			p.order = ColumnMajor
		}
	}
	return p.order
}

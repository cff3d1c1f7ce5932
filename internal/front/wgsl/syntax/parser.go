package syntax

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A Parser holds the storage that one tree after another is built in. The zero Parser is ready.
//
// After a syntax error the parser sees only the end of the file, so every rule returns at once, until a
// list of statements or of declarations skips what is spoilt and carries on.
type Parser struct {
	// Features has those that are enabled for WESL's conditions.
	Features map[string]bool

	lexer
	tree    Tree
	imports []Import        // those of the module in hand
	texts   strings.Builder // those of all the modules, once there are two

	isSyntaxOnly bool // whether the text is only checked against the grammar, whatever the features
	removals     int  // how many of the items in hand a condition removes
	leaks        leaks
	groups       int // how many conditional groups of declarations are open

	at     int   // the index of the next token
	tok    Token // its kind, or EOF while failed
	failed bool  // whether the statement or declaration in hand has had a syntax error

	pending []NodeID // the lists being gathered, innermost last
	locals  []DeclID // the locals in scope, innermost last
	scope   uint32   // how many scopes are open

	expressionDepth, statementDepth int
	broken                          bool        // whether the function in hand has had a syntax error
	unclosed                        bool        // whether it lacks a '}', which has been reported
	suspectBlock                    source.Span // the '{' that most likely lacks it
}

// Parse returns the tree of a file. It is good until the next call.
func (p *Parser) Parse(file *source.File, log *source.Log) *Tree {
	t := &p.tree
	*t = Tree{ // Entry 0 of each table stands for none.
		File:     file,
		Nodes:    append(t.Nodes[:0], Node{}),
		Decls:    append(t.Decls[:0], Decl{}),
		Globals:  t.Globals[:0],
		Enables:  t.Enables[:0],
		Requires: t.Requires[:0],
		Filters:  t.Filters[:0],
		lists:    append(t.lists[:0], 0),
		uses:     t.uses[:0],
		symbols:  append(t.symbols[:0], symbol{span: span(0, 0)}),
	}
	p.Tree = t
	p.log = log
	p.texts.Reset()
	p.resetSymbols()
	p.parseFrom(0)
	if !t.NeedsLinking {
		p.resolveGlobals()
	}
	return t
}

// parseFrom adds the module whose text starts at an offset to the tree.
func (p *Parser) parseFrom(offset int) {
	p.lex(offset)
	p.imports = nil
	p.removals = 0
	p.groups = 0
	p.leaks = leaks{}
	p.pending = p.pending[:0]
	p.locals = p.locals[:0]
	p.scope = 0
	p.expressionDepth = 0
	p.statementDepth = 0
	p.resume(0)
	p.moduleItems(EOF)
	p.resolveLeaks()
}

// resume carries on from a token.
func (p *Parser) resume(at int) {
	p.at = at
	p.tok = p.tokens[at].kind
	p.failed = false
}

// next takes a token.
func (p *Parser) next() token {
	t := p.tokens[p.at]
	if p.tok != EOF {
		p.at++
		p.tok = p.tokens[p.at].kind
	}
	return t
}

// accept takes the next token if it is t, and reports whether it was.
func (p *Parser) accept(t Token) bool {
	if p.tok != t {
		return false
	}
	p.next()
	return true
}

// here returns the span of the next token.
func (p *Parser) here() source.Span { return p.tokens[p.at].span }

// spanFrom returns the span from start to the end of the last token taken.
func (p *Parser) spanFrom(start source.Span) source.Span {
	return source.Span{Start: start.Start, End: max(start.Start, p.tokens[max(p.at, 1)-1].span.End)}
}

// startsLine reports whether a token is the first of its line.
func (p *Parser) startsLine(at int) bool {
	if at == 0 {
		return true
	}
	gap := p.text[p.tokens[at-1].span.End.Offset():p.tokens[at].span.Start.Offset()]
	return strings.ContainsAny(gap, "\r\n")
}

// atNewStatement reports whether the next token starts a line and could start a statement or a declaration.
func (p *Parser) atNewStatement() bool {
	couldStart := p.tok.isWord() || p.tok == At || p.tok == Underscore
	return couldStart && p.startsLine(p.at)
}

// report notes a syntax error that parsing can go on from.
func (p *Parser) report(at source.Span, format string, args ...any) *source.Diagnostic {
	p.broken = true
	if p.failed || p.tokens[p.at].kind == Illegal {
		return &source.Diagnostic{}
	}
	return p.log.Errorf(at, format, args...)
}

// fail notes a syntax error that spoils the statement or declaration in hand.
func (p *Parser) fail(at source.Span, format string, args ...any) *source.Diagnostic {
	d := p.report(at, format, args...)
	p.failed = true
	p.tok = EOF
	return d
}

// expected fails at the next token, and says what should have stood there.
func (p *Parser) expected(what string) *source.Diagnostic {
	found := "the end of the file"
	if p.tokens[p.at].kind != EOF {
		found = source.Quote(p.File.Slice(p.here()))
	}
	return p.fail(p.here(), "expected %s, found %s", what, found)
}

// expect takes a token; where says where it belongs.
func (p *Parser) expect(t Token, where string) {
	if !p.accept(t) && !p.failed {
		p.expected(t.String() + " " + where)
	}
}

// close takes the token that closes the bracket at open.
func (p *Parser) close(t Token, open source.Span, orComma bool) {
	if p.accept(t) || p.failed {
		return
	}
	what := t.String()
	if orComma {
		what = "',' or " + what
	}
	p.expected(what).Notef(open, "to close this %s", source.Quote(p.File.Slice(open)))
}

// semicolon ends a statement or declaration. One that is missing at the end of a line is taken as read.
func (p *Parser) semicolon(after string) {
	switch {
	case p.accept(Semicolon) || p.failed:
	case p.tok == RightBrace || p.tok == EOF || p.atNewStatement():
		end := p.tokens[p.at-1].span.End
		p.log.Errorf(source.Span{Start: end, End: end}, "expected ';' after %s", after).Offer(source.Append, ";")
	default:
		p.expected("';' after " + after)
	}
}

// add puts a node in the tree, with up to two operands. It is filled in where it lies, since a processor stalls on
// copying a structure whose fields it has just written.
func (p *Parser) add(kind Kind, op Token, at source.Span, x, y NodeID) NodeID {
	p.Nodes = append(p.Nodes, Node{})
	n := &p.Nodes[len(p.Nodes)-1]
	n.Kind = kind
	n.Op = op
	n.Span = at
	n.X = x
	n.Y = y
	return NodeID(len(p.Nodes) - 1)
}

// addWord adds a node that has a word, and may have an operand.
func (p *Parser) addWord(kind Kind, word Symbol, at source.Span, x NodeID) NodeID {
	n := p.add(kind, 0, at, x, 0)
	p.Nodes[n].Sym = word
	return n
}

// addList adds a node that has a list, and may have operands.
func (p *Parser) addList(kind Kind, list List, at source.Span, x, y NodeID) NodeID {
	n := p.add(kind, 0, at, x, y)
	p.Nodes[n].List = list
	return n
}

// list turns the pending nodes from mark on into a List.
func (p *Parser) list(mark int) List {
	nodes := p.pending[mark:]
	p.pending = p.pending[:mark]
	return p.NewList(nodes)
}

// commaList parses items after an opening bracket, up to and with the closing one. A last comma is allowed.
func (p *Parser) commaList(end Token, item func(*Parser) NodeID) List {
	open := p.next().span
	mark := len(p.pending)
	for p.tok != end {
		n := item(p)
		p.pending = append(p.pending, n)
		if !p.accept(Comma) {
			break
		}
	}
	p.close(end, open, true)
	return p.list(mark)
}

// name takes an identifier; what says what it is for.
func (p *Parser) name(what string) token {
	t := p.tokens[p.at]
	switch {
	case p.tok == Name:
	case p.tok == Reserved: // It is taken as a name all the same.
		p.reportReserved(t)
	case p.tok.isWord() && !p.startsLine(p.at):
		p.fail(t.span, "expected %s, found the keyword %v", what, p.tok)
		return token{}
	default:
		p.expected(what)
		return token{}
	}
	return p.next()
}

// reportReserved reports that the next token, t, is a reserved word. It does so only once for each word.
func (p *Parser) reportReserved(t token) {
	if p.symbols[t.sym].skipped {
		return
	}
	p.symbols[t.sym].skipped = true
	word := p.Text(t.sym)
	if strings.HasPrefix(word, "__") {
		p.log.Errorf(t.span, "a name cannot start with two underscores")
		return
	}
	d := p.log.Errorf(t.span, "%s is a reserved word, so it cannot be a name", source.Quote(word))
	if word == "mod" && p.tokens[p.at+1].kind == LeftParen {
		d.Hintf("GLSL's mod(x, y) is x - y * floor(x / y); WGSL's x %% y differs if just one is negative")
	}
}

// word takes a context-dependent name.
func (p *Parser) word() NodeID {
	if !p.tok.isWord() {
		p.expected("a name")
		return 0
	}
	t := p.next()
	return p.addWord(Word, t.sym, t.span, 0)
}

// dottedWord takes a context-dependent name, or two with a period between.
func (p *Parser) dottedWord() NodeID {
	n := p.word()
	if p.accept(Period) {
		second := p.word()
		p.Nodes[n].X = second
		p.Nodes[n].Span = p.spanFrom(p.Nodes[n].Span)
	}
	return n
}

// attributes parses any number of attributes, before something that no condition can remove.
func (p *Parser) attributes() List {
	if p.tok != At {
		return 0
	}
	attrs, c := p.attributesAndCondition()
	if c.kind != noCondition {
		p.report(c.span, "a condition cannot stand here").
			Hintf("put it before a whole declaration, member, parameter, statement or case")
	}
	return attrs
}

// attributesAndCondition parses any number of attributes, and returns the condition among them apart.
func (p *Parser) attributesAndCondition() (attrs List, c condition) {
	mark := len(p.pending)
	for p.tok == At {
		start := p.next().span
		switch kind := p.conditionKind(p.at); {
		case !p.tok.isWord():
			p.expected("an attribute's name after '@'")
		case kind != noCondition:
			c = p.conditionAttribute(kind, start, c)
		default:
			n := p.attribute(start)
			p.pending = append(p.pending, n)
		}
	}
	return p.list(mark), c
}

// attribute parses an attribute's name and arguments. Its '@' is at start.
func (p *Parser) attribute(start source.Span) NodeID {
	name := p.next().sym
	if p.tok != LeftParen {
		return p.addWord(Attribute, name, p.spanFrom(start), 0)
	}
	item := (*Parser).expression
	switch p.Text(name) {
	case "builtin", "interpolate":
		item = (*Parser).word
	case "diagnostic":
		item = (*Parser).dottedWord
	}
	arguments := p.commaList(RightParen, item)
	n := p.addWord(Attribute, name, p.spanFrom(start), 0)
	p.Nodes[n].Op = LeftParen
	p.Nodes[n].List = arguments
	return n
}

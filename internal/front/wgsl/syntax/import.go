package syntax

import "github.com/spindle-gpu/spindle/internal/source"

// A path is a chain of Segments, each of which names the one before it. The imports of one statement share the segments
// that they have in common, so `import a::{b, c as d};` becomes
//
//	Nodes:   1 Segment{Sym: a}   2 Segment{X: 1, Sym: b}   3 Segment{X: 1, Sym: c}
//	Imports: {Path: 2, Name: b}   {Path: 3, Name: d}

// MaxPathLength is the most segments that a path may have.
const MaxPathLength = 64

// An Import brings one item or module into scope.
type Import struct {
	Path NodeID // its last Segment
	Name Symbol
	Span source.Span // of the name
}

// A path is one that is being parsed.
type path struct {
	last   NodeID
	length int
}

// isWord reports whether the next token is a certain one of WGSL's reserved words, some of which are WESL's keywords.
func (p *Parser) isWord(word string) bool {
	return p.tok == Reserved && p.Text(p.tokens[p.at].sym) == word
}

// importStatement parses an import statement.
func (p *Parser) importStatement() {
	keyword := p.next().span
	p.noteExtension(keyword)
	if len(p.Globals) > 0 || len(p.Enables)+len(p.Requires)+len(p.Filters) > 0 {
		p.report(keyword, "'import' must come before every directive and declaration")
	}
	start := p.relativeStart()
	if p.tok == LeftBrace {
		p.importCollection(start)
	} else {
		p.importPath(start)
	}
	p.semicolon("the import")
}

// importCollection parses the imports in braces that follow a path.
func (p *Parser) importCollection(prefix path) {
	open := p.next().span
	for more := true; more; more = p.accept(Comma) && p.tok != RightBrace {
		p.importPath(prefix)
	}
	p.close(RightBrace, open, true)
}

// importPath parses the rest of a path, which ends in one import or in a collection.
func (p *Parser) importPath(prefix path) {
	whole := p.segment(prefix)
	for p.accept(DoubleColon) {
		if p.tok == LeftBrace {
			p.importCollection(whole)
			return
		}
		whole = p.segment(whole)
	}
	last := &p.Nodes[whole.last]
	imported := Import{Path: whole.last, Name: last.Sym, Span: last.Span}
	if p.isWord("as") {
		p.next()
		name := p.pathWord()
		imported.Name = name.sym
		imported.Span = name.span
	}
	if !p.failed && p.removals == 0 {
		p.imports = append(p.imports, imported)
		p.NeedsLinking = true
	}
}

// inlinePath parses a path in the place of a name, and returns its last Segment.
func (p *Parser) inlinePath() NodeID {
	start := p.here()
	whole := p.segment(p.relativeStart())
	for p.accept(DoubleColon) {
		whole = p.segment(whole)
	}
	if !p.failed {
		p.noteExtension(p.spanFrom(start))
		p.NeedsLinking = p.NeedsLinking || p.removals == 0
	}
	return whole.last
}

// relativeStart parses `package::`, or any number of `super::`.
func (p *Parser) relativeStart() (start path) {
	if p.isWord("package") {
		start = p.extend(start, p.next())
		p.expect(DoubleColon, "after 'package'")
		return start
	}
	for p.isWord("super") {
		start = p.extend(start, p.next())
		p.expect(DoubleColon, "after 'super'")
	}
	return start
}

// segment parses one more word of a path.
func (p *Parser) segment(prefix path) path { return p.extend(prefix, p.pathWord()) }

// extend adds a word to a path.
func (p *Parser) extend(prefix path, word token) path {
	if prefix.length == MaxPathLength {
		source.Abortf(source.Error, word.span, "the path is longer than the limit of %d segments", MaxPathLength)
	}
	last := p.addWord(Segment, word.sym, word.span, prefix.last)
	return path{last: last, length: prefix.length + 1}
}

// pathWord takes a name in a path. A reserved word can be one, unless it is a keyword of WESL's.
func (p *Parser) pathWord() token {
	if p.tok != Reserved {
		return p.name("the name of a module or an item")
	}
	switch word := p.Text(p.tokens[p.at].sym); word {
	case "package", "super":
		p.fail(p.here(), "%s can only start a path", source.Quote(word))
	case "as", "import", "self":
		p.fail(p.here(), "expected the name of a module or an item, found the keyword %s", source.Quote(word))
	default:
		return p.next()
	}
	return token{}
}

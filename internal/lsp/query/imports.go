package query

// This file completes WESL's imports, and brings what they import into scope.

import (
	"context"

	"github.com/spindle-gpu/spindle/internal/source"
)

// isInImport reports whether a token is the keyword of an import statement, or is in one before its semicolon.
func (t *tokenized) isInImport(i int) bool {
	for ; !t.is(i, "import"); i-- {
		word := t.spelling(i)
		isMark := word == "::" || word == "," || word == "}" || word == "{"
		isSegment := t.isName(i) && (!t.isName(i-1) || t.is(i-1, "import") || t.is(i-1, "as") || word == "as")
		if !isMark && !isSegment {
			return false
		}
	}
	return true
}

// importPath returns the start of the path that goes on after a token of an import. In `import a::{b, c::` that is
// "a::c::".
func (t *tokenized) importPath(i int) (prefix string) {
	for i >= 0 && !t.is(i, "import") {
		switch {
		case t.is(i, ","):
			i = t.tokens[i].parent
		case t.is(i, "{"):
			i--
		default:
			prefix = t.spelling(i) + prefix
			i--
		}
	}
	return prefix
}

// importable returns what can follow a token of an import. The linker says, when it meets source.Probe in a whole one.
func (w *Workspace) importable(ctx context.Context, c cursor, previous int) []*source.Symbol {
	t := c.page.scanned
	if t.isName(previous) && !t.is(previous, "import") || t.is(previous, "}") {
		return nil
	}
	return w.probe(ctx, c, "import "+t.importPath(previous)+source.Probe+";\n"+t.text)
}

// imported returns the items and the modules that a page imports, under the names that it gives them.
func (p *page) imported() (list []*source.Symbol) {
	t := p.scanned
	for i := range t.endOfPreamble() {
		endsPath := t.is(i+1, ",") || t.is(i+1, "}") || t.is(i+1, ";")
		if !t.isName(i) || !endsPath {
			continue
		}
		last := i
		if t.is(i-1, "as") {
			last = max(i-2, 0)
		}
		for _, o := range p.startingAt(t.tokens[last].start) {
			renamed := *o.Symbol
			renamed.Name = t.spelling(i)
			if renamed.Kind == source.FileSymbol {
				renamed.Kind = source.NamespaceSymbol
			}
			list = append(list, &renamed)
		}
	}
	return list
}

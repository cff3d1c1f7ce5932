package query

// This file says which names can stand at a cursor: alone, after a period, or after '::'.

import (
	"context"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/source"
)

// candidates returns what a name that starts after a token can be, given that token.
func (w *Workspace) candidates(ctx context.Context, c cursor, previous int) []*source.Symbol {
	t := c.page.scanned
	isKind := func(kind source.SymbolKind) []*source.Symbol {
		return slices.DeleteFunc(slices.Clone(c.index.BuiltIns), func(s *source.Symbol) bool { return s.Kind != kind })
	}
	switch {
	case isWGSL(c.language) && t.isInImport(previous):
		return w.importable(ctx, c, previous)
	case t.is(previous, "."), t.is(previous, "::") && isWGSL(c.language):
		return w.members(ctx, c, previous)
	case t.is(previous, "::"):
		return c.inNamespace(t.spelling(previous - 1))
	case t.is(previous, "@"):
		return isKind(source.AttributeSymbol)
	case t.is(previous, "(") && t.is(previous-1, "builtin") && t.is(previous-2, "@"):
		return isKind(source.BuiltInValueSymbol)
	}
	return c.inScope()
}

// inScope returns the symbols that a plain name can mean at the cursor, the innermost first.
func (c cursor) inScope() (list []*source.Symbol) {
	var globals []*source.Symbol
	for _, s := range slices.Backward(c.index.Symbols) {
		isHere := s.At.File.Name == c.page.file.Name
		switch {
		case isHere && s.At.Start <= c.offset && c.offset <= s.At.End: // It is being typed.
		case s.IsGlobal && c.seesGlobal(s):
			globals = append(globals, s)
		case !s.IsGlobal && isHere && c.seesLocal(s):
			list = append(list, s)
		}
	}
	slices.SortStableFunc(list, func(a, b *source.Symbol) int { return b.At.Start - a.At.Start })
	slices.Reverse(globals)
	list = append(list, globals...)
	if isWGSL(c.language) {
		list = append(list, c.page.imported()...)
	}
	for _, s := range c.index.BuiltIns {
		if s.Kind != source.AttributeSymbol && s.Kind != source.BuiltInValueSymbol && isPlainName(s.Name) {
			list = append(list, s)
		}
	}
	return list
}

func isPlainName(name string) bool {
	_, end := wordAround(name, 0)
	return end == len(name)
}

// seesGlobal reports whether a global is in scope. GLSL and HLSL declare each before its uses, and WGSL need not.
func (c cursor) seesGlobal(s *source.Symbol) bool {
	isHere := s.At.File.Name == c.page.file.Name
	if hasPreprocessor(c.language) {
		return !isHere || s.At.End < c.offset
	}
	return isHere
}

func (c cursor) seesLocal(s *source.Symbol) bool {
	t := c.page.scanned
	i := t.before(s.At.End)
	isMember := s.Kind == source.FieldSymbol || s.Kind == source.MethodSymbol
	switch {
	case i < 0 || s.Kind == source.BlockSymbol:
		return false
	case isMember: // Only HLSL has code inside a structure, and it sees the later members too.
		open := t.tokens[i].parent
		return c.language == spindle.HLSL && open >= 0 && t.tokens[open].start < c.offset && c.offset <= t.scopeEnd(i)
	}
	return s.At.End < c.offset && c.offset <= t.scopeEnd(i)
}

// inNamespace returns the symbols in an HLSL namespace, structure or enumeration.
func (c cursor) inNamespace(qualifier string) (list []*source.Symbol) {
	for _, s := range c.index.Symbols {
		if s.Parent != nil && s.Parent.Name == qualifier {
			list = append(list, s)
		}
	}
	for _, s := range c.index.BuiltIns {
		if name, isInside := strings.CutPrefix(s.Name, qualifier+"::"); isInside {
			inner := *s
			inner.Name = name
			list = append(list, &inner)
		}
	}
	return list
}

// members returns what can follow a period, or WESL's '::'. Only the checker knows what stands before it, so the shader
// is checked with source.Probe after it. If the statement is too incomplete for the checker to get that far, the
// operand is copied into a whole one before it:
//
//	let d = dot(lights[i].▮      =>      const probe = lights[i].probe; let d = dot(lights[i].
func (w *Workspace) members(ctx context.Context, c cursor, period int) []*source.Symbol {
	t := c.page.scanned
	after := t.tokens[period].end
	start, end := wordAround(t.text, c.offset)
	if found := w.probe(ctx, c, t.text[:max(start, after)]+source.Probe+t.text[max(end, after):]); found != nil {
		return found
	}

	operand := t.text[t.tokens[t.operandStart(period)].start:after]
	keyword := "const "
	if hasPreprocessor(c.language) {
		keyword = "float "
	}
	at := t.tokens[t.statementStart(period)].start
	return w.probe(ctx, c, t.text[:at]+keyword+source.Probe+"d = "+operand+source.Probe+";\n"+t.text[at:])
}

// probe checks the cursor's shader with another text for its file, and returns the members that the checker reports.
func (w *Workspace) probe(ctx context.Context, c cursor, text string) []*source.Symbol {
	var index source.Index
	w.check(ctx, c.shader, map[string]string{c.page.file.Name: text}, &index)
	return index.Members
}

// operandStart returns the first token of the chain of names, calls and indices that ends before a period.
func (t *tokenized) operandStart(period int) int {
	first := period
	for {
		previous := first - 1
		followsSelector := t.is(first, ".") || t.is(first, "::")
		takesOperand := followsSelector || t.is(first, "(") || t.is(first, "[")
		switch word := t.spelling(previous); {
		case takesOperand && word != "}" && t.opener(previous) >= 0:
			first = t.opener(previous)
		case takesOperand && t.isName(previous) && !startsStatement(word):
			first = previous
		case t.isName(first) && (word == "." || word == "::"):
			first = previous
		default:
			return first
		}
	}
}

// startsStatement reports whether a word is a keyword that a parenthesis may follow without making a call.
func startsStatement(word string) bool {
	return slices.Contains([]string{"return", "if", "else", "while", "for", "switch", "case"}, word)
}

package query

// A rename that misses a use, or that makes a name mean something else, silently changes a program. So it is refused
// unless two things hold.
//
//  1. Each word in the shaders that is spelled like the old name or the new one has a meaning on record. One has none
//     if it is in a statement with an error, in a branch of #if that is not taken, or in a macro that is never used.
//  2. When the shaders are checked again with the edits made, no error has been added, and each name stands for the
//     same declaration as before. Nor has an error been added to any other shader that includes an edited file.

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// Renamable returns the place of the name at an offset, or an error that says why it cannot be renamed.
func (w *Workspace) Renamable(ctx context.Context, name string, offset int) (Place, error) {
	_, o, err := w.renamable(ctx, name, offset)
	return o.At, err
}

func (w *Workspace) renamable(ctx context.Context, name string, offset int) (c cursor, o occurrence, err error) {
	c, ok := w.cursorAt(ctx, name, offset)
	if !ok || len(c.page.at(offset)) == 0 {
		return c, o, errors.New("there is no name here that the compiler has resolved")
	}
	o = c.page.at(offset)[0]
	switch s := o.Symbol; {
	case s.Kind == source.FileSymbol:
		err = errors.New("this names a file")
	case !isFile(s.At):
		err = fmt.Errorf("%s is not declared in any file", source.Quote(s.Name))
	case s.At.Text() != s.Name:
		err = fmt.Errorf("%s is put together by a macro", source.Quote(s.Name))
	case o.At.Text() != s.Name:
		err = fmt.Errorf("%s is an import's name for %s", source.Quote(o.At.Text()), source.Quote(s.Name))
	}
	return c, o, err
}

// Rename returns the edits that give a new name to what the name at an offset stands for, in order.
func (w *Workspace) Rename(ctx context.Context, name string, offset int, newName string) ([]Edit, error) {
	c, o, err := w.renamable(ctx, name, offset)
	if err != nil {
		return nil, err
	}
	if start, end := wordAround(newName, 0); end == start || end < len(newName) || isDigit(newName[0]) {
		return nil, fmt.Errorf("%s is not a name", source.Quote(newName))
	}
	shaders, err := w.reachOf(ctx, c, o.Symbol)
	if err != nil {
		return nil, err
	}

	r := renaming{symbol: o.Symbol, newName: newName, reach: shaders, starts: map[string][]int{}}
	for _, o := range occurrencesOf(o.Symbol, r.units) {
		if o.At.Text() == r.symbol.Name {
			r.edits = append(r.edits, Edit{At: o.At, Text: newName})
			r.starts[o.At.File.Name] = append(r.starts[o.At.File.Name], o.At.Start)
		}
	}
	if at := r.unresolvedWord(); at.File != nil {
		return nil, fmt.Errorf("%s also stands at %s, where it is not checked, so the rename could change its meaning",
			source.Quote(at.Text()), describePlace(at))
	}
	changed := Apply(r.edits)
	for _, before := range r.units {
		if err := r.verify(ctx, w, before, changed); err != nil {
			return nil, err
		}
	}
	var includers []string
	if hasPreprocessor(c.language) {
		includers = w.includers(ctx, w.root(name), slices.Sorted(maps.Keys(changed))...)
	}
	for _, shader := range includers {
		if slices.ContainsFunc(r.units, func(a *analysis) bool { return a.shader == shader }) {
			continue
		}
		if err := w.addedError(ctx, shader, changed); err != nil {
			return nil, err
		}
	}
	return r.edits, ctx.Err()
}

// Apply returns the texts of the files that some edits change. The edits of each file must be in order.
func Apply(edits []Edit) map[string]string {
	byFile := map[string][]Edit{}
	for _, e := range edits {
		byFile[e.At.File.Name] = append(byFile[e.At.File.Name], e)
	}
	texts := map[string]string{}
	for name, list := range byFile {
		var out strings.Builder
		old := list[0].At.File.Text
		end := 0
		for _, e := range list {
			out.WriteString(old[end:e.At.Start])
			out.WriteString(e.Text)
			end = e.At.End
		}
		texts[name] = out.String() + old[end:]
	}
	return texts
}

func describePlace(at Place) string {
	line, _ := at.File.Line(source.At(at.Start))
	return fmt.Sprintf("%s:%d", path.Base(at.File.Name), line)
}

// A renaming is one that is being worked out.
type renaming struct {
	reach
	symbol  *source.Symbol
	newName string
	edits   []Edit
	starts  map[string][]int // of the edits, by file
}

// unresolvedWord returns a place at which the old name or the new one may be used without a record, or else none.
func (r *renaming) unresolvedWord() Place {
	for _, a := range slices.Concat(r.units, r.suspects) {
		for _, name := range slices.Sorted(maps.Keys(a.pages)) {
			if isWGSL(a.language) && name != a.shader { // Only a part of an imported module is checked.
				continue
			}
			p := a.page(name)
			isInRange := r.rangeIn(p)
			for i := range p.scanned.tokens {
				word := p.scanned.spelling(i)
				isAlike := word == r.symbol.Name || word == r.newName
				if isAlike && isInRange(i) && r.mayBeMeant(p.scanned, i) && !r.isResolved(p.place(i)) {
					return p.place(i)
				}
			}
		}
	}
	return Place{}
}

// rangeIn returns the test of whether a token of a page bears on the symbol. For a local, those are the tokens of its
// function, and those of its file's macros and globals.
func (r *renaming) rangeIn(p *page) func(token int) bool {
	t := p.scanned
	if isHome := p.file.Name == r.symbol.At.File.Name; !isHome || !isLocal(r.symbol) {
		return func(int) bool { return isFile(Place{File: p.file}) && !isLocal(r.symbol) }
	}
	outermost := max(t.before(r.symbol.At.End), 0)
	for t.tokens[outermost].parent >= 0 && !t.is(t.tokens[outermost].parent-2, "namespace") {
		outermost = t.tokens[outermost].parent
	}
	first := t.statementStart(outermost)
	last := t.statementEnd(outermost)
	return func(i int) bool {
		return i >= first && i <= last || t.tokens[i].directive >= 0 || t.tokens[i].parent < 0
	}
}

// mayBeMeant reports whether a word can stand for the symbol, going by what is around it.
func (r *renaming) mayBeMeant(t *tokenized, i int) bool {
	isMember := r.symbol.Parent != nil || r.symbol.Kind == source.FieldSymbol || r.symbol.Kind == source.MethodSymbol
	return mayBeUse(t, i) && (isMember || !t.is(i-1, "."))
}

// mayBeUse reports false for a word that is no name of the shader's, such as a directive's or a layout qualifier's.
func mayBeUse(t *tokenized, i int) bool {
	if hash := t.tokens[i].directive; hash >= 0 {
		switch t.spelling(hash + 1) {
		case "version", "extension", "pragma", "error", "warning":
			return false
		case "include":
			return i == hash+2
		}
		if i == hash+1 {
			return false
		}
	}
	open := t.tokens[i].parent
	startsItem := i-1 == open || t.is(i-1, ",")
	isQualifier := startsItem && slices.Contains([]string{"layout", "register", "packoffset"}, t.spelling(open-1))
	isAttribute := t.is(i-1, "@") || t.is(open, "[") && t.is(open-1, "[")
	return !isQualifier && !isAttribute
}

func (r *renaming) isResolved(at Place) bool {
	return slices.ContainsFunc(slices.Concat(r.units, r.suspects), func(a *analysis) bool {
		p := a.page(at.File.Name)
		return p != nil && len(p.startingAt(at.Start)) > 0
	})
}

// verify checks one shader again with the changed texts, and says what the rename would break.
func (r *renaming) verify(ctx context.Context, w *Workspace, before *analysis, changed map[string]string) error {
	if err := w.addedError(ctx, before.shader, changed); err != nil {
		return err
	}
	after := w.analyze(ctx, before.shader, changed)
	for _, name := range slices.Sorted(maps.Keys(before.pages)) {
		for _, o := range before.page(name).occurrences {
			wanted := r.renamed(o.Symbol)
			isSame := func(now occurrence) bool { return identify(now.Symbol) == wanted }
			p := after.page(name)
			if p == nil || !slices.ContainsFunc(p.startingAt(r.moved(name, o.At.Start)), isSame) {
				return fmt.Errorf("after the rename, %s at %s would mean something else",
					source.Quote(o.At.Text()), describePlace(o.At))
			}
		}
	}
	return nil
}

// addedError describes an error that a shader has only with the changed texts, or returns nil.
func (w *Workspace) addedError(ctx context.Context, shader string, changed map[string]string) error {
	later := w.check(ctx, shader, changed, nil).errors()
	if len(later) == 0 {
		return nil
	}
	earlier := w.check(ctx, shader, nil, nil).errors()
	if len(later) <= len(earlier) {
		return nil
	}
	isNew := func(d Diagnostic) bool {
		return !slices.ContainsFunc(earlier, func(old Diagnostic) bool { return old.Message == d.Message })
	}
	added := later[max(slices.IndexFunc(later, isNew), 0)]
	return fmt.Errorf("the rename would cause an error in %s: %s", path.Base(shader), added.Message)
}

// moved returns the offset that one in a file has after the edits.
func (r *renaming) moved(file string, offset int) int {
	earlier, _ := slices.BinarySearch(r.starts[file], offset)
	return offset + earlier*(len(r.newName)-len(r.symbol.Name))
}

// renamed returns the identity that a symbol has after the edits.
func (r *renaming) renamed(s *source.Symbol) identity {
	id := identify(s)
	if id == identify(r.symbol) {
		id.name = r.newName
	}
	if id.file != "" {
		id.offset = r.moved(id.file, id.offset)
	}
	return id
}

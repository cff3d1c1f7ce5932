package query

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// An Item is a declaration in the outline of a file.
type Item struct {
	Symbol   *source.Symbol
	At       Place // of its name
	Whole    Place
	Children []*Item
}

// Outline lists what a file declares outside functions, in the order of the text.
func (w *Workspace) Outline(ctx context.Context, name string) (items []*Item) {
	c, ok := w.cursorAt(ctx, name, 0)
	if !ok {
		return nil
	}
	return c.page.outline()
}

func (p *page) outline() (items []*Item) {
	bySymbol := map[*source.Symbol]*Item{}
	for _, o := range p.occurrences {
		s := o.Symbol
		isListed := s.IsGlobal || s.Parent != nil || s.Kind == source.BlockSymbol
		if !isListed || !o.declares && !o.Defines {
			continue
		}
		item := &Item{Symbol: s, At: o.At, Whole: p.extent(o.At, s)}
		bySymbol[s] = item
		if parent := bySymbol[s.Parent]; parent != nil && item.Whole.End <= parent.Whole.End {
			parent.Children = append(parent.Children, item)
		} else {
			items = append(items, item)
		}
	}
	return items
}

// extent returns the whole of the declaration whose name is at a place. For a member, and for each variable
// of a list after the first, that is just the name.
func (p *page) extent(name Place, s *source.Symbol) Place {
	t := p.scanned
	i := t.before(name.End)
	isData := s.Kind == source.FieldSymbol || s.Kind == source.ConstantSymbol
	isMember := isData && s.Parent != nil
	if i < 0 || isMember || t.is(i-1, ",") {
		return name
	}
	start := t.tokens[t.statementStart(i)].start
	return Place{File: p.file, Start: min(start, name.Start), End: max(t.tokens[t.statementEnd(i)].end, name.End)}
}

// Flatten lists some items, each followed by all that is in it.
func Flatten(items []*Item) (list []*Item) {
	for _, item := range items {
		list = append(append(list, item), Flatten(item.Children)...)
	}
	return list
}

// maxFound is the most items that Search returns.
const maxFound = 1000

// Search lists the declarations whose names have some text in them, in any case. It looks in the open files and in
// those that they include or import.
func (w *Workspace) Search(ctx context.Context, text string) (found []*Item) {
	searched := map[string]bool{}
	for _, document := range w.Documents() {
		a := w.analysisFor(ctx, document)
		for _, name := range slices.Sorted(maps.Keys(a.pages)) {
			if searched[name] || !isFile(Place{File: a.pages[name].file}) {
				continue
			}
			searched[name] = true
			for _, item := range Flatten(a.page(name).outline()) {
				if len(found) < maxFound && strings.Contains(strings.ToLower(item.Symbol.Name), strings.ToLower(text)) {
					found = append(found, item)
				}
			}
		}
	}
	return found
}

// A Hint is the type of a declaration that leaves it out.
type Hint struct {
	After Place // the declared name
	Type  string
}

// Hints returns those between two offsets of a file. It leaves out a type that the value starts by naming.
func (w *Workspace) Hints(ctx context.Context, name string, from, to int) (hints []Hint) {
	c, ok := w.cursorAt(ctx, name, from)
	if !ok {
		return nil
	}
	t := c.page.scanned
	for _, o := range c.page.occurrences {
		if !o.declares || !o.Symbol.IsInferred || o.At.End < from || o.At.End > to {
			continue
		}
		value := t.before(o.At.End) + 2
		isNamed := value < len(t.tokens) && strings.HasPrefix(t.text[t.tokens[value].start:], o.Symbol.Type+"(")
		if !isNamed {
			hints = append(hints, Hint{After: o.At, Type: o.Symbol.Type})
		}
	}
	return hints
}

package query

import (
	"cmp"
	"context"
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
)

// Definition returns where the name at an offset is defined. Of a function with a prototype, that is its body.
func (w *Workspace) Definition(ctx context.Context, name string, offset int) (places []Place) {
	c, ok := w.cursorAt(ctx, name, offset)
	if !ok {
		return nil
	}
	for _, o := range c.page.at(offset) {
		at := o.Symbol.At
		for _, use := range c.index.Uses {
			if use.Defines && use.Symbol == o.Symbol {
				at = use.At
			}
		}
		if isFile(at) {
			places = append(places, at)
		}
	}
	return places
}

// Highlights returns the places in one file that name what the name at an offset does.
func (w *Workspace) Highlights(ctx context.Context, name string, offset int) (places []Place) {
	c, ok := w.cursorAt(ctx, name, offset)
	if !ok || len(c.page.at(offset)) == 0 {
		return nil
	}
	wanted := identify(c.page.at(offset)[0].Symbol)
	for _, o := range c.page.occurrences {
		if identify(o.Symbol) == wanted {
			places = append(places, o.At)
		}
	}
	return places
}

// References returns the places in the project that name what the name at an offset does, in order.
func (w *Workspace) References(ctx context.Context, name string, offset int, withDeclarations bool) ([]Place, error) {
	c, ok := w.cursorAt(ctx, name, offset)
	if !ok || len(c.page.at(offset)) == 0 {
		return nil, nil
	}
	s := c.page.at(offset)[0].Symbol
	r, err := w.reachOf(ctx, c, s)
	if err != nil {
		return nil, err
	}
	var places []Place
	for _, o := range occurrencesOf(s, r.units) {
		if withDeclarations || !o.declares && !o.Defines {
			places = append(places, o.At)
		}
	}
	return places, nil
}

// occurrencesOf returns those of a symbol in some analyses, in order and each once.
func occurrencesOf(s *source.Symbol, units []*analysis) (list []occurrence) {
	wanted := identify(s)
	for _, a := range units {
		for name := range a.pages {
			for _, o := range a.page(name).occurrences {
				if identify(o.Symbol) == wanted && isFile(o.At) {
					list = append(list, o)
				}
			}
		}
	}
	slices.SortStableFunc(list, func(a, b occurrence) int { return comparePlaces(a.At, b.At) })
	return slices.CompactFunc(list, func(a, b occurrence) bool { return comparePlaces(a.At, b.At) == 0 })
}

func comparePlaces(a, b Place) int {
	return cmp.Or(cmp.Compare(a.File.Name, b.File.Name), a.Start-b.Start)
}

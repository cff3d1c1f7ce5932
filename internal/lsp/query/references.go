package query

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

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

// isLocal reports whether a symbol can be named only inside the declaration that it is in.
func isLocal(s *source.Symbol) bool {
	isValue := s.Kind == source.VariableSymbol || s.Kind == source.ConstantSymbol || s.Kind == source.ParameterSymbol
	return isValue && !s.IsGlobal && s.Parent == nil
}

// A reach is the shaders in which a symbol may be named.
type reach struct {
	units []*analysis // those that read the file which declares it; the first is the cursor's own
	// suspects have its name and that of its file, and yet do not read the file. With other macros they may.
	suspects []*analysis
}

// reachOf looks among the shaders of the files that have a symbol's name in them.
func (w *Workspace) reachOf(ctx context.Context, c cursor, s *source.Symbol) (r reach, err error) {
	r.units = []*analysis{c.analysis}
	if !isFile(s.At) || isLocal(s) {
		return r, nil
	}
	root := w.root(c.page.file.Name)
	home := s.At.File.Name
	stem := strings.TrimSuffix(path.Base(home), path.Ext(home))
	names := slices.AppendSeq(slices.Sorted(maps.Keys(c.pages)), w.projectFiles(ctx, root))
	if slices.Contains(names, tooManyFiles) {
		return r, cmp.Or(ctx.Err(), fmt.Errorf("%s has more than the limit of %d files to search", root, MaxSearched))
	}

	isDone := map[string]bool{c.shader: true}
	for _, name := range names {
		text, _ := w.text(name)
		if isDone[name] || !containsWord(text, s.Name) {
			continue
		}
		switch a := w.analysisFor(ctx, name); {
		case isDone[a.shader]:
		case a.files.hasRead(home):
			r.units = append(r.units, a)
			isDone[a.shader] = true
		case containsWord(text, stem):
			r.suspects = append(r.suspects, a)
		}
		isDone[name] = true
	}
	return r, ctx.Err()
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

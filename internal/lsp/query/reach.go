package query

// This file finds the shaders of a project in which a symbol may be named. It checks each file that has the symbol's
// name in it, in the shader that the file belongs to, and keeps the shaders that read the declaration.
//
// A macro has no one declaration. Two shaders that each define it for one header's #ifdef mean the same macro. So for
// a macro each file that names it counts as its home, and the search goes on until no shader is added.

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

// A reach is the shaders in which a symbol may be named.
type reach struct {
	units    []*analysis // those that read a home of the symbol; the first is the cursor's own
	suspects []*analysis // those that do not, but with other macros may be read together with one
}

// isLocal reports whether a symbol can be named only inside the declaration that it is in.
func isLocal(s *source.Symbol) bool {
	isValue := s.Kind == source.VariableSymbol || s.Kind == source.ConstantSymbol || s.Kind == source.ParameterSymbol
	return isValue && !s.IsGlobal && s.Parent == nil
}

func (w *Workspace) reachOf(ctx context.Context, c cursor, s *source.Symbol) (r reach, err error) {
	r.units = []*analysis{c.analysis}
	if !isFile(s.At) || isLocal(s) {
		return r, nil
	}
	clear(w.graphs) // An edit may have added an #include.
	others, err := w.shadersWithWord(ctx, c, s.Name)
	if err != nil {
		return r, err
	}

	homes := []string{s.At.File.Name}
	for known := 0; known < len(r.units); {
		if s.Kind == source.MacroSymbol {
			for _, o := range occurrencesOf(s, r.units[known:]) {
				homes = append(homes, o.At.File.Name)
			}
			homes = slices.Compact(homes)
		}
		known = len(r.units)
		others = slices.DeleteFunc(others, func(a *analysis) bool {
			readsHome := slices.ContainsFunc(homes, a.files.hasRead)
			if readsHome {
				r.units = append(r.units, a)
			}
			return readsHome
		})
	}

	for _, a := range others {
		isLeftOut := hasPreprocessor(c.language) && !c.files.hasRead(a.shader) && w.mayRead(c.analysis, a.shader)
		if isLeftOut || w.mayRead(a, s.At.File.Name) {
			r.suspects = append(r.suspects, a)
		}
	}
	return r, nil
}

// shadersWithWord returns the analyses of the files that have a word in them, apart from the cursor's own.
func (w *Workspace) shadersWithWord(ctx context.Context, c cursor, word string) (list []*analysis, err error) {
	root := w.root(c.page.file.Name)
	names := slices.AppendSeq(slices.Sorted(maps.Keys(c.pages)), w.projectFiles(ctx, root))
	if slices.Contains(names, tooManyFiles) {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s has more than the limit of %d files to search", root, MaxSearched))
	}
	isDone := map[string]bool{c.shader: true}
	for _, name := range names {
		if text, _ := w.text(name); isDone[name] || !containsWord(text, word) {
			continue
		}
		a := w.analysisFor(ctx, name)
		if !isDone[a.shader] {
			list = append(list, a)
		}
		isDone[a.shader] = true
		isDone[name] = true
	}
	return list, ctx.Err()
}

// mayRead reports whether a shader has a file's name in an #include or a path, even in one that a condition removes.
func (w *Workspace) mayRead(a *analysis, file string) bool {
	base := path.Base(file)
	if p := a.pages[a.shader]; p != nil && isWGSL(a.language) {
		stem := strings.TrimSuffix(base, path.Ext(base))
		return strings.Contains(p.file.Text, "::") && containsWord(p.file.Text, stem)
	}
	for name := range a.pages {
		if slices.Contains(w.includedBases(name), strings.ToLower(base)) {
			return true
		}
	}
	return false
}

package query

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// Completions are the names that may be typed at a place.
type Completions struct {
	Replaces Place        // what has been typed of the name
	Items    []Completion // the likeliest first
	// IsNarrow says that what stands before the name, such as a period, allows only these few.
	IsNarrow bool
}

// A Completion is one name.
type Completion struct {
	Name     string
	Kind     source.SymbolKind
	IsFolder bool
	Detail   string // its type or its first signature
}

// Complete lists the names that may stand at an offset of a file, whatever has been typed of the name so far.
func (w *Workspace) Complete(ctx context.Context, name string, offset int) Completions {
	c, ok := w.cursorAt(ctx, name, offset)
	if !ok {
		return Completions{}
	}
	t := c.page.scanned
	written, isQuoted, isInclude := includePrefix(t.text[lineStart(t.text, offset):offset])
	if isInclude && hasPreprocessor(c.language) {
		return w.completeInclude(c, written, isQuoted)
	}
	start, _ := wordAround(t.text, offset)
	previous := t.before(start)
	typed := t.before(offset)
	isInNumber := typed >= 0 && t.tokens[typed].end >= offset && isDigit(t.spelling(typed)[0])
	if isInNumber || t.isInComment(offset) {
		return Completions{}
	}

	list := Completions{Replaces: Place{File: c.page.file, Start: start, End: offset}}
	list.IsNarrow = t.is(previous, ".") || t.is(previous, "::") || t.is(previous, "@")
	listed := map[string]bool{}
	for _, s := range w.candidates(ctx, c, previous) {
		if !listed[s.Name] && isPlainName(s.Name) {
			listed[s.Name] = true
			list.Items = append(list.Items, Completion{Name: s.Name, Kind: s.Kind, Detail: detailOf(s)})
		}
	}
	return list
}

func detailOf(s *source.Symbol) string {
	isCalled := s.Kind == source.FunctionSymbol || s.Kind == source.MethodSymbol
	if isCalled && len(s.Signatures) > 0 {
		return s.Signatures[0].Text
	}
	return shortened(cmp.Or(s.Type, s.Declaration), maxLineLength)
}

// includePrefix takes the start of a line, and reports whether it ends in the file name of an #include.
func includePrefix(line string) (written string, isQuoted, ok bool) {
	for rest := range directives(line, "include") {
		rest = strings.TrimLeft(rest, " \t")
		if strings.IndexAny(rest, `"<`) == 0 && !strings.ContainsAny(rest[1:], `">`) {
			return rest[1:], rest[0] == '"', true
		}
	}
	return "", false, false
}

// completeInclude lists the folders and the shaders that can go on from what has been written of an include's name.
func (w *Workspace) completeInclude(c cursor, written string, isQuoted bool) Completions {
	file := c.page.file
	folders := w.configure(w.newView(nil), c.shader).Options.IncludeDirs
	if isQuoted {
		folders = slices.Concat([]string{path.Dir(file.Name)}, folders)
	}
	inner, base := path.Split(written)
	list := Completions{Replaces: Place{File: file, Start: c.offset - len(base), End: c.offset}, IsNarrow: true}
	listed := map[string]bool{}
	for _, folder := range folders {
		folder = path.Join(folder, inner)
		entries, _ := fs.ReadDir(w.disk, folder) // A folder that cannot be read has nothing to include.
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			isOffered := entry.IsDir() || name != file.Name && w.mayBeShader(name)
			if isOffered && !listed[entry.Name()] && entry.Name()[0] != '.' {
				listed[entry.Name()] = true
				item := Completion{Name: entry.Name(), Kind: source.FileSymbol, IsFolder: entry.IsDir()}
				list.Items = append(list.Items, item)
			}
		}
	}
	return list
}

package query

// A header often means nothing by itself: it uses macros and declarations that come before its #include, and takes its
// version and its stage from there. So it is checked as a part of a shader that includes it. Such shaders are found
// by the file names in the project's #include lines, and a check then confirms that one really reads the header.

import (
	"cmp"
	"context"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// The limits on a search of a project.
const (
	MaxSearched  = 100_000 // files and folders that are looked at
	maxIncluders = 8       // shaders that are tried for one header
)

// checkInUnit runs a check on the shader that a file is checked in: one that includes it, or else the file itself.
func (w *Workspace) checkInUnit(ctx context.Context, name string, check func(shader string) *verdict) *verdict {
	d := cmp.Or(w.documents[name], &document{})
	if d.unit != "" {
		if v := check(d.unit); v.files.hasRead(name) || ctx.Err() != nil {
			return v
		}
	}
	var shaders []string
	if w.mayBeHeader(name) {
		shaders = w.includers(ctx, w.root(name), name)
	}
	for _, shader := range shaders[:min(len(shaders), maxIncluders)] {
		if v := check(shader); v.files.hasRead(name) {
			d.unit = shader
			return v
		}
	}
	if ctx.Err() == nil {
		d.unit = name
	}
	return check(name)
}

// mayBeHeader reports whether a file may be only a part of a shader.
func (w *Workspace) mayBeHeader(name string) bool {
	options := w.configure(w.newView(nil), name).Options
	switch w.languageOf(name, &options) {
	case spindle.GLSL:
		text, _ := w.text(name)
		return !hasDirective(text, "version") && !containsWord(text, "main")
	case spindle.HLSL:
		return options.Stage == ""
	}
	return isHeaderName(name)
}

// isHeaderName reports whether a file has an extension that headers have in any language.
func isHeaderName(name string) bool {
	return slices.Contains([]string{".h", ".hh", ".inc", ".inl"}, strings.ToLower(path.Ext(name)))
}

// includers returns the shaders under a folder that may include one of some files, directly or not, and are included
// by none. Open ones come first.
func (w *Workspace) includers(ctx context.Context, root string, headers ...string) (shaders []string) {
	includedBy := w.includeGraph(ctx, root)
	reached := map[string]bool{}
	for work := slices.Clone(headers); len(work) > 0; work = work[1:] {
		users := includedBy[strings.ToLower(path.Base(work[0]))]
		if len(users) == 0 && reached[work[0]] && !isHeaderName(work[0]) {
			shaders = append(shaders, work[0])
		}
		for _, user := range users {
			if !reached[user] {
				reached[user] = true
				work = append(work, user)
			}
		}
	}

	isClosed := func(name string) int {
		if w.documents[name] == nil {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(shaders, func(a, b string) int { return isClosed(a) - isClosed(b) })
	return shaders
}

// An includeGraph has the files that include a name, by the lower case of that name without its folder.
type includeGraph map[string][]string

// includeGraph returns that of a folder, as it was at the first call since Rescan.
func (w *Workspace) includeGraph(ctx context.Context, root string) includeGraph {
	if known := w.graphs[root]; known != nil {
		return known
	}
	graph := includeGraph{}
	for name := range w.projectFiles(ctx, root) {
		for _, base := range w.includedBases(name) {
			graph[base] = append(graph[base], name)
		}
	}
	if ctx.Err() == nil {
		w.graphs[root] = graph
	}
	return graph
}

// includeLines has the names that a file's #include lines end in, in lower case.
type includeLines struct {
	stamp stamp
	bases []string
}

func (w *Workspace) includedBases(name string) []string {
	now := w.stamp(name)
	if known := w.includes[name]; known.stamp == now {
		return known.bases
	}
	var bases []string
	text, _ := w.text(name)
	for line := range directives(text, "include") {
		line = strings.TrimLeft(line, " \t\"<")
		if end := strings.IndexAny(line, `">`); end >= 0 {
			base := line[strings.LastIndexAny(line[:end], `/\`)+1 : end]
			bases = append(bases, strings.Clone(strings.ToLower(base))) // It must not keep the text alive.
		}
	}
	w.includes[name] = includeLines{stamp: now, bases: bases}
	return bases
}

// tooManyFiles is what projectFiles yields last if it stops at MaxSearched.
const tooManyFiles = ""

// projectFiles yields the open files, and then the other shaders and headers under a folder. It passes over hidden
// folders, and those of Node.js's packages and Cargo's builds.
func (w *Workspace) projectFiles(ctx context.Context, root string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, name := range w.Documents() {
			if !yield(name) {
				return
			}
		}
		searched := 0
		_ = fs.WalkDir(w.disk, root, func(name string, entry fs.DirEntry, err error) error {
			searched++
			switch {
			case err != nil: // What cannot be read cannot be included either.
			case searched > MaxSearched || ctx.Err() != nil:
				yield(tooManyFiles)
				return fs.SkipAll
			case entry.IsDir():
				base := entry.Name()
				if name != root && (base[0] == '.' || base == "node_modules" || base == "target") {
					return fs.SkipDir
				}
			case w.documents[name] == nil && w.mayBeShader(name) && !yield(name):
				return fs.SkipAll
			}
			return nil
		})
	}
}

// mayBeShader reports whether a file's name is that of a shader or a header.
func (w *Workspace) mayBeShader(name string) bool {
	ambiguous := []string{".vs", ".fs", ".ps", ".cs", ".gs", ".shader", ".usf", ".ush"}
	if slices.Contains(ambiguous, strings.ToLower(path.Ext(name))) {
		return w.configure(w.newView(nil), name).Options.Language != ""
	}
	return isHeaderName(name) || w.languageOf(name, &spindle.Options{}) != ""
}

// Package query answers an editor's questions about shaders: what is wrong, what a name means, where it is used, and
// what may be typed next. It knows no protocol and no transport. A position is a file's name and a byte offset.
//
//	w := query.NewWorkspace(nil, nil)
//	w.Set("a.wgsl", "const n = 2 * 3;", "")
//	hover := w.Hover(ctx, "a.wgsl", 6) // const n: abstract-int = 6
//
// Every answer comes from the compiler's own checkers. Diagnostics take one plain check. The first other question
// about a text checks it again with a source.Index, which serves all the questions until something that the check has
// read changes. What the index cannot know, such as which call the cursor is in, is read off the brackets of the text.
package query

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Settings are what a project says about one of its files.
type Settings struct {
	Options spindle.Options // those that the file's language refuses are dropped
	Root    string          // the folder that is searched for the files that use this one; "" for the file's own
	// Problems are what is wrong with the project's own file.
	Problems []Diagnostic
}

// A Configure function returns a file's settings. It must read what they depend on through the file system that it is
// given, so that a change there is noticed.
type Configure func(files fs.FS, name string) Settings

// A Workspace is the files on a disk, with the texts that an editor has open in the place of some. Names have forward
// slashes. It is not safe for concurrent use.
type Workspace struct {
	disk      fs.FS
	configure Configure
	documents map[string]*document
	edits     int64                   // counts the calls of Set
	includes  map[string]includeLines // of the files that have been searched
	graphs    map[string]includeGraph // by the folder of a project
}

// A document is a text that an editor has open.
type document struct {
	text     string
	edit     int64
	language spindle.Language // what the editor takes it for

	unit     string // the shader that it is checked in: itself or one that includes it; "" until that is sought
	verdict  *verdict
	analysis *analysis
}

// NewWorkspace returns one with no open text. Without a disk there are no other files, and without a Configure
// function all options are the defaults.
func NewWorkspace(disk fs.FS, configure Configure) *Workspace {
	if disk == nil {
		disk = noFiles{}
	}
	if configure == nil {
		configure = func(fs.FS, string) Settings { return Settings{} }
	}
	return &Workspace{
		disk: disk, configure: configure, documents: map[string]*document{},
		includes: map[string]includeLines{}, graphs: map[string]includeGraph{},
	}
}

// Set opens a file or gives it a new text, which has no byte order mark. The language counts only if neither the
// settings nor the name tell one, and may be empty.
func (w *Workspace) Set(name, text string, language spindle.Language) {
	d := w.documents[name]
	if d == nil {
		d = &document{}
		w.documents[name] = d
		w.Rescan()
	}
	w.edits++
	d.text = text
	d.edit = w.edits
	d.language = language
	d.verdict = nil
	d.analysis = nil
}

// Close lets the disk speak for a file again.
func (w *Workspace) Close(name string) { delete(w.documents, name) }

// Rescan says that files may have come to include others. Each header looks again for a shader that includes
// it, unless it has one that is open.
func (w *Workspace) Rescan() {
	clear(w.graphs)
	for name, d := range w.documents {
		if d.unit == name || w.documents[d.unit] == nil {
			d.unit = ""
		}
	}
}

// Documents returns the names of the open files, in order.
func (w *Workspace) Documents() []string { return slices.Sorted(maps.Keys(w.documents)) }

// text returns that of a file, which need not be open.
func (w *Workspace) text(name string) (text string, ok bool) {
	if d := w.documents[name]; d != nil {
		return d.text, true
	}
	if info, err := fs.Stat(w.disk, name); err != nil || !info.Mode().IsRegular() || info.Size() > source.MaxSize {
		return "", false
	}
	data, err := fs.ReadFile(w.disk, name)
	return source.Decode(data), err == nil
}

// root returns the folder that is searched for the files that use one.
func (w *Workspace) root(name string) string {
	if root := w.configure(w.newView(nil), name).Root; root != "" {
		return root
	}
	return path.Dir(name)
}

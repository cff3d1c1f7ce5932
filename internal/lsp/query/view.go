package query

import (
	"io/fs"
	"path"
	"strings"
	"time"
)

// A view is the file system that one check reads: the disk, with the open texts over it. It notes the state of each
// file that is asked for, even of one that is missing. So a result is good for exactly as long as those are the same,
// and nothing has to say which results a change spoils.
type view struct {
	workspace *Workspace
	changed   map[string]string // texts that stand over the open ones, for a trial
	seen      map[string]stamp
}

// A stamp changes when a file does. It is zero for a file that is missing.
type stamp struct {
	edit           int64 // of an open file
	size, modified int64
	isFile         bool
}

func (w *Workspace) newView(changed map[string]string) *view {
	return &view{workspace: w, changed: changed, seen: map[string]stamp{}}
}

func (w *Workspace) stamp(name string) stamp {
	if d := w.documents[name]; d != nil {
		return stamp{edit: d.edit, isFile: true}
	}
	info, err := fs.Stat(w.disk, name)
	if err != nil {
		return stamp{}
	}
	if info.IsDir() { // Its time changes with each file that comes or goes, most of which no check has asked for.
		return stamp{size: -1}
	}
	return stamp{size: info.Size(), modified: info.ModTime().UnixNano(), isFile: true}
}

// isFresh reports whether all that has been asked for is as it was.
func (v *view) isFresh() bool {
	for name, then := range v.seen {
		if v.workspace.stamp(name) != then {
			return false
		}
	}
	return true
}

// hasRead reports whether a file has been asked for and found.
func (v *view) hasRead(name string) bool { return v.seen[name].isFile }

// unsaved notes that a file is asked for, and returns its text if that is not the disk's.
func (v *view) unsaved(name string) (text string, ok bool) {
	if _, isSeen := v.seen[name]; !isSeen {
		v.seen[name] = v.workspace.stamp(name)
	}
	if text, ok := v.changed[name]; ok {
		return text, true
	}
	if d := v.workspace.documents[name]; d != nil {
		return d.text, true
	}
	return "", false
}

// Open implements fs.FS.
func (v *view) Open(name string) (fs.File, error) {
	if text, ok := v.unsaved(name); ok {
		return &textFile{Reader: strings.NewReader(text), name: name}, nil
	}
	return v.workspace.disk.Open(name)
}

// Stat implements fs.StatFS. Unlike Open, it does not wait for the other end of a pipe.
func (v *view) Stat(name string) (fs.FileInfo, error) {
	if text, ok := v.unsaved(name); ok {
		return &textFile{Reader: strings.NewReader(text), name: name}, nil
	}
	return fs.Stat(v.workspace.disk, name)
}

// A textFile is an fs.File in memory, and its own fs.FileInfo.
type textFile struct {
	*strings.Reader
	name string
}

func (f *textFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f *textFile) Close() error               { return nil }
func (f *textFile) Name() string               { return path.Base(f.name) }
func (f *textFile) Mode() fs.FileMode          { return 0o444 }
func (f *textFile) ModTime() time.Time         { return time.Time{} }
func (f *textFile) IsDir() bool                { return false }
func (f *textFile) Sys() any                   { return nil }

// noFiles is a disk that has nothing.
type noFiles struct{}

func (noFiles) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

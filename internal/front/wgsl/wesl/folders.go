package wesl

import (
	"io/fs"
	"iter"
	"os"
	"path"
	"strings"
)

// folders finds the way among the folders of a file system. One folder may have several spellings there, such as "."
// and "../shaders", and a module must be the same one under all of them. Every name that it takes is clean.
type folders struct {
	fs    fs.FS
	infos map[string]fs.FileInfo // nil where there is nothing
	names map[string]string      // what nameOf has looked up
}

// noFiles is a file system that has nothing.
type noFiles struct{}

func (noFiles) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

// maxAncestors is the most folders that are searched upwards, since a file system need not show where its top is.
const maxAncestors = 64

// stat describes a file or a folder, or returns nil.
func (f *folders) stat(name string) fs.FileInfo {
	info, isKnown := f.infos[name]
	if !isKnown {
		if found, err := fs.Stat(f.fs, name); err == nil {
			info = found
		}
		if f.infos == nil {
			f.infos = map[string]fs.FileInfo{}
		}
		f.infos[name] = info
	}
	return info
}

func (f *folders) isFolder(name string) bool {
	info := f.stat(name)
	return info != nil && info.IsDir()
}

// areSame reports whether two names are those of one file or folder.
func (f *folders) areSame(a, b string) bool { return a == b || os.SameFile(f.stat(a), f.stat(b)) }

// ancestors yields a folder and then each one around it.
func (f *folders) ancestors(folder string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for range maxAncestors {
			isDrive := strings.HasSuffix(folder, ":")
			if !yield(folder) || isDrive {
				return
			}
			parent := path.Join(folder, "..")
			if f.areSame(parent, folder) || isNameless(parent) && parent != "." && !f.isFolder(parent) {
				return
			}
			folder = parent
		}
	}
}

// isNameless reports whether a folder's spelling does not end in its name.
func isNameless(folder string) bool {
	return folder == "." || folder == "/" || path.Base(folder) == ".."
}

// nameOf returns the name that a folder has in its parent, or "" if it has no parent.
func (f *folders) nameOf(folder string) string {
	if !isNameless(folder) {
		return path.Base(folder)
	}
	if name, isKnown := f.names[folder]; isKnown {
		return name
	}
	name := ""
	parent := path.Join(folder, "..")
	entries, _ := fs.ReadDir(f.fs, parent) // If it cannot be read, nothing in it can be imported.
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		if info, err := entry.Info(); err == nil && os.SameFile(info, f.stat(folder)) {
			name = entry.Name()
			break
		}
	}
	if f.names == nil {
		f.names = map[string]string{}
	}
	f.names[folder] = name
	return name
}

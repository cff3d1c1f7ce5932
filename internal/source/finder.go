package source

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// A Finder reads the files that a shader names, each at most once.
type Finder struct {
	FS          fs.FS
	IgnoresCase bool     // whether a name that no folder has may match with other letter case, as on Windows
	Names       []string // of the files that have been read

	files map[string]*File // by name; nil where there is none
}

// Folder returns the folder that a file is in, for Find.
func (f *File) Folder() string {
	dir, _ := path.Split(filepath.ToSlash(f.Name))
	return dir
}

// Find returns the regular file of that name in the first folder that has one, or else nil. It aborts, at the
// span, if the file is too large or cannot be read.
func (f *Finder) Find(name string, dirs []string, at Span) *File {
	name = strings.ReplaceAll(name, `\`, "/")
	if path.IsAbs(name) || len(name) > 1 && name[1] == ':' {
		dirs = []string{""}
	}
	for _, dir := range dirs {
		if file := f.open(f.join(dir, name), at); file != nil {
			return file
		}
	}
	for _, dir := range dirs {
		if !f.IgnoresCase {
			break
		}
		if file := f.open(f.respell(f.join(dir, name)), at); file != nil {
			return file
		}
	}
	return nil
}

// respell returns a path with each part that does not exist replaced by one that differs only in letter case.
func (f *Finder) respell(name string) string {
	dir, base := path.Split(name)
	if _, err := fs.Stat(f.FS, name); err == nil || base == "" || base == "." {
		return name
	}
	dir = f.respell(path.Clean(dir + "."))
	entries, _ := fs.ReadDir(f.FS, dir) // A folder that cannot be read has no match.
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), base) {
			return path.Join(dir, entry.Name())
		}
	}
	return name
}

// join keeps a ".." that climbs out of a link, which cleaning would get wrong.
func (f *Finder) join(dir, name string) string {
	if dir != "" {
		name = strings.TrimSuffix(dir, "/") + "/" + name
	}
	clean := path.Clean(name)
	if clean != name && strings.Contains(name, "/../") {
		if written, err := fs.Stat(f.FS, name); err == nil {
			cleaned, err := fs.Stat(f.FS, clean)
			if err != nil || written.Sys() != nil && !os.SameFile(written, cleaned) {
				return name
			}
		}
	}
	return clean
}

func (f *Finder) open(name string, at Span) *File {
	file, tried := f.files[name]
	if tried {
		return file
	}
	if info, err := fs.Stat(f.FS, name); err == nil && info.Mode().IsRegular() {
		if info.Size() > MaxSize {
			Abortf(Error, at, "the included text is larger than the limit of %d bytes", MaxSize)
		}
		file, err = readFile(f.FS, name)
		if err != nil {
			Abortf(Error, at, "cannot read %q: %v", name, cmp.Or(errors.Unwrap(err), err))
		}
		f.Names = append(f.Names, name)
	}
	if f.files == nil {
		f.files = map[string]*File{}
	}
	f.files[name] = file
	return file
}

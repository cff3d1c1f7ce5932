package request

import (
	"bytes"
	"io/fs"
	"path"
	"time"
)

// A hostFS is the file system that a host's callback makes. It asks for each path once, and has no folders.
type hostFS struct {
	read  func(path string) ([]byte, bool)
	files map[string]*hostFile // nil where there is none
}

// Open implements [fs.FS].
func (h *hostFS) Open(name string) (fs.File, error) {
	file, asked := h.files[name]
	if !asked {
		if data, ok := h.read(name); ok {
			file = &hostFile{name: name, Reader: *bytes.NewReader(data)}
		}
		h.files[name] = file
	}
	if file == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	opened := *file
	return &opened, nil
}

// A hostFile is an open file, and its own [fs.FileInfo].
type hostFile struct {
	bytes.Reader
	name string
}

func (f *hostFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f *hostFile) Close() error               { return nil }
func (f *hostFile) Name() string               { return path.Base(f.name) }
func (f *hostFile) Mode() fs.FileMode          { return 0o444 }
func (f *hostFile) ModTime() time.Time         { return time.Time{} }
func (f *hostFile) IsDir() bool                { return false }
func (f *hostFile) Sys() any                   { return nil }

package source

import (
	"io/fs"
	"slices"
	"sync"
	"unsafe"
)

// A Snapshot is a file system that asks another one each question once, and keeps the answer. It is safe for
// concurrent use. A [Finder] takes its files already decoded.
type Snapshot struct {
	fs.FS

	infos   answers[fs.FileInfo]
	folders answers[[]fs.DirEntry]
	data    answers[[]byte]
	files   answers[*File]
}

// answers remembers what a function gives for each name.
type answers[T any] struct {
	mutex  sync.Mutex
	byName map[string]func() (T, error)
}

// get asks about a name unless that has been done. Whoever asks the same in the meantime waits for the answer.
func (a *answers[T]) get(fsys fs.FS, name string, ask func(fs.FS, string) (T, error)) (T, error) {
	a.mutex.Lock()
	answer := a.byName[name]
	if answer == nil {
		answer = sync.OnceValues(func() (T, error) { return ask(fsys, name) })
		if a.byName == nil {
			a.byName = map[string]func() (T, error){}
		}
		a.byName[name] = answer
	}
	a.mutex.Unlock()
	return answer()
}

// Stat implements [fs.StatFS].
func (s *Snapshot) Stat(name string) (fs.FileInfo, error) { return s.infos.get(s.FS, name, fs.Stat) }

// ReadDir implements [fs.ReadDirFS].
func (s *Snapshot) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := s.folders.get(s.FS, name, fs.ReadDir)
	return slices.Clone(entries), err
}

// ReadFile implements [fs.ReadFileFS].
func (s *Snapshot) ReadFile(name string) ([]byte, error) {
	data, err := s.data.get(s.FS, name, fs.ReadFile)
	return slices.Clone(data), err
}

// readFile reads and decodes a file.
func readFile(fsys fs.FS, name string) (*File, error) {
	if s, ok := fsys.(*Snapshot); ok {
		return s.file(name)
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	if markSize(data) != 0 {
		return NewFile(name, data), nil
	}
	// What fs.ReadFile gives belongs to its caller, so it need not be copied to become a string.
	return &File{Name: name, Text: unsafe.String(unsafe.SliceData(data), len(data)), storedSize: len(data)}, nil
}

// file returns a File that shares its text and its lines with others. A compile fills in the rest as it goes.
func (s *Snapshot) file(name string) (*File, error) {
	shared, err := s.files.get(s.FS, name, readWithLines)
	if err != nil {
		return nil, err
	}
	return new(*shared), nil
}

// readWithLines finds the lines too, or else every compile that warns about the file would.
func readWithLines(fsys fs.FS, name string) (*File, error) {
	file, err := readFile(fsys, name)
	if err == nil {
		file.Line(At(0))
	}
	return file, err
}

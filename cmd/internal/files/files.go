// Package files reads the commands' inputs and writes their outputs.
//
// A build reads everything through one [Set], and hands the Set all of its outputs at the end. Only then is it known
// which files were included, so only then can the Set refuse an output that would replace one of them.
package files

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/spindle-gpu/spindle"
)

// Stdio stands for standard input or output where a file's name could.
const Stdio = "-"

// A Set is the files of one build. It is safe for concurrent use.
//
// It is also the [fs.FS] in which includes are found. Unlike [os.DirFS] it takes any path, since an include may be
// absolute or may climb.
type Set struct {
	Stdin  io.Reader
	Stdout io.Writer
	// Watch, if set, is called with the name of each file before the file is looked for.
	Watch func(name string)

	mutex sync.Mutex
	read  map[stamp][]readFile
}

// A stamp is the same for all names of one file, and differs between most files. It spares comparing every output
// with every input.
type stamp struct{ size, modified int64 }

func stampOf(info fs.FileInfo) stamp {
	return stamp{size: info.Size(), modified: info.ModTime().UnixNano()}
}

type readFile struct {
	name string
	info fs.FileInfo
}

// remember notes that a file has been read.
func (s *Set) remember(name string, info fs.FileInfo) {
	if !info.Mode().IsRegular() {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.read == nil {
		s.read = map[stamp][]readFile{}
	}
	key := stampOf(info)
	if !slices.ContainsFunc(s.read[key], func(r readFile) bool { return os.SameFile(r.info, info) }) {
		s.read[key] = append(s.read[key], readFile{name: name, info: info})
	}
}

// nameAsRead returns the name under which a file has been read, or "" if it has not been.
func (s *Set) nameAsRead(info fs.FileInfo) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, r := range s.read[stampOf(info)] {
		if os.SameFile(r.info, info) {
			return r.name
		}
	}
	return ""
}

// Open implements [fs.FS].
func (s *Set) Open(name string) (fs.File, error) {
	if s.Watch != nil {
		s.Watch(name)
	}
	return os.Open(name)
}

// Stat implements [fs.StatFS].
func (s *Set) Stat(name string) (fs.FileInfo, error) {
	if s.Watch != nil {
		s.Watch(name)
	}
	return os.Stat(name)
}

// ReadFile implements [fs.ReadFileFS].
func (s *Set) ReadFile(name string) ([]byte, error) {
	file, err := s.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return s.readAll(name, file)
}

func (s *Set) readAll(name string, file fs.File) ([]byte, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	s.remember(name, info)
	var data bytes.Buffer
	data.Grow(int(min(info.Size(), maxReserved)) + bytes.MinRead)
	_, err = data.ReadFrom(file)
	return data.Bytes(), err
}

// maxReserved is the most memory that is set aside on the word of a file's size.
const maxReserved = 1 << 28

// An Input is a file that the command line names.
type Input struct {
	Name string // as diagnostics give it
	Data []byte
}

// Read reads a file, or standard input. An error is a [*spindle.Error].
func (s *Set) Read(file string) (Input, error) {
	input := Input{Name: file}
	var err error
	if file != Stdio {
		input.Data, err = s.ReadFile(file)
		return input, Cannot(file, "read the file", err)
	}
	input.Name = "<stdin>"
	if redirected, ok := s.Stdin.(fs.File); ok {
		input.Data, err = s.readAll(input.Name, redirected)
	} else {
		input.Data, err = io.ReadAll(s.Stdin)
	}
	return input, Cannot(input.Name, "read the file", err)
}

// Failure returns an error about a file as a whole.
func Failure(kind spindle.ErrorKind, name, message string) *spindle.Error {
	diagnostic := spindle.Diagnostic{
		Location: spindle.Location{File: name},
		Severity: spindle.SeverityError,
		Message:  message,
		Notes:    []spindle.Note{},
	}
	return &spindle.Error{Kind: kind, Diagnostics: []spindle.Diagnostic{diagnostic}}
}

// Cannot says that something could not be done to a file. It returns nil if the cause is nil.
func Cannot(name, action string, cause error) error {
	if cause == nil {
		return nil
	}
	reason := cmp.Or(errors.Unwrap(cause), cause) // The wrapper would repeat the name.
	return Failure(spindle.InvalidOptions, name, fmt.Sprintf("cannot %s: %v", action, reason))
}

// InParallel calls work for each number below n, starting the calls in order, and returns a function that waits for
// them. A single call is made on the spot, since waking another thread takes as long as a small compile.
func InParallel(n int, work func(i int)) (wait func()) {
	var group sync.WaitGroup
	if n == 1 {
		work(0)
		return group.Wait
	}
	var taken atomic.Int64
	for range min(runtime.GOMAXPROCS(0), n) {
		group.Go(func() {
			for i := int(taken.Add(1)) - 1; i < n; i = int(taken.Add(1)) - 1 {
				work(i)
			}
		})
	}
	return group.Wait
}

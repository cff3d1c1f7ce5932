package files

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

// An Output is what a build wants a file to hold.
type Output struct {
	Name string // the file's, or Stdio
	Data []byte
	Of   string // what it is made of, for messages: an input's name, or "the dependencies"
	// Mode, unless it is 0, is the permissions that the file gets, whatever the umask.
	Mode fs.FileMode
	// OnlyIfChanged says that a file which already holds the data is left alone, with its time.
	OnlyIfChanged bool
}

// A pending output is one that has been checked.
type pending struct {
	Output
	target    string // the name, with a link at its end followed
	isStream  bool   // standard output, a device or a pipe, which cannot be renamed over
	isEmpty   bool   // whether the file exists, and holds nothing
	isCurrent bool   // whether the file need not be written
	temporary string
	err       error
}

// Save writes a build's outputs. It writes none if one would replace a file that was read, or another output.
//
// Every file is first written under a temporary name and then renamed, so that no reader ever sees a part of one, and
// a full disk leaves the earlier outputs whole. Save does not wait for the disk, which would outlast the compile.
//
// Unless the Set is watched, Save must be the program's last work. It ignores interrupts from the moment at which one
// could leave a temporary file behind, because catching them would start threads and slow every small compile.
func (s *Set) Save(outputs ...Output) error {
	all, err := s.check(outputs)
	if err != nil {
		return err
	}
	var regular []*pending
	for _, p := range all {
		if !p.isStream {
			regular = append(regular, p)
		} else if err := s.stream(p.Output); err != nil {
			return err
		}
	}
	if len(regular) > 0 && s.Watch == nil {
		signal.Ignore(os.Interrupt, syscall.SIGTERM)
	}
	err = forAll(regular, (*pending).prepare)
	if err == nil {
		err = forAll(regular, (*pending).commit)
	}
	if err != nil {
		for _, p := range regular {
			_ = os.Remove(p.temporary) // It may have been renamed, or never made.
		}
	}
	return err
}

// prepare writes an output under a temporary name, unless commit will write it in place.
func (p *pending) prepare() error {
	if p.isEmpty {
		return nil
	}
	dir, _ := filepath.Split(p.target)
	p.temporary = fmt.Sprintf("%s.spindle-%016x", dir, rand.Uint64())
	err := os.WriteFile(p.temporary, p.Data, cmp.Or(p.Mode, 0o666))
	if err != nil || p.Mode == 0 {
		return err
	}
	return os.Chmod(p.temporary, p.Mode)
}

// commit gives an output its name. An empty file is filled and not replaced: it has nothing to lose, and a script that
// has made it as a temporary file may read it through the descriptor that it still holds.
func (p *pending) commit() error {
	if !p.isEmpty {
		return os.Rename(p.temporary, p.target)
	}
	err := os.WriteFile(p.target, p.Data, 0o666)
	if err != nil {
		_ = os.Truncate(p.target, 0)
	}
	return err
}

func (s *Set) stream(output Output) error {
	if output.Name != Stdio {
		return Cannot(output.Name, "write the file", os.WriteFile(output.Name, output.Data, 0o666))
	}
	_, err := s.Stdout.Write(output.Data)
	return Cannot("<stdout>", "write", err)
}

// manyOutputs is the number from which writing in parallel pays for its threads.
const manyOutputs = 16

// forAll takes one step for every output, and returns the error of the first for which it fails.
func forAll(outputs []*pending, step func(*pending) error) error {
	work := func(i int) { outputs[i].err = step(outputs[i]) }
	if len(outputs) >= manyOutputs {
		InParallel(len(outputs), work)()
	} else {
		for i := range outputs {
			work(i)
		}
	}
	if i := slices.IndexFunc(outputs, func(p *pending) bool { return p.err != nil }); i >= 0 {
		return Cannot(outputs[i].Name, "write the file", outputs[i].err)
	}
	return nil
}

// check finds where each output really goes, and fails if writing it there would lose something.
func (s *Set) check(outputs []Output) ([]*pending, error) {
	var all []*pending
	taken := map[string]Output{}
	folders := folders{}
	for _, output := range outputs {
		p, err := s.locate(output)
		if err != nil {
			return nil, err
		}
		if !p.isStream && len(outputs) > 1 {
			place := folders.canonical(p.target)
			earlier, isTaken := taken[place]
			if isTaken && earlier.Of == output.Of && bytes.Equal(earlier.Data, output.Data) {
				continue // One input was named twice.
			}
			if isTaken {
				return nil, fmt.Errorf("%s and %s would both be written to %s", earlier.Of, output.Of, output.Name)
			}
			taken[place] = output
		}
		if !p.isCurrent {
			all = append(all, p)
		}
	}
	return all, nil
}

func (s *Set) locate(output Output) (*pending, error) {
	p := &pending{Output: output, target: output.Name, isStream: output.Name == Stdio}
	if p.isStream {
		return p, nil
	}
	p.target = followLinks(output.Name)
	if info, err := os.Stat(output.Name); err == nil {
		if input := s.nameAsRead(info); input != "" {
			return nil, fmt.Errorf("the output would overwrite the input %s", input)
		}
		isDescriptor := strings.HasPrefix(output.Name, "/dev/std") || strings.HasPrefix(output.Name, "/dev/fd/")
		p.isStream = isDescriptor || !info.Mode().IsRegular()
		p.isEmpty = info.Size() == 0
		if output.OnlyIfChanged && !p.isStream && info.Size() == int64(len(output.Data)) {
			held, err := os.ReadFile(output.Name)
			p.isCurrent = err == nil && bytes.Equal(held, output.Data)
		}
	}
	return p, nil
}

// maxLinks ends a cycle of links.
const maxLinks = 40

// followLinks returns the file that a name stands for, even if that file does not exist yet.
func followLinks(name string) string {
	for range maxLinks {
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(name)
			target = dir + target // Cleaning would get a ".." after a link wrong.
		}
		name = target
	}
	return name
}

// folders remembers the absolute path, free of links, of each folder that has been asked about.
type folders map[string]string

// canonical returns one spelling for all the names of a place in a folder.
func (f folders) canonical(name string) string {
	dir, base := filepath.Split(name)
	if f[dir] == "" {
		resolved, _ := filepath.EvalSymlinks(cmp.Or(dir, ".")) // A missing folder is reported on writing.
		absolute, _ := filepath.Abs(cmp.Or(resolved, dir))
		resolved, _ = filepath.EvalSymlinks(absolute) // The working folder's path may have links too.
		f[dir] = cmp.Or(resolved, absolute)
	}
	place := filepath.Join(f[dir], base)
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(place)
	}
	return place
}

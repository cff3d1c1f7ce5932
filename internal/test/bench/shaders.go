//go:build linux || darwin

package main

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/suite"
)

// A shader is one to compile. Once it is in a set, all that it includes is in memory.
type shader = suite.Case

// A set is the shaders of one folder and language that Spindle compiles.
type set struct {
	folder   string
	language spindle.Language
	shaders  []*shader
}

// A memoryFS is a file system that finds a file as quickly as a peer's callback does.
type memoryFS struct{ fstest.MapFS }

func (f memoryFS) Stat(name string) (fs.FileInfo, error) {
	if f.MapFS[name] == nil {
		return nil, fs.ErrNotExist
	}
	return f.MapFS.Stat(name)
}

func (f memoryFS) ReadFile(name string) ([]byte, error) {
	if f.MapFS[name] == nil {
		return nil, fs.ErrNotExist
	}
	return f.MapFS[name].Data, nil
}

// load returns a set for each language that a folder has.
func load(folder string) (sets []set) {
	folder = must(filepath.Abs(folder))
	disk := os.DirFS(folder)
	refused := 0
	for _, s := range list(disk) {
		check(s.Load(disk))
		module, err := spindle.Compile(s.File, s.Text, s.Options)
		if err != nil {
			refused++
			continue
		}
		included := fstest.MapFS{}
		for _, name := range module.Includes() {
			included[name] = &fstest.MapFile{Data: must(fs.ReadFile(disk, name))}
		}
		s.Options.FS = memoryFS{MapFS: included}

		language := s.Language()
		i := slices.IndexFunc(sets, func(other set) bool { return other.language == language })
		if i < 0 {
			i = len(sets)
			sets = append(sets, set{folder: folder, language: language})
		}
		sets[i].shaders = append(sets[i].shaders, s)
	}
	if refused > 0 {
		log.Printf("%s: %d shaders that Spindle refuses are left out", folder, refused)
	}
	return sets
}

// list returns a folder's shaders. Those of a conformance suite are the cases that its bench.txt names, or else that
// have a reference.
func list(folder fs.FS) []*shader {
	cases, err := suite.Cases(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return shaderFiles(folder)
	}
	check(err)
	chosen, err := fs.ReadFile(folder, "bench.txt")
	if err != nil {
		return slices.DeleteFunc(cases, func(c *shader) bool { return c.Reference == "" })
	}
	ids := strings.Fields(string(chosen))
	return slices.DeleteFunc(cases, func(c *shader) bool { return !slices.Contains(ids, c.ID) })
}

// shaderFiles returns every file under a folder whose name gives a language.
func shaderFiles(folder fs.FS) (shaders []*shader) {
	check(fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && spindle.LanguageOf(name, nil) != "" {
			shaders = append(shaders, &shader{File: name, Target: spindle.Vulkan13})
		}
		return err
	}))
	return shaders
}

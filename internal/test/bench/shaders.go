//go:build linux || darwin

package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/spf13/pflag"

	"github.com/spindle-gpu/spindle"
)

// A shader is one to compile, with all that it includes in memory.
type shader struct {
	ID, File, Target, Expect, Reference string
	Args                                []string

	text    []byte
	options spindle.Options
}

// A set is the shaders of one folder and language that Spindle compiles.
type set struct {
	name, folder string
	language     spindle.Language
	shaders      []*shader
}

// files is a file system that finds a file as quickly as a peer's callback does.
type files struct{ fstest.MapFS }

func (f files) Stat(name string) (fs.FileInfo, error) {
	if f.MapFS[name] == nil {
		return nil, fs.ErrNotExist
	}
	return f.MapFS.Stat(name)
}

func (f files) ReadFile(name string) ([]byte, error) {
	if f.MapFS[name] == nil {
		return nil, fs.ErrNotExist
	}
	return f.MapFS[name].Data, nil
}

func load(folder string) (sets []set) {
	folder = must(filepath.Abs(folder))
	disk := os.DirFS(folder)
	refused := 0
	for _, s := range list(disk) {
		s.text = must(fs.ReadFile(disk, s.File))
		s.parseArgs()
		s.options.FS = disk
		module, err := spindle.Compile(s.File, s.text, s.options)
		if err != nil {
			refused++
			continue
		}
		included := fstest.MapFS{}
		for _, name := range module.Includes() {
			included[name] = &fstest.MapFile{Data: must(fs.ReadFile(disk, name))}
		}
		s.options.FS = files{MapFS: included}
		i := slices.IndexFunc(sets, func(other set) bool { return other.language == spindle.LanguageOf(s.File, nil) })
		if i < 0 {
			i = len(sets)
			sets = append(sets, set{name: filepath.Base(folder), folder: folder, language: spindle.LanguageOf(s.File, nil)})
		}
		sets[i].shaders = append(sets[i].shaders, s)
	}
	if refused > 0 {
		log.Printf("%s: %d shaders that Spindle refuses are left out", folder, refused)
	}
	return sets
}

// list returns a folder's shaders. Those of a conformance suite are the cases that its bench.txt names, or else that have a reference.
func list(folder fs.FS) (shaders []*shader) {
	cases, err := fs.ReadFile(folder, "cases.jsonl")
	if err != nil {
		check(fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && spindle.LanguageOf(name, nil) != "" {
				shaders = append(shaders, &shader{File: name, Target: string(spindle.Vulkan13)})
			}
			return err
		}))
		return shaders
	}
	chosen, _ := fs.ReadFile(folder, "bench.txt")
	for line := range bytes.Lines(cases) {
		s := new(shader)
		check(json.Unmarshal(line, s))
		if chosen == nil && s.Reference != "" || slices.Contains(strings.Fields(string(chosen)), s.ID) {
			shaders = append(shaders, s)
		}
	}
	return shaders
}

// parseArgs sets the options from the flags that the suites use.
func (s *shader) parseArgs() {
	o := &s.options
	flags := pflag.NewFlagSet(s.ID, pflag.ExitOnError)
	flags.StringVar((*string)(&o.Language), "lang", "", "")
	flags.StringVar((*string)(&o.Stage), "stage", "", "")
	flags.StringVar(&o.Entry, "entry", "", "")
	flags.StringToStringVar(&o.Overrides, "override", nil, "")
	flags.StringArrayVarP(&o.IncludeDirs, "include-dir", "I", nil, "")
	flags.BoolVar(&o.AutoBind, "auto-bind", false, "")
	flags.BoolVar(&o.AutoLocate, "auto-locate", false, "")
	flags.BoolVarP(&o.Optimize, "optimize", "O", false, "")
	macros := flags.StringArrayP("define", "D", nil, "")
	shift := flags.StringToInt("shift", nil, "")
	check(flags.Parse(s.Args))
	o.Target = spindle.Target(s.Target)
	o.Macros = map[string]string{}
	for _, macro := range *macros {
		name, body, _ := strings.Cut(macro, "=")
		o.Macros[name] = body
	}
	check(json.Unmarshal(must(json.Marshal(*shift)), &o.Direct3D.Shift))
}

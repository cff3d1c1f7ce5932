package lsp

// This file reads spindle.toml, which says how the shaders under its folder are compiled. Its keys are the names of the
// command's flags:
//
//	include-dir = ["include"]
//	define = ["MAX_LIGHTS=8"]
//
//	[[files]]
//	match = "post/*.hlsl"
//	stage = "compute"

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/lsp/query"
	"github.com/spindle-gpu/spindle/internal/source"
)

const projectName = "spindle.toml"

// A project is the contents of its file.
type project struct {
	flags
	Files []section `toml:"files"`
}

// A section has the flags of the files that match a pattern. They come after the project's own.
type section struct {
	flags
	Match string `toml:"match"`
}

// flags are those that bear on a check. A later list adds to an earlier one, and any other value replaces.
type flags struct {
	Lang       spindle.Language `toml:"lang"`
	Stage      spindle.Stage    `toml:"stage"`
	Entry      string           `toml:"entry"`
	Target     spindle.Target   `toml:"target"`
	Define     []string         `toml:"define"`
	IncludeDir []string         `toml:"include-dir"`

	WESLRoot    string   `toml:"wesl-root"`
	WESLPackage []string `toml:"wesl-package"`

	Rules       spindle.Rules `toml:"rules"`
	GLSLVersion string        `toml:"glsl-version"`
	Preamble    string        `toml:"preamble"`
	AutoBind    *bool         `toml:"auto-bind"`
	AutoLocate  *bool         `toml:"auto-locate"`

	HLSLVersion   int                  `toml:"hlsl-version"`
	ShaderModel   string               `toml:"shader-model"`
	Layout        spindle.BufferLayout `toml:"layout"`
	Use16BitTypes *bool                `toml:"16bit-types"`
	RowMajor      *bool                `toml:"row-major"`
}

// apply adds the flags to some options. Relative paths start at a folder.
func (f *flags) apply(o *spindle.Options, folder string) {
	o.Language = cmp.Or(f.Lang, o.Language)
	o.Stage = cmp.Or(f.Stage, o.Stage)
	o.Entry = cmp.Or(f.Entry, o.Entry)
	o.Target = cmp.Or(f.Target, o.Target)
	for _, macro := range f.Define {
		name, body, _ := strings.Cut(macro, "=")
		o.Macros[name] = body
	}
	for _, dir := range f.IncludeDir {
		o.IncludeDirs = append(o.IncludeDirs, within(folder, dir))
	}

	if f.WESLRoot != "" {
		o.WESL.Root = within(folder, f.WESLRoot)
	}
	for _, pair := range f.WESLPackage {
		name, dir, _ := strings.Cut(pair, "=")
		o.WESL.Packages[name] = within(folder, dir)
	}

	o.Rules = cmp.Or(f.Rules, o.Rules)
	o.GLSLVersion = cmp.Or(f.GLSLVersion, o.GLSLVersion)
	o.Preamble = cmp.Or(f.Preamble, o.Preamble)
	o.AutoBind = *cmp.Or(f.AutoBind, &o.AutoBind)
	o.AutoLocate = *cmp.Or(f.AutoLocate, &o.AutoLocate)

	o.HLSL.Version = cmp.Or(f.HLSLVersion, o.HLSL.Version)
	o.HLSL.ShaderModel = cmp.Or(f.ShaderModel, o.HLSL.ShaderModel)
	o.HLSL.Layout = cmp.Or(f.Layout, o.HLSL.Layout)
	o.HLSL.Use16BitTypes = *cmp.Or(f.Use16BitTypes, &o.HLSL.Use16BitTypes)
	o.HLSL.RowMajor = *cmp.Or(f.RowMajor, &o.HLSL.RowMajor)
}

// within returns a path that is absolute, or else starts at a folder.
func within(folder, name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if path.IsAbs(name) || hasDrive(name) {
		return path.Clean(name)
	}
	return path.Join(folder, name)
}

// configure is the server's query.Configure. The nearest project file around a shader counts. Without one, the
// project is the editor's folder.
func (s *server) configure(files fs.FS, name string) query.Settings {
	for folder := path.Dir(name); ; folder = path.Dir(folder) {
		if file := readRegular(files, path.Join(folder, projectName)); file != nil {
			return settingsFrom(file, name)
		}
		if folder == path.Dir(folder) || path.Dir(folder) == "." {
			break
		}
	}
	var settings query.Settings
	for _, folder := range s.folders {
		if strings.HasPrefix(name, strings.TrimSuffix(folder, "/")+"/") && len(folder) > len(settings.Root) {
			settings.Root = folder
		}
	}
	return settings
}

func readRegular(files fs.FS, name string) *source.File {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() || info.Size() > source.MaxSize {
		return nil
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil
	}
	return source.NewFile(name, data)
}

// settingsFrom returns what a project file says about a shader under its folder.
func settingsFrom(file *source.File, shader string) query.Settings {
	folder := path.Dir(file.Name)
	settings := query.Settings{Root: folder, Options: spindle.Options{Macros: map[string]string{}}}
	settings.Options.WESL.Packages = map[string]string{}
	var p project
	if err := toml.NewDecoder(strings.NewReader(file.Text)).DisallowUnknownFields().Decode(&p); err != nil {
		settings.Problems = tomlProblems(file, err)
	}

	p.apply(&settings.Options, folder)
	relative := strings.TrimPrefix(strings.TrimPrefix(shader, folder), "/")
	for i := range p.Files {
		pattern := p.Files[i].Match
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			message := fmt.Sprintf("section %d of [[files]] needs a pattern in 'match', and has %q", i+1, pattern)
			settings.Problems = append(settings.Problems, problem(query.Place{File: file}, message))
		} else if matches(pattern, relative) {
			p.Files[i].apply(&settings.Options, folder)
		}
	}
	return settings
}

// matches reports whether a pattern fits a relative path, or a folder on it. A pattern without a slash may fit any one
// part of the path, as in .gitignore.
func matches(pattern, name string) bool {
	pattern = strings.TrimSuffix(strings.TrimPrefix(pattern, "./"), "/")
	for ; name != "." && name != "/"; name = path.Dir(name) {
		candidate := name
		if !strings.Contains(pattern, "/") {
			candidate = path.Base(name)
		}
		if ok, _ := path.Match(pattern, candidate); ok {
			return true
		}
	}
	return false
}

func problem(at query.Place, message string) query.Diagnostic {
	return query.Diagnostic{Severity: source.Error, At: at, Message: message}
}

// tomlProblems puts what the decoder has found at its lines.
func tomlProblems(file *source.File, err error) (problems []query.Diagnostic) {
	lineOf := func(e *toml.DecodeError) query.Place {
		line, _ := e.Position()
		start := startOfLine(file.Text, line-1)
		return query.Place{File: file, Start: start, End: start + lineLength(file.Text[start:])}
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		for i := range unknown.Errors {
			e := &unknown.Errors[i]
			problems = append(problems, problem(lineOf(e), "unknown key "+source.Quote(strings.Join(e.Key(), "."))))
		}
		return problems
	}
	at := query.Place{File: file}
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		at = lineOf(wrong)
	}
	return []query.Diagnostic{problem(at, strings.TrimPrefix(err.Error(), "toml: "))}
}

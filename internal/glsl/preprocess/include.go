package preprocess

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

type includer struct {
	files    map[string]*source.File // by name; nil where there is none
	once     []*source.File          // those with #pragma once
	includes int
	bytes    int
}

// include reads an #include, and returns the file to enter, if any, and the span of its name.
func (p *Preprocessor) include() (*source.File, source.Span) {
	name, quoted, at := p.headerName()
	if name == "" {
		source.Abortf(source.Error, at, `expected a file's name as "name" or <name> after #include`)
	}
	p.expectEnd("include")
	if len(p.outer) >= MaxNesting {
		source.Abortf(source.Error, at, "includes are nested more deeply than the limit of %d; does a file include itself?", MaxNesting)
	}
	if p.includes++; p.includes > MaxIncludes {
		source.Abortf(source.Error, at, "there are more than the limit of %d includes", MaxIncludes)
	}
	file := p.find(strings.ReplaceAll(name, `\`, "/"), quoted, at)
	// One file may be reached by two paths, which an fs.FS cannot tell.
	if slices.ContainsFunc(p.once, func(f *source.File) bool {
		return f == file || f.Text == file.Text && path.Base(f.Name) == path.Base(file.Name)
	}) {
		return nil, at
	}
	p.chargeBytes(int64(len(file.Text)), at)
	p.bytes += len(file.Text)
	return file, at
}

func (p *Preprocessor) chargeBytes(size int64, at source.Span) {
	if size > int64(source.MaxSize-p.bytes) {
		source.Abortf(source.Error, at, "the included text is larger than the limit of %d bytes", source.MaxSize)
	}
}

// headerName reads "name", <name> or a macro that gives a string.
func (p *Preprocessor) headerName() (name string, quoted bool, at source.Span) {
	start := p.skipBlanks(p.at, new(flags))
	if opening := byteAt(p.text, start); opening == '"' || opening == '<' {
		closing, rest := `"`, p.text[start+1:lineEnd(p.text, start)]
		if opening == '<' {
			closing = ">"
		}
		if name, _, closed := strings.Cut(rest, closing); closed {
			p.at = start + len(name) + 2
			return name, opening == '"', p.span(start, p.at)
		}
	}
	t := p.nextExpanded()
	if t.Kind == String {
		name = unquote(p.spelling(t))
	}
	return name, true, t.Span
}

// find looks for a quoted name beside the file that includes it, then for either kind in the include folders, and
// last for a quoted one beside the outer files, as glslang does.
func (p *Preprocessor) find(name string, quoted bool, at source.Span) *source.File {
	if p.options.FS == nil {
		source.Abortf(source.Error, at, "cannot include %s, since the options give no file system", source.Quote(printable(name)))
	}
	var dirs []string
	if path.IsAbs(name) || byteAt(name, 1) == ':' {
		dirs = []string{""}
	} else if dirs = p.options.IncludeDirs; quoted {
		dirs = append([]string{folder(p.stretch.File)}, dirs...)
		for _, in := range slices.Backward(p.outer) {
			dirs = append(dirs, folder(in.stretch.File))
		}
	}
	for _, dir := range dirs {
		if file := p.open(p.resolve(dir, name), at); file != nil {
			return file
		}
	}
	source.Abortf(source.Error, at, "cannot find the file %s to include", source.Quote(printable(name)))
	return nil
}

func folder(file *source.File) string {
	dir, _ := path.Split(filepath.ToSlash(file.Name))
	return dir
}

// resolve joins a folder and a name. It keeps a ".." that climbs out of a link, which cleaning would get wrong.
func (p *Preprocessor) resolve(dir, name string) string {
	if dir != "" {
		name = strings.TrimSuffix(dir, "/") + "/" + name
	}
	clean := path.Clean(name)
	if clean != name && strings.Contains(name, "/../") {
		if written, err := fs.Stat(p.options.FS, name); err == nil {
			if cleaned, err := fs.Stat(p.options.FS, clean); err != nil || written.Sys() != nil && !os.SameFile(written, cleaned) {
				return name
			}
		}
	}
	return clean
}

// open returns the regular file of that name, or nil if there is none.
func (p *Preprocessor) open(name string, at source.Span) *source.File {
	file, tried := p.files[name]
	if tried {
		return file
	}
	if info, err := fs.Stat(p.options.FS, name); err == nil && info.Mode().IsRegular() {
		p.chargeBytes(info.Size(), at)
		text, err := fs.ReadFile(p.options.FS, name)
		if err != nil {
			source.Abortf(source.Error, at, "cannot read %s: %v", source.Quote(printable(name)), cmp.Or(errors.Unwrap(err), err))
		}
		file, p.out.Includes = source.NewFile(name, text), append(p.out.Includes, name)
	}
	if p.files == nil {
		p.files = map[string]*source.File{}
	}
	p.files[name] = file
	return file
}

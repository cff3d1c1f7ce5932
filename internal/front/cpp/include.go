package cpp

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// An includer finds included files, and counts them against the limits.
type includer struct {
	finder   source.Finder
	once     []*source.File // those with #pragma once
	includes int
	bytes    int
	refusal  error // why a resolver has no file for the last name
}

// A resolver is a file system that does the whole search for an include. The root package calls it IncludeFS.
type resolver interface {
	Include(name, from string, isQuoted bool, depth int) (path string, text []byte, err error)
}

// include reads an #include, and returns the file to enter, if any, and the span of its name.
func (p *Preprocessor) include() (*source.File, source.Span) {
	name, quoted, at := p.headerName()
	if name == "" {
		source.Abortf(source.Error, at, `expected a file's name as "name" or <name> after #include`)
	}
	p.expectEnd("include")
	if len(p.outer) >= MaxNesting {
		source.Abortf(source.Error, at,
			"includes are nested more deeply than the limit of %d; does a file include itself?", MaxNesting)
	}
	p.includer.includes++
	if p.includer.includes > MaxIncludes {
		source.Abortf(source.Error, at, "there are more than the limit of %d includes", MaxIncludes)
	}
	file := p.find(name, quoted, at)
	// One file may be reached by two paths, which an fs.FS cannot tell.
	if slices.ContainsFunc(p.includer.once, func(f *source.File) bool {
		return f == file || f.Text == file.Text && path.Base(f.Name) == path.Base(file.Name)
	}) {
		return nil, at
	}
	p.includer.bytes += len(file.Text)
	if p.includer.bytes > source.MaxSize {
		source.Abortf(source.Error, at, "the included text is larger than the limit of %d bytes", source.MaxSize)
	}
	return file, at
}

// headerName reads "name", <name> or a macro that gives a string.
func (p *Preprocessor) headerName() (name string, quoted bool, at source.Span) {
	start := p.skipBlanks(p.at, new(flags))
	if opening := byteAt(p.text, start); opening == '"' || opening == '<' {
		closing := `"`
		rest := p.text[start+1 : lineEnd(p.text, start)]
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

func (p *Preprocessor) find(name string, quoted bool, at source.Span) *source.File {
	file := p.search(name, quoted, at)
	switch {
	case file != nil:
	case p.includer.refusal != nil:
		source.Abortf(source.Error, at, "cannot include %s: %v", source.Quote(printable(name)), p.includer.refusal)
	case p.options.FS == nil:
		source.Abortf(source.Error, at,
			"cannot include %s, since the options give no file system", source.Quote(printable(name)))
	default:
		source.Abortf(source.Error, at, "cannot find the file %s to include", source.Quote(printable(name)))
	}
	return file
}

// search looks among the built-in headers, then for a quoted name beside the file that includes it, then for either
// kind in the include folders, and last for a quoted one beside the outer files, as glslang does. It may return nil.
func (p *Preprocessor) search(name string, quoted bool, at source.Span) *source.File {
	if p.options.BuiltIn != nil {
		if text, err := fs.ReadFile(p.options.BuiltIn, "include/"+name); err == nil {
			return source.NewFile("<"+name+">", text)
		}
	}
	if p.options.FS == nil {
		return nil
	}
	if r, ok := p.options.FS.(resolver); ok {
		return p.resolve(r, name, quoted, at)
	}
	dirs := p.options.IncludeDirs
	if quoted {
		dirs = append([]string{p.stretch.File.Folder()}, dirs...)
		for _, in := range slices.Backward(p.outer) {
			dirs = append(dirs, in.stretch.File.Folder())
		}
	}
	file := p.includer.finder.Find(name, dirs, at)
	p.out.Includes = p.includer.finder.Names
	return file
}

// resolve asks a resolver for a file. It asks each time, since the answer may depend on the file that includes it.
func (p *Preprocessor) resolve(r resolver, name string, quoted bool, at source.Span) *source.File {
	found, text, err := r.Include(name, p.stretch.File.Name, quoted, len(p.outer)+1)
	p.includer.refusal = err
	if err != nil {
		return nil
	}
	if len(text) > source.MaxSize {
		source.Abortf(source.Error, at, "the included text is larger than the limit of %d bytes", source.MaxSize)
	}
	if !slices.Contains(p.out.Includes, found) {
		p.out.Includes = append(p.out.Includes, found)
	}
	return source.NewFile(found, text)
}

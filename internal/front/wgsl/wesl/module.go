package wesl

import (
	"path"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// MaxModules is the most modules that one shader may read.
const MaxModules = 4096

// extensions are those that a module's file may have, in the order in which they are tried.
var extensions = [...]string{".wesl", ".wgsl", ".WESL", ".WGSL"}

// A module is a place in a package's tree. It may have a file, a folder of submodules, both or neither.
type module struct {
	syntax.Module // once it has been parsed
	imports       map[syntax.Symbol]syntax.Import

	pkg      *pkg
	parent   *module // nil for a package's root, and for a shader outside its package
	name     string
	folder   string // of its submodules
	children map[string]*module

	file       *source.File // nil if it has none
	isSought   bool         // whether its file has been looked for
	isExcluded bool         // whether it has one that the manifest leaves out
	isUsed     bool         // whether one of its items has been reached

	// For the report that it is missing.
	namedAt    source.Span // the first segment that names it
	symbol     syntax.Symbol
	isReported bool
}

// child returns a submodule, whether or not it exists.
func (m *module) child(name string) *module {
	if m.children[name] == nil {
		if m.children == nil {
			m.children = map[string]*module{}
		}
		m.children[name] = &module{pkg: m.pkg, parent: m, name: name, folder: path.Join(m.folder, name)}
	}
	return m.children[name]
}

// stem returns the name of a submodule's file without its extension.
func (m *module) stem() string { return path.Join(m.parent.folder, m.name) }

// quoted returns the module's whole path in quotes.
func (m *module) quoted() string {
	whole := m.name
	for ancestor := m.parent; ancestor != nil; ancestor = ancestor.parent {
		whole = ancestor.name + "::" + whole
	}
	return quoted(whole)
}

// exists reports whether a module has a file or a folder. A package's root always counts.
func (l *linker) exists(m *module) bool {
	if m.parent == nil {
		return true
	}
	l.seek(m, m.namedAt)
	return m.file != nil || !m.isExcluded && l.project.isFolder(m.folder)
}

// seek looks for a module's file, for the sake of the segment at a span.
func (l *linker) seek(m *module, at source.Span) {
	if m.isSought {
		return
	}
	m.isSought = true
	for _, stem := range l.project.stems(m) {
		for _, extension := range extensions {
			if l.project.isLeftOut(m.pkg, stem+extension) {
				m.isExcluded = true
			} else if file := l.project.read(stem+extension, at); file != nil {
				m.file = file
				m.isExcluded = false
				return
			}
		}
	}
}

// load parses a module's file, if it has one.
func (l *linker) load(m *module, at source.Span) {
	l.seek(m, at)
	if m.file == nil || m.Items != nil {
		return
	}
	l.parsed++
	if l.parsed > MaxModules {
		source.Abortf(source.Error, at, "the shader imports more than the limit of %d modules", MaxModules)
	}
	if int(l.End())+len(m.file.Text) > source.MaxSize {
		source.Abortf(source.Error, at, "the modules together are larger than the limit of %d bytes", source.MaxSize)
	}
	l.job.File.Map.Begin(source.Stretch{Start: l.End(), File: m.file, Name: m.file.Name})
	l.adopt(m, l.parser.ParseModule(m.file.Text))
}

// adopt gives a module what has been parsed, and reports the imports whose names are taken.
func (l *linker) adopt(m *module, parsed syntax.Module) {
	m.Module = parsed
	m.imports = make(map[syntax.Symbol]syntax.Import, len(m.Imports))
	for _, imported := range m.Imports {
		name := source.Quote(l.Text(imported.Name))
		switch earlier, isImported := m.imports[imported.Name]; {
		case m.Items[imported.Name] != 0:
			l.log.Errorf(imported.Span, "%s is both imported and declared", name).
				Notef(l.Decls[m.Items[imported.Name]].Span, "it is declared here").
				Hintf("import it under another name, with 'as'")
		case !isImported:
			m.imports[imported.Name] = imported
		case !l.areSamePath(earlier.Path, imported.Path):
			l.log.Errorf(imported.Span, "%s is already imported", name).
				Notef(earlier.Span, "it was first imported here").
				Hintf("import one under another name, with 'as'")
		}
	}
}

// areSamePath reports whether two Segments end paths that have the same words.
func (l *linker) areSamePath(a, b syntax.NodeID) bool {
	for a != 0 && b != 0 && l.Nodes[a].Sym == l.Nodes[b].Sym {
		a = l.Nodes[a].X
		b = l.Nodes[b].X
	}
	return a == b
}

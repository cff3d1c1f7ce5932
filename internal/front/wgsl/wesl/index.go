package wesl

// This file tells a source.Index of the modules that paths lead through. The checker adds the items.

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// record adds each segment that names a module, and answers source.Probe where it ends a path.
func (l *linker) record(index *source.Index) {
	for _, segment := range slices.Sorted(maps.Keys(l.targets)) {
		n := &l.Nodes[segment]
		name := l.Text(n.Sym)
		switch t := l.targets[segment]; {
		case name == source.Probe && n.X == 0:
			index.Members = l.packageNames()
		case name == source.Probe && l.targets[n.X].isModule():
			index.Members = l.contents(l.targets[n.X].module)
		case t.isModule() && l.exists(t.module):
			module := &source.Symbol{Name: t.module.folder, Kind: source.FileSymbol}
			if t.module.file != nil {
				module.Name = t.module.file.Name
				module.At.File = t.module.file
			}
			index.Use(n.Span, name, module)
		}
	}
}

func namespaces(names []string) (list []*source.Symbol) {
	for _, name := range names {
		list = append(list, &source.Symbol{Name: name, Kind: source.NamespaceSymbol})
	}
	return list
}

// packageNames lists what an import in the shader's own module can start with.
func (l *linker) packageNames() []*source.Symbol {
	return namespaces(slices.Concat(
		[]string{"package", "super"},
		slices.Sorted(maps.Keys(l.project.options.Packages)),
		slices.Sorted(maps.Keys(l.main.pkg.manifest.dependencies)),
	))
}

// contents lists a module's items, and then its submodules.
func (l *linker) contents(m *module) (list []*source.Symbol) {
	if m == l.constants {
		for _, name := range slices.Sorted(maps.Keys(l.project.options.Defines)) {
			list = append(list, &source.Symbol{Name: name, Kind: source.ConstantSymbol})
		}
		return list
	}
	for _, g := range m.Globals {
		if d := &l.Decls[g]; d.Name != 0 {
			list = append(list, &source.Symbol{Name: l.Name(g), Kind: d.Kind.SymbolKind()})
		}
	}

	var names []string
	entries, _ := fs.ReadDir(l.project.fs, m.folder) // If it cannot be read, nothing in it can be imported.
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() {
			names = append(names, name)
		} else if extension := path.Ext(name); slices.Contains(extensions[:], extension) {
			names = append(names, strings.TrimSuffix(name, extension))
		}
	}
	isOwn := func(name string) bool { return name == "package" || m.child(name) == l.main }
	return append(list, namespaces(slices.DeleteFunc(names, isOwn))...)
}

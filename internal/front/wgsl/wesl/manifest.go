package wesl

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/source"
)

const (
	manifestName = "wesl.toml"
	defaultRoot  = "shaders"
)

// editions are those of WESL that are known. They are all read alike.
var editions = [...]string{"2026_pre", "unstable_2025", "unstable_2025_1"}

// A manifest is what a wesl.toml says. The zero manifest is that of a package without one.
type manifest struct {
	name string // of its file
	root string // the folder of the root's submodules, from that of the manifest

	include, exclude []pattern

	dependencies        map[string]dependency
	hasAutoDependencies bool
}

// A dependency says where a package is: in a folder, or else under some name in the package manager's.
type dependency struct{ Path, Package string }

// publishedName returns the name that the package manager has for a dependency.
func (d dependency) publishedName(name string) string { return cmp.Or(d.Package, name) }

// advice says what to do about a dependency that cannot be found.
func (d dependency) advice(name string) string {
	if d.Path != "" {
		return "there is no folder " + quoted(d.Path)
	}
	return fmt.Sprintf("there is no node_modules/%s/%s; say where its sources are with --wesl-package %s=FOLDER",
		d.publishedName(name), manifestName, name)
}

// A packageTable is the [package] of a manifest.
type packageTable struct {
	Edition          string
	Root             string
	Include, Exclude []string
	Dependencies     string // A line `dependencies = "auto"` that follows the table's heading lands here.
}

// A document is a manifest as it is written. Its dependencies are a table, or the word "auto".
type document[Dependencies map[string]dependency | string] struct {
	Package      packageTable
	Dependencies Dependencies

	// Root is looked at only to refuse it, since ignoring it would send imports to other files.
	Root string
}

// parseManifest reads a wesl.toml, and refuses one that is wrong as it would refuse wrong options.
func parseManifest(file *source.File) manifest {
	text := []byte(strings.ToValidUTF8(file.Text, "\uFFFD"))
	var listed document[map[string]dependency]
	var auto document[string]
	if err := toml.Unmarshal(text, &listed); err != nil {
		if toml.Unmarshal(text, &auto) != nil {
			refuseSyntax(file.Name, err)
		}
		listed = document[map[string]dependency]{Package: auto.Package}
		listed.Package.Dependencies = auto.Dependencies
	}
	table := &listed.Package
	m := manifest{name: file.Name, dependencies: listed.Dependencies, hasAutoDependencies: table.Dependencies != ""}
	if table.Edition != "" && !slices.Contains(editions[:], table.Edition) {
		m.refuse("unknown edition %s; the latest is '%s'", source.Quote(table.Edition), editions[0])
	}
	if listed.Root != "" || auto.Root != "" {
		m.refuse("'root' belongs under the heading [package]")
	}
	if m.hasAutoDependencies && table.Dependencies != "auto" {
		m.refuse(`'dependencies' must be a table or "auto"`)
	}
	m.root = m.relative(cmp.Or(table.Root, defaultRoot))
	if slices.Contains(extensions[:], path.Ext(m.root)) {
		m.root = strings.TrimSuffix(m.root, path.Ext(m.root))
	}
	for _, text := range table.Include {
		m.include = append(m.include, parsePattern(m.relative(text)))
	}
	for _, text := range table.Exclude {
		m.exclude = append(m.exclude, parsePattern(m.relative(text)))
	}
	for _, name := range slices.Sorted(maps.Keys(m.dependencies)) {
		d := m.dependencies[name]
		if d.Path != "" && d.Package != "" {
			m.refuse("the dependency %s has both a path and a package", source.Quote(name))
		}
		m.relative(d.Path)
	}
	return m
}

func refuseSyntax(name string, err error) {
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := wrong.Position()
		name = fmt.Sprintf("%s:%d:%d", name, line, column)
	}
	front.RefuseOptions("%s: %s", name, strings.TrimPrefix(err.Error(), "toml: "))
}

func (m *manifest) refuse(format string, args ...any) {
	front.RefuseOptions("%s: %s", m.name, fmt.Sprintf(format, args...))
}

// relative returns a path of the manifest's, clean. It refuses one that is absolute.
func (m *manifest) relative(name string) string {
	if hasDrive := len(name) > 1 && name[1] == ':'; hasDrive || path.IsAbs(name) {
		m.refuse("the path %s must be relative", quoted(name))
	}
	return path.Clean(name)
}

func (m *manifest) hasPatterns() bool { return len(m.include)+len(m.exclude) > 0 }

// admits reports whether a file belongs to the package, given the parts of its path from the manifest's folder.
func (m *manifest) admits(parts []string) bool {
	matches := func(p pattern) bool { return p.matches(parts) }
	isIncluded := len(m.include) == 0 || slices.ContainsFunc(m.include, matches)
	return isIncluded && !slices.ContainsFunc(m.exclude, matches)
}

package wesl

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A project is the packages that a shader can import, which are opened as paths name them.
type project struct {
	folders
	options  Options
	finder   source.Finder
	packages []*pkg // those that have been opened
}

// A pkg is a package: a tree of modules.
type pkg struct {
	folder       string // the one that it is known by, which has its manifest or else is its root
	manifest     manifest
	root         *module
	dependencies map[string]*pkg // those that have been looked for, by name; nil where there is none
}

func newProject(files fs.FS, options *Options) project {
	if files == nil {
		files = noFiles{}
	}
	return project{folders: folders{fs: files}, options: *options, finder: source.Finder{FS: files}}
}

// read returns a file, or nil if there is none. If it cannot be read, that is reported at a span.
func (p *project) read(name string, at source.Span) *source.File {
	return p.finder.Find(name, []string{""}, at)
}

// open returns the package in a folder. If it is new, messages will call it by the name.
func (p *project) open(folder, name string) *pkg {
	for _, opened := range p.packages {
		if p.areSame(opened.folder, folder) {
			return opened
		}
	}
	opened := &pkg{folder: folder, dependencies: map[string]*pkg{}}
	if file := p.read(path.Join(folder, manifestName), source.Span{}); file != nil {
		opened.manifest = parseManifest(file)
	}
	opened.root = &module{pkg: opened, name: name, folder: path.Join(folder, opened.manifest.root)}
	p.packages = append(p.packages, opened)
	return opened
}

// openGiven is open for a folder that an option names.
func (p *project) openGiven(folder, name string) *pkg {
	folder = cleaned(folder)
	if !p.isFolder(folder) {
		front.RefuseOptions("there is no folder %s, which is given for %s", quoted(folder), source.Quote(name+"::"))
	}
	return p.open(folder, name)
}

func cleaned(name string) string { return path.Clean(filepath.ToSlash(name)) }

// dependency returns the package that a name stands for in another package, or nil.
func (p *project) dependency(of *pkg, name string) *pkg {
	found, isKnown := of.dependencies[name]
	if !isKnown {
		found = p.findDependency(of, name)
		of.dependencies[name] = found
	}
	return found
}

// findDependency looks in the options first, and then where the package's manifest says.
func (p *project) findDependency(of *pkg, name string) *pkg {
	declared, isDeclared := of.manifest.dependencies[name]
	published := declared.publishedName(name)
	for _, key := range []string{name, published} {
		if folder, isGiven := p.options.Packages[key]; isGiven {
			return p.openGiven(folder, name)
		}
	}
	switch {
	case declared.Path != "":
		if folder := path.Join(of.folder, declared.Path); p.isFolder(folder) {
			return p.open(folder, name)
		}
	case isDeclared || of.manifest.hasAutoDependencies:
		for ancestor := range p.ancestors(of.folder) {
			if folder := path.Join(ancestor, "node_modules", published); p.hasManifest(folder) {
				return p.open(folder, name)
			}
		}
	}
	return nil
}

func (p *project) hasManifest(folder string) bool {
	return p.read(path.Join(folder, manifestName), source.Span{}) != nil
}

// ownPackage returns that of a shader in a folder. Unless the options say, it is the nearest one around the folder
// that has a manifest or that they name. If there is none, the folder is the root.
func (p *project) ownPackage(folder string) *pkg {
	const name = "package"
	if p.options.Root != "" {
		return p.openGiven(p.options.Root, name)
	}
	given := slices.Collect(maps.Values(p.options.Packages))
	for ancestor := range p.ancestors(folder) {
		isThere := func(folder string) bool { return p.areSame(cleaned(folder), ancestor) }
		if p.hasManifest(ancestor) || slices.ContainsFunc(given, isThere) {
			return p.open(ancestor, name)
		}
	}
	return p.open(folder, name)
}

// place returns the module of the shader's own file.
func (p *project) place(file *source.File) *module {
	name := cleaned(file.Name)
	extension := path.Ext(name)
	own := p.ownPackage(path.Dir(name))
	m := own.root
	isRootFile := slices.ContainsFunc(p.stems(m), func(stem string) bool { return p.areSame(stem+extension, name) })
	if !isRootFile {
		base := strings.TrimSuffix(path.Base(name), extension)
		m = &module{pkg: own, name: base}
		if parent := p.moduleOf(path.Dir(name), own); parent != nil {
			m = parent.child(base)
		}
	}
	m.file = file
	m.isSought = true
	return m
}

// moduleOf returns the module of a package whose submodules are in a folder, or nil if the folder is outside it. The
// modules on the way there spell their folders as that one is spelled, so the files in them get short names.
func (p *project) moduleOf(folder string, in *pkg) *module {
	var below []string
	for ancestor := range p.ancestors(folder) {
		if !p.areSame(ancestor, in.root.folder) {
			below = append(below, ancestor)
			continue
		}
		m := in.root
		m.folder = ancestor
		for _, folder := range slices.Backward(below) {
			m = m.child(p.nameOf(folder))
			m.folder = folder
		}
		return m
	}
	return nil
}

// stems returns the names that a module's file may have, without their extensions. That of a package's root is in its
// folder, or else beside the folder like any other module's.
func (p *project) stems(m *module) []string {
	if m.parent != nil {
		return []string{m.stem()}
	}
	stems := []string{path.Join(m.folder, "package")}
	if name := p.nameOf(m.folder); name != "" {
		stems = append(stems, path.Join(m.folder, "..", name))
	}
	return stems
}

// isLeftOut reports whether a file exists, and its package's manifest says that it is none of the package's.
func (p *project) isLeftOut(of *pkg, name string) bool {
	if !of.manifest.hasPatterns() || p.stat(name) == nil {
		return false
	}
	parts := []string{path.Base(name)}
	for ancestor := range p.ancestors(path.Dir(name)) {
		if p.areSame(ancestor, of.folder) {
			slices.Reverse(parts)
			return !of.manifest.admits(parts)
		}
		parts = append(parts, p.nameOf(ancestor))
	}
	return false
}

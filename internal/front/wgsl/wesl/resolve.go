package wesl

import (
	"maps"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A path is resolved from left to right. Its first segment gives a module. Each later one is an item of the module in
// hand if that has one, and otherwise its submodule. A module without a file is empty, so a path can lead through a
// folder. Whether a module is missing therefore shows only when a path that ends at it is used as an item.

// A target is what a path names: an item, a module, or nothing once a mistake has been reported.
type target item

func (t target) isModule() bool { return t.module != nil && t.decl == 0 }

// A site is where a path stands.
type site uint8

const (
	inImport site = iota // It starts at a package.
	inCode               // It may also start at an import.
)

// resolveUse returns the declaration that an Ident in a module names, or 0 if it must be predeclared.
func (l *linker) resolveUse(m *module, ident syntax.NodeID) syntax.DeclID {
	n := l.Nodes[ident]
	var t target
	switch imported, isImported := m.imports[n.Sym]; {
	case n.X != 0:
		t = l.resolvePath(m, n.X, inCode)
	case m.Items[n.Sym] != 0:
		t = target{decl: m.Items[n.Sym], module: m}
	case isImported:
		t = l.resolvePath(m, imported.Path, inImport)
	default:
		if l.predeclared != nil && n.Decl == 0 {
			l.predeclared[n.Sym] = n.Span
		}
		return 0
	}
	switch {
	case t.decl != 0:
		l.reach(item(t))
		return t.decl
	case t.module == nil:
	case l.exists(t.module):
		l.log.Errorf(n.Span, "%s is a module, not an item", t.module.quoted()).
			Hintf("name one of its items, as in %s::item", l.Text(n.Sym))
	default:
		l.reportMissing(t.module)
	}
	return l.bad
}

// resolvePath returns what the path in a module that ends at a Segment names.
func (l *linker) resolvePath(m *module, segment syntax.NodeID, at site) target {
	if t, isKnown := l.targets[segment]; isKnown {
		return t
	}
	n := l.Nodes[segment]
	var t target
	if n.X == 0 {
		t = l.resolveFirst(m, &n, at)
	} else {
		t = l.resolveNext(l.resolvePath(m, n.X, at), &n)
	}
	l.targets[segment] = t
	l.Nodes[segment].Decl = t.decl
	return t
}

// resolveFirst resolves the first segment of a path in a module.
func (l *linker) resolveFirst(m *module, n *syntax.Node, at site) target {
	name := l.Text(n.Sym)
	switch name {
	case "package":
		return target{module: m.pkg.root}
	case "super":
		return l.super(m, n.Span)
	}
	imported, isImported := m.imports[n.Sym]
	if isImported && at == inCode {
		return l.resolvePath(m, imported.Path, inImport)
	}
	if p := l.project.dependency(m.pkg, name); p != nil {
		return target{module: p.root}
	}
	if name == constantsName {
		return target{module: l.constantsModule()}
	}
	if m.Items[n.Sym] != 0 {
		return target{decl: m.Items[n.Sym], module: m}
	}
	if !l.MayBeDeclared(n.Sym) {
		l.reportUnknownPackage(m, n)
	}
	return target{}
}

// resolveNext resolves a later segment of a path, given what the segments before it name.
func (l *linker) resolveNext(prefix target, n *syntax.Node) target {
	name := l.Text(n.Sym)
	switch {
	case prefix.module == nil:
		return target{}
	case prefix.decl != 0:
		if d := &l.Decls[prefix.decl]; d.Kind != syntax.BadDecl {
			l.log.Addf(l.severity, n.Span, "%s is not a module, so it has no %s",
				source.Quote(l.Name(prefix.decl)), source.Quote(name)).
				Notef(d.Span, "it is declared here")
		}
		return target{}
	case name == "super":
		return l.super(prefix.module, n.Span)
	case prefix.module == l.constants:
		return l.constant(name, n.Span)
	}
	l.load(prefix.module, n.Span)
	if decl := prefix.module.Items[n.Sym]; decl != 0 {
		return target{decl: decl, module: prefix.module}
	}
	child := prefix.module.child(name)
	if child.namedAt.Start == 0 {
		child.namedAt = n.Span
		child.symbol = n.Sym
	}
	return target{module: child}
}

// super returns the parent of a module.
func (l *linker) super(m *module, at source.Span) target {
	switch {
	case m.parent != nil:
	case m == m.pkg.root:
		l.log.Errorf(at, "this 'super' climbs out of the package").
			Hintf("the package's root is the folder %s; a wesl.toml or --wesl-root can set another", quoted(m.folder))
	default:
		l.log.Errorf(at, "this file has no 'super', since it is outside its package").
			Hintf("the package's root is the folder %s", quoted(m.pkg.root.folder))
	}
	return target{module: m.parent}
}

// reportUnknownPackage reports the first segment of a path in a module.
func (l *linker) reportUnknownPackage(m *module, n *syntax.Node) {
	name := l.Text(n.Sym)
	if declared, ok := m.pkg.manifest.dependencies[name]; ok {
		l.log.Addf(l.severity, n.Span, "cannot find the package %s, which %s lists",
			source.Quote(name), quoted(m.pkg.manifest.name)).
			Hintf("%s", declared.advice(name))
		return
	}
	d := l.log.Addf(l.severity, n.Span, "unknown package %s", source.Quote(name))
	known := slices.Concat(
		slices.Sorted(maps.Keys(l.project.options.Packages)), slices.Sorted(maps.Keys(m.pkg.manifest.dependencies)))
	switch {
	case l.exists(m.pkg.root.child(name)):
		d.Hintf("for the module of this package, write package::%s", name)
	case !d.Suggest(name, slices.Values(append(known, "package", "super", constantsName))):
		d.Hintf("list it under [dependencies] in wesl.toml, or give --wesl-package %s=FOLDER", name)
	}
}

// reportMissing reports a path that ends at a module which does not exist. The first segment that leads nowhere is at
// fault. If that is the last one, it may have been meant as an item.
func (l *linker) reportMissing(last *module) {
	m := last
	for m.parent.parent != nil && !l.exists(m.parent) {
		m = m.parent
	}
	if m.isReported {
		return
	}
	m.isReported = true
	parent := m.parent
	switch {
	case m.isExcluded:
		l.log.Addf(l.severity, m.namedAt, "the module %s is left out by 'include' or 'exclude' in %s",
			m.quoted(), quoted(m.pkg.manifest.name))
	case m != last || parent.file == nil:
		l.log.Addf(l.severity, m.namedAt, "cannot find the module %s", m.quoted()).
			Hintf("there is no file %s", quoted(m.stem()+".wesl"))
	case !l.MayBeDeclared(m.symbol):
		d := l.log.Addf(l.severity, m.namedAt, "the module %s has no item %s", parent.quoted(), source.Quote(m.name))
		if isDropped := d.Message == ""; isDropped {
			return
		}
		var names []string
		for _, g := range parent.Globals {
			names = append(names, l.Name(g))
		}
		if !d.Suggest(m.name, slices.Values(names)) {
			d.Hintf("with these features %s does not declare it", quoted(parent.file.Name))
		}
	}
}

// quoted returns a file's name in quotes, however long it is.
func quoted(name string) string { return "'" + name + "'" }

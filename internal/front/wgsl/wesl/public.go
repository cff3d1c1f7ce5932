package wesl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A pipeline names overrides and entry points, so those names are public: they are shared by all the modules, and
// no output may change them.

// checkPublicNames reports the public names that clash.
func (l *linker) checkPublicNames() {
	l.renameOverrides()
	overrides := map[syntax.Symbol]*syntax.Decl{}
	for _, it := range l.work {
		d := &l.Decls[it.decl]
		if d.Kind != syntax.Override || l.isRedeclared(it) {
			continue
		}
		if earlier := overrides[d.Name]; earlier != nil {
			l.log.Errorf(d.Span, "two overrides are named %s, so a pipeline cannot tell them apart",
				source.Quote(l.Text(d.Name))).
				Notef(earlier.Span, "this is the other one").
				Hintf("import one into the main module under another name, with 'as'")
		}
		overrides[d.Name] = d
	}
	if l.job.ToWGSL {
		l.checkOneScope(overrides)
	}
}

// isRedeclared reports whether a declaration's own module has another of its name, which the parser has reported.
func (l *linker) isRedeclared(it item) bool {
	first := it.module.Items[l.Decls[it.decl].Name]
	return first != 0 && l.Decls[first].Kind == syntax.BadDecl
}

// renameOverrides gives each override that shares its name with another the name under which the shader imports it.
func (l *linker) renameOverrides() {
	counts := map[syntax.Symbol]int{}
	for _, it := range l.work {
		if d := &l.Decls[it.decl]; d.Kind == syntax.Override {
			counts[d.Name]++
		}
	}
	for _, imported := range l.main.Imports {
		if d := &l.Decls[l.targets[imported.Path].decl]; d.Kind == syntax.Override && counts[d.Name] > 1 {
			d.Name = imported.Name
		}
	}
}

// checkOneScope refuses the public names that cannot stand in the one module scope of a text in WGSL: that of both an
// override and an entry point, and one that would hide a built-in from another module.
func (l *linker) checkOneScope(overrides map[syntax.Symbol]*syntax.Decl) {
	for _, it := range l.work {
		d := &l.Decls[it.decl]
		isEntry := l.isEntryPoint(d)
		other, isTaken := l.predeclared[d.Name]
		if override := overrides[d.Name]; isEntry && override != nil {
			other = override.Span
			isTaken = true
		}
		if isTaken && (isEntry || d.Kind == syntax.Override) {
			l.log.Addf(source.Unsupported, d.Span,
				"%s must keep its name, and in one WGSL file that would mean two things", source.Quote(l.Text(d.Name))).
				Notef(other, "it has the other meaning here").
				Hintf("rename it")
		}
	}
}

func (l *linker) isEntryPoint(d *syntax.Decl) bool {
	return d.Kind == syntax.Func && slices.ContainsFunc(l.List(d.Attrs), func(attr syntax.NodeID) bool {
		name := l.Text(l.Nodes[attr].Sym)
		return name == "vertex" || name == "fragment" || name == "compute"
	})
}

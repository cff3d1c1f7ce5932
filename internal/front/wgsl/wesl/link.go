// Package wesl links the modules of a WESL shader into one tree, which is then checked like that of a WGSL module.
//
// The shader's own module goes in, with the files that it can import. Its declarations go on a work list. Linking a
// declaration resolves each name in it, and puts what the name stands for on the list in its turn. A file is parsed,
// into the same tree, when a path first leads through it. With
//
//	// main.wesl                        // noise.wesl
//	import package::noise::hash;        fn hash() -> f32 { return seed; }
//	fn main() { _ = hash(); }           const seed = 1.0;   fn unused() {}
//
// the tree's globals become main, hash and seed. No text is rewritten and no name is mangled: a use points at its
// declaration, so two modules may declare the same name, and every node keeps its place in its own file.
package wesl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Options are those that only WESL has.
type Options struct {
	Defines  map[string]string // the features, and the values of the package "constants"
	Root     string            // the folder of the shader's own package, or "" to find it
	Packages map[string]string // the folders of the packages that every module can import, by name
}

// A linker is the state of linking one shader.
type linker struct {
	*syntax.Tree
	project project
	parser  *syntax.Parser
	job     *front.Job
	log     *source.Log

	main     *module
	parsed   int                      // how many modules have been
	targets  map[syntax.NodeID]target // of the Segments that have been resolved
	reached  map[syntax.DeclID]bool
	work     []item          // the declarations that have been reached, in that order
	severity source.Severity // of a path that leads nowhere
	bad      syntax.DeclID   // what such a path names

	predeclared map[syntax.Symbol]source.Span // a use of each built-in, if the output is WGSL

	constants     *module
	constantItems map[string]target
}

// An item is a module-scope declaration, with the module that has it.
type item struct {
	decl   syntax.DeclID
	module *module
}

// Parse returns the linked tree of the job's shader, and the names of the files that it has read.
func Parse(parser *syntax.Parser, job *front.Job, options *Options) (tree *syntax.Tree, read []string) {
	parser.Features = features(options.Defines)
	tree = parser.Parse(job.File, job.Log)
	if !tree.NeedsLinking {
		return tree, nil
	}
	l := linker{
		Tree: tree, project: newProject(job.FS, options), parser: parser, job: job, log: job.Log,
		targets: map[syntax.NodeID]target{}, reached: map[syntax.DeclID]bool{}, severity: source.Error,
	}
	if job.ToWGSL {
		l.predeclared = map[syntax.Symbol]source.Span{}
	}
	l.link()
	if job.Index != nil {
		l.record(job.Index)
	}
	return tree, l.project.finder.Names
}

func (l *linker) link() {
	file := l.job.File
	file.Map = new(source.Map)
	file.Map.Begin(source.Stretch{Start: source.At(0), File: file, Name: file.Name})
	l.main = l.project.place(file)
	l.adopt(l.main, l.parser.TakeModule())
	l.bad = l.NewBadDecl()

	l.main.isUsed = true
	used := []*module{l.main}
	for _, g := range l.main.Globals {
		l.reach(item{decl: g, module: l.main})
	}
	for i := 0; i < len(l.work); i++ {
		l.log.Poll()
		m := l.work[i].module
		if !m.isUsed {
			l.use(m)
			used = append(used, m)
		}
		l.Link(l.work[i].decl, func(ident syntax.NodeID) syntax.DeclID { return l.resolveUse(m, ident) })
	}
	l.checkUnusedImports()
	l.join(used)
	l.checkPublicNames()
}

// reach puts a declaration on the work list, unless it has been there.
func (l *linker) reach(it item) {
	if !l.reached[it.decl] {
		l.reached[it.decl] = true
		l.work = append(l.work, it)
	}
}

// use brings in what comes with the first item of an imported module: its assertions, and for its own functions its
// diagnostic filters.
func (l *linker) use(m *module) {
	m.isUsed = true
	filters := l.NewList(m.Filters)
	for _, g := range m.Globals {
		l.Decls[g].Filters = filters
		if l.Decls[g].Kind == syntax.Assertion {
			l.reach(item{decl: g, module: m})
		}
	}
}

// checkUnusedImports warns of each import of the shader's own that leads nowhere. It has no effect, so it is no error.
func (l *linker) checkUnusedImports() {
	l.severity = source.Warning
	for _, imported := range l.main.Imports {
		if t := l.resolvePath(l.main, imported.Path, inImport); t.isModule() && !l.exists(t.module) {
			l.reportMissing(t.module)
		}
	}
}

// join gives the tree the declarations that have been reached, and the directives of the modules that have them.
func (l *linker) join(used []*module) {
	for _, it := range l.work {
		l.Globals = append(l.Globals, it.decl)
	}
	slices.Sort(l.Globals)
	l.Filters = l.main.Filters
	for _, m := range used {
		l.Enables = append(l.Enables, m.Enables...)
		l.Requires = append(l.Requires, m.Requires...)
	}
}

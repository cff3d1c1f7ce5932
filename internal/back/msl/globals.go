package msl

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Each module-scope variable has one name in the whole text. An entry point declares it, as a parameter or a local, and
// any other function that needs it has a parameter of that name. So no instruction changes, and calls only get more
// operands.

// A global is what the back end knows about a module-scope variable.
type global struct {
	variable      ir.Value
	name          string
	parameterType string
	passed        ir.Value // what a call has as its operand

	isShared    bool // whether a function uses it that is no entry point
	isUsedWhole bool // whether anything but an access chain takes it
	takenBy     ir.Value

	// At most one of these is set.
	constant ir.Value // for a table: what it holds, at program scope
	lengthOf *global  // for the length of an array: its buffer
	bundle   *global  // for a private variable: the structure that it is a member of

	resource
}

func (w *writer) globalOf(v ir.Value) *global {
	g := w.globals[v]
	if g == nil {
		g = w.globalStore.New(global{variable: v, passed: v})
		w.globals[v] = g
	}
	return g
}

func (w *writer) isGlobal(v ir.Value) bool {
	return !v.IsLit() && w.Op(v) == spirv.OpVariable && w.ClassOf(v) != spirv.StorageClassFunction
}

// surveyGlobals notes how the functions use the variables.
func (w *writer) surveyGlobals() {
	w.Reach(w.Entries...)
	for _, mention := range w.Mentions() {
		g := w.globalOf(mention.Variable)
		g.isShared = g.isShared || w.entries[mention.Func] == nil
		g.isUsedWhole = g.isUsedWhole || w.Op(mention.User) != spirv.OpAccessChain
	}
}

// threadGlobals names the variables, and has each call pass those that its function takes.
func (w *writer) threadGlobals() {
	funcs, variables := w.Reach(w.Entries...)
	for _, mention := range w.Mentions() {
		w.taken[mention.Func] = append(w.taken[mention.Func], w.globalOf(mention.Variable))
	}
	for i := range w.Entries {
		own := variables
		if len(w.Entries) > 1 {
			_, own = w.Reach(w.Entries[i])
		}
		w.listGlobals(w.entries[w.Entries[i].Func], own)
	}
	w.bundlePrivates(variables)
	for _, v := range variables {
		w.describe(w.globalOf(v))
	}

	for _, f := range funcs { // Callees come first.
		w.threadThrough(f)
	}
}

// threadThrough turns the list of the variables that a function mentions into that of those which it takes.
func (w *writer) threadThrough(f *ir.Func) {
	mentioned := w.taken[f.Value]
	taken := mentioned[:0]
	take := func(g *global) {
		g = cmp.Or(g.bundle, g)
		if g.takenBy != f.Value && g.constant == 0 {
			g.takenBy = f.Value
			taken = append(taken, g)
		}
	}
	for _, g := range mentioned {
		take(g)
	}
	args := make([]ir.Value, 0, 16)
	for _, v := range f.Body {
		if w.Op(v) != spirv.OpFunctionCall {
			continue
		}
		args = append(args[:0], w.Args(v)...)
		for _, g := range w.taken[args[0]] {
			take(g)
			args = append(args, g.passed)
		}
		w.SetArgs(v, args...)
	}
	slices.SortFunc(taken, compareGlobals)
	w.taken[f.Value] = taken
}

func compareGlobals(a, b *global) int { return cmp.Compare(a.variable, b.variable) }

// listGlobals notes those that an entry point must declare. A buffer needs its slot even if only its length is used.
func (w *writer) listGlobals(e *entry, variables []ir.Value) {
	for _, v := range variables {
		g := w.globalOf(v)
		e.globals = append(e.globals, g)
		if g.lengthOf != nil {
			e.globals = append(e.globals, g.lengthOf)
		}
	}
	slices.SortFunc(e.globals, compareGlobals)
	e.globals = slices.Compact(e.globals)
}

// maxPassedPrivates is the most private variables that are passed one by one. Any more go in one structure, or else
// the text would grow with the count of functions times that of variables.
const maxPassedPrivates = 16

func (w *writer) bundlePrivates(variables []ir.Value) {
	var privates, types []ir.Value
	for _, v := range variables {
		if w.ClassOf(v) == spirv.StorageClassPrivate && w.globalOf(v).isShared {
			privates = append(privates, v)
			types = append(types, ir.Value(w.pointee(v)))
		}
	}
	if len(privates) <= maxPassedPrivates {
		return
	}
	t := w.NewStruct(types...)
	w.Module.Name(ir.Value(t), "Globals")
	for i, v := range privates {
		w.NameMember(t, i, w.Index.NameOf(v))
	}
	bundle := w.globalOf(w.NewVariable(spirv.StorageClassPrivate, t, 0, 0))
	w.Module.Name(bundle.variable, "globals")
	w.describe(bundle)
	for i, member := range w.Members(t) {
		g := w.globals[privates[i]]
		g.bundle = bundle
		g.name = bundle.name + "." + member.Name
		w.SetName(g.variable, g.name)
	}
}

// describe gives a variable its name, and the type that it is passed as.
func (w *writer) describe(g *global) {
	if g.name != "" {
		return
	}
	v := g.variable
	t, class := w.Pointee(w.TypeOf(v))
	w.At = w.Pos(v)
	if class == spirv.StorageClassOutput && w.Index.NameOf(v) == "" {
		w.Module.Name(v, "output")
	}
	switch {
	case t == 0:
		w.Unsupported(v, "a descriptor heap")
	case g.constant != 0:
		g.name = w.Capture(func() { w.Expression(g.constant) })
		w.SetName(v, g.name)
		return
	case g.lengthOf != nil:
		w.describe(g.lengthOf)
		w.SetName(v, w.GlobalName(g.lengthOf.name+"_length"))
		g.parameterType = w.Type(t)
	case isBuffer(class):
		w.describeBuffer(g)
		return
	case class == spirv.StorageClassUniformConstant && g.parameterType == "":
		w.describeHandle(g)
	case class == spirv.StorageClassUniformConstant:
	case class == spirv.StorageClassInput && !w.IsArray(t):
		g.parameterType = w.Type(t)
	case class == spirv.StorageClassWorkgroup && w.IsLaidOut(t):
		w.Unsupported(v, "a block of shared memory")
	case class == spirv.StorageClassInput, class == spirv.StorageClassOutput,
		class == spirv.StorageClassPrivate, class == spirv.StorageClassWorkgroup:
		w.Name(v) // It comes before its type, which may want the same name.
		g.parameterType = w.inSpace(class, t) + "&"
	default:
		w.Unsupported(v, "a variable of the class %s", spirv.KindStorageClass.Enumerant(uint32(class)).Name)
	}
	g.name = w.Name(v)
}

// declareGlobals starts an entry point with the declarations of the variables that are not its parameters.
func (w *writer) declareGlobals(e *entry) {
	f := w.Func(e.Func)
	w.Start(w.Module, f)
	code := w.Cut(0)
	w.declareResources(e)

	var zeroed []*global
	hasBundle := false
	firstStores := w.firstStores(code)
	for _, g := range e.globals {
		t, class := w.Pointee(w.TypeOf(g.variable))
		initializer := w.Args(g.variable)
		if g.bundle != nil && !hasBundle {
			hasBundle = true
			w.statement(w.Type(w.pointee(g.bundle.variable)) + " " + g.bundle.name)
		}
		switch {
		case isBuffer(class) || class == spirv.StorageClassUniformConstant || e.attributes[g.variable] != "":
		case class == spirv.StorageClassWorkgroup:
			w.statement(w.inSpace(class, t) + " " + g.name)
			if len(initializer) > 0 {
				zeroed = append(zeroed, g)
			}
		case g.bundle != nil && len(initializer) > 0:
			w.Store(g.variable, initializer[0])
		case g.bundle != nil:
		case len(initializer) > 0:
			w.statement(w.Type(t)+" "+g.name+" = $0", initializer[0])
		case firstStores[g.variable] != 0:
			w.As(firstStores[g.variable], w.Type(t)+" $0 = $1")
		default:
			w.statement(w.Type(t) + " " + g.name)
		}
	}
	w.zeroShared(e, zeroed)
	w.Paste(code)
}

func (w *writer) statement(template string, operands ...ir.Value) {
	w.Spell(ir.Writes, template, 0, operands...)
}

// firstStores returns the store that can declare each variable: one of all of it, outside any region, and before any
// other mention. A variable that is mentioned otherwise first has 0.
func (w *writer) firstStores(code []ir.Value) map[ir.Value]ir.Value {
	stores := map[ir.Value]ir.Value{}
	for _, v := range code {
		if ir.IsRegion(w.Op(v)) {
			break
		}
		for _, operand := range w.Args(v) {
			if _, isMentioned := stores[operand]; isMentioned || !w.isGlobal(operand) {
				continue
			}
			stores[operand] = 0
			if w.Op(v) == spirv.OpStore {
				stores[operand] = v
			}
		}
	}
	return stores
}

// zeroShared has the first invocation clear some threadgroup variables, which cannot have initializers.
func (w *writer) zeroShared(e *entry, variables []*global) {
	if len(variables) == 0 {
		return
	}
	index := w.parameter(e, "thread_index_in_threadgroup", w.U32(), "local_index")
	w.If(w.Compare(spirv.OpIEqual, index, w.Uint(0)))
	for _, g := range variables {
		w.zeroPlace(g.variable)
	}
	w.End()
	w.Spell(ir.Unknown, "threadgroup_barrier(mem_flags::mem_threadgroup)", 0)
}

func (w *writer) zeroPlace(pointer ir.Value) {
	t := w.pointee(pointer)
	if !w.IsArray(t) {
		w.Store(pointer, w.Zero(t))
		return
	}
	w.Count(w.Uint(0), w.unsigned(w.ArrayOf(t).Length), w.Uint(1), func(i ir.Value) {
		w.zeroPlace(w.Access(pointer, w.Named("i", i)))
	})
}

package emit

// An entry point lists the module-scope variables that it uses, through any chain of calls. Writing a function has
// recorded the variables and functions that it names (a reach), so each list takes a walk over those records and none
// over the code.

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/callgraph"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// entryPoints writes every OpEntryPoint, then every execution mode.
func (e *Emitter) entryPoints() {
	// A function's place in funcs is found through its place in the module.
	places := make([]int32, len(e.m.Funcs))
	for i, r := range e.funcs {
		places[e.m.FuncIndex(r.fn.Value)] = int32(i)
	}
	mentionsOf := func(fn ir.Value) []ir.Value {
		r := e.funcs[places[e.m.FuncIndex(fn)]]
		return e.mentions[r.start:r.end]
	}
	if len(e.m.Entries) > callgraph.Few {
		mentionsOf = e.withShortcuts(mentionsOf)
	}
	for _, entry := range e.m.Entries {
		e.at = entry.Func
		e.needEnumerant(spirv.KindExecutionModel, uint32(entry.Model))
		start := len(e.head)
		e.head = append(e.head, uint32(spirv.OpEntryPoint), uint32(entry.Model), e.id(entry.Func))
		e.head = spirv.AppendString(e.head, entry.Name)
		e.listInterface(entry, mentionsOf)
		e.head = e.seal(e.head, start)
	}
	var shared [3]ir.Value
	for _, entry := range e.m.Entries {
		e.at = entry.Func
		if entry.Size[0] != 0 {
			e.workgroupSize(entry, &shared)
		}
		for _, mode := range entry.Modes {
			e.mode(entry.Func, mode.Kind, mode.Args...)
		}
	}
}

// withShortcuts returns a function that leads from an entry point straight to all the variables that it reaches.
func (e *Emitter) withShortcuts(mentionsOf func(fn ir.Value) []ir.Value) func(fn ir.Value) []ir.Value {
	roots := make([]ir.Value, len(e.m.Entries))
	for i, entry := range e.m.Entries {
		roots[i] = entry.Func
	}
	graph := func(v ir.Value) (successors []ir.Value, isLeaf bool) {
		if e.m.Op(v) != spirv.OpFunction {
			return nil, true
		}
		return mentionsOf(v), false
	}
	variables := make(map[ir.Value][]ir.Value, len(roots))
	for i, leaves := range callgraph.Leaves(roots, graph) {
		variables[roots[i]] = leaves
	}
	return func(fn ir.Value) []ir.Value { return variables[fn] }
}

// listInterface appends the variables that an entry point reaches and must list.
func (e *Emitter) listInterface(entry ir.Entry, mentionsOf func(fn ir.Value) []ir.Value) {
	e.stamp++
	work := append(make([]ir.Value, 0, 32), entry.Func)
	visit := func(values []ir.Value) {
		for _, v := range values {
			if e.stamps[v] == e.stamp {
				continue
			}
			e.stamps[v] = e.stamp
			id := e.id(v)
			if e.m.Op(v) == spirv.OpFunction {
				work = append(work, v)
			} else if e.isListed(v) {
				e.head = append(e.head, id)
			}
		}
	}
	visit(entry.Variables)
	for len(work) > 0 {
		fn := work[len(work)-1]
		work = work[:len(work)-1]
		visit(mentionsOf(fn))
	}
}

// isListed reports whether a variable is part of an interface. Before SPIR-V 1.4 only inputs and outputs are.
func (e *Emitter) isListed(v ir.Value) bool {
	class := e.m.ClassOf(v)
	return e.Target.Version >= spirv.V14 || class == spirv.StorageClassInput || class == spirv.StorageClassOutput
}

func (e *Emitter) mode(fn ir.Value, kind spirv.ExecutionMode, args ...ir.Value) {
	e.needEnumerant(spirv.KindExecutionMode, uint32(kind))
	op := spirv.OpExecutionMode
	if len(args) > 0 && !args[0].IsLit() {
		op = spirv.OpExecutionModeId
	}
	start := len(e.head)
	e.head = e.seal(e.operands(append(e.head, uint32(op), e.id(fn), uint32(kind)), args), start)
}

// workgroupSize writes an entry point's size. Before Vulkan 1.3, one that can be specialized is a constant
// decorated WorkgroupSize, which holds for the whole module; shared is that constant's parts, once written.
func (e *Emitter) workgroupSize(entry ir.Entry, shared *[3]ir.Value) {
	size := entry.Size
	specialized := slices.ContainsFunc(size[:], e.m.IsSpecConstant)
	if specialized && e.Target.HasLocalSizeID() {
		e.mode(entry.Func, spirv.ExecutionModeLocalSizeId, size[:]...)
		return
	}
	start := len(e.head)
	e.head = append(e.head, uint32(spirv.OpExecutionMode), e.id(entry.Func), uint32(spirv.ExecutionModeLocalSize))
	for _, n := range size {
		e.head = append(e.head, uint32(max(e.m.Int(cmp.Or(e.m.Default(n), e.m.Uint(1))), 1)))
	}
	e.head = e.seal(e.head, start)
	differs := func(other ir.Entry) bool { return other.Size[0] != 0 && other.Size != size }
	switch {
	case !specialized:
	case slices.ContainsFunc(e.m.Entries, differs):
		e.unsupported("a workgroup size that can be specialized, beside an entry point of another size,")
	case *shared != size:
		*shared = size
		b := ir.Builder{Module: e.m}
		constant := b.Specialize(func() ir.Value { return b.Construct(e.m.Vector(e.m.U32(), 3), size[:]...) })
		e.fit()
		e.id(constant)
		e.m.Decorate(constant, spirv.DecorationBuiltIn, uint32(spirv.BuiltInWorkgroupSize))
	}
}

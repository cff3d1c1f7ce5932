package wgsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// nameEntries gives the entry points their names before anything else can take them.
func (w *writer) nameEntries() {
	w.entries = make(map[ir.Value]*ir.Entry, len(w.Entries))
	for i, entry := range w.Entries {
		name := w.publicName(entry.Name)
		w.SetName(entry.Func, name)
		w.NoteEntryPoint(entry, name)
		w.entries[entry.Func] = &w.Entries[i]
	}
}

// checkStages refuses the stages that WGSL lacks.
func (w *writer) checkStages() {
	for _, entry := range w.Entries {
		if stage := spirv.StageOf(entry.Model); stage.Set()&(spirv.InVertex|spirv.InFragment|spirv.InCompute) == 0 {
			w.Unsupported(entry.Func, "the %v stage", stage)
		}
	}
}

// checkModes refuses the execution modes that change what an entry point does.
func (w *writer) checkModes(entry *ir.Entry) {
	for _, mode := range entry.Modes {
		switch mode.Kind {
		case spirv.ExecutionModeOriginUpperLeft, spirv.ExecutionModeDepthReplacing:
		case spirv.ExecutionModeDepthGreater, spirv.ExecutionModeDepthLess, spirv.ExecutionModeDepthUnchanged:
			// These only promise something.
		case spirv.ExecutionModeEarlyFragmentTests:
			if w.showsWhenTestsRun(entry) {
				w.Unsupported(entry.Func, "early fragment tests in a shader that discards, or writes more than colors,")
			}
		default:
			name := spirv.KindExecutionMode.Enumerant(uint32(mode.Kind)).Name
			w.Unsupported(entry.Func, "the execution mode %s", name)
		}
	}
}

// showsWhenTestsRun reports whether it matters if the tests of depth and stencil come before a fragment shader.
func (w *writer) showsWhenTestsRun(entry *ir.Entry) bool {
	_, variables := w.Reach(*entry)
	return w.Uses(spirv.OpDemoteToHelperInvocation) || slices.ContainsFunc(variables, func(v ir.Value) bool {
		isSpecial := w.isResource(v) || w.Index.Has(v, spirv.DecorationBuiltIn)
		return isSpecial && w.at(v).use&written != 0
	})
}

// stageAttributes writes the line before an entry point.
func (w *writer) stageAttributes(entry *ir.Entry) {
	w.Print("@", spirv.StageOf(entry.Model).String())
	if entry.Model == spirv.ExecutionModelGLCompute {
		size := entry.Size[:]
		for len(size) > 1 && size[len(size)-1] == w.Uint(1) {
			size = size[:len(size)-1]
		}
		sides := make([]string, len(size))
		for i, side := range size {
			sides[i] = w.sizeText(side)
		}
		w.Print(" @workgroup_size(", strings.Join(sides, ", "), ")")
	}
	if entry.SubgroupSize != 0 {
		if width, isKnown := w.Known(entry.Size[0]); isKnown && width%uint64(entry.SubgroupSize) != 0 {
			w.Unsupported(entry.Func, "a workgroup whose width is not a multiple of its subgroup size")
		}
		w.enabled |= enableSubgroups | enableSubgroupSizeControl
		w.Printf(" @subgroup_size(%d)", entry.SubgroupSize)
	}
	w.Print("\n")
}

// attributes writes those of a parameter, a result or a member, if it is an input or an output.
func (w *writer) attributes(v ir.Value, member int) {
	attached := w.Index.Attached(v, member, ir.DecorationAttributes)
	if attached == 0 {
		return
	}
	attributes := w.Strings[w.Args(attached)[0].Lit()]
	w.Print(attributes, " ")
	switch {
	case strings.Contains(attributes, "subgroup"):
		w.enabled |= enableSubgroups
	case strings.Contains(attributes, "clip_distances"):
		w.enabled |= enableClipDistances
	case strings.Contains(attributes, "primitive_index"):
		w.enabled |= enablePrimitiveIndex
	case strings.Contains(attributes, "blend_src"):
		w.enabled |= enableDualSourceBlending
	}
}

// connect gives an entry point a parameter for each input, and a structure of its outputs as its result. One from a
// source in WGSL mostly has its signature already, and no such variables.
func (w *writer) connect(entry *ir.Entry) {
	w.At = w.Pos(entry.Func)
	w.checkModes(entry)
	f := w.Func(entry.Func)
	lacksPosition := entry.Model == spirv.ExecutionModelVertex && w.TypeOf(f.Value) == w.Void()
	if w.IsForWGSL && !lacksPosition {
		return
	}
	io := w.StageInterface(*entry)
	// WebGPU would demand a source for an input that is not used.
	io.Inputs = slices.DeleteFunc(io.Inputs, func(item text.StageItem) bool { return !item.IsUsed })

	s := signature{writer: w, f: f, stage: spirv.StageOf(entry.Model)}
	params := make([]ir.Value, len(io.Inputs))
	for i := range io.Inputs {
		params[i] = s.input(&io.Inputs[i])
	}
	w.ConnectEntry(entry, &io, s.result(&io), func(i int) ir.Value {
		if params[i] == 0 {
			return w.subgroupMask(io.Inputs[i].BuiltIn, s.builtInParameter)
		}
		return params[i]
	})
}

// dropPointSize takes out the stores that give points the only size that they have in WebGPU.
func (w *writer) dropPointSize() {
	one := w.Number(w.F32(), 1)
	for _, f := range w.funcs {
		isDropped := func(v ir.Value) bool {
			return w.Op(v) == spirv.OpStore && w.Args(v)[1] == one && w.isPointSize(w.Args(v)[0])
		}
		if !slices.ContainsFunc(f.Body, isDropped) {
			continue
		}
		f.Body = slices.DeleteFunc(f.Body, isDropped)
		used := map[ir.Value]bool{}
		for _, v := range f.Body {
			for _, a := range w.Args(v) {
				if !a.IsLit() && w.isPointSize(a) {
					used[a] = true
				}
			}
		}
		f.Body = slices.DeleteFunc(f.Body, func(v ir.Value) bool { return w.isPointSize(v) && !used[v] })
	}
}

// isPointSize reports whether a value is a pointer to that output.
func (w *writer) isPointSize(v ir.Value) bool {
	op := w.Op(v)
	if op != spirv.OpVariable && op != spirv.OpAccessChain || w.ClassOf(v) != spirv.StorageClassOutput {
		return false
	}
	target := v
	member := int32(ir.Whole)
	if args := w.Args(v); op == spirv.OpAccessChain {
		index, _ := w.Known(args[1])
		target = ir.Value(w.pointee(args[0]))
		member = int32(index)
	}
	for d := range w.Index.Decorations(target) {
		if d.Kind == spirv.DecorationBuiltIn && d.Member == member {
			return spirv.BuiltIn(d.Arg) == spirv.BuiltInPointSize
		}
	}
	return false
}

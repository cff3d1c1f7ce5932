package wgsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// WGSL has one barrier for each kind of memory, and each also makes the workgroup wait. It has no fence alone. So a run
// of fences and barriers becomes one barrier, and a fence that stands apart is dealt with by what it can do:
//
//   - Without atomics, only a barrier can tell another invocation about it, so every barrier takes on its memory.
//   - With them, it becomes a barrier, which is stronger. That is valid only if all invocations reach it.

const (
	ordering = spirv.MemorySemanticsAcquire | spirv.MemorySemanticsRelease | spirv.MemorySemanticsAcquireRelease |
		spirv.MemorySemanticsSequentiallyConsistent
	deviceMemory = spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsImageMemory
)

// A barrierMerger holds what is known of the module's memory.
type barrierMerger struct {
	*writer
	shared      spirv.MemorySemantics // the kinds of memory that are written
	everywhere  spirv.MemorySemantics // what every barrier takes on
	hasAtomics  bool
	crossGroups bool // whether workgroups can signal each other, and have coherent memory to hand over
}

func (w *writer) isUniformLoad(v ir.Value) bool {
	args := w.Args(v)
	return w.Op(v) == spirv.OpLoad && len(args) > 1 && args[1] == ir.Lit(ir.MemoryAccessUniform)
}

func (w *writer) isFenceOrBarrier(v ir.Value) bool { return ir.OpClass(w.Op(v)) == ir.Barrier }

// mergeBarriers replaces all fences and barriers by WGSL's.
func (w *writer) mergeBarriers() {
	if !w.Uses(spirv.OpControlBarrier) && !w.Uses(spirv.OpMemoryBarrier) {
		return
	}
	m := barrierMerger{writer: w}
	m.surveyMemory()
	for _, f := range w.funcs {
		m.dropAroundUniformLoads(f)
		m.mergeRuns(f)
	}
	for _, f := range w.funcs {
		w.rewrite(f, m.spell)
	}
}

func (m *barrierMerger) surveyMemory() {
	var isCoherent, hasBufferAtomics bool
	for _, v := range m.variables {
		u := m.at(v).use
		if u&written == 0 {
			continue
		}
		m.hasAtomics = m.hasAtomics || u&atomically != 0
		switch m.ClassOf(v) {
		case spirv.StorageClassWorkgroup:
			m.shared |= spirv.MemorySemanticsWorkgroupMemory
		case spirv.StorageClassStorageBuffer:
			m.shared |= spirv.MemorySemanticsUniformMemory
			hasBufferAtomics = hasBufferAtomics || u&atomically != 0
		case spirv.StorageClassUniformConstant:
			m.shared |= spirv.MemorySemanticsImageMemory
		}
		isCoherent = isCoherent || u&read != 0 && m.at(v).isCoherent
	}
	m.crossGroups = isCoherent && hasBufferAtomics
}

// dropAroundUniformLoads takes out the two barriers that each workgroupUniformLoad has itself.
func (m *barrierMerger) dropAroundUniformLoads(f *ir.Func) {
	dropNearest := func(at, step int) {
		for at += step; f.Body[at] != 0 && ir.EffectsOf(m.Op(f.Body[at]))&ir.Writes == 0; {
			at += step
		}
		if m.Op(f.Body[at]) == spirv.OpControlBarrier {
			f.Body[at] = 0
		}
	}
	for at, v := range f.Body {
		if m.isUniformLoad(v) {
			dropNearest(at, -1)
			dropNearest(at, 1)
		}
	}
	f.Body = slices.DeleteFunc(f.Body, func(v ir.Value) bool { return v == 0 })
}

// memoryOf returns what a fence or a barrier orders. Its last two operands are a scope and the semantics.
func (m *barrierMerger) memoryOf(v ir.Value) spirv.MemorySemantics {
	args := m.Args(v)
	scope, _ := m.Known(args[len(args)-2])
	known, isKnown := m.Known(args[len(args)-1])
	memory := spirv.MemorySemantics(known)
	if !isKnown {
		memory = m.shared
	}
	isWide := spirv.Scope(scope) == spirv.ScopeDevice || spirv.Scope(scope) == spirv.ScopeQueueFamily
	if isWide && m.crossGroups && memory&deviceMemory != 0 {
		m.Unsupported(v, "a memory barrier between workgroups")
	}
	if !m.IsForWGSL {
		memory &= m.shared
	}
	return memory
}

// mergeRuns leaves one barrier of each run, whose last operand is all the memory of the run.
func (m *barrierMerger) mergeRuns(f *ir.Func) {
	kept := f.Body[:0]
	for rest := f.Body; len(rest) > 0; {
		first := rest[0]
		if !m.isFenceOrBarrier(first) {
			kept = append(kept, first)
			rest = rest[1:]
			continue
		}
		var memory spirv.MemorySemantics
		waits := false
		for ; m.isFenceOrBarrier(rest[0]); rest = rest[1:] {
			memory |= m.memoryOf(rest[0])
			waits = waits || m.Op(rest[0]) == spirv.OpControlBarrier
		}
		if waits || m.hasAtomics && memory != 0 {
			m.SetArgs(first, ir.Lit(memory))
			kept = append(kept, first)
		} else {
			m.everywhere |= memory
		}
	}
	f.Body = kept
}

func (m *barrierMerger) spell(v ir.Value) ir.Value {
	if m.isUniformLoad(v) {
		return m.barrier(v, "workgroupUniformLoad(&$0)", m.TypeOf(v), m.Args(v)[0])
	}
	if !m.isFenceOrBarrier(v) {
		return v
	}
	if !slices.ContainsFunc(m.Entries, func(e ir.Entry) bool { return e.Model == spirv.ExecutionModelGLCompute }) {
		m.Unsupported(v, "a barrier outside a compute shader")
	}
	memory := spirv.MemorySemantics(m.Args(v)[0].Lit()) | m.everywhere
	if memory&spirv.MemorySemanticsUniformMemory != 0 {
		m.barrier(v, "storageBarrier()", 0)
	}
	if memory&spirv.MemorySemanticsImageMemory != 0 {
		m.barrier(v, "textureBarrier()", 0)
	}
	if memory&spirv.MemorySemanticsWorkgroupMemory != 0 || memory&deviceMemory == 0 {
		m.barrier(v, "workgroupBarrier()", 0)
	}
	return 0
}

// barrier adds a call that needs uniform control flow, in the place of another instruction.
func (w *writer) barrier(was ir.Value, template string, t ir.Type, args ...ir.Value) ir.Value {
	v := w.Spell(ir.Unknown, template, t, args...)
	if name := w.Index.NameOf(was); name != "" {
		w.Named(name, v)
	}
	w.at(v).isBarrier = true
	w.hasBarriers = true
	return v
}

// MayFailUniformity reports whether the latest text has a barrier that WGSL's analysis may find in control flow that is
// not uniform. Other languages demand only that it is so when the shader runs.
func (b *Backend) MayFailUniformity() bool {
	w := &b.w
	isAsChecked := w.IsForWGSL && !w.Job.IsOptimized
	return w.hasBarriers && w.branches() && !isAsChecked
}

// BarrierAt returns where in the source the barrier comes from that starts at an offset in the latest text.
func (b *Backend) BarrierAt(offset int) source.Pos {
	w := &b.w
	earlier := 0
	for _, name := range [...]string{"storageBarrier", "textureBarrier", "workgroupBarrier", "workgroupUniformLoad"} {
		earlier += strings.Count(w.Result.Text[:offset], name+"(")
	}
	w.reach()
	var at source.Pos
	for _, f := range w.funcs {
		for _, v := range f.Body {
			if w.at(v).isBarrier && earlier >= 0 {
				at = w.Pos(v)
				earlier--
			}
		}
	}
	return at
}

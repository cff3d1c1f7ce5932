package msl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// constantOperand returns a scope or semantics, as it is if nothing is specialized.
func (w *writer) constantOperand(v ir.Value) uint32 { return uint32(w.Int(w.Default(v))) }

func (w *writer) semantics(v ir.Value) spirv.MemorySemantics {
	return spirv.MemorySemantics(w.constantOperand(v))
}

// memoryFlags returns the kinds of memory that some semantics are about.
func memoryFlags(semantics spirv.MemorySemantics) string {
	var flags []string
	if semantics&spirv.MemorySemanticsUniformMemory != 0 {
		flags = append(flags, "mem_flags::mem_device")
	}
	if semantics&spirv.MemorySemanticsWorkgroupMemory != 0 {
		flags = append(flags, "mem_flags::mem_threadgroup")
	}
	if semantics&spirv.MemorySemanticsImageMemory != 0 {
		flags = append(flags, "mem_flags::mem_texture")
	}
	if flags == nil {
		return noMemory
	}
	return strings.Join(flags, " | ")
}

const noMemory = "mem_flags::mem_none"

func (w *writer) barrier(v ir.Value) ir.Value {
	args := w.Args(v)
	if w.Op(v) == spirv.OpMemoryBarrier {
		w.fence(v, args[0], w.semantics(args[1]))
		return 0
	}
	function := "threadgroup_barrier("
	if spirv.Scope(w.constantOperand(args[0])) == spirv.ScopeSubgroup {
		function = "simdgroup_barrier("
	}
	return w.As(v, function+memoryFlags(w.semantics(args[2]))+")")
}

// fence orders accesses to memory without waiting for other threads.
func (w *writer) fence(at, scope ir.Value, semantics spirv.MemorySemantics) {
	flags := memoryFlags(semantics)
	name := "device"
	switch spirv.Scope(w.constantOperand(scope)) {
	case spirv.ScopeInvocation:
		return
	case spirv.ScopeSubgroup:
		name = "simdgroup"
	case spirv.ScopeWorkgroup:
		name = "threadgroup"
	}
	if flags != noMemory {
		w.need(metal32, at, "a memory barrier at which invocations do not wait")
		w.Spell(ir.Unknown, "atomic_thread_fence("+flags+", memory_order_seq_cst, thread_scope_"+name+")", 0)
	}
}

// mergeBarriers moves what each memory barrier orders into a workgroup's barrier that is next to it, as in GLSL's
// 'memoryBarrierShared(); barrier();'. Metal has that in every version, and a fence only in the latest.
func (w *writer) mergeBarriers(f *ir.Func) {
	kept := f.Body[:0]
	for _, v := range f.Body {
		for len(kept) > 0 && w.absorbs(v, kept[len(kept)-1]) {
			kept = kept[:len(kept)-1]
		}
		if len(kept) == 0 || !w.absorbs(kept[len(kept)-1], v) {
			kept = append(kept, v)
		}
	}
	f.Body = kept
}

// absorbs adds the semantics of a memory barrier to a control barrier, if they are those and can be one.
func (w *writer) absorbs(control, memory ir.Value) bool {
	if w.Op(control) != spirv.OpControlBarrier || w.Op(memory) != spirv.OpMemoryBarrier {
		return false
	}
	isNarrow := func(scope ir.Value) bool { return spirv.Scope(w.constantOperand(scope)) == spirv.ScopeSubgroup }
	if isNarrow(w.Args(control)[0]) && !isNarrow(w.Args(memory)[0]) {
		return false
	}
	both := w.Uint(uint32(w.semantics(w.Args(control)[2]) | w.semantics(w.Args(memory)[1])))
	w.Args(control)[2] = both
	return true
}

package glsl

import (
	"cmp"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const (
	bufferMemory = spirv.MemorySemanticsUniformMemory
	sharedMemory = spirv.MemorySemanticsWorkgroupMemory
	imageMemory  = spirv.MemorySemanticsImageMemory
)

// barrier spells one by GLSL's plain functions, which order no less than is asked. Under the Vulkan memory model it
// states the scopes and the semantics as they are.
func (w *writer) barrier(v ir.Value) ir.Value {
	args := w.Args(v)
	var execution ir.Value
	if w.Op(v) == spirv.OpControlBarrier {
		execution = args[0]
		args = args[1:]
	}
	scope := spirv.Scope(w.maskOf(args[0]))
	storage := spirv.MemorySemantics(w.maskOf(args[1])) & (bufferMemory | sharedMemory | imageMemory)
	switch {
	case w.asksFor(spirv.CapabilityVulkanMemoryModel) && scope != spirv.ScopeInvocation:
		template := "memoryBarrier("
		if execution != 0 {
			template = "controlBarrier(" + w.scopeName(execution) + ", "
		}
		return w.As(v, template+w.scopeName(args[0])+", "+w.semanticsNames(args[1])+")")
	case execution == 0:
		w.orderMemory(scope, storage)
		return 0
	case spirv.Scope(w.maskOf(execution)) == spirv.ScopeSubgroup:
		w.needSubgroups("basic")
		if scope != spirv.ScopeSubgroup {
			w.orderMemory(scope, storage)
		}
		return w.As(v, "subgroupBarrier()")
	}
	if storage != sharedMemory { // The barrier orders that by itself.
		w.orderMemory(scope, storage)
	}
	return w.As(v, "barrier()")
}

// orderMemory adds the memory barrier for some kinds of storage.
func (w *writer) orderMemory(scope spirv.Scope, storage spirv.MemorySemantics) {
	if storage == 0 {
		return
	}
	w.need(&memoryBarriers)
	hasGroups := w.entry.Size[0] != 0
	name := "memoryBarrier"
	switch {
	case scope == spirv.ScopeSubgroup:
		w.needSubgroups("basic")
		name = "subgroupMemoryBarrier"
	case scope == spirv.ScopeWorkgroup && hasGroups && storage != sharedMemory:
		w.Spell(ir.Unknown, "groupMemoryBarrier()", 0)
		return
	}
	switch {
	case storage == bufferMemory:
		name += "Buffer"
	case storage == imageMemory:
		name += "Image"
	case storage == sharedMemory && hasGroups:
		name += "Shared"
	}
	w.Spell(ir.Unknown, name+"()", 0)
}

func (w *writer) maskOf(v ir.Value) uint32 {
	n, isKnown := w.Known(v)
	if !isKnown {
		w.Unsupported(0, "a scope or semantics that is a specialization constant")
	}
	return uint32(n)
}

func (w *writer) scopeName(scope ir.Value) string {
	switch spirv.Scope(w.maskOf(scope)) {
	case spirv.ScopeWorkgroup:
		return "gl_ScopeWorkgroup"
	case spirv.ScopeSubgroup:
		return "gl_ScopeSubgroup"
	case spirv.ScopeInvocation:
		return "gl_ScopeInvocation"
	case spirv.ScopeQueueFamily:
		return "gl_ScopeQueueFamily"
	case spirv.ScopeShaderCallKHR:
		return "gl_ScopeShaderCallEXT"
	}
	if w.usesMemoryModel && !w.asksFor(spirv.CapabilityVulkanMemoryModelDeviceScope) {
		return "gl_ScopeQueueFamily" // That is what the device's scope means outside the model.
	}
	return "gl_ScopeDevice"
}

type semanticsName struct {
	bit  spirv.MemorySemantics
	name string
}

var (
	storageNames = [...]semanticsName{
		{bufferMemory, "gl_StorageSemanticsBuffer"},
		{sharedMemory, "gl_StorageSemanticsShared"},
		{imageMemory, "gl_StorageSemanticsImage"},
		{spirv.MemorySemanticsOutputMemory, "gl_StorageSemanticsOutput"},
	}
	orderNames = [...]semanticsName{
		{spirv.MemorySemanticsAcquire, "gl_SemanticsAcquire"},
		{spirv.MemorySemanticsRelease, "gl_SemanticsRelease"},
		{spirv.MemorySemanticsAcquireRelease, "gl_SemanticsAcquireRelease"},
		{spirv.MemorySemanticsMakeAvailable, "gl_SemanticsMakeAvailable"},
		{spirv.MemorySemanticsMakeVisible, "gl_SemanticsMakeVisible"},
		{spirv.MemorySemanticsVolatile, "gl_SemanticsVolatile"},
	}
)

// semanticsNames returns the two arguments that GLSL has for memory semantics.
func (w *writer) semanticsNames(semantics ir.Value) string {
	mask := spirv.MemorySemantics(w.maskOf(semantics))
	list := func(table []semanticsName, none string) string {
		var names []string
		for _, row := range table {
			if mask&row.bit != 0 {
				names = append(names, row.name)
			}
		}
		return cmp.Or(strings.Join(names, " | "), none)
	}
	return list(storageNames[:], "gl_StorageSemanticsNone") + ", " + list(orderNames[:], "gl_SemanticsRelaxed")
}

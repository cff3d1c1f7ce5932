package cpu

// This file says which accesses happen before which, for race.go. A clock advances at each barrier and each atomic
// operation. An access comes before another if both are by one invocation, or if one of these lies between them:
//
//   - a barrier of their workgroup or subgroup, which covers their class of memory itself or with a fence;
//   - a fence and an atomic write by the first one's workgroup, and an atomic operation by the second one's.
//
// The last is looser than Vulkan's rule, which also wants the second atomic operation to see the first. So the check
// may miss a race in a shader that passes messages, but it leaves a right one alone.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type memoryClass uint8

const (
	sharedMemory memoryClass = iota
	deviceMemory             // buffers and images
	memoryClasses
)

// The bits of memory semantics.
const releasing = spirv.MemorySemanticsRelease | spirv.MemorySemanticsAcquireRelease |
	spirv.MemorySemanticsSequentiallyConsistent

var semanticsOf = [memoryClasses]spirv.MemorySemantics{
	sharedMemory: spirv.MemorySemanticsWorkgroupMemory,
	deviceMemory: spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsImageMemory,
}

// times has one for each class of memory.
type times [memoryClasses]uint32

type release struct {
	group uint32
	class memoryClass
}

// An order has times of the clock. All but now and released are the current workgroup's.
type order struct {
	now      uint32
	released map[release]uint32 // the latest fence that an atomic write has followed

	barrier   uint32 // the latest, whatever it covers
	fenced    times
	workgroup times // accesses before these come before all that the workgroup does now
	subgroups [MaxInvocations / SubgroupSize]times
	acquired  uint32
}

func (o *order) startWorkgroup() { *o = order{now: o.now, released: o.released} }

func (o *order) tick() uint32 {
	o.now++
	return o.now
}

// isBefore reports whether an earlier access is ordered before what an actor does now.
func (o *order) isBefore(v visit, who actor, class memoryClass) bool {
	if v.time == 0 || v.actor() == who {
		return true
	}
	if v.group == who.group {
		subgroup := who.lane / SubgroupSize
		if v.time < o.workgroup[class] || v.lane/SubgroupSize == subgroup && v.time < o.subgroups[subgroup][class] {
			return true
		}
	}
	return v.time < o.acquired && v.time < o.released[release{v.group, class}]
}

func (o *order) acquire() { o.acquired = o.now + 1 }

// release notes an atomic write. One whose own semantics release needs no fence.
func (o *order) release(who actor, isFence bool) {
	if isFence {
		now := o.tick()
		o.fenced = times{now, now}
	}
	for class, time := range o.fenced {
		if time != 0 {
			o.released[release{who.group, memoryClass(class)}] = time
		}
	}
}

// fence notes a barrier for memory. It also completes a barrier that it follows.
func (o *order) fence(semantics spirv.MemorySemantics) {
	now := o.tick()
	for class, bits := range semanticsOf {
		if semantics&bits != 0 {
			o.fenced[class] = now
			o.workgroup[class] = max(o.workgroup[class], o.barrier)
		}
	}
}

func (t *translator) semantics(v ir.Value) spirv.MemorySemantics {
	bits, _ := t.Known(v)
	return spirv.MemorySemantics(bits)
}

// barrier translates one. Only checks need a step, since the lanes of a workgroup are never ahead of one another.
func (t *translator) barrier(op spirv.Op, args []ir.Value) {
	if !t.options.Checks {
		return
	}
	semantics := t.semantics(args[len(args)-1])
	scope, _ := t.Known(args[0])
	site := t.site
	t.add(effect, func(m *machine, _ *step) {
		o := &m.job.checker.order
		o.fence(semantics)
		switch {
		case op == spirv.OpMemoryBarrier:
		case spirv.Scope(scope) == spirv.ScopeSubgroup:
			for _, first := range m.active.blocks {
				o.subgroups[first/SubgroupSize] = o.fenced
			}
		default:
			m.job.checker.checkReach(m, site)
			o.barrier = o.now
			o.workgroup = o.fenced
		}
	}, nil)
}

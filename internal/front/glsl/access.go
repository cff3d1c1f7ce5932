package glsl

// Some qualifiers are about how memory is accessed: coherent, volatile, nontemporal and nonuniformEXT. An operand
// gathers them on its way from a variable down to a member or an element. Here they become flags of the instruction
// that does the access, which legalization and the emitter spell for the memory model and the target.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// throughReference are the qualifiers of a buffer reference that hold for what it refers to.
const throughReference = nonUniform | coherent | volatile

// flagAccess marks an instruction with the qualifiers of what it accesses.
func (c *compiler) flagAccess(v ir.Value, access qualifierFlags) ir.Value {
	if access&(nonUniform|coherent|volatile) == 0 || c.isConstant(v) {
		return v
	}
	inst := c.b.Inst(v)
	inst.Flags |= coherence(access)
	if access&nonUniform != 0 && inst.Type != 0 {
		inst.Flags |= ir.NonUniform
	}
	if access&volatile != 0 {
		inst.Flags |= ir.Volatile
	}
	return v
}

// coherence returns the flags for the widest scope among some qualifiers. Volatile memory is coherent too. For
// nonprivate there is no flag, since no access to a buffer or an image is ever made private.
func coherence(access qualifierFlags) ir.Flags {
	switch {
	case access&deviceCoherent != 0:
		return ir.Coherent | ir.InDevice
	case access&(familyCoherent|volatile) != 0:
		return ir.Coherent
	case access&workgroupCoherent != 0:
		return ir.Coherent | ir.InWorkgroup
	case access&shaderCallCoherent != 0:
		return ir.Coherent | ir.InShaderCall
	case access&subgroupCoherent != 0:
		return ir.Coherent | ir.InSubgroup
	}
	return 0
}

// emitAccess adds a load or a store.
func (c *compiler) emitAccess(x *operand, op spirv.Op, t ir.Type, args ...ir.Value) ir.Value {
	var mask ir.Value
	access := x.access
	if access&nonTemporal != 0 && !x.t.contains(holdsOpaque) {
		mask = ir.Lit(spirv.MemoryAccessNontemporal)
	}
	if access&(coherent|volatile) != 0 {
		switch c.classOf(x) {
		case spirv.StorageClassFunction, spirv.StorageClassPrivate: // They are for what the variable refers to.
			access &^= coherent | volatile
		case spirv.StorageClassWorkgroup, spirv.StorageClassPhysicalStorageBuffer: // No decoration says it there.
			if access&volatile != 0 {
				mask |= ir.Lit(spirv.MemoryAccessVolatile)
			}
		}
	}
	if x.align != 0 {
		args = append(slices.Clip(args), mask|ir.Lit(spirv.MemoryAccessAligned), ir.Lit(max(x.align, scalarAlign(x.t))))
	} else if mask != 0 {
		args = append(slices.Clip(args), mask)
	}
	return c.flagAccess(c.b.Emit(op, t, args...), access)
}

// flagTexel marks the instruction that has read a texel. For a sparse read, result is a part of what that gives.
func (c *compiler) flagTexel(result ir.Value, access qualifierFlags) {
	if c.b.Op(result) == spirv.OpCompositeExtract {
		result = c.b.Args(result)[0]
	}
	c.flagAccess(result, access&memory)
}

// nonUniformValue returns the value of nonuniformEXT(x).
func (c *compiler) nonUniformValue(x operand) operand {
	switch {
	case x.sampler != 0: // Its texture and its sampler have been loaded already.
		c.flagDescriptor(x.value)
		c.flagDescriptor(x.sampler)
	case !x.t.contains(holdsOpaque):
		x = c.rvalue(x)
		x.value = c.flagAccess(c.b.Apply(spirv.OpCopyObject, x.value), nonUniform)
	}
	x.access |= nonUniform
	return x
}

// flagDescriptor marks one that has been loaded as not uniform, and so the choice of it from an array.
func (c *compiler) flagDescriptor(v ir.Value) {
	if c.b.Op(v) != spirv.OpLoad {
		return
	}
	pointer := c.b.Args(v)[0]
	if op := c.b.Op(pointer); op == spirv.OpAccessChain || op == spirv.OpUntypedAccessChainKHR {
		c.flagAccess(pointer, nonUniform)
	}
	c.flagAccess(v, nonUniform)
}

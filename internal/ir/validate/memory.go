package validate

// This file checks pointers and accesses to memory. A logical pointer is a path from a variable. It cannot be stored,
// chosen or returned, except into storage buffers and workgroup memory with the capabilities for variable pointers.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// hasVariablePointers reports whether pointers into one storage class can be values like any other.
func (v *Validator) hasVariablePointers(set classes) bool {
	if v.declares(spirv.CapabilityVariablePointers) {
		return set == inStorageBuffer || set == inWorkgroup
	}
	return set == inStorageBuffer && v.declares(spirv.CapabilityVariablePointersStorageBuffer)
}

// checkVariablePointer checks the type of a value that is or holds a logical pointer, and is no path from a variable.
func (v *Validator) checkVariablePointer(t ir.Type) {
	set := inStorageBuffer
	if v.isPointer(t) {
		_, class := v.Pointee(t)
		set = classOf(class)
	}
	v.need(v.hasVariablePointers(set), "a logical pointer cannot be chosen, stored or returned")
}

func (v *Validator) checkMemory(op spirv.Op, t ir.Type, args []ir.Value) {
	switch op {
	case spirv.OpLoad:
		v.checkAccess(args[0], t, args[1:], spirv.MemoryAccessMakePointerAvailable)
	case spirv.OpStore:
		v.checkWritable(args[0])
		v.needInVulkan(!v.holds(v.TypeOf(args[1]), holdsDescriptor), "an image or a sampler cannot be stored")
		v.checkAccess(args[0], v.TypeOf(args[1]), args[2:], spirv.MemoryAccessMakePointerVisible)
	case spirv.OpAccessChain:
		v.checkIndices(args[0], args[1:])
	case spirv.OpArrayLength:
		v.checkArrayLength(t, v.pointee(args[0]), args[0], args[1])
	case spirv.OpImageTexelPointer:
		v.checkTexelPointer(t, v.pointee(args[0]), args[1], args[2])
	}
}

func (v *Validator) checkWritable(pointer ir.Value) {
	switch set := classOf(v.ClassOf(pointer)); {
	case set&readOnly != 0:
		v.fail("the storage class %s cannot be written", nameOf(spirv.KindStorageClass, v.ClassOf(pointer)))
	case set == inUniform:
		v.needInVulkan(false, "a uniform buffer cannot be written")
	case set == inHitAttribute:
		v.needStage(spirv.InIntersection)
	}
}

// checkAccess checks a load or a store of a type, with its optional operands. Those cannot have one bit.
func (v *Validator) checkAccess(pointer ir.Value, t ir.Type, operands []ir.Value, barred spirv.MemoryAccess) {
	if v.holds(t, holdsRuntimeArray|holdsLogicalPointer) {
		v.need(!v.holds(t, holdsRuntimeArray), "a run-time array cannot be loaded or stored")
		v.checkVariablePointer(t)
	}
	isPhysical := !v.holds(v.TypeOf(pointer), holdsLogicalPointer)
	if len(operands) == 0 {
		v.need(!isPhysical, "an access through a physical pointer needs the operand Aligned")
		return
	}
	v.checkMemoryOperands(pointer, operands, barred)
	if isPhysical && v.isVulkan {
		v.need(operands[1].Lit() >= uint32(v.facts[t].scalarSize), "its alignment is less than its scalars' size")
	}
}

func (v *Validator) checkMemoryOperands(pointer ir.Value, operands []ir.Value, barred spirv.MemoryAccess) {
	const scoped = spirv.MemoryAccessMakePointerAvailable | spirv.MemoryAccessMakePointerVisible
	const shared = inUniform | inWorkgroup | inImage | inStorageBuffer | inPhysicalBuffer | inTaskPayload
	rest := v.checkEnumerant(spirv.KindMemoryAccess, operands)
	v.need(len(rest) == 0 || rest[0].IsLit(), "it has too many operands")
	mask := spirv.MemoryAccess(operands[0].Lit())
	isNonPrivate := mask&spirv.MemoryAccessNonPrivatePointer != 0
	v.need(mask&barred == 0, "only a store makes memory available, and only a load makes it visible")
	v.need(mask&scoped == 0 || isNonPrivate, "making memory available or visible needs NonPrivatePointer")
	v.need(!isNonPrivate || v.pointsInto(pointer, shared), "NonPrivatePointer is for memory that invocations share")
	if mask&spirv.MemoryAccessAligned == 0 {
		v.need(!v.pointsInto(pointer, inPhysicalBuffer),
			"an access through a physical pointer needs the operand Aligned")
	} else {
		v.need(isPowerOfTwo(uint64(operands[1].Lit())), "its alignment must be a power of two")
	}
}

func (v *Validator) checkIndices(base ir.Value, indices []ir.Value) {
	for _, index := range indices {
		if v.Op(index) == spirv.OpConstant && v.Int(index) < 0 && v.kind(v.TypeOf(index)) == ir.Int {
			v.need(!v.isSPIRV || v.pointsInto(base, inPhysicalBuffer), "an index cannot be a negative constant")
		}
	}
}

func (v *Validator) checkArrayLength(t, block ir.Type, pointer, member ir.Value) {
	last := v.Parts(block) - 1
	isBlock := v.TypeOp(block) == spirv.OpTypeStruct && int(member.Lit()) == last
	v.need(isBlock && v.TypeOp(v.Part(block, last)) == spirv.OpTypeRuntimeArray,
		"it must name the run-time array at the end of a structure")
	v.need(v.kind(t) == ir.Uint && v.isNumber(t) && v.width(t) >= 32, "its result must be an unsigned integer")
	v.needInVulkan(!v.pointsInto(pointer, inUniform), "the length of a uniform buffer is not known")
}

// checkCall checks the pointers that a call passes and gets.
func (v *Validator) checkCall(t ir.Type, args []ir.Value) {
	const passable = own | inUniformConstant | inWorkgroup | inAtomicCounter | inTileImage
	for _, a := range args {
		if !v.isPointer(v.TypeOf(a)) || v.pointsInto(a, inPhysicalBuffer) || !v.isSPIRV {
			continue
		}
		set := classOf(v.ClassOf(a))
		isWhole := v.Op(a) == spirv.OpVariable || v.Op(a) == spirv.OpFunctionParameter
		v.need(v.hasVariablePointers(set) || set&passable != 0, "a pointer of this storage class cannot be passed")
		v.need(v.hasVariablePointers(set) || isWhole || set == inUniformConstant,
			"a pointer that is passed must be to a whole variable")
	}
	if v.holds(t, holdsLogicalPointer) {
		v.checkVariablePointer(t)
	}
}

// checkAddress checks the two sides of a conversion between a pointer and an integer.
func (v *Validator) checkAddress(pointer, integer ir.Type) {
	v.need(!v.holds(pointer, holdsLogicalPointer), "only a physical pointer has an address")
	v.needInVulkan(v.width(integer) == 64, "an address has 64 bits")
}

// checkPointerCast checks a bit cast, if one side of it is a pointer.
func (v *Validator) checkPointerCast(pointer, other ir.Type) {
	switch {
	case !v.isPointer(pointer):
	case v.isPointer(other):
		v.need(v.Args(ir.Value(pointer))[0] == v.Args(ir.Value(other))[0], "it cannot change the storage class")
		v.need(!v.holds(pointer, holdsLogicalPointer) || v.Uses(spirv.OpTypeUntypedPointerKHR),
			"a logical pointer cannot be cast")
	default:
		v.need(!v.holds(pointer, holdsLogicalPointer), "only a physical pointer has an address")
		v.need(v.TypeOp(v.scalar(other)) == spirv.OpTypeInt && v.width(other) >= 32, "an address is made of integers")
	}
}

// checkPointers checks the instructions that step pointers and compare them, and those for pointers without types.
func (v *Validator) checkPointers(op spirv.Op, t ir.Type, args []ir.Value) {
	switch op {
	case spirv.OpPtrAccessChain:
		v.checkChain(t, v.pointee(args[0]), args[0], args[2:])
		v.checkStep(args[0], args[1])
	case spirv.OpUntypedAccessChainKHR, spirv.OpUntypedInBoundsAccessChainKHR:
		v.checkChain(t, ir.Type(args[0]), args[1], args[2:])
	case spirv.OpUntypedPtrAccessChainKHR, spirv.OpUntypedInBoundsPtrAccessChainKHR:
		v.checkChain(t, ir.Type(args[0]), args[1], args[3:])
		v.checkStep(args[1], args[2])
	case spirv.OpUntypedArrayLengthKHR:
		v.need(v.TypeOp(v.TypeOf(args[1])) == spirv.OpTypeUntypedPointerKHR, "it takes a pointer without a type")
		v.checkArrayLength(t, ir.Type(args[0]), args[1], args[2])
	case spirv.OpUntypedImageTexelPointerEXT:
		v.need(v.pointsInto(args[1], inUniformConstant), "it takes a pointer to an image")
		v.checkTexelPointer(t, ir.Type(args[0]), args[2], args[3])
	case spirv.OpBufferPointerEXT:
		v.need(v.pointsInto(v.at, inUniform|inStorageBuffer), "its result must be a pointer into a buffer")
		v.need(v.pointsInto(args[0], inUniformConstant) && v.pointee(args[0]) == 0, "it takes a pointer into a heap")
	case spirv.OpPtrEqual, spirv.OpPtrNotEqual, spirv.OpPtrDiff:
		v.need(v.isPointer(v.TypeOf(args[0])), "it takes pointers")
		v.need(v.hasVariablePointers(classOf(v.ClassOf(args[0]))), "only variable pointers can be compared")
	case spirv.OpRawAccessChainNV:
		v.need(v.pointsInto(v.at, inUniform|inStorageBuffer|inPhysicalBuffer), "its result must point into a buffer")
		v.need(v.scalar(v.pointee(v.at)) != v.pointee(v.at) || v.isNumber(v.pointee(v.at)), "it must point to numbers")
		v.need(v.IsConstant(args[1]), "its stride must be a constant")
	}
}

// checkChain checks an access chain that starts at a pointer to some type, and gives a t.
func (v *Validator) checkChain(t, from ir.Type, base ir.Value, indices []ir.Value) {
	v.need(v.isPointer(t) && v.isPointer(v.TypeOf(base)), "it must take a pointer and give one")
	v.need(ir.OpClass(v.TypeOp(from)) == ir.Declaration, "it must start at a type")
	pointee, class := v.Pointee(t)
	v.need(class == v.ClassOf(base), "it cannot change the storage class")
	for _, index := range indices {
		i, isKnown := v.Known(index)
		v.need(v.isInteger(index), "an index must be an integer")
		if v.TypeOp(from) == spirv.OpTypeStruct {
			v.need(isKnown && i < uint64(v.Parts(from)), "an index names no member")
		} else {
			v.need(v.IsArray(from) || v.scalar(from) != from, "it has too many indices")
		}
		from = v.Part(from, int(i))
	}
	v.need(pointee == from && v.Op(v.at) == spirv.OpPtrAccessChain || pointee == 0, "its result has the wrong type")
	v.checkIndices(base, indices)
}

// checkStep checks the part of an access chain that steps from a pointer to its neighbours.
func (v *Validator) checkStep(base, step ir.Value) {
	set := classOf(v.ClassOf(base))
	hasStride := v.isDecorated(ir.Value(v.TypeOf(base)), spirv.DecorationArrayStride)
	v.need(v.isInteger(step), "its step must be an integer")
	v.need(set == inPhysicalBuffer || v.hasVariablePointers(set) || v.pointee(base) == 0,
		"only a physical or variable pointer can step")
	v.need(hasStride || set == inWorkgroup, "the type of a pointer that steps needs a stride")
}

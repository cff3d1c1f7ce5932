package emit

// Scalars of 8 and 16 bits have two kinds of capability, and many devices have only the first:
//
//   - One for each storage class, such as StorageBuffer16BitAccess, lets a shader load and store them there, and
//     convert them to and from other widths.
//   - Int8, Int16 and Float16 allow everything else: arithmetic, constants, local variables, even a swizzle.
//
// So `out[i] = float16_t(float(in[i]) * 2.0)` needs no Float16. The declarations tell most of this as they are
// written. The code is searched only if they leave a narrow scalar that may be merely stored, and only until each such
// scalar has been seen to be more.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A narrowSet is a set of narrow scalar types. The sign of an integer does not matter.
type narrowSet uint8

const (
	int8s narrowSet = 1 << iota
	int16s
	float16s
	encoded8s  // floats in another encoding than IEEE 754's, whose one capability comes with their type
	encoded16s // likewise

	all8s   = int8s | encoded8s
	all16s  = int16s | float16s | encoded16s
	ieeeSet = int8s | int16s | float16s // those that have a capability for arithmetic
)

// narrowUses is what the module does with narrow scalars.
type narrowUses struct {
	held     []narrowSet // by type: those anywhere inside it, but not behind a pointer
	declared narrowSet
	stored   narrowSet // those that have a capability for some storage class
	computed narrowSet // those that have their capability for arithmetic
}

// noteNarrowType works out which narrow scalars a type holds, and declares what it takes to hold them there.
func (e *Emitter) noteNarrowType(t ir.Type) {
	uses := &e.needs.narrow
	op := e.m.TypeOp(t)
	args := e.m.Args(ir.Value(t))
	if op == spirv.OpTypeInt || op == spirv.OpTypeFloat {
		uses.held[t] = narrowScalar(op, args)
		uses.declared |= uses.held[t]
		return
	}
	if uses.declared == 0 {
		return
	}
	var parts narrowSet
	for _, a := range args {
		if !a.IsLit() {
			parts |= uses.held[a]
		}
	}
	switch op {
	case spirv.OpTypeVector, spirv.OpTypeMatrix, spirv.OpTypeArray, spirv.OpTypeRuntimeArray, spirv.OpTypeStruct:
		uses.held[t] = parts
	case spirv.OpTypePointer:
		e.needStorage(spirv.StorageClass(args[0].Lit()), parts)
	case spirv.OpTypeVectorIdEXT:
		uses.held[t] = parts
		e.needArithmetic(parts)
	default: // A function's signature, an image or a cooperative matrix.
		e.needArithmetic(parts)
	}
}

// narrowScalar returns the set that holds just this integer or floating-point type, which is empty if it is wider.
func narrowScalar(op spirv.Op, args []ir.Value) narrowSet {
	kinds := float16s
	if op == spirv.OpTypeInt {
		kinds = int8s | int16s
	} else if len(args) > 1 {
		kinds = encoded8s | encoded16s
	}
	switch args[0].Lit() {
	case 8:
		return kinds & all8s
	case 16:
		return kinds & all16s
	}
	return 0
}

// needStorage declares what it takes to keep these scalars in a storage class.
func (e *Emitter) needStorage(class spirv.StorageClass, scalars narrowSet) {
	if scalars == 0 {
		return
	}
	for8, for16 := e.storageCapabilities(class)
	var stored narrowSet
	if scalars&all8s != 0 && for8 != 0 {
		e.needCapability(for8)
		stored |= all8s
	}
	if scalars&all16s != 0 && for16 != 0 {
		e.needCapability(for16)
		stored |= all16s
	}
	e.needs.narrow.stored |= stored
	e.needArithmetic(scalars &^ stored)
}

// storageCapabilities returns those for 8 and for 16 bits in a storage class, or 0 where there is none.
func (e *Emitter) storageCapabilities(class spirv.StorageClass) (for8, for16 spirv.Capability) {
	switch class {
	case spirv.StorageClassStorageBuffer, spirv.StorageClassPhysicalStorageBuffer:
		if e.class(class) != uint32(class) { // The capability for 16 bits covers a BufferBlock, and the other does not.
			return spirv.CapabilityUniformAndStorageBuffer8BitAccess, spirv.CapabilityStorageBuffer16BitAccess
		}
		return spirv.CapabilityStorageBuffer8BitAccess, spirv.CapabilityStorageBuffer16BitAccess
	case spirv.StorageClassUniform:
		return spirv.CapabilityUniformAndStorageBuffer8BitAccess, spirv.CapabilityUniformAndStorageBuffer16BitAccess
	case spirv.StorageClassPushConstant:
		return spirv.CapabilityStoragePushConstant8, spirv.CapabilityStoragePushConstant16
	case spirv.StorageClassInput, spirv.StorageClassOutput:
		return 0, spirv.CapabilityStorageInputOutput16
	case spirv.StorageClassWorkgroup:
		if e.hasCapability(spirv.CapabilityWorkgroupMemoryExplicitLayoutKHR) {
			return spirv.CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR,
				spirv.CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR
		}
	}
	return 0, 0
}

// needArithmetic declares what it takes to do more with these scalars than to store them.
func (e *Emitter) needArithmetic(scalars narrowSet) {
	scalars &^= e.needs.narrow.computed
	e.needs.narrow.computed |= scalars
	if scalars&int8s != 0 {
		e.needCapability(spirv.CapabilityInt8)
	}
	if scalars&int16s != 0 {
		e.needCapability(spirv.CapabilityInt16)
	}
	if scalars&float16s != 0 {
		e.needCapability(spirv.CapabilityFloat16)
	}
}

// needNarrowArithmetic searches the code for what the declarations have left open.
func (e *Emitter) needNarrowArithmetic() {
	uses := &e.needs.narrow
	if uses.declared&ieeeSet&^uses.computed == 0 {
		return
	}
	// A type must have one capability or the other. Behind an untyped pointer, no type says where it is stored.
	stored := uses.stored
	if e.m.Uses(spirv.OpTypeUntypedPointerKHR) {
		stored = 0
	}
	for v := range e.instructions {
		if uses.declared&ieeeSet&^uses.computed == 0 {
			return
		}
		e.at = v
		e.needArithmetic(e.computedBy(v) | uses.held[e.m.TypeOf(v)]&^stored)
	}
	e.at = 0
	e.needArithmetic(uses.declared &^ stored)
}

// isOnlyStored reports whether a value has narrow scalars that lack their capability for arithmetic. Then not even
// debug information may name it.
func (e *Emitter) isOnlyStored(v ir.Value) bool {
	uses := &e.needs.narrow
	limited := uses.declared & ieeeSet &^ uses.computed
	return limited != 0 && uses.held[e.m.TypeOf(v)]&limited != 0
}

// computedBy returns the narrow scalars that an instruction does more with than the storage capabilities allow.
func (e *Emitter) computedBy(v ir.Value) narrowSet {
	held := e.needs.narrow.held
	t := e.m.TypeOf(v)
	args := e.m.Args(v)
	switch e.m.Op(v) {
	case spirv.OpFConvert, spirv.OpSConvert, spirv.OpUConvert, ir.OpDebugValue:
		return 0
	case spirv.OpStore:
		t = e.m.TypeOf(args[1])
		fallthrough
	case spirv.OpLoad, spirv.OpCopyObject:
		if e.isArray(t) || e.m.TypeOp(t) == spirv.OpTypeStruct {
			return held[t]
		}
		return 0
	}
	scalars := held[t]
	for _, a := range args {
		if !a.IsLit() {
			scalars |= held[e.m.TypeOf(a)]
		}
	}
	return scalars
}

package validate

// This file checks types and constants. Each type comes after its parts, so one walk gives it its traits from theirs.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// traits say what a type is or holds at any depth, though not behind a pointer.
type traits uint16

const (
	holdsBool traits = 1 << iota // but not as a built-in member
	holdsDescriptor
	holdsOpaque // what has no size, and is no descriptor
	holdsRuntimeArray
	holdsMisplacedArray // a run-time array that is neither outermost nor the last member of what is
	holdsLogicalPointer
	holdsCooperative
	holdsEncodedFloat // in another encoding than IEEE 754's
	holdsBlock
	holdsBuiltIn
	holdsLocation // a member that has one
	holdsLayout   // an offset or a stride
	hasInvariant  // among its own members
)

// maxLocations is more than any device has. Counts of locations stop there.
const maxLocations = 4096

func (v *Validator) holds(t ir.Type, some traits) bool { return v.facts[t].traits&some != 0 }

// checkDeclarations checks the types, the constants and the variables outside functions.
func (v *Validator) checkDeclarations() {
	for g := ir.Value(1); int(g) < len(v.facts); g++ {
		switch op := v.Op(g); {
		case ir.OpClass(op) == ir.Declaration:
			v.at = g
			v.checkType(ir.Type(g))
		case op == spirv.OpVariable:
			v.at = g
			v.facts[g].isGlobal = v.ClassOf(g) != spirv.StorageClassFunction
			v.checkVariable(g)
		case op == spirv.OpFunction:
			v.facts[g].isGlobal = true
		case op == spirv.OpConstantNull:
			v.at = g
			v.checkNull(v.TypeOf(g))
		case op == spirv.OpSpecConstantOp:
			v.at = g
			v.checkOperation(spirv.Op(v.Args(g)[0].Lit()), v.TypeOf(g), v.Args(g)[1:])
		case op == spirv.OpConstantSizeOfEXT:
			v.at = g
			t := ir.Type(v.Args(g)[0])
			v.need(v.holds(t, holdsDescriptor) && v.Parts(t) == 0, "only a descriptor has a size that the device gives")
		}
	}
}

func (v *Validator) checkType(t ir.Type) {
	op := v.TypeOp(t)
	args := v.Args(ir.Value(t))
	fact := &v.facts[t]
	fact.number = 1
	fact.scalarSize = v.largestScalar(t)
	v.refuseIfForKernels(op.Info().Name, &op.Info().Needs)
	switch op {
	case spirv.OpTypeVoid, spirv.OpTypeInt, spirv.OpTypeFunction:
	case spirv.OpTypeBool:
		fact.traits = holdsBool
	case spirv.OpTypeFloat:
		if len(args) > 1 {
			fact.traits = holdsEncodedFloat
			isBrain := args[1] == ir.Lit(spirv.FPEncodingBFloat16KHR)
			v.need(isBrain && v.width(t) == 16 || !isBrain && v.width(t) == 8, "its width is not that of its encoding")
		}
	case spirv.OpTypeVector:
		fact.traits = v.facts[args[0]].traits
		if v.width(t) == 64 && v.lanes(t) > 2 {
			fact.number = 2
		}
	case spirv.OpTypeMatrix, spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		v.checkArray(t)
	case spirv.OpTypeStruct:
		v.checkStruct(t)
	case spirv.OpTypePointer, spirv.OpTypeUntypedPointerKHR:
		v.checkPointerType(t)
	case spirv.OpTypeImage:
		fact.traits = holdsDescriptor
		v.checkImageType(v.Image(t))
	case spirv.OpTypeSampledImage, spirv.OpTypeSampler, spirv.OpTypeAccelerationStructureKHR:
		fact.traits = holdsDescriptor
	case spirv.OpTypeBufferEXT:
		fact.traits = holdsDescriptor
		v.need((inUniform | inStorageBuffer).has(spirv.StorageClass(args[0].Lit())), "its class is not a buffer's")
	case spirv.OpTypeTensorARM:
		fact.traits = holdsDescriptor
		v.checkTensorType(args)
	case spirv.OpTypeCooperativeMatrixKHR, spirv.OpTypeCooperativeMatrixNV:
		fact.traits = holdsCooperative
		v.checkCooperativeType(t)
	case spirv.OpTypeVectorIdEXT:
		fact.traits = v.facts[args[0]].traits
		v.need(v.isFixedInt(args[1]) && v.mayBeIn(args[1], 1, ir.MaxLiteral), "its length must be a positive integer")
	case spirv.OpTypeTensorLayoutNV, spirv.OpTypeTensorViewNV:
		fact.traits = holdsOpaque
		v.checkTensorAddressingType(op, args)
	default:
		fact.traits = holdsOpaque
	}
}

// largestScalar returns its size in bytes.
func (v *Validator) largestScalar(t ir.Type) (size uint8) {
	switch {
	case v.isPointer(t):
		return 8
	case v.IsArray(t):
		return v.facts[v.Part(t, 0)].scalarSize
	case v.TypeOp(t) != spirv.OpTypeStruct:
		return uint8(v.width(t) / 8)
	}
	for _, member := range v.Args(ir.Value(t)) {
		size = max(size, v.facts[member].scalarSize)
	}
	return size
}

// checkArray is for matrices too.
func (v *Validator) checkArray(t ir.Type) {
	element := v.Part(t, 0)
	fact := &v.facts[t]
	fact.traits = v.facts[element].traits &^ hasInvariant
	fact.number = int32(min(int64(v.facts[element].number)*int64(max(v.Parts(t), 1)), maxLocations))
	if v.TypeOp(t) == spirv.OpTypeMatrix {
		return
	}
	isBlock := v.isDecorated(ir.Value(element), spirv.DecorationBlock)
	if v.holds(element, holdsRuntimeArray) && !isBlock {
		fact.traits |= holdsMisplacedArray
	}
	v.needInVulkan(v.TypeOp(element) != spirv.OpTypeRuntimeArray, "no array holds run-time arrays")
	if v.TypeOp(t) == spirv.OpTypeRuntimeArray {
		fact.traits |= holdsRuntimeArray
	}
	switch stride := v.ArrayOf(t).Stride; {
	case !stride.IsLit():
		v.need(v.isFixedInt(stride), "its stride must be a 32-bit integer")
		v.need(v.holds(element, holdsDescriptor), "only an array of descriptors has a constant as its stride")
	case stride.Lit() != 0:
		fact.traits |= holdsLayout
		v.need(!isBlock, "an array of blocks cannot have a stride")
	}
}

func (v *Validator) checkStruct(t ir.Type) {
	members := v.Args(ir.Value(t))
	isBlock := v.isDecorated(ir.Value(t), spirv.DecorationBlock)
	var all traits
	locations := int32(0)
	builtIns := 0
	for i, member := range members {
		held := v.facts[member].traits &^ hasInvariant
		n := v.notesOn(ir.Value(t), i)
		v.need(held&holdsBuiltIn == 0 || v.Op(member) != spirv.OpTypeStruct, "no structure holds one of built-ins")
		v.need(held&holdsBlock == 0 || !isBlock, "a block cannot hold another")
		if v.Op(member) == spirv.OpTypeRuntimeArray {
			v.needInVulkan(i == len(members)-1 && isBlock, "a run-time array is the last member of a block")
		} else if held&holdsRuntimeArray != 0 {
			all |= holdsMisplacedArray
		}
		if n.has(spirv.DecorationBuiltIn) {
			builtIns++
			held = held&^holdsBool | holdsBuiltIn
		}
		all |= held | memberTraits(n)
		locations = min(locations+v.facts[member].number, maxLocations)
	}
	v.need(builtIns == 0 || builtIns == len(members), "either all its members are built in, or none is")
	// A front end may have made the type and no use of it, since its language has such structures.
	mayHoldDescriptors := v.declares(spirv.CapabilityDescriptorHeapEXT) || v.HasInlineSPIRV
	v.needInVulkan(all&holdsOpaque == 0 && (all&holdsDescriptor == 0 || mayHoldDescriptors),
		"no structure holds an image, a sampler or another opaque type")
	for i := 0; i < len(members) && all&holdsDescriptor == 0 && v.Attachments != nil; i++ {
		v.need(!v.notesOn(ir.Value(t), i).has(spirv.DecorationOffsetIdEXT),
			"only a structure that holds descriptors has constants as its offsets")
	}
	if isBlock {
		all |= holdsBlock
	}
	v.facts[t].traits = all
	v.facts[t].number = locations
}

// memberTraits returns those that the decorations of a member give its structure.
func memberTraits(n *notes) (given traits) {
	if n.has(spirv.DecorationLocation) {
		given |= holdsLocation
	}
	if n.has(spirv.DecorationInvariant) {
		given |= hasInvariant
	}
	if n.hasAny(spirv.DecorationOffset, spirv.DecorationMatrixStride) {
		given |= holdsLayout
	}
	return given
}

func (v *Validator) checkPointerType(t ir.Type) {
	pointee, class := v.Pointee(t)
	if class != spirv.StorageClassPhysicalStorageBuffer {
		v.facts[t].traits = holdsLogicalPointer
	}
	set := classOf(class)
	if set == 0 || v.isVulkan && set == inAtomicCounter {
		v.fail("a shader for %s cannot use the storage class %s", v.target.Name, nameOf(spirv.KindStorageClass, class))
	}
	if set&(rayData|inShaderRecord|inTaskPayload|inAtomicCounter|inTileImage|inTileAttachment) != 0 {
		v.admit(spirv.KindStorageClass.Enumerant(uint32(class)))
	}
	if pointee == 0 {
		v.needInVulkan(set&(buffers|inUniformConstant|inImage|inWorkgroup) != 0, "its storage class must have types")
		v.needInVulkan(set != inWorkgroup || v.declares(spirv.CapabilityWorkgroupMemoryExplicitLayoutKHR),
			"workgroup memory without types needs an explicit layout")
	}
}

func (v *Validator) checkNull(t ir.Type) {
	v.need(!v.holds(t, holdsDescriptor|holdsOpaque|holdsRuntimeArray), "its type has no null value")
	if v.isPointer(t) {
		_, class := v.Pointee(t)
		v.need(class != spirv.StorageClassPhysicalStorageBuffer, "a physical pointer has no null value")
	}
}

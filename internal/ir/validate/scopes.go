package validate

// This file checks the scopes and the memory semantics of barriers, atomic operations and subgroup operations, and the
// enumerants that any instruction has as operands.

import (
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// checkOperandKinds goes through the operands of an instruction as the grammar lists them.
func (v *Validator) checkOperandKinds(op spirv.Op, args []ir.Value) {
	for _, operand := range op.Info().Operands {
		switch category := operand.Kind.Category(); {
		case len(args) == 0:
			return
		case category == spirv.ValueEnum || category == spirv.BitEnum:
			args = v.checkEnumerant(operand.Kind, args)
		case operand.Kind == spirv.KindIdScope && op != spirv.OpReadClockKHR:
			v.checkExecutionScope(args[0])
			fallthrough
		default:
			args = args[1:]
		}
	}
}

// checkEnumerant checks the enumerant or the mask that some operands start with, and returns what follows it and its
// parameters.
func (v *Validator) checkEnumerant(kind spirv.Kind, args []ir.Value) (rest []ir.Value) {
	v.need(args[0].IsLit(), "its operands do not fit the grammar")
	if kind.Category() == spirv.ValueEnum {
		return v.checkParameters(kind, args[0].Lit(), args[1:])
	}
	rest = args[1:]
	for mask := args[0].Lit(); mask != 0; mask &= mask - 1 {
		rest = v.checkParameters(kind, mask&-mask, rest)
	}
	return rest
}

func (v *Validator) checkParameters(kind spirv.Kind, value uint32, args []ir.Value) (rest []ir.Value) {
	e := kind.Enumerant(value)
	if e == nil {
		v.fail("%d is no known %v", value, kind)
		return nil
	}
	if len(e.Capabilities) == 0 && len(e.Extensions) == 0 && e.Version != spirv.NeverCore {
		v.needVersion(e.Version, e.Name)
	}
	v.admit(e)
	v.need(len(args) >= len(e.Parameters), "it has too few operands")
	for i, parameter := range e.Parameters {
		v.need(args[i].IsLit() != (parameter.Kind.Category() == spirv.ID), "its operands do not fit the grammar")
		if parameter.Kind == spirv.KindIdScope {
			v.checkMemoryScope(args[i])
		}
	}
	return args[len(e.Parameters):]
}

// controlWord returns the value of a scope or of memory semantics. With NVIDIA's cooperative matrices it need not be
// known.
func (v *Validator) controlWord(a ir.Value) (word uint32, isKnown bool) {
	n, isKnown := v.Known(a)
	v.need(v.has(a, int1) && (isKnown || v.isFixed(a) && v.declares(spirv.CapabilityCooperativeMatrixNV)),
		"a scope and memory semantics must be 32-bit constants")
	return uint32(n), isKnown
}

func (v *Validator) scope(a ir.Value) (s spirv.Scope, isKnown bool) {
	word, isKnown := v.controlWord(a)
	v.need(word <= uint32(spirv.ScopeShaderCallKHR), "it has a scope that SPIR-V does not")
	return spirv.Scope(word), isKnown
}

const withWorkgroups = spirv.InWorkgroups | spirv.InTessControl

func (v *Validator) checkExecutionScope(a ir.Value) {
	s, isKnown := v.scope(a)
	if !isKnown || !v.isVulkan {
		return
	}
	v.needInVulkan(s == spirv.ScopeSubgroup || s == spirv.ScopeWorkgroup, "invocations wait in subgroups or workgroups")
	if s == spirv.ScopeWorkgroup {
		v.needStage(withWorkgroups)
	}
}

func (v *Validator) checkMemoryScope(a ir.Value) {
	switch s, isKnown := v.scope(a); {
	case !isKnown:
	case s == spirv.ScopeQueueFamily:
		v.need(v.hasVulkanModel(), "the scope QueueFamily needs the Vulkan memory model")
	case s == spirv.ScopeDevice && v.VulkanMemoryModel:
		v.Require(spirv.CapabilityVulkanMemoryModelDeviceScope)
	case !v.isVulkan:
	case s == spirv.ScopeCrossDevice:
		v.needInVulkan(false, "no scope is wider than the device")
	case s == spirv.ScopeShaderCallKHR:
		v.needStage(spirv.InRayTracing)
	case s == spirv.ScopeWorkgroup && v.hasVulkanModel():
		v.needStage(withWorkgroups)
	case s == spirv.ScopeWorkgroup:
		v.needStage(spirv.InWorkgroups)
	case s == spirv.ScopeSubgroup && v.target.Version < spirv.V13:
		v.needInVulkan(v.declares(spirv.CapabilitySubgroupBallotKHR) || v.declares(spirv.CapabilitySubgroupVoteKHR),
			"version 1.0 has no subgroups")
	}
}

// The parts of memory semantics.
const (
	acquiring = spirv.MemorySemanticsAcquire | spirv.MemorySemanticsAcquireRelease
	releasing = spirv.MemorySemanticsRelease | spirv.MemorySemanticsAcquireRelease
	orders    = acquiring | releasing | spirv.MemorySemanticsSequentiallyConsistent
	memories  = spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsWorkgroupMemory |
		spirv.MemorySemanticsImageMemory | spirv.MemorySemanticsOutputMemory
	ofVulkanModel = spirv.MemorySemanticsOutputMemory | spirv.MemorySemanticsMakeAvailable |
		spirv.MemorySemanticsMakeVisible | spirv.MemorySemanticsVolatile
)

// semantics checks and returns those of an operation in a scope. They cannot have some bits.
func (v *Validator) semantics(a, scope ir.Value, barred spirv.MemorySemantics) spirv.MemorySemantics {
	word, _ := v.controlWord(a)
	s := spirv.MemorySemantics(word)
	if s == 0 {
		return 0
	}
	v.need(bits.OnesCount32(uint32(s&orders)) <= 1, "its memory semantics have several orders")
	v.need(s&barred == 0, "its memory semantics do not fit what it does")
	v.need(s&ofVulkanModel == 0 || v.hasVulkanModel(), "its memory semantics need the Vulkan memory model")
	v.need(s&spirv.MemorySemanticsMakeAvailable == 0 || s&releasing != 0, "only a release makes memory available")
	v.need(s&spirv.MemorySemanticsMakeVisible == 0 || s&acquiring != 0, "only an acquire makes memory visible")
	v.needInVulkan(s&spirv.MemorySemanticsSequentiallyConsistent == 0, "nothing is sequentially consistent")
	v.needInVulkan(s&orders == 0 == (s&memories == 0), "memory semantics have both an order and a memory, or neither")
	if n, _ := v.Known(scope); spirv.Scope(n) == spirv.ScopeInvocation {
		v.needInVulkan(s&orders == 0, "the scope of one invocation has no order")
	}
	return s
}

func (v *Validator) checkBarrier(op spirv.Op, args []ir.Value) {
	if op == spirv.OpControlBarrier {
		if v.isSPIRV && v.target.Version < spirv.V13 {
			v.needStage(withWorkgroups)
		}
		v.checkExecutionScope(args[0])
		args = args[1:]
	}
	v.checkMemoryScope(args[0])
	s := v.semantics(args[1], args[0], spirv.MemorySemanticsVolatile)
	v.needInVulkan(op == spirv.OpControlBarrier || s&orders != 0 || !v.IsConstant(args[1]), "a barrier needs an order")
}

func (v *Validator) checkAtomic(op spirv.Op, args []ir.Value) {
	const atomic = inUniform | inWorkgroup | inImage | inStorageBuffer | inPhysicalBuffer | inTaskPayload
	v.refuseIfForKernels(op.Info().Name, &op.Info().Needs)
	v.need(v.pointsInto(args[0], atomic|inAtomicCounter), "this storage class has no atomic operations")
	v.checkMemoryScope(args[1])
	t := v.TypeOf(v.at)
	switch op {
	case spirv.OpAtomicLoad:
		v.semantics(args[2], args[1], releasing)
	case spirv.OpAtomicStore:
		t = v.TypeOf(args[3])
		v.semantics(args[2], args[1], acquiring)
	case spirv.OpAtomicCompareExchange:
		v.checkExchangeSemantics(v.semantics(args[2], args[1], 0), v.semantics(args[3], args[1], releasing))
	default:
		v.semantics(args[2], args[1], 0)
	}
	v.checkAtomicType(op, t)
}

// checkExchangeSemantics refuses a compare-exchange that does more when it fails than when it succeeds.
func (v *Validator) checkExchangeSemantics(equal, unequal spirv.MemorySemantics) {
	isWeaker := unequal&^equal&(memories|spirv.MemorySemanticsMakeVisible) == 0 &&
		(unequal&acquiring == 0 || equal&acquiring != 0)
	v.needInVulkan(isWeaker, "an exchange that fails has no stronger semantics than one that succeeds")
	v.need((equal^unequal)&spirv.MemorySemanticsVolatile == 0, "either both its semantics are volatile, or neither is")
}

// floatAtomics has the capabilities for floats of 16, 32 and 64 bits: to add, and to take the least or the greatest.
var floatAtomics = [...][2]spirv.Capability{
	{spirv.CapabilityAtomicFloat16AddEXT, spirv.CapabilityAtomicFloat16MinMaxEXT},
	{spirv.CapabilityAtomicFloat32AddEXT, spirv.CapabilityAtomicFloat32MinMaxEXT},
	{spirv.CapabilityAtomicFloat64AddEXT, spirv.CapabilityAtomicFloat64MinMaxEXT},
}

func (v *Validator) checkAtomicType(op spirv.Op, t ir.Type) {
	width := v.width(t)
	v.need(!v.holds(t, holdsEncodedFloat|holdsCooperative), "this type has no atomic operations")
	switch {
	case v.isVector(t):
		isHalves := v.kind(t) == ir.Float && width == 16 && (v.lanes(t) == 2 || v.lanes(t) == 4)
		v.need(isHalves && op != spirv.OpAtomicLoad && op != spirv.OpAtomicStore, "it cannot work on this vector")
		v.Require(spirv.CapabilityAtomicFloat16VectorNV)
	case op == spirv.OpAtomicFAddEXT:
		v.Require(floatAtomics[width/32][0])
	case op == spirv.OpAtomicFMinEXT || op == spirv.OpAtomicFMaxEXT:
		v.Require(floatAtomics[width/32][1])
	case v.kind(t) == ir.Float:
	case width == 64:
		v.Require(spirv.CapabilityInt64Atomics)
	default:
		v.needInVulkan(width == 32, "an atomic integer has 32 or 64 bits")
	}
}

func (v *Validator) checkSubgroup(op spirv.Op, args []ir.Value) {
	if op == spirv.OpGroupNonUniformQuadAllKHR || op == spirv.OpGroupNonUniformQuadAnyKHR {
		return
	}
	v.checkOperandKinds(op, args)
	if s, isKnown := v.scope(args[0]); isKnown {
		v.need(s == spirv.ScopeSubgroup || s == spirv.ScopeWorkgroup && !v.isVulkan, "its scope must be the subgroup")
	}
	if ir.OpClass(op) == ir.SubgroupArithmetic {
		operation := spirv.GroupOperation(args[1].Lit())
		if operation < spirv.GroupOperationClusteredReduce {
			v.Require(spirv.CapabilityGroupNonUniformArithmetic)
		}
		v.checkReduction(operation, args[3:])
		return
	}
	switch op {
	case spirv.OpGroupNonUniformBallotBitCount:
		v.needInVulkan(spirv.GroupOperation(args[1].Lit()) < spirv.GroupOperationClusteredReduce, "it has no clusters")
	case spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformQuadBroadcast:
		if !v.isFixed(args[2]) {
			v.needVersion(spirv.V15, "a broadcast from an invocation that is not constant")
		}
		fallthrough
	case spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleUp,
		spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformBallotBitExtract:
		v.need(v.isUnsigned(args[2]), "the invocation that it names must be unsigned")
	case spirv.OpGroupNonUniformQuadSwap:
		v.need(v.isUnsigned(args[2]) && v.isFixed(args[2]), "its direction must be an unsigned constant")
	case spirv.OpGroupNonUniformRotateKHR:
		v.need(v.isUnsigned(args[2]), "its distance must be unsigned")
		if len(args) > 3 {
			v.checkReduction(spirv.GroupOperationClusteredReduce, args[3:])
			size, isKnown := v.Known(args[3])
			v.need(!isKnown || isPowerOfTwo(size), "the size of its clusters must be a power of two")
		}
	}
}

// checkReduction checks the optional operand of a reduction or a scan.
func (v *Validator) checkReduction(operation spirv.GroupOperation, optional []ir.Value) {
	switch {
	case operation > spirv.GroupOperationClusteredReduce:
		v.need(len(optional) > 0 && v.has(optional[0], int4), "it needs a ballot for its partitions")
	case operation == spirv.GroupOperationClusteredReduce || len(optional) > 0:
		v.need(len(optional) > 0 && v.isUnsigned(optional[0]) && v.isFixed(optional[0]),
			"the size of its clusters must be an unsigned constant")
	}
}

func (v *Validator) checkClock(t ir.Type, scope ir.Value) {
	s, isKnown := v.scope(scope)
	v.need(!isKnown || s == spirv.ScopeSubgroup || s == spirv.ScopeDevice, "a clock is a subgroup's or the device's")
	v.need(v.isUnsigned64(t), "a time is 64 unsigned bits")
}

package ir

import "github.com/spindle-gpu/spindle/internal/spirv"

// Effects say what an operation does besides giving a result that follows from its operands. The grammar has
// syntax only, so this table is ours.
type Effects uint8

// The effects. An instruction without Writes may be dropped if nothing uses its result.
const (
	Partial    Effects = 1 << iota // some operands make it undefined behaviour, so it must not run unasked
	Reads                          // its result depends on memory
	Convergent                     // it must stay in its block, as those do that depend on which invocations run them together
	Writes                         // it changes memory, or anything else

	Pure    Effects = 0
	Unknown         = Partial | Reads | Convergent | Writes
)

// EffectsOf returns those of an operation. They are Unknown for any that is not listed here.
func EffectsOf(op spirv.Op) Effects {
	switch op {
	case spirv.OpLoad, spirv.OpImageFetch, spirv.OpImageRead, spirv.OpImageSparseFetch, spirv.OpImageSparseRead,
		spirv.OpImageSampleExplicitLod, spirv.OpImageSampleDrefExplicitLod, spirv.OpImageSampleProjExplicitLod, spirv.OpImageSampleProjDrefExplicitLod:
		return Partial | Reads
	case spirv.OpStore, spirv.OpImageWrite:
		return Partial | Writes
	case spirv.OpAccessChain, spirv.OpImageTexelPointer, spirv.OpArrayLength, spirv.OpVectorExtractDynamic, spirv.OpVectorInsertDynamic,
		spirv.OpImage, spirv.OpImageQuerySizeLod, spirv.OpImageQuerySize, spirv.OpImageQueryLevels, spirv.OpImageQuerySamples,
		spirv.OpConvertFToU, spirv.OpConvertFToS, spirv.OpUDiv, spirv.OpSDiv, spirv.OpUMod, spirv.OpSRem, spirv.OpSMod:
		return Partial
	case spirv.OpSampledImage, spirv.OpImageQueryLod:
		return Partial | Convergent
	case spirv.OpImageSampleImplicitLod, spirv.OpImageSampleDrefImplicitLod, spirv.OpImageSampleProjImplicitLod, spirv.OpImageSampleProjDrefImplicitLod,
		spirv.OpImageGather, spirv.OpImageDrefGather, spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtOffset:
		return Partial | Reads | Convergent
	case spirv.OpConvertPtrToU, spirv.OpConvertUToPtr, spirv.OpBitcast, spirv.OpImageSparseTexelsResident, spirv.OpCopyLogical,
		spirv.OpCooperativeMatrixLengthKHR:
		return Pure
	case spirv.GLSLModf, spirv.GLSLFrexp: // They write through a pointer.
		return Unknown
	}
	within := func(first, last spirv.Op) bool { return op >= first && op <= last }
	switch {
	case within(spirv.OpVectorShuffle, spirv.OpTranspose), within(spirv.OpConvertSToF, spirv.OpQuantizeToF16), within(spirv.OpSNegate, spirv.OpBitCount),
		within(spirv.GLSLRound, spirv.GLSLNClamp), within(spirv.OpSDot, spirv.OpSUDotAccSat):
		return Pure
	case within(spirv.OpDPdx, spirv.OpFwidthCoarse), within(spirv.OpGroupNonUniformElect, spirv.OpGroupNonUniformQuadSwap):
		return Partial | Convergent
	case within(spirv.OpImageSparseSampleImplicitLod, spirv.OpImageSparseDrefGather):
		return Partial | Reads | Convergent
	}
	return Unknown
}

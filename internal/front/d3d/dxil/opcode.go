package dxil

import "github.com/spindle-gpu/spindle/internal/spirv"

// An opcode is the first argument of a call to one of DXIL's own functions.
type opcode uint32

const (
	opTempRegLoad opcode = iota
	opTempRegStore
	opMinPrecXRegLoad
	opMinPrecXRegStore
	opLoadInput
	opStoreOutput
	opFAbs
	opSaturate
	opIsNaN
	opIsInf
	opIsFinite
	opIsNormal
	opCos
	opSin
	opTan
	opAcos
	opAsin
	opAtan
	opHcos
	opHsin
	opHtan
	opExp
	opFrc
	opLog
	opSqrt
	opRsqrt
	opRoundNe
	opRoundNi
	opRoundPi
	opRoundZ
	opBfrev
	opCountbits
	opFirstbitLo
	opFirstbitHi
	opFirstbitSHi
	opFMax
	opFMin
	opIMax
	opIMin
	opUMax
	opUMin
	opIMul
	opUMul
	opUDiv
	opUAddc
	opUSubb
	opFMad
	opFma
	opIMad
	opUMad
	opMsad
	opIbfe
	opUbfe
	opBfi
	opDot2
	opDot3
	opDot4
	opCreateHandle
	opCBufferLoad
	opCBufferLoadLegacy
	opSample
	opSampleBias
	opSampleLevel
	opSampleGrad
	opSampleCmp
	opSampleCmpLevelZero
	opTextureLoad
	opTextureStore
	opBufferLoad
	opBufferStore
	opBufferUpdateCounter
	opCheckAccessFullyMapped
	opGetDimensions
	opTextureGather
	opTextureGatherCmp
	opTexture2DMSGetSamplePosition
	opRenderTargetGetSamplePosition
	opRenderTargetGetSampleCount
	opAtomicBinOp
	opAtomicCompareExchange
	opBarrier
	opCalculateLOD
	opDiscard
	opDerivCoarseX
	opDerivCoarseY
	opDerivFineX
	opDerivFineY
	opEvalSnapped
	opEvalSampleIndex
	opEvalCentroid
	opSampleIndex
	opCoverage
	opInnerCoverage
	opThreadID
	opGroupID
	opThreadIDInGroup
	opFlattenedThreadIDInGroup
	opEmitStream
	opCutStream
	opEmitThenCutStream
	opGSInstanceID
	opMakeDouble
	opSplitDouble
	opLoadOutputControlPoint
	opLoadPatchConstant
	opDomainLocation
	opStorePatchConstant
	opOutputControlPointID
	opPrimitiveID
	opCycleCounterLegacy
	opWaveIsFirstLane
	opWaveGetLaneIndex
	opWaveGetLaneCount
	opWaveAnyTrue
	opWaveAllTrue
	opWaveActiveAllEqual
	opWaveActiveBallot
	opWaveReadLaneAt
	opWaveReadLaneFirst
	opWaveActiveOp
	opWaveActiveBit
	opWavePrefixOp
	opQuadReadLaneAt
	opQuadOp
	opBitcastI16toF16
	opBitcastF16toI16
	opBitcastI32toF32
	opBitcastF32toI32
	opBitcastI64toF64
	opBitcastF64toI64
	opLegacyF32ToF16
	opLegacyF16ToF32
	opLegacyDoubleToFloat
	opLegacyDoubleToSInt32
	opLegacyDoubleToUInt32
	opWaveAllBitCount
	opWavePrefixBitCount
	opAttributeAtVertex
	opViewID
	opRawBufferLoad
	opRawBufferStore
	opInstanceID
	opInstanceIndex
	opHitKind
	opRayFlags
	opDispatchRaysIndex
	opDispatchRaysDimensions
	opWorldRayOrigin
	opWorldRayDirection
	opObjectRayOrigin
	opObjectRayDirection
	opObjectToWorld
	opWorldToObject
	opRayTMin
	opRayTCurrent
	opIgnoreHit
	opAcceptHitAndEndSearch
	opTraceRay
	opReportHit
	opCallShader
	opCreateHandleForLib
	opPrimitiveIndex
	opDot2AddHalf
	opDot4AddI8Packed
	opDot4AddU8Packed
	opWaveMatch
	opWaveMultiPrefixOp
	opWaveMultiPrefixBitCount
	opSetMeshOutputCounts
	opEmitIndices
	opGetMeshPayload
	opStoreVertexOutput
	opStorePrimitiveOutput
	opDispatchMesh
	opWriteSamplerFeedback
	opWriteSamplerFeedbackBias
	opWriteSamplerFeedbackLevel
	opWriteSamplerFeedbackGrad
	opAllocateRayQuery
	opQueryTraceRayInline
	opQueryProceed
	opQueryAbort
	opQueryCommitNonOpaqueTriangleHit
	opQueryCommitProceduralPrimitiveHit
	opQueryCommittedStatus
	opQueryCandidateType
	opQueryCandidateObjectToWorld3x4
	opQueryCandidateWorldToObject3x4
	opQueryCommittedObjectToWorld3x4
	opQueryCommittedWorldToObject3x4
	opQueryCandidateProceduralPrimitiveNonOpaque
	opQueryCandidateTriangleFrontFace
	opQueryCommittedTriangleFrontFace
	opQueryCandidateTriangleBarycentrics
	opQueryCommittedTriangleBarycentrics
	opQueryRayFlags
	opQueryWorldRayOrigin
	opQueryWorldRayDirection
	opQueryRayTMin
	opQueryCandidateTriangleRayT
	opQueryCommittedRayT
	opQueryCandidateInstanceIndex
	opQueryCandidateInstanceID
	opQueryCandidateGeometryIndex
	opQueryCandidatePrimitiveIndex
	opQueryCandidateObjectRayOrigin
	opQueryCandidateObjectRayDirection
	opQueryCommittedInstanceIndex
	opQueryCommittedInstanceID
	opQueryCommittedGeometryIndex
	opQueryCommittedPrimitiveIndex
	opQueryCommittedObjectRayOrigin
	opQueryCommittedObjectRayDirection
	opGeometryIndex
	opQueryCandidateInstanceContributionToHitGroupIndex
	opQueryCommittedInstanceContributionToHitGroupIndex
	opAnnotateHandle
	opCreateHandleFromBinding
	opCreateHandleFromHeap
	opUnpack4x8
	opPack4x8
	opIsHelperLane
	opQuadVote
	opTextureGatherRaw
	opSampleCmpLevel
	opTextureStoreSample
	_
	_
	_
	_
	_
	_
	_
	_
	_
	_
	_
	_
	opAllocateNodeOutputRecords
	opGetNodeRecordPtr
	opIncrementOutputCount
	opOutputComplete
	opGetInputRecordCount
	opFinishedCrossGroupSharing
	opBarrierByMemoryType
	opBarrierByMemoryHandle
	opBarrierByNodeRecordHandle
	opCreateNodeOutputHandle
	opIndexNodeHandle
	opAnnotateNodeHandle
	opCreateNodeInputRecordHandle
	opAnnotateNodeRecordHandle
	opNodeOutputIsValid
	opGetRemainingRecursionLevels
	opSampleCmpGrad
	opSampleCmpBias
	opStartVertexLocation
	opStartInstanceLocation
	opcodeCount
)

// A domain is the scalar types that an operation takes.
type domain uint8

const (
	floats       domain = 1 + iota
	narrowFloats        // not doubles
	integers
	words // integers of 32 bits
)

// A form is what an opcode takes. One that only computes, from operands of one type, has their domain.
type form struct {
	name     string
	operands uint8
	domain   domain
	op       spirv.Op
}

var forms = [opcodeCount]form{
	opTempRegLoad:                       {"TempRegLoad", 1, 0, 0},
	opTempRegStore:                      {"TempRegStore", 2, 0, 0},
	opMinPrecXRegLoad:                   {"MinPrecXRegLoad", 3, 0, 0},
	opMinPrecXRegStore:                  {"MinPrecXRegStore", 4, 0, 0},
	opLoadInput:                         {"LoadInput", 4, 0, 0},
	opStoreOutput:                       {"StoreOutput", 4, 0, 0},
	opFAbs:                              {"FAbs", 1, floats, spirv.GLSLFAbs},
	opSaturate:                          {"Saturate", 1, floats, 0},
	opIsNaN:                             {"IsNaN", 1, floats, spirv.OpIsNan},
	opIsInf:                             {"IsInf", 1, floats, spirv.OpIsInf},
	opIsFinite:                          {"IsFinite", 1, floats, 0},
	opIsNormal:                          {"IsNormal", 1, floats, 0},
	opCos:                               {"Cos", 1, narrowFloats, spirv.GLSLCos},
	opSin:                               {"Sin", 1, narrowFloats, spirv.GLSLSin},
	opTan:                               {"Tan", 1, narrowFloats, spirv.GLSLTan},
	opAcos:                              {"Acos", 1, narrowFloats, spirv.GLSLAcos},
	opAsin:                              {"Asin", 1, narrowFloats, spirv.GLSLAsin},
	opAtan:                              {"Atan", 1, narrowFloats, spirv.GLSLAtan},
	opHcos:                              {"Hcos", 1, narrowFloats, spirv.GLSLCosh},
	opHsin:                              {"Hsin", 1, narrowFloats, spirv.GLSLSinh},
	opHtan:                              {"Htan", 1, narrowFloats, spirv.GLSLTanh},
	opExp:                               {"Exp", 1, narrowFloats, spirv.GLSLExp2},
	opFrc:                               {"Frc", 1, floats, spirv.GLSLFract},
	opLog:                               {"Log", 1, narrowFloats, spirv.GLSLLog2},
	opSqrt:                              {"Sqrt", 1, floats, spirv.GLSLSqrt},
	opRsqrt:                             {"Rsqrt", 1, floats, spirv.GLSLInverseSqrt},
	opRoundNe:                           {"Round_ne", 1, floats, spirv.GLSLRoundEven},
	opRoundNi:                           {"Round_ni", 1, floats, spirv.GLSLFloor},
	opRoundPi:                           {"Round_pi", 1, floats, spirv.GLSLCeil},
	opRoundZ:                            {"Round_z", 1, floats, spirv.GLSLTrunc},
	opBfrev:                             {"Bfrev", 1, integers, spirv.OpBitReverse},
	opCountbits:                         {"Countbits", 1, integers, spirv.OpBitCount},
	opFirstbitLo:                        {"FirstbitLo", 1, integers, spirv.GLSLFindILsb},
	opFirstbitHi:                        {"FirstbitHi", 1, integers, spirv.GLSLFindUMsb},
	opFirstbitSHi:                       {"FirstbitSHi", 1, integers, spirv.GLSLFindSMsb},
	opFMax:                              {"FMax", 2, floats, spirv.GLSLNMax},
	opFMin:                              {"FMin", 2, floats, spirv.GLSLNMin},
	opIMax:                              {"IMax", 2, integers, spirv.GLSLSMax},
	opIMin:                              {"IMin", 2, integers, spirv.GLSLSMin},
	opUMax:                              {"UMax", 2, integers, spirv.GLSLUMax},
	opUMin:                              {"UMin", 2, integers, spirv.GLSLUMin},
	opIMul:                              {"IMul", 2, words, spirv.OpSMulExtended},
	opUMul:                              {"UMul", 2, words, spirv.OpUMulExtended},
	opUDiv:                              {"UDiv", 2, words, 0},
	opUAddc:                             {"UAddc", 2, words, spirv.OpIAddCarry},
	opUSubb:                             {"USubb", 2, words, spirv.OpISubBorrow},
	opFMad:                              {"FMad", 3, floats, 0},
	opFma:                               {"Fma", 3, floats, spirv.GLSLFma},
	opIMad:                              {"IMad", 3, integers, 0},
	opUMad:                              {"UMad", 3, integers, 0},
	opMsad:                              {"Msad", 3, words, 0},
	opIbfe:                              {"Ibfe", 3, words, spirv.OpBitFieldSExtract},
	opUbfe:                              {"Ubfe", 3, words, spirv.OpBitFieldUExtract},
	opBfi:                               {"Bfi", 4, words, spirv.OpBitFieldInsert},
	opDot2:                              {"Dot2", 4, floats, 0},
	opDot3:                              {"Dot3", 6, floats, 0},
	opDot4:                              {"Dot4", 8, floats, 0},
	opCreateHandle:                      {"CreateHandle", 4, 0, 0},
	opCBufferLoad:                       {"CBufferLoad", 3, 0, 0},
	opCBufferLoadLegacy:                 {"CBufferLoadLegacy", 2, 0, 0},
	opSample:                            {"Sample", 10, 0, 0},
	opSampleBias:                        {"SampleBias", 11, 0, 0},
	opSampleLevel:                       {"SampleLevel", 10, 0, 0},
	opSampleGrad:                        {"SampleGrad", 16, 0, 0},
	opSampleCmp:                         {"SampleCmp", 11, 0, 0},
	opSampleCmpLevelZero:                {"SampleCmpLevelZero", 10, 0, 0},
	opTextureLoad:                       {"TextureLoad", 8, 0, 0},
	opTextureStore:                      {"TextureStore", 9, 0, 0},
	opBufferLoad:                        {"BufferLoad", 3, 0, 0},
	opBufferStore:                       {"BufferStore", 8, 0, 0},
	opBufferUpdateCounter:               {"BufferUpdateCounter", 2, 0, 0},
	opCheckAccessFullyMapped:            {"CheckAccessFullyMapped", 1, 0, 0},
	opGetDimensions:                     {"GetDimensions", 2, 0, 0},
	opTextureGather:                     {"TextureGather", 9, 0, 0},
	opTextureGatherCmp:                  {"TextureGatherCmp", 10, 0, 0},
	opTexture2DMSGetSamplePosition:      {"Texture2DMSGetSamplePosition", 2, 0, 0},
	opRenderTargetGetSamplePosition:     {"RenderTargetGetSamplePosition", 1, 0, 0},
	opRenderTargetGetSampleCount:        {"RenderTargetGetSampleCount", 0, 0, 0},
	opAtomicBinOp:                       {"AtomicBinOp", 6, 0, 0},
	opAtomicCompareExchange:             {"AtomicCompareExchange", 6, 0, 0},
	opBarrier:                           {"Barrier", 1, 0, 0},
	opCalculateLOD:                      {"CalculateLOD", 6, 0, 0},
	opDiscard:                           {"Discard", 1, 0, 0},
	opDerivCoarseX:                      {"DerivCoarseX", 1, narrowFloats, spirv.OpDPdxCoarse},
	opDerivCoarseY:                      {"DerivCoarseY", 1, narrowFloats, spirv.OpDPdyCoarse},
	opDerivFineX:                        {"DerivFineX", 1, narrowFloats, spirv.OpDPdxFine},
	opDerivFineY:                        {"DerivFineY", 1, narrowFloats, spirv.OpDPdyFine},
	opEvalSnapped:                       {"EvalSnapped", 5, 0, 0},
	opEvalSampleIndex:                   {"EvalSampleIndex", 4, 0, 0},
	opEvalCentroid:                      {"EvalCentroid", 3, 0, 0},
	opSampleIndex:                       {"SampleIndex", 0, 0, 0},
	opCoverage:                          {"Coverage", 0, 0, 0},
	opInnerCoverage:                     {"InnerCoverage", 0, 0, 0},
	opThreadID:                          {"ThreadId", 1, 0, 0},
	opGroupID:                           {"GroupId", 1, 0, 0},
	opThreadIDInGroup:                   {"ThreadIdInGroup", 1, 0, 0},
	opFlattenedThreadIDInGroup:          {"FlattenedThreadIdInGroup", 0, 0, 0},
	opEmitStream:                        {"EmitStream", 1, 0, 0},
	opCutStream:                         {"CutStream", 1, 0, 0},
	opEmitThenCutStream:                 {"EmitThenCutStream", 1, 0, 0},
	opGSInstanceID:                      {"GSInstanceID", 0, 0, 0},
	opMakeDouble:                        {"MakeDouble", 2, 0, 0},
	opSplitDouble:                       {"SplitDouble", 1, 0, 0},
	opLoadOutputControlPoint:            {"LoadOutputControlPoint", 4, 0, 0},
	opLoadPatchConstant:                 {"LoadPatchConstant", 3, 0, 0},
	opDomainLocation:                    {"DomainLocation", 1, 0, 0},
	opStorePatchConstant:                {"StorePatchConstant", 4, 0, 0},
	opOutputControlPointID:              {"OutputControlPointID", 0, 0, 0},
	opPrimitiveID:                       {"PrimitiveID", 0, 0, 0},
	opCycleCounterLegacy:                {"CycleCounterLegacy", 0, 0, 0},
	opWaveIsFirstLane:                   {"WaveIsFirstLane", 0, 0, 0},
	opWaveGetLaneIndex:                  {"WaveGetLaneIndex", 0, 0, 0},
	opWaveGetLaneCount:                  {"WaveGetLaneCount", 0, 0, 0},
	opWaveAnyTrue:                       {"WaveAnyTrue", 1, 0, 0},
	opWaveAllTrue:                       {"WaveAllTrue", 1, 0, 0},
	opWaveActiveAllEqual:                {"WaveActiveAllEqual", 1, 0, 0},
	opWaveActiveBallot:                  {"WaveActiveBallot", 1, 0, 0},
	opWaveReadLaneAt:                    {"WaveReadLaneAt", 2, 0, 0},
	opWaveReadLaneFirst:                 {"WaveReadLaneFirst", 1, 0, 0},
	opWaveActiveOp:                      {"WaveActiveOp", 3, 0, 0},
	opWaveActiveBit:                     {"WaveActiveBit", 2, 0, 0},
	opWavePrefixOp:                      {"WavePrefixOp", 3, 0, 0},
	opQuadReadLaneAt:                    {"QuadReadLaneAt", 2, 0, 0},
	opQuadOp:                            {"QuadOp", 2, 0, 0},
	opBitcastI16toF16:                   {"BitcastI16toF16", 1, 0, 0},
	opBitcastF16toI16:                   {"BitcastF16toI16", 1, 0, 0},
	opBitcastI32toF32:                   {"BitcastI32toF32", 1, 0, 0},
	opBitcastF32toI32:                   {"BitcastF32toI32", 1, 0, 0},
	opBitcastI64toF64:                   {"BitcastI64toF64", 1, 0, 0},
	opBitcastF64toI64:                   {"BitcastF64toI64", 1, 0, 0},
	opLegacyF32ToF16:                    {"LegacyF32ToF16", 1, 0, 0},
	opLegacyF16ToF32:                    {"LegacyF16ToF32", 1, 0, 0},
	opLegacyDoubleToFloat:               {"LegacyDoubleToFloat", 1, 0, 0},
	opLegacyDoubleToSInt32:              {"LegacyDoubleToSInt32", 1, 0, 0},
	opLegacyDoubleToUInt32:              {"LegacyDoubleToUInt32", 1, 0, 0},
	opWaveAllBitCount:                   {"WaveAllBitCount", 1, 0, 0},
	opWavePrefixBitCount:                {"WavePrefixBitCount", 1, 0, 0},
	opAttributeAtVertex:                 {"AttributeAtVertex", 4, 0, 0},
	opViewID:                            {"ViewID", 0, 0, 0},
	opRawBufferLoad:                     {"RawBufferLoad", 5, 0, 0},
	opRawBufferStore:                    {"RawBufferStore", 9, 0, 0},
	opInstanceID:                        {"InstanceID", 0, 0, 0},
	opInstanceIndex:                     {"InstanceIndex", 0, 0, 0},
	opHitKind:                           {"HitKind", 0, 0, 0},
	opRayFlags:                          {"RayFlags", 0, 0, 0},
	opDispatchRaysIndex:                 {"DispatchRaysIndex", 1, 0, 0},
	opDispatchRaysDimensions:            {"DispatchRaysDimensions", 1, 0, 0},
	opWorldRayOrigin:                    {"WorldRayOrigin", 1, 0, 0},
	opWorldRayDirection:                 {"WorldRayDirection", 1, 0, 0},
	opObjectRayOrigin:                   {"ObjectRayOrigin", 1, 0, 0},
	opObjectRayDirection:                {"ObjectRayDirection", 1, 0, 0},
	opObjectToWorld:                     {"ObjectToWorld", 2, 0, 0},
	opWorldToObject:                     {"WorldToObject", 2, 0, 0},
	opRayTMin:                           {"RayTMin", 0, 0, 0},
	opRayTCurrent:                       {"RayTCurrent", 0, 0, 0},
	opIgnoreHit:                         {"IgnoreHit", 0, 0, 0},
	opAcceptHitAndEndSearch:             {"AcceptHitAndEndSearch", 0, 0, 0},
	opTraceRay:                          {"TraceRay", 15, 0, 0},
	opReportHit:                         {"ReportHit", 3, 0, 0},
	opCallShader:                        {"CallShader", 2, 0, 0},
	opCreateHandleForLib:                {"CreateHandleForLib", 1, 0, 0},
	opPrimitiveIndex:                    {"PrimitiveIndex", 0, 0, 0},
	opDot2AddHalf:                       {"Dot2AddHalf", 5, 0, 0},
	opDot4AddI8Packed:                   {"Dot4AddI8Packed", 3, 0, 0},
	opDot4AddU8Packed:                   {"Dot4AddU8Packed", 3, 0, 0},
	opWaveMatch:                         {"WaveMatch", 1, 0, 0},
	opWaveMultiPrefixOp:                 {"WaveMultiPrefixOp", 7, 0, 0},
	opWaveMultiPrefixBitCount:           {"WaveMultiPrefixBitCount", 5, 0, 0},
	opSetMeshOutputCounts:               {"SetMeshOutputCounts", 2, 0, 0},
	opEmitIndices:                       {"EmitIndices", 4, 0, 0},
	opGetMeshPayload:                    {"GetMeshPayload", 0, 0, 0},
	opStoreVertexOutput:                 {"StoreVertexOutput", 5, 0, 0},
	opStorePrimitiveOutput:              {"StorePrimitiveOutput", 5, 0, 0},
	opDispatchMesh:                      {"DispatchMesh", 4, 0, 0},
	opWriteSamplerFeedback:              {"WriteSamplerFeedback", 8, 0, 0},
	opWriteSamplerFeedbackBias:          {"WriteSamplerFeedbackBias", 9, 0, 0},
	opWriteSamplerFeedbackLevel:         {"WriteSamplerFeedbackLevel", 8, 0, 0},
	opWriteSamplerFeedbackGrad:          {"WriteSamplerFeedbackGrad", 14, 0, 0},
	opAllocateRayQuery:                  {"AllocateRayQuery", 1, 0, 0},
	opQueryTraceRayInline:               {"RayQuery_TraceRayInline", 12, 0, 0},
	opQueryProceed:                      {"RayQuery_Proceed", 1, 0, 0},
	opQueryAbort:                        {"RayQuery_Abort", 1, 0, 0},
	opQueryCommitNonOpaqueTriangleHit:   {"RayQuery_CommitNonOpaqueTriangleHit", 1, 0, 0},
	opQueryCommitProceduralPrimitiveHit: {"RayQuery_CommitProceduralPrimitiveHit", 2, 0, 0},
	opQueryCommittedStatus:              {"RayQuery_CommittedStatus", 1, 0, 0},
	opQueryCandidateType:                {"RayQuery_CandidateType", 1, 0, 0},
	opQueryCandidateObjectToWorld3x4:    {"RayQuery_CandidateObjectToWorld3x4", 3, 0, 0},
	opQueryCandidateWorldToObject3x4:    {"RayQuery_CandidateWorldToObject3x4", 3, 0, 0},
	opQueryCommittedObjectToWorld3x4:    {"RayQuery_CommittedObjectToWorld3x4", 3, 0, 0},
	opQueryCommittedWorldToObject3x4:    {"RayQuery_CommittedWorldToObject3x4", 3, 0, 0},
	opQueryCandidateProceduralPrimitiveNonOpaque:        {"RayQuery_CandidateProceduralPrimitiveNonOpaque", 1, 0, 0},
	opQueryCandidateTriangleFrontFace:                   {"RayQuery_CandidateTriangleFrontFace", 1, 0, 0},
	opQueryCommittedTriangleFrontFace:                   {"RayQuery_CommittedTriangleFrontFace", 1, 0, 0},
	opQueryCandidateTriangleBarycentrics:                {"RayQuery_CandidateTriangleBarycentrics", 2, 0, 0},
	opQueryCommittedTriangleBarycentrics:                {"RayQuery_CommittedTriangleBarycentrics", 2, 0, 0},
	opQueryRayFlags:                                     {"RayQuery_RayFlags", 1, 0, 0},
	opQueryWorldRayOrigin:                               {"RayQuery_WorldRayOrigin", 2, 0, 0},
	opQueryWorldRayDirection:                            {"RayQuery_WorldRayDirection", 2, 0, 0},
	opQueryRayTMin:                                      {"RayQuery_RayTMin", 1, 0, 0},
	opQueryCandidateTriangleRayT:                        {"RayQuery_CandidateTriangleRayT", 1, 0, 0},
	opQueryCommittedRayT:                                {"RayQuery_CommittedRayT", 1, 0, 0},
	opQueryCandidateInstanceIndex:                       {"RayQuery_CandidateInstanceIndex", 1, 0, 0},
	opQueryCandidateInstanceID:                          {"RayQuery_CandidateInstanceID", 1, 0, 0},
	opQueryCandidateGeometryIndex:                       {"RayQuery_CandidateGeometryIndex", 1, 0, 0},
	opQueryCandidatePrimitiveIndex:                      {"RayQuery_CandidatePrimitiveIndex", 1, 0, 0},
	opQueryCandidateObjectRayOrigin:                     {"RayQuery_CandidateObjectRayOrigin", 2, 0, 0},
	opQueryCandidateObjectRayDirection:                  {"RayQuery_CandidateObjectRayDirection", 2, 0, 0},
	opQueryCommittedInstanceIndex:                       {"RayQuery_CommittedInstanceIndex", 1, 0, 0},
	opQueryCommittedInstanceID:                          {"RayQuery_CommittedInstanceID", 1, 0, 0},
	opQueryCommittedGeometryIndex:                       {"RayQuery_CommittedGeometryIndex", 1, 0, 0},
	opQueryCommittedPrimitiveIndex:                      {"RayQuery_CommittedPrimitiveIndex", 1, 0, 0},
	opQueryCommittedObjectRayOrigin:                     {"RayQuery_CommittedObjectRayOrigin", 2, 0, 0},
	opQueryCommittedObjectRayDirection:                  {"RayQuery_CommittedObjectRayDirection", 2, 0, 0},
	opGeometryIndex:                                     {"GeometryIndex", 0, 0, 0},
	opQueryCandidateInstanceContributionToHitGroupIndex: {"RayQuery_CandidateInstanceContributionToHitGroupIndex", 1, 0, 0},
	opQueryCommittedInstanceContributionToHitGroupIndex: {"RayQuery_CommittedInstanceContributionToHitGroupIndex", 1, 0, 0},
	opAnnotateHandle:                                    {"AnnotateHandle", 2, 0, 0},
	opCreateHandleFromBinding:                           {"CreateHandleFromBinding", 3, 0, 0},
	opCreateHandleFromHeap:                              {"CreateHandleFromHeap", 3, 0, 0},
	opUnpack4x8:                                         {"Unpack4x8", 2, 0, 0},
	opPack4x8:                                           {"Pack4x8", 5, 0, 0},
	opIsHelperLane:                                      {"IsHelperLane", 0, 0, 0},
	opQuadVote:                                          {"QuadVote", 2, 0, 0},
	opTextureGatherRaw:                                  {"TextureGatherRaw", 8, 0, 0},
	opSampleCmpLevel:                                    {"SampleCmpLevel", 11, 0, 0},
	opTextureStoreSample:                                {"TextureStoreSample", 10, 0, 0},
	opAllocateNodeOutputRecords:                         {"AllocateNodeOutputRecords", 3, 0, 0},
	opGetNodeRecordPtr:                                  {"GetNodeRecordPtr", 2, 0, 0},
	opIncrementOutputCount:                              {"IncrementOutputCount", 3, 0, 0},
	opOutputComplete:                                    {"OutputComplete", 1, 0, 0},
	opGetInputRecordCount:                               {"GetInputRecordCount", 1, 0, 0},
	opFinishedCrossGroupSharing:                         {"FinishedCrossGroupSharing", 1, 0, 0},
	opBarrierByMemoryType:                               {"BarrierByMemoryType", 2, 0, 0},
	opBarrierByMemoryHandle:                             {"BarrierByMemoryHandle", 2, 0, 0},
	opBarrierByNodeRecordHandle:                         {"BarrierByNodeRecordHandle", 2, 0, 0},
	opCreateNodeOutputHandle:                            {"CreateNodeOutputHandle", 1, 0, 0},
	opIndexNodeHandle:                                   {"IndexNodeHandle", 2, 0, 0},
	opAnnotateNodeHandle:                                {"AnnotateNodeHandle", 2, 0, 0},
	opCreateNodeInputRecordHandle:                       {"CreateNodeInputRecordHandle", 1, 0, 0},
	opAnnotateNodeRecordHandle:                          {"AnnotateNodeRecordHandle", 2, 0, 0},
	opNodeOutputIsValid:                                 {"NodeOutputIsValid", 1, 0, 0},
	opGetRemainingRecursionLevels:                       {"GetRemainingRecursionLevels", 0, 0, 0},
	opSampleCmpGrad:                                     {"SampleCmpGrad", 17, 0, 0},
	opSampleCmpBias:                                     {"SampleCmpBias", 12, 0, 0},
	opStartVertexLocation:                               {"StartVertexLocation", 0, 0, 0},
	opStartInstanceLocation:                             {"StartInstanceLocation", 0, 0, 0},
}

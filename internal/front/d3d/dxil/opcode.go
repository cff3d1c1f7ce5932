package dxil

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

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
	opQueryCandidateHitGroupOffset
	opQueryCommittedHitGroupOffset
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

// A form is how a call is written: the operation's name, and how many operands follow the opcode.
type form struct {
	name     string
	operands uint8
}

// An operation describes an opcode that only computes, from operands of one type.
type operation struct {
	domain domain
	op     spirv.Op // the instruction that does all or most of the work, or 0
}

var forms = [opcodeCount]form{
	opTempRegLoad:                       {"TempRegLoad", 1},
	opTempRegStore:                      {"TempRegStore", 2},
	opMinPrecXRegLoad:                   {"MinPrecXRegLoad", 3},
	opMinPrecXRegStore:                  {"MinPrecXRegStore", 4},
	opLoadInput:                         {"LoadInput", 4},
	opStoreOutput:                       {"StoreOutput", 4},
	opFAbs:                              {"FAbs", 1},
	opSaturate:                          {"Saturate", 1},
	opIsNaN:                             {"IsNaN", 1},
	opIsInf:                             {"IsInf", 1},
	opIsFinite:                          {"IsFinite", 1},
	opIsNormal:                          {"IsNormal", 1},
	opCos:                               {"Cos", 1},
	opSin:                               {"Sin", 1},
	opTan:                               {"Tan", 1},
	opAcos:                              {"Acos", 1},
	opAsin:                              {"Asin", 1},
	opAtan:                              {"Atan", 1},
	opHcos:                              {"Hcos", 1},
	opHsin:                              {"Hsin", 1},
	opHtan:                              {"Htan", 1},
	opExp:                               {"Exp", 1},
	opFrc:                               {"Frc", 1},
	opLog:                               {"Log", 1},
	opSqrt:                              {"Sqrt", 1},
	opRsqrt:                             {"Rsqrt", 1},
	opRoundNe:                           {"Round_ne", 1},
	opRoundNi:                           {"Round_ni", 1},
	opRoundPi:                           {"Round_pi", 1},
	opRoundZ:                            {"Round_z", 1},
	opBfrev:                             {"Bfrev", 1},
	opCountbits:                         {"Countbits", 1},
	opFirstbitLo:                        {"FirstbitLo", 1},
	opFirstbitHi:                        {"FirstbitHi", 1},
	opFirstbitSHi:                       {"FirstbitSHi", 1},
	opFMax:                              {"FMax", 2},
	opFMin:                              {"FMin", 2},
	opIMax:                              {"IMax", 2},
	opIMin:                              {"IMin", 2},
	opUMax:                              {"UMax", 2},
	opUMin:                              {"UMin", 2},
	opIMul:                              {"IMul", 2},
	opUMul:                              {"UMul", 2},
	opUDiv:                              {"UDiv", 2},
	opUAddc:                             {"UAddc", 2},
	opUSubb:                             {"USubb", 2},
	opFMad:                              {"FMad", 3},
	opFma:                               {"Fma", 3},
	opIMad:                              {"IMad", 3},
	opUMad:                              {"UMad", 3},
	opMsad:                              {"Msad", 3},
	opIbfe:                              {"Ibfe", 3},
	opUbfe:                              {"Ubfe", 3},
	opBfi:                               {"Bfi", 4},
	opDot2:                              {"Dot2", 4},
	opDot3:                              {"Dot3", 6},
	opDot4:                              {"Dot4", 8},
	opCreateHandle:                      {"CreateHandle", 4},
	opCBufferLoad:                       {"CBufferLoad", 3},
	opCBufferLoadLegacy:                 {"CBufferLoadLegacy", 2},
	opSample:                            {"Sample", 10},
	opSampleBias:                        {"SampleBias", 11},
	opSampleLevel:                       {"SampleLevel", 10},
	opSampleGrad:                        {"SampleGrad", 16},
	opSampleCmp:                         {"SampleCmp", 11},
	opSampleCmpLevelZero:                {"SampleCmpLevelZero", 10},
	opTextureLoad:                       {"TextureLoad", 8},
	opTextureStore:                      {"TextureStore", 9},
	opBufferLoad:                        {"BufferLoad", 3},
	opBufferStore:                       {"BufferStore", 8},
	opBufferUpdateCounter:               {"BufferUpdateCounter", 2},
	opCheckAccessFullyMapped:            {"CheckAccessFullyMapped", 1},
	opGetDimensions:                     {"GetDimensions", 2},
	opTextureGather:                     {"TextureGather", 9},
	opTextureGatherCmp:                  {"TextureGatherCmp", 10},
	opTexture2DMSGetSamplePosition:      {"Texture2DMSGetSamplePosition", 2},
	opRenderTargetGetSamplePosition:     {"RenderTargetGetSamplePosition", 1},
	opRenderTargetGetSampleCount:        {"RenderTargetGetSampleCount", 0},
	opAtomicBinOp:                       {"AtomicBinOp", 6},
	opAtomicCompareExchange:             {"AtomicCompareExchange", 6},
	opBarrier:                           {"Barrier", 1},
	opCalculateLOD:                      {"CalculateLOD", 6},
	opDiscard:                           {"Discard", 1},
	opDerivCoarseX:                      {"DerivCoarseX", 1},
	opDerivCoarseY:                      {"DerivCoarseY", 1},
	opDerivFineX:                        {"DerivFineX", 1},
	opDerivFineY:                        {"DerivFineY", 1},
	opEvalSnapped:                       {"EvalSnapped", 5},
	opEvalSampleIndex:                   {"EvalSampleIndex", 4},
	opEvalCentroid:                      {"EvalCentroid", 3},
	opSampleIndex:                       {"SampleIndex", 0},
	opCoverage:                          {"Coverage", 0},
	opInnerCoverage:                     {"InnerCoverage", 0},
	opThreadID:                          {"ThreadId", 1},
	opGroupID:                           {"GroupId", 1},
	opThreadIDInGroup:                   {"ThreadIdInGroup", 1},
	opFlattenedThreadIDInGroup:          {"FlattenedThreadIdInGroup", 0},
	opEmitStream:                        {"EmitStream", 1},
	opCutStream:                         {"CutStream", 1},
	opEmitThenCutStream:                 {"EmitThenCutStream", 1},
	opGSInstanceID:                      {"GSInstanceID", 0},
	opMakeDouble:                        {"MakeDouble", 2},
	opSplitDouble:                       {"SplitDouble", 1},
	opLoadOutputControlPoint:            {"LoadOutputControlPoint", 4},
	opLoadPatchConstant:                 {"LoadPatchConstant", 3},
	opDomainLocation:                    {"DomainLocation", 1},
	opStorePatchConstant:                {"StorePatchConstant", 4},
	opOutputControlPointID:              {"OutputControlPointID", 0},
	opPrimitiveID:                       {"PrimitiveID", 0},
	opCycleCounterLegacy:                {"CycleCounterLegacy", 0},
	opWaveIsFirstLane:                   {"WaveIsFirstLane", 0},
	opWaveGetLaneIndex:                  {"WaveGetLaneIndex", 0},
	opWaveGetLaneCount:                  {"WaveGetLaneCount", 0},
	opWaveAnyTrue:                       {"WaveAnyTrue", 1},
	opWaveAllTrue:                       {"WaveAllTrue", 1},
	opWaveActiveAllEqual:                {"WaveActiveAllEqual", 1},
	opWaveActiveBallot:                  {"WaveActiveBallot", 1},
	opWaveReadLaneAt:                    {"WaveReadLaneAt", 2},
	opWaveReadLaneFirst:                 {"WaveReadLaneFirst", 1},
	opWaveActiveOp:                      {"WaveActiveOp", 3},
	opWaveActiveBit:                     {"WaveActiveBit", 2},
	opWavePrefixOp:                      {"WavePrefixOp", 3},
	opQuadReadLaneAt:                    {"QuadReadLaneAt", 2},
	opQuadOp:                            {"QuadOp", 2},
	opBitcastI16toF16:                   {"BitcastI16toF16", 1},
	opBitcastF16toI16:                   {"BitcastF16toI16", 1},
	opBitcastI32toF32:                   {"BitcastI32toF32", 1},
	opBitcastF32toI32:                   {"BitcastF32toI32", 1},
	opBitcastI64toF64:                   {"BitcastI64toF64", 1},
	opBitcastF64toI64:                   {"BitcastF64toI64", 1},
	opLegacyF32ToF16:                    {"LegacyF32ToF16", 1},
	opLegacyF16ToF32:                    {"LegacyF16ToF32", 1},
	opLegacyDoubleToFloat:               {"LegacyDoubleToFloat", 1},
	opLegacyDoubleToSInt32:              {"LegacyDoubleToSInt32", 1},
	opLegacyDoubleToUInt32:              {"LegacyDoubleToUInt32", 1},
	opWaveAllBitCount:                   {"WaveAllBitCount", 1},
	opWavePrefixBitCount:                {"WavePrefixBitCount", 1},
	opAttributeAtVertex:                 {"AttributeAtVertex", 4},
	opViewID:                            {"ViewID", 0},
	opRawBufferLoad:                     {"RawBufferLoad", 5},
	opRawBufferStore:                    {"RawBufferStore", 9},
	opInstanceID:                        {"InstanceID", 0},
	opInstanceIndex:                     {"InstanceIndex", 0},
	opHitKind:                           {"HitKind", 0},
	opRayFlags:                          {"RayFlags", 0},
	opDispatchRaysIndex:                 {"DispatchRaysIndex", 1},
	opDispatchRaysDimensions:            {"DispatchRaysDimensions", 1},
	opWorldRayOrigin:                    {"WorldRayOrigin", 1},
	opWorldRayDirection:                 {"WorldRayDirection", 1},
	opObjectRayOrigin:                   {"ObjectRayOrigin", 1},
	opObjectRayDirection:                {"ObjectRayDirection", 1},
	opObjectToWorld:                     {"ObjectToWorld", 2},
	opWorldToObject:                     {"WorldToObject", 2},
	opRayTMin:                           {"RayTMin", 0},
	opRayTCurrent:                       {"RayTCurrent", 0},
	opIgnoreHit:                         {"IgnoreHit", 0},
	opAcceptHitAndEndSearch:             {"AcceptHitAndEndSearch", 0},
	opTraceRay:                          {"TraceRay", 15},
	opReportHit:                         {"ReportHit", 3},
	opCallShader:                        {"CallShader", 2},
	opCreateHandleForLib:                {"CreateHandleForLib", 1},
	opPrimitiveIndex:                    {"PrimitiveIndex", 0},
	opDot2AddHalf:                       {"Dot2AddHalf", 5},
	opDot4AddI8Packed:                   {"Dot4AddI8Packed", 3},
	opDot4AddU8Packed:                   {"Dot4AddU8Packed", 3},
	opWaveMatch:                         {"WaveMatch", 1},
	opWaveMultiPrefixOp:                 {"WaveMultiPrefixOp", 7},
	opWaveMultiPrefixBitCount:           {"WaveMultiPrefixBitCount", 5},
	opSetMeshOutputCounts:               {"SetMeshOutputCounts", 2},
	opEmitIndices:                       {"EmitIndices", 4},
	opGetMeshPayload:                    {"GetMeshPayload", 0},
	opStoreVertexOutput:                 {"StoreVertexOutput", 5},
	opStorePrimitiveOutput:              {"StorePrimitiveOutput", 5},
	opDispatchMesh:                      {"DispatchMesh", 4},
	opWriteSamplerFeedback:              {"WriteSamplerFeedback", 8},
	opWriteSamplerFeedbackBias:          {"WriteSamplerFeedbackBias", 9},
	opWriteSamplerFeedbackLevel:         {"WriteSamplerFeedbackLevel", 8},
	opWriteSamplerFeedbackGrad:          {"WriteSamplerFeedbackGrad", 14},
	opAllocateRayQuery:                  {"AllocateRayQuery", 1},
	opQueryTraceRayInline:               {"RayQuery_TraceRayInline", 12},
	opQueryProceed:                      {"RayQuery_Proceed", 1},
	opQueryAbort:                        {"RayQuery_Abort", 1},
	opQueryCommitNonOpaqueTriangleHit:   {"RayQuery_CommitNonOpaqueTriangleHit", 1},
	opQueryCommitProceduralPrimitiveHit: {"RayQuery_CommitProceduralPrimitiveHit", 2},
	opQueryCommittedStatus:              {"RayQuery_CommittedStatus", 1},
	opQueryCandidateType:                {"RayQuery_CandidateType", 1},
	opQueryCandidateObjectToWorld3x4:    {"RayQuery_CandidateObjectToWorld3x4", 3},
	opQueryCandidateWorldToObject3x4:    {"RayQuery_CandidateWorldToObject3x4", 3},
	opQueryCommittedObjectToWorld3x4:    {"RayQuery_CommittedObjectToWorld3x4", 3},
	opQueryCommittedWorldToObject3x4:    {"RayQuery_CommittedWorldToObject3x4", 3},
	opQueryCandidateProceduralPrimitiveNonOpaque: {"RayQuery_CandidateProceduralPrimitiveNonOpaque", 1},
	opQueryCandidateTriangleFrontFace:            {"RayQuery_CandidateTriangleFrontFace", 1},
	opQueryCommittedTriangleFrontFace:            {"RayQuery_CommittedTriangleFrontFace", 1},
	opQueryCandidateTriangleBarycentrics:         {"RayQuery_CandidateTriangleBarycentrics", 2},
	opQueryCommittedTriangleBarycentrics:         {"RayQuery_CommittedTriangleBarycentrics", 2},
	opQueryRayFlags:                              {"RayQuery_RayFlags", 1},
	opQueryWorldRayOrigin:                        {"RayQuery_WorldRayOrigin", 2},
	opQueryWorldRayDirection:                     {"RayQuery_WorldRayDirection", 2},
	opQueryRayTMin:                               {"RayQuery_RayTMin", 1},
	opQueryCandidateTriangleRayT:                 {"RayQuery_CandidateTriangleRayT", 1},
	opQueryCommittedRayT:                         {"RayQuery_CommittedRayT", 1},
	opQueryCandidateInstanceIndex:                {"RayQuery_CandidateInstanceIndex", 1},
	opQueryCandidateInstanceID:                   {"RayQuery_CandidateInstanceID", 1},
	opQueryCandidateGeometryIndex:                {"RayQuery_CandidateGeometryIndex", 1},
	opQueryCandidatePrimitiveIndex:               {"RayQuery_CandidatePrimitiveIndex", 1},
	opQueryCandidateObjectRayOrigin:              {"RayQuery_CandidateObjectRayOrigin", 2},
	opQueryCandidateObjectRayDirection:           {"RayQuery_CandidateObjectRayDirection", 2},
	opQueryCommittedInstanceIndex:                {"RayQuery_CommittedInstanceIndex", 1},
	opQueryCommittedInstanceID:                   {"RayQuery_CommittedInstanceID", 1},
	opQueryCommittedGeometryIndex:                {"RayQuery_CommittedGeometryIndex", 1},
	opQueryCommittedPrimitiveIndex:               {"RayQuery_CommittedPrimitiveIndex", 1},
	opQueryCommittedObjectRayOrigin:              {"RayQuery_CommittedObjectRayOrigin", 2},
	opQueryCommittedObjectRayDirection:           {"RayQuery_CommittedObjectRayDirection", 2},
	opGeometryIndex:                              {"GeometryIndex", 0},
	opQueryCandidateHitGroupOffset:               {"RayQuery_CandidateInstanceContributionToHitGroupIndex", 1},
	opQueryCommittedHitGroupOffset:               {"RayQuery_CommittedInstanceContributionToHitGroupIndex", 1},
	opAnnotateHandle:                             {"AnnotateHandle", 2},
	opCreateHandleFromBinding:                    {"CreateHandleFromBinding", 3},
	opCreateHandleFromHeap:                       {"CreateHandleFromHeap", 3},
	opUnpack4x8:                                  {"Unpack4x8", 2},
	opPack4x8:                                    {"Pack4x8", 5},
	opIsHelperLane:                               {"IsHelperLane", 0},
	opQuadVote:                                   {"QuadVote", 2},
	opTextureGatherRaw:                           {"TextureGatherRaw", 8},
	opSampleCmpLevel:                             {"SampleCmpLevel", 11},
	opTextureStoreSample:                         {"TextureStoreSample", 10},
	opAllocateNodeOutputRecords:                  {"AllocateNodeOutputRecords", 3},
	opGetNodeRecordPtr:                           {"GetNodeRecordPtr", 2},
	opIncrementOutputCount:                       {"IncrementOutputCount", 3},
	opOutputComplete:                             {"OutputComplete", 1},
	opGetInputRecordCount:                        {"GetInputRecordCount", 1},
	opFinishedCrossGroupSharing:                  {"FinishedCrossGroupSharing", 1},
	opBarrierByMemoryType:                        {"BarrierByMemoryType", 2},
	opBarrierByMemoryHandle:                      {"BarrierByMemoryHandle", 2},
	opBarrierByNodeRecordHandle:                  {"BarrierByNodeRecordHandle", 2},
	opCreateNodeOutputHandle:                     {"CreateNodeOutputHandle", 1},
	opIndexNodeHandle:                            {"IndexNodeHandle", 2},
	opAnnotateNodeHandle:                         {"AnnotateNodeHandle", 2},
	opCreateNodeInputRecordHandle:                {"CreateNodeInputRecordHandle", 1},
	opAnnotateNodeRecordHandle:                   {"AnnotateNodeRecordHandle", 2},
	opNodeOutputIsValid:                          {"NodeOutputIsValid", 1},
	opGetRemainingRecursionLevels:                {"GetRemainingRecursionLevels", 0},
	opSampleCmpGrad:                              {"SampleCmpGrad", 17},
	opSampleCmpBias:                              {"SampleCmpBias", 12},
	opStartVertexLocation:                        {"StartVertexLocation", 0},
	opStartInstanceLocation:                      {"StartInstanceLocation", 0},
}

var operations = [opcodeCount]operation{
	opFAbs:         {floats, spirv.GLSLFAbs},
	opSaturate:     {floats, 0},
	opIsNaN:        {floats, spirv.OpIsNan},
	opIsInf:        {floats, spirv.OpIsInf},
	opIsFinite:     {floats, 0},
	opIsNormal:     {floats, 0},
	opCos:          {narrowFloats, spirv.GLSLCos},
	opSin:          {narrowFloats, spirv.GLSLSin},
	opTan:          {narrowFloats, spirv.GLSLTan},
	opAcos:         {narrowFloats, spirv.GLSLAcos},
	opAsin:         {narrowFloats, spirv.GLSLAsin},
	opAtan:         {narrowFloats, spirv.GLSLAtan},
	opHcos:         {narrowFloats, spirv.GLSLCosh},
	opHsin:         {narrowFloats, spirv.GLSLSinh},
	opHtan:         {narrowFloats, spirv.GLSLTanh},
	opExp:          {narrowFloats, spirv.GLSLExp2},
	opFrc:          {floats, spirv.GLSLFract},
	opLog:          {narrowFloats, spirv.GLSLLog2},
	opSqrt:         {floats, spirv.GLSLSqrt},
	opRsqrt:        {floats, spirv.GLSLInverseSqrt},
	opRoundNe:      {floats, spirv.GLSLRoundEven},
	opRoundNi:      {floats, spirv.GLSLFloor},
	opRoundPi:      {floats, spirv.GLSLCeil},
	opRoundZ:       {floats, spirv.GLSLTrunc},
	opBfrev:        {integers, spirv.OpBitReverse},
	opCountbits:    {integers, spirv.OpBitCount},
	opFirstbitLo:   {integers, spirv.GLSLFindILsb},
	opFirstbitHi:   {integers, spirv.GLSLFindUMsb},
	opFirstbitSHi:  {integers, spirv.GLSLFindSMsb},
	opFMax:         {floats, spirv.GLSLNMax},
	opFMin:         {floats, spirv.GLSLNMin},
	opIMax:         {integers, spirv.GLSLSMax},
	opIMin:         {integers, spirv.GLSLSMin},
	opUMax:         {integers, spirv.GLSLUMax},
	opUMin:         {integers, spirv.GLSLUMin},
	opIMul:         {words, spirv.OpSMulExtended},
	opUMul:         {words, spirv.OpUMulExtended},
	opUDiv:         {words, 0},
	opUAddc:        {words, spirv.OpIAddCarry},
	opUSubb:        {words, spirv.OpISubBorrow},
	opFMad:         {floats, 0},
	opFma:          {floats, spirv.GLSLFma},
	opIMad:         {integers, 0},
	opUMad:         {integers, 0},
	opMsad:         {words, 0},
	opIbfe:         {words, spirv.OpBitFieldSExtract},
	opUbfe:         {words, spirv.OpBitFieldUExtract},
	opBfi:          {words, spirv.OpBitFieldInsert},
	opDot2:         {floats, 0},
	opDot3:         {floats, 0},
	opDot4:         {floats, 0},
	opDerivCoarseX: {narrowFloats, spirv.OpDPdxCoarse},
	opDerivCoarseY: {narrowFloats, spirv.OpDPdyCoarse},
	opDerivFineX:   {narrowFloats, spirv.OpDPdxFine},
	opDerivFineY:   {narrowFloats, spirv.OpDPdyFine},
}

// holds reports whether a domain has the scalars of some kind and width.
func (d domain) holds(kind ir.Kind, width int) bool {
	switch d {
	case floats:
		return kind == ir.Float
	case narrowFloats:
		return kind == ir.Float && width <= 32
	case integers:
		return kind != ir.Float && width >= 16
	}
	return kind != ir.Float && width == 32
}

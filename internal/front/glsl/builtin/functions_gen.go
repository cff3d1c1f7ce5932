// Code generated from functions.def. DO NOT EDIT.

package builtin

import "github.com/spindle-gpu/spindle/internal/front/glsl/feature"
import "github.com/spindle-gpu/spindle/internal/front/overload"
import "github.com/spindle-gpu/spindle/internal/spirv"

type ID uint16

const (
	None ID = iota
	Radians
	Degrees
	Sin
	Cos
	Tan
	Asin
	Acos
	Atan
	Sinh
	Cosh
	Tanh
	Asinh
	Acosh
	Atanh
	Exp
	Log
	Exp2
	Log2
	Sqrt
	Floor
	Trunc
	Round
	RoundEven
	Ceil
	Fract
	Normalize
	Pow
	Inversesqrt
	Abs
	Sign
	Modf
	Isnan
	Isinf
	Length
	Distance
	Dot
	Cross
	Faceforward
	Reflect
	Refract
	MatrixCompMult
	OuterProduct
	Transpose
	Determinant
	Inverse
	LessThan
	LessThanEqual
	GreaterThan
	GreaterThanEqual
	Equal
	NotEqual
	Any
	All
	Not
	Mod
	Min
	Max
	Clamp
	Mix
	Step
	Smoothstep
	Fma
	Min3
	Max3
	Mid3
	Frexp
	Ldexp
	UaddCarry
	UsubBorrow
	UmulExtended
	ImulExtended
	BitfieldExtract
	BitfieldInsert
	BitfieldReverse
	BitCount
	FindLSB
	FindMSB
	PackUnorm2x16
	UnpackUnorm2x16
	PackSnorm2x16
	UnpackSnorm2x16
	PackHalf2x16
	UnpackHalf2x16
	PackUnorm4x8
	UnpackUnorm4x8
	PackSnorm4x8
	UnpackSnorm4x8
	FloatBitsToInt
	IntBitsToFloat
	FloatBitsToUint
	UintBitsToFloat
	DoubleBitsToInt64
	Int64BitsToDouble
	DoubleBitsToUint64
	Uint64BitsToDouble
	Float16BitsToInt16
	Int16BitsToFloat16
	Float16BitsToUint16
	Uint16BitsToFloat16
	HalfBitsToInt16
	Int16BitsToHalf
	HalfBitsToUint16
	Uint16BitsToHalf
	Bfloat16BitsToIntEXT
	IntBitsToBFloat16EXT
	Bfloat16BitsToUintEXT
	UintBitsToBFloat16EXT
	Floate5m2BitsToIntEXT
	IntBitsToFloate5m2EXT
	Floate5m2BitsToUintEXT
	UintBitsToFloate5m2EXT
	Floate4m3BitsToIntEXT
	IntBitsToFloate4m3EXT
	Floate4m3BitsToUintEXT
	UintBitsToFloate4m3EXT
	PackDouble2x32
	UnpackDouble2x32
	PackInt2x32
	UnpackInt2x32
	PackUint2x32
	UnpackUint2x32
	PackFloat2x16
	UnpackFloat2x16
	PackInt2x16
	UnpackInt2x16
	PackUint2x16
	UnpackUint2x16
	PackInt4x16
	UnpackInt4x16
	PackUint4x16
	UnpackUint4x16
	Pack16
	Unpack8
	Pack32
	Unpack16
	Pack64
	Unpack32
	DotPacked4x8EXT
	DotPacked4x8AccSatEXT
	DotEXT
	DotAccSatEXT
	AssumeEXT
	ExpectEXT
	DFdx
	DFdy
	Fwidth
	DFdxFine
	DFdyFine
	FwidthFine
	DFdxCoarse
	DFdyCoarse
	FwidthCoarse
	InterpolateAtCentroid
	InterpolateAtSample
	InterpolateAtOffset
	HelperInvocationEXT
	BeginInvocationInterlockARB
	EndInvocationInterlockARB
	DepthAttachmentReadEXT
	StencilAttachmentReadEXT
	EmitVertex
	EndPrimitive
	EmitStreamVertex
	EndStreamPrimitive
	EmitMeshTasksEXT
	SetMeshOutputsEXT
	Clock2x32ARB
	ClockARB
	ClockRealtime2x32EXT
	ClockRealtimeEXT
	CubeFaceIndexAMD
	CubeFaceCoordAMD
	TimeAMD
	DebugPrintfEXT
	SaturatedConvertEXT
	Barrier
	MemoryBarrier
	MemoryBarrierBuffer
	MemoryBarrierImage
	MemoryBarrierAtomicCounter
	MemoryBarrierShared
	GroupMemoryBarrier
	ControlBarrier
	ControlBarrierArrive
	ControlBarrierWait
	SubgroupBarrier
	SubgroupMemoryBarrier
	SubgroupMemoryBarrierBuffer
	SubgroupMemoryBarrierImage
	SubgroupMemoryBarrierShared
	AtomicAdd
	AtomicMin
	AtomicMax
	AtomicAnd
	AtomicOr
	AtomicXor
	AtomicExchange
	AtomicCompSwap
	AtomicLoad
	AtomicStore
	AtomicCounter
	AtomicCounterIncrement
	AtomicCounterDecrement
	AtomicCounterAdd
	AtomicCounterSubtract
	AtomicCounterMin
	AtomicCounterMax
	AtomicCounterAnd
	AtomicCounterOr
	AtomicCounterXor
	AtomicCounterExchange
	AtomicCounterCompSwap
	AtomicCounterAddARB
	AtomicCounterSubtractARB
	AtomicCounterMinARB
	AtomicCounterMaxARB
	AtomicCounterAndARB
	AtomicCounterOrARB
	AtomicCounterXorARB
	AtomicCounterExchangeARB
	AtomicCounterCompSwapARB
	ImageAtomicAdd
	ImageAtomicMin
	ImageAtomicMax
	ImageAtomicAnd
	ImageAtomicOr
	ImageAtomicXor
	ImageAtomicExchange
	ImageAtomicCompSwap
	ImageAtomicLoad
	ImageAtomicStore
	ImageLoad
	ImageStore
	ImageSize
	ImageSamples
	SparseImageLoadARB
	ImageLoadLodAMD
	ImageStoreLodAMD
	SparseImageLoadLodAMD
	SubpassLoad
	ColorAttachmentReadEXT
	TextureSize
	TextureQueryLod
	TextureQueryLOD
	TextureQueryLevels
	TextureSamples
	TexelFetch
	TexelFetchOffset
	TextureGather
	TextureGatherOffset
	TextureGatherOffsets
	TextureGatherLodAMD
	TextureGatherLodOffsetAMD
	TextureGatherLodOffsetsAMD
	SparseTextureGatherLodAMD
	SparseTextureGatherLodOffsetAMD
	SparseTextureGatherLodOffsetsAMD
	Texture
	TextureOffset
	TextureLod
	TextureLodOffset
	TextureGrad
	TextureGradOffset
	TextureProj
	TextureProjOffset
	TextureProjLod
	TextureProjLodOffset
	TextureProjGrad
	TextureProjGradOffset
	SparseTextureARB
	SparseTextureLodARB
	SparseTextureOffsetARB
	SparseTextureLodOffsetARB
	SparseTextureGradARB
	SparseTextureGradOffsetARB
	SparseTextureGatherARB
	SparseTextureGatherOffsetARB
	SparseTextureGatherOffsetsARB
	SparseTexelFetchARB
	SparseTexelFetchOffsetARB
	TextureClampARB
	SparseTextureClampARB
	TextureOffsetClampARB
	SparseTextureOffsetClampARB
	TextureGradClampARB
	SparseTextureGradClampARB
	TextureGradOffsetClampARB
	SparseTextureGradOffsetClampARB
	SparseTexelsResidentARB
	AnyInvocationARB
	AllInvocationsARB
	AllInvocationsEqualARB
	AnyInvocation
	AllInvocations
	AllInvocationsEqual
	BallotARB
	ReadInvocationARB
	ReadFirstInvocationARB
	SwizzleInvocationsAMD
	SwizzleInvocationsMaskedAMD
	WriteInvocationAMD
	MbcntAMD
	SubgroupQuadAll
	SubgroupQuadAny
	SubgroupElect
	SubgroupPartitionNV
	SubgroupAll
	SubgroupAny
	SubgroupAllEqual
	SubgroupShuffle
	SubgroupShuffleXor
	SubgroupShuffleUp
	SubgroupShuffleDown
	SubgroupRotate
	SubgroupClusteredRotate
	SubgroupQuadBroadcast
	SubgroupQuadSwapHorizontal
	SubgroupQuadSwapVertical
	SubgroupQuadSwapDiagonal
	SubgroupBroadcast
	SubgroupBroadcastFirst
	SubgroupBallot
	SubgroupInverseBallot
	SubgroupBallotBitExtract
	SubgroupBallotFindLSB
	SubgroupBallotFindMSB
	SubgroupBallotBitCount
	SubgroupAdd
	SubgroupMul
	SubgroupMin
	SubgroupMax
	SubgroupAnd
	SubgroupOr
	SubgroupXor
	SubgroupBallotInclusiveBitCount
	SubgroupInclusiveAdd
	SubgroupInclusiveMul
	SubgroupInclusiveMin
	SubgroupInclusiveMax
	SubgroupInclusiveAnd
	SubgroupInclusiveOr
	SubgroupInclusiveXor
	SubgroupBallotExclusiveBitCount
	SubgroupExclusiveAdd
	SubgroupExclusiveMul
	SubgroupExclusiveMin
	SubgroupExclusiveMax
	SubgroupExclusiveAnd
	SubgroupExclusiveOr
	SubgroupExclusiveXor
	SubgroupClusteredAdd
	SubgroupClusteredMul
	SubgroupClusteredMin
	SubgroupClusteredMax
	SubgroupClusteredAnd
	SubgroupClusteredOr
	SubgroupClusteredXor
	SubgroupPartitionedAddNV
	SubgroupPartitionedMulNV
	SubgroupPartitionedMinNV
	SubgroupPartitionedMaxNV
	SubgroupPartitionedAndNV
	SubgroupPartitionedOrNV
	SubgroupPartitionedXorNV
	AddInvocationsAMD
	MinInvocationsAMD
	MaxInvocationsAMD
	AddInvocationsNonUniformAMD
	MinInvocationsNonUniformAMD
	MaxInvocationsNonUniformAMD
	SubgroupPartitionedInclusiveAddNV
	SubgroupPartitionedInclusiveMulNV
	SubgroupPartitionedInclusiveMinNV
	SubgroupPartitionedInclusiveMaxNV
	SubgroupPartitionedInclusiveAndNV
	SubgroupPartitionedInclusiveOrNV
	SubgroupPartitionedInclusiveXorNV
	AddInvocationsInclusiveScanAMD
	MinInvocationsInclusiveScanAMD
	MaxInvocationsInclusiveScanAMD
	AddInvocationsInclusiveScanNonUniformAMD
	MinInvocationsInclusiveScanNonUniformAMD
	MaxInvocationsInclusiveScanNonUniformAMD
	SubgroupPartitionedExclusiveAddNV
	SubgroupPartitionedExclusiveMulNV
	SubgroupPartitionedExclusiveMinNV
	SubgroupPartitionedExclusiveMaxNV
	SubgroupPartitionedExclusiveAndNV
	SubgroupPartitionedExclusiveOrNV
	SubgroupPartitionedExclusiveXorNV
	AddInvocationsExclusiveScanAMD
	MinInvocationsExclusiveScanAMD
	MaxInvocationsExclusiveScanAMD
	AddInvocationsExclusiveScanNonUniformAMD
	MinInvocationsExclusiveScanNonUniformAMD
	MaxInvocationsExclusiveScanNonUniformAMD
	CoopMatLoad
	CoopMatStore
	CoopMatMulAdd
	CoopMatLoadNV
	CoopMatStoreNV
	CoopMatMulAddNV
	CoopMatLoadTensorNV
	CoopMatStoreTensorNV
	CoopMatReduceNV
	CoopMatPerElementNV
	CoopMatTransposeNV
	CreateTensorLayoutNV
	SetTensorLayoutBlockSizeNV
	SetTensorLayoutDimensionNV
	SetTensorLayoutStrideNV
	SliceTensorLayoutNV
	SetTensorLayoutClampValueNV
	CreateTensorViewNV
	SetTensorViewDimensionsNV
	SetTensorViewStrideNV
	SetTensorViewClipNV
	CoopVecLoadNV
	CoopVecStoreNV
	CoopVecMatMulNV
	CoopVecMatMulAddNV
	CoopVecOuterProductAccumulateNV
	CoopVecReduceSumAccumulateNV
	TensorSizeARM
	TensorReadARM
	TensorWriteARM
	TraceRayEXT
	ExecuteCallableEXT
	ReportIntersectionEXT
	TraceRayMotionNV
	TraceNV
	ExecuteCallableNV
	ReportIntersectionNV
	IgnoreIntersectionNV
	TerminateRayNV
	FetchMicroTriangleVertexPositionNV
	FetchMicroTriangleVertexBarycentricNV
	RayQueryInitializeEXT
	RayQueryProceedEXT
	RayQueryTerminateEXT
	RayQueryConfirmIntersectionEXT
	RayQueryGetRayTMinEXT
	RayQueryGetRayFlagsEXT
	RayQueryGetWorldRayOriginEXT
	RayQueryGetWorldRayDirectionEXT
	RayQueryGetIntersectionCandidateAABBOpaqueEXT
	RayQueryGenerateIntersectionEXT
	RayQueryGetIntersectionTypeEXT
	RayQueryGetIntersectionTEXT
	RayQueryGetIntersectionInstanceCustomIndexEXT
	RayQueryGetIntersectionInstanceIdEXT
	RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT
	RayQueryGetIntersectionGeometryIndexEXT
	RayQueryGetIntersectionPrimitiveIndexEXT
	RayQueryGetIntersectionBarycentricsEXT
	RayQueryGetIntersectionFrontFaceEXT
	RayQueryGetIntersectionObjectRayDirectionEXT
	RayQueryGetIntersectionObjectRayOriginEXT
	RayQueryGetIntersectionObjectToWorldEXT
	RayQueryGetIntersectionWorldToObjectEXT
	RayQueryGetIntersectionTriangleVertexPositionsEXT
	RayQueryGetIntersectionClusterIdNV
	RayQueryGetIntersectionSpherePositionNV
	RayQueryGetIntersectionSphereRadiusNV
	RayQueryGetIntersectionLSSPositionsNV
	RayQueryGetIntersectionLSSRadiiNV
	RayQueryIsSphereHitNV
	RayQueryIsLSSHitNV
	RayQueryGetIntersectionLSSHitValueNV
	ReorderThreadEXT
	HitObjectTraceRayEXT
	HitObjectRecordEmptyEXT
	HitObjectExecuteShaderEXT
	HitObjectGetAttributesEXT
	HitObjectIsEmptyEXT
	HitObjectIsHitEXT
	HitObjectIsMissEXT
	HitObjectGetRayTMinEXT
	HitObjectGetRayTMaxEXT
	HitObjectGetCurrentTimeEXT
	HitObjectGetWorldRayOriginEXT
	HitObjectGetWorldRayDirectionEXT
	HitObjectGetObjectRayOriginEXT
	HitObjectGetObjectRayDirectionEXT
	HitObjectGetObjectToWorldEXT
	HitObjectGetWorldToObjectEXT
	HitObjectGetInstanceCustomIndexEXT
	HitObjectGetInstanceIdEXT
	HitObjectGetGeometryIndexEXT
	HitObjectGetPrimitiveIndexEXT
	HitObjectGetHitKindEXT
	HitObjectGetShaderBindingTableRecordIndexEXT
	HitObjectGetShaderRecordBufferHandleEXT
	HitObjectRecordMissEXT
	HitObjectRecordFromQueryEXT
	HitObjectGetRayFlagsEXT
	HitObjectSetShaderBindingTableRecordIndexEXT
	HitObjectGetIntersectionTriangleVertexPositionsEXT
	HitObjectTraceRayMotionEXT
	HitObjectRecordMissMotionEXT
	HitObjectReorderExecuteEXT
	HitObjectTraceReorderExecuteEXT
	HitObjectTraceMotionReorderExecuteEXT
	ReorderThreadNV
	HitObjectTraceRayNV
	HitObjectRecordEmptyNV
	HitObjectExecuteShaderNV
	HitObjectGetAttributesNV
	HitObjectIsEmptyNV
	HitObjectIsHitNV
	HitObjectIsMissNV
	HitObjectGetRayTMinNV
	HitObjectGetRayTMaxNV
	HitObjectGetCurrentTimeNV
	HitObjectGetWorldRayOriginNV
	HitObjectGetWorldRayDirectionNV
	HitObjectGetObjectRayOriginNV
	HitObjectGetObjectRayDirectionNV
	HitObjectGetObjectToWorldNV
	HitObjectGetWorldToObjectNV
	HitObjectGetInstanceCustomIndexNV
	HitObjectGetInstanceIdNV
	HitObjectGetGeometryIndexNV
	HitObjectGetPrimitiveIndexNV
	HitObjectGetHitKindNV
	HitObjectGetShaderBindingTableRecordIndexNV
	HitObjectGetShaderRecordBufferHandleNV
	HitObjectRecordMissNV
	HitObjectRecordHitNV
	HitObjectRecordHitWithIndexNV
	HitObjectTraceRayMotionNV
	HitObjectRecordMissMotionNV
	HitObjectRecordHitMotionNV
	HitObjectRecordHitWithIndexMotionNV
	HitObjectGetClusterIdNV
	HitObjectGetSpherePositionNV
	HitObjectGetSphereRadiusNV
	HitObjectGetLSSPositionsNV
	HitObjectGetLSSRadiiNV
	HitObjectIsSphereHitNV
	HitObjectIsLSSHitNV
	AnyThreadNV
	AllThreadsNV
	AllThreadsEqualNV
	WritePackedPrimitiveIndices4x8NV
	CountLeadingZeros
	CountTrailingZeros
	AbsoluteDifference
	AddSaturate
	SubtractSaturate
	Average
	AverageRounded
	Multiply32x16
	AbortEXT
	InterpolateAtVertexAMD
	FragmentMaskFetchAMD
	FragmentFetchAMD
	TextureFootprintNV
	TextureFootprintClampNV
	TextureFootprintLodNV
	TextureFootprintGradNV
	TextureFootprintGradClampNV
	TextureWeightedQCOM
	TextureBoxFilterQCOM
	TextureBlockMatchSSDQCOM
	TextureBlockMatchSADQCOM
	TextureBlockMatchWindowSSDQCOM
	TextureBlockMatchWindowSADQCOM
	TextureBlockMatchGatherSSDQCOM
	TextureBlockMatchGatherSADQCOM
	BitcastQCOM
	ExtractSubArrayQCOM
	VectorToCoopmatQCOM
	CoopmatToVectorQCOM
	BitcastExtractfe2m1EXT
	PackFloat2xfe2m1EXT
	UnpackFloat2xfe2m1EXT
	PackFloat4xfe2m1EXT
	UnpackFloat4xfe2m1EXT
	PackFloat8xfe2m1EXT
	UnpackFloat8xfe2m1EXT
	PackFloat16xfe2m1EXT
	UnpackFloat16xfe2m1EXT
	BitcastExtractfe3m2EXT
	PackFloat4xfe3m2EXT
	UnpackFloat4xfe3m2EXT
	PackFloat8xfe3m2EXT
	UnpackFloat8xfe3m2EXT
	PackFloat16xfe3m2EXT
	UnpackFloat16xfe3m2EXT
	BitcastExtractfe2m3EXT
	PackFloat4xfe2m3EXT
	UnpackFloat4xfe2m3EXT
	PackFloat8xfe2m3EXT
	UnpackFloat8xfe2m3EXT
	PackFloat16xfe2m3EXT
	UnpackFloat16xfe2m3EXT
	Floatue8m0BitsToIntEXT
	Floatue8m0BitsToUintEXT
	IntBitsToFloatue8m0EXT
	UintBitsToFloatue8m0EXT
	Floatmxint8BitsToIntEXT
	Floatmxint8BitsToUintEXT
	IntBitsToFloatmxint8EXT
	UintBitsToFloatmxint8EXT
)

func Lookup(name string) ID {
	switch name {
	case "radians":
		return Radians
	case "degrees":
		return Degrees
	case "sin":
		return Sin
	case "cos":
		return Cos
	case "tan":
		return Tan
	case "asin":
		return Asin
	case "acos":
		return Acos
	case "atan":
		return Atan
	case "sinh":
		return Sinh
	case "cosh":
		return Cosh
	case "tanh":
		return Tanh
	case "asinh":
		return Asinh
	case "acosh":
		return Acosh
	case "atanh":
		return Atanh
	case "exp":
		return Exp
	case "log":
		return Log
	case "exp2":
		return Exp2
	case "log2":
		return Log2
	case "sqrt":
		return Sqrt
	case "floor":
		return Floor
	case "trunc":
		return Trunc
	case "round":
		return Round
	case "roundEven":
		return RoundEven
	case "ceil":
		return Ceil
	case "fract":
		return Fract
	case "normalize":
		return Normalize
	case "pow":
		return Pow
	case "inversesqrt":
		return Inversesqrt
	case "abs":
		return Abs
	case "sign":
		return Sign
	case "modf":
		return Modf
	case "isnan":
		return Isnan
	case "isinf":
		return Isinf
	case "length":
		return Length
	case "distance":
		return Distance
	case "dot":
		return Dot
	case "cross":
		return Cross
	case "faceforward":
		return Faceforward
	case "reflect":
		return Reflect
	case "refract":
		return Refract
	case "matrixCompMult":
		return MatrixCompMult
	case "outerProduct":
		return OuterProduct
	case "transpose":
		return Transpose
	case "determinant":
		return Determinant
	case "inverse":
		return Inverse
	case "lessThan":
		return LessThan
	case "lessThanEqual":
		return LessThanEqual
	case "greaterThan":
		return GreaterThan
	case "greaterThanEqual":
		return GreaterThanEqual
	case "equal":
		return Equal
	case "notEqual":
		return NotEqual
	case "any":
		return Any
	case "all":
		return All
	case "not":
		return Not
	case "mod":
		return Mod
	case "min":
		return Min
	case "max":
		return Max
	case "clamp":
		return Clamp
	case "mix":
		return Mix
	case "step":
		return Step
	case "smoothstep":
		return Smoothstep
	case "fma":
		return Fma
	case "min3":
		return Min3
	case "max3":
		return Max3
	case "mid3":
		return Mid3
	case "frexp":
		return Frexp
	case "ldexp":
		return Ldexp
	case "uaddCarry":
		return UaddCarry
	case "usubBorrow":
		return UsubBorrow
	case "umulExtended":
		return UmulExtended
	case "imulExtended":
		return ImulExtended
	case "bitfieldExtract":
		return BitfieldExtract
	case "bitfieldInsert":
		return BitfieldInsert
	case "bitfieldReverse":
		return BitfieldReverse
	case "bitCount":
		return BitCount
	case "findLSB":
		return FindLSB
	case "findMSB":
		return FindMSB
	case "packUnorm2x16":
		return PackUnorm2x16
	case "unpackUnorm2x16":
		return UnpackUnorm2x16
	case "packSnorm2x16":
		return PackSnorm2x16
	case "unpackSnorm2x16":
		return UnpackSnorm2x16
	case "packHalf2x16":
		return PackHalf2x16
	case "unpackHalf2x16":
		return UnpackHalf2x16
	case "packUnorm4x8":
		return PackUnorm4x8
	case "unpackUnorm4x8":
		return UnpackUnorm4x8
	case "packSnorm4x8":
		return PackSnorm4x8
	case "unpackSnorm4x8":
		return UnpackSnorm4x8
	case "floatBitsToInt":
		return FloatBitsToInt
	case "intBitsToFloat":
		return IntBitsToFloat
	case "floatBitsToUint":
		return FloatBitsToUint
	case "uintBitsToFloat":
		return UintBitsToFloat
	case "doubleBitsToInt64":
		return DoubleBitsToInt64
	case "int64BitsToDouble":
		return Int64BitsToDouble
	case "doubleBitsToUint64":
		return DoubleBitsToUint64
	case "uint64BitsToDouble":
		return Uint64BitsToDouble
	case "float16BitsToInt16":
		return Float16BitsToInt16
	case "int16BitsToFloat16":
		return Int16BitsToFloat16
	case "float16BitsToUint16":
		return Float16BitsToUint16
	case "uint16BitsToFloat16":
		return Uint16BitsToFloat16
	case "halfBitsToInt16":
		return HalfBitsToInt16
	case "int16BitsToHalf":
		return Int16BitsToHalf
	case "halfBitsToUint16":
		return HalfBitsToUint16
	case "uint16BitsToHalf":
		return Uint16BitsToHalf
	case "bfloat16BitsToIntEXT":
		return Bfloat16BitsToIntEXT
	case "intBitsToBFloat16EXT":
		return IntBitsToBFloat16EXT
	case "bfloat16BitsToUintEXT":
		return Bfloat16BitsToUintEXT
	case "uintBitsToBFloat16EXT":
		return UintBitsToBFloat16EXT
	case "floate5m2BitsToIntEXT":
		return Floate5m2BitsToIntEXT
	case "intBitsToFloate5m2EXT":
		return IntBitsToFloate5m2EXT
	case "floate5m2BitsToUintEXT":
		return Floate5m2BitsToUintEXT
	case "uintBitsToFloate5m2EXT":
		return UintBitsToFloate5m2EXT
	case "floate4m3BitsToIntEXT":
		return Floate4m3BitsToIntEXT
	case "intBitsToFloate4m3EXT":
		return IntBitsToFloate4m3EXT
	case "floate4m3BitsToUintEXT":
		return Floate4m3BitsToUintEXT
	case "uintBitsToFloate4m3EXT":
		return UintBitsToFloate4m3EXT
	case "packDouble2x32":
		return PackDouble2x32
	case "unpackDouble2x32":
		return UnpackDouble2x32
	case "packInt2x32":
		return PackInt2x32
	case "unpackInt2x32":
		return UnpackInt2x32
	case "packUint2x32":
		return PackUint2x32
	case "unpackUint2x32":
		return UnpackUint2x32
	case "packFloat2x16":
		return PackFloat2x16
	case "unpackFloat2x16":
		return UnpackFloat2x16
	case "packInt2x16":
		return PackInt2x16
	case "unpackInt2x16":
		return UnpackInt2x16
	case "packUint2x16":
		return PackUint2x16
	case "unpackUint2x16":
		return UnpackUint2x16
	case "packInt4x16":
		return PackInt4x16
	case "unpackInt4x16":
		return UnpackInt4x16
	case "packUint4x16":
		return PackUint4x16
	case "unpackUint4x16":
		return UnpackUint4x16
	case "pack16":
		return Pack16
	case "unpack8":
		return Unpack8
	case "pack32":
		return Pack32
	case "unpack16":
		return Unpack16
	case "pack64":
		return Pack64
	case "unpack32":
		return Unpack32
	case "dotPacked4x8EXT":
		return DotPacked4x8EXT
	case "dotPacked4x8AccSatEXT":
		return DotPacked4x8AccSatEXT
	case "dotEXT":
		return DotEXT
	case "dotAccSatEXT":
		return DotAccSatEXT
	case "assumeEXT":
		return AssumeEXT
	case "expectEXT":
		return ExpectEXT
	case "dFdx":
		return DFdx
	case "dFdy":
		return DFdy
	case "fwidth":
		return Fwidth
	case "dFdxFine":
		return DFdxFine
	case "dFdyFine":
		return DFdyFine
	case "fwidthFine":
		return FwidthFine
	case "dFdxCoarse":
		return DFdxCoarse
	case "dFdyCoarse":
		return DFdyCoarse
	case "fwidthCoarse":
		return FwidthCoarse
	case "interpolateAtCentroid":
		return InterpolateAtCentroid
	case "interpolateAtSample":
		return InterpolateAtSample
	case "interpolateAtOffset":
		return InterpolateAtOffset
	case "helperInvocationEXT":
		return HelperInvocationEXT
	case "beginInvocationInterlockARB":
		return BeginInvocationInterlockARB
	case "endInvocationInterlockARB":
		return EndInvocationInterlockARB
	case "depthAttachmentReadEXT":
		return DepthAttachmentReadEXT
	case "stencilAttachmentReadEXT":
		return StencilAttachmentReadEXT
	case "EmitVertex":
		return EmitVertex
	case "EndPrimitive":
		return EndPrimitive
	case "EmitStreamVertex":
		return EmitStreamVertex
	case "EndStreamPrimitive":
		return EndStreamPrimitive
	case "EmitMeshTasksEXT":
		return EmitMeshTasksEXT
	case "SetMeshOutputsEXT":
		return SetMeshOutputsEXT
	case "clock2x32ARB":
		return Clock2x32ARB
	case "clockARB":
		return ClockARB
	case "clockRealtime2x32EXT":
		return ClockRealtime2x32EXT
	case "clockRealtimeEXT":
		return ClockRealtimeEXT
	case "cubeFaceIndexAMD":
		return CubeFaceIndexAMD
	case "cubeFaceCoordAMD":
		return CubeFaceCoordAMD
	case "timeAMD":
		return TimeAMD
	case "debugPrintfEXT":
		return DebugPrintfEXT
	case "saturatedConvertEXT":
		return SaturatedConvertEXT
	case "barrier":
		return Barrier
	case "memoryBarrier":
		return MemoryBarrier
	case "memoryBarrierBuffer":
		return MemoryBarrierBuffer
	case "memoryBarrierImage":
		return MemoryBarrierImage
	case "memoryBarrierAtomicCounter":
		return MemoryBarrierAtomicCounter
	case "memoryBarrierShared":
		return MemoryBarrierShared
	case "groupMemoryBarrier":
		return GroupMemoryBarrier
	case "controlBarrier":
		return ControlBarrier
	case "controlBarrierArrive":
		return ControlBarrierArrive
	case "controlBarrierWait":
		return ControlBarrierWait
	case "subgroupBarrier":
		return SubgroupBarrier
	case "subgroupMemoryBarrier":
		return SubgroupMemoryBarrier
	case "subgroupMemoryBarrierBuffer":
		return SubgroupMemoryBarrierBuffer
	case "subgroupMemoryBarrierImage":
		return SubgroupMemoryBarrierImage
	case "subgroupMemoryBarrierShared":
		return SubgroupMemoryBarrierShared
	case "atomicAdd":
		return AtomicAdd
	case "atomicMin":
		return AtomicMin
	case "atomicMax":
		return AtomicMax
	case "atomicAnd":
		return AtomicAnd
	case "atomicOr":
		return AtomicOr
	case "atomicXor":
		return AtomicXor
	case "atomicExchange":
		return AtomicExchange
	case "atomicCompSwap":
		return AtomicCompSwap
	case "atomicLoad":
		return AtomicLoad
	case "atomicStore":
		return AtomicStore
	case "atomicCounter":
		return AtomicCounter
	case "atomicCounterIncrement":
		return AtomicCounterIncrement
	case "atomicCounterDecrement":
		return AtomicCounterDecrement
	case "atomicCounterAdd":
		return AtomicCounterAdd
	case "atomicCounterSubtract":
		return AtomicCounterSubtract
	case "atomicCounterMin":
		return AtomicCounterMin
	case "atomicCounterMax":
		return AtomicCounterMax
	case "atomicCounterAnd":
		return AtomicCounterAnd
	case "atomicCounterOr":
		return AtomicCounterOr
	case "atomicCounterXor":
		return AtomicCounterXor
	case "atomicCounterExchange":
		return AtomicCounterExchange
	case "atomicCounterCompSwap":
		return AtomicCounterCompSwap
	case "atomicCounterAddARB":
		return AtomicCounterAddARB
	case "atomicCounterSubtractARB":
		return AtomicCounterSubtractARB
	case "atomicCounterMinARB":
		return AtomicCounterMinARB
	case "atomicCounterMaxARB":
		return AtomicCounterMaxARB
	case "atomicCounterAndARB":
		return AtomicCounterAndARB
	case "atomicCounterOrARB":
		return AtomicCounterOrARB
	case "atomicCounterXorARB":
		return AtomicCounterXorARB
	case "atomicCounterExchangeARB":
		return AtomicCounterExchangeARB
	case "atomicCounterCompSwapARB":
		return AtomicCounterCompSwapARB
	case "imageAtomicAdd":
		return ImageAtomicAdd
	case "imageAtomicMin":
		return ImageAtomicMin
	case "imageAtomicMax":
		return ImageAtomicMax
	case "imageAtomicAnd":
		return ImageAtomicAnd
	case "imageAtomicOr":
		return ImageAtomicOr
	case "imageAtomicXor":
		return ImageAtomicXor
	case "imageAtomicExchange":
		return ImageAtomicExchange
	case "imageAtomicCompSwap":
		return ImageAtomicCompSwap
	case "imageAtomicLoad":
		return ImageAtomicLoad
	case "imageAtomicStore":
		return ImageAtomicStore
	case "imageLoad":
		return ImageLoad
	case "imageStore":
		return ImageStore
	case "imageSize":
		return ImageSize
	case "imageSamples":
		return ImageSamples
	case "sparseImageLoadARB":
		return SparseImageLoadARB
	case "imageLoadLodAMD":
		return ImageLoadLodAMD
	case "imageStoreLodAMD":
		return ImageStoreLodAMD
	case "sparseImageLoadLodAMD":
		return SparseImageLoadLodAMD
	case "subpassLoad":
		return SubpassLoad
	case "colorAttachmentReadEXT":
		return ColorAttachmentReadEXT
	case "textureSize":
		return TextureSize
	case "textureQueryLod":
		return TextureQueryLod
	case "textureQueryLOD":
		return TextureQueryLOD
	case "textureQueryLevels":
		return TextureQueryLevels
	case "textureSamples":
		return TextureSamples
	case "texelFetch":
		return TexelFetch
	case "texelFetchOffset":
		return TexelFetchOffset
	case "textureGather":
		return TextureGather
	case "textureGatherOffset":
		return TextureGatherOffset
	case "textureGatherOffsets":
		return TextureGatherOffsets
	case "textureGatherLodAMD":
		return TextureGatherLodAMD
	case "textureGatherLodOffsetAMD":
		return TextureGatherLodOffsetAMD
	case "textureGatherLodOffsetsAMD":
		return TextureGatherLodOffsetsAMD
	case "sparseTextureGatherLodAMD":
		return SparseTextureGatherLodAMD
	case "sparseTextureGatherLodOffsetAMD":
		return SparseTextureGatherLodOffsetAMD
	case "sparseTextureGatherLodOffsetsAMD":
		return SparseTextureGatherLodOffsetsAMD
	case "texture":
		return Texture
	case "textureOffset":
		return TextureOffset
	case "textureLod":
		return TextureLod
	case "textureLodOffset":
		return TextureLodOffset
	case "textureGrad":
		return TextureGrad
	case "textureGradOffset":
		return TextureGradOffset
	case "textureProj":
		return TextureProj
	case "textureProjOffset":
		return TextureProjOffset
	case "textureProjLod":
		return TextureProjLod
	case "textureProjLodOffset":
		return TextureProjLodOffset
	case "textureProjGrad":
		return TextureProjGrad
	case "textureProjGradOffset":
		return TextureProjGradOffset
	case "sparseTextureARB":
		return SparseTextureARB
	case "sparseTextureLodARB":
		return SparseTextureLodARB
	case "sparseTextureOffsetARB":
		return SparseTextureOffsetARB
	case "sparseTextureLodOffsetARB":
		return SparseTextureLodOffsetARB
	case "sparseTextureGradARB":
		return SparseTextureGradARB
	case "sparseTextureGradOffsetARB":
		return SparseTextureGradOffsetARB
	case "sparseTextureGatherARB":
		return SparseTextureGatherARB
	case "sparseTextureGatherOffsetARB":
		return SparseTextureGatherOffsetARB
	case "sparseTextureGatherOffsetsARB":
		return SparseTextureGatherOffsetsARB
	case "sparseTexelFetchARB":
		return SparseTexelFetchARB
	case "sparseTexelFetchOffsetARB":
		return SparseTexelFetchOffsetARB
	case "textureClampARB":
		return TextureClampARB
	case "sparseTextureClampARB":
		return SparseTextureClampARB
	case "textureOffsetClampARB":
		return TextureOffsetClampARB
	case "sparseTextureOffsetClampARB":
		return SparseTextureOffsetClampARB
	case "textureGradClampARB":
		return TextureGradClampARB
	case "sparseTextureGradClampARB":
		return SparseTextureGradClampARB
	case "textureGradOffsetClampARB":
		return TextureGradOffsetClampARB
	case "sparseTextureGradOffsetClampARB":
		return SparseTextureGradOffsetClampARB
	case "sparseTexelsResidentARB":
		return SparseTexelsResidentARB
	case "anyInvocationARB":
		return AnyInvocationARB
	case "allInvocationsARB":
		return AllInvocationsARB
	case "allInvocationsEqualARB":
		return AllInvocationsEqualARB
	case "anyInvocation":
		return AnyInvocation
	case "allInvocations":
		return AllInvocations
	case "allInvocationsEqual":
		return AllInvocationsEqual
	case "ballotARB":
		return BallotARB
	case "readInvocationARB":
		return ReadInvocationARB
	case "readFirstInvocationARB":
		return ReadFirstInvocationARB
	case "swizzleInvocationsAMD":
		return SwizzleInvocationsAMD
	case "swizzleInvocationsMaskedAMD":
		return SwizzleInvocationsMaskedAMD
	case "writeInvocationAMD":
		return WriteInvocationAMD
	case "mbcntAMD":
		return MbcntAMD
	case "subgroupQuadAll":
		return SubgroupQuadAll
	case "subgroupQuadAny":
		return SubgroupQuadAny
	case "subgroupElect":
		return SubgroupElect
	case "subgroupPartitionNV":
		return SubgroupPartitionNV
	case "subgroupAll":
		return SubgroupAll
	case "subgroupAny":
		return SubgroupAny
	case "subgroupAllEqual":
		return SubgroupAllEqual
	case "subgroupShuffle":
		return SubgroupShuffle
	case "subgroupShuffleXor":
		return SubgroupShuffleXor
	case "subgroupShuffleUp":
		return SubgroupShuffleUp
	case "subgroupShuffleDown":
		return SubgroupShuffleDown
	case "subgroupRotate":
		return SubgroupRotate
	case "subgroupClusteredRotate":
		return SubgroupClusteredRotate
	case "subgroupQuadBroadcast":
		return SubgroupQuadBroadcast
	case "subgroupQuadSwapHorizontal":
		return SubgroupQuadSwapHorizontal
	case "subgroupQuadSwapVertical":
		return SubgroupQuadSwapVertical
	case "subgroupQuadSwapDiagonal":
		return SubgroupQuadSwapDiagonal
	case "subgroupBroadcast":
		return SubgroupBroadcast
	case "subgroupBroadcastFirst":
		return SubgroupBroadcastFirst
	case "subgroupBallot":
		return SubgroupBallot
	case "subgroupInverseBallot":
		return SubgroupInverseBallot
	case "subgroupBallotBitExtract":
		return SubgroupBallotBitExtract
	case "subgroupBallotFindLSB":
		return SubgroupBallotFindLSB
	case "subgroupBallotFindMSB":
		return SubgroupBallotFindMSB
	case "subgroupBallotBitCount":
		return SubgroupBallotBitCount
	case "subgroupAdd":
		return SubgroupAdd
	case "subgroupMul":
		return SubgroupMul
	case "subgroupMin":
		return SubgroupMin
	case "subgroupMax":
		return SubgroupMax
	case "subgroupAnd":
		return SubgroupAnd
	case "subgroupOr":
		return SubgroupOr
	case "subgroupXor":
		return SubgroupXor
	case "subgroupBallotInclusiveBitCount":
		return SubgroupBallotInclusiveBitCount
	case "subgroupInclusiveAdd":
		return SubgroupInclusiveAdd
	case "subgroupInclusiveMul":
		return SubgroupInclusiveMul
	case "subgroupInclusiveMin":
		return SubgroupInclusiveMin
	case "subgroupInclusiveMax":
		return SubgroupInclusiveMax
	case "subgroupInclusiveAnd":
		return SubgroupInclusiveAnd
	case "subgroupInclusiveOr":
		return SubgroupInclusiveOr
	case "subgroupInclusiveXor":
		return SubgroupInclusiveXor
	case "subgroupBallotExclusiveBitCount":
		return SubgroupBallotExclusiveBitCount
	case "subgroupExclusiveAdd":
		return SubgroupExclusiveAdd
	case "subgroupExclusiveMul":
		return SubgroupExclusiveMul
	case "subgroupExclusiveMin":
		return SubgroupExclusiveMin
	case "subgroupExclusiveMax":
		return SubgroupExclusiveMax
	case "subgroupExclusiveAnd":
		return SubgroupExclusiveAnd
	case "subgroupExclusiveOr":
		return SubgroupExclusiveOr
	case "subgroupExclusiveXor":
		return SubgroupExclusiveXor
	case "subgroupClusteredAdd":
		return SubgroupClusteredAdd
	case "subgroupClusteredMul":
		return SubgroupClusteredMul
	case "subgroupClusteredMin":
		return SubgroupClusteredMin
	case "subgroupClusteredMax":
		return SubgroupClusteredMax
	case "subgroupClusteredAnd":
		return SubgroupClusteredAnd
	case "subgroupClusteredOr":
		return SubgroupClusteredOr
	case "subgroupClusteredXor":
		return SubgroupClusteredXor
	case "subgroupPartitionedAddNV":
		return SubgroupPartitionedAddNV
	case "subgroupPartitionedMulNV":
		return SubgroupPartitionedMulNV
	case "subgroupPartitionedMinNV":
		return SubgroupPartitionedMinNV
	case "subgroupPartitionedMaxNV":
		return SubgroupPartitionedMaxNV
	case "subgroupPartitionedAndNV":
		return SubgroupPartitionedAndNV
	case "subgroupPartitionedOrNV":
		return SubgroupPartitionedOrNV
	case "subgroupPartitionedXorNV":
		return SubgroupPartitionedXorNV
	case "addInvocationsAMD":
		return AddInvocationsAMD
	case "minInvocationsAMD":
		return MinInvocationsAMD
	case "maxInvocationsAMD":
		return MaxInvocationsAMD
	case "addInvocationsNonUniformAMD":
		return AddInvocationsNonUniformAMD
	case "minInvocationsNonUniformAMD":
		return MinInvocationsNonUniformAMD
	case "maxInvocationsNonUniformAMD":
		return MaxInvocationsNonUniformAMD
	case "subgroupPartitionedInclusiveAddNV":
		return SubgroupPartitionedInclusiveAddNV
	case "subgroupPartitionedInclusiveMulNV":
		return SubgroupPartitionedInclusiveMulNV
	case "subgroupPartitionedInclusiveMinNV":
		return SubgroupPartitionedInclusiveMinNV
	case "subgroupPartitionedInclusiveMaxNV":
		return SubgroupPartitionedInclusiveMaxNV
	case "subgroupPartitionedInclusiveAndNV":
		return SubgroupPartitionedInclusiveAndNV
	case "subgroupPartitionedInclusiveOrNV":
		return SubgroupPartitionedInclusiveOrNV
	case "subgroupPartitionedInclusiveXorNV":
		return SubgroupPartitionedInclusiveXorNV
	case "addInvocationsInclusiveScanAMD":
		return AddInvocationsInclusiveScanAMD
	case "minInvocationsInclusiveScanAMD":
		return MinInvocationsInclusiveScanAMD
	case "maxInvocationsInclusiveScanAMD":
		return MaxInvocationsInclusiveScanAMD
	case "addInvocationsInclusiveScanNonUniformAMD":
		return AddInvocationsInclusiveScanNonUniformAMD
	case "minInvocationsInclusiveScanNonUniformAMD":
		return MinInvocationsInclusiveScanNonUniformAMD
	case "maxInvocationsInclusiveScanNonUniformAMD":
		return MaxInvocationsInclusiveScanNonUniformAMD
	case "subgroupPartitionedExclusiveAddNV":
		return SubgroupPartitionedExclusiveAddNV
	case "subgroupPartitionedExclusiveMulNV":
		return SubgroupPartitionedExclusiveMulNV
	case "subgroupPartitionedExclusiveMinNV":
		return SubgroupPartitionedExclusiveMinNV
	case "subgroupPartitionedExclusiveMaxNV":
		return SubgroupPartitionedExclusiveMaxNV
	case "subgroupPartitionedExclusiveAndNV":
		return SubgroupPartitionedExclusiveAndNV
	case "subgroupPartitionedExclusiveOrNV":
		return SubgroupPartitionedExclusiveOrNV
	case "subgroupPartitionedExclusiveXorNV":
		return SubgroupPartitionedExclusiveXorNV
	case "addInvocationsExclusiveScanAMD":
		return AddInvocationsExclusiveScanAMD
	case "minInvocationsExclusiveScanAMD":
		return MinInvocationsExclusiveScanAMD
	case "maxInvocationsExclusiveScanAMD":
		return MaxInvocationsExclusiveScanAMD
	case "addInvocationsExclusiveScanNonUniformAMD":
		return AddInvocationsExclusiveScanNonUniformAMD
	case "minInvocationsExclusiveScanNonUniformAMD":
		return MinInvocationsExclusiveScanNonUniformAMD
	case "maxInvocationsExclusiveScanNonUniformAMD":
		return MaxInvocationsExclusiveScanNonUniformAMD
	case "coopMatLoad":
		return CoopMatLoad
	case "coopMatStore":
		return CoopMatStore
	case "coopMatMulAdd":
		return CoopMatMulAdd
	case "coopMatLoadNV":
		return CoopMatLoadNV
	case "coopMatStoreNV":
		return CoopMatStoreNV
	case "coopMatMulAddNV":
		return CoopMatMulAddNV
	case "coopMatLoadTensorNV":
		return CoopMatLoadTensorNV
	case "coopMatStoreTensorNV":
		return CoopMatStoreTensorNV
	case "coopMatReduceNV":
		return CoopMatReduceNV
	case "coopMatPerElementNV":
		return CoopMatPerElementNV
	case "coopMatTransposeNV":
		return CoopMatTransposeNV
	case "createTensorLayoutNV":
		return CreateTensorLayoutNV
	case "setTensorLayoutBlockSizeNV":
		return SetTensorLayoutBlockSizeNV
	case "setTensorLayoutDimensionNV":
		return SetTensorLayoutDimensionNV
	case "setTensorLayoutStrideNV":
		return SetTensorLayoutStrideNV
	case "sliceTensorLayoutNV":
		return SliceTensorLayoutNV
	case "setTensorLayoutClampValueNV":
		return SetTensorLayoutClampValueNV
	case "createTensorViewNV":
		return CreateTensorViewNV
	case "setTensorViewDimensionsNV":
		return SetTensorViewDimensionsNV
	case "setTensorViewStrideNV":
		return SetTensorViewStrideNV
	case "setTensorViewClipNV":
		return SetTensorViewClipNV
	case "coopVecLoadNV":
		return CoopVecLoadNV
	case "coopVecStoreNV":
		return CoopVecStoreNV
	case "coopVecMatMulNV":
		return CoopVecMatMulNV
	case "coopVecMatMulAddNV":
		return CoopVecMatMulAddNV
	case "coopVecOuterProductAccumulateNV":
		return CoopVecOuterProductAccumulateNV
	case "coopVecReduceSumAccumulateNV":
		return CoopVecReduceSumAccumulateNV
	case "tensorSizeARM":
		return TensorSizeARM
	case "tensorReadARM":
		return TensorReadARM
	case "tensorWriteARM":
		return TensorWriteARM
	case "traceRayEXT":
		return TraceRayEXT
	case "executeCallableEXT":
		return ExecuteCallableEXT
	case "reportIntersectionEXT":
		return ReportIntersectionEXT
	case "traceRayMotionNV":
		return TraceRayMotionNV
	case "traceNV":
		return TraceNV
	case "executeCallableNV":
		return ExecuteCallableNV
	case "reportIntersectionNV":
		return ReportIntersectionNV
	case "ignoreIntersectionNV":
		return IgnoreIntersectionNV
	case "terminateRayNV":
		return TerminateRayNV
	case "fetchMicroTriangleVertexPositionNV":
		return FetchMicroTriangleVertexPositionNV
	case "fetchMicroTriangleVertexBarycentricNV":
		return FetchMicroTriangleVertexBarycentricNV
	case "rayQueryInitializeEXT":
		return RayQueryInitializeEXT
	case "rayQueryProceedEXT":
		return RayQueryProceedEXT
	case "rayQueryTerminateEXT":
		return RayQueryTerminateEXT
	case "rayQueryConfirmIntersectionEXT":
		return RayQueryConfirmIntersectionEXT
	case "rayQueryGetRayTMinEXT":
		return RayQueryGetRayTMinEXT
	case "rayQueryGetRayFlagsEXT":
		return RayQueryGetRayFlagsEXT
	case "rayQueryGetWorldRayOriginEXT":
		return RayQueryGetWorldRayOriginEXT
	case "rayQueryGetWorldRayDirectionEXT":
		return RayQueryGetWorldRayDirectionEXT
	case "rayQueryGetIntersectionCandidateAABBOpaqueEXT":
		return RayQueryGetIntersectionCandidateAABBOpaqueEXT
	case "rayQueryGenerateIntersectionEXT":
		return RayQueryGenerateIntersectionEXT
	case "rayQueryGetIntersectionTypeEXT":
		return RayQueryGetIntersectionTypeEXT
	case "rayQueryGetIntersectionTEXT":
		return RayQueryGetIntersectionTEXT
	case "rayQueryGetIntersectionInstanceCustomIndexEXT":
		return RayQueryGetIntersectionInstanceCustomIndexEXT
	case "rayQueryGetIntersectionInstanceIdEXT":
		return RayQueryGetIntersectionInstanceIdEXT
	case "rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT":
		return RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT
	case "rayQueryGetIntersectionGeometryIndexEXT":
		return RayQueryGetIntersectionGeometryIndexEXT
	case "rayQueryGetIntersectionPrimitiveIndexEXT":
		return RayQueryGetIntersectionPrimitiveIndexEXT
	case "rayQueryGetIntersectionBarycentricsEXT":
		return RayQueryGetIntersectionBarycentricsEXT
	case "rayQueryGetIntersectionFrontFaceEXT":
		return RayQueryGetIntersectionFrontFaceEXT
	case "rayQueryGetIntersectionObjectRayDirectionEXT":
		return RayQueryGetIntersectionObjectRayDirectionEXT
	case "rayQueryGetIntersectionObjectRayOriginEXT":
		return RayQueryGetIntersectionObjectRayOriginEXT
	case "rayQueryGetIntersectionObjectToWorldEXT":
		return RayQueryGetIntersectionObjectToWorldEXT
	case "rayQueryGetIntersectionWorldToObjectEXT":
		return RayQueryGetIntersectionWorldToObjectEXT
	case "rayQueryGetIntersectionTriangleVertexPositionsEXT":
		return RayQueryGetIntersectionTriangleVertexPositionsEXT
	case "rayQueryGetIntersectionClusterIdNV":
		return RayQueryGetIntersectionClusterIdNV
	case "rayQueryGetIntersectionSpherePositionNV":
		return RayQueryGetIntersectionSpherePositionNV
	case "rayQueryGetIntersectionSphereRadiusNV":
		return RayQueryGetIntersectionSphereRadiusNV
	case "rayQueryGetIntersectionLSSPositionsNV":
		return RayQueryGetIntersectionLSSPositionsNV
	case "rayQueryGetIntersectionLSSRadiiNV":
		return RayQueryGetIntersectionLSSRadiiNV
	case "rayQueryIsSphereHitNV":
		return RayQueryIsSphereHitNV
	case "rayQueryIsLSSHitNV":
		return RayQueryIsLSSHitNV
	case "rayQueryGetIntersectionLSSHitValueNV":
		return RayQueryGetIntersectionLSSHitValueNV
	case "reorderThreadEXT":
		return ReorderThreadEXT
	case "hitObjectTraceRayEXT":
		return HitObjectTraceRayEXT
	case "hitObjectRecordEmptyEXT":
		return HitObjectRecordEmptyEXT
	case "hitObjectExecuteShaderEXT":
		return HitObjectExecuteShaderEXT
	case "hitObjectGetAttributesEXT":
		return HitObjectGetAttributesEXT
	case "hitObjectIsEmptyEXT":
		return HitObjectIsEmptyEXT
	case "hitObjectIsHitEXT":
		return HitObjectIsHitEXT
	case "hitObjectIsMissEXT":
		return HitObjectIsMissEXT
	case "hitObjectGetRayTMinEXT":
		return HitObjectGetRayTMinEXT
	case "hitObjectGetRayTMaxEXT":
		return HitObjectGetRayTMaxEXT
	case "hitObjectGetCurrentTimeEXT":
		return HitObjectGetCurrentTimeEXT
	case "hitObjectGetWorldRayOriginEXT":
		return HitObjectGetWorldRayOriginEXT
	case "hitObjectGetWorldRayDirectionEXT":
		return HitObjectGetWorldRayDirectionEXT
	case "hitObjectGetObjectRayOriginEXT":
		return HitObjectGetObjectRayOriginEXT
	case "hitObjectGetObjectRayDirectionEXT":
		return HitObjectGetObjectRayDirectionEXT
	case "hitObjectGetObjectToWorldEXT":
		return HitObjectGetObjectToWorldEXT
	case "hitObjectGetWorldToObjectEXT":
		return HitObjectGetWorldToObjectEXT
	case "hitObjectGetInstanceCustomIndexEXT":
		return HitObjectGetInstanceCustomIndexEXT
	case "hitObjectGetInstanceIdEXT":
		return HitObjectGetInstanceIdEXT
	case "hitObjectGetGeometryIndexEXT":
		return HitObjectGetGeometryIndexEXT
	case "hitObjectGetPrimitiveIndexEXT":
		return HitObjectGetPrimitiveIndexEXT
	case "hitObjectGetHitKindEXT":
		return HitObjectGetHitKindEXT
	case "hitObjectGetShaderBindingTableRecordIndexEXT":
		return HitObjectGetShaderBindingTableRecordIndexEXT
	case "hitObjectGetShaderRecordBufferHandleEXT":
		return HitObjectGetShaderRecordBufferHandleEXT
	case "hitObjectRecordMissEXT":
		return HitObjectRecordMissEXT
	case "hitObjectRecordFromQueryEXT":
		return HitObjectRecordFromQueryEXT
	case "hitObjectGetRayFlagsEXT":
		return HitObjectGetRayFlagsEXT
	case "hitObjectSetShaderBindingTableRecordIndexEXT":
		return HitObjectSetShaderBindingTableRecordIndexEXT
	case "hitObjectGetIntersectionTriangleVertexPositionsEXT":
		return HitObjectGetIntersectionTriangleVertexPositionsEXT
	case "hitObjectTraceRayMotionEXT":
		return HitObjectTraceRayMotionEXT
	case "hitObjectRecordMissMotionEXT":
		return HitObjectRecordMissMotionEXT
	case "hitObjectReorderExecuteEXT":
		return HitObjectReorderExecuteEXT
	case "hitObjectTraceReorderExecuteEXT":
		return HitObjectTraceReorderExecuteEXT
	case "hitObjectTraceMotionReorderExecuteEXT":
		return HitObjectTraceMotionReorderExecuteEXT
	case "reorderThreadNV":
		return ReorderThreadNV
	case "hitObjectTraceRayNV":
		return HitObjectTraceRayNV
	case "hitObjectRecordEmptyNV":
		return HitObjectRecordEmptyNV
	case "hitObjectExecuteShaderNV":
		return HitObjectExecuteShaderNV
	case "hitObjectGetAttributesNV":
		return HitObjectGetAttributesNV
	case "hitObjectIsEmptyNV":
		return HitObjectIsEmptyNV
	case "hitObjectIsHitNV":
		return HitObjectIsHitNV
	case "hitObjectIsMissNV":
		return HitObjectIsMissNV
	case "hitObjectGetRayTMinNV":
		return HitObjectGetRayTMinNV
	case "hitObjectGetRayTMaxNV":
		return HitObjectGetRayTMaxNV
	case "hitObjectGetCurrentTimeNV":
		return HitObjectGetCurrentTimeNV
	case "hitObjectGetWorldRayOriginNV":
		return HitObjectGetWorldRayOriginNV
	case "hitObjectGetWorldRayDirectionNV":
		return HitObjectGetWorldRayDirectionNV
	case "hitObjectGetObjectRayOriginNV":
		return HitObjectGetObjectRayOriginNV
	case "hitObjectGetObjectRayDirectionNV":
		return HitObjectGetObjectRayDirectionNV
	case "hitObjectGetObjectToWorldNV":
		return HitObjectGetObjectToWorldNV
	case "hitObjectGetWorldToObjectNV":
		return HitObjectGetWorldToObjectNV
	case "hitObjectGetInstanceCustomIndexNV":
		return HitObjectGetInstanceCustomIndexNV
	case "hitObjectGetInstanceIdNV":
		return HitObjectGetInstanceIdNV
	case "hitObjectGetGeometryIndexNV":
		return HitObjectGetGeometryIndexNV
	case "hitObjectGetPrimitiveIndexNV":
		return HitObjectGetPrimitiveIndexNV
	case "hitObjectGetHitKindNV":
		return HitObjectGetHitKindNV
	case "hitObjectGetShaderBindingTableRecordIndexNV":
		return HitObjectGetShaderBindingTableRecordIndexNV
	case "hitObjectGetShaderRecordBufferHandleNV":
		return HitObjectGetShaderRecordBufferHandleNV
	case "hitObjectRecordMissNV":
		return HitObjectRecordMissNV
	case "hitObjectRecordHitNV":
		return HitObjectRecordHitNV
	case "hitObjectRecordHitWithIndexNV":
		return HitObjectRecordHitWithIndexNV
	case "hitObjectTraceRayMotionNV":
		return HitObjectTraceRayMotionNV
	case "hitObjectRecordMissMotionNV":
		return HitObjectRecordMissMotionNV
	case "hitObjectRecordHitMotionNV":
		return HitObjectRecordHitMotionNV
	case "hitObjectRecordHitWithIndexMotionNV":
		return HitObjectRecordHitWithIndexMotionNV
	case "hitObjectGetClusterIdNV":
		return HitObjectGetClusterIdNV
	case "hitObjectGetSpherePositionNV":
		return HitObjectGetSpherePositionNV
	case "hitObjectGetSphereRadiusNV":
		return HitObjectGetSphereRadiusNV
	case "hitObjectGetLSSPositionsNV":
		return HitObjectGetLSSPositionsNV
	case "hitObjectGetLSSRadiiNV":
		return HitObjectGetLSSRadiiNV
	case "hitObjectIsSphereHitNV":
		return HitObjectIsSphereHitNV
	case "hitObjectIsLSSHitNV":
		return HitObjectIsLSSHitNV
	case "anyThreadNV":
		return AnyThreadNV
	case "allThreadsNV":
		return AllThreadsNV
	case "allThreadsEqualNV":
		return AllThreadsEqualNV
	case "writePackedPrimitiveIndices4x8NV":
		return WritePackedPrimitiveIndices4x8NV
	case "countLeadingZeros":
		return CountLeadingZeros
	case "countTrailingZeros":
		return CountTrailingZeros
	case "absoluteDifference":
		return AbsoluteDifference
	case "addSaturate":
		return AddSaturate
	case "subtractSaturate":
		return SubtractSaturate
	case "average":
		return Average
	case "averageRounded":
		return AverageRounded
	case "multiply32x16":
		return Multiply32x16
	case "abortEXT":
		return AbortEXT
	case "interpolateAtVertexAMD":
		return InterpolateAtVertexAMD
	case "fragmentMaskFetchAMD":
		return FragmentMaskFetchAMD
	case "fragmentFetchAMD":
		return FragmentFetchAMD
	case "textureFootprintNV":
		return TextureFootprintNV
	case "textureFootprintClampNV":
		return TextureFootprintClampNV
	case "textureFootprintLodNV":
		return TextureFootprintLodNV
	case "textureFootprintGradNV":
		return TextureFootprintGradNV
	case "textureFootprintGradClampNV":
		return TextureFootprintGradClampNV
	case "textureWeightedQCOM":
		return TextureWeightedQCOM
	case "textureBoxFilterQCOM":
		return TextureBoxFilterQCOM
	case "textureBlockMatchSSDQCOM":
		return TextureBlockMatchSSDQCOM
	case "textureBlockMatchSADQCOM":
		return TextureBlockMatchSADQCOM
	case "textureBlockMatchWindowSSDQCOM":
		return TextureBlockMatchWindowSSDQCOM
	case "textureBlockMatchWindowSADQCOM":
		return TextureBlockMatchWindowSADQCOM
	case "textureBlockMatchGatherSSDQCOM":
		return TextureBlockMatchGatherSSDQCOM
	case "textureBlockMatchGatherSADQCOM":
		return TextureBlockMatchGatherSADQCOM
	case "bitcastQCOM":
		return BitcastQCOM
	case "extractSubArrayQCOM":
		return ExtractSubArrayQCOM
	case "vectorToCoopmatQCOM":
		return VectorToCoopmatQCOM
	case "coopmatToVectorQCOM":
		return CoopmatToVectorQCOM
	case "bitcastExtractfe2m1EXT":
		return BitcastExtractfe2m1EXT
	case "packFloat2xfe2m1EXT":
		return PackFloat2xfe2m1EXT
	case "unpackFloat2xfe2m1EXT":
		return UnpackFloat2xfe2m1EXT
	case "packFloat4xfe2m1EXT":
		return PackFloat4xfe2m1EXT
	case "unpackFloat4xfe2m1EXT":
		return UnpackFloat4xfe2m1EXT
	case "packFloat8xfe2m1EXT":
		return PackFloat8xfe2m1EXT
	case "unpackFloat8xfe2m1EXT":
		return UnpackFloat8xfe2m1EXT
	case "packFloat16xfe2m1EXT":
		return PackFloat16xfe2m1EXT
	case "unpackFloat16xfe2m1EXT":
		return UnpackFloat16xfe2m1EXT
	case "bitcastExtractfe3m2EXT":
		return BitcastExtractfe3m2EXT
	case "packFloat4xfe3m2EXT":
		return PackFloat4xfe3m2EXT
	case "unpackFloat4xfe3m2EXT":
		return UnpackFloat4xfe3m2EXT
	case "packFloat8xfe3m2EXT":
		return PackFloat8xfe3m2EXT
	case "unpackFloat8xfe3m2EXT":
		return UnpackFloat8xfe3m2EXT
	case "packFloat16xfe3m2EXT":
		return PackFloat16xfe3m2EXT
	case "unpackFloat16xfe3m2EXT":
		return UnpackFloat16xfe3m2EXT
	case "bitcastExtractfe2m3EXT":
		return BitcastExtractfe2m3EXT
	case "packFloat4xfe2m3EXT":
		return PackFloat4xfe2m3EXT
	case "unpackFloat4xfe2m3EXT":
		return UnpackFloat4xfe2m3EXT
	case "packFloat8xfe2m3EXT":
		return PackFloat8xfe2m3EXT
	case "unpackFloat8xfe2m3EXT":
		return UnpackFloat8xfe2m3EXT
	case "packFloat16xfe2m3EXT":
		return PackFloat16xfe2m3EXT
	case "unpackFloat16xfe2m3EXT":
		return UnpackFloat16xfe2m3EXT
	case "floatue8m0BitsToIntEXT":
		return Floatue8m0BitsToIntEXT
	case "floatue8m0BitsToUintEXT":
		return Floatue8m0BitsToUintEXT
	case "intBitsToFloatue8m0EXT":
		return IntBitsToFloatue8m0EXT
	case "uintBitsToFloatue8m0EXT":
		return UintBitsToFloatue8m0EXT
	case "floatmxint8BitsToIntEXT":
		return Floatmxint8BitsToIntEXT
	case "floatmxint8BitsToUintEXT":
		return Floatmxint8BitsToUintEXT
	case "intBitsToFloatmxint8EXT":
		return IntBitsToFloatmxint8EXT
	case "uintBitsToFloatmxint8EXT":
		return UintBitsToFloatmxint8EXT
	}
	return None
}

var Functions = [...]overload.Function{
	Radians: {Name: "radians", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "radians(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLRadians, spirv.GLSLRadians, spirv.GLSLRadians, spirv.GLSLRadians}},
		{Text: "radians(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLRadians, spirv.GLSLRadians, spirv.GLSLRadians, spirv.GLSLRadians}},
	}},
	Degrees: {Name: "degrees", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "degrees(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLDegrees, spirv.GLSLDegrees, spirv.GLSLDegrees, spirv.GLSLDegrees}},
		{Text: "degrees(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLDegrees, spirv.GLSLDegrees, spirv.GLSLDegrees, spirv.GLSLDegrees}},
	}},
	Sin: {Name: "sin", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "sin(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLSin, spirv.GLSLSin, spirv.GLSLSin, spirv.GLSLSin}},
		{Text: "sin(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLSin, spirv.GLSLSin, spirv.GLSLSin, spirv.GLSLSin}},
	}},
	Cos: {Name: "cos", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "cos(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLCos, spirv.GLSLCos, spirv.GLSLCos, spirv.GLSLCos}},
		{Text: "cos(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLCos, spirv.GLSLCos, spirv.GLSLCos, spirv.GLSLCos}},
	}},
	Tan: {Name: "tan", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "tan(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLTan, spirv.GLSLTan, spirv.GLSLTan, spirv.GLSLTan}},
		{Text: "tan(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLTan, spirv.GLSLTan, spirv.GLSLTan, spirv.GLSLTan}},
	}},
	Asin: {Name: "asin", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "asin(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLAsin, spirv.GLSLAsin, spirv.GLSLAsin, spirv.GLSLAsin}},
		{Text: "asin(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLAsin, spirv.GLSLAsin, spirv.GLSLAsin, spirv.GLSLAsin}},
	}},
	Acos: {Name: "acos", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "acos(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLAcos, spirv.GLSLAcos, spirv.GLSLAcos, spirv.GLSLAcos}},
		{Text: "acos(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLAcos, spirv.GLSLAcos, spirv.GLSLAcos, spirv.GLSLAcos}},
	}},
	Atan: {Name: "atan", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "atan(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLAtan, spirv.GLSLAtan, spirv.GLSLAtan, spirv.GLSLAtan}},
		{Text: "atan(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLAtan, spirv.GLSLAtan, spirv.GLSLAtan, spirv.GLSLAtan}},
		{Text: "atan(y: H, x: H) -> H", Params: []overload.Param{
			{Name: "y", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLAtan2, spirv.GLSLAtan2, spirv.GLSLAtan2, spirv.GLSLAtan2}},
		{Text: "atan(y: vecN<H>, x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "y", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLAtan2, spirv.GLSLAtan2, spirv.GLSLAtan2, spirv.GLSLAtan2}},
	}},
	Sinh: {Name: "sinh", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "sinh(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLSinh, spirv.GLSLSinh, spirv.GLSLSinh, spirv.GLSLSinh}},
		{Text: "sinh(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLSinh, spirv.GLSLSinh, spirv.GLSLSinh, spirv.GLSLSinh}},
	}},
	Cosh: {Name: "cosh", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "cosh(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLCosh, spirv.GLSLCosh, spirv.GLSLCosh, spirv.GLSLCosh}},
		{Text: "cosh(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLCosh, spirv.GLSLCosh, spirv.GLSLCosh, spirv.GLSLCosh}},
	}},
	Tanh: {Name: "tanh", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "tanh(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLTanh, spirv.GLSLTanh, spirv.GLSLTanh, spirv.GLSLTanh}},
		{Text: "tanh(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLTanh, spirv.GLSLTanh, spirv.GLSLTanh, spirv.GLSLTanh}},
	}},
	Asinh: {Name: "asinh", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "asinh(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLAsinh, spirv.GLSLAsinh, spirv.GLSLAsinh, spirv.GLSLAsinh}},
		{Text: "asinh(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLAsinh, spirv.GLSLAsinh, spirv.GLSLAsinh, spirv.GLSLAsinh}},
	}},
	Acosh: {Name: "acosh", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "acosh(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLAcosh, spirv.GLSLAcosh, spirv.GLSLAcosh, spirv.GLSLAcosh}},
		{Text: "acosh(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLAcosh, spirv.GLSLAcosh, spirv.GLSLAcosh, spirv.GLSLAcosh}},
	}},
	Atanh: {Name: "atanh", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "atanh(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLAtanh, spirv.GLSLAtanh, spirv.GLSLAtanh, spirv.GLSLAtanh}},
		{Text: "atanh(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLAtanh, spirv.GLSLAtanh, spirv.GLSLAtanh, spirv.GLSLAtanh}},
	}},
	Exp: {Name: "exp", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "exp(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLExp, spirv.GLSLExp, spirv.GLSLExp, spirv.GLSLExp}},
		{Text: "exp(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLExp, spirv.GLSLExp, spirv.GLSLExp, spirv.GLSLExp}},
	}},
	Log: {Name: "log", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "log(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLLog, spirv.GLSLLog, spirv.GLSLLog, spirv.GLSLLog}},
		{Text: "log(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLLog, spirv.GLSLLog, spirv.GLSLLog, spirv.GLSLLog}},
	}},
	Exp2: {Name: "exp2", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "exp2(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLExp2, spirv.GLSLExp2, spirv.GLSLExp2, spirv.GLSLExp2}},
		{Text: "exp2(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLExp2, spirv.GLSLExp2, spirv.GLSLExp2, spirv.GLSLExp2}},
	}},
	Log2: {Name: "log2", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "log2(x: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLLog2, spirv.GLSLLog2, spirv.GLSLLog2, spirv.GLSLLog2}},
		{Text: "log2(x: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLLog2, spirv.GLSLLog2, spirv.GLSLLog2, spirv.GLSLLog2}},
	}},
	Sqrt: {Name: "sqrt", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "sqrt(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLSqrt, spirv.GLSLSqrt, spirv.GLSLSqrt, spirv.GLSLSqrt}},
		{Text: "sqrt(x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLSqrt, spirv.GLSLSqrt, spirv.GLSLSqrt, spirv.GLSLSqrt}},
	}},
	Floor: {Name: "floor", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "floor(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFloor, spirv.GLSLFloor, spirv.GLSLFloor, spirv.GLSLFloor}},
		{Text: "floor(x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFloor, spirv.GLSLFloor, spirv.GLSLFloor, spirv.GLSLFloor}},
	}},
	Trunc: {Name: "trunc", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "trunc(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLTrunc, spirv.GLSLTrunc, spirv.GLSLTrunc, spirv.GLSLTrunc}},
		{Text: "trunc(x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLTrunc, spirv.GLSLTrunc, spirv.GLSLTrunc, spirv.GLSLTrunc}},
	}},
	Round: {Name: "round", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "round(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLRound, spirv.GLSLRound, spirv.GLSLRound, spirv.GLSLRound}},
		{Text: "round(x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLRound, spirv.GLSLRound, spirv.GLSLRound, spirv.GLSLRound}},
	}},
	RoundEven: {Name: "roundEven", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "roundEven(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLRoundEven, spirv.GLSLRoundEven, spirv.GLSLRoundEven, spirv.GLSLRoundEven}},
		{Text: "roundEven(x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLRoundEven, spirv.GLSLRoundEven, spirv.GLSLRoundEven, spirv.GLSLRoundEven}},
	}},
	Ceil: {Name: "ceil", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "ceil(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLCeil, spirv.GLSLCeil, spirv.GLSLCeil, spirv.GLSLCeil}},
		{Text: "ceil(x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLCeil, spirv.GLSLCeil, spirv.GLSLCeil, spirv.GLSLCeil}},
	}},
	Fract: {Name: "fract", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "fract(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFract, spirv.GLSLFract, spirv.GLSLFract, spirv.GLSLFract}},
		{Text: "fract(x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFract, spirv.GLSLFract, spirv.GLSLFract, spirv.GLSLFract}},
	}},
	Normalize: {Name: "normalize", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "normalize(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLNormalize, spirv.GLSLNormalize, spirv.GLSLNormalize, spirv.GLSLNormalize}},
		{Text: "normalize(x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLNormalize, spirv.GLSLNormalize, spirv.GLSLNormalize, spirv.GLSLNormalize}},
	}},
	Pow: {Name: "pow", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "pow(x: H, y: H) -> H", Params: []overload.Param{
			{Name: "x", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "H", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}},
			Ops:       [4]spirv.Op{spirv.GLSLPow, spirv.GLSLPow, spirv.GLSLPow, spirv.GLSLPow}},
		{Text: "pow(x: vecN<H>, y: vecN<H>) -> vecN<H>", Params: []overload.Param{
			{Name: "x", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<H>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "H", Text: "float16_t or float", Set: 1<<Float16 | 1<<Float}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLPow, spirv.GLSLPow, spirv.GLSLPow, spirv.GLSLPow}},
	}},
	Inversesqrt: {Name: "inversesqrt", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "inversesqrt(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt}},
		{Text: "inversesqrt(x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt}},
	}},
	Abs: {Name: "abs", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "abs(x: S) -> S", Params: []overload.Param{
			{Name: "x", Text: "S", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "S", Text: "int8_t, int16_t, int, int64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Int16 | 1<<Int | 1<<Int64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFAbs, spirv.GLSLSAbs, 0}},
		{Text: "abs(x: vecN<S>) -> vecN<S>", Params: []overload.Param{
			{Name: "x", Text: "vecN<S>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "S", Text: "int8_t, int16_t, int, int64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Int16 | 1<<Int | 1<<Int64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFAbs, spirv.GLSLSAbs, 0}},
	}},
	Sign: {Name: "sign", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "sign(x: S) -> S", Params: []overload.Param{
			{Name: "x", Text: "S", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "S", Text: "int8_t, int16_t, int, int64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Int16 | 1<<Int | 1<<Int64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFSign, spirv.GLSLSSign, 0}},
		{Text: "sign(x: vecN<S>) -> vecN<S>", Params: []overload.Param{
			{Name: "x", Text: "vecN<S>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "S", Text: "int8_t, int16_t, int, int64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Int16 | 1<<Int | 1<<Int64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFSign, spirv.GLSLSSign, 0}},
	}},
	Modf: {Name: "modf", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "modf(x: F, outWhole: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "outWhole", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{}},
		{Text: "modf(x: vecN<F>, outWhole: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "outWhole", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{}},
	}},
	Isnan: {Name: "isnan", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "isnan(x: F) -> bool", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpIsNan, spirv.OpIsNan, spirv.OpIsNan, spirv.OpIsNan}},
		{Text: "isnan(x: vecN<F>) -> vecN<bool>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpIsNan, spirv.OpIsNan, spirv.OpIsNan, spirv.OpIsNan}},
	}},
	Isinf: {Name: "isinf", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "isinf(x: F) -> bool", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpIsInf, spirv.OpIsInf, spirv.OpIsInf, spirv.OpIsInf}},
		{Text: "isinf(x: vecN<F>) -> vecN<bool>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpIsInf, spirv.OpIsInf, spirv.OpIsInf, spirv.OpIsInf}},
	}},
	Length: {Name: "length", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "length(x: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLLength, spirv.GLSLLength, spirv.GLSLLength, spirv.GLSLLength}},
		{Text: "length(x: vecN<F>) -> F", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLLength, spirv.GLSLLength, spirv.GLSLLength, spirv.GLSLLength}},
	}},
	Distance: {Name: "distance", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "distance(p0: F, p1: F) -> F", Params: []overload.Param{
			{Name: "p0", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "p1", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLDistance, spirv.GLSLDistance, spirv.GLSLDistance, spirv.GLSLDistance}},
		{Text: "distance(p0: vecN<F>, p1: vecN<F>) -> F", Params: []overload.Param{
			{Name: "p0", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "p1", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLDistance, spirv.GLSLDistance, spirv.GLSLDistance, spirv.GLSLDistance}},
	}},
	Dot: {Name: "dot", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "dot(x: F, y: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpFMul, spirv.OpFMul, spirv.OpFMul, spirv.OpFMul}},
		{Text: "dot(x: vecN<F>, y: vecN<F>) -> F", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpDot, spirv.OpDot, spirv.OpDot, spirv.OpDot}},
		{Text: "dot(x: vecN<bfloat16_t>, y: vecN<bfloat16_t>) -> bfloat16_t", Params: []overload.Param{
			{Name: "x", Text: "vecN<bfloat16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(BFloat16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "y", Text: "vecN<bfloat16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(BFloat16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(BFloat16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpDot, spirv.OpDot, spirv.OpDot, spirv.OpDot}},
	}},
	Cross: {Name: "cross", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "cross(x: vec3<F>, y: vec3<F>) -> vec3<F>", Params: []overload.Param{
			{Name: "x", Text: "vec3<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "y", Text: "vec3<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(3), Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLCross, spirv.GLSLCross, spirv.GLSLCross, spirv.GLSLCross}},
	}},
	Faceforward: {Name: "faceforward", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "faceforward(n: F, i: F, reference: F) -> F", Params: []overload.Param{
			{Name: "n", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "i", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "reference", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFaceForward, spirv.GLSLFaceForward, spirv.GLSLFaceForward, spirv.GLSLFaceForward}},
		{Text: "faceforward(n: vecN<F>, i: vecN<F>, reference: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "n", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "i", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "reference", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFaceForward, spirv.GLSLFaceForward, spirv.GLSLFaceForward, spirv.GLSLFaceForward}},
	}},
	Reflect: {Name: "reflect", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "reflect(i: F, n: F) -> F", Params: []overload.Param{
			{Name: "i", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "n", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLReflect, spirv.GLSLReflect, spirv.GLSLReflect, spirv.GLSLReflect}},
		{Text: "reflect(i: vecN<F>, n: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "i", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "n", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLReflect, spirv.GLSLReflect, spirv.GLSLReflect, spirv.GLSLReflect}},
	}},
	Refract: {Name: "refract", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "refract(i: F, n: F, eta: F) -> F", Params: []overload.Param{
			{Name: "i", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "n", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "eta", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLRefract, spirv.GLSLRefract, spirv.GLSLRefract, spirv.GLSLRefract}},
		{Text: "refract(i: vecN<F>, n: vecN<F>, eta: F) -> vecN<F>", Params: []overload.Param{
			{Name: "i", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "n", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "eta", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLRefract, spirv.GLSLRefract, spirv.GLSLRefract, spirv.GLSLRefract}},
	}},
	MatrixCompMult: {Name: "matrixCompMult", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "matrixCompMult(x: matCxR<F>, y: matCxR<F>) -> matCxR<F>", Params: []overload.Param{
			{Name: "x", Text: "matCxR<F>", Pattern: overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 2}},
			{Name: "y", Text: "matCxR<F>", Pattern: overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 2}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 2},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "R", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}, {Name: "C", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
	}},
	OuterProduct: {Name: "outerProduct", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "outerProduct(column: vecR<F>, row: vecC<F>) -> matCxR<F>", Params: []overload.Param{
			{Name: "column", Text: "vecR<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "row", Text: "vecC<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 2, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 2},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "R", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}, {Name: "C", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpOuterProduct, spirv.OpOuterProduct, spirv.OpOuterProduct, spirv.OpOuterProduct}},
	}},
	Transpose: {Name: "transpose", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "transpose(m: matCxR<F>) -> matRxC<F>", Params: []overload.Param{
			{Name: "m", Text: "matCxR<F>", Pattern: overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 2}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 2, Columns: overload.Variable + 1},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "R", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}, {Name: "C", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpTranspose, spirv.OpTranspose, spirv.OpTranspose, spirv.OpTranspose}},
	}},
	Determinant: {Name: "determinant", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "determinant(m: matNxN<F>) -> F", Params: []overload.Param{
			{Name: "m", Text: "matNxN<F>", Pattern: overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 1}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLDeterminant, spirv.GLSLDeterminant, spirv.GLSLDeterminant, spirv.GLSLDeterminant}},
	}},
	Inverse: {Name: "inverse", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "inverse(m: matNxN<F>) -> matNxN<F>", Params: []overload.Param{
			{Name: "m", Text: "matNxN<F>", Pattern: overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 1}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 1},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLMatrixInverse, spirv.GLSLMatrixInverse, spirv.GLSLMatrixInverse, spirv.GLSLMatrixInverse}},
	}},
	LessThan: {Name: "lessThan", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "lessThan(x: vecN<T>, y: vecN<T>) -> vecN<bool>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFOrdLessThan, spirv.OpSLessThan, spirv.OpULessThan}},
	}},
	LessThanEqual: {Name: "lessThanEqual", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "lessThanEqual(x: vecN<T>, y: vecN<T>) -> vecN<bool>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFOrdLessThanEqual, spirv.OpSLessThanEqual, spirv.OpULessThanEqual}},
	}},
	GreaterThan: {Name: "greaterThan", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "greaterThan(x: vecN<T>, y: vecN<T>) -> vecN<bool>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFOrdGreaterThan, spirv.OpSGreaterThan, spirv.OpUGreaterThan}},
	}},
	GreaterThanEqual: {Name: "greaterThanEqual", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "greaterThanEqual(x: vecN<T>, y: vecN<T>) -> vecN<bool>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFOrdGreaterThanEqual, spirv.OpSGreaterThanEqual, spirv.OpUGreaterThanEqual}},
	}},
	Equal: {Name: "equal", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "equal(x: vecN<A>, y: vecN<A>) -> vecN<bool>", Params: []overload.Param{
			{Name: "x", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFOrdEqual, spirv.OpIEqual, spirv.OpIEqual, spirv.OpLogicalEqual}},
	}},
	NotEqual: {Name: "notEqual", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "notEqual(x: vecN<A>, y: vecN<A>) -> vecN<bool>", Params: []overload.Param{
			{Name: "x", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFUnordNotEqual, spirv.OpINotEqual, spirv.OpINotEqual, spirv.OpLogicalNotEqual}},
	}},
	Any: {Name: "any", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "any(x: vecN<bool>) -> bool", Params: []overload.Param{
			{Name: "x", Text: "vecN<bool>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpAny, spirv.OpAny, spirv.OpAny, spirv.OpAny}},
	}},
	All: {Name: "all", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "all(x: vecN<bool>) -> bool", Params: []overload.Param{
			{Name: "x", Text: "vecN<bool>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpAll, spirv.OpAll, spirv.OpAll, spirv.OpAll}},
	}},
	Not: {Name: "not", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "not(x: vecN<bool>) -> vecN<bool>", Params: []overload.Param{
			{Name: "x", Text: "vecN<bool>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpLogicalNot, spirv.OpLogicalNot, spirv.OpLogicalNot, spirv.OpLogicalNot}},
	}},
	Mod: {Name: "mod", Traits: uint32(Widen), Overloads: []overload.Overload{
		{Text: "mod(x: F, y: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpFMod, spirv.OpFMod, spirv.OpFMod, spirv.OpFMod}},
		{Text: "mod(x: vecN<F>, y: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFMod, spirv.OpFMod, spirv.OpFMod, spirv.OpFMod}},
		{Text: "mod(x: vecN<F>, y: F) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFMod, spirv.OpFMod, spirv.OpFMod, spirv.OpFMod}},
	}},
	Min: {Name: "min", Traits: uint32(Widen), Overloads: []overload.Overload{
		{Text: "min(x: T, y: T) -> T", Params: []overload.Param{
			{Name: "x", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFMin, spirv.GLSLSMin, spirv.GLSLUMin}},
		{Text: "min(x: vecN<T>, y: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFMin, spirv.GLSLSMin, spirv.GLSLUMin}},
		{Text: "min(x: vecN<T>, y: T) -> vecN<T>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFMin, spirv.GLSLSMin, spirv.GLSLUMin}},
	}},
	Max: {Name: "max", Traits: uint32(Widen), Overloads: []overload.Overload{
		{Text: "max(x: T, y: T) -> T", Params: []overload.Param{
			{Name: "x", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFMax, spirv.GLSLSMax, spirv.GLSLUMax}},
		{Text: "max(x: vecN<T>, y: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFMax, spirv.GLSLSMax, spirv.GLSLUMax}},
		{Text: "max(x: vecN<T>, y: T) -> vecN<T>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFMax, spirv.GLSLSMax, spirv.GLSLUMax}},
	}},
	Clamp: {Name: "clamp", Traits: uint32(Widen), Overloads: []overload.Overload{
		{Text: "clamp(x: T, low: T, high: T) -> T", Params: []overload.Param{
			{Name: "x", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "low", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "high", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFClamp, spirv.GLSLSClamp, spirv.GLSLUClamp}},
		{Text: "clamp(x: vecN<T>, low: vecN<T>, high: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "low", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "high", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFClamp, spirv.GLSLSClamp, spirv.GLSLUClamp}},
		{Text: "clamp(x: vecN<T>, low: T, high: T) -> vecN<T>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "low", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "high", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFClamp, spirv.GLSLSClamp, spirv.GLSLUClamp}},
	}},
	Mix: {Name: "mix", Traits: uint32(Widen), Overloads: []overload.Overload{
		{Text: "mix(x: F, y: F, a: F) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "a", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFMix, spirv.GLSLFMix, spirv.GLSLFMix, spirv.GLSLFMix}},
		{Text: "mix(x: vecN<F>, y: vecN<F>, a: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "a", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFMix, spirv.GLSLFMix, spirv.GLSLFMix, spirv.GLSLFMix}},
		{Text: "mix(x: vecN<F>, y: vecN<F>, a: F) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "a", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFMix, spirv.GLSLFMix, spirv.GLSLFMix, spirv.GLSLFMix}},
		{Text: "mix(x: A, y: A, a: bool) -> A", Params: []overload.Param{
			{Name: "x", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "a", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{}},
		{Text: "mix(x: vecN<A>, y: vecN<A>, a: vecN<bool>) -> vecN<A>", Params: []overload.Param{
			{Name: "x", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "a", Text: "vecN<bool>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Bool), Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{}},
	}},
	Step: {Name: "step", Traits: uint32(Widen), Overloads: []overload.Overload{
		{Text: "step(edge: F, x: F) -> F", Params: []overload.Param{
			{Name: "edge", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep}},
		{Text: "step(edge: vecN<F>, x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "edge", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep}},
		{Text: "step(edge: F, x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "edge", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep}},
	}},
	Smoothstep: {Name: "smoothstep", Traits: uint32(Widen), Overloads: []overload.Overload{
		{Text: "smoothstep(edge0: F, edge1: F, x: F) -> F", Params: []overload.Param{
			{Name: "edge0", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "edge1", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLSmoothStep, spirv.GLSLSmoothStep, spirv.GLSLSmoothStep, spirv.GLSLSmoothStep}},
		{Text: "smoothstep(edge0: vecN<F>, edge1: vecN<F>, x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "edge0", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "edge1", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLSmoothStep, spirv.GLSLSmoothStep, spirv.GLSLSmoothStep, spirv.GLSLSmoothStep}},
		{Text: "smoothstep(edge0: F, edge1: F, x: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "edge0", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "edge1", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLSmoothStep, spirv.GLSLSmoothStep, spirv.GLSLSmoothStep, spirv.GLSLSmoothStep}},
	}},
	Fma: {Name: "fma", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "fma(a: F, b: F, c: F) -> F", Params: []overload.Param{
			{Name: "a", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "b", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "c", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.FusedMultiplyAdd),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFma, spirv.GLSLFma, spirv.GLSLFma, spirv.GLSLFma}},
		{Text: "fma(a: vecN<F>, b: vecN<F>, c: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "a", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "b", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "c", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.FusedMultiplyAdd),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFma, spirv.GLSLFma, spirv.GLSLFma, spirv.GLSLFma}},
	}},
	Min3: {Name: "min3", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "min3(x: T, y: T, z: T) -> T", Params: []overload.Param{
			{Name: "x", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "z", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_trinary_minmax),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFMin, spirv.GLSLSMin, spirv.GLSLUMin}},
		{Text: "min3(x: vecN<T>, y: vecN<T>, z: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "z", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_trinary_minmax),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFMin, spirv.GLSLSMin, spirv.GLSLUMin}},
	}},
	Max3: {Name: "max3", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "max3(x: T, y: T, z: T) -> T", Params: []overload.Param{
			{Name: "x", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "z", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_trinary_minmax),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLFMax, spirv.GLSLSMax, spirv.GLSLUMax}},
		{Text: "max3(x: vecN<T>, y: vecN<T>, z: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "z", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_trinary_minmax),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFMax, spirv.GLSLSMax, spirv.GLSLUMax}},
	}},
	Mid3: {Name: "mid3", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "mid3(x: T, y: T, z: T) -> T", Params: []overload.Param{
			{Name: "x", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "z", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_trinary_minmax),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{}},
		{Text: "mid3(x: vecN<T>, y: vecN<T>, z: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "z", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_trinary_minmax),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{}},
	}},
	Frexp: {Name: "frexp", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "frexp(x: F, outExponent: int) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "outExponent", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{}},
		{Text: "frexp(x: vecN<F>, outExponent: vecN<int>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "outExponent", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{}},
	}},
	Ldexp: {Name: "ldexp", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "ldexp(x: F, exponent: int) -> F", Params: []overload.Param{
			{Name: "x", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "exponent", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLLdexp, spirv.GLSLLdexp, spirv.GLSLLdexp, spirv.GLSLLdexp}},
		{Text: "ldexp(x: vecN<F>, exponent: vecN<int>) -> vecN<F>", Params: []overload.Param{
			{Name: "x", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "exponent", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLLdexp, spirv.GLSLLdexp, spirv.GLSLLdexp, spirv.GLSLLdexp}},
	}},
	UaddCarry: {Name: "uaddCarry", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "uaddCarry(x: U, y: U, outCarry: U) -> U", Params: []overload.Param{
			{Name: "x", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "outCarry", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "U", Text: "uint8_t, uint16_t, uint or uint64_t", Set: 1<<Uint8 | 1<<Uint16 | 1<<Uint | 1<<Uint64}},
			Ops:       [4]spirv.Op{spirv.OpIAddCarry, spirv.OpIAddCarry, spirv.OpIAddCarry, spirv.OpIAddCarry}},
		{Text: "uaddCarry(x: vecN<U>, y: vecN<U>, outCarry: vecN<U>) -> vecN<U>", Params: []overload.Param{
			{Name: "x", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "outCarry", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "U", Text: "uint8_t, uint16_t, uint or uint64_t", Set: 1<<Uint8 | 1<<Uint16 | 1<<Uint | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpIAddCarry, spirv.OpIAddCarry, spirv.OpIAddCarry, spirv.OpIAddCarry}},
	}},
	UsubBorrow: {Name: "usubBorrow", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "usubBorrow(x: U, y: U, outBorrow: U) -> U", Params: []overload.Param{
			{Name: "x", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "outBorrow", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "U", Text: "uint8_t, uint16_t, uint or uint64_t", Set: 1<<Uint8 | 1<<Uint16 | 1<<Uint | 1<<Uint64}},
			Ops:       [4]spirv.Op{spirv.OpISubBorrow, spirv.OpISubBorrow, spirv.OpISubBorrow, spirv.OpISubBorrow}},
		{Text: "usubBorrow(x: vecN<U>, y: vecN<U>, outBorrow: vecN<U>) -> vecN<U>", Params: []overload.Param{
			{Name: "x", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "outBorrow", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "U", Text: "uint8_t, uint16_t, uint or uint64_t", Set: 1<<Uint8 | 1<<Uint16 | 1<<Uint | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpISubBorrow, spirv.OpISubBorrow, spirv.OpISubBorrow, spirv.OpISubBorrow}},
	}},
	UmulExtended: {Name: "umulExtended", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "umulExtended(x: U, y: U, outHigh: U, outLow: U)", Params: []overload.Param{
			{Name: "x", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "outHigh", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "outLow", Text: "U", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "U", Text: "uint8_t, uint16_t, uint or uint64_t", Set: 1<<Uint8 | 1<<Uint16 | 1<<Uint | 1<<Uint64}},
			Ops:       [4]spirv.Op{spirv.OpUMulExtended, spirv.OpUMulExtended, spirv.OpUMulExtended, spirv.OpUMulExtended}},
		{Text: "umulExtended(x: vecN<U>, y: vecN<U>, outHigh: vecN<U>, outLow: vecN<U>)", Params: []overload.Param{
			{Name: "x", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "outHigh", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "outLow", Text: "vecN<U>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "U", Text: "uint8_t, uint16_t, uint or uint64_t", Set: 1<<Uint8 | 1<<Uint16 | 1<<Uint | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUMulExtended, spirv.OpUMulExtended, spirv.OpUMulExtended, spirv.OpUMulExtended}},
	}},
	ImulExtended: {Name: "imulExtended", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "imulExtended(x: J, y: J, outHigh: J, outLow: J)", Params: []overload.Param{
			{Name: "x", Text: "J", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "J", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "outHigh", Text: "J", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "outLow", Text: "J", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "J", Text: "int8_t, int16_t, int or int64_t", Set: 1<<Int8 | 1<<Int16 | 1<<Int | 1<<Int64}},
			Ops:       [4]spirv.Op{spirv.OpSMulExtended, spirv.OpSMulExtended, spirv.OpSMulExtended, spirv.OpSMulExtended}},
		{Text: "imulExtended(x: vecN<J>, y: vecN<J>, outHigh: vecN<J>, outLow: vecN<J>)", Params: []overload.Param{
			{Name: "x", Text: "vecN<J>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<J>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "outHigh", Text: "vecN<J>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "outLow", Text: "vecN<J>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "J", Text: "int8_t, int16_t, int or int64_t", Set: 1<<Int8 | 1<<Int16 | 1<<Int | 1<<Int64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSMulExtended, spirv.OpSMulExtended, spirv.OpSMulExtended, spirv.OpSMulExtended}},
	}},
	BitfieldExtract: {Name: "bitfieldExtract", Traits: uint32(Bits), Overloads: []overload.Overload{
		{Text: "bitfieldExtract(value: I, offset: int, bits: int) -> I", Params: []overload.Param{
			{Name: "value", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract}},
		{Text: "bitfieldExtract(value: vecN<I>, offset: int, bits: int) -> vecN<I>", Params: []overload.Param{
			{Name: "value", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "offset", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract}},
	}},
	BitfieldInsert: {Name: "bitfieldInsert", Traits: uint32(Bits), Overloads: []overload.Overload{
		{Text: "bitfieldInsert(base: I, insert: I, offset: int, bits: int) -> I", Params: []overload.Param{
			{Name: "base", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "insert", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{spirv.OpBitFieldInsert, spirv.OpBitFieldInsert, spirv.OpBitFieldInsert, spirv.OpBitFieldInsert}},
		{Text: "bitfieldInsert(base: vecN<I>, insert: vecN<I>, offset: int, bits: int) -> vecN<I>", Params: []overload.Param{
			{Name: "base", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "insert", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "offset", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitFieldInsert, spirv.OpBitFieldInsert, spirv.OpBitFieldInsert, spirv.OpBitFieldInsert}},
	}},
	BitfieldReverse: {Name: "bitfieldReverse", Traits: uint32(Bits), Overloads: []overload.Overload{
		{Text: "bitfieldReverse(value: I) -> I", Params: []overload.Param{
			{Name: "value", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{spirv.OpBitReverse, spirv.OpBitReverse, spirv.OpBitReverse, spirv.OpBitReverse}},
		{Text: "bitfieldReverse(value: vecN<I>) -> vecN<I>", Params: []overload.Param{
			{Name: "value", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitReverse, spirv.OpBitReverse, spirv.OpBitReverse, spirv.OpBitReverse}},
	}},
	BitCount: {Name: "bitCount", Traits: uint32(Bits), Overloads: []overload.Overload{
		{Text: "bitCount(value: I) -> int", Params: []overload.Param{
			{Name: "value", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{spirv.OpBitCount, spirv.OpBitCount, spirv.OpBitCount, spirv.OpBitCount}},
		{Text: "bitCount(value: vecN<I>) -> vecN<int>", Params: []overload.Param{
			{Name: "value", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitCount, spirv.OpBitCount, spirv.OpBitCount, spirv.OpBitCount}},
	}},
	FindLSB: {Name: "findLSB", Traits: uint32(Bits), Overloads: []overload.Overload{
		{Text: "findLSB(value: I) -> int", Params: []overload.Param{
			{Name: "value", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{spirv.GLSLFindILsb, spirv.GLSLFindILsb, spirv.GLSLFindILsb, spirv.GLSLFindILsb}},
		{Text: "findLSB(value: vecN<I>) -> vecN<int>", Params: []overload.Param{
			{Name: "value", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLFindILsb, spirv.GLSLFindILsb, spirv.GLSLFindILsb, spirv.GLSLFindILsb}},
	}},
	FindMSB: {Name: "findMSB", Traits: uint32(Bits), Overloads: []overload.Overload{
		{Text: "findMSB(value: I) -> int", Params: []overload.Param{
			{Name: "value", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.GLSLFindSMsb, spirv.GLSLFindUMsb}},
		{Text: "findMSB(value: vecN<I>) -> vecN<int>", Params: []overload.Param{
			{Name: "value", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.BitFunctions),
			Variables: []overload.Range{{Name: "I", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.GLSLFindSMsb, spirv.GLSLFindUMsb}},
	}},
	PackUnorm2x16: {Name: "packUnorm2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packUnorm2x16(v: vec2<float>) -> uint", Params: []overload.Param{
			{Name: "v", Text: "vec2<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackUnorm2x16, spirv.GLSLPackUnorm2x16, spirv.GLSLPackUnorm2x16, spirv.GLSLPackUnorm2x16}},
	}},
	UnpackUnorm2x16: {Name: "unpackUnorm2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackUnorm2x16(p: uint) -> vec2<float>", Params: []overload.Param{
			{Name: "p", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackUnorm2x16, spirv.GLSLUnpackUnorm2x16, spirv.GLSLUnpackUnorm2x16, spirv.GLSLUnpackUnorm2x16}},
	}},
	PackSnorm2x16: {Name: "packSnorm2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packSnorm2x16(v: vec2<float>) -> uint", Params: []overload.Param{
			{Name: "v", Text: "vec2<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackSnorm2x16, spirv.GLSLPackSnorm2x16, spirv.GLSLPackSnorm2x16, spirv.GLSLPackSnorm2x16}},
	}},
	UnpackSnorm2x16: {Name: "unpackSnorm2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackSnorm2x16(p: uint) -> vec2<float>", Params: []overload.Param{
			{Name: "p", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackSnorm2x16, spirv.GLSLUnpackSnorm2x16, spirv.GLSLUnpackSnorm2x16, spirv.GLSLUnpackSnorm2x16}},
	}},
	PackHalf2x16: {Name: "packHalf2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packHalf2x16(v: vec2<float>) -> uint", Params: []overload.Param{
			{Name: "v", Text: "vec2<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackHalf2x16, spirv.GLSLPackHalf2x16, spirv.GLSLPackHalf2x16, spirv.GLSLPackHalf2x16}},
	}},
	UnpackHalf2x16: {Name: "unpackHalf2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackHalf2x16(p: uint) -> vec2<float>", Params: []overload.Param{
			{Name: "p", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackHalf2x16, spirv.GLSLUnpackHalf2x16, spirv.GLSLUnpackHalf2x16, spirv.GLSLUnpackHalf2x16}},
	}},
	PackUnorm4x8: {Name: "packUnorm4x8", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packUnorm4x8(v: vec4<float>) -> uint", Params: []overload.Param{
			{Name: "v", Text: "vec4<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackUnorm4x8, spirv.GLSLPackUnorm4x8, spirv.GLSLPackUnorm4x8, spirv.GLSLPackUnorm4x8}},
	}},
	UnpackUnorm4x8: {Name: "unpackUnorm4x8", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackUnorm4x8(p: uint) -> vec4<float>", Params: []overload.Param{
			{Name: "p", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(4), Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackUnorm4x8, spirv.GLSLUnpackUnorm4x8, spirv.GLSLUnpackUnorm4x8, spirv.GLSLUnpackUnorm4x8}},
	}},
	PackSnorm4x8: {Name: "packSnorm4x8", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packSnorm4x8(v: vec4<float>) -> uint", Params: []overload.Param{
			{Name: "v", Text: "vec4<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackSnorm4x8, spirv.GLSLPackSnorm4x8, spirv.GLSLPackSnorm4x8, spirv.GLSLPackSnorm4x8}},
	}},
	UnpackSnorm4x8: {Name: "unpackSnorm4x8", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackSnorm4x8(p: uint) -> vec4<float>", Params: []overload.Param{
			{Name: "p", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(4), Columns: overload.Any},
			Needs:     uint16(feature.Packing),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackSnorm4x8, spirv.GLSLUnpackSnorm4x8, spirv.GLSLUnpackSnorm4x8, spirv.GLSLUnpackSnorm4x8}},
	}},
	FloatBitsToInt: {Name: "floatBitsToInt", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "floatBitsToInt(x: float) -> int", Params: []overload.Param{
			{Name: "x", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitEncoding),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "floatBitsToInt(x: vecN<float>) -> vecN<int>", Params: []overload.Param{
			{Name: "x", Text: "vecN<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.BitEncoding),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	IntBitsToFloat: {Name: "intBitsToFloat", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "intBitsToFloat(x: int) -> float", Params: []overload.Param{
			{Name: "x", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitEncoding),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "intBitsToFloat(x: vecN<int>) -> vecN<float>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.BitEncoding),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	FloatBitsToUint: {Name: "floatBitsToUint", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "floatBitsToUint(x: float) -> uint", Params: []overload.Param{
			{Name: "x", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitEncoding),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "floatBitsToUint(x: vecN<float>) -> vecN<uint>", Params: []overload.Param{
			{Name: "x", Text: "vecN<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.BitEncoding),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UintBitsToFloat: {Name: "uintBitsToFloat", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "uintBitsToFloat(x: uint) -> float", Params: []overload.Param{
			{Name: "x", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.BitEncoding),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "uintBitsToFloat(x: vecN<uint>) -> vecN<float>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.BitEncoding),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	DoubleBitsToInt64: {Name: "doubleBitsToInt64", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "doubleBitsToInt64(x: double) -> int64_t", Params: []overload.Param{
			{Name: "x", Text: "double", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Double), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "doubleBitsToInt64(x: vecN<double>) -> vecN<int64_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<double>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Double), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Int64BitsToDouble: {Name: "int64BitsToDouble", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "int64BitsToDouble(x: int64_t) -> double", Params: []overload.Param{
			{Name: "x", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Double), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "int64BitsToDouble(x: vecN<int64_t>) -> vecN<double>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Double), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	DoubleBitsToUint64: {Name: "doubleBitsToUint64", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "doubleBitsToUint64(x: double) -> uint64_t", Params: []overload.Param{
			{Name: "x", Text: "double", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Double), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "doubleBitsToUint64(x: vecN<double>) -> vecN<uint64_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<double>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Double), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Uint64BitsToDouble: {Name: "uint64BitsToDouble", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "uint64BitsToDouble(x: uint64_t) -> double", Params: []overload.Param{
			{Name: "x", Text: "uint64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Double), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "uint64BitsToDouble(x: vecN<uint64_t>) -> vecN<double>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Double), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Float16BitsToInt16: {Name: "float16BitsToInt16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "float16BitsToInt16(x: float16_t) -> int16_t", Params: []overload.Param{
			{Name: "x", Text: "float16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "float16BitsToInt16(x: vecN<float16_t>) -> vecN<int16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<float16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Int16BitsToFloat16: {Name: "int16BitsToFloat16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "int16BitsToFloat16(x: int16_t) -> float16_t", Params: []overload.Param{
			{Name: "x", Text: "int16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "int16BitsToFloat16(x: vecN<int16_t>) -> vecN<float16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Float16BitsToUint16: {Name: "float16BitsToUint16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "float16BitsToUint16(x: float16_t) -> uint16_t", Params: []overload.Param{
			{Name: "x", Text: "float16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "float16BitsToUint16(x: vecN<float16_t>) -> vecN<uint16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<float16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Uint16BitsToFloat16: {Name: "uint16BitsToFloat16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "uint16BitsToFloat16(x: uint16_t) -> float16_t", Params: []overload.Param{
			{Name: "x", Text: "uint16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "uint16BitsToFloat16(x: vecN<uint16_t>) -> vecN<float16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	HalfBitsToInt16: {Name: "halfBitsToInt16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "halfBitsToInt16(x: float16_t) -> int16_t", Params: []overload.Param{
			{Name: "x", Text: "float16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "halfBitsToInt16(x: vecN<float16_t>) -> vecN<int16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<float16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Int16BitsToHalf: {Name: "int16BitsToHalf", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "int16BitsToHalf(x: int16_t) -> float16_t", Params: []overload.Param{
			{Name: "x", Text: "int16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "int16BitsToHalf(x: vecN<int16_t>) -> vecN<float16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	HalfBitsToUint16: {Name: "halfBitsToUint16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "halfBitsToUint16(x: float16_t) -> uint16_t", Params: []overload.Param{
			{Name: "x", Text: "float16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "halfBitsToUint16(x: vecN<float16_t>) -> vecN<uint16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<float16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Uint16BitsToHalf: {Name: "uint16BitsToHalf", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "uint16BitsToHalf(x: uint16_t) -> float16_t", Params: []overload.Param{
			{Name: "x", Text: "uint16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "uint16BitsToHalf(x: vecN<uint16_t>) -> vecN<float16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Bfloat16BitsToIntEXT: {Name: "bfloat16BitsToIntEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "bfloat16BitsToIntEXT(x: bfloat16_t) -> int16_t", Params: []overload.Param{
			{Name: "x", Text: "bfloat16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(BFloat16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "bfloat16BitsToIntEXT(x: vecN<bfloat16_t>) -> vecN<int16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<bfloat16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(BFloat16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	IntBitsToBFloat16EXT: {Name: "intBitsToBFloat16EXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "intBitsToBFloat16EXT(x: int16_t) -> bfloat16_t", Params: []overload.Param{
			{Name: "x", Text: "int16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(BFloat16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "intBitsToBFloat16EXT(x: vecN<int16_t>) -> vecN<bfloat16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(BFloat16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Bfloat16BitsToUintEXT: {Name: "bfloat16BitsToUintEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "bfloat16BitsToUintEXT(x: bfloat16_t) -> uint16_t", Params: []overload.Param{
			{Name: "x", Text: "bfloat16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(BFloat16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "bfloat16BitsToUintEXT(x: vecN<bfloat16_t>) -> vecN<uint16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<bfloat16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(BFloat16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UintBitsToBFloat16EXT: {Name: "uintBitsToBFloat16EXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "uintBitsToBFloat16EXT(x: uint16_t) -> bfloat16_t", Params: []overload.Param{
			{Name: "x", Text: "uint16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(BFloat16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "uintBitsToBFloat16EXT(x: vecN<uint16_t>) -> vecN<bfloat16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(BFloat16), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Floate5m2BitsToIntEXT: {Name: "floate5m2BitsToIntEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "floate5m2BitsToIntEXT(x: floate5m2_t) -> int8_t", Params: []overload.Param{
			{Name: "x", Text: "floate5m2_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(E5M2), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int8), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "floate5m2BitsToIntEXT(x: vecN<floate5m2_t>) -> vecN<int8_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<floate5m2_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(E5M2), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	IntBitsToFloate5m2EXT: {Name: "intBitsToFloate5m2EXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "intBitsToFloate5m2EXT(x: int8_t) -> floate5m2_t", Params: []overload.Param{
			{Name: "x", Text: "int8_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int8), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(E5M2), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "intBitsToFloate5m2EXT(x: vecN<int8_t>) -> vecN<floate5m2_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(E5M2), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Floate5m2BitsToUintEXT: {Name: "floate5m2BitsToUintEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "floate5m2BitsToUintEXT(x: floate5m2_t) -> uint8_t", Params: []overload.Param{
			{Name: "x", Text: "floate5m2_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(E5M2), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint8), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "floate5m2BitsToUintEXT(x: vecN<floate5m2_t>) -> vecN<uint8_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<floate5m2_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(E5M2), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UintBitsToFloate5m2EXT: {Name: "uintBitsToFloate5m2EXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "uintBitsToFloate5m2EXT(x: uint8_t) -> floate5m2_t", Params: []overload.Param{
			{Name: "x", Text: "uint8_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint8), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(E5M2), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "uintBitsToFloate5m2EXT(x: vecN<uint8_t>) -> vecN<floate5m2_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(E5M2), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Floate4m3BitsToIntEXT: {Name: "floate4m3BitsToIntEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "floate4m3BitsToIntEXT(x: floate4m3_t) -> int8_t", Params: []overload.Param{
			{Name: "x", Text: "floate4m3_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(E4M3), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int8), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "floate4m3BitsToIntEXT(x: vecN<floate4m3_t>) -> vecN<int8_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<floate4m3_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(E4M3), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	IntBitsToFloate4m3EXT: {Name: "intBitsToFloate4m3EXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "intBitsToFloate4m3EXT(x: int8_t) -> floate4m3_t", Params: []overload.Param{
			{Name: "x", Text: "int8_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int8), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(E4M3), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "intBitsToFloate4m3EXT(x: vecN<int8_t>) -> vecN<floate4m3_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(E4M3), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Floate4m3BitsToUintEXT: {Name: "floate4m3BitsToUintEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "floate4m3BitsToUintEXT(x: floate4m3_t) -> uint8_t", Params: []overload.Param{
			{Name: "x", Text: "floate4m3_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(E4M3), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint8), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "floate4m3BitsToUintEXT(x: vecN<floate4m3_t>) -> vecN<uint8_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<floate4m3_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(E4M3), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UintBitsToFloate4m3EXT: {Name: "uintBitsToFloate4m3EXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "uintBitsToFloate4m3EXT(x: uint8_t) -> floate4m3_t", Params: []overload.Param{
			{Name: "x", Text: "uint8_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint8), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(E4M3), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "uintBitsToFloate4m3EXT(x: vecN<uint8_t>) -> vecN<floate4m3_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(E4M3), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	PackDouble2x32: {Name: "packDouble2x32", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packDouble2x32(v: vec2<uint>) -> double", Params: []overload.Param{
			{Name: "v", Text: "vec2<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Double), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackDouble2x32, spirv.GLSLPackDouble2x32, spirv.GLSLPackDouble2x32, spirv.GLSLPackDouble2x32}},
	}},
	UnpackDouble2x32: {Name: "unpackDouble2x32", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackDouble2x32(p: double) -> vec2<uint>", Params: []overload.Param{
			{Name: "p", Text: "double", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Double), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackDouble2x32, spirv.GLSLUnpackDouble2x32, spirv.GLSLUnpackDouble2x32, spirv.GLSLUnpackDouble2x32}},
	}},
	PackInt2x32: {Name: "packInt2x32", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packInt2x32(v: vec2<int>) -> int64_t", Params: []overload.Param{
			{Name: "v", Text: "vec2<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UnpackInt2x32: {Name: "unpackInt2x32", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackInt2x32(p: int64_t) -> vec2<int>", Params: []overload.Param{
			{Name: "p", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	PackUint2x32: {Name: "packUint2x32", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packUint2x32(v: vec2<uint>) -> uint64_t", Params: []overload.Param{
			{Name: "v", Text: "vec2<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UnpackUint2x32: {Name: "unpackUint2x32", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackUint2x32(p: uint64_t) -> vec2<uint>", Params: []overload.Param{
			{Name: "p", Text: "uint64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	PackFloat2x16: {Name: "packFloat2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packFloat2x16(v: vec2<float16_t>) -> uint", Params: []overload.Param{
			{Name: "v", Text: "vec2<float16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UnpackFloat2x16: {Name: "unpackFloat2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackFloat2x16(p: uint) -> vec2<float16_t>", Params: []overload.Param{
			{Name: "p", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float16), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	PackInt2x16: {Name: "packInt2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packInt2x16(v: vec2<int16_t>) -> int", Params: []overload.Param{
			{Name: "v", Text: "vec2<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UnpackInt2x16: {Name: "unpackInt2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackInt2x16(p: int) -> vec2<int16_t>", Params: []overload.Param{
			{Name: "p", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	PackUint2x16: {Name: "packUint2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packUint2x16(v: vec2<uint16_t>) -> uint", Params: []overload.Param{
			{Name: "v", Text: "vec2<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UnpackUint2x16: {Name: "unpackUint2x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackUint2x16(p: uint) -> vec2<uint16_t>", Params: []overload.Param{
			{Name: "p", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	PackInt4x16: {Name: "packInt4x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packInt4x16(v: vec4<int16_t>) -> int64_t", Params: []overload.Param{
			{Name: "v", Text: "vec4<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UnpackInt4x16: {Name: "unpackInt4x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackInt4x16(p: int64_t) -> vec4<int16_t>", Params: []overload.Param{
			{Name: "p", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	PackUint4x16: {Name: "packUint4x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "packUint4x16(v: vec4<uint16_t>) -> uint64_t", Params: []overload.Param{
			{Name: "v", Text: "vec4<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	UnpackUint4x16: {Name: "unpackUint4x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpackUint4x16(p: uint64_t) -> vec4<uint16_t>", Params: []overload.Param{
			{Name: "p", Text: "uint64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Pack16: {Name: "pack16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "pack16(v: vec2<int8_t>) -> int16_t", Params: []overload.Param{
			{Name: "v", Text: "vec2<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "pack16(v: vec2<uint8_t>) -> uint16_t", Params: []overload.Param{
			{Name: "v", Text: "vec2<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Unpack8: {Name: "unpack8", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpack8(p: int16_t) -> vec2<int8_t>", Params: []overload.Param{
			{Name: "p", Text: "int16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "unpack8(p: uint16_t) -> vec2<uint8_t>", Params: []overload.Param{
			{Name: "p", Text: "uint16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "unpack8(p: int) -> vec4<int8_t>", Params: []overload.Param{
			{Name: "p", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "unpack8(p: uint) -> vec4<uint8_t>", Params: []overload.Param{
			{Name: "p", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Pack32: {Name: "pack32", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "pack32(v: vec4<int8_t>) -> int", Params: []overload.Param{
			{Name: "v", Text: "vec4<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "pack32(v: vec4<uint8_t>) -> uint", Params: []overload.Param{
			{Name: "v", Text: "vec4<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "pack32(v: vec2<int16_t>) -> int", Params: []overload.Param{
			{Name: "v", Text: "vec2<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "pack32(v: vec2<uint16_t>) -> uint", Params: []overload.Param{
			{Name: "v", Text: "vec2<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Unpack16: {Name: "unpack16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpack16(p: int) -> vec2<int16_t>", Params: []overload.Param{
			{Name: "p", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "unpack16(p: uint) -> vec2<uint16_t>", Params: []overload.Param{
			{Name: "p", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "unpack16(p: int64_t) -> vec4<int16_t>", Params: []overload.Param{
			{Name: "p", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "unpack16(p: uint64_t) -> vec4<uint16_t>", Params: []overload.Param{
			{Name: "p", Text: "uint64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Pack64: {Name: "pack64", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "pack64(v: vec4<int16_t>) -> int64_t", Params: []overload.Param{
			{Name: "v", Text: "vec4<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "pack64(v: vec4<uint16_t>) -> uint64_t", Params: []overload.Param{
			{Name: "v", Text: "vec4<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "pack64(v: vec2<int>) -> int64_t", Params: []overload.Param{
			{Name: "v", Text: "vec2<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "pack64(v: vec2<uint>) -> uint64_t", Params: []overload.Param{
			{Name: "v", Text: "vec2<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	Unpack32: {Name: "unpack32", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "unpack32(p: int64_t) -> vec2<int>", Params: []overload.Param{
			{Name: "p", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
		{Text: "unpack32(p: uint64_t) -> vec2<uint>", Params: []overload.Param{
			{Name: "p", Text: "uint64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast, spirv.OpBitcast}},
	}},
	DotPacked4x8EXT: {Name: "dotPacked4x8EXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "dotPacked4x8EXT(a: uint, b: uint) -> uint", Params: []overload.Param{
			{Name: "a", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "b", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpUDot, spirv.OpUDot, spirv.OpUDot, spirv.OpUDot}},
		{Text: "dotPacked4x8EXT(a: int, b: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "b", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSDot, spirv.OpSDot, spirv.OpSDot, spirv.OpSDot}},
		{Text: "dotPacked4x8EXT(a: int, b: uint) -> int", Params: []overload.Param{
			{Name: "a", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "b", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
		{Text: "dotPacked4x8EXT(a: uint, b: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "b", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
	}},
	DotPacked4x8AccSatEXT: {Name: "dotPacked4x8AccSatEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "dotPacked4x8AccSatEXT(a: uint, b: uint, sum: uint) -> uint", Params: []overload.Param{
			{Name: "a", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "b", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "sum", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat}},
		{Text: "dotPacked4x8AccSatEXT(a: int, b: int, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "b", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat}},
		{Text: "dotPacked4x8AccSatEXT(a: int, b: uint, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "b", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
		{Text: "dotPacked4x8AccSatEXT(a: uint, b: int, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "b", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
	}},
	DotEXT: {Name: "dotEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "dotEXT(a: vecN<uint8_t>, b: vecN<uint8_t>) -> uint", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUDot, spirv.OpUDot, spirv.OpUDot, spirv.OpUDot}},
		{Text: "dotEXT(a: vecN<uint16_t>, b: vecN<uint16_t>) -> uint", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUDot, spirv.OpUDot, spirv.OpUDot, spirv.OpUDot}},
		{Text: "dotEXT(a: vecN<uint>, b: vecN<uint>) -> uint", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUDot, spirv.OpUDot, spirv.OpUDot, spirv.OpUDot}},
		{Text: "dotEXT(a: vecN<uint64_t>, b: vecN<uint64_t>) -> uint64_t", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUDot, spirv.OpUDot, spirv.OpUDot, spirv.OpUDot}},
		{Text: "dotEXT(a: vecN<int8_t>, b: vecN<int8_t>) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSDot, spirv.OpSDot, spirv.OpSDot, spirv.OpSDot}},
		{Text: "dotEXT(a: vecN<int16_t>, b: vecN<int16_t>) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSDot, spirv.OpSDot, spirv.OpSDot, spirv.OpSDot}},
		{Text: "dotEXT(a: vecN<int>, b: vecN<int>) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSDot, spirv.OpSDot, spirv.OpSDot, spirv.OpSDot}},
		{Text: "dotEXT(a: vecN<int64_t>, b: vecN<int64_t>) -> int64_t", Params: []overload.Param{
			{Name: "a", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSDot, spirv.OpSDot, spirv.OpSDot, spirv.OpSDot}},
		{Text: "dotEXT(a: vecN<int8_t>, b: vecN<uint8_t>) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
		{Text: "dotEXT(a: vecN<int16_t>, b: vecN<uint16_t>) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
		{Text: "dotEXT(a: vecN<int>, b: vecN<uint>) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
		{Text: "dotEXT(a: vecN<int64_t>, b: vecN<uint64_t>) -> int64_t", Params: []overload.Param{
			{Name: "a", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
		{Text: "dotEXT(a: vecN<uint8_t>, b: vecN<int8_t>) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
		{Text: "dotEXT(a: vecN<uint16_t>, b: vecN<int16_t>) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
		{Text: "dotEXT(a: vecN<uint>, b: vecN<int>) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
		{Text: "dotEXT(a: vecN<uint64_t>, b: vecN<int64_t>) -> int64_t", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot, spirv.OpSUDot}},
	}},
	DotAccSatEXT: {Name: "dotAccSatEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "dotAccSatEXT(a: vecN<uint8_t>, b: vecN<uint8_t>, sum: uint) -> uint", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<uint16_t>, b: vecN<uint16_t>, sum: uint) -> uint", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<uint>, b: vecN<uint>, sum: uint) -> uint", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<uint64_t>, b: vecN<uint64_t>, sum: uint64_t) -> uint64_t", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "uint64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat, spirv.OpUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<int8_t>, b: vecN<int8_t>, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<int16_t>, b: vecN<int16_t>, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<int>, b: vecN<int>, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<int64_t>, b: vecN<int64_t>, sum: int64_t) -> int64_t", Params: []overload.Param{
			{Name: "a", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat, spirv.OpSDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<int8_t>, b: vecN<uint8_t>, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<int16_t>, b: vecN<uint16_t>, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<int>, b: vecN<uint>, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<int64_t>, b: vecN<uint64_t>, sum: int64_t) -> int64_t", Params: []overload.Param{
			{Name: "a", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<uint8_t>, b: vecN<int8_t>, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int8_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int8), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<uint16_t>, b: vecN<int16_t>, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<uint>, b: vecN<int>, sum: int) -> int", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
		{Text: "dotAccSatEXT(a: vecN<uint64_t>, b: vecN<int64_t>, sum: int64_t) -> int64_t", Params: []overload.Param{
			{Name: "a", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "b", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sum", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_integer_dot_product),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat, spirv.OpSUDotAccSat}},
	}},
	AssumeEXT: {Name: "assumeEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "assumeEXT(condition: bool)", Params: []overload.Param{
			{Name: "condition", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.EXT_expect_assume),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpAssumeTrueKHR, spirv.OpAssumeTrueKHR, spirv.OpAssumeTrueKHR, spirv.OpAssumeTrueKHR}},
	}},
	ExpectEXT: {Name: "expectEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "expectEXT(value: B, expected: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "expected", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_expect_assume),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{spirv.OpExpectKHR, spirv.OpExpectKHR, spirv.OpExpectKHR, spirv.OpExpectKHR}},
		{Text: "expectEXT(value: vecN<B>, expected: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "expected", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.EXT_expect_assume),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpExpectKHR, spirv.OpExpectKHR, spirv.OpExpectKHR, spirv.OpExpectKHR}},
	}},
	DFdx: {Name: "dFdx", Traits: uint32(Derivative), Overloads: []overload.Overload{
		{Text: "dFdx(p: F) -> F", Params: []overload.Param{
			{Name: "p", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpDPdx, spirv.OpDPdx, spirv.OpDPdx, spirv.OpDPdx}},
		{Text: "dFdx(p: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "p", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpDPdx, spirv.OpDPdx, spirv.OpDPdx, spirv.OpDPdx}},
	}},
	DFdy: {Name: "dFdy", Traits: uint32(Derivative), Overloads: []overload.Overload{
		{Text: "dFdy(p: F) -> F", Params: []overload.Param{
			{Name: "p", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpDPdy, spirv.OpDPdy, spirv.OpDPdy, spirv.OpDPdy}},
		{Text: "dFdy(p: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "p", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpDPdy, spirv.OpDPdy, spirv.OpDPdy, spirv.OpDPdy}},
	}},
	Fwidth: {Name: "fwidth", Traits: uint32(Derivative), Overloads: []overload.Overload{
		{Text: "fwidth(p: F) -> F", Params: []overload.Param{
			{Name: "p", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpFwidth, spirv.OpFwidth, spirv.OpFwidth, spirv.OpFwidth}},
		{Text: "fwidth(p: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "p", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFwidth, spirv.OpFwidth, spirv.OpFwidth, spirv.OpFwidth}},
	}},
	DFdxFine: {Name: "dFdxFine", Traits: uint32(Derivative), Overloads: []overload.Overload{
		{Text: "dFdxFine(p: F) -> F", Params: []overload.Param{
			{Name: "p", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpDPdxFine, spirv.OpDPdxFine, spirv.OpDPdxFine, spirv.OpDPdxFine}},
		{Text: "dFdxFine(p: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "p", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpDPdxFine, spirv.OpDPdxFine, spirv.OpDPdxFine, spirv.OpDPdxFine}},
	}},
	DFdyFine: {Name: "dFdyFine", Traits: uint32(Derivative), Overloads: []overload.Overload{
		{Text: "dFdyFine(p: F) -> F", Params: []overload.Param{
			{Name: "p", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpDPdyFine, spirv.OpDPdyFine, spirv.OpDPdyFine, spirv.OpDPdyFine}},
		{Text: "dFdyFine(p: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "p", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpDPdyFine, spirv.OpDPdyFine, spirv.OpDPdyFine, spirv.OpDPdyFine}},
	}},
	FwidthFine: {Name: "fwidthFine", Traits: uint32(Derivative), Overloads: []overload.Overload{
		{Text: "fwidthFine(p: F) -> F", Params: []overload.Param{
			{Name: "p", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpFwidthFine, spirv.OpFwidthFine, spirv.OpFwidthFine, spirv.OpFwidthFine}},
		{Text: "fwidthFine(p: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "p", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFwidthFine, spirv.OpFwidthFine, spirv.OpFwidthFine, spirv.OpFwidthFine}},
	}},
	DFdxCoarse: {Name: "dFdxCoarse", Traits: uint32(Derivative), Overloads: []overload.Overload{
		{Text: "dFdxCoarse(p: F) -> F", Params: []overload.Param{
			{Name: "p", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpDPdxCoarse, spirv.OpDPdxCoarse, spirv.OpDPdxCoarse, spirv.OpDPdxCoarse}},
		{Text: "dFdxCoarse(p: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "p", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpDPdxCoarse, spirv.OpDPdxCoarse, spirv.OpDPdxCoarse, spirv.OpDPdxCoarse}},
	}},
	DFdyCoarse: {Name: "dFdyCoarse", Traits: uint32(Derivative), Overloads: []overload.Overload{
		{Text: "dFdyCoarse(p: F) -> F", Params: []overload.Param{
			{Name: "p", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpDPdyCoarse, spirv.OpDPdyCoarse, spirv.OpDPdyCoarse, spirv.OpDPdyCoarse}},
		{Text: "dFdyCoarse(p: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "p", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpDPdyCoarse, spirv.OpDPdyCoarse, spirv.OpDPdyCoarse, spirv.OpDPdyCoarse}},
	}},
	FwidthCoarse: {Name: "fwidthCoarse", Traits: uint32(Derivative), Overloads: []overload.Overload{
		{Text: "fwidthCoarse(p: F) -> F", Params: []overload.Param{
			{Name: "p", Text: "F", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpFwidthCoarse, spirv.OpFwidthCoarse, spirv.OpFwidthCoarse, spirv.OpFwidthCoarse}},
		{Text: "fwidthCoarse(p: vecN<F>) -> vecN<F>", Params: []overload.Param{
			{Name: "p", Text: "vecN<F>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.DerivativeControl),
			Variables: []overload.Range{{Name: "F", Text: "float16_t, float or double", Set: 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpFwidthCoarse, spirv.OpFwidthCoarse, spirv.OpFwidthCoarse, spirv.OpFwidthCoarse}},
	}},
	InterpolateAtCentroid: {Name: "interpolateAtCentroid", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "interpolateAtCentroid(interpolant: float) -> float", Params: []overload.Param{
			{Name: "interpolant", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid}},
		{Text: "interpolateAtCentroid(interpolant: vecN<float>) -> vecN<float>", Params: []overload.Param{
			{Name: "interpolant", Text: "vecN<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid}},
		{Text: "interpolateAtCentroid(interpolant: X) -> X", Params: []overload.Param{
			{Name: "interpolant", Text: "X", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{{Name: "X", Text: "float16_t or double", Set: 1<<Float16 | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid}},
		{Text: "interpolateAtCentroid(interpolant: vecN<X>) -> vecN<X>", Params: []overload.Param{
			{Name: "interpolant", Text: "vecN<X>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{{Name: "X", Text: "float16_t or double", Set: 1<<Float16 | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtCentroid}},
	}},
	InterpolateAtSample: {Name: "interpolateAtSample", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "interpolateAtSample(interpolant: float, sample: int) -> float", Params: []overload.Param{
			{Name: "interpolant", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "sample", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample}},
		{Text: "interpolateAtSample(interpolant: vecN<float>, sample: int) -> vecN<float>", Params: []overload.Param{
			{Name: "interpolant", Text: "vecN<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "sample", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample}},
		{Text: "interpolateAtSample(interpolant: X, sample: int) -> X", Params: []overload.Param{
			{Name: "interpolant", Text: "X", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "sample", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{{Name: "X", Text: "float16_t or double", Set: 1<<Float16 | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample}},
		{Text: "interpolateAtSample(interpolant: vecN<X>, sample: int) -> vecN<X>", Params: []overload.Param{
			{Name: "interpolant", Text: "vecN<X>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "sample", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{{Name: "X", Text: "float16_t or double", Set: 1<<Float16 | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample, spirv.GLSLInterpolateAtSample}},
	}},
	InterpolateAtOffset: {Name: "interpolateAtOffset", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "interpolateAtOffset(interpolant: float, offset: vec2<float>) -> float", Params: []overload.Param{
			{Name: "interpolant", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset}},
		{Text: "interpolateAtOffset(interpolant: vecN<float>, offset: vec2<float>) -> vecN<float>", Params: []overload.Param{
			{Name: "interpolant", Text: "vecN<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset}},
		{Text: "interpolateAtOffset(interpolant: X, offset: vec2<X>) -> X", Params: []overload.Param{
			{Name: "interpolant", Text: "X", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<X>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{{Name: "X", Text: "float16_t or double", Set: 1<<Float16 | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset}},
		{Text: "interpolateAtOffset(interpolant: vecN<X>, offset: vec2<X>) -> vecN<X>", Params: []overload.Param{
			{Name: "interpolant", Text: "vecN<X>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<X>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.SampleInterpolation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{{Name: "X", Text: "float16_t or double", Set: 1<<Float16 | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset, spirv.GLSLInterpolateAtOffset}},
	}},
	HelperInvocationEXT: {Name: "helperInvocationEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "helperInvocationEXT() -> bool", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_demote_to_helper_invocation),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpIsHelperInvocationEXT, spirv.OpIsHelperInvocationEXT, spirv.OpIsHelperInvocationEXT, spirv.OpIsHelperInvocationEXT}},
	}},
	BeginInvocationInterlockARB: {Name: "beginInvocationInterlockARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "beginInvocationInterlockARB()", Params: []overload.Param{},
			Needs:     uint16(feature.ARB_fragment_shader_interlock),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpBeginInvocationInterlockEXT, spirv.OpBeginInvocationInterlockEXT, spirv.OpBeginInvocationInterlockEXT, spirv.OpBeginInvocationInterlockEXT}},
	}},
	EndInvocationInterlockARB: {Name: "endInvocationInterlockARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "endInvocationInterlockARB()", Params: []overload.Param{},
			Needs:     uint16(feature.ARB_fragment_shader_interlock),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpEndInvocationInterlockEXT, spirv.OpEndInvocationInterlockEXT, spirv.OpEndInvocationInterlockEXT, spirv.OpEndInvocationInterlockEXT}},
	}},
	DepthAttachmentReadEXT: {Name: "depthAttachmentReadEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "depthAttachmentReadEXT() -> float", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_shader_tile_image),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpDepthAttachmentReadEXT, spirv.OpDepthAttachmentReadEXT, spirv.OpDepthAttachmentReadEXT, spirv.OpDepthAttachmentReadEXT}},
		{Text: "depthAttachmentReadEXT(sample: int) -> float", Params: []overload.Param{
			{Name: "sample", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_shader_tile_image),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpDepthAttachmentReadEXT, spirv.OpDepthAttachmentReadEXT, spirv.OpDepthAttachmentReadEXT, spirv.OpDepthAttachmentReadEXT}},
	}},
	StencilAttachmentReadEXT: {Name: "stencilAttachmentReadEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "stencilAttachmentReadEXT() -> uint", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_shader_tile_image),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpStencilAttachmentReadEXT, spirv.OpStencilAttachmentReadEXT, spirv.OpStencilAttachmentReadEXT, spirv.OpStencilAttachmentReadEXT}},
		{Text: "stencilAttachmentReadEXT(sample: int) -> uint", Params: []overload.Param{
			{Name: "sample", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_shader_tile_image),
			Stages:    spirv.InFragment,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpStencilAttachmentReadEXT, spirv.OpStencilAttachmentReadEXT, spirv.OpStencilAttachmentReadEXT, spirv.OpStencilAttachmentReadEXT}},
	}},
	EmitVertex: {Name: "EmitVertex", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "EmitVertex()", Params: []overload.Param{},
			Stages:    spirv.InGeometry,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpEmitVertex, spirv.OpEmitVertex, spirv.OpEmitVertex, spirv.OpEmitVertex}},
	}},
	EndPrimitive: {Name: "EndPrimitive", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "EndPrimitive()", Params: []overload.Param{},
			Stages:    spirv.InGeometry,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpEndPrimitive, spirv.OpEndPrimitive, spirv.OpEndPrimitive, spirv.OpEndPrimitive}},
	}},
	EmitStreamVertex: {Name: "EmitStreamVertex", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "EmitStreamVertex(constStream: int)", Params: []overload.Param{
			{Name: "constStream", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.Streams),
			Stages:    spirv.InGeometry,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpEmitStreamVertex, spirv.OpEmitStreamVertex, spirv.OpEmitStreamVertex, spirv.OpEmitStreamVertex}},
	}},
	EndStreamPrimitive: {Name: "EndStreamPrimitive", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "EndStreamPrimitive(constStream: int)", Params: []overload.Param{
			{Name: "constStream", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.Streams),
			Stages:    spirv.InGeometry,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpEndStreamPrimitive, spirv.OpEndStreamPrimitive, spirv.OpEndStreamPrimitive, spirv.OpEndStreamPrimitive}},
	}},
	EmitMeshTasksEXT: {Name: "EmitMeshTasksEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "EmitMeshTasksEXT(x: uint, y: uint, z: uint)", Params: []overload.Param{
			{Name: "x", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "z", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InTask,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	SetMeshOutputsEXT: {Name: "SetMeshOutputsEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "SetMeshOutputsEXT(vertices: uint, primitives: uint)", Params: []overload.Param{
			{Name: "vertices", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "primitives", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InMesh,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSetMeshOutputsEXT, spirv.OpSetMeshOutputsEXT, spirv.OpSetMeshOutputsEXT, spirv.OpSetMeshOutputsEXT}},
	}},
	Clock2x32ARB: {Name: "clock2x32ARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "clock2x32ARB() -> vec2<uint>", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_clock),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReadClockKHR, spirv.OpReadClockKHR, spirv.OpReadClockKHR, spirv.OpReadClockKHR}},
	}},
	ClockARB: {Name: "clockARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "clockARB() -> uint64_t", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_clock),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReadClockKHR, spirv.OpReadClockKHR, spirv.OpReadClockKHR, spirv.OpReadClockKHR}},
	}},
	ClockRealtime2x32EXT: {Name: "clockRealtime2x32EXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "clockRealtime2x32EXT() -> vec2<uint>", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any},
			Needs:     uint16(feature.EXT_shader_realtime_clock),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReadClockKHR, spirv.OpReadClockKHR, spirv.OpReadClockKHR, spirv.OpReadClockKHR}},
	}},
	ClockRealtimeEXT: {Name: "clockRealtimeEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "clockRealtimeEXT() -> uint64_t", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_shader_realtime_clock),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReadClockKHR, spirv.OpReadClockKHR, spirv.OpReadClockKHR, spirv.OpReadClockKHR}},
	}},
	CubeFaceIndexAMD: {Name: "cubeFaceIndexAMD", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "cubeFaceIndexAMD(p: vec3<float>) -> float", Params: []overload.Param{
			{Name: "p", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_gcn_shader),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.AMDCubeFaceIndexAMD, spirv.AMDCubeFaceIndexAMD, spirv.AMDCubeFaceIndexAMD, spirv.AMDCubeFaceIndexAMD}},
	}},
	CubeFaceCoordAMD: {Name: "cubeFaceCoordAMD", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "cubeFaceCoordAMD(p: vec3<float>) -> vec2<float>", Params: []overload.Param{
			{Name: "p", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any},
			Needs:     uint16(feature.AMD_gcn_shader),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.AMDCubeFaceCoordAMD, spirv.AMDCubeFaceCoordAMD, spirv.AMDCubeFaceCoordAMD, spirv.AMDCubeFaceCoordAMD}},
	}},
	TimeAMD: {Name: "timeAMD", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "timeAMD() -> uint64_t", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_gcn_shader),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.AMDTimeAMD, spirv.AMDTimeAMD, spirv.AMDTimeAMD, spirv.AMDTimeAMD}},
	}},
	DebugPrintfEXT:      {Name: "debugPrintfEXT", Traits: uint32(0), Overloads: []overload.Overload{}},
	SaturatedConvertEXT: {Name: "saturatedConvertEXT", Traits: uint32(0), Overloads: []overload.Overload{}},
	Barrier: {Name: "barrier", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "barrier()", Params: []overload.Param{},
			Stages:    spirv.InTessControl | spirv.InWorkgroups,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	MemoryBarrier: {Name: "memoryBarrier", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "memoryBarrier()", Params: []overload.Param{},
			Needs:     uint16(feature.StorageImages),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "memoryBarrier(constScope: int, constStorage: int, constSemantics: int)", Params: []overload.Param{
			{Name: "constScope", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constStorage", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSemantics", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.StorageImages),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	MemoryBarrierBuffer: {Name: "memoryBarrierBuffer", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "memoryBarrierBuffer()", Params: []overload.Param{},
			Needs:     uint16(feature.StorageImages),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	MemoryBarrierImage: {Name: "memoryBarrierImage", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "memoryBarrierImage()", Params: []overload.Param{},
			Needs:     uint16(feature.StorageImages),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	MemoryBarrierAtomicCounter: {Name: "memoryBarrierAtomicCounter", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "memoryBarrierAtomicCounter()", Params: []overload.Param{},
			Needs:     uint16(feature.CounterBarrier),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	MemoryBarrierShared: {Name: "memoryBarrierShared", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "memoryBarrierShared()", Params: []overload.Param{},
			Stages:    spirv.InWorkgroups,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	GroupMemoryBarrier: {Name: "groupMemoryBarrier", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "groupMemoryBarrier()", Params: []overload.Param{},
			Stages:    spirv.InWorkgroups,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	ControlBarrier: {Name: "controlBarrier", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "controlBarrier(constExecution: int, constScope: int, constStorage: int, constSemantics: int)", Params: []overload.Param{
			{Name: "constExecution", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constScope", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constStorage", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSemantics", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.KHR_memory_scope_semantics),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	ControlBarrierArrive: {Name: "controlBarrierArrive", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "controlBarrierArrive()", Params: []overload.Param{},
			Needs:     uint16(feature.EXT_split_barrier),
			Stages:    spirv.InWorkgroups,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "controlBarrierArrive(constExecution: int, constScope: int, constStorage: int, constSemantics: int)", Params: []overload.Param{
			{Name: "constExecution", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constScope", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constStorage", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSemantics", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.ScopedSplitBarrier),
			Stages:    spirv.InWorkgroups,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	ControlBarrierWait: {Name: "controlBarrierWait", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "controlBarrierWait()", Params: []overload.Param{},
			Needs:     uint16(feature.EXT_split_barrier),
			Stages:    spirv.InWorkgroups,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "controlBarrierWait(constExecution: int, constScope: int, constStorage: int, constSemantics: int)", Params: []overload.Param{
			{Name: "constExecution", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constScope", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constStorage", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSemantics", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.ScopedSplitBarrier),
			Stages:    spirv.InWorkgroups,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	SubgroupBarrier: {Name: "subgroupBarrier", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "subgroupBarrier()", Params: []overload.Param{},
			Needs:     uint16(feature.KHR_shader_subgroup_basic),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	SubgroupMemoryBarrier: {Name: "subgroupMemoryBarrier", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "subgroupMemoryBarrier()", Params: []overload.Param{},
			Needs:     uint16(feature.KHR_shader_subgroup_basic),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	SubgroupMemoryBarrierBuffer: {Name: "subgroupMemoryBarrierBuffer", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "subgroupMemoryBarrierBuffer()", Params: []overload.Param{},
			Needs:     uint16(feature.KHR_shader_subgroup_basic),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	SubgroupMemoryBarrierImage: {Name: "subgroupMemoryBarrierImage", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "subgroupMemoryBarrierImage()", Params: []overload.Param{},
			Needs:     uint16(feature.KHR_shader_subgroup_basic),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	SubgroupMemoryBarrierShared: {Name: "subgroupMemoryBarrierShared", Traits: uint32(Fence), Overloads: []overload.Overload{
		{Text: "subgroupMemoryBarrierShared()", Params: []overload.Param{},
			Needs:     uint16(feature.KHR_shader_subgroup_basic),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	AtomicAdd:                        {Name: "atomicAdd", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicMin:                        {Name: "atomicMin", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicMax:                        {Name: "atomicMax", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicAnd:                        {Name: "atomicAnd", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicOr:                         {Name: "atomicOr", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicXor:                        {Name: "atomicXor", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicExchange:                   {Name: "atomicExchange", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicCompSwap:                   {Name: "atomicCompSwap", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicLoad:                       {Name: "atomicLoad", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicStore:                      {Name: "atomicStore", Traits: uint32(Atomic), Overloads: []overload.Overload{}},
	AtomicCounter:                    {Name: "atomicCounter", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterIncrement:           {Name: "atomicCounterIncrement", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterDecrement:           {Name: "atomicCounterDecrement", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterAdd:                 {Name: "atomicCounterAdd", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterSubtract:            {Name: "atomicCounterSubtract", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterMin:                 {Name: "atomicCounterMin", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterMax:                 {Name: "atomicCounterMax", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterAnd:                 {Name: "atomicCounterAnd", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterOr:                  {Name: "atomicCounterOr", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterXor:                 {Name: "atomicCounterXor", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterExchange:            {Name: "atomicCounterExchange", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterCompSwap:            {Name: "atomicCounterCompSwap", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterAddARB:              {Name: "atomicCounterAddARB", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterSubtractARB:         {Name: "atomicCounterSubtractARB", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterMinARB:              {Name: "atomicCounterMinARB", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterMaxARB:              {Name: "atomicCounterMaxARB", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterAndARB:              {Name: "atomicCounterAndARB", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterOrARB:               {Name: "atomicCounterOrARB", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterXorARB:              {Name: "atomicCounterXorARB", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterExchangeARB:         {Name: "atomicCounterExchangeARB", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	AtomicCounterCompSwapARB:         {Name: "atomicCounterCompSwapARB", Traits: uint32(Counter), Overloads: []overload.Overload{}},
	ImageAtomicAdd:                   {Name: "imageAtomicAdd", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageAtomicMin:                   {Name: "imageAtomicMin", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageAtomicMax:                   {Name: "imageAtomicMax", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageAtomicAnd:                   {Name: "imageAtomicAnd", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageAtomicOr:                    {Name: "imageAtomicOr", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageAtomicXor:                   {Name: "imageAtomicXor", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageAtomicExchange:              {Name: "imageAtomicExchange", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageAtomicCompSwap:              {Name: "imageAtomicCompSwap", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageAtomicLoad:                  {Name: "imageAtomicLoad", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageAtomicStore:                 {Name: "imageAtomicStore", Traits: uint32(Atomic | Image), Overloads: []overload.Overload{}},
	ImageLoad:                        {Name: "imageLoad", Traits: uint32(Image), Overloads: []overload.Overload{}},
	ImageStore:                       {Name: "imageStore", Traits: uint32(Image), Overloads: []overload.Overload{}},
	ImageSize:                        {Name: "imageSize", Traits: uint32(Image), Overloads: []overload.Overload{}},
	ImageSamples:                     {Name: "imageSamples", Traits: uint32(Image), Overloads: []overload.Overload{}},
	SparseImageLoadARB:               {Name: "sparseImageLoadARB", Traits: uint32(Image), Overloads: []overload.Overload{}},
	ImageLoadLodAMD:                  {Name: "imageLoadLodAMD", Traits: uint32(Image), Overloads: []overload.Overload{}},
	ImageStoreLodAMD:                 {Name: "imageStoreLodAMD", Traits: uint32(Image), Overloads: []overload.Overload{}},
	SparseImageLoadLodAMD:            {Name: "sparseImageLoadLodAMD", Traits: uint32(Image), Overloads: []overload.Overload{}},
	SubpassLoad:                      {Name: "subpassLoad", Traits: uint32(Image), Overloads: []overload.Overload{}},
	ColorAttachmentReadEXT:           {Name: "colorAttachmentReadEXT", Traits: uint32(Image), Overloads: []overload.Overload{}},
	TextureSize:                      {Name: "textureSize", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureQueryLod:                  {Name: "textureQueryLod", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureQueryLOD:                  {Name: "textureQueryLOD", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureQueryLevels:               {Name: "textureQueryLevels", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureSamples:                   {Name: "textureSamples", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TexelFetch:                       {Name: "texelFetch", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TexelFetchOffset:                 {Name: "texelFetchOffset", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGather:                    {Name: "textureGather", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGatherOffset:              {Name: "textureGatherOffset", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGatherOffsets:             {Name: "textureGatherOffsets", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGatherLodAMD:              {Name: "textureGatherLodAMD", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGatherLodOffsetAMD:        {Name: "textureGatherLodOffsetAMD", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGatherLodOffsetsAMD:       {Name: "textureGatherLodOffsetsAMD", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGatherLodAMD:        {Name: "sparseTextureGatherLodAMD", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGatherLodOffsetAMD:  {Name: "sparseTextureGatherLodOffsetAMD", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGatherLodOffsetsAMD: {Name: "sparseTextureGatherLodOffsetsAMD", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	Texture:                          {Name: "texture", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureOffset:                    {Name: "textureOffset", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureLod:                       {Name: "textureLod", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureLodOffset:                 {Name: "textureLodOffset", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGrad:                      {Name: "textureGrad", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGradOffset:                {Name: "textureGradOffset", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureProj:                      {Name: "textureProj", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureProjOffset:                {Name: "textureProjOffset", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureProjLod:                   {Name: "textureProjLod", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureProjLodOffset:             {Name: "textureProjLodOffset", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureProjGrad:                  {Name: "textureProjGrad", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureProjGradOffset:            {Name: "textureProjGradOffset", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureARB:                 {Name: "sparseTextureARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureLodARB:              {Name: "sparseTextureLodARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureOffsetARB:           {Name: "sparseTextureOffsetARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureLodOffsetARB:        {Name: "sparseTextureLodOffsetARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGradARB:             {Name: "sparseTextureGradARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGradOffsetARB:       {Name: "sparseTextureGradOffsetARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGatherARB:           {Name: "sparseTextureGatherARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGatherOffsetARB:     {Name: "sparseTextureGatherOffsetARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGatherOffsetsARB:    {Name: "sparseTextureGatherOffsetsARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTexelFetchARB:              {Name: "sparseTexelFetchARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTexelFetchOffsetARB:        {Name: "sparseTexelFetchOffsetARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureClampARB:                  {Name: "textureClampARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureClampARB:            {Name: "sparseTextureClampARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureOffsetClampARB:            {Name: "textureOffsetClampARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureOffsetClampARB:      {Name: "sparseTextureOffsetClampARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGradClampARB:              {Name: "textureGradClampARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGradClampARB:        {Name: "sparseTextureGradClampARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	TextureGradOffsetClampARB:        {Name: "textureGradOffsetClampARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTextureGradOffsetClampARB:  {Name: "sparseTextureGradOffsetClampARB", Traits: uint32(Sampling), Overloads: []overload.Overload{}},
	SparseTexelsResidentARB: {Name: "sparseTexelsResidentARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "sparseTexelsResidentARB(code: int) -> bool", Params: []overload.Param{
			{Name: "code", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.ARB_sparse_texture2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpImageSparseTexelsResident, spirv.OpImageSparseTexelsResident, spirv.OpImageSparseTexelsResident, spirv.OpImageSparseTexelsResident}},
	}},
	AnyInvocationARB: {Name: "anyInvocationARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "anyInvocationARB(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_group_vote),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAnyKHR}},
	}},
	AllInvocationsARB: {Name: "allInvocationsARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "allInvocationsARB(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_group_vote),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSubgroupAllKHR, spirv.OpSubgroupAllKHR, spirv.OpSubgroupAllKHR, spirv.OpSubgroupAllKHR}},
	}},
	AllInvocationsEqualARB: {Name: "allInvocationsEqualARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "allInvocationsEqualARB(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_group_vote),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupAllEqualKHR}},
	}},
	AnyInvocation: {Name: "anyInvocation", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "anyInvocation(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.Desktop460),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAnyKHR}},
	}},
	AllInvocations: {Name: "allInvocations", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "allInvocations(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.Desktop460),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSubgroupAllKHR, spirv.OpSubgroupAllKHR, spirv.OpSubgroupAllKHR, spirv.OpSubgroupAllKHR}},
	}},
	AllInvocationsEqual: {Name: "allInvocationsEqual", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "allInvocationsEqual(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.Desktop460),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupAllEqualKHR}},
	}},
	BallotARB: {Name: "ballotARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "ballotARB(value: bool) -> uint64_t", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	ReadInvocationARB: {Name: "readInvocationARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "readInvocationARB(value: T, index: uint) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "index", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpSubgroupReadInvocationKHR, spirv.OpSubgroupReadInvocationKHR, spirv.OpSubgroupReadInvocationKHR, spirv.OpSubgroupReadInvocationKHR}},
		{Text: "readInvocationARB(value: vecN<T>, index: uint) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "index", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSubgroupReadInvocationKHR, spirv.OpSubgroupReadInvocationKHR, spirv.OpSubgroupReadInvocationKHR, spirv.OpSubgroupReadInvocationKHR}},
	}},
	ReadFirstInvocationARB: {Name: "readFirstInvocationARB", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "readFirstInvocationARB(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpSubgroupFirstInvocationKHR, spirv.OpSubgroupFirstInvocationKHR, spirv.OpSubgroupFirstInvocationKHR, spirv.OpSubgroupFirstInvocationKHR}},
		{Text: "readFirstInvocationARB(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.ARB_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpSubgroupFirstInvocationKHR, spirv.OpSubgroupFirstInvocationKHR, spirv.OpSubgroupFirstInvocationKHR, spirv.OpSubgroupFirstInvocationKHR}},
	}},
	SwizzleInvocationsAMD: {Name: "swizzleInvocationsAMD", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "swizzleInvocationsAMD(value: T, constOffsets: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constOffsets", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.AMDSwizzleInvocationsAMD, spirv.AMDSwizzleInvocationsAMD, spirv.AMDSwizzleInvocationsAMD, spirv.AMDSwizzleInvocationsAMD}},
		{Text: "swizzleInvocationsAMD(value: vecN<T>, constOffsets: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "constOffsets", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.AMDSwizzleInvocationsAMD, spirv.AMDSwizzleInvocationsAMD, spirv.AMDSwizzleInvocationsAMD, spirv.AMDSwizzleInvocationsAMD}},
	}},
	SwizzleInvocationsMaskedAMD: {Name: "swizzleInvocationsMaskedAMD", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "swizzleInvocationsMaskedAMD(value: T, constMask: vec3<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constMask", Text: "vec3<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.AMDSwizzleInvocationsMaskedAMD, spirv.AMDSwizzleInvocationsMaskedAMD, spirv.AMDSwizzleInvocationsMaskedAMD, spirv.AMDSwizzleInvocationsMaskedAMD}},
		{Text: "swizzleInvocationsMaskedAMD(value: vecN<T>, constMask: vec3<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "constMask", Text: "vec3<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.AMDSwizzleInvocationsMaskedAMD, spirv.AMDSwizzleInvocationsMaskedAMD, spirv.AMDSwizzleInvocationsMaskedAMD, spirv.AMDSwizzleInvocationsMaskedAMD}},
	}},
	WriteInvocationAMD: {Name: "writeInvocationAMD", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "writeInvocationAMD(value: T, written: T, index: uint) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "written", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "index", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.AMDWriteInvocationAMD, spirv.AMDWriteInvocationAMD, spirv.AMDWriteInvocationAMD, spirv.AMDWriteInvocationAMD}},
		{Text: "writeInvocationAMD(value: vecN<T>, written: vecN<T>, index: uint) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "written", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "index", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.AMDWriteInvocationAMD, spirv.AMDWriteInvocationAMD, spirv.AMDWriteInvocationAMD, spirv.AMDWriteInvocationAMD}},
	}},
	MbcntAMD: {Name: "mbcntAMD", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "mbcntAMD(mask: uint64_t) -> uint", Params: []overload.Param{
			{Name: "mask", Text: "uint64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.AMDMbcntAMD, spirv.AMDMbcntAMD, spirv.AMDMbcntAMD, spirv.AMDMbcntAMD}},
	}},
	SubgroupQuadAll: {Name: "subgroupQuadAll", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "subgroupQuadAll(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_shader_quad_control),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadAllKHR, spirv.OpGroupNonUniformQuadAllKHR, spirv.OpGroupNonUniformQuadAllKHR, spirv.OpGroupNonUniformQuadAllKHR}},
	}},
	SubgroupQuadAny: {Name: "subgroupQuadAny", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "subgroupQuadAny(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_shader_quad_control),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadAnyKHR, spirv.OpGroupNonUniformQuadAnyKHR, spirv.OpGroupNonUniformQuadAnyKHR, spirv.OpGroupNonUniformQuadAnyKHR}},
	}},
	SubgroupElect: {Name: "subgroupElect", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupElect() -> bool", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_basic),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformElect, spirv.OpGroupNonUniformElect, spirv.OpGroupNonUniformElect, spirv.OpGroupNonUniformElect}},
	}},
	SubgroupPartitionNV: {Name: "subgroupPartitionNV", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupPartitionNV(value: A) -> vec4<uint>", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformPartitionEXT, spirv.OpGroupNonUniformPartitionEXT, spirv.OpGroupNonUniformPartitionEXT, spirv.OpGroupNonUniformPartitionEXT}},
		{Text: "subgroupPartitionNV(value: vecN<A>) -> vec4<uint>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformPartitionEXT, spirv.OpGroupNonUniformPartitionEXT, spirv.OpGroupNonUniformPartitionEXT, spirv.OpGroupNonUniformPartitionEXT}},
	}},
	SubgroupAll: {Name: "subgroupAll", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupAll(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_vote),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformAll, spirv.OpGroupNonUniformAll, spirv.OpGroupNonUniformAll, spirv.OpGroupNonUniformAll}},
	}},
	SubgroupAny: {Name: "subgroupAny", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupAny(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_vote),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformAny, spirv.OpGroupNonUniformAny, spirv.OpGroupNonUniformAny, spirv.OpGroupNonUniformAny}},
	}},
	SubgroupAllEqual: {Name: "subgroupAllEqual", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupAllEqual(value: A) -> bool", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_vote),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformAllEqual, spirv.OpGroupNonUniformAllEqual, spirv.OpGroupNonUniformAllEqual, spirv.OpGroupNonUniformAllEqual}},
		{Text: "subgroupAllEqual(value: vecN<A>) -> bool", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_vote),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformAllEqual, spirv.OpGroupNonUniformAllEqual, spirv.OpGroupNonUniformAllEqual, spirv.OpGroupNonUniformAllEqual}},
	}},
	SubgroupShuffle: {Name: "subgroupShuffle", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupShuffle(value: A, id: uint) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "id", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_shuffle),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle}},
		{Text: "subgroupShuffle(value: vecN<A>, id: uint) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "id", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_shuffle),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle}},
	}},
	SubgroupShuffleXor: {Name: "subgroupShuffleXor", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupShuffleXor(value: A, mask: uint) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_shuffle),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor}},
		{Text: "subgroupShuffleXor(value: vecN<A>, mask: uint) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_shuffle),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor}},
	}},
	SubgroupShuffleUp: {Name: "subgroupShuffleUp", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupShuffleUp(value: A, delta: uint) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "delta", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_shuffle_relative),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp}},
		{Text: "subgroupShuffleUp(value: vecN<A>, delta: uint) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "delta", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_shuffle_relative),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp}},
	}},
	SubgroupShuffleDown: {Name: "subgroupShuffleDown", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupShuffleDown(value: A, delta: uint) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "delta", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_shuffle_relative),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown}},
		{Text: "subgroupShuffleDown(value: vecN<A>, delta: uint) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "delta", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_shuffle_relative),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown}},
	}},
	SubgroupRotate: {Name: "subgroupRotate", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupRotate(value: A, delta: uint) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "delta", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_rotate),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR}},
		{Text: "subgroupRotate(value: vecN<A>, delta: uint) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "delta", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_rotate),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR}},
	}},
	SubgroupClusteredRotate: {Name: "subgroupClusteredRotate", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupClusteredRotate(value: A, delta: uint, constSize: uint) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "delta", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_rotate),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR}},
		{Text: "subgroupClusteredRotate(value: vecN<A>, delta: uint, constSize: uint) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "delta", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_rotate),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR, spirv.OpGroupNonUniformRotateKHR}},
	}},
	SubgroupQuadBroadcast: {Name: "subgroupQuadBroadcast", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupQuadBroadcast(value: A, id: uint) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "id", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_quad),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast}},
		{Text: "subgroupQuadBroadcast(value: vecN<A>, id: uint) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "id", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_quad),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast}},
	}},
	SubgroupQuadSwapHorizontal: {Name: "subgroupQuadSwapHorizontal", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupQuadSwapHorizontal(value: A) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_quad),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
		{Text: "subgroupQuadSwapHorizontal(value: vecN<A>) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_quad),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
	}},
	SubgroupQuadSwapVertical: {Name: "subgroupQuadSwapVertical", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupQuadSwapVertical(value: A) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_quad),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
		{Text: "subgroupQuadSwapVertical(value: vecN<A>) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_quad),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
	}},
	SubgroupQuadSwapDiagonal: {Name: "subgroupQuadSwapDiagonal", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupQuadSwapDiagonal(value: A) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_quad),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
		{Text: "subgroupQuadSwapDiagonal(value: vecN<A>) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_quad),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
	}},
	SubgroupBroadcast: {Name: "subgroupBroadcast", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupBroadcast(value: A, id: uint) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "id", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast}},
		{Text: "subgroupBroadcast(value: vecN<A>, id: uint) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "id", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast}},
	}},
	SubgroupBroadcastFirst: {Name: "subgroupBroadcastFirst", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupBroadcastFirst(value: A) -> A", Params: []overload.Param{
			{Name: "value", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst}},
		{Text: "subgroupBroadcastFirst(value: vecN<A>) -> vecN<A>", Params: []overload.Param{
			{Name: "value", Text: "vecN<A>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{{Name: "A", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst}},
	}},
	SubgroupBallot: {Name: "subgroupBallot", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupBallot(value: bool) -> vec4<uint>", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBallot, spirv.OpGroupNonUniformBallot, spirv.OpGroupNonUniformBallot, spirv.OpGroupNonUniformBallot}},
	}},
	SubgroupInverseBallot: {Name: "subgroupInverseBallot", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupInverseBallot(value: vec4<uint>) -> bool", Params: []overload.Param{
			{Name: "value", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformInverseBallot, spirv.OpGroupNonUniformInverseBallot, spirv.OpGroupNonUniformInverseBallot, spirv.OpGroupNonUniformInverseBallot}},
	}},
	SubgroupBallotBitExtract: {Name: "subgroupBallotBitExtract", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupBallotBitExtract(value: vec4<uint>, index: uint) -> bool", Params: []overload.Param{
			{Name: "value", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
			{Name: "index", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBallotBitExtract, spirv.OpGroupNonUniformBallotBitExtract, spirv.OpGroupNonUniformBallotBitExtract, spirv.OpGroupNonUniformBallotBitExtract}},
	}},
	SubgroupBallotFindLSB: {Name: "subgroupBallotFindLSB", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupBallotFindLSB(value: vec4<uint>) -> uint", Params: []overload.Param{
			{Name: "value", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBallotFindLSB, spirv.OpGroupNonUniformBallotFindLSB, spirv.OpGroupNonUniformBallotFindLSB, spirv.OpGroupNonUniformBallotFindLSB}},
	}},
	SubgroupBallotFindMSB: {Name: "subgroupBallotFindMSB", Traits: uint32(Subgroup), Overloads: []overload.Overload{
		{Text: "subgroupBallotFindMSB(value: vec4<uint>) -> uint", Params: []overload.Param{
			{Name: "value", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBallotFindMSB, spirv.OpGroupNonUniformBallotFindMSB, spirv.OpGroupNonUniformBallotFindMSB, spirv.OpGroupNonUniformBallotFindMSB}},
	}},
	SubgroupBallotBitCount: {Name: "subgroupBallotBitCount", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "subgroupBallotBitCount(value: vec4<uint>) -> uint", Params: []overload.Param{
			{Name: "value", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotBitCount}},
	}},
	SubgroupAdd: {Name: "subgroupAdd", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "subgroupAdd(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupAdd(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupMul: {Name: "subgroupMul", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "subgroupMul(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupMul(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupMin: {Name: "subgroupMin", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "subgroupMin(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
		{Text: "subgroupMin(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
	}},
	SubgroupMax: {Name: "subgroupMax", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "subgroupMax(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
		{Text: "subgroupMax(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
	}},
	SubgroupAnd: {Name: "subgroupAnd", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "subgroupAnd(value: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
		{Text: "subgroupAnd(value: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
	}},
	SubgroupOr: {Name: "subgroupOr", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "subgroupOr(value: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
		{Text: "subgroupOr(value: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
	}},
	SubgroupXor: {Name: "subgroupXor", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "subgroupXor(value: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
		{Text: "subgroupXor(value: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
	}},
	SubgroupBallotInclusiveBitCount: {Name: "subgroupBallotInclusiveBitCount", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "subgroupBallotInclusiveBitCount(value: vec4<uint>) -> uint", Params: []overload.Param{
			{Name: "value", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotBitCount}},
	}},
	SubgroupInclusiveAdd: {Name: "subgroupInclusiveAdd", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "subgroupInclusiveAdd(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupInclusiveAdd(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupInclusiveMul: {Name: "subgroupInclusiveMul", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "subgroupInclusiveMul(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupInclusiveMul(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupInclusiveMin: {Name: "subgroupInclusiveMin", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "subgroupInclusiveMin(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
		{Text: "subgroupInclusiveMin(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
	}},
	SubgroupInclusiveMax: {Name: "subgroupInclusiveMax", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "subgroupInclusiveMax(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
		{Text: "subgroupInclusiveMax(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
	}},
	SubgroupInclusiveAnd: {Name: "subgroupInclusiveAnd", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "subgroupInclusiveAnd(value: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
		{Text: "subgroupInclusiveAnd(value: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
	}},
	SubgroupInclusiveOr: {Name: "subgroupInclusiveOr", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "subgroupInclusiveOr(value: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
		{Text: "subgroupInclusiveOr(value: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
	}},
	SubgroupInclusiveXor: {Name: "subgroupInclusiveXor", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "subgroupInclusiveXor(value: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
		{Text: "subgroupInclusiveXor(value: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
	}},
	SubgroupBallotExclusiveBitCount: {Name: "subgroupBallotExclusiveBitCount", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "subgroupBallotExclusiveBitCount(value: vec4<uint>) -> uint", Params: []overload.Param{
			{Name: "value", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_ballot),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotBitCount}},
	}},
	SubgroupExclusiveAdd: {Name: "subgroupExclusiveAdd", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "subgroupExclusiveAdd(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupExclusiveAdd(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupExclusiveMul: {Name: "subgroupExclusiveMul", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "subgroupExclusiveMul(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupExclusiveMul(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupExclusiveMin: {Name: "subgroupExclusiveMin", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "subgroupExclusiveMin(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
		{Text: "subgroupExclusiveMin(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
	}},
	SubgroupExclusiveMax: {Name: "subgroupExclusiveMax", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "subgroupExclusiveMax(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
		{Text: "subgroupExclusiveMax(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
	}},
	SubgroupExclusiveAnd: {Name: "subgroupExclusiveAnd", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "subgroupExclusiveAnd(value: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
		{Text: "subgroupExclusiveAnd(value: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
	}},
	SubgroupExclusiveOr: {Name: "subgroupExclusiveOr", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "subgroupExclusiveOr(value: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
		{Text: "subgroupExclusiveOr(value: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
	}},
	SubgroupExclusiveXor: {Name: "subgroupExclusiveXor", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "subgroupExclusiveXor(value: B) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
		{Text: "subgroupExclusiveXor(value: vecN<B>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_arithmetic),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
	}},
	SubgroupClusteredAdd: {Name: "subgroupClusteredAdd", Traits: uint32(Subgroup | Clustered), Overloads: []overload.Overload{
		{Text: "subgroupClusteredAdd(value: T, constSize: uint) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupClusteredAdd(value: vecN<T>, constSize: uint) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupClusteredMul: {Name: "subgroupClusteredMul", Traits: uint32(Subgroup | Clustered), Overloads: []overload.Overload{
		{Text: "subgroupClusteredMul(value: T, constSize: uint) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupClusteredMul(value: vecN<T>, constSize: uint) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupClusteredMin: {Name: "subgroupClusteredMin", Traits: uint32(Subgroup | Clustered), Overloads: []overload.Overload{
		{Text: "subgroupClusteredMin(value: T, constSize: uint) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
		{Text: "subgroupClusteredMin(value: vecN<T>, constSize: uint) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
	}},
	SubgroupClusteredMax: {Name: "subgroupClusteredMax", Traits: uint32(Subgroup | Clustered), Overloads: []overload.Overload{
		{Text: "subgroupClusteredMax(value: T, constSize: uint) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
		{Text: "subgroupClusteredMax(value: vecN<T>, constSize: uint) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
	}},
	SubgroupClusteredAnd: {Name: "subgroupClusteredAnd", Traits: uint32(Subgroup | Clustered), Overloads: []overload.Overload{
		{Text: "subgroupClusteredAnd(value: B, constSize: uint) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
		{Text: "subgroupClusteredAnd(value: vecN<B>, constSize: uint) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
	}},
	SubgroupClusteredOr: {Name: "subgroupClusteredOr", Traits: uint32(Subgroup | Clustered), Overloads: []overload.Overload{
		{Text: "subgroupClusteredOr(value: B, constSize: uint) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
		{Text: "subgroupClusteredOr(value: vecN<B>, constSize: uint) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
	}},
	SubgroupClusteredXor: {Name: "subgroupClusteredXor", Traits: uint32(Subgroup | Clustered), Overloads: []overload.Overload{
		{Text: "subgroupClusteredXor(value: B, constSize: uint) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
		{Text: "subgroupClusteredXor(value: vecN<B>, constSize: uint) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "constSize", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.KHR_shader_subgroup_clustered),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
	}},
	SubgroupPartitionedAddNV: {Name: "subgroupPartitionedAddNV", Traits: uint32(Subgroup | Reduce | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedAddNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupPartitionedAddNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupPartitionedMulNV: {Name: "subgroupPartitionedMulNV", Traits: uint32(Subgroup | Reduce | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedMulNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupPartitionedMulNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupPartitionedMinNV: {Name: "subgroupPartitionedMinNV", Traits: uint32(Subgroup | Reduce | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedMinNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
		{Text: "subgroupPartitionedMinNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
	}},
	SubgroupPartitionedMaxNV: {Name: "subgroupPartitionedMaxNV", Traits: uint32(Subgroup | Reduce | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedMaxNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
		{Text: "subgroupPartitionedMaxNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
	}},
	SubgroupPartitionedAndNV: {Name: "subgroupPartitionedAndNV", Traits: uint32(Subgroup | Reduce | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedAndNV(value: B, ballot: vec4<uint>) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
		{Text: "subgroupPartitionedAndNV(value: vecN<B>, ballot: vec4<uint>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
	}},
	SubgroupPartitionedOrNV: {Name: "subgroupPartitionedOrNV", Traits: uint32(Subgroup | Reduce | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedOrNV(value: B, ballot: vec4<uint>) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
		{Text: "subgroupPartitionedOrNV(value: vecN<B>, ballot: vec4<uint>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
	}},
	SubgroupPartitionedXorNV: {Name: "subgroupPartitionedXorNV", Traits: uint32(Subgroup | Reduce | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedXorNV(value: B, ballot: vec4<uint>) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
		{Text: "subgroupPartitionedXorNV(value: vecN<B>, ballot: vec4<uint>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
	}},
	AddInvocationsAMD: {Name: "addInvocationsAMD", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "addInvocationsAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAdd, spirv.OpGroupIAdd, spirv.OpGroupIAdd}},
		{Text: "addInvocationsAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAdd, spirv.OpGroupIAdd, spirv.OpGroupIAdd}},
	}},
	MinInvocationsAMD: {Name: "minInvocationsAMD", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "minInvocationsAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMin, spirv.OpGroupSMin, spirv.OpGroupUMin}},
		{Text: "minInvocationsAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMin, spirv.OpGroupSMin, spirv.OpGroupUMin}},
	}},
	MaxInvocationsAMD: {Name: "maxInvocationsAMD", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "maxInvocationsAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMax, spirv.OpGroupSMax, spirv.OpGroupUMax}},
		{Text: "maxInvocationsAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMax, spirv.OpGroupSMax, spirv.OpGroupUMax}},
	}},
	AddInvocationsNonUniformAMD: {Name: "addInvocationsNonUniformAMD", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "addInvocationsNonUniformAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD}},
		{Text: "addInvocationsNonUniformAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD}},
	}},
	MinInvocationsNonUniformAMD: {Name: "minInvocationsNonUniformAMD", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "minInvocationsNonUniformAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMinNonUniformAMD, spirv.OpGroupSMinNonUniformAMD, spirv.OpGroupUMinNonUniformAMD}},
		{Text: "minInvocationsNonUniformAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMinNonUniformAMD, spirv.OpGroupSMinNonUniformAMD, spirv.OpGroupUMinNonUniformAMD}},
	}},
	MaxInvocationsNonUniformAMD: {Name: "maxInvocationsNonUniformAMD", Traits: uint32(Subgroup | Reduce), Overloads: []overload.Overload{
		{Text: "maxInvocationsNonUniformAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMaxNonUniformAMD, spirv.OpGroupSMaxNonUniformAMD, spirv.OpGroupUMaxNonUniformAMD}},
		{Text: "maxInvocationsNonUniformAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMaxNonUniformAMD, spirv.OpGroupSMaxNonUniformAMD, spirv.OpGroupUMaxNonUniformAMD}},
	}},
	SubgroupPartitionedInclusiveAddNV: {Name: "subgroupPartitionedInclusiveAddNV", Traits: uint32(Subgroup | Inclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedInclusiveAddNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupPartitionedInclusiveAddNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupPartitionedInclusiveMulNV: {Name: "subgroupPartitionedInclusiveMulNV", Traits: uint32(Subgroup | Inclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedInclusiveMulNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupPartitionedInclusiveMulNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupPartitionedInclusiveMinNV: {Name: "subgroupPartitionedInclusiveMinNV", Traits: uint32(Subgroup | Inclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedInclusiveMinNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
		{Text: "subgroupPartitionedInclusiveMinNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
	}},
	SubgroupPartitionedInclusiveMaxNV: {Name: "subgroupPartitionedInclusiveMaxNV", Traits: uint32(Subgroup | Inclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedInclusiveMaxNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
		{Text: "subgroupPartitionedInclusiveMaxNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
	}},
	SubgroupPartitionedInclusiveAndNV: {Name: "subgroupPartitionedInclusiveAndNV", Traits: uint32(Subgroup | Inclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedInclusiveAndNV(value: B, ballot: vec4<uint>) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
		{Text: "subgroupPartitionedInclusiveAndNV(value: vecN<B>, ballot: vec4<uint>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
	}},
	SubgroupPartitionedInclusiveOrNV: {Name: "subgroupPartitionedInclusiveOrNV", Traits: uint32(Subgroup | Inclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedInclusiveOrNV(value: B, ballot: vec4<uint>) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
		{Text: "subgroupPartitionedInclusiveOrNV(value: vecN<B>, ballot: vec4<uint>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
	}},
	SubgroupPartitionedInclusiveXorNV: {Name: "subgroupPartitionedInclusiveXorNV", Traits: uint32(Subgroup | Inclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedInclusiveXorNV(value: B, ballot: vec4<uint>) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
		{Text: "subgroupPartitionedInclusiveXorNV(value: vecN<B>, ballot: vec4<uint>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
	}},
	AddInvocationsInclusiveScanAMD: {Name: "addInvocationsInclusiveScanAMD", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "addInvocationsInclusiveScanAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAdd, spirv.OpGroupIAdd, spirv.OpGroupIAdd}},
		{Text: "addInvocationsInclusiveScanAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAdd, spirv.OpGroupIAdd, spirv.OpGroupIAdd}},
	}},
	MinInvocationsInclusiveScanAMD: {Name: "minInvocationsInclusiveScanAMD", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "minInvocationsInclusiveScanAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMin, spirv.OpGroupSMin, spirv.OpGroupUMin}},
		{Text: "minInvocationsInclusiveScanAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMin, spirv.OpGroupSMin, spirv.OpGroupUMin}},
	}},
	MaxInvocationsInclusiveScanAMD: {Name: "maxInvocationsInclusiveScanAMD", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "maxInvocationsInclusiveScanAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMax, spirv.OpGroupSMax, spirv.OpGroupUMax}},
		{Text: "maxInvocationsInclusiveScanAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMax, spirv.OpGroupSMax, spirv.OpGroupUMax}},
	}},
	AddInvocationsInclusiveScanNonUniformAMD: {Name: "addInvocationsInclusiveScanNonUniformAMD", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "addInvocationsInclusiveScanNonUniformAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD}},
		{Text: "addInvocationsInclusiveScanNonUniformAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD}},
	}},
	MinInvocationsInclusiveScanNonUniformAMD: {Name: "minInvocationsInclusiveScanNonUniformAMD", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "minInvocationsInclusiveScanNonUniformAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMinNonUniformAMD, spirv.OpGroupSMinNonUniformAMD, spirv.OpGroupUMinNonUniformAMD}},
		{Text: "minInvocationsInclusiveScanNonUniformAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMinNonUniformAMD, spirv.OpGroupSMinNonUniformAMD, spirv.OpGroupUMinNonUniformAMD}},
	}},
	MaxInvocationsInclusiveScanNonUniformAMD: {Name: "maxInvocationsInclusiveScanNonUniformAMD", Traits: uint32(Subgroup | Inclusive), Overloads: []overload.Overload{
		{Text: "maxInvocationsInclusiveScanNonUniformAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMaxNonUniformAMD, spirv.OpGroupSMaxNonUniformAMD, spirv.OpGroupUMaxNonUniformAMD}},
		{Text: "maxInvocationsInclusiveScanNonUniformAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMaxNonUniformAMD, spirv.OpGroupSMaxNonUniformAMD, spirv.OpGroupUMaxNonUniformAMD}},
	}},
	SubgroupPartitionedExclusiveAddNV: {Name: "subgroupPartitionedExclusiveAddNV", Traits: uint32(Subgroup | Exclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedExclusiveAddNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupPartitionedExclusiveAddNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupPartitionedExclusiveMulNV: {Name: "subgroupPartitionedExclusiveMulNV", Traits: uint32(Subgroup | Exclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedExclusiveMulNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupPartitionedExclusiveMulNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupPartitionedExclusiveMinNV: {Name: "subgroupPartitionedExclusiveMinNV", Traits: uint32(Subgroup | Exclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedExclusiveMinNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
		{Text: "subgroupPartitionedExclusiveMinNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
	}},
	SubgroupPartitionedExclusiveMaxNV: {Name: "subgroupPartitionedExclusiveMaxNV", Traits: uint32(Subgroup | Exclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedExclusiveMaxNV(value: T, ballot: vec4<uint>) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
		{Text: "subgroupPartitionedExclusiveMaxNV(value: vecN<T>, ballot: vec4<uint>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
	}},
	SubgroupPartitionedExclusiveAndNV: {Name: "subgroupPartitionedExclusiveAndNV", Traits: uint32(Subgroup | Exclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedExclusiveAndNV(value: B, ballot: vec4<uint>) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
		{Text: "subgroupPartitionedExclusiveAndNV(value: vecN<B>, ballot: vec4<uint>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd}},
	}},
	SubgroupPartitionedExclusiveOrNV: {Name: "subgroupPartitionedExclusiveOrNV", Traits: uint32(Subgroup | Exclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedExclusiveOrNV(value: B, ballot: vec4<uint>) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
		{Text: "subgroupPartitionedExclusiveOrNV(value: vecN<B>, ballot: vec4<uint>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr}},
	}},
	SubgroupPartitionedExclusiveXorNV: {Name: "subgroupPartitionedExclusiveXorNV", Traits: uint32(Subgroup | Exclusive | Partitioned), Overloads: []overload.Overload{
		{Text: "subgroupPartitionedExclusiveXorNV(value: B, ballot: vec4<uint>) -> B", Params: []overload.Param{
			{Name: "value", Text: "B", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
		{Text: "subgroupPartitionedExclusiveXorNV(value: vecN<B>, ballot: vec4<uint>) -> vecN<B>", Params: []overload.Param{
			{Name: "value", Text: "vecN<B>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "ballot", Text: "vec4<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.NV_shader_subgroup_partitioned),
			Variables: []overload.Range{{Name: "B", Text: "bool, int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Bool | 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor}},
	}},
	AddInvocationsExclusiveScanAMD: {Name: "addInvocationsExclusiveScanAMD", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "addInvocationsExclusiveScanAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAdd, spirv.OpGroupIAdd, spirv.OpGroupIAdd}},
		{Text: "addInvocationsExclusiveScanAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAdd, spirv.OpGroupIAdd, spirv.OpGroupIAdd}},
	}},
	MinInvocationsExclusiveScanAMD: {Name: "minInvocationsExclusiveScanAMD", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "minInvocationsExclusiveScanAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMin, spirv.OpGroupSMin, spirv.OpGroupUMin}},
		{Text: "minInvocationsExclusiveScanAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMin, spirv.OpGroupSMin, spirv.OpGroupUMin}},
	}},
	MaxInvocationsExclusiveScanAMD: {Name: "maxInvocationsExclusiveScanAMD", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "maxInvocationsExclusiveScanAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMax, spirv.OpGroupSMax, spirv.OpGroupUMax}},
		{Text: "maxInvocationsExclusiveScanAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMax, spirv.OpGroupSMax, spirv.OpGroupUMax}},
	}},
	AddInvocationsExclusiveScanNonUniformAMD: {Name: "addInvocationsExclusiveScanNonUniformAMD", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "addInvocationsExclusiveScanNonUniformAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD}},
		{Text: "addInvocationsExclusiveScanNonUniformAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD, spirv.OpGroupIAddNonUniformAMD}},
	}},
	MinInvocationsExclusiveScanNonUniformAMD: {Name: "minInvocationsExclusiveScanNonUniformAMD", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "minInvocationsExclusiveScanNonUniformAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMinNonUniformAMD, spirv.OpGroupSMinNonUniformAMD, spirv.OpGroupUMinNonUniformAMD}},
		{Text: "minInvocationsExclusiveScanNonUniformAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMinNonUniformAMD, spirv.OpGroupSMinNonUniformAMD, spirv.OpGroupUMinNonUniformAMD}},
	}},
	MaxInvocationsExclusiveScanNonUniformAMD: {Name: "maxInvocationsExclusiveScanNonUniformAMD", Traits: uint32(Subgroup | Exclusive), Overloads: []overload.Overload{
		{Text: "maxInvocationsExclusiveScanNonUniformAMD(value: T) -> T", Params: []overload.Param{
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMaxNonUniformAMD, spirv.OpGroupSMaxNonUniformAMD, spirv.OpGroupUMaxNonUniformAMD}},
		{Text: "maxInvocationsExclusiveScanNonUniformAMD(value: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "value", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.AMD_shader_ballot),
			Variables: []overload.Range{{Name: "T", Text: "int8_t, uint8_t, int16_t, uint16_t, int, uint, int64_t, uint64_t, float16_t, float or double", Set: 1<<Int8 | 1<<Uint8 | 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64 | 1<<Float16 | 1<<Float | 1<<Double}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpGroupFMaxNonUniformAMD, spirv.OpGroupSMaxNonUniformAMD, spirv.OpGroupUMaxNonUniformAMD}},
	}},
	CoopMatLoad:                     {Name: "coopMatLoad", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatStore:                    {Name: "coopMatStore", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatMulAdd:                   {Name: "coopMatMulAdd", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatLoadNV:                   {Name: "coopMatLoadNV", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatStoreNV:                  {Name: "coopMatStoreNV", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatMulAddNV:                 {Name: "coopMatMulAddNV", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatLoadTensorNV:             {Name: "coopMatLoadTensorNV", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatStoreTensorNV:            {Name: "coopMatStoreTensorNV", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatReduceNV:                 {Name: "coopMatReduceNV", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatPerElementNV:             {Name: "coopMatPerElementNV", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CoopMatTransposeNV:              {Name: "coopMatTransposeNV", Traits: uint32(Cooperative), Overloads: []overload.Overload{}},
	CreateTensorLayoutNV:            {Name: "createTensorLayoutNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	SetTensorLayoutBlockSizeNV:      {Name: "setTensorLayoutBlockSizeNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	SetTensorLayoutDimensionNV:      {Name: "setTensorLayoutDimensionNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	SetTensorLayoutStrideNV:         {Name: "setTensorLayoutStrideNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	SliceTensorLayoutNV:             {Name: "sliceTensorLayoutNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	SetTensorLayoutClampValueNV:     {Name: "setTensorLayoutClampValueNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	CreateTensorViewNV:              {Name: "createTensorViewNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	SetTensorViewDimensionsNV:       {Name: "setTensorViewDimensionsNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	SetTensorViewStrideNV:           {Name: "setTensorViewStrideNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	SetTensorViewClipNV:             {Name: "setTensorViewClipNV", Traits: uint32(Addressing), Overloads: []overload.Overload{}},
	CoopVecLoadNV:                   {Name: "coopVecLoadNV", Traits: uint32(CooperativeVector), Overloads: []overload.Overload{}},
	CoopVecStoreNV:                  {Name: "coopVecStoreNV", Traits: uint32(CooperativeVector), Overloads: []overload.Overload{}},
	CoopVecMatMulNV:                 {Name: "coopVecMatMulNV", Traits: uint32(CooperativeVector), Overloads: []overload.Overload{}},
	CoopVecMatMulAddNV:              {Name: "coopVecMatMulAddNV", Traits: uint32(CooperativeVector), Overloads: []overload.Overload{}},
	CoopVecOuterProductAccumulateNV: {Name: "coopVecOuterProductAccumulateNV", Traits: uint32(CooperativeVector), Overloads: []overload.Overload{}},
	CoopVecReduceSumAccumulateNV:    {Name: "coopVecReduceSumAccumulateNV", Traits: uint32(CooperativeVector), Overloads: []overload.Overload{}},
	TensorSizeARM:                   {Name: "tensorSizeARM", Traits: uint32(Tensor), Overloads: []overload.Overload{}},
	TensorReadARM:                   {Name: "tensorReadARM", Traits: uint32(Tensor), Overloads: []overload.Overload{}},
	TensorWriteARM:                  {Name: "tensorWriteARM", Traits: uint32(Tensor), Overloads: []overload.Overload{}},
	TraceRayEXT: {Name: "traceRayEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "traceRayEXT(scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, payloadAt: int)", Params: []overload.Param{
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.EXT_ray_tracing),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpTraceRayKHR, spirv.OpTraceRayKHR, spirv.OpTraceRayKHR, spirv.OpTraceRayKHR}},
	}},
	ExecuteCallableEXT: {Name: "executeCallableEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "executeCallableEXT(record: uint, dataAt: int)", Params: []overload.Param{
			{Name: "record", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "dataAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss | spirv.InCallable,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpExecuteCallableKHR, spirv.OpExecuteCallableKHR, spirv.OpExecuteCallableKHR, spirv.OpExecuteCallableKHR}},
	}},
	ReportIntersectionEXT: {Name: "reportIntersectionEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "reportIntersectionEXT(t: float, kind: uint) -> bool", Params: []overload.Param{
			{Name: "t", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "kind", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InIntersection,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReportIntersectionKHR, spirv.OpReportIntersectionKHR, spirv.OpReportIntersectionKHR, spirv.OpReportIntersectionKHR}},
	}},
	TraceRayMotionNV: {Name: "traceRayMotionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "traceRayMotionNV(scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, time: float, payloadAt: int)", Params: []overload.Param{
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "time", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing_motion_blur),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpTraceRayMotionNV, spirv.OpTraceRayMotionNV, spirv.OpTraceRayMotionNV, spirv.OpTraceRayMotionNV}},
	}},
	TraceNV: {Name: "traceNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "traceNV(scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, constPayload: int)", Params: []overload.Param{
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constPayload", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpTraceNV, spirv.OpTraceNV, spirv.OpTraceNV, spirv.OpTraceNV}},
	}},
	ExecuteCallableNV: {Name: "executeCallableNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "executeCallableNV(record: uint, constData: int)", Params: []overload.Param{
			{Name: "record", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "constData", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss | spirv.InCallable,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpExecuteCallableNV, spirv.OpExecuteCallableNV, spirv.OpExecuteCallableNV, spirv.OpExecuteCallableNV}},
	}},
	ReportIntersectionNV: {Name: "reportIntersectionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "reportIntersectionNV(t: float, kind: uint) -> bool", Params: []overload.Param{
			{Name: "t", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "kind", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_ray_tracing),
			Stages:    spirv.InIntersection,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReportIntersectionKHR, spirv.OpReportIntersectionKHR, spirv.OpReportIntersectionKHR, spirv.OpReportIntersectionKHR}},
	}},
	IgnoreIntersectionNV: {Name: "ignoreIntersectionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "ignoreIntersectionNV()", Params: []overload.Param{},
			Needs:     uint16(feature.NV_ray_tracing),
			Stages:    spirv.InAnyHit,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpIgnoreIntersectionNV, spirv.OpIgnoreIntersectionNV, spirv.OpIgnoreIntersectionNV, spirv.OpIgnoreIntersectionNV}},
	}},
	TerminateRayNV: {Name: "terminateRayNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "terminateRayNV()", Params: []overload.Param{},
			Needs:     uint16(feature.NV_ray_tracing),
			Stages:    spirv.InAnyHit,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpTerminateRayNV, spirv.OpTerminateRayNV, spirv.OpTerminateRayNV, spirv.OpTerminateRayNV}},
	}},
	FetchMicroTriangleVertexPositionNV: {Name: "fetchMicroTriangleVertexPositionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "fetchMicroTriangleVertexPositionNV(scene: accelerationStructureEXT, instance: int, geometry: int, primitive: int, vertex: vec2<int>) -> vec3<float>", Params: []overload.Param{
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "instance", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "geometry", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "primitive", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "vertex", Text: "vec2<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Needs:     uint16(feature.NV_displacement_micromap),
			Stages:    spirv.InRayGen | spirv.InCompute | spirv.InMesh,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpFetchMicroTriangleVertexPositionNV, spirv.OpFetchMicroTriangleVertexPositionNV, spirv.OpFetchMicroTriangleVertexPositionNV, spirv.OpFetchMicroTriangleVertexPositionNV}},
	}},
	FetchMicroTriangleVertexBarycentricNV: {Name: "fetchMicroTriangleVertexBarycentricNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "fetchMicroTriangleVertexBarycentricNV(scene: accelerationStructureEXT, instance: int, geometry: int, primitive: int, vertex: vec2<int>) -> vec2<float>", Params: []overload.Param{
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "instance", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "geometry", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "primitive", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "vertex", Text: "vec2<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any},
			Needs:     uint16(feature.NV_displacement_micromap),
			Stages:    spirv.InRayGen | spirv.InCompute | spirv.InMesh,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpFetchMicroTriangleVertexBarycentricNV, spirv.OpFetchMicroTriangleVertexBarycentricNV, spirv.OpFetchMicroTriangleVertexBarycentricNV, spirv.OpFetchMicroTriangleVertexBarycentricNV}},
	}},
	RayQueryInitializeEXT: {Name: "rayQueryInitializeEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryInitializeEXT(q: rayQueryEXT, scene: accelerationStructureEXT, flags: uint, mask: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float)", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryInitializeKHR, spirv.OpRayQueryInitializeKHR, spirv.OpRayQueryInitializeKHR, spirv.OpRayQueryInitializeKHR}},
	}},
	RayQueryProceedEXT: {Name: "rayQueryProceedEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryProceedEXT(q: rayQueryEXT) -> bool", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryProceedKHR, spirv.OpRayQueryProceedKHR, spirv.OpRayQueryProceedKHR, spirv.OpRayQueryProceedKHR}},
	}},
	RayQueryTerminateEXT: {Name: "rayQueryTerminateEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryTerminateEXT(q: rayQueryEXT)", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryTerminateKHR, spirv.OpRayQueryTerminateKHR, spirv.OpRayQueryTerminateKHR, spirv.OpRayQueryTerminateKHR}},
	}},
	RayQueryConfirmIntersectionEXT: {Name: "rayQueryConfirmIntersectionEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryConfirmIntersectionEXT(q: rayQueryEXT)", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryConfirmIntersectionKHR, spirv.OpRayQueryConfirmIntersectionKHR, spirv.OpRayQueryConfirmIntersectionKHR, spirv.OpRayQueryConfirmIntersectionKHR}},
	}},
	RayQueryGetRayTMinEXT: {Name: "rayQueryGetRayTMinEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetRayTMinEXT(q: rayQueryEXT) -> float", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetRayTMinKHR, spirv.OpRayQueryGetRayTMinKHR, spirv.OpRayQueryGetRayTMinKHR, spirv.OpRayQueryGetRayTMinKHR}},
	}},
	RayQueryGetRayFlagsEXT: {Name: "rayQueryGetRayFlagsEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetRayFlagsEXT(q: rayQueryEXT) -> uint", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetRayFlagsKHR, spirv.OpRayQueryGetRayFlagsKHR, spirv.OpRayQueryGetRayFlagsKHR, spirv.OpRayQueryGetRayFlagsKHR}},
	}},
	RayQueryGetWorldRayOriginEXT: {Name: "rayQueryGetWorldRayOriginEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetWorldRayOriginEXT(q: rayQueryEXT) -> vec3<float>", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetWorldRayOriginKHR, spirv.OpRayQueryGetWorldRayOriginKHR, spirv.OpRayQueryGetWorldRayOriginKHR, spirv.OpRayQueryGetWorldRayOriginKHR}},
	}},
	RayQueryGetWorldRayDirectionEXT: {Name: "rayQueryGetWorldRayDirectionEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetWorldRayDirectionEXT(q: rayQueryEXT) -> vec3<float>", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetWorldRayDirectionKHR, spirv.OpRayQueryGetWorldRayDirectionKHR, spirv.OpRayQueryGetWorldRayDirectionKHR, spirv.OpRayQueryGetWorldRayDirectionKHR}},
	}},
	RayQueryGetIntersectionCandidateAABBOpaqueEXT: {Name: "rayQueryGetIntersectionCandidateAABBOpaqueEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionCandidateAABBOpaqueEXT(q: rayQueryEXT) -> bool", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionCandidateAABBOpaqueKHR, spirv.OpRayQueryGetIntersectionCandidateAABBOpaqueKHR, spirv.OpRayQueryGetIntersectionCandidateAABBOpaqueKHR, spirv.OpRayQueryGetIntersectionCandidateAABBOpaqueKHR}},
	}},
	RayQueryGenerateIntersectionEXT: {Name: "rayQueryGenerateIntersectionEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGenerateIntersectionEXT(q: rayQueryEXT, t: float)", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "t", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGenerateIntersectionKHR, spirv.OpRayQueryGenerateIntersectionKHR, spirv.OpRayQueryGenerateIntersectionKHR, spirv.OpRayQueryGenerateIntersectionKHR}},
	}},
	RayQueryGetIntersectionTypeEXT: {Name: "rayQueryGetIntersectionTypeEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionTypeEXT(q: rayQueryEXT, constCommitted: bool) -> uint", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionTypeKHR, spirv.OpRayQueryGetIntersectionTypeKHR, spirv.OpRayQueryGetIntersectionTypeKHR, spirv.OpRayQueryGetIntersectionTypeKHR}},
	}},
	RayQueryGetIntersectionTEXT: {Name: "rayQueryGetIntersectionTEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionTEXT(q: rayQueryEXT, constCommitted: bool) -> float", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionTKHR, spirv.OpRayQueryGetIntersectionTKHR, spirv.OpRayQueryGetIntersectionTKHR, spirv.OpRayQueryGetIntersectionTKHR}},
	}},
	RayQueryGetIntersectionInstanceCustomIndexEXT: {Name: "rayQueryGetIntersectionInstanceCustomIndexEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionInstanceCustomIndexEXT(q: rayQueryEXT, constCommitted: bool) -> int", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionInstanceCustomIndexKHR, spirv.OpRayQueryGetIntersectionInstanceCustomIndexKHR, spirv.OpRayQueryGetIntersectionInstanceCustomIndexKHR, spirv.OpRayQueryGetIntersectionInstanceCustomIndexKHR}},
	}},
	RayQueryGetIntersectionInstanceIdEXT: {Name: "rayQueryGetIntersectionInstanceIdEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionInstanceIdEXT(q: rayQueryEXT, constCommitted: bool) -> int", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionInstanceIdKHR, spirv.OpRayQueryGetIntersectionInstanceIdKHR, spirv.OpRayQueryGetIntersectionInstanceIdKHR, spirv.OpRayQueryGetIntersectionInstanceIdKHR}},
	}},
	RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT: {Name: "rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(q: rayQueryEXT, constCommitted: bool) -> uint", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, spirv.OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, spirv.OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, spirv.OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR}},
	}},
	RayQueryGetIntersectionGeometryIndexEXT: {Name: "rayQueryGetIntersectionGeometryIndexEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionGeometryIndexEXT(q: rayQueryEXT, constCommitted: bool) -> int", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionGeometryIndexKHR, spirv.OpRayQueryGetIntersectionGeometryIndexKHR, spirv.OpRayQueryGetIntersectionGeometryIndexKHR, spirv.OpRayQueryGetIntersectionGeometryIndexKHR}},
	}},
	RayQueryGetIntersectionPrimitiveIndexEXT: {Name: "rayQueryGetIntersectionPrimitiveIndexEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionPrimitiveIndexEXT(q: rayQueryEXT, constCommitted: bool) -> int", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionPrimitiveIndexKHR, spirv.OpRayQueryGetIntersectionPrimitiveIndexKHR, spirv.OpRayQueryGetIntersectionPrimitiveIndexKHR, spirv.OpRayQueryGetIntersectionPrimitiveIndexKHR}},
	}},
	RayQueryGetIntersectionBarycentricsEXT: {Name: "rayQueryGetIntersectionBarycentricsEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionBarycentricsEXT(q: rayQueryEXT, constCommitted: bool) -> vec2<float>", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(2), Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionBarycentricsKHR, spirv.OpRayQueryGetIntersectionBarycentricsKHR, spirv.OpRayQueryGetIntersectionBarycentricsKHR, spirv.OpRayQueryGetIntersectionBarycentricsKHR}},
	}},
	RayQueryGetIntersectionFrontFaceEXT: {Name: "rayQueryGetIntersectionFrontFaceEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionFrontFaceEXT(q: rayQueryEXT, constCommitted: bool) -> bool", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionFrontFaceKHR, spirv.OpRayQueryGetIntersectionFrontFaceKHR, spirv.OpRayQueryGetIntersectionFrontFaceKHR, spirv.OpRayQueryGetIntersectionFrontFaceKHR}},
	}},
	RayQueryGetIntersectionObjectRayDirectionEXT: {Name: "rayQueryGetIntersectionObjectRayDirectionEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionObjectRayDirectionEXT(q: rayQueryEXT, constCommitted: bool) -> vec3<float>", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionObjectRayDirectionKHR, spirv.OpRayQueryGetIntersectionObjectRayDirectionKHR, spirv.OpRayQueryGetIntersectionObjectRayDirectionKHR, spirv.OpRayQueryGetIntersectionObjectRayDirectionKHR}},
	}},
	RayQueryGetIntersectionObjectRayOriginEXT: {Name: "rayQueryGetIntersectionObjectRayOriginEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionObjectRayOriginEXT(q: rayQueryEXT, constCommitted: bool) -> vec3<float>", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionObjectRayOriginKHR, spirv.OpRayQueryGetIntersectionObjectRayOriginKHR, spirv.OpRayQueryGetIntersectionObjectRayOriginKHR, spirv.OpRayQueryGetIntersectionObjectRayOriginKHR}},
	}},
	RayQueryGetIntersectionObjectToWorldEXT: {Name: "rayQueryGetIntersectionObjectToWorldEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionObjectToWorldEXT(q: rayQueryEXT, constCommitted: bool) -> mat4x3<float>", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(4)},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionObjectToWorldKHR, spirv.OpRayQueryGetIntersectionObjectToWorldKHR, spirv.OpRayQueryGetIntersectionObjectToWorldKHR, spirv.OpRayQueryGetIntersectionObjectToWorldKHR}},
	}},
	RayQueryGetIntersectionWorldToObjectEXT: {Name: "rayQueryGetIntersectionWorldToObjectEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionWorldToObjectEXT(q: rayQueryEXT, constCommitted: bool) -> mat4x3<float>", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(4)},
			Needs:     uint16(feature.EXT_ray_query),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionWorldToObjectKHR, spirv.OpRayQueryGetIntersectionWorldToObjectKHR, spirv.OpRayQueryGetIntersectionWorldToObjectKHR, spirv.OpRayQueryGetIntersectionWorldToObjectKHR}},
	}},
	RayQueryGetIntersectionTriangleVertexPositionsEXT: {Name: "rayQueryGetIntersectionTriangleVertexPositionsEXT", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionTriangleVertexPositionsEXT(q: rayQueryEXT, constCommitted: bool, positions: vec3<float>[3])", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
			{Name: "positions", Text: "vec3<float>[3]", Pattern: overload.Pattern{Class: Array, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(3)}},
		},
			Needs:     uint16(feature.EXT_ray_tracing_position_fetch),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionTriangleVertexPositionsKHR, spirv.OpRayQueryGetIntersectionTriangleVertexPositionsKHR, spirv.OpRayQueryGetIntersectionTriangleVertexPositionsKHR, spirv.OpRayQueryGetIntersectionTriangleVertexPositionsKHR}},
	}},
	RayQueryGetIntersectionClusterIdNV: {Name: "rayQueryGetIntersectionClusterIdNV", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionClusterIdNV(q: rayQueryEXT, constCommitted: bool) -> int", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_cluster_acceleration_structure),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionClusterIdNV, spirv.OpRayQueryGetIntersectionClusterIdNV, spirv.OpRayQueryGetIntersectionClusterIdNV, spirv.OpRayQueryGetIntersectionClusterIdNV}},
	}},
	RayQueryGetIntersectionSpherePositionNV: {Name: "rayQueryGetIntersectionSpherePositionNV", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionSpherePositionNV(q: rayQueryEXT, constCommitted: bool) -> vec3<float>", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionSpherePositionNV, spirv.OpRayQueryGetIntersectionSpherePositionNV, spirv.OpRayQueryGetIntersectionSpherePositionNV, spirv.OpRayQueryGetIntersectionSpherePositionNV}},
	}},
	RayQueryGetIntersectionSphereRadiusNV: {Name: "rayQueryGetIntersectionSphereRadiusNV", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionSphereRadiusNV(q: rayQueryEXT, constCommitted: bool) -> float", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionSphereRadiusNV, spirv.OpRayQueryGetIntersectionSphereRadiusNV, spirv.OpRayQueryGetIntersectionSphereRadiusNV, spirv.OpRayQueryGetIntersectionSphereRadiusNV}},
	}},
	RayQueryGetIntersectionLSSPositionsNV: {Name: "rayQueryGetIntersectionLSSPositionsNV", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionLSSPositionsNV(q: rayQueryEXT, constCommitted: bool, positions: vec3<float>[2])", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
			{Name: "positions", Text: "vec3<float>[2]", Pattern: overload.Pattern{Class: Array, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(2)}},
		},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionLSSPositionsNV, spirv.OpRayQueryGetIntersectionLSSPositionsNV, spirv.OpRayQueryGetIntersectionLSSPositionsNV, spirv.OpRayQueryGetIntersectionLSSPositionsNV}},
	}},
	RayQueryGetIntersectionLSSRadiiNV: {Name: "rayQueryGetIntersectionLSSRadiiNV", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionLSSRadiiNV(q: rayQueryEXT, constCommitted: bool, radii: float[2])", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
			{Name: "radii", Text: "float[2]", Pattern: overload.Pattern{Class: Array, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Term(2)}},
		},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionLSSRadiiNV, spirv.OpRayQueryGetIntersectionLSSRadiiNV, spirv.OpRayQueryGetIntersectionLSSRadiiNV, spirv.OpRayQueryGetIntersectionLSSRadiiNV}},
	}},
	RayQueryIsSphereHitNV: {Name: "rayQueryIsSphereHitNV", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryIsSphereHitNV(q: rayQueryEXT, constCommitted: bool) -> bool", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryIsSphereHitNV, spirv.OpRayQueryIsSphereHitNV, spirv.OpRayQueryIsSphereHitNV, spirv.OpRayQueryIsSphereHitNV}},
	}},
	RayQueryIsLSSHitNV: {Name: "rayQueryIsLSSHitNV", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryIsLSSHitNV(q: rayQueryEXT, constCommitted: bool) -> bool", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryIsLSSHitNV, spirv.OpRayQueryIsLSSHitNV, spirv.OpRayQueryIsLSSHitNV, spirv.OpRayQueryIsLSSHitNV}},
	}},
	RayQueryGetIntersectionLSSHitValueNV: {Name: "rayQueryGetIntersectionLSSHitValueNV", Traits: uint32(RayQuery), Overloads: []overload.Overload{
		{Text: "rayQueryGetIntersectionLSSHitValueNV(q: rayQueryEXT, constCommitted: bool) -> float", Params: []overload.Param{
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "constCommitted", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpRayQueryGetIntersectionLSSHitValueNV, spirv.OpRayQueryGetIntersectionLSSHitValueNV, spirv.OpRayQueryGetIntersectionLSSHitValueNV, spirv.OpRayQueryGetIntersectionLSSHitValueNV}},
	}},
	ReorderThreadEXT: {Name: "reorderThreadEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "reorderThreadEXT(hint: uint, bits: uint)", Params: []overload.Param{
			{Name: "hint", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.EXT_shader_invocation_reorder),
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReorderThreadWithHintEXT, spirv.OpReorderThreadWithHintEXT, spirv.OpReorderThreadWithHintEXT, spirv.OpReorderThreadWithHintEXT}},
		{Text: "reorderThreadEXT(h: hitObjectEXT)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.EXT_shader_invocation_reorder),
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReorderThreadWithHitObjectEXT, spirv.OpReorderThreadWithHitObjectEXT, spirv.OpReorderThreadWithHitObjectEXT, spirv.OpReorderThreadWithHitObjectEXT}},
		{Text: "reorderThreadEXT(h: hitObjectEXT, hint: uint, bits: uint)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "hint", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.EXT_shader_invocation_reorder),
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReorderThreadWithHitObjectEXT, spirv.OpReorderThreadWithHitObjectEXT, spirv.OpReorderThreadWithHitObjectEXT, spirv.OpReorderThreadWithHitObjectEXT}},
	}},
	HitObjectTraceRayEXT: {Name: "hitObjectTraceRayEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectTraceRayEXT(h: hitObjectEXT, scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectTraceRayEXT, spirv.OpHitObjectTraceRayEXT, spirv.OpHitObjectTraceRayEXT, spirv.OpHitObjectTraceRayEXT}},
	}},
	HitObjectRecordEmptyEXT: {Name: "hitObjectRecordEmptyEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordEmptyEXT(h: hitObjectEXT)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordEmptyEXT, spirv.OpHitObjectRecordEmptyEXT, spirv.OpHitObjectRecordEmptyEXT, spirv.OpHitObjectRecordEmptyEXT}},
	}},
	HitObjectExecuteShaderEXT: {Name: "hitObjectExecuteShaderEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectExecuteShaderEXT(h: hitObjectEXT, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectExecuteShaderEXT, spirv.OpHitObjectExecuteShaderEXT, spirv.OpHitObjectExecuteShaderEXT, spirv.OpHitObjectExecuteShaderEXT}},
	}},
	HitObjectGetAttributesEXT: {Name: "hitObjectGetAttributesEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetAttributesEXT(h: hitObjectEXT, attributesAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "attributesAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetAttributesEXT, spirv.OpHitObjectGetAttributesEXT, spirv.OpHitObjectGetAttributesEXT, spirv.OpHitObjectGetAttributesEXT}},
	}},
	HitObjectIsEmptyEXT: {Name: "hitObjectIsEmptyEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectIsEmptyEXT(h: hitObjectEXT) -> bool", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectIsEmptyEXT, spirv.OpHitObjectIsEmptyEXT, spirv.OpHitObjectIsEmptyEXT, spirv.OpHitObjectIsEmptyEXT}},
	}},
	HitObjectIsHitEXT: {Name: "hitObjectIsHitEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectIsHitEXT(h: hitObjectEXT) -> bool", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectIsHitEXT, spirv.OpHitObjectIsHitEXT, spirv.OpHitObjectIsHitEXT, spirv.OpHitObjectIsHitEXT}},
	}},
	HitObjectIsMissEXT: {Name: "hitObjectIsMissEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectIsMissEXT(h: hitObjectEXT) -> bool", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectIsMissEXT, spirv.OpHitObjectIsMissEXT, spirv.OpHitObjectIsMissEXT, spirv.OpHitObjectIsMissEXT}},
	}},
	HitObjectGetRayTMinEXT: {Name: "hitObjectGetRayTMinEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetRayTMinEXT(h: hitObjectEXT) -> float", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetRayTMinEXT, spirv.OpHitObjectGetRayTMinEXT, spirv.OpHitObjectGetRayTMinEXT, spirv.OpHitObjectGetRayTMinEXT}},
	}},
	HitObjectGetRayTMaxEXT: {Name: "hitObjectGetRayTMaxEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetRayTMaxEXT(h: hitObjectEXT) -> float", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetRayTMaxEXT, spirv.OpHitObjectGetRayTMaxEXT, spirv.OpHitObjectGetRayTMaxEXT, spirv.OpHitObjectGetRayTMaxEXT}},
	}},
	HitObjectGetCurrentTimeEXT: {Name: "hitObjectGetCurrentTimeEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetCurrentTimeEXT(h: hitObjectEXT) -> float", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetCurrentTimeEXT, spirv.OpHitObjectGetCurrentTimeEXT, spirv.OpHitObjectGetCurrentTimeEXT, spirv.OpHitObjectGetCurrentTimeEXT}},
	}},
	HitObjectGetWorldRayOriginEXT: {Name: "hitObjectGetWorldRayOriginEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetWorldRayOriginEXT(h: hitObjectEXT) -> vec3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetWorldRayOriginEXT, spirv.OpHitObjectGetWorldRayOriginEXT, spirv.OpHitObjectGetWorldRayOriginEXT, spirv.OpHitObjectGetWorldRayOriginEXT}},
	}},
	HitObjectGetWorldRayDirectionEXT: {Name: "hitObjectGetWorldRayDirectionEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetWorldRayDirectionEXT(h: hitObjectEXT) -> vec3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetWorldRayDirectionEXT, spirv.OpHitObjectGetWorldRayDirectionEXT, spirv.OpHitObjectGetWorldRayDirectionEXT, spirv.OpHitObjectGetWorldRayDirectionEXT}},
	}},
	HitObjectGetObjectRayOriginEXT: {Name: "hitObjectGetObjectRayOriginEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetObjectRayOriginEXT(h: hitObjectEXT) -> vec3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetObjectRayOriginEXT, spirv.OpHitObjectGetObjectRayOriginEXT, spirv.OpHitObjectGetObjectRayOriginEXT, spirv.OpHitObjectGetObjectRayOriginEXT}},
	}},
	HitObjectGetObjectRayDirectionEXT: {Name: "hitObjectGetObjectRayDirectionEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetObjectRayDirectionEXT(h: hitObjectEXT) -> vec3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetObjectRayDirectionEXT, spirv.OpHitObjectGetObjectRayDirectionEXT, spirv.OpHitObjectGetObjectRayDirectionEXT, spirv.OpHitObjectGetObjectRayDirectionEXT}},
	}},
	HitObjectGetObjectToWorldEXT: {Name: "hitObjectGetObjectToWorldEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetObjectToWorldEXT(h: hitObjectEXT) -> mat4x3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(4)},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetObjectToWorldEXT, spirv.OpHitObjectGetObjectToWorldEXT, spirv.OpHitObjectGetObjectToWorldEXT, spirv.OpHitObjectGetObjectToWorldEXT}},
	}},
	HitObjectGetWorldToObjectEXT: {Name: "hitObjectGetWorldToObjectEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetWorldToObjectEXT(h: hitObjectEXT) -> mat4x3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(4)},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetWorldToObjectEXT, spirv.OpHitObjectGetWorldToObjectEXT, spirv.OpHitObjectGetWorldToObjectEXT, spirv.OpHitObjectGetWorldToObjectEXT}},
	}},
	HitObjectGetInstanceCustomIndexEXT: {Name: "hitObjectGetInstanceCustomIndexEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetInstanceCustomIndexEXT(h: hitObjectEXT) -> int", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetInstanceCustomIndexEXT, spirv.OpHitObjectGetInstanceCustomIndexEXT, spirv.OpHitObjectGetInstanceCustomIndexEXT, spirv.OpHitObjectGetInstanceCustomIndexEXT}},
	}},
	HitObjectGetInstanceIdEXT: {Name: "hitObjectGetInstanceIdEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetInstanceIdEXT(h: hitObjectEXT) -> int", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetInstanceIdEXT, spirv.OpHitObjectGetInstanceIdEXT, spirv.OpHitObjectGetInstanceIdEXT, spirv.OpHitObjectGetInstanceIdEXT}},
	}},
	HitObjectGetGeometryIndexEXT: {Name: "hitObjectGetGeometryIndexEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetGeometryIndexEXT(h: hitObjectEXT) -> int", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetGeometryIndexEXT, spirv.OpHitObjectGetGeometryIndexEXT, spirv.OpHitObjectGetGeometryIndexEXT, spirv.OpHitObjectGetGeometryIndexEXT}},
	}},
	HitObjectGetPrimitiveIndexEXT: {Name: "hitObjectGetPrimitiveIndexEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetPrimitiveIndexEXT(h: hitObjectEXT) -> int", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetPrimitiveIndexEXT, spirv.OpHitObjectGetPrimitiveIndexEXT, spirv.OpHitObjectGetPrimitiveIndexEXT, spirv.OpHitObjectGetPrimitiveIndexEXT}},
	}},
	HitObjectGetHitKindEXT: {Name: "hitObjectGetHitKindEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetHitKindEXT(h: hitObjectEXT) -> uint", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetHitKindEXT, spirv.OpHitObjectGetHitKindEXT, spirv.OpHitObjectGetHitKindEXT, spirv.OpHitObjectGetHitKindEXT}},
	}},
	HitObjectGetShaderBindingTableRecordIndexEXT: {Name: "hitObjectGetShaderBindingTableRecordIndexEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetShaderBindingTableRecordIndexEXT(h: hitObjectEXT) -> uint", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetShaderBindingTableRecordIndexEXT, spirv.OpHitObjectGetShaderBindingTableRecordIndexEXT, spirv.OpHitObjectGetShaderBindingTableRecordIndexEXT, spirv.OpHitObjectGetShaderBindingTableRecordIndexEXT}},
	}},
	HitObjectGetShaderRecordBufferHandleEXT: {Name: "hitObjectGetShaderRecordBufferHandleEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetShaderRecordBufferHandleEXT(h: hitObjectEXT) -> vec2<uint>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetShaderRecordBufferHandleEXT, spirv.OpHitObjectGetShaderRecordBufferHandleEXT, spirv.OpHitObjectGetShaderRecordBufferHandleEXT, spirv.OpHitObjectGetShaderRecordBufferHandleEXT}},
	}},
	HitObjectRecordMissEXT: {Name: "hitObjectRecordMissEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordMissEXT(h: hitObjectEXT, flags: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordMissEXT, spirv.OpHitObjectRecordMissEXT, spirv.OpHitObjectRecordMissEXT, spirv.OpHitObjectRecordMissEXT}},
	}},
	HitObjectRecordFromQueryEXT: {Name: "hitObjectRecordFromQueryEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordFromQueryEXT(h: hitObjectEXT, q: rayQueryEXT, record: uint, attributesAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "q", Text: "rayQueryEXT", Pattern: overload.Pattern{Class: Query, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "record", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "attributesAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordFromQueryEXT, spirv.OpHitObjectRecordFromQueryEXT, spirv.OpHitObjectRecordFromQueryEXT, spirv.OpHitObjectRecordFromQueryEXT}},
	}},
	HitObjectGetRayFlagsEXT: {Name: "hitObjectGetRayFlagsEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetRayFlagsEXT(h: hitObjectEXT) -> uint", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetRayFlagsEXT, spirv.OpHitObjectGetRayFlagsEXT, spirv.OpHitObjectGetRayFlagsEXT, spirv.OpHitObjectGetRayFlagsEXT}},
	}},
	HitObjectSetShaderBindingTableRecordIndexEXT: {Name: "hitObjectSetShaderBindingTableRecordIndexEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectSetShaderBindingTableRecordIndexEXT(h: hitObjectEXT, record: uint)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "record", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectSetShaderBindingTableRecordIndexEXT, spirv.OpHitObjectSetShaderBindingTableRecordIndexEXT, spirv.OpHitObjectSetShaderBindingTableRecordIndexEXT, spirv.OpHitObjectSetShaderBindingTableRecordIndexEXT}},
	}},
	HitObjectGetIntersectionTriangleVertexPositionsEXT: {Name: "hitObjectGetIntersectionTriangleVertexPositionsEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetIntersectionTriangleVertexPositionsEXT(h: hitObjectEXT, positions: vec3<float>[3])", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "positions", Text: "vec3<float>[3]", Pattern: overload.Pattern{Class: Array, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(3)}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetIntersectionTriangleVertexPositionsEXT, spirv.OpHitObjectGetIntersectionTriangleVertexPositionsEXT, spirv.OpHitObjectGetIntersectionTriangleVertexPositionsEXT, spirv.OpHitObjectGetIntersectionTriangleVertexPositionsEXT}},
	}},
	HitObjectTraceRayMotionEXT: {Name: "hitObjectTraceRayMotionEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectTraceRayMotionEXT(h: hitObjectEXT, scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, time: float, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "time", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing_motion_blur),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectTraceRayMotionEXT, spirv.OpHitObjectTraceRayMotionEXT, spirv.OpHitObjectTraceRayMotionEXT, spirv.OpHitObjectTraceRayMotionEXT}},
	}},
	HitObjectRecordMissMotionEXT: {Name: "hitObjectRecordMissMotionEXT", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordMissMotionEXT(h: hitObjectEXT, flags: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, time: float)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "time", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing_motion_blur),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordMissMotionEXT, spirv.OpHitObjectRecordMissMotionEXT, spirv.OpHitObjectRecordMissMotionEXT, spirv.OpHitObjectRecordMissMotionEXT}},
	}},
	HitObjectReorderExecuteEXT: {Name: "hitObjectReorderExecuteEXT", Traits: uint32(Hinted), Overloads: []overload.Overload{
		{Text: "hitObjectReorderExecuteEXT(h: hitObjectEXT, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectReorderExecuteShaderEXT, spirv.OpHitObjectReorderExecuteShaderEXT, spirv.OpHitObjectReorderExecuteShaderEXT, spirv.OpHitObjectReorderExecuteShaderEXT}},
		{Text: "hitObjectReorderExecuteEXT(h: hitObjectEXT, hint: uint, bits: uint, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "hint", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectReorderExecuteShaderEXT, spirv.OpHitObjectReorderExecuteShaderEXT, spirv.OpHitObjectReorderExecuteShaderEXT, spirv.OpHitObjectReorderExecuteShaderEXT}},
	}},
	HitObjectTraceReorderExecuteEXT: {Name: "hitObjectTraceReorderExecuteEXT", Traits: uint32(Hinted), Overloads: []overload.Overload{
		{Text: "hitObjectTraceReorderExecuteEXT(h: hitObjectEXT, scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectTraceReorderExecuteEXT, spirv.OpHitObjectTraceReorderExecuteEXT, spirv.OpHitObjectTraceReorderExecuteEXT, spirv.OpHitObjectTraceReorderExecuteEXT}},
		{Text: "hitObjectTraceReorderExecuteEXT(h: hitObjectEXT, scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, hint: uint, bits: uint, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "hint", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectTraceReorderExecuteEXT, spirv.OpHitObjectTraceReorderExecuteEXT, spirv.OpHitObjectTraceReorderExecuteEXT, spirv.OpHitObjectTraceReorderExecuteEXT}},
	}},
	HitObjectTraceMotionReorderExecuteEXT: {Name: "hitObjectTraceMotionReorderExecuteEXT", Traits: uint32(Hinted), Overloads: []overload.Overload{
		{Text: "hitObjectTraceMotionReorderExecuteEXT(h: hitObjectEXT, scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, time: float, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "time", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing_motion_blur),
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectTraceMotionReorderExecuteEXT, spirv.OpHitObjectTraceMotionReorderExecuteEXT, spirv.OpHitObjectTraceMotionReorderExecuteEXT, spirv.OpHitObjectTraceMotionReorderExecuteEXT}},
		{Text: "hitObjectTraceMotionReorderExecuteEXT(h: hitObjectEXT, scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, time: float, hint: uint, bits: uint, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectEXT", Pattern: overload.Pattern{Class: HitObject, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "time", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "hint", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing_motion_blur),
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectTraceMotionReorderExecuteEXT, spirv.OpHitObjectTraceMotionReorderExecuteEXT, spirv.OpHitObjectTraceMotionReorderExecuteEXT, spirv.OpHitObjectTraceMotionReorderExecuteEXT}},
	}},
	ReorderThreadNV: {Name: "reorderThreadNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "reorderThreadNV(hint: uint, bits: uint)", Params: []overload.Param{
			{Name: "hint", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_shader_invocation_reorder),
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReorderThreadWithHintNV, spirv.OpReorderThreadWithHintNV, spirv.OpReorderThreadWithHintNV, spirv.OpReorderThreadWithHintNV}},
		{Text: "reorderThreadNV(h: hitObjectNV)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_shader_invocation_reorder),
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReorderThreadWithHitObjectNV, spirv.OpReorderThreadWithHitObjectNV, spirv.OpReorderThreadWithHitObjectNV, spirv.OpReorderThreadWithHitObjectNV}},
		{Text: "reorderThreadNV(h: hitObjectNV, hint: uint, bits: uint)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "hint", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "bits", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_shader_invocation_reorder),
			Stages:    spirv.InRayGen,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpReorderThreadWithHitObjectNV, spirv.OpReorderThreadWithHitObjectNV, spirv.OpReorderThreadWithHitObjectNV, spirv.OpReorderThreadWithHitObjectNV}},
	}},
	HitObjectTraceRayNV: {Name: "hitObjectTraceRayNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectTraceRayNV(h: hitObjectNV, scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectTraceRayNV, spirv.OpHitObjectTraceRayNV, spirv.OpHitObjectTraceRayNV, spirv.OpHitObjectTraceRayNV}},
	}},
	HitObjectRecordEmptyNV: {Name: "hitObjectRecordEmptyNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordEmptyNV(h: hitObjectNV)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordEmptyNV, spirv.OpHitObjectRecordEmptyNV, spirv.OpHitObjectRecordEmptyNV, spirv.OpHitObjectRecordEmptyNV}},
	}},
	HitObjectExecuteShaderNV: {Name: "hitObjectExecuteShaderNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectExecuteShaderNV(h: hitObjectNV, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectExecuteShaderNV, spirv.OpHitObjectExecuteShaderNV, spirv.OpHitObjectExecuteShaderNV, spirv.OpHitObjectExecuteShaderNV}},
	}},
	HitObjectGetAttributesNV: {Name: "hitObjectGetAttributesNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetAttributesNV(h: hitObjectNV, attributesAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "attributesAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetAttributesNV, spirv.OpHitObjectGetAttributesNV, spirv.OpHitObjectGetAttributesNV, spirv.OpHitObjectGetAttributesNV}},
	}},
	HitObjectIsEmptyNV: {Name: "hitObjectIsEmptyNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectIsEmptyNV(h: hitObjectNV) -> bool", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectIsEmptyNV, spirv.OpHitObjectIsEmptyNV, spirv.OpHitObjectIsEmptyNV, spirv.OpHitObjectIsEmptyNV}},
	}},
	HitObjectIsHitNV: {Name: "hitObjectIsHitNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectIsHitNV(h: hitObjectNV) -> bool", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectIsHitNV, spirv.OpHitObjectIsHitNV, spirv.OpHitObjectIsHitNV, spirv.OpHitObjectIsHitNV}},
	}},
	HitObjectIsMissNV: {Name: "hitObjectIsMissNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectIsMissNV(h: hitObjectNV) -> bool", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectIsMissNV, spirv.OpHitObjectIsMissNV, spirv.OpHitObjectIsMissNV, spirv.OpHitObjectIsMissNV}},
	}},
	HitObjectGetRayTMinNV: {Name: "hitObjectGetRayTMinNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetRayTMinNV(h: hitObjectNV) -> float", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetRayTMinNV, spirv.OpHitObjectGetRayTMinNV, spirv.OpHitObjectGetRayTMinNV, spirv.OpHitObjectGetRayTMinNV}},
	}},
	HitObjectGetRayTMaxNV: {Name: "hitObjectGetRayTMaxNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetRayTMaxNV(h: hitObjectNV) -> float", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetRayTMaxNV, spirv.OpHitObjectGetRayTMaxNV, spirv.OpHitObjectGetRayTMaxNV, spirv.OpHitObjectGetRayTMaxNV}},
	}},
	HitObjectGetCurrentTimeNV: {Name: "hitObjectGetCurrentTimeNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetCurrentTimeNV(h: hitObjectNV) -> float", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetCurrentTimeNV, spirv.OpHitObjectGetCurrentTimeNV, spirv.OpHitObjectGetCurrentTimeNV, spirv.OpHitObjectGetCurrentTimeNV}},
	}},
	HitObjectGetWorldRayOriginNV: {Name: "hitObjectGetWorldRayOriginNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetWorldRayOriginNV(h: hitObjectNV) -> vec3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetWorldRayOriginNV, spirv.OpHitObjectGetWorldRayOriginNV, spirv.OpHitObjectGetWorldRayOriginNV, spirv.OpHitObjectGetWorldRayOriginNV}},
	}},
	HitObjectGetWorldRayDirectionNV: {Name: "hitObjectGetWorldRayDirectionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetWorldRayDirectionNV(h: hitObjectNV) -> vec3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetWorldRayDirectionNV, spirv.OpHitObjectGetWorldRayDirectionNV, spirv.OpHitObjectGetWorldRayDirectionNV, spirv.OpHitObjectGetWorldRayDirectionNV}},
	}},
	HitObjectGetObjectRayOriginNV: {Name: "hitObjectGetObjectRayOriginNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetObjectRayOriginNV(h: hitObjectNV) -> vec3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetObjectRayOriginNV, spirv.OpHitObjectGetObjectRayOriginNV, spirv.OpHitObjectGetObjectRayOriginNV, spirv.OpHitObjectGetObjectRayOriginNV}},
	}},
	HitObjectGetObjectRayDirectionNV: {Name: "hitObjectGetObjectRayDirectionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetObjectRayDirectionNV(h: hitObjectNV) -> vec3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetObjectRayDirectionNV, spirv.OpHitObjectGetObjectRayDirectionNV, spirv.OpHitObjectGetObjectRayDirectionNV, spirv.OpHitObjectGetObjectRayDirectionNV}},
	}},
	HitObjectGetObjectToWorldNV: {Name: "hitObjectGetObjectToWorldNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetObjectToWorldNV(h: hitObjectNV) -> mat4x3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(4)},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetObjectToWorldNV, spirv.OpHitObjectGetObjectToWorldNV, spirv.OpHitObjectGetObjectToWorldNV, spirv.OpHitObjectGetObjectToWorldNV}},
	}},
	HitObjectGetWorldToObjectNV: {Name: "hitObjectGetWorldToObjectNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetWorldToObjectNV(h: hitObjectNV) -> mat4x3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(4)},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetWorldToObjectNV, spirv.OpHitObjectGetWorldToObjectNV, spirv.OpHitObjectGetWorldToObjectNV, spirv.OpHitObjectGetWorldToObjectNV}},
	}},
	HitObjectGetInstanceCustomIndexNV: {Name: "hitObjectGetInstanceCustomIndexNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetInstanceCustomIndexNV(h: hitObjectNV) -> int", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetInstanceCustomIndexNV, spirv.OpHitObjectGetInstanceCustomIndexNV, spirv.OpHitObjectGetInstanceCustomIndexNV, spirv.OpHitObjectGetInstanceCustomIndexNV}},
	}},
	HitObjectGetInstanceIdNV: {Name: "hitObjectGetInstanceIdNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetInstanceIdNV(h: hitObjectNV) -> int", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetInstanceIdNV, spirv.OpHitObjectGetInstanceIdNV, spirv.OpHitObjectGetInstanceIdNV, spirv.OpHitObjectGetInstanceIdNV}},
	}},
	HitObjectGetGeometryIndexNV: {Name: "hitObjectGetGeometryIndexNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetGeometryIndexNV(h: hitObjectNV) -> int", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetGeometryIndexNV, spirv.OpHitObjectGetGeometryIndexNV, spirv.OpHitObjectGetGeometryIndexNV, spirv.OpHitObjectGetGeometryIndexNV}},
	}},
	HitObjectGetPrimitiveIndexNV: {Name: "hitObjectGetPrimitiveIndexNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetPrimitiveIndexNV(h: hitObjectNV) -> int", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetPrimitiveIndexNV, spirv.OpHitObjectGetPrimitiveIndexNV, spirv.OpHitObjectGetPrimitiveIndexNV, spirv.OpHitObjectGetPrimitiveIndexNV}},
	}},
	HitObjectGetHitKindNV: {Name: "hitObjectGetHitKindNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetHitKindNV(h: hitObjectNV) -> uint", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetHitKindNV, spirv.OpHitObjectGetHitKindNV, spirv.OpHitObjectGetHitKindNV, spirv.OpHitObjectGetHitKindNV}},
	}},
	HitObjectGetShaderBindingTableRecordIndexNV: {Name: "hitObjectGetShaderBindingTableRecordIndexNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetShaderBindingTableRecordIndexNV(h: hitObjectNV) -> uint", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetShaderBindingTableRecordIndexNV, spirv.OpHitObjectGetShaderBindingTableRecordIndexNV, spirv.OpHitObjectGetShaderBindingTableRecordIndexNV, spirv.OpHitObjectGetShaderBindingTableRecordIndexNV}},
	}},
	HitObjectGetShaderRecordBufferHandleNV: {Name: "hitObjectGetShaderRecordBufferHandleNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetShaderRecordBufferHandleNV(h: hitObjectNV) -> vec2<uint>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Term(2), Columns: overload.Any},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetShaderRecordBufferHandleNV, spirv.OpHitObjectGetShaderRecordBufferHandleNV, spirv.OpHitObjectGetShaderRecordBufferHandleNV, spirv.OpHitObjectGetShaderRecordBufferHandleNV}},
	}},
	HitObjectRecordMissNV: {Name: "hitObjectRecordMissNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordMissNV(h: hitObjectNV, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordMissNV, spirv.OpHitObjectRecordMissNV, spirv.OpHitObjectRecordMissNV, spirv.OpHitObjectRecordMissNV}},
	}},
	HitObjectRecordHitNV: {Name: "hitObjectRecordHitNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordHitNV(h: hitObjectNV, scene: accelerationStructureEXT, instance: int, primitive: int, geometry: int, kind: uint, offset: uint, stride: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, attributesAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "instance", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "primitive", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "geometry", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "kind", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "attributesAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordHitNV, spirv.OpHitObjectRecordHitNV, spirv.OpHitObjectRecordHitNV, spirv.OpHitObjectRecordHitNV}},
	}},
	HitObjectRecordHitWithIndexNV: {Name: "hitObjectRecordHitWithIndexNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordHitWithIndexNV(h: hitObjectNV, scene: accelerationStructureEXT, instance: int, primitive: int, geometry: int, kind: uint, record: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, attributesAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "instance", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "primitive", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "geometry", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "kind", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "record", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "attributesAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordHitWithIndexNV, spirv.OpHitObjectRecordHitWithIndexNV, spirv.OpHitObjectRecordHitWithIndexNV, spirv.OpHitObjectRecordHitWithIndexNV}},
	}},
	HitObjectTraceRayMotionNV: {Name: "hitObjectTraceRayMotionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectTraceRayMotionNV(h: hitObjectNV, scene: accelerationStructureEXT, flags: uint, mask: uint, offset: uint, stride: uint, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, time: float, payloadAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "flags", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "time", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "payloadAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing_motion_blur),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectTraceRayMotionNV, spirv.OpHitObjectTraceRayMotionNV, spirv.OpHitObjectTraceRayMotionNV, spirv.OpHitObjectTraceRayMotionNV}},
	}},
	HitObjectRecordMissMotionNV: {Name: "hitObjectRecordMissMotionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordMissMotionNV(h: hitObjectNV, miss: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, time: float)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "miss", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "time", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing_motion_blur),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordMissMotionNV, spirv.OpHitObjectRecordMissMotionNV, spirv.OpHitObjectRecordMissMotionNV, spirv.OpHitObjectRecordMissMotionNV}},
	}},
	HitObjectRecordHitMotionNV: {Name: "hitObjectRecordHitMotionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordHitMotionNV(h: hitObjectNV, scene: accelerationStructureEXT, instance: int, primitive: int, geometry: int, kind: uint, offset: uint, stride: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, time: float, attributesAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "instance", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "primitive", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "geometry", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "kind", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "stride", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "time", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "attributesAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing_motion_blur),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordHitMotionNV, spirv.OpHitObjectRecordHitMotionNV, spirv.OpHitObjectRecordHitMotionNV, spirv.OpHitObjectRecordHitMotionNV}},
	}},
	HitObjectRecordHitWithIndexMotionNV: {Name: "hitObjectRecordHitWithIndexMotionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectRecordHitWithIndexMotionNV(h: hitObjectNV, scene: accelerationStructureEXT, instance: int, primitive: int, geometry: int, kind: uint, record: uint, origin: vec3<float>, near: float, direction: vec3<float>, far: float, time: float, attributesAt: int)", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "scene", Text: "accelerationStructureEXT", Pattern: overload.Pattern{Class: AccelerationStructure, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "instance", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "primitive", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "geometry", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "kind", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "record", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "origin", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "near", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "direction", Text: "vec3<float>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "far", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "time", Text: "float", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any}},
			{Name: "attributesAt", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_ray_tracing_motion_blur),
			Stages:    spirv.InRayGen | spirv.InClosestHit | spirv.InMiss,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectRecordHitWithIndexMotionNV, spirv.OpHitObjectRecordHitWithIndexMotionNV, spirv.OpHitObjectRecordHitWithIndexMotionNV, spirv.OpHitObjectRecordHitWithIndexMotionNV}},
	}},
	HitObjectGetClusterIdNV: {Name: "hitObjectGetClusterIdNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetClusterIdNV(h: hitObjectNV) -> int", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_cluster_acceleration_structure),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetClusterIdNV, spirv.OpHitObjectGetClusterIdNV, spirv.OpHitObjectGetClusterIdNV, spirv.OpHitObjectGetClusterIdNV}},
	}},
	HitObjectGetSpherePositionNV: {Name: "hitObjectGetSpherePositionNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetSpherePositionNV(h: hitObjectNV) -> vec3<float>", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Any},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetSpherePositionNV, spirv.OpHitObjectGetSpherePositionNV, spirv.OpHitObjectGetSpherePositionNV, spirv.OpHitObjectGetSpherePositionNV}},
	}},
	HitObjectGetSphereRadiusNV: {Name: "hitObjectGetSphereRadiusNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetSphereRadiusNV(h: hitObjectNV) -> float", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetSphereRadiusNV, spirv.OpHitObjectGetSphereRadiusNV, spirv.OpHitObjectGetSphereRadiusNV, spirv.OpHitObjectGetSphereRadiusNV}},
	}},
	HitObjectGetLSSPositionsNV: {Name: "hitObjectGetLSSPositionsNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetLSSPositionsNV(h: hitObjectNV, positions: vec3<float>[2])", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "positions", Text: "vec3<float>[2]", Pattern: overload.Pattern{Class: Array, Scalar: overload.Term(Float), Rows: overload.Term(3), Columns: overload.Term(2)}},
		},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetLSSPositionsNV, spirv.OpHitObjectGetLSSPositionsNV, spirv.OpHitObjectGetLSSPositionsNV, spirv.OpHitObjectGetLSSPositionsNV}},
	}},
	HitObjectGetLSSRadiiNV: {Name: "hitObjectGetLSSRadiiNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectGetLSSRadiiNV(h: hitObjectNV, radii: float[2])", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "radii", Text: "float[2]", Pattern: overload.Pattern{Class: Array, Scalar: overload.Term(Float), Rows: overload.Any, Columns: overload.Term(2)}},
		},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectGetLSSRadiiNV, spirv.OpHitObjectGetLSSRadiiNV, spirv.OpHitObjectGetLSSRadiiNV, spirv.OpHitObjectGetLSSRadiiNV}},
	}},
	HitObjectIsSphereHitNV: {Name: "hitObjectIsSphereHitNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectIsSphereHitNV(h: hitObjectNV) -> bool", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectIsSphereHitNV, spirv.OpHitObjectIsSphereHitNV, spirv.OpHitObjectIsSphereHitNV, spirv.OpHitObjectIsSphereHitNV}},
	}},
	HitObjectIsLSSHitNV: {Name: "hitObjectIsLSSHitNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "hitObjectIsLSSHitNV(h: hitObjectNV) -> bool", Params: []overload.Param{
			{Name: "h", Text: "hitObjectNV", Pattern: overload.Pattern{Class: HitObjectNV, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_linear_swept_spheres),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpHitObjectIsLSSHitNV, spirv.OpHitObjectIsLSSHitNV, spirv.OpHitObjectIsLSSHitNV, spirv.OpHitObjectIsLSSHitNV}},
	}},
	AnyThreadNV: {Name: "anyThreadNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "anyThreadNV(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_gpu_shader5),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAnyKHR}},
	}},
	AllThreadsNV: {Name: "allThreadsNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "allThreadsNV(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_gpu_shader5),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSubgroupAllKHR, spirv.OpSubgroupAllKHR, spirv.OpSubgroupAllKHR, spirv.OpSubgroupAllKHR}},
	}},
	AllThreadsEqualNV: {Name: "allThreadsEqualNV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "allThreadsEqualNV(value: bool) -> bool", Params: []overload.Param{
			{Name: "value", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Bool), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.NV_gpu_shader5),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupAllEqualKHR}},
	}},
	WritePackedPrimitiveIndices4x8NV: {Name: "writePackedPrimitiveIndices4x8NV", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "writePackedPrimitiveIndices4x8NV(offset: uint, indices: uint)", Params: []overload.Param{
			{Name: "offset", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "indices", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Needs:     uint16(feature.NV_mesh_shader),
			Stages:    spirv.InMesh,
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpWritePackedPrimitiveIndices4x8NV, spirv.OpWritePackedPrimitiveIndices4x8NV, spirv.OpWritePackedPrimitiveIndices4x8NV, spirv.OpWritePackedPrimitiveIndices4x8NV}},
	}},
	CountLeadingZeros: {Name: "countLeadingZeros", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "countLeadingZeros(x: uint) -> uint", Params: []overload.Param{
			{Name: "x", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpUCountLeadingZerosINTEL, spirv.OpUCountLeadingZerosINTEL, spirv.OpUCountLeadingZerosINTEL, spirv.OpUCountLeadingZerosINTEL}},
		{Text: "countLeadingZeros(x: vecN<uint>) -> vecN<uint>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUCountLeadingZerosINTEL, spirv.OpUCountLeadingZerosINTEL, spirv.OpUCountLeadingZerosINTEL, spirv.OpUCountLeadingZerosINTEL}},
	}},
	CountTrailingZeros: {Name: "countTrailingZeros", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "countTrailingZeros(x: uint) -> uint", Params: []overload.Param{
			{Name: "x", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpUCountTrailingZerosINTEL, spirv.OpUCountTrailingZerosINTEL, spirv.OpUCountTrailingZerosINTEL, spirv.OpUCountTrailingZerosINTEL}},
		{Text: "countTrailingZeros(x: vecN<uint>) -> vecN<uint>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUCountTrailingZerosINTEL, spirv.OpUCountTrailingZerosINTEL, spirv.OpUCountTrailingZerosINTEL, spirv.OpUCountTrailingZerosINTEL}},
	}},
	AbsoluteDifference: {Name: "absoluteDifference", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "absoluteDifference(x: int16_t, y: int16_t) -> uint16_t", Params: []overload.Param{
			{Name: "x", Text: "int16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "int16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL}},
		{Text: "absoluteDifference(x: vecN<int16_t>, y: vecN<int16_t>) -> vecN<uint16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "y", Text: "vecN<int16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL}},
		{Text: "absoluteDifference(x: uint16_t, y: uint16_t) -> uint16_t", Params: []overload.Param{
			{Name: "x", Text: "uint16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "uint16_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint16), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL}},
		{Text: "absoluteDifference(x: vecN<uint16_t>, y: vecN<uint16_t>) -> vecN<uint16_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "y", Text: "vecN<uint16_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint16), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL}},
		{Text: "absoluteDifference(x: int, y: int) -> uint", Params: []overload.Param{
			{Name: "x", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL}},
		{Text: "absoluteDifference(x: vecN<int>, y: vecN<int>) -> vecN<uint>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "y", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL}},
		{Text: "absoluteDifference(x: uint, y: uint) -> uint", Params: []overload.Param{
			{Name: "x", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL}},
		{Text: "absoluteDifference(x: vecN<uint>, y: vecN<uint>) -> vecN<uint>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "y", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL}},
		{Text: "absoluteDifference(x: int64_t, y: int64_t) -> uint64_t", Params: []overload.Param{
			{Name: "x", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "int64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL}},
		{Text: "absoluteDifference(x: vecN<int64_t>, y: vecN<int64_t>) -> vecN<uint64_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "y", Text: "vecN<int64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int64), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL, spirv.OpAbsISubINTEL}},
		{Text: "absoluteDifference(x: uint64_t, y: uint64_t) -> uint64_t", Params: []overload.Param{
			{Name: "x", Text: "uint64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "uint64_t", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint64), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL}},
		{Text: "absoluteDifference(x: vecN<uint64_t>, y: vecN<uint64_t>) -> vecN<uint64_t>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "y", Text: "vecN<uint64_t>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint64), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL, spirv.OpAbsUSubINTEL}},
	}},
	AddSaturate: {Name: "addSaturate", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "addSaturate(x: W, y: W) -> W", Params: []overload.Param{
			{Name: "x", Text: "W", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "W", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "W", Text: "int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpIAddSatINTEL, spirv.OpUAddSatINTEL}},
		{Text: "addSaturate(x: vecN<W>, y: vecN<W>) -> vecN<W>", Params: []overload.Param{
			{Name: "x", Text: "vecN<W>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<W>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "W", Text: "int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpIAddSatINTEL, spirv.OpUAddSatINTEL}},
	}},
	SubtractSaturate: {Name: "subtractSaturate", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "subtractSaturate(x: W, y: W) -> W", Params: []overload.Param{
			{Name: "x", Text: "W", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "W", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "W", Text: "int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpISubSatINTEL, spirv.OpUSubSatINTEL}},
		{Text: "subtractSaturate(x: vecN<W>, y: vecN<W>) -> vecN<W>", Params: []overload.Param{
			{Name: "x", Text: "vecN<W>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<W>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "W", Text: "int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpISubSatINTEL, spirv.OpUSubSatINTEL}},
	}},
	Average: {Name: "average", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "average(x: W, y: W) -> W", Params: []overload.Param{
			{Name: "x", Text: "W", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "W", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "W", Text: "int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpIAverageINTEL, spirv.OpUAverageINTEL}},
		{Text: "average(x: vecN<W>, y: vecN<W>) -> vecN<W>", Params: []overload.Param{
			{Name: "x", Text: "vecN<W>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<W>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "W", Text: "int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpIAverageINTEL, spirv.OpUAverageINTEL}},
	}},
	AverageRounded: {Name: "averageRounded", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "averageRounded(x: W, y: W) -> W", Params: []overload.Param{
			{Name: "x", Text: "W", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "W", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "W", Text: "int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}},
			Ops:       [4]spirv.Op{0, spirv.OpIAverageRoundedINTEL, spirv.OpUAverageRoundedINTEL}},
		{Text: "averageRounded(x: vecN<W>, y: vecN<W>) -> vecN<W>", Params: []overload.Param{
			{Name: "x", Text: "vecN<W>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "y", Text: "vecN<W>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "W", Text: "int16_t, uint16_t, int, uint, int64_t or uint64_t", Set: 1<<Int16 | 1<<Uint16 | 1<<Int | 1<<Uint | 1<<Int64 | 1<<Uint64}, {Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{0, spirv.OpIAverageRoundedINTEL, spirv.OpUAverageRoundedINTEL}},
	}},
	Multiply32x16: {Name: "multiply32x16", Traits: uint32(0), Overloads: []overload.Overload{
		{Text: "multiply32x16(x: int, y: int) -> int", Params: []overload.Param{
			{Name: "x", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "int", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Int), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpIMul32x16INTEL, spirv.OpIMul32x16INTEL, spirv.OpIMul32x16INTEL, spirv.OpIMul32x16INTEL}},
		{Text: "multiply32x16(x: vecN<int>, y: vecN<int>) -> vecN<int>", Params: []overload.Param{
			{Name: "x", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "y", Text: "vecN<int>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Int), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpIMul32x16INTEL, spirv.OpIMul32x16INTEL, spirv.OpIMul32x16INTEL, spirv.OpIMul32x16INTEL}},
		{Text: "multiply32x16(x: uint, y: uint) -> uint", Params: []overload.Param{
			{Name: "x", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
			{Name: "y", Text: "uint", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(Uint), Rows: overload.Any, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpUMul32x16INTEL, spirv.OpUMul32x16INTEL, spirv.OpUMul32x16INTEL, spirv.OpUMul32x16INTEL}},
		{Text: "multiply32x16(x: vecN<uint>, y: vecN<uint>) -> vecN<uint>", Params: []overload.Param{
			{Name: "x", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
			{Name: "y", Text: "vecN<uint>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(Uint), Rows: overload.Variable + 0, Columns: overload.Any},
			Needs:     uint16(feature.INTEL_shader_integer_functions2),
			Variables: []overload.Range{{Name: "N", Text: "2, 3, 4 or long", Set: 1<<2 | 1<<3 | 1<<4 | 1<<Long}},
			Ops:       [4]spirv.Op{spirv.OpUMul32x16INTEL, spirv.OpUMul32x16INTEL, spirv.OpUMul32x16INTEL, spirv.OpUMul32x16INTEL}},
	}},
	AbortEXT:                       {Name: "abortEXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	InterpolateAtVertexAMD:         {Name: "interpolateAtVertexAMD", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	FragmentMaskFetchAMD:           {Name: "fragmentMaskFetchAMD", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	FragmentFetchAMD:               {Name: "fragmentFetchAMD", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureFootprintNV:             {Name: "textureFootprintNV", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureFootprintClampNV:        {Name: "textureFootprintClampNV", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureFootprintLodNV:          {Name: "textureFootprintLodNV", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureFootprintGradNV:         {Name: "textureFootprintGradNV", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureFootprintGradClampNV:    {Name: "textureFootprintGradClampNV", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureWeightedQCOM:            {Name: "textureWeightedQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureBoxFilterQCOM:           {Name: "textureBoxFilterQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureBlockMatchSSDQCOM:       {Name: "textureBlockMatchSSDQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureBlockMatchSADQCOM:       {Name: "textureBlockMatchSADQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureBlockMatchWindowSSDQCOM: {Name: "textureBlockMatchWindowSSDQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureBlockMatchWindowSADQCOM: {Name: "textureBlockMatchWindowSADQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureBlockMatchGatherSSDQCOM: {Name: "textureBlockMatchGatherSSDQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	TextureBlockMatchGatherSADQCOM: {Name: "textureBlockMatchGatherSADQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	BitcastQCOM:                    {Name: "bitcastQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	ExtractSubArrayQCOM:            {Name: "extractSubArrayQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	VectorToCoopmatQCOM:            {Name: "vectorToCoopmatQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	CoopmatToVectorQCOM:            {Name: "coopmatToVectorQCOM", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	BitcastExtractfe2m1EXT:         {Name: "bitcastExtractfe2m1EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat2xfe2m1EXT:            {Name: "packFloat2xfe2m1EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat2xfe2m1EXT:          {Name: "unpackFloat2xfe2m1EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat4xfe2m1EXT:            {Name: "packFloat4xfe2m1EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat4xfe2m1EXT:          {Name: "unpackFloat4xfe2m1EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat8xfe2m1EXT:            {Name: "packFloat8xfe2m1EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat8xfe2m1EXT:          {Name: "unpackFloat8xfe2m1EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat16xfe2m1EXT:           {Name: "packFloat16xfe2m1EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat16xfe2m1EXT:         {Name: "unpackFloat16xfe2m1EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	BitcastExtractfe3m2EXT:         {Name: "bitcastExtractfe3m2EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat4xfe3m2EXT:            {Name: "packFloat4xfe3m2EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat4xfe3m2EXT:          {Name: "unpackFloat4xfe3m2EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat8xfe3m2EXT:            {Name: "packFloat8xfe3m2EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat8xfe3m2EXT:          {Name: "unpackFloat8xfe3m2EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat16xfe3m2EXT:           {Name: "packFloat16xfe3m2EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat16xfe3m2EXT:         {Name: "unpackFloat16xfe3m2EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	BitcastExtractfe2m3EXT:         {Name: "bitcastExtractfe2m3EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat4xfe2m3EXT:            {Name: "packFloat4xfe2m3EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat4xfe2m3EXT:          {Name: "unpackFloat4xfe2m3EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat8xfe2m3EXT:            {Name: "packFloat8xfe2m3EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat8xfe2m3EXT:          {Name: "unpackFloat8xfe2m3EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	PackFloat16xfe2m3EXT:           {Name: "packFloat16xfe2m3EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UnpackFloat16xfe2m3EXT:         {Name: "unpackFloat16xfe2m3EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	Floatue8m0BitsToIntEXT:         {Name: "floatue8m0BitsToIntEXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	Floatue8m0BitsToUintEXT:        {Name: "floatue8m0BitsToUintEXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	IntBitsToFloatue8m0EXT:         {Name: "intBitsToFloatue8m0EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UintBitsToFloatue8m0EXT:        {Name: "uintBitsToFloatue8m0EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	Floatmxint8BitsToIntEXT:        {Name: "floatmxint8BitsToIntEXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	Floatmxint8BitsToUintEXT:       {Name: "floatmxint8BitsToUintEXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	IntBitsToFloatmxint8EXT:        {Name: "intBitsToFloatmxint8EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
	UintBitsToFloatmxint8EXT:       {Name: "uintBitsToFloatmxint8EXT", Traits: uint32(Vendor), Overloads: []overload.Overload{}},
}

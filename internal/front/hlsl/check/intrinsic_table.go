package check

import "github.com/spindle-gpu/spindle/internal/spirv"

// An intrinsic is a built-in function. Its generic parameters have one type T, which the arguments decide.
type intrinsic struct {
	name string
	form *form
	op   spirv.Op // if it is one instruction; for a family, the one for floats
}

// A form is a signature that intrinsics share.
type form struct {
	domain domain
	result param
	params []param
}

// A domain is what T can be.
type domain uint8

const (
	singles     domain = iota // floats of up to 32 bits, to which all else converts
	floats                    // likewise, but doubles stay
	numbers                   // Booleans become integers
	integers                  // floats are refused
	words                     // integers and floats of 32 bits
	halfWords                 // integers and floats of 16 bits
	doubles                   // nothing else
	anything                  // scalars, vectors and matrices
	lineOfFloat               // like floats, but no matrix
	byHand                    // checked by callByHand
)

// A param is the type of a parameter or a result.
type param struct {
	scalar Scalar // NoScalar for that of T
	size   int    // 0 for the shape of T, or void
	isOut  bool
}

const void = -1

var (
	generic   = param{}
	component = param{size: 1}
	nothing   = param{size: void}
	oneBool   = param{scalar: Bool, size: 1}
	oneUint   = param{scalar: Uint, size: 1}
	oneInt    = param{scalar: Int, size: 1}
	oneFloat  = param{scalar: Float, size: 1}
	mask      = param{scalar: Uint, size: 4}

	one   = []param{{}}
	two   = []param{{}, {}}
	three = []param{{}, {}, {}}

	single1   = form{singles, generic, one}
	single2   = form{singles, generic, two}
	single3   = form{singles, generic, three}
	float1    = form{floats, generic, one}
	number1   = form{numbers, generic, one}
	number2   = form{numbers, generic, two}
	number3   = form{numbers, generic, three}
	integer1  = form{integers, generic, one}
	any1      = form{anything, generic, one}
	floatTest = form{floats, param{scalar: Bool}, one}
	bitQuery  = form{integers, param{scalar: Uint}, one}
	vote      = form{anything, oneBool, one}
	logic     = form{anything, param{scalar: Bool}, []param{{scalar: Bool}, {scalar: Bool}}}
	action    = form{anything, nothing, nil}
	getBool   = form{anything, oneBool, nil}
	getUint   = form{anything, oneUint, nil}
	getFloat  = form{anything, oneFloat, nil}
	getUint3  = form{anything, param{scalar: Uint, size: 3}, nil}
	getFloat3 = form{anything, param{scalar: Float, size: 3}, nil}
	laneVote  = form{anything, oneBool, []param{oneBool}}
	laneCount = form{anything, oneUint, []param{oneBool}}
	fromLane  = form{anything, generic, []param{{}, oneUint}}
	inSubset  = form{numbers, generic, []param{{}, mask}}
	packing   = form{integers, oneUint, []param{{size: 4}}}
	special   = form{domain: byHand}
)

// intrinsics are those that give a constant for constants.
var intrinsics = [...]intrinsic{
	{"abs", &number1, spirv.GLSLFAbs},
	{"acos", &single1, spirv.GLSLAcos},
	{"asin", &single1, spirv.GLSLAsin},
	{"atan", &single1, spirv.GLSLAtan},
	{"atan2", &single2, spirv.GLSLAtan2},
	{"ceil", &single1, spirv.GLSLCeil},
	{"cos", &single1, spirv.GLSLCos},
	{"cosh", &single1, spirv.GLSLCosh},
	{"degrees", &single1, spirv.GLSLDegrees},
	{"exp", &single1, spirv.GLSLExp},
	{"exp2", &single1, spirv.GLSLExp2},
	{"floor", &single1, spirv.GLSLFloor},
	{"frac", &single1, spirv.GLSLFract},
	{"log", &single1, spirv.GLSLLog},
	{"log2", &single1, spirv.GLSLLog2},
	{"log10", &single1, 0},
	{"pow", &single2, spirv.GLSLPow},
	{"radians", &single1, spirv.GLSLRadians},
	{"round", &single1, spirv.GLSLRoundEven},
	{"rsqrt", &single1, spirv.GLSLInverseSqrt},
	{"sin", &single1, spirv.GLSLSin},
	{"sinh", &single1, spirv.GLSLSinh},
	{"sqrt", &single1, spirv.GLSLSqrt},
	{"tan", &single1, spirv.GLSLTan},
	{"tanh", &single1, spirv.GLSLTanh},
	{"trunc", &single1, spirv.GLSLTrunc},
	{"step", &single2, spirv.GLSLStep},
	{"smoothstep", &single3, 0},
	{"lerp", &single3, spirv.GLSLFMix},
	{"fmod", &single2, spirv.OpFRem},
	{"ldexp", &single2, 0},
	{"rcp", &float1, 0},
	{"saturate", &float1, 0},
	{"fma", &form{doubles, generic, three}, spirv.GLSLFma},
	{"mad", &number3, 0},
	{"min", &number2, spirv.GLSLNMin},
	{"max", &number2, spirv.GLSLNMax},
	{"clamp", &number3, spirv.GLSLNClamp},
	{"sign", &form{numbers, param{scalar: Int}, one}, 0},
	{"isnan", &floatTest, spirv.OpIsNan},
	{"isinf", &floatTest, spirv.OpIsInf},
	{"isfinite", &floatTest, 0},
	{"isnormal", &floatTest, 0},
	{"all", &vote, spirv.OpAll},
	{"any", &vote, spirv.OpAny},
	{"and", &logic, spirv.OpLogicalAnd},
	{"or", &logic, spirv.OpLogicalOr},
	{"countbits", &bitQuery, spirv.OpBitCount},
	{"firstbithigh", &bitQuery, spirv.GLSLFindUMsb},
	{"firstbitlow", &bitQuery, spirv.GLSLFindILsb},
	{"reversebits", &integer1, spirv.OpBitReverse},
	{"dot", &form{numbers, component, two}, 0},
	{"length", &form{lineOfFloat, component, one}, spirv.GLSLLength},
	{"distance", &form{lineOfFloat, component, two}, spirv.GLSLDistance},
	{"normalize", &form{lineOfFloat, generic, one}, spirv.GLSLNormalize},
	{"reflect", &form{lineOfFloat, generic, two}, spirv.GLSLReflect},
	{"refract", &form{lineOfFloat, generic, []param{{}, {}, component}}, spirv.GLSLRefract},
	{"faceforward", &form{lineOfFloat, generic, three}, spirv.GLSLFaceForward},
	{"cross", &form{floats, param{size: 3}, []param{{size: 3}, {size: 3}}}, spirv.GLSLCross},
	{"dst", &form{numbers, param{size: 4}, []param{{size: 4}, {size: 4}}}, 0},
	{"lit", &form{singles, param{size: 4}, []param{component, component, component}}, 0},
	{"sincos", &form{singles, nothing, []param{{}, {isOut: true}, {isOut: true}}}, 0},
	{"modf", &form{singles, generic, []param{{}, {isOut: true}}}, 0},
	{"frexp", &form{singles, generic, []param{{}, {isOut: true}}}, 0},
	{"asfloat", &form{words, param{scalar: Float}, one}, spirv.OpBitcast},
	{"asint", &form{words, param{scalar: Int}, one}, spirv.OpBitcast},
	{"asuint", &form{words, param{scalar: Uint}, one}, spirv.OpBitcast},
	{"asfloat16", &form{halfWords, param{scalar: Float16}, one}, spirv.OpBitcast},
	{"asint16", &form{halfWords, param{scalar: Int16}, one}, spirv.OpBitcast},
	{"asuint16", &form{halfWords, param{scalar: Uint16}, one}, spirv.OpBitcast},
	{"asdouble", &form{anything, param{scalar: Double}, []param{{scalar: Uint}, {scalar: Uint}}}, 0},
	{"f16tof32", &form{anything, param{scalar: Float}, []param{{scalar: Uint}}}, 0},
	{"f32tof16", &form{anything, param{scalar: Uint}, []param{{scalar: Float}}}, 0},
	{"D3DCOLORtoUBYTE4", &form{anything, param{scalar: Int, size: 4}, []param{{scalar: Float, size: 4}}}, 0},
	{"msad4", &form{anything, mask, []param{oneUint, {scalar: Uint, size: 2}, mask}}, 0},
	{"AddUint64", &form{anything, param{scalar: Uint}, []param{{scalar: Uint}, {scalar: Uint}}}, 0},
	{"dot4add_u8packed", &form{anything, oneUint, []param{oneUint, oneUint, oneUint}}, 0},
	{"dot4add_i8packed", &form{anything, oneInt, []param{oneUint, oneUint, oneInt}}, 0},
	{"dot2add", &form{singles, oneFloat, []param{{size: 2}, {size: 2}, oneFloat}}, 0},
	{"pack_u8", &packing, 0},
	{"pack_s8", &packing, 0},
	{"pack_clamp_u8", &packing, 0},
	{"pack_clamp_s8", &packing, 0},
	{"unpack_u8u32", &form{anything, mask, []param{oneUint}}, 0},
	{"unpack_s8s32", &form{anything, param{scalar: Int, size: 4}, []param{oneUint}}, 0},
	{"unpack_u8u16", &form{anything, param{scalar: Uint16, size: 4}, []param{oneUint}}, 0},
	{"unpack_s8s16", &form{anything, param{scalar: Int16, size: 4}, []param{oneUint}}, 0},
	{"mul", &special, 0},
	{"transpose", &special, 0},
	{"determinant", &special, 0},
	{"select", &special, 0},
}

// effectful are the intrinsics that depend on more than their arguments.
var effectful = [...]intrinsic{
	{"NonUniformResourceIndex", &any1, 0},
	{"ddx", &single1, spirv.OpDPdx},
	{"ddy", &single1, spirv.OpDPdy},
	{"ddx_coarse", &single1, spirv.OpDPdxCoarse},
	{"ddy_coarse", &single1, spirv.OpDPdyCoarse},
	{"ddx_fine", &single1, spirv.OpDPdxFine},
	{"ddy_fine", &single1, spirv.OpDPdyFine},
	{"fwidth", &single1, spirv.OpFwidth},
	{"clip", &form{singles, nothing, one}, 0},
	{"IsHelperLane", &getBool, 0},
	{"CheckAccessFullyMapped", &form{anything, oneBool, []param{oneUint}}, spirv.OpImageSparseTexelsResident},
	{"EvaluateAttributeCentroid", &any1, 0},
	{"EvaluateAttributeAtSample", &fromLane, 0},
	{"EvaluateAttributeSnapped", &form{anything, generic, []param{{}, {scalar: Int, size: 2}}}, 0},
	{"GetAttributeAtVertex", &fromLane, 0},
	{"AllMemoryBarrier", &action, 0},
	{"AllMemoryBarrierWithGroupSync", &action, 0},
	{"DeviceMemoryBarrier", &action, 0},
	{"DeviceMemoryBarrierWithGroupSync", &action, 0},
	{"GroupMemoryBarrier", &action, 0},
	{"GroupMemoryBarrierWithGroupSync", &action, 0},
	{"InterlockedAdd", &special, 0},
	{"InterlockedAnd", &special, 0},
	{"InterlockedOr", &special, 0},
	{"InterlockedXor", &special, 0},
	{"InterlockedMin", &special, 0},
	{"InterlockedMax", &special, 0},
	{"InterlockedExchange", &special, 0},
	{"InterlockedCompareExchange", &special, 0},
	{"InterlockedCompareStore", &special, 0},
	{"WaveIsFirstLane", &getBool, 0},
	{"WaveGetLaneCount", &getUint, 0},
	{"WaveGetLaneIndex", &getUint, 0},
	{"GetGroupWaveCount", &getUint, 0},
	{"GetGroupWaveIndex", &getUint, 0},
	{"WaveActiveAnyTrue", &laneVote, 0},
	{"WaveActiveAllTrue", &laneVote, 0},
	{"WaveActiveAllEqual", &form{anything, param{scalar: Bool}, one}, 0},
	{"WaveActiveBallot", &form{anything, mask, []param{oneBool}}, 0},
	{"WaveActiveCountBits", &laneCount, 0},
	{"WavePrefixCountBits", &laneCount, 0},
	{"WaveReadLaneAt", &fromLane, 0},
	{"WaveReadLaneFirst", &any1, 0},
	{"WaveActiveSum", &number1, 0},
	{"WaveActiveProduct", &number1, 0},
	{"WaveActiveMin", &number1, 0},
	{"WaveActiveMax", &number1, 0},
	{"WaveActiveBitAnd", &integer1, 0},
	{"WaveActiveBitOr", &integer1, 0},
	{"WaveActiveBitXor", &integer1, 0},
	{"WavePrefixSum", &number1, 0},
	{"WavePrefixProduct", &number1, 0},
	{"WaveMatch", &form{anything, mask, one}, 0},
	{"WaveMultiPrefixSum", &inSubset, 0},
	{"WaveMultiPrefixProduct", &inSubset, 0},
	{"WaveMultiPrefixBitAnd", &form{integers, generic, []param{{}, mask}}, 0},
	{"WaveMultiPrefixBitOr", &form{integers, generic, []param{{}, mask}}, 0},
	{"WaveMultiPrefixBitXor", &form{integers, generic, []param{{}, mask}}, 0},
	{"WaveMultiPrefixCountBits", &form{anything, oneUint, []param{oneBool, mask}}, 0},
	{"QuadReadAcrossX", &any1, 0},
	{"QuadReadAcrossY", &any1, 0},
	{"QuadReadAcrossDiagonal", &any1, 0},
	{"QuadReadLaneAt", &fromLane, 0},
	{"QuadAny", &laneVote, 0},
	{"QuadAll", &laneVote, 0},
	{"SetMeshOutputCounts", &form{anything, nothing, []param{oneUint, oneUint}}, 0},
	{"DispatchMesh", &special, 0},
	{"TraceRay", &special, 0},
	{"ReportHit", &special, 0},
	{"CallShader", &special, 0},
	{"IgnoreHit", &action, 0},
	{"AcceptHitAndEndSearch", &action, 0},
	{"DispatchRaysIndex", &getUint3, 0},
	{"DispatchRaysDimensions", &getUint3, 0},
	{"WorldRayOrigin", &getFloat3, 0},
	{"WorldRayDirection", &getFloat3, 0},
	{"ObjectRayOrigin", &getFloat3, 0},
	{"ObjectRayDirection", &getFloat3, 0},
	{"RayTMin", &getFloat, 0},
	{"RayTCurrent", &getFloat, 0},
	{"RayFlags", &getUint, 0},
	{"InstanceIndex", &getUint, 0},
	{"InstanceID", &getUint, 0},
	{"GeometryIndex", &getUint, 0},
	{"PrimitiveIndex", &getUint, 0},
	{"HitKind", &getUint, 0},
	{"ObjectToWorld", &special, 0},
	{"WorldToObject", &special, 0},
	{"ObjectToWorld3x4", &special, 0},
	{"WorldToObject3x4", &special, 0},
	{"ObjectToWorld4x3", &special, 0},
	{"WorldToObject4x3", &special, 0},
	{"printf", &special, 0},
	{"vk::ReadClock", &form{anything, param{scalar: Uint64, size: 1}, []param{oneUint}}, 0},
	{"vk::RawBufferLoad", &special, 0},
	{"vk::RawBufferStore", &special, 0},
	{"vk::static_pointer_cast", &special, 0},
	{"vk::reinterpret_pointer_cast", &special, 0},
	{"vk::ext_execution_mode", &special, 0},
	{"vk::ext_execution_mode_id", &special, 0},
}

// splitDouble is the overload of asuint that takes a double apart.
var splitDouble = intrinsic{
	name: "asuint",
	form: &form{doubles, nothing, []param{{}, {scalar: Uint, isOut: true}, {scalar: Uint, isOut: true}}},
}

func find(table []intrinsic, name string) *intrinsic {
	for i := range table {
		if table[i].name == name {
			return &table[i]
		}
	}
	return nil
}

func intrinsicNamed(name string) *intrinsic {
	if row := find(intrinsics[:], name); row != nil {
		return row
	}
	return find(effectful[:], name)
}

// isUnsupportedIntrinsic reports whether HLSL has a function of that name, which this package lacks.
func isUnsupportedIntrinsic(name string) bool {
	switch name {
	case "abort", "Barrier", "DebugBreak",
		"GetRenderTargetSampleCount", "GetRenderTargetSamplePosition", "GetRemainingRecursionLevels",
		"InterlockedCompareStoreFloatBitwise", "InterlockedCompareExchangeFloatBitwise", "TriangleObjectPositions",
		"ProcessIsolineTessFactors", "ProcessQuadTessFactorsAvg", "ProcessQuadTessFactorsMax",
		"ProcessQuadTessFactorsMin", "ProcessTriTessFactorsAvg", "ProcessTriTessFactorsMax", "ProcessTriTessFactorsMin",
		"Process2DQuadTessFactorsAvg", "Process2DQuadTessFactorsMax", "Process2DQuadTessFactorsMin", "dx":
		return true
	}
	return false
}

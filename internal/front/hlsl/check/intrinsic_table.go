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

	single1   = form{domain: singles, result: generic, params: one}
	single2   = form{domain: singles, result: generic, params: two}
	single3   = form{domain: singles, result: generic, params: three}
	float1    = form{domain: floats, result: generic, params: one}
	number1   = form{domain: numbers, result: generic, params: one}
	number2   = form{domain: numbers, result: generic, params: two}
	number3   = form{domain: numbers, result: generic, params: three}
	integer1  = form{domain: integers, result: generic, params: one}
	any1      = form{domain: anything, result: generic, params: one}
	floatTest = form{domain: floats, result: param{scalar: Bool}, params: one}
	bitQuery  = form{domain: integers, result: param{scalar: Uint}, params: one}
	vote      = form{domain: anything, result: oneBool, params: one}
	logic     = form{domain: anything, result: param{scalar: Bool}, params: []param{{scalar: Bool}, {scalar: Bool}}}
	action    = form{domain: anything, result: nothing}
	getBool   = form{domain: anything, result: oneBool}
	getUint   = form{domain: anything, result: oneUint}
	getFloat  = form{domain: anything, result: oneFloat}
	getUint3  = form{domain: anything, result: param{scalar: Uint, size: 3}}
	getFloat3 = form{domain: anything, result: param{scalar: Float, size: 3}}
	laneVote  = form{domain: anything, result: oneBool, params: []param{oneBool}}
	laneCount = form{domain: anything, result: oneUint, params: []param{oneBool}}
	fromLane  = form{domain: anything, result: generic, params: []param{{}, oneUint}}
	inSubset  = form{domain: numbers, result: generic, params: []param{{}, mask}}
	packing   = form{domain: integers, result: oneUint, params: []param{{size: 4}}}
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
	{"fma", &form{domain: doubles, result: generic, params: three}, spirv.GLSLFma},
	{"mad", &number3, 0},
	{"min", &number2, spirv.GLSLNMin},
	{"max", &number2, spirv.GLSLNMax},
	{"clamp", &number3, spirv.GLSLNClamp},
	{"sign", &form{domain: numbers, result: param{scalar: Int}, params: one}, 0},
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
	{"dot", &form{domain: numbers, result: component, params: two}, 0},
	{"length", &form{domain: lineOfFloat, result: component, params: one}, spirv.GLSLLength},
	{"distance", &form{domain: lineOfFloat, result: component, params: two}, spirv.GLSLDistance},
	{"normalize", &form{domain: lineOfFloat, result: generic, params: one}, spirv.GLSLNormalize},
	{"reflect", &form{domain: lineOfFloat, result: generic, params: two}, spirv.GLSLReflect},
	{"refract", &form{domain: lineOfFloat, result: generic, params: []param{{}, {}, component}}, spirv.GLSLRefract},
	{"faceforward", &form{domain: lineOfFloat, result: generic, params: three}, spirv.GLSLFaceForward},
	{"cross", &form{domain: floats, result: param{size: 3}, params: []param{{size: 3}, {size: 3}}}, spirv.GLSLCross},
	{"dst", &form{domain: numbers, result: param{size: 4}, params: []param{{size: 4}, {size: 4}}}, 0},
	{"lit", &form{domain: singles, result: param{size: 4}, params: []param{component, component, component}}, 0},
	{"sincos", &form{domain: singles, result: nothing, params: []param{{}, {isOut: true}, {isOut: true}}}, 0},
	{"modf", &form{domain: singles, result: generic, params: []param{{}, {isOut: true}}}, 0},
	{"frexp", &form{domain: singles, result: generic, params: []param{{}, {isOut: true}}}, 0},
	{"asfloat", &form{domain: words, result: param{scalar: Float}, params: one}, spirv.OpBitcast},
	{"asint", &form{domain: words, result: param{scalar: Int}, params: one}, spirv.OpBitcast},
	{"asuint", &form{domain: words, result: param{scalar: Uint}, params: one}, spirv.OpBitcast},
	{"asfloat16", &form{domain: halfWords, result: param{scalar: Float16}, params: one}, spirv.OpBitcast},
	{"asint16", &form{domain: halfWords, result: param{scalar: Int16}, params: one}, spirv.OpBitcast},
	{"asuint16", &form{domain: halfWords, result: param{scalar: Uint16}, params: one}, spirv.OpBitcast},
	{"asdouble", &form{
		domain: anything, result: param{scalar: Double}, params: []param{{scalar: Uint}, {scalar: Uint}},
	}, 0},
	{"f16tof32", &form{domain: anything, result: param{scalar: Float}, params: []param{{scalar: Uint}}}, 0},
	{"f32tof16", &form{domain: anything, result: param{scalar: Uint}, params: []param{{scalar: Float}}}, 0},
	{"D3DCOLORtoUBYTE4", &form{
		domain: anything, result: param{scalar: Int, size: 4}, params: []param{{scalar: Float, size: 4}},
	}, 0},
	{"msad4", &form{domain: anything, result: mask, params: []param{oneUint, {scalar: Uint, size: 2}, mask}}, 0},
	{"AddUint64", &form{
		domain: anything, result: param{scalar: Uint}, params: []param{{scalar: Uint}, {scalar: Uint}},
	}, 0},
	{"dot4add_u8packed", &form{domain: anything, result: oneUint, params: []param{oneUint, oneUint, oneUint}}, 0},
	{"dot4add_i8packed", &form{domain: anything, result: oneInt, params: []param{oneUint, oneUint, oneInt}}, 0},
	{"dot2add", &form{domain: singles, result: oneFloat, params: []param{{size: 2}, {size: 2}, oneFloat}}, 0},
	{"pack_u8", &packing, 0},
	{"pack_s8", &packing, 0},
	{"pack_clamp_u8", &packing, 0},
	{"pack_clamp_s8", &packing, 0},
	{"unpack_u8u32", &form{domain: anything, result: mask, params: []param{oneUint}}, 0},
	{"unpack_s8s32", &form{domain: anything, result: param{scalar: Int, size: 4}, params: []param{oneUint}}, 0},
	{"unpack_u8u16", &form{domain: anything, result: param{scalar: Uint16, size: 4}, params: []param{oneUint}}, 0},
	{"unpack_s8s16", &form{domain: anything, result: param{scalar: Int16, size: 4}, params: []param{oneUint}}, 0},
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
	{"clip", &form{domain: singles, result: nothing, params: one}, 0},
	{"IsHelperLane", &getBool, 0},
	{"CheckAccessFullyMapped", &form{
		domain: anything, result: oneBool, params: []param{oneUint},
	}, spirv.OpImageSparseTexelsResident},
	{"EvaluateAttributeCentroid", &any1, 0},
	{"EvaluateAttributeAtSample", &fromLane, 0},
	{"EvaluateAttributeSnapped", &form{
		domain: anything, result: generic, params: []param{{}, {scalar: Int, size: 2}},
	}, 0},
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
	{"WaveActiveAllEqual", &form{domain: anything, result: param{scalar: Bool}, params: one}, 0},
	{"WaveActiveBallot", &form{domain: anything, result: mask, params: []param{oneBool}}, 0},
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
	{"WaveMatch", &form{domain: anything, result: mask, params: one}, 0},
	{"WaveMultiPrefixSum", &inSubset, 0},
	{"WaveMultiPrefixProduct", &inSubset, 0},
	{"WaveMultiPrefixBitAnd", &form{domain: integers, result: generic, params: []param{{}, mask}}, 0},
	{"WaveMultiPrefixBitOr", &form{domain: integers, result: generic, params: []param{{}, mask}}, 0},
	{"WaveMultiPrefixBitXor", &form{domain: integers, result: generic, params: []param{{}, mask}}, 0},
	{"WaveMultiPrefixCountBits", &form{domain: anything, result: oneUint, params: []param{oneBool, mask}}, 0},
	{"QuadReadAcrossX", &any1, 0},
	{"QuadReadAcrossY", &any1, 0},
	{"QuadReadAcrossDiagonal", &any1, 0},
	{"QuadReadLaneAt", &fromLane, 0},
	{"QuadAny", &laneVote, 0},
	{"QuadAll", &laneVote, 0},
	{"SetMeshOutputCounts", &form{domain: anything, result: nothing, params: []param{oneUint, oneUint}}, 0},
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
	{"DebugBreak", &action, 0},
	{"vk::ReadClock", &form{domain: anything, result: param{scalar: Uint64, size: 1}, params: []param{oneUint}}, 0},
	{"vk::GetGroupSharedAddress", &special, 0},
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
	form: &form{
		domain: doubles, result: nothing, params: []param{{}, {scalar: Uint, isOut: true}, {scalar: Uint, isOut: true}},
	},
}

func find(table []intrinsic, name string) *intrinsic {
	for i := range table {
		if row := &table[i]; len(row.name) == len(name) && row.name[0] == name[0] && row.name == name {
			return row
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
	case "abort", "Barrier",
		"GetRenderTargetSampleCount", "GetRenderTargetSamplePosition", "GetRemainingRecursionLevels",
		"InterlockedCompareStoreFloatBitwise", "InterlockedCompareExchangeFloatBitwise", "TriangleObjectPositions",
		"ProcessIsolineTessFactors", "ProcessQuadTessFactorsAvg", "ProcessQuadTessFactorsMax",
		"ProcessQuadTessFactorsMin", "ProcessTriTessFactorsAvg", "ProcessTriTessFactorsMax", "ProcessTriTessFactorsMin",
		"Process2DQuadTessFactorsAvg", "Process2DQuadTessFactorsMax", "Process2DQuadTessFactorsMin", "dx":
		return true
	}
	return false
}

package hlsl

import (
	"slices"
	"strings"
)

// IsReserved reports whether FXC or DXC may take a name for a keyword, a type, a built-in function or a constant.
func (w *writer) IsReserved(name string) bool {
	isInAnyCase := func(word string) bool { return len(word) == len(name) && strings.EqualFold(word, name) }
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	return isReservedWord(name) || isNumericType(name) || slices.ContainsFunc(reservedInAnyCase[:], isInAnyCase) ||
		strings.Contains(name, "_") && slices.ContainsFunc(reservedPrefixes[:], hasPrefix)
}

// isNumericType reports whether a name is that of a scalar, a vector such as float3, or a matrix such as int2x4.
func isNumericType(name string) bool {
	endsInSize := func() bool { return name != "" && '1' <= name[len(name)-1] && name[len(name)-1] <= '4' }
	if endsInSize() {
		name = name[:len(name)-1]
		if rows, isMatrix := strings.CutSuffix(name, "x"); isMatrix {
			name = rows
			if !endsInSize() {
				return false
			}
			name = name[:len(name)-1]
		}
	}
	switch name {
	case "bool", "int", "uint", "dword", "half", "float", "double",
		"min10float", "min16float", "min12int", "min16int", "min16uint", "float16_t", "float32_t", "float64_t",
		"int16_t", "int32_t", "int64_t", "uint16_t", "uint32_t", "uint64_t":
		return true
	}
	return false
}

// reservedInAnyCase has what FXC keeps from the effects of Direct3D 9.
var reservedInAnyCase = [...]string{
	"asm", "decl", "dword", "pass", "pixelshader", "technique", "texture", "texture1d", "texture2d", "texture3d",
	"texturecube", "vertexshader",
}

// reservedPrefixes start the names of DXC's constants.
var reservedPrefixes = [...]string{
	"CANDIDATE_", "COMMITTED_", "HIT_KIND_", "RAYTRACING_PIPELINE_", "RAY_FLAG_", "SAMPLER_FEEDBACK_",
	"STATE_OBJECT_FLAGS_",
}

// isReservedWord reports whether a name is one of the rest, which follow no pattern.
func isReservedWord(name string) bool {
	switch name {
	case "AcceptHitAndEndSearch", "AddUint64", "AllMemoryBarrier", "AllMemoryBarrierWithGroupSync",
		"AppendStructuredBuffer", "Barrier", "BlendState", "Buffer", "BuiltInTriangleIntersectionAttributes",
		"ByteAddressBuffer", "CallShader", "CheckAccessFullyMapped", "CompileShader", "ComputeShader",
		"ConstantBuffer", "ConsumeStructuredBuffer", "D3DCOLORtoUBYTE4", "DepthStencilState", "DepthStencilView",
		"DeviceMemoryBarrier", "DeviceMemoryBarrierWithGroupSync", "DispatchMesh", "DispatchRaysDimensions",
		"DispatchRaysIndex", "DomainShader", "EvaluateAttributeAtCentroid", "EvaluateAttributeAtSample",
		"EvaluateAttributeCentroid", "EvaluateAttributeSnapped", "FeedbackTexture2D", "FeedbackTexture2DArray",
		"GeometryIndex", "GeometryShader", "GetAttributeAtVertex", "GetRenderTargetSampleCount",
		"GetRenderTargetSamplePosition", "GroupMemoryBarrier", "GroupMemoryBarrierWithGroupSync", "HitKind",
		"HullShader", "Hullshader", "IgnoreHit", "InputPatch", "InstanceID", "InstanceIndex", "InterlockedAdd",
		"InterlockedAnd", "InterlockedCompareExchange", "InterlockedCompareStore", "InterlockedExchange",
		"InterlockedMax", "InterlockedMin", "InterlockedOr", "InterlockedXor", "IsHelperLane", "LineStream", "NULL",
		"NonUniformResourceIndex", "ObjectRayDirection", "ObjectRayOrigin", "ObjectToWorld", "ObjectToWorld3x4",
		"ObjectToWorld4x3", "OutputPatch", "PixelShader", "PointStream", "PrimitiveIndex", "QuadAll", "QuadAny",
		"QuadReadAcrossDiagonal", "QuadReadAcrossX", "QuadReadAcrossY", "QuadReadLaneAt", "RWBuffer",
		"RWByteAddressBuffer", "RWStructuredBuffer", "RWTexture1D", "RWTexture1DArray", "RWTexture2D",
		"RWTexture2DArray", "RWTexture2DMS", "RWTexture2DMSArray", "RWTexture3D", "RasterizerOrderedBuffer",
		"RasterizerOrderedByteAddressBuffer", "RasterizerOrderedStructuredBuffer", "RasterizerOrderedTexture1D",
		"RasterizerOrderedTexture1DArray", "RasterizerOrderedTexture2D", "RasterizerOrderedTexture2DArray",
		"RasterizerOrderedTexture3D", "RasterizerState", "RayDesc", "RayFlags", "RayQuery", "RayTCurrent", "RayTMin",
		"RaytracingAccelerationStructure", "RenderTargetView", "ReportHit", "ResourceDescriptorHeap",
		"SamplerComparisonState", "SamplerDescriptorHeap", "SamplerState", "SetMeshOutputCounts", "StructuredBuffer",
		"SubpassInput", "SubpassInputMS", "Texture", "Texture1DArray", "Texture2DArray", "Texture2DMS",
		"Texture2DMSArray", "TextureBuffer", "TextureCubeArray", "TraceRay", "TriangleStream", "VertexShader",
		"WaveActiveAllEqual", "WaveActiveAllTrue", "WaveActiveAnyTrue", "WaveActiveBallot", "WaveActiveBitAnd",
		"WaveActiveBitOr", "WaveActiveBitXor", "WaveActiveCountBits", "WaveActiveMax", "WaveActiveMin",
		"WaveActiveProduct", "WaveActiveSum", "WaveGetLaneCount", "WaveGetLaneIndex", "WaveIsFirstLane", "WaveMatch",
		"WavePrefixCountBits", "WavePrefixProduct", "WavePrefixSum", "WaveReadLaneAt", "WaveReadLaneFirst",
		"WorldRayDirection", "WorldRayOrigin", "WorldToObject", "WorldToObject3x4", "WorldToObject4x3", "abort",
		"abs", "acos", "alignas", "alignof", "all", "and", "any", "asdouble", "asfloat", "asfloat16", "asin",
		"asint", "asint16", "asm_fragment", "asuint", "asuint16", "atan", "atan2", "auto", "bitand", "bitor",
		"break", "case", "catch", "cbuffer", "ceil", "center", "centroid", "char", "clamp", "class", "clip",
		"column_major", "compile", "compile_fragment", "compl", "const", "const_cast", "constexpr", "continue",
		"cos", "cosh", "countbits", "cross", "ddx", "ddx_coarse", "ddx_fine", "ddy", "ddy_coarse", "ddy_fine",
		"decltype", "default", "defined", "degrees", "delete", "determinant", "discard", "distance", "do", "dot",
		"dot2add", "dot4add_i8packed", "dot4add_u8packed", "dst", "dx", "dynamic_cast", "else", "enum", "errorf",
		"exp", "exp2", "explicit", "export", "extern", "f16tof32", "f32tof16", "faceforward", "false",
		"firstbithigh", "firstbitlow", "floor", "fma", "fmod", "for", "frac", "frexp", "friend", "fwidth", "fxgroup",
		"globallycoherent", "goto", "groupshared", "hlsl", "if", "in", "indices", "inline", "inout",
		"int8_t4_packed", "interface", "isfinite", "isinf", "isnan", "isnormal", "layout", "ldexp", "length", "lerp",
		"line", "lineadj", "linear", "lit", "log", "log10", "log2", "long", "mad", "main", "matrix", "max", "min",
		"modf", "msad4", "mul", "mutable", "namespace", "new", "noexcept", "nointerpolation", "noise",
		"noperspective", "normalize", "not", "nullptr", "operator", "or", "out", "pack_clamp_s8", "pack_clamp_u8",
		"pack_s8", "pack_u8", "packoffset", "payload", "pixelfragment", "point", "pow", "precise", "primitives",
		"printf", "private", "protected", "public", "radians", "rcp", "reflect", "refract", "register",
		"reinterpret_cast", "reordercoherent", "return", "reversebits", "round", "row_major", "rsqrt", "sample",
		"sampler", "sampler1D", "sampler2D", "sampler3D", "samplerCUBE", "sampler_state", "saturate", "select",
		"shared", "short", "sign", "signed", "sin", "sincos", "sinh", "sizeof", "smoothstep", "snorm", "source_mark",
		"sqrt", "stateblock", "stateblock_state", "static", "static_assert", "static_cast", "std", "step", "string",
		"struct", "switch", "tan", "tanh", "tbuffer", "technique10", "technique11", "template", "tex1D", "tex1Dbias",
		"tex1Dgrad", "tex1Dlod", "tex1Dproj", "tex2D", "tex2Dbias", "tex2Dgrad", "tex2Dlod", "tex2Dproj", "tex3D",
		"tex3Dbias", "tex3Dgrad", "tex3Dlod", "tex3Dproj", "texCUBE", "texCUBEbias", "texCUBEgrad", "texCUBElod",
		"texCUBEproj", "this", "throw", "transpose", "triangle", "triangleadj", "true", "trunc", "try", "typedef",
		"typeid", "typename", "typeof", "uint8_t4_packed", "uniform", "union", "unorm", "unpack_s8s16",
		"unpack_s8s32", "unpack_u8u16", "unpack_u8u32", "unsigned", "using", "vector", "vertexfragment", "vertices",
		"virtual", "vk", "void", "volatile", "wchar_t", "while", "xor":
		return true
	}
	return false
}

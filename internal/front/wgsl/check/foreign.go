package check

import "strings"

// foreignNames has names from GLSL, HLSL and other languages, each with how WGSL says it.
var foreignNames = [...][2]string{
	{"float", "f32"}, {"int", "i32"}, {"uint", "u32"}, {"half", "f16"},
	{"float2", "vec2f"}, {"float3", "vec3f"}, {"float4", "vec4f"},
	{"int2", "vec2i"}, {"int3", "vec3i"}, {"int4", "vec4i"}, {"ivec2", "vec2i"}, {"ivec3", "vec3i"}, {"ivec4", "vec4i"},
	{"uint2", "vec2u"}, {"uint3", "vec3u"}, {"uint4", "vec4u"}, {"uvec2", "vec2u"}, {"uvec3", "vec3u"},
	{"uvec4", "vec4u"},
	{"mat2", "mat2x2f"}, {"mat3", "mat3x3f"}, {"mat4", "mat4x4f"}, {"float3x3", "mat3x3f"}, {"float4x4", "mat4x4f"},
	{"sampler2D", "a texture_2d<f32> and, apart from it, a sampler"},
	{"lerp", "mix"}, {"frac", "fract"}, {"rsqrt", "inverseSqrt"}, {"fmod", "the operator %"}, {"mul", "the operator *"},
	{"dFdx", "dpdx"}, {"dFdy", "dpdy"}, {"ddx", "dpdx"}, {"ddy", "dpdy"},
	{"texture", "textureSample"}, {"texture2D", "textureSample"}, {"textureLod", "textureSampleLevel"},
	{"texelFetch", "textureLoad"}, {"textureSize", "textureDimensions"}, {"imageLoad", "textureLoad"},
	{"imageStore", "textureStore"},
	{"barrier", "workgroupBarrier"}, {"floatBitsToUint", "bitcast<u32>"}, {"uintBitsToFloat", "bitcast<f32>"},
	{"elif", "else if"}, {"elseif", "else if"},
}

// ownName starts the advice that gives WGSL's name for something.
const ownName = "in WGSL this is "

// foreignAdvice returns what to tell someone who has used another language's name, or "".
func foreignAdvice(name string) string {
	for _, pair := range foreignNames {
		if pair[0] == name {
			return ownName + pair[1]
		}
	}
	switch name {
	case "void":
		return "a function that returns nothing has no '->' and no return type"
	case "double", "f64", "i64", "i16", "u16", "i8", "u8":
		return "WGSL's numbers are f32, i32, u32 and, with 'enable f16;', f16"
	case "inverse":
		return "WGSL has no matrix inverse; work it out before the shader runs, or write the function"
	}
	if strings.HasPrefix(name, "gl_") {
		return "WGSL passes built-in values through an entry point's parameters and result, marked with @builtin"
	}
	return ""
}

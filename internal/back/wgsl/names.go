package wgsl

import (
	"slices"
	"strings"
)

// IsReserved reports whether a name is a keyword, or would hide something that is predeclared.
func (w *writer) IsReserved(name string) bool {
	return isKeyword(name) || isFunction(name) || isTypeOrEnumerant(name)
}

// publicName takes the name of an entry point or an override, by which a host refers to it. One that a source in WGSL
// has given is legal as it is. It may hide a built-in function too, since the source could not call that, unless it is
// one that a compiler brings in.
func (w *writer) publicName(name string) string {
	broughtIn := [...]string{"abs", "all", "any", "bitcast", "clamp", "dot", "fma", "max", "min", "round", "select"}
	if !w.IsForWGSL || isTypeOrEnumerant(name) || slices.Contains(broughtIn[:], name) {
		return w.GlobalName(name)
	}
	w.GlobalName(name) // If that gives another, nothing else can get this one either.
	return name
}

// isKeyword reports whether a name is a keyword or a reserved word.
func isKeyword(name string) bool {
	switch name {
	case "alias", "break", "case", "const", "const_assert", "continue", "continuing", "default", "diagnostic",
		"discard", "else", "enable", "false", "fn", "for", "if", "let", "loop", "override", "requires", "return",
		"struct", "switch", "true", "var", "while", "NULL", "Self", "abstract", "active", "alignas", "alignof",
		"as", "asm", "asm_fragment", "async", "attribute", "auto", "await", "become", "cast", "catch", "class",
		"co_await", "co_return", "co_yield", "coherent", "column_major", "common", "compile", "compile_fragment",
		"concept", "const_cast", "consteval", "constexpr", "constinit", "crate", "debugger", "decltype", "delete",
		"demote", "demote_to_helper", "do", "dynamic_cast", "enum", "explicit", "export", "extends", "extern",
		"external", "fallthrough", "filter", "final", "finally", "friend", "from", "fxgroup", "get", "goto",
		"groupshared", "highp", "impl", "implements", "import", "inline", "instanceof", "interface", "layout",
		"lowp", "macro", "macro_rules", "match", "mediump", "meta", "mod", "module", "move", "mut", "mutable",
		"namespace", "new", "nil", "noexcept", "noinline", "nointerpolation", "non_coherent", "noncoherent",
		"noperspective", "null", "nullptr", "of", "operator", "package", "packoffset", "partition", "pass", "patch",
		"pixelfragment", "precise", "precision", "premerge", "priv", "protected", "pub", "public", "readonly",
		"ref", "regardless", "register", "reinterpret_cast", "require", "resource", "restrict", "self", "set",
		"shared", "sizeof", "smooth", "snorm", "static", "static_assert", "static_cast", "std", "subroutine",
		"super", "target", "template", "this", "thread_local", "throw", "trait", "try", "type", "typedef", "typeid",
		"typename", "typeof", "union", "unless", "unorm", "unsafe", "unsized", "use", "using", "varying", "virtual",
		"volatile", "wgsl", "where", "with", "writeonly", "yield":
		return true
	}
	return false
}

// isFunction reports whether a name is that of a built-in function.
func isFunction(name string) bool {
	switch name {
	case "abs", "acos", "acosh", "all", "any", "arrayLength", "asin", "asinh", "atan", "atan2", "atanh",
		"atomicAdd", "atomicAnd", "atomicCompareExchangeWeak", "atomicExchange", "atomicLoad", "atomicMax",
		"atomicMin", "atomicOr", "atomicStore", "atomicSub", "atomicXor", "bitcast", "bufferArrayView",
		"bufferLength", "bufferView", "ceil", "clamp", "cos", "cosh", "countLeadingZeros", "countOneBits",
		"countTrailingZeros", "cross", "degrees", "determinant", "distance", "dot", "dot4I8Packed", "dot4U8Packed",
		"dpdx", "dpdxCoarse", "dpdxFine", "dpdy", "dpdyCoarse", "dpdyFine", "exp", "exp2", "extractBits",
		"faceForward", "firstLeadingBit", "firstTrailingBit", "floor", "fma", "fract", "frexp", "fwidth",
		"fwidthCoarse", "fwidthFine", "inputAttachmentLoad", "insertBits", "inverseSqrt", "ldexp", "length", "log",
		"log2", "max", "min", "mix", "modf", "normalize", "pack2x16float", "pack2x16snorm", "pack2x16unorm",
		"pack4x8snorm", "pack4x8unorm", "pack4xI8", "pack4xI8Clamp", "pack4xU8", "pack4xU8Clamp", "pow",
		"quadBroadcast", "quadSwapDiagonal", "quadSwapX", "quadSwapY", "quantizeToF16", "radians", "reflect",
		"refract", "reverseBits", "round", "saturate", "select", "sign", "sin", "sinh", "smoothstep", "sqrt",
		"step", "storageBarrier", "subgroupAdd", "subgroupAll", "subgroupAnd", "subgroupAny", "subgroupBallot",
		"subgroupBroadcast", "subgroupBroadcastFirst", "subgroupElect", "subgroupExclusiveAdd",
		"subgroupExclusiveMul", "subgroupInclusiveAdd", "subgroupInclusiveMul", "subgroupMatrixLoad",
		"subgroupMatrixMultiply", "subgroupMatrixMultiplyAccumulate", "subgroupMatrixScalarAdd",
		"subgroupMatrixScalarMultiply", "subgroupMatrixScalarSubtract", "subgroupMatrixStore", "subgroupMax",
		"subgroupMin", "subgroupMul", "subgroupOr", "subgroupShuffle", "subgroupShuffleDown", "subgroupShuffleUp",
		"subgroupShuffleXor", "subgroupXor", "tan", "tanh", "textureBarrier", "textureDimensions", "textureGather",
		"textureGatherCompare", "textureLoad", "textureNumLayers", "textureNumLevels", "textureNumSamples",
		"textureSample", "textureSampleBaseClampToEdge", "textureSampleBias", "textureSampleCompare",
		"textureSampleCompareLevel", "textureSampleGrad", "textureSampleLevel", "textureStore", "transpose",
		"trunc", "unpack2x16float", "unpack2x16snorm", "unpack2x16unorm", "unpack4x8snorm", "unpack4x8unorm",
		"unpack4xI8", "unpack4xU8", "workgroupBarrier", "workgroupUniformLoad":
		return true
	}
	return false
}

// isTypeOrEnumerant reports whether a name is that of a predeclared type, address space, access mode or texel format.
func isTypeOrEnumerant(name string) bool {
	switch name {
	case "array", "atomic", "bool", "buffer", "f16", "f32", "i32", "ptr", "u32", "function", "immediate",
		"private", "storage", "uniform", "workgroup", "read", "read_write", "write", "sampler",
		"sampler_comparison", "texture_1d", "texture_2d", "texture_2d_array", "texture_3d", "texture_cube",
		"texture_cube_array", "texture_multisampled_2d", "input_attachment", "texture_external", "texture_depth_2d",
		"texture_depth_2d_array", "texture_depth_cube", "texture_depth_cube_array", "texture_depth_multisampled_2d",
		"texture_storage_1d", "texture_storage_2d", "texture_storage_2d_array", "texture_storage_3d":
		return true
	}
	return isVectorOrMatrix(name) || slices.ContainsFunc(formats[:], func(f format) bool { return f.name == name })
}

// isVectorOrMatrix reports whether a name is like vec3, vec3f or mat4x4h.
func isVectorOrMatrix(name string) bool {
	hasSizeAt := func(i int) bool { return i < len(name) && '2' <= name[i] && name[i] <= '4' }
	hasTwoSizes := hasSizeAt(3) && hasSizeAt(5) && name[4] == 'x'
	var suffix string
	switch {
	case strings.HasPrefix(name, "vec") && hasSizeAt(3):
		suffix = name[len("vecN"):]
	case strings.HasPrefix(name, "mat") && hasTwoSizes:
		suffix = name[len("matCxR"):]
	default:
		return false
	}
	return slices.Contains([]string{"", "f", "h", "i", "u"}, suffix)
}

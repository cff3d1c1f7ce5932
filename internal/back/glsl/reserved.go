package glsl

import "strings"

// IsReserved reports whether a name is a keyword, a type, a built-in or a macro in any dialect, or may become one.
func (w *writer) IsReserved(name string) bool {
	return cannotBeMember(name) || isFunction(name)
}

// cannotBeMember reports whether a name is reserved even there. A member hides no function, but has a method's place.
func cannotBeMember(name string) bool {
	if isKeyword(name) || name == "length" {
		return true
	}
	isWord := !strings.ContainsFunc(name, func(r rune) bool { return r < 'a' }) // Most are, and no other built-in is.
	return !isWord && (isTypeName(name) || isOfFamily(name))
}

func isKeyword(name string) bool {
	switch name {
	case "column_major", "packed", "row_major": // Some drivers take these layout qualifiers for keywords.
		return true
	case "VULKAN", "active", "asm", "atomic_uint", "attribute", "bool", "break", "buffer", "case", "cast", "centroid",
		"class", "coherent", "common", "const", "continue", "coopmat", "default", "defined", "demote",
		"devicecoherent", "discard", "do", "double", "else", "enum", "extern", "external", "false", "filter", "fixed",
		"flat", "float", "for", "goto", "half", "highp", "if", "in", "inline", "inout", "input", "int", "interface",
		"invariant", "layout", "long", "lowp", "main", "mediump", "namespace", "noinline", "nonprivate",
		"nontemporal", "noperspective", "out", "output", "partition", "patch", "precise", "precision", "public",
		"queuefamilycoherent", "readonly", "resource", "resourceheap", "restrict", "return", "sample", "sampler",
		"samplerShadow", "samplerheap", "shadercallcoherent", "shared", "short", "sizeof", "smooth",
		"spirv_by_reference", "spirv_decorate", "spirv_decorate_id", "spirv_decorate_string", "spirv_execution_mode",
		"spirv_execution_mode_id", "spirv_instruction", "spirv_literal", "spirv_storage_class", "spirv_type",
		"static", "struct", "subgroupcoherent", "subroutine", "superp", "switch", "template", "terminateInvocation",
		"this", "true", "typedef", "uint", "uniform", "union", "unsigned", "using", "varying", "vector", "void",
		"volatile", "while", "workgroupcoherent", "writeonly":
		return true
	}
	return false
}

func isFunction(name string) bool {
	switch name {
	case "EmitStreamVertex", "EmitVertex", "EndPrimitive", "EndStreamPrimitive", "abs", "absoluteDifference", "acos",
		"acosh", "addSaturate", "all", "allInvocations", "allInvocationsEqual", "any", "anyInvocation", "asin",
		"asinh", "atan", "atanh", "atomicAdd", "atomicAnd", "atomicCompSwap", "atomicCounter", "atomicExchange",
		"atomicLoad", "atomicMax", "atomicMin", "atomicOr", "atomicStore", "atomicXor", "average", "averageRounded",
		"barrier", "bitCount", "bitfieldExtract", "bitfieldInsert", "bitfieldReverse", "ceil", "clamp",
		"controlBarrier", "controlBarrierArrive", "controlBarrierWait", "coopMatLoad", "coopMatMulAdd",
		"coopMatStore", "cos", "cosh", "countLeadingZeros", "countTrailingZeros", "cross", "dFdx", "dFdxCoarse",
		"dFdxFine", "dFdy", "dFdyCoarse", "dFdyFine", "degrees", "determinant", "distance", "dot",
		"doubleBitsToInt64", "doubleBitsToUint64", "equal", "exp", "exp2", "faceforward", "findLSB", "findMSB",
		"float16BitsToInt16", "float16BitsToUint16", "floatBitsToInt", "floatBitsToUint", "floor", "fma", "fract",
		"frexp", "ftransform", "fwidth", "fwidthCoarse", "fwidthFine", "greaterThan", "greaterThanEqual",
		"groupMemoryBarrier", "halfBitsToInt16", "halfBitsToUint16", "imageLoad", "imageSamples", "imageSize",
		"imageStore", "imulExtended", "int16BitsToFloat16", "int16BitsToHalf", "int64BitsToDouble", "intBitsToFloat",
		"interpolateAtCentroid", "interpolateAtOffset", "interpolateAtSample", "inverse", "inversesqrt", "isinf",
		"isnan", "ldexp", "length", "lessThan", "lessThanEqual", "log", "log2", "matrixCompMult", "max", "max3",
		"memoryBarrier", "memoryBarrierAtomicCounter", "memoryBarrierBuffer", "memoryBarrierImage",
		"memoryBarrierShared", "mid3", "min", "min3", "mix", "mod", "modf", "multiply32x16", "noise1", "noise2",
		"noise3", "noise4", "normalize", "not", "notEqual", "outerProduct", "pack16", "pack32", "pack64",
		"packDouble2x32", "packFloat2x16", "packHalf2x16", "packInt2x16", "packInt2x32", "packInt4x16",
		"packSnorm2x16", "packSnorm4x8", "packUint2x16", "packUint2x32", "packUint4x16", "packUnorm2x16",
		"packUnorm4x8", "pow", "radians", "reflect", "refract", "round", "roundEven", "shadow1D", "shadow1DLod",
		"shadow1DProj", "shadow1DProjLod", "shadow2D", "shadow2DLod", "shadow2DProj", "shadow2DProjLod", "sign",
		"sin", "sinh", "smoothstep", "sqrt", "step", "subpassLoad", "subtractSaturate", "tan", "tanh", "texelFetch",
		"texelFetchOffset", "texture", "textureGather", "textureGatherOffset", "textureGatherOffsets", "textureGrad",
		"textureGradOffset", "textureLod", "textureLodOffset", "textureOffset", "textureProj", "textureProjGrad",
		"textureProjGradOffset", "textureProjLod", "textureProjLodOffset", "textureProjOffset", "textureQueryLOD",
		"textureQueryLevels", "textureQueryLod", "textureSamples", "textureSize", "transpose", "trunc", "uaddCarry",
		"uint16BitsToFloat16", "uint16BitsToHalf", "uint64BitsToDouble", "uintBitsToFloat", "umulExtended",
		"unpack16", "unpack32", "unpack8", "unpackDouble2x32", "unpackFloat2x16", "unpackHalf2x16", "unpackInt2x16",
		"unpackInt2x32", "unpackInt4x16", "unpackSnorm2x16", "unpackSnorm4x8", "unpackUint2x16", "unpackUint2x32",
		"unpackUint4x16", "unpackUnorm2x16", "unpackUnorm4x8", "usubBorrow":
		return true
	}
	return false
}

// isOfFamily reports whether a name starts or ends as the built-ins of many extensions do. What has a number added
// after an underscore is of no family, unless it starts with a prefix that GLSL or WebGL keeps to itself.
func isOfFamily(name string) bool {
	if strings.HasPrefix(name, "gl_") || strings.HasPrefix(name, "GL_") || strings.HasPrefix(name, "webgl_") {
		return true
	}
	if strings.Contains(name, "_") {
		return false
	}
	for _, prefix := range [...]string{"subgroup", "atomicCounter", "imageAtomic"} {
		if rest, ok := strings.CutPrefix(name, prefix); ok && "A" <= rest && rest < "[" { // It goes on with a capital.
			return true
		}
	}
	for _, suffix := range [...]string{"EXT", "KHR", "ARB", "OES", "NV", "AMD", "ARM", "QCOM"} {
		if stem, ok := strings.CutSuffix(name, suffix); ok && strings.ToUpper(stem) != stem {
			return true
		}
	}
	return false
}

// isTypeName reports whether a name has the form of a sized scalar, a vector, a matrix or an image.
func isTypeName(name string) bool {
	if stem, ok := strings.CutSuffix(name, "_t"); ok {
		stem = strings.TrimLeft(stem, "ub")
		return strings.HasPrefix(stem, "int") || strings.HasPrefix(stem, "float")
	}
	for _, stem := range [...]string{"vec", "mat", "sampler", "texture", "image", "subpassInput"} {
		prefix, shape, ok := strings.Cut(name, stem)
		if ok && isScalarPrefix(prefix) && isShape(stem, shape) {
			return true
		}
	}
	return false
}

func isScalarPrefix(prefix string) bool {
	switch prefix {
	case "", "b", "i", "u", "d", "f", "h", "i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f16", "f32", "f64",
		"bf16", "fe5m2", "fe4m3", "fe2m1", "fe3m2", "fe2m3", "fue8m0", "fmxint8":
		return true
	}
	return false
}

// isShape reports whether a type's name may go on so after its stem. For "texture" that takes in the old functions,
// such as texture2DLod.
func isShape(stem, shape string) bool {
	isSize := func(c byte) bool { return '2' <= c && c <= '4' }
	switch stem {
	case "vec":
		return len(shape) == 1 && isSize(shape[0])
	case "mat":
		return len(shape) == 1 && isSize(shape[0]) || len(shape) == 3 && isSize(shape[0]) && shape[1] == 'x'
	case "subpassInput":
		return shape == "" || shape == "MS"
	}
	rest := shape
	for _, dimension := range [...]string{"1D", "2D", "3D", "Cube", "Buffer"} {
		rest = strings.TrimPrefix(rest, dimension)
	}
	if rest == shape {
		return false
	}
	for _, part := range [...]string{"Rect", "MS", "Array", "Shadow", "Proj", "Lod"} {
		rest = strings.TrimPrefix(rest, part)
	}
	return rest == ""
}

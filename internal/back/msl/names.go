package msl

import (
	"slices"
	"strings"
)

// IsReserved reports whether a name is a keyword, a macro, or something in the namespace metal.
func (w *writer) IsReserved(name string) bool {
	return isReservedWord(name) || isNumericType(name) || strings.Contains(name, "_") && isInReservedFamily(name)
}

// isNumericType reports whether a name is that of a scalar, a vector or a matrix, or is kept for one, as float8 is.
func isNumericType(name string) bool {
	scalar := strings.TrimRightFunc(strings.TrimPrefix(name, "packed_"), func(r rune) bool {
		return r == 'x' || '1' <= r && r <= '4' || r == '6' || r == '8'
	})
	switch scalar {
	case "bool", "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "llong", "ullong",
		"half", "bfloat", "float", "double", "quad", "vec":
		return true
	}
	return false
}

func isInReservedFamily(name string) bool {
	if constant, ok := strings.CutPrefix(name, "M_"); ok { // Such as M_PI_F.
		constant, _, _ = strings.Cut(constant, "_")
		return slices.Contains(mathConstants[:], constant)
	}
	return slices.ContainsFunc(reservedPrefixes[:], func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

var mathConstants = [...]string{"E", "LOG2E", "LOG10E", "LN2", "LN10", "PI", "1", "2", "SQRT2", "SQRT1"}

var reservedPrefixes = [...]string{
	"FLT_", "HALF_", "DBL_", "BFLT_", "METAL_", "ATOMIC_", "TARGET_OS_", macroPrefix,
	"atomic_", "memory_order_", "thread_scope_", "simd_", "simdgroup_", "quad_shuffle", "quad_prefix_",
	"pack_float_to_", "pack_half_to_", "unpack_snorm", "unpack_unorm",
}

// isReservedWord reports whether a name is one of the rest, which follow no pattern.
func isReservedWord(name string) bool {
	switch name {
	case "CHAR_BIT", "CHAR_MAX", "CHAR_MIN", "FP_ILOGB0", "FP_ILOGBNAN", "HUGE_VAL", "HUGE_VALBF", "HUGE_VALF",
		"HUGE_VALH", "INFINITY", "INT_MAX", "INT_MIN", "LLONG_MAX", "LLONG_MIN", "LONG_MAX", "LONG_MIN", "MAXBFLOAT",
		"MAXFLOAT", "MAXHALF", "NAN", "NULL", "SCHAR_MAX", "SCHAR_MIN", "SHRT_MAX", "SHRT_MIN", "SIZE_MAX",
		"UCHAR_MAX", "UINT_MAX", "ULLONG_MAX", "ULONG_MAX", "USHRT_MAX", "abs", "absdiff", "access", "acos", "acosh",
		"address", "addsat", "alignas", "alignof", "all", "and", "and_eq", "any", "array", "array_ref", "as_type",
		"asin", "asinh", "asm", "assert", "atan", "atan2", "atanh", "atomic", "auto", "bias", "bitand", "bitor",
		"bool", "border_color", "break", "case", "catch", "ceil", "char", "char16_t", "char32_t", "char8_t", "clamp",
		"class", "clz", "co_await", "co_return", "co_yield", "coherent", "command_buffer", "compare_func", "compl",
		"complex", "component", "compute", "compute_command", "concept", "conditional", "conditional_t", "const",
		"const_cast", "constant", "consteval", "constexpr", "constinit", "continue", "coord", "copysign", "cos",
		"cosh", "cospi", "cross", "ctz", "decltype", "declval", "default", "defined", "delete", "depth2d",
		"depth2d_array", "depth2d_ms", "depth2d_ms_array", "depthcube", "depthcube_array", "determinant", "device",
		"dfdx", "dfdy", "discard_fragment", "distance", "distance_squared", "divide", "do", "dot", "double",
		"dynamic_cast", "else", "enable_if", "enable_if_t", "enum", "exp", "exp10", "exp2", "explicit", "export",
		"extern", "extract_bits", "fabs", "faceforward", "false", "false_type", "fast", "fdim", "filter", "final",
		"float", "floor", "fma", "fmax", "fmax3", "fmedian3", "fmin", "fmin3", "fmod", "for", "fract", "fragment",
		"frexp", "friend", "fwidth", "get_num_samples", "get_sample_position", "goto", "gradient2d", "gradient3d",
		"gradientcube", "hadd", "if", "ilogb", "imageblock", "imageblock_slice", "imaginary", "inline",
		"insert_bits", "int", "int16_t", "int32_t", "int64_t", "int8_t", "integral_constant", "interpolant",
		"interpolation", "intptr_t", "is_arithmetic", "is_array", "is_class", "is_const", "is_convertible",
		"is_enum", "is_floating_point", "is_function_constant_defined", "is_integral", "is_null_texture",
		"is_pointer", "is_reference", "is_same", "is_same_v", "is_scalar", "is_signed", "is_unsigned", "is_vector",
		"is_void", "isfinite", "isinf", "isnan", "isnormal", "isordered", "isunordered", "kernel", "ldexp", "length",
		"length_squared", "level", "lod_clamp", "log", "log10", "log2", "long", "mad24", "madhi", "madsat",
		"mag_filter", "main", "make_filled_simdgroup_matrix", "make_signed", "make_unsigned", "matrix", "max",
		"max3", "max_anisotropy", "median3", "mem_flags", "memory_order", "mesh", "metal", "min", "min3",
		"min_filter", "min_lod_clamp", "mip_filter", "mix", "modf", "mul24", "mulhi", "mutable", "namespace", "new",
		"nextafter", "noexcept", "normalize", "not", "not_eq", "nullptr", "nullptr_t", "numeric_limits", "object",
		"object_data", "offsetof", "operator", "or", "or_eq", "override", "patch_control_point", "popcount", "pow",
		"powr", "precise", "primitive_type", "private", "protected", "ptrdiff_t", "public",
		"quad_active_threads_mask", "quad_all", "quad_and", "quad_any", "quad_ballot", "quad_broadcast",
		"quad_broadcast_first", "quad_is_first", "quad_is_helper_thread", "quad_max", "quad_min", "quad_or",
		"quad_product", "quad_sum", "quad_vote", "quad_xor", "r_address", "ray_data", "raytracing", "reduction",
		"reflect", "refract", "register", "reinterpret_cast", "remove_cv", "remove_reference", "render_command",
		"requires", "restrict", "return", "reverse_bits", "rhadd", "rint", "rotate", "round", "rsqrt", "s_address",
		"sampler", "saturate", "select", "short", "sign", "signbit", "signed", "simd", "sin", "sincos", "sinh",
		"sinpi", "size_t", "sizeof", "smoothstep", "sparse_color", "sqrt", "static", "static_assert", "static_cast",
		"std", "step", "stitchable", "struct", "subsat", "switch", "t_address", "tan", "tanh", "tanpi", "template",
		"texture1d", "texture1d_array", "texture2d", "texture2d_array", "texture2d_ms", "texture2d_ms_array",
		"texture3d", "texture_buffer", "texturecube", "texturecube_array", "this", "thread", "thread_local",
		"thread_scope", "threadgroup", "threadgroup_barrier", "threadgroup_imageblock", "throw", "topology",
		"transpose", "true", "true_type", "trunc", "try", "typedef", "typeid", "typename", "typeof", "uint16_t",
		"uint32_t", "uint64_t", "uint8_t", "uintptr_t", "uniform", "union", "unsigned", "using", "vec",
		"vec_elements", "vertex", "virtual", "visible", "void", "void_t", "volatile", "wchar_t", "while", "xor",
		"xor_eq":
		return true
	}
	return false
}

package glsl

import (
	"regexp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
)

// This file has what to tell someone who writes as HLSL, WGSL, C or an older GLSL would have it.

// foreignNames has names from other languages, each with how GLSL says it.
var foreignNames = [...][2]string{
	{"lerp", "mix"}, {"frac", "fract"}, {"rsqrt", "inversesqrt"}, {"inverseSqrt", "inversesqrt"},
	{"atan2", "atan(y, x)"}, {"mul", "the operator *"}, {"mad", "fma"}, {"rcp", "1.0 / x"}, {"fabs", "abs"},
	{"fmin", "min"}, {"fmax", "max"}, {"saturate", "clamp(x, 0.0, 1.0)"}, {"log10", "log(x) / log(10.0)"},
	{"fmod", "x - y * trunc(x / y), or mod(x, y) if both are positive"}, {"clip", "if (x < 0.0) discard;"},
	{"select", "condition ? a : b, or mix(b, a, conditions) for each component"},
	{"ddx", "dFdx"}, {"ddy", "dFdy"}, {"dpdx", "dFdx"}, {"dpdy", "dFdy"},
	{"asuint", "floatBitsToUint"}, {"asint", "floatBitsToInt"}, {"asfloat", "uintBitsToFloat"},
	{"bitcast", "floatBitsToUint, uintBitsToFloat or the like"},
	{"countbits", "bitCount"}, {"countOneBits", "bitCount"},
	{"firstbithigh", "findMSB"}, {"firstbitlow", "findLSB"}, {"reversebits", "bitfieldReverse"},
	{"InterlockedAdd", "atomicAdd"}, {"GroupMemoryBarrierWithGroupSync", "barrier"}, {"workgroupBarrier", "barrier"},
	{"arrayLength", "array.length()"}, {"tex2D", "texture"}, {"textureSample", "texture"},
	{"textureSampleLevel", "textureLod"}, {"textureLoad", "texelFetch or imageLoad"}, {"textureStore", "imageStore"},
	{"textureDimensions", "textureSize or imageSize"}, {"printf", "debugPrintfEXT, with GL_EXT_debug_printf"},
	{"f32", "float"}, {"i32", "int"}, {"u32", "uint"}, {"f16", "float16_t"}, {"unsigned", "uint"},
	{"half", "mediump float, or float16_t"}, {"groupshared", "shared"}, {"nointerpolation", "flat"},
	{"Texture2D", "texture2D, or with its sampler sampler2D"},
	{"texture_2d", "texture2D, or with its sampler sampler2D"},
	{"RWTexture2D", "image2D"}, {"SamplerState", "sampler"}, {"elif", "else if"}, {"elseif", "else if"},
	{"cbuffer", "layout(binding = 0) uniform Name { ... };"},
	{"ConstantBuffer", "layout(binding = 0) uniform Name { ... };"},
	{"StructuredBuffer", "layout(binding = 0) readonly buffer Name { Element items[]; };"},
	{"RWStructuredBuffer", "layout(binding = 0) buffer Name { Element items[]; };"},
}

// foreignAdvice returns what to tell someone who has used a name that the shader's GLSL does not have, or "".
func foreignAdvice(name string) string {
	for _, pair := range foreignNames {
		if pair[0] == name {
			return "in GLSL this is " + pair[1]
		}
	}
	switch name {
	case "let", "var", "auto":
		return "a declaration starts with its type, as in 'float x = 1.0;'"
	case "fn":
		return "a function starts with the type of its result, as in 'float square(float x) { ... }'"
	case "static", "inline":
		return "leave it out; GLSL has no need of it"
	case "typedef", "using":
		return "GLSL has no other names for types; use #define"
	case "enum":
		return "GLSL has no enumerations; declare a 'const int' for each value"
	case "attribute":
		return "write 'layout(location = ...) in'"
	case "varying":
		return "write 'layout(location = ...) out' in the stage that writes it, and 'in' in the one that reads it"
	case "gl_VertexID":
		return "Vulkan has gl_VertexIndex"
	case "gl_InstanceID":
		return "Vulkan's vertex shaders have gl_InstanceIndex, which counts from the draw's first instance"
	case "gl_VertexIndex":
		return "OpenGL has gl_VertexID"
	case "gl_InstanceIndex":
		return "OpenGL has gl_InstanceID, which counts from 0 in each draw"
	case "gl_Vertex", "gl_Normal", "gl_Color", "gl_FrontColor", "gl_TexCoord", "gl_MultiTexCoord0":
		return "SPIR-V has no fixed-function attributes; declare an input or an output with a location"
	case "gl_ModelViewMatrix", "gl_ProjectionMatrix", "gl_ModelViewProjectionMatrix", "gl_NormalMatrix", "ftransform":
		return "SPIR-V has no fixed-function matrices; pass your own in a uniform block"
	case "atomic_uint":
		return "in Vulkan, use atomicAdd on a uint in a buffer block"
	case feature.LooseUniform.What():
		return "in Vulkan, put it in a block, as in 'layout(binding = 0) uniform Params { ... };'"
	case "M_PI":
		return "GLSL has no constant for pi; declare one, as in 'const float PI = 3.14159265;'"
	}
	return adviceByPattern(name)
}

// adviceByPattern covers families of names. It runs only after an error, so its patterns are compiled here.
func adviceByPattern(name string) string {
	match := func(pattern string) []string { return regexp.MustCompile(pattern).FindStringSubmatch(name) }
	prefixes := map[string]string{
		"double": "d", "int": "i", "uint": "u", "bool": "b", "half": "f16", "i": "i", "u": "u", "h": "f16",
	}
	if m := match(`^(float|double|half|int|uint|bool)([234])$`); m != nil {
		return "in GLSL this is " + prefixes[m[1]] + "vec" + m[2]
	}
	if m := match(`^(float|double|half)([234]x[234])$`); m != nil {
		return "in GLSL this is " + prefixes[m[1]] + "mat" + m[2] + ", with columns where HLSL has rows"
	}
	if m := match(`^(vec[234]|mat[234]x[234])([fiuh])$`); m != nil {
		return "in GLSL this is " + prefixes[m[2]] + m[1]
	}
	if m := match(`^(?:texture|shadow)(?:[123]D|Cube)(?:Rect|Array)?((?:Proj)?(?:Lod|Grad)?)(?:EXT|ARB)?$`); m != nil {
		return "since GLSL 1.30 this is 'texture" + m[1] + "', for every kind of sampler"
	}
	return ""
}

// advise adds the advice for a name to a diagnostic, and reports whether there is any.
func advise(d *source.Diagnostic, name string) bool {
	advice := foreignAdvice(name)
	if advice != "" {
		d.Hintf("%s", advice)
	}
	return advice != ""
}

// syntaxAdvice returns what to tell someone whose next token does not fit, or "".
func (c *compiler) syntaxAdvice() string {
	before := c.previous(1)
	after := c.spelling(c.peek(1))
	switch kind := c.tok.Kind; {
	case kind == cpp.Colon && after == "register":
		return "GLSL has no registers; put 'layout(binding = ...)' before the declaration"
	case kind == cpp.Colon && isSemantic(after):
		return "GLSL has no semantics; use a built-in variable such as gl_Position, or an 'in' or 'out' with a location"
	case kind == cpp.LeftBracket && after == "numthreads":
		return "in GLSL this is 'layout(local_size_x = ..., local_size_y = ..., local_size_z = ...) in;'"
	case kind == cpp.LeftBracket && slices.Contains([]string{"unroll", "loop", "branch", "flatten"}, after):
		return "in GLSL this is [[" + after + "]], with GL_EXT_control_flow_attributes"
	case (kind == cpp.And || kind == cpp.Mul) && c.namesType(before):
		return "GLSL has no pointers or references; a function writes to a parameter that is 'out' or 'inout'"
	case kind == cpp.Greater && before.Kind == cpp.Sub:
		return "GLSL has no '->'; select a member with '.'"
	case kind == cpp.Assign && c.namesType(c.previous(2)) && c.inMembers:
		return "a member cannot have an initializer"
	case kind == cpp.Assign && c.namesType(c.previous(2)):
		return "a parameter cannot have a default; write an overload without it"
	case kind == cpp.Less && c.namesType(before):
		return "the name of a GLSL type tells its scalar, as in vec3, ivec3 and uvec3"
	}
	return ""
}

// isSemantic reports whether a name looks like one of HLSL's semantics.
func isSemantic(name string) bool {
	isCapitals := name != "" && name[0] >= 'A' && name == strings.ToUpper(name)
	return isCapitals || strings.HasPrefix(name, "SV_")
}

// operatorAdvice returns what to write in place of an operator that does not take these types, or "".
func operatorAdvice(op cpp.Kind, x, y *typ) string {
	if x.kind != numeric || y.kind != numeric {
		return ""
	}
	areBools := x.scalar == builtin.Bool && y.scalar == builtin.Bool
	isBitwise := op == cpp.And || op == cpp.Or || op == cpp.Xor
	isOrdering := op >= cpp.Less && op <= cpp.GreaterEqual
	isLogical := op == cpp.AndAnd || op == cpp.OrOr
	isTransform := op == cpp.Mul && x.isMatrix() && y.isVector()
	switch {
	case op == cpp.Rem && (x.scalar.IsFloat() || y.scalar.IsFloat()):
		return "'%' is for integers; for floating-point values write mod(x, y)"
	case isOrdering && (x.isVector() || y.isVector()):
		name := [...]string{"lessThan", "greaterThan", "lessThanEqual", "greaterThanEqual"}[op-cpp.Less]
		return "compare two vectors with " + name + "(x, y), and make a bool of that with any() or all()"
	case isLogical && areBools:
		return "make a bool of a vector with any() or all()"
	case isLogical:
		return "a number is not a bool; compare it, as in 'x != 0'"
	case isBitwise && areBools:
		return "the operators for bools are '&&', '||' and '^^'"
	case isBitwise && (x.scalar == builtin.Bool || y.scalar == builtin.Bool):
		return "a comparison binds tighter than " + op.String() + ", so this may need parentheses"
	case op == cpp.Xor && x.scalar.IsFloat():
		return "'^' is the exclusive or; for a power write pow(x, y)"
	case isTransform && x.cols != y.rows:
		return "the vector needs as many components as the matrix has columns"
	case x.isVector() && y.isVector() && x.rows != y.rows:
		return "the vectors differ in size; shorten one with a swizzle, or lengthen the other with a constructor"
	}
	return ""
}

// adviseOnMember adds what to write in place of a member of a type that has none.
func adviseOnMember(d *source.Diagnostic, t *typ, member string) *source.Diagnostic {
	switch {
	case t.kind == array && (member == "length" || member == "size"):
		return d.Hintf("the number of elements is .length()")
	case t.kind == array:
		return d.Hintf("select an element first, as in [0].%s", member)
	case t.isMatrix():
		return d.Hintf("select from a matrix with [column][row]")
	case t.kind == image:
		return d.Hintf("GLSL has no methods; pass it to a function such as texture, texelFetch or imageLoad")
	}
	return d
}

//// a decoration or a storage class by number is the qualifier for it
// stage fragment
#extension GL_EXT_spirv_intrinsics : require
spirv_decorate(30, 2) spirv_decorate(14) spirv_storage_class(1) int index;
spirv_decorate(33, 1) spirv_storage_class(0) sampler2D colors;
layout(location = 0) out vec4 color;
spirv_type(id = 24, spirv_type(id = 23, float, 4), 2) columns;
spirv_execution_mode(4462, 32);
void main() { color = texelFetch(colors, ivec2(index), 0) + columns * vec2(1); }

//// and has that qualifier's rules
#extension GL_EXT_spirv_intrinsics : require
spirv_decorate(18) float x; // error: only for an input or an output
spirv_decorate(33, 0) float y; // error: has a 'binding'
spirv_storage_class(5338) float z; // error: cannot be used in a compute shader
spirv_decorate(0) spirv_decorate(0) float w; // error: given twice
void main() {}

//// built-ins by number have their types
#extension GL_EXT_spirv_intrinsics : require
spirv_decorate(11, 29) in int index;
spirv_decorate(11, 28) in uvec2 id; // error: GlobalInvocationId must be uvec3
spirv_decorate(11, 26) uvec3 group; // error: is 'in' or 'out'
void main() {}

//// and their stages
#extension GL_EXT_spirv_intrinsics : require
spirv_decorate(11, 15) in vec4 where; // unsupported: FragCoord as 'in' in a compute shader
void main() {}

//// execution modes by number
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(17, 8, 4, 1);
float perRow[gl_WorkGroupSize.y == 4 ? 1 : -1];
layout(local_size_x = 2) in; // error: contradicts
spirv_execution_mode(17, 0, 1, 1); // error: from 1 to
spirv_execution_mode(4462, 8); // error: 16, 32 or 64
spirv_execution_mode(12); // error: cannot be used in a compute shader
void main() {}

//// a decoration that is not for a variable
#extension GL_EXT_spirv_intrinsics : require
spirv_decorate(2) float x; // unsupported: the decoration Block
void main() {}

//// a capability of OpenCL's
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(capabilities = [6], 4462, 32); // unsupported: the capability Kernel
void main() {}

//// types by number that SPIR-V does not have
#extension GL_EXT_spirv_intrinsics : require
spirv_type(id = 21, 7, 0) a; // error: do not fit OpTypeInt
spirv_type(id = 23, vec2, 2) b; // error: do not fit OpTypeVector
spirv_type(id = 24, ivec2, 2) c; // error: do not fit OpTypeMatrix
spirv_type(id = 28, float, spirv_id 0) d; // error: do not fit OpTypeArray
spirv_type(id = 30, spirv_id 1) e; // error: do not fit OpTypeStruct
void main() {}

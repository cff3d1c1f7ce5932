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

//// instructions get the capabilities that their operands need
// target vulkan1.3
#extension GL_EXT_spirv_intrinsics : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
spirv_instruction(id = 350) float clusterSum(uint scope, spirv_literal uint operation, float x, uint size);
spirv_instruction(id = 4451) uint dotBytes(u8vec4 x, u8vec4 y);
spirv_instruction(id = 234) int64_t add(spirv_by_reference int64_t p, uint scope, uint semantics, int64_t x);
spirv_instruction(id = 6019) uint customIndex(spirv_by_reference rayQueryEXT q, int committed);
spirv_instruction(id = 5631) uint expect(uint value, uint expected);
spirv_instruction(set = "GLSL.std.450", id = 79) vec2 nmin(vec2 x, vec2 y);
layout(binding = 0) buffer B { int64_t total; vec2 v; uint n; };
void main() {
  rayQueryEXT q;
  n = dotBytes(u8vec4(n), u8vec4(2)) + customIndex(q, 1) + expect(n, 0);
  v = nmin(v, vec2(clusterSum(3, 3, v.x, 4)));
  add(total, 1, 0, 1);
}

//// instructions with wrong types
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 129) float add(float a, int b);
spirv_instruction(id = 128) float addIntegers(int a, int b);
spirv_instruction(set = "GLSL.std.450", id = 13) double sine(double x);
spirv_instruction(id = 148) float dotProduct(float a, float b);
spirv_instruction(id = 124) uvec2 bitsOf(spirv_by_reference float x);
void main() {
  float x;
  add(1.0, 1); // error: no valid OpFAdd
  addIntegers(1, 1); // error: the result must be
  sine(1.0); // error: cannot make double of (double)
  dotProduct(x, x); // error: cannot make float of (float, float)
  bitsOf(x); // error: cannot take the address
}

//// instructions with wrong operands
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 61) float load(spirv_by_reference float p, spirv_literal uint mask);
spirv_instruction(id = 61) float loadBy(spirv_by_reference float p, uint mask);
spirv_instruction(id = 62) void store(spirv_by_reference float p, float x);
spirv_instruction(id = 350) float sum(uint scope, spirv_literal uint operation, float x);
spirv_instruction(id = 234) uint add(spirv_by_reference uint p, uint scope, uint semantics, uint x);
spirv_instruction(id = 218) void emitVertex();
layout(binding = 0) uniform U { float fixedValue; };
shared uint counter;
void main() {
  float x;
  uint n;
  load(x, 2); // error: needs another operand
  loadBy(x, 1); // error: must be a 'spirv_literal'
  store(fixedValue, 1.0); // error: it is a uniform
  sum(1, 0, x); // error: the scope of a subgroup
  sum(n, 0, x); // error: must be a constant
  sum(3, 77, x); // error: 77 is no GroupOperation
  sum(3, 3, x); // error: the last operand does not fit
  add(n, 1, 0, 1); // error: only on a member of a buffer or on a shared variable
  add(counter, 2, 0x106, 1); // error: only one of acquire
  emitVertex(); // error: cannot be used in a compute shader
}

//// an instruction whose types cannot be checked
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 4460) uint lengthOf(float x);
void main() { lengthOf(1.0); } // unsupported: the instruction OpCooperativeMatrixLengthKHR

//// a fragment shader can demote by number
// stage fragment
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 5380) void demoteToHelper();
spirv_instruction(set = "NonSemantic.DebugBreak", id = 1) void debugBreak();
void main() { if (gl_FragCoord.x < 1.0) demoteToHelper(); debugBreak(); }

//// a hit shader reads its cluster by number
// stage closest-hit
// target vulkan1.3
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_spirv_intrinsics : require
spirv_decorate(capabilities = [5437], 11, 5436) in int cluster;
layout(location = 0) rayPayloadInEXT int found;
void main() { found = cluster; }

//// a dot product of halves that adds to a float
// target vulkan1.3
#extension GL_EXT_spirv_intrinsics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
spirv_instruction(capabilities = [6912], id = 6916) float dotHalves(f16vec2 a, f16vec2 b, float sum);
layout(binding = 0) buffer B { f16vec2 v; float sum; };
void main() { sum = dotHalves(v, v, sum); }

//// a control shader may state how its patches are tessellated
// stage tess-control
#extension GL_EXT_spirv_intrinsics : require
layout(vertices = 3) out;
spirv_execution_mode(22);
spirv_execution_mode(3);
spirv_execution_mode(4);
void main() {}

//// but only in one way
// stage tess-control
#extension GL_EXT_spirv_intrinsics : require
layout(vertices = 3) out;
spirv_execution_mode(22);
spirv_execution_mode(24); // error: contradicts
void main() {}

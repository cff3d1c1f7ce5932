//// entry point attributes
override u = 1u;
@compute fn a() {} // error: needs a '@workgroup_size'
@fragment @workgroup_size(1) fn b() {} // error: with '@compute'
@fragment @compute fn c() {} // error: only one stage
@compute @workgroup_size(0) fn d() {} // error: at least 1
@compute @workgroup_size(1i, u) fn e() {} // error: one type
@compute @workgroup_size(1.0) fn f() {} // error: must be an i32 or u32
@compute @workgroup_size(1, 1, 1, 1) fn g() {} // error: 1 to 3 arguments
@compute @workgroup_size(1) fn h() -> @location(0) f32 { return 1; } // error: cannot return a value
@vertex fn i() {} // error: must return a '@builtin(position)'
@fragment() fn j() {} // error: no parentheses

//// inputs and outputs
enable dual_source_blending, clip_distances;
struct Inner { @location(0) a: f32 }
struct Outer { inner: Inner } // error: cannot hold another structure
struct Twice { @location(0) a: f32, @location(0) b: f32 } // error: used twice
struct Lone { @location(0) @blend_src(0) a: f32 } // error: needs one member with
struct Unlike { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: u32 } // error: the same type
struct Wide { @builtin(clip_distances) d: array<f32, 9> } // error: at most 8
@fragment fn a(x: f32) {} // error: needs a '@location' or a '@builtin'
@fragment fn b(@location(0) x: bool) {} // error: a number or a vector
@fragment fn c(@location(0) x: u32) {} // error: '@interpolate(flat)'
@fragment fn d(@location(0) x: f32, y: Inner) {} // error: used twice
@fragment fn e(x: Outer) {}
@fragment fn f(@builtin(vertex_index) x: u32) {} // error: cannot be an input of a fragment
@fragment fn g(@builtin(position) x: vec3f) {} // error: must be vec4<f32>
@fragment fn h(@builtin(positon) x: vec4f) {} // error: did you mean 'position'
@fragment fn i(@builtin(position) @location(0) x: vec4f) {} // error: not both
@fragment fn j(@builtin(position) @interpolate(flat) x: vec4f) {} // error: only go with a '@location'
@fragment fn k(@location(0) @interpolate(flat, centroid) x: f32) {} // error: 'first' or 'either'
@fragment fn l(@location(0) @invariant x: f32) {} // error: '@builtin(position)'
@fragment fn m() -> f32 { return 1; } // error: needs a '@location' or a '@builtin'
@fragment fn n() -> @builtin(frag_depth, equal) f32 { return 1; } // error: unknown depth mode
@compute @workgroup_size(1) fn o(@location(0) x: f32) {} // error: only inputs are built-in

//// every kind of input and output compiles
enable f16, dual_source_blending, clip_distances, primitive_index, subgroups, chromium_internal_input_attachments;
struct Between {
  @builtin(position) @invariant position: vec4f,
  @location(0) @interpolate(linear, centroid) a: vec2h,
  @location(1) @interpolate(perspective, sample) b: f32,
}
struct Clipped { @builtin(position) position: vec4f, @builtin(clip_distances) distances: array<f32, 3> }
struct Blended {
  @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f,
  @builtin(frag_depth, greater) depth: f32, @builtin(sample_mask) mask: u32,
}
@group(0) @binding(0) @input_attachment_index(1) var earlier: input_attachment<f32>;
@vertex fn a(@location(0) n: i32, @builtin(instance_index) i: u32) -> Between { return Between(); }
@vertex fn b() -> Clipped { return Clipped(); }
@fragment fn c(in: Between, @builtin(front_facing) front: bool, @builtin(sample_index) i: u32, @builtin(sample_mask) mask: u32,
    @builtin(primitive_index) p: u32, @builtin(subgroup_size) size: u32) -> Blended {
  return Blended(inputAttachmentLoad(earlier), quadSwapX(in.position), in.b, mask);
}

//// what each stage can run
var<workgroup> w: u32;
@group(0) @binding(0) var<storage, read_write> b: u32;
fn shares() { w = 1; } // error: is in the workgroup address space
fn waits() { workgroupBarrier(); } // error: cannot be called in a fragment shader
fn drops() { discard; } // error: only a fragment shader
fn slopes() { _ = dpdx(1.0); } // error: cannot be called in a compute shader
fn between() { slopes(); }
@fragment fn one() { shares(); }
@fragment fn two() { waits(); }
@compute @workgroup_size(1) fn three() { drops(); }
@compute @workgroup_size(1) fn four() { between(); }
@vertex fn five() -> @builtin(position) vec4f { return vec4(f32(b)); } // error: a vertex shader cannot use it

//// resources clash only within an entry point
@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(0) var<uniform> b: f32;
@group(0) @binding(0) var<uniform> c: f32; // error: are both at @group(0) @binding(0)
var<immediate> x: f32;
var<immediate> y: f32; // error: both immediate data
fn indirectly() { _ = c; }
@fragment fn one() { _ = a; _ = x; }
@fragment fn two() { _ = b; indirectly(); }
@fragment fn three() { _ = x; _ = y; }

//// open overrides have no errors in a module
// check only
override zero = 0;
override bad = 1 / zero;
var<workgroup> list: array<u32, zero>;
@compute @workgroup_size(zero) fn main() { _ = bad; _ = list[0]; }

//// the errors of a pipeline
// override given=0
// override replaced=1
override given: i32;
override low = -1.0;
override replaced = 1 / given;
override unused = 1 / given;
override root = sqrt(low); // error: at least 0
override four = 4;
var<workgroup> none: array<u32, given>; // error: greater than 0
var<workgroup> some: array<u32, four>;
@compute @workgroup_size(given) // error: at least 1
fn main(@builtin(local_invocation_index) i: u32) {
  _ = root; _ = replaced; _ = &none;
  _ = i32(i) / given; // error: divisor is zero
  _ = some[4]; // error: out of bounds
  _ = vec2(1)[four]; // error: out of bounds
  _ = given != 0 && 1 / given == 1;
}

//// values for overrides must fit
// override a=1.5
// override b=-1
// override c=1e39
override a: i32; // error: not an integer
override b: u32; // error: does not fit in u32
override c: f32; // error: does not fit in f32

//// an override that is used needs a value
override none: f32; // error: has no value
override unused: f32;
@compute @workgroup_size(1) fn main() { _ = none; }

//// an override cannot both follow others and have an ID
override first = 1.0;
override plain = first * 3;
@id(5) override follows = first * 2; // unsupported: cannot keep its ID
@compute @workgroup_size(1) fn main() { _ = follows + plain; }

//// it can if the others are fixed
// override first=2
override first = 1.0;
@id(5) override follows = first * 2;
@compute @workgroup_size(1) fn main() { _ = follows; }

//// before Vulkan 1.3 a module can specialize only one size
override size = 8;
@compute @workgroup_size(size) fn a() {} // unsupported: only if all compute entry points have the same size
@compute @workgroup_size(2) fn b() {}

//// each entry point has its own size from Vulkan 1.3
// target vulkan1.3
override size = 8;
@compute @workgroup_size(size) fn a() {}
@compute @workgroup_size(2, size / 2) fn b() {}

//// a size made of floats
override x = 4.0;
@compute @workgroup_size(u32(x)) fn main() {} // unsupported: only by arithmetic on integers

//// subgroup sizes
enable subgroup_size_control;
@compute @workgroup_size(32) @subgroup_size(24) fn main() {} // error: power of 2

//// what Vulkan 1.0 lacks
// target vulkan1.0
enable subgroups;
@compute @workgroup_size(1) fn main() { _ = subgroupAdd(1); } // unsupported: GroupNonUniformArithmetic

//// OpenGL
// target opengl4.5
@group(0) @binding(0) var<storage> points: array<vec4f>;
@group(0) @binding(1) var image: texture_storage_2d<rgba8unorm, write>;
@vertex fn vs(@builtin(vertex_index) i: u32, @builtin(instance_index) n: u32) -> @builtin(position) vec4f { return points[i + n]; }
@fragment fn fs() { textureStore(image, vec2(0), points[0]); }

//// what OpenGL lacks
// target opengl4.5
@group(0) @binding(0) var t: texture_2d<f32>; // unsupported: apart from its sampler
@fragment fn main() { _ = textureDimensions(t); }

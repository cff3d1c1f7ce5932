//// wgpu's extensions must be enabled
@group(0) @binding(0) var t: binding_array<sampler>; // error: needs the extension 'wgpu_binding_array'
const k = RAY_FLAG_NONE; // error: needs the extension 'wgpu_ray_query'
//// their names can be declared
struct RayDesc { binding_array: i32 }
const RAY_FLAG_NONE = RayDesc(1);
fn rayQueryProceed(ray_query: i32) { rayQueryInitialize(); }
fn rayQueryInitialize() {}
//// binding arrays that are wrong
enable wgpu_binding_array;
struct S { x: f32 }
struct Tight { x: array<f32, 2> }
struct Flag { x: bool }
override n = 2;
alias A = binding_array<f32>; // error: holds textures, samplers or structures, not f32
alias B = binding_array<sampler, 0>; // error: must be from 1 to
alias C = binding_array<sampler, n>; // error: must be a const-expression
alias D = binding_array<binding_array<sampler>>; // error: not binding_array<sampler>
alias E = array<binding_array<sampler, 2>, 2>; // error: cannot be an array's element
alias F = ptr<storage, binding_array<S>>; // error: no pointers to binding arrays
struct G { a: binding_array<S> } // error: cannot be
var<private> a: binding_array<S>; // error: can only be in the storage or uniform address space
@group(0) @binding(0) var<storage> b: binding_array<sampler>; // error: cannot be in the storage address space
@group(0) @binding(0) var<storage> c: binding_array<Flag>; // error: bool has no layout
@group(0) @binding(0) var<uniform> d: binding_array<Tight>; // unsupported: needs a layout that std140 has
@group(0) @binding(0) var e: binding_array<S>; // error: needs an address space
var g: binding_array<sampler>; // error: needs both a '@group' and a '@binding'
@group(0) @binding(1) var<storage, read_write> buffers: binding_array<S, 2>;
@group(0) @binding(2) var samplers: binding_array<sampler, 2>;
fn h(x: binding_array<sampler>) {} // error: a parameter cannot have that type
fn f() {
    let p = &buffers; // error: no pointers to binding arrays
    let q = buffers; // error: cannot be copied
    let r = samplers; // error: a 'let' cannot be
    var s = samplers; // error: cannot be in the function address space
    buffers = buffers[0]; // error: cannot be assigned as a whole
    samplers[0] = samplers[1]; // error: cannot assign to a texture or sampler
    _ = samplers[2]; // error: out of bounds
}
//// a vertex shader cannot write to images in a binding array
enable wgpu_binding_array;
@group(0) @binding(0) var images: binding_array<texture_storage_2d<r32uint, write>, 2>;
@vertex fn main() -> @builtin(position) vec4f {
    textureStore(images[0], vec2(0), vec4(0)); // error: a vertex shader cannot use it
    return vec4f();
}
//// every use of a binding array
enable wgpu_binding_array;
struct Items { count: atomic<u32>, items: array<vec3f> }
struct Tint { color: vec4f }
override chosen = 1;
@group(0) @binding(0) var textures: binding_array<texture_2d<f32>>;
@group(0) @binding(1) var samplers: binding_array<sampler, 4>;
@group(0) @binding(2) var<storage, read_write> lists: binding_array<Items>;
@group(0) @binding(3) var<uniform> tints: binding_array<Tint, 3>;
@group(0) @binding(4) var images: binding_array<texture_storage_2d<r32float, read_write>, 2>;
@group(0) @binding(5) var depths: binding_array<texture_depth_2d, 2>;
@group(0) @binding(6) var comparer: sampler_comparison;
fn sample(t: texture_2d<f32>, s: sampler) -> vec4f { return textureSample(t, s, vec2f()); }
fn last(p: ptr<storage, array<vec3f>, read_write>) -> vec3f { return p[arrayLength(p) - 1]; }
@fragment fn main(@location(0) @interpolate(flat) i: i32) -> @location(0) vec4f {
    let t = textures[i];
    _ = samplers;
    lists[i].items[atomicAdd(&lists[i].count, 1)] = last(&lists[u32(i) + 1].items);
    textureStore(images[i], vec2(0), textureLoad(images[0], vec2(i)));
    let whole = tints[i];
    let depth = textureSampleCompare(depths[chosen], comparer, vec2f(), 0.5);
    return sample(t, samplers[i]) + sample(textures[7], samplers[0]) + whole.color * depth + textureLoad(t, vec2(i), i);
}
//// the constants of ray queries
enable wgpu_ray_query;
const_assert RAY_FLAG_NONE == 0u && RAY_FLAG_FORCE_OPAQUE == 1u && RAY_FLAG_FORCE_NO_OPAQUE == 2u;
const_assert RAY_FLAG_TERMINATE_ON_FIRST_HIT == 4u && RAY_FLAG_SKIP_CLOSEST_HIT_SHADER == 8u;
const_assert RAY_FLAG_CULL_BACK_FACING == 0x10u && RAY_FLAG_CULL_FRONT_FACING == 0x20u;
const_assert RAY_FLAG_CULL_OPAQUE == 0x40u && RAY_FLAG_CULL_NO_OPAQUE == 0x80u;
const_assert RAY_FLAG_SKIP_TRIANGLES == 0x100u && RAY_FLAG_SKIP_AABBS == 0x200u;
const_assert RAY_QUERY_INTERSECTION_NONE == 0u && RAY_QUERY_INTERSECTION_TRIANGLE == 1u;
const_assert RAY_QUERY_INTERSECTION_GENERATED == 2u && RAY_QUERY_INTERSECTION_AABB == 3u;
const ray = RayDesc(1, 2, 3, 4, vec3(5), vec3(6));
const_assert ray.flags == 1 && ray.cull_mask == 2 && ray.t_min == 3 && ray.t_max == 4;
const_assert ray.origin.x == 5 && ray.dir.x == 6;
//// ray queries that are wrong
// check only
enable wgpu_ray_query;
var<private> shared_query: ray_query; // error: can only be in the function address space
alias A = array<ray_query, 2>; // error: cannot be an array's element
alias B = RAY_FLAG_NONE; // error: is a constant, not a type
@group(0) @binding(0) var scene: acceleration_structure;
fn f() {
    var q: ray_query;
    var copy = q; // error: cannot be copied
    _ = ray_query(); // error: has no constructor
    _ = RayDesc(1); // error: has 6 members
    _ = RayDesc(1.5, 2, 3, 4, vec3f(), vec3f()); // error: the member 'flags' is u32
    rayQueryInitialize(&q, scene); // error: is called as in
    rayQueryInitialize(&q, scene, RayIntersection()); // error: takes RayDesc here
    rayQueryGetCommittedIntersection(&q); // error: must be used
    _ = textureDimensions(scene); // error: cannot be called with
}
@fragment fn g(ray: RayDesc) {} // error: needs a '@location'
@compute @workgroup_size(2) fn main() {
    var q: ray_query;
    if rayQueryProceed(&q) { workgroupBarrier(); } // error: uniform
}
//// every use of a ray query
enable wgpu_ray_query, wgpu_binding_array;
@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var scenes: binding_array<acceleration_structure, 2>;
@group(0) @binding(2) var<storage> rays: array<RayDesc>;
@group(0) @binding(3) var<storage, read_write> distance: f32;
fn trace(q: ptr<function, ray_query>, through: acceleration_structure, ray: RayDesc) -> RayIntersection {
    rayQueryInitialize(q, through, ray);
    while rayQueryProceed(q) {
        let hit = rayQueryGetCandidateIntersection(q);
        if hit.kind == RAY_QUERY_INTERSECTION_AABB {
            rayQueryGenerateIntersection(q, 1);
        } else if hit.front_face {
            rayQueryConfirmIntersection(q);
        } else {
            rayQueryTerminate(q);
        }
    }
    return rayQueryGetCommittedIntersection(q);
}
@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) {
    var q: ray_query;
    var unused: ray_query;
    distance = trace(&q, scene, rays[i]).t + trace(&q, scenes[i], RayDesc()).object_to_world[3].x;
}

// Gravity between all pairs of bodies, each a position and a mass. A workgroup loads them a tile at a time.
@group(0) @binding(0) var<storage> bodies: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> accelerations: array<vec4f>;

const size = 128u;
var<workgroup> tile: array<vec4f, size>;

@compute @workgroup_size(size)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) index: u32) {
    let own = bodies[id.x].xyz;
    var sum = vec3f();
    for (var first = 0u; first < arrayLength(&bodies); first += size) {
        tile[index] = bodies[first + index];
        workgroupBarrier();
        for (var i = 0u; i < size; i++) {
            let towards = tile[i].xyz - own;
            let closeness = inverseSqrt(dot(towards, towards) + 0.01);
            sum += towards * (tile[i].w * closeness * closeness * closeness);
        }
        workgroupBarrier();
    }
    accelerations[id.x] = vec4(sum, 0);
}

// The square of a matrix, in tiles that a workgroup shares.
@group(0) @binding(0) var<storage> matrix: array<f32>;
@group(0) @binding(1) var<storage, read_write> square: array<f32>;

const size = 16u;
var<workgroup> left: array<array<f32, size>, size>;
var<workgroup> right: array<array<f32, size>, size>;

@compute @workgroup_size(size, size)
fn main(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(local_invocation_id) local: vec3u,
    @builtin(num_workgroups) groups: vec3u,
) {
    let side = size * groups.x;
    var sum = 0.0;
    for (var first = 0u; first < side; first += size) {
        left[local.y][local.x] = matrix[id.y * side + first + local.x];
        right[local.y][local.x] = matrix[(first + local.y) * side + id.x];
        workgroupBarrier();
        for (var k = 0u; k < size; k++) {
            sum += left[local.y][k] * right[k][local.x];
        }
        workgroupBarrier();
    }
    square[id.y * side + id.x] = sum;
}

// The prefix sums of each workgroup's numbers, by Hillis and Steele's method.
@group(0) @binding(0) var<storage> numbers: array<f32>;
@group(0) @binding(1) var<storage, read_write> sums: array<f32>;

const size = 256u;
var<workgroup> partial: array<f32, size>;

@compute @workgroup_size(size)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) index: u32) {
    var sum = numbers[id.x];
    for (var distance = 1u; distance < size; distance *= 2) {
        partial[index] = sum;
        workgroupBarrier();
        if index >= distance {
            sum += partial[index - distance];
        }
        workgroupBarrier();
    }
    sums[id.x] = sum;
}

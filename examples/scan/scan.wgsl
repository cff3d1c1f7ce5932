// A prefix sum of any length, and a histogram.
//
// scan_blocks sums each block of values by itself, and writes the block's total. Once the totals have been scanned in
// the same way, add_totals adds to each block the sum of all that come before it.

override block_size = 64u;
override bin_width = 1u;

@group(0) @binding(0) var<storage, read_write> values: array<u32>;
@group(0) @binding(1) var<storage, read_write> totals: array<u32>;
@group(0) @binding(2) var<storage, read_write> bins: array<atomic<u32>>;

var<workgroup> sums: array<u32, block_size>;

// After the round for a distance, each sum covers twice that many values.
@compute @workgroup_size(block_size)
fn scan_blocks(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_index) lane: u32) {
    let i = block.x * block_size + lane;
    var sum = 0u;
    if i < arrayLength(&values) {
        sum = values[i];
    }
    for (var distance = 1u; distance < block_size; distance *= 2) {
        sums[lane] = sum;
        workgroupBarrier();
        if lane >= distance {
            sum += sums[lane - distance];
        }
        workgroupBarrier();
    }
    if i < arrayLength(&values) {
        values[i] = sum;
    }
    if lane == block_size - 1 {
        totals[block.x] = sum;
    }
}

@compute @workgroup_size(block_size)
fn add_totals(@builtin(workgroup_id) block: vec3u, @builtin(global_invocation_id) id: vec3u) {
    if block.x > 0 && id.x < arrayLength(&values) {
        values[id.x] += totals[block.x - 1];
    }
}

// The last bin also counts every value that lies beyond it.
@compute @workgroup_size(block_size)
fn histogram(@builtin(global_invocation_id) id: vec3u) {
    if id.x < arrayLength(&values) {
        atomicAdd(&bins[min(values[id.x] / bin_width, arrayLength(&bins) - 1)], 1);
    }
}

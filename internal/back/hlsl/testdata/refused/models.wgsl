//// halves
// version 6.1
enable f16;
var<workgroup> x: f16; // unsupported: before shader model 6.2, a 16-bit float
fn test() {}
@compute @workgroup_size(1) fn main() { _ = x; }

//// subgroups
// version 5.1
enable subgroups;
@group(0) @binding(0) var<storage, read_write> x: u32;
fn test() { x = subgroupAdd(x); } // unsupported: before shader model 6.0, a subgroup operation

//// a second group
// version 5.0
@group(1) @binding(0) var<storage, read_write> x: u32; // unsupported: a resource in a set other than 0
fn test() { x = 1; }

//// a register past the last
// version 5.0
@group(0) @binding(14) var<uniform> x: u32; // unsupported: a register past b13
fn test() { var y = x; }

//// a buffer in the place of a color
// version 5.0
@group(0) @binding(0) var<storage, read_write> x: u32; // unsupported: that of a color output
@fragment fn main() -> @location(0) vec4f { x = 1; return vec4f(); }

//// too much workgroup memory
var<workgroup> x: array<u32, 8193>; // unsupported: more than 32768 bytes of workgroup memory
fn test() { x[0] = 1; }

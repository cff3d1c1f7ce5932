//// workgroup memory starts as zero in every workgroup
// groups: 64 1 1
// want 0: u32 64*0
struct S { n: atomic<u32>, grid: array<array<u32, 5>, 7>, v: vec3u }
var<workgroup> s: array<S, 3>;
var<workgroup> one: u32;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@compute @workgroup_size(2, 2) fn main(@builtin(local_invocation_index) me: u32, @builtin(workgroup_id) group: vec3u) {
  if me == 3 {
    var sum = one; one = 1;
    for (var i = 0; i < 105; i++) {
      let p = &s[i / 35];
      sum += p.grid[i / 5 % 7][i % 5]; p.grid[i / 5 % 7][i % 5] = 1;
      if i % 35 == 0 { sum += atomicExchange(&p.n, 1) + p.v.z; p.v.z = 1; }
    }
    out[group.x] = sum;
  }
}

//// atomics and barriers
// want 0: i32 28 7 -7 255 1 0 5 28
var<workgroup> sum: atomic<i32>;
var<workgroup> high: atomic<u32>;
var<workgroup> low: atomic<i32>;
var<workgroup> bits: atomic<i32>;
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) me: u32) {
  atomicAdd(&sum, i32(me)); atomicMax(&high, me); atomicMin(&low, -i32(me)); atomicOr(&bits, 1 << me);
  let total = workgroupUniformLoad(&sum);
  if me == 0 {
    put(atomicLoad(&sum)); put(i32(atomicLoad(&high))); put(atomicLoad(&low)); put(atomicLoad(&bits));
    put(i32(atomicCompareExchangeWeak(&sum, 28, 5).exchanged));
    let failed = atomicCompareExchangeWeak(&sum, 28, 6);
    put(i32(failed.exchanged)); put(failed.old_value); put(total);
  }
}

//// linear indices
// groups: 2 2 1
// want 0: u32 0 0 1 1 0 0 1 1 2 2 3 3 2 2 3 3
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@compute @workgroup_size(2, 2) fn main(@builtin(global_invocation_index) i: u32, @builtin(workgroup_index) group: u32) { out[i] = group; }

//// subgroup operations
// since vulkan1.1
// want 0: u32 10 3 6 24 4 3 15 2 4 1 0 4
enable subgroups;
@compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) me: u32) {
  let n = me + 1;
  let all = array(subgroupAdd(n), subgroupExclusiveAdd(n), subgroupInclusiveAdd(n), subgroupMul(n), subgroupMax(n),
    subgroupBroadcast(n, 2), subgroupBallot(true).x, subgroupShuffleUp(n, 1), subgroupShuffleXor(n, 1),
    subgroupBroadcastFirst(n), u32(subgroupElect()), subgroupShuffle(n, 100 + me));
  if me == 2 { for (var i = 0; i < 12; i++) { put(all[i]); } }
}

//// a shuffle from beyond the subgroup gives zero
// since vulkan1.1
// want 0: u32 0 0 0 0 8 8 0 7
enable subgroups;
fn down(v: u32, by: u32) -> u32 { return subgroupShuffleDown(v, by); }
@compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) me: u32, @builtin(subgroup_size) size: u32) {
  let v = 7 + me;
  let all = array(down(v, size), down(v, 0xffffffff), subgroupShuffleXor(v, size), subgroupBroadcast(v, 127),
    down(v, 1), subgroupShuffleXor(v, 1), subgroupShuffleUp(v, 1), subgroupShuffleUp(v, 0));
  if me == 0 { for (var i = 0; i < 8; i++) { put(all[i]); } }
}

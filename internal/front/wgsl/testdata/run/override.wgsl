//// defaults, specialization and fixed values
// override fixed=7
// override 3=0.5
// constant 0: i32 20
// constant 1: u32 0
// constant 2: f32 4
// want 0: f32 20 7 0.5 0 1.5 4 41 2 24
override first = 1;
@id(3) override by_id: f32;
@id(1) override flag = true;
override required = 0.0;
override fixed: u32;
override kept = 1.5;
override derived = first * 2 + 1;
override root = sqrt(required);
var<private> start = f32(first) + required;
fn test() { put(f32(first)); put(f32(fixed)); put(by_id); put(f32(flag)); put(kept); put(required); put(f32(derived)); put(root); put(start); }

//// sizes follow their specialization constants
// constant 0: i32 3
// want 0: u32 2 1 0 0 0 3
override size = 1;
override twice = max(size, 1) * 2;
var<workgroup> cells: array<u32, twice>;
@compute @workgroup_size(size) fn main(@builtin(local_invocation_index) me: u32) {
  cells[me] = 2 - me;
  workgroupBarrier();
  if me == 2 { cells[100 + me] = me + 1; for (var i = 0; i < twice; i++) { put(cells[i]); } }
}

//// entry points of one size share its specialization constant
// constant 0: u32 3
// storage 0: u32 0
// want 0: u32 3
override size = 1u;
@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
@compute @workgroup_size(size) fn other() {}
@compute @workgroup_size(size) fn main() { atomicAdd(&count, 1); }

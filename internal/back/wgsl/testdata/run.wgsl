//// a let that was in the way of a constant expression
// want 0: i32 7 0 -2147483648 14 0
fn test() {
    let zero = 0;
    let far = 33u;
    let most = 2147483647;
    var x = 7;
    put(x / zero); put(x % zero); put(most + 1); put(x << far); put(extractBits(x, far, far));
}

//// results whose types have no names
// want 0: f32 0.75 3 0.25 2 1 0
var<workgroup> cell: atomic<u32>;
fn test() {
    var x = 6.0;
    var parts = frexp(x);
    parts = frexp(x);
    put(parts.fract); put(f32(parts.exp));
    let split = modf(x * 0.375);
    put(split.fract); put(split.whole);
    atomicStore(&cell, 1u);
    var attempt = atomicCompareExchangeWeak(&cell, 5u, 6u);
    put(f32(attempt.old_value)); put(f32(attempt.exchanged));
}

//// a uniform buffer that needs the standard layout
// uniform 1: f32 1 2 3 4
// want 0: f32 1 2
@group(0) @binding(1) var<uniform> tight: array<f32, 4>;
fn test() { put(tight[0]); put(tight[count]); }

//// a value from the start of the last turn outlives a break if
// storage 1: i32 3 10
// want 0: i32 9
@group(0) @binding(1) var<storage> v: array<i32>;
fn test() {
    var i = 0;
    var previous = 0;
    loop {
        previous = i;
        continuing { i += v[0]; break if i >= v[1]; }
    }
    put(previous);
}

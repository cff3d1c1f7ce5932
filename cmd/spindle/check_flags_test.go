package main

import (
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
)

func TestRunWithChecks(t *testing.T) {
	const reverse = `@group(0) @binding(0) var<storage, read_write> values: array<f32>;
var<workgroup> tile: array<f32, 4>;
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
    tile[i] = sqrt(values[i]);
    workgroupBarrier();
    values[i] = tile[3 - i];
}`
	cmdtest.InFolder(t, "a.wgsl", reverse)
	t.Setenv("SPINDLE_DEVICE", "an abacus") // Checks always take the CPU.
	result, _ := command(t, 0, "", "run a.wgsl --check-nan -O --uniform values=0,1,4,9")
	cmdtest.Contains(t, result, `{"values":[3,2,1,0]}`)
	command(t, 0, "", "run a.wgsl --check --uniform values=0,-1,4,9")
	for flags, want := range map[string]string{
		"--check --length values=3":             "a.wgsl:4:20: error: invocation (3, 0, 0) of workgroup (0, 0, 0)",
		"--check --length values=4 --groups 2":  "by another workgroup\n    4 |     tile[i] = sqrt(values[i]);\n",
		"--check-nan --uniform values=0,-1,4,9": "this Sqrt gives a NaN for -1",
	} {
		stdout, stderr := command(t, 1, "", "run a.wgsl "+flags)
		cmdtest.Contains(t, stderr, want)
		if stdout != "" {
			t.Errorf("%s prints %s", flags, stdout)
		}
	}
}

func TestPreviewWithChecks(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", `@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return vec4(log(0.6 - uv.x));
}`)
	command(t, 0, "", "preview a.wgsl -o a.png --size 4x2 --check")
	_, stderr := command(t, 1, "", "preview a.wgsl -o a.png --size 4x2 --check-nan")
	cmdtest.Contains(t, stderr, "a.wgsl:2:17: error: pixel (2, 0): this Log gives a NaN for -0.02")
}

func TestRunWithoutADriver(t *testing.T) {
	cmdtest.InFolder(t, "a.hlsl", `RWStructuredBuffer<int> v;
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) { printf("v[%u] is %d", i, v[i]); v[i] = -v[i]; }`)
	t.Setenv("SPINDLE_DEVICE", "")
	t.Setenv("SPINDLE_VULKAN_LOADER", "missing")
	stdout, stderr := command(t, 0, "", "run a.hlsl --stage compute --uniform v=5,6")
	if stdout != "{\"v\":[-5,-6]}\n" || stderr != "v[0] is 5\nv[1] is 6\n" {
		t.Errorf("got %q and %q", stdout, stderr)
	}
	_, name := command(t, 0, "", "device")
	cmdtest.Contains(t, name, "spindle-cpu")
}

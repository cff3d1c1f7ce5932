package gpu_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
)

var one = [3]int{1, 1, 1}

func glsl(t *testing.T, name, text string) *spindle.Module {
	t.Helper()
	return gputest.Compile(t, name, "#version 460\n"+text, spindle.Options{})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestDispatch(t *testing.T) {
	module := glsl(t, "a.comp", `
		layout(set = 2, binding = 5) buffer Values { int v[]; } values[2];
		layout(set = 0, binding = 1) uniform Scale { int by; };
		layout(push_constant) uniform Push { int plus; };
		void main() { uint i = gl_WorkGroupID.x + 2 * gl_WorkGroupID.z; values[1].v[i] = values[0].v[i] * by + plus; }`)
	device := gputest.Device(t)
	var group sync.WaitGroup
	for by := range int32(4) {
		group.Go(func() {
			got := make([]int32, 4)
			want := []int32{by - 1, 2*by - 1, 3*by - 1, 4*by - 1}
			err := device.Dispatch(module, [3]int{2, 1, 2},
				gpu.Buffer(2, 5, []int32{1, 2, 3, 4}), gpu.Buffer(2, 5, got), gpu.Value(0, 1, &by), gpu.Push(int32(-1)))
			if err != nil || !slices.Equal(got, want) {
				t.Errorf("got %v (%v), want %v", got, err, want)
			}
		})
	}
	group.Wait()
}

// checker returns four different pixels, of which one is transparent and yet has a colour.
func checker() *image.NRGBA {
	pixels := []byte{255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 0, 10, 20, 30, 40}
	return &image.NRGBA{Pix: pixels, Stride: 8, Rect: image.Rect(0, 0, 2, 2)}
}

func TestImages(t *testing.T) {
	module := gputest.Compile(t, "a.wgsl", `
		@group(0) @binding(0) var given: texture_2d<f32>;
		@group(0) @binding(1) var made: texture_storage_2d<rgba8unorm, write>;
		@compute @workgroup_size(2, 2) fn transpose(@builtin(local_invocation_id) id: vec3u) {
			textureStore(made, id.yx, textureLoad(given, id.xy, 0));
		}
		@compute @workgroup_size(1) fn other() {}`, spindle.Options{})
	whole := image.NewNRGBA(image.Rect(0, 0, 5, 5))
	part := whole.SubImage(image.Rect(1, 2, 3, 4))
	must(t, gputest.Device(t).Dispatch(module, one,
		gpu.Entry("transpose"), gpu.Image(0, 0, checker()), gpu.Image(0, 1, part)))
	for x := range 2 {
		for y := range 2 {
			want := checker().NRGBAAt(y, x)
			if got := whole.NRGBAAt(1+x, 2+y); got != want {
				t.Errorf("at %d, %d: got %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestDraw(t *testing.T) {
	device := gputest.Device(t)
	picture, err := device.Draw(glsl(t, "a.frag", `
		layout(binding = 0) uniform sampler2D given;
		layout(location = 4) in vec2 uv;
		layout(location = 0) out vec4 color;
		void main() { color = texture(given, uv); }`), 2, 2, gpu.Image(0, 0, checker()))
	must(t, err)
	if !slices.Equal(picture.Pix, checker().Pix) {
		t.Errorf("got %v", picture.Pix)
	}
	picture, err = device.Draw(glsl(t, "a.frag", `
		layout(location = 0) flat in int zero;
		layout(location = 0) out vec2 color;
		void main() { color = vec2(gl_FragCoord.x > 2, zero); }`), 3, 1)
	must(t, err)
	black := color.NRGBA{A: 255}
	red := color.NRGBA{R: 255, A: 255}
	if picture.NRGBAAt(1, 0) != black || picture.NRGBAAt(2, 0) != red {
		t.Errorf("got %v", picture.Pix)
	}
}

func wantError(t *testing.T, want string, err error) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error that says %q", err, want)
	}
}

func TestArgumentsAreChecked(t *testing.T) {
	device := gputest.Device(t)
	lights := glsl(t, "a.comp", `
		struct Light { vec3 a, b, c; };
		layout(binding = 0) buffer Lights { Light all[]; };
		void main() { all[0].a.x++; }`)
	block := glsl(t, "a.comp", "layout(binding = 0) buffer Block { vec3 a, b, c; }; void main() { a.x++; }")
	push := glsl(t, "a.comp", "layout(push_constant) uniform P { int p; }; shared int s; void main() { s = p; }")
	refused := func(want string, module *spindle.Module, args ...gpu.Arg) {
		t.Helper()
		wantError(t, want, device.Dispatch(module, one, args...))
	}
	type light struct{ A, B, C [3]float32 }
	refused("has 36 bytes, and the shader's Light are 48 apart", lights, gpu.Buffer(0, 0, make([]light, 4)))
	refused("needs 48 to hold one element", lights, gpu.Buffer(0, 0, []float32{}))
	refused("a whole number of elements of 48", lights, gpu.Buffer(0, 0, make([]float32, 13)))
	refused("36 bytes, and the shader's Block has 44", block, gpu.Value(0, 0, new(light)))
	refused("int is not a number of fixed size", block, gpu.Buffer(0, 0, make([]int, 20)))
	refused("nothing is given for it", block)
	refused("nothing at set 1, binding 0", block, gpu.Buffer(1, 0, make([]float32, 12)))
	refused("cannot be made from what is given", block, gpu.Image(0, 0, checker()))
	refused("push constants", push)
}

func TestStagesAndLimitsAreChecked(t *testing.T) {
	device := gputest.Device(t)
	empty := glsl(t, "a.comp", "void main() {}")
	wide := glsl(t, "a.comp", "layout(local_size_x = 1024, local_size_y = 1024) in; void main() {}")
	greedy := glsl(t, "a.comp", "shared vec4 s[100000]; void main() { s[1].x++; }")
	picture := glsl(t, "a.frag", "layout(location = 0) out vec4 color; void main() { color = vec4(1); }")
	wantError(t, "workgroups are asked for", device.Dispatch(empty, [3]int{1, 1 << 30, 1}))
	wantError(t, "the workgroup size is", device.Dispatch(wide, one))
	wantError(t, "bytes of workgroup memory", device.Dispatch(greedy, one))
	wantError(t, "no compute entry point", device.Dispatch(picture, one))
	_, err := device.Draw(picture, 1<<20, 1)
	wantError(t, "the image is 1048576 by 1", err)
	_, err = device.Draw(glsl(t, "a.frag", "void main() {}"), 1, 1)
	wantError(t, "no output of floats", err)
}

func TestProfile(t *testing.T) {
	device := gputest.Device(t)
	const tiles = `#version 460
		#extension GL_EXT_shader_tile_image : require
		layout(location = 0) out float z;
		void main() { z = depthAttachmentReadEXT(); }`
	if slices.Contains(device.Profile().Extensions, "SPV_EXT_shader_tile_image") {
		t.Skip("the device has tile images")
	}
	_, err := spindle.Compile("a.frag", []byte(tiles), spindle.Options{Profile: device.Profile()})
	wantError(t, "the device lacks", err)
	_, err = device.Draw(gputest.Compile(t, "a.frag", tiles, spindle.Options{}), 1, 1)
	wantError(t, "compile it with the device's profile", err)
}

func TestAMissingDeviceSaysWhatToInstall(t *testing.T) {
	t.Setenv("SPINDLE_DEVICE", "an abacus")
	if _, err := gpu.Open(); err == nil || !strings.Contains(err.Error(), "mesa-vulkan-drivers") {
		t.Errorf("got %v", err)
	}
}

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
			got, want := make([]int32, 4), []int32{by - 1, 2*by - 1, 3*by - 1, 4*by - 1}
			err := device.Dispatch(module, [3]int{2, 1, 2}, gpu.Buffer(2, 5, []int32{1, 2, 3, 4}), gpu.Buffer(2, 5, got), gpu.Value(0, 1, &by), gpu.Push(int32(-1)))
			if err != nil || !slices.Equal(got, want) {
				t.Errorf("got %v (%v), want %v", got, err, want)
			}
		})
	}
	group.Wait()
}

func checker() *image.NRGBA {
	return &image.NRGBA{Pix: []byte{255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 0, 10, 20, 30, 40}, Stride: 8, Rect: image.Rect(0, 0, 2, 2)}
}

func TestImages(t *testing.T) {
	module := gputest.Compile(t, "a.wgsl", `
		@group(0) @binding(0) var given: texture_2d<f32>;
		@group(0) @binding(1) var made: texture_storage_2d<rgba8unorm, write>;
		@compute @workgroup_size(2, 2) fn transpose(@builtin(local_invocation_id) id: vec3u) { textureStore(made, id.yx, textureLoad(given, id.xy, 0)); }
		@compute @workgroup_size(1) fn other() {}`, spindle.Options{})
	whole := image.NewNRGBA(image.Rect(0, 0, 5, 5))
	must(t, gputest.Device(t).Dispatch(module, one, gpu.Entry("transpose"), gpu.Image(0, 0, checker()), gpu.Image(0, 1, whole.SubImage(image.Rect(1, 2, 3, 4)))))
	for x := range 2 {
		for y := range 2 {
			if got, want := whole.NRGBAAt(1+x, 2+y), checker().NRGBAAt(y, x); got != want {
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
	if must(t, err); !slices.Equal(picture.Pix, checker().Pix) {
		t.Errorf("got %v", picture.Pix)
	}
	picture, err = device.Draw(glsl(t, "a.frag", `
		layout(location = 0) flat in int zero;
		layout(location = 0) out vec2 color;
		void main() { color = vec2(gl_FragCoord.x > 2, zero); }`), 3, 1)
	if must(t, err); picture.NRGBAAt(1, 0) != (color.NRGBA{A: 255}) || picture.NRGBAAt(2, 0) != (color.NRGBA{R: 255, A: 255}) {
		t.Errorf("got %v", picture.Pix)
	}
}

func TestWhatIsChecked(t *testing.T) {
	device := gputest.Device(t)
	lights := glsl(t, "a.comp", "struct Light { vec3 a, b, c; }; layout(binding = 0) buffer Lights { Light all[]; }; void main() { all[0].a.x++; }")
	block := glsl(t, "a.comp", "layout(binding = 0) buffer Block { vec3 a, b, c; }; void main() { a.x++; }")
	picture := glsl(t, "a.frag", "layout(location = 0) out vec4 color; void main() { color = vec4(1); }")
	type light struct{ A, B, C [3]float32 }
	_, tooWide := device.Draw(picture, 1<<20, 1)
	_, noColor := device.Draw(glsl(t, "a.frag", "void main() {}"), 1, 1)
	for want, err := range map[string]error{
		"has 36 bytes, and the shader's Light are 48 apart": device.Dispatch(lights, one, gpu.Buffer(0, 0, make([]light, 4))),
		"needs 48 to hold one element":                      device.Dispatch(lights, one, gpu.Buffer(0, 0, []float32{})),
		"a whole number of elements of 48":                  device.Dispatch(lights, one, gpu.Buffer(0, 0, make([]float32, 13))),
		"36 bytes, and the shader's Block has 44":           device.Dispatch(block, one, gpu.Value(0, 0, new(light))),
		"int is not a number of fixed size":                 device.Dispatch(block, one, gpu.Buffer(0, 0, make([]int, 20))),
		"nothing is given for it":                           device.Dispatch(block, one),
		"nothing at set 1, binding 0":                       device.Dispatch(block, one, gpu.Buffer(1, 0, make([]float32, 12))),
		"cannot be made from what is given":                 device.Dispatch(block, one, gpu.Image(0, 0, checker())),
		"workgroups are asked for":                          device.Dispatch(block, [3]int{1, 1 << 30, 1}, gpu.Buffer(0, 0, make([]float32, 12))),
		"no compute entry point":                            device.Dispatch(picture, one),
		"the workgroup size is":                             device.Dispatch(glsl(t, "a.comp", "layout(local_size_x = 1024, local_size_y = 1024) in; void main() {}"), one),
		"bytes of workgroup memory":                         device.Dispatch(glsl(t, "a.comp", "shared vec4 s[100000]; void main() { s[1].x++; }"), one),
		"push constants":                                    device.Dispatch(glsl(t, "a.comp", "layout(push_constant) uniform P { int p; }; shared int s; void main() { s = p; }"), one),
		"the image is 1048576 by 1":                         tooWide,
		"no output of floats":                               noColor,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
}

func TestProfile(t *testing.T) {
	device := gputest.Device(t)
	const tiles = "#version 460\n#extension GL_EXT_shader_tile_image : require\nlayout(location = 0) out float z; void main() { z = depthAttachmentReadEXT(); }"
	if slices.Contains(device.Profile().Extensions, "SPV_EXT_shader_tile_image") {
		t.Skip("the device has tile images")
	}
	if _, err := spindle.Compile("a.frag", []byte(tiles), spindle.Options{Profile: device.Profile()}); err == nil || !strings.Contains(err.Error(), "the device lacks") {
		t.Errorf("compiling for the device: got %v", err)
	}
	if _, err := device.Draw(gputest.Compile(t, "a.frag", tiles, spindle.Options{}), 1, 1); err == nil || !strings.Contains(err.Error(), "compile it with the device's profile") {
		t.Errorf("drawing: got %v", err)
	}
}

func TestAMissingDeviceSaysWhatToInstall(t *testing.T) {
	t.Setenv("SPINDLE_DEVICE", "an abacus")
	if _, err := gpu.Open(); err == nil || !strings.Contains(err.Error(), "mesa-vulkan-drivers") {
		t.Errorf("got %v", err)
	}
}

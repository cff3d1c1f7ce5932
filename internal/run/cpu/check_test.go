package cpu_test

import (
	"errors"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// forChecks are the options under which checks see a WGSL shader as it is written.
var forChecks = spindle.Options{Debug: true, NoBoundsChecks: true}

var expectation = regexp.MustCompile(`// (found|related): (.*)`)

// TestChecks runs the cases of testdata/checks. Each is a compute shader whose name ends in its language's extension.
// It is run over two workgroups, with 64 words of zeros for each buffer, and 4 by 4 texels for each image. A line says
// "// found: TEXT" if a finding must point at it and hold that text, and "// related: TEXT" for a related event.
func TestChecks(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/checks/*") {
		t.Run(c.Name, func(t *testing.T) {
			options := forChecks.For(spindle.LanguageOf(c.Name, nil))
			options.Stage = spindle.Compute
			options.Target = spindle.Vulkan13
			module := gputest.Compile(t, c.Name, c.Text, options)
			var args []gpu.Arg
			for _, b := range module.Reflection().Bindings {
				if b.Kind == spindle.StorageBuffer {
					args = append(args, gpu.Buffer(b.Set, b.Binding, make([]uint8, 4*64)))
				} else {
					args = append(args, gpu.Image(b.Set, b.Binding, image.NewNRGBA(image.Rect(0, 0, 4, 4))))
				}
			}
			device := gpu.OpenCPU(gpu.CPUOptions{Check: true, CheckNaN: strings.Contains(c.Name, "NaN")})
			expectFindings(t, c.Text, device.Dispatch(module, [3]int{2, 1, 1}, args...))
		})
	}
}

func expectFindings(t *testing.T, text string, err error) {
	t.Helper()
	found, ok := errors.AsType[*gpu.CheckError](err)
	if err != nil && !ok {
		t.Fatal(err)
	}
	lines := strings.Split(text, "\n")
	var met []int
	meet := func(kind string, e *gpu.Event) bool {
		line := max(e.Location.Line, 1) - 1
		want := expectation.FindStringSubmatch(lines[line])
		isExpected := want != nil && want[1] == kind && strings.Contains(e.Invocation.String()+": "+e.Message, want[2])
		if isExpected {
			met = append(met, line)
		}
		return isExpected
	}
	for i := 0; ok && i < len(found.Findings); i++ {
		f := &found.Findings[i]
		if !meet("found", &f.Event) {
			t.Errorf("unexpected: %v", &gpu.CheckError{Findings: []gpu.Finding{*f}})
		}
		if f.Related != nil {
			meet("related", f.Related)
		}
	}
	for i, line := range lines {
		if expectation.MatchString(line) && !slices.Contains(met, i) {
			t.Errorf("nothing was reported for\n%s\n%v", line, err)
		}
	}
}

func TestChecksOfAFragmentShader(t *testing.T) {
	const text = `#version 450
layout(location = 0) out vec4 color;
layout(binding = 0) buffer B { float last; };
void main() {
	float shades[3] = {0, 0.5, last};
	int x = int(gl_FragCoord.x);
	color = vec4(shades[x]); // found: pixel (3, 0): the index 3 is out of range for 'shades', whose length is 3
	if (x == 1) last = gl_FragCoord.y; // found: races with a read by another pixel
}`
	module := gputest.Compile(t, "a.frag", text, spindle.Options{Debug: true})
	_, err := gpu.OpenCPU(gpu.CPUOptions{Check: true}).Draw(module, 4, 2, gpu.Buffer(0, 0, []float32{0}))
	expectFindings(t, text, err)
}

func TestAFindingNamesItsStepAndItsExpression(t *testing.T) {
	const text = `@group(0) @binding(0) var<storage, read_write> v: array<i32>;
@compute @workgroup_size(1) fn right() { v[0] = -2; }
@compute @workgroup_size(1) fn wrong() { v[1] = 1 + v[v[0]]; }`
	for want, options := range map[string]spindle.Options{
		"a.wgsl:3:53: error: invocation (0, 0, 0) of workgroup (0, 0, 0): the index -2 is out of range": {
			SourceMap: true, NoBoundsChecks: true,
		},
		"error: word ": {NoBoundsChecks: true},
	} {
		module := gputest.Compile(t, "a.wgsl", text, options)
		device := gpu.OpenCPU(gpu.CPUOptions{Check: true})
		buffer := must(gpu.MakeBuffer[int32](device, 2))(t)
		step := func(entry string) gpu.Step {
			return must(device.NewPipeline(module, gpu.Entry(entry)))(t).Dispatch([3]int{1, 1, 1}, buffer.At(0, 0))
		}
		err := device.Submit(t.Context(), step("right"), step("wrong"))
		found, ok := errors.AsType[*gpu.CheckError](err)
		if !ok || found.Findings[0].Problem != gpu.OutOfRange || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

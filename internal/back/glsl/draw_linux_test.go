//go:build amd64 || arm64

package glsl_test

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/egl"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const pictureSize = 4

// passThrough goes between the stages of the case about varyings, and changes nothing.
const passThrough = `#version 460
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
layout(location = 3) in vec2 uvs[];
layout(location = 0) in int tags[];
layout(location = 3) out vec2 uv;
layout(location = 0) out int tag;
void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        uv = uvs[i];
        tag = tags[i];
        EmitVertex();
    }
}`

// TestDrawing draws each case with OpenGL in every version, and compares the picture with Vulkan's.
func TestDrawing(t *testing.T) {
	if testing.Short() {
		t.Skip("OpenGL is slow to start")
	}
	// Vulkan comes first, since the pinned lavapipe needs a newer C++ library than the system's EGL would load.
	testenv.NeedDevice(t)
	display, err := egl.Open()
	testenv.Need(t, "Mesa's EGL", err)
	for _, c := range testenv.Cases(t, "testdata/draw.wgsl") {
		job := vulkanPicture(t, c.Text)
		for _, version := range []string{"300es", "310es", "330", "430"} {
			t.Run(c.Name+"/"+version, func(t *testing.T) {
				draw := egl.Draw{IsES: strings.HasSuffix(version, "es"), Size: pictureSize}
				addStage(t, &draw, job, version, "test.wgsl", c.Text, spindle.Vertex)
				addStage(t, &draw, job, version, "test.wgsl", c.Text, spindle.Fragment)
				comparePicture(t, display, &draw, job.Target.Data)
				if strings.Contains(c.Name, "varyings") && version != "300es" {
					addStage(t, &draw, job, version, "test.geom", passThrough, spindle.Geometry)
					comparePicture(t, display, &draw, job.Target.Data)
				}
			})
		}
	}
}

// vulkanPicture draws a case from its SPIR-V, and returns the job with its resources and its target.
func vulkanPicture(t *testing.T, text string) *testenv.Job {
	t.Helper()
	script := shadertest.ParseScript(t, text+"// pixels: 0\n")
	job := script.Job()
	job.Module = gputest.Compile(t, "test.wgsl", text, spindle.Options{}).Words()
	texels := make([]byte, 16*pictureSize*pictureSize)
	job.Target = &testenv.Resource{Width: pictureSize, Height: pictureSize, Data: texels}
	testenv.Run(t, job)
	if !slices.ContainsFunc(job.Target.Data, func(b byte) bool { return b != 0 }) {
		t.Fatal("Vulkan has drawn nothing")
	}
	return job
}

// addStage translates a stage, and binds the job's resources where the translation says. It tells the program of a slot
// only in the versions whose text cannot.
func addStage(t *testing.T, draw *egl.Draw, job *testenv.Job, version, file, text string, stage spindle.Stage) {
	t.Helper()
	output := spindle.Output{Language: spindle.ESSL, Version: version}
	translation, err := spindle.Translate(file, []byte(text), output, spindle.Options{Stage: stage})
	if err != nil {
		t.Fatal(err)
	}
	stages := map[spindle.Stage]egl.Stage{
		spindle.Vertex: egl.Vertex, spindle.Geometry: egl.Geometry, spindle.Fragment: egl.Fragment,
	}
	draw.Shaders = append(draw.Shaders, egl.Shader{Stage: stages[stage], Text: translation.Text})
	for _, slot := range translation.Slots {
		if slot.From == nil {
			continue
		}
		isBound := func(r *testenv.Resource) bool { return int(r.Binding) == slot.From.Binding }
		i := slices.IndexFunc(job.Resources, isBound)
		resource := egl.Resource{Slot: uint32(slot.To.Binding), Data: job.Resources[i].Data}
		if version == "300es" || version == "330" {
			resource.Name = slot.Name
		}
		if slot.Kind == spindle.UniformBuffer {
			draw.Buffers = append(draw.Buffers, resource)
		} else {
			draw.Textures = append(draw.Textures, resource)
		}
	}
}

func comparePicture(t *testing.T, display *egl.Display, draw *egl.Draw, want []byte) {
	t.Helper()
	got, err := display.Draw(draw)
	if err != nil {
		t.Errorf("OpenGL: %v", err)
	}
	number := func(data []byte, at int) float64 {
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data[at:])))
	}
	for at := 0; at < len(got); at += 4 {
		if !(math.Abs(number(got, at)-number(want, at)) <= 1e-3) {
			t.Errorf("texel %d, channel %d: got %v, want %v", at/16, at/4%4, number(got, at), number(want, at))
		}
	}
	for _, shader := range draw.Shaders {
		if t.Failed() {
			t.Log(shader.Text)
		}
	}
}

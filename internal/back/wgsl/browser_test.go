package wgsl_test

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// The scene is one triangle that covers the picture. Each channel depends on something that an output could get wrong:
// the layout of the block, the texture, interpolation, derivatives, the direction of y, and a discard in a loop.
const (
	sceneBlock = `#version 450
		layout(binding = 0) uniform Scene { mat2 turn; float weights[3]; vec3 tint; float hole; } scene;`

	sceneVertex = sceneBlock + `
		layout(location = 0) out vec2 uv;
		layout(location = 1) flat out int count;
		const vec2 corners[3] = vec2[](vec2(-1, -1), vec2(3, -1), vec2(-1, 3));
		void main() {
			uv = scene.turn * corners[gl_VertexIndex];
			count = 3;
			gl_Position = vec4(corners[gl_VertexIndex], 0.5, 1);
		}`

	sceneFragment = sceneBlock + `
		layout(binding = 1) uniform sampler2D photo;
		layout(location = 0) in vec2 uv;
		layout(location = 1) flat in int count;
		layout(location = 0) out vec4 color;
		void main() {
			vec3 sum = vec3(0, 0, 8.0 * abs(dFdx(uv.x)));
			for (int i = 0; i < count; i++) {
				sum += scene.weights[i] * texture(photo, uv + 0.25 * float(i)).rgb;
			}
			for (int i = 1; i < count; i++) {
				if (distance(gl_FragCoord.xy, vec2(20 * i, 10 * i)) < scene.hole) discard;
			}
			color = vec4(sum * scene.tint, gl_FragCoord.y / 64.0);
		}`

	sceneSize = 64 // WebGPU copies rows of 256 bytes.
)

// A scene is what the page is given.
type scene struct {
	Size     int       `json:"size"`
	Uniforms []float32 `json:"uniforms"`
	Texels   [16]uint8 `json:"texels"`
	WGSL     pair      `json:"wgsl"`
	ESSL     pair      `json:"essl"`
}

type pair struct {
	Vertex   shader `json:"vertex"`
	Fragment shader `json:"fragment"`
}

type shader struct {
	Text  string         `json:"text"`
	Entry string         `json:"entry"`
	Slots []spindle.Slot `json:"slots"`
}

// A picture is what the page gives back for one API.
type picture struct {
	Pixels []int
	Error  string
}

func TestDrawInABrowser(t *testing.T) {
	testenv.Slow(t)
	s := scene{
		Size: sceneSize,
		Uniforms: []float32{
			0.5, 0.25, 0, 0, -0.125, 0.75, 0, 0, // turn
			0.5, 0, 0, 0, 0.25, 0, 0, 0, 0.125, 0, 0, 0, // weights
			1, 0.75, 0.875, 6.25, // tint and hole
		},
		Texels: [...]uint8{255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 200, 200, 50, 255},
		// In WebGPU the first row is at y = 1. In Vulkan, and for what WebGL reads back, it is at -1.
		WGSL: translatePair(t, output, spindle.Options{FlipY: true}),
		ESSL: translatePair(t, spindle.Output{Language: spindle.ESSL, Version: "300es"}, spindle.Options{}),
	}
	want := drawWithVulkan(t, &s)
	const hole, lit = 4 * (10*sceneSize + 20), 4 * (40*sceneSize + 20)
	if want[hole+3] != 0 || want[lit+3] == 0 {
		t.Fatal("Vulkan has not drawn the scene")
	}

	pictures := drawInBrowser(t, &s)
	for _, api := range []string{"WebGPU", "WebGL"} {
		t.Run(api, func(t *testing.T) {
			got := pictures[api]
			if len(got.Pixels) != len(want) {
				t.Fatalf("there is no picture: %s", got.Error)
			}
			const tolerance = 3 // Filters have few bits.
			for i, value := range got.Pixels {
				if difference := value - int(want[i]); max(difference, -difference) > tolerance {
					t.Fatalf("channel %d at %d, %d is %d, want %d", i%4, i/4%sceneSize, i/4/sceneSize, value, want[i])
				}
			}
		})
	}
}

func translatePair(t *testing.T, to spindle.Output, vertexOptions spindle.Options) pair {
	t.Helper()
	stage := func(name, src string, options spindle.Options) shader {
		translation, err := spindle.Translate(name, []byte(src), to, options)
		if err != nil {
			t.Fatal(err)
		}
		return shader{Text: translation.Text, Entry: translation.EntryPoints[0].Name, Slots: translation.Slots}
	}
	return pair{
		Vertex:   stage("scene.vert", sceneVertex, vertexOptions),
		Fragment: stage("scene.frag", sceneFragment, spindle.Options{}),
	}
}

func drawWithVulkan(t *testing.T, s *scene) []byte {
	t.Helper()
	compile := func(name, src string) []uint32 {
		module, err := spindle.Compile(name, []byte(src), spindle.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return module.Words()
	}
	uniforms, _ := binary.Append(nil, binary.LittleEndian, s.Uniforms)
	target := testenv.Resource{Format: spirv.ImageFormatRgba8, Width: sceneSize, Height: sceneSize}
	target.Data = make([]byte, 4*sceneSize*sceneSize)
	testenv.Run(t, &testenv.Job{
		VertexModule: compile("scene.vert", sceneVertex),
		Module:       compile("scene.frag", sceneFragment),
		Vertex:       "main",
		Fragment:     "main",
		Vertices:     3,
		Target:       &target,
		Resources: []*testenv.Resource{
			{Binding: 0, Kind: run.UniformBuffer, Data: uniforms},
			{
				Binding: 1, Kind: run.CombinedImage,
				Format: spirv.ImageFormatRgba8, Data: s.Texels[:], Width: 2, Height: 2,
			},
		},
	})
	return target.Data
}

// drawInBrowser serves the page on loopback, and waits for headless Chromium to post the picture of each API.
func drawInBrowser(t *testing.T, s *scene) map[string]picture {
	t.Helper()
	posted := make(chan map[string]picture, 1)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, "testdata/draw.html")
	})
	mux.HandleFunc("GET /scene", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(s) })
	mux.HandleFunc("POST /pictures", func(_ http.ResponseWriter, r *http.Request) {
		var pictures map[string]picture
		_ = json.NewDecoder(r.Body).Decode(&pictures) // If that fails, the pictures are missing.
		posted <- pictures
	})
	server := httptest.NewServer(mux)
	defer server.Close()

	profile, err := os.MkdirTemp("", "chromium") //nolint:usetesting // Its children may write there after its end.
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(profile) }()
	args := []string{
		"--headless", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + profile,
		// Both APIs are drawn by SwiftShader, which Chromium comes with.
		"--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader",
		"--enable-unsafe-swiftshader", "--use-angle=swiftshader",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // It does not start as root otherwise.
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	browser := exec.CommandContext(ctx, testenv.Program(t, "chromium"), append(args, server.URL)...)
	browser.Cancel = func() error { return browser.Process.Signal(os.Interrupt) } // Then it ends its children.
	browser.WaitDelay = 10 * time.Second
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		cancel()
		_ = browser.Wait()
	}()

	select {
	case pictures := <-posted:
		return pictures
	case <-ctx.Done():
		t.Fatal("the page has not answered")
		return nil
	}
}

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func TestPreviewDrawsAsShadertoyDoes(t *testing.T) {
	const toy = `// void main() is the site's.
float total;
void add(out float sum) { sum += 0.2; }
void mainImage(out vec4 O, vec2 p) {
	for (float i; i++ < 2.; ) { float once; once += 0.1; total += once; }
	add(O.a);
	vec3 buffer = vec3(p.y > iResolution.y / 2., iTime / iChannelResolution[0].y, O.a + total);
	vec3 t = texture(iChannel0, p / iResolution.xy).rgb * dFdy(gl_FragCoord.y);
	O += vec4(p.x < 1. ? buffer : t, 0);
}`
	var tall bytes.Buffer
	redOverGreen := image.NRGBA{Pix: []byte{255, 0, 0, 255, 0, 255, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 2)}
	if err := png.Encode(&tall, &redOverGreen); err != nil {
		t.Fatal(err)
	}
	cmdtest.InFolder(t, "toy.frag", toy, "tall.png", tall.String(),
		"own.glsl", "uniform float iTime, gain;\nvoid mainImage(inout vec4 c, vec2 p) { c.r = gain + iTime; }",
		"wrong.frag", "void mainImage(out vec4 c, vec2 p) {\n\tc = iTme;\n}")
	testenv.NeedDevice(t)
	const preview = "preview -o out.png --size 4x2 "
	for _, device := range []string{"", "spindle-cpu"} {
		t.Setenv("SPINDLE_DEVICE", device)
		_, stderr := command(t, 0, "", preview+"toy.frag --texture iChannel0=tall.png --uniform iTime=1.6")
		if stderr != "" {
			t.Error(stderr)
		}
		wantPixel(t, 0, 0, color.NRGBA{255, 204, 102, 255})
		wantPixel(t, 0, 1, color.NRGBA{0, 204, 102, 255})
		wantPixel(t, 1, 0, color.NRGBA{255, 0, 0, 255})
		wantPixel(t, 1, 1, color.NRGBA{0, 255, 0, 255})
	}
	_, stderr := command(t, 0, "", preview+"toy.frag")
	cmdtest.Contains(t, stderr, "warning: iChannel0 is given noise")
	command(t, 0, "", preview+"own.glsl --uniform gain=0.2")
	wantPixel(t, 0, 0, color.NRGBA{51, 0, 0, 255})
	_, stderr = command(t, 1, "", preview+"wrong.frag")
	cmdtest.Contains(t, stderr, "wrong.frag:2:6: error")
}

const ticking = `#version 450
layout(binding = 0) uniform U { vec2 iResolution; float time; int iFrame; float tint, glow, _pad; };
layout(location = 0) out vec4 c;
void main() { c = vec4(time, iFrame == 1, iResolution.x == 4, 1); }`

func TestPreviewNamesWhatIsLeftAtZero(t *testing.T) {
	cmdtest.InFolder(t, "a.frag", ticking, "in.json", `{"U": {"tint": 0}}`)
	testenv.NeedDevice(t)
	const preview = "preview a.frag -o out.png --size 4x2 "
	for flags, want := range map[string][]string{
		"":                                 {"time", "tint", "glow"},
		"--input in.json --uniform time=0": {"glow"},
		"--frames 2 --uniform U.glow=1":    {"tint"},
	} {
		_, stderr := command(t, 0, "", preview+flags)
		for _, name := range want {
			cmdtest.Contains(t, stderr, "a.frag: warning: the uniform '"+name+"' is left at zero")
		}
		if strings.Count(stderr, "warning") != len(want) {
			t.Errorf("%s: got %s", flags, stderr)
		}
		wantPixel(t, 0, 0, color.NRGBA{0, 0, 255, 255})
	}
	_, stderr := command(t, 1, "", preview+"-Werror")
	cmdtest.Contains(t, stderr, "error: the uniform 'time'")
}

func TestPreviewWritesAnAnimation(t *testing.T) {
	cmdtest.InFolder(t, "a.frag", ticking,
		"still.wgsl", "@fragment fn main() -> @location(0) vec4f { return vec4(1); }")
	testenv.NeedDevice(t)
	command(t, 0, "", "preview a.frag -o a.GIF --size 4x2 --frames 3 --fps 1 --uniform time=-1")
	file, err := gif.DecodeAll(strings.NewReader(testenv.Read(t, "a.GIF")))
	if err != nil {
		t.Fatal(err)
	}
	var got []color.Color
	for _, frame := range file.Image {
		got = append(got, frame.At(0, 0))
	}
	want := []color.Color{color.RGBA{0, 0, 255, 255}, color.RGBA{0, 255, 255, 255}, color.RGBA{255, 0, 255, 255}}
	if !slices.Equal(got, want) || !slices.Equal(file.Delay, []int{100, 100, 100}) {
		t.Errorf("got %v with the delays %v", got, file.Delay)
	}
	_, stderr := command(t, 0, "", "preview still.wgsl -o a.png --size 1x1 --frames 2")
	cmdtest.Contains(t, stderr, "all the frames are the same")
	for flags, want := range map[string]string{
		"--frames 0":     "from 1 to 100000",
		"--frames 90000": "pixels in all",
		"--fps 60":       "from 1 to 50",
	} {
		_, stderr := command(t, 2, "", "preview a.frag -o a.png "+flags)
		cmdtest.Contains(t, stderr, want)
	}
}

package main

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const (
	weslMain = `import package::noise;
import super::lamp::{gain as lamp_gain, Light};
override gain = 3.0;
@group(0) @binding(0) var<uniform> sun: Light;
@fragment fn main(@location(0) x: f32) -> @location(0) vec4f {
    return vec4f(noise::main(x) + sin(x), lamp_gain * gain, sun.power, package::lights::lamp::bulb.power);
}`
	weslNoise = `fn main(x: f32) -> f32 { return sin(x) * super::lights::lamp::bulb.power; }
fn sin(x: f32) -> f32 { return fract(x); }`
	weslLamp = `struct Light { power: f32 }
override gain = 2.0;
@group(0) @binding(1) var<uniform> bulb: Light;`
)

// inWESLProject moves to a project whose modules have some names in common.
func inWESLProject(t *testing.T) {
	cmdtest.InFolder(t, "wesl.toml", "[package]\nedition = '2026_pre'", "shaders/lights/main.wesl", weslMain,
		"shaders/noise.wesl", weslNoise, "shaders/lights/lamp.wesl", weslLamp)
}

// The variable 'bulb' is reached by three paths, and would clash with itself if two of them led to different modules.
func TestWESLIsTheSameFromEveryFolder(t *testing.T) {
	inWESLProject(t)
	want, _ := command(t, 0, "", "compile -o - shaders/lights/main.wesl")
	for _, step := range []struct{ folder, line, dependencies string }{
		{"shaders", "lights/main.wesl", "lights/main.wesl ../wesl.toml lights/lamp.wesl noise.wesl"},
		{"lights", "main.wesl", "main.wesl ../../wesl.toml lamp.wesl ../noise.wesl"},
		{".", "main.wesl --wesl-root ../../shaders", "main.wesl lamp.wesl ../noise.wesl"},
	} {
		t.Chdir(step.folder)
		command(t, 0, "", "compile -o a.spv --depfile a.d "+step.line)
		if testenv.Read(t, "a.spv") != strings.ReplaceAll(want, "\r\n", "\n") {
			t.Errorf("%s gives another module", step.line)
		}
		cmdtest.Contains(t, testenv.Read(t, "a.d"), "a.spv: "+step.dependencies+"\n")
	}
}

func TestWESLKeepsFilesAndNames(t *testing.T) {
	inWESLProject(t)
	const shader = " shaders/lights/main.wesl"
	reflection, _ := command(t, 0, "", "reflect"+shader)
	for _, name := range []string{" sun ", " bulb ", "struct Light:", " gain ", " lamp_gain "} {
		cmdtest.Contains(t, reflection, name)
	}
	explanation, _ := command(t, 0, "", "explain"+shader)
	_, noise, _ := strings.Cut(explanation, "shaders/noise.wesl:\n")
	_, afterSecondLine, _ := strings.Cut(noise, "2 | fn sin")
	cmdtest.Contains(t, afterSecondLine, "Fract")
	module, _ := command(t, 0, "", "compile -g -o -"+shader)
	listing, _ := command(t, 0, module, "dis -")
	cmdtest.Contains(t, listing, `OpString "shaders/noise.wesl"`)

	const wrong = "// é\r\nfn main(x: f32) -> f32 { return y; }"
	cmdtest.Save(t, "shaders/noise.wesl", cmdtest.UTF16(wrong, binary.BigEndian))
	_, message := command(t, 1, "", "check"+shader)
	cmdtest.Contains(t, message, "shaders/noise.wesl:2:33: error: unknown name 'y'")
}

func TestWESLAsOneWGSLFile(t *testing.T) {
	inWESLProject(t)
	text, _ := command(t, 0, "", "compile --emit wgsl -o - shaders/lights/main.wesl")
	command(t, 0, text, "check -Werror --entry main --override gain=1 --override lamp_gain=1 -")
	cmdtest.Contains(t, text, "main_1(x) + sin(x)")
	cmdtest.Contains(t, text, "return sin_1(x) * bulb.power;")

	cmdtest.Save(t, "shaders/a.wesl", "override step = 1.0; override main = 2.0;")
	for name, value := range map[string]string{"step": "step(package::a::step, 1)", "main": "package::a::main"} {
		cmdtest.Save(t, "shaders/b.wesl", "@fragment fn main() -> @location(0) f32 { return "+value+"; }")
		command(t, 0, "", "compile shaders/b.wesl")
		_, message := command(t, 3, "", "compile --emit wgsl shaders/b.wesl")
		cmdtest.Contains(t, message, "'"+name+"' must keep its name")
	}
}

func TestWatchFollowsWESL(t *testing.T) {
	inWESLProject(t)
	built := watching(t, "compile shaders/lights/main.wesl")
	cmdtest.Contains(t, built(), "done")
	cmdtest.Save(t, "shaders/noise.wesl", "fn main(x: f32) -> f32 { return package::later::k; }")
	cmdtest.Contains(t, built(), "cannot find the module 'package::later'")
	cmdtest.Save(t, "shaders/later.wesl", "const k = 1.0;")
	cmdtest.Contains(t, built(), "done")
	cmdtest.Save(t, "wesl.toml", "[package]\nroot = 'shaders/lights'")
	cmdtest.Contains(t, built(), "cannot find the module 'package::noise'")
}

package glsl_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	"github.com/spindle-gpu/spindle/internal/test/texttest"
)

var (
	forVulkan = spindle.Output{Language: spindle.GLSL}
	forOpenGL = spindle.Output{Language: spindle.ESSL}
)

func TestFrontEndsCases(t *testing.T) {
	trip := texttest.RoundTrip{
		Output: forVulkan,
		Read: func(t testing.TB, shader texttest.Shader) ([]uint32, string) {
			t.Helper()
			return texttest.ReadBack(t, shader, spindle.GLSL), "main"
		},
	}
	trip.FrontEnds(t)
}

func TestExecution(t *testing.T) {
	if testing.Short() {
		t.Skip("the reference compiler is slow to start")
	}
	trip := texttest.RoundTrip{
		Output: forVulkan,
		Read: func(t testing.TB, shader texttest.Shader) ([]uint32, string) {
			t.Helper()
			return texttest.Glslang(t, shader), "main"
		},
	}
	trip.Execute(t, "testdata/run.wgsl")
	trip.Execute(t, "testdata/run.glsl")
}

func TestText(t *testing.T) {
	var checkVulkan, checkOpenGL func(t testing.TB, shader texttest.Shader)
	if !testing.Short() {
		checkVulkan = func(t testing.TB, shader texttest.Shader) { t.Helper(); texttest.Glslang(t, shader) }
		checkOpenGL = func(t testing.TB, shader texttest.Shader) { t.Helper(); texttest.RunGlslang(t, shader) }
	}
	texttest.Golden(t, "testdata/golden.wgsl", "testdata/golden.wgsl.golden", forVulkan, checkVulkan)
	texttest.Golden(t, "testdata/golden.glsl", "testdata/golden.glsl.golden", forVulkan, checkVulkan)
	texttest.Golden(t, "testdata/opengl.glsl", "testdata/opengl.glsl.golden", forOpenGL, checkOpenGL)
}

func TestRefusals(t *testing.T) { texttest.Refusals(t, "testdata/refused.glsl", forOpenGL) }

func TestSeveralEntryPoints(t *testing.T) {
	const shader = "@compute @workgroup_size(1) fn a() {}\n@compute @workgroup_size(1) fn b() {}"
	_, err := spindle.Translate("two.wgsl", []byte(shader), forVulkan, spindle.Options{})
	var failure *spindle.Error
	isUsage := errors.As(err, &failure) && failure.Kind == spindle.InvalidOptions
	if !isUsage || !strings.Contains(err.Error(), "--entry") {
		t.Errorf("got %v, want to be told of --entry", err)
	}
}

// No function of the source may keep the name of one that the GLSL front end knows.
func TestBuiltInFunctionsAreReserved(t *testing.T) {
	for _, function := range builtin.Functions[1:] {
		if function.Name == "mod" { // WGSL reserves it too.
			continue
		}
		shader := fmt.Sprintf("fn %s() {}\n@compute @workgroup_size(1) fn main() { %[1]s(); }", function.Name)
		translation, err := spindle.Translate("test.wgsl", []byte(shader), forVulkan, spindle.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(translation.Text, "void "+function.Name+"(") {
			t.Errorf("a function is named %s", function.Name)
		}
	}
}

func TestNamesThatOnlyDriversReserve(t *testing.T) {
	const shader = "var<private> packed: i32; var<private> webgl_x: i32;\n" +
		"@compute @workgroup_size(1) fn main() { packed = webgl_x; }"
	translation, err := spindle.Translate("test.wgsl", []byte(shader), forOpenGL, spindle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if want := "packed_1 = x_webgl_x_1;"; !strings.Contains(translation.Text, want) {
		t.Errorf("the text lacks %q:\n%s", want, translation.Text)
	}
}

// BenchmarkTranslate puts the time for text beside that for SPIR-V, of which it is to take at most twice.
func BenchmarkTranslate(b *testing.B) {
	for _, file := range []string{"blur.wgsl", "lit.wgsl"} {
		shader := []byte(testenv.Read(b, filepath.Join(testenv.Root(), "examples", file)))
		options := spindle.Options{Stage: spindle.Fragment}
		if !strings.Contains(string(shader), "@fragment") {
			options.Stage = spindle.Compute
		}
		b.Run(file+"/spirv", func(b *testing.B) {
			for b.Loop() {
				if _, err := spindle.Compile(file, shader, options); err != nil {
					b.Fatal(err)
				}
			}
		})
		for _, output := range []spindle.Output{forVulkan, forOpenGL} {
			b.Run(file+"/"+string(output.Language), func(b *testing.B) {
				for b.Loop() {
					if _, err := spindle.Translate(file, shader, output, options); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

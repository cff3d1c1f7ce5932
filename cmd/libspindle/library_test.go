//go:build linux

package main_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// A client is a folder outside the checkout, with the test programs and with the library installed under "prefix".
type client struct {
	dir         string
	environment []string
}

func (c client) path(name string) string { return filepath.Join(c.dir, name) }

func (c client) with(variable string) client {
	c.environment = append(slices.Clone(c.environment), variable)
	return c
}

func (c client) run(t *testing.T, program string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = c.dir
	cmd.Env = append(os.Environ(), c.environment...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s%s", program, args, err, output, &stderr)
	}
	return string(output)
}

// build compiles a test program with the flags that pkg-config gives for some packages.
func (c client) build(t *testing.T, compiler, file string, query ...string) (program string) {
	t.Helper()
	program = c.path(strings.TrimSuffix(file, filepath.Ext(file)))
	flags := c.run(t, testenv.Program(t, "pkg-config"), append([]string{"--cflags", "--libs"}, query...)...)
	args := []string{"-Wall", "-Wextra", "-Werror", "-pedantic", "-pthread", "-o", program, file}
	c.run(t, testenv.Program(t, compiler), append(args, strings.Fields(flags)...)...)
	return program
}

func (c client) read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(c.path(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheInstalledLibrary(t *testing.T) {
	testenv.Slow(t)
	testenv.Program(t, "cc")
	c := client{dir: t.TempDir()}
	if err := os.CopyFS(c.dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	c.run(t, filepath.Join(testenv.Root(), "scripts", "libspindle"), "built")
	c.run(t, "mv", "built", "prefix")
	c = c.with("PKG_CONFIG_PATH=" + c.path("prefix/lib/pkgconfig"))

	t.Run("from C", c.with("LD_LIBRARY_PATH="+c.path("prefix/lib")).testFromC)
	t.Run("in the place of libshaderc", c.testAsShaderc)
	t.Run("on threads", c.with("LD_LIBRARY_PATH="+c.path("prefix/lib")).testThreads)
	t.Run("through CMake", c.testCMake)
}

func (c client) testFromC(t *testing.T) {
	const shader = "#version 450\n#include \"tint.h\"\n" +
		"layout(location = 0) out vec4 color;\nvoid main() { color = tint; }"
	files := fstest.MapFS{"tint.h": {Data: []byte("layout(binding = 3) uniform Paint { vec4 tint; };")}}
	want, err := spindle.Compile("a.frag", []byte(shader), spindle.Options{FS: files})
	if err != nil {
		t.Fatal(err)
	}
	if got := c.run(t, c.build(t, "cc", "api.c", "spindle")); got != string(want.Bytes()) {
		t.Error("the module differs from that of the Go package")
	}
}

// shadercPrefix returns the folder that libshaderc is installed in.
func shadercPrefix(t *testing.T) string {
	prefix := filepath.Join(testenv.Root(), ".tools", "shaderc")
	if _, err := os.Stat(prefix); err != nil {
		t.Skip("libshaderc is missing; scripts/test installs it if there is micromamba, since Debian's is too old")
	}
	return prefix
}

func (c client) testAsShaderc(t *testing.T) {
	original := shadercPrefix(t)
	c.run(t, testenv.Program(t, "c++"), "-std=c++17", "-o", "shaderc", "shaderc.cc",
		"-I"+original+"/include", original+"/lib/libshaderc.so", "-Wl,--allow-shlib-undefined")
	c.with("LD_LIBRARY_PATH="+original+"/lib").run(t, c.path("shaderc"))
	c.with("LD_LIBRARY_PATH="+c.path("prefix/lib/spindle-shaderc")).run(t, c.path("shaderc"), "refusals")

	ours := c.run(t, "nm", "-D", "--defined-only", "-j", "prefix/lib/libspindle.so")
	for symbol := range strings.Lines(c.run(t, "nm", "-D", "--defined-only", "-j", original+"/lib/libshaderc.so")) {
		if strings.HasPrefix(symbol, "shaderc_") && !strings.Contains(ours, symbol) {
			t.Errorf("the library lacks %s", symbol)
		}
	}
}

func (c client) testThreads(t *testing.T) {
	c = c.with("CPATH=" + shadercPrefix(t) + "/include")
	t.Log(c.run(t, c.build(t, "c++", "threads.cc", "spindle")))
}

func (c client) testCMake(t *testing.T) {
	cmake := testenv.Program(t, "cmake")
	c.run(t, cmake, "-S", "project", "-B", "the build", "-G", "Ninja",
		"-DCMAKE_MAKE_PROGRAM="+testenv.Program(t, "ninja"), "-DCMAKE_PREFIX_PATH="+c.path("prefix"))
	build := func() string { return c.run(t, cmake, "--build", "the build") }
	build()
	for _, program := range []string{"game", "static_game"} {
		if text := c.run(t, c.path("the build/"+program)); !strings.Contains(text, "metal_stdlib") {
			t.Errorf("%s prints %q", program, text)
		}
	}
	testenv.Tool(t, []byte(c.read(t, "the build/shaders/sky.frag.spv")), "spirv-val")
	const metal = "the build/apple/sky.frag.metal"
	if text := c.read(t, metal); !strings.Contains(text, "0.125") || !strings.Contains(text, "0.25") {
		t.Errorf("the text lacks the include or the macro:\n%s", text)
	}
	if outputs := c.read(t, "the build/outputs.txt"); outputs != c.path(metal) {
		t.Errorf("the outputs are %s", outputs)
	}
	if log := build(); strings.Contains(log, "Compiling") {
		t.Errorf("a second build compiles again:\n%s", log)
	}

	header := c.path("project/shaders/lib/sky.h")
	if err := os.WriteFile(header, []byte("#define SKY vec3(0.625)"), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Chtimes(header, time.Time{}, time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	build()
	if text := c.read(t, metal); !strings.Contains(text, "0.625") {
		t.Errorf("a change to the include is missed:\n%s", text)
	}
}

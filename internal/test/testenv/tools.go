// Package testenv gives tests what they share: SPIRV-Tools, lavapipe, files of cases and golden files.
//
// The tools are those that scripts/tools has installed, or else the system's. A test that needs one that is
// missing is skipped, unless SPINDLE_REQUIRE_TOOLS is set: then it fails.
package testenv

import (
	"bytes"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"hash/crc64"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

// Root returns the folder of go.mod.
var Root = sync.OnceValue(func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
})

// installed returns the first file that matches a pattern under the folder of scripts/tools, or "".
func installed(pattern string) string {
	return first(filepath.Join(Root(), ".tools", "conda"), pattern)
}

func first(dir, pattern string) string {
	if found, _ := filepath.Glob(filepath.Join(dir, pattern)); len(found) > 0 {
		return found[0]
	}
	return ""
}

func missing(t testing.TB, what string, err error) {
	t.Helper()
	if os.Getenv("SPINDLE_REQUIRE_TOOLS") != "" {
		t.Fatalf("%s is missing: %v", what, err)
	}
	t.Skipf("%s is missing, and scripts/test installs it: %v", what, err)
}

func findTool(name string) (string, error) {
	if path := installed("bin/" + name); path != "" {
		return path, nil
	}
	return exec.LookPath(name)
}

// Tool runs one of SPIRV-Tools on an input, and returns its output. It fails the test if the tool does.
func Tool(t testing.TB, input []byte, name string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), Program(t, name), append(args, "-")...)
	cmd.Stdin = bytes.NewReader(input)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, &stderr)
	}
	return output
}

// Bytes returns a module as a file has it.
func Bytes(words []uint32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, words)
	return data
}

// Validate fails the test unless spirv-val passes the module.
func Validate(t testing.TB, words []uint32, target string) {
	t.Helper()
	if target == "vulkan1.4" && installed("bin/spirv-val") == "" {
		target = "vulkan1.3" // Debian's spirv-val may be too old to know it, and the modules are the same.
	}
	Tool(t, Bytes(words), "spirv-val", "--target-env", target)
}

var validated sync.Map

// ValidateFuzzed is Validate for a fuzz target, whose inputs mostly give no module or one that has been seen. It does
// nothing for the seeds in a plain test.
func ValidateFuzzed(t testing.TB, words []uint32, target string) {
	t.Helper()
	key := crc64.Checksum(append(Bytes(words), target...), crc64.MakeTable(crc64.ISO))
	if _, seen := validated.Load(key); words != nil && !seen && flag.Lookup("test.fuzz").Value.String() != "" {
		Validate(t, words, target)
		validated.Store(key, true)
	}
}

// chooseDevice makes gpu.Open, here and in child processes, find lavapipe, unless SPINDLE_DEVICE names another device.
func chooseDevice() error {
	const pattern = "share/vulkan/icd.d/lvp_icd*.json"
	if os.Getenv(vulkan.DeviceVariable) != "" {
		return nil
	}
	loader := installed("lib/libvulkan.so.1")
	driver := installed(pattern)
	if driver == "" {
		loader = ""
		driver = first("/usr", pattern)
	}
	if driver == "" {
		return errors.New("there is no " + pattern)
	}
	return errors.Join(os.Setenv("VK_ICD_FILENAMES", driver), os.Setenv(vulkan.LoaderVariable, loader))
}

var device = sync.OnceValues(func() (*vulkan.Device, error) {
	if err := chooseDevice(); err != nil {
		return nil, err
	}
	return vulkan.Open(os.Getenv(vulkan.LoaderVariable), os.Getenv(vulkan.DeviceVariable))
})

// NeedDevice readies a test to call gpu.Open.
func NeedDevice(t testing.TB) {
	t.Helper()
	if _, err := device(); err != nil {
		missing(t, "lavapipe", err)
	}
}

// Run runs a job on the engine that package gpu is built on. Front ends' tests cannot import that package, which imports them.
func Run(t testing.TB, job *vulkan.Job) {
	t.Helper()
	NeedDevice(t)
	d, _ := device()
	if err := d.Run(job); err != nil {
		t.Fatal(err)
	}
}

// Program returns the path of a program that a test needs.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := findTool(name)
	if err != nil {
		missing(t, name, err)
	}
	return path
}

// TestTools is a test that says which tools are missing. It says so on the terminal, since `go test` shows
// nothing of tests that pass or are skipped.
func TestTools(t *testing.T) {
	_, noValidator := findTool("spirv-val")
	_, noDriver := device()
	for _, tool := range [...]struct {
		name, purpose string
		err           error
	}{{"spirv-val", "validate modules", noValidator}, {"lavapipe", "execute shaders", noDriver}} {
		t.Run(tool.name, func(t *testing.T) {
			if tool.err == nil {
				return
			}
			if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
				_, _ = fmt.Fprintf(terminal, "%s is missing, so the tests that %s are skipped; scripts/test installs it\n", tool.name, tool.purpose)
				_ = terminal.Close()
			}
			missing(t, tool.name, tool.err)
		})
	}
}

// Package testenv gives tests what they share: SPIRV-Tools, a Vulkan device, files of cases and golden files.
//
// The tools are those that scripts/tools has installed, or else the system's. A test that needs one that is
// missing is skipped, unless SPINDLE_REQUIRE_TOOLS is set: then it fails.
package testenv

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"hash/crc64"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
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
	return firstMatch(toolsPrefix(), pattern)
}

func toolsPrefix() string { return filepath.Join(Root(), ".tools", "conda") }

func firstMatch(dir, pattern string) string {
	if found, _ := filepath.Glob(filepath.Join(dir, pattern)); len(found) > 0 {
		return found[0]
	}
	return ""
}

// missing skips a test for lack of a tool, or fails it if tools are required.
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
	if path := firstMatch(Root(), ".tools/*/bin/"+name); path != "" {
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

// validated holds the checksums of the modules that have passed ValidateFuzzed.
var validated sync.Map

// ValidateFuzzed is Validate for a fuzz target, whose inputs mostly give no module or one that has been seen. It does
// nothing for the seeds in a plain test.
func ValidateFuzzed(t testing.TB, words []uint32, target string) {
	t.Helper()
	key := crc64.Checksum(append(Bytes(words), target...), crc64.MakeTable(crc64.ISO))
	_, seen := validated.Load(key)
	isFuzzing := flag.Lookup("test.fuzz").Value.String() != ""
	if isFuzzing && words != nil && !seen {
		Validate(t, words, target)
		validated.Store(key, true)
	}
}

// Need skips a test, or fails it if tools are required, when something that it needs could not be loaded.
func Need(t testing.TB, what string, err error) {
	t.Helper()
	if err != nil {
		missing(t, what, err)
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

// TestTools is a test that says which tools are missing.
func TestTools(t *testing.T) {
	t.Run("spirv-val", func(t *testing.T) {
		_, err := findTool("spirv-val")
		announceIfMissing(t, "spirv-val", "validate modules", err)
	})
	t.Run("driver", func(t *testing.T) {
		_, err := device()
		announceIfMissing(t, "a Vulkan driver", "execute shaders", err)
	})
}

// announceIfMissing writes to the terminal, since `go test` shows nothing of tests that pass or are skipped.
func announceIfMissing(t *testing.T, tool, purpose string, cause error) {
	t.Helper()
	if cause == nil {
		return
	}
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		const format = "%s is missing, so the tests that %s are skipped; scripts/test installs it\n"
		_, _ = fmt.Fprintf(terminal, format, tool, purpose)
		_ = terminal.Close()
	}
	missing(t, tool, cause)
}

// Package gputest gives tests of the public API one device to share.
package gputest

import (
	"strings"
	"sync"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var open = sync.OnceValues(gpu.Open)

// Device returns lavapipe, or the device that SPINDLE_DEVICE names.
func Device(t testing.TB) *gpu.Device {
	t.Helper()
	testenv.NeedDevice(t)
	device, err := open()
	if err != nil {
		t.Fatal(err)
	}
	return device
}

// IsLavapipe reports whether the device is lavapipe, for a test that must step around one of its faults.
func IsLavapipe(t testing.TB) bool {
	t.Helper()
	return strings.Contains(Device(t).Name(), "llvmpipe")
}

// Compile returns the module of a shader that must be right.
func Compile(t testing.TB, name, text string, options spindle.Options) *spindle.Module {
	t.Helper()
	module, err := spindle.Compile(name, []byte(text), options)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return module
}

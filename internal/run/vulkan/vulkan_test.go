package vulkan_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/run/vulkan"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func TestTheValidationLayerIsSilent(t *testing.T) {
	testenv.Slow(t)
	testenv.UnderValidationLayer(t)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, minor uint32) *vulkan.Device {
	t.Helper()
	testenv.NeedDevice(t)
	d, err := vulkan.OpenAtMost(os.Getenv(vulkan.LoaderVariable), os.Getenv(vulkan.DeviceVariable), minor)
	must(t, err)
	t.Cleanup(d.Close)
	return d
}

// job returns one that runs GLSL with a buffer of 8 bytes.
func job(t *testing.T, text string) *testenv.Job {
	t.Helper()
	return &testenv.Job{
		Module:    gputest.Compile(t, "a.comp", "#version 460\n"+text, spindle.Options{}).Words(),
		Compute:   "main",
		Groups:    [3]uint32{1, 1, 1},
		Resources: []*testenv.Resource{{Kind: run.StorageBuffer, Data: []byte{1, 0, 0, 0, 2, 0, 0, 0}}},
	}
}

func wantWorking(t *testing.T, d *vulkan.Device) {
	t.Helper()
	add := job(t, "layout(binding = 0) buffer B { int a, b; }; void main() { a += b; }")
	must(t, add.Run(t.Context(), d))
	if got := add.Resources[0].Data; got[0] != 3 {
		t.Errorf("got %v", got)
	}
}

func TestBuffersThatTheHostCannotMap(t *testing.T) {
	d := open(t, 3)
	d.HideMemory()
	wantWorking(t, d)
	buffer, err := d.NewBuffer(101)
	must(t, err)
	must(t, buffer.Write(97, []byte{1, 2, 3}))
	got := bytes.Repeat([]byte{9}, 100)
	must(t, buffer.Read(1, got))
	if want := append(make([]byte, 96), 1, 2, 3, 0); !bytes.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAnOlderDeviceHasTheSameFeatures(t *testing.T) {
	newest := open(t, 3).Info().Supported
	for _, minor := range []uint32{1, 2} {
		d := open(t, minor)
		wantWorking(t, d)
		onlyInCore := []string{"ShaderLayer", "ShaderViewportIndex"} // Vulkan 1.1 has another capability for these.
		want := slices.DeleteFunc(slices.Clone(newest), func(name string) bool {
			return minor == 1 && slices.Contains(onlyInCore, name)
		})
		if got := d.Info().Supported; gputest.IsLavapipe(t) && !slices.Equal(got, want) {
			t.Errorf("Vulkan 1.%d: got %v, want %v", minor, got, want)
		}
	}
}

func TestFeaturesWithoutACapability(t *testing.T) {
	d := open(t, 3)
	const floats = "#extension GL_EXT_shader_atomic_float : require\nlayout(binding = 0) buffer B { float a, b; };"
	needs := map[string]*testenv.Job{
		"shaderBufferFloat32Atomics":   job(t, floats+"void main() { b = atomicExchange(a, 2.0); }"),
		"shaderSharedFloat32AtomicAdd": job(t, floats+"shared float s; void main() { s = a; b = atomicAdd(s, 2.0); }"),
		"shaderDeviceClock": job(t, `#extension GL_EXT_shader_realtime_clock : require
			layout(binding = 0) buffer B { uvec2 time; }; void main() { time = clockRealtime2x32EXT(); }`),
	}
	for _, j := range needs {
		if err := j.Run(t.Context(), d); gputest.IsLavapipe(t) {
			must(t, err)
		}
	}
	d.Lack()
	for feature, j := range needs {
		err := j.Run(t.Context(), d)
		if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), feature) {
			t.Errorf("got %v, want it to name %s", err, feature)
		}
	}
}

func wantLost(t *testing.T, d *vulkan.Device, buffer run.Buffer) {
	t.Helper()
	if err := buffer.Read(0, make([]byte, 1)); err == nil || !strings.Contains(err.Error(), "must be made again") {
		t.Errorf("got %v", err)
	}
	buffer.Close()
	wantWorking(t, d)
}

func TestALostDeviceIsMadeAgain(t *testing.T) {
	d := open(t, 3)
	buffer, err := d.NewBuffer(4)
	must(t, err)
	if err := d.LoseDevice(); err == nil || !strings.Contains(err.Error(), "the device was lost") {
		t.Errorf("got %v", err)
	}
	wantLost(t, d, buffer)
}

// A lateContext ends right after a submission has first looked at it.
type lateContext struct {
	context.Context
	looks int
}

func (c *lateContext) Err() error {
	c.looks++
	if c.looks > 1 {
		return context.Canceled
	}
	return nil
}

func TestRunningCommandsCanBeCancelled(t *testing.T) {
	d := open(t, 3)
	buffer, err := d.NewBuffer(4)
	must(t, err)
	slow := job(t, `layout(binding = 0) buffer B { uint a, b; };
		void main() { uint x = a; for (int i = 0; i < 50000; i++) x = x * x + b; b = x; }`)
	for groups := uint32(64); err == nil && groups < 1<<16; groups *= 4 { // It must outlast the first wait.
		slow.Groups[0] = groups
		err = slow.Run(&lateContext{Context: t.Context()}, d)
	}
	if err == nil {
		t.Skip("the device is too fast")
	}
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	wantLost(t, d, buffer)
	d.WaitForAbandoned()
}

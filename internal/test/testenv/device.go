package testenv

import (
	"os"
	"sync"
	"testing"

	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

// driverVariables are the environment variables with which a contributor chooses a driver or a device.
var driverVariables = []string{"VK_DRIVER_FILES", "VK_ICD_FILENAMES", vulkan.LoaderVariable, vulkan.DeviceVariable}

// driverSettings returns the environment variables to set so that gpu.Open, here and in child processes, finds the
// tests' device. The first of these is used:
//
//   - whatever the environment names;
//   - the lavapipe that scripts/tools has installed under the prefix tools;
//   - the lavapipe under the prefix system, since lavapipe gives the same results on every machine;
//   - any driver that the system's loader finds.
func driverSettings(getenv func(string) string, tools, system string) map[string]string {
	const lavapipe = "share/vulkan/icd.d/lvp_icd*.json"
	settings := map[string]string{}
	isNamed := false
	for _, name := range driverVariables {
		isNamed = isNamed || getenv(name) != ""
	}
	if isNamed {
		return settings
	}
	if driver := firstMatch(tools, lavapipe); driver != "" {
		settings["VK_ICD_FILENAMES"] = driver
		settings[vulkan.LoaderVariable] = firstMatch(tools, "lib/libvulkan.so.1")
	} else if driver := firstMatch(system, lavapipe); driver != "" {
		settings["VK_ICD_FILENAMES"] = driver
	}
	return settings
}

// device returns the one device that a package's tests share.
var device = sync.OnceValues(func() (*vulkan.Device, error) {
	for name, value := range driverSettings(os.Getenv, toolsPrefix(), "/usr") {
		if err := os.Setenv(name, value); err != nil {
			return nil, err
		}
	}
	return vulkan.Open(os.Getenv(vulkan.LoaderVariable), os.Getenv(vulkan.DeviceVariable))
})

// NeedDevice readies a test to call gpu.Open.
func NeedDevice(t testing.TB) {
	t.Helper()
	if _, err := device(); err != nil {
		missing(t, "a Vulkan driver", err)
	}
}

// Run runs a job on the engine that package gpu is built on. Front ends' tests cannot import that package, which
// imports them.
func Run(t testing.TB, job *vulkan.Job) {
	t.Helper()
	NeedDevice(t)
	d, _ := device()
	if err := d.Run(job); err != nil {
		t.Fatal(err)
	}
}

package testenv

import (
	"context"
	"errors"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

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
	isDriverNamed := getenv("VK_DRIVER_FILES") != "" || getenv("VK_ICD_FILENAMES") != ""
	loader := firstMatch(tools, "lib/libvulkan.so.1")
	switch {
	case getenv(vulkan.LoaderVariable) != "":
		return settings
	case isDriverNamed && loader != "": // The system may have no loader of its own.
		settings[vulkan.LoaderVariable] = loader
		return settings
	case isDriverNamed || getenv(vulkan.DeviceVariable) != "":
		return settings
	}
	if driver := firstMatch(tools, lavapipe); driver != "" {
		settings["VK_ICD_FILENAMES"] = driver
		settings[vulkan.LoaderVariable] = loader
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

// deviceMutex makes the jobs of parallel tests come one at a time.
var deviceMutex sync.Mutex

// NeedDevice readies a test to call gpu.Open.
func NeedDevice(t testing.TB) {
	t.Helper()
	if _, err := device(); err != nil {
		missing(t, "a Vulkan driver", err)
	}
}

// Run runs a job on the engine that package gpu is built on. Front ends' tests cannot import that package, which
// imports them.
func Run(t testing.TB, job *Job) {
	t.Helper()
	NeedDevice(t)
	d, _ := device()
	deviceMutex.Lock()
	defer deviceMutex.Unlock()
	err := job.Run(context.Background(), d)
	if errors.Is(err, errors.ErrUnsupported) && !strings.Contains(d.Info().Name, "llvmpipe") {
		t.Skip(err) // The cases are written for the features of lavapipe.
	}
	if err != nil {
		t.Fatal(err)
	}
}

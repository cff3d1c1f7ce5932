package gpu

import (
	"fmt"
	"os"

	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

const installAdvice = "install your GPU's Vulkan driver, or lavapipe, which runs on the CPU " +
	"(Debian and Ubuntu: 'apt install libvulkan1 mesa-vulkan-drivers'; macOS and Windows: the Vulkan SDK)"

// Open opens the best device with Vulkan 1.1 or later: a discrete GPU, then an integrated one, then one such as
// lavapipe, which runs on the CPU. If the environment variable SPINDLE_DEVICE is set, the device's name must hold that
// text. If SPINDLE_VULKAN_LOADER is set, it is the path of the Vulkan loader.
func Open() (*Device, error) {
	d, err := vulkan.Open(os.Getenv(vulkan.LoaderVariable), os.Getenv(vulkan.DeviceVariable))
	if err != nil {
		return nil, fmt.Errorf("cannot open a Vulkan device: %w; %s", err, installAdvice)
	}
	return newDevice(d), nil
}

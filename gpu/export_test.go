package gpu

import (
	"os"

	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

// OpenVulkan11 opens the Vulkan device as if its driver had only Vulkan 1.1.
func OpenVulkan11() (*Device, error) {
	d, err := vulkan.OpenAtMost(os.Getenv(vulkan.LoaderVariable), os.Getenv(vulkan.DeviceVariable), 1)
	if err != nil {
		return nil, err
	}
	return newDevice(d), nil
}

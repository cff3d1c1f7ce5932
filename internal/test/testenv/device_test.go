package testenv

import (
	"maps"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestWhichDriverIsUsed(t *testing.T) {
	const driver, loader = "share/vulkan/icd.d/lvp_icd.json", "lib/libvulkan.so.1"
	empty := t.TempDir()
	tools := t.TempDir()
	system := t.TempDir()
	for _, prefix := range []string{tools, system} {
		if err := os.CopyFS(prefix, fstest.MapFS{driver: {}, loader: {}}); err != nil {
			t.Fatal(err)
		}
	}
	check := func(named, tools, system string, want map[string]string) {
		t.Helper()
		getenv := func(name string) string { return map[string]string{named: "something"}[name] }
		if got := driverSettings(getenv, tools, system); !maps.Equal(got, want) {
			t.Errorf("with %q set: got %v, want %v", named, got, want)
		}
	}
	for _, named := range []string{"VK_DRIVER_FILES", "VK_ICD_FILENAMES", "SPINDLE_VULKAN_LOADER", "SPINDLE_DEVICE"} {
		check(named, empty, system, nil)
	}
	check("SPINDLE_VULKAN_LOADER", tools, system, nil)
	check("VK_DRIVER_FILES", tools, system, map[string]string{"SPINDLE_VULKAN_LOADER": filepath.Join(tools, loader)})
	check("", tools, system, map[string]string{
		"VK_ICD_FILENAMES":      filepath.Join(tools, driver),
		"SPINDLE_VULKAN_LOADER": filepath.Join(tools, loader),
	})
	check("", empty, system, map[string]string{"VK_ICD_FILENAMES": filepath.Join(system, driver)})
	check("", empty, empty, nil)
}

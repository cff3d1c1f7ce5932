package testenv

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const validationLayer = "VK_LAYER_KHRONOS_validation"

// UnderValidationLayer runs the package's other tests again, in a process that has Khronos' validation layer with its
// checks of synchronization. It fails if they do, or if the layer says anything.
func UnderValidationLayer(t *testing.T) {
	t.Helper()
	NeedDevice(t)
	const manifest = "share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json"
	prefix := filepath.Join(Root(), ".tools", "validation")
	if firstMatch(prefix, manifest) == "" {
		prefix = "/usr"
	}
	if firstMatch(prefix, manifest) == "" {
		missing(t, validationLayer, errors.New("its manifest is not there"))
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.short", "-test.skip", "^"+t.Name()+"$")
	cmd.Env = append(os.Environ(),
		"VK_LAYER_PATH="+filepath.Dir(filepath.Join(prefix, manifest)),
		"LD_LIBRARY_PATH="+filepath.Join(prefix, "lib"),
		"VK_INSTANCE_LAYERS="+validationLayer,
		"VK_LAYER_VALIDATE_SYNC=1",
		"VK_LAYER_REPORT_FLAGS=error,warn",
		"VK_LOADER_DEBUG=layer")
	var loaderLog strings.Builder
	cmd.Stderr = &loaderLog
	output, err := cmd.Output() // The layer writes to standard output.
	if err != nil || strings.Contains(string(output), "Validation") {
		t.Errorf("%v\n%s", err, output)
	}
	if !strings.Contains(loaderLog.String(), `Insert instance layer "`+validationLayer) {
		t.Errorf("the layer was not loaded:\n%s", &loaderLog)
	}
}

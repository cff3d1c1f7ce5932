//go:build (linux || darwin) && (amd64 || arm64)

package vulkan

import (
	"runtime"

	"github.com/ebitengine/purego"
)

func defaultLoader() string {
	if runtime.GOOS == "darwin" {
		return "libvulkan.1.dylib"
	}
	return "libvulkan.so.1"
}

func load(path string) (uintptr, error) { return purego.Dlopen(path, purego.RTLD_NOW) }

func lookUp(library uintptr, name string) (uintptr, error) { return purego.Dlsym(library, name) }

//go:uintptrescapes
func invoke(function uintptr, args ...uintptr) uintptr {
	result, _, _ := purego.SyscallN(function, args...)
	return result
}

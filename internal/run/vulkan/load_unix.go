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

func load(path string) (uintptr, error) {
	// The code that lavapipe makes looks for sinf and the like among the process's global symbols, and crashes
	// without them. A C program has them there. So does a system whose C library has no part of this name.
	_, _ = purego.Dlopen("libm.so.6", purego.RTLD_NOW|purego.RTLD_GLOBAL)
	return purego.Dlopen(path, purego.RTLD_NOW)
}

func lookUp(library uintptr, name string) (uintptr, error) { return purego.Dlsym(library, name) }

//go:uintptrescapes
func invoke(function uintptr, args ...uintptr) uintptr {
	result, _, _ := purego.SyscallN(function, args...)
	return result
}

//go:build !nogpu && (linux || darwin) && (amd64 || arm64)

package vulkan

import (
	"runtime"

	"github.com/ebitengine/purego"
)

// defaultLoaders returns the libraries to try, in order. macOS does not search the folders in which the Vulkan SDK and
// Homebrew install theirs. MoltenVK exports Vulkan's functions itself, so it serves where there is no loader.
func defaultLoaders() []string {
	if runtime.GOOS != "darwin" {
		return []string{"libvulkan.so.1"}
	}
	return []string{
		"libvulkan.1.dylib", "/usr/local/lib/libvulkan.1.dylib", "/opt/homebrew/lib/libvulkan.1.dylib",
		"libMoltenVK.dylib", "/usr/local/lib/libMoltenVK.dylib", "/opt/homebrew/lib/libMoltenVK.dylib",
	}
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

//go:build !(linux || darwin || windows) || !(amd64 || arm64)

package vulkan

import "errors"

var errPlatform = errors.New("devices are opened only on Linux, macOS and Windows, on amd64 and arm64")

func defaultLoader() string                   { return "" }
func load(string) (uintptr, error)            { return 0, errPlatform }
func lookUp(uintptr, string) (uintptr, error) { return 0, errPlatform }
func invoke(uintptr, ...uintptr) uintptr      { return 0 }

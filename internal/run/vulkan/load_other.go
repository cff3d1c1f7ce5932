//go:build nogpu || !(linux || darwin || windows) || !(amd64 || arm64)

package vulkan

import "errors"

var errNoLoader = errors.New("this program was built with the tag nogpu, or for a platform without drivers")

func defaultLoaders() []string                { return []string{""} }
func load(string) (uintptr, error)            { return 0, errNoLoader }
func lookUp(uintptr, string) (uintptr, error) { return 0, errNoLoader }
func invoke(uintptr, ...uintptr) uintptr      { return 0 }

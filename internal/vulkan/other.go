//go:build !linux

package vulkan

import "errors"

var errNotLinux = errors.New("lavapipe is run only on Linux")

// A Device is lavapipe, opened.
type Device struct{}

// Open fails.
func Open(string) (*Device, error) { return nil, errNotLinux }

// Run fails.
func (*Device) Run(*Job) error { return errNotLinux }

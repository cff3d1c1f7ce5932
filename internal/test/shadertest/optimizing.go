package shadertest

import "testing"

// Optimizing returns a test like t in which Compile returns the optimized module.
func Optimizing(t testing.TB) testing.TB { return testInMode{TB: t, mode: optimized} }

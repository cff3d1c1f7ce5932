//go:build linux || darwin

package main

// This file times a suite's reference modules as input: optimized beside SPIRV-Tools, and made into text beside
// SPIRV-Cross.

import (
	"runtime"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/test/validator"
)

func (s set) measureModules() []row {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // So the collector's time counts.
	modules := s.references()
	if len(modules.shaders) == 0 {
		return nil
	}
	rows := []row{modules.compare("SPIR-V with -O", library(true), "without -O", library(false))}
	if lib := open(*spirvToolsPath, "libSPIRV-Tools-opt.so", "libSPIRV-Tools-opt.dylib"); lib != nil {
		rows = append(rows, modules.compare("SPIR-V with -O", library(true), "SPIRV-Tools -O", spirvOpt(lib)))
	}
	return append(append(rows, modules.besideCross()...), modules.allocations())
}

// spirvOpt runs the passes of spirv-opt -O. It does not validate the input, though Spindle does.
func spirvOpt(lib *dynamic) compiler {
	options := lib.call("spvOptimizerOptionsCreate")
	lib.call("spvOptimizerOptionsSetRunValidator", options, 0)
	optimized := new(uintptr)
	return timed(func(s *shader) bool {
		optimizer := lib.call("spvOptimizerCreate", uintptr(validator.Environments[string(s.Options.Target)]))
		defer lib.call("spvOptimizerDestroy", optimizer)
		lib.call("spvOptimizerRegisterPerformancePasses", optimizer) // A run uses them up.
		status := lib.call("spvOptimizerRun", optimizer, uintptr(unsafe.Pointer(&s.Text[0])), uintptr(len(s.Text)/4),
			uintptr(unsafe.Pointer(optimized)), options)
		if int32(status) != 0 {
			return false
		}
		lib.call("spvBinaryDestroy", *optimized)
		return true
	})
}

package main

import (
	"bytes"
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
)

// checkFlags are those with which run and preview look for a shader's mistakes.
type checkFlags struct{ check, nan bool }

func (f *checkFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.check, "check", false,
		"run on the CPU, and report indices out of range, unwritten memory, races and divergent barriers")
	cmd.Flags().BoolVar(&f.nan, "check-nan", false, "like --check, and also report the first NaN")
}

func (f checkFlags) openCPU(b *build) *gpu.Device {
	return gpu.OpenCPU(gpu.CPUOptions{Check: f.check, CheckNaN: f.nan, Output: b.printer.Stderr})
}

// openDevice opens the device for a build. For checks, it also has the shader compiled so that they see it as written.
func (f checkFlags) openDevice(b *build) (*gpu.Device, error) {
	if !f.check && !f.nan {
		return openDevice(b.printer.Stderr)
	}
	b.options.Debug = true
	b.options.SourceMap = true
	b.options.NoBoundsChecks = true
	b.options.Optimize = false
	return f.openCPU(b), nil
}

// deviceFor returns the device that runs a module. Only the CPU prints, so it takes a shader that does, unless the user
// has named another.
func (f checkFlags) deviceFor(b *build, module *spindle.Module, opened *gpu.Device) *gpu.Device {
	prints := bytes.Contains(module.Bytes(), []byte("NonSemantic.DebugPrintf"))
	if prints && (opened.Name() == gpu.CPUName || os.Getenv("SPINDLE_DEVICE") == "") {
		return f.openCPU(b)
	}
	return opened
}

// asDiagnostics turns what checks have found into the error of a compile.
func asDiagnostics(file string, err error) error {
	found, ok := errors.AsType[*gpu.CheckError](err)
	if !ok {
		return err
	}
	diagnostics := found.Diagnostics()
	for i := range diagnostics {
		diagnostics[i].File = cmp.Or(diagnostics[i].File, file)
	}
	return &spindle.Error{Kind: spindle.InvalidShader, Diagnostics: diagnostics}
}

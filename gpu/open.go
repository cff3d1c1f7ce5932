package gpu

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/run/cpu"
	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

// CPUName is the name of the device that runs shaders in pure Go, and so is always there.
const CPUName = "spindle-cpu"

const installAdvice = "install its Vulkan driver (lavapipe on Debian and Ubuntu: " +
	"'apt install libvulkan1 mesa-vulkan-drivers'), or name " + CPUName + ", which needs none"

// Open opens the best device: a discrete GPU, then an integrated one, then a Vulkan driver such as lavapipe, which runs
// on the CPU. Without any driver for Vulkan 1.1 or later, it opens the device of [OpenCPU].
//
// If the environment variable SPINDLE_DEVICE is set, the device's name must hold that text. If SPINDLE_VULKAN_LOADER
// is set, it is the path of the Vulkan loader.
func Open() (*Device, error) {
	name := os.Getenv(vulkan.DeviceVariable)
	if name == CPUName {
		return OpenCPU(CPUOptions{}), nil
	}
	d, err := vulkan.Open(os.Getenv(vulkan.LoaderVariable), name)
	switch {
	case err == nil:
		return newDevice(d), nil
	case strings.Contains(CPUName, name):
		return OpenCPU(CPUOptions{}), nil
	}
	return nil, fmt.Errorf("cannot open the device that %s names: %w; %s", vulkan.DeviceVariable, err, installAdvice)
}

// CPUOptions are those of [OpenCPU].
type CPUOptions struct {
	// Check makes the device look for mistakes that a GPU hides. A run that has any gives a [*CheckError].
	//
	// Compile the shader with Debug, so that findings have names and lines, and without Optimize. For WGSL also set
	// NoBoundsChecks, since the module would otherwise bring each index into range itself.
	Check bool
	// CheckNaN is Check, and also counts as a mistake the first NaN that a shader makes or reads.
	CheckNaN bool
	// Output gets what debugPrintfEXT and HLSL's printf print. If it is nil, standard error does.
	Output io.Writer
}

// OpenCPU opens the device spindle-cpu, which needs no driver and uses every core.
func OpenCPU(options CPUOptions) *Device {
	if options.Output == nil {
		options.Output = os.Stderr
	}
	backend := cpu.Open(cpu.Options{Checks: options.Check, NaN: options.CheckNaN, Output: options.Output})
	return newDevice(cpuBackend{backend})
}

// cpuBackend reports a fault of the CPU device as the compiler reports its own.
type cpuBackend struct{ *cpu.Device }

func (b cpuBackend) NewPipeline(program *run.Program) (run.Pipeline, error) {
	pipeline, err := b.Device.NewPipeline(program)
	return pipeline, asInternalFault(err)
}

func (b cpuBackend) Submit(ctx context.Context, commands []run.Command) error {
	return asInternalFault(b.Device.Submit(ctx, commands))
}

func asInternalFault(err error) error {
	fault, ok := errors.AsType[*cpu.Fault](err)
	if !ok {
		return err
	}
	return &spindle.Error{Kind: spindle.InternalFault, Diagnostics: []spindle.Diagnostic{{
		Location: spindle.Location{File: CPUName},
		Severity: spindle.SeverityError,
		Message:  fault.Error(),
		Notes:    []spindle.Note{{Message: string(fault.Stack)}},
	}}}
}

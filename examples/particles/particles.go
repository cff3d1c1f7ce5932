// Package particles shows a compute shader whose SPIR-V and Go types are generated.
package particles

import (
	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
)

//go:generate go tool spindle gen -O -o step_gen.go step.wgsl

// Step moves the particles on by world.Seconds.
func Step(device *gpu.Device, world World, particles []Particle) error {
	module, err := spindle.FromWords("step.wgsl", StepSPIRV)
	if err != nil {
		return err
	}
	groups := (len(particles) + StepMainWorkgroupSizeX - 1) / StepMainWorkgroupSizeX
	return device.Dispatch(module, [3]int{groups, 1, 1},
		gpu.Value(StepWorldSet, StepWorldBinding, &world),
		gpu.Buffer(StepParticlesSet, StepParticlesBinding, particles))
}

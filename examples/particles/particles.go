// Package particles shows a compute shader whose SPIR-V, Go types and pipeline are generated.
package particles

import (
	"context"
	"slices"

	"github.com/spindle-gpu/spindle/gpu"
)

//go:generate go tool spindle gen -O --gpu -o step_gen.go step.wgsl

// Simulate moves the particles on by that many steps of world.Seconds.
func Simulate(ctx context.Context, device *gpu.Device, world World, particles []Particle, steps int) error {
	pipeline, err := NewStepMainPipeline(device)
	if err != nil {
		return err
	}
	defer pipeline.Close()
	buffer, err := gpu.NewBuffer(device, particles)
	if err != nil {
		return err
	}
	defer buffer.Close()

	step := pipeline.Dispatch(pipeline.Groups(len(particles), 1, 1), StepMainArgs{World: world, Particles: buffer})
	if err := device.Submit(ctx, slices.Repeat([]gpu.Step{step}, steps)...); err != nil {
		return err
	}
	return buffer.ReadAt(particles, 0)
}

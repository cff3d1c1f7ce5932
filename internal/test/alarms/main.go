// Command alarms runs the compute and fragment shaders of conformance suites on the CPU device, with checks. It prints
// each finding, each refusal and each fault, and fails if there is a fault.
//
//	go run ./internal/test/alarms ../shared/conformance/suites/wgsl-apps.tar.xz
//
// A suite has no data for its shaders. Each gets one workgroup or 4 by 4 pixels, and large resources that are full of
// zeros. So a finding may be the data's fault, and must be read beside the shader.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/run/cpu"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/suite"
)

const (
	bufferSize = 1 << 18
	imageSide  = 64
	timeLimit  = 2 * time.Second
)

var stages = map[spindle.Stage]spirv.Stage{spindle.Compute: spirv.Compute, spindle.Fragment: spirv.Fragment}

func main() {
	log.SetFlags(0)
	outcomes := map[string]int{}
	for _, path := range os.Args[1:] {
		err := suite.ForEach(path, func(name string, c *suite.Case) {
			options := c.Options
			options.Debug = true
			options.NoBoundsChecks = true
			module, err := spindle.Compile(c.File, c.Text, options.For(c.Language()))
			if c.Check || err != nil {
				return
			}
			for _, entry := range module.Reflection().EntryPoints {
				if _, ok := stages[entry.Stage]; ok {
					outcomes[report(name, check(module, entry))]++
				}
			}
		})
		if err != nil {
			log.Fatal(err)
		}
	}
	for _, outcome := range slices.Sorted(maps.Keys(outcomes)) {
		fmt.Printf("%6d %s\n", outcomes[outcome], outcome)
	}
	if outcomes["fault"] > 0 {
		os.Exit(1)
	}
}

// report prints how a run has ended, and returns the word for that.
func report(name string, err error) (outcome string) {
	findings, hasFindings := errors.AsType[cpu.Findings](err)
	switch {
	case err == nil:
		return "clean"
	case hasFindings:
		for _, f := range findings {
			fmt.Printf("%s\t%s\t%s:%d\t%s\n", name, f.Problem, f.File, f.Line, f.Message)
		}
		return string(findings[0].Problem)
	case errors.Is(err, errors.ErrUnsupported):
		outcome = "refused"
	case errors.Is(err, context.DeadlineExceeded):
		outcome = "stopped"
	case errors.As(err, new(*cpu.Fault)):
		outcome = "fault"
	default: // The defaults of its specialization constants may make no sense.
		outcome = "invalid"
	}
	fmt.Printf("%s\t%s\t%v\n", name, outcome, err)
	return outcome
}

func check(module *spindle.Module, entry spindle.EntryPoint) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
	defer cancel()
	shader := run.Shader{Module: module.Words(), Entry: entry.Name}
	program, err := cpu.Compile(ctx, shader, stages[entry.Stage], cpu.Options{Checks: true, Covers: true})
	if err != nil {
		return err
	}
	resources := cpu.Resources{Descriptors: map[cpu.Binding][]cpu.Descriptor{}, Push: make([]byte, 256)}
	for _, b := range module.Reflection().Bindings {
		at := cpu.Binding{Set: uint32(b.Set), Binding: uint32(b.Binding)}
		resources.Descriptors[at] = slices.Repeat([]cpu.Descriptor{descriptorFor(b)}, min(max(b.Count, 1), 1<<12))
	}
	if entry.Stage == spindle.Fragment {
		return program.Draw(ctx, resources, cpu.Draw{Width: 4, Height: 4})
	}
	return program.Dispatch(ctx, resources, [3]uint32{1, 1, 1})
}

func descriptorFor(b spindle.Binding) cpu.Descriptor {
	if b.Image.Dimension == "" {
		return cpu.Descriptor{Data: make([]byte, bufferSize)}
	}
	shape := texture.Shape{Format: spirv.ImageFormatRgba32f, Width: imageSide, Height: imageSide}
	switch {
	case b.Image.Dimension == "Buffer" || b.Image.Dimension == "1D":
		shape = texture.Shape{Format: shape.Format, Width: imageSide * imageSide}
	case b.Image.Dimension == "3D":
		shape.Depth = 8
	case b.Image.Multisampled:
		shape.Samples = 8
	}
	if b.Image.Arrayed || b.Image.Dimension == "Cube" {
		shape.Layers = 6
	}
	image := texture.New(shape, nil)
	return cpu.Descriptor{Data: image.Data, Image: image}
}

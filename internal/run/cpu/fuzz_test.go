package cpu_test

import (
	"context"
	"errors"
	"io"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/run/cpu"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// FuzzRun changes one word of a module at a time, and runs what the reader takes. Nothing may be a fault.
func FuzzRun(f *testing.F) {
	var modules [][]uint32
	for i, k := range kernels {
		text := testenv.Read(f, "testdata/kernels/"+k.name+".wgsl")
		modules = append(modules, gputest.Compile(f, k.name+".wgsl", text, spindle.Options{}).Words())
		f.Add(uint8(i), uint16(0), uint32(spirv.Magic), i%2 == 0, []byte{1, 2, 3, 0xff})
	}
	f.Fuzz(func(t *testing.T, which uint8, at uint16, word uint32, checks bool, data []byte) {
		module := append([]uint32(nil), modules[int(which)%len(modules)]...)
		module[int(at)%len(module)] = word
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond) // The change may make a loop endless.
		defer cancel()
		for _, stage := range [...]spirv.Stage{spirv.Compute, spirv.Fragment} {
			options := cpu.Options{NaN: checks, Output: io.Discard, Covers: true}
			err := runWith(ctx, run.Shader{Module: module, Entry: "main"}, stage, options, data)
			if fault, ok := errors.AsType[*cpu.Fault](err); ok {
				t.Fatalf("%v\n%s", fault, fault.Stack)
			}
		}
	})
}

func runWith(ctx context.Context, shader run.Shader, stage spirv.Stage, options cpu.Options, data []byte) error {
	program, err := cpu.Compile(ctx, shader, stage, options)
	if err != nil {
		return err
	}
	resources := cpu.Resources{Descriptors: map[cpu.Binding][]cpu.Descriptor{}}
	for binding := range uint32(3) {
		image := texture.New(texture.Shape{Format: spirv.ImageFormatRgba8, Width: 16, Height: 4}, nil)
		copy(image.Data, data)
		resources.Descriptors[cpu.Binding{Binding: binding}] = []cpu.Descriptor{{Data: image.Data, Image: image}}
	}
	if stage == spirv.Fragment {
		return program.Draw(ctx, resources, cpu.Draw{Width: 3, Height: 3})
	}
	return program.Dispatch(ctx, resources, [3]uint32{2, 1, 1})
}

package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/binding"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/gpu"
)

// runFlags are those of 'spindle run'.
type runFlags struct {
	shaderFlags
	data   dataFlags
	checks checkFlags
	output string
	groups []int
}

func runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run [flags] SHADER",
		Short: "Run a compute shader, with its buffers as JSON",
		Long: `Run a compute shader, and print the buffers that it can write to as a JSON object.

A buffer is named as in the shader, or as SET.BINDING. A vector or an array is a list, a matrix is a list of
columns, and a structure is an object. A buffer with one member is that member's value. What is not given is zero.`,
		Example: `  spindle run double.wgsl --uniform values=1,2,3 --groups 3
  spindle run step.comp --input particles.json --length results=64
  spindle run scan.wgsl --length values=256 --check`,
		Args: oneShader,
		RunE: f.run,
	}
	f.register(cmd)
	f.data.register(cmd)
	f.checks.register(cmd)
	cmd.Flags().IntSliceVar(&f.groups, "groups", nil, "how many workgroups to run, as `X[,Y[,Z]]`; by default one")
	cmd.Flags().StringVarP(&f.output, "output", "o", files.Stdio, "write the JSON to this `file`")
	return cmd
}

func (f *runFlags) run(cmd *cobra.Command, inputs []string) error {
	switch {
	case len(f.groups) > 3:
		return errors.New("--groups takes at most three numbers")
	case f.data.input == files.Stdio && inputs[0] == files.Stdio:
		return errors.New("standard input can be read only once")
	}
	f.printer.StdoutTaken = f.output == files.Stdio
	return f.build(cmd, onDevice(inputs[0], f.output, f.checks, f.dispatch))
}

// dispatch runs a module, and returns the buffers that it can write to as JSON.
func (f *runFlags) dispatch(b *build, device *gpu.Device, module *spindle.Module) ([]byte, error) {
	buffers, err := f.data.buffers(b.set, module.Reflection())
	if err != nil {
		return nil, err
	}
	for _, buffer := range buffers {
		if len(buffer.EntryPoints) > 0 && len(buffer.Value.Data) == 0 {
			return nil, fmt.Errorf("the buffer %q is empty; give it values, or a --length", buffer.Name)
		}
	}
	groups := [3]int{1, 1, 1}
	copy(groups[:], f.groups)
	args := append(binding.Args(buffers), gpu.Entry(b.options.Entry))
	if err := device.Dispatch(module, groups, args...); err != nil {
		return nil, err
	}
	return encodeJSON(binding.Writable(buffers), "")
}

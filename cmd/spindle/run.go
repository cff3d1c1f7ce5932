//go:build !nogpu

package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/bufferjson"
)

func runCommand() *cobra.Command {
	var f shaderFlags
	var data dataFlags
	var output string
	var groups []int
	cmd := &cobra.Command{
		Use:   "run [flags] SHADER",
		Short: "Run a compute shader, with its buffers as JSON",
		Long: `Run a compute shader, and print the buffers that it can write to as a JSON object.

A buffer is named as in the shader, or as SET.BINDING. A vector or an array is a list, a matrix is a list of
columns, and a structure is an object. A buffer with one member is that member's value. What is not given is zero.`,
		Example: `  spindle run double.wgsl --uniform values=1,2,3 --groups 3
  spindle run step.comp --input particles.json --length results=64`,
		RunE: func(cmd *cobra.Command, files []string) error {
			size := [3]int{1, 1, 1}
			switch {
			case copy(size[:], groups) < len(groups):
				return errors.New("--groups takes at most three numbers")
			case data.input == stdio && files[0] == stdio:
				return errors.New("standard input can be read only once")
			}
			if err := spareInputs(append([]string{data.input}, files...), output); err != nil {
				return err
			}
			f.stdoutTaken = output == stdio
			return f.onDevice(cmd, func(device *gpu.Device) error {
				return f.with(cmd, files, func(module *spindle.Module) error {
					buffers, err := data.buffers(cmd, module.Reflection())
					if err != nil {
						return err
					}
					results := map[string]*bufferjson.Buffer{}
					for _, b := range buffers {
						if len(b.data.Data) == 0 && len(b.EntryPoints) > 0 {
							return fmt.Errorf("the buffer %q is empty; give it values, or a --length", b.Name)
						}
						name := b.Name
						if b.Access != spindle.Read && len(b.EntryPoints) > 0 {
							if name == "" || results[name] != nil {
								name = fmt.Sprintf("%d.%d", b.Set, b.Binding.Binding)
							}
							results[name] = b.data
						}
					}
					if err := device.Dispatch(module, size, append(argsOf(buffers), gpu.Entry(f.options.Entry))...); err != nil {
						return err
					}
					return writeJSON(cmd, output, results, "")
				})
			})
		},
	}
	f.register(cmd)
	data.register(cmd)
	cmd.Flags().IntSliceVar(&groups, "groups", nil, "how many workgroups to run, as `X[,Y[,Z]]`; by default one")
	cmd.Flags().StringVarP(&output, "output", "o", stdio, "write the JSON to this `file`")
	return cmd
}

package main

import (
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

func checkCommand() *cobra.Command {
	var f shaderFlags
	cmd := &cobra.Command{
		Use:   "check [flags] FILE...",
		Short: "Report what is wrong with shaders, and write nothing",
		Long: `Report what is wrong with shaders, and write nothing.

The verdict is the one that a browser gives a WGSL module, so a file needs no entry point.
With --entry, --stage or --override, the errors of creating that pipeline count too.
For the other languages it is the verdict of a compile, but a luv file needs no shader.`,
		Example: `  spindle check shaders/*.wgsl
  spindle check -Werror --format json blur.wgsl`,
		RunE: func(cmd *cobra.Command, inputs []string) error {
			return f.build(cmd, func(b *build) ([]files.Output, error) {
				return b.printer.Each(b.set, inputs, func(i int, input files.Input) (console.Result, error) {
					warnings, err := spindle.Check(input.Name, input.Data, b.optionsFor(inputs[i], input))
					return console.Result{Warnings: warnings}, err
				})
			})
		},
	}
	f.registerReading(cmd)
	return cmd
}

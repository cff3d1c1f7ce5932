package main

import (
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

func checkCommand() *cobra.Command {
	var f shaderFlags
	var links bool
	cmd := &cobra.Command{
		Use:   "check [flags] FILE...",
		Short: "Report what is wrong with shaders, and write nothing",
		Long: `Report what is wrong with shaders, and write nothing.

The verdict is the one that a browser gives a WGSL module, so a file needs no entry point.
With --entry, --stage or --override, the errors of creating that pipeline count too.
For the other languages it is the verdict of a compile, but a luv file needs no shader.

With --rules opengl, GLSL is checked as an OpenGL or OpenGL ES driver takes it, from
versions 110 and ES 100 on. With --link, GLSL files are checked as one program: each
stage's inputs must be the outputs of the stage before it.`,
		Example: `  spindle check shaders/*.wgsl
  spindle check -Werror --format json blur.wgsl
  spindle check --rules opengl --link sprite.vert sprite.frag`,
		RunE: func(cmd *cobra.Command, inputs []string) error {
			if f.options.Rules == spindle.OpenGLRules && !cmd.Flags().Changed("target") {
				f.options.Target = spindle.OpenGL45
			}
			return f.build(cmd, func(b *build) ([]files.Output, error) {
				if links {
					return nil, b.link(inputs)
				}
				return b.printer.Each(b.set, inputs, func(i int, input files.Input) (console.Result, error) {
					warnings, err := spindle.Check(input.Name, input.Data, b.optionsFor(inputs[i], input))
					return console.Result{Warnings: warnings}, err
				})
			})
		},
	}
	f.registerReading(cmd)
	cmd.Flags().BoolVar(&links, "link", false, "check GLSL files as the stages of one program")
	return cmd
}

// link checks the inputs as one program, and reports what is wrong with it.
func (b *build) link(inputs []string) error {
	optionsFor := func(i int, input files.Input) spindle.Options { return b.optionsFor(inputs[i], input) }
	_, err := b.printer.Link(b.set, inputs, optionsFor, spindle.LinkOptions{RequireOutputs: true})
	return b.printer.Report(err)
}

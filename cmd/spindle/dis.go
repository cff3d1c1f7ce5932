package main

import (
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

func disCommand() *cobra.Command {
	var p printerFlags
	var output string
	extensions := []string{"spv", "dxbc", "dxil", "cso", "dksh"}
	cmd := &cobra.Command{
		Use:   "dis [flags] FILE",
		Short: "List a SPIR-V module as text that spirv-as takes back, or a DXBC, DXIL or Maxwell shader",
		Example: `  spindle dis blur.spv
  spindle dis blur.spv -o blur.spvasm`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt),
		RunE: func(cmd *cobra.Command, inputs []string) error {
			p.StdoutTaken = output == files.Stdio
			set := newSet(cmd)
			outputs, err := p.to(cmd).Each(set, inputs, func(_ int, input files.Input) (console.Result, error) {
				text, err := spindle.Disassemble(input.Name, input.Data)
				return console.Result{Outputs: []files.Output{{Name: output, Data: []byte(text)}}}, err
			})
			if err != nil {
				return err
			}
			return p.Report(set.Save(outputs...))
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", files.Stdio, "write the text to this `file`")
	p.register(cmd)
	return cmd
}

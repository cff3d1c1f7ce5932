package main

import (
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

func disCommand() *cobra.Command {
	var p printer
	var output string
	cmd := &cobra.Command{
		Use:   "dis [flags] FILE",
		Short: "List a SPIR-V module as text that spirv-as takes back, or a DXBC, DXIL or Maxwell shader",
		Example: `  spindle dis blur.spv
  spindle dis blur.spv -o blur.spvasm`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.FixedCompletions([]string{"spv", "dxbc", "dxil", "cso", "dksh"}, cobra.ShellCompDirectiveFilterFileExt),
		RunE: func(cmd *cobra.Command, files []string) error {
			if err := spareInputs(files, output); err != nil {
				return err
			}
			p.stdoutTaken = output == stdio
			return p.each(cmd, files, func(_ int, name string, module []byte) ([]spindle.Diagnostic, error) {
				text, err := spindle.Disassemble(name, module)
				if err != nil {
					return nil, err
				}
				return nil, write(cmd, output, []byte(text))
			})
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", stdio, "write the text to this `file`")
	p.register(cmd)
	return cmd
}

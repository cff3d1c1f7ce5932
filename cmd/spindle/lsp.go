package main

import (
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/internal/lsp"
)

func lspCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor with the Language Server Protocol",
		Long: `Serve an editor with the Language Server Protocol, on standard input and output.

It gives diagnostics, quick fixes, hover, definitions, references, rename, completion, signature help,
symbols and inlay hints for WGSL, WESL, GLSL and HLSL. It formats the first two, and checks luv.
The nearest spindle.toml around a shader gives its stage, its macros and its include folders.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := lsp.Serve(cmd.Context(), lsp.Config{
				In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Log: cmd.ErrOrStderr(),
				Disk: lsp.Disk{}, Version: console.Version(),
			})
			if err != nil {
				cmd.PrintErrln("spindle: error:", err)
				return console.Status(1) // The protocol asks for that.
			}
			return nil
		},
	}
	cmd.Flags().Bool("stdio", true, "use standard input and output, as the server always does; some editors pass this")
	return cmd
}

//go:build nogpu

package main

import (
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

func runCommand() *cobra.Command     { return leftOut("run") }
func previewCommand() *cobra.Command { return leftOut("preview") }
func deviceCommand() *cobra.Command  { return leftOut("device") }

// leftOut returns a command that only says why it does not work. Without purego the program is linked statically.
func leftOut(name string) *cobra.Command {
	return &cobra.Command{Use: name, Hidden: true, DisableFlagParsing: true, RunE: func(cmd *cobra.Command, _ []string) error {
		cmd.PrintErrf("spindle: error: '%s' needs a device, and this spindle was built with the tag nogpu\n", name)
		return status(spindle.Unsupported)
	}}
}

//go:build nogpu

package main

import (
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
)

func runCommand() *cobra.Command     { return leftOut("run") }
func previewCommand() *cobra.Command { return leftOut("preview") }
func deviceCommand() *cobra.Command  { return leftOut("device") }

// leftOut returns a command that only says why it does not work. Without purego the program is linked statically.
func leftOut(name string) *cobra.Command {
	refuse := func(cmd *cobra.Command, _ []string) error {
		cmd.PrintErrf("spindle: error: '%s' needs a device, and this spindle was built with the tag nogpu\n", name)
		return console.Status(spindle.Unsupported)
	}
	return &cobra.Command{Use: name, Hidden: true, DisableFlagParsing: true, RunE: refuse}
}

//go:build nogpu

package main

import (
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

// deviceCommands are only there to say why they do not work. Without purego the program is linked statically.
func deviceCommands() (commands []*cobra.Command) {
	for _, name := range []string{"run", "preview", "device"} {
		commands = append(commands, &cobra.Command{Use: name, Hidden: true, DisableFlagParsing: true, RunE: func(cmd *cobra.Command, _ []string) error {
			cmd.PrintErrf("spindle: error: '%s' needs a device, and this spindle was built with the tag nogpu\n", name)
			return status(spindle.Unsupported)
		}})
	}
	return commands
}

// Command spindle compiles shaders. It is flags, files and printing around package spindle.
package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/dropin"
)

func main() {
	console.Main(func(_ []string, streams console.Streams) int {
		return run(context.Background(), arguments(os.Args), streams)
	})
}

// arguments returns what follows the program's name, after the subcommand that the name stands for, if any.
func arguments(argv []string) []string {
	switch strings.TrimSuffix(strings.ToLower(filepath.Base(argv[0])), ".exe") {
	case "glslc":
		return append([]string{"glslc"}, argv[1:]...)
	case "dxc":
		return append([]string{"dxc"}, argv[1:]...)
	case "glslang", "glslangvalidator":
		return append([]string{"glslang"}, argv[1:]...)
	}
	return argv[1:]
}

func run(ctx context.Context, args []string, streams console.Streams) int {
	root := &cobra.Command{
		Use:   "spindle",
		Short: "Compile shaders to SPIR-V, MSL, HLSL, GLSL or WGSL",
		Long: `Spindle compiles WGSL, WESL, GLSL, HLSL, luv, SPIR-V, Direct3D bytecode and Maxwell machine code
to SPIR-V. It also writes them as MSL, HLSL, GLSL and WGSL.

Exit status:
  0  all is well
  1  a shader is wrong, or past a limit
  2  the command line is wrong, or a file cannot be read or written
  3  a shader needs something that spindle or the target does not support
  4  a fault in spindle`,
		Example: `  spindle compile blur.wgsl
  spindle compile --emit msl blur.wgsl
  spindle check shaders/*.wgsl
  spindle reflect blur.wgsl
  spindle preview -o waves.png waves.wgsl
  spindle glslc -c mesh.vert`,
		Version:       console.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addCommands(root, args)
	root.SetArgs(append([]string{}, args...))
	root.SetIn(streams.Stdin)
	root.SetOut(streams.Stdout)
	root.SetErr(streams.Stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if status, printed := errors.AsType[console.Status](err); printed || err == nil {
		return int(status)
	}
	root.PrintErrf("spindle: error: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
	return int(spindle.InvalidOptions)
}

// A subcommand is one of spindle's, before it is made.
type subcommand struct {
	name string
	make func() *cobra.Command
}

// addCommands adds the one that the arguments start with, or else all. Making them all takes longer than a compile.
func addCommands(root *cobra.Command, args []string) {
	commands := []subcommand{
		{"compile", compileCommand},
		{"check", checkCommand},
		{"fmt", fmtCommand},
		{"dis", disCommand},
		{"explain", explainCommand},
		{"reflect", reflectCommand},
		{"gen", genCommand},
		{"run", runCommand},
		{"preview", previewCommand},
		{"device", deviceCommand},
		{"lsp", lspCommand},
		{"glslc", func() *cobra.Command { return dropInCommand("glslc", "glslc", dropin.Glslc) }},
		{"glslang", func() *cobra.Command { return dropInCommand("glslang", "glslangValidator", dropin.Glslang) }},
		{"dxc", func() *cobra.Command { return dropInCommand("dxc", "dxc", dropin.Dxc) }},
		{"version", versionCommand},
	}
	isNamed := func(c subcommand) bool { return len(args) > 0 && c.name == args[0] }
	if i := slices.IndexFunc(commands, isNamed); i >= 0 {
		commands = commands[i : i+1]
	}
	for _, c := range commands {
		root.AddCommand(c.make())
	}
}

// dropInCommand returns a subcommand that hands its arguments, unread, to the stand-in for another tool.
func dropInCommand(name, original string, command console.Command) *cobra.Command {
	runWith := func(cmd *cobra.Command, args []string) error {
		streams := console.Streams{Stdin: cmd.InOrStdin(), Stdout: cmd.OutOrStdout(), Stderr: cmd.ErrOrStderr()}
		return console.Status(command(args, streams))
	}
	cmd := &cobra.Command{
		Use:                name,
		Short:              "Compile with the command line of " + original,
		DisableFlagParsing: true,
		RunE:               runWith,
	}
	cmd.SetHelpFunc(func(cmd *cobra.Command, _ []string) { _ = runWith(cmd, []string{"--help"}) })
	return cmd
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print spindle's version",
		Args:  cobra.NoArgs,
		Run:   func(cmd *cobra.Command, _ []string) { cmd.Println("spindle version", console.Version()) },
	}
}

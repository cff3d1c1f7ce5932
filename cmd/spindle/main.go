// Command spindle compiles shaders to SPIR-V. It is flags, files and printing around package spindle.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

// gcPercent lets the heap reach 12 MiB, which few shaders need, before the collector first runs.
const gcPercent = 300

func main() {
	debug.SetGCPercent(gcPercent)
	os.Exit(run(context.Background(), arguments(os.Args), os.Stdin, os.Stdout, os.Stderr))
}

// arguments returns what follows the program's name, after the subcommand that the name stands for, if any.
func arguments(argv []string) []string {
	switch strings.TrimSuffix(strings.ToLower(filepath.Base(argv[0])), ".exe") {
	case "glslc":
		return append([]string{"glslc"}, argv[1:]...)
	case "glslang", "glslangvalidator":
		return append([]string{"glslang"}, argv[1:]...)
	}
	return argv[1:]
}

// A status is an exit status for which everything has already been printed.
type status int

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "spindle",
		Short: "Compile shaders to SPIR-V",
		Long: `Spindle compiles WGSL, GLSL, luv, Direct3D bytecode and Maxwell machine code to SPIR-V.

Exit status:
  0  all is well
  1  a shader is wrong, or past a limit
  2  the command line is wrong, or a file cannot be read or written
  3  a shader needs something that spindle or the target does not support
  4  a fault in spindle`,
		Example: `  spindle compile blur.wgsl
  spindle check shaders/*.wgsl
  spindle reflect blur.wgsl
  spindle preview -o waves.png waves.wgsl
  spindle glslc -c mesh.vert`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addCommands(root, args)
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if s, printed := errors.AsType[status](err); printed || err == nil {
		return int(s)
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
		{"compile", compileCommand}, {"check", checkCommand}, {"dis", disCommand}, {"explain", explainCommand}, {"reflect", reflectCommand},
		{"gen", genCommand}, {"run", runCommand}, {"preview", previewCommand}, {"device", deviceCommand},
		{"glslc", glslcCommand}, {"glslang", glslangCommand}, {"version", versionCommand},
	}
	if i := slices.IndexFunc(commands, func(c subcommand) bool { return len(args) > 0 && c.name == args[0] }); i >= 0 {
		commands = commands[i : i+1]
	}
	for _, c := range commands {
		root.AddCommand(c.make())
	}
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print spindle's version",
		Args:  cobra.NoArgs,
		Run:   func(cmd *cobra.Command, _ []string) { cmd.Println("spindle version", version()) },
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

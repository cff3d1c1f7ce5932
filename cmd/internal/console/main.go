package console

import (
	"io"
	"os"
	"runtime/debug"
)

// Streams are a process's standard ones.
type Streams struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// A Command takes the arguments that follow the program's name, and returns an exit status.
type Command func(args []string, streams Streams) int

// gcPercent lets the heap reach 12 MiB, which few shaders need, before the collector first runs.
const gcPercent = 300

// Main runs a command as the whole of the process.
func Main(command Command) {
	debug.SetGCPercent(gcPercent)
	os.Exit(command(os.Args[1:], Streams{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}))
}

// Version returns Spindle's.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

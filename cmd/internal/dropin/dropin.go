// Package dropin has the commands that take another compiler's command line, so that a build can switch to Spindle by
// changing one path.
//
// A flag either does what it does in the original or is refused by name. The originals' flags follow no convention
// that a flag package has, and their order matters, so they are read by hand.
package dropin

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// A tool is what the drop-ins share.
type tool struct {
	name    string
	printer console.Printer
	set     *files.Set
	args    []string // those that have not been read yet

	inputs   []string
	output   string // -o
	options  spindle.Options
	spirv    string   // the version of SPIR-V, if one is asked for
	warnings []string // about the command line
}

func newTool(name string, streams console.Streams) tool {
	set := &files.Set{Stdin: streams.Stdin, Stdout: streams.Stdout}
	return tool{
		name:    name,
		printer: console.Printer{Stdout: streams.Stdout, Stderr: streams.Stderr},
		set:     set,
		options: spindle.Options{
			Language: spindle.GLSL,
			Target:   spindle.Vulkan10,
			FS:       set,
			Macros:   map[string]string{},
		},
	}
}

// exit prints an error, unless that has been done, and returns its exit status. That is 1 unless the error is a status.
func (t *tool) exit(err error) int {
	if status, printed := errors.AsType[console.Status](err); printed || err == nil {
		return int(status)
	}
	if _, printed := errors.AsType[console.Status](t.printer.Report(err)); !printed {
		_, _ = fmt.Fprintf(t.printer.Stderr, "%s: error: %v\n", t.name, err)
	}
	return 1
}

// printWarnings prints those about the command line.
func (t *tool) printWarnings() {
	for _, warning := range t.warnings {
		if !t.printer.NoWarnings {
			_, _ = fmt.Fprintf(t.printer.Stderr, "%s: warning: %s\n", t.name, warning)
		}
	}
}

// inform answers --help or --version, and ends the command.
func (t *tool) inform(text string) error {
	if _, err := fmt.Fprintln(t.printer.Stdout, text); err != nil {
		return err
	}
	return console.Status(0)
}

// addInput takes a file's name, unless that says that it is in a language which the tool does not take.
func (t *tool) addInput(file string) error {
	extension := strings.ToLower(filepath.Ext(file))
	if extension == ".conf" || extension == ".spvasm" && t.name != "glslc" {
		return fmt.Errorf("%s: %s files are not supported", file, extension)
	}
	t.inputs = append(t.inputs, file)
	return nil
}

// addIncludeDir reads the value of -I. An empty one, which an unset variable of a build gives, is the working folder.
func (t *tool) addIncludeDir(joined string) error {
	if joined == "" && len(t.args) > 0 && t.args[0] == "" {
		t.args[0] = "."
	}
	dir, err := t.value("-I", joined)
	t.options.IncludeDirs = append(t.options.IncludeDirs, filepath.ToSlash(dir))
	return err
}

// define adds a macro that is given as NAME or NAME=VALUE. The first form has an empty body.
func (t *tool) define(macro string) {
	name, body, _ := strings.Cut(macro, "=")
	t.options.Macros[name] = body
}

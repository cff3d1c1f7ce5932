package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

// stdio stands for standard input or output where a file's name could.
const stdio = "-"

// disk is the machine's files. Unlike os.DirFS it takes any path, since includes may be absolute or climb.
type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }
func (disk) ReadFile(name string) ([]byte, error)  { return os.ReadFile(name) }

// failure returns an error about a file as a whole.
func failure(kind spindle.ErrorKind, name, message string) error {
	d := spindle.Diagnostic{Location: spindle.Location{File: name}, Severity: spindle.SeverityError, Message: message, Notes: []spindle.Note{}}
	return &spindle.Error{Kind: kind, Diagnostics: []spindle.Diagnostic{d}}
}

// asFailure makes an error, if there is one, a diagnostic about what was asked of a shader.
func asFailure(name string, err error) error {
	if _, is := errors.AsType[*spindle.Error](err); is || err == nil {
		return err
	}
	return failure(spindle.InvalidOptions, name, err.Error())
}

// fileError says that something could not be done to a file.
func fileError(name, action string, err error) error {
	if err == nil {
		return nil
	}
	return failure(spindle.InvalidOptions, name, fmt.Sprintf("cannot %s: %v", action, cmp.Or(errors.Unwrap(err), err)))
}

// read returns an input's contents, and its name for diagnostics.
func read(cmd *cobra.Command, file string) (name string, data []byte, err error) {
	name = file
	if file == stdio {
		name = "<stdin>"
		data, err = io.ReadAll(cmd.InOrStdin())
	} else {
		data, err = os.ReadFile(file)
	}
	return name, data, fileError(name, "read the file", err)
}

func write(cmd *cobra.Command, file string, data []byte) error {
	if file == stdio {
		_, err := cmd.OutOrStdout().Write(data)
		return fileError("<stdout>", "write", err)
	}
	return fileError(file, "write the file", replace(file, data))
}

// replace gives a file new contents all at once, so that no reader ever sees a part of them. It does not wait
// for the disk, which would take longer than the compile.
func replace(file string, data []byte) error {
	if info, err := os.Lstat(file); err == nil && !info.Mode().IsRegular() {
		target, err := filepath.EvalSymlinks(file)
		if err != nil || info.Mode()&os.ModeSymlink == 0 { // A device or a pipe cannot be renamed over.
			return os.WriteFile(file, data, 0o666)
		}
		return replace(target, data)
	}
	temporary := filepath.Join(filepath.Dir(file), fmt.Sprintf(".spindle-%016x", rand.Uint64()))
	err := os.WriteFile(temporary, data, 0o666)
	if err == nil {
		err = os.Rename(temporary, file)
	}
	if err != nil {
		_ = os.Remove(temporary) // It may never have been made.
	}
	return err
}

var errBinary = errors.New("SPIR-V is binary, so it is not written to a terminal; name a file with -o")

// spareInputs fails if one of the outputs is one of the inputs.
func spareInputs(inputs []string, outputs ...string) error {
	for _, output := range outputs {
		if i := slices.IndexFunc(inputs, func(input string) bool { return output != "" && sameFile(input, output) }); i >= 0 {
			return fmt.Errorf("the output would overwrite the input %s", inputs[i])
		}
	}
	return nil
}

func sameFile(input, output string) bool {
	if input == stdio || output == stdio {
		return false
	}
	a, errA := os.Stat(input)
	b, errB := os.Stat(output)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

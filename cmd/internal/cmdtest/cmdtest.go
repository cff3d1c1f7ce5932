// Package cmdtest has what the commands' tests share.
package cmdtest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// Magic is how a SPIR-V module starts.
const Magic = "\x03\x02\x23\x07"

// InFolder moves to a new folder that has these files, given as names and contents in turn.
func InFolder(t *testing.T, files ...string) {
	t.Helper()
	testenv.Root() // It is found from the working folder.
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		Save(t, files[i], files[i+1])
	}
}

// Save writes a file as many editors do, by renaming another over it. It makes the folder if need be.
func Save(t *testing.T, file, text string) {
	t.Helper()
	err := errors.Join(
		os.MkdirAll(filepath.Dir(file), 0o777),
		os.WriteFile(file+"~", []byte(text), 0o666),
		os.Rename(file+"~", file),
	)
	if err != nil {
		t.Fatal(err)
	}
}

// Link makes a symbolic link, or skips the test.
func Link(t *testing.T, target, name string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("making a link needs a privilege")
	}
	if err := os.Symlink(target, name); err != nil {
		t.Fatal(err)
	}
}

// Made returns, in order, the files of the working folder that were not given to [InFolder].
func Made(t *testing.T, given ...string) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(given, name) {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(names)
	return names
}

// Run runs a command line that must end with that status.
func Run(t *testing.T, command console.Command, want int, stdin, line string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	streams := console.Streams{Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &errs}
	if got := command(strings.Fields(line), streams); got != want {
		t.Errorf("%s: status %d, want %d\n%s", line, got, want, &errs)
	}
	return out.String(), errs.String()
}

// Contains fails the test unless the text has that part.
func Contains(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q is not in %q", want, text)
	}
}

// UTF16 returns a text as Windows saves "Unicode", or with the other order of bytes.
func UTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

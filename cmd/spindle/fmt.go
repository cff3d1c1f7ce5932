package main

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// formattedExtensions are those of the files that fmt takes from a folder.
var formattedExtensions = []string{"wgsl", "wesl"}

// fmtFlags are those of spindle fmt.
type fmtFlags struct {
	lists, writes bool
	printer       printerFlags
}

func fmtCommand() *cobra.Command {
	var f fmtFlags
	cmd := &cobra.Command{
		Use:   "fmt [flags] [PATH...]",
		Short: "Lay out WGSL and WESL in one style",
		Long: `Lay out WGSL and WESL in one style, and print the result. Only white space changes.

A folder stands for all the .wgsl and .wesl files under it. With no path, standard input
is read. A file that does not parse is reported, and stays as it is.`,
		Example: `  spindle fmt blur.wgsl
  spindle fmt -w shaders
  spindle fmt -l shaders`,
		ValidArgsFunction: cobra.FixedCompletions(formattedExtensions, cobra.ShellCompDirectiveFilterFileExt),
		RunE:              f.run,
	}
	cmd.Flags().BoolVarP(&f.lists, "list", "l", false, "print only the names of the files whose layout differs")
	cmd.Flags().BoolVarP(&f.writes, "write", "w", false, "write the result to each file whose layout differs")
	f.printer.register(cmd)
	return cmd
}

func (f *fmtFlags) run(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		paths = []string{files.Stdio}
	}
	if err := someShaders(cmd, paths); err != nil {
		return err
	}
	if f.writes && slices.Contains(paths, files.Stdio) {
		return errors.New("-w cannot write to standard input")
	}
	f.printer.StdoutTaken = f.lists || !f.writes
	printer := f.printer.to(cmd)
	inputs, err := expandFolders(paths)
	if err != nil {
		return printer.Report(err)
	}
	outputs, err := printer.Each(newSet(cmd), inputs, func(_ int, input files.Input) (console.Result, error) {
		outputs, err := f.format(input)
		return console.Result{Outputs: outputs}, err
	})
	// The Set that has read the inputs would refuse to replace them.
	return cmp.Or(printer.Report(newSet(cmd).Save(outputs...)), err)
}

// format returns what is written for one input.
func (f *fmtFlags) format(input files.Input) (outputs []files.Output, err error) {
	text, err := spindle.Format(input.Name, input.Data)
	switch {
	case err != nil:
		return nil, err
	case !f.lists && !f.writes:
		return []files.Output{{Name: files.Stdio, Data: text}}, nil
	case bytes.Equal(text, input.Data):
		return nil, nil
	}
	if f.lists {
		outputs = append(outputs, files.Output{Name: files.Stdio, Data: []byte(input.Name + "\n")})
	}
	if f.writes {
		info, err := os.Stat(input.Name)
		if err != nil {
			return nil, files.Cannot(input.Name, "write the file", err)
		}
		outputs = append(outputs, files.Output{Name: input.Name, Data: text, Mode: info.Mode().Perm()})
	}
	return outputs, nil
}

// expandFolders puts the shaders under each folder in its place. It leaves out what is hidden.
func expandFolders(paths []string) (inputs []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); path == files.Stdio || err != nil || !info.IsDir() {
			inputs = append(inputs, path) // If it cannot be read, that is reported in its turn.
			continue
		}
		err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
			isHidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
			switch {
			case isHidden && entry.IsDir():
				return fs.SkipDir
			case err != nil:
				return files.Cannot(filepath.Join(path, name), "read the folder", err)
			case !isHidden && !entry.IsDir() && slices.Contains(formattedExtensions, extension):
				inputs = append(inputs, filepath.Join(path, name))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return inputs, nil
}

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"os"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/gogen"
)

func genCommand() *cobra.Command {
	var f shaderFlags
	var pkg, prefix, output string
	var check bool
	cmd := &cobra.Command{
		Use:   "gen [flags] -o FILE.go SHADER...",
		Short: "Write shaders, their bindings and their buffers' types as Go",
		Long: `Write shaders as Go: the SPIR-V, constants for bindings, locations and workgroup sizes,
and types that lie in memory as the buffers do. It is meant for go generate.`,
		Example: `  //go:generate go tool spindle gen -o shaders.go blur.wgsl mesh.vert
  spindle gen --check --package render -o shaders.go blur.wgsl mesh.vert`,
		RunE: func(cmd *cobra.Command, files []string) error {
			pkg = cmp.Or(pkg, os.Getenv("GOPACKAGE"))
			switch {
			case pkg == "":
				return errors.New("--package is needed, except under go generate")
			case !token.IsIdentifier(pkg) || pkg == "_":
				return fmt.Errorf("%q cannot be the name of a Go package", pkg)
			case prefix != "" && !token.IsIdentifier(prefix):
				return fmt.Errorf("a Go name cannot start with %q", prefix)
			case check && output == stdio:
				return errors.New("--check needs the file to compare with; name it with -o")
			}
			if err := spareInputs(files, output); err != nil {
				return err
			}
			f.stdoutTaken = output == stdio
			return f.repeat(cmd, files, func() error {
				shaders := make([]gogen.Shader, len(files))
				if err := f.each(cmd, files, func(i int, name string, src []byte) ([]spindle.Diagnostic, error) {
					module, err := load(name, src, f.optionsFor(files[i], src))
					shaders[i] = (gogen.Shader{File: name, Module: module})
					if err != nil {
						return nil, err
					}
					return module.Warnings(), nil
				}); err != nil {
					return err
				}
				source, err := gogen.Source(pkg, prefix, shaders)
				if err != nil {
					return f.report(cmd, failure(spindle.InternalFault, output, "internal fault in spindle: it wrote Go that does not parse: "+err.Error()))
				}
				return f.report(cmd, update(cmd, output, source, check))
			})
		},
	}
	f.register(cmd)
	f.registerWatch(cmd)
	cmd.Flags().StringVar(&pkg, "package", "", "the `name` of the Go package; under go generate, by default the one in hand")
	cmd.Flags().StringVar(&prefix, "prefix", "", "start every name with this `text`, so that a package can have several such files")
	cmd.Flags().StringVarP(&output, "output", "o", stdio, "write the Go to this `file`")
	cmd.Flags().BoolVar(&check, "check", false, "write nothing, and fail with status 1 if the file is stale")
	cmd.MarkFlagsMutuallyExclusive("check", "watch")
	return cmd
}

// update writes a text file, unless it has that text already, in either kind of line ending.
func update(cmd *cobra.Command, file string, text []byte, onlyCheck bool) error {
	if old, err := os.ReadFile(file); file != stdio && err == nil && bytes.Equal(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), text) {
		return nil
	}
	if onlyCheck {
		return failure(spindle.InvalidShader, file, "the file is stale or missing; run this again without --check")
	}
	return write(cmd, file, text)
}

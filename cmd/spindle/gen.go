package main

import (
	"bytes"
	"cmp"
	"errors"
	"go/scanner"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/gen"
)

// genFlags are those of 'spindle gen'.
type genFlags struct {
	shaderFlags
	pkg, prefix, output string
	check, gpu          bool
	emit                []string
	outputs             []spindle.Output // what emit asks for
}

func genCommand() *cobra.Command {
	var f genFlags
	cmd := &cobra.Command{
		Use:   "gen [flags] -o FILE.go SHADER...",
		Short: "Write shaders, their bindings and their buffers' types as Go",
		Long: `Write shaders as Go: the SPIR-V, constants for bindings, locations and workgroup sizes,
and types that lie in memory as the buffers do. It is meant for go generate.

With --gpu, each compute or fragment entry point also gets a typed pipeline for package gpu.

With --emit, each shader also gets a table of its entry points in those languages and in SPIR-V,
with their slots and vertex formats, from which a program picks by platform.`,
		Example: `  //go:generate go tool spindle gen -o shaders.go blur.wgsl mesh.vert
  spindle gen --emit msl,hlsl:5.1,essl:300es --package render -o shaders.go lit.wgsl
  spindle gen --check --package render -o shaders.go blur.wgsl mesh.vert`,
		RunE: f.run,
	}
	f.register(cmd)
	f.registerWatch(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.pkg, "package", "",
		"the `name` of the Go package; under go generate, by default the one in hand")
	flags.StringVar(&f.prefix, "prefix", "",
		"start every name with this `text`, so that a package can have several such files")
	flags.StringVarP(&f.output, "output", "o", files.Stdio, "write the Go to this `file`")
	flags.BoolVar(&f.check, "check", false, "write nothing, and fail with status 1 if the file is stale")
	flags.BoolVar(&f.gpu, "gpu", false, "also write a typed pipeline for each entry point that package gpu can run")
	flags.StringSliceVar(&f.emit, "emit", nil, "also embed text in each of these, as `LANGUAGE[:VERSION],...`")
	complete(cmd, "emit", outputLanguages()...)
	cmd.MarkFlagsMutuallyExclusive("check", "watch")
	return cmd
}

func (f *genFlags) run(cmd *cobra.Command, inputs []string) error {
	f.pkg = cmp.Or(f.pkg, os.Getenv("GOPACKAGE"))
	switch {
	case f.pkg == "":
		return errors.New("--package is needed, except under go generate")
	case f.check && f.output == files.Stdio:
		return errors.New("--check needs the file to compare with; name it with -o")
	}
	if _, err := gen.Source(nil, f.goOptions()); err != nil { // Refuse wrong names before anything is compiled.
		return err
	}
	if err := f.parseOutputs(); err != nil {
		return err
	}
	f.printer.StdoutTaken = f.output == files.Stdio
	return f.build(cmd, func(b *build) ([]files.Output, error) { return f.generate(b, inputs) })
}

func (f *genFlags) goOptions() gen.Options {
	return gen.Options{Package: f.pkg, Prefix: f.prefix, GPU: f.gpu}
}

// generate returns the Go file, unless that is up to date.
func (f *genFlags) generate(b *build, inputs []string) ([]files.Output, error) {
	shaders := make([][]gen.Shader, len(inputs))
	_, err := b.printer.Each(b.set, inputs, func(i int, input files.Input) (result console.Result, err error) {
		shaders[i], err = f.shadersOf(b, inputs[i], input)
		if err == nil {
			result.Warnings = shaders[i][0].Module.Warnings()
		}
		return result, err
	})
	if err != nil {
		return nil, err
	}
	text, err := gen.Source(slices.Concat(shaders...), f.goOptions())
	switch {
	case err != nil:
		kind := spindle.InvalidShader
		if errors.As(err, new(scanner.ErrorList)) { // The generated Go does not parse.
			kind = spindle.InternalFault
		}
		return nil, files.Failure(kind, f.output, err.Error())
	case f.output != files.Stdio && holds(f.output, text):
		return nil, nil
	case f.check:
		const message = "the file is stale or missing; run this again without --check"
		return nil, files.Failure(spindle.InvalidShader, f.output, message)
	}
	return []files.Output{{Name: f.output, Data: text}}, nil
}

// holds reports whether a file has that text, in either kind of line ending.
func holds(file string, text []byte) bool {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() { // Reading a pipe would wait for ever.
		return false
	}
	old, err := os.ReadFile(file)
	return err == nil && bytes.Equal(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), text)
}

package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// compileFlags are those of 'spindle compile'.
type compileFlags struct {
	shaderFlags
	output, dir, depfile string
	dumper               dumper
	emit                 emitFlags
}

func compileCommand() *cobra.Command {
	var f compileFlags
	cmd := &cobra.Command{
		Use:   "compile [flags] FILE...",
		Short: "Compile shaders to SPIR-V, MSL, HLSL, GLSL or WGSL",
		Long: `Compile shaders to SPIR-V, or with --emit to text. Several are compiled in parallel.

NAME.wgsl and NAME.glsl are written to NAME.spv beside them, and NAME.vert to NAME.vert.spv,
unless -o or --out-dir says otherwise. A SPIR-V module NAME.spv is written to NAME.out.spv.
Text has its language's extension in the place of .spv.
A failed compile leaves an earlier output as it was. '-' stands for standard input or output.`,
		Example: `  spindle compile blur.wgsl
  spindle compile scene.wgsl --entry fs_main --target vulkan1.3 -o scene.frag.spv
  spindle compile blur.wgsl --override radius=4 -g
  spindle compile -O --profile phone.json --disable Float16 blur.wgsl
  spindle compile mesh.vert -I include -DSKINNED=1 --depfile mesh.vert.d
  spindle compile sky.dxil --shift t=16,s=144,u=160
  spindle compile blur.wgsl --emit msl --bindings blur.json
  spindle compile mesh.vert --emit essl --emit-version 300es
  spindle compile --out-dir build shaders/*.wgsl
  spindle compile --watch mesh.vert
  spindle compile - < blur.wgsl | spindle dis -`,
		RunE: f.run,
	}
	f.register(cmd)
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write the output to this `file`")
	flags.StringVar(&f.dir, "out-dir", "", "write each output into this `folder`")
	flags.StringVar(&f.depfile, "depfile", "", "write what each output depends on to this `file`, for Make or Ninja")
	f.emit.register(cmd)
	f.registerWatch(cmd)
	f.dumper.register(cmd)
	cobra.CheckErr(cmd.MarkFlagDirname("out-dir"))
	return cmd
}

func (f *compileFlags) run(cmd *cobra.Command, inputs []string) error {
	if err := cmp.Or(f.dumper.check(f.options.Optimize), f.emit.check(cmd, inputs), f.check(inputs)); err != nil {
		return err
	}
	isPiped := slices.ContainsFunc(inputs, func(file string) bool { return f.outputName(file) == files.Stdio })
	switch {
	case isPiped && f.emit.Language == "" && console.IsTerminal(cmd.OutOrStdout()):
		return console.ErrBinary
	case isPiped && f.depfile != "":
		return errors.New("--depfile needs the output to go to a file; name one with -o")
	case f.emit.bindings == files.Stdio && (isPiped || f.depfile == files.Stdio):
		return errors.New("--bindings cannot share standard output; name a file")
	}
	f.printer.StdoutTaken = isPiped || f.depfile == files.Stdio || f.emit.bindings == files.Stdio
	return f.build(cmd, func(b *build) ([]files.Output, error) { return f.compile(b, inputs) })
}

// check fails if the flags cannot name an output for each input.
func (f *compileFlags) check(inputs []string) error {
	switch {
	case f.output != "" && f.dir != "":
		return errors.New("-o and --out-dir cannot be used together")
	case f.output != "" && len(inputs) > 1:
		return errors.New("-o names one file, and there are several inputs; use --out-dir")
	case f.dir != "" && slices.Contains(inputs, files.Stdio):
		return errors.New("standard input has no name for --out-dir to use; name the output with -o")
	}
	return nil
}

// outputName returns where an input's output goes.
func (f *compileFlags) outputName(file string) string {
	if f.output != "" || file == files.Stdio {
		return cmp.Or(f.output, files.Stdio)
	}
	name := file
	if extension := filepath.Ext(file); spindle.StageOf(extension) == "" { // Else a.vert and a.frag would clash.
		name = strings.TrimSuffix(file, extension)
	}
	if f.dir != "" {
		name = filepath.Join(f.dir, filepath.Base(name))
	}
	extension := cmp.Or(f.emit.Extension(), ".spv")
	if extension == ".spv" && isSameFile(name+extension, file) {
		name += ".out"
	}
	return name + extension
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// compile returns the outputs of each input that compiles, and the dependencies if all do.
func (f *compileFlags) compile(b *build, inputs []string) ([]files.Output, error) {
	rules := make([][]byte, len(inputs))
	outputs, err := b.printer.Each(b.set, inputs, func(i int, input files.Input) (console.Result, error) {
		options := b.optionsFor(inputs[i], input)
		options.AfterPass = f.dumper.hook(b.printer.Stderr, input.Name)
		output := files.Output{Name: f.outputName(inputs[i]), Of: input.Name}
		result, includes, err := f.compileOne(input, options, output)
		if err == nil && f.depfile != "" {
			rules[i], err = files.Rule(output.Name, inputs[i], includes)
		}
		return result, err
	})
	if f.dir != "" && len(outputs) > 0 {
		if err := os.MkdirAll(f.dir, 0o777); err != nil {
			return nil, files.Cannot(f.dir, "make the folder", err)
		}
	}
	if f.depfile != "" && err == nil {
		outputs = append(outputs, files.Output{Name: f.depfile, Data: slices.Concat(rules...), Of: "the dependencies"})
	}
	return outputs, err
}

// compileOne fills in the output of one input. It also returns the files that the input includes.
func (f *compileFlags) compileOne(
	input files.Input, options spindle.Options, output files.Output,
) (console.Result, []string, error) {
	if f.emit.Language == "" {
		module, err := spindle.Compile(input.Name, input.Data, options)
		if err != nil {
			return console.Result{}, nil, err
		}
		output.Data = module.Bytes()
		return console.Result{Warnings: module.Warnings(), Outputs: []files.Output{output}}, module.Includes(), nil
	}

	translation, err := spindle.Translate(input.Name, input.Data, f.emit.Output, options)
	if err != nil {
		return console.Result{}, nil, err
	}
	output.Data = []byte(translation.Text)
	result := console.Result{Warnings: translation.Warnings, Outputs: []files.Output{output}}
	if f.emit.bindings != "" {
		bindings := files.Output{Name: f.emit.bindings, Of: "the bindings"}
		bindings.Data, err = f.emit.encodeBindings(translation)
		result.Outputs = append(result.Outputs, bindings)
	}
	return result, translation.Includes, err
}

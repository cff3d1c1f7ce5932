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
	jobs                 string // a file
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
A failed compile leaves an earlier output as it was. '-' stands for standard input or output.

--jobs takes the place of the inputs. It names a JSON list of compiles, each with its own output and options:

  [{"input": "lit.frag", "output": "fog.spv", "macros": {"FOG": "1"}}, ...]

They share the work on the files that they have in common, and an output that has not changed is not written.`,
		Example: `  spindle compile blur.wgsl
  spindle compile scene.wgsl --entry fs_main --target vulkan1.3 -o scene.frag.spv
  spindle compile blur.wgsl --override radius=4 -g
  spindle compile -O --profile phone.json --disable Float16 blur.wgsl
  spindle compile mesh.vert -I include -DSKINNED=1 --depfile mesh.vert.d
  spindle compile sky.dxil --shift t=16,s=144,u=160
  spindle compile blur.wgsl --emit msl --bindings blur.json
  spindle compile mesh.vert --emit essl --emit-version 300es
  spindle compile --out-dir build shaders/*.wgsl
  spindle compile -O --jobs variants.json
  spindle compile --watch mesh.vert
  spindle compile - < blur.wgsl | spindle dis -`,
		Args: f.checkArguments,
		RunE: f.run,
	}
	f.register(cmd)
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write the output to this `file`")
	flags.StringVar(&f.dir, "out-dir", "", "write each output into this `folder`")
	flags.StringVar(&f.depfile, "depfile", "", "write what each output depends on to this `file`, for Make or Ninja")
	flags.StringVar(&f.jobs, "jobs", "", "do the compiles that this JSON `file` lists")
	f.emit.register(cmd)
	f.registerWatch(cmd)
	f.dumper.register(cmd)
	cobra.CheckErr(cmd.MarkFlagDirname("out-dir"))
	cobra.CheckErr(cmd.MarkFlagFilename("jobs", "json"))
	return cmd
}

func (f *compileFlags) checkArguments(cmd *cobra.Command, inputs []string) error {
	switch {
	case f.jobs == "":
		return someShaders(cmd, inputs)
	case len(inputs) > 0:
		return errors.New("--jobs lists the inputs, so the command line can name none")
	case f.output != "" || f.emit.bindings != "":
		return errors.New("-o and --bindings name one file, so they cannot be used with --jobs")
	case f.jobs == files.Stdio && f.watch:
		return errWatchedStdin
	}
	return nil
}

func (f *compileFlags) run(cmd *cobra.Command, inputs []string) error {
	if err := cmp.Or(f.dumper.check(f.options.Optimize), f.emit.check(cmd, inputs), f.check(inputs)); err != nil {
		return err
	}
	goesToStdout := func(file string) bool { return f.outputName(file, f.emit.Output) == files.Stdio }
	isPiped := slices.ContainsFunc(inputs, goesToStdout)
	switch {
	case isPiped && f.emit.Language == "" && console.IsTerminal(cmd.OutOrStdout()):
		return console.ErrBinary
	case isPiped && f.depfile != "":
		return errors.New("--depfile needs the output to go to a file; name one with -o")
	case f.emit.bindings == files.Stdio && (isPiped || f.depfile == files.Stdio):
		return errors.New("--bindings cannot share standard output; name a file")
	}
	f.printer.StdoutTaken = isPiped || f.depfile == files.Stdio || f.emit.bindings == files.Stdio
	return f.build(cmd, func(b *build) ([]files.Output, error) {
		if f.jobs == "" {
			return f.compile(b, jobsOf(inputs))
		}
		jobs, err := readJobs(b.set, f.jobs)
		if err != nil {
			return nil, err
		}
		return f.compile(b, jobs)
	})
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
func (f *compileFlags) outputName(file string, emit spindle.Output) string {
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
	extension := cmp.Or(emit.Extension(), ".spv")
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

// compile returns the outputs of each job that succeeds, and the dependencies if all do.
func (f *compileFlags) compile(b *build, jobs []job) ([]files.Output, error) {
	if len(jobs) > 1 {
		b.options.FS = spindle.Share(b.options.FS)
	}
	inputs := make([]string, len(jobs))
	for i := range jobs {
		j := &jobs[i]
		inputs[i] = j.Input
		j.Emit = cmp.Or(j.Emit, f.emit.Output)
		if j.Output == "" {
			j.Output = f.outputName(j.Input, j.Emit)
		}
	}
	b.batch.inputs = len(jobs)

	rules := make([][]byte, len(jobs))
	outputs, err := b.printer.Each(b.set, inputs, func(i int, input files.Input) (console.Result, error) {
		j := &jobs[i]
		options, err := j.over(b.optionsAs(j.Language, j.Input, input))
		if err != nil {
			return console.Result{}, err
		}
		options.AfterPass = f.dumper.hook(b.printer.Stderr, input.Name)
		output := files.Output{Name: j.Output, Of: input.Name, OnlyIfChanged: f.jobs != ""}
		result, includes, err := f.compileOne(input, j.Emit, options, output)
		if err == nil && f.depfile != "" {
			rules[i], err = files.Rule(output.Name, j.Input, includes)
		}
		return result, j.blame(err)
	})
	if err := f.makeFolders(outputs); err != nil {
		return nil, err
	}
	if f.depfile != "" && err == nil {
		outputs = append(outputs, files.Output{Name: f.depfile, Data: slices.Concat(rules...), Of: "the dependencies"})
	}
	return outputs, err
}

// makeFolders makes the one that --out-dir names, or those that a list of jobs writes to.
func (f *compileFlags) makeFolders(outputs []files.Output) error {
	if f.dir == "" && f.jobs == "" {
		return nil
	}
	isMade := map[string]bool{}
	for _, output := range outputs {
		dir := f.dir
		if f.jobs != "" {
			dir = filepath.Dir(output.Name)
		}
		if isMade[dir] {
			continue
		}
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return files.Cannot(dir, "make the folder", err)
		}
		isMade[dir] = true
	}
	return nil
}

// compileOne fills in the output of one input. It also returns the files that the input includes.
func (f *compileFlags) compileOne(
	input files.Input, emit spindle.Output, options spindle.Options, output files.Output,
) (console.Result, []string, error) {
	if emit == (spindle.Output{}) {
		module, err := spindle.Compile(input.Name, input.Data, options)
		if err != nil {
			return console.Result{}, nil, err
		}
		output.Data = module.Bytes()
		return console.Result{Warnings: module.Warnings(), Outputs: []files.Output{output}}, module.Includes(), nil
	}

	translation, err := spindle.Translate(input.Name, input.Data, emit, options)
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

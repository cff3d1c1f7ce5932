package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// A build is one pass over the inputs. With --watch there is a new one after each change.
type build struct {
	set      *files.Set
	printer  *console.Printer
	options  spindle.Options
	bindings *bindingFlags
	batch    batch

	// adapt, if it is set, may change the one input of derive, and the options for it.
	adapt func(files.Input, *spindle.Options) files.Input

	hasTarget      bool // whether --target is given
	isForDevice    bool // whether the modules will be run
	changesModules bool // whether a flag is given that can change a SPIR-V module
}

// A buildFunc returns a build's outputs. They are saved even beside an error, which may be about other inputs.
type buildFunc func(*build) ([]files.Output, error)

func newSet(cmd *cobra.Command) *files.Set {
	return &files.Set{Stdin: cmd.InOrStdin(), Stdout: cmd.OutOrStdout()}
}

// build does a command's work once or, with --watch, after each change.
func (f *shaderFlags) build(cmd *cobra.Command, work buildFunc) error {
	once := func(set *files.Set) error {
		options, err := f.readOptions(set)
		if err != nil {
			return err
		}
		b := &build{set: set, printer: f.printer.to(cmd), options: options, bindings: &f.bindings}
		b.batch.inputs = cmd.Flags().NArg()
		b.hasTarget = cmd.Flags().Changed("target")
		b.changesModules = b.hasTarget || len(f.bindings.shift) > 0 || changesModules(options)
		outputs, err := work(b)
		if refusal := b.batch.refuseUnused(cmd, &options); refusal != nil {
			return refusal
		}
		return cmp.Or(f.printer.Report(set.Save(outputs...)), f.printer.Report(err))
	}
	if f.watch {
		return f.repeat(cmd, once)
	}
	return once(newSet(cmd))
}

// optionsFor returns the options for one input, without those that its language does not take.
func (b *build) optionsFor(file string, input files.Input) spindle.Options {
	return b.optionsAs("", file, input)
}

// optionsAs is optionsFor for an input whose language may be given apart from --lang.
func (b *build) optionsAs(given spindle.Language, file string, input files.Input) spindle.Options {
	options := b.options
	options.Language = cmp.Or(given, options.Language)
	language := cmp.Or(options.Language, spindle.LanguageOf(input.Name, input.Data))
	if file == files.Stdio && language == "" {
		language = spindle.WGSL
		options.Language = language
	}
	if language == spindle.SPIRV && !b.hasTarget {
		options.Target = "" // The module keeps its version.
	}
	b.batch.add(language)
	options.Bindings.Shifts = b.bindings.shiftsFor(language, options.Bindings.Shifts)
	return options.For(language)
}

func isSPIRV(input files.Input) bool {
	return bytes.HasPrefix(input.Data, []byte("\x03\x02\x23\x07")) && len(input.Data)%4 == 0
}

// changesModules reports whether any option besides the target and the shifts can make a SPIR-V module another.
func changesModules(o spindle.Options) bool {
	asked := spindle.Options{
		Entry: o.Entry, Stage: o.Stage, Profile: o.Profile, Bindings: o.Bindings,
		Optimize: o.Optimize, FlipY: o.FlipY, RemapZ: o.RemapZ, NaNClamp: o.NaNClamp,
	}
	return len(o.Overrides) > 0 || !reflect.ValueOf(asked).IsZero()
}

// takesAsItIs reports whether an input is a SPIR-V module that no flag changes.
func (b *build) takesAsItIs(input files.Input) bool { return isSPIRV(input) && !b.changesModules }

// load compiles a shader, or checks a SPIR-V module and takes it as it is.
func (b *build) load(file string, input files.Input) (*spindle.Module, error) {
	if !b.takesAsItIs(input) {
		return spindle.Compile(input.Name, input.Data, b.optionsFor(file, input))
	}
	// Nothing says which API a module is for, so one that is only to be described may be OpenGL's.
	if err := invalidity(input, ""); err != nil && (b.isForDevice || invalidity(input, spindle.OpenGL45) != nil) {
		return nil, err
	}
	words := make([]uint32, len(input.Data)/4)
	_, _ = binary.Decode(input.Data, binary.LittleEndian, words) // The sizes agree.
	return spindle.FromWords(input.Name, words)
}

// invalidity returns why a module is invalid for a target, or nil. What the reader does not support may be valid.
func invalidity(input files.Input, target spindle.Target) error {
	_, err := spindle.Check(input.Name, input.Data, spindle.Options{Target: target})
	if failed, ok := errors.AsType[*spindle.Error](err); ok && failed.Kind == spindle.InvalidShader {
		return err
	}
	return nil
}

// derive loads one shader and makes one output of it. It reports what is wrong with either step.
func (b *build) derive(file, output string, use func(*spindle.Module) ([]byte, error)) ([]files.Output, error) {
	return b.printer.Each(b.set, []string{file}, func(_ int, input files.Input) (console.Result, error) {
		if b.adapt != nil {
			input = b.adapt(input, &b.options)
		}
		module, err := b.load(file, input)
		if err != nil {
			return console.Result{}, err
		}
		data, err := use(module)
		return console.Result{Warnings: module.Warnings(), Outputs: []files.Output{{Name: output, Data: data}}}, err
	})
}

// oneShader checks the arguments of a command that takes a single shader.
func oneShader(cmd *cobra.Command, inputs []string) error {
	if len(inputs) > 1 {
		return fmt.Errorf("%s takes one shader, not %d", cmd.Name(), len(inputs))
	}
	return someShaders(cmd, inputs)
}

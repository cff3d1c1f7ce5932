package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

// A choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value *T
	words []T
}

func (c choice[T]) String() string { return string(*c.value) }
func (choice[T]) Type() string     { return "string" }

func (c choice[T]) Set(word string) error {
	if !slices.Contains(c.words, T(word)) {
		return fmt.Errorf("it must be one of %s", strings.Join(texts(c.words), ", "))
	}
	*c.value = T(word)
	return nil
}

func texts[T ~string](words []T) (list []string) {
	for _, w := range words {
		list = append(list, string(w))
	}
	return list
}

func addChoice[T ~string](cmd *cobra.Command, value *T, name, shorthand, usage string, words ...T) {
	cmd.Flags().VarP(choice[T]{value: value, words: words}, name, shorthand, usage+": "+strings.Join(texts(words), ", "))
	complete(cmd, name, words...)
}

func complete[T ~string](cmd *cobra.Command, flag string, words ...T) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(texts(words), cobra.ShellCompDirectiveNoFileComp)))
}

// extensions has GLSL's for each of spindle.Stages.
var extensions = [...]string{"vert", "tesc", "tese", "geom", "frag", "comp", "task", "mesh", "rgen", "rint", "rahit", "rchit", "rmiss", "rcall"}

// shaderFlags are those that the commands which read shaders share.
type shaderFlags struct {
	options   spindle.Options
	overrides []string
	macros    []string
	warnings  string
	profile   string
	disabled  []string
	watch     bool
	direct3D  direct3DFlags
	maxwell   string
	printer
}

// register adds the flags of a command that makes a module.
func (f *shaderFlags) register(cmd *cobra.Command) {
	f.registerReading(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&f.options.NoBoundsChecks, "no-bounds-checks", false, "do not keep indices and texel coordinates in bounds")
	flags.BoolVar(&f.options.NoWorkgroupZeroing, "no-workgroup-zeroing", false, "do not zero workgroup memory")
	flags.BoolVar(&f.options.KeepResources, "keep-resources", false, "with -O, keep the buffers, images and samplers that nothing uses")
	flags.StringVar(&f.profile, "profile", "", "use only the capabilities and extensions that this JSON `file` lists")
	flags.StringSliceVar(&f.disabled, "disable", nil, "do without this SPIR-V `capability` or extension; repeatable")
	cobra.CheckErr(cmd.MarkFlagFilename("profile", "json"))
}

// registerReading adds those that check takes too.
func (f *shaderFlags) registerReading(cmd *cobra.Command) {
	flags := cmd.Flags()
	f.options.Target = spindle.Vulkan11
	addChoice(cmd, &f.options.Target, "target", "", "the `environment` that consumes the module", spindle.Targets()...)
	flags.StringVar((*string)(&f.options.Language), "lang", "", "the input's `language`; by default its magic number or its extension tells, and standard input is wgsl")
	complete(cmd, "lang", spindle.Languages()...)
	flags.StringVar(&f.options.Entry, "entry", "", "take only the entry point of this `name`; in GLSL, give main this name")
	flags.StringVar((*string)(&f.options.Stage), "stage", "", "take only the entry points of this `stage`; in GLSL, by default the extension tells")
	complete(cmd, "stage", spindle.Stages()...)
	flags.StringArrayVar(&f.overrides, "override", nil, "fix an override, a specialization constant or a knob, as `NAME=VALUE` or ID=VALUE; repeatable")
	flags.StringArrayVarP(&f.macros, "define", "D", nil, "define a GLSL macro, as `NAME[=VALUE]`; repeatable")
	flags.StringArrayVarP(&f.options.IncludeDirs, "include-dir", "I", nil, "look for includes in this `folder`; repeatable")
	flags.BoolVar(&f.options.AutoBind, "auto-bind", false, "number the bindings that a GLSL shader leaves out")
	flags.BoolVar(&f.options.AutoLocate, "auto-locate", false, "number the locations that a GLSL shader leaves out")
	addChoice(cmd, &f.warnings, "warnings", "W", "-Werror makes every warning an error; the `mode`", "error")
	flags.BoolVarP(&f.options.Debug, "debug", "g", false, "keep names, lines and the source text in the module")
	flags.BoolVar(&f.options.KeepNames, "keep-names", false, "keep the names alone, for reflection")
	flags.BoolVarP(&f.options.Optimize, "optimize", "O", false, "make the module smaller and simpler")
	f.direct3D.register(cmd)
	flags.StringVar(&f.maxwell, "maxwell", "", "take the options for Maxwell code from this JSON `file`")
	cobra.CheckErr(cmd.MarkFlagFilename("maxwell", "json"))
	f.printer.register(cmd)
	cmd.Args = func(_ *cobra.Command, files []string) error {
		if len(files) == 0 {
			return errors.New("no input file; '-' stands for standard input")
		}
		if i := slices.Index(files, stdio); i >= 0 && slices.Contains(files[i+1:], stdio) {
			return errors.New("standard input can be read only once")
		}
		return f.finish()
	}
	cmd.ValidArgsFunction = cobra.FixedCompletions(append([]string{"wgsl", "glsl", "luv", "dxbc", "dxil", "cso", "dksh"}, extensions[:]...), cobra.ShellCompDirectiveFilterFileExt)
}

// finish completes the options once the flags have been parsed.
func (f *shaderFlags) finish() error {
	f.options.WarningsAsErrors = f.warnings == "error"
	f.options.FS = disk{}
	f.options.Macros = map[string]string{}
	for _, macro := range f.macros {
		define(&f.options, macro)
	}
	f.options.Overrides = map[string]string{}
	for _, override := range f.overrides {
		name, value, ok := strings.Cut(override, "=")
		if !ok {
			return fmt.Errorf("--override takes NAME=VALUE, not %q", override)
		}
		f.options.Overrides[name] = value
	}
	if err := readJSON(f.profile, &f.options.Profile, "a profile", `{"capabilities": ["Float64"]}`); err != nil {
		return err
	}
	f.options.Profile.Disabled = append(f.options.Profile.Disabled, f.disabled...)
	if err := readJSON(f.maxwell, &f.options.Maxwell, "a set of options for Maxwell code", `{"topology": "lines"}`); err != nil {
		return err
	}
	return f.direct3D.apply(&f.options.Direct3D)
}

// define adds a macro that is given as NAME or NAME=VALUE. As in glslc, the first form has an empty body.
func define(options *spindle.Options, macro string) {
	name, value, _ := strings.Cut(macro, "=")
	options.Macros[name] = value
}

// optionsFor returns the options for one input.
func (f *shaderFlags) optionsFor(file string, src []byte) spindle.Options {
	options := f.options
	if file == stdio && options.Language == "" && spindle.LanguageOf(file, src) == "" {
		options.Language = spindle.WGSL
	}
	return options
}

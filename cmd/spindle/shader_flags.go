package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/dropin"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// shaderFlags are those that the commands which read shaders share.
type shaderFlags struct {
	options   spindle.Options // those that are one flag each
	overrides []string
	macros    []string
	packages  []string
	warnings  string
	profile   string
	disabled  []string
	watch     bool
	bindings  bindingFlags
	maxwell   string
	printer   printerFlags
}

// register adds the flags of a command that makes a module.
func (f *shaderFlags) register(cmd *cobra.Command) {
	f.registerReading(cmd)
	flags := cmd.Flags()
	o := &f.options
	flags.BoolVar(&o.NoBoundsChecks, "no-bounds-checks", false, "do not keep indices and texel coordinates in bounds")
	flags.BoolVar(&o.NoWorkgroupZeroing, "no-workgroup-zeroing", false, "do not zero workgroup memory")
	flags.BoolVar(&o.KeepResources, "keep-resources", false,
		"with -O, keep the buffers, images and samplers that nothing uses")
	flags.BoolVar(&o.KeepFunctions, "keep-functions", false, "keep the GLSL functions that main does not reach")
	flags.BoolVar(&o.ZeroVariables, "zero-variables", false, "make GLSL's variables start as zero, as in WebGL")
	flags.BoolVar(&o.FlipY, "flip-y", false, "negate the y of the position that a shader puts out")
	flags.BoolVar(&o.RemapZ, "remap-z", false, "take the z of that position from 0..1 to OpenGL's -1..1")
	flags.BoolVar(&o.NaNClamp, "nan-clamp", false, "make min, max and clamp prefer the operand that is not a NaN")
	flags.BoolVar(&o.DiscardDemotes, "discard-demotes", false, "make GLSL's discard leave a helper invocation running")
	flags.BoolVar(&o.Bindings.CombineSamplers, "combine-samplers", false,
		"make the textures combined image samplers, and drop the samplers")
	f.bindings.registerMap(cmd)
	flags.StringVar(&f.profile, "profile", "", "use only the capabilities and extensions that this JSON `file` lists")
	flags.StringSliceVar(&f.disabled, "disable", nil, "do without this SPIR-V `capability` or extension; repeatable")
	cobra.CheckErr(cmd.MarkFlagFilename("profile", "json"))
}

// registerReading adds those that check takes too.
func (f *shaderFlags) registerReading(cmd *cobra.Command) {
	flags := cmd.Flags()
	o := &f.options
	o.Target = spindle.Vulkan11
	addChoice(cmd, &o.Target, "target", "", "the `environment` that consumes the module", spindle.Targets()...)
	flags.StringVar((*string)(&o.Language), "lang", "",
		"the input's `language`; by default its magic number or its extension tells, and standard input is wgsl")
	complete(cmd, "lang", spindle.Languages()...)
	flags.StringVar(&o.Entry, "entry", "", "take only the entry point of this `name`; in GLSL, give main this name")
	flags.StringVar((*string)(&o.Stage), "stage", "",
		"take only the entry points of this `stage`; in GLSL, by default the extension tells")
	complete(cmd, "stage", spindle.Stages()...)
	flags.StringArrayVar(&f.overrides, "override", nil,
		"fix an override, a specialization constant or a knob, as `NAME=VALUE` or ID=VALUE; repeatable")
	flags.StringArrayVarP(&f.macros, "define", "D", nil,
		"define a macro or a WESL feature, as `NAME[=VALUE]`; repeatable")
	flags.StringArrayVarP(&o.IncludeDirs, "include-dir", "I", nil, "look for includes in this `folder`; repeatable")
	flags.BoolVar(&o.AutoBind, "auto-bind", false, "number the bindings that a GLSL shader leaves out")
	flags.BoolVar(&o.AutoLocate, "auto-locate", false, "number the locations that a GLSL shader leaves out")
	addChoice(cmd, &o.Rules, "rules", "", "take GLSL or WGSL by other `rules`; OpenGL's are only for check",
		spindle.OpenGLRules, spindle.RelaxedRules, spindle.WGPURules)
	addChoice(cmd, &f.warnings, "warnings", "W", "-Werror makes every warning an error; the `mode`", "error")
	flags.BoolVarP(&o.Debug, "debug", "g", false,
		"keep names, lines and the source text in the module, or add #line to text")
	flags.BoolVar(&o.DebugInfo, "debug-info", false,
		"keep what -g does, and the functions, scopes, types and variables that a debugger needs")
	flags.BoolVar(&o.OmitSource, "omit-source", false, "leave the source text out of what -g and --debug-info keep")
	flags.BoolVar(&o.KeepNames, "keep-names", false, "keep the names alone, for reflection")
	flags.BoolVarP(&o.Optimize, "optimize", "O", false, "make the module smaller and simpler")
	f.bindings.register(cmd)
	flags.StringVar(&o.WESL.Root, "wesl-root", "", "the `folder` that package:: stands for in WESL")
	flags.StringArrayVar(&f.packages, "wesl-package", nil,
		"let WESL import a package, as `NAME=FOLDER`; repeatable")
	cobra.CheckErr(cmd.MarkFlagDirname("wesl-root"))
	registerHLSL(cmd, &o.HLSL)
	flags.StringVar(&f.maxwell, "maxwell", "", "take the options for Maxwell code from this JSON `file`")
	cobra.CheckErr(cmd.MarkFlagFilename("maxwell", "json"))
	f.printer.register(cmd)

	if cmd.Args == nil {
		cmd.Args = someShaders
	}
	extensions := []string{"wgsl", "wesl", "glsl", "hlsl", "spv", "spvasm", "luv", "dxbc", "dxil", "cso", "dksh"}
	extensions = append(extensions, dropin.Extensions[:]...)
	cmd.ValidArgsFunction = cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

// someShaders checks the arguments of a command that takes any number of shaders.
func someShaders(_ *cobra.Command, inputs []string) error {
	if len(inputs) == 0 {
		return errors.New("no input file; '-' stands for standard input")
	}
	if i := slices.Index(inputs, files.Stdio); i >= 0 && slices.Contains(inputs[i+1:], files.Stdio) {
		return errors.New("standard input can be read only once")
	}
	return nil
}

// readOptions returns the options that the flags give, with those of the files that the flags name.
func (f *shaderFlags) readOptions(set *files.Set) (options spindle.Options, err error) {
	options = f.options
	options.FS = set
	options.WarningsAsErrors = f.warnings == "error"
	options.Macros = map[string]string{}
	for _, macro := range f.macros {
		name, body, _ := strings.Cut(macro, "=")
		options.Macros[name] = body
	}
	options.Overrides, err = pairs("override", f.overrides)
	if err != nil {
		return options, err
	}
	options.WESL.Packages, err = pairs("wesl-package", f.packages)
	if err != nil {
		return options, err
	}
	err = cmp.Or(
		readJSON(set, f.profile, &options.Profile, "a profile", `{"capabilities": ["Float64"]}`),
		readJSON(set, f.maxwell, &options.Maxwell, "a set of options for Maxwell code", `{"topology": "lines"}`),
		f.bindings.apply(set, &options),
	)
	options.Profile.Disabled = append(options.Profile.Disabled, f.disabled...)
	return options, err
}

package dropin

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/cmd/internal/shaderc"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Glslang runs the command line of glslangValidator.
func Glslang(args []string, streams console.Streams) int {
	g := glslang{tool: newTool("glslang", streams)}
	return g.exit(g.run(args))
}

// These are glslang's exit statuses, besides 1 for the command line and for files.
const (
	failedCompile console.Status = 2
	failedLink    console.Status = 3
)

// Extensions has GLSL's for each of [spindle.Stages].
var Extensions = [...]string{
	"vert", "tesc", "tese", "geom", "frag", "comp", "task", "mesh", "rgen", "rint", "rahit", "rchit", "rmiss", "rcall",
}

type glslang struct {
	tool

	binary        bool     // -V or -G
	preprocess    bool     // -E
	listing       bool     // -H or --spirv-dis
	hex           bool     // -x
	variable      string   // --vn
	depfile       string   // --depfile
	quiet         bool     // --quiet
	silent        bool     // -s
	absolutePaths bool     // --absolute-path
	terminates    bool     // --discard-is-terminate
	sourceEntry   string   // --sep
	readsHLSL     bool     // -D
	undefined     []string // -U

	links       bool // -l
	linkOptions spindle.LinkOptions
	isDesktop   bool   // -d
	relaxedFlag string // the last flag that needs -R
}

func (g *glslang) run(args []string) error {
	g.options.KeepNames = true
	if err := g.readArguments(args, g.parse); err != nil {
		return err
	}
	if err := cmp.Or(g.check(), g.resolveTarget()); err != nil {
		return err
	}
	g.finishOptions()
	g.printWarnings()
	g.printNames()

	printer := g.printer
	if g.silent {
		printer.Stderr = io.Discard
	}
	printer.AbsolutePaths = g.absolutePaths
	var outputs []files.Output
	var err error
	switch {
	case g.binary && g.isHLSL():
		outputs, err = g.compileHLSL(&printer)
	case g.binary || g.links:
		outputs, err = g.link(&printer)
	case g.preprocess:
		outputs, err = printer.Each(g.set, g.inputs, g.expand)
		err = compileStatus(err)
	default:
		_, err = printer.Each(g.set, g.inputs, g.validate)
		err = compileStatus(err)
	}
	if err != nil {
		return err
	}
	return g.set.Save(outputs...)
}

// compileStatus turns the status of diagnostics that have been printed into glslang's. It leaves other errors alone.
func compileStatus(err error) error {
	switch worst, printed := errors.AsType[console.Status](err); {
	case !printed:
		return err
	case worst == console.Status(spindle.InvalidOptions):
		return console.Status(1)
	}
	return failedCompile
}

// check fails if the arguments do not go together.
func (g *glslang) check() error {
	describesOutput := g.hex || g.listing || cmp.Or(g.output, g.depfile, g.variable, g.spirv) != ""
	switch {
	case len(g.inputs) == 0:
		return errors.New("no input file")
	case g.preprocess && (g.binary || describesOutput):
		return errors.New("-E prints text, so it cannot be used with a target or an output")
	case g.preprocess && g.links:
		return errors.New("-E cannot be used with -l")
	case (describesOutput || g.options.Debug || g.options.DebugInfo) && !g.binary:
		return errors.New("there is no module to write; give -V or -G")
	case g.options.Rules == spindle.RelaxedRules && (!g.binary || g.options.Target == spindle.OpenGL45):
		return errors.New("-R relaxes Vulkan's rules, so it needs -V")
	case g.relaxedFlag != "" && g.options.Rules != spindle.RelaxedRules:
		return fmt.Errorf("the flag %s needs -R", g.relaxedFlag)
	case g.linkOptions.RequireOutputs && !g.binary && !g.links:
		return errors.New("--validate-io needs -l, -V or -G")
	}
	for _, file := range g.inputs {
		switch stage := g.stageOf(file); {
		case stage == "":
			return fmt.Errorf("the name %s does not tell a stage; give one with -S", file)
		case g.output != "" && stage != g.stageOf(g.inputs[0]):
			return errors.New("-o names one file, and the inputs are of several stages")
		}
	}
	if g.isHLSL() {
		return g.checkHLSL()
	}
	if cmp.Or(g.sourceEntry, "main") != "main" {
		return badValue("--sep", g.sourceEntry)
	}
	return nil
}

// finishOptions sets those that depend on several flags.
func (g *glslang) finishOptions() {
	g.options.DiscardDemotes = shaderc.DemotesDiscard(g.options.Target) && !g.terminates
	g.options.KeepFunctions = g.options.KeepFunctions && !g.options.Optimize // glslang's optimizer drops them too.
	if g.isHLSL() {
		return
	}
	if g.sourceEntry == "" && cmp.Or(g.options.Entry, "main") != "main" {
		g.warnings = append(g.warnings, "-e renames a GLSL entry point only together with --sep main")
		g.options.Entry = ""
	}
	if !g.binary {
		g.options.Rules = spindle.OpenGLRules
		g.options.Target = spindle.OpenGL45
	}
	for _, name := range g.undefined {
		if _, defined := g.options.Macros[name]; !defined {
			g.options.Preamble = "#undef " + name + "\n" + g.options.Preamble
		}
	}
}

// printNames prints those of the inputs, as glslang does before it links them.
func (g *glslang) printNames() {
	isLinked := g.binary || g.links
	if g.quiet || g.silent || !isLinked {
		return
	}
	names := slices.Clone(g.inputs)
	if i := slices.Index(names, files.Stdio); i >= 0 {
		names[i] = "stdin"
	}
	_, _ = fmt.Fprintln(g.printer.Stderr, strings.Join(names, "\n"))
}

// stageOf returns a file's stage. Unlike glslc, glslang does not read '#pragma shader_stage'.
func (g *glslang) stageOf(file string) spindle.Stage {
	if hasHLSLExtension(file) {
		file = strings.TrimSuffix(file, filepath.Ext(file))
	}
	return cmp.Or(g.options.Stage, spindle.StageOf(file))
}

func (g *glslang) optionsFor(i int, input files.Input) spindle.Options {
	if g.isHLSL() {
		options := shaderc.ForHLSL(g.options, g.stageOf(g.inputs[i]), cmp.Or(g.sourceEntry, g.options.Entry))
		options.HLSL.EntryName = g.options.Entry
		return options
	}
	options := g.options
	options.Stage = g.stageOf(g.inputs[i])
	if g.isDesktop && options.GLSLVersion == "" && !hasVersion(input.Data) {
		options.GLSLVersion = "110"
	}
	return options
}

// hasVersion reports whether a shader has a #version after its first blanks and comments.
func hasVersion(shader []byte) bool {
	return regexp.MustCompile(`\A(?:\s|//[^\n]*\n|/\*(?s:.*?)\*/)*#\s*version`).MatchString(source.Decode(shader))
}

// outputName returns where the module of a stage goes.
func (g *glslang) outputName(stage spindle.Stage) string {
	if g.output == files.Stdio { // To glslang it is a name like any other.
		return "." + string(filepath.Separator) + g.output
	}
	return cmp.Or(g.output, Extensions[slices.Index(spindle.Stages(), stage)]+".spv")
}

// expand is the job for -E.
func (g *glslang) expand(i int, input files.Input) (console.Result, error) {
	expanded, err := spindle.Preprocess(input.Name, input.Data, g.optionsFor(i, input))
	if err != nil {
		return console.Result{}, err
	}
	text := files.Output{Name: files.Stdio, Data: []byte(expanded.Text)}
	return console.Result{Warnings: expanded.Warnings, Outputs: []files.Output{text}}, nil
}

// validate is the job that checks one file by itself.
func (g *glslang) validate(i int, input files.Input) (console.Result, error) {
	warnings, err := spindle.Check(input.Name, input.Data, g.optionsFor(i, input))
	return console.Result{Warnings: warnings}, err
}

// outputsOf returns the file of a stage's module, and then its listing if that is asked for.
func (g *glslang) outputsOf(module *spindle.Module, stage spindle.Stage, input string) ([]files.Output, error) {
	data := shaderc.Binary(module, g.spirv)
	outputs := []files.Output{{Name: g.outputName(stage), Data: g.format(data), Of: input}}
	if !g.listing {
		return outputs, nil
	}
	text, err := spindle.Disassemble(input, data)
	return append(outputs, files.Output{Name: files.Stdio, Data: []byte(text)}), err
}

// format returns a module as -x or --vn asks for it. The first line is a comment, since scripts skip glslang's.
func (g *glslang) format(module []byte) []byte {
	const comment = "\t// Spindle\n"
	switch {
	case g.variable != "":
		const header = comment + "\t #pragma once\nconst uint32_t %s[] = {\n\t%s\n};\n"
		return fmt.Appendf(nil, header, g.variable, hexWords(module, 8, "\t"))
	case g.hex:
		return fmt.Appendf(nil, comment+"\t%s\n", hexWords(module, 8, "\t"))
	}
	return module
}

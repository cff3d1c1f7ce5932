package dropin

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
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
	renamesMain   bool     // --sep
	undefined     []string // -U

	rules [][]byte // for each input, its line of the dependency file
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
	job := g.compile
	if g.preprocess {
		job = g.expand
	}
	g.rules = make([][]byte, len(g.inputs))
	outputs, err := printer.Each(g.set, g.inputs, job)
	if worst, printed := errors.AsType[console.Status](err); printed {
		if worst == console.Status(spindle.InvalidOptions) {
			return console.Status(1)
		}
		return failedCompile
	}
	if err != nil {
		return err
	}
	if g.depfile != "" {
		rules := files.Output{Name: g.depfile, Data: slices.Concat(g.rules...), Of: "the dependencies"}
		outputs = append(outputs, rules)
	}
	return g.set.Save(outputs...)
}

// check fails if the arguments do not go together.
func (g *glslang) check() error {
	describesOutput := g.hex || g.listing || cmp.Or(g.output, g.depfile, g.variable, g.spirv) != ""
	switch {
	case len(g.inputs) == 0:
		return errors.New("no input file")
	case g.preprocess && (g.binary || describesOutput):
		return errors.New("-E prints text, so it cannot be used with a target or an output")
	case !g.preprocess && !g.binary:
		return errors.New("checking a shader without compiling it to SPIR-V is not supported; give -V or -G")
	case g.output != "" && len(g.inputs) > 1:
		return errors.New("-o names one file, and there are several inputs")
	}
	inputOf := map[spindle.Stage]string{}
	for _, file := range g.inputs {
		stage := g.stageOf(file)
		if stage == "" {
			return fmt.Errorf("the name %s does not tell a stage; give one with -S", file)
		}
		if earlier, taken := inputOf[stage]; taken && g.binary {
			g.exit(fmt.Errorf("%s and %s are of one stage, and linking is not supported", earlier, file))
			return failedLink
		}
		inputOf[stage] = file
	}
	return nil
}

// finishOptions sets those that depend on several flags.
func (g *glslang) finishOptions() {
	g.options.DiscardDemotes = g.hasSPIRV16() && !g.terminates
	if !g.renamesMain && cmp.Or(g.options.Entry, "main") != "main" {
		g.warnings = append(g.warnings, "-e renames a GLSL entry point only together with --sep main")
		g.options.Entry = ""
	}
	if g.preprocess {
		g.undefined = append(g.undefined, "VULKAN") // It has no target.
	}
	for _, name := range g.undefined {
		if _, defined := g.options.Macros[name]; !defined {
			g.options.Preamble = "#undef " + name + "\n" + g.options.Preamble
		}
	}
}

// printNames prints those of the inputs, as glslang does before their diagnostics.
func (g *glslang) printNames() {
	if g.quiet || g.silent || g.preprocess {
		return
	}
	names := slices.Clone(g.inputs)
	if i := slices.Index(names, files.Stdio); i >= 0 {
		names[i] = "stdin"
	}
	_, _ = fmt.Fprintln(g.printer.Stdout, strings.Join(names, "\n"))
}

// stageOf returns a file's stage. Unlike glslc, glslang does not read '#pragma shader_stage'.
func (g *glslang) stageOf(file string) spindle.Stage {
	return cmp.Or(g.options.Stage, spindle.StageOf(file))
}

func (g *glslang) optionsFor(i int) spindle.Options {
	options := g.options
	options.Stage = g.stageOf(g.inputs[i])
	return options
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
	expanded, err := spindle.Preprocess(input.Name, input.Data, g.optionsFor(i))
	if err != nil {
		return console.Result{}, err
	}
	text := files.Output{Name: files.Stdio, Data: []byte(expanded.Text)}
	return console.Result{Warnings: expanded.Warnings, Outputs: []files.Output{text}}, nil
}

// compile is the job that makes a module.
func (g *glslang) compile(i int, input files.Input) (console.Result, error) {
	options := g.optionsFor(i)
	module, err := spindle.Compile(input.Name, input.Data, options)
	if err != nil {
		return console.Result{}, err
	}
	data := g.binaryOf(module)
	output := files.Output{Name: g.outputName(options.Stage), Data: g.format(data), Of: input.Name}
	result := console.Result{Warnings: module.Warnings(), Outputs: []files.Output{output}}
	if g.listing {
		text, err := spindle.Disassemble(input.Name, data)
		if err != nil {
			return result, err
		}
		result.Outputs = append(result.Outputs, files.Output{Name: files.Stdio, Data: []byte(text)})
	}
	if g.depfile != "" {
		g.rules[i], err = files.Rule(output.Name, g.inputs[i], module.Includes())
	}
	return result, err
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

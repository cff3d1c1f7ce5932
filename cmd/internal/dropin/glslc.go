package dropin

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/cmd/internal/shaderc"
)

// Glslc runs the command line of shaderc's glslc.
func Glslc(args []string, streams console.Streams) int {
	g := glslc{tool: newTool("glslc", streams)}
	return g.exit(g.run(args))
}

// A glslcReading is what the flags before an input say of it.
type glslcReading struct {
	language spindle.Language // -x
	stage    spindle.Stage    // -fshader-stage
	entry    string           // -fentry-point
}

func (r glslcReading) isHLSL() bool { return r.language == spindle.HLSL }

type glslc struct {
	tool
	current  glslcReading   // for the inputs that follow
	readings []glslcReading // of each input

	separately bool   // -c
	assembly   bool   // -S
	preprocess bool   // -E
	onlyRules  bool   // -M
	alsoRules  bool   // -MD
	depfile    string // -MF
	ruleTarget string // -MT
	wordFormat string // -mfmt
}

func (g *glslc) run(args []string) error {
	if err := g.readArguments(args, g.parse); err != nil {
		return err
	}
	if err := cmp.Or(g.resolveTarget(), g.check()); err != nil {
		return err
	}
	g.options.DiscardDemotes = shaderc.DemotesDiscard(g.options.Target)
	g.options.KeepNames = !g.options.Optimize
	g.printer.NoWarnings = g.printer.NoWarnings || g.onlyRules
	g.options.WarningsAsErrors = g.options.WarningsAsErrors && !g.printer.NoWarnings
	if cmp.Or(g.current.entry, "main") != "main" && !slices.ContainsFunc(g.readings, glslcReading.isHLSL) {
		g.warnings = append(g.warnings, "-fentry-point is for HLSL; a GLSL entry point is named main")
	}
	g.printWarnings()

	job := g.compile
	if g.preprocess || g.onlyRules {
		job = g.expand
	}
	outputs, failure := g.printer.Each(g.set, g.inputs, job)
	if err := g.set.Save(outputs...); err != nil {
		return err
	}
	if _, printed := errors.AsType[console.Status](failure); printed {
		return console.Status(1)
	}
	return failure
}

// check fails if the arguments do not go together.
func (g *glslc) check() error {
	several := len(g.inputs) > 1
	isText := g.preprocess || g.onlyRules || g.assembly
	isBinary := !isText && cmp.Or(g.wordFormat, "bin") == "bin"
	describesRule := g.depfile != "" || g.ruleTarget != ""
	switch {
	case len(g.inputs) == 0:
		return errors.New("no input file; '-' stands for standard input")
	case several && !isText && !g.separately:
		return errors.New("several files cannot be linked; use -c to compile each by itself")
	case several && g.output != "":
		return errors.New("-o names one file, and there are several inputs")
	case g.onlyRules && g.alsoRules:
		return errors.New("-M and -MD cannot be used together")
	case describesRule && !g.onlyRules && !g.alsoRules:
		return errors.New("-MF and -MT need -M or -MD")
	case describesRule && several:
		return errors.New("-MF and -MT are for one input, and there are several")
	case strings.ContainsAny(g.ruleTarget, "\r\n"):
		return badValue("-MT", g.ruleTarget)
	case isText && g.wordFormat != "":
		return errors.New("-mfmt cannot be used with -E, -M or -S")
	case isBinary && g.output == files.Stdio && console.IsTerminal(g.printer.Stdout):
		return console.ErrBinary
	}
	for i, reading := range g.readings {
		needsStage := reading.isHLSL() && !g.preprocess && !g.onlyRules
		if needsStage && reading.stage == "" {
			return fmt.Errorf("%s is HLSL, so -fshader-stage must come before it", g.inputs[i])
		}
	}
	return nil
}

// ownName returns the name that -c or -S gives the output of a file. Of the extensions that tell a stage, glslc
// keeps only the six oldest.
func (g *glslc) ownName(file string) string {
	name := filepath.Base(file)
	switch extension := filepath.Ext(name); extension {
	case ".vert", ".tesc", ".tese", ".geom", ".frag", ".comp":
	default:
		name = strings.TrimSuffix(name, extension)
	}
	if g.assembly && !g.preprocess && !g.onlyRules {
		return name + ".spvasm"
	}
	return name + ".spv"
}

func (g *glslc) optionsFor(i int) spindle.Options {
	options := g.options
	if spindle.LanguageOf(g.inputs[i], nil) == spindle.SPIRV {
		options.Language = spindle.SPIRV
		options.Stage = ""
		return options.For(spindle.SPIRV)
	}
	reading := g.readings[i]
	if reading.isHLSL() {
		return shaderc.ForHLSL(g.options, reading.stage, reading.entry)
	}
	options.Stage = reading.stage
	return options
}

// expand is the job for -E and -M.
func (g *glslc) expand(i int, input files.Input) (console.Result, error) {
	expanded, err := spindle.Preprocess(input.Name, input.Data, g.optionsFor(i))
	if err != nil {
		return console.Result{}, err
	}
	outputs, err := g.rules(i, g.ownName(g.inputs[i]), expanded.Includes)
	if !g.onlyRules {
		text := files.Output{Name: cmp.Or(g.output, files.Stdio), Data: []byte(expanded.Text), Of: input.Name}
		outputs = append(outputs, text)
	}
	return console.Result{Warnings: expanded.Warnings, Outputs: outputs}, err
}

// compile is the job that makes a module.
func (g *glslc) compile(i int, input files.Input) (console.Result, error) {
	module, err := spindle.Compile(input.Name, input.Data, g.optionsFor(i))
	if err != nil {
		return console.Result{}, err
	}
	data, err := g.format(input.Name, shaderc.Binary(module, g.spirv))
	if err != nil {
		return console.Result{}, err
	}
	name := cmp.Or(g.output, g.ownName(g.inputs[i]))
	outputs, err := g.rules(i, name, module.Includes())
	if g.output == "" && !g.separately && !g.assembly {
		name = "a.spv" // The rule has the other name, as glslc's does.
	}
	outputs = append(outputs, files.Output{Name: name, Data: data, Of: input.Name})
	return console.Result{Warnings: module.Warnings(), Outputs: outputs}, err
}

// format returns a module as -S or -mfmt asks for it.
func (g *glslc) format(name string, module []byte) ([]byte, error) {
	switch {
	case g.assembly:
		text, err := spindle.Disassemble(name, module)
		return []byte(text), err
	case g.wordFormat == "c":
		return fmt.Appendf(nil, "{%s}\n", hexWords(module, 4, "")), nil
	case g.wordFormat == "num":
		return append(hexWords(module, 4, ""), '\n'), nil
	}
	return module, nil
}

// rules returns the outputs that hold the dependencies of the i'th input, if those are asked for.
func (g *glslc) rules(i int, output string, includes []string) ([]files.Output, error) {
	rule := files.Output{Of: "the dependencies of " + g.inputs[i]}
	var err error
	switch {
	case !g.onlyRules && !g.alsoRules:
		return nil, nil
	case g.ruleTarget != "":
		rule.Data, err = files.RuleFor(g.ruleTarget, g.inputs[i], includes)
	default:
		rule.Data, err = files.Rule(output, g.inputs[i], includes)
	}
	if g.alsoRules {
		rule.Name = cmp.Or(g.depfile, output+".d")
		return []files.Output{rule}, err
	}
	rule.Name = cmp.Or(g.depfile, g.output, files.Stdio)
	outputs := []files.Output{rule}
	if g.depfile != "" && g.output != "" { // A build may wait for either file.
		rule.Name = g.output
		outputs = append(outputs, rule)
	}
	return outputs, err
}

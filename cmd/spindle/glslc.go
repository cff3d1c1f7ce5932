package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

func glslcCommand() *cobra.Command {
	return standInCommand(&cobra.Command{
		Use:   "glslc [flags] FILE...",
		Short: "Compile GLSL with the command line of glslc",
		Long: `Compile GLSL with the command line of glslc, as spindle does when it is named glslc.

  -c                      compile each file to NAME.spv in the working folder, not one to a.spv
  -S                      write assembly, to NAME.spvasm
  -E                      only preprocess, to standard output
  -o FILE                 write to this file
  -mfmt=bin|c|num         write the words as they are, as a C initializer, or as a list
  -DNAME[=VALUE]          define a macro
  -I DIR                  look for includes in this folder
  -std=VERSION            replace #version, as in -std=450core
  -x glsl                 the language; there is no other
  -fshader-stage=STAGE    the stage of the files that follow
  -fentry-point=NAME      for HLSL: as in glslc, a GLSL entry point is named main
  -fauto-bind-uniforms    number the bindings that are left out
  -fauto-map-locations    number the locations that are left out
  --target-env=ENV        vulkan1.0 (the default) to vulkan1.4, vulkan, opengl or opengl4.5
  --target-spv=VERSION    spv1.0, or spv1.3 to spv1.6
  -g                      keep lines and the source text
  -O, -Os, -O0            optimize and leave out names, or do neither
  -w, -Werror             hide warnings, or make them errors
  -M, -MM                 only write dependencies for Make, to standard output
  -MD                     write dependencies too, to OUTPUT.d
  -MF FILE, -MT TARGET    the file of the dependencies, and the target in it
  --version, --help`,
	}, func(s standIn) error { return (&glslc{standIn: s}).run() })
}

type glslc struct {
	standIn
	files  []string
	stages []spindle.Stage // by file

	separately, assembly, preprocess bool   // -c, -S and -E
	onlyRules, alsoRules             bool   // -M and -MD
	depfile, target                  string // -MF and -MT
	wordFormat                       string // -mfmt
}

func (g *glslc) run() error {
	for len(g.args) > 0 {
		if err := g.parse(g.next()); err != nil {
			return err
		}
	}
	if err := cmp.Or(g.settleTarget(), g.check()); err != nil {
		return err
	}
	g.options.KeepNames = !g.options.Optimize
	g.noWarnings = g.noWarnings || g.onlyRules
	g.options.WarningsAsErrors = g.options.WarningsAsErrors && !g.noWarnings

	piped := make([][]byte, len(g.files)) // Standard output has the order of the files.
	failure := g.each(g.cmd, g.files, func(i int, name string, src []byte) ([]spindle.Diagnostic, error) {
		return g.compile(i, name, src, func(file string, data []byte) error {
			if file == stdio {
				piped[i] = append(piped[i], data...)
				return nil
			}
			return write(g.cmd, file, data)
		})
	})
	if data := slices.Concat(piped...); len(data) > 0 {
		if err := write(g.cmd, stdio, data); err != nil {
			return err
		}
	}
	if _, printed := errors.AsType[status](failure); printed {
		return status(1)
	}
	return failure
}

// parse reads one argument, and the value that follows it.
func (g *glslc) parse(arg string) (err error) {
	if arg == stdio || !strings.HasPrefix(arg, "-") {
		g.files = append(g.files, arg)
		g.stages = append(g.stages, g.options.Stage)
		return refuseInput(arg)
	}
	switch arg {
	case "-c":
		g.separately = true
	case "-S":
		g.assembly = true
	case "-E":
		g.preprocess = true
	case "-M", "-MM":
		g.onlyRules = true
	case "-MD":
		g.alsoRules = true
	case "-MF":
		g.depfile, err = g.value(arg, "")
	case "-MT":
		g.target, err = g.value(arg, "")
	case "-g":
		g.options.Debug = true
	case "-O", "-Os", "-O0":
		g.options.Optimize = arg != "-O0"
	case "-w":
		g.noWarnings = true
	case "-Werror":
		g.options.WarningsAsErrors = true
	case "-fauto-bind-uniforms":
		g.options.AutoBind = true
	case "-fauto-map-locations":
		g.options.AutoLocate = true
	case "-h", "--help":
		return g.inform(g.cmd.Long)
	case "--version":
		return g.inform("spindle " + version())
	default:
		return g.parseJoined(arg)
	}
	return err
}

// parseJoined reads a flag that may have its value joined to it.
func (g *glslc) parseJoined(arg string) (err error) {
	switch flag, value := arg[:2], arg[2:]; flag {
	case "-o":
		g.output, err = g.value(flag, value)
		return err
	case "-I":
		return g.includeDir(value)
	case "-D":
		value, err = g.value(flag, value)
		if err == nil {
			define(&g.options, value)
		}
		return err
	case "-x":
		value, err = g.value(flag, value)
		if err == nil && value != "glsl" {
			return unsupported("-x " + value)
		}
		return err
	}
	flag, value, joined := strings.Cut(arg, "=")
	valid := value != ""
	switch {
	case !joined:
		return unsupported(flag)
	case flag == "--target-env":
		return g.environment(value)
	case flag == "--target-spv":
		g.spirv, valid = strings.CutPrefix(value, "spv")
	case flag == "-std":
		g.options.GLSLVersion = glslVersion(value)
	case flag == "-mfmt":
		g.wordFormat = value
		valid = value == "bin" || value == "c" || value == "num"
	case flag == "-fshader-stage":
		long := map[string]spindle.Stage{
			"vertex": spindle.Vertex, "tesscontrol": spindle.TessControl, "tesseval": spindle.TessEval,
			"geometry": spindle.Geometry, "fragment": spindle.Fragment, "compute": spindle.Compute,
		}
		g.options.Stage = cmp.Or(long[value], spindle.StageOf("."+value))
		valid = g.options.Stage != ""
	case flag == "-fentry-point":
		if value != "main" {
			g.cmd.PrintErrln("glslc: warning: -fentry-point is for HLSL; a GLSL entry point is named main")
		}
	default:
		return unsupported(flag)
	}
	if !valid {
		return badValue(flag, value)
	}
	return nil
}

// check fails if the arguments do not go together.
func (g *glslc) check() error {
	several := len(g.files) > 1
	text := g.preprocess || g.onlyRules || g.assembly
	switch {
	case len(g.files) == 0:
		return errors.New("no input file; '-' stands for standard input")
	case several && !text && !g.separately:
		return errors.New("several files cannot be linked; use -c to compile each by itself")
	case several && g.output != "":
		return errors.New("-o names one file, and there are several inputs")
	case g.onlyRules && g.alsoRules:
		return errors.New("-M and -MD cannot be used together")
	case g.depfile+g.target != "" && !g.onlyRules && !g.alsoRules:
		return errors.New("-MF and -MT need -M or -MD")
	case g.depfile+g.target != "" && several:
		return errors.New("-MF and -MT are for one input, and there are several")
	case strings.ContainsAny(g.target, "\r\n"):
		return badValue("-MT", g.target)
	case text && g.wordFormat != "":
		return errors.New("-mfmt cannot be used with -E, -M or -S")
	case g.output == stdio && !text && cmp.Or(g.wordFormat, "bin") == "bin" && isTerminal(g.cmd.OutOrStdout()):
		return errBinary
	}
	inputOf := map[string]string{}
	for _, file := range g.files {
		name := g.ownName(file)
		if earlier, taken := inputOf[name]; taken && !g.preprocess && !g.onlyRules && earlier != file {
			return fmt.Errorf("%s and %s would both be written to %s", earlier, file, name)
		}
		inputOf[name] = file
	}
	return spareInputs(g.files, g.output, g.depfile)
}

// ownName returns the name that -c or -S gives the output of a file. Of the extensions that tell a stage, glslc
// keeps only the six oldest.
func (g *glslc) ownName(file string) string {
	name := filepath.Base(file)
	if extension := filepath.Ext(name); !slices.Contains([]string{".vert", ".tesc", ".tese", ".geom", ".frag", ".comp"}, extension) {
		name = strings.TrimSuffix(name, extension)
	}
	if g.assembly && !g.preprocess && !g.onlyRules {
		return name + ".spvasm"
	}
	return name + ".spv"
}

// compile makes what is asked of the i'th file, and saves it.
func (g *glslc) compile(i int, name string, src []byte, save func(file string, data []byte) error) ([]spindle.Diagnostic, error) {
	options := g.options
	options.Stage = g.stages[i]
	own := g.ownName(g.files[i])
	if g.preprocess || g.onlyRules {
		result, err := spindle.Preprocess(name, src, options)
		if err != nil {
			return nil, err
		}
		err = g.saveRule(i, own, result.Includes, save)
		if err == nil && !g.onlyRules {
			err = save(cmp.Or(g.output, stdio), []byte(result.Text))
		}
		return result.Warnings, err
	}

	module, err := spindle.Compile(name, src, options)
	if err != nil {
		return nil, err
	}
	data := module.Bytes()
	switch {
	case g.assembly:
		text, err := spindle.Disassemble(name, data)
		if err != nil {
			return nil, err
		}
		data = []byte(text)
	case g.wordFormat == "c":
		data = fmt.Appendf(nil, "{%s}\n", hexWords(module.Words(), 4, ""))
	case g.wordFormat == "num":
		data = append(hexWords(module.Words(), 4, ""), '\n')
	}
	output := cmp.Or(g.output, own)
	if err := g.saveRule(i, output, module.Includes(), save); err != nil {
		return module.Warnings(), err
	}
	if g.output == "" && !g.separately && !g.assembly {
		output = "a.spv"
	}
	return module.Warnings(), save(output, data)
}

// saveRule saves the dependencies of the i'th file, if they are asked for.
func (g *glslc) saveRule(i int, output string, includes []string, save func(file string, data []byte) error) (err error) {
	var line string
	switch {
	case !g.onlyRules && !g.alsoRules:
		return nil
	case g.target != "":
		line, err = ruleFor(g.target, g.files[i:i+1], includes)
	default:
		line, err = rule(output, g.files[i:i+1], includes)
	}
	switch {
	case err != nil:
		return err
	case g.alsoRules:
		return save(cmp.Or(g.depfile, output+".d"), []byte(line))
	case g.output != "" && g.depfile != "":
		err = save(g.output, []byte(line))
	}
	return cmp.Or(err, save(cmp.Or(g.depfile, g.output, stdio), []byte(line)))
}

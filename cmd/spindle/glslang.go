package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

func glslangCommand() *cobra.Command {
	return standInCommand(&cobra.Command{
		Use:   "glslang [flags] FILE...",
		Short: "Compile GLSL with the command line of glslangValidator",
		Long: `Compile GLSL with the command line of glslangValidator, as spindle does when it has that
name or is named glslang. Each file is written to STAGE.spv, such as frag.spv.

  -V, -G                     compile for Vulkan, or for OpenGL
  --target-env ENV           vulkan1.0 to vulkan1.4 or opengl; spirv1.0, or spirv1.3 to spirv1.6
  --client vulkan100|opengl100
  -E                         only preprocess, to standard output
  -o FILE                    write to this file
  -x                         write the words as a list of numbers
  --vn NAME                  write a C header that declares this array
  --depfile FILE             write dependencies for Make or Ninja
  -S STAGE                   the stage, as an extension spells it
  --stdin                    read standard input; needs -S
  -DNAME[=VALUE], -UNAME     define a macro, or undefine it
  -PTEXT, --P TEXT           read this text after #version
  -IDIR                      look for includes in this folder
  --glsl-version VERSION     replace #version, as in 450 or 310es
  -e NAME --sep main         give main this name
  --auto-map-bindings        number the bindings that are left out
  --auto-map-locations       number the locations that are left out
  -g, -gV, -gVS              keep lines and the source text
  -g0                        leave out names too
  -O, -Os                    optimize
  -Od                        do not
  -w                         hide warnings
  --quiet                    do not print the names of the files
  --version, --help`,
	}, func(s standIn) error { return (&glslang{standIn: s}).run() })
}

// glslang's exit statuses, besides 1 for the command line and files.
const (
	failedCompile status = 2
	failedLink    status = 3
)

type glslang struct {
	standIn
	files []string

	binary, preprocess bool // -V or -G, and -E
	hex, quiet, rename bool // -x, --quiet and --sep
	variable, depfile  string
	undefined          []string
}

func (g *glslang) run() error {
	g.options.KeepNames = true
	for len(g.args) > 0 {
		if err := g.parse(g.next()); err != nil {
			return err
		}
	}
	if err := cmp.Or(g.check(), g.settleTarget()); err != nil {
		return err
	}
	if !g.rename && cmp.Or(g.options.Entry, "main") != "main" {
		g.cmd.PrintErrln("glslang: warning: -e renames a GLSL entry point only together with --sep main")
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
	outputs, err := g.outputs()
	if err != nil {
		return err
	}

	products := make([][]byte, len(g.files))
	includes := make([][]string, len(g.files))
	if !g.quiet && !g.preprocess {
		g.cmd.PrintErrln(strings.Join(g.files, "\n"))
	}
	err = g.each(g.cmd, g.files, func(i int, name string, src []byte) (warnings []spindle.Diagnostic, err error) {
		products[i], includes[i], warnings, err = g.compile(name, src)
		return warnings, err
	})
	if worst, printed := errors.AsType[status](err); printed && worst == status(spindle.InvalidOptions) {
		return status(1)
	} else if printed {
		return failedCompile
	} else if err != nil {
		return err
	}
	return g.save(outputs, products, includes)
}

// parse reads one argument, and the value that follows it.
func (g *glslang) parse(arg string) error {
	if !strings.HasPrefix(arg, "-") {
		g.files = append(g.files, arg)
		return refuseInput(arg)
	}
	flag := arg
	if strings.HasPrefix(arg, "--") {
		flag = strings.ToLower(arg)
	}
	switch flag {
	case "-V", "-V100":
		g.client("vulkan100")
	case "-G", "-G100":
		g.client("opengl100")
	case "-E":
		g.preprocess = true
	case "-x":
		g.hex = true
	case "--stdin":
		g.files = append(g.files, stdio)
	case "--auto-map-bindings", "--auto-map-binding", "--amb":
		g.options.AutoBind = true
	case "--auto-map-locations", "--aml":
		g.options.AutoLocate = true
	case "-g", "-gV", "-gVS", "-g0":
		g.options.Debug = arg != "-g0"
		g.options.KeepNames = false
	case "-O", "-Os", "-Od":
		g.options.Optimize = arg != "-Od"
	case "-w", "--suppress-warnings":
		g.noWarnings = true
	case "--quiet":
		g.quiet = true
	case "-h", "--help":
		return g.inform(g.cmd.Long)
	case "-v", "--version":
		return g.inform("spindle " + version())
	case "-D": // By itself it means HLSL.
		return unsupported(arg)
	case "-o", "-S", "-e", "--entry-point", "--sep", "--source-entrypoint", "--vn", "--variable-name", "--depfile", "--target-env",
		"--client", "--glsl-version", "--d", "--define-macro", "--u", "--undef-macro", "--p", "--preamble-text":
		value, err := g.value(arg, "")
		if err != nil {
			return err
		}
		return g.set(flag, value)
	default:
		if len(arg) > 2 && slices.Contains([]string{"-D", "-U", "-P", "-I"}, arg[:2]) {
			return g.set(arg[:2], arg[2:])
		}
		return unsupported(arg)
	}
	return nil
}

// client sets the API, and reports whether there is one of that name. It keeps a version of Vulkan that has been given.
func (g *glslang) client(name string) bool {
	g.binary = true
	if name == "opengl100" {
		g.options.Target = spindle.OpenGL45
	} else if g.options.Target == spindle.OpenGL45 {
		g.options.Target = spindle.Vulkan10
	}
	return name == "opengl100" || name == "vulkan100"
}

// set obeys a flag that has a value.
func (g *glslang) set(flag, value string) error {
	valid := true
	switch flag {
	case "-o":
		g.output = value
	case "-S":
		g.options.Stage = spindle.StageOf("." + value)
		valid = g.options.Stage != ""
	case "-e", "--entry-point":
		g.options.Entry = value
	case "--sep", "--source-entrypoint":
		g.rename = true
		valid = value == "main"
	case "--vn", "--variable-name":
		g.variable = value
		valid = isIdentifier(value)
	case "--depfile":
		g.depfile = value
	case "--client":
		valid = g.client(value)
	case "--glsl-version":
		g.options.GLSLVersion = glslVersion(value)
	case "-I":
		return g.includeDir(value)
	case "-D", "--d", "--define-macro":
		define(&g.options, value)
	case "-U", "--u", "--undef-macro":
		delete(g.options.Macros, value)
		g.undefined = append(g.undefined, value)
		valid = isIdentifier(value)
	case "-P", "--p", "--preamble-text":
		g.options.Preamble += value + "\n"
	case "--target-env":
		if number, ok := strings.CutPrefix(value, "spirv"); ok {
			g.spirv = number
			valid = number != ""
			break
		}
		g.binary = true
		return g.environment(value)
	}
	if !valid {
		return badValue(flag, value)
	}
	return nil
}

func isIdentifier(name string) bool {
	return !unicode.IsDigit(rune(name[0])) && !strings.ContainsFunc(name, func(r rune) bool {
		return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// check fails if the arguments do not go together.
func (g *glslang) check() error {
	switch {
	case len(g.files) == 0:
		return errors.New("no input file")
	case g.preprocess && (g.binary || g.output+g.depfile+g.variable+g.spirv != "" || g.hex):
		return errors.New("-E prints text, so it cannot be used with a target or an output")
	case !g.preprocess && !g.binary:
		return errors.New("checking a shader without compiling it to SPIR-V is not supported; give -V or -G")
	case g.output != "" && len(g.files) > 1:
		return errors.New("-o names one file, and there are several inputs")
	}
	return spareInputs(g.files, g.output, g.depfile)
}

// outputs returns where each input's product goes.
func (g *glslang) outputs() ([]string, error) {
	var names []string
	for _, file := range g.files {
		stage := cmp.Or(g.options.Stage, spindle.StageOf(file))
		if stage == "" {
			return nil, fmt.Errorf("the name %s does not tell a stage; give one with -S", file)
		}
		name := cmp.Or(g.output, extensions[slices.Index(spindle.Stages(), stage)]+".spv")
		if g.preprocess {
			name = stdio
		} else if i := slices.Index(names, name); i >= 0 {
			g.cmd.PrintErrf("glslang: error: %s and %s are of one stage, and linking is not supported\n", g.files[i], file)
			return nil, failedLink
		} else if name == stdio { // To glslang it is a name like any other.
			name = "." + string(filepath.Separator) + name
		}
		names = append(names, name)
	}
	return names, nil
}

func (g *glslang) compile(name string, src []byte) (product []byte, includes []string, warnings []spindle.Diagnostic, err error) {
	options := g.options
	options.Stage = cmp.Or(options.Stage, spindle.StageOf(name)) // glslang has no '#pragma shader_stage'.
	if g.preprocess {
		result, err := spindle.Preprocess(name, src, options)
		if err != nil {
			return nil, nil, nil, err
		}
		return []byte(result.Text), result.Includes, result.Warnings, nil
	}
	module, err := spindle.Compile(name, src, options)
	switch {
	case err != nil:
		return nil, nil, nil, err
	case g.variable != "":
		product = fmt.Appendf(nil, "#pragma once\nconst uint32_t %s[] = {\n\t%s\n};\n", g.variable, hexWords(module.Words(), 8, "\t"))
	case g.hex:
		product = fmt.Appendf(nil, "\t%s\n", hexWords(module.Words(), 8, "\t"))
	default:
		product = module.Bytes()
	}
	return product, module.Includes(), module.Warnings(), nil
}

// save writes the dependencies and the products, once every file has compiled.
func (g *glslang) save(outputs []string, products [][]byte, includes [][]string) error {
	if g.depfile != "" {
		var rules []byte
		for i, output := range outputs {
			line, err := rule(output, g.files[i:i+1], includes[i])
			if err != nil {
				return err
			}
			rules = append(rules, line...)
		}
		if err := write(g.cmd, g.depfile, rules); err != nil {
			return err
		}
	}
	for i, output := range outputs {
		if err := write(g.cmd, output, products[i]); err != nil {
			return err
		}
	}
	return nil
}

package dropin

import (
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/cmd/internal/shaderc"
)

const glslcHelp = `Usage: glslc [flags] FILE...

Compile GLSL or HLSL to SPIR-V with Spindle, taking the command line of glslc.

  -c                      compile each file to NAME.spv in the working folder, not one to a.spv
  -S                      write assembly, to NAME.spvasm
  -E                      only preprocess, to standard output
  -o FILE                 write to this file
  -mfmt=bin|c|num         write the words as they are, as a C initializer, or as a list
  -DNAME[=VALUE]          define a macro
  -I DIR                  look for includes in this folder
  -std=VERSION            replace #version, as in -std=450core
  -x glsl|hlsl            the language of the files that follow
  -fshader-stage=STAGE    the stage of the files that follow
  -fentry-point=NAME      the entry point of the HLSL files that follow
  -fauto-bind-uniforms    number the bindings that are left out
  -fauto-map-locations    number the locations that are left out
  -fpreserve-bindings     with -O, keep the resources that nothing uses
  -fubo-binding-base [STAGE] N
                          add N to the bindings of uniform buffers; likewise for ssbo,
                          texture, sampler and image
  -fauto-combined-image-sampler
                          make textures combined image samplers, and drop the samplers
  -finvert-y              negate the y of gl_Position
  -fnan-clamp             make min, max and clamp prefer the operand that is not a NaN
  --target-env=ENV        vulkan1.0 (the default) to vulkan1.4, vulkan, opengl or opengl4.5
  --target-spv=VERSION    spv1.0 to spv1.6
  -g                      keep lines and the source text
  -O, -Os, -O0            optimize and leave out names, or do neither
  -w, -Werror             hide warnings, or make them errors
  -M, -MM                 only write dependencies for Make, to standard output
  -MD                     write dependencies too, to OUTPUT.d
  -MF FILE, -MT TARGET    the file of the dependencies, and the target in it
  @FILE                   read more arguments from this file
  --version, --help`

// parse reads one argument, and the values that follow it.
func (g *glslc) parse(arg string) (err error) {
	if arg == files.Stdio || !strings.HasPrefix(arg, "-") {
		g.readings = append(g.readings, g.readingOf(arg))
		return g.addInput(arg)
	}
	if kinds, isShift := glslcShifted(arg); isShift {
		shift, err := g.readShift(arg)
		shaderc.AddShift(&g.options.Bindings, kinds, shift)
		return err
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
		g.ruleTarget, err = g.value(arg, "")
	case "-g":
		g.options.Debug = true
	case "-O", "-Os", "-O0":
		g.options.Optimize = arg != "-O0"
	case "-w":
		g.printer.NoWarnings = true
	case "-Werror":
		g.options.WarningsAsErrors = true
	case "-fauto-bind-uniforms":
		g.options.AutoBind = true
	case "-fauto-map-locations":
		g.options.AutoLocate = true
	case "-fpreserve-bindings":
		g.options.KeepResources = true
	case "-fauto-combined-image-sampler":
		g.options.Bindings.CombineSamplers = true
		g.options.Bindings.Unchecked = true
	case "-finvert-y":
		g.options.FlipY = true
	case "-fnan-clamp":
		g.options.NaNClamp = true
	case "-h", "--help":
		return g.inform(glslcHelp)
	case "--version":
		return g.inform(glslcVersion())
	default:
		return g.parseShort(arg)
	}
	return err
}

// readingOf returns how to read a file that comes at this point of the command line.
func (g *glslc) readingOf(file string) glslcReading {
	reading := g.current
	if reading.language == "" && hasHLSLExtension(file) {
		reading.language = spindle.HLSL
	}
	if reading.isHLSL() && reading.stage == "" {
		reading.stage = spindle.StageOf(file)
	}
	return reading
}

// parseShort reads a flag of one letter, whose value is joined to it or follows it.
func (g *glslc) parseShort(arg string) (err error) {
	flag := arg[:2]
	value := arg[2:]
	switch flag {
	case "-o":
		g.output, err = g.value(flag, value)
	case "-I":
		err = g.addIncludeDir(value)
	case "-D":
		value, err = g.value(flag, value)
		g.define(value)
	case "-x":
		value, err = g.value(flag, value)
		if err == nil && value != "glsl" && value != "hlsl" {
			return unsupported("-x " + value)
		}
		g.current.language = spindle.Language(value)
	default:
		return g.parseAssignment(arg)
	}
	return err
}

// parseAssignment reads a flag of the form NAME=VALUE.
func (g *glslc) parseAssignment(arg string) error {
	flag, value, joined := strings.Cut(arg, "=")
	if !joined {
		return unsupported(flag)
	}
	valid := true
	switch flag {
	case "--target-env":
		return g.setEnvironment(value)
	case "--target-spv":
		g.spirv, valid = strings.CutPrefix(value, "spv")
		valid = valid && g.spirv != ""
	case "-std":
		g.options.GLSLVersion = shaderc.GLSLVersion(value)
	case "-mfmt":
		g.wordFormat = value
		valid = value == "bin" || value == "c" || value == "num"
	case "-fshader-stage":
		g.current.stage = glslcStage(value)
		valid = g.current.stage != ""
	case "-fentry-point":
		g.current.entry = value
	default:
		return unsupported(flag)
	}
	if !valid || value == "" {
		return badValue(flag, value)
	}
	return nil
}

// glslcStage returns the stage that glslc has this word for, or "".
func glslcStage(word string) spindle.Stage {
	switch word {
	case "vertex", "geometry", "fragment", "compute":
		return spindle.Stage(word)
	case "tesscontrol":
		return spindle.TessControl
	case "tesseval":
		return spindle.TessEval
	}
	return spindle.StageOf("." + word)
}

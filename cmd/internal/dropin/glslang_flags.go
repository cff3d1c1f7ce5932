package dropin

import (
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/cmd/internal/shaderc"
)

const glslangHelp = `Usage: glslang [flags] FILE...

Compile GLSL or HLSL to SPIR-V with Spindle, taking the command line of glslangValidator.
The files are linked, and each stage is written to STAGE.spv, such as frag.spv.
Without -V or -G they are only checked, by the rules of OpenGL and OpenGL ES.

  -V, -G                     compile for Vulkan, or for OpenGL
  --target-env ENV           vulkan1.0 to vulkan1.4 or opengl; spirv1.0 to spirv1.6
  --client vulkan100|opengl100
  -l                         link the files, even if they are only checked
  --validate-io              require an output for each input that a stage uses
  -d                         take a file without #version as 110, not as ES 100
  -R                         relax Vulkan's rules: allow loose uniforms and atomic counters
  --set-default-uniform-block NAME SET BINDING
  --set-atomic-counter-block NAME SET
                             with -R, name and place the blocks that take those
  --set-block-storage NAME uniform|buffer|push_constant
                             with -R, change where a block is stored
  -E                         only preprocess, to standard output
  -o FILE                    write to this file
  -x                         write the words as a list of numbers
  --vn NAME                  write a C header that declares this array
  -H, --spirv-dis            also print the module as text; -H implies -V
  --depfile FILE             write dependencies for Make or Ninja
  -D                         read HLSL, whose entry point -e or --sep names
  -S STAGE                   the stage, as an extension spells it
  --stdin                    read standard input; needs -S
  -DNAME[=VALUE], -UNAME     define a macro, or undefine it
  -PTEXT, --P TEXT           read this text after #version
  -IDIR                      look for includes in this folder
  --glsl-version VERSION     replace #version, as in 450 or 310es
  -e NAME --sep main         give main this name
  --auto-map-bindings        number the bindings that are left out
  --auto-map-locations       number the locations that are left out
  --shift-ubo-binding [STAGE] N [SET [N SET]...]
                             add N to the bindings of uniform buffers; likewise for ssbo,
                             texture, sampler, combined-sampler, image and as
  --auto-sampled-textures    make textures combined image samplers, and drop the samplers
  --keep-uncalled            keep the functions that main does not reach
  --invert-y                 negate the y of gl_Position
  --nan-clamp                make min, max and clamp prefer the operand that is not a NaN
  --discard-is-terminate     for SPIR-V 1.6, end the invocation and do not demote it
  -g                         keep lines and the source text
  -gV, -gVS                  describe the source for a debugger, without its text or with
  -g0                        leave out names too
  -O, -Os                    optimize
  -Od                        do not
  -w, -s                     hide warnings, or all diagnostics
  --quiet                    do not print the names of the files
  --absolute-path            give absolute paths in diagnostics
  -C, -t, --enhanced-msgs, --error-column, --spirv-val
                             ask for what Spindle always does
  @FILE                      read more arguments from this file
  --version, -dumpversion, --help`

// parse reads one argument, and the values that follow it.
func (g *glslang) parse(arg string) error {
	if !strings.HasPrefix(arg, "-") {
		return g.addInput(arg)
	}
	flag := arg
	if strings.HasPrefix(arg, "--") {
		flag = strings.ToLower(arg)
	}
	if g.setModuleFlag(flag) || g.setOutputFlag(flag) {
		return nil
	}
	if kinds, isShift := glslangShifted(flag); isShift {
		return g.parseShift(flag, kinds)
	}
	if isOne, err := g.parseRelaxed(flag); isOne {
		return err
	}
	switch flag {
	case "--stdin":
		return g.addInput(files.Stdio)
	case "-h", "--help":
		return g.inform(glslangHelp)
	case "-v", "--version":
		return g.inform(glslangVersion())
	case "-dumpversion", "-dumpfullversion":
		return g.inform(glslangGenerator + ":" + glslangRelease)
	case "-o", "-S", "-e", "--entry-point", "--sep", "--source-entrypoint", "--vn", "--variable-name", "--depfile",
		"--target-env", "--client", "--glsl-version", "--d", "--define-macro", "--u", "--undef-macro", "--p",
		"--preamble-text":
		value, err := g.value(arg, "")
		if err != nil {
			return err
		}
		return g.setValue(flag, value)
	}
	if len(arg) > 2 && strings.IndexByte("DUPI", arg[1]) >= 0 {
		return g.setValue(arg[:2], arg[2:])
	}
	return unsupported(arg)
}

// setModuleFlag obeys a flag that has no value and bears on what is compiled. It reports whether the flag is one.
func (g *glslang) setModuleFlag(flag string) bool {
	switch flag {
	case "-V", "-V100":
		g.setClient("vulkan100")
	case "-G", "-G100":
		g.setClient("opengl100")
	case "-D":
		g.readsHLSL = true
	case "-l":
		g.links = true
	case "--validate-io":
		g.linkOptions.RequireOutputs = true
	case "-d":
		g.isDesktop = true
	case "-R":
		g.options.Rules = spindle.RelaxedRules
	case "--auto-map-bindings", "--auto-map-binding", "--amb":
		g.options.AutoBind = true
	case "--auto-map-locations", "--aml":
		g.options.AutoLocate = true
	case "--auto-sampled-textures":
		g.options.Bindings.CombineSamplers = true
		g.options.Bindings.Unchecked = true
	case "--invert-y", "--iy":
		g.options.FlipY = true
	case "--keep-uncalled", "--ku":
		g.options.KeepFunctions = true
	case "--nan-clamp":
		g.options.NaNClamp = true
	case "--discard-is-terminate":
		g.terminates = true
	case "-g":
		g.options.Debug = true
		g.options.OmitSource = false
	case "-gV":
		g.options.DebugInfo = true
		g.options.OmitSource = !g.options.Debug
	case "-gVS":
		g.options.Debug = true
		g.options.DebugInfo = true
		g.options.OmitSource = false
	case "-g0":
		g.options.Debug = false
		g.options.DebugInfo = false
		g.options.KeepNames = false
	case "-O", "-Os", "-Od":
		g.options.Optimize = flag != "-Od"
	default:
		return false
	}
	return true
}

// setOutputFlag obeys a flag that has no value and bears on what is written. It reports whether the flag is one.
func (g *glslang) setOutputFlag(flag string) bool {
	switch flag {
	case "-E":
		g.preprocess = true
	case "-x":
		g.hex = true
	case "-H":
		g.listing = true
		g.binary = true
	case "--spirv-dis":
		g.listing = true
	case "-w", "--suppress-warnings":
		g.printer.NoWarnings = true
	case "-s":
		g.silent = true
		g.printer.NoWarnings = true
	case "--quiet":
		g.quiet = true
	case "--absolute-path":
		g.absolutePaths = true
	case "-C", "-t", "--enhanced-msgs", "--error-column", "--spirv-val":
		// Spindle always goes on after an error, uses every core, explains, gives columns and writes valid modules.
	default:
		return false
	}
	return true
}

// setClient sets the API, and reports whether there is one of that name. It keeps a version of Vulkan that was given.
func (g *glslang) setClient(name string) bool {
	g.binary = true
	if name == "opengl100" {
		g.options.Target = spindle.OpenGL45
	} else if g.options.Target == spindle.OpenGL45 {
		g.options.Target = spindle.Vulkan10
	}
	return name == "opengl100" || name == "vulkan100"
}

// setValue obeys a flag that has a value.
func (g *glslang) setValue(flag, value string) error {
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
		g.sourceEntry = value
	case "--vn", "--variable-name":
		g.variable = value
		valid = isIdentifier(value)
	case "--depfile":
		g.depfile = value
	case "--client":
		valid = g.setClient(value)
	case "--glsl-version":
		g.options.GLSLVersion = shaderc.GLSLVersion(value)
	case "-I":
		return g.addIncludeDir(value)
	case "-D", "--d", "--define-macro":
		g.define(value)
	case "-U", "--u", "--undef-macro":
		delete(g.options.Macros, value)
		g.undefined = append(g.undefined, value)
		valid = isIdentifier(value)
	case "-P", "--p", "--preamble-text":
		g.options.Preamble += value + "\n"
	case "--target-env":
		number, isVersion := strings.CutPrefix(value, "spirv")
		if !isVersion {
			g.binary = true
			return g.setEnvironment(value)
		}
		g.spirv = number
		valid = number != ""
	}
	if !valid {
		return badValue(flag, value)
	}
	return nil
}

package spindle

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/wgsl"
)

// Options say how to compile. The zero Options compile every entry point for Vulkan 1.1, with all of the
// language's run-time guarantees.
type Options struct {
	// Language is the shader's language. If it is empty, the extension of the shader's name tells.
	Language Language
	// Target is the environment that the module is for. If it is empty, it is Vulkan11.
	Target Target

	// Entry, if set, is the name of the only entry point to compile.
	Entry string
	// Stage, if set, is the stage of the only entry points to compile.
	Stage Stage

	// Overrides fixes the values of WGSL overrides, by name or by @id in decimal. A value is a number as Go
	// writes one, "true" or "false". Any other override becomes a specialization constant.
	Overrides map[string]string

	// Debug keeps names, lines and the source text in the module.
	Debug bool
	// WarningsAsErrors makes a shader with a warning fail.
	WarningsAsErrors bool

	// NoBoundsChecks leaves out the code that keeps indices and texel coordinates in bounds.
	NoBoundsChecks bool
	// NoWorkgroupZeroing leaves out the code that zeroes workgroup memory.
	NoWorkgroupZeroing bool
}

// A Language is a language that shaders are written in.
type Language string

// WGSL is the WebGPU Shading Language.
const WGSL Language = "wgsl"

// plannedLanguages have names on the command line, but no front end.
var plannedLanguages = [...]Language{"glsl", "luv", "dxbc", "dxil", "maxwell"}

// A Target is an environment that consumes SPIR-V, spelled as spirv-val's --target-env has it.
type Target string

// The targets.
const (
	Vulkan10        Target = "vulkan1.0"
	Vulkan11        Target = "vulkan1.1"
	Vulkan11SPIRV14 Target = "vulkan1.1spv1.4"
	Vulkan12        Target = "vulkan1.2"
	Vulkan13        Target = "vulkan1.3"
	Vulkan14        Target = "vulkan1.4"
	OpenGL45        Target = "opengl4.5"
)

// Targets lists the targets.
func Targets() []Target {
	var list []Target
	for _, t := range spirv.Targets {
		list = append(list, Target(t.Name))
	}
	return list
}

// A Stage is a stage of a pipeline.
type Stage string

// The stages that WGSL has.
const (
	Vertex   Stage = "vertex"
	Fragment Stage = "fragment"
	Compute  Stage = "compute"
)

var stages = [...]Stage{
	Vertex, "tess-control", "tess-eval", "geometry", Fragment, Compute, "task", "mesh",
	"raygen", "intersection", "any-hit", "closest-hit", "miss", "callable",
}

// resolve checks the options for a shader of that name.
func (o *Options) resolve(name string) (r wgsl.Options, err error) {
	language := o.Language
	if language == "" {
		language = Language(strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")))
	}
	target, ok := spirv.TargetNamed(string(cmp.Or(o.Target, Vulkan11)))
	switch {
	case slices.Contains(plannedLanguages[:], language):
		return r, failure(Unsupported, name, "the language %s is not supported", language)
	case language != WGSL && o.Language == "":
		return r, failure(InvalidOptions, name, "the language is not given, and the name does not end in .wgsl")
	case language != WGSL:
		return r, unknown(name, "language", language, []Language{WGSL})
	case !ok:
		return r, unknown(name, "target", o.Target, Targets())
	case o.Stage != "" && !slices.Contains(stages[:], o.Stage):
		return r, unknown(name, "stage", o.Stage, stages[:])
	}
	r = wgsl.Options{Entry: o.Entry, Stage: string(o.Stage), Target: target}
	r.NoBoundsChecks, r.NoWorkgroupZeroing = o.NoBoundsChecks, o.NoWorkgroupZeroing
	if len(o.Overrides) == 0 {
		return r, nil
	}
	r.Overrides = map[string]float64{}
	for _, key := range slices.Sorted(maps.Keys(o.Overrides)) {
		if r.Overrides[key], ok = parseNumber(o.Overrides[key]); !ok {
			return r, failure(InvalidOptions, name, "the value %s for the override %s is not a number, true or false", source.Quote(o.Overrides[key]), source.Quote(key))
		}
	}
	return r, nil
}

func unknown[T ~string](name, what string, given T, known []T) *Error {
	var words []string
	for _, k := range known {
		words = append(words, string(k))
	}
	return failure(InvalidOptions, name, "unknown %s %s; it must be %s", what, source.Quote(string(given)), source.List(words, "or"))
}

func parseNumber(text string) (float64, bool) {
	switch text {
	case "true":
		return 1, true
	case "false":
		return 0, true
	}
	if f, err := strconv.ParseFloat(text, 64); err == nil {
		return f, !math.IsInf(f, 0) && !math.IsNaN(f)
	}
	n, err := strconv.ParseInt(text, 0, 64)
	return float64(n), err == nil
}

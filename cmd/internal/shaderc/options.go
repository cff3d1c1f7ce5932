package shaderc

// This file has libshaderc's options, with the numbers that shaderc.h gives its enumerations.

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// Options are a shaderc_compile_options_t. Nothing is checked until a compile, since a setter cannot fail.
type Options struct {
	// Common has those that mean the same in the library.
	Common spindle.Options

	Language           int // a shaderc_source_language
	Optimization       int // a shaderc_optimization_level
	Environment        int // a shaderc_target_env
	EnvironmentVersion uint32
	SPIRVVersion       uint32 // as a module's header has it, or 0
	GLSLVersion        int    // or 0
	GLSLProfile        int    // a shaderc_profile
	MaxIDBound         uint32 // or 0
	SuppressWarnings   bool
	Relaxed            bool
	Use16BitTypes      bool

	// Spindle lacks these.
	HLSLIOMapping, HLSLOffsets, HLSLFunctionality1 bool

	bases   []Base
	lacking string // a call of a setter that cannot be undone, and that Spindle lacks
}

// A Base is added to the bindings of one shaderc_uniform_kind.
type Base struct {
	Shader  *Kind // nil for all stages
	Uniform int
	By      uint32
}

// Clone returns options that share nothing that can change.
func (o *Options) Clone() *Options {
	clone := *o
	clone.Common.Macros = maps.Clone(o.Common.Macros)
	clone.bases = slices.Clone(o.bases)
	return &clone
}

// Define adds a macro, or replaces its body.
func (o *Options) Define(name, body string) {
	if o.Common.Macros == nil {
		o.Common.Macros = map[string]string{}
	}
	o.Common.Macros[name] = body
}

// AddBase adds a base, which outranks the earlier ones.
func (o *Options) AddBase(base Base) { o.bases = append(o.bases, base) }

// SetLimit sets a shaderc_limit.
func (o *Options) SetLimit(limit int, value int32) {
	const minTexelOffset, maxTexelOffset, workgroupSizeX = 17, 18, 23
	switch limits := &o.Common.GLSLLimits; {
	case limit == minTexelOffset:
		limits.MinTexelOffset = &value
	case limit == maxTexelOffset:
		limits.MaxTexelOffset = &value
	case inRange(limit-workgroupSizeX, len(limits.WorkgroupSize)) && value > 0:
		limits.WorkgroupSize[limit-workgroupSizeX] = value
	default:
		o.Lacks("limit(%d, %d)", limit, value)
	}
}

// Lacks records the call of a setter that Spindle cannot honour, so that a compile fails and names it.
func (o *Options) Lacks(format string, args ...any) { o.lacking = fmt.Sprintf(format, args...) }

// An Includer is a [spindle.IncludeFS] that has no files but those that it resolves.
type Includer func(name, from string, isQuoted bool, depth int) (path string, text []byte, err error)

// Open implements [fs.FS].
func (Includer) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

// Include implements [spindle.IncludeFS].
func (f Includer) Include(name, from string, isQuoted bool, depth int) (string, []byte, error) {
	return f(name, from, isQuoted, depth)
}

// A Kind is a shaderc_shader_kind.
type Kind int

// kinds has the stage of each Kind, and whether '#pragma shader_stage' outranks it.
var kinds = [...]struct {
	stage     spindle.Stage
	isDefault bool
}{
	0: {spindle.Vertex, false}, {spindle.Fragment, false}, {spindle.Compute, false},
	{spindle.Geometry, false}, {spindle.TessControl, false}, {spindle.TessEval, false},
	6: {"", true},
	7: {spindle.Vertex, true}, {spindle.Fragment, true}, {spindle.Compute, true},
	{spindle.Geometry, true}, {spindle.TessControl, true}, {spindle.TessEval, true},
	13: {"", true},
	14: {spindle.RayGen, false}, {spindle.AnyHit, false}, {spindle.ClosestHit, false},
	{spindle.Miss, false}, {spindle.Intersection, false}, {spindle.Callable, false},
	20: {spindle.RayGen, true}, {spindle.AnyHit, true}, {spindle.ClosestHit, true},
	{spindle.Miss, true}, {spindle.Intersection, true}, {spindle.Callable, true},
	26: {spindle.Task, false}, {spindle.Mesh, false},
	28: {spindle.Task, true}, {spindle.Mesh, true},
}

// uniformKinds has the resources of each shaderc_uniform_kind. The last is for unordered access views, which count as
// storage buffers and images.
var uniformKinds = [...][]spindle.BindingKind{Images, Samplers, Textures, UniformBuffers, StorageBuffers, nil}

// profiles has the word for each shaderc_profile.
var profiles = [...]string{"", "core", "compatibility", "es"}

const (
	languageHLSL = 1

	environmentVulkan = 0
	environmentOpenGL = 1

	setter = "shaderc_compile_options_set_"
)

func inRange(n, length int) bool { return 0 <= n && n < length }

func unknownValue[N int | uint32](option string, value N) error {
	return fmt.Errorf("%s%s: Spindle does not support the value %d", setter, option, value)
}

// ParseVersion reads a version of GLSL and its profile, such as "450core".
func ParseVersion(text string) (version, profile int, ok bool) {
	known := []string{
		"100", "110", "120", "130", "140", "150", "300", "310", "320", "330",
		"400", "410", "420", "430", "440", "450", "460",
	}
	number, word, _ := strings.Cut(GLSLVersion(text), " ")
	version, _ = strconv.Atoi(number)
	profile = slices.Index(profiles[:], word)
	return version, profile, profile >= 0 && slices.Contains(known, number)
}

// refusal fails if an option is set that Spindle lacks, and that would matter in the source's language.
func (o *Options) refusal() error {
	isHLSL := o.Language == languageHLSL
	var option string
	switch {
	case !inRange(o.Language, 2):
		return unknownValue("source_language", o.Language)
	case !inRange(o.Optimization, 3):
		return unknownValue("optimization_level", o.Optimization)
	case !inRange(o.GLSLProfile, len(profiles)):
		return unknownValue("forced_version_profile", o.GLSLProfile)
	case o.lacking != "":
		option = o.lacking
	case o.Common.GLSLLimits != spindle.GLSLLimits{} && isHLSL:
		option = "limit"
	case o.HLSLIOMapping:
		option = "hlsl_io_mapping"
	case o.HLSLOffsets && !isHLSL:
		option = "hlsl_offsets"
	case o.HLSLFunctionality1 && isHLSL:
		option = "hlsl_functionality1"
	default:
		return nil
	}
	return fmt.Errorf("%s%s: Spindle does not support this option", setter, option)
}

// target returns the library's target, and the version of SPIR-V if one is asked for.
func (o *Options) target() (target spindle.Target, spirv string, err error) {
	const vulkan10, minorShift = 1 << 22, 12 // as Vulkan packs a version
	vulkan := []spindle.Target{spindle.Vulkan10, spindle.Vulkan11, spindle.Vulkan12, spindle.Vulkan13, spindle.Vulkan14}
	version := o.EnvironmentVersion
	switch o.Environment {
	case environmentVulkan:
		above := cmp.Or(version, vulkan10) - vulkan10
		if above%(1<<minorShift) != 0 || !inRange(int(above>>minorShift), len(vulkan)) {
			return "", "", unknownValue("target_env", version)
		}
		target = vulkan[above>>minorShift]
	case environmentOpenGL:
		if version != 0 && version != 450 {
			return "", "", unknownValue("target_env", version)
		}
		target = spindle.OpenGL45
	default:
		return "", "", unknownValue("target_env", o.Environment)
	}
	if o.SPIRVVersion != 0 {
		spirv = fmt.Sprintf("%d.%d", o.SPIRVVersion>>16, o.SPIRVVersion>>8&0xff)
	}
	target, err = TargetWith(target, spirv)
	if err != nil {
		return "", "", fmt.Errorf("%starget_spirv: %w", setter, err)
	}
	return target, spirv, nil
}

// library returns the library's options for GLSL, and the version of SPIR-V if one is asked for.
func (o *Options) library() (options spindle.Options, spirv string, err error) {
	options = o.Common
	options.Target, spirv, err = o.target()
	if err := cmp.Or(o.refusal(), err); err != nil {
		return options, "", err
	}
	options.Language = spindle.GLSL
	options.Optimize = o.Optimization != 0
	options.KeepNames = !options.Optimize
	options.DiscardDemotes = DemotesDiscard(options.Target)
	options.WarningsAsErrors = options.WarningsAsErrors && !o.SuppressWarnings
	options.Bindings.Unchecked = options.Bindings.CombineSamplers
	if o.GLSLVersion != 0 {
		options.GLSLVersion = GLSLVersion(strconv.Itoa(o.GLSLVersion) + profiles[o.GLSLProfile])
	}
	if o.Relaxed && o.Environment == environmentVulkan {
		options.Rules = spindle.RelaxedRules
	}
	for _, base := range o.bases {
		if !inRange(base.Uniform, len(uniformKinds)) {
			return options, "", unknownValue("binding_base", base.Uniform)
		}
		shift := spindle.BindingShift{By: int(base.By)}
		if base.Shader != nil {
			if !inRange(int(*base.Shader), len(kinds)) || kinds[*base.Shader].stage == "" {
				return options, "", unknownValue("binding_base_for_stage", int(*base.Shader))
			}
			shift.Stage = kinds[*base.Shader].stage
		}
		AddShift(&options.Bindings, uniformKinds[base.Uniform], shift)
	}
	return options, spirv, nil
}

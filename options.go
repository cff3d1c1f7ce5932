package spindle

import (
	"fmt"
	"io/fs"

	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/recompiler"
)

// Options say how to compile. The zero Options compile every entry point for Vulkan 1.1, with all of the
// language's run-time guarantees.
//
// An option that would do nothing in the shader's language is an [InvalidOptions] error, unless it is zero or empty.
// [Options.For] takes such options out. FS is never refused.
//
// Their JSON form is how programs in other languages give them.
type Options struct {
	// Language is the shader's language. If it is empty, a Direct3D or DKSH file's magic number tells, or else the
	// extension of the shader's name.
	Language Language `json:"language,omitzero"`
	// Target is the environment that the module is for. If it is empty, it is Vulkan11, or for a SPIR-V
	// module the oldest Vulkan that takes its version.
	Target Target `json:"target,omitzero"`
	// Profile says which capabilities and extensions the device has.
	Profile Profile `json:"profile,omitzero"`

	// Entry, if set, is the name of the only entry point to compile. For GLSL it is the name that main gets.
	Entry string `json:"entry,omitzero"`
	// Stage, if set, is the stage of the only entry points to compile. If it is empty, a GLSL shader's
	// "#pragma shader_stage" tells, or else its name: see [StageOf].
	Stage Stage `json:"stage,omitzero"`

	// Overrides fixes the values of WGSL overrides, GLSL specialization constants and luv knobs, by name or by ID in
	// decimal. A value is a number as Go writes one, "true" or "false". An override or a specialization constant
	// that is not fixed is a specialization constant in the module.
	Overrides map[string]string `json:"overrides,omitzero"`

	// FS has the files that a shader includes or imports. If it is nil, there are none. The shader's own name is taken
	// as a path in it, so that a quoted include is looked for beside the shader. See also [IncludeFS].
	FS fs.FS `json:"-"`
	// IncludeDirs are the folders of FS in which includes are looked for, in order.
	IncludeDirs []string `json:"includeDirs,omitzero"`

	// Macros defines macros in GLSL and HLSL. A key is a name, perhaps with parameters, and its value is the macro's
	// body. In HLSL an empty value stands for 1, as it does on dxc's command line, and a blank for an empty body.
	// In WESL each is a feature, which is enabled unless its value is "false" or "0", and an item of "constants::".
	Macros map[string]string `json:"macros,omitzero"`
	// Preamble is GLSL text that is read right after #version.
	Preamble string `json:"preamble,omitzero"`
	// GLSLVersion, if set, replaces what follows #version: "450" or "310 es", for example.
	GLSLVersion string `json:"glslVersion,omitzero"`
	// GLSLLimits are a device's, in the place of those that GLSL's reference compiler assumes.
	GLSLLimits GLSLLimits `json:"glslLimits,omitzero"`
	// AutoBind numbers the bindings that a GLSL shader leaves out.
	AutoBind bool `json:"autoBind,omitzero"`
	// AutoLocate numbers the locations that a GLSL shader leaves out.
	AutoLocate bool `json:"autoLocate,omitzero"`
	// Rules, if set, are those of another dialect of GLSL than the target's, or of WGSL than the specification's.
	Rules Rules `json:"rules,omitzero"`
	// Relaxed has the options for [RelaxedRules].
	Relaxed RelaxedOptions `json:"relaxed,omitzero"`
	// DiscardDemotes makes GLSL's discard turn the invocation into a helper, as WGSL's does, so that its neighbours'
	// derivatives stay defined. Otherwise the invocation ends there.
	DiscardDemotes bool `json:"discardDemotes,omitzero"`
	// ZeroVariables makes GLSL's variables and 'out' parameters start as zero if they have no initializer, as in WebGL.
	// It leaves shared memory and a stage's outputs as they are.
	ZeroVariables bool `json:"zeroVariables,omitzero"`
	// KeepFunctions keeps the GLSL functions that main does not reach, for a host that uses the module as a library.
	// Functions then take each parameter that is not const by pointer, as glslang's do. It excludes Optimize.
	KeepFunctions bool `json:"keepFunctions,omitzero"`

	// Bindings moves resources to other slots.
	Bindings BindingMap `json:"bindings,omitzero"`
	// FlipY negates the y of the position that a vertex, tessellation evaluation or geometry shader puts out.
	FlipY bool `json:"flipY,omitzero"`
	// RemapZ turns the z of that position into 2z - w, so that depths from 0 to 1 become OpenGL's from -1 to 1.
	RemapZ bool `json:"remapZ,omitzero"`
	// NaNClamp makes min, max and clamp give the other operand where one is a NaN. Otherwise a device may give either.
	NaNClamp bool `json:"nanClamp,omitzero"`

	// WESL says where the modules of a WESL shader are.
	WESL WESLOptions `json:"wesl,omitzero"`
	// HLSL has the options for HLSL source.
	HLSL HLSLOptions `json:"hlsl,omitzero"`
	// Direct3D has the options for DXBC and DXIL.
	Direct3D Direct3DOptions `json:"direct3D,omitzero"`
	// Maxwell has those for Maxwell code.
	Maxwell MaxwellOptions `json:"maxwell,omitzero"`

	// Optimize makes the module smaller and simpler. Its results, and its inputs and outputs, stay as they are.
	Optimize bool `json:"optimize,omitzero"`
	// KeepResources makes Optimize keep the buffers, images, samplers and push constants that it finds no use for.
	// In HLSL it also keeps the resources that the shader declares and never names, with or without Optimize.
	KeepResources bool `json:"keepResources,omitzero"`
	// AfterPass, if set, is called after each pass with its name, which is one of [Passes], and with the intermediate
	// representation, which is good until it returns. The passes and the text are for reading, and may change in any
	// release.
	AfterPass func(pass string, ir fmt.Stringer) `json:"-"`

	// Debug keeps names, lines and the source text in the module. To a translation it adds #line.
	Debug bool `json:"debug,omitzero"`
	// DebugInfo keeps what Debug does, and describes the source's functions, scopes, types, variables and inlined
	// calls, so that a debugger such as RenderDoc can step through it. It is for the languages that are text. The
	// module uses NonSemantic.Shader.DebugInfo.100, so before Vulkan 1.3 the device needs
	// VK_KHR_shader_non_semantic_info.
	DebugInfo bool `json:"debugInfo,omitzero"`
	// OmitSource leaves the source text out of what Debug and DebugInfo keep in a module.
	OmitSource bool `json:"omitSource,omitzero"`
	// KeepNames keeps the names alone, which tools for reflection read.
	KeepNames bool `json:"keepNames,omitzero"`
	// SourceMap records where each instruction comes from, for [Module.SourceMap], or each statement, for
	// [Translation.Lines]. It does not change the output.
	SourceMap bool `json:"sourceMap,omitzero"`
	// WarningsAsErrors makes a shader with a warning fail.
	WarningsAsErrors bool `json:"warningsAsErrors,omitzero"`

	// NoBoundsChecks leaves out the code that keeps indices and texel coordinates in bounds, in WGSL and Maxwell code.
	NoBoundsChecks bool `json:"noBoundsChecks,omitzero"`
	// NoWorkgroupZeroing leaves out the code that zeroes WGSL's workgroup memory.
	NoWorkgroupZeroing bool `json:"noWorkgroupZeroing,omitzero"`

	program *recompiler.Program // what Recompile compiles in the place of a file
}

// An IncludeFS is a file system that has its own rules for where an #include leads. GLSL and HLSL leave the whole
// search to it, so they make no use of [Options.IncludeDirs].
type IncludeFS interface {
	fs.FS
	// Include returns the file that the file named from asks for, as "name" if isQuoted and otherwise as <name>. The
	// depth is 1 for an include in the shader itself. The path names the file from then on.
	Include(name, from string, isQuoted bool, depth int) (path string, text []byte, err error)
}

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

// The stages. WGSL has Vertex, Fragment and Compute.
const (
	Vertex       Stage = "vertex"
	TessControl  Stage = "tess-control"
	TessEval     Stage = "tess-eval"
	Geometry     Stage = "geometry"
	Fragment     Stage = "fragment"
	Compute      Stage = "compute"
	Task         Stage = "task"
	Mesh         Stage = "mesh"
	RayGen       Stage = "raygen"
	Intersection Stage = "intersection"
	AnyHit       Stage = "any-hit"
	ClosestHit   Stage = "closest-hit"
	Miss         Stage = "miss"
	Callable     Stage = "callable"
)

// Stages lists the stages.
func Stages() []Stage {
	var list []Stage
	for s := spirv.Vertex; s < spirv.StageCount; s++ {
		list = append(list, Stage(s.String()))
	}
	return list
}

package samples

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/recompiler"
)

// An Effect is what one option does to a shader in some languages. A language that no Effect of a field lists must
// refuse that field.
//
// An outcome is a module's listing, or else the text of the error. If Brings and Removes are both empty, the option is
// accepted and leaves the outcome as it is.
type Effect struct {
	Field   string          // of spindle.Options
	Options spindle.Options // has that field set, and any others that it needs
	Flag    string          // the field as the command takes it, or "" if the command has no flag for it
	Others  string          // the flags for those other fields

	Languages []spindle.Language
	Shader    string // what is compiled in the place of the language's sample, if anything

	Brings  string // a regular expression that the outcome matches only with the option
	Removes string // one that it matches only without
}

// Files are those that the effects include or name, by their paths.
var Files = map[string]string{
	"beside.h":      "#error the file is read\n",
	"beside.luv":    "(the-file-is-read)",
	"beside.wesl":   "const one = the_file_is_read;",
	"lib/far.wesl":  "const one = the_file_is_read;",
	"lib/far.h":     "#error the file is read\n",
	"lib/far.luv":   "(the-file-is-read)",
	"bare.json":     `{"capabilities": []}`,
	"direct3d.json": `{"pointSize": {"value": 1234}}`,
	"map.json":      `{"entries": [{"from": {"binding": 1}, "to": {"set": 6}}, {"to": {"set": 6, "binding": 1}}]}`,
	"maxwell.json":  `{"firstBinding": {"set": 5, "binding": 0}}`,
}

var (
	all      = spindle.Languages()
	text     = []spindle.Language{spindle.WGSL, spindle.WESL, spindle.GLSL, spindle.HLSL, spindle.Luv}
	binary   = []spindle.Language{spindle.DXBC, spindle.DXIL, spindle.Maxwell}
	wgsl     = []spindle.Language{spindle.WGSL, spindle.WESL}
	wesl     = []spindle.Language{spindle.WESL}
	glsl     = []spindle.Language{spindle.GLSL}
	hlsl     = []spindle.Language{spindle.HLSL}
	luv      = []spindle.Language{spindle.Luv}
	direct3D = []spindle.Language{spindle.DXBC, spindle.DXIL}
	spirv    = []spindle.Language{spindle.SPIRV}
	maxwell  = []spindle.Language{spindle.Maxwell}
)

const (
	version      = "#version 450\n"
	looseUniform = version + "uniform vec4 place; void main() { gl_Position = place; }"
	needsMacro   = version + "void main() { gl_Position = vec4(SIZE); }"
	fileIsRead   = "the.file.is.read"
)

// Effects has at least one row for each field of spindle.Options.
var Effects = slices.Concat(choices, inputs, ofHLSL, dialects, conventions, outputs)

// choices are the options that say what is compiled, and for what.
var choices = []Effect{
	{
		Field: "Language", Options: spindle.Options{Language: spindle.Luv}, Flag: "--lang luv",
		Languages: slices.Concat(wgsl, glsl, hlsl, binary, spirv), Removes: "OpEntryPoint",
	},
	{
		Field: "Language", Options: spindle.Options{Language: spindle.WGSL}, Flag: "--lang wgsl",
		Languages: luv, Removes: "OpEntryPoint",
	},
	{
		Field: "Target", Options: spindle.Options{Target: spindle.Vulkan13}, Flag: "--target vulkan1.3",
		Languages: all, Brings: "Version: 1.6",
	},
	{
		Field: "Profile", Options: spindle.Options{Profile: spindle.Profile{Disabled: []string{"Float64"}}},
		Flag: "--disable Float64", Languages: binary, Brings: "Float64, which the device lacks",
	},
	{
		Field: "Profile", Options: spindle.Options{Profile: spindle.Profile{Capabilities: []string{}}},
		Flag: "--profile bare.json", Languages: glsl, Brings: "Float64, which the device lacks",
		Shader: version + "layout(location = 0) in double x; void main() { gl_Position = vec4(x); }",
	},
	{
		Field: "Profile", Options: spindle.Options{Profile: spindle.Profile{Capabilities: []string{}}},
		Flag: "--profile bare.json", Languages: wgsl, Brings: "which the device lacks",
		Shader: "@fragment fn main(@location(0) x: f32) -> @location(0) f32 { return dpdxFine(x); }",
	},
	{
		Field:   "Profile",
		Options: spindle.Options{Target: spindle.OpenGL45, Profile: spindle.Profile{Capabilities: []string{}}},
		Flag:    "--profile bare.json", Others: "--target opengl4.5", Languages: luv, Brings: "which the device lacks",
		Shader: `(define-shader main
			(:stage :vertex :inputs ((i :uint :built-in :instance-index)) :outputs ((clip :vec4 :built-in :position)))
			(let* () (set-output clip (vec4 (float i) 0 0 1))))`,
	},
	{
		Field: "Profile", Options: spindle.Options{Profile: spindle.Profile{Disabled: []string{"Geometry"}}},
		Flag: "--disable Geometry", Languages: spirv, Brings: "Geometry, which the device lacks",
		Shader: `OpCapability Geometry OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %main "main"
			%void = OpTypeVoid %action = OpTypeFunction %void
			%main = OpFunction %void None %action %start = OpLabel OpReturn OpFunctionEnd`,
	},
	{
		Field: "Entry", Options: spindle.Options{Entry: "other"}, Flag: "--entry other",
		Languages: all, Brings: `OpEntryPoint .*"other"|no .*'other'`,
	},
	{
		Field: "Stage", Options: spindle.Options{Stage: spindle.Fragment}, Flag: "--stage fragment",
		Languages: all, Removes: "OpEntryPoint Vertex",
	},
	{
		Field: "Overrides", Options: spindle.Options{Overrides: map[string]string{"gain": "1234"}},
		Flag: "--override gain=1234", Languages: slices.Concat(text, spirv), Brings: `OpConstant .* 1234`,
	},
}

// inputs are the options that give a shader more text. The library's test gives every compile the Files, except where
// FS is the field under test.
var inputs = []Effect{
	{Field: "FS", Languages: glsl, Shader: version + `#include "beside.h"`, Brings: fileIsRead},
	{Field: "FS", Languages: luv, Shader: `(load "beside.luv")`, Brings: fileIsRead},
	{Field: "FS", Languages: wesl, Shader: "const a = package::beside::one;", Brings: fileIsRead},
	{Field: "FS", Languages: slices.Concat(wgsl, binary, spirv)},
	{
		Field: "WESL", Options: spindle.Options{WESL: spindle.WESLOptions{Root: "lib"}}, Flag: "--wesl-root lib",
		Languages: wesl, Shader: "const a = package::far::one;", Brings: fileIsRead,
	},
	{
		Field: "WESL", Options: spindle.Options{WESL: spindle.WESLOptions{Packages: map[string]string{"p": "lib"}}},
		Flag: "--wesl-package p=lib", Languages: wesl, Shader: "const a = p::far::one;", Brings: fileIsRead,
	},
	{
		Field: "Macros", Options: spindle.Options{Macros: map[string]string{"SIZE": "1234"}},
		Flag: "--define SIZE=1234", Languages: wesl, Brings: `OpConstant .* 1234`,
		Shader: "@if(SIZE) @fragment fn main() -> @location(0) f32 { return constants::SIZE; }",
	},
	{
		Field: "IncludeDirs", Options: spindle.Options{IncludeDirs: []string{"lib"}}, Flag: "--include-dir lib",
		Languages: glsl, Shader: version + `#include "far.h"`, Brings: fileIsRead,
	},
	{
		Field: "IncludeDirs", Options: spindle.Options{IncludeDirs: []string{"lib"}}, Flag: "--include-dir lib",
		Languages: luv, Shader: `(load "far.luv")`, Brings: fileIsRead,
	},
	{
		Field: "Macros", Options: spindle.Options{Macros: map[string]string{"SIZE": "1234"}},
		Flag: "--define SIZE=1234", Languages: glsl, Shader: needsMacro, Brings: `OpConstant .* 1234`,
	},
	{
		Field: "GLSLLimits", Options: spindle.Options{GLSLLimits: spindle.GLSLLimits{MaxTexelOffset: new(int32(1234))}},
		Languages: glsl, Shader: version + "void main() { gl_PointSize = gl_MaxProgramTexelOffset; }",
		Brings: `OpConstant .* 1234`,
	},
	{
		Field: "Preamble", Options: spindle.Options{Preamble: "#define SIZE 1234"},
		Languages: glsl, Shader: needsMacro, Brings: `OpConstant .* 1234`,
	},
}

// position returns an HLSL vertex shader that puts out an expression.
func position(expression string) string {
	return `[shader("vertex")] float4 main(half h : H) : SV_Position { return ` + expression + "; }"
}

// ofHLSL are the options that only HLSL has, and those that need a shader of its own to show.
var ofHLSL = []Effect{
	{Field: "FS", Languages: hlsl, Shader: `#include "beside.h"`, Brings: fileIsRead},
	{
		Field: "IncludeDirs", Options: spindle.Options{IncludeDirs: []string{"lib"}},
		Flag: "--include-dir lib", Languages: hlsl, Brings: fileIsRead,
		Shader: `#include "far.h"`,
	},
	{
		Field: "Macros", Options: spindle.Options{Macros: map[string]string{"SIZE": "1234"}},
		Flag: "--define SIZE=1234", Languages: hlsl, Brings: "OpConstant .* 1234",
		Shader: position("SIZE"),
	},
	{
		Field: "Profile", Options: spindle.Options{Profile: spindle.Profile{Capabilities: []string{}}},
		Flag: "--profile bare.json", Languages: hlsl, Brings: "Float64, which the device lacks",
		Shader: position("h * 0.1l"),
	},
	{
		Field: "WarningsAsErrors", Options: spindle.Options{WarningsAsErrors: true},
		Flag: "--warnings error", Languages: hlsl, Brings: "error: ",
		Shader: "#warning beware\n" + position("0"),
	},
	{
		Field: "HLSL", Options: spindle.Options{HLSL: spindle.HLSLOptions{Version: 2018}},
		Flag: "--hlsl-version 2018", Languages: hlsl, Brings: "OpConstant .* 2018",
		Shader: position("__HLSL_VERSION"),
	},
	{
		Field: "HLSL", Options: spindle.Options{HLSL: spindle.HLSLOptions{ShaderModel: "6.3"}},
		Flag: "--shader-model 6.3", Languages: hlsl, Brings: "OpConstant .* 3",
		Shader: position("__SHADER_TARGET_MINOR"),
	},
	{
		Field: "HLSL", Options: spindle.Options{HLSL: spindle.HLSLOptions{Use16BitTypes: true}},
		Flag: "--16bit-types", Languages: hlsl, Brings: "OpTypeFloat 16",
		Shader: position("h"),
	},
	{
		Field: "HLSL", Options: spindle.Options{HLSL: spindle.HLSLOptions{Layout: spindle.ScalarLayout}},
		Flag: "--layout scalar", Languages: hlsl, Brings: "ArrayStride 4",
		Shader: "float a[2];" + position("a[1]"),
	},
	{
		Field: "HLSL", Options: spindle.Options{HLSL: spindle.HLSLOptions{RowMajor: true}},
		Flag: "--row-major", Languages: hlsl, Brings: "ColMajor",
		Shader: "float4x4 m;" + position("m[1]"),
	},
	{
		Field: "HLSL", Options: spindle.Options{HLSL: spindle.HLSLOptions{InvertY: true}},
		Flag: "--invert-y", Languages: hlsl, Brings: "OpFNegate",
	},
	{
		Field: "HLSL", Options: spindle.Options{HLSL: spindle.HLSLOptions{Direct3DPositionW: true}},
		Flag: "--dx-position-w", Languages: hlsl, Brings: "OpFDiv",
		Shader: `[shader("pixel")] float4 main(float4 p : SV_Position) : SV_Target { return p; }`,
	},
}

// dialects are the options that change what a language means.
var dialects = []Effect{
	{
		Field: "GLSLVersion", Options: spindle.Options{GLSLVersion: "460"}, Languages: glsl,
		Shader: version + "void main() { gl_Position = vec4(__VERSION__); }", Brings: `OpConstant .* 460`,
	},
	{
		Field: "AutoBind", Options: spindle.Options{AutoBind: true}, Flag: "--auto-bind", Languages: glsl,
		Shader: version + "uniform U { vec4 place; }; void main() { gl_Position = place; }", Brings: "Binding 0",
	},
	{
		Field: "AutoLocate", Options: spindle.Options{AutoLocate: true}, Flag: "--auto-locate", Languages: glsl,
		Shader: version + "in vec4 place; void main() { gl_Position = place; }", Brings: "Location 0",
	},
	{
		Field: "Rules", Options: spindle.Options{Rules: spindle.RelaxedRules, AutoBind: true},
		Flag: "--rules relaxed", Others: "--auto-bind", Languages: glsl, Shader: looseUniform, Brings: "Binding 0",
	},
	{
		Field: "Rules", Options: spindle.Options{Rules: spindle.WGPURules}, Flag: "--rules wgpu", Languages: wgsl,
		Shader: "var<workgroup> n: atomic<u32>; @compute @workgroup_size(1) fn main() { n = 7; }",
		Brings: "OpEntryPoint",
	},
	{
		Field: "Relaxed",
		Options: spindle.Options{
			Rules: spindle.RelaxedRules, AutoBind: true, Relaxed: spindle.RelaxedOptions{UniformSet: 5},
		},
		Languages: glsl, Shader: looseUniform, Brings: "DescriptorSet 5",
	},
	{
		Field:   "DiscardDemotes",
		Options: spindle.Options{DiscardDemotes: true, Stage: spindle.Fragment, Target: spindle.Vulkan13},
		Flag:    "--discard-demotes", Others: "--stage fragment --target vulkan1.3", Languages: glsl,
		Shader: version + "void main() { discard; }", Brings: "OpDemoteToHelperInvocation",
	},
	{
		Field: "ZeroVariables", Options: spindle.Options{ZeroVariables: true}, Flag: "--zero-variables",
		Languages: glsl, Shader: version + "void main() { vec2 v; v.x++; }", Brings: "OpConstantNull",
	},
	{
		Field: "KeepFunctions", Options: spindle.Options{KeepFunctions: true}, Flag: "--keep-functions",
		Languages: glsl, Shader: version + "float f(float x) { return sin(x); } void main() {}", Brings: " Sin ",
	},
}

// conventions are the options that fit a shader to its pipeline.
var conventions = []Effect{
	{
		Field: "Bindings",
		Options: spindle.Options{
			Bindings: spindle.BindingMap{Shifts: []spindle.BindingShift{{Kind: spindle.UniformBuffer, By: 40}}},
		},
		Flag: "--shift " + string(spindle.UniformBuffer) + "=40", Languages: all, Brings: "Binding 4[01]",
	},
	{
		Field: "Bindings",
		Options: spindle.Options{
			Bindings: spindle.BindingMap{Shifts: []spindle.BindingShift{{Class: spindle.ClassB, By: 40}}},
		},
		Flag: "--shift b=40", Languages: all, Brings: "Binding 4[01]",
	},
	{
		Field: "Bindings",
		Options: spindle.Options{
			Bindings: spindle.BindingMap{Entries: []spindle.BindingEntry{
				{From: spindle.BindingPoint{Binding: 1}, To: spindle.BindingPoint{Set: 6}},
				{To: spindle.BindingPoint{Set: 6, Binding: 1}},
			}},
		},
		Flag: "--binding-map map.json", Languages: all, Brings: "DescriptorSet 6",
	},
	{
		Field: "Bindings", Options: spindle.Options{Bindings: spindle.BindingMap{Preset: spindle.SDLGPU}},
		Flag: "--preset sdl-gpu", Languages: all, Brings: "DescriptorSet 1",
	},
	{
		Field: "Bindings", Options: spindle.Options{Bindings: spindle.BindingMap{CombineSamplers: true}},
		Flag: "--combine-samplers", Languages: glsl, Removes: "OpTypeSampler",
		Shader: version + `layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s;
			void main() { gl_Position = texture(sampler2D(t, s), vec2(0)); }`,
	},
	{
		Field: "FlipY", Options: spindle.Options{FlipY: true}, Flag: "--flip-y",
		Languages: all, Brings: "OpFNegate",
	},
	{
		Field: "RemapZ", Options: spindle.Options{RemapZ: true}, Flag: "--remap-z",
		Languages: all, Brings: "OpFSub",
	},
	{
		Field: "NaNClamp", Options: spindle.Options{NaNClamp: true}, Flag: "--nan-clamp",
		Languages: slices.Concat(wgsl, glsl, luv, spirv), Brings: " NMin ",
	},
	// These languages define their minimum in that way.
	{
		Field: "NaNClamp", Options: spindle.Options{NaNClamp: true}, Flag: "--nan-clamp",
		Languages: slices.Concat(hlsl, binary),
	},
	{
		Field:     "Direct3D",
		Options:   spindle.Options{Direct3D: spindle.Direct3DOptions{Shift: spindle.RegisterShift{B: 40}}},
		Languages: direct3D, Brings: "Binding 40",
	},
	{
		Field:   "Direct3D",
		Options: spindle.Options{Direct3D: spindle.Direct3DOptions{PointSize: &spindle.StateValue{Value: 1234}}},
		Flag:    "--direct3d direct3d.json", Languages: direct3D, Brings: `OpConstant .* 1234`,
	},
	{
		Field: "Maxwell",
		Options: spindle.Options{
			Maxwell: spindle.MaxwellOptions{State: recompiler.State{FirstBinding: &recompiler.Slot{Set: 5}}},
		},
		Flag: "--maxwell maxwell.json", Languages: maxwell, Brings: "DescriptorSet 5",
	},
	{
		Field: "NoBoundsChecks", Options: spindle.Options{NoBoundsChecks: true}, Flag: "--no-bounds-checks",
		Languages: slices.Concat(wgsl, maxwell), Removes: " UMin |OpULessThan",
	},
	{
		Field: "NoWorkgroupZeroing", Options: spindle.Options{NoWorkgroupZeroing: true},
		Flag: "--no-workgroup-zeroing", Languages: wgsl, Removes: "OpControlBarrier",
		Shader: "var<workgroup> n: u32; @compute @workgroup_size(8) fn main() { n++; }",
	},
}

// outputs are the options that say what a compile keeps and tells.
var outputs = []Effect{
	{
		Field: "Optimize", Options: spindle.Options{Optimize: true}, Flag: "--optimize",
		Languages: slices.Concat(text, direct3D, spirv), Removes: "Binding 1\n",
	},
	{
		Field: "Optimize", Options: spindle.Options{Optimize: true, AfterPass: func(string, fmt.Stringer) {}},
		Flag: "--optimize", Others: "--dump-ir all", Languages: maxwell, Brings: "after simplify",
	},
	{
		Field: "KeepResources", Options: spindle.Options{Optimize: true, KeepResources: true},
		Flag: "--keep-resources", Others: "--optimize",
		Languages: slices.Concat(text, direct3D, spirv), Brings: "Binding 1\n",
	},
	// The recompiler declares only the resources that its live code uses.
	{
		Field: "KeepResources", Options: spindle.Options{Optimize: true, KeepResources: true},
		Flag: "--keep-resources", Others: "--optimize", Languages: maxwell,
	},
	{
		Field: "AfterPass", Options: spindle.Options{AfterPass: func(string, fmt.Stringer) {}},
		Flag: "--dump-ir lower", Languages: all, Brings: "after lower",
	},
	{Field: "Debug", Options: spindle.Options{Debug: true}, Flag: "--debug", Languages: text, Brings: "OpLine"},
	{
		Field: "Debug", Options: spindle.Options{Debug: true}, Flag: "--debug",
		Languages: slices.Concat(binary, spirv), Brings: "OpName",
	},
	{
		Field: "DebugInfo", Options: spindle.Options{DebugInfo: true}, Flag: "--debug-info",
		Languages: text, Brings: "NonSemantic.Shader.DebugInfo.100",
	},
	{
		Field: "OmitSource", Options: spindle.Options{Debug: true, OmitSource: true},
		Flag: "--omit-source", Others: "--debug", Languages: text, Removes: `OpSource \w+ \d+ %\d+ "`,
	},
	{
		Field: "OmitSource", Options: spindle.Options{Debug: true, OmitSource: true},
		Flag: "--omit-source", Others: "--debug", Languages: slices.Concat(binary, spirv),
	},
	{
		Field: "KeepNames", Options: spindle.Options{KeepNames: true}, Flag: "--keep-names",
		Languages: all, Brings: "OpName",
	},
	{
		Field: "SourceMap", Options: spindle.Options{SourceMap: true},
		Languages: slices.Concat(text, maxwell), Brings: "mapped instructions: [1-9]",
	},
	{
		Field: "WarningsAsErrors", Options: spindle.Options{WarningsAsErrors: true}, Flag: "--warnings error",
		Languages: wgsl, Shader: "diagnostic(off, nothing); @fragment fn main() {}", Brings: "error: unknown",
	},
	{
		Field: "WarningsAsErrors", Options: spindle.Options{WarningsAsErrors: true}, Flag: "--warnings error",
		Languages: glsl, Shader: version + "#extension GL_nothing : warn\nvoid main() {}", Brings: "error: ",
	},
	// These samples have no warning.
	{
		Field: "WarningsAsErrors", Options: spindle.Options{WarningsAsErrors: true}, Flag: "--warnings error",
		Languages: slices.Concat(luv, binary, spirv),
	},
}

// Takes reports whether any Effect of a field lists a language.
func Takes(language spindle.Language, field string) bool {
	return slices.ContainsFunc(Effects, func(e Effect) bool {
		return e.Field == field && slices.Contains(e.Languages, language)
	})
}

// Input returns the file name and the content of the shader that shows the effect in a language.
func (e *Effect) Input(language spindle.Language) (name string, src []byte) {
	name, src = Shader(language)
	if e.Shader != "" {
		src = []byte(e.Shader)
	}
	return name, src
}

// Check fails the test unless the outcomes with and without the option differ as the effect says.
func (e *Effect) Check(t *testing.T, with, without string) {
	t.Helper()
	onlyIn := func(pattern, has, lacks string) bool {
		expression := regexp.MustCompile(pattern)
		return expression.MatchString(has) && !expression.MatchString(lacks)
	}
	switch {
	case e.Brings != "" && !onlyIn(e.Brings, with, without):
		t.Errorf("the option does not bring %q; with it:\n%s\nwithout it:\n%s", e.Brings, with, without)
	case e.Removes != "" && !onlyIn(e.Removes, without, with):
		t.Errorf("the option does not remove %q; with it:\n%s\nwithout it:\n%s", e.Removes, with, without)
	case e.Brings == "" && e.Removes == "" && with != without:
		t.Errorf("the option changes the outcome; with it:\n%s\nwithout it:\n%s", with, without)
	}
}

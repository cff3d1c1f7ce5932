package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
)

// A dialect is one version of GLSL for one API.
type dialect struct {
	directive string // what follows #version
	number    uint16
	isES      bool
	isVulkan  bool
	syntax    text.Syntax
}

// Only Vulkan's compilers take a file's name in #line. The other format prints none of it.
const (
	lineAndFile = "#line %d %s"
	lineAlone   = "#line %d%.0s"
)

var vulkan = dialect{
	directive: "460", number: 460, isVulkan: true,
	syntax: text.Syntax{
		Name: "GLSL", LineDirective: lineAndFile, HasFallthrough: true, HasContinueInSwitch: true,
		HasConditional: true, HasShortCircuit: true, HasPrecise: true, SignedWraps: true,
		HasMutableParams: true, IsKeyword: cannotBeMember,
	},
}

// OpenGLVersions are those that WriteForOpenGL takes, the default first.
var OpenGLVersions = []string{"310es", "300es", "330", "430"}

// openGLDialects has them in that order.
var openGLDialects = [...]dialect{
	{directive: "310 es", number: 310, isES: true},
	{directive: "300 es", number: 300, isES: true},
	{directive: "330 core", number: 330},
	{directive: "430 core", number: 430},
}

// openGLDialect returns that of a version, or the default.
func openGLDialect(version string) *dialect {
	d := openGLDialects[max(slices.Index(OpenGLVersions, version), 0)]
	d.syntax = vulkan.syntax
	d.syntax.LineDirective = lineAlone
	d.syntax.Name = "GLSL "
	if d.isES {
		d.syntax.Name = "GLSL ES "
	}
	d.syntax.Name += d.directive[:1] + "." + d.directive[1:3]
	return &d
}

// The largest numbers that the reference compiler takes in layout qualifiers.
const (
	maxSet        = 62
	maxBinding    = 65534
	maxConstantID = 2046
)

// A feature is something that not every dialect has.
type feature struct {
	what string // for a message

	// The first version that has it by itself, or 0. Vulkan's is a desktop version.
	desktop, es uint16
	// The extension that gives it otherwise, or "". That of ES needs ES 3.10, unless isEarly is set.
	vulkanExtension, desktopExtension, esExtension string
	isEarly                                        bool
}

// extensionFor returns the extension that a feature needs, or "", and whether the dialect can have it.
func (d *dialect) extensionFor(f *feature) (extension string, ok bool) {
	since := f.desktop
	extension = f.desktopExtension
	switch {
	case d.isVulkan && f.vulkanExtension != "":
		extension = f.vulkanExtension
	case d.isES && (d.number >= 310 || f.isEarly):
		since = f.es
		extension = f.esExtension
	case d.isES:
		since = f.es
		extension = ""
	}
	if since != 0 && d.number >= since {
		return "", true
	}
	return extension, extension != ""
}

// has reports whether the dialect has a feature without an extension.
func (w *writer) has(f *feature) bool {
	extension, ok := w.dialect.extensionFor(f)
	return ok && extension == ""
}

// need enables what a feature needs, or ends the compile.
func (w *writer) need(f *feature) {
	extension, ok := w.dialect.extensionFor(f)
	if !ok {
		w.Unsupported(0, "%s", f.what)
	}
	if extension != "" {
		w.enable(extension)
	}
}

// needVulkan is need for what only an extension of Vulkan GLSL has, or with no extension Vulkan GLSL itself.
func (w *writer) needVulkan(what, extension string) {
	if !w.dialect.isVulkan {
		w.Unsupported(0, "%s", what)
	}
	if extension != "" {
		w.enable(extension)
	}
}

func (w *writer) enable(extension string) {
	if !slices.Contains(w.extensions, extension) {
		w.extensions = append(w.extensions, extension)
	}
}

const (
	explicitTypes = "GL_EXT_shader_explicit_arithmetic_types"
	gpuShader5    = "GL_ARB_gpu_shader5"
	esGPUShader5  = "GL_EXT_gpu_shader5"
	sampleShading = "GL_OES_shader_multisample_interpolation"
)

// Types and expressions.
var (
	doubles        = feature{what: "a 64-bit float", desktop: 400, desktopExtension: "GL_ARB_gpu_shader_fp64"}
	arraysOfArrays = feature{what: "an array of arrays", desktop: 430, es: 310}
	bitFunctions   = feature{desktop: 400, es: 310}
	integerMix     = feature{desktop: 450, es: 310}
	fusedMultiply  = feature{desktop: 400}
	packedPairs    = feature{
		what: "packing", desktop: 420, es: 300, desktopExtension: "GL_ARB_shading_language_packing",
	}
	preciseValues = feature{
		what: "precise arithmetic", desktop: 400, desktopExtension: gpuShader5, esExtension: esGPUShader5,
	}
	derivativeControl = feature{
		what: "a fine derivative", desktop: 450, desktopExtension: "GL_ARB_derivative_control",
	}
	interpolationFunctions = feature{
		what: "a function that interpolates an input", desktop: 400,
		desktopExtension: gpuShader5, esExtension: sampleShading,
	}
	memoryScopes = feature{
		what: "an operation of the Vulkan memory model", vulkanExtension: "GL_KHR_memory_scope_semantics",
	}
	memoryBarriers = feature{what: "a memory barrier", desktop: 430, es: 310}
)

// Resources.
var (
	uniformLocations    = feature{desktop: 430, es: 310}
	uniformInitializers = feature{what: "an initializer of a uniform", desktop: 330}
	bindingQualifiers   = feature{desktop: 420, es: 310}
	storageBuffers      = feature{what: "a storage buffer", desktop: 430, es: 310}
	storageImages       = feature{what: "a storage image", desktop: 420, es: 310}
	imageAtomics        = feature{
		what: "an atomic operation on an image", desktop: 420, esExtension: "GL_OES_shader_image_atomic",
	}
	formatlessReads = feature{
		what: "a read from a storage image of no format", desktopExtension: "GL_EXT_shader_image_load_formatted",
	}
	resourceIndexing = feature{
		what: "a computed index into an array of resources", desktop: 400,
		desktopExtension: gpuShader5, esExtension: esGPUShader5,
	}
	lineTextures      = feature{what: "a texture of one dimension", desktop: 330}
	rectangleTextures = feature{what: "a rectangle texture", desktop: 330}
	texelBuffers      = feature{what: "a texel buffer", desktop: 330, esExtension: "GL_EXT_texture_buffer"}
	cubeArrays        = feature{
		what: "an array of cube maps", desktop: 400,
		desktopExtension: "GL_ARB_texture_cube_map_array", esExtension: "GL_EXT_texture_cube_map_array",
	}
	multisampledTextures = feature{what: "a multisampled texture", desktop: 330, es: 310}
	multisampledImages   = feature{what: "a multisampled storage image", desktop: 420}
	multisampledArrays   = feature{
		what: "an array of multisampled textures", desktop: 330,
		esExtension: "GL_OES_texture_storage_multisample_2d_array",
	}
	gathers       = feature{what: "a gather", desktop: 400, es: 310, desktopExtension: gpuShader5}
	gatherOffsets = feature{
		what: "a gather with several offsets, or a computed one", desktop: 400,
		desktopExtension: gpuShader5, esExtension: esGPUShader5,
	}
	shadowLevels = feature{
		what:             "this comparison with a level of detail, a bias or an offset",
		desktopExtension: "GL_EXT_texture_shadow_lod", esExtension: "GL_EXT_texture_shadow_lod", isEarly: true,
	}
	shadowArrayOffsets = feature{desktop: 430}
	levelCounts        = feature{
		what: "the number of a texture's levels", desktop: 430, desktopExtension: "GL_ARB_texture_query_levels",
	}
	sampleCounts = feature{
		what: "the number of a texture's samples", desktop: 450,
		desktopExtension: "GL_ARB_shader_texture_image_samples",
	}
	levelQueries = feature{what: "a query of the level of detail", desktop: 400}
)

// Stages, and what goes between them.
var (
	computeShaders  = feature{what: "a compute shader", desktop: 430, es: 310}
	geometryShaders = feature{what: "a geometry shader", desktop: 330, esExtension: "GL_EXT_geometry_shader"}
	tessellation    = feature{what: "a tessellation shader", desktop: 400, esExtension: "GL_EXT_tessellation_shader"}
	meshShaders     = feature{what: "a task or mesh shader", vulkanExtension: "GL_EXT_mesh_shader"}
	rayTracing      = feature{what: "a ray-tracing shader", vulkanExtension: "GL_EXT_ray_tracing"}

	varyingLocations = feature{desktop: 410, es: 310}
	vertexArrays     = feature{what: "a vertex input that is an array", desktop: 330}
	streams          = feature{what: "a stream of vertices", desktop: 400, desktopExtension: gpuShader5}
	invocations      = feature{
		what: "a geometry shader of several invocations", desktop: 400, es: 310, desktopExtension: gpuShader5,
	}
	earlyTests          = feature{what: "early fragment tests", desktop: 420, es: 310}
	depthPromises       = feature{desktop: 420}
	windowConventions   = feature{what: "another origin of the fragment's position", desktop: 330}
	linearInterpolation = feature{
		what: "interpolation without perspective", desktop: 330,
		esExtension: "GL_NV_shader_noperspective_interpolation", isEarly: true,
	}
	sampleInterpolation = feature{
		what: "interpolation for each sample", desktop: 400,
		desktopExtension: gpuShader5, esExtension: sampleShading, isEarly: true,
	}
	dualSources = feature{
		what: "dual-source blending", desktop: 330, esExtension: "GL_EXT_blend_func_extended", isEarly: true,
	}
)

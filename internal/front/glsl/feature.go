package glsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// What a part of the language needs is written as clauses with ';' between, all of which must hold. A clause
// holds if one of its words does: a version such as 400 or e310 (for ES), a stage, vulkan, opengl or relaxed, or an
// extension without its "GL_".

const (
	arithmeticTypes = "EXT_shader_explicit_arithmetic_types"
	anyExplicit     = arithmeticTypes + " " + arithmeticTypes + "_int8 " + arithmeticTypes + "_int16 " + arithmeticTypes + "_int32 " +
		arithmeticTypes + "_int64 " + arithmeticTypes + "_float16 " + arithmeticTypes + "_float32 " + arithmeticTypes + "_float64"
	desktop         = "110"
	gpuShader5      = "400 e320 ARB_gpu_shader5 EXT_gpu_shader5"
	rayStages       = "raygen intersection any-hit closest-hit miss callable"
	derivatives     = "fragment KHR_compute_shader_derivatives NV_compute_shader_derivatives"
	groupStages     = "compute task mesh"
	ioBlocks        = "150 e320 EXT_shader_io_blocks ARB_separate_shader_objects EXT_mesh_shader"
	pack420         = "420 ARB_shading_language_420pack"
	enhanced        = "440 ARB_enhanced_layouts"
	memoryModel     = "KHR_memory_scope_semantics"
	references      = "EXT_buffer_reference"
	rayTracing      = "EXT_ray_tracing"
	anyRayTracing   = "EXT_ray_tracing EXT_ray_query"
	longVectors     = "EXT_long_vector"
	coopVectors     = "NV_cooperative_vector"
	coopMatrices2   = "NV_cooperative_matrix2"
	wideIndices     = "EXT_shader_64bit_indexing"
	heaps           = "EXT_descriptor_heap"
	structuredHeaps = "EXT_structured_descriptor_heap"
)

// canonical returns an extension's name as needs spell it, and whether it is implemented.
func canonical(name string) (string, bool) {
	name, ok := strings.CutPrefix(name, "GL_")
	isListed := func(name string) bool {
		_, found := slices.BinarySearch(supported[:], name)
		return found
	}
	if rest, isOES := strings.CutPrefix(name, "OES_"); isOES && isListed("EXT_"+rest) {
		name = "EXT_" + rest
	}
	return name, ok && isListed(name)
}

// khronosName returns the name that something of NVIDIA's has in the extension that Khronos made of it.
func khronosName(name string) string { return strings.TrimSuffix(name, "NV") + "EXT" }

// nvidiaNeeds returns what NVIDIA's name for something needs.
func nvidiaNeeds(needs string) string { return strings.ReplaceAll(needs, "EXT_", "NV_") }

// hasMacro reports whether a name is that of an extension whose macro is predefined.
func hasMacro(name string, es bool) bool {
	_, ok := canonical(name)
	return ok && (!strings.HasPrefix(name, "GL_ARB_") || !es) && (!strings.HasPrefix(name, "GL_OES_") || es)
}

// obey applies an #extension or a #pragma.
func (c *compiler) obey(d cpp.Directive) {
	name, ok := canonical(d.Extension)
	on := d.Text != "disable"
	switch {
	case d.Extension == "":
		c.pragma(d.Text)
		return
	case d.Extension == "all" && (d.Text == "require" || d.Text == "enable"):
		c.log.Errorf(d.Span, "'all' extensions can only be disabled or warned about")
	case d.Extension == "all":
		for _, name := range supported {
			c.enabled[name] = on
		}
	case ok:
		c.enabled[d.Extension] = on // It stays on while its twin is.
		c.enable(name, c.enabled["GL_"+name] || c.enabled["GL_OES"+name[3:]])
	case c.Native && isNativeExtension(d.Extension):
		c.enabled[name] = on
	case d.Text == "require" && !strings.HasPrefix(d.Extension, "GL_"):
		c.log.Errorf(d.Span, "extension not supported: %s; the name of every extension starts with 'GL_'", d.Extension)
	case d.Text == "require":
		source.Abortf(source.Unsupported, d.Span, "extension not supported: %s", d.Extension) // Build scripts look for glslc's words.
	case on:
		c.log.Addf(source.Warning, d.Span, "the extension %s is not supported", d.Extension)
		c.lacking = append(c.lacking, d)
	}
	clear(c.verdicts)
	c.scalars = 0
}

func (c *compiler) enable(name string, on bool) {
	c.enabled[name] = on
	for _, part := range includedBy(name) {
		c.enable(part, on || c.enabled["GL_"+part])
	}
	switch {
	case name == nvMesh && on:
		c.chooseNVMesh()
	case name == "EXT_geometry_shader", name == "EXT_tessellation_shader":
		c.enabled["EXT_shader_io_blocks"] = on
	case name == "NV_integer_cooperative_matrix":
		c.enabled["NV_cooperative_matrix"] = on
	case name == coopMatrices2:
		c.enabled["KHR_cooperative_matrix"] = on
	case strings.HasPrefix(name, "KHR_shader_subgroup_"), name == "NV_shader_subgroup_partitioned":
		c.enabled["KHR_shader_subgroup_basic"] = on
	case strings.HasPrefix(name, references):
		c.enabled[references] = on
	case strings.HasPrefix(name, "EXT_shader_subgroup_extended_types_"):
		c.enabled[arithmeticTypes+name[strings.LastIndexByte(name, '_'):]] = on
	}
}

func (c *compiler) pragma(text string) {
	switch text {
	case "use_vulkan_memory_model":
		c.b.Require(spirv.CapabilityVulkanMemoryModel)
	case "shader_64bit_indexing":
		c.mode(spirv.ExecutionModeShader64BitIndexingEXT)
	case "promote_uint32_indices":
		c.promotesIndices = true
	case "STDGLinvariant(all)":
		c.allInvariant = true
	}
}

// has reports whether all that is needed is there.
func (c *compiler) has(needs string) bool {
	verdict, known := c.verdicts[needs]
	if !known {
		verdict = c.unmet(needs) == ""
		c.verdicts[needs] = verdict
	}
	return verdict
}

// unmet returns the first clause that does not hold, or "".
func (c *compiler) unmet(needs string) string {
	for clause := range strings.SplitSeq(needs, ";") {
		isMet := clause == ""
		for word := range strings.FieldsSeq(clause) {
			isMet = isMet || c.holds(word)
		}
		if !isMet {
			return clause
		}
	}
	return ""
}

func (c *compiler) holds(word string) bool {
	switch digits := strings.TrimPrefix(word, "e"); {
	case digits[0] <= '9':
		version, _ := strconv.Atoi(digits)
		return c.text.ES == (digits != word) && c.version >= version
	case word == "vulkan" || word == "opengl":
		return c.Target.OpenGL == (word == "opengl")
	case word == "relaxed":
		return c.Relaxed != nil
	}
	return word == c.Stage.String() || c.enabled[word]
}

// needFor is need for what a word names.
func (c *compiler) needFor(word token, needs string) {
	if needs != "" && !c.has(needs) {
		c.need(needs, word.Span, c.quoted(word))
	}
}

// need fails unless all that something needs is there. The phrases that name it are joined only then.
func (c *compiler) need(needs string, at source.Span, phrases ...string) {
	if needs == "" || c.has(needs) {
		return
	}
	what := strings.Join(phrases, "")
	var ways []string
	for _, word := range strings.Fields(c.unmet(needs)) {
		switch digits := strings.TrimPrefix(word, "e"); {
		case word == "vulkan" || word == "opengl":
			ways = append(ways, "a target of "+word)
		case word == "relaxed":
			ways = append(ways, "the relaxed rules")
		case digits[0] > '9' && word[0] >= 'a':
			c.fail(at, "%s cannot be used in a %s shader", what, c.Stage)
		case word[0] >= 'A' && word[0] <= 'Z':
			ways = append(ways, "the extension GL_"+word)
		case c.text.ES && digits != word:
			ways = append(ways, "#version "+digits+" es")
		case !c.text.ES && digits == word:
			ways = append(ways, "#version "+digits)
		}
	}
	if len(ways) == 0 {
		c.fail(at, "%s is not in this profile of GLSL", what)
	}
	d := c.log.Errorf(at, "%s needs %s", what, source.List(ways[:min(len(ways), 3)], "or"))
	if extension, ok := strings.CutPrefix(ways[0], "the extension "); ok {
		d.Hintf("put '#extension %s : require' after the #version line", extension)
	} else if strings.HasPrefix(ways[0], "a target") {
		advise(d, strings.Trim(what, "'"))
	}
	c.give(d)
}

// blameLacking ends the compile as unsupported if the shader has enabled an extension that is not implemented:
// something that is not understood most likely belongs to it.
func (c *compiler) blameLacking(at source.Span) {
	if len(c.lacking) > 0 && c.log.Errors() == 0 {
		var names []string
		for _, d := range c.lacking {
			names = append(names, d.Extension)
		}
		c.unsupported(at, "this seems to belong to "+source.List(names, "or")+", which")
	}
}

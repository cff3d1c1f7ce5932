package glsl

// This file keeps track of the language in force, and reports what a shader uses without having it. Package feature
// has the table that says what each thing needs.

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Some sets of stages that the rules often name.
const (
	beforeRaster     = spirv.InVertex | spirv.InTessellation | spirv.InGeometry
	rayCasters       = spirv.InRayGen | spirv.InClosestHit | spirv.InMiss
	payloadReceivers = spirv.InAnyHit | spirv.InClosestHit | spirv.InMiss
	hitGroup         = spirv.InIntersection | spirv.InAnyHit | spirv.InClosestHit
)

// startDialect puts the version of the text in force, with no extension.
func (c *compiler) startDialect() {
	api := feature.Vulkan
	if c.target.OpenGL {
		api = feature.OpenGL
	}
	if c.options.Relaxed != nil {
		api |= feature.RelaxedVulkan
	}
	c.dialect = feature.Dialect{Version: c.text.Version, ES: c.text.ES, Stage: c.stage, API: api}
}

// hasMacro reports whether a name is that of an extension whose macro is predefined.
func hasMacro(name string, es bool) bool {
	extension := feature.ExtensionNamed(name)
	switch {
	case extension == feature.None, extension.IsNativeOnly():
		return false
	case strings.HasPrefix(name, "GL_ARB_"):
		return !es
	case strings.HasPrefix(name, "GL_OES_"):
		return es
	}
	return true
}

// hasNativeMacro is hasMacro for native GLSL.
func hasNativeMacro(name string, es bool) bool {
	if feature.ExtensionNamed(name).IsNativeOnly() {
		return es
	}
	return hasMacro(name, es)
}

// applyDirective applies an #extension or a #pragma.
func (c *compiler) applyDirective(d cpp.Directive) {
	if d.Extension == "" {
		c.pragma(d.Text)
		return
	}
	extension := feature.ExtensionNamed(d.Extension)
	isImplemented := extension != feature.None && (c.options.Native || !extension.IsNativeOnly())
	on := d.Text != "disable"
	switch {
	case d.Extension == "all" && (d.Text == "require" || d.Text == "enable"):
		c.log.Errorf(d.Span, "'all' extensions can only be disabled or warned about")
	case d.Extension == "all":
		c.dialect.RequestAll(on)
	case isImplemented:
		c.dialect.Request(d.Extension, on)
		if extension == feature.NV_mesh_shader && on {
			c.chooseNVMesh()
		}
	case d.Text == "require" && !strings.HasPrefix(d.Extension, "GL_"):
		c.log.Errorf(d.Span, "extension not supported: %s; the name of every extension starts with 'GL_'", d.Extension)
	case d.Text == "require": // Build scripts look for glslc's words.
		source.Abortf(source.Unsupported, d.Span, "extension not supported: %s", d.Extension)
	case on:
		c.log.Addf(source.Warning, d.Span, "the extension %s is not supported", d.Extension)
		c.unimplemented = append(c.unimplemented, d)
	}
	c.arithmeticScalars = 0 // The implicit conversions may have changed.
}

func (c *compiler) pragma(text string) {
	switch text {
	case "use_vulkan_memory_model":
		c.b.Require(spirv.CapabilityVulkanMemoryModel)
	case "shader_64bit_indexing":
		c.addMode(spirv.ExecutionModeShader64BitIndexingEXT)
	case "promote_uint32_indices":
		c.promotesIndices = true
	case "STDGLinvariant(all)":
		c.shader.allInvariant = true
	}
}

// has reports whether the shader may use a feature here.
func (c *compiler) has(f feature.Feature) bool { return c.dialect.Has(f) }

// isIn reports whether the shader's stage is in a set. As in the tables, the empty set stands for all stages.
func (c *compiler) isIn(stages spirv.Stages) bool { return stages == 0 || stages.Has(c.stage) }

// allows reports whether the shader has a row of a table, which is for those stages and needs that feature.
func (c *compiler) allows(stages spirv.Stages, f feature.Feature) bool {
	return c.isIn(stages) && c.has(f)
}

// fitsPipeline is allows for what a shader spells out in SPIR-V, and so needs no version or extension of GLSL for.
func (c *compiler) fitsPipeline(stages spirv.Stages, f feature.Feature) bool {
	return c.isIn(stages) && c.dialect.FitsPipeline(f)
}

// need fails unless the shader has a feature, whose row gives the message.
func (c *compiler) need(f feature.Feature, at source.Span) {
	if !c.has(f) {
		c.failForLack(f, at, f.What())
	}
}

// needAs is need with other words for the feature. The phrases are joined only if it is lacking.
func (c *compiler) needAs(f feature.Feature, at source.Span, phrases ...string) {
	if !c.has(f) {
		c.failForLack(f, at, strings.Join(phrases, ""))
	}
}

// needFor is need for what a word of the shader names.
func (c *compiler) needFor(word token, f feature.Feature) {
	if !c.has(f) {
		c.failForLack(f, word.Span, c.quoted(word))
	}
}

// needForCall is need for a built-in function.
func (c *compiler) needForCall(call *invocation, f feature.Feature) {
	c.needAs(f, call.at, "'", call.id.String(), "'")
}

// needStage fails unless the shader's stage is in a set. The phrases name what is only for those stages.
func (c *compiler) needStage(stages spirv.Stages, at source.Span, phrases ...string) {
	if !c.isIn(stages) {
		c.failForStage(at, strings.Join(phrases, ""))
	}
}

// needStageFor is needStage for what a word of the shader names.
func (c *compiler) needStageFor(word token, stages spirv.Stages) {
	if !c.isIn(stages) {
		c.failForStage(word.Span, c.quoted(word))
	}
}

func (c *compiler) failForStage(at source.Span, what string) {
	c.fail(at, "%s cannot be used in a %s shader", what, c.stage)
}

func (c *compiler) failForLack(f feature.Feature, at source.Span, what string) {
	const mostRemedies = 3
	lack := c.dialect.Explain(f)
	if lack.InStage {
		c.failForStage(at, what)
	}
	if len(lack.Remedies) == 0 {
		c.fail(at, "%s is not in this profile of GLSL", what)
	}
	remedies := lack.Remedies[:min(len(lack.Remedies), mostRemedies)]
	d := c.log.Errorf(at, "%s needs %s", what, source.List(remedies, "or"))
	if lack.Extension != feature.None {
		d.Hintf("put '#extension %s : require' after the #version line", lack.Extension.Name())
		d.Offer(source.AddDirective, "#extension "+lack.Extension.Name()+" : require")
	} else if lack.InAPI {
		advise(d, strings.Trim(what, "'"))
	}
	c.failWith(d)
}

// blameUnimplemented ends the compile as unsupported if the shader has enabled an extension that is not implemented:
// something that is not understood most likely belongs to it.
func (c *compiler) blameUnimplemented(at source.Span) {
	if len(c.unimplemented) > 0 && c.log.Errors() == 0 {
		var names []string
		for _, d := range c.unimplemented {
			names = append(names, d.Extension)
		}
		c.unsupported(at, "this seems to belong to "+source.List(names, "or")+", which")
	}
}

package check

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// An extension is one that an enable directive turns on: an index into enableNames.
type extension uint8

const (
	noExtension extension = iota
	extF16
	extClipDistances
	extDualSourceBlending
	extSubgroups
	extPrimitiveIndex
	extSubgroupSizeControl
	extSubgroupMatrix
	extInputAttachments
	extBindingArray
	extRayQuery
)

// extensions is a set of them, with a bit for each.
type extensions uint16

var enableNames = [...]string{
	"", "f16", "clip_distances", "dual_source_blending", "subgroups", "primitive_index", "subgroup_size_control",
	"chromium_experimental_subgroup_matrix", "chromium_internal_input_attachments",
	"wgpu_binding_array", "wgpu_ray_query",
}

// languageExtensions are those that a requires directive may name. They are always on.
var languageExtensions = [...]string{
	"readonly_and_readwrite_storage_textures", "packed_4x8_integer_dot_product", "unrestricted_pointer_parameters",
	"pointer_composite_access", "uniform_buffer_standard_layout", "subgroup_id", "subgroup_uniformity",
	"texture_and_sampler_let", "texture_formats_tier1", "linear_indexing", "immediate_address_space", "fragment_depth",
	"buffer_view", "swizzle_assignment",
}

// experiments are extensions that are proposed, or that one browser has behind a flag. A shader that asks for
// one is unsupported, where any other unknown name makes it wrong.
var experiments = [...]string{
	"texel_buffers", "atomic_vec2u_min_max", "sized_binding_array",
	"chromium_disable_uniformity_analysis", "chromium_experimental_barycentric_coord",
	"chromium_experimental_framebuffer_fetch", "chromium_experimental_pixel_local",
	"chromium_experimental_resource_table",
}

// directives checks the module's enable, requires and diagnostic directives.
func (c *Checker) directives() {
	c.enabled = 1 << noExtension
	for _, n := range c.Enables {
		ext := slices.Index(enableNames[:], c.word(n))
		if ext < 0 {
			c.unknownExtension(n, enableNames[1:], languageExtensions[:], "requires")
			continue
		}
		c.enabled |= 1 << ext
		if extension(ext) == extSubgroupSizeControl || extension(ext) == extSubgroupMatrix {
			c.enabled |= 1 << extSubgroups
		}
	}
	for _, n := range c.Requires {
		if !slices.Contains(languageExtensions[:], c.word(n)) {
			c.unknownExtension(n, languageExtensions[:], enableNames[1:], "enable")
		}
	}
	c.severities = severities{source.Error, source.Error, source.Error}
	if c.HasWGPURules {
		c.enabled |= 1 << extSubgroups
		c.severities[DerivativeUniformity] = source.Off
		c.severities[SubgroupUniformity] = source.Off
	}
	c.filter(c.Filters, true)
}

// unknownExtension reports a name that is not among the known ones. The others belong in the other kind of directive.
func (c *Checker) unknownExtension(n syntax.NodeID, known, others []string, othersKeyword string) {
	switch name := c.word(n); {
	case slices.Contains(others, name):
		c.errorf(n, "%s belongs in a directive that starts with '%s'", c.text(n), othersKeyword)
	case slices.Contains(experiments[:], name):
		// The rest of the shader means nothing without it.
		source.Abortf(source.Unsupported, c.span(n), "the experimental extension %s is not supported", c.text(n))
	default:
		c.unknownWord(n, "extension", known)
		if near := slices.Index(enableNames[:], source.Nearest(name, slices.Values(known))); near > 0 {
			c.enabled |= 1 << near
		}
	}
}

// unknownWord reports that the word at n is none of those known.
func (c *Checker) unknownWord(n syntax.NodeID, what string, known []string) {
	d := c.errorf(n, "unknown %s %s", what, c.text(n))
	if !d.Suggest(c.word(n), slices.Values(known)) && len(known) <= 20 {
		d.Hintf("it must be %s", source.List(known, "or"))
	}
}

func (c *Checker) has(ext extension) bool { return c.enabled&(1<<ext) != 0 }

// require reports the first use of an extension that is not enabled.
func (c *Checker) require(ext extension, n syntax.NodeID) {
	if !c.has(ext) {
		c.enabled |= 1 << ext
		c.errorf(n, "%s needs the extension '%s'", c.text(n), enableNames[ext]).
			Hintf("put 'enable %s;' at the top of the file", enableNames[ext]).
			Offer(source.AddDirective, "enable "+enableNames[ext]+";")
	}
}

// A Rule is a triggering rule that diagnostic filters can name.
type Rule uint8

// The rules.
const (
	DerivativeUniformity Rule = iota
	SubgroupUniformity
	SubgroupMatrixUniformity
)

var ruleNames = [...]string{"derivative_uniformity", "subgroup_uniformity", "chromium.subgroup_matrix_uniformity"}

func (r Rule) String() string { return ruleNames[r] }

// severities says, for each Rule, what the filters in force make of it.
type severities [len(ruleNames)]source.Severity

// The severities that a filter can name, and what each of them means.
var (
	severityNames  = [...]string{"off", "info", "warning", "error"}
	severityLevels = [...]source.Severity{source.Off, source.Info, source.Warning, source.Error}
)

// filter applies the diagnostic filters among some attributes, or the module's directives. Directives may
// repeat a rule if they agree; attributes may not.
func (c *Checker) filter(attrs []syntax.NodeID, directives bool) {
	var earlier map[string]syntax.NodeID // the severity, by rule
	for _, attr := range attrs {
		args := c.List(c.Nodes[attr].List)
		if c.word(attr) != "diagnostic" {
			continue
		}
		if len(args) != 2 || c.Nodes[args[0]].X != 0 {
			c.errorf(attr, "'diagnostic' takes a severity and a rule, as in diagnostic(off, derivative_uniformity)")
			continue
		}
		rule := c.word(args[1])
		dotted := c.Nodes[args[1]].X != 0
		if dotted {
			rule += "." + c.word(c.Nodes[args[1]].X)
		}
		severity := slices.Index(severityNames[:], c.word(args[0]))
		r := slices.Index(ruleNames[:], rule)
		switch {
		case severity < 0:
			c.unknownWord(args[0], "severity", severityNames[:])
		case earlier[rule] != 0 && (!directives || c.word(earlier[rule]) != c.word(args[0])):
			c.errorf(args[1], "the severity of %s is set twice", c.text(args[1])).
				Notef(c.span(earlier[rule]), "it was first set here")
		case r >= 0:
			c.severities[r] = severityLevels[severity]
		case !dotted:
			c.log.Addf(source.Warning, c.span(args[1]), "unknown diagnostic rule %s", c.text(args[1])).
				Suggest(rule, slices.Values(ruleNames[:]))
		}
		if earlier == nil {
			earlier = map[string]syntax.NodeID{}
		}
		earlier[rule] = args[0]
	}
}

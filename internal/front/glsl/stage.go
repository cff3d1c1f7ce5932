package glsl

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// stageState is what the shader has said about its stage and its interface.
type stageState struct {
	entry          ir.Entry
	defaultsOf     [shared + 1]qualifiers
	arrayed        []arrayedVariable
	openClaims     []openClaim
	constantIDs    map[uint32]*symbol
	counters       map[uint32]*counterBuffer // by binding
	xfbStrides     [4]xfbBuffer
	perVertex      *symbol     // the block of built-in outputs
	heaps          [2]ir.Value // of samplers and of resources
	hasTaskBlock   bool
	processed      map[ir.Decoration]bool // those that Qualcomm's image processing has given
	allInvariant   bool
	brokenPromises map[promise]bool
	lacking        []cpp.Directive // the extensions that are enabled but not implemented
}

// A setting is a layout qualifier that is about the stage as a whole. Those of one group exclude each other.
type setting struct {
	*settingInfo
	value uint32
	at    source.Span
}

type settingInfo struct {
	name, group string
	storage     storage // the standalone qualifier that it goes with; noStorage for one on a built-in variable
	needs       string
	mode        spirv.ExecutionMode // noMode if it takes more than that
	most        uint32              // for one that takes a value
	vertices    uint32              // of a primitive
}

const (
	noMode     = ^spirv.ExecutionMode(0)
	interlock  = "fragment;ARB_fragment_shader_interlock"
	sizes      = groupStages + ";430 e310 ARB_compute_shader"
	depthHints = "fragment;110 EXT_conservative_depth"
	tileImages = "fragment;EXT_shader_tile_image"
	quads      = "KHR_compute_shader_derivatives NV_compute_shader_derivatives;" + groupStages
)

const blendEquations = `multiply screen overlay darken lighten colordodge colorburn hardlight softlight difference exclusion
	hsl_hue hsl_saturation hsl_color hsl_luminosity all_equations`

var settingInfos = [...]settingInfo{
	{"local_size_x", "x", input, sizes, noMode, 1024, 0},
	{"local_size_y", "y", input, sizes, noMode, 1024, 0},
	{"local_size_z", "z", input, sizes, noMode, 64, 0},
	{"local_size_x_id", "x_id", input, groupStages, noMode, 1<<31 - 1, 0},
	{"local_size_y_id", "y_id", input, groupStages, noMode, 1<<31 - 1, 0},
	{"local_size_z_id", "z_id", input, groupStages, noMode, 1<<31 - 1, 0},
	{"derivative_group_quadskhr", "derivatives", input, quads, spirv.ExecutionModeDerivativeGroupQuadsKHR, 0, 0},
	{"derivative_group_quadsnv", "derivatives", input, quads + ";compute", spirv.ExecutionModeDerivativeGroupQuadsKHR, 0, 0},
	{"derivative_group_linearkhr", "derivatives", input, quads, spirv.ExecutionModeDerivativeGroupLinearKHR, 0, 0},
	{"derivative_group_linearnv", "derivatives", input, quads + ";compute", spirv.ExecutionModeDerivativeGroupLinearKHR, 0, 0},
	{"non_coherent_color_attachment_readext", "colour reads", input, tileImages, spirv.ExecutionModeNonCoherentColorAttachmentReadEXT, 0, 0},
	{"non_coherent_depth_attachment_readext", "depth reads", input, tileImages, spirv.ExecutionModeNonCoherentDepthAttachmentReadEXT, 0, 0},
	{"non_coherent_stencil_attachment_readext", "stencil reads", input, tileImages, spirv.ExecutionModeNonCoherentStencilAttachmentReadEXT, 0, 0},
	{"vertices", "vertices", output, "tess-control", spirv.ExecutionModeOutputVertices, 32, 0},
	{"triangles", "input primitive", input, "geometry tess-eval", spirv.ExecutionModeTriangles, 0, 3},
	{"quads", "input primitive", input, "tess-eval", spirv.ExecutionModeQuads, 0, 0},
	{"isolines", "input primitive", input, "tess-eval", spirv.ExecutionModeIsolines, 0, 0},
	{"equal_spacing", "spacing", input, "tess-eval", spirv.ExecutionModeSpacingEqual, 0, 0},
	{"fractional_even_spacing", "spacing", input, "tess-eval", spirv.ExecutionModeSpacingFractionalEven, 0, 0},
	{"fractional_odd_spacing", "spacing", input, "tess-eval", spirv.ExecutionModeSpacingFractionalOdd, 0, 0},
	{"cw", "vertex order", input, "tess-eval", spirv.ExecutionModeVertexOrderCw, 0, 0},
	{"ccw", "vertex order", input, "tess-eval", spirv.ExecutionModeVertexOrderCcw, 0, 0},
	{"point_mode", "point mode", input, "tess-eval", spirv.ExecutionModePointMode, 0, 0},
	{"points", "input primitive", input, "geometry", spirv.ExecutionModeInputPoints, 0, 1},
	{"lines", "input primitive", input, "geometry", spirv.ExecutionModeInputLines, 0, 2},
	{"lines_adjacency", "input primitive", input, "geometry", spirv.ExecutionModeInputLinesAdjacency, 0, 4},
	{"triangles_adjacency", "input primitive", input, "geometry", spirv.ExecutionModeInputTrianglesAdjacency, 0, 6},
	{"invocations", "invocations", input, "geometry;400 e310 ARB_gpu_shader5", spirv.ExecutionModeInvocations, 32, 0},
	{"points", "output primitive", output, "geometry mesh", spirv.ExecutionModeOutputPoints, 0, 1},
	{"line_strip", "output primitive", output, "geometry", spirv.ExecutionModeOutputLineStrip, 0, 0},
	{"triangle_strip", "output primitive", output, "geometry", spirv.ExecutionModeOutputTriangleStrip, 0, 0},
	{"lines", "output primitive", output, "mesh", spirv.ExecutionModeOutputLinesEXT, 0, 2},
	{"triangles", "output primitive", output, "mesh", spirv.ExecutionModeOutputTrianglesEXT, 0, 3},
	{"max_vertices", "vertices", output, "geometry mesh", spirv.ExecutionModeOutputVertices, 256, 0},
	{"max_primitives", "primitives", output, "mesh", spirv.ExecutionModeOutputPrimitivesEXT, 512, 0},
	{"early_fragment_tests", "early tests", input, "fragment", spirv.ExecutionModeEarlyFragmentTests, 0, 0},
	{"post_depth_coverage", "coverage", input, "fragment;ARB_post_depth_coverage EXT_post_depth_coverage", spirv.ExecutionModePostDepthCoverage, 0, 0},
	{"pixel_interlock_ordered", "interlock", input, interlock, spirv.ExecutionModePixelInterlockOrderedEXT, 0, 0},
	{"pixel_interlock_unordered", "interlock", input, interlock, spirv.ExecutionModePixelInterlockUnorderedEXT, 0, 0},
	{"sample_interlock_ordered", "interlock", input, interlock, spirv.ExecutionModeSampleInterlockOrderedEXT, 0, 0},
	{"sample_interlock_unordered", "interlock", input, interlock, spirv.ExecutionModeSampleInterlockUnorderedEXT, 0, 0},
	{"quad_derivatives", "quad derivatives", input, "fragment;EXT_shader_quad_control", spirv.ExecutionModeQuadDerivativesKHR, 0, 0},
	{"full_quads", "full quads", input, "fragment;EXT_shader_quad_control", spirv.ExecutionModeRequireFullQuadsKHR, 0, 0},
	{"num_views", "views", input, "OVR_multiview OVR_multiview2", noMode, 1<<31 - 1, 0},
	{"blend_support", "blending", output, "fragment;e320 KHR_blend_equation_advanced", noMode, 0, 0}, // Vulkan needs no word of it.
	{"primitive_culling", "culling", noStorage, "EXT_ray_flags_primitive_culling", noMode, 0, 0},
	{"origin_upper_left", "origin", noStorage, "fragment;" + desktop, noMode, 0, 0},
	{"pixel_center_integer", "center", noStorage, "fragment;" + desktop, noMode, 0, 0},
	{"depth_any", "depth", noStorage, depthHints, noMode, 0, 0},
	{"depth_greater", "depth", noStorage, depthHints, spirv.ExecutionModeDepthGreater, 0, 0},
	{"depth_less", "depth", noStorage, depthHints, spirv.ExecutionModeDepthLess, 0, 0},
	{"depth_unchanged", "depth", noStorage, depthHints, spirv.ExecutionModeDepthUnchanged, 0, 0},
}

func (c *compiler) startStage() {
	c.entry.Name = cmp.Or(c.Entry, "main")
	c.entry.Model = c.Stage.Model()
	c.defaultsOf[uniform].packing, c.defaultsOf[buffer].packing = std140, std430
}

// findSetting returns the setting of that name that the stage has, with that storage if there is a choice.
func (c *compiler) findSetting(name string, s storage) (found *settingInfo) {
	for i := range settingInfos {
		if info := &settingInfos[i]; info.name == name && (found == nil || !c.has(found.needs) || info.storage == s && c.has(info.needs)) {
			found = info
		}
	}
	if found == nil {
		return findVendorSetting(name)
	}
	return found
}

func (c *compiler) setting(name string, t token, value uint32, hasValue bool) setting {
	if equation, ok := strings.CutPrefix(name, "blend_support_"); ok && slices.Contains(strings.Fields(blendEquations), equation) {
		name = "blend_support"
	}
	info := c.findSetting(name, input)
	if info == nil {
		c.blameLacking(t.Span)
	}
	if info == nil || hasValue != (info.most != 0) {
		c.unknownLayoutQualifier(name, t, hasValue)
	}
	c.needFor(t, info.needs)
	if value > info.most {
		c.fail(t.Span, "%s can be at most %d", c.quoted(t), info.most)
	}
	if hasValue && value == 0 && !strings.HasSuffix(name, "_id") && (name != "max_vertices" || c.Stage == spirv.Mesh) {
		c.fail(t.Span, "%s must be at least 1", c.quoted(t))
	}
	return setting{settingInfo: info, value: value, at: t.Span}
}

// apply takes the settings of a standalone qualifier, or of a built-in variable's redeclaration.
func (c *compiler) apply(settings []setting, with storage) {
	for i, s := range settings {
		s.settingInfo = c.findSetting(s.name, with)
		if s.storage != with {
			c.fail(s.at, "'%s' cannot go with this storage qualifier", s.name)
		}
		if s.group != "derivatives" && slices.ContainsFunc(settings[i+1:], func(later setting) bool { return c.findSetting(later.name, with).group == s.group }) {
			continue // In one declaration the last counts.
		}
		if earlier, ok := c.settings[s.group]; ok && (earlier.mode != s.mode || earlier.value != s.value) {
			c.give(c.log.Errorf(s.at, "'%s' contradicts an earlier layout qualifier", s.name).Notef(earlier.at, "that one is here"))
		}
		c.settings[s.group] = s
		if s.group == "culling" {
			c.b.Require(spirv.CapabilityRayTraversalPrimitiveCullingKHR)
		}
	}
	if len(settings) == 0 {
		return
	}
	for _, v := range c.arrayed {
		c.sizeArrayed(v, settings[0].at)
	}
}

// standalone takes a declaration that is only qualifiers, such as `layout(triangles) in;`.
func (c *compiler) standalone(q qualifiers) {
	c.refuse(q.vendor.given != 0, q.at, "this qualifier belongs on a declaration, and cannot be a default")
	c.allInvariant = c.allInvariant || q.storage == output && q.any(invariant)
	c.dropInertOfDefault(&q)
	c.refuse(q.flags&^blockKinds != 0 || q.precision != 0, q.at, "a default can have only a storage qualifier and layout qualifiers")
	c.refuse(q.any(blockKinds) || q.hasID(idLocation, idComponent, idIndex, idBinding, idSet, idOffset, idAlign, idConstant, idXfbOffset) || q.format != 0,
		q.at, "this layout qualifier belongs on a declaration, and cannot be a default")
	c.refuse(q.storage != output && q.hasID(idStream, idXfbBuffer, idXfbStride), q.at, "this layout qualifier is only for an output")
	c.apply(q.settings, q.storage)
	switch q.storage {
	case uniform, buffer, shared:
		d := &c.defaultsOf[q.storage]
		d.packing = cmp.Or(q.packing, d.packing)
		d.order = cmp.Or(q.order, d.order)
	case output:
		for _, id := range [...]layoutID{idXfbBuffer, idStream} {
			if n, ok := q.get(id); ok {
				c.defaultsOf[output].set(id, n)
			}
		}
		c.noteFeedback(&q, 0)
	case input:
		c.refuse(q.packing != 0 || q.order != 0, q.at, "this layout qualifier is only for a uniform or buffer block")
	default:
		c.refuse(q.settings == nil, q.at, "a default is for 'uniform', 'buffer', 'in' or 'out'")
	}
}

// An arrayedVariable has an element for each vertex or primitive, so that the stage decides its length.
type arrayedVariable struct {
	typ   *typ
	group string // of the setting that gives the length
}

// maxPatchVertices is gl_MaxPatchVertices.
const maxPatchVertices = 32

// arrayedBy returns the group of the setting that gives the length of such an input or output, or "" if it is
// not arrayed.
func (c *compiler) arrayedBy(q *qualifiers) string {
	stage := c.Stage
	isInput := q.storage == input
	switch {
	case !q.storage.isStageIO() || q.any(patch):
	case q.any(perVertex):
		return "triangle"
	case isInput && stage == spirv.Geometry:
		return "input primitive"
	case isInput && spirv.InTessellation.Has(stage):
		return "patch"
	case q.any(perPrimitive) && stage == spirv.Mesh:
		return "primitives"
	case !isInput && (stage == spirv.TessControl || stage == spirv.Mesh):
		return "vertices"
	}
	return ""
}

func (c *compiler) addArrayed(t *typ, group string, at source.Span) {
	c.refuse(t.kind != array, at, "in this stage it must be an array, with an element for each vertex")
	c.arrayed = append(c.arrayed, arrayedVariable{typ: t, group: group})
	c.sizeArrayed(c.arrayed[len(c.arrayed)-1], at)
}

func (c *compiler) sizeArrayed(v arrayedVariable, at source.Span) {
	s, known := c.settings[v.group]
	n := s.value
	switch {
	case v.group == "patch":
		n = maxPatchVertices
	case v.group == "triangle":
		n = 3
		if !v.typ.open && c.count(v.typ) < 3 {
			return
		}
	case !known:
		return
	case v.group == "input primitive":
		n = s.vertices
	}
	if count := uint32(c.count(v.typ)); count > max(n, 1) || count < n && !v.typ.open {
		c.arrayed = nil
		c.fail(at, "an array of inputs or outputs has %d elements, and the stage has %d", count, n)
	}
	if v.typ.open {
		c.b.SetLength(v.typ.length, max(n, 1))
		v.typ.open = false
	}
}

// workgroupSize returns the three sizes as they stand.
func (c *compiler) workgroupSize() [3]ir.Value {
	for i, axis := range [...]string{"x", "y", "z"} {
		n := max(c.settings[axis].value, 1)
		size := &c.entry.Size[i]
		id, specialized := c.settings[axis+"_id"]
		if !specialized {
			*size = c.b.Uint(n)
			continue
		}
		switch value := c.override(id.value, "", c.scalarOf(builtin.Uint), id.at); {
		case value != 0:
			*size = value
		case c.b.IsSpecConstant(*size):
			c.b.SetLength(*size, n)
		default:
			*size = c.b.NewSpecConstant(c.b.U32(), uint64(n), id.at.Start)
			c.b.Decorate(*size, spirv.DecorationSpecId, id.value)
		}
	}
	return c.entry.Size
}

func (c *compiler) mode(kind spirv.ExecutionMode, args ...ir.Value) {
	if !slices.ContainsFunc(c.entry.Modes, func(m ir.Mode) bool { return m.Kind == kind && slices.Equal(m.Args, args) }) {
		c.entry.Modes = append(c.entry.Modes, ir.Mode{Kind: kind, Args: args})
	}
}

// finishStage checks that the stage has the settings that it needs, and turns them into execution modes.
func (c *compiler) finishStage(at source.Span) {
	fallBack := func(group, name string, value uint32) {
		if _, ok := c.settings[group]; !ok {
			c.settings[group] = setting{settingInfo: c.findSetting(name, input), value: value, at: at}
		}
	}
	var needed []string
	switch c.Stage {
	case spirv.TessControl:
		needed = []string{"vertices"}
	case spirv.TessEval:
		needed = []string{"input primitive"}
		fallBack("spacing", "equal_spacing", 0)
		fallBack("vertex order", "ccw", 0)
	case spirv.Geometry:
		needed = []string{"input primitive", "output primitive", "vertices"}
		fallBack("invocations", "invocations", 1)
	case spirv.Mesh:
		needed = []string{"output primitive", "vertices", "primitives"}
	case spirv.Fragment:
		c.finishFragment()
	}
	if c.has(groupStages) {
		c.checkDerivativeGroups(c.workgroupSize(), at)
	}
	switch {
	case !c.has(rayStages):
	case c.has("NV_ray_tracing"):
		c.b.Require(spirv.CapabilityRayTracingNV)
	case c.has(rayTracing):
		c.b.Require(spirv.CapabilityRayTracingKHR)
	}
	c.finishVendorStage(at)
	for _, group := range needed {
		if _, ok := c.settings[group]; !ok {
			c.fail(at, "a %s shader needs a layout qualifier for its %s", c.Stage, group)
		}
	}
	for _, group := range slices.Sorted(maps.Keys(c.settings)) {
		switch s := c.settings[group]; {
		case s.mode == noMode:
		case s.most != 0:
			c.mode(s.mode, ir.Lit(s.value))
		default:
			c.mode(s.mode)
		}
	}
}

func (c *compiler) checkDerivativeGroups(size [3]ir.Value, at source.Span) {
	s, ok := c.settings["derivatives"]
	c.refuse(!ok && c.has("compute;KHR_compute_shader_derivatives"), at, "GL_KHR_compute_shader_derivatives needs a 'derivative_group' layout qualifier")
	if !ok || slices.ContainsFunc(size[:], c.b.IsSpecConstant) {
		return
	}
	x := c.b.Int(size[0])
	y := c.b.Int(size[1])
	z := c.b.Int(size[2])
	c.refuse(s.mode == spirv.ExecutionModeDerivativeGroupQuadsKHR && (x|y)%2 != 0, s.at, "quads need a workgroup whose width and height are even")
	c.refuse(x*y*z%4 != 0, s.at, "derivatives need a workgroup whose size is a multiple of 4")
}

func (c *compiler) finishFragment() {
	_, upper := c.settings["origin"]
	if upper || !c.Target.OpenGL {
		c.mode(spirv.ExecutionModeOriginUpperLeft)
	} else {
		c.mode(spirv.ExecutionModeOriginLowerLeft)
	}
	if s, ok := c.settings["center"]; ok {
		c.need("opengl", s.at, "'pixel_center_integer'")
		c.mode(spirv.ExecutionModePixelCenterInteger)
	}
	if s, ok := c.settings["coverage"]; ok {
		c.refuse(c.settings["early tests"].settingInfo == nil && !c.has("ARB_post_depth_coverage"), s.at, "'post_depth_coverage' needs 'early_fragment_tests'")
		c.mode(spirv.ExecutionModeEarlyFragmentTests)
	}
	if _, ok := c.settings["interlock"]; !ok && c.b.Uses(spirv.OpBeginInvocationInterlockEXT) {
		c.mode(spirv.ExecutionModePixelInterlockOrderedEXT)
	}
}

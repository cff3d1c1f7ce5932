package glsl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// stageState is what the shader has said about its stage and its interface.
type stageState struct {
	entry          ir.Entry
	settings       [groupCount]setting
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

// isGiven reports whether the shader has said anything of the setting's group.
func (s setting) isGiven() bool { return s.settingInfo != nil }

func (c *compiler) startStage() {
	c.entry.Name = cmp.Or(c.Entry, "main")
	c.entry.Model = c.Stage.Model()
	c.defaultsOf[uniform].packing, c.defaultsOf[buffer].packing = std140, std430
}

// findSetting returns the setting of that name that the stage has, with that storage if there is a choice.
func (c *compiler) findSetting(name string, s storage) (found *settingInfo) {
	isAllowed := func(info *settingInfo) bool { return info != nil && c.allows(info.stages, info.needs) }
	for i := range settingInfos {
		info := &settingInfos[i]
		if info.name != name {
			continue
		}
		if !isAllowed(found) || info.storage == s && isAllowed(info) {
			found = info
		}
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
	c.needStageFor(t, info.stages)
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
		if s.group != groupDerivatives && slices.ContainsFunc(settings[i+1:], func(later setting) bool { return c.findSetting(later.name, with).group == s.group }) {
			continue // In one declaration the last counts.
		}
		if earlier := c.settings[s.group]; earlier.isGiven() && (earlier.mode != s.mode || earlier.value != s.value) {
			c.give(c.log.Errorf(s.at, "'%s' contradicts an earlier layout qualifier", s.name).Notef(earlier.at, "that one is here"))
		}
		c.settings[s.group] = s
		if s.group == groupCulling {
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
	group settingGroup // of the setting that gives the length
}

// maxPatchVertices is gl_MaxPatchVertices.
const maxPatchVertices = 32

// arrayedBy returns the group of the setting that gives the length of such an input or output, or noGroup if it is
// not arrayed.
func (c *compiler) arrayedBy(q *qualifiers) settingGroup {
	stage := c.Stage
	isInput := q.storage == input
	switch {
	case !q.storage.isStageIO() || q.any(patch):
	case q.any(perVertex):
		return groupTriangle
	case isInput && stage == spirv.Geometry:
		return groupInputPrimitive
	case isInput && spirv.InTessellation.Has(stage):
		return groupPatch
	case q.any(perPrimitive) && stage == spirv.Mesh:
		return groupPrimitives
	case !isInput && (stage == spirv.TessControl || stage == spirv.Mesh):
		return groupVertices
	}
	return noGroup
}

func (c *compiler) addArrayed(t *typ, group settingGroup, at source.Span) {
	c.refuse(t.kind != array, at, "in this stage it must be an array, with an element for each vertex")
	c.arrayed = append(c.arrayed, arrayedVariable{typ: t, group: group})
	c.sizeArrayed(c.arrayed[len(c.arrayed)-1], at)
}

func (c *compiler) sizeArrayed(v arrayedVariable, at source.Span) {
	s := c.settings[v.group]
	n := s.value
	switch {
	case v.group == groupPatch:
		n = maxPatchVertices
	case v.group == groupTriangle:
		n = 3
		if !v.typ.open && c.count(v.typ) < 3 {
			return
		}
	case !s.isGiven():
		return
	case v.group == groupInputPrimitive:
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
	for i := range settingGroup(3) {
		n := max(c.settings[groupSizeX+i].value, 1)
		size := &c.entry.Size[i]
		id := c.settings[groupSizeIDX+i]
		if !id.isGiven() {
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
	fallBack := func(group settingGroup, name string, value uint32) {
		if !c.settings[group].isGiven() {
			c.settings[group] = setting{settingInfo: c.findSetting(name, input), value: value, at: at}
		}
	}
	var needed []settingGroup
	switch c.Stage {
	case spirv.TessControl:
		needed = []settingGroup{groupVertices}
	case spirv.TessEval:
		needed = []settingGroup{groupInputPrimitive}
		fallBack(groupSpacing, "equal_spacing", 0)
		fallBack(groupVertexOrder, "ccw", 0)
	case spirv.Geometry:
		needed = []settingGroup{groupInputPrimitive, groupOutputPrimitive, groupVertices}
		fallBack(groupInvocations, "invocations", 1)
	case spirv.Mesh:
		needed = []settingGroup{groupOutputPrimitive, groupVertices, groupPrimitives}
	case spirv.Fragment:
		c.finishFragment()
	}
	if c.isIn(spirv.InWorkgroups) {
		c.checkDerivativeGroups(c.workgroupSize(), at)
	}
	switch {
	case !c.isIn(spirv.InRayTracing):
	case c.has(feature.NV_ray_tracing):
		c.b.Require(spirv.CapabilityRayTracingNV)
	case c.has(feature.EXT_ray_tracing):
		c.b.Require(spirv.CapabilityRayTracingKHR)
	}
	c.finishVendorStage(at)
	for _, group := range needed {
		if !c.settings[group].isGiven() {
			c.fail(at, "a %s shader needs a layout qualifier for its %s", c.Stage, requiredGroupNames[group])
		}
	}
	for _, s := range &c.settings {
		switch {
		case !s.isGiven(), s.mode == noMode:
		case s.most != 0:
			c.mode(s.mode, ir.Lit(s.value))
		default:
			c.mode(s.mode)
		}
	}
}

func (c *compiler) checkDerivativeGroups(size [3]ir.Value, at source.Span) {
	s := c.settings[groupDerivatives]
	c.refuse(!s.isGiven() && c.Stage == spirv.Compute && c.has(feature.KHR_compute_shader_derivatives), at, "GL_KHR_compute_shader_derivatives needs a 'derivative_group' layout qualifier")
	if !s.isGiven() || slices.ContainsFunc(size[:], c.b.IsSpecConstant) {
		return
	}
	x := c.b.Int(size[0])
	y := c.b.Int(size[1])
	z := c.b.Int(size[2])
	c.refuse(s.mode == spirv.ExecutionModeDerivativeGroupQuadsKHR && (x|y)%2 != 0, s.at, "quads need a workgroup whose width and height are even")
	c.refuse(x*y*z%4 != 0, s.at, "derivatives need a workgroup whose size is a multiple of 4")
}

func (c *compiler) finishFragment() {
	if c.settings[groupOrigin].isGiven() || !c.Target.OpenGL {
		c.mode(spirv.ExecutionModeOriginUpperLeft)
	} else {
		c.mode(spirv.ExecutionModeOriginLowerLeft)
	}
	if s := c.settings[groupCenter]; s.isGiven() {
		c.need(feature.PixelCenterInteger, s.at)
		c.mode(spirv.ExecutionModePixelCenterInteger)
	}
	if s := c.settings[groupCoverage]; s.isGiven() {
		c.refuse(!c.settings[groupEarlyTests].isGiven() && !c.has(feature.ARB_post_depth_coverage), s.at, "'post_depth_coverage' needs 'early_fragment_tests'")
		c.mode(spirv.ExecutionModeEarlyFragmentTests)
	}
	if !c.settings[groupInterlock].isGiven() && c.b.Uses(spirv.OpBeginInvocationInterlockEXT) {
		c.mode(spirv.ExecutionModePixelInterlockOrderedEXT)
	}
}

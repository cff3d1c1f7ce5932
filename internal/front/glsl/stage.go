package glsl

// This file keeps what the shader says about its stage, and completes the entry point from that.

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/layout"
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
	implicitClaims []implicitClaim
	constantIDs    map[uint32]*symbol
	counters       map[uint32]*counterBuffer // by binding
	xfbStrides     [4]xfbBuffer
	perVertex      *symbol     // the block of built-in outputs
	heaps          [2]ir.Value // of samplers and of resources
	hasTaskBlock   bool
	processed      map[ir.Decoration]bool // those that Qualcomm's image processing has given
	allInvariant   bool
	brokenPromises map[promise]bool
}

func (c *compiler) startStage() {
	c.shader.entry.Name = cmp.Or(c.job.Entry, "main")
	c.shader.entry.Model = c.stage.Model()
	c.shader.defaultsOf[uniform].packing = layout.Std140
	c.shader.defaultsOf[buffer].packing = layout.Std430
}

// workgroupSize returns the three sizes as they stand.
func (c *compiler) workgroupSize() [3]ir.Value {
	for i := range settingGroup(3) {
		n := max(c.shader.settings[groupSizeX+i].value, 1)
		size := &c.shader.entry.Size[i]
		id := c.shader.settings[groupSizeIDX+i]
		if !id.isGiven() {
			*size = c.b.Uint(n)
			continue
		}
		switch value := c.overrideFor(id.value, "", c.scalarOf(builtin.Uint), id.at); {
		case value != 0:
			*size = value
		case c.b.IsSpecConstant(*size):
			c.b.SetLength(*size, n)
		default:
			*size = c.b.NewSpecConstant(c.b.U32(), uint64(n), id.at.Start)
			c.b.Decorate(*size, spirv.DecorationSpecId, id.value)
		}
	}
	return c.shader.entry.Size
}

// addMode gives the entry point an execution mode, unless it has it.
func (c *compiler) addMode(kind spirv.ExecutionMode, args ...ir.Value) {
	isSame := func(m ir.Mode) bool { return m.Kind == kind && slices.Equal(m.Args, args) }
	if !slices.ContainsFunc(c.shader.entry.Modes, isSame) {
		c.shader.entry.Modes = append(c.shader.entry.Modes, ir.Mode{Kind: kind, Args: args})
	}
}

// finishStage checks that the stage has the settings that it needs, and turns them into execution modes.
func (c *compiler) finishStage(at source.Span) {
	fallBack := func(group settingGroup, name string, value uint32) {
		if !c.shader.settings[group].isGiven() {
			c.shader.settings[group] = setting{settingInfo: c.findSetting(name, input), value: value, at: at}
		}
	}
	var needed []settingGroup
	switch c.stage {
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
		if !c.shader.settings[group].isGiven() {
			c.fail(at, "a %s shader needs a layout qualifier for its %s", c.stage, requiredGroupNames[group])
		}
	}
	for _, s := range &c.shader.settings {
		switch {
		case !s.isGiven(), s.mode == noMode:
		case s.most != 0:
			c.addMode(s.mode, ir.Lit(s.value))
		default:
			c.addMode(s.mode)
		}
	}
}

func (c *compiler) checkDerivativeGroups(size [3]ir.Value, at source.Span) {
	s := c.shader.settings[groupDerivatives]
	isAskedFor := c.stage == spirv.Compute && c.has(feature.KHR_compute_shader_derivatives)
	c.refuse(!s.isGiven() && isAskedFor, at,
		"GL_KHR_compute_shader_derivatives needs a 'derivative_group' layout qualifier")
	if !s.isGiven() || slices.ContainsFunc(size[:], c.b.IsSpecConstant) {
		return
	}
	x := c.b.Int(size[0])
	y := c.b.Int(size[1])
	z := c.b.Int(size[2])
	c.refuse(s.mode == spirv.ExecutionModeDerivativeGroupQuadsKHR && (x|y)%2 != 0, s.at,
		"quads need a workgroup whose width and height are even")
	c.refuse(x*y*z%4 != 0, s.at, "derivatives need a workgroup whose size is a multiple of 4")
}

// finishFragment adds the execution modes that follow from a fragment shader's settings, or from their absence.
func (c *compiler) finishFragment() {
	if c.shader.settings[groupOrigin].isGiven() || !c.target.OpenGL {
		c.addMode(spirv.ExecutionModeOriginUpperLeft)
	} else {
		c.addMode(spirv.ExecutionModeOriginLowerLeft)
	}
	if s := c.shader.settings[groupCenter]; s.isGiven() {
		c.need(feature.PixelCenterInteger, s.at)
		c.addMode(spirv.ExecutionModePixelCenterInteger)
	}
	if s := c.shader.settings[groupCoverage]; s.isGiven() {
		c.refuse(!c.shader.settings[groupEarlyTests].isGiven() && !c.has(feature.ARB_post_depth_coverage), s.at,
			"'post_depth_coverage' needs 'early_fragment_tests'")
		c.addMode(spirv.ExecutionModeEarlyFragmentTests)
	}
	if !c.shader.settings[groupInterlock].isGiven() && c.b.Uses(spirv.OpBeginInvocationInterlockEXT) {
		c.addMode(spirv.ExecutionModePixelInterlockOrderedEXT)
	}
}

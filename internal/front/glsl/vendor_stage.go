package glsl

import (
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the vendors' layout qualifiers that are about a stage as a whole.

// finishVendorStage completes what the vendors' extensions say of the stage. It runs once the size of a workgroup is
// known, and before the settings are checked.
func (c *compiler) finishVendorStage(at source.Span) {
	switch c.stage {
	case spirv.Compute:
		c.finishTileRate()
	case spirv.Geometry:
		c.finishPassthrough(at)
	case spirv.Task, spirv.Mesh:
		c.finishMeshFamily(at)
	}
	c.checkProcessedImages()
}

// finishTileRate gives a shader of GL_QCOM_tile_shading its rate, from which the device works out the workgroup.
func (c *compiler) finishTileRate() {
	var rates [3]ir.Value
	isGiven := false
	for i, group := range [...]settingGroup{groupRateX, groupRateY, groupRateZ} {
		s := c.shader.settings[group]
		c.refuse(s.isGiven() && i < 2 && bits.OnesCount32(s.value) != 1, s.at, "this shading rate must be a power of 2")
		rates[i] = ir.Lit(max(s.value, 1))
		isGiven = isGiven || s.isGiven()
	}
	if isGiven {
		c.addMode(spirv.ExecutionModeTileShadingRateQCOM, rates[0], rates[1], rates[2])
		c.shader.entry.Size = [3]ir.Value{}
	}
}

// isUnarrayed reports whether s is an input that a geometry shader passes through, declared as for one vertex.
func (s *symbol) isUnarrayed() bool { return s.vendor.has(passthrough) && s.t.kind != array }

// arrayPassedVertices makes `layout(passthrough) in gl_PerVertex { ... };` the redeclaration of gl_in that it means.
func (c *compiler) arrayPassedVertices(s *symbol) {
	s.t = c.implicitlySized(c.arrayOf(s.t, 0))
	if sym := slices.Index(c.text.Spellings, "gl_in"); sym >= 0 {
		s.name.Sym = cpp.Symbol(sym)
	}
}

// finishPassthrough makes a geometry shader that passes its inputs through put out the primitive that it takes.
func (c *compiler) finishPassthrough(at source.Span) {
	passes := func(d ir.Decoration) bool { return d.Kind == spirv.DecorationPassthroughNV }
	primitive := c.shader.settings[groupInputPrimitive]
	if !primitive.isGiven() || !slices.ContainsFunc(c.b.Decorations, passes) {
		return
	}
	c.refuse(primitive.vertices > 3, primitive.at, "a primitive with adjacency cannot be passed through")
	c.refuse(c.b.Uses(spirv.OpEmitVertex) || c.b.Uses(spirv.OpEmitStreamVertex), at,
		"a shader that passes its inputs through cannot emit vertices")
	name := [...]string{1: "points", 2: "line_strip", 3: "triangle_strip"}[primitive.vertices]
	c.shader.settings[groupOutputPrimitive] = setting{settingInfo: c.findSetting(name, output), at: at}
	vertices := c.findSetting("max_vertices", output)
	c.shader.settings[groupVertices] = setting{settingInfo: vertices, value: primitive.vertices, at: at}
}

// passesThrough reports whether a block, or any of its members, is 'passthrough'.
func (s *symbol) passesThrough() bool {
	isPassed := func(m member) bool { return m.vendor.has(passthrough) }
	return s.vendor.has(passthrough) || slices.ContainsFunc(s.t.element().members, isPassed)
}

package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the built-in variables of the vendors' extensions, and says which blocks they are members of.

const (
	beforeRaster     = "vertex tess-control tess-eval geometry"
	viewportMasks    = beforeRaster + ";NV_viewport_array2"
	stereoViews      = beforeRaster + ";NV_stereo_view_rendering"
	viewAttributes   = beforeRaster + ";NVX_multiview_per_view_attributes"
	explicitVertices = "fragment;AMD_shader_explicit_vertex_parameter"
	tileShading      = "fragment compute;QCOM_tile_shading;vulkan"
)

// A membership says which built-in blocks have a variable.
type membership uint8

const (
	inNoBlock membership = iota
	// inOutputVertex is a member of gl_out. In other stages it is one only if gl_PerVertex is redeclared with it.
	inOutputVertex
	inAnyVertex // the same, and a member of gl_in
	inMeshVertex
	inMeshPrimitive
)

// A vendorGroup is the built-in variables that need the same and are in the same blocks.
type vendorGroup struct {
	needs     string
	storage   storage
	in        membership
	perView   bool // whether each is an array of its type, with an element for each view
	variables []vendorVariable
}

type vendorVariable struct {
	name, typ string
	builtIn   spirv.BuiltIn
}

var vendorGroups = [...]vendorGroup{
	{needs: "vertex tess-eval;NV_viewport_array2", storage: output, variables: []vendorVariable{
		{"gl_Layer", "int", spirv.BuiltInLayer},
		{"gl_ViewportIndex", "int", spirv.BuiltInViewportIndex},
	}},
	{needs: "tess-control;NV_viewport_array2", storage: output, variables: []vendorVariable{
		{"gl_Layer", "int", spirv.BuiltInLayer},
	}},
	{needs: viewportMasks, storage: output, in: inOutputVertex, variables: []vendorVariable{
		{"gl_ViewportMask", "int[]", spirv.BuiltInViewportMaskNV},
	}},
	{needs: stereoViews, storage: output, in: inAnyVertex, variables: []vendorVariable{
		{"gl_SecondaryPositionNV", "vec4", spirv.BuiltInSecondaryPositionNV},
	}},
	{needs: stereoViews, storage: output, in: inOutputVertex, variables: []vendorVariable{
		{"gl_SecondaryViewportMaskNV", "int[]", spirv.BuiltInSecondaryViewportMaskNV},
	}},
	{needs: viewAttributes, storage: output, in: inAnyVertex, variables: []vendorVariable{
		{"gl_PositionPerViewNV", "vec4[]", spirv.BuiltInPositionPerViewNV},
	}},
	{needs: viewAttributes, storage: output, in: inOutputVertex, variables: []vendorVariable{
		{"gl_ViewportMaskPerViewNV", "int[]", spirv.BuiltInViewportMaskPerViewNV},
	}},
	{needs: "task mesh;" + nvMesh, storage: input, variables: []vendorVariable{
		{"gl_MeshViewCountNV", "uint", spirv.BuiltInMeshViewCountNV},
		{"gl_MeshViewIndicesNV", "uint[4]", spirv.BuiltInMeshViewIndicesNV},
		{"gl_DrawID", "int", spirv.BuiltInDrawIndex},
	}},
	{needs: "task;" + nvMesh, storage: output, variables: []vendorVariable{
		{"gl_TaskCountNV", "uint", spirv.BuiltInTaskCountNV},
	}},
	{needs: nvMeshStage, storage: output, variables: []vendorVariable{
		{"gl_PrimitiveCountNV", "uint", spirv.BuiltInPrimitiveCountNV},
		{"gl_PrimitiveIndicesNV", "uint[]", spirv.BuiltInPrimitiveIndicesNV},
	}},
	{needs: nvMeshStage, storage: output, in: inMeshVertex, perView: true, variables: []vendorVariable{
		{"gl_PositionPerViewNV", "vec4", spirv.BuiltInPositionPerViewNV},
		{"gl_ClipDistancePerViewNV", "float[]", spirv.BuiltInClipDistancePerViewNV},
		{"gl_CullDistancePerViewNV", "float[]", spirv.BuiltInCullDistancePerViewNV},
	}},
	{needs: nvMeshStage, storage: output, in: inMeshPrimitive, variables: []vendorVariable{
		{"gl_ViewportMask", "int[]", spirv.BuiltInViewportMaskNV},
	}},
	{needs: nvMeshStage, storage: output, in: inMeshPrimitive, perView: true, variables: []vendorVariable{
		{"gl_LayerPerViewNV", "int", spirv.BuiltInLayerPerViewNV},
		{"gl_ViewportMaskPerViewNV", "int[]", spirv.BuiltInViewportMaskPerViewNV},
	}},
	{needs: explicitVertices, storage: input, variables: []vendorVariable{
		{"gl_BaryCoordNoPerspAMD", "vec2", spirv.BuiltInBaryCoordNoPerspAMD},
		{"gl_BaryCoordNoPerspCentroidAMD", "vec2", spirv.BuiltInBaryCoordNoPerspCentroidAMD},
		{"gl_BaryCoordNoPerspSampleAMD", "vec2", spirv.BuiltInBaryCoordNoPerspSampleAMD},
		{"gl_BaryCoordSmoothAMD", "vec2", spirv.BuiltInBaryCoordSmoothAMD},
		{"gl_BaryCoordSmoothCentroidAMD", "vec2", spirv.BuiltInBaryCoordSmoothCentroidAMD},
		{"gl_BaryCoordSmoothSampleAMD", "vec2", spirv.BuiltInBaryCoordSmoothSampleAMD},
		{"gl_BaryCoordPullModelAMD", "vec3", spirv.BuiltInBaryCoordPullModelAMD},
	}},
	{needs: tileShading, storage: input, variables: []vendorVariable{
		{"gl_TileOffsetQCOM", "uvec2", spirv.BuiltInTileOffsetQCOM},
		{"gl_TileDimensionQCOM", "uvec3", spirv.BuiltInTileDimensionQCOM},
		{"gl_TileApronSizeQCOM", "uvec2", spirv.BuiltInTileApronSizeQCOM},
	}},
}

func (g *vendorGroup) row(v vendorVariable) *builtInVariable {
	return &builtInVariable{name: v.name, typ: v.typ, builtIn: v.builtIn, storage: g.storage, needs: g.needs}
}

// findVendorVariable returns a vendor's variable of that name which the shader has. If there is none, it returns the
// variable that was found elsewhere, or else one that the shader lacks, or nil.
func (c *compiler) findVendorVariable(name string, found *builtInVariable) *builtInVariable {
	for i := range vendorGroups {
		g := &vendorGroups[i]
		for _, v := range g.variables {
			if v.name != name {
				continue
			}
			if c.has(g.needs) {
				return g.row(v)
			}
			if found == nil {
				found = g.row(v)
			}
		}
	}
	return found
}

// vendorGroupOf returns the group of a built-in variable, or nil if it is not a vendor's.
func vendorGroupOf(v *builtInVariable) *vendorGroup {
	if !strings.Contains(v.needs, "NV") {
		return nil
	}
	for i := range vendorGroups {
		g := &vendorGroups[i]
		for _, w := range g.variables {
			if w.name == v.name && g.needs == v.needs {
				return g
			}
		}
	}
	return nil
}

func (g *vendorGroup) isIn(block *builtInBlock) bool {
	switch g.in {
	case inOutputVertex:
		return block.block == "gl_PerVertex" && block.storage == output
	case inAnyVertex:
		return block.block == "gl_PerVertex"
	case inMeshVertex:
		return block.block == "gl_MeshPerVertexNV"
	case inMeshPrimitive:
		return block.block == "gl_MeshPerPrimitiveNV"
	}
	return false
}

// addVendorMembers completes a built-in block that the shader has not redeclared.
func (c *compiler) addVendorMembers(t *typ, block *builtInBlock) {
	for i := range vendorGroups {
		g := &vendorGroups[i]
		if block.name == "" || !g.isIn(block) || !c.has(g.needs) {
			continue
		}
		for _, v := range g.variables {
			m := member{builtIn: g.row(v), qualifiers: qualifiers{storage: block.storage, flags: block.flags}}
			m.typ = c.typeOfVariable(m.builtIn)
			if g.perView {
				m.vendor.given = 1 << perView
			}
			c.addMember(t, m)
		}
	}
}

// isVendorMember reports whether a vendor's variable that is named by itself is a member of a block.
func (c *compiler) isVendorMember(v *builtInVariable) bool {
	g := vendorGroupOf(v)
	if g == nil || g.in == inNoBlock {
		return false
	}
	return c.has("tess-control mesh") || c.perVertex != nil && c.findMember(c.perVertex.t, v.name) >= 0
}

// useVendorVariable declares what the use of a built-in variable needs of the vendors' extensions.
func (c *compiler) useVendorVariable(v *builtInVariable) {
	switch v.builtIn {
	case spirv.BuiltInPrimitiveIndicesNV:
		c.sizePrimitiveIndices()
	case spirv.BuiltInLayer:
		c.refuse(c.has("tess-control"), c.tok.Span, "SPIR-V has no 'gl_Layer' in a tessellation control shader")
	}
}

package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// checkStage enables what the stage needs.
func (w *writer) checkStage() {
	switch {
	case w.entry.Model != w.stage.Model():
		w.Unsupported(w.entry.Func, "a shader for NVIDIA's own mesh stages")
	case w.stage == spirv.Compute:
		w.need(&computeShaders)
	case w.stage == spirv.Geometry:
		w.need(&geometryShaders)
	case w.stage == spirv.TessControl || w.stage == spirv.TessEval:
		w.need(&tessellation)
	case w.stage == spirv.Task || w.stage == spirv.Mesh:
		w.need(&meshShaders)
	case w.isRayStage():
		w.need(&rayTracing)
	}
}

func (w *writer) hasMode(kinds ...spirv.ExecutionMode) bool {
	return slices.ContainsFunc(w.entry.Modes, func(mode ir.Mode) bool { return slices.Contains(kinds, mode.Kind) })
}

// declareStage writes the layout qualifiers that are about the stage as a whole.
func (w *writer) declareStage() {
	w.At = w.Pos(w.entry.Func)
	in := w.workgroupSize()
	var out, elsewhere []string
	for _, mode := range w.entry.Modes {
		qualifier, isOutput := w.modeQualifier(mode)
		switch {
		case w.stage == spirv.TessControl && isTessellatorMode(mode.Kind) && !w.dialect.isVulkan:
			elsewhere = append(elsewhere, qualifier)
		case w.stage == spirv.TessControl && isTessellatorMode(mode.Kind):
			w.intrinsicMode(mode)
		case qualifier == "":
		case isOutput:
			out = append(out, qualifier)
		default:
			in = append(in, qualifier)
		}
	}
	w.checkTessellator()
	if len(elsewhere) > 0 {
		w.Line("// The evaluation shader must have: layout(", strings.Join(elsewhere, ", "), ") in;")
	}
	if len(in) > 0 {
		w.layoutQualifier(in...)
		w.Line("in;")
	}
	if len(out) > 0 {
		w.layoutQualifier(out...)
		w.Line("out;")
	}
	if w.asksFor(spirv.CapabilityRayTraversalPrimitiveCullingKHR) {
		w.enable("GL_EXT_ray_flags_primitive_culling")
		w.Line("layout(primitive_culling);")
	}
	if w.asksFor(spirv.CapabilityRayTracingOpacityMicromapEXT) {
		w.enable("GL_EXT_opacity_micromap")
	}
}

// isTessellatorMode reports whether SPIR-V lets either stage of tessellation have a mode, and GLSL only the second.
func isTessellatorMode(kind spirv.ExecutionMode) bool {
	switch kind {
	case spirv.ExecutionModeTriangles, spirv.ExecutionModeQuads, spirv.ExecutionModeIsolines,
		spirv.ExecutionModeSpacingEqual, spirv.ExecutionModeSpacingFractionalEven,
		spirv.ExecutionModeSpacingFractionalOdd, spirv.ExecutionModePointMode,
		spirv.ExecutionModeVertexOrderCw, spirv.ExecutionModeVertexOrderCcw:
		return true
	}
	return false
}

// checkTessellator refuses an evaluation shader that leaves something to its control shader, as Direct3D's do. GLSL
// would fill in its own defaults.
func (w *writer) checkTessellator() {
	hasSpacing := w.hasMode(spirv.ExecutionModeSpacingEqual, spirv.ExecutionModeSpacingFractionalEven,
		spirv.ExecutionModeSpacingFractionalOdd)
	hasOrder := w.hasMode(spirv.ExecutionModeVertexOrderCw, spirv.ExecutionModeVertexOrderCcw,
		spirv.ExecutionModePointMode, spirv.ExecutionModeIsolines)
	if w.stage == spirv.TessEval && (!hasSpacing || !hasOrder) {
		w.Unsupported(w.entry.Func, "a domain shader without the options 'partitioning' and 'outputPrimitive'")
	}
}

// modeQualifier returns the layout qualifier for a mode, and whether it goes with 'out'. It returns "" for a mode that
// needs none, or that is written in another way.
func (w *writer) modeQualifier(mode ir.Mode) (qualifier string, isOutput bool) {
	if name := inputModeName(mode.Kind); name != "" {
		return name, false
	}
	switch mode.Kind {
	case spirv.ExecutionModeOutputVertices:
		if w.stage == spirv.TessControl {
			return setting("vertices", mode.Args[0].Lit()), true
		}
		return setting("max_vertices", mode.Args[0].Lit()), true
	case spirv.ExecutionModeOutputPrimitivesEXT:
		return setting("max_primitives", mode.Args[0].Lit()), true
	case spirv.ExecutionModeOutputPoints:
		return "points", true
	case spirv.ExecutionModeOutputLineStrip:
		return "line_strip", true
	case spirv.ExecutionModeOutputTriangleStrip:
		return "triangle_strip", true
	case spirv.ExecutionModeOutputLinesEXT:
		return "lines", true
	case spirv.ExecutionModeOutputTrianglesEXT:
		return "triangles", true
	case spirv.ExecutionModeInvocations:
		if mode.Args[0].Lit() == 1 {
			return "", false
		}
		w.need(&invocations)
		return setting("invocations", mode.Args[0].Lit()), false
	}
	return w.otherMode(mode), false
}

func inputModeName(kind spirv.ExecutionMode) string {
	switch kind {
	case spirv.ExecutionModeTriangles:
		return "triangles"
	case spirv.ExecutionModeQuads:
		return "quads"
	case spirv.ExecutionModeIsolines:
		return "isolines"
	case spirv.ExecutionModeSpacingEqual:
		return "equal_spacing"
	case spirv.ExecutionModeSpacingFractionalEven:
		return "fractional_even_spacing"
	case spirv.ExecutionModeSpacingFractionalOdd:
		return "fractional_odd_spacing"
	case spirv.ExecutionModeVertexOrderCw:
		return "cw"
	case spirv.ExecutionModeVertexOrderCcw:
		return "ccw"
	case spirv.ExecutionModePointMode:
		return "point_mode"
	case spirv.ExecutionModeInputPoints:
		return "points"
	case spirv.ExecutionModeInputLines:
		return "lines"
	case spirv.ExecutionModeInputLinesAdjacency:
		return "lines_adjacency"
	case spirv.ExecutionModeInputTrianglesAdjacency:
		return "triangles_adjacency"
	}
	return ""
}

// otherMode returns the qualifier of a mode that needs a version or an extension.
func (w *writer) otherMode(mode ir.Mode) string {
	extended := func(qualifier, extension string) string {
		w.needVulkan("the layout "+qualifier, extension)
		return qualifier
	}
	const interlock = "GL_ARB_fragment_shader_interlock"
	switch mode.Kind {
	case spirv.ExecutionModeEarlyFragmentTests:
		w.need(&earlyTests)
		return "early_fragment_tests"
	case spirv.ExecutionModePostDepthCoverage:
		return extended("post_depth_coverage", "GL_EXT_post_depth_coverage")
	case spirv.ExecutionModePixelInterlockOrderedEXT:
		return extended("pixel_interlock_ordered", interlock)
	case spirv.ExecutionModePixelInterlockUnorderedEXT:
		return extended("pixel_interlock_unordered", interlock)
	case spirv.ExecutionModeSampleInterlockOrderedEXT:
		return extended("sample_interlock_ordered", interlock)
	case spirv.ExecutionModeSampleInterlockUnorderedEXT:
		return extended("sample_interlock_unordered", interlock)
	case spirv.ExecutionModeRequireFullQuadsKHR:
		return extended("full_quads", "GL_EXT_shader_quad_control")
	case spirv.ExecutionModeQuadDerivativesKHR:
		return extended("quad_derivatives", "GL_EXT_shader_quad_control")
	case spirv.ExecutionModeDerivativeGroupQuadsKHR:
		return extended(w.derivativeGroup("quads"))
	case spirv.ExecutionModeDerivativeGroupLinearKHR:
		return extended(w.derivativeGroup("linear"))

	case spirv.ExecutionModeOriginUpperLeft, spirv.ExecutionModeOriginLowerLeft, spirv.ExecutionModePixelCenterInteger,
		spirv.ExecutionModeDepthReplacing, spirv.ExecutionModeDepthGreater, spirv.ExecutionModeDepthLess,
		spirv.ExecutionModeDepthUnchanged, spirv.ExecutionModeStencilRefReplacingEXT, spirv.ExecutionModeXfb:
		return "" // The declarations of inputs and outputs say these.
	}
	w.intrinsicMode(mode)
	return ""
}

// workgroupSize returns the qualifiers for the size of a workgroup, if the stage has one.
func (w *writer) workgroupSize() (list []string) {
	if w.entry.Size[0] == 0 {
		return nil
	}
	for i, size := range w.entry.Size {
		name := "local_size_" + "xyz"[i:i+1]
		list = append(list, setting(name, uint32(w.Int(w.Default(size)))))
		if w.IsConstant(size) || !w.dialect.isVulkan {
			continue
		}
		id, ok := w.Index.Find(w.withoutCast(size), spirv.DecorationSpecId)
		if !ok {
			w.Unsupported(w.entry.Func, "a workgroup size that is computed from overrides whose values are not given")
		}
		list = append(list, setting(name+"_id", id))
	}
	return list
}

// nameWorkgroupSize makes gl_WorkGroupSize stand for the specialization constants that have no other name. One that is
// declared may have the same ID and another default.
func (w *writer) nameWorkgroupSize() {
	for i, size := range w.entry.Size {
		if size != 0 && w.Op(size) == spirv.OpSpecConstant && w.Index.NameOf(size) == "" {
			w.SetName(size, "gl_WorkGroupSize."+"xyz"[i:i+1])
		}
	}
}

// withoutCast returns the specialization constant that another only gives a different sign, by adding 0.
func (w *writer) withoutCast(c ir.Value) ir.Value {
	args := w.Args(c)
	isSum := w.Op(c) == spirv.OpSpecConstantOp && args[0] == ir.Lit(uint32(spirv.OpIAdd))
	if isSum && args[2] == w.Zero(w.TypeOf(c)) {
		return args[1]
	}
	return c
}

// derivativeGroup returns the qualifier for a shape, and its extension. The older one is only for compute shaders.
func (w *writer) derivativeGroup(shape string) (qualifier, extension string) {
	vendor := "KHR"
	if w.stage == spirv.Compute {
		vendor = "NV"
	}
	return "derivative_group_" + shape + vendor, "GL_" + vendor + "_compute_shader_derivatives"
}

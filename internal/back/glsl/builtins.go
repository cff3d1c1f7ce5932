package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

func isTessellationLevel(b spirv.BuiltIn) bool {
	return b == spirv.BuiltInTessLevelOuter || b == spirv.BuiltInTessLevelInner
}

// nameBuiltIn gives the port of a built-in the text that the stage and the dialect have for it.
func (w *writer) nameBuiltIn(p *port) {
	b := spirv.BuiltIn(p.builtIn.value)
	row := builtInOf(b)
	switch {
	case row.name == "":
		row.name = "unknown" // It is refused once it is used.
		row.needs = &feature{}
	case b == spirv.BuiltInSampleMask && !p.isOutput:
		row.name = "gl_SampleMaskIn"
	case b == spirv.BuiltInPrimitiveId && w.stage == spirv.Geometry && !p.isOutput:
		row.name = "gl_PrimitiveIDIn"
	case b == spirv.BuiltInInstanceId && w.stage == spirv.Vertex && w.dialect.isVulkan:
		row.name = "(gl_InstanceIndex - gl_BaseInstance)"
	case b == spirv.BuiltInFragDepth && w.ignoresDepth():
		row.name = w.GlobalName("ignored_depth")
	case !w.dialect.isVulkan:
		row.name = w.openGLName(b, row.name)
	}
	p.builtInRow = row

	p.head = row.name
	if array := w.builtInArray(p); array != "" {
		p.head = array
		p.tail = "." + row.name
	}
}

// ignoresDepth reports whether the depth that the shader gives goes to a plain variable. After early tests it has no
// effect, and ES forbids writing it.
func (w *writer) ignoresDepth() bool {
	return w.dialect.isES && w.hasMode(spirv.ExecutionModeEarlyFragmentTests)
}

// openGLName returns the text of a built-in in OpenGL. That does not tell a shader where a draw starts, so the host
// does, in uniforms that are 0 unless it sets them.
func (w *writer) openGLName(b spirv.BuiltIn, name string) string {
	switch b {
	case spirv.BuiltInVertexIndex, spirv.BuiltInVertexId:
		return "gl_VertexID"
	case spirv.BuiltInInstanceIndex:
		return "(gl_InstanceID + " + firstInstance + ")"
	case spirv.BuiltInBaseInstance:
		return firstInstance
	case spirv.BuiltInBaseVertex:
		return firstVertex
	case spirv.BuiltInDrawIndex:
		return "gl_DrawIDARB"
	}
	return name
}

// No name from the source starts with an underscore.
const (
	firstInstance = "_first_instance"
	firstVertex   = "_first_vertex"
)

// builtInArray returns the array of blocks that a built-in is a member of, or "".
func (w *writer) builtInArray(p *port) string {
	isOfVertex := p.is(spirv.BuiltInPosition) || p.is(spirv.BuiltInPointSize) ||
		p.is(spirv.BuiltInClipDistance) || p.is(spirv.BuiltInCullDistance)
	isIndices := p.is(spirv.BuiltInPrimitivePointIndicesEXT) || p.is(spirv.BuiltInPrimitiveLineIndicesEXT) ||
		p.is(spirv.BuiltInPrimitiveTriangleIndicesEXT)
	switch {
	case !p.isArrayed || isIndices:
		return ""
	case !p.isOutput:
		return "gl_in"
	case w.stage == spirv.TessControl:
		return "gl_out"
	case isOfVertex:
		return "gl_MeshVerticesEXT"
	}
	return "gl_MeshPrimitivesEXT"
}

// useBuiltIn enables what a built-in needs, when the text first has it.
func (w *writer) useBuiltIn(p *port) {
	if p.isUsed {
		return
	}
	p.isUsed = true
	b := spirv.BuiltIn(p.builtIn.value)
	for _, needs := range [...]*feature{p.builtInRow.needs, w.stageNeeds(b)} {
		if needs != nil {
			named := *needs
			named.what = "the built-in " + spirv.KindBuiltIn.Enumerant(uint32(b)).Name
			w.need(&named)
		}
	}

	uniform := firstInstance
	switch {
	case w.dialect.isVulkan:
		return
	case b == spirv.BuiltInBaseVertex:
		uniform = firstVertex
	case b != spirv.BuiltInInstanceIndex && b != spirv.BuiltInBaseInstance:
		return
	}
	if !slices.Contains(w.ports.drawParameters, uniform) {
		w.ports.drawParameters = append(w.ports.drawParameters, uniform)
	}
}

// stageNeeds returns what a built-in needs in this stage and not in all, or nil.
func (w *writer) stageNeeds(b spirv.BuiltIn) *feature {
	isLayer := b == spirv.BuiltInLayer || b == spirv.BuiltInViewportIndex
	switch {
	case isLayer && (w.stage == spirv.Vertex || w.stage == spirv.TessEval):
		return &earlyLayers
	case isLayer && w.stage == spirv.Fragment:
		return &fragmentLayers
	case b == spirv.BuiltInPrimitiveId && w.stage == spirv.Fragment:
		return &geometryShaders
	case b == spirv.BuiltInPointSize && w.stage == spirv.Geometry:
		return &geometryPoints
	case b == spirv.BuiltInPointSize && (w.stage == spirv.TessControl || w.stage == spirv.TessEval):
		return &tessellatedPoints
	}
	return nil
}

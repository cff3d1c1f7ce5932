package glsl

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// declarePorts writes the inputs, then the outputs, each after the built-ins that must be declared again.
func (w *writer) declarePorts() {
	for _, name := range w.ports.drawParameters {
		w.Line("uniform int ", name, ";")
	}
	for _, isOutput := range [...]bool{false, true} {
		w.redeclareVertex(isOutput)
		for _, p := range w.ports.all {
			w.At = cmp.Or(w.Pos(p.variable), w.At)
			switch {
			case p.isOutput != isOutput:
			case p.builtIn.isSet:
				w.redeclare(p)
			case p.declared != 0:
				w.declarePort(p)
			}
		}
	}
}

func direction(isOutput bool) string {
	if isOutput {
		return "out "
	}
	return "in "
}

func (w *writer) declarePort(p *port) {
	q := p.qualifiers
	isVarying := w.isVarying(p)
	if !w.dialect.isVulkan {
		w.fitToOpenGL(p, &q)
	}
	vertices := ""
	if p.isArrayed {
		vertices = "[]"
	}

	switch {
	case isVarying && w.linksByBlocks():
		w.layoutQualifier(w.portLayout(q)...)
		w.Print(direction(p.isOutput), "Location_", strconv.Itoa(int(p.location.value)), " { ")
		w.interpolation(q)
		w.declarator(p.declared, "value")
		w.Line("; } ", p.head, vertices, ";")
	case w.isBlock(p.declared):
		w.declarePortBlock(p, vertices)
	default:
		w.layoutQualifier(w.portLayout(q)...)
		w.interpolation(q)
		w.Print(direction(p.isOutput))
		if q.isMediump && w.takesPrecision(w.Element(p.t)) {
			w.Print("mediump ")
		}
		w.declarator(p.declared, p.head+vertices)
		w.Print(";")
		if isVarying && !w.dialect.isVulkan && p.name != "" {
			w.Print(" // ", text.Identifier(p.name))
		}
		w.Print("\n")
	}
}

// fitToOpenGL changes the qualifiers of a port to those that OpenGL has, and checks its type.
func (w *writer) fitToOpenGL(p *port, q *qualifiers) {
	q.component = number{}
	element := w.Element(p.t)
	switch {
	case w.isBlock(p.t):
		w.Unsupported(p.variable, "an array of blocks of inputs or outputs")
	case w.dialect.isES && w.isNested(p.t):
		w.Unsupported(p.variable, "an input or an output with an array or a structure inside another")
	case w.IsArray(p.t) && p.isArrayed && !w.linksByBlocks():
		w.need(&arraysOfArrays)
	case w.IsArray(p.t) && !p.isOutput && w.stage == spirv.Vertex:
		w.need(&vertexArrays)
	}
	if !w.isVarying(p) {
		return
	}
	if !w.has(&varyingLocations) {
		q.location = number{}
	}
	if !p.isOutput { // Only an output can be invariant in ES.
		q.isInvariant = false
	}
	// Vulkan lets an output leave out what the fragment shader says, and OpenGL wants both to agree.
	kind, width := w.KindOf(element)
	mustBeFlat := kind == ir.Int || kind == ir.Uint || width == 64
	if mustBeFlat && !q.isPatch {
		q.isFlat = true
	}
}

// isNested reports whether a type is an array or a structure that holds another.
func (w *writer) isNested(t ir.Type) bool {
	if w.IsArray(t) {
		return w.isAggregate(w.Part(t, 0))
	}
	holdsAggregate := func(member ir.Member) bool { return w.isAggregate(member.Type) }
	return w.TypeOp(t) == spirv.OpTypeStruct && slices.ContainsFunc(w.SourceMembers(t), holdsAggregate)
}

func (w *writer) isAggregate(t ir.Type) bool {
	return w.IsArray(t) || w.TypeOp(t) == spirv.OpTypeStruct
}

func (w *writer) declarePortBlock(p *port, vertices string) {
	block := w.Element(p.t)
	members := w.memberDecorations(block)
	w.layoutQualifier(w.portLayout(p.qualifiers)...)
	w.interpolation(p.qualifiers)
	w.Line(direction(p.isOutput), w.GlobalName(cmp.Or(w.Index.NameOf(ir.Value(block)), "Block")), " {")
	w.members(block, text.Layout{}, func(i int) {
		q := members[i]
		q.isPatch = false
		q.isPerPrimitive = false
		q.isPerVertex = false
		w.layoutQualifier(w.portLayout(q)...)
		w.interpolation(q)
	})
	w.Line("} ", p.head, vertices, w.dimensions(p.t), ";")
}

// portLayout returns the layout qualifiers of an input or an output.
func (w *writer) portLayout(q qualifiers) (list []string) {
	add := func(name string, n number) {
		if n.isSet {
			list = append(list, setting(name, n.value))
		}
	}
	if !q.builtIn.isSet {
		add("location", q.location)
		add("component", q.component)
	}
	if q.index.isSet {
		w.need(&dualSources)
		add("index", q.index)
	}
	if q.stream.value > 0 {
		w.need(&streams)
		add("stream", q.stream)
	}
	if q.offset.isSet {
		w.needVulkan("transform feedback that the shader lays out", "")
	}
	if w.dialect.isVulkan {
		add("xfb_buffer", q.feedback)
		add("xfb_stride", q.stride)
		add("xfb_offset", q.offset)
	}
	return list
}

// interpolation writes the qualifiers that come before 'in' or 'out', in the order that the older versions demand.
func (w *writer) interpolation(q qualifiers) {
	if q.isInvariant {
		w.Print("invariant ")
	}
	switch {
	case q.isPerVertex:
		w.need(&barycentrics)
		w.Print("pervertexEXT ")
	case q.isFlat:
		w.Print("flat ")
	case q.isLinear:
		w.need(&linearInterpolation)
		w.Print("noperspective ")
	}
	switch {
	case q.isPatch:
		w.Print("patch ")
	case q.isPerPrimitive:
		w.need(&meshShaders)
		w.Print("perprimitiveEXT ")
	case q.isPerSample:
		w.need(&sampleInterpolation)
		w.Print("sample ")
	case q.isCentroid:
		w.Print("centroid ")
	}
}

// redeclareVertex declares the built-ins of a vertex again, where they need a length or a qualifier.
func (w *writer) redeclareVertex(isOutput bool) {
	ports := w.usedBuiltIns(isOutput, spirv.BuiltInPosition, spirv.BuiltInPointSize, spirv.BuiltInClipDistance,
		spirv.BuiltInCullDistance)
	hasLayout := func(p *port) bool { return p.offset.isSet || p.stream.value > 0 }
	hasMore := func(p *port) bool { return w.IsArray(p.t) || p.isInvariant && isOutput }
	switch {
	case len(ports) == 0:
	case slices.ContainsFunc(ports, hasLayout), ports[0].isArrayed && slices.ContainsFunc(ports, hasMore):
		w.redeclareVertexBlock(ports)
	default:
		for _, p := range ports {
			if w.IsArray(p.t) {
				w.Print(direction(isOutput))
				w.declarator(p.t, p.builtInRow.name)
				w.Print(";\n")
			}
			if p.isInvariant && isOutput {
				w.Line("invariant ", p.builtInRow.name, ";")
			}
		}
	}
}

func (w *writer) redeclareVertexBlock(ports []*port) {
	slices.SortFunc(ports, func(a, b *port) int { return cmp.Compare(a.builtIn.value, b.builtIn.value) })
	var whole qualifiers
	for _, p := range ports {
		whole.feedback = cmp.Or(whole.feedback, p.feedback)
		whole.stride = cmp.Or(whole.stride, p.stride)
		whole.stream = cmp.Or(whole.stream, p.stream)
	}
	first := ports[0]
	name := "gl_PerVertex"
	if w.stage == spirv.Mesh {
		name = "gl_MeshPerVertexEXT"
	}
	w.layoutQualifier(w.portLayout(whole)...)
	w.Line(direction(first.isOutput), name, " {")
	for _, p := range ports {
		if p.offset.isSet && p.feedback != whole.feedback {
			w.Unsupported(p.variable, "transform feedback of a vertex's built-ins to several buffers")
		}
		w.Print(text.Indentation)
		w.layoutQualifier(w.portLayout(qualifiers{offset: p.offset})...)
		w.interpolation(qualifiers{isInvariant: p.isInvariant && p.isOutput})
		w.declarator(p.t, p.builtInRow.name)
		w.Print(";\n")
	}
	if first.isArrayed {
		w.Line("} ", first.head, "[];")
	} else {
		w.Line("};")
	}
}

// redeclare declares the position or the depth of a fragment again, where the stage's modes are about it.
func (w *writer) redeclare(p *port) {
	var list []string
	when := func(mode spirv.ExecutionMode, qualifier string) {
		if w.hasMode(mode) {
			list = append(list, qualifier)
		}
	}
	switch {
	case !p.isUsed:
	case p.is(spirv.BuiltInFragDepth) && w.ignoresDepth():
		w.Line("float ", p.head, ";")
	case p.is(spirv.BuiltInFragDepth) && w.has(&depthPromises): // Elsewhere a device only goes without the promise.
		when(spirv.ExecutionModeDepthGreater, "depth_greater")
		when(spirv.ExecutionModeDepthLess, "depth_less")
		when(spirv.ExecutionModeDepthUnchanged, "depth_unchanged")
	case p.is(spirv.BuiltInFragCoord) && w.Job.Target.OpenGL:
		when(spirv.ExecutionModePixelCenterInteger, "pixel_center_integer")
		if w.dialect.isVulkan && (len(list) > 0 || w.hasMode(spirv.ExecutionModeOriginLowerLeft)) {
			w.Unsupported(p.variable, "OpenGL's origin of the fragment's position")
		}
		if !w.dialect.isVulkan {
			when(spirv.ExecutionModeOriginUpperLeft, "origin_upper_left")
		}
	}
	if len(list) > 0 {
		w.need(&windowConventions)
		w.layoutQualifier(list...)
		w.Print(direction(p.isOutput))
		w.declarator(p.t, p.head)
		w.Print(";\n")
	}
}

package lower

// This file has what is particular to each stage: its attributes, and the parameters that only it has.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (l *Lowerer) addMode(kind spirv.ExecutionMode, args ...ir.Value) {
	isSame := func(m ir.Mode) bool { return m.Kind == kind && slices.Equal(m.Args, args) }
	if !slices.ContainsFunc(l.entry.Modes, isSame) {
		l.entry.Modes = append(l.entry.Modes, ir.Mode{Kind: kind, Args: slices.Clone(args)})
	}
}

func (l *Lowerer) needAttribute(name string) *check.Attribute {
	f := l.entry.function
	a := f.Attribute(name)
	if a == nil {
		fail(f.Span, "a %s shader needs the attribute %s", l.entry.stage, source.Quote(name))
	}
	return a
}

// A namedMode is one that an attribute chooses: by its argument, or if that is empty here by being there.
type namedMode struct {
	attribute, arg string
	mode           spirv.ExecutionMode
}

var namedModes = [...]struct {
	stages spirv.Stages
	modes  []namedMode
}{
	{spirv.InTessellation, []namedMode{
		{"domain", "tri", spirv.ExecutionModeTriangles},
		{"domain", "quad", spirv.ExecutionModeQuads},
		{"domain", "isoline", spirv.ExecutionModeIsolines},
	}},
	{spirv.InTessControl, []namedMode{
		{"partitioning", "integer", spirv.ExecutionModeSpacingEqual},
		{"partitioning", "fractional_even", spirv.ExecutionModeSpacingFractionalEven},
		{"partitioning", "fractional_odd", spirv.ExecutionModeSpacingFractionalOdd},
		{"outputtopology", "point", spirv.ExecutionModePointMode},
		{"outputtopology", "triangle_cw", spirv.ExecutionModeVertexOrderCw},
		{"outputtopology", "triangle_ccw", spirv.ExecutionModeVertexOrderCcw},
	}},
	{spirv.InMesh, []namedMode{
		{"outputtopology", "point", spirv.ExecutionModeOutputPoints},
		{"outputtopology", "line", spirv.ExecutionModeOutputLinesEXT},
		{"outputtopology", "triangle", spirv.ExecutionModeOutputTrianglesEXT},
	}},
	{spirv.InFragment, []namedMode{
		{"earlydepthstencil", "", spirv.ExecutionModeEarlyFragmentTests},
		{"vk::post_depth_coverage", "", spirv.ExecutionModeEarlyFragmentTests},
		{"vk::post_depth_coverage", "", spirv.ExecutionModePostDepthCoverage},
		{"vk::early_and_late_tests", "", spirv.ExecutionModeEarlyAndLateFragmentTestsAMD},
		{"vk::depth_unchanged", "", spirv.ExecutionModeDepthUnchanged},
		{"vk::stencil_ref_unchanged_front", "", spirv.ExecutionModeStencilRefUnchangedFrontAMD},
		{"vk::stencil_ref_greater_equal_front", "", spirv.ExecutionModeStencilRefGreaterFrontAMD},
		{"vk::stencil_ref_less_equal_front", "", spirv.ExecutionModeStencilRefLessFrontAMD},
		{"vk::stencil_ref_unchanged_back", "", spirv.ExecutionModeStencilRefUnchangedBackAMD},
		{"vk::stencil_ref_greater_equal_back", "", spirv.ExecutionModeStencilRefGreaterBackAMD},
		{"vk::stencil_ref_less_equal_back", "", spirv.ExecutionModeStencilRefLessBackAMD},
	}},
}

// stageModes adds what the attributes of the entry point say.
func (l *Lowerer) stageModes() {
	f := l.entry.function
	stage := l.entry.stage
	for _, group := range &namedModes {
		for _, row := range group.modes {
			a := f.Attribute(row.attribute)
			if a != nil && group.stages.Has(stage) && strings.EqualFold(a.Text, row.arg) {
				l.addMode(row.mode)
			}
		}
	}
	if (spirv.InRayTracing | spirv.InMesh | spirv.InTask).Has(stage) && l.job.Target.Version < spirv.V14 {
		l.unsupported("a " + stage.String() + " shader for a target before vulkan1.1spv1.4")
	}
	switch {
	case stage == spirv.Fragment:
		l.addMode(spirv.ExecutionModeOriginUpperLeft)
		l.checkStencilModes()
	case stage == spirv.Geometry:
		invocations := 1
		if a := f.Attribute("instance"); a != nil {
			invocations = max(a.Numbers[0], 1)
		}
		l.addMode(spirv.ExecutionModeOutputVertices, ir.Lit(l.needAttribute("maxvertexcount").Numbers[0]))
		l.addMode(spirv.ExecutionModeInvocations, ir.Lit(invocations))
	case spirv.InWorkgroups.Has(stage):
		threads := l.needAttribute("numthreads")
		for i, arg := range threads.Args[:3] {
			size := l.convertLanes(l.b.U32(), l.value(arg))
			if known, isKnown := l.b.Known(size); !l.isFixed(size) || isKnown && known == 0 {
				fail(f.Span, "the size of a workgroup must be a constant, and at least 1")
			}
			l.entry.Size[i] = size
		}
	}
	if l.options.IsStrict {
		l.addMode(spirv.ExecutionModeSignedZeroInfNanPreserve, ir.Lit(32))
	}
	if a := f.Attribute("wavesize"); a != nil && len(a.Numbers) == 1 {
		l.entry.SubgroupSize = uint32(a.Numbers[0])
	}
	for _, a := range f.Attributes {
		if a.Name == "vk::spvexecutionmode" && len(a.Numbers) == 1 {
			l.needEnumerant(spirv.KindExecutionMode, a.Numbers[0])
			l.addMode(spirv.ExecutionMode(a.Numbers[0]))
		}
	}
}

func (l *Lowerer) checkStencilModes() {
	for _, face := range [...]string{"front", "back"} {
		count := 0
		for _, a := range l.entry.function.Attributes {
			if strings.HasPrefix(a.Name, "vk::stencil_ref") && strings.HasSuffix(a.Name, face) {
				count++
			}
		}
		if count > 1 {
			l.failHere("a shader can promise only one thing about the stencil reference of %s faces", face)
		}
	}
}

// needDerivatives fails in a stage that has none. In a workgroup it says which invocations are neighbours.
func (l *Lowerer) needDerivatives(what string) {
	l.needStage(spirv.InFragment|spirv.InWorkgroups, what)
	if l.entry.stage == spirv.Fragment {
		return
	}
	size := func(i int) int64 { return l.b.Int(cmp.Or(l.b.Default(l.entry.Size[i]), l.number(1))) }
	switch {
	case size(0)%2 == 0 && size(1)%2 == 0:
		l.addMode(spirv.ExecutionModeDerivativeGroupQuadsKHR)
	case size(0)*size(1)*size(2)%4 == 0:
		l.addMode(spirv.ExecutionModeDerivativeGroupLinearKHR)
	default:
		l.failHere("%s needs derivatives, so the workgroup must be made of groups of four", source.Quote(what))
	}
}

// callHull calls the function for a control point, and then in the first invocation that for the patch.
func (l *Lowerer) callHull() {
	name := l.needAttribute("patchconstantfunc")
	l.needAttribute("outputtopology")
	if a := l.entry.function.Attribute("partitioning"); a != nil && a.Text == "pow2" {
		l.unsupported("the partitioning 'pow2'")
	}
	points := l.needAttribute("outputcontrolpoints").Numbers[0]
	perPatch := l.functionNamed(name.Text)
	if perPatch == nil {
		fail(name.Span, "the shader has no function %s", source.Quote(name.Text))
	}
	l.addMode(spirv.ExecutionModeOutputVertices, ir.Lit(max(points, 1)))
	first := l.connectCall(l.entry.function, port{isOutput: true, vertices: max(points, 1)})
	l.entry.controlPoints = first.result
	second := l.connectCall(perPatch, port{isOutput: true, isPatch: true})
	l.declareVaryings()

	id := l.builtInValue(spirv.BuiltInInvocationId, l.b.U32())
	l.callStage(first, id)
	l.b.Do(spirv.OpControlBarrier, l.scope(spirv.ScopeWorkgroup), l.scope(spirv.ScopeInvocation), l.number(0))
	l.b.If(l.b.Compare(spirv.OpIEqual, id, l.number(0)))
	l.inArm(func() { l.callStage(second, 0) })
	l.b.End()
}

var topologies = [...]struct {
	modifier syntax.Modifiers
	vertices int
	mode     spirv.ExecutionMode
}{
	{syntax.Point, 1, spirv.ExecutionModeInputPoints},
	{syntax.Line, 2, spirv.ExecutionModeInputLines},
	{syntax.Triangle, 3, spirv.ExecutionModeTriangles},
	{syntax.LineAdjacent, 4, spirv.ExecutionModeInputLinesAdjacency},
	{syntax.TriangleAdjacent, 6, spirv.ExecutionModeInputTrianglesAdjacency},
}

// connectVertices connects a patch, or the vertices of a geometry shader's primitive.
func (l *Lowerer) connectVertices(p *check.Variable) *varying {
	l.needStage(afterVertex, p.Name)
	t := p.Type
	shared := l.entry.inputPatch
	if t.Is(check.OutputPatch) && l.entry.stage == spirv.TessControl {
		shared = l.entry.controlPoints
		if shared == nil {
			l.failHere("only the function for the patch can take the control points that the hull shader returns")
		}
	}
	if shared != nil {
		if shared.t != t.Element || shared.vertices != t.Length {
			l.failHere("this must be a patch of %d control points of type %s", shared.vertices, shared.t)
		}
		return shared
	}
	for _, row := range &topologies {
		switch {
		case !p.Modifiers.Has(row.modifier):
		case t.Kind != check.ArrayKind || t.Length != row.vertices:
			l.failHere("this kind of primitive needs an array of %d vertices", row.vertices)
		case l.entry.topology != 0 && l.entry.topology != row.modifier:
			l.failHere("a geometry shader takes only one kind of primitive")
		default:
			l.entry.topology = row.modifier
			l.addMode(row.mode)
		}
	}
	v := l.connect(&p.Declared, t.Element, port{vertices: t.Length})
	if t.Object != nil {
		l.entry.inputPatch = v
	}
	return v
}

func (l *Lowerer) connectStream(p *check.Variable) operand {
	l.needStage(spirv.InGeometry, p.Name)
	switch p.Type.Object.Name {
	case "PointStream":
		l.addMode(spirv.ExecutionModeOutputPoints)
	case "LineStream":
		l.addMode(spirv.ExecutionModeOutputLineStrip)
	default:
		l.addMode(spirv.ExecutionModeOutputTriangleStrip)
	}
	outputs := l.connect(&p.Declared, p.Type.Element, port{isOutput: true, stream: l.entry.streams})
	l.entry.streams++
	b := l.newBinding(binding{variable: p, t: p.Type, stream: outputs})
	return operand{t: p.Type, form: inDescriptor, origins: []origin{{bindings: []*binding{b}}}}
}

// connectMesh connects the vertices, the indices, the primitives or the payload of a mesh shader.
func (l *Lowerer) connectMesh(p *check.Variable) (c connection) {
	l.needStage(spirv.InMesh, p.Name)
	t := p.Type
	kind := p.Modifiers & (syntax.MeshOutputs | syntax.Payload)
	switch {
	case l.meshParameter(kind) != p:
		l.failHere("a mesh shader has only one parameter of this kind")
	case kind == syntax.Payload && p.Modifiers.Has(syntax.Out):
		l.failHere("the payload of a mesh shader is an input")
	case kind == syntax.Payload:
		c.place = l.newGlobal(p, spirv.StorageClassTaskPayloadWorkgroupEXT, 0)
		if p.IsWritten {
			c.place = l.loaded(c.place)
		}
	case !p.Modifiers.Has(syntax.Out) || p.Modifiers.Has(syntax.In):
		l.failHere("the vertices, indices and primitives of a mesh shader must be 'out'")
	case t.Kind != check.ArrayKind || t.Length == 0 || t.Element.Kind == check.ArrayKind:
		l.failHere("the vertices, indices and primitives of a mesh shader must be arrays of one dimension")
	case kind == syntax.Indices:
		c.place = l.meshIndices(t)
	default:
		outputs := port{isOutput: true, vertices: t.Length, perPrimitive: kind == syntax.Primitives}
		c.place = operand{t: t, form: inVarying, varying: l.connect(&p.Declared, t.Element, outputs)}
	}
	return c
}

func (l *Lowerer) meshParameter(kind syntax.Modifiers) *check.Variable {
	for _, p := range l.entry.function.Params {
		if p.Modifiers.Has(kind) {
			return p
		}
	}
	return nil
}

func (l *Lowerer) meshIndices(t *check.Type) operand {
	topology := l.needAttribute("outputtopology")
	corners := slices.Index([]string{"point", "line", "triangle"}, strings.ToLower(topology.Text)) + 1
	if corners == 0 {
		fail(topology.Span, "the topology of a mesh is 'point', 'line' or 'triangle'")
	}
	if wanted := l.Vector(check.Uint, corners); t.Element != wanted {
		l.failHere("the indices of this topology must be an array of %s", wanted)
	}
	builtIn := spirv.BuiltInPrimitivePointIndicesEXT + spirv.BuiltIn(corners-1)
	x := l.variable(t, l.builtIn(builtIn, spirv.StorageClassOutput, l.typeOf(t)))
	l.entry.Variables = append(l.entry.Variables, x.v)
	return x
}

func (l *Lowerer) meshModes() {
	l.needAttribute("outputtopology")
	vertices := l.meshParameter(syntax.Vertices)
	indices := l.meshParameter(syntax.Indices)
	if vertices == nil || indices == nil {
		fail(l.entry.function.Span, "a mesh shader needs the parameters 'out vertices' and 'out indices'")
	}
	if p := l.meshParameter(syntax.Primitives); p != nil && p.Type.Length != indices.Type.Length {
		fail(l.entry.function.Span, "a mesh shader must have as many primitives as indices")
	}
	for _, v := range l.entry.varyings {
		isOfPrimitive := v.is(spirv.BuiltInPrimitiveId) || v.is(spirv.BuiltInLayer) ||
			v.is(spirv.BuiltInViewportIndex) ||
			v.is(spirv.BuiltInCullPrimitiveEXT) || v.is(spirv.BuiltInPrimitiveShadingRateKHR)
		if v.isOutput && v.system != nil && v.perPrimitive != isOfPrimitive {
			fail(v.declared.Span, "the semantic %s belongs to the other outputs of the mesh",
				source.Quote(v.semantic.text))
		}
	}
	l.addMode(spirv.ExecutionModeOutputVertices, ir.Lit(vertices.Type.Length))
	l.addMode(spirv.ExecutionModeOutputPrimitivesEXT, ir.Lit(indices.Type.Length))
}

// dispatchMesh copies the payload, once all invocations have written it.
func (l *Lowerer) dispatchMesh(e *check.Expr) {
	l.needStage(spirv.InTask, e.Name)
	counts := l.values(e, e.Args[:3])
	data := l.expr(e.Args[3])
	payload := l.outgoing(spirv.StorageClassTaskPayloadWorkgroupEXT, data.t)
	l.barrier("GroupMemoryBarrierWithGroupSync")
	l.b.Store(payload, l.load(data))
	l.terminate(e, spirv.OpEmitMeshTasksEXT, append(counts, payload)...)
}

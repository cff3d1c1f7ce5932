package recompiler

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file lowers a stage's inputs and outputs. The guest names them one number at a time, and SPIR-V wants variables.
// A variable is declared when one of its components is first used: Generic component 6 is component 2 of a vec4 at
// location 1. The file also does what the State asks for when a vertex or a fragment leaves, and writes the entry
// point.

// stageVariables are the variables that have been declared, by side: the inputs, then the outputs.
type stageVariables struct {
	builtIns  [2][lastName]ir.Value
	culls     [2]ir.Value                  // the distances that cull; those that clip are in builtIns
	locations [2][2][MaxLocations]location // Generic, then Patch
	captures  bool                         // whether transform feedback captures any output
}

// A location is a vector or, if its components differ in how they are declared, a variable for each.
type location struct {
	whole ir.Value
	parts [4]ir.Value
}

// attribute lowers a node that reads or writes an attribute.
func (l *lowering) attribute(n *node) ir.Value {
	name := Name(n.mode)
	component := int(n.number)
	args := l.p.args(n)
	switch name {
	case YDirection:
		if l.p.config.State.FlipY {
			return l.Number(l.f32, -1)
		}
		return l.Number(l.f32, 1)
	case Lane:
		return l.lane()
	case Helper:
		return l.isHelper()
	case Instance:
		return l.binary(spirv.OpISub, l.input(Instance), l.input(BaseInstance))
	}
	pointer := l.attributePointer(n.op != opInput, name, component, l.value(args[argVertex], U32))
	t, _ := l.Pointee(l.TypeOf(pointer))
	isVarying := n.op == opInput && name == Generic && l.p.config.Stage == Fragment
	switch {
	case n.op == opSetOutput:
		l.Store(pointer, l.valueAs(args[argStored], t))
		return 0
	case !isVarying || l.interpolation(component) == Flat: // It is the same all over the pixel.
	case args[argAtOffset] != 0:
		offset := l.vector(l.value(args[argAtOffset], F32), l.value(args[argAtOffset+1], F32))
		return l.Emit(spirv.GLSLInterpolateAtOffset, t, pointer, offset)
	case args[argAtSample] != 0:
		return l.Emit(spirv.GLSLInterpolateAtSample, t, pointer, l.value(args[argAtSample], U32))
	case n.aux != 0 && !l.isCentroid(component):
		return l.Emit(spirv.GLSLInterpolateAtCentroid, t, pointer)
	}
	return l.Load(pointer)
}

// input reads a built-in input of one component.
func (l *lowering) input(name Name) ir.Value { return l.Load(l.attributePointer(false, name, 0, 0)) }

// isHelper returns whether the invocation is a helper. The built-in input does not change when it is demoted.
func (l *lowering) isHelper() ir.Value {
	if l.p.demotes {
		return l.Emit(spirv.OpIsHelperInvocationEXT, l.boolean)
	}
	return l.input(Helper)
}

// vertices returns the length of an array with an element for each vertex.
func (l *lowering) vertices(isOutput bool) int {
	switch {
	case isOutput:
		return l.p.config.OutputVertices
	case l.p.config.Stage != Geometry:
		return patchVertices
	}
	n, _ := l.p.config.State.Topology.asInput()
	return n
}

// asInput returns what a geometry shader that takes this topology has to declare.
func (t Topology) asInput() (vertices int, mode spirv.ExecutionMode) {
	switch t {
	case Points:
		return 1, spirv.ExecutionModeInputPoints
	case Lines:
		return 2, spirv.ExecutionModeInputLines
	case LinesAdjacency:
		return 4, spirv.ExecutionModeInputLinesAdjacency
	case TrianglesAdjacency:
		return 6, spirv.ExecutionModeInputTrianglesAdjacency
	}
	return 3, spirv.ExecutionModeTriangles
}

// attributePointer returns a pointer to one component of an attribute. The vertex is 0 if the program names none.
func (l *lowering) attributePointer(isOutput bool, name Name, component int, vertex ir.Value) ir.Value {
	indices := make([]ir.Value, 0, 2)
	switch {
	case !name.isPerVertex(l.p.config.Stage, isOutput):
	case vertex != 0:
		indices = append(indices, l.atMost(vertex, uint64(l.vertices(isOutput)-1)))
	case isOutput:
		indices = append(indices, l.input(InvocationID))
	default:
		indices = append(indices, l.Uint(0))
	}
	var variable ir.Value
	if name == Generic || name == Patch {
		variable, component = l.generic(isOutput, name, component)
	} else {
		variable, component = l.builtIn(isOutput, name, component)
	}
	if component != ir.Whole {
		indices = append(indices, l.Uint(uint32(component)))
	}
	return l.Access(variable, indices...)
}

// stageVariable declares an input or an output of type t, or an array with one for each vertex.
func (l *lowering) stageVariable(isOutput bool, name Name, t ir.Type) ir.Value {
	if name.isPerVertex(l.p.config.Stage, isOutput) {
		t = l.Array(t, l.Uint(uint32(l.vertices(isOutput))), 0)
	}
	class := spirv.StorageClassInput
	if isOutput {
		class = spirv.StorageClassOutput
	}
	v := l.NewVariable(class, t, 0, l.At)
	if name == Patch || name == OuterLevel || name == InnerLevel {
		l.Decorate(v, spirv.DecorationPatch, 0)
	}
	return v
}

// builtIn returns the variable of a built-in attribute, and the component's index in it, or ir.Whole.
func (l *lowering) builtIn(isOutput bool, name Name, component int) (ir.Value, int) {
	side := sideOf(isOutput)
	info := &names[name]
	v := &l.stage.builtIns[side][name]
	builtIn := info.builtIn
	length := info.components
	if name == Distance { // Those that clip and those that cull are each packed in an array.
		sameKind := ^l.p.config.State.CullDistances
		if sameKind>>component&1 == 0 {
			v = &l.stage.culls[side]
			builtIn = spirv.BuiltInCullDistance
			sameKind = ^sameKind
		}
		upToLastUsed := uint8(1)<<bits.Len8(l.p.components[side][name]) - 1
		length = bits.OnesCount8(sameKind & upToLastUsed)
		component = bits.OnesCount8(sameKind & (1<<component - 1))
	}
	isArray := name.isArray()
	if !isArray && length == 1 {
		component = ir.Whole
	}
	if *v != 0 {
		return *v, component
	}
	t := l.typeOf(info.typ)
	if isArray {
		t = l.Array(t, l.Uint(uint32(length)), 0)
	} else {
		t = l.Vector(t, length)
	}
	*v = l.stageVariable(isOutput, name, t)
	switch {
	case l.p.config.Stage == Fragment && name == Position:
		builtIn = spirv.BuiltInFragCoord
	case l.p.config.Stage == Fragment && info.typ == U32 && !isOutput:
		l.Decorate(*v, spirv.DecorationFlat, 0)
	case name == Position && isOutput:
		l.capture(*v, slices.IndexFunc(l.p.config.State.Feedback, func(c Capture) bool { return c.Position }), 0)
	}
	l.Decorate(*v, spirv.DecorationBuiltIn, uint32(builtIn))
	l.Name(*v, info.name)
	return *v, component
}

// interpolation returns how a Generic input varies. Integers cannot be interpolated.
func (l *lowering) interpolation(component int) Interpolation {
	if s := l.p.config.State.Inputs[component/4]; s == Unsigned || s == Signed {
		return Flat
	}
	return l.p.config.Interpolation[component]
}

// isCentroid reports whether a Generic input is read at the centroid alone, so that its variable can be declared so.
func (l *lowering) isCentroid(component int) bool {
	return l.p.atCentroid[component] && !l.p.atCentre[component] && !l.p.config.PerSample
}

// isMixed reports whether a fragment shader reads a location's components in different ways.
func (l *lowering) isMixed(component int) bool {
	for other := component &^ 3; other <= component|3; other++ {
		isRead := l.p.atCentre[other] || l.p.atCentroid[other]
		differs := l.interpolation(other) != l.interpolation(component) ||
			l.isCentroid(other) != l.isCentroid(component)
		if isRead && differs {
			return true
		}
	}
	return false
}

// generic returns the variable of a Generic or Patch attribute, and the component's index in it, or ir.Whole.
func (l *lowering) generic(isOutput bool, name Name, component int) (ir.Value, int) {
	p := l.p
	number := component / 4
	index := component % 4
	at := &l.stage.locations[sideOf(isOutput)][name-Generic][number]
	if at.whole != 0 {
		return at.whole, index
	}
	if at.parts[index] != 0 {
		return at.parts[index], ir.Whole
	}
	scalar := p.config.State.Inputs[number]
	captured := -1
	isInterpolated := !isOutput && p.config.Stage == Fragment
	isSplit := isInterpolated && l.isMixed(component)
	if isOutput {
		scalar = p.config.State.Outputs[number]
		captured = slices.IndexFunc(p.config.State.Feedback, func(c Capture) bool {
			return !c.Position && c.Location == number
		})
	}
	if captured >= 0 { // Transform feedback captures whole variables, so to capture less is to split the vector.
		if n := p.config.State.Feedback[captured].Components; n%4 != 0 {
			isSplit = true
			if index >= n {
				captured = -1
			}
		}
	}
	var v ir.Value
	t := l.scalarType(scalar, 32)
	if isSplit {
		v = l.stageVariable(isOutput, name, t)
		l.Decorate(v, spirv.DecorationComponent, uint32(index))
		l.capture(v, captured, index)
		at.parts[index] = v
		index = ir.Whole
	} else {
		v = l.stageVariable(isOutput, name, l.Vector(t, 4))
		l.capture(v, captured, 0)
		at.whole = v
	}
	l.Decorate(v, spirv.DecorationLocation, uint32(number))
	if l.Debug {
		l.Name(v, fmt.Sprint([...]string{"in", "out"}[sideOf(isOutput)], "_", number))
	}
	if stream := p.config.State.Streams[number]; isOutput && p.config.Stage == Geometry && stream != 0 {
		l.Require(spirv.CapabilityGeometryStreams)
		l.Decorate(v, spirv.DecorationStream, uint32(stream))
	}
	if isInterpolated {
		l.interpolate(v, component)
	}
	return v, index
}

// interpolate decorates a fragment shader's input with how and where it is interpolated.
func (l *lowering) interpolate(v ir.Value, component int) {
	switch l.interpolation(component) {
	case Flat:
		l.Decorate(v, spirv.DecorationFlat, 0)
		return
	case Linear:
		l.Decorate(v, spirv.DecorationNoPerspective, 0)
	}
	if l.p.config.PerSample {
		l.Require(spirv.CapabilitySampleRateShading)
		l.Decorate(v, spirv.DecorationSample, 0)
	} else if l.isCentroid(component) {
		l.Decorate(v, spirv.DecorationCentroid, 0)
	}
}

// capture has transform feedback write a variable, as an entry of the state's list says from one of its components on.
func (l *lowering) capture(v ir.Value, entry, component int) {
	if entry < 0 || !l.p.config.Stage.in(lastStages) {
		return
	}
	c := l.p.config.State.Feedback[entry]
	l.stage.captures = true
	l.Decorate(v, spirv.DecorationXfbBuffer, uint32(c.Buffer))
	l.Decorate(v, spirv.DecorationXfbStride, uint32(c.Stride))
	l.Decorate(v, spirv.DecorationOffset, uint32(c.Offset+4*component))
}

// epilogue does what the state asks for when an invocation returns.
func (l *lowering) epilogue() {
	switch l.p.config.Stage {
	case Vertex, TessEval:
		l.finishVertex()
	case Fragment:
		l.testAlpha()
	}
}

// testAlpha discards a fragment that fails the state's alpha test. The test only applies to a first colour of floats.
func (l *lowering) testAlpha() {
	const alphaComponent = 3
	test := l.p.config.State.AlphaTest
	writesColour := l.p.locations[outputSide]&1 != 0
	if test == nil || !writesColour || cmp.Or(l.p.config.State.Outputs[0], Float) != Float {
		return
	}
	alpha := l.Load(l.attributePointer(true, Generic, alphaComponent, 0))
	passes := l.compare(test.condition(), F32, alpha, l.Number(l.f32, float64(test.Reference)))
	l.If(l.not(passes))
	l.Do(spirv.OpKill)
	l.End()
}

// condition returns the outcomes that pass the test.
func (test *AlphaTest) condition() (passes Condition) {
	if test.Less {
		passes |= Less
	}
	if test.Equal {
		passes |= Equal
	}
	if test.Greater {
		passes |= Greater
	}
	if test.Less && test.Greater { // A NaN passes "not equal" and "always".
		passes |= Unordered
	}
	return passes
}

// finishVertex converts a vertex from the guest's conventions to Vulkan's, just before it leaves the shader.
func (l *lowering) finishVertex() {
	state := &l.p.config.State
	position := func(component int) ir.Value { return l.attributePointer(true, Position, component, 0) }
	if state.PointSize != 0 {
		l.Store(l.attributePointer(true, PointSize, 0, 0), l.Number(l.f32, float64(state.PointSize)))
	}
	if l.p.components[outputSide][Position] == 0 {
		return
	}
	if state.FlipY {
		l.Store(position(1), l.Apply(spirv.OpFNegate, l.Load(position(1))))
	}
	if state.DepthFromMinusOne {
		z := position(2)
		sum := l.Apply(spirv.OpFAdd, l.Load(position(2)), l.Load(position(3)))
		l.Store(z, l.Apply(spirv.OpFMul, sum, l.Number(l.f32, 0.5)))
	}
}

// stream lowers Builder.Emit and Builder.Cut.
func (l *lowering) stream(n *node) {
	plain := spirv.OpEndPrimitive
	numbered := spirv.OpEndStreamPrimitive
	if n.op == opEmit {
		plain = spirv.OpEmitVertex
		numbered = spirv.OpEmitStreamVertex
		if n.aux == 0 {
			l.finishVertex()
		}
	}
	if l.p.hasStreams || len(l.p.config.State.Streams) > 0 {
		l.Do(numbered, l.Uint(n.aux))
	} else {
		l.Do(plain)
	}
}

// entryPoint returns the entry point, with the execution modes of its stage after the given ones.
func (l *lowering) entryPoint(fn *ir.Func, modes []ir.Mode) ir.Entry {
	p := l.p
	e := ir.Entry{
		Name:  cmp.Or(l.job.Entry, "main"),
		Model: spirv.Stage(p.config.Stage).Model(),
		Func:  fn.Value,
		Modes: modes,
	}
	add := func(applies bool, kind spirv.ExecutionMode, args ...ir.Value) {
		if applies {
			e.Modes = append(e.Modes, ir.Mode{Kind: kind, Args: args})
		}
	}
	add(l.stage.captures, spirv.ExecutionModeXfb)
	t := p.config.Tessellation
	switch p.config.Stage {
	case Compute:
		for i, n := range p.config.Workgroup {
			e.Size[i] = l.Uint(uint32(n))
		}
	case TessControl:
		add(true, spirv.ExecutionModeOutputVertices, ir.Lit(p.config.OutputVertices))
	case TessEval:
		add(t.Domain == Lines, spirv.ExecutionModeIsolines)
		add(t.Domain == Triangles || t.Domain == "", spirv.ExecutionModeTriangles)
		add(t.Domain == Quads, spirv.ExecutionModeQuads)
		add(t.Spacing == EqualSpacing || t.Spacing == "", spirv.ExecutionModeSpacingEqual)
		add(t.Spacing == OddSpacing, spirv.ExecutionModeSpacingFractionalOdd)
		add(t.Spacing == EvenSpacing, spirv.ExecutionModeSpacingFractionalEven)
		add(t.Clockwise, spirv.ExecutionModeVertexOrderCw)
		add(!t.Clockwise, spirv.ExecutionModeVertexOrderCcw)
		add(t.Points, spirv.ExecutionModePointMode)
	case Geometry:
		_, input := p.config.State.Topology.asInput()
		add(true, input)
		add(true, spirv.ExecutionModeInvocations, ir.Lit(max(p.config.Invocations, 1)))
		add(p.config.OutputTopology == Points, spirv.ExecutionModeOutputPoints)
		add(p.config.OutputTopology == Lines, spirv.ExecutionModeOutputLineStrip)
		add(cmp.Or(p.config.OutputTopology, Triangles) == Triangles, spirv.ExecutionModeOutputTriangleStrip)
		add(true, spirv.ExecutionModeOutputVertices, ir.Lit(p.config.OutputVertices))
	case Fragment:
		add(true, spirv.ExecutionModeOriginUpperLeft)
		add(p.config.EarlyTests || p.config.PostDepthCoverage, spirv.ExecutionModeEarlyFragmentTests)
		add(p.config.PostDepthCoverage, spirv.ExecutionModePostDepthCoverage)
		add(l.stage.builtIns[outputSide][Depth] != 0, spirv.ExecutionModeDepthReplacing)
		if p.config.PerSample { // Having this input is what makes a shader run for each sample.
			sample, _ := l.builtIn(false, SampleID, 0)
			e.Variables = append(e.Variables, sample)
		}
	}
	return e
}

// isArray reports whether SPIR-V has the built-in as an array, and not as a scalar or a vector.
func (n Name) isArray() bool {
	switch n {
	case Distance, OuterLevel, InnerLevel, SampleMask:
		return true
	}
	return false
}

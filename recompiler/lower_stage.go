package recompiler

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// stageVariables are the inputs, then the outputs, that have been declared.
type stageVariables struct {
	builtIns  [2][lastName]ir.Value
	culls     [2]ir.Value
	locations [2][2][MaxLocations]location // Generic, then Patch
	captures  bool
}

// A location is a vector or, if its components differ in how they are declared, a variable for each.
type location struct {
	whole ir.Value
	parts [4]ir.Value
}

func (l *lowering) attribute(n *node) ir.Value {
	name := Name(n.mode)
	component := int(n.number)
	args := l.p.args(n)
	switch name {
	case YDirection:
		return l.Number(l.f32, float64(1-2*oneIf(l.p.State.FlipY)))
	case Lane:
		return l.lane()
	case Helper:
		return l.isHelper()
	case Instance:
		return l.word(spirv.OpISub, l.input(Instance), l.input(BaseInstance))
	}
	pointer := l.attributePointer(n.op != opInput, name, component, l.value(args[argVertex], U32))
	t, _ := l.Pointee(l.TypeOf(pointer))
	switch {
	case n.op == opSetOutput:
		l.Store(pointer, l.valueAs(args[argStored], t))
		return 0
	case n.op == opOutput || name != Generic || l.p.Stage != Fragment || l.interpolation(component) == Flat:
	case args[argAtOffset] != 0:
		return l.Emit(spirv.GLSLInterpolateAtOffset, t, pointer, l.vector(l.value(args[argAtOffset], F32), l.value(args[argAtOffset+1], F32)))
	case args[argAtSample] != 0:
		return l.Emit(spirv.GLSLInterpolateAtSample, t, pointer, l.value(args[argAtSample], U32))
	case n.aux != 0 && !l.isCentroid(component):
		return l.Emit(spirv.GLSLInterpolateAtCentroid, t, pointer)
	}
	return l.Load(pointer)
}

func (l *lowering) input(name Name) ir.Value { return l.Load(l.attributePointer(false, name, 0, 0)) }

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
		return l.p.OutputVertices
	case l.p.Stage != Geometry:
		return patchVertices
	}
	n, _ := l.p.State.Topology.asInput()
	return n
}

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

func (l *lowering) attributePointer(isOutput bool, name Name, component int, vertex ir.Value) ir.Value {
	indices := make([]ir.Value, 0, 2)
	switch {
	case !name.isPerVertex(l.p.Stage, isOutput):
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

func (l *lowering) stageVariable(isOutput bool, name Name, t ir.Type) ir.Value {
	if name.isPerVertex(l.p.Stage, isOutput) {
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

// builtIn returns a variable, and the component's index in it.
func (l *lowering) builtIn(isOutput bool, name Name, component int) (ir.Value, int) {
	side := oneIf(isOutput)
	info := &names[name]
	v := &l.stage.builtIns[side][name]
	builtIn := info.builtIn
	length := info.components
	if name == Distance { // Those that clip and those that cull are each packed in an array.
		kin := ^l.p.State.CullDistances
		if kin>>component&1 == 0 {
			v = &l.stage.culls[side]
			builtIn = spirv.BuiltInCullDistance
			kin = ^kin
		}
		length = bits.OnesCount8(kin & (1<<bits.Len8(l.p.components[side][name]) - 1))
		component = bits.OnesCount8(kin & (1<<component - 1))
	}
	isArray := name == Distance || name == OuterLevel || name == InnerLevel || name == SampleMask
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
	case l.p.Stage == Fragment && name == Position:
		builtIn = spirv.BuiltInFragCoord
	case l.p.Stage == Fragment && info.typ == U32 && !isOutput:
		l.Decorate(*v, spirv.DecorationFlat, 0)
	case name == Position && isOutput:
		l.capture(*v, slices.IndexFunc(l.p.State.Feedback, func(c Capture) bool { return c.Position }), 0)
	}
	l.Decorate(*v, spirv.DecorationBuiltIn, uint32(builtIn))
	l.Name(*v, info.name)
	return *v, component
}

func (l *lowering) interpolation(component int) Interpolation {
	if s := l.p.State.Inputs[component/4]; s == Unsigned || s == Signed {
		return Flat
	}
	return l.p.Interpolation[component]
}

func (l *lowering) isCentroid(component int) bool {
	return l.p.atCentroid[component] && !l.p.centred[component] && !l.p.PerSample
}

// isMixed reports whether a fragment shader reads a location's components in different ways.
func (l *lowering) isMixed(component int) bool {
	for other := component &^ 3; other <= component|3; other++ {
		if (l.p.centred[other] || l.p.atCentroid[other]) && (l.interpolation(other) != l.interpolation(component) || l.isCentroid(other) != l.isCentroid(component)) {
			return true
		}
	}
	return false
}

// generic returns a variable, and the component's index in it.
func (l *lowering) generic(isOutput bool, name Name, component int) (ir.Value, int) {
	p := l.p
	number := component / 4
	index := component % 4
	at := &l.stage.locations[oneIf(isOutput)][name-Generic][number]
	if at.whole != 0 {
		return at.whole, index
	} else if at.parts[index] != 0 {
		return at.parts[index], ir.Whole
	}
	scalar := p.State.Inputs[number]
	captured := -1
	isInterpolated := !isOutput && p.Stage == Fragment
	isSplit := isInterpolated && l.isMixed(component)
	if isOutput {
		scalar = p.State.Outputs[number]
		captured = slices.IndexFunc(p.State.Feedback, func(c Capture) bool { return !c.Position && c.Location == number })
	}
	if captured >= 0 {
		if n := p.State.Feedback[captured].Components; n%4 != 0 {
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
		l.Name(v, fmt.Sprint([...]string{"in", "out"}[oneIf(isOutput)], "_", number))
	}
	if stream := p.State.Streams[number]; isOutput && p.Stage == Geometry && stream != 0 {
		l.Require(spirv.CapabilityGeometryStreams)
		l.Decorate(v, spirv.DecorationStream, uint32(stream))
	}
	if isInterpolated {
		l.interpolate(v, component)
	}
	return v, index
}

func (l *lowering) interpolate(v ir.Value, component int) {
	switch l.interpolation(component) {
	case Flat:
		l.Decorate(v, spirv.DecorationFlat, 0)
		return
	case Linear:
		l.Decorate(v, spirv.DecorationNoPerspective, 0)
	}
	if l.p.PerSample {
		l.Require(spirv.CapabilitySampleRateShading)
		l.Decorate(v, spirv.DecorationSample, 0)
	} else if l.isCentroid(component) {
		l.Decorate(v, spirv.DecorationCentroid, 0)
	}
}

// capture has transform feedback write a variable, as an entry of the state's list says from one of its components on.
func (l *lowering) capture(v ir.Value, entry, component int) {
	if entry < 0 || !l.p.Stage.in(lastStages) {
		return
	}
	c := l.p.State.Feedback[entry]
	l.stage.captures = true
	l.Decorate(v, spirv.DecorationXfbBuffer, uint32(c.Buffer))
	l.Decorate(v, spirv.DecorationXfbStride, uint32(c.Stride))
	l.Decorate(v, spirv.DecorationOffset, uint32(c.Offset+4*component))
}

// epilogue does what the state asks for when an invocation returns.
func (l *lowering) epilogue() {
	test := l.p.State.AlphaTest
	switch {
	case l.p.Stage == Vertex || l.p.Stage == TessEval:
		l.finishVertex()
	case l.p.Stage == Fragment && test != nil && l.p.locations[1]&1 != 0 && cmp.Or(l.p.State.Outputs[0], Float) == Float:
		passes := Condition(oneIf(test.Less)) | Condition(oneIf(test.Equal))*Equal | Condition(oneIf(test.Greater))*Greater
		if test.Less && test.Greater {
			passes |= Unordered
		}
		l.If(l.not(l.compare(passes, F32, l.Load(l.attributePointer(true, Generic, 3, 0)), l.Number(l.f32, float64(test.Reference)))))
		l.Do(spirv.OpKill)
		l.End()
	}
}

func (l *lowering) finishVertex() {
	state := &l.p.State
	position := func(component int) ir.Value { return l.attributePointer(true, Position, component, 0) }
	if state.PointSize != 0 {
		l.Store(l.attributePointer(true, PointSize, 0, 0), l.Number(l.f32, float64(state.PointSize)))
	}
	if l.p.components[1][Position] == 0 {
		return
	}
	if state.FlipY {
		l.Store(position(1), l.Apply(spirv.OpFNegate, l.Load(position(1))))
	}
	if state.DepthFromMinusOne {
		l.Store(position(2), l.Apply(spirv.OpFMul, l.Apply(spirv.OpFAdd, l.Load(position(2)), l.Load(position(3))), l.Number(l.f32, 0.5)))
	}
}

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
	if l.p.streams || len(l.p.State.Streams) > 0 {
		l.Do(numbered, l.Uint(n.aux))
	} else {
		l.Do(plain)
	}
}

func (l *lowering) entryPoint(fn *ir.Func, modes []ir.Mode) ir.Entry {
	p := l.p
	e := ir.Entry{Name: cmp.Or(l.job.Entry, "main"), Model: spirv.Stage(p.Stage).Model(), Func: fn.Value, Modes: modes}
	add := func(applies bool, kind spirv.ExecutionMode, args ...ir.Value) {
		if applies {
			e.Modes = append(e.Modes, ir.Mode{Kind: kind, Args: args})
		}
	}
	add(l.stage.captures, spirv.ExecutionModeXfb)
	t := p.Tessellation
	switch p.Stage {
	case Compute:
		for i, n := range p.Workgroup {
			e.Size[i] = l.Uint(uint32(n))
		}
	case TessControl:
		add(true, spirv.ExecutionModeOutputVertices, ir.Lit(p.OutputVertices))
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
		_, input := p.State.Topology.asInput()
		add(true, input)
		add(true, spirv.ExecutionModeInvocations, ir.Lit(max(p.Invocations, 1)))
		add(p.OutputTopology == Points, spirv.ExecutionModeOutputPoints)
		add(p.OutputTopology == Lines, spirv.ExecutionModeOutputLineStrip)
		add(p.OutputTopology == Triangles || p.OutputTopology == "", spirv.ExecutionModeOutputTriangleStrip)
		add(true, spirv.ExecutionModeOutputVertices, ir.Lit(p.OutputVertices))
	case Fragment:
		add(true, spirv.ExecutionModeOriginUpperLeft)
		add(p.EarlyTests || p.PostDepthCoverage, spirv.ExecutionModeEarlyFragmentTests)
		add(p.PostDepthCoverage, spirv.ExecutionModePostDepthCoverage)
		add(l.stage.builtIns[1][Depth] != 0, spirv.ExecutionModeDepthReplacing)
		if p.PerSample { // Having this input is what makes a shader run for each sample.
			sample, _ := l.builtIn(false, SampleID, 0)
			e.Variables = append(e.Variables, sample)
		}
	}
	return e
}

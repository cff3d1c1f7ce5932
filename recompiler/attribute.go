package recompiler

import "github.com/spindle-gpu/spindle/internal/spirv"

// A Name says which of a stage's inputs or outputs is meant.
type Name uint8

// The names, with their types and, where there are several, their numbers of components.
const (
	Generic   Name = 1 + iota // F32: four for each location; a fragment shader's outputs are its colours
	Patch                     // F32: likewise, for a whole patch
	Position                  // 4 F32; in a fragment shader the window coordinates, with 1/w last
	PointSize                 // F32
	Distance                  // 8 F32: clip or cull distances

	Layer        // U32
	Viewport     // U32
	PrimitiveID  // U32
	VertexIndex  // U32, with the base vertex
	Instance     // U32, without the base instance
	BaseVertex   // U32
	BaseInstance // U32
	DrawIndex    // U32

	InvocationID  // U32, in a patch or among a primitive's geometry invocations
	PatchVertices // U32
	TessCoord     // 3 F32
	OuterLevel    // 4 F32
	InnerLevel    // 2 F32

	PointCoord     // 2 F32
	FrontFacing    // Bool
	Helper         // Bool
	SampleID       // U32
	SamplePosition // 2 F32
	SampleMask     // U32
	Depth          // F32

	LocalID        // 3 U32
	WorkgroupID    // 3 U32
	WorkgroupCount // 3 U32

	YDirection // F32: 1, or -1 with [State.FlipY]
	Lane       // U32: the invocation's place in its warp

	lastName
)

// The sets of stages that the table of attributes needs. A Stage is numbered as a spirv.Stage is.
const (
	primitiveStages = spirv.InTessellation | spirv.InGeometry              // those that take several vertices
	lastStages      = spirv.InVertex | spirv.InTessEval | spirv.InGeometry // those that can come before rasterization
	vertexStages    = lastStages | spirv.InTessControl
	graphicsStages  = vertexStages | spirv.InFragment
	allStages       = graphicsStages | spirv.InCompute
)

func (s Stage) in(set spirv.Stages) bool { return set.Has(spirv.Stage(s)) }

// A nameInfo describes the attributes of one Name.
type nameInfo struct {
	name       string
	builtIn    spirv.BuiltIn
	typ        Type
	components int
	in, out    spirv.Stages // in which it is an input, and an output
}

var names = [lastName]nameInfo{
	Generic: {
		name: "Generic", typ: F32, components: 4 * MaxLocations,
		in: graphicsStages, out: graphicsStages,
	},
	Patch: {
		name: "Patch", typ: F32, components: 4 * MaxLocations,
		in: spirv.InTessEval, out: spirv.InTessControl,
	},
	Position: {
		name: "Position", builtIn: spirv.BuiltInPosition, typ: F32, components: 4,
		in: primitiveStages | spirv.InFragment, out: vertexStages,
	},
	PointSize: {
		name: "PointSize", builtIn: spirv.BuiltInPointSize, typ: F32, components: 1,
		in: primitiveStages, out: vertexStages,
	},
	Distance: {
		name: "Distance", builtIn: spirv.BuiltInClipDistance, typ: F32, components: 8,
		in: primitiveStages | spirv.InFragment, out: vertexStages,
	},
	Layer: {
		name: "Layer", builtIn: spirv.BuiltInLayer, typ: U32, components: 1,
		in: spirv.InFragment, out: lastStages,
	},
	Viewport: {
		name: "Viewport", builtIn: spirv.BuiltInViewportIndex, typ: U32, components: 1,
		in: spirv.InFragment, out: lastStages,
	},
	PrimitiveID: {
		name: "PrimitiveID", builtIn: spirv.BuiltInPrimitiveId, typ: U32, components: 1,
		in: primitiveStages | spirv.InFragment, out: spirv.InGeometry,
	},
	VertexIndex: {
		name: "VertexIndex", builtIn: spirv.BuiltInVertexIndex, typ: U32, components: 1,
		in: spirv.InVertex,
	},
	Instance: {
		name: "Instance", builtIn: spirv.BuiltInInstanceIndex, typ: U32, components: 1,
		in: spirv.InVertex,
	},
	BaseVertex: {
		name: "BaseVertex", builtIn: spirv.BuiltInBaseVertex, typ: U32, components: 1,
		in: spirv.InVertex,
	},
	BaseInstance: {
		name: "BaseInstance", builtIn: spirv.BuiltInBaseInstance, typ: U32, components: 1,
		in: spirv.InVertex,
	},
	DrawIndex: {
		name: "DrawIndex", builtIn: spirv.BuiltInDrawIndex, typ: U32, components: 1,
		in: spirv.InVertex,
	},
	InvocationID: {
		name: "InvocationID", builtIn: spirv.BuiltInInvocationId, typ: U32, components: 1,
		in: spirv.InTessControl | spirv.InGeometry,
	},
	PatchVertices: {
		name: "PatchVertices", builtIn: spirv.BuiltInPatchVertices, typ: U32, components: 1,
		in: spirv.InTessControl | spirv.InTessEval,
	},
	TessCoord: {
		name: "TessCoord", builtIn: spirv.BuiltInTessCoord, typ: F32, components: 3,
		in: spirv.InTessEval,
	},
	OuterLevel: {
		name: "OuterLevel", builtIn: spirv.BuiltInTessLevelOuter, typ: F32, components: 4,
		in: spirv.InTessEval, out: spirv.InTessControl,
	},
	InnerLevel: {
		name: "InnerLevel", builtIn: spirv.BuiltInTessLevelInner, typ: F32, components: 2,
		in: spirv.InTessEval, out: spirv.InTessControl,
	},
	PointCoord: {
		name: "PointCoord", builtIn: spirv.BuiltInPointCoord, typ: F32, components: 2,
		in: spirv.InFragment,
	},
	FrontFacing: {
		name: "FrontFacing", builtIn: spirv.BuiltInFrontFacing, typ: Bool, components: 1,
		in: spirv.InFragment,
	},
	Helper: {
		name: "Helper", builtIn: spirv.BuiltInHelperInvocation, typ: Bool, components: 1,
		in: spirv.InFragment,
	},
	SampleID: {
		name: "SampleID", builtIn: spirv.BuiltInSampleId, typ: U32, components: 1,
		in: spirv.InFragment,
	},
	SamplePosition: {
		name: "SamplePosition", builtIn: spirv.BuiltInSamplePosition, typ: F32, components: 2,
		in: spirv.InFragment,
	},
	SampleMask: {
		name: "SampleMask", builtIn: spirv.BuiltInSampleMask, typ: U32, components: 1,
		in: spirv.InFragment, out: spirv.InFragment,
	},
	Depth: {
		name: "Depth", builtIn: spirv.BuiltInFragDepth, typ: F32, components: 1,
		out: spirv.InFragment,
	},
	LocalID: {
		name: "LocalID", builtIn: spirv.BuiltInLocalInvocationId, typ: U32, components: 3,
		in: spirv.InCompute,
	},
	WorkgroupID: {
		name: "WorkgroupID", builtIn: spirv.BuiltInWorkgroupId, typ: U32, components: 3,
		in: spirv.InCompute,
	},
	WorkgroupCount: {
		name: "WorkgroupCount", builtIn: spirv.BuiltInNumWorkgroups, typ: U32, components: 3,
		in: spirv.InCompute,
	},
	YDirection: {
		name: "YDirection", typ: F32, components: 1,
		in: allStages,
	},
	Lane: {
		name: "Lane", builtIn: spirv.BuiltInSubgroupLocalInvocationId, typ: U32, components: 1,
		in: allStages,
	},
}

// String returns the name as the package spells it.
func (n Name) String() string {
	if n == 0 || n >= lastName {
		return nameOf(n)
	}
	return names[n].name
}

// isPerVertex reports whether the attribute is an array with an element for each vertex.
func (n Name) isPerVertex(stage Stage, isOutput bool) bool {
	switch n {
	case Generic, Position, PointSize, Distance:
		return stage == TessControl || !isOutput && stage.in(primitiveStages)
	}
	return false
}

// An Attribute is one number among a stage's inputs or outputs.
type Attribute struct {
	Name      Name
	Component int // for Generic and Patch, 4*location + component
	// Vertex is a 32-bit integer that says whose Generic, Position, PointSize or Distance is read in a tessellation or
	// geometry shader. If it is left out that is the first input vertex, or a control shader's own output, which is the
	// only one it may set.
	Vertex Value

	// One of these may say where a fragment shader's Generic input is interpolated.
	Centroid bool
	Offset   [2]Value // F32, in pixels from the centre
	Sample   Value    // a 32-bit integer
}

// The positions of the operands of a node that reads or writes an attribute. An offset takes two.
const (
	argVertex = iota
	argAtOffset
	_
	argAtSample
	argStored = argAtOffset
)

// attribute checks an Attribute, and returns the node that reads or writes it, with that node's operands.
func (b *Builder) attribute(call string, op Op, a *Attribute) (n node, args [4]id) {
	if b.p == nil || a.Name == 0 || a.Name >= lastName {
		b.fail(call, "%v is not the name of an attribute", a.Name)
		return n, args
	}
	info := &names[a.Name]
	stages := info.out
	what := "output"
	if op == opInput {
		stages = info.in
		what = "input"
	}
	n = node{op: op, typ: info.typ, mode: uint8(a.Name), number: uint16(a.Component)}
	hasOffset := a.Offset != [2]Value{}
	positions := oneIf(a.Centroid) + oneIf(hasOffset) + oneIf(a.Sample != Value{})
	isInterpolated := op == opInput && a.Name == Generic && b.p.config.Stage == Fragment
	switch {
	case !b.p.config.Stage.in(stages):
		b.fail(call, "a %v shader has no %s %v", b.p.config.Stage, what, a.Name)
	case a.Component < 0 || a.Component >= info.components:
		b.fail(call, "%v has no component %d", a.Name, a.Component)
	case a.Vertex != Value{} && (op == opSetOutput || !a.Name.isPerVertex(b.p.config.Stage, op != opInput)):
		b.fail(call, "the %s %v takes no Vertex here", what, a.Name)
	case positions > 1 || positions == 1 && !isInterpolated:
		b.fail(call, "only a fragment shader's Generic input takes Centroid, Offset or Sample, and only one of them")
	case a.Centroid:
		n.aux = 1
	case hasOffset:
		args[argAtOffset] = b.use(call, a.Offset[0], 1<<F32)
		args[argAtOffset+1] = b.use(call, a.Offset[1], 1<<F32)
	}
	args[argVertex] = b.optionalWord(call, a.Vertex)
	args[argAtSample] = b.optionalWord(call, a.Sample)
	return n, args
}

// Input reads an input of the stage.
func (b *Builder) Input(a Attribute) Value {
	n, args := b.attribute("Input", opInput, &a)
	return b.add(n, args[:]...)
}

// Output reads back an output that has been set. A tessellation control shader that does so and has no
// [Builder.Barrier] is taken to run in lockstep: it gets barriers between its writes and its reads, wherever all its
// invocations pass once.
func (b *Builder) Output(a Attribute) Value {
	n, args := b.attribute("Output", opOutput, &a)
	return b.add(n, args[:]...)
}

// SetOutput writes an output of the stage.
func (b *Builder) SetOutput(a Attribute, v Value) {
	n, args := b.attribute("SetOutput", opSetOutput, &a)
	b.add(n, args[argVertex], b.use("SetOutput", v, 1<<n.typ))
}

// Choose returns what one of several functions gives: that of the key which a 32-bit integer equals, or else zero. It
// serves for attributes and registers that are indexed at run time. All are evaluated, and give numbers of type t.
func (b *Builder) Choose(t Type, index Value, keys []uint32, value func(key uint32) Value) Value {
	const call = "Choose"
	b.checkType(call, t, values)
	if value == nil {
		b.fail(call, "the function is nil")
	}
	b.use(call, index, words)
	chosen := b.Const(t, 0)
	for _, key := range keys {
		if b.p != nil {
			v := value(key)
			b.use(call, v, 1<<t)
			chosen = b.Op(Select, b.Compare(Equal, index, b.Const(index.typ, uint64(key))), v, chosen)
		}
	}
	return chosen
}

// Emit adds a vertex to a geometry shader's stream, from 0 to 3. The outputs must then be set anew.
func (b *Builder) Emit(stream int) { b.stream("Emit", opEmit, stream) }

// Cut ends the strip in a geometry shader's stream.
func (b *Builder) Cut(stream int) { b.stream("Cut", opCut, stream) }

func (b *Builder) stream(call string, op Op, stream int) {
	b.checkStage(call, spirv.InGeometry)
	if stream < 0 || stream >= maxStreams {
		b.fail(call, "the stream is %d, and must be from 0 to %d", stream, maxStreams-1)
	}
	b.add(node{op: op, aux: uint32(stream)})
}

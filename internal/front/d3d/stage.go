package d3d

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file turns the declarations of a stage into execution modes, and builds the code that a stage needs around the
// shader's own. The numbers that the methods take are Direct3D's enumerations, which are the same in both formats.

// Direct3D's limits.
const (
	maxControlPoints = 32
	maxThreads       = 1024
	maxEmitted       = 1024
	maxInstances     = 32
)

// Threads sets the size of a thread group.
func (s *Shader) Threads(x, y, z uint32) {
	s.CheckStage(GroupStages, "a thread group")
	if min(x, y, z) == 0 || max(x, y, z) > maxThreads || x*y*z > maxThreads {
		s.Failf("a thread group of %d by %d by %d is empty, or larger than %d threads", x, y, z, maxThreads)
	}
	s.state.groupSize = [3]uint32{x, y, z}
	s.entry.Size = [3]ir.Value{s.Uint(x), s.Uint(y), s.Uint(z)}
}

// setExclusiveMode adds the nth of some modes that exclude each other, counted from 1. A 0 among them stands for a
// number that has no meaning.
func (s *Shader) setExclusiveMode(what string, n uint32, modes ...spirv.ExecutionMode) {
	if n == 0 || int64(n) > int64(len(modes)) || modes[n-1] == 0 {
		s.Failf("%d is not %s", n, what)
	}
	if s.hasMode(modes...) && !s.hasMode(modes[n-1]) {
		s.Failf("%s is declared twice", what)
	}
	s.Mode(modes[n-1])
}

// hasMode reports whether the entry point has any of some modes.
func (s *Shader) hasMode(modes ...spirv.ExecutionMode) bool {
	return slices.ContainsFunc(s.entry.Modes, func(m ir.Mode) bool {
		return m.Kind != 0 && slices.Contains(modes, m.Kind)
	})
}

// The modes for D3D_PRIMITIVE, D3D_PRIMITIVE_TOPOLOGY and D3D_TESSELLATOR_DOMAIN, each from 1.
var (
	inputPrimitives = [...]spirv.ExecutionMode{
		spirv.ExecutionModeInputPoints, spirv.ExecutionModeInputLines, spirv.ExecutionModeTriangles, 0, 0,
		spirv.ExecutionModeInputLinesAdjacency, spirv.ExecutionModeInputTrianglesAdjacency,
	}
	outputTopologies = [...]spirv.ExecutionMode{
		spirv.ExecutionModeOutputPoints, 0, spirv.ExecutionModeOutputLineStrip, 0,
		spirv.ExecutionModeOutputTriangleStrip,
	}
	domains = [...]spirv.ExecutionMode{
		spirv.ExecutionModeIsolines, spirv.ExecutionModeTriangles, spirv.ExecutionModeQuads,
	}
)

// primitiveVertices has how many vertices each of inputPrimitives has.
var primitiveVertices = [len(inputPrimitives)]uint32{1, 2, 3, 0, 0, 4, 6}

// InputPrimitive sets what a geometry shader takes.
func (s *Shader) InputPrimitive(n uint32) {
	s.CheckStage(1<<Geometry, "an input primitive")
	// A patch of control points comes as the primitive that has as many vertices, if there is one.
	if last := uint32(len(inputPrimitives)); n > last && n <= last+maxControlPoints {
		points := n - last
		i := slices.Index(primitiveVertices[:], points)
		if i < 0 {
			s.Unsupportedf("a geometry shader cannot take a patch of %d control points in SPIR-V", points)
		}
		n = uint32(i + 1)
	}
	s.setExclusiveMode("an input primitive", n, inputPrimitives[:]...)
	s.Inputs.Count = primitiveVertices[n-1]
}

// OutputTopology sets what a geometry shader makes.
func (s *Shader) OutputTopology(n uint32) {
	s.CheckStage(1<<Geometry, "an output topology")
	s.setExclusiveMode("an output topology", n, outputTopologies[:]...)
}

// MaxVertices sets how many vertices a geometry shader may emit.
func (s *Shader) MaxVertices(n uint32) {
	s.CheckStage(1<<Geometry, "a count of vertices")
	if n > maxEmitted {
		s.Failf("a geometry shader may emit %d vertices, not %d", maxEmitted, n)
	}
	s.Mode(spirv.ExecutionModeOutputVertices, max(n, 1))
}

// Instances sets how often a geometry shader runs for each primitive.
func (s *Shader) Instances(n uint32) {
	s.CheckStage(1<<Geometry, "a count of instances")
	if n > maxInstances {
		s.Failf("a geometry shader may have %d instances, not %d", maxInstances, n)
	}
	s.Mode(spirv.ExecutionModeInvocations, max(n, 1))
}

// EmitVertex sends the outputs to a stream.
func (s *Shader) EmitVertex(stream uint32) {
	if stream == 0 {
		s.writePointSize()
	}
	s.toStream(spirv.OpEmitVertex, spirv.OpEmitStreamVertex, stream)
}

// EndStrip ends a stream's strip.
func (s *Shader) EndStrip(stream uint32) {
	s.toStream(spirv.OpEndPrimitive, spirv.OpEndStreamPrimitive, stream)
}

// toStream adds a geometry shader's instruction, in the form that names its stream only if there are several.
func (s *Shader) toStream(sole, numbered spirv.Op, stream uint32) {
	s.CheckStage(1<<Geometry, "a stream")
	if stream >= Streams {
		s.Failf("there is no stream %d", stream)
	}
	s.Flush()
	if s.state.hasStreams || stream != 0 {
		s.Do(numbered, s.Uint(stream))
	} else {
		s.Do(sole)
	}
}

// ControlPoints sets how many control points the inputs or the outputs have.
func (s *Shader) ControlPoints(g *Signature, n uint32) {
	s.CheckStage(1<<Hull|1<<Domain, "a count of control points")
	if n > maxControlPoints {
		s.Failf("a patch may have %d control points, not %d", maxControlPoints, n)
	}
	if g == &s.Inputs || s.Stage == Hull {
		g.Count = max(n, 1)
	}
}

// TessellatorDomain sets what is tessellated.
func (s *Shader) TessellatorDomain(n uint32) {
	s.CheckStage(1<<Hull|1<<Domain, "a tessellator's domain")
	s.setExclusiveMode("a tessellator's domain", n, domains[:]...)
}

// Partitioning sets how the tessellator divides an edge. To the tessellator pow2 is the same as integer, since the
// shader does that rounding (11.7.7.1).
func (s *Shader) Partitioning(n uint32) {
	s.CheckStage(1<<Hull|1<<Domain, "a partitioning")
	s.setExclusiveMode("a partitioning", n, spirv.ExecutionModeSpacingEqual, spirv.ExecutionModeSpacingEqual,
		spirv.ExecutionModeSpacingFractionalOdd, spirv.ExecutionModeSpacingFractionalEven)
}

// TessellatorPrimitive sets what the tessellator makes. Lines follow from the domain.
func (s *Shader) TessellatorPrimitive(n uint32) {
	const lines = 2
	s.CheckStage(1<<Hull|1<<Domain, "a tessellator's primitive")
	if n != lines {
		s.setExclusiveMode("a tessellator's primitive", n, spirv.ExecutionModePointMode, 0,
			spirv.ExecutionModeVertexOrderCw, spirv.ExecutionModeVertexOrderCcw)
	}
}

// AllowWaveSizes notes the least and the greatest size of wave that the entry point can run with.
func (s *Shader) AllowWaveSizes(least, greatest uint32) {
	s.WaveSizes = append(s.WaveSizes, WaveSize{Entry: len(s.Entries), Min: least, Max: max(least, greatest)})
}

// completeStage fails if a declaration is missing, and adds the modes that follow from the rest and from the options.
func (s *Shader) completeStage() {
	switch s.Stage {
	case Compute, Mesh, Amplification:
		if s.state.groupSize[0] == 0 {
			s.Failf("the size of the thread group is not declared")
		}
	case Geometry:
		if s.Inputs.Count == 0 || !s.hasMode(spirv.ExecutionModeOutputVertices) {
			s.Failf("the input primitive or the count of vertices is not declared")
		}
		if !s.hasMode(outputTopologies[:]...) { // It has no outputs.
			s.Mode(spirv.ExecutionModeOutputPoints)
		}
		s.Instances(1)
	case Hull:
		if s.Inputs.Count == 0 || s.Outputs.Count == 0 {
			s.Failf("the counts of control points are not declared")
		}
		s.Mode(spirv.ExecutionModeOutputVertices, s.Outputs.Count)
	case Domain:
		if s.Inputs.Count == 0 {
			s.Inputs.Count = maxControlPoints
		}
		if s.Options.Partitioning != 0 {
			s.Partitioning(s.Options.Partitioning)
		}
		if s.Options.Primitive != 0 {
			s.TessellatorPrimitive(s.Options.Primitive)
		}
	case Pixel:
		if s.Options.AlphaTest.Source != Unset {
			s.state.alpha = s.NewVariable(spirv.StorageClassPrivate, s.F32(), s.Number(s.F32(), 1), 0)
		}
	}
}

// Prologue adds what the entry point does first.
func (s *Shader) Prologue() {
	if s.Stage == Vertex || s.Stage == Domain {
		s.writePointSize()
	}
}

// writePointSize writes the size of a point, which Vulkan needs and Direct3D does not have. After the vertex shader it
// does so only if the options ask, since that takes a feature of the device.
func (s *Shader) writePointSize() {
	if s.Options.PointSize.Source == Unset {
		s.entry.NeedsPointSize = s.Stage == Vertex
		return
	}
	variable, _ := s.BuiltIn(spirv.BuiltInPointSize, spirv.StorageClassOutput, s.F32())
	s.Store(variable, s.parameter(pointSize))
}

// HullMain returns a function that runs a hull shader's phases. Each invocation makes one control point, and after a
// barrier the first computes the patch constants. If controlPoint is nil, the control points are copied.
func (s *Shader) HullMain(controlPoint *ir.Func, constants ...*ir.Func) *ir.Func {
	main := s.EnterFunc(s.NewProcedure())
	invocation := s.Input(OutputControlPointID)[0].Value
	if controlPoint != nil {
		s.Call(controlPoint)
	} else {
		s.copyControlPoint(invocation)
	}
	s.Flush()
	if len(constants) > 0 {
		patch := s.Uint(uint32(spirv.ScopeWorkgroup))
		s.Do(spirv.OpControlBarrier, patch, s.Uint(uint32(spirv.ScopeInvocation)), s.Uint(0))
		s.If(s.CompareWith(spirv.OpIEqual, invocation, 0))
		for _, phase := range constants {
			s.Call(phase)
		}
		s.End()
	}
	s.Finish()
	return main
}

// copyControlPoint gives each output what the inputs have in the same components of the same register.
func (s *Shader) copyControlPoint(point ir.Value) {
	for i := range s.Outputs.Elements {
		to := &s.Outputs.Elements[i]
		for j := range s.Inputs.Elements {
			from := &s.Inputs.Elements[j]
			if from.Register == to.Register && from.Mask&to.Mask != 0 && to.Register != NoRegister {
				lanes := s.Read(from, to.Mask, point)
				s.Write(to, &lanes, from.Mask, 0)
			}
		}
	}
}

// Discard drops the pixel if a condition holds. It runs on for its neighbours' derivatives (22.5.1).
func (s *Shader) Discard(condition ir.Value) {
	s.CheckStage(1<<Pixel, "discarding")
	switch s.Op(condition) {
	case spirv.OpConstantFalse:
	case spirv.OpConstantTrue:
		s.Do(spirv.OpDemoteToHelperInvocation)
	default:
		s.If(condition)
		s.Do(spirv.OpDemoteToHelperInvocation)
		s.End()
	}
}

// wrapPixel returns a function that runs a pixel shader in the order of rasterization, and then the alpha test.
func (s *Shader) wrapPixel(body *ir.Func) *ir.Func {
	main := s.EnterFunc(s.NewProcedure())
	if s.state.hasOrderedView {
		mode := spirv.ExecutionModePixelInterlockOrderedEXT
		needsSamples := func(e Element) bool { return e.System == SampleIndex || e.isPerSample() }
		if slices.ContainsFunc(s.Inputs.Elements, needsSamples) {
			mode = spirv.ExecutionModeSampleInterlockOrderedEXT
		}
		s.Mode(mode)
		s.Do(spirv.OpBeginInvocationInterlockEXT)
	}
	s.Call(body)
	if s.state.hasOrderedView {
		s.Do(spirv.OpEndInvocationInterlockEXT)
	}
	if s.state.alpha != 0 {
		s.testAlpha()
	}
	s.Finish()
	return main
}

// testAlpha discards the pixel if its alpha fails the test. One less than a D3D11_COMPARISON_FUNC is a set of bits for
// the outcomes that pass: less, equal and greater. NaN passes where both less and greater do.
func (s *Shader) testAlpha() {
	const less, greater = 1, 4
	alpha := s.Load(s.state.alpha)
	reference := s.parameter(alphaReference)
	passing := s.ComputeWith(spirv.OpISub, s.parameter(alphaTest), 1)
	outcome := s.Uint(less | greater)
	for i, op := range [...]spirv.Op{spirv.OpFOrdLessThan, spirv.OpFOrdEqual, spirv.OpFOrdGreaterThan} {
		outcome = s.Select(s.Compare(op, alpha, reference), s.Uint(1<<i), outcome)
	}
	s.Discard(s.Compare(spirv.OpINotEqual, s.Apply(spirv.OpBitwiseAnd, passing, outcome), outcome))
}

// NeedQuads notes that an instruction needs the invocations beside this one.
func (s *Shader) NeedQuads() {
	s.CheckStage(1<<Pixel|GroupStages, "a derivative")
	s.state.hasDerivatives = true
}

// finishGroup says how a thread group falls into quads: in squares if it can, and else in a row. Direct3D defines the
// second only for a group that is one row.
func (s *Shader) finishGroup() {
	x := s.state.groupSize[0]
	y := s.state.groupSize[1]
	z := s.state.groupSize[2]
	switch {
	case !s.state.hasDerivatives || x == 0:
	case x%2 == 0 && y%2 == 0:
		s.Mode(spirv.ExecutionModeDerivativeGroupQuadsKHR)
	case x*y*z%4 == 0:
		s.Mode(spirv.ExecutionModeDerivativeGroupLinearKHR)
	default:
		s.Failf("the shader takes derivatives, and a thread group of %d by %d by %d does not fall into quads", x, y, z)
	}
}

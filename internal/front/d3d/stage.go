package d3d

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The numbers that the methods here take are the same in both formats.

// Direct3D's limits.
const (
	maxControlPoints = 32
	maxThreads       = 1024
	maxEmitted       = 1024
	maxInstances     = 32
)

// Threads sets the size of a thread group.
func (s *Shader) Threads(x, y, z uint32) {
	s.Only(GroupStages, "a thread group")
	if min(x, y, z) == 0 || max(x, y, z) > maxThreads || x*y*z > maxThreads {
		s.Failf("a thread group of %d by %d by %d is empty, or larger than %d threads", x, y, z, maxThreads)
	}
	s.size = [3]uint32{x, y, z}
	s.entry.Size = [3]ir.Value{s.Uint(x), s.Uint(y), s.Uint(z)}
}

// choose adds the nth of some modes, counted from 1, which exclude each other.
func (s *Shader) choose(what string, n uint32, modes ...spirv.ExecutionMode) {
	if n == 0 || int64(n) > int64(len(modes)) || modes[n-1] == 0 {
		s.Failf("%d is not %s", n, what)
	}
	if s.hasMode(modes...) && !s.hasMode(modes[n-1]) {
		s.Failf("%s is declared twice", what)
	}
	s.Mode(modes[n-1])
}

func (s *Shader) hasMode(modes ...spirv.ExecutionMode) bool {
	return slices.ContainsFunc(s.entry.Modes, func(m ir.Mode) bool { return m.Kind != 0 && slices.Contains(modes, m.Kind) })
}

var (
	inputPrimitives = [...]spirv.ExecutionMode{
		spirv.ExecutionModeInputPoints, spirv.ExecutionModeInputLines, spirv.ExecutionModeTriangles,
		5: spirv.ExecutionModeInputLinesAdjacency, spirv.ExecutionModeInputTrianglesAdjacency,
	}
	outputTopologies = [...]spirv.ExecutionMode{spirv.ExecutionModeOutputPoints, 2: spirv.ExecutionModeOutputLineStrip, 4: spirv.ExecutionModeOutputTriangleStrip}
	domains          = [...]spirv.ExecutionMode{spirv.ExecutionModeIsolines, spirv.ExecutionModeTriangles, spirv.ExecutionModeQuads}
)

// InputPrimitive sets what a geometry shader takes.
func (s *Shader) InputPrimitive(n uint32) {
	s.Only(1<<Geometry, "an input primitive")
	// A patch of control points comes as the primitive that has as many vertices, if there is one.
	if last := uint32(len(inputPrimitives)); n > last && n <= last+maxControlPoints {
		points := n - last
		if points == 5 || points > 6 {
			s.Unsupportedf("a geometry shader cannot take a patch of %d control points in SPIR-V", points)
		}
		n = [...]uint32{1: 1, 2, 3, 6, 6: 7}[points]
	}
	s.choose("an input primitive", n, inputPrimitives[:]...)
	s.Inputs.Count = [...]uint32{1: 1, 2, 3, 6: 4, 6}[n]
}

// OutputTopology sets what a geometry shader makes.
func (s *Shader) OutputTopology(n uint32) {
	s.Only(1<<Geometry, "an output topology")
	s.choose("an output topology", n, outputTopologies[:]...)
}

// MaxVertices sets how many a geometry shader may emit.
func (s *Shader) MaxVertices(n uint32) {
	s.Only(1<<Geometry, "a count of vertices")
	if n > maxEmitted {
		s.Failf("a geometry shader may emit %d vertices, not %d", maxEmitted, n)
	}
	s.Mode(spirv.ExecutionModeOutputVertices, max(n, 1))
}

// Instances sets how often a geometry shader runs for each primitive.
func (s *Shader) Instances(n uint32) {
	s.Only(1<<Geometry, "a count of instances")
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

func (s *Shader) toStream(sole, numbered spirv.Op, stream uint32) {
	s.Only(1<<Geometry, "a stream")
	if stream >= Streams {
		s.Failf("there is no stream %d", stream)
	}
	s.Flush()
	if s.streams || stream != 0 {
		s.Do(numbered, s.Uint(stream))
	} else {
		s.Do(sole)
	}
}

// ControlPoints sets how many the inputs or the outputs have.
func (s *Shader) ControlPoints(g *Signature, n uint32) {
	s.Only(1<<Hull|1<<Domain, "a count of control points")
	if n > maxControlPoints {
		s.Failf("a patch may have %d control points, not %d", maxControlPoints, n)
	}
	if g == &s.Inputs || s.Stage == Hull {
		g.Count = max(n, 1)
	}
}

// TessellatorDomain sets what is tessellated.
func (s *Shader) TessellatorDomain(n uint32) {
	s.Only(1<<Hull|1<<Domain, "a tessellator's domain")
	s.choose("a tessellator's domain", n, domains[:]...)
}

// Partitioning sets how the tessellator divides an edge. SPIR-V has nothing for powers of two.
func (s *Shader) Partitioning(n uint32) {
	s.Only(1<<Hull|1<<Domain, "a partitioning")
	s.choose("a partitioning", n, spirv.ExecutionModeSpacingEqual, spirv.ExecutionModeSpacingEqual,
		spirv.ExecutionModeSpacingFractionalOdd, spirv.ExecutionModeSpacingFractionalEven)
}

// TessellatorPrimitive sets what the tessellator makes. Lines follow from the domain.
func (s *Shader) TessellatorPrimitive(n uint32) {
	const lines = 2
	s.Only(1<<Hull|1<<Domain, "a tessellator's primitive")
	if n != lines {
		s.choose("a tessellator's primitive", n, spirv.ExecutionModePointMode, 0, spirv.ExecutionModeVertexOrderCw, spirv.ExecutionModeVertexOrderCcw)
	}
}

// checkStage fails if a declaration is missing, and adds the modes that follow from the rest and from the options.
func (s *Shader) checkStage() {
	switch s.Stage {
	case Compute, Mesh, Amplification:
		if s.size[0] == 0 {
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
			s.alpha = s.NewVariable(spirv.StorageClassPrivate, s.F32(), s.Number(s.F32(), 1), 0)
		}
	}
}

// Prologue adds what the entry point does first.
func (s *Shader) Prologue() {
	if s.Stage == Vertex || s.Stage == Domain {
		s.writePointSize()
	}
}

// writePointSize does so after the vertex shader only if the options ask for it, since that takes a feature of the device.
func (s *Shader) writePointSize() {
	if s.Stage != Vertex && s.Options.PointSize.Source == Unset {
		return
	}
	variable, _ := s.BuiltIn(spirv.BuiltInPointSize, spirv.StorageClassOutput, s.F32())
	s.Store(variable, s.parameter(pointSize))
}

// HullMain returns a function that runs a hull shader's phases. Without one for control points, they are copied.
func (s *Shader) HullMain(controlPoint *ir.Func, constants ...*ir.Func) *ir.Func {
	main := s.Enter(s.Procedure())
	invocation := s.Input(OutputControlPointID)[0].Value
	if controlPoint != nil {
		s.Call(controlPoint)
	}
	for i := 0; controlPoint == nil && i < len(s.Outputs.Elements); i++ {
		to := &s.Outputs.Elements[i]
		for j := range s.Inputs.Elements {
			if from := &s.Inputs.Elements[j]; from.Register == to.Register && from.Mask&to.Mask != 0 && to.Register != NoRegister {
				lanes := s.Read(from, to.Mask, invocation)
				s.Write(to, &lanes, from.Mask, 0)
			}
		}
	}
	s.Flush()
	if len(constants) > 0 {
		s.Do(spirv.OpControlBarrier, s.Uint(uint32(spirv.ScopeWorkgroup)), s.Uint(uint32(spirv.ScopeInvocation)), s.Uint(0))
		s.If(s.Is(spirv.OpIEqual, invocation, 0))
		for _, phase := range constants {
			s.Call(phase)
		}
		s.End()
	}
	s.Finish()
	return main
}

// Discard drops the pixel if a condition holds. It runs on for its neighbours' derivatives (22.5.1).
func (s *Shader) Discard(condition ir.Value) {
	s.Only(1<<Pixel, "discarding")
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
	main := s.Enter(s.Procedure())
	if s.ordered {
		mode := spirv.ExecutionModePixelInterlockOrderedEXT
		if slices.ContainsFunc(s.Inputs.Elements, func(e Element) bool { return e.System == SampleIndex || e.isPerSample() }) {
			mode = spirv.ExecutionModeSampleInterlockOrderedEXT
		}
		s.Mode(mode)
		s.Do(spirv.OpBeginInvocationInterlockEXT)
	}
	s.Call(body)
	if s.ordered {
		s.Do(spirv.OpEndInvocationInterlockEXT)
	}
	if s.alpha != 0 {
		// Less one, a comparison function has a bit each for less, equal and greater. NaN passes where both less and greater do.
		alpha := s.Load(s.alpha)
		reference := s.parameter(alphaReference)
		function := s.With(spirv.OpISub, s.parameter(alphaTest), 1)
		needed := s.Uint(1 | 4)
		for i, op := range [...]spirv.Op{spirv.OpFOrdLessThan, spirv.OpFOrdEqual, spirv.OpFOrdGreaterThan} {
			needed = s.Select(s.Compare(op, alpha, reference), s.Uint(1<<i), needed)
		}
		s.Discard(s.Compare(spirv.OpINotEqual, s.Apply(spirv.OpBitwiseAnd, function, needed), needed))
	}
	s.Finish()
	return main
}

// NeedQuads notes that an instruction needs the invocations beside this one.
func (s *Shader) NeedQuads() {
	s.Only(1<<Pixel|GroupStages, "a derivative")
	s.derives = true
}

// concludeGroup says how a thread group falls into quads: in squares if it can, and else in a row. Direct3D defines the
// second only for a group that is one row.
func (s *Shader) concludeGroup() {
	x := s.size[0]
	y := s.size[1]
	z := s.size[2]
	switch {
	case !s.derives || x == 0:
	case x%2 == 0 && y%2 == 0:
		s.Mode(spirv.ExecutionModeDerivativeGroupQuadsKHR)
	case x*y*z%4 == 0:
		s.Mode(spirv.ExecutionModeDerivativeGroupLinearKHR)
	default:
		s.Failf("the shader takes derivatives, and a thread group of %d by %d by %d does not fall into quads", x, y, z)
	}
}

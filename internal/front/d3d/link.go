package d3d

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file turns signatures into variables. A signature lists elements, each of which is some components of one
// register. Link gives each element a role, and variableOf declares its variable. For a vertex shader's outputs:
//
//	o0.xyzw  SV_Position       the built-in variable Position
//	o1.xy    TEXCOORD0         a variable at location 1
//	o1.z     FOG               a variable at location 1, component 2
//	o2.xy    SV_ClipDistance   elements 0 and 1 of the built-in array ClipDistance
//
// Each element has a variable of its own, whatever range of registers the shader indexes. So two stages match whenever
// their signatures do.

// A role is what an element becomes.
type role uint8

const (
	locationRole   role = iota // a variable with a location
	builtInRole                // a built-in variable
	arrayRole                  // some elements of a built-in array
	invocationRole             // a value of the whole invocation, which Input returns
	noRole                     // nothing: it has no register, and no meaning here
)

// varying is what an element has become.
type varying struct {
	signature *Signature
	role      role
	variable  ir.Value
	// The variable's type, and the component of the register that it starts at.
	variableKind Kind
	first, count uint8

	lanes    Lanes    // an input's as they were last read, or an output's as they wait for Flush
	valid    uint8    // the mask of the lanes that count
	vertex   ir.Value // which vertex they belong to, if the variable is an array
	epoch    uint32   // when an input's were read
	isCopied bool     // whether a capture takes some of it
}

// Targets is how many render targets there are.
const Targets = 8

// The lengths of the built-in arrays of tessellation factors.
const (
	outerFactors = 4
	innerFactors = 2
)

// maxDistances is how many clip and cull distances a signature may have together.
const maxDistances = 8

// Link decides what each element of the signatures becomes, and declares the outputs.
func (s *Shader) Link() {
	switch s.Stage {
	case Hull, Mesh: // The patch's locations come after those of a control point.
		s.Patch.locations[0] = s.Outputs.registers(0)
	case Domain:
		s.Patch.locations[0] = s.Inputs.registers(0)
	default:
		s.Patch.Elements = s.Patch.Elements[:0]
	}
	if s.Stage == Compute || s.Stage == Amplification || RayStages.Has(s.Stage) {
		s.Outputs.Elements = s.Outputs.Elements[:0]
	}
	s.completeStage()
	for stream := uint8(1); stream < Streams && s.Stage == Geometry; stream++ {
		s.Outputs.locations[stream] = s.Outputs.locations[stream-1] + s.Outputs.registers(stream-1)
		s.state.hasStreams = s.state.hasStreams || s.Outputs.registers(stream) > 0
	}
	for _, g := range [...]*Signature{&s.Inputs, &s.Outputs, &s.Patch} {
		s.assignRoles(g)
	}
	for _, g := range [...]*Signature{&s.Outputs, &s.Patch} {
		for i := range g.Elements {
			if e := &g.Elements[i]; g.class == spirv.StorageClassOutput && e.role != noRole {
				s.entry.Variables = append(s.entry.Variables, s.variableOf(e))
			}
		}
	}
	if s.Stage == Vertex || s.Stage == Domain || s.Stage == Geometry {
		s.declareFeedback()
	}
}

// assignRoles checks a signature's elements, and gives each its role.
func (s *Shader) assignRoles(g *Signature) {
	var taken [Streams][Registers]uint8 // masks
	var seen [SystemCount]uint8
	for i := range g.Elements {
		e := &g.Elements[i]
		if s.Stage == Pixel && g == &s.Outputs && e.Register != NoRegister {
			e.System = Target
			if e.Register >= Targets {
				s.Failf("the shader writes to render target %d, and there are %d", e.Register, Targets)
			}
		} else if e.System == Target {
			e.System = Arbitrary
		}
		if e.Stream != 0 && (s.Stage != Geometry || g != &s.Outputs) {
			s.Failf("the element %q is in a stream, as only a geometry shader's outputs can be", e.Name)
		}
		if e.Register != NoRegister {
			if taken[e.Stream][e.Register]&e.Mask != 0 || e.Mask>>e.First() != Mask(e.Components()) {
				s.Failf("the element %q overlaps another or has a gap, in register %d", e.Name, e.Register)
			}
			taken[e.Stream][e.Register] |= e.Mask
			if e.System == Target { // A render target is one element.
				taken[e.Stream][e.Register] = Mask(4)
			}
		}
		e.varying = varying{
			signature: g, role: s.roleOf(g, e), variableKind: e.Kind, first: uint8(e.First()),
			count: uint8(e.Components()),
		}
		info := &systems[e.System]
		switch e.role {
		case builtInRole:
			e.variableKind = info.kind
			e.count = info.count
			if e.count > 1 {
				e.first = 0
			}
			system := e.System
			if info.builtIn == spirv.BuiltInFragDepth { // The three kinds of depth exclude each other.
				system = Depth
			}
			seen[system]++
			if seen[system] > 1 && g.class == spirv.StorageClassOutput {
				s.Failf("the signature has %s twice", info.name)
			}
		case arrayRole:
			e.variableKind = info.kind
			s.assignSlot(g, e)
		}
	}
}

// roleOf decides what an element of a signature becomes.
func (s *Shader) roleOf(g *Signature, e *Element) role {
	if s.isSystemValue(g, e) {
		switch e.System {
		case TessFactor, InsideTessFactor, ClipDistance, CullDistance:
			return arrayRole
		case Position, Barycentrics, RenderTargetArrayIndex, ViewportArrayIndex:
			return builtInRole
		}
		switch {
		case g == &s.Outputs && e.System == Coverage:
			return arrayRole
		case g != &s.Inputs:
			return builtInRole
		case g.Count == 0 || e.Register == NoRegister: // It is not one for each vertex.
			return invocationRole
		}
	}
	if e.Register == NoRegister || g == &s.Inputs && (GroupStages|RayStages).Has(s.Stage) {
		return noRole
	}
	return locationRole
}

// isSystemValue reports whether an element's semantic has its special meaning in this signature and stage. Between
// other stages, even SV_Position is passed as ordinary data.
func (s *Shader) isSystemValue(g *Signature, e *Element) bool {
	stages := systems[e.System].in
	if g.class == spirv.StorageClassOutput {
		stages = systems[e.System].out
	}
	belongsToPatch := false
	switch e.System {
	case TessFactor, InsideTessFactor:
		belongsToPatch = true
	case RenderTargetArrayIndex, ViewportArrayIndex, PrimitiveID, ShadingRate, CullPrimitive:
		belongsToPatch = s.Stage == Mesh
	}
	return stages.Has(s.Stage) && e.Stream == 0 && belongsToPatch == (g == &s.Patch)
}

// assignSlot finds an element's place in its built-in array. Distances are packed in the order of their semantics.
func (s *Shader) assignSlot(g *Signature, e *Element) {
	switch e.System {
	case Coverage:
		e.Slot = 0
		e.count = 1
	case TessFactor, InsideTessFactor:
		e.count = 1
		if e.Slot >= outerFactors || e.System == InsideTessFactor && e.Slot >= innerFactors {
			s.Failf("there is no %s%d", e.System, e.Index)
		}
	default:
		e.Slot = 0
		for i := range g.Elements {
			other := &g.Elements[i]
			if other.System == e.System && other.Stream == 0 && other.Index < e.Index {
				e.Slot += uint8(other.Components())
			}
		}
		g.distances[e.System-ClipDistance] += e.count
		if g.distances[0]+g.distances[1] > maxDistances {
			s.Failf("the signature has more than %d clip and cull distances", maxDistances)
		}
	}
}

// variableOf returns an element's variable, which its first use declares.
func (s *Shader) variableOf(e *Element) ir.Value {
	if e.variable != 0 {
		return e.variable
	}
	g := e.signature
	which := systems[e.System].builtIn
	if e.System == Target && int(e.Register) < len(s.Options.Swizzles) { // A swizzle may write any component.
		e.first = 0
		e.count = 4
	}
	t := s.Type(e.variableKind, int(e.count))
	if e.role == arrayRole {
		length := [...]uint8{
			ClipDistance: g.distances[0], CullDistance: g.distances[1],
			TessFactor: outerFactors, InsideTessFactor: innerFactors, Coverage: 1,
		}[e.System]
		t = s.Array(s.Type(e.variableKind, 1), s.Uint(uint32(length)), 0)
	}
	if n := e.vertices(); n != 0 {
		t = s.Array(t, s.Uint(n), 0)
	}
	switch {
	case e.System == Position && s.Stage == Pixel:
		which = spirv.BuiltInFragCoord
	case e.System == ShadingRate:
		which = spirv.BuiltInPrimitiveShadingRateKHR
	case e.System == Barycentrics && e.isScreenSpace():
		which = spirv.BuiltInBaryCoordNoPerspKHR
	}
	if e.role == locationRole {
		e.variable = s.NewVariable(g.class, t, 0, 0)
		s.locateVarying(e, e.variable)
	} else {
		var isNew bool
		e.variable, isNew = s.BuiltIn(which, g.class, t)
		if !isNew {
			return e.variable
		}
		s.needBuiltIn(e)
	}
	switch {
	case g == &s.Patch && s.Stage == Mesh:
		s.Decorate(e.variable, spirv.DecorationPerPrimitiveEXT, 0)
	case g == &s.Patch:
		s.Decorate(e.variable, spirv.DecorationPatch, 0)
	case g == &s.Inputs && s.Stage == Pixel:
		s.interpolate(e)
	case g == &s.Outputs && s.state.hasStreams:
		s.Decorate(e.variable, spirv.DecorationStream, uint32(e.Stream))
	}
	if s.Debug {
		s.Name(e.variable, fmt.Sprint(Printable(e.Name), e.Index))
	}
	return e.variable
}

// vertices returns how many vertices or primitives an element's variable is an array of, or 0 if it is no such array.
func (e *Element) vertices() uint32 {
	if e.PerVertex && e.role == locationRole {
		return 3
	}
	return e.signature.Count
}

// isScreenSpace reports whether an input is interpolated without regard to perspective.
func (e *Element) isScreenSpace() bool {
	return e.Interpolation == NoPerspective || e.Interpolation == NoPerspectiveCentroid ||
		e.Interpolation == NoPerspectiveSample
}

// isPerSample reports whether an input is interpolated at each sample.
func (e *Element) isPerSample() bool { return e.Interpolation >= LinearSample }

// locateVarying gives a variable the location and the component of an element.
func (s *Shader) locateVarying(e *Element, variable ir.Value) {
	location := e.signature.locations[e.Stream] + e.Register
	if e.System == Target && s.Options.DualSource {
		if location > 1 {
			s.Failf("the shader writes to render target %d, and dual-source blending has only 0 and 1", location)
		}
		s.Decorate(variable, spirv.DecorationIndex, location)
		location = 0
	}
	s.Decorate(variable, spirv.DecorationLocation, location)
	if e.first != 0 {
		s.Decorate(variable, spirv.DecorationComponent, uint32(e.first))
	}
}

// interpolate decorates a pixel shader's input with how it is interpolated.
func (s *Shader) interpolate(e *Element) {
	decorate := func(kind spirv.Decoration) { s.Decorate(e.variable, kind, 0) }
	switch {
	case e.role != locationRole && e.System != Barycentrics:
		if e.isPerSample() {
			s.entry.Variables = append(s.entry.Variables, s.sampleIndex())
		}
	case e.vertices() != 0:
		decorate(spirv.DecorationPerVertexKHR)
	case e.role == locationRole && (e.variableKind != Float || e.Interpolation == Constant):
		decorate(spirv.DecorationFlat)
	default:
		if e.isScreenSpace() && e.role == locationRole {
			decorate(spirv.DecorationNoPerspective)
		}
		if e.isPerSample() {
			decorate(spirv.DecorationSample)
		} else if e.Interpolation == LinearCentroid || e.Interpolation == NoPerspectiveCentroid {
			decorate(spirv.DecorationCentroid)
		}
	}
}

// sampleIndex returns the built-in variable whose presence makes a pixel shader run once for each sample.
func (s *Shader) sampleIndex() ir.Value {
	variable, _ := s.BuiltIn(spirv.BuiltInSampleId, spirv.StorageClassInput, s.U32())
	return variable
}

// needBuiltIn adds the modes that go with an element's built-in variable.
func (s *Shader) needBuiltIn(e *Element) {
	switch e.System {
	case DepthLessEqual:
		s.Mode(spirv.ExecutionModeDepthReplacing)
		s.Mode(spirv.ExecutionModeDepthLess)
	case DepthGreaterEqual:
		s.Mode(spirv.ExecutionModeDepthReplacing)
		s.Mode(spirv.ExecutionModeDepthGreater)
	case Depth:
		s.Mode(spirv.ExecutionModeDepthReplacing)
	case StencilRef:
		s.Mode(spirv.ExecutionModeStencilRefReplacingEXT)
	case RenderTargetArrayIndex, ViewportArrayIndex:
		if s.Stage != Vertex && s.Stage != Domain {
			return
		}
		if e.Register != NoRegister { // A later stage other than the pixel shader can read it only from a location.
			s.locateVarying(e, s.addCopy(e, e.first, 1))
		}
	}
}

// finishVaryings keeps the inputs that make a pixel shader run for each sample, even if it does not read them.
func (s *Shader) finishVaryings() {
	for i := range s.Inputs.Elements {
		e := &s.Inputs.Elements[i]
		isUnreadPerSample := e.isPerSample() && e.variable == 0
		if s.Stage == Pixel && (e.System == SampleIndex || isUnreadPerSample) {
			s.entry.Variables = append(s.entry.Variables, s.sampleIndex())
		}
	}
}

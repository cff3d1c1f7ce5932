package d3d

import (
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Each element has a variable of its own, whatever range of registers the shader indexes. So two stages match
// whenever their signatures do.

// A role is what an element becomes.
type role uint8

const (
	located role = iota // a variable with a location
	builtin             // a built-in variable
	slotted             // elements of a built-in array
	invoked             // what Input returns
	ignored             // nothing: it has no register, and no meaning here
)

// varying is what an element has become.
type varying struct {
	signature *Signature
	role      role
	variable  ir.Value
	// The variable's type, and the component of the register that it starts at.
	held         Kind
	first, count uint8

	lanes   Lanes // as they were last read, or as they wait for Flush
	valid   uint8 // the mask of those
	vertex  ir.Value
	epoch   uint32
	watched bool // whether a capture takes some of it
}

// A capture is a variable that gets a copy of some of an output's components.
type capture struct {
	of           *Element
	variable     ir.Value
	first, count uint8
}

// Targets is how many render targets there are.
const Targets = 8

// maxDistances is how many clip and cull distances a signature may have together.
const maxDistances = 8

// Link decides what each element of the signatures becomes, and declares the outputs.
func (s *Shader) Link() {
	switch s.Stage {
	case Hull, Mesh:
		s.Patch.locations[0] = s.Outputs.registers(0)
	case Domain:
		s.Patch.locations[0] = s.Inputs.registers(0)
	default:
		s.Patch.Elements = s.Patch.Elements[:0]
	}
	if s.Stage == Compute || s.Stage == Amplification || RayStages.Has(s.Stage) {
		s.Outputs.Elements = s.Outputs.Elements[:0]
	}
	s.checkStage()
	for stream := uint8(1); stream < Streams && s.Stage == Geometry; stream++ {
		s.Outputs.locations[stream] = s.Outputs.locations[stream-1] + s.Outputs.registers(stream-1)
		s.streams = s.streams || s.Outputs.registers(stream) > 0
	}
	for _, g := range [...]*Signature{&s.Inputs, &s.Outputs, &s.Patch} {
		s.assign(g)
	}
	next := s.Outputs.locations[Streams-1] + s.Outputs.registers(Streams-1)
	if s.Stage != Geometry {
		next = s.Outputs.registers(0)
	}
	for _, g := range [...]*Signature{&s.Outputs, &s.Patch} {
		for i := range g.Elements {
			if e := &g.Elements[i]; g.class == spirv.StorageClassOutput && e.role != ignored {
				s.entry.Variables = append(s.entry.Variables, s.variableOf(e))
			}
		}
	}
	if s.Stage == Vertex || s.Stage == Domain || s.Stage == Geometry {
		s.feedBack(next)
	}
}

func (s *Shader) assign(g *Signature) {
	var taken [Streams][Registers]uint8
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
		e.varying = varying{signature: g, role: s.roleOf(g, e), held: e.Kind, first: uint8(e.First()), count: uint8(e.Components())}
		info := &systems[e.System]
		switch e.role {
		case builtin:
			e.held = info.kind
			e.count = info.count
			if e.count > 1 {
				e.first = 0
			}
			one := e.System
			if info.builtIn == spirv.BuiltInFragDepth {
				one = Depth
			}
			seen[one]++
			if seen[one] > 1 && g.class == spirv.StorageClassOutput {
				s.Failf("the signature has %s twice", info.name)
			}
		case slotted:
			e.held = info.kind
			s.assignSlot(g, e)
		}
	}
}

func (s *Shader) roleOf(g *Signature, e *Element) role {
	where := systems[e.System].in
	if g.class == spirv.StorageClassOutput {
		where = systems[e.System].out
	}
	perPrimitive := e.System == RenderTargetArrayIndex || e.System == ViewportArrayIndex || e.System == PrimitiveID || e.System == ShadingRate || e.System == CullPrimitive
	switch isFactor := e.System == TessFactor || e.System == InsideTessFactor; {
	case !where.Has(s.Stage), e.Stream != 0, (g == &s.Patch) != (isFactor || s.Stage == Mesh && perPrimitive):
	case isFactor, e.System == ClipDistance, e.System == CullDistance, e.System == Coverage && g == &s.Outputs:
		return slotted
	case g == &s.Outputs, g == &s.Patch, e.System == Position, e.System == Barycentrics, e.System == RenderTargetArrayIndex, e.System == ViewportArrayIndex:
		return builtin
	case g.Count == 0 || e.Register == NoRegister:
		return invoked
	}
	if e.Register == NoRegister || g == &s.Inputs && (GroupStages|RayStages).Has(s.Stage) {
		return ignored
	}
	return located
}

// assignSlot finds an element's place in its built-in array. Distances are packed in the order of their semantics.
func (s *Shader) assignSlot(g *Signature, e *Element) {
	switch e.System {
	case Coverage:
		e.Slot = 0
		e.count = 1
	case TessFactor, InsideTessFactor:
		e.count = 1
		if e.Slot >= 4 || e.System == InsideTessFactor && e.Slot >= 2 {
			s.Failf("there is no %s%d", e.System, e.Index)
		}
	default:
		e.Slot = 0
		for i := range g.Elements {
			if other := &g.Elements[i]; other.System == e.System && other.Stream == 0 && other.Index < e.Index {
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
	if e.System == Target && int(e.Register) < len(s.Options.Swizzles) {
		e.first = 0
		e.count = 4
	}
	t := s.Type(e.held, int(e.count))
	if e.role == slotted {
		length := [...]uint8{ClipDistance: g.distances[0], CullDistance: g.distances[1], TessFactor: 4, InsideTessFactor: 2, Coverage: 1}[e.System]
		t = s.Array(s.Type(e.held, 1), s.Uint(uint32(length)), 0)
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
	if e.role == located {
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
	case g == &s.Outputs && s.streams:
		s.Decorate(e.variable, spirv.DecorationStream, uint32(e.Stream))
	}
	if s.Debug {
		s.Name(e.variable, fmt.Sprint(Printable(e.Name), e.Index))
	}
	return e.variable
}

// vertices returns the length of the array that an element's variable is, or 0.
func (e *Element) vertices() uint32 {
	if e.PerVertex && e.role == located {
		return 3
	}
	return e.signature.Count
}

func (e *Element) isScreenSpace() bool {
	return e.Interpolation == NoPerspective || e.Interpolation == NoPerspectiveCentroid || e.Interpolation == NoPerspectiveSample
}

func (e *Element) isPerSample() bool { return e.Interpolation >= LinearSample }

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

func (s *Shader) interpolate(e *Element) {
	decorate := func(kind spirv.Decoration) { s.Decorate(e.variable, kind, 0) }
	switch {
	case e.role != located && e.System != Barycentrics:
		if e.isPerSample() {
			s.entry.Variables = append(s.entry.Variables, s.sampleIndex())
		}
	case e.vertices() != 0:
		decorate(spirv.DecorationPerVertexKHR)
	case e.role == located && (e.held != Float || e.Interpolation == Constant):
		decorate(spirv.DecorationFlat)
	default:
		if e.isScreenSpace() && e.role == located {
			decorate(spirv.DecorationNoPerspective)
		}
		if e.isPerSample() {
			decorate(spirv.DecorationSample)
		} else if e.Interpolation == LinearCentroid || e.Interpolation == NoPerspectiveCentroid {
			decorate(spirv.DecorationCentroid)
		}
	}
}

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
			s.locateVarying(e, s.watch(e, e.first, 1))
		}
	}
}

// watch adds an output that gets a copy of some components of an element.
func (s *Shader) watch(e *Element, first, count uint8) ir.Value {
	variable := s.NewVariable(spirv.StorageClassOutput, s.Type(e.Kind, int(count)), 0, 0)
	s.captures = append(s.captures, capture{of: e, variable: variable, first: first, count: count})
	e.watched = true
	s.entry.Variables = append(s.entry.Variables, variable)
	return variable
}

// feedBack sets up transform feedback. A variable can be captured only whole and once, so any other capture takes a
// copy, at the next free location.
func (s *Shader) feedBack(location uint32) {
	whole := map[*Element]bool{}
	for _, c := range s.Options.Captures {
		var e *Element
		for i := range s.Outputs.Elements {
			if o := &s.Outputs.Elements[i]; uint32(o.Stream) == c.Stream && o.Index == c.Index && strings.EqualFold(o.Name, c.Semantic) && o.role != ignored {
				e = o
			}
		}
		if e == nil {
			s.Failf("transform feedback takes %s%d from stream %d, and the shader has no such output", c.Semantic, c.Index, c.Stream)
			return
		}
		components := uint32(e.Components())
		if c.Count == 0 {
			c.Count = components - min(c.Component, components-1)
		}
		if c.Component+c.Count > components || c.Offset+4*c.Count > s.Options.Strides[c.Buffer] {
			s.Failf("transform feedback takes more of %s%d than its %d components, or than the stride of buffer %d has room for", c.Semantic, c.Index, components, c.Buffer)
		}
		variable := e.variable
		if e.role == slotted || e.held != e.Kind || c.Count != uint32(e.count) || whole[e] {
			variable = s.watch(e, uint8(e.First())+uint8(c.Component), uint8(c.Count))
			s.Decorate(variable, spirv.DecorationLocation, location)
			if s.streams {
				s.Decorate(variable, spirv.DecorationStream, c.Stream)
			}
			location++
		} else {
			whole[e] = true
		}
		s.Mode(spirv.ExecutionModeXfb)
		s.Decorate(variable, spirv.DecorationXfbBuffer, c.Buffer)
		s.Decorate(variable, spirv.DecorationXfbStride, s.Options.Strides[c.Buffer])
		s.Decorate(variable, spirv.DecorationOffset, c.Offset)
	}
}

// concludeVaryings keeps the inputs that make a pixel shader run for each sample, even if it does not read them.
func (s *Shader) concludeVaryings() {
	for i := range s.Inputs.Elements {
		if e := &s.Inputs.Elements[i]; s.Stage == Pixel && (e.System == SampleIndex || e.isPerSample() && e.variable == 0) {
			s.entry.Variables = append(s.entry.Variables, s.sampleIndex())
		}
	}
}

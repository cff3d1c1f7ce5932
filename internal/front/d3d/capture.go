package d3d

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file sets up transform feedback, which Direct3D calls stream output. Direct3D may capture any components of an
// output, any number of times. SPIR-V captures a variable whole and once. So any other capture gets an output variable
// of its own, to which Flush copies those components.

// declareFeedback decorates the outputs that the options capture.
func (s *Shader) declareFeedback() {
	location := s.Outputs.registers(0) // the next that is free
	if s.Stage == Geometry {
		location = s.Outputs.locations[Streams-1] + s.Outputs.registers(Streams-1)
	}
	captured := map[*Element]bool{} // the elements whose own variables have been taken
	for _, c := range s.Options.Captures {
		e := s.capturedElement(c)
		components := uint32(e.Components())
		if c.Count == 0 {
			c.Count = components - min(c.Component, components-1)
		}
		if c.Component+c.Count > components || c.Offset+4*c.Count > s.Options.Strides[c.Buffer] {
			s.Failf("transform feedback takes more of %s%d than its %d components, "+
				"or than the stride of buffer %d has room for", c.Semantic, c.Index, components, c.Buffer)
		}
		variable := e.variable
		isWholeVariable := e.role != arrayRole && e.variableKind == e.Kind && c.Count == uint32(e.count)
		if isWholeVariable && !captured[e] {
			captured[e] = true
		} else {
			variable = s.addCopy(e, uint8(e.First())+uint8(c.Component), uint8(c.Count))
			s.Decorate(variable, spirv.DecorationLocation, location)
			if s.state.hasStreams {
				s.Decorate(variable, spirv.DecorationStream, c.Stream)
			}
			location++
		}
		s.Mode(spirv.ExecutionModeXfb)
		s.Decorate(variable, spirv.DecorationXfbBuffer, c.Buffer)
		s.Decorate(variable, spirv.DecorationXfbStride, s.Options.Strides[c.Buffer])
		s.Decorate(variable, spirv.DecorationOffset, c.Offset)
	}
}

// capturedElement returns the output that a capture names. Semantics are compared without regard to case.
func (s *Shader) capturedElement(c Capture) *Element {
	for i := range slices.Backward(s.Outputs.Elements) {
		e := &s.Outputs.Elements[i]
		isNamed := e.Index == c.Index && strings.EqualFold(e.Name, c.Semantic)
		if isNamed && uint32(e.Stream) == c.Stream && e.role != noRole {
			return e
		}
	}
	s.Failf("transform feedback takes %s%d from stream %d, and the shader has no such output",
		c.Semantic, c.Index, c.Stream)
	return nil
}

// A capture is a variable that gets a copy of some of an output's components.
type capture struct {
	of           *Element
	variable     ir.Value
	first, count uint8
}

// addCopy adds an output that gets a copy of some components of an element.
func (s *Shader) addCopy(e *Element, first, count uint8) ir.Value {
	variable := s.NewVariable(spirv.StorageClassOutput, s.Type(e.Kind, int(count)), 0, 0)
	s.captures = append(s.captures, capture{of: e, variable: variable, first: first, count: count})
	e.isCopied = true
	s.entry.Variables = append(s.entry.Variables, variable)
	return variable
}

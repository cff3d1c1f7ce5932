package d3d

import (
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file reads inputs and writes outputs. Shaders do both a few components at a time, so both are cached in the
// element. A read loads the whole variable once. A write only notes the lanes, and Flush stores them later:
//
//	mov o0.xy, r0.xy
//	mov o0.zw, r1.xy      is one store of a vector of four

// varyingPointer returns a pointer to an element's variable, or to one vertex of it, and from there along a path.
func (s *Shader) varyingPointer(e *Element, vertex ir.Value, path ...ir.Value) ir.Value {
	variable := s.variableOf(e)
	if e.vertices() == 0 {
		return s.Access(variable, path...)
	}
	if vertex == 0 {
		vertex = s.Uint(0)
	}
	var buffer [2]ir.Value
	return s.Access(variable, append(append(buffer[:0], vertex), path...)...)
}

// Read returns the lanes of an element's register, for one vertex if it has several. Only those in the mask are sure to
// be set.
func (s *Shader) Read(e *Element, mask uint8, vertex ir.Value) Lanes {
	if e.signature.class == spirv.StorageClassOutput {
		s.Flush()
		return s.read(e, mask, vertex, spirv.OpLoad, 0)
	}
	mask &= e.Mask
	if e.epoch != s.epoch || e.vertex != vertex || mask&^e.valid != 0 {
		switch e.role {
		case locationRole, invocationRole:
			mask = e.Mask
		case builtInRole:
			mask |= MaskXYZ // Only the w of SV_Position costs more than the load.
		}
		e.lanes = s.read(e, mask, vertex, spirv.OpLoad, 0)
		e.valid = mask
		e.vertex = vertex
		e.epoch = s.epoch
	}
	return e.lanes
}

// Evaluate is Read for a pixel shader's input at another point of the pixel. Op is one of the three instructions that
// interpolate, and where is its operand. An offset is in sixteenths of a pixel, of which the low four bits count
// (22.4.25).
func (s *Shader) Evaluate(e *Element, mask uint8, op spirv.Op, where ir.Value) Lanes {
	s.CheckStage(1<<Pixel, "evaluating an attribute")
	isInterpolated := e.variableKind == Float && e.Interpolation != Constant && e.vertices() == 0
	if !isInterpolated || e.System == Position {
		return s.Read(e, mask, 0)
	}
	if op == spirv.GLSLInterpolateAtOffset {
		t := s.Type(Float, 2)
		where = s.Emit(spirv.OpConvertSToF, t, s.Apply(spirv.OpBitFieldSExtract, where, s.Uint(0), s.Uint(4)))
		where = s.Apply(spirv.OpFMul, where, s.Number(t, 1.0/16))
	}
	return s.read(e, mask, 0, op, where)
}

// read loads an element without the cache. Op is OpLoad, or an instruction that interpolates.
func (s *Shader) read(e *Element, mask uint8, vertex ir.Value, op spirv.Op, where ir.Value) (lanes Lanes) {
	load := func(n int, path ...ir.Value) ir.Value {
		pointer := s.varyingPointer(e, vertex, path...)
		if where != 0 {
			return s.Emit(op, s.Type(e.variableKind, n), pointer, where)
		}
		return s.Emit(op, s.Type(e.variableKind, n), pointer)
	}
	switch e.role {
	case noRole:
	case invocationRole:
		lanes = s.Input(e.System)
	case arrayRole:
		for c := range Each(mask & (Mask(int(e.count)) << e.first)) {
			lanes[c] = Scalar(e.variableKind, load(1, s.Uint(uint32(e.Slot+uint8(c)-e.first))))
		}
	default:
		lanes = Spread(e.variableKind, load(int(e.count)), Mask(int(e.count))<<e.first)
		if e.System == Position && s.Stage == Pixel && mask&MaskW != 0 {
			// FragCoord has 1/w, where Direct3D has w.
			lanes[3] = Scalar(Float, s.Apply(spirv.OpFDiv, s.Number(s.F32(), 1), s.As(Float, lanes[3])))
		}
	}
	return lanes
}

// Write sets those of an output's components that are in a mask. The store waits for Flush, so that components which
// are written one by one are stored as one vector. A hull shader's control point is that of the invocation.
func (s *Shader) Write(e *Element, lanes *Lanes, mask uint8, vertex ir.Value) {
	mask &= e.Mask
	if mask == 0 || e.role == noRole {
		return
	}
	if e.signature.class != spirv.StorageClassOutput {
		s.Failf("the element %q cannot be written", e.Name)
	}
	if e.valid != 0 && e.vertex != vertex {
		s.Flush()
	}
	if e.valid == 0 {
		s.pending = append(s.pending, e)
	}
	for c := range Each(mask) {
		e.lanes[c] = lanes[c]
	}
	e.valid |= mask
	e.vertex = vertex
}

// Flush stores the outputs that have been written. It is called before control flow of any kind.
func (s *Shader) Flush() {
	for _, e := range s.pending {
		if e.isCopied {
			for _, c := range s.captures {
				if c.of == e {
					s.StoreLanes(c.variable, e.Kind, e.lanes[c.first:][:c.count], e.valid>>c.first)
				}
			}
		}
		if e.System == Target {
			s.applyTargetOptions(e)
		}
		if s.Stage == Hull && e.signature == &s.Outputs {
			e.vertex = s.Input(OutputControlPointID)[0].Value
		}
		lanes := e.lanes[e.first:][:e.count]
		mask := e.valid >> e.first & Mask(int(e.count))
		switch {
		case e.role == arrayRole:
			for c := range Each(mask) {
				pointer := s.varyingPointer(e, e.vertex, s.Uint(uint32(e.Slot)+uint32(c)))
				s.Store(pointer, s.As(e.variableKind, lanes[c]))
			}
		case mask != 0:
			s.StoreLanes(s.varyingPointer(e, e.vertex), e.variableKind, lanes, mask)
		}
		e.valid = 0
	}
	s.pending = s.pending[:0]
}

// StoreLanes writes the lanes in a mask to a scalar or vector that has as many components as there are lanes.
func (s *Shader) StoreLanes(pointer ir.Value, kind Kind, lanes []Lane, mask uint8) {
	mask &= Mask(len(lanes))
	if bits.OnesCount8(mask) == len(lanes) {
		s.Store(pointer, s.Gather(kind, lanes))
		return
	}
	for c := range Each(mask) {
		s.Store(s.Access(pointer, s.Uint(uint32(c))), s.As(kind, lanes[c]))
	}
}

// applyTargetOptions keeps a render target's alpha for the alpha test, and applies its swizzle, if the options ask for
// those.
func (s *Shader) applyTargetOptions(e *Element) {
	writesAlpha := e.Register == 0 && e.valid&MaskW != 0 && e.Kind == Float
	if s.state.alpha != 0 && writesAlpha {
		s.Store(s.state.alpha, s.As(Float, e.lanes[3]))
	}
	if int(e.Register) < len(s.Options.Swizzles) {
		lanes := e.lanes
		valid := e.valid
		e.valid = 0
		for to, from := range s.Options.Swizzles[e.Register] {
			e.lanes[to] = lanes[from]
			e.valid |= (valid >> from & 1) << to
		}
	}
}

// SelectRegister returns the lanes in a mask of one of n registers, which an index picks at run time. Any other index
// gives 0.
func (s *Shader) SelectRegister(index ir.Value, n int, mask uint8, register func(i int) Lanes) (lanes Lanes) {
	var chosen ir.Value
	kind := Float
	for i := range n {
		var packed Lanes
		all := register(i)
		count := 0
		for c := range Each(mask) {
			packed[count] = all[c]
			count++
		}
		if i == 0 {
			if packed[0].Kind != Float && packed[0].Kind != Bits {
				kind = Uint
			}
			chosen = s.Zero(s.Type(kind, count))
		}
		isThis := s.CompareWith(spirv.OpIEqual, index, float64(i))
		chosen = s.Select(isThis, s.Gather(kind, packed[:count]), chosen)
		lanes = Spread(kind, chosen, mask)
	}
	return lanes
}

// SwitchOnRegister writes to one of n registers, which an index picks at run time. Any other index writes to none.
func (s *Shader) SwitchOnRegister(index ir.Value, n int, write func(i int)) {
	s.Flush()
	args := append(make([]ir.Value, 0, 2+2*Registers), index, ir.Lit(n)) // The last arm is the default.
	for i := range n {
		args = append(args, s.Uint(uint32(i)), ir.Lit(i))
	}
	s.Switch(args...)
	for i := range n {
		s.Case()
		write(i)
		s.Flush()
	}
	s.Case()
	s.End()
}

package eval

// This file works out the constants that a module derives from specialization constants, with the defaults of those.
// The length of an array or the size of a workgroup may be one. A constant follows its operands, so one pass is enough.

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A constantValue is a scalar, or else it has parts. What is null or unknown is zero, and so are all its parts.
type constantValue struct {
	lane  Lane
	parts []*constantValue
}

// part returns one of a composite's. A scalar stands for each component of a vector.
func (v *constantValue) part(i int) *constantValue {
	if i < len(v.parts) {
		return v.parts[i]
	}
	return &constantValue{lane: v.lane}
}

// Defaults has the values of a SPIR-V module's constants while no specialization constant is given one.
type Defaults struct {
	index   *spirv.Index
	derived map[uint32]*constantValue // nil unless a constant is worked out from others
}

// NewDefaults works out the constants among the instructions of a valid module, which have that index.
func NewDefaults(index *spirv.Index, instructions []spirv.Encoded) *Defaults {
	m := &Defaults{index: index}
	if slices.ContainsFunc(instructions, func(inst spirv.Encoded) bool { return inst.Op == spirv.OpSpecConstantOp }) {
		m.deriveAll(instructions)
	}
	return m
}

// Integer returns the low word of a constant, or 1 if that is not known.
func (m *Defaults) Integer(id uint32) int {
	if d := m.index.Definition(id); d.Op == spirv.OpConstant || d.Op == spirv.OpSpecConstant {
		return int(d.Words[2])
	}
	if v := m.derived[id]; v != nil {
		return int(uint32(v.lane.Bits))
	}
	return 1
}

func (m *Defaults) deriveAll(instructions []spirv.Encoded) {
	m.derived = map[uint32]*constantValue{}
	for _, inst := range instructions {
		w := inst.Words
		switch inst.Op {
		case spirv.OpConstant, spirv.OpSpecConstant:
			width, _ := m.laneShape(w[0])
			bits := uint64(w[2]) | uint64(w[len(w)-1])<<32
			m.derived[w[1]] = &constantValue{lane: Lane{Bits: bits & (1<<width - 1), Width: width}}
		case spirv.OpConstantTrue, spirv.OpSpecConstantTrue:
			m.derived[w[1]] = &constantValue{lane: Lane{Bits: 1}}
		case spirv.OpConstantNull:
			width, _ := m.laneShape(w[0])
			m.derived[w[1]] = &constantValue{lane: Lane{Width: width}}
		case spirv.OpConstantComposite, spirv.OpSpecConstantComposite:
			m.derived[w[1]] = &constantValue{parts: m.constantValues(w[2:])}
		case spirv.OpSpecConstantOp:
			m.derived[w[1]] = m.derive(spirv.Op(w[2]), w[0], w[3:])
		}
	}
}

// laneShape returns the width of a scalar or of a vector's components, and how many components a vector has.
func (m *Defaults) laneShape(t uint32) (width, components int) {
	d := m.index.Definition(t)
	if d.Op == spirv.OpTypeVector {
		components = min(int(d.Words[2]), maxComponents)
		d = m.index.Definition(d.Words[1])
	}
	if d.Op == spirv.OpTypeInt || d.Op == spirv.OpTypeFloat {
		width = int(d.Words[1])
	}
	return width, components
}

// maxComponents is the most that SPIR-V's plain vectors have.
const maxComponents = 16

func (m *Defaults) constantValues(ids []uint32) []*constantValue {
	values := make([]*constantValue, len(ids))
	for i, id := range ids {
		values[i] = cmp.Or(m.derived[id], &constantValue{})
	}
	return values
}

// derive returns the result, of type t, of an operation on constants.
func (m *Defaults) derive(op spirv.Op, t uint32, operands []uint32) *constantValue {
	switch op {
	case spirv.OpCompositeExtract:
		v := m.constantValues(operands[:1])[0]
		for _, i := range operands[1:] {
			v = v.part(int(i))
		}
		return v
	case spirv.OpCompositeInsert:
		values := m.constantValues(operands[:2])
		return inserted(values[0], values[1], operands[2:])
	case spirv.OpVectorShuffle:
		vectors := m.constantValues(operands[:2])
		_, first := m.laneShape(m.index.Definition(operands[0]).Words[0])
		result := &constantValue{}
		for _, i := range operands[2:] {
			if int(i) < first {
				result.parts = append(result.parts, vectors[0].part(int(i)))
			} else {
				result.parts = append(result.parts, vectors[1].part(int(i)-first))
			}
		}
		return result
	}
	values := m.constantValues(operands)
	width, components := m.laneShape(t)
	if components == 0 {
		return deriveLane(op, width, values)
	}
	result := &constantValue{}
	for i := range components {
		lanes := make([]*constantValue, len(values))
		for k, v := range values {
			lanes[k] = v.part(i)
		}
		result.parts = append(result.parts, deriveLane(op, width, lanes))
	}
	return result
}

// inserted returns a composite with a value in the place that some indices lead to.
func inserted(value, composite *constantValue, indices []uint32) *constantValue {
	if len(indices) == 0 {
		return value
	}
	i := int(min(indices[0], spirv.MaxInstructionWords))
	result := &constantValue{lane: composite.lane, parts: slices.Clone(composite.parts)}
	for len(result.parts) <= i {
		result.parts = append(result.parts, composite.part(len(result.parts)))
	}
	result.parts[i] = inserted(value, result.parts[i], indices[1:])
	return result
}

func deriveLane(op spirv.Op, width int, operands []*constantValue) *constantValue {
	if op == spirv.OpSelect {
		return operands[2-operands[0].lane.Bits&1]
	}
	lanes := make([]Lane, len(operands))
	for i, v := range operands {
		lanes[i] = v.lane
	}
	bits, _ := Lanewise(op, width, lanes...)
	return &constantValue{lane: Lane{Bits: bits, Width: width}}
}

package ir

import (
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An OpConstant or OpSpecConstant has no operands: its bits lie where they would start, zero-extended
// to this many words.
const bitsWords = 2

// Const returns the scalar constant with these bits, cut to the type's width.
func (m *Module) Const(t Type, bits uint64) Value {
	if m.TypeOp(t) == spirv.OpTypeBool {
		if bits != 0 {
			return m.intern(spirv.OpConstantTrue, t)
		}
		return m.intern(spirv.OpConstantFalse, t)
	}
	bits = m.truncate(t, bits)
	return m.intern(spirv.OpConstant, t, Value(bits), Value(bits>>32))
}

func (m *Module) truncate(scalar Type, bits uint64) uint64 {
	unused := 64 - m.Args(Value(scalar))[0].Lit()
	return bits << unused >> unused
}

// Uint returns a constant of type u32.
func (m *Module) Uint(n uint32) Value {
	if n >= uint32(len(m.smallUints)) {
		return m.intern(spirv.OpConstant, m.U32(), Value(n), 0)
	}
	if m.smallUints[n] == 0 {
		m.smallUints[n] = m.intern(spirv.OpConstant, m.U32(), Value(n), 0)
	}
	return m.smallUints[n]
}

// FloatBits returns the encoding of f in a floating-point type of that width.
func FloatBits(f float64, width int) uint64 { return eval.FloatBits(f, width) }

// Integer returns the constant of an integer or Boolean scalar or vector type with n in every lane.
func (m *Module) Integer(t Type, n int64) Value {
	scalar, lanes := m.Lanes(t)
	c := m.Const(scalar, uint64(n))
	if lanes == 1 {
		return c
	}
	return m.Composite(t, []Value{c, c, c, c}[:lanes]...)
}

// Number returns the constant of a numeric scalar or vector type with f in every lane.
func (m *Module) Number(t Type, f float64) Value {
	if kind, width := m.KindOf(t); kind == Float {
		return m.Integer(t, int64(FloatBits(f, width)))
	}
	return m.Integer(t, int64(f))
}

// Composite returns the constant made of constant parts.
func (m *Module) Composite(t Type, parts ...Value) Value {
	return m.intern(spirv.OpConstantComposite, t, parts...)
}

// Zero returns the zero value of any type.
func (m *Module) Zero(t Type) Value {
	switch m.TypeOp(t) {
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat:
		return m.Const(t, 0)
	}
	return m.Null(t)
}

// NewSpecConstant adds a scalar specialization constant with these bits as its default.
func (m *Module) NewSpecConstant(t Type, bits uint64, at source.Pos) Value {
	if m.TypeOp(t) == spirv.OpTypeBool {
		if bits != 0 {
			return m.add(spirv.OpSpecConstantTrue, t, at, nil)
		}
		return m.add(spirv.OpSpecConstantFalse, t, at, nil)
	}
	bits = m.truncate(t, bits)
	v := m.add(spirv.OpSpecConstant, t, at, []Value{Value(bits), Value(bits >> 32)})
	m.insts[v].count = 0
	return v
}

// Bits returns the bits of an OpConstant, or the default of an OpSpecConstant, zero-extended.
func (m *Module) Bits(v Value) uint64 {
	words := m.operands[m.insts[v].start:]
	return uint64(words[1])<<32 | uint64(words[0])
}

// Known returns the bits of v if it is a numeric scalar constant.
func (m *Module) Known(v Value) (bits uint64, ok bool) {
	if m.Op(v) != spirv.OpConstant {
		return 0, false
	}
	return m.Bits(v), true
}

// PartOf returns part i of a constant composite.
func (m *Module) PartOf(c Value, i int) Value {
	if m.Op(c) == spirv.OpConstantNull {
		return m.Zero(m.Part(m.TypeOf(c), i))
	}
	return m.Args(c)[i]
}

// Lane returns component i of a constant vector. A scalar is every lane of itself.
func (m *Module) Lane(c Value, i int) eval.Lane {
	if m.Op(c) == spirv.OpConstantComposite {
		c = m.Args(c)[i]
	}
	_, width := m.KindOf(m.TypeOf(c))
	if m.Op(c) == spirv.OpConstant {
		return eval.Lane{Bits: m.Bits(c), Width: width}
	}
	return eval.Lane{Bits: eval.BoolBits(m.Op(c) == spirv.OpConstantTrue), Width: width}
}

// Int returns an integer or Boolean constant, extended as its type's signedness says.
func (m *Module) Int(c Value) int64 {
	if kind, _ := m.KindOf(m.TypeOf(c)); kind == Int {
		return m.Lane(c, 0).Signed()
	}
	return int64(m.Lane(c, 0).Bits)
}

// IsConstant reports whether v is a constant that no specialization can change.
func (m *Module) IsConstant(v Value) bool { return OpClass(m.Op(v)) == Constant }

// IsSpecConstant reports whether v is a specialization constant or is worked out from some.
func (m *Module) IsSpecConstant(v Value) bool { return OpClass(m.Op(v)) == SpecConstant }

// SizeOf returns the size of a descriptor, which only the device knows.
func (m *Module) SizeOf(t Type) Value { return m.intern(spirv.OpConstantSizeOfEXT, m.U32(), Value(t)) }

// NewLength adds the length of an array whose uses decide it: a constant that is 1 until SetLength changes it.
func (m *Module) NewLength() Value {
	v := m.NewSpecConstant(m.U32(), 1, 0)
	m.insts[v].Op = spirv.OpConstant
	return v
}

// SetLength changes a constant that NewLength made, or the default of a specialization constant of type u32.
func (m *Module) SetLength(v Value, n uint32) { m.operands[m.insts[v].start] = Value(n) }

// Default returns the constant that v is if nothing is specialized, or 0 if that is not known.
func (m *Module) Default(v Value) Value {
	switch op := m.Op(v); {
	case m.IsConstant(v):
		return v
	case op == spirv.OpSpecConstant:
		return m.Const(m.TypeOf(v), m.Bits(v))
	case op == spirv.OpSpecConstantTrue || op == spirv.OpSpecConstantFalse:
		return m.Const(m.TypeOf(v), eval.BoolBits(op == spirv.OpSpecConstantTrue))
	}
	return m.defaults[v]
}

// Null returns the zero value of any type as OpConstantNull, which is what workgroup memory is initialized with.
func (m *Module) Null(t Type) Value { return m.intern(spirv.OpConstantNull, t) }

package d3d

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the arithmetic that takes more than one SPIR-V instruction, mostly because Direct3D defines a result
// that SPIR-V leaves undefined. The methods take scalars or vectors, whose integers are unsigned.

// ComputeWith applies an operation to integers and a number in every lane, at compile time if it can.
func (s *Shader) ComputeWith(op spirv.Op, x ir.Value, n int64) ir.Value {
	t := s.TypeOf(x)
	return s.FoldOrEmit(op, t, x, s.Integer(t, n))
}

// CompareWith compares each lane with a number.
func (s *Shader) CompareWith(op spirv.Op, x ir.Value, n float64) ir.Value {
	return s.Compare(op, x, s.Number(s.TypeOf(x), n))
}

// splatValue returns the number in every lane of v, if it is such a constant.
func (s *Shader) splatValue(v ir.Value) (uint64, bool) {
	if s.Op(v) != spirv.OpConstantComposite {
		return s.Known(v)
	}
	parts := s.Args(v)
	for _, part := range parts {
		if part != parts[0] {
			return 0, false
		}
	}
	return s.Known(parts[0])
}

// MarkPrecise marks the instructions from a mark on as ones that must not be fused or reordered.
func (s *Shader) MarkPrecise(mark int) {
	for _, v := range s.function.Body[mark:] {
		if ir.OpClass(s.Op(v)) == ir.FloatArithmetic {
			s.Inst(v).Flags |= ir.Precise
		}
	}
}

// Saturate clamps to between 0 and 1, and makes NaN 0.
func (s *Shader) Saturate(x ir.Value) ir.Value { return s.Idiom(ir.OpSaturate, s.TypeOf(x), x) }

// Mad multiplies and adds floats. A precise one is never fused.
func (s *Shader) Mad(x, y, z ir.Value, precise bool) ir.Value {
	if precise {
		return s.Apply(spirv.OpFAdd, s.Apply(spirv.OpFMul, x, y), z)
	}
	return s.Apply(spirv.GLSLFma, x, y, z)
}

// Divide gives the quotient for OpUDiv and the remainder for OpUMod. Both are all ones for a divisor of 0 (22.12.9).
func (s *Shader) Divide(op spirv.Op, x, y ir.Value) ir.Value {
	if n, ok := s.splatValue(y); ok && n != 0 {
		return s.Apply(op, x, y)
	}
	byZero := s.CompareWith(spirv.OpIEqual, y, 0)
	allOnes := s.Integer(s.TypeOf(x), -1)
	divisor := s.ComputeWith(spirv.GLSLUMax, y, 1)
	return s.Select(byZero, allOnes, s.Apply(op, x, divisor))
}

// Extended applies an operation with two results, such as OpUMulExtended, and returns the structure of them.
func (s *Shader) Extended(op spirv.Op, x, y ir.Value) ir.Value {
	return s.Emit(op, s.Pair(s.TypeOf(x), s.TypeOf(x)), x, y)
}

// Pair returns a structure of two members.
func (s *Shader) Pair(first, second ir.Type) ir.Type {
	return s.OtherType(spirv.OpTypeStruct, ir.Value(first), ir.Value(second))
}

// FromTop turns the position that GLSLFindUMsb or GLSLFindSMsb has found, in an integer of some width, into one that
// counts from the top. All ones stands for no bit, and stays.
func (s *Shader) FromTop(bit ir.Value, width int) ir.Value {
	isNone := s.CompareWith(spirv.OpIEqual, bit, -1)
	fromTop := s.ComputeWith(spirv.OpBitwiseXor, bit, int64(width-1)) // width - 1 - bit
	return s.Select(isNone, bit, fromTop)
}

// clampField returns a bit field's width and offset as 22.11 has them: only the low 5 bits of each count, and the field
// ends at bit 31. It reports whether each is one scalar for all lanes, which is what SPIR-V's instructions take.
func (s *Shader) clampField(width, offset ir.Value) (_, _ ir.Value, scalar bool) {
	w, sameWidth := s.splatValue(width)
	o, sameOffset := s.splatValue(offset)
	if sameWidth && sameOffset {
		o &= 31
		w = min(w&31, 32-o)
		return s.Uint(uint32(w)), s.Uint(uint32(o)), true
	}
	t := s.TypeOf(width)
	offset = s.ComputeWith(spirv.OpBitwiseAnd, offset, 31)
	width = s.ComputeWith(spirv.OpBitwiseAnd, width, 31)
	room := s.FoldOrEmit(spirv.OpISub, t, s.Integer(t, 32), offset)
	return s.FoldOrEmit(spirv.GLSLUMin, t, width, room), offset, t == s.U32()
}

// BitField applies OpBitFieldUExtract or OpBitFieldSExtract to one operand, or OpBitFieldInsert to two.
func (s *Shader) BitField(op spirv.Op, width, offset ir.Value, operands ...ir.Value) ir.Value {
	var buffer [4]ir.Value
	width, offset, scalar := s.clampField(width, offset)
	if scalar {
		return s.Apply(op, append(append(buffer[:0], operands...), offset, width)...)
	}
	return s.lanewise(width, func(i int) ir.Value {
		args := buffer[:0]
		for _, x := range operands {
			args = append(args, s.Extract(x, i))
		}
		return s.Apply(op, append(args, s.Extract(offset, i), s.Extract(width, i))...)
	})
}

// lanewise builds a value with as many components as another, one at a time.
func (s *Shader) lanewise(like ir.Value, lane func(i int) ir.Value) ir.Value {
	var parts [4]ir.Value
	_, n := s.Lanes(s.TypeOf(like))
	for i := range n {
		parts[i] = lane(i)
	}
	return s.Join(parts[:n]...)
}

// Msad adds to sum the absolute differences between the bytes of x and those of reference that are not 0.
func (s *Shader) Msad(reference, x, sum ir.Value) ir.Value {
	for i := range int64(4) {
		byteOf := func(v ir.Value) ir.Value {
			return s.ComputeWith(spirv.OpBitwiseAnd, s.ComputeWith(spirv.OpShiftRightLogical, v, 8*i), 0xff)
		}
		r := byteOf(reference)
		difference := s.Apply(spirv.GLSLSAbs, s.Apply(spirv.OpISub, r, byteOf(x)))
		isMasked := s.CompareWith(spirv.OpIEqual, r, 0)
		sum = s.Apply(spirv.OpIAdd, sum, s.Select(isMasked, r, difference))
	}
	return sum
}

// ToHalf returns the binary16 encoding of a scalar, rounded toward zero (3.2.2). A device may round either way, so a
// result that has grown is taken one step back. Its sign is taken off as a bit, since some drivers would drop an
// unpacking that only undoes the packing.
func (s *Shader) ToHalf(x ir.Value) ir.Value {
	half := s.Emit(spirv.GLSLPackHalf2x16, s.U32(), s.Join(x, s.Zero(s.F32())))
	rounded := s.FromHalf(s.ComputeWith(spirv.OpBitwiseAnd, half, 0x7fff))
	grown := s.Compare(spirv.OpFOrdGreaterThan, rounded, s.Apply(spirv.GLSLFAbs, x))
	return s.Select(grown, s.ComputeWith(spirv.OpISub, half, 1), half)
}

// FromHalf returns the float that the low 16 bits of a scalar encode.
func (s *Shader) FromHalf(x ir.Value) ir.Value {
	return s.Extract(s.Emit(spirv.GLSLUnpackHalf2x16, s.Type(Float, 2), x), 0)
}

// Derivative takes a derivative.
func (s *Shader) Derivative(op spirv.Op, x ir.Value) ir.Value {
	s.NeedQuads()
	return s.Apply(op, x)
}

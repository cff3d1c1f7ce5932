package ir

import (
	"encoding/binary"

	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Fold returns the constant that an instruction gives for constant operands, or 0 if there is no rule for it.
// Where SPIR-V leaves a result undefined, as for a division by zero, it is some value of the type.
//
// It takes the operands apart into lanes, has package eval do the arithmetic, and interns the result.
func (m *Module) Fold(op spirv.Op, t Type, args ...Value) Value {
	switch op {
	case spirv.OpCopyObject:
		return args[0]
	case spirv.OpCompositeExtract:
		part := args[0]
		for _, index := range args[1:] {
			part = m.PartOf(part, int(index.Lit()))
		}
		return part
	case spirv.OpVectorShuffle:
		return m.foldShuffle(t, args[0], args[1], args[2:])
	case spirv.OpAll, spirv.OpAny:
		return m.foldVote(op, args[0])
	}

	if len(args) == 2 && m.areScalarIntegers(t, args[0], args[1]) { // Most are, and need not be taken apart.
		_, width := m.KindOf(t)
		if bits, ok := eval.Lanewise(op, width, m.Lane(args[0], 0), m.Lane(args[1], 0)); ok {
			return m.Const(t, bits)
		}
		return 0
	}
	if len(args) == 0 || len(args) > maxOperands || !m.isFoldable(t) {
		return 0
	}
	for _, a := range args {
		if a.IsLit() || !m.isFoldable(m.TypeOf(a)) {
			return 0
		}
	}
	switch {
	case eval.IsAlgebra(op):
		return m.foldAlgebra(op, t, args)
	case op == spirv.OpBitcast:
		return m.foldBitcast(t, args[0])
	}
	return m.foldLanewise(op, t, args)
}

func (m *Module) areScalarIntegers(t Type, x, y Value) bool {
	isInteger := func(v Value) bool { return !v.IsLit() && m.TypeOp(m.TypeOf(v)) == spirv.OpTypeInt }
	return m.TypeOp(t) == spirv.OpTypeInt && isInteger(x) && isInteger(y)
}

// maxOperands is the most that an operation of package eval has.
const maxOperands = 4

// isFoldable reports whether t is a scalar, vector or matrix in an encoding that package eval knows.
func (m *Module) isFoldable(t Type) bool {
	for m.TypeOp(t) == spirv.OpTypeVector || m.TypeOp(t) == spirv.OpTypeMatrix {
		t = m.Part(t, 0)
	}
	kind, _ := m.KindOf(t)
	return kind != NotScalar && (kind != Float || m.IsIEEE(t))
}

func (m *Module) foldLanewise(op spirv.Op, t Type, args []Value) Value {
	scalar, n := m.Lanes(t)
	kind, width := m.KindOf(scalar)
	if kind == NotScalar {
		return 0
	}
	var results [4]Value
	for i := range n {
		operands, ok := m.operandLanes(args, i, n)
		if !ok {
			return 0
		}
		bits, ok := eval.Lanewise(op, width, operands[:]...)
		if !ok {
			return 0
		}
		results[i] = m.Const(scalar, bits)
	}
	return m.vectorOf(t, results[:n])
}

// operandLanes returns lane i of each constant, of which each must be a scalar or have n lanes.
func (m *Module) operandLanes(args []Value, i, n int) (lanes [maxOperands]eval.Lane, ok bool) {
	for k, a := range args {
		t := m.TypeOf(a)
		if m.Parts(t) > 0 && (m.TypeOp(t) != spirv.OpTypeVector || m.Parts(t) != n) {
			return lanes, false
		}
		lanes[k] = m.Lane(a, i)
	}
	return lanes, true
}

// IsDefined reports whether SPIR-V says what an instruction gives for constant operands that Fold takes.
func (m *Module) IsDefined(op spirv.Op, t Type, args []Value) bool {
	_, n := m.Lanes(t)
	_, width := m.KindOf(t)
	for i := range n {
		operands, isLanewise := m.operandLanes(args[:min(len(args), maxOperands)], i, n)
		if isLanewise && !eval.IsDefined(op, width, operands[:]...) {
			return false
		}
	}
	return true
}

// vectorOf returns the vector of some constants, or the only one.
func (m *Module) vectorOf(t Type, lanes []Value) Value {
	if len(lanes) == 1 {
		return lanes[0]
	}
	return m.Composite(t, lanes...)
}

func (m *Module) foldShuffle(t Type, first, second Value, picks []Value) Value {
	lanes := make([]Value, 0, 4)
	inFirst := m.Parts(m.TypeOf(first))
	for _, pick := range picks {
		if i := int(pick.Lit()); i < inFirst {
			lanes = append(lanes, m.PartOf(first, i))
		} else {
			lanes = append(lanes, m.PartOf(second, i-inFirst))
		}
	}
	return m.Composite(t, lanes...)
}

// foldVote has OpAll, which one false lane decides, and OpAny, which one true lane does.
func (m *Module) foldVote(op spirv.Op, vector Value) Value {
	decisive := eval.BoolBits(op == spirv.OpAny)
	for i := range m.Parts(m.TypeOf(vector)) {
		if m.Int(m.PartOf(vector, i)) == int64(decisive) {
			return m.Const(m.Bool(), decisive)
		}
	}
	return m.Const(m.Bool(), decisive^1)
}

// foldBitcast lays the lanes of c end to end, the first lowest, and cuts them up again as t has them.
func (m *Module) foldBitcast(t Type, c Value) Value {
	var buffer [5 * 8]byte // with room to move a whole word at the last lane
	_, count := m.Lanes(m.TypeOf(c))
	for i := range count {
		lane := m.Lane(c, i)
		binary.LittleEndian.PutUint64(buffer[i*lane.Width/8:], lane.Bits)
	}
	scalar, n := m.Lanes(t)
	_, width := m.KindOf(scalar)
	var lanes [4]Value
	for i := range n {
		lanes[i] = m.Const(scalar, binary.LittleEndian.Uint64(buffer[i*width/8:]))
	}
	return m.vectorOf(t, lanes[:n])
}

func (m *Module) foldAlgebra(op spirv.Op, t Type, args []Value) Value {
	var operands [maxOperands]eval.Matrix
	for i, a := range args {
		operands[i] = m.matrixOf(a)
	}
	result := eval.Algebra(op, operands[0], operands[1], operands[2])

	columnType := t
	if result.Columns > 1 {
		columnType = m.Part(t, 0)
	}
	scalar, _ := m.Lanes(columnType)
	var columns, lanes [4]Value
	for column := range result.Columns {
		for row := range result.Rows {
			lanes[row] = m.Number(scalar, result.At[column][row])
		}
		columns[column] = m.vectorOf(columnType, lanes[:result.Rows])
	}
	return m.vectorOf(t, columns[:result.Columns])
}

// matrixOf returns the floats of a constant scalar, vector or matrix.
func (m *Module) matrixOf(c Value) eval.Matrix {
	matrix := eval.Matrix{Columns: 1}
	isMatrix := m.TypeOp(m.TypeOf(c)) == spirv.OpTypeMatrix
	if isMatrix {
		matrix.Columns = m.Parts(m.TypeOf(c))
	}
	for i := range matrix.Columns {
		column := c
		if isMatrix {
			column = m.PartOf(c, i)
		}
		_, matrix.Rows = m.Lanes(m.TypeOf(column))
		for row := range matrix.Rows {
			matrix.At[i][row] = m.Lane(column, row).Float()
		}
	}
	return matrix
}

// FoldOrEmit adds an instruction on integers or Booleans, unless its result is plain at compile time: if the operands
// are constants, or one is a 0 or a 1 that decides. What SPIR-V wants to be a constant, such as an offset or the index
// of a member, is thereby one even without the optimizer.
func (b *Builder) FoldOrEmit(op spirv.Op, t Type, args ...Value) Value {
	constants := 0
	for _, a := range args {
		if b.IsConstant(a) {
			constants++
		}
	}
	var v Value
	switch {
	case constants == len(args):
		v = b.Fold(op, t, args...)
	case constants == 1 && len(args) == 2:
		v = b.identity(op, t, args[0], args[1])
	}
	if v != 0 && b.TypeOf(v) == t {
		return v
	}
	return b.Emit(op, t, args...)
}

// identity returns what an operation on two scalars gives because one is a 0 or a 1, or else 0.
func (m *Module) identity(op spirv.Op, t Type, x, y Value) Value {
	is := func(v Value, n uint64) bool { return m.Op(v) == spirv.OpConstant && m.Bits(v) == n }
	switch op {
	case spirv.OpIAdd, spirv.OpBitwiseOr, spirv.OpBitwiseXor:
		if is(x, 0) {
			return y
		}
		fallthrough
	case spirv.OpISub, spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		if is(y, 0) {
			return x
		}
	case spirv.OpUDiv:
		if is(y, 1) {
			return x
		}
	case spirv.OpIMul:
		if is(y, 1) {
			return x
		}
		fallthrough
	case spirv.OpBitwiseAnd, spirv.GLSLUMin:
		if is(x, 0) || is(y, 0) {
			return m.Zero(t)
		}
	}
	return 0
}

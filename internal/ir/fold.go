package ir

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/elementary"
	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Fold returns the constant that an instruction gives for constant operands, or 0 if it has no rule for it.
// Where SPIR-V leaves a result undefined, as for a division by zero, it is some value of the type.
func (m *Module) Fold(op spirv.Op, t Type, args ...Value) Value {
	switch op {
	case spirv.OpCopyObject:
		return args[0]
	case spirv.OpCompositeExtract:
		return m.part(args[0], int(args[1].Lit()))
	case spirv.OpVectorShuffle:
		all := append(m.parts(args[0]), m.parts(args[1])...)
		picked := make([]Value, 0, 4)
		for _, i := range args[2:] {
			picked = append(picked, all[i.Lit()])
		}
		return m.Composite(t, picked...)
	case spirv.OpAll, spirv.OpAny:
		decisive := m.Const(t, boolBits(op == spirv.OpAny))
		return m.Const(t, boolBits(slices.Contains(m.parts(args[0]), decisive) == (op == spirv.OpAny)))
	}
	if len(args) == 0 || len(args) > 4 || !m.isFoldable(t) || slices.ContainsFunc(args, func(a Value) bool { return a.IsLit() || !m.isFoldable(m.TypeOf(a)) }) {
		return 0
	}
	if v := m.foldAlgebra(op, t, args); v != 0 {
		return v
	}
	scalar, n := m.Lanes(t)
	if _, count := m.Lanes(m.TypeOf(args[0])); op == spirv.OpBitcast && count != n {
		return m.repack(t, args[0])
	}
	var lanes [4]Value
	for i := range n {
		var x [4]number
		for k, a := range args {
			if _, count := m.Lanes(m.TypeOf(a)); count == n && n > 1 {
				a = m.part(a, i)
			} else if m.Parts(m.TypeOf(a)) > 0 {
				return 0
			}
			x[k] = m.number(a)
		}
		kind, width := m.KindOf(scalar)
		result, ok := foldBits(op, x[0], x[1], x[2])
		if f, isFloat := foldFloat(op, x[0], x[1], x[2]); !ok && isFloat && kind == Float {
			result = FloatBits(f, width)
			ok = true
		}
		if !ok || kind == NotScalar {
			return 0
		}
		lanes[i] = m.Const(scalar, result)
	}
	if n == 1 {
		return lanes[0]
	}
	return m.Composite(t, lanes[:n]...)
}

// repack is a bit cast that changes the number of lanes. The first lane has the lowest bits.
func (m *Module) repack(t Type, c Value) Value {
	from := []Value{c}
	if m.Parts(m.TypeOf(c)) > 0 {
		from = m.parts(c)
	}
	var bytes []byte
	for _, lane := range from {
		x := m.number(lane)
		bytes = binary.LittleEndian.AppendUint64(bytes, x.u)[:len(bytes)+x.width/8]
	}
	scalar, n := m.Lanes(t)
	lanes := make([]Value, n)
	size := len(bytes) / n
	for i := range lanes {
		var word [8]byte
		copy(word[:size], bytes[i*size:])
		lanes[i] = m.Const(scalar, binary.LittleEndian.Uint64(word[:]))
	}
	if n == 1 {
		return lanes[0]
	}
	return m.Composite(t, lanes...)
}

// isFoldable reports whether t is a scalar, vector or matrix in an encoding that Fold knows.
func (m *Module) isFoldable(t Type) bool {
	for m.TypeOp(t) == spirv.OpTypeVector || m.TypeOp(t) == spirv.OpTypeMatrix {
		t = m.Part(t, 0)
	}
	kind, _ := m.KindOf(t)
	return kind != NotScalar && (kind != Float || len(m.Args(Value(t))) == 1)
}

// part returns part i of a constant composite.
func (m *Module) part(c Value, i int) Value {
	if m.Op(c) == spirv.OpConstantNull {
		return m.Zero(m.Part(m.TypeOf(c), i))
	}
	return m.Args(c)[i]
}

func (m *Module) parts(c Value) []Value {
	parts := make([]Value, m.Parts(m.TypeOf(c)))
	for i := range parts {
		parts[i] = m.part(c, i)
	}
	return parts
}

// A number is a scalar constant, read in every way.
type number struct {
	u     uint64
	s     int64
	f     float64
	width int
}

func (m *Module) number(c Value) number {
	if m.Op(c) != spirv.OpConstant {
		return number{u: boolBits(m.Op(c) == spirv.OpConstantTrue)}
	}
	u := m.Bits(c)
	_, width := m.KindOf(m.TypeOf(c))
	return number{u: u, s: int64(u<<(64-width)) >> (64 - width), f: floatOf(u, width), width: width}
}

// Int returns an integer or Boolean constant, extended as its type's signedness says.
func (m *Module) Int(c Value) int64 {
	if kind, _ := m.KindOf(m.TypeOf(c)); kind == Int {
		return m.number(c).s
	}
	return int64(m.number(c).u)
}

func floatOf(bits uint64, width int) float64 {
	switch width {
	case 16:
		return half.Value(uint16(bits))
	case 32:
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}

func boolBits(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// foldBits has the operations whose result is an integer or a Boolean, or is copied.
func foldBits(op spirv.Op, x, y, z number) (uint64, bool) {
	if holds, ok := compare(op, x, y); ok {
		return boolBits(holds), true
	}
	if y.u == 0 && (op == spirv.OpUDiv || op == spirv.OpSDiv || op == spirv.OpUMod || op == spirv.OpSMod) {
		return 0, true
	}
	var u uint64
	switch op {
	case spirv.OpIAdd:
		u = x.u + y.u
	case spirv.OpISub:
		u = x.u - y.u
	case spirv.OpIMul:
		u = x.u * y.u
	case spirv.OpUDiv:
		u = x.u / y.u
	case spirv.OpSDiv:
		u = uint64(x.s / y.s)
	case spirv.OpUMod:
		u = x.u % y.u
	case spirv.OpSMod:
		u = uint64(x.s % y.s)
		if u != 0 && x.s^y.s < 0 {
			u += uint64(y.s)
		}
	case spirv.OpSNegate:
		u = -x.u
	case spirv.OpNot:
		u = ^x.u
	case spirv.OpLogicalNot:
		u = x.u ^ 1
	case spirv.OpBitwiseAnd, spirv.OpLogicalAnd:
		u = x.u & y.u
	case spirv.OpBitwiseOr, spirv.OpLogicalOr:
		u = x.u | y.u
	case spirv.OpBitwiseXor:
		u = x.u ^ y.u
	case spirv.OpShiftLeftLogical:
		u = x.u << y.u
	case spirv.OpShiftRightLogical:
		u = x.u >> y.u
	case spirv.OpShiftRightArithmetic:
		u = uint64(x.s >> y.u)
	case spirv.OpBitcast, spirv.OpUConvert:
		u = x.u
	case spirv.OpSConvert:
		u = uint64(x.s)
	case spirv.OpConvertFToS, spirv.OpConvertFToU:
		u = truncate(x.f)
	case spirv.OpSelect:
		u = [2]uint64{z.u, y.u}[x.u]
	case spirv.OpBitCount:
		u = uint64(bits.OnesCount64(x.u))
	case spirv.GLSLFindUMsb:
		u = uint64(bits.Len64(x.u) - 1)
	case spirv.GLSLFindSMsb:
		u = uint64(bits.Len64(uint64(x.s^x.s>>63)) - 1)
	case spirv.GLSLFindILsb:
		u = uint64(bits.Len64(x.u&-x.u) - 1)
	case spirv.GLSLSAbs:
		u = uint64(max(x.s, -x.s))
	case spirv.GLSLSSign:
		u = uint64(min(max(x.s, -1), 1))
	case spirv.GLSLUMin:
		u = min(x.u, y.u)
	case spirv.GLSLUMax:
		u = max(x.u, y.u)
	case spirv.GLSLSMin:
		u = uint64(min(x.s, y.s))
	case spirv.GLSLSMax:
		u = uint64(max(x.s, y.s))
	case spirv.GLSLUClamp:
		u = min(max(x.u, y.u), z.u)
	case spirv.GLSLSClamp:
		u = uint64(min(max(x.s, y.s), z.s))
	default:
		return 0, false
	}
	return u, true
}

// truncate converts to an integer in the same way on every machine, which Go does not outside the type's range.
func truncate(f float64) uint64 {
	switch {
	case f >= 0x1p63 && f < 0x1p64:
		return uint64(f)
	case math.Abs(f) < 0x1p63:
		return uint64(int64(f))
	}
	return 1 << 63
}

func compare(op spirv.Op, x, y number) (holds, ok bool) {
	switch op {
	case spirv.OpIEqual, spirv.OpLogicalEqual:
		return x.u == y.u, true
	case spirv.OpINotEqual, spirv.OpLogicalNotEqual:
		return x.u != y.u, true
	case spirv.OpULessThan:
		return x.u < y.u, true
	case spirv.OpULessThanEqual:
		return x.u <= y.u, true
	case spirv.OpSLessThan:
		return x.s < y.s, true
	case spirv.OpSLessThanEqual:
		return x.s <= y.s, true
	case spirv.OpFOrdEqual:
		return x.f == y.f, true
	case spirv.OpFUnordNotEqual:
		return x.f != y.f, true
	case spirv.OpFOrdLessThan:
		return x.f < y.f, true
	case spirv.OpFOrdLessThanEqual:
		return x.f <= y.f, true
	case spirv.OpUGreaterThan, spirv.OpUGreaterThanEqual, spirv.OpSGreaterThan, spirv.OpSGreaterThanEqual:
		return compare(op+spirv.OpULessThan-spirv.OpUGreaterThan, y, x)
	case spirv.OpFOrdGreaterThanEqual:
		return x.f >= y.f, true
	case spirv.OpFOrdGreaterThan:
		return x.f > y.f, true
	case spirv.OpIsNan:
		return math.IsNaN(x.f), true
	case spirv.OpIsInf:
		return math.IsInf(x.f, 0), true
	}
	return false, false
}

// realFunctions is indexed from GLSLRound.
var realFunctions = [...]func(float64) float64{
	0:                                     math.RoundToEven,
	spirv.GLSLRoundEven - spirv.GLSLRound: math.RoundToEven,
	spirv.GLSLTrunc - spirv.GLSLRound:     math.Trunc,
	spirv.GLSLFAbs - spirv.GLSLRound:      math.Abs,
	spirv.GLSLFloor - spirv.GLSLRound:     math.Floor,
	spirv.GLSLCeil - spirv.GLSLRound:      math.Ceil,
	spirv.GLSLSin - spirv.GLSLRound:       elementary.Sin,
	spirv.GLSLCos - spirv.GLSLRound:       elementary.Cos,
	spirv.GLSLTan - spirv.GLSLRound:       elementary.Tan,
	spirv.GLSLAsin - spirv.GLSLRound:      elementary.Asin,
	spirv.GLSLAcos - spirv.GLSLRound:      elementary.Acos,
	spirv.GLSLAtan - spirv.GLSLRound:      elementary.Atan,
	spirv.GLSLSinh - spirv.GLSLRound:      elementary.Sinh,
	spirv.GLSLCosh - spirv.GLSLRound:      elementary.Cosh,
	spirv.GLSLTanh - spirv.GLSLRound:      elementary.Tanh,
	spirv.GLSLAsinh - spirv.GLSLRound:     elementary.Asinh,
	spirv.GLSLAcosh - spirv.GLSLRound:     elementary.Acosh,
	spirv.GLSLAtanh - spirv.GLSLRound:     elementary.Atanh,
	spirv.GLSLExp - spirv.GLSLRound:       elementary.Exp,
	spirv.GLSLLog - spirv.GLSLRound:       elementary.Log,
	spirv.GLSLExp2 - spirv.GLSLRound:      elementary.Exp2,
	spirv.GLSLLog2 - spirv.GLSLRound:      elementary.Log2,
	spirv.GLSLSqrt - spirv.GLSLRound:      math.Sqrt,
}

// foldFloat has the operations whose result is a float. Each product is converted so that Go does not fuse it.
func foldFloat(op spirv.Op, x, y, z number) (f float64, ok bool) {
	switch op {
	case spirv.OpFAdd:
		f = x.f + y.f
	case spirv.OpFSub:
		f = x.f - y.f
	case spirv.OpFMul, spirv.OpVectorTimesScalar:
		f = x.f * y.f
	case spirv.OpFDiv:
		f = x.f / y.f
	case spirv.OpFMod:
		f = x.f - float64(y.f*math.Floor(x.f/y.f))
	case spirv.OpFNegate:
		f = -x.f
	case spirv.OpFConvert:
		f = x.f
	case spirv.OpConvertSToF:
		f = float64(x.s)
	case spirv.OpConvertUToF:
		f = float64(x.u)
	case spirv.GLSLFSign:
		f = float64(boolBits(x.f > 0)) - float64(boolBits(x.f < 0))
	case spirv.GLSLFract:
		f = x.f - math.Floor(x.f)
	case spirv.GLSLRadians:
		f = x.f * (math.Pi / 180)
	case spirv.GLSLDegrees:
		f = x.f * (180 / math.Pi)
	case spirv.GLSLInverseSqrt:
		f = 1 / math.Sqrt(x.f)
	case spirv.GLSLAtan2:
		f = elementary.Atan2(x.f, y.f)
	case spirv.GLSLPow:
		f = elementary.Pow(x.f, y.f)
	case spirv.GLSLFMin:
		f = min(x.f, y.f)
	case spirv.GLSLFMax:
		f = max(x.f, y.f)
	case spirv.GLSLFClamp:
		f = min(max(x.f, y.f), z.f)
	case spirv.GLSLFMix:
		f = float64(x.f*(1-z.f)) + float64(y.f*z.f)
	case spirv.GLSLFma:
		f = float64(x.f*y.f) + z.f
	case spirv.GLSLStep:
		f = float64(boolBits(y.f >= x.f))
	case spirv.GLSLSmoothStep:
		t := min(max((z.f-x.f)/(y.f-x.f), 0), 1)
		f = t * t * (3 - float64(2*t))
	default:
		if i := int(op) - int(spirv.GLSLRound); i >= 0 && i < len(realFunctions) && realFunctions[i] != nil {
			return realFunctions[i](x.f), true
		}
		return 0, false
	}
	return f, true
}

package recompiler

import (
	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file lowers operations on floats, and conversions. Two things that a device may lack are done by instructions.
// Without Float16, an F16 is held as an f32, and each result is rounded by packing it into a half and unpacking it.
// Without a mode that flushes denormals, each operand and each result is tested for an exponent of zero.

// floatModes returns the execution modes for floats, and notes which widths must be flushed by instructions.
func (l *lowering) floatModes() (modes []ir.Mode) {
	for i, denormals := range [...]Denormals{l.p.config.Denormals16, l.p.config.Denormals32, l.p.config.Denormals64} {
		t := F16 + Type(i)
		isNative := t != F16 || l.hasHalves
		add := func(kind spirv.ExecutionMode) {
			modes = append(modes, ir.Mode{Kind: kind, Args: []ir.Value{ir.Lit(t.bits())}})
		}
		switch {
		case !t.in(l.p.computes):
			continue
		case denormals == FlushDenormals && isNative && l.has(spirv.CapabilityDenormFlushToZero):
			add(spirv.ExecutionModeDenormFlushToZero)
		case denormals == FlushDenormals:
			l.flushes |= 1 << t
		case denormals == KeepDenormals && isNative:
			add(spirv.ExecutionModeDenormPreserve)
		}
		if l.p.config.KeepSpecialFloats && isNative && l.has(spirv.CapabilitySignedZeroInfNanPreserve) {
			add(spirv.ExecutionModeSignedZeroInfNanPreserve)
		}
	}
	return modes
}

// operand returns a node's bits for arithmetic, which flushes a denormal if the program wants that.
func (l *lowering) operand(v id, t Type) ir.Value {
	if t.in(l.flushes) {
		return l.flush(t, l.value(v, t))
	}
	return l.value(v, t)
}

// flush makes a denormal a zero of its sign. It works on the bits, since a device may take a denormal for zero in a
// comparison and still pass it on.
func (l *lowering) flush(t Type, x ir.Value) ir.Value {
	const (
		halfExponent   = 0x7c00
		halfSign       = 1 << 15
		floatExponent  = 0x7f800000
		doubleExponent = 0x7ff00000 // in the high word
		sign           = 1 << 31
	)
	// flushed returns a word, or only its sign if the exponent, which is in the float's top word, is zero.
	flushed := func(word, top ir.Value, exponent, sign uint64) ir.Value {
		isDenormal := l.compareImm(spirv.OpIEqual, l.binaryImm(spirv.OpBitwiseAnd, top, exponent), 0)
		return l.choose(isDenormal, l.binaryImm(spirv.OpBitwiseAnd, word, sign), word)
	}
	switch t {
	case F16:
		word := l.pack(F16, x, x)
		return l.Extract(l.unpack(F16, flushed(word, word, halfExponent, halfSign)), 0)
	case F32:
		word := l.cast(l.u32, x)
		return l.cast(l.f32, flushed(word, word, floatExponent, sign))
	}
	pair := l.cast(l.Vector(l.u32, 2), x)
	low := l.part(pair, 0)
	high := l.part(pair, 1)
	low = flushed(low, high, doubleExponent, 0)
	high = flushed(high, high, doubleExponent, sign)
	return l.cast(l.TypeOf(x), l.vector(low, high))
}

// floatOps has the instruction for each operation on floats.
var floatOps = [lastOp]spirv.Op{
	Add:         spirv.OpFAdd,
	Sub:         spirv.OpFSub,
	Mul:         spirv.OpFMul,
	Div:         spirv.OpFDiv,
	Neg:         spirv.OpFNegate,
	Abs:         spirv.GLSLFAbs,
	Min:         spirv.GLSLNMin,
	Max:         spirv.GLSLNMax,
	Clamp:       spirv.GLSLNClamp,
	FMA:         spirv.GLSLFma,
	Round:       spirv.GLSLRoundEven,
	Floor:       spirv.GLSLFloor,
	Ceil:        spirv.GLSLCeil,
	Trunc:       spirv.GLSLTrunc,
	Reciprocal:  spirv.OpFDiv,
	Sqrt:        spirv.GLSLSqrt,
	InverseSqrt: spirv.GLSLInverseSqrt,
	Exp2:        spirv.GLSLExp2,
	Log2:        spirv.GLSLLog2,
	Sin:         spirv.GLSLSin,
	Cos:         spirv.GLSLCos,
	FineX:       spirv.OpDPdxFine,
	FineY:       spirv.OpDPdyFine,
	CoarseX:     spirv.OpDPdxCoarse,
	CoarseY:     spirv.OpDPdyCoarse,
}

// floatOperation lowers an operation on floats. The operands that it does not have are 0.
func (l *lowering) floatOperation(op Op, t Type, isPrecise bool, x, y, z ir.Value) ir.Value {
	code := floatOps[op]
	float := l.TypeOf(x)
	switch op {
	case Flush:
		return l.flush(t, x)
	case Saturate:
		return l.Idiom(ir.OpSaturate, float, x)
	case Reciprocal:
		y = x
		x = l.Number(float, 1)
	case Clamp: // NClamp has no result if the bounds cross.
		code = spirv.GLSLNMin
		x = l.Apply(spirv.GLSLNMax, x, y)
		y = z
		z = 0
	case CoarseX, CoarseY: // A plain derivative is either kind, and no worse than a coarse one.
		if !l.has(spirv.CapabilityDerivativeControl) {
			code = plainDerivatives[op]
		}
	}
	var v ir.Value
	switch {
	case y == 0:
		v = l.Emit(code, float, x)
	case z == 0:
		v = l.Emit(code, float, x, y)
	default:
		v = l.Emit(code, float, x, y, z)
	}
	if isPrecise && op.canFuse() {
		l.Inst(v).Flags |= ir.Precise
	}
	if op.isExact() {
		return v
	}
	return l.rounded(t, v)
}

// rounded returns a result as the guest's type would hold it: flushed, or rounded to a half.
func (l *lowering) rounded(t Type, v ir.Value) ir.Value {
	switch {
	case t.in(l.flushes):
		return l.flush(t, v)
	case t == F16 && !l.hasHalves:
		return l.Extract(l.unpack(F16, l.pack(F16, v, v)), 0)
	}
	return v
}

// widenedHalf returns the f32 constant that stands for an F16 on a device without Float16.
func (l *lowering) widenedHalf(bits uint16) ir.Value { return l.Number(l.f32, half.Value(bits)) }

// pack joins two words, or two halves.
func (l *lowering) pack(from Type, low, high ir.Value) ir.Value {
	pair := l.vector(low, high)
	switch {
	case from == U32: // Whoever uses it casts it, so a pair that is a double needs no 64-bit integers.
		return pair
	case l.hasHalves:
		return l.Emit(spirv.OpBitcast, l.u32, pair)
	default:
		return l.Emit(spirv.GLSLPackHalf2x16, l.u32, pair)
	}
}

// unpack splits a value in a vector of two.
func (l *lowering) unpack(to Type, v ir.Value) ir.Value {
	pair := l.Vector(l.typeOf(to), 2)
	if to == F16 && !l.hasHalves {
		return l.Emit(spirv.GLSLUnpackHalf2x16, pair, v)
	}
	return l.cast(pair, v)
}

// convert lowers Builder.Convert.
func (l *lowering) convert(to, from Type, isPrecise bool, v ir.Value) ir.Value {
	t := l.typeOf(to)
	switch {
	case t == l.f32 && l.IsRoundedToHalf(v):
		return l.WidenByBits(v)
	case from.in(floats) && to.in(floats):
		if t != l.TypeOf(v) {
			v = l.Emit(spirv.OpFConvert, t, v)
			if isPrecise { // Else Mesa drops a conversion that another undoes.
				l.Inst(v).Flags |= ir.Precise
			}
		}
		if to.bits() < from.bits() {
			return l.rounded(to, v)
		}
		return v
	case from.in(floats):
		return l.Truncate(t, v, to.bits(), to.in(signed))
	case to.in(floats) && from.in(signed):
		return l.rounded(to, l.Emit(spirv.OpConvertSToF, t, v))
	case to.in(floats):
		return l.rounded(to, l.Emit(spirv.OpConvertUToF, t, v))
	case t == l.TypeOf(v):
	case from.in(signed):
		v = l.FoldOrEmit(spirv.OpSConvert, t, v)
	default:
		v = l.FoldOrEmit(spirv.OpUConvert, t, v)
	}
	if to.in(narrow) {
		return l.extract(integerOp(Extract, to), v, l.Uint(0), l.Uint(uint32(to.bits())))
	}
	return v
}

// plainDerivatives has the derivatives that every device has.
var plainDerivatives = [lastOp]spirv.Op{CoarseX: spirv.OpDPdx, CoarseY: spirv.OpDPdy}

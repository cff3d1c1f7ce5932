package glsl

import (
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the number formats of OCP Microscaling 1.0: GL_EXT_float_e2m1 and its kin.
//
// GLSL can only unpack such a number, move it and convert it to a wider type. So the IR holds its code in the low
// bits of a uint8_t, and a conversion decodes that with integer arithmetic, which every device has. The E2M1 code
// 0b1101 has the sign 1, the exponent 2 and the fraction 1, and so stands for -(1 + 1/2) * 2^(2-1) = -3.

// A subByteFormat is a float with a sign, an exponent and a fraction, and with no infinity or NaN.
type subByteFormat struct {
	narrowFormat
	width int
}

var subByteFormats = [...]subByteFormat{
	builtin.E2M1: {width: 4, narrowFormat: narrowFormat{fraction: 1, bias: 1, largest: 0x07}},
	builtin.E3M2: {width: 6, narrowFormat: narrowFormat{fraction: 2, bias: 3, largest: 0x1f}},
	builtin.E2M3: {width: 6, narrowFormat: narrowFormat{fraction: 3, bias: 1, largest: 0x1f}},
}

const (
	floatFraction = 23  // the bits in the fraction of a float
	floatBias     = 127 // of the exponent of a float, and of UE8M0
	mxInt8Scale   = 64  // the code of 1 in MXINT8
	ue8m0NaN      = 255
)

// microscalingNamedIn returns the format whose name, such as "e2m1", is part of a word. It returns 0 for none.
func microscalingNamedIn(word string) scalar {
	for s := builtin.E2M1; s <= builtin.MXInt8; s++ {
		if strings.Contains(word, s.Prefix()[1:]) {
			return s
		}
	}
	return 0
}

// microscalingLiteral reads a literal such as 1.5fe2m1. It returns the scalar 0 for one with another suffix.
func microscalingLiteral(text string) (scalar, uint64) {
	s := microscalingNamedIn(text)
	if s == 0 {
		return 0, 0
	}
	digits, ok := strings.CutSuffix(text, s.Prefix())
	f, err := strconv.ParseFloat(digits, 64)
	if !ok || err != nil || strings.Contains(digits, "_") {
		return 0, 0
	}
	return s, encodeMicroscaling(f, s)
}

// encodeMicroscaling returns the code of the value that is nearest to f.
func encodeMicroscaling(f float64, s scalar) uint64 {
	switch {
	case s == builtin.UE8M0 && math.IsNaN(f):
		return ue8m0NaN
	case math.IsNaN(f):
		return 0
	case s == builtin.UE8M0:
		f = min(max(f, 0x1p-127), 0x1p127)
		return uint64(math.Ilogb(f/0.75) + floatBias) // From 3/4 of a power of two, that power is the nearest.
	case s == builtin.MXInt8:
		return uint64(uint8(int8(min(max(math.RoundToEven(f*mxInt8Scale), math.MinInt8), math.MaxInt8))))
	}
	format := subByteFormats[s]
	code, finite := format.encode(math.Abs(f))
	if !finite {
		code = format.largest
	}
	return code | math.Float64bits(f)>>63<<(format.width-1)
}

// convertMicroscaling converts v, of type t, from or to a microscaling format.
func (c *compiler) convertMicroscaling(v ir.Value, t *typ, to scalar) ir.Value {
	b := &c.b
	if t.scalar.IsMicroscaling() {
		return c.convert(c.decodeMicroscaling(v, t), c.withScalar(t, builtin.Float), to)
	}
	if !b.IsConstant(v) {
		c.fail(c.text.Tokens[c.at-1].Span, "only a constant can be converted to %v", to)
	}
	if t.isScalar() {
		f := math.Float64frombits(b.Bits(c.convert(v, t, builtin.Double)))
		return b.Const(c.irScalar(to), encodeMicroscaling(f, to))
	}
	parts := make([]ir.Value, c.partCount(t))
	for i := range parts {
		parts[i] = c.convertMicroscaling(b.Extract(v, i), c.scalarOf(t.scalar), to)
	}
	return b.Construct(c.irType(c.withScalar(t, to)), parts...)
}

// decodeMicroscaling returns the floats that the codes in v, of type t, stand for. That is exact.
func (c *compiler) decodeMicroscaling(v ir.Value, t *typ) ir.Value {
	b := &c.b
	floats := c.withScalar(t, builtin.Float)
	words := c.withScalar(t, builtin.Uint)
	if t.scalar == builtin.MXInt8 {
		bytes := c.withScalar(t, builtin.Int8)
		whole := c.convert(b.Bitcast(c.irType(bytes), v), bytes, builtin.Float)
		return b.Apply(spirv.OpFMul, whole, c.splat(floats, 1.0/mxInt8Scale))
	}
	word := func(n int) ir.Value { return c.splat(words, float64(n)) }
	code := c.convert(v, c.withScalar(t, builtin.Uint8), builtin.Uint)
	if t.scalar == builtin.UE8M0 {
		// The code is a float's exponent. The top bit of the fraction makes 2^-127 of the least, and NaN of the most.
		isLeast := b.Compare(spirv.OpIEqual, code, word(0))
		isMost := b.Compare(spirv.OpIEqual, code, word(ue8m0NaN))
		fraction := b.Select(b.Apply(spirv.OpLogicalOr, isLeast, isMost), word(1<<(floatFraction-1)), word(0))
		exponent := b.Apply(spirv.OpShiftLeftLogical, code, word(floatFraction))
		return b.Bitcast(c.irType(floats), b.Apply(spirv.OpBitwiseOr, exponent, fraction))
	}
	format := subByteFormats[t.scalar]
	magnitude := b.Apply(spirv.OpBitwiseAnd, code, word(int(format.largest)))
	aligned := b.Apply(spirv.OpShiftLeftLogical, magnitude, word(floatFraction-format.fraction))
	normal := b.Apply(spirv.OpIAdd, aligned, word((floatBias-format.bias)<<floatFraction))
	steps := c.convert(magnitude, words, builtin.Float)
	subnormal := b.Bitcast(c.irType(words), b.Apply(spirv.OpFMul, steps, c.splat(floats, format.decode(1))))
	unsigned := b.Select(b.Compare(spirv.OpULessThan, magnitude, word(1<<format.fraction)), subnormal, normal)
	sign := b.Apply(spirv.OpShiftLeftLogical, b.Apply(spirv.OpBitwiseXor, code, magnitude), word(32-format.width))
	return b.Bitcast(c.irType(floats), b.Apply(spirv.OpBitwiseOr, unsigned, sign))
}

// microscalingCall builds a function that moves the codes into or out of integers. Its name says what it takes.
func (c *compiler) microscalingCall(call *invocation) operand {
	name := call.id.String()
	s := microscalingNamedIn(name)
	c.needForCall(call, arithmeticNeeds[s])
	var result operand
	if _, rest, isPacking := strings.Cut(name, "packFloat"); isPacking {
		digits, _, _ := strings.Cut(rest, "x")
		n, _ := strconv.Atoi(digits)
		result = c.repack(call, s, n)
	} else {
		result = c.reinterpret(call, s)
	}
	c.refuseMoreArguments(call)
	return result
}

// reinterpret builds the functions that work on each component by itself.
func (c *compiler) reinterpret(call *invocation, s scalar) operand {
	b := &c.b
	name := call.id.String()
	from := builtin.Uint8
	to := s
	switch {
	case strings.HasPrefix(name, "intBits"):
		from = builtin.Int8
	case strings.HasSuffix(name, "BitsToIntEXT"):
		from = s
		to = builtin.Int8
	case strings.HasSuffix(name, "BitsToUintEXT"):
		from = s
		to = builtin.Uint8
	}
	x := c.take(call, "a value")
	c.refuseType(!x.t.isScalar() && !x.t.isVector(), call, x)
	t := c.withScalar(x.t, to)
	v := c.coerce(x, c.withScalar(x.t, from), "this argument")
	if strings.HasPrefix(name, "bitcastExtract") {
		offset := b.Widen(c.takeAs(call, c.uintType(), "the offset"), c.irType(t))
		mask := c.splat(c.withScalar(t, builtin.Uint8), float64(int(1)<<subByteFormats[s].width-1))
		v = b.Apply(spirv.OpBitwiseAnd, b.Apply(spirv.OpShiftRightLogical, v, offset), mask)
	}
	return operand{t: t, value: b.Bitcast(c.irType(t), v)}
}

// repack builds a function that packs or unpacks n codes. The first code is in the low bits of the first integer.
func (c *compiler) repack(call *invocation, s scalar, n int) operand {
	width := subByteFormats[s].width
	if n > 4 {
		c.needForCall(call, feature.EXT_long_vector)
	}
	codes := c.longVectorOf(s, c.b.Uint(uint32(n)), false, call.at)
	count := max(n*width/32, 1)
	if width == 6 {
		count = 3
	}
	wordWidth := n * width / count
	words := c.vectorOf(c.scalarOfWidth('u', c.b.Uint(uint32(wordWidth)), call.at), count)
	if strings.HasPrefix(call.id.String(), "pack") {
		fields := c.bitFields(c.takeAs(call, codes, "the value"), c.withScalar(codes, builtin.Uint8))
		return operand{t: words, value: c.regroupBits(fields, width, words, wordWidth)}
	}
	fields := c.bitFields(c.takeAs(call, words, "the value"), words)
	return operand{t: codes, value: c.regroupBits(fields, wordWidth, c.withScalar(codes, builtin.Uint8), width)}
}

// bitFields returns the components of v, which has the unsigned type t, as uints.
func (c *compiler) bitFields(v ir.Value, t *typ) []ir.Value {
	v = c.convert(v, t, builtin.Uint)
	if t.isScalar() {
		return []ir.Value{v}
	}
	fields := make([]ir.Value, c.partCount(t))
	for i := range fields {
		fields[i] = c.b.Extract(v, i)
	}
	return fields
}

// regroupBits joins fields of one width into a string of bits, and cuts that into the components of the type t.
func (c *compiler) regroupBits(fields []ir.Value, fieldWidth int, t *typ, partWidth int) ir.Value {
	b := &c.b
	parts := make([]ir.Value, c.partCount(t))
	for i := range parts {
		start := i * partWidth
		var part ir.Value
		for k := start / fieldWidth; k*fieldWidth < start+partWidth; k++ {
			piece := fields[k]
			switch shift := k*fieldWidth - start; {
			case shift > 0:
				piece = b.Apply(spirv.OpShiftLeftLogical, piece, b.Uint(uint32(shift)))
			case shift < 0:
				piece = b.Apply(spirv.OpShiftRightLogical, piece, b.Uint(uint32(-shift)))
			}
			if part != 0 {
				piece = b.Apply(spirv.OpBitwiseOr, part, piece)
			}
			part = piece
		}
		if partWidth < t.scalar.Bits() {
			part = b.Apply(spirv.OpBitwiseAnd, part, b.Uint(1<<partWidth-1))
		}
		parts[i] = c.convert(part, c.uintType(), t.scalar)
	}
	if t.isScalar() {
		return parts[0]
	}
	return b.Construct(c.irType(t), parts...)
}

// checkMicroscaling checks a variable or a member with that storage.
func (c *compiler) checkMicroscaling(t *typ, s storage, at source.Span) {
	c.refuse(t.contains(holdsSubByte) && s != noStorage, at,
		"a float of fewer than 8 bits can only be in a variable without a storage qualifier; pack it into an integer")
	c.refuse(t.contains(holdsMicroscaling) && s.isStageIO(), at,
		"an input or output cannot be of this floating-point type")
}

// addMicroscalingConversions makes the conversions to wider floats implicit. UE8M0, being a scale, has none.
func (c *compiler) addMicroscalingConversions() {
	for from := builtin.E2M1; from <= builtin.MXInt8; from++ {
		c.conversions.To[from] = 1 << from
		c.conversions.Rank[from] = [overload.MaxValues]uint8{}
		for to := builtin.Float16; to <= builtin.BFloat16 && from != builtin.UE8M0; to++ {
			c.conversions.To[from] |= 1 << to
			c.conversions.Rank[from][to] = conversionRank(from, to)
		}
	}
}

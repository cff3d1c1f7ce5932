package cpu

// This file has the operations that put several scalars into the bits of one, or take them out.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// bitcast cuts the bits of a value into scalars of another width. Earlier components have the lower bits.
func (t *translator) bitcast(v value, width int) (result value) {
	switch from := v[0].width; {
	case from == width:
		return v
	case from == 64:
		for _, x := range v {
			result = append(result, scalar{low: x.low, origin: x.origin, width: 32})
			result = append(result, scalar{low: x.high, origin: x.origin, width: 32})
		}
		return t.bitcast(result, width)
	case width == 64:
		for halves := range slices.Chunk(t.bitcast(v, 32), 2) {
			wide := scalar{low: halves[0].low, high: halves[1].low, origin: t.originOf(halves...), width: 64}
			result = append(result, wide)
		}
	case from > width:
		for _, x := range v {
			for shift := 0; shift < from; shift += width {
				shifted := t.apply(spirv.OpShiftRightLogical, 32, t.resize(x, 32, false), t.uint(shift))
				result = append(result, t.resize(shifted, width, false))
			}
		}
	default:
		for parts := range slices.Chunk(v, width/from) {
			joined := t.fold(spirv.OpBitwiseOr, generate(len(parts), func(i int) scalar {
				return t.apply(spirv.OpShiftLeftLogical, 32, t.resize(parts[i], 32, false), t.uint(i*from))
			}))
			joined.width = width
			result = append(result, joined)
		}
	}
	return result
}

// pack converts floats to or from the channels of a word, as an image's format would.
func (t *translator) pack(op spirv.Op, v value) value {
	kind := spirv.FloatChannel
	width := 16
	switch op {
	case spirv.GLSLPackDouble2x32:
		return t.bitcast(v, 64)
	case spirv.GLSLUnpackDouble2x32:
		return t.bitcast(v, 32)
	case spirv.GLSLPackSnorm4x8, spirv.GLSLUnpackSnorm4x8:
		kind = spirv.SnormChannel
		width = 8
	case spirv.GLSLPackUnorm4x8, spirv.GLSLUnpackUnorm4x8:
		kind = spirv.UnormChannel
		width = 8
	case spirv.GLSLPackSnorm2x16, spirv.GLSLUnpackSnorm2x16:
		kind = spirv.SnormChannel
	case spirv.GLSLPackUnorm2x16, spirv.GLSLUnpackUnorm2x16:
		kind = spirv.UnormChannel
	}
	if len(v) == 1 {
		return generate(32/width, func(i int) scalar {
			decode := mapWords(func(word uint32) uint32 { return texture.Decode(kind, width, word>>(i*width)) })
			return scalar{low: t.compute(decode, v[0].low), origin: v[0].origin, width: 32}
		})
	}
	encode := mapWords(func(word uint32) uint32 { return texture.Encode(kind, width, word) })
	if kind == spirv.FloatChannel { // Unlike in an image, what is too large becomes infinite.
		encode = mapWords(narrowToHalf)
	}
	channels := generate(len(v), func(i int) scalar {
		return scalar{low: t.compute(encode, v[i].low), origin: v[i].origin, width: width}
	})
	return t.bitcast(channels, 32)
}

// integerDot translates a dot product of integers, which may be the bytes of two words.
func (t *translator) integerDot(op spirv.Op, width int, args []ir.Value) scalar {
	isFirstSigned := op != spirv.OpUDot && op != spirv.OpUDotAccSat
	isSecondSigned := op == spirv.OpSDot || op == spirv.OpSDotAccSat
	factors := t.valuesOf(args[:2])
	if len(factors[0]) == 1 {
		factors = []value{t.bitcast(factors[0], 8), t.bitcast(factors[1], 8)}
	}
	dot := t.fold(spirv.OpIAdd, generate(len(factors[0]), func(i int) scalar {
		x := t.resize(factors[0][i], width, isFirstSigned)
		return t.apply(spirv.OpIMul, width, x, t.resize(factors[1][i], width, isSecondSigned))
	}))
	if len(args) == 2 || args[2].IsLit() {
		return dot
	}
	accumulator := t.value(args[2])[0]
	sum := t.apply(spirv.OpIAdd, width, dot, accumulator)
	if !isFirstSigned {
		return t.choose(t.apply(spirv.OpULessThan, 0, sum, dot), t.bits(width, 1<<width-1), sum)
	}
	// A signed sum has overflowed if adding what is not negative has made it less, or the other way round.
	isNegative := t.apply(spirv.OpSLessThan, 0, dot, t.bits(width, 0))
	overflows := t.apply(spirv.OpLogicalNotEqual, 0, isNegative, t.apply(spirv.OpSLessThan, 0, sum, accumulator))
	least := uint64(1) << (width - 1)
	return t.choose(overflows, t.choose(isNegative, t.bits(width, least), t.bits(width, least-1)), sum)
}

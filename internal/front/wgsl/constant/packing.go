package constant

import (
	"errors"
	"math"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/half"
)

// packingFunction applies a function that packs fields into a word or takes them out. It returns nil for any other.
func (a *arithmetic) packingFunction(id builtin.ID, x, y []uint64) []uint64 {
	switch id {
	case builtin.Pack2x16float:
		return pack(x, func(w uint64) int64 { return int64(half.Bits(float(a.toF16(w)))) })
	case builtin.Pack2x16snorm:
		return packNormalized(x, -1, math.MaxInt16)
	case builtin.Pack2x16unorm:
		return packNormalized(x, 0, math.MaxUint16)
	case builtin.Pack4x8snorm:
		return packNormalized(x, -1, math.MaxInt8)
	case builtin.Pack4x8unorm:
		return packNormalized(x, 0, math.MaxUint8)
	case builtin.Pack4xI8, builtin.Pack4xU8:
		return packClamped(x, math.MinInt64, math.MaxInt64)
	case builtin.Pack4xI8Clamp:
		return packClamped(x, math.MinInt8, math.MaxInt8)
	case builtin.Pack4xU8Clamp:
		return packClamped(x, 0, math.MaxUint8)
	case builtin.Unpack2x16float:
		words := unpack(x[0], 2, false)
		for i, w := range words {
			words[i] = word(half.Value(uint16(w)))
			if !isFinite(float(words[i])) {
				a.fail(errors.New("one half is an infinity or a NaN, which a constant cannot be"))
			}
		}
		return words
	case builtin.Unpack2x16snorm:
		return normalize(unpack(x[0], 2, true), math.MaxInt16)
	case builtin.Unpack2x16unorm:
		return normalize(unpack(x[0], 2, false), math.MaxUint16)
	case builtin.Unpack4x8snorm:
		return normalize(unpack(x[0], 4, true), math.MaxInt8)
	case builtin.Unpack4x8unorm:
		return normalize(unpack(x[0], 4, false), math.MaxUint8)
	case builtin.Unpack4xI8, builtin.Unpack4xU8:
		return unpack(x[0], 4, id == builtin.Unpack4xI8)
	case builtin.Dot4I8Packed, builtin.Dot4U8Packed:
		var exact arithmetic
		signed := id == builtin.Dot4I8Packed
		return []uint64{exact.dot(unpack(x[0], 4, signed), unpack(y[0], 4, signed))}
	}
	return nil
}

// packNormalized clamps floats to the range from least to 1, scales them to integers, and packs those.
func packNormalized(x []uint64, least, scale float64) []uint64 {
	return pack(x, func(w uint64) int64 {
		clamped := min(max(float(w), least), 1)
		scaled := float64(scale * clamped) // The conversion keeps Go from fusing this with the addition.
		return int64(math.Floor(scaled + 0.5))
	})
}

// packClamped clamps integers to a range, and packs them.
func packClamped(x []uint64, least, most int64) []uint64 {
	return pack(x, func(w uint64) int64 { return min(max(int64(w), least), most) })
}

// normalize replaces unpacked integers by the f32 values from -1 to 1 that they stand for.
func normalize(words []uint64, scale float64) []uint64 {
	for i, w := range words {
		fraction := max(float64(int64(w))/scale, -1)
		words[i] = word(float64(float32(fraction)))
	}
	return words
}

// pack puts the low bits of a field for each component into a word, the first lowest.
func pack(x []uint64, field func(uint64) int64) []uint64 {
	var packed uint64
	width := 32 / len(x)
	for i, w := range x {
		packed |= uint64(field(w)) & (1<<width - 1) << (i * width)
	}
	return []uint64{packed}
}

// unpack cuts a word into fields of equal width, the lowest first, and extends each to 64 bits.
func unpack(packed uint64, count int, signed bool) []uint64 {
	words := make([]uint64, count)
	width := 32 / count
	for i := range words {
		top := packed << (64 - (i+1)*width)
		words[i] = top >> (64 - width)
		if signed {
			words[i] = uint64(int64(top) >> (64 - width))
		}
	}
	return words
}

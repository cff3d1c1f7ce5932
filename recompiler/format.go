package recompiler

import (
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file converts texels to and from the bits that they have in memory. A guest may read or write those bits as they
// are, while Vulkan only gives components, which it has converted by the image's format. So a raw read of an rgba8
// image reads (1.0, 0.5, 0.0, 1.0), and encodes that again as 0xff0080ff.

// A Format is that of an image's texels, as GLSL spells it: "rgba8", "r32ui" or "r11f_g11f_b10f", for example.
type Format string

// info returns nil for what is not a format.
func (f Format) info() *spirv.FormatInfo { return spirv.ImageFormatNamed(string(f)).Info() }

// scalarOf returns the kind of number that a shader gets from an image of some format.
func scalarOf(f *spirv.FormatInfo) Scalar {
	switch f.Kind {
	case spirv.UintChannel:
		return Unsigned
	case spirv.SintChannel:
		return Signed
	}
	return Float
}

// scale returns the integer that stands for 1 in a normalized component.
func scale(f *spirv.FormatInfo, width uint8) float64 {
	if f.Kind == spirv.SnormChannel {
		width--
	}
	return float64(uint32(1)<<width - 1)
}

// rawFormat returns the format in which texels of so many bits are just that.
func rawFormat(size uint32) Format {
	return [...]Format{"r8ui", "r16ui", "r32ui", "rg32ui", "rgba32ui"}[bits.TrailingZeros32(size/8)]
}

// halfShift returns how far a small float lies from its place in an F16. Those of 10 and 11 bits lack its sign and its
// last bits.
func halfShift(width uint8) uint64 { return 15 - uint64(min(width, 15)) }

// encode returns the four words that hold a texel in memory.
func (l *lowering) encode(f *spirv.FormatInfo, texel ir.Value) ir.Value {
	zero := l.Uint(0)
	raw := [4]ir.Value{zero, zero, zero, zero}
	at := uint32(0)
	for i, width := range f.Bits[:f.Channels()] {
		v := l.Extract(texel, i)
		switch {
		case width == 64:
			pair := l.cast(l.Vector(l.u32, 2), v)
			return l.vector(l.Extract(pair, 0), l.Extract(pair, 1), zero, zero)
		case f.IsNormalized():
			scaled := l.Apply(spirv.OpFMul, v, l.Number(l.f32, scale(f, width)))
			v = l.Emit(spirv.OpConvertFToS, l.u32, l.Apply(spirv.GLSLRoundEven, scaled))
		case f.Kind == spirv.FloatChannel && width < 32:
			packed := l.Emit(spirv.GLSLPackHalf2x16, l.u32, l.vector(v, v))
			v = l.binaryImm(spirv.OpShiftRightLogical, packed, halfShift(width))
		}
		v = l.cast(l.u32, v)
		if width < 32 {
			v = l.insert(raw[at/32], v, l.Uint(at%32), l.Uint(uint32(width)))
		}
		raw[at/32] = v
		at += uint32(width)
	}
	return l.vector(raw[:]...)
}

// decode is the reverse of encode. The texel has components of type t.
func (l *lowering) decode(f *spirv.FormatInfo, t ir.Type, raw [4]ir.Value) ir.Value {
	zero := l.Zero(t)
	texel := [4]ir.Value{zero, zero, zero, zero}
	at := uint32(0)
	extract := spirv.OpBitFieldUExtract
	if f.Kind == spirv.SnormChannel || f.Kind == spirv.SintChannel {
		extract = spirv.OpBitFieldSExtract
	}
	for i, width := range f.Bits[:f.Channels()] {
		v := l.extract(extract, raw[at/32], l.Uint(at%32), l.Uint(uint32(width)))
		switch {
		case width == 64:
			v = l.vector(raw[0], raw[1])
		case f.IsNormalized():
			v = l.Apply(spirv.OpFDiv, l.Emit(spirv.OpConvertSToF, l.f32, v), l.Number(l.f32, scale(f, width)))
		case f.Kind == spirv.FloatChannel && width < 32:
			pair := l.Vector(l.f32, 2)
			half := l.binaryImm(spirv.OpShiftLeftLogical, v, halfShift(width))
			v = l.Extract(l.Emit(spirv.GLSLUnpackHalf2x16, pair, half), 0)
		}
		texel[i] = l.cast(t, v)
		at += uint32(width)
	}
	return l.vector(texel[:]...)
}

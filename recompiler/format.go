package recompiler

import (
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Format is that of an image's texels, as GLSL spells it: "rgba8", "r32ui" or "r11f_g11f_b10f", for example.
type Format string

type encoding uint8

const (
	floatEncoding encoding = iota
	unormEncoding
	snormEncoding
	uintEncoding
	sintEncoding
)

type formatInfo struct {
	name     Format
	code     spirv.ImageFormat
	encoding encoding
	widths   [4]uint8
}

var formats = [...]formatInfo{
	{"rgba32f", spirv.ImageFormatRgba32f, floatEncoding, [4]uint8{32, 32, 32, 32}},
	{"rg32f", spirv.ImageFormatRg32f, floatEncoding, [4]uint8{32, 32}},
	{"r32f", spirv.ImageFormatR32f, floatEncoding, [4]uint8{32}},
	{"rgba16f", spirv.ImageFormatRgba16f, floatEncoding, [4]uint8{16, 16, 16, 16}},
	{"rg16f", spirv.ImageFormatRg16f, floatEncoding, [4]uint8{16, 16}},
	{"r16f", spirv.ImageFormatR16f, floatEncoding, [4]uint8{16}},
	{"rgba16", spirv.ImageFormatRgba16, unormEncoding, [4]uint8{16, 16, 16, 16}},
	{"rg16", spirv.ImageFormatRg16, unormEncoding, [4]uint8{16, 16}},
	{"r16", spirv.ImageFormatR16, unormEncoding, [4]uint8{16}},
	{"rgba8", spirv.ImageFormatRgba8, unormEncoding, [4]uint8{8, 8, 8, 8}},
	{"rg8", spirv.ImageFormatRg8, unormEncoding, [4]uint8{8, 8}},
	{"r8", spirv.ImageFormatR8, unormEncoding, [4]uint8{8}},
	{"rgba16_snorm", spirv.ImageFormatRgba16Snorm, snormEncoding, [4]uint8{16, 16, 16, 16}},
	{"rg16_snorm", spirv.ImageFormatRg16Snorm, snormEncoding, [4]uint8{16, 16}},
	{"r16_snorm", spirv.ImageFormatR16Snorm, snormEncoding, [4]uint8{16}},
	{"rgba8_snorm", spirv.ImageFormatRgba8Snorm, snormEncoding, [4]uint8{8, 8, 8, 8}},
	{"rg8_snorm", spirv.ImageFormatRg8Snorm, snormEncoding, [4]uint8{8, 8}},
	{"r8_snorm", spirv.ImageFormatR8Snorm, snormEncoding, [4]uint8{8}},
	{"rgba32ui", spirv.ImageFormatRgba32ui, uintEncoding, [4]uint8{32, 32, 32, 32}},
	{"rg32ui", spirv.ImageFormatRg32ui, uintEncoding, [4]uint8{32, 32}},
	{"r32ui", spirv.ImageFormatR32ui, uintEncoding, [4]uint8{32}},
	{"rgba16ui", spirv.ImageFormatRgba16ui, uintEncoding, [4]uint8{16, 16, 16, 16}},
	{"rg16ui", spirv.ImageFormatRg16ui, uintEncoding, [4]uint8{16, 16}},
	{"r16ui", spirv.ImageFormatR16ui, uintEncoding, [4]uint8{16}},
	{"rgba8ui", spirv.ImageFormatRgba8ui, uintEncoding, [4]uint8{8, 8, 8, 8}},
	{"rg8ui", spirv.ImageFormatRg8ui, uintEncoding, [4]uint8{8, 8}},
	{"r8ui", spirv.ImageFormatR8ui, uintEncoding, [4]uint8{8}},
	{"rgba32i", spirv.ImageFormatRgba32i, sintEncoding, [4]uint8{32, 32, 32, 32}},
	{"rg32i", spirv.ImageFormatRg32i, sintEncoding, [4]uint8{32, 32}},
	{"r32i", spirv.ImageFormatR32i, sintEncoding, [4]uint8{32}},
	{"rgba16i", spirv.ImageFormatRgba16i, sintEncoding, [4]uint8{16, 16, 16, 16}},
	{"rg16i", spirv.ImageFormatRg16i, sintEncoding, [4]uint8{16, 16}},
	{"r16i", spirv.ImageFormatR16i, sintEncoding, [4]uint8{16}},
	{"rgba8i", spirv.ImageFormatRgba8i, sintEncoding, [4]uint8{8, 8, 8, 8}},
	{"rg8i", spirv.ImageFormatRg8i, sintEncoding, [4]uint8{8, 8}},
	{"r8i", spirv.ImageFormatR8i, sintEncoding, [4]uint8{8}},
	{"r11f_g11f_b10f", spirv.ImageFormatR11fG11fB10f, floatEncoding, [4]uint8{11, 11, 10}},
	{"rgb10_a2", spirv.ImageFormatRgb10A2, unormEncoding, [4]uint8{10, 10, 10, 2}},
	{"rgb10_a2ui", spirv.ImageFormatRgb10a2ui, uintEncoding, [4]uint8{10, 10, 10, 2}},
	{"r64ui", spirv.ImageFormatR64ui, uintEncoding, [4]uint8{64}},
	{"r64i", spirv.ImageFormatR64i, sintEncoding, [4]uint8{64}},
}

// info returns nil for what is not a format.
func (f Format) info() *formatInfo {
	for i := range formats {
		if formats[i].name == f {
			return &formats[i]
		}
	}
	return nil
}

// rawFormat returns the format in which texels of so many bits are just that.
func rawFormat(size uint32) Format {
	return [...]Format{"r8ui", "r16ui", "r32ui", "rg32ui", "rgba32ui"}[bits.TrailingZeros32(size/8)]
}

func (f *formatInfo) scalar() Scalar {
	return [...]Scalar{Float, Float, Float, Unsigned, Signed}[f.encoding]
}

func (f *formatInfo) bits() int {
	return int(f.widths[0]) + int(f.widths[1]) + int(f.widths[2]) + int(f.widths[3])
}

// scale returns the integer that stands for 1 in a normalized component.
func (f *formatInfo) scale(width uint8) float64 {
	if f.encoding == snormEncoding {
		width--
	}
	return float64(uint32(1)<<width - 1)
}

// halfShift returns how far a small float lies from its place in an F16. Those of 10 and 11 bits lack its sign and its last bits.
func halfShift(width uint8) uint64 { return 15 - uint64(min(width, 15)) }

// encode returns the four words that hold a texel in memory.
func (l *lowering) encode(f *formatInfo, texel ir.Value) ir.Value {
	zero := l.Uint(0)
	raw := [4]ir.Value{zero, zero, zero, zero}
	at := uint32(0)
	for i := 0; i < 4 && f.widths[i] != 0; i++ {
		v := l.Extract(texel, i)
		width := f.widths[i]
		switch {
		case width == 64:
			pair := l.cast(l.Vector(l.u32, 2), v)
			return l.vector(l.Extract(pair, 0), l.Extract(pair, 1), zero, zero)
		case f.encoding == unormEncoding || f.encoding == snormEncoding:
			v = l.Emit(spirv.OpConvertFToS, l.u32, l.Apply(spirv.GLSLRoundEven, l.Apply(spirv.OpFMul, v, l.Number(l.f32, f.scale(width)))))
		case f.encoding == floatEncoding && width < 32:
			v = l.by(spirv.OpShiftRightLogical, l.Emit(spirv.GLSLPackHalf2x16, l.u32, l.vector(v, v)), halfShift(width))
		}
		v = l.cast(l.u32, v)
		if width < 32 {
			v = l.insert(raw[at/32], v, l.Uint(at%32), l.Uint(uint32(width)))
		}
		raw[at/32] = v
		at = at + uint32(width)
	}
	return l.vector(raw[:]...)
}

// decode is the reverse of encode. The texel has components of type t.
func (l *lowering) decode(f *formatInfo, t ir.Type, raw [4]ir.Value) ir.Value {
	zero := l.Zero(t)
	texel := [4]ir.Value{zero, zero, zero, zero}
	at := uint32(0)
	extract := spirv.OpBitFieldUExtract
	if f.encoding == snormEncoding || f.encoding == sintEncoding {
		extract = spirv.OpBitFieldSExtract
	}
	for i := 0; i < 4 && f.widths[i] != 0; i++ {
		width := f.widths[i]
		v := l.extract(extract, raw[at/32], l.Uint(at%32), l.Uint(uint32(width)))
		switch {
		case width == 64:
			v = l.vector(raw[0], raw[1])
		case f.encoding == unormEncoding || f.encoding == snormEncoding:
			v = l.Apply(spirv.OpFDiv, l.Emit(spirv.OpConvertSToF, l.f32, v), l.Number(l.f32, f.scale(width)))
		case f.encoding == floatEncoding && width < 32:
			v = l.Extract(l.Emit(spirv.GLSLUnpackHalf2x16, l.Vector(l.f32, 2), l.by(spirv.OpShiftLeftLogical, v, halfShift(width))), 0)
		}
		texel[i] = l.cast(t, v)
		at = at + uint32(width)
	}
	return l.vector(texel[:]...)
}

package texture

// This file converts between the bits of a texel and the four channels that a shader sees.

import (
	"encoding/binary"
	"math"

	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Texel has the bits of four floats or integers. One of 64 bits has its two halves in the first two.
type Texel [4]uint32

const floatOne = 0x3f800000

// IsInteger reports whether a shader sees the texels as integers.
func (im *Image) IsInteger() bool {
	return im.format.Kind == spirv.UintChannel || im.format.Kind == spirv.SintChannel
}

// Channels returns how many channels a texel stores.
func (im *Image) Channels() int { return im.format.Channels() }

// Outside returns what is read outside the image: zeros, and an alpha of 1 if the format has none.
func (im *Image) Outside() Texel {
	switch {
	case im.format.Bits[3] != 0:
		return Texel{}
	case im.IsInteger():
		return Texel{3: 1}
	}
	return Texel{3: floatOne}
}

// Read returns the texel at an offset.
func (im *Image) Read(offset int) Texel {
	data := im.Data[offset:][:im.texelSize]
	if im.Format == spirv.ImageFormatRgba8 {
		channel := func(i int) uint32 { return math.Float32bits(unorms[data[i]]) }
		return Texel{channel(0), channel(1), channel(2), channel(3)}
	}
	texel := im.Outside()
	if im.format.Bits[0] >= 32 {
		for i := range len(data) / 4 {
			texel[i] = binary.LittleEndian.Uint32(data[4*i:])
		}
		return texel
	}
	var bytes [8]byte
	copy(bytes[:], data)
	rest := binary.LittleEndian.Uint64(bytes[:])
	for i, width := range im.format.Bits[:im.Channels()] {
		texel[i] = Decode(im.format.Kind, int(width), uint32(rest))
		rest >>= width
	}
	return texel
}

// Write stores a texel at an offset.
func (im *Image) Write(offset int, texel Texel) {
	data := im.Data[offset:][:im.texelSize]
	if im.Format == spirv.ImageFormatRgba8 {
		for i, channel := range texel {
			data[i] = byte(toUnorm(channel, 255))
		}
		return
	}
	if im.format.Bits[0] >= 32 {
		for i := range len(data) / 4 {
			binary.LittleEndian.PutUint32(data[4*i:], texel[i])
		}
		return
	}
	var packed uint64
	shift := 0
	for i, width := range im.format.Bits[:im.Channels()] {
		packed |= uint64(Encode(im.format.Kind, int(width), texel[i])) << shift
		shift += int(width)
	}
	var bytes [8]byte
	binary.LittleEndian.PutUint64(bytes[:], packed)
	copy(data, bytes[:])
}

// Decode returns the float or integer of 32 bits that the low bits of a word stand for. The width is at most 16.
func Decode(kind spirv.ChannelKind, width int, word uint32) uint32 {
	largest := uint32(1)<<width - 1
	unsigned := word & largest
	signed := int32(word<<(32-width)) >> (32 - width)
	switch kind {
	case spirv.UnormChannel:
		return math.Float32bits(float32(unsigned) / float32(largest))
	case spirv.SnormChannel:
		return math.Float32bits(max(float32(signed)/float32(largest/2), -1))
	case spirv.UintChannel:
		return unsigned
	case spirv.SintChannel:
		return uint32(signed)
	}
	if width < 16 { // These are halves without a sign, and with fewer bits of fraction.
		unsigned <<= 15 - width
	}
	return math.Float32bits(float32(half.Value(uint16(unsigned))))
}

// Encode is the reverse of Decode. It gives the nearest value that the channel has, except that floats of 10 and 11
// bits are rounded down.
func Encode(kind spirv.ChannelKind, width int, word uint32) uint32 {
	largest := uint32(1)<<width - 1
	f := math.Float32frombits(word)
	switch kind {
	case spirv.UnormChannel:
		return toUnorm(word, float32(largest))
	case spirv.SnormChannel:
		if f != f {
			return 0
		}
		return uint32(int32(math.RoundToEven(float64(min(max(f, -1), 1)*float32(largest/2))))) & largest
	case spirv.UintChannel:
		return min(word, largest)
	case spirv.SintChannel:
		bound := int32(largest / 2)
		return uint32(min(max(int32(word), -bound-1), bound)) & largest
	}
	if !math.IsInf(float64(f), 0) { // What is finite stays so.
		f = min(max(f, -half.Max), half.Max)
	}
	switch {
	case width == 16:
		return uint32(half.Bits(float64(f)))
	case f <= 0:
		return 0
	}
	nearest := half.Bits(float64(f))
	if half.Value(nearest) > float64(f) {
		nearest--
	}
	return uint32(nearest) >> (15 - width)
}

func toUnorm(word uint32, largest float32) uint32 {
	f := math.Float32frombits(word)
	if !(f > 0) { // A NaN is 0 too.
		return 0
	}
	return uint32(math.RoundToEven(float64(min(f, 1) * largest)))
}

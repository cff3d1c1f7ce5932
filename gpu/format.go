package gpu

import (
	"fmt"
	"reflect"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Format says what an image's texels hold. It is spelled as [spindle.Image] has it, and may be any of SPIR-V's that
// the device has.
type Format string

// The common formats, each with a Go type for its texels. A float of 16 bits is held as its bits.
const (
	R8          Format = "R8"       // uint8, which a shader sees as a float from 0 to 1
	RGBA8       Format = "Rgba8"    // [4]uint8 or color.NRGBA, likewise
	R16Float    Format = "R16f"     // uint16
	RGBA16Float Format = "Rgba16f"  // [4]uint16
	R32Float    Format = "R32f"     // float32
	RG32Float   Format = "Rg32f"    // [2]float32
	RGBA32Float Format = "Rgba32f"  // [4]float32
	R32Uint     Format = "R32ui"    // uint32
	RGBA32Uint  Format = "Rgba32ui" // [4]uint32
	R32Int      Format = "R32i"     // int32
	RGBA32Int   Format = "Rgba32i"  // [4]int32
)

func (f Format) parse() (spirv.ImageFormat, error) {
	named := spirv.KindImageFormat.EnumerantNamed(string(f))
	if named == nil || spirv.ImageFormat(named.Value).Info() == nil {
		return 0, fmt.Errorf("there is no image format %q", string(f))
	}
	return spirv.ImageFormat(named.Value), nil
}

// scalarClass returns how the names of the scalars start that a shader reads from a format: 'f', 'i' or 'u'.
func scalarClass(f spirv.ImageFormat) byte {
	switch f.Info().Kind {
	case spirv.UintChannel:
		return 'u'
	case spirv.SintChannel:
		return 'i'
	}
	return 'f'
}

// checkTexel refuses a Go type that does not hold one texel of a format.
func checkTexel(texel reflect.Type, f spirv.ImageFormat) error {
	if err := checkElement(texel); err != nil {
		return err
	}
	info := f.Info()
	size := info.Size() / 8
	if int(texel.Size()) != size {
		return fmt.Errorf("a texel of the format %s has %d bytes, and %v has %d", info.Name, size, texel, texel.Size())
	}
	channel := scalar{class: 'i', size: int(info.Bits[0]) / 8}
	if info.Kind == spirv.FloatChannel {
		channel.class = 'f'
	}
	for offset := 0; offset < size && info.Bits[0]%8 == 0; offset += channel.size {
		if held := scalarAt(texel, offset); !held.fits(channel) && !isRaw(texel) {
			return fmt.Errorf("a channel of the format %s is a %v, and %v has a %v", info.Name, channel, texel, held)
		}
	}
	return nil
}

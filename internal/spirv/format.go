package spirv

// A ChannelKind says what the bits of a texel's channel stand for.
type ChannelKind uint8

// The kinds of channel. A shader sees the first three as floats.
const (
	FloatChannel ChannelKind = iota
	UnormChannel             // an unsigned integer that stands for a number from 0 to 1
	SnormChannel             // a signed integer that stands for a number from -1 to 1
	UintChannel
	SintChannel
)

// A FormatInfo describes the texels of an image format.
type FormatInfo struct {
	Name string // as GLSL spells it
	Kind ChannelKind
	Bits [4]uint8 // of red, green, blue and alpha, which lie in that order from bit 0; 0 for one that it lacks
}

var formatInfos = [...]FormatInfo{
	ImageFormatRgba32f:      {"rgba32f", FloatChannel, [4]uint8{32, 32, 32, 32}},
	ImageFormatRg32f:        {"rg32f", FloatChannel, [4]uint8{32, 32}},
	ImageFormatR32f:         {"r32f", FloatChannel, [4]uint8{32}},
	ImageFormatRgba16f:      {"rgba16f", FloatChannel, [4]uint8{16, 16, 16, 16}},
	ImageFormatRg16f:        {"rg16f", FloatChannel, [4]uint8{16, 16}},
	ImageFormatR16f:         {"r16f", FloatChannel, [4]uint8{16}},
	ImageFormatRgba16:       {"rgba16", UnormChannel, [4]uint8{16, 16, 16, 16}},
	ImageFormatRg16:         {"rg16", UnormChannel, [4]uint8{16, 16}},
	ImageFormatR16:          {"r16", UnormChannel, [4]uint8{16}},
	ImageFormatRgba8:        {"rgba8", UnormChannel, [4]uint8{8, 8, 8, 8}},
	ImageFormatRg8:          {"rg8", UnormChannel, [4]uint8{8, 8}},
	ImageFormatR8:           {"r8", UnormChannel, [4]uint8{8}},
	ImageFormatRgba16Snorm:  {"rgba16_snorm", SnormChannel, [4]uint8{16, 16, 16, 16}},
	ImageFormatRg16Snorm:    {"rg16_snorm", SnormChannel, [4]uint8{16, 16}},
	ImageFormatR16Snorm:     {"r16_snorm", SnormChannel, [4]uint8{16}},
	ImageFormatRgba8Snorm:   {"rgba8_snorm", SnormChannel, [4]uint8{8, 8, 8, 8}},
	ImageFormatRg8Snorm:     {"rg8_snorm", SnormChannel, [4]uint8{8, 8}},
	ImageFormatR8Snorm:      {"r8_snorm", SnormChannel, [4]uint8{8}},
	ImageFormatRgba32ui:     {"rgba32ui", UintChannel, [4]uint8{32, 32, 32, 32}},
	ImageFormatRg32ui:       {"rg32ui", UintChannel, [4]uint8{32, 32}},
	ImageFormatR32ui:        {"r32ui", UintChannel, [4]uint8{32}},
	ImageFormatRgba16ui:     {"rgba16ui", UintChannel, [4]uint8{16, 16, 16, 16}},
	ImageFormatRg16ui:       {"rg16ui", UintChannel, [4]uint8{16, 16}},
	ImageFormatR16ui:        {"r16ui", UintChannel, [4]uint8{16}},
	ImageFormatRgba8ui:      {"rgba8ui", UintChannel, [4]uint8{8, 8, 8, 8}},
	ImageFormatRg8ui:        {"rg8ui", UintChannel, [4]uint8{8, 8}},
	ImageFormatR8ui:         {"r8ui", UintChannel, [4]uint8{8}},
	ImageFormatRgba32i:      {"rgba32i", SintChannel, [4]uint8{32, 32, 32, 32}},
	ImageFormatRg32i:        {"rg32i", SintChannel, [4]uint8{32, 32}},
	ImageFormatR32i:         {"r32i", SintChannel, [4]uint8{32}},
	ImageFormatRgba16i:      {"rgba16i", SintChannel, [4]uint8{16, 16, 16, 16}},
	ImageFormatRg16i:        {"rg16i", SintChannel, [4]uint8{16, 16}},
	ImageFormatR16i:         {"r16i", SintChannel, [4]uint8{16}},
	ImageFormatRgba8i:       {"rgba8i", SintChannel, [4]uint8{8, 8, 8, 8}},
	ImageFormatRg8i:         {"rg8i", SintChannel, [4]uint8{8, 8}},
	ImageFormatR8i:          {"r8i", SintChannel, [4]uint8{8}},
	ImageFormatR11fG11fB10f: {"r11f_g11f_b10f", FloatChannel, [4]uint8{11, 11, 10}},
	ImageFormatRgb10A2:      {"rgb10_a2", UnormChannel, [4]uint8{10, 10, 10, 2}},
	ImageFormatRgb10a2ui:    {"rgb10_a2ui", UintChannel, [4]uint8{10, 10, 10, 2}},
	ImageFormatR64ui:        {"r64ui", UintChannel, [4]uint8{64}},
	ImageFormatR64i:         {"r64i", SintChannel, [4]uint8{64}},
}

// Info describes a format. It returns nil for ImageFormatUnknown, and for a number that is no format.
func (f ImageFormat) Info() *FormatInfo {
	if f == ImageFormatUnknown || uint(f) >= uint(len(formatInfos)) {
		return nil
	}
	return &formatInfos[f]
}

// ImageFormatNamed returns the format that GLSL spells so, or ImageFormatUnknown.
func ImageFormatNamed(name string) ImageFormat {
	for f := range formatInfos {
		if formatInfos[f].Name == name {
			return ImageFormat(f)
		}
	}
	return ImageFormatUnknown
}

// GLSLName returns the layout qualifier for a format, or "" if there is none.
func (f ImageFormat) GLSLName() string {
	if info := f.Info(); info != nil {
		return info.Name
	}
	return ""
}

// IsNormalized reports whether the channels are integers that stand for numbers from 0, or from -1, to 1.
func (info *FormatInfo) IsNormalized() bool {
	return info.Kind == UnormChannel || info.Kind == SnormChannel
}

// Channels returns how many channels a texel has, from 1 to 4.
func (info *FormatInfo) Channels() int {
	n := len(info.Bits)
	for info.Bits[n-1] == 0 {
		n--
	}
	return n
}

// Size returns how many bits a texel has.
func (info *FormatInfo) Size() (bits int) {
	for _, width := range info.Bits {
		bits += int(width)
	}
	return bits
}

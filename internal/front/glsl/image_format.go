package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// formatScalar returns the type of a format's channels.
func formatScalar(f spirv.ImageFormat) scalar {
	switch info := f.Info(); {
	case info == nil:
	case info.Kind == spirv.UintChannel && info.Bits[0] == 64:
		return builtin.Uint64
	case info.Kind == spirv.UintChannel:
		return builtin.Uint
	case info.Kind == spirv.SintChannel && info.Bits[0] == 64:
		return builtin.Int64
	case info.Kind == spirv.SintChannel:
		return builtin.Int
	}
	return builtin.Float
}

// isSingleWord reports whether a format has one channel, of 32 or 64 bits.
func isSingleWord(info *spirv.FormatInfo) bool {
	return info != nil && info.Channels() == 1 && info.Bits[0] >= 32
}

// isFormatOfES reports whether GLSL ES has a format: a single word, or four equal channels, unless those are
// normalized and have 16 bits.
func isFormatOfES(info *spirv.FormatInfo) bool {
	if info.Bits[3] != info.Bits[0] {
		return isSingleWord(info)
	}
	return info.Bits[0] != 16 || !info.IsNormalized()
}

package texture

// Most images that shaders meet have two dimensions, one layer and one level. This file has quicker ways for those.

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// FlatOffset is like Offset, for a texel of the first layer of the first level.
func (im *Image) FlatOffset(x, y uint32) (offset int, ok bool) {
	return (int(y)*im.Width + int(x)) * im.texelSize, x < uint32(im.Width) && y < uint32(im.Height)
}

// FiltersFlat reports whether Bilinear gives what Sample does, for a plain lookup in two dimensions.
func (im *Image) FiltersFlat(s Sampler) bool {
	return im.Levels == 1 && im.Width > 0 && !s.Nearest && !im.IsInteger()
}

// Bilinear returns the weighted sum of the four texels around a point.
func (im *Image) Bilinear(wrap Wrap, u, v float32) (r, g, b, a float32) {
	x, right := split(float32(u*float32(im.Width)) - 0.5)
	y, down := split(float32(v*float32(im.Height)) - 0.5)
	near := wrap.apply(x, im.Width)
	far := wrap.apply(x+1, im.Width)
	top := wrap.apply(y, im.Height) * im.Width
	bottom := wrap.apply(y+1, im.Height) * im.Width
	texels := [4]int{top + near, top + far, bottom + near, bottom + far}
	weights := cornerWeights(right, down)
	add := func(weight, red, green, blue, alpha float32) {
		r += float32(weight * red)
		g += float32(weight * green)
		b += float32(weight * blue)
		a += float32(weight * alpha)
	}
	switch im.Format {
	case spirv.ImageFormatRgba8:
		for i := range texels {
			texel := (*[4]byte)(im.Data[4*texels[i]:])
			add(weights[i], unorms[texel[0]], unorms[texel[1]], unorms[texel[2]], unorms[texel[3]])
		}
	case spirv.ImageFormatRgba32f:
		for i := range texels {
			texel := (*[16]byte)(im.Data[16*texels[i]:])
			add(weights[i], floatAt(texel[:]), floatAt(texel[4:]), floatAt(texel[8:]), floatAt(texel[12:]))
		}
	default:
		var sum [4]float32
		for i := range texels {
			addTexel(&sum, im.Read(im.texelSize*texels[i]), weights[i])
		}
		return sum[0], sum[1], sum[2], sum[3]
	}
	return r, g, b, a
}

func floatAt(data []byte) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(data)) }

// unorms has the number that each byte stands for. New fills it, so that a program without images does not.
var (
	unorms     [256]float32
	unormsOnce sync.Once
)

func fillUnorms() {
	for i := range unorms {
		unorms[i] = float32(i) / 255
	}
}

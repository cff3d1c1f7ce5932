// Package texture reads, writes and samples images on the CPU, by the rules of Vulkan's chapter "Image Operations".
//
// Every function takes any coordinates, however wild. What lies outside an image reads as zeros, and cannot be written.
package texture

import "github.com/spindle-gpu/spindle/internal/spirv"

// A Shape gives the format and the extent of an image. A count that is 0 stands for 1. A cube has six layers.
type Shape struct {
	Format                  spirv.ImageFormat
	Width, Height, Depth    int
	Layers, Levels, Samples int
}

// An Image is texels in memory. Its levels follow one another. In each level the order is, from the outside in:
// samples, layers, slices, rows and texels.
type Image struct {
	Shape
	Data []byte

	format    *spirv.FormatInfo
	texelSize int
	levels    []level
}

// A level is one of an image's mipmaps.
type level struct {
	start int // in texels
	size  [3]int
}

// New returns an image that keeps its texels in data. If that is nil, it gets new memory.
func New(shape Shape, data []byte) *Image {
	for _, count := range [...]*int{&shape.Height, &shape.Depth, &shape.Layers, &shape.Levels, &shape.Samples} {
		*count = max(*count, 1)
	}
	unormsOnce.Do(fillUnorms)
	im := &Image{Shape: shape, Data: data, format: shape.Format.Info()}
	im.texelSize = im.format.Size() / 8
	texels := 0
	for i := range shape.Levels {
		size := [3]int{max(shape.Width>>i, 1), max(shape.Height>>i, 1), max(shape.Depth>>i, 1)}
		if shape.Width == 0 {
			size[0] = 0
		}
		im.levels = append(im.levels, level{start: texels, size: size})
		texels += size[0] * size[1] * size[2] * shape.Layers * shape.Samples
	}
	if data == nil {
		im.Data = make([]byte, texels*im.texelSize)
	}
	return im
}

// NewBuffer returns the image of one row that a buffer of texels is.
func NewBuffer(format spirv.ImageFormat, data []byte) *Image {
	return New(Shape{Format: format, Width: len(data) / (format.Info().Size() / 8)}, data)
}

// TexelSize returns how many bytes a texel has.
func (im *Image) TexelSize() int { return im.texelSize }

// Size returns the width, height and depth of a level, or zeros if the image has no such level.
func (im *Image) Size(level uint32) [3]int {
	if level >= uint32(len(im.levels)) {
		return [3]int{}
	}
	return im.levels[level].size
}

// A Position names a texel. A negative number has wrapped around, and so is out of range.
type Position struct {
	X, Y, Z, Layer, Level, Sample uint32
}

// Offset returns where a texel is in the image's data, and whether the image has it.
func (im *Image) Offset(p Position) (offset int, ok bool) {
	size := im.Size(p.Level)
	isInside := p.X < uint32(size[0]) && p.Y < uint32(size[1]) && p.Z < uint32(size[2])
	if !isInside || p.Layer >= uint32(im.Layers) || p.Sample >= uint32(im.Samples) {
		return 0, false
	}
	plane := int(p.Sample)*im.Layers + int(p.Layer)
	return im.offset(&im.levels[p.Level], plane, int(p.X), int(p.Y), int(p.Z)), true
}

func (im *Image) offset(l *level, layer, x, y, z int) int {
	return (l.start + ((layer*l.size[2]+z)*l.size[1]+y)*l.size[0] + x) * im.texelSize
}

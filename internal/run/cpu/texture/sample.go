package texture

// Sampling has three steps. The gradients of the coordinate give a level of detail, and so one or two levels. In each
// level, the coordinate lies between two texels on each axis. The result is the weighted sum of all those texels.

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Wrap says which texel stands in for one outside the image.
type Wrap uint8

// The ways to wrap.
const (
	Repeat Wrap = iota
	Mirror
	Clamp
)

// A Sampler says how an image is filtered. A comparison passes if the reference is less than the texel.
type Sampler struct {
	Nearest bool // for texels and for levels
	Wrap    Wrap
}

// A Lookup is what a shader asks of an image.
type Lookup struct {
	Sampler Sampler
	Dim     spirv.Dim
	Point   [3]float32 // from 0 to 1 on each axis, or a direction for a cube
	Layer   float32
	Offset  [3]int32 // in texels

	Compares  bool
	Reference float32

	// The level of detail is Lod, added to what the gradients give if it has them. It is at least MinLod.
	HasGradients bool
	Gradients    [2][3]float32 // of the point, along x and y
	Lod, MinLod  float32
}

// A footprint is a lookup within one layer, or one face of a cube.
type footprint struct {
	*Lookup
	image *Image
	point [3]float32
	layer int // for a cube, that of its first face
	face  int
}

func (im *Image) footprint(l *Lookup) footprint {
	f := footprint{Lookup: l, image: im, point: l.Point}
	perElement := 1
	if l.Dim == spirv.DimCube {
		perElement = faces
		f.face = faceOf(l.Point)
		f.point = project(f.face, l.Point)
	}
	if l.Layer > 0 {
		last := max(im.Layers/perElement-1, 0)
		f.layer = perElement * int(math.RoundToEven(float64(min(l.Layer, float32(last)))))
	}
	return f
}

// fits reports whether the image has the texels that a lookup takes for granted.
func (im *Image) fits(l *Lookup) bool {
	return im.Width > 0 && (l.Dim != spirv.DimCube || im.Layers >= faces && im.Width == im.Height)
}

// Lod returns the level of detail that a lookup's gradients give, and the level that is therefore sampled.
func (im *Image) Lod(l *Lookup) (lod, level float32) {
	const least = 0x1p-127 // It keeps the logarithm finite.
	lod = float32(math.Log2(float64(max(im.spanSquared(l), least))) / 2)
	return lod, im.levelAt(l, lod)
}

// roughLog2 reads a float's exponent and fraction as one fixed-point number, which is its logarithm to within 0.09.
// Vulkan lets a device approximate the level of detail so.
func roughLog2(x float32) float32 { return float32(int32(math.Float32bits(x))-floatOne) / (1 << 23) }

func (im *Image) levelAt(l *Lookup, lod float32) float32 {
	level := max(lod, l.MinLod)
	if !(level > 0) {
		return 0
	}
	level = min(level, float32(im.Levels-1))
	if l.Sampler.Nearest {
		level = float32(math.RoundToEven(float64(level)))
	}
	return level
}

// spanSquared returns the square of how many texels the longer gradient spans.
func (im *Image) spanSquared(l *Lookup) (longest float32) {
	for _, gradient := range l.Gradients {
		if l.Dim == spirv.DimCube {
			gradient = projectGradient(l.Point, gradient)
		}
		var squared float32
		for axis, size := range im.levels[0].size {
			texels := gradient[axis] * float32(size)
			squared += float32(texels * texels)
		}
		longest = max(longest, squared)
	}
	return longest
}

// Sample returns the filtered texel of a lookup.
func (im *Image) Sample(l *Lookup) Texel {
	if !im.fits(l) {
		return Texel{}
	}
	f := im.footprint(l)
	var level float32
	switch {
	case im.Levels == 1:
	case l.HasGradients:
		level = im.levelAt(l, l.Lod+float32(roughLog2(im.spanSquared(l))/2))
	default:
		level = im.levelAt(l, l.Lod)
	}
	finer := int(level)
	if l.Sampler.Nearest || im.IsInteger() {
		return f.nearest(&im.levels[finer])
	}
	var sum [4]float32
	weight := level - float32(finer)
	f.addLinear(&sum, &im.levels[finer], 1-weight)
	if weight > 0 {
		f.addLinear(&sum, &im.levels[finer+1], weight)
	}
	return texelOf(sum)
}

// Gather returns one channel of the four texels that a linear filter would take from the first level.
func (im *Image) Gather(l *Lookup, channel uint32) (gathered Texel) {
	if !im.fits(l) {
		return Texel{}
	}
	f := im.footprint(l)
	first := &im.levels[0]
	x, _ := f.between(first, 0)
	y, _ := f.between(first, 1)
	for i, corner := range [4][2]int{{0, 1}, {1, 1}, {1, 0}, {0, 0}} {
		gathered[i] = f.texel(first, x+corner[0], y+corner[1], 0)[channel%4]
	}
	return gathered
}

func texelOf(channels [4]float32) (texel Texel) {
	for i, f := range channels {
		texel[i] = math.Float32bits(f)
	}
	return texel
}

// split returns the whole part of a coordinate in texels, and the rest. A NaN is far before the first texel.
func split(texels float32) (whole int, rest float32) {
	const far = 1 << 29
	switch {
	case texels > far:
		return far, 0
	case !(texels > -far):
		return -far, 0
	}
	whole = int(texels)
	if float32(whole) > texels {
		whole--
	}
	return whole, texels - float32(whole)
}

// between returns the first of the two texels that the point lies between on an axis, and the weight of the second.
func (f *footprint) between(l *level, axis int) (first int, weight float32) {
	first, weight = split(float32(f.point[axis]*float32(l.size[axis])) - 0.5)
	return first + int(f.Offset[axis]), weight
}

func (f *footprint) nearest(l *level) Texel {
	var at [3]int
	for axis, size := range l.size {
		at[axis], _ = split(f.point[axis] * float32(size))
		at[axis] += int(f.Offset[axis])
		if f.Dim == spirv.DimCube {
			at[axis] = min(max(at[axis], 0), size-1)
		}
	}
	return f.texel(l, at[0], at[1], at[2])
}

// addLinear adds to a sum the texels of one level that lie around the point.
func (f *footprint) addLinear(sum *[4]float32, l *level, weight float32) {
	if f.Dim != spirv.Dim3D {
		f.addBilinear(sum, l, 0, weight)
		return
	}
	z, far := f.between(l, 2)
	f.addBilinear(sum, l, z, weight*(1-far))
	f.addBilinear(sum, l, z+1, weight*far)
}

func (f *footprint) addBilinear(sum *[4]float32, l *level, z int, weight float32) {
	x, right := f.between(l, 0)
	y, down := f.between(l, 1)
	for i, share := range cornerWeights(right, down) {
		addTexel(sum, f.texel(l, x+i%2, y+i/2, z), weight*share)
	}
}

// cornerWeights returns those of four texels, row by row.
func cornerWeights(right, down float32) [4]float32 {
	return [4]float32{(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down}
}

func addTexel(sum *[4]float32, texel Texel, weight float32) {
	sum[0] += float32(weight * math.Float32frombits(texel[0]))
	sum[1] += float32(weight * math.Float32frombits(texel[1]))
	sum[2] += float32(weight * math.Float32frombits(texel[2]))
	sum[3] += float32(weight * math.Float32frombits(texel[3]))
}

// texel returns what stands at coordinates that may lie outside the level. For a comparison that is 0 or 1.
func (f *footprint) texel(l *level, x, y, z int) Texel {
	if f.Dim == spirv.DimCube {
		return f.cubeTexel(l, x, y)
	}
	wrap := f.Sampler.Wrap
	x = wrap.apply(x, l.size[0])
	y = wrap.apply(y, l.size[1])
	z = wrap.apply(z, l.size[2])
	return f.read(f.image.offset(l, f.layer, x, y, z))
}

func (f *footprint) read(offset int) Texel {
	texel := f.image.Read(offset)
	switch {
	case !f.Compares:
		return texel
	case f.Reference < math.Float32frombits(texel[0]):
		return Texel{floatOne}
	}
	return Texel{}
}

// apply brings a coordinate into the range from 0 up to size.
func (w Wrap) apply(i, size int) int {
	if uint(i) < uint(size) {
		return i
	}
	return w.bringBack(i, size)
}

func (w Wrap) bringBack(i, size int) int {
	switch w {
	case Clamp:
		return min(max(i, 0), size-1)
	case Mirror:
		i = Repeat.bringBack(i, 2*size)
		return min(i, 2*size-1-i)
	}
	return (i%size + size) % size
}

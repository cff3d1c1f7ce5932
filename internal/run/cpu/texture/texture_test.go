package texture

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// numbered returns an image of floats in which each texel holds its index.
func numbered(shape Shape) *Image {
	shape.Format = spirv.ImageFormatR32f
	im := New(shape, nil)
	for i := range len(im.Data) / 4 {
		im.Write(4*i, Texel{math.Float32bits(float32(i))})
	}
	return im
}

func TestSamples(t *testing.T) {
	square := numbered(Shape{Width: 4, Height: 4, Levels: 3}) // Its levels start at 0, 16 and 20.
	layered := numbered(Shape{Width: 1, Height: 1, Layers: 3})
	solid := numbered(Shape{Width: 2, Height: 2, Depth: 2})
	cube := numbered(Shape{Width: 2, Height: 2, Layers: 6})
	at := func(u, v, w float32) [3]float32 { return [3]float32{u, v, w} }
	const flat = spirv.Dim2D
	for name, test := range map[string]struct {
		image  *Image
		lookup Lookup
		want   float32
	}{
		"a centre":    {square, Lookup{Dim: flat, Point: at(0.375, 0.625, 0)}, 9},
		"between":     {square, Lookup{Dim: flat, Point: at(0.5, 0.25, 0)}, 3.5},
		"repeated":    {square, Lookup{Dim: flat, Point: at(0, 0.125, 0)}, 1.5},
		"clamped":     {square, Lookup{Dim: flat, Point: at(7, 0.125, 0), Sampler: Sampler{Wrap: Clamp}}, 3},
		"mirrored":    {square, Lookup{Dim: flat, Point: at(-0.375, 0.125, 0), Sampler: Sampler{Wrap: Mirror}}, 1},
		"nearest":     {square, Lookup{Dim: flat, Point: at(0.49, 0.26, 0), Sampler: Sampler{Nearest: true}}, 5},
		"an offset":   {square, Lookup{Dim: flat, Point: at(0.125, 0.125, 0), Offset: [3]int32{-1, 1}}, 7},
		"two levels":  {square, Lookup{Dim: flat, Point: at(0.25, 0.25, 0), Lod: 1.25}, 17},
		"a least lod": {square, Lookup{Dim: flat, MinLod: 9}, 20},
		"gradients": {square, Lookup{
			Dim: flat, Point: at(0.75, 0.25, 0), HasGradients: true, Gradients: [2][3]float32{{0.1}, {0, 0.5}},
		}, 17},
		"a comparison":     {square, Lookup{Dim: flat, Point: at(0.5, 0.25, 0), Compares: true, Reference: 5}, 0.25},
		"an even layer":    {layered, Lookup{Dim: flat, Layer: 1.5}, 2},
		"the last layer":   {layered, Lookup{Dim: flat, Layer: 4e9}, 2},
		"three dimensions": {solid, Lookup{Dim: spirv.Dim3D, Point: at(0.25, 0.75, 0.5)}, 4},
		"a face":           {cube, Lookup{Dim: spirv.DimCube, Point: at(0.5, -1, 0.5)}, 13},
		// The upper right texel of +z is 17, the upper left one of +x is 0, and the lower right one of +y is 11.
		"an edge":  {cube, Lookup{Dim: spirv.DimCube, Point: at(1, 0.5, 1)}, 8.5},
		"a corner": {cube, Lookup{Dim: spirv.DimCube, Point: at(1, 1, 1)}, 28.0 / 3},
	} {
		got := math.Float32frombits(test.image.Sample(&test.lookup)[0])
		if !(math.Abs(float64(got-test.want)) < 1e-5) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
	got := square.Gather(&Lookup{Dim: flat, Point: at(0.5, 0.25, 0)}, 0)
	if want := texelOf([4]float32{5, 6, 2, 1}); got != want {
		t.Errorf("a gather gives %#x, want %#x", got, want)
	}
}

func TestBilinearIsSample(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	wild := []float32{float32(math.NaN()), float32(math.Inf(-1)), 1e30, 0}
	channel := random.Float32
	for _, name := range []string{"rgba8", "rgba32f", "rg16f"} {
		format := spirv.ImageFormatNamed(name)
		im := New(Shape{Format: format, Width: 5, Height: 3}, nil)
		for offset := 0; offset < len(im.Data); offset += im.TexelSize() {
			im.Write(offset, texelOf([4]float32{channel(), channel(), channel(), channel()}))
		}
		for i := range 300 {
			l := Lookup{Dim: spirv.Dim2D, Sampler: Sampler{Wrap: Wrap(i % 3)}}
			l.Point = [3]float32{float32(random.NormFloat64()), float32(random.NormFloat64())}
			if i < 3*len(wild) {
				l.Point[0] = wild[i/3]
			}
			r, g, b, a := im.Bilinear(l.Sampler.Wrap, l.Point[0], l.Point[1])
			got := texelOf([4]float32{r, g, b, a})
			if want := im.Sample(&l); got != want {
				t.Fatalf("format %d, %+v: got %#x, want %#x", format, l, got, want)
			}
		}
	}
}

func TestFormats(t *testing.T) {
	floats := func(channels ...float32) Texel { return texelOf([4]float32(append(channels, 0, 0, 0))) }
	negative := func(n int32) uint32 { return uint32(n) }
	for _, test := range []struct {
		format        spirv.ImageFormat
		written, read Texel
		stored        string
	}{
		{spirv.ImageFormatRgba8, floats(-1, 0.2, 1, 2), floats(0, 0.2, 1, 1), "\x00\x33\xff\xff"},
		{spirv.ImageFormatRg8Snorm, floats(-2, 1), floats(-1, 1, 0, 1), "\x81\x7f"},
		{spirv.ImageFormatRg16f, floats(1.5, -1e9), floats(1.5, -65504, 0, 1), "\x00\x3e\xff\xfb"},
		{spirv.ImageFormatRg8i, Texel{negative(-200), 5}, Texel{negative(-128), 5, 0, 1}, "\x80\x05"},
		{spirv.ImageFormatRgb10a2ui, Texel{1, 2, 2000, 1}, Texel{1, 2, 1023, 1}, "\x01\x08\xf0\x7f"},
		{
			spirv.ImageFormatR11fG11fB10f, floats(1.01, -1, 2), floats(1, 0, 2, 1),
			"\xc0\x03\x00\x80",
		},
	} {
		im := New(Shape{Format: test.format, Width: 1}, nil)
		im.Write(0, test.written)
		if got := im.Read(0); string(im.Data) != test.stored || got != test.read {
			t.Errorf("%s stores %x and reads %#x, want %x and %#x",
				test.format.GLSLName(), im.Data, got, test.stored, test.read)
		}
	}
}

package gpu

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"reflect"

	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A DeviceImage is a 2D image that stays on a device. It serves as a texture, a storage image or the target of a draw.
// A T holds one texel. Texels are given in rows, from the top.
type DeviceImage[T any] struct {
	image deviceImage
}

// A deviceImage is what all types of DeviceImage have.
type deviceImage struct {
	device  *Device
	info    run.ImageInfo
	backend run.Image // nil once it is closed
}

// An AnyImage is a [*DeviceImage] of any type.
type AnyImage interface {
	untyped() *deviceImage
}

var (
	errClosedImage = errors.New("the image has been closed")
	errNilImage    = errors.New("the image is nil")
)

func (d *Device) checkImageSize(size image.Point) error {
	if limit := int(d.info.Limits.ImageSize); min(size.X, size.Y) < 1 || max(size.X, size.Y) > limit {
		return fmt.Errorf("the image is %d by %d, and the device takes from 1 to %d each way", size.X, size.Y, limit)
	}
	return nil
}

// MakeImage makes an image of zeros.
func MakeImage[T any](d *Device, format Format, width, height int) (*DeviceImage[T], error) {
	parsed, err := format.parse()
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(checkTexel(reflect.TypeFor[T](), parsed), d.checkImageSize(image.Pt(width, height))); err != nil {
		return nil, err
	}
	info := run.ImageInfo{Format: parsed, Width: width, Height: height}
	m := &DeviceImage[T]{image: deviceImage{device: d, info: info}}
	err = d.inTurn(context.Background(), func() (err error) {
		m.image.backend, err = d.backend.NewImage(info)
		return err
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

// NewImage makes an image that holds a copy of the texels.
func NewImage[T any](d *Device, format Format, width, height int, texels []T) (*DeviceImage[T], error) {
	m, err := MakeImage[T](d, format, width, height)
	if err != nil {
		return nil, err
	}
	if err := m.Write(texels); err != nil {
		m.Close()
		return nil, err
	}
	return m, nil
}

// NewPicture makes an image of the format [RGBA8] that holds a copy of a picture, without any conversion from sRGB.
func NewPicture(d *Device, picture image.Image) (*DeviceImage[color.NRGBA], error) {
	if isNil(picture) {
		return nil, errNilImage
	}
	m, err := MakeImage[color.NRGBA](d, RGBA8, picture.Bounds().Dx(), picture.Bounds().Dy())
	if err != nil {
		return nil, err
	}
	if err := m.image.transfer(run.Image.Write, packed(picture).Pix); err != nil {
		m.Close()
		return nil, err
	}
	return m, nil
}

func (m *DeviceImage[T]) untyped() *deviceImage { return &m.image }

// untyped returns what every image has. For nil, that has no device.
func untyped(m AnyImage) *deviceImage {
	if m == nil || reflect.ValueOf(m).IsZero() {
		return &deviceImage{}
	}
	return m.untyped()
}

// Size returns the width and the height.
func (m *DeviceImage[T]) Size() image.Point { return image.Pt(m.image.info.Width, m.image.info.Height) }

// At gives the image to a binding.
func (m *DeviceImage[T]) At(set, binding int) Arg { return Texture(set, binding, m) }

// Texture is [DeviceImage.At] for an image of any type.
func Texture(set, binding int, m AnyImage) Arg {
	return Arg{kind: imageArg, set: set, binding: binding, image: untyped(m)}
}

// Read returns a copy of all the texels.
func (m *DeviceImage[T]) Read() ([]T, error) {
	texels := make([]T, m.Size().X*m.Size().Y)
	if err := m.image.transfer(run.Image.Read, bytesOf(texels)); err != nil {
		return nil, err
	}
	return texels, nil
}

// Write replaces all the texels.
func (m *DeviceImage[T]) Write(texels []T) error {
	if size := m.Size(); len(texels) != size.X*size.Y {
		return fmt.Errorf("%d texels are given for an image of %d by %d", len(texels), size.X, size.Y)
	}
	return m.image.transfer(run.Image.Write, bytesOf(texels))
}

// Picture returns a copy of an image of the format [RGBA8], without any conversion to sRGB.
func (m *DeviceImage[T]) Picture() (*image.NRGBA, error) {
	if format := m.image.info.Format; format != spirv.ImageFormatRgba8 {
		return nil, fmt.Errorf("only the format rgba8 makes a picture, and the image has %s", format.GLSLName())
	}
	picture := image.NewNRGBA(image.Rectangle{Max: m.Size()})
	if err := m.image.transfer(run.Image.Read, picture.Pix); err != nil {
		return nil, err
	}
	return picture, nil
}

func (m *deviceImage) transfer(move func(run.Image, []byte) error, texels []byte) error {
	return m.device.inTurn(context.Background(), func() error {
		if m.backend == nil {
			return errClosedImage
		}
		return move(m.backend, texels)
	})
}

// Close frees the image.
func (m *DeviceImage[T]) Close() {
	m.image.device.free(func() {
		if m.image.backend != nil {
			m.image.backend.Close()
			m.image.backend = nil
		}
	})
}

// isNil reports whether a picture is nil, or a nil pointer.
func isNil(picture image.Image) bool {
	v := reflect.ValueOf(picture)
	return picture == nil || v.Kind() == reflect.Pointer && v.IsNil()
}

// packed returns a copy of a picture whose rows have no gaps.
func packed(picture image.Image) *image.NRGBA {
	bounds := picture.Bounds()
	texels := image.NewNRGBA(bounds)
	if original, ok := picture.(*image.NRGBA); ok {
		copyPixels(texels, original)
	} else {
		draw.Draw(texels, bounds, picture, bounds.Min, draw.Src)
	}
	return texels
}

// copyPixels keeps the colour of what is transparent, which drawing would lose.
func copyPixels(to, from *image.NRGBA) {
	rowSize := 4 * to.Rect.Dx()
	for y := range to.Rect.Dy() {
		copy(to.Pix[y*to.Stride:][:rowSize], from.Pix[y*from.Stride:])
	}
}

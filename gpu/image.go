package gpu

// This file gives Go's images to a shader. Each is copied to tightly packed texels of 8 bits a channel, and a storage
// image is copied back after the call.

import (
	"errors"
	"fmt"
	"image"
	"image/draw"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

func (c *call) checkImageSize(size image.Point) error {
	if limit := int(c.limits.ImageSize); min(size.X, size.Y) < 1 || max(size.X, size.Y) > limit {
		return fmt.Errorf("the image is %d by %d, and the device takes from 1 to %d each way", size.X, size.Y, limit)
	}
	return nil
}

func (c *call) addImage(b spindle.Binding, given image.Image) error {
	isPlain2D := b.Image.Dimension == "2D" && !b.Image.Arrayed && !b.Image.Multisampled
	if !isPlain2D || b.Image.Scalar != "f32" {
		return errors.New("only a plain 2D image of floats can be given")
	}
	if given == nil {
		return errors.New("the image is nil")
	}
	bounds := given.Bounds()
	if err := c.checkImageSize(bounds.Size()); err != nil {
		return err
	}
	texels := image.NewNRGBA(bounds)
	original, isNRGBA := given.(*image.NRGBA)
	if isNRGBA {
		copyPixels(texels, original)
	} else {
		draw.Draw(texels, bounds, given, bounds.Min, draw.Src)
	}

	resource := imageResource(texels)
	switch b.Kind {
	case spindle.StorageImage:
		takesRGBA8 := b.Image.Format == "Rgba8" || b.Image.Format == "Unknown"
		if !takesRGBA8 || !isNRGBA {
			return errors.New("a storage image must have the format rgba8, and be given as an *image.NRGBA")
		}
		resource.Kind = vulkan.StorageImage
		c.copyBack = append(c.copyBack, func() { copyPixels(original, texels) })
	case spindle.CombinedImageSampler:
		resource.Kind = vulkan.CombinedImage
	default:
		resource.Kind = vulkan.SampledImage
	}
	c.addResource(b, resource)
	return nil
}

// imageResource returns a resource that shares the memory of an image whose rows have no gaps.
func imageResource(texels *image.NRGBA) vulkan.Resource {
	return vulkan.Resource{
		Format: vulkan.RGBA8Unorm,
		Data:   texels.Pix,
		Width:  uint32(texels.Rect.Dx()),
		Height: uint32(texels.Rect.Dy()),
	}
}

// copyPixels keeps the colour of what is transparent, which drawing would lose.
func copyPixels(to, from *image.NRGBA) {
	rowSize := 4 * to.Rect.Dx()
	for y := range to.Rect.Dy() {
		copy(to.Pix[y*to.Stride:][:rowSize], from.Pix[y*from.Stride:])
	}
}

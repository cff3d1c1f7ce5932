package gpu

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"reflect"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

// maxSamplers is the longest array of samplers that is made without being asked for. Every device takes as many.
const maxSamplers = 16

func (a Arg) isFor(b spindle.Binding) bool {
	return (a.kind == bufferArg || a.kind == imageArg) && a.set == b.Set && a.binding == b.Binding
}

// bind checks the arguments against what the entry point uses, and adds them to the job.
func (c *call) bind(args []Arg) error {
	for _, a := range args {
		if a.element != nil && misfit(a.element) != nil {
			return fmt.Errorf("a shader cannot be given %v: %v is not a number of fixed size, as float32 and int32 are", a.element, misfit(a.element))
		}
		if (a.kind == bufferArg || a.kind == imageArg) && !slices.ContainsFunc(c.Bindings, a.isFor) {
			return fmt.Errorf("the module has nothing at set %d, binding %d", a.set, a.binding)
		}
	}
	var bound []spindle.Binding
	for _, b := range c.Bindings {
		if !slices.Contains(b.EntryPoints, c.entry.Name) || !slices.Contains(b.Stages, c.entry.Stage) {
			continue
		}
		before := len(c.job.Resources)
		if err := c.resources(b, slices.DeleteFunc(slices.Clone(args), func(a Arg) bool { return !a.isFor(b) })); err != nil {
			return fmt.Errorf("%q, at set %d, binding %d: %w", b.Name, b.Set, b.Binding, err)
		}
		// Declarations may share a binding. Each must fit the data, which is bound once.
		if i := slices.IndexFunc(bound, func(other spindle.Binding) bool { return other.Set == b.Set && other.Binding == b.Binding }); i >= 0 {
			c.job.Resources = c.job.Resources[:before]
			if bound[i].Kind != b.Kind {
				return fmt.Errorf("%q and %q share a binding, and are of different kinds", bound[i].Name, b.Name)
			}
		}
		bound = append(bound, b)
	}
	return c.push(args)
}

func (c *call) resources(b spindle.Binding, args []Arg) error {
	switch {
	case b.Set >= int(c.vulkan.Limits.Sets):
		return fmt.Errorf("the device has only %d sets", c.vulkan.Limits.Sets)
	case b.Kind == spindle.Sampler && len(args) == 0 && b.Count >= 1 && b.Count <= maxSamplers:
		for range b.Count {
			c.add(b, vulkan.Resource{Kind: vulkan.Sampler})
		}
		return nil
	case len(args) == 0:
		return fmt.Errorf("the shader uses this %s, and nothing is given for it", b.Kind)
	case b.Count != 0 && len(args) != b.Count:
		return fmt.Errorf("it takes %d, and %d are given", b.Count, len(args))
	}
	for _, a := range args {
		var err error
		switch isBuffer := b.Kind == spindle.UniformBuffer || b.Kind == spindle.StorageBuffer; {
		case isBuffer && a.kind == bufferArg:
			err = c.buffer(b, a)
		case a.kind == imageArg && (b.Kind == spindle.SampledImage || b.Kind == spindle.CombinedImageSampler || b.Kind == spindle.StorageImage):
			err = c.image(b, a.image)
		default:
			err = fmt.Errorf("it is a %s, which cannot be made from what is given", b.Kind)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *call) add(b spindle.Binding, r vulkan.Resource) {
	r.Set = uint32(b.Set)
	r.Binding = uint32(b.Binding)
	c.job.Resources = append(c.job.Resources, &r)
}

func (c *call) buffer(b spindle.Binding, a Arg) error {
	kind := vulkan.StorageBuffer
	most := c.vulkan.Limits.StorageBuffer
	if b.Kind == spindle.UniformBuffer {
		kind = vulkan.UniformBuffer
		most = c.vulkan.Limits.UniformBuffer
	}
	if uint64(len(a.data)) > uint64(most) {
		return fmt.Errorf("it is given %d bytes, and the device takes at most %d", len(a.data), most)
	}
	c.add(b, vulkan.Resource{Kind: kind, Data: a.data})
	if kind == vulkan.UniformBuffer { // Devices read these in rows of 16 bytes.
		c.job.Resources[len(c.job.Resources)-1].Data = padded(a.data, 16)
	}
	return c.checkSize(b.Type, a)
}

func padded(data []byte, multiple int) []byte {
	return append(slices.Clip(data), make([]byte, -len(data)&(multiple-1))...)
}

// checkSize checks data against the structure that the shader sees in it.
func (c *call) checkSize(t spindle.Type, a Arg) error {
	var last spindle.Member
	if members := c.Struct(t.Struct).Members; len(members) > 0 {
		last = members[len(members)-1]
	}
	isArray := last.Type.Kind == spindle.ArrayType
	stride := last.Type.Stride
	size := len(a.data)
	isOpen := isArray && last.Type.Length == 0
	each := int(a.element.Size())
	switch {
	case isArray && last.Offset == 0 && a.isSlice && each != stride && (a.element.Kind() == reflect.Struct || a.element.Kind() == reflect.Array):
		return fmt.Errorf("each %v has %d bytes, and the shader's %v are %d apart; 'spindle gen' writes types that fit", a.element, each, last.Type.Element, stride)
	case isOpen && size < last.Offset+stride:
		return fmt.Errorf("it is given %d bytes, and needs %d to hold one element", size, last.Offset+stride)
	case isOpen && stride > 0 && (size-last.Offset)%stride != 0:
		return fmt.Errorf("it is given %d bytes, which is not %d and a whole number of elements of %d", size, last.Offset, stride)
	case size < max(t.Size, 1):
		return fmt.Errorf("it is given %d bytes, and the shader's %v has %d; 'spindle gen' writes types that fit", size, t, t.Size)
	}
	return nil
}

func (c *call) push(args []Arg) error {
	i := slices.IndexFunc(args, func(a Arg) bool { return a.kind == pushArg })
	for _, p := range c.PushConstants {
		switch most := int(c.vulkan.Limits.PushConstants); {
		case !slices.Contains(p.EntryPoints, c.entry.Name):
			continue
		case i < 0:
			return fmt.Errorf("the shader uses the push constants %q, and none are given", p.Name)
		case len(args[i].data) > most:
			return fmt.Errorf("%d bytes of push constants are given, and the device takes at most %d", len(args[i].data), most)
		}
		if err := c.checkSize(p.Type, args[i]); err != nil {
			return fmt.Errorf("the push constants %q: %w", p.Name, err)
		}
		c.job.Push = padded(args[i].data, 4)
	}
	return nil
}

func (c *call) checkImageSize(size image.Point) error {
	if most := int(c.vulkan.Limits.ImageSize); min(size.X, size.Y) < 1 || max(size.X, size.Y) > most {
		return fmt.Errorf("the image is %d by %d, and the device takes from 1 to %d each way", size.X, size.Y, most)
	}
	return nil
}

func (c *call) image(b spindle.Binding, given image.Image) error {
	if is := b.Image; is.Dimension != "2D" || is.Arrayed || is.Multisampled || is.Scalar != "f32" {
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
	kind := vulkan.SampledImage
	own, isNRGBA := given.(*image.NRGBA)
	if isNRGBA {
		copyPixels(texels, own)
	} else {
		draw.Draw(texels, bounds, given, bounds.Min, draw.Src)
	}
	switch {
	case b.Kind == spindle.CombinedImageSampler:
		kind = vulkan.CombinedImage
	case b.Kind != spindle.StorageImage:
	case !isNRGBA || b.Image.Format != "Rgba8" && b.Image.Format != "Unknown":
		return errors.New("a storage image must have the format rgba8, and be given as an *image.NRGBA")
	default:
		kind = vulkan.StorageImage
		c.after = append(c.after, func() { copyPixels(own, texels) })
	}
	c.add(b, vulkan.Resource{Kind: kind, Format: vulkan.RGBA8Unorm, Data: texels.Pix, Width: uint32(bounds.Dx()), Height: uint32(bounds.Dy())})
	return nil
}

// copyPixels keeps the colour of what is transparent, which drawing would lose.
func copyPixels(to, from *image.NRGBA) {
	for y := range to.Rect.Dy() {
		copy(to.Pix[y*to.Stride:][:4*to.Rect.Dx()], from.Pix[y*from.Stride:])
	}
}

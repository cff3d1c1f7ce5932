package gpu

// This file finds the bindings that an entry point uses, and matches a step's arguments with them. Each needs an
// argument of the right kind and size, except a sampler.

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A slot is a binding that an entry point uses. Several declarations may share one, and the data must fit each.
type slot struct {
	name         string // for messages
	set, binding int
	kind         spindle.BindingKind
	count        int // 0 for an array whose length the arguments decide
	isWritable   bool

	blocks []*block
	images []spindle.Image
}

// descriptorKinds has the kinds of binding that can be given.
var descriptorKinds = map[spindle.BindingKind]run.Kind{
	spindle.UniformBuffer:        run.UniformBuffer,
	spindle.StorageBuffer:        run.StorageBuffer,
	spindle.Sampler:              run.PlainSampler,
	spindle.SampledImage:         run.SampledImage,
	spindle.CombinedImageSampler: run.CombinedImage,
	spindle.StorageImage:         run.StorageImage,
}

// maxDescriptors is the longest array of resources.
const maxDescriptors = 1 << 20

func isUsedBy(usage spindle.Usage, entry spindle.EntryPoint) bool {
	return slices.Contains(usage.EntryPoints, entry.Name) && slices.Contains(usage.Stages, entry.Stage)
}

// nameOf returns what a message calls a binding. A module without debug information has no name for it.
func nameOf(b spindle.Binding) string {
	if b.Name == "" {
		return fmt.Sprintf("set %d, binding %d", b.Set, b.Binding)
	}
	return fmt.Sprintf("%q, at set %d, binding %d", b.Name, b.Set, b.Binding)
}

// findSlots fills p.slots, in the order of their sets and numbers.
func (p *Pipeline) findSlots() error {
	for _, b := range p.reflection.Bindings {
		if !isUsedBy(b.Usage, p.entry) {
			continue
		}
		if err := p.checkBinding(b); err != nil {
			return fmt.Errorf("%s: %w", nameOf(b), err)
		}
		if n := len(p.slots); n == 0 || p.slots[n-1].set != b.Set || p.slots[n-1].binding != b.Binding {
			p.slots = append(p.slots, slot{name: nameOf(b), set: b.Set, binding: b.Binding, kind: b.Kind})
		}
		s := &p.slots[len(p.slots)-1]
		if s.kind != b.Kind {
			return run.Unsupported("%s shares its binding with %q, which is of another kind", s.name, b.Name)
		}
		s.count = max(s.count, b.Count)
		s.isWritable = s.isWritable || b.Access != spindle.Read
		if b.Type.Kind == spindle.StructType {
			s.blocks = append(s.blocks, newBlock(p.reflection, b.Type, b.Kind, b.Registers))
		} else if b.Kind != spindle.Sampler {
			s.images = append(s.images, b.Image)
		}
	}
	for _, s := range p.slots {
		if len(s.blocks) > 1 { // The shader sees this memory in several ways, so no Go type is the wrong one.
			for _, view := range s.blocks {
				view.probes = nil
			}
		}
	}
	return nil
}

// checkBinding refuses one that no argument can serve.
func (p *Pipeline) checkBinding(b spindle.Binding) error {
	_, canBeGiven := descriptorKinds[b.Kind]
	isPlain2D := b.Image.Dimension == "2D" && !b.Image.Arrayed && !b.Image.Multisampled
	switch sets := p.device.info.Limits.Sets; {
	case b.Set < 0 || int64(b.Set) >= int64(sets):
		return run.Unsupported("the device has only %d sets", sets)
	case b.Binding < 0 || b.Binding >= maxDescriptors || b.Count < 0 || b.Count > maxDescriptors:
		return run.Unsupported("a binding's number and its length must be less than %d", maxDescriptors)
	case !canBeGiven:
		return run.Unsupported("it is a %s, which cannot be given", b.Kind)
	case b.Image.Dimension != "" && !isPlain2D:
		return run.Unsupported("only a plain 2D image can be given")
	}
	return nil
}

// An element is what one descriptor is given.
type element struct {
	Arg
	isWritable bool
}

// bind returns the elements of a slot, from a step's arguments.
func (s *slot) bind(d *Device, args []Arg) ([]element, error) {
	var elements []element
	var samplers []run.Sampler
	for _, a := range args {
		switch {
		case !a.isResource() || a.set != s.set || a.binding != s.binding:
		case a.kind == samplerArg && s.kind == spindle.CombinedImageSampler:
			samplers = append(samplers, a.sampler)
		default:
			if err := s.check(d, a); err != nil {
				return nil, err
			}
			elements = append(elements, element{Arg: a, isWritable: s.isWritable})
		}
	}
	if len(elements) == 0 && s.kind == spindle.Sampler {
		elements = slices.Repeat([]element{{Arg: Arg{kind: samplerArg}}}, s.count)
	}
	switch {
	case len(elements) == 0:
		return nil, fmt.Errorf("the shader uses this %s, and nothing is given for it", s.kind)
	case s.count != 0 && len(elements) != s.count:
		return nil, fmt.Errorf("it takes %d, and %d are given", s.count, len(elements))
	case len(samplers) != 0 && len(samplers) != len(elements):
		return nil, fmt.Errorf("it is given %d images and %d samplers", len(elements), len(samplers))
	}
	for i := range elements {
		if len(samplers) != 0 {
			elements[i].sampler = samplers[i]
		}
		if m := elements[i].image; m != nil && scalarClass(m.info.Format) != 'f' { // Integers cannot be filtered.
			elements[i].sampler.Nearest = true
		}
	}
	return elements, nil
}

func (s *slot) check(d *Device, a Arg) error {
	switch {
	case a.kind == bufferArg && len(s.blocks) > 0:
		return s.checkBuffer(d, a)
	case a.kind == imageArg && len(s.images) > 0:
		return s.checkImage(d, a)
	case a.kind == samplerArg && s.kind == spindle.Sampler:
		return nil
	}
	return fmt.Errorf("it is a %s, which cannot be made from what is given", s.kind)
}

// checkOwner refuses a buffer or an image that is not the device's own.
func (d *Device) checkOwner(what string, owner *Device) error {
	switch owner {
	case d:
		return nil
	case nil:
		return fmt.Errorf("the %s is nil", what)
	}
	return fmt.Errorf("the %s belongs to another device", what)
}

func (s *slot) checkBuffer(d *Device, a Arg) error {
	if a.buffer != nil {
		if err := d.checkOwner("buffer", a.buffer.device); err != nil {
			return err
		}
	}
	limit := d.info.Limits.StorageBuffer
	if s.kind == spindle.UniformBuffer {
		limit = d.info.Limits.UniformBuffer
	}
	if uint64(a.size()) > uint64(limit) {
		return fmt.Errorf("it is given %d bytes, and the device takes at most %d", a.size(), limit)
	}
	for _, b := range s.blocks {
		if err := b.check(a); err != nil {
			return err
		}
	}
	return nil
}

func (s *slot) checkImage(d *Device, a Arg) error {
	format := spirv.ImageFormatRgba8
	if a.image == nil {
		if err := s.checkPicture(d, a.picture); err != nil {
			return err
		}
	} else {
		if err := d.checkOwner("image", a.image.device); err != nil {
			return err
		}
		format = a.image.info.Format
	}
	for _, declared := range s.images {
		wanted, err := Format(declared.Format).parse()
		if err == nil && s.kind == spindle.StorageImage && wanted != format {
			return fmt.Errorf("it has the format %s, and the image has %s", wanted.GLSLName(), format.GLSLName())
		}
		isWide := format.Info().Bits[0] == 64
		if declared.Scalar[0] != scalarClass(format) || isWide != (declared.Scalar[1:] == "64") {
			return fmt.Errorf("its texels are of %s, and the image has the format %s",
				declared.Scalar, format.GLSLName())
		}
	}
	return nil
}

func (s *slot) checkPicture(d *Device, picture image.Image) error {
	_, isNRGBA := picture.(*image.NRGBA)
	switch {
	case isNil(picture):
		return errNilImage
	case s.kind == spindle.StorageImage && !isNRGBA:
		return errors.New("a storage image must be given as an *image.NRGBA, or as a DeviceImage")
	}
	return d.checkImageSize(picture.Bounds().Size())
}

// Package run is the interface between package gpu and the devices that run shaders: Vulkan, and the CPU.
//
// A caller makes buffers, images and pipelines, which stay on the device until they are closed. It then submits
// commands that name them, and reads the results.
//
//	pipeline, err := device.NewPipeline(&run.Program{Compute: shader, Layout: layout})
//	buffer, err := device.NewBuffer(12)
//	err = device.Submit(ctx, []run.Command{{Pipeline: pipeline, Resources: resources, Groups: groups}})
//	err = buffer.Read(0, data)
//
// A device trusts its caller. Modules are valid, commands fit their pipelines and the [Limits], ranges lie inside
// their buffers, and no object is used after it is closed or with another device. Calls on a device and its objects
// come one at a time. Package gpu sees to all of that.
package run

import (
	"context"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Device runs shaders. An error from any of its methods may be one that [Unsupported] has made.
type Device interface {
	// Info describes the device. The result does not change.
	Info() *Info

	// NewBuffer makes a buffer of zeros, with at least one byte. It serves every kind of binding that takes a buffer.
	// As a uniform buffer it goes on with zeros, up to a multiple of 16 bytes.
	NewBuffer(size int) (Buffer, error)
	// NewImage makes an image of zeros. It can be sampled, stored to and drawn on, as far as its format allows.
	NewImage(ImageInfo) (Image, error)
	// NewPipeline does all the work on a program that does not depend on a command.
	NewPipeline(*Program) (Pipeline, error)

	// Submit runs the commands in order, and waits for them. Each sees all that those before it have written. If the
	// context ends first, Submit soon returns its error, and what the commands write is undefined.
	Submit(context.Context, []Command) error

	// Close frees the device, and all its objects that are still open.
	Close()
}

// Info is what a device has.
type Info struct {
	Name      string
	Version   spirv.Version // the newest that it takes
	Supported []string      // SPIR-V's capabilities and extensions, sorted by name
	Limits    Limits
}

// Limits are those of a device that a caller must keep to. Sizes of memory are in bytes.
type Limits struct {
	ImageSize, UniformBuffer, StorageBuffer, PushConstants, Sets uint32
	SharedMemory, Invocations                                    uint32 // of one workgroup
	Groups, GroupSize                                            [3]uint32
	Inputs, Outputs                                              uint32 // how many locations a fragment shader has
}

// A Buffer is memory on a device. Offsets are in bytes.
type Buffer interface {
	Write(offset int, data []byte) error
	Read(offset int, data []byte) error
	Close()
}

// ImageInfo describes an image, which has two dimensions, one layer and one level.
type ImageInfo struct {
	Format        spirv.ImageFormat
	Width, Height int
}

// Size returns how many bytes the image's texels have.
func (i ImageInfo) Size() int { return i.Width * i.Height * (i.Format.Info().Size() / 8) }

// An Image is texels on a device. They are written and read all at once, in rows from the top and without gaps.
type Image interface {
	Write(texels []byte) error
	Read(texels []byte) error
	Close()
}

// A Pipeline is a [Program] that is ready to run.
type Pipeline interface {
	Close()
}

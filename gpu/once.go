package gpu

// This file has the calls that run a shader once. Each makes a pipeline, submits one step, and frees the pipeline.

import (
	"context"
	"image"
	"image/color"

	"github.com/spindle-gpu/spindle"
)

// Dispatch runs a compute shader over that many workgroups. What it writes to a buffer or an image is then in the Go
// value that was given for it. It takes the arguments of both [Device.NewPipeline] and [Pipeline.Dispatch].
func (d *Device) Dispatch(module *spindle.Module, groups [3]int, args ...Arg) error {
	return d.DispatchContext(context.Background(), module, groups, args...)
}

// DispatchContext is [Device.Dispatch] with a context, as [Device.Submit] takes one.
func (d *Device) DispatchContext(ctx context.Context, module *spindle.Module, groups [3]int, args ...Arg) error {
	ofPipeline, ofStep := splitArgs(args)
	pipeline, err := d.NewPipeline(module, ofPipeline...)
	if err != nil {
		return err
	}
	defer pipeline.Close()
	return d.Submit(ctx, pipeline.Dispatch(groups, ofStep...))
}

// Draw runs a fragment shader for every pixel of a new image, as [Pipeline.Draw] does, without any conversion to
// sRGB. A discarded pixel is transparent.
func (d *Device) Draw(module *spindle.Module, width, height int, args ...Arg) (*image.NRGBA, error) {
	return d.DrawContext(context.Background(), module, width, height, args...)
}

// DrawContext is [Device.Draw] with a context, as [Device.Submit] takes one.
func (d *Device) DrawContext(
	ctx context.Context, module *spindle.Module, width, height int, args ...Arg,
) (*image.NRGBA, error) {
	ofPipeline, ofStep := splitArgs(args)
	pipeline, err := d.NewDrawPipeline(module, RGBA8, ofPipeline...)
	if err != nil {
		return nil, err
	}
	defer pipeline.Close()
	target, err := MakeImage[color.NRGBA](d, RGBA8, width, height)
	if err != nil {
		return nil, err
	}
	defer target.Close()
	if err := d.Submit(ctx, pipeline.Draw(target, ofStep...)); err != nil {
		return nil, err
	}
	return target.Picture()
}

func splitArgs(args []Arg) (ofPipeline, ofStep []Arg) {
	for _, a := range args {
		if a.isOfPipeline() {
			ofPipeline = append(ofPipeline, a)
		} else {
			ofStep = append(ofStep, a)
		}
	}
	return ofPipeline, ofStep
}

package main

// This file draws the frames of a preview.

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg" // Textures may be in this format too.
	"maps"
	"slices"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/animation"
	"github.com/spindle-gpu/spindle/cmd/internal/binding"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/cmd/internal/shadertoy"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/source"
)

// maxTexels is the largest texture that is decoded.
const maxTexels = 1 << 28

// A drawing is one build's preview. What it makes on the device is freed with the device.
type drawing struct {
	*previewFlags
	build  *build
	device *gpu.Device
	module *spindle.Module

	scene    scene
	warnings []spindle.Diagnostic
}

// encode returns the file with all the frames.
func (d *drawing) encode(ctx context.Context) ([]byte, error) {
	pipeline, err := d.device.NewDrawPipeline(d.module, gpu.RGBA8, gpu.Entry(d.build.options.Entry))
	if err != nil {
		return nil, err
	}
	target, err := gpu.MakeImage[color.NRGBA](d.device, gpu.RGBA8, d.width, d.height)
	if err != nil {
		return nil, err
	}
	buffers, textures, err := d.setScene()
	if err != nil {
		return nil, err
	}
	file := animation.For(d.output, d.frames, d.rate)
	bar := console.NewProgress(d.build.printer.Stderr, d.frames, "frames")
	defer bar.Erase()
	for frame := range d.frames {
		bar.Show(frame, time.Now())
		if err := d.scene.fill(clock{frame: frame, rate: d.rate}); err != nil {
			return nil, err
		}
		step := pipeline.Draw(target, append(binding.Args(buffers), textures...)...)
		if err := d.device.Submit(ctx, step); err != nil {
			return nil, err
		}
		picture, err := target.Picture()
		if err != nil {
			return nil, err
		}
		if d.isShadertoy {
			shadertoy.TurnOver(picture)
		}
		if err := file.Add(picture); err != nil {
			return nil, err
		}
	}
	return file.Bytes()
}

// isDrawnWith reports whether the shader that is drawn uses something. A module that is drawn has only one for
// fragments, since --entry leaves out the others.
func isDrawnWith(usage spindle.Usage) bool { return slices.Contains(usage.Stages, spindle.Fragment) }

// setScene reads the shader's data, and warns of what it is not given.
func (d *drawing) setScene() (buffers []binding.Buffer, textures []gpu.Arg, err error) {
	reflection := d.module.Reflection()
	buffers, err = d.data.buffers(d.build.set, reflection)
	if err != nil {
		return nil, nil, err
	}
	d.scene = scene{
		size:       image.Pt(d.width, d.height),
		isAnimated: d.frames > 1,
		uniforms:   uniformsOf(reflection, buffers),
	}
	textures, err = d.loadTextures(reflection.Bindings)
	if err != nil {
		return nil, nil, err
	}
	for _, name := range d.scene.leftAtZero() {
		d.warn(fmt.Sprintf("the uniform %s is left at zero", source.Quote(name)), "set it with --uniform")
	}
	if d.scene.isAnimated && !d.scene.changes() {
		d.warn("all the frames are the same", "give the shader a uniform named iTime or time")
	}
	return buffers, textures, d.report()
}

func (d *drawing) warn(message, help string) {
	d.warnings = append(d.warnings, spindle.Diagnostic{
		Location: spindle.Location{File: d.shader},
		Severity: spindle.SeverityWarning,
		Message:  message,
		Notes:    []spindle.Note{{Message: help}},
	})
}

// report prints the warnings or, with -Werror, returns them as an error.
func (d *drawing) report() error {
	if d.build.options.WarningsAsErrors && len(d.warnings) > 0 {
		for i := range d.warnings {
			d.warnings[i].Severity = spindle.SeverityError
		}
		return &spindle.Error{Kind: spindle.InvalidShader, Diagnostics: d.warnings}
	}
	for _, warning := range d.warnings {
		if err := d.build.printer.Print(warning); err != nil {
			return err
		}
	}
	return nil
}

// loadTextures puts those that the flags name on the device. A channel of Shadertoy's that they leave out gets noise.
func (d *drawing) loadTextures(bindings []spindle.Binding) (args []gpu.Arg, err error) {
	pictures := map[int]*image.NRGBA{} // by their indices in bindings
	for _, name := range slices.Sorted(maps.Keys(d.images)) {
		i := slices.IndexFunc(bindings, func(b spindle.Binding) bool {
			return b.Image.Dimension != "" && binding.IsNamed(b, name)
		})
		if i < 0 {
			return nil, fmt.Errorf("the shader has no texture %q", name)
		}
		pictures[i], err = readPicture(d.build.set, d.images[name])
		if err != nil {
			return nil, err
		}
		if d.isShadertoy {
			shadertoy.TurnOver(pictures[i])
		}
	}
	for i, b := range bindings {
		channel := shadertoy.ChannelOf(b.Name)
		if pictures[i] == nil && channel >= 0 && b.Image.Dimension != "" && isDrawnWith(b.Usage) {
			pictures[i] = shadertoy.Noise()
			d.warn(b.Name+" is given noise", "give it a picture with --texture "+b.Name+"=FILE")
		}
		if pictures[i] == nil {
			continue
		}
		if channel >= 0 {
			d.scene.channels[channel] = pictures[i].Rect.Size()
		}
		texture, err := gpu.NewPicture(d.device, pictures[i])
		if err != nil {
			return nil, err
		}
		args = append(args, texture.At(b.Set, b.Binding))
	}
	return args, nil
}

// readPicture reads a PNG, a JPEG or a GIF.
func readPicture(set *files.Set, file string) (*image.NRGBA, error) {
	input, err := set.Read(file)
	if err != nil {
		return nil, err
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(input.Data))
	if err == nil && int64(size.Width)*int64(size.Height) > maxTexels {
		message := fmt.Sprintf("the image has more than the limit of %d pixels", maxTexels)
		return nil, files.Failure(spindle.InvalidOptions, input.Name, message)
	}
	decoded, _, err := image.Decode(bytes.NewReader(input.Data))
	if err != nil {
		return nil, files.Cannot(input.Name, "read the image", err)
	}
	picture, isNRGBA := decoded.(*image.NRGBA)
	if !isNRGBA {
		picture = image.NewNRGBA(decoded.Bounds())
		draw.Draw(picture, picture.Rect, decoded, picture.Rect.Min, draw.Src)
	}
	return picture, nil
}

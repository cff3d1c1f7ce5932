package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/animation"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/cmd/internal/shadertoy"
	"github.com/spindle-gpu/spindle/gpu"
)

// An animation is held in memory, so it has at most this many frames, and this many pixels in all.
const (
	maxFrames          = 100_000
	maxAnimationPixels = 1 << 30
)

// previewFlags are those of 'spindle preview'.
type previewFlags struct {
	shaderFlags
	data         dataFlags
	checks       checkFlags
	output, size string
	textures     []string
	frames, rate int

	width, height int
	images        map[string]string // files, by the names of textures

	// These are about the build in hand.
	shader      string // the input's name
	isShadertoy bool
}

func previewCommand() *cobra.Command {
	var f previewFlags
	cmd := &cobra.Command{
		Use:   "preview [flags] -o OUT.png SHADER",
		Short: "Draw a fragment shader into a PNG or a GIF",
		Long: `Draw a fragment shader over a whole image.

Each input of floats gets (u, v, 0, 1), where u and v go from 0 at the top left to 1 at the bottom right.
Samplers are linear, and repeat. A uniform that is not given is zero, and a warning names it.

GLSL that has a mainImage and no main is drawn as Shadertoy draws it. In any shader, iResolution, iTime and
Shadertoy's other uniforms are filled in. With --frames, iTime and a uniform named time go on from frame to frame.`,
		Example: `  spindle preview -o waves.png waves.wgsl --size 800x450 --uniform time=2 --uniform tint=1,0.5,0
  spindle preview -o out.png blur.frag --texture source=photo.png --watch
  spindle preview -o toy.gif toy.frag --frames 100 --texture iChannel0=photo.png`,
		Args: oneShader,
		RunE: f.run,
	}
	f.register(cmd)
	f.registerWatch(cmd)
	f.data.register(cmd)
	f.checks.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.size, "size", "512x512", "the image's size in pixels, as `WIDTHxHEIGHT`")
	flags.StringArrayVar(&f.textures, "texture", nil, "give a texture, as `NAME=FILE.png`; repeatable")
	flags.StringVarP(&f.output, "output", "o", "",
		"write the picture to this `file`, which is a PNG unless it ends in .gif")
	flags.IntVar(&f.frames, "frames", 1, "write an animation of this `number` of frames")
	flags.IntVar(&f.rate, "fps", 25, "the animation's `rate`, in frames a second")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	return cmd
}

func (f *previewFlags) run(cmd *cobra.Command, inputs []string) error {
	_, err := fmt.Sscanf(f.size+"\n", "%dx%d\n", &f.width, &f.height)
	if err != nil {
		return fmt.Errorf("--size takes WIDTHxHEIGHT, as in 800x450, not %q", f.size)
	}
	switch {
	case f.frames < 1 || f.frames > maxFrames:
		return fmt.Errorf("--frames takes a number from 1 to %d", maxFrames)
	case f.frames > 1 && float64(f.frames)*float64(f.width)*float64(f.height) > maxAnimationPixels:
		return fmt.Errorf("the animation has more than the limit of %d pixels in all", maxAnimationPixels)
	case f.rate < 1 || f.rate > animation.MaxRate:
		return fmt.Errorf("--fps takes a number from 1 to %d", animation.MaxRate)
	}
	f.images, err = pairs("texture", f.textures)
	if err != nil {
		return err
	}
	f.printer.StdoutTaken = f.output == files.Stdio
	if f.printer.StdoutTaken && console.IsTerminal(cmd.OutOrStdout()) {
		return errors.New("a PNG is binary, so it is not written to a terminal; name a file with -o")
	}
	isPiped := f.data.input == files.Stdio || slices.Contains(slices.Collect(maps.Values(f.images)), files.Stdio)
	if f.watch && isPiped {
		return errWatchedStdin
	}
	if f.options.Stage == "" && spindle.StageOf(inputs[0]) == "" {
		f.options.Stage = spindle.Fragment
	}
	draw := func(b *build, device *gpu.Device, module *spindle.Module) ([]byte, error) {
		d := drawing{previewFlags: f, build: b, device: device, module: module}
		return d.encode(cmd.Context())
	}
	return f.build(cmd, func(b *build) ([]files.Output, error) {
		b.adapt = f.adapt
		return onDevice(inputs[0], f.output, f.checks, draw)(b)
	})
}

// adapt makes a whole shader of a text from Shadertoy, and leaves any other input as it is.
func (f *previewFlags) adapt(input files.Input, options *spindle.Options) files.Input {
	language := cmp.Or(options.Language, spindle.LanguageOf(input.Name, input.Data))
	f.shader = input.Name
	f.isShadertoy = language == spindle.GLSL && shadertoy.Is(input.Data)
	if f.isShadertoy {
		input.Data = shadertoy.Adapt(input.Data, options)
	}
	return input
}

package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/gpu"
)

// maxTexels is the largest PNG that is decoded.
const maxTexels = 1 << 28

// previewFlags are those of 'spindle preview'.
type previewFlags struct {
	shaderFlags
	data         dataFlags
	output, size string
	textures     []string

	width, height int
	images        map[string]string // files, by the names of textures
}

func previewCommand() *cobra.Command {
	var f previewFlags
	cmd := &cobra.Command{
		Use:   "preview [flags] -o OUT.png SHADER",
		Short: "Draw a fragment shader into a PNG",
		Long: `Draw a fragment shader over a whole image.

Each input of floats gets (u, v, 0, 1), where u and v go from 0 at the top left to 1 at the bottom right.
Uniforms that are not given are zero. Samplers are linear, and repeat.`,
		Example: `  spindle preview -o waves.png waves.wgsl --size 800x450 --uniform time=2 --uniform tint=1,0.5,0
  spindle preview -o out.png blur.frag --texture source=photo.png --watch`,
		Args: oneShader,
		RunE: f.run,
	}
	f.register(cmd)
	f.registerWatch(cmd)
	f.data.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.size, "size", "512x512", "the image's size in pixels, as `WIDTHxHEIGHT`")
	flags.StringArrayVar(&f.textures, "texture", nil, "give a texture, as `NAME=FILE.png`; repeatable")
	flags.StringVarP(&f.output, "output", "o", "", "write the PNG to this `file`")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	return cmd
}

func (f *previewFlags) run(cmd *cobra.Command, inputs []string) error {
	_, err := fmt.Sscanf(f.size+"\n", "%dx%d\n", &f.width, &f.height)
	if err != nil {
		return fmt.Errorf("--size takes WIDTHxHEIGHT, as in 800x450, not %q", f.size)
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
	return f.build(cmd, onDevice(inputs[0], f.output, f.draw))
}

// draw returns the PNG that a module draws.
func (f *previewFlags) draw(b *build, device *gpu.Device, module *spindle.Module) ([]byte, error) {
	reflection := module.Reflection()
	buffers, err := f.data.buffers(b.set, reflection)
	if err != nil {
		return nil, err
	}
	args := append(argsOf(buffers), gpu.Entry(b.options.Entry))
	for _, name := range slices.Sorted(maps.Keys(f.images)) {
		i := slices.IndexFunc(reflection.Bindings, func(binding spindle.Binding) bool {
			return binding.Image.Dimension != "" && isNamed(binding, name)
		})
		if i < 0 {
			return nil, fmt.Errorf("the shader has no texture %q", name)
		}
		texture, err := readPNG(b.set, f.images[name])
		if err != nil {
			return nil, err
		}
		args = append(args, gpu.Image(reflection.Bindings[i].Set, reflection.Bindings[i].Binding, texture))
	}
	picture, err := device.Draw(module, f.width, f.height, args...)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}

func readPNG(set *files.Set, file string) (image.Image, error) {
	input, err := set.Read(file)
	if err != nil {
		return nil, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(input.Data))
	if err == nil && int64(size.Width)*int64(size.Height) > maxTexels {
		message := fmt.Sprintf("the image has more than the limit of %d pixels", maxTexels)
		return nil, files.Failure(spindle.InvalidOptions, input.Name, message)
	}
	picture, err := png.Decode(bytes.NewReader(input.Data))
	return picture, files.Cannot(input.Name, "read the image", err)
}

//go:build !nogpu

package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
)

// maxTexels is the largest PNG that is decoded.
const maxTexels = 1 << 28

func previewCommand() *cobra.Command {
	var f shaderFlags
	var data dataFlags
	var output, size string
	var textures []string
	cmd := &cobra.Command{
		Use:   "preview [flags] -o OUT.png SHADER",
		Short: "Draw a fragment shader into a PNG",
		Long: `Draw a fragment shader over a whole image.

Each input of floats gets (u, v, 0, 1), where u and v go from 0 at the top left to 1 at the bottom right.
Uniforms that are not given are zero. Samplers are linear, and repeat.`,
		Example: `  spindle preview -o waves.png waves.wgsl --size 800x450 --uniform time=2 --uniform tint=1,0.5,0
  spindle preview -o out.png blur.frag --texture source=photo.png --watch`,
		RunE: func(cmd *cobra.Command, files []string) error {
			var width, height int
			if _, err := fmt.Sscanf(size+"\n", "%dx%d\n", &width, &height); err != nil {
				return fmt.Errorf("--size takes WIDTHxHEIGHT, as in 800x450, not %q", size)
			}
			images, err := pairs("texture", textures)
			f.stdoutTaken = output == stdio
			if err != nil {
				return err
			} else if f.stdoutTaken && isTerminal(cmd.OutOrStdout()) {
				return errors.New("a PNG is binary, so it is not written to a terminal; name a file with -o")
			}
			inputs := slices.AppendSeq(slices.Clone(files), maps.Values(images))
			if data.input != "" {
				inputs = append(inputs, data.input)
			}
			if err := spareInputs(inputs, output); err != nil {
				return err
			}
			if f.options.Stage == "" && spindle.StageOf(files[0]) == "" {
				f.options.Stage = spindle.Fragment
			}
			return f.onDevice(cmd, func(device *gpu.Device) error {
				draw := func(module *spindle.Module) error {
					args, err := previewArgs(cmd, module.Reflection(), &data, images)
					if err != nil {
						return err
					}
					picture, err := device.Draw(module, width, height, append(args, gpu.Entry(f.options.Entry))...)
					if err != nil {
						return err
					}
					var file bytes.Buffer
					if err := png.Encode(&file, picture); err != nil {
						return err
					}
					return write(cmd, output, file.Bytes())
				}
				return f.repeat(cmd, inputs, func() error { return f.with(cmd, files, draw) })
			})
		},
	}
	f.register(cmd)
	f.registerWatch(cmd)
	data.register(cmd)
	cmd.Flags().StringVar(&size, "size", "512x512", "the image's size in pixels, as `WIDTHxHEIGHT`")
	cmd.Flags().StringArrayVar(&textures, "texture", nil, "give a texture, as `NAME=FILE.png`; repeatable")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the PNG to this `file`")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	return cmd
}

func previewArgs(cmd *cobra.Command, r *spindle.Reflection, data *dataFlags, images map[string]string) ([]gpu.Arg, error) {
	buffers, err := data.buffers(cmd, r)
	if err != nil {
		return nil, err
	}
	args := argsOf(buffers)
	for _, name := range slices.Sorted(maps.Keys(images)) {
		i := slices.IndexFunc(r.Bindings, func(b spindle.Binding) bool { return b.Image.Dimension != "" && isNamed(b, name) })
		if i < 0 {
			return nil, fmt.Errorf("the shader has no texture %q", name)
		}
		file, contents, err := read(cmd, images[name])
		if err != nil {
			return nil, err
		}
		if size, err := png.DecodeConfig(bytes.NewReader(contents)); err == nil && int64(size.Width)*int64(size.Height) > maxTexels {
			return nil, failure(spindle.InvalidOptions, file, fmt.Sprintf("the image has more than the limit of %d pixels", maxTexels))
		}
		texture, err := png.Decode(bytes.NewReader(contents))
		if err != nil {
			return nil, fileError(file, "read the image", err)
		}
		args = append(args, gpu.Image(r.Bindings[i].Set, r.Bindings[i].Binding, texture))
	}
	return args, nil
}

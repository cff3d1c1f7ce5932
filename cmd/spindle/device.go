package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/gpu"
)

func deviceCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "device",
		Short:   "Print the profile of the device that run and preview use",
		Example: `  spindle device > gpu.json && spindle compile --profile gpu.json blur.wgsl`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			device, err := openDevice(cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			defer device.Close()
			cmd.PrintErrln(device.Name())
			text, err := encodeJSON(device.Profile(), "  ")
			if err != nil {
				return err
			}
			_, err = cmd.OutOrStdout().Write(text)
			return err
		},
	}
}

func openDevice(stderr io.Writer) (*gpu.Device, error) {
	device, err := gpu.Open()
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "spindle: error: %v\n", err)
		return nil, console.Status(spindle.Unsupported)
	}
	return device, nil
}

// A deviceFunc runs a module on a device, and returns the command's output.
type deviceFunc func(*build, *gpu.Device, *spindle.Module) ([]byte, error)

// onDevice returns a build that runs one shader. It compiles for the device, unless a profile has been given.
func onDevice(file, output string, checks checkFlags, use deviceFunc) buildFunc {
	return func(b *build) ([]files.Output, error) {
		device, err := checks.openDevice(b)
		if err != nil {
			return nil, err
		}
		defer device.Close()
		if profile := &b.options.Profile; profile.Capabilities == nil && profile.Extensions == nil {
			own := device.Profile()
			profile.Capabilities = own.Capabilities
			profile.Extensions = own.Extensions
		}
		b.isForDevice = true
		return b.derive(file, output, func(module *spindle.Module) ([]byte, error) {
			data, err := use(b, checks.deviceFor(b, module, device), module)
			return data, asDiagnostics(file, err)
		})
	}
}

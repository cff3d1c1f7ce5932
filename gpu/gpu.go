// Package gpu runs compute and fragment shaders on a device. It needs no cgo.
//
// One call is enough to run a shader once. It makes a pipeline, copies its data to the device and back, and waits.
//
//	device, err := gpu.Open()
//	values := []float32{1, 2, 3}
//	err = device.Dispatch(module, [3]int{3, 1, 1}, gpu.Buffer(0, 0, values))
//
// For more work, make a [Pipeline] once, keep the data in a [DeviceBuffer] or a [DeviceImage], and submit many steps.
//
//	pipeline, err := device.NewPipeline(module)
//	buffer, err := gpu.NewBuffer(device, values)
//	step := pipeline.Dispatch([3]int{3, 1, 1}, buffer.At(0, 0))
//	err = device.Submit(ctx, step, step, step)
//	values, err = buffer.Read()
//
// Before a driver sees anything, it is checked against the module's reflection and the device's limits. An error
// matches [errors.ErrUnsupported] if the shader is right and the device, or this package, lacks what it needs.
package gpu

import (
	"context"
	"errors"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
)

// A Device is a GPU, or what stands in for one. It and its objects are safe for concurrent use, and it runs one call
// at a time.
type Device struct {
	info *run.Info
	turn chan struct{} // a lock, which a context can stop waiting for; it guards the rest, and the device's objects

	backend run.Device   // nil once it is closed
	spare   []hostBuffer // small buffers that earlier submissions have finished with
}

func newDevice(backend run.Device) *Device {
	return &Device{info: backend.Info(), turn: make(chan struct{}, 1), backend: backend}
}

var errClosed = errors.New("the device has been closed")

// inTurn calls a function that uses the backend, once no other does.
func (d *Device) inTurn(ctx context.Context, use func() error) error {
	select {
	case d.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-d.turn }()
	if d.backend == nil {
		return errClosed
	}
	return use()
}

// free calls a function that frees something, unless that has gone with the device.
func (d *Device) free(destroy func()) {
	_ = d.inTurn(context.Background(), func() error {
		destroy()
		return nil
	})
}

// Close frees the device, with all its pipelines, buffers and images.
func (d *Device) Close() {
	d.free(func() {
		d.backend.Close()
		d.backend = nil
	})
}

// Name returns what the driver calls the device.
func (d *Device) Name() string { return d.info.Name }

// Profile returns what the device has, for [spindle.Options].
func (d *Device) Profile() spindle.Profile {
	p := spindle.Profile{Capabilities: []string{}, Extensions: []string{}}
	for _, name := range d.info.Supported {
		if strings.HasPrefix(name, "SPV_") {
			p.Extensions = append(p.Extensions, name)
		} else {
			p.Capabilities = append(p.Capabilities, name)
		}
	}
	return p
}

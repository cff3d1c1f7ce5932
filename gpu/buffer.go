package gpu

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"

	"github.com/spindle-gpu/spindle/internal/run"
)

// A DeviceBuffer is an array of T that stays on a device. It serves as a storage buffer or a uniform buffer. T must be
// as [Buffer] wants it.
type DeviceBuffer[T any] struct {
	buffer deviceBuffer
	length int
}

// A deviceBuffer is what all types of DeviceBuffer have.
type deviceBuffer struct {
	device  *Device
	size    int
	backend run.Buffer // nil once it is closed
}

var errClosedBuffer = errors.New("the buffer has been closed")

// MakeBuffer makes a buffer of that many elements, which are zero.
func MakeBuffer[T any](d *Device, length int) (*DeviceBuffer[T], error) {
	element := reflect.TypeFor[T]()
	if err := checkElement(element); err != nil {
		return nil, err
	}
	stride := int(element.Size())
	limit := int(min(uint64(d.info.Limits.StorageBuffer), math.MaxInt))
	switch {
	case length < 1 || stride == 0:
		return nil, fmt.Errorf("a buffer cannot be empty, and this has %d elements of %d bytes", length, stride)
	case length > limit/stride:
		return nil, run.Unsupported("a buffer of %d elements of %d bytes is more than the device's limit of %d bytes",
			length, stride, limit)
	}
	b := &DeviceBuffer[T]{buffer: deviceBuffer{device: d, size: length * stride}, length: length}
	err := d.inTurn(context.Background(), func() (err error) {
		b.buffer.backend, err = d.backend.NewBuffer(b.buffer.size)
		return err
	})
	if err != nil {
		return nil, err
	}
	return b, nil
}

// NewBuffer makes a buffer that holds a copy of data.
func NewBuffer[T any](d *Device, data []T) (*DeviceBuffer[T], error) {
	b, err := MakeBuffer[T](d, len(data))
	if err != nil {
		return nil, err
	}
	if err := b.WriteAt(data, 0); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// Len returns how many elements the buffer has.
func (b *DeviceBuffer[T]) Len() int { return b.length }

// At gives the buffer to a binding.
func (b *DeviceBuffer[T]) At(set, binding int) Arg {
	a := Arg{kind: bufferArg, set: set, binding: binding, element: reflect.TypeFor[T](), buffer: &deviceBuffer{}}
	if b != nil {
		a.buffer = &b.buffer
		a.isSlice = b.length > 1
	}
	return a
}

// Read returns a copy of all the elements.
func (b *DeviceBuffer[T]) Read() ([]T, error) {
	data := make([]T, b.length)
	if err := b.ReadAt(data, 0); err != nil {
		return nil, err
	}
	return data, nil
}

// ReadAt fills data with the elements from the index first on.
func (b *DeviceBuffer[T]) ReadAt(data []T, first int) error {
	return b.transfer(run.Buffer.Read, data, first)
}

// WriteAt replaces the elements from the index first on with data.
func (b *DeviceBuffer[T]) WriteAt(data []T, first int) error {
	return b.transfer(run.Buffer.Write, data, first)
}

func (b *DeviceBuffer[T]) transfer(move func(run.Buffer, int, []byte) error, data []T, first int) error {
	if first < 0 || first > b.length-len(data) {
		return fmt.Errorf("%d elements from the index %d on are not inside a buffer of %d", len(data), first, b.length)
	}
	return b.buffer.device.inTurn(context.Background(), func() error {
		if b.buffer.backend == nil {
			return errClosedBuffer
		}
		return move(b.buffer.backend, first*(b.buffer.size/b.length), bytesOf(data))
	})
}

// Close frees the buffer.
func (b *DeviceBuffer[T]) Close() {
	b.buffer.device.free(func() {
		if b.buffer.backend != nil {
			b.buffer.backend.Close()
			b.buffer.backend = nil
		}
	})
}

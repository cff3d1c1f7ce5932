package gpu

// This file lends the device the Go memory that steps name, for one submission. All of it is copied before the first
// step runs, and what a shader can write to is copied back after the last.

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const (
	// smallBuffer is the size of the largest buffer that is kept for a later submission. Uniforms are this small.
	smallBuffer = 4096
	// maxSpareBuffers is how many of those a device keeps.
	maxSpareBuffers = 64
)

// A hostBuffer is a buffer on the device that holds a copy of Go's memory.
type hostBuffer struct {
	run.Buffer
	size int
}

// A span is memory that a step names.
type span struct {
	start, end uintptr
	step       int
	isWritable bool
}

// hostData is the copies of one submission.
type hostData struct {
	device *Device
	step   int // the index of the one in hand

	buffers   []hostBuffer
	images    []run.Image
	downloads []func() error
	spans     []span

	// What is only read is copied once, however many steps name it.
	smallByContent map[string]run.Buffer
	largeByAddress map[[2]uintptr]run.Buffer
}

func (h *hostData) note(memory []byte, isWritable bool) span {
	start := uintptr(unsafe.Pointer(unsafe.SliceData(memory)))
	s := span{start: start, end: start + uintptr(len(memory)), step: h.step, isWritable: isWritable}
	h.spans = append(h.spans, s)
	return s
}

func (h *hostData) uploadBuffer(e *element) (run.Buffer, error) {
	s := h.note(e.data, e.isWritable)
	upload := func() (run.Buffer, error) { return h.newBuffer(e.data) }
	switch {
	case e.isWritable:
		buffer, err := upload()
		h.downloads = append(h.downloads, func() error { return buffer.Read(0, e.data) })
		return buffer, err
	case len(e.data) <= smallBuffer:
		return once(&h.smallByContent, string(e.data), upload)
	}
	return once(&h.largeByAddress, [2]uintptr{s.start, s.end}, upload)
}

// once returns the buffer that a table has for a key, and uploads it if there is none.
func once[K comparable](table *map[K]run.Buffer, key K, upload func() (run.Buffer, error)) (run.Buffer, error) {
	if buffer := (*table)[key]; buffer != nil {
		return buffer, nil
	}
	buffer, err := upload()
	arena.Put(table, key, buffer)
	return buffer, err
}

// newBuffer returns a buffer that holds data. It takes a spare one if it can.
func (h *hostData) newBuffer(data []byte) (run.Buffer, error) {
	d := h.device
	if i := slices.IndexFunc(d.spare, func(b hostBuffer) bool { return b.size == len(data) }); i >= 0 {
		spare := d.spare[i]
		d.spare = slices.Delete(d.spare, i, i+1)
		if spare.Write(0, data) == nil { // Otherwise it has been lost.
			h.buffers = append(h.buffers, spare)
			return spare.Buffer, nil
		}
		spare.Close()
	}
	buffer, err := d.backend.NewBuffer(len(data))
	if err != nil {
		return nil, err
	}
	h.buffers = append(h.buffers, hostBuffer{Buffer: buffer, size: len(data)})
	return buffer, buffer.Write(0, data)
}

func (h *hostData) uploadImage(e *element) (run.Image, error) {
	texels := packed(e.picture)
	info := run.ImageInfo{Format: spirv.ImageFormatRgba8, Width: texels.Rect.Dx(), Height: texels.Rect.Dy()}
	made, err := h.device.backend.NewImage(info)
	if err != nil {
		return nil, err
	}
	h.images = append(h.images, made)
	if original, ok := e.picture.(*image.NRGBA); ok {
		h.note(original.Pix, e.isWritable)
	}
	if e.isWritable {
		h.downloads = append(h.downloads, func() error {
			if err := made.Read(texels.Pix); err != nil {
				return err
			}
			copyPixels(e.picture.(*image.NRGBA), texels)
			return nil
		})
	}
	return made, made.Write(texels.Pix)
}

// checkOverlaps refuses memory that one step can write to and another names, since each has a copy of its own. It
// goes through the spans by address, with the lists of those that are still open.
func (h *hostData) checkOverlaps() error {
	if len(h.downloads) == 0 || h.step < 2 {
		return nil
	}
	slices.SortFunc(h.spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var open, openWritable []span
	for _, s := range h.spans {
		hasEnded := func(other span) bool { return other.end <= s.start }
		openWritable = slices.DeleteFunc(openWritable, hasEnded)
		rivals := openWritable
		if s.isWritable {
			open = slices.DeleteFunc(open, hasEnded)
			rivals = open
			openWritable = append(openWritable, s)
		}
		if slices.ContainsFunc(rivals, func(other span) bool { return other.step != s.step }) {
			return errors.New("two steps are given the same Go memory, and one can write to it; " +
				"to pass data from step to step, keep it in a DeviceBuffer or a DeviceImage")
		}
		open = append(open, s)
	}
	return nil
}

func (h *hostData) download() error {
	for _, copyBack := range h.downloads {
		if err := copyBack(); err != nil {
			return err
		}
	}
	return nil
}

// release frees the copies, or keeps them as spares in the place of the oldest.
func (h *hostData) release() {
	for _, m := range h.images {
		m.Close()
	}
	d := h.device
	for _, b := range h.buffers {
		if b.size > smallBuffer {
			b.Close()
			continue
		}
		if len(d.spare) == maxSpareBuffers {
			d.spare[0].Close()
			d.spare = slices.Delete(d.spare, 0, 1)
		}
		d.spare = append(d.spare, b)
	}
}

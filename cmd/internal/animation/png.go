package animation

// This file writes an animated PNG, which package png cannot. That package encodes each frame, and the frame's chunks
// of data are then moved into one file, as the third edition of the PNG specification says:
//
//	IHDR acTL   fcTL IDAT...   fcTL fdAT...   fcTL fdAT...   IEND
//
// A reader that knows nothing of animation shows the first frame.

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
)

const signatureSize = 8

type pngEncoder struct {
	frames, rate int
	file         []byte
	sequence     uint32 // the number of the next fcTL or fdAT
}

// withAlpha makes package png keep the alpha of an opaque frame, since all frames share one header.
type withAlpha struct{ *image.NRGBA }

func (withAlpha) Opaque() bool { return false }

func (e *pngEncoder) Add(frame *image.NRGBA) error {
	var encoded bytes.Buffer
	if e.frames == 1 {
		err := png.Encode(&encoded, frame)
		e.file = encoded.Bytes()
		return err
	}
	if err := png.Encode(&encoded, withAlpha{frame}); err != nil {
		return err
	}
	isFirst := e.file == nil
	signature := encoded.Next(signatureSize)
	for encoded.Len() > 0 {
		size := binary.BigEndian.Uint32(encoded.Next(4))
		kind := string(encoded.Next(4))
		data := encoded.Next(int(size))
		encoded.Next(crc32.Size)
		switch {
		case kind == "IHDR" && isFirst:
			const forever = 0
			e.file = bytes.Clone(signature)
			e.addChunk(kind, data)
			e.addChunk("acTL", bigEndian(uint32(e.frames), forever))
			fallthrough
		case kind == "IHDR":
			e.addFrameControl(frame.Rect.Size())
		case kind == "IDAT" && isFirst:
			e.addChunk(kind, data)
		case kind == "IDAT":
			e.addNumbered("fdAT", data)
		}
	}
	return nil
}

// addFrameControl starts a frame that replaces the whole picture.
func (e *pngEncoder) addFrameControl(size image.Point) {
	const noDisposal, noBlending = 0, 0
	delay := 1<<16 | uint32(e.rate) // a numerator and a denominator, in seconds
	e.addNumbered("fcTL", append(bigEndian(uint32(size.X), uint32(size.Y), 0, 0, delay), noDisposal, noBlending))
}

func (e *pngEncoder) addNumbered(kind string, data []byte) {
	e.addChunk(kind, append(bigEndian(e.sequence), data...))
	e.sequence++
}

func (e *pngEncoder) addChunk(kind string, data []byte) {
	e.file = binary.BigEndian.AppendUint32(e.file, uint32(len(data)))
	start := len(e.file)
	e.file = append(append(e.file, kind...), data...)
	e.file = binary.BigEndian.AppendUint32(e.file, crc32.ChecksumIEEE(e.file[start:]))
}

func bigEndian(words ...uint32) (data []byte) {
	for _, w := range words {
		data = binary.BigEndian.AppendUint32(data, w)
	}
	return data
}

func (e *pngEncoder) Bytes() ([]byte, error) {
	if e.frames > 1 {
		e.addChunk("IEND", nil)
	}
	return e.file, nil
}

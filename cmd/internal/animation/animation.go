// Package animation encodes frames of one size as a GIF or a PNG that loops. One frame gives a plain picture.
package animation

import (
	"image"
	"path/filepath"
	"strings"
)

// MaxRate is the most frames a second. A GIF counts in hundredths of one, and browsers slow down shorter frames.
const MaxRate = 50

// An Encoder is given each frame in turn, and then returns the file.
type Encoder interface {
	Add(frame *image.NRGBA) error
	Bytes() ([]byte, error)
}

// For returns the encoder for a file of that name, with that many frames, and that many a second.
func For(name string, frames, rate int) Encoder {
	if strings.EqualFold(filepath.Ext(name), ".gif") {
		return &gifEncoder{rate: rate}
	}
	return &pngEncoder{frames: frames, rate: rate}
}

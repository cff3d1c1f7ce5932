package animation

import (
	"bytes"
	"image"
	"image/color/palette"
	"image/draw"
	"image/gif"
)

// A gifEncoder dithers every frame to one fixed palette.
type gifEncoder struct {
	file gif.GIF
	rate int
}

func (e *gifEncoder) Add(frame *image.NRGBA) error {
	paletted := image.NewPaletted(frame.Rect, palette.Plan9)
	draw.FloydSteinberg.Draw(paletted, frame.Rect, frame, frame.Rect.Min)
	n := len(e.file.Image)
	e.file.Image = append(e.file.Image, paletted)
	e.file.Delay = append(e.file.Delay, 100*(n+1)/e.rate-100*n/e.rate) // So the errors of rounding do not add up.
	return nil
}

func (e *gifEncoder) Bytes() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &e.file)
	return file.Bytes(), err
}

package animation

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"
)

// frames are of one pixel, and only the first is opaque.
var frames = [][]byte{{1, 2, 3, 255}, {4, 5, 6, 7}, {8, 9, 10, 0}}

func encode(t *testing.T, name string, rate int) []byte {
	t.Helper()
	e := For(name, len(frames), rate)
	for _, pixel := range frames {
		if err := e.Add(&image.NRGBA{Pix: pixel, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}); err != nil {
			t.Fatal(err)
		}
	}
	file, err := e.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAnimatedPNG(t *testing.T) {
	file := encode(t, "a.png", 30)
	var kinds []string
	var header []byte
	var pixels [][]byte
	var sequence uint32
	for rest := file[signatureSize:]; len(rest) > 0; {
		end := 8 + binary.BigEndian.Uint32(rest)
		kind := string(rest[4:8])
		data := rest[8:end]
		if crc32.ChecksumIEEE(rest[4:end]) != binary.BigEndian.Uint32(rest[end:]) {
			t.Errorf("%s has a wrong checksum", kind)
		}
		rest = rest[end+4:]
		kinds = append(kinds, kind)
		if kind[0] == 'f' {
			if got := binary.BigEndian.Uint32(data); got != sequence {
				t.Errorf("%s has the number %d, want %d", kind, got, sequence)
			}
			sequence++
			data = data[4:]
		}
		want := data
		switch kind {
		case "IHDR":
			header = data
		case "acTL":
			want = []byte{0, 0, 0, 3, 0, 0, 0, 0}
		case "fcTL":
			want = []byte{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 30, 0, 0}
		case "IDAT", "fdAT":
			pixels = append(pixels, decodeFrame(t, file[:signatureSize], header, data))
		}
		if !bytes.Equal(data, want) {
			t.Errorf("%s: got %v, want %v", kind, data, want)
		}
	}
	if got := strings.Join(kinds, " "); got != "IHDR acTL fcTL IDAT fcTL fdAT fcTL fdAT IEND" {
		t.Errorf("got the chunks %s", got)
	}
	if !slices.EqualFunc(pixels, frames, bytes.Equal) {
		t.Errorf("got the frames %v", pixels)
	}
}

// decodeFrame returns the pixels of a frame's data.
func decodeFrame(t *testing.T, signature, header, data []byte) []byte {
	t.Helper()
	still := pngEncoder{file: bytes.Clone(signature)}
	still.addChunk("IHDR", header)
	still.addChunk("IDAT", data)
	still.addChunk("IEND", nil)
	picture, err := png.Decode(bytes.NewReader(still.file))
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.NRGBA).Pix
}

func TestTheDelaysOfAGIFAddUp(t *testing.T) {
	file, err := gif.DecodeAll(bytes.NewReader(encode(t, "a.gif", 30)))
	if err != nil || !slices.Equal(file.Delay, []int{3, 3, 4}) {
		t.Errorf("got %v (%v)", file, err)
	}
}

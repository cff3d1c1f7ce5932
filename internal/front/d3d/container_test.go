package d3d_test

import (
	"encoding/hex"
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/d3dtest"
)

// empty returns the container of a vertex shader that does nothing, whose part has some bytes of padding.
func empty(padding int) []byte {
	program := append(d3dtest.Bytes(0x10040, 2), make([]byte, padding)...)
	return d3dtest.Container(d3dtest.Part{Tag: "SHDR", Data: program})
}

// The digests are what vkd3d-shader gives these containers. The two lengths end in the two ways that the hash has.
func TestDigest(t *testing.T) {
	digests := map[int]string{0: "37ef6091a60f6da99d0bc2c3212a2a6f", 28: "fe7f6961ad94e7315c578e729b8c788d"}
	for padding, digest := range digests {
		container := empty(padding)
		if _, err := hex.Decode(container[4:], []byte(digest)); err != nil {
			t.Fatal(err)
		}
		if _, err := spindle.Compile("signed", append(container, "more"...), spindle.Options{}); err != nil {
			t.Error(err)
		}
		container[len(container)-1] ^= 1
		_, err := spindle.Compile("damaged", container, spindle.Options{})
		d3dtest.Expect(t, err, spindle.InvalidShader, "container header, offset 0x4: the digest does not match")
	}
}

func TestDamagedContainers(t *testing.T) {
	with := func(offset int, word uint32) []byte {
		return slices.Replace(empty(0), offset, offset+4, d3dtest.Bytes(word)...)
	}
	hugeSignature := d3dtest.Container(
		d3dtest.Part{Tag: "ISGN", Data: d3dtest.Bytes(1e9, 8)},
		d3dtest.Part{Tag: "SHDR", Data: d3dtest.Bytes(0x40, 2)},
	)
	for want, container := range map[string][]byte{
		`container header, offset 0x0: the file does not start with "DXBC"`:      with(0, 0),
		"container header, offset 0x14: the version is 2.0":                      with(20, 2),
		"container header, offset 0x34: the file ends here":                      with(24, 1<<31),
		"container header, offset 0x1c: a container of 52 bytes cannot hold":     with(28, 1<<31),
		"container header, offset 0x20: a part is said to start at 0x30":         with(32, 48),
		"container header, offset 0x1c: there is no SHDR, SHEX or DXIL part":     with(36, 0),
		"SHDR part, offset 0x34: the data ends after 8 of the part's 4294967295": with(40, 1<<32-1),
		"SHDR part, offset 0x2c: the version token 0x10030 names no stage":       with(44, 0x10030),
		"SHDR part, offset 0x30: the program is said to have 12 bytes":           with(48, 3),
		"ISGN part, offset 0x30: the signature cannot hold 1000000000 elements":  hugeSignature,
	} {
		_, err := spindle.Compile("damaged.dxbc", container, spindle.Options{})
		d3dtest.Expect(t, err, spindle.InvalidShader, want)
	}
}

package d3dtest

import (
	"encoding/binary"
	"slices"
)

// A Part is one of a container's.
type Part struct {
	Tag  string
	Data []byte
}

// Bytes returns words as a container has them.
func Bytes(words ...uint32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, words)
	return data
}

// Container returns an unsigned one.
func Container(parts ...Part) []byte {
	var table, body []byte
	start := 32 + 4*len(parts)
	for _, p := range parts {
		table = append(table, Bytes(uint32(start+len(body)))...)
		body = slices.Concat(body, []byte(p.Tag), Bytes(uint32(len(p.Data))), p.Data)
	}
	return slices.Concat([]byte("DXBC"), Bytes(0, 0, 0, 0, 1, uint32(start+len(body)), uint32(len(parts))), table, body)
}

package d3dtest

import (
	"encoding/binary"
	"slices"
)

// A Part is one of a container's parts.
type Part struct {
	Tag  string
	Data []byte
}

// Bytes returns words as a container has them.
func Bytes(words ...uint32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, words)
	return data
}

// Container returns an unsigned container that has some parts.
func Container(parts ...Part) []byte {
	var table, body []byte
	start := 32 + 4*len(parts)
	for _, p := range parts {
		table = append(table, Bytes(uint32(start+len(body)))...)
		body = slices.Concat(body, []byte(p.Tag), Bytes(uint32(len(p.Data))), p.Data)
	}
	const version = 1
	digest := Bytes(0, 0, 0, 0)
	header := Bytes(version, uint32(start+len(body)), uint32(len(parts)))
	return slices.Concat([]byte("DXBC"), digest, header, table, body)
}

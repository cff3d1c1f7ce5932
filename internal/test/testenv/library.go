package testenv

import (
	"encoding/binary"
	"io/fs"
	"testing"
)

// Library returns the path of a shared library that scripts/tools has installed. The name has no extension.
func Library(t testing.TB, name string) string {
	t.Helper()
	path := installed("lib/" + name + ".*")
	if path == "" {
		missing(t, name, fs.ErrNotExist)
	}
	return path
}

// Words is the inverse of Bytes.
func Words(module []byte) []uint32 {
	words := make([]uint32, len(module)/4)
	_, _ = binary.Decode(module, binary.LittleEndian, words) // The sizes agree.
	return words
}

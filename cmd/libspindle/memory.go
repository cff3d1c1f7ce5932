package main

// #include <stdlib.h>
import "C"

import (
	"errors"
	"math"
	"unsafe"
)

// copyIn returns a copy of the caller's bytes.
func copyIn(data unsafe.Pointer, size C.size_t) ([]byte, error) {
	switch {
	case data == nil && size != 0:
		return nil, errors.New("the source is NULL, and its size is not 0")
	case size > math.MaxInt32:
		return nil, errors.New("the source's size is 2 GiB or more")
	}
	return C.GoBytes(data, C.int(size)), nil
}

// allocate returns one block of C's memory, which one call of free releases. It has a zeroed T, and then a copy of each
// part with a zero byte after it. The first part is aligned as the T is.
func allocate[T any](parts ...[]byte) (head *T, copies []*C.char) {
	headSize := int(unsafe.Sizeof(*head))
	size := headSize
	for _, part := range parts {
		size += len(part) + 1
	}
	start := C.malloc(C.size_t(size))
	block := unsafe.Slice((*byte)(start), size)
	clear(block[:headSize])
	rest := block[headSize:]
	for _, part := range parts {
		copies = append(copies, (*C.char)(unsafe.Pointer(&rest[0])))
		rest[copy(rest, part)] = 0
		rest = rest[len(part)+1:]
	}
	return (*T)(start), copies
}

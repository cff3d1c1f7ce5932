package spirv

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
)

const headerWords = 5

// A Module is a binary module, cut into instructions.
type Module struct {
	Version          Version
	Generator, Bound uint32
	Instructions     []Encoded
}

// An Encoded is one instruction of a Module.
type Encoded struct {
	Op     Op
	Offset int      // in bytes from the start of the module
	Words  []uint32 // after the one that holds the opcode
}

// Decode reads a module of either byte order.
func Decode(data []byte) (*Module, error) {
	var order binary.ByteOrder
	switch {
	case len(data) >= 4 && binary.LittleEndian.Uint32(data) == Magic:
		order = binary.LittleEndian
	case len(data) >= 4 && binary.BigEndian.Uint32(data) == Magic:
		order = binary.BigEndian
	default:
		return nil, errors.New("this is not a SPIR-V module: it does not start with the magic number")
	}
	if len(data)%4 != 0 || len(data) < 4*headerWords {
		return nil, fmt.Errorf("the module is cut short, after %d bytes", len(data))
	}
	words := make([]uint32, len(data)/4)
	for i := range words {
		words[i] = order.Uint32(data[4*i:])
	}
	return Split(words)
}

// Split cuts a module's words into instructions.
func Split(words []uint32) (*Module, error) {
	if len(words) < headerWords || words[0] != Magic {
		return nil, errors.New("this is not a SPIR-V module: it does not start with the magic number")
	}
	m := &Module{Version: Version(words[1]), Generator: words[2], Bound: words[3]}
	for at := headerWords; at < len(words); {
		n := int(words[at] >> 16)
		if n == 0 || n > len(words)-at {
			left := len(words) - at
			return nil, fmt.Errorf("the instruction at byte %d claims %d words, and %d are left", 4*at, n, left)
		}
		m.Instructions = append(m.Instructions, Encoded{Op: Op(words[at]), Offset: 4 * at, Words: words[at+1 : at+n]})
		at += n
	}
	return m, nil
}

// AppendString appends a literal string: its bytes, four to a word, and a terminating zero.
func AppendString(words []uint32, s string) []uint32 {
	var word uint32
	for i := range len(s) {
		word |= uint32(s[i]) << (8 * (i % 4))
		if i%4 == 3 {
			words = append(words, word)
			word = 0
		}
	}
	return append(words, word)
}

// cutString splits the literal string at the start of words from what follows it.
func cutString(words []uint32) (s string, rest []uint32, ok bool) {
	var text []byte
	for i, word := range words {
		for range 4 {
			if byte(word) == 0 {
				return string(text), words[i+1:], true
			}
			text = append(text, byte(word))
			word = bits.RotateLeft32(word, -8)
		}
	}
	return "", nil, false
}

// Declared returns the names of the capabilities and the extensions that a module declares.
func Declared(module []uint32) (names []string) {
	// A damaged module may give a length of 0, or one that reaches past its end.
	skip := func(rest []uint32) []uint32 { return rest[min(max(int(rest[0]>>16), 1), len(rest)):] }
	for rest := module[min(headerWords, len(module)):]; len(rest) > 1; rest = skip(rest) {
		switch Op(rest[0]) {
		case OpCapability:
			if info := KindCapability.Enumerant(rest[1]); info != nil {
				names = append(names, info.Name)
			}
		case OpExtension:
			name, _, _ := cutString(rest[1:])
			names = append(names, name)
		default:
			return names
		}
	}
	return names
}

// Bytes returns a module as a file holds it.
func Bytes(words []uint32) []byte {
	bytes := make([]byte, 0, 4*len(words))
	for _, w := range words {
		bytes = binary.LittleEndian.AppendUint32(bytes, w)
	}
	return bytes
}

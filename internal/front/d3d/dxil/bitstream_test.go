package dxil_test

import "encoding/binary"

// A bitstream writes LLVM's blocks and records. Every entry starts with 4 bits.
type bitstream struct {
	data []byte
	bits int
}

func (s *bitstream) fixed(n uint64, width int) {
	for i := range width {
		if s.bits%8 == 0 {
			s.data = append(s.data, 0)
		}
		s.data[s.bits/8] |= byte(n>>i&1) << (s.bits % 8)
		s.bits++
	}
}

func (s *bitstream) variable(n uint64, width int) {
	more := uint64(1) << (width - 1)
	for ; n >= more; n >>= width - 1 {
		s.fixed(n|more, width)
	}
	s.fixed(n, width)
}

func (s *bitstream) block(kind uint64, contents func()) {
	width := 4
	if s.bits == 32 { // Only the magic number comes before the outermost.
		width = 2
	}
	s.fixed(1, width)
	s.variable(kind, 8)
	s.variable(4, 4)
	s.fixed(0, -s.bits&31+32)
	start := len(s.data)
	contents()
	s.fixed(0, 4)
	s.fixed(0, -s.bits&31)
	binary.LittleEndian.PutUint32(s.data[start-4:], uint32(len(s.data)-start)/4)
}

func (s *bitstream) record(code uint64, operands ...uint64) {
	s.fixed(3, 4)
	s.variable(code, 6)
	s.variable(uint64(len(operands)), 6)
	for _, n := range operands {
		s.variable(n, 6)
	}
}

// abbreviateSymbols defines the block's first abbreviation: the code 1, a number, and an array of bytes.
func (s *bitstream) abbreviateSymbols() {
	s.fixed(2, 4)
	s.variable(4, 5)
	s.fixed(1|1<<1, 9)
	s.fixed(2<<1|8<<4, 9)
	s.fixed(3<<1, 4)
	s.fixed(1<<1|8<<4, 9)
}

func (s *bitstream) symbol(id uint64, name string) {
	s.fixed(4, 4)
	s.variable(id, 8)
	s.variable(uint64(len(name)), 6)
	for _, c := range characters(name) {
		s.fixed(c, 8)
	}
}

func characters(text string) (list []uint64) {
	for _, c := range []byte(text) {
		list = append(list, uint64(c))
	}
	return list
}

package bitcode

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

// This file reads LLVM's bitstream. A block is a series of entries, each of which starts with an ID of a few bits. The
// ID ends the block, enters an inner one, defines an abbreviation, or starts a record. A plain record spells out its
// code, its length and its numbers, each in chunks of 6 bits. An abbreviation is a template for records, such as
//
//	literal 1, fixed 8, array of char6
//
// so a record that uses it holds only the fields that vary, each in its own width.

// An Error says what is wrong with bitcode.
type Error struct {
	Offset  int // in bytes
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("offset %#x: %s", e.Offset, e.Message) }

// A stream reads the blocks and records of LLVM's bitstream.
type stream struct {
	data   []byte // with eight bytes of padding
	at     uint64 // in bits
	end    uint64
	record []uint64 // the operands of the last one
	start  uint64   // where that starts
	spent  uint64   // of maxNumbers

	fields  []field
	shared  [blockKinds][]abbreviation // those that the block of information gives to every block of a kind
	defined []abbreviation             // those of the open blocks
}

// A field is an operand of an abbreviation.
type field struct {
	encoding encoding
	value    uint64 // a literal, or a width
}

// An encoding says how a field is stored.
type encoding uint8

const (
	literal  encoding = iota // not at all, since the abbreviation has the value
	fixed                    // in so many bits
	variable                 // in chunks of so many bits
	array                    // as a count, and then elements in the encoding of the next field
	char6                    // as a letter, a digit, a dot or an underscore, in 6 bits
	blob                     // as a count, and then aligned bytes
)

// An abbreviation is a range of fields.
type abbreviation struct{ start, end int32 }

// maxFields is how many fields an abbreviation may have. Literal ones take no room in a record, so without a limit a
// few bits could stand for any amount of data.
const maxFields = 64

// maxNumbers is how many numbers the records may hold in all.
const maxNumbers = 1 << 25

// spend counts numbers against the limit.
func (s *stream) spend(n uint64) {
	s.spent += n
	if s.spent > maxNumbers {
		panic(errLarge)
	}
}

// The kinds of block.
const (
	infoBlock       = 0
	moduleBlock     = 8
	attributeBlock  = 9
	groupBlock      = 10
	constantBlock   = 11
	functionBlock   = 12
	symbolBlock     = 14
	metadataBlock   = 15
	attachmentBlock = 16
	typeBlock       = 17
	blockKinds      = 18
)

// What an entry of a block starts with.
const (
	endBlock = iota
	enterBlock
	defineAbbreviation
	unabbreviated
	firstAbbreviation
)

// A block is one that is open.
type block struct {
	kind    uint64
	width   uint64 // of what its entries start with
	end     uint64
	defined int // where its abbreviations start
}

func (s *stream) reset(data []byte) {
	s.data = append(append(s.data[:0], data...), make([]byte, 8)...)
	s.at = 0
	s.start = 0
	s.spent = 0
	s.end = 8 * uint64(len(data))
	s.fields = s.fields[:0]
	s.defined = s.defined[:0]
	for i := range s.shared {
		s.shared[i] = s.shared[i][:0]
	}
}

func (s *stream) failf(format string, args ...any) {
	panic(&Error{Offset: int(s.start / 8), Message: fmt.Sprintf(format, args...)})
}

// These get their offsets from Read, so that what panics with them can be inlined.
var (
	errShort = &Error{Message: "the bitcode ends too soon"}
	errLarge = &Error{Message: "the bitcode's records hold more than the limit of 33554432 numbers"}
)

// fixed reads a number of up to 32 bits. The padding makes it safe to load eight bytes anywhere.
func (s *stream) fixed(width uint64) uint64 {
	at := s.at
	s.at += width
	if s.at > s.end {
		panic(errShort)
	}
	return binary.LittleEndian.Uint64(s.data[at>>3:]) >> (at & 7) & (1<<(width&63) - 1)
}

// variable reads a number in chunks of 2 to 32 bits, whose top bit says that another follows.
func (s *stream) variable(width uint64) (n uint64) {
	more := uint64(1) << ((width - 1) & 63)
	for shift := uint64(0); shift < 64; shift += width - 1 {
		chunk := s.fixed(width)
		n |= chunk &^ more << shift
		if chunk&more == 0 {
			return n
		}
	}
	s.failf("a number has more than 64 bits")
	return 0
}

// align skips to the next multiple of 32 bits.
func (s *stream) align() { s.fixed(-s.at & 31) }

// count reads how many things of at least one bit follow.
func (s *stream) count() uint64 {
	n := s.variable(6)
	if n > s.end-s.at {
		s.failf("a record is said to have %d operands, more than there are bits left", n)
	}
	s.spend(1 + n)
	return n
}

// enter opens the block whose header comes next.
func (s *stream) enter() block {
	b := block{kind: s.variable(8), width: s.variable(4), defined: len(s.defined)}
	s.align()
	words := s.fixed(32)
	b.end = s.at + 32*words
	if b.end > s.end || b.width < 2 || b.width > 32 {
		s.failf("a block's length or the width of its entries is wrong")
	}
	if b.kind < blockKinds {
		s.defined = append(s.defined, s.shared[b.kind]...)
	}
	return b
}

// skip leaves a block unread.
func (s *stream) skip(b block) {
	s.at = b.end
	s.defined = s.defined[:b.defined]
}

// The codes that next gives for what is not a record.
const (
	ended  = ^uint64(0)
	nested = ended - 1
)

// next reads a block's next record, and returns its code. After nested, the caller must enter the inner block.
func (s *stream) next(b *block) uint64 {
	for {
		s.start = s.at
		s.record = s.record[:0]
		switch id := s.fixed(b.width); id {
		case endBlock:
			s.align()
			if s.at != b.end {
				s.failf("a block ends where its length does not say")
			}
			s.defined = s.defined[:b.defined]
			return ended
		case enterBlock:
			return nested
		case defineAbbreviation:
			s.defined = append(s.defined, s.abbreviation())
		case unabbreviated:
			code := s.fixed(6)
			if code&32 != 0 { // Few codes have a second chunk.
				code = code&31 | s.variable(6)<<5
			}
			s.smallNumbers(s.count())
			return uint64(uint32(code))
		default:
			own := s.defined[b.defined:]
			if id-firstAbbreviation >= uint64(len(own)) {
				s.failf("there is no abbreviation %d", id)
			}
			return s.abbreviated(own[id-firstAbbreviation])
		}
	}
}

// nextRecord is next for a block that has no inner ones of interest.
func (s *stream) nextRecord(b *block) uint64 {
	for {
		code := s.next(b)
		if code != nested {
			return code
		}
		s.skip(s.enter())
	}
}

// joinChunks drops the top bit of each of eight chunks of 6 bits. It closes the gaps in pairs, then in fours, and then
// between the halves.
func joinChunks(word uint64) uint64 {
	word = word&0x01f_01f_01f_01f | word>>1&0x3e0_3e0_3e0_3e0
	word = word&0x0003ff_0003ff | word>>2&0x0ffc00_0ffc00
	return word&0xfffff | word>>4&(0xfffff<<20)
}

// smallNumbers reads n operands in chunks of 6 bits. Most of a program is these, and most have one or two chunks, so it
// takes each from one load. The first chunk whose top bit is clear is the last.
func (s *stream) smallNumbers(n uint64) {
	const continued = 0b100000_100000_100000_100000_100000_100000_100000_100000_100000
	at := s.at
	record := s.record
	for ; n > 0; n-- {
		word := binary.LittleEndian.Uint64(s.data[at>>3:]) >> (at & 7)
		switch used := uint64(bits.TrailingZeros64(^word&continued)) + 1; {
		case used == 6 && at+6 <= s.end:
			record = append(record, word&31)
			at += 6
		case used == 12 && at+12 <= s.end:
			record = append(record, word&31|word>>1&(31<<5))
			at += 12
		case used <= 48 && at+used <= s.end:
			record = append(record, joinChunks(word&(1<<used-1)))
			at += used
		default:
			s.at = at
			record = append(record, s.variable(6))
			at = s.at
		}
	}
	s.at = at
	s.record = record
}

// abbreviation reads the definition of an abbreviation.
func (s *stream) abbreviation() abbreviation {
	n := s.variable(5)
	start := len(s.fields)
	if n == 0 || n > maxFields {
		s.failf("an abbreviation has no operands, or more than the limit of %d", maxFields)
	}
	for range n {
		s.fields = append(s.fields, s.field())
	}
	fields := s.fields[start:]
	for i, f := range fields {
		isElement := i > 0 && fields[i-1].encoding == array
		misplaced := false
		switch f.encoding {
		case array: // The first field is the record's code, and the last is the array's element.
			misplaced = i == 0 || i != len(fields)-2
		case blob:
			misplaced = i == 0 || isElement
		case literal:
			misplaced = isElement
		}
		if misplaced {
			s.failf("an abbreviation has an array or a blob out of place")
		}
	}
	return abbreviation{start: int32(start), end: int32(len(s.fields))}
}

// field reads the definition of one field of an abbreviation.
func (s *stream) field() field {
	if isLiteral := s.fixed(1) == 1; isLiteral {
		return field{encoding: literal, value: s.variable(8)}
	}
	f := field{encoding: encoding(s.fixed(3))}
	switch f.encoding {
	case array, char6, blob:
	case fixed, variable:
		f.value = s.variable(5)
		if f.value == 0 { // No bits always hold 0.
			f.encoding = literal
		}
		if f.value > 32 || f.encoding == variable && f.value == 1 {
			s.failf("an abbreviation has a field of %d bits", f.value)
		}
	default:
		s.failf("an abbreviation has the unknown encoding %d", f.encoding)
	}
	return f
}

// scalar reads a field that is one number.
func (s *stream) scalar(f field) uint64 {
	switch f.encoding {
	case fixed:
		return s.fixed(f.value)
	case variable:
		return s.variable(f.value)
	case char6:
		return uint64("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"[s.fixed(6)&63])
	}
	return f.value
}

// abbreviated reads a record through an abbreviation, and returns its code.
func (s *stream) abbreviated(a abbreviation) uint64 {
	fields := s.fields[a.start:a.end]
	s.spend(uint64(len(fields)))
	code := uint64(uint32(s.scalar(fields[0])))
	for i := 1; i < len(fields); i++ {
		switch f := fields[i]; f.encoding {
		case array:
			s.elements(s.count(), fields[i+1])
			return code
		case blob:
			n := s.count()
			s.align()
			s.elements(n, field{encoding: fixed, value: 8})
			s.align()
		default:
			s.record = append(s.record, s.scalar(f))
		}
	}
	return code
}

// elements adds n numbers of one encoding to the record.
func (s *stream) elements(n uint64, f field) {
	record := s.record
	if f.encoding == fixed {
		for range n {
			record = append(record, s.fixed(f.value))
		}
	} else {
		for range n {
			record = append(record, s.scalar(f))
		}
	}
	s.record = record
}

// information reads the block that gives abbreviations to others.
func (s *stream) information(b block) {
	const setKind = 1
	kind := uint64(blockKinds)
	for {
		s.start = s.at
		id := s.fixed(b.width)
		if id == defineAbbreviation {
			a := s.abbreviation()
			if kind < blockKinds {
				s.shared[kind] = append(s.shared[kind], a)
				if len(s.shared[kind]) > maxFields {
					s.failf("a kind of block has more than the limit of %d abbreviations", maxFields)
				}
			}
			continue
		}
		s.at = s.start
		switch s.next(&b) {
		case ended:
			return
		case nested:
			s.skip(s.enter())
		case setKind:
			kind = s.operand(0)
		}
	}
}

// operand returns one of the last record's operands.
func (s *stream) operand(i int) uint64 {
	if i >= len(s.record) {
		s.failf("a record has only %d operands", len(s.record))
	}
	return s.record[i]
}

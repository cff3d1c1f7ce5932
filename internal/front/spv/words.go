package spv

// This file takes words from the module: its header, an instruction, and operands as the grammar describes them.

import (
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The words of the header.
const (
	magicWord = iota
	versionWord
	_ // the generator
	boundWord
	_ // reserved
	headerWords
)

// noOp is an opcode without a name, for where no instruction is in hand.
const noOp spirv.Op = 1<<16 - 1

// HasMagic reports whether a file starts as a module does, in either byte order.
func HasMagic(data []byte) bool {
	return len(data) >= 4 && (binary.LittleEndian.Uint32(data) == spirv.Magic || isBigEndian(data))
}

func isBigEndian(data []byte) bool { return binary.BigEndian.Uint32(data) == spirv.Magic }

// OwnTarget returns the oldest version of Vulkan that takes a module's version of SPIR-V, if it states a known one.
func OwnTarget(data []byte) (target spirv.Target, ok bool) {
	var version spirv.Version
	switch {
	case !HasMagic(data):
		version = spirv.StatedVersion(string(data))
	case len(data) < 4*headerWords:
	case isBigEndian(data):
		version = spirv.Version(binary.BigEndian.Uint32(data[4*versionWord:]))
	default:
		version = spirv.Version(binary.LittleEndian.Uint32(data[4*versionWord:]))
	}
	for _, target := range spirv.Targets {
		if version != 0 && target.Version >= version {
			return target, true
		}
	}
	return spirv.Target{}, false
}

// load turns the bytes into words, and checks the header.
func (f *Frontend) load(data []byte) {
	f.op = noOp
	f.at = magicWord
	if !HasMagic(data) {
		f.fail("this is not a SPIR-V module, since it does not start with the magic number")
	}
	if len(data)%4 != 0 || len(data) < 4*headerWords {
		f.at = int32(len(data) / 4)
		f.fail("the module is cut short, after %d bytes", len(data))
	}
	f.words = arena.Zeros(f.words, len(data)/4)
	for i := range f.words {
		f.words[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
	if isBigEndian(data) {
		for i, word := range f.words {
			f.words[i] = bits.ReverseBytes32(word)
		}
	}

	f.at = versionWord
	f.version = spirv.Version(f.words[versionWord])
	if f.version&^0xff00 != spirv.V10 {
		f.fail("%#08x is no version of SPIR-V", uint32(f.version))
	}
	if f.version > spirv.V16 {
		f.unsupported("SPIR-V %v", f.version)
	}
	f.at = boundWord
	f.bound = f.words[boundWord]
	if f.bound > spirv.MaxID {
		f.fail("the bound on ids is %d, which is past the limit of %d", f.bound, spirv.MaxID)
	}
}

// keepText makes one copy of the first words, so that no string in them needs a copy of its own.
func (f *Frontend) keepText(words int32) {
	if isBigEndian(f.bytes) {
		f.text = string(spirv.Bytes(f.words[:words]))
	} else {
		f.text = string(f.bytes[:4*words])
	}
}

// seek takes an instruction in hand, and returns the place of the next. Its length must have been checked.
func (f *Frontend) seek(at int32) (next int32) {
	first := f.words[at]
	next = at + int32(first>>16)
	f.at = at
	f.op = spirv.Op(first)
	f.rest = f.words[at+1 : next]
	f.b.At = f.position(at)
	return next
}

// word takes the next word of the instruction in hand.
func (f *Frontend) word() uint32 {
	if len(f.rest) == 0 {
		f.fail("it has too few operands")
	}
	word := f.rest[0]
	f.rest = f.rest[1:]
	return word
}

// finish checks that every word has been taken.
func (f *Frontend) finish() {
	if len(f.rest) > 0 {
		f.fail("it has too many operands")
	}
}

// skipString takes a literal string, and returns its place for stringAt.
func (f *Frontend) skipString() int32 {
	place := f.at + int32(f.words[f.at]>>16) - int32(len(f.rest))
	for i, word := range f.rest {
		if word>>24 == 0 {
			f.rest = f.rest[i+1:]
			return place
		}
	}
	f.fail("it has a string without an end")
	return 0
}

// stringAt returns a literal string that stands before the functions.
func (f *Frontend) stringAt(place int32) string {
	text, _, _ := strings.Cut(f.text[4*place:], "\x00")
	return strings.ToValidUTF8(text, "\uFFFD")
}

// string takes a literal string.
func (f *Frontend) string() string { return f.stringAt(f.skipString()) }

// enumerant takes one of a kind.
func (f *Frontend) enumerant(kind spirv.Kind) *spirv.Enumerant { return f.lookUp(kind, f.word()) }

func (f *Frontend) lookUp(kind spirv.Kind, value uint32) *spirv.Enumerant {
	enumerant := kind.Enumerant(value)
	if enumerant == nil {
		f.fail("%d is no known %v", value, kind)
	}
	return enumerant
}

// number takes the literal of a scalar type.
func (f *Frontend) number(t ir.Type) uint64 {
	kind, width := f.b.KindOf(t)
	if kind == ir.NotScalar || kind == ir.Bool || f.b.TypeOp(t) == spirv.OpTypeVector {
		f.fail("a literal number needs an integer or floating-point type")
	}
	number := uint64(f.word())
	if width > 32 {
		number |= uint64(f.word()) << 32
	}
	return number
}

// A resolver returns what an id stands for, if it is of a kind that the operand may be.
type resolver func(f *Frontend, id uint32) ir.Value

// operands takes all that is left of the instruction in hand. The result is good until the next call.
func (f *Frontend) operands(grammar []spirv.Operand, resolve resolver) []ir.Value {
	f.args = f.args[:0]
	f.appendOperands(grammar, resolve)
	f.finish()
	return f.args
}

func (f *Frontend) appendOperands(grammar []spirv.Operand, resolve resolver) {
	for _, operand := range grammar {
		if operand == (spirv.Operand{Kind: spirv.KindIdRef}) { // Most are just one id.
			f.args = append(f.args, resolve(f, f.word()))
			continue
		}
		if operand.Quantifier == spirv.One || len(f.rest) > 0 {
			f.appendOperand(operand.Kind, resolve)
		}
		for operand.Quantifier == spirv.Many && len(f.rest) > 0 {
			f.appendOperand(operand.Kind, resolve)
		}
	}
}

// appendOperand takes one operand, with the parameters that its enumerants bring.
func (f *Frontend) appendOperand(kind spirv.Kind, resolve resolver) {
	word := f.word()
	switch category := kind.Category(); {
	case category == spirv.ID:
		f.args = append(f.args, resolve(f, word))
	case category == spirv.ValueEnum:
		parameters := f.lookUp(kind, word).Parameters
		f.appendLiteral(word)
		f.appendOperands(parameters, resolve)
	case category == spirv.BitEnum:
		f.appendLiteral(word)
		for mask := word; mask != 0; mask &= mask - 1 {
			f.appendOperands(f.lookUp(kind, mask&-mask).Parameters, resolve)
		}
	case kind == spirv.KindLiteralInteger:
		f.appendLiteral(word)
	default:
		f.unsupported("an operand of the kind %v", kind)
	}
}

// undefinedLane is what a shuffle picks where any lane will do.
const undefinedLane = 1<<32 - 1

func (f *Frontend) appendLiteral(word uint32) {
	if word == undefinedLane && f.op == spirv.OpVectorShuffle {
		word = 0
	}
	if word > ir.MaxLiteral {
		f.fail("the literal %d is past the limit of %d", word, ir.MaxLiteral)
	}
	f.args = append(f.args, ir.Lit(word))
}

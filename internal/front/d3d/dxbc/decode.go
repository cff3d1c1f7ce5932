package dxbc

import (
	"encoding/binary"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
)

// This file turns a program's tokens, which are 32-bit words, into instructions and operands. An instruction is an
// opcode token, any extended tokens, its operands, and then plain numbers if it is a declaration. An operand is a
// token, any extended tokens, and its indices, each of which may hold another operand:
//
//	mov r0.x, -cb1[r2.y + 3].z
//	[mov] [r .x] [0] [cb .z] [negate] [1] [3] [r .y] [2]
//
// Only the form is checked here. What the operands name is checked when they are translated.

// A program is a part's tokens, decoded.
type program struct {
	part         d3d.Part
	stage        d3d.Stage
	major, minor uint32
	code         []instruction
	operands     []operand
	relatives    []operand // those that index others; 0 is none

	next, end int // while decoding: offsets in the part, of the next token and of the instruction's end
}

// An instruction is a decoded one, with what the survey has found out about it.
type instruction struct {
	op         opcode
	token      uint32 // the first
	offsets    uint32 // the token of its texel offsets, or 0
	at         int32  // its offset in the part
	rest, size int32  // where the tokens after its operands are, and how many
	operands   int32  // the index of its first in program.operands

	written    int32 // if it opens a region: the lanes that the region writes, as a list in ssaState.written
	close      int32 // if it opens a region: the index of the instruction that ends it
	subroutine int32 // if it is a label: its index in translator.subroutines
}

func (in *instruction) name() string { return forms[in.op].name }

// samples returns how many samples a texture's declaration gives it, or 0.
func (in *instruction) samples() uint32 { return in.token >> 16 & 0x7f }

// control returns a field of n bits that starts right after the opcode. Its meaning depends on the opcode.
func (in *instruction) control(n int) uint32 { return in.token >> controlShift & (1<<n - 1) }

// An operand is a result or a source.
type operand struct {
	file       file
	mask       uint8 // as a result
	swizzle    uint8 // as a source: two bits for each component
	selection  selection
	modifier   uint8 // negate, absolute or both
	dimensions uint8 // how many indices it has
	nonUniform bool
	values     [4]uint32 // its indices, or an immediate's bits
	relative   [3]int32  // for each index, the operand in program.relatives that is added to it
}

// A selection is how an operand names its components.
type selection uint8

const (
	masked   selection = iota // any of them, in order
	swizzled                  // one for each of the four
	selected                  // one
	whole                     // the register has only one
)

const (
	// The modifiers of a source.
	negate   = 1
	absolute = 2

	identity = 0b11_10_01_00 // the swizzle xyzw
)

// maxRelative is how deep operands may index each other.
const maxRelative = 8

// component returns the one that a source gives for component c.
func (o *operand) component(c int) int { return int(o.swizzle >> (2 * c) & 3) }

// decode replaces the program by the one in a part. That starts with a version and a length in tokens.
func (p *program) decode(part d3d.Part) {
	const libraryStage = 0xfff0
	*p = program{
		part: part, code: p.code[:0], operands: p.operands[:0], relatives: append(p.relatives[:0], operand{}),
	}
	version := part.Word(0)
	length := 4 * int64(part.Word(4))
	p.major = version >> 4 & 15
	p.minor = version & 15
	stage := version >> 16
	isKnownModel := p.major >= 4 && p.major <= 5 && p.minor <= 1
	switch {
	case stage == libraryStage:
		part.Unsupportedf("a DXBC library cannot be translated until it has been linked")
	case stage > uint32(d3d.Compute) || !isKnownModel:
		part.Failf("the version token %#x names no stage of shader model 4.0 to 5.1", version)
	case length < 8 || length > int64(len(part.Data)):
		part.At(4).Failf("the program is said to have %d bytes, and the part has %d", length, len(part.Data))
	case length > 4*maxTokens:
		part.At(4).Failf("the program has more than the limit of %d tokens", maxTokens)
	}
	p.stage = d3d.Stage(stage)
	for p.next = 8; p.next < int(length); p.next = p.end {
		p.instruction(int(length))
	}
}

// word reads the next token, or 0 past the instruction's end. That end is checked once, after all the operands, so that
// this is small enough to inline.
func (p *program) word() uint32 {
	p.next += 4
	if p.next > p.end {
		return 0
	}
	return binary.LittleEndian.Uint32(p.part.Data[p.next-4:])
}

// instruction decodes the next instruction of a program that ends at an offset.
func (p *program) instruction(limit int) {
	at := p.next
	p.end = limit
	token := p.word()
	op := opcode(token & 0x7ff)
	length := int64(token >> 24 & 0x7f)
	if op >= opcodeCount || forms[op].name == "" {
		p.part.At(at).Failf("there is no opcode %d", op)
	}
	extended := token&extendedBit != 0
	isLinkage := op == opFcall || op >= opDclFunctionBody && op <= opDclInterface
	if op == opCustomdata || extended && isLinkage { // These may be too long for the field in their first token.
		length = int64(p.word())
		extended = false
	}
	if end := int64(at) + 4*length; end < int64(p.next) || end > int64(limit) {
		p.part.At(at).Failf("%s cannot have %d tokens, with %d left in the program", forms[op].name, length,
			(limit-at)/4)
	}
	p.end = at + 4*int(length)
	p.code = append(p.code, instruction{})
	in := &p.code[len(p.code)-1]
	in.op = op
	in.token = token
	in.at = int32(at)
	in.operands = int32(len(p.operands))
	for extended {
		const sampleControls = 1
		more := p.word()
		extended = more&extendedBit != 0
		if more&extensionKindBits == sampleControls {
			in.offsets = more
		}
	}
	for range forms[op].operands {
		p.operands = append(p.operands, operand{})
		p.operand(&p.operands[len(p.operands)-1], 0)
	}
	if p.next > p.end {
		p.part.At(at).Failf("%s is too short for its operands", forms[op].name)
	}
	in.rest = int32(p.next)
	in.size = int32(p.end-p.next) / 4
}

// extensionKindBits are those of an extended token that say what it holds.
const extensionKindBits = 0x3f

// operand decodes the next operand, which is inside so many others.
func (p *program) operand(o *operand, depth int) {
	const fourComponents = 2 // The codes below this are for none and one.
	at := p.next
	token := p.word()
	count := token & 3
	components := uint8(token >> 4)
	o.selection = selection(token >> 2 & 3)
	o.file = file(token >> 12)
	o.dimensions = uint8(token >> 20 & 3)
	if o.file >= fileCount {
		p.part.At(at).Failf("there is no kind of operand %d", o.file)
	}
	switch {
	case count < fourComponents:
		o.selection = whole
		o.mask = d3d.MaskX
	case count > fourComponents || o.selection == whole:
		p.part.At(at).Failf("an operand names its components in no known way")
	case o.selection == masked:
		o.mask = components & d3d.MaskXYZW
		o.swizzle = identity
	case o.selection == swizzled:
		o.mask = d3d.MaskXYZW
		o.swizzle = components
	default:
		o.mask = 1 << (components & 3)
		o.swizzle = (components & 3) * 0b01_01_01_01
	}
	for more := token; more&extendedBit != 0; {
		const modifiers = 1
		more = p.word()
		if more&extensionKindBits == modifiers {
			o.modifier = uint8(more >> 6 & 3)
			o.nonUniform = more>>17&1 != 0
		}
	}
	switch o.file {
	case fileNull:
		o.mask = 0
	case fileImmediate, fileImmediate64:
		p.immediate(o)
		return
	}
	for i := range o.dimensions {
		// An index is a number, another operand, or the sum of both.
		const immediate64, relative, both64 = 1, 2, 4
		how := token >> (22 + 3*i) & 7
		if how == immediate64 || how >= both64 {
			p.part.At(at).Failf("an operand's index does not have 32 bits")
		}
		if how != relative {
			o.values[i] = p.word()
		}
		if how >= relative {
			if depth == maxRelative {
				p.part.At(at).Failf("indices nest deeper than the limit of %d", maxRelative)
			}
			var index operand
			p.operand(&index, depth+1)
			o.relative[i] = int32(len(p.relatives))
			p.relatives = append(p.relatives, index)
		}
	}
}

// immediate decodes the values of a literal. One number or one double is repeated to fill the register.
func (p *program) immediate(o *operand) {
	n := 4
	o.swizzle = identity
	o.dimensions = 0
	switch {
	case o.selection != whole:
	case o.file == fileImmediate:
		n = 1
		o.swizzle = 0
	default:
		n = 2
		o.swizzle = 0b01_00_01_00
	}
	for i := range n {
		o.values[i] = p.word()
	}
}

// operandsOf returns an instruction's results and sources.
func (p *program) operandsOf(in *instruction) []operand {
	return p.operands[in.operands:][:forms[in.op].operands]
}

// after returns one of the tokens after an instruction's operands.
func (p *program) after(in *instruction, i int) uint32 {
	if i >= int(in.size) {
		p.part.At(int(in.at)).Failf("%s is too short", forms[in.op].name)
	}
	return p.part.Word(int(in.rest) + 4*i)
}

// offset returns an instruction's texel offset along an axis. Each is a signed field of 4 bits, from bit 9 on.
func (in *instruction) offset(axis int) int32 {
	field := in.offsets >> (9 + 4*axis)
	return int32(field<<28) >> 28
}

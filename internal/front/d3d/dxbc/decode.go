package dxbc

import (
	"encoding/binary"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
)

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

type instruction struct {
	op         opcode
	token      uint32
	offsets    uint32 // the token of its texel offsets, or 0
	at         int32  // in the part
	rest, size int32  // where the tokens after its operands are, and how many
	operands   int32  // its first
	written    int32  // for a region: a list in translator.written
	close      int32  // for a region: the index of its end
}

// control returns a field of n bits that starts right after the opcode.
func (in *instruction) control(n int) uint32 { return in.token >> controlShift & (1<<n - 1) }

type operand struct {
	file       file
	mask       uint8 // as a result
	swizzle    uint8 // as a source: two bits for each component
	selection  selection
	modifier   uint8
	dimensions uint8
	nonUniform bool
	values     [4]uint32 // its indices, or an immediate's bits
	relative   [3]int32  // what is added to each index
}

// A selection is how an operand names its components.
type selection uint8

const (
	masked selection = iota
	swizzled
	selected
	whole
)

const (
	negate   = 1
	absolute = 2

	identity = 0b11_10_01_00
)

// maxRelative is how deep operands may index each other.
const maxRelative = 8

// component returns the one that a source gives for component c.
func (o *operand) component(c int) int { return int(o.swizzle >> (2 * c) & 3) }

func (p *program) decode(part d3d.Part) {
	*p = program{part: part, code: p.code[:0], operands: p.operands[:0], relatives: append(p.relatives[:0], operand{})}
	version := part.Word(0)
	length := 4 * int64(part.Word(4))
	p.major = version >> 4 & 15
	p.minor = version & 15
	switch {
	case version>>16 == 0xfff0:
		part.Unsupportedf("a DXBC library cannot be translated until it has been linked")
	case version>>16 > uint32(d3d.Compute) || p.major < 4 || p.major > 5 || p.minor > 1:
		part.Failf("the version token %#x names no stage of shader model 4.0 to 5.1", version)
	case length < 8 || length > int64(len(part.Data)):
		part.At(4).Failf("the program is said to have %d bytes, and the part has %d", length, len(part.Data))
	case length > 4*maxTokens:
		part.At(4).Failf("the program has more than the limit of %d tokens", maxTokens)
	}
	p.stage = d3d.Stage(version >> 16)
	for p.next = 8; p.next < int(length); p.next = p.end {
		p.instruction(int(length))
	}
}

func (p *program) word() uint32 {
	// The instruction's end is checked once, after its operands, so that this is small enough to inline.
	p.next += 4
	if p.next > p.end {
		return 0
	}
	return binary.LittleEndian.Uint32(p.part.Data[p.next-4:])
}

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
	if op == opCustomdata || extended && (op == opFcall || op >= opDclFunctionBody && op <= opDclInterface) {
		length = int64(p.word())
		extended = false
	}
	if end := int64(at) + 4*length; end < int64(p.next) || end > int64(limit) {
		p.part.At(at).Failf("%s cannot have %d tokens, with %d left in the program", forms[op].name, length, (limit-at)/4)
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
		if more&0x3f == sampleControls {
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

func (p *program) operand(o *operand, depth int) {
	at, token := p.next, p.word()
	o.file = file(token >> 12)
	o.dimensions = uint8(token >> 20 & 3)
	if o.file >= fileCount {
		p.part.At(at).Failf("there is no kind of operand %d", o.file)
	}
	o.selection = selection(token >> 2 & 3)
	switch {
	case token&3 < 2:
		o.selection = whole
		o.mask = 1
	case token&3 == 3 || o.selection == whole:
		p.part.At(at).Failf("an operand names its components in no known way")
	case o.selection == masked:
		o.mask = uint8(token >> 4 & 15)
		o.swizzle = identity
	case o.selection == swizzled:
		o.mask = 15
		o.swizzle = uint8(token >> 4)
	default:
		o.mask = 1 << (token >> 4 & 3)
		o.swizzle = uint8(token>>4&3) * 0b01_01_01_01
	}
	for more := token; more&extendedBit != 0; {
		const modifiers = 1
		more = p.word()
		if more&0x3f == modifiers {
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

// offset returns an instruction's texel offset along an axis.
func (in *instruction) offset(axis int) int32 { return int32(in.offsets) << (19 - 4*axis) >> 28 }

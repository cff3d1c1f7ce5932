package dxbc

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
)

// maxIndent is how many levels of nesting a listing shows.
const maxIndent = 32

// List writes a container's program as text, an instruction a line.
func List(out *strings.Builder, c *d3d.Container) {
	var p program
	p.decode(c.Program)
	c.ListSignatures(out)
	fmt.Fprintf(out, "%cs_%d_%d\n", p.stage.String()[0], p.major, p.minor)
	depth := 0
	for i := range p.code {
		in := &p.code[i]
		indent := depth
		switch {
		case in.op == opIf || in.op == opLoop || in.op == opSwitch:
			depth++
		case in.op >= opEndif && in.op <= opEndswitch:
			depth = max(depth-1, 0)
			fallthrough
		case divides(in.op):
			indent--
		}
		var parts []string
		for j := range p.operandsOf(in) {
			parts = append(parts, p.spell(&p.operandsOf(in)[j]))
		}
		name, words := p.mnemonic(in)
		margin := strings.Repeat("  ", min(max(indent, 0), maxIndent))
		line := margin + name + " " + strings.Join(append(parts, words...), ", ")
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

// The names of the values of some fields, as d3d.Word and flagged take them.
const (
	shapeWords = "- buffer texture1d texture2d texture2dms texture3d texturecube " +
		"texture1darray texture2darray texture2dmsarray texturecubearray"
	texelWords         = "- unorm snorm sint uint float mixed double"
	interpolationWords = "undefined constant linear linear_centroid noperspective noperspective_centroid " +
		"linear_sample noperspective_sample"
	globalFlagWords = "refactoring doubles early_tests raw_buffers skip_optimization min_precision " +
		"double_extensions shader_extensions all_bound"
)

// flagged returns those of some words whose bits are set.
func flagged(bits uint32, words string) (list []string) {
	for i, word := range strings.Fields(words) {
		if bits>>i&1 != 0 && word != "-" {
			list = append(list, word)
		}
	}
	return list
}

// mnemonic returns an instruction's name with its suffixes, and what else it says besides its operands.
func (p *program) mnemonic(in *instruction) (name string, words []string) {
	name = forms[in.op].name
	rest := 0 // how many of the tokens after the operands have been spelled
	switch in.op {
	case opIf, opBreakc, opContinuec, opRetc, opCallc, opDiscard:
		name += d3d.Word(in.token&nonZeroBit/nonZeroBit, "_z _nz")
	case opResinfo:
		name += d3d.Word(in.control(2), "_float _rcpfloat _uint")
	case opSampleInfo:
		name += d3d.Word(in.control(1), "_float _uint")
	case opSync:
		name += strings.Join(flagged(in.control(4), "_t _g _ugroup _uglobal"), "")
	case opCustomdata:
		if in.token>>controlShift != immediateBuffer {
			return name, []string{fmt.Sprintf("class %d of %d tokens", in.token>>controlShift, in.size)}
		}
		name = "dcl_immediate_constant_buffer"
		for ; rest+4 <= int(in.size); rest += 4 {
			row := literal(p.after(in, rest), p.after(in, rest+1), p.after(in, rest+2), p.after(in, rest+3))
			words = append(words, row)
		}
	case opDclResource, opDclUAVTyped:
		words = append(words, d3d.Word(in.control(5), shapeWords), d3d.Word(p.after(in, 0)&15, texelWords))
		rest = 1
		if in.op == opDclResource && in.samples() != 0 {
			words = append(words, fmt.Sprint(in.samples(), " samples"))
		}
	case opDclInputPS, opDclInputPSSgv, opDclInputPSSiv:
		words = append(words, d3d.Word(in.control(4), interpolationWords))
	case opDclSampler:
		words = append(words, d3d.Word(in.control(4), "default comparison mono"))
	case opDclGlobalFlags:
		words = flagged(in.control(13), globalFlagWords)
	case opDclInputPrimitive:
		words = append(words, d3d.Word(in.control(6), "- point line triangle - - line_adj triangle_adj"))
	case opDclOutputTopology:
		words = append(words, d3d.Word(in.control(6), "- pointlist - linestrip - trianglestrip"))
	case opDclInputControlPointCount, opDclOutputControlPointCount:
		words = append(words, d3d.Word(in.control(6), ""))
	case opDclTessDomain:
		words = append(words, d3d.Word(in.control(2), "- isoline tri quad"))
	case opDclTessPartitioning:
		words = append(words, d3d.Word(in.control(3), "- integer pow2 fractional_odd fractional_even"))
	case opDclTessOutputPrimitive:
		words = append(words, d3d.Word(in.control(3), "- point line triangle_cw triangle_ccw"))
	}
	if in.op >= opDclUAVTyped && in.op <= opDclUAVStructured {
		words = append(words, flagged(in.token>>16, "coherent ordered - - - - - counter")...)
	}
	if forms[in.op].results > 0 {
		name += strings.Join(flagged(in.token&saturateBit/saturateBit, "_sat"), "")
		if in.token&preciseBits != 0 {
			name += "_precise"
		}
	}
	if in.offsets != 0 {
		name += fmt.Sprintf("(%d,%d,%d)", in.offset(0), in.offset(1), in.offset(2))
	}
	for ; rest < int(in.size); rest++ {
		words = append(words, number(p.after(in, rest)))
	}
	return name, words
}

// number spells 32 bits as what they most likely are: a float if that is of moderate size, and else an integer.
func number(n uint32) string {
	if exponent := uint8(n >> 23); exponent < 64 || exponent > 190 {
		if int32(n) >= -1<<16 && int32(n) <= 1<<16 {
			return strconv.Itoa(int(int32(n)))
		}
		return fmt.Sprintf("%#x", n)
	}
	return d3d.SpellFloat(float64(math.Float32frombits(n)), 32)
}

// literal spells an immediate operand.
func literal(values ...uint32) string {
	var parts []string
	for _, n := range values {
		parts = append(parts, number(n))
	}
	return "l(" + strings.Join(parts, " ") + ")"
}

// spell spells an operand. It recurses as deep as indices nest, which decoding limits.
func (p *program) spell(o *operand) string {
	text := files[o.file].name
	for i := range o.dimensions {
		index := strconv.Itoa(int(int32(o.values[i])))
		switch {
		case o.relative[i] != 0:
			text += "[" + p.spell(&p.relatives[o.relative[i]]) + " + " + index + "]"
		case i == 0 && o.file != fileImmediateBuffer:
			text += index
		default:
			text += "[" + index + "]"
		}
	}
	switch {
	case o.file == fileImmediate && o.selection == whole:
		text = literal(o.values[0])
	case o.file == fileImmediate:
		text = literal(o.values[:]...)
	case o.file == fileImmediate64:
		double := func(i int) float64 {
			return math.Float64frombits(uint64(o.values[o.component(i+1)])<<32 | uint64(o.values[o.component(i)]))
		}
		text = fmt.Sprintf("d(%g %g)", double(0), double(2))
	case o.selection == swizzled:
		text += "."
		for c := range 4 {
			text += d3d.Components(1 << o.component(c))
		}
	case o.selection != whole && o.mask != 0:
		text += "." + d3d.Components(o.mask)
	}
	if o.modifier&absolute != 0 {
		text = "|" + text + "|"
	}
	if o.modifier&negate != 0 {
		text = "-" + text
	}
	if o.nonUniform {
		text += "{nonuniform}"
	}
	return text
}

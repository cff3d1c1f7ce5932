package dxbc_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/d3d/dxbc"
	"github.com/spindle-gpu/spindle/internal/test/d3dtest"
)

// The assembler takes what a listing has, and elements of signatures as `input 0.xy float TEXCOORD 0 [STREAM]`.

// prelude is what a case without a header starts with.
var prelude = []string{
	"cs_5_0", "dcl_global_flags refactoring", "dcl_thread_group 1, 1, 1", "dcl_temps 8",
	"dcl_uav_raw u0", "dcl_resource_raw t1",
}

// controls has the bits that a suffix or a word sets in an instruction's first token.
var controls = map[string]uint32{
	"_sat": 1 << 13, "_precise": 15 << 19, "_nz": 1 << 18, "_z": 0, "_float": 0, "_rcpfloat": 1 << 11, "_uint": 2 << 11,
	"_t": 1 << 11, "_g": 1 << 12, "_uglobal": 1 << 14,
	"refactoring": 1 << 11, "early_tests": 1 << 13, "coherent": 1 << 16, "ordered": 1 << 17,
	"buffer": 1 << 11, "texture2d": 3 << 11, "texture2dms": 4 << 11, "texturecube": 6 << 11,
	"constant": 1 << 11, "linear": 2 << 11, "linear_centroid": 3 << 11, "noperspective": 4 << 11,
	"linear_sample": 6 << 11,
	"triangle":      3 << 11, "pointlist": 1 << 11, "trianglestrip": 5 << 11,
	"isoline": 1 << 11, "tri": 2 << 11, "integer": 1 << 11, "fractional_odd": 3 << 11, "line": 2 << 11,
	"triangle_cw": 3 << 11,
}

// The numbers that a signature has for system values and types.
var (
	systems = map[string]uint32{
		"SV_Position": 1, "SV_ClipDistance": 2, "SV_CullDistance": 3, "SV_RenderTargetArrayIndex": 4, "SV_VertexID": 6,
		"SV_InstanceID":  8,
		"SV_IsFrontFace": 9, "SV_SampleIndex": 10, "SV_TessFactor": 13, "SV_InsideTessFactor": 14, "SV_Target": 64,
	}
	types = map[string]uint32{"uint": 1, "sint": 2, "float": 3}
)

// assemble returns the container for a program's lines.
func assemble(lines []string) []byte {
	if !d3dtest.IsHeader(lines[0]) {
		lines = slices.Concat(prelude, lines)
	}
	head := lines[0]
	stage := uint32(strings.IndexByte("pvghdc", head[0]))
	version := stage<<16 | uint32(head[3]-'0')<<4 | uint32(head[5]-'0')
	tokens := []uint32{version, 0}
	elements := map[string][][]string{}
	for _, line := range lines[1:] {
		if words := strings.Fields(line); words[0] == "input" || words[0] == "output" || words[0] == "patch" {
			elements[words[0]] = append(elements[words[0]], append(words[1:], "0"))
		} else {
			tokens = append(tokens, instruction(line)...)
		}
	}
	tokens[1] = uint32(len(tokens))
	return d3dtest.Container(
		signature("ISG1", elements["input"]),
		signature("OSG1", elements["output"]),
		signature("PSG1", elements["patch"]),
		d3dtest.Part{Tag: "SHEX", Data: d3dtest.Bytes(tokens...)},
	)
}

// signature returns the part for some elements, each of which is a register, a type, a semantic, its index and a
// stream.
func signature(tag string, elements [][]string) d3dtest.Part {
	words := []uint32{uint32(len(elements)), 8}
	names := ""
	for _, e := range elements {
		register, components, _ := strings.Cut(e[0], ".")
		nameOffset := uint32(8 + 32*len(elements) + len(names))
		words = append(words, number(e[4]), nameOffset, number(e[3]), systems[e[2]], types[e[1]],
			number(register), mask(components), 0)
		names += e[2] + "\x00"
	}
	return d3dtest.Part{Tag: tag, Data: append(d3dtest.Bytes(words...), names...)}
}

func mask(components string) (mask uint32) {
	for _, c := range components {
		mask |= 1 << strings.IndexRune("xyzw", c)
	}
	return mask
}

func number(text string) uint32 {
	if n, err := strconv.ParseInt(text, 0, 64); err == nil {
		return uint32(n)
	}
	f, err := strconv.ParseFloat(text, 32)
	if err != nil {
		panic(err)
	}
	return math.Float32bits(float32(f))
}

// instruction returns the tokens for one line.
func instruction(line string) []uint32 {
	name, rest, _ := strings.Cut(line, " ")
	words := slices.DeleteFunc(strings.Split(rest, ", "), func(word string) bool { return word == "" })
	if name == "dcl_immediate_constant_buffer" {
		tokens := []uint32{53 | 3<<11, uint32(2 + 4*len(words))}
		for _, row := range words {
			tokens = append(tokens, operand(row, false)[1:]...)
		}
		return tokens
	}
	tokens := []uint32{0}
	if bare, offsets, ok := strings.Cut(name, "("); ok {
		name = bare
		tokens = []uint32{1 << 31, 1} // An extended token follows, with the offsets.
		for axis, n := range strings.Split(strings.TrimSuffix(offsets, ")"), ",") {
			tokens[1] |= number(n) & 15 << (9 + 4*axis)
		}
	}
	op, operands, results := dxbc.Form(name)
	for op < 0 { // Suffixes such as _sat are taken off, and treated as words.
		suffix := strings.LastIndex(name, "_")
		words = append(words, name[suffix:])
		name = name[:suffix]
		op, operands, results = dxbc.Form(name)
	}
	if strings.HasPrefix(name, "store_") || strings.HasPrefix(name, "dcl_") {
		results = 1
	}
	for i, word := range words {
		switch bits, isControl := controls[word]; {
		case isControl && name == "sample_info":
			tokens[0] |= bits >> 1
		case isControl:
			tokens[0] |= bits
		case i < operands:
			tokens = append(tokens, operand(word, i < results)...)
		case strings.HasSuffix(name, "control_point_count"):
			tokens[0] |= number(word) << 11
		case types[word] != 0:
			tokens = append(tokens, [...]uint32{1: 0x4444, 0x3333, 0x5555}[types[word]])
		default:
			tokens = append(tokens, number(word))
		}
	}
	tokens[0] |= uint32(op) | uint32(len(tokens))<<24
	return tokens
}

var (
	register = regexp.MustCompile(`^(-?)(\|?)([a-zA-Z]+)(\d*)` + // modifiers, name and number
		`(?:\((.*)\)|\[(.*)\])?` + // values or indices
		`(?:\.([xyzw]+))?\|?(\{nonuniform\})?$`)
	relative = regexp.MustCompile(`^(.*) \+ (\d+)$`)
)

// operand returns the tokens for an operand.
func operand(text string, isResult bool) []uint32 {
	m := register.FindStringSubmatch(text)
	if m == nil {
		panic(text + " is no operand")
	}
	negate := m[1]
	absolute := m[2]
	name := m[3]
	values := strings.Fields(m[5])
	indices := append([]string{m[4]}, strings.Split(m[6], "][")...)
	components := m[7]
	nonUniform := m[8]
	tokens := []uint32{dxbc.File(name) << 12}
	if negate+absolute+nonUniform != "" {
		modifiers := uint32(1 | len(negate)<<6 | len(absolute)<<7 | min(len(nonUniform), 1)<<17)
		tokens = []uint32{tokens[0] | 1<<31, modifiers}
	}
	switch {
	case components == "" && len(values) <= 1:
		tokens[0] |= 1
	case components == "" || isResult:
		tokens[0] |= 2 | mask(components)<<4
	case len(components) == 1:
		tokens[0] |= 2 | 2<<2 | uint32(strings.Index("xyzw", components))<<4
	default:
		for c := range 4 {
			tokens[0] |= 2 | 1<<2 | uint32(strings.IndexByte("xyzw", components[c%len(components)]))<<(4+2*c)
		}
	}
	for _, value := range values {
		if f, _ := strconv.ParseFloat(value, 64); name == "d" {
			tokens = append(tokens, uint32(math.Float64bits(f)), uint32(math.Float64bits(f)>>32))
		} else {
			tokens = append(tokens, number(value))
		}
	}
	for i, index := range slices.DeleteFunc(indices, func(index string) bool { return index == "" }) {
		tokens[0] += 1 << 20 // One more dimension.
		if relative.MatchString(index) {
			sum := relative.FindStringSubmatch(index)
			tokens[0] |= 3 << (22 + 3*i)
			tokens = slices.Concat(tokens, []uint32{number(sum[2])}, operand(sum[1], false))
		} else {
			tokens = append(tokens, number(index))
		}
	}
	return tokens
}

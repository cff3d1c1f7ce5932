package gogen

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var (
	seed    = flag.Uint64("seed", 1, "the seed of the random structures")
	shaders = flag.Int("shaders", 60, "how many random structures to try")
)

// maxScalars keeps each scalar's number within what an 8-bit integer holds.
const maxScalars = 127

// A scalar is one of a buffer's: how the shader names it, and the fields and indices that lead to it in Go.
type scalar struct {
	expression string
	path       []string
}

// A randomType is the text before and after a member's name in GLSL, or before it alone in WGSL, and its scalars.
type randomType struct {
	text, lengths string
	scalars       []scalar
}

// A maker makes one random shader, which copies each scalar of its buffer to a list of floats.
type maker struct {
	*rand.Rand
	layout   string // "wgsl", or GLSL's
	rowMajor bool
	prefix   string
	structs  []string
}

func pick[T any](m *maker, choices ...T) T { return choices[m.IntN(len(choices))] }

func repeat(n int, inner []scalar) (all []scalar) {
	for i := range n {
		for _, s := range inner {
			all = append(all, scalar{fmt.Sprintf("[%d]%s", i, s.expression), append([]string{fmt.Sprint(i)}, s.path...)})
		}
	}
	return all
}

func (m *maker) numeric() randomType {
	name := pick(m, "f32", "f32", "f16", "i32", "u32")
	if m.layout != "wgsl" {
		name = pick(m, name, name, name, "f64", "u8", "i16", "i64")
	}
	t, rows, columns := randomType{text: name, scalars: []scalar{{}}}, 1+m.IntN(4), 1
	if rows > 1 && name[0] == 'f' {
		columns = pick(m, 1, 1, 1, 2, 3, 4)
	}
	shape := fmt.Sprint("vec", rows)
	switch {
	case rows == 1 && m.layout != "wgsl":
		t.text = map[byte]string{'f': "float", 'i': "int", 'u': "uint"}[name[0]] + name[1:] + "_t"
		fallthrough
	case rows == 1:
		return t
	case columns > 1:
		shape, t.scalars = fmt.Sprintf("mat%dx%d", columns, rows), repeat(columns, repeat(rows, t.scalars))
		for _, s := range t.scalars {
			if m.rowMajor {
				slices.Reverse(s.path)
			}
		}
	default:
		t.scalars = repeat(rows, t.scalars)
	}
	if t.text = name + shape; m.layout == "wgsl" {
		t.text = shape + "<" + name + ">"
	}
	return t
}

func (m *maker) anyType(depth int) randomType {
	switch kind := m.IntN(8); {
	case depth > 0 && kind < 2:
		t, n := m.anyType(depth-1), 1+m.IntN(3)
		if t.scalars = repeat(n, t.scalars); m.layout == "wgsl" {
			t.text = fmt.Sprintf("array<%s, %d>", t.text, n)
		} else {
			t.lengths = fmt.Sprintf("[%d]%s", n, t.lengths)
		}
		return t
	case depth > 0 && kind < 4:
		body, scalars := m.members(depth-1, false)
		name := fmt.Sprint(m.prefix, "s", len(m.structs))
		m.structs = append(m.structs, fmt.Sprintf("struct %s { %s};\n", name, body))
		return randomType{text: name, scalars: scalars}
	}
	return m.numeric()
}

func (m *maker) members(depth int, open bool) (body string, scalars []scalar) {
	add := func(name string, t randomType) {
		if m.layout != "wgsl" {
			body += fmt.Sprintf("%s %s%s; ", t.text, name, t.lengths)
		} else {
			body += fmt.Sprintf("%s%s: %s, ", pick(m, "", "", "", "", "@align(32) "), name, t.text)
		}
		for _, s := range t.scalars {
			scalars = append(scalars, scalar{"." + name + s.expression, append([]string{exported(name)}, s.path...)})
		}
	}
	for i := range 1 + m.IntN(4) {
		add(fmt.Sprint("m", i), m.anyType(depth))
	}
	if t := m.anyType(min(depth, 1)); open && m.layout == "wgsl" {
		add("tail", randomType{text: "array<" + t.text + ">", scalars: repeat(2, t.scalars)})
	} else if open {
		add("tail", randomType{t.text, "[]" + t.lengths, repeat(2, t.scalars)})
	}
	return body, scalars
}

func (m *maker) shader() (name, text string, scalars []scalar) {
	uniform := m.layout != "std430" && m.IntN(2) == 0
	var body, code string
	for len(scalars) == 0 || len(scalars) > maxScalars {
		m.structs = nil
		body, scalars = m.members(3, !uniform && m.IntN(2) == 0)
	}
	if m.layout == "wgsl" {
		for i, s := range scalars {
			code += fmt.Sprintf("  seen[%d] = f32(root%s);\n", i, s.expression)
		}
		return m.prefix + ".wgsl", fmt.Sprintf("enable f16;\n%sstruct %s { %s}\n@group(0) @binding(0) var<%s> root: %[2]s;\n"+
			"@group(0) @binding(1) var<storage, read_write> seen: array<f32>;\n@compute @workgroup_size(1) fn main() {\n%[5]s}",
			strings.Join(m.structs, ""), m.prefix, body, map[bool]string{true: "uniform", false: "storage"}[uniform], code), scalars
	}
	for i, s := range scalars {
		code += fmt.Sprintf("  seen[%d] = float(root%s);\n", i, s.expression)
	}
	return m.prefix + ".comp", fmt.Sprintf("#version 460\n#extension GL_EXT_shader_explicit_arithmetic_types : require\n#extension GL_EXT_scalar_block_layout : require\n"+
		"%slayout(binding = 0, %s, %s) %s %s { %s} root;\nlayout(binding = 1) buffer Seen { float seen[]; };\nvoid main() {\n%s}",
		strings.Join(m.structs, ""), m.layout, map[bool]string{true: "row_major", false: "column_major"}[m.rowMajor],
		map[bool]string{true: "uniform", false: "buffer"}[uniform], m.prefix, body, code), scalars
}

// TestShadersReadWhatGoWrites numbers each scalar of a generated type in a Go program, and has the shader read it back.
func TestShadersReadWhatGoWrites(t *testing.T) {
	device := gputest.Device(t)
	var compiled []Shader
	var texts []string
	var paths [][][]string
	roots := "package main\nimport \"reflect\"\nvar roots = []reflect.Type{\n"
	for i := range *shaders {
		m := &maker{Rand: rand.New(rand.NewPCG(*seed, uint64(i))), layout: [...]string{"wgsl", "std140", "std430", "scalar"}[i%4], prefix: fmt.Sprint("Root", i)}
		m.rowMajor = m.layout != "wgsl" && m.IntN(2) == 0
		name, text, scalars := m.shader()
		compiled = append(compiled, Shader{name, gputest.Compile(t, name, text, spindle.Options{Target: spindle.Vulkan13, Optimize: m.IntN(2) == 0})})
		texts, paths, roots = append(texts, text), append(paths, nil), roots+"reflect.TypeFor["+m.prefix+"](),\n"
		for _, s := range scalars {
			paths[i] = append(paths[i], s.path)
		}
	}
	input, _ := json.Marshal(paths)
	output := runGo(t, input, generate(t, compiled...), testenv.Read(t, "testdata/fill.go"), roots+"}")
	var buffers [][]byte
	if err := json.Unmarshal(output, &buffers); err != nil || len(buffers) != len(compiled) {
		t.Fatalf("got %d buffers (%v)", len(buffers), err)
	}
	for i, buffer := range buffers {
		seen := make([]float32, len(paths[i]))
		if err := device.Dispatch(compiled[i].Module, [3]int{1, 1, 1}, gpu.Buffer(0, 0, buffer), gpu.Buffer(0, 1, seen)); err != nil {
			t.Fatalf("%v\n%s", err, texts[i])
		}
		for n, got := range seen {
			if got != float32(n+1) {
				t.Fatalf("the shader reads %v as %v, not %d\n%s", paths[i][n], got, n+1, texts[i])
			}
		}
	}
}

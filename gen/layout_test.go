package gen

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

// repeat returns the scalars of n things in a row, each of which has the scalars inner.
func repeat(n int, inner []scalar) (all []scalar) {
	for i := range n {
		for _, s := range inner {
			expression := fmt.Sprintf("[%d]%s", i, s.expression)
			all = append(all, scalar{expression, append([]string{fmt.Sprint(i)}, s.path...)})
		}
	}
	return all
}

// numeric returns a scalar, a vector or a matrix.
func (m *maker) numeric() randomType {
	name := pick(m, "f32", "f32", "f16", "i32", "u32")
	if m.layout != "wgsl" {
		name = pick(m, name, name, name, "f64", "u8", "i16", "i64")
	}
	t := randomType{text: name, scalars: []scalar{{}}}
	rows := 1 + m.IntN(4)
	if rows == 1 {
		if m.layout != "wgsl" {
			t.text = map[byte]string{'f': "float", 'i': "int", 'u': "uint"}[name[0]] + name[1:] + "_t"
		}
		return t
	}
	columns := 1
	if name[0] == 'f' {
		columns = pick(m, 1, 1, 1, 2, 3, 4)
	}
	shape := fmt.Sprint("vec", rows)
	t.scalars = repeat(rows, t.scalars)
	if columns > 1 {
		shape = fmt.Sprintf("mat%dx%d", columns, rows)
		t.scalars = repeat(columns, t.scalars)
		for _, s := range t.scalars {
			if m.rowMajor {
				slices.Reverse(s.path)
			}
		}
	}
	t.text = name + shape
	if m.layout == "wgsl" {
		t.text = shape + "<" + name + ">"
	}
	return t
}

// anyType returns a type with at most that many levels of arrays and structures.
func (m *maker) anyType(depth int) randomType {
	switch kind := m.IntN(8); {
	case depth > 0 && kind < 2:
		t := m.anyType(depth - 1)
		n := 1 + m.IntN(3)
		t.scalars = repeat(n, t.scalars)
		if m.layout == "wgsl" {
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

// members returns the body of a structure. If it is open, it ends in a run-time array.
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

// The templates take the structures, the buffer's qualifiers, its name, its members and the code.
const (
	wgslTemplate = `enable f16;
		%[1]s
		struct %[3]s { %[4]s}
		@group(0) @binding(0) var<%[2]s> root: %[3]s;
		@group(0) @binding(1) var<storage, read_write> seen: array<f32>;
		@compute @workgroup_size(1) fn main() { %[5]s}`
	glslTemplate = `#version 460
		#extension GL_EXT_shader_explicit_arithmetic_types : require
		#extension GL_EXT_scalar_block_layout : require
		%[1]s
		%[2]s %[3]s { %[4]s} root;
		layout(binding = 1) buffer Seen { float seen[]; };
		void main() { %[5]s}`
)

func (m *maker) shader() (file, text string, scalars []scalar) {
	uniform := m.layout != "std430" && m.IntN(2) == 0
	var body string
	for len(scalars) == 0 || len(scalars) > maxScalars {
		m.structs = nil
		body, scalars = m.members(3, !uniform && m.IntN(2) == 0)
	}
	copies := func(float string) (code string) {
		for i, s := range scalars {
			code += fmt.Sprintf("seen[%d] = %s(root%s);\n", i, float, s.expression)
		}
		return code
	}
	structs := strings.Join(m.structs, "")
	if m.layout == "wgsl" {
		space := choose(uniform, "uniform", "storage")
		return m.prefix + ".wgsl", fmt.Sprintf(wgslTemplate, structs, space, m.prefix, body, copies("f32")), scalars
	}
	qualifiers := fmt.Sprintf("layout(binding = 0, %s, %s) %s",
		m.layout, choose(m.rowMajor, "row_major", "column_major"), choose(uniform, "uniform", "buffer"))
	return m.prefix + ".comp", fmt.Sprintf(glslTemplate, structs, qualifiers, m.prefix, body, copies("float")), scalars
}

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// TestShadersReadWhatGoWrites numbers each scalar of a generated type in a Go program, and has the shader read it back.
func TestShadersReadWhatGoWrites(t *testing.T) {
	device := gputest.Device(t)
	count := testenv.Rounds(*shaders)
	layouts := []string{"wgsl", "std140", "std430", "scalar"}
	compiled := make([]Shader, count)
	texts := make([]string, count)
	paths := make([][][]string, count)
	roots := "package main\nimport \"reflect\"\nvar roots = []reflect.Type{\n"
	for i := range count {
		m := &maker{Rand: rand.New(rand.NewPCG(*seed, uint64(i))), layout: layouts[i%4], prefix: fmt.Sprint("Root", i)}
		m.rowMajor = m.layout != "wgsl" && m.IntN(2) == 0
		file, text, scalars := m.shader()
		options := spindle.Options{Target: spindle.Vulkan13, Optimize: m.IntN(2) == 0}
		compiled[i] = Shader{File: file, Module: gputest.Compile(t, file, text, options)}
		texts[i] = text
		roots += "reflect.TypeFor[" + m.prefix + "](),\n"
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
		err := device.Dispatch(compiled[i].Module, [3]int{1, 1, 1}, gpu.Buffer(0, 0, buffer), gpu.Buffer(0, 1, seen))
		if err != nil {
			t.Fatalf("%v\n%s", err, texts[i])
		}
		for n, got := range seen {
			if got != float32(n+1) {
				t.Fatalf("the shader reads %v as %v, not %d\n%s", paths[i][n], got, n+1, texts[i])
			}
		}
	}
}

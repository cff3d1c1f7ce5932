package gogen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// All padding is spelled out, so a type is laid out alike on every machine.

// A goType is a Go type, with its size and its alignment on a machine of 64 bits.
type goType struct {
	text        string
	size, align int
}

// A variant is a structure, padded to a size.
type variant struct {
	name string
	size int
}

func roundUp(n, align int) int { return (n + align - 1) / align * align }

func isOpen(t spindle.Type) bool { return t.Kind == spindle.ArrayType && t.Length == 0 }

func (g *generator) bufferTypes() {
	g.strides = map[string]int{}
	g.known = map[variant]goType{}
	g.listed = map[string]bool{}
	for _, s := range g.Structs {
		for _, m := range s.Members {
			for t := m.Type; t.Element != nil; t = *t.Element {
				if name := t.Element.Struct; t.Element.Kind == spindle.StructType && (g.strides[name] == 0 || t.Stride < g.strides[name]) {
					g.strides[name] = t.Stride
				}
			}
		}
	}
	for _, b := range g.Bindings {
		g.list(b.Type)
	}
	for _, p := range g.PushConstants {
		g.list(p.Type)
	}
	for ; len(g.queue) > 0; g.queue = g.queue[1:] {
		s := g.Struct(g.queue[0].Struct)
		if n := len(s.Members); n > 0 && isOpen(s.Members[n-1].Type) {
			g.openStruct(s)
		} else {
			g.structure(s, g.preferredSize(s))
		}
	}
}

// list asks for the type of a buffer, or of what a reference points to.
func (g *generator) list(t spindle.Type) {
	if t.Struct != "" && !g.listed[t.Struct] {
		g.listed[t.Struct] = true
		g.queue = append(g.queue, t)
	}
}

// alignments returns a type's in Go and in std430.
func (g *generator) alignments(t spindle.Type) (inGo, inShader int) {
	switch t.Kind {
	case spindle.ArrayType:
		return g.alignments(*t.Element)
	case spindle.StructType:
		key := variant{name: t.Struct, size: -1}
		if _, ok := g.known[key]; !ok {
			inGo = 1
			inShader = 1
			for _, m := range g.Struct(t.Struct).Members {
				own, shader := g.alignments(m.Type)
				inGo = max(inGo, own)
				if m.Offset%shader == 0 { // Otherwise the layout is a tighter one.
					inShader = max(inShader, shader)
				}
			}
			g.known[key] = goType{size: inShader, align: inGo}
		}
		return g.known[key].align, g.known[key].size
	}
	width := g.scalar(t).size
	lanes := t.Length
	if t.Kind == spindle.MatrixType {
		return width, t.Stride & -t.Stride
	}
	return width, width * []int{1, 1, 2, 4}[min(lanes, 3)]
}

// preferredSize is the stride of a structure's arrays, so that a slice of them fits, or else its size in std430.
func (g *generator) preferredSize(s *spindle.Struct) int {
	inGo, inShader := g.alignments(spindle.Type{Kind: spindle.StructType, Struct: s.Name})
	if stride := g.strides[s.Name]; stride >= s.Size {
		return stride
	}
	return roundUp(s.Size, max(inGo, inShader))
}

func (g *generator) scalar(t spindle.Type) goType {
	name := "uint8"
	size := 1
	switch scalar := t.Scalar; {
	case t.Kind == spindle.ReferenceType:
		g.list(t)
		name = "uint64"
		size = 8
	case scalar == "f16":
		name = g.prefix + "Float16"
		size = 2
		g.usesFloat16 = true
	case scalar == "bf16":
		name = "uint16"
		size = 2
	case scalar[0] != 'e':
		name = map[byte]string{'i': "int", 'u': "uint", 'f': "float"}[scalar[0]] + scalar[1:]
		size = map[string]int{"8": 1, "16": 2, "32": 4, "64": 8}[scalar[1:]]
	}
	return goType{text: name, size: size, align: size}
}

func arrayOf(elem goType, n int) goType {
	return goType{text: fmt.Sprintf("[%d]%s", n, elem.text), size: n * elem.size, align: elem.align}
}

// typeOf returns the Go type for one that has that much room, or false if none is small enough.
func (g *generator) typeOf(t spindle.Type, room int) (goType, bool) {
	var result goType
	switch t.Kind {
	case spindle.StructType:
		s := g.Struct(t.Struct)
		size := g.preferredSize(s)
		align, _ := g.alignments(t)
		if size > room {
			size = roundUp(s.Size, align)
		}
		if size > room {
			return goType{}, false
		}
		result = g.structure(s, size)
	case spindle.ArrayType:
		result = arrayOf(g.element(t), t.Length)
	case spindle.MatrixType:
		scalar := g.scalar(t)
		lines := t.Length
		if t.RowMajor {
			lines = t.Rows
		}
		result = arrayOf(arrayOf(scalar, t.Stride/scalar.size), lines)
	case spindle.VectorType:
		result = arrayOf(g.scalar(t), t.Length)
	default:
		result = g.scalar(t)
	}
	return result, result.size <= room
}

// element returns the type of an array's elements, which is as large as its stride.
func (g *generator) element(t spindle.Type) goType {
	if t.Element.Kind == spindle.StructType {
		return g.structure(g.Struct(t.Element.Struct), t.Stride)
	}
	if own, fits := g.typeOf(*t.Element, t.Stride); fits && own.size == t.Stride {
		return own
	}
	return g.declare("Padded"+camel(t.Element.String()), []spindle.Member{{Name: "Value", Type: *t.Element}}, t.Stride, fmt.Sprintf("%q", t.Element)+" in an array")
}

func (g *generator) structure(s *spindle.Struct, size int) goType {
	key := variant{name: s.Name, size: size}
	if _, ok := g.known[key]; !ok {
		g.known[key] = g.declare(exported(s.Name), s.Members, size, fmt.Sprintf("the shader's %q", s.Name))
	}
	return g.known[key]
}

// fields is a Go structure while it is being written.
type fields struct {
	text        strings.Builder
	taken       names
	size, align int
}

func (f *fields) padTo(offset int) {
	if offset > f.size {
		fmt.Fprintf(&f.text, "_ [%d]byte\n", offset-f.size)
		f.size = offset
	}
}

// declare writes a structure of at least that size, unless the same has been written under that name.
func (g *generator) declare(name string, members []spindle.Member, size int, what string) goType {
	f := fields{taken: names{"Bytes": true}, align: 1}
	g.addMembers(&f, "", members, 0, size)
	f.padTo(roundUp(max(size, f.size), f.align))
	key := name + " " + f.text.String()
	if g.types[key] == "" {
		g.types[key] = g.typeName(name)
		g.usesUnsafe = true
		g.printf("\n// %s lies in memory as %s does.\ntype %[1]s struct {\n%[3]s}\n", g.types[key], what, &f.text)
		g.printf("\nvar _ [%d]byte = [unsafe.Sizeof(%s{})]byte{}\n", f.size, g.types[key])
	}
	return goType{text: g.types[key], size: f.size, align: f.align}
}

// typeName returns a free name, which starts with the shader's if the plain one is taken.
func (g *generator) typeName(name string) string {
	if g.taken[g.prefix+name] {
		name = g.shader + name
	}
	return g.taken.claim(g.prefix + name)
}

// addMembers adds members that lie from base up to end.
func (g *generator) addMembers(f *fields, prefix string, members []spindle.Member, base, end int) {
	members = slices.SortedStableFunc(slices.Values(members), func(a, b spindle.Member) int { return a.Offset - b.Offset })
	for i, m := range members {
		next := end
		if i+1 < len(members) {
			next = base + members[i+1].Offset
		}
		g.addField(f, prefix+exported(m.Name), m.Type, base+m.Offset, next)
	}
}

// addField adds one. The scalar layout may put what follows in the padding that a Go structure or array must end
// with. Then the structure's members, or the array's last element, become fields of their own.
func (g *generator) addField(f *fields, name string, t spindle.Type, offset, end int) {
	own, fits := g.typeOf(t, end-offset)
	switch {
	case isOpen(t):
		f.padTo(offset)
		fmt.Fprintf(&f.text, "// %s []%s follows.\n", name, g.element(t).text)
	case !fits && t.Kind == spindle.StructType:
		g.addMembers(f, name, g.Struct(t.Struct).Members, offset, end)
	case !fits && t.Kind == spindle.ArrayType:
		t.Length--
		if t.Length > 0 {
			g.addField(f, name, t, offset, end)
		}
		g.addField(f, name+"Last", *t.Element, offset+t.Length*t.Stride, end)
	default:
		f.padTo(offset)
		fmt.Fprintf(&f.text, "%s %s", f.taken.claim(name), own.text)
		for t.Element != nil {
			t = *t.Element
		}
		if t.Kind == spindle.MatrixType {
			fmt.Fprintf(&f.text, " // %v, by %s", t, map[bool]string{false: "columns", true: "rows"}[t.RowMajor])
		}
		f.text.WriteByte('\n')
		f.size = offset + own.size
		f.align = max(f.align, own.align)
	}
}

// openStruct declares a structure that ends in an array without a length: as a slice, or as what comes before that.
func (g *generator) openStruct(s *spindle.Struct) {
	last := s.Members[len(s.Members)-1]
	elem := g.element(last.Type)
	key := fmt.Sprint(s.Name, last.Name, last.Offset, elem)
	if last.Offset == 0 {
		if g.types[key] == "" {
			g.types[key] = g.typeName(exported(s.Name))
			g.printf("\n// %s lies in memory as the shader's %q does.\ntype %[1]s = []%[3]s\n", g.types[key], s.Name, elem.text)
		}
		return
	}
	head := g.declare(exported(s.Name), s.Members, last.Offset, fmt.Sprintf("the shader's %q, up to its array %q,", s.Name, last.Name))
	if g.types[head.text+".Bytes"] == "" {
		g.types[head.text+".Bytes"] = key
		g.printf(`
// Bytes returns a whole buffer: head, and then from byte %[3]d on the elements.
func (head *%[1]s) Bytes(elements []%[2]s) []byte {
	data := append([]byte(nil), (*[%[3]d]byte)(unsafe.Pointer(head))[:]...)
	return append(data, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(elements))), len(elements)*%[4]d)...)
}
`, head.text, elem.text, last.Offset, elem.size)
	}
}

package gen

// This file declares Go types that lie in memory as a shader's buffers do.
//
// Reflection gives each member's offset and each array's stride. Go cannot state either, so every gap becomes a blank
// field, and the type is then laid out alike on every machine:
//
//	struct Light { position: vec3f, color: vec3f }
//
//	type Light struct {
//		Position [3]float32
//		_        [4]byte
//		Color    [3]float32
//		_        [4]byte
//	}
//
// Go has no stride apart from an element's size, so an element is padded to its array's stride. One structure of the
// shader's can thus need Go types of several sizes. Each type is followed by a declaration that compiles only if its
// size is right.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// A goType is a Go type, with its size and its alignment on a machine of 64 bits.
type goType struct {
	text        string
	size, align int
}

func arrayOf(element goType, n int) goType {
	return goType{text: fmt.Sprintf("[%d]%s", n, element.text), size: n * element.size, align: element.align}
}

// A paddedStruct is one of the shader's structures, padded to a size.
type paddedStruct struct {
	name string
	size int
}

// writeBufferTypes declares the type of each buffer, and of all that its references lead to.
func (w *shaderWriter) writeBufferTypes() {
	for _, t := range bufferTypes(w.reflection) {
		w.enqueue(t)
	}
	for len(w.queue) > 0 {
		s := w.reflection.Struct(w.queue[0])
		w.queue = w.queue[1:]
		if n := len(s.Members); n > 0 && isRuntimeArray(s.Members[n-1].Type) {
			w.writeRuntimeSized(s)
		} else {
			w.structType(s, w.preferredSize(s))
		}
	}
}

// enqueue asks for the structure of a buffer, or the one that a reference points to. References can form cycles, so
// they are not followed by recursion.
func (w *shaderWriter) enqueue(t spindle.Type) {
	if t.Struct != "" && !w.queued[t.Struct] {
		w.queued[t.Struct] = true
		w.queue = append(w.queue, t.Struct)
	}
}

// scalar returns the Go type of a scalar or a reference, or of the components of a vector or a matrix.
func (w *shaderWriter) scalar(t spindle.Type) goType {
	if t.Kind == spindle.ReferenceType {
		w.enqueue(t)
		return scalarTypes["u64"]
	}
	scalar := scalarTypes[t.Scalar]
	if t.Scalar == "f16" {
		scalar.text = w.prefix + scalar.text
		w.usesFloat16 = true
	}
	return scalar
}

// typeOf returns the Go type of something that has that many bytes of room, and whether it fits in them.
func (w *shaderWriter) typeOf(t spindle.Type, room int) (result goType, fits bool) {
	switch t.Kind {
	case spindle.StructType:
		s := w.reflection.Struct(t.Struct)
		size := w.preferredSize(s)
		if size > room { // Try the least that Go allows.
			size = roundUp(s.Size, w.structAlignment(s).inGo)
		}
		if size > room {
			return goType{}, false
		}
		result = w.structType(s, size)
	case spindle.ArrayType:
		result = arrayOf(w.elementType(t), t.Length)
	case spindle.MatrixType:
		scalar := w.scalar(t)
		vector := arrayOf(scalar, t.Stride/scalar.size)
		if t.RowMajor {
			result = arrayOf(vector, t.Rows)
		} else {
			result = arrayOf(vector, t.Length)
		}
	case spindle.VectorType:
		result = arrayOf(w.scalar(t), t.Length)
	default:
		result = w.scalar(t)
	}
	return result, result.size <= room
}

// elementType returns the type of an array's elements, which is as large as its stride.
func (w *shaderWriter) elementType(array spindle.Type) goType {
	element := *array.Element
	if element.Kind == spindle.StructType {
		return w.structType(w.reflection.Struct(element.Struct), array.Stride)
	}
	if plain, fits := w.typeOf(element, array.Stride); fits && plain.size == array.Stride {
		return plain
	}
	name := "Padded" + camelCase(element.String())
	members := []spindle.Member{{Name: "Value", Type: element}}
	return w.writeStruct(name, members, array.Stride, fmt.Sprintf("%q in an array", element.String()))
}

// structType returns the Go type of a structure that is padded to a size, and declares it on first use.
func (w *shaderWriter) structType(s *spindle.Struct, size int) goType {
	key := paddedStruct{name: s.Name, size: size}
	if _, ok := w.structs[key]; !ok {
		w.structs[key] = w.writeStruct(exported(s.Name), s.Members, size, fmt.Sprintf("the shader's %q", s.Name))
	}
	return w.structs[key]
}

// A structBody is the fields of a Go structure while they are being written.
type structBody struct {
	text        strings.Builder
	scope       scope
	size, align int
}

func (b *structBody) padTo(offset int) {
	if offset > b.size {
		fmt.Fprintf(&b.text, "_ [%d]byte\n", offset-b.size)
		b.size = offset
	}
}

// writeStruct declares a structure of at least that size, unless the file has the same one under that name. Its
// comment says that it lies in memory as model does.
func (w *shaderWriter) writeStruct(name string, members []spindle.Member, size int, model string) goType {
	body := structBody{scope: scope{"Bytes": true}, align: 1} // Bytes may become a method.
	w.addMembers(&body, "", members, 0, size)
	body.padTo(roundUp(max(size, body.size), body.align))

	name, isNew := w.typeName(typeKey{name: name, definition: body.text.String()})
	if isNew {
		w.usesUnsafe = true
		w.printf("\n// %s lies in memory as %s does.\ntype %[1]s struct {\n%[3]s}\n", name, model, &body.text)
		w.printf("\nvar _ [%d]byte = [unsafe.Sizeof(%s{})]byte{}\n", body.size, name)
	}
	return goType{text: name, size: body.size, align: body.align}
}

// typeName returns a type's name in the file, and whether it is still to be declared. If another type has the name
// that it asks for, the shader's name goes before that.
func (w *shaderWriter) typeName(key typeKey) (name string, isNew bool) {
	if name, ok := w.typeNames[key]; ok {
		return name, false
	}
	name = w.prefix + key.name
	if w.scope[name] {
		name = w.prefix + w.name + key.name
	}
	w.typeNames[key] = w.scope.declare(name)
	return w.typeNames[key], true
}

// addMembers adds the members of a structure that lies from byte start up to byte end.
func (w *shaderWriter) addMembers(body *structBody, namePrefix string, members []spindle.Member, start, end int) {
	members = slices.Clone(members)
	slices.SortStableFunc(members, func(a, b spindle.Member) int { return a.Offset - b.Offset })
	for i, m := range members {
		next := end
		if i+1 < len(members) {
			next = start + members[i+1].Offset
		}
		w.addField(body, namePrefix+exported(m.Name), m.Type, start+m.Offset, next)
	}
}

// addField adds a member that lies from byte start up to byte end.
//
// The scalar layout may put what follows in the padding that a Go structure or array must end with. Then the
// structure's members, or the array's last element, become fields of their own.
func (w *shaderWriter) addField(body *structBody, name string, t spindle.Type, start, end int) {
	field, fits := w.typeOf(t, end-start)
	switch {
	case isRuntimeArray(t):
		body.padTo(start)
		fmt.Fprintf(&body.text, "// %s []%s follows.\n", name, w.elementType(t).text)
	case !fits && t.Kind == spindle.StructType:
		w.addMembers(body, name, w.reflection.Struct(t.Struct).Members, start, end)
	case !fits && t.Kind == spindle.ArrayType:
		allButLast := t
		allButLast.Length--
		if allButLast.Length > 0 {
			w.addField(body, name, allButLast, start, end)
		}
		w.addField(body, name+"Last", *t.Element, start+allButLast.Length*t.Stride, end)
	default:
		body.padTo(start)
		fmt.Fprintf(&body.text, "%s %s%s\n", body.scope.declare(name), field.text, matrixComment(innermost(t)))
		body.size = start + field.size
		body.align = max(body.align, field.align)
	}
}

// matrixComment says what a matrix's Go type does not: its true size, and its order.
func matrixComment(t spindle.Type) string {
	switch {
	case t.Kind != spindle.MatrixType:
		return ""
	case t.RowMajor:
		return fmt.Sprintf(" // %v, by rows", t)
	}
	return fmt.Sprintf(" // %v, by columns", t)
}

// bytesMethod takes the type of a buffer's head, that of its elements, the array's offset and its stride.
const bytesMethod = `
// Bytes returns a whole buffer: head, and then from byte %[3]d on the elements.
func (head *%[1]s) Bytes(elements []%[2]s) []byte {
	data := append([]byte(nil), (*[%[3]d]byte)(unsafe.Pointer(head))[:]...)
	return append(data, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(elements))), len(elements)*%[4]d)...)
}
`

// writeRuntimeSized declares a structure that ends in a run-time array. If that is all of it, it is a slice.
// Otherwise it is a structure of what comes before the array, with a method that appends the elements.
func (w *shaderWriter) writeRuntimeSized(s *spindle.Struct) {
	array := s.Members[len(s.Members)-1]
	element := w.elementType(array.Type)
	if array.Offset == 0 {
		definition := fmt.Sprintf("%q %q []%s", s.Name, array.Name, element.text)
		name, isNew := w.typeName(typeKey{name: exported(s.Name), definition: definition})
		if isNew {
			w.printf("\n// %s lies in memory as the shader's %q does.\n", name, s.Name)
			w.printf("type %s = []%s\n", name, element.text)
		}
		return
	}
	model := fmt.Sprintf("the shader's %q, up to its array %q,", s.Name, array.Name)
	head := w.writeStruct(exported(s.Name), s.Members, array.Offset, model)
	if !w.hasBytes[head.text] {
		w.hasBytes[head.text] = true
		w.printf(bytesMethod, head.text, element.text, array.Offset, element.size)
	}
}

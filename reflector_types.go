package spindle

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxTypeDepth is above what any front end lets types nest to, with their vectors and scalars.
const maxTypeDepth = 1024

var errTooDeep = errors.New("its types nest deeper than the limit of 1024 levels")

// A layout is what a member's decorations say about the matrices in it.
type layout struct {
	stride   int
	rowMajor bool
}

func (r *reflector) typeOf(id uint32, how layout) Type {
	r.depth++
	if r.depth > maxTypeDepth {
		panic(errTooDeep)
	}
	defer func() { r.depth-- }()
	d := r.Definition(id)
	w := d.Words
	switch d.Op {
	case spirv.OpTypeBool:
		return Type{Kind: ScalarType, Size: 4, Scalar: "bool"}
	case spirv.OpTypeInt, spirv.OpTypeFloat:
		return Type{Kind: ScalarType, Size: int(w[1] / 8), Scalar: scalarName(d)}
	case spirv.OpTypeVector, spirv.OpTypeVectorIdEXT:
		t := r.typeOf(w[1], how)
		t.Kind = VectorType
		t.Length = int(w[2])
		if d.Op == spirv.OpTypeVectorIdEXT {
			t.Length = r.defaults.Integer(w[2])
		}
		t.Size *= t.Length
		return t
	case spirv.OpTypeMatrix:
		column := r.typeOf(w[1], how)
		t := Type{
			Kind:     MatrixType,
			Scalar:   column.Scalar,
			Length:   int(w[2]),
			Rows:     column.Length,
			RowMajor: how.rowMajor,
			Stride:   cmp.Or(how.stride, column.Size),
		}
		t.Size = (t.Length-1)*t.Stride + column.Size
		if t.RowMajor {
			t.Size = (t.Rows-1)*t.Stride + column.Size/t.Rows*t.Length
		}
		return t
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		elem := r.typeOf(w[1], how)
		t := Type{Kind: ArrayType, Stride: cmp.Or(r.number(id, spirv.DecorationArrayStride), elem.Size), Element: &elem}
		if d.Op == spirv.OpTypeArray {
			t.Length = r.defaults.Integer(w[2])
		}
		t.Size = t.Length * t.Stride
		return t
	case spirv.OpTypePointer:
		return Type{Kind: ReferenceType, Size: 8, Struct: r.typeOf(w[2], layout{}).Struct}
	case spirv.OpTypeStruct:
		return r.structure(id, w[1:])
	}
	return Type{Kind: ScalarType, Scalar: d.Op.Info().Name}
}

func scalarName(d spirv.Encoded) string {
	switch w := d.Words; {
	case d.Op == spirv.OpTypeInt:
		return fmt.Sprint("ui"[w[2]&1:][:1], w[1])
	case len(w) == 2:
		return fmt.Sprint("f", w[1])
	case spirv.FPEncoding(w[2]) == spirv.FPEncodingFloat8E4M3EXT:
		return "e4m3"
	case spirv.FPEncoding(w[2]) == spirv.FPEncodingFloat8E5M2EXT:
		return "e5m2"
	}
	return "bf16"
}

// structure adds one to Structs, unless the same is there under its name.
func (r *reflector) structure(id uint32, members []uint32) Type {
	if t, ok := r.structs[id]; ok {
		return t
	}
	base := cmp.Or(r.Name(id, spirv.Whole), "Struct")
	s := Struct{Name: base, Members: make([]Member, len(members))}
	at := len(r.out.Structs)
	first, clashes := r.taken[base]
	for n, isTaken := 2, clashes; isTaken; n = max(n+1, at) {
		s.Name = fmt.Sprint(base, "_", n)
		_, isTaken = r.taken[s.Name]
	}
	// It has its name before its members do, since a reference among them may point back to it.
	r.taken[s.Name] = at
	r.out.Structs = append(r.out.Structs, s)
	r.structs[id] = Type{Kind: StructType, Struct: s.Name}
	for i, member := range members {
		stride, _ := r.Decoration(id, i, spirv.DecorationMatrixStride)
		how := layout{stride: stride, rowMajor: r.has(id, i, spirv.DecorationRowMajor)}
		m := Member{Name: cmp.Or(r.Name(id, i), fmt.Sprint("member", i)), Type: r.typeOf(member, how)}
		var isPlaced bool
		m.Offset, isPlaced = r.Decoration(id, i, spirv.DecorationOffset)
		if !isPlaced {
			m.Offset = s.Size
		}
		s.Members[i] = m
		s.Size = max(s.Size, m.Offset+m.Type.Size)
	}
	r.out.Structs[at] = s
	if clashes && at == len(r.out.Structs)-1 && slices.EqualFunc(s.Members, r.out.Structs[first].Members, sameMember) {
		delete(r.taken, s.Name)
		s.Name = base
		r.out.Structs = r.out.Structs[:at]
	}
	r.structs[id] = Type{Kind: StructType, Size: s.Size, Struct: s.Name}
	return r.structs[id]
}

func sameMember(a, b Member) bool {
	for a.Type.Element != nil && b.Type.Element != nil {
		if a.Type.Length != b.Type.Length || a.Type.Stride != b.Type.Stride {
			return false
		}
		a.Type = *a.Type.Element
		b.Type = *b.Type.Element
	}
	return a == b
}

// packedSize returns the bytes that a type's scalars take.
func (r *reflector) packedSize(id uint32, known map[uint32]int) (size int) {
	elem, count := r.element(id)
	if size, ok := known[elem]; ok {
		return count * size
	}
	known[elem] = 0
	if d := r.Definition(elem); d.Op == spirv.OpTypeStruct {
		for _, member := range d.Words[1:] {
			size += r.packedSize(member, known)
		}
	} else {
		size = r.typeOf(elem, layout{}).Size
	}
	known[elem] = size
	return count * size
}

func (r *reflector) spell(constant uint32) string {
	d := r.Definition(constant)
	if d.Op != spirv.OpSpecConstant {
		return strconv.FormatBool(d.Op == spirv.OpSpecConstantTrue)
	}
	bits := uint64(d.Words[2])
	if len(d.Words) > 3 {
		bits |= uint64(d.Words[3]) << 32
	}
	switch scalar := r.typeOf(d.Words[0], layout{}).Scalar; {
	case scalar == "f16":
		return fmt.Sprint(half.Value(uint16(bits)))
	case scalar == "f32":
		return fmt.Sprint(math.Float32frombits(uint32(bits)))
	case scalar == "f64":
		return fmt.Sprint(math.Float64frombits(bits))
	case scalar == "i64":
		return fmt.Sprint(int64(bits))
	case scalar[0] == 'i':
		return fmt.Sprint(int32(bits))
	}
	return fmt.Sprint(bits)
}

// Package bufferjson converts between JSON and the bytes of a buffer, as a module's reflection lays them out.
//
// A scalar is a number, or for a float that JSON has no number for, "NaN", "+Inf" or "-Inf". A vector or an array is a
// list, a matrix is a list of columns, and a structure is an object. A buffer that has one member is that member's
// value. Members and elements that are left out are zero.
//
// Both directions walk the type, and carry along a spindle.Member whose offset counts from the start of the buffer.
package bufferjson

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/ir"
)

// MaxSize is the most bytes that a Buffer can have.
const MaxSize = 1 << 30

// A Buffer is the bytes of a structure.
type Buffer struct {
	Data []byte

	reflection *spindle.Reflection
	whole      spindle.Member // what the JSON stands for: the structure, or its only member
	arrayStart int            // the offset of its array without a length, or -1 if it has none
}

// New returns a buffer of zeros, whose array without a length, if it has one, has that many elements.
func New(r *spindle.Reflection, name string, t spindle.Type, length int) (*Buffer, error) {
	b := &Buffer{reflection: r, whole: spindle.Member{Name: name, Type: t}, arrayStart: -1}
	size := int64(t.Size)
	members := r.Struct(t.Struct).Members
	if n := len(members); n > 0 && isRuntimeArray(members[n-1].Type) {
		b.arrayStart = members[n-1].Offset
		size = int64(members[n-1].Offset) + int64(min(length, MaxSize+1))*int64(members[n-1].Type.Stride)
	} else if length > 0 {
		return nil, fmt.Errorf("%s has no array without a length", name)
	}
	if len(members) == 1 {
		b.whole.Offset = members[0].Offset
		b.whole.Type = members[0].Type
	}
	return b, b.grow(size)
}

// HasEmptyArray reports whether the buffer has an array without a length, and that has no elements.
func (b *Buffer) HasEmptyArray() bool { return len(b.Data) == b.arrayStart }

func isRuntimeArray(t spindle.Type) bool { return t.Kind == spindle.ArrayType && t.Length == 0 }

// grow adds zeros until the buffer has at least that many bytes.
func (b *Buffer) grow(size int64) error {
	if size > MaxSize {
		return fmt.Errorf("%s would be larger than the limit of %d bytes", b.whole.Name, MaxSize)
	}
	b.Data = append(b.Data, make([]byte, max(int(size)-len(b.Data), 0))...)
	return nil
}

// Set writes the whole buffer's value.
func (b *Buffer) Set(value json.RawMessage) error { return b.SetMember(b.whole, value) }

// part returns element, column or component i of an array, a matrix or a vector.
//
// A column of a row-major matrix is not contiguous. It is described as a vector whose Stride is the distance between
// its components.
func part(whole spindle.Member, i int) spindle.Member {
	t := whole.Type
	inner := spindle.Type{Kind: spindle.ScalarType, Scalar: t.Scalar, Size: scalarSize(t.Scalar)}
	stride := t.Stride
	switch t.Kind {
	case spindle.ArrayType:
		inner = *t.Element
	case spindle.MatrixType:
		inner.Kind = spindle.VectorType
		inner.Length = t.Rows
		if t.RowMajor {
			inner.Stride = t.Stride
			stride = inner.Size
		}
	default:
		stride = max(stride, inner.Size)
	}
	return spindle.Member{Name: whole.Name, Offset: whole.Offset + i*stride, Type: inner}
}

// scalarSize returns the bytes of a scalar such as "f32" or "bf16". Those with other names, such as "e4m3", have one.
func scalarSize(scalar string) int {
	bits, _ := strconv.Atoi(strings.TrimLeft(scalar, "iubf"))
	return max(bits/8, 1)
}

// SetMember writes the value of one member, which its errors name.
func (b *Buffer) SetMember(m spindle.Member, value json.RawMessage) error {
	switch m.Type.Kind {
	case spindle.ScalarType, spindle.ReferenceType:
		return b.setScalar(m, strings.Trim(string(value), "\" \t\r\n"))
	case spindle.StructType:
		return b.setStruct(m, value)
	}
	var list []json.RawMessage
	if json.Unmarshal(value, &list) != nil {
		return fmt.Errorf("%s is a %v, so it takes a list", m.Name, m.Type)
	}
	if isRuntimeArray(m.Type) {
		if err := b.grow(int64(m.Offset) + int64(len(list))*int64(m.Type.Stride)); err != nil {
			return err
		}
	} else if len(list) > m.Type.Length || len(list) < m.Type.Length && m.Type.Kind != spindle.ArrayType {
		return fmt.Errorf("%s is a %v, and the list has %d values", m.Name, m.Type, len(list))
	}
	for i, item := range list {
		p := part(m, i)
		p.Name = m.Name + "[" + strconv.Itoa(i) + "]"
		if err := b.SetMember(p, item); err != nil {
			return err
		}
	}
	return nil
}

func (b *Buffer) setStruct(m spindle.Member, value json.RawMessage) error {
	var object map[string]json.RawMessage
	if json.Unmarshal(value, &object) != nil {
		return fmt.Errorf("%s is a structure, so it takes an object", m.Name)
	}
	members := b.reflection.Struct(m.Type.Struct).Members
	for _, key := range slices.Sorted(maps.Keys(object)) {
		i := slices.IndexFunc(members, func(inner spindle.Member) bool { return inner.Name == key })
		if i < 0 {
			return fmt.Errorf("%s has no member %q", m.Name, key)
		}
		inner := spindle.Member{Name: m.Name + "." + key, Offset: m.Offset + members[i].Offset, Type: members[i].Type}
		if err := b.SetMember(inner, object[key]); err != nil {
			return err
		}
	}
	return nil
}

func isFloat(scalar string) bool { return strings.HasPrefix(scalar, "f") }

func (b *Buffer) setScalar(m spindle.Member, text string) (err error) {
	var bits uint64
	width := 8 * m.Type.Size
	switch {
	case isFloat(m.Type.Scalar):
		var f float64
		f, err = strconv.ParseFloat(text, max(width, 32))
		bits = ir.FloatBits(f, width)
	case text == "true": // A buffer holds a Boolean as an integer.
		bits = 1
	case text == "false":
		bits = 0
	case strings.HasPrefix(m.Type.Scalar, "i"):
		var n int64
		n, err = strconv.ParseInt(text, 10, width)
		bits = uint64(n)
	default:
		bits, err = strconv.ParseUint(text, 10, width)
	}
	if err != nil {
		return fmt.Errorf("%s is a %v, which %.40q is not", m.Name, m.Type, text)
	}
	copy(b.Data[m.Offset:][:m.Type.Size], binary.LittleEndian.AppendUint64(nil, bits))
	return nil
}

// MarshalJSON returns the whole buffer's value.
func (b *Buffer) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	b.write(&out, b.whole)
	return out.Bytes(), nil
}

func (b *Buffer) write(out *bytes.Buffer, m spindle.Member) {
	switch m.Type.Kind {
	case spindle.ScalarType, spindle.ReferenceType:
		out.WriteString(b.scalar(m))
	case spindle.StructType:
		out.WriteByte('{')
		for i, inner := range b.reflection.Struct(m.Type.Struct).Members {
			name, _ := json.Marshal(inner.Name) // A string always has a JSON form.
			if i > 0 {
				out.WriteByte(',')
			}
			fmt.Fprintf(out, "%s:", name)
			inner.Offset += m.Offset
			b.write(out, inner)
		}
		out.WriteByte('}')
	default:
		if isRuntimeArray(m.Type) {
			m.Type.Length = (len(b.Data) - m.Offset) / m.Type.Stride
		}
		out.WriteByte('[')
		for i := range m.Type.Length {
			if i > 0 {
				out.WriteByte(',')
			}
			b.write(out, part(m, i))
		}
		out.WriteByte(']')
	}
}

// scalar returns the JSON of a scalar or a reference.
func (b *Buffer) scalar(m spindle.Member) string {
	var word [8]byte
	copy(word[:], b.Data[m.Offset:][:m.Type.Size])
	bits := binary.LittleEndian.Uint64(word[:])
	unused := 64 - 8*m.Type.Size
	f := math.Float64frombits(bits)
	switch scalar := m.Type.Scalar; {
	case strings.HasPrefix(scalar, "i"):
		return strconv.FormatInt(int64(bits<<unused)>>unused, 10) // The shifts extend the sign.
	case !isFloat(scalar):
		return strconv.FormatUint(bits, 10)
	case scalar == "f16":
		f = half.Value(uint16(bits))
	case scalar == "f32":
		f = float64(math.Float32frombits(uint32(bits)))
	}
	text := strconv.FormatFloat(f, 'g', -1, max(8*m.Type.Size, 32))
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return strconv.Quote(text)
	}
	return text
}

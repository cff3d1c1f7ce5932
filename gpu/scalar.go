package gpu

// This file answers questions about the numbers in a Go type.

import (
	"fmt"
	"reflect"
)

// A scalar is the type of a number, in Go or in a shader. The zero value stands for padding.
type scalar struct {
	class byte // 'f', 'i' or 'u'
	size  int  // in bytes
}

func (s scalar) String() string { return fmt.Sprintf("%c%d", s.class, 8*s.size) }

// fits reports whether a Go number can stand where a shader has another. An unsigned integer may hold the bits of any
// number of its size, on either side. Bytes may hold anything, and a shader's unsigned words may be raw memory for
// unsigned integers of any size.
func (s scalar) fits(shader scalar) bool {
	if s == (scalar{}) || s == (scalar{class: 'u', size: 1}) {
		return true
	}
	if s.class == 'u' && shader == (scalar{class: 'u', size: 4}) {
		return true
	}
	return s.size == shader.size && (s.class == shader.class || s.class == 'u' || shader.class == 'u')
}

// goScalar returns the type of a number of fixed size, or of each half of a complex one.
func goScalar(t reflect.Type) (s scalar, ok bool) {
	size := int(t.Size())
	switch t.Kind() {
	case reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return scalar{class: 'i', size: size}, true
	case reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return scalar{class: 'u', size: size}, true
	case reflect.Float32, reflect.Float64:
		return scalar{class: 'f', size: size}, true
	case reflect.Complex64, reflect.Complex128:
		return scalar{class: 'f', size: size / 2}, true
	}
	return scalar{}, false
}

// isRaw reports whether a type is only memory, as bytes and words are.
func isRaw(t reflect.Type) bool { return t.Kind() == reflect.Uint8 || t.Kind() == reflect.Uint32 }

// checkElement refuses a type that holds anything but numbers of fixed size.
func checkElement(t reflect.Type) error {
	if part := unsupportedPart(t); part != nil {
		return fmt.Errorf("a shader cannot be given %v: %v is not a number of fixed size, as float32 and int32 are",
			t, part)
	}
	return nil
}

func unsupportedPart(t reflect.Type) reflect.Type {
	switch _, isNumber := goScalar(t); {
	case isNumber:
		return nil
	case t.Kind() == reflect.Array:
		return unsupportedPart(t.Elem())
	case t.Kind() != reflect.Struct:
		return t
	}
	for field := range t.Fields() {
		if part := unsupportedPart(field.Type); part != nil {
			return part
		}
	}
	return nil
}

// scalarAt returns the number that covers a byte of an array of t. A blank field counts as padding.
func scalarAt(t reflect.Type, offset int) scalar {
	offset %= int(t.Size())
	switch t.Kind() {
	case reflect.Array:
		return scalarAt(t.Elem(), offset)
	case reflect.Struct:
		for field := range t.Fields() {
			inside := offset - int(field.Offset)
			if inside >= 0 && inside < int(field.Type.Size()) && field.Name != "_" {
				return scalarAt(field.Type, inside)
			}
		}
	}
	s, _ := goScalar(t)
	return s
}

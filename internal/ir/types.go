package ir

import (
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A type has the operands that SPIR-V gives it, and an array has its stride as one more: 0 for none.
// Equal types are the same Type, except structures, each of which is its own.

// Kind is the family of a scalar type.
type Kind uint8

// The kinds of scalar.
const (
	NotScalar Kind = iota
	Bool
	Uint
	Int
	Float
	kindCount
)

// Void returns the type of no value.
func (m *Module) Void() Type { return Type(m.intern(spirv.OpTypeVoid, 0)) }

// Scalar returns the scalar type of 8, 16, 32 or 64 bits. The width of a Bool does not matter.
func (m *Module) Scalar(kind Kind, width int) Type {
	known := &m.scalars[kind][bits.Len(uint(width))&3]
	if *known == 0 {
		switch kind {
		case Bool:
			*known = Type(m.intern(spirv.OpTypeBool, 0))
		case Float:
			*known = Type(m.intern(spirv.OpTypeFloat, 0, Lit(width)))
		default:
			*known = Type(m.intern(spirv.OpTypeInt, 0, Lit(width), Lit(kind-Uint)))
		}
	}
	return *known
}

// Bool returns the Boolean type.
func (m *Module) Bool() Type { return m.Scalar(Bool, 32) }

// U32 returns the 32-bit unsigned integer type.
func (m *Module) U32() Type { return m.Scalar(Uint, 32) }

// I32 returns the 32-bit signed integer type.
func (m *Module) I32() Type { return m.Scalar(Int, 32) }

// F32 returns the 32-bit floating-point type.
func (m *Module) F32() Type { return m.Scalar(Float, 32) }

// Vector returns the vector of n scalars, or for n = 1 the scalar itself.
func (m *Module) Vector(scalar Type, n int) Type {
	if n == 1 {
		return scalar
	}
	return Type(m.intern(spirv.OpTypeVector, 0, Value(scalar), Lit(n)))
}

// Matrix returns the matrix of n columns.
func (m *Module) Matrix(column Type, n int) Type {
	return Type(m.intern(spirv.OpTypeMatrix, 0, Value(column), Lit(n)))
}

// Array returns the array whose length is a constant or a specialization constant.
func (m *Module) Array(elem Type, length Value, stride uint32) Type {
	return Type(m.intern(spirv.OpTypeArray, 0, Value(elem), length, Lit(stride)))
}

// RuntimeArray returns the array that takes up the rest of a buffer.
func (m *Module) RuntimeArray(elem Type, stride uint32) Type {
	return Type(m.intern(spirv.OpTypeRuntimeArray, 0, Value(elem), Lit(stride)))
}

// StridedArray returns an array whose stride is a constant or a specialization constant. With no length it is a
// run-time array.
func (m *Module) StridedArray(elem Type, length, stride Value) Type {
	if length == 0 {
		return Type(m.intern(spirv.OpTypeRuntimeArray, 0, Value(elem), stride))
	}
	return Type(m.intern(spirv.OpTypeArray, 0, Value(elem), length, stride))
}

// Pointer returns the type of pointers to t.
func (m *Module) Pointer(class spirv.StorageClass, t Type) Type {
	return Type(m.intern(spirv.OpTypePointer, 0, Lit(class), Value(t)))
}

// NewStruct adds a structure. Its operands are its members' types.
func (m *Module) NewStruct(members ...Value) Type {
	return Type(m.add(spirv.OpTypeStruct, 0, 0, members))
}

// OtherType returns a type that has no method of its own, such as an image or a sampler.
func (m *Module) OtherType(op spirv.Op, args ...Value) Type { return Type(m.intern(op, 0, args...)) }

// TypeOp returns the operation that declares t.
func (m *Module) TypeOp(t Type) spirv.Op { return m.insts[t].Op }

// Pointee returns what the pointer type t points to, which is 0 if it is untyped, and where.
func (m *Module) Pointee(t Type) (Type, spirv.StorageClass) {
	args := m.Args(Value(t))
	if len(args) == 1 {
		return 0, spirv.StorageClass(args[0].Lit())
	}
	return Type(args[1]), spirv.StorageClass(args[0].Lit())
}

// Part returns the type of a composite's member, element, column or component i.
func (m *Module) Part(t Type, i int) Type {
	if m.TypeOp(t) != spirv.OpTypeStruct {
		i = 0
	}
	return Type(m.Args(Value(t))[i])
}

// Parts returns how many parts a composite has, or 0 if t is not one or the number is not constant.
func (m *Module) Parts(t Type) int {
	args := m.Args(Value(t))
	switch m.TypeOp(t) {
	case spirv.OpTypeVector, spirv.OpTypeMatrix:
		return int(args[1].Lit())
	case spirv.OpTypeStruct:
		return len(args)
	case spirv.OpTypeArray, spirv.OpTypeVectorIdEXT:
		if m.Op(args[1]) == spirv.OpConstant {
			return int(m.Bits(args[1]))
		}
	}
	return 0
}

// Lanes returns the component type and count of a vector. Any other type, a long vector too, is one lane of itself.
func (m *Module) Lanes(t Type) (Type, int) {
	if m.TypeOp(t) != spirv.OpTypeVector {
		return t, 1
	}
	args := m.Args(Value(t))
	return Type(args[0]), int(args[1].Lit())
}

// Like returns the type with as many lanes as t, of another scalar.
func (m *Module) Like(t, scalar Type) Type {
	if m.TypeOp(t) == spirv.OpTypeVectorIdEXT {
		return m.OtherType(spirv.OpTypeVectorIdEXT, Value(scalar), m.Args(Value(t))[1])
	}
	_, n := m.Lanes(t)
	return m.Vector(scalar, n)
}

// KindOf returns the kind and width of a scalar type or of a vector's components.
func (m *Module) KindOf(t Type) (kind Kind, width int) {
	t, _ = m.Lanes(t)
	args := m.Args(Value(t))
	switch m.TypeOp(t) {
	case spirv.OpTypeBool:
		return Bool, 0
	case spirv.OpTypeInt:
		return Uint + Kind(args[1].Lit()), int(args[0].Lit())
	case spirv.OpTypeFloat:
		return Float, int(args[0].Lit())
	}
	return NotScalar, 0
}

// IsIEEE reports whether t is made of floats in one of IEEE's encodings, and not in another such as bfloat16.
func (m *Module) IsIEEE(t Type) bool {
	scalar, _ := m.Lanes(t)
	return m.TypeOp(scalar) == spirv.OpTypeFloat && len(m.Args(Value(scalar))) == 1
}

// Element returns what is left of a type when all the arrays around it are taken away.
func (m *Module) Element(t Type) Type {
	for m.IsArray(t) {
		t = m.Part(t, 0)
	}
	return t
}

// IsArray reports whether t is an array, with a length or without.
func (m *Module) IsArray(t Type) bool {
	return m.TypeOp(t) == spirv.OpTypeArray || m.TypeOp(t) == spirv.OpTypeRuntimeArray
}

// An Array describes an array type.
type Array struct {
	Element Type
	Length  Value // a constant or a specialization constant, or 0 for a run-time array
	Stride  Value // a literal, which is 0 if the array is not laid out; for descriptors it may be a constant instead
}

// ArrayOf describes an array type.
func (m *Module) ArrayOf(t Type) Array {
	args := m.Args(Value(t))
	if m.TypeOp(t) == spirv.OpTypeRuntimeArray {
		return Array{Element: Type(args[0]), Stride: args[1]}
	}
	return Array{Element: Type(args[0]), Length: args[1], Stride: args[2]}
}

// NewForwardPointer adds the type of physical pointers to a structure that may not exist yet, and may hold such
// pointers itself. PointTo completes it. It is the one type whose operand can come after it.
func (m *Module) NewForwardPointer() Type {
	args := []Value{Lit(spirv.StorageClassPhysicalStorageBuffer), Value(m.U32())}
	return Type(m.add(spirv.OpTypePointer, 0, 0, args))
}

// PointTo completes a forward pointer.
func (m *Module) PointTo(pointer, to Type) { m.Args(Value(pointer))[1] = Value(to) }

// DropLength turns an array whose length came from NewLength into a run-time array.
func (m *Module) DropLength(array Type) {
	args := m.Args(Value(array))
	if m.TypeOp(array) == spirv.OpTypeArray {
		m.insts[array].Op = spirv.OpTypeRuntimeArray
		m.SetArgs(Value(array), args[0], args[2])
	}
}

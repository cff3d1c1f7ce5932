// Package types holds WGSL's types: what they are made of, how they lie in memory, and how they are spelled.
//
// The checker describes a type as a Shape, such as "an array of 4 of that element", and a Table gives back a Type,
// which is a small number. The table gives equal shapes the same number, so two types are compared with ==. It works
// out each type's size, alignment and Flags once, from those of its parts.
//
// Scalars, vectors and matrices are the commonest types, and need no table. Their numbers spell out their shapes:
//
//	type = 16*scalar + 4*(columns-1) + (rows-1)
//
// So vec3<f32> is 16*F32 + 2, and the same vector of i32 is found by arithmetic.
//
// A reference is not a type here. An expression is marked as one, and has the type that is stored.
package types

// A Type is the number of an entry in a Table. Equal types have equal numbers, and those of scalars, vectors and
// matrices are the same in every table.
type Type uint32

// Scalar is the type of a scalar, or of what a vector, matrix, atomic or texture holds.
type Scalar uint8

// The scalars.
const (
	NoScalar Scalar = iota
	Bool
	AbstractInt
	AbstractFloat
	I32
	U32
	F32
	F16
	I8  // only in a subgroup matrix
	U8  // likewise
	U64 // only under wgpu's rules

	ScalarCount
)

// IsAbstract reports whether s is the type of a number without a suffix.
func (s Scalar) IsAbstract() bool { return s == AbstractInt || s == AbstractFloat }

// IsFloat reports whether s is a floating-point type.
func (s Scalar) IsFloat() bool { return s == AbstractFloat || s == F32 || s == F16 }

// IsInteger reports whether s is an integer type that values can have.
func (s Scalar) IsInteger() bool { return s == AbstractInt || s == I32 || s == U32 || s == U64 }

// Concrete returns the type that s becomes where nothing asks for another.
func (s Scalar) Concrete() Scalar {
	switch s {
	case AbstractInt:
		return I32
	case AbstractFloat:
		return F32
	}
	return s
}

// Size returns how many bytes the concrete form of s takes.
func (s Scalar) Size() uint32 {
	switch s {
	case F16:
		return 2
	case I8, U8:
		return 1
	case U64:
		return 8
	}
	return 4
}

// ConvertsTo reports whether a value of type s is accepted where a to is wanted.
func (s Scalar) ConvertsTo(to Scalar) bool {
	switch s {
	case AbstractInt:
		return to.IsInteger() || to.IsFloat()
	case AbstractFloat:
		return to.IsFloat()
	}
	return s == to
}

// Invalid is the type of whatever is wrong and has been reported; nothing more is said about it. Void is
// the type of a call that returns nothing.
const (
	Invalid Type = iota
	Void

	firstNumeric = ShapesPerScalar
	endNumeric   = Type(ScalarCount) * ShapesPerScalar
)

// The parts of the number of a scalar, vector or matrix type.
const (
	rowsMask     = 0b0011 // one less than the rows
	columnsMask  = 0b1100 // one less than the columns
	columnsShift = 2
	shapeMask    = rowsMask | columnsMask

	// ShapesPerScalar is how far apart the numbers of two scalar types are. A scalar's vectors come right after it.
	ShapesPerScalar = shapeMask + 1
)

// Type returns the scalar as a type.
func (s Scalar) Type() Type { return Type(s) * ShapesPerScalar }

// Vector returns the type of n scalars: for n = 1, the scalar itself.
func (s Scalar) Vector(n int) Type { return s.Type() + Type(n-1) }

// Matrix returns the matrix type, or for one column the vector or scalar.
func (s Scalar) Matrix(columns, rows int) Type { return s.Vector(rows) + Type(columns-1)<<columnsShift }

// The next methods need no table.

// Scalar returns the scalar of a scalar, vector or matrix type, and NoScalar for any other.
func (t Type) Scalar() Scalar {
	if t >= endNumeric {
		return NoScalar
	}
	return Scalar(t / ShapesPerScalar)
}

// Rows returns the length of a vector or of a matrix's columns, and 1 for a scalar.
func (t Type) Rows() int { return int(t&rowsMask) + 1 }

// Columns returns how many columns a matrix has, and 1 for a scalar or vector.
func (t Type) Columns() int { return int(t&columnsMask>>columnsShift) + 1 }

// Components returns how many scalars a scalar, vector or matrix has.
func (t Type) Components() int { return t.Rows() * t.Columns() }

// IsScalar reports whether t is a scalar type.
func (t Type) IsScalar() bool { return t.Scalar() != NoScalar && t&shapeMask == 0 }

// IsVector reports whether t is a vector type.
func (t Type) IsVector() bool { return t.Scalar() != NoScalar && t&columnsMask == 0 && t&rowsMask != 0 }

// IsMatrix reports whether t is a matrix type.
func (t Type) IsMatrix() bool { return t.Scalar() != NoScalar && t&columnsMask != 0 }

// IsIntegerScalar reports whether t is i32, u32 or an abstract integer.
func (t Type) IsIntegerScalar() bool {
	return t.IsScalar() && t.Scalar().IsInteger() && t != U64.Type()
}

// With returns the scalar, vector or matrix type of t's shape that holds s.
func (t Type) With(s Scalar) Type { return s.Type() + t&shapeMask }

// Kind is the family of a type.
type Kind uint8

// The kinds of type.
const (
	NoKind  Kind = iota // Invalid and Void
	Numeric             // a scalar, vector or matrix, of bool too
	Atomic
	Array
	Struct
	Pointer
	Buffer
	Handle // a texture, a sampler or an acceleration structure
	SubgroupMatrix
	BindingArray
	RayQuery
)

// Flags say what a type is or holds.
type Flags uint16

// The flags.
const (
	Constructible Flags = 1 << iota
	HostShareable
	Plain // it can be an element or a member, given that its size is known

	Abstract
	RuntimeSized  // it is, or ends in, an array or buffer whose size the binding gives
	OverrideSized // an override-expression gives its size
	HoldsAtomic
	HoldsArray
	HoldsF16
	HoldsU64
	HoldsSubgroupMatrix
	Padded    // some of its bytes belong to no scalar
	NotStd140 // Vulkan's uniform buffers cannot lay it out as WGSL does

	// A composite has the first three if all its parts do, and any other if one does.
	ofAllParts = Constructible | HostShareable | Plain
)

// MatrixUse is the place of a subgroup matrix in a product.
type MatrixUse uint8

// The uses, numbered as SPIR-V has them.
const (
	Left MatrixUse = iota
	Right
	Result
)

// A Shape is what makes a type the one that it is, unless it is a structure.
type Shape struct {
	Kind   Kind
	Scalar Scalar // of an atomic, a subgroup matrix, or a texture's texels
	Space  Space  // of a pointer
	Access Access // of a pointer or a storage texture
	Class  Class  // of a handle
	Format Format // of a storage texture
	Use    MatrixUse
	Elem   Type   // of an array; what a pointer points to
	Count  uint32 // an array's elements, a buffer's bytes or a subgroup matrix's columns; 0 if not constant
	Rows   uint32 // of a subgroup matrix
	Sizer  uint32 // the override-expression that gives Count, as a syntax.NodeID
}

// Info describes a type.
type Info struct {
	Shape
	Flags       Flags
	Depth       uint16 // how deeply it nests
	Align       uint32
	Size        uint64 // with one element, where the count is not constant
	Name        string // of a structure, or of the override-expression that gives Count
	first, last uint32 // a structure's members
}

// Is reports whether the type has any of the flags.
func (i *Info) Is(flags Flags) bool { return i.Flags&flags != 0 }

// A Member is a member of a structure.
type Member struct {
	Name   string
	Type   Type
	Offset uint32
}

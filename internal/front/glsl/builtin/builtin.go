// Package builtin declares GLSL's scalar types, and its built-in functions, which functions.def lists.
package builtin

//go:generate go run ../../overload/gen functions.def functions_gen.go

import "github.com/spindle-gpu/spindle/internal/front/overload"

// The opaque types that overloads name.
const (
	AccelerationStructure = overload.FirstOpaque + iota
	Query
	HitObject
	HitObjectNV
	Array // of up to four scalars or vectors; its columns are its length
)

// Long stands for the rows of a long vector.
const Long = 5

// A Scalar is a scalar type. An integer converts only to those after it.
type Scalar uint8

// The scalar types.
const (
	Bool Scalar = iota + 1
	Int8
	Uint8
	Int16
	Uint16
	Int
	Uint
	Int64
	Uint64
	Float16
	Float
	Double
	BFloat16
	E5M2
	E4M3
	E2M1
	E3M2
	E2M3
	UE8M0
	MXInt8
	ScalarCount
)

var scalars = [ScalarCount]struct {
	name, prefix string
	bits         int
}{
	{}, {"bool", "b", 32}, {"int8_t", "i8", 8}, {"uint8_t", "u8", 8}, {"int16_t", "i16", 16}, {"uint16_t", "u16", 16},
	{"int", "i", 32}, {"uint", "u", 32}, {"int64_t", "i64", 64}, {"uint64_t", "u64", 64},
	{"float16_t", "f16", 16}, {"float", "", 32}, {"double", "d", 64},
	{"bfloat16_t", "bf16", 16}, {"floate5m2_t", "fe5m2", 8}, {"floate4m3_t", "fe4m3", 8},
	{"floate2m1_t", "fe2m1", 8}, {"floate3m2_t", "fe3m2", 8}, {"floate2m3_t", "fe2m3", 8},
	{"floatue8m0_t", "fue8m0", 8}, {"floatmxint8_t", "fmxint8", 8},
}

func (s Scalar) String() string { return scalars[s].name }

// Prefix returns what stands before "vec" in the names of its vectors.
func (s Scalar) Prefix() string { return scalars[s].prefix }

// Bits returns its width in a buffer.
func (s Scalar) Bits() int { return scalars[s].bits }

// IsInteger reports whether it is a signed or an unsigned integer.
func (s Scalar) IsInteger() bool { return s >= Int8 && s <= Uint64 }

// IsSigned reports whether it is a signed integer.
func (s Scalar) IsSigned() bool { return s.IsInteger() && (s-Int8)%2 == 0 }

// IsFloat reports whether it is a floating-point type.
func (s Scalar) IsFloat() bool { return s >= Float16 }

// IsConvertOnly reports whether it is a floating-point type that has conversions and no arithmetic.
func (s Scalar) IsConvertOnly() bool { return s >= BFloat16 }

// IsMicroscaling reports whether it is a format of OCP Microscaling, whose values are kept as codes in a byte.
func (s Scalar) IsMicroscaling() bool { return s >= E2M1 }

// Traits say how a call becomes instructions.
type Traits uint32

// The traits.
const (
	Widen      Traits = 1 << iota // a scalar argument stands for a vector
	Derivative                    // it needs neighbouring invocations
	Subgroup                      // its instruction takes a scope first
	Reduce                        // and then this group operation, or one of the next three
	Inclusive
	Exclusive
	Clustered
	Partitioned
	Bits // its instruction is for 32 bits alone
	Atomic
	Counter
	Fence // a barrier of any kind
	Sampling
	Image
	RayQuery
	Hinted // it may take a hint before its payload
	Cooperative
	Addressing
	CooperativeVector
	Tensor
	Vendor // of an extension that few devices have
)

// Is reports whether the function has any of the traits.
func (id ID) Is(traits Traits) bool { return Traits(Functions[id].Traits)&traits != 0 }

func (id ID) String() string { return Functions[id].Name }

package validate

// This file has the questions about types and constants that the rules ask.

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A shape describes a type of Booleans or of 32-bit numbers. An integer may have either sign.
type shape struct {
	kind    ir.Kind
	lanes   int8
	columns int8 // of a matrix, or 0
	length  int8 // of an array, anyLength, or 0
}

const anyLength = -1

var (
	boolean = shape{kind: ir.Bool, lanes: 1}
	int1    = shape{kind: ir.Int, lanes: 1}
	int2    = shape{kind: ir.Int, lanes: 2}
	int3    = shape{kind: ir.Int, lanes: 3}
	int4    = shape{kind: ir.Int, lanes: 4}
	ints    = shape{kind: ir.Int, lanes: 1, length: anyLength}
	float1  = shape{kind: ir.Float, lanes: 1}
	float2  = shape{kind: ir.Float, lanes: 2}
	float3  = shape{kind: ir.Float, lanes: 3}
	float4  = shape{kind: ir.Float, lanes: 4}
	floats  = shape{kind: ir.Float, lanes: 1, length: anyLength}
)

func (s shape) String() string {
	text := map[ir.Kind]string{ir.Bool: "bool", ir.Int: "int32", ir.Float: "float32"}[s.kind]
	if s.lanes > 1 {
		text = fmt.Sprintf("a vector of %d %s", s.lanes, text)
	}
	switch {
	case s.columns != 0:
		return fmt.Sprintf("a matrix of %d columns, each %s", s.columns, text)
	case s.length == anyLength:
		return "an array of " + text
	case s.length != 0:
		return fmt.Sprintf("an array of %d elements, each %s", s.length, text)
	}
	return text
}

// fits reports whether a type has a shape.
func (v *Validator) fits(t ir.Type, s shape) bool {
	switch {
	case s.length != 0:
		if v.TypeOp(t) != spirv.OpTypeArray || s.length != anyLength && v.Parts(t) != int(s.length) {
			return false
		}
		t = v.Part(t, 0)
	case s.columns != 0:
		if v.TypeOp(t) != spirv.OpTypeMatrix || v.Parts(t) != int(s.columns) {
			return false
		}
		t = v.Part(t, 0)
	}
	kind, width := v.KindOf(t)
	if kind == ir.Uint {
		kind = ir.Int
	}
	return kind == s.kind && (kind == ir.Bool || width == 32) && v.lanes(t) == int(s.lanes)
}

// has reports whether an operand is a value whose type has a shape.
func (v *Validator) has(a ir.Value, s shape) bool { return !a.IsLit() && v.fits(v.TypeOf(a), s) }

func (v *Validator) lanes(t ir.Type) int {
	_, n := v.Lanes(t)
	return n
}

// scalar returns the type of the components of a vector of any length, a matrix or a cooperative matrix, or else t.
func (v *Validator) scalar(t ir.Type) ir.Type {
	for v.isVector(t) || v.isCooperativeMatrix(t) || v.TypeOp(t) == spirv.OpTypeMatrix {
		t = v.Part(t, 0)
	}
	return t
}

func (v *Validator) width(t ir.Type) int {
	_, width := v.KindOf(v.scalar(t))
	return width
}

func (v *Validator) kind(t ir.Type) ir.Kind {
	kind, _ := v.KindOf(v.scalar(t))
	return kind
}

func (v *Validator) isNumber(t ir.Type) bool {
	return v.TypeOp(t) == spirv.OpTypeInt || v.TypeOp(t) == spirv.OpTypeFloat
}

func (v *Validator) isInteger(a ir.Value) bool { return v.TypeOp(v.TypeOf(a)) == spirv.OpTypeInt }

func (v *Validator) isUnsigned(a ir.Value) bool {
	return v.isInteger(a) && v.kind(v.TypeOf(a)) == ir.Uint
}

// isUnsigned64 reports whether a type is one unsigned integer of 64 bits, or two of 32.
func (v *Validator) isUnsigned64(t ir.Type) bool {
	return v.kind(t) == ir.Uint && v.width(t)*v.lanes(t) == 64 && v.width(t) >= 32
}

func (v *Validator) isVector(t ir.Type) bool {
	return v.TypeOp(t) == spirv.OpTypeVector || v.TypeOp(t) == spirv.OpTypeVectorIdEXT
}

func (v *Validator) isCooperativeMatrix(t ir.Type) bool {
	return v.TypeOp(t) == spirv.OpTypeCooperativeMatrixKHR || v.TypeOp(t) == spirv.OpTypeCooperativeMatrixNV
}

func (v *Validator) isPointer(t ir.Type) bool {
	return v.TypeOp(t) == spirv.OpTypePointer || v.TypeOp(t) == spirv.OpTypeUntypedPointerKHR
}

// pointee returns what a value points to, or 0 if it is no typed pointer.
func (v *Validator) pointee(pointer ir.Value) ir.Type {
	if v.TypeOp(v.TypeOf(pointer)) != spirv.OpTypePointer {
		return 0
	}
	t, _ := v.Pointee(v.TypeOf(pointer))
	return t
}

// pointsInto reports whether a value is a pointer with one of some storage classes.
func (v *Validator) pointsInto(pointer ir.Value, set classes) bool {
	return v.isPointer(v.TypeOf(pointer)) && set.has(v.ClassOf(pointer))
}

// isFixed reports whether a value is a constant or a specialization constant.
func (v *Validator) isFixed(a ir.Value) bool { return v.IsConstant(a) || v.IsSpecConstant(a) }

func (v *Validator) isFixedInt(a ir.Value) bool { return v.has(a, int1) && v.isFixed(a) }

// isZero reports whether a value is a constant vector of zeros.
func (v *Validator) isZero(a ir.Value) bool {
	for i := range v.lanes(v.TypeOf(a)) {
		if !v.IsConstant(a) || v.Lane(a, i).Bits != 0 {
			return false
		}
	}
	return true
}

// mayEqual reports whether two integers are equal, or are not known until the pipeline is made.
func (v *Validator) mayEqual(a, b ir.Value) bool {
	x, isKnown := v.Known(a)
	y, isAlsoKnown := v.Known(b)
	return !isKnown || !isAlsoKnown || x == y
}

// mayBeIn is mayEqual for a range of numbers.
func (v *Validator) mayBeIn(a ir.Value, least, most uint64) bool {
	n, isKnown := v.Known(a)
	return !isKnown || least <= n && n <= most
}

func isPowerOfTwo(n uint64) bool { return n != 0 && n&(n-1) == 0 }

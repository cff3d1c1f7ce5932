package recompiler

import (
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An Op is an operation for [Builder.Op]. Unless its comment says otherwise, its operands and its result have one
// type, which decides whether it is signed. Integers wrap, and every operation on them has a result for all operands.
type Op uint8

// The operations.
const (
	// On integers and floats.

	Add Op = 1 + iota
	Sub
	Mul
	Div // integers round to zero, and give all ones for a divisor of 0
	Neg
	Abs
	Min      // of a NaN and a number, the number
	Max      // likewise
	Clamp    // x, least, most
	Exchange // its second operand; for atomics

	// On floats.

	FMA      // x*y + z
	Saturate // clamps to 0 and 1; a NaN gives 0
	Flush    // a denormal gives a zero of its sign
	Round    // to the nearest integer; a half to the even one
	Floor
	Ceil
	Trunc
	Reciprocal
	Sqrt
	InverseSqrt

	// On F16 and F32.

	Exp2
	Log2
	Sin
	Cos

	// Derivatives of an F32, in a fragment shader.

	FineX
	FineY
	CoarseX
	CoarseY

	// On integers and Bool.

	And
	Or
	Xor
	Not

	// On integers.

	ShiftLeft  // by a U32 or I32 that is taken as unsigned; by the width or more gives 0
	ShiftRight // likewise, or the sign in every bit
	IsZero     // gives a Bool
	IsNegative // gives a Bool: the highest bit
	Carry      // gives a Bool: whether x + y + a Bool overflows as unsigned numbers
	Overflow   // likewise, as signed numbers

	// On U32 and I32. A field is given by an offset and a count of bits, and is cut off at bit 32.

	MulHigh // the upper half of the product
	Extract // x, offset, count; an I32 is extended with the field's sign
	Insert  // x, field, offset, count
	Reverse
	CountOnes
	LowestBit  // the place of the lowest 1, or all ones
	HighestBit // the place of the highest 1, or in a negative I32 of the highest 0, or all ones

	// On U32, chiefly for atomics.

	WrapIncrement // 0 if x >= y, else x + 1
	WrapDecrement // y if x == 0 or x > y, else x - 1
	AddHalves     // each operand is a pair of F16
	MinHalves
	MaxHalves

	// On any type.

	Select // a Bool, the value if it is true, the value if it is false

	lastOp
)

// A signature has a letter for each operand: t for the operation's type, w for a word, b for a Bool.
type signature struct {
	name, operands string
	types          typeSet
}

const (
	logical             = integers | 1<<Bool
	smallFloats typeSet = 1<<F16 | 1<<F32
)

var signatures = [lastOp]signature{
	Add:           {"Add", "tt", numbers},
	Sub:           {"Sub", "tt", numbers},
	Mul:           {"Mul", "tt", numbers},
	Div:           {"Div", "tt", numbers},
	Neg:           {"Neg", "t", numbers},
	Abs:           {"Abs", "t", numbers},
	Min:           {"Min", "tt", numbers},
	Max:           {"Max", "tt", numbers},
	Clamp:         {"Clamp", "ttt", numbers},
	Exchange:      {"Exchange", "tt", numbers},
	FMA:           {"FMA", "ttt", floats},
	Saturate:      {"Saturate", "t", floats},
	Flush:         {"Flush", "t", floats},
	Round:         {"Round", "t", floats},
	Floor:         {"Floor", "t", floats},
	Ceil:          {"Ceil", "t", floats},
	Trunc:         {"Trunc", "t", floats},
	Reciprocal:    {"Reciprocal", "t", floats},
	Sqrt:          {"Sqrt", "t", floats},
	InverseSqrt:   {"InverseSqrt", "t", floats},
	Exp2:          {"Exp2", "t", smallFloats},
	Log2:          {"Log2", "t", smallFloats},
	Sin:           {"Sin", "t", smallFloats},
	Cos:           {"Cos", "t", smallFloats},
	FineX:         {"FineX", "t", 1 << F32},
	FineY:         {"FineY", "t", 1 << F32},
	CoarseX:       {"CoarseX", "t", 1 << F32},
	CoarseY:       {"CoarseY", "t", 1 << F32},
	And:           {"And", "tt", logical},
	Or:            {"Or", "tt", logical},
	Xor:           {"Xor", "tt", logical},
	Not:           {"Not", "t", logical},
	ShiftLeft:     {"ShiftLeft", "tw", integers},
	ShiftRight:    {"ShiftRight", "tw", integers},
	IsZero:        {"IsZero", "t", integers},
	IsNegative:    {"IsNegative", "t", integers},
	Carry:         {"Carry", "ttb", integers},
	Overflow:      {"Overflow", "ttb", integers},
	MulHigh:       {"MulHigh", "tt", words},
	Extract:       {"Extract", "tww", words},
	Insert:        {"Insert", "ttww", words},
	Reverse:       {"Reverse", "t", words},
	CountOnes:     {"CountOnes", "t", words},
	LowestBit:     {"LowestBit", "t", words},
	HighestBit:    {"HighestBit", "t", words},
	WrapIncrement: {"WrapIncrement", "tt", 1 << U32},
	WrapDecrement: {"WrapDecrement", "tt", 1 << U32},
	AddHalves:     {"AddHalves", "tt", 1 << U32},
	MinHalves:     {"MinHalves", "tt", 1 << U32},
	MaxHalves:     {"MaxHalves", "tt", 1 << U32},
	Select:        {"Select", "btt", values},
}

// String returns the operation's name.
func (op Op) String() string {
	if op == 0 || op >= lastOp {
		return nameOf(op)
	}
	return signatures[op].name
}

func (op Op) isDerivative() bool {
	switch op {
	case FineX, FineY, CoarseX, CoarseY:
		return true
	}
	return false
}

// isTest reports whether the operation gives a Bool for integers.
func (op Op) isTest() bool {
	switch op {
	case IsZero, IsNegative, Carry, Overflow:
		return true
	}
	return false
}

// canBeAtomic reports whether Builder.Atomic takes the operation.
func (op Op) canBeAtomic() bool {
	switch op {
	case Add, Min, Max, Exchange, And, Or, Xor, WrapIncrement, WrapDecrement, AddHalves, MinHalves, MaxHalves:
		return true
	}
	return false
}

// canFuse reports whether a device may contract the operation on floats with another, unless it is told not to.
func (op Op) canFuse() bool {
	switch op {
	case Add, Sub, Mul, FMA:
		return true
	}
	return false
}

// isExact reports whether the operation on floats always gives a number that its operands' type can hold.
func (op Op) isExact() bool {
	switch op {
	case Neg, Abs, Min, Max, Clamp, Saturate, Flush, Round, Floor, Ceil, Trunc:
		return true
	}
	return false
}

// Op does an operation.
func (b *Builder) Op(op Op, operands ...Value) Value {
	if op == 0 || op >= lastOp {
		b.fail("Op", "%v is not an operation", op)
		return Value{}
	}
	s := &signatures[op]
	if len(operands) != len(s.operands) {
		b.fail(s.name, "it takes %d operands, not %d", len(s.operands), len(operands))
		return Value{}
	}
	var args [4]id
	n := node{op: op, flags: b.precise}
	allowed := s.types
	for i, v := range operands {
		switch s.operands[i] {
		case 't':
			args[i] = b.use(s.name, v, allowed)
			n.typ = v.typ
			n.from = v.typ
			allowed = 1 << v.typ // The first such operand decides the type of the rest.
		case 'w':
			args[i] = b.use(s.name, v, words)
		default:
			args[i] = b.use(s.name, v, 1<<Bool)
		}
	}
	if op.isTest() {
		n.typ = Bool
	} else if op.isDerivative() {
		b.checkStage(s.name, spirv.InFragment)
	}
	return b.add(n, args[:len(operands)]...)
}

// A Condition is a set of the outcomes that a comparison of two numbers can have.
type Condition uint8

// The conditions, which combine: Less|Greater|Unordered is "not equal" as C has it.
const (
	Less Condition = 1 << iota
	Equal
	Greater
	Unordered // one is a NaN
)

// Compare returns whether two numbers of one type meet a condition.
func (b *Builder) Compare(c Condition, x, y Value) Value {
	if c > Less|Equal|Greater|Unordered {
		b.fail("Compare", "%d is not a condition", c)
	}
	n := node{op: opCompare, typ: Bool, from: x.typ, mode: uint8(c)}
	return b.add(n, b.use("Compare", x, numbers), b.use("Compare", y, 1<<x.typ))
}

// Convert returns a number as another type. Integers are extended or cut, and a float is the nearest one. From a
// float to an integer it rounds to zero and saturates, and a NaN gives 0.
func (b *Builder) Convert(t Type, v Value) Value {
	b.checkType("Convert", t, numbers|narrow)
	return b.add(node{op: opConvert, typ: t, from: v.typ, flags: b.precise}, b.use("Convert", v, numbers))
}

// Bitcast returns the bits of a number as another type of 32 or 64 bits.
func (b *Builder) Bitcast(t Type, v Value) Value {
	allowed := words | 1<<F32
	if !t.in(allowed) {
		b.checkType("Bitcast", t, numbers&^(1<<F16))
		allowed = 1<<U64 | 1<<I64 | 1<<F64
	}
	if b.use("Bitcast", v, allowed) == 0 {
		return Value{}
	}
	v.typ = t
	return v
}

// Pack joins two U32 to a U64, or two F16 to a U32.
func (b *Builder) Pack(low, high Value) Value {
	n := node{op: opPack, typ: U64, from: low.typ}
	if low.typ == F16 {
		n.typ = U32
	}
	return b.add(n, b.use("Pack", low, 1<<U32|1<<F16), b.use("Pack", high, 1<<low.typ))
}

// Unpack splits a U64 in two U32, or a U32 in two F16.
func (b *Builder) Unpack(v Value) (low, high Value) {
	n := node{op: opUnpack, typ: U32, from: v.typ}
	whole := b.use("Unpack", v, 1<<U32|1<<U64)
	if v.typ == U32 {
		n.typ = F16
	}
	pair := b.add(n, whole)
	return b.part(pair, 0), b.part(pair, 1)
}

// part returns one component of a node that has several results.
func (b *Builder) part(vector Value, i int) Value {
	return b.add(node{op: opPart, typ: vector.typ, aux: uint32(i)}, vector.id)
}

// isPublic reports whether the operation is one of Builder.Op's, and not one with a method of its own.
func (op Op) isPublic() bool { return op < lastOp }

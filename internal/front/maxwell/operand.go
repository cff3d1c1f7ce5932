package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// This file reads an instruction's operands and writes its results. Most instructions have the shape D = A op B op C. D
// and A are registers, and the instruction's form says whether B and C are registers, words of a constant buffer or
// immediates. All registers hold 32 bits, and a number of 64 bits takes two in a row.

const (
	rz = 255 // the register that reads as zero
	pt = 7   // the predicate that is true
)

// Where the fields start that most instructions have.
const (
	fieldD     = 0 // the destination register, or the data of a store
	fieldA     = 8
	fieldGuard = 16 // the predicate under which the instruction runs
	fieldB     = 20
	fieldC     = 39
	fieldP     = 39 // a predicate operand, in an instruction without C
)

// Where most instructions have these modifiers, if they have them.
const (
	negBBit   = 45
	absABit   = 46
	ccBit     = 47 // .CC: set the flags
	negABit   = 48
	signedBit = 48
	absBBit   = 49
	cc32Bit   = 52 // .CC in an instruction with an immediate of 32 bits
)

const (
	allOnes  = 1<<32 - 1
	floatOne = 0x3f800000 // the bits of the float 1
)

// none stands for an operand that is left out.
var none rc.Value

func (t *translator) bit(at int) bool { return t.inst.bit(at) }

func (t *translator) field(at, width int) uint32 { return t.inst.field(at, width) }

func (t *translator) signed(at, width int) int32 { return t.inst.signed(at, width) }

// registerNumber returns the register that a field names.
func (t *translator) registerNumber(at int) uint32 { return t.field(at, 8) }

// A fact says how the value in a register was made, for an instruction that completes an idiom. Facts last to the next
// label or branch; without them the code is translated literally.
type fact struct {
	kind        factKind
	value       rc.Value
	x, y, z     rc.Value
	first, most uint32
}

// A factKind says what a fact's other fields mean.
type factKind uint8

const (
	lowProduct   factKind = 1 + iota // the low halves of x and y multiplied, plus z
	crossProduct                     // what XMAD.MRG makes of x and y.H1
	swapped                          // x from the lane whose number differs by the bit in first
	hasGradient                      // a coordinate that changes by x and by y from one pixel to the next
	bounded                          // no more than most
	fromTable                        // a word of the constants, from first to first+most
)

// unbounded is the most of an index about which nothing is known.
const unbounded = 1<<32 - 1

// factOf returns what is known of a register, which may be nothing.
func (t *translator) factOf(r uint32) *fact {
	f := &t.facts[r]
	if f.kind != 0 && f.value != t.get(r) {
		f.kind = 0
	}
	return f
}

// factAt is factOf for the register that a field names.
func (t *translator) factAt(at int) *fact { return t.factOf(t.field(at, 8)) }

// resultWithFact sets the destination, and notes how its value was made.
func (t *translator) resultWithFact(v rc.Value, f fact) {
	r := t.registerNumber(fieldD)
	t.set(r, v)
	if r != rz {
		f.value = t.get(r)
		t.facts[r] = f
	}
}

// registerAfter returns the register that is n after another. Those after RZ are RZ.
func registerAfter(r uint32, n int) uint32 { return min(r+uint32(n), rz) }

// lazyRegister returns the register for a part of the guest's state, which it adds at the first use.
func (t *translator) lazyRegister(r *rc.Register, of rc.Type) rc.Register {
	if *r == (rc.Register{}) {
		*r = t.NewRegister(of)
	}
	return *r
}

// get reads a register.
func (t *translator) get(r uint32) rc.Value {
	if r == rz {
		return t.Uint(0)
	}
	return t.Get(t.lazyRegister(&t.registers[r], rc.U32))
}

// set writes a value of any size to a register, or to two.
func (t *translator) set(r uint32, v rc.Value) {
	switch v.Type() {
	case rc.U64, rc.I64, rc.F64:
		low, high := t.Unpack(t.Bitcast(rc.U64, v))
		t.set(r, low)
		r = registerAfter(r, 1)
		v = high
	case rc.F16:
		v = t.Pack(v, t.Const(rc.F16, 0))
	}
	if r != rz {
		t.Set(t.lazyRegister(&t.registers[r], rc.U32), t.Bitcast(rc.U32, v))
		t.facts[r].kind = 0
	}
}

func isWide(of rc.Type) bool { return of == rc.U64 || of == rc.I64 || of == rc.F64 }

// getAs reads a number of 32 or 64 bits.
func (t *translator) getAs(of rc.Type, r uint32) rc.Value {
	if isWide(of) {
		return t.Bitcast(of, t.Pack(t.get(r), t.get(registerAfter(r, 1))))
	}
	return t.Bitcast(of, t.get(r))
}

// register reads the register that a field names.
func (t *translator) register(at int) rc.Value { return t.get(t.field(at, 8)) }

// result writes the destination.
func (t *translator) result(v rc.Value) { t.set(t.registerNumber(fieldD), v) }

// a reads operand A as a U32, as b and c do with theirs.
func (t *translator) a() rc.Value { return t.register(fieldA) }
func (t *translator) b() rc.Value { return t.bAs(rc.U32) }
func (t *translator) c() rc.Value { return t.cAs(rc.U32) }

// aAs reads operand A as a number of 32 or 64 bits, as bAs and cAs do with theirs.
func (t *translator) aAs(of rc.Type) rc.Value { return t.getAs(of, t.registerNumber(fieldA)) }

func (t *translator) bAs(of rc.Type) rc.Value {
	switch t.inst.form {
	case registerForm:
		return t.getAs(of, t.registerNumber(fieldB))
	case constantForm:
		return t.constantOperand(of)
	case swappedForm:
		return t.getAs(of, t.registerNumber(fieldC))
	}
	switch of {
	case rc.F32: // An immediate has a float's highest 20 bits.
		return t.Const(of, uint64(t.inst.immediate()<<12))
	case rc.F64:
		return t.Const(of, uint64(t.inst.immediate())<<44)
	case rc.U64, rc.I64:
		return t.Const(of, uint64(int32(t.inst.immediate())))
	}
	return t.Bitcast(of, t.Uint(t.inst.immediate()))
}

func (t *translator) cAs(of rc.Type) rc.Value {
	if t.inst.form == swappedForm {
		return t.constantOperand(of)
	}
	return t.getAs(of, t.registerNumber(fieldC))
}

// constantOperand reads the operand that is in a constant buffer.
func (t *translator) constantOperand(of rc.Type) rc.Value {
	buffer := t.field(34, 5)
	offset := 4 * t.field(20, 14)
	switch {
	case !isWide(of):
		return t.Bitcast(of, t.constant(buffer, offset))
	case offset%8 != 0: // It is then the high word alone.
		return t.Bitcast(of, t.Pack(t.Uint(0), t.constant(buffer, offset)))
	}
	return t.Bitcast(of, t.Pack(t.constant(buffer, offset), t.constant(buffer, offset+4)))
}

// immediate32 returns the immediate of 32 bits.
func (t *translator) immediate32() rc.Value { return t.Uint(t.field(20, 32)) }

// applyIf does an operation on one value if a bit of the instruction is set.
func (t *translator) applyIf(op rc.Op, bit int, v rc.Value) rc.Value {
	if t.bit(bit) {
		return t.Op(op, v)
	}
	return v
}

// absNeg takes the absolute value and negates, as two bits say.
func (t *translator) absNeg(v rc.Value, neg, abs int) rc.Value {
	return t.applyIf(rc.Neg, neg, t.applyIf(rc.Abs, abs, v))
}

// integerAt returns I32 if a bit is set, and else U32.
func (t *translator) integerAt(bit int) rc.Type {
	if t.bit(bit) {
		return rc.I32
	}
	return rc.U32
}

// opImm does an operation whose second operand is an immediate.
func (t *translator) opImm(op rc.Op, v rc.Value, n uint32) rc.Value {
	ignoresZero := op == rc.Add || op == rc.ShiftLeft || op == rc.ShiftRight
	if n == 0 && ignoresZero {
		return v
	}
	return t.Op(op, v, t.Bitcast(v.Type(), t.Uint(n)))
}

// bitsOf returns a field of a word, extended as its type says.
func (t *translator) bitsOf(of rc.Type, v rc.Value, at, width uint32) rc.Value {
	return t.Op(rc.Extract, t.Bitcast(of, v), t.Uint(at), t.Uint(width))
}

func (t *translator) boolean(is bool) rc.Value { return t.Const(rc.Bool, uint64(oneIf(is))) }

func (t *translator) not(v rc.Value) rc.Value { return t.Op(rc.Not, v) }

// choose is Select, at once if the condition is a constant.
func (t *translator) choose(cond, ifTrue, ifFalse rc.Value) rc.Value {
	switch is, isKnown := t.Known(cond); {
	case !isKnown:
		return t.Op(rc.Select, cond, ifTrue, ifFalse)
	case is != 0:
		return ifTrue
	}
	return ifFalse
}

// wordIf returns a number if a Bool is true, and else 0.
func (t *translator) wordIf(cond rc.Value, n uint32) rc.Value {
	return t.choose(cond, t.Uint(n), t.Uint(0))
}

// predicateAt reads the predicate that a field names, which the bit after it negates.
func (t *translator) predicateAt(at int) rc.Value {
	p := t.field(at, 3)
	if p == pt {
		return t.boolean(!t.bit(at + 3))
	}
	return t.applyIf(rc.Not, at+3, t.Get(t.lazyRegister(&t.predicates[p], rc.Bool)))
}

// setPredicateAt writes the predicate that a field names, unless that is PT.
func (t *translator) setPredicateAt(at int, v rc.Value) {
	if p := t.field(at, 3); p != pt {
		t.Set(t.lazyRegister(&t.predicates[p], rc.Bool), v)
		t.walk.writtenPredicates |= 1 << p
	}
}

// mov is D = B, in the lanes of each quad that a mask names. A plain copy keeps what is known of its source.
func (t *translator) mov() {
	if t.inst.form == registerForm && t.field(39, 4) == allLanes {
		t.resultWithFact(t.b(), *t.factAt(fieldB))
	} else {
		t.moveInLanes(t.b(), t.field(39, 4))
	}
}

func (t *translator) mov32i() { t.moveInLanes(t.immediate32(), t.field(12, 4)) }

// sel is D = P ? A : B.
func (t *translator) sel() { t.result(t.choose(t.predicateAt(fieldP), t.a(), t.b())) }

package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

const (
	rz = 255 // the register that reads as zero
	pt = 7   // the predicate that is true
)

var none rc.Value

// A fact says how the value in a register was made, for an instruction that completes an idiom. Facts last to the next
// label or branch; without them the code is translated literally.
type fact struct {
	kind        factKind
	value       rc.Value
	x, y, z     rc.Value
	first, most uint32
}

type factKind uint8

const (
	lowProduct   factKind = 1 + iota // the low halves of x and y multiplied, plus z
	crossProduct                     // what XMAD.MRG makes of x and y.H1
	swapped                          // x from the lane whose number differs by the bit in first
	sloped                           // a coordinate that changes by x and by y from one pixel to the next
	bounded                          // no more than most
	fromTable                        // a word of the constants, from first to first+most
)

const unbounded = 1<<32 - 1

// factOf returns what is known of a register, which may be nothing.
func (t *translator) factOf(r uint32) *fact {
	f := &t.facts[r]
	if f.kind != 0 && f.value != t.get(r) {
		f.kind = 0
	}
	return f
}

func (t *translator) factAt(at int) *fact { return t.factOf(t.field(at, 8)) }

// know sets the destination, and notes how its value was made.
func (t *translator) know(v rc.Value, f fact) {
	r := t.field(0, 8)
	t.set(r, v)
	if r != rz {
		f.value = t.get(r)
		t.facts[r] = f
	}
}

// after returns the register that is n after another. Those after RZ are RZ.
func after(r uint32, n int) uint32 { return min(r+uint32(n), rz) }

func (t *translator) storage(r *rc.Register, of rc.Type) rc.Register {
	if *r == (rc.Register{}) {
		*r = t.NewRegister(of)
	}
	return *r
}

func (t *translator) get(r uint32) rc.Value {
	if r == rz {
		return t.Uint(0)
	}
	return t.Get(t.storage(&t.registers[r], rc.U32))
}

// set writes a value of any size to a register, or to two.
func (t *translator) set(r uint32, v rc.Value) {
	switch v.Type() {
	case rc.U64, rc.I64, rc.F64:
		low, high := t.Unpack(t.Bitcast(rc.U64, v))
		t.set(r, low)
		r = after(r, 1)
		v = high
	case rc.F16:
		v = t.Pack(v, t.Const(rc.F16, 0))
	}
	if r != rz {
		t.Set(t.storage(&t.registers[r], rc.U32), t.Bitcast(rc.U32, v))
		t.facts[r].kind = 0
	}
}

func isWide(of rc.Type) bool { return of == rc.U64 || of == rc.I64 || of == rc.F64 }

// getAs reads a number of 32 or 64 bits.
func (t *translator) getAs(of rc.Type, r uint32) rc.Value {
	if isWide(of) {
		return t.Bitcast(of, t.Pack(t.get(r), t.get(after(r, 1))))
	}
	return t.Bitcast(of, t.get(r))
}

func (t *translator) register(at int) rc.Value { return t.get(t.field(at, 8)) }

func (t *translator) result(v rc.Value) { t.set(t.field(0, 8), v) }

func (t *translator) a() rc.Value { return t.register(8) }
func (t *translator) b() rc.Value { return t.bAs(rc.U32) }
func (t *translator) c() rc.Value { return t.cAs(rc.U32) }

func (t *translator) aAs(of rc.Type) rc.Value { return t.getAs(of, t.field(8, 8)) }

func (t *translator) bAs(of rc.Type) rc.Value {
	switch t.form {
	case registerForm:
		return t.getAs(of, t.field(20, 8))
	case constantForm:
		return t.constantOperand(of)
	case swappedForm:
		return t.getAs(of, t.field(39, 8))
	}
	switch of {
	case rc.F32:
		return t.Const(of, uint64(t.immediate()<<12))
	case rc.F64:
		return t.Const(of, uint64(t.immediate())<<44)
	case rc.U64, rc.I64:
		return t.Const(of, uint64(int32(t.immediate())))
	}
	return t.Bitcast(of, t.Uint(t.immediate()))
}

func (t *translator) cAs(of rc.Type) rc.Value {
	if t.form == swappedForm {
		return t.constantOperand(of)
	}
	return t.getAs(of, t.field(39, 8))
}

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

// long returns the immediate of 32 bits.
func (t *translator) long() rc.Value { return t.Uint(t.field(20, 32)) }

// apply does an operation on one value if a bit of the instruction is set.
func (t *translator) apply(op rc.Op, bit int, v rc.Value) rc.Value {
	if t.bit(bit) {
		return t.Op(op, v)
	}
	return v
}

// modified takes the absolute value and negates, as two bits say.
func (t *translator) modified(v rc.Value, neg, abs int) rc.Value {
	return t.apply(rc.Neg, neg, t.apply(rc.Abs, abs, v))
}

// integerAt returns I32 if a bit is set, and else U32.
func (t *translator) integerAt(bit int) rc.Type {
	if t.bit(bit) {
		return rc.I32
	}
	return rc.U32
}

// by does an operation whose second operand is a number.
func (t *translator) by(op rc.Op, v rc.Value, n uint32) rc.Value {
	if n == 0 && (op == rc.Add || op == rc.ShiftLeft || op == rc.ShiftRight) {
		return v
	}
	return t.Op(op, v, t.Bitcast(v.Type(), t.Uint(n)))
}

// bitsOf returns a field of a word, extended as its type says.
func (t *translator) bitsOf(of rc.Type, v rc.Value, at, width uint32) rc.Value {
	return t.Op(rc.Extract, t.Bitcast(of, v), t.Uint(at), t.Uint(width))
}

func (t *translator) truth(is bool) rc.Value { return t.Const(rc.Bool, uint64(oneIf(is))) }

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

// wordOf returns a number if a Bool is true, and else 0.
func (t *translator) wordOf(cond rc.Value, n uint32) rc.Value {
	return t.choose(cond, t.Uint(n), t.Uint(0))
}

// predicateAt reads one, which the bit after it negates.
func (t *translator) predicateAt(at int) rc.Value {
	p := t.field(at, 3)
	if p == pt {
		return t.truth(!t.bit(at + 3))
	}
	return t.apply(rc.Not, at+3, t.Get(t.storage(&t.predicates[p], rc.Bool)))
}

func (t *translator) setPredicateAt(at int, v rc.Value) {
	if p := t.field(at, 3); p != pt {
		t.Set(t.storage(&t.predicates[p], rc.Bool), v)
		t.written |= 1 << p
	}
}

func (t *translator) mov() {
	if t.form == registerForm && t.field(39, 4) == allLanes {
		t.know(t.b(), *t.factAt(20))
	} else {
		t.moveInLanes(t.b(), t.field(39, 4))
	}
}

func (t *translator) mov32i() { t.moveInLanes(t.long(), t.field(12, 4)) }

func (t *translator) sel() { t.result(t.choose(t.predicateAt(39), t.a(), t.b())) }

package recompiler

import (
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Type is the type of a value.
type Type uint8

// The types. No value has one of the last four: they are for memory and conversions, and are extended to U32 or I32.
const (
	Bool Type = 1 + iota
	U32
	I32
	U64
	I64
	F16
	F32
	F64
	U8
	I8
	U16
	I16
)

// String returns the type's name.
func (t Type) String() string {
	return nameOf(t, "Bool", "U32", "I32", "U64", "I64", "F16", "F32", "F64", "U8", "I8", "U16", "I16")
}

// A typeSet has bit t for each Type t in it.
type typeSet uint16

const (
	words    typeSet = 1<<U32 | 1<<I32
	integers         = words | 1<<U64 | 1<<I64
	floats   typeSet = 1<<F16 | 1<<F32 | 1<<F64
	narrow   typeSet = 1<<U8 | 1<<I8 | 1<<U16 | 1<<I16
	signed   typeSet = 1<<I8 | 1<<I16 | 1<<I32 | 1<<I64
	numbers          = integers | floats
	values           = numbers | 1<<Bool
)

func (t Type) in(set typeSet) bool { return set>>t&1 != 0 }

func (set typeSet) String() string {
	var names []string
	for t := Bool; t <= I16; t++ {
		if t.in(set) {
			names = append(names, t.String())
		}
	}
	return source.List(names, "or")
}

// bits returns the width of a type, or 0 for what is not a type.
func (t Type) bits() int {
	if int(t) >= len(typeBits) {
		return 0
	}
	return int(typeBits[t])
}

// signIndex returns the column for t in a table that has unsigned integers first, and then signed ones.
func (t Type) signIndex() int { return oneIf(t.in(signed)) }

// extended returns the type of the values that hold a t.
func (t Type) extended() Type {
	switch {
	case t.in(narrow & signed):
		return I32
	case t.in(narrow):
		return U32
	}
	return t
}

// A Value is the result of a micro-instruction. It is valid until the next [Builder.Place], or the end of the
// [Builder.When] that it was made in; what must last longer goes in a [Register]. A constant is valid everywhere. The
// zero Value is none. Values that are equal have the same bits.
type Value struct {
	id    id
	owner uint16
	typ   Type
}

// Type returns the value's type.
func (v Value) Type() Type { return v.typ }

// A Register holds a value from one place in a program to another: a guest's register, predicate or flag. It starts as
// zero.
type Register struct {
	index int32
	owner uint16
	typ   Type
}

// A Program is a finished guest program, which spindle.Recompile compiles. That may be done many times, and
// concurrently.
type Program front.Program[Layout]

// A Builder records one program. It is not safe for concurrent use.
type Builder struct {
	p          *program      // nil unless it is recording
	owner      uint16        // the mark on this Builder's values, registers and labels
	current    int32         // the block that is being recorded
	firstValid id            // the first node after the last label
	at         source.Pos    // the guest address, from At
	precise    nodeFlags     // the flag for operations on floats, from Precise
	misuse     *source.Abort // the first wrong call

	constants [256]id // a cache of the latest constants, by a hash of their type and bits
}

// builders tells one Builder's values from another's.
var builders atomic.Uint32

// New returns a Builder that stands at the start of an empty program.
func New(config Config) *Builder {
	config.State = config.State.clone()
	config.Constants = slices.Clone(config.Constants)
	b := &Builder{p: newProgram(&config), owner: uint16(builders.Add(1)%math.MaxUint16) + 1, current: entry}
	if err := config.check(); err != nil {
		b.fail("New", "%v", err)
	}
	return b
}

// Finish ends the program, which returns if control reaches its end. The Builder ignores all calls from then on.
func (b *Builder) Finish() *Program {
	b.Return()
	b.checkLabels()
	if p := b.p; p != nil {
		b.p = nil
		b.misuse = &finishedAlready
		return (*Program)(front.NewProgram[Layout](p))
	}
	b.fail("Finish", "the Builder is not from New")
	return (*Program)(front.NewProgram[Layout](misused{cause: b.misuse}))
}

var finishedAlready = source.Abort{Severity: source.Error, Message: "Finish: the Builder is finished already"}

// misused stands for a program whose recording has stopped.
type misused struct{ cause *source.Abort }

func (m misused) Lower(*front.Job) Layout { panic(new(*m.cause)) }
func (misused) Release()                  {}

// fail stops the recording, unless it has stopped.
func (b *Builder) fail(call, format string, args ...any) {
	b.p = nil
	if b.misuse == nil {
		b.misuse = &source.Abort{
			Severity: source.Error,
			Span:     source.Span{Start: b.at, End: b.at},
			Message:  call + ": " + fmt.Sprintf(format, args...),
		}
	}
}

// At gives the guest address that the next micro-instructions come from, for errors.
func (b *Builder) At(address uint32) { b.at = source.At(int(address % math.MaxInt32)) }

// Precise says whether the device must do the next operations on floats as they are written, and neither fuse nor
// reorder them. At first it need not.
func (b *Builder) Precise(on bool) {
	b.precise = 0
	if on {
		b.precise = precise
	}
}

// use checks an operand, and returns its node. If the operand is wrong, it stops the recording and returns 0.
func (b *Builder) use(call string, v Value, allowed typeSet) id {
	isOurs := b.p != nil && v.owner == b.owner && int(v.id) < len(b.p.nodes)
	if isOurs && v.typ.in(allowed) {
		n := &b.p.nodes[v.id]
		if n.op == opConstant || v.id >= b.firstValid && n.flags&expired == 0 {
			return v.id
		}
	}
	b.reportOperand(call, v, allowed)
	return 0
}

// reportOperand says why use has not accepted an operand.
func (b *Builder) reportOperand(call string, v Value, allowed typeSet) {
	switch {
	case b.p == nil:
	case v == Value{}:
		b.fail(call, "an operand is missing")
	case v.owner != b.owner:
		b.fail(call, "an operand is from another Builder")
	case !v.typ.in(allowed):
		b.fail(call, "an operand is %v, and must be %v", v.typ, allowed)
	default:
		b.fail(call, "an operand is from before the last label, or from a When that has ended; keep it in a Register")
	}
}

// optionalWord is use for a 32-bit integer that may be left out.
func (b *Builder) optionalWord(call string, v Value) id {
	if v == (Value{}) {
		return 0
	}
	return b.use(call, v, words)
}

// checkType stops the recording unless a type is one of those allowed.
func (b *Builder) checkType(call string, t Type, allowed typeSet) {
	if !t.in(allowed) && b.p != nil {
		b.fail(call, "the type is %v, and must be %v", t, allowed)
	}
}

// checkStage stops the recording unless the program is for one of these stages.
func (b *Builder) checkStage(call string, stages spirv.Stages) {
	if b.p != nil && !b.p.config.Stage.in(stages) {
		b.fail(call, "a %v shader cannot do this", b.p.config.Stage)
	}
}

// add records a node, and returns its result.
func (b *Builder) add(n node, args ...id) Value {
	if b.p == nil {
		return Value{}
	}
	if len(b.p.nodes) > maxNodes {
		b.fail("Builder", "the program has more than the limit of %d micro-instructions", maxNodes)
		return Value{}
	}
	n.at = b.at
	return Value{id: b.p.add(n, args), owner: b.owner, typ: n.typ.extended()}
}

// Const returns the constant of a type with these bits. A Bool is true unless they are 0.
func (b *Builder) Const(t Type, bits uint64) Value {
	b.checkType("Const", t, values)
	if t == Bool {
		bits = min(bits, 1)
	}
	mask := uint64(math.MaxUint64) >> (64 - max(t.bits(), 1))
	return b.constant(t, bits&mask)
}

// constant returns a constant. One that is still in the cache gets no new node.
func (b *Builder) constant(t Type, bits uint64) Value {
	if b.p == nil {
		return Value{}
	}
	// This is Fibonacci hashing: the top byte of the product depends on every bit of the key.
	const goldenRatio = 0x9e3779b97f4a7c15
	key := bits + uint64(t)<<40
	recent := &b.constants[key*goldenRatio>>56]
	if n := &b.p.nodes[*recent]; n.typ == t && n.bits() == bits {
		return Value{id: *recent, owner: b.owner, typ: t}
	}
	v := b.add(node{op: opConstant, typ: t, aux: uint32(bits), high: uint32(bits >> 32)})
	*recent = v.id
	return v
}

// Known returns the bits of a value if it is a constant, and not only computed from constants.
func (b *Builder) Known(v Value) (bits uint64, isKnown bool) {
	if b.use("Known", v, values) == 0 || b.p.nodes[v.id].op != opConstant {
		return 0, false
	}
	return b.p.nodes[v.id].bits(), true
}

// Uint returns a constant of type U32.
func (b *Builder) Uint(n uint32) Value { return b.constant(U32, uint64(n)) }

// Float returns the constant of type F16, F32 or F64 that is nearest to f.
func (b *Builder) Float(t Type, f float64) Value {
	b.checkType("Float", t, floats)
	return b.Const(t, ir.FloatBits(f, t.bits()))
}

// NewRegister adds a register.
func (b *Builder) NewRegister(t Type) Register {
	b.checkType("NewRegister", t, values)
	if b.p == nil {
		return Register{}
	}
	b.p.registers = append(b.p.registers, register{typ: t})
	return Register{index: int32(len(b.p.registers) - 1), owner: b.owner, typ: t}
}

// register checks a Register, and returns its record, or nil.
func (b *Builder) register(call string, r Register) *register {
	if b.p == nil || r.owner != b.owner || int(r.index) >= len(b.p.registers) {
		b.fail(call, "the register is not from this Builder's NewRegister")
		return nil
	}
	return &b.p.registers[r.index]
}

// Get returns what a register holds. Up to the next label, goto or When, that is the very Value that it was last Set
// to.
func (b *Builder) Get(r Register) Value {
	held := b.register("Get", r)
	if held == nil {
		return Value{}
	}
	if held.block != b.current { // The value comes from other blocks, and the analysis will find it.
		v := b.add(node{op: opGet, typ: r.typ})
		if v.id == 0 {
			return v
		}
		held.block = b.current
		held.value = v.id
		b.p.addUse(&held.gets, b.current, v.id)
	}
	return Value{id: held.value, owner: b.owner, typ: r.typ}
}

// Set puts a value of its type in a register.
func (b *Builder) Set(r Register, v Value) {
	held := b.register("Set", r)
	value := b.use("Set", v, 1<<r.typ)
	if b.p == nil {
		return
	}
	held.block = b.current
	held.value = value
	if b.p.registerUses[held.sets].block == b.current { // Only a block's last Set is seen from outside it.
		b.p.registerUses[held.sets].value = value
	} else {
		b.p.addUse(&held.sets, b.current, value)
	}
}

var typeBits = [...]uint8{
	Bool: 1,
	U8:   8, I8: 8,
	U16: 16, I16: 16, F16: 16,
	U32: 32, I32: 32, F32: 32,
	U64: 64, I64: 64, F64: 64,
}

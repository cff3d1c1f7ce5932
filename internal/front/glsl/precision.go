package glsl

// Two kinds of qualifier stand on declarations and are about the arithmetic around them.
//
// `precise` flows backwards, to what is assigned to a variable, so it cannot be decided in one pass. Each precise
// thing that is used gets a decoration, and pass.PropagatePrecise does the rest at the end.
//
// `mediump` and `lowp` flow forwards (GLSL ES 3.20, section 4.7.3): an operation has the highest precision among its
// operands, and a literal or a Boolean has none of its own. So with a mediump m and a highp h, m * 2.0 is relaxed and
// m * h is not. Every operand carries its relaxation. More precision is always allowed, so the zero value is full
// precision, and a rule that is missing costs only speed.

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A relaxation is the precision of an operand, as far as SPIR-V tells them apart. That of an operation is the least
// among its operands'.
type relaxation uint8

const (
	unrelaxed   relaxation = iota // highp
	relaxed                       // mediump or lowp
	unqualified                   // whatever the other operands have
)

func (p precision) relaxation() relaxation {
	if p.isRelaxed() {
		return relaxed
	}
	return unrelaxed
}

// asOperand returns what x contributes to the precision of an operation.
func (x *operand) asOperand() relaxation {
	if x.t.kind == numeric && x.t.scalar == builtin.Bool {
		return unqualified
	}
	return x.relaxation
}

func leastRelaxation(args []operand) relaxation {
	least := unqualified
	for i := range args {
		least = min(least, args[i].asOperand())
	}
	return least
}

// nextValue returns the handle that the next instruction will have.
func (c *compiler) nextValue() ir.Value { return ir.Value(c.b.Len()) }

// relax flags the instructions from first on, which make up one operation, if that is relaxed.
func (c *compiler) relax(first ir.Value, r relaxation) {
	if r == relaxed {
		c.relaxFrom(first)
	}
}

func (c *compiler) relaxFrom(first ir.Value) {
	b := &c.b
	for v := first; v < c.nextValue(); v++ {
		t := b.TypeOf(v)
		if b.TypeOp(t) == spirv.OpTypeMatrix {
			t = b.Part(t, 0)
		}
		kind, width := b.KindOf(t)
		op := b.Op(v)
		// A buffer keeps a Boolean as an unsigned integer, of which any bit may be the one that makes it true.
		mayBeBool := kind == ir.Uint && (op == spirv.OpLoad || op == spirv.OpVectorShuffle)
		isOperation := !c.isConstant(v) && !ir.IsOwn(op)
		if width == 32 && isOperation && !mayBeBool {
			b.Inst(v).Flags |= ir.RelaxedPrecision
		}
	}
}

// callWithPrecision calls a built-in function, and gives the result its precision (GLSL ES 3.20, chapter 8).
func (c *compiler) callWithPrecision(call invocation) operand {
	if len(call.args) == 0 || call.args[0].relaxation == unrelaxed {
		return c.callBuiltIn(call)
	}
	ofFirst := call.args[0].relaxation
	ofAll := leastRelaxation(call.args)
	first := c.nextValue()
	x := c.callBuiltIn(call)
	switch {
	case followsArguments(call.id):
		x.relaxation = ofAll
		c.relax(first, ofAll)
	case takesImage(call.id) && isTexel(x.t):
		x.relaxation = ofFirst // The coordinates keep their own.
		c.relax(x.value, ofFirst)
	}
	return x
}

func takesImage(id builtin.ID) bool {
	return (id.Is(builtin.Sampling) || id.Is(builtin.Image)) && !id.Is(builtin.Atomic)
}

// isTexel tells what a texture function has read from a size, a level of detail or a code of residency.
func isTexel(t *typ) bool { return t.isVector() && t.rows == 4 || t.isScalar() && t.scalar.IsFloat() }

// followsArguments reports whether a function has the precision of its arguments, as an operator does. The others,
// such as those that pack or reinterpret bits, state their own.
func followsArguments(id builtin.ID) bool {
	switch id {
	case builtin.Fma, builtin.Min3, builtin.Max3, builtin.Mid3:
		return true
	}
	return isCoreFunction(id) || id.Is(builtin.Derivative)
}

// declarePrecise tells pass.PropagatePrecise of a variable that is precise.
func (c *compiler) declarePrecise(s *symbol) {
	switch {
	case s.root == 0 || !s.has(precise) && !cmp.Or(s.owner, s).has(precise):
	case s.owner != nil && s.overlay == 0:
		block, _ := c.b.Pointee(c.b.TypeOf(s.root))
		c.b.DecorateMember(block, int(c.b.Int(s.path[0])), spirv.DecorationNoContraction, 0)
	default:
		c.b.Decorate(s.root, spirv.DecorationNoContraction, 0)
	}
}

// qualifyResult gives a function the qualifiers that one of its declarations has for its result.
func (c *compiler) qualifyResult(f *function, q *qualifiers) {
	f.access |= q.flags & nonUniform
	if f.fn == nil {
		return
	}
	if q.has(precise) {
		c.b.Decorate(f.fn.Value, spirv.DecorationNoContraction, 0)
	}
	if q.precision.isRelaxed() && f.relaxation != relaxed {
		f.relaxation = relaxed
		c.b.Decorate(f.fn.Value, spirv.DecorationRelaxedPrecision, 0)
	}
}

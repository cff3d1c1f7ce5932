package pass

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A value is visible only to the end of its arm, but a block may stand outside the arm of one that dominates it. This
// file carries such a value there in a variable:
//
//	loop { x = f(); break if c }      gives      loop { x = f(); v = x; break if c }
//	g(x)                                         g(v)
//
// No variable can hold a pointer or a resource, so that is rematerialized: its instruction is repeated at the use.
// A first walk finds the values that need variables. If there are any, a second adds the stores and the loads.

// A Repairer tracks which values are visible during a walk over a body. It keeps its storage from one function to the
// next. The zero Repairer is ready.
type Repairer struct {
	b       *ir.Builder
	code    []ir.Value   // the body as it was
	first   ir.Value     // the least value that the function defines
	values  []valueScope // by value, from first on
	ended   []bool       // by arm
	opened  []int32      // the arms that have not ended
	pending []ir.Value   // the values that are yet to be stored in their variables

	originals map[ir.Value]ir.Value // what each load and copy stands for
}

// A valueScope says where a value is defined, and how it gets to uses that cannot see it.
type valueScope struct {
	arm      int32 // 0 for what is visible everywhere
	variable ir.Value
}

// scopeOf returns nil for what the function's body did not have before the repair.
func (r *Repairer) scopeOf(v ir.Value) *valueScope {
	if v.IsLit() || v < r.first || int(v-r.first) >= len(r.values) {
		return nil
	}
	return &r.values[v-r.first]
}

// isHidden reports whether v's arm has ended.
func (r *Repairer) isHidden(v ir.Value) bool {
	c := r.scopeOf(v)
	return c != nil && r.ended[c.arm]
}

// walk visits the body, and knows meanwhile which arms have ended.
func (r *Repairer) walk(body []ir.Value, visit func(v ir.Value)) {
	r.ended = append(r.ended[:0], false)
	r.opened = append(r.opened[:0], 0)
	for _, v := range body {
		op := r.b.Op(v)
		// A continuing arm sees the values of the loop's body.
		last := len(r.opened) - 1
		if ir.Divides(op) && op != ir.OpContinuing {
			r.ended[r.opened[last]] = true
			r.opened = r.opened[:last]
		}
		visit(v)
		r.scopeOf(v).arm = r.opened[len(r.opened)-1]
		if ir.IsRegion(op) || op == ir.OpElse || op == ir.OpCase {
			r.opened = append(r.opened, int32(len(r.ended)))
			r.ended = append(r.ended, false)
		}
	}
}

// Repair makes every operand visible where it is used, in the function that b has built. No instruction in its body is
// less than first, and the operands of each Case must be visible already.
func (r *Repairer) Repair(b *ir.Builder, first ir.Value) {
	r.b = b
	r.first = first
	fn := b.Building()
	body := fn.Body
	r.values = arena.Zeros(r.values, b.Len()-int(r.first))
	needed := false
	r.walk(body, func(v ir.Value) {
		for _, a := range b.Args(v) {
			if r.isHidden(a) {
				needed = true
				r.prepare(a)
			}
		}
	})
	if !needed {
		return
	}
	fn.Body = r.code[:0]
	r.code = body
	r.originals = nil
	r.walk(body, func(v ir.Value) {
		body = body[1:]
		if b.Op(v) != ir.OpParam { // Params stay together, so they are stored after the last.
			for _, defined := range r.pending {
				b.At = b.Pos(defined)
				b.Store(r.scopeOf(defined).variable, defined)
			}
			r.pending = r.pending[:0]
		}
		b.At = b.Pos(v)
		r.fetchOperands(v, 0)
		isConditional := b.Op(v) == ir.OpBreakIf || b.Op(v) == ir.OpBreakUnless
		if isConditional && b.Op(body[0]) == ir.OpRepeat { // Nothing may come between these two.
			r.fetchOperands(body[0], 0)
		}
		fn.Body = append(fn.Body, v)
		if r.scopeOf(v).variable != 0 {
			r.pending = append(r.pending, v)
		}
	})
}

// isHandle reports whether v is a pointer or a resource, which no variable can hold. One can hold a variable pointer,
// which is one that is chosen at run time.
func (r *Repairer) isHandle(v ir.Value) bool {
	op := r.b.Op(v)
	if op == ir.OpParam || op == spirv.OpSelect || op == spirv.OpFunctionCall {
		return false
	}
	switch t := r.b.TypeOf(v); r.b.TypeOp(t) {
	case spirv.OpTypePointer, spirv.OpTypeUntypedPointerKHR:
		return op != spirv.OpLoad && r.b.ClassOf(v) != spirv.StorageClassPhysicalStorageBuffer
	case spirv.OpTypeImage, spirv.OpTypeSampler, spirv.OpTypeSampledImage, spirv.OpTypeAccelerationStructureKHR:
		return true
	}
	return false
}

// prepare gives a variable to a value that is used where it is not visible, or to those that a handle is made of.
func (r *Repairer) prepare(v ir.Value) {
	for work := append(make([]ir.Value, 0, 8), v); len(work) > 0; {
		v = work[len(work)-1]
		work = work[:len(work)-1]
		switch c := r.scopeOf(v); {
		case !r.isHidden(v):
		case r.isHandle(v):
			work = append(work, r.b.Args(v)...)
		case c.variable == 0:
			c.variable = r.b.Var(r.b.TypeOf(v))
		}
	}
}

// fetchOperands replaces those of v that are not visible here.
func (r *Repairer) fetchOperands(v ir.Value, depth int) {
	b := r.b
	if depth > spirv.MaxNesting {
		source.Abortf(source.Error, b.Span(v),
			"a pointer is derived in more than the limit of %d steps", spirv.MaxNesting)
	}
	for i, a := range b.Args(v) {
		if !r.isHidden(a) {
			continue
		}
		var again ir.Value
		if r.isHandle(a) {
			again = b.Clone(a)
			r.restoreOperands(again)
			r.fetchOperands(again, depth+1)
			b.Paste([]ir.Value{again})
		} else {
			again = b.Load(r.scopeOf(a).variable)
			b.Inst(again).Flags = b.Inst(a).Flags & ir.NonUniform
		}
		b.Args(v)[i] = again
		arena.Put(&r.originals, again, a)
	}
}

// restoreOperands gives the copy of an instruction the operands that it had before the repair. What has replaced them
// is visible only where the instruction itself is.
func (r *Repairer) restoreOperands(v ir.Value) {
	args := r.b.Args(v)
	for i, a := range args {
		if original, ok := r.originals[a]; ok {
			args[i] = original
		}
	}
}

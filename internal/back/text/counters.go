package text

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Where signed overflow is undefined, signed arithmetic is done unsigned. This file spares the steps of loops that,
// because the loop's own test shows that they cannot overflow:
//
//	for (int i = 0; i < n; i++)      and not      for (int i = 0; i < n; i = int(uint(i) + 1u))
//
// A test that stands in a loop's body, before any continue, bounds a value for the rest of that turn. If the value was
// loaded from a local variable, it bounds what is loaded from there until the variable may have changed. Within
// one turn the order of the code is the order in which it runs, so one walk finds all that; inner loops are left out.

// A bound says how far a signed scalar is known to be from the ends of its type, in a turn of a loop.
type bound struct {
	loop         ir.Value
	above, below uint64
}

type counterFinder struct {
	*Writer
	open   []counterRegion
	bounds map[ir.Value]bound    // by value or by variable
	loads  map[ir.Value]ir.Value // the latest load of each variable, unless it has been written since
}

type counterRegion struct {
	region       ir.Value
	loop         int // the place in the list of the innermost loop that is or holds it, or -1
	hasContinued bool
}

// findCounters marks the sums and differences in a function that stay in range.
func (w *Writer) findCounters(f *ir.Func) {
	c := counterFinder{Writer: w, open: []counterRegion{{loop: -1}}}
	for _, v := range f.Body {
		top := c.open[len(c.open)-1]
		switch op := w.Op(v); {
		case op == ir.OpLoop:
			c.open = append(c.open, counterRegion{region: v, loop: len(c.open)})
		case ir.IsRegion(op):
			c.open = append(c.open, counterRegion{region: v, loop: top.loop})
		case op == ir.OpEnd:
			c.open = c.open[:len(c.open)-1]
		case top.loop < 0:
		case op == ir.OpContinue:
			c.open[top.loop].hasContinued = true
		case isConditionalBreak(op):
			if top.region == w.Args(v)[0] && !top.hasContinued {
				c.noteTest(top.region, w.Args(v)[1], op == ir.OpBreakUnless)
			}
		default:
			c.visit(v, c.open[top.loop].region)
		}
	}
}

func (c *counterFinder) visit(v, loop ir.Value) {
	args := c.Args(v)
	switch op := c.Op(v); op {
	case spirv.OpLoad:
		if c.localBehind(args[0]) != args[0] {
			return
		}
		arena.Put(&c.loads, args[0], v)
		if b := c.bounds[args[0]]; b.loop == loop {
			c.bounds[v] = b
		}
	case spirv.OpIAdd, spirv.OpISub:
		b := c.bounds[args[0]]
		if b.loop != loop || c.Op(args[1]) != spirv.OpConstant || c.TypeOf(args[1]) != c.TypeOf(v) {
			return
		}
		step := c.Int(args[1])
		room := b.above
		if (step < 0) != (op == spirv.OpISub) {
			room = b.below
		}
		if uint64(max(step, -step)) <= room && c.TypeOf(args[0]) == c.TypeOf(v) {
			c.mark(v, staysInRange)
		}
	default:
		for _, a := range args {
			if !a.IsLit() && c.Op(a) == spirv.OpVariable {
				delete(c.bounds, a)
				delete(c.loads, a)
			}
		}
	}
}

// noteTest takes in that a condition has some value for the rest of a turn.
func (c *counterFinder) noteTest(loop, condition ir.Value, holds bool) {
	op := c.Op(condition)
	if !holds {
		op = eval.Opposite(op)
	}
	args := c.Args(condition)
	switch op {
	case spirv.OpSLessThan, spirv.OpSLessThanEqual:
		c.noteOrder(loop, args[0], args[1], op == spirv.OpSLessThan)
	case spirv.OpSGreaterThan, spirv.OpSGreaterThanEqual:
		c.noteOrder(loop, args[1], args[0], op == spirv.OpSGreaterThan)
	}
}

func (c *counterFinder) noteOrder(loop, less, more ir.Value, isStrict bool) {
	kind, width := c.KindOf(c.TypeOf(less))
	if kind != ir.Int || c.TypeOf(less) != c.TypeOf(more) {
		return
	}
	largest := uint64(1)<<(width-1) - 1
	gap := uint64(ir.Flag(isStrict).Lit())
	upper := bound{loop: loop, above: gap}
	lower := bound{loop: loop, below: gap}
	if c.Op(more) == spirv.OpConstant {
		upper.above += largest - uint64(c.Int(more))
	}
	if c.Op(less) == spirv.OpConstant {
		lower.below += largest + 1 + uint64(c.Int(less))
	}
	c.noteBound(less, upper)
	c.noteBound(more, lower)
}

func (c *counterFinder) noteBound(v ir.Value, b bound) {
	arena.Put(&c.bounds, v, b)
	if c.Op(v) == spirv.OpLoad && c.loads[c.Args(v)[0]] == v {
		c.bounds[c.Args(v)[0]] = b
	}
}

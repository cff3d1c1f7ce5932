package text

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// raiseFunction copies a function's body forward, and raises each instruction on the way.
func (w *Writer) raiseFunction(f *ir.Func) {
	code := w.restart(f)
	var open []int // where each open region starts in the new body
	for i := 0; i < len(code); i++ {
		v := code[i]
		op := w.Op(v)
		if ir.IsRegion(op) {
			open = append(open, w.Mark())
		}
		w.raise(v)
		if op != ir.OpEnd {
			continue
		}
		start := open[len(open)-1]
		open = open[:len(open)-1]
		if params := w.paramsAt(code[i+1:]); len(params) == 1 && w.foldChoice(f, start, params[0]) {
			i++
		}
	}
}

// restart empties a function's body, directs the builder there, and returns what it held.
func (w *Writer) restart(f *ir.Func) []ir.Value {
	w.Start(w.Module, f)
	return w.Cut(0)
}

func (w *Writer) keep(v ir.Value) {
	f := w.Building()
	f.Body = append(f.Body, v)
}

// paramsAt returns the Params that code starts with.
func (w *Writer) paramsAt(code []ir.Value) []ir.Value {
	n := 0
	for n < len(code) && w.Op(code[n]) == ir.OpParam {
		n++
	}
	return code[:n]
}

// update brings the operands of v up to date, and makes it the instruction in hand.
func (w *Writer) update(v ir.Value) {
	if at := w.Pos(v); at != 0 {
		w.At = at
	}
	args := w.Args(v)
	for i, a := range args {
		if uint(a) < uint(len(w.facts)) && w.facts[a].to != 0 { // A literal is past the end.
			args[i] = w.current(a)
		}
	}
}

// current returns what stands for a value by now.
func (w *Writer) current(v ir.Value) ir.Value {
	for w.at(v).to != 0 {
		v = w.at(v).to
	}
	return v
}

// raise adds v to the body with a spelling, or else what stands for it.
func (w *Writer) raise(v ir.Value) {
	w.update(v)
	if w.is(v, raised) || ir.IsOwn(w.Op(v)) {
		w.keep(v)
		return
	}
	mark := w.Mark()
	result := w.simplify(v)
	if result == v {
		result = w.matchSigns(v)
	}
	if result == v {
		result = w.language.Raise(v)
	}

	if w.Mark() > mark {
		flags := w.Inst(v).Flags
		for _, added := range w.Cut(mark) {
			w.Inst(added).Flags |= flags & (ir.Precise | ir.RelaxedPrecision)
			w.raise(added)
		}
		w.update(v)
	}
	switch result {
	case v:
		w.mark(v, raised)
		w.keep(v)
	case 0:
	default:
		w.replace(v, w.current(result))
	}
}

// replace makes another value stand for v, and lends it the source's name for v.
func (w *Writer) replace(v, with ir.Value) {
	w.at(v).to = with
	isNew := with > v && !w.isGlobal(with)
	if name := w.Index.NameOf(v); name != "" && isNew {
		w.Module.Name(with, name)
	}
}

// isGlobal reports whether a value belongs to no function.
func (w *Writer) isGlobal(v ir.Value) bool {
	switch op := w.Op(v); op {
	case spirv.OpVariable:
		return w.ClassOf(v) != spirv.StorageClassFunction
	case spirv.OpUndef, spirv.OpFunction, spirv.OpString:
		return true
	default:
		class := ir.OpClass(op)
		return class == ir.Constant || class == ir.SpecConstant || class == ir.Declaration
	}
}

// raiseConstant gives a constant its spelling, or returns what stands for it. That is done when the text first has it,
// in a function of its own that is never written. So all that it adds is nested.
func (w *Writer) raiseConstant(c ir.Value) ir.Value {
	saved := w.Builder
	w.Builder = ir.Builder{}
	w.scratch = ir.Func{Value: c, Body: w.scratch.Body[:0]}
	w.Start(saved.Module, &w.scratch)
	w.At = saved.At
	switch args := w.Args(c); w.Op(c) {
	case spirv.OpUndef:
		w.at(c).to = w.Zero(w.TypeOf(c))
	case spirv.OpSpecConstantOp:
		w.raiseInPlaceOf(c, spirv.Op(args[0].Lit()), args[1:])
	case spirv.OpSpecConstantComposite:
		w.raiseInPlaceOf(c, spirv.OpCompositeConstruct, args)
	default:
		w.raise(c)
	}
	w.Builder = saved
	return w.current(c)
}

// raiseInPlaceOf raises the instruction that a derived specialization constant stands for.
func (w *Writer) raiseInPlaceOf(c ir.Value, op spirv.Op, args []ir.Value) {
	v := w.Emit(op, w.TypeOf(c), args...)
	w.Cut(0)
	w.raise(v)
	w.at(c).to = w.current(v)
}

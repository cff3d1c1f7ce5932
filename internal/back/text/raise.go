package text

import (
	"slices"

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
	result := w.matchSigns(v)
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

// maxChoiceArm is the most instructions that an arm may have for its region to become an expression.
const maxChoiceArm = 48

// foldChoice turns the If that has just been raised, and that gives one Param, into &&, || or ?:, if it can.
//
//	If %c                         %v = FOrdLessThan bool %x %y     (lazy)
//	  %v = FOrdLessThan ...  =>   %p = %c && %v
//	  Break %v
//	Else
//	  Break %c
//	End
//	%p = Param bool
//
// The arms' instructions stay in the body, marked so that they are nested and thereby still run only when they should.
func (w *Writer) foldChoice(f *ir.Func, start int, param ir.Value) bool {
	code := f.Body[start:]
	if w.Op(code[0]) != ir.OpIf || len(code) > 2*maxChoiceArm {
		return false
	}
	middle := slices.IndexFunc(code, func(v ir.Value) bool { return w.Op(v) == ir.OpElse })
	if middle < 0 {
		return false
	}
	first := code[1:middle]
	second := code[middle+1 : len(code)-1]
	ifTrue, firstEffects := w.valueOfArm(code[0], first)
	ifFalse, secondEffects := w.valueOfArm(code[0], second)
	if ifTrue == 0 || ifFalse == 0 {
		return false
	}

	// What the condition is in each arm is known there: a front end passes it on, or passes the constant.
	condition := w.Args(code[0])[0]
	negated := ir.Value(0)
	if w.Op(condition) == spirv.OpLogicalNot {
		negated = w.Args(condition)[0]
	}
	t := w.TypeOf(param)
	var operator string
	args := [3]ir.Value{condition, ifTrue, ifFalse}
	switch {
	case ifFalse == condition || w.Op(ifFalse) == spirv.OpConstantFalse:
		operator = "&&"
	case ifFalse == negated:
		operator = "||"
		args[0] = negated
	case ifTrue == condition || w.Op(ifTrue) == spirv.OpConstantTrue:
		operator = "||"
		args[1] = ifFalse
	}
	kind, _ := w.KindOf(t)
	isSpellable := operator != "" && w.Syntax.HasShortCircuit || w.Syntax.HasConditional && kind != ir.NotScalar
	if !isSpellable {
		return false
	}

	w.At = w.Pos(code[0])
	for _, v := range w.Cut(start) {
		if !ir.IsOwn(w.Op(v)) {
			w.mark(v, lazy)
			w.keep(v)
		}
	}
	var choice ir.Value
	if operator != "" && w.Syntax.HasShortCircuit {
		choice = w.Operator(w.Emit(OpSpelled, t, args[:2]...), operator)
	} else {
		choice = w.As(w.Emit(OpSpelled, t, condition, ifTrue, ifFalse), "$0 ? $1 : $2")
	}
	w.setEffects(choice, firstEffects|secondEffects)
	w.replace(param, choice)
	return true
}

// valueOfArm returns the value that an arm of an If passes and the effects of working it out, if all of the arm can be
// one expression. Otherwise it returns 0.
func (w *Writer) valueOfArm(region ir.Value, arm []ir.Value) (result ir.Value, effects ir.Effects) {
	exit := arm[len(arm)-1]
	if w.Op(exit) != ir.OpBreak || w.Args(exit)[0] != region {
		return 0, 0
	}
	result = w.Args(exit)[1]
	code := arm[:len(arm)-1]
	for i, v := range code {
		own := w.effectsOf(v)
		isOrdered := own&ir.Writes == 0 || v == result && i == len(code)-1 // It comes after all its operands.
		if w.TypeOf(v) == 0 || ir.IsOwn(w.Op(v)) || !isOrdered {
			return 0, 0
		}
		if w.Syntax.MayEvaluateBothArms && !w.isHarmless(v, own) {
			return 0, 0
		}
		if w.wantsName(v) || w.usesIn(arm[i+1:], v) > 1 && !w.isRepeatable(v) {
			return 0, 0
		}
		effects |= own
	}
	return result, effects
}

// isHarmless reports whether an instruction with some effects may run where the source would not run it.
func (w *Writer) isHarmless(v ir.Value, effects ir.Effects) bool {
	args := w.Args(v)
	switch op := w.Op(v); {
	case effects&(ir.Writes|ir.Convergent) != 0:
		return false
	case effects&ir.Partial == 0, op == spirv.OpLoad, ir.OpClass(op) == ir.Conversion:
		return true
	case op == spirv.OpAccessChain:
		return !slices.ContainsFunc(args[1:], func(index ir.Value) bool { return !w.IsConstant(index) })
	default:
		return ir.OpClass(op) == ir.IntegerArithmetic && w.IsSafeDivisor(args[1])
	}
}

func (w *Writer) usesIn(code []ir.Value, v ir.Value) (count int) {
	for _, user := range code {
		for a := range w.operands(user) {
			if a == v {
				count++
			}
		}
	}
	return count
}

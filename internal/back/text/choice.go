package text

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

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
		isEager := kind != ir.NotScalar && w.isTrivial(first) && w.isTrivial(second)
		if isEager {
			w.selectEagerly(start, param, condition, ifTrue, ifFalse)
		}
		return isEager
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

// maxEagerArm is the most instructions, besides its exit, in an arm that is run whatever the condition.
const maxEagerArm = 4

// isTrivial reports whether an arm only reads a variable or does a little arithmetic, and cannot do harm.
func (w *Writer) isTrivial(arm []ir.Value) bool {
	isCostly := func(v ir.Value) bool {
		switch ir.OpClass(w.Op(v)) {
		case ir.Memory, ir.Composite, ir.Conversion, ir.IntegerArithmetic, ir.FloatArithmetic, ir.Bitwise, ir.Logical,
			ir.Comparison:
			return !w.isHarmless(v, w.effectsOf(v))
		}
		return true
	}
	code := arm[:len(arm)-1]
	return len(code) <= maxEagerArm && !slices.ContainsFunc(code, isCostly)
}

// selectEagerly replaces the If at the end of the body by both its arms and a Select, for a language without ?:.
func (w *Writer) selectEagerly(start int, param, condition, ifTrue, ifFalse ir.Value) {
	code := w.Cut(start)
	for _, v := range code {
		if !ir.IsOwn(w.Op(v)) {
			w.keep(v)
		}
	}
	w.At = w.Pos(code[0])
	mark := w.Mark()
	choice := w.Emit(spirv.OpSelect, w.TypeOf(param), condition, ifTrue, ifFalse)
	w.Cut(mark)
	w.replace(param, choice)
	w.raise(choice)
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
		// Nested, it might come under a later && or ?:, and so run in fewer invocations than it does.
		if own&ir.Convergent != 0 && !w.is(v, lazy) && slices.ContainsFunc(code[i+1:], w.guardsOperands) {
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
		for _, a := range w.operands(user) {
			if a == v {
				count++
			}
		}
	}
	return count
}

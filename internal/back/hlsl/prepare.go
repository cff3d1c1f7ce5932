package hlsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// prepare does what must know more of a function than the instruction in hand.
func (w *writer) prepare() {
	hasGradient := map[ir.Value]bool{} // by function
	funcs := w.ReachedFuncs(w.Entries...)
	hasAtomics, hasNonUniform := w.surveyInstructions()
	mayNeedRewrite := hasAtomics || w.Uses(ir.OpSwitch) || w.Uses(spirv.OpConstantNull) || w.Uses(spirv.OpKill) ||
		w.Uses(spirv.OpTerminateInvocation)
	for _, f := range funcs {
		w.Poll()
		if hasAtomics || hasNonUniform {
			w.noteUses(f)
		}
		if mayNeedRewrite && slices.ContainsFunc(f.Body, w.needsRewrite) {
			w.rewrite(f)
		}
		if w.Uses(ir.OpLoop) {
			w.markLoops(f, hasGradient)
		}
	}
}

// surveyInstructions goes through the module's table, which is much quicker than a walk through its functions.
func (w *writer) surveyInstructions() (hasAtomics, hasNonUniform bool) {
	for v := range ir.Value(w.Len()) {
		inst := w.Inst(v)
		hasAtomics = hasAtomics || ir.OpClass(inst.Op) == ir.Atomic
		hasNonUniform = hasNonUniform || inst.Flags&ir.NonUniform != 0
	}
	return hasAtomics, hasNonUniform
}

// noteUses finds the atomic operations whose results are used, and the indices of descriptors that are not uniform.
func (w *writer) noteUses(f *ir.Func) {
	for _, v := range slices.Backward(f.Body) {
		op := w.Op(v)
		isHandedOn := op == spirv.OpLoad || op == spirv.OpSampledImage || op == spirv.OpImageTexelPointer
		for _, a := range w.Args(v) {
			if a.IsLit() {
				continue
			}
			switch from := w.Op(a); {
			case ir.OpClass(from) == ir.Atomic:
				w.usedAtomics[a] = true
			case isHandedOn && (from == spirv.OpLoad || from == spirv.OpAccessChain):
				w.Inst(a).Flags |= w.Inst(v).Flags & ir.NonUniform
			}
		}
	}
}

func isKill(op spirv.Op) bool { return op == spirv.OpKill || op == spirv.OpTerminateInvocation }

func (w *writer) needsRewrite(v ir.Value) bool {
	op := w.Op(v)
	isOfKind := op == ir.OpSwitch || isKill(op) || ir.OpClass(op) == ir.Atomic
	return isOfKind || slices.ContainsFunc(w.Args(v), w.isLargeZero)
}

func (w *writer) rewrite(f *ir.Func) {
	var open []spirv.Op
	w.Start(w.Module, f)
	for _, v := range w.Cut(0) {
		w.At = w.Pos(v)
		op := w.Op(v)
		switch {
		case ir.IsRegion(op):
			open = append(open, op)
		case op == ir.OpEnd:
			open = open[:len(open)-1]
		}

		args := w.Args(v)
		switch {
		case op == ir.OpSwitch && w.Arms(v) == 1: // FXC deletes a switch of one body. Without labels it is a do-while.
			w.SetArgs(v, w.Uint(0), ir.Lit(0))
		case isKill(op) && w.mustReturnAfterDiscard(f, open):
			w.discardAndReturn(f)
			continue
		case ir.OpClass(op) == ir.Atomic:
			w.fenceAtomic(v)
			continue
		case op == spirv.OpStore && w.isLargeZero(args[1]):
			w.storeZero(args[0])
			continue
		}
		for i, a := range args {
			if w.isLargeZero(a) {
				zero := w.largeZero(w.TypeOf(a))
				w.Args(v)[i] = zero
			}
		}
		w.Paste([]ir.Value{v})
	}
}

// mustReturnAfterDiscard reports whether a kill needs more than a discard. That only makes the invocation a helper,
// which goes on: round a loop that it would have left, out of a case with no break, or out of a function with no value.
func (w *writer) mustReturnAfterDiscard(f *ir.Func, open []spirv.Op) bool {
	hasResult := w.TypeOp(w.TypeOf(f.Value)) != spirv.OpTypeVoid
	return len(open) == 0 && hasResult || slices.Contains(open, ir.OpLoop) || slices.Contains(open, ir.OpSwitch)
}

func (w *writer) discardAndReturn(f *ir.Func) {
	w.Emit(spirv.OpDemoteToHelperInvocation, 0)
	if t := w.TypeOf(f.Value); w.TypeOp(t) != spirv.OpTypeVoid {
		w.Emit(spirv.OpReturnValue, 0, w.Zero(t))
	} else {
		w.Emit(spirv.OpReturn, 0)
	}
}

// markLoops gives [loop] to the loops that must stay loops: those that say so and, for FXC, those that hold a gradient.
// It would try to unroll these, and fail if it could not. The functions that f calls have been seen.
func (w *writer) markLoops(f *ir.Func, hasGradient map[ir.Value]bool) {
	type region struct {
		v     ir.Value
		start int
	}
	var open []region
	latest := -1 // where the latest gradient is
	for at, v := range f.Body {
		switch op := w.Op(v); {
		case ir.IsRegion(op):
			open = append(open, region{v: v, start: at})
		case op == ir.OpEnd:
			r := open[len(open)-1]
			open = open[:len(open)-1]
			if w.Op(r.v) == ir.OpLoop && (latest > r.start || w.Inst(r.v).Flags&ir.Keep != 0) {
				w.SetAttribute(r.v, "[loop]")
			}
		case !w.model.isForFXC():
		case takesGradient(op), op == spirv.OpFunctionCall && hasGradient[w.Args(v)[0]]:
			latest = at
			hasGradient[f.Value] = true
		}
	}
}

func takesGradient(op spirv.Op) bool {
	if ir.OpClass(op) == ir.ImageOp {
		form := ir.FormOf(op)
		return form.Kind == ir.Sample && !form.Explicit
	}
	return ir.OpClass(op) == ir.Derivative || op == spirv.OpImageQueryLod
}

package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// In the IR each operation says whether its precision is relaxed. In GLSL only declarations do, and an operation has
// the highest precision among its operands. More precision is always allowed, and less is not. So an operation that is
// not relaxed, and would have only mediump operands, gets one of them through a variable that is highp:
//
//	%p = FMul f32 %m %m      =>      float t1 = m;
//	                                 ... t1 * m ...

// precision writes the qualifier that a declaration of v needs, if any.
func (w *writer) precision(v ir.Value, t ir.Type) {
	element := w.Element(t)
	isImage := w.TypeOp(element) == spirv.OpTypeImage || w.TypeOp(element) == spirv.OpTypeSampledImage
	isRelaxed := w.usesMediump && w.isDeclaredMediump(v)
	switch {
	case isRelaxed && (isImage || w.takesPrecision(element)):
		w.Print("mediump ")
	case isImage && w.dialect.isES:
		w.Print("highp ")
	}
}

func (w *writer) isDeclaredMediump(v ir.Value) bool {
	return w.Inst(v).Flags&ir.RelaxedPrecision != 0 || w.Index.Has(v, spirv.DecorationRelaxedPrecision)
}

func (w *writer) takesPrecision(t ir.Type) bool {
	if w.TypeOp(t) == spirv.OpTypeMatrix {
		t = w.Part(t, 0)
	}
	_, width := w.KindOf(t)
	return width == 32
}

// isMediumpMember reports whether member i of a structure is declared so.
func (w *writer) isMediumpMember(t ir.Type, i int) bool {
	return w.usesMediump && w.memberDecorations(w.Declared(t))[i].isMediump
}

// mayBeMediump reports whether the text of a value may have less than full precision.
func (w *writer) mayBeMediump(v ir.Value) bool {
	return !v.IsLit() && (w.noted(v, isMediump) || w.isDeclaredMediump(v))
}

// keepPrecision notes whether an instruction may be mediump, and raises an operand's precision if it must not be.
func (w *writer) keepPrecision(v ir.Value) {
	op := w.Op(v)
	args := w.Args(v)
	class := ir.OpClass(op)
	onlyMoves := class == ir.Composite || class == ir.Memory || class == ir.Subgroup
	switch {
	case op == spirv.OpAccessChain || op == spirv.OpCompositeExtract:
		if w.mayBeMediump(args[0]) || w.selectsMediumpMember(args[0], args[1:]) {
			w.note(v, isMediump)
		}
	case onlyMoves || op == spirv.OpSelect:
		for _, a := range args { // These are exact, and only pass their operands' precision on.
			if w.mayBeMediump(a) {
				w.note(v, isMediump)
			}
		}
	case op == spirv.OpFunctionCall || class == ir.ImageOp || class == ir.Interpolation:
		if w.mayBeMediump(w.Origin(args[0])) {
			w.note(v, isMediump)
		}
	case w.Inst(v).Flags&ir.RelaxedPrecision == 0 && w.TypeOf(v) != 0:
		if kind, _ := w.KindOf(w.TypeOf(v)); kind != ir.Bool {
			w.raiseFirstOperand(v)
		}
	}
}

func (w *writer) selectsMediumpMember(base ir.Value, indices []ir.Value) bool {
	t := w.TypeOf(base)
	if w.TypeOp(t) == spirv.OpTypePointer {
		t = w.pointee(base)
	}
	for _, index := range indices {
		i := w.indexOf(index)
		if w.TypeOp(t) == spirv.OpTypeStruct && w.isMediumpMember(t, i) {
			return true
		}
		t = w.Part(t, i)
	}
	return false
}

// indexOf returns the number in a literal or a constant, and otherwise 0.
func (w *writer) indexOf(index ir.Value) int {
	if index.IsLit() {
		return int(index.Lit())
	}
	i, _ := w.Known(index)
	return int(i)
}

// raiseFirstOperand makes the first operand that is no constant highp. Some functions, and the shifts, take their
// precision from that one alone.
func (w *writer) raiseFirstOperand(v ir.Value) {
	for i, a := range w.Args(v) {
		if a.IsLit() || w.IsConstant(a) || !w.takesPrecision(w.TypeOf(a)) {
			continue
		}
		if w.mayBeMediump(a) || w.isMediumpChoice(a) {
			w.setOperand(v, i, w.inVariable(a))
		}
		return
	}
}

// isMediumpChoice reports whether v is a conditional expression, which is never raised, with a mediump operand.
func (w *writer) isMediumpChoice(v ir.Value) bool {
	args := w.Args(v)
	hasCondition := len(args) == 3 && !args[0].IsLit() && w.TypeOf(args[0]) == w.Bool()
	if w.Op(v) != text.OpSpelled || !hasCondition {
		return false
	}
	return slices.ContainsFunc(args[1:], func(a ir.Value) bool { return w.mayBeMediump(a) || w.isMediumpChoice(a) })
}

// inVariable returns a copy of a value in a variable of full precision.
func (w *writer) inVariable(v ir.Value) ir.Value {
	return w.AsInitializer(w.Spell(ir.Pure, "$0", w.TypeOf(v), v), "$0")
}

// lowResult spells a function whose result GLSL ES declares as lowp or mediump, and keeps that from spreading.
func (w *writer) lowResult(template string, t ir.Type, x ir.Value) ir.Value {
	result := w.Spell(ir.Pure, template, t, x)
	if w.dialect.isES {
		return w.AsInitializer(result, template)
	}
	return result
}

package hlsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// DXC has every function and conversion for halves. glslang has only those for floats, and converts nothing back by
// itself. What is written here serves both, and costs DXC nothing: the result of a built-in is cast to the type that it
// has there anyway, and a conversion goes by way of a float, which holds every half.

func (w *writer) isHalf(t ir.Type) bool {
	if w.TypeOp(t) == spirv.OpTypeMatrix {
		t = w.Part(t, 0)
	}
	kind, width := w.KindOf(t)
	return kind == ir.Float && width == 16
}

// holdsHalves reports whether any part of a type is a half.
func (w *writer) holdsHalves(t ir.Type) bool {
	t = w.Element(t)
	if w.TypeOp(t) != spirv.OpTypeStruct {
		return w.isHalf(t)
	}
	holds, isKnown := w.withHalf[t]
	if !isKnown {
		for i := range w.Parts(t) {
			holds = holds || w.holdsHalves(w.Part(t, i))
		}
		w.withHalf[t] = holds
	}
	return holds
}

// concernsHalves reports whether an instruction computes halves, or converts them to integers.
func (w *writer) concernsHalves(v ir.Value) bool {
	switch op := w.Op(v); ir.OpClass(op) {
	case ir.Conversion:
		if op == spirv.OpConvertFToS || op == spirv.OpConvertFToU {
			return w.isHalf(w.TypeOf(w.Args(v)[0]))
		}
		return (op == spirv.OpConvertSToF || op == spirv.OpConvertUToF) && w.isHalf(w.TypeOf(v))
	case ir.Math, ir.FloatArithmetic, ir.Idiom, ir.Derivative, ir.Subgroup, ir.SubgroupArithmetic:
		return w.isHalf(w.TypeOf(v))
	}
	return false
}

func (w *writer) withHalves(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	x := w.Args(v)[0]
	switch op {
	case spirv.OpConvertFToS, spirv.OpConvertFToU:
		return w.Emit(op, t, w.asSingle(x))
	case spirv.OpConvertSToF, spirv.OpConvertUToF:
		return w.asWidthOf(t, w.Emit(op, w.Like(t, w.F32()), x))
	case spirv.OpTranspose:
		return w.UnaryHelper("transposed", t, x, func(x ir.Value) ir.Value {
			return w.Columns(t, func(i int) ir.Value {
				return w.Columns(w.Part(t, 0), func(k int) ir.Value { return w.Extract(w.Extract(x, k), i) })
			})
		})
	}

	result := w.byClass(v)
	template := w.Template(result)
	if result != 0 && strings.HasSuffix(template, ")") && template[0] != '$' {
		w.As(result, "$t("+template+")")
	}
	return result
}

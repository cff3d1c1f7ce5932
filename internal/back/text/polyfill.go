package text

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Polyfill does an operation by simpler ones, in its place or in a helper, and returns the result. It returns 0 if it
// knows no way. Common tries it last, so a back end calls it only for what most of the other languages have.
func (w *Writer) Polyfill(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	switch op {
	case spirv.OpSMod:
		return w.binaryHelper("floor_mod", t, args, w.signedModulo)
	case spirv.OpIAddCarry:
		return w.binaryHelper("add_carry", t, args, func(x, y ir.Value) ir.Value { return w.addCarry(t, x, y) })
	case spirv.OpISubBorrow:
		return w.binaryHelper("sub_borrow", t, args, func(x, y ir.Value) ir.Value { return w.subBorrow(t, x, y) })
	case spirv.OpUMulExtended, spirv.OpSMulExtended:
		return w.mulExtended(t, args, op == spirv.OpSMulExtended)
	case spirv.GLSLSSign:
		return w.Emit(spirv.GLSLSClamp, t, args[0], w.Integer(t, -1), w.Integer(t, 1))
	case spirv.OpSDot, spirv.OpUDot, spirv.OpSUDot, spirv.OpSDotAccSat, spirv.OpUDotAccSat, spirv.OpSUDotAccSat:
		return w.packedDot(op, t, args)
	case spirv.OpBitFieldInsert, spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract:
		return w.bitField(op, t, args)
	}
	if ir.OpClass(op) == ir.Packing {
		return w.normalizedPacking(op, t, args)
	}
	if pick, ok := threeWayChoice(op); ok {
		return w.chooseOfThree(pick, t, args)
	}
	return w.floatPolyfill(op, t, args)
}

// binaryHelper is Helper for a function of x and y.
func (w *Writer) binaryHelper(name string, t ir.Type, args []ir.Value, body func(x, y ir.Value) ir.Value) ir.Value {
	return w.Helper(name, t, args[:2], []string{"x", "y"}, func(p []ir.Value) ir.Value { return body(p[0], p[1]) })
}

// UnaryHelper is Helper for a function of x.
func (w *Writer) UnaryHelper(name string, t ir.Type, arg ir.Value, body func(x ir.Value) ir.Value) ir.Value {
	return w.Helper(name, t, []ir.Value{arg}, []string{"x"}, func(p []ir.Value) ir.Value { return body(p[0]) })
}

// Named gives a value of a helper the name that it has if it needs one, and returns it.
func (w *Writer) Named(name string, v ir.Value) ir.Value {
	if !w.isGlobal(v) {
		w.Module.Name(v, name)
	}
	return v
}

// A choice picks one of three numbers: the least if inner and outer are both minimums, and so on. The median is the
// greater of two minimums.
type choice struct {
	inner, outer spirv.Op
}

func threeWayChoice(op spirv.Op) (choice, bool) {
	switch op {
	case spirv.AMDFMin3AMD:
		return choice{inner: spirv.GLSLFMin, outer: spirv.GLSLFMin}, true
	case spirv.AMDUMin3AMD:
		return choice{inner: spirv.GLSLUMin, outer: spirv.GLSLUMin}, true
	case spirv.AMDSMin3AMD:
		return choice{inner: spirv.GLSLSMin, outer: spirv.GLSLSMin}, true
	case spirv.AMDFMax3AMD:
		return choice{inner: spirv.GLSLFMax, outer: spirv.GLSLFMax}, true
	case spirv.AMDUMax3AMD:
		return choice{inner: spirv.GLSLUMax, outer: spirv.GLSLUMax}, true
	case spirv.AMDSMax3AMD:
		return choice{inner: spirv.GLSLSMax, outer: spirv.GLSLSMax}, true
	case spirv.AMDFMid3AMD:
		return choice{inner: spirv.GLSLFMin, outer: spirv.GLSLFMax}, true
	case spirv.AMDUMid3AMD:
		return choice{inner: spirv.GLSLUMin, outer: spirv.GLSLUMax}, true
	case spirv.AMDSMid3AMD:
		return choice{inner: spirv.GLSLSMin, outer: spirv.GLSLSMax}, true
	}
	return choice{}, false
}

func (w *Writer) chooseOfThree(pick choice, t ir.Type, args []ir.Value) ir.Value {
	first := w.Emit(pick.inner, t, args[0], args[1])
	second := args[2]
	if pick.inner != pick.outer {
		second = w.Emit(pick.inner, t, w.Emit(pick.outer, t, args[0], args[1]), args[2])
	}
	return w.Emit(pick.outer, t, first, second)
}

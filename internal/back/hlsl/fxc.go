package hlsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// FXC cannot store through a computed index to a vector, to a matrix, or to an array inside a local structure. The
// first two try each constant in turn, and the last goes through a copy of the array:
//
//	v[i] = x;      =>   if (i == 0u) { v.x = x; } if (i == 1u) { v.y = x; }
//	s.a[i] = x;    =>   float a[4] = s.a; a[i] = x; s.a = a;

// splitStore adds what stands for a store, if it is of those kinds. It takes the first such index, and leaves any
// others for when the stores that it adds are raised.
func (w *writer) splitStore(pointer, value ir.Value) bool {
	var indices []ir.Value
	for w.Op(pointer) == spirv.OpAccessChain {
		indices = slices.Concat(w.Args(pointer)[1:], indices)
		pointer = w.Args(pointer)[0]
	}
	t, class := w.Pointee(w.TypeOf(pointer))
	isInStruct := false
	for at, index := range indices {
		member, isKnown := w.Known(index)
		switch {
		case isKnown:
			isInStruct = isInStruct || w.TypeOp(t) == spirv.OpTypeStruct
		case !w.IsArray(t):
			w.storeByCases(pointer, indices, at, w.Parts(t), value)
			return true
		case isInStruct && class != spirv.StorageClassWorkgroup:
			array := w.Access(pointer, indices[:at]...)
			elements := w.namedVar(t, "elements")
			w.Store(elements, w.Load(array))
			w.Store(w.Access(elements, indices[at:]...), value)
			w.Store(array, w.Load(elements))
			return true
		}
		t = w.Part(t, int(member))
	}
	return false
}

func (w *writer) storeByCases(root ir.Value, indices []ir.Value, at, count int, value ir.Value) {
	index := indices[at]
	for i := range count {
		indices[at] = w.Integer(w.TypeOf(index), int64(i))
		w.If(w.Compare(spirv.OpIEqual, index, indices[at]))
		w.Store(w.Access(root, indices...), value)
		w.End()
	}
}

// mathForFXC returns what stands for a function that FXC gets wrong, or 0. Its trunc goes by way of an integer, and
// it folds isnan and isinf to false unless it is told to be strict.
func (w *writer) mathForFXC(v ir.Value) ir.Value {
	const infinity = 0x7f800000
	t := w.TypeOf(v)
	x := w.Args(v)[0]
	magnitude := func() ir.Value {
		bits := w.Cast(x, ir.Uint)
		return w.Apply(spirv.OpBitwiseAnd, bits, w.Integer(w.TypeOf(bits), 1<<31-1))
	}
	switch w.Op(v) {
	case spirv.GLSLTrunc:
		return w.UnaryHelper("toward_zero", t, x, func(x ir.Value) ir.Value {
			isNegative := w.Compare(spirv.OpFOrdLessThan, x, w.Number(t, 0))
			return w.Select(isNegative, w.Apply(spirv.GLSLCeil, x), w.Apply(spirv.GLSLFloor, x))
		})
	case spirv.OpIsNan:
		return w.Compare(spirv.OpUGreaterThan, magnitude(), w.Integer(w.Like(t, w.U32()), infinity))
	case spirv.OpIsInf:
		return w.Compare(spirv.OpIEqual, magnitude(), w.Integer(w.Like(t, w.U32()), infinity))
	}
	return 0
}

package text

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// normalizedPacking is Polyfill for the operations that pack normalized floats into a word, or unpack them.
func (w *Writer) normalizedPacking(op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	pack := func(name string, kind ir.Kind) ir.Value {
		return w.UnaryHelper(name, t, args[0], func(x ir.Value) ir.Value { return w.Bitcast(t, w.packFields(x, kind)) })
	}
	unpack := func(name string, kind ir.Kind) ir.Value {
		return w.UnaryHelper(name, t, args[0], func(x ir.Value) ir.Value { return w.unpackFields(t, x, kind) })
	}
	switch op {
	case spirv.GLSLPackUnorm4x8:
		return pack("pack_unorm8", ir.Uint)
	case spirv.GLSLPackSnorm4x8:
		return pack("pack_snorm8", ir.Int)
	case spirv.GLSLPackUnorm2x16:
		return pack("pack_unorm16", ir.Uint)
	case spirv.GLSLPackSnorm2x16:
		return pack("pack_snorm16", ir.Int)
	case spirv.GLSLUnpackUnorm4x8:
		return unpack("unpack_unorm8", ir.Uint)
	case spirv.GLSLUnpackSnorm4x8:
		return unpack("unpack_snorm8", ir.Int)
	case spirv.GLSLUnpackUnorm2x16:
		return unpack("unpack_unorm16", ir.Uint)
	case spirv.GLSLUnpackSnorm2x16:
		return unpack("unpack_snorm16", ir.Int)
	}
	return 0
}

// fieldRange returns the least float that a field of some width holds, and the integer that stands for 1.
func fieldRange(kind ir.Kind, width int) (least, one float64) {
	if kind == ir.Int {
		return -1, float64(int(1)<<(width-1) - 1)
	}
	return 0, float64(int(1)<<width - 1)
}

// packFields clamps, scales and rounds each component, and joins the results, the first lowest.
func (w *Writer) packFields(x ir.Value, kind ir.Kind) ir.Value {
	t := w.TypeOf(x)
	width := 32 / w.Parts(t)
	least, one := fieldRange(kind, width)
	clamped := w.Apply(spirv.GLSLFClamp, x, w.Number(t, least), w.Number(t, 1))
	rounded := w.Apply(spirv.GLSLRound, w.Apply(spirv.OpFMul, clamped, w.Number(t, one)))
	words := w.Like(t, w.U32())
	var fields ir.Value
	if kind == ir.Int {
		signed := w.Emit(spirv.OpConvertFToS, w.Like(t, w.I32()), rounded)
		fields = w.Apply(spirv.OpBitwiseAnd, w.Bitcast(words, signed), w.Integer(words, 1<<width-1))
	} else {
		fields = w.Emit(spirv.OpConvertFToU, words, rounded)
	}
	word := w.Extract(w.Named("fields", fields), 0)
	for i := 1; i < w.Parts(t); i++ {
		placed := w.Apply(spirv.OpShiftLeftLogical, w.Extract(fields, i), w.Uint(uint32(i*width)))
		word = w.Apply(spirv.OpBitwiseOr, word, placed)
	}
	return word
}

// unpackFields moves a different field to the top of each lane, and down again, which extends it. Then it scales them.
func (w *Writer) unpackFields(t ir.Type, word ir.Value, kind ir.Kind) ir.Value {
	width := 32 / w.Parts(t)
	least, one := fieldRange(kind, width)
	words := w.Like(t, w.U32())
	counts := w.Columns(words, func(i int) ir.Value { return w.Uint(uint32(32 - width - i*width)) })
	atTop := w.Apply(spirv.OpShiftLeftLogical, w.Widen(w.Bitcast(w.U32(), word), t), counts)
	down := w.Integer(words, int64(32-width))
	if kind == ir.Uint {
		fields := w.Named("fields", w.Apply(spirv.OpShiftRightLogical, atTop, down))
		return w.Apply(spirv.OpFDiv, w.Emit(spirv.OpConvertUToF, t, fields), w.Number(t, one))
	}
	fields := w.Named("fields", w.Apply(spirv.OpShiftRightArithmetic, w.Cast(atTop, ir.Int), down))
	scaled := w.Apply(spirv.OpFDiv, w.Emit(spirv.OpConvertSToF, t, fields), w.Number(t, one))
	return w.Apply(spirv.GLSLFMax, scaled, w.Number(t, least))
}

package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// ExpandPackedDots replaces OpSDot and OpUDot of four bytes in a word, which came with SPIR-V 1.6, by
// plain arithmetic.
func ExpandPackedDots(m *ir.Module) {
	rewrite(m, func(op spirv.Op) bool { return op == spirv.OpSDot || op == spirv.OpUDot }, func(b *ir.Builder, v ir.Value) ir.Value {
		args, t := m.Args(v), m.TypeOf(v)
		if len(args) < 3 { // Without a packed format, the operands are vectors.
			return v
		}
		extract := spirv.OpBitFieldUExtract
		if m.Op(v) == spirv.OpSDot {
			extract = spirv.OpBitFieldSExtract
		}
		x, y := b.Bitcast(t, args[0]), b.Bitcast(t, args[1])
		var sum ir.Value
		for offset := uint32(0); offset < 32; offset += 8 {
			at, width := m.Uint(offset), m.Uint(8)
			product := b.Apply(spirv.OpIMul, b.Apply(extract, x, at, width), b.Apply(extract, y, at, width))
			if sum == 0 {
				sum = product
			} else {
				sum = b.Apply(spirv.OpIAdd, sum, product)
			}
		}
		return sum
	})
}

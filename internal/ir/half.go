package ir

import "github.com/spindle-gpu/spindle/internal/spirv"

// IsRoundedToHalf reports whether v is a 16-bit float that a conversion has just made of a wider one.
func (b *Builder) IsRoundedToHalf(v Value) bool {
	_, width := b.KindOf(b.TypeOf(v))
	return b.Op(v) == spirv.OpFConvert && b.TypeOp(b.TypeOf(v)) == spirv.OpTypeFloat && width == 16
}

// WidenByBits converts a scalar 16-bit float to 32 bits. NVIDIA's driver drops a plain conversion together with the one
// that it undoes, even if both are precise, and so skips the rounding. Here the sign and the magnitude go apart.
func (b *Builder) WidenByBits(half Value) Value {
	twice := b.Emit(spirv.OpCompositeConstruct, b.Vector(b.TypeOf(half), 2), half, half)
	bits := b.Bitcast(b.U32(), twice)
	sign := b.Apply(spirv.OpBitwiseAnd, bits, b.Uint(1<<31))
	unsigned := b.Apply(spirv.OpBitwiseAnd, bits, b.Uint(0x7fff))
	magnitude := b.Extract(b.Emit(spirv.GLSLUnpackHalf2x16, b.Vector(b.F32(), 2), unsigned), 0)
	return b.Bitcast(b.F32(), b.Apply(spirv.OpBitwiseOr, b.Bitcast(b.U32(), magnitude), sign))
}

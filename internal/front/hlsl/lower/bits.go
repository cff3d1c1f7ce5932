package lower

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// bits lowers the intrinsics that count, move or reinterpret bits. For any other it returns 0.
func (l *Lowerer) bits(e *check.Expr, t ir.Type, args []ir.Value) ir.Value {
	b := &l.b
	x := args[0]
	switch e.Name {
	case "asfloat", "asint", "asuint", "asfloat16", "asint16", "asuint16":
		return b.Bitcast(t, x)
	case "reversebits":
		return b.OnBits(e.Op, t, x)
	case "countbits", "firstbitlow", "firstbithigh":
		op := e.Op
		if op == spirv.GLSLFindUMsb && !e.Args[0].Type.Scalar.IsUnsigned() {
			op = spirv.GLSLFindSMsb
		}
		return b.Bitcast(t, b.OnBits(op, b.Like(t, b.I32()), x))
	case "asdouble":
		return l.byLane(t, func(i int) ir.Value {
			words := b.Construct(b.Vector(b.U32(), 2), l.lane(x, i), l.lane(args[1], i))
			return b.Emit(spirv.OpBitcast, l.scalar(check.Double), words)
		})
	case "f16tof32":
		return l.byLane(t, func(i int) ir.Value {
			return b.Extract(b.Emit(spirv.GLSLUnpackHalf2x16, b.Vector(b.F32(), 2), l.lane(x, i)), 0)
		})
	case "f32tof16":
		return l.byLane(t, func(i int) ir.Value {
			pair := b.Construct(b.Vector(b.F32(), 2), l.lane(x, i), b.Number(b.F32(), 0))
			return b.Emit(spirv.GLSLPackHalf2x16, b.U32(), pair)
		})
	case "D3DCOLORtoUBYTE4":
		const scale = 255.001953 // just enough that 1 does not round down
		return l.convertLanes(t, b.Apply(spirv.OpFMul, b.Swizzle(x, 2, 1, 0, 3), b.Number(b.TypeOf(x), scale)))
	case "dot4add_u8packed", "dot4add_i8packed":
		bytes := b.Vector(t, 4)
		product := l.dot(b.Idiom(ir.OpUnpackBytes, bytes, x), b.Idiom(ir.OpUnpackBytes, bytes, args[1]))
		return b.Apply(spirv.OpIAdd, product, args[2])
	case "unpack_u8u32", "unpack_u8u16", "unpack_s8s32", "unpack_s8s16":
		kind, _ := b.KindOf(t)
		return l.convertLanes(t, b.Idiom(ir.OpUnpackBytes, b.Vector(b.Scalar(kind, 32), 4), x))
	case "pack_u8", "pack_s8", "pack_clamp_u8", "pack_clamp_s8":
		return l.packBytes(e.Name, x)
	case "AddUint64":
		return l.addWide(t, x, args[1])
	case "msad4":
		return l.maskedDifferences(x, args[1], args[2])
	}
	return 0
}

func (l *Lowerer) packBytes(name string, x ir.Value) ir.Value {
	t := l.b.Vector(l.b.I32(), 4)
	x = l.convertLanes(t, x)
	if strings.Contains(name, "clamp") {
		least := int64(0)
		if strings.HasSuffix(name, "s8") {
			least = -128
		}
		x = l.b.Apply(spirv.GLSLSClamp, x, l.b.Integer(t, least), l.b.Integer(t, least+255))
	}
	return l.b.Idiom(ir.OpPackBytes, l.b.U32(), x)
}

// addWide adds integers of 64 bits, of which each is a pair of words with the low one first.
func (l *Lowerer) addWide(t ir.Type, x, y ir.Value) ir.Value {
	sums := l.b.Apply(spirv.OpIAdd, x, y)
	return l.byLane(t, func(i int) ir.Value {
		if i%2 == 0 {
			return l.lane(sums, i)
		}
		hasCarry := l.b.Compare(spirv.OpULessThan, l.lane(sums, i-1), l.lane(x, i-1))
		return l.b.Apply(spirv.OpIAdd, l.lane(sums, i), l.convertLanes(l.b.U32(), hasCarry))
	})
}

// maskedDifferences lowers msad4: it compares the bytes of a reference that are not 0 with four windows of a source.
func (l *Lowerer) maskedDifferences(reference, source, sums ir.Value) ir.Value {
	b := &l.b
	t := b.TypeOf(sums)
	wanted := b.Idiom(ir.OpUnpackBytes, t, reference)
	low := b.Idiom(ir.OpUnpackBytes, t, b.Extract(source, 0))
	high := b.Idiom(ir.OpUnpackBytes, t, b.Extract(source, 1))
	for i := range 4 {
		found := b.Emit(spirv.OpVectorShuffle, t, low, high, ir.Lit(i), ir.Lit(i+1), ir.Lit(i+2), ir.Lit(i+3))
		one := b.Extract(wanted, i)
		difference := b.Apply(spirv.GLSLSAbs, b.Apply(spirv.OpISub, found, b.Widen(one, t)))
		sums = b.Select(l.convertLanes(b.Bool(), one), b.Apply(spirv.OpIAdd, sums, difference), sums)
	}
	return sums
}

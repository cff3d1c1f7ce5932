package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Raw memory is declared as an array of integers and addressed in bytes. It serves for buffer types, and for the
// uniform buffers whose WGSL layout Vulkan's std140 cannot express, such as one with a two-row matrix. A load finds the
// unit that holds a scalar, and casts its bits. In a uniform buffer, whose unit is a vec4<u32>,
//
//	the f32 at byte 24   is   bitcast<f32>(units[1][2])

// The units of raw memory, in bytes.
const (
	halfUnit    = 2 // where an f16 may be stored by itself
	wordUnit    = 4
	uniformUnit = 16 // a vec4<u32>, the least stride of an array in a uniform buffer
)

// rawType returns the store type of a raw variable, and makes p the place of all of it.
func (l *Lowerer) rawType(p *place, id syntax.DeclID) ir.Type {
	b := &l.b
	info := l.Types.Info(p.t)
	elem := b.U32()
	p.unit = wordUnit
	p.offset = b.Uint(0)
	switch {
	case p.space == types.Uniform:
		p.unit = uniformUnit
		elem = b.Vector(elem, 4)
	case l.HalfViews:
		p.unit = halfUnit
		elem = b.Scalar(ir.Uint, 16)
	}
	unit := uint32(p.unit)
	if p.space == types.Workgroup {
		length := b.Specialize(func() ir.Value { return b.Address(spirv.OpUDiv, l.count(p.t), b.Uint(unit)) })
		return b.Array(elem, length, 0)
	}
	array := b.RuntimeArray(elem, unit)
	if !info.Is(types.RuntimeSized) {
		array = b.Array(elem, b.Uint(uint32((info.Size+uint64(unit)-1)/uint64(unit))), unit)
	}
	block := b.NewStruct(ir.Value(array))
	b.DecorateMember(block, 0, spirv.DecorationOffset, 0)
	l.name(ir.Value(block), id)
	*p = l.withIndex(*p, b.Uint(0))
	return block
}

// bufferSize returns the size in bytes of a whole buffer variable.
func (l *Lowerer) bufferSize(p place) ir.Value {
	if !l.Types.Is(p.t, types.RuntimeSized) {
		return l.count(p.t)
	}
	return l.b.Address(spirv.OpIMul, l.arrayLength(p), l.b.Uint(uint32(p.unit)))
}

// units returns how many whole units of that size come before a raw place.
func (l *Lowerer) units(p place, size uint32) ir.Value {
	return l.b.Address(spirv.OpUDiv, p.offset, l.b.Uint(size))
}

// unitAt returns a pointer to the i'th unit from a raw place on.
func (l *Lowerer) unitAt(p place, i uint32) ir.Value {
	return l.pointer(l.withIndex(p, l.b.Address(spirv.OpIAdd, l.units(p, uint32(p.unit)), l.b.Uint(i))))
}

// fillsUnit reports whether a raw place is a vector that is exactly one unit of a uniform buffer.
func (l *Lowerer) fillsUnit(p place) bool {
	return p.unit == uniformUnit && p.t.IsVector() && l.Types.Info(p.t).Size == uniformUnit
}

// loadRaw reads a scalar, or a vector that fills a unit.
func (l *Lowerer) loadRaw(p place) ir.Value {
	b := &l.b
	t := l.typ(p.t)
	isHalf := p.t == types.F16.Type()
	var bits ir.Value
	switch {
	case p.unit == halfUnit && isHalf:
		return b.Bitcast(t, b.Load(l.unitAt(p, 0)))
	case p.unit == halfUnit:
		bits = b.Construct(b.Vector(b.Scalar(ir.Uint, 16), 2), b.Load(l.unitAt(p, 0)), b.Load(l.unitAt(p, 1)))
	case p.unit == uniformUnit && p.t.IsScalar():
		vector := l.withIndex(p, l.units(p, uniformUnit))
		bits = b.Load(l.pointer(l.withIndex(vector, b.Address(spirv.OpBitwiseAnd, l.units(p, wordUnit), b.Uint(3)))))
	default:
		bits = b.Load(l.unitAt(p, 0))
	}
	if !isHalf {
		return b.Bitcast(t, bits)
	}
	pair := b.Bitcast(b.Vector(t, 2), bits)
	which := b.Address(spirv.OpBitwiseAnd, l.units(p, halfUnit), b.Uint(1))
	if i, known := b.Known(which); known {
		return b.Extract(pair, int(i))
	}
	return b.Emit(spirv.OpVectorExtractDynamic, t, pair, which)
}

// storeRaw writes a scalar.
func (l *Lowerer) storeRaw(p place, v ir.Value) {
	b := &l.b
	unit := b.Scalar(ir.Uint, 8*int(p.unit))
	if p.t.Scalar().Size() == uint32(p.unit) {
		b.Store(l.unitAt(p, 0), b.Bitcast(unit, v))
		return
	}
	halves := b.Bitcast(b.Vector(unit, 2), v)
	b.Store(l.unitAt(p, 0), b.Extract(halves, 0))
	b.Store(l.unitAt(p, 1), b.Extract(halves, 1))
}

// view returns the pointer that bufferView or bufferArrayView makes. A view that does not fit in the buffer is
// an invalid pointer, for which the smallest view at the buffer's start stands in.
func (l *Lowerer) view(n syntax.NodeID) place {
	b := &l.b
	args := l.Arguments(n)
	p := l.place(args[0])
	t := l.Types.Info(l.Exprs[n].Type).Elem
	total := p.length
	least := b.Uint(uint32(l.Types.MinSize(t)))
	offset := b.Bitcast(b.U32(), l.value(args[1]))
	size := least
	if l.Exprs[n].Builtin == builtin.BufferArrayView {
		size = b.Address(spirv.GLSLUMax, b.Bitcast(b.U32(), l.value(args[2])), least)
	}
	l.at(n)
	alignmentMask := ^(l.Types.Info(t).Align - 1)
	offset = b.Address(spirv.OpBitwiseAnd, offset, b.Uint(alignmentMask))
	if !l.job.NoBoundsChecks {
		fits := b.Apply(spirv.OpLogicalAnd, b.Compare(spirv.OpULessThanEqual, size, total),
			b.Compare(spirv.OpULessThanEqual, offset, b.Address(spirv.OpISub, total, size)))
		offset = b.Select(fits, offset, b.Uint(0))
		size = b.Select(fits, size, least)
	}
	p.t = t
	p.offset = offset
	p.length = 0
	if l.Types.Is(t, types.RuntimeSized) {
		if l.Exprs[n].Builtin == builtin.BufferView {
			size = b.Address(spirv.OpISub, total, offset)
		}
		array, start := l.Types.Tail(t)
		p.length = b.Address(spirv.OpUDiv, b.Address(spirv.OpISub, size, b.Uint(start)), b.Uint(l.Types.Stride(array)))
	}
	return p
}

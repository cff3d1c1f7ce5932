package lower

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A layout says whether arrays and structures carry their strides and offsets. Vulkan demands them in
// buffers and forbids them elsewhere, so values are plain.
type layout uint8

const (
	plain layout = iota
	explicit
	layoutCount
)

// typ returns the type of values.
func (l *Lowerer) typ(t types.Type) ir.Type { return l.laidOut(t, plain) }

// laidOut returns the IR's type for one of WGSL's, with or without its layout. Each is made only once.
func (l *Lowerer) laidOut(t types.Type, how layout) ir.Type {
	if l.irTypes[t][how] == 0 {
		l.irTypes[t][how] = l.newType(t, how)
	}
	return l.irTypes[t][how]
}

var scalarKinds = [types.ScalarCount]ir.Kind{
	types.Bool: ir.Bool,
	types.I32:  ir.Int, types.I8: ir.Int,
	types.U32: ir.Uint, types.U8: ir.Uint, types.U64: ir.Uint,
	types.F32: ir.Float, types.F16: ir.Float,
}

func (l *Lowerer) scalar(s types.Scalar) ir.Type {
	return l.b.Scalar(scalarKinds[s], 8*int(s.Size()))
}

// newType makes the IR's type for laidOut. An atomic is its scalar, since SPIR-V makes the access atomic and not the
// type.
func (l *Lowerer) newType(t types.Type, how layout) ir.Type {
	b := &l.b
	info := *l.Types.Info(t)
	switch info.Kind {
	case types.Numeric:
		column := b.Vector(l.scalar(info.Scalar), t.Rows())
		if t.IsMatrix() {
			return b.Matrix(column, t.Columns())
		}
		return column
	case types.Atomic:
		return l.scalar(info.Scalar)
	case types.Array:
		elem := l.laidOut(info.Elem, how)
		stride := uint32(0)
		if how == explicit {
			stride = l.Types.Stride(t)
			if stride > ir.MaxLiteral {
				source.Abortf(source.Error, source.Span{Start: b.At, End: b.At},
					"an array's element is larger than the limit of %d bytes", ir.MaxLiteral)
			}
		}
		if info.Is(types.RuntimeSized) {
			return b.RuntimeArray(elem, stride)
		}
		return b.Array(elem, l.count(t), stride)
	case types.Struct:
		return l.newStruct(t, how)
	case types.Handle:
		return l.handleType(&info)
	case types.RayQuery:
		b.Require(spirv.CapabilityRayQueryKHR)
		return b.OtherType(spirv.OpTypeRayQueryKHR)
	case types.SubgroupMatrix:
		return b.OtherType(spirv.OpTypeCooperativeMatrixKHR, ir.Value(l.scalar(info.Scalar)),
			b.Uint(uint32(spirv.ScopeSubgroup)),
			b.Uint(info.Rows), b.Uint(info.Count), b.Uint(uint32(info.Use)))
	}
	return b.Void()
}

func (l *Lowerer) newStruct(t types.Type, how layout) ir.Type {
	s := l.structOf(l.Types.Info(t).Name, l.Types.Members(t), how)
	if how == explicit && l.b.KeepIdioms && !l.Types.Is(t, types.RuntimeSized) {
		l.b.NoteTwins(s, l.typ(t))
	}
	return s
}

// structOf adds a structure with some members, and with their offsets if the layout is explicit.
func (l *Lowerer) structOf(name string, members []types.Member, how layout) ir.Type {
	mark := len(l.stack)
	for _, m := range members {
		l.push(ir.Value(l.laidOut(m.Type, how)))
	}
	s := l.b.NewStruct(l.pop(mark)...)
	l.b.Name(ir.Value(s), name)
	for i, m := range members {
		l.b.NameMember(s, i, m.Name)
		elem := l.innermost(m.Type)
		if l.Types.Kind(elem) == types.Atomic {
			l.b.DecorateMember(s, i, ir.DecorationAtomic, 0)
		}
		if how == plain {
			continue
		}
		l.b.DecorateMember(s, i, spirv.DecorationOffset, m.Offset)
		if elem.IsMatrix() {
			l.b.DecorateMember(s, i, spirv.DecorationColMajor, 0)
			l.b.DecorateMember(s, i, spirv.DecorationMatrixStride, l.Types.Stride(elem))
		}
	}
	return s
}

// innermost returns what is left of a type when all the arrays around it are taken away.
func (l *Lowerer) innermost(t types.Type) types.Type {
	for l.Types.Kind(t) == types.Array {
		t = l.Types.Part(t, 0)
	}
	return t
}

// handleType returns the type of a texture or a sampler.
func (l *Lowerer) handleType(info *types.Info) ir.Type {
	if info.Class.IsSampler() {
		return l.b.OtherType(spirv.OpTypeSampler)
	}
	if info.Class == types.AccelerationStructure {
		l.b.Require(spirv.CapabilityRayQueryKHR)
		return l.b.OtherType(spirv.OpTypeAccelerationStructureKHR)
	}
	class := &types.Classes[info.Class]
	image := ir.Image{
		Texel:        l.scalar(info.Scalar),
		Dim:          class.Dim,
		Arrayed:      class.Arrayed,
		Multisampled: class.Multisampled,
		Storage:      info.Class.IsStorage() || info.Class == types.InputAttachment,
	}
	if info.Class.IsStorage() {
		image.Format = types.Formats[info.Format].Image
	}
	switch {
	case !l.job.ToWGSL:
	case info.Class == types.TextureExternal:
		image.Format = ir.FormatExternal
	case info.Class.IsStorage() && image.Format == spirv.ImageFormatUnknown:
		image.Format = ir.FormatBGRA8
	}
	return l.b.ImageType(image)
}

// count returns, as a constant or specialization constant of type u32, how many parts a type of fixed
// footprint has, or bytes a buffer.
func (l *Lowerer) count(t types.Type) ir.Value {
	if sizer := l.Types.Info(t).Sizer; sizer != 0 {
		return l.size(syntax.NodeID(sizer))
	}
	return l.b.Uint(uint32(l.Types.Parts(t)))
}

// constant returns the IR's constant for a known value. Arrays and structures are remembered, since their parts may be
// shared many times over.
func (l *Lowerer) constant(c constant.Typed) ir.Value {
	t := l.typ(c.Type)
	switch s := c.Type.Scalar(); {
	case c.Type.IsScalar():
		return l.b.Const(t, l.bits(s, c.Value))
	case c.Value == constant.Zero:
		return l.b.Zero(t)
	case s == types.NoScalar && l.composites[c] != 0:
		return l.composites[c]
	}
	mark := len(l.stack)
	for i := range l.Types.Parts(c.Type) {
		l.push(l.constant(constant.Typed{Type: l.Types.Part(c.Type, i), Value: l.Values.Part(c, i)}))
	}
	v := l.b.Composite(t, l.pop(mark)...)
	if c.Type.Scalar() == types.NoScalar {
		arena.Put(&l.composites, c, v)
	}
	return v
}

// bits returns the encoding of a scalar.
func (l *Lowerer) bits(s types.Scalar, v constant.Value) uint64 {
	if s.IsFloat() {
		return ir.FloatBits(l.Values.Float(v, 0), 8*int(s.Size()))
	}
	return uint64(l.Values.Int(v, 0))
}

package lower

import (
	"cmp"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// WGSL has many overloads of each texture function, but their parameters have the same names throughout. So a call's
// arguments are first sorted by name into a textureCall, and one piece of code then builds the instruction from
// whichever are there. The array index of textureSample(t, s, coords, array_index), for example, becomes one more
// component of the coordinates, as SPIR-V wants it.

// A textureCall is the arguments of a call to a texture function. One that is absent is 0.
type textureCall struct {
	class types.Class
	texel ir.Type // the vector of four that the image instructions give

	image, sampler                            ir.Value
	coords, layer, level, sample              ir.Value
	bias, reference, ddx, ddy, offset, gather ir.Value
	value                                     ir.Value
}

// argument returns the field for a parameter in the table.
func (c *textureCall) argument(name string) *ir.Value {
	switch name {
	case "t":
		return &c.image
	case "s":
		return &c.sampler
	case "coords":
		return &c.coords
	case "array_index":
		return &c.layer
	case "level":
		return &c.level
	case "sample_index":
		return &c.sample
	case "bias":
		return &c.bias
	case "depth_ref":
		return &c.reference
	case "ddx":
		return &c.ddx
	case "ddy":
		return &c.ddy
	case "offset":
		return &c.offset
	case "component":
		return &c.gather
	}
	return &c.value
}

// The range that WGSL clamps a sampling bias to.
const leastBias, greatestBias = -16, 15.99

// texture lowers a call to a texture function.
func (l *Lowerer) texture(n syntax.NodeID) ir.Value {
	b := &l.b
	e := &l.Exprs[n]
	var c textureCall
	for i, arg := range l.Arguments(n) {
		field := c.argument(builtin.Functions[e.Builtin].Overloads[e.Index].Params[i].Name)
		info := l.Types.Info(l.Exprs[arg].Type)
		if info.Kind != types.Handle {
			*field = l.value(arg)
			continue
		}
		*field = l.pointer(l.place(arg))
		if field == &c.image {
			c.class = info.Class
			c.texel = b.Vector(l.scalar(info.Scalar), 4)
		}
	}
	l.at(n)
	if e.Builtin.Is(builtin.TextureAtomic) {
		return l.textureAtomic(n, &c)
	}
	c.image = l.loadHandle(c.image)
	var v ir.Value
	t := l.typ(e.Type)
	switch e.Builtin {
	case builtin.TextureDimensions:
		l.clampLevel(&c)
		v = l.extent(&c)
		if b.TypeOf(v) == t {
			return v
		}
		return b.Swizzle(v, 0, 1)
	case builtin.TextureNumLayers:
		return b.Extract(l.extent(&c), 2)
	case builtin.TextureNumLevels:
		return b.Emit(spirv.OpImageQueryLevels, t, c.image)
	case builtin.TextureNumSamples:
		return b.Emit(spirv.OpImageQuerySamples, t, c.image)
	case builtin.InputAttachmentLoad:
		return b.Emit(spirv.OpImageRead, t, c.image, b.Integer(b.Vector(b.I32(), 2), 0))
	case builtin.TextureStore: // Vulkan drops a write that is out of bounds.
		return b.Emit(spirv.OpImageWrite, 0, c.image, l.texelAddress(&c), c.value)
	case builtin.TextureLoad:
		v = l.fetch(&c)
	default:
		v = l.sample(&c, e.Builtin)
	}
	if e.Type.IsScalar() && b.TypeOf(v) == c.texel {
		return b.Extract(v, 0)
	}
	return v
}

// textureAtomic lowers an atomic operation on a texel. The call's image is still a pointer.
func (l *Lowerer) textureAtomic(n syntax.NodeID, c *textureCall) ir.Value {
	b := &l.b
	t := b.TypeOf(c.value)
	if t == l.typ(types.U64.Type()) {
		b.Require(spirv.CapabilityInt64Atomics)
	}
	pointer := b.Pointer(spirv.StorageClassImage, t)
	texel := b.Emit(spirv.OpImageTexelPointer, pointer, c.image, l.texelAddress(c), b.Uint(0))
	b.Inst(texel).Flags |= b.Inst(c.image).Flags & ir.NonUniform
	op := l.tableOp(n, l.Types.Info(l.Exprs[l.Arguments(n)[0]].Type).Scalar)
	return b.Emit(op, t, texel, l.scope(spirv.ScopeDevice), l.relaxed(), c.value)
}

// hasLevels reports whether the texture can have mip levels.
func (c *textureCall) hasLevels() bool {
	return !c.class.IsStorage() && !types.Classes[c.class].Multisampled
}

// clampIndex keeps an index below what a query gives.
func (l *Lowerer) clampIndex(index ir.Value, query spirv.Op, image ir.Value) ir.Value {
	b := &l.b
	if i, known := b.Known(index); !l.checksBounds || known && i == 0 {
		return index
	}
	return b.Address(spirv.GLSLUMin, index, b.Address(spirv.OpISub, b.Emit(query, b.U32(), image), b.Uint(1)))
}

func (l *Lowerer) clampLevel(c *textureCall) {
	if c.level != 0 {
		c.level = l.clampIndex(c.level, spirv.OpImageQueryLevels, c.image)
	}
}

// extent returns the size of the image at the call's integer level, then its layers if it has any.
func (l *Lowerer) extent(c *textureCall) ir.Value {
	b := &l.b
	class := &types.Classes[c.class]
	n := 2
	switch {
	case class.Dim == spirv.Dim1D:
		n = 1
	case class.Dim == spirv.Dim3D || class.Arrayed:
		n = 3
	}
	if !c.hasLevels() {
		return b.Emit(spirv.OpImageQuerySize, b.Vector(b.U32(), n), c.image)
	}
	if c.level == 0 {
		c.level = b.Uint(0)
	}
	return b.Emit(spirv.OpImageQuerySizeLod, b.Vector(b.U32(), n), c.image, c.level)
}

// withLayer appends a layer to coordinates of its type.
func (l *Lowerer) withLayer(coords, layer ir.Value) ir.Value {
	scalar, n := l.b.Lanes(l.b.TypeOf(coords))
	return l.b.Construct(l.b.Vector(scalar, n+1), coords, layer)
}

// texelAddress returns the integer coordinates of a texel, with its layer if it has one.
func (l *Lowerer) texelAddress(c *textureCall) ir.Value {
	if c.layer == 0 {
		return c.coords
	}
	return l.withLayer(c.coords, l.b.Bitcast(l.b.Part(l.b.TypeOf(c.coords), 0), c.layer))
}

// fetch lowers textureLoad. The level is clamped first, since the size that the coordinates are clamped to depends on
// it.
func (l *Lowerer) fetch(c *textureCall) ir.Value {
	b := &l.b
	address := l.texelAddress(c)
	l.clampLevel(c)
	if l.checksBounds {
		size := l.extent(c)
		t := b.TypeOf(size)
		address = b.Apply(spirv.GLSLUMin, b.Bitcast(t, address), b.Apply(spirv.OpISub, size, b.Integer(t, 1)))
	}
	switch {
	case c.class.IsStorage():
		return b.Emit(spirv.OpImageRead, c.texel, c.image, address)
	case c.sample != 0:
		sample := l.clampIndex(c.sample, spirv.OpImageQuerySamples, c.image)
		return b.Emit(spirv.OpImageFetch, c.texel, c.image, address, ir.Lit(spirv.ImageOperandsSample), sample)
	case c.level == 0:
		c.level = b.Uint(0)
	}
	return b.Emit(spirv.OpImageFetch, c.texel, c.image, address, ir.Lit(spirv.ImageOperandsLod), c.level)
}

// toFloat converts an integer scalar or vector to f32, and leaves a float as it is.
func (l *Lowerer) toFloat(v ir.Value) ir.Value {
	b := &l.b
	switch kind, _ := b.KindOf(b.TypeOf(v)); kind {
	case ir.Int:
		return b.Emit(spirv.OpConvertSToF, b.Like(b.TypeOf(v), b.F32()), v)
	case ir.Uint:
		return b.Emit(spirv.OpConvertUToF, b.Like(b.TypeOf(v), b.F32()), v)
	}
	return v
}

// sample lowers the functions that take a sampler.
func (l *Lowerer) sample(c *textureCall, id builtin.ID) ir.Value {
	b := &l.b
	op := spirv.OpImageSampleExplicitLod
	t := c.texel
	switch id {
	case builtin.TextureSample, builtin.TextureSampleBias:
		op = spirv.OpImageSampleImplicitLod
	case builtin.TextureSampleCompare:
		op = spirv.OpImageSampleDrefImplicitLod
		t = b.F32()
	case builtin.TextureSampleCompareLevel:
		op = spirv.OpImageSampleDrefExplicitLod
		t = b.F32()
		c.level = b.Zero(b.F32())
	case builtin.TextureGatherCompare:
		op = spirv.OpImageDrefGather
	case builtin.TextureGather:
		op = spirv.OpImageGather
		if c.gather == 0 {
			c.gather = b.Uint(0)
		}
	case builtin.TextureSampleBaseClampToEdge:
		if l.job.ToWGSL {
			operands := ir.Lit(spirv.ImageOperandsLod | ir.ImageOperandsClampToEdge)
			return b.Emit(op, t, l.combine(c.image, c.sampler), c.coords, operands, b.Zero(b.F32()))
		}
		plane := b.TypeOf(c.coords)
		margin := b.Apply(spirv.OpFDiv, b.Number(plane, 0.5), l.toFloat(l.extent(c)))
		c.coords = b.Apply(spirv.GLSLNClamp, c.coords, margin, b.Apply(spirv.OpFSub, b.Number(plane, 1), margin))
		c.level = b.Zero(b.F32())
	}
	if c.layer != 0 {
		c.coords = l.withLayer(c.coords, l.toFloat(c.layer))
	}
	sampled := l.combine(c.image, c.sampler)
	args := append(make([]ir.Value, 0, 8), sampled, c.coords)
	if third := cmp.Or(c.reference, c.gather); third != 0 {
		args = append(args, third)
	}
	mask := len(args) // where the mask of optional operands goes, if there are any
	optional := func(bit spirv.ImageOperands, values ...ir.Value) {
		if len(args) == mask {
			args = append(args, ir.Lit(0))
		}
		args[mask] |= ir.Lit(bit)
		args = append(args, values...)
	}
	switch {
	case c.bias != 0 && l.job.ToWGSL:
		optional(spirv.ImageOperandsBias, c.bias)
	case c.bias != 0:
		bias := b.Apply(spirv.GLSLNClamp, c.bias, b.Number(b.F32(), leastBias), b.Number(b.F32(), greatestBias))
		optional(spirv.ImageOperandsBias, bias)
	case c.level != 0:
		optional(spirv.ImageOperandsLod, l.toFloat(c.level))
	case c.ddx != 0:
		optional(spirv.ImageOperandsGrad, c.ddx, c.ddy)
	}
	if c.offset != 0 {
		optional(spirv.ImageOperandsConstOffset, c.offset)
	}
	return b.Emit(op, t, args...)
}

package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// imageOperands holds an instruction's optional operands, by the number of their bit in the mask.
type imageOperands [8][2]ir.Value

const (
	withBias = iota
	withLod
	withGrad
	withConstOffset
	withOffset
	withConstOffsets
	withSample
	withMinLod
)

func (o *imageOperands) appendTo(values []ir.Value) []ir.Value {
	at := len(values)
	mask := 0
	for bit, operands := range o {
		for _, v := range operands {
			if v == 0 {
				break
			}
			if mask == 0 {
				values = append(values, 0)
			}
			mask = mask | 1<<bit
			values = append(values, v)
			values[at] = ir.Lit(mask)
		}
	}
	return values
}

// dimensions returns how many coordinates a point has, without the layer.
func (s imageShape) dimensions() int {
	switch s.dim {
	case spirv.Dim1D, spirv.DimBuffer:
		return 1
	case spirv.Dim3D, spirv.DimCube:
		return 3
	}
	return 2
}

func (s imageShape) layers() int {
	if s.arrayed {
		return 1
	}
	return 0
}

func (s imageShape) hasLevels() bool {
	return s.kind <= texture && !s.multisampled && s.dim != spirv.DimRect && s.dim != spirv.DimBuffer
}

// misfit fails if the function does not take the type of its first argument.
func (c *compiler) misfit(wrong bool, call *invocation, x *operand) {
	if wrong {
		c.fail(call.at, "'%v' cannot be applied to %s", call.id, c.spell(x.t))
	}
}

// bare returns the image of a texture or a combined sampler.
func (c *compiler) bare(call *invocation, x *operand) ir.Value {
	if x.t.shape.kind == texture && (x.t.shape.dim != spirv.DimBuffer || call.id != builtin.TexelFetch) {
		c.need(feature.SamplerlessFunction, call.at)
	}
	if x.sampler != 0 {
		return x.value
	}
	v := c.load(x)
	if x.t.shape.kind == combined {
		v = c.flag(c.b.Emit(spirv.OpImage, c.irImage(x.t.shape), v), x.access&nonUniform)
	}
	return v
}

func (c *compiler) textureCall(call *invocation) operand {
	x := c.take(call, "a sampler")
	c.misfit(x.t.kind != image || x.t.shape.kind > texture, call, x)
	s := x.t.shape
	switch call.id {
	case builtin.TextureSize:
		return c.imageSize(call, x)
	case builtin.TextureSamples:
		c.misfit(!s.multisampled, call, x)
		c.need(feature.TextureSamples, call.at)
		return c.query(call, spirv.OpImageQuerySamples, c.intType(), c.bare(call, x))
	case builtin.TextureQueryLevels:
		c.misfit(!s.hasLevels(), call, x)
		c.need(feature.TextureQueryLevels, call.at)
		return c.query(call, spirv.OpImageQueryLevels, c.intType(), c.bare(call, x))
	case builtin.TextureQueryLod, builtin.TextureQueryLOD:
		c.misfit(!s.hasLevels() || s.kind != combined, call, x)
		c.need(feature.TextureQueryLod, call.at)
		point := c.takeAs(call, c.vectorOf(builtin.Float, s.dimensions()), "the coordinates")
		return c.query(call, spirv.OpImageQueryLod, c.vectorOf(builtin.Float, 2), c.load(x), point)
	}
	switch name := call.id.String(); {
	case strings.Contains(name, "Fetch"):
		return c.fetch(call, x)
	case strings.Contains(name, "Gather"):
		return c.gather(call, x)
	}
	return c.sample(call, x)
}

func (c *compiler) query(call *invocation, op spirv.Op, t *typ, values ...ir.Value) operand {
	c.refuse(c.isTileAttachment(values[0]), call.at, "a tile attachment cannot be queried")
	return c.conclude(call, op, t, values...)
}

func (c *compiler) imageSize(call *invocation, x *operand) operand {
	s := x.t.shape
	n := s.dimensions() + s.layers()
	if s.dim == spirv.DimCube {
		n--
	}
	if s.hasLevels() {
		return c.query(call, spirv.OpImageQuerySizeLod, c.vectorOf(builtin.Int, n), c.bare(call, x), c.takeAs(call, c.intType(), "the level"))
	}
	return c.query(call, spirv.OpImageQuerySize, c.vectorOf(builtin.Int, n), c.bare(call, x))
}

// offset takes a texel offset, if the function's name says that it has one.
func (c *compiler) offset(call *invocation, x *operand, o *imageOperands) {
	name := call.id.String()
	s := x.t.shape
	if !strings.Contains(name, "Offset") {
		return
	}
	c.misfit(s.dim == spirv.DimCube || s.dim == spirv.DimBuffer || s.multisampled, call, x)
	t := c.vectorOf(builtin.Int, s.dimensions())
	switch {
	case strings.Contains(name, "Offsets"):
		c.require(spirv.CapabilityImageGatherExtended)
		o[withConstOffsets][0] = c.takeConstant(call, c.arrayOf(t, c.b.Uint(4)), "the offsets")
	case strings.Contains(name, "Gather") && c.has(feature.GPUShader5), c.has(feature.EXT_texture_offset_non_const):
		if v := c.takeAs(call, t, "the offset"); c.isConstant(v) {
			o[withConstOffset][0] = v
		} else {
			o[withOffset][0] = v
		}
	default:
		v := c.takeConstant(call, t, "the offset")
		for i := 0; i < t.rows && c.b.IsConstant(v) && !strings.Contains(name, "Gather"); i++ {
			lane := v
			if t.isVector() {
				lane = c.b.Extract(v, i)
			}
			c.refuse(c.b.Int(lane) < -8 || c.b.Int(lane) > 7, call.at, "a texel offset must be from -8 to 7")
		}
		o[withConstOffset][0] = v
	}
}

// residency takes the argument that a sparse function writes its texel to. It returns nil for another function.
func (c *compiler) residency(call *invocation) *operand {
	if !strings.HasPrefix(call.id.String(), "sparse") {
		return nil
	}
	c.need(feature.SparseFunction, call.at)
	return c.take(call, "a variable for the texel")
}

// read adds an instruction that gives a texel of type t, or its sparse twin if there is a variable for that.
func (c *compiler) read(call *invocation, form ir.AccessForm, t *typ, out *operand, values []ir.Value) operand {
	form.Sparse = out != nil
	if !form.Sparse {
		return c.conclude(call, form.Op(), t, values...)
	}
	c.noMore(call)
	both := c.b.Emit(form.Op(), c.pair(c.intType(), t), values...)
	texel := c.b.Extract(both, 1)
	if call.halfTexels {
		texel = c.convert(texel, t, builtin.Float16)
		t = c.with(t, builtin.Float16)
	}
	c.copyOut(*out, t, texel)
	return operand{t: c.intType(), value: c.b.Extract(both, 0)}
}

func (c *compiler) fetch(call *invocation, x *operand) operand {
	s := x.t.shape
	c.misfit(s.shadow || s.dim == spirv.DimCube, call, x)
	var o imageOperands
	values := append(make([]ir.Value, 0, 8), c.bare(call, x), c.texelCoordinate(call, s))
	if s.multisampled {
		o[withSample][0] = c.takeAs(call, c.intType(), "the sample")
	} else if s.hasLevels() {
		o[withLod][0] = c.takeAs(call, c.intType(), "the level")
	}
	c.offset(call, x, &o)
	return c.read(call, ir.AccessForm{Kind: ir.Fetch}, c.vectorOf(s.scalar, 4), c.residency(call), o.appendTo(values))
}

func (c *compiler) gather(call *invocation, x *operand) operand {
	s := x.t.shape
	c.misfit(s.kind != combined || s.multisampled || s.dimensions() == 1 || s.dim == spirv.Dim3D, call, x)
	c.need(feature.TextureGather, call.at)
	var o imageOperands
	values := []ir.Value{c.load(x), c.takeAs(call, c.vectorOf(builtin.Float, s.dimensions()+s.layers()), "the coordinates"), c.b.Zero(c.b.I32())}
	if s.shadow {
		values[2] = c.takeAs(call, c.floatType(), "the reference depth")
	}
	if strings.Contains(call.id.String(), "Lod") {
		c.need(feature.GatherLod, call.at)
		c.misfit(s.shadow || !s.hasLevels(), call, x)
		o[withLod][0] = c.takeAs(call, c.floatType(), "the level of detail")
	}
	c.offset(call, x, &o)
	out := c.residency(call)
	if !s.shadow && len(call.args) > 0 {
		values[2] = c.takeConstant(call, c.intType(), "the component")
		component, _ := c.b.Known(values[2])
		c.refuse(component > 3, call.at, "the component must be from 0 to 3")
		if len(call.args) > 0 && o[withLod][0] == 0 && s.hasLevels() && c.has(feature.GatherBias) {
			o[withBias][0] = c.takeAs(call, c.floatType(), "the bias")
		}
	}
	if o[withLod][0] != 0 || o[withBias][0] != 0 {
		c.require(spirv.CapabilityImageGatherBiasLodAMD)
	}
	return c.read(call, ir.AccessForm{Kind: ir.Gather, Compares: s.shadow}, c.vectorOf(s.scalar, 4), out, o.appendTo(values))
}

// samplePoint takes the coordinates, and returns them as SPIR-V wants them, with the reference depth if there is one.
func (c *compiler) samplePoint(call *invocation, s imageShape, projective bool) []ir.Value {
	b := &c.b
	n := s.dimensions() + s.layers()
	size := n
	switch {
	case projective && (s.shadow || len(call.args) > 0 && call.args[0].t.rows == 4):
		size = 4
	case projective, s.shadow && n < 4:
		size++
		if s.shadow {
			size = max(size, 3)
		}
	}
	point := c.takeAs(call, c.vectorOf(builtin.Float, size), "the coordinates")
	values := []ir.Value{point}
	switch {
	case s.shadow && n == 4:
		values = append(values, c.takeAs(call, c.floatType(), "the reference depth"))
	case s.shadow:
		values = append(values, b.Extract(point, max(n, 2)))
	}
	if projective && size > n+1 {
		values[0] = b.Swizzle(point, append([]int{0, 1}[:n], size-1)...)
	}
	return values
}

func (c *compiler) sample(call *invocation, x *operand) operand {
	name := call.id.String()
	s := x.t.shape
	projective := strings.Contains(name, "Proj")
	hasLod := strings.Contains(name, "Lod")
	c.misfit(s.kind != combined || s.multisampled || s.dim == spirv.DimBuffer || projective && (s.arrayed || s.dim == spirv.DimCube) || hasLod && !s.hasLevels(), call, x)
	if hasLod && s.shadow && s.dimensions()+s.layers() > 2 {
		c.need(feature.ShadowLod, call.at)
	}
	if call.id == builtin.TextureOffset && s.shadow && s.arrayed {
		c.need(feature.ShadowOffset, call.at)
	}
	var o imageOperands
	values := append(append(make([]ir.Value, 0, 10), c.load(x)), c.samplePoint(call, s, projective)...)
	if hasLod {
		o[withLod][0] = c.takeAs(call, c.floatType(), "the level of detail")
	} else if t := c.vectorOf(builtin.Float, s.dimensions()); strings.Contains(name, "Grad") {
		o[withGrad] = [2]ir.Value{c.takeAs(call, t, "the derivative in x"), c.takeAs(call, t, "the derivative in y")}
	}
	c.offset(call, x, &o)
	if strings.Contains(name, "Clamp") {
		c.need(feature.LodClamp, call.at)
		o[withMinLod][0] = c.takeAs(call, c.floatType(), "the least level of detail")
	}
	out := c.residency(call)
	form := ir.AccessForm{Kind: ir.Sample, Explicit: true, Compares: s.shadow, Projective: projective}
	t := c.vectorOf(s.scalar, 4)
	switch {
	case hasLod || o[withGrad][0] != 0:
	case c.Stage == spirv.Fragment || c.settings[groupDerivatives].isGiven():
		form.Explicit = false
		if len(call.args) > 0 && s.hasLevels() {
			if s.shadow && s.dimensions()+s.layers() > 2 && s.arrayed {
				c.need(feature.ShadowBias, call.at)
			}
			o[withBias][0] = c.takeAs(call, c.floatType(), "the bias")
		}
	case o[withMinLod][0] != 0:
		o[withLod], o[withMinLod] = o[withMinLod], o[withLod]
	default:
		o[withLod][0] = c.b.Zero(c.b.F32())
	}
	if s.shadow {
		t = c.floatType()
	}
	return c.read(call, form, t, out, o.appendTo(values))
}

func (c *compiler) texelCoordinate(call *invocation, s imageShape) ir.Value {
	return c.takeAs(call, c.vectorOf(builtin.Int, min(s.dimensions()+s.layers(), 3)), "the coordinates")
}

func (c *compiler) checkImage(call *invocation, x *operand, kind imageKind, forbidden qualifierFlags) {
	c.misfit(x.t.kind != image || x.t.shape.kind != kind, call, x)
	c.refuse(x.access&forbidden&readOnly != 0, x.span, "this image is readonly")
	c.refuse(x.access&forbidden&writeOnly != 0, x.span, "this image is writeonly")
}

func (c *compiler) imageCall(call *invocation) operand {
	b := &c.b
	x := c.take(call, "an image")
	s := x.t.shape
	var point ir.Value
	switch call.id {
	case builtin.ImageSize:
		c.checkImage(call, x, storageImage, 0)
		c.need(feature.ImageSize, call.at)
		return c.imageSize(call, x)
	case builtin.ImageSamples:
		c.checkImage(call, x, storageImage, 0)
		c.misfit(!s.multisampled, call, x)
		return c.query(call, spirv.OpImageQuerySamples, c.intType(), c.load(x))
	case builtin.ColorAttachmentReadEXT:
		c.checkImage(call, x, attachment, 0)
		values := []ir.Value{c.load(x)}
		if len(call.args) > 0 {
			values = append(values, c.takeAs(call, c.intType(), "the sample"))
		}
		return c.conclude(call, spirv.OpColorAttachmentReadEXT, c.vectorOf(s.scalar, 4), values...)
	case builtin.SubpassLoad:
		c.checkImage(call, x, subpass, 0)
		point = b.Integer(b.Vector(b.I32(), 2), 0)
	case builtin.ImageStore, builtin.ImageStoreLodAMD:
		c.checkImage(call, x, storageImage, readOnly)
		point = c.texelCoordinate(call, s)
	default:
		c.checkImage(call, x, storageImage, writeOnly)
		point = c.texelCoordinate(call, s)
	}
	var o imageOperands
	if s.multisampled {
		o[withSample][0] = c.takeAs(call, c.intType(), "the sample")
	}
	if strings.HasSuffix(call.id.String(), "LodAMD") {
		c.need(feature.ImageLod, call.at)
		c.misfit(s.multisampled || s.dim == spirv.DimRect || s.dim == spirv.DimBuffer, call, x)
		c.require(spirv.CapabilityImageReadWriteLodAMD)
		o[withLod][0] = c.takeAs(call, c.intType(), "the level")
	}
	t := c.vectorOf(s.scalar, 4)
	values := []ir.Value{c.load(x), point}
	if call.id == builtin.ImageStore || call.id == builtin.ImageStoreLodAMD {
		values = append(values, c.takeAs(call, t, "the texel"))
		c.noMore(call)
		c.flag(b.Emit(spirv.OpImageWrite, 0, o.appendTo(values)...), x.access&memory)
		return operand{t: c.voidType()}
	}
	texel := c.read(call, ir.AccessForm{Kind: ir.Read}, t, c.residency(call), o.appendTo(values))
	c.flagTexel(texel.value, x.access)
	return texel
}

package glsl

// This file has the functions on textures. They are too many to list as overloads, so the parts of a name and the shape
// of the sampler say what a call takes. For a sampler2D, textureProjLodOffset takes coordinates with a divisor (Proj),
// a level of detail (Lod) and an offset (Offset).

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

// appendTo appends the mask and the operands, unless there are none.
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
			mask |= 1 << bit
			values = append(values, v)
			values[at] = ir.Lit(mask)
		}
	}
	return values
}

// dimensions returns how many coordinates a point has, without the layer.
func (s imageShape) dimensions() int { return ir.Image{Dim: s.dim}.Axes() }

// layers returns how many coordinates choose a layer.
func (s imageShape) layers() int {
	if s.arrayed {
		return 1
	}
	return 0
}

// hasLevels reports whether such an image has levels of detail.
func (s imageShape) hasLevels() bool {
	return s.kind <= texture && !s.multisampled && s.dim != spirv.DimRect && s.dim != spirv.DimBuffer
}

// withoutSampler returns the image of a texture or a combined sampler.
func (c *compiler) withoutSampler(call *invocation, x *operand) ir.Value {
	if x.t.shape.kind == texture && (x.t.shape.dim != spirv.DimBuffer || call.id != builtin.TexelFetch) {
		c.need(feature.SamplerlessFunction, call.at)
	}
	if x.sampler != 0 {
		return x.value
	}
	v := c.load(x)
	if x.t.shape.kind == combined {
		v = c.flagAccess(c.b.Emit(spirv.OpImage, c.irImage(x.t.shape), v), x.access&nonUniform)
	}
	return v
}

// textureCall builds a function on a texture or a combined sampler.
func (c *compiler) textureCall(call *invocation) operand {
	x := c.take(call, "a sampler")
	c.refuseType(x.t.kind != image || x.t.shape.kind > texture, call, x)
	s := x.t.shape
	switch call.id {
	case builtin.TextureSize:
		return c.imageSize(call, x)
	case builtin.TextureSamples:
		c.refuseType(!s.multisampled, call, x)
		c.need(feature.TextureSamples, call.at)
		return c.imageQuery(call, spirv.OpImageQuerySamples, c.intType(), c.withoutSampler(call, x))
	case builtin.TextureQueryLevels:
		c.refuseType(!s.hasLevels(), call, x)
		c.need(feature.TextureQueryLevels, call.at)
		return c.imageQuery(call, spirv.OpImageQueryLevels, c.intType(), c.withoutSampler(call, x))
	case builtin.TextureQueryLod, builtin.TextureQueryLOD:
		c.refuseType(!s.hasLevels() || s.kind != combined, call, x)
		c.need(feature.TextureQueryLod, call.at)
		point := c.takeAs(call, c.vectorOf(builtin.Float, s.dimensions()), "the coordinates")
		return c.imageQuery(call, spirv.OpImageQueryLod, c.vectorOf(builtin.Float, 2), c.load(x), point)
	}
	switch name := call.id.String(); {
	case strings.Contains(name, "Fetch"):
		return c.fetch(call, x)
	case strings.Contains(name, "Gather"):
		return c.gather(call, x)
	}
	return c.sample(call, x)
}

// imageQuery adds an instruction that asks about an image, which is the first of the values.
func (c *compiler) imageQuery(call *invocation, op spirv.Op, t *typ, values ...ir.Value) operand {
	c.refuse(c.isTileAttachment(values[0]), call.at, "a tile attachment cannot be queried")
	return c.emitCall(call, op, t, values...)
}

// imageSize builds textureSize or imageSize.
func (c *compiler) imageSize(call *invocation, x *operand) operand {
	s := x.t.shape
	n := s.dimensions() + s.layers()
	if s.dim == spirv.DimCube {
		n--
	}
	if s.hasLevels() {
		image := c.withoutSampler(call, x)
		level := c.takeAs(call, c.intType(), "the level")
		return c.imageQuery(call, spirv.OpImageQuerySizeLod, c.vectorOf(builtin.Int, n), image, level)
	}
	return c.imageQuery(call, spirv.OpImageQuerySize, c.vectorOf(builtin.Int, n), c.withoutSampler(call, x))
}

// takeTexelOffset takes a texel offset, if the function's name says that it has one.
func (c *compiler) takeTexelOffset(call *invocation, x *operand, o *imageOperands) {
	name := call.id.String()
	s := x.t.shape
	if !strings.Contains(name, "Offset") {
		return
	}
	c.refuseType(s.dim == spirv.DimCube || s.dim == spirv.DimBuffer || s.multisampled, call, x)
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
			c.checkTexelOffset(call, c.b.Int(lane))
		}
		o[withConstOffset][0] = v
	}
}

// takeSparseTexel takes the argument that a sparse function writes its texel to. It returns nil for another function.
func (c *compiler) takeSparseTexel(call *invocation) *operand {
	if !strings.HasPrefix(call.id.String(), "sparse") {
		return nil
	}
	c.need(feature.SparseFunction, call.at)
	return c.take(call, "a variable for the texel")
}

// emitRead adds an instruction that gives a texel of type t, or its sparse form if there is a variable for that.
func (c *compiler) emitRead(call *invocation, form ir.AccessForm, t *typ, out *operand, values []ir.Value) operand {
	form.Sparse = out != nil
	if !form.Sparse {
		return c.emitCall(call, form.Op(), t, values...)
	}
	c.refuseMoreArguments(call)
	both := c.b.Emit(form.Op(), c.pairType(c.intType(), t), values...)
	texel := c.b.Extract(both, 1)
	if call.halfTexels {
		texel = c.convert(texel, t, builtin.Float16)
		t = c.withScalar(t, builtin.Float16)
	}
	c.copyOut(*out, t, texel)
	return operand{t: c.intType(), value: c.b.Extract(both, 0)}
}

// fetch builds texelFetch and its kin.
func (c *compiler) fetch(call *invocation, x *operand) operand {
	s := x.t.shape
	c.refuseType(s.shadow || s.dim == spirv.DimCube, call, x)
	var o imageOperands
	values := append(make([]ir.Value, 0, 8), c.withoutSampler(call, x), c.texelCoordinate(call, s))
	if s.multisampled {
		o[withSample][0] = c.takeAs(call, c.intType(), "the sample")
	} else if s.hasLevels() {
		o[withLod][0] = c.takeAs(call, c.intType(), "the level")
	}
	c.takeTexelOffset(call, x, &o)
	out := c.takeSparseTexel(call)
	return c.emitRead(call, ir.AccessForm{Kind: ir.Fetch}, c.vectorOf(s.scalar, 4), out, o.appendTo(values))
}

// gather builds textureGather and its kin.
func (c *compiler) gather(call *invocation, x *operand) operand {
	s := x.t.shape
	hasFourNeighbours := s.dimensions() != 1 && s.dim != spirv.Dim3D
	c.refuseType(s.kind != combined || s.multisampled || !hasFourNeighbours, call, x)
	c.need(feature.TextureGather, call.at)
	var o imageOperands
	sampler := c.load(x)
	point := c.takeAs(call, c.vectorOf(builtin.Float, s.dimensions()+s.layers()), "the coordinates")
	values := []ir.Value{sampler, point, c.b.Zero(c.b.I32())} // The last is the component, or the reference depth.
	if s.shadow {
		values[2] = c.takeAs(call, c.floatType(), "the reference depth")
	}
	if strings.Contains(call.id.String(), "Lod") {
		c.need(feature.GatherLod, call.at)
		c.refuseType(s.shadow || !s.hasLevels(), call, x)
		o[withLod][0] = c.takeAs(call, c.floatType(), "the level of detail")
	}
	c.takeTexelOffset(call, x, &o)
	out := c.takeSparseTexel(call)
	if !s.shadow && len(call.args) > 0 {
		values[2] = c.takeConstant(call, c.intType(), "the component")
		component, _ := c.b.Known(values[2])
		c.refuse(component > 3, call.at, "the component must be from 0 to 3")
		mayHaveBias := o[withLod][0] == 0 && s.hasLevels() && c.has(feature.GatherBias)
		if len(call.args) > 0 && mayHaveBias {
			o[withBias][0] = c.takeAs(call, c.floatType(), "the bias")
		}
	}
	if o[withLod][0] != 0 || o[withBias][0] != 0 {
		c.require(spirv.CapabilityImageGatherBiasLodAMD)
	}
	form := ir.AccessForm{Kind: ir.Gather, Compares: s.shadow}
	return c.emitRead(call, form, c.vectorOf(s.scalar, 4), out, o.appendTo(values))
}

// takeCoordinates takes the coordinates, and returns them as SPIR-V wants them, with the reference depth if there is
// one.
func (c *compiler) takeCoordinates(call *invocation, s imageShape, projective bool) []ir.Value {
	b := &c.b
	n := s.dimensions() + s.layers()
	size := n
	isGivenFour := len(call.args) > 0 && call.args[0].t.rows == 4
	switch {
	case projective && (s.shadow || isGivenFour):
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

// sample builds texture and its kin. The parts of the name tell the arguments.
func (c *compiler) sample(call *invocation, x *operand) operand {
	name := call.id.String()
	s := x.t.shape
	projective := strings.Contains(name, "Proj")
	hasLod := strings.Contains(name, "Lod")
	c.refuseType(s.kind != combined || s.multisampled || s.dim == spirv.DimBuffer, call, x)
	c.refuseType(projective && (s.arrayed || s.dim == spirv.DimCube), call, x)
	c.refuseType(hasLod && !s.hasLevels(), call, x)
	if hasLod && s.shadow && s.dimensions()+s.layers() > 2 {
		c.need(feature.ShadowLod, call.at)
	}
	if call.id == builtin.TextureOffset && s.shadow && s.arrayed {
		c.need(feature.ShadowOffset, call.at)
	}
	var o imageOperands
	values := append(append(make([]ir.Value, 0, 10), c.load(x)), c.takeCoordinates(call, s, projective)...)
	if hasLod {
		o[withLod][0] = c.takeAs(call, c.floatType(), "the level of detail")
	} else if t := c.vectorOf(builtin.Float, s.dimensions()); strings.Contains(name, "Grad") {
		o[withGrad] = [2]ir.Value{c.takeAs(call, t, "the derivative in x"), c.takeAs(call, t, "the derivative in y")}
	}
	c.takeTexelOffset(call, x, &o)
	if strings.Contains(name, "Clamp") {
		c.need(feature.LodClamp, call.at)
		o[withMinLod][0] = c.takeAs(call, c.floatType(), "the least level of detail")
	}
	out := c.takeSparseTexel(call)
	form := ir.AccessForm{Kind: ir.Sample, Explicit: true, Compares: s.shadow, Projective: projective}
	t := c.vectorOf(s.scalar, 4)
	switch {
	case hasLod || o[withGrad][0] != 0:
	case c.stage == spirv.Fragment || c.shader.settings[groupDerivatives].isGiven():
		form.Explicit = false
		if len(call.args) > 0 && s.hasLevels() {
			if s.shadow && s.dimensions()+s.layers() > 2 && s.arrayed {
				c.need(feature.ShadowBias, call.at)
			}
			o[withBias][0] = c.takeAs(call, c.floatType(), "the bias")
		}
	case o[withMinLod][0] != 0: // Without derivatives the level is 0, so the clamp decides it.
		o[withLod], o[withMinLod] = o[withMinLod], o[withLod]
	default:
		o[withLod][0] = c.b.Zero(c.b.F32())
	}
	if s.shadow {
		t = c.floatType()
	}
	return c.emitRead(call, form, t, out, o.appendTo(values))
}

package luv

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (c *compiler) needTexture(f form, v value) {
	if !v.typ.isTexture() {
		c.fail(f, "the first operand of %s must be a texture, not a %v", c.quote(c.items(f)[0]), v.typ)
	}
}

// sample has the four operators that take a texture, a sampler and a coordinate, then perhaps a reference and a level.
func (c *compiler) sample(op *operator, f form, args []value) value {
	texture := args[0]
	sampler := args[1]
	uv := args[2]
	rest := args[3:]
	c.needTexture(f, texture)
	c.needType(f, "the second operand", sampler, typ{class: samplerClass, lanes: 1})
	c.needType(f, "the coordinate", uv, vec2Type)
	v := value{typ: texture.typ.texel(), meaning: declared(texture.spec, texture.layout)}
	code := spirv.OpImageSampleImplicitLod
	explicit := spirv.OpImageSampleExplicitLod
	checked := uv.checked
	ids := append(make([]ir.Value, 0, 5), 0, uv.id)
	if op.shape == sampleCompareShape {
		c.needType(f, "the texture of a comparison", texture, typ{class: depthTextureClass, lanes: 1})
		c.needType(f, "the reference", rest[0], floatType)
		v = value{typ: floatType}
		code = spirv.OpImageSampleDrefImplicitLod
		explicit = spirv.OpImageSampleDrefExplicitLod
		checked = anyChecked(uv, rest[0])
		if checked {
			v.spec = plainNumber
			if !rest[0].spec.exists() {
				c.fail(f, "the coordinate or the reference comes from a quantity, so the reference needs one, and it "+
					"has none")
			}
		}
		ids = append(ids, rest[0].id)
		rest = rest[1:]
	}
	v.checked = v.checked || checked
	isUnitless := uv.spec.exists() && uv.spec.dimension == 0 && uv.spec.unit == 0
	if checked && !isUnitless {
		c.fail(f, "the coordinate must be a quantity with no dimension and no unit, and is %s",
			c.describeChecked(uv.meaning))
	}
	if len(rest) > 0 {
		code = explicit
		ids = append(ids, ir.Lit(spirv.ImageOperandsLod), c.level(f, rest[0], floatType))
	} else {
		c.needFragment(f, "sample-lod and sample-compare-lod work in every stage")
	}
	b := &c.b
	combined := b.OtherType(spirv.OpTypeSampledImage, ir.Value(c.irType(texture.typ)))
	ids[0] = b.Emit(spirv.OpSampledImage, combined, b.Load(texture.id), b.Load(sampler.id))
	v.id = b.Emit(code, c.irType(v.typ), ids...)
	return v
}

// level checks the operand that gives a mip level.
func (c *compiler) level(f form, v value, want typ) ir.Value {
	c.needType(f, "the level", v, want)
	c.needPure(f, "the level", v.spec)
	return v.id
}

// texelLoad compiles texel-load or texel-load-lod.
func (c *compiler) texelLoad(f form, args []value) value {
	b := &c.b
	texture := args[0]
	at := args[1]
	c.needTexture(f, texture)
	c.needType(f, "the coordinate", at, uvec2Type)
	level := b.Uint(0)
	if len(args) == 3 {
		level = c.level(f, args[2], uintType)
	}
	v := value{typ: texture.typ.texel(), meaning: declared(texture.spec, texture.layout)}
	v.id = b.Emit(spirv.OpImageFetch, c.irType(v.typ), b.Load(texture.id), at.id, ir.Lit(spirv.ImageOperandsLod), level)
	v.checked = v.checked || at.checked
	return v
}

// shadowTest compares a depth, less its bias, with the one in a shadow map.
func (c *compiler) shadowTest(f form, texture, sampler, uv, depth, bias value) value {
	return c.applyNamed("sample-compare", f, texture, sampler, uv, c.applyNamed("-", f, depth, bias))
}

// shadowTaps are the centre and two rings of eight. Their weights add up to 28.
var shadowTaps = [...]struct{ x, y, weight float64 }{
	{0, 0, 4},
	{0.45, 0, 2}, {-0.45, 0, 2}, {0, 0.45, 2}, {0, -0.45, 2},
	{0.3182, 0.3182, 2}, {-0.3182, 0.3182, 2}, {0.3182, -0.3182, 2}, {-0.3182, -0.3182, 2},
	{0.9239, 0.3827, 1}, {-0.9239, 0.3827, 1}, {0.9239, -0.3827, 1}, {-0.9239, -0.3827, 1},
	{0.3827, 0.9239, 1}, {-0.3827, 0.9239, 1}, {0.3827, -0.9239, 1}, {-0.3827, -0.9239, 1},
}

// shadowVisibility returns the weighted mean of a shadow test at each of shadowTaps. At each it follows the surface's
// slope, so that the surface does not shadow itself. It is built from the language's own operators, so their rules
// check its operands.
func (c *compiler) shadowVisibility(f form, args []value) value {
	texture := args[0]
	sampler := args[1]
	uv := args[2]
	depth := args[3]
	slope := args[4]
	texel := args[5]
	bias := args[6]
	radius := args[7]
	scaled := func(v value, by float64) value { return c.applyNamed("*", f, v, c.literal(number{f: by}, f)) }
	step := func(v value, name string) value {
		stated := statedSpec{spec: spec{name: c.intern(name), character: difference}, hasUnit: true}
		v.meaning = c.interpret(f, v.meaning, c.completeSpec(stated, v.typ.order(), f))
		return v
	}
	var sum value
	var total float64
	for i, tap := range shadowTaps {
		inTexels := c.applyNamed("vec2", f, scaled(radius, tap.x), scaled(radius, tap.y))
		offset := step(c.applyNamed("*", f, texel, inTexels), "shadow-uv")
		rise := step(c.applyNamed("dot", f, slope, offset), "shadow-depth")
		tapUV := c.applyNamed("+", f, uv, offset)
		tapDepth := c.applyNamed("+", f, depth, rise)
		lit := c.shadowTest(f, texture, sampler, tapUV, tapDepth, bias)
		if tap.weight != 1 {
			lit = scaled(lit, tap.weight)
		}
		if i > 0 {
			lit = c.applyNamed("+", f, sum, lit)
		}
		sum = lit
		total += tap.weight
	}
	return c.applyNamed("/", f, sum, c.literal(number{f: total}, f))
}

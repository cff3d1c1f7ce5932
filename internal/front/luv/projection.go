package luv

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A projective map is how a shadow map is addressed. project-point multiplies a point by four rows, and project-sample
// divides the result by its last lane, scales it and offsets it. The map's definition says what goes in and what comes
// out, so the quantities stay checked across arithmetic that has no rule of its own.

// A projectiveMap takes points to homogeneous coordinates, and those to the place where a texture is sampled.
type projectiveMap struct {
	domainType    typ
	domain        spec
	sample        layoutID
	scale, offset [3]float64
}

// defineMap obeys define-projective-shader-map.
func (c *compiler) defineMap(f form) {
	name, p := c.definition(f, "a map",
		"domain-type", "domain-quantity", "domain-dimension", "domain-unit", "domain-affine-p",
		"sample-type", "sample-components", "coordinate-scale", "coordinate-offset")
	m := projectiveMap{domainType: c.parseType(p.need("domain-type"))}
	if sampleType := c.parseType(p.need("sample-type")); m.domainType != vec3Type || sampleType != vec3Type {
		c.fail(f, "a map's domain and sample must each be a :vec3, not a %v and a %v", m.domainType, sampleType)
	}
	m.sample = c.parseLayout(p.need("sample-components"), vec3Type, statedSpec{})
	m.scale = c.threeNumbers(p.need("coordinate-scale"))
	m.offset = c.threeNumbers(p.need("coordinate-offset"))
	p.prefix = "domain-"
	m.domain = c.parseMeaning(p, vec3Type).spec
	if m.domain.character != point {
		c.fail(f, "a map's domain must be a point, and is %s", c.describeSpec(m.domain))
	}
	c.defined.maps.set(name, m)
}

func (c *compiler) threeNumbers(f form) (numbers [3]float64) {
	for i, item := range c.itemsBetween(f, 3, 3, "a list of three numbers") {
		if item.kind != numberForm {
			c.fail(item, "expected a number, not %s", c.quote(item))
		}
		numbers[i] = c.floatNumber(c.numbers[item.index].float(single), single, item).f
	}
	return numbers
}

// projectPoint gives the homogeneous coordinates of a point: its dot product, as a vec4, with each of four rows.
func (c *compiler) projectPoint(f form, operands []form) value {
	m := c.defined.maps.defined(c, operands[0], "projective map")
	base := len(c.scope.stack)
	args := c.operands(operands[1:], (*compiler).expression)
	p := args[0]
	c.needType(f, "the point", p, m.domainType)
	if !p.checked || p.spec != m.domain {
		c.fail(f, "the map %s takes %s, but is given %s",
			c.quote(operands[0]), c.describeSpec(m.domain), c.describe(p.meaning))
	}
	b := c.at(f)
	v := value{typ: vec4Type, meaning: meaning{checked: true}, projection: symbol(operands[0].index),
		varying: p.varying}
	homogeneous := b.Construct(c.irType(vec4Type), p.id, c.float(1))
	var lanes [4]ir.Value
	for i, row := range args[1:] {
		c.needType(f, "a row", row, vec4Type)
		if row.checked {
			c.fail(f, "a row must be a plain :vec4, and row %d is %s", i+1, c.describeChecked(row.meaning))
		}
		lanes[i] = b.Emit(spirv.OpDot, b.F32(), row.id, homogeneous)
		v.varying = v.varying || row.varying
	}
	v.id = b.Construct(c.irType(vec4Type), lanes[:]...)
	c.scope.stack = c.scope.stack[:base]
	return v
}

// projectSample gives clip.xyz / clip.w * scale + offset, whose lanes have the quantities that the map declares.
func (c *compiler) projectSample(f form, clip value) value {
	if clip.projection == 0 {
		c.fail(f, "'project-sample' takes a project-point form, or a name that is bound to one")
	}
	b := &c.b
	m := c.defined.maps.get(clip.projection)
	t := c.irType(vec3Type)
	vector := func(n [3]float64) ir.Value { return b.Composite(t, c.float(n[0]), c.float(n[1]), c.float(n[2])) }
	divided := b.Apply(spirv.OpFDiv, b.Swizzle(clip.id, 0, 1, 2), b.Swizzle(clip.id, 3, 3, 3))
	id := b.Apply(spirv.OpFAdd, b.Apply(spirv.OpFMul, divided, vector(m.scale)), vector(m.offset))
	return value{id: id, typ: vec3Type, meaning: declared(spec{}, m.sample), sampling: true}
}

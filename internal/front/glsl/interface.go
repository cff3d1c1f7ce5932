package glsl

// This file describes a shader's variables for package link, which compares them with those of other shaders.

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/link"
)

// stageInterface describes what the shader shares with other stages.
func (c *compiler) stageInterface() link.Interface {
	stage := link.Interface{Stage: c.stage}
	for _, s := range c.globals {
		if s.builtIn != nil {
			continue
		}
		v := c.linkVariable(s)
		if c.arrayedBy(&s.qualifiers) != noGroup && v.Type.Element != nil {
			v.Type = v.Type.Element
		}
		stage.Variables = append(stage.Variables, v)
	}
	for _, block := range c.gathering.blocks {
		for _, s := range block.members {
			v := c.linkVariable(s)
			v.GatheredIn = block.name
			stage.Variables = append(stage.Variables, v)
		}
	}
	return stage
}

func (c *compiler) linkVariable(s *symbol) link.Variable {
	v := link.Variable{Name: c.spelling(s.name), Type: c.linkType(s.t), At: s.span(), IsUsed: s.used}
	switch s.storage {
	case input:
		v.Class = link.Input
	case output:
		v.Class = link.Output
	case uniform, buffer:
		v.Class = link.Resource
	}
	v.Properties = c.properties(&s.qualifiers)
	if block := s.t.element(); block.isBlock {
		v.IsBlock = true
		v.IsAnonymous = v.Name == block.name
		v.Name = block.name
	}
	if v.IsBlock && v.Class == link.Resource {
		instance := link.Property{Name: "instance", Value: either(v.IsAnonymous, "unnamed", "named")}
		v.Properties = append(v.Properties, instance)
		c.describeOffsets(s)
	}
	if value := c.linking.initializers[s]; c.b.IsConstant(value) {
		v.Properties = append(v.Properties, link.Property{Name: "initializer", Value: c.spellValue(value, s.t)})
	}
	return v
}

// describeOffsets gives each member of a block its offset, whether or not it states one.
func (c *compiler) describeOffsets(s *symbol) {
	block := s.t.element()
	if block.contains(holdsImplicitLength) {
		return // The offsets wait for a length.
	}
	members := c.linkType(block).Members
	for i, offset := range c.offsets[c.layOut(block, s.packing, s.order).ir] {
		property := link.Property{Name: "offset", Value: strconv.Itoa(int(offset))}
		members[i].Properties = append(members[i].Properties, property)
	}
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// linkType describes a type. It does so once for each structure.
func (c *compiler) linkType(t *typ) *link.Type {
	if known := c.linking.linkTypes[t]; known != nil {
		return known
	}
	described := &link.Type{Name: c.spell(t)}
	switch t.kind {
	case array:
		described.Element = c.linkType(t.elem)
		described.Length = c.partCount(t)
		described.IsOpen = t.isUnsized()
	case structure:
		for i := range t.members {
			m := &t.members[i]
			described.Members = append(described.Members, link.Variable{
				Name: c.memberName(m), Type: c.linkType(m.typ), At: m.name.Span,
				Properties: c.properties(&m.qualifiers),
			})
		}
		arena.Put(&c.linking.linkTypes, t, described)
	}
	return described
}

// properties returns the qualifiers that must agree between two declarations of a variable.
func (c *compiler) properties(q *qualifiers) []link.Property {
	var list []link.Property
	add := func(name, value string) { list = append(list, link.Property{Name: name, Value: value}) }
	for _, id := range [...]layoutID{idLocation, idComponent, idIndex, idBinding, idSet, idOffset, idConstant} {
		if n, ok := q.get(id); ok {
			add(layoutIDs[id].name, strconv.Itoa(int(n)))
		}
	}
	if q.storage != uniform && q.storage != buffer {
		return list
	}
	add("storage", either(q.has(pushConstant), "push_constant", storages[q.storage].name))
	packings := [...]string{0: "not given", layout.Std140: "std140", layout.Std430: "std430", layout.Scalar: "scalar"}
	add("layout", packings[q.packing])
	add("order of matrices", either(q.order == rowMajor, "row_major", "column_major"))
	add("format", cmp.Or(q.format.GLSLName(), "not given"))
	var access []string
	flags := [...]qualifierFlags{coherent, volatile, restrict, readOnly, writeOnly}
	for i, name := range [...]string{"coherent", "volatile", "restrict", "readonly", "writeonly"} {
		if q.has(flags[i]) {
			access = append(access, name)
		}
	}
	add("memory qualifier", cmp.Or(strings.Join(access, " "), "not given"))
	if c.dialect.ES {
		add("precision", [...]string{0: "highp", lowp: "lowp", mediump: "mediump", highp: "highp"}[q.precision])
	}
	return list
}

// maxSpelledParts is how many scalars of a constant are spelled, and so compared between stages.
const maxSpelledParts = 1024

// spellValue returns a constant as a message shows it.
func (c *compiler) spellValue(v ir.Value, t *typ) string {
	var parts []string
	var walk func(v ir.Value, t *typ)
	walk = func(v ir.Value, t *typ) {
		switch {
		case !t.isScalar():
			for i := 0; i < c.partCount(t) && len(parts) < maxSpelledParts; i++ {
				walk(c.b.Extract(v, i), c.partType(t, i))
			}
		case t.scalar.IsFloat():
			f := math.Float64frombits(c.b.Bits(c.convert(v, t, builtin.Double)))
			parts = append(parts, strconv.FormatFloat(f, 'g', -1, max(t.scalar.Bits(), 32)))
		default:
			parts = append(parts, strconv.FormatInt(c.b.Int(v), 10))
		}
	}
	walk(v, t)
	if t.isScalar() {
		return parts[0]
	}
	return fmt.Sprintf("(%s)", strings.Join(parts, ", "))
}

package luv

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A class is what a type is made of.
type class uint8

const (
	floatClass class = iota + 1
	uintClass
	uint64Class
	intClass
	boolClass
	matrixClass
	textureClass
	depthTextureClass
	uintTextureClass
	samplerClass
	bufferClass
	blockClass
	classCount
)

// A typ is one of the language's types. A matrix has as many rows and columns as lanes.
type typ struct {
	class class
	lanes uint8
}

var (
	floatType = typ{class: floatClass, lanes: 1}
	vec2Type  = typ{class: floatClass, lanes: 2}
	vec3Type  = typ{class: floatClass, lanes: 3}
	vec4Type  = typ{class: floatClass, lanes: 4}
	uintType  = typ{class: uintClass, lanes: 1}
	uvec2Type = typ{class: uintClass, lanes: 2}
	uvec3Type = typ{class: uintClass, lanes: 3}
	boolType  = typ{class: boolClass, lanes: 1}
)

// typeNames spells the types, by class and lanes.
var typeNames = [classCount][5]string{
	floatClass:        {1: "float", "vec2", "vec3", "vec4"},
	uintClass:         {1: "uint", "uvec2", "uvec3", "uvec4"},
	uint64Class:       {1: "uint64"},
	intClass:          {1: "int", "ivec2", "ivec3", "ivec4"},
	boolClass:         {1: "bool"},
	matrixClass:       {2: "mat2", "mat3", "mat4"},
	textureClass:      {1: "texture-2d"},
	depthTextureClass: {1: "depth-texture-2d"},
	uintTextureClass:  {1: "uint-texture-2d"},
	samplerClass:      {1: "sampler"},
	bufferClass:       {1: "storage-buffer"},
	blockClass:        {1: "uniform-block"},
}

func (t typ) String() string { return ":" + typeNames[t.class][t.lanes] }

func (t typ) isNumeric() bool   { return floatClass <= t.class && t.class <= intClass }
func (t typ) isTexture() bool   { return textureClass <= t.class && t.class <= uintTextureClass }
func (t typ) isResource() bool  { return t.class >= textureClass }
func (t typ) holdsFloats() bool { return t.class == floatClass || t.class == matrixClass }

// order is 0 for a scalar and 1 for a vector.
func (t typ) order() uint8 { return min(t.lanes-1, 1) }

// bits returns the width of one lane.
func (t typ) bits() int {
	if t.class == uint64Class {
		return 64
	}
	return 32
}

// texel returns the type that a texture's elements have.
func (t typ) texel() typ {
	if t.class == uintTextureClass {
		return typ{class: uintClass, lanes: 4}
	}
	return vec4Type
}

// parseType returns the type that a keyword names.
func (c *compiler) parseType(f form) typ {
	text := c.text(f)
	for i := range typeNames {
		for lanes, name := range &typeNames[i] {
			if name == text && name != "" {
				return typ{class: class(i), lanes: uint8(lanes)}
			}
		}
	}
	var names []string
	for i := range typeNames {
		names = append(names, typeNames[i][1:]...)
	}
	c.failUnknown(f, "type", names)
	return typ{}
}

// irType returns the IR's type for one of luv's.
func (c *compiler) irType(t typ) ir.Type {
	known := &c.irTypes[t.class][t.lanes]
	if *known == 0 {
		*known = c.lowerType(t)
	}
	return *known
}

// lowerType makes the IR's type for irType.
func (c *compiler) lowerType(t typ) ir.Type {
	m := c.m
	lanes := int(t.lanes)
	switch t.class {
	case floatClass:
		return m.Vector(m.F32(), lanes)
	case uintClass, uint64Class:
		return m.Vector(m.Scalar(ir.Uint, t.bits()), lanes)
	case intClass:
		return m.Vector(m.I32(), lanes)
	case boolClass:
		return m.Bool()
	case matrixClass:
		return m.Matrix(m.Vector(m.F32(), lanes), lanes)
	case samplerClass:
		return m.OtherType(spirv.OpTypeSampler)
	}
	depth := 0
	if t.class == depthTextureClass {
		depth = 1
	}
	const arrayed, multisampled, sampled = 0, 0, 1
	return m.OtherType(spirv.OpTypeImage, ir.Value(c.irType(typ{class: t.texel().class, lanes: 1})),
		ir.Lit(spirv.Dim2D),
		ir.Lit(depth), ir.Lit(arrayed), ir.Lit(multisampled), ir.Lit(sampled), ir.Lit(spirv.ImageFormatUnknown))
}

// A selection is an ordered choice of a vector's lanes.
type selection struct {
	count uint8
	lanes [4]uint8
}

func (s selection) String() string {
	letters := []byte{':'}
	for _, lane := range s.lanes[:s.count] {
		letters = append(letters, "xyzw"[lane])
	}
	return string(letters)
}

// isWhole reports whether s has all the lanes of t, in order.
func (s selection) isWhole(t typ) bool {
	whole := selection{count: t.lanes}
	for i := range t.lanes {
		whole.lanes[i] = i
	}
	return s == whole
}

// parseSelection reads letters that name lanes of t, for the form at.
func (c *compiler) parseSelection(letters form, t typ, at form) (s selection) {
	text := c.text(letters)
	if len(text) < 1 || len(text) > len(s.lanes) {
		c.fail(at, "lanes are named by one to four letters, as in :xyz, not by %s", c.quote(letters))
	}
	for i := range len(text) {
		switch text[i] {
		case 'x', 'r':
		case 'y', 'g':
			s.lanes[i] = 1
		case 'z', 'b':
			s.lanes[i] = 2
		case 'w', 'a':
			s.lanes[i] = 3
		default:
			c.fail(at, "lanes are named by the letters of xyzw and rgba, not by %s", c.quote(letters))
		}
		s.count++
		if s.lanes[i] >= t.lanes {
			c.fail(at, "a %v has no lane '%c'", t, text[i])
		}
	}
	return s
}

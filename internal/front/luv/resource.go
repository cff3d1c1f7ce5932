package luv

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

var (
	resourceKeys = []string{"set", "binding", "members", "element", "access"}
	textureKeys  = []string{
		"sample-quantity", "sample-dimension", "sample-unit", "sample-character", "sample-affine-p",
		"sample-components", "sample-transfer",
	}
)

// declareResource adds a uniform block, a storage buffer, a texture or a sampler to the shader.
func (c *compiler) declareResource(f form) {
	g, typeForm, p := c.parseField(f, resourceKeys, textureKeys)
	g.typ = c.parseType(typeForm)
	if !g.typ.isResource() {
		c.fail(f, "a resource must be a uniform block, a storage buffer, a texture or a sampler, not a %v", g.typ)
	}
	set := 0
	binding := c.integer(p.need("binding"), 0, ir.MaxLiteral, "a binding")
	if p.has("set") {
		set = c.integer(p.get("set"), 0, ir.MaxLiteral, "a set")
	}
	if g.typ.class != blockClass {
		p.forbid("a uniform block", "members")
	}
	if g.typ.class != bufferClass {
		p.forbid("a storage buffer", "element", "access")
	}
	if !g.typ.isTexture() {
		p.forbid("a texture", textureKeys...)
	}
	switch g.typ.class {
	case blockClass:
		g.variable = c.declareBlock(g, p.need("members"))
	case bufferClass:
		g = c.declareBuffer(g, p)
		c.shader.globals = append(c.shader.globals, g)
	default:
		p.prefix = "sample-"
		if p.has("transfer") {
			c.choose(p.get("transfer"), "the transfer", "identity", "srgb-to-linear")
		}
		g.meaning = c.parseMeaning(p, g.typ.texel())
		g.variable = c.newVariable(spirv.StorageClassUniformConstant, c.irType(g.typ), c.symbols[g.name].text, f)
		c.shader.globals = append(c.shader.globals, g)
	}
	c.m.Decorate(g.variable, spirv.DecorationDescriptorSet, uint32(set))
	c.m.Decorate(g.variable, spirv.DecorationBinding, uint32(binding))
}

// rowBytes is the room that a :vec4, or a column of any matrix, takes in a uniform block.
const rowBytes = 16

// declareBlock adds a uniform block, whose members come into scope by their own names, and returns its variable.
func (c *compiler) declareBlock(block field, members form) ir.Value {
	first := len(c.shader.globals)
	for _, f := range c.list(members, "members") {
		g, typeForm, p := c.parseField(f, specKeys, componentsKey)
		g.typ = c.parseType(typeForm)
		if g.typ != vec4Type && g.typ.class != matrixClass {
			c.fail(f, "a member of a uniform block must be a :vec4 or a matrix, not a %v", g.typ)
		}
		g.meaning = c.parseMeaning(p, g.typ)
		c.shader.globals = append(c.shader.globals, g)
	}
	t, variable := c.declareStruct(spirv.StorageClassUniform, block, c.shader.globals[first:])
	c.m.Decorate(ir.Value(t), spirv.DecorationBlock, 0)
	var offset uint32
	for i, g := range c.shader.globals[first:] {
		c.m.DecorateMember(t, i, spirv.DecorationOffset, offset)
		offset += rowBytes
		if g.typ.class == matrixClass {
			c.m.DecorateMember(t, i, spirv.DecorationColMajor, 0)
			c.m.DecorateMember(t, i, spirv.DecorationMatrixStride, rowBytes)
			offset += rowBytes * uint32(g.typ.lanes-1)
		}
	}
	return variable
}

// declareStruct adds a variable, and makes some fields its members.
func (c *compiler) declareStruct(class spirv.StorageClass, whole field, members []field) (ir.Type, ir.Value) {
	types := make([]ir.Value, len(members))
	for i, g := range members {
		t := c.irType(g.typ)
		if g.length == unbounded {
			t = c.m.RuntimeArray(t, uint32(int(g.typ.lanes)*g.typ.bits()/8))
		} else if g.length > 0 {
			t = c.m.Array(t, c.m.Uint(uint32(g.length)), 0)
		}
		types[i] = ir.Value(t)
	}
	t := c.m.NewStruct(types...)
	name := c.symbols[whole.name].text
	c.m.Name(ir.Value(t), name)
	variable := c.newVariable(class, t, name, whole.form)
	for i := range members {
		members[i].variable = variable
		members[i].member = int32(i + 1)
		c.m.NameMember(t, i, c.symbols[members[i].name].text)
	}
	return t, variable
}

// declareBuffer adds a storage buffer, which is a block with one array, and returns the field for that array.
func (c *compiler) declareBuffer(g field, p properties) field {
	g.typ = c.parseType(p.need("element"))
	if !g.typ.isNumeric() || g.typ.lanes == 3 {
		c.fail(g.form, "the element of a storage buffer must be a number or a vector of 2 or 4, not a %v", g.typ)
	}
	g.length = unbounded
	g.writable = p.has("access") && c.choose(p.get("access"), "the access", "read", "read-write") == 1
	members := []field{g}
	t, _ := c.declareStruct(spirv.StorageClassStorageBuffer, g, members)
	c.m.Decorate(ir.Value(t), spirv.DecorationBlock, 0)
	c.m.DecorateMember(t, 0, spirv.DecorationOffset, 0)
	if !g.writable {
		c.m.DecorateMember(t, 0, spirv.DecorationNonWritable, 0)
	}
	return members[0]
}

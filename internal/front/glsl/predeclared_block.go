package glsl

// This file declares the blocks of built-in variables, such as gl_PerVertex. Unless the shader redeclares one, it is
// made when it or one of its members is first named, with all the members that the shader has.

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A builtInBlock is an array of blocks of built-in variables.
type builtInBlock struct {
	name, block string
	storage     storage
	stages      spirv.Stages
	needs       feature.Feature
	flags       qualifierFlags
}

var builtInBlocks = [...]builtInBlock{
	{name: "gl_in", block: "gl_PerVertex", storage: input, stages: spirv.InTessellation | spirv.InGeometry},
	{name: "gl_out", block: "gl_PerVertex", storage: output, stages: spirv.InTessControl},
	{name: "gl_MeshVerticesEXT", block: "gl_MeshPerVertexEXT", storage: output, stages: spirv.InMesh},
	{
		name: "gl_MeshPrimitivesEXT", block: "gl_MeshPerPrimitiveEXT", storage: output, stages: spirv.InMesh,
		flags: perPrimitive,
	},
	{
		name: "gl_MeshVerticesNV", block: "gl_MeshPerVertexNV", storage: output, stages: spirv.InMesh,
		needs: feature.NV_mesh_shader,
	},
	{
		name: "gl_MeshPrimitivesNV", block: "gl_MeshPerPrimitiveNV", storage: output, stages: spirv.InMesh,
		needs: feature.NV_mesh_shader, flags: perPrimitive,
	},
	{block: "gl_PerVertex", storage: output, stages: spirv.InVertex | spirv.InTessEval | spirv.InGeometry},
}

// has reports whether the variables with that membership are members of the block.
func (block *builtInBlock) has(m membership) bool {
	switch m {
	case inEveryVertex:
		return block.flags&perPrimitive == 0
	case inEveryPrimitive:
		return block.flags&perPrimitive != 0
	case inMeshPrimitiveEXT:
		return block.block == "gl_MeshPerPrimitiveEXT"
	case inOutputVertexNV:
		return block.block == "gl_PerVertex" && block.storage == output
	case inAnyVertexNV:
		return block.block == "gl_PerVertex"
	case inMeshVertexNV:
		return block.block == "gl_MeshPerVertexNV"
	case inMeshPrimitiveNV:
		return block.block == "gl_MeshPerPrimitiveNV"
	}
	return false
}

// belongs reports whether a block may be redeclared with a variable.
func (c *compiler) belongs(v *builtInVariable, block *builtInBlock) bool {
	return block.has(v.in) && (!v.in.isOptional() || c.allows(v.stages, v.needs))
}

// isBlockMember reports whether a built-in variable that is named by itself is a member of a block in this shader.
func (c *compiler) isBlockMember(v *builtInVariable) bool {
	switch {
	case v.in == inNoBlock:
		return false
	case v.in == inEveryVertex:
		return true
	case v.in.isOptional():
		isRedeclared := c.shader.perVertex != nil && c.findMember(c.shader.perVertex.t, v.name) >= 0
		return isRedeclared || c.isIn(spirv.InTessControl|spirv.InMesh)
	}
	return c.stage == spirv.Mesh
}

// defaultBlock declares a block of built-in variables that the shader has not redeclared.
func (c *compiler) defaultBlock(block *builtInBlock, name token) *symbol {
	t := c.types.New(typ{kind: structure, name: block.block, isBlock: true})
	for i := range builtInVariables {
		g := &builtInVariables[i]
		needsRedeclaration := g.in.isOptional() && block.name == ""
		if !block.has(g.in) || !c.allows(g.stages, g.needs) || needsRedeclaration {
			continue
		}
		for _, row := range g.rows {
			m := member{builtIn: c.variableOf(g, row)}
			m.typ = c.typeOfVariable(m.builtIn)
			m.storage = block.storage
			m.flags = block.flags
			if g.perView {
				m.vendor.given = 1 << perView
			}
			c.addMember(t, m)
		}
	}
	c.addLegacyMembers(t, block.storage)
	s := c.symbols.New(symbol{name: name, qualifiers: qualifiers{storage: block.storage, flags: block.flags}})
	s.t = t
	if block.name != "" {
		s.t = c.implicitlySized(c.arrayOf(t, 0))
	}
	c.declareBuiltInBlock(s, block)
	return s
}

// declareBuiltInBlock gives a block of built-in variables its variable and its decorations.
func (c *compiler) declareBuiltInBlock(s *symbol, block *builtInBlock) {
	b := &c.b
	t := s.t.element()
	s.builtIn = &unlisted
	s.root = b.NewVariable(storages[s.storage].class, c.blockType(s, s.t), 0, s.name.Span.Start)
	b.Name(s.root, block.name)
	c.inheritFeedback(s)
	for i := range t.members {
		decorate := func(kind spirv.Decoration, arg uint32) { b.DecorateMember(c.irType(t), i, kind, arg) }
		decorate(spirv.DecorationBuiltIn, uint32(t.members[i].builtIn.builtIn))
		c.decorateIO(&t.members[i].qualifiers, decorate)
	}
	c.decorateVendor(s)
	if stream, ok := s.get(idStream); ok {
		b.Decorate(s.root, spirv.DecorationStream, stream)
	}
	c.globals = c.symbolLists.Append(c.globals, s)
	if block.name != "" {
		c.addArrayed(s.t, c.arrayedBy(&s.qualifiers), s.span())
	}
}

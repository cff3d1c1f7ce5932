package glsl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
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

// A builtInVariable is a row of builtInVariables, with what its group says. An empty one marks a symbol as built in
// that has no such row.
type builtInVariable struct {
	variableRow
	storage storage
	stages  spirv.Stages
	needs   feature.Feature
	in      membership
	perView bool
}

func (c *compiler) variableOf(g *variableGroup, row variableRow) *builtInVariable {
	return c.builtIns.New(builtInVariable{
		variableRow: row, storage: g.storage, stages: g.stages, needs: g.needs, in: g.in, perView: g.perView,
	})
}

// findVariable returns the built-in variable of that name which the shader has. Failing that it returns the one that
// comes nearest, for the sake of the message, or nil.
func (c *compiler) findVariable(name string) *builtInVariable {
	var nearest *builtInVariable
	for i := range builtInVariables {
		g := &builtInVariables[i]
		for _, row := range g.rows {
			if row.name != name {
				continue
			}
			if c.allows(g.stages, g.needs) {
				return c.variableOf(g, row)
			}
			// A control shader can only redeclare gl_Layer, so no extension would help one that uses it.
			isUsable := c.isIn(g.stages) && (row.builtIn != spirv.BuiltInLayer || c.Stage != spirv.TessControl)
			if nearest == nil || isUsable && !c.isIn(nearest.stages) {
				nearest = c.variableOf(g, row)
			}
		}
	}
	switch {
	case nearest != nil:
		return nearest
	case c.hasFixedFunctions():
		return c.findLegacy(name)
	case strings.HasSuffix(name, "NV"):
		if v := c.findVariable(khronosName(name)); v != nil && v.needs.Predecessor() != feature.None {
			v.needs = v.needs.Predecessor()
			return v
		}
	}
	return nil
}

func (c *compiler) typeOfVariable(v *builtInVariable) *typ {
	if v.perView {
		return c.arrayOf(c.typeSpelled(v.typ), c.b.Uint(maxMeshViews))
	}
	return c.typeSpelled(v.typ)
}

// typeSpelled returns a type such as "vec4", "int[2]" or "float[]".
func (c *compiler) typeSpelled(spelling string) *typ {
	name, length, isArray := strings.Cut(strings.TrimSuffix(spelling, "]"), "[")
	t, _ := c.numericType(name)
	if n, _ := strconv.Atoi(length); n > 0 {
		return c.arrayOf(t, c.b.Uint(uint32(n)))
	} else if isArray {
		return c.opened(c.arrayOf(t, 0))
	}
	return t
}

// adopt makes a built-in symbol what its name means outside all scopes.
func (c *compiler) adopt(s *symbol) *symbol {
	s.sym = s
	c.words[s.name.Sym].symbol = s
	return s
}

// predeclared declares the built-in variable or constant of that name, or returns nil.
func (c *compiler) predeclared(name token) *symbol {
	text := c.spelling(name)
	constant := func(t *typ, v ir.Value) *symbol {
		return c.symbols.New(symbol{name: name, operand: operand{t: t, value: v}, builtIn: &builtInVariable{}})
	}
	switch text {
	case "gl_WorkGroupSize":
		c.needStage(spirv.InWorkgroups, name.Span, "'gl_WorkGroupSize'")
		isDeclared := slices.ContainsFunc(c.settings[groupSizeX:groupSizeIDZ+1], setting.isGiven)
		c.refuse(!isDeclared, name.Span, "'gl_WorkGroupSize' cannot be used before the size has been declared")
		t := c.vectorOf(builtin.Uint, 3)
		size := c.workgroupSize()
		return constant(t, c.b.Construct(c.ir(t), size[:]...))
	case "gl_FragColor", "gl_FragData":
		c.needStageFor(name, spirv.InFragment)
		c.refuse(c.has(feature.DeprecatedRemoved), name.Span, "this version of GLSL has no built-in color; declare an output, as in 'layout(location = 0) out vec4 color;'")
		s := c.symbols.New(symbol{name: name, operand: operand{t: c.vectorOf(builtin.Float, 4)}, qualifiers: qualifiers{storage: output}, builtIn: &builtInVariable{}})
		s.set(idLocation, 0)
		if text == "gl_FragData" {
			s.t = c.opened(c.arrayOf(s.t, 0))
		}
		c.global(s, 0)
		return c.adopt(s)
	case "gl_BoundingBox", "gl_BoundingBoxEXT", "gl_BoundingBoxOES": // A hint that SPIR-V has no place for.
		c.needFor(name, feature.BoundingBox)
		if vendor := strings.TrimPrefix(text, "gl_BoundingBox"); vendor == "" {
			c.needFor(name, feature.ES320)
		} else if extension := "GL_" + vendor + "_primitive_bounding_box"; !c.dialect.IsRequested(extension) {
			c.fail(name.Span, "%s needs the extension %s", c.quoted(name), extension)
		}
		s := c.symbols.New(symbol{name: name, operand: operand{t: c.arrayOf(c.vectorOf(builtin.Float, 4), c.b.Uint(2))}, builtIn: &builtInVariable{}})
		c.global(s, 0)
		return c.adopt(s)
	case "gl_MaxComputeWorkGroupCount", "gl_MaxComputeWorkGroupSize", "gl_MaxTaskWorkGroupSizeNV",
		"gl_MaxMeshWorkGroupSizeNV":
		t := c.vectorOf(builtin.Int, 3)
		size := [3]int64{1024, 1024, 64}
		if strings.HasSuffix(text, "Count") {
			size = [3]int64{65535, 65535, 65535}
		} else if strings.HasSuffix(text, "NV") {
			size = [3]int64{32, 1, 1}
		}
		return constant(t, c.b.Columns(c.ir(t), func(i int) ir.Value { return c.b.Integer(c.b.I32(), size[i]) }))
	}
	for i := range builtInBlocks {
		if block := &builtInBlocks[i]; block.name == text {
			c.needStageFor(name, block.stages)
			c.needFor(name, block.needs)
			return c.adopt(c.defaultBlock(block, name))
		}
	}
	if v := c.findVariable(text); v != nil {
		return c.builtInSymbol(v, c.symbols.New(symbol{name: name}))
	}
	return c.predeclaredConstant(name)
}

// predeclaredConstant declares the built-in scalar constant of that name, or returns nil.
func (c *compiler) predeclaredConstant(name token) *symbol {
	text := c.spelling(name)
	group, value := findConstant(text)
	isRayFlagNV := group == nil && strings.HasPrefix(text, "gl_RayFlags") && strings.HasSuffix(text, "NV")
	if isRayFlagNV {
		group, value = findConstant(khronosName(text))
	}
	if group == nil || isRayFlagNV && group.needs == feature.EXT_ray_flags_primitive_culling {
		return nil
	}
	needs := group.needs
	if isRayFlagNV {
		needs = cmp.Or(needs.Predecessor(), needs)
	}
	c.needFor(name, needs)
	c.noteRayFlag(text)

	t := c.intType()
	if group.unsigned {
		t = c.uintType()
	}
	x := operand{t: t, value: c.b.Integer(c.ir(t), value)}
	return c.adopt(c.symbols.New(symbol{name: name, operand: x, builtIn: &builtInVariable{}}))
}

func findConstant(name string) (*constantGroup, int64) {
	for i := range builtInConstants {
		for _, row := range builtInConstants[i].rows {
			if row.name == name {
				return &builtInConstants[i], row.value
			}
		}
	}
	return nil, 0
}

func (c *compiler) noteRayFlag(name string) {
	switch {
	case strings.HasPrefix(name, "gl_RayFlagsSkip") && !strings.Contains(name, "Shader"):
		c.b.Require(spirv.CapabilityRayTraversalPrimitiveCullingKHR)
	case name == "gl_RayFlagsForceOpacityMicromap2StateEXT":
		c.b.Require(spirv.CapabilityRayTracingOpacityMicromapEXT)
	}
}

// isBlockMember reports whether a built-in variable that is named by itself is a member of a block in this shader.
func (c *compiler) isBlockMember(v *builtInVariable) bool {
	switch {
	case v.in == inNoBlock:
		return false
	case v.in == inEveryVertex:
		return true
	case v.in.isOptional():
		isRedeclared := c.perVertex != nil && c.findMember(c.perVertex.t, v.name) >= 0
		return isRedeclared || c.isIn(spirv.InTessControl|spirv.InMesh)
	}
	return c.Stage == spirv.Mesh
}

// builtInSymbol completes the symbol of a built-in variable.
func (c *compiler) builtInSymbol(v *builtInVariable, s *symbol) *symbol {
	b := &c.b
	at := s.name.Span
	c.needStageFor(s.name, v.stages)
	c.needFor(s.name, v.needs)
	if c.isBlockMember(v) {
		block := &builtInBlocks[len(builtInBlocks)-1]
		c.needStageFor(s.name, block.stages)
		if c.perVertex == nil {
			c.perVertex = c.defaultBlock(block, s.name)
		}
		i := c.findMember(c.perVertex.t, v.name)
		if i < 0 {
			c.fail(at, "%s is not among the members that gl_PerVertex was redeclared with", c.quoted(s.name))
		}
		return c.adopt(c.memberSymbol(c.perVertex, i, s.name))
	}
	s.builtIn = v
	s.storage = v.storage
	s.t = c.typeOfVariable(v)
	if i := slices.IndexFunc(c.globals, func(g *symbol) bool {
		return g.builtIn != nil && g.builtIn.builtIn == v.builtIn && g.storage == v.storage && !g.t.element().isBlock
	}); i >= 0 {
		s.root = c.globals[i].root // It has two names.
		return c.adopt(s)
	}
	s.root = b.NewVariable(storages[v.storage].class, c.ir(s.t), 0, at.Start)
	b.Name(s.root, v.name)
	b.Decorate(s.root, spirv.DecorationBuiltIn, uint32(v.builtIn))
	switch {
	case c.Stage == spirv.Fragment && v.storage == input && s.t.is(holdsInteger):
		s.flags |= flat
	case strings.HasPrefix(v.name, "gl_TessLevel"):
		s.flags |= patch
	case strings.HasSuffix(v.name, "IndicesEXT"):
		c.addArrayed(s.t, groupPrimitives, at)
	case c.isIn(spirv.InRayTracing) && (strings.HasPrefix(strings.ToLower(v.name), "gl_subgroup") || v.builtIn == spirv.BuiltInWarpIDNV || v.builtIn == spirv.BuiltInSMIDNV || v.builtIn == spirv.BuiltInRayTmaxKHR && c.Stage == spirv.Intersection):
		b.Decorate(s.root, spirv.DecorationVolatile, 0)
		s.access |= volatile
	case v.builtIn == spirv.BuiltInHelperInvocation: // The emitter decorates it, for the targets that want that.
		s.access |= volatile
	}
	c.inheritFeedback(s)
	c.decorateIO(&s.qualifiers, func(kind spirv.Decoration, arg uint32) { b.Decorate(s.root, kind, arg) })
	c.globals = append(c.globals, s)
	return c.adopt(s)
}

// useBuiltIn declares what the use of a built-in variable needs, where the emitter could not tell.
func (c *compiler) useBuiltIn(v *builtInVariable) {
	switch v.builtIn {
	case spirv.BuiltInPrimitiveIndicesNV:
		c.sizePrimitiveIndices()
	case spirv.BuiltInLayer:
		c.refuse(c.Stage == spirv.TessControl, c.tok.Span, "SPIR-V has no 'gl_Layer' in a tessellation control shader")
	case spirv.BuiltInPointSize:
		if c.Stage == spirv.Geometry {
			c.need(feature.GeometryPointSize, c.tok.Span)
			c.require(spirv.CapabilityGeometryPointSize)
		} else if spirv.InTessellation.Has(c.Stage) {
			c.need(feature.TessellationPointSize, c.tok.Span)
			c.require(spirv.CapabilityTessellationPointSize)
		}
	case spirv.BuiltInClipDistance:
		c.require(spirv.CapabilityClipDistance)
	case spirv.BuiltInCullDistance:
		c.require(spirv.CapabilityCullDistance)
	case spirv.BuiltInFragDepth:
		c.refuse(c.dialect.ES && c.settings[groupEarlyTests].isGiven(), c.text.Tokens[c.at-1].Span,
			"in ES a shader with 'early_fragment_tests' has no 'gl_FragDepth'")
		c.mode(spirv.ExecutionModeDepthReplacing)
	case spirv.BuiltInFragStencilRefEXT:
		c.mode(spirv.ExecutionModeStencilRefReplacingEXT)
	}
	if strings.HasPrefix(v.name, "gl_SubGroup") {
		c.require(spirv.CapabilitySubgroupBallotKHR)
	} else if strings.HasPrefix(v.name, "gl_Subgroup") && strings.HasSuffix(v.name, "Mask") {
		c.require(spirv.CapabilityGroupNonUniformBallot)
	}
}

// builtInValue returns what a built-in variable stands for, where GLSL's type for it is not SPIR-V's.
func (c *compiler) builtInValue(x operand, name string) operand {
	b := &c.b
	switch {
	case strings.HasSuffix(name, "3x4EXT"):
		t := c.matrixOf(builtin.Float, 3, 4)
		return operand{t: t, span: x.span, value: b.Emit(spirv.OpTranspose, c.ir(t), c.load(&x))}
	case name == "gl_ViewID_OVR":
		return operand{t: c.uintType(), span: x.span, value: b.Bitcast(b.U32(), c.load(&x))}
	case strings.HasSuffix(name, "MaskARB"):
		t := c.scalarOf(builtin.Uint64)
		return operand{t: t, span: x.span, value: b.Emit(spirv.OpBitcast, c.ir(t), b.Swizzle(c.load(&x), 0, 1))}
	}
	return x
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
		s.t = c.opened(c.arrayOf(t, 0))
	}
	c.declareBuiltInBlock(s, block)
	return s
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

func (c *compiler) declareBuiltInBlock(s *symbol, block *builtInBlock) {
	b := &c.b
	t := s.t.element()
	s.builtIn = &builtInVariable{}
	s.sym = s
	s.root = b.NewVariable(storages[s.storage].class, c.blockType(s, s.t), 0, s.name.Span.Start)
	b.Name(s.root, block.name)
	c.inheritFeedback(s)
	for i := range t.members {
		decorate := func(kind spirv.Decoration, arg uint32) { b.DecorateMember(c.ir(t), i, kind, arg) }
		decorate(spirv.DecorationBuiltIn, uint32(t.members[i].builtIn.builtIn))
		c.decorateIO(&t.members[i].qualifiers, decorate)
	}
	c.decorateVendor(s)
	if stream, ok := s.get(idStream); ok {
		b.Decorate(s.root, spirv.DecorationStream, stream)
	}
	c.globals = append(c.globals, s)
	if block.name != "" {
		c.addArrayed(s.t, c.arrayedBy(&s.qualifiers), s.place())
	}
}

// redeclareBlock takes a block whose name starts with "gl_".
func (c *compiler) redeclareBlock(s *symbol, hasInstance bool) {
	t := s.t.element()
	at := s.place()
	instance := ""
	if hasInstance {
		instance = c.spelling(s.name)
	}
	isNameless := !hasInstance && s.storage == input && c.isIn(spirv.InTessEval|spirv.InGeometry)
	if isNameless { // glslang allows this. It declares no name, and gl_in stays as it is.
		instance = "gl_in"
	}
	if isNameless && s.passesThrough() {
		c.arrayPassedVertices(s)
		isNameless = false
		hasInstance = true
	}
	i := slices.IndexFunc(builtInBlocks[:], func(b builtInBlock) bool {
		return b.block == t.name && b.name == instance && b.storage == s.storage && c.allows(b.stages, b.needs)
	})
	c.refuse(i < 0, at, "this stage has no built-in block with these names and this storage")
	earlier := c.perVertex
	if hasInstance {
		earlier = c.words[s.name.Sym].symbol
	}
	isLate := earlier != nil && s.storage == input && earlier.t.element().at == (source.Span{})
	c.refuse(earlier != nil && !isLate && !isNameless, at, "a built-in block can be redeclared only once, and before any use")
	block := &builtInBlocks[i]
	for i := range t.members {
		m := &t.members[i]
		v := c.findVariable(c.spelling(m.name))
		if v == nil {
			c.blameLacking(m.name.Span)
		}
		if v == nil || !c.belongs(v, block) {
			c.fail(m.name.Span, "%s is not a member of %s", c.quoted(m.name), t.name)
		}
		own := c.typeOfVariable(v)
		c.refuse(own.element() != m.typ.element() || own.depth != m.typ.depth || m.hasID(idLocation, idComponent), m.name.Span, "a built-in variable keeps its type, and has no location")
		m.builtIn = v
		if v.perView {
			m.vendor.given |= 1 << perView
		}
		m.flags |= block.flags
	}
	s.flags |= block.flags
	if isNameless {
		return
	}
	if isLate { // glslang allows this, and it has no effect.
		earlier.t.element().at = at
		return
	}
	c.declareBuiltInBlock(s, block)
	if hasInstance {
		c.adopt(s)
	} else {
		c.perVertex = s
	}
}

// redeclareBuiltIn takes the declaration of a variable whose name starts with "gl_", if it is one that may be redeclared.
func (c *compiler) redeclareBuiltIn(s *symbol) bool {
	if c.Native && c.redeclareLegacy(s) {
		return true
	}
	v := c.findVariable(c.spelling(s.name))
	at := s.name.Span
	if v == nil || !c.allows(v.stages, v.needs) {
		return false
	}
	var wanted []settingGroup
	switch v.builtIn {
	case spirv.BuiltInFragCoord:
		wanted = []settingGroup{groupOrigin, groupCenter}
	case spirv.BuiltInFragDepth:
		wanted = []settingGroup{groupDepth}
	case spirv.BuiltInFragStencilRefEXT:
		wanted = []settingGroup{groupFrontStencil, groupBackStencil}
	case spirv.BuiltInPrimitiveIndicesNV:
	case spirv.BuiltInClipDistance, spirv.BuiltInCullDistance, spirv.BuiltInSampleMask, spirv.BuiltInLayer,
		spirv.BuiltInPrimitivePointIndicesEXT, spirv.BuiltInPrimitiveLineIndicesEXT, spirv.BuiltInPrimitiveTriangleIndicesEXT:
	case spirv.BuiltInPosition, spirv.BuiltInPointSize:
		if c.dialect.Version > 140 || !c.has(feature.ARB_separate_shader_objects) { // From then on they are redeclared in gl_PerVertex.
			return false
		}
	default:
		return false
	}
	c.need(feature.Redeclaration, at)
	c.refuse(s.storage != v.storage || s.any(interpolation|auxiliary|memory) || s.hasID(idLocation) || s.t.element() != c.typeOfVariable(v).element() ||
		(s.t.kind == array) != strings.HasSuffix(v.typ, "]") ||
		slices.ContainsFunc(s.settings, func(x setting) bool { return !slices.Contains(wanted, x.group) }), at, "a built-in variable keeps its type and its qualifiers")
	own := c.lookUp(s.name)
	c.refuse(own.used && wanted != nil, at, "a built-in variable must be redeclared before its use")
	c.apply(s.settings, noStorage)
	own.flags |= s.flags & precise
	c.redeclareVendor(own, s)
	if s.t.kind == array {
		c.refuse(c.count(s.t) > maxDistances && s.t.element().scalar == builtin.Float, at, "there can be at most 8 clip or cull distances")
		c.setLength(own.t, s.t, at)
	}
	return true
}

// maxDistances is gl_MaxClipDistances and gl_MaxCullDistances.
const maxDistances = 8

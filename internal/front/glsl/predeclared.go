package glsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A builtInBlock is an array of blocks of built-in variables.
type builtInBlock struct {
	name, block string
	storage     storage
	stages      string
	flags       qualifierFlags
}

var builtInBlocks = [...]builtInBlock{
	{"gl_in", "gl_PerVertex", input, "tess-control tess-eval geometry", 0},
	{"gl_out", "gl_PerVertex", output, "tess-control", 0},
	{"gl_MeshVerticesEXT", "gl_MeshPerVertexEXT", output, "mesh", 0},
	{"gl_MeshPrimitivesEXT", "gl_MeshPerPrimitiveEXT", output, "mesh", perPrimitive},
	{name: "gl_MeshVerticesNV", block: "gl_MeshPerVertexNV", storage: output, stages: nvMeshStage},
	{name: "gl_MeshPrimitivesNV", block: "gl_MeshPerPrimitiveNV", storage: output, stages: nvMeshStage,
		flags: perPrimitive},
	{"", "gl_PerVertex", output, "vertex tess-eval geometry", 0},
}

// findVariable returns the row of that name which fits the shader, or else one that does not, or nil.
func (c *compiler) findVariable(name string) (found *builtInVariable) {
	for i := range builtInVariables {
		if v := &builtInVariables[i]; v.name == name {
			stages, _, _ := strings.Cut(v.needs, ";")
			if found == nil || c.has(stages) && !c.has(found.needs) {
				found = v
			}
		}
	}
	if found == nil || !c.has(found.needs) {
		found = c.findVendorVariable(name, found)
	}
	if found == nil && c.hasFixedFunctions() {
		return c.findLegacy(name)
	}
	if found == nil && strings.HasSuffix(name, "NV") {
		if twin := c.findVariable(khronosName(name)); twin != nil && strings.Contains(twin.needs, "EXT_") {
			return &builtInVariable{name: twin.name, typ: twin.typ, builtIn: twin.builtIn, storage: twin.storage, needs: nvidiaNeeds(twin.needs)}
		}
	}
	return found
}

func (c *compiler) typeOfVariable(v *builtInVariable) *typ {
	if g := vendorGroupOf(v); g != nil && g.perView {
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
		c.need(groupStages, name.Span, "'gl_WorkGroupSize'")
		c.refuse(!slices.ContainsFunc([]string{"x", "y", "z", "x_id", "y_id", "z_id"}, func(group string) bool { return c.settings[group].settingInfo != nil }),
			name.Span, "'gl_WorkGroupSize' cannot be used before the size has been declared")
		t := c.vectorOf(builtin.Uint, 3)
		size := c.workgroupSize()
		return constant(t, c.b.Construct(c.ir(t), size[:]...))
	case "gl_FragColor", "gl_FragData":
		c.needFor(name, "fragment")
		c.refuse(c.has("420 e300"), name.Span, "this version of GLSL has no built-in color; declare an output, as in 'layout(location = 0) out vec4 color;'")
		s := c.symbols.New(symbol{name: name, operand: operand{t: c.vectorOf(builtin.Float, 4)}, qualifiers: qualifiers{storage: output}, builtIn: &builtInVariable{}})
		s.set(idLocation, 0)
		if text == "gl_FragData" {
			s.t = c.opened(c.arrayOf(s.t, 0))
		}
		c.global(s, 0)
		return c.adopt(s)
	case "gl_BoundingBox", "gl_BoundingBoxEXT", "gl_BoundingBoxOES": // A hint that SPIR-V has no place for.
		c.needFor(name, "tess-control;e320 EXT_primitive_bounding_box")
		if vendor := strings.TrimPrefix(text, "gl_BoundingBox"); vendor == "" {
			c.needFor(name, "e320")
		} else if extension := "GL_" + vendor + "_primitive_bounding_box"; !c.enabled[extension] {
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
			c.needFor(name, block.stages)
			return c.adopt(c.defaultBlock(block, name))
		}
	}
	if v := c.findVariable(text); v != nil {
		return c.builtInSymbol(v, c.symbols.New(symbol{name: name}))
	}
	for _, k := range builtInConstants {
		if strings.HasPrefix(k.name, "gl_RayFlags") && strings.HasSuffix(text, "NV") && k.name == khronosName(text) {
			k.name = text
			k.needs = nvidiaNeeds(k.needs)
		}
		t := c.scalarOf(builtin.Int)
		if k.name == text {
			c.needFor(name, k.needs)
			if k.unsigned {
				t = c.scalarOf(builtin.Uint)
			}
			c.noteRayFlag(text)
			return c.adopt(constant(t, c.b.Integer(c.ir(t), k.value)))
		}
	}
	return nil
}

func (c *compiler) noteRayFlag(name string) {
	switch {
	case strings.HasPrefix(name, "gl_RayFlagsSkip") && !strings.Contains(name, "Shader"):
		c.b.Require(spirv.CapabilityRayTraversalPrimitiveCullingKHR)
	case name == "gl_RayFlagsForceOpacityMicromap2StateEXT":
		c.b.Require(spirv.CapabilityRayTracingOpacityMicromapEXT)
	}
}

func isPerVertex(v *builtInVariable) bool {
	return v.storage == output && slices.ContainsFunc(builtInVariables[:perVertexCount], func(w builtInVariable) bool { return w.name == v.name })
}

// isPerPrimitive reports whether v is a member of gl_MeshPerPrimitiveEXT.
func (c *compiler) isPerPrimitive(v *builtInVariable) bool {
	if vendorGroupOf(v) != nil {
		return false
	}
	return c.Stage == spirv.Mesh && v.storage == output && strings.Contains(v.needs, "mesh") && !isPerVertex(v) && !strings.HasSuffix(v.typ, "]")
}

// builtInSymbol completes the symbol of a built-in variable.
func (c *compiler) builtInSymbol(v *builtInVariable, s *symbol) *symbol {
	b := &c.b
	at := s.name.Span
	c.need(v.needs, at, "'", c.spelling(s.name), "'")
	if isPerVertex(v) || c.isPerPrimitive(v) || c.isVendorMember(v) {
		block := &builtInBlocks[len(builtInBlocks)-1]
		c.need(block.stages, at, "'", c.spelling(s.name), "'")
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
		c.addArrayed(s.t, "primitives", at)
	case c.has(rayStages) && (strings.HasPrefix(strings.ToLower(v.name), "gl_subgroup") || v.builtIn == spirv.BuiltInWarpIDNV || v.builtIn == spirv.BuiltInSMIDNV || v.builtIn == spirv.BuiltInRayTmaxKHR && c.Stage == spirv.Intersection):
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
	c.useVendorVariable(v)
	switch v.builtIn {
	case spirv.BuiltInPointSize:
		if c.Stage == spirv.Geometry {
			c.need(desktop+" EXT_geometry_point_size", c.tok.Span, "'gl_PointSize' in this stage")
			c.require(spirv.CapabilityGeometryPointSize)
		} else if spirv.InTessellation.Has(c.Stage) {
			c.need(desktop+" EXT_tessellation_point_size", c.tok.Span, "'gl_PointSize' in this stage")
			c.require(spirv.CapabilityTessellationPointSize)
		}
	case spirv.BuiltInClipDistance:
		c.require(spirv.CapabilityClipDistance)
	case spirv.BuiltInCullDistance:
		c.require(spirv.CapabilityCullDistance)
	case spirv.BuiltInFragDepth:
		c.refuse(c.text.ES && c.settings["early tests"].settingInfo != nil, c.text.Tokens[c.at-1].Span,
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
		if v := &builtInVariables[i]; c.belongs(v, block) && c.has(v.needs) {
			c.addMember(t, member{typ: c.typeOfVariable(v), builtIn: v, qualifiers: qualifiers{storage: block.storage, flags: block.flags}})
		}
	}
	c.addVendorMembers(t, block)
	c.addLegacyMembers(t, block.storage)
	s := c.symbols.New(symbol{name: name, qualifiers: qualifiers{storage: block.storage, flags: block.flags}})
	s.t = t
	if block.name != "" {
		s.t = c.opened(c.arrayOf(t, 0))
	}
	c.declareBuiltInBlock(s, block)
	return s
}

func (c *compiler) belongs(v *builtInVariable, block *builtInBlock) bool {
	if g := vendorGroupOf(v); g != nil {
		return g.isIn(block) && c.has(g.needs)
	}
	if block.flags&perPrimitive != 0 {
		return c.isPerPrimitive(v) && (block.stages != nvMeshStage || !strings.HasSuffix(v.name, "EXT"))
	}
	return isPerVertex(v) || v.builtIn == legacyBuiltIn && v.storage == output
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
	isNameless := !hasInstance && s.storage == input && c.has("tess-eval geometry")
	if isNameless { // glslang allows this. It declares no name, and gl_in stays as it is.
		instance = "gl_in"
	}
	if isNameless && s.passesThrough() {
		c.arrayPassedVertices(s)
		isNameless = false
		hasInstance = true
	}
	i := slices.IndexFunc(builtInBlocks[:], func(b builtInBlock) bool {
		return b.block == t.name && b.name == instance && b.storage == s.storage && c.has(b.stages)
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
		if g := vendorGroupOf(v); g != nil && g.perView {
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
	if v == nil || !c.has(v.needs) {
		return false
	}
	wanted := ""
	switch v.builtIn {
	case spirv.BuiltInFragCoord:
		wanted = "origin center"
	case spirv.BuiltInFragDepth:
		wanted = "depth"
	case spirv.BuiltInFragStencilRefEXT:
		wanted = "front stencil, back stencil"
	case spirv.BuiltInPrimitiveIndicesNV:
	case spirv.BuiltInClipDistance, spirv.BuiltInCullDistance, spirv.BuiltInSampleMask, spirv.BuiltInLayer,
		spirv.BuiltInPrimitivePointIndicesEXT, spirv.BuiltInPrimitiveLineIndicesEXT, spirv.BuiltInPrimitiveTriangleIndicesEXT:
	case spirv.BuiltInPosition, spirv.BuiltInPointSize:
		if c.version > 140 || !c.has("ARB_separate_shader_objects") { // From then on they are redeclared in gl_PerVertex.
			return false
		}
	default:
		return false
	}
	c.need(desktop+" e320 EXT_shader_io_blocks EXT_conservative_depth EXT_clip_cull_distance", at, "redeclaring a built-in variable")
	c.refuse(s.storage != v.storage || s.any(interpolation|auxiliary|memory) || s.hasID(idLocation) || s.t.element() != c.typeOfVariable(v).element() ||
		(s.t.kind == array) != strings.HasSuffix(v.typ, "]") ||
		slices.ContainsFunc(s.settings, func(x setting) bool { return !strings.Contains(wanted, x.group) }), at, "a built-in variable keeps its type and its qualifiers")
	own := c.lookUp(s.name)
	c.refuse(own.used && wanted != "", at, "a built-in variable must be redeclared before its use")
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

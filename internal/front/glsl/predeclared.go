package glsl

// This file declares the built-in variables and constants. None exists until the shader first names it, so a compile
// pays only for those that it uses.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A builtInVariable is a row of builtInVariables, with what its group says.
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

// namedMember gives a name to a member of a structure that the compiler makes, for which the text has no word.
func namedMember(name string) *builtInVariable {
	return &builtInVariable{variableRow: variableRow{name: name}}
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
			isUsable := c.isIn(g.stages) && (row.builtIn != spirv.BuiltInLayer || c.stage != spirv.TessControl)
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

// typeSpelled returns a type such as "vec4", "int[2]" or "float[]", or one of the legacy structures.
func (c *compiler) typeSpelled(spelling string) *typ {
	name, length, isArray := strings.Cut(strings.TrimSuffix(spelling, "]"), "[")
	t, _ := c.numericType(name)
	if t == nil {
		t = c.legacyStructure(name)
	}
	switch {
	case !isArray:
		return t
	case length == "":
		return c.implicitlySized(c.arrayOf(t, 0))
	}
	n, _ := strconv.Atoi(length)
	return c.arrayOf(t, c.b.Uint(uint32(n)))
}

// declareBuiltIn makes a built-in symbol what its name means outside all scopes.
func (c *compiler) declareBuiltIn(s *symbol) *symbol {
	c.words[s.name.Sym].symbol = s
	return s
}

// predeclared declares the built-in variable or constant of that name, or returns nil.
func (c *compiler) predeclared(name token) *symbol {
	text := c.spelling(name)
	switch text {
	case "gl_WorkGroupSize": // It is made anew for each use, since a later layout qualifier may change it.
		c.needStageFor(name, spirv.InWorkgroups)
		isDeclared := slices.ContainsFunc(c.shader.settings[groupSizeX:groupSizeIDZ+1], setting.isGiven)
		c.refuse(!isDeclared, name.Span, "'gl_WorkGroupSize' cannot be used before the size has been declared")
		t := c.vectorOf(builtin.Uint, 3)
		size := c.workgroupSize()
		return c.builtInConstant(name, t, c.b.Construct(c.irType(t), size[:]...))
	case "gl_MaxComputeWorkGroupCount":
		return c.sizeLimit(name, [3]int64{65535, 65535, 65535})
	case "gl_MaxComputeWorkGroupSize":
		return c.sizeLimit(name, c.options.Limits.maxComputeSize())
	case "gl_MaxTaskWorkGroupSizeNV", "gl_MaxMeshWorkGroupSizeNV":
		return c.sizeLimit(name, [3]int64{32, 1, 1})
	case "gl_FragColor", "gl_FragData":
		return c.fragmentColor(name)
	case "gl_BoundingBox", "gl_BoundingBoxEXT", "gl_BoundingBoxOES":
		return c.boundingBox(name)
	}
	for i := range builtInBlocks {
		if block := &builtInBlocks[i]; block.name == text {
			c.needStageFor(name, block.stages)
			c.needFor(name, block.needs)
			return c.declareBuiltIn(c.defaultBlock(block, name))
		}
	}
	if v := c.findVariable(text); v != nil {
		return c.builtInSymbol(v, c.symbols.New(symbol{name: name}))
	}
	return c.predeclaredConstant(name)
}

// unlisted marks a symbol as built in that has no row in builtInVariables. It is never changed.
var unlisted builtInVariable

func (c *compiler) builtInConstant(name token, t *typ, value ir.Value) *symbol {
	return c.symbols.New(symbol{name: name, t: t, value: value, builtIn: &unlisted})
}

// sizeLimit returns a built-in constant that is an ivec3.
func (c *compiler) sizeLimit(name token, size [3]int64) *symbol {
	t := c.vectorOf(builtin.Int, 3)
	value := c.b.Columns(c.irType(t), func(i int) ir.Value { return c.b.Integer(c.b.I32(), size[i]) })
	return c.builtInConstant(name, t, value)
}

// fragmentColor declares gl_FragColor or gl_FragData, as an ordinary output at location 0.
func (c *compiler) fragmentColor(name token) *symbol {
	c.needStageFor(name, spirv.InFragment)
	c.refuse(c.has(feature.DeprecatedRemoved), name.Span,
		"this version of GLSL has no built-in color; declare an output, as in 'layout(location = 0) out vec4 color;'")
	s := c.symbols.New(symbol{name: name, t: c.vectorOf(builtin.Float, 4), builtIn: &unlisted})
	s.storage = output
	s.set(idLocation, 0)
	if c.spelling(name) == "gl_FragData" {
		s.t = c.implicitlySized(c.arrayOf(s.t, 0))
	}
	c.allocateGlobal(s, 0)
	return c.declareBuiltIn(s)
}

// boundingBox declares gl_BoundingBox as a private variable. It is a hint that SPIR-V has no place for.
func (c *compiler) boundingBox(name token) *symbol {
	c.needFor(name, feature.BoundingBox)
	vendor := strings.TrimPrefix(c.spelling(name), "gl_BoundingBox")
	if vendor == "" {
		c.needFor(name, feature.ES320)
	} else if extension := "GL_" + vendor + "_primitive_bounding_box"; !c.dialect.IsRequested(extension) {
		c.fail(name.Span, "%s needs the extension %s", c.quoted(name), extension)
	}
	s := c.symbols.New(symbol{name: name, t: c.typeSpelled("vec4[2]"), builtIn: &unlisted})
	c.allocateGlobal(s, 0)
	return c.declareBuiltIn(s)
}

// changesDuringRay reports whether a built-in input can change while a ray-tracing shader runs: an invocation may move
// to another subgroup at a call, and reporting an intersection shortens the ray.
func (c *compiler) changesDuringRay(v *builtInVariable) bool {
	switch v.builtIn {
	case spirv.BuiltInWarpIDNV, spirv.BuiltInSMIDNV:
		return true
	case spirv.BuiltInRayTmaxKHR:
		return c.stage == spirv.Intersection
	}
	return strings.HasPrefix(v.name, "gl_Subgroup") || strings.HasPrefix(v.name, "gl_SubGroup")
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
	value = c.options.Limits.constant(text, value)

	t := c.intType()
	if group.unsigned {
		t = c.uintType()
	}
	return c.declareBuiltIn(c.builtInConstant(name, t, c.b.Integer(c.irType(t), value)))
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

// noteRayFlag requires the capability that using a ray flag of that name needs.
func (c *compiler) noteRayFlag(name string) {
	switch {
	case strings.HasPrefix(name, "gl_RayFlagsSkip") && !strings.Contains(name, "Shader"):
		c.b.Require(spirv.CapabilityRayTraversalPrimitiveCullingKHR)
	case name == "gl_RayFlagsForceOpacityMicromap2StateEXT":
		c.b.Require(spirv.CapabilityRayTracingOpacityMicromapEXT)
	}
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
		if c.shader.perVertex == nil {
			c.shader.perVertex = c.defaultBlock(block, s.name)
		}
		i := c.findMember(c.shader.perVertex.t, v.name)
		if i < 0 {
			c.fail(at, "%s is not among the members that gl_PerVertex was redeclared with", c.quoted(s.name))
		}
		return c.declareBuiltIn(c.memberSymbol(c.shader.perVertex, i, s.name))
	}
	s.builtIn = v
	s.storage = v.storage
	s.t = c.typeOfVariable(v)
	isSame := func(g *symbol) bool { return g.isBuiltIn(v.builtIn) && g.storage == v.storage }
	if i := slices.IndexFunc(c.globals, isSame); i >= 0 {
		s.root = c.globals[i].root // It has two names.
		return c.declareBuiltIn(s)
	}
	s.root = b.NewVariable(storages[v.storage].class, c.irType(s.t), 0, at.Start)
	b.Name(s.root, v.name)
	b.Decorate(s.root, spirv.DecorationBuiltIn, uint32(v.builtIn))
	switch {
	case c.stage == spirv.Fragment && v.storage == input && s.t.contains(holdsInteger):
		s.flags |= flat
	case strings.HasPrefix(v.name, "gl_TessLevel"):
		s.flags |= patch
	case strings.HasSuffix(v.name, "IndicesEXT"):
		c.addArrayed(s.t, groupPrimitives, at)
	case c.isIn(spirv.InRayTracing) && c.changesDuringRay(v):
		b.Decorate(s.root, spirv.DecorationVolatile, 0)
		s.access |= volatile
	case v.builtIn == spirv.BuiltInHelperInvocation: // The emitter decorates it, for the targets that want that.
		s.access |= volatile
	}
	c.inheritFeedback(s)
	c.decorateIO(&s.qualifiers, func(kind spirv.Decoration, arg uint32) { b.Decorate(s.root, kind, arg) })
	c.globals = c.symbolLists.Append(c.globals, s)
	return c.declareBuiltIn(s)
}

// useBuiltIn declares what the use of a built-in variable needs, where the emitter could not tell.
func (c *compiler) useBuiltIn(v *builtInVariable) {
	switch v.builtIn {
	case spirv.BuiltInPrimitiveIndicesNV:
		c.sizePrimitiveIndices()
	case spirv.BuiltInLayer:
		c.refuse(c.stage == spirv.TessControl, c.tok.Span, "SPIR-V has no 'gl_Layer' in a tessellation control shader")
	case spirv.BuiltInPointSize:
		if c.stage == spirv.Geometry {
			c.need(feature.GeometryPointSize, c.tok.Span)
			c.require(spirv.CapabilityGeometryPointSize)
		} else if spirv.InTessellation.Has(c.stage) {
			c.need(feature.TessellationPointSize, c.tok.Span)
			c.require(spirv.CapabilityTessellationPointSize)
		}
	case spirv.BuiltInClipDistance:
		c.require(spirv.CapabilityClipDistance)
	case spirv.BuiltInCullDistance:
		c.require(spirv.CapabilityCullDistance)
	case spirv.BuiltInFragDepth:
		c.refuse(c.dialect.ES && c.shader.settings[groupEarlyTests].isGiven(), c.text.Tokens[c.at-1].Span,
			"in ES a shader with 'early_fragment_tests' has no 'gl_FragDepth'")
		c.addMode(spirv.ExecutionModeDepthReplacing)
	case spirv.BuiltInFragStencilRefEXT:
		c.addMode(spirv.ExecutionModeStencilRefReplacingEXT)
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
		return operand{t: t, span: x.span, value: b.Emit(spirv.OpTranspose, c.irType(t), c.load(&x))}
	case name == "gl_ViewID_OVR":
		return operand{t: c.uintType(), span: x.span, value: b.Bitcast(b.U32(), c.load(&x))}
	case strings.HasSuffix(name, "MaskARB"):
		t := c.scalarOf(builtin.Uint64)
		return operand{t: t, span: x.span, value: b.Emit(spirv.OpBitcast, c.irType(t), b.Swizzle(c.load(&x), 0, 1))}
	}
	return x
}

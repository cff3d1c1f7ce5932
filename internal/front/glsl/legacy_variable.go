package glsl

// The built-in variables that only native GLSL has, most of them for the fixed-function pipeline.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// legacyVariables lists those of the compatibility profile. A type is a keyword or a row of legacyStructures, perhaps
// with a length.
var legacyVariables = [...]struct {
	storage storage
	stages  spirv.Stages // 0 for all
	typ     string
	names   string
}{
	{storage: input, stages: spirv.InVertex, typ: "vec4", names: `gl_Vertex gl_Color gl_SecondaryColor
		gl_MultiTexCoord0 gl_MultiTexCoord1 gl_MultiTexCoord2 gl_MultiTexCoord3
		gl_MultiTexCoord4 gl_MultiTexCoord5 gl_MultiTexCoord6 gl_MultiTexCoord7`},
	{storage: input, stages: spirv.InVertex, typ: "vec3", names: "gl_Normal"},
	{storage: input, stages: spirv.InVertex, typ: "float", names: "gl_FogCoord"},
	{storage: output, stages: beforeRaster, typ: "vec4", names: `gl_ClipVertex
		gl_FrontColor gl_BackColor gl_FrontSecondaryColor gl_BackSecondaryColor`},
	{storage: output, stages: beforeRaster, typ: "vec4[]", names: "gl_TexCoord"},
	{storage: output, stages: beforeRaster, typ: "float", names: "gl_FogFragCoord"},
	{storage: input, stages: spirv.InFragment, typ: "vec4", names: "gl_Color gl_SecondaryColor"},
	{storage: input, stages: spirv.InFragment, typ: "vec4[]", names: "gl_TexCoord"},
	{storage: input, stages: spirv.InFragment, typ: "float", names: "gl_FogFragCoord"},
	{storage: uniform, typ: "mat3", names: "gl_NormalMatrix"},
	{storage: uniform, typ: "float", names: "gl_NormalScale"},
	{storage: uniform, typ: "mat4", names: `gl_ModelViewMatrix gl_ModelViewMatrixInverse
		gl_ModelViewMatrixTranspose gl_ModelViewMatrixInverseTranspose
		gl_ProjectionMatrix gl_ProjectionMatrixInverse gl_ProjectionMatrixTranspose gl_ProjectionMatrixInverseTranspose
		gl_ModelViewProjectionMatrix gl_ModelViewProjectionMatrixInverse
		gl_ModelViewProjectionMatrixTranspose gl_ModelViewProjectionMatrixInverseTranspose`},
	{storage: uniform, typ: "mat4[32]", names: `gl_TextureMatrix gl_TextureMatrixInverse
		gl_TextureMatrixTranspose gl_TextureMatrixInverseTranspose`},
	{storage: uniform, typ: "vec4[6]", names: "gl_ClipPlane"},
	{storage: uniform, typ: "vec4[32]", names: `gl_TextureEnvColor gl_EyePlaneS gl_EyePlaneT gl_EyePlaneR gl_EyePlaneQ
		gl_ObjectPlaneS gl_ObjectPlaneT gl_ObjectPlaneR gl_ObjectPlaneQ`},
	{storage: uniform, typ: "gl_PointParameters", names: "gl_Point"},
	{storage: uniform, typ: "gl_MaterialParameters", names: "gl_FrontMaterial gl_BackMaterial"},
	{storage: uniform, typ: "gl_LightSourceParameters[32]", names: "gl_LightSource"},
	{storage: uniform, typ: "gl_LightModelParameters", names: "gl_LightModel"},
	{storage: uniform, typ: "gl_LightModelProducts", names: "gl_FrontLightModelProduct gl_BackLightModelProduct"},
	{storage: uniform, typ: "gl_LightProducts[32]", names: "gl_FrontLightProduct gl_BackLightProduct"},
	{storage: uniform, typ: "gl_FogParameters", names: "gl_Fog"},
}

// legacyStructures has the members of each structure, each after its type if that differs from the one before.
var legacyStructures = [...]struct{ name, members string }{
	{"gl_DepthRangeParameters", "float near far diff"},
	{"gl_PointParameters", `float size sizeMin sizeMax fadeThresholdSize
		distanceConstantAttenuation distanceLinearAttenuation distanceQuadraticAttenuation`},
	{"gl_MaterialParameters", "vec4 emission ambient diffuse specular float shininess"},
	{"gl_LightSourceParameters", `vec4 ambient diffuse specular position halfVector vec3 spotDirection
		float spotExponent spotCutoff spotCosCutoff constantAttenuation linearAttenuation quadraticAttenuation`},
	{"gl_LightModelParameters", "vec4 ambient"},
	{"gl_LightModelProducts", "vec4 sceneColor"},
	{"gl_LightProducts", "vec4 ambient diffuse specular"},
	{"gl_FogParameters", "vec4 color float density start end scale"},
}

// The limits of the fixed-function pipeline, as the reference compiler assumes them.
const (
	maxTextureCoords = 32
	maxDrawBuffers   = 32
)

var legacyConstants = [...]struct {
	name  string
	value int64
}{
	{"gl_MaxLights", 32}, {"gl_MaxClipPlanes", 6},
	{"gl_MaxTextureUnits", 32}, {"gl_MaxTextureCoords", maxTextureCoords},
}

// hasFixedFunctions reports whether the version and the profile have the state of the fixed-function pipeline.
func (c *compiler) hasFixedFunctions() bool {
	return c.options.Native && !c.dialect.ES && (c.dialect.Version <= 140 || c.text.Compatible)
}

// intern returns a word that the text need not have.
func (c *compiler) intern(name string) token {
	sym := slices.Index(c.text.Spellings, name)
	if sym < 0 {
		return c.newWord(name, source.Span{})
	}
	return token{Kind: cpp.Word, Sym: cpp.Symbol(sym)}
}

// internLegacyMembers interns the names of the structures' members. Doing that later would move the words while the
// name of a structure is being classified.
func (c *compiler) internLegacyMembers() {
	for _, s := range legacyStructures {
		for field := range strings.FieldsSeq(s.members) {
			c.intern(field)
		}
	}
}

// legacyStructure returns the structure of that name, or nil.
func (c *compiler) legacyStructure(name string) *typ {
	for _, s := range legacyStructures {
		if s.name != name {
			continue
		}
		t := c.namedType(name, structure, 0)
		if t.members != nil {
			return t
		}
		var current *typ
		for field := range strings.FieldsSeq(s.members) {
			if named, _ := c.numericType(field); named != nil {
				current = named
			} else {
				c.addMember(t, member{name: c.intern(field), typ: current})
			}
		}
		return t
	}
	return nil
}

// legacyBuiltIn stands for the decoration that SPIR-V does not have for these variables.
const legacyBuiltIn = spirv.BuiltIn(ir.MaxLiteral)

// findLegacy returns the variable of the compatibility profile that has that name in this stage, or nil.
func (c *compiler) findLegacy(name string) *builtInVariable {
	for _, row := range legacyVariables {
		if c.isIn(row.stages) && slices.Contains(strings.Fields(row.names), name) {
			group := variableGroup{storage: row.storage}
			if row.storage == output {
				group.in = inEveryVertex
			}
			return c.variableOf(&group, variableRow{name: name, typ: row.typ, builtIn: legacyBuiltIn})
		}
	}
	return nil
}

// nativeVariable declares a built-in variable or constant of native GLSL. It returns nil for one that SPIR-V has
// too, after checking that the version has it.
func (c *compiler) nativeVariable(name token) *symbol {
	text := c.spelling(name)
	declare := func(typeName string, s storage, stages spirv.Stages, needs feature.Feature) *symbol {
		c.needStageFor(name, stages)
		c.needFor(name, needs)
		return c.declareLegacy(name, c.typeSpelled(typeName), s)
	}
	switch text {
	case "gl_DepthRange":
		return declare("gl_DepthRangeParameters", uniform, spirv.InAll, feature.None)
	case "gl_NumSamples":
		return declare("int", uniform, spirv.InFragment, feature.SampleVariables)
	case "gl_FragDepthEXT":
		return declare("float", output, spirv.InFragment, feature.FragDepthEXT)
	case "gl_SecondaryFragColorEXT":
		return declare("vec4", output, spirv.InFragment, feature.EXT_blend_func_extended)
	case "gl_SecondaryFragDataEXT":
		return declare("vec4[1]", output, spirv.InFragment, feature.EXT_blend_func_extended)
	case "gl_InstanceIDARB":
		return declare("int", input, spirv.InVertex, feature.ARB_draw_instanced)
	case "gl_InstanceIDEXT":
		return declare("int", input, spirv.InVertex, feature.EXT_draw_instanced)
	case "gl_FragColor", "gl_FragData":
		if c.has(feature.DeprecatedRemoved) && !c.text.Compatible {
			return nil
		} else if text == "gl_FragColor" {
			return declare("vec4", output, spirv.InFragment, feature.None)
		}
		return declare("vec4["+strconv.Itoa(maxDrawBuffers)+"]", output, spirv.InFragment, feature.None)
	case "gl_MaxVaryingVectors":
		c.refuse(c.has(feature.ES300), name.Span,
			"ES 3.00 has gl_MaxVertexOutputVectors and gl_MaxFragmentInputVectors instead")
		c.needFor(name, feature.VectorLimits)
	case "gl_FragDepth":
		c.needFor(name, feature.FragDepth)
	case "gl_PointCoord":
		c.needFor(name, feature.PointCoord)
	case "gl_VertexID", "gl_MinProgramTexelOffset", "gl_MaxProgramTexelOffset":
		c.needFor(name, feature.GLSL130)
	case "gl_InstanceID":
		c.needFor(name, feature.InstanceID)
	case "gl_ClipDistance", "gl_MaxClipDistances":
		c.needFor(name, feature.NativeClipDistance)
	}
	if strings.HasPrefix(text, "gl_Max") {
		c.needFor(name, limitNeeds(text))
	}
	return c.fixedFunctionVariable(name)
}

// limitNeeds returns the versions that have a constant such as gl_MaxImageUnits, by the first part that its name has.
func limitNeeds(name string) feature.Feature {
	for _, row := range [...]struct {
		part  string
		needs feature.Feature
	}{
		{"AtomicCounter", feature.CounterType},
		{"Compute", feature.ComputeStage},
		{"Tess", feature.GeometryAndTessellation},
		{"Patch", feature.GeometryAndTessellation},
		{"Geometry", feature.GeometryAndTessellation},
		{"TextureImage", feature.None},
		{"Image", feature.ImageLimits},
		{"UniformVectors", feature.VectorLimits},
		{"putVectors", feature.ES300},
		{"VaryingComponents", feature.Desktop130},
		{"UniformComponents", feature.Desktop},
	} {
		if strings.Contains(name, row.part) {
			return row.needs
		}
	}
	return feature.None
}

func (c *compiler) fixedFunctionVariable(name token) *symbol {
	text := c.spelling(name)
	var s *symbol
	if v := c.findLegacy(text); v != nil {
		s = c.declareLegacy(name, c.typeSpelled(v.typ), v.storage)
	}
	for _, k := range legacyConstants {
		if k.name == text {
			s = c.declareBuiltIn(c.builtInConstant(name, c.intType(), c.b.Integer(c.b.I32(), k.value)))
		}
	}
	isDesktopLimit := s != nil && s.root == 0 && !c.dialect.ES // The core profile keeps these.
	if s != nil && !c.hasFixedFunctions() && !isDesktopLimit {
		c.fail(name.Span, "%s needs desktop GLSL up to 140, or the compatibility profile", c.quoted(name))
	}
	return s
}

func (c *compiler) declareLegacy(name token, t *typ, where storage) *symbol {
	s := c.symbols.New(symbol{name: name, qualifiers: qualifiers{storage: where}, builtIn: &unlisted})
	s.t = t
	s.root = c.b.NewVariable(storages[where].class, c.irType(t), 0, name.Span.Start)
	return c.declareBuiltIn(s)
}

// redeclareLegacy takes the redeclaration that gives gl_TexCoord a length, or a colour an interpolation.
func (c *compiler) redeclareLegacy(s *symbol) bool {
	name := c.spelling(s.name)
	at := s.name.Span
	isColor := strings.HasSuffix(name, "Color") && c.has(feature.GLSL130)
	v := c.findLegacy(name)
	mayBeRedeclared := isColor || name == "gl_TexCoord"
	if v == nil || !c.hasFixedFunctions() || !mayBeRedeclared {
		return false
	}
	own := c.lookUp(s.name)
	keepsType := s.t.element() == own.t.element() && s.t.depth == own.t.depth
	keepsQualifiers := s.storage == v.storage && !s.hasLayout() && !s.has(auxiliary|memory)
	c.refuse(!keepsType || !keepsQualifiers, at, "a built-in variable keeps its type and its qualifiers")
	if s.t.kind == array {
		c.refuse(c.partCount(s.t) > maxTextureCoords, at, "there can be at most 32 sets of texture coordinates")
		c.setLength(own.t, s.t, at)
	}
	return true
}

// addLegacyMembers gives gl_PerVertex the members that it has in the compatibility profile.
func (c *compiler) addLegacyMembers(t *typ, where storage) {
	if !c.hasFixedFunctions() || t.name != "gl_PerVertex" {
		return
	}
	for _, row := range legacyVariables {
		if row.storage != output {
			continue
		}
		for name := range strings.FieldsSeq(row.names) {
			v := c.findLegacy(name)
			c.addMember(t, member{typ: c.typeSpelled(v.typ), builtIn: v, qualifiers: qualifiers{storage: where}})
		}
	}
}

package luv

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// builtIn returns the built-in that a declaration names, which must suit its stage, direction and type.
type builtIn struct {
	name    string
	code    spirv.BuiltIn
	typ     typ
	in, out spirv.Stages
	varying bool // whether it differs within a workgroup
}

var builtIns = [...]builtIn{
	{name: "position", code: spirv.BuiltInPosition, typ: vec4Type, out: spirv.InVertex | spirv.InMesh},
	{name: "vertex-index", code: spirv.BuiltInVertexIndex, typ: uintType, in: spirv.InVertex},
	{name: "instance-index", code: spirv.BuiltInInstanceIndex, typ: uintType, in: spirv.InVertex},
	{name: "frag-coord", code: spirv.BuiltInFragCoord, typ: vec4Type, in: spirv.InFragment},
	{name: "front-facing", code: spirv.BuiltInFrontFacing, typ: boolType, in: spirv.InFragment},
	{name: "frag-depth", code: spirv.BuiltInFragDepth, typ: floatType, out: spirv.InFragment},
	{
		name: "local-invocation-index", code: spirv.BuiltInLocalInvocationIndex, typ: uintType,
		in: spirv.InWorkgroups, varying: true,
	},
	{
		name: "local-invocation-id", code: spirv.BuiltInLocalInvocationId, typ: uvec3Type,
		in: spirv.InWorkgroups, varying: true,
	},
	{
		name: "global-invocation-id", code: spirv.BuiltInGlobalInvocationId, typ: uvec3Type,
		in: spirv.InCompute, varying: true,
	},
	{name: "workgroup-id", code: spirv.BuiltInWorkgroupId, typ: uvec3Type, in: spirv.InWorkgroups},
	{name: "num-workgroups", code: spirv.BuiltInNumWorkgroups, typ: uvec3Type, in: spirv.InWorkgroups},
	{name: "workgroup-size", code: spirv.BuiltInWorkgroupSize, typ: uvec3Type, in: spirv.InWorkgroups},
}

// A slot is a location or a built-in, which one input or output has to itself.
type slot struct {
	class      spirv.StorageClass
	decoration spirv.Decoration
	number     uint32
}

var interfaceKeys = []string{"location", "built-in", "interpolation"}

// declareInterface adds an input or an output. In a mesh shader, an output is an array of some length.
func (c *compiler) declareInterface(f form, class spirv.StorageClass, length int) field {
	g, typeForm, p := c.parseField(f, interfaceKeys, specKeys, componentsKey)
	g.typ = c.parseType(typeForm)
	g.meaning = c.parseMeaning(p, g.typ)
	flat := p.has("interpolation")
	if flat {
		c.choose(p.get("interpolation"), "the interpolation", "flat")
	}
	s := slot{class: class, decoration: spirv.DecorationLocation}
	switch {
	case p.has("location") == p.has("built-in"):
		c.fail(f, "an input or output needs either :location or :built-in")
	case p.has("location"):
		s.number = uint32(c.integer(p.get("location"), 0, maxLocation, "a location"))
		c.checkLocated(g, class == spirv.StorageClassInput, flat)
	case flat:
		c.fail(f, "a built-in cannot have :interpolation")
	default:
		b := c.builtIn(g, p.get("built-in"), class == spirv.StorageClassInput)
		s.decoration = spirv.DecorationBuiltIn
		s.number = uint32(b.code)
		g.varying = b.varying
	}
	c.addSteps(f, len(c.shader.taken)/8)
	if slices.Contains(c.shader.taken, s) {
		c.fail(f, "an earlier declaration has the same :location or :built-in")
	}
	c.shader.taken = append(c.shader.taken, s)

	t := c.irType(g.typ)
	switch {
	case length > 0:
		t = c.m.Array(t, c.m.Uint(uint32(length)), 0)
	case s.isBuiltIn(spirv.BuiltInFragDepth):
		c.addMode(spirv.ExecutionModeDepthReplacing)
	case s.isBuiltIn(spirv.BuiltInWorkgroupSize):
		g.loaded = c.m.Composite(t, c.shader.Size[:]...)
		return g
	}
	g.variable = c.newVariable(class, t, c.symbols[g.name].text, f)
	c.m.Decorate(g.variable, s.decoration, s.number)
	if flat {
		c.m.Decorate(g.variable, spirv.DecorationFlat, 0)
	}
	return g
}

func (s slot) isBuiltIn(code spirv.BuiltIn) bool {
	return s.decoration == spirv.DecorationBuiltIn && s.number == uint32(code)
}

// hasBuiltIn reports whether the shader has declared a built-in so far.
func (c *compiler) hasBuiltIn(code spirv.BuiltIn) bool {
	return slices.ContainsFunc(c.shader.taken, func(s slot) bool { return s.isBuiltIn(code) })
}

// checkLocated checks an input or output that has a location.
func (c *compiler) checkLocated(g field, input, flat bool) {
	isInterpolated := !flat && input && c.shader.stage == spirv.Fragment
	switch {
	case !g.typ.isNumeric():
		c.fail(g.form, "an input or output must be a numeric scalar or vector, not a %v", g.typ)
	case input && spirv.InWorkgroups.Has(c.shader.stage):
		c.fail(g.form, "the inputs of a %v shader must be built-ins", c.shader.stage)
	case flat && input && c.shader.stage == spirv.Vertex:
		c.fail(g.form, "the input of a vertex shader is not interpolated, so it cannot be :flat")
	case flat && !input && c.shader.stage == spirv.Fragment:
		c.fail(g.form, "the output of a fragment shader is not interpolated, so it cannot be :flat")
	case isInterpolated && g.typ.class != floatClass:
		c.fail(g.form, "a %v cannot be interpolated, so this input needs :interpolation :flat", g.typ)
	}
}

func (c *compiler) builtIn(g field, name form, input bool) *builtIn {
	i := slices.IndexFunc(builtIns[:], func(b builtIn) bool { return b.name == c.text(name) })
	if i < 0 {
		var names []string
		for _, b := range builtIns {
			names = append(names, b.name)
		}
		c.failUnknown(name, "built-in", names)
	}
	b := &builtIns[i]
	switch {
	case input && !b.in.Has(c.shader.stage):
		c.fail(g.form, "the built-in :%s is not an input of a %v shader", b.name, c.shader.stage)
	case !input && !b.out.Has(c.shader.stage):
		c.fail(g.form, "the built-in :%s is not an output of a %v shader", b.name, c.shader.stage)
	case g.typ != b.typ:
		c.fail(g.form, "the built-in :%s is a %v, not a %v", b.name, b.typ, g.typ)
	}
	return b
}

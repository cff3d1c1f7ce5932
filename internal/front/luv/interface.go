package luv

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

type builtIn struct {
	name    string
	code    spirv.BuiltIn
	typ     typ
	in, out spirv.Stages
	varying bool // whether it differs within a workgroup
}

var builtIns = [...]builtIn{
	{name: "position", code: spirv.BuiltInPosition, typ: typ{class: floatClass, lanes: 4}, out: spirv.InVertex | spirv.InMesh},
	{name: "vertex-index", code: spirv.BuiltInVertexIndex, typ: typ{class: uintClass, lanes: 1}, in: spirv.InVertex},
	{name: "instance-index", code: spirv.BuiltInInstanceIndex, typ: typ{class: uintClass, lanes: 1}, in: spirv.InVertex},
	{name: "frag-coord", code: spirv.BuiltInFragCoord, typ: typ{class: floatClass, lanes: 4}, in: spirv.InFragment},
	{name: "front-facing", code: spirv.BuiltInFrontFacing, typ: typ{class: boolClass, lanes: 1}, in: spirv.InFragment},
	{name: "frag-depth", code: spirv.BuiltInFragDepth, typ: typ{class: floatClass, lanes: 1}, out: spirv.InFragment},
	{name: "local-invocation-index", code: spirv.BuiltInLocalInvocationIndex, typ: typ{class: uintClass, lanes: 1}, in: spirv.InWorkgroups, varying: true},
	{name: "local-invocation-id", code: spirv.BuiltInLocalInvocationId, typ: typ{class: uintClass, lanes: 3}, in: spirv.InWorkgroups, varying: true},
	{name: "global-invocation-id", code: spirv.BuiltInGlobalInvocationId, typ: typ{class: uintClass, lanes: 3}, in: spirv.InCompute, varying: true},
	{name: "workgroup-id", code: spirv.BuiltInWorkgroupId, typ: typ{class: uintClass, lanes: 3}, in: spirv.InWorkgroups},
	{name: "num-workgroups", code: spirv.BuiltInNumWorkgroups, typ: typ{class: uintClass, lanes: 3}, in: spirv.InWorkgroups},
	{name: "workgroup-size", code: spirv.BuiltInWorkgroupSize, typ: typ{class: uintClass, lanes: 3}, in: spirv.InWorkgroups},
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
	c.spend(f, len(c.taken)/8)
	if slices.Contains(c.taken, s) {
		c.fail(f, "an earlier declaration has the same :location or :built-in")
	}
	c.taken = append(c.taken, s)

	t := c.irType(g.typ)
	switch {
	case length > 0:
		t = c.m.Array(t, c.m.Uint(uint32(length)), 0)
	case s.isBuiltIn(spirv.BuiltInFragDepth):
		c.addMode(spirv.ExecutionModeDepthReplacing)
	case s.isBuiltIn(spirv.BuiltInWorkgroupSize):
		g.loaded = c.m.Composite(t, c.Size[:]...)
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

func (c *compiler) hasBuiltIn(code spirv.BuiltIn) bool {
	return slices.ContainsFunc(c.taken, func(s slot) bool { return s.isBuiltIn(code) })
}

func (c *compiler) checkLocated(g field, input, flat bool) {
	switch {
	case !g.typ.isNumeric():
		c.fail(g.form, "an input or output must be a numeric scalar or vector, not a %v", g.typ)
	case input && spirv.InWorkgroups.Has(c.stage):
		c.fail(g.form, "the inputs of a %v shader must be built-ins", c.stage)
	case flat && input && c.stage == spirv.Vertex:
		c.fail(g.form, "the input of a vertex shader is not interpolated, so it cannot be :flat")
	case flat && !input && c.stage == spirv.Fragment:
		c.fail(g.form, "the output of a fragment shader is not interpolated, so it cannot be :flat")
	case !flat && input && c.stage == spirv.Fragment && g.typ.class != floatClass:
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
	case input && !b.in.Has(c.stage):
		c.fail(g.form, "the built-in :%s is not an input of a %v shader", b.name, c.stage)
	case !input && !b.out.Has(c.stage):
		c.fail(g.form, "the built-in :%s is not an output of a %v shader", b.name, c.stage)
	case g.typ != b.typ:
		c.fail(g.form, "the built-in :%s is a %v, not a %v", b.name, b.typ, g.typ)
	}
	return b
}

package luv

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A task shader fills a payload and starts workgroups of a mesh shader. A mesh shader says how many vertices and
// primitives it makes, and then writes each of them. Its outputs are arrays, with an element for each vertex or
// primitive.

// mesh is the state of compiling a task or mesh shader.
type mesh struct {
	payload              []field
	vertices, primitives meshPart
	indices              ir.Value // the variable
	corners              typ      // of one primitive's indices
	counted, written     bool     // whether the counts have been set, and any output
}

// A meshPart is the vertices or the primitives: how many there can be, and the outputs of each.
type meshPart struct {
	most    int
	outputs []field
}

// topologies describes points, lines and triangles, in that order.
var topologies = [...]struct {
	mode    spirv.ExecutionMode
	indices spirv.BuiltIn
}{
	{spirv.ExecutionModeOutputPoints, spirv.BuiltInPrimitivePointIndicesEXT},
	{spirv.ExecutionModeOutputLinesEXT, spirv.BuiltInPrimitiveLineIndicesEXT},
	{spirv.ExecutionModeOutputTrianglesEXT, spirv.BuiltInPrimitiveTriangleIndicesEXT},
}

// definePayload records the fields of a task payload. Each shader that names it declares a variable of its own.
func (c *compiler) definePayload(f form) {
	items := c.itemsBetween(f, 3, many,
		"(define-task-payload NAME (FIELD TYPE MEANING...)...), with at least one field")
	var fields []field
	for _, d := range items[2:] {
		c.addSteps(d, len(fields)/8)
		g, typeForm, p := c.parseField(d, specKeys, componentsKey)
		if typeForm.count > 0 && c.text(c.items(typeForm)[0]) == "array" {
			parts := c.itemsBetween(typeForm, 3, 3, "(:array TYPE LENGTH)")
			typeForm = parts[1]
			g.length = c.integer(parts[2], 1, ir.MaxLiteral, "an array's length")
		}
		g.typ = c.parseType(typeForm)
		switch {
		case g.typ.isResource():
			c.fail(d, "a payload cannot hold a %v", g.typ)
		case findField(fields, g.name) != nil:
			c.fail(d, "the payload has two fields named %s", c.quote(c.items(d)[0]))
		}
		g.meaning = c.parseMeaning(p, g.typ)
		g.writable = true
		fields = append(fields, g)
	}
	c.defined.payloads.set(c.name(items[1], "a payload"), fields)
}

func (c *compiler) declarePayload(name form) {
	c.shader.mesh.payload = slices.Clone(*c.defined.payloads.defined(c, name, "task payload"))
	c.addSteps(name, len(c.shader.mesh.payload))
	c.declareStruct(spirv.StorageClassTaskPayloadWorkgroupEXT, field{name: symbol(name.index), form: name},
		c.shader.mesh.payload)
	c.shader.globals = append(c.shader.globals, c.shader.mesh.payload...)
}

// declareMesh obeys a shader's :mesh-output.
func (c *compiler) declareMesh(f form) {
	keys := []string{"topology", "max-vertices", "max-primitives", "vertex", "primitive"}
	p := c.properties(f, c.list(f, "keys and values"), keys)
	topology := c.choose(p.need("topology"), "the topology", "points", "lines", "triangles")
	part := func(limit, declarations form, mode spirv.ExecutionMode) meshPart {
		part := meshPart{most: c.integer(limit, 1, ir.MaxLiteral, "the most that a mesh has")}
		c.addMode(mode, ir.Lit(part.most))
		for _, d := range c.list(declarations, "outputs") {
			part.outputs = append(part.outputs, c.declareInterface(d, spirv.StorageClassOutput, part.most))
		}
		return part
	}
	c.shader.mesh.vertices = part(p.need("max-vertices"), p.need("vertex"), spirv.ExecutionModeOutputVertices)
	if !c.hasBuiltIn(spirv.BuiltInPosition) {
		c.fail(f, "one of a mesh's vertex outputs must be :built-in :position")
	}
	c.shader.mesh.primitives = part(p.need("max-primitives"), p.get("primitive"),
		spirv.ExecutionModeOutputPrimitivesEXT)
	for _, g := range c.shader.mesh.primitives.outputs {
		c.m.Decorate(g.variable, spirv.DecorationPerPrimitiveEXT, 0)
	}
	c.addMode(topologies[topology].mode)
	c.shader.mesh.corners = typ{class: uintClass, lanes: uint8(topology + 1)}
	indicesType := c.m.Array(c.irType(c.shader.mesh.corners), c.m.Uint(uint32(c.shader.mesh.primitives.most)), 0)
	c.shader.mesh.indices = c.newVariable(spirv.StorageClassOutput, indicesType, "primitive-indices", f)
	c.m.Decorate(c.shader.mesh.indices, spirv.DecorationBuiltIn, uint32(topologies[topology].indices))
}

// setPayload compiles set-payload or set-payload-element.
func (c *compiler) setPayload(f form, operands []form) {
	g := c.field(c.shader.mesh.payload, operands[0], "payload field")
	switch indexed := len(operands) == 3; {
	case indexed && g.length == 0:
		c.fail(f, "the payload field %s is not an array, so it is set with set-payload", c.quote(operands[0]))
	case indexed:
		c.write(f, g, c.index(f, g, operands[1]).id, operands[2])
	case g.length > 0:
		c.fail(f, "the payload field %s is an array, so it is set with set-payload-element", c.quote(operands[0]))
	default:
		c.write(f, g, 0, operands[1])
	}
}

// uniform evaluates an operand that must be the same throughout the workgroup.
func (c *compiler) uniform(f, operand form, what string, want typ) value {
	v := c.expression(operand)
	c.needType(f, what, v, want)
	if v.varying {
		c.fail(f, "%s must be the same for the whole workgroup, but depends on the local invocation", what)
	}
	return v
}

func (c *compiler) emitWorkgroups(f, operand form) {
	count := c.uniform(f, operand, "the number of workgroups", uvec3Type).id
	b := c.at(f)
	args := []ir.Value{b.Extract(count, 0), b.Extract(count, 1), b.Extract(count, 2)}
	if c.shader.mesh.payload != nil {
		args = append(args, c.shader.mesh.payload[0].variable)
	}
	b.Do(spirv.OpEmitMeshTasksEXT, args...)
}

// setCounts compiles set-mesh-output-counts.
func (c *compiler) setCounts(f form, operands []form) {
	count := func(operand form, what string, most int) ir.Value {
		v := c.uniform(f, operand, what, uintType)
		if c.exceeds(v, most) {
			c.fail(f, "%s is more than the %d that :mesh-output allows", what, most)
		}
		return v.id
	}
	vertices := count(operands[0], "the count of vertices", c.shader.mesh.vertices.most)
	primitives := count(operands[1], "the count of primitives", c.shader.mesh.primitives.most)
	c.at(f).Do(spirv.OpSetMeshOutputsEXT, vertices, primitives)
	c.shader.mesh.counted = true
}

func (c *compiler) meshIndex(f, operand form) ir.Value {
	i := c.expression(operand)
	c.needType(f, "the index", i, uintType)
	return i.id
}

func (c *compiler) setPrimitive(f form, operands []form) {
	index := c.meshIndex(f, operands[0])
	corners := c.expression(operands[1])
	c.needType(f, "for this topology, a primitive's vertices", corners, c.shader.mesh.corners)
	c.b.Store(c.at(f).Access(c.shader.mesh.indices, index), corners.id)
	c.setOutputs(f, c.shader.mesh.primitives.outputs, index, operands[2:])
}

// setOutputs writes every output of one vertex or primitive.
func (c *compiler) setOutputs(f form, outputs []field, index ir.Value, clauses []form) {
	set := make([]*field, 0, 8)
	for _, clause := range clauses {
		pair := c.itemsBetween(clause, 2, 2, "an output and its value, as (NAME VALUE)")
		g := c.field(outputs, pair[0], "mesh output")
		if slices.Contains(set, g) {
			c.fail(f, "the output %s is set twice", c.quote(pair[0]))
		}
		set = append(set, g)
		c.write(clause, g, index, pair[1])
	}
	for i := range outputs {
		if !slices.Contains(set, &outputs[i]) {
			c.fail(f, "%s must set every output, and leaves out %s",
				c.quote(c.items(f)[0]), c.quote(c.items(outputs[i].form)[0]))
		}
	}
	c.shader.mesh.written = true
}

package luv

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A statementInfo says how a statement may be written, and where.
type statementInfo struct {
	name        string
	least, most int // operands
	stages      spirv.Stages
}

const (
	setCounts      = "set-mesh-output-counts"
	emitWorkgroups = "emit-mesh-workgroups"
)

// statements compiles some statements in order.
var statements = [...]statementInfo{
	{name: "set-output", least: 2, most: 2, stages: spirv.InVertex | spirv.InFragment},
	{name: "when", least: 2, most: many, stages: spirv.InAll},
	{name: "set-payload", least: 2, most: 2, stages: spirv.InTask},
	{name: "set-payload-element", least: 3, most: 3, stages: spirv.InTask},
	{name: emitWorkgroups, least: 1, most: 1, stages: spirv.InTask},
	{name: setCounts, least: 2, most: 2, stages: spirv.InMesh},
	{name: "set-mesh-vertex", least: 1, most: many, stages: spirv.InMesh},
	{name: "set-mesh-primitive", least: 2, most: many, stages: spirv.InMesh},
	{name: "set-buffer-element", least: 3, most: 3, stages: spirv.InAll},
	{name: "discard", stages: spirv.InFragment},
}

func findStatement(name string) int {
	return slices.IndexFunc(statements[:], func(s statementInfo) bool { return s.name == name })
}

func isStatement(name string) bool { return findStatement(name) >= 0 }

// body compiles a shader's bindings and statements.
func (c *compiler) body(f form) {
	list := []form{f}
	if c.head(f) == "let*" {
		list = c.bindAll(f, (*compiler).bindable)
	}
	c.statements(list)
	switch {
	case c.shader.stage == spirv.Task && c.b.Reachable():
		c.fail(f, "a task shader must end with %s", emitWorkgroups)
	case c.shader.stage == spirv.Mesh && !c.shader.mesh.counted:
		c.fail(f, "a mesh shader must start with %s", setCounts)
	case c.shader.stage == spirv.Mesh && !c.shader.mesh.written:
		c.fail(f, "a mesh shader needs a set-mesh-vertex or a set-mesh-primitive")
	}
}

func (c *compiler) statements(list []form) {
	for i, f := range list {
		if !c.b.Reachable() {
			c.fail(list[i-1], "%s ends the shader, so no statement can follow it", c.quote(c.items(list[i-1])[0]))
		}
		c.enter(f)
		c.addSteps(f, 1)
		c.statement(f, i == 0)
		c.leave()
	}
}

// statement compiles one statement; first says whether it is the first of its list.
func (c *compiler) statement(f form, first bool) {
	name := c.checkStatement(f)
	operands := c.items(f)[1:]
	if (name == setCounts || name == emitWorkgroups) && len(c.shader.regions) > 0 {
		c.fail(f, "'%s' cannot stand inside 'when'", name)
	}
	switch name {
	case "set-output":
		c.write(f, c.field(c.shader.outputs, operands[0], "output"), 0, operands[1])
	case "when":
		test := c.expression(operands[0])
		c.needType(f, "the test of 'when'", test, boolType)
		c.openRegion(c.at(f).If(test.id))
		c.statements(operands[1:])
		c.at(f)
		c.closeRegion()
	case "set-payload", "set-payload-element":
		c.setPayload(f, operands)
	case emitWorkgroups:
		c.emitWorkgroups(f, operands[0])
	case setCounts:
		if !first {
			c.fail(f, "'%s' must be the first statement, and stand only once", name)
		}
		c.setCounts(f, operands)
	case "set-mesh-vertex":
		c.setOutputs(f, c.shader.mesh.vertices.outputs, c.meshIndex(f, operands[0]), operands[1:])
	case "set-mesh-primitive":
		c.setPrimitive(f, operands)
	case "set-buffer-element":
		g := c.buffer(f, operands[0])
		if !g.writable {
			panic(c.errorf(f, "the storage buffer %s cannot be written", c.quote(operands[0])).
				Notef(g.form.span, "it needs :access :read-write here"))
		}
		c.write(f, g, c.index(f, g, operands[1]).id, operands[2])
	case "discard":
		c.at(f).Do(spirv.OpKill)
	}
}

// checkStatement returns the name of a statement that the stage has, with the right number of operands.
func (c *compiler) checkStatement(f form) string {
	name := c.head(f)
	i := findStatement(name)
	switch {
	case i >= 0:
	case name == "let*":
		c.fail(f, "let* can stand only as a shader's whole body, and not among its statements")
	case name == "" || c.operatorNamed(symbol(c.items(f)[0].index)) != nil:
		c.fail(f, "expected a statement such as set-output, not an expression")
	default:
		var names []string
		for _, s := range statements {
			names = append(names, s.name)
		}
		c.failUnknown(c.items(f)[0].at(f), "statement", names)
	}
	if !statements[i].stages.Has(c.shader.stage) {
		c.fail(f, "a %v shader cannot use '%s'", c.shader.stage, name)
	}
	c.checkOperandCount(f, name, statements[i].least, statements[i].most)
	return name
}

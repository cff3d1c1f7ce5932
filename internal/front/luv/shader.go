package luv

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// stages has those of luv, in the order of stageNames.
var (
	stages     = [...]spirv.Stage{spirv.Vertex, spirv.Fragment, spirv.Compute, spirv.Task, spirv.Mesh}
	stageNames = [...]string{"vertex", "fragment", "compute", "task", "mesh"}
)

// An entry is a shader that has been defined.
type entry struct {
	ir.Entry
	stage  spirv.Stage
	at     source.Span // of its name
	serial int         // tells a definition from those that it has replaced
}

// A shaderForm is the parts of a shader's definition.
type shaderForm struct {
	name, options, body form
	serial              int
}

// A shader is the state of compiling one.
type shader struct {
	entry
	globals []field // what can be read by name
	outputs []field
	regions []ir.Value // those that are open
	taken   []slot     // the locations and built-ins
	mesh    mesh
}

// reserveShader makes a definition the latest of its name, even if it is compiled only later.
func (c *compiler) reserveShader(f, name form, rest []form) shaderForm {
	if len(rest) != 2 {
		panic(c.errorf(f, "a shader's body must be one form, not %d", len(rest)-1).
			Hintf("put several statements inside (let* () ...)"))
	}
	c.defined.entries.set(c.name(name, "a shader"), entry{serial: c.steps})
	return shaderForm{name: name, options: rest[0], body: rest[1], serial: c.steps}
}

// compileShader builds a shader's function, and records its entry point unless a later definition has replaced it.
func (c *compiler) compileShader(f shaderForm) {
	p := c.properties(f.options, c.list(f.options, "options"))
	c.shader = shader{globals: c.shader.globals[:0], outputs: c.shader.outputs[:0], regions: c.shader.regions[:0],
		taken: c.shader.taken[:0]}
	c.shader.stage = stages[c.choose(p.need("stage"), "the stage", stageNames[:]...)]
	fn := c.m.NewFunc(c.m.Void(), f.name.span.Start)
	c.shader.Entry = ir.Entry{
		Name:      c.text(f.name),
		Model:     c.shader.stage.Model(),
		Func:      fn.Value,
		Variables: make([]ir.Value, 0, 16),
	}
	c.shader.at = f.name.span
	c.shader.serial = f.serial
	c.m.Name(fn.Value, c.text(f.name))
	c.b.Start(c.m, fn)

	c.declareStage(p)
	mark := len(c.scope.bindings)
	for i, g := range slices.Backward(c.shader.globals) { // The first of a name hides the rest.
		c.bind(g.name, value{}).global = int32(i + 1)
	}
	if c.defined.hasAbstractions {
		f.body = c.expand(f.body)
	}
	c.body(f.body)
	c.unbind(mark)
	c.at(f.name).Finish()
	if latest := c.defined.entries.get(symbol(f.name.index)); latest.serial == f.serial {
		*latest = c.shader.entry
	}
}

// declareStage obeys a shader's options.
func (c *compiler) declareStage(p properties) {
	if c.shader.stage == spirv.Fragment {
		c.addMode(spirv.ExecutionModeOriginUpperLeft)
	}
	if spirv.InWorkgroups.Has(c.shader.stage) {
		p.forbid("a vertex or fragment shader", "outputs")
		for i, n := range c.itemsBetween(p.need("workgroup-size"), 3, 3, "a workgroup size of three integers") {
			c.shader.Size[i] = c.m.Uint(uint32(c.integer(n, 1, ir.MaxLiteral, "a workgroup's size")))
		}
	} else {
		p.forbid("a compute, task or mesh shader", "workgroup-size")
	}
	for _, d := range c.list(p.get("inputs"), "inputs") {
		c.shader.globals = append(c.shader.globals, c.declareInterface(d, spirv.StorageClassInput, 0))
	}
	for _, d := range c.list(p.get("outputs"), "outputs") {
		c.shader.outputs = append(c.shader.outputs, c.declareInterface(d, spirv.StorageClassOutput, 0))
	}
	for _, d := range c.list(p.get("resources"), "resources") {
		c.declareResource(d)
	}
	if c.shader.stage != spirv.Task && c.shader.stage != spirv.Mesh {
		p.forbid("a task or mesh shader", "payload")
	} else if !c.hasBuiltIn(spirv.BuiltInLocalInvocationIndex) {
		c.fail(p.get("inputs"), "a %v shader needs an input that is :built-in :local-invocation-index", c.shader.stage)
	}
	if p.has("payload") {
		c.declarePayload(p.get("payload"))
	}
	if c.shader.stage == spirv.Mesh {
		c.declareMesh(p.need("mesh-output"))
	} else {
		p.forbid("a mesh shader", "mesh-output")
	}
}

func (c *compiler) addMode(kind spirv.ExecutionMode, args ...ir.Value) {
	c.shader.Modes = append(c.shader.Modes, ir.Mode{Kind: kind, Args: args})
}

// newVariable adds a variable that the shader declares, whether or not it uses it.
func (c *compiler) newVariable(class spirv.StorageClass, t ir.Type, name string, at form) ir.Value {
	v := c.m.NewVariable(class, t, 0, at.span.Start)
	c.m.Name(v, name)
	c.shader.Variables = append(c.shader.Variables, v)
	return v
}

// openRegion notes a region that the builder has just opened. What is loaded in it is not visible after closeRegion.
func (c *compiler) openRegion(region ir.Value) { c.shader.regions = append(c.shader.regions, region) }

func (c *compiler) closeRegion() {
	c.b.End()
	c.shader.regions = c.shader.regions[:len(c.shader.regions)-1]
}

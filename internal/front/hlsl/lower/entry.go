package lower

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// entryState is what lasts for one entry point. Functions and static variables are not shared with the others, since
// what they do depends on the stage.
type entryState struct {
	ir.Entry
	stage    spirv.Stage
	function *check.Function

	instances     map[instanceKey]*instance
	initializers  []initializer
	isFirstPass   map[*check.Variable]ir.Value
	staticChanges int // how often a static variable has been given a new resource

	varyings  []*varying
	builtIns  map[builtInKey]ir.Value
	outgoing  map[outgoingKey]ir.Value
	streams   int
	isOrdered bool // whether it uses a rasterizer-ordered view

	learned   map[lesson]bool
	mustRetry bool

	inputPatch, controlPoints *varying         // which the two functions of a hull shader share
	topology                  syntax.Modifiers // of a geometry shader's input
}

// shaderNames has what the attribute [shader] calls each stage.
var shaderNames = [spirv.StageCount]string{
	spirv.Vertex: "vertex", spirv.TessControl: "hull", spirv.TessEval: "domain", spirv.Geometry: "geometry",
	spirv.Fragment: "pixel", spirv.Compute: "compute", spirv.Task: "amplification", spirv.Mesh: "mesh",
	spirv.RayGen: "raygeneration", spirv.Intersection: "intersection", spirv.AnyHit: "anyhit",
	spirv.ClosestHit: "closesthit", spirv.Miss: "miss", spirv.Callable: "callable",
}

// declaredStage returns the stage that a function's attribute gives, or NoStage.
func declaredStage(f *check.Function) spirv.Stage {
	a := f.Attribute("shader")
	if a == nil {
		return spirv.NoStage
	}
	i := slices.Index(shaderNames[:], strings.ToLower(a.Text))
	if a.Text == "node" {
		source.Abortf(source.Unsupported, a.Span, "work graphs are not supported")
	}
	if i <= 0 {
		fail(a.Span, "unknown stage %s", source.Quote(a.Text))
	}
	return spirv.Stage(i)
}

func (l *Lowerer) entryPoints() {
	job := l.job
	if job.Stage != spirv.NoStage {
		name := cmp.Or(job.Entry, "main")
		f := l.functionNamed(name)
		if f == nil {
			fail(startOfFile(), "the shader has no function %s", source.Quote(name))
		}
		l.entryPoint(f, job.Stage)
		return
	}
	for _, f := range l.Functions {
		if stage := declaredStage(f); stage != spirv.NoStage && f.Body != nil && job.Chooses(f.Name, stage) {
			l.entryPoint(f, stage)
		}
	}
	if len(job.Module.Entries) > 0 || job.VerdictOnly && job.Entry == "" {
		return
	}
	isExported := func(f *check.Function) bool { return f.Modifiers.Has(syntax.Export) }
	if i := slices.IndexFunc(l.Functions, isExported); i >= 0 {
		source.Abortf(source.Unsupported, l.Functions[i].Span, "a library of exported functions is not supported")
	}
	fail(startOfFile(), "the shader has no %s: give the stage, or mark a function with [shader(\"...\")]", job.Choice())
}

func startOfFile() source.Span { return source.Span{Start: source.At(0), End: source.At(0)} }

// functionNamed returns the last function of a name that has a body, or nil.
func (l *Lowerer) functionNamed(name string) *check.Function {
	if at := strings.LastIndex(name, "::"); at >= 0 {
		name = name[at+len("::"):]
	}
	for _, f := range slices.Backward(l.Functions) {
		if f.Name == name && f.Body != nil {
			return f
		}
	}
	return nil
}

// attemptEntry adds a function that reads the inputs, calls f and writes the outputs.
func (l *Lowerer) attemptEntry(f *check.Function, stage spirv.Stage) {
	m := l.job.Module
	code := m.NewFunc(m.Void(), m.Place(f.Span))
	l.variables = arena.Emptied(l.variables)
	l.entry = entryState{stage: stage, function: f}
	l.entry.Entry = ir.Entry{Name: cmp.Or(l.options.EntryName, f.Name), Model: stage.Model(), Func: code.Value}
	m.Name(code.Value, l.entry.Name)
	l.inFunction(code, func() {
		l.at(f.Span)
		l.require(&f.Declared)
		l.stageModes()
		for _, v := range l.Globals {
			if v.Storage == check.Static && v.HasEffects {
				l.use(v)
			}
		}
		l.callEntry()
		l.orderFragments(code)
		l.b.Finish()
	})

	slices.SortStableFunc(l.entry.initializers, func(a, b initializer) int { return cmp.Compare(a.order, b.order) })
	var setup []ir.Value
	for _, in := range l.entry.initializers {
		setup = append(setup, in.code.Body...)
		code.Vars = append(code.Vars, in.code.Vars...)
	}
	code.Body = slices.Insert(code.Body, 0, setup...)
}

// orderFragments makes all of a fragment shader a critical section, if it uses a rasterizer-ordered view.
func (l *Lowerer) orderFragments(code *ir.Func) {
	if !l.entry.isOrdered || l.entry.stage != spirv.Fragment {
		return
	}
	body := slices.Clone(code.Body)
	code.Body = code.Body[:0]
	l.addMode(spirv.ExecutionModePixelInterlockOrderedEXT)
	l.b.Do(spirv.OpBeginInvocationInterlockEXT)
	l.b.Paste(body)
	l.b.Do(spirv.OpEndInvocationInterlockEXT)
}

// A connection says where a parameter of an entry point comes from and goes to.
type connection struct {
	input, output *varying
	place         operand // if it has a type, this is passed instead
}

// A stageCall is a function that an entry point's wrapper calls, with its inputs and outputs.
type stageCall struct {
	function *check.Function
	params   []connection
	result   *varying
}

func (l *Lowerer) callEntry() {
	if l.entry.stage == spirv.TessControl {
		l.callHull()
		return
	}
	call := l.connectCall(l.entry.function, port{isOutput: true})
	l.declareVaryings()
	l.callStage(call, 0)
	if l.entry.stage == spirv.Task {
		l.b.Do(spirv.OpEmitMeshTasksEXT, l.number(0), l.number(0), l.number(0))
	}
}

// connectCall connects a function's result and parameters. Its outputs go to a port.
func (l *Lowerer) connectCall(f *check.Function, outputs port) stageCall {
	call := stageCall{function: f, params: make([]connection, len(f.Params))}
	if f.Result.Kind != check.VoidKind {
		if (spirv.InWorkgroups | spirv.InRayTracing | spirv.InGeometry).Has(l.entry.stage) {
			fail(f.Span, "a %s shader must return void", l.entry.stage)
		}
		call.result = l.connect(&f.Declared, f.Result, outputs)
	}
	for i, p := range f.Params {
		l.at(p.Span)
		call.params[i] = l.connectParameter(i, p, outputs)
	}
	if l.entry.stage == spirv.Mesh {
		l.meshModes()
	}
	return call
}

func (l *Lowerer) connectParameter(i int, p *check.Variable, outputs port) (c connection) {
	stage := l.entry.stage
	switch {
	case spirv.InRayTracing.Has(stage):
		c.place = l.rayParameter(i, p)
	case p.Modifiers.Has(syntax.Uniform) && p.Semantic == "" && p.Type.Kind != check.StructKind,
		p.Type.Handles > 0 && !p.Type.Is(check.Stream):
		l.unsupported("a uniform parameter of an entry point")
	case p.Modifiers.Has(syntax.MeshOutputs | syntax.Payload):
		return l.connectMesh(p)
	case spirv.InWorkgroups.Has(stage) && p.Modifiers.Has(syntax.Out):
		l.failHere("a %s shader cannot have this output", stage)
	case p.Type.Is(check.Stream):
		c.place = l.connectStream(p)
	case p.Type.Is(check.InputPatch), p.Type.Is(check.OutputPatch), p.Modifiers.Has(syntax.Topologies):
		c.input = l.connectVertices(p)
	default:
		if p.Modifiers.Has(syntax.Out) {
			c.output = l.connect(&p.Declared, p.Type, outputs)
		}
		if p.Modifiers.Has(syntax.In) || c.output == nil {
			c.input = l.connect(&p.Declared, p.Type, port{isPatch: stage == spirv.TessEval})
		}
	}
	return c
}

// callStage calls a function that has been connected. Its outputs are those of a vertex, unless that is 0.
func (l *Lowerer) callStage(call stageCall, vertex ir.Value) {
	f := call.function
	args := make([]operand, len(f.Params))
	for i, c := range call.params {
		t := f.Params[i].Type
		args[i] = c.place
		l.at(f.Params[i].Span)
		if c.input != nil {
			args[i] = operand{t: t, v: l.readVarying(c.input, t, 0)}
			if l.Interpolates {
				args[i].varying = c.input
			}
		}
		switch {
		case c.output != nil && c.input != nil:
			args[i] = l.spill(args[i])
		case c.output != nil:
			args[i] = l.temporary(t)
		}
	}
	l.at(f.Span)
	result := l.invoke(f, args)
	if call.result != nil {
		l.writeVarying(call.result, result, vertex)
	}
	for i, c := range call.params {
		if c.output != nil {
			l.writeVarying(c.output, l.loaded(args[i]), vertex)
		}
	}
}

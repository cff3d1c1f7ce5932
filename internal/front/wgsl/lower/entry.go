package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Nothing can call an entry point, so its function is SPIR-V's entry point itself: it starts by loading its
// parameters from input variables, and each return stores to output variables.

// stageIO is the interface of the entry point in hand.
type stageIO struct {
	check.Entry
	entry   ir.Entry
	inputs  [len(check.BuiltinValues)]ir.Value // the built-in values, once loaded
	outputs []ir.Value                         // a pointer for the result, or for each member of it
	depth   ir.Value                           // the one among them for frag_depth, if there is one
}

// entryPoint lowers an entry point. Before its body it sets the variables that depend on overrides, zeroes workgroup
// memory and loads its inputs.
func (l *Lowerer) entryPoint(e check.Entry) {
	b := &l.b
	d := &l.Decls[e.Func]
	fn := b.NewFunc(b.Void(), l.b.Place(d.Span))
	b.Start(b.Module, fn)
	l.name(fn.Value, e.Func)
	l.decl = e.Func
	l.stage = &stageIO{Entry: e, entry: ir.Entry{Name: l.Name(e.Func), Model: e.Stage.Model(), Func: fn.Value}}
	switch e.Stage {
	case spirv.Vertex:
		l.stage.entry.NeedsPointSize = true
	case spirv.Fragment:
		l.mode(spirv.ExecutionModeOriginUpperLeft)
	case spirv.Compute:
		for i, n := range e.Size {
			l.stage.entry.Size[i] = b.Uint(1)
			if n != 0 {
				l.stage.entry.Size[i] = l.size(n)
			}
		}
		if e.SubgroupSize != 0 && l.Exprs[e.SubgroupSize].Value != 0 {
			l.stage.entry.SubgroupSize = uint32(l.Values.Int(l.Exprs[e.SubgroupSize].Value, 0))
		}
	}
	if zeroing := e.Stage == spirv.Compute && !l.job.NoWorkgroupZeroing; zeroing || len(l.overrideDependent) > 0 {
		reached := l.ReachFromEntry(e)
		l.initializeOverrideDependent()
		if zeroing {
			l.zeroWorkgroup(reached)
		}
	}
	if l.job.ToWGSL {
		l.listResources(e)
	}
	if l.keepsSignature(e) {
		l.signature(fn)
	} else {
		l.stageVariables(d)
	}
	l.statement(d.Body)
	b.Finish()
	b.Entries = append(b.Entries, l.stage.entry)
}

// stageVariables loads the parameters of the entry point in hand, and declares the variables for its result.
func (l *Lowerer) stageVariables(d *syntax.Decl) {
	for i, param := range d.Children() {
		l.b.At = l.b.Place(l.Decls[param].Span)
		l.bind(param, place{t: l.Objects[param].Type, value: l.input(param)})
		l.showLocal(param, i+1)
	}
	if d.Type != 0 {
		l.at(d.Type)
		l.declareOutputs(l.decl)
	}
}

// mode adds an execution mode to the entry point in hand.
func (l *Lowerer) mode(kind spirv.ExecutionMode) {
	l.stage.entry.Modes = append(l.stage.entry.Modes, ir.Mode{Kind: kind})
}

// input returns the value of a parameter or of a member of one.
func (l *Lowerer) input(id syntax.DeclID) ir.Value {
	o := &l.Objects[id]
	if s := l.StructDecl(o.Type); s != nil {
		mark := len(l.stack)
		for _, member := range s.Children() {
			l.push(l.input(member))
		}
		return l.b.Construct(l.typ(o.Type), l.pop(mark)...)
	}
	if o.IO.Builtin != 0 {
		return l.builtinInput(o.IO.Builtin)
	}
	return l.b.Load(l.stageVariable(spirv.StorageClassInput, l.Name(id), o.Type, o.IO))
}

// builtinInput loads a built-in value once. It is only called at the start of the entry point.
func (l *Lowerer) builtinInput(which check.BuiltinValue) ir.Value {
	b := &l.b
	known := &l.stage.inputs[which]
	info := &check.BuiltinValues[which]
	switch {
	case *known != 0:
	case which == check.WorkgroupIndex:
		*known = l.linearIndex(l.builtinInput(check.WorkgroupID), l.builtinInput(check.NumWorkgroups))
	case which == check.GlobalInvocationIndex:
		groups := l.builtinInput(check.NumWorkgroups)
		grid := b.Apply(spirv.OpIMul, groups, b.Construct(b.TypeOf(groups), l.stage.entry.Size[:]...))
		*known = l.linearIndex(l.builtinInput(check.GlobalInvocationID), grid)
	case which == check.SubgroupSize || which == check.SubgroupInvocationID:
		*known = l.subgroupInput(which)
	default:
		*known = b.Load(l.stageVariable(spirv.StorageClassInput, info.Name, info.Type, check.IO{Builtin: which}))
	}
	return *known
}

// linearIndex returns the place of a point in a grid of that size, where x varies fastest.
func (l *Lowerer) linearIndex(point, size ir.Value) ir.Value {
	b := &l.b
	index := b.Extract(point, 2)
	for axis := 1; axis >= 0; axis-- {
		index = b.Apply(spirv.OpIAdd, b.Apply(spirv.OpIMul, index, b.Extract(size, axis)), b.Extract(point, axis))
	}
	return index
}

// declareOutputs declares the variables for a function's result or for a member of it.
func (l *Lowerer) declareOutputs(id syntax.DeclID) {
	o := &l.Objects[id]
	if s := l.StructDecl(o.Type); s != nil {
		for _, member := range s.Children() {
			l.declareOutputs(member)
		}
		return
	}
	l.stage.outputs = append(l.stage.outputs, l.stageVariable(spirv.StorageClassOutput, l.Name(id), o.Type, o.IO))
	if o.IO.Builtin == check.FragDepth {
		l.stage.depth = l.stage.outputs[len(l.stage.outputs)-1]
		l.mode(spirv.ExecutionModeDepthReplacing)
	}
	switch o.IO.Depth {
	case check.LessDepth:
		l.mode(spirv.ExecutionModeDepthLess)
	case check.GreaterDepth:
		l.mode(spirv.ExecutionModeDepthGreater)
	}
}

// writeOutputs stores an entry point's result, or each member of it, in its output variable.
func (l *Lowerer) writeOutputs(result ir.Value) {
	b := &l.b
	isStruct := b.TypeOp(b.TypeOf(result)) == spirv.OpTypeStruct
	for i, output := range l.stage.outputs {
		v := result
		if isStruct {
			v = b.Extract(result, i)
		}
		if output == l.stage.depth { // Vulkan leaves a depth outside this range undefined, and WebGPU clamps it.
			v = b.Apply(spirv.GLSLNClamp, v, b.Number(b.F32(), 0), b.Number(b.F32(), 1))
		}
		b.Store(output, v)
	}
}

// stageVariable declares an input or output, and returns a pointer to its value.
func (l *Lowerer) stageVariable(class spirv.StorageClass, name string, t types.Type, io check.IO) ir.Value {
	b := &l.b
	stored := l.typ(t)
	if io.Builtin == check.SampleMask {
		stored = b.Array(stored, b.Uint(1), 0)
	}
	v := b.NewVariable(class, stored, 0, b.At)
	b.Name(v, name)
	isFragmentInput := l.stage.Stage == spirv.Fragment && class == spirv.StorageClassInput
	switch {
	case io.HasLocation:
		b.Decorate(v, spirv.DecorationLocation, io.Location)
	case io.Builtin == check.Position && isFragmentInput:
		b.Decorate(v, spirv.DecorationBuiltIn, uint32(spirv.BuiltInFragCoord))
	default:
		b.Decorate(v, spirv.DecorationBuiltIn, uint32(check.BuiltinValues[io.Builtin].BuiltIn))
	}
	if io.BlendSource != 0 {
		b.Decorate(v, spirv.DecorationIndex, uint32(io.BlendSource-1))
	}
	if io.Builtin == check.SampleMask {
		return b.Access(v, b.Uint(0))
	}
	if isFragmentInput || l.stage.Stage == spirv.Vertex && class == spirv.StorageClassOutput {
		l.interpolate(v, t, io)
	}
	return v
}

// interpolate decorates a variable that goes from the vertex stage to the fragment stage.
func (l *Lowerer) interpolate(v ir.Value, t types.Type, io check.IO) {
	when := func(holds bool, kind spirv.Decoration) {
		if holds {
			l.b.Decorate(v, kind, 0)
		}
	}
	when(io.Invariant, spirv.DecorationInvariant)
	when(io.Interpolation == check.Flat || t.Scalar().IsInteger(), spirv.DecorationFlat)
	when(io.Interpolation == check.Linear, spirv.DecorationNoPerspective)
	when(io.Sampling == check.Centroid, spirv.DecorationCentroid)
	when(io.Sampling == check.Sample, spirv.DecorationSample)
}

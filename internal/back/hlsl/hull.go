package hlsl

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// In the IR each invocation of a hull shader may write any output, and a barrier lets it read what the others have
// written. HLSL has one function that gives a control point, and another that runs once and gives the patch's outputs.
// So the code before the barrier and the code after it become functions, and both of HLSL's call them:
//
//	main(id)             { invocation = id; before_barrier(); return output_vertex(id); }
//	patch_constants()    { for each id: before_barrier(); for each id: after_barrier(); return patch_outputs(); }
//
// The compiler drops whatever one of them does not need. That is right only if the code writes nothing but outputs.

// A hull is such a shader while it is rewritten.
type hull struct {
	vertexCopier
	variables []ir.Value
	phases    []*ir.Func // one, or two if there is a barrier
	count     uint32     // of the control points that it gives
	reader    *ir.Func
	size      patchSize
}

func (w *writer) connectHull(entry *ir.Entry) {
	var h hull
	h.vertexCopier, h.variables = w.newVertexCopier(entry)
	h.domain = w.domainOf(entry)
	if !statesSpacingAndWinding(entry) {
		w.Unsupported(entry.Func, unstatedPatch, spirv.TessControl)
	}
	if !hasMode(entry, spirv.ExecutionModeOutputVertices) {
		w.Unsupported(entry.Func, "a %v shader that leaves the size of its patch to the next stage", spirv.TessControl)
	}
	h.count = w.modeNumber(modeOf(entry, spirv.ExecutionModeOutputVertices))
	h.splitAtBarrier(w.Func(entry.Func))
	h.checkPhases()

	inputs := only(h.variables, func(v ir.Value) bool { return w.isPerVertex(v, spirv.StorageClassInput) })
	outputs := only(h.variables, func(v ir.Value) bool { return w.isPerVertex(v, spirv.StorageClassOutput) })
	h.size = h.patchSizeOf(inputs, h.count)
	perPatch := h.patchVariables(h.variables, spirv.StorageClassOutput)
	patchWriter := h.copyFunction("patch_outputs", "HullPatch", perPatch, false)
	vertexWriter := h.copyFunction("output_vertex", "Hull", outputs, true)
	h.reader = h.copyFunction(vertexReader, "Hull", inputs, true)

	main := w.Func(entry.Func)
	w.Inst(main.Value).Type = w.TypeOf(vertexWriter.Value)
	id := h.systemParameter(main, "control_point", "SV_OutputControlPointID")
	w.Start(w.Module, main)
	h.run(h.phases[0], id)
	h.returnResultOf(vertexWriter, id)
	h.takeInputs(main)

	constants := w.NewFunc(w.TypeOf(patchWriter.Value), w.Pos(entry.Func))
	w.Module.Name(constants.Value, "patch_constants")
	w.Start(w.Module, constants)
	for _, phase := range h.phases {
		w.Count(w.Uint(0), w.Uint(h.count), w.Uint(1), func(i ir.Value) { h.run(phase, w.Named("i", i)) })
	}
	h.returnResultOf(patchWriter)
	h.takeInputs(constants)

	entry.Variables = []ir.Value{constants.Value} // That makes it part of what the entry point reaches.
	w.companions = append(w.companions, ir.Entry{Func: constants.Value})
	w.attributes[entry.Func] = fmt.Sprintf(
		"[domain(%q)]\n[partitioning(%q)]\n[outputtopology(%q)]\n[outputcontrolpoints(%d)]\n[patchconstantfunc(%q)]\n",
		h.domain.name, partitioning(entry), topology(entry), h.count, w.Name(constants.Value))
}

// statesSpacingAndWinding reports whether a shader says all that [partitioning] and [outputtopology] need.
func statesSpacingAndWinding(entry *ir.Entry) bool {
	hasSpacing := hasMode(entry, spirv.ExecutionModeSpacingEqual) || partitioning(entry) != "integer"
	return hasSpacing && (hasMode(entry, spirv.ExecutionModeVertexOrderCcw) || topology(entry) != "triangle_ccw")
}

func partitioning(entry *ir.Entry) string {
	switch {
	case hasMode(entry, spirv.ExecutionModeSpacingFractionalEven):
		return "fractional_even"
	case hasMode(entry, spirv.ExecutionModeSpacingFractionalOdd):
		return "fractional_odd"
	}
	return "integer"
}

func topology(entry *ir.Entry) string {
	switch {
	case hasMode(entry, spirv.ExecutionModePointMode):
		return "point"
	case hasMode(entry, spirv.ExecutionModeIsolines):
		return "line"
	case hasMode(entry, spirv.ExecutionModeVertexOrderCw):
		return "triangle_cw"
	}
	return "triangle_ccw"
}

// splitAtBarrier moves the code of the entry point to the phases.
func (h *hull) splitAtBarrier(f *ir.Func) {
	newPhase := func(name string, code []ir.Value) {
		phase := h.NewFunc(h.Void(), h.Pos(f.Value))
		h.Module.Name(phase.Value, name)
		phase.Vars = append(phase.Vars, f.Vars...)
		phase.Body = append(phase.Body, code...)
		h.phases = append(h.phases, phase)
	}
	at := slices.IndexFunc(f.Body, func(v ir.Value) bool { return h.Op(v) == spirv.OpControlBarrier })
	if at < 0 {
		newPhase("invocation", f.Body)
	} else {
		newPhase("before_barrier", f.Body[:at])
		newPhase("after_barrier", f.Body[at+1:])
		h.Start(h.Module, h.phases[0])
		h.Finish()
		h.separate(h.phases[0], h.phases[1])
	}
	f.Vars = f.Vars[:0]
	f.Body = f.Body[:0]
}

// separate makes the second phase do without the values of the first, by working them out again, and gives each phase
// the variables that it uses.
func (h *hull) separate(first, second *ir.Func) {
	isEarlier := map[ir.Value]bool{}
	for _, v := range first.Body {
		isEarlier[v] = true
		for _, a := range h.Args(v) {
			if !a.IsLit() && h.Op(a) == spirv.OpVariable && h.ClassOf(a) == spirv.StorageClassFunction {
				isEarlier[a] = true
			}
		}
	}
	first.Vars = only(first.Vars, func(v ir.Value) bool { return isEarlier[v] })
	second.Vars = only(second.Vars, func(v ir.Value) bool { return !isEarlier[v] })

	// A walk backwards finds all that the second phase needs of the first, and a walk forwards copies that.
	copies := map[ir.Value]ir.Value{}
	need := func(user ir.Value) {
		for _, a := range h.Args(user) {
			if isEarlier[a] && !h.canRepeat(a) {
				h.Unsupported(user, "a value or a variable that a tess-control shader keeps across a barrier")
			}
			if isEarlier[a] {
				copies[a] = a
			}
		}
	}
	for _, v := range second.Body {
		need(v)
	}
	for _, v := range slices.Backward(first.Body) {
		if copies[v] != 0 {
			need(v)
		}
	}
	var repeated []ir.Value
	for _, v := range first.Body {
		if copies[v] != 0 {
			copies[v] = h.Clone(v)
			repeated = append(repeated, copies[v])
		}
	}
	second.Body = slices.Insert(second.Body, 0, repeated...)
	for _, v := range second.Body {
		for i, a := range h.Args(v) {
			h.Args(v)[i] = cmp.Or(copies[a], a)
		}
	}
}

// canRepeat reports whether an instruction gives the same after the barrier as before it.
func (h *hull) canRepeat(v ir.Value) bool {
	if h.Op(v) == spirv.OpLoad {
		pointer := h.Args(v)[0]
		return h.ClassOf(pointer) == spirv.StorageClassInput || h.isResource(pointer)
	}
	return ir.EffectsOf(h.Op(v))&^ir.Partial == 0
}

// checkPhases refuses code that would do otherwise for being run twice, or for one invocation after another.
func (h *hull) checkPhases() {
	writtenEarlier := map[ir.Value]bool{}
	for i, phase := range h.phases {
		funcs, variables := h.Reach(ir.Entry{Func: phase.Value})
		for _, v := range variables {
			if writtenEarlier[v] && h.ClassOf(v) == spirv.StorageClassPrivate {
				h.Unsupported(v, "a value or a variable that a tess-control shader keeps across a barrier")
			}
		}
		for _, f := range funcs {
			for _, v := range f.Body {
				h.checkInstruction(v, i > 0)
				if i == 0 && h.Op(v) == spirv.OpStore {
					writtenEarlier[h.Root(h.Args(v)[0])] = true
				}
			}
		}
	}
}

func (h *hull) checkInstruction(v ir.Value, isAfterBarrier bool) {
	op := h.Op(v)
	isStore := op == spirv.OpStore
	switch {
	case op == spirv.OpControlBarrier:
		h.Unsupported(v, "a second barrier in a tess-control shader")
	case op == spirv.OpImageWrite, ir.OpClass(op) == ir.Atomic, isStore && h.isResource(h.Args(v)[0]):
		h.Unsupported(v, "writing to a buffer or an image in a tess-control shader")
	case isStore && isAfterBarrier && h.isPerVertex(h.Root(h.Args(v)[0]), spirv.StorageClassOutput):
		h.Unsupported(v, "writing a vertex after the barrier of a tess-control shader")
	}
}

// run adds a call of a phase for one invocation, which starts with its own private variables.
func (h *hull) run(phase *ir.Func, id ir.Value) {
	for _, v := range h.variables {
		switch initializer := h.Args(v); {
		case h.isBuiltIn(v, spirv.BuiltInInvocationId):
			h.Store(v, h.Bitcast(h.makePrivate(v), id))
		case len(initializer) > 0 && h.Op(id) == ir.OpParam && !h.isOutput[v]:
			h.Store(v, initializer[0])
		}
	}
	h.Emit(spirv.OpFunctionCall, h.Void(), phase.Value)
}

func (h *hull) returnResultOf(f *ir.Func, args ...ir.Value) {
	h.Do(spirv.OpReturnValue, h.Emit(spirv.OpFunctionCall, h.TypeOf(f.Value), append([]ir.Value{f.Value}, args...)...))
}

func (h *hull) systemParameter(f *ir.Func, name, systemValue string) ir.Value {
	param := h.Named(name, h.NewParam(f, h.U32()))
	h.parameters[param] = semantic{name: systemValue}
	return param
}

// takeInputs makes one of the two functions start by setting the inputs.
func (h *hull) takeInputs(f *ir.Func) {
	h.setPatchVertices(f, h.variables, h.size)
	for _, v := range h.variables {
		switch {
		case h.isBuiltIn(v, spirv.BuiltInPrimitiveId):
			primitive := h.systemParameter(f, "primitive", "SV_PrimitiveID")
			h.prepend(f, func() { h.Store(v, h.Bitcast(h.makePrivate(v), primitive)) })
		case h.ClassOf(v) == spirv.StorageClassInput:
			h.Unsupported(v, "this input of a tess-control shader")
		}
	}
	h.takePatch(f, h.reader, "InputPatch", h.size)
}

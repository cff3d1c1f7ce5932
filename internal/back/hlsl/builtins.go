package hlsl

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// systemValues has the built-ins that HLSL has a semantic for, with the shader model that brought it.
var systemValues = [...]struct {
	builtIn spirv.BuiltIn
	name    string
	since   model
}{
	{spirv.BuiltInPosition, "SV_Position", model50},
	{spirv.BuiltInFragCoord, "SV_Position", model50},
	{spirv.BuiltInClipDistance, "SV_ClipDistance", model50},
	{spirv.BuiltInCullDistance, "SV_CullDistance", model50},
	{spirv.BuiltInVertexIndex, "SV_VertexID", model50},
	{spirv.BuiltInVertexId, "SV_VertexID", model50},
	{spirv.BuiltInInstanceIndex, "SV_InstanceID", model50},
	{spirv.BuiltInInstanceId, "SV_InstanceID", model50},
	{spirv.BuiltInPrimitiveId, "SV_PrimitiveID", model50},
	{spirv.BuiltInInvocationId, "SV_GSInstanceID", model50},
	{spirv.BuiltInTessCoord, "SV_DomainLocation", model50},
	{spirv.BuiltInTessLevelOuter, "SV_TessFactor", model50},
	{spirv.BuiltInTessLevelInner, "SV_InsideTessFactor", model50},
	{spirv.BuiltInLayer, "SV_RenderTargetArrayIndex", model50},
	{spirv.BuiltInViewportIndex, "SV_ViewportArrayIndex", model50},
	{spirv.BuiltInFrontFacing, "SV_IsFrontFace", model50},
	{spirv.BuiltInSampleId, "SV_SampleIndex", model50},
	{spirv.BuiltInSampleMask, "SV_Coverage", model50},
	{spirv.BuiltInFragDepth, "SV_Depth", model50},
	{spirv.BuiltInFragStencilRefEXT, "SV_StencilRef", model50},
	{spirv.BuiltInGlobalInvocationId, "SV_DispatchThreadID", model50},
	{spirv.BuiltInLocalInvocationId, "SV_GroupThreadID", model50},
	{spirv.BuiltInLocalInvocationIndex, "SV_GroupIndex", model50},
	{spirv.BuiltInWorkgroupId, "SV_GroupID", model50},
	{spirv.BuiltInViewIndex, "SV_ViewID", model61},
	{spirv.BuiltInBaryCoordKHR, "SV_Barycentrics", model61},
	{spirv.BuiltInBaryCoordNoPerspKHR, "SV_Barycentrics1", model61},
	{spirv.BuiltInShadingRateKHR, "SV_ShadingRate", model64},
	{spirv.BuiltInPrimitiveShadingRateKHR, "SV_ShadingRate", model64},
}

// systemValue returns the semantic of a built-in, and makes its item unsigned if it is an integer.
func (w *writer) systemValue(item *text.StageItem) semantic {
	feature := func() string { return "the built-in " + spirv.KindBuiltIn.Enumerant(uint32(item.BuiltIn)).Name }
	var s semantic
	for _, row := range &systemValues {
		if row.builtIn != item.BuiltIn {
			continue
		}
		if w.model < row.since {
			w.require(row.since, feature())
		}
		s.name = row.name
	}
	if kind, _ := w.KindOf(item.Type); kind == ir.Int {
		item.Type = w.WithKind(item.Type, ir.Uint)
	}
	switch {
	case s.name == "":
		w.Unsupported(0, "%s", feature())
	case item.Is(spirv.BuiltInClipDistance), item.Is(spirv.BuiltInCullDistance):
		s.name += fmt.Sprint(item.Index)
	case item.Is(spirv.BuiltInBaryCoordNoPerspKHR):
		s.modifiers = "noperspective "
	case item.Is(spirv.BuiltInPosition) && item.IsInvariant:
		s.modifiers = "precise "
	}
	return s
}

// isComputed reports whether an input is a built-in that is worked out, since no semantic gives it.
func isComputed(item *text.StageItem) bool {
	switch item.BuiltIn {
	case spirv.BuiltInNumWorkgroups, spirv.BuiltInBaseVertex, spirv.BuiltInBaseInstance,
		spirv.BuiltInHelperInvocation, spirv.BuiltInSamplePosition,
		spirv.BuiltInSubgroupSize, spirv.BuiltInSubgroupLocalInvocationId,
		spirv.BuiltInSubgroupId, spirv.BuiltInNumSubgroups,
		spirv.BuiltInSubgroupEqMask, spirv.BuiltInSubgroupLtMask, spirv.BuiltInSubgroupLeMask,
		spirv.BuiltInSubgroupGtMask, spirv.BuiltInSubgroupGeMask:
		return item.IsBuiltIn
	}
	return false
}

// isBuiltIn reports whether a variable is a certain built-in.
func (w *writer) isBuiltIn(v ir.Value, wanted spirv.BuiltIn) bool {
	builtIn, ok := w.Index.Find(v, spirv.DecorationBuiltIn)
	return ok && spirv.BuiltIn(builtIn) == wanted
}

func indexOf(items []text.StageItem, builtIn spirv.BuiltIn) int {
	return slices.IndexFunc(items, func(item text.StageItem) bool { return item.Is(builtIn) })
}

// withSources returns some inputs, with the system values that those among them which are worked out need.
func (w *writer) withSources(items []text.StageItem) []text.StageItem {
	add := func(user, source spirv.BuiltIn, name string, t ir.Type) {
		if indexOf(items, user) >= 0 && indexOf(items, source) < 0 {
			qualifiers := text.StageQualifiers{IsBuiltIn: true, BuiltIn: source}
			items = append(items, text.StageItem{Name: name, Type: t, StageQualifiers: qualifiers})
		}
	}
	add(spirv.BuiltInNumSubgroups, spirv.BuiltInLocalInvocationIndex, "local_index", w.U32())
	add(spirv.BuiltInSubgroupId, spirv.BuiltInLocalInvocationIndex, "local_index", w.U32())
	add(spirv.BuiltInSamplePosition, spirv.BuiltInSampleId, "sample_index", w.U32())
	return items
}

// An inputReader gives the values of an entry point's inputs.
type inputReader struct {
	*writer
	entry *ir.Entry
	items []text.StageItem

	inputs  ir.Value   // the parameter that is a structure of them, or 0
	members []int      // the place of each item in that
	params  []ir.Value // or else the parameter of each

	prologue             []ir.Value // code that the entry point must start with
	waveIndex, waveCount ir.Value   // what that finds
}

// declare adds the parameters: one structure, or one for each item.
func (r *inputReader) declare(stage spirv.Stage, prefix string, takesEach bool) {
	var declared []text.StageItem
	r.members = make([]int, len(r.items))
	for i := range r.items {
		r.members[i] = len(declared)
		if r.items[i].Is(spirv.BuiltInTessCoord) && !hasMode(r.entry, spirv.ExecutionModeTriangles) {
			r.items[i].Type = r.Vector(r.F32(), 2)
		}
		if !isComputed(&r.items[i]) {
			declared = append(declared, r.items[i])
		}
	}
	semantics := r.semantics(declared, stage, false)
	f := r.Func(r.entry.Func)
	if !takesEach && len(declared) > 0 {
		r.inputs = r.NewParam(f, r.signature(prefix+"Input", declared, semantics))
		r.Module.Name(r.inputs, "inputs")
		return
	}
	for i, item := range declared {
		param := r.NewParam(f, item.Type)
		r.Module.Name(param, item.Name)
		r.parameters[param] = semantics[i]
		r.params = append(r.params, param)
	}
}

// given returns item i as the signature has it.
func (r *inputReader) given(i int) ir.Value {
	if r.inputs != 0 {
		return r.Extract(r.inputs, r.members[i])
	}
	return r.params[r.members[i]]
}

// read returns item i as the IR means it.
func (r *inputReader) read(i int) ir.Value {
	item := &r.items[i]
	switch {
	case isComputed(item):
		r.At = cmp.Or(r.Pos(item.Variable), r.At)
		return r.compute(item.BuiltIn)
	case item.Is(spirv.BuiltInVertexIndex), item.Is(spirv.BuiltInVertexId):
		return r.Apply(spirv.OpIAdd, r.given(i), r.drawParameter(firstVertex))
	case item.Is(spirv.BuiltInInstanceIndex):
		return r.Apply(spirv.OpIAdd, r.given(i), r.drawParameter(firstInstance))
	case item.Is(spirv.BuiltInTessCoord) && r.Parts(item.Type) == 2:
		return r.Construct(r.Vector(r.F32(), 3), r.Extract(r.given(i), 0), r.Extract(r.given(i), 1), r.Zero(r.F32()))
	case item.Is(spirv.BuiltInFragCoord) && r.mayReadW:
		return r.Spell(ir.Pure, "float4($0.xyz, 1.0f / $0.w)", item.Type, r.given(i))
	}
	return r.given(i)
}

func (r *inputReader) compute(builtIn spirv.BuiltIn) ir.Value {
	switch builtIn {
	case spirv.BuiltInNumWorkgroups:
		return r.drawParameter(workgroupCount)
	case spirv.BuiltInBaseVertex:
		return r.drawParameter(firstVertex)
	case spirv.BuiltInBaseInstance:
		return r.drawParameter(firstInstance)
	case spirv.BuiltInHelperInvocation:
		return r.Emit(spirv.OpIsHelperInvocationEXT, r.Bool())
	case spirv.BuiltInSamplePosition:
		sample := r.given(indexOf(r.items, spirv.BuiltInSampleId))
		return r.Spell(ir.Pure, "GetRenderTargetSamplePosition($0) + 0.5f", r.Vector(r.F32(), 2), sample)
	}

	r.require(model60, "a built-in of subgroups")
	not := func(v ir.Value) ir.Value {
		return r.Apply(spirv.OpBitwiseXor, v, r.lanesBelow(r.laneCount()))
	}
	switch builtIn {
	case spirv.BuiltInSubgroupSize:
		return r.laneCount()
	case spirv.BuiltInSubgroupLocalInvocationId:
		return r.laneIndex()
	case spirv.BuiltInSubgroupLtMask:
		return r.lanesBelow(r.laneIndex())
	case spirv.BuiltInSubgroupLeMask:
		return r.lanesThroughOwn()
	case spirv.BuiltInSubgroupGeMask:
		return not(r.lanesBelow(r.laneIndex()))
	case spirv.BuiltInSubgroupGtMask:
		return not(r.lanesThroughOwn())
	case spirv.BuiltInSubgroupEqMask:
		return r.Apply(spirv.OpBitwiseXor, r.lanesThroughOwn(), r.lanesBelow(r.laneIndex()))
	}

	// Devices fill waves in the order of the index only in a workgroup of one dimension.
	x, y, z := r.workgroupSize(r.entry)
	if y*z > 1 {
		return r.countedWaves(builtIn)
	}
	if builtIn == spirv.BuiltInSubgroupId {
		return r.Apply(spirv.OpUDiv, r.given(indexOf(r.items, spirv.BuiltInLocalInvocationIndex)), r.laneCount())
	}
	return r.Apply(spirv.OpUDiv, r.Apply(spirv.OpIAdd, r.laneCount(), r.Uint(uint32(x-1))), r.laneCount())
}

// countedWaves returns SubgroupId or NumSubgroups by counting. At the start of the entry point, one lane of each wave
// takes the next number from a counter in workgroup memory.
func (r *inputReader) countedWaves(builtIn spirv.BuiltIn) ir.Value {
	if r.prologue == nil {
		mark := r.Mark()
		counter := r.NewVariable(spirv.StorageClassWorkgroup, r.U32(), 0, r.At)
		r.Module.Name(counter, "wave_counter")
		workgroup := r.Uint(uint32(spirv.ScopeWorkgroup))
		subgroup := r.Uint(uint32(spirv.ScopeSubgroup))
		shared := r.Uint(uint32(spirv.MemorySemanticsWorkgroupMemory))

		r.If(r.Compare(spirv.OpIEqual, r.given(indexOf(r.items, spirv.BuiltInLocalInvocationIndex)), r.Uint(0)))
		r.Store(counter, r.Uint(0))
		r.End()
		r.Do(spirv.OpControlBarrier, workgroup, workgroup, shared)
		number := r.Named("wave_number", r.Spill(r.Uint(0)))
		r.If(r.Emit(spirv.OpGroupNonUniformElect, r.Bool(), subgroup))
		r.Store(number, r.Emit(spirv.OpAtomicIIncrement, r.U32(), counter, workgroup, r.Uint(0)))
		r.End()
		r.Do(spirv.OpControlBarrier, workgroup, workgroup, shared)
		r.waveIndex = r.Emit(spirv.OpGroupNonUniformBroadcastFirst, r.U32(), subgroup, r.Load(number))
		r.Named("wave_index", r.waveIndex)
		r.waveCount = r.Named("wave_count", r.Load(counter))
		r.prologue = r.Cut(mark)
	}
	if builtIn == spirv.BuiltInSubgroupId {
		return r.waveIndex
	}
	return r.waveCount
}

// The members of the cbuffer in which the host tells what Direct3D has no system values for.
const (
	workgroupCount = iota
	firstVertex
	firstInstance
)

func (w *writer) drawParameter(member uint32) ir.Value {
	if w.draw == 0 {
		block := w.NewStruct(ir.Value(w.Vector(w.U32(), 3)), ir.Value(w.U32()), ir.Value(w.U32()))
		w.Module.Name(ir.Value(block), "draw")
		for i, name := range [...]string{"workgroup_count", "first_vertex", "first_instance"} {
			w.NameMember(block, i, name)
			w.DecorateMember(block, i, spirv.DecorationOffset, [...]uint32{0, 12, 16}[i])
		}
		w.draw = w.NewVariable(spirv.StorageClassUniform, block, 0, w.At)
	}
	return w.Load(w.Access(w.draw, w.Uint(member)))
}

package wgsl

import (
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A builtIn is one of WGSL's built-in values.
type builtIn struct {
	builtIn spirv.BuiltIn
	name    string
	in, out spirv.Stages // those of which it is an input, and an output
}

var builtIns = [...]builtIn{
	{builtIn: spirv.BuiltInVertexIndex, name: "vertex_index", in: spirv.InVertex},
	{builtIn: spirv.BuiltInInstanceIndex, name: "instance_index", in: spirv.InVertex},
	{builtIn: spirv.BuiltInPosition, name: "position", out: spirv.InVertex},
	{builtIn: spirv.BuiltInClipDistance, name: "clip_distances", out: spirv.InVertex},
	{builtIn: spirv.BuiltInFragCoord, name: "position", in: spirv.InFragment},
	{builtIn: spirv.BuiltInFrontFacing, name: "front_facing", in: spirv.InFragment},
	{builtIn: spirv.BuiltInPrimitiveId, name: "primitive_index", in: spirv.InFragment},
	{builtIn: spirv.BuiltInSampleId, name: "sample_index", in: spirv.InFragment},
	{builtIn: spirv.BuiltInSampleMask, name: "sample_mask", in: spirv.InFragment, out: spirv.InFragment},
	{builtIn: spirv.BuiltInFragDepth, name: "frag_depth", out: spirv.InFragment},
	{builtIn: spirv.BuiltInLocalInvocationId, name: "local_invocation_id", in: spirv.InCompute},
	{builtIn: spirv.BuiltInLocalInvocationIndex, name: "local_invocation_index", in: spirv.InCompute},
	{builtIn: spirv.BuiltInGlobalInvocationId, name: "global_invocation_id", in: spirv.InCompute},
	{builtIn: spirv.BuiltInWorkgroupId, name: "workgroup_id", in: spirv.InCompute},
	{builtIn: spirv.BuiltInNumWorkgroups, name: "num_workgroups", in: spirv.InCompute},
	{builtIn: spirv.BuiltInSubgroupId, name: "subgroup_id", in: spirv.InCompute},
	{builtIn: spirv.BuiltInNumSubgroups, name: "num_subgroups", in: spirv.InCompute},
	{builtIn: spirv.BuiltInSubgroupSize, name: "subgroup_size", in: spirv.InCompute | spirv.InFragment},
	{
		builtIn: spirv.BuiltInSubgroupLocalInvocationId, name: "subgroup_invocation_id",
		in: spirv.InCompute | spirv.InFragment,
	},
}

// builtInOf returns WGSL's twin of a built-in, which no stage has if there is none.
func builtInOf(wanted spirv.BuiltIn) builtIn {
	if i := slices.IndexFunc(builtIns[:], func(b builtIn) bool { return b.builtIn == wanted }); i >= 0 {
		return builtIns[i]
	}
	return builtIn{}
}

const maxClipDistances = 8

// A signature is that of an entry point, while it is being made.
type signature struct {
	*writer
	f        *ir.Func
	stage    spirv.Stage
	builtIns map[spirv.BuiltIn]ir.Value // the parameters
}

// input adds the parameter for an item, and returns it. A subgroup's masks have none.
func (s *signature) input(item *text.StageItem) ir.Value {
	if item.IsBuiltIn && isSubgroupMask(item.BuiltIn) {
		return 0
	}
	if item.IsBuiltIn && s.builtIns[item.BuiltIn] != 0 {
		return s.builtIns[item.BuiltIn]
	}
	attributes := s.describe(item, true)
	param := s.NewParam(s.f, item.Type)
	s.Module.Name(param, item.Name)
	s.Attach(param, ir.Whole, ir.DecorationAttributes, attributes)
	if item.IsBuiltIn {
		arena.Put(&s.builtIns, item.BuiltIn, param)
	}
	return param
}

// builtInParameter returns the one for a built-in value of type u32, which is added if the source did not ask for it.
func (s *signature) builtInParameter(builtIn spirv.BuiltIn) ir.Value {
	qualifiers := text.StageQualifiers{IsBuiltIn: true, BuiltIn: builtIn}
	return s.input(&text.StageItem{Type: s.U32(), StageQualifiers: qualifiers})
}

// result returns the structure of the outputs, or 0 if there are none. A vertex shader must have a position.
func (s *signature) result(io *text.StageInterface) ir.Type {
	name := "FragmentOutput"
	if s.stage == spirv.Vertex {
		name = "VertexOutput"
		if !slices.ContainsFunc(io.Outputs, func(item text.StageItem) bool { return item.Is(spirv.BuiltInPosition) }) {
			qualifiers := text.StageQualifiers{IsBuiltIn: true, BuiltIn: spirv.BuiltInPosition}
			io.Outputs = append(io.Outputs, text.StageItem{Type: s.Vector(s.F32(), 4), StageQualifiers: qualifiers})
		}
	}
	if len(io.Outputs) == 0 {
		return 0
	}
	blendsTwo := s.checkBlendSources(io.Outputs)
	attributes := make([]ir.Value, len(io.Outputs))
	for i := range io.Outputs {
		item := &io.Outputs[i]
		if blendsTwo && !item.IsBuiltIn {
			attributes[i] = s.NewString("@location(0) @blend_src(" + strconv.Itoa(int(item.Index)) + ")")
		} else {
			attributes[i] = s.describe(item, false)
		}
	}
	t := s.StageStruct(name, io.Outputs)
	for i, attached := range attributes {
		s.Attach(ir.Value(t), i, ir.DecorationAttributes, attached)
	}
	return t
}

// checkBlendSources reports whether some outputs are for dual-source blending. WGSL then takes exactly two colors.
func (s *signature) checkBlendSources(outputs []text.StageItem) bool {
	second := slices.IndexFunc(outputs, func(item text.StageItem) bool { return item.Index != 0 })
	if second < 0 {
		return false
	}
	hasMore := len(outputs) > 2 && !outputs[2].IsBuiltIn
	isPair := second == 1 && outputs[1].Location == 0 && outputs[0].Type == outputs[1].Type
	if !isPair || hasMore {
		s.Unsupported(outputs[second].Variable, "dual-source blending with other than two colors of one type")
	}
	return true
}

// describe returns the attributes of an item, as an OpString. It gives a built-in the name and the type that WGSL has.
func (s *signature) describe(item *text.StageItem, isInput bool) ir.Value {
	if item.IsBuiltIn {
		return s.NewString(s.describeBuiltIn(item, isInput))
	}
	if !s.hasScalar(item.Type) {
		s.Unsupported(item.Variable, "%s", s.describeScalar(item.Type))
	}
	if item.IsPerVertex {
		s.Unsupported(item.Variable, "an input with a value for each vertex")
	}
	attributes := "@location(" + strconv.Itoa(int(item.Location)) + ")"
	if isInput != (s.stage == spirv.Fragment) {
		return s.NewString(attributes)
	}

	interpolation := "perspective"
	switch kind, _ := s.KindOf(item.Type); {
	case item.IsFlat || kind != ir.Float:
		return s.NewString(attributes + " @interpolate(flat)")
	case item.IsLinear:
		interpolation = "linear"
	}
	if item.IsPerSample {
		interpolation += ", sample"
	} else if item.IsCentroid {
		interpolation += ", centroid"
	}
	if interpolation != "perspective" {
		attributes += " @interpolate(" + interpolation + ")"
	}
	return s.NewString(attributes)
}

func (s *signature) describeBuiltIn(item *text.StageItem, isInput bool) string {
	b := builtInOf(item.BuiltIn)
	stages := b.out
	if isInput {
		stages = b.in
	}
	switch {
	case item.BuiltIn == spirv.BuiltInPointSize:
		s.Unsupported(s.firstUse(item.Variable), "a point size other than 1")
	case stages&s.stage.Set() == 0:
		name := spirv.KindBuiltIn.Enumerant(uint32(item.BuiltIn)).Name
		s.Unsupported(s.firstUse(item.Variable), "the built-in %s of a %v shader", name, s.stage)
	case item.BuiltIn == spirv.BuiltInClipDistance && s.Parts(item.Type) > maxClipDistances:
		s.Unsupported(item.Variable, "having more than %d clip distances", maxClipDistances)
	}
	item.Name = b.name
	if kind, _ := s.KindOf(item.Type); kind == ir.Int {
		item.Type = s.WithKind(item.Type, ir.Uint)
	}
	if item.IsInvariant && item.BuiltIn == spirv.BuiltInPosition {
		return "@builtin(position) @invariant"
	}
	return "@builtin(" + b.name + ")"
}

// firstUse returns an instruction that uses a variable, for a message about one that the source does not declare. It
// prefers one that uses the size of points, since that shares a block with other outputs.
func (w *writer) firstUse(variable ir.Value) ir.Value {
	found := variable
	for _, f := range w.funcs {
		for _, v := range f.Body {
			if slices.Contains(w.Args(v), variable) && (found == variable || w.isPointSize(v)) {
				found = v
			}
		}
	}
	return found
}

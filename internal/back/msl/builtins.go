package msl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A builtInInput is one that Metal gives to a parameter.
type builtInInput struct {
	builtIn   spirv.BuiltIn
	attribute string
	shape     shape
}

// A shape is a type of 32-bit components: four times their kind, and one less than their count.
type shape uint8

const (
	oneBool     = shape(4 * ir.Bool)
	oneUint     = shape(4 * ir.Uint)
	threeUints  = oneUint + 2
	twoFloats   = shape(4*ir.Float) + 1
	threeFloats = twoFloats + 1
	fourFloats  = twoFloats + 2
)

func (w *writer) typeOfShape(s shape) ir.Type {
	return w.Vector(w.Scalar(ir.Kind(s/4), 32), int(s%4)+1)
}

var kernelInputs = []builtInInput{
	{spirv.BuiltInGlobalInvocationId, "thread_position_in_grid", threeUints},
	{spirv.BuiltInLocalInvocationId, "thread_position_in_threadgroup", threeUints},
	{spirv.BuiltInLocalInvocationIndex, "thread_index_in_threadgroup", oneUint},
	{spirv.BuiltInWorkgroupId, "threadgroup_position_in_grid", threeUints},
	{spirv.BuiltInNumWorkgroups, "threadgroups_per_grid", threeUints},
	{spirv.BuiltInNumSubgroups, "simdgroups_per_threadgroup", oneUint},
	{spirv.BuiltInSubgroupId, "simdgroup_index_in_threadgroup", oneUint},
	{spirv.BuiltInSubgroupSize, "threads_per_simdgroup", oneUint},
	{spirv.BuiltInSubgroupLocalInvocationId, "thread_index_in_simdgroup", oneUint},
}

var vertexInputs = []builtInInput{
	{spirv.BuiltInVertexIndex, "vertex_id", oneUint},
	{spirv.BuiltInVertexId, "vertex_id", oneUint},
	{spirv.BuiltInInstanceIndex, "instance_id", oneUint},
	{spirv.BuiltInBaseVertex, "base_vertex", oneUint},
	{spirv.BuiltInBaseInstance, "base_instance", oneUint},
	{spirv.BuiltInViewIndex, "amplification_id", oneUint},
}

var fragmentInputs = []builtInInput{
	{spirv.BuiltInSubgroupSize, "threads_per_simdgroup", oneUint},
	{spirv.BuiltInSubgroupLocalInvocationId, "thread_index_in_simdgroup", oneUint},
	{spirv.BuiltInFragCoord, "position", fourFloats},
	{spirv.BuiltInFrontFacing, "front_facing", oneBool},
	{spirv.BuiltInPointCoord, "point_coord", twoFloats},
	{spirv.BuiltInSampleId, "sample_id", oneUint},
	{spirv.BuiltInSampleMask, "sample_mask", oneUint},
	{spirv.BuiltInLayer, "render_target_array_index", oneUint},
	{spirv.BuiltInViewportIndex, "viewport_array_index", oneUint},
	{spirv.BuiltInViewIndex, "amplification_id", oneUint},
	{spirv.BuiltInPrimitiveId, "primitive_id", oneUint},
	{spirv.BuiltInBaryCoordKHR, "barycentric_coord", threeFloats},
	{spirv.BuiltInBaryCoordNoPerspKHR, "barycentric_coord, center_no_perspective", threeFloats},
}

func builtInInputsOf(stage spirv.Stage) []builtInInput {
	switch stage {
	case spirv.Vertex:
		return vertexInputs
	case spirv.Fragment:
		return fragmentInputs
	}
	return kernelInputs
}

func builtInName(builtIn spirv.BuiltIn) string {
	return "the built-in " + spirv.KindBuiltIn.Enumerant(uint32(builtIn)).Name
}

// inputAttribute returns the attribute and the type of the parameter that gives a built-in, or "" and 0.
func (w *writer) inputAttribute(e *entry, item *text.StageItem) (string, ir.Type) {
	for _, input := range builtInInputsOf(e.stage) {
		if input.builtIn != item.BuiltIn {
			continue
		}
		switch input.builtIn {
		case spirv.BuiltInSubgroupSize, spirv.BuiltInSubgroupLocalInvocationId,
			spirv.BuiltInPrimitiveId, spirv.BuiltInBaryCoordKHR, spirv.BuiltInBaryCoordNoPerspKHR:
			w.need(metal22, item.Variable, builtInName(item.BuiltIn))
		case spirv.BuiltInViewIndex:
			w.need(metal23, item.Variable, builtInName(item.BuiltIn))
		case spirv.BuiltInSampleMask:
			if e.hasPostDepthCoverage {
				w.need(metal23, item.Variable, "coverage after the depth test")
				input.attribute += ", post_depth_coverage"
			}
		}
		return input.attribute, w.typeOfShape(input.shape)
	}
	return "", 0
}

// readBuiltIn returns the value of a built-in input: a parameter, or what is worked out from some.
func (w *writer) readBuiltIn(e *entry, item *text.StageItem) ir.Value {
	other := func(builtIn spirv.BuiltIn) ir.Value {
		source := text.StageItem{Variable: item.Variable}
		source.BuiltIn = builtIn
		return w.readBuiltIn(e, &source)
	}
	if attribute, t := w.inputAttribute(e, item); t != 0 {
		value := w.parameter(e, attribute, t, cmp.Or(item.Name, attribute))
		if item.BuiltIn == spirv.BuiltInFragCoord && e.hasIntegerCenters {
			half := w.Number(w.F32(), 0.5)
			return w.Apply(spirv.OpFSub, value, w.Composite(t, half, half, w.Zero(w.F32()), w.Zero(w.F32())))
		}
		return value
	}
	switch item.BuiltIn {
	case spirv.BuiltInHelperInvocation:
		return w.isHelper(item.Variable)
	case spirv.BuiltInInstanceId:
		return w.Apply(spirv.OpISub, other(spirv.BuiltInInstanceIndex), other(spirv.BuiltInBaseInstance))
	case spirv.BuiltInSamplePosition:
		return w.Spell(ir.Pure, "get_sample_position($0)", item.Type, other(spirv.BuiltInSampleId))
	case spirv.BuiltInDeviceIndex:
		return w.Zero(item.Type)
	case spirv.BuiltInSubgroupEqMask, spirv.BuiltInSubgroupLtMask, spirv.BuiltInSubgroupLeMask,
		spirv.BuiltInSubgroupGtMask, spirv.BuiltInSubgroupGeMask:
		mask := w.laneMask(item.BuiltIn, other(spirv.BuiltInSubgroupLocalInvocationId), other)
		if item.Type == w.ballotType() {
			return mask
		}
		return w.toBallot(mask)
	}
	w.Unsupported(item.Variable, "%s, as an input of a %v shader,", builtInName(item.BuiltIn), e.stage)
	return 0
}

// laneMask returns a bit for each lane of the subgroup that stands in some relation to one.
func (w *writer) laneMask(which spirv.BuiltIn, lane ir.Value, read func(spirv.BuiltIn) ir.Value) ir.Value {
	switch which {
	case spirv.BuiltInSubgroupEqMask:
		return w.Apply(spirv.OpShiftLeftLogical, w.Integer(w.ballotType(), 1), lane)
	case spirv.BuiltInSubgroupLtMask, spirv.BuiltInSubgroupLeMask:
		return w.lanesBelow(lane, which == spirv.BuiltInSubgroupLeMask)
	}
	all := w.lanesBelow(w.Apply(spirv.OpISub, read(spirv.BuiltInSubgroupSize), w.Uint(1)), true)
	return w.Apply(spirv.OpBitwiseXor, all, w.lanesBelow(lane, which == spirv.BuiltInSubgroupGtMask))
}

// builtInOutput returns the field of one, and gives the item Metal's type.
func (w *writer) builtInOutput(e *entry, item *text.StageItem) field {
	var f field
	switch item.BuiltIn {
	case spirv.BuiltInPosition:
		f.attribute = "position"
		if item.IsInvariant {
			f.attribute += ", invariant"
		}
	case spirv.BuiltInPointSize:
		f.attribute = "point_size"
	case spirv.BuiltInClipDistance:
		item.Name = cmp.Or(item.Name, "clip_distance")
		length := decimal(uint32(w.Parts(item.Type)))
		return field{typeName: "float", attribute: "clip_distance", suffix: " [" + length + "]"}
	case spirv.BuiltInFragDepth:
		item.Name = cmp.Or(item.Name, "depth")
		f.attribute = "depth(" + e.depthTest + ")"
	case spirv.BuiltInLayer:
		f.attribute = "render_target_array_index"
	case spirv.BuiltInViewportIndex:
		f.attribute = "viewport_array_index"
	case spirv.BuiltInSampleMask:
		f.attribute = "sample_mask"
	case spirv.BuiltInFragStencilRefEXT:
		f.attribute = "stencil"
	default:
		w.Unsupported(item.Variable, "%s, as an output,", builtInName(item.BuiltIn))
	}
	if kind, _ := w.KindOf(item.Type); kind == ir.Int {
		item.Type = w.U32()
	}
	item.Name = cmp.Or(item.Name, f.attribute)
	f.typeName = w.Type(item.Type)
	return f
}

package glsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// needSubgroups enables one group of the subgroup functions, such as "ballot".
func (w *writer) needSubgroups(group string) {
	w.needVulkan("a subgroup operation", "GL_KHR_shader_subgroup_"+group)
}

// subgroup spells a subgroup operation. Most have SPIR-V's name after "subgroup", and its operands after the scope.
func (w *writer) subgroup(v ir.Value) ir.Value {
	op := w.Op(v)
	args := w.Args(v)
	name := strings.TrimPrefix(op.Info().Name, "OpGroupNonUniform")
	if op == spirv.OpGroupNonUniformQuadAllKHR || op == spirv.OpGroupNonUniformQuadAnyKHR {
		w.needSubgroups("vote")
		w.enable("GL_EXT_shader_quad_control")
		return w.As(v, "subgroup"+strings.TrimSuffix(name, "KHR")+"($0)")
	}
	operands := slices.Clone(args[1:])
	group := "ballot"
	switch op {
	case spirv.OpGroupNonUniformElect:
		group = "basic"
	case spirv.OpGroupNonUniformAll, spirv.OpGroupNonUniformAny, spirv.OpGroupNonUniformAllEqual:
		group = "vote"
	case spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffleXor:
		group = "shuffle"
	case spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleDown:
		group = "shuffle_relative"
	case spirv.OpGroupNonUniformQuadBroadcast:
		group = "quad"
	case spirv.OpGroupNonUniformQuadSwap:
		group = "quad"
		name += [...]string{"Horizontal", "Vertical", "Diagonal"}[w.QuadDirection(v)]
		operands = operands[:1]
	case spirv.OpGroupNonUniformRotateKHR:
		group = "rotate"
		name = [...]string{"Rotate", "ClusteredRotate"}[len(operands)-2]
	case spirv.OpGroupNonUniformBallotBitCount:
		name = "Ballot" + scanName(spirv.GroupOperation(args[1].Lit())) + "BitCount"
		operands = operands[1:]
	}
	if ir.OpClass(op) == ir.SubgroupArithmetic {
		name, group = w.reduction(op, spirv.GroupOperation(args[1].Lit()))
		operands = operands[1:]
	}

	w.needSubgroups(group)
	for i, operand := range operands {
		if i > 0 && w.Parts(w.TypeOf(operand)) == 0 {
			operands[i] = w.Resize(w.U32(), operand, false)
		}
	}
	if len(operands) > 0 {
		w.needSubgroupType(w.TypeOf(operands[0]))
	}
	return w.Spell(ir.EffectsOf(op), "subgroup"+name+"($*)", w.TypeOf(v), operands...)
}

func scanName(operation spirv.GroupOperation) string {
	switch operation {
	case spirv.GroupOperationInclusiveScan, spirv.GroupOperationPartitionedInclusiveScanEXT:
		return "Inclusive"
	case spirv.GroupOperationExclusiveScan, spirv.GroupOperationPartitionedExclusiveScanEXT:
		return "Exclusive"
	case spirv.GroupOperationClusteredReduce:
		return "Clustered"
	}
	return ""
}

// reduction returns the name of a reduction or a scan, and its group of functions.
func (w *writer) reduction(op spirv.Op, operation spirv.GroupOperation) (name, group string) {
	for _, suffix := range [...]string{"Add", "Mul", "Min", "Max", "And", "Or", "Xor"} {
		if strings.HasSuffix(op.Info().Name, suffix) {
			name = scanName(operation) + suffix
		}
	}
	switch operation {
	case spirv.GroupOperationReduce, spirv.GroupOperationInclusiveScan, spirv.GroupOperationExclusiveScan:
		return name, "arithmetic"
	case spirv.GroupOperationClusteredReduce:
		return name, "clustered"
	}
	w.enable(partitionedSubgroups)
	return "Partitioned" + name + "NV", "basic"
}

const partitionedSubgroups = "GL_NV_shader_subgroup_partitioned"

func (w *writer) needSubgroupType(t ir.Type) {
	const prefix = "GL_EXT_shader_subgroup_extended_types_"
	switch kind, width := w.KindOf(t); {
	case kind == ir.Float && width == 16:
		w.enable(prefix + "float16")
	case (kind == ir.Int || kind == ir.Uint) && width != 32:
		w.enable(prefix + "int" + strconv.Itoa(width))
	}
}

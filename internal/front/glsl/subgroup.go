package glsl

import (
	"math/bits"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// groupOperationTraits has the trait that stands for each of SPIR-V's group operations.
var groupOperationTraits = [...]builtin.Traits{
	spirv.GroupOperationReduce:          builtin.Reduce,
	spirv.GroupOperationInclusiveScan:   builtin.Inclusive,
	spirv.GroupOperationExclusiveScan:   builtin.Exclusive,
	spirv.GroupOperationClusteredReduce: builtin.Clustered,
}

// subgroupNeeds says what a subgroup operation on each scalar type needs, besides its own extension.
var subgroupNeeds = [builtin.ScalarCount]feature.Feature{
	builtin.Int8:    feature.EXT_shader_subgroup_extended_types_int8,
	builtin.Uint8:   feature.EXT_shader_subgroup_extended_types_int8,
	builtin.Int16:   feature.EXT_shader_subgroup_extended_types_int16,
	builtin.Uint16:  feature.EXT_shader_subgroup_extended_types_int16,
	builtin.Int64:   feature.EXT_shader_subgroup_extended_types_int64,
	builtin.Uint64:  feature.EXT_shader_subgroup_extended_types_int64,
	builtin.Float16: feature.EXT_shader_subgroup_extended_types_float16,
}

// subgroupOperands puts the scope and the group operation before a subgroup function's operands, and checks those.
func (c *compiler) subgroupOperands(call invocation, op spirv.Op, first *typ, v []ir.Value) (spirv.Op, []ir.Value) {
	b := &c.b
	id := call.id
	operands := []ir.Value{b.Uint(uint32(spirv.ScopeSubgroup))}
	if first != nil && !strings.HasSuffix(id.String(), "AMD") {
		c.needAs(subgroupNeeds[first.scalar], call.at, "a subgroup operation on this type")
	}
	for operation, trait := range groupOperationTraits {
		if id.Is(trait) {
			operands = append(operands, ir.Lit(operation))
		}
	}
	switch {
	case id == builtin.SubgroupPartitionNV:
		return op, v
	case id.Is(builtin.Partitioned):
		operands[1] += ir.Value(spirv.GroupOperationPartitionedReduceEXT)
		c.require(spirv.CapabilityGroupNonUniformPartitionedEXT)
	case id.Is(builtin.Clustered) || id == builtin.SubgroupClusteredRotate:
		size := v[len(v)-1]
		c.refuse(b.IsConstant(size) && bits.OnesCount64(b.Bits(size)) != 1, call.args[len(v)-1].span,
			"the size of a cluster must be a power of 2")
		if id.Is(builtin.Clustered) {
			c.require(spirv.CapabilityGroupNonUniformClustered)
		}
	case op == spirv.OpGroupNonUniformQuadSwap:
		v = append(v, b.Uint(uint32(id-builtin.SubgroupQuadSwapHorizontal)))
	case op == spirv.OpGroupNonUniformBroadcast || op == spirv.OpGroupNonUniformQuadBroadcast:
		c.refuse(!c.isConstant(v[1]) && c.target.Version < spirv.V15, call.args[1].span,
			"before Vulkan 1.2 this argument must be a constant expression")
	case ir.OpClass(op) == ir.SubgroupArithmetic:
		c.require(spirv.CapabilityGroupNonUniformArithmetic)
	}
	return op, append(operands, v...)
}

package check

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// wgpu's ray queries bring an opaque type of variable, two structures, some constants, and functions that take a
// pointer to such a variable.

// rayFlagNames are those of the flags of a ray. After the first, each stands for the next bit, as in SPIR-V.
var rayFlagNames = [...]string{
	"RAY_FLAG_NONE", "RAY_FLAG_FORCE_OPAQUE", "RAY_FLAG_FORCE_NO_OPAQUE", "RAY_FLAG_TERMINATE_ON_FIRST_HIT",
	"RAY_FLAG_SKIP_CLOSEST_HIT_SHADER", "RAY_FLAG_CULL_BACK_FACING", "RAY_FLAG_CULL_FRONT_FACING",
	"RAY_FLAG_CULL_OPAQUE", "RAY_FLAG_CULL_NO_OPAQUE", "RAY_FLAG_SKIP_TRIANGLES", "RAY_FLAG_SKIP_AABBS",
}

// The kinds of intersection.
const (
	NoIntersection = iota
	TriangleIntersection
	GeneratedIntersection
	BoxIntersection
)

var intersectionNames = [...]string{
	NoIntersection:        "RAY_QUERY_INTERSECTION_NONE",
	TriangleIntersection:  "RAY_QUERY_INTERSECTION_TRIANGLE",
	GeneratedIntersection: "RAY_QUERY_INTERSECTION_GENERATED",
	BoxIntersection:       "RAY_QUERY_INTERSECTION_AABB",
}

// rayName returns what a name means for ray queries, if anything.
func rayName(name string) predeclared {
	switch name {
	case "ray_query":
		return predeclared{kind: rayTypeName}
	case "RayDesc":
		return predeclared{kind: rayTypeName, value: uint16(types.RayDesc)}
	case "RayIntersection":
		return predeclared{kind: rayTypeName, value: uint16(types.RayIntersection)}
	}
	if i := slices.Index(rayFlagNames[:], name); i >= 0 {
		return predeclared{kind: rayConstantName, value: 1 << i >> 1}
	}
	if i := slices.Index(intersectionNames[:], name); i >= 0 {
		return predeclared{kind: rayConstantName, value: uint16(i)}
	}
	return predeclared{kind: unknownName}
}

// rayType reads the name of one of the structures or, if there is none, ray_query.
func (c *Checker) rayType(n syntax.NodeID, structure types.Returned) types.Type {
	c.require(extRayQuery, n)
	switch {
	case !c.templateArguments(n, 0, 0, ""):
		return types.Invalid
	case structure == 0:
		return c.Types.Of(types.Shape{Kind: types.RayQuery})
	}
	return c.Types.RayStruct(structure)
}

// rayConstant checks the name of a flag, or of a kind of intersection.
func (c *Checker) rayConstant(n syntax.NodeID) {
	c.require(extRayQuery, n)
	value := c.predeclared(n).value
	if c.templateArguments(n, 0, 0, "") {
		c.Exprs[n] = Expr{Type: types.U32.Type(), Value: c.Values.NewInt(int64(value))}
	}
	c.SkipsPrimitives = c.SkipsPrimitives || spirv.RayFlags(value) >= spirv.RayFlagsSkipTrianglesKHR
}

// rayQueryCall checks a call to one of the functions.
func (c *Checker) rayQueryCall(n syntax.NodeID) {
	e := &c.Exprs[n]
	c.require(extRayQuery, c.Nodes[n].X)
	query := c.Types.Of(types.Shape{Kind: types.RayQuery})
	params := []types.Type{c.Types.Pointer(types.Function, query, types.ReadWrite)}
	usage := "(&query)"
	result := types.Void
	switch e.Builtin {
	case builtin.RayQueryInitialize:
		scene := c.Types.Of(types.Shape{Kind: types.Handle, Class: types.AccelerationStructure, Scalar: types.F32})
		params = append(params, scene, c.Types.RayStruct(types.RayDesc))
		usage = "(&query, scene, RayDesc(flags, mask, t_min, t_max, origin, direction))"
	case builtin.RayQueryGenerateIntersection:
		params = append(params, types.F32.Type())
		usage = "(&query, t)"
	case builtin.RayQueryProceed:
		result = types.Bool.Type()
	case builtin.RayQueryGetCandidateIntersection, builtin.RayQueryGetCommittedIntersection:
		result = c.Types.RayStruct(types.RayIntersection)
	}
	if !c.signature(n, 0, len(params), usage) {
		return
	}
	for i, arg := range c.Arguments(n) {
		if got := c.Exprs[arg].Type; !c.convert(arg, params[i]) {
			c.mismatch(arg, params[i], "'%v' takes %s here, not %s", e.Builtin, c.spell(params[i]), c.spell(got))
			return
		}
	}
	e.Type = result
	c.access(c.Exprs[c.Arguments(n)[0]].Root, types.ReadWrite)
}

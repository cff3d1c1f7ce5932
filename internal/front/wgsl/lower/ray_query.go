package lower

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// rayQuery lowers a call to a function on ray queries.
func (l *Lowerer) rayQuery(n syntax.NodeID) ir.Value {
	b := &l.b
	args := l.Arguments(n)
	query := l.place(args[0]).root
	l.at(n)
	switch l.Exprs[n].Builtin {
	case builtin.RayQueryInitialize:
		scene := l.pointer(l.place(args[1]))
		ray := place{t: l.Exprs[args[2]].Type, value: l.value(args[2])}
		l.at(n)
		if l.SkipsPrimitives {
			b.Require(spirv.CapabilityRayTraversalPrimitiveCullingKHR)
		}
		member := func(name string) ir.Value { return l.namedPart(ray, name).value }
		return b.Emit(spirv.OpRayQueryInitializeKHR, 0, query, l.loadHandle(scene), member("flags"),
			member("cull_mask"), member("origin"), member("t_min"), member("dir"), member("t_max"))
	case builtin.RayQueryProceed:
		return b.Emit(spirv.OpRayQueryProceedKHR, l.scalar(types.Bool), query)
	case builtin.RayQueryGenerateIntersection:
		return b.Emit(spirv.OpRayQueryGenerateIntersectionKHR, 0, query, l.value(args[1]))
	case builtin.RayQueryConfirmIntersection:
		return b.Emit(spirv.OpRayQueryConfirmIntersectionKHR, 0, query)
	case builtin.RayQueryTerminate:
		return b.Emit(spirv.OpRayQueryTerminateKHR, 0, query)
	}
	return l.intersection(query, l.Exprs[n].Type, l.Exprs[n].Builtin == builtin.RayQueryGetCommittedIntersection)
}

// namedPart returns a member of a structure.
func (l *Lowerer) namedPart(p place, name string) place {
	return l.part(p, slices.IndexFunc(l.Types.Members(p.t), func(m types.Member) bool { return m.Name == name }))
}

// intersection returns a query's committed intersection or its candidate, as a structure of type t. SPIR-V leaves it
// undefined to ask for what an intersection of some kind lacks, so those members stay zero.
func (l *Lowerer) intersection(query ir.Value, t types.Type, isCommitted bool) ir.Value {
	b := &l.b
	result := place{t: t, root: b.Spill(b.Zero(l.typ(t))), space: types.Function}
	which := b.Uint(uint32(spirv.RayQueryIntersectionRayQueryCandidateIntersectionKHR))
	if isCommitted {
		which = b.Uint(uint32(spirv.RayQueryIntersectionRayQueryCommittedIntersectionKHR))
	}
	fill := func(name string, op spirv.Op) {
		member := l.namedPart(result, name)
		l.store(member, b.Emit(op, l.typ(member.t), query, which))
	}

	kind := b.Emit(spirv.OpRayQueryGetIntersectionTypeKHR, b.U32(), query, which)
	if !isCommitted { // SPIR-V numbers the two kinds of candidate in its own way.
		triangle := b.Uint(uint32(spirv.RayQueryCandidateIntersectionTypeRayQueryCandidateIntersectionTriangleKHR))
		isTriangle := b.Compare(spirv.OpIEqual, kind, triangle)
		kind = b.Select(isTriangle, b.Uint(check.TriangleIntersection), b.Uint(check.BoxIntersection))
	}
	l.store(l.namedPart(result, "kind"), kind)

	b.If(b.Compare(spirv.OpINotEqual, kind, b.Uint(check.NoIntersection)))
	fill("instance_custom_data", spirv.OpRayQueryGetIntersectionInstanceCustomIndexKHR)
	fill("instance_index", spirv.OpRayQueryGetIntersectionInstanceIdKHR)
	fill("sbt_record_offset", spirv.OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR)
	fill("geometry_index", spirv.OpRayQueryGetIntersectionGeometryIndexKHR)
	fill("primitive_index", spirv.OpRayQueryGetIntersectionPrimitiveIndexKHR)
	fill("object_to_world", spirv.OpRayQueryGetIntersectionObjectToWorldKHR)
	fill("world_to_object", spirv.OpRayQueryGetIntersectionWorldToObjectKHR)
	if isCommitted {
		fill("t", spirv.OpRayQueryGetIntersectionTKHR)
	}
	b.If(b.Compare(spirv.OpIEqual, kind, b.Uint(check.TriangleIntersection)))
	if !isCommitted {
		fill("t", spirv.OpRayQueryGetIntersectionTKHR)
	}
	fill("barycentrics", spirv.OpRayQueryGetIntersectionBarycentricsKHR)
	fill("front_face", spirv.OpRayQueryGetIntersectionFrontFaceKHR)
	b.End()
	b.End()
	return l.load(result)
}

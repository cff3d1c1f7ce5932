package types

import "slices"

// RayStruct returns RayDesc or RayIntersection.
func (t *Table) RayStruct(which Returned) Type {
	key := Shape{Kind: Struct, Count: uint32(which)}
	if known, ok := t.known[key]; ok {
		return known
	}
	fields := func(of Type, names ...string) (list []Field) {
		for _, name := range names {
			list = append(list, Field{Name: name, Type: of})
		}
		return list
	}
	if which == RayDesc {
		t.known[key] = t.NewStruct("RayDesc", slices.Concat(
			fields(U32.Type(), "flags", "cull_mask"),
			fields(F32.Type(), "t_min", "t_max"),
			fields(F32.Vector(3), "origin", "dir"),
		)...)
	} else {
		t.known[key] = t.NewStruct("RayIntersection", slices.Concat(
			fields(U32.Type(), "kind"),
			fields(F32.Type(), "t"),
			fields(U32.Type(),
				"instance_custom_data", "instance_index", "sbt_record_offset", "geometry_index", "primitive_index"),
			fields(F32.Vector(2), "barycentrics"),
			fields(Bool.Type(), "front_face"),
			fields(F32.Matrix(4, 3), "object_to_world", "world_to_object"),
		)...)
	}
	return t.known[key]
}

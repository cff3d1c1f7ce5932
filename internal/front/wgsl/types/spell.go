package types

import "fmt"

var scalarNames = [ScalarCount]string{
	Bool: "bool", AbstractInt: "abstract-int", AbstractFloat: "abstract-float",
	I32: "i32", U32: "u32", F32: "f32", F16: "f16", I8: "i8", U8: "u8", U64: "u64",
}

// MatrixNames spells the subgroup matrix types.
var MatrixNames = [...]string{"subgroup_matrix_left", "subgroup_matrix_right", "subgroup_matrix_result"}

func (s Scalar) String() string { return scalarNames[s] }

// String spells a type as the language does.
func (t *Table) String(of Type) string {
	info := t.Info(of)
	count := info.Name
	if info.Count != 0 {
		count = fmt.Sprint(info.Count)
	}
	switch info.Kind {
	case Numeric:
		if of.IsMatrix() {
			return fmt.Sprintf("mat%dx%d<%v>", of.Columns(), of.Rows(), info.Scalar)
		}
		if of.IsVector() {
			return fmt.Sprintf("vec%d<%v>", of.Rows(), info.Scalar)
		}
		return info.Scalar.String()
	case Atomic:
		return fmt.Sprintf("atomic<%v>", info.Scalar)
	case Array, BindingArray:
		generator := "array"
		if info.Kind == BindingArray {
			generator = "binding_array"
		}
		if count == "" {
			return fmt.Sprintf("%s<%s>", generator, t.String(info.Elem))
		}
		return fmt.Sprintf("%s<%s, %s>", generator, t.String(info.Elem), count)
	case RayQuery:
		return "ray_query"
	case Buffer:
		if count == "" {
			return "buffer"
		}
		return fmt.Sprintf("buffer<%s>", count)
	case Struct:
		return info.Name
	case Pointer:
		if info.Space == Storage {
			return fmt.Sprintf("ptr<%v, %s, %v>", info.Space, t.String(info.Elem), info.Access)
		}
		return fmt.Sprintf("ptr<%v, %s>", info.Space, t.String(info.Elem))
	case SubgroupMatrix:
		return fmt.Sprintf("%s<%v, %d, %d>", MatrixNames[info.Use], info.Scalar, info.Count, info.Rows)
	case Handle:
		name := Classes[info.Class].Name
		if info.Class.IsStorage() {
			return fmt.Sprintf("%s<%s, %v>", name, Formats[info.Format].Name, info.Access)
		}
		if info.Class.HasSampledType() {
			return fmt.Sprintf("%s<%v>", name, info.Scalar)
		}
		return name
	}
	return "nothing"
}

package msl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// TypeName returns how a type is spelled. A texture's depends on its use, and comes from handleType.
func (w *writer) TypeName(t ir.Type) string {
	switch op := w.TypeOp(t); op {
	case spirv.OpTypeVoid:
		return "void"
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat:
		return w.scalarName(t)
	case spirv.OpTypeVector:
		return w.Type(w.Part(t, 0)) + strconv.Itoa(w.Parts(t))
	case spirv.OpTypeMatrix:
		column := w.Part(t, 0)
		return w.Type(w.Part(column, 0)) + strconv.Itoa(w.Parts(t)) + "x" + strconv.Itoa(w.Parts(column))
	case spirv.OpTypeArray:
		return "array<" + w.elementType(t) + ", " + w.lengthOf(t) + ">"
	case spirv.OpTypeSampler:
		return "sampler"
	case spirv.OpTypePointer:
		pointee, _ := w.Pointee(t)
		return "device " + w.pointeeName(pointee) + "*"
	default:
		w.Unsupported(0, "%s", describeType(op))
		return ""
	}
}

// isForeign reports whether an operation declares numbers that ordinary arithmetic takes, and that Metal lacks.
func isForeign(op spirv.Op) bool {
	isMatrix := op == spirv.OpTypeCooperativeMatrixKHR || op == spirv.OpTypeCooperativeMatrixNV
	return isMatrix || op == spirv.OpTypeVectorIdEXT
}

func describeType(op spirv.Op) string {
	switch op {
	case spirv.OpTypeRuntimeArray:
		return "an array of no fixed length, in this place,"
	case spirv.OpTypeImage, spirv.OpTypeSampledImage:
		return "a texture in a variable or a structure"
	case spirv.OpTypeAccelerationStructureKHR, spirv.OpTypeRayQueryKHR:
		return "a ray query"
	case spirv.OpTypeVectorIdEXT:
		return "a long or cooperative vector"
	case spirv.OpTypeCooperativeMatrixKHR, spirv.OpTypeCooperativeMatrixNV:
		return "a cooperative matrix"
	}
	return "the type " + strings.TrimPrefix(op.Info().Name, "OpType")
}

func (w *writer) scalarName(t ir.Type) string {
	kind, width := w.KindOf(t)
	switch {
	case kind == ir.Bool:
		return "bool"
	case w.isBFloat(t):
		return "ushort"
	case kind == ir.Float && width == 8:
		w.Unsupported(0, "an 8-bit floating-point number")
	case kind == ir.Float && width == 64:
		w.Unsupported(0, "a 64-bit floating-point number")
	case kind == ir.Float && width == 16:
		return "half"
	case kind == ir.Float:
		return "float"
	case width == 64:
		w.need(metal23, 0, "a 64-bit integer")
	}
	name := [...]string{1: "uchar", 2: "ushort", 4: "uint", 8: "ulong"}[width/8]
	if kind == ir.Int {
		return name[1:]
	}
	return name
}

func (w *writer) lengthOf(array ir.Type) string {
	length := w.ArrayOf(array).Length
	if n, ok := w.Known(length); ok {
		return strconv.FormatUint(n, 10)
	}
	return w.Capture(func() { w.Expression(length) })
}

// elementType returns how the elements of an array are declared, which in a buffer depends on the stride.
func (w *writer) elementType(array ir.Type) string {
	layout := w.layouts[array]
	name := w.Type(w.Part(array, 0))
	if layout.IsPacked {
		name = "packed_" + name
	}
	if !layout.IsWrapped {
		return name
	}
	wrapper := w.Snippet("Padded", func(name string) {
		w.Line("template <typename T, int stride> struct ", name, " {")
		w.Line(text.Indentation, "T ", text.WrappedMember, ";")
		w.Line(text.Indentation, "char _padding[stride - sizeof(T)];")
		w.Line("};")
	})
	return wrapper + "<" + name + ", " + strconv.Itoa(int(w.ArrayOf(array).Stride.Lit())) + ">"
}

// DeclareStruct writes a structure, with whatever padding keeps its offsets. No user's name starts with an underscore.
func (w *writer) DeclareStruct(t ir.Type, name string) {
	w.named[t] = true
	layout := w.layouts[t]
	members := w.Members(t)
	names := make([]string, len(members))
	for i, member := range members {
		names[i] = member.Name
	}
	slices.Sort(names)
	pad := func(i int, size uint64) {
		if size > 0 {
			w.Printf("%schar _padding%d[%d];\n", text.Indentation, i, size)
		}
	}

	w.Line("struct ", name, " {")
	for i, member := range members {
		var own text.MemberLayout
		if layout.Members != nil {
			own = layout.Members[i]
		}
		pad(i, own.Padding)
		var typeName, suffix string
		switch {
		case w.TypeOp(member.Type) == spirv.OpTypeRuntimeArray:
			typeName = w.elementType(member.Type)
			suffix = "[1]"
		case own.IsPacked:
			typeName = "packed_" + w.Type(member.Type)
		default:
			typeName = w.Type(member.Type)
		}
		w.Line(text.Indentation, qualify(typeName, names), " ", member.Name, suffix, ";")
	}
	pad(len(members), layout.Tail)
	w.Line("};")
}

// qualify puts "::" before each name in a type that one of some sorted members would hide.
func qualify(typeName string, members []string) string {
	for end := len(typeName); end > 0; {
		start := strings.LastIndexAny(typeName[:end], "<>,* ") + 1
		if _, isHidden := slices.BinarySearch(members, typeName[start:end]); isHidden {
			typeName = typeName[:start] + "::" + typeName[start:]
		}
		end = start - 1
	}
	return typeName
}

// construct spells a composite that is put together from its parts.
func (w *writer) construct(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	if !w.IsArray(t) && w.TypeOp(t) != spirv.OpTypeStruct {
		return w.Common(v)
	}
	layout := w.layouts[t]
	if layout.Fit == text.Natural {
		return w.As(v, "$t{$*}")
	}
	var parts []ir.Value
	for i, part := range w.Args(v) {
		if layout.IsWrapped {
			part = w.Spell(ir.Pure, w.elementType(t)+"{$0}", w.TypeOf(part), part)
		}
		if layout.Members != nil && layout.Members[i].Padding > 0 {
			parts = append(parts, w.Spell(ir.Pure, "{}", w.U32()))
		}
		parts = append(parts, part)
	}
	return w.Spell(ir.Pure, "$t{$*}", t, parts...)
}

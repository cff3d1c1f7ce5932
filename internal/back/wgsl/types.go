package wgsl

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// checkScalar refuses a scalar or a vector of a width that WGSL lacks.
func (w *writer) checkScalar(t ir.Type) {
	if !w.hasScalar(t) {
		w.Unsupported(0, "%s", w.describeScalar(t))
	}
}

// hasScalar reports whether WGSL has the scalar of a type, if that is one or a vector.
func (w *writer) hasScalar(t ir.Type) bool {
	kind, width := w.KindOf(t)
	if kind == ir.Float {
		return (width == 32 || width == 16) && w.IsIEEE(t)
	}
	return width == 32 || width == 0
}

func (w *writer) describeScalar(t ir.Type) string {
	kind, width := w.KindOf(t)
	switch {
	case kind != ir.Float:
		return "an integer of " + strconv.Itoa(width) + " bits"
	case w.IsIEEE(t):
		return "a float of " + strconv.Itoa(width) + " bits"
	}
	return "a float of " + strconv.Itoa(width) + " bits in another encoding than IEEE's"
}

// TypeName returns how a type is spelled.
func (w *writer) TypeName(t ir.Type) string {
	switch op := w.TypeOp(t); op {
	case spirv.OpTypeBool:
		return "bool"
	case spirv.OpTypeInt, spirv.OpTypeFloat:
		return w.scalarName(t)
	case spirv.OpTypeVector:
		return "vec" + strconv.Itoa(w.Parts(t)) + w.suffix(w.Part(t, 0))
	case spirv.OpTypeMatrix:
		scalar, rows := w.Lanes(w.Part(t, 0))
		return "mat" + strconv.Itoa(w.Parts(t)) + "x" + strconv.Itoa(rows) + w.suffix(scalar)
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		if w.hasOpenLength(t) {
			w.Unsupported(0, "an array whose length is a specialization constant, except as a whole workgroup "+
				"variable or with the constant fixed by --override,")
		}
		return w.arrayName(t)
	case spirv.OpTypeImage:
		return w.textureName(t)
	case spirv.OpTypeSampler:
		if len(w.Args(ir.Value(t))) > 0 {
			return "sampler_comparison"
		}
		return "sampler"
	}
	w.refuseType(t)
	return ""
}

func (w *writer) refuseType(t ir.Type) {
	what := "the type " + strings.TrimPrefix(w.TypeOp(t).Info().Name, "OpType")
	switch w.TypeOp(t) {
	case spirv.OpTypePointer:
		what = "a pointer as a value, such as a buffer reference,"
	case spirv.OpNop:
		what = "memory without a type"
	case spirv.OpTypeAccelerationStructureKHR, spirv.OpTypeRayQueryKHR:
		what = "a ray query"
	case spirv.OpTypeCooperativeMatrixKHR, spirv.OpTypeCooperativeMatrixNV:
		what = "a cooperative matrix"
	case spirv.OpTypeImage, spirv.OpTypeSampler, spirv.OpTypeSampledImage:
		what = "a texture or a sampler that is chosen at run time or held in a structure"
	}
	w.Unsupported(0, "%s", what)
}

func (w *writer) scalarName(t ir.Type) string {
	w.checkScalar(t)
	kind, width := w.KindOf(t)
	name := [...]string{ir.Uint: "u32", ir.Int: "i32", ir.Float: "f32"}[kind]
	switch {
	case width == 16:
		w.enabled |= enableF16
		return "f16"
	case w.isAtomic(t):
		return "atomic<" + name + ">"
	}
	return name
}

// suffix returns what follows the size in the name of a vector or a matrix.
func (w *writer) suffix(scalar ir.Type) string {
	switch name := w.Type(scalar); name {
	case "bool":
		return "<bool>"
	case "f16":
		return "h"
	default:
		return name[:1]
	}
}

func (w *writer) hasOpenLength(t ir.Type) bool {
	return w.TypeOp(t) == spirv.OpTypeArray && !w.IsConstant(w.ArrayOf(t).Length)
}

func (w *writer) arrayName(t ir.Type) string {
	array := w.ArrayOf(t)
	element := w.wrapperOf(t)
	if element == "" {
		element = w.valueType(array.Element)
	}
	if array.Length == 0 {
		return "array<" + element + ">"
	}
	length := w.sizeText(array.Length)
	if strings.ContainsAny(length, "<>&|") { // They would end the list of templates.
		length = "(" + length + ")"
	}
	return "array<" + element + ", " + length + ">"
}

// sizeText returns the length of an array or a side of a workgroup.
func (w *writer) sizeText(size ir.Value) string {
	if n, ok := w.Known(size); ok {
		return strconv.FormatUint(n, 10)
	}
	if w.at(size).needsCode {
		w.Unsupported(0, "a size that divides by zero or overflows unless it is specialized")
	}
	return w.Capture(func() { w.Expression(size) })
}

// valueType is Type for a place that cannot hold a texture or a sampler.
func (w *writer) valueType(t ir.Type) string {
	if w.isHandle(t) {
		w.refuseType(t)
	}
	return w.Type(t)
}

// DeclareStruct writes the declaration of a structure. If it is in a buffer, @size gives each member its offset.
func (w *writer) DeclareStruct(t ir.Type, name string) {
	members := w.Members(t)
	if len(members) == 0 {
		w.Print("struct ", name, " {\n", text.Indentation, "_unused: u32,\n}\n") // It must have a member.
		return
	}
	layout := w.layoutOf(t)
	w.Line("struct ", name, " {")
	if before := leadingPadding(layout); before != 0 {
		w.declarePadding(members, before, layout.Align)
	}
	for i, member := range members {
		memberType := w.valueType(member.Type)
		w.Print(text.Indentation)
		w.attributes(ir.Value(t), i)
		if after := paddingAfter(layout, i); after != 0 {
			w.Printf("@size(%d) ", layout.Members[i].Size+after)
		}
		w.Print(member.Name, ": ", memberType, ",\n")
	}
	w.Line("}")
}

// Declare writes the declaration of a local, up to where its initializer would start.
func (w *writer) Declare(local text.Local) {
	w.At = cmp.Or(w.Pos(local.Value), w.At)
	if w.isHandle(local.Type) || w.TypeOp(local.Type) == spirv.OpTypePointer {
		w.refuseType(local.Type)
	}
	switch {
	case !local.IsVariable, local.HasInitializer && w.isSetOnce(local.Value):
		w.Print("let ", local.Name)
	case local.HasInitializer:
		w.Print("var ", local.Name)
	default:
		w.Print("var ", local.Name, ": ", w.Type(local.Type))
	}
}

// isSetOnce reports whether a variable of a language without let is set in one place, and nothing takes its address.
func (w *writer) isSetOnce(variable ir.Value) bool {
	return !w.IsForWGSL && w.at(variable).use&(written|rewritten|passed) == written && len(w.Args(variable)) == 0
}

// maxSignature is the longest head of a function that is written on one line.
const maxSignature = 100

// Signature writes the head of a function, up to its opening brace.
func (w *writer) Signature(f *ir.Func) {
	if at := w.Pos(f.Value); at != 0 {
		w.At = at
	}
	if entry := w.entries[f.Value]; entry != nil {
		w.stageAttributes(entry)
	}
	head := w.Capture(func() { w.head(f, false) })
	if len(head) > maxSignature && len(f.Params) > 1 {
		w.head(f, true)
	} else {
		w.Print(head)
	}
}

func (w *writer) head(f *ir.Func, isLong bool) {
	w.Print("fn ", w.Name(f.Value), "(")
	for i, param := range f.Params {
		if isLong {
			w.Print("\n", text.Indentation)
		} else if i > 0 {
			w.Print(", ")
		}
		w.attributes(param, ir.Whole)
		w.Print(w.Name(param), ": ")
		w.parameterType(w.TypeOf(param))
		if isLong {
			w.Print(",")
		}
	}
	if isLong {
		w.Print("\n")
	}
	w.Print(")")
	if result := w.TypeOf(f.Value); w.TypeOp(result) != spirv.OpTypeVoid {
		w.Print(" -> ")
		w.attributes(f.Value, ir.Whole)
		w.Print(w.valueType(result))
	}
}

func (w *writer) parameterType(t ir.Type) {
	if w.TypeOp(t) != spirv.OpTypePointer {
		w.Print(w.Type(t))
		return
	}
	switch pointee, class := w.Pointee(t); class {
	case spirv.StorageClassUniformConstant:
		w.Print(w.Type(pointee))
	case spirv.StorageClassFunction:
		w.Print("ptr<function, ", w.valueType(pointee), ">")
	case spirv.StorageClassPrivate:
		w.Print("ptr<private, ", w.valueType(pointee), ">")
	default:
		w.refuseType(t)
	}
}

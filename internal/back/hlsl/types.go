package hlsl

import (
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// TypeName spells a type. A matrix holds its columns as HLSL's rows, so that an index selects the same vector. An array
// has a name only where a function returns it, and that is a typedef.
func (w *writer) TypeName(t ir.Type) string {
	switch op := w.TypeOp(t); op {
	case spirv.OpTypeVoid:
		return "void"
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat:
		return w.scalarName(t)
	case spirv.OpTypeVector:
		return w.Type(w.Part(t, 0)) + strconv.Itoa(w.Parts(t))
	case spirv.OpTypeMatrix:
		scalar, rows := w.Lanes(w.Part(t, 0))
		return w.Type(scalar) + strconv.Itoa(w.Parts(t)) + "x" + strconv.Itoa(rows)
	case spirv.OpTypeArray:
		element := w.Type(w.Element(t))
		lengths := w.Capture(func() { w.lengths(t) })
		wanted := element + "_array" + strings.NewReplacer("][", "x", "[", "", "]", "").Replace(lengths)
		return w.Snippet(wanted, func(name string) { w.Line("typedef ", element, " ", name, lengths, ";") })
	case spirv.OpTypeImage:
		return w.imageName(w.Image(t))
	case spirv.OpTypeSampler:
		return "SamplerState"
	case spirv.OpTypePointer:
		w.Unsupported(0, "a buffer reference")
	default:
		w.Unsupported(0, "the type %s", strings.TrimPrefix(op.Info().Name, "OpType"))
	}
	return ""
}

// scalarName spells a scalar type. Integers of 8 and 16 bits are held in 32, as narrow.go explains.
func (w *writer) scalarName(t ir.Type) string {
	kind, width := w.KindOf(t)
	switch {
	case kind == ir.Bool:
		return "bool"
	case kind != ir.Float && width == 64:
		w.require(model60, "a 64-bit integer")
		return [...]string{ir.Uint: "uint64_t", ir.Int: "int64_t"}[kind]
	case kind != ir.Float:
		return [...]string{ir.Uint: "uint", ir.Int: "int"}[kind]
	case !w.IsIEEE(t):
		w.Unsupported(0, "a bfloat16 or an 8-bit float")
	case width == 16:
		w.require(model62, "a 16-bit float")
		return "half"
	case width == 64:
		return "double"
	}
	return "float"
}

// declarator writes a type and a name, with the lengths of any arrays after that.
func (w *writer) declarator(t ir.Type, name string) {
	w.Print(w.Type(w.Element(t)), " ", name)
	w.lengths(t)
}

func (w *writer) lengths(t ir.Type) {
	for ; w.IsArray(t); t = w.Part(t, 0) {
		w.Print("[")
		if w.TypeOp(t) == spirv.OpTypeArray {
			w.PrintInt(int64(w.length(t)))
		}
		w.Print("]")
	}
}

// length returns that of an array, which in HLSL no host can specialize.
func (w *writer) length(array ir.Type) uint32 {
	length := w.ArrayOf(array).Length
	n := w.fixed(length)
	if int32(n) < 1 {
		w.Unsupported(length, "an array whose length is %d unless a constant is overridden", int32(n))
	}
	return n
}

// fixed returns the value of an integer constant, or the default of a specialization constant.
func (w *writer) fixed(c ir.Value) uint32 {
	if w.Default(c) == 0 {
		w.Unsupported(c, "a size or a selector that is not constant")
	}
	return uint32(w.Int(w.Default(c)))
}

// DeclareStruct writes a structure, with whatever padding keeps its offsets. No user's name starts with an underscore.
func (w *writer) DeclareStruct(t ir.Type, name string) {
	members := w.Members(t)
	padded := 0
	w.Line("struct ", name, " {")
	for i := range members {
		for range w.paddingBefore(t, i) {
			w.Line(text.Indentation, "uint _padding", strconv.Itoa(padded), ";")
			padded++
		}
		w.Print(text.Indentation)
		if semantics := w.signatures[t]; semantics != nil {
			w.withSemantic(members[i].Type, members[i].Name, semantics[i])
		} else {
			w.member(members[i])
		}
		w.Print(";\n")
	}
	w.Line("};")
}

// withSemantic writes the declaration of an input or an output. An array of vertices is a pointer, and has no semantic.
func (w *writer) withSemantic(t ir.Type, name string, s semantic) {
	if w.TypeOp(t) == spirv.OpTypePointer {
		t, _ = w.Pointee(t)
	}
	if s.typeName != "" {
		w.Print(s.typeName, " ", name)
		return
	}
	w.Print(s.modifiers)
	w.declarator(t, name)
	if s.name != "" {
		w.Print(" : ", s.name)
	}
}

// member writes the declaration of a member of a structure or a cbuffer. Since rows and columns have changed places,
// so have the two orders of a matrix.
func (w *writer) member(m ir.Member) {
	switch {
	case w.TypeOp(w.Element(m.Type)) != spirv.OpTypeMatrix:
	case m.IsRowMajor:
		w.Print("column_major ")
	default:
		w.Print("row_major ")
	}
	w.declarator(m.Type, m.Name)
}

// DeclareConstant writes a constant. A specialization constant has its default.
func (w *writer) DeclareConstant(c ir.Value, name string) {
	w.Print("static const ")
	w.declarator(w.TypeOf(c), name)
	w.Print(" = ")
	if w.Default(c) != 0 {
		c = w.Default(c)
	}
	w.Initializer(c)
	w.Print(";\n")
}

// Declare writes the declaration of a local.
func (w *writer) Declare(local text.Local) {
	isPrecise := local.Value != 0 && w.Inst(local.Value).Flags&ir.Precise != 0
	if isPrecise {
		w.Print("precise ")
	}
	w.declarator(local.Type, local.Name)
}

// Signature writes the head of a function. A pointer becomes inout, which copies: no front end passes one whose
// variable the function could also reach by another name.
func (w *writer) Signature(f *ir.Func) {
	w.Print(w.attributes[f.Value], w.Type(w.TypeOf(f.Value)), " ", w.Name(f.Value), "(")
	for i, param := range f.Params {
		if i > 0 {
			w.Print(", ")
		}
		t := w.TypeOf(param)
		if s, ok := w.parameters[param]; ok {
			w.withSemantic(t, w.Name(param), s)
			continue
		}
		if w.TypeOp(t) == spirv.OpTypePointer && w.ClassOf(param) != spirv.StorageClassPhysicalStorageBuffer {
			t, _ = w.Pointee(t)
			if w.ClassOf(param) != spirv.StorageClassUniformConstant {
				w.Print("inout ")
			}
		}
		w.handleOrValue(param, t)
	}
	w.Print(")")
}

// handleOrValue writes the declarator of a variable or a parameter, whose decorations say which kind a sampler is.
func (w *writer) handleOrValue(v ir.Value, t ir.Type) {
	if w.TypeOp(w.Element(t)) == spirv.OpTypeSampler && w.compares(v) {
		w.Print("SamplerComparisonState ", w.Name(v))
		w.lengths(t)
		return
	}
	w.declarator(t, w.Name(v))
}

// literal raises a numeric constant. Each has a suffix where HLSL has one, since DXC gives a bare literal 64 bits.
func (w *writer) literal(c ir.Value) ir.Value {
	t := w.TypeOf(c)
	w.Type(t)
	kind, width := w.KindOf(t)
	long := ""
	if width == 64 {
		long = "ll"
	}
	switch {
	case kind == ir.Float:
		return w.floatLiteral(c, width)
	case kind == ir.Uint:
		return w.As(c, unsignedText(w.Bits(c))+"u"+long)
	case width >= 32 && w.Int(c) == -1<<(width-1): // Its magnitude is no literal of its type.
		return w.As(c, "$t("+strconv.FormatInt(w.Int(c)+1, 10)+long+" - 1)")
	}
	return w.As(c, strconv.FormatInt(w.Int(c), 10)+long)
}

// unsignedText writes in hexadecimal what is large and looks like a mask: one run of ones, or one byte repeated.
func unsignedText(n uint64) string {
	const smallest = 0xffff
	lowest := n & -n
	isRun := (n+lowest)&n == 0
	if n >= smallest && (isRun || n == n&0xff*0x01010101) {
		return "0x" + strconv.FormatUint(n, 16)
	}
	return strconv.FormatUint(n, 10)
}

func (w *writer) floatLiteral(c ir.Value, width int) ir.Value {
	f := w.Lane(c, 0).Float()
	suffix := [...]string{"h", "f", "L"}[width/32]
	if !math.IsInf(f, 0) && !math.IsNaN(f) {
		return w.As(c, text.FloatText(f, width, suffix))
	}

	// DXC has refused a bit cast of a literal, so the bits get a name.
	bits := uint64(math.Float32bits(float32(f)))
	if width == 32 {
		bits = w.Bits(c)
	}
	digits := strconv.FormatUint(bits, 16)
	name := w.Snippet("bits_"+digits, func(name string) { w.Line("static const uint ", name, " = 0x", digits, "u;") })
	if width != 32 {
		return w.As(c, "$t(asfloat("+name+"))")
	}
	return w.As(c, "asfloat("+name+")")
}

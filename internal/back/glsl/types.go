package glsl

import (
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// TypeName spells a type, and enables what it needs.
func (w *writer) TypeName(t ir.Type) string {
	switch w.TypeOp(t) {
	case spirv.OpTypeVoid:
		return "void"
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat:
		name, _ := w.scalarName(t)
		return name
	case spirv.OpTypeVector:
		_, prefix := w.scalarName(w.Part(t, 0))
		return prefix + "vec" + strconv.Itoa(w.Parts(t))
	case spirv.OpTypeMatrix:
		return w.matrixName(t)
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		return w.Type(w.Element(t)) + w.dimensions(t)
	case spirv.OpTypeImage, spirv.OpTypeSampledImage:
		return w.imageName(t)
	case spirv.OpTypeSampler:
		return "sampler"
	case spirv.OpTypePointer:
		return w.referenceName(t)
	}
	if name := w.rayTypeName(t); name != "" {
		return name
	}
	if name := w.cooperativeTypeName(t); name != "" {
		return name
	}
	w.Unsupported(0, "the type %s", strings.TrimPrefix(w.TypeOp(t).Info().Name, "OpType"))
	return ""
}

// scalarName returns that of a scalar type, and what the names of its vectors start with.
func (w *writer) scalarName(t ir.Type) (name, prefix string) {
	kind, width := w.KindOf(t)
	bits := strconv.Itoa(width)
	switch {
	case kind == ir.Bool:
		return "bool", "b"
	case kind == ir.Float && !w.IsIEEE(t):
		if width != 16 {
			w.Unsupported(0, "an 8-bit float")
		}
		w.needVulkan("a bfloat16", "GL_EXT_bfloat16")
		return "bfloat16_t", "bf16"
	case kind == ir.Float && width == 16:
		w.needVulkan("a 16-bit float", explicitTypes+"_float16")
		return "float16_t", "f16"
	case kind == ir.Float && width == 64:
		w.need(&doubles)
		return "double", "d"
	case kind == ir.Float:
		return "float", ""
	}
	name = "int"
	if kind == ir.Uint {
		name = "uint"
	}
	if width == 32 {
		return name, name[:1]
	}
	w.needVulkan("an integer of "+bits+" bits", explicitTypes+"_int"+bits)
	return name + bits + "_t", name[:1] + bits
}

func (w *writer) matrixName(t ir.Type) string {
	column := w.Part(t, 0)
	_, prefix := w.scalarName(w.Part(column, 0))
	name := prefix + "mat" + strconv.Itoa(w.Parts(t))
	if w.Parts(column) != w.Parts(t) {
		name += "x" + strconv.Itoa(w.Parts(column))
	}
	return name
}

// dimensions returns the brackets of an array type, outermost first, or "" for any other type.
func (w *writer) dimensions(t ir.Type) (brackets string) {
	for ; w.IsArray(t); t = w.Part(t, 0) {
		if brackets != "" {
			w.need(&arraysOfArrays)
		}
		brackets += "[" + w.constantText(w.ArrayOf(t).Length) + "]"
	}
	return brackets
}

// constantText returns a constant that a type has as a parameter, or "" for none. Two types are the same only if they
// name one specialization constant, so one that is computed gets a name.
func (w *writer) constantText(c ir.Value) string {
	if c == 0 {
		return ""
	}
	if n, isKnown := w.Known(c); isKnown {
		return strconv.FormatUint(n, 10)
	}
	if w.IsSpecConstant(c) && w.Index.NameOf(c) == "" {
		w.Module.Name(c, "size")
	}
	return w.Capture(func() { w.Expression(c) })
}

// declarator writes a type and a name, with the dimensions after the name.
func (w *writer) declarator(t ir.Type, name string) {
	element := w.Type(w.Element(t))
	w.Print(element, " ", name, w.dimensions(t))
}

// DeclareStruct writes a structure, with the padding that its place in a buffer needs.
func (w *writer) DeclareStruct(t ir.Type, name string) {
	w.Line("struct ", name, " {")
	w.members(t, w.buffers.layouts[t], func(int) {})
	if w.Parts(t) == 0 { // A structure must have a member.
		w.Line(text.Indentation, "int _unused;")
	}
	w.Line("};")
}

// DeclareConstant writes a constant. Only Vulkan can specialize one.
func (w *writer) DeclareConstant(c ir.Value, name string) {
	value := c
	if op := w.Op(c); op != spirv.OpSpecConstantOp && op != spirv.OpSpecConstantComposite {
		value = w.Default(c)
	}
	if id, ok := w.Index.Find(c, spirv.DecorationSpecId); ok && w.dialect.isVulkan {
		if id > maxConstantID {
			w.Unsupported(c, "a specialization constant whose ID is above %d", maxConstantID)
		}
		switch first := w.constants[id]; {
		case first == 0:
			arena.Put(&w.constants, id, c)
			w.Printf("layout(constant_id = %d) ", id)
		case w.Default(first) != value:
			w.Unsupported(c, "two specialization constants with one ID and different defaults")
		default: // Only one may have the ID, so this follows it.
			w.Line("const ", w.Type(w.TypeOf(c)), " ", name, " = ", w.Name(first), ";")
			return
		}
	}
	w.Print("const ")
	w.declarator(w.TypeOf(c), name)
	w.Print(" = ")
	w.Initializer(value)
	w.Print(";\n")
}

// Declare writes a local with its qualifiers.
func (w *writer) Declare(local text.Local) {
	if v := local.Value; v != 0 {
		flags := w.Inst(v).Flags
		if flags&ir.Precise != 0 && w.holdsFloats(local.Type) {
			w.need(&preciseValues)
			w.Print("precise ")
		}
		w.precision(v, local.Type)
	}
	w.declarator(local.Type, local.Name)
}

func (w *writer) holdsFloats(t ir.Type) bool {
	kind, _ := w.KindOf(t)
	return kind == ir.Float || kind == ir.NotScalar
}

// Signature writes the head of a function. A pointer to a variable is an inout parameter.
func (w *writer) Signature(f *ir.Func) {
	w.precision(f.Value, w.TypeOf(f.Value))
	w.Print(w.Type(w.TypeOf(f.Value)), " ", w.Name(f.Value), "(")
	for i, param := range f.Params {
		if i > 0 {
			w.Print(", ")
		}
		t := w.TypeOf(param)
		if w.noted(f.Value, isCalledBack) {
			w.Print("const in ")
		} else if w.TypeOp(t) == spirv.OpTypePointer && !w.isReference(t) {
			t = w.pointee(param)
			if !w.isOpaque(w.Element(t)) {
				w.Print("inout ")
			}
		}
		w.precision(param, t)
		w.declarator(t, w.Name(param))
	}
	w.Print(")")
}

func (w *writer) isOpaque(t ir.Type) bool {
	switch w.TypeOp(t) {
	case spirv.OpTypeImage, spirv.OpTypeSampler, spirv.OpTypeSampledImage, spirv.OpTypeAccelerationStructureKHR,
		spirv.OpTypeRayQueryKHR, spirv.OpTypeHitObjectEXT, spirv.OpTypeHitObjectNV:
		return true
	}
	return false
}

// literal returns the text of a scalar constant.
func (w *writer) literal(c ir.Value) string {
	t := w.TypeOf(c)
	name := w.Type(t)
	kind, width := w.KindOf(t)
	if kind == ir.Float {
		return w.floatLiteral(c, width)
	}
	digits := unsignedDigits(w.Bits(c))
	suffix := "u"
	if kind == ir.Int {
		digits = strconv.FormatInt(w.Int(c), 10)
		suffix = ""
	}
	switch {
	case width < 32:
		return name + "(" + digits + ")"
	case width == 64:
		suffix += "l"
	}
	if kind == ir.Int && w.Bits(c) == 1<<(width-1) { // A minus is an operator, and what follows it would not fit.
		return name + "(" + unsignedDigits(w.Bits(c)) + "u" + suffix + ")"
	}
	return digits + suffix
}

// unsignedDigits writes a large number in hexadecimal, since it is most often a mask.
func unsignedDigits(n uint64) string {
	if n < 1<<24 {
		return strconv.FormatUint(n, 10)
	}
	return "0x" + strconv.FormatUint(n, 16)
}

func (w *writer) floatLiteral(c ir.Value, width int) string {
	if !w.IsIEEE(w.TypeOf(c)) {
		return "bfloat16_t(" + singleLiteral(math.Float32frombits(uint32(w.Bits(c))<<16)) + ")"
	}
	f := w.Lane(c, 0).Float()
	isFinite := !math.IsInf(f, 0) && !math.IsNaN(f)
	switch {
	case width == 32:
		return singleLiteral(math.Float32frombits(uint32(w.Bits(c))))
	case width == 16 && isFinite:
		return text.FloatText(f, width, "hf")
	case width == 16:
		return "float16_t(" + singleLiteral(float32(f)) + ")"
	case isFinite:
		return text.FloatText(f, width, "lf")
	}
	bits := w.Bits(c)
	return "packDouble2x32(uvec2(" + unsignedDigits(bits&math.MaxUint32) + "u, " + unsignedDigits(bits>>32) + "u))"
}

// singleLiteral gives the bits of an infinity or a NaN, which have no literal, and of a subnormal number, whose literal
// a compiler may take for 0.
func singleLiteral(f float32) string {
	const exponent = 0xff << 23
	bits := math.Float32bits(f)
	if bits&exponent == exponent || bits&exponent == 0 && f != 0 {
		return "uintBitsToFloat(" + unsignedDigits(uint64(bits)) + "u)"
	}
	return text.FloatText(float64(f), 32, "")
}

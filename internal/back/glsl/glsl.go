// Package glsl is the back end that writes GLSL. Package text writes the functions; this one has the spelling of types
// and operations, the resources, and the entry point.
package glsl

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Backend holds the storage that one module after another is written in. The zero Backend is ready.
type Backend struct{ w writer }

type writer struct{ text.Writer }

var syntax = text.Syntax{
	Name:                "GLSL",
	HasFallthrough:      true,
	HasContinueInSwitch: true,
	HasConditional:      true,
	HasShortCircuit:     true,
	HasPrecise:          true,
	SignedWraps:         true,
}

// Write returns the text of the job's first entry point.
func (b *Backend) Write(job *text.Job) text.Result {
	w := &b.w
	m := job.Module
	pass.WritePointSizes(m)
	pass.ExpandLogicalCopies(m)
	w.Reset(job, w, &syntax)
	entry := m.Entries[0]
	w.SetName(entry.Func, "main")
	w.NoteEntryPoint(entry, "main")
	if entry.Model != spirv.ExecutionModelGLCompute {
		w.Unsupported(entry.Func, "a %v shader", spirv.StageOf(entry.Model))
	}

	_, variables := w.Reach(entry)
	globals := w.Capture(func() {
		size := w.Result.EntryPoints[0].Size
		w.Printf("layout(local_size_x = %d, local_size_y = %d, local_size_z = %d) in;\n", size[0], size[1], size[2])
		for _, v := range variables {
			w.global(v)
		}
	})
	functions := w.Functions(entry)
	w.Result.Text = "#version 460\n\n" + string(w.Declarations()) + globals + functions
	return w.Result
}

func (w *writer) global(v ir.Value) {
	r := w.Index.Resource(v)
	switch r.Class {
	case spirv.StorageClassInput:
		builtIn, _ := w.Index.Find(v, spirv.DecorationBuiltIn)
		name := spirv.KindBuiltIn.Enumerant(builtIn).Name
		w.SetName(v, "gl_"+strings.NewReplacer("Id", "ID", "group", "Group").Replace(name))
		return
	case spirv.StorageClassStorageBuffer, spirv.StorageClassUniform:
		kind := "std140) uniform "
		if r.Class == spirv.StorageClassStorageBuffer {
			kind = "std430) coherent buffer "
		}
		w.Printf("layout(set = %d, binding = %d, %s%s {\n", r.Set, r.Binding, kind, w.GlobalName(r.Name+"_block"))
		for _, member := range w.Members(r.Type) {
			w.Printf("%slayout(offset = %d) %s %s;\n", text.Indentation, member.Offset, w.Type(member.Type), member.Name)
		}
		w.Print("} ", w.Name(v))
	case spirv.StorageClassWorkgroup:
		w.Print("shared ", w.Type(r.Type), " ", w.Name(v))
	case spirv.StorageClassPrivate:
		w.Print(w.Type(r.Type), " ", w.Name(v))
		if initializer := w.Args(v); len(initializer) > 0 {
			w.Print(" = ")
			w.Initializer(initializer[0])
		}
	default:
		w.Unsupported(v, "this kind of variable")
	}
	w.Print(";\n")
}

func (w *writer) IsReserved(name string) bool {
	const words = " main input output in out buffer uniform shared sample filter active common flat smooth patch precise " +
		"float int uint bool void half double min max abs sign step mix clamp length distance dot cross floor ceil "
	return strings.HasPrefix(name, "gl_") || strings.Contains(words, " "+name+" ")
}

func (w *writer) TypeName(t ir.Type) string {
	kind, width := w.KindOf(t)
	switch op := w.TypeOp(t); {
	case op == spirv.OpTypeVoid:
		return "void"
	case w.IsArray(t):
		name := w.Type(w.Element(t))
		for ; w.IsArray(t); t = w.Part(t, 0) {
			length := ""
			if n := w.ArrayOf(t).Length; n != 0 {
				length = w.Capture(func() { w.Expression(n) })
			}
			name += "[" + length + "]"
		}
		return name
	case op == spirv.OpTypeMatrix:
		w.Type(w.Part(t, 0))
		return fmt.Sprintf("mat%dx%d", w.Parts(t), w.Parts(w.Part(t, 0)))
	case kind == ir.NotScalar || kind != ir.Bool && width != 32:
		w.Unsupported(0, "this type")
	case op == spirv.OpTypeVector:
		return [...]string{ir.Bool: "b", ir.Uint: "u", ir.Int: "i", ir.Float: ""}[kind] + "vec" + strconv.Itoa(w.Parts(t))
	}
	return [...]string{ir.Bool: "bool", ir.Uint: "uint", ir.Int: "int", ir.Float: "float"}[kind]
}

func (w *writer) DeclareStruct(t ir.Type, name string) {
	w.Line("struct ", name, " {")
	for _, member := range w.Members(t) {
		w.Line(text.Indentation, w.Type(member.Type), " ", member.Name, ";")
	}
	w.Line("};")
}

func (w *writer) DeclareConstant(c ir.Value, name string) {
	value := c
	if id, ok := w.Index.Find(c, spirv.DecorationSpecId); ok {
		w.Printf("layout(constant_id = %d) ", id)
		value = w.Default(c)
	}
	w.Print("const ", w.Type(w.TypeOf(c)), " ", name, " = ")
	w.Initializer(value)
	w.Print(";\n")
}

func (w *writer) Declare(local text.Local) { w.Print(w.Type(local.Type), " ", local.Name) }

func (w *writer) Signature(f *ir.Func) {
	w.Print(w.Type(w.TypeOf(f.Value)), " ", w.Name(f.Value), "(")
	for i, param := range f.Params {
		if i > 0 {
			w.Print(", ")
		}
		t := w.TypeOf(param)
		if w.TypeOp(t) == spirv.OpTypePointer {
			w.Print("inout ")
			t, _ = w.Pointee(t)
		}
		w.Print(w.Type(t), " ", w.Name(param))
	}
	w.Print(")")
}

func (w *writer) Raise(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	kind, _ := w.KindOf(t)
	isVector := w.TypeOp(t) == spirv.OpTypeVector
	if name := vectorComparisons[text.OperatorOf(op)]; name != "" && isVector {
		return w.As(v, name)
	}
	switch op {
	case spirv.OpConstant:
		return w.As(v, w.literal(v))
	case spirv.OpLogicalNot:
		if isVector {
			return w.As(v, "not($0)")
		}
	case spirv.OpSelect:
		if isVector {
			return w.As(v, "mix($2, $1, $0)")
		}
	case spirv.OpBitcast:
		if from, _ := w.KindOf(w.TypeOf(args[0])); from == ir.Float {
			return w.As(v, [...]string{ir.Uint: "floatBitsToUint($0)", ir.Int: "floatBitsToInt($0)"}[kind])
		} else if kind == ir.Float {
			return w.As(v, [...]string{ir.Uint: "uintBitsToFloat($0)", ir.Int: "intBitsToFloat($0)"}[from])
		}
	case spirv.OpArrayLength:
		return w.Spell(ir.Pure, "uint($0.length())", t, w.Access(args[0], w.Uint(args[1].Lit())))
	case spirv.OpControlBarrier:
		return w.As(v, "barrier()")
	case spirv.GLSLNClamp:
		return w.As(v, "clamp($*)")
	case spirv.GLSLAtan2:
		return w.As(v, "atan($*)")
	}
	return w.Common(v)
}

var vectorComparisons = map[string]string{
	"==": "equal($*)", "!=": "notEqual($*)", "<": "lessThan($*)", "<=": "lessThanEqual($*)",
	">": "greaterThan($*)", ">=": "greaterThanEqual($*)",
	"&&": "mix($t(false), $1, $0)", "||": "mix($1, $t(true), $0)",
}

func (w *writer) literal(c ir.Value) string {
	w.Type(w.TypeOf(c))
	switch kind, width := w.KindOf(w.TypeOf(c)); kind {
	case ir.Uint:
		return strconv.FormatUint(w.Bits(c), 10) + "u"
	case ir.Int:
		return strconv.FormatInt(w.Int(c), 10)
	default:
		f := w.Lane(c, 0).Float()
		if math.IsInf(f, 0) || math.IsNaN(f) {
			return fmt.Sprintf("uintBitsToFloat(%#xu)", w.Bits(c))
		}
		return text.FloatText(f, width)
	}
}

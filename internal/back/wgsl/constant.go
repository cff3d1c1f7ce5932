package wgsl

import (
	"math"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// constant raises one that no specialization can change.
func (w *writer) constant(c ir.Value) ir.Value {
	switch w.Op(c) {
	case spirv.OpConstant:
		return w.As(c, w.literal(c))
	case spirv.OpConstantNull:
		return w.As(c, "$t()")
	case spirv.OpConstantComposite:
		return w.construct(c)
	}
	return w.Common(c)
}

// maxDecimal is the largest unsigned number that is written in decimal. Above it they are mostly masks.
const maxDecimal = 1<<24 - 1

// literal returns the text of a number. An i32 and an f32 need no suffix: those are the types that WGSL gives a literal
// by default, and no operation has only literals as its operands.
func (w *writer) literal(c ir.Value) string {
	t := w.TypeOf(c)
	kind, width := w.KindOf(t)
	switch {
	case kind == ir.Int:
		return strconv.FormatInt(w.Int(c), 10)
	case kind == ir.Uint && w.Bits(c) > maxDecimal:
		return "0x" + strconv.FormatUint(w.Bits(c), 16) + "u"
	case kind == ir.Uint:
		return strconv.FormatUint(w.Bits(c), 10) + "u"
	case w.isNonFinite(c):
		return w.fromBits(t) + "(0x" + strconv.FormatUint(w.Bits(c), 16) + "u)"
	}
	f := w.Lane(c, 0).Float()
	if width == 16 {
		w.enabled |= enableF16
		return text.FloatText(f, 64, "h")
	}
	// A browser reads 64 bits first. That must neither round the other way nor exceed the largest f32.
	short := text.FloatText(f, 32, "")
	if wide, _ := strconv.ParseFloat(short, 64); float64(float32(wide)) != f || math.Abs(wide) > math.MaxFloat32 {
		return strconv.FormatFloat(f, 'x', -1, 32)
	}
	return short
}

// fromBits returns a function that makes a float of its bits. Only at run time can that be an infinity or a NaN.
func (w *writer) fromBits(t ir.Type) string {
	name := w.Type(t)
	result := "bitcast<f32>(bits)"
	if t != w.F32() {
		result = "bitcast<vec2h>(bits).x"
	}
	return w.Snippet(name+"_from_bits", func(function string) {
		w.Line("fn ", function, "(bits: u32) -> ", name, " {")
		w.Line(text.Indentation, "return ", result, ";")
		w.Line("}")
	})
}

// isNonFinite reports whether a constant is an infinity or a NaN, or a vector or a matrix that has one.
func (w *writer) isNonFinite(c ir.Value) bool {
	t := w.TypeOf(c)
	if w.Op(c) == spirv.OpConstantComposite && !w.isAggregate(t) {
		return slices.ContainsFunc(w.Args(c), w.isNonFinite)
	}
	if w.Op(c) != spirv.OpConstant || !w.IsIEEE(t) {
		return false
	}
	f := w.Lane(c, 0).Float()
	return math.IsInf(f, 0) || math.IsNaN(f)
}

func (w *writer) isAggregate(t ir.Type) bool {
	return w.IsArray(t) || w.TypeOp(t) == spirv.OpTypeStruct
}

// maxConstantLine is about how long the lines of a constant array are.
const maxConstantLine = 100

// DeclareConstant writes a constant array or structure, or an override that is worked out from others.
func (w *writer) DeclareConstant(c ir.Value, name string) {
	t := w.TypeOf(c)
	w.checkScalar(t)
	switch {
	case w.IsSpecConstant(c) && w.Parts(t) > 0:
		w.Unsupported(c, "an array or a structure in the initializer of an override")
	case w.IsSpecConstant(c):
		w.Print("override ", name, ": ", w.Type(t), " = ")
	default:
		w.Print("const ", name, " = ")
	}
	value := w.Capture(func() { w.Initializer(c) })
	if len(value) > maxConstantLine && w.IsArray(t) && w.wrapperOf(t) == "" {
		w.listElements(c)
	} else {
		w.Print(value)
	}
	w.Print(";\n")
}

// listElements writes a constant array over several lines.
func (w *writer) listElements(c ir.Value) {
	w.Print(w.Type(w.TypeOf(c)), "(")
	room := 0
	for _, element := range w.Args(c) {
		item := w.Capture(func() { w.Initializer(element) })
		if len(item) > room {
			w.Print("\n", text.Indentation)
			room = maxConstantLine
		} else {
			w.Print(" ")
		}
		w.Print(item, ",")
		room -= len(item) + len(", ")
	}
	w.Print("\n)")
}

// noteConstant finds out whether a constant or a derived specialization constant can stand at module scope.
func (w *writer) noteConstant(c ir.Value) {
	t := w.TypeOf(c)
	needsCode := slices.ContainsFunc(w.Args(c), func(a ir.Value) bool { return !a.IsLit() && w.at(a).needsCode })
	switch {
	case w.Op(c) == spirv.OpConstant:
		needsCode = w.isNonFinite(c)
	case w.IsConstant(c):
	case w.isAggregate(t):
		needsCode = true
	case w.Parts(t) > 0 && w.Index.NameOf(c) != "": // An override is a scalar, so this is written at each use.
		w.Module.Name(c, "")
	}
	if w.Op(c) == spirv.OpSpecConstantOp && !w.IsForWGSL {
		needsCode = needsCode || w.failsByDefault(c)
	}
	w.at(c).needsCode = needsCode
	w.needsCode = w.needsCode || needsCode
}

// failsByDefault reports whether a derived specialization constant is an error in WGSL unless a host sets something, or
// has an operation that takes a helper.
func (w *writer) failsByDefault(c ir.Value) bool {
	op := spirv.Op(w.Args(c)[0].Lit())
	t := w.TypeOf(c)
	args := slices.Clone(w.Args(c)[1:])
	for i, a := range args {
		if !a.IsLit() {
			args[i] = w.Default(a)
		}
	}
	switch {
	case op == spirv.OpSMod || slices.Contains(args, 0) || w.Default(c) == 0:
		return true
	case op == spirv.OpShiftLeftLogical: // It must lose no bit.
		back := spirv.OpShiftRightLogical
		if kind, _ := w.KindOf(t); kind == ir.Int {
			back = spirv.OpShiftRightArithmetic
		}
		if w.Fold(back, w.TypeOf(args[0]), w.Default(c), args[1]) != args[0] {
			return true
		}
	case ir.OpClass(op) == ir.Composite:
		return false
	}
	return !w.IsDefined(op, t, args)
}

// computeConstants makes the functions work out the constants that need code, each once at its start. A private
// variable that such a constant initializes is set by the entry points.
func (w *writer) computeConstants() {
	if !w.needsCode {
		return
	}
	for _, v := range w.variables {
		args := w.Args(v)
		if len(args) == 0 || !w.at(args[0]).needsCode {
			continue
		}
		for _, entry := range w.Entries {
			w.prepend(w.Func(entry.Func), func() { w.Store(v, args[0]) })
		}
		w.SetArgs(v)
	}
	for _, f := range w.funcs {
		computed := map[ir.Value]ir.Value{}
		body := slices.Clone(f.Body)
		w.prepend(f, func() {
			for _, v := range body {
				for i, a := range w.Args(v) {
					value := w.compute(a, computed)
					w.Args(v)[i] = value
				}
			}
		})
	}
}

// compute returns an operand, or the instruction that stands for it if it is a constant that needs code. An infinity
// or a NaN by itself or in a vector has a spelling that any function can have.
func (w *writer) compute(c ir.Value, computed map[ir.Value]ir.Value) ir.Value {
	if c.IsLit() || !w.at(c).needsCode || w.isNonFinite(c) {
		return c
	}
	if computed[c] != 0 {
		return computed[c]
	}
	op := spirv.OpCompositeConstruct
	args := slices.Clone(w.Args(c))
	if w.Op(c) == spirv.OpSpecConstantOp {
		op = spirv.Op(args[0].Lit())
		args = args[1:]
	}
	for i, a := range args {
		args[i] = w.compute(a, computed)
	}
	computed[c] = w.Emit(op, w.TypeOf(c), args...)
	return computed[c]
}

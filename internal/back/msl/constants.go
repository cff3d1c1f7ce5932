package msl

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// literal returns the template of a scalar constant.
func (w *writer) literal(c ir.Value) string {
	t := w.TypeOf(c)
	name := w.Type(t)
	kind, width := w.KindOf(t)
	if w.isBFloat(t) {
		return fmt.Sprintf("ushort(%#x)", w.Bits(c))
	}
	if kind == ir.Float {
		return w.floatLiteral(c, width)
	}
	suffix := ""
	if width == 64 {
		suffix = "l"
	}
	n := w.Int(c)
	switch {
	case width < 32:
		return name + "(" + strconv.FormatInt(n, 10) + ")"
	case kind == ir.Uint && w.Bits(c) >= 1<<24: // It is more likely bits than a count.
		return "0x" + strconv.FormatUint(w.Bits(c), 16) + "u" + suffix
	case kind == ir.Uint:
		return strconv.FormatInt(n, 10) + "u" + suffix
	case n == -1<<(width-1): // Its magnitude is no literal.
		return "(" + strconv.FormatInt(n+1, 10) + suffix + " - 1)"
	}
	return strconv.FormatInt(n, 10) + suffix
}

func (w *writer) floatLiteral(c ir.Value, width int) string {
	const leastNormal = 0x1p-126
	f := w.Lane(c, 0).Float()
	isFinite := !math.IsInf(f, 0) && !math.IsNaN(f)
	w.needsExactMath = w.needsExactMath || !isFinite
	switch {
	case width == 16 && isFinite:
		return text.FloatText(f, width, "h")
	case width == 16:
		return fmt.Sprintf("as_type<half>(ushort(%#x))", w.Bits(c))
	case math.IsInf(f, 1):
		return "INFINITY"
	case math.IsInf(f, -1):
		return "-INFINITY"
	case !isFinite || f != 0 && math.Abs(f) < leastNormal:
		return fmt.Sprintf("as_type<float>(%#xu)", w.Bits(c))
	}
	return text.FloatText(f, width, "f")
}

// zero spells an OpConstantNull.
func (w *writer) zero(c ir.Value) ir.Value {
	switch t := w.TypeOf(c); w.TypeOp(t) {
	case spirv.OpTypeVector, spirv.OpTypeMatrix:
		return w.Common(c)
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat:
		return w.Zero(t)
	case spirv.OpTypePointer:
		return w.As(c, "static_cast<$t>(nullptr)")
	}
	return w.As(c, "$t{}")
}

// macroPrefix and an ID make the name of the macro that sets a fixed specialization constant.
const macroPrefix = "SPINDLE_CONSTANT_"

// maxFunctionConstant is the highest index of one.
const maxFunctionConstant = 65535

// findFixedConstants finds the specialization constants that the lengths of arrays depend on. Metal wants a length
// before function constants are known, so each of these is a macro instead.
func (w *writer) findFixedConstants() {
	if !w.Uses(spirv.OpSpecConstant) && !w.Uses(spirv.OpSpecConstantOp) {
		return
	}
	for v := ir.Value(w.Len() - 1); v > 0; v-- { // Operands come before their users.
		switch {
		case w.Op(v) == spirv.OpTypeArray && w.IsSpecConstant(w.ArrayOf(ir.Type(v)).Length):
			length := w.ArrayOf(ir.Type(v)).Length
			w.fixed[length] = true
			if w.Index.NameOf(length) == "" {
				w.Module.Name(length, "array_length")
			}
		case w.IsSpecConstant(v) && w.fixed[v]:
			for _, operand := range w.Args(v) {
				w.fixed[operand] = true
			}
		}
	}
}

// DeclareConstant writes a constant at program scope. One that the host can set is a function constant with a default.
func (w *writer) DeclareConstant(c ir.Value, name string) {
	typeName := w.Type(w.TypeOf(c))
	isScalar := w.Op(c) != spirv.OpSpecConstantOp && w.Op(c) != spirv.OpSpecConstantComposite
	value := w.Capture(func() {
		if w.IsSpecConstant(c) && isScalar {
			w.Expression(w.Default(c))
		} else {
			w.Initializer(c)
		}
	})
	id, hasID := w.Index.Find(c, spirv.DecorationSpecId)
	switch {
	case !hasID:
	case w.fixed[c]:
		macro := macroPrefix + strconv.Itoa(int(id))
		w.Print("#ifndef ", macro, "\n#define ", macro, " ", value, "\n#endif\n")
		value = macro
	case id > maxFunctionConstant:
		w.Unsupported(c, "a specialization constant whose ID is over %d", maxFunctionConstant)
	default:
		given := w.functionConstant(c, id, name)
		w.Line("constant ", typeName, " ", name, " =")
		w.Line(text.Indentation, "is_function_constant_defined(", given, ") ? ", given, " : ", value, ";")
		return
	}
	w.Line("constant ", typeName, " ", name, " = ", value, ";")
}

// shareConstantTables finds the variables that only ever hold one constant array, and reads the constant instead. The
// IR can index only a variable, and Metal's compiler would copy the whole array to it for each thread, or each turn.
func (w *writer) shareConstantTables(funcs []*ir.Func, variables []ir.Value) {
	contents := w.findConstantTables(funcs, variables)
	if len(contents) == 0 {
		return
	}
	tables := map[ir.Value]ir.Value{} // by constant
	for _, f := range funcs {
		w.Rewrite(f, func(_ *ir.Builder, v ir.Value) ir.Value {
			args := w.Args(v)
			if len(args) == 0 || contents[args[0]] == 0 {
				return v
			}
			if w.Op(v) == spirv.OpStore {
				return 0
			}
			c := contents[args[0]]
			if tables[c] == 0 {
				tables[c] = w.newTable(c, w.Index.NameOf(args[0]))
			}
			w.Args(v)[0] = tables[c]
			return v
		})
	}
}

func (w *writer) newTable(c ir.Value, name string) ir.Value {
	if name != "" && w.Index.NameOf(c) == "" {
		w.Module.Name(c, name)
	}
	table := w.NewVariable(spirv.StorageClassUniformConstant, w.TypeOf(c), 0, 0)
	w.globals[table] = &global{variable: table, constant: c}
	return table
}

// findConstantTables returns the constant of each array variable that is set once, as a whole, and otherwise only read.
func (w *writer) findConstantTables(funcs []*ir.Func, variables []ir.Value) map[ir.Value]ir.Value {
	hasGlobalArray := slices.ContainsFunc(variables, w.isPrivateArray)
	const varies = ^ir.Value(0)
	var contents map[ir.Value]ir.Value
	note := func(variable, value ir.Value) {
		if w.Op(value) != spirv.OpConstantComposite || contents[variable] != 0 && contents[variable] != value {
			value = varies
		}
		arena.Put(&contents, variable, value)
	}
	for _, f := range funcs {
		if !hasGlobalArray && !slices.ContainsFunc(f.Vars, w.isPrivateArray) {
			continue
		}
		for _, v := range f.Body {
			op := w.Op(v)
			for i, operand := range w.Args(v) {
				if operand.IsLit() || !w.isPrivateArray(w.Root(operand)) {
					continue
				}
				variable := w.Root(operand)
				if initializer := w.Args(variable); len(initializer) > 0 {
					note(variable, initializer[0])
				}
				switch {
				case op == spirv.OpStore && operand == variable:
					note(variable, w.Args(v)[1])
				case i > 0 || op != spirv.OpLoad && op != spirv.OpAccessChain:
					note(variable, variable)
				}
			}
		}
	}
	maps.DeleteFunc(contents, func(_, value ir.Value) bool { return value == varies })
	return contents
}

func (w *writer) isPrivateArray(v ir.Value) bool {
	if w.Op(v) != spirv.OpVariable {
		return false
	}
	class := w.ClassOf(v)
	return (class == spirv.StorageClassFunction || class == spirv.StorageClassPrivate) && w.IsArray(w.pointee(v))
}

// A functionConstant is what the host sets for an ID.
type functionConstant struct {
	name string
	typ  ir.Type
}

// functionConstant returns the name of the one for a specialization constant, which it declares if it is new. Metal
// lets only one have an index, and a workgroup's size often shares its ID with a named constant.
func (w *writer) functionConstant(c ir.Value, id uint32, name string) string {
	given, isDeclared := w.given[id]
	if !isDeclared {
		given = arena.Put(&w.given, id, functionConstant{name: w.GlobalName(name + "_given"), typ: w.TypeOf(c)})
		w.Printf("constant %s %s [[function_constant(%d)]];\n", w.Type(given.typ), given.name, id)
	}
	kind, width := w.KindOf(w.TypeOf(c))
	givenKind, givenWidth := w.KindOf(given.typ)
	if width != givenWidth || (kind == ir.Float) != (givenKind == ir.Float) {
		w.Unsupported(c, "two specialization constants with one ID and different types")
	}
	return given.name
}

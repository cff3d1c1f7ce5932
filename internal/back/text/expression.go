package text

import (
	"math"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Expression writes a value where any expression may stand. A pointer is written as what it points to.
func (w *Writer) Expression(v ir.Value) { w.operand(v, loose) }

// Initializer writes the value of a declaration. Unlike Expression, it writes a constant array or structure out.
func (w *Writer) Initializer(v ir.Value) {
	w.inConstant++
	w.operand(v, loose)
	w.inConstant--
}

// maxConstantNesting is how deep aggregates are written out in an initializer. Deeper ones are declared by themselves,
// since constants that each hold two of the last would otherwise take exponential space.
const maxConstantNesting = 3

// maxConstantOperations is the most that are written out in one expression of specialization constants.
const maxConstantOperations = 16

// nameLongConstants gives a name to each such expression that is longer, so that it is declared once. Constants that
// each use the last twice would otherwise take exponential space.
func (w *Writer) nameLongConstants() {
	if !w.Uses(spirv.OpSpecConstantOp) {
		return
	}
	operations := map[ir.Value]int{}
	for v := range ir.Value(w.Len()) {
		isDerived := w.Op(v) == spirv.OpSpecConstantOp || w.Op(v) == spirv.OpSpecConstantComposite
		if !isDerived || w.Index.NameOf(v) != "" {
			continue
		}
		count := 1
		for _, a := range w.Args(v) {
			count += operations[a]
		}
		if count > maxConstantOperations {
			w.Module.Name(v, "constant")
		} else {
			operations[v] = count
		}
	}
}

// resolve returns what is written for a value. It raises a constant, and declares one that needs a name.
func (w *Writer) resolve(v ir.Value) ir.Value {
	if f := w.at(v); f.name != "" || f.marks&inline != 0 || !w.isGlobal(v) {
		return v
	}
	switch w.Op(v) {
	case spirv.OpVariable, spirv.OpFunction:
		w.Name(v)
		return v
	case spirv.OpSpecConstant, spirv.OpSpecConstantTrue, spirv.OpSpecConstantFalse:
		return w.declareConstant(v)
	}
	if w.IsSpecConstant(v) && w.Index.NameOf(v) != "" && !w.is(v, statement) {
		return w.declareConstant(v)
	}
	if to := w.current(v); to != v {
		return w.resolve(to)
	}
	if !w.is(v, raised) {
		if to := w.raiseConstant(v); to != v {
			return w.resolve(to)
		}
	}

	t := w.TypeOf(v)
	isAggregate := w.IsArray(t) || w.TypeOp(t) == spirv.OpTypeStruct
	if !isAggregate && !w.IsSpecConstant(v) {
		w.mark(v, inline)
	}
	isListed := isAggregate && (len(w.Args(v)) > 0 || w.is(v, needsName))
	isInline := w.is(v, statement) || w.inConstant > 0 && w.inConstant <= maxConstantNesting
	if isListed && !isInline {
		return w.declareConstant(v)
	}
	return v
}

// declareConstant gives a constant a name at module scope. While its initializer is written it is marked as a
// statement, and does not have the name yet.
func (w *Writer) declareConstant(c ir.Value) ir.Value {
	name := w.globalName(w.Index.NameOf(c), "constant")
	w.mark(c, statement)
	w.declare(func() { w.language.DeclareConstant(c, name) })
	w.at(c).name = name
	w.at(c).to = 0 // From here on the name stands for it, in other constants too.
	return c
}

func (w *Writer) precedenceOf(v ir.Value) precedence {
	f := w.at(v)
	switch {
	case w.Syntax.HasPointers && w.isPointerParameter(v):
		return unary
	case f.name == "" && f.spelling != "":
		return f.precedence
	case f.name == "" && w.Op(v) == spirv.OpLoad:
		return w.precedenceOf(w.Args(v)[0])
	}
	return primary
}

func (w *Writer) isPointerParameter(v ir.Value) bool {
	return w.Op(v) == spirv.OpFunctionParameter && w.isReference(v)
}

// isReference reports whether v is a pointer that a call passes as one. That to a handle is passed as the handle.
func (w *Writer) isReference(v ir.Value) bool {
	return w.TypeOp(w.TypeOf(v)) == spirv.OpTypePointer && w.ClassOf(v) != spirv.StorageClassUniformConstant
}

// operand writes a value, in parentheses if it holds together less tightly than its place needs.
func (w *Writer) operand(v ir.Value, least precedence) {
	if name := w.at(v).name; name != "" && !w.Syntax.HasPointers {
		w.put(name)
		return
	}
	v = w.resolve(v)
	isLoose := least > loose && w.precedenceOf(v) < least
	if isLoose {
		w.put("(")
	}
	switch name := w.at(v).name; {
	case name == "":
		w.definition(v)
	case w.Syntax.HasPointers && w.isPointerParameter(v):
		w.Print("*", name)
	default:
		w.put(name)
	}
	if isLoose {
		w.put(")")
	}
}

// argument writes a value between brackets or commas.
func (w *Writer) argument(v ir.Value) {
	least := loose
	if w.Syntax.HasContinuing && w.mayOpenTemplate(v) { // WGSL would read f(a < b, c > d) as a list of templates.
		least = unary
	}
	w.operand(v, least)
}

func (w *Writer) mayOpenTemplate(v ir.Value) bool {
	f := w.at(v)
	if f.name != "" || f.marks&infix == 0 {
		return false
	}
	return f.spelling == "<" || f.precedence == logical && w.mayOpenTemplate(w.Args(v)[1])
}

// definition writes the instruction v itself, whether or not it has a name.
func (w *Writer) definition(v ir.Value) {
	f := w.at(v)
	args := w.Args(v)
	switch {
	case f.marks&infix != 0:
		w.binary(args[0], f.spelling, args[1])
		return
	case f.spelling != "":
		w.template(v, f.spelling)
		return
	}
	switch w.Op(v) {
	case spirv.OpLoad:
		w.operand(args[0], loose)
	case spirv.OpAccessChain:
		w.path(args[0], w.pointee(w.TypeOf(args[0])), args[1:])
	case spirv.OpCompositeExtract:
		w.path(args[0], w.TypeOf(args[0]), args[1:])
	case spirv.OpFunctionCall:
		w.call(args[0], args[1:])
	default:
		panic("text: no spelling for " + w.Op(v).Info().Name)
	}
}

// binary writes an operator with its operands. The left one may be another of the same kind, as in a + b - c.
func (w *Writer) binary(x ir.Value, operator string, y ir.Value) {
	own := precedenceOfOperator(operator)
	right := own + 1
	switch own {
	case bitwise:
		right = unary
	case logical:
		right = relational
	}
	left := right
	isAssociative := own == logical || own == bitwise && len(operator) == 1 // The shifts are not.
	if own >= additive || isAssociative && w.at(x).spelling == operator {
		left = own
	}
	w.operand(x, left)
	w.put(" ")
	w.put(operator)
	w.put(" ")
	w.operand(y, right)
}

// template writes an instruction by filling in the holes of its template.
func (w *Writer) template(v ir.Value, template string) {
	args := w.Args(v)
	depth := w.inConstant
	if depth > 0 { // Only the parts of an aggregate are initializers themselves.
		w.inConstant++
		if t := w.TypeOf(v); !w.IsArray(t) && w.TypeOp(t) != spirv.OpTypeStruct {
			w.inConstant = 0
		}
	}
	before := byte(0) // the last character before the hole that is no blank
	for template != "" {
		if c := template[0]; c != '$' {
			w.out = append(w.out, c)
			if c != ' ' {
				before = c
			}
			template = template[1:]
			continue
		}
		hole := template[1]
		template = template[2:]
		switch {
		case hole == '*':
			for i, a := range args {
				w.separate(i)
				w.argument(a)
			}
		case hole == 't' && template != "" && isDigit(template[0]):
			w.put(w.Type(w.typeOrTypeOf(args[template[0]-'0'])))
			template = template[1:]
		case hole == 't':
			w.put(w.Type(w.TypeOf(v)))
		default:
			w.hole(args[hole-'0'], before, template)
		}
		before = 0
	}
	w.inConstant = depth
}

// hole writes an operand of a template as what stands before and after it needs.
func (w *Writer) hole(v ir.Value, before byte, after string) {
	var next byte
	if after != "" {
		next = after[0]
	}
	opens := before == '(' || before == '[' || before == '{' || before == ',' || before == '='
	closes := next == ')' || next == ']' || next == '}' || next == ',' || next == ';' || next == 0 && before == '='
	isPostfix := next == '.' || next == '['
	switch {
	case v.IsLit():
		w.PrintInt(int64(v.Lit()))
	case opens && closes:
		w.argument(v)
	case isPostfix || before == '-' || before == '&':
		w.operand(v, primary)
	case strings.HasPrefix(after, " ?"), strings.HasPrefix(after, " :"), before == ':':
		w.operand(v, relational)
	default:
		w.operand(v, unary)
	}
}

func (w *Writer) typeOrTypeOf(v ir.Value) ir.Type {
	if ir.OpClass(w.Op(v)) == ir.Declaration {
		return ir.Type(v)
	}
	return w.TypeOf(v)
}

// separate writes the comma before any item of a list but the first.
func (w *Writer) separate(i int) {
	if i > 0 {
		w.put(", ")
	}
}

// path writes a part of a composite of type t, or of what a pointer points to. An index may be a literal.
func (w *Writer) path(base ir.Value, t ir.Type, indices []ir.Value) {
	dot := "."
	if w.at(base).name == Anonymous {
		dot = ""
	} else {
		w.operand(base, primary)
	}
	for _, index := range indices {
		i := uint64(index.Lit())
		isKnown := index.IsLit()
		if !isKnown {
			i, isKnown = w.Known(index)
		}
		switch op := w.TypeOp(t); {
		case op == spirv.OpTypeStruct:
			w.Print(dot, w.Members(t)[i].Name)
		case op == spirv.OpTypeVector && isKnown && i < uint64(w.Parts(t)):
			w.Print(".", laneLetters[i:i+1])
		case isKnown && i <= math.MaxInt32:
			w.put("[")
			w.PrintInt(int64(i))
			w.put("]")
		default:
			w.put("[")
			w.Expression(index)
			w.put("]")
		}
		if w.is(ir.Value(t), wrapped) {
			w.Print(".", WrappedMember)
		}
		dot = "."
		t = w.Part(t, int(i))
	}
}

func (w *Writer) call(function ir.Value, args []ir.Value) {
	w.Print(w.Name(function), "(")
	depth := w.inConstant
	w.inConstant = 0
	for i, a := range args {
		w.separate(i)
		switch {
		case !w.Syntax.HasPointers || !w.isReference(a):
			w.argument(a)
		case w.isPointerParameter(a):
			w.Print(w.Name(a))
		default:
			w.put("&")
			w.operand(a, primary)
		}
	}
	w.inConstant = depth
	w.put(")")
}

// condition writes a Boolean, or its negation.
func (w *Writer) condition(v ir.Value, isNegated bool) {
	for w.at(v).name == "" && w.Op(v) == spirv.OpLogicalNot {
		v = w.Args(v)[0]
		isNegated = !isNegated
	}
	opposite := ""
	if f := w.at(v); f.name == "" && f.marks&infix != 0 {
		opposite = OperatorOf(eval.Opposite(w.Op(v))) // There is none for floats, which may be NaNs.
	}
	switch {
	case !isNegated:
		w.Expression(v)
	case opposite != "":
		w.binary(w.Args(v)[0], opposite, w.Args(v)[1])
	default:
		w.put("!")
		w.operand(v, unary)
	}
}

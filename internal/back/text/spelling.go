package text

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A template is the text of an expression or a statement, in which a '$' starts a hole:
//
//	$0 to $9    an operand; a pointer is written as what it points to
//	$*          all the operands, with commas between
//	$t          the type of the result
//	$t0 to $t9  the type of an operand, or the operand itself if it is a type
//
// An operand that stands alone between brackets or commas is written as it is. Anywhere else it gets parentheses
// unless it needs none. Operands that a template leaves out are not evaluated, and one that it has twice gets a name.

// OpSpelled is an instruction that is nothing but a template with its operands.
const OpSpelled = ir.FirstBackEndOp

// A precedence says how tightly an expression holds together. The languages differ in how they rank the operators on
// bits, and WGSL refuses to mix some, so parentheses are left out only where all agree, and readers do too.
type precedence uint8

const (
	loose precedence = iota // anything else: a conditional, or a template with blanks at its top
	logical
	bitwise
	relational
	additive
	multiplicative
	unary
	primary
)

// As gives v a template as its spelling, and returns v. It keeps the effects of its operation.
func (w *Writer) As(v ir.Value, template string) ir.Value {
	f := w.at(v)
	f.spelling = template
	f.precedence = precedenceOfTemplate(template)
	f.marks |= raised
	return v
}

// AsInitializer is As for a template that is valid only after the '=' of a declaration.
func (w *Writer) AsInitializer(v ir.Value, template string) ir.Value {
	w.mark(v, needsName)
	return w.As(v, template)
}

// WritesOnlyLocals says that a spelled statement changes nothing but the local variables among its operands.
func (w *Writer) WritesOnlyLocals(v ir.Value) { w.mark(v, onlyLocal) }

// AlwaysNest keeps a value from getting a name, for one that means something only where it is used.
func (w *Writer) AlwaysNest(v ir.Value) { w.mark(v, lazy) }

// Operator spells v as a binary operator between its first two operands, and returns v.
func (w *Writer) Operator(v ir.Value, operator string) ir.Value {
	f := w.at(v)
	f.spelling = operator
	f.precedence = precedenceOfOperator(operator)
	f.marks |= raised | infix
	return v
}

// Spell adds an instruction that is a template. If t is 0 it is a statement, and its effects must include Writes.
func (w *Writer) Spell(effects ir.Effects, template string, t ir.Type, args ...ir.Value) ir.Value {
	v := w.As(w.Emit(OpSpelled, t, args...), template)
	w.setEffects(v, effects)
	return v
}

func (w *Writer) setEffects(v ir.Value, effects ir.Effects) {
	w.at(v).effects = effects
	w.mark(v, hasOwnEffects)
}

// effectsOf returns those of an instruction. For a call they are known once its function has been planned.
func (w *Writer) effectsOf(v ir.Value) ir.Effects {
	op := w.Op(v)
	if op == spirv.OpFunctionCall {
		v = w.Args(v)[0]
	}
	if f := w.at(v); f.marks&hasOwnEffects != 0 {
		return f.effects
	}
	return ir.EffectsOf(op)
}

func precedenceOfOperator(operator string) precedence {
	switch operator {
	case "*", "/", "%":
		return multiplicative
	case "+", "-":
		return additive
	case "<", "<=", ">", ">=", "==", "!=":
		return relational
	case "&&", "||":
		return logical
	}
	return bitwise
}

func precedenceOfTemplate(template string) precedence {
	depth := 0
	for i := range strings.LastIndexByte(template, ' ') + 1 {
		switch template[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		case ' ':
			if depth == 0 && template[i-1] != ',' { // A comma at the top is in a list of template arguments.
				return loose
			}
		}
	}
	isCast := strings.HasPrefix(template, "($t)")
	if isCast || template != "" && strings.IndexByte("-!~&*", template[0]) >= 0 {
		return unary
	}
	return primary
}

// operands returns those that an instruction's text has, once for each time that it does. The list is good until the
// next call.
func (w *Writer) operands(v ir.Value) []ir.Value {
	args := w.Args(v)
	f := w.at(v)
	switch {
	case f.marks&infix != 0:
		return args[:2]
	case f.spelling == "":
		return args
	}
	template := f.spelling
	list := w.evaluated[:0]
	for i := 0; i+1 < len(template); i++ {
		switch hole := template[i+1]; {
		case template[i] != '$':
		case hole == '*':
			list = append(list, args...)
		case isDigit(hole):
			list = append(list, args[hole-'0'])
		}
	}
	w.evaluated = list
	return list
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// guardsOperands reports whether an instruction's text may leave an operand unevaluated.
func (w *Writer) guardsOperands(v ir.Value) bool {
	f := w.at(v)
	return f.precedence == logical || f.precedence == loose && f.spelling != ""
}

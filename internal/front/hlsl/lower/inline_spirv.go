package lower

// The vk::ext_ attributes name instructions, capabilities and decorations by their numbers.

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// inlineInstruction lowers the call of a function that stands for one instruction.
func (l *Lowerer) inlineInstruction(e *check.Expr, a *check.Attribute) operand {
	f := e.Function
	op, isKnown := spirv.OpNumbered(a.Text, uint32(a.Numbers[0]))
	if !isKnown || !mayBeInline(op) {
		l.unsupported("the inline instruction " + strconv.Itoa(a.Numbers[0]))
	}
	l.require(&f.Declared)
	args := make([]ir.Value, len(e.Args))
	for i, p := range parameters(f) {
		x := l.expr(e.Args[i])
		switch {
		case p.Attribute("vk::ext_reference") != nil:
			if x.form != inMemory || x.parent != nil && x.parent.form != inDescriptor {
				l.failHere("the argument for a parameter with 'vk::ext_reference' must be a variable")
			}
			args[i] = l.withPointer(x, 0, func(pointer ir.Value) ir.Value { return pointer })
		case x.form == inAddress:
			args[i] = l.b.Access(x.parent.v, x.parent.path...)
		case p.Attribute("vk::ext_literal") != nil:
			args[i] = l.literal(l.load(x))
		case x.t.Handles > 0:
			l.unsupported("passing a resource to an inline instruction")
		default:
			args[i] = l.load(x)
		}
	}
	l.at(e.Span)
	t := ir.Type(0)
	if op.Info().HasType {
		t = l.typeOf(e.Type)
	} else if e.Type.Kind != check.VoidKind {
		l.failHere("%s has no result, so its function must return void", op.Info().Name)
	}
	v := l.unfolded(op, t, args...)
	if err := l.b.CheckInstruction(v); err != nil {
		l.failHere("this %s is wrong: %v", op.Info().Name, err)
	}
	return operand{t: e.Type, v: v}
}

// mayBeInline reports whether an instruction can stand among those of a function, and needs no knowledge of layouts.
func mayBeInline(op spirv.Op) bool {
	switch ir.OpClass(op) {
	case ir.Declaration, ir.Constant, ir.SpecConstant, ir.Annotation, ir.Unstructured:
		return false
	case ir.Memory:
		return op == spirv.OpLoad || op == spirv.OpStore
	}
	return !ir.IsTerminator(op)
}

func (l *Lowerer) literal(v ir.Value) ir.Value {
	if !l.b.IsConstant(v) || l.b.Parts(l.b.TypeOf(v)) > 0 || l.b.Lane(v, 0).Bits > ir.MaxLiteral {
		l.unsupported("a literal operand that is not a constant of 31 bits")
	}
	return ir.Lit(uint32(l.b.Lane(v, 0).Bits))
}

// require adds the capabilities that attributes ask for. Their extensions come with them.
func (l *Lowerer) require(d *check.Declared) {
	for _, a := range d.Attributes {
		switch a.Name {
		case "vk::ext_capability":
			l.needEnumerant(spirv.KindCapability, a.Numbers[0])
			l.b.Require(spirv.Capability(a.Numbers[0]))
		case "vk::ext_extension":
			l.b.PreferredExtensions = append(l.b.PreferredExtensions, a.Text)
		}
	}
}

func (l *Lowerer) needEnumerant(kind spirv.Kind, value int) *spirv.Enumerant {
	known := kind.Enumerant(uint32(value))
	if known == nil || known.Name == "" {
		l.unsupported("the " + strings.ToLower(kind.String()) + " " + strconv.Itoa(value))
	}
	return known
}

func (l *Lowerer) decorateAsWritten(v ir.Value, d *check.Declared) {
	l.require(d)
	for _, a := range d.Attributes {
		if a.Name != "vk::ext_decorate" {
			continue
		}
		if n := len(l.needEnumerant(spirv.KindDecoration, a.Numbers[0]).Parameters); n > 1 || n != len(a.Numbers)-1 {
			l.unsupported("a decoration with these operands")
		}
		l.b.Decorate(v, spirv.Decoration(a.Numbers[0]), uint32(a.Numbers[len(a.Numbers)-1]))
	}
}

func (l *Lowerer) declaredBuiltIn(v *check.Variable) operand {
	input := v.Attribute("vk::ext_builtin_input")
	number := cmp.Or(input, v.Attribute("vk::ext_builtin_output")).Numbers[0]
	l.needEnumerant(spirv.KindBuiltIn, number)
	l.require(&v.Declared)
	class := spirv.StorageClassOutput
	if input != nil {
		class = spirv.StorageClassInput
	}
	pointer := l.builtIn(spirv.BuiltIn(number), class, l.typeOf(v.Type))
	if t, _ := l.b.Pointee(l.b.TypeOf(pointer)); t != l.typeOf(v.Type) {
		l.unsupported("one built-in with two types")
	}
	x := l.variable(v.Type, pointer)
	if l.Interpolates && input != nil && v.Type.Scalar.IsFloat() {
		x.varying = &varying{id: l.tick(), t: v.Type, stored: v.Type, variable: pointer}
	}
	return x
}

func (l *Lowerer) executionMode(e *check.Expr) {
	args := l.values(e, e.Args)
	kind := int(l.b.Int(args[0]))
	if len(l.needEnumerant(spirv.KindExecutionMode, kind).Parameters) != len(args)-1 {
		l.failHere("the execution mode %d does not take these operands", kind)
	}
	for i, arg := range args {
		if e.Name == "ext_execution_mode" {
			args[i] = l.literal(arg)
		} else if !l.isFixed(arg) {
			l.failHere("the operand of an execution mode must be a constant")
		}
	}
	l.addMode(spirv.ExecutionMode(kind), args[1:]...)
}

// unescape returns the text that a string literal stands for.
func unescape(text string) string {
	if plain, err := strconv.Unquote(`"` + text + `"`); err == nil {
		text = plain
	}
	text, _, _ = strings.Cut(text, "\x00")
	return strings.ToValidUTF8(text, "\uFFFD")
}

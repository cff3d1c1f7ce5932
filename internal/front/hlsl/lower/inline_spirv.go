package lower

// The vk::ext_ attributes name instructions, capabilities and decorations by their numbers.

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// inlineInstruction lowers the call of a function that stands for one instruction.
func (l *Lowerer) inlineInstruction(e *check.Expr, a *check.Attribute) operand {
	f := e.Function
	op, isKnown := spirv.OpNumbered(a.Text, uint32(a.Numbers[0]))
	if !isKnown || !mayBeInline(op) && op != spirv.OpConstant {
		l.unsupported("the inline instruction " + strconv.Itoa(a.Numbers[0]))
	}
	l.require(&f.Declared)
	args := make([]ir.Value, len(e.Args))
	for i, p := range parameters(f) {
		args[i] = l.inlineOperand(e.Args[i], p)
	}
	l.at(e.Span)
	t := ir.Type(0)
	if op.Info().HasType {
		t = l.typeOf(e.Type)
	} else if e.Type.Kind != check.VoidKind {
		l.failHere("%s has no result, so its function must return void", op.Info().Name)
	}

	switch {
	case op == spirv.OpConstant:
		return operand{t: e.Type, v: l.inlineConstant(t, args)}
	case e.Type.Handles > 0:
		l.unsupported("an inline instruction that gives a resource")
	case op == spirv.OpLoad && l.pointsToTwin(args, e.Type):
		v := l.checked(op, l.layoutOf(e.Type, l.physicalLayout()).t, args)
		return operand{t: e.Type, v: l.fromStored(v, e.Type, l.physicalLayout())}
	case op == spirv.OpStore && len(args) > 1 && !args[1].IsLit() && l.pointsToTwin(args, e.Args[1].Type):
		stored, _ := l.b.Pointee(l.b.TypeOf(args[0]))
		args[1] = l.toStored(stored, args[1], e.Args[1].Type, l.physicalLayout())
	}
	v := l.checked(op, t, args)
	if t != 0 {
		l.decorateAsWritten(v, &f.Declared)
	}
	return operand{t: e.Type, v: v}
}

// checked adds an instruction that a shader spells, and fails if that is wrong.
func (l *Lowerer) checked(op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	l.b.HasInlineSPIRV = true
	v := l.unfolded(op, t, args...)
	if err := l.b.CheckInstruction(v); err != nil {
		l.failHere("this %s is wrong: %v", op.Info().Name, err)
	}
	return v
}

// inlineOperand returns what an argument is in an inline instruction.
func (l *Lowerer) inlineOperand(arg *check.Expr, p *check.Variable) ir.Value {
	x := l.expr(arg)
	isReference := p.Attribute("vk::ext_reference") != nil
	switch {
	case x.t.Handles > 0:
		return l.inlineResource(l.pinned(x), isReference)
	case isReference && x.form == inValue && arg.Root() != nil: // It is const, so a copy will do.
		return l.spill(x).v
	case isReference:
		isSimple := x.parent == nil || x.parent.form == inDescriptor
		if x.form != inMemory || !isSimple {
			l.failHere("the argument for a parameter with 'vk::ext_reference' must be a variable")
		}
		return l.withPointer(x, 0, func(pointer ir.Value) ir.Value { return pointer })
	case x.form == inAddress:
		return l.b.Access(x.parent.v, x.parent.path...)
	case p.Attribute("vk::ext_literal") != nil:
		return l.literal(l.load(x))
	}
	return l.load(x)
}

// inlineResource returns a texture, a sampler or an acceleration structure, or the pointer to one.
func (l *Lowerer) inlineResource(x operand, isReference bool) ir.Value {
	if !isHandle(x.t) || x.form != inDescriptor || x.origins[0].bindings[0].elements != nil {
		l.unsupported("passing a buffer, or one of several resources, to an inline instruction")
	}
	return l.withDescriptor(x, 0, func(d descriptor) ir.Value {
		if isReference {
			return l.chain(d, l.variableOf(d.binding))
		}
		return l.loadDescriptor(d)
	})
}

func (l *Lowerer) inlineConstant(t ir.Type, args []ir.Value) ir.Value {
	op := l.b.TypeOp(t)
	if len(args) != 1 || !args[0].IsLit() || op != spirv.OpTypeInt && op != spirv.OpTypeFloat {
		l.failHere("OpConstant takes one literal, and gives a number")
	}
	return l.b.Const(t, uint64(args[0].Lit()))
}

// pointsToTwin reports whether the first operand is a physical pointer to t as it is laid out in memory.
func (l *Lowerer) pointsToTwin(args []ir.Value, t *check.Type) bool {
	if len(args) == 0 || args[0].IsLit() || l.b.TypeOp(l.b.TypeOf(args[0])) != spirv.OpTypePointer {
		return false
	}
	pointee, class := l.b.Pointee(l.b.TypeOf(args[0]))
	return class == spirv.StorageClassPhysicalStorageBuffer && pointee == l.layoutOf(t, l.physicalLayout()).t
}

// mayBeInline reports whether an instruction can stand among those of a function, and needs no knowledge of layouts.
func mayBeInline(op spirv.Op) bool {
	switch ir.OpClass(op) {
	case ir.Declaration, ir.Constant, ir.SpecConstant, ir.Annotation, ir.Unstructured:
		return false
	case ir.Memory:
		return op == spirv.OpLoad || op == spirv.OpStore
	}
	return !ir.IsTerminator(op) && op != spirv.OpNop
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
	l.b.HasInlineSPIRV = true
	known := kind.Enumerant(uint32(value))
	if known == nil || known.Name == "" {
		l.unsupported("the " + strings.ToLower(kind.String()) + " " + strconv.Itoa(value))
	}
	return known
}

func (l *Lowerer) decorateAsWritten(v ir.Value, d *check.Declared) { l.decoratePart(v, ir.Whole, d) }

// decoratePart adds what the attributes of a declaration spell to a value, or to a member of a type.
func (l *Lowerer) decoratePart(v ir.Value, member int, d *check.Declared) {
	l.require(d)
	for i := range d.Attributes {
		a := &d.Attributes[i]
		if !a.IsDecoration() || member != ir.Whole && isOffset(a) {
			continue
		}
		kind := spirv.Decoration(a.Numbers[0])
		params := l.needEnumerant(spirv.KindDecoration, a.Numbers[0]).Parameters
		isWritable := len(params) == 0 || len(params) == 1 && a.Name == attributeFor(params[0].Kind)
		if !isWritable || len(params) != len(a.Args)-1 {
			source.Abortf(source.Unsupported, a.Span, "a decoration with these operands is not supported")
		}
		switch {
		case a.Name == "vk::ext_decorate" || len(params) == 0:
			d := ir.Decoration{Target: v, Member: int32(member), Kind: kind, Arg: uint32(a.Numbers[len(a.Numbers)-1])}
			l.b.Decorations = append(l.b.Decorations, d)
		case a.Name == "vk::ext_decorate_string":
			l.b.Attach(v, member, kind, l.b.NewString(unescape(a.Text)))
		default:
			l.b.Attach(v, member, kind, l.fixedValue(a.Args[1]))
		}
	}
}

// attributeFor names the attribute that gives a decoration an operand of some kind.
func attributeFor(kind spirv.Kind) string {
	switch {
	case kind == spirv.KindLiteralString:
		return "vk::ext_decorate_string"
	case kind.Category() == spirv.ID:
		return "vk::ext_decorate_id"
	}
	return "vk::ext_decorate"
}

func isOffset(a *check.Attribute) bool {
	return a.Name == "vk::ext_decorate" && len(a.Numbers) == 2 && a.Numbers[0] == int(spirv.DecorationOffset)
}

// fixedValue returns the constant or specialization constant that an operand of a decoration must be.
func (l *Lowerer) fixedValue(e *check.Expr) (v ir.Value) {
	if e.Type.IsNumeric() {
		l.inFunction(&ir.Func{}, func() { v = l.value(e) })
	}
	if v == 0 || !l.isFixed(v) {
		source.Abortf(source.Unsupported, e.Span, "an operand of a decoration that is not constant is not supported")
	}
	return v
}

func (l *Lowerer) declaredBuiltIn(v *check.Variable) operand {
	number, isInput := v.BuiltIn()
	l.needEnumerant(spirv.KindBuiltIn, number)
	l.require(&v.Declared)
	class := spirv.StorageClassOutput
	if isInput {
		class = spirv.StorageClassInput
	}
	pointer := l.builtIn(spirv.BuiltIn(number), class, l.typeOf(v.Type))
	if t, _ := l.b.Pointee(l.b.TypeOf(pointer)); t != l.typeOf(v.Type) {
		l.unsupported("one built-in with two types")
	}
	x := l.variable(v.Type, pointer)
	if l.Interpolates && isInput && v.Type.Scalar.IsFloat() {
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

package luv

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// An expression is checked and built in one step: each method takes a form, appends the instructions that compute it to
// the shader's function, and returns its value. A call to a function does the same for the function's body, with the
// parameters bound to the operands' values. So there are no calls in the IR, and a function is checked anew for the
// types and quantities of each call.

// expression checks a form and adds the instructions that compute it.
func (c *compiler) expression(f form) value {
	v := c.bindable(f)
	if v.sampling {
		c.fail(f, "what project-sample gives can be used only through a swizzle of one of its groups")
	}
	return v
}

// bindable is expression for a place that takes the result of project-sample too.
func (c *compiler) bindable(f form) (v value) {
	c.addSteps(f, 1)
	switch f.kind {
	case numberForm:
		v = c.literal(c.numbers[f.index], f)
	case symbolForm:
		v = c.reference(f)
	default:
		c.enter(f)
		if op, fn := c.callee(f); fn != nil {
			v = c.inline(f, fn, (*compiler).bindable, (*compiler).block)
		} else {
			v = c.operation(op, f)
		}
		c.leave()
	}
	if c.m.Mapped != nil && v.isWorthDescribing() {
		c.m.Describe(v.id, source.Range{Span: f.span, Quantity: c.describe(v.meaning)})
	}
	return v
}

// isWorthDescribing reports whether a source map should tell a meaning. That of a mere literal is left out.
func (m meaning) isWorthDescribing() bool {
	hasQuantity := m.spec.exists() && (m.checked || m.spec != plainNumber)
	return hasQuantity || m.layout != 0
}

// block is bindable for a place that takes a let* too.
func (c *compiler) block(f form) value {
	if c.head(f) != "let*" {
		return c.bindable(f)
	}
	mark := len(c.scope.bindings)
	v := c.bindable(c.onlyResult(f, c.bindAll(f, (*compiler).bindable)))
	c.unbind(mark)
	return v
}

// float returns the IR's constant for a :float.
func (c *compiler) float(f float64) ir.Value {
	return c.m.Const(c.irType(floatType), uint64(math.Float32bits(float32(f))))
}

// literal returns the value of a number in a shader, which is always a :float.
func (c *compiler) literal(n number, at form) value {
	rounded := c.floatNumber(n.float(single), single, at)
	return value{id: c.float(rounded.f), typ: floatType, meaning: meaning{spec: plainNumber}, literal: true}
}

// reference returns the value of a symbol: a binding, something that the shader declares, a knob or a constant.
func (c *compiler) reference(f form) value {
	name := symbol(f.index)
	if b := c.lookup(name); b != nil {
		if b.global == 0 {
			return b.value
		}
		return c.read(&c.shader.globals[b.global-1], f)
	}
	if k := c.defined.knobs.get(name); k != nil {
		v := c.literal(k.value, f)
		stated := c.parseStated(c.properties(k.meaning, c.list(k.meaning, "keys and values"), specKeys))
		if s := c.completeSpec(stated, 0, k.meaning); s.exists() {
			v.spec = s
		}
		return v
	}
	n, ok := c.constant(f)
	if !ok {
		c.failForName(f)
	}
	return c.literal(n, f)
}

// constant returns the number that a form is, or that it names as a constant which nothing hides.
func (c *compiler) constant(f form) (number, bool) {
	if name := symbol(f.index); f.kind == symbolForm && c.lookup(name) == nil && c.defined.knobs.get(name) == nil {
		if v := c.defined.variables.get(name); v != nil && v.constant {
			f = v.value
		} else if c.text(f) == "pi" {
			return number{precision: double, f: math.Pi}, true
		}
	}
	if f.kind != numberForm {
		return number{}, false
	}
	return c.numbers[f.index], true
}

// callee returns the operator, whose operands it has counted, or else the function that a list starts with.
func (c *compiler) callee(f form) (*operator, *function) {
	if f.count == 0 {
		c.fail(f, "expected an expression, not %s", c.quote(f))
	}
	head := c.forms[f.index]
	if head.kind != symbolForm {
		c.fail(f, "a call starts with the name of an operator or a function, not %s", c.quote(head))
	}
	op := c.operatorNamed(symbol(head.index))
	fn := c.defined.functions.get(symbol(head.index))
	isOperator := op != nil && (fn == nil || !op.replaceable)
	switch {
	case isOperator && (!op.abstraction || len(c.scope.calls) == 0):
		c.checkOperandCount(f, op.name, op.least, op.most)
		return op, nil
	case fn != nil && fn.kind != abstraction:
		return nil, fn
	case fn != nil || op != nil:
		c.fail(f, "%s is an abstraction, which is expanded in a shader's body but not in a function", c.quote(head))
	case c.text(head) == "let*":
		c.fail(f, "let* can stand only as the whole body of a shader or a function, or as the whole update of a fold")
	case isStatement(c.text(head)):
		c.fail(f, "%s is a statement, and gives no value", c.quote(head))
	}
	names := c.spell(c.defined.functions.names)
	for i := range operators {
		names = append(names, operators[i].name)
	}
	c.failUnknown(head.at(f), "operator or function", names)
	return nil, nil
}

// at directs the builder to the form that the next instructions come from.
func (c *compiler) at(f form) *ir.Builder {
	c.b.At = c.m.Place(f.span)
	return &c.b
}

// choiceMeaning returns the meaning of an if, whose arms must agree.
func (c *compiler) choiceMeaning(f form, args []value) meaning {
	m := args[1].meaning
	c.needAgreement(f, "the arms of 'if'", m, args[2].meaning)
	m.checked = m.checked || args[2].checked
	return m
}

// choice is an if, which computes both arms.
func (c *compiler) choice(f form, args []value) value {
	test := args[0]
	x := args[1]
	y := args[2]
	c.needType(f, "the test of 'if'", test, boolType)
	switch {
	case x.typ != y.typ:
		c.fail(f, "the arms of 'if' must have one type, but are a %v and a %v", x.typ, y.typ)
	case x.typ.isResource():
		c.fail(f, "'if' cannot choose between resources")
	}
	v := value{typ: x.typ, meaning: c.choiceMeaning(f, args)}
	b := &c.b
	if x.typ.class == matrixClass {
		v.id = b.Columns(c.irType(x.typ), func(i int) ir.Value {
			return b.Select(test.id, b.Extract(x.id, i), b.Extract(y.id, i))
		})
	} else {
		v.id = b.Select(test.id, x.id, y.id)
	}
	return v
}

// needType checks that a value has a type; what names the value in the message.
func (c *compiler) needType(f form, what string, v value, want typ) {
	if v.typ == want {
		return
	}
	d := c.errorf(f, "%s must be a %v, not a %v", what, want, v.typ)
	wantsScalar := want.isNumeric() && want.lanes == 1
	if v.literal && v.typ == floatType && wantsScalar {
		d.Hintf("every number is a :float; (%s N) converts one", want.String()[1:])
	}
	panic(d)
}

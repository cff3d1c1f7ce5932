package luv

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
)

type functionKind uint8

const (
	shaderFunction functionKind = iota
	arithmeticFunction
	abstraction
)

// A function is a definition with parameters. The three kinds share one namespace.
type function struct {
	kind       functionKind
	name       form
	parameters []form // their names
	specs      []spec // of an arithmetic function's parameters
	rest       bool   // whether an abstraction's last parameter takes the remaining operands
	body       form
	active     bool // whether it is being inlined
}

// defineFunction records a function or an abstraction. Only an arithmetic function's body is checked now.
func (c *compiler) defineFunction(f form, kind functionKind) {
	items := c.items(f)
	isDocumented := len(items) == 5 && items[3].kind == stringForm
	if len(items) != 4 && !isDocumented {
		c.fail(f, `expected (%s NAME (PARAMETER...) ["DOCUMENTATION"] BODY), whose body is one form`, c.head(f))
	}
	name := c.variableName(items[1])
	fn := function{kind: kind, name: items[1], parameters: c.list(items[2], "parameters"), body: items[len(items)-1]}
	switch n := len(fn.parameters); {
	case kind == arithmeticFunction:
		fn.parameters, fn.specs = c.arithmeticParameters(fn.parameters)
	case kind == abstraction && n > 1 && c.text(fn.parameters[n-2]) == "&rest":
		fn.parameters = append(slices.Clone(fn.parameters[:n-2]), fn.parameters[n-1])
		fn.rest = true
	}
	mark := len(c.scope.bindings)
	for i, p := range fn.parameters {
		switch name := c.variableName(p); {
		case c.text(p)[0] == '&':
			c.fail(p,
				"%s cannot stand here: the only such marker is '&rest', before the last parameter of an abstraction",
				c.quote(p))
		case c.lookup(name) != nil:
			c.fail(p, "there are two parameters named %s", c.quote(p))
		case kind == arithmeticFunction:
			c.bind(name, value{meaning: declared(fn.specs[i], 0)})
		default:
			c.bind(name, value{})
		}
	}
	if kind == arithmeticFunction {
		c.scope.makesNoCode = true
		c.expressionMeaning(fn.body)
		c.scope.makesNoCode = false
	}
	c.unbind(mark)
	c.defined.functions.set(name, fn)
	c.defined.hasAbstractions = c.defined.hasAbstractions || kind == abstraction
}

// A call is one that is being inlined.
type call struct {
	at       form
	function *function
}

// inline evaluates a call's operands and then, with the parameters alone in scope, the function's body.
func (c *compiler) inline(f form, fn *function, operand, body func(*compiler, form) value) value {
	if fn.active {
		c.fail(f, "%s calls itself, and a function cannot, since it is inlined", c.quote(fn.name))
	}
	c.checkOperandCount(f, c.text(fn.name), len(fn.parameters), len(fn.parameters))
	base := len(c.scope.stack)
	args := c.operands(c.items(f)[1:], operand)
	mark := len(c.scope.bindings)
	floor := c.scope.firstVisible
	c.scope.firstVisible = mark
	for i, p := range fn.parameters {
		c.bind(symbol(p.index), args[i])
	}
	c.scope.stack = c.scope.stack[:base]
	c.scope.calls = append(c.scope.calls, call{at: f, function: fn})
	fn.active = true
	result := c.inlinedBody(f, fn, body)
	c.scope.calls = c.scope.calls[:len(c.scope.calls)-1]
	fn.active = false
	c.scope.firstVisible = floor
	c.unbind(mark)
	result.literal = false
	return result
}

// noteCalls tells through which calls an error was reached, innermost first, without the middle of a long chain.
func (c *compiler) noteCalls(d *source.Diagnostic) {
	for i, call := range slices.Backward(c.scope.calls) {
		if i < maxCallNotes/2 || i >= len(c.scope.calls)-maxCallNotes/2 {
			d.Notef(call.at.span, "in this call of %s", c.quote(call.function.name))
		}
	}
}

package luv

import (
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/elementary"
	"github.com/spindle-gpu/spindle/internal/source"
)

// This file is a very small Lisp, which the compiler runs for definitions, abstractions and #. forms. It takes a form
// and gives a form. It has variables, quotation, lists and arithmetic, but no functions of the user's own, so every
// evaluation ends. With +n+ defined as 4,
//
//	`(:array :float ,(* 2 +n+))
//
// gives (:array :float 8).

// A variable is what defconstant, defparameter or defvar defines.
type variable struct {
	value    form
	constant bool // whether shaders see it
}

// An argument is an operand of the abstraction that is being expanded.
type argument struct {
	name  symbol
	value form
}

// evaluate returns the value of a constant expression.
func (c *compiler) evaluate(f form) form {
	c.addSteps(f, 1)
	if f.kind == symbolForm {
		return c.variableValue(f)
	}
	if f.count == 0 {
		return f
	}
	c.enter(f)
	defer c.leave()
	items := c.items(f)
	switch c.head(f) {
	case quoteMark:
		return c.itemsBetween(f, 2, 2, "(quote FORM)")[1]
	case backquoteMark:
		return c.template(c.itemsBetween(f, 2, 2, "a form after the backquote")[1], 1)
	case "list", "append":
		mark := len(c.pending)
		for _, item := range items[1:] {
			c.gather(c.evaluate(item), c.head(f) == "append")
		}
		return c.finishList(mark, f.span)
	}
	return c.newNumber(c.calculate(f), f.span)
}

// variableValue returns the value of a symbol: an abstraction's argument, a variable, pi or t.
func (c *compiler) variableValue(f form) form {
	name := symbol(f.index)
	c.addSteps(f, len(c.defined.arguments)/8)
	if i := slices.IndexFunc(c.defined.arguments, func(a argument) bool { return a.name == name }); i >= 0 {
		return c.defined.arguments[i].value
	}
	switch v := c.defined.variables.get(name); {
	case v != nil:
		return v.value.at(f)
	case c.text(f) == "pi":
		return c.newNumber(number{precision: double, f: math.Pi}, f.span)
	case c.text(f) != "t":
		c.failUnknown(f, "variable", c.spell(c.defined.variables.names))
	}
	return f
}

// gather adds a value, or else its items, to the list that is being built.
func (c *compiler) gather(value form, splice bool) {
	if splice {
		c.pending = append(c.pending, c.list(value, "forms to join")...)
	} else {
		c.pending = append(c.pending, value)
	}
}

// template fills in a form that stands inside some backquotes.
func (c *compiler) template(f form, backquotes int) form {
	c.addSteps(f, 1)
	if f.count == 0 {
		return f
	}
	c.enter(f)
	defer c.leave()
	switch head := c.head(f); {
	case f.count != 2:
	case head == backquoteMark:
		backquotes++
	case head == commaMark && backquotes == 1:
		return c.evaluate(c.items(f)[1])
	case head == spliceMark && backquotes == 1:
		c.fail(f, "',@' can stand only inside a list")
	case head == commaMark, head == spliceMark:
		backquotes--
	}
	mark := len(c.pending)
	for _, item := range c.items(f) {
		if backquotes == 1 && item.count == 2 && c.head(item) == spliceMark {
			c.gather(c.evaluate(c.items(item)[1]), true)
		} else {
			c.gather(c.template(item, backquotes), false)
		}
	}
	return c.finishList(mark, f.span)
}

func (c *compiler) evaluateNumber(f form) number {
	value := c.evaluate(f)
	if value.kind != numberForm {
		c.fail(f, "expected a number, not %s", c.quote(value))
	}
	return c.numbers[value.index]
}

// calculate evaluates a call of a function on numbers.
func (c *compiler) calculate(f form) number {
	name := c.head(f)
	operands := c.items(f)[1:]
	takes := func(least, most int) number {
		c.checkOperandCount(f, name, least, most)
		return c.evaluateNumber(operands[0])
	}
	switch name {
	case "+", "-", "*", "/":
		return c.combineAll(f)
	case "min", "max":
		return c.extremum(f)
	case "abs":
		n := takes(1, 1)
		if n.sign() < 0 || math.Signbit(n.f) {
			return c.combine('*', number{f: -1}, n, f)
		}
		return n
	case "sqrt":
		return c.irrational(math.Sqrt, takes(1, 1), f)
	case "sin":
		return c.irrational(elementary.Sin, takes(1, 1), f)
	case "cos":
		return c.irrational(elementary.Cos, takes(1, 1), f)
	case "expt":
		return c.power(takes(2, 2), c.evaluateNumber(operands[1]), f)
	case "ash":
		return c.shift(takes(2, 2), c.evaluateNumber(operands[1]), f)
	case "float":
		n := takes(1, 2)
		p := max(n.precision, single)
		if len(operands) == 2 {
			p = c.evaluateNumber(operands[1]).precision
			if p == exact {
				c.fail(f, "the second operand of 'float' must be a float")
			}
		}
		return c.floatNumber(n.float(p), p, f)
	}
	if head := c.items(f)[0]; head.kind != symbolForm {
		panic(c.errorf(f, "a call starts with the name of a function, not %s", c.quote(head)).
			Hintf("to get the list itself, put ' before it"))
	}
	panic(c.log.Addf(source.Unsupported, f.span, "the Lisp function %s is not supported in a constant expression",
		source.Quote(name)))
}

// combineAll evaluates a call of +, -, * or / on any number of operands, from the left.
func (c *compiler) combineAll(f form) number {
	name := c.head(f)
	operands := c.items(f)[1:]
	if name == "-" || name == "/" {
		c.checkOperandCount(f, name, 1, many)
	}
	// A lone operand is combined with the identity, so (/ 4) is 1/4.
	var result number
	switch {
	case len(operands) > 1:
		result = c.evaluateNumber(operands[0])
		operands = operands[1:]
	case name == "-": // Zero less zero would lose the sign.
		return c.combine('*', number{f: -1}, c.evaluateNumber(operands[0]), f)
	case name == "*" || name == "/":
		result.f = 1
	}
	for _, operand := range operands {
		result = c.combine(name[0], result, c.evaluateNumber(operand), f)
	}
	return result
}

// extremum evaluates a call of min or max. Of equal operands it gives the first.
func (c *compiler) extremum(f form) number {
	name := c.head(f)
	operands := c.items(f)[1:]
	c.checkOperandCount(f, name, 1, many)
	better := 1 // as Cmp says it
	if name == "min" {
		better = -1
	}
	result := c.evaluateNumber(operands[0])
	for _, operand := range operands[1:] {
		if n := c.evaluateNumber(operand); n.rat().Cmp(result.rat()) == better {
			result = n
		}
	}
	return result
}

// irrational applies a function whose result is a float even for an exact argument.
func (c *compiler) irrational(function func(float64) float64, n number, at form) number {
	p := max(n.precision, single)
	return c.floatNumber(function(n.float(double)), p, at)
}

// checkOperandCount holds a call to its number of operands.
func (c *compiler) checkOperandCount(f form, name string, least, most int) {
	switch n := int(f.count) - 1; {
	case least <= n && n <= most:
	case least == most:
		c.fail(f, "%s takes %s, not %d", source.Quote(name), source.Count(least, "operand"), n)
	case n < least:
		c.fail(f, "%s takes at least %s, not %d", source.Quote(name), source.Count(least, "operand"), n)
	default:
		c.fail(f, "%s takes at most %s, not %d", source.Quote(name), source.Count(most, "operand"), n)
	}
}

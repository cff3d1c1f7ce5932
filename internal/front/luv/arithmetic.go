package luv

// An arithmetic function's body is checked where it is defined, for quantities alone, so that a mistake such as
//
//	(define-arithmetic-function wrong ((d :unit :metre) (t :unit :second)) (+ d t))
//
// is reported even if nothing calls it. The walk here mirrors that of expression.go and applies the same rules, but its
// values have no type and no instruction.

// arithmeticParameters splits declarations into their names and their specs.
func (c *compiler) arithmeticParameters(declarations []form) (names []form, specs []spec) {
	for _, d := range declarations {
		items := []form{d}
		if d.kind == listForm {
			items = c.itemsBetween(d, 1, many, "(PARAMETER MEANING...)")
		}
		p := c.properties(d, items[1:], specKeys, tensorOrderKey)
		names = append(names, items[0])
		specs = append(specs, c.completeSpec(c.parseStated(p), c.tensorOrder(p, 0), d))
	}
	return names, specs
}

// expressionMeaning checks the quantities in a form, and returns a value that has only a meaning.
func (c *compiler) expressionMeaning(f form) (v value) {
	c.addSteps(f, 1)
	switch f.kind {
	case numberForm:
		return value{meaning: meaning{spec: plainNumber}, literal: true}
	case symbolForm:
		b := c.lookup(symbol(f.index))
		if b == nil {
			panic(c.errorf(f, "unknown name %s: an arithmetic function sees only its own names", c.quote(f)).
				Hintf("#.NAME reads the value of a constant"))
		}
		return b.value
	}
	c.enter(f)
	defer c.leave()
	mark := len(c.scope.bindings)
	if c.head(f) == "let*" {
		defer c.unbind(mark)
		return c.expressionMeaning(c.onlyResult(f, c.bindAll(f, (*compiler).expressionMeaning)))
	}
	op, fn := c.callee(f)
	if fn != nil && fn.kind == arithmeticFunction {
		return c.inline(f, fn, (*compiler).expressionMeaning, (*compiler).calledMeaning)
	}
	if fn != nil || !op.arithmetic {
		c.fail(f, "an arithmetic function cannot use %s", c.quote(c.items(f)[0]))
	}
	operands := c.items(f)[1:]
	base := len(c.scope.stack)
	switch op.shape {
	case foldShape:
		return c.foldMeaning(f)
	case quantityShape, assumeShape, interpretShape, representationShape, convertUnitShape:
		v.meaning, _ = c.crossBoundary(op, f, c.expressionMeaning(operands[0]))
	case ifShape:
		v.meaning = c.choiceMeaning(f, c.operands(operands, (*compiler).expressionMeaning))
	default:
		v.meaning = c.derive(op, f, c.operands(operands, (*compiler).expressionMeaning))
	}
	c.scope.stack = c.scope.stack[:base]
	return v
}

// calledMeaning is expressionMeaning for the body of the innermost call, whose parameters have just been bound.
func (c *compiler) calledMeaning(body form) value {
	call := c.scope.calls[len(c.scope.calls)-1]
	for i, want := range call.function.specs {
		if got := c.scope.bindings[c.scope.firstVisible+i].value; want.exists() && got.checked && got.spec != want {
			c.scope.calls = c.scope.calls[:len(c.scope.calls)-1]
			c.fail(call.at, "the parameter %s is %s, but is given %s",
				c.quote(call.function.parameters[i]), c.describeSpec(want), c.describeSpec(got.spec))
		}
	}
	return c.expressionMeaning(body)
}

// foldMeaning checks the quantities in a counted-fold, whose state must keep its meaning.
func (c *compiler) foldMeaning(f form) value {
	fold := c.parseFold(f)
	mark := len(c.scope.bindings)
	c.expressionMeaning(fold.count)
	state := value{meaning: c.expressionMeaning(fold.initial).meaning}
	c.bind(symbol(fold.index.index), value{meaning: meaning{spec: plainNumber}})
	c.bind(symbol(fold.state.index), state)
	if !fold.until.isNil() {
		c.expressionMeaning(fold.until)
	}
	c.needAgreement(f, foldParts, state.meaning, c.expressionMeaning(fold.update).meaning)
	c.unbind(mark)
	return state
}

package luv

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// fold builds a counted-fold as a loop with two Params, the index and the state:
//
//	loop (index = 0, state = initial) {
//		if index >= count || until { break with state }
//		repeat with (index + 1, update)
//	}
type fold struct{ index, count, state, initial, until, update form }

const foldParts = "the initial value and the update of a fold"

// parseFold takes a counted-fold apart.
func (c *compiler) parseFold(f form) fold {
	operands := c.items(f)[1:]
	header := c.items(operands[0])
	hasUntil := len(header) == 6 && header[4].kind == keywordForm && c.text(header[4]) == "until"
	if len(header) != 4 && (!hasUntil || header[5].isNil()) {
		c.fail(f, "expected (counted-fold (INDEX COUNT STATE INITIAL [:until TEST]) UPDATE)")
	}
	if c.variableName(header[0]) == c.variableName(header[2]) {
		c.fail(f, "the index and the state of a fold need different names")
	}
	parts := fold{index: header[0], count: header[1], state: header[2], initial: header[3], update: operands[1]}
	if hasUntil {
		parts.until = header[5]
	}
	return parts
}

func (c *compiler) fold(f form) value {
	fold := c.parseFold(f)
	mark := len(c.scope.bindings)
	count := c.expression(fold.count)
	state := c.expression(fold.initial).plain()
	index := value{typ: count.typ}
	reached := spirv.OpUGreaterThanEqual
	add := spirv.OpIAdd
	switch {
	case count.typ == floatType:
		index.spec = plainNumber
		reached = spirv.OpFUnordGreaterThanEqual
		add = spirv.OpFAdd
	case count.typ != uintType:
		c.fail(f, "the count of a fold must be a :float or a :uint, not a %v", count.typ)
	}
	if state.typ.isResource() {
		c.fail(f, "the state of a fold cannot be a resource")
	}

	b := c.at(f)
	indexType := c.irType(index.typ)
	stateType := c.irType(state.typ)
	loop := b.Loop(b.Zero(indexType), state.id)
	c.openRegion(loop)
	index.id = b.Param(indexType)
	state.id = b.Param(stateType)
	b.Name(index.id, c.text(fold.index))
	b.Name(state.id, c.text(fold.state))
	c.bind(symbol(fold.index.index), index)
	c.showBinding(fold.index, true)
	c.bind(symbol(fold.state.index), state)
	c.showBinding(fold.state, false)
	stopIf := func(test ir.Value) {
		c.at(f).If(test)
		b.Break(loop, state.id)
		b.End()
	}
	stopIf(b.Compare(reached, index.id, count.id))
	var test value
	if !fold.until.isNil() {
		test = c.expression(fold.until)
		c.needType(f, "the test after :until", test, boolType)
		stopIf(test.id)
	}
	update := c.block(fold.update)
	if update.typ != state.typ || update.sampling {
		c.fail(f, "%s must have one type, but are a %v and a %v", foldParts, state.typ, update.typ)
	}
	c.needAgreement(f, foldParts, state.meaning, update.meaning)
	c.at(f).Continuing()
	b.Do(ir.OpRepeat, loop, b.Apply(add, index.id, b.Number(indexType, 1)), update.id)
	c.closeRegion()
	c.unbind(mark)
	state.id = b.Param(stateType)
	state.varying = state.varying || count.varying || test.varying || update.varying
	return state
}

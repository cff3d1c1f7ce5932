package cpu

// The variables of one invocation that the optimizer has left in memory are mostly arrays with run-time indices. Each
// of their words is a register of the machine's, so an access with a uniform offset is a copy of a whole register.

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// banks say where a variable's registers start: those for the low words of its scalars, for their high words, and for
// their origins. The last two exist only if they are needed.
type banks struct{ low, high, origin int }

// declareLocal declares a variable of a function or of an invocation, at the start of its life.
func (t *translator) declareLocal(v ir.Value) {
	var initializer ir.Value
	if args := t.Args(v); len(args) > 0 {
		initializer = args[0]
	}
	change := t.survey.changes[v]
	isTable := change.count == 0 && initializer != 0 || change.constant != 0 && initializer == 0 && !t.options.Checks
	if isTable {
		t.declare(v, listSpace, func(x *variable) { x.list = t.value(cmp.Or(initializer, change.constant)) })
		return
	}
	if _, isDeclared := t.pointers[v]; !isDeclared { // There is no recursion, so all calls share a function's.
		t.declare(v, localSpace, t.placeLocal)
	}
	p := t.pointers[v]
	switch {
	case initializer != 0:
		t.store(p, t.value(initializer))
	case t.options.Checks:
		first := p.banks.origin
		count := t.count(p.typ)
		t.add(effect, func(m *machine, _ *step) {
			for i := range count {
				m.variables[first+i].fill(unwritten)
			}
		}, nil)
	}
}

func (t *translator) placeLocal(x *variable) {
	shape := t.shapeOf(x.root.typ)
	newBank := func() int {
		t.grow(shape.count)
		t.variables += shape.count
		return t.variables - shape.count
	}
	x.banks.low = newBank()
	if shape.hasWide {
		x.banks.high = newBank()
	}
	if t.options.Checks {
		x.banks.origin = newBank()
	}
}

func (t *translator) loadLocal(p pointer) value {
	v := t.zero(p.typ)
	for i := range v {
		x := &v[i]
		at := int(p.displacement) + i
		x.low = t.compute(readVariable(p.banks.low+at), p.offset)
		if x.isWide() {
			x.high = t.compute(readVariable(p.banks.high+at), p.offset)
		}
		if t.options.Checks {
			x.origin = t.noteLocalRead(p.variable, p.offset, at, t.compute(readVariable(p.banks.origin+at), p.offset))
		}
	}
	return v
}

func (t *translator) storeLocal(p pointer, v value) {
	for i, x := range v {
		at := int(p.displacement) + i
		t.add(effect, writeVariable(p.banks.low+at), nil, p.offset, x.low)
		if x.isWide() {
			t.add(effect, writeVariable(p.banks.high+at), nil, p.offset, x.high)
		}
		if t.options.Checks {
			t.add(effect, writeVariable(p.banks.origin+at), nil, p.offset, x.origin)
		}
		if p.class == spirv.StorageClassOutput && t.program.isFragment {
			t.checkUse(x, "it is stored to an output")
		}
	}
}

// readVariable returns the function of a step whose operand is an offset from one of the machine's variables.
func readVariable(base int) func(*machine, *step) {
	return func(m *machine, s *step) {
		offset := m.registers[s.in[0]]
		variables := m.variables[base:]
		if offset.isUniform() {
			m.registers[s.out[0]].assign(variables[offset.at(0)], m.active)
			return
		}
		result, blocks := m.result(s.out[0], varying)
		for _, first := range blocks {
			for lanes := m.needed(first); lanes != 0; lanes &= lanes - 1 {
				lane := first + lowest(lanes)
				result.set(lane, variables[min(offset.at(lane), uint32(len(variables)-1))].at(lane))
			}
		}
	}
}

// writeVariable is like readVariable. The second operand is the word to write.
func writeVariable(base int) func(*machine, *step) {
	return func(m *machine, s *step) {
		offset := m.registers[s.in[0]]
		word := m.registers[s.in[1]]
		variables := m.variables[base:]
		switch {
		case !offset.isUniform():
			for lane := range m.active.all() {
				variable := &variables[offset.at(lane)]
				variable.spread(m.program.lanes)
				variable.set(lane, word.at(lane))
			}
		case m.isConverged():
			variables[offset.at(0)].assign(word, m.active)
		default:
			variables[offset.at(0)].blend(word, m.active)
		}
	}
}

package cpu

// This file has the form that a program has while it is being translated. Its registers are virtual: each is set by one
// step, except for Params, which every exit to their label sets. schedule.go then turns that into a Program's steps.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A role says how a step takes part in control flow, and whether it may be dropped.
type role uint8

const (
	pure     role = iota // it only gives results
	effect               // it must run even if nothing uses them
	move                 // each result is a copy of the operand at the same index
	exit                 // likewise, and a last operand may be its condition
	repeat               // like a move, and it ends a loop
	resume               // it is a label
	terminal             // it leaves no lane active
	dropped
)

// passes reports whether a step's results are copies of its first operands.
func (r role) passes() bool { return r == move || r == exit || r == repeat }

// A draft is a step, with what scheduling needs to know about it.
type draft struct {
	step
	role  role
	op    spirv.Op // of a kernel
	label *label   // that it is or goes to; for a repeat, the loop's start
}

// A label is a place where lanes join.
type label struct {
	opened int // no step before this one goes there
	exits  int
	params []value
	slot   int32
}

// A table gives each lane a word that is the same in every batch.
type table func(lane int) uint32

// code is a list of drafts, and their registers.
type code struct {
	*ir.Module // that it is made from

	drafts    []draft
	registers int
	constants map[uint32]reg
	words     map[reg]uint32 // the reverse
	tables    map[reg]table
	variables int
	size      int // of all that has been made, in operands and scalars
	operands  []reg
}

// maxSize bounds the time and the memory of a translation, in which every call is expanded and every value is taken
// apart.
const maxSize = 1 << 21

func newCode(m *ir.Module) code {
	return code{
		Module:    m,
		registers: 1,
		constants: map[uint32]reg{0: 0},
		words:     map[reg]uint32{0: 0},
		tables:    map[reg]table{},
	}
}

// grow counts what is about to be made.
func (c *code) grow(size int) {
	c.size += size
	if c.size > maxSize {
		refuse("a shader that has more than the limit of %d scalars once its calls are expanded", maxSize)
	}
}

func (c *code) newReg() reg {
	c.registers++
	return reg(c.registers - 1)
}

// constant returns the register that always holds a word.
func (c *code) constant(word uint32) reg {
	r, ok := c.constants[word]
	if !ok {
		r = c.newReg()
		c.constants[word] = r
		c.words[r] = word
	}
	return r
}

// table returns the register that always holds what a function gives.
func (c *code) table(word table) reg {
	r := c.newReg()
	c.tables[r] = word
	return r
}

// add appends a step. The result is good until the next one is added.
func (c *code) add(kind role, run func(*machine, *step), out []reg, in ...reg) *draft {
	c.grow(1 + len(in) + len(out))
	c.drafts = append(c.drafts, draft{step: step{run: run, in: c.keep(in), out: c.keep(out)}, role: kind})
	return &c.drafts[len(c.drafts)-1]
}

// keep copies registers to memory that the steps share.
func (c *code) keep(regs []reg) []reg {
	if cap(c.operands)-len(c.operands) < len(regs) {
		c.operands = make([]reg, 0, max(len(regs), 1024))
	}
	start := len(c.operands)
	c.operands = append(c.operands, regs...)
	return c.operands[start:len(c.operands):len(c.operands)]
}

// compute appends a step that gives one word and has no effect.
func (c *code) compute(run func(*machine, *step), in ...reg) reg {
	result := c.newReg()
	c.add(pure, run, []reg{result}, in...)
	return result
}

// kernel appends an operation on words that has an unrolled kernel.
func (c *code) kernel(op spirv.Op, in ...reg) reg {
	result := c.compute(unrolledKernel(op).run, in...)
	c.drafts[len(c.drafts)-1].op = op
	return result
}

// parameter appends a step that gives every lane a word that depends on the batch.
func (c *code) parameter(word func(*machine) uint32) reg {
	return c.compute(func(m *machine, s *step) { m.registers[s.out[0]].fill(word(m)) })
}

func (c *code) newLabel() *label { return &label{opened: len(c.drafts)} }

package cpu

import (
	"bytes"
	"runtime"
	"slices"

	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
)

// A reg is the number of a register. Register 0 always holds zero.
type reg int32

// A step is one operation on all the active lanes of a batch.
type step struct {
	run     func(*machine, *step)
	in, out []reg

	// These are for the steps of control flow, which control.go explains.
	slot int32 // of the label that it is, or that it goes to
	next int32 // the step to go on with if no lane is left; for a repeat, the first of the loop
}

// A machine runs one batch of invocations after another, on one goroutine.
type machine struct {
	program   *Program
	registers []register
	variables []register // a register for each word of the private variables that stay in memory
	bindings  [][]Descriptor
	shared    [1]Descriptor // the memory of each workgroup in the batch

	next    int        // the step
	active  *laneSet   // the lanes that run it
	waiting []*laneSet // by slot, the lanes that have gone ahead to a label
	spare   *laneSet
	started []uint8 // the bits of the lanes that the batch began with
	helpers []uint8 // the bits of the lanes that run only for their neighbours' derivatives

	lanes  lanes          // scratch for the rules of arithmetic
	lookup texture.Lookup // and for sampling
	batch  batch
	job    *job
	fuel   int // how many steps may run before the context is asked again
	err    error
}

// fuelPerPoll is small enough that a run ends within some milliseconds of its context.
const fuelPerPoll = 1 << 14

func newMachine(p *Program) *machine {
	m := &machine{
		program:   p,
		registers: append(slices.Clip(p.fixed), newRegisters(p.temporaries, p.lanes)...),
		variables: newRegisters(p.variables, p.lanes),
		shared:    [1]Descriptor{{Data: make([]byte, p.sharedSize*p.groupsPerBatch)}},
		active:    newLaneSet(p.lanes),
		spare:     newLaneSet(p.lanes),
		started:   make([]uint8, p.lanes/blockSize),
		helpers:   make([]uint8, p.lanes/blockSize),
	}
	for range p.slots {
		m.waiting = append(m.waiting, newLaneSet(p.lanes))
	}
	return m
}

func newRegisters(count, lanes int) []register {
	stride := lanes + 2*blockSize // A power of two would make all the registers compete for the same lines of cache.
	words := make([]uint32, count*stride)
	registers := make([]register, count)
	for i := range registers {
		registers[i] = newRegister(words[i*stride:], uniform)
	}
	return registers
}

// run takes the active lanes through the program. Variables that nothing has written hold zeros.
func (m *machine) run() {
	p := m.program
	copy(m.started, m.active.bits)
	if c := m.job.checker; c != nil {
		c.startBatch()
	}
	for i := range m.variables {
		m.variables[i].fill(0)
	}
	for m.next = 0; m.next < len(p.steps); {
		s := &p.steps[m.next]
		m.next++
		s.run(m, s)
	}
	m.active.clear()
	m.spend(len(p.steps))
}

// spend counts steps, and stops the machine if the context has ended.
func (m *machine) spend(steps int) {
	m.fuel -= steps
	if m.fuel > 0 {
		return
	}
	m.fuel = fuelPerPoll
	if runtime.GOARCH == "wasm" { // Nothing preempts a goroutine there, so no timer would fire.
		runtime.Gosched()
	}
	if err := m.job.ctx.Err(); err != nil {
		m.stop(err)
	}
}

func (m *machine) stop(err error) {
	m.err = err
	m.next = len(m.program.steps)
}

// firstBlock lists the one block of a uniform register.
var firstBlock = []int{0}

// result gives a register the mask of its operands. It returns it, with the blocks that must be worked out.
func (m *machine) result(r reg, mask int) (register, []int) {
	m.registers[r].mask = mask
	result := register{data: m.registers[r].data, mask: varying}
	if mask == uniform {
		return result, firstBlock
	}
	return result, m.active.blocks
}

// needed returns the lanes of a block whose results may be read. A derivative reads those of the whole quad.
func (m *machine) needed(first int) uint8 {
	if m.program.isFragment {
		return quadsOf(m.active.at(first))
	}
	return m.active.at(first)
}

// acting returns the lanes of a block that may change memory.
func (m *machine) acting(first int) uint8 {
	return m.active.at(first) &^ m.helpers[uint(first)/blockSize]
}

// isActing reports whether a lane is active, and no helper.
func (m *machine) isActing(lane int) bool { return m.acting(lane)>>(uint(lane)%blockSize)&1 != 0 }

// isConverged reports whether every lane of the batch is active.
func (m *machine) isConverged() bool { return bytes.Equal(m.active.bits, m.started) }

// operand returns one lane of a step's operand.
func (m *machine) operand(s *step, i, lane int) uint32 { return m.registers[s.in[i]].at(lane) }

// wideOperand returns one lane of a scalar whose halves are the operands i and i+1.
func (m *machine) wideOperand(s *step, i, lane int) uint64 {
	return uint64(m.operand(s, i, lane)) | uint64(m.operand(s, i+1, lane))<<32
}

// setResult sets one lane of a step's result.
func (m *machine) setResult(s *step, i, lane int, word uint32) { m.registers[s.out[i]].set(lane, word) }

// setWideResult sets one lane of a step's first results to the halves of a scalar, or to its only word.
func (m *machine) setWideResult(s *step, lane int, isWide bool, bits uint64) {
	m.setResult(s, 0, lane, uint32(bits))
	if isWide {
		m.setResult(s, 1, lane, uint32(bits>>32))
	}
}

// vary makes a step's results varying, so that they can be set lane by lane.
func (m *machine) vary(s *step) {
	for _, r := range s.out {
		m.registers[r].mask = varying
	}
}

// A laneFunc does a step's work for one lane.
type laneFunc func(m *machine, s *step, lane int)

// lanewise returns a step's function, from one whose results depend only on the operands and on memory.
func lanewise(compute laneFunc) func(*machine, *step) {
	return func(m *machine, s *step) {
		m.vary(s)
		if m.areUniform(s.in) {
			compute(m, s, 0)
			for _, r := range s.out {
				m.registers[r].fill(m.registers[r].at(0))
			}
			return
		}
		m.computeEach(s, compute)
	}
}

// inEachLane is like lanewise, for a function that also depends on which lane it is in.
func inEachLane(compute laneFunc) func(*machine, *step) {
	return func(m *machine, s *step) {
		m.vary(s)
		m.computeEach(s, compute)
	}
}

func (m *machine) computeEach(s *step, compute laneFunc) {
	for _, first := range m.active.blocks {
		for lanes := m.needed(first); lanes != 0; lanes &= lanes - 1 {
			compute(m, s, first+lowest(lanes))
		}
	}
}

// inTurn returns a step's function, from one that has an effect. The lanes take turns, and helpers are left out.
func inTurn(act laneFunc) func(*machine, *step) {
	return func(m *machine, s *step) {
		m.vary(s)
		for _, first := range m.active.blocks {
			for lanes := m.acting(first); lanes != 0; lanes &= lanes - 1 {
				act(m, s, first+lowest(lanes))
			}
		}
	}
}

func (m *machine) areUniform(regs []reg) bool {
	for _, r := range regs {
		if !m.registers[r].isUniform() {
			return false
		}
	}
	return true
}

// Package cpu runs compute and fragment shaders in pure Go. It is the device spindle-cpu, which needs no driver.
//
// [Compile] reads a SPIR-V module, optimizes it, and translates one entry point into a flat list of steps. Values are
// taken apart into scalars, and calls are expanded. A machine then runs a batch of some hundred invocations through the
// steps, one lane each, so the cost of choosing a step is shared among them all. Each core has a machine.
//
//	v[id.x] = v[id.x] * 2 + 1        r1 = id.x * 4;  r2 = load v, r1;  r3 = r2 * 2 + 1;  store v, r1, r3
//
// These files have the main ideas:
//
//   - register.go: a value that is the same in all lanes is worked out once. That is found out while running.
//   - control.go: lanes part at a branch and meet again after it. A batch has whole workgroups, so barriers are free.
//   - schedule.go: what is dropped and fused, and how registers are reused.
//   - check.go: what a program with checks looks for.
//
// Whatever a shader does, it reaches no memory but its own and that of its descriptors.
package cpu

import (
	"context"
	"io"
	"sync"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Name is that of the device.
const Name = "spindle-cpu"

// Options say how a shader is run.
type Options struct {
	// Checks makes a run look for mistakes, and return them as [Findings]. NaN counts the first NaN among them.
	Checks, NaN bool
	// Output gets what the shader prints. If it is nil, that is dropped.
	Output io.Writer
	// InOrder runs a compute shader on one core, and one subgroup after another if it has no barrier. It is for
	// comparing a shader that has a race with a driver that works so.
	InOrder bool
	// Covers is for a fragment shader without a vertex shader. It has the meaning of [run.Program.Covers].
	Covers bool
}

// A Program is an entry point that is ready to run. Unless it checks or prints, it is safe for concurrent use.
type Program struct {
	options  Options
	steps    []step
	bindings []Binding // in the order of their slots

	// A machine has these.
	fixed                  []register // the constants and tables, which all share
	temporaries, variables int
	slots                  int // for labels
	lanes                  int

	size           [3]int // of a workgroup
	groupsPerBatch int
	sharedSize     int // in bytes, for one workgroup

	isFragment   bool
	hasQuads     bool // whether a compute shader's derivatives are between the invocations of a square
	hasSubgroups bool
	hasBarrier   bool
	hasLoop      bool
	prints       bool

	// These are for checks.
	lines   *source.Ancestry
	zeroed  []interval // the bytes of workgroup memory that have an initializer
	granule int        // the size of the smallest access to memory

	idle sync.Pool // of machines
}

// The sizes of a batch. More lanes share the cost of a step better, until the registers outgrow the caches.
const (
	preferredLanes   = 256
	leastLanes       = 4 * tileWidth
	preferredStorage = 1 << 20 // bytes for one machine
	maxStorage       = 1 << 29
)

// Compile translates the entry point of a stage. Its specialization constants have their defaults. If the device lacks
// something that it needs, the error is one that [run.Unsupported] has made.
func Compile(ctx context.Context, shader run.Shader, stage spirv.Stage, options Options) (p *Program, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
			return
		case *source.Abort:
			err = errorOf(cause)
		case source.Stopped:
			err = ctx.Err()
		default:
			err = newFault(cause)
		}
		p = nil
	}()
	options.Checks = options.Checks || options.NaN
	m := read(ctx, shader, stage, options.Checks)
	p = &Program{options: options, size: [3]int{1, 1, 1}, lines: m.lines, granule: 4}
	t := &translator{
		code:     newCode(m.Module),
		language: m.language,
		program:  p,
		options:  options,
		survey:   newSurvey(m.Module, m.Entries[0].Func),
		values:   make([]value, m.Len()),
		pointers: map[ir.Value]pointer{},
		shapes:   map[ir.Type]*shape{},
		members:  map[ir.Type][]ir.Member{},
	}
	t.index.Reset(m.Module)
	t.entryPoint(&m.Entries[0], stage)
	fixed := t.schedule(p)
	t.chooseBatch(stage)
	t.fillFixed(fixed)
	return p, nil
}

func (t *translator) entryPoint(entry *ir.Entry, stage spirv.Stage) {
	t.program.hasSubgroups = t.survey.hasSubgroups
	t.program.hasBarrier = t.survey.hasBarrier
	t.program.hasLoop = t.survey.hasLoop
	switch stage {
	case spirv.Compute:
		t.startCompute(entry)
	case spirv.Fragment:
		t.startFragment()
	case spirv.Vertex:
	default:
		refuse("%s shaders", stage)
	}
	for _, v := range t.survey.globals {
		t.declareGlobal(v)
	}
	t.expand(t.Func(entry.Func))
	switch stage {
	case spirv.Fragment:
		t.finishFragment()
	case spirv.Vertex:
		t.finishVertex()
	}
}

// chooseBatch decides how many lanes a machine has.
func (t *translator) chooseBatch(stage spirv.Stage) {
	p := t.program
	perLane := 4*(p.temporaries+p.variables) + p.sharedSize/p.groupStride()
	p.lanes = preferredLanes
	for p.lanes > leastLanes && perLane > preferredStorage/p.lanes {
		p.lanes /= 2
	}
	if stage == spirv.Compute {
		// Alone in its batch, a workgroup cannot be held up by one that waits for it. It also has uniform offsets in
		// its memory, which outweighs the lanes that are lost unless it is small.
		isAlone := t.survey.mayWait || t.options.Checks || p.prints || p.sharedSize > 0 && p.invocations() >= 64
		p.groupsPerBatch = max(p.lanes/p.groupStride(), 1)
		if isAlone {
			p.groupsPerBatch = 1
		}
		p.lanes = roundUpTo8(p.groupsPerBatch * p.groupStride())
	}
	if perLane > maxStorage/p.lanes {
		refuse("a shader whose variables need more than the limit of %d bytes for one batch", maxStorage)
	}
}

// fillFixed makes the registers that never change.
func (t *translator) fillFixed(fixed []reg) {
	p := t.program
	p.fixed = make([]register, len(fixed))
	constants := make([]block, len(fixed))
	for i, r := range fixed {
		table := t.tables[r]
		if table == nil {
			p.fixed[i] = newRegister(constants[i][:], uniform)
			p.fixed[i].fill(t.words[r])
			continue
		}
		words := make([]uint32, p.lanes)
		for lane := range words {
			words[lane] = table(lane)
		}
		p.fixed[i] = newRegister(words, varying)
	}
}

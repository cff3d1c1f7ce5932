package cpu

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
)

// A Binding is a place for one descriptor, or for an array of them.
type Binding struct{ Set, Binding uint32 }

// A Descriptor is a buffer, an image, a sampler, or the last two together. The Data of an image is the image's own.
// Data must start at a multiple of 8 bytes.
type Descriptor struct {
	Data    []byte
	Image   *texture.Image
	Sampler texture.Sampler
}

// Resources are what a program is run with. What they lack reads as zeros.
type Resources struct {
	Descriptors map[Binding][]Descriptor
	Push        []byte
}

// A job is one dispatch, or one stage of a draw.
type job struct {
	ctx      context.Context
	bindings [][]Descriptor // by slot
	checker  *checker       // nil without checks

	groups [3]uint32

	size     [2]int
	target   *texture.Image
	vertices []vertex
}

// A batch is the part of a job that a machine has in hand.
type batch struct {
	first  uint64 // workgroup or vertex
	count  int    // of workgroups
	groups [][3]uint32

	tile     [2]int // its first pixel
	triangle *triangle
}

func (p *Program) newJob(ctx context.Context, resources Resources) *job {
	j := &job{ctx: ctx, bindings: make([][]Descriptor, firstBindingSlot, firstBindingSlot+len(p.bindings))}
	j.bindings[pushSlot] = []Descriptor{{Data: resources.Push}}
	for _, b := range p.bindings {
		j.bindings = append(j.bindings, resources.Descriptors[b])
	}
	if p.options.Checks {
		j.checker = newChecker(p, j)
	}
	return j
}

// briefWork is so few steps of single lanes that they take no longer than waking another thread.
const briefWork = 1 << 16

// runBatches shares out a job's batches among the cores. They are started in order, so a workgroup may wait for an
// earlier one. A program that checks or prints uses one core, and so always says the same.
func (p *Program) runBatches(j *job, count uint64, runBatch func(m *machine, i uint64)) error {
	if err := j.ctx.Err(); err != nil {
		return err
	}
	var taken atomic.Uint64
	work := func() error {
		return p.withMachine(j, func(m *machine) {
			for i := taken.Add(1); i <= count && m.err == nil; i = taken.Add(1) {
				runBatch(m, i-1)
			}
		})
	}
	workers := min(count, uint64(runtime.GOMAXPROCS(0)))
	isBrief := !p.hasLoop && count < briefWork/uint64(1+len(p.steps)*p.lanes)
	switch {
	case j.checker != nil:
		if err := work(); err != nil || len(j.checker.findings) == 0 {
			return err
		}
		return j.checker.findings
	case workers <= 1 || p.prints || p.options.InOrder || isBrief:
		return work()
	}

	ctx, cancel := context.WithCancel(j.ctx)
	defer cancel()
	j.ctx = ctx
	var firstError atomic.Pointer[error]
	workUntilFailure := func() {
		if err := work(); err != nil {
			firstError.CompareAndSwap(nil, &err)
			cancel()
		}
	}
	var group sync.WaitGroup
	for range workers - 1 {
		group.Go(workUntilFailure)
	}
	workUntilFailure()
	group.Wait()
	if err := firstError.Load(); err != nil {
		return *err
	}
	return nil
}

// A Fault is a panic that nothing meant: a bug in the device.
type Fault struct {
	Cause string
	Stack []byte
}

func (f *Fault) Error() string { return "internal error: " + f.Cause }

func newFault(cause any) *Fault { return &Fault{Cause: fmt.Sprint(cause), Stack: debug.Stack()} }

// withMachine lends a machine to a function, and returns its error. One that has been stopped is not used again.
func (p *Program) withMachine(j *job, use func(*machine)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = newFault(cause)
		}
	}()
	m, isIdle := p.idle.Get().(*machine)
	if !isIdle {
		m = newMachine(p)
	}
	m.job = j
	m.bindings = append(m.bindings[:0], j.bindings...)
	m.bindings[sharedSlot] = m.shared[:]
	use(m)
	if m.err != nil {
		return m.err
	}
	m.job = nil
	clear(m.bindings)
	p.idle.Put(m)
	return nil
}

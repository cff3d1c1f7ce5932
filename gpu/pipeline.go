package gpu

// This file makes pipelines. A driver may crash on a module that does not fit the device, so whatever can be told from
// the module is checked here first.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
)

// A Pipeline is an entry point that the device has compiled, so that it can be run many times.
type Pipeline struct {
	device     *Device
	module     *spindle.Module // with the values of its constants
	reflection *spindle.Reflection
	entry      spindle.EntryPoint
	slots      []slot
	push       *block // nil if it uses no push constants
	program    run.Program

	// There is one variant, unless a step decides the length of an array of resources. There is none once it is closed.
	variants []variant
	isClosed bool
}

// A variant is the device's pipeline for one layout.
type variant struct {
	layout  []run.Binding
	backend run.Pipeline
}

// NewPipeline makes a pipeline of a compute shader. Its arguments are [Entry], [Constant] and [SubgroupSizes].
func (d *Device) NewPipeline(module *spindle.Module, args ...Arg) (*Pipeline, error) {
	p, err := d.newPipeline(module, spindle.Compute, args)
	if err != nil {
		return nil, err
	}
	if err := p.checkWorkgroup(); err != nil {
		return nil, err
	}
	p.program = run.Program{
		Compute:       run.Shader{Module: p.module.Words(), Entry: p.entry.Name},
		WorkgroupSize: p.entry.WorkgroupSize,
		SubgroupSizes: p.entry.SubgroupSizes,
	}
	return p.compile()
}

// newPipeline does what all stages share: it specializes the module, and finds the entry point and its resources.
func (d *Device) newPipeline(module *spindle.Module, stage spindle.Stage, args []Arg) (p *Pipeline, err error) {
	if module == nil {
		return nil, errors.New("the module is nil")
	}
	var entry string
	var sizes [2]int
	constants := map[string]string{}
	for _, a := range args {
		switch a.kind {
		case 0:
		case entryArg:
			entry = a.name
		case constantArg:
			constants[a.name] = a.value
		case subgroupsArg:
			sizes = a.sizes
			isRange := isPowerOfTwo(sizes[0]) && isPowerOfTwo(sizes[1]) && sizes[0] <= sizes[1]
			if stage != spindle.Compute || !isRange {
				return nil, fmt.Errorf("a %s shader cannot have subgroups of %d to %d", stage, sizes[0], sizes[1])
			}
		default:
			return nil, errors.New("resources and push constants are given to a step, and not to its pipeline")
		}
	}
	if len(constants) > 0 {
		module, err = module.Specialize(constants)
		if err != nil {
			return nil, err
		}
	}
	p = &Pipeline{device: d, module: module, reflection: module.Reflection()}
	p.entry, err = chooseEntry(p.reflection, stage, entry)
	if err != nil {
		return nil, err
	}
	p.entry.SubgroupSizes = cmp.Or(sizes, p.entry.SubgroupSizes)
	if err := p.checkRunnable(); err != nil {
		return nil, err
	}
	for _, push := range p.reflection.PushConstants {
		if isUsedBy(push.Usage, p.entry) {
			p.push = newBlock(p.reflection, push.Type, "", push.Registers)
		}
	}
	if limit := d.info.Limits.PushConstants; p.push != nil && int64(p.push.whole.Size) > int64(limit) {
		return nil, run.Unsupported("the shader has %d bytes of push constants, and the device %d",
			p.push.whole.Size, limit)
	}
	return p, p.findSlots()
}

func isPowerOfTwo(n int) bool { return n > 0 && n <= math.MaxInt32 && n&(n-1) == 0 }

// chooseEntry returns the entry point of that name or, for "", the only one of the stage.
func chooseEntry(reflection *spindle.Reflection, stage spindle.Stage, wanted string) (spindle.EntryPoint, error) {
	var entry spindle.EntryPoint
	var candidates []string
	for _, e := range reflection.EntryPoints {
		if e.Stage == stage && (wanted == "" || e.Name == wanted) {
			entry = e
			candidates = append(candidates, e.Name)
		}
	}
	switch {
	case len(candidates) == 1:
		return entry, nil
	case len(candidates) > 1:
		return entry, fmt.Errorf("the module has the %s entry points %q; name one", stage, candidates)
	case wanted != "":
		return entry, fmt.Errorf("the module has no %s entry point %q", stage, wanted)
	}
	return entry, fmt.Errorf("the module has no %s entry point", stage)
}

// checkWorkgroup holds its size and its memory to the device's limits.
func (p *Pipeline) checkWorkgroup() error {
	limits := p.device.info.Limits
	size := p.entry.WorkgroupSize
	invocations := int64(size[0]) * int64(size[1]) * int64(size[2])
	for axis, n := range size {
		if n < 1 {
			return fmt.Errorf("the workgroup size is %v, and must be at least 1 each way", size)
		}
		if int64(n) > int64(limits.GroupSize[axis]) || invocations > int64(limits.Invocations) {
			return run.Unsupported("the workgroup size is %v, and the device takes at most %v, and %d in all",
				size, limits.GroupSize, limits.Invocations)
		}
	}
	if int64(p.entry.SharedMemory) > int64(limits.SharedMemory) {
		return run.Unsupported("the shader has %d bytes of workgroup memory, and the device %d",
			p.entry.SharedMemory, limits.SharedMemory)
	}
	return nil
}

// compile has the device make the pipeline, unless its layout waits for a step.
func (p *Pipeline) compile() (*Pipeline, error) {
	for _, s := range p.slots {
		p.program.Layout = append(p.program.Layout, run.Binding{
			Set:     uint32(s.set),
			Binding: uint32(s.binding),
			Kind:    descriptorKinds[s.kind],
			Count:   s.count,
		})
	}
	if slices.ContainsFunc(p.slots, func(s slot) bool { return s.count == 0 }) {
		return p, nil
	}
	err := p.device.inTurn(context.Background(), func() error {
		_, err := p.variantFor(p.program.Layout)
		return err
	})
	if err != nil {
		return nil, err
	}
	return p, nil
}

// variantFor returns the device's pipeline for a layout. The caller has the device's turn.
func (p *Pipeline) variantFor(layout []run.Binding) (run.Pipeline, error) {
	if p.isClosed {
		return nil, errors.New("the pipeline has been closed")
	}
	for _, v := range p.variants {
		if slices.Equal(v.layout, layout) {
			return v.backend, nil
		}
	}
	program := p.program
	program.Layout = layout
	backend, err := p.device.backend.NewPipeline(&program)
	if err != nil {
		return nil, err
	}
	p.variants = append(p.variants, variant{layout: layout, backend: backend})
	return backend, nil
}

// WorkgroupSize returns that of a compute shader, with the values of its constants.
func (p *Pipeline) WorkgroupSize() [3]int { return p.entry.WorkgroupSize }

// Groups returns the fewest workgroups of a compute shader that have at least x by y by z invocations.
func (p *Pipeline) Groups(x, y, z int) [3]int {
	groups := [3]int{x, y, z}
	for axis, size := range p.entry.WorkgroupSize {
		if groups[axis] > 0 && size > 0 {
			groups[axis] = (groups[axis]-1)/size + 1
		}
	}
	return groups
}

// Close frees the pipeline.
func (p *Pipeline) Close() {
	p.device.free(func() {
		for _, v := range p.variants {
			v.backend.Close()
		}
		p.variants = nil
		p.isClosed = true
	})
}

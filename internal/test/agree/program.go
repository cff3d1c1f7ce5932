package main

// This file runs one of the judge's programs on the CPU device, as its own runner does on lavapipe.

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/run/cpu"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// pushResource is the index of the resource that has the push constants.
const pushResource = 2

// The flags of a sampler. The first, which makes it compare, says nothing that the instruction does not.
const (
	nearestFlag = 2
	mirrorFlag  = 4
)

// vulkanFormats has Vulkan's number for each of SPIR-V's formats.
var vulkanFormats = []uint32{
	0, 109, 97, 100, 37, 38, 103, 83, 122, 76, 91, 64, 77, 16, 70, 9, 92, 78, 17, 71, 10,
	108, 96, 42, 99, 102, 82, 21, 75, 14, 107, 95, 41, 98, 68, 101, 81, 20, 74, 13, 110, 111,
}

func formatOf(vulkan uint32) spirv.ImageFormat {
	const depths = 126
	if vulkan == depths {
		return spirv.ImageFormatR32f
	}
	return spirv.ImageFormat(slices.Index(vulkanFormats, vulkan))
}

type program struct {
	memory    []cpu.Descriptor // by resource
	resources cpu.Resources
	shaders   map[spirv.Stage]*cpu.Program
	groups    [3]uint32
	draw      cpu.Draw
}

// load reads a request to load a program. It returns nil if that has a reference module.
func load(ctx context.Context, m message) (*program, error) {
	p := &program{shaders: map[spirv.Stage]*cpu.Program{}}
	for range m.count() {
		p.memory = append(p.memory, readResource(&m))
	}
	p.readBindings(&m)

	shaders := map[spirv.Stage]run.Shader{}
	isSpindles := false
	for range m.count() {
		stage := spirv.StageOf(spirv.ExecutionModel(m.word()))
		m.word() // whether it is one of the judge's own
		entry := string(bytes.TrimRight(m.blob(), "\x00"))
		code := m.blob()
		module, err := spirv.Decode(code)
		if err != nil {
			return nil, err
		}
		isSpindles = isSpindles || isMarked(module)
		words := make([]uint32, len(code)/4)
		if _, err := binary.Decode(code, binary.LittleEndian, words); err != nil {
			return nil, err
		}
		mendConversions(module, words)
		shaders[stage] = run.Shader{Module: words, Entry: entry}
	}
	if !isSpindles {
		return nil, nil
	}
	if err := logProgram(); err != nil {
		return nil, err
	}
	for stage, shader := range shaders {
		compiled, err := cpu.Compile(ctx, shader, stage, cpu.Options{InOrder: true})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", stage, err)
		}
		p.shaders[stage] = compiled
	}

	p.groups = [3]uint32{m.word(), m.word(), m.word()}
	m.word() // the topology
	p.draw = cpu.Draw{Vertex: p.shaders[spirv.Vertex], Vertices: m.count()}
	m.word() // the instances
	m.word() // the size of a patch
	p.draw.Width = m.count()
	p.draw.Height = p.draw.Width
	return p, nil
}

// mendConversions turns each OpUConvert that keeps its width into a cast. The judge adds some, which SPIR-V forbids.
func mendConversions(module *spirv.Module, words []uint32) {
	widths := map[uint32]uint32{} // of integer types and values
	for _, inst := range module.Instructions {
		switch w := inst.Words; {
		case inst.Op == spirv.OpTypeInt:
			widths[w[0]] = w[1]
		case inst.Op.Info().HasType && widths[w[0]] != 0:
			widths[w[1]] = widths[w[0]]
			if inst.Op == spirv.OpUConvert && widths[w[2]] == widths[w[0]] {
				words[inst.Offset/4] = 4<<16 | uint32(spirv.OpBitcast)
			}
		}
	}
}

func readResource(m *message) cpu.Descriptor {
	size := m.count()
	d := cpu.Descriptor{Data: make([]byte, size, size+8)}
	format := m.word()
	m.word() // the type of the view, which the shader says too
	shape := texture.Shape{
		Format: formatOf(format),
		Width:  m.count(), Height: m.count(), Depth: m.count(),
		Layers: m.count(), Levels: m.count(), Samples: m.count(),
	}
	m.word() // the size of a texel
	m.word() // the usage
	if format != 0 {
		d.Image = texture.New(shape, d.Data)
	}
	return d
}

func (p *program) readBindings(m *message) {
	p.resources = cpu.Resources{Descriptors: map[cpu.Binding][]cpu.Descriptor{}, Push: p.memory[pushResource].Data}
	lengths := make([]int, m.count())
	for i := range lengths {
		m.word() // the type of the descriptors
		lengths[i] = m.count()
	}
	for i, length := range lengths {
		texelFormat := m.word()
		flags := m.word()
		binding := cpu.Binding{Binding: uint32(i)}
		for range length {
			d := p.memory[m.word()]
			d.Sampler.Nearest = flags&nearestFlag != 0
			if flags&mirrorFlag != 0 {
				d.Sampler.Wrap = texture.Mirror
			}
			if texelFormat != 0 {
				d.Image = texture.NewBuffer(formatOf(texelFormat), d.Data)
			}
			p.resources.Descriptors[binding] = append(p.resources.Descriptors[binding], d)
		}
	}
}

// run takes the content of each resource, and returns what each holds afterwards, or nothing if that is the same.
func (p *program) run(ctx context.Context, m message) (reply []byte, err error) {
	before := make([][]byte, len(p.memory))
	for i, d := range p.memory {
		before[i] = m.blob()
		copy(d.Data, before[i])
	}
	if compute := p.shaders[spirv.Compute]; compute != nil {
		err = compute.Dispatch(ctx, p.resources, p.groups)
	} else {
		err = p.shaders[spirv.Fragment].Draw(ctx, p.resources, p.draw)
	}
	for i, d := range p.memory {
		if bytes.Equal(d.Data, before[i]) {
			d.Data = nil
		}
		reply = appendBlob(reply, d.Data)
	}
	return reply, err
}

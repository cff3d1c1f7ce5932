package cpu

// These are quicker functions for the steps of image.go, for when all lanes use the first level of one plain image of
// two dimensions. They look for that image once, and not in each lane.

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func isFlat(image ir.Image) bool {
	return image.Dim == spirv.Dim2D && !image.Arrayed && !image.Multisampled
}

// orElse returns a step's function that tries one way, and takes the other if that does not apply.
func orElse(try func(*machine, *step) bool, otherwise func(*machine, *step)) func(*machine, *step) {
	return func(m *machine, s *step) {
		if !try(m, s) {
			otherwise(m, s)
		}
	}
}

// channels are the four registers of a texel.
type channels [4]register

func (m *machine) channels(regs []reg) channels {
	return channels{m.registers[regs[0]], m.registers[regs[1]], m.registers[regs[2]], m.registers[regs[3]]}
}

func (c *channels) at(lane int) texture.Texel {
	return texture.Texel{c[0].at(lane), c[1].at(lane), c[2].at(lane), c[3].at(lane)}
}

func (c *channels) set(lane int, r, g, b, a uint32) {
	c[0].set(lane, r)
	c[1].set(lane, g)
	c[2].set(lane, b)
	c[3].set(lane, a)
}

func sampleFlat(m *machine, s *step) bool {
	if !m.areUniform(s.in[:pointOperands]) || m.areUniform(s.in[pointOperands:][:2]) {
		return false
	}
	image := m.descriptor(m.operand(s, imageOperand, 0)).Image
	sampler := m.descriptor(m.operand(s, samplerOperand, 0)).Sampler
	if image == nil || !image.FiltersFlat(sampler) {
		return false
	}
	m.vary(s)
	u := m.registers[s.in[pointOperands]]
	v := m.registers[s.in[pointOperands+1]]
	result := m.channels(s.out)
	for _, first := range m.active.blocks {
		for lanes := m.needed(first); lanes != 0; lanes &= lanes - 1 {
			lane := first + lowest(lanes)
			r, g, b, a := image.Bilinear(sampler.Wrap, u.float(lane), v.float(lane))
			result.set(lane, math.Float32bits(r), math.Float32bits(g), math.Float32bits(b), math.Float32bits(a))
		}
	}
	return true
}

// flatImage returns the image whose first level all the lanes of a step name a texel of, or nil.
func (m *machine) flatImage(s *step) *texture.Image {
	level := m.registers[s.in[levelOperand]]
	if !m.registers[s.in[imageOperand]].isUniform() || !level.isUniform() || level.at(0) != 0 {
		return nil
	}
	return m.descriptor(m.operand(s, imageOperand, 0)).Image
}

func readFlat(m *machine, s *step) bool {
	image := m.flatImage(s)
	if image == nil || m.areUniform(s.in) {
		return false
	}
	m.vary(s)
	x := m.registers[s.in[xOperand]]
	y := m.registers[s.in[yOperand]]
	result := m.channels(s.out)
	outside := image.Outside()
	for _, first := range m.active.blocks {
		for lanes := m.needed(first); lanes != 0; lanes &= lanes - 1 {
			lane := first + lowest(lanes)
			if offset, ok := image.FlatOffset(x.at(lane), y.at(lane)); ok {
				texel := image.Read(offset)
				result.set(lane, texel[0], texel[1], texel[2], texel[3])
			} else {
				result.set(lane, outside[0], outside[1], outside[2], outside[3])
			}
		}
	}
	return true
}

func writeFlat(m *machine, s *step) bool {
	image := m.flatImage(s)
	if image == nil {
		return false
	}
	x := m.registers[s.in[xOperand]]
	y := m.registers[s.in[yOperand]]
	texel := m.channels(s.in[positionOperands:])
	for _, first := range m.active.blocks {
		for lanes := m.acting(first); lanes != 0; lanes &= lanes - 1 {
			lane := first + lowest(lanes)
			if offset, ok := image.FlatOffset(x.at(lane), y.at(lane)); ok {
				image.Write(offset, texel.at(lane))
			}
		}
	}
	return true
}

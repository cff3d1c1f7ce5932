// Package bind moves a shader's resources to the slots that its host wants, in SPIR-V and in text alike.
//
// Each output first gives every resource the slot that it has by default. A Map then changes those in three steps: a
// preset numbers them all afresh, or shifts move them up; entries place single ones; and the outcome is checked. With a
// shift of 16 for samplers and an entry from 1:0 to 0:4, as set:binding:
//
//	texture 0:0, sampler 0:1, buffer 1:0    ->    texture 0:0, sampler 0:17, buffer 0:4
package bind

import (
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/descriptor"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Map says where resources go. The root package's BindingMap documents it.
type Map struct {
	Preset          Preset
	Shifts          []descriptor.Shift
	Entries         []Entry
	CombineSamplers bool
	Unchecked       bool
}

// Moves reports whether the map may change a slot.
func (m *Map) Moves() bool { return m.Preset != NoPreset || len(m.Shifts) > 0 || len(m.Entries) > 0 }

// classes has the Class of each text.BindingKind.
var classes = [...]descriptor.Class{
	text.UniformBuffer:          descriptor.B,
	text.StorageBuffer:          descriptor.U,
	text.ReadOnlyStorageBuffer:  descriptor.T,
	text.Texture:                descriptor.T,
	text.StorageTexture:         descriptor.U,
	text.ReadOnlyStorageTexture: descriptor.T,
	text.Sampler:                descriptor.S,
	text.CombinedTexture:        descriptor.T,
	text.PushConstants:          descriptor.B,
	text.BufferSizes:            descriptor.B,
	text.DrawParameters:         descriptor.B,
}

// An Entry gives one resource its slot.
type Entry struct {
	From  text.Slot // zero for a kind that has no binding in the source
	Kind  descriptor.Kind
	Stage spirv.Stage
	To    text.Slot
}

// An API is what takes an output. It decides which resources compete for the same slots.
type API uint8

// The APIs.
const (
	Vulkan API = iota
	WebGPU
	Direct3D12
	Direct3D11
	Metal
	OpenGL
)

func (api API) String() string {
	return [...]string{"Vulkan", "WebGPU", "Direct3D 12", "Direct3D 11", "Metal", "OpenGL"}[api]
}

func (api API) hasSets() bool { return api == Vulkan || api == WebGPU || api == Direct3D12 }

// A table is a series of slots.
type table struct {
	slot string // what one is called, up to its number
	size uint32 // or 0 if the device decides
}

// registers has the table of each class in Direct3D 11. Direct3D 12 has no such limits.
var registers = [...]table{
	descriptor.B: {slot: "register b", size: 14},
	descriptor.T: {slot: "register t", size: 128},
	descriptor.S: {slot: "register s", size: 16},
	descriptor.U: {slot: "register u", size: 64},
}

// tableOf returns the series in which a resource has its slot.
func (api API) tableOf(r *resource) table {
	class := classes[r.Kind]
	isBuffer := class == descriptor.B || r.Kind == text.StorageBuffer || r.Kind == text.ReadOnlyStorageBuffer
	switch api {
	case Direct3D12:
		return table{slot: registers[class].slot}
	case Direct3D11:
		return registers[class]
	case Metal:
		switch {
		case isBuffer || r.IsArgumentBuffer:
			return table{slot: "buffer ", size: 31}
		case class == descriptor.S:
			return table{slot: "sampler ", size: 16}
		}
		return table{slot: "texture ", size: 128}
	case OpenGL:
		switch {
		case r.source.kind == descriptor.AtomicCounter:
			return table{slot: "atomic counter binding "}
		case class == descriptor.B:
			return table{slot: "uniform block binding "}
		case isBuffer:
			return table{slot: "storage block binding "}
		case r.Kind == text.StorageTexture || r.Kind == text.ReadOnlyStorageTexture:
			return table{slot: "image unit "}
		}
		return table{slot: "texture unit "}
	}
	return table{slot: "binding "}
}

// span returns how many slots a resource takes. In Vulkan and WebGPU a whole array has one.
func (api API) span(r *resource) uint64 {
	if api == Vulkan || api == WebGPU || r.IsArgumentBuffer {
		return 1
	}
	return uint64(max(r.Count, 1))
}

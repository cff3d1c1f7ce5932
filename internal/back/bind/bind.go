// Package bind moves a shader's resources to the slots that its host wants, in SPIR-V and in text alike.
//
// Each output first gives every resource the slot that it has by default. A Map then changes those in three steps: a
// preset numbers them all afresh, or shifts move them up; entries place single ones; and the outcome is checked. With a
// shift of 16 for samplers and an entry from 1:0 to 0:4, as set:binding:
//
//	texture 0:0, sampler 0:1, buffer 1:0    ->    texture 0:0, sampler 0:17, buffer 0:4
package bind

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Map says where resources go. The root package's BindingMap documents it.
type Map struct {
	Preset          Preset
	Shifts          []Shift
	Entries         []Entry
	CombineSamplers bool
	Unchecked       bool
}

// Moves reports whether the map may change a slot.
func (m *Map) Moves() bool { return m.Preset != NoPreset || len(m.Shifts) > 0 || len(m.Entries) > 0 }

// A Kind is the type of a resource's descriptor in the source.
type Kind uint8

// The kinds of resource.
const (
	AnyKind Kind = iota
	UniformBuffer
	StorageBuffer
	Sampler
	SampledImage
	CombinedImageSampler
	StorageImage
	UniformTexelBuffer
	StorageTexelBuffer
	InputAttachment
	AccelerationStructure
	Tensor
	AtomicCounter

	// These have no binding in the source.
	PushConstants
	BufferSizes
	DrawParameters
)

// A Class is the kind of register that Direct3D has for a resource.
type Class uint8

// The classes.
const (
	AnyClass Class = iota
	B
	T
	S
	U
)

// classes has the Class of each text.BindingKind.
var classes = [...]Class{
	text.UniformBuffer:          B,
	text.StorageBuffer:          U,
	text.ReadOnlyStorageBuffer:  T,
	text.Texture:                T,
	text.StorageTexture:         U,
	text.ReadOnlyStorageTexture: T,
	text.Sampler:                S,
	text.CombinedTexture:        T,
	text.PushConstants:          B,
	text.BufferSizes:            B,
	text.DrawParameters:         B,
}

// A Shift is added to the slots of some resources. It has a Kind or a Class.
type Shift struct {
	Kind  Kind
	Class Class
	Stage spirv.Stage
	Sets  []int
	By    uint32
}

// ShiftOf returns what the last shift that matches a resource adds to it. No shift by class matches AnyClass.
func ShiftOf(shifts []Shift, kind Kind, class Class, stage spirv.Stage, set uint32) uint32 {
	for _, shift := range slices.Backward(shifts) {
		isOfType := shift.Kind == kind || shift.Class != AnyClass && shift.Class == class
		inStage := shift.Stage == spirv.NoStage || shift.Stage == stage
		inSet := len(shift.Sets) == 0 || slices.Contains(shift.Sets, int(set))
		if isOfType && inStage && inSet {
			return shift.By
		}
	}
	return 0
}

// An Entry gives one resource its slot.
type Entry struct {
	From  text.Slot // zero for a kind that has no binding in the source
	Kind  Kind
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

// tableOf returns the series in which a resource has its slot.
func (api API) tableOf(r *resource) table {
	class := classes[r.Kind]
	isBuffer := class == B || r.Kind == text.StorageBuffer || r.Kind == text.ReadOnlyStorageBuffer
	switch api {
	case Direct3D12:
		return table{slot: [...]string{B: "register b", T: "register t", S: "register s", U: "register u"}[class]}
	case Direct3D11:
		return table{slot: Direct3D12.tableOf(r).slot, size: [...]uint32{B: 14, T: 128, S: 16, U: 64}[class]}
	case Metal:
		switch {
		case isBuffer || r.IsArgumentBuffer:
			return table{slot: "buffer ", size: 31}
		case class == S:
			return table{slot: "sampler ", size: 16}
		}
		return table{slot: "texture ", size: 128}
	case OpenGL:
		switch {
		case r.source.kind == AtomicCounter:
			return table{slot: "atomic counter binding "}
		case class == B:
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

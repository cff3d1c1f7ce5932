package d3d

import (
	"cmp"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// This file gives each register its descriptor set and binding.
//
// Direct3D numbers each class of register from 0, so b0, t0 and u0 are three resources. Vulkan has one series of
// bindings for all classes. The set is the register's space, and the binding comes from the first of these that
// applies: a range of the options, the options' shift, or a default layout.
//
// Stages are compiled apart, so a default may depend only on the register itself. It divides the bindings into banks
// of equal size, in which each class has a slice. A class fills its slice of the first bank, then that of the second,
// and so on. No two registers meet, however large their numbers are:
//
//	registers   b0-b15   t0-t127   s0-s15    u0-u63    their counters   b16-b31   t128-t255   ...
//	bindings    0-15     16-143    144-159   160-223   224-287          288-303   304-431     ...

// A Binding says which register is behind a variable.
type Binding struct {
	Variable   ir.Value
	Class      Class
	Register   Register
	Count      uint32 // of registers; 0 for a range without an end
	Descriptor Descriptor
	Type       DescriptorType
	Pushed     bool      // whether it is among the push constants, and so has no descriptor
	Sampler    *Register // the one that a texture is combined with
	Resident   bool      // whether the shader asks if it is mapped, and is told that it is
	Robustness string    // the feature of Vulkan that defines its accesses out of range, if any

	isPlaced  bool // whether the options name its descriptor
	isElement bool // whether it is part of an array that may hold any resources: a heap, or a range of the options
}

// A DescriptorType is one of Vulkan's.
type DescriptorType uint8

// The types of descriptor.
const (
	UniformBufferDescriptor DescriptorType = iota
	StorageBufferDescriptor
	UniformTexelDescriptor
	StorageTexelDescriptor
	SampledImageDescriptor
	StorageImageDescriptor
	CombinedDescriptor
	SamplerDescriptor
	AccelerationDescriptor
	descriptorTypeCount
)

var descriptorNames = [descriptorTypeCount]string{
	"a uniform buffer", "a storage buffer", "a uniform texel buffer", "a storage texel buffer", "a sampled image",
	"a storage image", "a combined image sampler", "a sampler", "an acceleration structure",
}

// robustness returns the feature by which reads out of range give 0 and writes are dropped, as in Direct3D.
func (t DescriptorType) robustness() string {
	switch t {
	case UniformBufferDescriptor, StorageBufferDescriptor, UniformTexelDescriptor, StorageTexelDescriptor:
		return "robustBufferAccess2"
	case SampledImageDescriptor, StorageImageDescriptor, CombinedDescriptor:
		return "robustImageAccess2"
	}
	return ""
}

// descriptorType returns the type of descriptor that a resource or its counter takes, unless it is combined.
func (s *Shader) descriptorType(r *Resource, class Class) DescriptorType {
	switch {
	case r.Class == CBV:
		return UniformBufferDescriptor
	case r.Class == Sampler:
		return SamplerDescriptor
	case r.Shape == AccelerationStructure:
		return AccelerationDescriptor
	case Textures.Has(r.Shape) && r.Class == UAV:
		return StorageImageDescriptor
	case Textures.Has(r.Shape):
		return SampledImageDescriptor
	}
	isWords := Untyped.Has(r.Shape) || class == Counter || class == CounterHeap
	switch {
	case isWords && !s.Options.TexelBuffers:
		return StorageBufferDescriptor
	case r.Class == UAV:
		return StorageTexelDescriptor
	}
	return UniformTexelDescriptor
}

// HeapBinding is the binding, in set 0, of ResourceHeap unless the options say otherwise. The other heaps follow it.
const HeapBinding = 10000

// A bankSlice is the bindings that a class has in each bank.
type bankSlice struct{ start, size uint32 }

// A layout is a default assignment of bindings to registers.
type layout struct {
	bankSize uint32
	slices   [ResourceHeap]bankSlice // by class
}

var (
	// The first bank for Vulkan has room for all the registers of Direct3D 11.
	vulkanLayout = layout{bankSize: 288, slices: [ResourceHeap]bankSlice{
		CBV: {0, 16}, SRV: {16, 128}, Sampler: {144, 16}, UAV: {160, 64}, Counter: {224, 64},
	}}

	// OpenGL has a series of bindings for each kind of resource, so most registers keep their numbers there. Classes
	// meet only among the storage buffers, or among the images if counters are images. A device may have just 8 of
	// either, so the classes take turns, which keeps low registers low.
	openGLBuffers = layout{bankSize: 3, slices: [ResourceHeap]bankSlice{
		UAV: {0, 1}, SRV: {1, 1}, Counter: {2, 1},
	}}
	openGLImages = layout{bankSize: 2, slices: [ResourceHeap]bankSlice{
		UAV: {0, 1}, Counter: {1, 1},
	}}
)

// defaultBinding returns the binding of a register when the options give no shift.
func (s *Shader) defaultBinding(b *Binding) uint32 {
	l := &vulkanLayout
	if s.Options.Target.OpenGL {
		switch {
		case b.Type == StorageBufferDescriptor:
			l = &openGLBuffers
		case s.Options.TexelBuffers && (b.Class == UAV || b.Class == Counter):
			l = &openGLImages
		default:
			return b.Register.Number
		}
		if b.Count != 1 { // There an array takes a binding for each element.
			s.Unsupportedf("%s starts an array, which in OpenGL needs consecutive bindings; choose them with --shift",
				b.name())
		}
	}
	slice := l.slices[b.Class]
	bank := uint64(b.Register.Number / slice.size)
	binding := bank*uint64(l.bankSize) + uint64(slice.start+b.Register.Number%slice.size)
	if binding >= HeapBinding {
		binding += uint64(ClassCount - ResourceHeap)
	}
	if binding > math.MaxUint32 {
		s.Unsupportedf("the number of %s is too large for a default binding; choose one with --shift or a range",
			b.name())
	}
	return uint32(binding)
}

// locate finds the descriptor of a resource or of its counter, and how the shader indexes that.
func (s *Shader) locate(r *Resource, class Class) (Binding, view) {
	b := Binding{Class: class, Register: r.Register, Count: r.Count, isElement: r.Heap}
	b.Type = s.descriptorType(r, class)
	v := view{indexed: r.Count != 1, bias: -r.Number}
	in := s.findRange(class, r.Register)
	switch {
	case in != nil:
		b.Descriptor = in.Descriptor
		b.isPlaced = true
		v.offset = in.Offset / 4
		if in.Array || r.Heap {
			b.isElement = true
			v.indexed = true
			v.bias = in.Element - in.First.Number
		} else {
			b.Descriptor.Binding += r.Number - in.First.Number
		}
	case r.Heap:
		b.Descriptor.Binding = HeapBinding + uint32(class-ResourceHeap)
	case s.Options.DefaultBindings:
		b.Descriptor = Descriptor{Set: r.Space, Binding: s.defaultBinding(&b)}
	default:
		b.Descriptor = Descriptor{Set: r.Space, Binding: r.Number + s.Options.Shift[class]}
	}
	return b, v
}

// findRange returns the first range of the options that holds a register in the current stage, or nil.
func (s *Shader) findRange(class Class, r Register) *Range {
	for i := range s.Options.Ranges {
		in := &s.Options.Ranges[i]
		applies := in.Class == class && in.Stages.Has(s.Stage) && in.First.Space == r.Space
		holds := r.Number >= in.First.Number && (in.Count == 0 || r.Number-in.First.Number < in.Count)
		if applies && holds {
			return in
		}
	}
	return nil
}

func (b *Binding) name() string { return b.Class.Name(b.Register) }

const shiftHint = "move the classes of registers apart, as with --shift t=16,s=144,u=160,counter=224"

// Report logs what is wrong with the bindings of all entry points, and what only the pipeline can see to.
func (s *Shader) Report(log *source.Log) {
	for _, size := range s.WaveSizes[:min(len(s.WaveSizes), 1)] {
		log.Addf(source.Warning, source.Span{}, "the shader declares the size of its waves, which SPIR-V cannot").
			Hintf("make the pipeline with a requiredSubgroupSize of %d; reflection has the sizes that suit", size.Min)
	}
	slices.SortStableFunc(s.Bindings, func(a, b Binding) int {
		return cmp.Or(
			cmp.Compare(a.Descriptor.Set, b.Descriptor.Set),
			cmp.Compare(a.Descriptor.Binding, b.Descriptor.Binding),
		)
	})
	first, second, worst := s.worstClash()
	switch worst {
	case incompatible:
		log.Addf(source.Error, source.Span{}, "%s is %s and %s is %s, so they cannot both have set %d, binding %d; %s",
			first.name(), descriptorNames[first.Type], second.name(), descriptorNames[second.Type],
			first.Descriptor.Set, first.Descriptor.Binding, shiftHint)
	case aliased:
		log.Addf(source.Warning, source.Span{}, "%s and %s both have set %d, binding %d",
			first.name(), second.name(), first.Descriptor.Set, first.Descriptor.Binding).Hintf(shiftHint)
	}
	s.checkParameterBuffers(log)
}

// A clash says how bad it is that two registers have one binding.
type clash uint8

const (
	harmless     clash = iota
	aliased            // one descriptor can serve both, but the options may not mean that
	incompatible       // no descriptor can serve both
)

// worstClash returns the first of the worst pairs among the bindings, which must be sorted. To stay linear it compares
// each with only the latest of each type that has the same descriptor.
func (s *Shader) worstClash() (first, second *Binding, worst clash) {
	var latest [descriptorTypeCount]*Binding
	for i := range s.Bindings {
		b := &s.Bindings[i]
		if b.Pushed {
			continue
		}
		for _, other := range latest {
			if other == nil || other.Descriptor != b.Descriptor {
				continue
			}
			if c := s.clashBetween(other, b); c > worst {
				first = other
				second = b
				worst = c
			}
		}
		latest[b.Type] = b
	}
	return first, second, worst
}

// clashBetween judges two bindings that have the same descriptor. In OpenGL, two types never share one, since each has
// its own series of bindings.
func (s *Shader) clashBetween(a, b *Binding) clash {
	// A combined image sampler serves an image and a sampler too.
	isSampling := func(t DescriptorType) bool {
		return t == SampledImageDescriptor || t == SamplerDescriptor || t == CombinedDescriptor
	}
	switch {
	case a.Class == b.Class && a.Register == b.Register: // Each entry point of a library has its own.
		return harmless
	case a.isElement && b.isElement: // A mutable descriptor can hold any type.
		return harmless
	case a.Type != b.Type && s.Options.Target.OpenGL:
		return harmless
	case a.Type != b.Type && (!isSampling(a.Type) || !isSampling(b.Type)):
		return incompatible
	case a.isPlaced || b.isPlaced || a.Class == b.Class: // The options have asked for it.
		return harmless
	}
	return aliased
}

// checkParameterBuffers refuses a register that has the binding of a parameter's uniform buffer, and is not one.
func (s *Shader) checkParameterBuffers(log *source.Log) {
	for _, d := range s.parameterBuffers {
		for i := range s.Bindings {
			b := &s.Bindings[i]
			if b.Descriptor == d && b.Type != UniformBufferDescriptor && !s.Options.Target.OpenGL {
				log.Addf(source.Error, source.Span{},
					"%s is %s, and the options put a uniform buffer at its set %d, binding %d; move it with --shift",
					b.name(), descriptorNames[b.Type], d.Set, d.Binding)
				return
			}
		}
	}
}

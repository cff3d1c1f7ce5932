package d3d

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file declares resources and reaches their descriptors. A front end declares each range of registers as a
// Resource, and names one register of it by a Handle. The first instruction that uses a resource gives it a variable,
// so one that is never used has none. How the variable is decorated depends on all its uses, so that waits for the end
// of the entry point.

// A Class is a kind of register. The first four are numbered as DXIL has them.
type Class uint8

// The classes.
const (
	SRV          Class = iota // t: a shader resource view, which is only read
	UAV                       // u: an unordered access view, which may be written
	CBV                       // b: a constant buffer view
	Sampler                   // s
	Counter                   // a UAV's
	ResourceHeap              // ResourceDescriptorHeap
	SamplerHeap               // SamplerDescriptorHeap
	CounterHeap               // the counters of the UAVs in ResourceDescriptorHeap
	ClassCount
	Shared = ClassCount // a thread group's memory, which is addressed as a buffer is
)

// Name returns what a register of the class is called.
func (c Class) Name(r Register) string {
	if c >= ResourceHeap {
		return classNames[c]
	}
	name := fmt.Sprint(classNames[c], r.Number)
	if r.Space != 0 {
		name += fmt.Sprint(" in space ", r.Space)
	}
	return name
}

var classNames = [...]string{
	SRV: "t", UAV: "u", CBV: "b", Sampler: "s", Counter: "the counter of u",
	ResourceHeap: "ResourceDescriptorHeap", SamplerHeap: "SamplerDescriptorHeap",
	CounterHeap: "the counters of ResourceDescriptorHeap", Shared: "shared memory",
}

// A Shape is a kind of resource, numbered as DXIL has them.
type Shape uint8

// The shapes.
const (
	Texture1D Shape = 1 + iota
	Texture2D
	Texture2DMS
	Texture3D
	TextureCube
	Texture1DArray
	Texture2DArray
	Texture2DMSArray
	TextureCubeArray
	TypedBuffer
	RawBuffer
	StructuredBuffer
	ConstantBuffer
	SamplerState
	TextureBuffer
	AccelerationStructure
	FeedbackTexture2D
	FeedbackTexture2DArray
)

// Shapes is a set of shapes.
type Shapes uint32

// Sets of shapes.
const (
	Multisampled = Shapes(1<<Texture2DMS | 1<<Texture2DMSArray)
	Cubes        = Shapes(1<<TextureCube | 1<<TextureCubeArray)
	Textures     = Shapes(1<<TypedBuffer - 1<<Texture1D)
	Images       = Textures | 1<<TypedBuffer
	Untyped      = Shapes(1<<RawBuffer | 1<<StructuredBuffer)
	layered      = Shapes(1<<Texture1DArray | 1<<Texture2DArray | 1<<Texture2DMSArray | 1<<TextureCubeArray)
)

// Has reports whether a shape is in the set.
func (set Shapes) Has(s Shape) bool { return set>>s&1 != 0 }

// Feedback says what a UAV records of sampling, if it is a feedback map.
type Feedback uint8

// The kinds of feedback.
const (
	MinMip Feedback = 1 + iota
	MipRegionUsed
)

// A constant buffer is an array of rows, each of four 32-bit components.
const (
	RowSize = 16 // in bytes
	MaxRows = 4096
)

// A Resource is a range of registers. It gets variables as it is used.
type Resource struct {
	Class Class
	Shape Shape
	Register
	Count   uint32 // of registers; 0 for a range without an end
	Heap    bool   // whether it is a view of a descriptor heap, and has no registers
	Texel   Kind   // the type of an image's components
	Wide    bool   // whether its texels have 64 bits
	Samples uint32 // if that is declared
	Stride  uint32 // of a structure, in bytes
	Size    uint32 // of a constant buffer or of shared memory, in bytes

	Feedback Feedback
	Coherent bool // whether it is globallycoherent
	Ordered  bool // whether it is a rasterizer-ordered view
	Atomic   bool // must be set before an image's first use, if any use is atomic

	views         [viewCount]view
	read, written bool
	resident      bool // whether AssumeResident has been called
}

// A view is a variable for a resource.
type view struct {
	variable ir.Value
	indexed  bool   // whether it is an array of descriptors
	bias     uint32 // what turns a register into an index in that
	offset   uint32 // of a counter, in words
	binding  int    // its index in Shader.Bindings
}

// The views of a resource. A buffer has one for each width that it is written or changed atomically in.
const (
	mainView   = iota
	narrowView // as 16-bit integers
	wideView   // as 64-bit integers
	counterView
	viewCount
)

// A Handle is one resource of a range.
type Handle struct {
	*Resource
	Index      ir.Value // the number of its register, or its place in a heap; 0 for the range's first
	NonUniform bool
}

func (r *Resource) String() string { return r.class(mainView).Name(r.Register) }

// class returns the class of register that one of a resource's views is bound as.
func (r *Resource) class(view int) Class {
	switch {
	case r.Heap && view == counterView:
		return CounterHeap
	case view == counterView:
		return Counter
	case r.Heap && r.Class == Sampler:
		return SamplerHeap
	case r.Heap:
		return ResourceHeap
	}
	return r.Class
}

// maxResources is how many ranges an entry point may have.
const maxResources = 1 << 14

// amdSpace is the register space of the UAV whose atomic operations stand for AMD's intrinsics.
const amdSpace = 0x7fff0ade

// Declare adds a resource to the entry point.
func (s *Shader) Declare(r Resource) *Resource {
	allowed := [...]Shapes{
		SRV: Images | Untyped | 1<<AccelerationStructure, UAV: Images&^Cubes | Untyped,
		CBV: 1 << ConstantBuffer, Sampler: 1 << SamplerState, Shared: Untyped,
	}
	switch {
	case len(s.resources) == maxResources:
		s.Failf("the shader has more than the limit of %d resources", maxResources)
	case r.Class == UAV && r.Space == amdSpace:
		s.Unsupportedf("AMD's intrinsics are not supported")
	case !allowed[r.Class].Has(r.Shape):
		s.Failf("%s is declared as a kind of resource that it cannot be", r.class(mainView).Name(r.Register))
	case r.Shape == ConstantBuffer && (r.Size == 0 || r.Size > RowSize*MaxRows):
		r.Size = RowSize * MaxRows
	case r.Shape == StructuredBuffer && r.Stride == 0:
		s.Failf("%s has a stride of 0", r.class(mainView).Name(r.Register))
	}
	n := len(s.resources)
	s.resources = slices.Grow(s.resources, 1)[:n+1]
	if s.resources[n] == nil {
		s.resources[n] = new(Resource)
	}
	*s.resources[n] = r
	return s.resources[n]
}

// CheckShape fails unless a resource has one of some shapes.
func (s *Shader) CheckShape(h Handle, shapes Shapes) {
	if !shapes.Has(h.Shape) {
		s.Failf("%s is not of a kind that this instruction takes", h.Resource)
	}
}

// noteWrite notes that a resource is written.
func (s *Shader) noteWrite(h Handle) {
	h.written = true
	if h.Class != UAV && h.Class != Shared {
		s.Failf("%s cannot be written", h.Resource)
	}
}

// bind declares the variable for a descriptor of type t, or for an array of them if the view is indexed.
func (s *Shader) bind(b Binding, v view, class spirv.StorageClass, t ir.Type) view {
	if v.indexed {
		o := s.Options
		hasRuntimeArrays := !o.Target.OpenGL &&
			o.Device.Allows(spirv.CapabilityRuntimeDescriptorArray, o.Target.Version)
		if b.Count != 0 && !hasRuntimeArrays {
			length := max(b.Register.Number+v.bias+b.Count, 1)
			t = s.Array(t, s.Uint(length), 0)
		} else {
			t = s.RuntimeArray(t, 0)
			s.Require(spirv.CapabilityRuntimeDescriptorArray)
		}
	}
	v.variable = s.NewVariable(class, t, 0, 0)
	s.decorateBinding(v.variable, b.Descriptor)
	b.Variable = v.variable
	if !s.Options.Target.OpenGL { // There it is a matter of the context.
		b.Robustness = b.Type.robustness()
	}
	v.binding = len(s.Bindings)
	s.Bindings = append(s.Bindings, b)
	if s.Debug {
		s.Name(v.variable, b.name())
	}
	return v
}

func (s *Shader) decorateBinding(variable ir.Value, d Descriptor) {
	s.Decorate(variable, spirv.DecorationDescriptorSet, d.Set)
	s.Decorate(variable, spirv.DecorationBinding, d.Binding)
}

// newView makes a view's variable.
func (s *Shader) newView(r *Resource, which int, class spirv.StorageClass, t ir.Type) {
	b, v := s.locate(r, r.class(which))
	r.views[which] = s.bind(b, v, class, t)
	if r.Ordered {
		s.CheckStage(1<<Pixel, "a rasterizer-ordered view")
		s.state.hasOrderedView = true
	}
}

// blockType returns the type of a buffer's variable: a structure with one member, at an offset.
func (s *Shader) blockType(member ir.Type, offset uint32) ir.Type {
	t := s.NewStruct(ir.Value(member))
	s.Decorate(ir.Value(t), spirv.DecorationBlock, 0)
	s.DecorateMember(t, 0, spirv.DecorationOffset, offset)
	return t
}

// descriptorPointer returns a pointer to a handle's descriptor, or along a path into it.
func (s *Shader) descriptorPointer(h Handle, v *view, path ...ir.Value) ir.Value {
	if !v.indexed {
		return s.Access(v.variable, path...)
	}
	index := s.Uint(h.Number + v.bias)
	if h.Index != 0 {
		index = s.Address(spirv.OpIAdd, h.Index, s.Uint(v.bias))
	}
	var buffer [4]ir.Value
	pointer := s.Access(v.variable, append(append(buffer[:0], index), path...)...)
	if h.NonUniform && !s.IsConstant(index) {
		s.Inst(pointer).Flags |= ir.NonUniform
	}
	return pointer
}

// inheritNonUniform marks v as NonUniform if the value that it is made from is, and returns v.
func (s *Shader) inheritNonUniform(v, from ir.Value) ir.Value {
	s.Inst(v).Flags |= s.Inst(from).Flags & ir.NonUniform
	return v
}

// loadDescriptor loads an image, a sampler or an acceleration structure.
func (s *Shader) loadDescriptor(h Handle, v *view) ir.Value {
	pointer := s.descriptorPointer(h, v)
	return s.inheritNonUniform(s.Load(pointer), pointer)
}

// AssumeResident notes that the shader asks whether a buffer's memory is mapped. Vulkan cannot ask that, so the answer
// is always yes, and reflection tells the application to make it so.
func (s *Shader) AssumeResident(h Handle) { h.resident = true }

// LoadAccelerationStructure returns an acceleration structure.
func (s *Shader) LoadAccelerationStructure(h Handle) ir.Value {
	s.CheckShape(h, 1<<AccelerationStructure)
	if h.views[mainView].variable == 0 {
		t := s.OtherType(spirv.OpTypeAccelerationStructureKHR)
		s.newView(h.Resource, mainView, spirv.StorageClassUniformConstant, t)
	}
	return s.loadDescriptor(h, &h.views[mainView])
}

// finishResources decorates the variables with how they have been used.
func (s *Shader) finishResources() {
	for _, r := range s.resources {
		for _, v := range r.views[:counterView] {
			if v.variable == 0 || r.Class == Shared {
				continue
			}
			if r.resident {
				s.Bindings[v.binding].Resident = true
			}
			if r.Class == UAV || s.ClassOf(v.variable) == spirv.StorageClassStorageBuffer {
				s.decorateAccess(r, v.variable)
			}
		}
	}
}

// decorateAccess says how a variable for a storage buffer or a storage image is accessed.
func (s *Shader) decorateAccess(r *Resource, variable ir.Value) {
	if !r.written {
		s.Decorate(variable, spirv.DecorationNonWritable, 0)
	} else if !r.read {
		s.Decorate(variable, spirv.DecorationNonReadable, 0)
	}
	if r.Class != UAV {
		return
	}
	// In Direct3D a barrier shows a group what its threads wrote to any UAV (7.14). In Vulkan it does that only for a
	// coherent one.
	if r.Coherent || r.Ordered || s.state.hasUAVBarrier {
		s.Decorate(variable, spirv.DecorationCoherent, 0)
	}
	if r.Heap || r.views[narrowView].variable != 0 || r.views[wideView].variable != 0 {
		s.Decorate(variable, spirv.DecorationAliased, 0)
	}
}

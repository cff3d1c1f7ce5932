package d3d

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Class is a kind of register. The first four are numbered as DXIL has them.
type Class uint8

// The classes.
const (
	SRV Class = iota
	UAV
	CBV
	Sampler
	Counter      // a UAV's
	ResourceHeap // ResourceDescriptorHeap
	SamplerHeap  // SamplerDescriptorHeap
	CounterHeap  // the counters of the UAVs in ResourceDescriptorHeap
	ClassCount
	Shared = ClassCount // a thread group's memory, which is addressed as a buffer is
)

// HeapBinding is the binding, in set 0, of ResourceHeap unless the options say otherwise. The other heaps follow it.
const HeapBinding = 10000

// Name returns what a register of the class is called.
func (c Class) Name(r Register) string {
	if c >= ResourceHeap {
		return [...]string{"ResourceDescriptorHeap", "SamplerDescriptorHeap", "the counters of ResourceDescriptorHeap", "shared memory"}[c-ResourceHeap]
	}
	name := fmt.Sprint([...]string{"t", "u", "b", "s", "the counter of u"}[c], r.Number)
	if r.Space != 0 {
		name += fmt.Sprint(" in space ", r.Space)
	}
	return name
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

// MaxRows is how many rows of 16 bytes a constant buffer may have.
const MaxRows = 4096

// A Resource is a range of registers. It gets variables as it is used.
type Resource struct {
	Class Class
	Shape Shape
	Register
	Count   uint32 // of registers; 0 for a range without an end
	Heap    bool   // whether it is a view of a descriptor heap, and has no registers
	Texel   Kind
	Wide    bool   // whether its texels have 64 bits
	Samples uint32 // if that is declared
	Stride  uint32 // of a structure, in bytes
	Size    uint32 // of a constant buffer or of shared memory, in bytes

	Feedback          Feedback
	Coherent, Ordered bool
	Atomic            bool // must be set before an image's first use, if any use is atomic

	views         [viewCount]view
	read, written bool
}

// A view is a variable for a resource.
type view struct {
	variable ir.Value
	indexed  bool   // whether it is an array of descriptors
	bias     uint32 // what turns a register into an index in that
	offset   uint32 // of a counter, in words
}

// The views of a resource. A buffer has one for each width that it is written or changed atomically in.
const (
	mainView = iota
	narrowView
	wideView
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

// class returns that of a view.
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
	case r.Shape == ConstantBuffer && (r.Size == 0 || r.Size > 16*MaxRows):
		r.Size = 16 * MaxRows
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

// Expect fails unless a resource has one of some shapes.
func (s *Shader) Expect(h Handle, shapes Shapes) {
	if !shapes.Has(h.Shape) {
		s.Failf("%s is not of a kind that this instruction takes", h.Resource)
	}
}

// change notes that a resource is written.
func (s *Shader) change(h Handle) {
	h.written = true
	if h.Class != UAV && h.Class != Shared {
		s.Failf("%s cannot be written", h.Resource)
	}
}

// locate finds the descriptor of a view. The first range of the options that holds the first register decides.
func (s *Shader) locate(r *Resource, class Class) (b Binding, v view) {
	b = Binding{Class: class, Register: r.Register, Count: r.Count}
	v = view{indexed: r.Count != 1, bias: -r.Number}
	for i := range s.Options.Ranges {
		in := &s.Options.Ranges[i]
		skipped := r.Number - in.First.Number
		if in.Class != class || !in.Stages.Has(s.Stage) || in.First.Space != r.Space || r.Number < in.First.Number || in.Count != 0 && skipped >= in.Count {
			continue
		}
		b.Descriptor = in.Descriptor
		b.remapped = true
		v.offset = in.Offset / 4
		if in.Array || r.Heap {
			v.indexed = true
			v.bias = in.Element - in.First.Number
		} else {
			b.Binding += skipped
		}
		return b, v
	}
	b.Descriptor = (Descriptor{Set: r.Space, Binding: r.Number + s.Options.Shift[class]})
	if r.Heap {
		b.Binding = HeapBinding + uint32(class-ResourceHeap)
	}
	return b, v
}

// bind makes the variable for a descriptor, or an array of them, of type t.
func (s *Shader) bind(b Binding, v view, class spirv.StorageClass, t ir.Type) view {
	if v.indexed {
		if o := s.Options; b.Count != 0 && (o.Target.OpenGL || !o.Device.Allows(spirv.CapabilityRuntimeDescriptorArray, o.Target.Version)) {
			t = s.Array(t, s.Uint(max(b.Number+v.bias+b.Count, 1)), 0)
		} else {
			t = s.RuntimeArray(t, 0)
			s.Require(spirv.CapabilityRuntimeDescriptorArray)
		}
	}
	v.variable = s.NewVariable(class, t, 0, 0)
	s.place(v.variable, b.Descriptor)
	b.Variable = v.variable
	s.Bindings = append(s.Bindings, b)
	if s.Debug {
		s.Name(v.variable, b.Class.Name(b.Register))
	}
	return v
}

func (s *Shader) place(variable ir.Value, d Descriptor) {
	s.Decorate(variable, spirv.DecorationDescriptorSet, d.Set)
	s.Decorate(variable, spirv.DecorationBinding, d.Binding)
}

// newView makes a view's variable.
func (s *Shader) newView(r *Resource, which int, class spirv.StorageClass, t ir.Type) {
	b, v := s.locate(r, r.class(which))
	r.views[which] = s.bind(b, v, class, t)
	if r.Ordered {
		s.Only(1<<Pixel, "a rasterizer-ordered view")
		s.ordered = true
	}
}

// block returns a structure for a buffer's variable, with one member.
func (s *Shader) block(member ir.Type, offset uint32) ir.Type {
	t := s.NewStruct(ir.Value(member))
	s.Decorate(ir.Value(t), spirv.DecorationBlock, 0)
	s.DecorateMember(t, 0, spirv.DecorationOffset, offset)
	return t
}

// reach returns a pointer to a handle's descriptor, or along a path into it.
func (s *Shader) reach(h Handle, v *view, path ...ir.Value) ir.Value {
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

// inherit marks v as not uniform if what it is made from is not.
func (s *Shader) inherit(v, from ir.Value) ir.Value {
	s.Inst(v).Flags |= s.Inst(from).Flags & ir.NonUniform
	return v
}

// open loads an image, a sampler or an acceleration structure.
func (s *Shader) open(h Handle, v *view) ir.Value {
	pointer := s.reach(h, v)
	return s.inherit(s.Load(pointer), pointer)
}

// Scene returns an acceleration structure.
func (s *Shader) Scene(h Handle) ir.Value {
	s.Expect(h, 1<<AccelerationStructure)
	if h.views[mainView].variable == 0 {
		s.newView(h.Resource, mainView, spirv.StorageClassUniformConstant, s.OtherType(spirv.OpTypeAccelerationStructureKHR))
	}
	return s.open(h, &h.views[mainView])
}

// concludeResources decorates the variables with how they have been used.
func (s *Shader) concludeResources() {
	for _, r := range s.resources {
		for _, v := range r.views[:counterView] {
			if v.variable == 0 || r.Class != UAV && s.ClassOf(v.variable) != spirv.StorageClassStorageBuffer {
				continue
			}
			if !r.written {
				s.Decorate(v.variable, spirv.DecorationNonWritable, 0)
			} else if !r.read {
				s.Decorate(v.variable, spirv.DecorationNonReadable, 0)
			}
			// In Direct3D a barrier shows a group what its threads wrote to any UAV (7.14). In Vulkan only to a coherent one.
			if r.Class == UAV && (r.Coherent || r.Ordered || s.fences) {
				s.Decorate(v.variable, spirv.DecorationCoherent, 0)
			}
			if r.Class == UAV && (r.Heap || r.views[narrowView].variable != 0 || r.views[wideView].variable != 0) {
				s.Decorate(v.variable, spirv.DecorationAliased, 0)
			}
		}
	}
}

package spindle

import (
	"fmt"
	"slices"
)

// Reflection is what a program must know of a module to use it. Its JSON form is what `spindle reflect` prints.
type Reflection struct {
	EntryPoints []EntryPoint `json:"entryPoints"`
	// Bindings are in the order of their sets and numbers.
	Bindings      []Binding       `json:"bindings"`
	PushConstants []PushConstants `json:"pushConstants"`
	// Constants are the specialization constants, in the order of their IDs.
	Constants []Constant `json:"constants"`
	// Structs has each structure that a [Type] names.
	Structs []Struct `json:"structs"`
	// Capabilities and Extensions are what the device needs, named as in a [Profile].
	Capabilities []string `json:"capabilities"`
	Extensions   []string `json:"extensions"`
	// Features are those of Vulkan that the device must also have enabled, and that SPIR-V cannot declare. A Direct3D
	// shader has "robustBufferAccess2" if it uses buffers, and "robustImageAccess2" if it uses images.
	Features []string `json:"features,omitzero"`
}

// emptyReflection has lists that are [] in JSON, where nil ones would be null.
func emptyReflection() *Reflection {
	return &Reflection{
		EntryPoints:   []EntryPoint{},
		Bindings:      []Binding{},
		PushConstants: []PushConstants{},
		Constants:     []Constant{},
		Structs:       []Struct{},
		Capabilities:  []string{},
		Extensions:    []string{},
	}
}

// Struct returns the structure of that name, or nil.
func (r *Reflection) Struct(name string) *Struct {
	if i := slices.IndexFunc(r.Structs, func(s Struct) bool { return s.Name == name }); i >= 0 {
		return &r.Structs[i]
	}
	return nil
}

// An EntryPoint is a shader that a pipeline can name.
type EntryPoint struct {
	Name  string `json:"name"`
	Stage Stage  `json:"stage"`
	// WorkgroupSize is zero in a stage without workgroups. A size that can be specialized has its default.
	WorkgroupSize [3]int `json:"workgroupSize,omitzero"`
	// SubgroupSizes are the least and the greatest size of subgroup that it can run with, or zero if any will do. The
	// pipeline must require one of them. They come from Direct3D's WaveSize or WGSL's @subgroup_size.
	SubgroupSizes [2]int `json:"subgroupSizes,omitzero"`
	// SharedMemory is the least number of bytes of workgroup memory that it needs.
	SharedMemory int        `json:"sharedMemory,omitzero"`
	Inputs       []Variable `json:"inputs"`
	Outputs      []Variable `json:"outputs"`
	// Signatures are there for DXBC and DXIL.
	Signatures Signatures `json:"signatures,omitzero"`
}

// A Variable is an input or an output. Each member of a block of them is one.
type Variable struct {
	Name string `json:"name"`
	// Semantic is the one that HLSL source gives it, as that spells it.
	Semantic string `json:"semantic,omitzero"`
	// BuiltIn is SPIR-V's name for it, such as "Position". If it is empty, the variable is at Location.
	BuiltIn   string `json:"builtIn,omitzero"`
	Location  int    `json:"location"`
	Component int    `json:"component,omitzero"`
	Type      Type   `json:"type"`
	// PerVertex says that Type is an array with an element for each vertex or primitive, which share the location.
	PerVertex bool `json:"perVertex,omitzero"`
}

// A Binding is a buffer, an image, a sampler or the like, or an array of them.
type Binding struct {
	Name    string      `json:"name"`
	Set     int         `json:"set"`
	Binding int         `json:"binding"`
	Kind    BindingKind `json:"kind"`
	// Count is how many descriptors it has, or 0 for an array whose length the pipeline decides.
	Count  int    `json:"count"`
	Access Access `json:"access"`
	Usage
	// Type is the structure in a uniform or storage buffer. For a uniform buffer, round its size up to 16 bytes.
	Type Type `json:"type,omitzero"`
	// Image describes an image, a texel buffer or an input attachment.
	Image Image `json:"image,omitzero"`
	// Resident says that the buffer must have memory behind all of it. A Direct3D shader asks whether it has, which
	// Vulkan cannot, and is told yes.
	Resident bool `json:"resident,omitzero"`
	// Registers has Direct3D's behind it: one, or a texture's and then a sampler's if the two are combined.
	// A resource of HLSL source has the one that it names, if it names one.
	Registers []Register `json:"registers,omitzero"`
}

// Usage says which entry points use something, and their stages.
type Usage struct {
	EntryPoints []string `json:"entryPoints"`
	Stages      []Stage  `json:"stages"`
}

// A BindingKind is a type of descriptor.
type BindingKind string

// The kinds of binding.
const (
	UniformBuffer         BindingKind = "uniform-buffer"
	StorageBuffer         BindingKind = "storage-buffer"
	Sampler               BindingKind = "sampler"
	SampledImage          BindingKind = "sampled-image"
	CombinedImageSampler  BindingKind = "combined-image-sampler"
	StorageImage          BindingKind = "storage-image"
	UniformTexelBuffer    BindingKind = "uniform-texel-buffer"
	StorageTexelBuffer    BindingKind = "storage-texel-buffer"
	InputAttachment       BindingKind = "input-attachment"
	AccelerationStructure BindingKind = "acceleration-structure"
	Tensor                BindingKind = "tensor"
	AtomicCounter         BindingKind = "atomic-counter" // in OpenGL
)

// Access is what a shader declares that it may do to a resource.
type Access string

// The kinds of access.
const (
	Read      Access = "read"
	Write     Access = "write"
	ReadWrite Access = "read-write"
)

// An Image is the type of one.
type Image struct {
	// Dimension and Format are SPIR-V's names, such as "2D" and "Rgba8". A format that is not given is "Unknown".
	Dimension    string `json:"dimension"`
	Format       string `json:"format"`
	Arrayed      bool   `json:"arrayed,omitzero"`
	Multisampled bool   `json:"multisampled,omitzero"`
	// Scalar is what reading it gives, spelled as in a [Type].
	Scalar string `json:"scalar"`
}

// PushConstants are a block of them.
type PushConstants struct {
	Name string `json:"name"`
	Usage
	Type Type `json:"type"`
	// Registers has those of Direct3D's constant buffers among them that the shader reads.
	Registers []Register `json:"registers,omitzero"`
}

// A Constant is a specialization constant.
type Constant struct {
	Name string `json:"name"`
	ID   int    `json:"id"`
	Type Type   `json:"type"`
	// Default is spelled as a value in [Options.Overrides] is.
	Default string `json:"default"`
}

// A TypeKind is a family of types.
type TypeKind string

// The kinds of type.
const (
	ScalarType    TypeKind = "scalar"
	VectorType    TypeKind = "vector"
	MatrixType    TypeKind = "matrix"
	ArrayType     TypeKind = "array"
	StructType    TypeKind = "struct"
	ReferenceType TypeKind = "reference" // the address of a structure, in 64 bits
)

// A Type is a type, with its layout if it is in a buffer. Sizes and strides are in bytes.
type Type struct {
	Kind TypeKind `json:"kind"`
	// Size reaches to the end of the last scalar, and of an array to the end of its last stride. An array without a
	// length counts as empty.
	Size int `json:"size"`
	// Scalar is that of a scalar, a vector or a matrix: "bool", "bf16", "e4m3", "e5m2", or "i", "u" or "f" and the
	// bits.
	Scalar string `json:"scalar,omitzero"`
	// Length is how many components, columns or elements it has. It is 0 for an array that takes the rest of its
	// buffer.
	Length int `json:"length,omitzero"`
	// Rows and RowMajor are a matrix's.
	Rows     int  `json:"rows,omitzero"`
	RowMajor bool `json:"rowMajor,omitzero"`
	// Stride is from one element to the next, or in a matrix from one column or, if it is RowMajor, row.
	Stride  int   `json:"stride,omitzero"`
	Element *Type `json:"element,omitzero"`
	// Struct is the name in [Reflection.Structs] of a structure, or of what a reference points to.
	Struct string `json:"struct,omitzero"`
}

// String spells the type much as WGSL does: "array<vec3<f32>, 4>".
func (t Type) String() string {
	switch t.Kind {
	case VectorType:
		return fmt.Sprintf("vec%d<%s>", t.Length, t.Scalar)
	case MatrixType:
		return fmt.Sprintf("mat%dx%d<%s>", t.Length, t.Rows, t.Scalar)
	case ArrayType:
		if t.Length == 0 {
			return fmt.Sprintf("array<%v>", t.Element)
		}
		return fmt.Sprintf("array<%v, %d>", t.Element, t.Length)
	case StructType:
		return t.Struct
	case ReferenceType:
		return "ref<" + t.Struct + ">"
	}
	return t.Scalar
}

// A Struct is a structure in one layout. Its Name is the source's, with a number if that has several.
type Struct struct {
	Name    string   `json:"name"`
	Size    int      `json:"size"`
	Members []Member `json:"members"`
}

// A Member is one of a structure's.
type Member struct {
	Name   string `json:"name"`
	Offset int    `json:"offset"`
	Type   Type   `json:"type"`
}

// Reflection describes the module, with the source's names even if the SPIR-V has none. It is worked out once, and
// is the module's own.
func (m *Module) Reflection() *Reflection {
	m.reflected.Do(func() { m.reflection = newReflection(m.words, m.supplement, m.direct3D) })
	return m.reflection
}

// FromWords returns the module that some SPIR-V is, such as `spindle gen` or another compiler has written. It keeps
// the slice. It does not validate the module, and fails only if it cannot reflect it. An error is always an [*Error].
func FromWords(name string, words []uint32) (m *Module, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			m = nil
			err = failure(InvalidShader, name, "the module is damaged: %v", cause)
		}
	}()
	m = &Module{name: name, words: words}
	m.Reflection()
	return m, nil
}

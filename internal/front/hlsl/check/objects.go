package check

import (
	"strings"
	"sync"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Class is a family of built-in objects.
type Class uint8

// The classes. Those before RayQuery are resources.
const (
	Texture Class = iota // also a typed buffer
	Subpass
	Sampler
	StructuredBuffer
	ByteBuffer
	ConstantBuffer
	TextureBuffer
	AccelerationStructure
	Stream
	RayQuery
	Pointer
	SharedPointer
	Tile
	Spelled          // by inline SPIR-V
	IntegralConstant // an operand of such a type: Element is its type, and Length its value
	LiteralOperand   // the IntegralConstant that Element is, as a literal
	InputPatch
	OutputPatch
)

// Traits is a set of facts about an object.
type Traits uint16

// The traits.
const (
	Writable Traits = 1 << iota
	Arrayed
	Multisampled
	Combined // it has a sampler of its own
	Compares
	Ordered // by the rasterizer
	Appends
	Consumes
	inVulkan // it is in the namespace vk
)

// An Object describes a built-in type, or a template of them.
type Object struct {
	Name   string
	Class  Class
	Traits Traits
	Dim    spirv.Dim
}

// Has reports whether the object has any of some traits.
func (o *Object) Has(some Traits) bool { return o.Traits&some != 0 }

// Axes returns how many numbers give a place in one layer of a texture.
func (o *Object) Axes() int {
	switch o.Dim {
	case spirv.Dim1D, spirv.DimBuffer:
		return 1
	case spirv.Dim3D, spirv.DimCube:
		return 3
	}
	return 2
}

// Coordinates is Axes, and one more for a layer.
func (o *Object) Coordinates() int {
	if o.Has(Arrayed) {
		return o.Axes() + 1
	}
	return o.Axes()
}

// HasLevels reports whether a texture can have mipmaps.
func (o *Object) HasLevels() bool {
	return o.Class == Texture && !o.Has(Writable|Multisampled) && o.Dim != spirv.DimBuffer
}

var objects = [...]Object{
	{Name: "Buffer", Dim: spirv.DimBuffer},
	{Name: "Texture1D", Dim: spirv.Dim1D},
	{Name: "Texture1DArray", Dim: spirv.Dim1D, Traits: Arrayed},
	{Name: "Texture2D", Dim: spirv.Dim2D},
	{Name: "Texture2DArray", Dim: spirv.Dim2D, Traits: Arrayed},
	{Name: "Texture2DMS", Dim: spirv.Dim2D, Traits: Multisampled},
	{Name: "Texture2DMSArray", Dim: spirv.Dim2D, Traits: Multisampled | Arrayed},
	{Name: "Texture3D", Dim: spirv.Dim3D},
	{Name: "TextureCube", Dim: spirv.DimCube},
	{Name: "TextureCubeArray", Dim: spirv.DimCube, Traits: Arrayed},
	{Name: "RWBuffer", Dim: spirv.DimBuffer, Traits: Writable},
	{Name: "RWTexture1D", Dim: spirv.Dim1D, Traits: Writable},
	{Name: "RWTexture1DArray", Dim: spirv.Dim1D, Traits: Writable | Arrayed},
	{Name: "RWTexture2D", Dim: spirv.Dim2D, Traits: Writable},
	{Name: "RWTexture2DArray", Dim: spirv.Dim2D, Traits: Writable | Arrayed},
	{Name: "RWTexture2DMS", Dim: spirv.Dim2D, Traits: Writable | Multisampled},
	{Name: "RWTexture2DMSArray", Dim: spirv.Dim2D, Traits: Writable | Multisampled | Arrayed},
	{Name: "RWTexture3D", Dim: spirv.Dim3D, Traits: Writable},
	{Name: "RasterizerOrderedBuffer", Dim: spirv.DimBuffer, Traits: Writable | Ordered},
	{Name: "RasterizerOrderedTexture1D", Dim: spirv.Dim1D, Traits: Writable | Ordered},
	{Name: "RasterizerOrderedTexture1DArray", Dim: spirv.Dim1D, Traits: Writable | Ordered | Arrayed},
	{Name: "RasterizerOrderedTexture2D", Dim: spirv.Dim2D, Traits: Writable | Ordered},
	{Name: "RasterizerOrderedTexture2DArray", Dim: spirv.Dim2D, Traits: Writable | Ordered | Arrayed},
	{Name: "RasterizerOrderedTexture3D", Dim: spirv.Dim3D, Traits: Writable | Ordered},
	{Name: "SampledTexture1D", Dim: spirv.Dim1D, Traits: inVulkan | Combined},
	{Name: "SampledTexture1DArray", Dim: spirv.Dim1D, Traits: inVulkan | Combined | Arrayed},
	{Name: "SampledTexture2D", Dim: spirv.Dim2D, Traits: inVulkan | Combined},
	{Name: "SampledTexture2DArray", Dim: spirv.Dim2D, Traits: inVulkan | Combined | Arrayed},
	{Name: "SampledTexture2DMS", Dim: spirv.Dim2D, Traits: inVulkan | Combined | Multisampled},
	{Name: "SampledTexture2DMSArray", Dim: spirv.Dim2D, Traits: inVulkan | Combined | Multisampled | Arrayed},
	{Name: "SampledTexture3D", Dim: spirv.Dim3D, Traits: inVulkan | Combined},
	{Name: "SampledTextureCUBE", Dim: spirv.DimCube, Traits: inVulkan | Combined},
	{Name: "SampledTextureCUBEArray", Dim: spirv.DimCube, Traits: inVulkan | Combined | Arrayed},
	{Name: "SubpassInput", Class: Subpass, Dim: spirv.DimSubpassData},
	{Name: "SubpassInputMS", Class: Subpass, Dim: spirv.DimSubpassData, Traits: Multisampled},
	{Name: "SamplerState", Class: Sampler},
	{Name: "SamplerComparisonState", Class: Sampler, Traits: Compares},
	{Name: "StructuredBuffer", Class: StructuredBuffer},
	{Name: "RWStructuredBuffer", Class: StructuredBuffer, Traits: Writable},
	{Name: "RasterizerOrderedStructuredBuffer", Class: StructuredBuffer, Traits: Writable | Ordered},
	{Name: "AppendStructuredBuffer", Class: StructuredBuffer, Traits: Writable | Appends},
	{Name: "ConsumeStructuredBuffer", Class: StructuredBuffer, Traits: Writable | Consumes},
	{Name: "ByteAddressBuffer", Class: ByteBuffer},
	{Name: "RWByteAddressBuffer", Class: ByteBuffer, Traits: Writable},
	{Name: "RasterizerOrderedByteAddressBuffer", Class: ByteBuffer, Traits: Writable | Ordered},
	{Name: "ConstantBuffer", Class: ConstantBuffer},
	{Name: "TextureBuffer", Class: TextureBuffer},
	{Name: "RaytracingAccelerationStructure", Class: AccelerationStructure},
	{Name: "PointStream", Class: Stream},
	{Name: "LineStream", Class: Stream},
	{Name: "TriangleStream", Class: Stream},
	{Name: "RayQuery", Class: RayQuery},
	{Name: "BufferPointer", Class: Pointer, Traits: inVulkan},
	{Name: "WorkgroupSpirvPointer", Class: SharedPointer, Traits: inVulkan},
	{Name: "__Tile", Class: Tile, Traits: inVulkan},
	{Name: "SpirvType", Class: Spelled, Traits: inVulkan},
	{Name: "SpirvOpaqueType", Class: Spelled, Traits: inVulkan},
	{Name: "integral_constant", Class: IntegralConstant, Traits: inVulkan},
	{Name: "Literal", Class: LiteralOperand, Traits: inVulkan},
	{Name: "InputPatch", Class: InputPatch},
	{Name: "OutputPatch", Class: OutputPatch},
}

func objectNamed(name string) *Object { return objectsByName()[name] }

var objectsByName = sync.OnceValue(func() map[string]*Object {
	byName := make(map[string]*Object, len(objects)+1)
	for i := range objects {
		byName[objects[i].Name] = &objects[i]
	}
	byName["sampler"] = byName["SamplerState"]
	return byName
})

func (o *Object) isTemplate() bool {
	return o.Class != Sampler && o.Class != ByteBuffer && o.Class != AccelerationStructure
}

// scalarSpellings has what each name means without 16-bit types, and with them.
var scalarSpellings = [...]struct {
	name         string
	wide, narrow Scalar
}{
	{"float", Float, Float}, {"int", Int, Int}, {"uint", Uint, Uint}, {"bool", Bool, Bool}, {"half", Half, Float16},
	{"double", Double, Double}, {"dword", Uint, Uint},
	{"min16float", Min16Float, Float16}, {"min10float", Min16Float, Float16},
	{"min16int", Min16Int, Int16}, {"min12int", Min16Int, Int16}, {"min16uint", Min16Uint, Uint16},
	{"float16_t", NoScalar, Float16}, {"int16_t", NoScalar, Int16}, {"uint16_t", NoScalar, Uint16},
	{"float32_t", Float, Float}, {"int32_t", Int, Int}, {"uint32_t", Uint, Uint},
	{"float64_t", Double, Double}, {"int64_t", Int64, Int64}, {"uint64_t", Uint64, Uint64},
	{"int8_t4_packed", Uint, Uint}, {"uint8_t4_packed", Uint, Uint},
}

// parseNumeric takes a name such as float3x4 apart. A size that it lacks is 0, and so is the scalar of any other name.
func parseNumeric(name string, has16Bits bool) (s Scalar, rows, columns int) {
	isSize := func(c byte) bool { return c >= '1' && c <= '4' }
	if len(name) < len("int") || name[0] < 'a' {
		return NoScalar, 0, 0
	}
	for i := range scalarSpellings {
		row := &scalarSpellings[i]
		if name[0] != row.name[0] || name[1] != row.name[1] { // This rules out most rows quickly.
			continue
		}
		size, ok := strings.CutPrefix(name, row.name)
		isMatrix := len(size) == 3 && size[1] == 'x'
		switch {
		case !ok:
			continue
		case len(size) == 1 && isSize(size[0]):
			columns = int(size[0] - '0')
		case isMatrix && isSize(size[0]) && isSize(size[2]):
			rows = int(size[0] - '0')
			columns = int(size[2] - '0')
		case size != "":
			continue
		}
		if has16Bits {
			return row.narrow, rows, columns
		}
		return row.wide, rows, columns
	}
	return NoScalar, 0, 0
}

// Predeclared tells the parser whether a name is that of a built-in type, and whether it can take arguments.
func Predeclared(name string) (isType, isTemplate bool) {
	switch name {
	case "void", "string", "RayDesc", "BuiltInTriangleIntersectionAttributes", "RAY_FLAG", "COMMITTED_STATUS",
		"CANDIDATE_TYPE":
		return true, false
	case "vector", "matrix":
		return true, true
	case "Load", "Load2", "Load3", "Load4", "Store", "Store2", "Store3", "Store4", "RawBufferLoad", "RawBufferStore",
		"static_pointer_cast", "reinterpret_pointer_cast", "Literal":
		return false, true
	}
	if o := objectNamed(name); o != nil {
		return true, o.isTemplate()
	}
	if isUnsupported(name) {
		return true, true
	}
	s, _, _ := parseNumeric(name, true)
	return s != NoScalar, false
}

// isUnsupported reports whether a name belongs to a part of HLSL that this package lacks.
func isUnsupported(name string) bool {
	switch name {
	case "ext_type", "ext_result_id",
		"FeedbackTexture2D", "FeedbackTexture2DArray", "NodeOutput", "NodeOutputArray", "EmptyNodeInput",
		"EmptyNodeOutput", "EmptyNodeOutputArray", "ThreadNodeOutputRecords", "GroupNodeOutputRecords",
		"DispatchNodeInputRecord", "RWDispatchNodeInputRecord", "GroupNodeInputRecords", "RWGroupNodeInputRecords",
		"ThreadNodeInputRecord", "RWThreadNodeInputRecord":
		return true
	}
	return false
}

var builtInConstants = [...]struct {
	name  string
	value uint64
}{
	{"RAY_FLAG_NONE", 0}, {"RAY_FLAG_FORCE_OPAQUE", 1}, {"RAY_FLAG_FORCE_NON_OPAQUE", 2},
	{"RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH", 4}, {"RAY_FLAG_SKIP_CLOSEST_HIT_SHADER", 8},
	{"RAY_FLAG_CULL_BACK_FACING_TRIANGLES", 0x10}, {"RAY_FLAG_CULL_FRONT_FACING_TRIANGLES", 0x20},
	{"RAY_FLAG_CULL_OPAQUE", 0x40}, {"RAY_FLAG_CULL_NON_OPAQUE", 0x80}, {"RAY_FLAG_SKIP_TRIANGLES", 0x100},
	{"RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES", 0x200}, {"RAY_FLAG_FORCE_OMM_2_STATE", 0x400},
	{"RAYQUERY_FLAG_NONE", 0}, {"RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS", 1},
	{"COMMITTED_NOTHING", 0}, {"COMMITTED_TRIANGLE_HIT", 1}, {"COMMITTED_PROCEDURAL_PRIMITIVE_HIT", 2},
	{"CANDIDATE_NON_OPAQUE_TRIANGLE", 0}, {"CANDIDATE_PROCEDURAL_PRIMITIVE", 1},
	{"HIT_KIND_TRIANGLE_FRONT_FACE", 0xFE}, {"HIT_KIND_TRIANGLE_BACK_FACE", 0xFF},
	{"vk::CrossDeviceScope", 0}, {"vk::DeviceScope", 1}, {"vk::WorkgroupScope", 2}, {"vk::SubgroupScope", 3},
	{"vk::InvocationScope", 4}, {"vk::QueueFamilyScope", 5},
}

// builtIn returns what a name means that the shader has not declared, or nil. The prefix is "" or "vk::".
func (c *Checker) builtIn(prefix, name string) *symbol {
	whole := prefix + name
	if t := c.builtInType(whole); t != nil {
		return c.symbols.New(symbol{typ: t})
	}
	if o := objectNamed(name); o != nil && (o.Has(inVulkan) == (prefix != "") || o.Class == Subpass) {
		return c.symbols.New(symbol{object: o})
	}
	for _, row := range &builtInConstants {
		if row.name == whole {
			return c.symbols.New(symbol{value: c.constant(c.Of(Uint), row.value)})
		}
	}
	switch whole {
	case "vector":
		return c.symbols.New(symbol{shape: VectorKind})
	case "matrix":
		return c.symbols.New(symbol{shape: MatrixKind})
	case "vk":
		return c.symbols.New(symbol{namespace: c.vulkan})
	case "ResourceDescriptorHeap", "SamplerDescriptorHeap":
		return c.symbols.New(symbol{value: c.exprs.New(Expr{Kind: Heap, Name: name, Type: c.pending})})
	}
	if row := intrinsicNamed(whole); row != nil {
		return c.symbols.New(symbol{intrinsic: row})
	}
	return nil
}

func (c *Checker) builtInType(name string) *Type {
	switch name {
	case "void":
		return c.void
	case "string":
		return c.text
	case "RAY_FLAG", "COMMITTED_STATUS", "CANDIDATE_TYPE":
		return c.Of(Uint)
	case "RayDesc":
		t := c.newStruct(name)
		c.addBuiltInField(t, "Origin", 3)
		c.addBuiltInField(t, "TMin", 1)
		c.addBuiltInField(t, "Direction", 3)
		c.addBuiltInField(t, "TMax", 1)
		return t
	case "BuiltInTriangleIntersectionAttributes":
		t := c.newStruct(name)
		c.addBuiltInField(t, "barycentrics", 2)
		return t
	}
	switch s, rows, columns := parseNumeric(name, c.options.Has16Bits); {
	case s == NoScalar:
		return nil
	case rows > 0:
		return c.Matrix(s, rows, columns)
	case columns > 0:
		return c.numeric(VectorKind, s, 0, columns)
	default:
		return c.Of(s)
	}
}

func (c *Checker) addBuiltInField(t *Type, name string, floats int) {
	f := c.fields.New(Field{Declared: Declared{Name: name}, Type: c.Vector(Float, floats)})
	c.addField(t, f)
	t.scope.put(name, c.symbols.New(symbol{field: f}))
	t.isComplete = true
}

// shapeType returns vector<T, N> or matrix<T, R, C>.
func (c *Checker) shapeType(kind Kind, name *syntax.Expr) qualified {
	args := c.arguments(name.Args)
	element := qualified{Type: c.Of(Float)}
	sizes := []int{4, 4}
	if kind == VectorKind {
		sizes = sizes[:1]
	}
	if len(args) > 1+len(sizes) {
		c.fail(name.Span, "%s takes at most %d arguments", quote(name.Text), 1+len(sizes))
	}
	for i := range args {
		if i == 0 {
			element = c.typeArgument(name, args)
			continue
		}
		n := c.valueArgument(name, args, i)
		if n > 4 && kind == VectorKind && c.options.HasLongVectors {
			c.unsupported(name.Span, "a vector of more than 4 components")
		}
		if n < 1 || n > 4 {
			c.fail(name.Args[i].Span, "the size of a %s is from 1 to 4, and not %d", name.Text, n)
		}
		sizes[i-1] = n
	}
	switch {
	case element.Kind != ScalarKind:
		c.fail(name.Span, "the components of a %s must be scalars, and not %s", name.Text, element.Type)
	case kind == VectorKind:
		return qualified{Type: c.numeric(VectorKind, element.Scalar, 0, sizes[0])}
	}
	return qualified{Type: c.Matrix(element.Scalar, sizes[0], sizes[1])}
}

// objectType returns a built-in object with the arguments that follow its name.
func (c *Checker) objectType(o *Object, name *syntax.Expr) *Type {
	args := c.arguments(name.Args)
	switch o.Class {
	case Tile:
		return c.tileType(o, name, args)
	case Spelled:
		return c.spelledType(o, name, args)
	case IntegralConstant, LiteralOperand:
		return c.spelledOperand(o, name, args)
	}
	key := derivation{object: o}
	most := 1
	hasDefault := o.Class == Subpass || o.HasLevels() || o.Name == "Buffer" || o.Has(Combined)
	switch {
	case !o.isTemplate():
		most = 0
	case o.Class == RayQuery:
		most = 2
		key.length = c.valueArgument(name, args, 0)
	case len(args) == 0 && hasDefault:
		key.element = c.Vector(Float, 4)
	default:
		element := c.typeArgument(name, args)
		key.element = element.Type
		key.isRowMajor = element.Innermost().Kind == MatrixKind && element.modifiers.Has(syntax.RowMajor)
		c.checkElement(o, element.Type, name)
	}
	switch {
	case o.Class == InputPatch, o.Class == OutputPatch:
		most = 2
		key.length = c.valueArgument(name, args, 1)
		if key.length < 1 || key.length > maxPatch {
			c.fail(name.Span, "a patch has from 1 to %d control points, and not %d", maxPatch, key.length)
		}
	case o.Class == Pointer && len(args) > 1:
		most = 2
		key.length = c.valueArgument(name, args, 1)
	case o.Class == Texture && o.Has(Multisampled) && len(args) > 1:
		most = 2
		c.valueArgument(name, args, 1)
	}
	if len(args) > most {
		c.fail(name.Span, "%s has too many arguments", quote(name.Text))
	}
	return c.derive(key)
}

const maxPatch = 32

// checkElement fails unless an object can hold elements of a type.
func (c *Checker) checkElement(o *Object, t *Type, name *syntax.Expr) {
	const texelBits = 128
	isTyped := o.Class == Texture || o.Class == Subpass
	switch {
	case o.Class == Pointer:
	case !t.isStorable():
		c.fail(name.Span, "the elements of %s cannot be or hold objects, as %s does", quote(o.Name), t)
	case t.Innermost().Kind == StructKind && !t.Innermost().isComplete:
		c.fail(name.Span, "the type %s is not complete", t)
	case isTyped && t.Kind != ScalarKind && t.Kind != VectorKind:
		c.fail(name.Span, "the elements of %s must be scalars or vectors, and not %s", quote(o.Name), t)
	case isTyped && t.Leaves*t.Scalar.Width() > texelBits:
		c.fail(name.Span, "the elements of %s must fit in four words, and %s does not", quote(o.Name), t)
	case (o.Class == ConstantBuffer || o.Class == TextureBuffer) && t.Kind != StructKind:
		c.fail(name.Span, "%s needs a structure, and not %s", quote(o.Name), t)
	}
}

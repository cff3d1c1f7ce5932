package types

import "github.com/spindle-gpu/spindle/internal/spirv"

// Space is an address space.
type Space uint8

// The address spaces.
const (
	NoSpace Space = iota
	Function
	Private
	Workgroup
	Uniform
	Storage
	Immediate
	HandleSpace // which has no name in the language
)

// SpaceNames spells the address spaces.
var SpaceNames = [...]string{"", "function", "private", "workgroup", "uniform", "storage", "immediate", "handle"}

func (s Space) String() string { return SpaceNames[s] }

// DefaultAccess returns the access mode of a variable that states none.
func (s Space) DefaultAccess() Access {
	if s <= Workgroup {
		return ReadWrite
	}
	return Read
}

// Access is an access mode, and a set of its two bits.
type Access uint8

// The access modes.
const (
	Read Access = 1 + iota
	Write
	ReadWrite
)

// AccessNames spells the access modes.
var AccessNames = [...]string{"", "read", "write", "read_write"}

func (a Access) String() string { return AccessNames[a] }

// Class says which texture or sampler a handle is.
type Class uint8

// The classes of handle.
const (
	Sampler Class = iota
	SamplerComparison
	Texture1D
	Texture2D
	Texture2DArray
	Texture3D
	TextureCube
	TextureCubeArray
	TextureMultisampled2D
	InputAttachment
	TextureExternal
	AccelerationStructure
	TextureDepth2D
	TextureDepth2DArray
	TextureDepthCube
	TextureDepthCubeArray
	TextureDepthMultisampled2D
	TextureStorage1D
	TextureStorage2D
	TextureStorage2DArray
	TextureStorage3D
)

// ClassInfo describes a class of handle.
type ClassInfo struct {
	Name                  string
	Dim                   spirv.Dim
	Arrayed, Multisampled bool
}

// Classes describes the classes of handle.
var Classes = [...]ClassInfo{
	{Name: "sampler"},
	{Name: "sampler_comparison"},
	{Name: "texture_1d", Dim: spirv.Dim1D},
	{Name: "texture_2d", Dim: spirv.Dim2D},
	{Name: "texture_2d_array", Dim: spirv.Dim2D, Arrayed: true},
	{Name: "texture_3d", Dim: spirv.Dim3D},
	{Name: "texture_cube", Dim: spirv.DimCube},
	{Name: "texture_cube_array", Dim: spirv.DimCube, Arrayed: true},
	{Name: "texture_multisampled_2d", Dim: spirv.Dim2D, Multisampled: true},
	{Name: "input_attachment", Dim: spirv.DimSubpassData},
	{Name: "texture_external", Dim: spirv.Dim2D},
	{Name: "acceleration_structure"},
	{Name: "texture_depth_2d", Dim: spirv.Dim2D},
	{Name: "texture_depth_2d_array", Dim: spirv.Dim2D, Arrayed: true},
	{Name: "texture_depth_cube", Dim: spirv.DimCube},
	{Name: "texture_depth_cube_array", Dim: spirv.DimCube, Arrayed: true},
	{Name: "texture_depth_multisampled_2d", Dim: spirv.Dim2D, Multisampled: true},
	{Name: "texture_storage_1d", Dim: spirv.Dim1D},
	{Name: "texture_storage_2d", Dim: spirv.Dim2D},
	{Name: "texture_storage_2d_array", Dim: spirv.Dim2D, Arrayed: true},
	{Name: "texture_storage_3d", Dim: spirv.Dim3D},
}

// IsSampler reports whether c is a sampler and not a texture.
func (c Class) IsSampler() bool { return c <= SamplerComparison }

// HasSampledType reports whether c is spelled with the type of its texels.
func (c Class) HasSampledType() bool { return c >= Texture1D && c <= InputAttachment }

// IsDepth reports whether c is a texture of depths.
func (c Class) IsDepth() bool { return c >= TextureDepth2D && c <= TextureDepthMultisampled2D }

// IsStorage reports whether c is a storage texture.
func (c Class) IsStorage() bool { return c >= TextureStorage1D }

// A Format is a texel format: an index into Formats.
type Format uint8

// FormatInfo describes a texel format.
type FormatInfo struct {
	Name    string
	Channel Scalar
	Image   spirv.ImageFormat
}

// Formats describes the texel formats. SPIR-V has no name for bgra8unorm, so there the image's view decides.
var Formats = [...]FormatInfo{
	{"rgba8unorm", F32, spirv.ImageFormatRgba8},
	{"rgba8snorm", F32, spirv.ImageFormatRgba8Snorm},
	{"rgba8uint", U32, spirv.ImageFormatRgba8ui},
	{"rgba8sint", I32, spirv.ImageFormatRgba8i},
	{"rgba16unorm", F32, spirv.ImageFormatRgba16},
	{"rgba16snorm", F32, spirv.ImageFormatRgba16Snorm},
	{"rgba16uint", U32, spirv.ImageFormatRgba16ui},
	{"rgba16sint", I32, spirv.ImageFormatRgba16i},
	{"rgba16float", F32, spirv.ImageFormatRgba16f},
	{"rg8unorm", F32, spirv.ImageFormatRg8},
	{"rg8snorm", F32, spirv.ImageFormatRg8Snorm},
	{"rg8uint", U32, spirv.ImageFormatRg8ui},
	{"rg8sint", I32, spirv.ImageFormatRg8i},
	{"rg16unorm", F32, spirv.ImageFormatRg16},
	{"rg16snorm", F32, spirv.ImageFormatRg16Snorm},
	{"rg16uint", U32, spirv.ImageFormatRg16ui},
	{"rg16sint", I32, spirv.ImageFormatRg16i},
	{"rg16float", F32, spirv.ImageFormatRg16f},
	{"r32uint", U32, spirv.ImageFormatR32ui},
	{"r32sint", I32, spirv.ImageFormatR32i},
	{"r32float", F32, spirv.ImageFormatR32f},
	{"rg32uint", U32, spirv.ImageFormatRg32ui},
	{"rg32sint", I32, spirv.ImageFormatRg32i},
	{"rg32float", F32, spirv.ImageFormatRg32f},
	{"rgba32uint", U32, spirv.ImageFormatRgba32ui},
	{"rgba32sint", I32, spirv.ImageFormatRgba32i},
	{"rgba32float", F32, spirv.ImageFormatRgba32f},
	{"bgra8unorm", F32, spirv.ImageFormatUnknown},
	{"r8unorm", F32, spirv.ImageFormatR8},
	{"r8snorm", F32, spirv.ImageFormatR8Snorm},
	{"r8uint", U32, spirv.ImageFormatR8ui},
	{"r8sint", I32, spirv.ImageFormatR8i},
	{"r16unorm", F32, spirv.ImageFormatR16},
	{"r16snorm", F32, spirv.ImageFormatR16Snorm},
	{"r16uint", U32, spirv.ImageFormatR16ui},
	{"r16sint", I32, spirv.ImageFormatR16i},
	{"r16float", F32, spirv.ImageFormatR16f},
	{"rgb10a2unorm", F32, spirv.ImageFormatRgb10A2},
	{"rgb10a2uint", U32, spirv.ImageFormatRgb10a2ui},
	{"rg11b10ufloat", F32, spirv.ImageFormatR11fG11fB10f},
	{"r64uint", U64, spirv.ImageFormatR64ui},
}

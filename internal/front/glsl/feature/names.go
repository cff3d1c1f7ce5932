package feature

// The features that are not extensions. What each needs is in table.go, in the same order.
const (
	// The versions and the APIs, for what is named by a word of the shader.
	Desktop Feature = extensionsEnd + iota
	ES100
	ES300
	ES310
	ES320
	GLSL120
	GLSL130
	GLSL140
	GLSL150
	Desktop130
	Desktop140
	Desktop460
	DeprecatedRemoved
	ForVulkan
	ForOpenGL

	// Declarations.
	EmptyDeclaration
	ArrayOfArrays
	InitializerList
	EmptyInitializer
	RunTimeConstant
	RunTimeGlobalInitializer
	LooseUniform
	AtomicCounter
	AtomicCounterPrecision
	ExternalSamplerInES3
	SubpassInput
	ImageWithoutFormat
	SharedBlock
	Std430Uniform
	NamelessReference
	Attribute

	// Inputs and outputs.
	InterfaceBlock
	BlockLocation
	LocationBetweenStages
	StructureBetweenStages
	DoubleAttribute
	Redeclaration

	// Qualifiers.
	QualifiersInAnyOrder
	LayoutExpression
	PixelCenterInteger
	EnhancedLayouts
	GPUShader5
	BufferQualifier
	MemoryQualifiers
	NoPerspective
	SampleInterpolation
	PatchQualifier
	ReservedSubroutine
	ReservedResource
	Location
	OutputIndex
	Binding
	Std430
	ShaderRecord
	ShaderRecordNV
	DescriptorHeap
	BufferType
	WorkgroupSize
	DerivativeGroups
	GeometryInvocations
	PostDepthCoverage
	ConservativeDepth
	AdvancedBlending
	MultiviewOVR
	TileShading

	// Types. Those of 8 and 16 bits can be stored with less than it takes to compute in them.
	ExplicitArithmetic
	Int8Arithmetic
	Int16Arithmetic
	Float16Arithmetic
	Int8Storage
	Int16Storage
	Float16Storage
	Int64
	Double
	Int32Names
	Float32Names
	Float64Names
	ImplicitConversions
	NarrowConversions
	IntToUint
	StorageImages
	BufferTextures
	CubeArrays
	MultisampledTextures
	MultisampledArrays
	ExternalSampler
	CounterType
	Rays

	// Expressions.
	StringLiteral
	MatrixFromMatrix
	ScalarSwizzle
	VectorLength
	WideIndex
	ResourceIndex
	BufferIndexInES
	UnsizedArrayIndex
	ReferenceArithmetic
	ReferenceAsVector

	// Built-in variables.
	ClipDistance
	CullDistance
	DrawParameters
	PrimitiveIDInput
	LayerInput
	ViewportOutput
	ViewportInput
	HelperInvocation
	SampleVariables
	SampleMaskInput
	BoundingBox
	GeometryPointSize
	TessellationPointSize

	// Built-in functions.
	FusedMultiplyAdd
	BitFunctions
	Packing
	BitEncoding
	Streams
	IntegerMix
	Derivative
	DerivativeControl
	InterpolatedComponent
	InterpolatedMember
	ScopedBarrier
	ScopedSplitBarrier
	CounterBarrier
	VectorDecoding

	// Atomic operations.
	ScopedAtomic
	ImageAtomic
	WideAtomic
	FloatAtomic
	FloatAtomicAdd
	FloatAtomicMinMax
	CounterOperation
	CounterOperationARB

	// Functions on textures and images.
	SamplerlessFunction
	TextureSamples
	TextureQueryLevels
	TextureQueryLod
	TextureGather
	GatherLod
	GatherBias
	SparseFunction
	LodClamp
	ShadowLod
	ShadowBias
	ShadowOffset
	FootprintBias
	ImageSize
	ImageLod
	ImageProcessing
	InterpolateAtVertex

	// What every version for SPIR-V has, and only the older ones of OpenGL lack.
	GeometryAndTessellation
	ComputeStage
	MeshAndRayStages
	UnsignedLiteral
	FloatSuffix
	UniformInitializer
	UniformLocation
	UniformBlock
	IntegerBetweenStages
	ArrayAttribute
	BooleanMix
	LayoutKeyword
	PrecisionKeywords
	InvariantKeyword
	NativeNoPerspective
	Sampler3D
	ShadowSampler
	RectangleSampler
	ArraySampler
	NativeExternalSampler
	NativeDerivative
	Packing2x16
	Packing4x8
	LodOutsideVertex
	GradientsARB
	LodEXT
	ShadowLookupEXT
	FragDepth
	FragDepthEXT
	PointCoord
	InstanceID
	NativeClipDistance
	VectorLimits
	ImageLimits

	featuresEnd
)

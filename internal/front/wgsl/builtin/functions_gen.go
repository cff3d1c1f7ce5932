// Code generated from functions.def. DO NOT EDIT.

package builtin

import "github.com/spindle-gpu/spindle/internal/front/overload"
import "github.com/spindle-gpu/spindle/internal/spirv"
import "github.com/spindle-gpu/spindle/internal/front/wgsl/types"

type ID uint16

const (
	None ID = iota
	Bitcast
	All
	Any
	Select
	Abs
	Clamp
	Dot
	Max
	Min
	Sign
	Acos
	Acosh
	Asin
	Asinh
	Atan
	Atanh
	Ceil
	Cos
	Cosh
	Degrees
	Exp
	Exp2
	Floor
	Fract
	InverseSqrt
	Log
	Log2
	Radians
	Round
	Saturate
	Sin
	Sinh
	Sqrt
	Tan
	Tanh
	Trunc
	Atan2
	Cross
	Determinant
	Distance
	FaceForward
	Fma
	Frexp
	Length
	Mix
	Modf
	Normalize
	Pow
	QuantizeToF16
	Reflect
	Refract
	Smoothstep
	Step
	Transpose
	Ldexp
	CountLeadingZeros
	CountOneBits
	CountTrailingZeros
	ExtractBits
	FirstLeadingBit
	FirstTrailingBit
	InsertBits
	ReverseBits
	Dot4I8Packed
	Dot4U8Packed
	Pack2x16float
	Pack2x16snorm
	Pack2x16unorm
	Pack4x8snorm
	Pack4x8unorm
	Pack4xI8
	Pack4xI8Clamp
	Pack4xU8
	Pack4xU8Clamp
	Unpack2x16float
	Unpack2x16snorm
	Unpack2x16unorm
	Unpack4x8snorm
	Unpack4x8unorm
	Unpack4xI8
	Unpack4xU8
	Dpdx
	DpdxCoarse
	DpdxFine
	Dpdy
	DpdyCoarse
	DpdyFine
	Fwidth
	FwidthCoarse
	FwidthFine
	ArrayLength
	BufferArrayView
	BufferLength
	BufferView
	StorageBarrier
	TextureBarrier
	WorkgroupBarrier
	WorkgroupUniformLoad
	AtomicLoad
	AtomicStore
	AtomicAdd
	AtomicSub
	AtomicMax
	AtomicMin
	AtomicAnd
	AtomicOr
	AtomicXor
	AtomicExchange
	AtomicCompareExchangeWeak
	SubgroupAll
	SubgroupAny
	SubgroupBallot
	SubgroupAnd
	SubgroupOr
	SubgroupXor
	SubgroupAdd
	SubgroupMul
	SubgroupMax
	SubgroupMin
	SubgroupBroadcast
	SubgroupBroadcastFirst
	SubgroupElect
	SubgroupExclusiveAdd
	SubgroupExclusiveMul
	SubgroupInclusiveAdd
	SubgroupInclusiveMul
	SubgroupShuffle
	SubgroupShuffleDown
	SubgroupShuffleUp
	SubgroupShuffleXor
	QuadBroadcast
	QuadSwapX
	QuadSwapY
	QuadSwapDiagonal
	SubgroupMatrixLoad
	SubgroupMatrixMultiply
	SubgroupMatrixMultiplyAccumulate
	SubgroupMatrixScalarAdd
	SubgroupMatrixScalarMultiply
	SubgroupMatrixScalarSubtract
	SubgroupMatrixStore
	TextureDimensions
	TextureNumLayers
	TextureNumLevels
	TextureNumSamples
	TextureGather
	TextureGatherCompare
	TextureSampleCompareLevel
	TextureSampleGrad
	TextureSampleLevel
	TextureSampleBaseClampToEdge
	TextureLoad
	TextureStore
	TextureSample
	TextureSampleBias
	TextureSampleCompare
	InputAttachmentLoad
	TextureAtomicMin
	TextureAtomicMax
	TextureAtomicAdd
	TextureAtomicAnd
	TextureAtomicOr
	TextureAtomicXor
	RayQueryInitialize
	RayQueryProceed
	RayQueryGenerateIntersection
	RayQueryConfirmIntersection
	RayQueryTerminate
	RayQueryGetCandidateIntersection
	RayQueryGetCommittedIntersection
)

func Lookup(name string) ID {
	switch name {
	case "bitcast":
		return Bitcast
	case "all":
		return All
	case "any":
		return Any
	case "select":
		return Select
	case "abs":
		return Abs
	case "clamp":
		return Clamp
	case "dot":
		return Dot
	case "max":
		return Max
	case "min":
		return Min
	case "sign":
		return Sign
	case "acos":
		return Acos
	case "acosh":
		return Acosh
	case "asin":
		return Asin
	case "asinh":
		return Asinh
	case "atan":
		return Atan
	case "atanh":
		return Atanh
	case "ceil":
		return Ceil
	case "cos":
		return Cos
	case "cosh":
		return Cosh
	case "degrees":
		return Degrees
	case "exp":
		return Exp
	case "exp2":
		return Exp2
	case "floor":
		return Floor
	case "fract":
		return Fract
	case "inverseSqrt":
		return InverseSqrt
	case "log":
		return Log
	case "log2":
		return Log2
	case "radians":
		return Radians
	case "round":
		return Round
	case "saturate":
		return Saturate
	case "sin":
		return Sin
	case "sinh":
		return Sinh
	case "sqrt":
		return Sqrt
	case "tan":
		return Tan
	case "tanh":
		return Tanh
	case "trunc":
		return Trunc
	case "atan2":
		return Atan2
	case "cross":
		return Cross
	case "determinant":
		return Determinant
	case "distance":
		return Distance
	case "faceForward":
		return FaceForward
	case "fma":
		return Fma
	case "frexp":
		return Frexp
	case "length":
		return Length
	case "mix":
		return Mix
	case "modf":
		return Modf
	case "normalize":
		return Normalize
	case "pow":
		return Pow
	case "quantizeToF16":
		return QuantizeToF16
	case "reflect":
		return Reflect
	case "refract":
		return Refract
	case "smoothstep":
		return Smoothstep
	case "step":
		return Step
	case "transpose":
		return Transpose
	case "ldexp":
		return Ldexp
	case "countLeadingZeros":
		return CountLeadingZeros
	case "countOneBits":
		return CountOneBits
	case "countTrailingZeros":
		return CountTrailingZeros
	case "extractBits":
		return ExtractBits
	case "firstLeadingBit":
		return FirstLeadingBit
	case "firstTrailingBit":
		return FirstTrailingBit
	case "insertBits":
		return InsertBits
	case "reverseBits":
		return ReverseBits
	case "dot4I8Packed":
		return Dot4I8Packed
	case "dot4U8Packed":
		return Dot4U8Packed
	case "pack2x16float":
		return Pack2x16float
	case "pack2x16snorm":
		return Pack2x16snorm
	case "pack2x16unorm":
		return Pack2x16unorm
	case "pack4x8snorm":
		return Pack4x8snorm
	case "pack4x8unorm":
		return Pack4x8unorm
	case "pack4xI8":
		return Pack4xI8
	case "pack4xI8Clamp":
		return Pack4xI8Clamp
	case "pack4xU8":
		return Pack4xU8
	case "pack4xU8Clamp":
		return Pack4xU8Clamp
	case "unpack2x16float":
		return Unpack2x16float
	case "unpack2x16snorm":
		return Unpack2x16snorm
	case "unpack2x16unorm":
		return Unpack2x16unorm
	case "unpack4x8snorm":
		return Unpack4x8snorm
	case "unpack4x8unorm":
		return Unpack4x8unorm
	case "unpack4xI8":
		return Unpack4xI8
	case "unpack4xU8":
		return Unpack4xU8
	case "dpdx":
		return Dpdx
	case "dpdxCoarse":
		return DpdxCoarse
	case "dpdxFine":
		return DpdxFine
	case "dpdy":
		return Dpdy
	case "dpdyCoarse":
		return DpdyCoarse
	case "dpdyFine":
		return DpdyFine
	case "fwidth":
		return Fwidth
	case "fwidthCoarse":
		return FwidthCoarse
	case "fwidthFine":
		return FwidthFine
	case "arrayLength":
		return ArrayLength
	case "bufferArrayView":
		return BufferArrayView
	case "bufferLength":
		return BufferLength
	case "bufferView":
		return BufferView
	case "storageBarrier":
		return StorageBarrier
	case "textureBarrier":
		return TextureBarrier
	case "workgroupBarrier":
		return WorkgroupBarrier
	case "workgroupUniformLoad":
		return WorkgroupUniformLoad
	case "atomicLoad":
		return AtomicLoad
	case "atomicStore":
		return AtomicStore
	case "atomicAdd":
		return AtomicAdd
	case "atomicSub":
		return AtomicSub
	case "atomicMax":
		return AtomicMax
	case "atomicMin":
		return AtomicMin
	case "atomicAnd":
		return AtomicAnd
	case "atomicOr":
		return AtomicOr
	case "atomicXor":
		return AtomicXor
	case "atomicExchange":
		return AtomicExchange
	case "atomicCompareExchangeWeak":
		return AtomicCompareExchangeWeak
	case "subgroupAll":
		return SubgroupAll
	case "subgroupAny":
		return SubgroupAny
	case "subgroupBallot":
		return SubgroupBallot
	case "subgroupAnd":
		return SubgroupAnd
	case "subgroupOr":
		return SubgroupOr
	case "subgroupXor":
		return SubgroupXor
	case "subgroupAdd":
		return SubgroupAdd
	case "subgroupMul":
		return SubgroupMul
	case "subgroupMax":
		return SubgroupMax
	case "subgroupMin":
		return SubgroupMin
	case "subgroupBroadcast":
		return SubgroupBroadcast
	case "subgroupBroadcastFirst":
		return SubgroupBroadcastFirst
	case "subgroupElect":
		return SubgroupElect
	case "subgroupExclusiveAdd":
		return SubgroupExclusiveAdd
	case "subgroupExclusiveMul":
		return SubgroupExclusiveMul
	case "subgroupInclusiveAdd":
		return SubgroupInclusiveAdd
	case "subgroupInclusiveMul":
		return SubgroupInclusiveMul
	case "subgroupShuffle":
		return SubgroupShuffle
	case "subgroupShuffleDown":
		return SubgroupShuffleDown
	case "subgroupShuffleUp":
		return SubgroupShuffleUp
	case "subgroupShuffleXor":
		return SubgroupShuffleXor
	case "quadBroadcast":
		return QuadBroadcast
	case "quadSwapX":
		return QuadSwapX
	case "quadSwapY":
		return QuadSwapY
	case "quadSwapDiagonal":
		return QuadSwapDiagonal
	case "subgroupMatrixLoad":
		return SubgroupMatrixLoad
	case "subgroupMatrixMultiply":
		return SubgroupMatrixMultiply
	case "subgroupMatrixMultiplyAccumulate":
		return SubgroupMatrixMultiplyAccumulate
	case "subgroupMatrixScalarAdd":
		return SubgroupMatrixScalarAdd
	case "subgroupMatrixScalarMultiply":
		return SubgroupMatrixScalarMultiply
	case "subgroupMatrixScalarSubtract":
		return SubgroupMatrixScalarSubtract
	case "subgroupMatrixStore":
		return SubgroupMatrixStore
	case "textureDimensions":
		return TextureDimensions
	case "textureNumLayers":
		return TextureNumLayers
	case "textureNumLevels":
		return TextureNumLevels
	case "textureNumSamples":
		return TextureNumSamples
	case "textureGather":
		return TextureGather
	case "textureGatherCompare":
		return TextureGatherCompare
	case "textureSampleCompareLevel":
		return TextureSampleCompareLevel
	case "textureSampleGrad":
		return TextureSampleGrad
	case "textureSampleLevel":
		return TextureSampleLevel
	case "textureSampleBaseClampToEdge":
		return TextureSampleBaseClampToEdge
	case "textureLoad":
		return TextureLoad
	case "textureStore":
		return TextureStore
	case "textureSample":
		return TextureSample
	case "textureSampleBias":
		return TextureSampleBias
	case "textureSampleCompare":
		return TextureSampleCompare
	case "inputAttachmentLoad":
		return InputAttachmentLoad
	case "textureAtomicMin":
		return TextureAtomicMin
	case "textureAtomicMax":
		return TextureAtomicMax
	case "textureAtomicAdd":
		return TextureAtomicAdd
	case "textureAtomicAnd":
		return TextureAtomicAnd
	case "textureAtomicOr":
		return TextureAtomicOr
	case "textureAtomicXor":
		return TextureAtomicXor
	case "rayQueryInitialize":
		return RayQueryInitialize
	case "rayQueryProceed":
		return RayQueryProceed
	case "rayQueryGenerateIntersection":
		return RayQueryGenerateIntersection
	case "rayQueryConfirmIntersection":
		return RayQueryConfirmIntersection
	case "rayQueryTerminate":
		return RayQueryTerminate
	case "rayQueryGetCandidateIntersection":
		return RayQueryGetCandidateIntersection
	case "rayQueryGetCommittedIntersection":
		return RayQueryGetCommittedIntersection
	}
	return None
}

var Functions = [...]overload.Function{
	Bitcast: {Name: "bitcast", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{}},
	All: {Name: "all", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "all(e: bool) -> bool", Params: []overload.Param{
			{Name: "e", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpAll, spirv.OpAll, spirv.OpAll, spirv.OpAll}},
		{Text: "all(e: vecN<bool>) -> bool", Params: []overload.Param{
			{Name: "e", Text: "vecN<bool>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.Bool), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpAll, spirv.OpAll, spirv.OpAll, spirv.OpAll}},
	}},
	Any: {Name: "any", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "any(e: bool) -> bool", Params: []overload.Param{
			{Name: "e", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpAny, spirv.OpAny, spirv.OpAny, spirv.OpAny}},
		{Text: "any(e: vecN<bool>) -> bool", Params: []overload.Param{
			{Name: "e", Text: "vecN<bool>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.Bool), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpAny, spirv.OpAny, spirv.OpAny, spirv.OpAny}},
	}},
	Select: {Name: "select", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "select(f: T, t: T, cond: bool) -> T", Params: []overload.Param{
			{Name: "f", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "t", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "cond", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "bool, abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.Bool | 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{}},
		{Text: "select(f: vecN<T>, t: vecN<T>, cond: bool) -> vecN<T>", Params: []overload.Param{
			{Name: "f", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "t", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "cond", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "bool, abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.Bool | 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
		{Text: "select(f: vecN<T>, t: vecN<T>, cond: vecN<bool>) -> vecN<T>", Params: []overload.Param{
			{Name: "f", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "t", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "cond", Text: "vecN<bool>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.Bool), Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "bool, abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.Bool | 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
	}},
	Abs: {Name: "abs", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "abs(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLFAbs, spirv.GLSLSAbs, 0}},
		{Text: "abs(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFAbs, spirv.GLSLSAbs, 0}},
	}},
	Clamp: {Name: "clamp", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "clamp(e: T, low: T, high: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "low", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "high", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLNClamp, 0, 0}},
		{Text: "clamp(e: vecN<T>, low: vecN<T>, high: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "low", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "high", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLNClamp, 0, 0}},
	}},
	Dot: {Name: "dot", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "dot(e1: vecN<T>, e2: vecN<T>) -> T", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpDot, 0, 0}},
	}},
	Max: {Name: "max", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "max(e1: T, e2: T) -> T", Params: []overload.Param{
			{Name: "e1", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLFMax, spirv.GLSLSMax, spirv.GLSLUMax}},
		{Text: "max(e1: vecN<T>, e2: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFMax, spirv.GLSLSMax, spirv.GLSLUMax}},
	}},
	Min: {Name: "min", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "min(e1: T, e2: T) -> T", Params: []overload.Param{
			{Name: "e1", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLFMin, spirv.GLSLSMin, spirv.GLSLUMin}},
		{Text: "min(e1: vecN<T>, e2: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, u32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFMin, spirv.GLSLSMin, spirv.GLSLUMin}},
	}},
	Sign: {Name: "sign", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "sign(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLFSign, spirv.GLSLSSign}},
		{Text: "sign(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-int, abstract-float, i32, f32 or f16", Set: 1<<types.AbstractInt | 1<<types.AbstractFloat | 1<<types.I32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFSign, spirv.GLSLSSign}},
	}},
	Acos: {Name: "acos", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "acos(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLAcos, spirv.GLSLAcos, spirv.GLSLAcos, spirv.GLSLAcos}},
		{Text: "acos(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLAcos, spirv.GLSLAcos, spirv.GLSLAcos, spirv.GLSLAcos}},
	}},
	Acosh: {Name: "acosh", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "acosh(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLAcosh, spirv.GLSLAcosh, spirv.GLSLAcosh, spirv.GLSLAcosh}},
		{Text: "acosh(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLAcosh, spirv.GLSLAcosh, spirv.GLSLAcosh, spirv.GLSLAcosh}},
	}},
	Asin: {Name: "asin", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "asin(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLAsin, spirv.GLSLAsin, spirv.GLSLAsin, spirv.GLSLAsin}},
		{Text: "asin(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLAsin, spirv.GLSLAsin, spirv.GLSLAsin, spirv.GLSLAsin}},
	}},
	Asinh: {Name: "asinh", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "asinh(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLAsinh, spirv.GLSLAsinh, spirv.GLSLAsinh, spirv.GLSLAsinh}},
		{Text: "asinh(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLAsinh, spirv.GLSLAsinh, spirv.GLSLAsinh, spirv.GLSLAsinh}},
	}},
	Atan: {Name: "atan", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "atan(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLAtan, spirv.GLSLAtan, spirv.GLSLAtan, spirv.GLSLAtan}},
		{Text: "atan(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLAtan, spirv.GLSLAtan, spirv.GLSLAtan, spirv.GLSLAtan}},
	}},
	Atanh: {Name: "atanh", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "atanh(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLAtanh, spirv.GLSLAtanh, spirv.GLSLAtanh, spirv.GLSLAtanh}},
		{Text: "atanh(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLAtanh, spirv.GLSLAtanh, spirv.GLSLAtanh, spirv.GLSLAtanh}},
	}},
	Ceil: {Name: "ceil", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "ceil(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLCeil, spirv.GLSLCeil, spirv.GLSLCeil, spirv.GLSLCeil}},
		{Text: "ceil(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLCeil, spirv.GLSLCeil, spirv.GLSLCeil, spirv.GLSLCeil}},
	}},
	Cos: {Name: "cos", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "cos(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLCos, spirv.GLSLCos, spirv.GLSLCos, spirv.GLSLCos}},
		{Text: "cos(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLCos, spirv.GLSLCos, spirv.GLSLCos, spirv.GLSLCos}},
	}},
	Cosh: {Name: "cosh", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "cosh(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLCosh, spirv.GLSLCosh, spirv.GLSLCosh, spirv.GLSLCosh}},
		{Text: "cosh(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLCosh, spirv.GLSLCosh, spirv.GLSLCosh, spirv.GLSLCosh}},
	}},
	Degrees: {Name: "degrees", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "degrees(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLDegrees, spirv.GLSLDegrees, spirv.GLSLDegrees, spirv.GLSLDegrees}},
		{Text: "degrees(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLDegrees, spirv.GLSLDegrees, spirv.GLSLDegrees, spirv.GLSLDegrees}},
	}},
	Exp: {Name: "exp", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "exp(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLExp, spirv.GLSLExp, spirv.GLSLExp, spirv.GLSLExp}},
		{Text: "exp(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLExp, spirv.GLSLExp, spirv.GLSLExp, spirv.GLSLExp}},
	}},
	Exp2: {Name: "exp2", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "exp2(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLExp2, spirv.GLSLExp2, spirv.GLSLExp2, spirv.GLSLExp2}},
		{Text: "exp2(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLExp2, spirv.GLSLExp2, spirv.GLSLExp2, spirv.GLSLExp2}},
	}},
	Floor: {Name: "floor", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "floor(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLFloor, spirv.GLSLFloor, spirv.GLSLFloor, spirv.GLSLFloor}},
		{Text: "floor(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFloor, spirv.GLSLFloor, spirv.GLSLFloor, spirv.GLSLFloor}},
	}},
	Fract: {Name: "fract", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "fract(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLFract, spirv.GLSLFract, spirv.GLSLFract, spirv.GLSLFract}},
		{Text: "fract(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFract, spirv.GLSLFract, spirv.GLSLFract, spirv.GLSLFract}},
	}},
	InverseSqrt: {Name: "inverseSqrt", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "inverseSqrt(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt}},
		{Text: "inverseSqrt(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt, spirv.GLSLInverseSqrt}},
	}},
	Log: {Name: "log", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "log(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLLog, spirv.GLSLLog, spirv.GLSLLog, spirv.GLSLLog}},
		{Text: "log(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLLog, spirv.GLSLLog, spirv.GLSLLog, spirv.GLSLLog}},
	}},
	Log2: {Name: "log2", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "log2(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLLog2, spirv.GLSLLog2, spirv.GLSLLog2, spirv.GLSLLog2}},
		{Text: "log2(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLLog2, spirv.GLSLLog2, spirv.GLSLLog2, spirv.GLSLLog2}},
	}},
	Radians: {Name: "radians", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "radians(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLRadians, spirv.GLSLRadians, spirv.GLSLRadians, spirv.GLSLRadians}},
		{Text: "radians(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLRadians, spirv.GLSLRadians, spirv.GLSLRadians, spirv.GLSLRadians}},
	}},
	Round: {Name: "round", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "round(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLRoundEven, spirv.GLSLRoundEven, spirv.GLSLRoundEven, spirv.GLSLRoundEven}},
		{Text: "round(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLRoundEven, spirv.GLSLRoundEven, spirv.GLSLRoundEven, spirv.GLSLRoundEven}},
	}},
	Saturate: {Name: "saturate", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "saturate(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{}},
		{Text: "saturate(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
	}},
	Sin: {Name: "sin", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "sin(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLSin, spirv.GLSLSin, spirv.GLSLSin, spirv.GLSLSin}},
		{Text: "sin(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLSin, spirv.GLSLSin, spirv.GLSLSin, spirv.GLSLSin}},
	}},
	Sinh: {Name: "sinh", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "sinh(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLSinh, spirv.GLSLSinh, spirv.GLSLSinh, spirv.GLSLSinh}},
		{Text: "sinh(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLSinh, spirv.GLSLSinh, spirv.GLSLSinh, spirv.GLSLSinh}},
	}},
	Sqrt: {Name: "sqrt", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "sqrt(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLSqrt, spirv.GLSLSqrt, spirv.GLSLSqrt, spirv.GLSLSqrt}},
		{Text: "sqrt(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLSqrt, spirv.GLSLSqrt, spirv.GLSLSqrt, spirv.GLSLSqrt}},
	}},
	Tan: {Name: "tan", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "tan(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLTan, spirv.GLSLTan, spirv.GLSLTan, spirv.GLSLTan}},
		{Text: "tan(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLTan, spirv.GLSLTan, spirv.GLSLTan, spirv.GLSLTan}},
	}},
	Tanh: {Name: "tanh", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "tanh(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLTanh, spirv.GLSLTanh, spirv.GLSLTanh, spirv.GLSLTanh}},
		{Text: "tanh(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLTanh, spirv.GLSLTanh, spirv.GLSLTanh, spirv.GLSLTanh}},
	}},
	Trunc: {Name: "trunc", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "trunc(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLTrunc, spirv.GLSLTrunc, spirv.GLSLTrunc, spirv.GLSLTrunc}},
		{Text: "trunc(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLTrunc, spirv.GLSLTrunc, spirv.GLSLTrunc, spirv.GLSLTrunc}},
	}},
	Atan2: {Name: "atan2", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "atan2(y: T, x: T) -> T", Params: []overload.Param{
			{Name: "y", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "x", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLAtan2, spirv.GLSLAtan2, spirv.GLSLAtan2, spirv.GLSLAtan2}},
		{Text: "atan2(y: vecN<T>, x: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "y", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLAtan2, spirv.GLSLAtan2, spirv.GLSLAtan2, spirv.GLSLAtan2}},
	}},
	Cross: {Name: "cross", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "cross(a: vec3<T>, b: vec3<T>) -> vec3<T>", Params: []overload.Param{
			{Name: "a", Text: "vec3<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "b", Text: "vec3<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(3), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLCross, spirv.GLSLCross, spirv.GLSLCross, spirv.GLSLCross}},
	}},
	Determinant: {Name: "determinant", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "determinant(e: matNxN<T>) -> T", Params: []overload.Param{
			{Name: "e", Text: "matNxN<T>", Pattern: overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 1}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLDeterminant, spirv.GLSLDeterminant, spirv.GLSLDeterminant, spirv.GLSLDeterminant}},
	}},
	Distance: {Name: "distance", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "distance(e1: T, e2: T) -> T", Params: []overload.Param{
			{Name: "e1", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLDistance, spirv.GLSLDistance, spirv.GLSLDistance, spirv.GLSLDistance}},
		{Text: "distance(e1: vecN<T>, e2: vecN<T>) -> T", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLDistance, spirv.GLSLDistance, spirv.GLSLDistance, spirv.GLSLDistance}},
	}},
	FaceForward: {Name: "faceForward", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "faceForward(e1: vecN<T>, e2: vecN<T>, e3: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e3", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFaceForward, spirv.GLSLFaceForward, spirv.GLSLFaceForward, spirv.GLSLFaceForward}},
	}},
	Fma: {Name: "fma", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "fma(e1: T, e2: T, e3: T) -> T", Params: []overload.Param{
			{Name: "e1", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e3", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLFma, spirv.GLSLFma, spirv.GLSLFma, spirv.GLSLFma}},
		{Text: "fma(e1: vecN<T>, e2: vecN<T>, e3: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e3", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFma, spirv.GLSLFma, spirv.GLSLFma, spirv.GLSLFma}},
	}},
	Frexp: {Name: "frexp", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "frexp(e: T) -> __frexp_result", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: frexpResult, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLFrexpStruct, spirv.GLSLFrexpStruct, spirv.GLSLFrexpStruct, spirv.GLSLFrexpStruct}},
		{Text: "frexp(e: vecN<T>) -> __frexp_result", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: frexpResult, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFrexpStruct, spirv.GLSLFrexpStruct, spirv.GLSLFrexpStruct, spirv.GLSLFrexpStruct}},
	}},
	Length: {Name: "length", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "length(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLLength, spirv.GLSLLength, spirv.GLSLLength, spirv.GLSLLength}},
		{Text: "length(e: vecN<T>) -> T", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLLength, spirv.GLSLLength, spirv.GLSLLength, spirv.GLSLLength}},
	}},
	Mix: {Name: "mix", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "mix(e1: T, e2: T, e3: T) -> T", Params: []overload.Param{
			{Name: "e1", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e3", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{}},
		{Text: "mix(e1: vecN<T>, e2: vecN<T>, e3: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e3", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
		{Text: "mix(e1: vecN<T>, e2: vecN<T>, e3: T) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e3", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
	}},
	Modf: {Name: "modf", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "modf(e: T) -> __modf_result", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: modfResult, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLModfStruct, spirv.GLSLModfStruct, spirv.GLSLModfStruct, spirv.GLSLModfStruct}},
		{Text: "modf(e: vecN<T>) -> __modf_result", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: modfResult, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLModfStruct, spirv.GLSLModfStruct, spirv.GLSLModfStruct, spirv.GLSLModfStruct}},
	}},
	Normalize: {Name: "normalize", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "normalize(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLNormalize, spirv.GLSLNormalize, spirv.GLSLNormalize, spirv.GLSLNormalize}},
	}},
	Pow: {Name: "pow", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pow(e1: T, e2: T) -> T", Params: []overload.Param{
			{Name: "e1", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLPow, spirv.GLSLPow, spirv.GLSLPow, spirv.GLSLPow}},
		{Text: "pow(e1: vecN<T>, e2: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLPow, spirv.GLSLPow, spirv.GLSLPow, spirv.GLSLPow}},
	}},
	QuantizeToF16: {Name: "quantizeToF16", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "quantizeToF16(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpQuantizeToF16, spirv.OpQuantizeToF16, spirv.OpQuantizeToF16, spirv.OpQuantizeToF16}},
		{Text: "quantizeToF16(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpQuantizeToF16, spirv.OpQuantizeToF16, spirv.OpQuantizeToF16, spirv.OpQuantizeToF16}},
	}},
	Reflect: {Name: "reflect", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "reflect(e1: vecN<T>, e2: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLReflect, spirv.GLSLReflect, spirv.GLSLReflect, spirv.GLSLReflect}},
	}},
	Refract: {Name: "refract", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "refract(e1: vecN<T>, e2: vecN<T>, e3: T) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e3", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLRefract, spirv.GLSLRefract, spirv.GLSLRefract, spirv.GLSLRefract}},
	}},
	Smoothstep: {Name: "smoothstep", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "smoothstep(edge0: T, edge1: T, x: T) -> T", Params: []overload.Param{
			{Name: "edge0", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "edge1", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "x", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{}},
		{Text: "smoothstep(edge0: vecN<T>, edge1: vecN<T>, x: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "edge0", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "edge1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
	}},
	Step: {Name: "step", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "step(edge: T, x: T) -> T", Params: []overload.Param{
			{Name: "edge", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "x", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep}},
		{Text: "step(edge: vecN<T>, x: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "edge", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "x", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep, spirv.GLSLStep}},
	}},
	Transpose: {Name: "transpose", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "transpose(e: matRxC<T>) -> matCxR<T>", Params: []overload.Param{
			{Name: "e", Text: "matRxC<T>", Pattern: overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Variable + 2}},
		},
			Result:    overload.Pattern{Class: overload.Matrix, Scalar: overload.Variable + 0, Rows: overload.Variable + 2, Columns: overload.Variable + 1},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float, f32 or f16", Set: 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16}, {Name: "C", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}, {Name: "R", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpTranspose, spirv.OpTranspose, spirv.OpTranspose, spirv.OpTranspose}},
	}},
	Ldexp: {Name: "ldexp", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "ldexp(e1: T, e2: i32) -> T", Params: []overload.Param{
			{Name: "e1", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "i32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.I32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32 or f16", Set: 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.GLSLLdexp, spirv.GLSLLdexp, spirv.GLSLLdexp, spirv.GLSLLdexp}},
		{Text: "ldexp(e1: vecN<T>, e2: vecN<i32>) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32 or f16", Set: 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLLdexp, spirv.GLSLLdexp, spirv.GLSLLdexp, spirv.GLSLLdexp}},
		{Text: "ldexp(e1: T, e2: I) -> T", Params: []overload.Param{
			{Name: "e1", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float", Set: 1 << types.AbstractFloat}, {Name: "I", Text: "abstract-int", Set: 1 << types.AbstractInt}},
			Ops:       [4]spirv.Op{}},
		{Text: "ldexp(e1: vecN<T>, e2: vecN<I>) -> vecN<T>", Params: []overload.Param{
			{Name: "e1", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "e2", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "abstract-float", Set: 1 << types.AbstractFloat}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}, {Name: "I", Text: "abstract-int", Set: 1 << types.AbstractInt}},
			Ops:       [4]spirv.Op{}},
	}},
	CountLeadingZeros: {Name: "countLeadingZeros", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "countLeadingZeros(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "countLeadingZeros(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
	}},
	CountOneBits: {Name: "countOneBits", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "countOneBits(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpBitCount, spirv.OpBitCount, spirv.OpBitCount, spirv.OpBitCount}},
		{Text: "countOneBits(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpBitCount, spirv.OpBitCount, spirv.OpBitCount, spirv.OpBitCount}},
	}},
	CountTrailingZeros: {Name: "countTrailingZeros", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "countTrailingZeros(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "countTrailingZeros(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
	}},
	ExtractBits: {Name: "extractBits", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "extractBits(e: T, offset: u32, count: u32) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "count", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "extractBits(e: vecN<T>, offset: u32, count: u32) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "offset", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "count", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
	}},
	FirstLeadingBit: {Name: "firstLeadingBit", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "firstLeadingBit(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.GLSLFindSMsb, spirv.GLSLFindUMsb}},
		{Text: "firstLeadingBit(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{0, spirv.GLSLFindSMsb, spirv.GLSLFindUMsb}},
	}},
	FirstTrailingBit: {Name: "firstTrailingBit", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "firstTrailingBit(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.GLSLFindILsb, spirv.GLSLFindILsb, spirv.GLSLFindILsb, spirv.GLSLFindILsb}},
		{Text: "firstTrailingBit(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.GLSLFindILsb, spirv.GLSLFindILsb, spirv.GLSLFindILsb, spirv.GLSLFindILsb}},
	}},
	InsertBits: {Name: "insertBits", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "insertBits(e: T, newbits: T, offset: u32, count: u32) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "newbits", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "count", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "insertBits(e: vecN<T>, newbits: vecN<T>, offset: u32, count: u32) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "newbits", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "offset", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "count", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{}},
	}},
	ReverseBits: {Name: "reverseBits", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "reverseBits(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpBitReverse, spirv.OpBitReverse, spirv.OpBitReverse, spirv.OpBitReverse}},
		{Text: "reverseBits(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpBitReverse, spirv.OpBitReverse, spirv.OpBitReverse, spirv.OpBitReverse}},
	}},
	Dot4I8Packed: {Name: "dot4I8Packed", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "dot4I8Packed(e1: u32, e2: u32) -> i32", Params: []overload.Param{
			{Name: "e1", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.I32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	Dot4U8Packed: {Name: "dot4U8Packed", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "dot4U8Packed(e1: u32, e2: u32) -> u32", Params: []overload.Param{
			{Name: "e1", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "e2", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	Pack2x16float: {Name: "pack2x16float", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pack2x16float(e: vec2<f32>) -> u32", Params: []overload.Param{
			{Name: "e", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackHalf2x16, spirv.GLSLPackHalf2x16, spirv.GLSLPackHalf2x16, spirv.GLSLPackHalf2x16}},
	}},
	Pack2x16snorm: {Name: "pack2x16snorm", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pack2x16snorm(e: vec2<f32>) -> u32", Params: []overload.Param{
			{Name: "e", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackSnorm2x16, spirv.GLSLPackSnorm2x16, spirv.GLSLPackSnorm2x16, spirv.GLSLPackSnorm2x16}},
	}},
	Pack2x16unorm: {Name: "pack2x16unorm", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pack2x16unorm(e: vec2<f32>) -> u32", Params: []overload.Param{
			{Name: "e", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackUnorm2x16, spirv.GLSLPackUnorm2x16, spirv.GLSLPackUnorm2x16, spirv.GLSLPackUnorm2x16}},
	}},
	Pack4x8snorm: {Name: "pack4x8snorm", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pack4x8snorm(e: vec4<f32>) -> u32", Params: []overload.Param{
			{Name: "e", Text: "vec4<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackSnorm4x8, spirv.GLSLPackSnorm4x8, spirv.GLSLPackSnorm4x8, spirv.GLSLPackSnorm4x8}},
	}},
	Pack4x8unorm: {Name: "pack4x8unorm", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pack4x8unorm(e: vec4<f32>) -> u32", Params: []overload.Param{
			{Name: "e", Text: "vec4<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLPackUnorm4x8, spirv.GLSLPackUnorm4x8, spirv.GLSLPackUnorm4x8, spirv.GLSLPackUnorm4x8}},
	}},
	Pack4xI8: {Name: "pack4xI8", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pack4xI8(e: vec4<i32>) -> u32", Params: []overload.Param{
			{Name: "e", Text: "vec4<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	Pack4xI8Clamp: {Name: "pack4xI8Clamp", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pack4xI8Clamp(e: vec4<i32>) -> u32", Params: []overload.Param{
			{Name: "e", Text: "vec4<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	Pack4xU8: {Name: "pack4xU8", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pack4xU8(e: vec4<u32>) -> u32", Params: []overload.Param{
			{Name: "e", Text: "vec4<u32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	Pack4xU8Clamp: {Name: "pack4xU8Clamp", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "pack4xU8Clamp(e: vec4<u32>) -> u32", Params: []overload.Param{
			{Name: "e", Text: "vec4<u32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(4), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	Unpack2x16float: {Name: "unpack2x16float", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "unpack2x16float(e: u32) -> vec2<f32>", Params: []overload.Param{
			{Name: "e", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackHalf2x16, spirv.GLSLUnpackHalf2x16, spirv.GLSLUnpackHalf2x16, spirv.GLSLUnpackHalf2x16}},
	}},
	Unpack2x16snorm: {Name: "unpack2x16snorm", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "unpack2x16snorm(e: u32) -> vec2<f32>", Params: []overload.Param{
			{Name: "e", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackSnorm2x16, spirv.GLSLUnpackSnorm2x16, spirv.GLSLUnpackSnorm2x16, spirv.GLSLUnpackSnorm2x16}},
	}},
	Unpack2x16unorm: {Name: "unpack2x16unorm", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "unpack2x16unorm(e: u32) -> vec2<f32>", Params: []overload.Param{
			{Name: "e", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackUnorm2x16, spirv.GLSLUnpackUnorm2x16, spirv.GLSLUnpackUnorm2x16, spirv.GLSLUnpackUnorm2x16}},
	}},
	Unpack4x8snorm: {Name: "unpack4x8snorm", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "unpack4x8snorm(e: u32) -> vec4<f32>", Params: []overload.Param{
			{Name: "e", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackSnorm4x8, spirv.GLSLUnpackSnorm4x8, spirv.GLSLUnpackSnorm4x8, spirv.GLSLUnpackSnorm4x8}},
	}},
	Unpack4x8unorm: {Name: "unpack4x8unorm", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "unpack4x8unorm(e: u32) -> vec4<f32>", Params: []overload.Param{
			{Name: "e", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.GLSLUnpackUnorm4x8, spirv.GLSLUnpackUnorm4x8, spirv.GLSLUnpackUnorm4x8, spirv.GLSLUnpackUnorm4x8}},
	}},
	Unpack4xI8: {Name: "unpack4xI8", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "unpack4xI8(e: u32) -> vec4<i32>", Params: []overload.Param{
			{Name: "e", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	Unpack4xU8: {Name: "unpack4xU8", Traits: uint32(Const | MustUse), Overloads: []overload.Overload{
		{Text: "unpack4xU8(e: u32) -> vec4<u32>", Params: []overload.Param{
			{Name: "e", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	Dpdx: {Name: "dpdx", Traits: uint32(MustUse | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "dpdx(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpDPdx, spirv.OpDPdx, spirv.OpDPdx, spirv.OpDPdx}},
		{Text: "dpdx(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpDPdx, spirv.OpDPdx, spirv.OpDPdx, spirv.OpDPdx}},
	}},
	DpdxCoarse: {Name: "dpdxCoarse", Traits: uint32(MustUse | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "dpdxCoarse(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpDPdxCoarse, spirv.OpDPdxCoarse, spirv.OpDPdxCoarse, spirv.OpDPdxCoarse}},
		{Text: "dpdxCoarse(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpDPdxCoarse, spirv.OpDPdxCoarse, spirv.OpDPdxCoarse, spirv.OpDPdxCoarse}},
	}},
	DpdxFine: {Name: "dpdxFine", Traits: uint32(MustUse | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "dpdxFine(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpDPdxFine, spirv.OpDPdxFine, spirv.OpDPdxFine, spirv.OpDPdxFine}},
		{Text: "dpdxFine(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpDPdxFine, spirv.OpDPdxFine, spirv.OpDPdxFine, spirv.OpDPdxFine}},
	}},
	Dpdy: {Name: "dpdy", Traits: uint32(MustUse | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "dpdy(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpDPdy, spirv.OpDPdy, spirv.OpDPdy, spirv.OpDPdy}},
		{Text: "dpdy(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpDPdy, spirv.OpDPdy, spirv.OpDPdy, spirv.OpDPdy}},
	}},
	DpdyCoarse: {Name: "dpdyCoarse", Traits: uint32(MustUse | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "dpdyCoarse(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpDPdyCoarse, spirv.OpDPdyCoarse, spirv.OpDPdyCoarse, spirv.OpDPdyCoarse}},
		{Text: "dpdyCoarse(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpDPdyCoarse, spirv.OpDPdyCoarse, spirv.OpDPdyCoarse, spirv.OpDPdyCoarse}},
	}},
	DpdyFine: {Name: "dpdyFine", Traits: uint32(MustUse | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "dpdyFine(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpDPdyFine, spirv.OpDPdyFine, spirv.OpDPdyFine, spirv.OpDPdyFine}},
		{Text: "dpdyFine(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpDPdyFine, spirv.OpDPdyFine, spirv.OpDPdyFine, spirv.OpDPdyFine}},
	}},
	Fwidth: {Name: "fwidth", Traits: uint32(MustUse | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "fwidth(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpFwidth, spirv.OpFwidth, spirv.OpFwidth, spirv.OpFwidth}},
		{Text: "fwidth(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpFwidth, spirv.OpFwidth, spirv.OpFwidth, spirv.OpFwidth}},
	}},
	FwidthCoarse: {Name: "fwidthCoarse", Traits: uint32(MustUse | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "fwidthCoarse(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpFwidthCoarse, spirv.OpFwidthCoarse, spirv.OpFwidthCoarse, spirv.OpFwidthCoarse}},
		{Text: "fwidthCoarse(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpFwidthCoarse, spirv.OpFwidthCoarse, spirv.OpFwidthCoarse, spirv.OpFwidthCoarse}},
	}},
	FwidthFine: {Name: "fwidthFine", Traits: uint32(MustUse | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "fwidthFine(e: f32) -> f32", Params: []overload.Param{
			{Name: "e", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpFwidthFine, spirv.OpFwidthFine, spirv.OpFwidthFine, spirv.OpFwidthFine}},
		{Text: "fwidthFine(e: vecN<f32>) -> vecN<f32>", Params: []overload.Param{
			{Name: "e", Text: "vecN<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Variable + 0, Columns: overload.Any},
			Variables: []overload.Range{{Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpFwidthFine, spirv.OpFwidthFine, spirv.OpFwidthFine, spirv.OpFwidthFine}},
	}},
	ArrayLength:     {Name: "arrayLength", Traits: uint32(MustUse), Overloads: []overload.Overload{}},
	BufferArrayView: {Name: "bufferArrayView", Traits: uint32(MustUse), Overloads: []overload.Overload{}},
	BufferLength:    {Name: "bufferLength", Traits: uint32(MustUse), Overloads: []overload.Overload{}},
	BufferView:      {Name: "bufferView", Traits: uint32(MustUse), Overloads: []overload.Overload{}},
	StorageBarrier: {Name: "storageBarrier", Traits: uint32(Barrier | computeOnly), Overloads: []overload.Overload{
		{Text: "storageBarrier()", Params: []overload.Param{},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	TextureBarrier: {Name: "textureBarrier", Traits: uint32(Barrier | computeOnly), Overloads: []overload.Overload{
		{Text: "textureBarrier()", Params: []overload.Param{},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	WorkgroupBarrier: {Name: "workgroupBarrier", Traits: uint32(Barrier | computeOnly), Overloads: []overload.Overload{
		{Text: "workgroupBarrier()", Params: []overload.Param{},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	WorkgroupUniformLoad: {Name: "workgroupUniformLoad", Traits: uint32(MustUse | Barrier | computeOnly), Overloads: []overload.Overload{}},
	AtomicLoad: {Name: "atomicLoad", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicLoad(p: ptr<AS, atomic<T>, read_write>) -> T", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicLoad, spirv.OpAtomicLoad, spirv.OpAtomicLoad, spirv.OpAtomicLoad}},
	}},
	AtomicStore: {Name: "atomicStore", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicStore(p: ptr<AS, atomic<T>, read_write>, v: T)", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicStore, spirv.OpAtomicStore, spirv.OpAtomicStore, spirv.OpAtomicStore}},
	}},
	AtomicAdd: {Name: "atomicAdd", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicAdd(p: ptr<AS, atomic<T>, read_write>, v: T) -> T", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd}},
	}},
	AtomicSub: {Name: "atomicSub", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicSub(p: ptr<AS, atomic<T>, read_write>, v: T) -> T", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicISub, spirv.OpAtomicISub, spirv.OpAtomicISub, spirv.OpAtomicISub}},
	}},
	AtomicMax: {Name: "atomicMax", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicMax(p: ptr<AS, atomic<T>, read_write>, v: T) -> T", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMax, spirv.OpAtomicUMax}},
	}},
	AtomicMin: {Name: "atomicMin", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicMin(p: ptr<AS, atomic<T>, read_write>, v: T) -> T", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMin, spirv.OpAtomicUMin}},
	}},
	AtomicAnd: {Name: "atomicAnd", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicAnd(p: ptr<AS, atomic<T>, read_write>, v: T) -> T", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd}},
	}},
	AtomicOr: {Name: "atomicOr", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicOr(p: ptr<AS, atomic<T>, read_write>, v: T) -> T", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr}},
	}},
	AtomicXor: {Name: "atomicXor", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicXor(p: ptr<AS, atomic<T>, read_write>, v: T) -> T", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor}},
	}},
	AtomicExchange: {Name: "atomicExchange", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicExchange(p: ptr<AS, atomic<T>, read_write>, v: T) -> T", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicExchange, spirv.OpAtomicExchange, spirv.OpAtomicExchange, spirv.OpAtomicExchange}},
	}},
	AtomicCompareExchangeWeak: {Name: "atomicCompareExchangeWeak", Traits: uint32(Atomic | NoVertex), Overloads: []overload.Overload{
		{Text: "atomicCompareExchangeWeak(p: ptr<AS, atomic<T>, read_write>, cmp: T, v: T) -> __atomic_compare_exchange_result", Params: []overload.Param{
			{Name: "p", Text: "ptr<AS, atomic<T>, read_write>", Pattern: overload.Pattern{Class: atomicPointer, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "cmp", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "v", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: exchangeResult, Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	SubgroupAll: {Name: "subgroupAll", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupAll(e: bool) -> bool", Params: []overload.Param{
			{Name: "e", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformAll, spirv.OpGroupNonUniformAll, spirv.OpGroupNonUniformAll, spirv.OpGroupNonUniformAll}},
	}},
	SubgroupAny: {Name: "subgroupAny", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupAny(e: bool) -> bool", Params: []overload.Param{
			{Name: "e", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformAny, spirv.OpGroupNonUniformAny, spirv.OpGroupNonUniformAny, spirv.OpGroupNonUniformAny}},
	}},
	SubgroupBallot: {Name: "subgroupBallot", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupBallot(pred: bool) -> vec4<u32>", Params: []overload.Param{
			{Name: "pred", Text: "bool", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBallot, spirv.OpGroupNonUniformBallot, spirv.OpGroupNonUniformBallot, spirv.OpGroupNonUniformBallot}},
	}},
	SubgroupAnd: {Name: "subgroupAnd", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupAnd(e: I) -> I", Params: []overload.Param{
			{Name: "e", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd}},
		{Text: "subgroupAnd(e: vecN<I>) -> vecN<I>", Params: []overload.Param{
			{Name: "e", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformBitwiseAnd}},
	}},
	SubgroupOr: {Name: "subgroupOr", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupOr(e: I) -> I", Params: []overload.Param{
			{Name: "e", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr}},
		{Text: "subgroupOr(e: vecN<I>) -> vecN<I>", Params: []overload.Param{
			{Name: "e", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformBitwiseOr}},
	}},
	SubgroupXor: {Name: "subgroupXor", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupXor(e: I) -> I", Params: []overload.Param{
			{Name: "e", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor}},
		{Text: "subgroupXor(e: vecN<I>) -> vecN<I>", Params: []overload.Param{
			{Name: "e", Text: "vecN<I>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformBitwiseXor}},
	}},
	SubgroupAdd: {Name: "subgroupAdd", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupAdd(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupAdd(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupMul: {Name: "subgroupMul", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupMul(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupMul(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupMax: {Name: "subgroupMax", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupMax(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
		{Text: "subgroupMax(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax}},
	}},
	SubgroupMin: {Name: "subgroupMin", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupMin(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
		{Text: "subgroupMin(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin}},
	}},
	SubgroupBroadcast: {Name: "subgroupBroadcast", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupBroadcast(e: T, id: I) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "id", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast}},
		{Text: "subgroupBroadcast(e: vecN<T>, id: I) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "id", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}, {Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformBroadcast}},
	}},
	SubgroupBroadcastFirst: {Name: "subgroupBroadcastFirst", Traits: uint32(MustUse | Subgroup | Reduction | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupBroadcastFirst(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst}},
		{Text: "subgroupBroadcastFirst(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst, spirv.OpGroupNonUniformBroadcastFirst}},
	}},
	SubgroupElect: {Name: "subgroupElect", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupElect() -> bool", Params: []overload.Param{},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.Bool), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformElect, spirv.OpGroupNonUniformElect, spirv.OpGroupNonUniformElect, spirv.OpGroupNonUniformElect}},
	}},
	SubgroupExclusiveAdd: {Name: "subgroupExclusiveAdd", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupExclusiveAdd(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupExclusiveAdd(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupExclusiveMul: {Name: "subgroupExclusiveMul", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupExclusiveMul(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupExclusiveMul(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupInclusiveAdd: {Name: "subgroupInclusiveAdd", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupInclusiveAdd(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
		{Text: "subgroupInclusiveAdd(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd}},
	}},
	SubgroupInclusiveMul: {Name: "subgroupInclusiveMul", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupInclusiveMul(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
		{Text: "subgroupInclusiveMul(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul}},
	}},
	SubgroupShuffle: {Name: "subgroupShuffle", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupShuffle(e: T, id: I) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "id", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle}},
		{Text: "subgroupShuffle(e: vecN<T>, id: I) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "id", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}, {Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffle}},
	}},
	SubgroupShuffleDown: {Name: "subgroupShuffleDown", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupShuffleDown(e: T, delta: u32) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "delta", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown}},
		{Text: "subgroupShuffleDown(e: vecN<T>, delta: u32) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "delta", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformShuffleDown}},
	}},
	SubgroupShuffleUp: {Name: "subgroupShuffleUp", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupShuffleUp(e: T, delta: u32) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "delta", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp}},
		{Text: "subgroupShuffleUp(e: vecN<T>, delta: u32) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "delta", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleUp}},
	}},
	SubgroupShuffleXor: {Name: "subgroupShuffleXor", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "subgroupShuffleXor(e: T, mask: u32) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "mask", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor}},
		{Text: "subgroupShuffleXor(e: vecN<T>, mask: u32) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "mask", Text: "u32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleXor}},
	}},
	QuadBroadcast: {Name: "quadBroadcast", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "quadBroadcast(e: T, id: I) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "id", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast}},
		{Text: "quadBroadcast(e: vecN<T>, id: I) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "id", Text: "I", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}, {Name: "I", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast, spirv.OpGroupNonUniformQuadBroadcast}},
	}},
	QuadSwapX: {Name: "quadSwapX", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "quadSwapX(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
		{Text: "quadSwapX(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
	}},
	QuadSwapY: {Name: "quadSwapY", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "quadSwapY(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
		{Text: "quadSwapY(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
	}},
	QuadSwapDiagonal: {Name: "quadSwapDiagonal", Traits: uint32(MustUse | Subgroup | NoVertex), Overloads: []overload.Overload{
		{Text: "quadSwapDiagonal(e: T) -> T", Params: []overload.Param{
			{Name: "e", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
		{Text: "quadSwapDiagonal(e: vecN<T>) -> vecN<T>", Params: []overload.Param{
			{Name: "e", Text: "vecN<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32, f32 or f16", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.F32 | 1<<types.F16}, {Name: "N", Text: "2, 3 or 4", Set: 1<<2 | 1<<3 | 1<<4}},
			Ops:       [4]spirv.Op{spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap, spirv.OpGroupNonUniformQuadSwap}},
	}},
	SubgroupMatrixLoad:               {Name: "subgroupMatrixLoad", Traits: uint32(MustUse | SubgroupMatrix | computeOnly), Overloads: []overload.Overload{}},
	SubgroupMatrixMultiply:           {Name: "subgroupMatrixMultiply", Traits: uint32(MustUse | SubgroupMatrix | computeOnly), Overloads: []overload.Overload{}},
	SubgroupMatrixMultiplyAccumulate: {Name: "subgroupMatrixMultiplyAccumulate", Traits: uint32(MustUse | SubgroupMatrix | computeOnly), Overloads: []overload.Overload{}},
	SubgroupMatrixScalarAdd:          {Name: "subgroupMatrixScalarAdd", Traits: uint32(MustUse | SubgroupMatrix | computeOnly), Overloads: []overload.Overload{}},
	SubgroupMatrixScalarMultiply:     {Name: "subgroupMatrixScalarMultiply", Traits: uint32(MustUse | SubgroupMatrix | computeOnly), Overloads: []overload.Overload{}},
	SubgroupMatrixScalarSubtract:     {Name: "subgroupMatrixScalarSubtract", Traits: uint32(MustUse | SubgroupMatrix | computeOnly), Overloads: []overload.Overload{}},
	SubgroupMatrixStore:              {Name: "subgroupMatrixStore", Traits: uint32(SubgroupMatrix | computeOnly), Overloads: []overload.Overload{}},
	TextureDimensions: {Name: "textureDimensions", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureDimensions(t: texture_1d<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_1d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture1D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_1d<T>, level: L) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_1d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture1D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_2d<T>) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_2d<T>, level: L) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_2d_array<T>) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_2d_array<T>, level: L) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_3d<T>) -> vec3<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(3), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_3d<T>, level: L) -> vec3<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(3), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_cube<T>) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCube), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_cube<T>, level: L) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCube), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_cube_array<T>) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCubeArray), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_cube_array<T>, level: L) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCubeArray), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_depth_2d) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_depth_2d, level: L) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_depth_2d_array) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_depth_2d_array, level: L) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_depth_cube) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCube), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_depth_cube, level: L) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCube), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_depth_cube_array) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_depth_cube_array, level: L) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_multisampled_2d<T>) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_multisampled_2d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureMultisampled2D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_depth_multisampled_2d) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_multisampled_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthMultisampled2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_external) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_external", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureExternal), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_storage_1d<T, AM>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_1d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage1D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read, write or read_write", Set: 1<<types.Read | 1<<types.Write | 1<<types.ReadWrite}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_storage_2d<T, AM>) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read, write or read_write", Set: 1<<types.Read | 1<<types.Write | 1<<types.ReadWrite}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_storage_2d_array<T, AM>) -> vec2<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(2), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read, write or read_write", Set: 1<<types.Read | 1<<types.Write | 1<<types.ReadWrite}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureDimensions(t: texture_storage_3d<T, AM>) -> vec3<u32>", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_3d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage3D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.U32), Rows: overload.Term(3), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read, write or read_write", Set: 1<<types.Read | 1<<types.Write | 1<<types.ReadWrite}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureNumLayers: {Name: "textureNumLayers", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureNumLayers(t: texture_2d_array<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLayers(t: texture_cube_array<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_cube_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCubeArray), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLayers(t: texture_depth_2d_array) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLayers(t: texture_depth_cube_array) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLayers(t: texture_storage_2d_array<T, AM>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read, write or read_write", Set: 1<<types.Read | 1<<types.Write | 1<<types.ReadWrite}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureNumLevels: {Name: "textureNumLevels", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureNumLevels(t: texture_1d<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_1d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture1D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLevels(t: texture_2d<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLevels(t: texture_2d_array<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLevels(t: texture_3d<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLevels(t: texture_cube<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_cube<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCube), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLevels(t: texture_cube_array<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_cube_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCubeArray), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLevels(t: texture_depth_2d) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLevels(t: texture_depth_2d_array) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLevels(t: texture_depth_cube) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCube), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumLevels(t: texture_depth_cube_array) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	TextureNumSamples: {Name: "textureNumSamples", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureNumSamples(t: texture_multisampled_2d<T>) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_multisampled_2d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureMultisampled2D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureNumSamples(t: texture_depth_multisampled_2d) -> u32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_multisampled_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthMultisampled2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.U32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	TextureGather: {Name: "textureGather", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureGather(component: C, t: texture_2d<T>, s: sampler, coords: vec2<f32>) -> vec4<T>", Params: []overload.Param{
			{Name: "component", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "t", Text: "texture_2d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(component: C, t: texture_2d<T>, s: sampler, coords: vec2<f32>, offset: vec2<i32>) -> vec4<T>", Params: []overload.Param{
			{Name: "component", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "t", Text: "texture_2d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(component: C, t: texture_2d_array<T>, s: sampler, coords: vec2<f32>, array_index: A) -> vec4<T>", Params: []overload.Param{
			{Name: "component", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "t", Text: "texture_2d_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(component: C, t: texture_2d_array<T>, s: sampler, coords: vec2<f32>, array_index: A, offset: vec2<i32>) -> vec4<T>", Params: []overload.Param{
			{Name: "component", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "t", Text: "texture_2d_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(component: C, t: texture_cube<T>, s: sampler, coords: vec3<f32>) -> vec4<T>", Params: []overload.Param{
			{Name: "component", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "t", Text: "texture_cube<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCube), Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(component: C, t: texture_cube_array<T>, s: sampler, coords: vec3<f32>, array_index: A) -> vec4<T>", Params: []overload.Param{
			{Name: "component", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "t", Text: "texture_cube_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCubeArray), Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(t: texture_depth_2d, s: sampler, coords: vec2<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(t: texture_depth_2d, s: sampler, coords: vec2<f32>, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: A) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: A, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(t: texture_depth_cube, s: sampler, coords: vec3<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCube), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGather(t: texture_depth_cube_array, s: sampler, coords: vec3<f32>, array_index: A) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureGatherCompare: {Name: "textureGatherCompare", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureGatherCompare(t: texture_depth_2d, s: sampler_comparison, coords: vec2<f32>, depth_ref: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGatherCompare(t: texture_depth_2d, s: sampler_comparison, coords: vec2<f32>, depth_ref: f32, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGatherCompare(t: texture_depth_2d_array, s: sampler_comparison, coords: vec2<f32>, array_index: A, depth_ref: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGatherCompare(t: texture_depth_2d_array, s: sampler_comparison, coords: vec2<f32>, array_index: A, depth_ref: f32, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGatherCompare(t: texture_depth_cube, s: sampler_comparison, coords: vec3<f32>, depth_ref: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCube), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureGatherCompare(t: texture_depth_cube_array, s: sampler_comparison, coords: vec3<f32>, array_index: A, depth_ref: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureSampleCompareLevel: {Name: "textureSampleCompareLevel", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureSampleCompareLevel(t: texture_depth_2d, s: sampler_comparison, coords: vec2<f32>, depth_ref: f32) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompareLevel(t: texture_depth_2d, s: sampler_comparison, coords: vec2<f32>, depth_ref: f32, offset: vec2<i32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompareLevel(t: texture_depth_2d_array, s: sampler_comparison, coords: vec2<f32>, array_index: A, depth_ref: f32) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompareLevel(t: texture_depth_2d_array, s: sampler_comparison, coords: vec2<f32>, array_index: A, depth_ref: f32, offset: vec2<i32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompareLevel(t: texture_depth_cube, s: sampler_comparison, coords: vec3<f32>, depth_ref: f32) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCube), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompareLevel(t: texture_depth_cube_array, s: sampler_comparison, coords: vec3<f32>, array_index: A, depth_ref: f32) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureSampleGrad: {Name: "textureSampleGrad", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureSampleGrad(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, ddx: vec2<f32>, ddy: vec2<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "ddx", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "ddy", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleGrad(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, ddx: vec2<f32>, ddy: vec2<f32>, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "ddx", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "ddy", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleGrad(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: A, ddx: vec2<f32>, ddy: vec2<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ddx", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "ddy", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleGrad(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: A, ddx: vec2<f32>, ddy: vec2<f32>, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ddx", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "ddy", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleGrad(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, ddx: vec3<f32>, ddy: vec3<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "ddx", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "ddy", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleGrad(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, ddx: vec3<f32>, ddy: vec3<f32>, offset: vec3<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "ddx", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "ddy", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "offset", Text: "vec3<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleGrad(t: texture_cube<f32>, s: sampler, coords: vec3<f32>, ddx: vec3<f32>, ddy: vec3<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCube), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "ddx", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "ddy", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleGrad(t: texture_cube_array<f32>, s: sampler, coords: vec3<f32>, array_index: A, ddx: vec3<f32>, ddy: vec3<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCubeArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "ddx", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "ddy", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureSampleLevel: {Name: "textureSampleLevel", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureSampleLevel(t: texture_1d<f32>, s: sampler, coords: f32, level: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_1d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture1D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, level: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "level", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, level: f32, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "level", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: A, level: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: A, level: f32, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, level: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "level", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, level: f32, offset: vec3<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "level", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec3<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_cube<f32>, s: sampler, coords: vec3<f32>, level: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCube), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "level", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_cube_array<f32>, s: sampler, coords: vec3<f32>, array_index: A, level: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCubeArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_depth_2d, s: sampler, coords: vec2<f32>, level: L) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_depth_2d, s: sampler, coords: vec2<f32>, level: L, offset: vec2<i32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: A, level: L) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: A, level: L, offset: vec2<i32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_depth_cube, s: sampler, coords: vec3<f32>, level: L) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCube), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleLevel(t: texture_depth_cube_array, s: sampler, coords: vec3<f32>, array_index: A, level: L) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureSampleBaseClampToEdge: {Name: "textureSampleBaseClampToEdge", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureSampleBaseClampToEdge(t: texture_2d<f32>, s: sampler, coords: vec2<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleBaseClampToEdge(t: texture_external, s: sampler, coords: vec2<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_external", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureExternal), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
	}},
	TextureLoad: {Name: "textureLoad", Traits: uint32(MustUse | Texture), Overloads: []overload.Overload{
		{Text: "textureLoad(t: texture_1d<T>, coords: C, level: L) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "texture_1d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture1D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_2d<T>, coords: vec2<C>, level: L) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_2d_array<T>, coords: vec2<C>, array_index: A, level: L) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 3, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_3d<T>, coords: vec3<C>, level: L) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_depth_2d, coords: vec2<C>, level: L) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_depth_2d_array, coords: vec2<C>, array_index: A, level: L) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
			{Name: "level", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_multisampled_2d<T>, coords: vec2<C>, sample_index: L) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "texture_multisampled_2d<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureMultisampled2D), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 1, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "sample_index", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_depth_multisampled_2d, coords: vec2<C>, sample_index: L) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_multisampled_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthMultisampled2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "sample_index", Text: "L", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 1, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "L", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_external, coords: vec2<C>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_external", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureExternal), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_storage_1d<T, AM>, coords: C) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_1d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage1D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read or read_write", Set: 1<<types.Read | 1<<types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_storage_2d<T, AM>, coords: vec2<C>) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read or read_write", Set: 1<<types.Read | 1<<types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_storage_2d_array<T, AM>, coords: vec2<C>, array_index: A) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 3, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read or read_write", Set: 1<<types.Read | 1<<types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureLoad(t: texture_storage_3d<T, AM>, coords: vec3<C>) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_3d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage3D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read or read_write", Set: 1<<types.Read | 1<<types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureStore: {Name: "textureStore", Traits: uint32(Texture), Overloads: []overload.Overload{
		{Text: "textureStore(t: texture_storage_1d<T, AM>, coords: C, value: vec4<T>)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_1d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage1D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "vec4<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "write or read_write", Set: 1<<types.Write | 1<<types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureStore(t: texture_storage_2d<T, AM>, coords: vec2<C>, value: vec4<T>)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "value", Text: "vec4<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "write or read_write", Set: 1<<types.Write | 1<<types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureStore(t: texture_storage_2d_array<T, AM>, coords: vec2<C>, array_index: A, value: vec4<T>)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 3, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "vec4<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "write or read_write", Set: 1<<types.Write | 1<<types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureStore(t: texture_storage_3d<T, AM>, coords: vec3<C>, value: vec4<T>)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_3d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage3D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "value", Text: "vec4<T>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "write or read_write", Set: 1<<types.Write | 1<<types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureSample: {Name: "textureSample", Traits: uint32(MustUse | Texture | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "textureSample(t: texture_1d<f32>, s: sampler, coords: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_1d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture1D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_2d<f32>, s: sampler, coords: vec2<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: A) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: A, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_3d<f32>, s: sampler, coords: vec3<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, offset: vec3<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "offset", Text: "vec3<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_cube<f32>, s: sampler, coords: vec3<f32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCube), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_cube_array<f32>, s: sampler, coords: vec3<f32>, array_index: A) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCubeArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_depth_2d, s: sampler, coords: vec2<f32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_depth_2d, s: sampler, coords: vec2<f32>, offset: vec2<i32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: A) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: A, offset: vec2<i32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_depth_cube, s: sampler, coords: vec3<f32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCube), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSample(t: texture_depth_cube_array, s: sampler, coords: vec3<f32>, array_index: A) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureSampleBias: {Name: "textureSampleBias", Traits: uint32(MustUse | Texture | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "textureSampleBias(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, bias: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "bias", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleBias(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, bias: f32, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "bias", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleBias(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: A, bias: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "bias", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleBias(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: A, bias: f32, offset: vec2<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_2d_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture2DArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "bias", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleBias(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, bias: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "bias", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleBias(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, bias: f32, offset: vec3<i32>) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_3d<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.Texture3D), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "bias", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec3<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(3), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleBias(t: texture_cube<f32>, s: sampler, coords: vec3<f32>, bias: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCube), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "bias", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleBias(t: texture_cube_array<f32>, s: sampler, coords: vec3<f32>, array_index: A, bias: f32) -> vec4<f32>", Params: []overload.Param{
			{Name: "t", Text: "texture_cube_array<f32>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureCubeArray), Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler", Pattern: overload.Pattern{Class: handle + overload.Class(types.Sampler), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "bias", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureSampleCompare: {Name: "textureSampleCompare", Traits: uint32(MustUse | Texture | Derivative | fragmentOnly), Overloads: []overload.Overload{
		{Text: "textureSampleCompare(t: texture_depth_2d, s: sampler_comparison, coords: vec2<f32>, depth_ref: f32) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompare(t: texture_depth_2d, s: sampler_comparison, coords: vec2<f32>, depth_ref: f32, offset: vec2<i32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2D), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompare(t: texture_depth_2d_array, s: sampler_comparison, coords: vec2<f32>, array_index: A, depth_ref: f32) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompare(t: texture_depth_2d_array, s: sampler_comparison, coords: vec2<f32>, array_index: A, depth_ref: f32, offset: vec2<i32>) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_2d_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepth2DArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
			{Name: "offset", Text: "vec2<i32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.I32), Rows: overload.Term(2), Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompare(t: texture_depth_cube, s: sampler_comparison, coords: vec3<f32>, depth_ref: f32) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCube), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{},
			Ops:       [4]spirv.Op{}},
		{Text: "textureSampleCompare(t: texture_depth_cube_array, s: sampler_comparison, coords: vec3<f32>, array_index: A, depth_ref: f32) -> f32", Params: []overload.Param{
			{Name: "t", Text: "texture_depth_cube_array", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureDepthCubeArray), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "s", Text: "sampler_comparison", Pattern: overload.Pattern{Class: handle + overload.Class(types.SamplerComparison), Scalar: overload.Any, Rows: overload.Any, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<f32>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Term(types.F32), Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
			{Name: "depth_ref", Text: "f32", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Scalar, Scalar: overload.Term(types.F32), Rows: overload.Any, Columns: overload.Any},
			Variables: []overload.Range{{Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{}},
	}},
	InputAttachmentLoad: {Name: "inputAttachmentLoad", Traits: uint32(MustUse | Texture | fragmentOnly), Overloads: []overload.Overload{
		{Text: "inputAttachmentLoad(t: input_attachment<T>) -> vec4<T>", Params: []overload.Param{
			{Name: "t", Text: "input_attachment<T>", Pattern: overload.Pattern{Class: handle + overload.Class(types.InputAttachment), Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Result:    overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 0, Rows: overload.Term(4), Columns: overload.Any},
			Variables: []overload.Range{{Name: "T", Text: "f32, i32, u32 or u64", Set: 1<<types.F32 | 1<<types.I32 | 1<<types.U32 | 1<<types.U64}},
			Ops:       [4]spirv.Op{}},
	}},
	TextureAtomicMin: {Name: "textureAtomicMin", Traits: uint32(Texture | TextureAtomic), Overloads: []overload.Overload{
		{Text: "textureAtomicMin(t: texture_storage_1d<T, AM>, coords: C, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_1d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage1D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMin, spirv.OpAtomicUMin}},
		{Text: "textureAtomicMin(t: texture_storage_2d<T, AM>, coords: vec2<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMin, spirv.OpAtomicUMin}},
		{Text: "textureAtomicMin(t: texture_storage_2d_array<T, AM>, coords: vec2<C>, array_index: A, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 3, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMin, spirv.OpAtomicUMin}},
		{Text: "textureAtomicMin(t: texture_storage_3d<T, AM>, coords: vec3<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_3d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage3D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMin, spirv.OpAtomicUMin}},
	}},
	TextureAtomicMax: {Name: "textureAtomicMax", Traits: uint32(Texture | TextureAtomic), Overloads: []overload.Overload{
		{Text: "textureAtomicMax(t: texture_storage_1d<T, AM>, coords: C, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_1d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage1D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMax, spirv.OpAtomicUMax}},
		{Text: "textureAtomicMax(t: texture_storage_2d<T, AM>, coords: vec2<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMax, spirv.OpAtomicUMax}},
		{Text: "textureAtomicMax(t: texture_storage_2d_array<T, AM>, coords: vec2<C>, array_index: A, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 3, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMax, spirv.OpAtomicUMax}},
		{Text: "textureAtomicMax(t: texture_storage_3d<T, AM>, coords: vec3<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_3d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage3D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{0, spirv.OpAtomicSMax, spirv.OpAtomicUMax}},
	}},
	TextureAtomicAdd: {Name: "textureAtomicAdd", Traits: uint32(Texture | TextureAtomic), Overloads: []overload.Overload{
		{Text: "textureAtomicAdd(t: texture_storage_1d<T, AM>, coords: C, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_1d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage1D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd}},
		{Text: "textureAtomicAdd(t: texture_storage_2d<T, AM>, coords: vec2<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd}},
		{Text: "textureAtomicAdd(t: texture_storage_2d_array<T, AM>, coords: vec2<C>, array_index: A, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 3, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd}},
		{Text: "textureAtomicAdd(t: texture_storage_3d<T, AM>, coords: vec3<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_3d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage3D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd}},
	}},
	TextureAtomicAnd: {Name: "textureAtomicAnd", Traits: uint32(Texture | TextureAtomic), Overloads: []overload.Overload{
		{Text: "textureAtomicAnd(t: texture_storage_1d<T, AM>, coords: C, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_1d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage1D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd}},
		{Text: "textureAtomicAnd(t: texture_storage_2d<T, AM>, coords: vec2<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd}},
		{Text: "textureAtomicAnd(t: texture_storage_2d_array<T, AM>, coords: vec2<C>, array_index: A, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 3, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd}},
		{Text: "textureAtomicAnd(t: texture_storage_3d<T, AM>, coords: vec3<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_3d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage3D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd, spirv.OpAtomicAnd}},
	}},
	TextureAtomicOr: {Name: "textureAtomicOr", Traits: uint32(Texture | TextureAtomic), Overloads: []overload.Overload{
		{Text: "textureAtomicOr(t: texture_storage_1d<T, AM>, coords: C, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_1d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage1D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr}},
		{Text: "textureAtomicOr(t: texture_storage_2d<T, AM>, coords: vec2<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr}},
		{Text: "textureAtomicOr(t: texture_storage_2d_array<T, AM>, coords: vec2<C>, array_index: A, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 3, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr}},
		{Text: "textureAtomicOr(t: texture_storage_3d<T, AM>, coords: vec3<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_3d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage3D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr, spirv.OpAtomicOr}},
	}},
	TextureAtomicXor: {Name: "textureAtomicXor", Traits: uint32(Texture | TextureAtomic), Overloads: []overload.Overload{
		{Text: "textureAtomicXor(t: texture_storage_1d<T, AM>, coords: C, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_1d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage1D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "C", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 2, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor}},
		{Text: "textureAtomicXor(t: texture_storage_2d<T, AM>, coords: vec2<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor}},
		{Text: "textureAtomicXor(t: texture_storage_2d_array<T, AM>, coords: vec2<C>, array_index: A, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_2d_array<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage2DArray), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec2<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(2), Columns: overload.Any}},
			{Name: "array_index", Text: "A", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 3, Rows: overload.Any, Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}, {Name: "A", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor}},
		{Text: "textureAtomicXor(t: texture_storage_3d<T, AM>, coords: vec3<C>, value: T)", Params: []overload.Param{
			{Name: "t", Text: "texture_storage_3d<T, AM>", Pattern: overload.Pattern{Class: handle + overload.Class(types.TextureStorage3D), Scalar: overload.Variable + 0, Rows: overload.Variable + 1, Columns: overload.Any}},
			{Name: "coords", Text: "vec3<C>", Pattern: overload.Pattern{Class: overload.Vector, Scalar: overload.Variable + 2, Rows: overload.Term(3), Columns: overload.Any}},
			{Name: "value", Text: "T", Pattern: overload.Pattern{Class: overload.Scalar, Scalar: overload.Variable + 0, Rows: overload.Any, Columns: overload.Any}},
		},
			Variables: []overload.Range{{Name: "T", Text: "i32, u32 or u64", Set: 1<<types.I32 | 1<<types.U32 | 1<<types.U64}, {Name: "AM", Text: "read_write", Set: 1 << types.ReadWrite}, {Name: "C", Text: "i32 or u32", Set: 1<<types.I32 | 1<<types.U32}},
			Ops:       [4]spirv.Op{spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor, spirv.OpAtomicXor}},
	}},
	RayQueryInitialize:               {Name: "rayQueryInitialize", Traits: uint32(RayQuery), Overloads: []overload.Overload{}},
	RayQueryProceed:                  {Name: "rayQueryProceed", Traits: uint32(RayQuery), Overloads: []overload.Overload{}},
	RayQueryGenerateIntersection:     {Name: "rayQueryGenerateIntersection", Traits: uint32(RayQuery), Overloads: []overload.Overload{}},
	RayQueryConfirmIntersection:      {Name: "rayQueryConfirmIntersection", Traits: uint32(RayQuery), Overloads: []overload.Overload{}},
	RayQueryTerminate:                {Name: "rayQueryTerminate", Traits: uint32(RayQuery), Overloads: []overload.Overload{}},
	RayQueryGetCandidateIntersection: {Name: "rayQueryGetCandidateIntersection", Traits: uint32(RayQuery | MustUse), Overloads: []overload.Overload{}},
	RayQueryGetCommittedIntersection: {Name: "rayQueryGetCommittedIntersection", Traits: uint32(RayQuery | MustUse), Overloads: []overload.Overload{}},
}

package wgsl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// operatorOf returns the binary operator that an operation is in WGSL and not in the other languages, or "".
func operatorOf(op spirv.Op) string {
	switch op {
	case ir.OpDivide:
		return "/"
	case ir.OpRemainder, spirv.OpFRem:
		return "%"
	case ir.OpShiftLeft:
		return "<<"
	case ir.OpShiftRight:
		return ">>"
	}
	return ""
}

// templateOf returns the template that WGSL has for an operation and the other languages do not, or "".
func templateOf(op spirv.Op) string {
	switch op {
	case spirv.OpDemoteToHelperInvocation:
		return "discard"
	case ir.OpClampToInteger:
		return "$t($0)"
	case ir.OpSaturate:
		return "saturate($*)"
	case ir.OpSmoothStep:
		return "smoothstep($*)"
	case ir.OpIntegerClamp, spirv.GLSLNClamp:
		return "clamp($*)"
	case spirv.GLSLNMin:
		return "min($*)"
	case spirv.GLSLNMax:
		return "max($*)"
	case ir.OpIntegerDot:
		return "dot($*)"
	case spirv.OpSDot:
		return "dot4I8Packed($*)"
	case spirv.OpUDot:
		return "dot4U8Packed($*)"
	case ir.OpLeadingZeros:
		return "countLeadingZeros($*)"
	case ir.OpTrailingZeros:
		return "countTrailingZeros($*)"
	case ir.OpExtractBits, spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract:
		return "extractBits($*)"
	case ir.OpInsertBits, spirv.OpBitFieldInsert:
		return "insertBits($*)"
	case spirv.OpBitCount:
		return "countOneBits($*)"
	case spirv.OpBitReverse:
		return "reverseBits($*)"
	case spirv.GLSLFindILsb:
		return "firstTrailingBit($*)"
	case spirv.GLSLFindSMsb, spirv.GLSLFindUMsb:
		return "firstLeadingBit($*)"
	case spirv.GLSLRoundEven:
		return "round($*)"
	case spirv.GLSLInverseSqrt:
		return "inverseSqrt($*)"
	case spirv.GLSLFaceForward:
		return "faceForward($*)"
	case spirv.OpQuantizeToF16:
		return "quantizeToF16($*)"
	case spirv.GLSLPackSnorm4x8:
		return "pack4x8snorm($*)"
	case spirv.GLSLUnpackSnorm4x8:
		return "unpack4x8snorm($*)"
	case spirv.GLSLPackUnorm4x8:
		return "pack4x8unorm($*)"
	case spirv.GLSLUnpackUnorm4x8:
		return "unpack4x8unorm($*)"
	case spirv.GLSLPackSnorm2x16:
		return "pack2x16snorm($*)"
	case spirv.GLSLUnpackSnorm2x16:
		return "unpack2x16snorm($*)"
	case spirv.GLSLPackUnorm2x16:
		return "pack2x16unorm($*)"
	case spirv.GLSLUnpackUnorm2x16:
		return "unpack2x16unorm($*)"
	case spirv.GLSLPackHalf2x16:
		return "pack2x16float($*)"
	case spirv.GLSLUnpackHalf2x16:
		return "unpack2x16float($*)"
	case spirv.OpDPdx:
		return "dpdx($*)"
	case spirv.OpDPdxFine:
		return "dpdxFine($*)"
	case spirv.OpDPdxCoarse:
		return "dpdxCoarse($*)"
	case spirv.OpDPdy:
		return "dpdy($*)"
	case spirv.OpDPdyFine:
		return "dpdyFine($*)"
	case spirv.OpDPdyCoarse:
		return "dpdyCoarse($*)"
	case spirv.OpFwidthFine:
		return "fwidthFine($*)"
	case spirv.OpFwidthCoarse:
		return "fwidthCoarse($*)"
	}
	return ""
}

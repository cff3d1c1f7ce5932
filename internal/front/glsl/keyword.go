package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type keyword uint8

const (
	notKeyword keyword = iota
	kwReserved
	kwType
	kwStorage   // value is a storage
	kwFlag      // value is a qualifierFlags
	kwPrecision // value is a precision
	kwLayout
	kwVendor // value is a vendorID
	kwIntrinsic
	kwStruct
	kwTemplate // value is an index into templates
	kwIntrinsicType
	kwPrecisionStatement
	kwBool // value is 0 or 1
	kwIf
	kwElse
	kwSwitch
	kwCase
	kwDefault
	kwFor
	kwWhile
	kwDo
	kwBreak
	kwContinue
	kwReturn
	kwLeave // value is a spirv.Op
)

// statementKeywords spells those from kwIf on.
var statementKeywords = [...]string{"if", "else", "switch", "case", "default", "for", "while", "do", "break", "continue", "return"}

// A word is what is known about a spelling.
type word struct {
	meaning
	classified bool
	lost       bool    // it stands in text that was skipped after an error, which may have declared it
	symbol     *symbol // what it names here
	ended      *symbol // what it last named in a scope that has ended
}

type meaning struct {
	keyword keyword
	value   uint32
	typ     *typ
	needs   string // without this it is an ordinary name
}

func (c *compiler) keyword() keyword { return c.keywordOf(c.tok) }

func (c *compiler) keywordOf(t token) keyword {
	if t.Kind != cpp.Word {
		return notKeyword
	}
	w := &c.words[t.Sym]
	if !w.classified {
		w.classified = true
		w.meaning = c.classify(c.spelling(t))
		if c.Native {
			w.meaning = c.nativeMeaning(c.spelling(t), w.meaning)
		}
	}
	if w.needs != "" && !c.has(w.needs) {
		return notKeyword
	}
	return w.keyword
}

func (c *compiler) classify(name string) meaning {
	stored := func(s storage, needs string) meaning {
		return meaning{keyword: kwStorage, value: uint32(s), needs: needs}
	}
	flag := func(f qualifierFlags, needs string) meaning {
		return meaning{keyword: kwFlag, value: uint32(f), needs: needs}
	}
	leave := func(op spirv.Op, needs string) meaning {
		return meaning{keyword: kwLeave, value: uint32(op), needs: needs}
	}
	const images = "420 e310 ARB_shader_image_load_store ARB_shader_storage_buffer_object"
	if i := slices.Index(statementKeywords[:], name); i >= 0 {
		return meaning{keyword: kwIf + keyword(i)}
	}
	switch name {
	case "true":
		return meaning{keyword: kwBool, value: 1}
	case "false":
		return meaning{keyword: kwBool}
	case "struct":
		return meaning{keyword: kwStruct}
	case "layout":
		return meaning{keyword: kwLayout}
	case "precision":
		return meaning{keyword: kwPrecisionStatement}
	case "spirv_type":
		return meaning{keyword: kwIntrinsicType, needs: "EXT_spirv_intrinsics"}
	case "spirv_instruction", "spirv_execution_mode", "spirv_execution_mode_id", "spirv_decorate", "spirv_decorate_id",
		"spirv_decorate_string", "spirv_storage_class":
		return meaning{keyword: kwIntrinsic, needs: "EXT_spirv_intrinsics"}
	case "spirv_by_reference":
		return flag(byReference, "EXT_spirv_intrinsics")
	case "spirv_literal":
		return flag(asLiteral, "EXT_spirv_intrinsics")
	case "tileImageEXT":
		return stored(tileImage, "EXT_shader_tile_image")
	case "lowp":
		return meaning{keyword: kwPrecision, value: uint32(lowp)}
	case "mediump":
		return meaning{keyword: kwPrecision, value: uint32(mediump)}
	case "highp":
		return meaning{keyword: kwPrecision, value: uint32(highp)}
	case "discard":
		return leave(spirv.OpKill, "")
	case "demote":
		return leave(spirv.OpDemoteToHelperInvocation, "EXT_demote_to_helper_invocation")
	case "terminateInvocation":
		return leave(spirv.OpTerminateInvocation, "EXT_terminate_invocation")
	case "terminateRayEXT":
		return leave(spirv.OpTerminateRayKHR, rayTracing)
	case "ignoreIntersectionEXT":
		return leave(spirv.OpIgnoreIntersectionKHR, rayTracing)
	case "in":
		return stored(input, "")
	case "out":
		return stored(output, "")
	case "inout":
		return stored(inout, "")
	case "uniform":
		return stored(uniform, "")
	case "buffer":
		return stored(buffer, "430 e310 ARB_shader_storage_buffer_object")
	case "shared":
		return stored(shared, "")
	case "rayPayloadEXT":
		return stored(payload, anyRayTracing)
	case "rayPayloadInEXT":
		return stored(payloadIn, rayTracing)
	case "hitAttributeEXT":
		return stored(hitAttribute, rayTracing)
	case "callableDataEXT":
		return stored(callableData, rayTracing)
	case "callableDataInEXT":
		return stored(callableDataIn, rayTracing)
	case "taskPayloadSharedEXT":
		return stored(taskPayload, "EXT_mesh_shader")
	case "hitObjectAttributeEXT":
		return stored(hitObjectAttribute, "EXT_shader_invocation_reorder")
	case "hitObjectAttributeNV":
		return stored(hitObjectAttributeNV, "NV_shader_invocation_reorder")
	case "resourceheap":
		return stored(resourceHeap, structuredHeaps)
	case "samplerheap":
		return stored(samplerHeap, structuredHeaps)
	case "rayPayloadNV", "rayPayloadInNV", "hitAttributeNV", "callableDataNV", "callableDataInNV", "accelerationStructureNV", "pervertexNV":
		twin := c.classify(khronosName(name))
		twin.needs = nvidiaNeeds(twin.needs)
		return twin
	case "nontemporal":
		return flag(nonTemporal, "EXT_nontemporal_keyword")
	case "const":
		return flag(constant, "")
	case "flat":
		return flag(flat, "")
	case "smooth":
		return flag(smooth, "")
	case "noperspective":
		return flag(noPerspective, desktop+" NV_shader_noperspective_interpolation")
	case "centroid":
		return flag(centroid, "")
	case "sample":
		return flag(perSample, "400 e320 ARB_gpu_shader5 OES_shader_multisample_interpolation")
	case "patch":
		return flag(patch, "400 e320 ARB_tessellation_shader EXT_tessellation_shader")
	case "invariant":
		return flag(invariant, "")
	case "precise":
		return flag(precise, gpuShader5)
	case "coherent":
		return flag(familyCoherent, images)
	case "devicecoherent":
		return flag(deviceCoherent, memoryModel)
	case "queuefamilycoherent":
		return flag(familyCoherent, memoryModel)
	case "workgroupcoherent":
		return flag(workgroupCoherent, memoryModel)
	case "subgroupcoherent":
		return flag(subgroupCoherent, memoryModel)
	case "nonprivate":
		return flag(nonPrivate, memoryModel)
	case "shadercallcoherent":
		return flag(shaderCallCoherent, rayTracing)
	case "volatile":
		return flag(volatile, images)
	case "restrict":
		return flag(restrict, images)
	case "readonly":
		return flag(readOnly, images)
	case "writeonly":
		return flag(writeOnly, images)
	case "nonuniformEXT":
		return flag(nonUniform, "EXT_nonuniform_qualifier")
	case "perprimitiveEXT":
		return flag(perPrimitive, "EXT_mesh_shader")
	case "perprimitiveNV":
		return flag(perPrimitive, nvMesh)
	case "perviewNV":
		return vendorKeyword(perView)
	case "taskNV":
		return vendorKeyword(perTask)
	case "__explicitInterpAMD":
		return vendorKeyword(explicitInterpolation)
	case "pervertexEXT":
		return flag(perVertex, "EXT_fragment_shader_barycentric")
	case "attribute", "varying":
		switch {
		case c.has("420 e300") || name == "attribute" && c.Stage != spirv.Vertex:
			return meaning{keyword: kwReserved}
		case name == "varying" && c.Stage == spirv.Vertex:
			return stored(output, "")
		}
		return stored(input, "")
	case "subroutine":
		return meaning{keyword: kwReserved, needs: "400 e300"}
	case "common", "partition", "active", "asm", "class", "union", "enum", "typedef", "template",
		"this", "goto", "inline", "noinline", "public", "static", "extern", "external", "interface", "long", "short", "half", "fixed",
		"unsigned", "input", "output", "hvec2", "hvec3", "hvec4", "fvec2", "fvec3", "fvec4", "sampler3DRect", "filter", "sizeof",
		"cast", "namespace", "using", "superp":
		return meaning{keyword: kwReserved}
	case "resource":
		return meaning{keyword: kwReserved, needs: "420 e310"}
	}
	for i := range templates {
		if templates[i].name == name {
			return meaning{keyword: kwTemplate, value: uint32(i), needs: templates[i].needs}
		}
	}
	if t, needs := c.predeclaredType(name); t != nil {
		return meaning{keyword: kwType, typ: t, needs: needs}
	}
	return meaning{}
}

package glsl

// This file tells keywords from names. Which words are keywords depends on the version and the extensions. So each
// spelling is classified once, when it is first met, and what it needs is checked again after each directive.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A keyword is the part that a word plays in the grammar. Its meaning's value says more, as noted.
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
var statementKeywords = [...]string{
	"if", "else", "switch", "case", "default", "for", "while", "do", "break", "continue", "return",
}

// A word is what is known about a spelling.
type word struct {
	meaning
	classified bool    // whether the meaning has been worked out
	current    keyword // the keyword, unless the shader lacks what that needs
	wasSkipped bool    // it stands in text that was skipped after an error, which may have declared it
	holdsUntil int32   // the number of directives after which current must be worked out again
	symbol     *symbol // what it names here
	ended      *symbol // what it last named in a scope that has ended
}

// A meaning is what a spelling stands for by itself, before any declaration.
type meaning struct {
	keyword keyword
	value   uint32 // as the keyword says; for a number, its constant
	typ     *typ   // that a keyword names, or that a number has
	needs   allOf  // without these it is an ordinary name
}

// An allOf is the features that a keyword needs, such as those for the kind of an image and for its shape. The unused
// places are at the end.
type allOf [4]feature.Feature

// and returns the list with one more feature.
func (all allOf) and(f feature.Feature) allOf {
	all[slices.Index(all[:], feature.None)] = f
	return all
}

func (c *compiler) hasAll(all allOf) bool {
	for _, f := range all {
		if !c.has(f) {
			return false
		}
	}
	return true
}

// khronosName returns the name that something of NVIDIA's has in the extension that Khronos made of it.
func khronosName(name string) string { return strings.TrimSuffix(name, "NV") + "EXT" }

// keyword returns what kind of keyword the next token is.
func (c *compiler) keyword() keyword {
	if c.tok.Kind != cpp.Word {
		return notKeyword
	}
	return c.keywordOf(c.tok)
}

// keywordOf returns what kind of keyword a token is here. An #extension can change that.
func (c *compiler) keywordOf(t token) keyword {
	if w := &c.words[t.Sym]; int(w.holdsUntil) > c.directive {
		return w.current
	}
	return c.decideKeyword(t)
}

// decideKeyword is keywordOf for a token that has not been seen since the last directive.
func (c *compiler) decideKeyword(t token) keyword {
	w := &c.words[t.Sym]
	if !w.classified && t.Kind == cpp.Word {
		w.classified = true
		w.meaning = c.classify(c.spelling(t))
		if c.options.Native {
			w.meaning = c.nativeMeaning(c.spelling(t), w.meaning)
		}
	}
	w.holdsUntil = int32(c.directive + 1)
	w.current = notKeyword
	if w.keyword != notKeyword && c.hasAll(w.needs) {
		w.current = w.keyword
	}
	return w.current
}

// classify returns what a spelling means for SPIR-V, whatever the shader has.
func (c *compiler) classify(name string) meaning {
	// Many names start with a capital or have one letter, and no keyword does.
	if name[0] <= 'Z' || len(name) == 1 {
		return meaning{}
	}
	stored := func(s storage, needs feature.Feature) meaning {
		return meaning{keyword: kwStorage, value: uint32(s), needs: allOf{needs}}
	}
	flag := func(f qualifierFlags, needs feature.Feature) meaning {
		return meaning{keyword: kwFlag, value: uint32(f), needs: allOf{needs}}
	}
	leave := func(op spirv.Op, needs feature.Feature) meaning {
		return meaning{keyword: kwLeave, value: uint32(op), needs: allOf{needs}}
	}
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
		return meaning{keyword: kwIntrinsicType, needs: allOf{feature.EXT_spirv_intrinsics}}
	case "spirv_instruction", "spirv_execution_mode", "spirv_execution_mode_id", "spirv_decorate", "spirv_decorate_id",
		"spirv_decorate_string", "spirv_storage_class":
		return meaning{keyword: kwIntrinsic, needs: allOf{feature.EXT_spirv_intrinsics}}
	case "spirv_by_reference":
		return flag(byReference, feature.EXT_spirv_intrinsics)
	case "spirv_literal":
		return flag(asLiteral, feature.EXT_spirv_intrinsics)
	case "tileImageEXT":
		return stored(tileImage, feature.EXT_shader_tile_image)
	case "lowp":
		return meaning{keyword: kwPrecision, value: uint32(lowp)}
	case "mediump":
		return meaning{keyword: kwPrecision, value: uint32(mediump)}
	case "highp":
		return meaning{keyword: kwPrecision, value: uint32(highp)}
	case "discard":
		return leave(spirv.OpKill, feature.None)
	case "demote":
		return leave(spirv.OpDemoteToHelperInvocation, feature.EXT_demote_to_helper_invocation)
	case "terminateInvocation":
		return leave(spirv.OpTerminateInvocation, feature.EXT_terminate_invocation)
	case "terminateRayEXT":
		return leave(spirv.OpTerminateRayKHR, feature.EXT_ray_tracing)
	case "ignoreIntersectionEXT":
		return leave(spirv.OpIgnoreIntersectionKHR, feature.EXT_ray_tracing)
	case "in":
		return stored(input, feature.None)
	case "out":
		return stored(output, feature.None)
	case "inout":
		return stored(inout, feature.None)
	case "uniform":
		return stored(uniform, feature.None)
	case "buffer":
		return stored(buffer, feature.BufferQualifier)
	case "shared":
		return stored(shared, feature.None)
	case "rayPayloadEXT":
		return stored(payload, feature.Rays)
	case "rayPayloadInEXT":
		return stored(payloadIn, feature.EXT_ray_tracing)
	case "hitAttributeEXT":
		return stored(hitAttribute, feature.EXT_ray_tracing)
	case "callableDataEXT":
		return stored(callableData, feature.EXT_ray_tracing)
	case "callableDataInEXT":
		return stored(callableDataIn, feature.EXT_ray_tracing)
	case "taskPayloadSharedEXT":
		return stored(taskPayload, feature.EXT_mesh_shader)
	case "hitObjectAttributeEXT":
		return stored(hitObjectAttribute, feature.EXT_shader_invocation_reorder)
	case "hitObjectAttributeNV":
		return stored(hitObjectAttributeNV, feature.NV_shader_invocation_reorder)
	case "resourceheap":
		return stored(resourceHeap, feature.EXT_structured_descriptor_heap)
	case "samplerheap":
		return stored(samplerHeap, feature.EXT_structured_descriptor_heap)
	case "rayPayloadNV", "rayPayloadInNV", "hitAttributeNV", "callableDataNV", "callableDataInNV",
		"accelerationStructureNV", "pervertexNV":
		twin := c.classify(khronosName(name))
		twin.needs[0] = twin.needs[0].Predecessor()
		return twin
	case "nontemporal":
		return flag(nonTemporal, feature.EXT_nontemporal_keyword)
	case "const":
		return flag(constant, feature.None)
	case "flat":
		return flag(flat, feature.None)
	case "smooth":
		return flag(smooth, feature.None)
	case "noperspective":
		return flag(noPerspective, feature.NoPerspective)
	case "centroid":
		return flag(centroid, feature.None)
	case "sample":
		return flag(perSample, feature.SampleInterpolation)
	case "patch":
		return flag(patch, feature.PatchQualifier)
	case "invariant":
		return flag(invariant, feature.None)
	case "precise":
		return flag(precise, feature.GPUShader5)
	case "coherent":
		return flag(familyCoherent, feature.MemoryQualifiers)
	case "devicecoherent":
		return flag(deviceCoherent, feature.KHR_memory_scope_semantics)
	case "queuefamilycoherent":
		return flag(familyCoherent, feature.KHR_memory_scope_semantics)
	case "workgroupcoherent":
		return flag(workgroupCoherent, feature.KHR_memory_scope_semantics)
	case "subgroupcoherent":
		return flag(subgroupCoherent, feature.KHR_memory_scope_semantics)
	case "nonprivate":
		return flag(nonPrivate, feature.KHR_memory_scope_semantics)
	case "shadercallcoherent":
		return flag(shaderCallCoherent, feature.EXT_ray_tracing)
	case "volatile":
		return flag(volatile, feature.MemoryQualifiers)
	case "restrict":
		return flag(restrict, feature.MemoryQualifiers)
	case "readonly":
		return flag(readOnly, feature.MemoryQualifiers)
	case "writeonly":
		return flag(writeOnly, feature.MemoryQualifiers)
	case "nonuniformEXT":
		return flag(nonUniform, feature.EXT_nonuniform_qualifier)
	case "perprimitiveEXT":
		return flag(perPrimitive, feature.EXT_mesh_shader)
	case "perprimitiveNV":
		return flag(perPrimitive, feature.NV_mesh_shader)
	case "perviewNV":
		return vendorKeyword(perView)
	case "taskNV":
		return vendorKeyword(perTask)
	case "__explicitInterpAMD":
		return vendorKeyword(explicitInterpolation)
	case "pervertexEXT":
		return flag(perVertex, feature.EXT_fragment_shader_barycentric)
	case "attribute", "varying":
		return c.legacyStorage(name)
	case "subroutine":
		return meaning{keyword: kwReserved, needs: allOf{feature.ReservedSubroutine}}
	case "common", "partition", "active", "asm", "class", "union", "enum", "typedef", "template", "this", "goto",
		"inline", "noinline", "public", "static", "extern", "external", "interface", "long", "short", "half", "fixed",
		"unsigned", "input", "output", "hvec2", "hvec3", "hvec4", "fvec2", "fvec3", "fvec4", "sampler3DRect", "filter",
		"sizeof", "cast", "namespace", "using", "superp":
		return meaning{keyword: kwReserved}
	case "resource":
		return meaning{keyword: kwReserved, needs: allOf{feature.ReservedResource}}
	}
	for i := range templates {
		if templates[i].name == name {
			return meaning{keyword: kwTemplate, value: uint32(i), needs: allOf{templates[i].needs}}
		}
	}
	if t, needs := c.predeclaredType(name); t != nil {
		return meaning{keyword: kwType, typ: t, needs: needs}
	}
	return meaning{}
}

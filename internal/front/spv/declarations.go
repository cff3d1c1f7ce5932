package spv

// This file walks what comes before the functions, and reads the parts of it that are neither types nor constants.

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// declarations are what that walk leaves for later steps.
type declarations struct {
	entries, modes []int32 // their instructions
	extensions     []string
	variables      []ir.Value
	attachments    []attachment
	forward        []uint32 // the pointer types that have been announced
	hasMemoryModel bool

	workgroupSize  ir.Value // the constant with that decoration, or 0
	replicated     int      // how many parts have been made by repeating one
	pointerStrides map[ir.Type]uint32
	twins          map[ir.Value]ir.Value // of types and constants; see twins.go
	overridden     map[string]bool       // the overrides that have found their constant
}

func (f *Frontend) readDeclarations() {
	d := &f.declared
	*d = declarations{
		entries:     d.entries[:0],
		modes:       d.modes[:0],
		extensions:  d.extensions[:0],
		variables:   d.variables[:0],
		attachments: d.attachments[:0],
		forward:     d.forward[:0],
	}
	for at := int32(headerWords); at < f.outline.code; {
		at = f.seek(at)
		f.readDeclaration()
	}
	f.at = f.outline.code
	f.op = noOp
	if !d.hasMemoryModel {
		f.fail("no OpMemoryModel has come before this")
	}
	for _, id := range d.forward {
		if at := f.definition(id).at; at >= f.outline.code {
			f.fail("the pointer type %%%d has not been declared before this", id)
		}
	}
	f.b.PreferredExtensions = d.extensions
	f.checkOverrides()
	f.keepStorageBufferClass()
}

func (f *Frontend) readDeclaration() {
	switch f.op {
	case spirv.OpExtension:
		f.declared.extensions = append(f.declared.extensions, f.string())
	case spirv.OpExtInstImport:
		f.readImport()
	case spirv.OpMemoryModel:
		f.readMemoryModel()
	case spirv.OpEntryPoint:
		f.declared.entries = append(f.declared.entries, f.at)
	case spirv.OpExecutionMode, spirv.OpExecutionModeId:
		f.declared.modes = append(f.declared.modes, f.at)
	case spirv.OpTypeForwardPointer:
		f.readForwardPointer()
	case spirv.OpVariable, spirv.OpUntypedVariableKHR:
		f.readGlobalVariable()
	case spirv.OpUndef:
		f.readUndef()
	default:
		name := f.op.Info().Name
		switch {
		case isScanned(f.op), f.isDebugInformation():
		case f.op == spirv.OpExtInst:
			f.refuseExtended()
		case ir.OpClass(f.op) == ir.Declaration:
			f.readType()
		case isConstant(f.op):
			f.readConstant()
		case f.op.Info().Version == spirv.NeverCore:
			f.unsupported("%s outside a function", name)
		default:
			f.fail("it must be in a function")
		}
	}
}

// refuseExtended refuses an extended instruction outside the blocks, by its name if its set is not known.
func (f *Frontend) refuseExtended() {
	f.word()
	f.result()
	f.extendedOp()
	f.fail("it must be in a block")
}

// isScanned reports whether the scan has taken all that is wanted from an instruction before the functions.
func isScanned(op spirv.Op) bool {
	switch op {
	case spirv.OpCapability, spirv.OpString, spirv.OpName, spirv.OpMemberName, spirv.OpMemberDecorateIdEXT,
		spirv.OpSource, spirv.OpSourceContinued, spirv.OpSourceExtension, spirv.OpModuleProcessed:
		return true
	}
	return ir.OpClass(op) == ir.Annotation
}

// isDebugInformation reports whether the instruction in hand does nothing, or only describes the source.
func (f *Frontend) isDebugInformation() bool {
	switch f.op {
	case spirv.OpLine, spirv.OpNoLine, spirv.OpNop:
		return true
	case spirv.OpExtInst, spirv.OpExtInstWithForwardRefsKHR:
		const set = 2 // after the type and the result
		return len(f.rest) > set && f.definition(f.rest[set]).isDebugSet
	}
	return false
}

func (f *Frontend) readImport() {
	d := f.result()
	name := f.string()
	f.finish()
	d.set = spirv.ExtendedSet(name)
	isNonSemantic := strings.HasPrefix(name, "NonSemantic.")
	d.isDebugSet = strings.HasPrefix(name, "NonSemantic.Shader.DebugInfo.") ||
		name == "OpenCL.DebugInfo.100" || name == "DebugInfo" ||
		d.set == 0 && isNonSemantic && f.isForText() // Text has no place for what changes no result.
	if d.set == 0 && !d.isDebugSet && !isNonSemantic {
		f.fail("%q is no known set of instructions for shaders", name)
	}
}

func (f *Frontend) readMemoryModel() {
	addressing := f.enumerant(spirv.KindAddressingModel)
	model := f.enumerant(spirv.KindMemoryModel)
	f.finish()
	switch spirv.AddressingModel(addressing.Value) {
	case spirv.AddressingModelLogical, spirv.AddressingModelPhysicalStorageBuffer64:
	default:
		f.fail("a shader cannot have the addressing model %s", addressing.Name)
	}
	if spirv.MemoryModel(model.Value) == spirv.MemoryModelOpenCL {
		f.fail("a shader cannot have the memory model OpenCL")
	}
	f.b.VulkanMemoryModel = spirv.MemoryModel(model.Value) == spirv.MemoryModelVulkan
	if f.b.VulkanMemoryModel != f.declares(spirv.CapabilityVulkanMemoryModel) {
		f.fail("the memory model Vulkan and the capability VulkanMemoryModel must come together")
	}
	if !f.b.VulkanMemoryModel && f.declares(spirv.CapabilityCooperativeMatrixKHR) {
		f.fail("cooperative matrices need the memory model Vulkan")
	}
	f.declared.hasMemoryModel = true
}

func (f *Frontend) readUndef() {
	t := f.dataType(f.word())
	f.result().value = f.b.Undef(t)
	f.finish()
}

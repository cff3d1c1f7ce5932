package spv

// This file reads the variables of the module and of its functions.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A variable is what OpVariable says.
type variable struct {
	result      *definition
	class       spirv.StorageClass
	pointee     ir.Type  // 0 if it is untyped
	initializer ir.Value // or 0
}

func (f *Frontend) readVariable() variable {
	t := f.typ(f.word())
	v := variable{result: f.result()}
	stated := f.storageClass()
	want := spirv.OpTypePointer
	if f.op == spirv.OpUntypedVariableKHR {
		want = spirv.OpTypeUntypedPointerKHR
		if len(f.rest) > 0 || stated == spirv.StorageClassFunction {
			f.unsupported("an untyped variable with a type of data")
		}
	}
	if f.b.TypeOp(t) != want {
		f.fail("its type is not an %s", want.Info().Name)
	}
	v.pointee, v.class = f.b.Pointee(t)
	isBufferBlock := stated == spirv.StorageClassUniform && v.class == spirv.StorageClassStorageBuffer
	if stated != v.class && !isBufferBlock {
		f.fail("its storage class is not that of its type")
	}
	if len(f.rest) > 0 {
		v.initializer = f.initializer(f.word(), v)
	}
	f.finish()
	return v
}

func (f *Frontend) initializer(id uint32, v variable) ir.Value {
	value := f.value(id)
	if t := f.b.TypeOf(value); t != v.pointee && f.twinOf(t) == v.pointee {
		return f.initializerFor(v, f.twinConstant(f.constant(id)))
	}
	switch {
	case f.b.TypeOf(value) != v.pointee:
		f.fail("its initializer has another type")
	case f.b.Op(value) == spirv.OpUndef:
		return 0
	case f.b.Op(value) == spirv.OpVariable:
		return value
	}
	return f.initializerFor(v, f.constant(id))
}

// initializerFor returns a constant as a variable's storage class wants it.
func (f *Frontend) initializerFor(v variable, constant ir.Value) ir.Value {
	if v.class != spirv.StorageClassWorkgroup {
		return constant
	}
	if constant != f.b.Zero(v.pointee) {
		f.fail("workgroup memory can be initialized only with OpConstantNull")
	}
	return f.b.Null(v.pointee)
}

func (f *Frontend) readGlobalVariable() {
	v := f.readVariable()
	f.checkGlobalVariable(v)
	if v.pointee == 0 {
		f.define(v.result, f.b.NewUntypedVariable(v.class, f.b.At))
	} else {
		f.define(v.result, f.b.NewVariable(v.class, v.pointee, v.initializer, f.b.At))
	}
	f.declared.variables = append(f.declared.variables, v.result.value)
}

func (f *Frontend) checkGlobalVariable(v variable) {
	element := f.b.Element(v.pointee)
	switch v.class {
	case spirv.StorageClassFunction, spirv.StorageClassPhysicalStorageBuffer, spirv.StorageClassImage,
		spirv.StorageClassGeneric, spirv.StorageClassCrossWorkgroup:
		f.fail("a variable outside a function cannot have this storage class")
	case spirv.StorageClassWorkgroup:
		if v.pointee != 0 && f.declares(spirv.CapabilityWorkgroupMemoryExplicitLayoutKHR) {
			if id := f.elementID(); f.has(f.definition(id), spirv.DecorationBlock) {
				f.checkLayout(id, incomplete)
			}
		}
	case spirv.StorageClassUniform, spirv.StorageClassStorageBuffer, spirv.StorageClassPushConstant,
		spirv.StorageClassShaderRecordBufferKHR:
		if v.pointee == 0 {
			return
		}
		if f.b.TypeOp(element) != spirv.OpTypeStruct {
			f.fail("a buffer must be a structure, or an array of structures")
		}
		f.checkBufferLayout()
	case spirv.StorageClassInput, spirv.StorageClassOutput:
		if v.pointee != 0 && f.definition(f.elementID()).vectors > maxVectors {
			f.fail("its structure has more than the limit of %d scalars and vectors", maxVectors)
		}
	case spirv.StorageClassUniformConstant:
		if f.isScalar(element) || f.b.Parts(element) > 0 {
			f.refuseOutsideOpenGL("a uniform outside a block")
		}
	}
}

// readLocalVariable makes the initializer a store, which lets the optimizer promote the variable.
func (f *Frontend) readLocalVariable() {
	v := f.readVariable()
	if v.class != spirv.StorageClassFunction {
		f.fail("a variable in a function must have the storage class Function")
	}
	if f.b.TypeOp(v.pointee) == spirv.OpTypeVoid { // Old versions of glslang declare these, and never use them.
		return
	}
	f.define(v.result, f.b.Var(v.pointee))
	if v.initializer != 0 {
		f.b.Store(v.result.value, v.initializer)
	}
}

// keepStorageBufferClass finds whether the module's storage buffers cannot be spelled as before SPIR-V 1.3, with the
// class Uniform and the decoration BufferBlock.
func (f *Frontend) keepStorageBufferClass() {
	if f.job.Target.Version >= spirv.V13 {
		return
	}
	f.b.NeedsStorageBufferClass = slices.ContainsFunc(f.outline.capabilities, needsStorageBufferClass)

	// One structure cannot be both a Block and a BufferBlock.
	blocks := map[ir.Type]bool{}
	for v := ir.Value(1); int(v) < f.b.Len(); v++ {
		if f.b.Op(v) != spirv.OpTypePointer {
			continue
		}
		t, class := f.b.Pointee(ir.Type(v))
		t = f.b.Element(t)
		if class != spirv.StorageClassStorageBuffer && !isLocal(class) && f.b.TypeOp(t) == spirv.OpTypeStruct {
			blocks[t] = true
		}
	}
	for _, v := range f.declared.variables {
		t, class := f.b.Pointee(f.b.TypeOf(v))
		if class == spirv.StorageClassStorageBuffer && blocks[f.b.Element(t)] {
			f.b.NeedsStorageBufferClass = true
		}
	}
}

// needsStorageBufferClass reports whether a capability gives something only to that storage class.
func needsStorageBufferClass(c spirv.Capability) bool {
	switch c {
	case spirv.CapabilityVariablePointers, spirv.CapabilityVariablePointersStorageBuffer,
		spirv.CapabilityUntypedPointersKHR, spirv.CapabilityStorageBuffer8BitAccess:
		return true
	}
	return false
}

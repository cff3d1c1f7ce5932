package spv

// Most instructions in a block are copied as the grammar describes them. This file has that, and the few that the IR
// or an older target says in another way.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// readInstruction reads the one in hand, which is in a block and is no part of its control flow.
func (f *Frontend) readInstruction(in blockID) {
	switch f.op {
	case spirv.OpVariable, spirv.OpUntypedVariableKHR:
		if in != entryBlock {
			f.fail("it must be in the first block of its function")
		}
		f.readLocalVariable()
	case spirv.OpUndef:
		f.readUndef()
	case spirv.OpCopyMemory:
		f.readCopyMemory()
	default:
		if !f.isDebugInformation() {
			f.readOperation()
		}
	}
}

// isForBlocks reports whether an operation may stand in a block.
func isForBlocks(op spirv.Op) bool {
	switch ir.OpClass(op) {
	case ir.Declaration, ir.Constant, ir.SpecConstant, ir.Annotation:
		return false
	case ir.Other:
		switch op {
		case spirv.OpExtension, spirv.OpExtInstImport, spirv.OpMemoryModel, spirv.OpEntryPoint, spirv.OpExecutionMode,
			spirv.OpExecutionModeId, spirv.OpFunctionParameter:
			return false
		}
		return !isScanned(op) && !isConstant(op)
	}
	return true
}

func (f *Frontend) readOperation() {
	info := f.op.Info()
	if !isPlain(f.op) && !isForBlocks(f.op) {
		f.fail("it cannot be in a block")
	}
	if info.HasResult != info.HasType {
		f.unsupported("this instruction")
	}
	if !info.HasResult {
		args := f.operands(info.Operands, f.resolverFor(f.op))
		if f.op == spirv.OpStore {
			args[1] = f.asStoredIn(args[0], args[1])
		}
		f.b.Emit(f.op, 0, f.respellImageOperands(f.op, args)...)
		return
	}
	t := f.typ(f.word())
	d := f.result()
	d.block = f.fn.current
	op := f.op
	if op == spirv.OpExtInst || op == spirv.OpExtInstWithForwardRefsKHR {
		op = f.extendedOp()
	}
	args := f.operands(op.Info().Operands, f.resolverFor(op))
	if original := f.copied(op, t, args); original != 0 {
		d.value = original
		if f.b.Op(original) == spirv.OpAccessChain && f.has(d, spirv.DecorationNonUniform) {
			f.b.Inst(original).Flags |= ir.NonUniform
		}
		return
	}
	f.define(d, f.compute(op, t, args))
}

// resolverFor returns the resolver for the ids that an operation takes.
func (f *Frontend) resolverFor(op spirv.Op) resolver {
	switch {
	case op == spirv.OpAbortKHR: // It starts with a type.
		return (*Frontend).typeOrValue
	case ir.OpClass(op) == ir.Other && !ir.HasTypeRules(op):
		return (*Frontend).looseOperand
	}
	return (*Frontend).value
}

// looseOperand is the resolver for a call, and for an instruction whose types the IR has no rules for.
func (f *Frontend) looseOperand(id uint32) ir.Value {
	v := f.anything(id)
	switch isCall := f.op == spirv.OpFunctionCall; {
	case isCall && len(f.args) > 0:
		return f.value(id)
	case isCall || f.b.Op(v) == spirv.OpFunction:
		f.noteCall(f.callee(id))
	}
	return v
}

// extendedOp takes the set and the number of an extended instruction.
func (f *Frontend) extendedOp() spirv.Op {
	id := f.word()
	set := f.definition(id)
	number := f.word()
	if f.opOf(set) != spirv.OpExtInstImport || set.at >= f.outline.code {
		f.fail("%%%d is not a set of instructions", id)
	}
	if set.set == 0 {
		f.unsupported("the instruction %d of %s", number, source.Quote(f.stringAt(set.at+2)))
	}
	op, ok := set.set.InSet(number)
	if !ok {
		f.fail("%s has no instruction %d", source.Quote(f.stringAt(set.at+2)), number)
	}
	return op
}

// copied returns the value that an instruction only gives another name to, or else 0. Passes follow a pointer to its
// variable through access chains alone, so a copy of one must not stay.
func (f *Frontend) copied(op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	switch op {
	case spirv.OpCopyObject, spirv.OpAccessChain, spirv.OpInBoundsAccessChain:
		if len(args) == 1 && f.b.TypeOp(t) == spirv.OpTypePointer && f.pointerType(t, args[0]) == f.b.TypeOf(args[0]) {
			return args[0]
		}
	case spirv.OpCompositeConstruct:
		if len(args) == 0 {
			return f.composite(t, nil)
		}
	case spirv.OpCopyLogical: // Equal arrays are one type in the IR.
		if f.b.TypeOf(args[0]) == t {
			return args[0]
		}
	}
	return 0
}

// pointerType returns the type of a pointer that is derived from another. In the module, that of one into a BufferBlock
// does not tell it from one into a uniform buffer.
func (f *Frontend) pointerType(t ir.Type, base ir.Value) ir.Type {
	if f.b.TypeOp(t) != spirv.OpTypePointer || f.b.TypeOp(f.b.TypeOf(base)) != spirv.OpTypePointer {
		f.fail("it must take a pointer and give one")
	}
	pointee, class := f.b.Pointee(t)
	if class == spirv.StorageClassUniform && f.b.ClassOf(base) == spirv.StorageClassStorageBuffer {
		return f.b.Pointer(spirv.StorageClassStorageBuffer, pointee)
	}
	return t
}

// compute adds an instruction that has a result.
func (f *Frontend) compute(op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	switch op {
	case spirv.OpInBoundsAccessChain, spirv.OpAccessChain:
		return f.b.Emit(spirv.OpAccessChain, f.pointerType(t, f.value(f.words[f.at+3])), args...)
	case spirv.OpLoad:
		if f.pointsToTwin(args[0], t) {
			return f.b.Emit(spirv.OpCopyLogical, t, f.b.Emit(op, f.twinOf(t), args...))
		}
	case spirv.OpCompositeExtract, spirv.OpCompositeInsert:
		if !args[len(args)-1].IsLit() {
			f.fail("it has no index")
		}
	case spirv.OpSelect:
		if f.isLowering(spirv.V14) {
			f.check(op, t, args)
			return f.selectAsBefore14(t, args[0], args[1], args[2])
		}
	}
	return f.b.Emit(op, t, f.respellImageOperands(op, args)...)
}

// selectAsBefore14 does without what SPIR-V 1.4 added to OpSelect: one condition for a whole vector or composite.
func (f *Frontend) selectAsBefore14(t ir.Type, condition, ifTrue, ifFalse ir.Value) ir.Value {
	if op := f.b.TypeOp(t); op != spirv.OpTypeMatrix && op != spirv.OpTypeArray && op != spirv.OpTypeStruct {
		return f.b.Select(condition, ifTrue, ifFalse)
	}
	region := f.b.If(condition)
	f.b.Break(region, ifTrue)
	f.b.Else()
	f.b.Break(region, ifFalse)
	f.b.End()
	return f.b.Param(t)
}

// respellImageOperands takes out those that the target lacks and that say nothing: the advice Nontemporal, and an
// extension of texels that their type implies.
func (f *Frontend) respellImageOperands(op spirv.Op, args []ir.Value) []ir.Value {
	if ir.OpClass(op) != ir.ImageOp {
		return args
	}
	mask := slices.IndexFunc(args, ir.Value.IsLit)
	image := f.b.TypeOf(args[0])
	isImage := f.b.TypeOp(image) == spirv.OpTypeImage || f.b.TypeOp(image) == spirv.OpTypeSampledImage
	if mask < 0 || !isImage {
		return args
	}
	var idle spirv.ImageOperands
	if f.isLowering(spirv.V16) {
		idle = spirv.ImageOperandsNontemporal
	}
	switch kind, _ := f.b.KindOf(f.b.Image(image).Texel); {
	case !f.isLowering(spirv.V14):
	case kind == ir.Int:
		idle |= spirv.ImageOperandsSignExtend
	case kind == ir.Uint:
		idle |= spirv.ImageOperandsZeroExtend
	}
	args[mask] &^= ir.Value(idle)
	if args[mask] == ir.Lit(0) {
		return args[:mask]
	}
	return args
}

// readCopyMemory makes a load and a store, which every pass knows.
func (f *Frontend) readCopyMemory() {
	target := f.value(f.word())
	from := f.value(f.word())
	if f.b.TypeOp(f.b.TypeOf(target)) != spirv.OpTypePointer || f.b.TypeOp(f.b.TypeOf(from)) != spirv.OpTypePointer {
		f.fail("its operands are not typed pointers")
	}
	// The first memory operand is the target's. It is the source's too, unless there is a second.
	first := f.rest
	store := f.memoryOperand(spirv.MemoryAccessMakePointerVisible)
	if len(f.rest) == 0 {
		f.rest = first
	}
	load := f.memoryOperand(spirv.MemoryAccessMakePointerAvailable)
	f.finish()
	t, _ := f.b.Pointee(f.b.TypeOf(from))
	value := f.asStoredIn(target, f.b.Emit(spirv.OpLoad, t, append([]ir.Value{from}, load...)...))
	f.b.Emit(spirv.OpStore, 0, append([]ir.Value{target, value}, store...)...)
}

// memoryOperand takes one if there is any, and returns it without a bit whose parameter is a scope.
func (f *Frontend) memoryOperand(without spirv.MemoryAccess) []ir.Value {
	if len(f.rest) == 0 {
		return nil
	}
	f.args = f.args[:0]
	f.appendOperand(spirv.KindMemoryAccess, (*Frontend).value)
	args := slices.Clone(f.args)
	mask := spirv.MemoryAccess(args[0].Lit())
	if mask&without == 0 {
		return args
	}
	scope := 1 // Parameters come in the order of their bits.
	for _, earlier := range [...]spirv.MemoryAccess{spirv.MemoryAccessAligned, spirv.MemoryAccessMakePointerAvailable} {
		if mask&earlier != 0 && earlier < without {
			scope++
		}
	}
	args[0] &^= ir.Value(without)
	return slices.Delete(args, scope, scope+1)
}

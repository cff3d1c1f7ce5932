package hlsl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A storage buffer is a ByteAddressBuffer. These four methods are how text.ToWords reaches it.

// LoadWords reads from one to four words.
func (w *writer) LoadWords(buffer, offset ir.Value, count int) ir.Value {
	effects := ir.Reads // Even a buffer that is read-only here may be written under another name.
	if !w.IsConstant(offset) {
		effects |= ir.Partial
	}
	template := [...]string{1: "$0.Load($1)", 2: "$0.Load2($1)", 3: "$0.Load3($1)", 4: "$0.Load4($1)"}[count]
	return w.Spell(effects, template, w.Vector(w.U32(), count), buffer, offset)
}

// StoreWords writes from one to four words.
func (w *writer) StoreWords(buffer, offset, words ir.Value) {
	_, count := w.Lanes(w.TypeOf(words))
	templates := [...]string{"$0.Store($1, $2)", "$0.Store2($1, $2)", "$0.Store3($1, $2)", "$0.Store4($1, $2)"}
	w.Spell(ir.Partial|ir.Writes, templates[count-1], 0, buffer, offset, words)
}

// AtomicPointer pairs a buffer with an offset. It is never written: atomic takes it apart.
func (w *writer) AtomicPointer(buffer, offset ir.Value, t ir.Type) ir.Value {
	return w.Spell(ir.Pure, "$*", w.Pointer(spirv.StorageClassStorageBuffer, t), buffer, offset)
}

// ByteSize returns the length of a buffer's view. A buffer that is no array gets a function that tells it.
func (w *writer) ByteSize(buffer ir.Value) ir.Value {
	query := func([]ir.Value) ir.Value {
		size := w.namedVar(w.U32(), "size")
		w.WritesOnlyLocals(w.Spell(ir.Writes, "$0.GetDimensions($1)", 0, buffer, size))
		return w.Load(size)
	}
	if w.Op(buffer) != spirv.OpVariable {
		return query(nil)
	}
	return w.Helper(w.Name(buffer)+"_size", w.U32(), nil, nil, query)
}

// atomic raises an atomic operation. HLSL's are statements that put the old value in a variable.
func (w *writer) atomic(v ir.Value) ir.Value {
	op := w.Op(v)
	pointer := w.Args(v)[0]
	t, class := w.Pointee(w.TypeOf(pointer))
	kind, width := w.KindOf(t)
	isRaw := class == spirv.StorageClassStorageBuffer
	switch {
	case kind == ir.Float:
		w.Unsupported(v, "an atomic operation on a float that is not in a storage buffer")
	case width == 64:
		w.require(model66, "a 64-bit atomic operation")
	}

	// The types of its operands say whether a minimum or a maximum is signed. A raw buffer has no type of its own.
	operandKind := kind
	switch {
	case op == spirv.OpAtomicSMin || op == spirv.OpAtomicSMax:
		operandKind = ir.Int
	case op == spirv.OpAtomicUMin || op == spirv.OpAtomicUMax || isRaw:
		operandKind = ir.Uint
	}
	if operandKind != kind && !isRaw {
		w.Unsupported(v, "an atomic minimum or maximum whose sign is not that of its variable")
	}

	name, operands := w.interlocked(v, t)
	for i := range operands {
		operands[i] = w.Cast(operands[i], operandKind)
	}
	var old ir.Value
	if w.usedAtomics[v] || name == "Exchange" || name == "CompareExchange" {
		old = w.namedVar(w.WithKind(t, operandKind), "original")
		operands = append(operands, old)
	}

	template := "Interlocked" + name + "($*)"
	place := []ir.Value{pointer}
	if isRaw {
		place = w.Args(pointer)
		if w.Index.Has(w.Root(place[0]), spirv.DecorationNonWritable) { // Only a load can be.
			return w.Bitcast(t, w.LoadWords(place[0], place[1], width/32))
		}
		if width == 64 {
			name += "64"
		}
		template = "$0.Interlocked" + name + "($1, $2, $3, $4"[:3+4*len(operands)] + ")"
	}
	w.Spell(ir.Unknown, template, 0, append(place, operands...)...)
	if old == 0 || op == spirv.OpAtomicStore {
		return 0
	}
	return w.Bitcast(t, w.Load(old))
}

// interlocked returns the name of the function for an atomic operation, after "Interlocked", and the values it takes.
func (w *writer) interlocked(v ir.Value, t ir.Type) (name string, operands []ir.Value) {
	args := w.Args(v)
	last := args[len(args)-1]
	switch w.Op(v) {
	case spirv.OpAtomicLoad:
		return "Or", []ir.Value{w.Zero(t)}
	case spirv.OpAtomicCompareExchange, spirv.OpAtomicCompareExchangeWeak:
		return "CompareExchange", []ir.Value{last, args[len(args)-2]}
	case spirv.OpAtomicIIncrement:
		return "Add", []ir.Value{w.Integer(t, 1)}
	case spirv.OpAtomicIDecrement:
		return "Add", []ir.Value{w.Integer(t, -1)}
	case spirv.OpAtomicISub:
		return "Add", []ir.Value{w.FoldOrEmit(spirv.OpSNegate, t, last)}
	case spirv.OpAtomicStore, spirv.OpAtomicExchange:
		name = "Exchange"
	case spirv.OpAtomicIAdd:
		name = "Add"
	case spirv.OpAtomicSMin, spirv.OpAtomicUMin:
		name = "Min"
	case spirv.OpAtomicSMax, spirv.OpAtomicUMax:
		name = "Max"
	case spirv.OpAtomicAnd:
		name = "And"
	case spirv.OpAtomicOr:
		name = "Or"
	case spirv.OpAtomicXor:
		name = "Xor"
	}
	return name, []ir.Value{last}
}

// fenceAtomic adds an atomic operation with the barriers that its semantics ask for, since HLSL's order nothing.
func (w *writer) fenceAtomic(v ir.Value) {
	const both = spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsSequentiallyConsistent
	args := w.Args(v)
	semantics := spirv.MemorySemantics(w.fixed(args[2]))
	if semantics&(both|spirv.MemorySemanticsRelease) != 0 {
		w.Do(spirv.OpMemoryBarrier, args[1], args[2])
	}
	w.Paste([]ir.Value{v})
	if semantics&(both|spirv.MemorySemanticsAcquire) != 0 {
		w.Do(spirv.OpMemoryBarrier, args[1], args[2])
	}
}

// barrier raises a barrier. The lanes of a wave run together, so one that only they wait at just orders memory.
func (w *writer) barrier(v ir.Value) ir.Value {
	const inDevice = spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsImageMemory |
		spirv.MemorySemanticsAtomicCounterMemory
	args := w.Args(v)
	semantics := spirv.MemorySemantics(w.fixed(args[len(args)-1]))
	waits := w.Op(v) == spirv.OpControlBarrier && spirv.Scope(w.fixed(args[0])) != spirv.ScopeSubgroup
	isCompute := w.stages.Has(spirv.Compute)
	if waits && !isCompute {
		w.Unsupported(v, "this barrier outside a compute shader")
	}

	var name string
	switch {
	case semantics&inDevice == 0 && !isCompute:
		return 0
	case semantics&inDevice == 0:
		name = "GroupMemoryBarrier"
	case semantics&spirv.MemorySemanticsWorkgroupMemory != 0 && isCompute:
		name = "AllMemoryBarrier"
	default:
		name = "DeviceMemoryBarrier"
	}
	if waits {
		name += "WithGroupSync"
	}
	return w.As(v, name+"()")
}

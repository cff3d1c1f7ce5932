package recompiler

import (
	"math"
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The guest addresses memory by the byte, and SPIR-V has only arrays. So each memory is an array of cells. A cell is a
// word, except that a storage buffer is also seen as narrower and wider cells where the device allows that, and that
// shared memory with 64-bit atomics is all cells of 64 bits. What is less than a cell is a field of one: in cells of 32
// bits, the byte at offset 6 is bits 16 to 23 of cell 1.

// memoryAccess lowers a load, a store, an atomic or a query of the size, for one memory.
func (l *lowering) memoryAccess(n *node, t target) ir.Value {
	args := l.p.args(n)
	if n.op == opBytes {
		length := l.Emit(spirv.OpArrayLength, l.u32, l.storageBlock(t, l.u32), ir.Lit(0))
		return l.binaryImm(spirv.OpShiftLeftLogical, length, 2)
	}
	offset := l.value(args[argByteOffset], U32)
	switch n.op {
	case opLoad:
		return l.load(n, t, offset)
	case opStore:
		l.store(n, t, offset, l.value(args[argValue], U32))
		return 0
	}
	a := atomicOperation{
		op:       Op(n.mode),
		typ:      n.typ,
		operand:  l.value(args[argValue], n.typ),
		expected: l.value(args[argExpected], n.typ),
		scope:    scopeOf(t.kind),
	}
	cell := l.Scalar(ir.Uint, max(n.typ.bits(), l.cellBits(t, 32)))
	if t.kind != Shared && l.hasFloatAtomic(a) {
		cell = l.typeOf(n.typ)
	}
	if n.typ.bits() == 32 && l.cellBits(t, 32) == 64 {
		a.shift = l.fieldShift(offset, 64, 32)
	}
	return l.cast(l.typeOf(n.typ), l.atomic(l.cell(t, cell, offset, 0), a))
}

// scopeOf returns the invocations that can see a kind of memory.
func scopeOf(kind Kind) spirv.Scope {
	if kind == Shared {
		return spirv.ScopeWorkgroup
	}
	return spirv.ScopeDevice
}

// cellBits returns the size of the cells through which so many bits, at most 32, are accessed.
func (l *lowering) cellBits(t target, size int) int {
	isBuffer := t.kind == StorageBuffer || t.kind == deviceMemory
	switch {
	case t.kind == Shared && l.p.wideShared:
		return 64
	case isBuffer && l.hasNarrowCells(size):
		return size
	}
	return 32
}

// hasNarrowCells reports whether the device can access a buffer in cells of 8 or of 16 bits. Vulkan 1.0 and OpenGL
// count as lacking that, since it would take extensions there, and fields of words do the same.
func (l *lowering) hasNarrowCells(size int) bool {
	switch {
	case l.job.Target.Version < spirv.V13:
		return false
	case size == 8:
		return l.has(spirv.CapabilityInt8) && l.has(spirv.CapabilityStorageBuffer8BitAccess)
	case size == 16:
		return l.has(spirv.CapabilityInt16) && l.has(spirv.CapabilityStorageBuffer16BitAccess)
	}
	return false
}

// fieldShift returns the bit at which a field starts in its cell. Both sizes are in bits.
func (l *lowering) fieldShift(offset ir.Value, cell, field int) ir.Value {
	return l.binaryImm(spirv.OpShiftLeftLogical, l.binaryImm(spirv.OpBitwiseAnd, offset, uint64(cell-field)/8), 3)
}

// cell returns a pointer to the cell at an offset in bytes, or to one that is so many cells after it.
func (l *lowering) cell(t target, cell ir.Type, offset ir.Value, after uint32) ir.Value {
	_, width := l.KindOf(cell)
	size := uint32(width / 8)
	if t.kind == deviceMemory {
		return l.deviceCell(cell, l.binaryImm(spirv.OpBitwiseAnd, offset, uint64(-size)), t.element, after*size)
	}
	index := l.binaryImm(spirv.OpShiftRightLogical, offset, uint64(bits.TrailingZeros32(size)))
	index = l.binaryImm(spirv.OpIAdd, index, uint64(after))
	if t.kind == StorageBuffer {
		return l.markNonUniform(t, l.Access(l.storageBlock(t, cell), l.Uint(0), index))
	}
	memory := l.memory(t.kind, cell)
	array, _ := l.Pointee(l.TypeOf(memory))
	if !l.job.NoBoundsChecks || l.IsConstant(index) {
		index = l.atMost(index, uint64(l.Parts(array)-1))
	}
	return l.Access(memory, index)
}

// deviceCell returns a pointer to the cell that lies so many bytes after a device address.
func (l *lowering) deviceCell(cell ir.Type, low, high ir.Value, after uint32) ir.Value {
	l.Require(spirv.CapabilityPhysicalStorageBufferAddresses)
	wide := l.typeOf(U64)
	address := l.binaryImm(spirv.OpIAdd, l.cast(wide, l.vector(low, high)), uint64(after))
	return l.Emit(spirv.OpConvertUToPtr, l.Pointer(spirv.StorageClassPhysicalStorageBuffer, cell), address)
}

// block returns the type of a buffer that holds one array.
func (l *lowering) block(array ir.Type) ir.Type {
	block := l.NewStruct(ir.Value(array))
	l.Decorate(ir.Value(block), spirv.DecorationBlock, 0)
	l.DecorateMember(block, 0, spirv.DecorationOffset, 0)
	return block
}

// storageBlock returns a pointer to a storage buffer that is seen as an array of some cells.
func (l *lowering) storageBlock(t target, cell ir.Type) ir.Value {
	return l.descriptor(t, cell, spirv.StorageClassStorageBuffer, func() ir.Type {
		if l.blocks[cell] == 0 {
			if l.blocks == nil {
				l.blocks = map[ir.Type]ir.Type{}
			}
			_, width := l.KindOf(cell)
			l.blocks[cell] = l.block(l.RuntimeArray(cell, uint32(width/8)))
		}
		return l.blocks[cell]
	})
}

// memory returns the variable of a memory that is not bound.
func (l *lowering) memory(kind Kind, cell ir.Type) ir.Value {
	v := &l.memories[kind]
	if *v != 0 {
		return *v
	}
	_, width := l.KindOf(cell)
	array := func(bytes int) ir.Type {
		cells := max((8*bytes+width-1)/width, 1)
		return l.Array(cell, l.Uint(uint32(cells)), 0)
	}
	switch kind {
	case Shared:
		*v = l.NewVariable(spirv.StorageClassWorkgroup, array(l.p.config.SharedBytes), 0, l.At)
	case Local:
		*v = l.Var(array(l.p.config.LocalBytes))
	default:
		table := make([]ir.Value, max(len(l.p.config.Constants), 1))
		for i := range table {
			table[i] = l.constantWord(uint64(i))
		}
		t := array(4 * len(table))
		*v = l.NewVariable(spirv.StorageClassPrivate, t, l.Composite(t, table...), l.At)
	}
	l.Name(*v, kind.String())
	return *v
}

// constantWord returns a word of Config.Constants, or 0 past their end.
func (l *lowering) constantWord(i uint64) ir.Value {
	if i >= uint64(len(l.p.config.Constants)) {
		return l.Uint(0)
	}
	return l.Uint(l.p.config.Constants[i])
}

// accessOperands appends the memory operands that a load or store through a pointer needs.
func (l *lowering) accessOperands(n *node, args []ir.Value) []ir.Value {
	cell, class := l.Pointee(l.TypeOf(args[0]))
	if class != spirv.StorageClassPhysicalStorageBuffer {
		return args
	}
	access := spirv.MemoryAccessAligned
	if n.flags&coherent != 0 || l.p.hasDeviceFence {
		access |= spirv.MemoryAccessVolatile
	}
	_, width := l.KindOf(cell)
	return append(args, ir.Lit(access), ir.Lit(width/8))
}

// fieldPointer returns the pointer for a load or a store of so many bits, and their shift in the cell, or 0 if they are
// all of it.
func (l *lowering) fieldPointer(t target, size int, offset ir.Value, word uint32) (pointer, shift ir.Value) {
	width := l.cellBits(t, size)
	if width == 64 {
		offset = l.binaryImm(spirv.OpIAdd, offset, 4*uint64(word))
		word = 0
	}
	if width > size {
		shift = l.fieldShift(offset, width, size)
	}
	return l.cell(t, l.Scalar(ir.Uint, width), offset, word), shift
}

// load reads a number of at most 32 bits, and extends it to a word.
func (l *lowering) load(n *node, t target, offset ir.Value) ir.Value {
	var v, shift ir.Value
	size := n.typ.bits()
	if at, isKnown := l.Known(offset); t.kind == Constants && isKnown {
		v = l.constantWord(at/4 + uint64(n.aux))
	} else if t.kind == UniformBuffer {
		v = l.uniformWord(t, l.binaryImm(spirv.OpIAdd, offset, 4*uint64(n.aux)))
	} else {
		var pointer ir.Value
		pointer, shift = l.fieldPointer(t, size, offset, n.aux)
		cell, _ := l.Pointee(l.TypeOf(pointer))
		v = l.Emit(spirv.OpLoad, cell, l.accessOperands(n, append(make([]ir.Value, 0, 3), pointer))...)
	}
	switch _, width := l.KindOf(l.TypeOf(v)); {
	case width == 64:
		return l.convert(n.typ, U64, false, l.binary(spirv.OpShiftRightLogical, v, shift))
	case width < 32 && n.typ.in(signed):
		return l.Emit(spirv.OpSConvert, l.u32, v)
	case width < 32:
		return l.Emit(spirv.OpUConvert, l.u32, v)
	case size == 32:
		return v
	case shift == 0:
		shift = l.fieldShift(offset, 32, size)
	}
	return l.Emit(integerOp(Extract, n.typ), l.u32, v, shift, l.Uint(uint32(size)))
}

// rowBytes is the size of the elements of a uniform buffer.
const rowBytes = 16

// uniformWord reads from a uniform buffer, which is vectors of four words so that it needs no feature for its layout.
func (l *lowering) uniformWord(t target, offset ir.Value) ir.Value {
	row := l.Vector(l.u32, 4)
	rows := (t.extent + rowBytes - 1) / rowBytes
	block := l.descriptor(t, row, spirv.StorageClassUniform, func() ir.Type {
		return l.block(l.Array(row, l.Uint(rows), rowBytes))
	})
	base, component, isKnown := l.splitRow(offset)
	index := l.binaryImm(spirv.OpShiftRightLogical, base, 4)
	if l.IsConstant(index) {
		index = l.atMost(index, uint64(rows-1))
	}
	if isKnown {
		return l.Extract(l.Load(l.markNonUniform(t, l.Access(block, l.Uint(0), index))), component)
	}
	first := l.Uint(0)
	word := l.binaryImm(spirv.OpBitwiseAnd, l.binaryImm(spirv.OpShiftRightLogical, offset, 2), 3)
	return l.Load(l.markNonUniform(t, l.Access(block, first, index, word)))
}

// splitRow returns an offset in the same 16 bytes as the given one and, if that can be told, which of their words it
// is.
func (l *lowering) splitRow(offset ir.Value) (base ir.Value, component int, isKnown bool) {
	rest := offset
	constant := uint64(0)
	for range 2 { // The guest may have added a displacement, and LoadWords another.
		if l.Op(rest) == spirv.OpIAdd && l.IsConstant(l.Args(rest)[1]) {
			constant += l.Bits(l.Args(rest)[1])
			rest = l.Args(rest)[0]
		}
	}
	if n, ok := l.Known(rest); ok {
		return offset, int(n+constant) / 4 % 4, true
	}
	const depth = 4
	const rowShift = 4 // A row has 1 << 4 bytes.
	if l.lowZeros(rest, depth) < rowShift {
		return offset, 0, false
	}
	return l.binaryImm(spirv.OpIAdd, rest, constant&^(rowBytes-1)), int(constant / 4 % 4), true
}

// lowZeros returns how many of a word's lowest bits are sure to be zero, as far as so many levels of operands tell.
func (l *lowering) lowZeros(v ir.Value, depth int) int {
	if n, ok := l.Known(v); ok {
		return bits.TrailingZeros32(uint32(n))
	}
	args := l.Args(v)
	if depth > 0 {
		switch l.Op(v) {
		case spirv.OpShiftLeftLogical:
			n, _ := l.Known(args[1])
			return l.lowZeros(args[0], depth-1) + int(n%32)
		case spirv.OpIMul, spirv.OpBitwiseAnd:
			return max(l.lowZeros(args[0], depth-1), l.lowZeros(args[1], depth-1))
		case spirv.OpIAdd, spirv.OpISub, spirv.OpBitwiseOr:
			return min(l.lowZeros(args[0], depth-1), l.lowZeros(args[1], depth-1))
		}
	}
	return 0
}

// store writes the low 8, 16 or 32 bits of a word.
func (l *lowering) store(n *node, t target, offset, v ir.Value) {
	size := n.from.bits()
	pointer, shift := l.fieldPointer(t, size, offset, n.aux)
	cell, _ := l.Pointee(l.TypeOf(pointer))
	if cell != l.u32 {
		v = l.Emit(spirv.OpUConvert, cell, v)
	}
	switch {
	case shift == 0:
		l.Emit(spirv.OpStore, 0, l.accessOperands(n, append(make([]ir.Value, 0, 4), pointer, v))...)
	case t.kind == Local:
		l.Store(pointer, l.insert(l.Load(pointer), v, shift, l.Uint(uint32(size))))
	default: // Other invocations may be writing the rest of the cell, so atomics clear the field and set it.
		ones := uint64(math.MaxUint64) >> (64 - size)
		a := atomicOperation{op: And, typ: U32, scope: scopeOf(t.kind)}
		if cell != l.u32 {
			a.typ = U64
		}
		a.operand = l.FoldOrEmit(spirv.OpNot, cell, l.binary(spirv.OpShiftLeftLogical, l.Const(cell, ones), shift))
		l.atomic(pointer, a)
		a.op = Or
		a.operand = l.binary(spirv.OpShiftLeftLogical, l.binaryImm(spirv.OpBitwiseAnd, v, ones), shift)
		l.atomic(pointer, a)
	}
}

// allMemory orders accesses to every buffer and image.
const allMemory = spirv.MemorySemanticsAcquireRelease |
	spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsImageMemory

// barrier lowers Builder.Barrier. In a tessellation control shader it orders outputs, which takes no memory semantics.
func (l *lowering) barrier() {
	workgroup := l.Uint(uint32(spirv.ScopeWorkgroup))
	if l.p.config.Stage == TessControl {
		l.Do(spirv.OpControlBarrier, workgroup, l.Uint(uint32(spirv.ScopeInvocation)), l.Uint(0))
	} else {
		memory := allMemory | spirv.MemorySemanticsWorkgroupMemory
		l.Do(spirv.OpControlBarrier, workgroup, workgroup, l.Uint(uint32(memory)))
	}
}

// fence lowers Builder.Fence. Only a compute shader has a workgroup, so elsewhere the scope is the device.
func (l *lowering) fence(scope Scope) {
	reach := spirv.ScopeDevice
	memory := allMemory
	if l.p.config.Stage == Compute {
		memory |= spirv.MemorySemanticsWorkgroupMemory
		if scope == Workgroup {
			reach = spirv.ScopeWorkgroup
		}
	}
	l.Do(spirv.OpMemoryBarrier, l.Uint(uint32(reach)), l.Uint(uint32(memory)))
}

package d3d

import (
	"math"
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file reads and writes buffers. Direct3D's have no types, so neither have these. A constant buffer is an array of
// rows of four floats. A raw or structured buffer is an array of 32-bit words, and so is shared memory. With a stride
// of 12 bytes,
//
//	ld_structured r0.x, l(5), l(8), t0
//
// loads word 5*3 + 2. What happens out of range is left to the device's robust access.

// A cachedRow is a row of a constant buffer that has been loaded.
type cachedRow struct {
	key   rowKey
	value ir.Value
}

// A rowKey says which row has been loaded, and when.
type rowKey struct {
	resource   *Resource
	index, row ir.Value // which buffer of the range, and which of its rows
	epoch      uint32
}

// LoadRow returns the lanes in a mask of a constant buffer's row.
func (s *Shader) LoadRow(h Handle, row ir.Value, mask uint8) Lanes {
	s.CheckShape(h, 1<<ConstantBuffer)
	if member, push := s.pushedAs(h.Resource); push != nil {
		return s.pushedRow(h.Resource, member, push.Size/4, row, mask)
	}
	rows := (h.Size + RowSize - 1) / RowSize
	if n, ok := s.Known(row); ok && n >= uint64(rows) {
		return Lanes{}
	}
	key := rowKey{resource: h.Resource, index: h.Index, row: row, epoch: s.epoch}
	hash := uint32(row) + 7*h.Number
	cached := &s.rows[hash%uint32(len(s.rows))]
	if cached.key != key {
		v := &h.views[mainView]
		rowType := s.Type(Float, 4)
		if v.variable == 0 {
			t := s.blockType(s.Array(rowType, s.Uint(rows), RowSize), 0)
			s.newView(h.Resource, mainView, spirv.StorageClassUniform, t)
		}
		pointer := s.descriptorPointer(h, v, s.Uint(0), row)
		*cached = cachedRow{key: key, value: s.Emit(spirv.OpLoad, rowType, pointer)}
	}
	return Spread(Float, cached.value, MaskXYZW)
}

// pushedAs returns the push constants that the options make of a constant buffer, or nil, and which member of the block
// of push constants they are.
func (s *Shader) pushedAs(r *Resource) (member uint32, _ *PushConstant) {
	for i := range s.Options.PushConstants {
		if p := &s.Options.PushConstants[i]; p.Stages.Has(s.Stage) {
			if p.Register == r.Register && r.Count == 1 {
				return member, p
			}
			member++
		}
	}
	return 0, nil
}

// pushedRow reads a row from a member of the push constants. That is an array of words, as its offset need not suit a
// vector. Robust access does not cover push constants, so a word past the end is made 0 here.
func (s *Shader) pushedRow(r *Resource, member, words uint32, row ir.Value, mask uint8) (lanes Lanes) {
	if s.state.pushConstants == 0 {
		s.declarePushed()
	}
	if v := &r.views[mainView]; v.variable == 0 {
		v.variable = s.state.pushConstants
		v.binding = len(s.Bindings)
		s.Bindings = append(s.Bindings, Binding{
			Variable: v.variable, Class: CBV, Register: r.Register, Count: 1, Pushed: true,
		})
	}
	row = s.Address(spirv.GLSLUMin, row, s.Uint(words)) // So that the product cannot wrap.
	first := s.Address(spirv.OpIMul, row, s.Uint(4))
	for c := range Each(mask) {
		word := s.Address(spirv.OpIAdd, first, s.Uint(uint32(c)))
		n, known := s.Known(word)
		if known && n >= uint64(words) {
			continue
		}
		clamped := s.Address(spirv.GLSLUMin, word, s.Uint(words-1))
		v := s.Load(s.Access(s.state.pushConstants, s.Uint(member), clamped))
		if !known {
			v = s.Select(s.CompareWith(spirv.OpULessThan, word, float64(words)), v, s.Zero(s.F32()))
		}
		lanes[c] = Scalar(Float, v)
	}
	return lanes
}

// declarePushed declares the block of push constants, with a member for each constant buffer that the stage has there.
func (s *Shader) declarePushed() {
	var members []ir.Value
	var offsets []uint32
	for _, p := range s.Options.PushConstants {
		if p.Stages.Has(s.Stage) {
			members = append(members, ir.Value(s.Array(s.F32(), s.Uint(p.Size/4), 4)))
			offsets = append(offsets, p.Offset)
		}
	}
	t := s.NewStruct(members...)
	s.Decorate(ir.Value(t), spirv.DecorationBlock, 0)
	for i, offset := range offsets {
		s.DecorateMember(t, i, spirv.DecorationOffset, offset)
	}
	s.state.pushConstants = s.NewVariable(spirv.StorageClassPushConstant, t, 0, 0)
}

// ElementIndex returns an index in a raw or structured buffer, as an array of units of 2, 4 or 8 bytes. For a
// structured buffer, offset counts bytes in the structure that index chooses. For a raw one, index counts bytes, and is
// all.
func (s *Shader) ElementIndex(h Handle, index, offset ir.Value, unit uint32) ir.Value {
	s.CheckShape(h, Untyped)
	toUnits := func(bytes ir.Value) ir.Value {
		return s.ComputeWith(spirv.OpShiftRightLogical, bytes, int64(bits.TrailingZeros32(unit)))
	}
	if h.Shape == RawBuffer {
		return toUnits(index)
	}
	if h.Class != Shared {
		// An index far out of range must not wrap round into the buffer. This one is the last whose address fits in 32
		// bits.
		last := (math.MaxUint32 - (h.Stride - 1)) / h.Stride
		index = s.FoldOrEmit(spirv.GLSLUMin, s.TypeOf(index), index, s.Uint(last))
	}
	if h.Stride%unit != 0 {
		start := s.Address(spirv.OpIMul, index, s.Uint(h.Stride))
		return toUnits(s.Address(spirv.OpIAdd, start, offset))
	}
	start := s.Address(spirv.OpIMul, index, s.Uint(h.Stride/unit))
	return s.Address(spirv.OpIAdd, start, toUnits(offset))
}

// inTexels reports whether a raw or structured buffer is a texel buffer.
func (s *Shader) inTexels(h Handle) bool { return s.Options.TexelBuffers && h.Class != Shared }

// bufferView returns one of a buffer's views, and declares its variable at the first use.
func (s *Shader) bufferView(h Handle, which int) *view {
	v := &h.views[which]
	width := [...]int{mainView: 32, narrowView: 16, wideView: 64, counterView: 32}[which]
	t := s.Scalar(ir.Uint, width)
	switch {
	case v.variable != 0:
	case h.Class == Shared:
		s.CheckStage(GroupStages, "shared memory")
		array := s.Array(t, s.Uint(max(h.Size/4, 1)), 0)
		v.variable = s.NewVariable(spirv.StorageClassWorkgroup, array, 0, 0)
	case !s.inTexels(h):
		array := s.RuntimeArray(t, uint32(width/8))
		s.newView(h.Resource, which, spirv.StorageClassStorageBuffer, s.blockType(array, 0))
	case width != 32:
		s.Unsupportedf("%s is a texel buffer of 32-bit words, so it cannot take this %d-bit access", h.Resource, width)
	default:
		s.newView(h.Resource, which, spirv.StorageClassUniformConstant, s.imageType(h.Resource, false))
	}
	return v
}

// elementPointer returns a pointer to an element of a buffer's view.
func (s *Shader) elementPointer(h Handle, v *view, element ir.Value) ir.Value {
	switch {
	case h.Class == Shared:
		return s.Access(v.variable, element)
	case s.inTexels(h):
		return s.texelPointer(h, v, s.U32(), element)
	}
	return s.descriptorPointer(h, v, s.Uint(0), element)
}

// LoadWord reads 32 bits from a raw or structured buffer.
func (s *Shader) LoadWord(h Handle, element ir.Value) ir.Value {
	if s.inTexels(h) {
		texel, _ := s.fetch(&Access{Image: h, Coordinates: element})
		return s.Extract(texel, 0)
	}
	h.read = true
	return s.Load(s.elementPointer(h, s.bufferView(h, mainView), element))
}

// StoreElement writes an integer of 16 or 32 bits to a raw or structured buffer.
func (s *Shader) StoreElement(h Handle, element, value ir.Value) {
	s.noteWrite(h)
	which := mainView
	if s.TypeOf(value) != s.U32() {
		which = narrowView
	}
	v := s.bufferView(h, which)
	if s.inTexels(h) {
		s.Do(spirv.OpImageWrite, s.loadDescriptor(h, v), element, s.Widen(value, s.Type(Uint, 4)))
	} else {
		s.Store(s.elementPointer(h, v, element), value)
	}
}

// BufferSize returns the size of a raw buffer in bytes, or of another buffer in elements.
func (s *Shader) BufferSize(h Handle) ir.Value {
	s.CheckShape(h, Untyped|1<<TypedBuffer)
	if h.Class == Shared {
		s.Failf("shared memory has no size to ask for")
	}
	var n ir.Value // texels or words
	if h.Shape == TypedBuffer || s.inTexels(h) {
		s.Require(spirv.CapabilityImageQuery)
		n = s.Emit(spirv.OpImageQuerySize, s.U32(), s.image(h))
	} else {
		n = s.Emit(spirv.OpArrayLength, s.U32(), s.descriptorPointer(h, s.bufferView(h, mainView)), ir.Lit(0))
	}
	switch {
	case h.Shape == TypedBuffer:
		return n
	case h.Shape == RawBuffer:
		return s.ComputeWith(spirv.OpShiftLeftLogical, n, 2)
	case h.Stride%4 != 0:
		return s.ComputeWith(spirv.OpUDiv, s.ComputeWith(spirv.OpShiftLeftLogical, n, 2), int64(h.Stride))
	}
	return s.Address(spirv.OpUDiv, n, s.Uint(h.Stride/4))
}

// Atomic applies an atomic operation to an element of a buffer, as ElementIndex gives it, or to the texel at some
// coordinates. It returns the old value. The operands are unsigned: the value, and for OpAtomicCompareExchange then
// what is compared.
func (s *Shader) Atomic(op spirv.Op, h Handle, place ir.Value, operands ...ir.Value) ir.Value {
	s.CheckShape(h, Untyped|Images&^Multisampled)
	s.noteWrite(h)
	h.read = true
	t := s.TypeOf(operands[0])
	which := mainView
	if t != s.U32() {
		which = wideView
	}
	if Untyped.Has(h.Shape) {
		return s.AtomicAt(op, s.elementPointer(h, s.bufferView(h, which), place), operands...)
	}
	if h.Texel == Float || h.Wide != (which == wideView) || !h.Atomic {
		s.Failf("the texels of %s are not integers of the width that this atomic operation takes", h.Resource)
	}
	return s.AtomicAt(op, s.texelPointer(h, s.imageView(h), s.texelType(h.Resource), place), operands...)
}

// AtomicAt is Atomic for a pointer.
func (s *Shader) AtomicAt(op spirv.Op, pointer ir.Value, operands ...ir.Value) ir.Value {
	t, class := s.Pointee(s.TypeOf(pointer))
	scope := spirv.ScopeDevice
	relaxed := s.Uint(0)
	if class == spirv.StorageClassWorkgroup {
		scope = spirv.ScopeWorkgroup
	}
	if _, width := s.KindOf(t); width == 64 {
		s.Require(spirv.CapabilityInt64Atomics)
	}
	args := append(make([]ir.Value, 0, 6), pointer, s.Uint(uint32(scope)), relaxed)
	if op == spirv.OpAtomicCompareExchange {
		args = append(args, relaxed)
	}
	for _, x := range operands {
		args = append(args, s.Bitcast(t, x))
	}
	return s.Bitcast(s.TypeOf(operands[0]), s.Emit(op, t, args...))
}

// UpdateCounter counts a UAV's counter up and returns what it was, or down and returns what it becomes (22.17.17).
func (s *Shader) UpdateCounter(h Handle, up bool) ir.Value {
	s.CheckShape(h, Untyped|1<<TypedBuffer)
	if h.Class != UAV {
		s.Failf("%s has no counter", h.Resource)
	}
	v := &h.views[counterView]
	if v.variable == 0 && s.inTexels(h) {
		t := s.imageType(&Resource{Class: UAV, Shape: RawBuffer}, false)
		s.newView(h.Resource, counterView, spirv.StorageClassUniformConstant, t)
	}
	pointer := s.elementPointer(h, s.bufferView(h, counterView), s.Uint(v.offset))
	if up {
		return s.AtomicAt(spirv.OpAtomicIAdd, pointer, s.Uint(1))
	}
	return s.ComputeWith(spirv.OpISub, s.AtomicAt(spirv.OpAtomicISub, pointer, s.Uint(1)), 1)
}

// A Fence says what a barrier waits for. The bits are DXIL's.
type Fence uint8

// The fences.
const (
	FenceThreads     Fence = 1 << iota // the group's threads wait for each other
	FenceDeviceViews                   // writes to UAVs become visible to the whole device
	FenceGroupViews                    // writes to UAVs become visible to the group
	FenceShared                        // writes to shared memory become visible
)

// Barrier adds a barrier. In a stage without thread groups, a fence for the group's UAVs is one for the device's, and
// the other fences for the group have no meaning.
func (s *Shader) Barrier(f Fence) {
	if !GroupStages.Has(s.Stage) {
		f &^= FenceThreads | FenceShared
		if f != 0 {
			f = FenceDeviceViews
		}
	}
	var semantics spirv.MemorySemantics
	scope := spirv.ScopeWorkgroup
	if f&FenceShared != 0 {
		semantics |= spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsWorkgroupMemory
	}
	if f&(FenceDeviceViews|FenceGroupViews) != 0 {
		semantics |= spirv.MemorySemanticsAcquireRelease
		semantics |= spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsImageMemory
		s.state.hasUAVBarrier = true
	}
	if f&FenceDeviceViews != 0 {
		scope = spirv.ScopeDevice
	}
	if f&FenceThreads != 0 {
		group := s.Uint(uint32(spirv.ScopeWorkgroup))
		s.Do(spirv.OpControlBarrier, group, s.Uint(uint32(scope)), s.Uint(uint32(semantics)))
	} else if semantics != 0 {
		s.Do(spirv.OpMemoryBarrier, s.Uint(uint32(scope)), s.Uint(uint32(semantics)))
	}
}

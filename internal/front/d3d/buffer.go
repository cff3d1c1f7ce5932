package d3d

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A cachedRow is a row of a constant buffer that has been loaded.
type cachedRow struct {
	resource     *Resource
	row, value   ir.Value
	index, epoch uint32
}

// Row returns the lanes in a mask of a constant buffer's row.
func (s *Shader) Row(h Handle, row ir.Value, mask uint8) Lanes {
	s.Expect(h, 1<<ConstantBuffer)
	if member, push := s.pushedAs(h.Resource); push != nil {
		return s.pushedRow(h.Resource, member, push.Size/4, row, mask)
	}
	rows := (h.Size + 15) / 16
	if n, ok := s.Known(row); ok && n >= uint64(rows) {
		return Lanes{}
	}
	cached := &s.rows[(uint32(row)+7*h.Number)%uint32(len(s.rows))]
	if *cached != (cachedRow{resource: h.Resource, row: row, value: cached.value, index: uint32(h.Index), epoch: s.epoch}) {
		v := &h.views[mainView]
		if v.variable == 0 {
			s.newView(h.Resource, mainView, spirv.StorageClassUniform, s.block(s.Array(s.Type(Float, 4), s.Uint(rows), 16), 0))
		}
		value := s.Emit(spirv.OpLoad, s.Type(Float, 4), s.reach(h, v, s.Uint(0), row))
		*cached = cachedRow{resource: h.Resource, row: row, value: value, index: uint32(h.Index), epoch: s.epoch}
	}
	return Spread(Float, cached.value, 15)
}

// pushedAs returns the push constants that a constant buffer is, if it is, and which member of their block.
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

// pushedRow reads from a member of the push constants. That is an array of words, as its offset need not suit a vector.
func (s *Shader) pushedRow(r *Resource, member, words uint32, row ir.Value, mask uint8) (lanes Lanes) {
	if s.pushed == 0 {
		s.declarePushed()
	}
	if v := &r.views[mainView]; v.variable == 0 {
		v.variable = s.pushed
		s.Bindings = append(s.Bindings, Binding{Variable: s.pushed, Class: CBV, Register: r.Register, Count: 1, Pushed: true, remapped: true})
	}
	first := s.Address(spirv.OpIMul, s.Address(spirv.GLSLUMin, row, s.Uint(words)), s.Uint(4))
	for c := range Each(mask) {
		word := s.Address(spirv.OpIAdd, first, s.Uint(uint32(c)))
		n, known := s.Known(word)
		if known && n >= uint64(words) {
			continue
		}
		v := s.Load(s.Access(s.pushed, s.Uint(member), s.Address(spirv.GLSLUMin, word, s.Uint(words-1))))
		if !known {
			v = s.Select(s.Is(spirv.OpULessThan, word, float64(words)), v, s.Zero(s.F32()))
		}
		lanes[c] = Scalar(Float, v)
	}
	return lanes
}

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
	s.pushed = s.NewVariable(spirv.StorageClassPushConstant, t, 0, 0)
}

// Element returns the place in a raw or structured buffer, counted in units of 2, 4 or 8 bytes. A raw buffer's
// address is the first operand, and the second is ignored.
func (s *Shader) Element(h Handle, index, offset ir.Value, unit uint32) ir.Value {
	s.Expect(h, Untyped)
	units := func(bytes ir.Value) ir.Value { return s.With(spirv.OpShiftRightLogical, bytes, int64(unit/4+1)) }
	switch {
	case h.Shape == RawBuffer:
		return units(index)
	case h.Stride%unit != 0:
		return units(s.Address(spirv.OpIAdd, s.Address(spirv.OpIMul, index, s.Uint(h.Stride)), offset))
	}
	return s.Address(spirv.OpIAdd, s.Address(spirv.OpIMul, index, s.Uint(h.Stride/unit)), units(offset))
}

// inTexels reports whether a raw or structured buffer is a texel buffer.
func (s *Shader) inTexels(h Handle) bool { return s.Options.TexelBuffers && h.Class != Shared }

// words returns the view of a buffer as integers of a width, or of its counter.
func (s *Shader) words(h Handle, which int) *view {
	v := &h.views[which]
	width := [...]int{32, 16, 64, 32}[which]
	t := s.Scalar(ir.Uint, width)
	switch {
	case v.variable != 0:
	case h.Class == Shared:
		s.Only(GroupStages, "shared memory")
		v.variable = s.NewVariable(spirv.StorageClassWorkgroup, s.Array(t, s.Uint(max(h.Size/4, 1)), 0), 0, 0)
	case !s.inTexels(h):
		s.newView(h.Resource, which, spirv.StorageClassStorageBuffer, s.block(s.RuntimeArray(t, uint32(width/8)), 0))
	case width != 32:
		s.Unsupportedf("%s is a texel buffer of 32-bit words, so it cannot take this %d-bit access", h.Resource, width)
	default:
		s.newView(h.Resource, which, spirv.StorageClassUniformConstant, s.imageType(h.Resource, false))
	}
	return v
}

// pointer points to an element of a view that words has returned.
func (s *Shader) pointer(h Handle, v *view, element ir.Value) ir.Value {
	switch {
	case h.Class == Shared:
		return s.Access(v.variable, element)
	case s.inTexels(h):
		return s.texelPointer(h, v, s.U32(), element)
	}
	return s.reach(h, v, s.Uint(0), element)
}

// LoadWord reads 32 bits from a raw or structured buffer.
func (s *Shader) LoadWord(h Handle, element ir.Value) ir.Value {
	if s.inTexels(h) {
		texel, _ := s.fetch(&Access{Image: h, Coordinates: element})
		return s.Extract(texel, 0)
	}
	h.read = true
	return s.Load(s.pointer(h, s.words(h, mainView), element))
}

// StoreElement writes an integer of 16 or 32 bits to a raw or structured buffer.
func (s *Shader) StoreElement(h Handle, element, value ir.Value) {
	s.change(h)
	which := mainView
	if s.TypeOf(value) != s.U32() {
		which = narrowView
	}
	v := s.words(h, which)
	if s.inTexels(h) {
		s.Do(spirv.OpImageWrite, s.open(h, v), element, s.Widen(value, s.Type(Uint, 4)))
	} else {
		s.Store(s.pointer(h, v, element), value)
	}
}

// Length returns the size of a raw buffer in bytes, or of another in elements.
func (s *Shader) Length(h Handle) ir.Value {
	s.Expect(h, Untyped|1<<TypedBuffer)
	if h.Class == Shared {
		s.Failf("shared memory has no size to ask for")
	}
	var n ir.Value
	if h.Shape == TypedBuffer || s.inTexels(h) {
		s.Require(spirv.CapabilityImageQuery)
		n = s.Emit(spirv.OpImageQuerySize, s.U32(), s.image(h))
	} else {
		n = s.Emit(spirv.OpArrayLength, s.U32(), s.reach(h, s.words(h, mainView)), ir.Lit(0))
	}
	switch {
	case h.Shape == TypedBuffer:
		return n
	case h.Shape == RawBuffer:
		return s.With(spirv.OpShiftLeftLogical, n, 2)
	case h.Stride%4 != 0:
		return s.With(spirv.OpUDiv, s.With(spirv.OpShiftLeftLogical, n, 2), int64(h.Stride))
	}
	return s.Address(spirv.OpUDiv, n, s.Uint(h.Stride/4))
}

// Atomic changes an element of a buffer, as Element gives it, or the texel at some coordinates, and returns what it
// was. The operands are unsigned: the value, and for OpAtomicCompareExchange then what is compared.
func (s *Shader) Atomic(op spirv.Op, h Handle, place ir.Value, operands ...ir.Value) ir.Value {
	s.Expect(h, Untyped|Images&^Multisampled)
	s.change(h)
	h.read = true
	t := s.TypeOf(operands[0])
	which := mainView
	if t != s.U32() {
		which = wideView
	}
	if Untyped.Has(h.Shape) {
		return s.AtomicAt(op, s.pointer(h, s.words(h, which), place), operands...)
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

// Step counts a UAV's counter up and returns what it was, or down and returns what it becomes (22.17.17).
func (s *Shader) Step(h Handle, up bool) ir.Value {
	s.Expect(h, Untyped|1<<TypedBuffer)
	if h.Class != UAV {
		s.Failf("%s has no counter", h.Resource)
	}
	v := &h.views[counterView]
	if v.variable == 0 && s.inTexels(h) {
		s.newView(h.Resource, counterView, spirv.StorageClassUniformConstant, s.imageType(&Resource{Class: UAV, Shape: RawBuffer}, false))
	}
	pointer := s.pointer(h, s.words(h, counterView), s.Uint(v.offset))
	if up {
		return s.AtomicAt(spirv.OpAtomicIAdd, pointer, s.Uint(1))
	}
	return s.With(spirv.OpISub, s.AtomicAt(spirv.OpAtomicISub, pointer, s.Uint(1)), 1)
}

// A Fence says what a barrier waits for. The bits are DXIL's.
type Fence uint8

// The fences.
const (
	FenceThreads Fence = 1 << iota
	FenceDeviceViews
	FenceGroupViews
	FenceShared
)

// Barrier adds one. What is said of a group has no meaning in a stage that has none.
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
		semantics |= spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsImageMemory
		s.fences = true
	}
	if f&FenceDeviceViews != 0 {
		scope = spirv.ScopeDevice
	}
	if f&FenceThreads != 0 {
		s.Do(spirv.OpControlBarrier, s.Uint(uint32(spirv.ScopeWorkgroup)), s.Uint(uint32(scope)), s.Uint(uint32(semantics)))
	} else if semantics != 0 {
		s.Do(spirv.OpMemoryBarrier, s.Uint(uint32(scope)), s.Uint(uint32(semantics)))
	}
}

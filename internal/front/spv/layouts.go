package spv

// The text outputs and reflection work out where each scalar of a buffer lies, so a layout that makes no sense must not
// reach them. The rules here are those of the scalar layout, which every other is stricter than: each offset and stride
// is given and is a multiple of its scalars' size, and nothing overlaps.
//
// Each type gets its extent when it is declared, from those of its parts. A fault is only noted there, since a type
// needs no layout until a buffer holds it.

import (
	"cmp"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A layout is what a type takes up in a buffer.
type layout struct {
	size      uint32 // at least; a matrix counts as packed, and a specialized array as one element
	alignment uint8  // the size of its largest scalar, or 0
	fault     layoutFault
}

// A layoutFault is why a type cannot be in a buffer. Of several, a type has the greatest.
type layoutFault uint8

const (
	noFault layoutFault = iota
	incomplete
	misaligned
	overlapping
)

var layoutFaults = [...]string{
	incomplete:  "lacks an offset or a stride or the order of a matrix, or holds a Boolean",
	misaligned:  "has an offset or a stride that is no multiple of the size of its scalars",
	overlapping: "has members or elements that overlap",
}

func (l *layout) note(fault layoutFault, applies bool) {
	if applies {
		l.fault = max(l.fault, fault)
	}
}

func (l *layout) isAligned(bytes uint32) bool { return bytes%uint32(max(l.alignment, 1)) == 0 }

func (l *layout) growTo(size uint64) { l.size = max(l.size, uint32(min(size, math.MaxUint32))) }

// repeat turns the layout of an element into that of an array.
func (l *layout) repeat(array ir.Array, length int) {
	if stride := array.Stride; stride.IsLit() {
		l.note(incomplete, stride.Lit() == 0)
		l.note(misaligned, !l.isAligned(stride.Lit()))
		l.note(overlapping, stride.Lit() != 0 && stride.Lit() < l.size)
		l.growTo(uint64(l.size) + uint64(stride.Lit())*uint64(max(length-1, 0)))
	}
	if array.Length == 0 { // Nothing can follow it.
		l.growTo(math.MaxUint32)
	}
}

var physicalPointer = layout{size: 8, alignment: 8}

// layoutOf returns that of the type in hand, which is no structure.
func (f *Frontend) layoutOf(t ir.Type) layout {
	part := func() layout { return f.definition(f.words[f.at+2]).layout }
	switch f.op {
	case spirv.OpTypeBool:
		return layout{fault: incomplete}
	case spirv.OpTypeInt, spirv.OpTypeFloat:
		_, width := f.b.KindOf(t)
		return layout{size: uint32(width / 8), alignment: uint8(width / 8)}
	case spirv.OpTypePointer:
		return physicalPointer
	case spirv.OpTypeVector, spirv.OpTypeMatrix:
		l := part()
		l.growTo(uint64(l.size) * uint64(f.b.Parts(t)))
		return l
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		l := part()
		l.repeat(f.b.ArrayOf(t), f.b.Parts(t))
		return l
	}
	return layout{}
}

// A placedMember is a member of a structure, with what its decorations say.
type placedMember struct {
	layout
	offset, matrixStride  uint32
	hasOffset, isRowMajor bool
	hasOrder              bool // of a matrix's elements
}

// structLayout returns the layout of a structure, whose members' types have these ids.
func (f *Frontend) structLayout(d *definition, ids []uint32) layout {
	f.members = arena.Zeros(f.members, len(ids))
	for n := range f.notesOf(d) {
		if n.form == isName || n.member == ir.Whole {
			continue
		}
		switch member := &f.members[n.member]; n.kind {
		case spirv.DecorationOffset:
			member.offset = n.arg
			member.hasOffset = true
		case spirv.DecorationMatrixStride:
			member.matrixStride = n.arg
		case spirv.DecorationRowMajor:
			member.isRowMajor = true
			member.hasOrder = true
		case spirv.DecorationColMajor:
			member.hasOrder = true
		case spirv.DecorationOffsetIdEXT: // Only the pipeline knows.
			return layout{}
		}
	}
	var l layout
	for i, id := range ids {
		member := &f.members[i]
		member.layout = f.definition(id).layout
		member.note(incomplete, !member.hasOffset)
		member.note(misaligned, !member.isAligned(member.offset))
		if t := f.typ(id); f.b.TypeOp(f.b.Element(t)) == spirv.OpTypeMatrix {
			f.placeMatrices(member, t)
		}
		l.alignment = max(l.alignment, member.alignment)
		l.fault = max(l.fault, member.fault)
	}
	slices.SortFunc(f.members, func(a, b placedMember) int { return cmp.Compare(a.offset, b.offset) })
	for _, member := range f.members {
		if member.hasOffset && member.size > 0 {
			l.note(overlapping, member.offset < l.size)
			l.growTo(uint64(member.offset) + uint64(member.size))
		}
	}
	return l
}

// placeMatrices works out the size of a matrix, or of arrays of them, now that the member's decorations are known.
func (f *Frontend) placeMatrices(member *placedMember, t ir.Type) {
	if f.b.IsArray(t) {
		f.placeMatrices(member, f.b.Part(t, 0))
		member.repeat(f.b.ArrayOf(t), f.b.Parts(t))
		return
	}
	lanes := f.b.Parts(f.b.Part(t, 0))
	vectors := f.b.Parts(t)
	if member.isRowMajor {
		lanes, vectors = vectors, lanes
	}
	stride := member.matrixStride
	member.size = 0 // What follows may lie in the padding of the last vector, as it does in a cbuffer.
	member.growTo(uint64(stride)*uint64(vectors-1) + uint64(lanes)*uint64(member.alignment))
	member.note(incomplete, stride == 0 || !member.hasOrder && !f.isForText())
	member.note(misaligned, !member.isAligned(stride))
	member.note(overlapping, stride != 0 && stride < uint32(lanes)*uint32(member.alignment))
}

// checkLayout refuses a pointer to a type that has a fault no less than some.
func (f *Frontend) checkLayout(id uint32, least layoutFault) {
	if fault := f.definition(id).layout.fault; fault >= least {
		f.fail("the buffer's type %%%d %s", id, layoutFaults[fault])
	}
}

// elementID returns the id of what the variable in hand holds, without any arrays around it.
func (f *Frontend) elementID() uint32 {
	const pointee, element = 3, 2 // words of OpTypePointer, and of an array's type
	id := f.words[f.definition(f.words[f.at+1]).at+pointee]
	for f.b.IsArray(f.typ(id)) {
		id = f.words[f.definition(id).at+element]
	}
	return id
}

// checkBufferLayout checks the block of the variable in hand.
func (f *Frontend) checkBufferLayout() {
	id := f.elementID()
	f.checkLayout(id, incomplete)
	if d := f.definition(id); !d.isBufferBlock && !f.has(d, spirv.DecorationBlock) {
		f.fail("the buffer's type %%%d is not decorated as a block", id)
	}
}

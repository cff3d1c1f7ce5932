package text

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The bytes of a buffer belong to the application, and a language lays a declaration out by its own rules. This file
// takes a laid-out type and some rules, and says what the declaration needs for every offset to come out the same:
//
//	struct { vec3 at 0; float at 12; float[2] at 32, with a stride of 16 }
//
// is, for Metal, a packed vector, a float, 16 bytes of padding, and an array whose elements are wrapped.

// Rules are those by which a language lays out a declaration.
type Rules uint8

// The rules.
const (
	Std140 Rules = iota
	Std430
	ScalarRules
	ConstantBufferRules // HLSL's cbuffer
	WGSLStorageRules
	WGSLUniformRules
	MetalRules
)

// A Fit says how much a declaration must be changed to keep its bytes. Each includes those before it.
type Fit uint8

// The fits.
const (
	Natural Fit = iota
	Padded      // some structure needs padding or, in Metal, some vector must be packed
	Wrapped     // the elements of some array must each go in a structure that is as long as the stride
	Misfit      // no declaration will do
)

// A Layout says how a type is declared under some rules.
type Layout struct {
	Fit         Fit    // of the type with all that it holds
	Size, Align uint64 // of the declaration; a run-time array counts as one element

	// IsPacked says that a vector, or those that are the elements of an array, must be Metal's packed ones.
	IsPacked bool
	// IsWrapped says that the elements of an array must be wrapped.
	IsWrapped bool

	Members []MemberLayout // of a structure
	// Tail is the padding after a structure's last member, or after a wrapped element, in bytes.
	Tail uint64
}

// A MemberLayout is that of one member of a structure.
type MemberLayout struct {
	// Padding is how many bytes lie between the end of the member before and this one. It is 0 if the rules skip just
	// those by themselves.
	Padding  uint64
	Size     uint64
	IsPacked bool // for a vector
}

// A berth is what all the places that hold an array or a structure leave to it.
type berth struct {
	align  uint64 // that all of them have
	room   uint64 // up to whatever follows
	stride uint64 // the least of the arrays that have it as their element, or 0
}

const unbounded = math.MaxUint64

func openBerth() berth { return berth{align: 1 << 32, room: unbounded} }

// part returns the berth of what lies at an offset in this one, and has so much room.
func (b berth) part(offset, room uint64) berth {
	bits := b.align | offset
	if room != unbounded {
		bits |= room
	}
	return berth{align: bits & -bits, room: room}
}

// member returns the berth of member i of a structure that has this one.
func (b berth) member(members []ir.Member, i int) berth {
	offset := uint64(members[i].Offset)
	end := b.room
	if i+1 < len(members) {
		end = uint64(members[i+1].Offset)
	}
	if end == unbounded || end < offset {
		return b.part(offset, unbounded)
	}
	return b.part(offset, end-offset)
}

type layoutKey struct {
	t     ir.Type
	rules Rules
}

// layouts is what a Writer has found out about laid-out types.
type layouts struct {
	isSurveyed bool
	berths     map[ir.Type]berth
	twins      map[ir.Type]ir.Type // the plain structure that each laid-out one is copied to or from
	known      map[layoutKey]Layout

	// UseLayout fills these in.
	declaredAs map[ir.Type]ir.Type // the plain structure that a laid-out one is one with
	paddedAs   map[ir.Type]ir.Type // for that plain one in WGSL, the laid-out one whose padding it is declared with
}

func (l *layouts) reset() {
	l.isSurveyed = false
	l.berths = arena.Emptied(l.berths)
	l.twins = arena.Emptied(l.twins)
	l.known = arena.Emptied(l.known)
	l.declaredAs = arena.Emptied(l.declaredAs)
	l.paddedAs = arena.Emptied(l.paddedAs)
}

// survey finds the berths and the twins. A type comes after its parts, so a walk backwards sees every holder first.
func (w *Writer) survey() {
	if w.layouts.isSurveyed {
		return
	}
	w.layouts.isSurveyed = true
	for v := ir.Value(w.Len() - 1); v > 0; v-- {
		t := ir.Type(v)
		switch op := w.Op(v); {
		case op == spirv.OpCopyLogical:
			w.noteTwins(w.TypeOf(v), w.TypeOf(w.Args(v)[0]))
		case w.IsArray(t) && w.IsLaidOut(t):
			stride := uint64(w.ArrayOf(t).Stride.Lit())
			element := w.berthOf(t).part(0, stride)
			element.stride = stride
			w.narrowBerth(w.Part(t, 0), element)
		case op == spirv.OpTypeStruct && w.IsLaidOut(t):
			members := w.SourceMembers(t)
			for i, member := range members {
				w.narrowBerth(member.Type, w.berthOf(t).member(members, i))
			}
		}
	}
}

func (w *Writer) berthOf(t ir.Type) berth {
	if b, ok := w.layouts.berths[t]; ok {
		return b
	}
	return openBerth()
}

func (w *Writer) narrowBerth(t ir.Type, to berth) {
	if !w.IsArray(t) && w.TypeOp(t) != spirv.OpTypeStruct {
		return
	}
	b := w.berthOf(t)
	b.align = min(b.align, to.align)
	b.room = min(b.room, to.room)
	if b.stride == 0 || to.stride != 0 && to.stride < b.stride {
		b.stride = to.stride
	}
	w.layouts.berths[t] = b
}

// IsLaidOut reports whether a type is an array with a stride or a structure with offsets.
func (w *Writer) IsLaidOut(t ir.Type) bool {
	if w.IsArray(t) {
		stride := w.ArrayOf(t).Stride
		return stride.IsLit() && stride.Lit() != 0
	}
	for d := range w.Index.Decorations(ir.Value(t)) {
		if d.Kind == spirv.DecorationOffset && d.Member != ir.Whole {
			return true
		}
	}
	return false
}

// LayoutOf says how a laid-out structure or array is declared under some rules. It changes nothing.
func (w *Writer) LayoutOf(t ir.Type, rules Rules) Layout {
	w.survey()
	return w.layoutIn(t, rules, ir.Member{}, openBerth())
}

// layoutIn is LayoutOf for a part of a member, which says how its matrices lie. The berth is for a vector or a matrix.
func (w *Writer) layoutIn(t ir.Type, rules Rules, member ir.Member, b berth) Layout {
	switch w.TypeOp(t) {
	case spirv.OpTypeStruct:
		key := layoutKey{t: t, rules: rules}
		layout, ok := w.layouts.known[key]
		if !ok {
			layout = w.structLayout(t, rules)
			w.layouts.known[key] = layout
		}
		return layout
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		return w.arrayLayout(t, rules, member)
	case spirv.OpTypeMatrix:
		return w.matrixLayout(t, rules, member)
	case spirv.OpTypePointer:
		return Layout{Size: 8, Align: 8}
	}
	_, width := w.KindOf(t)
	_, lanes := w.Lanes(t)
	if width == 0 {
		return Layout{Fit: Misfit, Align: 1}
	}
	layout := vectorLayout(uint64(width/8), uint64(lanes), rules)
	isCramped := layout.Align > b.align || layout.Size > b.room
	if rules == MetalRules && lanes > 1 && isCramped {
		layout = vectorLayout(uint64(width/8), uint64(lanes), ScalarRules)
		layout.Fit = Padded
		layout.IsPacked = true
	}
	return layout
}

func vectorLayout(scalar, lanes uint64, rules Rules) Layout {
	layout := Layout{Size: scalar * lanes, Align: scalar * lanes}
	switch {
	case rules == ScalarRules || rules == ConstantBufferRules:
		layout.Align = scalar
	case lanes == 3:
		layout.Align = 4 * scalar
	}
	if rules == MetalRules {
		layout.Size = layout.Align
	}
	return layout
}

func roundUp(n, multiple uint64) uint64 { return (n + multiple - 1) / multiple * multiple }

// startsRows reports whether every array, element and structure starts at a multiple of 16 bytes.
func (rules Rules) startsRows() bool {
	return rules == Std140 || rules == ConstantBufferRules || rules == WGSLUniformRules
}

// repeated returns the size of so many elements. In a cbuffer the last is not padded to the stride.
func (rules Rules) repeated(element, stride, count uint64) uint64 {
	if rules == ConstantBufferRules {
		return stride*(count-1) + element
	}
	return stride * count
}

func (w *Writer) matrixLayout(t ir.Type, rules Rules, member ir.Member) Layout {
	column := w.Part(t, 0)
	_, width := w.KindOf(column)
	vectors := uint64(w.Parts(t))
	lanes := uint64(w.Parts(column))
	if member.IsRowMajor {
		vectors, lanes = lanes, vectors
	}
	vector := vectorLayout(uint64(width/8), lanes, rules)
	layout := Layout{Align: vector.Align}
	if rules == Std140 || rules == ConstantBufferRules {
		layout.Align = max(layout.Align, rowSize)
	}
	stride := roundUp(vector.Size, layout.Align)
	layout.Size = rules.repeated(vector.Size, stride, vectors)
	hasRowMajor := rules != WGSLStorageRules && rules != WGSLUniformRules && rules != MetalRules
	hasOtherStride := member.MatrixStride != 0 && uint64(member.MatrixStride) != stride
	if hasOtherStride || member.IsRowMajor && !hasRowMajor {
		layout.Fit = Misfit
	}
	return layout
}

func (w *Writer) arrayLayout(t ir.Type, rules Rules, member ir.Member) Layout {
	array := w.ArrayOf(t)
	stride := uint64(array.Stride.Lit())
	element := w.layoutIn(array.Element, rules, member, w.berthOf(t).part(0, stride))
	layout := Layout{Fit: element.Fit, Align: element.Align}
	layout.IsPacked = element.IsPacked && !w.IsArray(array.Element)
	if rules.startsRows() {
		layout.Align = max(layout.Align, rowSize)
	}
	natural := roundUp(element.Size, layout.Align)
	if rules == WGSLUniformRules { // WGSL demands whole rows, but does not round up to them.
		natural = roundUp(element.Size, element.Align)
	}
	switch {
	case stride < natural || stride%layout.Align != 0:
		layout.Fit = Misfit
	case stride > natural:
		layout.Fit = max(layout.Fit, Wrapped)
		layout.IsWrapped = true
		layout.Tail = stride - element.Size
		element.Size = stride
	}
	count := uint64(1)
	if array.Length != 0 && w.Default(array.Length) != 0 {
		count = max(w.Bits(w.Default(array.Length)), 1)
	}
	layout.Size = rules.repeated(element.Size, stride, count)
	return layout
}

func (w *Writer) structLayout(t ir.Type, rules Rules) Layout {
	members := w.SourceMembers(t)
	own := w.berthOf(t)
	layout := Layout{Align: 1, Members: make([]MemberLayout, len(members))}
	if len(members) == 0 { // It takes no room, and each language gives it some.
		layout.Fit = Misfit
	}
	end := uint64(0)
	for i, member := range members {
		part := w.layoutIn(member.Type, rules, member, own.member(members, i))
		isVector := w.TypeOp(member.Type) == spirv.OpTypeVector
		layout.Members[i] = MemberLayout{Size: part.Size, IsPacked: part.IsPacked && isVector}
		layout.Fit = max(layout.Fit, part.Fit)
		layout.Align = max(layout.Align, part.Align)

		start := func(from uint64) uint64 {
			from = roundUp(from, part.Align)
			straddles := rules == ConstantBufferRules && from%rowSize+part.Size > rowSize
			if straddles || rules == WGSLUniformRules && w.TypeOp(member.Type) == spirv.OpTypeStruct {
				return roundUp(from, rowSize)
			}
			return from
		}
		switch offset := uint64(member.Offset); {
		case offset < end || start(offset) != offset:
			layout.Fit = Misfit
		case start(end) != offset || rules == WGSLUniformRules && offset != roundUp(end, w.wgslAlign(member.Type)):
			layout.Fit = max(layout.Fit, Padded)
			layout.Members[i].Padding = offset - end
		}
		end = uint64(member.Offset) + part.Size
	}

	if rules == Std140 || rules == ConstantBufferRules {
		layout.Align = max(layout.Align, rowSize)
	}
	layout.Size = roundUp(end, layout.Align)
	switch {
	case own.stride > layout.Size && own.stride <= own.room && own.stride%layout.Align == 0:
		layout.Fit = max(layout.Fit, Padded)
		layout.Tail = own.stride - end
		layout.Size = own.stride
	case rules == ConstantBufferRules || rules == ScalarRules:
		layout.Size = end
	}
	return layout
}

// wgslAlign returns the alignment that WGSL gives a type. A uniform buffer may demand more, but does not give it.
func (w *Writer) wgslAlign(t ir.Type) uint64 {
	return w.layoutIn(t, WGSLStorageRules, ir.Member{}, openBerth()).Align
}

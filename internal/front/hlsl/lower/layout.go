package lower

// A type in a buffer has a twin with offsets and strides, in which a Boolean is a word. For `float a[2]; float b;`
// in a constant buffer the rules give these offsets:
//
//	std140, relaxed140    a 0, stride 16; b 32
//	registers             a 0, stride 16; b 20
//	packed                a 0, stride 4; b 8

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type rules uint8

const (
	noLayout rules = iota
	std430
	relaxed430
	packed // as in C
	std140
	relaxed140
	registers // as Direct3D lays out a constant buffer
)

const rowSize = 16

func (r rules) roundsToRows() bool { return r >= std140 }

func (r rules) relaxesVectors() bool { return r == relaxed430 || r == relaxed140 || r == registers }

func (p Packing) uniformRules() rules { return [...]rules{relaxed140, registers, std140, packed}[p] }

func (p Packing) storageRules() rules { return [...]rules{relaxed430, packed, std430, packed}[p] }

// A layout says how a value lies in memory.
type layout struct {
	rules      rules
	isRowMajor bool
}

func (in layout) of(f *check.Field) layout {
	return layout{rules: in.rules, isRowMajor: f.Modifiers.Has(syntax.RowMajor)}
}

// transposes reports whether a matrix is stored as an array of its columns, since SPIR-V cannot decorate it so.
func (in layout) transposes(t *check.Type) bool {
	if t.Kind != check.MatrixKind || in.rules == noLayout || in.isRowMajor {
		return false
	}
	return hasRows(t) && !t.Scalar.IsFloat() || in.rules == registers && t.Rows == 1 && t.Columns > 1
}

type layoutKey struct {
	t       *check.Type
	layout  layout
	isBlock bool
}

type layoutInfo struct {
	t               ir.Type
	size, alignment int
	stride          int  // of an array
	matrixStride    int  // of a matrix of SPIR-V's, or of an array of them
	differs         bool // whether it differs from the plain type in more than offsets and strides
}

func (l *Lowerer) layoutOf(t *check.Type, in layout) *layoutInfo {
	return l.layoutFor(layoutKey{t: t, layout: in})
}

func (l *Lowerer) layoutFor(key layoutKey) *layoutInfo {
	t := key.t
	key.layout.isRowMajor = key.layout.isRowMajor && t.Innermost().Kind == check.MatrixKind
	if known := l.laidOut[key]; known != nil {
		return known
	}
	var info layoutInfo
	switch {
	case t.Kind == check.StructKind:
		info = l.structLayout(key)
	case t.Kind == check.ArrayKind:
		info = l.arrayLayout(l.layoutOf(t.Element, key.layout), t.Length, key.layout.rules)
	case t.Is(check.Pointer):
		info = l.vectorLayout(check.Uint64, 1, key.layout.rules)
	case t.Is(check.Spelled) && t.Instruction.Size > 0:
		info = l.spelledLayout(t)
	case !t.IsNumeric():
		l.failHere("a buffer cannot hold %s", t)
	case hasRows(t) || key.layout.transposes(t):
		info = l.matrixLayout(t, key.layout)
	default:
		info = l.vectorLayout(t.Scalar, t.Leaves, key.layout.rules)
	}
	if info.size > ir.MaxLiteral {
		l.failHere("%s is larger than the limit of %d bytes", t, ir.MaxLiteral)
	}
	return arena.Put(&l.laidOut, key, &info)
}

// spelledLayout takes the size and the alignment that inline SPIR-V states, but never less than a number needs.
func (l *Lowerer) spelledLayout(t *check.Type) layoutInfo {
	info := layoutInfo{t: l.typeOf(t), size: t.Instruction.Size, alignment: t.Instruction.Alignment}
	if _, width := l.b.KindOf(info.t); width > 0 {
		_, lanes := l.b.Lanes(info.t)
		info.size = max(info.size, lanes*width/8)
		info.alignment = max(info.alignment, width/8)
	}
	return info
}

func (l *Lowerer) vectorLayout(s check.Scalar, n int, r rules) layoutInfo {
	info := layoutInfo{size: n * s.Width() / 8, alignment: s.Width() / 8, differs: s == check.Bool}
	if s == check.Bool {
		s = check.Uint
	}
	info.t = l.b.Vector(l.scalar(s), n)
	if r != packed && r != registers {
		info.alignment *= [...]int{1: 1, 2, 4, 4}[n]
	}
	return info
}

func (l *Lowerer) arrayLayout(element *layoutInfo, length int, r rules) layoutInfo {
	info := *element
	if r.roundsToRows() {
		info.alignment = check.RoundUp(info.alignment, rowSize)
	}
	info.stride = check.RoundUp(max(element.size, 1), info.alignment)
	info.size = info.stride * length
	if r == registers {
		info.size -= info.stride - element.size
	}
	if length == 0 {
		info.t = l.b.RuntimeArray(element.t, uint32(info.stride))
	} else {
		info.t = l.b.Array(element.t, l.number(length), uint32(info.stride))
	}
	return info
}

func (l *Lowerer) matrixLayout(t *check.Type, in layout) layoutInfo {
	count := t.Columns
	if in.isRowMajor {
		count = t.Rows
	}
	vector := l.vectorLayout(t.Scalar, t.Leaves/count, in.rules)
	info := l.arrayLayout(&vector, count, in.rules)
	if in.transposes(t) {
		info.differs = true
	} else if t.Scalar.IsFloat() {
		info.t = l.typeOf(t)
		info.matrixStride = info.stride
	}
	return info
}

// An extent is where a field lies.
type extent struct {
	field      *check.Field
	start, end int
}

func (l *Lowerer) structLayout(key layoutKey) layoutInfo {
	r := key.layout.rules
	info := layoutInfo{alignment: 1, differs: len(key.t.Fields) == 0}
	var types []ir.Value
	var extents []extent
	for f := range members(key.t) {
		member := l.layoutOf(f.Type, key.layout.of(f))
		types = append(types, ir.Value(member.t))
		extents = append(extents, extent{field: f})
		info.alignment = max(info.alignment, member.alignment)
		info.differs = info.differs || member.differs
	}
	info.size = l.placeFields(key, extents)
	if r.roundsToRows() {
		info.alignment = check.RoundUp(info.alignment, rowSize)
	}
	if r != registers {
		info.size = check.RoundUp(info.size, info.alignment)
	}

	info.t = l.b.NewStruct(types...)
	l.nameStruct(info.t, key.t)
	for i, e := range extents {
		in := key.layout.of(e.field)
		l.decorateMember(info.t, i, e.start, l.layoutOf(e.field.Type, in), in)
		l.decoratePart(ir.Value(info.t), i, &e.field.Declared)
	}
	if key.isBlock {
		l.b.Decorate(ir.Value(info.t), spirv.DecorationBlock, 0)
	}
	if l.b.KeepIdioms && !info.differs && !key.isBlock {
		l.b.NoteTwins(info.t, l.typeOf(key.t))
	}
	return info
}

// placeFields gives each field its offset, and returns the end of the last. In $Globals those with a register come
// first.
func (l *Lowerer) placeFields(key layoutKey, extents []extent) (size int) {
	next := 0
	isGlobals := key.t.Name == "$Globals"
	for _, e := range extents {
		if isGlobals && e.field.PackOffset != nil {
			next = max(next, e.field.PackOffset.Number+l.layoutOf(e.field.Type, key.layout.of(e.field)).size)
		}
	}
	for i := range extents {
		e := &extents[i]
		member := l.layoutOf(e.field.Type, key.layout.of(e.field))
		e.start = nextOffset(next, e.field.Type, member, key.layout.rules)
		if offset, isStated := statedOffset(e.field); isStated {
			e.start = offset
		} else if e.field.PackOffset != nil {
			e.start = e.field.PackOffset.Number
		}
		e.end = e.start + member.size
		if !isGlobals || e.field.PackOffset == nil {
			next = e.end
		}
		size = max(size, e.end)
	}
	checkExtents(extents)
	return size
}

// statedOffset returns the offset that an attribute gives a field.
func statedOffset(f *check.Field) (offset int, isStated bool) {
	for i := range f.Attributes {
		if a := &f.Attributes[i]; a.Name == "vk::offset" || isOffset(a) {
			return a.Numbers[len(a.Numbers)-1], true
		}
	}
	return 0, false
}

func checkExtents(extents []extent) {
	sorted := slices.Clone(extents)
	slices.SortStableFunc(sorted, func(a, b extent) int { return cmp.Compare(a.start, b.start) })
	for i := 1; i < len(sorted); i++ {
		if before := sorted[i-1]; sorted[i].start < before.end && sorted[i].end > sorted[i].start {
			later := max(before.field.Span.Start, sorted[i].field.Span.Start)
			fail(source.Span{Start: later, End: later}, "the offsets of %s and %s overlap",
				source.Quote(before.field.Name), source.Quote(sorted[i].field.Name))
		}
	}
}

// nextOffset returns the first offset from some on at which a member may lie.
func nextOffset(from int, t *check.Type, member *layoutInfo, r rules) int {
	if !r.relaxesVectors() || !t.IsNumeric() || member.stride != 0 {
		return check.RoundUp(from, member.alignment)
	}
	offset := check.RoundUp(from, t.Scalar.Width()/8)
	if offset/rowSize != (offset+member.size-1)/rowSize {
		return check.RoundUp(offset, rowSize)
	}
	return offset
}

func (l *Lowerer) decorateMember(t ir.Type, i, offset int, member *layoutInfo, in layout) {
	l.b.DecorateMember(t, i, spirv.DecorationOffset, uint32(offset))
	if member.matrixStride == 0 {
		return
	}
	l.b.DecorateMember(t, i, spirv.DecorationMatrixStride, uint32(member.matrixStride))
	if in.isRowMajor { // HLSL's rows are SPIR-V's columns.
		l.b.DecorateMember(t, i, spirv.DecorationColMajor, 0)
	} else {
		l.b.DecorateMember(t, i, spirv.DecorationRowMajor, 0)
	}
}

// fromStored turns what has been loaded from a buffer into a value of t.
func (l *Lowerer) fromStored(v ir.Value, t *check.Type, in layout) ir.Value {
	switch {
	case in.rules == noLayout:
		return v
	case !l.layoutOf(t, in).differs:
		return l.b.Relayout(l.typeOf(t), v)
	case in.transposes(t):
		stored := l.storedTranspose(t)
		return l.convertNumbers(l.transpose(v, stored), l.Like(t, stored.Scalar), t)
	case t.IsNumeric():
		return l.convertNumbers(v, l.Like(t, check.Uint), t)
	}
	return l.mapParts(l.typeOf(t), v, t, in, l.fromStored)
}

// toStored is the reverse of fromStored, for memory of the given type.
func (l *Lowerer) toStored(stored ir.Type, v ir.Value, t *check.Type, in layout) ir.Value {
	switch {
	case in.rules == noLayout:
		return v
	case !l.layoutOf(t, in).differs:
		return l.b.Relayout(stored, v)
	case in.transposes(t):
		words := l.Like(t, l.storedTranspose(t).Scalar)
		v = l.transpose(l.convertNumbers(v, t, words), words)
	case t.IsNumeric():
		v = l.convertNumbers(v, t, l.Like(t, check.Uint))
	default:
		return l.mapParts(stored, v, t, in, func(part ir.Value, t *check.Type, in layout) ir.Value {
			return l.toStored(l.layoutOf(t, in).t, part, t, in)
		})
	}
	if !l.b.IsArray(stored) {
		return v
	}
	return l.b.Columns(stored, func(i int) ir.Value { return l.b.Extract(v, i) })
}

func (l *Lowerer) storedTranspose(t *check.Type) *check.Type {
	if t.Scalar == check.Bool {
		return l.Matrix(check.Uint, t.Columns, t.Rows)
	}
	return l.Matrix(t.Scalar, t.Columns, t.Rows)
}

// mapParts makes a composite of what becomes of each member or element of another.
func (l *Lowerer) mapParts(
	result ir.Type, v ir.Value, t *check.Type, in layout, convert func(ir.Value, *check.Type, layout) ir.Value,
) ir.Value {
	var parts []ir.Value
	for f := range members(t) {
		parts = append(parts, convert(l.b.Extract(v, f.Slot), f.Type, in.of(f)))
	}
	for i := range t.Length {
		parts = append(parts, convert(l.b.Extract(v, i), t.Element, in))
	}
	return l.compose(result, parts)
}

// checkPackOffsets reports the wrong offsets in a cbuffer, even if nothing uses it.
func (l *Lowerer) checkPackOffsets(buffer *check.Variable) {
	if !buffer.HasLooseMembers {
		return
	}
	t := buffer.Type.Element
	in := layout{rules: registers}
	var extents []extent
	for _, f := range t.Fields {
		if f.PackOffset == nil {
			continue
		}
		start := f.PackOffset.Number
		member := l.layoutOf(f.Type, in.of(f))
		if nextOffset(start, f.Type, member, registers) != start {
			fail(f.PackOffset.Span, "%s cannot start at this component of a register", f.Type)
		}
		extents = append(extents, extent{field: f, start: start, end: start + member.size})
	}
	checkExtents(extents)
}

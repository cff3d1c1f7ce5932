package types

// Layout follows the specification's section "Memory Layout". Each part starts at the next multiple of its alignment,
// and a whole is rounded up to the largest alignment in it. In
//
//	struct S { a: f32, b: vec3f }
//
// b has the alignment 16, so it starts at byte 16 and S takes 32 bytes. The bytes that no scalar covers make S Padded.

// The limits on a type.
const (
	MaxDepth = 254 // with the block around a buffer, SPIR-V's limit
	MaxSize  = 1<<32 - 1
)

// A Table holds the types of one module. The zero Table is ready for Reset.
type Table struct {
	infos   []Info         // by Type
	members []Member       // those of all the structures, one after another
	known   map[Shape]Type // the types that are equal if their shapes are
}

// Reset forgets all but the scalars, vectors and matrices.
func (t *Table) Reset() {
	if t.known == nil {
		t.known = map[Shape]Type{}
		t.infos = make([]Info, endNumeric, 2*endNumeric)
		for n := Type(firstNumeric); n < endNumeric; n++ {
			t.infos[n] = numeric(n)
		}
	}
	clear(t.known)
	clear(t.infos[endNumeric:])
	clear(t.members)
	t.infos = t.infos[:endNumeric]
	t.members = t.members[:0]
}

// Len returns one more than the largest Type.
func (t *Table) Len() int { return len(t.infos) }

// Info describes a type. The pointer is good until the next type is made.
func (t *Table) Info(of Type) *Info { return &t.infos[of] }

// Kind returns the family of a type.
func (t *Table) Kind(of Type) Kind { return t.infos[of].Kind }

// Is reports whether a type has any of the flags.
func (t *Table) Is(of Type, flags Flags) bool { return t.infos[of].Is(flags) }

// Members returns the members of a structure.
func (t *Table) Members(of Type) []Member { return t.members[t.infos[of].first:t.infos[of].last] }

// Part returns the type of member i of a structure, or of any element, column or component.
func (t *Table) Part(of Type, i int) Type {
	switch {
	case of.IsMatrix():
		return of.Scalar().Vector(of.Rows())
	case of.IsVector():
		return of.Scalar().Type()
	case t.Kind(of) == Struct:
		return t.Members(of)[i].Type
	}
	return t.infos[of].Elem
}

// Parts returns how many parts a composite has, or 0 if that is not constant.
func (t *Table) Parts(of Type) int {
	switch {
	case of.IsMatrix():
		return of.Columns()
	case of.IsVector():
		return of.Rows()
	case t.Kind(of) == Struct:
		return len(t.Members(of))
	}
	return int(t.infos[of].Count)
}

// IsHandles reports whether a type is a handle, or a binding array of them.
func (t *Table) IsHandles(of Type) bool {
	if t.Kind(of) == BindingArray {
		of = t.infos[of].Elem
	}
	return t.Kind(of) == Handle
}

// Stride returns the distance between the elements, columns or components of a type.
func (t *Table) Stride(of Type) uint32 {
	part := t.Info(t.Part(of, 0))
	return uint32(roundUp(part.Size, part.Align))
}

// Offset returns where part i of a composite starts.
func (t *Table) Offset(of Type, i int) uint32 {
	if t.Kind(of) == Struct {
		return t.Members(of)[i].Offset
	}
	return uint32(i) * t.Stride(of)
}

// Tail returns the run-time-sized array that a type is or ends in, and where it starts.
func (t *Table) Tail(of Type) (array Type, offset uint32) {
	if t.Kind(of) != Struct {
		return of, 0
	}
	members := t.Members(of)
	last := members[len(members)-1]
	return last.Type, last.Offset
}

// MinSize returns the fewest bytes that a value of the type takes.
func (t *Table) MinSize(of Type) uint64 {
	if !t.Is(of, RuntimeSized) {
		return t.Info(of).Size
	}
	array, offset := t.Tail(of)
	return uint64(offset) + uint64(t.Stride(array))
}

// roundUp returns the first multiple of align from n on.
func roundUp(n uint64, align uint32) uint64 {
	return (n + uint64(align) - 1) / uint64(align) * uint64(align)
}

// numeric describes a scalar, vector or matrix. A vector of three is aligned as one of four.
func numeric(t Type) Info {
	s := t.Scalar()
	rows := uint32(t.Rows())
	info := Info{Shape: Shape{Kind: Numeric, Scalar: s}, Flags: ofAllParts, Align: s.Size() * rows}
	if rows == 3 {
		info.Align = s.Size() * 4
	}
	info.Size = uint64(s.Size() * rows)
	if rows > 1 {
		info.Depth = 1
	}
	if t.IsMatrix() {
		info.Depth = 2
		info.Size = uint64(info.Align) * uint64(t.Columns())
		info.Flags |= flagIf(rows == 3, Padded) | flagIf(info.Align%16 != 0, NotStd140)
	}
	info.Flags |= flagIf(s.IsAbstract(), Abstract) | flagIf(s == F16, HoldsF16) | flagIf(s == U64, HoldsU64)
	info.Flags &^= flagIf(s == Bool || s.IsAbstract(), HostShareable)
	return info
}

// flagIf returns the flags if the condition holds, and otherwise none.
func flagIf(condition bool, flags Flags) Flags {
	if condition {
		return flags
	}
	return 0
}

// Of returns the type of that shape, which is no structure, scalar, vector or matrix.
func (t *Table) Of(shape Shape) Type {
	if known, ok := t.known[shape]; ok {
		return known
	}
	info := Info{Shape: shape, Align: 4, Size: 4}
	switch shape.Kind {
	case Atomic:
		info.Flags = HostShareable | Plain | HoldsAtomic
	case SubgroupMatrix:
		info.Flags = Constructible | Plain | HoldsSubgroupMatrix
	case Buffer:
		info.Flags = HostShareable
		info.Size = uint64(shape.Count)
	case Array:
		elem := t.Info(shape.Elem)
		stride := roundUp(elem.Size, elem.Align)
		info.Depth = elem.Depth + 1
		info.Align = elem.Align
		info.Size = min(stride, MaxSize+1) * uint64(max(shape.Count, 1))
		info.Flags = elem.Flags | HoldsArray | flagIf(stride != elem.Size, Padded) | flagIf(stride%16 != 0, NotStd140)
	}
	if (shape.Kind == Array || shape.Kind == Buffer) && shape.Count == 0 {
		info.Flags &^= Constructible
		info.Flags |= flagIf(shape.Sizer == 0, RuntimeSized) | flagIf(shape.Sizer != 0, OverrideSized)
	}
	t.known[shape] = t.add(info)
	return Type(len(t.infos) - 1)
}

func (t *Table) add(info Info) Type {
	t.infos = append(t.infos, info)
	return Type(len(t.infos) - 1)
}

// Array returns the array of count elements.
func (t *Table) Array(elem Type, count uint32) Type {
	return t.Of(Shape{Kind: Array, Elem: elem, Count: count})
}

// Pointer returns the type of pointers to elem.
func (t *Table) Pointer(space Space, elem Type, access Access) Type {
	return t.Of(Shape{Kind: Pointer, Space: space, Elem: elem, Access: access})
}

// A Field is a member to be laid out. Its Align and Size are those of its attributes, or 0.
type Field struct {
	Name        string
	Type        Type
	Align, Size uint32
}

// NewStruct lays out a structure.
func (t *Table) NewStruct(name string, fields ...Field) Type {
	s := Info{Shape: Shape{Kind: Struct}, Flags: ofAllParts, Name: name, Align: 1, first: uint32(len(t.members))}
	var end uint64       // of the members so far
	var used uint64      // the bytes that they take, without the gaps
	var std140End uint64 // the first offset at which std140 allows the next member
	for _, f := range fields {
		part := t.Info(f.Type)
		align := part.Align
		if f.Align != 0 {
			align = f.Align
		}
		offset := roundUp(end, align)
		t.members = append(t.members, Member{Name: f.Name, Type: f.Type, Offset: uint32(offset)})
		s.Depth = max(s.Depth, part.Depth+1)
		s.Align = max(s.Align, align)
		s.Flags &^= ofAllParts &^ part.Flags
		s.Flags |= part.Flags &^ ofAllParts
		s.Flags |= flagIf(offset < std140End, NotStd140)
		end = offset + max(part.Size, uint64(f.Size))
		used += part.Size
		if part.Kind == Array || part.Kind == Struct { // std140 starts and ends these at multiples of 16.
			s.Flags |= flagIf(offset%16 != 0, NotStd140)
			std140End = roundUp(offset+part.Size, 16)
		}
	}
	s.Size = roundUp(end, s.Align)
	s.last = uint32(len(t.members))
	s.Flags |= flagIf(used != s.Size, Padded)
	return t.add(s)
}

// A Returned says which of the structures that built-in functions return a type is.
type Returned uint8

// The structures that built-in functions return.
const (
	Frexp Returned = iota + 1
	Modf
	CompareExchange
	RayDesc // which a function takes
	RayIntersection
)

// Returned returns the structure that a built-in function returns for an argument of type of.
func (t *Table) Returned(which Returned, of Type) Type {
	key := Shape{Kind: Struct, Elem: of, Count: uint32(which)}
	if known, ok := t.known[key]; ok {
		return known
	}
	suffix := scalarNames[of.Scalar()]
	if of.Scalar().IsAbstract() {
		suffix = "abstract"
	}
	if of.IsVector() {
		suffix = "vec" + string(rune('0'+of.Rows())) + "_" + suffix
	}
	var s Type
	switch which {
	case Frexp:
		exponent := I32
		if of.Scalar().IsAbstract() {
			exponent = AbstractInt
		}
		s = t.NewStruct("__frexp_result_"+suffix,
			Field{Name: "fract", Type: of}, Field{Name: "exp", Type: of.With(exponent)})
	case Modf:
		s = t.NewStruct("__modf_result_"+suffix, Field{Name: "fract", Type: of}, Field{Name: "whole", Type: of})
	case CompareExchange:
		s = t.NewStruct("__atomic_compare_exchange_result<"+suffix+">",
			Field{Name: "old_value", Type: of}, Field{Name: "exchanged", Type: Bool.Type()})
	}
	t.infos[s].Shape = key
	t.known[key] = s
	return s
}

package ir

import (
	"iter"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An Index finds the decorations and the names of a value. A module only lists them, which is all that a plain compile
// needs. The Index chains together the entries of each list that have one target, and takes in those that have been
// appended since it last looked. It must be reset after any other change to the lists.
//
// The zero Index is ready for Reset.
type Index struct {
	m           *Module
	decorations chains
	names       chains
	attachments chains
}

// chains link each entry of a list to the one before it that has the same target. A link is one more than an index in
// the list, so that 0 ends a chain.
type chains struct {
	last     []int32 // by target
	previous []int32 // by entry
}

func (c *chains) reset() {
	c.last = c.last[:0]
	c.previous = c.previous[:0]
}

func (c *chains) add(target Value) {
	if missing := int(target) + 1 - len(c.last); missing > 0 {
		c.last = append(arena.Reserve(c.last, missing), make([]int32, missing)...)
	}
	c.previous = append(c.previous, c.last[target])
	c.last[target] = int32(len(c.previous))
}

// entries yields the indices of a target's, the latest first.
func (c *chains) entries(target Value) iter.Seq[int] {
	return func(yield func(int) bool) {
		if int(target) >= len(c.last) {
			return
		}
		for link := c.last[target]; link != 0; link = c.previous[link-1] {
			if !yield(int(link - 1)) {
				return
			}
		}
	}
}

// Reset directs the index to a module, and keeps its storage.
func (x *Index) Reset(m *Module) {
	x.m = m
	x.decorations.reset()
	x.names.reset()
	x.attachments.reset()
}

// Decorations yields those of a value, a type or its members, the latest first.
func (x *Index) Decorations(v Value) iter.Seq[Decoration] {
	return func(yield func(Decoration) bool) {
		for _, d := range x.m.Decorations[len(x.decorations.previous):] {
			x.decorations.add(d.Target)
		}
		for i := range x.decorations.entries(v) {
			if !yield(x.m.Decorations[i]) {
				return
			}
		}
	}
}

// Find returns the argument of a decoration on v itself, and whether it has that one.
func (x *Index) Find(v Value, kind spirv.Decoration) (arg uint32, ok bool) {
	for d := range x.Decorations(v) {
		if d.Kind == kind && d.Member == Whole {
			return d.Arg, true
		}
	}
	return 0, false
}

// Has reports whether v itself has a decoration.
func (x *Index) Has(v Value, kind spirv.Decoration) bool {
	_, ok := x.Find(v, kind)
	return ok
}

// Names yields those of a value, a type or its members, the latest first.
func (x *Index) Names(v Value) iter.Seq[Name] {
	return func(yield func(Name) bool) {
		for _, n := range x.m.Names[len(x.names.previous):] {
			x.names.add(n.Target)
		}
		for i := range x.names.entries(v) {
			if !yield(x.m.Names[i]) {
				return
			}
		}
	}
}

// NameOf returns what the source calls v, or "".
func (x *Index) NameOf(v Value) string {
	for n := range x.Names(v) {
		if n.Member == Whole {
			return n.Text
		}
	}
	return ""
}

// Attached returns the operand of an attachment to a value or to a member, or 0 if it has none of that kind.
func (x *Index) Attached(v Value, member int, kind spirv.Decoration) Value {
	for _, a := range x.m.Attachments[len(x.attachments.previous):] {
		x.attachments.add(a.Target)
	}
	for i := range x.attachments.entries(v) {
		if a := x.m.Attachments[i]; a.Kind == kind && int(a.Member) == member {
			return a.Operand
		}
	}
	return 0
}

// Plain returns the twin of a type that has no strides and offsets, as far as the module has noted twins. A structure
// of which it has noted none is its own.
func (x *Index) Plain(t Type) Type {
	m := x.m
	if m.IsArray(t) {
		array := m.ArrayOf(t)
		return m.StridedArray(x.Plain(array.Element), array.Length, Lit(0))
	}
	if twin := x.Attached(Value(t), Whole, DecorationPlainTwin); twin != 0 {
		return Type(twin)
	}
	return t
}

// Access says how memory may be used, as its decorations tell.
type Access struct {
	ReadOnly, WriteOnly bool
	Coherent, Volatile  bool
}

func (a *Access) note(kind spirv.Decoration) {
	switch kind {
	case spirv.DecorationNonWritable:
		a.ReadOnly = true
	case spirv.DecorationNonReadable:
		a.WriteOnly = true
	case spirv.DecorationCoherent:
		a.Coherent = true
	case spirv.DecorationVolatile:
		a.Volatile = true
	}
}

// A Member describes one of a structure's.
type Member struct {
	Name string
	Type Type
	Access
	IsAtomic bool

	// These are for a structure that is laid out. The last two are about a matrix, or the matrices in an array.
	Offset       uint32
	MatrixStride uint32
	IsRowMajor   bool
}

func (member *Member) note(d Decoration) {
	switch d.Kind {
	case spirv.DecorationOffset:
		member.Offset = d.Arg
	case spirv.DecorationMatrixStride:
		member.MatrixStride = d.Arg
	case spirv.DecorationRowMajor:
		member.IsRowMajor = true
	case DecorationAtomic:
		member.IsAtomic = true
	default:
		member.Access.note(d.Kind)
	}
}

// Member describes member i of a structure. It looks at the decorations of all of them, so to see each, use Members.
func (x *Index) Member(t Type, i int) Member {
	member := Member{Type: x.m.Part(t, i)}
	for d := range x.Decorations(Value(t)) {
		if int(d.Member) == i {
			member.note(d)
		}
	}
	for n := range x.Names(Value(t)) {
		if int(n.Member) == i {
			member.Name = n.Text
		}
	}
	return member
}

// Members appends a description of each member of a structure to a list.
func (x *Index) Members(list []Member, t Type) []Member {
	first := len(list)
	for _, memberType := range x.m.Args(Value(t)) {
		list = append(list, Member{Type: Type(memberType)})
	}
	members := list[first:]
	for d := range x.Decorations(Value(t)) {
		if d.Member != Whole {
			members[d.Member].note(d)
		}
	}
	for n := range x.Names(Value(t)) {
		if n.Member != Whole {
			members[n.Member].Name = n.Text
		}
	}
	return list
}

// A Resource describes a module-scope variable that the host binds: a buffer, an image, a sampler, or push constants.
type Resource struct {
	Name  string
	Class spirv.StorageClass
	Type  Type // of the variable, which may be an array of descriptors

	Set, Binding uint32
	// Access is the variable's. A buffer's members may restrict it further.
	Access
	IsDepthTexture      bool
	IsComparisonSampler bool
}

// Resource describes a variable that the host binds.
func (x *Index) Resource(v Value) Resource {
	r := Resource{Name: x.NameOf(v)}
	r.Type, r.Class = x.m.Pointee(x.m.TypeOf(v))
	for d := range x.Decorations(v) {
		switch d.Kind {
		case spirv.DecorationDescriptorSet:
			r.Set = d.Arg
		case spirv.DecorationBinding:
			r.Binding = d.Arg
		case DecorationDepthTexture:
			r.IsDepthTexture = true
		case DecorationComparisonSampler:
			r.IsComparisonSampler = true
		default:
			r.note(d.Kind)
		}
	}
	return r
}

package lower

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An expression such as a[i].x is followed from left to right as a place, and nothing is loaded until its value is
// wanted. There are three kinds of place, and taking a part of each adds to something different:
//
//	a value        extracts the part at once
//	memory         adds an index to the path, for one OpAccessChain in the end
//	raw memory     adds to an offset in bytes (raw.go)
//
// Every index is clamped as it is added, so a place is always in bounds, however it is used later.

// A place is what an expression stands for before its value is needed: a reference, a pointer, a texture or
// sampler, or, if it has no root, simply a value.
type place struct {
	t     types.Type // for a pointer, what it points to
	value ir.Value

	root  ir.Value // a variable, or a parameter that points to one
	path  path     // from the root; the indices are in bounds
	space types.Space

	isInBindingArray bool // whether the root is one

	// In raw memory the path leads to an array of units of this many bytes, and the place is at an offset.
	unit   uint8
	offset ir.Value
	length ir.Value // of the runtime-sized array that a raw place is or ends in, or of a buffer in bytes
}

// A path is a range of Lowerer.indices.
type path struct{ start, end uint32 }

// maxUnrolled is the longest array that is copied element by element and not in a loop.
const maxUnrolled = 4

// pathOf returns the indices of a place's path.
func (l *Lowerer) pathOf(p place) []ir.Value { return l.indices[p.path.start:p.path.end] }

// withIndex returns p with one more index in its path. A path at the end of l.indices grows where it is, and any other
// is
// copied there first, so no other place's path changes.
func (l *Lowerer) withIndex(p place, index ir.Value) place {
	if end := uint32(len(l.indices)); p.path.end != end {
		l.indices = append(l.indices, l.pathOf(p)...)
		p.path = path{start: end, end: uint32(len(l.indices))}
	}
	l.indices = append(l.indices, index)
	p.path.end++
	return p
}

// place evaluates an expression as far as it can without loading from memory.
func (l *Lowerer) place(n syntax.NodeID) place {
	node := &l.Nodes[n]
	e := &l.Exprs[n]
	switch {
	case l.b.KeepIdioms && l.namesConstantArray(n):
		table := l.value(n) // Text declares it, and under this name.
		l.name(table, node.Decl)
		return place{t: e.Type, value: table}
	case e.Known():
	case node.Kind == syntax.Ident:
		p := l.bindings[node.Decl]
		if p.unit != 0 && p.length == 0 && l.Types.Kind(p.t) == types.Buffer {
			p.length = l.bufferSize(p)
		}
		return p
	case node.Kind == syntax.Paren, node.Kind == syntax.Unary && (node.Op == syntax.And || node.Op == syntax.Mul):
		return l.place(node.X)
	case node.Kind == syntax.Index:
		if view, isView := l.SwizzleView(n); isView && !l.Exprs[node.Y].Known() { // The index may change the vector.
			return l.viewedComponent(view)
		}
		base := l.place(node.X)
		index := l.value(node.Y)
		l.at(n)
		return l.element(base, index)
	case node.Kind == syntax.Member:
		return l.member(n)
	case l.Types.Kind(e.Type) == types.Pointer:
		return l.view(n)
	}
	return place{t: e.Type, value: l.value(n)}
}

func (l *Lowerer) namesConstantArray(n syntax.NodeID) bool {
	e := &l.Exprs[n]
	return e.Known() && l.Nodes[n].Kind == syntax.Ident && l.Types.Kind(e.Type) == types.Array
}

// member returns a structure's member, a vector's component, or the value of a swizzle.
func (l *Lowerer) member(n syntax.NodeID) place {
	e := &l.Exprs[n]
	base := l.place(l.Nodes[n].X)
	l.at(n)
	if !base.t.IsVector() {
		return l.part(base, int(e.Index))
	}
	var buffer [4]int
	components := e.Swizzle(&buffer)
	if len(components) == 1 {
		return l.part(base, components[0])
	}
	return place{t: e.Type, value: l.b.Swizzle(l.load(base), components...)}
}

// part returns member, element, column or component i.
func (l *Lowerer) part(p place, i int) place {
	t := l.Types.Part(p.t, i)
	switch {
	case p.root == 0:
		p.value = l.b.Extract(p.value, i)
	case p.unit != 0:
		p.offset = l.b.Address(spirv.OpIAdd, p.offset, l.b.Uint(l.Types.Offset(p.t, i)))
	default:
		p = l.withIndex(p, l.b.Uint(uint32(i)))
	}
	p.t = t
	return p
}

// element returns the part of an array, matrix or vector at an index, which it keeps in bounds.
func (l *Lowerer) element(p place, index ir.Value) place {
	b := &l.b
	if i, known := b.Known(index); known && i < uint64(l.Types.Parts(p.t)) {
		return l.part(p, int(i))
	}
	isChecked := l.checksBounds || p.unit != 0 && !l.job.NoBoundsChecks
	if l.Types.Kind(p.t) == types.BindingArray && l.Types.Parts(p.t) == 0 {
		isChecked = false // No instruction gives its length.
	}
	if _, known := b.Known(index); isChecked || known && l.Types.Parts(p.t) > 0 {
		// A negative index is a large one, and so it too becomes the last.
		index = b.Address(spirv.GLSLUMin, index, b.Address(spirv.OpISub, l.length(p), b.Uint(1)))
	}
	return l.elementInBounds(p, index)
}

// elementInBounds is element for an index that needs no clamp.
func (l *Lowerer) elementInBounds(p place, index ir.Value) place {
	b := &l.b
	t := l.Types.Part(p.t, 0)
	if p.root == 0 && p.t.IsVector() {
		return place{t: t, value: b.Emit(spirv.OpVectorExtractDynamic, l.typ(t), p.value, index)}
	}
	p = l.inMemory(p)
	if p.unit != 0 {
		p.offset = b.Address(spirv.OpIAdd, p.offset, b.Address(spirv.OpIMul, index, b.Uint(l.Types.Stride(p.t))))
	} else {
		p = l.withIndex(p, index)
	}
	p.t = t
	return p
}

// inMemory returns p, or if it is a value, a variable that holds it. SPIR-V can index nothing else at run time.
func (l *Lowerer) inMemory(p place) place {
	switch b := &l.b; {
	case p.root != 0:
		return p
	case !b.IsConstant(p.value):
		return place{t: p.t, root: b.Spill(p.value), space: types.Function}
	case l.tables[p.value] == 0:
		arena.Put(&l.tables, p.value, b.NewVariable(spirv.StorageClassPrivate, b.TypeOf(p.value), p.value, b.At))
	}
	return place{t: p.t, root: l.tables[p.value], space: types.Private}
}

// length returns how many parts the array, matrix or vector at p has.
func (l *Lowerer) length(p place) ir.Value {
	switch {
	case !l.Types.Is(p.t, types.RuntimeSized):
		return l.count(p.t)
	case p.unit != 0:
		return p.length
	}
	return l.arrayLength(p)
}

// arrayLength returns the length of the runtime-sized array that p's path leads to: its block's last member.
func (l *Lowerer) arrayLength(p place) ir.Value {
	block := p
	block.path.end--
	member := uint32(l.b.Bits(l.indices[block.path.end]))
	return l.b.Emit(spirv.OpArrayLength, l.b.U32(), l.pointer(block), ir.Lit(member))
}

// pointer returns SPIR-V's pointer to a place that is not raw.
func (l *Lowerer) pointer(p place) ir.Value {
	pointer := l.b.Access(p.root, l.pathOf(p)...)
	if p.isInBindingArray {
		l.markChoice(pointer, l.pathOf(p)[0])
	}
	return pointer
}

// load returns the value at a place. A composite in raw memory is put together from its parts.
func (l *Lowerer) load(p place) ir.Value {
	b := &l.b
	switch {
	case p.root == 0:
		return p.value
	case p.unit == 0:
		return b.Relayout(l.typ(p.t), b.Load(l.pointer(p)))
	case p.t.IsScalar() || l.fillsUnit(p):
		return l.loadRaw(p)
	case l.Types.Kind(p.t) == types.Array && l.Types.Parts(p.t) > maxUnrolled:
		copied := place{t: p.t, root: b.Var(l.typ(p.t)), space: types.Function}
		l.copyElements(copied, p)
		return l.load(copied)
	}
	mark := len(l.stack)
	for i := range l.Types.Parts(p.t) {
		l.push(l.load(l.part(p, i)))
	}
	return b.Construct(l.typ(p.t), l.pop(mark)...)
}

// store writes a value. In a storage buffer it goes part by part around any padding, which drivers would
// otherwise feel free to overwrite.
func (l *Lowerer) store(p place, v ir.Value) {
	b := &l.b
	guardsPadding := p.space == types.Storage && l.Types.Is(p.t, types.Padded) && !l.job.ToWGSL
	switch {
	case p.unit == 0 && !guardsPadding:
		pointer := l.pointer(p)
		stored, _ := b.Pointee(b.TypeOf(pointer))
		b.Store(pointer, b.Relayout(stored, v))
	case p.t.IsScalar():
		l.storeRaw(p, v)
	case l.Types.Kind(p.t) == types.Array && l.Types.Parts(p.t) > maxUnrolled:
		l.copyElements(p, l.inMemory(place{t: p.t, value: v}))
	default:
		for i := range l.Types.Parts(p.t) {
			l.store(l.part(p, i), b.Extract(v, i))
		}
	}
}

// copyElements copies an array in a loop.
func (l *Lowerer) copyElements(to, from place) {
	l.b.Count(l.b.Uint(0), l.count(to.t), l.b.Uint(1), func(i ir.Value) {
		l.store(l.elementInBounds(to, i), l.load(l.elementInBounds(from, i)))
	})
}

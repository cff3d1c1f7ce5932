package text

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A buffer whose layout a language cannot declare keeps its bytes by becoming an array: of words for a storage buffer,
// and of rows of four words for any other. A pointer into it becomes an address, which exists only at compile time as a
// sum of indices times strides. Each access works out its place from that:
//
//	%p = AccessChain %u 1 %i     (member 1 is an array of vec2 at offset 24, with a stride of 16)
//	%v = Load vec2 %p            =>   as_float(u.rows[i + 1].zw)
//
// This file follows pointers, and words_access.go reads and writes what they point to.

// A ByteMemory spells the accesses to storage buffers, for a language that addresses them in bytes. A buffer is a
// pointer to a whole one, and an offset is a u32 that is a multiple of 4.
type ByteMemory interface {
	// LoadWords returns from one to four words, as a u32 or a vector of them.
	LoadWords(buffer, offset ir.Value, count int) ir.Value
	// StoreWords writes as many.
	StoreWords(buffer, offset, words ir.Value)
	// AtomicPointer returns what stands for a pointer to an integer of type t, which only atomic operations take.
	AtomicPointer(buffer, offset ir.Value, t ir.Type) ir.Value
	// ByteSize returns the length of a buffer, as a u32.
	ByteSize(buffer ir.Value) ir.Value
}

const (
	wordSize = 4
	rowSize  = 16
)

// An address is a place in a buffer: the sum of its terms and a constant, in bytes.
type address struct {
	variable    ir.Value
	descriptors []ir.Value // the indices into the variable, if that is an array of buffers
	terms       []term
	constant    uint32
	alignment   uint32 // a power of two, of at most rowSize, that divides the sum of the terms
	placement
}

type term struct {
	index  ir.Value // a u32
	stride uint32
}

// A placement says how what lies at an address is laid out.
type placement struct {
	t            ir.Type
	matrixStride uint32 // of a matrix, or of those in an array
	isRowMajor   bool
	laneStride   uint32 // of a column of a row-major matrix, and otherwise 0
}

// A wordRewriter holds what ToWords knows.
type wordRewriter struct {
	*Writer
	bytes     ByteMemory
	addresses map[ir.Value]address // by pointer
	accessors map[accessor]ir.Value
	layouts   map[ir.Type][]ir.Member
	extents   map[ir.Type]uint32 // of structures
}

// ToWords rewrites some buffers, and all the accesses to them. Each variable stays the same value, with its binding,
// and its type becomes a block of one member: "words", a run-time array of u32, or "rows", an array of vectors of four.
// That member is decorated as atomic if it needs to be, which a store of less than a word also makes it. Where bytes
// is not nil, it spells the accesses to storage buffers.
//
// A whole structure or array is loaded as its plain twin, so call this before OpCopyLogical is replaced. A function
// that is passed a pointer into one of the buffers is copied for that buffer.
func (w *Writer) ToWords(buffers []ir.Value, bytes ByteMemory) {
	if len(buffers) == 0 {
		return
	}
	r := wordRewriter{
		Writer:    w,
		bytes:     bytes,
		addresses: make(map[ir.Value]address, 4*len(buffers)),
		accessors: map[accessor]ir.Value{},
		layouts:   map[ir.Type][]ir.Member{},
		extents:   map[ir.Type]uint32{},
	}
	for _, v := range buffers {
		r.addresses[v] = address{variable: v, alignment: rowSize, placement: placement{t: w.pointee(w.TypeOf(v))}}
	}
	pass.BindPointerArguments(w.Module, func(variable ir.Value) bool { return r.addresses[variable].variable != 0 })
	for _, v := range buffers {
		r.retype(v)
	}
	for _, f := range w.Funcs { // The accessors that this adds are left out.
		for _, v := range w.restart(f) {
			w.update(v)
			r.rewrite(v)
		}
		if w.Uses(spirv.OpCopyLogical) {
			w.dropUnusedCopies(f)
		}
	}
}

// dropUnusedCopies removes each OpCopyLogical that nothing uses any more. It would get a helper that nothing calls.
func (w *Writer) dropUnusedCopies(f *ir.Func) {
	var used map[ir.Value]bool
	for i, v := range slices.Backward(f.Body) {
		if w.Op(v) == spirv.OpCopyLogical && !used[v] {
			f.Body[i] = 0
			continue
		}
		for _, a := range w.Args(v) {
			if !a.IsLit() && w.Op(a) == spirv.OpCopyLogical {
				arena.Put(&used, a, true)
			}
		}
	}
	f.Body = slices.DeleteFunc(f.Body, func(v ir.Value) bool { return v == 0 })
}

func (r *wordRewriter) layoutOf(t ir.Type) []ir.Member {
	members, ok := r.layouts[t]
	if !ok {
		members = r.SourceMembers(t)
		r.layouts[t] = members
	}
	return members
}

// retype gives a variable its type of words or rows, and the access that its members had.
func (r *wordRewriter) retype(v ir.Value) {
	t, class := r.Pointee(r.TypeOf(v))
	old := r.Element(t)
	name := "words"
	array := r.RuntimeArray(r.U32(), wordSize)
	if class != spirv.StorageClassStorageBuffer {
		name = "rows"
		rows := (r.extent(placement{t: old}) + rowSize - 1) / rowSize
		array = r.Array(r.Vector(r.U32(), 4), r.Uint(max(rows, 1)), rowSize)
	}
	block := r.NewStruct(ir.Value(array))
	r.Module.Name(ir.Value(block), r.Index.NameOf(ir.Value(old))+"_"+name)
	r.NameMember(block, 0, name)
	r.Decorate(ir.Value(block), spirv.DecorationBlock, 0)
	r.DecorateMember(block, 0, spirv.DecorationOffset, 0)
	if r.Index.NameOf(v) == "" {
		r.Module.Name(v, r.Index.NameOf(ir.Value(old)))
	}

	members := r.layoutOf(old)
	when := func(holds bool, kind spirv.Decoration) {
		if holds && !r.Index.Has(v, kind) {
			r.Decorate(v, kind, 0)
		}
	}
	when(!slices.ContainsFunc(members, func(m ir.Member) bool { return !m.ReadOnly }), spirv.DecorationNonWritable)
	when(slices.ContainsFunc(members, func(m ir.Member) bool { return m.Coherent }), spirv.DecorationCoherent)
	when(slices.ContainsFunc(members, func(m ir.Member) bool { return m.Volatile }), spirv.DecorationVolatile)
	pointer := r.Pointer(class, r.WithElement(t, block))
	r.Inst(v).Type = pointer
}

// WithElement returns a type like t, with another inside all its arrays.
func (w *Writer) WithElement(t, element ir.Type) ir.Type {
	if !w.IsArray(t) {
		return element
	}
	array := w.ArrayOf(t)
	return w.StridedArray(w.WithElement(array.Element, element), array.Length, array.Stride)
}

// maxUniformSize is the most bytes that any of the APIs has in a uniform buffer.
const maxUniformSize = 1 << 16

// extent returns how many bytes something reaches over. Where the host decides that, it is as many as may be.
func (r *wordRewriter) extent(p placement) uint32 {
	if r.TypeOp(p.t) == spirv.OpTypeStruct {
		if r.extents[p.t] == 0 {
			for _, member := range r.layoutOf(p.t) {
				end := member.Offset + r.extent(placementOf(member))
				r.extents[p.t] = max(r.extents[p.t], end)
			}
		}
		return r.extents[p.t]
	}
	if r.isScalar(p.t) {
		return r.scalarSize(p.t)
	}
	count := r.Parts(p.t)
	if length := r.lengthOf(p.t); length != 0 {
		count = int(r.Int(length))
	}
	if count == 0 {
		return maxUniformSize
	}
	part, stride := r.partOf(p)
	return uint32(count-1)*stride + r.extent(part)
}

// lengthOf returns the constant that an array's length is if nothing is specialized, or 0.
func (r *wordRewriter) lengthOf(t ir.Type) ir.Value {
	if r.TypeOp(t) != spirv.OpTypeArray {
		return 0
	}
	return r.Default(r.ArrayOf(t).Length)
}

func (r *wordRewriter) isScalar(t ir.Type) bool {
	return r.Parts(t) == 0 && !r.IsArray(t) && r.TypeOp(t) != spirv.OpTypeStruct
}

// scalarSize returns the bytes of a scalar, or of one component of a vector.
func (r *wordRewriter) scalarSize(t ir.Type) uint32 {
	if r.TypeOp(t) == spirv.OpTypePointer {
		return 2 * wordSize
	}
	kind, width := r.KindOf(t)
	if kind == ir.NotScalar {
		r.Unsupported(0, "a buffer that holds more than numbers")
	}
	return uint32(width / 8)
}

func placementOf(member ir.Member) placement {
	return placement{t: member.Type, matrixStride: member.MatrixStride, isRowMajor: member.IsRowMajor}
}

// partOf returns the placement of the parts of an array, a matrix or a vector, and the bytes from one to the next.
func (r *wordRewriter) partOf(p placement) (part placement, stride uint32) {
	part.t = r.Part(p.t, 0)
	switch isMatrix := r.TypeOp(p.t) == spirv.OpTypeMatrix; {
	case r.IsArray(p.t):
		part.matrixStride = p.matrixStride
		part.isRowMajor = p.isRowMajor
		return part, r.ArrayOf(p.t).Stride.Lit()
	case isMatrix && p.isRowMajor:
		part.laneStride = p.matrixStride
		return part, r.scalarSize(part.t)
	case isMatrix:
		return part, p.matrixStride
	case p.laneStride != 0:
		return part, p.laneStride
	}
	return part, r.scalarSize(part.t)
}

// step returns the address of one part of what lies at another.
func (r *wordRewriter) step(a address, index ir.Value) address {
	i, isKnown := r.Known(index)
	switch {
	case r.TypeOp(a.t) == spirv.OpTypeStruct:
		member := r.layoutOf(a.t)[i]
		a.constant += member.Offset
		a.placement = placementOf(member)
		return a
	case r.IsArray(a.t) && r.Index.Has(ir.Value(r.Element(a.t)), spirv.DecorationBlock):
		a.descriptors = append(slices.Clip(a.descriptors), index)
		a.t = r.Part(a.t, 0)
		return a
	}
	part, stride := r.partOf(a.placement)
	a.placement = part
	if isKnown {
		a.constant += uint32(i) * stride
		return a
	}
	a.terms = append(slices.Clip(a.terms), term{index: r.Resize(r.U32(), index, false), stride: stride})
	a.alignment = min(a.alignment, stride&-stride)
	return a
}

// rewrite adds an instruction to the body, or what stands for it if it is about one of the buffers.
func (r *wordRewriter) rewrite(v ir.Value) {
	op := r.Op(v)
	args := r.Args(v)
	if op == spirv.OpCopyLogical && r.TypeOf(r.original(args[0])) == r.TypeOf(v) {
		r.replace(v, r.original(args[0]))
		return
	}
	at := slices.IndexFunc(args, r.pointsIntoWords)
	if at < 0 {
		r.keep(v)
		return
	}

	a := r.addresses[args[at]]
	switch {
	case op == spirv.OpAccessChain:
		for _, index := range args[1:] {
			a = r.step(a, index)
		}
		if len(a.descriptors) > 0 && r.Inst(v).Flags&ir.NonUniform != 0 {
			r.Inst(a.descriptors[0]).Flags |= ir.NonUniform
		}
		r.addresses[v] = a
	case op == spirv.OpCopyObject:
		r.addresses[v] = a
	case op == spirv.OpLoad:
		r.replace(v, r.Relayout(r.TypeOf(v), r.load(a, r.Index.Plain(a.t))))
	case op == spirv.OpStore:
		r.store(a, r.original(args[1]))
	case op == spirv.OpArrayLength:
		r.replace(v, r.Resize(r.TypeOf(v), r.arrayLength(r.step(a, r.Uint(args[1].Lit()))), false))
	case ir.OpClass(op) == ir.Atomic:
		r.atomic(v, a)
	default:
		r.Unsupported(v, "the operation %s on a buffer of this layout", op.Info().Name)
	}
}

func (r *wordRewriter) pointsIntoWords(v ir.Value) bool {
	if v.IsLit() || r.TypeOp(r.TypeOf(v)) != spirv.OpTypePointer {
		return false
	}
	_, ok := r.addresses[v]
	return ok
}

// original returns what a value is a copy of in another layout, or else the value itself.
func (r *wordRewriter) original(v ir.Value) ir.Value {
	if r.Op(v) == spirv.OpCopyLogical {
		return r.Args(v)[0]
	}
	return v
}

// offset returns an address in units of so many bytes, rounded down.
func (r *wordRewriter) offset(a address, unit uint32) ir.Value {
	if slices.ContainsFunc(a.terms, func(t term) bool { return t.stride%unit != 0 }) {
		return r.Address(spirv.OpUDiv, r.offset(a, 1), r.Uint(unit))
	}
	var sum ir.Value
	add := func(v ir.Value) {
		if sum != 0 {
			v = r.Apply(spirv.OpIAdd, sum, v)
		}
		sum = v
	}
	for _, t := range a.terms {
		if t.stride == unit {
			add(t.index)
		} else {
			add(r.Apply(spirv.OpIMul, t.index, r.Uint(t.stride/unit)))
		}
	}
	if sum == 0 || a.constant >= unit {
		add(r.Uint(a.constant / unit))
	}
	return sum
}

// buffer returns a pointer to the whole buffer that an address is in, or by further indices to a part of it.
func (r *wordRewriter) buffer(a address, indices ...ir.Value) ir.Value {
	pointer := r.Access(a.variable, slices.Concat(a.descriptors, indices)...)
	if len(a.descriptors) > 0 {
		r.Inst(pointer).Flags |= r.Inst(a.descriptors[0]).Flags & ir.NonUniform
	}
	return pointer
}

func (r *wordRewriter) arrayLength(array address) ir.Value {
	var size ir.Value
	unit := uint32(1)
	stride := r.ArrayOf(array.t).Stride.Lit()
	switch {
	case r.isBytes(array):
		size = r.bytes.ByteSize(r.buffer(array))
	case stride%wordSize == 0 && array.constant%wordSize == 0:
		size = r.Emit(spirv.OpArrayLength, r.U32(), r.buffer(array), ir.Lit(0))
		unit = wordSize
	default:
		size = r.Apply(spirv.OpIMul, r.Emit(spirv.OpArrayLength, r.U32(), r.buffer(array), ir.Lit(0)), r.Uint(wordSize))
	}
	if array.constant > 0 {
		size = r.Apply(spirv.OpISub, size, r.Uint(array.constant/unit))
	}
	if stride > unit {
		size = r.Apply(spirv.OpUDiv, size, r.Uint(stride/unit))
	}
	return size
}

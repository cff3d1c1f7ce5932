package wgsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Some memory is declared with another type than its values have:
//
//   - In SPIR-V an access is atomic, and in WGSL a type is. So each scalar that an atomic operation may reach becomes
//     an atomic<u32> or an atomic<i32>, and a vector an array of them. A float is kept as its bits.
//   - A row-major matrix is kept as its transpose, and columns that are 16 bytes apart as vectors of four.
//   - A block that only wraps one member is left out.
//
// For example:
//
//	buffer B { uint count; uvec2 bins[8]; };   =>   struct B { count: u32, bins: array<array<atomic<u32>, 2>, 8> }
//	atomicAdd(bins[i].x, 1);
//
// Such a scalar or matrix has a type with one more operand. So an access can tell from its pointer what to convert, and
// one to a whole that holds any is taken apart.

// A storedKey is a structure, and whether its members that are marked as atomic must be so.
type storedKey struct {
	t          ir.Type
	hasAtomics bool
}

// typeMemory gives buffers and workgroup variables the types that they are declared with.
func (w *writer) typeMemory() {
	hasChanged := false
	for _, v := range w.variables {
		was, class := w.Pointee(w.TypeOf(v))
		if !w.isBuffer(v) && class != spirv.StorageClassWorkgroup {
			continue
		}
		w.At = w.Pos(v)
		isWrapper := w.isWrapper(v)
		hasAtomics := w.at(v).use&atomically != 0 || w.IsForWGSL
		t := w.storedType(was, ir.Member{IsAtomic: w.Index.Has(v, ir.DecorationAtomic)}, hasAtomics)
		if isWrapper {
			t = w.Part(t, 0)
		}
		if w.isBuffer(v) {
			w.useLayout(t)
		}
		if t != was {
			pointer := w.Pointer(class, t)
			w.Inst(v).Type = pointer
			w.at(v).isRetyped = true
			w.at(v).isUnwrapped = isWrapper
			hasChanged = true
		}
	}
	if !hasChanged {
		return
	}
	for _, f := range w.funcs {
		for _, v := range f.Body {
			if args := w.Args(v); w.Op(v) == spirv.OpAccessChain && w.at(args[0]).isUnwrapped {
				args[1] = 0
				w.TrimArgs(v)
			}
		}
		w.rewrite(f, w.retypeAccess)
	}
}

// storedType returns the type that memory of type t is declared with. It is, or is in the arrays of, a member.
func (w *writer) storedType(t ir.Type, member ir.Member, hasAtomics bool) ir.Type {
	switch op := w.TypeOp(t); {
	case w.IsArray(t):
		array := w.ArrayOf(t)
		return w.StridedArray(w.storedType(array.Element, member, hasAtomics), array.Length, array.Stride)
	case op == spirv.OpTypeStruct:
		key := storedKey{t: t, hasAtomics: hasAtomics}
		if w.stored[key] == 0 {
			stored := w.storedStruct(t, hasAtomics)
			arena.Put(&w.stored, key, stored)
		}
		return w.stored[key]
	case member.IsAtomic && hasAtomics:
		return w.atomicType(t)
	case op == spirv.OpTypeMatrix && member.MatrixStride != 0:
		return w.storedMatrix(t, member)
	}
	return t
}

func (w *writer) storedStruct(t ir.Type, hasAtomics bool) ir.Type {
	members := w.SourceMembers(t)
	types := make([]ir.Value, len(members))
	for i, member := range members {
		types[i] = ir.Value(w.storedType(member.Type, member, hasAtomics))
	}
	if slices.Equal(types, w.Args(ir.Value(t))) {
		return t
	}
	stored := w.NewStruct(types...)
	w.Module.Name(ir.Value(stored), w.Index.NameOf(ir.Value(t)))
	for i, member := range members {
		w.NameMember(stored, i, member.Name)
	}
	for _, d := range slices.Collect(w.Index.Decorations(ir.Value(t))) {
		if d.Kind != spirv.DecorationRowMajor {
			d.Target = ir.Value(stored)
			w.Decorations = append(w.Decorations, d)
		}
	}
	return stored
}

func (w *writer) storedMatrix(t ir.Type, member ir.Member) ir.Type {
	scalar, lanes := w.Lanes(w.Part(t, 0))
	vectors := w.Parts(t)
	if member.IsRowMajor {
		vectors, lanes = lanes, vectors
	}
	_, width := w.KindOf(scalar)
	isWide := lanes == 2 && int(member.MatrixStride) == 4*width/8
	if isWide {
		lanes = 4
	} else if !member.IsRowMajor {
		return t
	}
	vector := w.Vector(scalar, lanes)
	return w.OtherType(spirv.OpTypeMatrix, ir.Value(vector), ir.Lit(vectors), ir.Flag(member.IsRowMajor))
}

func (w *writer) isTransposed(t ir.Type) bool {
	args := w.Args(ir.Value(t))
	return w.TypeOp(t) == spirv.OpTypeMatrix && len(args) > 2 && args[2] == ir.Flag(true)
}

// retypeAccess makes an instruction fit the new type of the variable that it accesses.
func (w *writer) retypeAccess(v ir.Value) ir.Value {
	op := w.Op(v)
	args := w.Args(v)
	isAccess := op == spirv.OpAccessChain || op == spirv.OpLoad || op == spirv.OpStore
	if !isAccess || !w.at(w.Root(args[0])).isRetyped {
		return v
	}
	switch pointer := args[0]; {
	case op == spirv.OpAccessChain:
		return w.part(pointer, args[1:]...)
	case op == spirv.OpLoad && !w.holds(pointer, w.TypeOf(v)) && !w.isUniformLoad(v):
		loaded := w.loadStored(pointer, w.TypeOf(v))
		if name := w.Index.NameOf(v); name != "" {
			w.Named(name, loaded)
		}
		return loaded
	case op == spirv.OpStore && !w.holds(pointer, w.TypeOf(args[1])):
		w.storeStored(pointer, args[1])
		return 0
	}
	return v
}

// part is Access for memory that may hold a transposed matrix. A column of one is nowhere in memory. A chain that takes
// only the column's index from the matrix stands for it, and is never written.
func (w *writer) part(pointer ir.Value, indices ...ir.Value) ir.Value {
	if w.isScatteredColumn(pointer) && len(indices) > 0 {
		column := w.Args(pointer)
		return w.Access(column[0], indices[0], column[1])
	}
	t := w.pointee(pointer)
	for i, index := range indices {
		if w.isTransposed(t) {
			return w.part(w.Access(w.Access(pointer, indices[:i]...), index), indices[i+1:]...)
		}
		member, _ := w.Known(index)
		t = w.Part(t, int(member))
	}
	return w.Access(pointer, indices...)
}

func (w *writer) isScatteredColumn(pointer ir.Value) bool {
	args := w.Args(pointer)
	return w.Op(pointer) == spirv.OpAccessChain && len(args) == 2 && w.isTransposed(w.pointee(args[0]))
}

// holds reports whether a pointer can be loaded from and stored to with values of type t.
func (w *writer) holds(pointer ir.Value, t ir.Type) bool {
	return w.pointee(pointer) == t && !w.isScatteredColumn(pointer)
}

// maxUnrolled is the longest array that is converted element by element, and not in a loop.
const maxUnrolled = 4

func (w *writer) isLongArray(t ir.Type) bool {
	return w.IsArray(t) && (w.Parts(t) == 0 || w.Parts(t) > maxUnrolled)
}

func (w *writer) eachIndex(array ir.Type, body func(i ir.Value)) {
	w.Count(w.Uint(0), w.Bitcast(w.U32(), w.ArrayOf(array).Length), w.Uint(1), func(i ir.Value) {
		body(w.Named("i", i))
	})
}

// isOnlyTransposed reports whether a stored type is the transpose of t, with no wider vectors.
func (w *writer) isOnlyTransposed(stored, t ir.Type) bool {
	return w.isTransposed(stored) && w.Parts(w.Part(stored, 0)) == w.Parts(t)
}

// loadStored returns a value of type t from memory that may be declared with another.
func (w *writer) loadStored(pointer ir.Value, t ir.Type) ir.Value {
	switch stored := w.pointee(pointer); {
	case w.holds(pointer, t):
		return w.Load(pointer)
	case w.isAtomic(stored):
		return w.Bitcast(t, w.Spell(ir.Unknown, "atomicLoad(&$0)", w.heldBy(pointer), pointer))
	case w.isOnlyTransposed(stored, t):
		return w.Emit(spirv.OpTranspose, t, w.Load(pointer))
	case w.TypeOp(stored) == spirv.OpTypeVector && !w.isScatteredColumn(pointer):
		return w.components(w.Load(pointer), 0, w.Parts(t))
	case w.isLongArray(t):
		elements := w.Named("elements", w.Var(t))
		w.eachIndex(t, func(i ir.Value) {
			w.Store(w.Access(elements, i), w.loadStored(w.Access(pointer, i), w.Part(t, 0)))
		})
		return w.Load(elements)
	}
	w.Poll()
	parts := make([]ir.Value, w.Parts(t))
	for i := range parts {
		parts[i] = w.loadStored(w.part(pointer, w.Uint(uint32(i))), w.Part(t, i))
	}
	return w.Construct(t, parts...)
}

// storeStored is the reverse of loadStored. It leaves the padding in a wider vector alone.
func (w *writer) storeStored(pointer, v ir.Value) {
	t := w.TypeOf(v)
	switch stored := w.pointee(pointer); {
	case w.holds(pointer, t):
		w.Store(pointer, v)
	case w.isAtomic(stored):
		w.Spell(ir.Unknown, "atomicStore(&$0, $1)", 0, pointer, w.Bitcast(w.heldBy(pointer), v))
	case w.isOnlyTransposed(stored, t):
		w.Store(pointer, w.Emit(spirv.OpTranspose, stored, v))
	case w.isLongArray(t):
		elements := w.Named("elements", w.Spill(v))
		w.eachIndex(t, func(i ir.Value) { w.storeStored(w.Access(pointer, i), w.Load(w.Access(elements, i))) })
	default:
		for i := range w.Parts(t) {
			w.storeStored(w.part(pointer, w.Uint(uint32(i))), w.Extract(v, i))
		}
	}
}

package wgsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// In SPIR-V an access is atomic, and in WGSL a type is. So a variable with atomic operations gets a type of its own, in
// which each scalar that they may reach is an atomic<u32> or an atomic<i32>:
//
//	buffer B { uint count; uvec2 bins[8]; };   =>   struct B { count: u32, bins: array<array<atomic<u32>, 2>, 8> }
//	atomicAdd(bins[i].x, 1);
//
// Every other access to those scalars becomes atomic too, and one to a whole that holds them is taken apart. A float is
// kept as its bits.

// atomicType returns the atomic twin of an integer type, which has one more operand.
func (w *writer) atomicType(t ir.Type) ir.Type {
	kind, _ := w.KindOf(t)
	return w.OtherType(spirv.OpTypeInt, ir.Lit(32), ir.Flag(kind == ir.Int), ir.Flag(true))
}

func (w *writer) isAtomic(t ir.Type) bool {
	return w.TypeOp(t) == spirv.OpTypeInt && len(w.Args(ir.Value(t))) > 2
}

// heldBy returns the type of the integer in the atomic that a pointer points to.
func (w *writer) heldBy(pointer ir.Value) ir.Type {
	kind, _ := w.KindOf(w.pointee(pointer))
	return w.Scalar(kind, 32)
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
		t := was
		if w.at(v).use&atomically != 0 || w.IsForWGSL {
			t = w.withAtomics(t, w.Index.Has(v, ir.DecorationAtomic))
		}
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

// withAtomics returns a type like t in which the members that are marked as atomic are so, or else all the scalars.
func (w *writer) withAtomics(t ir.Type, isMarked bool) ir.Type {
	switch op := w.TypeOp(t); {
	case w.IsArray(t):
		array := w.ArrayOf(t)
		return w.StridedArray(w.withAtomics(array.Element, isMarked), array.Length, array.Stride)
	case op == spirv.OpTypeStruct:
		if w.at(ir.Value(t)).atomicTwin == 0 {
			twin := w.structWithAtomics(t)
			w.at(ir.Value(t)).atomicTwin = twin
		}
		return w.at(ir.Value(t)).atomicTwin
	case !isMarked:
		return t
	}
	scalar, lanes := w.Lanes(t)
	if _, width := w.KindOf(scalar); width != 32 {
		w.checkScalar(scalar)
		w.Unsupported(0, "an atomic operation on a matrix or on floats of 16 bits")
	}
	if lanes == 1 {
		return w.atomicType(scalar)
	}
	const stride = 4
	return w.Array(w.atomicType(scalar), w.Uint(uint32(lanes)), stride)
}

func (w *writer) structWithAtomics(t ir.Type) ir.Type {
	members := w.Index.Members(nil, t)
	types := make([]ir.Value, len(members))
	for i, member := range members {
		types[i] = ir.Value(w.withAtomics(member.Type, member.IsAtomic))
	}
	if slices.Equal(types, w.Args(ir.Value(t))) {
		return t
	}
	twin := w.NewStruct(types...)
	w.Module.Name(ir.Value(twin), w.Index.NameOf(ir.Value(t)))
	for i, member := range members {
		w.NameMember(twin, i, member.Name)
	}
	for _, d := range slices.Collect(w.Index.Decorations(ir.Value(t))) {
		d.Target = ir.Value(twin)
		w.Decorations = append(w.Decorations, d)
	}
	return twin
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
		return w.Access(pointer, args[1:]...)
	case op == spirv.OpLoad && w.pointee(pointer) != w.TypeOf(v) && !w.isUniformLoad(v):
		return w.loadAtomics(pointer, w.TypeOf(v))
	case op == spirv.OpStore && w.pointee(pointer) != w.TypeOf(args[1]):
		w.storeAtomics(pointer, args[1])
		return 0
	}
	return v
}

// maxUnrolled is the longest array of atomics that is read or written element by element, and not in a loop.
const maxUnrolled = 4

func (w *writer) isLongArray(t ir.Type) bool {
	return w.IsArray(t) && (w.Parts(t) == 0 || w.Parts(t) > maxUnrolled)
}

func (w *writer) eachIndex(array ir.Type, body func(i ir.Value)) {
	w.Count(w.Uint(0), w.Bitcast(w.U32(), w.ArrayOf(array).Length), w.Uint(1), func(i ir.Value) {
		body(w.Named("i", i))
	})
}

// loadAtomics returns a value of type t from memory in which some of its scalars may be atomics.
func (w *writer) loadAtomics(pointer ir.Value, t ir.Type) ir.Value {
	switch stored := w.pointee(pointer); {
	case stored == t:
		return w.Load(pointer)
	case w.isAtomic(stored):
		return w.Bitcast(t, w.Spell(ir.Unknown, "atomicLoad(&$0)", w.heldBy(pointer), pointer))
	case w.isLongArray(t):
		elements := w.Named("elements", w.Var(t))
		w.eachIndex(t, func(i ir.Value) {
			w.Store(w.Access(elements, i), w.loadAtomics(w.Access(pointer, i), w.Part(t, 0)))
		})
		return w.Load(elements)
	}
	parts := make([]ir.Value, w.Parts(t))
	for i := range parts {
		parts[i] = w.loadAtomics(w.Access(pointer, w.Uint(uint32(i))), w.Part(t, i))
	}
	return w.Construct(t, parts...)
}

// storeAtomics is the reverse of loadAtomics.
func (w *writer) storeAtomics(pointer, v ir.Value) {
	t := w.TypeOf(v)
	switch stored := w.pointee(pointer); {
	case stored == t:
		w.Store(pointer, v)
	case w.isAtomic(stored):
		w.Spell(ir.Unknown, "atomicStore(&$0, $1)", 0, pointer, w.Bitcast(w.heldBy(pointer), v))
	case w.isLongArray(t):
		elements := w.Named("elements", w.Spill(v))
		w.eachIndex(t, func(i ir.Value) { w.storeAtomics(w.Access(pointer, i), w.Load(w.Access(elements, i))) })
	default:
		for i := range w.Parts(t) {
			w.storeAtomics(w.Access(pointer, w.Uint(uint32(i))), w.Extract(v, i))
		}
	}
}

// atomic raises an atomic operation. After the pointer come a scope and the semantics, and then its values.
func (w *writer) atomic(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	pointer := args[0]
	if !w.isAtomic(w.pointee(pointer)) {
		w.Unsupported(v, "an atomic operation on this kind of memory")
	}
	if semantics, _ := w.Known(args[2]); spirv.MemorySemantics(semantics)&ordering != 0 {
		w.Unsupported(v, "an atomic operation that acquires or releases")
	}
	held := w.heldBy(pointer)
	switch op {
	case spirv.OpAtomicLoad:
		return w.loadAtomics(pointer, t)
	case spirv.OpAtomicStore:
		w.storeAtomics(pointer, args[3])
		return 0
	case spirv.OpAtomicIIncrement, spirv.OpAtomicIDecrement:
		return w.Spell(ir.Unknown, atomicTemplate(op), t, pointer, w.Integer(t, 1))
	case spirv.OpAtomicCompareExchangeWeak:
		if w.TypeOp(t) == spirv.OpTypeStruct { // It comes from WGSL.
			return w.builtInStruct(v, "atomicCompareExchangeWeak(&$0, $5, $4)", "old_value", "exchanged")
		}
		return w.compareExchange(pointer, args[5], args[4])
	case spirv.OpAtomicCompareExchange:
		return w.compareExchange(pointer, args[5], args[4])
	}
	if combine := w.combinerOf(op, held); combine != 0 {
		return w.Bitcast(t, w.updateLoop(pointer, func(old ir.Value) ir.Value {
			return w.Bitcast(held, w.Apply(combine, w.Bitcast(t, old), args[3]))
		}))
	}
	return w.Bitcast(t, w.Spell(ir.Unknown, atomicTemplate(op), held, pointer, w.Bitcast(held, args[3])))
}

func atomicTemplate(op spirv.Op) string {
	switch op {
	case spirv.OpAtomicIAdd, spirv.OpAtomicIIncrement:
		return "atomicAdd(&$0, $1)"
	case spirv.OpAtomicISub, spirv.OpAtomicIDecrement:
		return "atomicSub(&$0, $1)"
	case spirv.OpAtomicSMin, spirv.OpAtomicUMin:
		return "atomicMin(&$0, $1)"
	case spirv.OpAtomicSMax, spirv.OpAtomicUMax:
		return "atomicMax(&$0, $1)"
	case spirv.OpAtomicAnd:
		return "atomicAnd(&$0, $1)"
	case spirv.OpAtomicOr:
		return "atomicOr(&$0, $1)"
	case spirv.OpAtomicXor:
		return "atomicXor(&$0, $1)"
	}
	return "atomicExchange(&$0, $1)"
}

// combinerOf returns the operation that an atomic one does, if WGSL lacks it for the type that is held. Otherwise it
// returns 0.
func (w *writer) combinerOf(op spirv.Op, held ir.Type) spirv.Op {
	isSigned := held == w.I32()
	switch {
	case op == spirv.OpAtomicFAddEXT:
		return spirv.OpFAdd
	case op == spirv.OpAtomicFMinEXT:
		return spirv.GLSLNMin
	case op == spirv.OpAtomicFMaxEXT:
		return spirv.GLSLNMax
	case op == spirv.OpAtomicSMin && !isSigned:
		return spirv.GLSLSMin
	case op == spirv.OpAtomicSMax && !isSigned:
		return spirv.GLSLSMax
	case op == spirv.OpAtomicUMin && isSigned:
		return spirv.GLSLUMin
	case op == spirv.OpAtomicUMax && isSigned:
		return spirv.GLSLUMax
	}
	return 0
}

// tryExchange adds one attempt to compare and exchange, and returns what it found and whether it succeeded.
func (w *writer) tryExchange(pointer, expected, desired ir.Value) (found, hasExchanged ir.Value) {
	held := w.heldBy(pointer)
	pair := w.NewStruct(ir.Value(held), ir.Value(w.Bool()))
	attempt := w.Spell(ir.Unknown, "atomicCompareExchangeWeak(&$0, $1, $2)", pair, pointer, expected, desired)
	w.Named("attempt", attempt)
	w.NameMember(pair, 0, "old_value")
	w.NameMember(pair, 1, "exchanged")
	return w.Extract(attempt, 0), w.Extract(attempt, 1)
}

// compareExchange tries until it succeeds or finds another value, since WGSL's may fail for no reason.
func (w *writer) compareExchange(pointer, expected, desired ir.Value) ir.Value {
	loop := w.Loop()
	found, hasExchanged := w.tryExchange(pointer, expected, desired)
	differs := w.Compare(spirv.OpINotEqual, found, expected)
	w.BreakIf(loop, w.Apply(spirv.OpLogicalOr, hasExchanged, differs), true, found)
	w.End()
	return w.Named("found", w.Param(w.heldBy(pointer)))
}

// updateLoop exchanges an atomic for what update makes of it, until nothing has come between. It returns the old value.
func (w *writer) updateLoop(pointer ir.Value, update func(old ir.Value) ir.Value) ir.Value {
	held := w.heldBy(pointer)
	loop := w.Loop(w.loadAtomics(pointer, held))
	expected := w.Named("expected", w.Param(held))
	found, hasExchanged := w.tryExchange(pointer, expected, update(expected))
	w.BreakIf(loop, hasExchanged, true, expected)
	w.Continuing()
	w.Do(ir.OpRepeat, loop, found)
	w.End()
	return w.Param(held)
}

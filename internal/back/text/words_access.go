package text

import (
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Scalars and vectors in a buffer of words are read and written where the access stands. A matrix, an array or a
// structure gets a function, an accessor, that takes its offset. Nothing writes padding, and what is smaller than a
// word is written atomically, since another invocation may write the rest of that word.

// An accessor tells one such function from another.
type accessor struct {
	variable  ir.Value
	placement placement
	value     ir.Type
	alignment uint32
	isStore   bool
}

// maxUnrolledAccess is the longest array that an accessor takes element by element, and not in a loop.
const maxUnrolledAccess = 4

func (r *wordRewriter) isStorage(a address) bool {
	return r.ClassOf(a.variable) == spirv.StorageClassStorageBuffer
}

func (r *wordRewriter) isBytes(a address) bool { return r.bytes != nil && r.isStorage(a) }

// isAligned reports whether an address is known to be a multiple of a power of two.
func (a address) isAligned(n uint32) bool { return (a.alignment|a.constant)%n == 0 }

func (a address) plus(bytes int) address {
	a.constant += uint32(bytes)
	return a
}

// wordsIn returns how many whole words the scalar or vector at an address is, or 0 if it is not up to four in a row.
func (r *wordRewriter) wordsIn(a address) int {
	_, lanes := r.Lanes(a.t)
	width := r.scalarSize(a.t)
	size := uint32(lanes) * width
	isSplit := a.laneStride != 0 || lanes > 1 && width > wordSize
	if isSplit || size%wordSize != 0 || !a.isAligned(wordSize) {
		return 0
	}
	return int(size / wordSize)
}

func (r *wordRewriter) isAggregate(t ir.Type) bool {
	return !r.isScalar(t) && r.TypeOp(t) != spirv.OpTypeVector
}

// load returns what lies at an address, as a value of type t.
func (r *wordRewriter) load(a address, t ir.Type) ir.Value {
	switch {
	case r.isAggregate(t):
		return r.callAccessor(a, t, 0)
	case r.wordsIn(a) > 0:
		return r.Bitcast(t, r.loadWords(a, r.wordsIn(a)))
	case r.isNarrowRun(a):
		return r.loadNarrowRun(a)
	case !r.isScalar(t):
		return r.loadParts(a, t)
	}

	word := r.loadWords(a, 1)
	if shift := r.bitInWord(a); shift != r.Uint(0) {
		word = r.Apply(spirv.OpShiftRightLogical, word, shift)
	}
	if kind, _ := r.KindOf(t); kind == ir.Float { // A language that has halves may have no integers of their width.
		return r.Extract(r.Bitcast(r.Vector(t, int(wordSize/r.scalarSize(t))), word), 0)
	}
	return r.Resize(t, word, false)
}

// isNarrowRun reports whether halves lie in a row at an address, at a place in their words that is known.
func (r *wordRewriter) isNarrowRun(a address) bool {
	kind, width := r.KindOf(a.t)
	_, lanes := r.Lanes(a.t)
	isHalves := kind == ir.Float && width == 16 && a.laneStride == 0
	return isHalves && a.alignment >= wordSize && int(a.constant%wordSize/2)+lanes <= 4
}

// loadNarrowRun loads the words that hold such a row, and picks it out of them.
func (r *wordRewriter) loadNarrowRun(a address) ir.Value {
	scalar, lanes := r.Lanes(a.t)
	first := int(a.constant % wordSize / 2)
	count := (first + lanes + 1) / 2
	halves := r.Bitcast(r.Vector(scalar, 2*count), r.loadWords(a, count))
	return r.Swizzle(halves, []int{0, 1, 2, 3}[first:first+lanes]...)
}

func (r *wordRewriter) loadParts(a address, t ir.Type) ir.Value {
	if r.isLong(t) {
		result := r.Var(t)
		r.Module.Name(result, "result")
		r.eachElement(t, func(i ir.Value) { r.Store(r.Access(result, i), r.load(r.step(a, i), r.Part(t, 0))) })
		return r.Load(result)
	}
	parts := make([]ir.Value, r.Parts(t))
	for i := range parts {
		parts[i] = r.load(r.step(a, r.Uint(uint32(i))), r.Part(t, i))
	}
	return r.Construct(t, parts...)
}

func (r *wordRewriter) isLong(t ir.Type) bool {
	return r.IsArray(t) && (r.Parts(t) == 0 || r.Parts(t) > maxUnrolledAccess)
}

func (r *wordRewriter) eachElement(array ir.Type, body func(i ir.Value)) {
	r.Count(r.Uint(0), r.Bitcast(r.U32(), r.ArrayOf(array).Length), r.Uint(1), func(i ir.Value) {
		r.Module.Name(i, "i")
		body(i)
	})
}

// bitInWord returns at which bit of its word an address is.
func (r *wordRewriter) bitInWord(a address) ir.Value {
	if a.alignment >= wordSize {
		return r.Uint(a.constant % wordSize * 8)
	}
	return r.Apply(spirv.OpIMul, r.Apply(spirv.OpUMod, r.offset(a, 1), r.Uint(wordSize)), r.Uint(8))
}

// wordOffset returns the offset in bytes of the word that an address is in.
func (r *wordRewriter) wordOffset(a address) ir.Value {
	if a.alignment < wordSize {
		return r.Apply(spirv.OpBitwiseAnd, r.offset(a, 1), r.Uint(^uint32(wordSize-1)))
	}
	a.constant &^= wordSize - 1
	return r.offset(a, 1)
}

// word returns a pointer to the word that an address is in.
func (r *wordRewriter) word(a address) ir.Value {
	if r.isStorage(a) {
		return r.buffer(a, r.Uint(0), r.offset(a, wordSize))
	}
	lane := r.Uint(a.constant % rowSize / wordSize)
	if a.alignment < rowSize {
		lane = r.Apply(spirv.OpUMod, r.offset(a, wordSize), r.Uint(4))
	}
	return r.buffer(a, r.Uint(0), r.offset(a, rowSize), lane)
}

// loadWords returns some words, from the one that an address is in.
func (r *wordRewriter) loadWords(a address, count int) ir.Value {
	first := int(a.constant % rowSize / wordSize)
	isInOneRow := !r.isStorage(a) && a.alignment == rowSize && first+count <= 4
	switch {
	case r.isBytes(a):
		return r.bytes.LoadWords(r.buffer(a), r.wordOffset(a), count)
	case count == 1:
		return r.Load(r.word(a))
	case isInOneRow:
		row := r.Load(r.buffer(a, r.Uint(0), r.offset(a, rowSize)))
		return r.Swizzle(row, []int{0, 1, 2, 3}[first:first+count]...)
	}
	var words [4]ir.Value
	for i := range count {
		words[i] = r.Load(r.word(a.plus(i * wordSize)))
	}
	return r.Construct(r.Vector(r.U32(), count), words[:count]...)
}

func (r *wordRewriter) store(a address, v ir.Value) {
	t := r.TypeOf(v)
	switch {
	case r.isAggregate(t):
		r.callAccessor(a, t, v)
	case r.wordsIn(a) > 0:
		r.storeWords(a, r.Bitcast(r.Vector(r.U32(), r.wordsIn(a)), v))
	case r.isScalar(t):
		r.callAccessor(a, t, v)
	default:
		r.storeParts(a, v)
	}
}

func (r *wordRewriter) storeParts(a address, v ir.Value) {
	t := r.TypeOf(v)
	switch {
	case r.isScalar(t):
		r.storeInWord(a, v)
	case r.isLong(t):
		elements := r.Spill(v)
		r.Module.Name(elements, "elements")
		r.eachElement(t, func(i ir.Value) { r.store(r.step(a, i), r.Load(r.Access(elements, i))) })
	default:
		for i := range r.Parts(t) {
			r.store(r.step(a, r.Uint(uint32(i))), r.Extract(v, i))
		}
	}
}

func (r *wordRewriter) storeWords(a address, words ir.Value) {
	_, count := r.Lanes(r.TypeOf(words))
	switch {
	case r.isBytes(a):
		r.bytes.StoreWords(r.buffer(a), r.wordOffset(a), words)
	case count == 1:
		r.Store(r.word(a), words)
	default:
		for i := range count {
			r.Store(r.word(a.plus(i*wordSize)), r.Extract(words, i))
		}
	}
}

// storeInWord writes a scalar that is smaller than a word. It swaps in the whole word, so that of two stores to one
// place one wins. A fragment's helpers might never finish that, so there it clears the bits and then sets them.
func (r *wordRewriter) storeInWord(a address, v ir.Value) {
	t := r.TypeOf(v)
	size := r.scalarSize(t)
	var bits ir.Value
	if kind, _ := r.KindOf(t); kind == ir.Float {
		lanes := slices.Repeat([]ir.Value{r.Zero(t)}, int(wordSize/size))
		lanes[0] = v
		bits = r.Bitcast(r.U32(), r.Construct(r.Vector(t, len(lanes)), lanes...))
	} else {
		bits = r.Resize(r.U32(), v, false)
	}
	mask := r.Uint(1<<(8*size) - 1)
	if shift := r.bitInWord(a); shift != r.Uint(0) {
		r.Module.Name(shift, "shift")
		bits = r.Apply(spirv.OpShiftLeftLogical, bits, shift)
		mask = r.Apply(spirv.OpShiftLeftLogical, mask, shift)
	}
	word := r.atomicPointer(a, r.U32())
	scope := r.Uint(uint32(spirv.ScopeDevice))
	relaxed := r.Uint(uint32(spirv.MemorySemanticsRelaxed))
	kept := r.FoldOrEmit(spirv.OpNot, r.U32(), mask)
	if r.helperTest() != nil {
		r.Emit(spirv.OpAtomicAnd, r.U32(), word, scope, relaxed, kept)
		r.Emit(spirv.OpAtomicOr, r.U32(), word, scope, relaxed, bits)
		return
	}
	r.Named("bits", bits)
	r.SwapLoop(word, scope, relaxed, func(old ir.Value) ir.Value {
		return r.Apply(spirv.OpBitwiseOr, r.Apply(spirv.OpBitwiseAnd, r.Named("word", old), kept), bits)
	}, nil)
}

// callAccessor stores a value, or loads one of type t if there is none.
func (r *wordRewriter) callAccessor(a address, t ir.Type, value ir.Value) ir.Value {
	key := accessor{variable: a.variable, placement: a.placement, value: t, alignment: 1, isStore: value != 0}
	name := "offset"
	switch {
	case !r.isStorage(a) && a.isAligned(rowSize):
		key.alignment = rowSize
		name = "row"
	case a.isAligned(wordSize) && r.isAggregate(t):
		key.alignment = wordSize
	}
	unit := key.alignment
	if r.isBytes(a) {
		unit = 1
	}

	args := make([]ir.Value, 1, len(a.descriptors)+3)
	for _, index := range a.descriptors {
		args = append(args, r.Resize(r.U32(), index, false))
	}
	args = append(args, r.offset(a, unit))
	result := t
	if key.isStore {
		args = append(args, value)
		result = r.Void()
	}
	if r.accessors[key] == 0 {
		names := append(slices.Repeat([]string{"descriptor"}, len(a.descriptors)), name, "value")
		r.accessors[key] = r.newAccessor(key, unit, result, args[1:], names)
	}
	args[0] = r.accessors[key]
	return r.Emit(spirv.OpFunctionCall, result, args...)
}

// newAccessor adds a function that takes the indices of a descriptor, an offset in units, and any value to store.
func (r *wordRewriter) newAccessor(
	key accessor, unit uint32, result ir.Type, args []ir.Value, names []string,
) ir.Value {
	descriptors := len(names) - 2
	if len(args) > maxHelperParams {
		r.Unsupported(0, "an array of buffers with %d dimensions", descriptors)
	}
	verb := "load_"
	if key.isStore {
		verb = "store_"
	}
	function := helperKey{name: verb + r.Index.NameOf(key.variable) + "_" + r.noun(key.value), result: result}
	for i, arg := range args {
		function.params[i] = r.TypeOf(arg)
	}
	return r.newHelper(function, names, func(params []ir.Value) ir.Value {
		a := address{
			variable:    key.variable,
			descriptors: params[:descriptors],
			terms:       []term{{index: params[descriptors], stride: unit}},
			alignment:   key.alignment,
			placement:   key.placement,
		}
		for _, index := range a.descriptors {
			r.Inst(index).Flags |= ir.NonUniform
		}
		if key.isStore {
			r.storeParts(a, params[descriptors+1])
			return 0
		}
		return r.loadParts(a, key.value)
	})
}

// noun returns a word for a type, to name an accessor after.
func (r *wordRewriter) noun(t ir.Type) string {
	switch {
	case r.IsArray(t):
		return "array"
	case r.TypeOp(t) == spirv.OpTypeMatrix:
		return "mat" + strconv.Itoa(r.Parts(t)) + "x" + strconv.Itoa(r.Parts(r.Part(t, 0)))
	case r.isScalar(t):
		return strconv.Itoa(int(8*r.scalarSize(t))) + "bits"
	}
	return legalName(r.Index.NameOf(ir.Value(t)), "struct")
}

// atomicPointer returns a pointer for an atomic operation on an integer of type t. In an array it points to a u32.
func (r *wordRewriter) atomicPointer(a address, t ir.Type) ir.Value {
	if r.isBytes(a) {
		return r.bytes.AtomicPointer(r.buffer(a), r.wordOffset(a), t)
	}
	block := r.Element(r.pointee(r.TypeOf(a.variable)))
	if !r.Index.Member(block, 0).IsAtomic {
		r.DecorateMember(block, 0, ir.DecorationAtomic, 0)
	}
	return r.word(a)
}

// atomic replaces an atomic operation by one on integers. What the word's type cannot do becomes a loop of swaps.
func (r *wordRewriter) atomic(v ir.Value, a address) {
	op := r.Op(v)
	kind, width := r.KindOf(a.t)
	isTyped := r.isBytes(a) && kind != ir.Float
	if width != 32 && (!isTyped || width != 64) {
		r.Unsupported(v, "an atomic operation on %d bits in a buffer of this layout", width)
	}
	args := slices.Clone(r.Args(v))
	if isTyped {
		pointer := r.atomicPointer(a, a.t) // This may move the operands.
		r.Args(v)[0] = pointer
		r.keep(v)
		return
	}

	args[0] = r.atomicPointer(a, r.U32())
	var old ir.Value
	if update := swappedOperation(op); update != 0 {
		old = r.SwapLoop(args[0], args[1], args[2], func(word ir.Value) ir.Value {
			return r.Bitcast(r.U32(), r.Apply(update, r.Bitcast(a.t, word), args[3]))
		}, r.helperTest())
	} else {
		for i := 3; i < len(args); i++ {
			args[i] = r.Bitcast(r.U32(), args[i])
		}
		if op == spirv.OpAtomicStore {
			r.Emit(op, 0, args...)
			return
		}
		old = r.Emit(op, r.U32(), args...)
	}
	r.replace(v, r.Bitcast(a.t, old))
}

// swappedOperation returns what an atomic operation computes, if no operation on unsigned integers does the same.
func swappedOperation(op spirv.Op) spirv.Op {
	switch op {
	case spirv.OpAtomicSMin:
		return spirv.GLSLSMin
	case spirv.OpAtomicSMax:
		return spirv.GLSLSMax
	case spirv.OpAtomicFAddEXT:
		return spirv.OpFAdd
	case spirv.OpAtomicFMinEXT:
		return spirv.GLSLFMin
	case spirv.OpAtomicFMaxEXT:
		return spirv.GLSLFMax
	}
	return 0
}

// helperTest returns what SwapLoop takes to tell a helper invocation, or nil if the module has no fragment shader.
func (w *Writer) helperTest() func() ir.Value {
	isFragment := func(entry ir.Entry) bool { return entry.Model == spirv.ExecutionModelFragment }
	if !slices.ContainsFunc(w.Entries, isFragment) {
		return nil
	}
	return func() ir.Value { return w.Emit(spirv.OpIsHelperInvocationEXT, w.Bool()) }
}

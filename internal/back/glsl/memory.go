package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (w *writer) memory(v ir.Value) ir.Value {
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpAccessChain:
		return w.accessChain(v)
	case spirv.OpLoad:
		if w.Job.WantsPlainUniforms && w.isPlainUniform(w.Origin(args[0])) {
			return w.loadPlainUniform(v)
		}
		return w.load(v)
	case spirv.OpStore:
		return w.store(v)
	case spirv.OpArrayLength:
		return w.Spell(ir.Pure, "$t($0.length())", w.TypeOf(v), w.Access(args[0], w.Uint(args[1].Lit())))
	case spirv.OpImageTexelPointer: // The atomic operation spells its parts.
		return w.As(v, "$0")
	}
	return w.Common(v)
}

// pathOf returns the pointer that access chains lead from to another, and all their indices.
func (w *writer) pathOf(pointer ir.Value) (root ir.Value, indices []ir.Value) {
	for w.Op(pointer) == spirv.OpAccessChain {
		indices = slices.Concat(w.Args(pointer)[1:], indices)
		pointer = w.Args(pointer)[0]
	}
	return pointer, indices
}

func (w *writer) accessChain(v ir.Value) ir.Value {
	args := w.Args(v)
	t := w.pointee(args[0])
	for i, index := range args[1:] {
		if w.TypeOp(t) != spirv.OpTypeStruct {
			w.setOperand(v, 1+i, w.index(t, index))
		}
		t = w.Part(t, w.indexOf(index))
	}
	if to := w.redirect(v); to != 0 {
		return to
	}
	args = w.Args(v)
	if w.dialect.isES && !w.IsConstant(args[1]) && !w.IsSpecConstant(args[1]) {
		w.checkIndexingInES(args[0])
	}
	if w.isDescriptorArray(args[0]) && !w.IsConstant(args[1]) {
		w.need(&resourceIndexing)
		if w.noted(args[0], isIndexedFreely) {
			w.needVulkan("an index of resources that is not uniform", "GL_EXT_nonuniform_qualifier")
			index := w.Spell(ir.Pure, "nonuniformEXT($0)", w.TypeOf(args[1]), args[1])
			w.AlwaysNest(index)
			w.setOperand(v, 1, index)
		}
	}
	return v
}

// checkIndexingInES refuses a computed index into the arrays for which no extension of ES allows one.
func (w *writer) checkIndexingInES(array ir.Value) {
	if w.Op(array) != spirv.OpVariable || !w.IsArray(w.pointee(array)) {
		return
	}
	switch class := w.ClassOf(array); {
	case class == spirv.StorageClassStorageBuffer:
		w.Unsupported(0, "a computed index into an array of storage buffers")
	case w.isStorageImage(w.Element(w.pointee(array))):
		w.Unsupported(0, "a computed index into an array of storage images")
	case class == spirv.StorageClassOutput && w.stage == spirv.Fragment && !w.ports.byPointer[array].builtIn.isSet:
		w.Unsupported(0, "a computed index into an array of a fragment's outputs")
	}
}

// index returns what GLSL takes as an index into a type. One that is out of range is only undefined at run time, but
// an error as a constant, which the optimizer can make of it in code that never runs.
func (w *writer) index(into ir.Type, index ir.Value) ir.Value {
	n, isKnown := w.Known(index)
	count := w.Parts(into)
	switch _, width := w.KindOf(w.TypeOf(index)); {
	case isKnown && count > 0 && n >= uint64(count):
		return w.Uint(uint32(count - 1))
	case isKnown && n > ir.MaxLiteral:
		return w.Uint(0)
	case width == 64 && w.asksFor(spirv.CapabilityShader64BitIndexingEXT):
		w.Unsupported(0, "an index of 64 bits")
	case width != 32 && !isKnown:
		return w.Resize(w.U32(), index, false)
	}
	return index
}

func (w *writer) isDescriptorArray(v ir.Value) bool {
	if w.Op(v) != spirv.OpVariable || !w.IsArray(w.pointee(v)) {
		return false
	}
	switch w.ClassOf(v) {
	case spirv.StorageClassUniform, spirv.StorageClassStorageBuffer:
		return true
	case spirv.StorageClassUniformConstant:
		return w.isOpaque(w.Element(w.pointee(v)))
	}
	return false
}

// findFreeIndexing notes the arrays of descriptors whose index is anywhere marked as not uniform. The mark may be on
// the index, the pointer or what is loaded. All computed indices into such an array get the qualifier.
func (w *writer) findFreeIndexing() {
	isMarked := func(v ir.Value) bool { return !v.IsLit() && w.Inst(v).Flags&ir.NonUniform != 0 }
	for _, f := range w.Funcs {
		for _, v := range f.Body {
			isChain := w.Op(v) == spirv.OpAccessChain
			if !isMarked(v) && (!isChain || !isMarked(w.Args(v)[1])) {
				continue
			}
			for _, a := range w.Args(v) {
				if !a.IsLit() && w.isDescriptorArray(w.Origin(a)) {
					w.note(w.Origin(a), isIndexedFreely)
				}
			}
		}
	}
}

// isBlock reports whether a type is that of an interface block, or of an array of them.
func (w *writer) isBlock(t ir.Type) bool {
	t = w.Element(t)
	return w.TypeOp(t) == spirv.OpTypeStruct && w.Index.Has(ir.Value(t), spirv.DecorationBlock)
}

// isScattered reports whether what a pointer points to is no value in the text, so that only its parts can be accessed.
func (w *writer) isScattered(pointer ir.Value) bool {
	switch w.ClassOf(pointer) {
	case spirv.StorageClassFunction, spirv.StorageClassPrivate:
		return false
	case spirv.StorageClassInput, spirv.StorageClassOutput:
		return w.isScatteredPort(pointer)
	}
	return w.isBlock(w.pointee(pointer)) && w.endsAtBlock(pointer)
}

// endsAtBlock tells a pointer to a buffer from one to a member that has the type of another buffer.
func (w *writer) endsAtBlock(pointer ir.Value) bool {
	for w.Op(pointer) == spirv.OpAccessChain {
		args := w.Args(pointer)
		t := w.pointee(args[0])
		for range args[1:] {
			if !w.IsArray(t) {
				return false
			}
			t = w.Part(t, 0)
		}
		pointer = args[0]
	}
	return true
}

func (w *writer) load(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	pointer := w.Args(v)[0]
	w.noteVolatile(v)
	switch {
	case w.isScattered(pointer):
		parts := make([]ir.Value, w.partCount(t))
		for i := range parts {
			parts[i] = w.Load(w.Access(pointer, w.Uint(uint32(i))))
		}
		return w.Construct(t, parts...)
	case w.Job.IsOptimized && w.hasSpecializedLength(t):
		return w.loadSpecialized(pointer)
	case w.builtInKind(pointer) != ir.NotScalar:
		return w.As(v, "$t($0)")
	}
	return v
}

// hasSpecializedLength reports whether a type is an array that Vulkan GLSL can pass to a function, but cannot assign.
func (w *writer) hasSpecializedLength(t ir.Type) bool {
	for ; w.dialect.isVulkan && w.TypeOp(t) == spirv.OpTypeArray; t = w.Part(t, 0) {
		if w.IsSpecConstant(w.ArrayOf(t).Length) {
			return true
		}
	}
	return false
}

// loadSpecialized copies such an array to a variable that nothing changes, so that the value needs no name of its own.
// Only the optimizer keeps one for later.
func (w *writer) loadSpecialized(pointer ir.Value) ir.Value {
	t := w.pointee(pointer)
	read := func(from ir.Value) ir.Value {
		value := w.Spell(ir.Reads, "$0", t, from)
		w.AlwaysNest(value)
		return value
	}
	copied := w.Named("elements", w.Var(t))
	w.Store(copied, read(pointer))
	return read(copied)
}

func (w *writer) partCount(t ir.Type) int {
	if w.Parts(t) == 0 {
		w.Unsupported(0, "a copy of a whole array of blocks whose length is not a constant")
	}
	return w.Parts(t)
}

// noteVolatile makes shared memory or a buffer reference volatile, where the IR says that only of the accesses.
func (w *writer) noteVolatile(access ir.Value) {
	if w.Inst(access).Flags&ir.Volatile == 0 {
		return
	}
	target := w.Root(w.Args(access)[0])
	switch w.ClassOf(target) {
	case spirv.StorageClassWorkgroup:
	case spirv.StorageClassPhysicalStorageBuffer:
		target = ir.Value(w.pointee(target))
	default:
		return
	}
	if !w.Index.Has(target, spirv.DecorationVolatile) {
		w.Decorate(target, spirv.DecorationVolatile, 0)
	}
}

func (w *writer) store(v ir.Value) ir.Value {
	args := w.Args(v)
	pointer := args[0]
	value := args[1]
	w.noteVolatile(v)
	t := w.pointee(pointer)
	isAssignable := !w.hasSpecializedLength(t) || w.Op(value) == spirv.OpFunctionParameter && !w.Job.IsOptimized
	hasGaps := w.isScattered(pointer) || w.holdsPadding(t)
	if hasGaps || w.isLongZero(value) || !isAssignable {
		w.storeParts(pointer, value)
		return 0
	}
	if w.stage == spirv.TessControl {
		w.checkOwnVertex(pointer)
	}
	if kind := w.builtInKind(pointer); kind != ir.NotScalar {
		w.setOperand(v, 1, w.Cast(value, kind))
	}
	return v
}

// maxListedParts is the longest array that is stored, or given its zeros, without a loop.
const maxListedParts = 8

// isLongZero reports whether v is a zero that GLSL could only write as a long list.
func (w *writer) isLongZero(v ir.Value) bool {
	return w.Op(v) == spirv.OpConstantNull && w.holdsLongArray(w.TypeOf(v))
}

func (w *writer) holdsLongArray(t ir.Type) bool {
	holds, ok := w.buffers.holdsLongArray[t]
	switch {
	case ok:
		return holds
	case w.IsArray(t):
		holds = w.Parts(t) == 0 || w.Parts(t) > maxListedParts || w.holdsLongArray(w.Part(t, 0))
	case w.TypeOp(t) == spirv.OpTypeStruct:
		holds = slices.ContainsFunc(w.Args(ir.Value(t)), func(m ir.Value) bool { return w.holdsLongArray(ir.Type(m)) })
	}
	w.buffers.holdsLongArray[t] = holds
	return holds
}

// storeParts stores a structure member by member, which leaves its padding alone, or an array element by element.
func (w *writer) storeParts(pointer, value ir.Value) {
	t := w.pointee(pointer)
	if w.Op(value) == spirv.OpFunctionCall && w.buffers.copiers[w.Args(value)[0]] {
		value = w.Args(value)[1]
	}
	isLong := w.IsArray(t) && (w.Parts(t) == 0 || w.Parts(t) > maxListedParts)
	if !isLong && !w.hasSpecializedLength(t) || w.isScattered(pointer) {
		for i := range w.partCount(t) {
			w.Store(w.Access(pointer, w.Uint(uint32(i))), w.Relayout(w.Part(t, i), w.Extract(value, i)))
		}
		return
	}

	element := w.Part(t, 0)
	if w.Op(value) == spirv.OpLoad && w.hasSpecializedLength(t) {
		w.AlwaysNest(value) // The front end stores it at once.
	}
	w.Count(w.Uint(0), w.Bitcast(w.U32(), w.ArrayOf(t).Length), w.Uint(1), func(i ir.Value) {
		w.Module.Name(i, "i")
		part := w.Zero(element)
		if w.Op(value) != spirv.OpConstantNull {
			part = w.Spell(ir.Pure, "$0[$1]", w.Part(w.TypeOf(value), 0), value, i)
			w.AlwaysNest(part)
			part = w.Relayout(element, part)
		}
		w.Store(w.Access(pointer, i), part)
	})
}

// moveInitializers turns into stores at the start of main those that GLSL cannot write in a declaration.
func (w *writer) moveInitializers() {
	f := w.Func(w.entry.Func)
	w.Start(w.Module, f)
	body := w.Cut(0)
	for _, v := range slices.Concat(w.variables, w.ports.order) {
		initializer := w.Args(v)
		if len(initializer) == 0 || w.ClassOf(v) == spirv.StorageClassWorkgroup {
			continue
		}
		if w.isPort(v) || w.isLongZero(initializer[0]) {
			w.Store(v, initializer[0])
			w.SetArgs(v)
		}
	}
	w.Paste(body)
}

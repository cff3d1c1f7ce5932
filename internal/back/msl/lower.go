package msl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Some operations need in Metal what only an entry point is given: the length of a buffer, the lane of the invocation,
// or the place of the fragment. Lowering makes those variables, so that they are passed down like any other.

// A lowerer has the variables that it has made.
type lowerer struct {
	*writer
	lengths  map[ir.Value]ir.Value // by buffer
	builtIns map[spirv.BuiltIn]ir.Value
	places   map[ir.Value]ir.Type // nil if the module has no buffer references
}

func (w *writer) lowerFunctions(funcs []*ir.Func) {
	l := lowerer{writer: w, lengths: map[ir.Value]ir.Value{}, builtIns: map[spirv.BuiltIn]ir.Value{}}
	for v := range ir.Value(w.Len()) {
		if w.Op(v) == spirv.OpTypePointer && w.Args(v)[0] == ir.Lit(spirv.StorageClassPhysicalStorageBuffer) {
			l.places = map[ir.Value]ir.Type{}
			break
		}
	}
	for _, f := range funcs {
		if w.Uses(spirv.OpMemoryBarrier) {
			w.mergeBarriers(f)
		}
		if l.places != nil || slices.ContainsFunc(f.Body, l.needsLowering) {
			w.edit(f, l.lower)
		}
	}
}

// edit calls change for each instruction of a function. That may add others before it, and may change it in place.
func (w *writer) edit(f *ir.Func, change func(v ir.Value)) {
	w.Start(w.Module, f)
	for _, v := range w.Cut(0) {
		w.At = w.Pos(v)
		change(v)
		f.Body = append(f.Body, v)
	}
}

// become makes an instruction a copy of another value.
func (w *writer) become(v, value ir.Value) {
	w.Inst(v).Op = spirv.OpCopyObject
	w.SetArgs(v, value)
}

func (l *lowerer) needsLowering(v ir.Value) bool {
	op := l.Op(v)
	return op == spirv.OpArrayLength || op == spirv.OpImageRead || op == spirv.OpCopyLogical || l.needsLane(v)
}

func (l *lowerer) lower(v ir.Value) {
	switch op := l.Op(v); {
	case op == spirv.OpArrayLength:
		l.become(v, l.convert(l.TypeOf(v), l.arrayLength(v)))
	case op == spirv.OpImageRead && l.Image(l.TypeOf(l.Args(v)[0])).Dim == spirv.DimSubpassData:
		position := l.builtIn(spirv.BuiltInFragCoord, l.Vector(l.F32(), 4), "position")
		pixel := l.Emit(spirv.OpConvertFToU, l.Vector(l.U32(), 2), l.Swizzle(position, 0, 1))
		l.Args(v)[1] = pixel
	case op == spirv.OpCopyLogical:
		l.nameStored(l.TypeOf(v))
		l.nameStored(l.TypeOf(l.Args(v)[0]))
	case l.needsLane(v):
		lane := l.builtIn(spirv.BuiltInSubgroupLocalInvocationId, l.U32(), "lane")
		l.SetArgs(v, append(l.Args(v), lane)...)
	case l.places != nil:
		l.lowerReferences(v, l.places)
	}
}

// nameStored leaves a structure's name to its values, where the text needs another type for it in a buffer.
func (l *lowerer) nameStored(t ir.Type) {
	const suffix = "_stored"
	t = l.Element(t)
	name := l.Index.NameOf(ir.Value(t))
	if l.layouts[t].Members == nil || l.Declared(t) != t || strings.HasSuffix(name, suffix) {
		return
	}
	l.Module.Name(ir.Value(t), name+suffix)
	for i := range l.Parts(t) {
		l.nameStored(l.Part(t, i))
	}
}

// builtIn loads an input, from a variable of its own.
func (l *lowerer) builtIn(which spirv.BuiltIn, t ir.Type, name string) ir.Value {
	if l.builtIns[which] == 0 {
		l.builtIns[which] = l.NewVariable(spirv.StorageClassInput, t, 0, l.At)
		l.Module.Name(l.builtIns[which], name)
		l.Decorate(l.builtIns[which], spirv.DecorationBuiltIn, uint32(which))
	}
	return l.Load(l.builtIns[which])
}

// arrayLength loads the length of the array that ends a buffer, which the entry point works out from a table.
func (l *lowerer) arrayLength(v ir.Value) ir.Value {
	pointer := l.Args(v)[0]
	buffer := l.Root(pointer)
	if l.Op(buffer) != spirv.OpVariable || l.isArgumentBuffer(l.pointee(buffer)) {
		l.Unsupported(v, "the length of an array behind a buffer reference, or in a long array of buffers,")
	}
	if l.lengths[buffer] == 0 {
		t := l.U32()
		if descriptors := l.pointee(buffer); l.IsArray(descriptors) {
			t = l.Array(t, l.ArrayOf(descriptors).Length, 0)
		}
		length := l.NewVariable(spirv.StorageClassUniformConstant, t, 0, l.At)
		l.lengths[buffer] = length
		l.globalOf(length).lengthOf = l.globalOf(buffer)
	}
	if pointer == buffer {
		return l.Load(l.lengths[buffer])
	}
	return l.Load(l.Access(l.lengths[buffer], l.Args(pointer)[1]))
}

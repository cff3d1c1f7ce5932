package spv

// Older compilers give a local variable the type of a buffer's contents, with its offsets and strides. Vulkan forbids
// that from SPIR-V 1.5 on, and always for workgroup memory. So where the target forbids it, a pointer points to the
// type's plain twin instead. Values keep their types, and OpCopyLogical converts what is loaded and stored.

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// forbidsLayout reports whether the types in a storage class cannot have offsets and strides.
func (f *Frontend) forbidsLayout(class spirv.StorageClass) bool {
	switch {
	case f.isForText() || f.job.Target.OpenGL:
		return false
	case class == spirv.StorageClassWorkgroup:
		return !f.declares(spirv.CapabilityWorkgroupMemoryExplicitLayoutKHR)
	case class == spirv.StorageClassUniformConstant:
		return !f.declares(spirv.CapabilityDescriptorHeapEXT)
	}
	return isLocal(class) && f.job.Target.Version >= spirv.V15
}

// isLayout reports whether a note is one of the decorations that a twin lacks.
func (n note) isLayout() bool {
	switch n.kind {
	case spirv.DecorationOffset, spirv.DecorationMatrixStride, spirv.DecorationRowMajor, spirv.DecorationColMajor,
		spirv.DecorationBlock, spirv.DecorationBufferBlock:
		return n.form != isName
	}
	return false
}

// twinOf returns that of a type, or 0 if it has none.
func (f *Frontend) twinOf(t ir.Type) ir.Type { return ir.Type(f.declared.twins[ir.Value(t)]) }

// makeTwin returns the twin of the type that has an id. It recurses as deep as types nest.
func (f *Frontend) makeTwin(id uint32) ir.Type {
	d := f.definition(id)
	t := ir.Type(d.value)
	if !d.isLaidOut {
		return t
	}
	if twin := f.twinOf(t); twin != 0 {
		return twin
	}
	parts := f.words[d.at+2 : d.at+int32(f.words[d.at]>>16)]
	var twin ir.Value
	if f.b.IsArray(t) {
		twin = ir.Value(f.b.StridedArray(f.makeTwin(parts[0]), f.b.ArrayOf(t).Length, ir.Lit(0)))
	} else {
		members := make([]ir.Value, len(parts))
		for i, part := range parts {
			members[i] = ir.Value(f.makeTwin(part))
		}
		twin = ir.Value(f.b.NewStruct(members...))
		for n := range f.notesOf(d) {
			if n.form == isName {
				f.name(twin, n)
			}
		}
	}
	return ir.Type(arena.Put(&f.declared.twins, ir.Value(t), twin))
}

// twinConstant returns a constant as one of its type's twin.
func (f *Frontend) twinConstant(c ir.Value) ir.Value {
	t := f.twinOf(f.b.TypeOf(c))
	switch op := f.b.Op(c); {
	case t == 0:
		return c
	case f.declared.twins[c] != 0:
		return f.declared.twins[c]
	case op == spirv.OpConstantNull:
		return f.b.Null(t)
	case op == spirv.OpSpecConstantOp:
		f.unsupported("for this target, an initializer with offsets that is worked out from specialization constants")
	}
	parts := make([]ir.Value, len(f.b.Args(c)))
	for i, part := range f.b.Args(c) {
		parts[i] = f.twinConstant(part)
	}
	return arena.Put(&f.declared.twins, c, f.composite(t, parts))
}

// pointsToTwin reports whether a value is a pointer to the twin of a type.
func (f *Frontend) pointsToTwin(pointer ir.Value, t ir.Type) bool {
	if f.declared.twins == nil || f.b.TypeOp(f.b.TypeOf(pointer)) != spirv.OpTypePointer {
		return false
	}
	pointee, _ := f.b.Pointee(f.b.TypeOf(pointer))
	return pointee == f.twinOf(t)
}

// asStoredIn returns a value as one of the type that a pointer points to, if one of the two types is the other's twin.
func (f *Frontend) asStoredIn(pointer, v ir.Value) ir.Value {
	if f.declared.twins == nil || f.b.TypeOp(f.b.TypeOf(pointer)) != spirv.OpTypePointer {
		return v
	}
	t := f.b.TypeOf(v)
	if pointee, _ := f.b.Pointee(f.b.TypeOf(pointer)); pointee == f.twinOf(t) || t == f.twinOf(pointee) {
		return f.b.Emit(spirv.OpCopyLogical, pointee, v)
	}
	return v
}

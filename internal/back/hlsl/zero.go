package hlsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The zero of a short array is a list. That of a long one would take the compilers long to read, so a loop stores it.

const (
	maxShortZero  = 16      // elements, in all its dimensions
	maxListedZero = 1 << 16 // elements of one dimension, where it is part of another constant
)

func (w *writer) isLargeZero(v ir.Value) bool {
	if v.IsLit() || w.Op(v) != spirv.OpConstantNull {
		return false
	}
	count := uint64(1)
	for t := w.TypeOf(v); w.TypeOp(t) == spirv.OpTypeArray && count <= maxShortZero; t = w.Part(t, 0) {
		count *= uint64(w.length(t))
	}
	return count > maxShortZero
}

// zero raises a ConstantNull. It is a cast of 0 where every compiler takes that, and otherwise lists its parts.
func (w *writer) zero(c ir.Value) ir.Value {
	t := w.TypeOf(c)
	count := w.Parts(t)
	switch {
	case w.IsArray(t):
		count = int(w.length(t))
	case !w.holdsHalves(t):
		return w.As(c, "($t)0")
	}
	if count > maxListedZero {
		w.Unsupported(0, "a constant that holds an array of more than %d zeros", maxListedZero)
	}
	parts := make([]ir.Value, count)
	for i := range parts {
		parts[i] = w.Zero(w.Part(t, i))
	}
	return w.Composite(t, parts...)
}

// storeZero stores zero through a pointer, to one element of any arrays after another.
func (w *writer) storeZero(pointer ir.Value) {
	t, _ := w.Pointee(w.TypeOf(pointer))
	if !w.IsArray(t) {
		w.Store(pointer, w.Zero(t))
		return
	}
	w.Count(w.Uint(0), w.Uint(w.length(t)), w.Uint(1), func(i ir.Value) {
		w.Module.Name(i, "i")
		w.storeZero(w.Access(pointer, i))
	})
}

// largeZero returns the zero of a long array as a value.
func (w *writer) largeZero(t ir.Type) ir.Value {
	zeros := w.namedVar(t, "zeros")
	w.storeZero(zeros)
	return w.Load(zeros)
}

// initializeAtStart makes an entry point begin by zeroing the variables whose declarations do not: long arrays, and
// workgroup memory, which can have no initializer.
func (w *writer) initializeAtStart(entry ir.Entry, variables []ir.Value) {
	if len(variables) == 0 {
		return
	}
	isShared := func(v ir.Value) bool { return w.ClassOf(v) == spirv.StorageClassWorkgroup }
	w.prepend(w.Func(entry.Func), func() {
		for _, v := range variables {
			w.storeZero(v)
		}
		if slices.ContainsFunc(variables, isShared) {
			scope := w.Uint(uint32(spirv.ScopeWorkgroup))
			w.Do(spirv.OpControlBarrier, scope, scope, w.Uint(uint32(spirv.MemorySemanticsWorkgroupMemory)))
		}
	})
}

func (w *writer) isZeroedAtStart(variable ir.Value) bool {
	initializer := w.Args(variable)
	return len(initializer) > 0 && (w.ClassOf(variable) == spirv.StorageClassWorkgroup || w.isLargeZero(initializer[0]))
}

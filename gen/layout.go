package gen

// This file answers questions about the sizes and alignments of a shader's types. It writes nothing.

import (
	"fmt"

	"github.com/spindle-gpu/spindle"
)

func roundUp(n, align int) int { return (n + align - 1) / align * align }

func isRuntimeArray(t spindle.Type) bool { return t.Kind == spindle.ArrayType && t.Length == 0 }

// innermost returns a type without the arrays around it.
func innermost(t spindle.Type) spindle.Type {
	for t.Element != nil {
		t = *t.Element
	}
	return t
}

// scalarTypes has the Go type of each scalar that a buffer can hold. A float that Go lacks is held as its bits.
var scalarTypes = map[string]goType{
	"i8": {"int8", 1, 1}, "i16": {"int16", 2, 2}, "i32": {"int32", 4, 4}, "i64": {"int64", 8, 8},
	"u8": {"uint8", 1, 1}, "u16": {"uint16", 2, 2}, "u32": {"uint32", 4, 4}, "u64": {"uint64", 8, 8},
	"f16": {"Float16", 2, 2}, "f32": {"float32", 4, 4}, "f64": {"float64", 8, 8},
	"bf16": {"uint16", 2, 2}, "e4m3": {"uint8", 1, 1}, "e5m2": {"uint8", 1, 1},
}

// checkLayouts refuses a buffer that holds a type without a layout, which only an invalid module has. The rest of the
// package can then take every scalar to be known, and recurse over structures.
func checkLayouts(r *spindle.Reflection) error {
	roots := bufferTypes(r) // The targets of references join them.
	isStarted := map[string]bool{}
	isFinished := map[string]bool{"": true} // A type that is no structure names none.
	var check func(name string) error
	check = func(name string) error {
		if isFinished[name] {
			return nil
		}
		if isStarted[name] {
			return fmt.Errorf("the structure %q contains itself", name)
		}
		isStarted[name] = true
		for _, m := range r.Struct(name).Members {
			if !hasLayout(m.Type) {
				return fmt.Errorf("the member %q of %q is a %v without a layout in memory", m.Name, name, m.Type)
			}
			if inner := innermost(m.Type); inner.Kind == spindle.ReferenceType {
				roots = append(roots, inner)
			} else if err := check(inner.Struct); err != nil {
				return err
			}
		}
		isFinished[name] = true
		return nil
	}
	for i := 0; i < len(roots); i++ {
		if err := check(roots[i].Struct); err != nil {
			return err
		}
	}
	return nil
}

func hasLayout(t spindle.Type) bool {
	_, isScalarKnown := scalarTypes[t.Scalar]
	switch t.Kind {
	case spindle.StructType, spindle.ReferenceType:
		return true
	case spindle.ArrayType:
		return hasLayout(*t.Element)
	case spindle.MatrixType:
		return isScalarKnown && t.Stride > 0
	}
	return isScalarKnown
}

// bufferTypes returns the types of a module's bindings and push constants. Those of buffers name a structure.
func bufferTypes(r *spindle.Reflection) []spindle.Type {
	var types []spindle.Type
	for _, binding := range r.Bindings {
		types = append(types, binding.Type)
	}
	for _, block := range r.PushConstants {
		types = append(types, block.Type)
	}
	return types
}

// leastArrayStrides returns the least stride of each structure that is the element of some array.
func leastArrayStrides(r *spindle.Reflection) map[string]int {
	strides := map[string]int{}
	for _, s := range r.Structs {
		for _, m := range s.Members {
			for array := m.Type; array.Element != nil; array = *array.Element {
				if array.Element.Kind != spindle.StructType {
					continue
				}
				if least := strides[array.Element.Struct]; least == 0 || array.Stride < least {
					strides[array.Element.Struct] = array.Stride
				}
			}
		}
	}
	return strides
}

// An alignment is a type's in Go, on a machine of 64 bits, and in the shader's std430 layout.
type alignment struct{ inGo, inShader int }

func (w *shaderWriter) alignmentOf(t spindle.Type) alignment {
	switch t.Kind {
	case spindle.ArrayType:
		return w.alignmentOf(*t.Element)
	case spindle.StructType:
		return w.structAlignment(w.reflection.Struct(t.Struct))
	}
	width := w.scalar(t).size
	switch {
	case t.Kind == spindle.MatrixType:
		return alignment{inGo: width, inShader: t.Stride & -t.Stride} // the largest power of two that divides it
	case t.Length > 2:
		return alignment{inGo: width, inShader: 4 * width}
	case t.Length == 2:
		return alignment{inGo: width, inShader: 2 * width}
	}
	return alignment{inGo: width, inShader: width}
}

func (w *shaderWriter) structAlignment(s *spindle.Struct) alignment {
	if known, ok := w.alignments[s.Name]; ok {
		return known
	}
	whole := alignment{inGo: 1, inShader: 1}
	for _, m := range s.Members {
		member := w.alignmentOf(m.Type)
		whole.inGo = max(whole.inGo, member.inGo)
		if m.Offset%member.inShader == 0 { // Otherwise the layout is a tighter one than std430.
			whole.inShader = max(whole.inShader, member.inShader)
		}
	}
	w.alignments[s.Name] = whole
	return whole
}

// preferredSize is the stride of a structure's arrays, so that a slice of them fits, or else its size in std430.
func (w *shaderWriter) preferredSize(s *spindle.Struct) int {
	align := w.structAlignment(s)
	if stride := w.arrayStrides[s.Name]; stride >= s.Size {
		return stride
	}
	return roundUp(s.Size, max(align.inGo, align.inShader))
}

package msl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A buffer reference is a pointer into device memory. Package text writes a pointer as what it points to, so where one
// is accessed it is first turned into such a place, and where a place is used as a value its address is taken:
//
//	%p = AccessChain %reference 1      =>      (*reference).next

func (w *writer) isReference(v ir.Value) bool {
	if v.IsLit() || w.TypeOp(w.TypeOf(v)) != spirv.OpTypePointer || w.Op(v) == spirv.OpFunction {
		return false
	}
	return w.ClassOf(v) == spirv.StorageClassPhysicalStorageBuffer
}

// lowerReferences does so for the operands of one instruction. The places are those that earlier ones have made.
func (w *writer) lowerReferences(v ir.Value, places map[ir.Value]ir.Type) {
	op := w.Op(v)
	accesses := ir.OpClass(op) == ir.Memory || ir.OpClass(op) == ir.Atomic
	for i, operand := range w.Args(v) {
		switch isPlace := accesses && i == 0; {
		case isPlace && w.isReference(operand):
			w.useLayout(w.TypeOf(operand), v)
			place := w.Spell(ir.Pure, "*$0", w.Pointer(spirv.StorageClassStorageBuffer, w.pointee(operand)), operand)
			w.Args(v)[i] = place
			places[place] = w.TypeOf(operand)
		case !isPlace && places[operand] != 0:
			address := w.Spell(ir.Pure, "&$0", places[operand], operand)
			w.Args(v)[i] = address
		}
	}
	if op == spirv.OpAccessChain && w.isReference(v) {
		places[v] = w.TypeOf(v)
		place := w.Pointer(spirv.StorageClassStorageBuffer, w.pointee(v))
		w.Inst(v).Type = place
	}
}

// pointeeName returns the name of what a pointer points to. A structure is only announced for now, since it may hold
// one that holds the pointer.
func (w *writer) pointeeName(t ir.Type) string {
	if w.TypeOp(t) != spirv.OpTypeStruct || w.Declared(t) != t || w.named[t] {
		return w.Type(t)
	}
	name := w.GlobalName(cmp.Or(w.Index.NameOf(ir.Value(t)), "Buffer"))
	w.SetType(t, name)
	w.named[t] = true
	w.Snippet("struct "+name, func(string) { w.Line("struct ", name, ";") })
	w.pointees = append(w.pointees, t)
	return name
}

// definePointees returns the definitions of the structures that have only been announced.
func (w *writer) definePointees() string {
	return w.Capture(func() {
		for i := 0; i < len(w.pointees); i++ { // One may announce another.
			w.Print("\n")
			w.DeclareStruct(w.pointees[i], w.Type(w.pointees[i]))
		}
	})
}

package dxil

import (
	"bytes"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
)

// This file looks through the module once before any of it is translated, because some declarations depend on later
// uses. An image that is changed atomically needs a format, and shared memory that is needs an integer type. An input
// that is read at a vertex is an array. And of the results of a load, only those that are extracted should be loaded.

// A use is what must be known of a value's users before it is translated.
type use struct {
	resource int32 // for the variable of a range, or a handle to it: one more than its index in declared
	parts    uint8 // for a call with several results: the mask of those that are extracted
	marks    marks
}

// marks is a set of facts about a value.
type marks uint8

const (
	intrinsic marks = 1 << iota // a function of DXIL's own
	ignorable                   // a function that means nothing here
	atomic                      // a handle that is changed atomically, or a variable
	wide                        // a handle that is changed atomically in 64 bits
	payload                     // a variable that an amplification shader sends on
)

// maxChain is how many casts, indexings and annotations may lead to one pointer or handle.
const maxChain = 256

// root returns the value from which casts and indexings lead to a pointer.
func (t *translator) root(id bitcode.ID) bitcode.ID {
	for range maxChain {
		v := &t.m.Values[id]
		if v.Op != bitcode.Cast && v.Op != bitcode.ElementPtr {
			return id
		}
		id = bitcode.ID(t.m.Operands(v.Operands)[0])
	}
	t.Failf("a pointer is made in more than the limit of %d steps", maxChain)
	return 0
}

// intrinsicOf returns a call's opcode and the arguments after it, or opcodeCount if the value is no such call.
func (t *translator) intrinsicOf(v *bitcode.Value) (opcode, []uint32) {
	if v.Op != bitcode.Call {
		return opcodeCount, nil
	}
	args := t.m.Operands(v.Operands)
	if t.uses[args[0]].marks&intrinsic == 0 {
		return opcodeCount, nil
	}
	n := t.constant(args[min(1, len(args)-1)])
	switch {
	case n >= uint64(opcodeCount) || forms[n].name == "":
		t.Unsupportedf("the operation %d is not one of shader model 6.8", n)
	case len(args) != 2+int(forms[n].operands):
		t.Failf("%s takes %d operands, not %d", forms[n].name, forms[n].operands, len(args)-2)
	}
	return opcode(n), args[2:]
}

// constant returns the number that an operand must be.
func (t *translator) constant(id uint32) uint64 {
	n, ok := t.m.Integer(bitcode.ID(id))
	if !ok {
		t.Failf("an operand that must be a constant is not")
	}
	return n
}

// constantPart returns a member of a constant structure.
func (t *translator) constantPart(id uint32, i int) uint32 {
	v := &t.m.Values[id]
	if v.Op == bitcode.Null {
		return 0
	}
	if v.Op != bitcode.Aggregate || i >= len(t.m.Operands(v.Operands)) {
		t.Failf("an operand that must be a constant structure is not")
	}
	return uint32(t.constant(t.m.Operands(v.Operands)[i]))
}

// survey fills in t.uses and t.perVertex.
func (t *translator) survey() {
	t.perVertex = t.perVertex[:0]
	for _, f := range t.m.Functions {
		switch name := t.m.Text(t.m.Values[f.ID].Name); {
		case f.Defined:
		case bytes.HasPrefix(name, []byte("dx.op.")):
			t.uses[f.ID].marks = intrinsic
		case bytes.HasPrefix(name, []byte("llvm.dbg.")), bytes.HasPrefix(name, []byte("llvm.lifetime.")),
			string(name) == "llvm.donothing":
			t.uses[f.ID].marks = ignorable
		}
	}
	for i := range t.m.Code {
		switch in := &t.m.Code[i]; in.Op {
		case bitcode.ExtractValue:
			args := t.m.Operands(in.Operands)
			t.uses[args[0]].parts |= 1 << args[1]
		case bitcode.Modify, bitcode.Exchange:
			t.uses[t.root(bitcode.ID(t.m.Operands(in.Operands)[0]))].marks |= atomic
		case bitcode.Call:
			t.moveTo(in)
			switch op, args := t.intrinsicOf(&in.Value); op {
			case opAtomicBinOp, opAtomicCompareExchange:
				t.noteAtomic(args[0], t.m.Types[in.Type].Size == 64)
			case opAttributeAtVertex:
				t.perVertex = append(t.perVertex, t.constant(args[0]))
			case opDispatchMesh:
				t.uses[args[3]].marks |= payload
			}
		}
	}
	t.Site = t.header.site
}

// noteAtomic marks a handle as changed atomically, and follows it through any annotations to its range.
func (t *translator) noteAtomic(handle uint32, isWide bool) {
	for range maxChain {
		t.uses[handle].marks |= atomic
		if isWide {
			t.uses[handle].marks |= wide
		}
		op, args := t.intrinsicOf(&t.m.Values[handle])
		if op != opAnnotateHandle {
			if d := t.declarationOf(op, args); d != nil {
				d.Atomic = true
				d.Wide = (d.Wide || isWide) && d3d.Images.Has(d.Shape)
			}
			return
		}
		handle = args[0]
	}
}

// declarationOf returns the range that a call makes a handle to, or nil if it makes none.
func (t *translator) declarationOf(op opcode, args []uint32) *declaration {
	index := int32(0) // as in use.resource
	switch op {
	case opCreateHandle:
		class := t.constant(args[0])
		id := t.constant(args[1])
		if class < uint64(len(t.byID)) && id < uint64(len(t.byID[class])) {
			index = t.byID[class][id]
		}
	case opCreateHandleFromBinding:
		if t.uses[args[0]].resource == 0 {
			t.spend(len(t.declared))
			const first, space, registerClass = 0, 2, 3 // the members of the constant structure
			at := d3d.Register{Number: t.constantPart(args[0], first), Space: t.constantPart(args[0], space)}
			class := t.constantPart(args[0], registerClass)
			for i := range t.declared {
				if d := &t.declared[i]; d.Register == at && uint32(d.Class) == class {
					t.uses[args[0]].resource = int32(i + 1)
				}
			}
		}
		index = t.uses[args[0]].resource
	case opCreateHandleForLib:
		if load := &t.m.Values[args[0]]; load.Op == bitcode.Load {
			index = t.uses[t.root(bitcode.ID(t.m.Operands(load.Operands)[0]))].resource
		}
	default:
		return nil
	}
	if index == 0 {
		t.Failf("a handle is made to a resource that the metadata does not declare")
	}
	return &t.declared[index-1]
}

package spv

// This file says what each id stands for, and checks that an operand names the right kind of thing.

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A definition is what is known about an id.
type definition struct {
	at    int32    // the instruction that defines it, or 0
	value ir.Value // 0 until that has been read, and for what the IR has no value for
	block blockID  // for a label or a result in a block, once that is in hand

	firstNote, lastNote int32

	layout        layout   // for a type
	set           spirv.Op // for a set of extended instructions, its first operation; 0 if it is not known
	isDebugSet    bool     // for such a set, whether it only describes the source
	vectors       uint16   // for a type, how many scalars and vectors it has, up to one more than maxVectors
	nesting       uint8    // for a type
	isLaidOut     bool     // for a type, whether it has an offset or a stride at any depth, or is a block
	isBufferBlock bool     // for a type, whether it is a structure with that decoration, or an array of those
}

// definition returns that of an id. The pointer is good until the next module.
//
// Ids are mostly dense, so a table as long as the module holds them. The few of a module with gaps go to a map.
func (f *Frontend) definition(id uint32) *definition {
	o := &f.outline
	if id != 0 && int64(id) < int64(len(o.near)) {
		return &o.near[id]
	}
	if id == 0 || id >= f.bound {
		f.fail("the id %d is not between 0 and the module's bound, %d", id, f.bound)
	}
	if d := o.far[id]; d != nil {
		return d
	}
	return arena.Put(&o.far, id, new(definition))
}

// result takes the id that the instruction in hand defines.
func (f *Frontend) result() *definition { return f.definition(f.word()) }

// opOf returns the operation that defines an id, or OpNop.
func (f *Frontend) opOf(d *definition) spirv.Op {
	if d.at == 0 {
		return spirv.OpNop
	}
	return spirv.Op(f.words[d.at])
}

// anything is the resolver for an operand that may be a value, a type, a function or a string.
func (f *Frontend) anything(id uint32) ir.Value {
	d := f.definition(id)
	switch {
	case d.value != 0:
	case f.opOf(d) == spirv.OpString:
		d.value = f.b.NewString(f.stringAt(d.at + 2))
	case d.at == 0:
		f.fail("nothing defines %%%d", id)
	default:
		f.fail("%%%d, an %s, cannot be used here or is not defined yet", id, f.opOf(d).Info().Name)
	}
	return d.value
}

// value is the resolver for an operand that must be a value.
func (f *Frontend) value(id uint32) ir.Value {
	d := f.definition(id)
	v := d.value
	if v == 0 {
		v = f.anything(id)
	}
	if d.block > entryBlock && d.block != f.fn.current {
		f.checkDominance(id, d)
	}
	t := f.b.TypeOf(v)
	if t == 0 || f.b.Op(v) == spirv.OpFunction || f.b.TypeOp(t) == spirv.OpTypeVoid {
		f.fail("%%%d is not a value", id)
	}
	return v
}

// constant is the resolver for a constant or a specialization constant. Zero stands for an undefined value.
func (f *Frontend) constant(id uint32) ir.Value {
	v := f.value(id)
	if f.b.Op(v) == spirv.OpUndef {
		return f.b.Zero(f.b.TypeOf(v))
	}
	if !f.b.IsConstant(v) && !f.b.IsSpecConstant(v) {
		f.fail("%%%d is not a constant", id)
	}
	return v
}

// typeOrConstant is the resolver for the operands of a type or of an execution mode.
func (f *Frontend) typeOrConstant(id uint32) ir.Value {
	if v := f.anything(id); f.isType(v) {
		return v
	}
	return f.constant(id)
}

func (f *Frontend) typeOrValue(id uint32) ir.Value {
	if v := f.anything(id); f.isType(v) {
		return v
	}
	return f.value(id)
}

func (f *Frontend) isType(v ir.Value) bool { return ir.OpClass(f.b.Op(v)) == ir.Declaration }

// typ returns the type that an id names.
func (f *Frontend) typ(id uint32) ir.Type {
	v := f.anything(id)
	if !f.isType(v) {
		f.fail("%%%d is not a type", id)
	}
	return ir.Type(v)
}

// dataType is typ for where void will not do.
func (f *Frontend) dataType(id uint32) ir.Type {
	t := f.typ(id)
	if f.b.TypeOp(t) == spirv.OpTypeVoid {
		f.fail("the type %%%d is void", id)
	}
	return t
}

// integerConstant returns the constant or specialization constant that an id names, which must be one integer.
func (f *Frontend) integerConstant(id uint32) ir.Value {
	v := f.constant(id)
	if f.b.TypeOp(f.b.TypeOf(v)) != spirv.OpTypeInt {
		f.fail("%%%d is not an integer", id)
	}
	return v
}

package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates variables, pointers and the instructions that use them. LLVM casts pointers freely, and SPIR-V
// cannot cast them at all. So a cast leaves a pointer as it is, and a load or a store casts the value instead:
//
//	%q = bitcast float* %p to i32*
//	%x = load i32* %q                  gives  x = bitcast(load p)
//
// A cast from an aggregate to its first member is made up for with an access chain, where the pointer is used.

// variable declares a variable of the module: private or shared memory, or in a library a symbol for a resource.
func (t *translator) variable(id uint32, from *bitcode.Value, depth int) value {
	const sharedSpace = 3
	use := t.uses[id]
	if use.resource != 0 {
		return value{category: symbol}
	}
	typ := t.typeOf(from.Type)
	class := spirv.StorageClassPrivate
	initializer := ir.Value(0)
	switch args := t.m.Operands(from.Operands); {
	case from.Bits == sharedSpace:
		t.CheckStage(d3d.GroupStages, "shared memory")
		class = spirv.StorageClassWorkgroup
		if use.marks&payload != 0 && t.Stage == d3d.Amplification {
			return value{category: pointer, v: t.taskPayload(typ)}
		}
		if use.marks&atomic != 0 {
			typ = t.withIntegers(typ)
		}
	case from.Bits != 0:
		t.Unsupportedf("a variable is in address space %d", from.Bits)
	case len(args) > 0 && t.m.Values[args[0]].Op != bitcode.Undef:
		initializer = t.constantValue(args[0], depth+1)
		if t.TypeOf(initializer) != typ {
			t.Failf("a variable's initializer has another type than it")
		}
	}
	return value{category: pointer, v: t.NewVariable(class, typ, initializer, 0)}
}

// withIntegers returns a scalar type or an array of them with integers for floats, which atomic operations can then
// change.
func (t *translator) withIntegers(typ ir.Type) ir.Type {
	switch t.TypeOp(typ) {
	case spirv.OpTypeFloat:
		return t.Scalar(ir.Uint, t.width(typ))
	case spirv.OpTypeArray:
		length := t.ArrayOf(typ).Length
		return t.Array(t.withIntegers(t.Part(typ, 0)), length, 0)
	}
	return typ
}

// resolvePointer returns a pointer or a symbol. One that is a constant expression is made anew at each use.
func (t *translator) resolvePointer(id uint32, depth int) value {
	from := &t.m.Values[id]
	if from.Op != bitcode.Cast && from.Op != bitcode.ElementPtr || t.values[id].category != untranslated {
		v := t.lookup(id)
		if v.category != pointer && v.category != symbol {
			t.failCategory(v, pointer)
		}
		return *v
	}
	if depth > maxChain {
		t.Failf("a pointer is made in more than the limit of %d steps", maxChain)
	}
	args := t.m.Operands(from.Operands)
	base := t.resolvePointer(args[0], depth+1)
	if from.Op == bitcode.ElementPtr {
		return t.elementPointer(base, bitcode.TypeID(from.Bits), args[1:])
	}
	return base
}

// pointee returns the type that a pointer points to.
func (t *translator) pointee(p ir.Value) ir.Type {
	typ, _ := t.Pointee(t.TypeOf(p))
	return typ
}

// subscript returns an index as 32 bits.
func (t *translator) subscript(id uint32) ir.Value {
	if n, ok := t.m.Integer(bitcode.ID(id)); ok {
		return t.Uint(uint32(n))
	}
	v := t.expect(id, plain).v
	if t.TypeOp(t.TypeOf(v)) != spirv.OpTypeInt {
		t.failTypes()
	}
	return t.resize(t.U32(), v, true)
}

// elementPointer does what getelementptr does to a pointer to some type.
func (t *translator) elementPointer(base value, to bitcode.TypeID, indices []uint32) value {
	if len(indices) == 0 {
		return base
	}
	if base.category == symbol {
		place := t.Uint(0)
		for _, id := range indices[1:] { // Arrays of arrays of resources are numbered in a row.
			array := &t.m.Types[to]
			if array.Kind != bitcode.Array {
				break
			}
			place = t.Address(spirv.OpIMul, place, t.Uint(array.Size))
			place = t.Address(spirv.OpIAdd, place, t.subscript(id))
			to = array.Elem
		}
		return value{category: symbol, v: place}
	}
	p := t.descendTo(base.v, t.typeOf(to))
	if step := t.subscript(indices[0]); step != t.Uint(0) { // The first index moves the pointer itself.
		p = t.advancePointer(p, step)
	}
	var buffer [8]ir.Value
	path := buffer[:0]
	typ := t.pointee(p)
	for _, id := range indices[1:] {
		index := t.subscript(id)
		member, known := t.Known(index)
		switch op := t.TypeOp(typ); {
		case op == spirv.OpTypeArray, op == spirv.OpTypeVector && !known:
		case t.isScalar(typ) || !known || member >= uint64(t.Parts(typ)):
			t.Failf("an index selects no part of its aggregate")
		}
		path = append(path, index)
		typ = t.Part(typ, int(member))
	}
	return value{category: pointer, v: t.Access(p, path...)}
}

// advancePointer returns a pointer to a later element of the array that p points into.
func (t *translator) advancePointer(p, by ir.Value) ir.Value {
	if t.Op(p) == spirv.OpAccessChain {
		args := append([]ir.Value(nil), t.Args(p)...)
		last := len(args) - 1
		if outer := t.Access(args[0], args[1:last]...); t.TypeOp(t.pointee(outer)) == spirv.OpTypeArray {
			return t.Access(outer, t.Address(spirv.OpIAdd, args[last], by))
		}
	}
	t.Unsupportedf("a pointer is moved past something that is not an element of an array")
	return 0
}

// descendTo returns a pointer to the first part of what p points to that has the shape of a type. That may be the
// whole. Two types have one shape if they differ at most in floats for integers.
func (t *translator) descendTo(p ir.Value, want ir.Type) ir.Value {
	for typ := t.pointee(p); typ != want && t.withIntegers(typ) != t.withIntegers(want); typ = t.pointee(p) {
		if t.Parts(typ) == 0 {
			t.Unsupportedf("a pointer is cast to a type of another size")
		}
		p = t.Access(p, t.Uint(0))
	}
	return p
}

// recast gives a value a type of the same shape.
func (t *translator) recast(to ir.Type, v ir.Value) ir.Value {
	if t.TypeOf(v) != to && !t.isScalar(to) {
		t.Unsupportedf("a whole array is accessed through a pointer that is cast")
	}
	return t.Bitcast(to, v)
}

// anyPointer returns an operand that is a pointer to any type.
func (t *translator) anyPointer(i int) ir.Value {
	p := t.resolvePointer(t.args[i], 0)
	if p.category != pointer {
		t.failCategory(&p, pointer)
	}
	return p.v
}

// pointerTo returns an operand as a pointer to something that has the shape of a type.
func (t *translator) pointerTo(i int, want ir.Type) ir.Value {
	return t.descendTo(t.anyPointer(i), want)
}

// modifications has the atomic operations, as LLVM numbers them.
var modifications = [...]spirv.Op{
	spirv.OpAtomicExchange, spirv.OpAtomicIAdd, spirv.OpAtomicISub, spirv.OpAtomicAnd,
	0, // nand
	spirv.OpAtomicOr, spirv.OpAtomicXor, spirv.OpAtomicSMax, spirv.OpAtomicSMin, spirv.OpAtomicUMax, spirv.OpAtomicUMin,
}

// memory translates one of LLVM's instructions on memory.
func (t *translator) memory(in *bitcode.Instruction) {
	switch in.Op {
	case bitcode.Alloca:
		t.define(value{category: pointer, v: t.Var(t.typeOf(bitcode.TypeID(in.Bits)))})
	case bitcode.ElementPtr:
		t.define(t.elementPointer(t.resolvePointer(t.args[0], 0), bitcode.TypeID(in.Bits), t.args[1:]))
	case bitcode.Load:
		if p := t.resolvePointer(t.args[0], 0); p.category == symbol {
			t.define(p)
		} else {
			typ := t.typeOf(in.Type)
			t.result(t.recast(typ, t.Load(t.descendTo(p.v, typ))))
		}
	case bitcode.Store:
		if !t.isUndef(1) {
			v := t.operand(1)
			t.store(t.pointerTo(0, t.TypeOf(v)), v)
		}
	case bitcode.Modify:
		if int(in.Sub) >= len(modifications) || modifications[in.Sub] == 0 {
			t.Failf("DXIL has no atomic operation %d", in.Sub)
		}
		t.result(t.AtomicAt(modifications[in.Sub], t.atomicPointer(), t.operand(1)))
	case bitcode.Exchange:
		p := t.atomicPointer()
		compared := t.operand(1)
		old := t.AtomicAt(spirv.OpAtomicCompareExchange, p, t.typedArg(2, t.TypeOf(compared)), compared)
		t.results(2, func(i int) ir.Value {
			if i == 0 {
				return old
			}
			return t.Compare(spirv.OpIEqual, old, compared)
		})
	}
}

// store writes a value through a pointer to any type of the same shape.
func (t *translator) store(p, v ir.Value) {
	class := t.ClassOf(p)
	isIncomingHit := class == spirv.StorageClassHitAttributeKHR && t.Stage != d3d.Intersection
	isIncomingPayload := class == spirv.StorageClassTaskPayloadWorkgroupEXT && t.Stage == d3d.Mesh
	if isIncomingHit || isIncomingPayload {
		t.Failf("a hit's attributes or a mesh shader's payload cannot be written")
	}
	t.Store(p, t.recast(t.pointee(p), v))
}

// atomicPointer returns the pointer of an atomic instruction.
func (t *translator) atomicPointer() ir.Value {
	typ := t.TypeOf(t.operand(1))
	p := t.pointerTo(0, typ)
	class := t.ClassOf(p)
	isShared := class == spirv.StorageClassWorkgroup || class == spirv.StorageClassTaskPayloadWorkgroupEXT
	switch {
	case t.TypeOp(typ) != spirv.OpTypeInt || t.width(typ) < 32 || !isShared:
		t.Failf("an atomic instruction is not on 32 or 64 bits of shared memory")
	case t.pointee(p) != typ:
		t.Unsupportedf("an atomic instruction is on a float in a structure")
	}
	return p
}

// copyIn stores what a pointer points to in a variable, and returns the variable.
func (t *translator) copyIn(variable, from ir.Value) ir.Value {
	t.Store(variable, t.recast(t.pointee(variable), t.Load(from)))
	return variable
}

package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// SPIR-V cannot cast a pointer. So a cast leaves one as it is, and a load or a store casts the value.

// variable declares one of the module's.
func (t *translator) variable(id uint32, from *bitcode.Value, depth int) value {
	const sharedSpace = 3
	use := t.uses[id]
	if use.resource != 0 {
		return value{nature: symbol}
	}
	typ := t.typeOf(from.Type)
	class := spirv.StorageClassPrivate
	initializer := ir.Value(0)
	switch args := t.m.Operands(from.Operands); {
	case from.Bits == sharedSpace:
		t.CheckStage(d3d.GroupStages, "shared memory")
		class = spirv.StorageClassWorkgroup
		if use.marks&payload != 0 && t.Stage == d3d.Amplification {
			return value{nature: pointer, v: t.taskPayload(typ)}
		}
		if use.marks&atomic != 0 {
			typ = t.integral(typ)
		}
	case from.Bits != 0:
		t.Unsupportedf("a variable is in address space %d", from.Bits)
	case len(args) > 0 && t.m.Values[args[0]].Op != bitcode.Undef:
		initializer = t.constantValue(args[0], depth+1)
		if t.TypeOf(initializer) != typ {
			t.Failf("a variable's initializer has another type than it")
		}
	}
	return value{nature: pointer, v: t.NewVariable(class, typ, initializer, 0)}
}

// integral returns a scalar type or an array of them with integers for floats, which atomic operations can then change.
func (t *translator) integral(typ ir.Type) ir.Type {
	switch t.TypeOp(typ) {
	case spirv.OpTypeFloat:
		return t.Scalar(ir.Uint, t.width(typ))
	case spirv.OpTypeArray:
		return t.Array(t.integral(t.Part(typ, 0)), t.Args(ir.Value(typ))[1], 0)
	}
	return typ
}

// place returns a pointer or a symbol. One that is a constant expression is made anew at each use.
func (t *translator) place(id uint32, depth int) value {
	from := &t.m.Values[id]
	if from.Op != bitcode.Cast && from.Op != bitcode.ElementPtr || t.values[id].nature != unmade {
		v := t.get(id)
		if v.nature != pointer && v.nature != symbol {
			t.mistaken(v, pointer)
		}
		return *v
	}
	if depth > maxChain {
		t.Failf("a pointer is made in more than the limit of %d steps", maxChain)
	}
	args := t.m.Operands(from.Operands)
	base := t.place(args[0], depth+1)
	if from.Op == bitcode.ElementPtr {
		return t.index(base, bitcode.TypeID(from.Bits), args[1:])
	}
	return base
}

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
		t.mistyped()
	}
	return t.resize(t.U32(), v, true)
}

// index does what getelementptr does to a pointer to some type.
func (t *translator) index(base value, to bitcode.TypeID, indices []uint32) value {
	if len(indices) == 0 {
		return base
	}
	if base.nature == symbol {
		place := t.Uint(0)
		for _, id := range indices[1:] { // Arrays of arrays of resources are numbered in a row.
			array := &t.m.Types[to]
			if array.Kind != bitcode.Array {
				break
			}
			place = t.Address(spirv.OpIAdd, t.Address(spirv.OpIMul, place, t.Uint(array.Size)), t.subscript(id))
			to = array.Elem
		}
		return value{nature: symbol, v: place}
	}
	p := t.view(base.v, t.typeOf(to))
	if step := t.subscript(indices[0]); step != t.Uint(0) {
		p = t.step(p, step)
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
	return value{nature: pointer, v: t.Access(p, path...)}
}

// step returns a pointer to a later element of the array that p points into.
func (t *translator) step(p, by ir.Value) ir.Value {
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

// view returns a pointer to the first part of what p points to that has the shape of a type, which may be the whole.
func (t *translator) view(p ir.Value, want ir.Type) ir.Value {
	for typ := t.pointee(p); typ != want && t.integral(typ) != t.integral(want); typ = t.pointee(p) {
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

// anyPointer returns an operand that points to any type.
func (t *translator) anyPointer(i int) ir.Value {
	p := t.place(t.args[i], 0)
	if p.nature != pointer {
		t.mistaken(&p, pointer)
	}
	return p.v
}

func (t *translator) pointerTo(i int, want ir.Type) ir.Value { return t.view(t.anyPointer(i), want) }

// modifications has the atomic operations, as LLVM numbers them.
var modifications = [...]spirv.Op{
	spirv.OpAtomicExchange, spirv.OpAtomicIAdd, spirv.OpAtomicISub, spirv.OpAtomicAnd, 0, spirv.OpAtomicOr, spirv.OpAtomicXor,
	spirv.OpAtomicSMax, spirv.OpAtomicSMin, spirv.OpAtomicUMax, spirv.OpAtomicUMin,
}

func (t *translator) memory(in *bitcode.Instruction) {
	switch in.Op {
	case bitcode.Alloca:
		t.define(value{nature: pointer, v: t.Var(t.typeOf(bitcode.TypeID(in.Bits)))})
	case bitcode.ElementPtr:
		t.define(t.index(t.place(t.args[0], 0), bitcode.TypeID(in.Bits), t.args[1:]))
	case bitcode.Load:
		if p := t.place(t.args[0], 0); p.nature == symbol {
			t.define(p)
		} else {
			typ := t.typeOf(in.Type)
			t.result(t.recast(typ, t.Load(t.view(p.v, typ))))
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
		t.result(t.AtomicAt(modifications[in.Sub], t.shared(), t.operand(1)))
	default:
		p := t.shared()
		compared := t.operand(1)
		old := t.AtomicAt(spirv.OpAtomicCompareExchange, p, t.typed(2, t.TypeOf(compared)), compared)
		t.results(2, func(i int) ir.Value {
			if i == 0 {
				return old
			}
			return t.Compare(spirv.OpIEqual, old, compared)
		})
	}
}

func (t *translator) store(p, v ir.Value) {
	if class := t.ClassOf(p); class == spirv.StorageClassHitAttributeKHR && t.Stage != d3d.Intersection || class == spirv.StorageClassTaskPayloadWorkgroupEXT && t.Stage == d3d.Mesh {
		t.Failf("a hit's attributes or a mesh shader's payload cannot be written")
	}
	t.Store(p, t.recast(t.pointee(p), v))
}

// shared returns the pointer of an atomic instruction.
func (t *translator) shared() ir.Value {
	typ := t.TypeOf(t.operand(1))
	p := t.pointerTo(0, typ)
	switch class := t.ClassOf(p); {
	case t.TypeOp(typ) != spirv.OpTypeInt || t.width(typ) < 32 || class != spirv.StorageClassWorkgroup && class != spirv.StorageClassTaskPayloadWorkgroupEXT:
		t.Failf("an atomic instruction is not on 32 or 64 bits of shared memory")
	case t.pointee(p) != typ:
		t.Unsupportedf("an atomic instruction is on a float in a structure")
	}
	return p
}

// copyIn returns a variable that holds what a pointer points to, for an instruction that can take only that.
func (t *translator) copyIn(variable, from ir.Value) ir.Value {
	t.Store(variable, t.recast(t.pointee(variable), t.Load(from)))
	return variable
}

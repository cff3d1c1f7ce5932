package lower

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A form says where an operand is, and so what its fields mean.
type form uint8

const (
	inValue      form = iota // v
	inMemory                 // at the path from the pointer v, or from the buffer that parent is
	inDescriptor             // global resources, each with one origin; v is the index so far, or 0
	inTexel                  // of the texture that parent is, at the coordinate v; a path is a level or a sample
	inVarying                // outputs of a mesh shader; v is the vertex, or 0
	inElement                // of parent, at the index v
	inSwizzle                // of parent
	inAddress                // the pointer to parent, which only a name or a parameter can stand for
	inBits                   // of the word that parent is
)

// An operand is a value, or a place that is not read until its value is wanted.
type operand struct {
	t    *check.Type
	form form
	v    ir.Value

	layout        layout
	isElement     bool // whether it is in an array, so that a store leaves the origins of the others
	isNonUniform  bool // of a variable: whether it has been given a value that is marked so
	staysConstant bool // of an argument: whether the function is lowered for this very value
	alignment     uint32
	picks         [4]uint8

	path    []ir.Value
	parent  *operand
	field   *check.Field
	origins []origin // one for each resource in the type; those of a place are the place's own
	varying *varying // also of a value that is an input as it came
}

func (l *Lowerer) variable(t *check.Type, pointer ir.Value) operand {
	x := operand{t: t, form: inMemory, v: pointer, origins: make([]origin, t.Handles)}
	for i := range x.origins {
		x.origins[i].arm = l.arm
		x.origins[i].born = l.tick()
	}
	return x
}

func (l *Lowerer) temporary(t *check.Type) operand { return l.variable(t, l.b.Var(l.typeOf(t))) }

// spill returns a new variable that holds the value of x.
func (l *Lowerer) spill(x operand) operand {
	place := l.temporary(x.t)
	place.varying = x.varying
	l.store(place, x)
	return place
}

func (l *Lowerer) extend(path []ir.Value, index ir.Value) []ir.Value {
	longer := l.paths.Make(len(path) + 1)
	longer[copy(longer, path)] = index
	return longer
}

func (l *Lowerer) member(x operand, f *check.Field) operand {
	whole := x.t
	x.t = f.Type
	if x.origins != nil {
		x.origins = x.origins[f.FirstHandle:][:f.Type.Handles]
	}
	if x.varying != nil && x.varying.members != nil {
		x.varying = x.varying.members[f.Slot]
	}
	switch x.form {
	case inValue:
		x.v = l.b.Extract(x.v, f.Slot)
	case inMemory:
		x.path = l.extend(x.path, l.number(f.Slot))
		x.layout = x.layout.of(f)
		x.alignment = partAlignment(x)
	case inDescriptor:
		if f.Type.Handles == 0 {
			l.unsupported("data beside resources in the global structure " + whole.String())
		}
	case inVarying:
		x = l.varyingPlace(x)
	}
	if f.Bits > 0 {
		return operand{t: f.Type, form: inBits, parent: l.operands.New(x), field: f}
	}
	return x
}

// partAlignment returns what is known of the address of a part, behind a pointer.
func partAlignment(x operand) uint32 {
	if x.alignment == 0 {
		return 0
	}
	_, natural := check.PackedSize(x.t)
	return uint32(natural)
}

// index selects from an array, a matrix or a vector.
func (l *Lowerer) index(x operand, index ir.Value) operand {
	whole := x
	x.t = l.Part(whole.t)
	x.isElement = true
	isWhole := whole.t.IsNumeric() && x.t.Leaves == whole.t.Leaves // A row of one, or a vector of one.
	switch {
	case x.form == inDescriptor:
		x.v = l.flatIndex(x.v, whole.t.Length, index)
	case x.form == inVarying && x.v == 0:
		x.v = index
		x = l.varyingPlace(x)
	case x.form == inValue:
		if !isWhole {
			x.v = l.indexValue(x.v, index)
		}
	case x.form != inMemory, x.layout.transposes(whole.t):
		return operand{t: x.t, form: inElement, parent: l.operands.New(whole), v: index}
	case !isWhole:
		x.path = l.extend(x.path, index)
		x.alignment = partAlignment(x)
	}
	if whole.varying != nil && x.form != inVarying && whole.form != inVarying {
		x.varying = nil
	}
	return x
}

// indexValue selects from a composite. An index that is known to be out of range may give anything.
func (l *Lowerer) indexValue(v, index ir.Value) ir.Value {
	t := l.b.TypeOf(v)
	i, isKnown := l.b.Known(index)
	switch {
	case isKnown:
		return l.b.Extract(v, int(min(i, uint64(l.b.Parts(t)-1))))
	case l.b.TypeOp(t) == spirv.OpTypeVector:
		return l.b.Emit(spirv.OpVectorExtractDynamic, l.b.Part(t, 0), v, index)
	case l.b.IsConstant(v):
		return l.b.Load(l.b.Access(l.table(v), index))
	}
	return l.b.Load(l.b.Access(l.b.Spill(v), index))
}

// table returns a variable that holds a constant.
func (l *Lowerer) table(constant ir.Value) ir.Value {
	if known := l.tables[constant]; known != 0 {
		return known
	}
	variable := l.b.NewVariable(spirv.StorageClassPrivate, l.b.TypeOf(constant), constant, l.b.At)
	return arena.Put(&l.tables, constant, variable)
}

func (l *Lowerer) swizzle(x operand, t *check.Type, picks [4]uint8) operand {
	if x.form == inSwizzle {
		for i := range picks {
			picks[i] = x.picks[picks[i]]
		}
		x = *x.parent
	}
	hasAddresses := x.form == inMemory && x.varying == nil && !x.layout.transposes(x.t)
	if t.Leaves == 1 && hasAddresses {
		x = l.pick(x, picks[0])
		x.t = t
		return x
	}
	return operand{t: t, form: inSwizzle, parent: l.operands.New(x), picks: picks}
}

// pick returns one component of a numeric place.
func (l *Lowerer) pick(x operand, pick uint8) operand {
	if x.t.Kind == check.MatrixKind {
		x = l.index(x, l.b.Uint(uint32(pick/4)))
	}
	if x.t.Kind == check.VectorKind {
		x = l.index(x, l.b.Uint(uint32(pick%4)))
	}
	return x
}

// withPointer does something with the address of a place in memory, and returns its result of type t, if it has one.
func (l *Lowerer) withPointer(x operand, t ir.Type, use func(pointer ir.Value) ir.Value) ir.Value {
	if x.parent == nil {
		return use(l.b.Access(x.v, x.path...))
	}
	return l.withDescriptor(*x.parent, t, func(d descriptor) ir.Value {
		return use(l.chain(d, l.variableOf(d.binding), x.path...))
	})
}

// loaded returns the value of an operand, with the origins that it has now.
func (l *Lowerer) loaded(x operand) operand {
	if x.form == inValue {
		return x
	}
	result := operand{t: x.t, v: l.load(x), origins: l.snapshot(x.origins)}
	if x.form == inMemory {
		result.varying = x.varying
	}
	return result
}

func (l *Lowerer) load(x operand) ir.Value {
	switch x.form {
	case inValue:
		return x.v
	case inMemory:
		return l.loadMemory(x)
	case inDescriptor:
		return l.packDescriptors(x)
	case inTexel:
		return l.loadTexel(x)
	case inVarying:
		return l.readVarying(x.varying, x.t, x.v)
	case inElement:
		return l.index(l.loaded(*x.parent), x.v).v
	case inAddress:
		return l.b.Undef(l.typeOf(x.t)) // It has no type, and that is reported.
	case inBits:
		return l.extractBits(l.load(*x.parent), x.field)
	}
	whole := x.parent.t
	v := l.load(*x.parent)
	if whole.Kind == check.VectorKind && whole.Leaves > 1 {
		var lanes [4]int
		for i, pick := range x.picks {
			lanes[i] = int(pick)
		}
		return l.b.Swizzle(v, lanes[:x.t.Leaves]...)
	}
	return l.byLane(l.typeOf(x.t), func(i int) ir.Value {
		return l.element(v, whole, int(x.picks[i]/4), int(x.picks[i]%4))
	})
}

func (l *Lowerer) loadMemory(x operand) ir.Value {
	if x.layout.rules == noLayout {
		if holdsQuery(x.t) {
			l.unsupported("copying a RayQuery")
		}
		return l.b.Load(l.b.Access(x.v, x.path...))
	}
	return l.withPointer(x, l.typeOf(x.t), func(pointer ir.Value) ir.Value {
		if x.alignment == 0 {
			return l.fromStored(l.b.Load(pointer), x.t, x.layout)
		}
		stored, _ := l.b.Pointee(l.b.TypeOf(pointer))
		v := l.b.Emit(spirv.OpLoad, stored, pointer, ir.Lit(uint32(spirv.MemoryAccessAligned)), ir.Lit(x.alignment))
		return l.fromStored(v, x.t, x.layout)
	})
}

// store writes a value of the place's type.
func (l *Lowerer) store(place, x operand) {
	x = l.loaded(x)
	switch place.form {
	case inMemory:
		l.assignOrigins(place, x.origins)
		l.storeMemory(place, x.v)
	case inTexel:
		l.storeTexel(place, x.v)
	case inVarying:
		l.writeVarying(place.varying, x, place.v)
	case inElement:
		whole := l.spill(*place.parent)
		l.store(l.index(whole, place.v), x)
		l.store(*place.parent, whole)
	case inBits:
		l.store(*place.parent, operand{t: x.t, v: l.insertBits(l.load(*place.parent), x.v, place.field)})
	case inSwizzle:
		l.storeSwizzle(place, x.v)
	default:
		l.unsupported("assigning to this")
	}
}

func (l *Lowerer) storeMemory(place operand, v ir.Value) {
	l.withPointer(place, 0, func(pointer ir.Value) ir.Value {
		stored, _ := l.b.Pointee(l.b.TypeOf(pointer))
		v := l.toStored(stored, v, place.t, place.layout)
		if place.alignment == 0 {
			l.b.Store(pointer, v)
		} else {
			l.b.Do(spirv.OpStore, pointer, v, ir.Lit(uint32(spirv.MemoryAccessAligned)), ir.Lit(place.alignment))
		}
		return 0
	})
}

// storeSwizzle writes each component by itself where another invocation may be writing the rest.
func (l *Lowerer) storeSwizzle(place operand, v ir.Value) {
	whole := *place.parent
	isOwn := whole.form != inMemory || l.classOf(whole) == spirv.StorageClassFunction
	areVectors := whole.t.Kind == check.VectorKind && whole.t.Leaves > 1 && place.t.Leaves > 1
	if areVectors && isOwn {
		lanes := [4]ir.Value{ir.Lit(0), ir.Lit(1), ir.Lit(2), ir.Lit(3)}
		for i, pick := range place.picks[:place.t.Leaves] {
			lanes[pick] = ir.Lit(whole.t.Leaves + i)
		}
		args := append([]ir.Value{l.load(whole), v}, lanes[:whole.t.Leaves]...)
		l.store(whole, operand{t: whole.t, v: l.b.Emit(spirv.OpVectorShuffle, l.typeOf(whole.t), args...)})
		return
	}
	for i, pick := range place.picks[:place.t.Leaves] {
		component := l.pick(whole, pick)
		l.store(component, operand{t: component.t, v: l.lane(v, i)})
	}
}

// classOf returns the storage class of a place in memory. Any buffer counts as a storage buffer.
func (l *Lowerer) classOf(x operand) spirv.StorageClass {
	if x.parent != nil {
		return spirv.StorageClassStorageBuffer
	}
	return l.b.ClassOf(x.v)
}

func (l *Lowerer) extractBits(word ir.Value, f *check.Field) ir.Value {
	op := spirv.OpBitFieldSExtract
	if f.Type.Scalar.IsUnsigned() {
		op = spirv.OpBitFieldUExtract
	}
	return l.b.OnBits(op, l.b.TypeOf(word), word, l.number(f.Shift), l.number(f.Bits))
}

func (l *Lowerer) insertBits(word, v ir.Value, f *check.Field) ir.Value {
	return l.b.OnBits(spirv.OpBitFieldInsert, l.b.TypeOf(word), word, v, l.number(f.Shift), l.number(f.Bits))
}

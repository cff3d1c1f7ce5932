package cpu

// A pointer exists only while translating. It is a variable and an offset in it, of which only the part that depends on
// run-time indices needs a register.

import (
	"iter"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A space says where a variable is kept.
type space uint8

const (
	listSpace   space = iota // it never changes, so it is a list of scalars: an input, or a table of constants
	localSpace               // in a machine's variables; see local.go
	memorySpace              // in bytes that invocations share; see memory.go
	handleSpace              // nowhere: it is an image or a sampler, and a load gives its handle
)

// A variable is what the pointers into one have in common.
type variable struct {
	id    ir.Value
	space space
	class spirv.StorageClass
	root  pointer

	// Offsets follow the module's decorations if it is laid out. If not, they count scalars, times the scale.
	isLaidOut bool
	scale     uint32

	list  value
	banks banks
}

type pointer struct {
	*variable
	typ          ir.Type
	handle       reg
	offset       reg
	displacement uint32 // which is added to the offset
	origin       reg    // which is not zero where an index is out of range or undefined

	// isDescriptorArray says that the next index chooses the handle.
	isDescriptorArray bool

	// These are for the matrices that it leads to, or one of their columns.
	matrixStride uint32
	isRowMajor   bool
	isColumn     bool
}

func (t *translator) pointer(v ir.Value) pointer {
	p, ok := t.pointers[v]
	if !ok {
		refuse("pointers that are chosen or stored at run time")
	}
	return p
}

// declare makes a new variable, to which its instruction then points.
func (t *translator) declare(v ir.Value, in space, place func(*variable)) {
	x := &variable{id: v, space: in, scale: 1}
	x.root.variable = x
	x.root.typ, x.class = t.Pointee(t.TypeOf(v))
	if x.root.typ == 0 {
		refuse("untyped pointers")
	}
	place(x)
	t.pointers[v] = x.root
}

func (t *translator) declareGlobal(v ir.Value) {
	switch class := t.ClassOf(v); class {
	case spirv.StorageClassPrivate, spirv.StorageClassOutput:
		t.declareLocal(v)
	case spirv.StorageClassInput:
		t.declare(v, listSpace, func(x *variable) { x.list = t.input(x, t.center) })
	case spirv.StorageClassWorkgroup:
		t.declare(v, memorySpace, t.placeShared)
	case spirv.StorageClassUniform, spirv.StorageClassStorageBuffer, spirv.StorageClassPushConstant:
		t.declare(v, memorySpace, t.placeResource)
	case spirv.StorageClassUniformConstant:
		t.declare(v, handleSpace, t.placeResource)
	default:
		refuse("variables of the storage class %s", spirv.KindStorageClass.Enumerant(uint32(class)).Name)
	}
}

func (t *translator) membersOf(typ ir.Type) []ir.Member {
	if t.members[typ] == nil {
		t.members[typ] = t.index.Members(nil, typ)
	}
	return t.members[typ]
}

// member returns a pointer to one of a structure's.
func (t *translator) member(p pointer, i int) pointer {
	if p.isLaidOut {
		member := t.membersOf(p.typ)[i]
		p.displacement += member.Offset
		p.matrixStride = member.MatrixStride
		p.isRowMajor = member.IsRowMajor
	} else {
		p.displacement += uint32(t.startOf(p.typ, i)) * p.scale
	}
	p.typ = t.Part(p.typ, i)
	return p
}

// stride returns the distance between the parts of the array, matrix or vector that a pointer leads to.
func (t *translator) stride(p pointer) uint32 {
	switch op := t.TypeOp(p.typ); {
	case !p.isLaidOut:
		return uint32(t.count(t.Part(p.typ, 0))) * p.scale
	case t.IsArray(p.typ):
		return t.ArrayOf(p.typ).Stride.Lit()
	case op == spirv.OpTypeMatrix && !p.isRowMajor, p.isColumn && p.isRowMajor:
		return p.matrixStride
	}
	return uint32(t.widthOf(p.typ) / 8)
}

// part returns a pointer to a part of any composite.
func (t *translator) part(p pointer, i uint32) pointer {
	if t.TypeOp(p.typ) == spirv.OpTypeStruct {
		return t.member(p, int(i))
	}
	p.displacement += i * t.stride(p)
	p.isColumn = t.TypeOp(p.typ) == spirv.OpTypeMatrix
	p.typ = t.Part(p.typ, 0)
	return p
}

// scalars yields a pointer to each scalar of what a pointer leads to.
func (t *translator) scalars(p pointer) iter.Seq[pointer] {
	return func(yield func(pointer) bool) { t.yieldScalars(p, yield) }
}

func (t *translator) yieldScalars(p pointer, yield func(pointer) bool) bool {
	if t.count(p.typ) == 0 {
		return true
	}
	parts := t.Parts(p.typ)
	for i := range parts {
		if !t.yieldScalars(t.part(p, uint32(i)), yield) {
			return false
		}
	}
	return parts > 0 || yield(p)
}

func (t *translator) accessChain(p pointer, indices []ir.Value) pointer {
	for _, index := range indices {
		if t.TypeOp(p.typ) == spirv.OpTypeStruct {
			p = t.member(p, int(t.Int(index)))
			continue
		}
		i := t.value(index)[0]
		if t.options.Checks {
			origin := t.checkIndex(i, t.TypeOf(index), t.arrayLength(p), t.describe(p))
			p.origin = t.originOf(scalar{origin: p.origin}, scalar{origin: origin})
		}
		p = t.element(p, t.resize(i, 32, true))
	}
	return p
}

// element returns a pointer to a part of an array, a matrix or a vector. In a buffer the offset wraps around as a GPU's
// does, and each access looks whether it is inside. Elsewhere an index that is out of range gives the last part.
func (t *translator) element(p pointer, index scalar) pointer {
	last := uint32(1<<32 - 1)
	switch {
	case p.isDescriptorArray:
		last = maxElements - 1
	case !p.isLaidOut:
		last = t.length(p.typ) - 1
	}
	known, isKnown := t.known(index)
	switch {
	case isKnown && p.isDescriptorArray:
		p.handle = t.constant(t.words[p.handle] + min(uint32(known), last))
	case isKnown:
		return t.part(p, min(uint32(known), last))
	case p.isDescriptorArray:
		p.handle = t.kernel(spirv.OpIAdd, p.handle, t.kernel(spirv.GLSLUMin, index.low, t.constant(last)))
	default:
		if !p.isLaidOut {
			index.low = t.kernel(spirv.GLSLUMin, index.low, t.constant(last))
		}
		p.offset = t.scaleAndAdd(index.low, t.stride(p), p.offset)
		return t.part(p, 0)
	}
	p.isDescriptorArray = false
	p.typ = t.Part(p.typ, 0)
	return p
}

func (t *translator) scaleAndAdd(index reg, stride uint32, base reg) reg {
	if stride != 1 {
		index = t.kernel(spirv.OpIMul, index, t.constant(stride))
	}
	if base == 0 {
		return index
	}
	return t.kernel(spirv.OpIAdd, index, base)
}

// arrayLength returns how many parts the composite has that a pointer leads to.
func (t *translator) arrayLength(p pointer) scalar {
	if t.TypeOp(p.typ) != spirv.OpTypeRuntimeArray {
		return t.uint(int(t.length(p.typ)))
	}
	if p.isDescriptorArray {
		slot := t.words[p.handle] / maxElements
		return word(t.parameter(func(m *machine) uint32 { return uint32(len(m.bindings[slot])) }))
	}
	start := int64(p.displacement)
	stride := int64(max(t.stride(p), 1))
	return word(t.compute(lanewise(func(m *machine, s *step, lane int) {
		size := int64(len(m.descriptor(m.operand(s, 0, lane)).Data))
		m.setResult(s, 0, lane, uint32(max(size-start, 0)/stride))
	}), p.handle))
}

func (t *translator) load(p pointer) value { return t.withOrigin(t.loadInRange(p), p.origin) }

func (t *translator) loadInRange(p pointer) value {
	switch p.space {
	case listSpace:
		return t.pick(p.list, p.offset, int(p.displacement), t.count(p.typ))
	case localSpace:
		return t.withFlushed(t.loadLocal(p))
	case handleSpace:
		return t.loadHandles(p)
	}
	v := t.newValue(t.count(p.typ))[:0]
	for one := range t.scalars(p) {
		v = append(v, t.loadMemory(one))
	}
	if !p.isLaidOut { // Flushing what workgroup memory holds would make a tiled kernel take half as long again.
		return v
	}
	return t.withFlushed(v)
}

// loadHandles returns an image, a sampler, both, or an array of such.
func (t *translator) loadHandles(p pointer) (v value) {
	if !p.isDescriptorArray {
		return generate(t.count(p.typ), func(int) scalar { return word(p.handle) })
	}
	t.grow(t.count(p.typ))
	for i := range t.Parts(p.typ) {
		v = append(v, t.loadHandles(t.element(p, t.uint(i)))...)
	}
	return v
}

func (t *translator) store(p pointer, v value) {
	t.checkUse(scalar{origin: p.origin}, "")
	switch p.space {
	case localSpace:
		t.storeLocal(p, v)
	case memorySpace:
		for one := range t.scalars(p) {
			t.storeMemory(one, v[0])
			v = v[1:]
		}
	}
}

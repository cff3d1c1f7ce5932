package lower

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const wordSize = 4

// method lowers the call of a built-in object's method.
func (l *Lowerer) method(e *check.Expr) ir.Value {
	if e.Args[0].Type.Is(check.RayQuery) {
		return l.queryMethod(e)
	}
	if e.Args[0].Type.Is(check.Tile) {
		return l.tileMethod(e)
	}
	if e.Name == "LoadWithStatus" {
		l.unsupported("the status of a load from a buffer")
	}
	object := l.resource(e.Args[0])
	switch object.t.Object.Class {
	case check.Stream:
		l.streamMethod(e, object)
		return 0
	case check.StructuredBuffer:
		return l.structuredMethod(e, object)
	case check.ByteBuffer:
		return l.byteMethod(e, object)
	}
	return l.textureMethod(e, object)
}

func (l *Lowerer) bufferLength(buffer operand) ir.Value {
	return l.withDescriptor(buffer, l.b.U32(), func(d descriptor) ir.Value {
		return l.b.Emit(spirv.OpArrayLength, l.b.U32(), l.chain(d, l.variableOf(d.binding)), ir.Lit(0))
	})
}

// count adds 1 or -1 to a buffer's counter. It returns the old value for the first, and the new for the second.
func (l *Lowerer) count(buffer operand, by int64) ir.Value {
	t := l.b.I32()
	v := l.withDescriptor(buffer, t, func(d descriptor) ir.Value {
		pointer := l.chain(d, l.counterOf(d.binding), l.number(0))
		return l.b.Emit(spirv.OpAtomicIAdd, t, pointer, l.scope(spirv.ScopeDevice), l.number(0), l.b.Integer(t, by))
	})
	if by < 0 {
		v = l.b.Apply(spirv.OpIAdd, v, l.b.Integer(t, by))
	}
	return l.b.Bitcast(l.b.U32(), v)
}

func (l *Lowerer) structuredMethod(e *check.Expr, buffer operand) ir.Value {
	args := l.values(e, e.Args[1:])
	switch e.Name {
	case "IncrementCounter":
		return l.count(buffer, 1)
	case "DecrementCounter":
		return l.count(buffer, -1)
	case "Consume":
		return l.load(l.bufferElement(buffer, l.count(buffer, -1)))
	case "Append":
		l.store(l.bufferElement(buffer, l.count(buffer, 1)), operand{t: buffer.t.Element, v: args[0]})
	default:
		l.output(e.Args[1], l.bufferLength(buffer))
		l.output(e.Args[2], l.number(l.layoutOf(l.Array(buffer.t.Element, 0), l.elementLayout(buffer.t)).stride))
	}
	return 0
}

// A rawAccess reads or writes a ByteAddressBuffer, which is an array of words, at offsets from one address.
type rawAccess struct {
	*Lowerer
	buffer  operand
	address ir.Value
	first   ir.Value // the index of the word that has the address
}

func (l *Lowerer) byteMethod(e *check.Expr, buffer operand) ir.Value {
	if e.Name == "GetDimensions" {
		l.output(e.Args[1], l.b.Address(spirv.OpIMul, l.bufferLength(buffer), l.number(wordSize)))
		return 0
	}
	args := l.values(e, e.Args[1:])
	r := rawAccess{Lowerer: l, buffer: buffer, address: args[0]}
	r.first = l.b.Address(spirv.OpShiftRightLogical, r.address, l.number(2))
	switch e.Name {
	case "Load":
		return r.read(e.Type, 0, layout{isRowMajor: l.IsRowMajor})
	case "Store":
		r.write(operand{t: e.Args[2].Type, v: args[1]}, 0, layout{isRowMajor: l.IsRowMajor})
	default:
		if e.Args[2].Type.Scalar.Width() == 64 {
			l.unsupported("an atomic operation of 64 bits on a ByteAddressBuffer")
		}
		l.atomic(e, r.word(0), e.Args[2].Type.Scalar, args[1:])
	}
	return 0
}

func (r *rawAccess) wordAt(index ir.Value) operand {
	return operand{
		t: r.Of(check.Uint), form: inMemory, parent: &r.buffer,
		path: r.paths.Append(nil, r.number(0), index), layout: layout{rules: std430},
	}
}

func (r *rawAccess) word(offset int) operand {
	return r.wordAt(r.b.Address(spirv.OpIAdd, r.first, r.number(offset/wordSize)))
}

// half returns the word that has the two bytes at an offset, and the bit at which they start.
func (r *rawAccess) half(offset int) (word operand, shift ir.Value) {
	address := r.b.Address(spirv.OpIAdd, r.address, r.number(offset))
	shift = r.b.Address(spirv.OpIMul, r.b.Address(spirv.OpBitwiseAnd, address, r.number(2)), r.number(8))
	return r.wordAt(r.b.Address(spirv.OpShiftRightLogical, address, r.number(2))), shift
}

// elementOffset returns where a scalar of a vector or a matrix lies.
func elementOffset(t *check.Type, row, column int, in layout) int {
	if in.isRowMajor {
		return (row*t.Columns + column) * t.Scalar.Width() / 8
	}
	return (column*t.Rows + row) * t.Scalar.Width() / 8
}

// eachPart visits the members or the elements of an aggregate, with their offsets as C has them.
func eachPart(t *check.Type, in layout, visit func(i int, part *check.Type, offset int, in layout)) {
	offset := 0
	for f := range members(t) {
		size, alignment := check.PackedSize(f.Type)
		offset = check.RoundUp(offset, alignment)
		visit(f.Slot, f.Type, offset, in.of(f))
		offset += size
	}
	if t.Kind == check.ArrayKind {
		stride, _ := check.PackedSize(t.Element)
		for i := range t.Length {
			visit(i, t.Element, i*stride, in)
		}
	}
}

func (r *rawAccess) read(t *check.Type, start int, in layout) ir.Value {
	switch {
	case t.Is(check.Pointer):
		return r.readScalar(check.Uint64, start)
	case t.IsNumeric():
		return r.byElement(t, func(row, column int) ir.Value {
			return r.readScalar(t.Scalar, start+elementOffset(t, row, column, in))
		})
	}
	var parts []ir.Value
	eachPart(t, in, func(_ int, part *check.Type, offset int, in layout) {
		parts = append(parts, r.read(part, start+offset, in))
	})
	return r.compose(r.typeOf(t), parts)
}

func (r *rawAccess) readScalar(s check.Scalar, offset int) ir.Value {
	b := &r.b
	t := r.scalar(s)
	switch {
	case s == check.Bool:
		return r.convertLanes(t, r.load(r.word(offset)))
	case s.Width() == 64:
		words := b.Construct(b.Vector(b.U32(), 2), r.load(r.word(offset)), r.load(r.word(offset+wordSize)))
		return b.Emit(spirv.OpBitcast, t, words)
	case s.Width() == 16:
		word, shift := r.half(offset)
		bits := b.Apply(spirv.OpShiftRightLogical, r.load(word), shift)
		return b.Bitcast(t, r.convertLanes(r.scalar(check.Uint16), bits))
	}
	return b.Bitcast(t, r.load(r.word(offset)))
}

func (r *rawAccess) write(x operand, start int, in layout) {
	t := x.t
	switch {
	case t.Is(check.Pointer):
		r.writeScalar(check.Uint64, x.v, start)
	case t.IsNumeric():
		for i := range t.Leaves {
			row := i / t.Columns
			column := i % t.Columns
			r.writeScalar(t.Scalar, r.element(x.v, t, row, column), start+elementOffset(t, row, column, in))
		}
	default:
		eachPart(t, in, func(i int, part *check.Type, offset int, in layout) {
			r.write(operand{t: part, v: r.b.Extract(x.v, i)}, start+offset, in)
		})
	}
}

func (r *rawAccess) writeScalar(s check.Scalar, v ir.Value, offset int) {
	b := &r.b
	switch {
	case s == check.Bool:
		r.storeMemory(r.word(offset), r.convertLanes(b.U32(), v))
	case s.Width() == 64:
		words := b.Emit(spirv.OpBitcast, b.Vector(b.U32(), 2), v)
		r.storeMemory(r.word(offset), b.Extract(words, 0))
		r.storeMemory(r.word(offset+wordSize), b.Extract(words, 1))
	case s.Width() == 16: // Another invocation may be writing the other half.
		word, shift := r.half(offset)
		bits := b.Apply(spirv.OpShiftLeftLogical, r.convertLanes(b.U32(), b.Bitcast(r.scalar(check.Uint16), v)), shift)
		others := b.Apply(spirv.OpNot, b.Apply(spirv.OpShiftLeftLogical, r.number(0xFFFF), shift))
		r.withPointer(word, 0, func(pointer ir.Value) ir.Value {
			b.Emit(spirv.OpAtomicAnd, b.U32(), pointer, r.scope(spirv.ScopeDevice), r.number(0), others)
			return b.Emit(spirv.OpAtomicOr, b.U32(), pointer, r.scope(spirv.ScopeDevice), r.number(0), bits)
		})
	default:
		r.storeMemory(r.word(offset), b.Bitcast(b.U32(), v))
	}
}

func (l *Lowerer) interlocked(e *check.Expr) {
	place := l.expr(e.Args[0])
	for (place.form == inSwizzle || place.form == inElement) && place.parent.t.Leaves == 1 {
		place = *place.parent
	}
	args := l.values(e, e.Args[1:])
	isOwn := place.form == inMemory &&
		(l.classOf(place) == spirv.StorageClassFunction || l.classOf(place) == spirv.StorageClassPrivate)
	if isOwn || place.form != inMemory && place.form != inTexel {
		l.failHere("an atomic operation needs a scalar in groupshared memory, in a buffer or in a texture of scalars")
	}
	l.atomic(e, place, place.t.Scalar, args)
}

// atomic does an operation on a place, with operands of type s. The last of them is 0 if it is for the old value.
func (l *Lowerer) atomic(e *check.Expr, place operand, s check.Scalar, args []ir.Value) {
	t := l.typeOf(place.t)
	if place.t.Scalar.Width() == 64 {
		l.b.Require(spirv.CapabilityInt64Atomics)
	}
	operate := func(pointer ir.Value) ir.Value {
		scope := l.scope(spirv.ScopeDevice)
		if l.b.ClassOf(pointer) == spirv.StorageClassWorkgroup {
			scope = l.scope(spirv.ScopeWorkgroup)
		}
		relaxed := l.number(0)
		first := l.b.Bitcast(t, args[0])
		if strings.HasPrefix(e.Name, "InterlockedCompare") {
			replacement := l.b.Bitcast(t, args[1])
			return l.b.Emit(spirv.OpAtomicCompareExchange, t, pointer, scope, relaxed, relaxed, replacement, first)
		}
		return l.b.Emit(atomicOp(e.Name, s), t, pointer, scope, relaxed, first)
	}
	var old ir.Value
	if place.form == inTexel {
		old = l.withTexelPointer(place, t, operate)
	} else {
		old = l.withPointer(place, t, operate)
	}
	if last := e.Args[len(e.Args)-1]; last.Kind == check.Output {
		l.output(last, l.b.Bitcast(l.scalar(s), old))
	}
}

func atomicOp(name string, s check.Scalar) spirv.Op {
	switch name {
	case "InterlockedAdd":
		return spirv.OpAtomicIAdd
	case "InterlockedAnd":
		return spirv.OpAtomicAnd
	case "InterlockedOr":
		return spirv.OpAtomicOr
	case "InterlockedXor":
		return spirv.OpAtomicXor
	case "InterlockedMin":
		return numbers(0, spirv.OpAtomicSMin, spirv.OpAtomicUMin).of(s)
	case "InterlockedMax":
		return numbers(0, spirv.OpAtomicSMax, spirv.OpAtomicUMax).of(s)
	}
	return spirv.OpAtomicExchange
}

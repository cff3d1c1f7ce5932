package spv

// Types are the IR's as they stand, with two changes. An array's stride moves from a decoration to an operand. And a
// pointer to a structure that is decorated BufferBlock, as storage buffers were before SPIR-V 1.3, gets the class
// StorageBuffer.

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (f *Frontend) readType() {
	if !f.op.Info().HasResult {
		f.unsupported("this instruction")
	}
	d := f.result()
	var t ir.Type
	switch f.op {
	case spirv.OpTypeFunction: // The IR has none, and the emitter makes them from the functions.
		return
	case spirv.OpTypeStruct:
		f.readStruct(d)
		return
	case spirv.OpTypeBool:
		t = f.b.Bool()
	case spirv.OpTypeInt:
		t = f.readInteger()
	case spirv.OpTypeFloat:
		t = f.readFloat()
	case spirv.OpTypeVector:
		t = f.readVector()
	case spirv.OpTypeMatrix:
		t = f.readMatrix()
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		t = f.readArray(d)
	case spirv.OpTypePointer:
		t = f.readPointer(d)
	default:
		t = f.readOtherType()
	}
	f.finish()
	if f.op == spirv.OpTypePointer || f.op == spirv.OpTypeUntypedPointerKHR {
		t = f.stridePointer(d, t)
	}
	d.layout = f.layoutOf(t)
	d.vectors = f.vectorsIn(t)
	f.share(d, ir.Value(t))
}

func (f *Frontend) readInteger() ir.Type {
	width := f.word()
	sign := f.word()
	if width != 8 && !isFloatWidth(width) {
		f.fail("no integer has %d bits", width)
	}
	if sign > 1 {
		f.fail("its signedness is %d, and must be 0 or 1", sign)
	}
	return f.b.Scalar(ir.Uint+ir.Kind(sign), int(width))
}

func isFloatWidth(width uint32) bool { return width == 16 || width == 32 || width == 64 }

func (f *Frontend) readFloat() ir.Type {
	width := f.word()
	if len(f.rest) > 0 && width > 0 && width <= 16 {
		return f.b.OtherType(f.op, ir.Lit(width), ir.Lit(f.enumerant(spirv.KindFPEncoding).Value))
	}
	if !isFloatWidth(width) {
		f.fail("no floating-point number has %d bits", width)
	}
	return f.b.Scalar(ir.Float, int(width))
}

func (f *Frontend) isScalar(t ir.Type) bool {
	op := f.b.TypeOp(t)
	return op == spirv.OpTypeBool || op == spirv.OpTypeInt || op == spirv.OpTypeFloat
}

func (f *Frontend) readVector() ir.Type {
	scalar := f.typ(f.word())
	lanes := f.word()
	isLong := lanes == 1 || lanes > 4
	switch {
	case !f.isScalar(scalar):
		f.fail("its components are not scalars")
	case isLong && lanes <= ir.MaxLiteral && f.declares(spirv.CapabilityLongVectorEXT):
		return f.b.OtherType(spirv.OpTypeVectorIdEXT, ir.Value(scalar), f.b.Uint(lanes))
	case lanes < 2 || lanes > 4:
		f.fail("a vector cannot have %d components", lanes)
	}
	return f.b.Vector(scalar, int(lanes))
}

func (f *Frontend) readMatrix() ir.Type {
	column := f.typ(f.word())
	columns := f.word()
	if kind, _ := f.b.KindOf(column); kind != ir.Float || f.isScalar(column) {
		f.fail("its columns are not vectors of floating-point numbers")
	}
	if columns < 2 || columns > 4 {
		f.fail("a matrix cannot have %d columns", columns)
	}
	return f.b.Matrix(column, int(columns))
}

// part takes the type of an element or a member of the type that d defines.
func (f *Frontend) part(d *definition) ir.Type {
	id := f.word()
	f.nest(d, id)
	d.isLaidOut = d.isLaidOut || f.definition(id).isLaidOut
	return f.dataType(id)
}

// nest notes that the type which d defines holds another.
func (f *Frontend) nest(d *definition, id uint32) {
	nesting := f.definition(id).nesting
	if nesting == maxTypeNesting {
		f.fail("types are nested more deeply than the limit of %d", maxTypeNesting)
	}
	d.nesting = max(d.nesting, nesting+1)
}

func (f *Frontend) readArray(d *definition) ir.Type {
	words := f.rest
	element := f.part(d)
	d.isBufferBlock = f.definition(words[0]).isBufferBlock
	var length ir.Value
	if f.op == spirv.OpTypeArray {
		length = f.integerConstant(f.word())
		if f.b.IsConstant(length) && (f.b.Int(length) < 1 || f.b.Int(length) > ir.MaxLiteral) {
			f.fail("its length is %d, and must be from 1 to the limit of %d", f.b.Int(length), ir.MaxLiteral)
		}
	}
	if id, ok := f.find(d, spirv.DecorationArrayStrideIdEXT); ok {
		return f.b.StridedArray(element, length, f.integerConstant(id))
	}
	stride, hasStride := f.find(d, spirv.DecorationArrayStride)
	if hasStride && (stride == 0 || stride > ir.MaxLiteral) {
		f.fail("its stride is %d, and must be from 1 to the limit of %d", stride, ir.MaxLiteral)
	}
	d.isLaidOut = d.isLaidOut || hasStride
	return f.b.StridedArray(element, length, ir.Lit(stride))
}

func (f *Frontend) readStruct(d *definition) {
	if len(f.rest) > spirv.MaxStructMembers {
		f.fail("it has more than the limit of %d members", spirv.MaxStructMembers)
	}
	members := f.rest
	f.args = f.args[:0]
	for len(f.rest) > 0 {
		t := f.part(d)
		if f.isForText() && f.b.TypeOp(f.b.Element(t)) == spirv.OpTypeSampledImage { // Only OpenGL has these.
			f.unsupported("translating a structure that holds a texture")
		}
		f.args = append(f.args, ir.Value(t))
	}
	d.isBufferBlock = f.has(d, spirv.DecorationBufferBlock)
	f.define(d, ir.Value(f.b.NewStruct(f.args...)))
	d.layout = f.structLayout(d, members)
	for n := range f.notesOf(d) {
		d.isLaidOut = d.isLaidOut || n.isLayout()
	}
	for _, id := range members {
		d.vectors = uint16(min(int(d.vectors)+int(f.definition(id).vectors), maxVectors+1))
	}
}

// vectorsIn counts the scalars and vectors of the type in hand, which is no structure.
func (f *Frontend) vectorsIn(t ir.Type) uint16 {
	count := uint64(1)
	switch f.op {
	case spirv.OpTypeMatrix:
		count = uint64(f.b.Parts(t))
	case spirv.OpTypeArray:
		if length := f.b.Default(f.b.ArrayOf(t).Length); length != 0 {
			count = min(f.b.Bits(length), maxVectors+1)
		}
		count *= uint64(f.definition(f.words[f.at+2]).vectors)
	}
	return uint16(min(count, maxVectors+1))
}

func (f *Frontend) storageClass() spirv.StorageClass {
	return spirv.StorageClass(f.enumerant(spirv.KindStorageClass).Value)
}

func (f *Frontend) readForwardPointer() {
	id := f.word()
	d := f.definition(id)
	class := f.storageClass()
	f.finish()
	if f.opOf(d) != spirv.OpTypePointer || d.value != 0 || class != spirv.StorageClassPhysicalStorageBuffer {
		f.fail("%%%d is not a pointer to a physical buffer that is yet to be declared", id)
	}
	d.value = ir.Value(f.b.NewForwardPointer())
	d.layout = physicalPointer
	f.declared.forward = append(f.declared.forward, id)
}

func (f *Frontend) readPointer(d *definition) ir.Type {
	class := f.storageClass()
	id := f.word()
	pointee := f.typ(id)
	if f.definition(id).isLaidOut && f.forbidsLayout(class) {
		pointee = f.makeTwin(id)
	}
	if class == spirv.StorageClassPhysicalStorageBuffer {
		f.checkLayout(id, misaligned)
		if f.b.TypeOp(pointee) == spirv.OpTypeStruct || f.b.IsArray(pointee) {
			f.checkLayout(id, incomplete)
		}
	}
	if announced := ir.Type(d.value); announced != 0 {
		if class != spirv.StorageClassPhysicalStorageBuffer || f.b.TypeOp(pointee) != spirv.OpTypeStruct {
			f.fail("a pointer that has been announced must point to a structure in a physical buffer")
		}
		f.b.PointTo(announced, pointee)
		return announced
	}
	if class == spirv.StorageClassUniform && f.definition(id).isBufferBlock {
		class = spirv.StorageClassStorageBuffer
	}
	if f.b.TypeOp(pointee) == spirv.OpTypePointer { // Pointers to pointers nest as arrays do.
		f.nest(d, id)
	}
	return f.b.Pointer(class, pointee)
}

// stridePointer keeps the stride of a pointer type, which OpPtrAccessChain steps by. The IR has one type for equal
// pointers, except for physical ones, which can have more. It returns the type that has the stride.
func (f *Frontend) stridePointer(d *definition, t ir.Type) ir.Type {
	stride, ok := f.find(d, spirv.DecorationArrayStride)
	pointee, class := f.b.Pointee(t)
	if !ok || f.forbidsLayout(class) {
		return t
	}
	switch earlier, isKnown := f.declared.pointerStrides[t]; {
	case !isKnown:
	case earlier == stride:
		return t
	case class == spirv.StorageClassPhysicalStorageBuffer && pointee != 0:
		t = f.b.NewForwardPointer()
		f.b.PointTo(t, pointee)
	default:
		f.unsupported("a logical pointer type that differs from another only in its stride")
	}
	arena.Put(&f.declared.pointerStrides, t, stride)
	f.b.Decorate(ir.Value(t), spirv.DecorationArrayStride, stride)
	return t
}

// readOtherType reads a type whose operands are just as the grammar has them.
func (f *Frontend) readOtherType() ir.Type {
	args := f.operands(f.op.Info().Operands, (*Frontend).typeOrConstant)
	var first ir.Type // the type that it is made of, if any
	for i, arg := range args {
		switch {
		case arg.IsLit():
		case i == 0 && f.isType(arg):
			first = ir.Type(arg)
		case f.isType(arg) || !f.isScalar(f.b.TypeOf(arg)):
			f.fail("its operand %d is not a scalar constant", i+1)
		}
	}
	switch f.op {
	case spirv.OpTypeImage:
		f.checkImage(first, args)
	case spirv.OpTypeSampledImage:
		if f.b.TypeOp(first) != spirv.OpTypeImage || f.b.Image(first).Storage {
			f.fail("its operand is not the type of an image that can be sampled")
		}
	case spirv.OpTypeVectorIdEXT, spirv.OpTypeCooperativeMatrixKHR, spirv.OpTypeCooperativeMatrixNV,
		spirv.OpTypeTensorARM:
		if !f.isScalar(first) {
			f.fail("its components are not scalars")
		}
	}
	return f.b.OtherType(f.op, args...)
}

func (f *Frontend) checkImage(texel ir.Type, args []ir.Value) {
	const depth, arrayed, multisampled, sampled, accessQualifier = 2, 3, 4, 5, 7
	switch {
	case f.b.TypeOp(texel) != spirv.OpTypeInt && f.b.TypeOp(texel) != spirv.OpTypeFloat:
		f.fail("its texels are not made of numbers")
	case args[depth].Lit() > 2 || args[arrayed].Lit() > 1 || args[multisampled].Lit() > 1:
		f.fail("one of its operands Depth, Arrayed and MS is out of range")
	case args[sampled].Lit() != 1 && args[sampled].Lit() != 2:
		f.fail("its operand Sampled must be 1 or 2")
	case len(args) > accessQualifier:
		f.fail("a shader's image cannot have an access qualifier")
	}
}

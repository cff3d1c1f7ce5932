package recompiler

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file lowers accesses to textures and images. Each access declares the resource in the type that it needs, and
// gives its result in a form that does not depend on that type: four F32 with the texel's bits. So the accesses to the
// candidates of one handle can meet in one value.

// An imageUse is one access to a texture or an image.
type imageUse struct {
	*lowering
	n       *node
	t       target
	args    [imageArgs]id
	shape   *shapeInfo
	format  *spirv.FormatInfo // nil if it has none
	scalar  ir.Type           // of a texel's components
	image   ir.Type
	pointer ir.Value // to the descriptor
}

// scalarType returns the IR's type for the numbers in an attribute or a texel.
func (l *lowering) scalarType(s Scalar, width int) ir.Type {
	switch s {
	case Unsigned:
		return l.Scalar(ir.Uint, width)
	case Signed:
		return l.Scalar(ir.Int, width)
	}
	return l.f32
}

// imageAccess lowers an access to one texture or image.
func (l *lowering) imageAccess(n *node, t target) ir.Value {
	u := imageUse{lowering: l, n: n, t: t, shape: &shapes[t.shapeFor(n)]}
	copy(u.args[:], l.p.args(n))
	u.findDescriptor()
	switch n.op {
	case opSize:
		return u.size()
	case opLevels:
		return u.count(spirv.OpImageQueryLevels, t.kind == Texture && u.shape.hasLevels())
	case opSamples:
		return u.count(spirv.OpImageQuerySamples, u.shape.multisampled)
	case opLevel:
		pair := l.Vector(l.f32, 2)
		return l.Emit(spirv.OpImageQueryLod, pair, u.loaded(), u.list(argCoordinates, u.shape.coordinates, F32))
	case opSample:
		return u.asTexel(u.sample())
	case opGather:
		return u.asTexel(u.gather())
	case opFetch:
		return u.asTexel(u.fetch())
	case opReadRaw:
		return l.encode(u.sized(int(n.aux)), u.fetch())
	case opImageAtomic:
		return u.atomicAccess()
	}
	u.write()
	return 0
}

// loaded returns the image, with its sampler if it has one.
func (u *imageUse) loaded() ir.Value { return u.markNonUniform(u.t, u.Load(u.pointer)) }

// findDescriptor works out the type in which the access sees its resource, and finds a variable of that type.
func (u *imageUse) findDescriptor() {
	format := spirv.ImageFormatNamed(string(u.t.Format))
	u.format = format.Info()
	u.scalar = u.scalarType(u.t.Scalar, 32)
	if u.isWide() {
		u.Require(spirv.CapabilityInt64ImageEXT)
		u.scalar = u.scalarType(u.t.Scalar, 64)
	}
	u.image = u.ImageType(ir.Image{
		Texel:        u.scalar,
		Dim:          u.shape.dim,
		Depth:        u.t.isCompared,
		Arrayed:      u.shape.arrayed,
		Multisampled: u.shape.multisampled,
		Storage:      u.t.kind == Image,
		Format:       format,
	})
	u.pointer = u.descriptor(u.t, u.image, spirv.StorageClassUniformConstant, func() ir.Type {
		if u.t.kind == Image || u.shape.dim == spirv.DimBuffer {
			return u.image
		}
		return u.SampledImageType(u.image)
	})
}

// isWide reports whether the image holds integers of 64 bits.
func (u *imageUse) isWide() bool { return u.format != nil && u.format.Bits[0] == 64 }

// unsampled returns the image without its sampler.
func (u *imageUse) unsampled() ir.Value {
	v := u.loaded()
	if u.TypeOf(v) == u.image {
		return v
	}
	return u.markNonUniform(u.t, u.Emit(spirv.OpImage, u.image, v))
}

// sized returns the format, whose texels must have so many bits.
func (u *imageUse) sized(bits int) *spirv.FormatInfo {
	if u.format.Size() != bits {
		unsupported(u.At, "image %d has the format %s, and is accessed as texels of %d bits",
			u.t.Number, u.format.Name, bits)
	}
	return u.format
}

// asTexel returns four components as the program sees them, which is the same whichever resource it turns out to be.
func (u *imageUse) asTexel(v ir.Value) ir.Value {
	if u.isWide() {
		v = u.encode(u.format, v)
	}
	return u.cast(u.Vector(u.f32, 4), u.Widen(v, u.Vector(u.f32, 4)))
}

// list returns a vector of n operands from one on.
func (u *imageUse) list(first, n int, t Type) ir.Value {
	var parts [4]ir.Value
	for i := range n {
		parts[i] = u.value(u.args[first+i], t)
	}
	return u.vector(parts[:n]...)
}

// coordinates returns the coordinates, followed by the layer. Those in texels have the offset added.
func (u *imageUse) coordinates(t Type) ir.Value {
	parts := make([]ir.Value, 0, 4)
	for i := range 3 {
		if v := u.value(u.args[argCoordinates+i], t); v != 0 {
			if t == U32 && u.args[argOffset] != 0 {
				v = u.binary(spirv.OpIAdd, v, u.value(u.args[argOffset+i], U32))
			}
			parts = append(parts, v)
		}
	}
	if layer := u.value(u.args[argLayer], U32); layer != 0 {
		if t == F32 {
			layer = u.Emit(spirv.OpConvertSToF, u.f32, layer)
		}
		parts = append(parts, layer)
	}
	return u.vector(parts...)
}

// offset returns a vector of signed integers, as SPIR-V wants offsets.
func (u *imageUse) offset(first int) ir.Value {
	var parts [3]ir.Value
	for i := range u.shape.coordinates {
		parts[i] = u.valueAs(u.args[first+i], u.I32())
	}
	return u.vector(parts[:u.shape.coordinates]...)
}

// An imageInstruction collects operands. The optional ones must be added in the order of their bits.
type imageInstruction struct {
	args []ir.Value
	mask int // the index in args of the mask of optional operands, or 0
}

// with adds an optional operand, unless its first value is 0.
func (i *imageInstruction) with(operand spirv.ImageOperands, values ...ir.Value) {
	if values[0] == 0 {
		return
	}
	if i.mask == 0 {
		i.mask = len(i.args)
		i.args = append(i.args, ir.Lit(0))
	}
	i.args[i.mask] |= ir.Value(operand)
	i.args = append(i.args, values...)
}

// residentVariable returns the variable in which a sparse access leaves its answer, for the opResident that follows it.
func (l *lowering) residentVariable() ir.Value {
	if l.resident == 0 {
		l.resident = l.Var(l.boolean)
	}
	return l.resident
}

// read adds an instruction, or its sparse twin if the program asks for residency and the device can lack it.
func (u *imageUse) read(form ir.AccessForm, t ir.Type, args []ir.Value) ir.Value {
	if u.n.flags&sparse == 0 {
		return u.Emit(form.Op(), t, args...)
	}
	form.Sparse = u.has(spirv.CapabilitySparseResidency) && u.shape.dim != spirv.DimBuffer && u.shape.dim != spirv.Dim1D
	if !form.Sparse {
		u.Store(u.residentVariable(), u.Const(u.boolean, 1))
		return u.Emit(form.Op(), t, args...)
	}
	pair := u.Emit(form.Op(), u.NewStruct(ir.Value(u.u32), ir.Value(t)), args...)
	u.Store(u.residentVariable(), u.Emit(spirv.OpImageSparseTexelsResident, u.boolean, u.Extract(pair, 0)))
	return u.Extract(pair, 1)
}

// reference returns what a sample or a gather compares with, or 0 if it does not compare.
func (u *imageUse) reference() ir.Value {
	if u.args[argReference] != 0 && u.t.Scalar != Float {
		unsupported(u.At, "texture %d holds integers, which cannot be compared", u.t.Number)
	}
	return u.value(u.args[argReference], F32)
}

// sample lowers Builder.Sample.
func (u *imageUse) sample() ir.Value {
	t := u.Vector(u.scalar, 4)
	form := ir.AccessForm{Kind: ir.Sample}
	i := imageInstruction{args: append(make([]ir.Value, 0, 10), u.loaded(), u.coordinates(F32))}
	if reference := u.reference(); reference != 0 {
		t = u.f32
		form.Compares = true
		i.args = append(i.args, reference)
	}
	level := u.value(u.args[argLevel], F32)
	bias := u.value(u.args[argBias], F32)
	least := u.value(u.args[argMinLevel], F32)
	n := u.shape.coordinates
	switch {
	case u.args[argGradients] != 0:
		i.with(spirv.ImageOperandsGrad, u.list(argGradients, n, F32), u.list(argGradients+3, n, F32))
		form.Explicit = true
	case level == 0 && u.p.config.Stage == Fragment:
		i.with(spirv.ImageOperandsBias, bias)
	default:
		if level == 0 { // Only a fragment shader has derivatives. Elsewhere the level starts from 0.
			level = u.Number(u.f32, 0)
			if bias != 0 {
				level = bias
			}
			if least != 0 {
				level = u.Apply(spirv.GLSLNMax, level, least)
				least = 0
			}
		}
		i.with(spirv.ImageOperandsLod, level)
		form.Explicit = true
	}
	if u.args[argOffset] != 0 {
		offset := u.offset(argOffset)
		if !u.IsConstant(offset) {
			unsupported(u.At, "the offset of this sample is not a constant, as Vulkan wants it")
		}
		i.with(spirv.ImageOperandsConstOffset, offset)
	}
	i.with(spirv.ImageOperandsMinLod, least)
	return u.read(form, t, i.args)
}

// gather lowers Builder.Gather. Four offsets that the device cannot take at once become four gathers.
func (u *imageUse) gather() ir.Value {
	t := u.Vector(u.scalar, 4)
	third := u.reference() // The third operand is the reference, or else the component.
	form := ir.AccessForm{Kind: ir.Gather, Compares: third != 0}
	if !form.Compares {
		third = u.Uint(u.n.aux)
	}
	coordinates := u.coordinates(F32)
	gather := func(operand spirv.ImageOperands, offset ir.Value) ir.Value {
		if operand == spirv.ImageOperandsOffset && offset != 0 && u.IsConstant(offset) {
			operand = spirv.ImageOperandsConstOffset
		}
		i := imageInstruction{args: append(make([]ir.Value, 0, 5), u.loaded(), coordinates, third)}
		i.with(operand, offset)
		return u.read(form, t, i.args)
	}
	switch {
	case u.args[argOffset] != 0:
		return gather(spirv.ImageOperandsOffset, u.offset(argOffset))
	case u.args[argOffsets] == 0:
		return gather(0, 0)
	}
	var each [4]ir.Value
	for i := range each {
		each[i] = u.offset(argOffsets + 2*i)
	}
	varies := slices.ContainsFunc(each[:], func(v ir.Value) bool { return !u.IsConstant(v) })
	if !varies && u.has(spirv.CapabilityImageGatherExtended) {
		array := u.Array(u.TypeOf(each[0]), u.Uint(4), 0)
		return gather(spirv.ImageOperandsConstOffsets, u.Composite(array, each[:]...))
	}
	allResident := u.Const(u.boolean, 1)
	for i, offset := range each { // The texel at an offset is the last of the four that are gathered there.
		each[i] = u.Extract(gather(spirv.ImageOperandsOffset, offset), 3)
		if u.n.flags&sparse != 0 {
			allResident = u.logic(spirv.OpLogicalAnd, allResident, u.Load(u.resident))
			u.Store(u.resident, allResident)
		}
	}
	return u.vector(each[:]...)
}

// fetch reads a texel by its integer coordinates.
func (u *imageUse) fetch() ir.Value {
	form := ir.AccessForm{Kind: ir.Read}
	i := imageInstruction{args: append(make([]ir.Value, 0, 5), u.unsampled(), u.coordinates(U32))}
	if u.t.kind == Texture {
		form.Kind = ir.Fetch
		if u.shape.hasLevels() {
			i.with(spirv.ImageOperandsLod, u.orZero(u.args[argLevel]))
		}
	}
	i.with(spirv.ImageOperandsSample, u.value(u.args[argSample], U32))
	return u.read(form, u.Vector(u.scalar, 4), i.args)
}

// orZero returns an integer that is 0 if it is left out.
func (u *imageUse) orZero(v id) ir.Value { return u.value(max(v, initialZero), U32) }

// write lowers Builder.Write and Builder.WriteRaw.
func (u *imageUse) write() {
	var data [4]ir.Value
	var texel ir.Value
	if u.n.op == opWriteRaw || u.isWide() {
		for i := range data {
			data[i] = u.orZero(u.args[argData+i])
		}
		if u.n.op == opWriteRaw {
			u.sized(int(u.n.aux))
		}
		texel = u.decode(u.format, u.scalar, data)
	} else {
		for i := range data {
			data[i] = u.valueAs(u.args[argData+i], u.scalar)
		}
		texel = u.vector(data[:]...)
	}
	i := imageInstruction{args: append(make([]ir.Value, 0, 5), u.loaded(), u.coordinates(U32), texel)}
	i.with(spirv.ImageOperandsSample, u.value(u.args[argSample], U32))
	u.Do(spirv.OpImageWrite, i.args...)
}

// atomicAccess lowers Builder.ImageAtomic and Builder.ImageCompareSwap.
func (u *imageUse) atomicAccess() ir.Value {
	t := u.n.typ
	if f := u.sized(t.bits()); f.Channels() > 1 {
		unsupported(u.At, "image %d has the format %s, and an atomic needs one of a single component",
			u.t.Number, f.Name)
	}
	pointerType := u.Pointer(spirv.StorageClassImage, u.scalar)
	coordinates := u.coordinates(U32)
	texel := u.Emit(spirv.OpImageTexelPointer, pointerType, u.pointer, coordinates, u.orZero(u.args[argSample]))
	resultType := u.typeOf(t)
	found := u.atomic(u.markNonUniform(u.t, texel), atomicOperation{
		op:       Op(u.n.aux),
		typ:      t,
		operand:  u.value(u.args[argData], t),
		expected: u.value(u.args[argData+1], t),
		scope:    spirv.ScopeDevice,
	})
	return u.cast(resultType, found)
}

// size lowers Builder.Size.
func (u *imageUse) size() ir.Value {
	n := u.shape.coordinates + oneIf(u.shape.arrayed)
	isCube := u.shape.dim == spirv.DimCube
	if isCube { // A face has two sides, though a direction has three coordinates.
		n--
	}
	var v ir.Value
	if t := u.Vector(u.u32, n); u.t.kind == Texture && u.shape.hasLevels() {
		v = u.Emit(spirv.OpImageQuerySizeLod, t, u.unsampled(), u.orZero(u.args[argSizeLevel]))
	} else {
		v = u.Emit(spirv.OpImageQuerySize, t, u.unsampled())
	}
	size := [3]ir.Value{v, u.Uint(1), u.Uint(1)}
	for i := 0; i < n && n > 1; i++ {
		size[i] = u.Extract(v, i)
	}
	if isCube && u.t.kind == Image { // The guest counts faces, and Vulkan counts cubes.
		size[2] = u.binaryImm(spirv.OpIMul, size[2], 6)
	}
	return u.vector(size[:]...)
}

// count lowers a query of the number of levels or samples. SPIR-V allows none where the answer can only be 1.
func (u *imageUse) count(op spirv.Op, mayBeSeveral bool) ir.Value {
	if !mayBeSeveral {
		return u.Uint(1)
	}
	return u.Emit(op, u.u32, u.unsampled())
}

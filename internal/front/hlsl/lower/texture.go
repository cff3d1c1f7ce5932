package lower

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// image returns the image of a texture, without any sampler that it is combined with.
func (l *Lowerer) image(d descriptor) ir.Value {
	if d.binding.t.Is(check.Subpass) {
		l.needStage(spirv.InFragment, d.binding.name)
	}
	v := l.loadDescriptor(d)
	if t := l.b.TypeOf(v); l.b.TypeOp(t) == spirv.OpTypeSampledImage {
		return l.mark(d, l.b.Emit(spirv.OpImage, l.b.Part(t, 0), v))
	}
	return v
}

// withImage does something with a texture's image, combined with the sampler if one is wanted.
func (l *Lowerer) withImage(texture operand, sampler *operand, t ir.Type, use func(ir.Value) ir.Value) ir.Value {
	return l.withDescriptor(texture, t, func(d descriptor) ir.Value {
		switch {
		case sampler == nil:
			return use(l.image(d))
		case sampler.t == nil:
			return use(l.loadDescriptor(d))
		}
		return l.withDescriptor(*sampler, t, func(s descriptor) ir.Value {
			if d.binding.isCombined() && s.binding.isCombined() && d.binding.slot == s.binding.slot {
				return use(l.loadDescriptor(d))
			}
			return use(l.mark(s, l.mark(d, l.b.Combine(l.image(d), l.loadDescriptor(s)))))
		})
	})
}

// access adds an instruction of the class ImageOp. The mask is worked out from the operands that are there.
func (l *Lowerer) access(t ir.Type, a ir.ImageAccess) ir.Value {
	args := []ir.Value{a.Image, a.Coordinate}
	for _, v := range [...]ir.Value{a.Reference, a.Component, a.Texel} {
		if v != 0 {
			args = append(args, v)
		}
	}
	offset := spirv.ImageOperandsOffset
	if a.Offset != 0 && l.b.IsConstant(a.Offset) {
		offset = spirv.ImageOperandsConstOffset
	}
	optional := [...]struct {
		bit spirv.ImageOperands
		v   ir.Value
	}{
		{spirv.ImageOperandsBias, a.Bias}, {spirv.ImageOperandsLod, a.Lod}, {spirv.ImageOperandsGrad, a.GradX},
		{spirv.ImageOperandsGrad, a.GradY}, {offset, a.Offset}, {spirv.ImageOperandsSample, a.Sample},
		{spirv.ImageOperandsMinLod, a.MinLod},
	}
	maskAt := len(args)
	args = append(args, 0)
	for _, o := range optional {
		if o.v != 0 {
			a.Mask |= o.bit
			args = append(args, o.v)
		}
	}
	args[maskAt] = ir.Lit(a.Mask)
	if a.Mask == 0 {
		args = args[:maskAt]
	}
	return l.b.Emit(a.Op(), t, args...)
}

// A textureRead is a sample, a gather or a load, before its image is chosen.
type textureRead struct {
	ir.ImageAccess
	texture operand
	sampler *operand // nil for a load, and without a type if the texture has its own
	status  *check.Expr
}

// read returns the four components of a texel, or the result of a comparison.
func (l *Lowerer) read(r textureRead) ir.Value {
	t := l.scalar(l.texelScalar(r.texture.t))
	if !r.Compares || r.Kind == ir.Gather {
		t = l.b.Vector(t, 4)
	}
	if r.Kind == ir.Sample && r.Offset != 0 && !l.b.IsConstant(r.Offset) {
		l.needConstants("sampling at an offset that is not a constant")
		r.Offset = 0
	}
	if r.status != nil {
		r.Sparse = true
		t = l.b.NewStruct(ir.Value(l.b.U32()), ir.Value(t))
	}
	v := l.withImage(r.texture, r.sampler, t, func(image ir.Value) ir.Value {
		r.Image = image
		return l.access(t, r.ImageAccess)
	})
	if r.status == nil {
		return v
	}
	l.output(r.status, l.b.Extract(v, 0))
	return l.b.Extract(v, 1)
}

// texelAs cuts a texel down to the type that the shader has for it.
func (l *Lowerer) texelAs(t *check.Type, v ir.Value) ir.Value {
	return l.convertLanes(l.typeOf(t), l.firstLanes(v, t.Leaves))
}

// fetching returns a load from a texture, at a level or a sample that may be 0 for none.
func (l *Lowerer) fetching(texture operand, coordinate, which ir.Value) textureRead {
	r := textureRead{texture: texture}
	r.Kind = ir.Fetch
	r.Coordinate = coordinate
	o := texture.t.Object
	if o.Has(check.Writable) || o.Class == check.Subpass {
		r.Kind = ir.Read
	}
	if which == 0 {
		which = l.number(0)
	}
	if o.Has(check.Multisampled) {
		r.Sample = which
	} else if o.HasLevels() {
		r.Lod = which
	}
	return r
}

func (l *Lowerer) fetchingTexel(x operand) textureRead {
	if len(x.path) > 0 {
		return l.fetching(*x.parent, x.v, x.path[0])
	}
	return l.fetching(*x.parent, x.v, 0)
}

func (l *Lowerer) loadTexel(x operand) ir.Value { return l.texelAs(x.t, l.read(l.fetchingTexel(x))) }

func (l *Lowerer) storeTexel(x operand, v ir.Value) {
	a := l.fetchingTexel(x).ImageAccess
	scalar := l.scalar(l.texelScalar(x.parent.t))
	a.Kind = ir.Write
	a.Texel = l.convertLanes(l.b.Like(l.b.TypeOf(v), scalar), v)
	if x.t.Leaves < 4 { // The format may have more components than the element.
		padded := func(i int) ir.Value { return l.lane(a.Texel, min(i, x.t.Leaves-1)) }
		a.Texel = l.b.Columns(l.b.Vector(scalar, 4), padded)
	}
	l.withImage(*x.parent, nil, 0, func(image ir.Value) ir.Value {
		a.Image = image
		return l.access(0, a)
	})
}

func (l *Lowerer) withTexelPointer(x operand, t ir.Type, use func(pointer ir.Value) ir.Value) ir.Value {
	sample := l.number(0)
	if len(x.path) > 0 {
		sample = x.path[0]
	}
	return l.withDescriptor(*x.parent, t, func(d descriptor) ir.Value {
		l.needAtomicFormat(d.binding)
		image := l.chain(d, l.variableOf(d.binding))
		pointer := l.b.Pointer(spirv.StorageClassImage, t)
		return use(l.mark(d, l.b.Emit(spirv.OpImageTexelPointer, pointer, image, x.v, sample)))
	})
}

func (l *Lowerer) needAtomicFormat(b *binding) {
	switch l.b.Image(l.imageType(b)).Format {
	case spirv.ImageFormatR32i, spirv.ImageFormatR32ui, spirv.ImageFormatR32f, spirv.ImageFormatR64i,
		spirv.ImageFormatR64ui:
	default:
		l.failHere("an atomic operation needs 'vk::image_format' to give %s one component of 32 or 64 bits",
			source.Quote(b.name))
	}
}

func (l *Lowerer) textureMethod(e *check.Expr, texture operand) ir.Value {
	if e.Name == "GetDimensions" {
		l.dimensions(e, texture)
		return 0
	}
	sampler := &operand{}
	if arg := e.Args[check.ForSampler]; arg != nil {
		*sampler = l.resource(arg)
	}
	values := l.values(e, e.Args[check.ForCoordinate:])
	arg := func(role check.Role) ir.Value { return values[role-check.ForCoordinate] }
	r := textureRead{texture: texture, sampler: sampler}
	r.Coordinate = arg(check.ForCoordinate)
	r.Reference = arg(check.ForReference)
	r.Compares = r.Reference != 0
	if offset := arg(check.ForOffset); offset != 0 && !l.isZero(offset) {
		r.Offset = offset
	}
	switch {
	case e.Name == "SubpassLoad":
		r = l.fetching(texture, l.b.Zero(l.b.Vector(l.b.I32(), 2)), arg(check.ForSample))
	case e.Name == "Load":
		r = l.loading(r, arg(check.ForSample))
	case e.Name == "GetSamplePosition":
		return l.samplePosition(texture, arg(check.ForSample))
	case strings.HasPrefix(e.Name, "Calculate"):
		return l.levelOfDetail(e, r)
	case strings.HasPrefix(e.Name, "Gather"):
		return l.texelAs(e.Type, l.gather(e, r, values[check.ForOffset-check.ForCoordinate:][:4]))
	default:
		r.Bias = arg(check.ForBias)
		r.Lod = arg(check.ForLevel)
		r.GradX = arg(check.ForGradientX)
		r.GradY = arg(check.ForGradientY)
		r.MinLod = arg(check.ForClamp)
		l.chooseLevel(e.Name, &r)
	}
	r.status = e.Args[check.ForStatus]
	return l.texelAs(e.Type, l.read(r))
}

func (l *Lowerer) isZero(v ir.Value) bool {
	if !l.b.IsConstant(v) {
		return false
	}
	_, n := l.b.Lanes(l.b.TypeOf(v))
	for i := range n {
		if l.b.Lane(v, i).Bits != 0 {
			return false
		}
	}
	return true
}

func (l *Lowerer) chooseLevel(name string, r *textureRead) {
	if name == "SampleCmpLevelZero" {
		r.Lod = l.b.Number(l.b.F32(), 0)
	}
	r.Explicit = r.Lod != 0 || r.GradX != 0
	if !r.Explicit {
		l.needDerivatives(name)
	}
}

// loading takes the level off the coordinate of a Load, and adds an offset that is not constant to the rest.
func (l *Lowerer) loading(given textureRead, which ir.Value) textureRead {
	o := given.texture.t.Object
	coordinate := given.Coordinate
	if o.HasLevels() {
		which = l.b.Extract(coordinate, o.Coordinates())
		coordinate = l.firstLanes(coordinate, o.Coordinates())
	}
	if given.Offset != 0 && !l.b.IsConstant(given.Offset) {
		moved := l.b.Apply(spirv.OpIAdd, l.firstLanes(coordinate, o.Axes()), given.Offset)
		if o.Has(check.Arrayed) {
			moved = l.b.Construct(l.b.TypeOf(coordinate), moved, l.b.Extract(coordinate, o.Axes()))
		}
		return l.fetching(given.texture, moved, which)
	}
	r := l.fetching(given.texture, coordinate, which)
	r.Offset = given.Offset
	return r
}

// gather takes each component from a gather of its own, if there are four offsets.
func (l *Lowerer) gather(e *check.Expr, r textureRead, offsets []ir.Value) ir.Value {
	r.Kind = ir.Gather
	r.status = e.Args[check.ForStatus]
	channel := 0
	for i, name := range [...]string{"Red", "Green", "Blue", "Alpha"} {
		if strings.HasSuffix(e.Name, name) {
			channel = i
		}
	}
	if !r.Compares {
		r.Component = l.number(channel)
	} else if channel != 0 {
		l.unsupported("comparing a channel other than red")
	}
	if offsets[1] == 0 {
		return l.read(r)
	}
	return l.b.Columns(l.b.Vector(l.scalar(l.texelScalar(r.texture.t)), 4), func(i int) ir.Value {
		r.Offset = offsets[i]
		return l.b.Extract(l.read(r), i)
	})
}

func (l *Lowerer) levelOfDetail(e *check.Expr, r textureRead) ir.Value {
	l.needDerivatives(e.Name)
	t := l.b.Vector(l.b.F32(), 2)
	levels := l.withImage(r.texture, r.sampler, t, func(image ir.Value) ir.Value {
		return l.b.Emit(spirv.OpImageQueryLod, t, image, r.Coordinate)
	})
	if strings.HasSuffix(e.Name, "Unclamped") {
		return l.b.Extract(levels, 1)
	}
	return l.b.Extract(levels, 0)
}

func (l *Lowerer) query(op spirv.Op, t ir.Type, texture operand, args ...ir.Value) ir.Value {
	return l.withImage(texture, nil, t, func(image ir.Value) ir.Value {
		return l.b.Emit(op, t, append([]ir.Value{image}, args...)...)
	})
}

func (l *Lowerer) dimensions(e *check.Expr, texture operand) {
	o := texture.t.Object
	outputs := e.Args[1:]
	level := l.number(0)
	if outputs[0].Kind != check.Output {
		level = l.value(outputs[0])
		outputs = outputs[1:]
	}
	t := l.b.Vector(l.b.U32(), o.Sizes())
	var size ir.Value
	if o.HasLevels() {
		size = l.query(spirv.OpImageQuerySizeLod, t, texture, level)
	} else {
		size = l.query(spirv.OpImageQuerySize, t, texture)
	}
	for i, arg := range outputs {
		switch {
		case i < o.Sizes():
			l.output(arg, l.lane(size, i))
		case o.HasLevels():
			l.output(arg, l.query(spirv.OpImageQueryLevels, l.b.U32(), texture))
		default:
			l.output(arg, l.query(spirv.OpImageQuerySamples, l.b.U32(), texture))
		}
	}
}

func (l *Lowerer) samplePosition(texture operand, sample ir.Value) ir.Value {
	b := &l.b
	count := l.query(spirv.OpImageQuerySamples, b.U32(), texture)
	return l.indexValue(b.SamplePositions(), b.SamplePositionIndex(b.Bitcast(b.U32(), sample), count))
}
